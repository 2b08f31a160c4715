// Measures the stack of the readers, the writer of SGF and trees, on records that take their deepest paths.
#include "measure.h"

static GRIDSTONE_GAME_MEMORY(memory, 128);
static char text[1024];
static gridstone_game *game;

static const char *const RECORDS[] = {
    // A double three that is played and loses, a repetition that is looked for, and a seki in the count.
    "gomoku 7 renju\nforbidden-loses yes\nC4 A1 D4 A3 E3 A5 E5 A7 E4",
    "(;SZ[5]RU[Tromp-Taylor]AW[ea];B[be];W[ad];B[cd];W[bd];B[de];W[eb];B[ae];W[ce])",
    "go 5\nsetup ...../...../O..../XO.../.XX.. black\nC2 pass pass\ndead A3",
    "go 6x5\nsetup XX.XOO/.XXOOO/.XXOO./XXXOOO/XXO.OO black\npass pass\nresult B+1",
    // Setups in mid-game, a forced move, a resumption, marks, and a header that takes work.
    ("(;SZ[9]KM[6.5 points]RU[Chinese]GS[ko:positional]HA[2]RE[W+1.5];W[ee];AB[ba][ab][bc]AW[ca][bb][db][cc]PL[B]"
     ";B[cb];KO[]W[bb];B[];W[];B[hh];W[];B[]C[\x83] \\]]TB[aa:cc]TW[hh](;PL[W])(;AE[ee]))"),
    "(;GM[4]SZ[9]RU[renju]GS[forbidden-loses:yes]AB[cf][df]AW[aa];B[eg];AB[ee]PL[B];B[ef]C[x])",
    "go 9\nhandicap 3\nE5 pass pass resume A1",
    "Piskvorky 9x9, 5:5, 0\n5,5,0\n4,4,0\n-1\n1,Renju",
    "\\HS\n\\[GAMEINFOMAIN=GRLT:0,ZIPSU:25,GONGJE:5\\]\n\\HE\n\\GS\nINI 0 1 3 &4\nSTO 0 2 2 9 9\nSKI 0 3\n\\GE",
    "Game\n19\nwhite\nblack\nsite\n2\n0\n0\n20200102\n5\nWhite wins by 2.5!\n1\nPMABWKKKK",
    "[Header]\nRule=JPN\nSize=9\nHdcp=2,0.50\nWinner=B,2.50\n[Data]\nCC,B1,0,0\nGG,B1,0,0\nEE,W1,1,0",
};

// Measures a call that has to succeed.
#define DEPTH(call)                     \
    do {                                \
        MEASURED(call);                 \
        EXPECT(status == GRIDSTONE_OK); \
    } while (0)

static uint32_t node_bytes;

static void read_and_write(const char *file, size_t size) {
    static gridstone_reader reader;
    static gridstone_record record;
    DEPTH(gridstone_reader_init(&reader, file, size, NULL));
    DEPTH(gridstone_reader_next(&reader, &record, NULL));
    DEPTH(gridstone_game_replay(game, &record, NULL));
    DEPTH(gridstone_game_write_sgf(game, &(gridstone_note){"C", "a]", 1, 0}, 1, text, sizeof text, NULL));
    MEASURED(gridstone_game_write_text(game, text, sizeof text, NULL));
    DEPTH(gridstone_game_save(game, text, sizeof text, &size));
    gridstone_reader_init(&reader, text, size, NULL);
    DEPTH(gridstone_reader_next(&reader, &record, NULL));
    DEPTH(gridstone_game_replay(game, &record, NULL));
}

static void use_tree(const char *file, size_t size) {
    static uint8_t index[768];
    static gridstone_outlines outlines;
    static gridstone_outline outline;
    static gridstone_outline_info info;
    static gridstone_tree tree;
    static gridstone_cursor cursor;
    static gridstone_node node;
    static gridstone_value value;
    static gridstone_point_set points;
    static const char *const COMMENT = "a]";
    gridstone_outlines_init(&outlines, file, size);
    DEPTH(gridstone_outlines_next(&outlines, &outline, NULL));
    gridstone_outline_describe(&outline, &info);
    raise(&node_bytes, info.bytes / info.nodes);
    DEPTH(gridstone_tree_init(&tree, &outline, index, sizeof index));
    DEPTH(gridstone_tree_points(&tree, GRIDSTONE_ROOT, "AB", &points));
    DEPTH(gridstone_tree_set_points(&tree, GRIDSTONE_ROOT, "TR", &points));
    DEPTH(gridstone_tree_set(&tree, GRIDSTONE_ROOT, "C", &COMMENT, 1));
    DEPTH(gridstone_tree_value(&tree, GRIDSTONE_ROOT, "C", &value));
    DEPTH(gridstone_value_text(&value, text, sizeof text, NULL));
    DEPTH(gridstone_tree_add_move(&tree, GRIDSTONE_ROOT, GRIDSTONE_BLACK, gridstone_place(2, 2), NULL));
    DEPTH(gridstone_tree_find_move(&tree, GRIDSTONE_ROOT, gridstone_place(2, 2), &node));
    DEPTH(gridstone_tree_remove(&tree, node));
    DEPTH(gridstone_tree_write(&tree, text, sizeof text, NULL));
    gridstone_cursor_init(&cursor, NULL);
    for (node = GRIDSTONE_ROOT; gridstone_tree_following(&tree, node, &node) == GRIDSTONE_OK;) {
        DEPTH(gridstone_game_visit(game, &cursor, &tree, node, NULL));
    }
    DEPTH(gridstone_game_visit(game, &cursor, &tree, GRIDSTONE_ROOT, NULL));
}

int main(void) {
    static gridstone_position position;
    static gridstone_rules rules;
    gridstone_position_init(&position, 9, 9, &rules);
    gridstone_game_init(memory, sizeof memory, &position, &game);
    for (size_t index = 0, size; index < sizeof RECORDS / sizeof *RECORDS; index++) {
        for (size = 0; RECORDS[index][size];) size++;
        read_and_write(RECORDS[index], size);
        if (RECORDS[index][0] == '(') use_tree(RECORDS[index], size);
    }
    report("tree-node", node_bytes);
    return 0;
}
