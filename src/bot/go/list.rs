use crate::bot::dice::Dice;
use crate::go::spot::{NO_SPOT, Spot};

/// Up to `N` spots in no order. Zero bytes are an empty list, which `heapless` does not promise.
#[derive(Clone)]
#[repr(C)]
pub(super) struct SpotList<const N: usize> {
    len: u16,
    spots: [u16; N],
}

impl<const N: usize> SpotList<N> {
    pub(super) const EMPTY: Self = SpotList { len: 0, spots: [0; N] };

    pub(super) fn len(&self) -> usize {
        self.len.into()
    }

    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    /// Returns false, and does nothing, if the list is full.
    pub(super) fn push(&mut self, spot: Spot) -> bool {
        let Some(slot) = self.spots.get_mut(usize::from(self.len)) else { return false };
        *slot = spot as u16;
        self.len += 1;
        true
    }

    pub(super) fn get(&self, index: usize) -> Spot {
        self.spots.get(index).map_or(NO_SPOT, |&spot| spot.into())
    }

    pub(super) fn set(&mut self, index: usize, spot: Spot) {
        if let Some(slot) = self.spots.get_mut(index) {
            *slot = spot as u16;
        }
    }

    /// Puts the last spot in the place of the one at `index`, and returns it.
    pub(super) fn swap_remove(&mut self, index: usize) -> Spot {
        self.len = self.len.saturating_sub(1);
        let last = self.get(self.len());
        self.set(index, last);
        last
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Spot> {
        self.spots.iter().take(self.len()).map(|&spot| spot.into())
    }

    pub(super) fn contains(&self, spot: Spot) -> bool {
        self.iter().any(|listed| listed == spot)
    }

    /// One of the spots, each as likely as any other.
    pub(super) fn draw(&self, dice: &mut Dice) -> Option<Spot> {
        (self.len > 0).then(|| self.get(dice.below(self.len())))
    }
}
