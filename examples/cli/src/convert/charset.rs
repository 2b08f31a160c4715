//! The character set of a record's names and comments.

use encoding_rs::{Encoding, UTF_8};
use gridstone::record::Value;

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

/// The library hands over UTF-16 as UTF-8, so that name stands for this one.
pub fn parse(name: &[u8]) -> Option<&'static Encoding> {
    Encoding::for_label(name).map(Encoding::output_encoding)
}
