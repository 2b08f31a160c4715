//! The macro that turns safe Rust into C functions.

/// Exports functions. Every C name is written out, so a search for it finds its body.
///
/// ```text
/// fn gridstone_go_area(go: *const gridstone_go, lead: *mut i32) { ... }
///
/// fn [gridstone_game_seek, gridstone_go_game_seek, gridstone_gomoku_game_seek, gridstone_boxes_game_seek]
/// (game: *mut GAME, moves: u32) { ... }
/// ```
///
/// A list of names exports the same body for each family: the game chosen at run time, Go, Gomoku
/// and Boxes, in that order. It may stop early, and `_` leaves one out. `POSITION`, `GAME` and `OPPONENT`
/// then stand for the family's C types.
///
/// In a body, pointers have become the checked types of [`crate::pointer`]. `bytes: *const u8 [size]`
/// declares a pointer and its length. A function with no return type gives a `gridstone_status`,
/// from a body of type [`Answer`](crate::status::Answer).
macro_rules! export {
    ($($(#[doc = $doc:literal])+ fn $names:tt $arguments:tt $(-> $Output:ty)? $body:block)*) => {$(
        each_name!([$($doc),+] $names ($arguments [$($Output)?] $body));
    )*};
}

/// The first name gets the comment, and the others refer to it. `ffi/generator` reads those words.
macro_rules! each_name {
    ($docs:tt [$any:ident, $go:ident $(, $gomoku:ident $(, $boxes:ident)?)?] $rest:tt) => {
        function!($docs any $any $rest);
        function!([concat!(" As ", stringify!($any), "(), for Go.")] go $go $rest);
        $(
            function!([concat!(" As ", stringify!($any), "(), for Gomoku.")] gomoku $gomoku $rest);
            $(function!([concat!(" As ", stringify!($any), "(), for Boxes.")] boxes $boxes $rest);)?
        )?
    };
    ($docs:tt [_, $go:ident, $gomoku:ident, $boxes:ident] $rest:tt) => {
        function!($docs go $go $rest);
        function!([concat!(" As ", stringify!($go), "(), for Gomoku.")] gomoku $gomoku $rest);
        function!([concat!(" As ", stringify!($go), "(), for Boxes.")] boxes $boxes $rest);
    };
    ($docs:tt [$any:ident, _, $gomoku:ident] $rest:tt) => {
        function!($docs any $any $rest);
        function!([concat!(" As ", stringify!($any), "(), for Gomoku.")] gomoku $gomoku $rest);
    };
    ($docs:tt [$any:ident, _, _, $boxes:ident] $rest:tt) => {
        function!($docs any $any $rest);
        function!([concat!(" As ", stringify!($any), "(), for Boxes.")] boxes $boxes $rest);
    };
    ($docs:tt $name:ident $rest:tt) => {
        function!($docs any $name $rest);
    };
}

macro_rules! function {
    ($docs:tt $family:ident $name:ident ($arguments:tt [] $body:block)) => {
        function!($docs $family $name ($arguments [gridstone_status] { crate::status::of(|| $body) }));
    };
    (
        [$($doc:expr),+] $family:ident $name:ident
        (($($argument:ident: $(*$access:tt)* $Type:ident $([$length:ident])?),* $(,)?) [$Output:ty] $body:block)
    ) => {
        $(#[doc = $doc])+
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name(
            $($argument: $(*$access)* type_in!($family $Type), $($length: usize,)?)*
        ) -> $Output {
            $(
                // SAFETY: the header asks of every caller what `adopt` requires.
                let $argument = unsafe { crate::pointer::Argument::adopt(($argument, $($length,)?)) };
            )*
            $body
        }
    };
}

#[rustfmt::skip]
macro_rules! type_in {
    (any POSITION) => { gridstone_position };
    (go POSITION) => { gridstone_go };
    (gomoku POSITION) => { gridstone_gomoku };
    (boxes POSITION) => { gridstone_boxes };
    (any GAME) => { gridstone_game };
    (go GAME) => { gridstone_go_game };
    (gomoku GAME) => { gridstone_gomoku_game };
    (boxes GAME) => { gridstone_boxes_game };
    (any OPPONENT) => { gridstone_opponent };
    (go OPPONENT) => { gridstone_go_opponent };
    (gomoku OPPONENT) => { gridstone_gomoku_opponent };
    (boxes OPPONENT) => { gridstone_boxes_opponent };
    ($family:ident $Type:ident) => { $Type };
}
