// A sensor board of 9x9 on which you play Black against the computer. It knows no hardware.
#ifndef TABLE_H
#define TABLE_H

#include <gridstone.h>

enum { TABLE_SIDE = 9, TABLE_UNIT = 16 };

// Goes on with the game in `flash`, which is written by TABLE_UNIT bytes, or starts one.
void table_start(const gridstone_flash *flash);
// Takes one scan of the sensors, thinks a little, and gives the points to light. `now` is in milliseconds.
void table_scan(const gridstone_point_set *stones, uint32_t now, gridstone_point_set *lights);
// yes, no, undo, new, pass, or a point such as D4 for a stone that is not sensed.
void table_command(const char *line, uint32_t now);

// The hardware has this.
void table_print(const char *text);

#endif
