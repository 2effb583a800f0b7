//! The decimal digits that LLVM prints for an `f64`, found without big integers.
//!
//! LLVM's digits are not always the nearest ones. It writes the value exactly as an integer times
//! a power of ten, cuts off as many digits as a safe estimate from the integer's bit length
//! allows, and only then rounds, half up, if more digits are left than were asked for. Both the
//! bit length and the digits left follow from the leading bits of a product with a power of five.

/// The positive number `digits * 10^exponent`.
#[derive(Clone, Copy)]
pub(super) struct Decimal {
    pub digits: u64,
    pub exponent: i32,
}

/// The positive number `odd * 2^exponent`, ready to be rounded to a [`Decimal`].
pub(super) struct Binary {
    odd: u64,
    exponent: i32,
    /// The bit length of the integer in LLVM's exact decimal form.
    exact_bits: u32,
}

impl Binary {
    /// The absolute value of a finite `value` that is not zero. `None` in the rare case that 128
    /// bits cannot settle the answer.
    #[inline]
    pub fn new(value: f64) -> Option<Self> {
        let field = (value.abs().to_bits() >> 52) as i32;
        let significand = value.to_bits() & ((1 << 52) - 1) | u64::from(field != 0) << 52;
        let zeros = significand.trailing_zeros();
        let odd = significand >> zeros;
        let exponent = field.max(1) - 1075 + zeros as i32;

        // The integer is `odd * 2^exponent`, or `odd * 5^-exponent` for a negative exponent.
        let product = Product::new(odd, (-exponent).max(0));
        let bits = product.settle(|leading| leading.ilog2() + 1)?;
        let exact_bits = (bits as i32 + product.exponent + exponent.max(0)) as u32;
        Some(Self { odd, exponent, exact_bits })
    }

    /// Rounds to `precision` digits, at most 17. The result may end in zeros, and a carry may
    /// make it one digit longer. `None` in the rare case that 128 bits cannot settle the answer.
    #[inline]
    pub fn round(&self, precision: u32) -> Option<Decimal> {
        // 196/59 is LLVM's slight overestimate of log2(10).
        let needed_bits = (precision * 196).div_ceil(59);
        let cut = self.exact_bits.saturating_sub(needed_bits) * 59 / 196;
        let mut exponent = self.exponent.min(0) + cut as i32;
        let mut digits = self.in_units_of_ten_to(exponent)?;

        let mut last_dropped = 0;
        while digits >= POWERS_OF_TEN[precision as usize] {
            last_dropped = digits % 10;
            digits /= 10;
            exponent += 1;
        }
        Some(Decimal { digits: digits + u64::from(last_dropped >= 5), exponent })
    }

    /// `floor(self / 10^power)`, which must be at least 1 and less than `2^62`.
    #[inline]
    fn in_units_of_ten_to(&self, power: i32) -> Option<u64> {
        let twos = self.exponent - power;
        let product = Product::new(self.odd, -power);
        let shift = -(product.exponent + twos);
        product.settle(|leading| (leading >> shift) as u64).or_else(|| {
            // A division without remainder always lands on the boundary, and is common: 1e10.
            let fives = 5u64.checked_pow(u32::try_from(power).ok()?)?;
            let quotient = self.odd.is_multiple_of(fives).then(|| self.odd / fives)?;
            Some(if twos < 0 { quotient >> -twos } else { quotient << twos })
        })
    }
}

/// A product with a power of five, known to lie in `leading..leading + SLACK` times `2^exponent`.
struct Product {
    leading: u128,
    exponent: i32,
}

impl Product {
    /// Each of the up to 1,074 steps to an entry of the table loses less than 10 units.
    const SLACK: u128 = 1 << 14;

    /// `factor * 5^power`, for a `factor` of 1 to 53 bits.
    #[inline]
    fn new(factor: u64, power: i32) -> Self {
        let zeros = factor.leading_zeros();
        let factor = u128::from(factor << zeros);
        let five = POWERS_OF_FIVE[(power - MIN_POWER) as usize];
        Self {
            leading: factor * (five >> 64) + ((factor * u128::from(five as u64)) >> 64),
            exponent: log2_of_five_to(power) - 63 - zeros as i32,
        }
    }

    /// The answer to a monotonic `question`, if it is the same wherever the product lies.
    #[inline]
    fn settle<T: PartialEq>(&self, question: impl Fn(u128) -> T) -> Option<T> {
        let answer = question(self.leading);
        (answer == question(self.leading + Self::SLACK)).then_some(answer)
    }
}

pub(crate) const POWERS_OF_TEN: [u64; 20] = {
    let mut table = [1; 20];
    let mut index = 1;
    while index < table.len() {
        table[index] = table[index - 1] * 10;
        index += 1;
    }
    table
};

const MIN_POWER: i32 = -308;
const MAX_POWER: i32 = 1074;
const POWER_COUNT: usize = (MAX_POWER - MIN_POWER + 1) as usize;

/// The leading 128 bits of each power of five, never rounded up.
static POWERS_OF_FIVE: [u128; POWER_COUNT] = {
    let one = -MIN_POWER as usize;
    let mut table = [1u128 << 127; POWER_COUNT];
    let mut index = one;
    while index + 1 < POWER_COUNT {
        let five_eighths = (table[index] >> 3) * 5;
        table[index + 1] = five_eighths << five_eighths.leading_zeros();
        index += 1;
    }
    index = one;
    while index > 0 {
        let fifth = table[index] / 5;
        table[index - 1] = fifth << fifth.leading_zeros();
        index -= 1;
    }
    table
};

/// `floor(log2(5^power))`, for the powers in the table.
#[inline]
fn log2_of_five_to(power: i32) -> i32 {
    const LOG2_OF_FIVE_Q32: i64 = 9_972_605_231;
    ((i64::from(power) * LOG2_OF_FIVE_Q32) >> 32) as i32
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;

    use super::*;

    #[test]
    fn every_power_of_five_is_within_the_slack() {
        for (power, &entry) in (MIN_POWER..).zip(&POWERS_OF_FIVE) {
            let five = BigUint::from(5u8).pow(power.unsigned_abs());
            let shift = 127 - log2_of_five_to(power);
            let exact = match (power, shift) {
                (..0, _) => (BigUint::from(1u8) << shift) / five,
                (_, 0..) => five << shift,
                _ => five >> -shift,
            };
            let exact = u128::try_from(exact).unwrap();
            // Cutting the exact entry and the product to 128 bits loses one more unit each.
            assert!((entry..entry + Product::SLACK - 2).contains(&exact), "5^{power}");
        }
    }
}
