// Assertions. Each logs its call, from which CI tells that every function is tried both ways.
#ifndef CHECK_H
#define CHECK_H

#include <gridstone.h>
#include <string.h>

void check_that(bool holds, const char *what, const char *file, int line);
void check_status(gridstone_status got, gridstone_status expected, const char *call, const char *file, int line);

#define JOIN(type, name) type##_##name
#define NAMED(type, name) JOIN(type, name)
#define QUOTE(...) #__VA_ARGS__
#define CHECK(condition) check_that(condition, QUOTE(condition), __FILE__, __LINE__)
#define CHECK_TEXT(text, expected) CHECK(strcmp(text, expected) == 0)
#define FAILS(status, call) check_status(call, status, QUOTE(call), __FILE__, __LINE__)
#define OK(call) FAILS(GRIDSTONE_OK, call)

// As large as any object, and never written to.
extern unsigned char zeros[];

// Makes the call with `bad` null, and then misaligned.
#define CHECKS_POINTER(call)                 \
    do {                                     \
        void *bad = NULL;                    \
        FAILS(GRIDSTONE_NULL_POINTER, call); \
        bad = zeros + 1;                     \
        FAILS(GRIDSTONE_MISALIGNED, call);   \
    } while (0)

// Also with `bad` an object that was never initialised.
#define CHECKS_OBJECT(call)                   \
    do {                                      \
        CHECKS_POINTER(call);                 \
        void *bad = zeros;                    \
        FAILS(GRIDSTONE_UNINITIALISED, call); \
    } while (0)

// Makes a call that takes (text, capacity, needed) in every way, and expects that text.
#define WRITES(expected, call)                                   \
    do {                                                         \
        char storage[512], *text = NULL;                         \
        size_t size = 0, capacity = 0, *needed = NULL;           \
        FAILS(GRIDSTONE_NULL_POINTER, call);                     \
        needed = &size;                                          \
        OK(call);                                                \
        CHECK(size == strlen(expected) + 1);                     \
        capacity = size - 1, size = 0;                           \
        if (capacity > 0) FAILS(GRIDSTONE_NULL_POINTER, call);   \
        text = memset(storage, '#', sizeof storage);             \
        FAILS(GRIDSTONE_BUFFER_TOO_SMALL, call);                 \
        CHECK(size == capacity + 1 && text[0] == '#');           \
        capacity++, needed = NULL;                               \
        OK(call);                                                \
        CHECK(!strcmp(text, expected) && text[capacity] == '#'); \
    } while (0)

bool same_move(gridstone_move a, gridstone_move b);
// Whether (x, y) is the only point in the set.
bool only(const gridstone_point_set *points, uint8_t x, uint8_t y);

void test_values(void);
void test_sensor(void);
void test_opponent(void);
void test_families(void);
void test_rules(void);
void test_records(void);
void test_trees(void);
void test_net(void);
void test_host(void);
void test_clock(void);
void test_opening(void);
void test_journal(void);

#endif
