use core::fmt;

/// What a player is called: 1 to 48 bytes of UTF-8, with no control character. Nothing checks who uses it.
///
/// ```
/// # use gridstone::net::Name;
/// assert_eq!(Name::new("Zoë [3k]").unwrap().as_str(), "Zoë [3k]");
/// assert_eq!(Name::new("Zoë\nresign"), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Name([u8; Name::MAX_LEN]);

impl Name {
    /// The most bytes in a name.
    pub const MAX_LEN: usize = 48;

    /// The name with this text, if it is one.
    pub fn new(text: impl AsRef<[u8]>) -> Option<Name> {
        let (text, mut name) = (text.as_ref(), Name([0; Name::MAX_LEN]));
        name.0.iter_mut().zip(text).for_each(|(slot, byte)| *slot = *byte);
        // Some programs end a line at the last two.
        let is_plain = |letter: char| !letter.is_control() && !matches!(letter, '\u{2028}' | '\u{2029}');
        let is_text = str::from_utf8(text).is_ok_and(|text| text.chars().all(is_plain));
        (is_text && (1..=Name::MAX_LEN).contains(&text.len())).then_some(name)
    }

    /// Its text.
    pub fn as_str(&self) -> &str {
        str::from_utf8(self.as_bytes()).unwrap_or_default()
    }

    pub(super) fn as_bytes(&self) -> &[u8] {
        self.0.split(|&byte| byte == 0).next().unwrap_or_default()
    }

    /// Reads a word in which `%` and two hexadecimal digits stand for a byte.
    pub(super) fn decode(mut word: &[u8]) -> Option<Name> {
        let mut text = heapless::Vec::<u8, { Name::MAX_LEN }, u8>::new();
        while let Some(&byte) = word.split_off_first() {
            let mut digit = || char::from(*word.split_off_first()?).to_digit(16);
            text.push(if byte == b'%' { (digit()? << 4 | digit()?) as u8 } else { byte }).ok()?;
        }
        Name::new(text)
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
