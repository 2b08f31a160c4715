//! Finding a game, a rule set or an option by the name that a person typed.

/// The item whose name is `wanted`, apart from letter case and what stands between words.
pub(crate) fn find_by_name<T: Copy>(items: &[T], name: fn(T) -> &'static str, wanted: &[u8]) -> Option<T> {
    items.iter().copied().find(|&item| same_name(name(item).as_bytes(), wanted))
}

fn same_name(a: &[u8], b: &[u8]) -> bool {
    let letter = |byte: &u8| (!b" -_".contains(byte)).then(|| byte.to_ascii_lowercase());
    a.iter().filter_map(letter).eq(b.iter().filter_map(letter))
}
