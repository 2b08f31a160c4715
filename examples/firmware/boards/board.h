// What a board gives to firmware. Port these few functions, and the rest runs unchanged.
#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

void board_start(void);
// Both wait for the serial port.
char board_read(void);
void board_write(char byte);
// Resets the chip, which ends an emulator that was started with -no-reboot.
void board_stop(void);

// In QEMU with -icount: the instructions since the last call.
uint32_t board_instructions(void);

static inline void board_print(const char *text) {
    while (*text) board_write(*text++);
}

#endif
