// A program that includes gridstone.hpp after other headers, whose macros have to be left as they were.
#include <gridstone.hpp>

#if defined ARDUINO_H != defined abs || defined _X11_XLIB_H_ != (defined Status && defined None)
#error "a macro was lost"
#endif

using namespace gridstone;

bool plays(FixedGame<Go, 8> &game) {
    Result<Report> report = game.play(Move::place(3, 3));
    Code code = report.status;
    return code == Code::Ok && report->effect == Effect::Nothing && HalfPoints(-13).magnitude() == HalfPoints(13L);
}
