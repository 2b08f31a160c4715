// Replays the same random games through the C ABI and from Rust, and prints the ratios of CPU time.
#include <gridstone.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { GAMES = 400, MAX_MOVES = 250, ROUNDS = 101 };

typedef struct rust_script rust_script;
rust_script *rust_script_new(void);
void rust_script_push(rust_script *script, gridstone_kind kind, uint32_t index);

typedef struct script {
    gridstone_board board;
    gridstone_move moves[MAX_MOVES];
    size_t length;
    rust_script *in_rust;
} script;

static script scripts[GAMES];

#define REPLAYS(name, ...)                                                                    \
    size_t rust_##name##_position(const rust_script *, bool reports);                         \
    size_t rust_##name##_game(const rust_script *, bool reports);                             \
                                                                                              \
    static size_t c_##name##_position(const script *s, gridstone_report *report) {            \
        gridstone_##name position;                                                            \
        size_t accepted = 0;                                                                  \
        gridstone_##name##_init(&position, __VA_ARGS__);                                      \
        for (size_t i = 0, length = s->length; i < length; i++)                               \
            accepted += gridstone_##name##_play(&position, s->moves[i], report) == GRIDSTONE_OK;  \
        return accepted;                                                                      \
    }                                                                                         \
                                                                                              \
    static size_t c_##name##_game(const script *s, gridstone_report *report) {                \
        GRIDSTONE_GAME_MEMORY(memory, 512);                                                   \
        gridstone_##name start;                                                               \
        gridstone_##name##_game *game;                                                        \
        size_t accepted = 0;                                                                  \
        gridstone_##name##_init(&start, __VA_ARGS__);                                         \
        gridstone_##name##_game_init(memory, sizeof memory, &start, &game);                   \
        for (size_t i = 0, length = s->length; i < length; i++)                               \
            accepted += gridstone_##name##_game_play(game, s->moves[i], report) == GRIDSTONE_OK;  \
        return accepted;                                                                      \
    }
REPLAYS(go, 19, 19, NULL)
REPLAYS(gomoku, 15, 15, NULL)
REPLAYS(boxes, 6, 6)

static const struct replay {
    const char *name;
    gridstone_kind kind;
    size_t (*in_c)(const script *, gridstone_report *);
    size_t (*in_rust)(const rust_script *, bool);
} REPLAYS[] = {
    {"Go position", GRIDSTONE_KIND_GO, c_go_position, rust_go_position},
    {"Go game", GRIDSTONE_KIND_GO, c_go_game, rust_go_game},
    {"Gomoku position", GRIDSTONE_KIND_GOMOKU, c_gomoku_position, rust_gomoku_position},
    {"Gomoku game", GRIDSTONE_KIND_GOMOKU, c_gomoku_game, rust_gomoku_game},
    {"Boxes position", GRIDSTONE_KIND_BOXES, c_boxes_position, rust_boxes_position},
    {"Boxes game", GRIDSTONE_KIND_BOXES, c_boxes_game, rust_boxes_game},
};

static void note_move(void *context, gridstone_player player, gridstone_move move) {
    script *s = context;
    uint32_t index;
    (void)player;
    s->moves[s->length++] = move;
    gridstone_board_index_of(s->board, move, &index);
    rust_script_push(s->in_rust, s->board.kind, index);
}

// Returns the number of moves in all scripts.
static size_t write_scripts(gridstone_kind kind) {
    gridstone_kind_info info;
    gridstone_rules rules;
    gridstone_position position;
    gridstone_rng rng;
    size_t moves = 0;
    gridstone_kind_describe(kind, &info);
    gridstone_rules_default(kind, &rules);
    gridstone_rng_init(&rng, 1);
    for (script *s = scripts; s < scripts + GAMES; s++) {
        s->length = 0, s->in_rust = rust_script_new();
        gridstone_position_init(&position, info.default_side, info.default_side, &rules);
        gridstone_position_board(&position, &s->board);
        gridstone_position_playout(&position, &rng, MAX_MOVES, note_move, s, NULL);
        moves += s->length;
    }
    return moves;
}

static double nanoseconds_a_move(const struct replay *replay, bool in_c, bool reports, size_t moves) {
    gridstone_report report;
    struct timespec start, end;
    size_t accepted = 0;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
    for (const script *s = scripts; s < scripts + GAMES; s++) {
        accepted += in_c ? replay->in_c(s, reports ? &report : NULL) : replay->in_rust(s->in_rust, reports);
    }
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
    if (accepted != moves || moves == 0) {
        fprintf(stderr, "%s: %zu of %zu moves were accepted\n", replay->name, accepted, moves);
        exit(1);
    }
    return ((double)(end.tv_sec - start.tv_sec) * 1e9 + (double)(end.tv_nsec - start.tv_nsec)) / (double)moves;
}

static int by_value(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double median(double *values) {
    qsort(values, ROUNDS, sizeof *values, by_value);
    return values[ROUNDS / 2];
}

int main(void) {
    puts("Replay           Reports   C, ns  Rust, ns  Ratio");
    for (size_t i = 0; i < sizeof REPLAYS / sizeof *REPLAYS; i++) {
        size_t moves = write_scripts(REPLAYS[i].kind);
        for (int reports = 0; reports < 2; reports++) {
            double c[ROUNDS], rust[ROUNDS], ratio[ROUNDS];
            for (int round = 0; round < ROUNDS; round++) {
                c[round] = nanoseconds_a_move(&REPLAYS[i], true, reports, moves);
                rust[round] = nanoseconds_a_move(&REPLAYS[i], false, reports, moves);
                ratio[round] = c[round] / rust[round];
            }
            printf("%-16s %-7s %7.1f %9.1f %6.2f\n", REPLAYS[i].name, reports ? "yes" : "no", median(c), median(rust), median(ratio));
        }
    }
}
