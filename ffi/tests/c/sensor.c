// The tracker and the watcher of a physical board.
#include "check.h"

static GRIDSTONE_GAME_MEMORY(memory, 16);
static gridstone_tracker tracker;
static gridstone_watcher watcher;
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

// Shows the top row for so many milliseconds, or until the verdict is one to act on.
#define WATCH(type, top, time)                                                                     \
    for (uint32_t end = now + (time); now < end; now += 50) {                                      \
        stones = (gridstone_point_set){{top}};                                                     \
        OK(type##_watch(game, &watcher, &stones, NULL, now, &advice));                             \
        if (advice.verdict != GRIDSTONE_VERDICT_SETTLING && advice.verdict != GRIDSTONE_VERDICT_UNCHANGED) break; \
    }

#define WATCHES_A_GAME(type, position)                                                             \
    do {                                                                                           \
        type *game;                                                                                \
        uint32_t now = 0;                                                                          \
        OK(type##_init(memory, sizeof memory, position, &game));                                   \
        OK(gridstone_watcher_init(&watcher));                                                      \
        CHECKS_OBJECT(type##_watch(game, bad, &stones, NULL, 0, &advice));                         \
        FAILS(GRIDSTONE_NO_MORE, type##_answer(game, &watcher, true));                             \
        FAILS(GRIDSTONE_NO_SUCH_MOVE, type##_enter_missed(game, &watcher, gridstone_at(4, 4)));    \
        WATCH(type, 0, 1000);                                                                      \
        WATCH(type, 1, 1000);                                                                      \
        CHECK(advice.verdict == GRIDSTONE_VERDICT_MOVE && same_move(advice.move, gridstone_place(0, 0))); \
        WATCH(type, 2, 1000);                                                                      \
        CHECK(advice.verdict == GRIDSTONE_VERDICT_CORRECTED && same_move(advice.move, gridstone_place(1, 0))); \
        WATCH(type, 2 | 8 | 16, 5000);                                                             \
        CHECK(advice.verdict == GRIDSTONE_VERDICT_ASK && same_move(advice.move, gridstone_place(3, 0))); \
        OK(type##_answer(game, &watcher, true));                                                   \
        FAILS(GRIDSTONE_OCCUPIED, type##_enter(game, &watcher, gridstone_at(3, 0)));               \
        OK(type##_enter(game, &watcher, gridstone_at(4, 0)));                                      \
        OK(type##_enter_missed(game, &watcher, gridstone_at(4, 4)));                               \
        OK(gridstone_watcher_faulty(&watcher, &stones));                                           \
        CHECK(only(&stones, 4, 4));                                                                \
    } while (0)

static void test_settings(gridstone_go_game *game) {
    gridstone_watcher_settings settings;
    uint32_t now = 0;
    CHECK((settings = gridstone_watcher_settings_default()).remote == GRIDSTONE_NOBODY);
    CHECKS_POINTER(gridstone_watcher_init(bad));
    CHECKS_OBJECT(gridstone_watcher_faulty(bad, &stones));
    OK(gridstone_watcher_init(&watcher));
    settings.remote = 3;
    FAILS(GRIDSTONE_OUT_OF_RANGE, gridstone_watcher_configure(&watcher, &settings));
    settings.remote = GRIDSTONE_BLACK, settings.patience = 500;
    OK(gridstone_watcher_configure(&watcher, &settings));
    WATCH(gridstone_go_game, 0, 1000);
    WATCH(gridstone_go_game, 1, 1500);
    CHECK(advice.verdict == GRIDSTONE_VERDICT_WRONG && advice.fault == GRIDSTONE_FAULT_TOO_SOON);
}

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
    WATCHES_A_GAME(gridstone_game, &position);
    WATCHES_A_GAME(gridstone_go_game, &go);
    WATCHES_A_GAME(gridstone_gomoku_game, &gomoku);

    OK(gridstone_go_game_init(memory, sizeof memory, &go, &go_game));
    test_settings(go_game);
    test_verdicts(go_game);

    OK(gridstone_rules_default(GRIDSTONE_KIND_BOXES, &boxes));
    OK(gridstone_position_init(&position, 2, 2, &boxes));
    OK(gridstone_game_init(memory, sizeof memory, &position, &any));
    FAILS(GRIDSTONE_OTHER_GAME, gridstone_game_sense(any, &tracker, &stones, NULL, &advice));
}
