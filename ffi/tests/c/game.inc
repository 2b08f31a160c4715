// Tests of what every game can do. G(name) is the function of the type GAME.

// On the heap and of the exact size, so that a memory checker sees any access beyond it.
static GAME *G(after)(const story *s, uint32_t moves, size_t capacity) {
    POSITION start = P(after)(s, 0);
    GAME *game = NULL;
    OK(G(init)(malloc(gridstone_game_size(capacity)), gridstone_game_size(capacity), &start, &game));
    for (uint32_t i = 0; i < moves; i++) OK(G(play)(game, move_of(s, i), NULL));
    return game;
}

static bool G(is_after)(const GAME *game, const story *s, uint32_t moves) {
    POSITION position;
    OK(G(position)(game, &position));
    return P(is_after)(&position, s, moves);
}

static bool G(same)(const GAME *game, const GAME *other) {
    bool equal;
    OK(G(equal)(game, other, &equal));
    return equal;
}

static void G(test_memory)(const story *s) {
    GRIDSTONE_GAME_MEMORY(memory, 2);
    GRIDSTONE_GAME_MEMORY(copied, 2);
    POSITION start = P(after)(s, 0), position;
    GAME *game = NULL, *copy = (GAME *)copied;
    gridstone_ending draw = {.cause = GRIDSTONE_CAUSE_AGREEMENT};
    bool equal;

    CHECKS_POINTER(G(init)(bad, sizeof memory, &start, &game));
    CHECKS_OBJECT(G(init)(memory, sizeof memory, bad, &game));
    CHECKS_POINTER(G(init)(zeros, sizeof memory, &start, bad));
    FAILS(GRIDSTONE_BUFFER_TOO_SMALL, G(init)(zeros, GRIDSTONE_GAME_OVERHEAD - 1, &start, &game));
    FAILS(GRIDSTONE_OUT_OF_RANGE, G(init)(zeros, gridstone_game_size(SIZE_MAX), &start, &game));
    CHECK(game == NULL);
    OK(G(init)(memory, sizeof memory, &start, &game));
    CHECK((void *)game == memory);

    OK(G(play)(game, move_of(s, 0), NULL));
    memcpy(copied, memory, sizeof memory);
    CHECK(G(same)(game, copy));
    OK(G(play)(copy, move_of(s, 1), NULL));
    FAILS(GRIDSTONE_HISTORY_FULL, G(play)(copy, move_of(s, 2), NULL));
    CHECK(G(is_after)(game, s, 1) && G(is_after)(copy, s, 2) && !G(same)(game, copy));
    OK(G(end)(copy, &draw));

    OK(G(start_position)(copy, &position));
    OK(G(restart)(game, &position));
    CHECK(G(is_after)(game, s, 0));
    CHECKS_OBJECT(G(start_position)(bad, &position));
    CHECKS_OBJECT(G(restart)(game, bad));
    CHECKS_OBJECT(G(equal)(bad, game, &equal));
    CHECKS_POINTER(G(position)(game, bad));
    FAILS(GRIDSTONE_UNINITIALISED, G(position)((void *)&start, &position));
}

static void G(test_play)(const story *s) {
    GAME *game = G(after)(s, s->length - 1, 32);
    gridstone_move last = move_of(s, s->length - 1);
    gridstone_report report;
    gridstone_move_set moves;
    gridstone_standing standing;
    gridstone_board board;
    gridstone_change change;

    CHECKS_OBJECT(G(play)(bad, last, NULL));
    CHECKS_OBJECT(G(legal_moves)(bad, &moves));
    CHECKS_OBJECT(G(standing)(bad, &standing));
    CHECKS_OBJECT(G(board)(bad, &board));
    CHECKS_POINTER(G(set_up)(game, bad, NULL));
    FAILS(GRIDSTONE_MISALIGNED, G(play)(game, last, (void *)(zeros + 1)));
    FAILS(GRIDSTONE_OCCUPIED, G(preview)(game, move_of(s, 0), NULL));
    FAILS(GRIDSTONE_OUT_OF_RANGE, G(play_as)(game, GRIDSTONE_NOBODY, last, NULL));

    OK(G(legal_moves)(game, &moves));
    CHECK(gridstone_move_set_contains(&moves, last) && !gridstone_move_set_contains(&moves, move_of(s, 0)));
    gridstone_move list[GRIDSTONE_MAX_LEGAL_MOVES];
    size_t listed = 0;
    CHECKS_OBJECT(G(list_legal_moves)(bad, list, GRIDSTONE_MAX_LEGAL_MOVES, &listed));
    OK(G(list_legal_moves)(game, list, GRIDSTONE_MAX_LEGAL_MOVES, &listed));
    CHECK(listed == gridstone_move_set_count(&moves) && gridstone_move_set_contains(&moves, list[listed - 1]));
    OK(G(preview)(game, last, &report));
    check_last_report(s, &report);
    OK(G(play_as)(game, s->last_player, last, &report));
    check_last_report(s, &report);
    OK(G(standing)(game, &standing));
    OK(G(board)(game, &board));
    CHECK(memcmp(&standing, &report.standing, sizeof standing) == 0 && memcmp(&board, &s->board, sizeof board) == 0);

    OK(G(set_up)(game, (void *)zeros, NULL));
    OK(G(undo)(game, &change));
    CHECK(change.event.kind == GRIDSTONE_EVENT_SETUP && G(is_after)(game, s, s->length));
    free(game);
}

static void G(test_history)(const story *s) {
    GAME *game = G(after)(s, s->length, 16);
    gridstone_ending resignation = {.cause = GRIDSTONE_CAUSE_RESIGNATION, .loser = GRIDSTONE_NOBODY};
    gridstone_change undone, redone;
    gridstone_progress progress;
    gridstone_event events[10];
    uint32_t moves;
    size_t count;

    FAILS(GRIDSTONE_NO_MORE, G(redo)(game, NULL));
    FAILS(GRIDSTONE_MISALIGNED, G(undo)(game, (void *)(zeros + 1)));
    OK(G(undo)(game, &undone));
    OK(G(redo)(game, &redone));
    CHECK(undone.event.player == s->last_player && same_move(undone.event.move, move_of(s, s->length - 1)));
    CHECK(gridstone_point_set_count(&undone.removed) == 1 &&
          memcmp(&undone.removed, &redone.added, sizeof redone.added) == 0);

    OK(G(seek)(game, 2));
    OK(G(progress)(game, &progress));
    CHECK(progress.moves == 2 && progress.total_moves == s->length && progress.capacity == 16);
    CHECK(progress.last_player == GRIDSTONE_WHITE && same_move(progress.last_move, move_of(s, 1)));
    OK(G(undone_events)(game, events, 10, &count));
    CHECK(count == s->length - 2 && same_move(events[0].move, move_of(s, 2)));
    OK(G(take_backs)(game, GRIDSTONE_NOBODY, &moves));
    CHECK(moves == s->length - 2);
    FAILS(GRIDSTONE_OUT_OF_RANGE, G(take_backs)(game, 9, &moves));

    FAILS(GRIDSTONE_OUT_OF_RANGE, G(end)(game, &resignation));
    FAILS(GRIDSTONE_OUT_OF_RANGE, G(end)(game, (void *)zeros));
    resignation.loser = GRIDSTONE_BLACK;
    OK(G(end)(game, &resignation));
    FAILS(GRIDSTONE_GAME_OVER, G(end)(game, &resignation));
    OK(G(progress)(game, &progress));
    FAILS(GRIDSTONE_BUFFER_TOO_SMALL, G(events)(game, (void *)zeros, 2, &count));
    OK(G(events)(game, events, count, NULL));
    CHECK(count == 3 && events[1].kind == GRIDSTONE_EVENT_MOVE && events[2].kind == GRIDSTONE_EVENT_END);
    CHECK(!memcmp(&events[2].ending, &resignation, sizeof resignation) && progress.ending.cause == resignation.cause);

    OK(G(undo_turn)(game, GRIDSTONE_BLACK, &moves));
    CHECK(moves == 2 && G(is_after)(game, s, 0));
    FAILS(GRIDSTONE_NO_MORE, G(undo_turn)(game, GRIDSTONE_BLACK, NULL));
    FAILS(GRIDSTONE_NO_MORE, G(undo)(game, NULL));
    CHECKS_OBJECT(G(seek)(bad, 0));
    CHECKS_OBJECT(G(progress)(bad, &progress));
    CHECKS_POINTER(G(undone_events)(game, bad, 10, NULL));
    free(game);
}

static void G(test_saves)(const story *s) {
    GAME *game = G(after)(s, s->length, 16), *loaded = G(after)(s, 1, s->length), *small = G(after)(s, 0, 1);
    uint8_t save[GRIDSTONE_SAVE_BYTES(16)];
    pieces streamed = {.size = 0};
    size_t size;

    OK(G(save)(game, NULL, 0, &size));
    FAILS(GRIDSTONE_BUFFER_TOO_SMALL, G(save)(game, zeros, size - 1, NULL));
    OK(G(save)(game, save, size, NULL));
    FAILS(GRIDSTONE_NULL_POINTER, G(save_to)(game, NULL, NULL));
    OK(G(save_to)(game, append, &streamed));
    CHECK(streamed.size == size && memcmp(streamed.bytes, save, size) == 0);

    FAILS(GRIDSTONE_NULL_POINTER, G(load)(loaded, NULL, size));
    FAILS(GRIDSTONE_NOT_A_SAVE, G(load)(loaded, zeros, size));
    FAILS(GRIDSTONE_TRUNCATED_SAVE, G(load)(loaded, save, size - 1));
    FAILS(GRIDSTONE_HISTORY_TOO_SMALL, G(load)(small, save, size));
    streamed.bytes[size - 1] ^= 1;
    FAILS(GRIDSTONE_DAMAGED_SAVE, G(load)(loaded, streamed.bytes, size));
    CHECK(G(is_after)(loaded, s, 1));
    OK(G(load)(loaded, save, size));
    CHECK(G(same)(loaded, game));
    free(game), free(loaded), free(small);
}

static void G(test_records)(const story *s) {
    GAME *game = G(after)(s, s->length, 16), *read = G(after)(s, 0, 16);
    gridstone_reader reader;
    gridstone_record record;
    char written[256];
    size_t bytes;

    WRITES(s->record, G(write_text)(game, text, capacity, needed));
    OK(G(write)(game, GRIDSTONE_FORMAT_TEXT, NULL, 0, written, sizeof written, &bytes));
    CHECK(bytes == strlen(s->record) && memcmp(written, s->record, bytes) == 0);
    FAILS(GRIDSTONE_BUFFER_TOO_SMALL, G(write)(game, GRIDSTONE_FORMAT_SAVE, NULL, 0, zeros, 4, NULL));
    FAILS(GRIDSTONE_OUT_OF_RANGE, G(write)(game, GRIDSTONE_FORMAT_PSQ, NULL, 0, zeros, 256, NULL));
    CHECK_TEXT(gridstone_format_extension(GRIDSTONE_FORMAT_SGF), "sgf");
    CHECK_TEXT(gridstone_format_extension(99), "");
    OK(G(write_text)(game, written, sizeof written, &bytes));
#ifdef HAS_SGF
    CHECKS_OBJECT(G(write_sgf)(bad, NULL, 0, written, sizeof written, NULL));
    if (s->board.kind == GRIDSTONE_KIND_BOXES) {
        FAILS(GRIDSTONE_OTHER_GAME, G(write_sgf)(game, NULL, 0, written, sizeof written, NULL));
    } else {
        OK(G(write_sgf)(game, NULL, 0, written, sizeof written, &bytes));
        CHECK(written[0] == '(');
    }
#endif
    OK(gridstone_reader_init(&reader, written, bytes - 1, NULL));
    OK(gridstone_reader_next(&reader, &record, NULL));
    CHECKS_OBJECT(G(replay)(read, bad, NULL));
    OK(G(replay)(read, &record, NULL));
    CHECK(G(same)(read, game));
    free(game), free(read);
}
