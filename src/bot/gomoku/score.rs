//! The value of a position to the player who is to move.

/// A lead of [`LOGIT`] multiplies the odds of winning by e. A forced win is worth more than any
/// lead, and the more the sooner it comes.
pub(super) type Score = i16;

pub(super) const LOGIT: i32 = 200;
pub(super) const MAX_LEAD: Score = 10_000;
pub(super) const INFINITE: Score = 20_000;

/// The score of a five that is made `ply` moves below the root.
pub(super) fn win_at(ply: usize) -> Score {
    INFINITE - 1 - ply as Score
}

pub(super) fn is_win(score: Score) -> bool {
    score > MAX_LEAD
}

pub(super) fn is_loss(score: Score) -> bool {
    score < -MAX_LEAD
}

/// The score if a forced win or loss came `plies` moves sooner. The table needs this, because it counts
/// from a node while the search counts from the root.
pub(super) fn hastened(score: Score, plies: i16) -> Score {
    score + plies * (i16::from(is_win(score)) - i16::from(is_loss(score)))
}

/// The chance of winning in thousandths, by a curve that is close to the logistic one.
pub(super) fn chance(score: Score) -> u16 {
    if is_win(score) || is_loss(score) {
        return if score > 0 { 1000 } else { 0 };
    }
    let lead = u32::from(score.unsigned_abs());
    let scale = (lead * lead + (4 * LOGIT * LOGIT) as u32).isqrt();
    let edge = (500 * lead).checked_div(scale).unwrap_or(0).min(499) as u16;
    if score > 0 { 500 + edge } else { 500 - edge }
}
