//! Lets the hot loops use newer instructions where the processor has them, in a binary that runs on any.

/// Runs `work`, compiled for AVX2 if the processor has it. Only what is inlined into it gains.
#[inline(always)]
pub(super) fn accelerated<R>(work: impl FnOnce() -> R) -> R {
    // A debug build does without the second copy, which is slow to compile.
    #[cfg(all(target_arch = "x86_64", not(debug_assertions)))]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }

        use std::arch::is_x86_feature_detected as has;
        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
            // SAFETY: the processor has every feature that the function is compiled for.
            return unsafe { with_avx2(work) };
        }
    }
    without_avx2(work)
}

#[inline(never)]
fn without_avx2<R>(work: impl FnOnce() -> R) -> R {
    work()
}
