// The table on a Raspberry Pi Pico: a scanned matrix of switches, a matrix of LEDs, and the serial port.
//
// GPIO 2 to 10 pull one row low at a time. GPIO 11 to 19 read its switches, each of which has a diode. The anodes of
// the LEDs hang on two 74HC595 by column, and their cathodes on the same rows.
#include <string.h>

#include "hardware/flash.h"
#include "hardware/sync.h"
#include "pico/stdlib.h"
#include "table.h"

enum { FIRST_ROW = 2, FIRST_COLUMN = 11, LED_DATA = 20, LED_CLOCK = 21, LED_LATCH = 22, ROW_MICROS = 1000 };
enum { JOURNAL_BYTES = 2 * FLASH_SECTOR_SIZE, JOURNAL_START = PICO_FLASH_SIZE_BYTES - JOURNAL_BYTES };

void table_print(const char *text) {
    while (*text) stdio_putchar(*text++);
}

static bool erase(void *context, size_t offset) {
    (void)context;
    uint32_t interrupts = save_and_disable_interrupts();
    flash_range_erase(JOURNAL_START + offset, FLASH_SECTOR_SIZE);
    restore_interrupts(interrupts);
    return true;
}

// The SDK writes 256 bytes at a time, and those that are 0xff stay as they were.
static bool program(void *context, size_t offset, const uint8_t *unit, size_t size) {
    static uint8_t page[FLASH_PAGE_SIZE];
    (void)context;
    memset(page, 0xff, sizeof page);
    memcpy(page + offset % sizeof page, unit, size);
    uint32_t interrupts = save_and_disable_interrupts();
    flash_range_program(JOURNAL_START + offset - offset % sizeof page, page, sizeof page);
    restore_interrupts(interrupts);
    return true;
}

static const gridstone_flash FLASH = {
    (const void *)(XIP_BASE + JOURNAL_START), JOURNAL_BYTES, FLASH_SECTOR_SIZE, erase, program, NULL, {0}};

static void pulse(uint pin) {
    gpio_put(pin, true), busy_wait_us_32(1), gpio_put(pin, false);
}

// Lights one row for a moment, and returns its stones.
static uint32_t scan_row(int y, uint32_t lights) {
    for (int x = TABLE_SIDE - 1; x >= 0; x--) gpio_put(LED_DATA, lights >> x & 1), pulse(LED_CLOCK);
    pulse(LED_LATCH);
    gpio_set_dir(FIRST_ROW + y, GPIO_OUT);
    busy_wait_us_32(ROW_MICROS);
    uint32_t stones = ~gpio_get_all() >> FIRST_COLUMN & ((1u << TABLE_SIDE) - 1);
    gpio_set_dir(FIRST_ROW + y, GPIO_IN);
    return stones;
}

static void read_commands(uint32_t now) {
    static char line[8];
    static size_t length;
    for (int typed; (typed = getchar_timeout_us(0)) >= 0;) {
        if (typed != '\r' && typed != '\n') {
            if (length < sizeof line - 1) line[length++] = (char)typed;
        } else if (length > 0) {
            line[length] = 0, length = 0;
            table_command(line, now);
        }
    }
}

int main(void) {
    static gridstone_point_set stones, lights;
    stdio_init_all();
    for (uint pin = FIRST_ROW; pin <= LED_LATCH; pin++) {
        gpio_init(pin);
        gpio_set_pulls(pin, pin >= FIRST_COLUMN && pin < LED_DATA, false);
        gpio_set_dir(pin, pin >= LED_DATA);
    }
    table_start(&FLASH);
    for (;;) {
        for (int y = 0; y < TABLE_SIDE; y++) stones.rows[y] = scan_row(y, lights.rows[y]);
        uint32_t now = to_ms_since_boot(get_absolute_time());
        table_scan(&stones, now, &lights);
        read_commands(now);
    }
}
