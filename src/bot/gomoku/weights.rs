//! What shapes are worth. `benches/tune` fits the numbers to games.

/// The worth that makes one point of a score.
pub(super) const PER_POINT: i32 = 16;

/// For two shapes that a stone on an empty point would make: their worth to a player who is to move
/// and to one who is not, and how urgent the point is for that player and for the other.
#[rustfmt::skip]
pub(super) static PAIRS: [[i16; 4]; 91] = [
    [-6, 7, -8, -1], // dead, dead
    [-2, 2, -12, -1], // one, dead
    [1, -3, -11, -4], // one, one
    [10, -9, -7, 0], // open one, dead
    [11, -14, -10, 0], // open one, one
    [10, -10, -14, -5], // open one, open one
    [26, -25, -11, -5], // wide one, dead
    [15, -11, -9, -2], // wide one, one
    [19, -16, -10, -9], // wide one, open one
    [22, -19, 0, -11], // wide one, wide one
    [4, -2, -4, 0], // two, dead
    [-11, -5, -4, -1], // two, one
    [13, -9, -6, -6], // two, open one
    [18, -14, -3, -6], // two, wide one
    [24, -18, -2, -5], // two, two
    [49, -42, 0, 3], // open two, dead
    [-15, 5, 1, 4], // open two, one
    [30, -26, 1, 0], // open two, open one
    [33, -19, 11, 5], // open two, wide one
    [73, -55, 3, 2], // open two, two
    [198, -201, 4, -3], // open two, open two
    [57, -41, 5, 5], // wide two, dead
    [-42, 63, 5, 5], // wide two, one
    [58, -32, 8, 2], // wide two, open one
    [59, -42, 19, 5], // wide two, wide one
    [73, -59, 11, 4], // wide two, two
    [54, -56, 19, 3], // wide two, open two
    [197, -234, 29, 16], // wide two, wide two
    [77, -52, 12, 10], // widest two, dead
    [71, -45, 13, 10], // widest two, one
    [-5, 22, 19, 8], // widest two, open one
    [51, -65, 29, 10], // widest two, wide one
    [77, -72, 18, 10], // widest two, two
    [129, -119, 26, 10], // widest two, open two
    [284, -269, 34, 20], // widest two, wide two
    [278, -236, 35, 17], // widest two, widest two
    [95, -81, 6, 7], // three, dead
    [52, -56, 9, 8], // three, one
    [76, -64, 15, 10], // three, open one
    [106, -85, 23, 13], // three, wide one
    [81, -86, 15, 6], // three, two
    [223, -197, 20, 11], // three, open two
    [169, -193, 32, 19], // three, wide two
    [224, -202, 32, 23], // three, widest two
    [78, -34, 34, 18], // three, three
    [222, -210, 17, 19], // open three, dead
    [185, -131, 14, 12], // open three, one
    [279, -229, 28, 22], // open three, open one
    [226, -190, 41, 33], // open three, wide one
    [173, -222, 28, 29], // open three, two
    [301, -328, 53, 38], // open three, open two
    [444, -441, 60, 42], // open three, wide two
    [427, -421, 60, 43], // open three, widest two
    [467, -492, 47, 38], // open three, three
    [572, -1065, 90, 55], // open three, open three
    [284, -141, 30, 24], // wide three, dead
    [121, 68, 35, 21], // wide three, one
    [177, -173, 51, 38], // wide three, open one
    [299, -294, 62, 54], // wide three, wide one
    [354, -295, 46, 41], // wide three, two
    [251, -359, 64, 49], // wide three, open two
    [492, -567, 63, 56], // wide three, wide two
    [695, -618, 56, 61], // wide three, widest two
    [594, -593, 54, 47], // wide three, three
    [-371, -236, 63, 55], // wide three, open three
    [1459, -849, 69, 42], // wide three, wide three
    [323, -365, 25, 24], // four, dead
    [349, -356, 22, 20], // four, one
    [399, -430, 41, 36], // four, open one
    [400, -369, 45, 46], // four, wide one
    [369, -371, 35, 44], // four, two
    [1155, -872, 54, 62], // four, open two
    [1154, -965, 65, 63], // four, wide two
    [1407, -1206, 50, 65], // four, widest two
    [1291, -1026, 64, 62], // four, three
    [1082, -2999, 223, 105], // four, open three
    [1390, -1887, 184, 91], // four, wide three
    [1685, -854, 168, 57], // four, four
    [466, -930, 46, 55], // open four, dead
    [466, -560, 46, 40], // open four, one
    [473, -1009, 47, 75], // open four, open one
    [480, -788, 48, 83], // open four, wide one
    [786, -1207, 78, 85], // open four, two
    [1213, -1579, 121, 90], // open four, open two
    [1533, -1771, 153, 100], // open four, wide two
    [1746, -1373, 174, 101], // open four, widest two
    [1746, -1500, 174, 84], // open four, three
    [3240, -844, 324, 67], // open four, open three
    [3880, -1651, 388, 191], // open four, wide three
    [3666, -2317, 366, 252], // open four, four
    [7933, -5486, 793, 595], // open four, open four
];

/// The worth of having a threat anywhere, to a player who is to move and to one who is not.
#[rustfmt::skip]
pub(super) static PRESENT: [[i16; 2]; 5] = [
    [-551, 145], // double three
    [326, 613], // lone four
    [-126, 237], // building four
    [-716, -560], // four-three
    [0, -325], // double four
];
