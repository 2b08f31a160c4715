// Results, points, moves and reports. Include gridstone.hpp instead of this.
#ifndef GRIDSTONE_VALUES_HPP
#define GRIDSTONE_VALUES_HPP

#include <cstddef>
#include <iterator>
#include <type_traits>

#include "enums.hpp"

namespace gridstone {

// A few words for people.
inline const char *text(Status status) { return gridstone_status_text(gridstone_status(status)); }
inline const char *text(Cause cause) { return gridstone_cause_text(gridstone_cause(cause)); }

// Whether the library that is linked suits this header.
inline bool version_matches() { return gridstone_check_version(GRIDSTONE_VERSION) == GRIDSTONE_OK; }

// A value, or the reason that there is none. After a failure the value is its type's default,
// except that a function that fills a buffer still gives the size that it needs.
template <class T> struct [[nodiscard]] Result {
    Status status;
    T value;

    explicit operator bool() const { return status == Status::Ok; }
    const T &operator*() const & { return value; }
    T &operator*() & { return value; }
    T operator*() && { return value; }
    const T *operator->() const { return &value; }
    T *operator->() { return &value; }
};

// Komi, a score or a lead: 13 is 6.5.
using HalfPoints = gridstone_half_points;
// The score of a game of Go, and its parts.
using Count = gridstone_count;
// Stones, or lines and boxes, to put on a board. `Setup{}` is an empty board.
using Setup = gridstone_setup;
// How one random game ended, and the sums of many.
using Playout = gridstone_playout;
using Totals = gridstone_totals;

namespace detail {

// Calls a C function whose last argument is its answer, of type Raw.
template <class T, class Raw = T, class Function, class... Arguments>
Result<T> ask(Function function, Arguments... arguments) {
    Raw raw{};
    Status status = Status(function(arguments..., &raw));
    if constexpr (std::is_same_v<T, Raw>) {
        return {status, raw};
    } else {
        return {status, status == Status::Ok ? T(raw) : T()};
    }
}

// Walks over a copy of a set, by taking its items out.
template <class Item, class RawItem, class RawSet, gridstone_status (*take)(RawSet *, RawItem *)> class Taker {
  public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Item;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = Item;

    Taker() = default;
    explicit Taker(const RawSet &set) : rest_(set) { ++*this; }
    Item operator*() const { return Item(item_); }
    Taker &operator++() {
        taken_ = take(&rest_, &item_) == GRIDSTONE_OK ? taken_ + 1 : 0;
        return *this;
    }
    Taker operator++(int) {
        Taker before = *this;
        ++*this;
        return before;
    }
    bool operator==(const Taker &other) const { return taken_ == other.taken_; }
    bool operator!=(const Taker &other) const { return taken_ != other.taken_; }

  private:
    RawSet rest_{};
    RawItem item_{};
    unsigned taken_ = 0; // 0 at the end
};

} // namespace detail

// A point, a dot or a box, counted from 0 at the top left.
struct Point : gridstone_point {
    constexpr Point(uint8_t column = 0, uint8_t row = 0) : gridstone_point{column, row} {}
    constexpr Point(gridstone_point raw) : gridstone_point(raw) {}
    friend constexpr bool operator==(Point a, Point b) { return a.x == b.x && a.y == b.y; }
    friend constexpr bool operator!=(Point a, Point b) { return !(a == b); }
};

// A move in any of the games.
struct Move {
    MoveKind kind = MoveKind::Pass;
    Point point;

    constexpr Move() = default;
    constexpr Move(gridstone_move raw) : kind(MoveKind(raw.kind)), point(raw.x, raw.y) {}
    static constexpr Move place(uint8_t x, uint8_t y) { return gridstone_move{GRIDSTONE_MOVE_PLACE, x, y, 0}; }
    static constexpr Move horizontal(uint8_t x, uint8_t y) { return gridstone_move{GRIDSTONE_MOVE_HORIZONTAL, x, y, 0}; }
    static constexpr Move vertical(uint8_t x, uint8_t y) { return gridstone_move{GRIDSTONE_MOVE_VERTICAL, x, y, 0}; }
    static constexpr Move pass() { return Move(); }
    constexpr gridstone_move raw() const { return {gridstone_move_kind(kind), point.x, point.y, 0}; }
    friend constexpr bool operator==(Move a, Move b) { return a.kind == b.kind && a.point == b.point; }
    friend constexpr bool operator!=(Move a, Move b) { return !(a == b); }
};

// A set of points, which iterates in reading order.
struct Points : gridstone_points {
    using iterator = detail::Taker<Point, gridstone_point, gridstone_points, gridstone_points_take>;

    Points() : gridstone_points{} {}
    Points(const gridstone_points &raw) : gridstone_points(raw) {}
    std::size_t size() const { return gridstone_points_count(this); }
    bool empty() const { return size() == 0; }
    bool contains(Point point) const { return gridstone_points_contains(this, point); }
    Status put(Point point, bool present = true) { return Status(gridstone_points_put(this, point, present)); }
    iterator begin() const { return iterator(*this); }
    iterator end() const { return {}; }
};

// A seeded generator for random moves and playouts.
class Rng {
  public:
    explicit Rng(uint64_t seed) { gridstone_rng_init(&raw_, seed); }
    uint32_t below(uint32_t bound) { return *detail::ask<uint32_t>(gridstone_rng_below, &raw_, bound); }
    gridstone_rng *raw() { return &raw_; }

  private:
    gridstone_rng raw_;
};

// A set of moves, which iterates in the order of their indices.
struct Moves : gridstone_moves {
    using iterator = detail::Taker<Move, gridstone_move, gridstone_moves, gridstone_moves_take>;

    Moves() : gridstone_moves{} {}
    Moves(const gridstone_moves &raw) : gridstone_moves(raw) {}
    std::size_t size() const { return gridstone_moves_count(this); }
    bool empty() const { return size() == 0; }
    bool contains(Move move) const { return gridstone_moves_contains(this, move.raw()); }
    Result<Move> random(Rng &rng) const { return detail::ask<Move, gridstone_move>(gridstone_moves_random, this, rng.raw()); }
    iterator begin() const { return iterator(*this); }
    iterator end() const { return {}; }
};

// A short text that owns its characters.
struct Name {
    char characters[16] = {};
    const char *c_str() const { return characters; }
};

// Half points as a decimal number.
inline Name decimal(HalfPoints value) {
    Name name;
    gridstone_half_points_text(value, name.characters, sizeof name.characters, nullptr);
    return name;
}

// A game and a size: all that it takes to name, number and turn moves.
struct Board {
    Kind kind = Kind::Go;
    uint8_t width = 19, height = 19;

    Board() = default;
    Board(gridstone_board raw) : kind(Kind(raw.kind)), width(raw.width), height(raw.height) {}
    gridstone_board raw() const { return {gridstone_kind(kind), width, height, 0}; }
    Result<Move> parse(const char *move) const { return detail::ask<Move, gridstone_move>(gridstone_board_parse_move, raw(), move); }
    Name name(Move move) const {
        Name written;
        gridstone_board_move_name(raw(), move.raw(), written.characters, sizeof written.characters, nullptr);
        return written;
    }
    Result<uint32_t> index_of(Move move) const { return detail::ask<uint32_t>(gridstone_board_index_of, raw(), move.raw()); }
    Result<Move> move_at(uint32_t index) const { return detail::ask<Move, gridstone_move>(gridstone_board_move_at, raw(), index); }
    Result<gridstone_board_info> describe() const { return detail::ask<gridstone_board_info>(gridstone_board_describe, raw()); }
};

// How a game stands.
struct Standing {
    Phase phase = Phase::Playing;
    Player to_move = Player::Black, winner = Player::Nobody;
    Cause cause = Cause::None;

    Standing() = default;
    Standing(gridstone_standing raw)
        : phase(Phase(raw.phase)), to_move(Player(raw.to_move)), winner(Player(raw.winner)), cause(Cause(raw.cause)) {}
    bool playing() const { return phase == Phase::Playing; }
};

// What a move did.
struct Report {
    Move move;
    Standing standing;
    Player player = Player::Nobody;
    Effect effect = Effect::None;
    Points points;

    Report() = default;
    Report(const gridstone_report &raw)
        : move(raw.move), standing(raw.standing), player(Player(raw.player)), effect(Effect(raw.effect)), points(raw.points) {}
};

// What an undo or a redo changed. `player` and `move` are for EventKind::Move.
struct Change {
    EventKind kind = EventKind::Move;
    Player player = Player::Nobody;
    Move move;
    Standing standing;
    Points added, removed;

    Change() = default;
    Change(const gridstone_change &raw)
        : kind(EventKind(raw.event.kind)), player(Player(raw.event.player)), move(raw.event.move),
          standing(raw.standing), added(raw.added), removed(raw.removed) {}
};

} // namespace gridstone

#endif
