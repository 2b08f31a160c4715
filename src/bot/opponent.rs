use core::borrow::BorrowMut;
use core::fmt;
use core::marker::PhantomData;

use super::search::{Search, may_be};
use super::{Assessment, Brief, Candidate, ForcedWin, Level, StartError, go};
use crate::grid::{Point, PointSet};
use crate::play::{GameKind, HalfPoints, Move, Position};
use crate::{Game, Gomoku};

/// The least size of a whole [`Opponent`], header and memory together. It serves every board.
pub const MIN_BYTES: usize = 4096;

/// The size of an [`Opponent`] without its memory, which is the same on every target.
const HEADER_BYTES: usize = size_of::<Search>();

const _: () = assert!(align_of::<Search>() == 4 && words(MIN_BYTES) >= go::Search::MIN_WORDS);

/// How many words of memory make an [`Opponent`] of `bytes` in all.
pub const fn words(bytes: usize) -> usize {
    bytes.saturating_sub(HEADER_BYTES) / size_of::<u32>()
}

/// An opponent with `WORDS` of memory inside it. See [`words`].
pub type FixedOpponent<P, const WORDS: usize> = Opponent<P, [u32; WORDS]>;

/// Looks for a move, or for dead stones, a slice of work at a time.
///
/// [`start`](Self::start) copies what it needs of the game, so the game is free while it thinks,
/// on this thread or another. The answer depends on the game, the level, the seed, the size of the
/// memory and the work done. It does not depend on the slices or the CPU, nor on earlier searches
/// unless it is asked to [remember](Brief::remembers) them.
///
/// The memory `M` is anything that lends a `[u32]`: an array as in [`FixedOpponent`], a slice or a
/// `Vec`. A reference to a `FixedOpponent` coerces to one to `Opponent<P>`, which has no size in its
/// type. Its layout is `repr(C)` and 4-aligned: a header with no pointer in it, then the
/// memory, which may hold anything. A header of zero bytes is an opponent that has not been started.
///
/// ```
/// use gridstone::bot::{self, Level, Opponent};
/// use gridstone::{FixedGame, Go, Size, go::Rules};
///
/// let game = FixedGame::<Go, 256>::new(Go::new(Size::square(9), Rules::CHINESE)?);
/// let mut opponent = Opponent::new(vec![0; bot::words(1 << 20)]);
/// opponent.start(&game, Level::MIN, 1)?;
/// let thinker = std::thread::spawn(move || {
///     opponent.finish();
///     opponent.best_move()
/// });
/// assert!(game.legal_moves().contains(thinker.join().unwrap().unwrap()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[repr(C)]
pub struct Opponent<P, M: ?Sized = [u32]> {
    search: Search,
    game: PhantomData<fn(&P)>,
    memory: M,
}

impl<P, M> Opponent<P, M> {
    /// An opponent that works in `memory`. On a microcontroller, make it in a `static`.
    pub const fn new(memory: M) -> Self {
        Opponent { search: Search::Idle, game: PhantomData, memory }
    }
}

impl<P, const WORDS: usize> Default for FixedOpponent<P, WORDS> {
    fn default() -> Self {
        Opponent::new([0; WORDS])
    }
}

impl<P: Position, M: BorrowMut<[u32]> + ?Sized> Opponent<P, M> {
    /// Starts to look for a move for the player whose turn it is, and drops any earlier search.
    /// An error changes nothing.
    pub fn start(&mut self, game: &Game<P>, level: Level, seed: u64) -> Result<(), StartError> {
        self.check_memory()?;
        self.search.start(game, &Brief::new(level, seed));
        Ok(())
    }

    /// As [`start`](Self::start), for a [`Grade`](super::Grade), for analysis, or to keep what it has learned.
    pub fn start_with(&mut self, game: &Game<P>, brief: &Brief) -> Result<(), StartError> {
        self.check_memory()?;
        if brief.remembers {
            self.search.follow(game, brief, self.memory.borrow());
        } else {
            self.search.start(game, brief);
        }
        Ok(())
    }

    /// Starts to look for the [`dead_stones`](Self::dead_stones) of a game of Go, and drops any
    /// earlier search. The players need not have passed. An error changes nothing.
    ///
    /// ```
    /// use gridstone::bot::{self, FixedOpponent};
    /// use gridstone::{FixedGame, Go, Point, record};
    ///
    /// let text = b"go 6x5 chinese\nsetup ..XO../..XO../O.XO../..XO../..XO.. black\npass pass";
    /// let mut game = FixedGame::<Go, 16>::default();
    /// record::identify(text)?.replay(&mut game)?;
    ///
    /// let mut opponent = FixedOpponent::<Go, { bot::words(4096) }>::default();
    /// opponent.start_dead_stones(&game, 1)?;
    /// opponent.finish();
    /// game.set_dead(opponent.dead_stones().unwrap())?;
    /// assert!(game.dead().iter().eq([Point::new(0, 2)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start_dead_stones(&mut self, game: &Game<P>, seed: u64) -> Result<(), StartError> {
        self.check_memory()?;
        let go = game.position().as_go().ok_or(StartError::NoDeadStones(game.board().kind()))?;
        self.search.start_dead_stones(go, seed);
        Ok(())
    }

    /// [`start`](Self::start) for a position of an opening, which is in no game.
    pub(super) fn start_gomoku(
        &mut self,
        gomoku: &Gomoku,
        level: Level,
        seed: u64,
    ) -> Result<(), StartError> {
        self.check_memory()?;
        if !may_be::<P>(GameKind::Gomoku) {
            return Err(StartError::NoOpenings);
        }
        self.search.start_gomoku(gomoku, &Brief::new(level, seed));
        Ok(())
    }

    fn check_memory(&self) -> Result<(), StartError> {
        if self.memory.borrow().len() < words(MIN_BYTES) { Err(StartError::MemoryTooSmall) } else { Ok(()) }
    }

    /// Does up to `work` units of work, and returns whether it [`is_done`](Self::is_done).
    ///
    /// A unit is about one move simulated or searched: some thousands of instructions.
    pub fn think(&mut self, work: u32) -> bool {
        self.search.think::<P>(self.memory.borrow_mut(), work, go::small);
        self.is_done()
    }

    /// As [`think`](Self::think), but Go uses its large network, which plays better and takes 16 KiB of flash.
    pub fn think_large(&mut self, work: u32) -> bool {
        self.search.think::<P>(self.memory.borrow_mut(), work, go::large);
        self.is_done()
    }

    /// Thinks until it [`is_done`](Self::is_done).
    pub fn finish(&mut self) {
        while !self.think(u32::MAX) {}
    }

    /// Whether more thought would change nothing. That is also so before the first start.
    pub fn is_done(&self) -> bool {
        self.search.is_done::<P>()
    }

    /// The units of work done since the start.
    pub fn work(&self) -> u32 {
        self.search.work::<P>()
    }

    /// The best move so far. It is legal, superko included, even before any thought.
    ///
    /// `None` if no move is due in the game, or if the last start was not [`start`](Self::start).
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut game = FixedGame::<Gomoku, 225>::default();
    /// record::identify(b"gomoku\nA1 H8 A2 H9 A3 H10 A4")?.replay(&mut game)?;
    /// let mut opponent = bot::FixedOpponent::<Gomoku, { bot::words(4096) }>::default();
    /// opponent.start(&game, bot::Level::MIN, 1)?;
    /// opponent.finish();
    /// assert_eq!(opponent.best_move(), game.board().parse_move("A5"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_move(&self) -> Option<Move> {
        self.search.best_move::<P>(self.memory.borrow())
    }

    /// How the game stands. `None` until it has thought enough to say, which it never does if
    /// there is nothing to look for.
    pub fn assessment(&self) -> Option<Assessment> {
        self.search.assessment::<P>()
    }

    /// The best moves so far, beginning with the [`best_move`](Self::best_move). There are none until it has
    /// judged one. Gomoku has as many as the [`Brief`] asked for at most.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> {
        (0..usize::MAX).map_while(|rank| self.candidate(rank))
    }

    /// One of the [`candidates`](Self::candidates), without working out those before it.
    pub fn candidate(&self, rank: usize) -> Option<Candidate> {
        self.search.candidate::<P>(rank, self.memory.borrow())
    }

    /// Go: who is expected to own `point` at the end, from 1,000 for Black to -1,000 for White. `None` off the
    /// board, and before the first simulated game.
    pub fn ownership(&self, point: Point) -> Option<i16> {
        self.search.as_go()?.ownership(point, self.memory.borrow())
    }

    /// Gomoku: a win by fours and open threes that it has proved, for either player. From level 2 on it looks for
    /// one. Unlike an [`assessment`](Self::assessment) of 0 or 1,000, this is certain.
    pub fn forced_win(&self) -> Option<ForcedWin> {
        if let Search::Gomoku(search) = &self.search { search.forced_win() } else { None }
    }

    /// Boxes: the first player's lead at the end if both play perfectly, once it has worked that out.
    pub fn exact_lead(&self) -> Option<HalfPoints> {
        if let Search::Boxes(search) = &self.search { search.exact_lead() } else { None }
    }

    /// The stones that it judges dead, ready for [`Game::set_dead`]. `None` until the search of
    /// [`start_dead_stones`](Self::start_dead_stones) is done.
    ///
    /// They are whole chains. Stones in seki and unconditionally alive ones are not among them, and
    /// under rules that remove nothing there are none.
    pub fn dead_stones(&self) -> Option<&PointSet> {
        self.search.as_go()?.dead_stones()
    }

    /// The chains that it judges to live in seki, known as soon as the [`dead_stones`](Self::dead_stones) are.
    pub fn seki_stones(&self) -> Option<&PointSet> {
        self.search.as_go()?.seki_stones()
    }
}

impl<P: Position, M: BorrowMut<[u32]> + ?Sized> fmt::Debug for Opponent<P, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Opponent")
            .field("work", &self.work())
            .field("done", &self.is_done())
            .field("best_move", &self.best_move())
            .field("assessment", &self.assessment())
            .finish_non_exhaustive()
    }
}
