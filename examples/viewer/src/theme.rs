//! The colours, as `0xRRGGBBAA`.

pub type Colour = u32;

pub const BACKGROUND: Colour = 0x1b2027ff;
pub const CARD: Colour = 0x262d37ff;
pub const BUTTON: Colour = 0x353f4cff;
pub const HOVER: Colour = 0x475466ff;
pub const TEXT: Colour = 0xeef1f4ff;
pub const MUTED: Colour = 0xa3aebbff;
pub const DISABLED: Colour = 0x667180ff;
pub const ACCENT: Colour = 0xf0bf5aff;
pub const WARNING: Colour = 0xff9484ff;
pub const INK: Colour = 0x2a2118ff;
pub const WOOD: Colour = 0xe2b873ff;
pub const PALE_WOOD: Colour = 0xebcf9dff;
pub const PAPER: Colour = 0xf7f3eaff;
pub const RED: Colour = 0xd3362bff;
pub const GREEN: Colour = 0x138a4cff;
pub const BLUE: Colour = 0x2563b0ff;
/// Black and White.
pub const STONES: [Colour; 2] = [0x15171aff, 0xfafaf7ff];
/// First and Second. Blue and orange differ for colour-blind eyes too.
pub const PENS: [Colour; 2] = [0x2f7bd0ff, 0xe2702aff];

pub fn faded(colour: Colour, opacity: f32) -> Colour {
    colour & !0xff | ((colour & 0xff) as f32 * opacity) as u32
}
