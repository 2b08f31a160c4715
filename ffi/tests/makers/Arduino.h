// What a sketch sees of an Arduino core for Arm: its macros, and a serial port, which is that of the emulated board.
#ifndef ARDUINO_H
#define ARDUINO_H

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define abs(x) ((x) > 0 ? (x) : -(x))
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define round(x) ((x) >= 0 ? (long)((x) + 0.5) : (long)((x) - 0.5))
#define constrain(x, low, high) ((x) < (low) ? (low) : (x) > (high) ? (high) : (x))
#define sq(x) ((x) * (x))
#define bit(b) (1UL << (b))
#define word(...) makeWord(__VA_ARGS__)
#define F(text) (text)
#define B1 1

#ifdef __cplusplus
extern "C" {
#include "board.h"
}

// It types one move, and stops the board when it is asked for another.
struct Port {
    bool has_typed;
    void begin(long) {}
    void println(const char *text) { board_print(text), board_write('\n'); }
    size_t readBytesUntil(char, char *text, size_t) {
        if (has_typed) board_stop();
        has_typed = true;
        memcpy(text, "E5\r", 3);
        return 3;
    }
};
extern Port Serial;
inline unsigned long millis() { return 0; }
inline void yield() {}
#endif

#endif
