// The score of a game of Go. Include gridstone.hpp instead of this.
#ifndef GRIDSTONE_COUNT_HPP
#define GRIDSTONE_COUNT_HPP

#include "values.hpp"

namespace gridstone {

// One player's score. A part that the rules do not count is zero, so the parts add up.
struct Tally {
    uint32_t stones, territory, prisoners, pass_stones, compensation;
    HalfPoints komi, total;

    Tally(const gridstone_tally &raw = {})
        : stones(raw.stones), territory(raw.territory), prisoners(raw.prisoners), pass_stones(raw.pass_stones),
          compensation(raw.compensation), komi(raw.komi), total(raw.total) {}
};

// The points that one player surrounds, and that are still no territory.
struct Uncounted {
    PointSet must_fill, in_seki;

    Uncounted(const gridstone_uncounted &raw = {}) : must_fill(raw.must_fill), in_seki(raw.in_seki) {}
};

class Count {
  public:
    Count(const gridstone_count &raw = {}) : raw_(raw) {}
    // Black's lead, which is negative if White is ahead.
    HalfPoints lead() const { return HalfPoints(raw_.lead); }
    Tally tally(Player player) const { return player == Player::Nobody ? Tally() : raw_.tallies[player == Player::White]; }
    PointSet territory(Player player) const {
        return player == Player::Nobody ? PointSet() : PointSet(raw_.territory[player == Player::White]);
    }

  private:
    gridstone_count raw_;
};

} // namespace gridstone

#endif
