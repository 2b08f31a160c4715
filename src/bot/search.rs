//! The one place that knows which game is being searched.

use super::{Assessment, Brief, Candidate, boxes, go, gomoku};
use crate::Game;
use crate::play::{GameKind, Move, Position};

/// Zero bytes are `Idle`.
#[derive(Clone)]
#[repr(u8)]
pub(super) enum Search {
    Idle = 0,
    Go(go::Search),
    Gomoku(gomoku::Search),
    Boxes(boxes::Search),
}

/// Whether `P` can be a position of `game`. It is known when compiling, so a program links only the
/// searches of its own games.
pub(super) const fn may_be<P: Position>(game: GameKind) -> bool {
    match P::ONLY_GAME {
        Some(only) => only as u8 == game as u8,
        None => true,
    }
}

/// Evaluates `$body` with `$search` bound to the search inside, or else `$idle`.
macro_rules! inside {
    ($any:expr, $search:ident => $body:expr, $idle:expr) => {
        match $any {
            Search::Go($search) if may_be::<P>(GameKind::Go) => $body,
            Search::Gomoku($search) if may_be::<P>(GameKind::Gomoku) => $body,
            Search::Boxes($search) if may_be::<P>(GameKind::Boxes) => $body,
            _ => $idle,
        }
    };
}

/// Turns `$any` into a blank search of one game, in place, and evaluates `$body` with it.
macro_rules! begin {
    ($any:expr, $Game:ident($Search:ty), $search:ident => $body:expr) => {{
        *$any = const { Search::$Game(<$Search>::IDLE) };
        if let Search::$Game($search) = $any {
            $body
        }
    }};
}

impl Search {
    pub(super) fn start<P: Position>(&mut self, game: &Game<P>, brief: &Brief) {
        let position = game.position();
        if !game.standing().is_playing() {
            *self = Search::Idle;
        } else if let Some(go) = position.as_go() {
            begin!(self, Go(go::Search), search => {
                search.copy_legal_moves(game);
                search.start_move(go, game, brief);
            });
        } else if let Some(gomoku) = position.as_gomoku() {
            begin!(self, Gomoku(gomoku::Search), search => search.start(gomoku, game.last_move(), brief));
        } else if let Some(boxes) = position.as_boxes() {
            begin!(self, Boxes(boxes::Search), search => search.start(boxes, game.last_move(), brief));
        }
    }

    /// [`start`](Self::start), with what the last search has left in `memory`.
    pub(super) fn follow<P: Position>(&mut self, game: &Game<P>, brief: &Brief, memory: &[u32]) {
        let (mut tree, mut tables) = (None, None);
        match self {
            Search::Go(search) if may_be::<P>(GameKind::Go) => tree = search.bequeath(game, memory),
            Search::Gomoku(search) if may_be::<P>(GameKind::Gomoku) => tables = search.bequeath(),
            _ => {}
        }
        self.start(game, brief);
        match (self, tree, tables) {
            (Search::Go(search), Some(tree), _) => search.inherit(tree),
            (Search::Gomoku(search), _, Some(tables)) => search.inherit(tables),
            _ => {}
        }
    }

    pub(super) fn start_gomoku(&mut self, gomoku: &crate::Gomoku, brief: &Brief) {
        begin!(self, Gomoku(gomoku::Search), search => search.start(gomoku, None, brief));
    }

    pub(super) fn start_dead_stones(&mut self, go: &crate::Go, seed: u64) {
        begin!(self, Go(go::Search), search => search.start_dead_stones(go, seed));
    }

    pub(super) fn think<P: Position>(&mut self, memory: &mut [u32], work: u32, network: go::Network) {
        match self {
            Search::Go(search) if may_be::<P>(GameKind::Go) => search.think(memory, work, network),
            Search::Gomoku(search) if may_be::<P>(GameKind::Gomoku) => search.think(memory, work),
            Search::Boxes(search) if may_be::<P>(GameKind::Boxes) => search.think(memory, work),
            _ => {}
        }
    }

    pub(super) fn is_done<P: Position>(&self) -> bool {
        inside!(self, search => search.is_done(), true)
    }

    pub(super) fn work<P: Position>(&self) -> u32 {
        inside!(self, search => search.work(), 0)
    }

    pub(super) fn assessment<P: Position>(&self) -> Option<Assessment> {
        inside!(self, search => search.assessment(), None)
    }

    pub(super) fn best_move<P: Position>(&self, memory: &[u32]) -> Option<Move> {
        match self {
            Search::Go(search) if may_be::<P>(GameKind::Go) => search.best_move(memory),
            Search::Gomoku(search) if may_be::<P>(GameKind::Gomoku) => search.best_move(),
            Search::Boxes(search) if may_be::<P>(GameKind::Boxes) => search.best_move(),
            _ => None,
        }
    }

    pub(super) fn candidate<P: Position>(&self, rank: usize, memory: &[u32]) -> Option<Candidate> {
        match self {
            Search::Go(search) if may_be::<P>(GameKind::Go) => search.candidate(rank, memory),
            Search::Gomoku(search) if may_be::<P>(GameKind::Gomoku) => search.candidate(rank, memory),
            Search::Boxes(search) if may_be::<P>(GameKind::Boxes) => search.candidate(rank),
            _ => None,
        }
    }

    pub(super) fn as_go(&self) -> Option<&go::Search> {
        if let Search::Go(search) = self { Some(search) } else { None }
    }
}
