//! The character set of a record's names and comments.

use encoding_rs::{Encoding, UTF_8};
use gridstone::record::{Tree, Value};

pub fn declared(name: Option<Value<'_>>) -> Option<&'static Encoding> {
    parse(&Vec::from_iter(name?.text()))
}

/// UTF-8, which files often are whatever they say, or else the `declared` set, if all of `text` is valid in it.
pub fn fitting(text: &[u8], declared: Option<&'static Encoding>) -> Option<&'static Encoding> {
    let fits = |encoding: &&'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(text).is_some()
    };
    [Some(UTF_8), declared].into_iter().flatten().find(fits)
}

/// The set that is [`fitting`], or else the likeliest.
pub fn guess(text: &[u8], declared: Option<&'static Encoding>) -> &'static Encoding {
    fitting(text, declared).unwrap_or_else(|| {
        let mut detector = chardetng::EncodingDetector::new();
        detector.feed(text, true);
        detector.guess(None, false)
    })
}

/// All of a tree's text that is not ASCII.
pub fn text_of(tree: &Tree<'_, Vec<u8>>) -> Vec<u8> {
    let mut text = Vec::new();
    tree.write_utf8(&mut |bytes, _| text.extend(bytes.iter().chain(b"\n")), &mut |_| ());
    text
}

/// The library hands over UTF-16 as UTF-8, so that name stands for this one.
pub fn parse(name: &[u8]) -> Option<&'static Encoding> {
    Encoding::for_label(name).map(Encoding::output_encoding)
}
