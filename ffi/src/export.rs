//! Macros that turn safe Rust into C functions.

/// Exports functions under their own names.
///
/// In a body, pointers have become the checked types of [`crate::pointer`]. `bytes: *const u8 [size]`
/// declares a pointer and its length. A function with no return type gives a `gridstone_status`,
/// from a body of type [`Answer`](crate::status::Answer).
macro_rules! export {
    ($($(#[doc = $doc:literal])+ fn $name:ident $arguments:tt $(-> $Output:ty)? $body:block)*) => {$(
        function!([$($doc),+] stringify!($name), $name $arguments [$($Output)?] $body);
    )*};
}

/// Exports functions for one family of `each_position!` or `each_game!`, under its prefix.
///
/// The header has the whole comment once; the other families get its first line.
macro_rules! export_for {
    ($family:tt $($(#[doc = $doc:literal])+ fn $name:ident $arguments:tt $body:block)*) => {$(
        member!($family [$($doc),+] $name $arguments $body);
    )*};
}

macro_rules! member {
    ([$prefix:literal] $docs:tt $name:ident $arguments:tt $body:block) => {
        function!($docs concat!($prefix, stringify!($name)), $name $arguments [] $body);
    };
    ([$prefix:literal like $model:literal] [$first:literal $($rest:tt)*] $name:ident $arguments:tt $body:block) => {
        function!(
            [$first, concat!(" See ", $model, stringify!($name), "().")]
            concat!($prefix, stringify!($name)), $name $arguments [] $body
        );
    };
}

macro_rules! function {
    ($docs:tt $symbol:expr, $name:ident $arguments:tt [] $body:block) => {
        function!($docs $symbol, $name $arguments [gridstone_status] { crate::status::of(|| $body) });
    };
    (
        [$($doc:expr),+] $symbol:expr,
        $name:ident ($($argument:ident: $Type:ty $([$length:ident])?),* $(,)?) [$Output:ty] $body:block
    ) => {
        $(#[doc = $doc])+
        #[unsafe(export_name = $symbol)]
        pub unsafe extern "C" fn $name($($argument: $Type, $($length: usize,)?)*) -> $Output {
            $(
                // SAFETY: the header asks of every caller what `adopt` requires.
                let $argument = unsafe { crate::pointer::Argument::adopt(($argument, $($length,)?)) };
            )*
            $body
        }
    };
}

macro_rules! family {
    ($module:ident, $functions:ident!($($argument:tt)*)) => {
        #[doc(hidden)]
        pub mod $module {
            use super::*;
            $functions!($($argument)*);
        }
    };
}

/// Calls `$functions!(family, position type)` for the four types of position.
macro_rules! each_position {
    ($functions:ident) => {
        family!(any, $functions!(["gridstone_position_"], gridstone_position));
        family!(go, $functions!(["gridstone_go_" like "gridstone_position_"], gridstone_go));
        family!(gomoku, $functions!(["gridstone_gomoku_" like "gridstone_position_"], gridstone_gomoku));
        family!(boxes, $functions!(["gridstone_boxes_" like "gridstone_position_"], gridstone_boxes));
    };
}

/// Calls `$functions!(family, game type, position type)` for the two types of game that can hold Go.
macro_rules! each_game_of_go {
    ($functions:ident) => {
        family!(any_game, $functions!(["gridstone_game_"], gridstone_game, gridstone_position));
        family!(
            go_game,
            $functions!(["gridstone_go_game_" like "gridstone_game_"], gridstone_go_game, gridstone_go)
        );
    };
}

/// Calls `$functions!(family, game type, position type)` for the three types of game that have stones.
macro_rules! each_game_of_stones {
    ($functions:ident) => {
        each_game_of_go!($functions);
        family!(
            gomoku_game,
            $functions!(["gridstone_gomoku_game_" like "gridstone_game_"], gridstone_gomoku_game, gridstone_gomoku)
        );
    };
}

/// Calls `$functions!(family, game type, position type)` for the four types of game.
macro_rules! each_game {
    ($functions:ident) => {
        each_game_of_stones!($functions);
        family!(
            boxes_game,
            $functions!(["gridstone_boxes_game_" like "gridstone_game_"], gridstone_boxes_game, gridstone_boxes)
        );
    };
}

/// A C string from a constant `&str`.
macro_rules! c_text {
    ($text:expr) => {
        const { &crate::buffer::padded::<{ $text.len() + 1 }>($text) }.as_ptr()
    };
}
