//! Macros with which an `AnyPosition` hands a call to the position inside it.

/// Evaluates `$body` with `$position` bound to the position inside.
macro_rules! inside {
    ($any:expr, $position:ident => $body:expr) => {
        match $any {
            AnyPosition::Go($position) => $body,
            AnyPosition::Gomoku($position) => $body,
            AnyPosition::Boxes($position) => $body,
        }
    };
}

/// Writes methods that call the same method of the position inside. The receiver is written
/// `[&]` or `[&mut]`.
macro_rules! forward {
    ($(fn $name:ident([$($reference:tt)+] $(, $argument:ident: $Type:ty)*) $(-> $Output:ty)?;)*) => {$(
        fn $name(self: $($reference)+ Self $(, $argument: $Type)*) $(-> $Output)? {
            $crate::play::inside!(self, position => position.$name($($argument),*))
        }
    )*};
}

pub(crate) use {forward, inside};
