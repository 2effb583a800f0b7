//! How a property's Rust value is stored as an attribute, and how a format writes that.

use std::marker::PhantomData;

use super::draft::Draft;
use super::{OpDefinition, Property};
use crate::asm::{Parser, Printer};
use crate::builtin::{
    ArrayAttr, BoolAttr, DenseBoolArrayAttr, DenseF32ArrayAttr, DenseF64ArrayAttr, DenseI8ArrayAttr, DenseI16ArrayAttr,
    DenseI32ArrayAttr, DenseI64ArrayAttr, FloatAttr, IndexType, IntegerAttr, IntegerType, NoneType, StringAttr,
    TypeAttr, UnitAttr,
};
use crate::format::{Syntax, may_take_type};
use crate::ir::{Module, Op, OpId};
use crate::reflect::Class;
use crate::{Attr, BStr, Context, Erased, Handle, Result, Ty};

/// The attributes that one Rust type stands for.
pub struct PropertyClass {
    pub(in crate::ir) summary: fn() -> &'static str,
    pub(in crate::ir) admits: fn(Attr<'_>) -> bool,
    pub(in crate::ir) text: Text,
}

/// How `$property` is written.
pub(in crate::ir) enum Text {
    /// As the field of an attribute would be.
    Field {
        /// Behind a call, as that of a type is.
        syntax: fn() -> &'static Syntax,
        parse: for<'c> fn(&mut Parser<'c>) -> Result<Attr<'c>>,
        print: fn(Attr<'_>, &mut Printer<'_>),
    },
    /// A number of this type, without the type.
    Number(fn(&Context) -> Ty<'_>),
    /// A string, without a type.
    String,
    /// `@name`, for a string.
    Symbol,
    /// `unit`, or `unit_absent` for a native flag that is not set. As an anchor after other text, it has none.
    Flag,
    /// `[a, b]`, for a native list.
    List(&'static PropertyClass),
    /// `none` or the value, for a native option. A tagged value is within `some<...>`.
    Optional { value: &'static PropertyClass, is_tagged: bool },
}

impl Property {
    /// Whether a `:` after the property's text may be taken as the start of its type.
    pub(in crate::ir) fn takes_type(&self) -> bool {
        self.ty.is_none() && matches!(self.class.text, Text::Field { syntax, .. } if may_take_type(syntax()))
    }
}

pub(super) static ANY_ATTRIBUTE: PropertyClass = handle_class::<Attr<'static>>();
pub(super) static SIZES: PropertyClass = handle_class::<DenseI32ArrayAttr<'static>>();

/// The ways to store a value. The parameter of some is inferred, and tells their impls apart.
pub mod how {
    use super::PhantomData;

    /// As its type suggests.
    pub struct Plain<Form>(PhantomData<Form>);
    /// `stored = i32`, for an enum or a set of its cases. A native one is written without quotes.
    pub struct Number<const WIDTH: u32, const NATIVE: bool, Form>(PhantomData<Form>);
    /// `stored = index`
    pub struct Index;
    /// `flag`. A native one is `false` when it is not set.
    pub struct Flag<const NATIVE: bool>;
    /// `symbol`, or else a string that takes no type.
    pub struct Name<const SYMBOL: bool>;
    /// A native string.
    pub struct Untyped;
    /// A native list, whose elements are stored in the way `How`.
    pub struct Each<How>(PhantomData<How>);
    /// A native option, likewise.
    pub struct Maybe<How, const TAGGED: bool>(PhantomData<How>);

    /// The form of a handle.
    pub struct Handle;
    /// The form of a number, a string or a slice.
    pub struct Value;
    /// The form of an enum.
    pub struct Case;
    /// The form of a set of its cases.
    pub struct Cases;
}

/// A type that a property can have, when it is stored in the way `How`.
///
/// Every handle has these functions, so their names are none that rustc would suggest for a user's slip.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be stored in this way; a field with no role is a property, and needs an attribute",
    label = "has no attribute",
    note = "a property is a handle, a number, a string, a slice of numbers, a `Vec` of those, or an enum that derives `Attribute`",
    note = "any other enum needs `#[op(stored = i32)]`; a value needs `#[op(operand)]` or `#[op(result)]`"
)]
pub trait Stored<'c, How>: Sized {
    /// The attributes that stand for a value.
    const CLASS: &'static PropertyClass;

    /// The value that an attribute stands for.
    fn read(attr: Attr<'c>) -> Option<Self>;

    /// The value's attribute, unless its absence stands for it.
    fn write(self, context: &'c Context) -> Option<Attr<'c>>;

    /// The value of a property that a well-formed operation has, or has a default for.
    #[inline]
    fn value_in(op: Op<'_, 'c>, slot: usize) -> Self {
        op.property_or_default(slot).and_then(Self::read).expect("the cast found this property")
    }

    /// The value of an optional property.
    #[inline]
    fn optional_in(op: Op<'_, 'c>, slot: usize) -> Option<Self> {
        Self::read(op.property(slot)?)
    }

    /// The attribute of a value that may be absent.
    #[inline]
    fn optional_attr(value: Option<Self>, context: &'c Context) -> Option<Attr<'c>> {
        value?.write(context)
    }

    /// Gives the value to an operation that is being built.
    #[inline]
    fn give_to(draft: &mut Draft<'_, '_, 'c>, slot: usize, value: Option<Self>) {
        draft.property(slot, Self::optional_attr(value, draft.context()));
    }

    /// Gives the value to an operation of a given kind.
    #[inline]
    #[track_caller]
    fn store_in(module: &mut Module<'c>, op: OpId, kind: &OpDefinition, slot: usize, value: Option<Self>) {
        assert!(module.op(op).is(kind), "a setter of '{kind:?}' was given '{}'", module.op(op).name());
        module.set_property(op, slot, Self::optional_attr(value, module.context()));
    }

    /// The attribute of a default.
    #[inline]
    fn default_attr(self, context: &'c Context) -> Attr<'c> {
        self.write(context).expect("only a flag has no attribute, and it takes no default")
    }
}

const fn handle_class<H: Handle<'static>>() -> PropertyClass {
    PropertyClass {
        summary: || H::NAME,
        admits: |attr| <H::In<'_>>::read(attr).is_some(),
        text: match <H::Erased as Erased>::CLASS {
            Class::Attribute => Text::Field {
                syntax: || const { &H::SYNTAX },
                parse: |parser| H::In::parse_field(parser).map(|handle| Attr::wrap(handle.node())),
                print: |attr, printer| {
                    H::In::from_node(attr.node()).into_iter().for_each(|handle| handle.print_field(printer))
                },
            },
            Class::Type => Text::Field {
                syntax: || const { &Ty::SYNTAX },
                parse: |parser| parser.ty().map(|ty| TypeAttr::get(parser.context(), ty).erase()),
                print: |attr, printer| _ = printer.attr(attr),
            },
        },
    }
}

/// The class of a handle `H`, for any lifetime.
struct HandleClass<H>(PhantomData<H>);

impl<H: Handle<'static>> HandleClass<H> {
    const CLASS: &'static PropertyClass = &handle_class::<H>();
}

#[diagnostic::do_not_recommend]
impl<'c, H: Handle<'c>> Stored<'c, how::Plain<how::Handle>> for H {
    const CLASS: &'static PropertyClass = HandleClass::<H::In<'static>>::CLASS;

    #[inline]
    fn read(attr: Attr<'c>) -> Option<Self> {
        match <H::Erased as Erased>::CLASS {
            Class::Attribute => H::from_node(attr.node()),
            Class::Type => H::from_node(attr.dyn_cast::<TypeAttr<'c>>()?.value().node()),
        }
    }

    #[inline]
    fn write(self, context: &'c Context) -> Option<Attr<'c>> {
        Some(match <H::Erased as Erased>::CLASS {
            Class::Attribute => Attr::wrap(self.node()),
            Class::Type => TypeAttr::get(context, Ty::wrap(self.node())).erase(),
        })
    }
}

/// It is stored as a native list is, but written as any array attribute.
#[diagnostic::do_not_recommend]
impl<'c, Form, T: Stored<'c, how::Plain<Form>>> Stored<'c, how::Plain<Vec<Form>>> for Vec<T> {
    const CLASS: &'static PropertyClass = &PropertyClass {
        summary: || "array attribute of the declared elements",
        admits: <Self as Stored<'c, how::Each<how::Plain<Form>>>>::CLASS.admits,
        ..handle_class::<ArrayAttr<'static>>()
    };

    fn read(attr: Attr<'c>) -> Option<Self> {
        <Self as Stored<'c, how::Each<how::Plain<Form>>>>::read(attr)
    }

    fn write(self, context: &'c Context) -> Option<Attr<'c>> {
        <Self as Stored<'c, how::Each<how::Plain<Form>>>>::write(self, context)
    }
}

/// Impls whose class is a summary and a text, and admits what can be read. A borrowed value may be
/// written from any lifetime `'a`. The lifetime that comes first is the one that the type names.
macro_rules! stored {
    ($($c:lifetime, $how:ty => $ty:ty: $summary:expr, $text:expr, |$attr:ident| $read:expr, |$value:ident, $context:ident| $write:expr;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<'a, 'c: 'a> Stored<'c, $how> for $ty {
            const CLASS: &'static PropertyClass = &{
                fn admits<$c>(attr: Attr<$c>) -> bool {
                    <$ty as Stored<$c, $how>>::read(attr).is_some()
                }
                PropertyClass { summary: || $summary, admits, text: $text }
            };

            #[inline]
            fn read($attr: Attr<'c>) -> Option<Self> {
                $read
            }

            #[inline]
            fn write(self, $context: &'c Context) -> Option<Attr<'c>> {
                let $value = self;
                $write
            }
        }
    )*};
}

type Value = how::Plain<how::Value>;

macro_rules! integers {
    ($($signedness:literal $make:ident: $($ty:ident $bits:literal),*;)*) => {$($(stored! {
        'c, Value => $ty: concat!($bits, "-bit ", $signedness, " integer attribute"),
        Text::Number(|context| IntegerType::$make(context, $bits).erase()),
        |attr| {
            let integer = attr.dyn_cast::<IntegerAttr<'c>>()?;
            (integer.ty() == IntegerType::$make(attr.context(), $bits).erase()).then(|| integer.try_into().ok())?
        },
        |value, context| Some(context.attr(value).erase());
    })*)*};
}

integers! {
    "signless" get: i8 8, i16 16, i32 32, i64 64, i128 128;
    "unsigned" unsigned: u8 8, u16 16, u32 32, u64 64, u128 128;
}

macro_rules! slices {
    ($($element:ident $name:literal: $array:ident),*) => {$(stored! {
        'a, Value => &'a [$element]: concat!($name, " dense array attribute"), handle_class::<$array<'static>>().text,
        |attr| attr.dyn_cast().map($array::as_slice),
        |values, context| Some($array::get(context, values).erase());
    })*};
}

slices!(bool "i1": DenseBoolArrayAttr, i8 "i8": DenseI8ArrayAttr, i16 "i16": DenseI16ArrayAttr);
slices!(i32 "i32": DenseI32ArrayAttr, i64 "i64": DenseI64ArrayAttr);
slices!(f32 "f32": DenseF32ArrayAttr, f64 "f64": DenseF64ArrayAttr);

macro_rules! strings {
    ($($how:ty: $text:expr),*) => {$(stored! {
        'a, $how => &'a BStr: "string attribute", $text,
        |attr| attr.dyn_cast().map(StringAttr::value), |text, context| Some(StringAttr::get(context, text).erase());
        'a, $how => &'a str: "string attribute of UTF-8", $text,
        |attr| attr.dyn_cast().and_then(StringAttr::as_str), |text, context| Some(StringAttr::get(context, text).erase());
        'c, $how => String: "string attribute of UTF-8", $text,
        |attr| attr.try_into().ok(), |text, context| Some(StringAttr::get(context, text).erase());
    })*};
}

strings!(Value: Text::String, how::Name<true>: Text::Symbol);

stored! {
    'c, how::Name<false> => StringAttr<'c>: "string attribute", Text::String,
    |attr| attr.dyn_cast(), |text, _context| Some(text.erase());
    'c, how::Name<true> => StringAttr<'c>: "string attribute", Text::Symbol,
    |attr| attr.dyn_cast(), |text, _context| Some(text.erase());
    'c, Value => bool: "bool attribute", Text::Number(|context| IntegerType::get(context, 1).erase()),
    |attr| attr.dyn_cast().map(BoolAttr::value), |value, context| Some(BoolAttr::get(context, value).erase());
    'c, Value => f32: "32-bit float attribute", Text::Number(Context::f32_type),
    |attr| float(attr, attr.context().f32_type())?.try_into().ok(), |value, context| Some(context.attr(value).erase());
    'c, Value => f64: "64-bit float attribute", Text::Number(Context::f64_type),
    |attr| float(attr, attr.context().f64_type())?.try_into().ok(), |value, context| Some(context.attr(value).erase());
    'c, how::Index => i64: "index attribute", Text::Number(Context::index_type),
    |attr| attr.dyn_cast::<IntegerAttr<'c>>().filter(|integer| integer.ty().isa::<IndexType<'c>>())?.to_i64(),
    |value, context| Some(context.index_attr(value).erase());
    'c, how::Flag<false> => bool: "unit attribute", Text::Flag,
    |attr| attr.isa::<UnitAttr<'c>>().then_some(true), |is_set, context| is_set.then(|| UnitAttr::get(context).erase());
    'c, how::Flag<true> => bool: "unit property", Text::Flag,
    |attr| attr.dyn_cast().map(BoolAttr::value).or(attr.isa::<UnitAttr<'c>>().then_some(true)),
    |is_set, context| Some(if is_set { UnitAttr::get(context).erase() } else { BoolAttr::get(context, false).erase() });
}

fn float<'c>(attr: Attr<'c>, ty: Ty<'c>) -> Option<FloatAttr<'c>> {
    attr.dyn_cast::<FloatAttr<'c>>().filter(|float| float.ty() == ty)
}

/// Whether a string has a type, which `$property` would not show.
pub(in crate::ir) fn is_typed_string(attr: Attr<'_>) -> bool {
    attr.isa::<StringAttr<'_>>() && attr.ty().is_some_and(|ty| !ty.isa::<NoneType<'_>>())
}
