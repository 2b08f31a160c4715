// Measures the Go opponent along whole games, in its least memory and smallest slices.
// GAME_9 and GAME_19 are the moves of two games, as lists of strings.
#include "measure.h"

static GRIDSTONE_GAME_MEMORY(memory, 512);
static uint32_t brain[GRIDSTONE_OPPONENT_MIN_BYTES / sizeof(uint32_t)];
static gridstone_go_opponent opponent;
static gridstone_go_game *game;
static uint32_t longest_slice, longest_start;

// Does up to `slices` units of work, and returns the millions of instructions that they took.
static uint32_t think(uint8_t level, uint32_t slices) {
    uint32_t millions = 0, rest = 500000;
    gridstone_move move;
    MEASURED(gridstone_go_opponent_start(&opponent, game, level, 1));
    raise(&longest_start, instructions);
    // Painting takes longer than a slice, so it is done once for all of them.
    volatile uint32_t *top = paint();
    for (bool done = false; !done && slices > 0; slices--) {
        for (rest += instructions; rest >= 1000000; rest -= 1000000) millions++;
        status = gridstone_go_opponent_think(&opponent, 1, &done);
        instructions = board_instructions();
        raise(&longest_slice, instructions);
    }
    look_below(top, "gridstone_go_opponent_think");
    MEASURED(gridstone_go_opponent_best_move(&opponent, &move));
    EXPECT(status == GRIDSTONE_OK && gridstone_go_game_preview(game, move, NULL) == GRIDSTONE_OK);
    return millions;
}

// Begins to think before every move, and before some thinks to the end at levels 1 and 2.
static void follow(uint8_t side, const char *const *moves, int stride, const char *level_1, const char *level_2) {
    gridstone_go go;
    gridstone_go_rules rules;
    gridstone_move move;
    uint32_t sums[2] = {0}, count = 0;
    gridstone_go_rules_of(GRIDSTONE_GO_CHINESE, &rules);
    gridstone_go_init(&go, side, side, &rules);
    gridstone_go_game_init(memory, sizeof memory, &go, &game);
    for (int turn = 0; moves[turn]; turn++) {
        think(1, 20);
        if (turn % stride == 0) sums[0] += think(1, UINT32_MAX), sums[1] += think(2, UINT32_MAX), count++;
        gridstone_board_parse_move((gridstone_board){GRIDSTONE_KIND_GO, side, side, 0}, moves[turn], &move);
        EXPECT(gridstone_go_game_play(game, move, NULL) == GRIDSTONE_OK);
    }
    EXPECT(count >= 3);
    report(level_1, sums[0] / count);
    report(level_2, sums[1] / count);
}

int main(void) {
    EXPECT(gridstone_go_opponent_init(&opponent, brain, sizeof brain) == GRIDSTONE_OK);
    static const char *const SMALL[] = {GAME_9 NULL}, *const LARGE[] = {GAME_19 NULL};
    follow(9, SMALL, 12, "level-1-9x9", "level-2-9x9");
    follow(19, LARGE, 70, "level-1-19x19", "level-2-19x19");
    report("opponent-memory", sizeof brain);
    report("opponent-stack", deepest_stack);
    report("opponent-start", longest_start);
    report("opponent-slice", longest_slice);
    return 0;
}
