// Captures a stone, and shows the board.
#include <gridstone.h>
#include <stdio.h>

void app_main(void) {
    static gridstone_go go;
    static char text[320];
    gridstone_go_init(&go, 9, 9, NULL);
    gridstone_go_play(&go, gridstone_place(1, 0), NULL);
    gridstone_go_play(&go, gridstone_place(0, 0), NULL);
    gridstone_go_play(&go, gridstone_place(0, 1), NULL);
    gridstone_go_diagram(&go, text, sizeof text, NULL);
    puts(text);
}
