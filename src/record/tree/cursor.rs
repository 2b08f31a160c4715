//! Keeping a game at a node.

use super::links::Link;
use super::{Node, Obstacle, Tree, VisitError};
use crate::any::rules_of;
use crate::game::Step;
use crate::record::header::Header;
use crate::record::replay::Replay;
use crate::record::sgf::header::Given;
use crate::record::sgf::name::Tag;
use crate::record::sgf::play::{Contents, NodePlayer, next_move};
use crate::record::source::Source;
use crate::record::{Overrides, Problem, Value};
use crate::{Event, Game, Position, Refusal, SetupError};

/// Keeps a [`Game`] at a node of a [`Tree`], by undoing and playing only the moves between two nodes.
///
/// It borrows neither, so the tree can be edited and the game played on between two calls. It notices, and
/// then starts again from the root. The rules, the size and the handicap are those of the main line. The
/// record's result is left out, so that the game can go on from any node.
///
/// ```
/// use gridstone::record::{Cursor, Node, Tree, outlines};
/// use gridstone::{FixedGame, Go};
///
/// let outline = outlines(b"(;SZ[9];B[ee](;W[ee])(;W[cc];B[gg]))").next().unwrap()?;
/// let tree = Tree::new(&outline, [0; 256])?;
/// let (mut cursor, mut game) = (Cursor::default(), FixedGame::<Go, 16>::default());
/// let mut answers = Vec::new();
/// for leaf in tree.lines() {
///     answers.push(cursor.go_to(&tree, leaf, &mut game).map_err(|error| error.to_string()));
/// }
/// assert_eq!(answers, [Err("move 2 is illegal: occupied".into()), Ok(())]);
/// assert_eq!(game.moves(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cursor {
    overrides: Overrides,
    /// The header, and the place and the revision of the tree that it was read from.
    header: Option<(Header, (usize, u32))>,
    node: Option<Node>,
    /// The entries and the hash that the game was left with.
    left: (u32, u64),
    player: NodePlayer,
    /// The depth of the latest node with a setup or a forced move, and the game's entries after it. Only the
    /// moves since then are undone. To go further back, the cursor starts again.
    floor: (u32, u32),
    /// The way down to a goal, from which links lead only up. Each stop lies halfway to the one before, so these
    /// serve any depth. They are here to spare the stack.
    stops: heapless::Vec<Node, 28, u8>,
}

impl Cursor {
    /// A cursor that takes the game, the rules or the komi from `overrides` and not from the tree.
    pub fn with(overrides: Overrides) -> Cursor {
        Cursor { overrides, ..Cursor::default() }
    }

    /// The node that it has brought the game to.
    pub const fn node(&self) -> Option<Node> {
        self.node
    }

    /// Makes `game` the game at `node`, in place of whatever it was.
    ///
    /// If a node on the way cannot be entered, the game and the cursor stand at its parent, and every other
    /// line can still be visited. With no such node, or a header that cannot be read, the game is as it was.
    pub fn go_to<P: Position>(
        &mut self,
        tree: &Tree<'_, impl AsRef<[u8]>>,
        node: Node,
        game: &mut Game<P>,
    ) -> Result<(), VisitError> {
        let tree = &Tree { file: tree.file, ledger: tree.ledger, memory: tree.memory.as_ref() };
        if !tree.contains(node) {
            return Err(VisitError { node, obstacle: Obstacle::NoSuchNode });
        }
        let unreadable = |problem| VisitError { node: Node::ROOT, obstacle: Obstacle::Unreadable(problem) };
        let header = &self.header_of(tree).map_err(unreadable)?;
        if P::ONLY_GAME.is_some_and(|only| only != header.rules.kind()) {
            return Err(unreadable(Problem::OtherGame));
        }
        if self.left != signature(game) || has_extras(game, header) {
            self.node = None;
        }
        let answer = self.travel(tree, node, header, game);
        if let (Err(error), None) = (&answer, self.node) {
            // A node can fail after its setup or one of its moves has been made.
            match tree.parent(error.node) {
                Some(parent) => _ = self.travel(tree, parent, header, game),
                None => begin(header, game),
            }
        }
        game.forget_undone();
        self.left = signature(game);
        answer
    }

    #[inline(never)]
    fn header_of(&mut self, tree: &Tree<'_, &[u8]>) -> Result<Header, Problem> {
        let version = (tree.file.text.place(), tree.ledger.revision);
        if let Some((header, _)) = self.header.filter(|&(_, known)| known == version) {
            return Ok(header);
        }
        self.node = None;
        let header = read_header(tree, &self.overrides)?;
        self.header = Some((header, version));
        Ok(header)
    }

    fn travel<P: Position>(
        &mut self,
        tree: &Tree<'_, &[u8]>,
        goal: Node,
        header: &Header,
        game: &mut Game<P>,
    ) -> Result<(), VisitError> {
        let depth = |node| tree.get(node, Link::Depth);
        let mut here = match self.climb(tree, goal, game) {
            Some(fork) => fork,
            None => {
                begin(header, game);
                (self.node, self.player, self.floor) = (None, NodePlayer::default(), (0, 0));
                self.enter(tree, Node::ROOT, header, game)?;
                Node::ROOT
            }
        };
        self.stops.clear();
        while here != goal {
            let stop = self.stops.last().copied().unwrap_or(goal);
            match depth(stop).saturating_sub(depth(here)) {
                ..2 => {
                    self.enter(tree, stop, header, game)?;
                    (here, _) = (stop, self.stops.pop());
                }
                gap => _ = self.stops.push((0..gap / 2).fold(stop, |node, _| tree.up(node))),
            }
        }
        Ok(())
    }

    /// Undoes the moves back to the line of `goal`, and returns the node there. `None` if it has to start again.
    #[inline(never)]
    fn climb<P: Position>(&mut self, tree: &Tree<'_, &[u8]>, goal: Node, game: &mut Game<P>) -> Option<Node> {
        let mut node = self.node.filter(|&node| tree.contains(node))?;
        let fork =
            Some(fork_of(tree, node, goal)).filter(|&fork| tree.get(fork, Link::Depth) >= self.floor.0)?;
        while node != fork {
            let mut undone = None;
            for _ in 0..Contents::of(&mut tree.tagged(node)).moves {
                undone = game.back();
                // A move after two passes has resumed the game.
                if game.timeline.played > self.floor.1
                    && game.past().last().is_some_and(|entry| entry.step() == Step::Resume)
                {
                    game.back();
                }
            }
            // The caller may have played to the same position in another order.
            if undone != tree.move_at(node).map(|(player, mv)| Event::Move(player, mv)) {
                return None;
            }
            node = tree.up(node);
        }
        self.node = Some(fork);
        self.node
    }

    #[inline(never)]
    fn enter<P: Position>(
        &mut self,
        tree: &Tree<'_, &[u8]>,
        node: Node,
        header: &Header,
        mut game: &mut Game<P>,
    ) -> Result<(), VisitError> {
        let (moves, played) = (game.moves(), game.timeline.played);
        let mut replay = Replay { moves, entries: played as usize, ..Replay::new(&mut game) };
        let (contents, mut answer) = self.set_up(tree, node, header, &mut replay);
        let (mut values, mut text) = (tree.tagged(node), Source::EMPTY);
        for _ in 0..contents.moves {
            answer = answer
                .and_then(|()| next_move(&mut values, &mut text, contents.is_forced, header, &mut replay))
                .and_then(|(player, mv)| replay.play(player, mv, contents.is_forced, text));
        }
        let obstacle = match (answer, replay.illegal_move()) {
            (Ok(()), None) => {
                if contents.is_irregular() {
                    self.floor = (tree.get(node, Link::Depth), game.timeline.played);
                }
                self.node = Some(node);
                return Ok(());
            }
            (_, Some(illegal)) if illegal.reason != Refusal::HistoryFull => Obstacle::Illegal(illegal),
            (Err(problem), None) if problem != Problem::Setup(SetupError::HistoryFull) => {
                Obstacle::Unreadable(problem)
            }
            _ => Obstacle::HistoryFull,
        };
        self.node = self.node.filter(|_| !contents.is_irregular() && game.timeline.played == played);
        Err(VisitError { node, obstacle })
    }

    #[inline(never)] // What this needs should not lie on a small stack while a move is played.
    fn set_up(
        &mut self,
        tree: &Tree<'_, &[u8]>,
        node: Node,
        header: &Header,
        replay: &mut Replay<'_>,
    ) -> (Contents, Result<(), Problem>) {
        let contents = Contents::of(&mut tree.tagged(node));
        if !contents.sets_up {
            return (contents, Ok(()));
        }
        let (mut values, mut text) = (tree.tagged(node), Source::EMPTY);
        (contents, self.player.set_up(&mut values, &mut text, contents.moves > 0, header, replay))
    }
}

#[inline(never)]
fn begin<P: Position>(header: &Header, mut game: &mut Game<P>) {
    Replay::new(&mut game).begin(header);
}

#[inline(never)]
fn signature(game: &Game<impl Position>) -> (u32, u64) {
    (game.timeline.played, game.position().stable_hash())
}

/// Whether the caller has given `game` an ending, marks or other rules, which its signature does not show.
#[inline(never)]
fn has_extras(game: &Game<impl Position>, header: &Header) -> bool {
    game.ending().is_some() || !game.dead().is_empty() || rules_of(game.position()) != header.rules
}

/// The latest node that both lines have.
fn fork_of(tree: &Tree<'_, &[u8]>, mut one: Node, mut other: Node) -> Node {
    while one != other {
        let deeper =
            if tree.get(one, Link::Depth) > tree.get(other, Link::Depth) { &mut one } else { &mut other };
        *deeper = tree.up(*deeper);
    }
    one
}

fn read_header<'t>(tree: &'t Tree<'_, &[u8]>, overrides: &Overrides) -> Result<Header, Problem> {
    let main_line = || core::iter::successors(Some(Node::ROOT), |&node| tree.follow(node, Link::Child));
    let mut given = Given::default();
    for (depth, node) in (0..u32::MAX).zip(main_line()) {
        tree.tagged(node).for_each(|(tag, value)| given.note(tag, value, depth));
    }
    let line = |take: &mut dyn FnMut(Tag, Value<'t>) -> bool| {
        main_line().all(|node| tree.tagged(node).all(|(tag, value)| take(tag, value)));
    };
    given.header(&line, overrides, tree.file.text).map_err(|fault| fault.problem)
}
