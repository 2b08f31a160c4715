/// A `Box<Game<P>>` that starts from a position and has room for at least `capacity` entries, which
/// need not be known until the program runs. `None` if that is more than 32,768.
///
/// It is a macro so that the caller allocates, not this crate: `Box` has to be in scope. A history's
/// length is part of its type, so the capacity is rounded up: to 16, or else by less than half.
///
/// ```
/// use gridstone::{Position, boxed_game, record};
///
/// let record = record::identify(b"go 9\nE5 C3 G7")?;
/// let mut game = boxed_game!(*record.start_position(), record.capacity()).ok_or("too long")?;
/// record.replay(&mut game)?;
/// assert_eq!(game.moves(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[macro_export]
macro_rules! boxed_game {
    ($start:expr, $capacity:expr $(,)?) => {
        $crate::boxed_game!(@among $start, $capacity,
            16 24 32 48 64 96 128 192 256 384 512 768 1024 1536 2048 3072 4096 6144 8192 12288 16384 24576 32768)
    };
    (@among $start:expr, $capacity:expr, $($size:literal)*) => {{
        let (start, capacity): (_, usize) = ($start, $capacity);
        // A function for each size, so that only the chosen game passes over the stack.
        let makers = [$(($size, (|start| Box::new($crate::FixedGame::<_, $size>::new(start))) as fn(_) -> Box<$crate::Game<_>>)),*];
        makers.into_iter().find(|maker| maker.0 >= capacity).map(|maker| maker.1(start))
    }};
}
