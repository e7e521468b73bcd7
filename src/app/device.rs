//! What the game runs on, as far as that changes what it shows. The default is a desktop.

/// What a host knows of its device.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Device {
    /// The address of the page, in a browser.
    pub page_address: Option<String>,
    /// The least that a fingertip can hit, in the window's pixels. It is 0 where there is a mouse.
    pub finger: u32,
    /// Whether the player has asked the system for no motion.
    pub is_still: bool,
}

impl Device {
    /// Whether the game runs in a web page.
    pub fn is_browser(&self) -> bool {
        self.page_address.is_some()
    }
}
