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

    gridstone_brief brief = {.level = 1, .grade = 1};
    gridstone_candidate first, second;
    FAILS(GRIDSTONE_OUT_OF_RANGE, O(start_with)(&opponent, game, &brief, 7));
    brief = (gridstone_brief){.grade = GRIDSTONE_MAX_GRADE + 1};
    FAILS(GRIDSTONE_OUT_OF_RANGE, O(start_with)(&opponent, game, &brief, 7));
    brief = (gridstone_brief){.level = 1, .reserved = {[26] = 1}};
    FAILS(GRIDSTONE_RESERVED_NOT_ZERO, O(start_with)(&opponent, game, &brief, 7));
    brief = (gridstone_brief){.unlimited = true, .candidates = 2, .remembers = true};
    CHECKS_OBJECT(O(start_with)(bad, game, &brief, 7));
    OK(O(start_with)(&opponent, game, &brief, 7));
    FAILS(GRIDSTONE_NO_MORE, O(candidate)(&opponent, 0, &first));
    OK(O(think)(&opponent, 20000, &done));
    OK(O(best_move)(&opponent, &whole));
    OK(O(candidate)(&opponent, 0, &first));
    OK(O(candidate)(&opponent, 1, &second));
    CHECK(first.length >= 1 && same_move(first.line[0], whole) && !same_move(second.line[0], whole));

#ifdef DEAD_STONES
    gridstone_point_set dead, seki;
    int32_t owner;
    CHECKS_OBJECT(O(think_large)(bad, 1, &done));
    OK(O(think_large)(&opponent, 1000, &done));
    FAILS(GRIDSTONE_NO_MORE, O(ownership)(&opponent, (gridstone_point){6, 0}, &owner));
    OK(O(ownership)(&opponent, (gridstone_point){3, 0}, &owner));
    CHECK(owner < 0);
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
