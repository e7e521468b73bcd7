//! Colours, and how well one reads on another.

/// `0x00RRGGBB`, as minifb takes it.
pub type Color = u32;

/// The contrast that all text keeps.
pub const READABLE: f32 = 4.5;

/// Red, green and blue.
pub fn channels(color: Color) -> [u8; 3] {
    let [_, red, green, blue] = color.to_be_bytes();
    [red, green, blue]
}

/// The reverse of [`channels`].
pub fn from_channels([red, green, blue]: [u8; 3]) -> Color {
    u32::from_be_bytes([0, red, green, blue])
}

/// `from` moved toward `to` by `share` 256ths.
pub fn mix(from: Color, to: Color, share: u32) -> Color {
    // Red and blue lie far enough apart to be blended in one step.
    let blend = |mask: u32| (((from & mask) * (256 - share) + (to & mask) * share) >> 8) & mask;
    blend(0xFF_00FF) | blend(0x00_FF00)
}

/// The WCAG contrast ratio, from 1 to 21.
pub fn contrast(one: Color, other: Color) -> f32 {
    let one = luminance(one) + 0.05;
    let other = luminance(other) + 0.05;
    one.max(other) / one.min(other)
}

fn luminance(color: Color) -> f32 {
    let [red, green, blue] = channels(color).map(|channel| match f32::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => libm::powf((light + 0.055) / 1.055, 2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}
