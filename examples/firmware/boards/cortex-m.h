// What Cortex-M boards share. TICKS is SysTick's count for 1000 instructions at -icount shift=7.
#include "board.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))

void board_stop(void) {
    for (;;) REGISTER(0xe000ed0c) = 0x05fa0004;
}

// SysTick counts down through 24 bits, so calls may be 5 million instructions apart.
uint32_t board_instructions(void) {
    static uint32_t before;
    REGISTER(0xe000e014) = 0xffffff;
    REGISTER(0xe000e010) = 5;
    uint32_t now = REGISTER(0xe000e018), ticks = (before - now) & 0xffffff;
    uint32_t instructions = ticks / TICKS * 1000 + ticks % TICKS * 1000 / TICKS;
    before = REGISTER(0xe000e018);
    return instructions;
}
