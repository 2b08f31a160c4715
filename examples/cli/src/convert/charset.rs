//! The character set of a record's names and comments.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use gridstone::record::Value;

pub struct Charset {
    encoding: &'static Encoding,
    /// One damaged name should not spoil the comments of a file that says it is UTF-8.
    keeps_utf8: bool,
}

impl Charset {
    /// Unless the user has `chosen` one. Files name theirs wrongly or not at all, so the `declared` name counts
    /// only if all the `text` is valid in it and is not UTF-8.
    pub fn of(text: &[u8], declared: Option<Value<'_>>, chosen: Option<&'static Encoding>) -> Charset {
        let declared = declared.and_then(|name| parse(&Vec::from_iter(name.text())));
        let fits = |encoding: &&'static Encoding| {
            encoding.decode_without_bom_handling_and_without_replacement(text).is_some()
        };
        let encoding =
            chosen.or([Some(UTF_8), declared].into_iter().flatten().find(fits)).unwrap_or_else(|| {
                let mut detector = chardetng::EncodingDetector::new();
                detector.feed(text, true);
                detector.guess(None, false)
            });
        Charset { encoding, keeps_utf8: chosen.is_none() && declared == Some(UTF_8) }
    }

    pub fn decode<'a>(&self, bytes: &'a [u8]) -> Cow<'a, str> {
        let encoding = if self.keeps_utf8 && str::from_utf8(bytes).is_ok() { UTF_8 } else { self.encoding };
        encoding.decode_without_bom_handling(bytes).0
    }
}

/// The library hands over UTF-16 as UTF-8, so that name stands for this one.
pub fn parse(name: &[u8]) -> Option<&'static Encoding> {
    Encoding::for_label(name).map(Encoding::output_encoding)
}
