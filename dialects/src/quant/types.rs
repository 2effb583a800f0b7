//! The quantized types that have no scale, and what all have in common.

use std::cmp::Ordering;

use attrium::prelude::*;
use attrium::{Result, ensure};

use super::{Storage, UniformQuantizedType};

attrium::view! {
    /// Any type of the `quant` dialect.
    pub struct QuantizedType(Ty) in Ty if |ty| {
        ty.isa::<UniformQuantizedType>() || ty.isa::<AnyQuantizedType>() || ty.isa::<CalibratedQuantizedType>()
    };
}

impl<'c> QuantizedType<'c> {
    /// The integers that hold the values. A calibrated type has none yet.
    pub fn storage(self) -> Option<Storage> {
        let uniform = self.dyn_cast::<UniformQuantizedType<'c>>().map(|ty| *ty.storage());
        uniform.or_else(|| self.dyn_cast::<AnyQuantizedType<'c>>().map(|ty| *ty.storage()))
    }

    /// The type of the real numbers that the values stand for, if it is known.
    pub fn expressed_type(self) -> Option<FloatType<'c>> {
        (self.dyn_cast().map(UniformQuantizedType::expressed_type))
            .or_else(|| self.dyn_cast().map(CalibratedQuantizedType::expressed_type))
            .or_else(|| self.dyn_cast().and_then(AnyQuantizedType::expressed_type))
    }
}

/// `!quant.any<i8:f32>`: a quantized type whose scale is yet to be chosen.
#[derive(Type)]
#[ty(mnemonic = "any", format = "`<` $storage (`` `:` `` $expressed_type^)? `>`", verify = Self::verify)]
pub struct AnyQuantized<'c> {
    /// The integers that hold the values.
    storage: Storage,
    /// The type of the real numbers that they stand for.
    expressed_type: Option<FloatType<'c>>,
}

impl AnyQuantized<'_> {
    fn verify(&self) -> Result<()> {
        self.storage.verify()
    }
}

/// `!quant.calibrated<f32<-1.0:1.0>>`: real numbers that were seen to stay within a range.
#[derive(Type)]
#[ty(mnemonic = "calibrated", format = custom, verify = Self::verify)]
pub struct CalibratedQuantized<'c> {
    /// The type of the numbers.
    expressed_type: FloatType<'c>,
    /// The least of them.
    min: f64,
    /// The greatest of them.
    max: f64,
}

impl CalibratedQuantized<'_> {
    fn verify(&self) -> Result<()> {
        let Self { min, max, .. } = self;
        ensure!(min.partial_cmp(max).is_none_or(Ordering::is_lt), "the calibrated range {min}:{max} must rise");
        Ok(())
    }
}

impl<'c> Parse<'c> for CalibratedQuantized<'c> {
    fn parse(p: &mut Parser<'c>) -> Result<Self> {
        let expressed_type = p.expect("<").and_then(|()| p.value())?;
        let min = p.expect("<").and_then(|()| p.value())?;
        let max = p.expect(":").and_then(|()| p.value())?;
        p.expect(">")?;
        p.expect(">").map(|()| Self { expressed_type, min, max })
    }
}

impl Print for CalibratedQuantized<'_> {
    fn print(&self, p: &mut Printer<'_>) {
        p.text("<").ty(self.expressed_type).text("<").value(&self.min).text(":").value(&self.max).text(">>");
    }
}
