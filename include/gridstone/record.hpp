// Reading SGF, .psq, text records and saves. Include gridstone.hpp instead of this.
#ifndef GRIDSTONE_RECORD_HPP
#define GRIDSTONE_RECORD_HPP

#include "position.hpp"

namespace gridstone {

// The usual end of a file's name, without the dot.
inline const char *extension(gridstone_format format) { return gridstone_format_extension(format); }

// One game of a file, for the replay() of a game. The file's bytes must outlive it.
class Record {
  public:
    gridstone_record_info describe() const {
        return *detail::ask<gridstone_record_info>(gridstone_record_describe, raw());
    }
    AnyPosition start_position() const {
        AnyPosition position;
        gridstone_record_start_position(raw(), position.raw());
        return position;
    }
    // The stones that it marks as dead, after any number of passes. Status::NoMore if it does not say.
    Result<PointSet> dead_stones() const {
        return detail::ask<PointSet, gridstone_point_set>(gridstone_record_dead_stones, raw());
    }
    gridstone_record *raw() { return &raw_; }
    const gridstone_record *raw() const { return &raw_; }

  private:
    gridstone_record raw_{};
};

// Goes through the games of a file, whose bytes must outlive it.
class Reader {
  public:
    Reader(const void *bytes, size_t size, const gridstone_overrides &overrides = gridstone_overrides_default())
        : opened_(Status(gridstone_reader_init(&raw_, bytes, size, &overrides))) {}

    // Status::NoMore after the last game.
    Result<Record> next() {
        Result<Record> found{opened_, {}};
        error_ = {};
        if (found) {
            found.status = Status(gridstone_reader_next(&raw_, found->raw(), &error_));
        }
        last_ = found.status;
        return found;
    }

    // Why next() failed, with the place in the file.
    const char *message() const { return error_.message[0] != '\0' ? error_.message : text(last_); }

  private:
    gridstone_reader raw_{};
    gridstone_read_error error_{};
    Status opened_, last_ = Status::Ok;
};

} // namespace gridstone

#endif
