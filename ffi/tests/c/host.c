// A host with two players and a watcher, in version 2 of the protocol.
#include "check.h"

enum { ANN, BO, WATCHER, LINKS };

typedef struct {
    char text[1024];
    size_t size;
} wire;

static wire up[LINKS], down[LINKS];
static gridstone_status closed[LINKS];
static gridstone_host host;
static gridstone_client clients[LINKS];
static gridstone_connection connections[LINKS];
static GRIDSTONE_GAME_MEMORY(memory[LINKS + 1], 16);
static const gridstone_secret A = {{1}}, B = {{2}};

static void put(void *context, const uint8_t *bytes, size_t size) {
    wire *to = context;
    CHECK(to->size + size < sizeof to->text);
    memcpy(to->text + to->size, bytes, size);
    to->size += size;
}

static void dispatch(void *context, uint32_t link, const uint8_t *bytes, size_t size, gridstone_status closing) {
    put((wire *)context + link, bytes, size);
    closed[link] = closing;
}

// Carries what `link` has said to the host, and the host's lines to every client.
static void carry(uint32_t link, uint64_t now) {
    size_t used;
    OK(gridstone_host_receive(&host, link, &connections[link], up[link].text, up[link].size, &used, now));
    CHECK(used == up[link].size);
    up[link].size = 0;
    for (size_t to = 0; to < LINKS; down[to++].size = 0) {
        for (size_t at = 0; at < down[to].size; at += used) {
            OK(gridstone_client_receive(&clients[to], down[to].text + at, down[to].size - at, &used, now, NULL));
        }
    }
}

static void greet(uint32_t link, const char *name, uint64_t now) {
    OK(gridstone_connection_init_in_version(&connections[link], 2, NULL, now, put, &down[link]));
    OK(gridstone_client_greet_in(&clients[link], 2, name, 0, now));
    carry(link, now);
}

static gridstone_terms timed_swap(void) {
    gridstone_terms terms;
    gridstone_time_control control;
    uint32_t version;
    OK(gridstone_terms_parse("gomoku 9", &terms));
    FAILS(GRIDSTONE_NO_MORE, gridstone_terms_get_clock(&terms, &control));
    OK(gridstone_time_control_parse("0s", &control));
    FAILS(GRIDSTONE_NO_TIME, gridstone_terms_set_clock(&terms, &control));
    OK(gridstone_time_control_parse("1m + 3x10s", &control));
    OK(gridstone_terms_set_clock(&terms, &control));
    OK(gridstone_terms_get_clock(&terms, &control));
    OK(gridstone_terms_version(&terms, &version));
    CHECK(control.count == 3 && control.period == 10000 && control.cap == 0 && version == 2);
    terms.opening = GRIDSTONE_OPENING_SWAP + 1;
    WRITES("gomoku 9x9 freestyle opening=swap clock=60+3x10", gridstone_terms_text(&terms, text, capacity, needed));
    CHECKS_POINTER(gridstone_terms_version(bad, &version));
    return terms;
}

void test_host(void) {
    gridstone_terms terms = timed_swap(), told;
    gridstone_position any;
    gridstone_game *games[LINKS + 1];
    gridstone_host_info info;
    gridstone_client_info mine;
    gridstone_opening opening;
    gridstone_prompt prompt;
    gridstone_player_name name;
    gridstone_time_left left;
    gridstone_request request;
    uint32_t version;
    size_t used;
    bool has;
    OK(gridstone_position_init(&any, 5, 5, &terms.rules));
    for (size_t i = 0; i <= LINKS; i++) OK(gridstone_game_init(memory[i], sizeof memory[i], &any, &games[i]));
    FAILS(GRIDSTONE_BAD_SECRET, gridstone_host_init(&host, games[LINKS], &terms, NULL, &A, &A, dispatch, down));
    OK(gridstone_host_init(&host, games[LINKS], &terms, NULL, &A, &B, dispatch, down));
    FAILS(GRIDSTONE_OUT_OF_RANGE, gridstone_host_seat_first_in(&host, 2));
    OK(gridstone_host_seat_first_in(&host, GRIDSTONE_SEAT_B));
    for (size_t i = 0; i < WATCHER; i++) OK(gridstone_client_init(&clients[i], games[i], NULL, NULL, put, &up[i]));
    FAILS(GRIDSTONE_BAD_ROOM, gridstone_client_init_watching(&clients[WATCHER], games[WATCHER], "a b", put, &up[WATCHER]));
    OK(gridstone_client_init_watching(&clients[WATCHER], games[WATCHER], NULL, put, &up[WATCHER]));
    FAILS(GRIDSTONE_BAD_PLAYER_NAME, gridstone_client_greet_in(&clients[ANN], 2, "Ann\nresign", 0, 0));
    FAILS(GRIDSTONE_NO_MORE, gridstone_client_terms(&clients[ANN], &told));
    FAILS(GRIDSTONE_NO_MORE, gridstone_client_opening(&clients[ANN], &opening));
    FAILS(GRIDSTONE_NO_MORE, gridstone_client_time_left(&clients[ANN], GRIDSTONE_BLACK, 0, &left));

    greet(BO, "Bo turn=9", 0);
    greet(ANN, "Ann", 0);
    greet(WATCHER, NULL, 0);
    OK(gridstone_connection_greeting(&connections[BO], &version, &name));
    CHECK(version == 2 && strcmp(name.text, "Bo turn=9") == 0);
    gridstone_action action = {.kind = GRIDSTONE_ACTION_STEP};
    for (action.step.x = 0; action.step.x < 3; action.step.x++) {
        OK(gridstone_client_act(&clients[ANN], &action, 4000));
        carry(ANN, 4000);
    }
    FAILS(GRIDSTONE_WRONG_STEP, gridstone_client_act(&clients[BO], &action, 5000));
    action.step.kind = GRIDSTONE_STEP_SWAP;
    OK(gridstone_client_act(&clients[BO], &action, 5000));
    carry(BO, 5000);

    // Ann now has White, with her own time running.
    OK(gridstone_client_describe(&clients[WATCHER], &mine));
    OK(gridstone_client_name(&clients[WATCHER], GRIDSTONE_WHITE, &name));
    OK(gridstone_client_time_left(&clients[WATCHER], GRIDSTONE_WHITE, 7000, &left));
    CHECK(mine.stage == GRIDSTONE_STAGE_WATCHING && strcmp(name.text, "Ann") == 0 && left.millis == 54000);
    OK(gridstone_client_terms(&clients[WATCHER], &told));
    CHECK(memcmp(&told, &terms, sizeof terms) == 0);
    OK(gridstone_client_opening(&clients[WATCHER], &opening));
    OK(gridstone_host_opening(&host, &opening));
    OK(gridstone_opening_prompt(&opening, &prompt));
    CHECK(prompt.task == GRIDSTONE_TASK_NONE && prompt.colour_of[0] == GRIDSTONE_WHITE);
    OK(gridstone_host_disconnect(&host, WATCHER, 7000));
    OK(gridstone_host_has(&host, WATCHER, &has));
    CHECK(!has);

    unsigned char save[GRIDSTONE_HOST_SAVE_BYTES(16)];
    FAILS(GRIDSTONE_BUFFER_TOO_SMALL, gridstone_host_save(&host, 7000, save, 8, &used));
    OK(gridstone_host_save(&host, 7000, save, sizeof save, &used));
    OK(gridstone_host_save_to(&host, 7000, put, &up[ANN]));
    CHECK(up[ANN].size == used && memcmp(up[ANN].text, save, used) == 0);
    up[ANN].size = 0;
    FAILS(GRIDSTONE_TRUNCATED_SAVE, gridstone_host_load(&host, games[LINKS], save, used - 1, 0, dispatch, down));
    OK(gridstone_host_load(&host, games[LINKS], save, used, 0, dispatch, down));
    greet(ANN, NULL, 1000);
    OK(gridstone_host_describe(&host, 1000, &info));
    CHECK(info.left[0].millis == 53000 && info.players[0] == GRIDSTONE_WHITE && strcmp(info.names[0].text, "Ann") == 0);

    // Another link takes her seat, and Bo stays away.
    OK(gridstone_request_parse("return 01000000000000000000000000000000", 39, NULL, &request));
    OK(gridstone_host_answer(&host, WATCHER, &connections[WATCHER], &request, 1000));
    CHECK(closed[ANN] == GRIDSTONE_REPLACED);
    OK(gridstone_host_tick(&host, 60000));
    OK(gridstone_host_describe(&host, 60000, &info));
    CHECK(info.turn.phase == GRIDSTONE_PHASE_OVER);
    FAILS(GRIDSTONE_NO_MORE, gridstone_host_receive(&host, BO, &connections[BO], "hi\n", 3, &used, 60000));
    CHECK(closed[BO] == GRIDSTONE_BAD_MESSAGE);

    CHECKS_OBJECT(gridstone_host_answer(bad, 0, &connections[ANN], &request, 0));
    CHECKS_OBJECT(gridstone_host_disconnect(bad, 0, 0));
    CHECKS_OBJECT(gridstone_host_tick(bad, 0));
    CHECKS_OBJECT(gridstone_host_has(bad, 0, &has));
    CHECKS_OBJECT(gridstone_host_describe(bad, 0, &info));
    CHECKS_OBJECT(gridstone_host_opening(bad, &opening));
    CHECKS_OBJECT(gridstone_host_save_to(bad, 0, put, up));
    CHECKS_OBJECT(gridstone_client_name(bad, 0, &name));
    CHECKS_OBJECT(gridstone_connection_greeting(bad, &version, &name));
    CHECKS_POINTER(gridstone_connection_init_in_version(bad, 2, NULL, 0, put, up));
}
