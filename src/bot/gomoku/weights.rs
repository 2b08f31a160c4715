//! What shapes are worth. `tuning.rs` fits the numbers to games.

/// The worth that makes one point of a score.
pub(super) const PER_POINT: i32 = 16;

/// For two shapes that a stone on an empty point would make: their worth to a player who is to move
/// and to one who is not, and how urgent the point is for that player and for the other.
#[rustfmt::skip]
pub(super) static PAIRS: [[i16; 4]; 91] = [
    [-8, 4, -11, -2], // dead, dead
    [2, -4, -13, -3], // one, dead
    [-1, -3, -13, -6], // one, one
    [6, -7, -10, -3], // open one, dead
    [3, -4, -12, -2], // open one, one
    [12, -12, -11, -7], // open one, open one
    [22, -23, -10, -7], // wide one, dead
    [12, -8, -8, -5], // wide one, one
    [19, -16, -9, -9], // wide one, open one
    [23, -21, 1, -13], // wide one, wide one
    [0, 5, -7, -2], // two, dead
    [8, -15, -5, -6], // two, one
    [4, 1, -8, -3], // two, open one
    [17, -14, -6, -9], // two, wide one
    [34, -37, 1, -3], // two, two
    [93, -72, 2, 1], // open two, dead
    [-7, -9, 1, 2], // open two, one
    [55, -37, -3, -1], // open two, open one
    [33, -8, 7, -1], // open two, wide one
    [57, -35, -5, 1], // open two, two
    [195, -231, 1, 5], // open two, open two
    [61, -18, 0, -1], // wide two, dead
    [-15, 34, 3, 3], // wide two, one
    [38, -12, 5, 5], // wide two, open one
    [37, -20, 17, 7], // wide two, wide one
    [47, -45, 7, 3], // wide two, two
    [108, -146, 21, -4], // wide two, open two
    [204, -276, 28, 9], // wide two, wide two
    [20, 5, 9, 6], // widest two, dead
    [83, -78, 10, 5], // widest two, one
    [66, -46, 16, 7], // widest two, open one
    [56, -67, 25, 8], // widest two, wide one
    [145, -110, 15, 11], // widest two, two
    [116, -96, 21, 13], // widest two, open two
    [401, -334, 35, 22], // widest two, wide two
    [267, -224, 43, 25], // widest two, widest two
    [95, -70, 5, 2], // three, dead
    [84, -77, 9, 6], // three, one
    [89, -80, 14, 10], // three, open one
    [106, -88, 20, 8], // three, wide one
    [104, -124, 13, 7], // three, two
    [236, -209, 15, 16], // three, open two
    [124, -162, 30, 19], // three, wide two
    [130, -147, 34, 26], // three, widest two
    [-103, 147, 36, 24], // three, three
    [258, -206, 24, 14], // open three, dead
    [228, -189, 17, 12], // open three, one
    [252, -171, 29, 15], // open three, open one
    [207, -154, 40, 31], // open three, wide one
    [269, -220, 22, 32], // open three, two
    [89, -324, 53, 43], // open three, open two
    [524, -401, 64, 45], // open three, wide two
    [446, -533, 64, 46], // open three, widest two
    [405, -360, 53, 49], // open three, three
    [1423, -1281, 82, 54], // open three, open three
    [247, -89, 30, 18], // wide three, dead
    [199, 115, 34, 18], // wide three, one
    [251, -292, 48, 35], // wide three, open one
    [324, -318, 60, 51], // wide three, wide one
    [355, -291, 46, 43], // wide three, two
    [-195, -226, 68, 50], // wide three, open two
    [551, -827, 68, 60], // wide three, wide two
    [529, -500, 73, 68], // wide three, widest two
    [140, -258, 57, 50], // wide three, three
    [240, -850, 93, 72], // wide three, open three
    [1743, -1634, 143, 82], // wide three, wide three
    [359, -421, 28, 19], // four, dead
    [367, -362, 26, 17], // four, one
    [346, -350, 45, 37], // four, open one
    [371, -327, 45, 44], // four, wide one
    [345, -345, 35, 42], // four, two
    [954, -779, 54, 66], // four, open two
    [585, -900, 71, 65], // four, wide two
    [1427, -1237, 57, 74], // four, widest two
    [1322, -1006, 66, 71], // four, three
    [1558, -2393, 193, 90], // four, open three
    [1427, -1297, 201, 108], // four, wide three
    [1685, -1432, 168, 86], // four, four
    [466, -949, 46, 55], // open four, dead
    [466, -431, 46, 44], // open four, one
    [473, -1023, 47, 77], // open four, open one
    [480, -790, 48, 84], // open four, wide one
    [786, -986, 78, 84], // open four, two
    [1213, -665, 121, 76], // open four, open two
    [1533, -1365, 153, 102], // open four, wide two
    [1746, -1145, 174, 94], // open four, widest two
    [1746, -1269, 174, 76], // open four, three
    [3240, -1514, 324, 167], // open four, open three
    [3880, -2591, 388, 273], // open four, wide three
    [3666, -2512, 366, 272], // open four, four
    [7933, -5553, 793, 595], // open four, open four
];

/// The worth of having a threat anywhere, to a player who is to move and to one who is not.
#[rustfmt::skip]
pub(super) static PRESENT: [[i16; 2]; 5] = [
    [-1079, 128], // double three
    [324, 378], // lone four
    [269, 160], // building four
    [-245, -890], // four-three
    [0, -442], // double four
];
