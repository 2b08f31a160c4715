// The computer opponent. Include gridstone.hpp instead of this.
#ifndef GRIDSTONE_OPPONENT_HPP
#define GRIDSTONE_OPPONENT_HPP

#include "game.hpp"

namespace gridstone {
namespace detail {

// Declared only: they name the C type of opponent for each C type of position.
gridstone_opponent *opponent_of(gridstone_position *);
gridstone_go_opponent *opponent_of(gridstone_go *);
gridstone_gomoku_opponent *opponent_of(gridstone_gomoku *);
gridstone_boxes_opponent *opponent_of(gridstone_boxes *);

} // namespace detail

// How an opponent thinks that the game stands, from the side of Black or the first player.
struct Assessment {
    uint16_t chance = 0; // in thousandths
    HalfPoints lead;
};

// An opponent for games of P, in memory that you own. A copy is the same opponent.
template <class P> class OpponentRef {
    using Raw = std::remove_pointer_t<decltype(detail::opponent_of(P().raw()))>;
    using C = detail::Functions<Raw>;

  public:
    // `memory` is 4-aligned, and has GRIDSTONE_OPPONENT_MIN_BYTES or more.
    static Result<OpponentRef> make(void *memory, size_t bytes) {
        Result<OpponentRef> made{};
        made.status = made.value.init(memory, bytes);
        return made;
    }

    template <class G> Status start(const G &game, uint8_t level, uint64_t seed) {
        return Status(C::start(&raw_, game.raw(), level, seed));
    }
    // Returns whether it is done. By default it thinks to the end.
    bool think(uint32_t work = UINT32_MAX) {
        Result<bool> done = detail::ask<bool>(C::think, &raw_, work);
        return !done || *done;
    }
    bool is_done() const { return thoughts().done; }
    uint32_t work() const { return thoughts().work; }
    Result<Move> best_move() const { return detail::ask<Move, gridstone_move>(C::best_move, &raw_); }
    // Status::NoMore until it has thought enough to say.
    Result<Assessment> assessment() const {
        const gridstone_thoughts now = thoughts();
        return {now.assessed ? Status::Ok : Status::NoMore, {now.chance, HalfPoints(now.lead)}};
    }

    // For games of Go and of AnyPosition.
    template <class G> Status start_dead_stones(const G &game, uint64_t seed) {
        return Status(C::start_dead_stones(&raw_, game.raw(), seed));
    }
    Result<PointSet> dead_stones() const { return judged(0); }
    Result<PointSet> seki_stones() const { return judged(1); }

    Raw *raw() { return &raw_; }

  protected:
    Status init(void *memory, size_t bytes) { return Status(C::init(&raw_, memory, bytes)); }

  private:
    gridstone_thoughts thoughts() const { return *detail::ask<gridstone_thoughts>(C::thoughts, &raw_); }
    Result<PointSet> judged(int index) const {
        PointSet stones[2];
        return {Status(C::dead_stones(&raw_, &stones[0], &stones[1])), stones[index]};
    }

    Raw raw_{};
};

// An opponent that holds its Bytes of memory. Make a large one static.
template <class P, size_t Bytes = GRIDSTONE_OPPONENT_MIN_BYTES> class FixedOpponent : public OpponentRef<P> {
    static_assert(Bytes >= GRIDSTONE_OPPONENT_MIN_BYTES, "an opponent needs at least 4 KiB");

  public:
    FixedOpponent() { (void)this->init(memory_, sizeof memory_); }
    FixedOpponent(const FixedOpponent &) = delete;
    FixedOpponent &operator=(const FixedOpponent &) = delete;

  private:
    alignas(4) unsigned char memory_[Bytes];
};

} // namespace gridstone

#endif
