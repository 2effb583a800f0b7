//! The methods of every field that is a derived handle, or an `Option` of one.
//!
//! Both have the layout of an `Option<Node>`, so no kind of handle costs any code as a field.

use super::methods::Methods;
use super::{Function, Place, Source};
use crate::asm::{Parser, Printer};
use crate::handle::wrong_kind;
use crate::param::Component;
use crate::reflect::KindInfo;
use crate::sample::Sampler;
use crate::storage::{Adopt, KeyHasher, Node};
use crate::{Attr, Context, Erased, Result};

pub(super) const fn methods(kind: &'static KindInfo, is_optional: bool, typed: Methods) -> Methods {
    Methods {
        kind: Some(kind),
        hash: if is_optional { hash_optional } else { hash },
        sample: if is_optional { sample_optional } else { sample },
        same,
        copy,
        adopt,
        children,
        print,
        parse,
        fill_cells: super::methods::no_cells,
        ..typed
    }
}

impl Methods {
    #[inline]
    fn kind(&self) -> &'static KindInfo {
        self.kind.expect("the methods of a handle know its kind")
    }

    #[inline]
    fn checked<'c>(&self, node: Node<'c>) -> Result<Node<'c>> {
        if node.info() == self.kind() { Ok(node) } else { Err(wrong_kind(self.kind().handle_name(), node)) }
    }
}

#[inline]
unsafe fn read<'c>(value: Source) -> Option<Node<'c>> {
    // SAFETY: the module's promise.
    unsafe { *value.cast() }
}

/// `node` is of the field's kind, and is absent only if the field is an `Option`.
#[inline]
unsafe fn write(out: Place, node: Option<Node<'_>>) {
    // SAFETY: the module's promise.
    unsafe { out.cast::<Option<Node<'_>>>().write(node) };
}

unsafe fn hash(value: Source, hasher: &mut KeyHasher) {
    // SAFETY: the module's promise.
    if let Some(node) = unsafe { read(value) } {
        Attr::wrap(node).hash_key(hasher);
    }
}

unsafe fn hash_optional(value: Source, hasher: &mut KeyHasher) {
    // SAFETY: the module's promise.
    unsafe { read(value) }.map(Attr::wrap).hash_key(hasher);
}

unsafe fn same(left: Source, right: Source) -> bool {
    // SAFETY: the module's promise.
    unsafe { read(left) == read(right) }
}

unsafe fn copy(value: Source, out: Place) {
    // SAFETY: the module's promise.
    unsafe { write(out, read(value)) };
}

unsafe fn adopt(methods: &Methods, value: Source, adopt: &Adopt<'_>, out: Place) -> Result<()> {
    // SAFETY: the module's promise, and the kind is checked.
    unsafe { write(out, read(value).map(|node| methods.checked(adopt.node(node)?)).transpose()?) };
    Ok(())
}

unsafe fn children<'c>(value: Source, visit: &mut dyn FnMut(Node<'c>)) {
    // SAFETY: the module's promise.
    unsafe { read(value) }.into_iter().for_each(visit);
}

unsafe fn print(methods: &Methods, value: Source, printer: &mut Printer<'_>) {
    // SAFETY: the module's promise.
    if let Some(node) = unsafe { read(value) } {
        printer.field_node(node, &methods.kind().syntax());
    }
}

unsafe fn parse(methods: &Methods, parser: &mut Parser<'_>, out: Place) -> Result<()> {
    let (kind, start) = (methods.kind(), parser.position());
    let node = parser.field_node(kind.class(), &kind.syntax())?;
    let node = methods.checked(node).map_err(|error| error.at(parser.span_from(start)))?;
    // SAFETY: the module's promise, and the kind is checked.
    unsafe { write(out, Some(node)) };
    Ok(())
}

unsafe fn sample(methods: &Methods, sampler: &mut Sampler<'_>, out: Place) -> Result<()> {
    let kind = methods.kind();
    let node = sampler.field_node(kind.handle_name(), kind.class(), &kind.syntax(), &|node| node.info() == kind);
    let node = methods.checked(sampler.covered(kind.handle_name(), node)?)?;
    // SAFETY: the module's promise, and the kind is checked.
    unsafe { write(out, Some(node)) };
    Ok(())
}

unsafe fn sample_optional(methods: &Methods, sampler: &mut Sampler<'_>, out: Place) -> Result<()> {
    // SAFETY: the module's promise.
    unsafe {
        if !sampler.keeps_default() {
            return sample(methods, sampler, out);
        }
        write(out, None);
    }
    Ok(())
}

pub(super) unsafe fn make_none(_: Function, _: &Context, out: Place) {
    // SAFETY: the module's promise.
    unsafe { write(out, None) };
}

pub(super) unsafe fn is_none(_: Function, _: &Context, value: Source) -> bool {
    // SAFETY: the module's promise.
    unsafe { read(value) }.is_none()
}
