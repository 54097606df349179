//! What the last levels of the transform ask of a processor: work across the lanes of a vector.

use super::lanes::{LANES, Lanes, Portable};
use std::array::from_fn;

pub(super) trait Shuffles: Lanes {
    /// The first 2, 4 or 8 values, over and over.
    fn repeated<const PERIOD: usize>(values: &[u32]) -> Self;
    /// Lanes from each of the two in turn.
    fn interleaved(self, other: Self) -> (Self, Self);
    /// The even lanes of both, and the odd ones.
    fn dealt(self, other: Self) -> (Self, Self);
    /// The high halves of the products with any vector.
    fn high_products(self, other: Self) -> Self;
}

impl Shuffles for Portable {
    #[inline(always)]
    fn repeated<const PERIOD: usize>(values: &[u32]) -> Self {
        from_fn(|i| values[i % PERIOD])
    }

    #[inline(always)]
    fn interleaved(self, other: Self) -> (Self, Self) {
        let lane = |i: usize| [self, other][i % 2][i / 2];
        (from_fn(lane), from_fn(|i| lane(LANES + i)))
    }

    #[inline(always)]
    fn dealt(self, other: Self) -> (Self, Self) {
        let lane = |i: usize| [self, other][i / LANES][i % LANES];
        (from_fn(|i| lane(2 * i)), from_fn(|i| lane(2 * i + 1)))
    }

    #[inline(always)]
    fn high_products(self, other: Self) -> Self {
        self.high_product(other)
    }
}

#[cfg(target_arch = "x86_64")]
mod wide {
    use super::super::lanes::{Lanes, avx2::Avx2};
    use super::Shuffles;
    use std::arch::x86_64::*;

    // SAFETY, for every block: the processor has AVX2, and slicing checks each address.
    #[allow(clippy::undocumented_unsafe_blocks)]
    impl Shuffles for Avx2 {
        #[inline(always)]
        fn repeated<const PERIOD: usize>(values: &[u32]) -> Self {
            let start = values[..PERIOD].as_ptr();
            match PERIOD {
                2 => unsafe { _mm256_set1_epi64x(start.cast::<i64>().read_unaligned()) },
                4 => unsafe { _mm256_broadcastsi128_si256(_mm_loadu_si128(start.cast())) },
                _ => Self::load(values),
            }
        }

        #[inline(always)]
        fn interleaved(self, other: Self) -> (Self, Self) {
            unsafe {
                let x = _mm256_permute4x64_epi64::<0xd8>(self);
                let y = _mm256_permute4x64_epi64::<0xd8>(other);
                (_mm256_unpacklo_epi32(x, y), _mm256_unpackhi_epi32(x, y))
            }
        }

        #[inline(always)]
        fn dealt(self, other: Self) -> (Self, Self) {
            unsafe {
                let (x, y) = (_mm256_castsi256_ps(self), _mm256_castsi256_ps(other));
                let even = _mm256_castps_si256(_mm256_shuffle_ps::<0x88>(x, y));
                let odd = _mm256_castps_si256(_mm256_shuffle_ps::<0xdd>(x, y));
                (_mm256_permute4x64_epi64::<0xd8>(even), _mm256_permute4x64_epi64::<0xd8>(odd))
            }
        }

        #[inline(always)]
        fn high_products(self, other: Self) -> Self {
            unsafe {
                let (x, y) = (_mm256_srli_epi64::<32>(self), _mm256_srli_epi64::<32>(other));
                let even = _mm256_srli_epi64::<32>(_mm256_mul_epu32(self, other));
                _mm256_blend_epi32::<0xaa>(even, _mm256_mul_epu32(x, y))
            }
        }
    }
}
