//! What a declared character set says about the bytes of its characters. Nothing here decodes them.

use super::source::Source;
use crate::play::is_any;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)] // A value then has no padding, which a small core would copy by a call.
pub(super) enum Charset {
    Unknown,
    /// Every character is one byte.
    Latin,
    /// Every character of two bytes starts with a high byte, and every high byte starts one.
    DoubleByte,
    /// The same, but for katakana of one high byte.
    ShiftJis,
}

impl Charset {
    #[inline(never)]
    fn named(name: Source<'_>) -> Charset {
        let word = name.word();
        match () {
            _ if is_any(&word, "shiftjis|sjis|xsjis|cp932|ms932|windows31j") => Charset::ShiftJis,
            _ if is_any(&word, "gb2312|gbk|gb18030|cp936|big5|cp950|euckr|cp949|eucjp") => {
                Charset::DoubleByte
            }
            _ if name.starts_with_any("iso-8859|iso8859|latin|windows-125|cp125") => Charset::Latin,
            _ => Charset::Unknown,
        }
    }

    /// Whether `unit` may be the first of two bytes, given the same of the unit before it.
    pub(super) fn leads(self, unit: u16, after_lead: bool) -> bool {
        match self {
            Charset::Unknown => unit > 0x80,
            // These are no letters in Latin-1, so they show Shift-JIS under a wrong name.
            Charset::Latin => matches!(unit, 0x81..=0x9f) && !after_lead,
            Charset::DoubleByte => unit > 0x80 && !after_lead,
            Charset::ShiftJis => matches!(unit, 0x81..=0x9f | 0xe0..) && !after_lead,
        }
    }
}

/// A game's character set, which holds from the place of its `CA` on. So a value ends at the same byte
/// whether the game is read from the top or from any of its nodes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Declared {
    charset: Charset,
    place: usize,
}

impl Declared {
    pub(super) const NOTHING: Declared = Declared { charset: Charset::Unknown, place: usize::MAX };

    /// Only the first `CA` counts.
    pub(super) fn note(&mut self, name: Source<'_>) {
        if self.place == usize::MAX {
            *self = Declared { charset: Charset::named(name), place: name.place() };
        }
    }

    pub(super) fn at(self, text: Source<'_>) -> Charset {
        if text.place() > self.place { self.charset } else { Charset::Unknown }
    }
}
