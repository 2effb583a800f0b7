//! `#ml_program.extern : i32`, the value of a global that is defined elsewhere.

use attrium::prelude::*;
use attrium::{Result, ensure};

use super::Extern;

/// Programs also write the type as `#ml_program.extern<i32>`.
impl<'c> Parse<'c> for Extern<'c> {
    fn parse(p: &mut Parser<'c>) -> Result<Self> {
        if !p.eat("<") {
            return Ok(Self { ty: p.self_type().unwrap_or_else(|| NoneType::get(p.context()).erase()) });
        }
        let ty = p.ty()?;
        ensure!(p.self_type().is_none_or(|after| after == ty), "an external value has one type, but two are given");
        p.expect(">").map(|()| Self { ty })
    }
}

impl Print for Extern<'_> {
    fn print(&self, _: &mut Printer<'_>) {}
}
