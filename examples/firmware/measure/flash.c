// Programs whose size is measured. Each calls what a small game would; none is run.
#include <gridstone.h>

#define POSITION(name)                                                                             \
    name##_legal_moves(&position, &moves);                                                         \
    name##_play(&position, move, &report)

#define HISTORY(name)                                                                              \
    name *game;                                                                                    \
    name##_init(memory, sizeof memory, &position, &game);                                          \
    name##_legal_moves(game, &moves);                                                              \
    name##_play(game, move, &report);                                                              \
    name##_standing(game, &standing);                                                              \
    name##_undo(game, &change);                                                                    \
    name##_redo(game, &change);                                                                    \
    name##_end(game, &ending);                                                                     \
    name##_save(game, memory, sizeof memory, NULL);                                                \
    name##_load(game, memory, sizeof memory)

#define SCORING(name)                                                                              \
    name##_mark(game, gridstone_at(0, 0), true);                                                   \
    name##_count(game, &count);                                                                    \
    name##_accept_count(game);                                                                     \
    name##_resume(game)

#define OPPONENT(name)                                                                             \
    name opponent;                                                                                 \
    bool done;                                                                                     \
    name##_init(&opponent, memory, sizeof memory);                                                 \
    name##_start(&opponent, game, 1, 0);                                                           \
    name##_think(&opponent, 1, &done);                                                             \
    name##_best_move(&opponent, &move)

GRIDSTONE_GAME_MEMORY(memory, 512);
gridstone_move move;
gridstone_move_set moves;
gridstone_report report;
gridstone_standing standing;
gridstone_change change;
gridstone_ending ending;
gridstone_count count;

#if defined SENSOR || defined WATCHER || defined JOURNAL || defined GO_OPPONENT || defined WRITER || defined READER || defined TREE || defined TREE_EDITS
#define GO_GAME
#elif defined CLOCK || defined OPENINGS || defined GOMOKU_OPPONENT
#define GOMOKU_GAME
#endif

int main(void) {
#if defined GO || defined GO_GAME
    gridstone_go position;
    gridstone_go_init(&position, 19, 19, NULL);
#endif
#ifdef GO
    POSITION(gridstone_go);
    gridstone_go_area(&position, &count.lead);
#elif defined GO_GAME
    HISTORY(gridstone_go_game);
    SCORING(gridstone_go_game);
#elif defined GOMOKU
    gridstone_gomoku position;
    gridstone_gomoku_init(&position, 15, 15, &(gridstone_gomoku_rules){.set = GRIDSTONE_GOMOKU_RENJU});
    POSITION(gridstone_gomoku);
    gridstone_gomoku_standing(&position, &standing);
#elif defined BOXES
    gridstone_boxes position;
    gridstone_boxes_init(&position, 6, 6);
    POSITION(gridstone_boxes);
    gridstone_boxes_standing(&position, &standing);
#elif defined GOMOKU_GAME
    gridstone_gomoku position;
    gridstone_gomoku_init(&position, 15, 15, &(gridstone_gomoku_rules){.set = GRIDSTONE_GOMOKU_RENJU});
    HISTORY(gridstone_gomoku_game);
#elif defined BOXES_OPPONENT
    gridstone_boxes position;
    gridstone_boxes_init(&position, 6, 6);
    HISTORY(gridstone_boxes_game);
    OPPONENT(gridstone_boxes_opponent);
#elif defined ALL
    gridstone_position position;
    static gridstone_rules rules;
    gridstone_position_init(&position, 19, 19, &rules);
    HISTORY(gridstone_game);
    SCORING(gridstone_game);
#endif
#ifdef SENSOR
    static gridstone_tracker tracker;
    static gridstone_advice advice;
    gridstone_tracker_init(&tracker);
    gridstone_go_game_sense(game, &tracker, &moves.points, NULL, &advice);
#elif defined WATCHER
    static gridstone_watcher watcher;
    static gridstone_advice advice;
    gridstone_watcher_init(&watcher);
    gridstone_go_game_watch(game, &watcher, &moves.points, NULL, 0, &advice);
    gridstone_go_game_answer(game, &watcher, true);
    gridstone_go_game_enter_missed(game, &watcher, gridstone_at(0, 0));
#elif defined JOURNAL
    static gridstone_flash flash;
    static gridstone_journal journal;
    gridstone_journal_init(&journal, &flash, memory, 4);
    gridstone_go_game_load_journal(game, &journal);
    gridstone_go_game_save_journal(game, &journal);
#elif defined WRITER
    gridstone_go_game_write_sgf(game, NULL, 0, (char *)memory, sizeof memory, NULL);
#elif defined READER
    static gridstone_reader reader;
    static gridstone_record record;
    gridstone_reader_init_go_sgf(&reader, memory, sizeof memory, NULL);
    gridstone_reader_next(&reader, &record, NULL);
    gridstone_go_game_replay(game, &record, NULL);
#elif defined TREE || defined TREE_EDITS
    static gridstone_outlines outlines;
    static gridstone_outline outline;
    static gridstone_tree tree;
    static gridstone_cursor cursor;
    static gridstone_node node;
    static gridstone_node_info info;
    static gridstone_value value;
    gridstone_outlines_init(&outlines, memory, sizeof memory);
    gridstone_outlines_next(&outlines, &outline, NULL);
    gridstone_tree_init(&tree, &outline, memory, sizeof memory);
    gridstone_tree_node(&tree, node, &info);
    gridstone_tree_find_move(&tree, node, move, &node);
    gridstone_tree_value(&tree, node, "C", &value);
    gridstone_value_text(&value, (char *)memory, sizeof memory, NULL);
    gridstone_cursor_init(&cursor, NULL);
    gridstone_go_game_visit(game, &cursor, &tree, node, NULL);
#ifdef TREE_EDITS
    gridstone_tree_add_move(&tree, node, GRIDSTONE_BLACK, move, &node);
    gridstone_tree_set(&tree, node, "C", NULL, 0);
    gridstone_tree_unset(&tree, node, "C");
    gridstone_tree_make_main(&tree, node);
    gridstone_tree_remove(&tree, node);
    gridstone_tree_write(&tree, (char *)memory, sizeof memory, NULL);
#endif
#elif defined CLOCK
    static gridstone_time_control control;
    static gridstone_clock clock;
    static gridstone_clock_face face;
    gridstone_clock_init(&clock, &control);
    gridstone_clock_start(&clock, GRIDSTONE_BLACK, 0);
    gridstone_clock_press(&clock, GRIDSTONE_WHITE, 0);
    gridstone_clock_pause(&clock, 0);
    gridstone_clock_take_back(&clock, GRIDSTONE_BLACK, 0);
    gridstone_clock_read(&clock, 0, &face);
    gridstone_clock_save(&clock, 0, memory, sizeof memory, NULL);
    gridstone_clock_load(&clock, memory, sizeof memory);
#elif defined OPENINGS
    static gridstone_opening opening;
    static gridstone_prompt prompt;
    static gridstone_pattern pattern;
    static gridstone_step step;
    gridstone_gomoku_game_begin_opening(game, prompt.rule, &opening);
    gridstone_opening_prompt(&opening, &prompt);
    gridstone_gomoku_game_play_step(game, &opening, step);
    gridstone_gomoku_game_undo_step(game, &opening, &step);
    gridstone_gomoku_game_pattern(game, &pattern);
    gridstone_opening_save(&opening, memory, sizeof memory, NULL);
    gridstone_opening_load(&opening, memory, sizeof memory);
#elif defined GOMOKU_OPPONENT
    OPPONENT(gridstone_gomoku_opponent);
#elif defined GO_OPPONENT
    OPPONENT(gridstone_go_opponent);
    gridstone_go_opponent_start_dead_stones(&opponent, game, 0);
    gridstone_go_opponent_dead_stones(&opponent, &moves.points, NULL);
#endif
    return 0;
}
