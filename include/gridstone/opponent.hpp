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

// What an opponent is asked to do.
struct Brief : gridstone_brief {
    static Brief of_level(uint8_t number) { return {{number, 0, 0, 1, 0, {}}}; }
    static Brief of_grade(uint8_t number) { return {{0, number, 0, 1, 0, {}}}; }
    static Brief without_limit() { return {{0, 0, 1, 1, 0, {}}}; }
};

// A move that an opponent has considered, and what it expects from it.
struct Candidate : gridstone_candidate {
    // The move itself, or a later one of its line, up to `length`.
    Move move(size_t index = 0) const { return line[index < length ? index : 0]; }
    Assessment assessment() const { return {chance, HalfPoints(lead)}; }
};

// A win in Gomoku that no defence can stop.
struct ForcedWin {
    Player player = Player::Black;
    uint8_t moves = 0; // at most, of both players
    bool by_fours = false;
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
    template <class G> Status start_with(const G &game, const Brief &brief, uint64_t seed) {
        return Status(C::start_with(&raw_, game.raw(), &brief, seed));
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

    // The best move has rank 0. Status::NoMore if it has not judged so many.
    Result<Candidate> candidate(uint32_t rank) const { return detail::ask<Candidate>(C::candidate, &raw_, rank); }

    // For games of Gomoku and of AnyPosition. Status::NoMore unless it has proved one.
    Result<ForcedWin> forced_win() const {
        const auto win = detail::ask<gridstone_forced_win>(C::forced_win, &raw_);
        return {win.status, {Player(win.value.player), win.value.moves, win.value.by_fours}};
    }
    // For games of Boxes and of AnyPosition. Status::NoMore until it has worked it out.
    Result<HalfPoints> exact_lead() const { return detail::ask<HalfPoints, gridstone_half_points>(C::exact_lead, &raw_); }

    // For games of Go and of AnyPosition.
    bool think_large(uint32_t work = UINT32_MAX) {
        Result<bool> done = detail::ask<bool>(C::think_large, &raw_, work);
        return !done || *done;
    }
    // From 1000 for Black to -1000 for White.
    Result<int32_t> ownership(Point point) const { return detail::ask<int32_t>(C::ownership, &raw_, point); }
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
