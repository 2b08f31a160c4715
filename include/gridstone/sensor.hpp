// Physical boards that sense their stones. Include gridstone.hpp instead of this.
#ifndef GRIDSTONE_SENSOR_HPP
#define GRIDSTONE_SENSOR_HPP

#include "game.hpp"

namespace gridstone {

// What a reading means, and the stones to place and to lift.
using Advice = gridstone_advice;

// Compares a physical board with a game of Go or Gomoku.
class Tracker {
  public:
    Tracker() { gridstone_tracker_init(&raw_); }
    // For sensors that see no colour.
    template <class G> Result<Advice> read(const G &game, const Points &stones) {
        return detail::ask<Advice>(sense(game.raw()), game.raw(), &raw_, &stones, nullptr);
    }
    template <class G> Result<Advice> read(const G &game, const Points &black, const Points &white) {
        return detail::ask<Advice>(sense(game.raw()), game.raw(), &raw_, &black, &white);
    }
    gridstone_tracker *raw() { return &raw_; }

  private:
    static constexpr auto sense(const gridstone_game *) { return gridstone_game_sense; }
    static constexpr auto sense(const gridstone_go_game *) { return gridstone_go_game_sense; }
    static constexpr auto sense(const gridstone_gomoku_game *) { return gridstone_gomoku_game_sense; }

    gridstone_tracker raw_;
};

} // namespace gridstone

#endif
