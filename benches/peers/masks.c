// usage: masks LIBRARY RELEASED_LIBRARY
// Times the byte masks from C in two shared libraries, as rows of the table that `run` prints.
#define _POSIX_C_SOURCE 200809L
#include <dlfcn.h>
#include <gridstone.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { ROUNDS = 15, CALLS = 5000 };

typedef gridstone_status write_moves(gridstone_board, const gridstone_move_set *, uint8_t *, size_t, size_t *);
typedef gridstone_status write_points(gridstone_board, const gridstone_point_set *, uint8_t *, size_t, size_t *);

static void *symbol(const char *path, const char *name) {
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL), *found = library ? dlsym(library, name) : NULL;
    if (!found) {
        fprintf(stderr, "%s\n", dlerror());
        exit(1);
    }
    return found;
}

static double nanoseconds_a_mask(const char *path, bool of_moves, const gridstone_move_set *moves, uint8_t mask[362]) {
    const gridstone_board board = {GRIDSTONE_KIND_GO, 19, 19, 0};
    write_moves *moves_to_mask = (write_moves *)symbol(path, "gridstone_board_write_moves");
    write_points *points_to_mask = (write_points *)symbol(path, "gridstone_board_write_points");
    struct timespec start, end;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
    for (int call = 0; call < CALLS; call++) {
        if (of_moves ? moves_to_mask(board, moves, mask, 362, NULL) : points_to_mask(board, &moves->points, mask, 362, NULL))
            exit(1);
    }
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
    return ((double)(end.tv_sec - start.tv_sec) * 1e9 + (double)(end.tv_nsec - start.tv_nsec)) / CALLS;
}

int main(int count, char **arguments) {
    if (count != 3) return 2;
    gridstone_move_set moves = {.pass = 1};
    for (int point = 0; point < 361; point++) moves.points.rows[point / 19] |= (uint32_t)(rand() % 3 != 0) << point % 19;

    for (int of_moves = 1; of_moves >= 0; of_moves--) {
        uint8_t masks[2][362] = {{0}};
        double best[2] = {1e9, 1e9}, target = of_moves ? 20 : 10;
        for (int turn = 0; turn < 2 * ROUNDS; turn++) {
            double time = nanoseconds_a_mask(arguments[1 + turn % 2], of_moves, &moves, masks[turn % 2]);
            if (time < best[turn % 2]) best[turn % 2] = time;
        }
        if (memcmp(masks[0], masks[1], sizeof masks[0]) != 0) {
            fputs("the masks differ\n", stderr);
            return 1;
        }
        printf("| Go mask of %s, from C | mask | %.1f | %.1f | %.2f | %.0f%s | | |\n", of_moves ? "moves" : "points", best[0],
               best[1], best[1] / best[0], target, best[1] / best[0] < target ? ", MISSED" : "");
    }
}
