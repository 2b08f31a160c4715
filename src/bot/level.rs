/// How hard an [`Opponent`](super::Opponent) tries, from 1 to 5. A level is an amount of work, so
/// it plays equally well on every machine.
///
/// ```
/// # use gridstone::bot::Level;
/// assert_eq!(Level::new(5), Some(Level::MAX));
/// assert_eq!(Level::new(0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Level 1, for beginners.
    pub const MIN: Level = Level(1);
    /// Level 5, which takes about a second a move on a desktop core.
    pub const MAX: Level = Level(5);
    /// Every level, the weakest first.
    pub const ALL: &[Level] = &[Level(1), Level(2), Level(3), Level(4), Level(5)];

    /// The level with this number, if it is from 1 to 5.
    pub const fn new(number: u8) -> Option<Level> {
        if Level::MIN.0 <= number && number <= Level::MAX.0 { Some(Level(number)) } else { None }
    }

    /// Its number.
    pub const fn number(self) -> u8 {
        self.0
    }
}
