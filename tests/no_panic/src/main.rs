//! Calls the library with values that the compiler knows nothing about. The panic handler calls a
//! function that does not exist, so the program links only if no path leads there.
#![no_std]
#![no_main]

use core::fmt::{Display, Write};
use core::hint::black_box;

use gridstone::record::{self, Note};
use gridstone::*;

// SAFETY: it is never linked, so never called.
unsafe extern "C" {
    safe fn gridstone_can_panic() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    gridstone_can_panic()
}

/// Any value at all, as far as the compiler can tell. This program is never run.
fn any<T>() -> T {
    loop {
        if let Some(value) = black_box(None) {
            return value;
        }
    }
}

/// Keeps each result, so that the work behind it stays.
macro_rules! keep {
    ($($result:expr),* $(,)?) => { $(black_box(&$result);)* };
}

fn show(text: impl Display) {
    keep!(write!(any::<&mut record::Buffer<'_>>(), "{text}"));
}

fn text() -> &'static [u8] {
    any()
}

fn vocabulary(board: Board, points: &mut PointSet, moves: &mut MoveSet, symmetry: Symmetry) {
    keep!(
        board.parse_move(text()),
        board.move_name(any()).as_str(),
        board.index_of(any()),
        board.move_at(any())
    );
    keep!(board.star_points(), board.transform_move(any(), any()), Board::new(any(), any()));
    keep!(MoveSet::of_points(any(), any()), MoveSet::of_lines(any(), any()));
    keep!(board.write_moves(any(), any()), board.write_points(any(), any()));
    keep!(points.insert(any()), points.remove(any()), points.iter().last(), PointSet::from_rows(any()));
    keep!(moves.remove(any()), moves.random(any()), moves.iter().last(), PointSet::full(any()));
    keep!(symmetry.points(any(), any()), Size::parse(text()), HalfPoints::parse(text()));
    keep!(any::<&mut Setup>().put(any(), any()), any::<&mut Setup>().draw(any(), any()));
    keep!(
        AnyRules::parse(text()),
        AnyPosition::new(any(), any()),
        (
            any::<&mut MoveSet>().insert(any()),
            any::<&MoveSet>().iter().len(),
            -any::<HalfPoints>() + any() - any()
        )
    );
    show(any::<SetupError>());
    show(any::<Refusal>());
    show(any::<bot::StartError>());
    show(any::<HalfPoints>());
}

fn position<P: Position>(position: &mut P) {
    keep!(position.play(any()), position.play_as(any(), any()), position.preview(any()));
    keep!(position.list_legal_moves::<Move>(any()));
    keep!(position.legal_moves(), position.owner(any()), position.owned(any()), position.standing());
    keep!(position.set_up(any()), position.contents(), position.lead(), position.transformed(any()));
    keep!(position.stable_hash(), position.symmetric_hash(), position.random_move(any()));
    keep!(position.playout(any(), any()), position.playouts(any(), any(), any()));
    keep!(position.playouts_in(any(), any(), any(), any()));
    show(position.board_text());
    show(position);
}

fn game<P: Position>(game: &mut Game<P>) {
    position::<P>(any());
    keep!(game.list_legal_moves::<Move>(any()));
    keep!(game.play(any()), game.preview(any()), game.legal_moves(), game.set_up(any()), game.end(any()));
    keep!(game.undo(), game.redo(), game.seek(any()), game.undo_turn(any()), game.restart(any()));
    keep!(game.take_backs(any()));
    keep!(game.start_position(), game.events().last(), game.undone_events().last(), game.total_moves());
    keep!(game.mark(any(), any()), game.set_dead(any()), game.count(), game.accept_count(), game.resume());
    keep!(any::<&mut sensor::Tracker>().sense(game, any()));
    let (watcher, journal): (&mut sensor::Watcher, &mut record::Journal<&mut [u8]>) = (any(), any());
    keep!(watcher.watch(game, any(), any()), watcher.answer(game, any()), watcher.enter_missed(game, any()));
    keep!(journal.save(any(), game), journal.load(any(), game), journal.clock(), journal.opening());
    keep!(journal.set_clock(any(), any()), journal.set_opening(any()));
    let opponent: &mut bot::Opponent<P> = any();
    keep!(opponent.start(game, any(), any()), opponent.start_dead_stones(game, any()), opponent.think(any()));
    keep!(opponent.best_move(), opponent.assessment(), opponent.dead_stones(), opponent.seki_stones());
    keep!(opponent.start_with(game, any()), opponent.think_large(any()), opponent.candidates().last());
    keep!(opponent.ownership(any()), opponent.forced_win(), opponent.exact_lead());
    keep!(game.save(any()), game.load(any()), any::<&record::Record<'_>>().replay(game));
    keep!(record::write(game, any(), any::<&[Note<'_>]>().iter().copied(), any()));
    keep!(record::write_text(game, any::<&mut record::Buffer<'_>>()));
    keep!(record::write_sgf(game, any::<&[Note<'_>]>().iter().copied(), any::<&mut record::Buffer<'_>>()));
}

fn each_game(go: &mut Go, gomoku: &Gomoku, boxes: &Boxes) {
    keep!(go.liberties(any()), go.area(), go.area_of(any()), go.count(any()).lead());
    keep!(go.place_handicap(any()), any::<&mut Game<Go>>().set_komi(any()), go.place_free_handicap(any()));
    keep!(go.fastest_playouts(any(), any(), any(), any()));
    keep!(go.playouts_with_ownership(any(), any(), any(), any()), go.spread_handicap(any()));
    keep!(any::<&mut Game<Go>>().infer_handicap(), any::<&record::Record<'_>>().dead_stones());
    keep!(gomoku.forbidden(any()), gomoku.forbidden_points(), gomoku.winning_line(), boxes.sides(any()));
    keep!(bot::Threat::at(gomoku, any(), any()), boxes.chains().last());
}

fn records() {
    let of_servers = [record::read_psq, record::read_gib, record::read_ngf, record::read_ugf];
    let of_one_game = [record::read_sgf::<Go>, record::read_sgf::<Gomoku>, record::read_text::<Boxes>];
    keep!(record::read(any()), record::identify(any()), of_servers, of_one_game);
    for record in any::<record::Reader<'_>>().with(any()) {
        match record {
            Ok(record) => record.properties().for_each(|property| {
                keep!(property.name(), property.topic(), property.value().last(), record.charset());
            }),
            Err(error) => show(error),
        }
    }
}

fn trees(tree: &mut record::Tree<'_, &mut [u8]>, value: record::Value<'_>) {
    keep!(
        any::<record::Outlines<'_>>().next(),
        record::outlines(any()),
        record::Tree::new(any(), any::<&mut [u8]>())
    );
    keep!(
        tree.copy_to(any::<&mut [u8]>()),
        tree.depth(any()),
        tree.parent(any()),
        tree.previous_sibling(any())
    );
    keep!(tree.children(any()).last(), tree.following(any()), tree.lines().last(), tree.location(any()));
    keep!(tree.fields(any()).last(), tree.points(any(), any()), tree.find_move(any(), any()), tree.charset());
    keep!(
        value.text().last(),
        value.number(),
        value.thousandths(),
        value.point(),
        value.points(),
        value.pair()
    );
    keep!(
        tree.add_node(any()),
        tree.add_move(any(), any(), any()),
        tree.remove(any()),
        tree.make_main(any())
    );
    keep!(tree.set(any(), any(), any::<&[&str]>().iter().copied()), tree.set_points(any(), any(), any()));
    keep!(tree.unset(any(), any()), tree.write(any()), tree.write_utf8(any(), any()));
    keep!(any::<&mut record::Cursor>().go_to(tree, any(), any::<&mut Game<AnyPosition>>()));
    show(any::<record::TreeError>());
    show(any::<record::VisitError>());
}

fn clocks(clock: &mut clock::Clock, record: &record::Record<'_>) {
    keep!(
        clock::Clock::new(any()),
        clock::Clock::load(any()),
        clock.save(any()),
        clock::TimeControl::parse(text())
    );
    keep!(
        clock.start(any(), any()),
        clock.press(any(), any()),
        clock.pause(any()),
        clock.take_back(any(), any())
    );
    keep!(
        clock.set_left(any(), any(), any()),
        clock.flagged(any()),
        clock.until_flag(any()),
        clock.share(any(), any(), any())
    );
    keep!(record.time_control(), record.times().last());
    let (notes, times) = (any::<&[Note<'_>]>().iter().copied(), any::<&[record::TimeNote]>().iter().copied());
    keep!(record::write_timed_sgf(
        any::<&Game<AnyPosition>>(),
        notes,
        any(),
        times,
        any::<&mut record::Buffer<'_>>()
    ));
    show(clock.control());
    show(clock.left(any(), any()));
    show(any::<clock::ClockError>());
}

fn openings(opening: &mut opening::Opening, game: &mut Game<AnyPosition>, plan: &mut bot::Plan) {
    keep!(
        opening::Opening::new(any(), game),
        opening::Opening::load(any()),
        opening.save(),
        opening.steps().last()
    );
    keep!(
        opening.play(game, any()),
        opening.undo(game),
        opening.points(),
        opening.offers(),
        opening.to_act(game)
    );
    keep!(
        opening::OpeningRule::parse(text()),
        opening::Pattern::of(game).map(|pattern| (pattern.name(), pattern.number()))
    );
    keep!(
        bot::Plan::new(opening, game, any(), any()),
        plan.think(any::<&mut bot::Opponent<AnyPosition>>(), any()),
        plan.steps().last()
    );
    show(any::<opening::OpeningError>());
}

type Lent = &'static mut Game<AnyPosition>;

fn network(
    referee: &mut net::Referee<Lent>,
    client: &mut net::Client<Lent>,
    connection: &mut net::Connection,
) {
    keep!(net::Request::parse(text(), any()), any::<&net::Request>().write(any(), any()));
    keep!(net::Update::parse(text(), any()), any::<&net::Update>().write(any(), any()));
    keep!(net::Terms::new(any(), any()), any::<net::Terms>().capacity(any()), net::Reason::parse(text()));
    keep!(net::Room::parse(text()), any::<&net::Room>().as_str());
    keep!(connection.receive(any(), any(), any(), any()), connection.tick(any(), any(), any()));
    keep!(net::Referee::<Lent>::new(any(), any(), any(), any(), any(), any()));
    keep!(net::Referee::<Lent>::load(any(), any(), any()), referee.save(any(), any()));
    keep!(referee.receive(any(), any(), any(), any()), referee.disconnect(any(), any(), any()));
    keep!(referee.tick(any(), any()), referee.deadline(), referee.seat_of(any()), referee.turn());
    keep!(client.greet(any(), any(), any()), client.receive(any(), any(), any()));
    keep!(client.act(any(), any(), any()), client.tick(any(), any()), client.deadline(), client.turn());
    keep!(net::Terms::parse(text()), net::Name::new(text()), any::<&net::Name>().as_str());
    keep!(any::<net::Terms>().with_clock(any()), any::<net::Terms>().with_opening(any()));
    keep!(client.greet_in(any(), any(), any(), any(), any()), client.terms(), client.time_left(any(), any()));
    let host = any::<&mut net::Host<Lent>>();
    keep!(net::Host::<Lent>::new(any(), any(), any(), any()), net::Host::<Lent>::load(any(), any(), any()));
    keep!(host.receive(any(), any(), any(), any(), any()), host.disconnect(any(), any(), any()));
    keep!(host.tick(any(), any()), host.save(any(), any()), host.time_left(any(), any()), host.turn());
    show(any::<net::Terms>());
    show(any::<net::Reason>());
}

// SAFETY: nothing else in the program has this name.
#[unsafe(no_mangle)]
extern "C" fn _start() {
    vocabulary(any(), any(), any(), any());
    game::<Go>(any());
    game::<Gomoku>(any());
    game::<Boxes>(any());
    game::<AnyPosition>(any());
    each_game(any(), any(), any());
    records();
    trees(any(), any());
    clocks(any(), any());
    openings(any(), any(), any());
    network(any(), any(), any());
    if cfg!(feature = "planted") {
        keep!(text()[any::<usize>()]);
    }
}
