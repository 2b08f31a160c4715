// gridstone for C++17: value types, scoped enums and ranges over gridstone.h, which documents each
// function. Nothing here throws or allocates. MIT OR Apache-2.0.
//
// raw() gives the C object, so every C function works with these types too.
#ifndef GRIDSTONE_HPP
#define GRIDSTONE_HPP

#if __cplusplus < 201703L && (!defined _MSVC_LANG || _MSVC_LANG < 201703L)
#error "gridstone.hpp needs C++17. Older C++ can use gridstone.h."
#endif

// Arduino, Windows and Xlib make macros of names that stand here and in the standard headers.
#pragma push_macro("abs")
#pragma push_macro("min")
#pragma push_macro("max")
#pragma push_macro("Status")
#pragma push_macro("None")
#pragma push_macro("BadName")
#undef abs
#undef min
#undef max
#undef Status
#undef None
#undef BadName

#include "gridstone/clock.hpp"
#include "gridstone/game.hpp"
#include "gridstone/journal.hpp"
#include "gridstone/net.hpp"
#include "gridstone/opening.hpp"
#include "gridstone/opponent.hpp"
#include "gridstone/position.hpp"
#include "gridstone/record.hpp"
#include "gridstone/sensor.hpp"
#include "gridstone/tree.hpp"
#include "gridstone/values.hpp"

#pragma pop_macro("abs")
#pragma pop_macro("min")
#pragma pop_macro("max")
#pragma pop_macro("Status")
#pragma pop_macro("None")
#pragma pop_macro("BadName")

#endif
