// Tests of gridstone.hpp. They are linked as C, so any use of new, exceptions or RTTI fails to link.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <utility>

#include <gridstone.hpp>

using namespace gridstone;

// So that members which no test calls are still compiled.
template class gridstone::detail::BasicPosition<gridstone_position>;
template class gridstone::detail::BasicPosition<gridstone_go>;
template class gridstone::detail::BasicPosition<gridstone_gomoku>;
template class gridstone::detail::BasicPosition<gridstone_boxes>;
template class gridstone::detail::BasicGame<FixedGame<Go, 1>, Go>;
template class gridstone::detail::BasicGame<GameRef<AnyPosition>, AnyPosition>;
template class gridstone::FixedClient<1>;
template class gridstone::FixedHost<1>;
template class gridstone::FixedReferee<1>;

static_assert(std::is_trivially_copyable_v<Go> && sizeof(Go) == sizeof(gridstone_go));
static_assert(std::is_trivially_copyable_v<FixedGame<Boxes, 84>> && sizeof(FixedGame<Boxes, 84>) == GRIDSTONE_GAME_BYTES(84));

static int failures;

static void check(bool holds, const char *what, int line) {
    if (!holds) {
        failures++;
        std::fprintf(stderr, "wrapper.cpp:%d: not true: %s\n", line, what);
    }
}
#define CHECK(...) check(bool(__VA_ARGS__), #__VA_ARGS__, __LINE__)

static void test_go() {
    CHECK(Go::make(20, 20).status == Status::BadSize && Go::make(9, 9, GoRuleSet(9)).status == Status::OutOfRange);
    GoRules rules = GoRuleSet::Chinese;
    rules.komi = *HalfPoints::parse("0.5");
    Go go = *Go::make(5, 5, rules);
    CHECK(go.rules().komi == HalfPoints(1) && go.rules().ko == KoRule::Positional && go.rules().scoring == Scoring::Area);
    CHECK(go.play(Move::place(1, 0)) && go.play(*go.board().parse_move("A5")));

    const Go before = go;
    Result<Report> report = go.play(Move::place(0, 1));
    CHECK(report->effect == Effect::Captured && *report->points.begin() == Point(0, 0) && go != before);
    CHECK(go.preview(Move::place(0, 0)).status == Status::Suicide && go.prisoners(Player::Black) == 1);
    CHECK(go.owner({1, 0}) == Player::Black && go.owner({9, 9}) == Player::Nobody && !go.ko());
    CHECK(go.liberties({1, 0}).size() == 3 && go.area() == 25 &&
          !std::strcmp((*go.count()).lead().text().c_str(), "24.5"));

    int columns = 0;
    for (Point stone : go.owned(Player::Black)) columns = 10 * columns + stone.x + 1;
    CHECK(columns == 21);
    CHECK(AnyPosition(go).go().value == go && AnyPosition(go).boxes().status == Status::OtherGame);
}

// What is left of a failure is refused, and never taken for a pass or a default board.
static void test_failures_stay_failures() {
    FixedGame<Go, 8> game;
    CHECK(game.play(*game.board().parse_move("oops")).status == Status::OutOfRange && game.moves() == 0);
    CHECK(game.play(*game.last_move()).status == Status::OutOfRange && game.last_player() == Player::Nobody);
    FixedGame<Go, 8> too_large(*Go::make(25, 25));
    CHECK(too_large.play(Move::pass()).status == Status::Uninitialised);
    CHECK(too_large.position().preview(Move::pass()).status == Status::Uninitialised);
}

template <class R, class = void> constexpr bool has_arrow = false;
template <class R> constexpr bool has_arrow<R, std::void_t<decltype(std::declval<R>()->points)>> = true;
static_assert(has_arrow<Result<Report> &> && !has_arrow<Result<Report>>);
static_assert(!std::is_constructible_v<HalfPoints, double> && !std::is_convertible_v<int, HalfPoints>);
static_assert(std::is_const_v<decltype(FixedGame<Go, 1>().position())>);

static void test_a_settings_screen() {
    Go start = *Go::make(9, 9, GoRuleSet::Chinese), spread = start;
    CHECK(spread.spread_handicap(12) == Status::Ok && spread.owned(Player::Black).size() == 12);
    CHECK(start.place_handicap(4) == Status::Ok && start.rules().handicap() == 4);
    FixedGame<Go, 8> fixed(start);
    GameRef<Go> game = fixed;
    CHECK(game.set_komi(HalfPoints::whole(1)) == Status::Ok && game.play(Move::place(Point(4, 4))));
    CHECK(fixed.moves() == 1 && fixed.last_player() == !Player::Black && fixed.capacity() == 8);
    const Count count = *game.count();
    CHECK(count.tally(Player::White).total == HalfPoints::whole(6) && count.territory(Player::Black) == PointSet());
    CHECK(count.lead() == game.position().lead() && count.lead().leader() == Player::White);

    const Board board = game.board();
    CHECK(board.star_points().size() == 5 && board.column_letter(8) == 'J' && board.row_number(0) == 9);
    CHECK(*board.transform_move(Move::place(0, 0), Symmetry::Rotate180) == Move::place(8, 8) && board.index_count() == 82);
}

static void test_ranges() {
    const Boxes boxes = *Boxes::make(2, 2);
    uint32_t index = 0;
    for (Move move : boxes.legal_moves()) CHECK(*boxes.board().index_of(move) == index++);
    const MoveSet legal = boxes.legal_moves();
    CHECK(index == 12 &&
          std::count_if(legal.begin(), legal.end(), [](Move m) { return m.kind == MoveKind::Vertical; }) == 6);
    gridstone_move list[12];
    CHECK(*boxes.list_legal_moves(list, 12) == 12 && Move(list[6]) == Move::vertical(0, 0));
    CHECK(boxes.list_legal_moves(list, 11).status == Status::BufferTooSmall);
    uint8_t mask[12];
    CHECK(*boxes.board().write_moves(legal, mask, 12) == 12 && std::count(mask, mask + 12, 1) == 12);
    CHECK(*boxes.board().write_points(PointSet(), mask, 12) == 4 && std::count(mask, mask + 12, 0) == 4);
    Rng rng(1);
    CHECK((*Go::make(9, 9)).fastest_playouts(rng, 20, 5).moves == 100);
    CHECK(boxes.lines().begin() == boxes.lines().end());
    CHECK(!std::strcmp(boxes.board().move_name(Move::vertical(2, 0)).c_str(), "v2,0"));
}

template <class P> static void test_random_game(const P &start) {
    Rng rng(5);
    FixedGame<P, 256> game(start);
    while (game.standing().playing()) CHECK(game.play(*game.legal_moves().random(rng)));

    FixedGame<P, 256> copy = game;
    Result<Change> change = copy.undo();
    CHECK(change->kind == EventKind::Move && change->move == *game.last_move() && copy != game);
    CHECK(copy.take_backs(Player::Nobody) == 1 && game.take_backs(Player::White) == 0);
    CHECK(copy.end(Cause::Resignation, Player::White) == Status::Ok && copy.standing().winner == Player::Black);

    unsigned char save[GRIDSTONE_SAVE_BYTES(256)];
    Result<size_t> size = game.save(save, 1);
    CHECK(size.status == Status::BufferTooSmall && game.save(save, *size));
    CHECK(*game.write(GRIDSTONE_FORMAT_SAVE, nullptr, 0, save, sizeof save) == *size);
    GRIDSTONE_GAME_MEMORY(memory, 300);
    CHECK(GameRef<P>::make(memory + 1, 600).status == Status::Misaligned);
    GameRef<P> loaded = *GameRef<P>::make(memory, sizeof memory);
    CHECK(loaded.load(save, *size) == Status::Ok && loaded == game && loaded.start_position() == start);
}

static void test_records() {
    const char file[] = "go 9\nI5\ngo 5\nC3 A1 pass pass";
    Reader reader(file, sizeof file - 1);
    CHECK(reader.next().status == Status::BadRecord && std::strstr(reader.message(), "line 2"));
    Result<Record> record = reader.next();
    FixedGame<Go, 8> game;
    CHECK(record->describe().moves == 4 && record->start_position().board().width == 5 && game.replay(*record) == Status::Ok);
    CHECK(game.mark({0, 4}) == Status::Ok && game.dead().contains({0, 4}) && (*game.count()).lead().halves == 50 - 13);
    CHECK(record->dead_stones().status == Status::NoMore && game.infer_handicap() == Status::Ok);
    CHECK((*game.position().uncounted()).must_fill.empty() && (*game.position().uncounted(game.dead())).in_seki.empty());
    CHECK(reader.next().status == Status::NoMore && Reader(nullptr, 1).next().status == Status::NullPointer);
}

template <class P> static void test_opponent_finishes_a_game(P start) {
    FixedGame<P, 64> game(start);
    FixedOpponent<P> opponent;
    while (game.standing().playing()) {
        CHECK(opponent.start(game, 2, 1) == Status::Ok && opponent.think());
        if (!game.play(*opponent.best_move())) break;
    }
    CHECK(!game.standing().playing());
}

static void test_analysis() {
    FixedGame<Go, 8> go(*Go::make(5, 5));
    FixedOpponent<Go> opponent;
    CHECK(opponent.start_with(go, Brief::of_grade(21), 1) == Status::OutOfRange && !opponent.candidate(0));
    CHECK(opponent.start_with(go, Brief::without_limit(), 1) == Status::Ok && !opponent.think_large(20000));
    const Candidate best = *opponent.candidate(0);
    CHECK(best.move() == *opponent.best_move() && best.visits > 0 && best.assessment().chance <= 1000);
    CHECK(opponent.ownership({2, 2}) && !opponent.ownership({5, 2}));

    FixedGame<AnyPosition, 8> gomoku{AnyPosition(Gomoku())};
    FixedOpponent<AnyPosition> any;
    for (uint8_t x : {5, 6, 7}) CHECK(gomoku.play(Move::place(x, 7)) && gomoku.play(Move::place(uint8_t(2 * x), 0)));
    CHECK((*gomoku.position().gomoku()).threat(Player::Black, {8, 7}) == Threat::DoubleFour);
    CHECK(any.start_with(gomoku, Brief::of_level(2), 1) == Status::Ok && any.think());
    CHECK((*any.forced_win()).moves == 3 && !any.exact_lead() && *Boxes().chains(nullptr, 0) == 0);
}

static void test_opponent_and_tracker() {
    FixedGame<Go, 8> game(*Go::make(5, 5));
    FixedOpponent<Go> opponent;
    CHECK(opponent.start(game, 9, 1) == Status::OutOfRange && !opponent.best_move());
    CHECK(opponent.start(game, 1, 1) == Status::Ok && !opponent.think(1) && opponent.think());
    Result<Move> move = opponent.best_move();
    CHECK(move && game.play(*move) && opponent.assessment() && opponent.is_done() && opponent.work() > 0);
    CHECK(opponent.start_dead_stones(game, 1) == Status::Ok && opponent.think() && opponent.dead_stones());
    CHECK((*opponent.seki_stones()).empty() && !OpponentRef<Go>::make(nullptr, 4096));

    Tracker tracker;
    PointSet stones = (*tracker.sense(game, PointSet())).place(Player::Black);
    CHECK(stones.size() == 1 && stones.contains(move->point));
    CHECK((*tracker.sense(game, stones, PointSet())).verdict == Verdict::Unchanged);

    Watcher watcher;
    CHECK(watcher.configure(Watcher::Settings()) == Code::Ok && watcher.answer(game, true) == Status::NoMore);
    for (uint32_t now = 0; now < 1000; now += 50) CHECK(watcher.watch(game, stones, now));
    Point missed = move->point == Point(0, 0) ? Point(1, 1) : Point(0, 0);
    CHECK(watcher.enter(game, missed) == Status::Ok && watcher.faulty().contains(missed));
    CHECK(watcher.enter_missed(game, missed) == Status::Occupied && watcher.watch(game, stones, PointSet(), 1000));

    alignas(8) static char board[GRIDSTONE_GO_PLAYOUT_BYTES];
    Rng rng(1);
    CHECK((*Go().playouts_in(board, sizeof board, rng, 2, 10)).moves == 20 && !Go().playouts_in(board, 8, rng, 2, 10));
}

static void test_journal() {
    static uint8_t pages[1024];
    auto erase = [](void *, size_t offset) { return std::memset(pages + offset, 0xff, 512) != nullptr; };
    auto program = [](void *, size_t offset, const uint8_t *unit, size_t size) {
        return std::memcpy(pages + offset, unit, size) != nullptr;
    };
    Flash flash{pages, sizeof pages, 512, erase, program, nullptr, {}};
    FixedGame<Gomoku, 8> game, loaded;
    Journal<4> journal(flash), later(flash);
    Clock clock = *Clock::make(TimeControl::absolute(5000));
    journal.set_clock(&clock, 0);
    journal.set_opening(nullptr);
    CHECK(journal.load(loaded) == Status::NotASave && game.play(Move::place(7, 7)) && journal.save(game) == Status::Ok);
    CHECK(later.load(loaded) == Status::Ok && loaded.moves() == 1 && !later.opening());
    CHECK((*later.clock()).left(Player::White, 0).millis == 5000);
}

struct Wire {
    char data[512];
    size_t size = 0;

    static void put(void *context, const uint8_t *bytes, size_t size) {
        Wire &wire = *static_cast<Wire *>(context);
        std::memcpy(wire.data + wire.size, bytes, size);
        wire.size += size;
    }
    Bytes take() { return {data, std::exchange(size, 0)}; }
};

static void test_net() {
    Wire up, down[2];
    auto send = [](void *wires, gridstone_seat seat, const uint8_t *bytes, size_t size) {
        Wire::put(static_cast<Wire *>(wires) + seat, bytes, size);
    };
    FixedClient<4> client;
    Connection link;
    FixedReferee<4> referee;
    CHECK(client.greet(0, 0) == Status::Uninitialised && client.init(nullptr, "den", Wire::put, &up) == Status::Ok);
    CHECK(client.greet(0, 0) == Status::Ok && link.init(nullptr, 0, Wire::put, down) == Status::Ok);
    Bytes bytes = up.take();
    CHECK((*link.receive(bytes, nullptr, 0)).kind == GRIDSTONE_REQUEST_PLAY && bytes.size == 0);
    CHECK(referee.init(*parse_terms("boxes 1"), nullptr, {{1}}, {{2}}, 0, send, down) == Status::Ok);
    for (bytes = down[0].take(); client.receive(bytes, 0);) {}
    CHECK(client.play(*client.game().board().parse_move("h0,0"), 0) == Status::Ok);
    gridstone_board board = referee.game().board().raw();
    bytes = up.take();
    CHECK(referee.receive(GRIDSTONE_SEAT_A, *link.receive(bytes, &board, 0), 0) == Status::Ok);
    CHECK(referee.describe().turn.number == 2 && link.tick(0, link.deadline()) == Status::Idle);
}

static void test_host() {
    Wire up, down[2];
    auto send = [](void *wires, uint32_t link, const uint8_t *bytes, size_t size, gridstone_status) {
        Wire::put(static_cast<Wire *>(wires) + link, bytes, size);
    };
    Terms terms = *parse_terms("gomoku 7 opening=pro");
    CHECK(set_clock(terms, TimeControl::absolute(9000)) == Status::Ok && (*clock_of(terms)).time == 9000 && *version_of(terms) == 2);
    FixedHost<4> host;
    FixedClient<4> clients[2];
    Connection links[2];
    CHECK(host.init(terms, nullptr, {{1}}, {{2}}, send, down) == Status::Ok);
    for (uint32_t link : {0u, 1u}) {
        CHECK(clients[link].init(nullptr, nullptr, Wire::put, &up) == Status::Ok && clients[link].greet_in(2, "Bo", 0, 0) == Status::Ok);
        Bytes bytes = up.take();
        CHECK(links[link].init_in_version(2, nullptr, 0, Wire::put, down) == Status::Ok);
        CHECK(host.receive(link, links[link], bytes, 0) == Status::Ok && host.has(link) && links[link].version() == 2);
    }
    for (Bytes bytes = down[0].take(); clients[0].receive(bytes, 0);) {}
    CHECK(clients[0].take(Step::at(Point(0, 0)), 0) == Status::TooFar && (*clients[0].opening()).check(Step::at(Point(3, 3))) == Status::Ok);
    CHECK(!std::strcmp((*clients[0].name(Player::White)).text, "Bo") && (*clients[0].time_left(Player::Black, 1000)).millis == 8000);
}

static void test_trees() {
    static const char SGF[] = "(;CA[UTF-8]SZ[5]V[1.5]LB[aa:3];B[cc](;W[cc])(;W[dd]))";
    static char small[4 * 28], large[400], out[128];
    Outlines outlines(SGF, sizeof SGF - 1);
    Result<Outline> outline = outlines.next();
    CHECK(outline->describe().bytes == sizeof small && !outlines.next() && std::strstr(outlines.message(), "nothing more"));
    Tree tree;
    CHECK(tree.line(0).status == Status::Uninitialised && tree.index(*outline, small, sizeof small) == Status::Ok);
    const Node bad = *tree.line(0), good = *tree.following(bad), fork = (*tree.node(good)).parent;
    CHECK(*tree.find_move(fork, Move::place(3, 3)) == good && (*tree.location(good)).column == 47);

    Value point, label;
    CHECK((*tree.value(Tree::root, "LB")).pair(point, label) == Status::Ok && *label.number() == 3);
    CHECK(*point.point() == Point(0, 0) && !(*point.points()).empty() && *(*tree.value(Tree::root, "V")).thousandths() == 1500);
    CHECK((*tree.charset()).text(out, sizeof out) && !std::strcmp(out, "UTF-8"));
    Fields fields = tree.fields(good);
    CHECK(!std::strcmp((*fields.next()).name.c_str(), "W") && !fields.next());

    FixedGame<Go, 4> game;
    Cursor cursor;
    gridstone_obstacle obstacle;
    CHECK(game.visit(cursor, tree, bad, &obstacle) == Status::IllegalRecord && obstacle.node == bad && *cursor.node() == fork);
    CHECK(game.visit(cursor, tree, good) == Status::Ok && game.moves() == 2);

    CHECK(tree.add_node(good).status == Status::TreeFull && tree.describe().needed == sizeof small + 28);
    CHECK(tree.move_to(large, sizeof large) == Status::Ok && tree.make_main(good) == Status::Ok && tree.remove(bad) == Status::Ok);
    const Node added = *tree.add_move(good, Player::Black, Move::pass());
    CHECK(tree.set(added, "C", {"a]"}) == Status::Ok && tree.unset(Tree::root, "LB") == Status::Ok);
    CHECK(tree.set_points(added, "TR", *tree.points(good, "W")) == Status::Ok && tree.write(out, sizeof out));
    CHECK(!std::strcmp(out, "(;CA[UTF-8]SZ[5]V[1.5]\n;B[cc];W[dd];B[]C[a\\]]TR[dd])\n"));
    CHECK(tree.write_to(nullptr, nullptr) == Status::NullPointer);

    Reader reader(SGF, sizeof SGF - 1, gridstone_overrides_default(), gridstone_reader_init_go_sgf);
    CHECK((*reader.next()).charset());
}

static void test_clock() {
    Clock clock = *Clock::make(TimeControl::fischer(10000, 3000, 12000));
    char out[200];
    CHECK(clock.start(Player::Black, 0) == Status::Ok && clock.press(Player::White, 500) == Status::Ok && clock.is_running());
    CHECK(clock.left(Player::Black, 500).text(out, sizeof out) && !std::strcmp(out, "0:12"));
    CHECK(clock.until_flag(1500) == 9000 && clock.flagged(10500) == Player::White && clock.share(Player::White, 10, 500) == 4000);
    CHECK(clock.save(1500, out, sizeof out) && (*Clock::load(out, sizeof out)).left(Player::White, 0).millis == 9000);
    clock.pause(1500);
    CHECK(clock.take_back(Player::Black, 0) == Status::Ok && clock.to_move() == Player::Black);
    CHECK(clock.set_left(Player::Black, {1, 1}, 0) == Status::BadTimeCount);
    CHECK(clock.control().text(out, sizeof out) && !std::strcmp(out, "10 + 3 fischer cap 12"));
    CHECK((*Clock::make(TimeControl::per_move(0))).start(Player::Black, 0) == Status::Uninitialised);

    FixedGame<Go, 4> game;
    const TimeControl control = TimeControl::canadian(1000, 60000, 5);
    gridstone_time_note time{TimeLeft(500, 2), 1, GRIDSTONE_BLACK, {}};
    CHECK(game.play(Move::pass()) && game.write_timed_sgf(out, sizeof out, &control, &time, 1));
    const Record record = *Reader(out, std::strlen(out)).next();
    time = {};
    CHECK(record.times(&time, 1) && time.left.count == 2 && (*record.time_control()).count == (*TimeControl::parse("5/60")).count);
}

template <class P> static void test_opening(const P &start) {
    FixedOpponent<P> opponent;
    FixedGame<P, 8> game(start);
    unsigned char saved[GRIDSTONE_OPENING_SAVE_BYTES];
    Opening opening = *Opening::make(*parse_opening_rule("Taraguchi-10"), game);
    CHECK(opening.prompt().points.size() == 1 && opening.check(Step::keep()) == Status::WrongStep);
    CHECK(opening.play(game, Step::at({7, 7})) == Status::Ok && opening.play(game, Step::swap()) == Status::Ok);
    CHECK(opening.colour_of(Person::First) == Player::White && opening.person_of(Player::Black) == Person::Second);
    CHECK(opening.save(saved, sizeof saved) && *opening.undo(game) == Step::swap() && opening.steps().size() == 1);
    opening = *Opening::load(saved, sizeof saved);
    CHECK(side(opening.to_act(game)) == Player::First && !std::strcmp(name(opening.rule()), "taraguchi-10"));
    for (int turn = 0; turn < 12 && opening.prompt().task != Task::None; turn++) {
        Plan plan = *Plan::make(opening, game, 1, 7);
        CHECK(plan.think(opponent));
        for (Step step : plan.steps()) CHECK(opening.play(game, step) == Status::Ok);
    }
    CHECK(game.moves() == 5 && game.pattern() && opening.to_act(game) == opening.person_of(Player::White));
}

int main() {
    CHECK(version_matches() && !std::strcmp(text(Cause::Time), "time"));
    test_go();
    test_failures_stay_failures();
    test_a_settings_screen();
    test_ranges();
    test_random_game(*Go::make(5, 5, GoRuleSet::Aga));
    test_random_game(*Gomoku::make(9, 9, GomokuRuleSet::Renju));
    test_random_game(Boxes());
    test_random_game(AnyPosition(Gomoku()));
    test_records();
    test_trees();
    test_opponent_and_tracker();
    test_journal();
    test_analysis();
    test_opponent_finishes_a_game(*Gomoku::make(7, 7));
    test_opponent_finishes_a_game(*Boxes::make(3, 3));
    test_net();
    test_host();
    test_clock();
    test_opening(Gomoku());
    test_opening(AnyPosition(Gomoku()));
    return failures != 0;
}
