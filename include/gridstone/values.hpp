// Results, points, moves and reports. Include gridstone.hpp instead of this.
#ifndef GRIDSTONE_VALUES_HPP
#define GRIDSTONE_VALUES_HPP

#include <cstddef>
#include <cstring>
#include <iterator>
#include <type_traits>
#include <utility>

#include "enums.hpp"

namespace gridstone {

// A few words for people.
inline const char *text(Status status) { return gridstone_status_text(gridstone_status(status)); }
inline const char *text(Cause cause) { return gridstone_cause_text(gridstone_cause(cause)); }

// Whether the library that is linked suits this header.
inline bool version_matches() { return gridstone_check_version(GRIDSTONE_VERSION) == GRIDSTONE_OK; }

// A value, or the reason that there is none. After a failure the value is one that every function
// refuses, or else zero; but a function that fills a buffer still gives the size that it needs.
template <class T> struct [[nodiscard]] Result {
    Status status;
    T value;

    explicit operator bool() const { return status == Status::Ok; }
    const T &operator*() const & { return value; }
    T &operator*() & { return value; }
    T operator*() && { return value; }
    const T *operator->() const & { return &value; }
    T *operator->() & { return &value; }
    // It would dangle in `for (Point p : game.play(move)->points)`. Name the result, or use `*`.
    void operator->() const && = delete;
};

// A short text that owns its characters.
struct Name {
    char characters[16] = {};
    const char *c_str() const { return characters; }
};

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

// Calls a C function that fills its first argument, which is the raw() of a T.
template <class T, class Function, class... Arguments> Result<T> made(Function function, Arguments... arguments) {
    Result<T> result{};
    result.status = Status(function(result.value.raw(), arguments...));
    return result;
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

// Komi, a score or a lead: HalfPoints(13) is 6.5.
struct HalfPoints {
    gridstone_half_points halves;

    constexpr explicit HalfPoints(gridstone_half_points raw = 0) : halves(raw) {}
    // 6.5 would be cut to 6 halves.
    template <class T, std::enable_if_t<std::is_floating_point_v<T>, int> = 0> explicit HalfPoints(T) = delete;
    static constexpr HalfPoints whole(int16_t points) { return HalfPoints(2 * points); }
    static Result<HalfPoints> parse(const char *decimal) {
        return detail::ask<HalfPoints, gridstone_half_points>(gridstone_half_points_parse, decimal);
    }
    // Who is ahead, if this is Black's lead.
    constexpr Player leader() const { return halves > 0 ? Player::Black : halves < 0 ? Player::White : Player::Nobody; }
    constexpr HalfPoints abs() const { return HalfPoints(halves < 0 ? -halves : halves); }
    // The same, where abs is a macro.
    constexpr HalfPoints magnitude() const { return abs(); }
    Name text() const {
        Name name;
        gridstone_half_points_text(halves, name.characters, sizeof name.characters, nullptr);
        return name;
    }
    friend constexpr bool operator==(HalfPoints a, HalfPoints b) { return a.halves == b.halves; }
    friend constexpr bool operator!=(HalfPoints a, HalfPoints b) { return !(a == b); }
};

// A point, a dot or a box, counted from 0 at the top left.
struct Point : gridstone_point {
    constexpr Point(uint8_t column = 0, uint8_t row = 0) : gridstone_point{column, row} {}
    constexpr Point(gridstone_point raw) : gridstone_point(raw) {}
    friend constexpr bool operator==(Point a, Point b) { return a.x == b.x && a.y == b.y; }
    friend constexpr bool operator!=(Point a, Point b) { return !(a == b); }
};

// A move in any of the games.
struct Move {
    MoveKind kind = MoveKind::None;
    Point point;

    constexpr Move() = default;
    constexpr Move(gridstone_move raw) : kind(MoveKind(raw.kind)), point(raw.x, raw.y) {}
    static constexpr Move place(uint8_t x, uint8_t y) { return gridstone_move{GRIDSTONE_MOVE_PLACE, x, y, 0}; }
    static constexpr Move place(Point at) { return place(at.x, at.y); }
    static constexpr Move horizontal(uint8_t x, uint8_t y) {
        return gridstone_move{GRIDSTONE_MOVE_HORIZONTAL, x, y, 0};
    }
    static constexpr Move vertical(uint8_t x, uint8_t y) { return gridstone_move{GRIDSTONE_MOVE_VERTICAL, x, y, 0}; }
    static constexpr Move pass() { return gridstone_move{GRIDSTONE_MOVE_PASS, 0, 0, 0}; }
    constexpr gridstone_move raw() const { return {gridstone_move_kind(kind), point.x, point.y, 0}; }
    friend constexpr bool operator==(Move a, Move b) { return a.kind == b.kind && a.point == b.point; }
    friend constexpr bool operator!=(Move a, Move b) { return !(a == b); }
};

// A set of points, which iterates in reading order.
struct PointSet : gridstone_point_set {
    using iterator = detail::Taker<Point, gridstone_point, gridstone_point_set, gridstone_point_set_take>;

    PointSet() : gridstone_point_set{} {}
    PointSet(const gridstone_point_set &raw) : gridstone_point_set(raw) {}
    std::size_t size() const { return gridstone_point_set_count(this); }
    bool empty() const { return size() == 0; }
    bool contains(Point point) const { return gridstone_point_set_contains(this, point); }
    Status put(Point point, bool present = true) { return Status(gridstone_point_set_put(this, point, present)); }
    iterator begin() const { return iterator(*this); }
    iterator end() const { return {}; }
    friend bool operator==(const PointSet &a, const PointSet &b) { return !std::memcmp(a.rows, b.rows, sizeof a.rows); }
    friend bool operator!=(const PointSet &a, const PointSet &b) { return !(a == b); }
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
struct MoveSet : gridstone_move_set {
    using iterator = detail::Taker<Move, gridstone_move, gridstone_move_set, gridstone_move_set_take>;

    MoveSet() : gridstone_move_set{} {}
    MoveSet(const gridstone_move_set &raw) : gridstone_move_set(raw) {}
    std::size_t size() const { return gridstone_move_set_count(this); }
    bool empty() const { return size() == 0; }
    bool contains(Move move) const { return gridstone_move_set_contains(this, move.raw()); }
    Result<Move> random(Rng &rng) const {
        return detail::ask<Move, gridstone_move>(gridstone_move_set_random, this, rng.raw());
    }
    iterator begin() const { return iterator(*this); }
    iterator end() const { return {}; }
};

// A game and a size: all that it takes to name, number and turn moves.
struct Board {
    GameKind kind = GameKind::Go;
    uint8_t width = 19, height = 19;

    Board() = default;
    Board(gridstone_board raw) : kind(GameKind(raw.kind)), width(raw.width), height(raw.height) {}
    gridstone_board raw() const { return {gridstone_kind(kind), width, height, 0}; }
    Result<Move> parse_move(const char *move) const {
        return detail::ask<Move, gridstone_move>(gridstone_board_parse_move, raw(), move);
    }
    Name move_name(Move move) const {
        Name written;
        gridstone_board_move_name(raw(), move.raw(), written.characters, sizeof written.characters, nullptr);
        return written;
    }
    Result<uint32_t> index_of(Move move) const {
        return detail::ask<uint32_t>(gridstone_board_index_of, raw(), move.raw());
    }
    Result<Move> move_at(uint32_t index) const {
        return detail::ask<Move, gridstone_move>(gridstone_board_move_at, raw(), index);
    }
    Result<Move> transform_move(Move move, Symmetry symmetry) const {
        gridstone_move turned = move.raw();
        Status status = Status(gridstone_board_transform_move(raw(), gridstone_symmetry(symmetry), &turned));
        return {status, status == Status::Ok ? Move(turned) : Move()};
    }
    // These write a 1 or a 0 for each move index, or for each point, and return how many bytes that is.
    Result<std::size_t> write_moves(const MoveSet &moves, uint8_t *mask, std::size_t capacity) const {
        return detail::ask<std::size_t>(gridstone_board_write_moves, raw(), &moves, mask, capacity);
    }
    Result<std::size_t> write_points(const PointSet &points, uint8_t *mask, std::size_t capacity) const {
        return detail::ask<std::size_t>(gridstone_board_write_points, raw(), &points, mask, capacity);
    }
    uint32_t index_count() const { return info().index_count; }
    PointSet star_points() const { return info().star_points; }
    char column_letter(uint8_t x) const { return x < GRIDSTONE_MAX_SIDE ? info().column_letters[x] : '\0'; }
    int row_number(uint8_t y) const { return height - y; }

  private:
    gridstone_board_info info() const { return *detail::ask<gridstone_board_info>(gridstone_board_describe, raw()); }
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
    PointSet points;

    Report() = default;
    Report(const gridstone_report &raw)
        : move(raw.move), standing(raw.standing), player(Player(raw.player)), effect(Effect(raw.effect)),
          points(raw.points) {}
};

// What an undo or a redo changed. `player` and `move` are for EventKind::Move.
struct Change {
    EventKind kind = EventKind::Move;
    Player player = Player::Nobody;
    Move move;
    Standing standing;
    PointSet added, removed;

    Change() = default;
    Change(const gridstone_change &raw)
        : kind(EventKind(raw.event.kind)), player(Player(raw.event.player)), move(raw.event.move),
          standing(raw.standing), added(raw.added), removed(raw.removed) {}
};

} // namespace gridstone

#endif
