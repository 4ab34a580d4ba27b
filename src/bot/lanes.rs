//! Four words that are worked on as one: in an AVX2 register where there is one, and otherwise in turn.

use std::ops::{BitAnd, BitOr, Sub};

/// `a - b` is the bits of `a` that are not in `b`.
pub(super) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self>
{
    fn new(words: [u64; 4]) -> Self;
    fn words(self) -> [u64; 4];
    /// Shifts each word by its own count, which is below 64.
    fn shl(self, counts: [u64; 4]) -> Self;
    fn shr(self, counts: [u64; 4]) -> Self;
    /// Each lane takes the word of the lane `by` after it, counting round.
    fn rolled(self, by: usize) -> Self;
    fn is_empty(self) -> bool;
}

/// Work that can be done on either kind of lanes. Everything that it does with them must be inlined into `run`.
pub(super) trait LaneWork: Sized {
    type Output;

    fn run<L: Lanes>(self) -> Self::Output;

    fn run_fastest(self) -> Self::Output {
        #[cfg(target_arch = "x86_64")]
        if avx2::is_usable() {
            // SAFETY: the processor has every feature that the function is compiled for.
            return unsafe { avx2::run(self) };
        }
        self.run::<Plain>()
    }
}

/// Runs `work`, compiled for AVX2 if the processor has it. Only what is inlined into it gains.
#[inline(always)]
pub(super) fn accelerated<R>(work: impl FnOnce() -> R) -> R {
    struct Work<F>(F);

    impl<R, F: FnOnce() -> R> LaneWork for Work<F> {
        type Output = R;

        #[inline(always)]
        fn run<L: Lanes>(self) -> R {
            self.0()
        }
    }

    Work(work).run_fastest()
}

/// Implements the three operators from what each does to the values inside.
macro_rules! operators {
    ($lanes:ident: $($name:ident::$method:ident($a:ident, $b:ident) => $result:expr,)*) => {
        $(impl $name for $lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, Self($b): Self) -> Self {
                let $a = self.0;
                Self($result)
            }
        })*
    };
}

#[derive(Clone, Copy)]
struct Plain([u64; 4]);

#[inline(always)]
fn each(a: [u64; 4], b: [u64; 4], join: impl Fn(u64, u64) -> u64) -> [u64; 4] {
    [join(a[0], b[0]), join(a[1], b[1]), join(a[2], b[2]), join(a[3], b[3])]
}

operators! {
    Plain:
    BitAnd::bitand(a, b) => each(a, b, |a, b| a & b),
    BitOr::bitor(a, b) => each(a, b, |a, b| a | b),
    Sub::sub(a, b) => each(a, b, |a, b| a & !b),
}

impl Lanes for Plain {
    #[inline(always)]
    fn new(words: [u64; 4]) -> Self {
        Self(words)
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        self.0
    }

    #[inline(always)]
    fn shl(self, counts: [u64; 4]) -> Self {
        Self(each(self.0, counts, |word, count| word.wrapping_shl(count as u32)))
    }

    #[inline(always)]
    fn shr(self, counts: [u64; 4]) -> Self {
        Self(each(self.0, counts, |word, count| word.wrapping_shr(count as u32)))
    }

    #[inline(always)]
    fn rolled(self, by: usize) -> Self {
        Self([self.0[by % 4], self.0[(by + 1) % 4], self.0[(by + 2) % 4], self.0[(by + 3) % 4]])
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }
}

// SAFETY: `Wide` is private, and only `run` gives it out. So whatever uses one is on a processor with AVX2.
#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::{
        arch::{is_x86_feature_detected as has, x86_64::*},
        env,
        mem::transmute,
        sync::LazyLock,
    };

    use super::*;

    /// Setting `MINOFALL_NO_AVX2` shows what a processor without it would do.
    pub(super) fn is_usable() -> bool {
        static IS_USABLE: LazyLock<bool> = LazyLock::new(|| {
            let has_all = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt");
            has_all && env::var_os("MINOFALL_NO_AVX2").is_none()
        });
        *IS_USABLE
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub(super) fn run<W: LaneWork>(work: W) -> W::Output {
        work.run::<Wide>()
    }

    #[derive(Clone, Copy)]
    struct Wide(__m256i);

    operators! {
        Wide:
        BitAnd::bitand(a, b) => unsafe { _mm256_and_si256(a, b) },
        BitOr::bitor(a, b) => unsafe { _mm256_or_si256(a, b) },
        Sub::sub(a, b) => unsafe { _mm256_andnot_si256(b, a) },
    }

    impl Lanes for Wide {
        #[inline(always)]
        fn new(words: [u64; 4]) -> Self {
            Self(unsafe { transmute::<[u64; 4], __m256i>(words) })
        }

        #[inline(always)]
        fn words(self) -> [u64; 4] {
            unsafe { transmute(self.0) }
        }

        #[inline(always)]
        fn shl(self, counts: [u64; 4]) -> Self {
            Self(unsafe { _mm256_sllv_epi64(self.0, Self::new(counts).0) })
        }

        #[inline(always)]
        fn shr(self, counts: [u64; 4]) -> Self {
            Self(unsafe { _mm256_srlv_epi64(self.0, Self::new(counts).0) })
        }

        #[inline(always)]
        fn rolled(self, by: usize) -> Self {
            match by % 4 {
                0 => self,
                1 => Self(unsafe { _mm256_permute4x64_epi64::<0b00_11_10_01>(self.0) }),
                2 => Self(unsafe { _mm256_permute4x64_epi64::<0b01_00_11_10>(self.0) }),
                _ => Self(unsafe { _mm256_permute4x64_epi64::<0b10_01_00_11>(self.0) }),
            }
        }

        #[inline(always)]
        fn is_empty(self) -> bool {
            unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
        }
    }
}
