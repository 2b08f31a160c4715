// A game in flash that outlasts a power cut. Include gridstone.hpp instead of this.
#ifndef GRIDSTONE_JOURNAL_HPP
#define GRIDSTONE_JOURNAL_HPP

#include "clock.hpp"
#include "opening.hpp"

namespace gridstone {

// The pages that a journal has to itself.
using Flash = gridstone_flash;

// Saves a game again and again, in flash that is written by `Unit` bytes.
template <std::size_t Unit> class Journal {
  public:
    // If `flash` lacks something, every call gives Status::Uninitialised.
    explicit Journal(const Flash &flash) { gridstone_journal_init(&raw_, &flash, unit_, Unit); }
    Journal(const Journal &) = delete;
    Journal &operator=(const Journal &) = delete;

    template <class G> Status save(const G &game) { return Status(detail::FunctionsOf<G>::save_journal(game.raw(), &raw_)); }
    template <class G> Status load(G &game) { return Status(detail::FunctionsOf<G>::load_journal(game.raw(), &raw_)); }

    // The next saves hold these too, or none for a null pointer.
    void set_clock(const Clock *time, uint32_t now) { gridstone_journal_set_clock(&raw_, time ? time->raw() : nullptr, now); }
    void set_opening(const Opening *steps) { gridstone_journal_set_opening(&raw_, steps ? steps->raw() : nullptr); }
    // What was loaded or set. The clock is paused.
    Result<Clock> clock() const {
        return detail::made<Clock>([this](gridstone_clock *out) { return gridstone_journal_get_clock(&raw_, out); });
    }
    Result<Opening> opening() const {
        return detail::made<Opening>([this](gridstone_opening *out) { return gridstone_journal_get_opening(&raw_, out); });
    }
    gridstone_journal *raw() { return &raw_; }

  private:
    gridstone_journal raw_{};
    alignas(8) uint8_t unit_[Unit];
};

} // namespace gridstone

#endif
