//! What shapes are worth. `tuning.rs` fits the numbers to games.

/// The worth that makes one point of a score.
pub(super) const PER_POINT: i32 = 16;

/// For two shapes that a stone on an empty point would make: their worth to a player who is to move
/// and to one who is not, and how urgent the point is for that player and for the other.
#[rustfmt::skip]
pub(super) static PAIRS: [[i16; 4]; 91] = [
    [0, -3, -13, -2], // dead, dead
    [0, -2, -16, -4], // one, dead
    [-2, -2, -12, -8], // one, one
    [6, -7, -10, -3], // open one, dead
    [3, -6, -13, -8], // open one, one
    [12, -11, -14, -5], // open one, open one
    [19, -16, -4, -11], // wide one, dead
    [12, -10, -4, -5], // wide one, one
    [19, -15, -9, -8], // wide one, open one
    [24, -20, -3, -12], // wide one, wide one
    [18, -11, -12, -5], // two, dead
    [10, -10, -7, -8], // two, one
    [18, -13, -10, 0], // two, open one
    [26, -21, -6, -8], // two, wide one
    [32, -26, -4, -8], // two, two
    [56, -51, -1, 1], // open two, dead
    [-7, -9, -1, -4], // open two, one
    [52, -39, -8, -4], // open two, open one
    [50, -36, 4, -1], // open two, wide one
    [40, -42, -2, 3], // open two, two
    [173, -126, 0, 16], // open two, open two
    [60, -43, -3, -5], // wide two, dead
    [14, -15, 2, 0], // wide two, one
    [34, -23, 4, 5], // wide two, open one
    [53, -38, 12, 9], // wide two, wide one
    [33, -25, 4, 4], // wide two, two
    [145, -132, 22, -4], // wide two, open two
    [324, -379, 18, 10], // wide two, wide two
    [27, 46, 6, 6], // widest two, dead
    [19, -17, 9, 5], // widest two, one
    [62, -39, 14, 3], // widest two, open one
    [41, -45, 15, 6], // widest two, wide one
    [129, -98, 13, 14], // widest two, two
    [124, -110, 24, 15], // widest two, open two
    [301, -288, 34, 25], // widest two, wide two
    [236, -77, 38, 28], // widest two, widest two
    [75, -48, 6, -2], // three, dead
    [68, -45, 10, 4], // three, one
    [84, -66, 11, 0], // three, open one
    [91, -85, 5, 4], // three, wide one
    [133, -119, 12, 16], // three, two
    [137, -197, 15, 21], // three, open two
    [110, -181, 33, 18], // three, wide two
    [154, -172, 36, 24], // three, widest two
    [-11, 61, 33, 26], // three, three
    [205, -210, 25, 11], // open three, dead
    [198, -151, 24, 10], // open three, one
    [260, -233, 32, 13], // open three, open one
    [206, -178, 38, 21], // open three, wide one
    [314, -181, 26, 25], // open three, two
    [430, -503, 55, 53], // open three, open two
    [94, -120, 56, 47], // open three, wide two
    [441, -460, 79, 55], // open three, widest two
    [466, -290, 72, 56], // open three, three
    [1232, -1255, 109, 81], // open three, open three
    [264, -222, 32, 18], // wide three, dead
    [12, 149, 27, 19], // wide three, one
    [295, -208, 45, 25], // wide three, open one
    [384, -325, 51, 43], // wide three, wide one
    [215, -217, 56, 36], // wide three, two
    [-120, -275, 64, 59], // wide three, open two
    [469, -718, 74, 57], // wide three, wide two
    [645, -371, 97, 73], // wide three, widest two
    [-23, -106, 79, 54], // wide three, three
    [706, -742, 138, 90], // wide three, open three
    [1773, -1402, 188, 127], // wide three, wide three
    [305, -372, 30, 15], // four, dead
    [480, -402, 24, 14], // four, one
    [344, -381, 49, 31], // four, open one
    [377, -257, 50, 40], // four, wide one
    [448, -423, 40, 40], // four, two
    [672, -802, 59, 66], // four, open two
    [476, -587, 73, 67], // four, wide two
    [1326, -784, 65, 73], // four, widest two
    [1393, -880, 65, 72], // four, three
    [1495, -1702, 162, 103], // four, open three
    [1548, -1347, 192, 129], // four, wide three
    [1685, -1438, 168, 108], // four, four
    [466, -776, 46, 49], // open four, dead
    [466, -348, 46, 39], // open four, one
    [473, -918, 47, 67], // open four, open one
    [480, -704, 48, 79], // open four, wide one
    [786, -1076, 78, 72], // open four, two
    [1213, -860, 121, 72], // open four, open two
    [1533, -832, 153, 102], // open four, wide two
    [1746, -1266, 174, 115], // open four, widest two
    [1746, -985, 174, 115], // open four, three
    [3240, -2157, 324, 223], // open four, open three
    [3880, -2818, 388, 287], // open four, wide three
    [3666, -2586, 366, 275], // open four, four
    [7933, -5553, 793, 595], // open four, open four
];

/// The worth of having a threat anywhere, to a player who is to move and to one who is not.
#[rustfmt::skip]
pub(super) static PRESENT: [[i16; 2]; 5] = [
    [-942, 94], // double three
    [272, -99], // lone four
    [250, 97], // building four
    [-205, -636], // four-three
    [0, -471], // double four
];
