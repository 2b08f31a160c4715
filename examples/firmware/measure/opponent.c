// Measures the Go opponent in whole games against itself, in its least memory and smallest slices.
#include "measure.h"

static GRIDSTONE_GAME_MEMORY(memory, 512);
static uint32_t brain[GRIDSTONE_OPPONENT_MIN_BYTES / sizeof(uint32_t)];
static gridstone_go_opponent opponent;
static gridstone_go_game *game;
static uint32_t longest_slice, longest_start;

// Returns the thousands of instructions that the move took.
static uint32_t think(uint8_t level, uint32_t seed, gridstone_move *move) {
    uint32_t thousands = 0, rest = 0;
    MEASURED(gridstone_go_opponent_start(&opponent, game, level, seed));
    raise(&longest_start, instructions);
    // Painting takes longer than a slice, so it is done once for all of them.
    volatile uint32_t *top = paint();
    for (bool done = false; !done;) {
        rest += instructions;
        while (rest >= 1000000) rest -= 1000000, thousands += 1000;
        status = gridstone_go_opponent_think(&opponent, 1, &done);
        instructions = board_instructions();
        raise(&longest_slice, instructions);
    }
    look_below(top, "gridstone_go_opponent_think");
    MEASURED(gridstone_go_opponent_best_move(&opponent, move));
    EXPECT(status == GRIDSTONE_OK);
    return thousands + rest / 1000;
}

// Level 1 plays the game. Every `stride` moves, level 2 looks at the position too.
static void play(uint8_t side, int stride, const char *level_1, const char *level_2) {
    gridstone_go go;
    gridstone_go_rules rules;
    gridstone_move move;
    gridstone_standing standing = {.phase = GRIDSTONE_PHASE_PLAYING};
    uint32_t sums[2] = {0}, counts[2] = {0};
    gridstone_go_rules_of(GRIDSTONE_GO_CHINESE, &rules);
    gridstone_go_init(&go, side, side, &rules);
    gridstone_go_game_init(memory, sizeof memory, &go, &game);
    for (int turn = 0; turn < 500 && standing.phase == GRIDSTONE_PHASE_PLAYING; turn++) {
        for (int level = turn % stride == 0 ? 2 : 1; level >= 1; level--) {
            sums[level - 1] += think((uint8_t)level, (uint32_t)turn, &move);
            counts[level - 1]++;
        }
        EXPECT(gridstone_go_game_play(game, move, NULL) == GRIDSTONE_OK);
        gridstone_go_game_standing(game, &standing);
    }
    report(level_1, (sums[0] / counts[0] + 500) / 1000);
    report(level_2, (sums[1] / counts[1] + 500) / 1000);
}

int main(void) {
    EXPECT(gridstone_go_opponent_init(&opponent, brain, sizeof brain) == GRIDSTONE_OK);
    play(9, 4, "level-1-9x9", "level-2-9x9");
    play(19, 40, "level-1-19x19", "level-2-19x19");
    report("opponent-memory", sizeof brain);
    report("opponent-stack", deepest_stack);
    report("opponent-start", longest_start);
    report("opponent-slice", longest_slice);
    return 0;
}
