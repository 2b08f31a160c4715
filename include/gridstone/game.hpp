// Positions with their history. Include gridstone.hpp instead of this.
#ifndef GRIDSTONE_GAME_HPP
#define GRIDSTONE_GAME_HPP

#include "record.hpp"

namespace gridstone {
namespace detail {

// The C type of game for each C type of position.
template <class RawPosition> struct GameOf;
#define GRIDSTONE_GAME_FUNCTIONS(type, of, more)                                                                 \
    template <> struct GameOf<of> {                                                                              \
        using Raw = type;                                                                                        \
    };                                                                                                           \
    template <> struct Functions<type> {                                                                         \
        GRIDSTONE_BIND(type, init) GRIDSTONE_BIND(type, restart) GRIDSTONE_BIND(type, position)                  \
        GRIDSTONE_BIND(type, play) GRIDSTONE_BIND(type, play_as) GRIDSTONE_BIND(type, preview)                   \
        GRIDSTONE_BIND(type, legal_moves) GRIDSTONE_BIND(type, standing) GRIDSTONE_BIND(type, board)             \
        GRIDSTONE_BIND(type, set_up) GRIDSTONE_BIND(type, equal) GRIDSTONE_BIND(type, start)                     \
        GRIDSTONE_BIND(type, end) GRIDSTONE_BIND(type, undo) GRIDSTONE_BIND(type, redo)                          \
        GRIDSTONE_BIND(type, undo_turn) GRIDSTONE_BIND(type, seek) GRIDSTONE_BIND(type, progress)                \
        GRIDSTONE_BIND(type, events) GRIDSTONE_BIND(type, save) GRIDSTONE_BIND(type, load)                       \
        GRIDSTONE_BIND(type, replay) GRIDSTONE_BIND(type, write_text) more(type)                                 \
    };
#define GRIDSTONE_WITH_GO(type)                                                                                 \
    GRIDSTONE_BIND(type, mark) GRIDSTONE_BIND(type, set_dead) GRIDSTONE_BIND(type, dead) GRIDSTONE_WITH_SGF(type) \
    GRIDSTONE_BIND(type, count) GRIDSTONE_BIND(type, accept_count) GRIDSTONE_BIND(type, resume)
#define GRIDSTONE_WITH_SGF(type) GRIDSTONE_BIND(type, write_sgf)
#define GRIDSTONE_NO_EXTRAS(type)
GRIDSTONE_GAME_FUNCTIONS(gridstone_game, gridstone_position, GRIDSTONE_WITH_GO)
GRIDSTONE_GAME_FUNCTIONS(gridstone_go_game, gridstone_go, GRIDSTONE_WITH_GO)
GRIDSTONE_GAME_FUNCTIONS(gridstone_gomoku_game, gridstone_gomoku, GRIDSTONE_WITH_SGF)
GRIDSTONE_GAME_FUNCTIONS(gridstone_boxes_game, gridstone_boxes, GRIDSTONE_NO_EXTRAS)
#undef GRIDSTONE_NO_EXTRAS
#undef GRIDSTONE_WITH_SGF
#undef GRIDSTONE_WITH_GO
#undef GRIDSTONE_GAME_FUNCTIONS
#undef GRIDSTONE_BIND

// What every game can do.
template <class Self, class P, class RawGame = typename GameOf<typename P::Raw>::Raw>
class BasicGame : public Playable<Self, RawGame> {
    using Playable<Self, RawGame>::self;

  protected:
    using C = Functions<RawGame>;

  public:
    using Raw = RawGame;

    void restart(const P &from) { C::restart(self(), from.raw()); }
    P position() const { return copy(C::position); }
    P start() const { return copy(C::start); }
    gridstone_progress progress() const { return *ask<gridstone_progress>(C::progress, self()); }

    Result<Change> undo() { return ask<Change, gridstone_change>(C::undo, self()); }
    Result<Change> redo() { return ask<Change, gridstone_change>(C::redo, self()); }
    Result<uint32_t> undo_turn(Player player) { return ask<uint32_t>(C::undo_turn, self(), gridstone_player(player)); }
    void seek(uint32_t moves) { C::seek(self(), moves); }
    Result<size_t> events(gridstone_event *buffer, size_t capacity) const { return ask<size_t>(C::events, self(), buffer, capacity); }
    Status end(Cause cause, Player loser = Player::Nobody, HalfPoints lead = 0) {
        gridstone_ending ending{gridstone_cause(cause), gridstone_player(loser), {}, lead};
        return Status(C::end(self(), &ending));
    }

    // The count of Go, for games of Go and of Position.
    Status mark(Point point, bool is_dead = true) { return Status(C::mark(self(), point, is_dead)); }
    Status set_dead(const Points &stones) { return Status(C::set_dead(self(), &stones)); }
    Points dead() const { return *ask<gridstone_points>(C::dead, self()); }
    Result<Count> count() const { return ask<Count>(C::count, self()); }
    Status accept_count() { return Status(C::accept_count(self())); }
    Status resume() { return Status(C::resume(self())); }

    Result<size_t> save(void *buffer, size_t capacity) const { return ask<size_t>(C::save, self(), buffer, capacity); }
    Status load(const void *bytes, size_t size) { return Status(C::load(self(), bytes, size)); }
    Status replay(const Record &record, gridstone_illegal *illegal = nullptr) {
        return Status(C::replay(self(), record.raw(), illegal));
    }
    Result<size_t> write_text(char *buffer, size_t capacity) const { return ask<size_t>(C::write_text, self(), buffer, capacity); }
    Result<size_t> write_sgf(char *buffer, size_t capacity, const gridstone_note *notes = nullptr, size_t note_count = 0) const {
        return ask<size_t>(C::write_sgf, self(), notes, note_count, buffer, capacity);
    }

  private:
    template <class Function> P copy(Function function) const {
        P copied;
        function(self(), copied.raw());
        return copied;
    }
};

} // namespace detail

// A game of Go, Gomoku, Boxes or Position that holds its own history of Capacity entries.
template <class P, size_t Capacity> class Game : public detail::BasicGame<Game<P, Capacity>, P> {
  public:
    using Raw = typename detail::BasicGame<Game, P>::Raw;

    explicit Game(const P &from = {}) {
        Raw *handle;
        Game::C::init(memory_, sizeof memory_, from.raw(), &handle);
    }
    Raw *raw() { return static_cast<Raw *>(static_cast<void *>(memory_)); }
    const Raw *raw() const { return static_cast<const Raw *>(static_cast<const void *>(memory_)); }

  private:
    alignas(8) unsigned char memory_[GRIDSTONE_GAME_BYTES(Capacity)];
};

// A game in memory that you own, for a capacity chosen at run time. A copy refers to the same game.
template <class P> class GameRef : public detail::BasicGame<GameRef<P>, P> {
  public:
    using Raw = typename detail::BasicGame<GameRef, P>::Raw;

    GameRef(Raw *handle = nullptr) : handle_(handle) {}
    // `memory` is 8-aligned; gridstone_game_size() gives the bytes for a capacity.
    static Result<GameRef> make(void *memory, size_t bytes, const P &from = {}) {
        return detail::ask<GameRef, Raw *>(GameRef::C::init, memory, bytes, from.raw());
    }
    Raw *raw() { return handle_; }
    const Raw *raw() const { return handle_; }

  private:
    Raw *handle_;
};

} // namespace gridstone

#endif
