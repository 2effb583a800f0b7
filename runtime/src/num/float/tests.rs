use rustc_apfloat::ieee::{self, IeeeFloat, Semantics};
use rustc_apfloat::{Float as _, FloatConvert as _, Status};

use super::Float;
use super::FloatFormat::{self, *};
use super::text::Attempt;
use crate::num::Int;
use crate::num::testing::Samples;

/// A format with IEEE 754's conventions that `rustc_apfloat` does not name.
struct Custom<const BITS: usize, const EXP_BITS: usize>;

impl<const BITS: usize, const EXP_BITS: usize> Semantics for Custom<BITS, EXP_BITS> {
    const BITS: usize = BITS;
    const EXP_BITS: usize = EXP_BITS;
}

fn every_value(format: FloatFormat) -> impl Iterator<Item = Float> {
    (0..1 << format.width()).map(move |bits| Float::from_bits(format, bits))
}

fn byte_sized_formats() -> impl Iterator<Item = FloatFormat> {
    FloatFormat::ALL.iter().copied().filter(|format| format.width() <= 8)
}

fn check_against_apfloat<S: Semantics>(format: FloatFormat) {
    let theirs = |float: Float| IeeeFloat::<S>::from_bits(float.bits());
    let ours = |float: IeeeFloat<S>| Float::from_bits(format, float.to_bits());
    let mut samples = Samples::new();
    for _ in 0..1500 {
        let (a, b) = (samples.float(format), samples.float(format));
        let (x, y) = (theirs(a), theirs(b));
        assert_eq!(
            [a + b, a - b, a * b, a.checked_div(b).unwrap()],
            [x + y, x - y, x * y, x / y].map(|result| ours(result.value)),
            "{a:?}, {b:?}"
        );
        // The library takes a step for each binade between the operands.
        if !x.is_finite_non_zero() || !y.is_finite_non_zero() || x.ilogb() - y.ilogb() < 300 {
            assert_eq!(a.checked_rem(b), Some(ours(x.c_fmod(y).value)), "{a:?}, {b:?}");
        }
        assert_eq!(a.compare(b), x.partial_cmp(&y));
        assert_eq!(
            [a.is_zero(), a.is_infinite(), a.is_nan(), a.is_sign_negative()],
            [x.is_zero(), x.is_infinite(), x.is_nan(), x.is_negative()]
        );

        // Unlike LLVM, the library calls every `f80` NaN without an integer bit signaling.
        assert!(format == F80 || a.is_signaling() == x.is_signaling(), "{a:?}");

        let (double, quad) = (samples.float(F64), samples.float(F128));
        for source in [double, quad].into_iter().filter(|source| source.is_finite()) {
            let rounded = ieee::Quad::from_bits(source.convert(F128).bits()).convert(&mut false);
            assert_eq!(source.convert(format), ours(rounded.value), "{source:?}");
            assert_eq!(source.convert_exact(format).is_some(), rounded.status == Status::OK);
        }
        let widened: ieee::Double = x.convert(&mut false).value;
        assert!(a.is_nan() || u128::from(a.to_f64().to_bits()) == widened.to_bits(), "{a:?}");

        let width = 2 + samples.below(127);
        let int = samples.int(width);
        let signed = IeeeFloat::from_i128(int.to_i128().unwrap()).value;
        let unsigned = IeeeFloat::from_u128(int.to_u128().unwrap()).value;
        assert_eq!(Float::from_signed(format, &int), ours(signed), "{int:?}");
        assert_eq!(Float::from_unsigned(format, &int), ours(unsigned), "{int:?}");
        let truncated = x.to_i128(width as usize);
        let fits = !truncated.status.contains(Status::INVALID_OP);
        assert_eq!(a.to_signed(width), fits.then(|| Int::from_i128(width, truncated.value)));
    }
}

#[test]
fn agrees_with_apfloat_on_the_formats_it_has() {
    check_against_apfloat::<Custom<8, 3>>(F8E3M4);
    check_against_apfloat::<Custom<8, 4>>(F8E4M3);
    check_against_apfloat::<ieee::Float8E4M3FNS>(F8E4M3FN);
    check_against_apfloat::<ieee::Float8E5M2S>(F8E5M2);
    check_against_apfloat::<ieee::BFloatS>(BF16);
    check_against_apfloat::<ieee::HalfS>(F16);
    check_against_apfloat::<Custom<19, 8>>(TF32);
    check_against_apfloat::<ieee::SingleS>(F32);
    check_against_apfloat::<ieee::DoubleS>(F64);
    check_against_apfloat::<ieee::X87DoubleExtendedS>(F80);
    check_against_apfloat::<ieee::QuadS>(F128);
}

#[test]
fn small_formats_have_their_published_values() {
    let two_to = |power| 2f64.powi(power);
    for (format, least, largest, nans) in [
        (F4E2M1FN, 0.5, 6.0, 0),
        (F6E2M3FN, 0.125, 7.5, 0),
        (F6E3M2FN, 0.0625, 28.0, 0),
        (F8E4M3FNUZ, two_to(-10), 240.0, 1),
        (F8E4M3B11FNUZ, two_to(-13), 30.0, 1),
        (F8E5M2FNUZ, two_to(-17), 57344.0, 1),
        (F8E8M0FNU, two_to(-127), two_to(127), 1),
    ] {
        let positive = every_value(format).map(Float::to_f64).filter(|&value| value > 0.0);
        assert_eq!(positive.reduce(f64::min), Some(least));
        assert_eq!(Float::largest(format).to_f64(), largest);
        assert_eq!(every_value(format).filter(|value| value.is_nan()).count(), nans);
        assert_eq!(Float::one(format).to_f64(), 1.0);
    }
}

#[test]
fn small_formats_round_to_nearest_even_between_all_neighbours() {
    for format in byte_sized_formats() {
        for bits in 0..Float::largest(format).bits() {
            let [below, above] = [bits, bits + 1].map(|bits| Float::from_bits(format, bits));
            // With one bit of precision every significand is odd, and a tie goes up.
            let even = if bits % 2 == 0 && format != F8E8M0FNU { below } else { above };
            let tie = below.to_f64().midpoint(above.to_f64());
            for (value, nearest) in [(tie.next_down(), below), (tie, even), (tie.next_up(), above)] {
                assert_eq!(Float::from_f64(format, value), nearest);
                assert_eq!(Float::from_f64(format, -value), -nearest);
                assert_eq!(Float::from(value).convert_exact(format), None);
            }
        }
    }
}

#[test]
fn missing_results_are_replaced() {
    for (value, format, bits) in [
        (65520.0, F16, 0x7C00),
        (464.0, F8E4M3FN, 0x7E),
        (-465.0, F8E4M3FN, 0xFF),
        (7.0, F4E2M1FN, 0x7),
        (f64::NEG_INFINITY, F4E2M1FN, 0xF),
        (248.0, F8E4M3FNUZ, 0x80),
        (-0.0, F8E5M2FNUZ, 0x00),
        (0.0, F8E8M0FNU, 0x00),
        (1e-50, F8E8M0FNU, 0x00),
        (2.6e38, F8E8M0FNU, 0xFF),
        (-1.0, F8E8M0FNU, 0xFF),
    ] {
        assert_eq!(Float::from_f64(format, value).bits(), bits, "{value} : {format}");
        assert_eq!(Float::from(value).convert_exact(format), None, "{value} : {format}");
    }
    let zero = Float::zero(F4E2M1FN);
    assert_eq!(zero.checked_div(zero), None);
    assert_eq!(Float::one(F4E2M1FN).checked_rem(zero), None);
}

#[test]
fn holding_a_format_means_converting_all_of_it() {
    for narrow in byte_sized_formats() {
        for &wide in FloatFormat::ALL.iter().filter(|wide| wide.holds_all_of(narrow)) {
            for value in every_value(narrow).filter(|value| !value.is_nan()) {
                assert_eq!(value.convert_exact(wide).unwrap().convert_exact(narrow), Some(value));
            }
        }
    }
    assert!(F32.holds_all_of(BF16) && F32.holds_all_of(F32) && F128.holds_all_of(F80));
    assert!(!F16.holds_all_of(BF16) && !BF16.holds_all_of(F16) && !F32.holds_all_of(F8E8M0FNU));
}

#[test]
fn nans_convert_exactly_only_with_their_whole_payload() {
    let convert = |bits, format| Float::from_bits(F32, bits).convert_exact(format).map(Float::bits);
    assert_eq!(convert(0xFFC0_2000, F16), Some(0xFE01));
    assert_eq!(convert(0x7FC0_0000, F80), Some(0x7FFF_C000_0000_0000_0000));
    assert_eq!(convert(0x7FC0_0001, F16), None);
    assert_eq!(convert(0x7F80_0001, F64), None);
    assert_eq!(convert(0x7FC0_0000, F8E4M3FN), None);
}

#[test]
fn extrema_order_zeros_and_treat_nans_as_named() {
    let [zero, one, quiet, signaling] = [0, 0x3C00, 0x7E01, 0x7C01].map(|bits| Float::from_bits(F16, bits));
    for (a, b, expected) in [
        (zero, -zero, [zero, -zero, zero, -zero]),
        (-one, zero, [zero, -one, zero, -one]),
        (one, quiet, [quiet, quiet, one, one]),
        (one, signaling, [quiet; 4]),
    ] {
        for (a, b) in [(a, b), (b, a)] {
            assert_eq!([a.maximum(b), a.minimum(b), a.max_num(b), a.min_num(b)], expected);
        }
    }
}

#[test]
fn wide_integers_convert_both_ways() {
    let power = |exponent| Int::one(300).shift_left(exponent);
    let tie = &power(200) | &power(147);
    assert_eq!(Float::from_signed(F64, &tie).to_signed(300), Some(power(200)));
    let above_tie = Float::from_unsigned(F64, &(tie | power(0)));
    assert_eq!(above_tie.to_unsigned(300), Some(power(200) | power(148)));
    assert_eq!(above_tie.to_signed(201), None);
    assert_eq!(Float::from(-0.9).to_unsigned(8), Some(Int::zero(8)));
    assert_eq!(Float::from(-1.0).to_unsigned(8), None);
    assert_eq!(Float::from(256.0).to_unsigned(8), None);
}

#[test]
fn prints_as_mlir_does() {
    for (value, format, text) in [
        (-0.0, F32, "-0.000000e+00"),
        (1e10, F32, "1.000000e+10"),
        (1e-45, F32, "1.401300e-45"),
        (5e-324, F64, "4.940660e-324"),
        (std::f64::consts::PI, F64, "3.1415926535897931"),
        (1.234567891e-4, F64, "1.234567891E-4"),
        (1e23, F64, "9.9999999999999991E+22"),
        (1234567.0, F64, "0x4132D68700000000"),
        (f64::NEG_INFINITY, TF32, "0x7FC00"),
        (0.0, F8E8M0FNU, "5.877470e-39"),
        (1.5, F128, "1.500000e+00"),
        (0.1, F80, "0.100000000000000005551"),
        (0.1, F128, "0.100000000000000005551115123125782702"),
    ] {
        assert_eq!(Float::from_f64(format, value).to_string(), text);
    }
    assert_eq!(Float::from_bits(F80, 0x3FFF_8000_0000_0000_0001).to_string(), "0x3FFF8000000000000001");
    assert_eq!(Float::from_bits(F80, 0x3FFF_0000_0000_0000_0001).to_string(), "0x7FFF0000000000000001");
}

/// Every value of the small formats, samples of the others, and the neighbourhoods of powers.
fn values_to_print() -> Vec<Float> {
    let mut values: Vec<Float> = byte_sized_formats().flat_map(every_value).collect();
    let mut samples = Samples::new();
    for (format, count) in [(BF16, 500), (F16, 500), (TF32, 500), (F32, 5000), (F64, 3000), (F80, 300), (F128, 300)] {
        values.extend((0..count).map(|_| samples.float(format)));
    }
    let tens = (-324..=308).map(|power| format!("1e{power}").parse().unwrap());
    let twos = std::iter::successors(Some(5e-324), |power| Some(power * 2.0)).take(2098);
    for power in tens.chain(twos).chain([f64::MAX]) {
        values.extend([power.next_down(), power, power.next_up()].map(Float::from));
        let single = power as f32;
        if single.is_finite() && single != 0.0 {
            values.extend([single.next_down(), single, single.next_up()].map(Float::from));
        }
    }
    values
}

#[test]
fn fast_printing_equals_exact_printing() {
    for value in values_to_print().into_iter().filter(|value| value.format().width() <= 64) {
        let (mut fast, mut exact) = (Vec::new(), Vec::new());
        let attempt = value.write_fast(&mut fast).expect("giving up is too rare to sample");
        assert!(attempt == value.write_exact(&mut exact), "{value:?}");
        if attempt == Attempt::Written {
            assert_eq!(String::from_utf8(fast), String::from_utf8(exact));
        }
    }
}

#[test]
fn printed_text_reads_back() {
    for value in values_to_print() {
        let mut out = b"x = ".to_vec();
        let is_hex = value.write(&mut out);
        let text = str::from_utf8(&out).unwrap().strip_prefix("x = ").unwrap();
        let read = if is_hex {
            Float::from_bits(value.format(), u128::from_str_radix(&text[2..], 16).unwrap())
        } else {
            Float::from_f64(value.format(), text.parse().unwrap())
        };
        assert_eq!(read, value);
    }
}

#[test]
fn formats_are_found_by_keyword_and_index() {
    for (index, &format) in FloatFormat::ALL.iter().enumerate() {
        assert_eq!(FloatFormat::from_keyword(format.keyword()), Some(format));
        assert_eq!(format as usize, index);
    }
    assert_eq!(FloatFormat::from_keyword("F32"), None);
}
