//! Random numbers, checksums and timing, as the MLIR side of the benchmark has them.

use std::collections::HashSet;
use std::time::Instant;

use attrium::prelude::*;

pub const N: usize = 1 << 20;
pub const SMALL: usize = 1024;

pub struct Measurement {
    pub unit: &'static str,
    pub per_op: f64,
    pub checksum: u64,
}

impl Measurement {
    pub fn time(nanoseconds: f64, ops: usize, checksum: u64) -> Self {
        Self { unit: "ns_per_op", per_op: nanoseconds / ops as f64, checksum }
    }
}

/// SplitMix64.
pub struct Rng(u64);

impl Rng {
    pub fn new() -> Self {
        Self(1)
    }

    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let z = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let z = (z ^ z >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        z ^ z >> 31
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.next() % bound as u64) as usize
    }
}

/// FNV-1a.
#[derive(Clone, Copy)]
pub struct Checksum(pub u64);

impl Checksum {
    pub const START: Self = Self(0xCBF2_9CE4_8422_2325);

    pub fn word(self, word: u64) -> Self {
        Self((self.0 ^ word).wrapping_mul(0x0100_0000_01B3))
    }

    pub fn bytes(self, bytes: impl AsRef<[u8]>) -> Self {
        bytes.as_ref().iter().fold(self, |sum, &byte| sum.word(byte.into()))
    }

    pub fn line(self, value: impl std::fmt::Display) -> Self {
        self.bytes(format!("{value}\n"))
    }
}

/// Covers both the values and their uniquing.
pub fn digest(attrs: &[Attr<'_>]) -> u64 {
    let distinct = attrs.iter().collect::<HashSet<_>>().len();
    attrs.iter().step_by(61).fold(Checksum::START, Checksum::line).word(distinct as u64).0
}

pub fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<attrium_xevm::XeVm>();
    ctx
}

/// The nanoseconds of the fastest pass.
pub fn best_of(passes: usize, mut pass: impl FnMut()) -> f64 {
    let most = std::env::var("BENCH_MAX_PASSES").ok().and_then(|most| most.parse().ok()).unwrap_or(passes);
    let times = (0..passes.min(most)).map(|_| {
        let start = Instant::now();
        timed_region(&mut pass);
        start.elapsed().as_nanos() as f64
    });
    times.fold(f64::INFINITY, f64::min)
}

/// Instruction counts cover what runs below this name.
#[inline(never)]
fn timed_region(pass: &mut dyn FnMut()) {
    std::hint::black_box(pass)();
}

/// A figure from Linux's `/proc`: `VmRSS` is the resident set, and `VmHWM` its peak.
pub fn status_bytes(key: &str) -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").expect("measuring memory needs Linux");
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix(key)?.split_whitespace().nth(1)?.parse::<f64>().ok());
    kibibytes.expect("the status has the key") * 1024.0
}
