// Go, Gomoku or Dots and Boxes in a terminal, for two players or against the computer.
#include <gridstone.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { CAPACITY = 2048, LEVEL = 3 };

static const char USAGE[] = "usage: play go|gomoku|boxes [SIZE [RULES]], such as `play go 9 chinese`";
static const char HELP[] =
    "Type a move (D4 or pass; in Boxes h0,0 or v0,0), computer, random, undo, redo, resign, record or quit.\n"
    "After two passes in Go, type the dead stones or let the computer mark them, and then accept or resume.";

static GRIDSTONE_GAME_MEMORY(memory, CAPACITY);
static gridstone_game *game;
static gridstone_board board;
static gridstone_kind_info kind;
static gridstone_rng rng;
static char text[16 * CAPACITY];

static gridstone_status start(const char *name, const char *size, const char *rule_set) {
    gridstone_rules rules;
    gridstone_position position;
    gridstone_status status = gridstone_kind_parse(name, &board.kind);
    if (status != GRIDSTONE_OK) return status;
    gridstone_kind_describe(board.kind, &kind);
    board.width = board.height = kind.default_side;
    if (size && (status = gridstone_board_parse_size(board.kind, size, &board)) != GRIDSTONE_OK) return status;

    status = rule_set ? gridstone_rules_parse(rule_set, &rules) : gridstone_rules_default(board.kind, &rules);
    if (status != GRIDSTONE_OK) return status;
    if (rules.kind != board.kind) return GRIDSTONE_OTHER_GAME;
    status = gridstone_position_init(&position, board.width, board.height, &rules);
    return status != GRIDSTONE_OK ? status : gridstone_game_init(memory, sizeof memory, &position, &game);
}

static void print_points(const char *label, gridstone_point_set points) {
    gridstone_point point;
    printf("%s:", label);
    while (gridstone_point_set_take(&points, &point) == GRIDSTONE_OK) {
        gridstone_board_move_name(board, gridstone_place(point.x, point.y), text, sizeof text, NULL);
        printf(" %s", text);
    }
    putchar('\n');
}

static void show(gridstone_standing standing) {
    gridstone_position position;
    gridstone_count count;
    gridstone_point_set dead;
    gridstone_game_position(game, &position);
    gridstone_position_diagram(&position, text, sizeof text, NULL);
    printf("\n%s\n", text);

    if (standing.phase == GRIDSTONE_PHASE_PLAYING) {
        printf("%s to move\n", kind.players[standing.to_move]);
    } else if (standing.phase == GRIDSTONE_PHASE_COUNTING) {
        gridstone_game_dead(game, &dead);
        print_points("Dead", dead);
        gridstone_game_count(game, &count);
        gridstone_half_points_text(count.lead, text, sizeof text, NULL);
        printf("Black's lead is %s. Mark dead stones, accept or resume.\n", text);
    } else if (standing.winner == GRIDSTONE_NOBODY) {
        printf("A draw by %s\n", gridstone_cause_text(standing.cause));
    } else {
        printf("%s wins by %s\n", kind.players[standing.winner], gridstone_cause_text(standing.cause));
    }
}

static gridstone_status play(gridstone_move move) {
    gridstone_report report;
    gridstone_status status = gridstone_game_play(game, move, &report);
    if (status != GRIDSTONE_OK) return status;
    gridstone_board_move_name(board, move, text, sizeof text, NULL);
    printf("%s plays %s\n", kind.players[report.player], text);
    if (report.effect == GRIDSTONE_EFFECT_COMPLETED) {
        printf("Boxes completed: %d\n", (int)gridstone_point_set_count(&report.points));
    } else if (report.effect != GRIDSTONE_EFFECT_NONE) {
        print_points(report.effect == GRIDSTONE_EFFECT_WINNING_LINE ? "Winning line" : "Captured", report.points);
    }
    return GRIDSTONE_OK;
}

static gridstone_status toggle_dead(gridstone_point point) {
    gridstone_point_set dead;
    gridstone_game_dead(game, &dead);
    return gridstone_game_mark(game, point, !gridstone_point_set_contains(&dead, point));
}

static gridstone_status computer(bool is_counting) {
    static uint32_t brain[1 << 20];
    gridstone_opponent opponent;
    gridstone_point_set dead;
    gridstone_move move;
    bool done;
    gridstone_opponent_init(&opponent, brain, sizeof brain);
    gridstone_status status = is_counting ? gridstone_opponent_start_dead_stones(&opponent, game, 0)
                                          : gridstone_opponent_start(&opponent, game, LEVEL, (uint64_t)time(NULL));
    if (status != GRIDSTONE_OK) return status;
    gridstone_opponent_think(&opponent, UINT32_MAX, &done);
    if (gridstone_opponent_dead_stones(&opponent, &dead, NULL) == GRIDSTONE_OK) return gridstone_game_set_dead(game, &dead);
    return gridstone_opponent_best_move(&opponent, &move) == GRIDSTONE_OK ? play(move) : GRIDSTONE_GAME_OVER;
}

static gridstone_status obey(const char *word, gridstone_standing standing) {
    gridstone_move move;
    gridstone_status status;
    if (strcmp(word, "undo") == 0) return gridstone_game_undo(game, NULL);
    if (strcmp(word, "redo") == 0) return gridstone_game_redo(game, NULL);
    if (strcmp(word, "accept") == 0) return gridstone_game_accept_count(game);
    if (strcmp(word, "resume") == 0) return gridstone_game_resume(game);
    if (strcmp(word, "computer") == 0) return computer(standing.phase == GRIDSTONE_PHASE_COUNTING);
    if (strcmp(word, "resign") == 0) {
        gridstone_ending ending = {.cause = GRIDSTONE_CAUSE_RESIGNATION, .loser = standing.to_move};
        return gridstone_game_end(game, &ending);
    }
    if (strcmp(word, "record") == 0) {
        status = gridstone_game_write_text(game, text, sizeof text, NULL);
        if (status == GRIDSTONE_OK) fputs(text, stdout);
        return status;
    }
    if (strcmp(word, "random") == 0) {
        gridstone_move_set legal;
        gridstone_game_legal_moves(game, &legal);
        return gridstone_move_set_random(&legal, &rng, &move) == GRIDSTONE_OK ? play(move) : GRIDSTONE_GAME_OVER;
    }
    status = gridstone_board_parse_move(board, word, &move);
    if (status != GRIDSTONE_OK) return status;
    if (standing.phase == GRIDSTONE_PHASE_COUNTING && move.kind == GRIDSTONE_MOVE_PLACE) {
        return toggle_dead(gridstone_at(move.x, move.y));
    }
    return play(move);
}

int main(int argc, char **argv) {
    char word[32];
    gridstone_standing standing;
    gridstone_status status = gridstone_check_version(GRIDSTONE_VERSION);
    if (status == GRIDSTONE_OK) {
        status = start(argc > 1 ? argv[1] : "go", argc > 2 ? argv[2] : NULL, argc > 3 ? argv[3] : NULL);
    }
    if (status != GRIDSTONE_OK) {
        fprintf(stderr, "play: %s\n%s\n", gridstone_status_text(status), USAGE);
        return 2;
    }
    gridstone_rng_init(&rng, (uint64_t)time(NULL));
    puts(HELP);
    for (;;) {
        gridstone_game_standing(game, &standing);
        if (status == GRIDSTONE_OK) show(standing);
        fflush(stdout);
        if (scanf("%31s", word) != 1 || strcmp(word, "quit") == 0) return 0;
        status = obey(word, standing);
        if (status != GRIDSTONE_OK) printf("%s: %s\n", word, gridstone_status_text(status));
        if (status == GRIDSTONE_BAD_TEXT) puts(HELP);
    }
}
