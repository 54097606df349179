//! Products under an odd 64-bit modulus without a division: x is kept as x · 2^64.

#[derive(Clone, Copy)]
pub(super) struct Montgomery {
    modulus: u64,
    /// The inverse of the modulus, modulo 2^64.
    inverse: u64,
}

impl Montgomery {
    pub(super) fn new(modulus: u64) -> Self {
        // Each of Newton's steps doubles the number of right bits, and the first three are right.
        let newton = |x: u64, _| x.wrapping_mul(2u64.wrapping_sub(x.wrapping_mul(modulus)));
        Self { modulus, inverse: (0..5).fold(modulus, newton) }
    }

    pub(super) fn encode(self, value: u64) -> u64 {
        (((value as u128) << 64) % self.modulus as u128) as u64
    }

    /// a · b / 2^64, for two numbers below the modulus.
    #[inline]
    pub(super) fn multiply(self, a: u64, b: u64) -> u64 {
        self.shift_down(a as u128 * b as u128)
    }

    /// wide / 2^64, for a number whose high half is below the modulus.
    #[inline]
    pub(super) fn shift_down(self, wide: u128) -> u64 {
        let same_low_half = (wide as u64).wrapping_mul(self.inverse) as u128 * self.modulus as u128;
        self.subtract((wide >> 64) as u64, (same_low_half >> 64) as u64)
    }

    #[inline]
    pub(super) fn subtract(self, a: u64, b: u64) -> u64 {
        a.wrapping_sub(b).wrapping_add(if a < b { self.modulus } else { 0 })
    }

    /// Encoded powers of plain numbers. Their products overlap in the processor.
    #[inline]
    pub(super) fn raise<const N: usize>(self, bases: [u64; N], mut exponent: u64) -> [u64; N] {
        let (mut powers, mut squares) = ([self.encode(1); N], bases.map(|base| self.encode(base)));
        while exponent > 0 {
            for (power, square) in powers.iter_mut().zip(&mut squares) {
                if exponent % 2 == 1 {
                    *power = self.multiply(*power, *square);
                }
                *square = self.multiply(*square, *square);
            }
            exponent /= 2;
        }
        powers
    }
}
