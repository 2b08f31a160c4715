// What only one of the games can do.
#include "check.h"

static void test_go_options(void) {
    gridstone_go go;
    gridstone_position position;
    gridstone_rules any, back;
    gridstone_go_rules rules = gridstone_go_rules_default(), got;
    uint8_t *choices[] = {&rules.set, &rules.ko, &rules.suicide, &rules.scoring, &rules.removal, &rules.compensation};

    CHECKS_POINTER(gridstone_go_init(bad, 9, 9, NULL));
    FAILS(GRIDSTONE_BAD_SIZE, gridstone_go_init((void *)zeros, 20, 9, NULL));
    for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
        *choices[i] = 99;
        FAILS(GRIDSTONE_OUT_OF_RANGE, gridstone_go_init((void *)zeros, 9, 9, &rules));
        *choices[i] = 1;
    }
    rules.reserved[12] = 1;
    FAILS(GRIDSTONE_RESERVED_NOT_ZERO, gridstone_go_init((void *)zeros, 9, 9, &rules));
    rules.reserved[12] = 0, rules.komi = INT32_MIN;
    FAILS(GRIDSTONE_BAD_KOMI, gridstone_go_init((void *)zeros, 9, 9, &rules));

    rules.komi = 0, rules.scoring = GRIDSTONE_SCORING_PASS_STONES, rules.handicap = 3;
    OK(gridstone_go_init(&go, 9, 9, &rules));
    OK(gridstone_go_set_komi(&go, rules.komi = -1));
    FAILS(GRIDSTONE_BAD_KOMI, gridstone_go_set_komi(&go, 2001));
    OK(gridstone_go_get_rules(&go, &got));
    CHECKS_OBJECT(gridstone_go_get_rules(bad, &got));
    CHECK(memcmp(&got, &rules, sizeof got) == 0);

    GRIDSTONE_GAME_MEMORY(memory, 1);
    gridstone_go_game *game;
    gridstone_count count;
    OK(gridstone_go_game_init(memory, sizeof memory, &go, &game));
    OK(gridstone_go_game_set_komi(game, 5));
    FAILS(GRIDSTONE_BAD_KOMI, gridstone_go_game_set_komi(game, 2001));
    OK(gridstone_go_game_count(game, &count));
    CHECK(count.lead == -5);

    OK(gridstone_rules_default(GRIDSTONE_KIND_GO, &any));
    any.go = rules;
    OK(gridstone_position_init(&position, 9, 9, &any));
    CHECKS_POINTER(gridstone_position_init(&position, 9, 9, bad));
    OK(gridstone_position_get_rules(&position, &back));
    CHECKS_OBJECT(gridstone_position_get_rules(bad, &back));
    CHECK(memcmp(&any, &back, sizeof any) == 0);
}

static void test_go_ko(void) {
    gridstone_go go;
    // .XO..
    // XO.O.
    // .XO..
    gridstone_setup setup = {.owned = {{{2, 1, 2}}, {{4, 10, 4}}}};
    gridstone_point_set points;
    gridstone_point ko;
    uint32_t number;
    OK(gridstone_go_init(&go, 5, 3, NULL));
    OK(gridstone_go_set_up(&go, &setup, NULL));
    FAILS(GRIDSTONE_NO_MORE, gridstone_go_ko(&go, &ko));
    OK(gridstone_go_play(&go, gridstone_place(2, 1), NULL));
    FAILS(GRIDSTONE_SUICIDE, gridstone_go_play(&go, gridstone_place(0, 0), NULL));
    FAILS(GRIDSTONE_KO, gridstone_go_play(&go, gridstone_place(1, 1), NULL));
    OK(gridstone_go_ko(&go, &ko));
    OK(gridstone_go_prisoners(&go, GRIDSTONE_BLACK, &number));
    CHECK(ko.x == 1 && ko.y == 1 && number == 1);
    OK(gridstone_go_chain(&go, gridstone_at(2, 1), &points));
    CHECK(only(&points, 2, 1));
    OK(gridstone_go_liberties(&go, gridstone_at(2, 1), &points));
    CHECK(only(&points, 1, 1));
    OK(gridstone_go_empty_points(&go, &points));
    CHECK(gridstone_point_set_count(&points) == 8);

    FAILS(GRIDSTONE_NOT_COUNTING, gridstone_go_resume(&go));
    for (int i = 0; i < 2; i++) OK(gridstone_go_play(&go, gridstone_pass(), NULL));
    OK(gridstone_go_passes(&go, &number));
    CHECK(number == 2);
    FAILS(GRIDSTONE_GAME_OVER, gridstone_go_play(&go, gridstone_place(1, 1), NULL));
    OK(gridstone_go_resume(&go));
    OK(gridstone_go_play(&go, gridstone_place(1, 1), NULL));

    FAILS(GRIDSTONE_OUT_OF_RANGE, gridstone_go_prisoners(&go, GRIDSTONE_NOBODY, &number));
    FAILS(GRIDSTONE_OFF_BOARD, gridstone_go_chain(&go, gridstone_at(0, 3), &points));
    FAILS(GRIDSTONE_OFF_BOARD, gridstone_go_liberties(&go, gridstone_at(5, 0), &points));
    CHECKS_OBJECT(gridstone_go_empty_points(bad, &points));
    CHECKS_OBJECT(gridstone_go_passes(bad, &number));
}

static void test_go_suicide_and_superko(void) {
    static GRIDSTONE_GAME_MEMORY(memory, 8);
    gridstone_go go;
    gridstone_go_game *game;
    gridstone_go_rules rules;
    gridstone_report report;
    OK(gridstone_go_rules_of(GRIDSTONE_GO_TROMP_TAYLOR, &rules));
    OK(gridstone_go_init(&go, 2, 1, &rules));
    OK(gridstone_go_play(&go, gridstone_place(0, 0), NULL));
    OK(gridstone_go_game_init(memory, sizeof memory, &go, &game));
    OK(gridstone_go_play_as(&go, GRIDSTONE_BLACK, gridstone_place(1, 0), &report));
    CHECK(report.effect == GRIDSTONE_EFFECT_SELF_CAPTURED && gridstone_point_set_count(&report.points) == 2);
    OK(gridstone_go_game_play_as(game, GRIDSTONE_BLACK, gridstone_place(1, 0), NULL));
    FAILS(GRIDSTONE_SUPERKO, gridstone_go_game_play_as(game, GRIDSTONE_BLACK, gridstone_place(0, 0), NULL));
}

static void test_go_uncounted_points(void) {
    // ..X.XO.
    // ..XXOO.
    // ..XOO..
    gridstone_setup setup = {.owned = {{{0x14, 0x0c, 0x04}}, {{0x20, 0x30, 0x18}}}};
    gridstone_go go;
    gridstone_uncounted uncounted;
    OK(gridstone_go_init(&go, 7, 3, NULL));
    OK(gridstone_go_set_up(&go, &setup, NULL));
    OK(gridstone_go_uncounted(&go, NULL, &uncounted));
    CHECK(only(&uncounted.must_fill, 3, 0) && gridstone_point_set_count(&uncounted.in_seki) == 0);
    CHECKS_OBJECT(gridstone_go_uncounted(bad, NULL, &uncounted));
}

static void test_go_handicap_in_moves(void) {
    static GRIDSTONE_GAME_MEMORY(memory, 8);
    gridstone_go go;
    gridstone_go_game *game;
    gridstone_go_rules rules;
    gridstone_count count;
    OK(gridstone_go_rules_of(GRIDSTONE_GO_ING, &rules));
    OK(gridstone_go_init(&go, 9, 9, &rules));
    OK(gridstone_go_game_init(memory, sizeof memory, &go, &game));
    for (uint8_t x = 0; x < 3; x++) OK(gridstone_go_game_play_as(game, GRIDSTONE_BLACK, gridstone_place(x, 0), NULL));
    OK(gridstone_go_game_infer_handicap(game));
    OK(gridstone_go_game_count(game, &count));
    CHECK(count.tallies[GRIDSTONE_WHITE].compensation == 3);
    CHECKS_OBJECT(gridstone_go_game_infer_handicap(bad));
}

static void test_go_handicap_and_area(void) {
    static gridstone_ownership ownership;
    gridstone_go go;
    gridstone_point_set stones = {{3}}, area;
    gridstone_count count;
    gridstone_rng rng;
    gridstone_totals totals;
    int32_t lead;
    OK(gridstone_go_init(&go, 9, 9, NULL));
    FAILS(GRIDSTONE_BAD_HANDICAP, gridstone_go_place_handicap(&go, 10));
    OK(gridstone_go_place_handicap(&go, 9));
    FAILS(GRIDSTONE_BAD_HANDICAP, gridstone_go_place_free_handicap(&go, &stones));
    OK(gridstone_go_count(&go, NULL, &count));
    CHECK(count.tallies[GRIDSTONE_BLACK].territory == 72);
    CHECKS_POINTER(gridstone_go_count(&go, NULL, bad));

    OK(gridstone_go_init(&go, 5, 3, NULL));
    FAILS(GRIDSTONE_BAD_HANDICAP, gridstone_go_spread_handicap(&go, 15));
    OK(gridstone_go_spread_handicap(&go, 4));
    OK(gridstone_go_owned(&go, GRIDSTONE_BLACK, &area));
    CHECK(gridstone_point_set_count(&area) == 4);

    OK(gridstone_go_init(&go, 5, 3, NULL));
    OK(gridstone_go_place_free_handicap(&go, &stones));
    OK(gridstone_go_area(&go, &lead));
    OK(gridstone_go_area_of(&go, GRIDSTONE_BLACK, &area));
    CHECK(lead == 15 && gridstone_point_set_count(&area) == 15);
    OK(gridstone_go_count(&go, &stones, &count));
    CHECK(count.tallies[GRIDSTONE_WHITE].prisoners == 2);
    CHECKS_OBJECT(gridstone_go_area(bad, &lead));
    FAILS(GRIDSTONE_OUT_OF_RANGE, gridstone_go_area_of(&go, GRIDSTONE_NOBODY, &area));

    // With no move allowed, each playout ends on this board.
    OK(gridstone_rng_init(&rng, 1));
    for (int i = 0; i < 2; i++) OK(gridstone_go_playouts_with_ownership(&go, &rng, 3, 0, &ownership, &totals));
    CHECKS_POINTER(gridstone_go_playouts_with_ownership(&go, &rng, 3, 0, &ownership, bad));
    CHECK(totals.unfinished == 3 && ownership.counts[GRIDSTONE_BLACK][2][4] == 6);
    CHECK(ownership.counts[GRIDSTONE_BLACK][4][2] == 0 && ownership.counts[GRIDSTONE_WHITE][2][4] == 0);
    OK(gridstone_go_fastest_playouts(&go, &rng, 4, 0, &ownership, &totals));
    CHECK(ownership.counts[GRIDSTONE_BLACK][2][4] == 10);
    CHECKS_POINTER(gridstone_go_fastest_playouts(&go, &rng, 3, 0, NULL, bad));
    OK(gridstone_go_init(&go, 5, 5, NULL));
    OK(gridstone_go_fastest_playouts(&go, &rng, 21, 10, NULL, &totals));
    CHECK(totals.count == 21 && totals.moves == 210);
}

static void test_renju(void) {
    gridstone_gomoku gomoku;
    gridstone_gomoku_rules rules = gridstone_gomoku_rules_default(), got;
    gridstone_setup setup = {.owned[GRIDSTONE_BLACK].rows = {[5] = 1 << 7, 1 << 7, 3 << 5}};
    gridstone_point_set points;
    gridstone_status reason;
    gridstone_report report;
    rules.set = 4;
    FAILS(GRIDSTONE_OUT_OF_RANGE, gridstone_gomoku_init((void *)zeros, 15, 15, &rules));
    FAILS(GRIDSTONE_BAD_SIZE, gridstone_gomoku_init((void *)zeros, 4, 15, NULL));
    rules.set = GRIDSTONE_GOMOKU_RENJU, rules.forbidden_loses = 1;
    OK(gridstone_gomoku_init(&gomoku, 15, 15, &rules));
    OK(gridstone_gomoku_get_rules(&gomoku, &got));
    CHECK(memcmp(&got, &rules, sizeof got) == 0);

    OK(gridstone_gomoku_set_up(&gomoku, &setup, NULL));
    OK(gridstone_gomoku_empty_points(&gomoku, &points));
    CHECK(gridstone_point_set_count(&points) == 221);
    OK(gridstone_gomoku_forbidden_points(&gomoku, &points));
    OK(gridstone_gomoku_forbidden(&gomoku, gridstone_at(7, 7), &reason));
    CHECK(only(&points, 7, 7) && reason == GRIDSTONE_DOUBLE_THREE);
    OK(gridstone_gomoku_play(&gomoku, gridstone_place(7, 7), &report));
    CHECK(report.standing.cause == GRIDSTONE_CAUSE_FORBIDDEN_MOVE && report.effect == GRIDSTONE_EFFECT_NONE);

    setup.owned[GRIDSTONE_WHITE].rows[0] = 31;
    OK(gridstone_gomoku_set_up(&gomoku, &setup, NULL));
    OK(gridstone_gomoku_winning_line(&gomoku, &points));
    CHECK(points.rows[0] == 31 && gridstone_point_set_count(&points) == 5);

    FAILS(GRIDSTONE_OFF_BOARD, gridstone_gomoku_forbidden(&gomoku, gridstone_at(15, 0), &reason));
    CHECKS_OBJECT(gridstone_gomoku_get_rules(bad, &got));
    CHECKS_OBJECT(gridstone_gomoku_empty_points(bad, &points));
    CHECKS_OBJECT(gridstone_gomoku_forbidden_points(bad, &points));
    CHECKS_OBJECT(gridstone_gomoku_winning_line(bad, &points));
}

static void test_boxes(void) {
    gridstone_boxes boxes;
    gridstone_move_set lines;
    uint32_t number;
    FAILS(GRIDSTONE_BAD_SIZE, gridstone_boxes_init((void *)zeros, 0, 1));
    OK(gridstone_boxes_init(&boxes, 1, 1));
    OK(gridstone_boxes_play(&boxes, gridstone_horizontal(0, 0), NULL));
    OK(gridstone_boxes_play(&boxes, gridstone_horizontal(0, 1), NULL));
    OK(gridstone_boxes_play(&boxes, gridstone_vertical(1, 0), NULL));
    OK(gridstone_boxes_sides(&boxes, gridstone_at(0, 0), &number));
    OK(gridstone_boxes_lines(&boxes, &lines));
    CHECK(number == 3 && gridstone_move_set_count(&lines) == 3 && only(&lines.vertical, 1, 0));
    OK(gridstone_boxes_play(&boxes, gridstone_vertical(0, 0), NULL));
    OK(gridstone_boxes_score(&boxes, GRIDSTONE_SECOND, &number));
    CHECK(number == 1);
    FAILS(GRIDSTONE_OFF_BOARD, gridstone_boxes_sides(&boxes, gridstone_at(1, 0), &number));
    FAILS(GRIDSTONE_OUT_OF_RANGE, gridstone_boxes_score(&boxes, GRIDSTONE_NOBODY, &number));
    CHECKS_OBJECT(gridstone_boxes_lines(bad, &lines));
}

void test_rules(void) {
    test_go_options();
    test_go_ko();
    test_go_suicide_and_superko();
    test_go_uncounted_points();
    test_go_handicap_in_moves();
    test_go_handicap_and_area();
    test_renju();
    test_boxes();
}
