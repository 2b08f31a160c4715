// Measures the opponents along whole games, in their least memory and smallest slices.
// GAME_9 and GAME_19 are the moves of two games of Go, as lists of strings.
#include "measure.h"

enum { CAPACITY = 512 };

static GRIDSTONE_GAME_MEMORY(memory, CAPACITY);
static uint32_t brain[GRIDSTONE_OPPONENT_MIN_BYTES / sizeof(uint32_t)];
static gridstone_opponent opponent;
static gridstone_game *game;
static gridstone_position position;
static gridstone_move best;
static uint32_t longest_slice, longest_start;

// Does up to `slices` units of work, and returns the thousands of instructions that they took.
static uint32_t think(uint8_t level, uint32_t seed, uint32_t slices) {
    uint32_t thousands = 0, rest = 0;
    MEASURED(gridstone_opponent_start(&opponent, game, level, seed));
    raise(&longest_start, instructions);
    // Painting takes longer than a slice, so it is done once for all of them.
    volatile uint32_t *top = paint();
    for (bool done = false; !done && slices > 0; slices--) {
        for (rest += instructions; rest >= 1000; rest -= 1000) thousands++;
        board_instructions();
        status = gridstone_opponent_think(&opponent, 1, &done);
        instructions = board_instructions();
        raise(&longest_slice, instructions);
    }
    LOOK_BELOW(top, "gridstone_opponent_think");
    static gridstone_candidate candidate;
    MEASURED(gridstone_opponent_candidate(&opponent, 0, &candidate));
    MEASURED(gridstone_opponent_best_move(&opponent, &best));
    EXPECT(status == GRIDSTONE_OK && gridstone_game_preview(game, best, NULL) == GRIDSTONE_OK);
    return thousands;
}

// The first slices of a weak grade, which looks at the board in a way of its own.
static void glance(uint32_t seed) {
    static const gridstone_brief BRIEF = {.grade = 2, .remembers = true};
    bool done = false;
    MEASURED(gridstone_opponent_start_with(&opponent, game, &BRIEF, seed));
    raise(&longest_start, instructions);
    volatile uint32_t *top = paint();
    for (int slice = 0; slice < 500 && !done; slice++) {
        TIMED(gridstone_opponent_think_large(&opponent, 1, &done));
        raise(&longest_slice, instructions);
    }
    LOOK_BELOW(top, "gridstone_opponent_think_large");
}

// Follows `moves`, or if that is NULL its own play. It begins to think before every move, and
// before some thinks to the end at levels 1 and 2.
static void follow(const char *name, const char *rule_set, uint8_t side, const char *const *moves, int stride) {
    gridstone_rules rules;
    gridstone_standing standing = {.phase = GRIDSTONE_PHASE_PLAYING};
    uint32_t sums[2] = {0}, count = 0;
    EXPECT((rule_set ? gridstone_rules_parse(rule_set, &rules)
                     : gridstone_rules_default(GRIDSTONE_KIND_BOXES, &rules)) == GRIDSTONE_OK);
    gridstone_position_init(&position, side, side, &rules);
    for (int turn = 0; standing.phase == GRIDSTONE_PHASE_PLAYING && (!moves || moves[turn]); turn++) {
        if (turn % CAPACITY == 0) gridstone_game_init(memory, sizeof memory, &position, &game);
        if (turn % 8 == 0) glance(turn);
        think(moves ? 1 : 2, turn, moves ? 20 : 100);
        if (turn % stride == 0) sums[0] += think(1, turn, UINT32_MAX), sums[1] += think(2, turn, UINT32_MAX), count++;
        if (moves) gridstone_board_parse_move((gridstone_board){rules.kind, side, side, 0}, moves[turn], &best);
        EXPECT(gridstone_game_play(game, best, NULL) == GRIDSTONE_OK);
        gridstone_game_standing(game, &standing);
        gridstone_game_position(game, &position);
    }
    EXPECT(count >= 3);
    board_print(name), report("-level-1", sums[0] / count);
    board_print(name), report("-level-2", sums[1] / count);
}

// Plays both sides of an opening on the largest board that it has.
static void open_with(gridstone_opening_rule rule, uint8_t side) {
    static gridstone_opening opening;
    static gridstone_plan plan;
    static gridstone_step steps[GRIDSTONE_MAX_STEPS];
    gridstone_rules rules;
    size_t count;
    gridstone_rules_parse("renju", &rules);
    gridstone_position_init(&position, side, side, &rules);
    gridstone_game_init(memory, sizeof memory, &position, &game);
    EXPECT(gridstone_game_begin_opening(game, rule, &opening) == GRIDSTONE_OK);
    for (;;) {
        MEASURED(gridstone_game_plan(game, &opening, 1, 1, &plan));
        if (status == GRIDSTONE_OPENING_OVER) return;
        EXPECT(status == GRIDSTONE_OK);
        raise(&longest_start, instructions);
        volatile uint32_t *top = paint();
        bool done = false;
        for (int slice = 0; slice < 3000 && !done; slice++) {
            TIMED(gridstone_opponent_think_for(&opponent, &plan, 1, &done));
            raise(&longest_slice, instructions);
        }
        LOOK_BELOW(top, "gridstone_opponent_think_for");
        gridstone_plan_steps(&plan, steps, GRIDSTONE_MAX_STEPS, &count);
        for (size_t index = 0; index < count; index++) {
            MEASURED(gridstone_game_play_step(game, &opening, steps[index]));
            EXPECT(status == GRIDSTONE_OK);
        }
    }
}

static void conclude(const char *name) {
    board_print(name), report("-start", longest_start);
    board_print(name), report("-slice", longest_slice);
    longest_start = longest_slice = 0;
}

int main(void) {
    static const char *const SMALL[] = {GAME_9 NULL}, *const LARGE[] = {GAME_19 NULL};
    EXPECT(gridstone_opponent_init(&opponent, brain, sizeof brain) == GRIDSTONE_OK);
    report("opponent-memory", sizeof brain);
    follow("go-9", "chinese", 9, SMALL, 12);
    follow("go-19", "chinese", 19, LARGE, 70);
    conclude("go");
    follow("freestyle-15", "freestyle", 15, NULL, 1);
    follow("renju-15", "renju", 15, NULL, 1);
    follow("caro-20", "caro", 20, NULL, 1);
    open_with(GRIDSTONE_OPENING_SWAP2, 20);
    for (gridstone_opening_rule rule = 0; rule <= GRIDSTONE_OPENING_TARAGUCHI_10; rule++) open_with(rule, 19);
    conclude("gomoku");
    follow("boxes-6", NULL, 6, NULL, 1);
    follow("boxes-19", NULL, 19, NULL, 20);
    conclude("boxes");
    return 0;
}
