use core::fmt;
use core::hash::{Hash, Hasher};
use core::hint::black_box;

/// What proves a player's right to a seat. Draw its bytes from a source that nobody can predict.
#[derive(Clone, Copy, Eq)]
pub struct Secret([u8; 16]);

impl Secret {
    /// The secret of these bytes.
    pub const fn new(bytes: [u8; 16]) -> Secret {
        Secret(bytes)
    }

    /// Its bytes.
    pub const fn bytes(&self) -> [u8; 16] {
        self.0
    }

    /// Reads 32 hexadecimal digits.
    pub(super) fn parse(text: &[u8]) -> Option<Secret> {
        let (digit, mut bytes) = (|&digit: &u8| char::from(digit).to_digit(16), [0; 16]);
        for (byte, [high, low]) in bytes.iter_mut().zip(text.as_chunks().0) {
            *byte = (digit(high)? << 4 | digit(low)?) as u8;
        }
        (text.len() == 32).then_some(Secret(bytes))
    }

    pub(super) fn digits(&self) -> [[u8; 2]; 16] {
        self.0.map(|byte| [byte >> 4, byte].map(|half| b"0123456789abcdef"[usize::from(half & 15)]))
    }
}

/// Looks at every byte, so that the time does not tell how much of a guess is right.
impl PartialEq for Secret {
    fn eq(&self, other: &Secret) -> bool {
        self.0.iter().zip(&other.0).fold(0, |differences, (a, b)| black_box(differences | a ^ b)) == 0
    }
}

impl Hash for Secret {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

/// Shows nothing, so that no log gives a seat away.
impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}
