// Network play. Include gridstone.hpp instead of this.
#ifndef GRIDSTONE_NET_HPP
#define GRIDSTONE_NET_HPP

#include "game.hpp"

namespace gridstone {

using Terms = gridstone_terms;
using Limits = gridstone_limits;
using Secret = gridstone_secret;
using Action = gridstone_action;
using Request = gridstone_request;
using Update = gridstone_update;

// Reads terms such as "boxes" or "go 9 chinese komi=5.5".
inline Result<Terms> parse_terms(const char *text) { return detail::ask<Terms>(gridstone_terms_parse, text); }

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
    Status greet(uint32_t idle, uint64_t now) { return Status(gridstone_client_greet(&raw_, idle, now)); }
    Result<Update> receive(Bytes &bytes, uint64_t now) {
        size_t used = 0;
        auto update = detail::ask<Update>(gridstone_client_receive, &raw_, bytes.data, bytes.size, &used, now);
        return bytes.skip(used), update;
    }
    Status act(const Action &action, uint64_t now) { return Status(gridstone_client_act(&raw_, &action, now)); }
    Status play(Move move, uint64_t now) { return act({GRIDSTONE_ACTION_PLAY, 0, 0, move.raw(), {}}, now); }
    Status tick(uint64_t now) { return Status(gridstone_client_tick(&raw_, now)); }
    void disconnect() { gridstone_client_disconnect(&raw_); }
    gridstone_client_info describe() const { return *detail::ask<gridstone_client_info>(gridstone_client_describe, &raw_); }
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

// The referee of one match, with its game. It is unusable until init() or load() has succeeded.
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
