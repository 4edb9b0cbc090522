//! The processors that a program can be run on.

use std::fmt;
use std::str::FromStr;

const OF_SSE: [&str; 7] = ["X86Base", "Sse", "Sse2", "Sse3", "Ssse3", "Sse41", "Sse42"];
const OF_AVX2: [&str; 9] = [
    "Avx",
    "Avx2",
    "Fma",
    "Bmi1",
    "Bmi2",
    "Popcnt",
    "Lzcnt",
    "Aes",
    "Pclmulqdq",
];

/// The x64 processor that a program on the installed .NET sees, whatever the host has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Cpu {
    /// It has no vector instructions.
    Scalar,
    /// SSE to SSE4.2. `Vector<T>` has 16 bytes.
    Sse,
    /// Also AVX, AVX2, FMA, BMI, POPCNT, LZCNT, AES and PCLMULQDQ. `Vector<T>` has 32 bytes.
    #[default]
    Avx2,
}

impl Cpu {
    /// For a class of `System.Runtime.Intrinsics.X86`, by its own name.
    pub(crate) fn supports(self, class: &str) -> bool {
        self >= Self::Sse && OF_SSE.contains(&class)
            || self == Self::Avx2 && OF_AVX2.contains(&class)
    }

    /// The bytes of its widest vector.
    pub(crate) fn width(self) -> u32 {
        match self {
            Self::Scalar => 0,
            Self::Sse => 16,
            Self::Avx2 => 32,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Scalar => "scalar",
            Self::Sse => "sse",
            Self::Avx2 => "avx2",
        }
    }
}

impl fmt::Display for Cpu {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Cpu {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let mut all = [Self::Avx2, Self::Sse, Self::Scalar].into_iter();
        let found = all.find(|cpu| cpu.name().eq_ignore_ascii_case(name));
        found.ok_or("the processors are `avx2`, `sse` and `scalar`")
    }
}
