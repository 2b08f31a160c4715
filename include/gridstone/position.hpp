// Rules and positions. Include gridstone.hpp instead of this.
#ifndef GRIDSTONE_POSITION_HPP
#define GRIDSTONE_POSITION_HPP

#include "count.hpp"
#include "generated.hpp"

namespace gridstone {

// The rules of Go: a named set, of which any option can be changed alone.
class GoRules {
  public:
    HalfPoints komi;
    KoRule ko;
    Scoring scoring;
    Compensation compensation;
    bool suicide, removal;

    GoRules(const gridstone_go_rules &raw = gridstone_go_rules_default())
        : komi(raw.komi), ko(KoRule(raw.ko)), scoring(Scoring(raw.scoring)),
          compensation(Compensation(raw.compensation)), suicide(raw.suicide != 0), removal(raw.removal != 0),
          set_(GoRuleSet(raw.set)), handicap_(raw.handicap) {}
    GoRules(GoRuleSet named) : GoRules(*detail::ask<gridstone_go_rules>(gridstone_go_rules_of, uint8_t(named))) {
        set_ = named; // so that Go::make() refuses a value that names no set
    }
    // The named set that these rules started from. To choose another, assign it: `rules = GoRuleSet::Aga`.
    GoRuleSet set() const { return set_; }
    // The stones that Go::place_handicap() has given Black.
    uint8_t handicap() const { return handicap_; }
    gridstone_go_rules raw() const {
        return {komi.halves, uint8_t(set_), uint8_t(ko),           suicide, uint8_t(scoring),
                removal,     handicap_,     uint8_t(compensation), {}};
    }

  private:
    GoRuleSet set_;
    uint8_t handicap_;
};

// The rules of Gomoku.
struct GomokuRules {
    GomokuRuleSet set;
    bool forbidden_loses = false, overline_wins = false;

    GomokuRules(GomokuRuleSet named = GomokuRuleSet::Freestyle) : set(named) {}
    GomokuRules(const gridstone_gomoku_rules &raw)
        : set(GomokuRuleSet(raw.set)), forbidden_loses(raw.forbidden_loses != 0),
          overline_wins(raw.overline_wins != 0) {}
    gridstone_gomoku_rules raw() const { return {uint8_t(set), forbidden_loses, overline_wins, {}}; }
};

namespace detail {

// What positions and games share. Self::raw() gives the C object.
template <class Self, class Raw> class Playable {
    using C = Functions<Raw>;

  public:
    Result<Report> play(Move move) { return ask<Report, gridstone_report>(C::play, self(), move.raw()); }
    Result<Report> play_as(Player player, Move move) {
        return ask<Report, gridstone_report>(C::play_as, self(), gridstone_player(player), move.raw());
    }
    Result<Report> preview(Move move) const { return ask<Report, gridstone_report>(C::preview, self(), move.raw()); }
    MoveSet legal_moves() const { return *ask<gridstone_move_set>(C::legal_moves, self()); }
    // Returns how many it wrote. GRIDSTONE_MAX_LEGAL_MOVES always do, and each converts to a Move.
    Result<std::size_t> list_legal_moves(gridstone_move *moves, std::size_t capacity) const {
        return ask<std::size_t>(C::list_legal_moves, self(), moves, capacity);
    }
    Standing standing() const { return *ask<gridstone_standing>(C::standing, self()); }
    Board board() const { return *ask<gridstone_board>(C::board, self()); }
    Status set_up(const Setup &setup, Point *culprit = nullptr) { return Status(C::set_up(self(), &setup, culprit)); }
    template <class Other> bool operator==(const Playable<Other, Raw> &other) const {
        return *ask<bool>(C::equal, self(), static_cast<const Other &>(other).raw());
    }
    template <class Other> bool operator!=(const Playable<Other, Raw> &other) const { return !operator==(other); }

  protected:
    Raw *self() { return static_cast<Self *>(this)->raw(); }
    const Raw *self() const { return static_cast<const Self *>(this)->raw(); }
};

// What every position can do. generated.hpp has the members that only pass a call on.
template <class RawPosition>
class BasicPosition : public PositionMembers<Playable<BasicPosition<RawPosition>, RawPosition>, RawPosition> {
    using C = Functions<RawPosition>;

  public:
    using Raw = RawPosition;

    // Nobody, too, for a point off the board.
    Player owner(Point point) const {
        auto found = ask<gridstone_player>(C::owner, raw(), point);
        return found ? Player(*found) : Player::Nobody;
    }
    Playout playout(Rng &rng, uint32_t max_moves) {
        return *ask<Playout>(C::playout, raw(), rng.raw(), max_moves, nullptr, nullptr);
    }
    Raw *raw() { return &raw_; }
    const Raw *raw() const { return &raw_; }

  protected:
    template <class Function, class... Arguments> PointSet points(Function function, Arguments... arguments) const {
        return *ask<gridstone_point_set>(function, raw(), arguments...);
    }

  private:
    Raw raw_{};
};

// A position that `init` has started, or one that every function refuses and the reason why.
template <class P, class Function, class... Arguments> Result<P> make(Function init, Arguments... arguments) {
    Result<P> made{};
    *made.value.raw() = {};
    made.status = Status(init(made.value.raw(), arguments...));
    return made;
}

} // namespace detail

// A position of Go; by default 19x19 under Japanese rules.
class Go : public detail::BasicPosition<gridstone_go> {
  public:
    Go() { gridstone_go_init(raw(), 19, 19, nullptr); }
    static Result<Go> make(uint8_t width, uint8_t height, const GoRules &chosen = {}) {
        gridstone_go_rules raw_rules = chosen.raw();
        return detail::make<Go>(gridstone_go_init, width, height, &raw_rules);
    }
    GoRules rules() const { return *detail::ask<gridstone_go_rules>(gridstone_go_get_rules, raw()); }
    Status set_komi(HalfPoints komi) { return Status(gridstone_go_set_komi(raw(), komi.halves)); }
    Status place_handicap(uint8_t stones) { return Status(gridstone_go_place_handicap(raw(), stones)); }
    Status place_free_handicap(const PointSet &stones) {
        return Status(gridstone_go_place_free_handicap(raw(), &stones));
    }
    Status spread_handicap(uint8_t stones) { return Status(gridstone_go_spread_handicap(raw(), stones)); }
    Result<Point> ko() const { return detail::ask<Point, gridstone_point>(gridstone_go_ko, raw()); }
    uint32_t prisoners(Player player) const {
        return *detail::ask<uint32_t>(gridstone_go_prisoners, raw(), gridstone_player(player));
    }
    PointSet chain(Point point) const { return points(gridstone_go_chain, point); }
    PointSet liberties(Point point) const { return points(gridstone_go_liberties, point); }
    int32_t area() const { return *detail::ask<int32_t>(gridstone_go_area, raw()); }
    Result<Count> count(const PointSet &dead = {}) const {
        return detail::ask<Count, gridstone_count>(gridstone_go_count, raw(), &dead);
    }
    Result<Uncounted> uncounted(const PointSet &dead = {}) const {
        return detail::ask<Uncounted, gridstone_uncounted>(gridstone_go_uncounted, raw(), &dead);
    }
    // A seed gives other games than in playouts(), and not the same on every CPU.
    Totals fastest_playouts(Rng &rng, uint32_t count, uint32_t max_moves,
                            gridstone_ownership *ownership = nullptr) const {
        return *detail::ask<Totals, gridstone_totals>(gridstone_go_fastest_playouts, raw(), rng.raw(), count, max_moves,
                                                      ownership);
    }
    Status resume() { return Status(gridstone_go_resume(raw())); }
};

// A position of Gomoku; by default 15x15 under freestyle rules.
class Gomoku : public detail::BasicPosition<gridstone_gomoku> {
  public:
    Gomoku() { gridstone_gomoku_init(raw(), 15, 15, nullptr); }
    static Result<Gomoku> make(uint8_t width, uint8_t height, const GomokuRules &chosen = {}) {
        gridstone_gomoku_rules raw_rules = chosen.raw();
        return detail::make<Gomoku>(gridstone_gomoku_init, width, height, &raw_rules);
    }
    GomokuRules rules() const { return *detail::ask<gridstone_gomoku_rules>(gridstone_gomoku_get_rules, raw()); }
    PointSet winning_line() const { return points(gridstone_gomoku_winning_line); }
    PointSet forbidden_points() const { return points(gridstone_gomoku_forbidden_points); }
    // What a stone of `player` would make on `point`, whoever is to move.
    Threat threat(Player player, Point point) const {
        return Threat(*detail::ask<gridstone_threat>(gridstone_gomoku_threat, raw(), gridstone_player(player), point));
    }
};

// A position of Dots and Boxes; by default 6x6 boxes.
class Boxes : public detail::BasicPosition<gridstone_boxes> {
  public:
    Boxes() { gridstone_boxes_init(raw(), 6, 6); }
    static Result<Boxes> make(uint8_t width, uint8_t height) {
        return detail::make<Boxes>(gridstone_boxes_init, width, height);
    }
    uint32_t score(Player player) const {
        return *detail::ask<uint32_t>(gridstone_boxes_score, raw(), gridstone_player(player));
    }
    uint32_t sides(Point box) const { return *detail::ask<uint32_t>(gridstone_boxes_sides, raw(), box); }
    MoveSet lines() const { return *detail::ask<gridstone_move_set>(gridstone_boxes_lines, raw()); }
    // Stores every chain if there is room, and returns how many there are.
    Result<size_t> chains(gridstone_chain *found, size_t capacity) const {
        return detail::ask<size_t>(gridstone_boxes_chains, raw(), found, capacity);
    }
};

// A position of whichever game, chosen at run time. It links the code of all three.
class AnyPosition : public detail::BasicPosition<gridstone_position> {
  public:
    AnyPosition(const Go &position = {}) { gridstone_go_to_position(position.raw(), raw()); }
    AnyPosition(const Gomoku &position) { gridstone_gomoku_to_position(position.raw(), raw()); }
    AnyPosition(const Boxes &position) { gridstone_boxes_to_position(position.raw(), raw()); }
    static Result<AnyPosition> make(uint8_t width, uint8_t height, const gridstone_rules &chosen) {
        return detail::make<AnyPosition>(gridstone_position_init, width, height, &chosen);
    }
    Result<Go> go() const { return detail::make<Go>(gridstone_go_from_position, raw()); }
    Result<Gomoku> gomoku() const { return detail::make<Gomoku>(gridstone_gomoku_from_position, raw()); }
    Result<Boxes> boxes() const { return detail::make<Boxes>(gridstone_boxes_from_position, raw()); }
};

} // namespace gridstone

#endif
