// Plays on a gridstone server or against a hosting viewer, in a POSIX terminal, and reconnects by itself.
#define _POSIX_C_SOURCE 200809L
#include <gridstone.h>
#include <netdb.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

static const char USAGE[] = "usage: client HOST PORT [TERMS [ROOM]], such as `client localhost 7519 'go 9'`\n";
static const char HELP[] = "Type a move (D4, pass, h0,0), resign, leave, decline, resume, dead D4 or alive D4;\n"
                           "or offer or accept, with undo, draw, count or rematch.";

static GRIDSTONE_GAME_MEMORY(memory, 15000);
static gridstone_game *game;
static gridstone_client client;
static gridstone_client_info info;
static gridstone_board board;
static int server = -1;

static uint64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint64_t)time.tv_sec * 1000 + (uint64_t)time.tv_nsec / 1000000;
}

// A line that cannot be written ends the link, which the next read notices.
static void put(void *descriptor, const uint8_t *line, size_t size) {
    if (write(*(int *)descriptor, line, size) != (ssize_t)size) shutdown(*(int *)descriptor, SHUT_RDWR);
}

static void dial(const char *host, const char *port) {
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM}, *all;
    if (getaddrinfo(host, port, &hints, &all) != 0) return;
    for (struct addrinfo *one = all; one && server < 0; one = one->ai_next) {
        server = socket(one->ai_family, one->ai_socktype, one->ai_protocol);
        if (server >= 0 && connect(server, one->ai_addr, one->ai_addrlen) != 0) close(server), server = -1;
    }
    freeaddrinfo(all);
}

static void show(const gridstone_update *update) {
    int terminal = STDOUT_FILENO;
    gridstone_position position;
    char diagram[4096];
    gridstone_game_board(game, &board);
    gridstone_client_describe(&client, &info);
    if (update->news == GRIDSTONE_NEWS_PONG || update->news == GRIDSTONE_NEWS_SEAT) return;
    gridstone_update_write(update, &board, put, &terminal);
    if (info.stage != GRIDSTONE_STAGE_SEATED || update->news > GRIDSTONE_NEWS_RESUMED) return;
    gridstone_game_position(game, &position);
    gridstone_position_diagram(&position, diagram, sizeof diagram, NULL);
    printf("%s\n%s", diagram, info.can_move ? "Your move.\n" : "");
}

// Takes a move, or a request of the protocol without its number.
static gridstone_status obey(const char *typed) {
    gridstone_request request = {.kind = GRIDSTONE_REQUEST_ACT};
    char line[GRIDSTONE_MAX_LINE], verb[16] = "", rest[16] = "";
    if (gridstone_board_parse_move(board, typed, &request.action.move) != GRIDSTONE_OK) {
        sscanf(typed, "%15s %15s", verb, rest);
        bool numbered = !strcmp(verb, "offer") || !strcmp(verb, "accept");
        snprintf(line, sizeof line, numbered ? "%s 0 %s" : "%s %s", verb, rest);
        gridstone_status status = gridstone_request_parse(line, strlen(line), &board, &request);
        if (status != GRIDSTONE_OK || request.kind != GRIDSTONE_REQUEST_ACT) return GRIDSTONE_BAD_TEXT;
    }
    return gridstone_client_act(&client, &request.action, now());
}

// Returns GRIDSTONE_NO_MORE when the player is done, and GRIDSTONE_IDLE when the link is lost.
static gridstone_status play(void) {
    gridstone_status status = gridstone_client_greet(&client, 20000, now());
    while (status == GRIDSTONE_OK && info.stage != GRIDSTONE_STAGE_LEFT) {
        struct pollfd inputs[] = {{server, POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}};
        char bytes[512];
        gridstone_update update;
        poll(inputs, 2, 1000);
        ssize_t size = inputs[0].revents ? read(server, bytes, sizeof bytes) : 0;
        if (inputs[0].revents && size <= 0) return GRIDSTONE_IDLE;
        for (size_t at = 0, used; at < (size_t)size; at += used) {
            status = gridstone_client_receive(&client, bytes + at, (size_t)size - at, &used, now(), &update);
            if (status == GRIDSTONE_OK) show(&update);
            else if (status != GRIDSTONE_NO_MORE) return status;
        }
        if (inputs[1].revents && !fgets(bytes, sizeof bytes, stdin)) break;
        if (inputs[1].revents && (status = obey(bytes)) != GRIDSTONE_OK) puts(gridstone_status_text(status));
        status = gridstone_client_tick(&client, now());
    }
    return status == GRIDSTONE_OK ? GRIDSTONE_NO_MORE : status;
}

int main(int argc, char **argv) {
    gridstone_terms terms;
    gridstone_position any;
    gridstone_status status = GRIDSTONE_IDLE;
    const char *asked = argc > 3 ? argv[3] : NULL, *room = argc > 4 ? argv[4] : NULL;
    if (argc < 3 || gridstone_terms_parse(asked ? asked : "go", &terms) != GRIDSTONE_OK ||
        gridstone_position_init(&any, terms.width, terms.height, &terms.rules) != GRIDSTONE_OK ||
        gridstone_game_init(memory, sizeof memory, &any, &game) != GRIDSTONE_OK ||
        gridstone_client_init(&client, game, asked ? &terms : NULL, room, put, &server) != GRIDSTONE_OK) {
        fputs(USAGE, stderr);
        return 2;
    }
    signal(SIGPIPE, SIG_IGN);
    setbuf(stdin, NULL), setbuf(stdout, NULL); // poll() and write() do not see stdio's buffers.
    puts(HELP);
    for (int failures = 0; status == GRIDSTONE_IDLE && failures < 60; failures++) {
        if (failures > 0) puts("There is no link. Trying again."), sleep(1);
        dial(argv[1], argv[2]);
        if (server >= 0) status = play(), close(server), server = -1, failures = 0;
    }
    if (status != GRIDSTONE_NO_MORE) fprintf(stderr, "client: %s\n", gridstone_status_text(status));
    return status != GRIDSTONE_NO_MORE;
}
