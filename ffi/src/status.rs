//! Status codes, and the crate's errors as codes.

use core::ffi::c_char;

use gridstone::bot::StartError;
use gridstone::clock::ClockError;
use gridstone::opening::OpeningError;
use gridstone::record::{LoadError, Obstacle, Problem, TreeError, WriteError};
use gridstone::{CountError, Refusal, SetupError};

/// What a call came to: GRIDSTONE_OK, or why nothing was changed.
pub type gridstone_status = i32;

macro_rules! statuses {
    ($($CODE:ident = $value:literal, $name:literal, $text:literal;)*) => {
        $(
            #[doc = concat!(" Status: ", $text, ".")]
            pub const $CODE: gridstone_status = $value;
        )*

        pub(crate) fn text_of(status: gridstone_status) -> *const c_char {
            match status {
                $($CODE => c_text!($text),)*
                _ => c"unknown status".as_ptr(),
            }
        }

        pub(crate) fn name_of(status: gridstone_status) -> *const c_char {
            match status {
                $($CODE => c_text!($name),)*
                _ => c"unknown".as_ptr(),
            }
        }
    };
}

// The numbers never change. Each group leaves room to grow.
statuses! {
    GRIDSTONE_OK = 0, "ok", "success";
    GRIDSTONE_NO_MORE = 1, "no-more", "there is nothing more";

    GRIDSTONE_NULL_POINTER = 10, "null-pointer", "a required pointer is null";
    GRIDSTONE_MISALIGNED = 11, "misaligned", "a pointer is not aligned for its type";
    GRIDSTONE_UNINITIALISED = 12, "uninitialised", "the object was never initialised as this type";
    GRIDSTONE_OUT_OF_RANGE = 13, "out-of-range", "a value is out of range";
    GRIDSTONE_RESERVED_NOT_ZERO = 14, "reserved-not-zero", "a reserved field is not zero";
    GRIDSTONE_BUFFER_TOO_SMALL = 15, "buffer-too-small", "the buffer is too small";
    GRIDSTONE_VERSION_MISMATCH = 16, "version-mismatch", "the header and the library do not belong together";
    GRIDSTONE_OTHER_GAME = 17, "other-game", "this is for another game";
    GRIDSTONE_BAD_TEXT = 18, "bad-text", "the text cannot be understood";

    GRIDSTONE_GAME_OVER = 30, "game-over", "the game is over, or has stopped for the count";
    GRIDSTONE_NO_SUCH_MOVE = 31, "no-such-move", "this game has no such move";
    GRIDSTONE_OFF_BOARD = 32, "off-board", "that is off the board";
    GRIDSTONE_OCCUPIED = 33, "occupied", "that place is taken";
    GRIDSTONE_SUICIDE = 34, "suicide", "the stone's chain would have no liberty";
    GRIDSTONE_KO = 35, "ko", "the move retakes a ko at once";
    GRIDSTONE_SUPERKO = 36, "superko", "the move repeats an earlier position";
    GRIDSTONE_OVERLINE = 37, "overline", "Black may not make six or more in a row";
    GRIDSTONE_DOUBLE_FOUR = 38, "double-four", "Black may not make two fours";
    GRIDSTONE_DOUBLE_THREE = 39, "double-three", "Black may not make two open threes";
    GRIDSTONE_HISTORY_FULL = 40, "history-full", "the history is full";

    GRIDSTONE_BAD_SIZE = 50, "bad-size", "the game is not played on a board of this size";
    GRIDSTONE_BAD_KOMI = 51, "bad-komi", "the komi is more than 1000 points";
    GRIDSTONE_OVERLAP = 52, "overlap", "both players have the same point";
    GRIDSTONE_NO_LIBERTY = 53, "no-liberty", "the setup leaves a chain with no liberty";
    GRIDSTONE_BAD_HANDICAP = 54, "bad-handicap", "the board is not empty, or cannot take that handicap";
    GRIDSTONE_TWO_WINNERS = 55, "two-winners", "both players have winning lines";
    GRIDSTONE_BAD_BOX_OWNER = 56, "bad-box-owner", "the sides and the owner of a box disagree";

    GRIDSTONE_NOT_COUNTING = 60, "not-counting", "the game is not being counted";
    GRIDSTONE_NO_STONE = 61, "no-stone", "there is no stone to mark";
    GRIDSTONE_NO_REMOVAL = 62, "no-removal", "these rules remove no stones";

    GRIDSTONE_NOT_A_SAVE = 70, "not-a-save", "this is not a save";
    GRIDSTONE_NEWER_SAVE = 71, "newer-save", "the save is of a later version than this library reads";
    GRIDSTONE_TRUNCATED_SAVE = 72, "truncated-save", "the save is cut short";
    GRIDSTONE_DAMAGED_SAVE = 73, "damaged-save", "the save is damaged";
    GRIDSTONE_HISTORY_TOO_SMALL = 74, "history-too-small", "the game needs a larger history";

    GRIDSTONE_NO_GAME = 80, "no-game", "no game was found in any known format";
    GRIDSTONE_BAD_RECORD = 81, "bad-record", "the record is malformed";
    GRIDSTONE_ILLEGAL_RECORD = 82, "illegal-record", "the record has an illegal move";
    GRIDSTONE_LATE_SETUP = 83, "late-setup", "a text record cannot hold a setup in mid-game";
    GRIDSTONE_OUT_OF_TURN = 84, "out-of-turn", "a text record cannot hold a move out of turn";
    GRIDSTONE_UNWRITABLE_START = 85, "unwritable-start", "only a save can hold the start of this game";
    GRIDSTONE_COMMENT_ORDER = 86, "comment-order", "the comments or times are not in the order of their moves";
    GRIDSTONE_MIXED_CHARSETS = 87, "mixed-charsets", "the new text is UTF-8 and the file's is not, so that has to be decoded";

    GRIDSTONE_NOT_YOUR_TURN = 90, "not-your-turn", "it is not your turn";
    GRIDSTONE_WRONG_TURN = 91, "wrong-turn", "that is not the number of this turn";
    GRIDSTONE_NO_OFFER = 92, "no-offer", "the opponent has made no such offer";
    GRIDSTONE_ALREADY_OFFERED = 93, "already-offered", "you have offered that in this turn";
    GRIDSTONE_NOTHING_TO_UNDO = 94, "nothing-to-undo", "you have no move to take back";
    GRIDSTONE_NOT_OVER = 95, "not-over", "the game is not over";
    GRIDSTONE_OPPONENT_LEFT = 96, "opponent-left", "the opponent has left";
    GRIDSTONE_NO_SEAT = 97, "no-seat", "you have no seat in a game";
    GRIDSTONE_SEATED = 98, "seated", "you already have a seat, or are waiting for one";
    GRIDSTONE_BAD_TERMS = 99, "bad-terms", "there is no such game, size or rules";
    GRIDSTONE_OTHER_TERMS = 100, "other-terms", "another game, size or rules are played there";
    GRIDSTONE_BAD_ROOM = 101, "bad-room", "a room is named by 1 to 32 letters, digits, hyphens and underscores";
    GRIDSTONE_NO_MATCH = 102, "no-match", "no game is being played there";

    GRIDSTONE_BAD_MESSAGE = 120, "bad-message", "the message cannot be understood";
    GRIDSTONE_NO_HELLO = 121, "no-hello", "the first message must be hello";
    GRIDSTONE_BAD_VERSION = 122, "bad-version", "the two ends share no version of the protocol";
    GRIDSTONE_BAD_SECRET = 123, "bad-secret", "no seat has that secret";
    GRIDSTONE_LINE_TOO_LONG = 124, "line-too-long", "the line is too long";
    GRIDSTONE_TOO_FAST = 125, "too-fast", "too many lines were sent";
    GRIDSTONE_NOT_READING = 126, "not-reading", "too much output was left unread";
    GRIDSTONE_IDLE = 127, "idle", "the link was silent for too long";
    GRIDSTONE_FULL = 128, "full", "there is no room for another player";
    GRIDSTONE_REPLACED = 129, "replaced", "another connection has taken the seat";
    GRIDSTONE_STOPPING = 130, "stopping", "the referee is stopping";
    GRIDSTONE_UNKNOWN_REASON = 131, "unknown-reason", "the reason is one of a later version";
    GRIDSTONE_BAD_PLAYER_NAME = 132, "bad-player-name", "a name is 1 to 48 bytes of UTF-8, with no control character";

    GRIDSTONE_TREE_FULL = 150, "tree-full", "the tree's memory is full";
    GRIDSTONE_NO_SUCH_NODE = 151, "no-such-node", "the tree has no such node";
    GRIDSTONE_BAD_NAME = 152, "bad-name", "the name of a property has 1 to 15 capitals from A to Z";
    GRIDSTONE_ROOT_STAYS = 153, "root-stays", "the root cannot be removed";

    GRIDSTONE_NO_TIME = 160, "no-time", "the time control leaves no time for a move";
    GRIDSTONE_TIME_TOO_LONG = 161, "time-too-long", "a player can have at most 40 days";
    GRIDSTONE_BAD_TIME_COUNT = 162, "bad-time-count", "the time control has fewer periods or stones than that";
    GRIDSTONE_UNKNOWN_OVERTIME = 163, "unknown-overtime", "the overtime is of an unknown kind";
    GRIDSTONE_FLAG_FALLEN = 164, "flag-fallen", "the flag has fallen";

    GRIDSTONE_NO_CENTRE = 170, "no-centre", "the opening rule needs a board with a centre point";
    GRIDSTONE_NO_ROOM = 171, "no-room", "the board is too small for the opening rule";
    GRIDSTONE_OUT_OF_STEP = 172, "out-of-step", "the game has ended, or has other stones than the opening";
    GRIDSTONE_OPENING_OVER = 173, "opening-over", "the opening is over";
    GRIDSTONE_WRONG_STEP = 174, "wrong-step", "the opening asks for another kind of step";
    GRIDSTONE_TOO_FAR = 175, "too-far", "the stone must be nearer to the centre";
    GRIDSTONE_TOO_NEAR = 176, "too-near", "the stone must be farther from the centre";
    GRIDSTONE_BAD_OFFER_COUNT = 177, "bad-offer-count", "the rule does not allow that number of offers";
    GRIDSTONE_MIRRORED_OFFER = 178, "mirrored-offer", "the offer mirrors an earlier one";
    GRIDSTONE_NOT_OFFERED = 179, "not-offered", "that point was not offered";

    GRIDSTONE_BAD_PAGES = 190, "bad-pages", "a journal needs two or more pages, each of whole units";
    GRIDSTONE_JOURNAL_FULL = 191, "journal-full", "the game does not fit in half of the journal's pages";
    GRIDSTONE_FLASH_FAILED = 192, "flash-failed", "the flash could not be erased or written";
}

/// A status other than `GRIDSTONE_OK`.
#[derive(Clone, Copy)]
pub(crate) struct Failure(pub(crate) gridstone_status);

pub(crate) type Answer<T = ()> = Result<T, Failure>;

pub(crate) fn of(body: impl FnOnce() -> Answer) -> gridstone_status {
    body().map_or_else(|failure| failure.0, |()| GRIDSTONE_OK)
}

pub(crate) fn require(condition: bool, otherwise: gridstone_status) -> Answer {
    if condition { Ok(()) } else { Err(cold(otherwise)) }
}

/// Keeps the checks for misuse out of the way of the calls that pass them.
#[cold]
fn cold(status: gridstone_status) -> Failure {
    Failure(status)
}

pub(crate) fn require_zeros<T: Default + PartialEq>(reserved: &[T]) -> Answer {
    require(reserved.iter().all(|item| *item == T::default()), GRIDSTONE_RESERVED_NOT_ZERO)
}

/// The item that a C constant stands for.
pub(crate) fn choose<T: Copy>(items: &[T], constant: u8) -> Answer<T> {
    Ok(*items.get(usize::from(constant)).ok_or(GRIDSTONE_OUT_OF_RANGE)?)
}

pub(crate) fn flag(value: u8) -> Answer<bool> {
    require(value <= 1, GRIDSTONE_OUT_OF_RANGE).map(|()| value == 1)
}

macro_rules! failures {
    ($($Error:ty { $($pattern:pat => $status:expr,)* })*) => {$(
        impl From<$Error> for Failure {
            fn from(error: $Error) -> Failure {
                Failure(match error { $($pattern => $status,)* })
            }
        }
    )*};
}

// The crate's errors may gain cases, so each list ends in its most general code.
failures! {
    gridstone_status {
        status => status,
    }
    core::fmt::Error {
        _ => GRIDSTONE_BUFFER_TOO_SMALL,
    }
    Refusal {
        Refusal::GameOver => GRIDSTONE_GAME_OVER,
        Refusal::OffBoard => GRIDSTONE_OFF_BOARD,
        Refusal::Occupied => GRIDSTONE_OCCUPIED,
        Refusal::Suicide => GRIDSTONE_SUICIDE,
        Refusal::Ko => GRIDSTONE_KO,
        Refusal::Superko => GRIDSTONE_SUPERKO,
        Refusal::Overline => GRIDSTONE_OVERLINE,
        Refusal::DoubleFour => GRIDSTONE_DOUBLE_FOUR,
        Refusal::DoubleThree => GRIDSTONE_DOUBLE_THREE,
        Refusal::HistoryFull => GRIDSTONE_HISTORY_FULL,
        _ => GRIDSTONE_NO_SUCH_MOVE,
    }
    SetupError {
        SetupError::Size(..) => GRIDSTONE_BAD_SIZE,
        SetupError::Komi => GRIDSTONE_BAD_KOMI,
        SetupError::OffBoard => GRIDSTONE_OFF_BOARD,
        SetupError::Overlap(_) => GRIDSTONE_OVERLAP,
        SetupError::NoLiberty(_) => GRIDSTONE_NO_LIBERTY,
        SetupError::Handicap => GRIDSTONE_BAD_HANDICAP,
        SetupError::TwoWinners => GRIDSTONE_TWO_WINNERS,
        SetupError::BoxOwner(_) => GRIDSTONE_BAD_BOX_OWNER,
        SetupError::GameOver => GRIDSTONE_GAME_OVER,
        SetupError::HistoryFull => GRIDSTONE_HISTORY_FULL,
        _ => GRIDSTONE_OUT_OF_RANGE,
    }
    StartError {
        StartError::MemoryTooSmall => GRIDSTONE_BUFFER_TOO_SMALL,
        _ => GRIDSTONE_OTHER_GAME,
    }
    CountError {
        CountError::NoStone => GRIDSTONE_NO_STONE,
        CountError::NoRemoval => GRIDSTONE_NO_REMOVAL,
        CountError::HistoryFull => GRIDSTONE_HISTORY_FULL,
        _ => GRIDSTONE_NOT_COUNTING,
    }
    LoadError {
        LoadError::NotASave => GRIDSTONE_NOT_A_SAVE,
        LoadError::NewerVersion(_) => GRIDSTONE_NEWER_SAVE,
        LoadError::Truncated => GRIDSTONE_TRUNCATED_SAVE,
        LoadError::OtherGame(_) => GRIDSTONE_OTHER_GAME,
        LoadError::HistoryTooSmall { .. } => GRIDSTONE_HISTORY_TOO_SMALL,
        _ => GRIDSTONE_DAMAGED_SAVE,
    }
    Problem {
        Problem::NoGame => GRIDSTONE_NO_GAME,
        Problem::OtherGame | Problem::RulesOfOtherGame(_) => GRIDSTONE_OTHER_GAME,
        Problem::Setup(error) => Failure::from(error).0,
        Problem::Count(error) => Failure::from(error).0,
        Problem::Save(error) => Failure::from(error).0,
        _ => GRIDSTONE_BAD_RECORD,
    }
    WriteError {
        WriteError::Boxes => GRIDSTONE_OTHER_GAME,
        WriteError::ReadOnlyFormat => GRIDSTONE_OUT_OF_RANGE,
        WriteError::LateSetup => GRIDSTONE_LATE_SETUP,
        WriteError::OutOfTurn => GRIDSTONE_OUT_OF_TURN,
        WriteError::CommentOrder => GRIDSTONE_COMMENT_ORDER,
        WriteError::MixedCharsets => GRIDSTONE_MIXED_CHARSETS,
        _ => GRIDSTONE_UNWRITABLE_START,
    }
    TreeError {
        TreeError::Full { .. } => GRIDSTONE_TREE_FULL,
        TreeError::BadName => GRIDSTONE_BAD_NAME,
        TreeError::BadMove => GRIDSTONE_NO_SUCH_MOVE,
        TreeError::NoSuchNode => GRIDSTONE_NO_SUCH_NODE,
        TreeError::Root => GRIDSTONE_ROOT_STAYS,
        _ => GRIDSTONE_OUT_OF_RANGE,
    }
    Obstacle {
        Obstacle::Illegal(_) => GRIDSTONE_ILLEGAL_RECORD,
        Obstacle::Unreadable(problem) => Failure::from(problem).0,
        Obstacle::HistoryFull => GRIDSTONE_HISTORY_FULL,
        _ => GRIDSTONE_NO_SUCH_NODE,
    }
}

impl From<ClockError> for Failure {
    #[inline(never)] // Inlined, it becomes a table in a section that every program links.
    fn from(error: ClockError) -> Failure {
        Failure(match error {
            ClockError::NoTime => GRIDSTONE_NO_TIME,
            ClockError::TooLong => GRIDSTONE_TIME_TOO_LONG,
            ClockError::Count => GRIDSTONE_BAD_TIME_COUNT,
            ClockError::UnknownOvertime => GRIDSTONE_UNKNOWN_OVERTIME,
            _ => GRIDSTONE_FLAG_FALLEN,
        })
    }
}

impl From<OpeningError> for Failure {
    #[inline(never)] // As above.
    fn from(error: OpeningError) -> Failure {
        Failure(match error {
            OpeningError::OtherGame => GRIDSTONE_OTHER_GAME,
            OpeningError::NoCentre => GRIDSTONE_NO_CENTRE,
            OpeningError::NoRoom => GRIDSTONE_NO_ROOM,
            OpeningError::OutOfStep => GRIDSTONE_OUT_OF_STEP,
            OpeningError::Over => GRIDSTONE_OPENING_OVER,
            OpeningError::TooFar => GRIDSTONE_TOO_FAR,
            OpeningError::TooNear => GRIDSTONE_TOO_NEAR,
            OpeningError::Count => GRIDSTONE_BAD_OFFER_COUNT,
            OpeningError::Mirrored => GRIDSTONE_MIRRORED_OFFER,
            OpeningError::NotOffered => GRIDSTONE_NOT_OFFERED,
            OpeningError::OffBoard => GRIDSTONE_OFF_BOARD,
            OpeningError::Occupied => GRIDSTONE_OCCUPIED,
            OpeningError::HistoryFull => GRIDSTONE_HISTORY_FULL,
            _ => GRIDSTONE_WRONG_STEP,
        })
    }
}
