// Network play: the messages, and a match between a client and a referee.
#include "check.h"

typedef struct {
    char text[2048];
    size_t size;
} wire;

static wire up, down[2];
static GRIDSTONE_GAME_MEMORY(client_memory, 16);
static GRIDSTONE_GAME_MEMORY(referee_memory, 16);
static const gridstone_secret A = {{1}}, B = {{2}};
static const gridstone_board GO = {GRIDSTONE_KIND_GO, 9, 9, 0};

static void put(void *context, const uint8_t *bytes, size_t size) {
    wire *to = context;
    CHECK(to->size + size < sizeof to->text);
    memcpy(to->text + to->size, bytes, size);
    to->text[to->size += size] = 0;
}

static void put_for(void *context, gridstone_seat seat, const uint8_t *bytes, size_t size) {
    put((wire *)context + seat, bytes, size);
}

static bool carried(wire *on, const char *text) {
    bool same = on->size == strlen(text) && memcmp(on->text, text, on->size) == 0;
    on->size = 0;
    return same;
}

static void test_terms(void) {
    gridstone_terms terms;
    gridstone_limits limits;
    size_t entries;
    uint32_t bytes;
    CHECK((limits = gridstone_limits_default()).grace == 60000);
    FAILS(GRIDSTONE_BAD_TERMS, gridstone_terms_parse("go 20", &terms));
    OK(gridstone_terms_parse("Go 9 chinese komi=5.5", &terms));
    CHECK(terms.width == 9 && terms.rules.go.komi == 11);
    WRITES("go 9x9 chinese komi=5.5", gridstone_terms_text(&terms, text, capacity, needed));
    limits.max_moves = 10;
    OK(gridstone_terms_capacity(&terms, &limits, &entries));
    CHECK(entries == 15);
    OK(gridstone_limits_least_queue(&limits, &bytes));
    CHECK(bytes == 640);
    limits.reserved[9] = 1;
    FAILS(GRIDSTONE_RESERVED_NOT_ZERO, gridstone_limits_least_queue(&limits, &bytes));
    FAILS(GRIDSTONE_RESERVED_NOT_ZERO, gridstone_terms_capacity(&terms, &limits, &entries));
}

// Every kind of message survives the way through its struct.
static void test_messages(void) {
    static const char *const REQUESTS[] = {
        "hello 1 idle=9\n", "play\n", "play boxes 3x2 room=den\n", "return 0102030405060708090a0b0c0d0e0f10 7\n",
        "move 3 J9\n", "resign\n", "offer 3 draw\n", "accept 3 rematch\n", "decline\n", "dead A1\n", "alive A1\n",
        "resume\n", "leave\n", "watch room=den\n", "step 3 J9\n", "step 3 declare 8\n", "step 3 swap\n",
        "play gomoku 15x15 renju opening=swap2 clock=300+2.5cap600\n", "play boxes 1x1 clock=0+5x30\n", "ping\n",
    };
    static const char *const UPDATES[] = {
        "hello 1 idle=9\n", "waiting\n",
        "seat 0102030405060708090a0b0c0d0e0f10 move-time=1 grace=2 max-moves=3 next=black turn=1\n",
        "game gomoku 15x15 renju you=white next=black turn=1\n", "ready clock=5 next=black turn=1\n",
        "moved black pass next=white turn=2\n", "undone moves=4 next=white turn=9\n", "dead B2 next=both turn=9\n",
        "resumed next=black turn=9\n", "offered white count next=both turn=9\n", "declined white next=both turn=9\n",
        "over white score by=0.5 next=none turn=9\n", "over none no-result next=none turn=9\n",
        "away white grace=7 next=black turn=9\n", "back white next=black turn=9\n", "left white next=none turn=9\n",
        "watching go 9x9 ing komi=7.5 clock=60+25/300 next=black turn=1\n", "stepped white defer next=white turn=5\n",
        "time 9/3 8 next=white turn=5\n", "name white Zo%C3%AB next=white turn=5\n",
        "pong\n", "refused superko next=black turn=9\n", "error too-fast\n",
    };
    gridstone_request request;
    gridstone_update update;
    for (size_t i = 0; i < sizeof REQUESTS / sizeof *REQUESTS; i++) {
        OK(gridstone_request_parse(REQUESTS[i], strlen(REQUESTS[i]), &GO, &request));
        OK(gridstone_request_write(&request, &GO, put, &up));
        CHECK(carried(&up, REQUESTS[i]));
    }
    for (size_t i = 0; i < sizeof UPDATES / sizeof *UPDATES; i++) {
        OK(gridstone_update_parse(UPDATES[i], strlen(UPDATES[i]), &GO, &update));
        OK(gridstone_update_write(&update, &GO, put, &up));
        CHECK(carried(&up, UPDATES[i]));
    }
    CHECK(update.news == GRIDSTONE_NEWS_ERROR && update.reason == GRIDSTONE_TOO_FAST);
    FAILS(GRIDSTONE_NO_SEAT, gridstone_request_parse("move 1 A1", 9, NULL, &request));
    FAILS(GRIDSTONE_BAD_MESSAGE, gridstone_update_parse("moved", 5, NULL, &update));
    update.reason = GRIDSTONE_MISALIGNED;
    FAILS(GRIDSTONE_OUT_OF_RANGE, gridstone_update_write(&update, NULL, put, &up));
    request.kind = GRIDSTONE_REQUEST_PLAY;
    strcpy(request.room, "a\nresign");
    FAILS(GRIDSTONE_BAD_ROOM, gridstone_request_write(&request, NULL, put, &up));
    CHECK(up.size == 0);
}

// Feeds the client what seat A was sent, a byte at a time, and returns the last news.
static gridstone_news deliver(gridstone_client *client) {
    gridstone_update update = {0};
    for (size_t i = 0, used; i < down[0].size; i++) {
        if (down[0].text[i] == '\n') OK(gridstone_client_receive(client, down[0].text + i, 1, &used, 0, &update));
        else FAILS(GRIDSTONE_NO_MORE, gridstone_client_receive(client, down[0].text + i, 1, &used, 0, &update));
        CHECK(used == 1);
    }
    down[0].size = 0;
    return update.news;
}

static void test_match(void) {
    gridstone_position any;
    gridstone_game *copy, *game;
    gridstone_terms terms;
    gridstone_client client;
    gridstone_client_info mine;
    gridstone_connection link;
    gridstone_referee referee;
    gridstone_referee_info info;
    gridstone_request request;
    gridstone_report report;
    gridstone_seat seat;
    uint64_t deadline;
    size_t used;
    bool equal;
    OK(gridstone_terms_parse("go 9", &terms));
    OK(gridstone_position_init(&any, 2, 2, &terms.rules));
    OK(gridstone_game_init(client_memory, sizeof client_memory, &any, &copy));
    OK(gridstone_game_init(referee_memory, sizeof referee_memory, &any, &game));

    FAILS(GRIDSTONE_BAD_ROOM, gridstone_client_init(&client, copy, NULL, "../den", put, &up));
    OK(gridstone_client_init(&client, copy, &terms, "Den", put, &up));
    OK(gridstone_client_greet(&client, 8000, 0));
    FAILS(GRIDSTONE_NULL_POINTER, gridstone_connection_init(&link, NULL, 0, NULL, NULL));
    OK(gridstone_connection_init(&link, NULL, 0, put, down));
    OK(gridstone_connection_receive(&link, up.text, up.size, &used, NULL, 0, &request));
    CHECK(used == up.size && request.kind == GRIDSTONE_REQUEST_PLAY && request.terms.width == 9);
    CHECK_TEXT(request.room, "den");
    OK(gridstone_connection_deadline(&link, &deadline));
    CHECK(deadline == 8000);

    FAILS(GRIDSTONE_BAD_SECRET, gridstone_referee_init(&referee, game, &terms, NULL, &A, &A, 0, put_for, down));
    OK(gridstone_referee_init(&referee, game, &request.terms, NULL, &A, &B, 0, put_for, down));
    CHECK(deliver(&client) == GRIDSTONE_NEWS_READY);
    OK(gridstone_client_describe(&client, &mine));
    CHECK(mine.can_move && mine.player == GRIDSTONE_BLACK && mine.clock == 300000 && mine.secret.bytes[0] == 1);
    FAILS(GRIDSTONE_NO_MORE, gridstone_client_report(&client, &report));

    gridstone_action action = {.move = {GRIDSTONE_MOVE_PLACE, 4, 4, 0}};
    up.size = down[1].size = 0;
    OK(gridstone_client_act(&client, &action, 0));
    FAILS(GRIDSTONE_NOT_YOUR_TURN, gridstone_client_act(&client, &action, 0));
    OK(gridstone_connection_receive(&link, up.text, up.size, &used, &GO, 0, &request));
    FAILS(GRIDSTONE_OUT_OF_RANGE, gridstone_referee_receive(&referee, 2, &request, 0));
    OK(gridstone_referee_receive(&referee, GRIDSTONE_SEAT_A, &request, 0));
    CHECK(carried(&down[1], "moved black E5 next=white turn=2\n") && deliver(&client) == GRIDSTONE_NEWS_MOVED);
    OK(gridstone_client_report(&client, &report));
    CHECK(same_move(report.move, action.move));

    up.size = 0;
    OK(gridstone_client_tick(&client, 2000));
    CHECK(carried(&up, "ping\n"));
    FAILS(GRIDSTONE_IDLE, gridstone_client_tick(&client, 8000));
    OK(gridstone_connection_tick(&link, 0, 7999));
    FAILS(GRIDSTONE_NOT_READING, gridstone_connection_tick(&link, 65537, 7999));
    FAILS(GRIDSTONE_NOT_READING, gridstone_connection_receive(&link, "ping\n", 5, &used, NULL, 7999, &request));
    CHECK(carried(&down[0], "error not-reading\n"));
    OK(gridstone_client_disconnect(&client));
    OK(gridstone_referee_disconnect(&referee, GRIDSTONE_SEAT_A, 8000));
    CHECK(carried(&down[1], "away black grace=60000 next=white turn=2\n"));

    // Both ends start again, from a save and from the secret.
    unsigned char save[GRIDSTONE_REFEREE_SAVE_BYTES(16)];
    FAILS(GRIDSTONE_BUFFER_TOO_SMALL, gridstone_referee_save(&referee, 9000, save, 8, &used));
    OK(gridstone_referee_save(&referee, 9000, save, sizeof save, &used));
    OK(gridstone_referee_save_to(&referee, 9000, put, &up));
    CHECK(up.size == used && memcmp(up.text, save, used) == 0);
    up.size = 0;
    FAILS(GRIDSTONE_TRUNCATED_SAVE, gridstone_referee_load(&referee, game, save, used - 1, 0, put_for, down));
    OK(gridstone_game_restart(game, &any));
    OK(gridstone_referee_load(&referee, game, save, used, 0, put_for, down));
    OK(gridstone_game_restart(copy, &any));
    OK(gridstone_client_init_returning(&client, copy, &mine.secret, put, &up));
    OK(gridstone_client_greet(&client, 0, 0));
    OK(gridstone_connection_init(&link, NULL, 0, put, down));
    OK(gridstone_connection_receive(&link, up.text, up.size, &used, NULL, 0, &request));
    OK(gridstone_referee_seat_of(&referee, &request.secret, &seat));
    OK(gridstone_referee_receive(&referee, seat, &request, 0));
    CHECK(deliver(&client) == GRIDSTONE_NEWS_READY);
    OK(gridstone_referee_tick(&referee, 60000));
    CHECK(deliver(&client) == GRIDSTONE_NEWS_OVER);
    OK(gridstone_game_equal(game, copy, &equal));
    OK(gridstone_referee_describe(&referee, &info));
    CHECK(equal && info.turn.phase == GRIDSTONE_PHASE_OVER && info.presence[1] == GRIDSTONE_PRESENCE_AWAY);

    request.secret.bytes[15] = 1;
    FAILS(GRIDSTONE_BAD_SECRET, gridstone_referee_seat_of(&referee, &request.secret, &seat));
    CHECKS_OBJECT(gridstone_referee_disconnect(bad, 0, 0));
    CHECKS_OBJECT(gridstone_referee_tick(bad, 0));
    CHECKS_OBJECT(gridstone_referee_describe(bad, &info));
    CHECKS_OBJECT(gridstone_referee_save_to(bad, 0, put, &up));
    CHECKS_OBJECT(gridstone_connection_deadline(bad, &deadline));
    CHECKS_OBJECT(gridstone_client_init_returning(&client, bad, &A, put, &up));
    CHECKS_OBJECT(gridstone_client_greet(bad, 0, 0));
    CHECKS_OBJECT(gridstone_client_disconnect(bad));
    CHECKS_OBJECT(gridstone_client_describe(bad, &mine));
}

void test_net(void) {
    test_terms();
    test_messages();
    test_match();
}
