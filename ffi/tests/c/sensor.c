// The tracker of a physical board.
#include "check.h"

static GRIDSTONE_GAME_MEMORY(memory, 16);
static gridstone_tracker tracker;
static gridstone_point_set stones, white;
static gridstone_advice advice;

#define SENSES_A_MOVE(type, position)                                                              \
    do {                                                                                           \
        type *game;                                                                                \
        OK(type##_init(memory, sizeof memory, position, &game));                                   \
        OK(gridstone_tracker_init(&tracker));                                                      \
        stones = (gridstone_point_set){{0, 1 << 2 | 1u << 31}};                                       \
        CHECKS_OBJECT(type##_sense(bad, &tracker, &stones, NULL, &advice));                        \
        CHECKS_OBJECT(type##_sense(game, bad, &stones, NULL, &advice));                            \
        CHECKS_POINTER(type##_sense(game, &tracker, bad, NULL, &advice));                          \
        CHECKS_POINTER(type##_sense(game, &tracker, &stones, NULL, bad));                          \
        OK(type##_sense(game, &tracker, &stones, NULL, &advice));                                  \
        CHECK(advice.verdict == GRIDSTONE_VERDICT_MOVE && same_move(advice.move, gridstone_place(2, 1))); \
    } while (0)

static gridstone_verdict sense(gridstone_go_game *game, uint32_t black_top, uint32_t white_top, uint32_t black_second) {
    stones = (gridstone_point_set){{black_top, black_second}};
    white = (gridstone_point_set){{white_top}};
    OK(gridstone_go_game_sense(game, &tracker, &stones, &white, &advice));
    return advice.verdict;
}

static void test_verdicts(gridstone_go_game *game) {
    OK(gridstone_tracker_init(&tracker));
    OK(gridstone_go_game_play(game, gridstone_place(1, 0), NULL));
    OK(gridstone_go_game_play(game, gridstone_place(0, 0), NULL));
    CHECK(sense(game, 2, 0, 0) == GRIDSTONE_VERDICT_CATCHING_UP && only(&advice.place[GRIDSTONE_WHITE], 0, 0));
    CHECK(sense(game, 2, 0, 8) == GRIDSTONE_VERDICT_WRONG && advice.fault == GRIDSTONE_FAULT_TOO_SOON);
    CHECK(sense(game, 2, 1, 0) == GRIDSTONE_VERDICT_UNCHANGED);
    CHECK(sense(game, 0, 1, 0) == GRIDSTONE_VERDICT_WRONG && advice.fault == GRIDSTONE_FAULT_MISSING);
    CHECK(sense(game, 0, 0, 0) == GRIDSTONE_VERDICT_TAKE_BACK && advice.take_back == 2);
    CHECK(sense(game, 2, 0, 0) == GRIDSTONE_VERDICT_AMBIGUOUS && advice.take_back == 1 && only(&advice.points, 0, 1));
    CHECK(sense(game, 2, 1, 1) == GRIDSTONE_VERDICT_MOVE && only(&advice.lift, 0, 0));
    OK(gridstone_go_game_play(game, advice.move, NULL));
    CHECK(sense(game, 2, 0, 1) == GRIDSTONE_VERDICT_UNCHANGED);
    CHECK(sense(game, 2, 1, 1) == GRIDSTONE_VERDICT_WRONG && advice.fault == GRIDSTONE_FAULT_REFUSED);
    CHECK(advice.refusal == GRIDSTONE_SUICIDE && only(&advice.points, 0, 0));
    CHECK(sense(game, 6, 0, 1) == GRIDSTONE_VERDICT_WRONG && advice.fault == GRIDSTONE_FAULT_COLOUR);
}

void test_sensor(void) {
    gridstone_go go;
    gridstone_gomoku gomoku;
    gridstone_position position;
    gridstone_rules boxes;
    gridstone_game *any;
    gridstone_go_game *go_game;
    CHECKS_POINTER(gridstone_tracker_init(bad));
    OK(gridstone_go_init(&go, 5, 5, NULL));
    OK(gridstone_gomoku_init(&gomoku, 5, 5, NULL));
    OK(gridstone_go_to_position(&go, &position));
    SENSES_A_MOVE(gridstone_game, &position);
    SENSES_A_MOVE(gridstone_go_game, &go);
    SENSES_A_MOVE(gridstone_gomoku_game, &gomoku);

    OK(gridstone_go_game_init(memory, sizeof memory, &go, &go_game));
    test_verdicts(go_game);

    OK(gridstone_rules_default(GRIDSTONE_KIND_BOXES, &boxes));
    OK(gridstone_position_init(&position, 2, 2, &boxes));
    OK(gridstone_game_init(memory, sizeof memory, &position, &any));
    FAILS(GRIDSTONE_OTHER_GAME, gridstone_game_sense(any, &tracker, &stones, NULL, &advice));
}
