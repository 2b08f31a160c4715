// Trees, and the readers of one format.
#include "check.h"

static const char SGF[] = "(;CA[latin1]SZ[5]MN[-3]V[0.25]AB[aa:ab]LB[cc:a\\]]PB[Ren\xe9];B[cc]\n(;W[cc])(;W[dd]))(;oops)";

static unsigned char memory[4 * 28], larger[512];
static gridstone_tree tree;

static void test_outlines(void) {
    gridstone_outlines outlines;
    gridstone_outline outline;
    gridstone_outline_info info;
    gridstone_read_error error;
    CHECKS_POINTER(gridstone_outlines_init(bad, SGF, strlen(SGF)));
    OK(gridstone_outlines_init(&outlines, SGF, strlen(SGF)));
    CHECKS_OBJECT(gridstone_outlines_next(bad, &outline, NULL));
    OK(gridstone_outlines_next(&outlines, &outline, &error));
    FAILS(GRIDSTONE_BAD_RECORD, gridstone_outlines_next(&outlines, &outline, &error));
    CHECK(error.location.line == 2 && strstr(error.message, "`oops`"));
    FAILS(GRIDSTONE_NO_MORE, gridstone_outlines_next(&outlines, &outline, NULL));
    CHECKS_OBJECT(gridstone_outline_describe(bad, &info));
    OK(gridstone_outline_describe(&outline, &info));
    CHECK(info.bytes == sizeof memory && info.nodes == 4 && info.lines == 2 && info.closed);
    FAILS(GRIDSTONE_TREE_FULL, gridstone_tree_init(&tree, &outline, memory, sizeof memory - 1));
    OK(gridstone_tree_init(&tree, &outline, memory, sizeof memory));
}

static gridstone_node line(uint32_t number) {
    gridstone_node leaf = GRIDSTONE_NO_NODE;
    OK(gridstone_tree_line(&tree, number, &leaf));
    return leaf;
}

static void test_walking(void) {
    gridstone_node node;
    gridstone_node_info info;
    gridstone_location location;
    FAILS(GRIDSTONE_NO_MORE, gridstone_tree_line(&tree, 2, &node));
    FAILS(GRIDSTONE_NO_SUCH_NODE, gridstone_tree_node(&tree, GRIDSTONE_NO_NODE, &info));
    OK(gridstone_tree_node(&tree, line(1), &info));
    CHECK(info.previous_sibling == line(0) && info.next_sibling == GRIDSTONE_NO_NODE && info.depth == 2);
    CHECK(info.player == GRIDSTONE_WHITE && same_move(info.move, gridstone_place(3, 3)));
    OK(gridstone_tree_find_move(&tree, info.parent, info.move, &node));
    CHECK(node == line(1));
    FAILS(GRIDSTONE_NO_MORE, gridstone_tree_find_move(&tree, info.parent, gridstone_pass(), &node));
    FAILS(GRIDSTONE_NO_MORE, gridstone_tree_following(&tree, line(1), &node));
    OK(gridstone_tree_following(&tree, line(0), &node));
    CHECKS_OBJECT(gridstone_tree_location(bad, node, &location));
    OK(gridstone_tree_location(&tree, node, &location));
    CHECK(location.line == 2 && location.column == 11);
}

static gridstone_value of_root(const char *name) {
    gridstone_value value;
    OK(gridstone_tree_value(&tree, GRIDSTONE_ROOT, name, &value));
    return value;
}

static void test_properties(void) {
    gridstone_value value = of_root("MN"), label = of_root("LB"), first, second;
    gridstone_point point;
    gridstone_point_set points;
    int32_t number;
    int64_t thousandths;
    FAILS(GRIDSTONE_NO_MORE, gridstone_tree_value(&tree, GRIDSTONE_ROOT, "C", &first));
    OK(gridstone_value_number(&value, &number));
    FAILS(GRIDSTONE_BAD_TEXT, gridstone_value_pair(&value, &first, &second));
    value = of_root("V");
    OK(gridstone_value_thousandths(&value, &thousandths));
    OK(gridstone_value_pair(&label, &first, &second));
    OK(gridstone_value_point(&first, &point));
    OK(gridstone_value_points(&first, &points));
    CHECK(number == -3 && thousandths == 250 && point.x == 2 && only(&points, 2, 2));
    WRITES("a]", gridstone_value_text(&second, text, capacity, needed));
    FAILS(GRIDSTONE_BAD_TEXT, gridstone_value_number(&label, &number));
    FAILS(GRIDSTONE_BAD_TEXT, gridstone_value_thousandths(&label, &thousandths));
    FAILS(GRIDSTONE_BAD_TEXT, gridstone_value_point(&label, &point));
    FAILS(GRIDSTONE_BAD_TEXT, gridstone_value_points(&label, &points));
    FAILS(GRIDSTONE_BAD_TEXT, gridstone_tree_points(&tree, GRIDSTONE_ROOT, "LB", &points));
    OK(gridstone_tree_points(&tree, GRIDSTONE_ROOT, "AB", &points));
    CHECK(gridstone_point_set_count(&points) == 2);
    CHECKS_OBJECT(gridstone_tree_charset(bad, &value));
    OK(gridstone_tree_charset(&tree, &value));
    WRITES("latin1", gridstone_value_text(&value, text, capacity, needed));

    gridstone_fields fields;
    gridstone_field field;
    CHECKS_OBJECT(gridstone_fields_init(&fields, bad, GRIDSTONE_ROOT));
    OK(gridstone_fields_init(&fields, &tree, line(1)));
    OK(gridstone_fields_next(&fields, &field));
    FAILS(GRIDSTONE_NO_MORE, gridstone_fields_next(&fields, &field));
    CHECK_TEXT(field.name, "W");
    WRITES("dd", gridstone_value_text(&field.value, text, capacity, needed));
}

static void test_cursor(void) {
    static GRIDSTONE_GAME_MEMORY(game_memory, 4);
    gridstone_overrides options = gridstone_overrides_default();
    gridstone_cursor cursor;
    gridstone_obstacle obstacle;
    gridstone_node node;
    gridstone_progress progress;
    gridstone_go go;
    gridstone_go_game *go_game;
    OK(gridstone_go_init(&go, 9, 9, NULL));
    OK(gridstone_go_game_init(game_memory, sizeof game_memory, &go, &go_game));
    CHECKS_POINTER(gridstone_cursor_init(bad, NULL));
    OK(gridstone_cursor_init(&cursor, NULL));
    FAILS(GRIDSTONE_NO_MORE, gridstone_cursor_node(&cursor, &node));
    FAILS(GRIDSTONE_ILLEGAL_RECORD, gridstone_go_game_visit(go_game, &cursor, &tree, line(0), &obstacle));
    CHECK(obstacle.node == line(0) && obstacle.illegal.number == 2 && obstacle.illegal.reason == GRIDSTONE_OCCUPIED);
    OK(gridstone_go_game_visit(go_game, &cursor, &tree, line(1), NULL));
    OK(gridstone_cursor_node(&cursor, &node));
    OK(gridstone_go_game_progress(go_game, &progress));
    CHECK(node == line(1) && progress.moves == 2);

    gridstone_position position;
    gridstone_game *game;
    OK(gridstone_go_to_position(&go, &position));
    OK(gridstone_game_init(game_memory, sizeof game_memory, &position, &game));
    FAILS(GRIDSTONE_NO_SUCH_NODE, gridstone_game_visit(game, &cursor, &tree, 4, NULL));
    OK(gridstone_game_visit(game, &cursor, &tree, node, NULL));

    gridstone_gomoku gomoku;
    gridstone_gomoku_game *gomoku_game;
    OK(gridstone_gomoku_init(&gomoku, 9, 9, NULL));
    OK(gridstone_gomoku_game_init(game_memory, sizeof game_memory, &gomoku, &gomoku_game));
    FAILS(GRIDSTONE_OTHER_GAME, gridstone_gomoku_game_visit(gomoku_game, &cursor, &tree, node, NULL));
    options.kind = GRIDSTONE_KIND_GOMOKU;
    OK(gridstone_cursor_init(&cursor, &options));
    OK(gridstone_gomoku_game_visit(gomoku_game, &cursor, &tree, node, NULL));
}

static void append(void *text, const uint8_t *bytes, size_t size) { strncat(text, (const char *)bytes, size); }

static const char *decode(void *context, const uint8_t *bytes, size_t size) {
    (void)context;
    return size == 4 && bytes[3] == 0xe9 ? "Ren\xc3\xa9" : NULL;
}

static void test_edits(void) {
    static const char *const VALUES[] = {"a]", "\xc3\xa9", "\xff"};
    gridstone_tree small = tree;
    gridstone_tree_info info;
    gridstone_node node;
    gridstone_point_set points = {{2}};
    char sgf[256] = "";
    FAILS(GRIDSTONE_TREE_FULL, gridstone_tree_add_node(&small, GRIDSTONE_ROOT, &node));
    CHECKS_OBJECT(gridstone_tree_describe(bad, &info));
    OK(gridstone_tree_describe(&small, &info));
    CHECK(info.nodes == 4 && info.needed == sizeof memory + 28);
    FAILS(GRIDSTONE_TREE_FULL, gridstone_tree_copy(&small, larger, 1, &tree));
    OK(gridstone_tree_copy(&small, larger, sizeof larger, &tree));

    FAILS(GRIDSTONE_ROOT_STAYS, gridstone_tree_remove(&tree, GRIDSTONE_ROOT));
    OK(gridstone_tree_remove(&tree, line(0)));
    OK(gridstone_tree_add_node(&tree, GRIDSTONE_ROOT, &node));
    FAILS(GRIDSTONE_NO_SUCH_MOVE, gridstone_tree_add_move(&tree, node, GRIDSTONE_BLACK, gridstone_vertical(0, 0), NULL));
    OK(gridstone_tree_add_move(&tree, node, GRIDSTONE_BLACK, gridstone_pass(), NULL));
    FAILS(GRIDSTONE_NO_SUCH_NODE, gridstone_tree_make_main(&tree, 99));
    OK(gridstone_tree_make_main(&tree, node));
    FAILS(GRIDSTONE_BAD_NAME, gridstone_tree_set_points(&tree, node, "tr", &points));
    OK(gridstone_tree_set_points(&tree, node, "TR", &points));
    FAILS(GRIDSTONE_BAD_NAME, gridstone_tree_unset(&tree, GRIDSTONE_ROOT, ""));
    OK(gridstone_tree_unset(&tree, GRIDSTONE_ROOT, "LB"));
    WRITES("(;CA[latin1]SZ[5]MN[-3]V[0.25]AB[aa:ab]PB[Ren\xe9]\n(;TR[ba];B[])\n(;B[cc];W[dd]))\n",
           gridstone_tree_write(&tree, text, capacity, needed));

    FAILS(GRIDSTONE_BAD_TEXT, gridstone_tree_set(&tree, node, "XY", VALUES, 3));
    OK(gridstone_tree_set(&tree, node, "XY", VALUES, 2));
    FAILS(GRIDSTONE_MIXED_CHARSETS, gridstone_tree_write_to(&tree, NULL, append, sgf));
    OK(gridstone_tree_write_to(&tree, decode, append, sgf));
    CHECK(strstr(sgf, "(;CA[UTF-8]") == sgf && strstr(sgf, "PB[Ren\xc3\xa9]\n(;TR[ba]XY[a\\]][\xc3\xa9];"));
}

// The reader takes its own file in this format, and no other.
#define READS(init, file, FORMAT)                                            \
    do {                                                                     \
        CHECKS_POINTER(init(bad, file, strlen(file), NULL));                 \
        OK(init(&reader, "(;GM[2])", 8, NULL));                              \
        CHECK(gridstone_reader_next(&reader, &record, NULL) != GRIDSTONE_OK); \
        OK(init(&reader, file, strlen(file), NULL));                         \
        OK(gridstone_reader_next(&reader, &record, NULL));                   \
        OK(gridstone_record_describe(&record, &info));                       \
        CHECK(info.format == GRIDSTONE_FORMAT_##FORMAT && info.moves == 1);  \
    } while (0)

static void test_readers_of_one_format(void) {
    gridstone_reader reader;
    gridstone_record record;
    gridstone_record_info info;
    gridstone_value name;
    READS(gridstone_reader_init_text, "gomoku\nA1", TEXT);
    READS(gridstone_reader_init_go_text, "go\nA1", TEXT);
    READS(gridstone_reader_init_gomoku_text, "renju\nA1", TEXT);
    READS(gridstone_reader_init_boxes_text, "boxes\nh0,0", TEXT);
    READS(gridstone_reader_init_psq, "Piskvorky 9x9, 5:5, 0\n5,5,0", PSQ);
    READS(gridstone_reader_init_gib, "\\HS\n\\HE\n\\GS\nSTO 0 2 1 3 3\n\\GE", GIB);
    READS(gridstone_reader_init_ngf, "t\n9\nw\nb\ns\n0\n0\n6\n20200102\n5\nr\n1\nPMABBCCCC", NGF);
    READS(gridstone_reader_init_ugf, "[Header]\n[Data]\nAA,B1,1,0", UGF);
    CHECK_TEXT(gridstone_format_extension(info.format), "ugf");
    FAILS(GRIDSTONE_NO_MORE, gridstone_record_charset(&record, &name));
    READS(gridstone_reader_init_sgf, "(;GM[4];B[aa])", SGF);
    READS(gridstone_reader_init_gomoku_sgf, "(;GM[4];B[aa])", SGF);
    READS(gridstone_reader_init_go_sgf, "(;CA[GBK]SZ[5]HA[9]RE[B+0.5]KM[0](;W[aa])(;W[bb]))", SGF);
    CHECK(info.nodes == 3 && info.lines == 2);
    CHECK(info.warnings == (GRIDSTONE_WARNING_VARIATIONS | GRIDSTONE_WARNING_HANDICAP | GRIDSTONE_WARNING_MISSING_KOMI));
    OK(gridstone_record_charset(&record, &name));
    WRITES("GBK", gridstone_value_text(&name, text, capacity, needed));
}

void test_trees(void) {
    test_outlines();
    test_walking();
    test_properties();
    test_cursor();
    test_edits();
    test_readers_of_one_format();
}
