use core::fmt;

use crate::opening::OpeningError;
use crate::play::find_by_name;
use crate::{CountError, Refusal};

macro_rules! reasons {
    ($($Variant:ident, $name:literal, $text:literal;)*) => {
        /// Why a request was refused, or a link was given up.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Reason {
            /// The rules do not allow it.
            Rules(Refusal),
            $(#[doc = concat!("`", $name, "`: ", $text, ".")] $Variant,)*
        }

        impl Reason {
            const OWN: &[Reason] = &[$(Reason::$Variant),*];

            /// Its word in the protocol, such as `not-your-turn`.
            pub const fn name(self) -> &'static str {
                match self {
                    Reason::Rules(refusal) => refusal.name(),
                    $(Reason::$Variant => $name,)*
                }
            }
        }

        impl fmt::Display for Reason {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    Reason::Rules(refusal) => refusal.fmt(f),
                    $(Reason::$Variant => f.write_str($text),)*
                }
            }
        }
    };
}

reasons! {
    NotCounting, "not-counting", "the game is not being counted";
    NoStone, "no-stone", "there is no stone to mark";
    NoRemoval, "no-removal", "these rules remove no stones";
    NotYourTurn, "not-your-turn", "it is not your turn";
    WrongTurn, "wrong-turn", "that is not the number of this turn";
    NoOffer, "no-offer", "the opponent has made no such offer";
    AlreadyOffered, "already-offered", "you have offered that in this turn";
    NothingToUndo, "nothing-to-undo", "you have no move to take back";
    NotOver, "not-over", "the game is not over";
    OpponentLeft, "opponent-left", "the opponent has left";
    NoSeat, "no-seat", "you have no seat in a game";
    Seated, "seated", "you already have a seat, or are waiting for one";
    BadTerms, "bad-terms", "there is no such game, size or rules";
    OtherTerms, "other-terms", "another game, size or rules are played there";
    BadRoom, "bad-room", "a room is named by 1 to 32 letters, digits, hyphens and underscores";
    BadMessage, "bad-message", "the message cannot be understood";
    NoHello, "no-hello", "the first message must be hello";
    BadVersion, "bad-version", "the two ends share no version of the protocol";
    BadSecret, "bad-secret", "no seat has that secret";
    LineTooLong, "line-too-long", "the line is too long";
    TooFast, "too-fast", "too many lines were sent";
    NotReading, "not-reading", "too much output was left unread";
    Idle, "idle", "the link was silent for too long";
    Full, "full", "there is no room for another player";
    Replaced, "replaced", "another connection has taken the seat";
    Stopping, "stopping", "the referee is stopping";
    Unknown, "unknown", "the reason is one of a later version";
    BadPlayerName, "bad-player-name", "a name is 1 to 48 bytes of UTF-8, with no control character";
    NoMatch, "no-match", "no game is being played there";
    WrongStep, "wrong-step", "the opening asks for another kind of step";
    TooFar, "too-far", "the stone must be nearer to the centre";
    TooNear, "too-near", "the stone must be farther from the centre";
    BadOfferCount, "bad-offer-count", "the rule does not allow that number of offers";
    MirroredOffer, "mirrored-offer", "the offer mirrors an earlier one";
    NotOffered, "not-offered", "that point was not offered";
}

impl Reason {
    /// The reason with this [`name`](Self::name), or [`Unknown`](Self::Unknown).
    pub fn parse(name: impl AsRef<[u8]>) -> Reason {
        let rules = find_by_name(Refusal::ALL, Refusal::name, name.as_ref()).map(Reason::Rules);
        rules.or_else(|| find_by_name(Reason::OWN, Reason::name, name.as_ref())).unwrap_or(Reason::Unknown)
    }
}

impl From<Refusal> for Reason {
    fn from(refusal: Refusal) -> Reason {
        Reason::Rules(refusal)
    }
}

impl From<CountError> for Reason {
    fn from(error: CountError) -> Reason {
        match error {
            CountError::NotCounting => Reason::NotCounting,
            CountError::NoStone => Reason::NoStone,
            CountError::NoRemoval => Reason::NoRemoval,
            CountError::HistoryFull => Refusal::HistoryFull.into(),
        }
    }
}

impl From<OpeningError> for Reason {
    fn from(error: OpeningError) -> Reason {
        match error {
            OpeningError::OffBoard => Refusal::OffBoard.into(),
            OpeningError::Occupied => Refusal::Occupied.into(),
            OpeningError::HistoryFull => Refusal::HistoryFull.into(),
            OpeningError::TooFar => Reason::TooFar,
            OpeningError::TooNear => Reason::TooNear,
            OpeningError::Count => Reason::BadOfferCount,
            OpeningError::Mirrored => Reason::MirroredOffer,
            OpeningError::NotOffered => Reason::NotOffered,
            _ => Reason::WrongStep,
        }
    }
}

impl core::error::Error for Reason {}
