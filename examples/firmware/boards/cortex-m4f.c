// Arm's MPS2 with the AN386 image: a Cortex-M4F.
#define TICKS 3200
#include "cortex-m.h"

#define UART(offset) REGISTER(0x40004000 + (offset))
enum { DATA = 0x00, STATE = 0x04, CONTROL = 0x08, DIVIDER = 0x10 };
enum { TX_FULL = 1, RX_FULL = 2 };

void board_start(void) {
    UART(DIVIDER) = 25000000 / 115200;
    UART(CONTROL) = 3;
}

char board_read(void) {
    while (!(UART(STATE) & RX_FULL)) {}
    return (char)UART(DATA);
}

void board_write(char byte) {
    while (UART(STATE) & TX_FULL) {}
    UART(DATA) = (uint8_t)byte;
}
