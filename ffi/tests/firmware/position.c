// Firmware with no C library that uses one position. GAME names it: go, gomoku or boxes.
#include <gridstone.h>

#define JOIN(game, name) gridstone_##game##name
#define NAMED(game, name) JOIN(game, name)

#define START_go(position) gridstone_go_init(position, 19, 19, NULL)
#define START_gomoku(position) gridstone_gomoku_init(position, 15, 15, NULL)
#define START_boxes(position) gridstone_boxes_init(position, 6, 6)
#define JOIN_START(game) START_##game
#define START(game) JOIN_START(game)

int main(void) {
    NAMED(GAME, ) position;
    gridstone_move_set moves;
    gridstone_move move;
    gridstone_report report;
    gridstone_standing standing;
    START(GAME)(&position);
    NAMED(GAME, _legal_moves)(&position, &moves);
    gridstone_move_set_take(&moves, &move);
    NAMED(GAME, _play)(&position, move, &report);
    NAMED(GAME, _standing)(&position, &standing);
    return standing.winner;
}
