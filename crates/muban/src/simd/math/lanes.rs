//! Eight 32-bit numbers at a time: what the number-theoretic transform asks of a processor.

use std::array::from_fn;

pub(super) const LANES: usize = 8;

/// Sums, differences and low products wrap.
pub(super) trait Lanes: Copy {
    fn load(values: &[u32]) -> Self;
    fn store(self, values: &mut [u32]);
    fn splat(value: u32) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn least(self, other: Self) -> Self;
    fn low_product(self, other: Self) -> Self;
    /// The high halves of the products with a [`splat`](Self::splat).
    fn high_product(self, splat: Self) -> Self;
    /// Lane i sums `window[8 + i - j] * weights[j]` over j, and divides by 2^32 in Montgomery's way.
    /// `negated_inverse` is -1 / `modulus` modulo 2^32.
    fn sliding_sums(
        window: &[u32; 24],
        weights: &[u32],
        modulus: u32,
        negated_inverse: u32,
    ) -> Self;
}

pub(super) type Portable = [u32; LANES];

impl Lanes for Portable {
    #[inline]
    fn load(values: &[u32]) -> Self {
        from_fn(|i| values[i])
    }

    #[inline]
    fn store(self, values: &mut [u32]) {
        values[..LANES].copy_from_slice(&self);
    }

    #[inline]
    fn splat(value: u32) -> Self {
        [value; LANES]
    }

    #[inline]
    fn plus(self, other: Self) -> Self {
        from_fn(|i| self[i].wrapping_add(other[i]))
    }

    #[inline]
    fn minus(self, other: Self) -> Self {
        from_fn(|i| self[i].wrapping_sub(other[i]))
    }

    #[inline]
    fn least(self, other: Self) -> Self {
        from_fn(|i| self[i].min(other[i]))
    }

    #[inline]
    fn low_product(self, other: Self) -> Self {
        from_fn(|i| self[i].wrapping_mul(other[i]))
    }

    #[inline]
    fn high_product(self, splat: Self) -> Self {
        from_fn(|i| ((self[i] as u64 * splat[i] as u64) >> 32) as u32)
    }

    #[inline]
    fn sliding_sums(
        window: &[u32; 24],
        weights: &[u32],
        modulus: u32,
        negated_inverse: u32,
    ) -> Self {
        from_fn(|i| {
            let sum =
                (0..LANES).fold(0, |sum, j| sum + window[8 + i - j] as u64 * weights[j] as u64);
            ((sum + (sum as u32).wrapping_mul(negated_inverse) as u64 * modulus as u64) >> 32)
                as u32
        })
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) mod avx2 {
    use super::{LANES, Lanes};
    use std::arch::x86_64::*;

    /// Only a function that has checked for AVX2 may name this type.
    pub(in crate::simd::math) type Avx2 = __m256i;

    // SAFETY, for every block: the processor has AVX2, and slicing checks each address.
    #[allow(clippy::undocumented_unsafe_blocks)]
    impl Lanes for Avx2 {
        #[inline(always)]
        fn load(values: &[u32]) -> Self {
            unsafe { _mm256_loadu_si256(values[..LANES].as_ptr().cast()) }
        }

        #[inline(always)]
        fn store(self, values: &mut [u32]) {
            unsafe { _mm256_storeu_si256(values[..LANES].as_mut_ptr().cast(), self) }
        }

        #[inline(always)]
        fn splat(value: u32) -> Self {
            unsafe { _mm256_set1_epi32(value as i32) }
        }

        #[inline(always)]
        fn plus(self, other: Self) -> Self {
            unsafe { _mm256_add_epi32(self, other) }
        }

        #[inline(always)]
        fn minus(self, other: Self) -> Self {
            unsafe { _mm256_sub_epi32(self, other) }
        }

        #[inline(always)]
        fn least(self, other: Self) -> Self {
            unsafe { _mm256_min_epu32(self, other) }
        }

        #[inline(always)]
        fn low_product(self, other: Self) -> Self {
            unsafe { _mm256_mullo_epi32(self, other) }
        }

        #[inline(always)]
        fn high_product(self, splat: Self) -> Self {
            unsafe {
                let odd = _mm256_mul_epu32(_mm256_srli_epi64::<32>(self), splat);
                let even = _mm256_mul_epu32(self, splat);
                _mm256_blend_epi32::<0xaa>(_mm256_srli_epi64::<32>(even), odd)
            }
        }

        #[inline(always)]
        fn sliding_sums(
            window: &[u32; 24],
            weights: &[u32],
            modulus: u32,
            negated_inverse: u32,
        ) -> Self {
            unsafe {
                let mut sums = [Self::splat(0); 2];
                for parity in 0..2 {
                    let sum = &mut sums[parity];
                    for j in 0..LANES {
                        let shifted = Self::load(&window[8 + parity - j..]);
                        let terms = _mm256_mul_epu32(shifted, Self::splat(weights[j]));
                        *sum = _mm256_add_epi64(*sum, terms);
                    }
                    let times = _mm256_mul_epu32(*sum, Self::splat(negated_inverse));
                    *sum = _mm256_add_epi64(*sum, _mm256_mul_epu32(times, Self::splat(modulus)));
                }
                _mm256_blend_epi32::<0xaa>(_mm256_srli_epi64::<32>(sums[0]), sums[1])
            }
        }
    }
}
