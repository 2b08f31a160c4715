// The journal, on flash that is an array.
#include "check.h"

enum { PAGE = 512 };

static GRIDSTONE_GAME_MEMORY(memory, 8);
static GRIDSTONE_GAME_MEMORY(other_memory, 8);
static uint8_t pages[2 * PAGE], unit[4];
static bool works;
static gridstone_journal journal;

static bool erase(void *context, size_t offset) {
    memset((uint8_t *)context + offset, 0xff, PAGE);
    return works;
}

static bool program(void *context, size_t offset, const uint8_t *bytes, size_t size) {
    memcpy((uint8_t *)context + offset, bytes, size);
    return true;
}

static const gridstone_flash FLASH = {pages, sizeof pages, PAGE, erase, program, pages, {0}};

#define KEEPS_A_GAME(type, position, move)                                                         \
    do {                                                                                           \
        type *game, *loaded;                                                                       \
        bool equal;                                                                                \
        memset(pages, 0xff, sizeof pages);                                                         \
        OK(type##_init(memory, sizeof memory, position, &game));                                   \
        OK(type##_init(other_memory, sizeof other_memory, position, &loaded));                     \
        OK(gridstone_journal_init(&journal, &FLASH, unit, sizeof unit));                           \
        FAILS(GRIDSTONE_NOT_A_SAVE, type##_load_journal(loaded, &journal));                        \
        works = false;                                                                             \
        FAILS(GRIDSTONE_FLASH_FAILED, type##_save_journal(game, &journal));                        \
        works = true;                                                                              \
        OK(type##_save_journal(game, &journal));                                                   \
        OK(type##_play(game, move, NULL));                                                         \
        OK(type##_save_journal(game, &journal));                                                   \
        OK(type##_load_journal(loaded, &journal));                                                 \
        OK(type##_equal(game, loaded, &equal));                                                    \
        CHECK(equal);                                                                              \
    } while (0)

static void test_clock_and_opening(const gridstone_gomoku *gomoku) {
    gridstone_gomoku_game *game;
    gridstone_time_control control;
    gridstone_clock clock;
    gridstone_clock_face face;
    gridstone_opening opening;
    gridstone_flash small = FLASH;
    OK(gridstone_gomoku_game_init(memory, sizeof memory, gomoku, &game));
    OK(gridstone_gomoku_game_begin_opening(game, GRIDSTONE_OPENING_SOOSYRV_8, &opening));
    OK(gridstone_time_control_parse("60s", &control));
    OK(gridstone_clock_init(&clock, &control));
    OK(gridstone_clock_start(&clock, GRIDSTONE_BLACK, 0));
    FAILS(GRIDSTONE_NO_MORE, gridstone_journal_get_clock(&journal, &clock));
    FAILS(GRIDSTONE_NO_MORE, gridstone_journal_get_opening(&journal, &opening));
    CHECKS_OBJECT(gridstone_journal_set_clock(bad, &clock, 0));
    CHECKS_OBJECT(gridstone_journal_set_opening(bad, &opening));
    OK(gridstone_journal_set_clock(&journal, &clock, 1000));
    OK(gridstone_journal_set_opening(&journal, &opening));
    OK(gridstone_gomoku_game_save_journal(game, &journal));

    OK(gridstone_journal_init(&journal, &FLASH, unit, 3));
    FAILS(GRIDSTONE_BAD_PAGES, gridstone_gomoku_game_save_journal(game, &journal));
    OK(gridstone_gomoku_game_load_journal(game, &journal));
    OK(gridstone_journal_get_opening(&journal, &opening));
    OK(gridstone_journal_get_clock(&journal, &clock));
    OK(gridstone_clock_read(&clock, 0, &face));
    CHECK(face.left[GRIDSTONE_BLACK].millis == 59000 && !face.running);

    small.size = 64, small.page_size = 32;
    OK(gridstone_journal_init(&journal, &small, unit, sizeof unit));
    FAILS(GRIDSTONE_JOURNAL_FULL, gridstone_gomoku_game_save_journal(game, &journal));
    small.erase = NULL;
    FAILS(GRIDSTONE_NULL_POINTER, gridstone_journal_init(&journal, &small, unit, sizeof unit));
}

void test_journal(void) {
    gridstone_go go;
    gridstone_gomoku gomoku;
    gridstone_boxes boxes;
    gridstone_position position;
    OK(gridstone_go_init(&go, 5, 5, NULL));
    OK(gridstone_gomoku_init(&gomoku, 15, 15, &(gridstone_gomoku_rules){.set = GRIDSTONE_GOMOKU_RENJU}));
    OK(gridstone_boxes_init(&boxes, 2, 2));
    OK(gridstone_go_to_position(&go, &position));
    KEEPS_A_GAME(gridstone_game, &position, gridstone_pass());
    KEEPS_A_GAME(gridstone_go_game, &go, gridstone_place(1, 2));
    KEEPS_A_GAME(gridstone_gomoku_game, &gomoku, gridstone_place(1, 2));
    KEEPS_A_GAME(gridstone_boxes_game, &boxes, gridstone_vertical(1, 1));
    test_clock_and_opening(&gomoku);
}
