use super::Rng;

/// The moves that a playout has yet to draw. `N` is a power of two, so a mask bounds each index.
#[derive(Clone, Copy)]
pub(crate) struct Bag<T, const N: usize> {
    items: [T; N],
    len: usize,
}

impl<T: Copy, const N: usize> Bag<T, N> {
    pub(crate) const fn empty(filler: T) -> Self {
        Bag { items: [filler; N], len: 0 }
    }

    pub(crate) fn refill(&mut self, items: impl Iterator<Item = T>) {
        self.len = 0;
        for (slot, item) in self.items.iter_mut().zip(items) {
            *slot = item;
            self.len += 1;
        }
    }

    /// What has not been drawn.
    pub(crate) fn rest(&self) -> &[T] {
        self.items.get(..self.len).unwrap_or_default()
    }

    /// Takes out an item that `accept` agrees to, each of them equally likely.
    #[inline(always)]
    pub(crate) fn draw(&mut self, rng: &mut Rng, mut accept: impl FnMut(T) -> bool) -> Option<T> {
        let mut untried = self.len;
        while untried > 0 {
            let drawn = rng.below(untried as u32) as usize % N;
            let item = self.items[drawn];
            if accept(item) {
                self.len -= 1;
                self.items[drawn] = self.items[self.len % N];
                return Some(item);
            }
            untried -= 1;
            self.items.swap(drawn, untried % N);
        }
        None
    }
}
