//! SGF with all its variations.

use gridstone::record::{self, Cursor, Node, Obstacle, Problem, TreeError, WriteError, outlines};
use gridstone::{Rng, *};
use proptest::prelude::*;

use crate::support::*;

type Tree<'a> = record::Tree<'a, Vec<u8>>;

fn index(file: &(impl AsRef<[u8]> + ?Sized), spare: usize) -> Tree<'_> {
    let outline = outlines(file.as_ref()).next().unwrap().unwrap();
    let tree = Tree::new(&outline, vec![0xaa; outline.bytes() + spare]).unwrap();
    assert_eq!((tree.node_count(), tree.lines().count() as u32), (outline.nodes(), outline.lines()));
    tree
}

fn written(tree: &Tree<'_>) -> Vec<u8> {
    let mut file = Vec::new();
    tree.write(&mut |bytes| file.extend(bytes)).unwrap();
    file
}

fn one_line(tree: &Tree<'_>) -> String {
    String::from_utf8(written(tree)).unwrap().replace('\n', "")
}

#[test]
fn a_tree_is_written_with_all_that_the_file_had() {
    for (file, expected) in [
        (
            r"title (;GM[3]SZ[25]XY[a][b\]c] ;B[aa](;W[bb];;C[x:y\:z])(;W[cc]))",
            r"(;GM[3]SZ[25]XY[a][b\]c];B[aa](;W[bb];;C[x:y\:z])(;W[cc]))",
        ),
        ("(;(;B[aa](;W[bb](;B[cc]))))", "(;;B[aa];W[bb];B[cc])"),
        ("(;()((;B[aa])(;B[bb]))(())(;B[cc]", "(;(;B[aa])(;B[bb])(;B[cc]))"),
        ("(SiZe[9]AB[aa]AB[bb]C[said [5k] so]---;b[cc])", r"(;SZ[9]AB[aa][bb]C[said [5k\] so];B[cc])"),
        ("(;a1X[1]b2[2]C3[3])", "(;X[1]B2[2]C3[3])"),
        ("(;AVERYLONGPRIVATEPROPERTY[1])", "(;AVERYLONGPRIVATEPROPERTY[1])"),
    ] {
        assert_eq!(one_line(&index(file, 0)), expected);
    }
    let utf16 = Vec::from_iter("(;CA[UTF-16]C[\u{5d5c}\u{1f600}])".encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(one_line(&index(&utf16, 0)), "(;CA[UTF-8]C[\u{5d5c}\u{1f600}])");
}

#[test]
fn a_fault_in_any_variation_is_named_and_the_next_game_follows() {
    let answers = outlines(b"(;(;B[aa])\n(;B[bb]oops))(;)").map(|found| found.map(|outline| outline.nodes()));
    let answers = Vec::from_iter(answers.map(|answer| answer.map_err(|error| error.to_string())));
    assert!(answers[0].as_ref().unwrap_err().starts_with("line 2, column 8: `oops`: text outside"));
    assert_eq!(answers[1..], [Ok(1)]);
    assert_eq!(outlines(b"go 9").next().unwrap().unwrap_err().problem(), Problem::NoGame);
}

#[test]
fn values_are_read_by_type() {
    let tree = index(
        r"(;SZ[20]MN[-12]BL[1,25]AB[aa:bb][dd]LB[cd:a\:b]C[one\
two];B[tt];W[])",
        0,
    );
    let value = |name| tree.value(Node::ROOT, name).unwrap();
    assert_eq!(
        (value("MN").number(), value("BL").number(), value("BL").thousandths()),
        (Some(-12), None, Some(1250))
    );
    assert_eq!((tree.points(Node::ROOT, "AB").unwrap().len(), tree.points(Node::ROOT, "C")), (5, None));
    let (point, label) = value("LB").pair().unwrap();
    assert!(point.point() == Some(Point::new(2, 3)) && label.text().eq(*b"a:b") && label.pair().is_none());
    assert!(value("C").text().eq(*b"onetwo"));
    let moves = Vec::from_iter(tree.nodes().map(|node| tree.move_at(node)));
    assert_eq!(moves, [None, Some((Player::Black, Move::place(19, 19))), Some((Player::White, Move::Pass))]);
}

#[test]
fn older_character_sets_stay_whole() {
    let file = b"(;CA[Shift_JIS]PB[\x95\\]C[\x83]\\]];B[aa])";
    let mut tree = index(file, 100);
    assert!(tree.charset().unwrap().text().eq(*b"Shift_JIS"));
    assert!(tree.value(Node::ROOT, "C").unwrap().text().eq(*b"\x83]]"));
    tree.set(Node::ROOT, "PW", ["plain"]).unwrap();
    assert_eq!(written(&tree), b"(;CA[Shift_JIS]PB[\x95\\]C[\x83]\\]]PW[plain]\n;B[aa])\n");

    tree.set(Node::ROOT, "PW", ["é"]).unwrap();
    assert_eq!(tree.write(&mut |_| panic!("nothing is written")), Err(WriteError::MixedCharsets));
    // Whatever a decoder gives stays inside its value.
    let mut decoded = Vec::<u8>::new();
    tree.write_utf8(&mut |_, take| take(r"表];W[bb]\"), &mut |bytes| decoded.extend(bytes));
    assert_eq!(decoded, "(;CA[UTF-8]PB[表\\];W[bb\\]]C[表\\];W[bb\\]]PW[é]\n;B[aa])\n".as_bytes());
}

#[test]
fn a_refused_edit_names_its_cause_and_changes_nothing() {
    let outline = outlines(b"(;C[x];B[aa])").next().unwrap().unwrap();
    assert_eq!(Tree::new(&outline, vec![0; 55]).unwrap_err(), TreeError::Full { needed: 56 });
    let mut tree = Tree::new(&outline, vec![0; 56]).unwrap();
    for name in ["", "c", "C]", "A1", "É", "SIXTEENLETTERSXX"] {
        assert_eq!(tree.set(Node::ROOT, name, ["x"]), Err(TreeError::BadName));
    }
    assert_eq!(tree.remove(Node::ROOT), Err(TreeError::Root));
    assert_eq!(tree.make_main(Node(2)), Err(TreeError::NoSuchNode));
    assert_eq!(tree.add_move(Node::ROOT, Player::Black, Move::place(52, 0)), Err(TreeError::BadMove));
    assert_eq!(
        tree.add_move(Node::ROOT, Player::Black, Move::place(1, 1)),
        Err(TreeError::Full { needed: 97 })
    );
    assert_eq!(one_line(&tree), "(;C[x];B[aa])");

    let mut larger = tree.copy_to(vec![0; 97]).unwrap();
    larger.add_move(Node::ROOT, Player::Black, Move::place(1, 1)).unwrap();
    assert_eq!(one_line(&larger.copy_to(vec![0; 200]).unwrap()), "(;C[x](;B[aa])(;B[bb]))");
}

#[test]
fn a_cursor_stops_before_what_it_cannot_enter() {
    let tree = index(
        "(;SZ[3]RE[B+R];B[bb]\n(;AB[aa]W[aa])(;W[?])(;W[];B[];W[cc];B[];W[aa])(;AW[aa]AB[ab][ba])(;W[ab]))",
        0,
    );
    let (mut cursor, mut game) = (Cursor::default(), FixedGame::<Go, 6>::default());
    let answers = Vec::from_iter(tree.lines().map(|leaf| {
        let error = cursor.go_to(&tree, leaf, &mut game).err();
        let column = error.and_then(|error| tree.location(error.node)).map(|location| location.column);
        assert_eq!(cursor.node(), error.map_or(Some(leaf), |error| tree.parent(error.node)));
        (
            error.map(|error| error.to_string()).unwrap_or_default(),
            column,
            game.position().board_text().to_string(),
        )
    }));
    let expected = [
        ("move 2 is illegal: occupied", Some(3), ".../.X./..."),
        ("not a value that can stand here", Some(17), ".../.X./..."),
        ("the game's history has no room for this line", Some(42), ".../.X./..O"),
        ("the setup leaves no liberty to the chain in column 1, row 1 from the top", Some(50), ".../.X./..."),
        ("", None, ".../OX./..."),
    ];
    assert_eq!(answers, expected.map(|(error, column, board)| (error.to_owned(), column, board.to_owned())));
    assert!(game.standing().is_playing());

    let error = cursor.go_to(&tree, Node::ROOT, &mut FixedGame::<Gomoku, 4>::default()).unwrap_err();
    assert_eq!(error.obstacle, Obstacle::Unreadable(Problem::OtherGame));
}

#[test]
fn a_cursor_notices_the_same_position_by_other_moves() {
    let tree = index("(;SZ[3];B[aa];W[bb];B[cc])", 0);
    let (mut cursor, mut game, leaf) = (Cursor::default(), AnyGame::default(), tree.lines().next().unwrap());
    cursor.go_to(&tree, leaf, &mut game).unwrap();
    game = legal("(;SZ[3];B[cc];W[bb];B[aa])");
    cursor.go_to(&tree, tree.parent(leaf).unwrap(), &mut game).unwrap();
    assert_eq!(board(&game), "X../.O./...");
}

#[test]
fn depth_and_width_cost_no_stack() {
    let count = 100_000;
    let deep = format!("(;{}{})", "(;C[a])(;".repeat(count), ")".repeat(count));
    let wide = format!("(;{})", "(;B[aa])".repeat(count + 1));
    for file in [deep, wide] {
        let (mut tree, mut game) = (index(&file, 0), FixedGame::<Go, 1>::default());
        assert_eq!((one_line(&tree), tree.lines().count()), (file.clone(), count + 1));
        let mut cursor = Cursor::default();
        assert!(tree.lines().all(|leaf| cursor.go_to(&tree, leaf, &mut game).is_ok()));
        let last = tree.lines().last().unwrap();
        assert_eq!(Cursor::default().go_to(&tree, last, &mut game), Ok(()));
        tree.make_main(last).unwrap();
        assert_eq!(tree.lines().next(), Some(last));
        tree.remove(tree.first_child(Node::ROOT).unwrap()).unwrap();
        assert!(!tree.contains(last));
    }
}

/// A plain tree on the heap.
#[derive(Clone, Debug, Default, PartialEq)]
struct Model {
    values: Vec<(String, String)>,
    children: Vec<Model>,
}

impl Model {
    fn of(tree: &Tree<'_>, node: Node) -> Model {
        let children = Vec::from_iter(tree.children(node));
        for (index, &child) in children.iter().enumerate() {
            assert_eq!(
                (tree.parent(child), tree.depth(child)),
                (Some(node), tree.depth(node).map(|depth| depth + 1))
            );
            assert_eq!(tree.previous_sibling(child), children.get(index.wrapping_sub(1)).copied());
        }
        let value = |field: record::Field<'_>| {
            (field.name().into(), String::from_utf8(field.value().text().collect()).unwrap())
        };
        Model {
            values: tree.fields(node).map(value).collect(),
            children: children.iter().map(|&child| Model::of(tree, child)).collect(),
        }
    }

    fn at(&mut self, path: &[usize]) -> &mut Model {
        path.iter().fold(self, |node, &index| &mut node.children[index])
    }

    fn set(&mut self, name: &str, values: &[&str]) {
        self.values.retain(|(known, _)| known != name);
        self.values.extend(values.iter().map(|&value| (name.into(), value.into())));
    }

    fn len(&self) -> u32 {
        1 + self.children.iter().map(Model::len).sum::<u32>()
    }
}

fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    items[rng.below(items.len() as u32) as usize]
}

/// A node, and the index of each child on the way to it.
fn random_node(tree: &Tree<'_>, rng: &mut Rng) -> (Node, Vec<usize>) {
    let node = tree.nodes().nth(rng.below(tree.node_count()) as usize).unwrap();
    let up = std::iter::successors(Some(node), |&node| tree.parent(node));
    let mut path = Vec::from_iter(
        up.filter_map(|node| tree.children(tree.parent(node)?).position(|child| child == node)),
    );
    path.reverse();
    (node, path)
}

/// Makes one edit in the tree and, unless it is refused, in the model.
fn edit(tree: &mut Tree<'_>, model: &mut Model, rng: &mut Rng) -> Result<(), TreeError> {
    let (node, path) = random_node(tree, rng);
    let point = pick(&["aa", "ab", "ba", "bb", "ca", "cb", ""], rng);
    let (name, values): (_, &[&str]) = match rng.below(8) {
        0 => (pick(&["AB", "AW", "AE"], rng), &[point]),
        1 => ("PL", &[pick(&["B", "W"], rng)]),
        _ => (pick(&["C", "LB", "XY"], rng), &[pick(&["", r"a]b\", "[é:", ");B[aa]"], rng), "two\nlines"]),
    };
    let values = &values[..1 + rng.below(values.len() as u32) as usize];
    match rng.below(16) {
        0 => tree.add_node(node).map(|_| model.at(&path).children.push(Model::default())),
        1..8 => {
            let (player, name) = pick(&[(Player::Black, "B"), (Player::White, "W")], rng);
            let mv =
                if let &[x, y] = point.as_bytes() { Move::place(x - b'a', y - b'a') } else { Move::Pass };
            let child = Model { values: vec![(name.into(), point.into())], children: vec![] };
            tree.add_move(node, player, mv).map(|_| model.at(&path).children.push(child))
        }
        8 => tree
            .remove(node)
            .map(|()| drop(model.at(&path[..path.len() - 1]).children.remove(path[path.len() - 1]))),
        9 => tree.make_main(node).map(|()| {
            path.iter().fold(model, |parent, &index| {
                parent.children[..=index].rotate_right(1);
                &mut parent.children[0]
            });
        }),
        10 | 11 => tree.unset(node, name).map(|()| model.at(&path).set(name, &[])),
        _ => tree.set(node, name, values.iter().copied()).map(|()| model.at(&path).set(name, values)),
    }
}

/// The line to a node, as SGF for the reader of records.
fn line_to(model: &mut Model, path: &[usize]) -> String {
    let nodes = (0..=path.len()).map(|depth| {
        let values =
            model.at(&path[..depth]).values.iter().filter(|(name, _)| !["C", "LB", "XY"].contains(&&**name));
        values.fold(";".to_owned(), |text, (name, value)| format!("{text}{name}[{value}]"))
    });
    format!("({})", String::from_iter(nodes))
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn edits_and_visits_agree_with_a_plain_tree(seed: u64, spare in 0..2500usize) {
        let file = "(;CA[UTF-8]SZ[3:2]RU[Chinese]C[root]XY[1][2];B[aa]LB[aa:x](;W[];B[]C[c];W[bb])(;W[ba]AB[cb]XY[];B[bb]))";
        let (mut tree, mut rng) = (index(file, spare), Rng::new(seed));
        let (mut model, mut cursor, mut game) = (Model::of(&tree, Node::ROOT), Cursor::default(), AnyGame::default());
        for _ in 0..150 {
            if let Err(TreeError::Full { needed }) = edit(&mut tree, &mut model, &mut rng) {
                prop_assert!(needed > 6 * 28 + spare);
            }
            prop_assert_eq!((&Model::of(&tree, Node::ROOT), tree.node_count()), (&model, model.len()));
            for _ in 0..3 {
                if rng.below(20) == 0 {
                    act(&mut game, &mut rng, true);
                }
                let (node, path) = random_node(&tree, &mut rng);
                let (answer, mut fresh) = (cursor.go_to(&tree, node, &mut game), AnyGame::default());
                prop_assert_eq!(Cursor::default().go_to(&tree, node, &mut fresh), answer);
                prop_assert_eq!(&game, &fresh);
                // The cursor has the handicap of the main line, which can decide who follows a setup.
                let read = answer.ok().map(|()| legal(line_to(&mut model, &path)));
                if let Some(read) = read.filter(|read| go_of(read).rules() == go_of(&game).rules()) {
                    prop_assert_eq!((board(&game), game.to_move()), (board(&read), read.to_move()));
                    prop_assert!(game.events().eq(read.events()));
                }
            }
        }
        prop_assert_eq!(Model::of(&index(&written(&tree), 0), Node::ROOT), model);
    }
}
