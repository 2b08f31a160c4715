use core::fmt;

/// The name of a place to meet: 1 to 32 ASCII letters, digits, `-` and `_`, kept in lower case.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Room([u8; 32]);

impl Room {
    /// The room of this name, if it is one.
    pub fn parse(name: impl AsRef<[u8]>) -> Option<Room> {
        let (name, mut room) = (name.as_ref(), Room([0; 32]));
        room.0.iter_mut().zip(name).for_each(|(slot, byte)| *slot = byte.to_ascii_lowercase());
        let is_plain = name.iter().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'));
        (is_plain && (1..=room.0.len()).contains(&name.len())).then_some(room)
    }

    /// The name.
    pub fn as_str(&self) -> &str {
        core::str::from_utf8(self.as_bytes()).unwrap_or_default()
    }

    pub(super) fn as_bytes(&self) -> &[u8] {
        self.0.split(|&byte| byte == 0).next().unwrap_or_default()
    }
}

impl fmt::Debug for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
