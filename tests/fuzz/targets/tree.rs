//! The first bytes say which edits and visits to make, and the rest are a game.
#![no_main]

use gridstone::record::{Cursor, Node, Tree, outlines};
use gridstone::{Move, Player};
use gridstone_fuzz::AnyGame;

type Values = Vec<(String, Vec<u8>)>;

/// The depth and the values of each node, but for the character set, which the writer may restate.
fn contents(tree: &Tree<'_, Vec<u8>>) -> Vec<(Option<u32>, Values)> {
    let values = |node| {
        let fields = tree.fields(node).filter(|field| field.name() != "CA");
        fields.map(|field| (field.name().into(), field.value().text().collect())).collect()
    };
    tree.nodes().map(|node| (tree.depth(node), values(node))).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((script, rest)) = bytes.split_at_checked(24) else { return };
    let file = [b"(;", rest].concat();
    let Some(Ok(outline)) = outlines(&file).next() else { return };
    let mut tree = Tree::new(&outline, vec![0; outline.bytes() + 150]).unwrap();
    assert_eq!((tree.node_count(), tree.lines().count() as u32), (outline.nodes(), outline.lines()));

    let (mut cursor, mut game, mut fresh) = (Cursor::default(), AnyGame::default(), AnyGame::default());
    for step in script.chunks(2) {
        let (choice, node) = (step[0], Node(u32::from(step[1]) % (outline.nodes() + 3)));
        let name = ["C", "AB", "W", "SZ"][usize::from(choice >> 6)];
        let _ = match choice % 8 {
            0 => tree
                .add_move(node, Player::BOTH[usize::from(choice >> 7)], Move::place(choice >> 3 & 3, 0))
                .map(drop),
            1 => tree.remove(node),
            2 => tree.make_main(node),
            3 => tree.set(node, name, [["aa", "3", "[]\\", "é"][usize::from(choice >> 3 & 3)]]),
            4 => tree.unset(node, name),
            _ => Ok(()),
        };
        assert_eq!(cursor.go_to(&tree, node, &mut game), Cursor::default().go_to(&tree, node, &mut fresh));
        assert!(game == fresh);
    }

    // Text in an older character set has no one reading, so only its shape has to survive.
    let mut written = Vec::<u8>::new();
    let mut decoder = |bytes: &[u8], take: &mut dyn FnMut(&str)| take(&String::from_utf8_lossy(bytes));
    tree.write_utf8(&mut decoder, &mut |bytes| written.extend(bytes));
    let outline = outlines(&written).next().unwrap().unwrap();
    let again = Tree::new(&outline, vec![0; outline.bytes()]).unwrap();
    assert!(str::from_utf8(&written).is_ok() && again.node_count() == tree.node_count());
    if str::from_utf8(&file).is_ok() {
        assert_eq!(contents(&again), contents(&tree));
    }
});
