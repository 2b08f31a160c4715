// The instructions and the stack that one call takes.
#include <gridstone.h>

#include "board.h"

enum { PAINTED_WORDS = 1400, PAINT = 0x5a5aa5a5 };

static uint32_t instructions, deepest_stack;

// Paints the stack below the caller's frame, and returns where that ends.
static inline __attribute__((always_inline)) volatile uint32_t *paint(void) {
    volatile uint32_t *top;
#ifdef __riscv
    __asm__ volatile("mv %0, sp" : "=r"(top));
#else
    __asm__ volatile("mov %0, sp" : "=r"(top));
#endif
    for (volatile uint32_t *word = top - PAINTED_WORDS; word < top;) *word++ = PAINT;
    board_instructions();
    return top;
}

// How many bytes of the paint are gone.
static inline __attribute__((always_inline)) uint32_t depth_below(volatile uint32_t *top) {
    volatile uint32_t *word = top - PAINTED_WORDS;
    while (*word == PAINT) word++;
    return 4 * (uint32_t)(top - word);
}

static void print_number(uint32_t number) {
    if (number >= 10) print_number(number / 10);
    board_write((char)('0' + number % 10));
}

// Each call's deepest stack so far is printed, to be held against the bound of stack.py.
static __attribute__((noinline)) void note_depth(uint32_t bytes, uint32_t *deepest_here, const char *call) {
    if (bytes > deepest_stack) deepest_stack = bytes;
    if (bytes <= *deepest_here) return;
    for (board_print("painted "); *call && *call != '('; call++) board_write(*call);
    board_write(' '), print_number(*deepest_here = bytes), board_write('\n');
}

#define LOOK_BELOW(top, call)                              \
    do {                                                   \
        static uint32_t deepest_here;                      \
        note_depth(depth_below(top), &deepest_here, call); \
    } while (0)

// Sets `status` and `instructions`, in which are the few dozen that read the counter.
#define TIMED(call) (board_instructions(), status = (call), instructions = board_instructions())

// Also keeps the deepest stack.
#define MEASURED(call)                    \
    do {                                  \
        volatile uint32_t *top = paint(); \
        TIMED(call);                      \
        LOOK_BELOW(top, #call);           \
    } while (0)

static gridstone_status status;

static void report(const char *name, uint32_t value) {
    board_print(name), board_write(' '), print_number(value), board_write('\n');
}

// A figure is worth nothing if the call did something else.
#define EXPECT(condition)                                                                          \
    if (!(condition)) report("failed-in-line", __LINE__), board_stop()

static void raise(uint32_t *most, uint32_t value) {
    if (value > *most) *most = value;
}
