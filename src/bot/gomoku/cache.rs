use super::prospect::{Cross, Prospect};
use super::shape::{Shape, View};

/// Shapes and prospects that have been worked out. Zero is unknown. It only saves time, and may
/// have no room at all.
pub(super) struct Cache<'a> {
    pub(super) shapes: &'a mut [u32],
    pub(super) prospects: &'a mut [[u32; 2]],
}

impl Cache<'_> {
    #[inline(always)]
    pub(super) fn shape(&mut self, view: View) -> Shape {
        let Some(known) = self.shapes.get_mut(view.index()) else { return view.shape() };
        if *known == 0 {
            *known = u32::from(view.shape()) | 1 << 8;
        }
        *known as Shape
    }

    #[inline(always)]
    pub(super) fn prospect(&mut self, cross: Cross, is_restricted: bool) -> Prospect {
        match self.prospects.get(Cache::slot(cross, is_restricted)) {
            Some(&known) if Prospect(known).is_filled() => Prospect(known),
            _ => self.learn(cross, is_restricted),
        }
    }

    fn slot(cross: Cross, is_restricted: bool) -> usize {
        usize::from(is_restricted) * Cross::COUNT + usize::from(cross.0)
    }

    #[cold]
    fn learn(&mut self, cross: Cross, is_restricted: bool) -> Prospect {
        let prospect = Prospect::of(cross);
        let prospect = if is_restricted { prospect.restricted() } else { prospect };
        if let Some(slot) = self.prospects.get_mut(Cache::slot(cross, is_restricted)) {
            *slot = prospect.0;
        }
        prospect
    }
}
