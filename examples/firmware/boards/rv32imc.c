// QEMU's `virt` machine with an RV32IMC core.
#include "board.h"

#define UART(offset) (*(volatile uint8_t *)(0x10000000 + (offset)))
enum { DATA = 0, STATUS = 5 };
enum { RX_READY = 0x01, TX_EMPTY = 0x20 };

void board_start(void) {}

char board_read(void) {
    while (!(UART(STATUS) & RX_READY)) {}
    return (char)UART(DATA);
}

void board_write(char byte) {
    while (!(UART(STATUS) & TX_EMPTY)) {}
    UART(DATA) = (uint8_t)byte;
}

void board_stop(void) {
    for (;;) *(volatile uint32_t *)0x100000 = 0x5555;
}

// Exact at -icount shift=0.
uint32_t board_instructions(void) {
    static uint32_t before;
    uint32_t now;
    __asm__ volatile("csrr %0, minstret" : "=r"(now));
    uint32_t instructions = now - before;
    before = now;
    return instructions;
}
