//! The attribute that stands for the value of a field.

use smallvec::SmallVec;

use crate::builtin::{ArrayAttr, BoolAttr, FloatAttr, IntegerAttr, IntegerType, StringAttr, TypeAttr};
use crate::reflect::Class;
use crate::{Attr, BStr, BString, Context, Erased, Handle, Parameter, Result, Ty};

/// A type that a field of a dictionary-backed struct can have. Each value has one attribute.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no attribute, so a `dictionary` cannot hold it; use a handle such as `FooAttr<'c>`",
    label = "not an attribute",
    note = "bools, sized numbers, strings, and a `Vec` of any of those can be entries too"
)]
pub trait Entry<'c>: Parameter<'c> {
    /// The value's attribute.
    fn to_attr(&self, context: &'c Context) -> Result<Attr<'c>>;

    /// The value that `to_attr` turns into this attribute, if there is one.
    fn from_attr(attr: Attr<'c>) -> Option<Self>;

    /// Whether there is one. Allocates nothing.
    #[inline]
    fn fits(attr: Attr<'c>) -> bool {
        Self::from_attr(attr).is_some()
    }
}

#[diagnostic::do_not_recommend]
impl<'c, H: Handle<'c>> Entry<'c> for H {
    fn to_attr(&self, context: &'c Context) -> Result<Attr<'c>> {
        match <H::Erased as Erased>::CLASS {
            Class::Attribute => Ok(Attr::wrap(self.node())),
            Class::Type => TypeAttr::unique_checked(context, Ty::wrap(self.node())).map(Handle::erase),
        }
    }

    #[inline]
    fn from_attr(attr: Attr<'c>) -> Option<Self> {
        match <H::Erased as Erased>::CLASS {
            Class::Attribute => H::from_node(attr.node()),
            Class::Type => H::from_node(attr.dyn_cast::<TypeAttr>()?.value().node()),
        }
    }
}

/// For values whose attribute is of the kind `$kind`, and passes `$is_exact`.
macro_rules! entries {
    ($($($ty:ty),+ => $kind:ident if |$attr:pat_param| $is_exact:expr;)*) => {$($(
        #[diagnostic::do_not_recommend]
        impl<'c> Entry<'c> for $ty {
            fn to_attr(&self, context: &'c Context) -> Result<Attr<'c>> {
                Ok(context.attr(*self).erase())
            }

            #[inline]
            fn from_attr(attr: Attr<'c>) -> Option<Self> {
                attr.dyn_cast::<$kind>().filter(|&$attr| $is_exact)?.try_into().ok()
            }
        }
    )+)*};
}

entries! {
    bool => BoolAttr if |_| true;
    i8, i16, i32, i64, i128 => IntegerAttr if |attr| attr.ty().is_signless_integer(Self::BITS);
    u8, u16, u32, u64, u128 => IntegerAttr if |attr| attr.ty() == IntegerType::unsigned(attr.context(), Self::BITS).erase();
    f32, f64 => FloatAttr if |attr| attr.value().format() == crate::num::Float::from(Self::default()).format();
    &'c BStr => StringAttr if |attr| is_untyped(attr);
    &'c str => StringAttr if |attr| is_untyped(attr) && attr.as_str().is_some();
}

fn is_untyped(string: StringAttr<'_>) -> bool {
    string.erase().ty().is_none_or(Handle::isa::<crate::builtin::NoneType>)
}

macro_rules! owned_strings {
    ($($owned:ty: $borrowed:ty),*) => {$(
        #[diagnostic::do_not_recommend]
        impl<'c> Entry<'c> for $owned {
            fn to_attr(&self, context: &'c Context) -> Result<Attr<'c>> {
                Ok(StringAttr::get(context, self).erase())
            }

            fn from_attr(attr: Attr<'c>) -> Option<Self> {
                <&$borrowed>::from_attr(attr).map(Self::from)
            }

            fn fits(attr: Attr<'c>) -> bool {
                <&$borrowed>::fits(attr)
            }
        }
    )*};
}

owned_strings!(String: str, BString: BStr);

#[diagnostic::do_not_recommend]
impl<'c, T: Entry<'c>> Entry<'c> for Vec<T> {
    fn to_attr(&self, context: &'c Context) -> Result<Attr<'c>> {
        let elements: SmallVec<[_; 8]> = self.iter().map(|element| element.to_attr(context)).collect::<Result<_>>()?;
        ArrayAttr::get_checked(context, &elements).map(Handle::erase)
    }

    fn from_attr(attr: Attr<'c>) -> Option<Self> {
        attr.dyn_cast::<ArrayAttr>()?.iter().map(T::from_attr).collect()
    }

    fn fits(attr: Attr<'c>) -> bool {
        attr.dyn_cast::<ArrayAttr>().is_some_and(|array| array.iter().all(T::fits))
    }
}
