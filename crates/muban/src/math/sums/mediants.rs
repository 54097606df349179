//! What every walk down the Stern-Brocot tree is made of.

/// A numerator and a denominator.
pub(super) type Pair = (u64, u64);

/// A way down from a node of the [`SternBrocot`](super::SternBrocot) tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Branch {
    /// To the smaller fractions.
    Left,
    /// To the greater fractions.
    Right,
}

/// Two neighbouring fractions. The simplest one between them is their mediant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Gap {
    pub low: Pair,
    pub high: Pair,
}

impl Gap {
    pub const WHOLE: Self = Self { low: (0, 1), high: (1, 0) };

    /// The end that steps along `branch` move, and the end that stays.
    #[inline]
    pub fn ends(self, branch: Branch) -> (Pair, Pair) {
        match branch {
            Branch::Left => (self.high, self.low),
            Branch::Right => (self.low, self.high),
        }
    }

    /// The most steps along `branch` that keep both ends within `limits`, as they are now.
    #[inline]
    pub fn room(self, branch: Branch, limits: Pair) -> u64 {
        let (moving, fixed) = self.ends(branch);
        let most = |left: u64, stride| left.checked_div(stride).unwrap_or(u64::MAX);
        most(limits.0 - moving.0, fixed.0).min(most(limits.1 - moving.1, fixed.1))
    }

    /// Each step puts the mediant in the place of one end. The ends must fit.
    #[inline]
    pub fn narrowed(self, branch: Branch, steps: u64) -> Self {
        let (moving, fixed) = self.ends(branch);
        let moved = (moving.0 + steps * fixed.0, moving.1 + steps * fixed.1);
        match branch {
            Branch::Left => Self { high: moved, ..self },
            Branch::Right => Self { low: moved, ..self },
        }
    }

    #[inline]
    pub fn mediant(self) -> Pair {
        (self.low.0 + self.high.0, self.low.1 + self.high.1)
    }
}

/// The runs from 1/1 to a positive fraction: Euclid's algorithm, stopped at equal parts.
#[inline]
pub(super) fn runs((mut above, mut below): Pair) -> impl Iterator<Item = (Branch, u64)> + Clone {
    std::iter::from_fn(move || {
        if above == below {
            return None;
        }
        let (branch, greater, lesser) = match above < below {
            true => (Branch::Left, &mut below, above),
            false => (Branch::Right, &mut above, below),
        };
        let steps = (*greater - 1) / lesser;
        *greater -= steps * lesser;
        Some((branch, steps))
    })
}
