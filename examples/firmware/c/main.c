// Go, Gomoku and Dots and Boxes over a serial port, in 16 KiB of RAM.
#include <gridstone.h>

#include "board.h"

enum { CAPACITY = 512, WORD_BYTES = 16 };

static const char HELP[] =
    "go|gomoku|boxes [SIZE [RULES]] starts a game. Then type a move (D4, pass; h0,0, v0,0),\n"
    "undo, redo, resign, save, load HEX or quit. After two passes: dead D4, accept or resume.\n"
    "computer [LEVEL] plays a move, or after two passes in Go marks the dead stones.\n";

static GRIDSTONE_GAME_MEMORY(memory, CAPACITY);
static gridstone_game *game;
// By turns a diagram, a save on its way in, and the opponent's memory.
static GRIDSTONE_ALIGNED(4) char buffer[GRIDSTONE_OPPONENT_MIN_BYTES];
static char last_read;

static void print(const char *text) {
    for (; *text; text++) {
        if (*text == '\n') board_write('\r');
        board_write(*text);
    }
}

static bool is(const char *word, const char *name) {
    while (*word && *word == *name) word++, name++;
    return *word == *name;
}

// The next character of this line with its echo, or 0 at the end of it.
static char next_character(void) {
    if (last_read == '\n') return 0;
    last_read = board_read();
    if (last_read == '\r') last_read = '\n';
    print((char[]){last_read, 0});
    return last_read == '\n' ? 0 : last_read;
}

// A word that does not fit is cut short, and so not understood.
static void next_word(char word[WORD_BYTES]) {
    int length = 0;
    for (char next; (next = next_character()) && (next != ' ' || length == 0);) {
        if (next == '\b' || next == 0x7f) {
            length -= length > 0;
        } else if (next != ' ' && length < WORD_BYTES - 1) {
            word[length++] = next;
        }
    }
    word[length] = 0;
}

static gridstone_status start(gridstone_kind kind, const char *size, const char *rule_set) {
    gridstone_kind_info info;
    gridstone_rules rules;
    gridstone_position position;
    gridstone_kind_describe(kind, &info);
    gridstone_board board = {kind, info.default_side, info.default_side, 0};
    gridstone_status status = *rule_set ? gridstone_rules_parse(rule_set, &rules) : gridstone_rules_default(kind, &rules);
    if (status == GRIDSTONE_OK && rules.kind != kind) status = GRIDSTONE_OTHER_GAME;
    if (status == GRIDSTONE_OK && *size) status = gridstone_board_parse_size(kind, size, &board);
    if (status == GRIDSTONE_OK) status = gridstone_position_init(&position, board.width, board.height, &rules);
    return status == GRIDSTONE_OK ? gridstone_game_init(memory, sizeof memory, &position, &game) : status;
}

static void show(void) {
    gridstone_position position;
    gridstone_board board;
    gridstone_kind_info kind;
    gridstone_standing standing;
    gridstone_count count;
    gridstone_game_position(game, &position);
    gridstone_position_diagram(&position, buffer, sizeof buffer, NULL);
    print(buffer), print("\n");

    gridstone_game_board(game, &board);
    gridstone_kind_describe(board.kind, &kind);
    gridstone_game_standing(game, &standing);
    if (standing.phase == GRIDSTONE_PHASE_PLAYING) {
        print(kind.players[standing.to_move]), print(" to move\n");
    } else if (standing.phase == GRIDSTONE_PHASE_COUNTING) {
        gridstone_game_count(game, &count);
        gridstone_half_points_text(count.lead, buffer, sizeof buffer, NULL);
        print("black leads by "), print(buffer), print("\n");
    } else {
        print(standing.winner == GRIDSTONE_NOBODY ? "nobody" : kind.players[standing.winner]);
        print(" wins by "), print(gridstone_cause_text(standing.cause)), print("\n");
    }
}

// On a real board, these bytes would go to flash.
static void print_hex(void *context, const uint8_t *bytes, size_t size) {
    (void)context;
    for (; size > 0; size--, bytes++) {
        board_write("0123456789abcdef"[*bytes >> 4]);
        board_write("0123456789abcdef"[*bytes & 15]);
    }
}

static gridstone_status save(void) {
    print("load ");
    gridstone_status status = gridstone_game_save_to(game, print_hex, NULL);
    print("\n");
    return status;
}

// The checksum finds whatever was no digit.
static gridstone_status load(void) {
    size_t digits = 0;
    for (char digit; (digit = next_character()) && digits < 2 * sizeof buffer; digits++) {
        buffer[digits / 2] = (char)(buffer[digits / 2] << 4 | ((digit + (digit > '9' ? 9 : 0)) & 15));
    }
    return gridstone_game_load(game, buffer, digits / 2);
}

static gridstone_status computer(const char *level, bool is_counting) {
    static uint32_t seed;
    gridstone_opponent opponent;
    gridstone_point_set dead;
    gridstone_move move;
    gridstone_opponent_init(&opponent, buffer, sizeof buffer);
    gridstone_status status = is_counting ? gridstone_opponent_start_dead_stones(&opponent, game, seed++)
                                          : gridstone_opponent_start(&opponent, game, *level ? *level - '0' : 1, seed++);
    for (bool done = false; status == GRIDSTONE_OK && !done;) {
        status = gridstone_opponent_think(&opponent, 10, &done);  // Feed a watchdog between slices.
    }
    if (status != GRIDSTONE_OK) return status;
    if (gridstone_opponent_dead_stones(&opponent, &dead, NULL) == GRIDSTONE_OK) return gridstone_game_set_dead(game, &dead);
    if (gridstone_opponent_best_move(&opponent, &move) != GRIDSTONE_OK) return GRIDSTONE_GAME_OVER;
    return gridstone_game_play(game, move, NULL);
}

static gridstone_status obey(const char *word) {
    char second[WORD_BYTES], third[WORD_BYTES];
    gridstone_kind kind;
    gridstone_board board;
    gridstone_standing standing;
    gridstone_move move;
    if (is(word, "load")) return load();
    next_word(second), next_word(third);
    gridstone_game_board(game, &board);
    gridstone_game_standing(game, &standing);

    if (gridstone_kind_parse(word, &kind) == GRIDSTONE_OK) return start(kind, second, third);
    if (is(word, "computer")) return computer(second, standing.phase == GRIDSTONE_PHASE_COUNTING);
    if (is(word, "save")) return save();
    if (is(word, "undo")) return gridstone_game_undo(game, NULL);
    if (is(word, "redo")) return gridstone_game_redo(game, NULL);
    if (is(word, "accept")) return gridstone_game_accept_count(game);
    if (is(word, "resume")) return gridstone_game_resume(game);
    if (is(word, "resign")) {
        return gridstone_game_end(game, &(gridstone_ending){.cause = GRIDSTONE_CAUSE_RESIGNATION, .loser = standing.to_move});
    }
    gridstone_status status = gridstone_board_parse_move(board, is(word, "dead") ? second : word, &move);
    if (status != GRIDSTONE_OK) return status;
    if (!is(word, "dead")) return gridstone_game_play(game, move, NULL);
    return move.kind == GRIDSTONE_MOVE_PLACE ? gridstone_game_mark(game, gridstone_at(move.x, move.y), true) : GRIDSTONE_NO_STONE;
}

int main(void) {
    char word[WORD_BYTES];
    start(GRIDSTONE_KIND_GO, "", "");
    print(HELP);
    for (;;) {
        print("> ");
        last_read = 0;
        next_word(word);
        if (is(word, "quit")) return 0;
        gridstone_status status = obey(word);
        while (next_character()) {}
        if (status == GRIDSTONE_OK) {
            show();
        } else if (*word) {
            print("refused: "), print(gridstone_status_text(status)), print("\n");
        }
    }
}
