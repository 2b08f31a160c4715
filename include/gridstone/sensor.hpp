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
    // For Verdict::TakeBack and Ambiguous; for Verdict::Move, Corrected and Ask; and for Fault::Refused.
    uint16_t take_back;
    Move move;
    Status refusal;
    // The points that are wrong, or the candidates; and the stones to take off.
    PointSet points, lift;

    Advice(const gridstone_advice &raw = {})
        : verdict(Verdict(raw.verdict)), fault(Fault(raw.fault)), take_back(raw.take_back),
          move(verdict == Verdict::Move || verdict == Verdict::Corrected || verdict == Verdict::Ask ? Move(raw.move) : Move()),
          refusal(Status(raw.refusal)), points(raw.points), lift(raw.lift), place_{raw.place[0], raw.place[1]} {}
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
        return detail::ask<Advice, gridstone_advice>(detail::FunctionsOf<G>::sense, game.raw(), &raw_, &stones, nullptr);
    }
    template <class G> Result<Advice> sense(const G &game, const PointSet &black, const PointSet &white) {
        return detail::ask<Advice, gridstone_advice>(detail::FunctionsOf<G>::sense, game.raw(), &raw_, &black, &white);
    }
    gridstone_tracker *raw() { return &raw_; }

  private:
    gridstone_tracker raw_;
};

// Plays into a game of Go or Gomoku the moves that are made on a board with real sensors.
class Watcher {
  public:
    struct Settings : gridstone_watcher_settings {
        Settings() : gridstone_watcher_settings(gridstone_watcher_settings_default()) {}
    };

    Watcher() { gridstone_watcher_init(&raw_); }
    Status configure(const Settings &settings) { return Status(gridstone_watcher_configure(&raw_, &settings)); }
    // For sensors that see no colour.
    template <class G> Result<Advice> watch(G &game, const PointSet &stones, uint32_t now) {
        return detail::ask<Advice, gridstone_advice>(detail::FunctionsOf<G>::watch, game.raw(), &raw_, &stones, nullptr, now);
    }
    template <class G> Result<Advice> watch(G &game, const PointSet &black, const PointSet &white, uint32_t now) {
        return detail::ask<Advice, gridstone_advice>(detail::FunctionsOf<G>::watch, game.raw(), &raw_, &black, &white, now);
    }
    template <class G> Status answer(G &game, bool yes) { return Status(detail::FunctionsOf<G>::answer(game.raw(), &raw_, yes)); }
    template <class G> Status enter(G &game, Point point) { return Status(detail::FunctionsOf<G>::enter(game.raw(), &raw_, point)); }
    template <class G> Status enter_missed(G &game, Point point) {
        return Status(detail::FunctionsOf<G>::enter_missed(game.raw(), &raw_, point));
    }
    PointSet faulty() const { return *detail::ask<gridstone_point_set>(gridstone_watcher_faulty, &raw_); }
    gridstone_watcher *raw() { return &raw_; }

  private:
    gridstone_watcher raw_;
};

} // namespace gridstone

#endif
