//! Reading decimal literals in the formats that are wider than `f64`.

use rustc_apfloat::Float as _;
use rustc_apfloat::ieee::{Quad, X87DoubleExtended};

use super::{Float, FloatFormat};

/// No number halfway between two values of `f128` has more significant digits than this. Of those
/// after them it only matters whether one is not 0, and reading them all would take quadratic time.
const DECIDING_DIGITS: usize = 11_600;
/// A number that is this many powers of ten from 1 is zero or infinite in every format.
const FARTHEST_POWER: i64 = 6_000;

impl FloatFormat {
    /// The value of `-1.5e3` or the like, rounded once in `f80` and `f128`. As in MLIR, a narrower
    /// format gets what `f64` makes of it.
    pub(crate) fn read_decimal(self, text: &str) -> Option<Float> {
        Some(match self {
            Self::F80 => Float::new(self, shortened(text)?.parse::<X87DoubleExtended>().ok()?.to_bits()),
            Self::F128 => Float::new(self, shortened(text)?.parse::<Quad>().ok()?.to_bits()),
            _ => Float::from_f64(self, text.parse().ok()?),
        })
    }
}

/// A literal of bounded length that rounds as `text` does.
fn shortened(text: &str) -> Option<String> {
    let (sign, text) = text.strip_prefix('-').map_or(("", text), |magnitude| ("-", magnitude));
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let all = [whole, fraction].concat();
    let significant = all.trim_start_matches('0');
    // The exponent may have any number of digits, and as a float it saturates.
    let power = (exponent.parse::<f64>().ok()? as i64).saturating_add(significant.len() as i64 - fraction.len() as i64);
    let significant = significant.trim_end_matches('0');
    let (kept, dropped) = significant.split_at_checked(significant.len().min(DECIDING_DIGITS))?;
    let last = u8::from(!dropped.is_empty());
    Some(format!("{sign}0.{kept}{last}e{}", power.clamp(-FARTHEST_POWER, FARTHEST_POWER)))
}
