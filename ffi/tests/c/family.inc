// All tests of the family POSITION and GAME.
#include "position.inc"

#include "game.inc"

#ifdef COUNTS
#include "counting.inc"
#endif

static void P(test)(const story *s) {
    P(test_play)(s);
    P(test_queries)(s);
    P(test_setup)(s);
    P(test_playouts)(s);
    G(test_memory)(s);
    G(test_play)(s);
    G(test_history)(s);
    G(test_saves)(s);
    G(test_records)(s);
#ifdef COUNTS
    G(test_counting)(s);
#endif
}

#undef POSITION
#undef GAME
#undef COUNTS
#undef HAS_SGF
