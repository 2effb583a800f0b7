//! The seeded source of values for this module's tests.

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::{Float, FloatFormat, Int};

pub struct Samples(TestRng);

impl Samples {
    pub fn new() -> Self {
        Self(TestRng::deterministic_rng(RngAlgorithm::XorShift))
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        self.0.random_range(0..bound)
    }

    /// An integer that is often an extreme, or much shorter than its width.
    pub fn int(&mut self, width: u32) -> Int {
        let bytes: [u8; 32] = self.0.random();
        match self.below(8) {
            0 => Int::signed_min(width),
            1 => Int::signed_max(width),
            2 => Int::from_i64(width, i64::from(self.below(5)) - 2),
            3 => Int::signed_min(64).signed_resize(width),
            4 | 5 => Int::from_le_bytes(self.below(width + 1), &bytes).sign_extend(width),
            _ => Int::from_le_bytes(width, &bytes),
        }
    }

    /// A float that is often special, a short decimal, or short in binary and so prone to ties.
    pub fn float(&mut self, format: FloatFormat) -> Float {
        let bits: u128 = self.0.random();
        let top_exponent = u128::MAX << (format.precision() - 1);
        let float = match self.below(8) {
            0 => {
                let edges = [0, 1, top_exponent, top_exponent - 1, top_exponent | bits];
                Float::from_bits(format, edges[self.below(5) as usize])
            }
            1 => Float::from_bits(format, bits << self.below(format.width())),
            2 => Float::from_f64(format, f64::from(self.below(4096)) / 16.0),
            3 | 4 => {
                let bound = 10u32.pow(1 + self.below(9));
                let text = format!("{}e{}", self.below(bound), self.below(60) as i32 - 30);
                Float::from_f64(format, text.parse().unwrap())
            }
            _ => Float::from_bits(format, bits),
        };
        if format.has_sign() && self.0.random() { -float } else { float }
    }
}
