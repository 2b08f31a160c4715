// From reset to main(), on Cortex-M and on RISC-V, with no C library.
#include <stddef.h>

#include "board.h"

extern uint32_t data_image[], data_start[], data_end[], bss_end[], stack_top[];
int main(void);

void start(void) {
    volatile uint32_t *word = data_start;
    for (const uint32_t *image = data_image; word < data_end;) *word++ = *image++;
    while (word < bss_end) *word++ = 0;
#ifdef __ARM_FP
    *(volatile uint32_t *)0xe000ed88 |= 0xfu << 20;  // Lets the core use its floating-point unit.
    __asm__ volatile("dsb; isb");
#endif
    board_start();
    main();
    board_stop();
}

#ifdef __riscv
__asm__(".section .vectors, \"ax\"\n.globl reset\nreset: la sp, stack_top\nj start");
#else
static void fault(void) {
    board_print("hard fault\n");
    board_stop();
}

__attribute__((section(".vectors"))) const struct {
    uint32_t *stack;
    void (*handlers[3])(void);
} reset = {stack_top, {start, fault, fault}};
#endif

// Compilers call these for copies and initialisers. The library brings its own.
void *memset(void *target, int byte, size_t size) {
    for (volatile char *to = target; size--;) *to++ = (char)byte;
    return target;
}

void *memcpy(void *target, const void *source, size_t size) {
    const char *from = source;
    for (volatile char *to = target; size--;) *to++ = *from++;
    return target;
}
