//! What integer operations mean, computed with the host's integers and nothing of Attrium's.

/// An integer of at most 32 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits {
    pub width: u32,
    pub unsigned: i64,
}

impl Bits {
    pub fn new(width: u32, value: i64) -> Self {
        Self { width, unsigned: value.rem_euclid(1 << width) }
    }

    pub fn all(width: u32) -> impl Iterator<Item = Self> + Clone {
        (0..1 << width).map(move |value| Self::new(width, value))
    }

    pub fn signed(self) -> i64 {
        self.unsigned << (64 - self.width) >> (64 - self.width)
    }

    pub fn is_min(self) -> bool {
        self.unsigned == 1 << (self.width - 1)
    }
}

/// One result of an operation on two integers, unless it is undefined.
pub type Meaning = fn(Bits, Bits) -> Option<i64>;

fn signed_quotient(a: Bits, b: Bits, round: fn(f64) -> f64) -> Option<i64> {
    let is_defined = b.unsigned != 0 && !(a.is_min() && b.signed() == -1);
    is_defined.then(|| round(a.signed() as f64 / b.signed() as f64) as i64)
}

fn amount(b: Bits) -> Option<i64> {
    (b.unsigned < b.width.into()).then_some(b.unsigned)
}

/// Each operation on two integers, with the meaning of each of its results.
pub const BINARY: &[(&str, &[Meaning])] = &[
    ("addi", &[|a, b| Some(a.unsigned + b.unsigned)]),
    ("subi", &[|a, b| Some(a.unsigned - b.unsigned)]),
    ("muli", &[|a, b| Some(a.unsigned * b.unsigned)]),
    ("addui_extended", &[|a, b| Some(a.unsigned + b.unsigned), |a, b| Some((a.unsigned + b.unsigned) >> a.width)]),
    ("mulsi_extended", &[|a, b| Some(a.signed() * b.signed()), |a, b| Some((a.signed() * b.signed()) >> a.width)]),
    ("mului_extended", &[|a, b| Some(a.unsigned * b.unsigned), |a, b| Some((a.unsigned * b.unsigned) >> a.width)]),
    ("divui", &[|a, b| a.unsigned.checked_div(b.unsigned)]),
    ("divsi", &[|a, b| signed_quotient(a, b, f64::trunc)]),
    ("ceildivui", &[|a, b| (a.unsigned + b.unsigned - 1).checked_div(b.unsigned)]),
    ("ceildivsi", &[|a, b| signed_quotient(a, b, f64::ceil)]),
    ("floordivsi", &[|a, b| signed_quotient(a, b, f64::floor)]),
    ("remui", &[|a, b| a.unsigned.checked_rem(b.unsigned)]),
    ("remsi", &[|a, b| a.signed().checked_rem(b.signed())]),
    ("andi", &[|a, b| Some(a.unsigned & b.unsigned)]),
    ("ori", &[|a, b| Some(a.unsigned | b.unsigned)]),
    ("xori", &[|a, b| Some(a.unsigned ^ b.unsigned)]),
    ("shli", &[|a, b| Some(a.unsigned << amount(b)?)]),
    ("shrui", &[|a, b| Some(a.unsigned >> amount(b)?)]),
    ("shrsi", &[|a, b| Some(a.signed() >> amount(b)?)]),
    ("maxsi", &[|a, b| Some(a.signed().max(b.signed()))]),
    ("maxui", &[|a, b| Some(a.unsigned.max(b.unsigned))]),
    ("minsi", &[|a, b| Some(a.signed().min(b.signed()))]),
    ("minui", &[|a, b| Some(a.unsigned.min(b.unsigned))]),
];

/// The predicates of `cmpi`, in the order of their numbers.
pub const PREDICATES: &[(&str, Meaning)] = &[
    ("eq", |a, b| Some((a == b).into())),
    ("ne", |a, b| Some((a != b).into())),
    ("slt", |a, b| Some((a.signed() < b.signed()).into())),
    ("sle", |a, b| Some((a.signed() <= b.signed()).into())),
    ("sgt", |a, b| Some((a.signed() > b.signed()).into())),
    ("sge", |a, b| Some((a.signed() >= b.signed()).into())),
    ("ult", |a, b| Some((a.unsigned < b.unsigned).into())),
    ("ule", |a, b| Some((a.unsigned <= b.unsigned).into())),
    ("ugt", |a, b| Some((a.unsigned > b.unsigned).into())),
    ("uge", |a, b| Some((a.unsigned >= b.unsigned).into())),
];
