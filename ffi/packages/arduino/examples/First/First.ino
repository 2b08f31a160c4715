// Plays Go on 9x9 against you. Type a move, such as E5, in the serial monitor.
#include <Arduino.h>
#include <gridstone.h>

static GRIDSTONE_GAME_MEMORY(memory, 256);
static gridstone_go_game *game;
static gridstone_go position;
static gridstone_go_opponent opponent;
static uint32_t brain[GRIDSTONE_OPPONENT_MIN_BYTES / sizeof(uint32_t)];
static char text[320];

static void show() {
    gridstone_go_game_position(game, &position);
    gridstone_go_diagram(&position, text, sizeof text, nullptr);
    Serial.println(text);
}

static gridstone_status answer() {
    gridstone_move move;
    gridstone_status status = gridstone_go_opponent_start(&opponent, game, 1, millis());
    for (bool done = false; status == GRIDSTONE_OK && !done; yield()) {
        status = gridstone_go_opponent_think(&opponent, 100, &done);
    }
    if (status == GRIDSTONE_OK) status = gridstone_go_opponent_best_move(&opponent, &move);
    return status == GRIDSTONE_OK ? gridstone_go_game_play(game, move, nullptr) : status;
}

void setup() {
    Serial.begin(115200);
    gridstone_go_init(&position, 9, 9, nullptr);
    gridstone_go_game_init(memory, sizeof memory, &position, &game);
    gridstone_go_opponent_init(&opponent, brain, sizeof brain);
    show();
}

void loop() {
    size_t length = Serial.readBytesUntil('\n', text, sizeof text - 1);
    if (length > 0 && text[length - 1] == '\r') length--;
    if (length == 0) return;
    text[length] = 0;

    gridstone_board board;
    gridstone_move move;
    gridstone_go_game_board(game, &board);
    gridstone_status status = gridstone_board_parse_move(board, text, &move);
    if (status == GRIDSTONE_OK) status = gridstone_go_game_play(game, move, nullptr);
    if (status == GRIDSTONE_OK) status = answer();
    show();
    if (status != GRIDSTONE_OK) Serial.println(gridstone_status_text(status));
}
