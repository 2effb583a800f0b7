//! Literal and identified structs.

use attrium::num::FloatFormat;
use attrium::prelude::*;
use attrium::{Result, SetOnce, ensure};

use super::Decoration;

/// `!spirv.struct<(f32 [0, NonWritable], i32 [4]), Block>` or `!spirv.struct<name, (f32)>`: a sequence of members.
///
/// A literal struct is the same type as any other with those members. An identified one is known by its name alone,
/// and gets its body once, after it is made. So it can hold a pointer to itself.
#[derive(Type)]
#[ty(mnemonic = "struct", format = custom, starts_with = "`<`", constructor = unique)]
#[ty(normalize = Self::sort, verify = Self::verify)]
pub struct Struct<'c> {
    /// The name, unless the struct is literal.
    name: Option<&'c str>,
    #[ty(no_accessor)]
    members: &'c [Ty<'c>],
    #[ty(no_accessor)]
    offsets: &'c [u32],
    #[ty(no_accessor)]
    decorations: Vec<StructDecoration<'c>>,
    /// For an identified struct: its members.
    #[ty(no_accessor)]
    body: SetOnce<'c, Body<'c>>,
}

attrium::view! {
    /// The literal struct with the members of an identified one, and the place among its sorted decorations of each
    /// as it was given. MLIR prints those of an identified struct in the given order.
    pub struct Body(ArrayAttr) in Attr if |parts| split_body(parts).is_some();
}

/// A decoration of a struct, or of one of its members.
#[derive(Parameter, Clone, Copy, Debug, PartialEq)]
pub struct StructDecoration<'c> {
    /// The index of the member, unless the whole struct is meant.
    pub member: Option<u32>,
    /// Which decoration it is.
    pub decoration: Decoration,
    /// Its value, if it takes one. The text has no type for an integer, so that becomes an `i64`.
    pub value: Option<Attr<'c>>,
}

impl StructDecoration<'_> {
    /// Those of the whole struct come last.
    fn order(&self) -> (u64, i128) {
        (self.member.map_or(u64::MAX, u64::from), self.decoration.number())
    }
}

impl Struct<'_> {
    fn sort(&mut self) {
        self.decorations.sort_by_key(StructDecoration::order);
        for entry in &mut self.decorations {
            entry.value = entry.value.filter(|value| !value.isa::<UnitAttr<'_>>()).map(|value| {
                let number = value.dyn_cast().filter(|_| !value.isa::<BoolAttr<'_>>()).and_then(IntegerAttr::to_i64);
                number.map_or(value, |number| value.context().attr(number).into())
            });
        }
    }

    fn verify(&self) -> Result<()> {
        let count = self.members.len();
        if let Some(name) = self.name {
            let is_inner = |letter: char| letter.is_ascii_alphanumeric() || "_$.".contains(letter);
            ensure!(
                name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
                    && name.chars().all(is_inner),
                "the name of a struct must be a bare identifier"
            );
            ensure!(count == 0, "a struct cannot be both literal and identified");
        }
        ensure!(self.offsets.is_empty() || self.offsets.len() == count, "all members have an offset, or none has");
        ensure!(
            self.decorations.iter().all(|entry| (entry.member.unwrap_or(0) as usize) < count),
            "a decoration needs a member to apply to"
        );
        Ok(())
    }
}

impl<'c> StructType<'c> {
    /// The literal struct of some members.
    ///
    /// # Errors
    ///
    /// If there are offsets, but not one for each member, or a decoration has no member to apply to.
    pub fn literal(
        ctx: &'c Context,
        members: &[Ty<'c>],
        offsets: &[u32],
        decorations: &[StructDecoration<'c>],
    ) -> Result<Self> {
        Self::unique_checked(ctx, None, members, offsets, decorations)
    }

    /// The struct of a name, which has no members until it [gets a body](Self::set_body).
    ///
    /// # Errors
    ///
    /// If the name is not a bare identifier.
    pub fn identified(ctx: &'c Context, name: &str) -> Result<Self> {
        Self::unique_checked(ctx, Some(name), &[], &[], &[])
    }

    /// Gives an identified struct its members. Giving the same ones again changes nothing.
    ///
    /// # Errors
    ///
    /// If the struct is literal or has another body, or where [`literal`](Self::literal) fails.
    pub fn set_body(self, members: &[Ty<'c>], offsets: &[u32], decorations: &[StructDecoration<'c>]) -> Result<()> {
        ensure!(self.name.is_some(), "a literal struct cannot be given a body");
        self.body.set(body(self.context(), members, offsets, decorations)?)
    }

    /// The types of the members.
    pub fn members(self) -> &'c [Ty<'c>] {
        self.layout().members
    }

    /// Where each member starts, in bytes. There are none if the layout is open.
    pub fn offsets(self) -> &'c [u32] {
        self.layout().offsets
    }

    /// The decorations, by member, and last those of the whole struct.
    pub fn decorations(self) -> Vec<StructDecoration<'c>> {
        self.layout().decorations.clone()
    }

    fn layout(self) -> Self {
        self.body.get().and_then(|body| split_body(*body)).map_or(self, |(layout, _)| layout)
    }
}

fn body<'c>(
    ctx: &'c Context,
    members: &[Ty<'c>],
    offsets: &[u32],
    decorations: &[StructDecoration<'c>],
) -> Result<Body<'c>> {
    let layout = StructType::literal(ctx, members, offsets, decorations)?;
    let mut sorted: Vec<_> = (0..decorations.len()).collect();
    sorted.sort_by_key(|&given| decorations[given].order());
    let mut places: Vec<_> = (0..sorted.len()).collect();
    places.sort_by_key(|&place| (layout.decorations[place].order().0, sorted[place]));
    let places: Vec<_> = places.into_iter().map(|place| place as i32).collect();
    ArrayAttr::get_checked(ctx, &[TypeAttr::get(ctx, layout).into(), DenseI32ArrayAttr::get(ctx, &places).into()])?
        .cast()
}

fn split_body(body: ArrayAttr<'_>) -> Option<(StructType<'_>, DenseI32ArrayAttr<'_>)> {
    let &[layout, places] = body.elements() else { return None };
    Some((layout.dyn_cast::<TypeAttr<'_>>()?.value().dyn_cast()?, places.dyn_cast()?))
}

impl Print for Struct<'_> {
    fn print(&self, p: &mut Printer<'_>) {
        p.text("<");
        match self.name {
            None => print_body(p, self, self.decorations.iter()),
            Some(name) if self.body.get().is_none() => _ = p.text(name).text(", ()"),
            Some(name) => {
                p.text(name).once(&self.body, |p, body| {
                    let Some((layout, places)) = split_body(*body) else { return };
                    let decorations =
                        places.as_slice().iter().filter_map(|&place| layout.decorations.get(place as usize));
                    print_body(p.text(", "), &layout, decorations);
                });
            }
        }
        p.text(">");
    }
}

fn print_body<'a, 'c: 'a>(
    p: &mut Printer<'_>,
    layout: &Struct<'c>,
    decorations: impl Iterator<Item = &'a StructDecoration<'c>>,
) {
    let mut decorations = decorations.peekable();
    p.text("(").list(layout.members.iter().zip(0..), |p, (&ty, index)| {
        let mut is_open = false;
        p.ty(ty);
        if let Some(offset) = layout.offsets.get(index as usize) {
            p.text(" [").value(offset);
            is_open = true;
        }
        while let Some(entry) = decorations.next_if(|entry| entry.member == Some(index)) {
            print_decoration(p.text(if is_open { ", " } else { " [" }), entry);
            is_open = true;
        }
        p.text(if is_open { "]" } else { "" });
    });
    p.text(")");
    decorations.for_each(|entry| print_decoration(p.text(", "), entry));
}

fn print_decoration(p: &mut Printer<'_>, entry: &StructDecoration<'_>) {
    p.text(entry.decoration.keyword());
    let Some(value) = entry.value else { return };
    // An infinity or a NaN is written in hexadecimal, which would read back as an integer.
    let is_plain_float = |float: FloatAttr<'_>| float.value().format() == FloatFormat::F64 && float.value().is_finite();
    let is_plain_integer = |integer: IntegerAttr<'_>| integer.ty().is_signless_integer(64);
    if value.dyn_cast().is_some_and(is_plain_integer) || value.dyn_cast().is_some_and(is_plain_float) {
        p.text("=").attr_without_type(value);
    } else {
        p.text("=").attr(value);
    }
}

impl<'c> Parse<'c> for Struct<'c> {
    fn parse(p: &mut Parser<'c>) -> Result<Self> {
        p.expect("<")?;
        let parsed = if p.peek("(") { parse_body(p)? } else { parse_identified(p)? };
        p.expect(">").map(|()| parsed)
    }
}

fn parse_identified<'c>(p: &mut Parser<'c>) -> Result<Struct<'c>> {
    let (ctx, name) = (p.context(), p.keyword()?);
    let owner = StructType::identified(ctx, name)?;
    if p.eat(",") {
        p.fill(&owner.body, |p| {
            let layout = parse_body(p)?;
            body(ctx, layout.members, layout.offsets, &layout.decorations)
        })?;
    } else if !p.is_filling(&owner.body) {
        return Err(p.expected("`,` and a body, which only a struct within itself may leave out"));
    }
    Ok(Struct { name: Some(name), members: &[], offsets: &[], decorations: Vec::new(), body: SetOnce::new() })
}

fn parse_body<'c>(p: &mut Parser<'c>) -> Result<Struct<'c>> {
    let (mut offsets, mut decorations, mut index) = (Vec::new(), Vec::new(), 0);
    let members = p.list("(", ")", |p| {
        let ty = p.ty()?;
        if p.eat("[") && !p.eat("]") {
            let offset = p.optional::<u32>()?;
            offsets.extend(offset);
            if offset.is_none() {
                decorations.push(parse_decoration(p, Some(index))?);
            }
            while p.eat(",") {
                decorations.push(parse_decoration(p, Some(index))?);
            }
            p.expect("]")?;
        }
        index += 1;
        Ok(ty)
    })?;
    while p.eat(",") {
        decorations.push(parse_decoration(p, None)?);
    }
    let (members, offsets) = (p.scratch().slice(&members), p.scratch().slice(&offsets));
    Ok(Struct { name: None, members, offsets, decorations, body: SetOnce::new() })
}

fn parse_decoration<'c>(p: &mut Parser<'c>, member: Option<u32>) -> Result<StructDecoration<'c>> {
    Ok(StructDecoration { member, decoration: p.value()?, value: p.eat("=").then(|| p.attr()).transpose()? })
}
