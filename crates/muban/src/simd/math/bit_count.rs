//! Lets `count_ones` be one instruction, which the baseline that judges compile for lacks.

/// Runs `work` with that instruction if the processor has it. Only what is inlined gains.
#[inline(always)]
pub(crate) fn with_bit_count<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(all(target_arch = "x86_64", not(feature = "plain")))]
    if crate::simd::has_avx2() && std::arch::is_x86_feature_detected!("popcnt") {
        #[target_feature(enable = "avx2,popcnt")]
        unsafe fn with_popcnt<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the processor has both.
        return unsafe { with_popcnt(work) };
    }
    work()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_primes_are_counted_on_each_backend() {
        crate::simd::on_each_backend(|| assert_eq!(crate::math::prime_count(10_000_000), 664_579));
    }
}
