use num_bigint::BigInt;

use super::{Int, Repr};
use crate::num::testing::Samples;

const WIDTHS: [u32; 13] = [0, 1, 2, 7, 8, 32, 63, 64, 65, 127, 128, 129, 200];

fn decimal(int: &Int, signed: bool) -> String {
    let mut text = Vec::new();
    int.write_decimal(signed, &mut text);
    String::from_utf8(text).unwrap()
}

/// The signed and the unsigned value, taken from the bytes alone.
fn values(int: &Int) -> (BigInt, BigInt) {
    let mut bytes = Vec::new();
    int.write_le_bytes(&mut bytes);
    assert_eq!(bytes.len(), int.width().div_ceil(8) as usize);
    let unsigned = BigInt::from_bytes_le(num_bigint::Sign::Plus, &bytes);
    let modulus = BigInt::from(1) << int.width();
    assert!(unsigned < modulus);
    let signed = if &unsigned * 2 >= modulus { &unsigned - modulus } else { unsigned.clone() };
    (signed, unsigned)
}

fn wrap(width: u32, value: BigInt) -> Int {
    let modulus = BigInt::from(1) << width;
    let reduced: BigInt = (value % &modulus + &modulus) % modulus;
    Int::from_le_bytes(width, &reduced.to_bytes_le().1)
}

fn floor_div(a: &BigInt, b: &BigInt) -> BigInt {
    (a - (a % b + b) % b) / b
}

fn for_pairs(mut check: impl FnMut(u32, &Int, &Int)) {
    let mut samples = Samples::new();
    for width in WIDTHS {
        for _ in 0..300 {
            check(width, &samples.int(width), &samples.int(width));
        }
    }
}

#[test]
fn arithmetic_is_exact_arithmetic_wrapped() {
    for_pairs(|width, a, b| {
        let ((sa, ua), (sb, ub)) = (values(a), values(b));
        let wrap = |value| wrap(width, value);
        let sum = a.wrapping_add(b);
        assert_eq!(sum, wrap(&sa + &sb));
        assert_eq!(a.overflowing_signed_add(b), (sum.clone(), values(&sum).0 != &sa + &sb));
        assert_eq!(a.overflowing_unsigned_add(b), (sum.clone(), values(&sum).1 != &ua + &ub));
        assert_eq!(a.wrapping_sub(b), wrap(&sa - &sb));
        assert_eq!(a.wrapping_mul(b), wrap(&sa * &sb));
        assert_eq!(a.wrapping_neg(), wrap(-&sa));
        assert_eq!(a.signed_mul_high(b), wrap((&sa * &sb) >> width));
        assert_eq!(a.unsigned_mul_high(b), wrap((&ua * &ub) >> width));
        assert_eq!([a & b, a | b, a ^ b, !a], [&ua & &ub, &ua | &ub, &ua ^ &ub, !&ua].map(wrap));
        assert_eq!(a.signed_cmp(b), sa.cmp(&sb));
        assert_eq!(a.unsigned_cmp(b), ua.cmp(&ub));
    });
}

#[test]
fn division_rounds_as_named_and_refuses_the_undefined() {
    for_pairs(|width, a, b| {
        let ((sa, ua), (sb, ub)) = (values(a), values(b));
        let defined = |value: &dyn Fn() -> BigInt| (!b.is_zero()).then(|| wrap(width, value()));
        let fitting = |value: &dyn Fn() -> BigInt| defined(value).filter(|q| values(q).0 == value());
        assert_eq!(a.checked_signed_div(b), fitting(&|| &sa / &sb));
        assert_eq!(a.checked_signed_div_floor(b), fitting(&|| floor_div(&sa, &sb)));
        assert_eq!(a.checked_signed_div_ceil(b), fitting(&|| -floor_div(&-&sa, &sb)));
        assert_eq!(a.checked_signed_rem(b), defined(&|| &sa % &sb));
        assert_eq!(a.checked_unsigned_div(b), defined(&|| &ua / &ub));
        assert_eq!(a.checked_unsigned_div_ceil(b), defined(&|| -floor_div(&-&ua, &ub)));
        assert_eq!(a.checked_unsigned_rem(b), defined(&|| &ua % &ub));
    });
}

#[test]
fn shifts_stop_at_the_width() {
    let mut samples = Samples::new();
    for_pairs(|width, a, _| {
        let (signed, unsigned) = values(a);
        for by in [samples.below(width + 1), width, u32::MAX] {
            let amount = Int::from_i64(32, by.into());
            assert_eq!(a.checked_shl(&amount), (by < width).then(|| wrap(width, &signed << by)));
            assert_eq!(a.checked_signed_shr(&amount), (by < width).then(|| wrap(width, &signed >> by)));
            assert_eq!(a.checked_unsigned_shr(&amount), (by < width).then(|| wrap(width, &unsigned >> by)));
        }
    });
}

#[test]
fn inspection_and_resizing_follow_the_value() {
    for_pairs(|width, a, _| {
        let (signed, unsigned) = values(a);
        assert_eq!(a.to_i64(), i64::try_from(&signed).ok());
        assert_eq!(a.to_u64(), u64::try_from(&unsigned).ok());
        assert_eq!(a.to_i128(), i128::try_from(&signed).ok());
        assert_eq!(a.to_u128(), u128::try_from(&unsigned).ok());
        assert_eq!(a.low_u64(), unsigned.iter_u64_digits().next().unwrap_or(0));
        assert_eq!(u64::from(a.unsigned_bits()), unsigned.bits());
        assert_eq!(u64::from(a.count_ones()), unsigned.magnitude().count_ones());
        assert_eq!(u64::from(a.trailing_zeros()), unsigned.trailing_zeros().unwrap_or(width.into()));
        assert_eq!(a.is_signed_min(), *a == Int::signed_min(width));
        assert_eq!(a.is_signed_max(), *a == Int::signed_max(width));

        let survives = |bits| a.truncate(bits).sign_extend(width) == *a;
        assert!(survives(a.signed_bits()));
        assert!(a.is_zero() || !survives(a.signed_bits() - 1));
        for to in WIDTHS {
            assert_eq!(a.signed_resize(to), wrap(to, signed.clone()));
            assert_eq!(a.unsigned_resize(to), wrap(to, unsigned.clone()));
        }
    });
}

#[test]
fn text_reads_back() {
    for_pairs(|_, a, _| {
        let (signed, unsigned) = values(a);
        assert_eq!([a.to_string(), decimal(a, true)], [signed.to_string(), signed.to_string()]);
        assert_eq!(decimal(a, false), unsigned.to_string());
        for radix in [10, 16] {
            let digits = format!("00{}", unsigned.to_str_radix(radix));
            assert_eq!(Int::from_digits(digits.as_bytes(), radix), a.truncate(a.unsigned_bits()));
        }
    });
    let long = format!("{}{}7", "1234567890".repeat(300), "0".repeat(6000));
    assert_eq!(decimal(&Int::from_digits(long.as_bytes(), 10), false), long);
}

#[test]
fn constructors_extend_and_truncate() {
    assert_eq!(Int::from_u64(8, 0x1FF), Int::all_ones(8));
    assert_eq!(Int::from_u64(65, u64::MAX), Int::signed_max(65));
    assert_eq!(Int::from_u128(128, u128::MAX), Int::all_ones(128));
    assert_eq!(Int::from_i128(128, i128::MIN), Int::signed_min(128));
    assert_eq!(Int::from_i128(100, i128::MIN), Int::zero(100));
    assert_eq!(Int::signed_min(8).to_i64(), Some(-128));
    assert_ne!(Int::from_i64(8, 5), Int::from_i64(200, 5));
    let truth = Int::from_bool(true);
    assert!(truth.is_one() && truth.is_all_ones() && truth.is_signed_min());
}

#[test]
fn small_values_of_huge_widths_stay_inline() {
    let [a, b] = [-6, 4].map(|value| Int::from_i64(Int::MAX_WIDTH, value));
    let product = a.wrapping_mul(&b);
    assert!(matches!(product.0, Repr::Small { value: -24, .. }));
    assert_eq!(product.count_ones(), Int::MAX_WIDTH - 4);
    assert_eq!(size_of::<Int>(), 16);
}

#[test]
#[should_panic(expected = "different widths")]
fn mixing_widths_panics() {
    Int::one(8).wrapping_add(&Int::one(16));
}
