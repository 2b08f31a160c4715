// Measures the rules: ordinary moves, the worst positions that we can build, and the stack.
#include "measure.h"

enum { SIDE = 19, CAPACITY = 512, GAMES = 20, MOVES = 250 };

static GRIDSTONE_GAME_MEMORY(memory, CAPACITY);
static uint8_t saved[GRIDSTONE_SAVE_BYTES(CAPACITY)];
static gridstone_go_game *game;
static gridstone_go go;
static gridstone_go_rules rules;
static gridstone_setup setup;
static gridstone_move_set legal;
static gridstone_move move;
static gridstone_report played;
static gridstone_change change;
static gridstone_count count;
static gridstone_rng rng;

static void start_go(gridstone_go_rule_set set) {
    gridstone_go_rules_of(set, &rules);
    gridstone_go_init(&go, SIDE, SIDE, &rules);
    gridstone_go_game_init(memory, sizeof memory, &go, &game);
}

static void ordinary_moves(void) {
    uint32_t on_position = 0, in_game = 0;
    for (int round = 0; round < GAMES; round++) {
        start_go(GRIDSTONE_GO_CHINESE);
        for (int turn = 0; turn < MOVES; turn++) {
            gridstone_go_game_legal_moves(game, &legal);
            legal.pass = 0;
            gridstone_move_set_random(&legal, &rng, &move);
            TIMED(gridstone_go_play(&go, move, &played));
            on_position += instructions;
            TIMED(gridstone_go_game_play(game, move, &played));
            in_game += instructions;
            EXPECT(status == GRIDSTONE_OK);
        }
    }
    report("move", on_position / (GAMES * MOVES));
    report("move-in-game", in_game / (GAMES * MOVES));
}

static int least(int a, int b) {
    return a < b ? a : b;
}

// Each shape fills the board with one long, thin chain of each colour, or nearly.
enum { SHAPES = 6 };
static bool is_black(int shape, int x, int y) {
    int ring = least(least(x, y), SIDE - 1 - (x > y ? x : y));
    switch (shape) {
    case 0: return (ring % 2 == 0) != (x == ring && y == ring + 1);          // A spiral.
    case 1: return y % 2 == 0 || x == (y % 4 == 1 ? SIDE - 1 : 0);           // A snake of rows.
    case 2: return x % 2 == 0 || y == (x % 4 == 1 ? SIDE - 1 : 0);           // A snake of columns.
    case 3: return y == SIDE - 1 || (y > 0 && x % 2 == 0);                   // Two combs.
    case 4: return (x + y) % 4 < 2 || ((x + y) % 8 < 4 ? x == 0 || y == SIDE - 1 : y == 0 || x == SIDE - 1);  // Stairs.
    default: return true;
    }
}

// White chains that would have no liberty get one.
static void set_up_shape(int shape, gridstone_point hole, gridstone_player to_move) {
    gridstone_point stifled;
    setup = (gridstone_setup){.to_move = to_move};
    for (uint8_t y = 0; y < SIDE; y++) {
        for (uint8_t x = 0; x < SIDE; x++) {
            gridstone_point_set_put(&setup.owned[!is_black(shape, x, y)], gridstone_at(x, y), x != hole.x || y != hole.y);
        }
    }
    while (gridstone_go_game_set_up(game, &setup, &stifled) == GRIDSTONE_NO_LIBERTY) {
        gridstone_point_set_put(&setup.owned[0], stifled, false);
        gridstone_point_set_put(&setup.owned[1], stifled, false);
    }
}

static void worst_moves(void) {
    uint32_t worst = 0, captures = 0, suicides = 0, refusals = 0;
    for (int trial = 0; trial < SHAPES * 4 * 16; trial++) {
        int spot = trial / (SHAPES * 4) * 24;
        gridstone_point hole = gridstone_at((uint8_t)(spot % SIDE), (uint8_t)(spot / SIDE));
        start_go(trial / SHAPES % 2 ? GRIDSTONE_GO_TROMP_TAYLOR : GRIDSTONE_GO_CHINESE);
        set_up_shape(trial % SHAPES, hole, (gridstone_player)(trial / SHAPES / 2 % 2));
        MEASURED(gridstone_go_game_play(game, gridstone_place(hole.x, hole.y), &played));
        raise(&worst, instructions);
        refusals += status == GRIDSTONE_SUICIDE;
        if (status != GRIDSTONE_OK) continue;
        bool is_large = gridstone_point_set_count(&played.points) > 150;
        captures += is_large && played.effect == GRIDSTONE_EFFECT_CAPTURED;
        suicides += is_large && played.effect == GRIDSTONE_EFFECT_SELF_CAPTURED;
        MEASURED(gridstone_go_game_undo(game, &change));
        raise(&worst, instructions);
    }
    EXPECT(captures > 0 && suicides > 0 && refusals > 0);
    report("worst-move", worst);
}

// Nine kos, taken in the order of a Gray code: the 512th move repeats the start, and confirming that
// has to undo 511 captures.
static void worst_superko(void) {
    static const char KO[3][5] = {".XO.", "XO.O", ".XO."};
    start_go(GRIDSTONE_GO_CHINESE);
    setup = (gridstone_setup){.to_move = GRIDSTONE_BLACK};
    for (int cell = 0; cell < 9 * 12; cell++) {
        int ko = cell / 12, x = cell % 4, y = cell % 12 / 4;
        gridstone_point point = gridstone_at((uint8_t)(6 * (ko % 3) + x), (uint8_t)(6 * (ko / 3) + y));
        if (KO[y][x] != '.') gridstone_point_set_put(&setup.owned[KO[y][x] == 'O'], point, true);
    }
    MEASURED(gridstone_go_game_set_up(game, &setup, NULL));
    for (int turn = 1, taken = 0; turn <= CAPACITY; turn++) {
        int ko = 0;
        while (ko < 8 && !(turn >> ko & 1)) ko++;
        gridstone_player player = (gridstone_player)(taken >> ko & 1);
        taken ^= 1 << ko;
        move = gridstone_place((uint8_t)(6 * (ko % 3) + 2 - player), (uint8_t)(6 * (ko / 3) + 1));
        MEASURED(gridstone_go_game_play_as(game, player, move, &played));
        EXPECT(status == (turn < CAPACITY ? GRIDSTONE_OK : GRIDSTONE_SUPERKO));
    }
    report("worst-superko", instructions);
}

// Every call of the rules on a game of any kind, which takes a little more than one of a fixed kind.
static void every_call(gridstone_game *any) {
    static gridstone_position position;
    static gridstone_point_set points;
    static uint64_t hash;
    static size_t size;
    MEASURED(gridstone_game_legal_moves(any, &legal));
    MEASURED(gridstone_game_list_legal_moves(any, (gridstone_move *)saved, sizeof saved / sizeof move, NULL));
    MEASURED(gridstone_move_set_random(&legal, &rng, &move));
    MEASURED(gridstone_game_preview(any, move, &played));
    MEASURED(gridstone_game_play(any, move, &played));
    MEASURED(gridstone_game_undo(any, &change));
    MEASURED(gridstone_game_redo(any, &change));
    MEASURED(gridstone_game_position(any, &position));
    MEASURED(gridstone_position_contents(&position, &setup));
    MEASURED(gridstone_position_set_up(&position, &setup, NULL));
    MEASURED(gridstone_position_stable_hash(&position, &hash));
    MEASURED(gridstone_position_symmetric_hash(&position, &hash));
    MEASURED(gridstone_position_random_move(&position, &rng, &move));
    MEASURED(gridstone_position_owned(&position, GRIDSTONE_BLACK, &points));
    MEASURED(gridstone_game_set_up(any, &setup, NULL));
    while (gridstone_game_play(any, gridstone_pass(), NULL) == GRIDSTONE_OK) {}
    gridstone_point stone = gridstone_at(0, 0);
    gridstone_point_set_take(&points, &stone);
    MEASURED(gridstone_game_mark(any, stone, true));
    MEASURED(gridstone_game_count(any, &count));
    MEASURED(gridstone_game_accept_count(any));
    MEASURED(gridstone_game_save(any, saved, sizeof saved, &size));
    MEASURED(gridstone_game_load(any, saved, size));
    EXPECT(status == GRIDSTONE_OK);
    MEASURED(gridstone_game_undo_turn(any, GRIDSTONE_BLACK, NULL));
    MEASURED(gridstone_game_resume(any));
    MEASURED(gridstone_game_seek(any, 0));
}

// The deepest paths: a double three that is played and loses, a repetition that is confirmed, and a
// false eye and a seki in the count. Nothing recurses, so a longer search takes no more.
static void deepest_paths(void) {
    static const char *const RECORDS[] = {
        "gomoku 7 renju\nforbidden-loses yes\nC4 A1 D4 A3 E3 A5 E5 A7 E4",
        "(;SZ[5]RU[Tromp-Taylor]AW[ea];B[be];W[ad];B[cd];W[bd];B[de];W[eb];B[ae];W[ce])",
        "go 5\nsetup ...../...../O..../XO.../.XX.. black\nC2 pass pass",
        "go 6x5\nsetup XX.XOO/.XXOOO/.XXOO./XXXOOO/XXO.OO black\npass pass",
    };
    static gridstone_reader reader;
    static gridstone_record record;
    static gridstone_position position;
    static gridstone_progress progress;
    static size_t size;
    static gridstone_tracker tracker;
    static gridstone_advice advice;
    static gridstone_point_set none_dead;
    static gridstone_uncounted uncounted;
    gridstone_game *any;
    gridstone_go_to_position(&go, &position);
    gridstone_game_init(memory, sizeof memory, &position, &any);
    for (size_t index = 0; index < sizeof RECORDS / sizeof *RECORDS; index++) {
        for (size = 0; RECORDS[index][size];) size++;
        gridstone_reader_init(&reader, RECORDS[index], size, NULL);
        gridstone_reader_next(&reader, &record, NULL);
        EXPECT(gridstone_game_replay(any, &record, NULL) == GRIDSTONE_OK);
        MEASURED(gridstone_game_legal_moves(any, &legal));
        MEASURED(gridstone_game_preview(any, gridstone_place(1, 4), &played));
        MEASURED(gridstone_game_count(any, &count));
        gridstone_game_position(any, &position);
        if (gridstone_go_from_position(&go, &position) == GRIDSTONE_OK) {
            MEASURED(gridstone_go_count(&go, &none_dead, &count));
            MEASURED(gridstone_go_uncounted(&go, &none_dead, &uncounted));
        }
        MEASURED(gridstone_game_accept_count(any));
        MEASURED(gridstone_game_save(any, saved, sizeof saved, &size));
        MEASURED(gridstone_game_load(any, saved, size));
        gridstone_game_progress(any, &progress);
        MEASURED(gridstone_game_undo_turn(any, progress.last_player, NULL));
        MEASURED(gridstone_game_preview(any, progress.last_move, &played));
        gridstone_game_position(any, &position);
        gridstone_position_contents(&position, &setup);
        gridstone_tracker_init(&tracker);
        gridstone_game_sense(any, &tracker, &setup.owned[0], &setup.owned[1], &advice);
        gridstone_point_set_put(&setup.owned[progress.last_player], gridstone_at(progress.last_move.x, progress.last_move.y), true);
        MEASURED(gridstone_game_sense(any, &tracker, &setup.owned[0], &setup.owned[1], &advice));
        EXPECT(advice.verdict == GRIDSTONE_VERDICT_MOVE || progress.last_move.kind == GRIDSTONE_MOVE_PASS);
        MEASURED(gridstone_game_redo(any, &change));
        MEASURED(gridstone_game_undo(any, &change));
        MEASURED(gridstone_game_play(any, progress.last_move, &played));
        EXPECT(status == GRIDSTONE_OK);
    }
}

// Crowded games take the other paths.
static void stack(void) {
    static const char *const RULES[] = {"japanese", "tromp-taylor", "renju", "caro", ""};
    static gridstone_position position;
    static gridstone_rules any_rules;
    gridstone_game *any;
    for (int trial = 0; trial < 40; trial++) {
        if (gridstone_rules_parse(RULES[trial % 5], &any_rules) != GRIDSTONE_OK) {
            gridstone_rules_default(GRIDSTONE_KIND_BOXES, &any_rules);
        }
        gridstone_position_init(&position, (uint8_t)(5 + trial / 5), (uint8_t)(5 + trial / 5), &any_rules);
        gridstone_game_init(memory, sizeof memory, &position, &any);
        for (int turn = 0; turn < 150; turn++) {
            MEASURED(gridstone_game_legal_moves(any, &legal));
            legal.pass = 0;
            if (gridstone_move_set_random(&legal, &rng, &move) != GRIDSTONE_OK) break;
            MEASURED(gridstone_game_play(any, move, &played));
            if (played.standing.phase == GRIDSTONE_PHASE_OVER) gridstone_game_undo(any, NULL);
        }
        every_call(any);
    }
    report("stack", deepest_stack);
}

int main(void) {
    gridstone_rng_init(&rng, 1);
    report("game-ram", sizeof memory);
    ordinary_moves();
    worst_moves();
    worst_superko();
    deepest_paths();
    stack();
    return 0;
}
