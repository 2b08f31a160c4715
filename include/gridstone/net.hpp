// Network play. Include gridstone.hpp instead of this.
#ifndef GRIDSTONE_NET_HPP
#define GRIDSTONE_NET_HPP

#include "clock.hpp"
#include "opening.hpp"

namespace gridstone {

using Terms = gridstone_terms;
using Limits = gridstone_limits;
using Secret = gridstone_secret;
using Action = gridstone_action;
using Request = gridstone_request;
using Update = gridstone_update;
using PlayerName = gridstone_player_name;

// Reads terms such as "boxes" or "go 9 chinese komi=5.5".
inline Result<Terms> parse_terms(const char *text) { return detail::ask<Terms>(gridstone_terms_parse, text); }

inline Status set_clock(Terms &terms, const TimeControl &control) { return Status(gridstone_terms_set_clock(&terms, &control)); }
// Status::NoMore if they have none.
inline Result<TimeControl> clock_of(const Terms &terms) {
    return detail::ask<TimeControl, gridstone_time_control>(gridstone_terms_get_clock, &terms);
}
// The first version of the protocol that has them.
inline Result<uint32_t> version_of(const Terms &terms) { return detail::ask<uint32_t>(gridstone_terms_version, &terms); }

// The max_queue that holds a whole game of max_moves.
inline uint32_t least_queue(const Limits &limits) { return *detail::ask<uint32_t>(gridstone_limits_least_queue, &limits); }

// Bytes from a link. Receiving takes from their front, and gives Status::NoMore when all are taken.
struct Bytes {
    const char *data;
    size_t size;

    void skip(size_t count) { data += count, size -= count; }
};

// One player's end of a match, with its game. It is unusable until init() has succeeded.
template <size_t Capacity = 1500> class FixedClient {
  public:
    FixedClient() = default;
    FixedClient(const FixedClient &) = delete;
    FixedClient &operator=(const FixedClient &) = delete;

    Status init(const Terms *terms, const char *room, gridstone_write_callback write, void *context) {
        return Status(gridstone_client_init(&raw_, game_.raw(), terms, room, write, context));
    }
    Status init_returning(const Secret &secret, gridstone_write_callback write, void *context) {
        return Status(gridstone_client_init_returning(&raw_, game_.raw(), &secret, write, context));
    }
    Status init_watching(const char *room, gridstone_write_callback write, void *context) {
        return Status(gridstone_client_init_watching(&raw_, game_.raw(), room, write, context));
    }
    Status greet_in(uint32_t version, const char *name, uint32_t idle, uint64_t now) {
        return Status(gridstone_client_greet_in(&raw_, version, name, idle, now));
    }
    Status greet(uint32_t idle, uint64_t now) { return Status(gridstone_client_greet(&raw_, idle, now)); }
    Result<Update> receive(Bytes &bytes, uint64_t now) {
        size_t used = 0;
        auto update = detail::ask<Update>(gridstone_client_receive, &raw_, bytes.data, bytes.size, &used, now);
        return bytes.skip(used), update;
    }
    Status act(const Action &action, uint64_t now) { return Status(gridstone_client_act(&raw_, &action, now)); }
    Status play(Move move, uint64_t now) { return act({GRIDSTONE_ACTION_PLAY, 0, 0, move.raw(), {}, {}}, now); }
    Status take(Step step, uint64_t now) { return act({GRIDSTONE_ACTION_STEP, 0, 0, {}, step, {}}, now); }
    Status tick(uint64_t now) { return Status(gridstone_client_tick(&raw_, now)); }
    void disconnect() { gridstone_client_disconnect(&raw_); }
    gridstone_client_info describe() const { return *detail::ask<gridstone_client_info>(gridstone_client_describe, &raw_); }
    Result<Terms> terms() const { return detail::ask<Terms>(gridstone_client_terms, &raw_); }
    Result<Opening> opening() const { return detail::ask<Opening, gridstone_opening>(gridstone_client_opening, &raw_); }
    Result<PlayerName> name(Player player) const {
        return detail::ask<PlayerName>(gridstone_client_name, &raw_, gridstone_player(player));
    }
    Result<TimeLeft> time_left(Player player, uint64_t now) const {
        return detail::ask<TimeLeft, gridstone_time_left>(gridstone_client_time_left, &raw_, gridstone_player(player), now);
    }
    Result<Report> report() const { return detail::ask<Report, gridstone_report>(gridstone_client_report, &raw_); }
    const FixedGame<AnyPosition, Capacity> &game() const { return game_; }
    gridstone_client *raw() { return &raw_; }

  private:
    gridstone_client raw_{};
    FixedGame<AnyPosition, Capacity> game_;
};

// The referee's end of one link. It is unusable until init() has succeeded.
class Connection {
  public:
    Status init(const Limits *limits, uint64_t now, gridstone_write_callback write, void *context) {
        return Status(gridstone_connection_init(&raw_, limits, now, write, context));
    }
    Status init_in_version(uint32_t version, const Limits *limits, uint64_t now, gridstone_write_callback write, void *context) {
        return Status(gridstone_connection_init_in_version(&raw_, version, limits, now, write, context));
    }
    Result<PlayerName> name() const { return detail::ask<PlayerName>(gridstone_connection_greeting, &raw_, nullptr); }
    uint32_t version() const {
        uint32_t agreed = 0;
        return gridstone_connection_greeting(&raw_, &agreed, nullptr), agreed;
    }
    Result<Request> receive(Bytes &bytes, const gridstone_board *board, uint64_t now) {
        size_t used = 0;
        auto request = detail::ask<Request>(gridstone_connection_receive, &raw_, bytes.data, bytes.size, &used, board, now);
        return bytes.skip(used), request;
    }
    Status tick(size_t queued, uint64_t now) { return Status(gridstone_connection_tick(&raw_, queued, now)); }
    uint64_t deadline() const { return *detail::ask<uint64_t>(gridstone_connection_deadline, &raw_); }
    gridstone_connection *raw() { return &raw_; }

  private:
    gridstone_connection raw_{};
};

// One match with its links and its game. It is unusable until init() or load() has succeeded.
template <size_t Capacity = 1500> class FixedHost {
  public:
    FixedHost() = default;
    FixedHost(const FixedHost &) = delete;
    FixedHost &operator=(const FixedHost &) = delete;

    Status init(const Terms &terms, const Limits *limits, const Secret &a, const Secret &b, gridstone_link_callback send,
                void *context) {
        return Status(gridstone_host_init(&raw_, game_.raw(), &terms, limits, &a, &b, send, context));
    }
    Status load(const void *bytes, size_t size, uint64_t now, gridstone_link_callback send, void *context) {
        return Status(gridstone_host_load(&raw_, game_.raw(), bytes, size, now, send, context));
    }
    Result<size_t> save(uint64_t now, void *buffer, size_t capacity) const {
        return detail::ask<size_t>(gridstone_host_save, &raw_, now, buffer, capacity);
    }
    Status seat_first_in(gridstone_seat seat) { return Status(gridstone_host_seat_first_in(&raw_, seat)); }
    Status receive(uint32_t link, Connection &connection, Bytes &bytes, uint64_t now) {
        size_t used = 0;
        const Status status = Status(gridstone_host_receive(&raw_, link, connection.raw(), bytes.data, bytes.size, &used, now));
        return bytes.skip(used), status;
    }
    Status answer(uint32_t link, Connection &connection, const Request &request, uint64_t now) {
        return Status(gridstone_host_answer(&raw_, link, connection.raw(), &request, now));
    }
    void disconnect(uint32_t link, uint64_t now) { gridstone_host_disconnect(&raw_, link, now); }
    void tick(uint64_t now) { gridstone_host_tick(&raw_, now); }
    bool has(uint32_t link) const { return *detail::ask<bool>(gridstone_host_has, &raw_, link); }
    gridstone_host_info describe(uint64_t now) const { return *detail::ask<gridstone_host_info>(gridstone_host_describe, &raw_, now); }
    Result<Opening> opening() const { return detail::ask<Opening, gridstone_opening>(gridstone_host_opening, &raw_); }
    const FixedGame<AnyPosition, Capacity> &game() const { return game_; }
    gridstone_host *raw() { return &raw_; }

  private:
    gridstone_host raw_{};
    FixedGame<AnyPosition, Capacity> game_;
};

// The referee of one match in version 1 of the protocol, with its game. It is unusable until init() or load() has succeeded.
template <size_t Capacity = 1500> class FixedReferee {
  public:
    FixedReferee() = default;
    FixedReferee(const FixedReferee &) = delete;
    FixedReferee &operator=(const FixedReferee &) = delete;

    Status init(const Terms &terms, const Limits *limits, const Secret &a, const Secret &b, uint64_t now,
                gridstone_seat_callback send, void *context) {
        return Status(gridstone_referee_init(&raw_, game_.raw(), &terms, limits, &a, &b, now, send, context));
    }
    Status load(const void *bytes, size_t size, uint64_t now, gridstone_seat_callback send, void *context) {
        return Status(gridstone_referee_load(&raw_, game_.raw(), bytes, size, now, send, context));
    }
    Result<size_t> save(uint64_t now, void *buffer, size_t capacity) const {
        return detail::ask<size_t>(gridstone_referee_save, &raw_, now, buffer, capacity);
    }
    Status receive(gridstone_seat seat, const Request &request, uint64_t now) {
        return Status(gridstone_referee_receive(&raw_, seat, &request, now));
    }
    Status disconnect(gridstone_seat seat, uint64_t now) { return Status(gridstone_referee_disconnect(&raw_, seat, now)); }
    void tick(uint64_t now) { gridstone_referee_tick(&raw_, now); }
    Result<gridstone_seat> seat_of(const Secret &secret) const {
        return detail::ask<gridstone_seat>(gridstone_referee_seat_of, &raw_, &secret);
    }
    gridstone_referee_info describe() const { return *detail::ask<gridstone_referee_info>(gridstone_referee_describe, &raw_); }
    const FixedGame<AnyPosition, Capacity> &game() const { return game_; }
    gridstone_referee *raw() { return &raw_; }

  private:
    gridstone_referee raw_{};
    FixedGame<AnyPosition, Capacity> game_;
};

} // namespace gridstone

#endif
