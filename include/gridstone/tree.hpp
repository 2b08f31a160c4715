// SGF games with all their variations. Include gridstone.hpp instead of this.
#ifndef GRIDSTONE_TREE_HPP
#define GRIDSTONE_TREE_HPP

#include <initializer_list>

#include "record.hpp"

namespace gridstone {

using Node = gridstone_node;

// A game that has been measured, and not yet indexed. The file's bytes must outlive it.
class Outline {
  public:
    // The memory that its tree needs before any edit, and its nodes and lines.
    gridstone_outline_info describe() const {
        return *detail::ask<gridstone_outline_info>(gridstone_outline_describe, raw());
    }
    gridstone_outline *raw() { return &raw_; }
    const gridstone_outline *raw() const { return &raw_; }

  private:
    gridstone_outline raw_{};
};

// Goes through the games of an SGF file, whose bytes must outlive it.
class Outlines : public detail::Games<Outline, gridstone_outlines, gridstone_outline, gridstone_outlines_next> {
  public:
    Outlines(const void *bytes, size_t size) { opened_ = Status(gridstone_outlines_init(&raw_, bytes, size)); }
};

// One value of a property of a node, with the property's name.
struct Field {
    Name name;
    Value value;
};

// Goes through the values of a node. It must not be used after an edit.
class Fields {
  public:
    // Status::NoMore after the last.
    Result<Field> next() {
        Result<gridstone_field> found = detail::ask<gridstone_field>(gridstone_fields_next, raw());
        Result<Field> field{found.status, {{}, Value(found->value)}};
        std::memcpy(field->name.characters, found->name, sizeof found->name);
        return field;
    }
    gridstone_fields *raw() { return &raw_; }

  private:
    gridstone_fields raw_{};
};

// One SGF game with all its variations and properties. The file's bytes and its memory must outlive it.
class Tree {
  public:
    static constexpr Node root = GRIDSTONE_ROOT, no_node = GRIDSTONE_NO_NODE;

    Tree() = default;
    Tree(const Tree &) = delete;
    Tree &operator=(const Tree &) = delete;

    // Indexes a game. What that leaves of the memory takes the edits.
    Status index(const Outline &outline, void *memory, size_t size) {
        return Status(gridstone_tree_init(raw(), outline.raw(), memory, size));
    }
    // Goes on in other memory, which gives a full tree more room.
    Status move_to(void *memory, size_t size) {
        Result<gridstone_tree> moved = detail::ask<gridstone_tree>(gridstone_tree_copy, raw(), memory, size);
        raw_ = moved ? *moved : raw_;
        return moved.status;
    }
    gridstone_tree_info describe() const { return *ask<gridstone_tree_info>(gridstone_tree_describe); }

    // The links and the move of a node.
    Result<gridstone_node_info> node(Node at) const { return ask<gridstone_node_info>(gridstone_tree_node, at); }
    // These three give Status::NoMore if there is no such node.
    Result<Node> following(Node at) const { return ask<Node>(gridstone_tree_following, at); }
    Result<Node> line(uint32_t number) const { return ask<Node>(gridstone_tree_line, number); }
    Result<Node> find_move(Node parent, Move move) const { return ask<Node>(gridstone_tree_find_move, parent, move.raw()); }
    Result<gridstone_location> location(Node at) const { return ask<gridstone_location>(gridstone_tree_location, at); }

    Fields fields(Node at) const {
        Fields all;
        gridstone_fields_init(all.raw(), raw(), at);
        return all;
    }
    // These two give Status::NoMore if there is no such property.
    Result<Value> value(Node at, const char *name) const { return ask<Value, gridstone_value>(gridstone_tree_value, at, name); }
    Result<Value> charset() const { return ask<Value, gridstone_value>(gridstone_tree_charset); }
    Result<PointSet> points(Node at, const char *name) const {
        return ask<PointSet, gridstone_point_set>(gridstone_tree_points, at, name);
    }

    Result<Node> add_node(Node parent) { return detail::ask<Node>(gridstone_tree_add_node, raw(), parent); }
    Result<Node> add_move(Node parent, Player player, Move move) {
        return detail::ask<Node>(gridstone_tree_add_move, raw(), parent, gridstone_player(player), move.raw());
    }
    Status remove(Node at) { return Status(gridstone_tree_remove(raw(), at)); }
    Status make_main(Node at) { return Status(gridstone_tree_make_main(raw(), at)); }
    Status set(Node at, const char *name, std::initializer_list<const char *> values) {
        return Status(gridstone_tree_set(raw(), at, name, values.begin(), values.size()));
    }
    Status set_points(Node at, const char *name, const PointSet &list) {
        return Status(gridstone_tree_set_points(raw(), at, name, &list));
    }
    Status unset(Node at, const char *name) { return Status(gridstone_tree_unset(raw(), at, name)); }

    Result<size_t> write(char *buffer, size_t capacity) const { return ask<size_t>(gridstone_tree_write, buffer, capacity); }
    // With a decoder it writes UTF-8, whatever the file's character set.
    Status write_to(gridstone_write_callback sink, void *context, gridstone_decode_callback decode = nullptr) const {
        return Status(gridstone_tree_write_to(raw(), decode, sink, context));
    }

    gridstone_tree *raw() { return &raw_; }
    const gridstone_tree *raw() const { return &raw_; }

  private:
    template <class T, class Raw = T, class Function, class... Arguments>
    Result<T> ask(Function function, Arguments... arguments) const {
        return detail::ask<T, Raw>(function, raw(), arguments...);
    }

    gridstone_tree raw_{};
};

// Remembers at which node of one tree a game stands, for the visit() of that game.
class Cursor {
  public:
    explicit Cursor(const gridstone_overrides &overrides = gridstone_overrides_default()) {
        gridstone_cursor_init(raw(), &overrides);
    }
    // Status::NoMore before the first visit.
    Result<Node> node() const { return detail::ask<Node>(gridstone_cursor_node, &raw_); }
    gridstone_cursor *raw() { return &raw_; }

  private:
    gridstone_cursor raw_{};
};

} // namespace gridstone

#endif
