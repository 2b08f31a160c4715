// Tests of what every position can do. P(name) is the function of the type POSITION.

static POSITION P(after)(const story *s, uint32_t moves) {
    gridstone_position start = start_of(s);
    POSITION position;
    OK(P(from_position)(&position, &start));
    for (uint32_t i = 0; i < moves; i++) OK(P(play)(&position, move_of(s, i), NULL));
    return position;
}

static bool P(is_after)(const POSITION *position, const story *s, uint32_t moves) {
    POSITION expected = P(after)(s, moves);
    bool equal;
    OK(P(equal)(position, &expected, &equal));
    return equal;
}

static void P(test_play)(const story *s) {
    POSITION position = P(after)(s, s->length - 1), copy = position;
    gridstone_move last = move_of(s, s->length - 1), wrong = last;
    gridstone_report preview, report;

    CHECKS_OBJECT(P(play)(bad, last, NULL));
    CHECKS_OBJECT(P(play_as)(bad, GRIDSTONE_BLACK, last, NULL));
    CHECKS_OBJECT(P(preview)(bad, last, NULL));
    FAILS(GRIDSTONE_MISALIGNED, P(play)(&position, last, (void *)(zeros + 1)));
    FAILS(GRIDSTONE_OUT_OF_RANGE, P(play_as)(&position, GRIDSTONE_NOBODY, last, NULL));
    FAILS(GRIDSTONE_OCCUPIED, P(play)(&position, move_of(s, 0), (void *)zeros));
    FAILS(GRIDSTONE_OCCUPIED, P(preview)(&position, move_of(s, 0), NULL));
    wrong.x = 255;
    FAILS(GRIDSTONE_OFF_BOARD, P(play)(&position, wrong, NULL));
    wrong.kind = s->board.kind == GRIDSTONE_KIND_BOXES ? GRIDSTONE_MOVE_PLACE : GRIDSTONE_MOVE_VERTICAL;
    FAILS(GRIDSTONE_NO_SUCH_MOVE, P(play)(&position, wrong, NULL));
    wrong.kind = 4;
    FAILS(GRIDSTONE_OUT_OF_RANGE, P(play)(&position, wrong, NULL));
    wrong = last, wrong.reserved = 1;
    FAILS(GRIDSTONE_RESERVED_NOT_ZERO, P(play)(&position, wrong, NULL));
    OK(P(preview)(&position, last, &preview));
    CHECK(P(is_after)(&position, s, s->length - 1));

    OK(P(play)(&position, last, &report));
    check_last_report(s, &report);
    CHECK(memcmp(&report, &preview, sizeof report) == 0 && !P(is_after)(&position, s, s->length - 1));
    OK(P(play_as)(&copy, !s->last_player, last, &report));
    CHECK(report.player == !s->last_player);
}

static void P(test_queries)(const story *s) {
    POSITION start = P(after)(s, 0), end = P(after)(s, s->length), turned = end;
    gridstone_move_set moves;
    gridstone_standing standing;
    gridstone_board board;
    gridstone_point_set owned;
    gridstone_point point;
    gridstone_player owner;
    uint64_t hashes[4];
    bool equal;
    char diagram[512];

    OK(P(legal_moves)(&start, &moves));
    CHECK(gridstone_move_set_count(&moves) == s->legal_at_start && gridstone_move_set_contains(&moves, move_of(s, 0)));
    gridstone_move list[GRIDSTONE_MAX_LEGAL_MOVES], next;
    size_t listed = 0;
    OK(P(list_legal_moves)(&start, NULL, 0, &listed));
    CHECK(listed == s->legal_at_start);
    FAILS(GRIDSTONE_BUFFER_TOO_SMALL, P(list_legal_moves)(&start, list, listed - 1, NULL));
    FAILS(GRIDSTONE_NULL_POINTER, P(list_legal_moves)(&start, NULL, 0, NULL));
    OK(P(list_legal_moves)(&start, list, GRIDSTONE_MAX_LEGAL_MOVES, NULL));
    for (size_t i = 0; gridstone_move_set_take(&moves, &next) == GRIDSTONE_OK; i++)
        CHECK(memcmp(&list[i], &next, sizeof next) == 0);
    OK(P(standing)(&end, &standing));
    CHECK(standing.phase == s->phase && standing.to_move == GRIDSTONE_WHITE);
    CHECK(standing.winner == (s->phase == GRIDSTONE_PHASE_OVER ? s->last_player : GRIDSTONE_NOBODY));
    gridstone_half_points leads[2];
    OK(P(lead)(&start, &leads[0]));
    OK(P(lead)(&end, &leads[1]));
    CHECK(leads[0] == (s->board.kind == GRIDSTONE_KIND_GO ? -13 : 0));
    CHECK(s->last_player == GRIDSTONE_BLACK ? leads[1] > leads[0] : leads[1] < leads[0]);
    CHECKS_OBJECT(P(lead)(bad, leads));
    OK(P(board)(&end, &board));
    CHECK(memcmp(&board, &s->board, sizeof board) == 0);
    OK(P(owned)(&end, s->last_player, &owned));
    CHECK(gridstone_point_set_count(&owned) == s->owned);
    OK(gridstone_point_set_take(&owned, &point));
    OK(P(owner)(&end, point, &owner));
    CHECK(owner == s->last_player);
    OK(P(owner)(&start, point, &owner));
    CHECK(owner == GRIDSTONE_NOBODY);
    WRITES(s->board_text, P(board_text)(&end, text, capacity, needed));
    OK(P(diagram)(&end, diagram, sizeof diagram, NULL));
    CHECK(strstr(diagram, s->diagram_has) != NULL);

    OK(P(transform)(&turned, GRIDSTONE_SYMMETRY_ROTATE_180));
    OK(P(stable_hash)(&end, &hashes[0]));
    OK(P(stable_hash)(&turned, &hashes[1]));
    OK(P(symmetric_hash)(&end, &hashes[2]));
    OK(P(symmetric_hash)(&turned, &hashes[3]));
    CHECK(hashes[0] != hashes[1] && hashes[2] == hashes[3]);

    CHECKS_OBJECT(P(legal_moves)(bad, &moves));
    CHECKS_POINTER(P(legal_moves)(&end, bad));
    CHECKS_OBJECT(P(standing)(bad, &standing));
    CHECKS_OBJECT(P(board)(bad, &board));
    CHECKS_OBJECT(P(equal)(&end, bad, &equal));
    CHECKS_OBJECT(P(stable_hash)(bad, hashes));
    CHECKS_POINTER(P(symmetric_hash)(&end, bad));
    FAILS(GRIDSTONE_OFF_BOARD, P(owner)(&end, gridstone_at(5, 0), &owner));
    FAILS(GRIDSTONE_OUT_OF_RANGE, P(owned)(&end, GRIDSTONE_NOBODY, &owned));
    FAILS(GRIDSTONE_OUT_OF_RANGE, P(transform)(&end, 8));
    FAILS(GRIDSTONE_BUFFER_TOO_SMALL, P(diagram)(&end, diagram, 8, NULL));
}

static void P(test_setup)(const story *s) {
    POSITION position = P(after)(s, 0), end = P(after)(s, s->length);
    gridstone_setup setup, wrong;
    gridstone_point culprit = {9, 9};
    OK(P(contents)(&end, &setup));
    CHECKS_OBJECT(P(contents)(bad, &setup));
    CHECKS_POINTER(P(set_up)(&position, bad, NULL));

    wrong = setup, wrong.owned[0].rows[0] |= 2, wrong.owned[1].rows[0] |= 2;
    FAILS(s->board.kind == GRIDSTONE_KIND_BOXES ? GRIDSTONE_BAD_BOX_OWNER : GRIDSTONE_OVERLAP,
          P(set_up)(&position, &wrong, &culprit));
    CHECK(culprit.x == 1 && culprit.y == 0);
    wrong = setup, wrong.vertical.rows[19] = 1u << 31;
    FAILS(GRIDSTONE_OFF_BOARD, P(set_up)(&position, &wrong, NULL));
    wrong = setup, wrong.reserved[14] = 1;
    FAILS(GRIDSTONE_RESERVED_NOT_ZERO, P(set_up)(&position, &wrong, NULL));
    CHECK(P(is_after)(&position, s, 0));

    OK(P(set_up)(&position, &setup, NULL));
    WRITES(s->board_text, P(board_text)(&position, text, capacity, needed));
}

static void P(test_playouts)(const story *s) {
    POSITION start = P(after)(s, 0), position = start;
    gridstone_rng rng, same;
    gridstone_playout playout;
    gridstone_totals totals;
    gridstone_move_set legal;
    gridstone_move move, from_set;
    uint32_t shown = 0;
    OK(gridstone_rng_init(&rng, 1));
    same = rng;

    CHECKS_OBJECT(P(random_move)(&start, bad, &move));
    CHECKS_OBJECT(P(playout)(&position, bad, 200, NULL, NULL, NULL));
    CHECKS_POINTER(P(playouts)(&start, &rng, 1, 200, bad));

    OK(P(random_move)(&start, &rng, &move));
    OK(P(legal_moves)(&start, &legal));
    OK(gridstone_move_set_random(&legal, &same, &from_set));
    CHECK(same_move(move, from_set));

    static GRIDSTONE_ALIGNED(8) unsigned char board[GRIDSTONE_PLAYOUT_BYTES];
    gridstone_rng for_one = rng, for_many = rng;
    gridstone_playout one;
    gridstone_totals many;
    POSITION end = start;
    CHECKS_POINTER(P(playout_in)(&end, bad, sizeof board, &for_one, 200, NULL, NULL, &one));
    FAILS(GRIDSTONE_BUFFER_TOO_SMALL, P(playouts_in)(&start, board, 1024, &for_many, 1, 200, &many));
    OK(P(playout_in)(&end, board, sizeof board, &for_one, 200, NULL, NULL, &one));
    OK(P(playouts_in)(&start, board, sizeof board, &for_many, 1, 200, &many));

    OK(P(playout)(&position, &rng, 200, count_move, &shown, &playout));
    CHECK(one.moves == playout.moves && one.lead == playout.lead && many.moves == one.moves && many.lead == one.lead);
    OK(P(playouts)(&start, &same, 1, 200, &totals));
    CHECK(playout.finished && shown == playout.moves && shown >= 7);
    CHECK(totals.count == 1 && totals.moves == playout.moves && totals.lead == playout.lead);
    CHECK(totals.wins[GRIDSTONE_BLACK] == (playout.winner == GRIDSTONE_BLACK));
    FAILS(GRIDSTONE_NO_MORE, P(random_move)(&position, &rng, &move));
    OK(P(playout)(&start, &rng, 2, NULL, NULL, &playout));
    CHECK(!playout.finished && playout.moves == 2);
}
