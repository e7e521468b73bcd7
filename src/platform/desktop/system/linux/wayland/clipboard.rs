//! The clipboard, through a data device on our own seat.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use wayland_client::protocol::wl_data_device::{self, WlDataDevice};
use wayland_client::protocol::wl_data_device_manager::WlDataDeviceManager;
use wayland_client::protocol::wl_data_offer::{self, WlDataOffer};
use wayland_client::protocol::wl_data_source::{self, WlDataSource};
use wayland_client::{
    Connection, Dispatch, Proxy, QueueHandle, delegate_noop, event_created_child,
};

use super::Seat;

/// The names of plain text, the best first.
const TEXT: [&str; 3] = ["text/plain;charset=utf-8", "UTF8_STRING", "text/plain"];

/// How long a paste waits for the program that holds the clipboard.
const PATIENCE: Duration = Duration::from_secs(4);

/// The kinds of data that an offer has.
type Kinds = Mutex<Vec<String>>;

/// What is needed to offer text to other programs.
pub struct Clipboard {
    pub manager: WlDataDeviceManager,
    pub device: WlDataDevice,
}

impl Clipboard {
    /// Offers text. `serial` is the number of the key or click that asked for it.
    pub fn copy(&self, text: &str, serial: u32, queue: &QueueHandle<Seat>) {
        let source = self.manager.create_data_source(queue, Arc::<str>::from(text));
        for kind in TEXT {
            source.offer(kind.into());
        }
        self.device.set_selection(Some(&source), serial);
    }
}

/// Asks the program that holds the clipboard to write it into a socket.
pub fn paste(offer: &WlDataOffer) -> Option<Box<dyn Read + Send>> {
    let kinds = offer.data::<Kinds>()?.lock().ok()?;
    let kind = TEXT.into_iter().find(|text| kinds.iter().any(|kind| kind == text))?;
    let (ours, theirs) = UnixStream::pair().ok()?;
    ours.set_read_timeout(Some(PATIENCE)).ok()?;
    offer.receive(kind.into(), theirs.as_fd());
    Some(Box::new(ours))
}

delegate_noop!(Seat: WlDataDeviceManager);

impl Dispatch<WlDataDevice, ()> for Seat {
    fn event(
        seat: &mut Seat,
        _: &WlDataDevice,
        event: wl_data_device::Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Seat>,
    ) {
        if let wl_data_device::Event::Selection { id } = event {
            if let Some(old) = &seat.offer {
                old.destroy();
            }
            seat.offer = id;
        }
    }

    event_created_child!(Seat, WlDataDevice, [wl_data_device::EVT_DATA_OFFER_OPCODE => (WlDataOffer, Kinds::default())]);
}

impl Dispatch<WlDataOffer, Kinds> for Seat {
    fn event(
        _: &mut Seat,
        _: &WlDataOffer,
        event: wl_data_offer::Event,
        kinds: &Kinds,
        _: &Connection,
        _: &QueueHandle<Seat>,
    ) {
        if let wl_data_offer::Event::Offer { mime_type } = event
            && let Ok(mut kinds) = kinds.lock()
        {
            kinds.push(mime_type);
        }
    }
}

impl Dispatch<WlDataSource, Arc<str>> for Seat {
    fn event(
        _: &mut Seat,
        source: &WlDataSource,
        event: wl_data_source::Event,
        text: &Arc<str>,
        _: &Connection,
        _: &QueueHandle<Seat>,
    ) {
        match event {
            wl_data_source::Event::Send { fd, .. } => {
                // A thread writes it, as the reader may be slow, or be this very window.
                let text = text.clone();
                _ = std::thread::Builder::new()
                    .spawn(move || File::from(fd).write_all(text.as_bytes()));
            }
            wl_data_source::Event::Cancelled => source.destroy(),
            _ => {}
        }
    }
}
