// Runs a sketch.
#include "Arduino.h"

Port Serial;
void setup();
void loop();

int main() {
    for (setup();;) loop();
}
