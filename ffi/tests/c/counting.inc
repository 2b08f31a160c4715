// Tests of the count, for the types of game that can hold Go.

static void G(test_counting)(const story *s) {
    GAME *game = G(after)(s, s->length, 16);
    gridstone_point_set dead = {{0}};
    gridstone_count count;
    gridstone_standing standing;
    FAILS(GRIDSTONE_NOT_COUNTING, G(mark)(game, gridstone_at(1, 0), true));
    FAILS(GRIDSTONE_NOT_COUNTING, G(set_dead)(game, &dead));
    FAILS(GRIDSTONE_NOT_COUNTING, G(accept_count)(game));
    FAILS(GRIDSTONE_NOT_COUNTING, G(resume)(game));
    CHECKS_POINTER(G(dead)(game, bad));
    CHECKS_OBJECT(G(count)(bad, &count));
    if (s->board.kind != GRIDSTONE_KIND_GO) {
        FAILS(GRIDSTONE_OTHER_GAME, G(count)(game, &count));
        free(game);
        return;
    }

    OK(G(play)(game, gridstone_place(3, 3), NULL));
    for (int i = 0; i < 2; i++) OK(G(play)(game, gridstone_pass(), NULL));
    FAILS(GRIDSTONE_NO_STONE, G(mark)(game, gridstone_at(2, 2), true));
    OK(G(mark)(game, gridstone_at(3, 3), true));
    OK(G(dead)(game, &dead));
    CHECK(only(&dead, 3, 3));
    OK(G(resume)(game));
    for (int i = 0; i < 2; i++) OK(G(play)(game, gridstone_pass(), NULL));
    OK(G(set_dead)(game, &dead));

    OK(G(count)(game, &count));
    CHECK(count.tallies[GRIDSTONE_BLACK].territory == 23 && count.tallies[GRIDSTONE_BLACK].prisoners == 2);
    CHECK(count.tallies[GRIDSTONE_WHITE].total == 13 && count.lead == 2 * 25 - 13);
    CHECK(gridstone_point_set_contains(&count.territory[GRIDSTONE_BLACK], gridstone_at(3, 3)));
    OK(G(accept_count)(game));
    OK(G(standing)(game, &standing));
    CHECK(standing.winner == GRIDSTONE_BLACK && standing.cause == GRIDSTONE_CAUSE_SCORE);
    free(game);
}
