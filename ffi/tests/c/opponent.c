// The computer opponent, in each of its types.
#include "check.h"

#define O(name) NAMED(OPPONENT, name)

static GRIDSTONE_GAME_MEMORY(memory, 4);
static uint32_t brain[GRIDSTONE_OPPONENT_MIN_BYTES / sizeof(uint32_t)];

static void test_gomoku(void) {
    gridstone_gomoku gomoku;
    gridstone_gomoku_game *game;
    OK(gridstone_gomoku_init(&gomoku, 15, 15, NULL));
    OK(gridstone_gomoku_game_init(memory, sizeof memory, &gomoku, &game));
    OK(gridstone_gomoku_game_play(game, gridstone_place(7, 7), NULL));
#define OPPONENT gridstone_gomoku_opponent
#include "opponent.inc"

    // Black is to move, with an open three.
    static const gridstone_setup SETUP = {.owned = {{{0, 28}}}};
    gridstone_threat threat;
    OK(gridstone_gomoku_set_up(&gomoku, &SETUP, NULL));
    FAILS(GRIDSTONE_OFF_BOARD, gridstone_gomoku_threat(&gomoku, GRIDSTONE_BLACK, (gridstone_point){15, 1}, &threat));
    OK(gridstone_gomoku_threat(&gomoku, GRIDSTONE_BLACK, (gridstone_point){5, 1}, &threat));
    CHECK(threat == GRIDSTONE_THREAT_DOUBLE_FOUR);

    gridstone_gomoku_opponent opponent;
    gridstone_opponent any;
    gridstone_position position;
    gridstone_game *any_game;
    gridstone_forced_win win;
    bool done;
    OK(gridstone_gomoku_game_init(memory, sizeof memory, &gomoku, &game));
    OK(gridstone_gomoku_opponent_init(&opponent, brain, sizeof brain));
    OK(gridstone_gomoku_opponent_start(&opponent, game, 2, 1));
    FAILS(GRIDSTONE_NO_MORE, gridstone_gomoku_opponent_forced_win(&opponent, &win));
    OK(gridstone_gomoku_opponent_think(&opponent, UINT32_MAX, &done));
    OK(gridstone_gomoku_opponent_forced_win(&opponent, &win));
    CHECK(win.player == GRIDSTONE_BLACK && win.moves == 3 && win.by_fours);

    OK(gridstone_gomoku_to_position(&gomoku, &position));
    OK(gridstone_game_init(memory, sizeof memory, &position, &any_game));
    OK(gridstone_opponent_init(&any, brain, sizeof brain));
    OK(gridstone_opponent_start(&any, any_game, 2, 1));
    FAILS(GRIDSTONE_NO_MORE, gridstone_opponent_forced_win(&any, &win));
    OK(gridstone_opponent_think(&any, UINT32_MAX, &done));
    OK(gridstone_opponent_forced_win(&any, &win));
    CHECK(win.moves == 3);
}

static void test_boxes(void) {
    gridstone_boxes boxes;
    gridstone_boxes_game *game;
    OK(gridstone_boxes_init(&boxes, 3, 3));
    OK(gridstone_boxes_game_init(memory, sizeof memory, &boxes, &game));
#define OPPONENT gridstone_boxes_opponent
#include "opponent.inc"

    gridstone_boxes_opponent opponent;
    gridstone_half_points lead;
    gridstone_chain chain;
    size_t count;
    bool done;
    OK(gridstone_boxes_init(&boxes, 1, 1));
    OK(gridstone_boxes_play(&boxes, gridstone_horizontal(0, 0), NULL));
    OK(gridstone_boxes_play(&boxes, gridstone_horizontal(0, 1), NULL));
    FAILS(GRIDSTONE_BUFFER_TOO_SMALL, gridstone_boxes_chains(&boxes, &chain, 0, &count));
    OK(gridstone_boxes_chains(&boxes, &chain, 1, &count));
    CHECK(count == 1 && only(&chain.boxes, 0, 0) && !chain.is_loop && !chain.is_open);
    OK(gridstone_boxes_game_init(memory, sizeof memory, &boxes, &game));
    OK(gridstone_boxes_opponent_init(&opponent, brain, sizeof brain));
    OK(gridstone_boxes_opponent_start(&opponent, game, 3, 1));
    FAILS(GRIDSTONE_NO_MORE, gridstone_boxes_opponent_exact_lead(&opponent, &lead));
    OK(gridstone_boxes_opponent_think(&opponent, UINT32_MAX, &done));
    OK(gridstone_boxes_opponent_exact_lead(&opponent, &lead));
    CHECK(lead == -2);
}

#define DEAD_STONES

static void test_go(const gridstone_go *go) {
    gridstone_go_game *game;
    OK(gridstone_go_game_init(memory, sizeof memory, go, &game));
#define OPPONENT gridstone_go_opponent
#include "opponent.inc"
}

static void test_any(const gridstone_position *position) {
    gridstone_game *game;
    OK(gridstone_game_init(memory, sizeof memory, position, &game));
#define OPPONENT gridstone_opponent
#include "opponent.inc"
}

void test_opponent(void) {
    // Two walls down a board of 6x5.
    static const gridstone_setup SETUP = {.owned = {{{4, 4, 4, 4, 4}}, {{8, 8, 9, 8, 8}}}};
    gridstone_go go;
    gridstone_position position;
    OK(gridstone_go_init(&go, 6, 5, NULL));
    OK(gridstone_go_set_up(&go, &SETUP, NULL));
    OK(gridstone_go_to_position(&go, &position));
    test_go(&go);
    test_any(&position);
    test_gomoku();
    test_boxes();

    gridstone_rules boxes;
    gridstone_game *game;
    gridstone_opponent opponent;
    OK(gridstone_rules_default(GRIDSTONE_KIND_BOXES, &boxes));
    OK(gridstone_position_init(&position, 2, 2, &boxes));
    OK(gridstone_game_init(memory, sizeof memory, &position, &game));
    OK(gridstone_opponent_init(&opponent, brain, sizeof brain));
    FAILS(GRIDSTONE_OTHER_GAME, gridstone_opponent_start_dead_stones(&opponent, game, 1));

    gridstone_half_points lead;
    bool done;
    FAILS(GRIDSTONE_NO_MORE, gridstone_opponent_exact_lead(&opponent, &lead));
    OK(gridstone_opponent_start(&opponent, game, 4, 1));
    OK(gridstone_opponent_think(&opponent, UINT32_MAX, &done));
    OK(gridstone_opponent_exact_lead(&opponent, &lead));
    CHECK(lead == 4);
}
