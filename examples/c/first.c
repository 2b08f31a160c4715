#include <gridstone.h>
#include <stdio.h>

int main(void) {
    gridstone_go go;
    gridstone_report report;
    gridstone_go_init(&go, 9, 9, NULL);
    gridstone_go_play(&go, gridstone_place(1, 0), NULL);
    gridstone_go_play(&go, gridstone_place(0, 0), NULL);
    gridstone_go_play(&go, gridstone_place(0, 1), &report);
    printf("Black captured %d stone\n", (int)gridstone_point_set_count(&report.points));
    puts(gridstone_status_text(gridstone_go_play(&go, gridstone_place(0, 0), NULL)));
}
