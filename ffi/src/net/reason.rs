//! The protocol's reasons as status codes, both ways.

use gridstone::Refusal;
use gridstone::net::Reason;

use crate::status::*;

const REASONS: &[(Reason, gridstone_status)] = &[
    (Reason::Rules(Refusal::GameOver), GRIDSTONE_GAME_OVER),
    (Reason::Rules(Refusal::NoSuchMove), GRIDSTONE_NO_SUCH_MOVE),
    (Reason::Rules(Refusal::OffBoard), GRIDSTONE_OFF_BOARD),
    (Reason::Rules(Refusal::Occupied), GRIDSTONE_OCCUPIED),
    (Reason::Rules(Refusal::Suicide), GRIDSTONE_SUICIDE),
    (Reason::Rules(Refusal::Ko), GRIDSTONE_KO),
    (Reason::Rules(Refusal::Superko), GRIDSTONE_SUPERKO),
    (Reason::Rules(Refusal::Overline), GRIDSTONE_OVERLINE),
    (Reason::Rules(Refusal::DoubleFour), GRIDSTONE_DOUBLE_FOUR),
    (Reason::Rules(Refusal::DoubleThree), GRIDSTONE_DOUBLE_THREE),
    (Reason::Rules(Refusal::HistoryFull), GRIDSTONE_HISTORY_FULL),
    (Reason::NotCounting, GRIDSTONE_NOT_COUNTING),
    (Reason::NoStone, GRIDSTONE_NO_STONE),
    (Reason::NoRemoval, GRIDSTONE_NO_REMOVAL),
    (Reason::NotYourTurn, GRIDSTONE_NOT_YOUR_TURN),
    (Reason::WrongTurn, GRIDSTONE_WRONG_TURN),
    (Reason::NoOffer, GRIDSTONE_NO_OFFER),
    (Reason::AlreadyOffered, GRIDSTONE_ALREADY_OFFERED),
    (Reason::NothingToUndo, GRIDSTONE_NOTHING_TO_UNDO),
    (Reason::NotOver, GRIDSTONE_NOT_OVER),
    (Reason::OpponentLeft, GRIDSTONE_OPPONENT_LEFT),
    (Reason::NoSeat, GRIDSTONE_NO_SEAT),
    (Reason::Seated, GRIDSTONE_SEATED),
    (Reason::BadTerms, GRIDSTONE_BAD_TERMS),
    (Reason::OtherTerms, GRIDSTONE_OTHER_TERMS),
    (Reason::BadRoom, GRIDSTONE_BAD_ROOM),
    (Reason::BadMessage, GRIDSTONE_BAD_MESSAGE),
    (Reason::NoHello, GRIDSTONE_NO_HELLO),
    (Reason::BadVersion, GRIDSTONE_BAD_VERSION),
    (Reason::BadSecret, GRIDSTONE_BAD_SECRET),
    (Reason::LineTooLong, GRIDSTONE_LINE_TOO_LONG),
    (Reason::TooFast, GRIDSTONE_TOO_FAST),
    (Reason::NotReading, GRIDSTONE_NOT_READING),
    (Reason::Idle, GRIDSTONE_IDLE),
    (Reason::Full, GRIDSTONE_FULL),
    (Reason::Replaced, GRIDSTONE_REPLACED),
    (Reason::Stopping, GRIDSTONE_STOPPING),
    (Reason::Unknown, GRIDSTONE_UNKNOWN_REASON),
    (Reason::BadPlayerName, GRIDSTONE_BAD_PLAYER_NAME),
    (Reason::NoMatch, GRIDSTONE_NO_MATCH),
    (Reason::WrongStep, GRIDSTONE_WRONG_STEP),
    (Reason::TooFar, GRIDSTONE_TOO_FAR),
    (Reason::TooNear, GRIDSTONE_TOO_NEAR),
    (Reason::BadOfferCount, GRIDSTONE_BAD_OFFER_COUNT),
    (Reason::MirroredOffer, GRIDSTONE_MIRRORED_OFFER),
    (Reason::NotOffered, GRIDSTONE_NOT_OFFERED),
];

impl From<Reason> for Failure {
    fn from(reason: Reason) -> Failure {
        Failure(REASONS.iter().find(|pair| pair.0 == reason).map_or(GRIDSTONE_UNKNOWN_REASON, |pair| pair.1))
    }
}

pub(super) fn to_reason(status: gridstone_status) -> Answer<Reason> {
    Ok(REASONS.iter().find(|pair| pair.1 == status).ok_or(GRIDSTONE_OUT_OF_RANGE)?.0)
}
