// Physical boards that sense their stones. Include gridstone.hpp instead of this.
#ifndef GRIDSTONE_SENSOR_HPP
#define GRIDSTONE_SENSOR_HPP

#include "game.hpp"

namespace gridstone {

// What a reading means, and the stones to place and to lift.
class Advice {
  public:
    Verdict verdict;
    Fault fault;
    // For Verdict::TakeBack and Ambiguous, Verdict::Move, and Fault::Refused.
    uint16_t take_back;
    Move move;
    Status refusal;
    // The points that are wrong, or the candidates; and the stones to take off.
    PointSet points, lift;

    Advice(const gridstone_advice &raw = {})
        : verdict(Verdict(raw.verdict)), fault(Fault(raw.fault)), take_back(raw.take_back),
          move(verdict == Verdict::Move ? Move(raw.move) : Move()), refusal(Status(raw.refusal)), points(raw.points),
          lift(raw.lift), place_{raw.place[0], raw.place[1]} {}
    // The stones of `player` to put on the board, so that it shows the game.
    PointSet place(Player player) const { return player == Player::Nobody ? PointSet() : place_[player == Player::White]; }

  private:
    PointSet place_[2];
};

// Compares a physical board with a game of Go or Gomoku.
class Tracker {
  public:
    Tracker() { gridstone_tracker_init(&raw_); }
    // For sensors that see no colour.
    template <class G> Result<Advice> sense(const G &game, const PointSet &stones) {
        return detail::ask<Advice, gridstone_advice>(function(game.raw()), game.raw(), &raw_, &stones, nullptr);
    }
    template <class G> Result<Advice> sense(const G &game, const PointSet &black, const PointSet &white) {
        return detail::ask<Advice, gridstone_advice>(function(game.raw()), game.raw(), &raw_, &black, &white);
    }
    gridstone_tracker *raw() { return &raw_; }

  private:
    template <class Raw> static constexpr auto function(const Raw *) { return detail::Functions<Raw>::sense; }

    gridstone_tracker raw_;
};

} // namespace gridstone

#endif
