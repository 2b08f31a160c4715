// Makes the calls that a script names, with its bytes as their arguments. Memory comes from malloc
// in its exact size, so that the sanitizer sees any access beyond it.
#include <gridstone.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SCRIPT_BYTES = 1024, MOST_ENTRIES = 255, MOST_TEXT = 4096 };

#define REQUIRE(condition) \
    if (!(condition)) fprintf(stderr, "line %d: %s\n", __LINE__, #condition), abort()

static const uint8_t *script, *script_end;
static gridstone_game *game;
static size_t game_bytes;
static gridstone_position position;
static gridstone_opponent opponent;
static gridstone_tracker tracker;
static gridstone_rng rng;

static uint8_t byte(void) { return script < script_end ? *script++ : 0; }

// Mostly below `bound`, so that calls get past their checks.
static uint8_t near(uint8_t bound) {
    uint8_t value = byte();
    return value < 240 ? value % bound : byte();
}

static gridstone_board board(void) {
    gridstone_board found;
    REQUIRE(gridstone_game_board(game, &found) == GRIDSTONE_OK);
    return found;
}

static gridstone_point point(void) {
    uint8_t x = near(board().width + 1);
    return gridstone_at(x, near(board().height + 1));
}

static gridstone_move move(void) {
    gridstone_point at = point();
    return (gridstone_move){near(4), at.x, at.y, 0};
}

// The stones of `owner`, or none, with a few points flipped.
static gridstone_point_set points(gridstone_player owner) {
    gridstone_point_set set = {{0}};
    gridstone_position now;
    gridstone_game_position(game, &now);
    gridstone_position_owned(&now, owner, &set);
    for (int flips = near(3); flips > 0; flips--) {
        gridstone_point at = point();
        set.rows[at.y % GRIDSTONE_MAX_SIDE] ^= 1u << at.x % 32;
    }
    return set;
}

static gridstone_status new_position(void) {
    gridstone_rules rules = {0};
    gridstone_rules_default(near(3), &rules);
    if (byte() & 1) {
        gridstone_go_rules_of(near(5), &rules.go);
        rules.go.ko = near(3), rules.go.scoring = near(3), rules.go.suicide = near(2), rules.go.handicap = near(4);
        rules.go.komi = (int8_t)byte();
        rules.gomoku.set = near(4), rules.gomoku.forbidden_loses = near(2), rules.gomoku.overline_wins = near(2);
    }
    uint8_t width = near(8);
    return gridstone_position_init(&position, width, near(8), &rules);
}

static gridstone_status set_up(void) {
    gridstone_setup setup;
    gridstone_point culprit;
    gridstone_position now;
    gridstone_game_position(game, &now);
    gridstone_position_contents(&now, &setup);
    setup.owned[0] = points(GRIDSTONE_BLACK), setup.owned[1] = points(GRIDSTONE_WHITE), setup.to_move = near(2);
    if (byte() & 1) gridstone_point_set_put(byte() & 1 ? &setup.horizontal : &setup.vertical, point(), byte() & 1);
    return byte() & 1 ? gridstone_game_set_up(game, &setup, &culprit) : gridstone_position_set_up(&position, &setup, NULL);
}

// A move is in the legal set if and only if it is played, and the preview says the same.
static gridstone_status play(gridstone_move chosen) {
    gridstone_move_set legal;
    gridstone_report promised, report;
    gridstone_game_legal_moves(game, &legal);
    gridstone_status preview = gridstone_game_preview(game, chosen, &promised);
    gridstone_status status = gridstone_game_play(game, chosen, &report);
    REQUIRE(status == preview);
    REQUIRE(status == GRIDSTONE_HISTORY_FULL || (status == GRIDSTONE_OK) == gridstone_move_set_contains(&legal, chosen));
    REQUIRE(status != GRIDSTONE_OK || memcmp(&promised, &report, sizeof report) == 0);
    return status;
}

static gridstone_status play_randomly(void) {
    gridstone_move_set legal;
    gridstone_move chosen;
    for (int moves = near(24); moves > 0; moves--) {
        gridstone_game_legal_moves(game, &legal);
        if (gridstone_move_set_random(&legal, &rng, &chosen) == GRIDSTONE_OK) play(chosen);
    }
    return GRIDSTONE_OK;
}

static gridstone_status consult(void) {
    gridstone_move best;
    gridstone_thoughts thoughts;
    gridstone_point_set dead, seki;
    bool done, counts = near(4) == 0;
    gridstone_brief brief = {.grade = near(21), .candidates = near(9), .remembers = near(2)};
    gridstone_candidate candidate;
    gridstone_status status = counts ? gridstone_opponent_start_dead_stones(&opponent, game, byte())
                                     : gridstone_opponent_start_with(&opponent, game, &brief, 1);
    if (status != GRIDSTONE_OK) return status;
    gridstone_opponent_think(&opponent, 4u * byte(), &done);
    REQUIRE(gridstone_opponent_thoughts(&opponent, &thoughts) == GRIDSTONE_OK && thoughts.chance <= 1000);
    if (gridstone_opponent_candidate(&opponent, near(3), &candidate) == GRIDSTONE_OK) REQUIRE(candidate.chance <= 1000);
    if (gridstone_opponent_dead_stones(&opponent, &dead, &seki) == GRIDSTONE_OK) return gridstone_game_set_dead(game, &dead);
    if (gridstone_opponent_best_move(&opponent, &best) != GRIDSTONE_OK) return GRIDSTONE_OK;
    status = play(best);
    REQUIRE(status == GRIDSTONE_OK || status == GRIDSTONE_HISTORY_FULL);
    return status;
}

static gridstone_status sense(void) {
    gridstone_advice advice;
    gridstone_point_set black = points(GRIDSTONE_BLACK), white = points(GRIDSTONE_WHITE);
    bool sees_colour = byte() & 1;
    for (int y = 0; y < GRIDSTONE_MAX_SIDE && !sees_colour; y++) black.rows[y] |= white.rows[y];
    gridstone_status status = gridstone_game_sense(game, &tracker, &black, sees_colour ? &white : NULL, &advice);
    if (status != GRIDSTONE_OK || advice.verdict != GRIDSTONE_VERDICT_MOVE) return status;
    REQUIRE(play(advice.move) == GRIDSTONE_OK);
    return status;
}

// Writes something into a buffer of the script's size, and reads it back, perhaps damaged.
static gridstone_status write_and_read(void) {
    size_t capacity = byte(), needed = 0;
    capacity *= 1 + near(MOST_TEXT / 256);
    char *buffer = malloc(capacity);
    gridstone_note note = {"C", "a]\\\r\n\xc3\xa9", byte(), 0};
    gridstone_reader reader;
    gridstone_record record;
    gridstone_status status;
    uint8_t kind = near(6);
    switch (kind) {
    case 0: status = gridstone_game_save(game, buffer, capacity, &needed); break;
    case 1: status = gridstone_game_write_text(game, buffer, capacity, &needed); break;
    case 2: status = gridstone_game_write_sgf(game, &note, 1, buffer, capacity, &needed); break;
    case 3: status = gridstone_position_diagram(&position, buffer, capacity, &needed); break;
    case 4: status = gridstone_board_move_name(board(), move(), buffer, capacity, &needed); break;
    default: status = gridstone_position_board_text(&position, buffer, capacity, &needed); break;
    }
    REQUIRE(status != GRIDSTONE_OK || needed <= capacity);
    REQUIRE(status != GRIDSTONE_BUFFER_TOO_SMALL || needed > capacity);
    if (status == GRIDSTONE_OK) {
        if (byte() & 1) buffer[byte() % needed] ^= 0x21;
        gridstone_reader_init(&reader, buffer, needed, NULL);
        if (kind == 0 && byte() & 1) {
            status = gridstone_game_load(game, buffer, needed);
        } else if (gridstone_reader_next(&reader, &record, NULL) == GRIDSTONE_OK) {
            gridstone_game_replay(game, &record, NULL);
        }
    }
    free(buffer);
    return status;
}

static gridstone_status list_events(void) {
    size_t capacity = near(32), needed;
    gridstone_event *events = malloc(capacity * sizeof *events);
    gridstone_status status = (byte() & 1 ? gridstone_game_events : gridstone_game_undone_events)(game, events, capacity, &needed);
    free(events);
    return status;
}

static gridstone_status write_plane(void) {
    size_t capacity = byte();
    uint8_t *plane = malloc(capacity);
    gridstone_move_set legal;
    gridstone_point_set set = points(near(2));
    gridstone_position_legal_moves(&position, &legal);
    gridstone_status status = byte() & 1 ? gridstone_board_write_moves(board(), &legal, plane, capacity, NULL)
                                         : gridstone_board_write_points(board(), &set, plane, capacity, NULL);
    free(plane);
    return status;
}

static gridstone_status count(void) {
    gridstone_go go;
    gridstone_count counted;
    gridstone_point_set dead = points(GRIDSTONE_NOBODY);
    if (gridstone_go_from_position(&go, &position) == GRIDSTONE_OK) {
        gridstone_go_count(&go, &dead, &counted);
        gridstone_go_liberties(&go, point(), &dead);
        if (gridstone_go_place_handicap(&go, near(10)) == GRIDSTONE_OK) gridstone_go_to_position(&go, &position);
    }
    gridstone_game_count(game, &counted);
    return GRIDSTONE_OK;
}

static void count_bytes(void *count, const uint8_t *bytes, size_t size) {
    REQUIRE(size > 0 && memchr(bytes, '\n', size) == bytes + size - 1);
    *(size_t *)count += size;
}

static void count_for_seat(void *count, gridstone_seat seat, const uint8_t *bytes, size_t size) {
    REQUIRE(seat < 2);
    count_bytes(count, bytes, size);
}

// A short match in a copy of the game, with requests that no reader has checked.
static gridstone_status referee_a_match(void) {
    gridstone_terms terms = {.width = board().width, .height = board().height};
    gridstone_secret secrets[2] = {{{0}}, {{1}}};
    gridstone_referee referee;
    gridstone_referee_info info;
    gridstone_game *copy = memcpy(malloc(game_bytes), game, game_bytes);
    size_t sent = 0;
    uint64_t now = 0;
    gridstone_position_get_rules(&position, &terms.rules);
    gridstone_status status = gridstone_referee_init(&referee, copy, &terms, NULL, &secrets[0], &secrets[1], now, count_for_seat, &sent);
    for (int requests = near(16); requests > 0 && status == GRIDSTONE_OK; requests--) {
        gridstone_request request = {.kind = near(6)};
        gridstone_board on = board();
        gridstone_referee_describe(&referee, &info);
        request.turn = info.turn.number, request.secret = secrets[near(2) & 1];
        request.action.kind = near(9), request.action.offer = near(4), request.action.move = move();
        gridstone_request_write(&request, &on, count_bytes, &sent);
        if (near(8) == 7) gridstone_referee_disconnect(&referee, near(2), now += 1000u * byte());
        gridstone_referee_receive(&referee, near(2), &request, now);
    }
    free(copy);
    return status;
}

static gridstone_status call(void) {
    gridstone_change change;
    gridstone_playout playout;
    gridstone_point_set set;
    gridstone_ending ending = {0};
    uint32_t number;
    switch (byte() % 27) {
    case 0: return new_position();
    case 1: return gridstone_game_restart(game, &position);
    case 2: return play(move());
    case 3: return play(gridstone_pass());
    case 4: return play_randomly();
    case 5: number = near(2); return gridstone_game_play_as(game, (gridstone_player)number, move(), NULL);
    case 6: return set_up();
    case 7: return gridstone_game_undo(game, &change);
    case 8: return gridstone_game_redo(game, &change);
    case 9: return gridstone_game_seek(game, byte());
    case 10: return gridstone_game_undo_turn(game, near(2), &number);
    case 11: number = byte() & 1; return gridstone_game_mark(game, point(), number);
    case 12: set = points(near(3)); return gridstone_game_set_dead(game, &set);
    case 13: return gridstone_game_accept_count(game);
    case 14: return gridstone_game_resume(game);
    case 15:
        ending.cause = near(12), ending.loser = near(3), ending.lead = (int8_t)byte();
        return gridstone_game_end(game, &ending);
    case 16: return consult();
    case 17: return sense();
    case 18: return write_and_read();
    case 19: return list_events();
    case 20: return write_plane();
    case 21: return count();
    case 22: return (byte() & 1 ? gridstone_game_position : gridstone_game_start_position)(game, &position);
    case 23: return gridstone_position_transform(&position, near(8));
    case 24: return gridstone_position_play(&position, move(), NULL);
    case 25: return referee_a_match();
    default: return gridstone_position_playout(&position, &rng, byte(), NULL, NULL, &playout);
    }
}

void make_calls(const uint8_t bytes[SCRIPT_BYTES], size_t length) {
    script = bytes, script_end = bytes + (length < SCRIPT_BYTES ? length : SCRIPT_BYTES);
    game_bytes = gridstone_game_size(MOST_ENTRIES - byte());
    size_t brain_bytes = GRIDSTONE_OPPONENT_MIN_BYTES + 61 * (size_t)byte();
    void *memory = calloc(1, game_bytes), *copy = malloc(game_bytes), *brain = calloc(1, brain_bytes);
    gridstone_rules rules;
    gridstone_rules_default(GRIDSTONE_KIND_GO, &rules);
    gridstone_position_init(&position, 3, 3, &rules);
    new_position();
    REQUIRE(gridstone_game_init(memory, game_bytes, &position, &game) == GRIDSTONE_OK);
    REQUIRE(gridstone_opponent_init(&opponent, brain, brain_bytes) == GRIDSTONE_OK);
    gridstone_tracker_init(&tracker);
    gridstone_rng_init(&rng, byte());

    while (script < script_end) {
        gridstone_position before = position;
        bool same_game, same_position;
        memcpy(copy, memory, game_bytes);
        if (call() == GRIDSTONE_OK) continue;
        REQUIRE(gridstone_game_equal(game, copy, &same_game) == GRIDSTONE_OK && same_game);
        REQUIRE(gridstone_position_equal(&position, &before, &same_position) == GRIDSTONE_OK && same_position);
    }
    free(memory), free(copy), free(brain);
}
