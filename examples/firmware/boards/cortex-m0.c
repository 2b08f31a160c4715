// The BBC micro:bit: an nRF51822 with a Cortex-M0 and 16 KiB of RAM.
#define TICKS 2048
#include "cortex-m.h"

#define UART(offset) REGISTER(0x40002000 + (offset))
enum { START_RX = 0x000, START_TX = 0x008, RX_READY = 0x108, TX_READY = 0x11c, ENABLE = 0x500 };
enum { TX_PIN = 0x50c, RX_PIN = 0x514, RX = 0x518, TX = 0x51c, BAUD = 0x524 };

void board_start(void) {
    UART(ENABLE) = 4;
    UART(TX_PIN) = 24;
    UART(RX_PIN) = 25;
    UART(BAUD) = 0x01d7e000;  // 115200
    UART(START_TX) = 1;
    UART(START_RX) = 1;
}

char board_read(void) {
    while (!UART(RX_READY)) {}
    UART(RX_READY) = 0;
    return (char)UART(RX);
}

void board_write(char byte) {
    UART(TX_READY) = 0;
    UART(TX) = (uint8_t)byte;
    while (!UART(TX_READY)) {}
}
