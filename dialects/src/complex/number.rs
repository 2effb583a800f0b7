//! `#complex.number<:f32 1.0, 2.0>`.

use attrium::prelude::*;
use attrium::{Result, ensure};

use super::Number;

impl<'c> Parse<'c> for Number<'c> {
    fn parse(p: &mut Parser<'c>) -> Result<Self> {
        p.expect("<")?;
        p.expect(":")?;
        let part: FloatType<'c> = p.ty()?.cast()?;
        let real = p.float(part.format())?;
        p.expect(",")?;
        let imag = p.float(part.format())?;
        p.expect(">")?;
        Ok(Self { real, imag, ty: ComplexType::get(p.context(), part).erase() })
    }
}

impl Print for Number<'_> {
    fn print(&self, p: &mut Printer<'_>) {
        let part = FloatType::get(self.ty.context(), self.real.format());
        p.text("<:").ty(part).text(" ").float(&self.real).text(", ").float(&self.imag).text(">");
    }
}

pub(super) fn verify_number_attr(number: &Number<'_>) -> Result<()> {
    let format = number.ty.cast::<ComplexType<'_>>()?.element_type().cast::<FloatType<'_>>()?.format();
    let has_format = number.real.format() == format && number.imag.format() == format;
    ensure!(has_format, "the parts of a complex number must have the element type of '{}'", number.ty);
    Ok(())
}
