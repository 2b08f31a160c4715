// The C tests. With an argument, they print every check that they make.
#include <stdio.h>

#include "check.h"

GRIDSTONE_ALIGNED(8) unsigned char zeros[4096];

static unsigned checks, failures;
static bool verbose;

void check_that(bool holds, const char *what, const char *file, int line) {
    checks++;
    if (verbose) printf("right %s\n", what);
    if (!holds) {
        failures++;
        fprintf(stderr, "%s:%d: not true: %s\n", file, line, what);
    }
}

void check_status(gridstone_status got, gridstone_status expected, const char *call, const char *file, int line) {
    checks++;
    if (verbose) printf("%s %s\n", expected == GRIDSTONE_OK ? "right" : "wrong", call);
    if (got != expected) {
        failures++;
        fprintf(stderr, "%s:%d: %s, not %s: %s\n", file, line, gridstone_status_name(got),
                gridstone_status_name(expected), call);
    }
}

bool same_move(gridstone_move a, gridstone_move b) { return memcmp(&a, &b, sizeof a) == 0; }

bool only(const gridstone_point_set *points, uint8_t x, uint8_t y) {
    return gridstone_point_set_count(points) == 1 && gridstone_point_set_contains(points, gridstone_at(x, y));
}

int main(int argc, char **argv) {
    (void)argv;
    verbose = argc > 1;
    test_values();
    test_families();
    test_rules();
    test_records();
    test_trees();
    test_sensor();
    test_opponent();
    test_net();
    test_host();
    test_clock();
    test_opening();
    test_journal();
    CHECK(zeros[0] == 0 && memcmp(zeros, zeros + 1, sizeof zeros - 1) == 0);
    printf("%u checks, %u failed\n", checks, failures);
    return failures != 0;
}
