//! `workgroup(%a : memref<8xf32>) private(...)`: the memory that a function or a launch has for itself.
//!
//! The buffers are the last arguments of the body. An attribute says how many of them belong to the workgroup.

use attrium::ir::{Argument, Op, OpParser, OpPrinter, Value};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::{AddressSpace, AddressSpaceAttr};

pub(super) const WORKGROUP_COUNT: &str = "workgroup_attributions";

/// Where an operation's buffers are among the arguments of its body.
#[derive(Clone, Copy)]
pub(super) struct Buffers<'m, 'c> {
    op: Op<'m, 'c>,
    first: usize,
    workgroup_count: usize,
}

impl<'m, 'c> Buffers<'m, 'c> {
    pub(super) fn new(op: Op<'m, 'c>, first: usize) -> Self {
        let count = op.attr_of::<IntegerAttr>(WORKGROUP_COUNT);
        let read = |count: IntegerAttr<'_>| usize::try_from(count.to_i64()?).ok();
        Self { op, first, workgroup_count: count.map_or(0, |count| read(count).unwrap_or(usize::MAX)) }
    }

    pub(super) fn workgroup(self) -> impl Iterator<Item = Value<'m, 'c>> {
        arguments_of(self.op).skip(self.first).take(self.workgroup_count)
    }

    pub(super) fn private(self) -> impl Iterator<Item = Value<'m, 'c>> {
        arguments_of(self.op).skip(self.first).skip(self.workgroup_count)
    }

    /// The custom form has no place for a count that is not a number.
    pub(super) fn fit(self) -> bool {
        self.op.attr(WORKGROUP_COUNT).is_none_or(Handle::isa::<IntegerAttr>)
    }

    pub(super) fn verify(self) -> Result<()> {
        let (found, wanted) = (arguments_of(self.op).count(), self.first.saturating_add(self.workgroup_count));
        ensure!(found >= wanted, "needs a body with at least {wanted} arguments, but it has {found}");
        self.workgroup().try_for_each(|buffer| verify_buffer(buffer.ty(), AddressSpace::Workgroup))?;
        self.private().try_for_each(|buffer| verify_buffer(buffer.ty(), AddressSpace::Private))
    }
}

pub(super) fn arguments_of<'m, 'c>(op: Op<'m, 'c>) -> impl Iterator<Item = Value<'m, 'c>> {
    op.regions().next().and_then(|body| body.entry()).into_iter().flat_map(|entry| entry.arguments())
}

/// A memory space that is a number means something only to the target, and passes.
fn verify_buffer(ty: Ty<'_>, wanted: AddressSpace) -> Result<()> {
    let name = wanted.keyword();
    let Some(memref) = ty.dyn_cast::<MemRefType>() else {
        bail!("needs a ranked memref as a {name} buffer, not '{ty}'")
    };
    ensure!(
        address_space(memref).is_none_or(|space| space == wanted),
        "has the {name} buffer '{ty}', which is in another address space"
    );
    Ok(())
}

pub(super) fn address_space(memref: MemRefType<'_>) -> Option<AddressSpace> {
    memref.memory_space()?.dyn_cast().map(AddressSpaceAttr::value)
}

/// Parses a keyword and its list, if they come next.
pub(super) fn parse_buffers<'c, T>(
    p: &mut OpParser<'c>,
    keyword: &str,
    buffer: fn(&mut OpParser<'c>) -> Result<T>,
) -> Result<Vec<T>> {
    if p.eat(keyword) { p.delimited("(", ")", buffer) } else { Ok(Vec::new()) }
}

pub(super) fn print_buffers<'m, 'c>(
    p: &mut OpPrinter<'m, 'c>,
    keyword: &str,
    buffers: impl Iterator<Item = Value<'m, 'c>>,
    attrs: Option<ArrayAttr<'c>>,
) {
    let mut buffers = buffers.enumerate().peekable();
    if buffers.peek().is_some() {
        p.text(" ").text(keyword).text("(").list(buffers, |p, (index, buffer)| {
            let attrs = attrs.and_then(|all| all.elements().get(index)?.dyn_cast());
            p.operand(buffer).text(" : ").ty(buffer.ty()).optional_dictionary(attrs)
        });
        p.text(")");
    }
}

/// Gives the operation an attribute that its syntax stands for, after its dictionary has been read.
pub(super) fn set_implied_attr<'c>(p: &mut OpParser<'c>, name: &str, value: impl Into<Attr<'c>>) -> Result<()> {
    ensure!(!p.has_listed_attr(name), "'{name}' follows from the syntax, and cannot be in the dictionary too");
    p.set_attr(name, value);
    Ok(())
}

pub(super) fn set_workgroup_count<'c>(p: &mut OpParser<'c>, buffers: &[Argument<'c>]) -> Result<()> {
    set_implied_attr(p, WORKGROUP_COUNT, p.context().attr(buffers.len() as i64))
}
