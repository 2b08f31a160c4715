// Runs the table on an emulated board, with the readings of readings.txt and flash that is an array.
#include "board.h"
#include "table.h"

enum { PAGE = 512, SCAN = 20 };

extern const char readings[];
__asm__(".pushsection .rodata\nreadings: .incbin \"pico/readings.txt\"\n.byte 0\n.popsection");

static uint8_t pages[2 * PAGE];
static gridstone_point_set stones, lights, lit;
static uint32_t now;

void table_print(const char *text) { board_print(text); }

static bool erase(void *context, size_t offset) {
    for (size_t index = 0; index < PAGE; index++) ((uint8_t *)context)[offset + index] = 0xff;
    return true;
}

static bool program(void *context, size_t offset, const uint8_t *unit, size_t size) {
    for (size_t index = 0; index < size; index++) ((uint8_t *)context)[offset + index] &= unit[index];
    return true;
}

static const gridstone_flash FLASH = {pages, sizeof pages, PAGE, erase, program, pages, {0}};

// Keeps in `lit` what shines during the last half second, so that a light that blinks is seen.
static void wait(uint32_t millis) {
    for (uint32_t end = now + millis; now < end; now += SCAN) {
        table_scan(&stones, now, &lights);
        for (int y = 0; y < TABLE_SIDE; y++) lit.rows[y] = end - now > 520 ? 0 : lit.rows[y] | lights.rows[y];
    }
}

static void act(const char *word) {
    uint32_t millis = 0;
    gridstone_move move;
    if (*word == '+' || *word == '-') {
        gridstone_board_parse_move((gridstone_board){GRIDSTONE_KIND_GO, TABLE_SIDE, TABLE_SIDE, 0}, word + 1, &move);
        gridstone_point_set_put(&stones, gridstone_at(move.x, move.y), *word == '+');
    } else if (*word == '*') {
        for (int y = 0; y < TABLE_SIDE; y++) stones.rows[y] ^= lit.rows[y];
    } else if (*word == '!') {
        table_start(&FLASH);
    } else if (*word == '>') {
        table_command(word + 1, now);
    } else {
        while (*word) millis = 10 * millis + (uint32_t)(*word++ - '0');
        wait(millis);
    }
}

int main(void) {
    static char word[16];
    size_t length = 0;
    bool is_comment = false;
    table_start(&FLASH);
    for (const char *next = readings; *next; next++) {
        is_comment = *next == '#' || (is_comment && *next != '\n');
        if (!is_comment && *next > ' ') {
            word[length++] = *next;
        } else if (length > 0) {
            word[length] = 0, length = 0;
            act(word);
        }
    }
    return 0;
}
