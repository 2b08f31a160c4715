//! Changing a tree, and writing it.

use gridstone::Player;
use gridstone::record::{Node, Tree, TreeError};

use super::nodes::{GRIDSTONE_ROOT, Indexed, gridstone_node, gridstone_tree};
use crate::buffer::fill_text;
use crate::pointer::{Argument, LentBytes, Out, offer};
use crate::prelude::*;
use crate::save::gridstone_write_callback;

/// Returns the text of `size` bytes as UTF-8 with a terminating zero, which must stay valid until the next call,
/// or NULL if it cannot. It should leave backslashes as they are.
pub type gridstone_decode_callback =
    Option<extern "C" fn(context: *mut c_void, bytes: *const u8, size: usize) -> *const c_char>;

fn edit<T>(
    tree: Out<gridstone_tree>,
    change: impl FnOnce(&mut Tree<'static, LentBytes>) -> Result<T, TreeError>,
) -> Answer<T> {
    let Indexed { tree, needed } = tree.get()?;
    let answer = change(tree);
    if let Err(TreeError::Full { needed: bytes }) = answer {
        *needed = bytes;
    }
    Ok(answer?)
}

fn utf8_at<'a>(text: *const c_char) -> Answer<&'a str> {
    // SAFETY: the pointers come only from a caller, whose promise covers the strings that it hands over.
    unsafe { (text,).adopt() }.utf8()
}

export! {
    /// Adds a node with no properties, as the last child of `parent`; `added` may be NULL.
    ///
    /// Any edit can find the memory used up: GRIDSTONE_TREE_FULL. gridstone_tree_describe() then says how much
    /// would do, and gridstone_tree_copy() moves the tree.
    fn gridstone_tree_add_node(tree: *mut gridstone_tree, parent: gridstone_node, added: *mut gridstone_node) {
        let added = added.optional()?;
        edit(tree, |tree| tree.add_node(Node(parent))).map(|node| offer(added, || node.0))
    }

    /// The same with a move. Only gridstone_game_visit() asks the rules.
    fn gridstone_tree_add_move(
        tree: *mut gridstone_tree,
        parent: gridstone_node,
        player: gridstone_player,
        r#move: gridstone_move,
        added: *mut gridstone_node,
    ) {
        let (added, player, mv) = (added.optional()?, choose(&Player::BOTH, player)?, r#move.to_move()?);
        edit(tree, |tree| tree.add_move(Node(parent), player, mv)).map(|node| offer(added, || node.0))
    }

    /// Removes a node with all that follows it. GRIDSTONE_ROOT_STAYS for the root.
    fn gridstone_tree_remove(tree: *mut gridstone_tree, node: gridstone_node) {
        edit(tree, |tree| tree.remove(Node(node)))
    }

    /// Makes the line through `node` the main line. The other variations keep their order.
    fn gridstone_tree_make_main(tree: *mut gridstone_tree, node: gridstone_node) {
        edit(tree, |tree| tree.make_main(Node(node)))
    }

    /// Gives a node the property `name` with these values, in place of any that it has.
    ///
    /// A value is any UTF-8, and a pair is written as "dd:label". With no values, the property gets an empty
    /// one. GRIDSTONE_BAD_NAME unless the name is 1 to 15 capitals.
    fn gridstone_tree_set(
        tree: *mut gridstone_tree,
        node: gridstone_node,
        name: *const c_char,
        values: *const *const c_char [value_count],
    ) {
        let (name, values) = (name.utf8()?, values.items()?.iter().map(|&value| utf8_at(value)));
        values.clone().try_for_each(|value| value.map(drop))?;
        edit(tree, |tree| tree.set(Node(node), name, values.flatten()))
    }

    /// The same for a list of points, such as "AB" or "TR".
    fn gridstone_tree_set_points(tree: *mut gridstone_tree, node: gridstone_node, name: *const c_char, points: *const gridstone_point_set) {
        let (name, points) = (name.utf8()?, points.read()?.as_set()?);
        edit(tree, |tree| tree.set_points(Node(node), name, points))
    }

    /// Takes the property `name` from a node, if it has that.
    fn gridstone_tree_unset(tree: *mut gridstone_tree, node: gridstone_node, name: *const c_char) {
        let name = name.utf8()?;
        edit(tree, |tree| tree.unset(Node(node), name))
    }

    /// Writes the game as SGF, with every variation and every property.
    ///
    /// The file's text keeps its bytes, except that UTF-16 becomes UTF-8. GRIDSTONE_MIXED_CHARSETS if it has text
    /// in another character set, and text that is not ASCII has been set: that needs a decoder.
    fn gridstone_tree_write(tree: *const gridstone_tree, text: *mut c_char [capacity], needed: *mut usize) {
        let tree = tree.with(GRIDSTONE_ROOT)?;
        fill_text(text, needed, |sink| tree.write(&mut |bytes| sink.put_bytes(bytes.iter().copied())))
    }

    /// The same through a callback, with no terminating zero. `context` is passed to both callbacks.
    ///
    /// Unless `decode` is NULL, it is handed each of the file's values that is not ASCII, and the game is
    /// written in UTF-8. If it fails, that value is written empty and the status is GRIDSTONE_BAD_TEXT.
    fn gridstone_tree_write_to(
        tree: *const gridstone_tree,
        decode: gridstone_decode_callback,
        write: gridstone_write_callback,
        context: *mut c_void,
    ) {
        let (tree, write, context) = (tree.with(GRIDSTONE_ROOT)?, write.ok_or(GRIDSTONE_NULL_POINTER)?, context.context());
        let mut sink = |bytes: &[u8]| write(context, bytes.as_ptr(), bytes.len());
        let (Some(decode), mut is_whole) = (decode, true) else { return Ok(tree.write(&mut sink)?) };
        let mut decoder = |bytes: &[u8], take: &mut dyn FnMut(&str)| {
            is_whole &= utf8_at(decode(context, bytes.as_ptr(), bytes.len())).map(take).is_ok();
        };
        tree.write_utf8(&mut decoder, &mut sink);
        require(is_whole, GRIDSTONE_BAD_TEXT)
    }
}
