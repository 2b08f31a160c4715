use crate::{Ending, PointSet, Position, Standing};

/// Whether `dead` is the players' own word on the position `end`. A game keeps no flag for that, so with
/// no stone marked it is so only if the result is the count of the board as it stands.
pub(super) fn are_agreed(end: &impl Position, dead: &PointSet, ending: Option<Ending>) -> bool {
    let counted = end.as_go().filter(|_| end.standing() == Standing::Counting);
    counted.is_some_and(|go| !dead.is_empty() || ending == Some(Ending::Score(go.count(dead).lead())))
}
