use super::prospect::{Cross, Prospect};
use super::shape::{Shape, View};

/// Shapes and prospects that have been worked out. Zero is unknown. It only saves time, and may
/// have no room at all.
pub(super) struct Cache<'a> {
    pub(super) shapes: &'a mut [u32],
    pub(super) prospects: &'a mut [[u32; 2]],
    /// Which weights serve the rules.
    pub(super) style: usize,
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
        let slot = self.prospects.get_mut(usize::from(is_restricted) * Cross::COUNT + usize::from(cross.0));
        match slot {
            Some(&mut known) if Prospect(known).is_filled() => Prospect(known),
            _ => {
                let prospect = Prospect::of(cross, self.style, is_restricted);
                slot.into_iter().for_each(|slot| *slot = prospect.0);
                prospect
            }
        }
    }
}
