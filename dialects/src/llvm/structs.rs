//! Literal and identified structs.

use attrium::prelude::*;
use attrium::{Result, SetOnce};

use super::LlvmVoidType;
use super::types::{parse_pretty_llvm_type, print_pretty_llvm_type, verify_element};

/// `!llvm.struct<(i32, ptr)>` or `!llvm.struct<"name", packed (i32, ptr)>`: a sequence of fields.
///
/// A literal struct is the same type as any other with those fields. An identified one is known by its name alone,
/// and gets its body once, after it is made. So it can contain itself.
#[derive(Type)]
#[ty(mnemonic = "struct", format = custom, starts_with = "`<`", constructor = unique, verify = Self::verify)]
pub struct LlvmStruct<'c> {
    /// The name, unless the struct is literal.
    name: Option<&'c BStr>,
    #[ty(no_accessor)]
    elements: &'c [Ty<'c>],
    #[ty(no_accessor)]
    is_packed: bool,
    /// For an identified struct: the literal one with its fields, or `void` if it was declared opaque.
    #[ty(no_accessor)]
    body: SetOnce<'c, Ty<'c>>,
}

impl LlvmStruct<'_> {
    fn verify(&self) -> Result<()> {
        let is_literal = !self.elements.is_empty() || self.is_packed;
        attrium::ensure!(self.name.is_none() || !is_literal, "a struct cannot be both literal and identified");
        self.elements.iter().copied().try_for_each(verify_element)
    }
}

impl<'c> LlvmStructType<'c> {
    /// The literal struct of some fields.
    ///
    /// # Errors
    ///
    /// If a field is of a type that has no values in memory, such as `void`.
    pub fn literal(ctx: &'c Context, elements: &[Ty<'c>], is_packed: bool) -> Result<Self> {
        Self::unique_checked(ctx, None, elements, is_packed)
    }

    /// The struct of a name, which is opaque until it [gets a body](Self::set_body).
    pub fn identified(ctx: &'c Context, name: impl AsRef<[u8]>) -> Self {
        Self::unique(ctx, Some(BStr::new(name.as_ref())), &[], false)
    }

    /// Gives an identified struct its fields. Giving the same ones again changes nothing.
    ///
    /// # Errors
    ///
    /// If the struct is literal or has another body, or where [`literal`](Self::literal) fails.
    pub fn set_body(self, elements: &[Ty<'c>], is_packed: bool) -> Result<()> {
        attrium::ensure!(self.name.is_some(), "a literal struct cannot be given a body");
        self.body.set(Self::literal(self.context(), elements, is_packed)?.into())
    }

    /// The types of the fields. An opaque struct has none.
    pub fn elements(self) -> &'c [Ty<'c>] {
        self.layout().map_or(&[], |layout| layout.elements)
    }

    /// Whether there is no padding between the fields.
    pub fn is_packed(self) -> bool {
        self.layout().is_some_and(|layout| layout.is_packed)
    }

    /// Whether the struct is identified and has no body.
    pub fn is_opaque(self) -> bool {
        self.layout().is_none()
    }

    fn layout(self) -> Option<Self> {
        if self.name.is_some() { self.body.get()?.dyn_cast() } else { Some(self) }
    }
}

impl Print for LlvmStruct<'_> {
    fn print(&self, p: &mut Printer<'_>) {
        p.text("<");
        match self.name {
            None => print_fields(p, self),
            Some(name) if self.body.get().is_none() => _ = p.string(name).text(", opaque"),
            Some(name) => {
                p.string(name).once(&self.body, |p, body| match body.dyn_cast::<LlvmStructType<'_>>() {
                    Some(layout) => print_fields(p.text(", "), &layout),
                    None => _ = p.text(", opaque"),
                });
            }
        }
        p.text(">");
    }
}

fn print_fields(p: &mut Printer<'_>, layout: &LlvmStruct<'_>) {
    p.text(if layout.is_packed { "packed (" } else { "(" }).list(layout.elements, print_pretty_llvm_type).text(")");
}

impl<'c> Parse<'c> for LlvmStruct<'c> {
    fn parse(p: &mut Parser<'c>) -> Result<Self> {
        p.expect("<")?;
        let name = p.optional::<&BStr>()?;
        let (elements, is_packed) = match name {
            Some(name) => parse_body(p, name).map(|()| (&[][..], false))?,
            None => parse_fields(p)?,
        };
        p.expect(">")?;
        Ok(Self { name, elements, is_packed, body: SetOnce::new() })
    }
}

fn parse_body<'c>(p: &mut Parser<'c>, name: &BStr) -> Result<()> {
    let (ctx, owner) = (p.context(), LlvmStructType::identified(p.context(), name));
    if !p.eat(",") {
        let error = || p.expected("`,` and a body, which only a struct within itself may leave out");
        return if p.is_filling(&owner.body) { Ok(()) } else { Err(error()) };
    }
    p.fill(&owner.body, |p| {
        if p.eat("opaque") {
            return Ok(LlvmVoidType::get(ctx).into());
        }
        let start = p.position();
        let (elements, is_packed) = parse_fields(p)?;
        LlvmStructType::literal(ctx, elements, is_packed).map(Into::into).map_err(|error| error.at(p.span_from(start)))
    })
}

fn parse_fields<'c>(p: &mut Parser<'c>) -> Result<(&'c [Ty<'c>], bool)> {
    let is_packed = p.eat("packed");
    let elements = p.list("(", ")", parse_pretty_llvm_type)?;
    Ok((p.scratch().slice(&elements), is_packed))
}
