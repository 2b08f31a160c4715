// The constants of gridstone.h as scoped enums. Include gridstone.hpp instead of this.
#ifndef GRIDSTONE_ENUMS_HPP
#define GRIDSTONE_ENUMS_HPP

#include "../gridstone.h"

namespace gridstone {

// What a call came to.
enum class [[nodiscard]] Status : gridstone_status {
    Ok = GRIDSTONE_OK,
    NoMore = GRIDSTONE_NO_MORE,
    NullPointer = GRIDSTONE_NULL_POINTER,
    Misaligned = GRIDSTONE_MISALIGNED,
    Uninitialised = GRIDSTONE_UNINITIALISED,
    OutOfRange = GRIDSTONE_OUT_OF_RANGE,
    ReservedNotZero = GRIDSTONE_RESERVED_NOT_ZERO,
    BufferTooSmall = GRIDSTONE_BUFFER_TOO_SMALL,
    VersionMismatch = GRIDSTONE_VERSION_MISMATCH,
    OtherGame = GRIDSTONE_OTHER_GAME,
    BadText = GRIDSTONE_BAD_TEXT,
    GameOver = GRIDSTONE_GAME_OVER,
    NoSuchMove = GRIDSTONE_NO_SUCH_MOVE,
    OffBoard = GRIDSTONE_OFF_BOARD,
    Occupied = GRIDSTONE_OCCUPIED,
    Suicide = GRIDSTONE_SUICIDE,
    Ko = GRIDSTONE_KO,
    Superko = GRIDSTONE_SUPERKO,
    Overline = GRIDSTONE_OVERLINE,
    DoubleFour = GRIDSTONE_DOUBLE_FOUR,
    DoubleThree = GRIDSTONE_DOUBLE_THREE,
    HistoryFull = GRIDSTONE_HISTORY_FULL,
    BadSize = GRIDSTONE_BAD_SIZE,
    BadKomi = GRIDSTONE_BAD_KOMI,
    Overlap = GRIDSTONE_OVERLAP,
    NoLiberty = GRIDSTONE_NO_LIBERTY,
    BadHandicap = GRIDSTONE_BAD_HANDICAP,
    TwoWinners = GRIDSTONE_TWO_WINNERS,
    BadBoxOwner = GRIDSTONE_BAD_BOX_OWNER,
    NotCounting = GRIDSTONE_NOT_COUNTING,
    NoStone = GRIDSTONE_NO_STONE,
    NoRemoval = GRIDSTONE_NO_REMOVAL,
    NotASave = GRIDSTONE_NOT_A_SAVE,
    NewerSave = GRIDSTONE_NEWER_SAVE,
    TruncatedSave = GRIDSTONE_TRUNCATED_SAVE,
    DamagedSave = GRIDSTONE_DAMAGED_SAVE,
    HistoryTooSmall = GRIDSTONE_HISTORY_TOO_SMALL,
    NoGame = GRIDSTONE_NO_GAME,
    BadRecord = GRIDSTONE_BAD_RECORD,
    IllegalRecord = GRIDSTONE_ILLEGAL_RECORD,
    LateSetup = GRIDSTONE_LATE_SETUP,
    OutOfTurn = GRIDSTONE_OUT_OF_TURN,
    UnwritableStart = GRIDSTONE_UNWRITABLE_START,
    CommentOrder = GRIDSTONE_COMMENT_ORDER,
    MixedCharsets = GRIDSTONE_MIXED_CHARSETS,
    NotYourTurn = GRIDSTONE_NOT_YOUR_TURN,
    WrongTurn = GRIDSTONE_WRONG_TURN,
    NoOffer = GRIDSTONE_NO_OFFER,
    AlreadyOffered = GRIDSTONE_ALREADY_OFFERED,
    NothingToUndo = GRIDSTONE_NOTHING_TO_UNDO,
    NotOver = GRIDSTONE_NOT_OVER,
    OpponentLeft = GRIDSTONE_OPPONENT_LEFT,
    NoSeat = GRIDSTONE_NO_SEAT,
    Seated = GRIDSTONE_SEATED,
    BadTerms = GRIDSTONE_BAD_TERMS,
    OtherTerms = GRIDSTONE_OTHER_TERMS,
    BadRoom = GRIDSTONE_BAD_ROOM,
    NoMatch = GRIDSTONE_NO_MATCH,
    BadMessage = GRIDSTONE_BAD_MESSAGE,
    NoHello = GRIDSTONE_NO_HELLO,
    BadVersion = GRIDSTONE_BAD_VERSION,
    BadSecret = GRIDSTONE_BAD_SECRET,
    LineTooLong = GRIDSTONE_LINE_TOO_LONG,
    TooFast = GRIDSTONE_TOO_FAST,
    NotReading = GRIDSTONE_NOT_READING,
    Idle = GRIDSTONE_IDLE,
    Full = GRIDSTONE_FULL,
    Replaced = GRIDSTONE_REPLACED,
    Stopping = GRIDSTONE_STOPPING,
    UnknownReason = GRIDSTONE_UNKNOWN_REASON,
    BadPlayerName = GRIDSTONE_BAD_PLAYER_NAME,
    TreeFull = GRIDSTONE_TREE_FULL,
    NoSuchNode = GRIDSTONE_NO_SUCH_NODE,
    BadName = GRIDSTONE_BAD_NAME,
    WrongName = BadName,
    RootStays = GRIDSTONE_ROOT_STAYS,
    NoTime = GRIDSTONE_NO_TIME,
    TimeTooLong = GRIDSTONE_TIME_TOO_LONG,
    BadTimeCount = GRIDSTONE_BAD_TIME_COUNT,
    UnknownOvertime = GRIDSTONE_UNKNOWN_OVERTIME,
    FlagFallen = GRIDSTONE_FLAG_FALLEN,
    NoCentre = GRIDSTONE_NO_CENTRE,
    NoRoom = GRIDSTONE_NO_ROOM,
    OutOfStep = GRIDSTONE_OUT_OF_STEP,
    OpeningOver = GRIDSTONE_OPENING_OVER,
    WrongStep = GRIDSTONE_WRONG_STEP,
    TooFar = GRIDSTONE_TOO_FAR,
    TooNear = GRIDSTONE_TOO_NEAR,
    BadOfferCount = GRIDSTONE_BAD_OFFER_COUNT,
    MirroredOffer = GRIDSTONE_MIRRORED_OFFER,
    NotOffered = GRIDSTONE_NOT_OFFERED,
    BadPages = GRIDSTONE_BAD_PAGES,
    JournalFull = GRIDSTONE_JOURNAL_FULL,
    FlashFailed = GRIDSTONE_FLASH_FAILED,
};

// A player; in Boxes, First and Second.
enum class Player : gridstone_player {
    Black = GRIDSTONE_BLACK,
    White = GRIDSTONE_WHITE,
    First = GRIDSTONE_FIRST,
    Second = GRIDSTONE_SECOND,
    Nobody = GRIDSTONE_NOBODY,
};

// The other player.
constexpr Player operator!(Player player) {
    return player == Player::Black ? Player::White : player == Player::White ? Player::Black : player;
}

// Which game.
enum class GameKind : gridstone_kind {
    Go = GRIDSTONE_KIND_GO,
    Gomoku = GRIDSTONE_KIND_GOMOKU,
    Boxes = GRIDSTONE_KIND_BOXES,
};

// Whether play goes on.
enum class Phase : gridstone_phase {
    Playing = GRIDSTONE_PHASE_PLAYING,
    Counting = GRIDSTONE_PHASE_COUNTING,
    Over = GRIDSTONE_PHASE_OVER,
};

// What ended a game.
enum class Cause : gridstone_cause {
    None = GRIDSTONE_CAUSE_NONE,
    Nothing = None,
    Five = GRIDSTONE_CAUSE_FIVE,
    ForbiddenMove = GRIDSTONE_CAUSE_FORBIDDEN_MOVE,
    FullBoard = GRIDSTONE_CAUSE_FULL_BOARD,
    Passes = GRIDSTONE_CAUSE_PASSES,
    Score = GRIDSTONE_CAUSE_SCORE,
    Resignation = GRIDSTONE_CAUSE_RESIGNATION,
    Time = GRIDSTONE_CAUSE_TIME,
    Forfeit = GRIDSTONE_CAUSE_FORFEIT,
    Agreement = GRIDSTONE_CAUSE_AGREEMENT,
    Decision = GRIDSTONE_CAUSE_DECISION,
    NoResult = GRIDSTONE_CAUSE_NO_RESULT,
};

// A stone, a line or a pass.
enum class MoveKind : gridstone_move_kind {
    Place = GRIDSTONE_MOVE_PLACE,
    Horizontal = GRIDSTONE_MOVE_HORIZONTAL,
    Vertical = GRIDSTONE_MOVE_VERTICAL,
    Pass = GRIDSTONE_MOVE_PASS,
    None = 255, // No move at all, which every function refuses.
    Nothing = None,
};

// What the points of a report mean.
enum class Effect : gridstone_effect {
    None = GRIDSTONE_EFFECT_NONE,
    Nothing = None,
    Captured = GRIDSTONE_EFFECT_CAPTURED,
    SelfCaptured = GRIDSTONE_EFFECT_SELF_CAPTURED,
    WinningLine = GRIDSTONE_EFFECT_WINNING_LINE,
    Completed = GRIDSTONE_EFFECT_COMPLETED,
};

// What undo takes back in one step.
enum class EventKind : gridstone_event_kind {
    Move = GRIDSTONE_EVENT_MOVE,
    Setup = GRIDSTONE_EVENT_SETUP,
    Resume = GRIDSTONE_EVENT_RESUME,
    End = GRIDSTONE_EVENT_END,
};

// A way to turn or mirror a board.
enum class Symmetry : gridstone_symmetry {
    Identity = GRIDSTONE_SYMMETRY_IDENTITY,
    MirrorLeftRight = GRIDSTONE_SYMMETRY_MIRROR_LEFT_RIGHT,
    MirrorTopBottom = GRIDSTONE_SYMMETRY_MIRROR_TOP_BOTTOM,
    Rotate180 = GRIDSTONE_SYMMETRY_ROTATE_180,
    Transpose = GRIDSTONE_SYMMETRY_TRANSPOSE,
    RotateLeft = GRIDSTONE_SYMMETRY_ROTATE_LEFT,
    RotateRight = GRIDSTONE_SYMMETRY_ROTATE_RIGHT,
    AntiTranspose = GRIDSTONE_SYMMETRY_ANTI_TRANSPOSE,
};

// A named set of Go rules.
enum class GoRuleSet : gridstone_go_rule_set {
    Japanese = GRIDSTONE_GO_JAPANESE,
    Chinese = GRIDSTONE_GO_CHINESE,
    Aga = GRIDSTONE_GO_AGA,
    NewZealand = GRIDSTONE_GO_NEW_ZEALAND,
    TrompTaylor = GRIDSTONE_GO_TROMP_TAYLOR,
    Ing = GRIDSTONE_GO_ING,
};

// Which repetitions are forbidden.
enum class KoRule : gridstone_ko_rule {
    Simple = GRIDSTONE_KO_SIMPLE,
    Positional = GRIDSTONE_KO_POSITIONAL,
    Situational = GRIDSTONE_KO_SITUATIONAL,
};

// What is counted at the end of Go.
enum class Scoring : gridstone_scoring {
    Area = GRIDSTONE_SCORING_AREA,
    Territory = GRIDSTONE_SCORING_TERRITORY,
    PassStones = GRIDSTONE_SCORING_PASS_STONES,
};

// What White gets for handicap stones.
enum class Compensation : gridstone_compensation {
    None = GRIDSTONE_COMPENSATION_NONE,
    Nothing = None,
    EveryStone = GRIDSTONE_COMPENSATION_EVERY_STONE,
    AfterFirst = GRIDSTONE_COMPENSATION_AFTER_FIRST,
};

// A named set of Gomoku rules.
enum class GomokuRuleSet : gridstone_gomoku_rule_set {
    Freestyle = GRIDSTONE_GOMOKU_FREESTYLE,
    Standard = GRIDSTONE_GOMOKU_STANDARD,
    Renju = GRIDSTONE_GOMOKU_RENJU,
    Caro = GRIDSTONE_GOMOKU_CARO,
};

// What a stone would make in Gomoku, from the weakest to the strongest.
enum class Threat : gridstone_threat {
    Nothing = GRIDSTONE_THREAT_NONE,
    Three = GRIDSTONE_THREAT_THREE,
    DoubleThree = GRIDSTONE_THREAT_DOUBLE_THREE,
    Four = GRIDSTONE_THREAT_FOUR,
    FourThree = GRIDSTONE_THREAT_FOUR_THREE,
    DoubleFour = GRIDSTONE_THREAT_DOUBLE_FOUR,
    Five = GRIDSTONE_THREAT_FIVE,
};

// What a reading of a sensor board means.
enum class Verdict : gridstone_verdict {
    Unchanged = GRIDSTONE_VERDICT_UNCHANGED,
    Move = GRIDSTONE_VERDICT_MOVE,
    CatchingUp = GRIDSTONE_VERDICT_CATCHING_UP,
    TakeBack = GRIDSTONE_VERDICT_TAKE_BACK,
    Ambiguous = GRIDSTONE_VERDICT_AMBIGUOUS,
    Wrong = GRIDSTONE_VERDICT_WRONG,
    Settling = GRIDSTONE_VERDICT_SETTLING,
    Corrected = GRIDSTONE_VERDICT_CORRECTED,
    Ask = GRIDSTONE_VERDICT_ASK,
};

// Why points of a reading are wrong.
enum class Fault : gridstone_fault {
    None = GRIDSTONE_FAULT_NONE,
    Nothing = None,
    Refused = GRIDSTONE_FAULT_REFUSED,
    Missing = GRIDSTONE_FAULT_MISSING,
    Colour = GRIDSTONE_FAULT_COLOUR,
    Extra = GRIDSTONE_FAULT_EXTRA,
    TooSoon = GRIDSTONE_FAULT_TOO_SOON,
};

// A way to open a game of Gomoku or Renju.
enum class OpeningRule : gridstone_opening_rule {
    Pro = GRIDSTONE_OPENING_PRO,
    LongPro = GRIDSTONE_OPENING_LONG_PRO,
    Swap = GRIDSTONE_OPENING_SWAP,
    Swap2 = GRIDSTONE_OPENING_SWAP2,
    Soosyrv8 = GRIDSTONE_OPENING_SOOSYRV_8,
    Taraguchi10 = GRIDSTONE_OPENING_TARAGUCHI_10,
};

// One of the two people in an opening. Swaps change their colours.
enum class Person : gridstone_person {
    First = GRIDSTONE_FIRST,
    Second = GRIDSTONE_SECOND,
    Nobody = GRIDSTONE_NOBODY,
};

// What a person has to do in an opening.
enum class Task : gridstone_task {
    None = GRIDSTONE_TASK_NONE,
    Nothing = None,
    Place = GRIDSTONE_TASK_PLACE,
    Choose = GRIDSTONE_TASK_CHOOSE,
    ChooseOrDefer = GRIDSTONE_TASK_CHOOSE_OR_DEFER,
    ChooseOrDeclare = GRIDSTONE_TASK_CHOOSE_OR_DECLARE,
    Declare = GRIDSTONE_TASK_DECLARE,
    Offer = GRIDSTONE_TASK_OFFER,
    Pick = GRIDSTONE_TASK_PICK,
};

// Xlib makes macros of Status, None and BadName. Beside it, write Code, Nothing and WrongName.
using Code = Status;

} // namespace gridstone

#endif
