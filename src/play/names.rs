//! Finding a game, a rule set or an option by the name that a person typed.

/// The item whose name is `wanted`, apart from letter case and what stands between words.
pub(crate) fn find_by_name<T: Copy>(items: &[T], name: fn(T) -> &'static str, wanted: &[u8]) -> Option<T> {
    items.iter().copied().find(|&item| same_name(name(item).as_bytes(), wanted))
}

/// Whether `wanted` is one of `names`, which are parted by `|`. A list in one string takes the least flash.
pub(crate) fn is_any(wanted: &[u8], names: impl AsRef<[u8]>) -> bool {
    is_among(wanted, names.as_ref())
}

#[inline(never)]
fn is_among(wanted: &[u8], names: &[u8]) -> bool {
    names.split(|&byte| byte == b'|').any(|name| same_name(name, wanted))
}

#[inline(never)]
fn same_name(a: &[u8], b: &[u8]) -> bool {
    let (mut a, mut b) = (a.iter(), b.iter());
    loop {
        match (next_letter(&mut a), next_letter(&mut b)) {
            (None, None) => return true,
            (one, other) if one != other => return false,
            _ => {}
        }
    }
}

fn next_letter(name: &mut core::slice::Iter<'_, u8>) -> Option<u8> {
    name.find(|byte| !matches!(byte, b' ' | b'-' | b'_')).map(u8::to_ascii_lowercase)
}
