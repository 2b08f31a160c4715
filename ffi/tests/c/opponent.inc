// Tests the type OPPONENT on `game`. With DEAD_STONES, White has one on (0, 2).
{
    OPPONENT opponent;
    gridstone_move whole, sliced;
    gridstone_thoughts thoughts;
    bool done;
    CHECKS_POINTER(O(init)(bad, brain, sizeof brain));
    CHECKS_POINTER(O(init)(&opponent, bad, sizeof brain));
    FAILS(GRIDSTONE_BUFFER_TOO_SMALL, O(init)(&opponent, brain, sizeof brain - 1));
    OK(O(init)(&opponent, memset(brain, 0xa5, sizeof brain), sizeof brain));
    FAILS(GRIDSTONE_NO_MORE, O(best_move)(&opponent, &whole));

    CHECKS_OBJECT(O(start)(bad, game, 1, 7));
    CHECKS_OBJECT(O(start)(&opponent, bad, 1, 7));
    FAILS(GRIDSTONE_OUT_OF_RANGE, O(start)(&opponent, game, GRIDSTONE_MAX_LEVEL + 1, 7));
    OK(O(start)(&opponent, game, GRIDSTONE_MIN_LEVEL, 7));
    CHECKS_OBJECT(O(think)(bad, 1, &done));
    FAILS(GRIDSTONE_NULL_POINTER, O(think)(&opponent, 1, NULL));
    CHECKS_OBJECT(O(thoughts)(bad, &thoughts));
    OK(O(thoughts)(&opponent, &thoughts));
    CHECK(thoughts.work == 0 && !thoughts.assessed && !thoughts.done);
    OK(O(think)(&opponent, UINT32_MAX, &done));
    OK(O(thoughts)(&opponent, &thoughts));
    CHECK(done && thoughts.done && thoughts.assessed && thoughts.work > 0 && thoughts.chance <= 1000);
    CHECKS_OBJECT(O(best_move)(bad, &whole));
    OK(O(best_move)(&opponent, &whole));

    OK(O(start)(&opponent, game, GRIDSTONE_MIN_LEVEL, 7));
    for (done = false; !done;) OK(O(think)(&opponent, 7, &done));
    OK(O(best_move)(&opponent, &sliced));
    CHECK(same_move(whole, sliced));

#ifdef DEAD_STONES
    gridstone_point_set dead, seki;
    CHECKS_OBJECT(O(start_dead_stones)(bad, game, 1));
    OK(O(start_dead_stones)(&opponent, game, 1));
    FAILS(GRIDSTONE_NO_MORE, O(dead_stones)(&opponent, &dead, NULL));
    OK(O(think)(&opponent, UINT32_MAX, &done));
    CHECKS_OBJECT(O(dead_stones)(bad, &dead, &seki));
    OK(O(dead_stones)(&opponent, &dead, &seki));
    CHECK(only(&dead, 0, 2) && gridstone_point_set_count(&seki) == 0);
#endif
}
#undef OPPONENT
