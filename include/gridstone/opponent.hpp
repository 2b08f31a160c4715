// The computer opponent. Include gridstone.hpp instead of this.
#ifndef GRIDSTONE_OPPONENT_HPP
#define GRIDSTONE_OPPONENT_HPP

#include "game.hpp"

namespace gridstone {
namespace detail {

template <class P> struct OpponentFunctions;
#define GRIDSTONE_BIND_OPPONENT(P, type)                    \
    template <> struct OpponentFunctions<P> {               \
        using Raw = type;                                   \
        static constexpr auto init = type##_init;           \
        static constexpr auto start = type##_start;         \
        static constexpr auto think = type##_think;         \
        static constexpr auto best_move = type##_best_move; \
        static constexpr auto thoughts = type##_thoughts;   \
    }
GRIDSTONE_BIND_OPPONENT(Position, gridstone_opponent);
GRIDSTONE_BIND_OPPONENT(Go, gridstone_go_opponent);
GRIDSTONE_BIND_OPPONENT(Gomoku, gridstone_gomoku_opponent);
GRIDSTONE_BIND_OPPONENT(Boxes, gridstone_boxes_opponent);
#undef GRIDSTONE_BIND_OPPONENT

template <class P> struct DeadStoneFunctions;
template <> struct DeadStoneFunctions<Position> {
    static constexpr auto start = gridstone_opponent_start_dead_stones;
    static constexpr auto get = gridstone_opponent_dead_stones;
};
template <> struct DeadStoneFunctions<Go> {
    static constexpr auto start = gridstone_go_opponent_start_dead_stones;
    static constexpr auto get = gridstone_go_opponent_dead_stones;
};

} // namespace detail

// An opponent for games of P, which holds Bytes of memory. Make a large one static.
template <class P, size_t Bytes = GRIDSTONE_OPPONENT_MIN_BYTES> class Opponent {
    static_assert(Bytes >= GRIDSTONE_OPPONENT_MIN_BYTES, "an opponent needs at least 4 KiB");
    using C = detail::OpponentFunctions<P>;

  public:
    Opponent() { C::init(&raw_, memory_, sizeof memory_); }
    Opponent(const Opponent &) = delete;
    Opponent &operator=(const Opponent &) = delete;

    template <class G> Status start(const G &game, uint8_t level, uint64_t seed) {
        return Status(C::start(&raw_, game.raw(), level, seed));
    }
    template <class G> Status start_dead_stones(const G &game, uint64_t seed) {
        return Status(detail::DeadStoneFunctions<P>::start(&raw_, game.raw(), seed));
    }
    // Returns whether it is done. By default it thinks to the end.
    bool think(uint32_t work = UINT32_MAX) { return *detail::ask<bool>(C::think, &raw_, work); }
    Result<Move> best_move() const { return detail::ask<Move, gridstone_move>(C::best_move, &raw_); }
    gridstone_thoughts thoughts() const { return *detail::ask<gridstone_thoughts>(C::thoughts, &raw_); }
    Result<Points> dead_stones() const {
        Points dead;
        return {Status(detail::DeadStoneFunctions<P>::get(&raw_, &dead, nullptr)), dead};
    }
    typename C::Raw *raw() { return &raw_; }

  private:
    typename C::Raw raw_;
    alignas(4) unsigned char memory_[Bytes];
};

} // namespace gridstone

#endif
