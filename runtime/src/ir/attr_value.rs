//! Rust values that become attributes once there is a context.

use crate::builtin::{IntegerAttr, IntegerType, TypeAttr};
use crate::num::{Float, Int};
use crate::{Attr, BStr, BString, Context, Handle, Ty};

/// What can be the value of an operation's attribute: an attribute, a type, or a Rust value in
/// the table of [`IntoAttr`](crate::builtin::IntoAttr). It may be a temporary.
///
/// ```
/// use attrium::ir::{Module, OpState};
///
/// let ctx = attrium::Context::new();
/// let mut module = Module::new(&ctx);
/// let op = module.create_op(OpState::named("demo.op").attr("name", "main").attr("sizes", [1_i32, 2]));
/// assert_eq!(module.op(op).attr("sizes").unwrap().to_string(), "[1 : i32, 2 : i32]");
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be the value of an attribute",
    note = "attributes, types, bools, sized numbers, strings and lists of those can; `ctx.attr` converts any `IntoAttr`"
)]
pub trait AttrValue<'c> {
    #[doc(hidden)]
    fn defer(self) -> Deferred<'c>;
}

/// An attribute, or all that it takes to make one.
pub enum Deferred<'c> {
    Ready(Attr<'c>),
    Unit,
    Bool(bool),
    Signless(Int),
    Unsigned(Int),
    Float(Float),
    Text(BString),
    List(Vec<Self>),
}

impl<'c> Deferred<'c> {
    pub(super) fn resolve(self, ctx: &'c Context) -> Attr<'c> {
        match self {
            Self::Ready(attr) => attr,
            Self::Unit => ctx.attr(()).erase(),
            Self::Bool(value) => ctx.attr(value).erase(),
            Self::Signless(value) => ctx.attr(&value).erase(),
            Self::Unsigned(value) => {
                IntegerAttr::from_int(ctx, IntegerType::unsigned(ctx, value.width()), &value).erase()
            }
            Self::Float(value) => ctx.attr(value).erase(),
            Self::Text(text) => ctx.attr(text).erase(),
            Self::List(values) => ctx.array_attr(values.into_iter().map(|value| value.resolve(ctx))).erase(),
        }
    }

    /// Whether all attributes in it are the context's.
    pub(super) fn belongs_to(&self, ctx: &Context) -> bool {
        match self {
            Self::Ready(attr) => attr.context() == ctx,
            Self::List(values) => values.iter().all(|value| value.belongs_to(ctx)),
            _ => true,
        }
    }
}

impl<'c> From<Attr<'c>> for Deferred<'c> {
    #[inline]
    fn from(attr: Attr<'c>) -> Self {
        Self::Ready(attr)
    }
}

impl<'c> From<Ty<'c>> for Deferred<'c> {
    fn from(ty: Ty<'c>) -> Self {
        Self::Ready(TypeAttr::get(ty.context(), ty).erase())
    }
}

#[diagnostic::do_not_recommend]
impl<'c, H: Handle<'c, Erased: Into<Deferred<'c>>>> AttrValue<'c> for H {
    #[inline]
    fn defer(self) -> Deferred<'c> {
        self.erase().into()
    }
}

macro_rules! attr_values {
    ($($generics:tt for $($source:ty),+ => |$value:pat_param| $make:expr;)*) => {
        $($(attr_values!(@one $generics $source, $value, $make);)+)*
    };
    (@one [$($generics:tt)*] $source:ty, $value:pat_param, $make:expr) => {
        impl<'c, $($generics)*> AttrValue<'c> for $source {
            #[allow(clippy::useless_conversion, reason = "one type of each group is the widest")]
            fn defer(self) -> Deferred<'c> {
                let $value = self;
                $make
            }
        }
    };
}

attr_values! {
    [] for () => |()| Deferred::Unit;
    [] for bool => |value| Deferred::Bool(value);
    [] for i8, i16, i32, i64, i128 => |value| Deferred::Signless(Int::from_i128(Self::BITS, value.into()));
    [] for u8, u16, u32, u64, u128 => |value| Deferred::Unsigned(Int::from_u128(Self::BITS, value.into()));
    [] for &Int => |value| Deferred::Signless(value.clone());
    [] for f32, f64, Float => |value| Deferred::Float(value.into());
    [] for &str, String, &BStr, BString => |text| Deferred::Text(text.into());
    [] for &String => |text| text.as_str().defer();
    [T: AttrValue<'c>] for Vec<T> => |values| Deferred::List(values.into_iter().map(T::defer).collect());
    [T: AttrValue<'c>, const N: usize] for [T; N] => |values| Vec::from(values).defer();
    [T: AttrValue<'c> + Clone] for &[T] => |values| values.to_vec().defer();
}
