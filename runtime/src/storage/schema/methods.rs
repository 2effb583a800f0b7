//! The methods of a field's type, with that type erased.
//!
//! The generic functions here are instantiated once for each type of field, however many kinds have one.

use std::alloc::Layout;
use std::any::TypeId;

use super::{Place, Schema, Source, erase, handles};
use crate::Result;
use crate::asm::{Parser, Printer};
use crate::param::Component;
use crate::reflect::KindInfo;
use crate::sample::Sampler;
use crate::storage::{Adopt, KeyHasher, Node};

/// The methods of one [`Component`] type. Each takes pointers to values of that type.
#[derive(Clone, Copy)]
pub(super) struct Methods {
    pub(super) layout: Layout,
    pub(super) type_id: TypeId,
    /// For the methods that all derived handles share.
    pub(super) kind: Option<&'static KindInfo>,
    /// For the methods that all derived parameters share.
    pub(super) schema: Option<&'static Schema>,
    pub(super) drop: Option<unsafe fn(Place)>,
    pub(super) hash: unsafe fn(Source, &mut KeyHasher),
    pub(super) same: unsafe fn(Source, Source) -> bool,
    pub(super) copy: unsafe fn(Source, Place),
    pub(super) adopt: unsafe fn(&Self, Source, &Adopt<'_>, Place) -> Result<()>,
    pub(super) children: for<'c> unsafe fn(Source, &mut dyn FnMut(Node<'c>)),
    pub(super) print: unsafe fn(&Self, Source, &mut Printer<'_>),
    pub(super) parse: unsafe fn(&Self, &mut Parser<'_>, Place) -> Result<()>,
    pub(super) sample: unsafe fn(&Self, &mut Sampler<'_>, Place) -> Result<()>,
    pub(super) fill_cells: for<'c> unsafe fn(Source, &mut Sampler<'c>, Node<'c>),
}

impl Methods {
    /// `T`'s own methods.
    pub(super) const fn of<'c, T: Component<'c>>() -> Self {
        // SAFETY: a reference to a sized type is passed as a pointer is.
        unsafe {
            Self {
                layout: Layout::new::<T>(),
                type_id: type_id::<T>(),
                kind: None,
                schema: None,
                drop: destructor::<T>(),
                hash: erase(T::hash_key as fn(_, _)),
                same: erase(T::same as fn(_, _) -> _),
                copy: erase(copy::<T> as unsafe fn(_, _)),
                adopt: erase(adopt::<T> as unsafe fn(_, _, _, _) -> _),
                children: erase(T::children as fn(_, _)),
                print: erase(print::<T> as fn(_, _, _)),
                parse: erase(parse::<T> as unsafe fn(_, _, _) -> _),
                sample: erase(sample::<T> as unsafe fn(_, _, _) -> _),
                fill_cells: erase(T::fill_cells as fn(_, _, _)),
            }
        }
    }

    /// The same, with shared functions where `T` is derived. Only those that stay are instantiated.
    pub(super) const fn shared<'c, T: Component<'c>>() -> Self {
        match (T::KIND, T::SCHEMA) {
            (Some(kind), _) => handles::methods(kind, false, Self::of::<T>()),
            (None, Some(schema)) => Self::of::<T>().through(schema),
            (None, None) => Self::of::<T>(),
        }
    }

    const fn through(self, schema: &'static Schema) -> Self {
        Self {
            schema: Some(schema),
            // SAFETY: the module's promise. By `Storable`, the schema describes the field.
            adopt: |methods, value, adopt, out| unsafe { methods.schema().adopt(value, adopt, out) },
            // SAFETY: as for `adopt`.
            print: |methods, value, printer| unsafe { methods.schema().print(value, printer) },
            // SAFETY: as for `adopt`.
            parse: |methods, parser, out| unsafe { methods.schema().parse(parser, out) },
            // SAFETY: as for `adopt`.
            sample: |methods, sampler, out| unsafe { methods.schema().sample(sampler, out) },
            fill_cells: no_cells,
            ..self
        }
    }

    fn schema(&self) -> &'static Schema {
        self.schema.expect("the methods of a derived type know its schema")
    }

    /// For an `Option` whose format leaves `None` out, so that it is never written `?`.
    pub(super) const fn optional<'c, T: Component<'c>>() -> Self {
        let typed = Self::of::<Option<T>>();
        if let Some(kind) = T::KIND {
            return handles::methods(kind, true, typed);
        }
        // SAFETY: as in `of`.
        unsafe {
            Self {
                print: erase(print_present::<T> as fn(_, _, _)),
                parse: erase(parse_present::<T> as unsafe fn(_, _, _) -> _),
                ..typed
            }
        }
    }
}

/// That of `T` with `'static` as its lifetime.
pub(super) const fn type_id<'c, T: Component<'c>>() -> TypeId {
    TypeId::of::<T::In<'static>>()
}

pub(super) const fn destructor<T>() -> Option<unsafe fn(Place)> {
    if std::mem::needs_drop::<T>() {
        // SAFETY: pointers to all sized types are passed alike.
        Some(unsafe { erase(std::ptr::drop_in_place::<T> as unsafe fn(_)) })
    } else {
        None
    }
}

pub(super) fn no_cells<'c>(_: Source, _: &mut Sampler<'c>, _: Node<'c>) {}

unsafe fn copy<'c, T: Component<'c>>(value: &T, out: *mut T) {
    // SAFETY: the module's promise.
    unsafe { out.write(value.copy()) };
}

unsafe fn adopt<'c, T: Component<'c>>(_: &Methods, value: &T, adopt: &Adopt<'c>, out: *mut T::In<'c>) -> Result<()> {
    // SAFETY: the module's promise.
    unsafe { put(value.adopt(adopt), out) }
}

unsafe fn parse<'c, T: Component<'c>>(_: &Methods, parser: &mut Parser<'c>, out: *mut T) -> Result<()> {
    // SAFETY: the module's promise.
    unsafe { put(T::parse(parser), out) }
}

unsafe fn sample<'c, T: Component<'c>>(_: &Methods, sampler: &mut Sampler<'c>, out: *mut T) -> Result<()> {
    // SAFETY: the module's promise.
    unsafe { put(T::sample(sampler), out) }
}

#[inline]
pub(super) unsafe fn put<T>(result: Result<T>, out: *mut T) -> Result<()> {
    match result {
        // SAFETY: the module's promise.
        Ok(value) => unsafe { out.write(value) },
        Err(error) => return Err(error),
    }
    Ok(())
}

fn print<'c, T: Component<'c>>(_: &Methods, value: &T, printer: &mut Printer<'_>) {
    value.print(printer);
}

fn print_present<'c, T: Component<'c>>(_: &Methods, value: &Option<T>, printer: &mut Printer<'_>) {
    if let Some(value) = value {
        value.print(printer);
    }
}

unsafe fn parse_present<'c, T: Component<'c>>(_: &Methods, parser: &mut Parser<'c>, out: *mut Option<T>) -> Result<()> {
    match T::parse(parser) {
        // SAFETY: the module's promise.
        Ok(value) => unsafe { out.write(Some(value)) },
        Err(error) => return Err(error),
    }
    Ok(())
}
