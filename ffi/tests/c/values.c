// Statuses, versions, sets, boards and rules: all that needs no position.
#include "check.h"

static const gridstone_board GO = {GRIDSTONE_KIND_GO, 9, 9, 0}, BOXES = {GRIDSTONE_KIND_BOXES, 2, 1, 0};
static const gridstone_board TOO_WIDE = {GRIDSTONE_KIND_GO, 20, 9, 0}, NO_GAME = {3, 9, 9, 0};

static void test_texts(void) {
    gridstone_half_points komi = 0;
    CHECK_TEXT(gridstone_status_text(GRIDSTONE_KO), "the move retakes a ko at once");
    CHECK_TEXT(gridstone_status_text(-1), "unknown status");
    CHECK_TEXT(gridstone_status_name(GRIDSTONE_OFF_BOARD), "off-board");
    CHECK_TEXT(gridstone_status_name(1000), "unknown");
    CHECK_TEXT(gridstone_cause_text(GRIDSTONE_CAUSE_FIVE), "five in a row");
    CHECK_TEXT(gridstone_cause_text(200), "");

    OK(gridstone_half_points_parse("-6.5", &komi));
    FAILS(GRIDSTONE_BAD_TEXT, gridstone_half_points_parse("6.25", &komi));
    FAILS(GRIDSTONE_NULL_POINTER, gridstone_half_points_parse(NULL, &komi));
    CHECKS_POINTER(gridstone_half_points_parse("1", bad));
    WRITES("-6.5", gridstone_half_points_text(komi, text, capacity, needed));
    WRITES("-1073741823.5", gridstone_half_points_text(INT32_MIN + 1, text, capacity, needed));
}

static void test_versions(void) {
    CHECK(gridstone_version() == GRIDSTONE_VERSION);
    OK(gridstone_check_version(GRIDSTONE_VERSION));
    FAILS(GRIDSTONE_VERSION_MISMATCH, gridstone_check_version(GRIDSTONE_VERSION + 1));
    FAILS(GRIDSTONE_VERSION_MISMATCH, gridstone_check_version(0));
    CHECK(gridstone_game_size(512) == GRIDSTONE_GAME_BYTES(512));
    CHECK(gridstone_game_size(SIZE_MAX / 4) == SIZE_MAX);
}

static void test_points(void) {
    gridstone_point_set points = {{0}};
    gridstone_point point;
    OK(gridstone_point_set_put(&points, gridstone_at(19, 19), true));
    OK(gridstone_point_set_put(&points, gridstone_at(3, 1), true));
    OK(gridstone_point_set_put(&points, gridstone_at(4, 1), true));
    OK(gridstone_point_set_put(&points, gridstone_at(4, 1), false));
    FAILS(GRIDSTONE_OFF_BOARD, gridstone_point_set_put(&points, gridstone_at(20, 0), true));
    FAILS(GRIDSTONE_OFF_BOARD, gridstone_point_set_put(&points, gridstone_at(0, 20), true));
    CHECKS_POINTER(gridstone_point_set_put(bad, gridstone_at(0, 0), true));
    CHECK(gridstone_point_set_count(&points) == 2 && points.rows[1] == 8 && gridstone_point_set_count(NULL) == 0);
    CHECK(gridstone_point_set_contains(&points, gridstone_at(3, 1)) &&
          !gridstone_point_set_contains(&points, gridstone_at(35, 1)));
    CHECK(!gridstone_point_set_contains(&points, gridstone_at(3, 255)) &&
          !gridstone_point_set_contains(NULL, gridstone_at(3, 1)));

    FAILS(GRIDSTONE_NULL_POINTER, gridstone_point_set_take(&points, NULL));
    CHECKS_POINTER(gridstone_point_set_take(bad, &point));
    OK(gridstone_point_set_take(&points, &point));
    CHECK(point.x == 3 && point.y == 1 && only(&points, 19, 19));
    OK(gridstone_point_set_take(&points, &point));
    FAILS(GRIDSTONE_NO_MORE, gridstone_point_set_take(&points, &point));
}

static void test_moves(void) {
    const gridstone_move in_order[] = {gridstone_place(1, 2), gridstone_horizontal(0, 1), gridstone_vertical(2, 0),
                                       gridstone_pass()};
    gridstone_move_set moves = {.points.rows[2] = 2, .horizontal.rows[1] = 1, .vertical.rows[0] = 4, .pass = 1};
    gridstone_move move;
    gridstone_rng rng;
    uint32_t number, kinds = 0;
    CHECK(gridstone_move_set_count(&moves) == 4 && gridstone_move_set_count(NULL) == 0);
    CHECK(!gridstone_move_set_contains(&moves, gridstone_place(0, 1)) &&
          !gridstone_move_set_contains(NULL, gridstone_pass()));

    OK(gridstone_rng_init(&rng, 7));
    CHECKS_POINTER(gridstone_rng_init(bad, 7));
    OK(gridstone_rng_below(&rng, 10, &number));
    CHECK(number < 10);
    CHECKS_OBJECT(gridstone_rng_below(bad, 10, &number));
    CHECKS_POINTER(gridstone_rng_below(&rng, 10, bad));
    for (int i = 0; i < 64; i++) {
        OK(gridstone_move_set_random(&moves, &rng, &move));
        kinds |= 1u << move.kind;
    }
    CHECK(kinds == 15);
    CHECKS_OBJECT(gridstone_move_set_random(&moves, bad, &move));

    FAILS(GRIDSTONE_NULL_POINTER, gridstone_move_set_take(&moves, NULL));
    for (int i = 0; i < 4; i++) {
        CHECK(gridstone_move_set_contains(&moves, in_order[i]));
        OK(gridstone_move_set_take(&moves, &move));
        CHECK(same_move(move, in_order[i]));
    }
    FAILS(GRIDSTONE_NO_MORE, gridstone_move_set_take(&moves, &move));
    FAILS(GRIDSTONE_NO_MORE, gridstone_move_set_random(&moves, &rng, &move));
}

static void test_boards(void) {
    gridstone_kind kind;
    gridstone_kind_info about;
    gridstone_board board;
    gridstone_board_info info;
    OK(gridstone_kind_parse("Boxes", &kind));
    FAILS(GRIDSTONE_BAD_TEXT, gridstone_kind_parse("chess", &kind));
    OK(gridstone_kind_describe(kind, &about));
    FAILS(GRIDSTONE_OUT_OF_RANGE, gridstone_kind_describe(3, &about));
    CHECK_TEXT(about.name, "boxes");
    CHECK_TEXT(about.players[GRIDSTONE_SECOND], "second");
    CHECK(about.default_side == 6 && about.min_side == 1 && about.max_side == 19);

    OK(gridstone_board_parse_size(GRIDSTONE_KIND_GOMOKU, "20x5", &board));
    FAILS(GRIDSTONE_BAD_SIZE, gridstone_board_parse_size(GRIDSTONE_KIND_GOMOKU, "4", &board));
    FAILS(GRIDSTONE_BAD_TEXT, gridstone_board_parse_size(GRIDSTONE_KIND_GO, "big", &board));
    CHECK(board.kind == GRIDSTONE_KIND_GOMOKU && board.width == 20 && board.height == 5);

    OK(gridstone_board_describe(GO, &info));
    CHECK(info.index_count == 82 && gridstone_point_set_count(&info.star_points) == 5);
    CHECK_TEXT(info.column_letters, "ABCDEFGHJ");
    OK(gridstone_board_describe(BOXES, &info));
    CHECK(info.index_count == 7 && info.columns == 3 && info.rows == 2);
    FAILS(GRIDSTONE_BAD_SIZE, gridstone_board_describe(TOO_WIDE, &info));
    FAILS(GRIDSTONE_OUT_OF_RANGE, gridstone_board_describe(NO_GAME, &info));
    board.reserved = 1;
    FAILS(GRIDSTONE_RESERVED_NOT_ZERO, gridstone_board_describe(board, &info));
}

static void test_notation_and_indices(void) {
    gridstone_move move;
    gridstone_move_set moves = {.vertical.rows[0] = 2};
    gridstone_point_set points = {{2}};
    uint32_t index;
    uint8_t plane[7];
    size_t bytes;
    OK(gridstone_board_parse_move(GO, "j1", &move));
    FAILS(GRIDSTONE_BAD_TEXT, gridstone_board_parse_move(GO, "I5", &move));
    CHECK(same_move(move, gridstone_place(8, 8)));
    WRITES("J1", gridstone_board_move_name(GO, move, text, capacity, needed));
    WRITES("h255,255", gridstone_board_move_name(BOXES, gridstone_horizontal(255, 255), text, capacity, needed));

    OK(gridstone_board_index_of(BOXES, gridstone_vertical(1, 0), &index));
    FAILS(GRIDSTONE_OFF_BOARD, gridstone_board_index_of(BOXES, gridstone_pass(), &index));
    OK(gridstone_board_move_at(BOXES, index, &move));
    FAILS(GRIDSTONE_OUT_OF_RANGE, gridstone_board_move_at(BOXES, 7, &move));
    CHECK(index == 5 && same_move(move, gridstone_vertical(1, 0)));

    FAILS(GRIDSTONE_BUFFER_TOO_SMALL, gridstone_board_write_moves(GO, &moves, plane, sizeof plane, &bytes));
    CHECK(bytes == 82);
    OK(gridstone_board_write_moves(BOXES, &moves, plane, sizeof plane, NULL));
    CHECK(memcmp(plane, "\0\0\0\0\0\1\0", 7) == 0);
    FAILS(GRIDSTONE_BUFFER_TOO_SMALL, gridstone_board_write_points(GO, &points, plane, sizeof plane, NULL));
    OK(gridstone_board_write_points(BOXES, &points, plane, sizeof plane, &bytes));
    CHECK(bytes == 2 && plane[0] == 0 && plane[1] == 1);
}

static void test_symmetries(void) {
    gridstone_symmetry back;
    gridstone_move move = gridstone_place(0, 0);
    gridstone_point_set points = {{1}};
    OK(gridstone_symmetry_inverse(GRIDSTONE_SYMMETRY_ROTATE_RIGHT, &back));
    FAILS(GRIDSTONE_OUT_OF_RANGE, gridstone_symmetry_inverse(8, &back));
    CHECK(back == GRIDSTONE_SYMMETRY_ROTATE_LEFT);
    OK(gridstone_board_transform_move(GO, GRIDSTONE_SYMMETRY_ROTATE_RIGHT, &move));
    FAILS(GRIDSTONE_OUT_OF_RANGE, gridstone_board_transform_move(GO, 8, &move));
    CHECK(same_move(move, gridstone_place(8, 0)));
    OK(gridstone_board_transform_points(GO, back, &points));
    CHECK(only(&points, 0, 8));
    points.rows[0] = 1u << 20;
    FAILS(GRIDSTONE_OFF_BOARD, gridstone_board_transform_points(GO, back, &points));
}

static void test_rule_sets(void) {
    gridstone_rules rules;
    gridstone_go_rules go;
    CHECK(gridstone_go_rules_default().komi == 13 &&
          gridstone_gomoku_rules_default().set == GRIDSTONE_GOMOKU_FREESTYLE);
    OK(gridstone_go_rules_of(GRIDSTONE_GO_AGA, &go));
    FAILS(GRIDSTONE_OUT_OF_RANGE, gridstone_go_rules_of(99, &go));
    CHECK(go.komi == 15 && go.ko == GRIDSTONE_KO_SITUATIONAL && go.scoring == GRIDSTONE_SCORING_AREA);
    CHECK(go.compensation == GRIDSTONE_COMPENSATION_AFTER_FIRST && go.removal && !go.suicide);

    OK(gridstone_rules_parse("New Zealand", &rules));
    FAILS(GRIDSTONE_BAD_TEXT, gridstone_rules_parse("house", &rules));
    CHECK(rules.kind == GRIDSTONE_KIND_GO && rules.go.set == GRIDSTONE_GO_NEW_ZEALAND && rules.go.suicide);
    WRITES("new-zealand", gridstone_rules_name(&rules, text, capacity, needed));
    OK(gridstone_rules_default(GRIDSTONE_KIND_BOXES, &rules));
    FAILS(GRIDSTONE_OUT_OF_RANGE, gridstone_rules_default(3, &rules));
    WRITES("", gridstone_rules_name(&rules, text, capacity, needed));
}

void test_values(void) {
    test_texts();
    test_versions();
    test_points();
    test_moves();
    test_boards();
    test_notation_and_indices();
    test_symmetries();
    test_rule_sets();
}
