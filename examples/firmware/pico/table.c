// All that is large is static, so the library has nearly the whole of a 2 KiB stack.
#include "table.h"

enum { CAPACITY = 256, LEVEL = 1, SLICE = 40 };

static const gridstone_board BOARD = {GRIDSTONE_KIND_GO, TABLE_SIDE, TABLE_SIDE, 0};
static const gridstone_time_control CONTROL = {.kind = GRIDSTONE_TIME_FISCHER, .time = 600000, .period = 10000};

static GRIDSTONE_GAME_MEMORY(memory, CAPACITY);
static gridstone_go_game *game;
static gridstone_clock clock;
static gridstone_watcher watcher;
static gridstone_advice advice;
static gridstone_journal journal;
static GRIDSTONE_ALIGNED(4) uint8_t unit[TABLE_UNIT];
static gridstone_go_opponent opponent;
static uint32_t brain[GRIDSTONE_OPPONENT_MIN_BYTES / sizeof(uint32_t)];
static bool is_thinking;
// What the players have been told, so that it is said once.
static gridstone_verdict told;
static gridstone_point_set faulty;
static gridstone_standing standing;
static gridstone_clock_face face;
static char text[16];

static void say(const char *first, const char *second, const char *third) {
    table_print(first), table_print(second), table_print(third), table_print("\n");
}

static const char *name_of(gridstone_move move) {
    gridstone_board_move_name(BOARD, move, text, sizeof text, NULL);
    return text;
}

// After every change of the game. Black's clock stands until the board shows that.
static void keep(uint32_t now) {
    gridstone_go_game_standing(game, &standing);
    gridstone_clock_pause(&clock, now);
    gridstone_journal_set_clock(&journal, &clock, now);
    gridstone_status status = gridstone_go_game_save_journal(game, &journal);
    if (status != GRIDSTONE_OK) say("Not saved: ", gridstone_status_text(status), "");
    is_thinking = false;
}

static void finish_move(uint32_t now) {
    static gridstone_progress progress;
    gridstone_go_game_progress(game, &progress);
    gridstone_go_game_standing(game, &standing);
    gridstone_clock_press(&clock, standing.to_move, now);
    keep(now);
    say(progress.last_player == GRIDSTONE_BLACK ? "Black" : "White", " plays ", name_of(progress.last_move));
}

static void begin_game(void) {
    static gridstone_go position;
    gridstone_go_init(&position, TABLE_SIDE, TABLE_SIDE, NULL);
    gridstone_go_game_init(memory, sizeof memory, &position, &game);
    gridstone_clock_init(&clock, &CONTROL);
}

void table_start(const gridstone_flash *flash) {
    static gridstone_watcher_settings settings;
    settings = gridstone_watcher_settings_default();
    settings.remote = GRIDSTONE_WHITE;
    gridstone_watcher_init(&watcher);
    gridstone_watcher_configure(&watcher, &settings);
    gridstone_go_opponent_init(&opponent, brain, sizeof brain);
    gridstone_journal_init(&journal, flash, unit, sizeof unit);
    begin_game();
    bool is_loaded = gridstone_go_game_load_journal(game, &journal) == GRIDSTONE_OK;
    gridstone_journal_get_clock(&journal, &clock);
    gridstone_go_game_standing(game, &standing);
    is_thinking = false;
    say(is_loaded ? "The game goes on" : "A new game", "", "");
}

// One slice of White's move, or after two passes of the search for dead stones.
static void think(uint32_t now) {
    static gridstone_point_set dead;
    static gridstone_count count;
    bool is_counting = standing.phase == GRIDSTONE_PHASE_COUNTING, done;
    gridstone_move move;
    if (!is_thinking && is_counting) gridstone_go_opponent_start_dead_stones(&opponent, game, 0);
    if (!is_thinking && !is_counting) gridstone_go_opponent_start(&opponent, game, LEVEL, now);
    is_thinking = true;
    if (gridstone_go_opponent_think(&opponent, SLICE, &done) != GRIDSTONE_OK || !done) return;
    if (is_counting) {
        gridstone_go_opponent_dead_stones(&opponent, &dead, NULL);
        gridstone_go_game_set_dead(game, &dead);
        gridstone_go_game_count(game, &count);
        gridstone_go_game_accept_count(game);
        keep(now);
        gridstone_half_points_text(count.lead, text, sizeof text, NULL);
        say("Black's lead is ", text, "");
    } else {
        gridstone_go_opponent_best_move(&opponent, &move);
        // A full history ends the game.
        if (gridstone_go_game_play(game, move, NULL) == GRIDSTONE_OK) {
            finish_move(now);
        } else {
            gridstone_go_game_end(game, &(gridstone_ending){.cause = GRIDSTONE_CAUSE_NO_RESULT});
            keep(now);
        }
    }
}

static void run_clock(uint32_t now) {
    gridstone_clock_read(&clock, now, &face);
    if (face.flagged != GRIDSTONE_NOBODY) {
        gridstone_go_game_end(game, &(gridstone_ending){.cause = GRIDSTONE_CAUSE_TIME, .loser = face.flagged});
        keep(now);
        say(face.flagged == GRIDSTONE_BLACK ? "Black" : "White", " has lost on time", "");
    } else if (!face.running && (standing.to_move == GRIDSTONE_WHITE || advice.verdict == GRIDSTONE_VERDICT_UNCHANGED)) {
        gridstone_clock_start(&clock, standing.to_move, now);
        gridstone_time_left_text(&face.left[GRIDSTONE_BLACK], text, sizeof text, NULL);
        if (standing.to_move == GRIDSTONE_BLACK) say("Your move, with ", text, "");
    }
}

static void tell_news(void) {
    static gridstone_point_set now_faulty, news;
    gridstone_point point;
    if (advice.verdict != told && advice.verdict == GRIDSTONE_VERDICT_ASK) say("Did you play ", name_of(advice.move), "?");
    if (advice.verdict != told && advice.verdict == GRIDSTONE_VERDICT_TAKE_BACK) say("Take back?", "", "");
    if (advice.verdict != told && advice.refusal != GRIDSTONE_OK) say("Illegal: ", gridstone_status_name(advice.refusal), "");
    told = advice.verdict;
    gridstone_watcher_faulty(&watcher, &now_faulty);
    for (int y = 0; y < TABLE_SIDE; y++) news.rows[y] = now_faulty.rows[y] & ~faulty.rows[y];
    faulty = now_faulty;
    while (gridstone_point_set_take(&news, &point) == GRIDSTONE_OK) {
        say("The sensor at ", name_of(gridstone_place(point.x, point.y)), " is faulty");
    }
}

void table_scan(const gridstone_point_set *stones, uint32_t now, gridstone_point_set *lights) {
    gridstone_go_game_watch(game, &watcher, stones, NULL, now, &advice);
    if (advice.verdict == GRIDSTONE_VERDICT_MOVE || advice.verdict == GRIDSTONE_VERDICT_CORRECTED) finish_move(now);
    tell_news();
    // Stones to place are lit, and those to lift blink.
    for (int y = 0; y < TABLE_SIDE; y++) {
        lights->rows[y] = advice.place[0].rows[y] | advice.place[1].rows[y] | (now & 256 ? advice.lift.rows[y] : 0);
    }
    if (standing.phase == GRIDSTONE_PHASE_PLAYING) run_clock(now);
    bool is_white_due = standing.phase == GRIDSTONE_PHASE_PLAYING && standing.to_move == GRIDSTONE_WHITE;
    if (is_white_due || standing.phase == GRIDSTONE_PHASE_COUNTING) think(now);
}

static bool is(const char *word, const char *line) {
    while (*word && *word == *line) word++, line++;
    return *word == *line;
}

static gridstone_status enter(const char *line, uint32_t now) {
    gridstone_move move;
    gridstone_status status = gridstone_board_parse_move(BOARD, line, &move);
    if (status != GRIDSTONE_OK) return status;
    if (standing.to_move != GRIDSTONE_BLACK) return GRIDSTONE_NOT_YOUR_TURN;
    status = move.kind == GRIDSTONE_MOVE_PASS ? gridstone_go_game_play(game, move, NULL)
                                              : gridstone_go_game_enter(game, &watcher, gridstone_at(move.x, move.y));
    if (status == GRIDSTONE_OK) finish_move(now);
    return status;
}

void table_command(const char *line, uint32_t now) {
    gridstone_status status = GRIDSTONE_OK;
    if (is("yes", line) || is("no", line)) {
        bool is_yes = *line == 'y';
        status = gridstone_go_game_answer(game, &watcher, is_yes);
        if (status == GRIDSTONE_OK && is_yes && told == GRIDSTONE_VERDICT_ASK) finish_move(now);
        if (status == GRIDSTONE_OK && is_yes && told == GRIDSTONE_VERDICT_TAKE_BACK) keep(now);
        told = GRIDSTONE_VERDICT_SETTLING;
    } else if (is("undo", line)) {
        status = gridstone_go_game_undo_turn(game, GRIDSTONE_BLACK, NULL);
        keep(now);
    } else if (is("new", line)) {
        begin_game();
        keep(now);
    } else {
        status = enter(line, now);
    }
    if (status != GRIDSTONE_OK) say("Refused: ", gridstone_status_name(status), "");
}
