// Reading files, their properties, and writing notes.
#include "check.h"

static GRIDSTONE_GAME_MEMORY(memory, 16);

static gridstone_go_game *new_game(void) {
    gridstone_go start;
    gridstone_go_game *game;
    OK(gridstone_go_init(&start, 9, 9, NULL));
    OK(gridstone_go_game_init(memory, sizeof memory, &start, &game));
    return game;
}

static gridstone_record first_record(const char *file, const gridstone_overrides *options) {
    gridstone_reader reader;
    gridstone_record record;
    OK(gridstone_reader_init(&reader, file, strlen(file), options));
    OK(gridstone_reader_next(&reader, &record, NULL));
    return record;
}

static void test_reader(void) {
    static const char FILE_OF_THREE[] = "go 9\nE5 I5\ngomoku\nH8\ngo 5\nC3 D4\nC3";
    gridstone_go_game *game = new_game();
    gridstone_reader reader;
    gridstone_record record;
    gridstone_read_error error;
    gridstone_illegal illegal;
    gridstone_progress progress;

    CHECKS_POINTER(gridstone_reader_init(bad, "go", 2, NULL));
    FAILS(GRIDSTONE_NULL_POINTER, gridstone_reader_init(&reader, NULL, 2, NULL));
    FAILS(GRIDSTONE_OUT_OF_RANGE, gridstone_reader_init(&reader, "go", SIZE_MAX, NULL));
    OK(gridstone_reader_init(&reader, NULL, 0, NULL));
    FAILS(GRIDSTONE_NO_GAME, gridstone_reader_next(&reader, &record, NULL));

    OK(gridstone_reader_init(&reader, FILE_OF_THREE, strlen(FILE_OF_THREE), NULL));
    CHECKS_OBJECT(gridstone_reader_next(bad, &record, NULL));
    CHECKS_POINTER(gridstone_reader_next(&reader, bad, NULL));
    FAILS(GRIDSTONE_BAD_RECORD, gridstone_reader_next(&reader, &record, &error));
    CHECK(error.location.line == 2 && error.location.column == 4 && strstr(error.message, "`I5`: not a move of Go"));
    OK(gridstone_reader_next(&reader, &record, &error));
    FAILS(GRIDSTONE_OTHER_GAME, gridstone_go_game_replay(game, &record, NULL));
    OK(gridstone_reader_next(&reader, &record, &error));
    FAILS(GRIDSTONE_ILLEGAL_RECORD, gridstone_go_game_replay(game, &record, &illegal));
    CHECK(illegal.number == 3 && illegal.reason == GRIDSTONE_OCCUPIED && illegal.location.line == 7);
    CHECK(illegal.player == GRIDSTONE_BLACK && same_move(illegal.move, gridstone_place(2, 2)));
    OK(gridstone_go_game_progress(game, &progress));
    CHECK(progress.moves == 2);
    FAILS(GRIDSTONE_NO_MORE, gridstone_reader_next(&reader, &record, NULL));
}

static void test_what_the_count_needs(void) {
    gridstone_overrides options = gridstone_overrides_default();
    options.override_komi = 1, options.komi = -3;
    gridstone_record record = first_record("(;RU[koSIMPLEscoreAREAtaxALLbutton1];B[cc];W[aa]TB[aa])", &options);
    gridstone_record_info info;
    gridstone_point_set dead;
    gridstone_position start;
    gridstone_rules rules;
    OK(gridstone_record_describe(&record, &info));
    OK(gridstone_record_dead_stones(&record, &dead));
    OK(gridstone_record_start_position(&record, &start));
    OK(gridstone_position_get_rules(&start, &rules));
    CHECK(info.warnings == (GRIDSTONE_WARNING_TAX | GRIDSTONE_WARNING_BUTTON) && only(&dead, 0, 0) && rules.go.komi == -3);
    record = first_record("go", NULL);
    FAILS(GRIDSTONE_NO_MORE, gridstone_record_dead_stones(&record, &dead));
}

static void test_options(void) {
    static const char SGF[] = "(;SZ[15]RU[odd]RE[W+R];B[hh](;W[ii])(;W[aa]))";
    gridstone_overrides options = gridstone_overrides_default();
    gridstone_record record = first_record(SGF, &options);
    gridstone_record_info info;
    gridstone_position start;
    gridstone_rules rules;
    CHECK(gridstone_overrides_default().kind == GRIDSTONE_AS_RECORDED);
    OK(gridstone_record_describe(&record, &info));
    CHECK(info.format == GRIDSTONE_FORMAT_SGF && info.board.kind == GRIDSTONE_KIND_GO && info.board.width == 15);
    CHECK(info.moves == 2 && info.capacity == 2 && info.winner == GRIDSTONE_WHITE &&
          info.cause == GRIDSTONE_CAUSE_RESIGNATION);
    CHECK(info.warnings == (GRIDSTONE_WARNING_UNKNOWN_RULES | GRIDSTONE_WARNING_VARIATIONS));
    CHECKS_OBJECT(gridstone_record_describe(bad, &info));
    CHECKS_OBJECT(gridstone_record_start_position(bad, &start));

    options.kind = GRIDSTONE_KIND_GOMOKU, options.override_rules = 1;
    OK(gridstone_rules_parse("renju", &options.rules));
    record = first_record(SGF, &options);
    OK(gridstone_record_start_position(&record, &start));
    OK(gridstone_position_get_rules(&start, &rules));
    CHECK(rules.kind == GRIDSTONE_KIND_GOMOKU && rules.gomoku.set == GRIDSTONE_GOMOKU_RENJU);
    options.ko = 3;
    FAILS(GRIDSTONE_OUT_OF_RANGE, gridstone_reader_init((void *)zeros, SGF, sizeof SGF, &options));
}

static void test_notes(void) {
    static gridstone_note notes[200] = {{"PB",
                                         "Sh\xc5\xab"
                                         "saku",
                                         0, 0},
                                        {"C", "[sic]", 1, 0}};
    gridstone_go_game *game = new_game();
    gridstone_record record;
    gridstone_properties properties;
    gridstone_property property;
    char sgf[1024], value[32];
    size_t bytes;
    OK(gridstone_go_game_play(game, gridstone_place(4, 4), NULL));
    FAILS(GRIDSTONE_NULL_POINTER, gridstone_go_game_write_sgf(game, notes, 3, sgf, sizeof sgf, NULL));
    notes[2] = (gridstone_note){"XY", "text", 0, 0};
    FAILS(GRIDSTONE_BAD_TEXT, gridstone_go_game_write_sgf(game, notes, 3, sgf, sizeof sgf, NULL));
    notes[2] = (gridstone_note){"C", "\xff", 1, 0};
    FAILS(GRIDSTONE_BAD_TEXT, gridstone_go_game_write_sgf(game, notes, 3, sgf, sizeof sgf, NULL));
    notes[2] = (gridstone_note){"C", "early", 0, 0};
    FAILS(GRIDSTONE_COMMENT_ORDER, gridstone_go_game_write_sgf(game, notes, 3, sgf, sizeof sgf, NULL));
    for (size_t i = 2; i < 200; i++) notes[i] = (gridstone_note){"C", "!", 1, 0};
    OK(gridstone_go_game_write_sgf(game, notes, 200, sgf, sizeof sgf, &bytes));
    CHECK(bytes > 2 * 198);

    OK(gridstone_go_game_write_sgf(game, notes, 2, sgf, sizeof sgf, NULL));
    record = first_record(sgf, NULL);
    CHECKS_OBJECT(gridstone_properties_init(&properties, bad));
    CHECKS_OBJECT(gridstone_properties_next(bad, NULL, value, sizeof value, NULL));
    OK(gridstone_properties_init(&properties, &record));
    while (gridstone_properties_next(&properties, &property, value, sizeof value, NULL) == GRIDSTONE_OK) {
        if (strcmp(property.name, "PB") == 0) break;
    }
    CHECK_TEXT(value, notes[0].text);
    OK(gridstone_properties_next(&properties, &property, NULL, 0, &bytes));
    CHECK(bytes == sizeof "[sic]" && property.after_move == 1 && strcmp(property.name, "C") == 0);
    WRITES("[sic]", gridstone_properties_next(&properties, NULL, text, capacity, needed));
    FAILS(GRIDSTONE_NO_MORE, gridstone_properties_next(&properties, NULL, value, sizeof value, NULL));
}

void test_records(void) {
    test_reader();
    test_what_the_count_needs();
    test_options();
    test_notes();
}
