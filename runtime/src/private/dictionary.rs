//! Structs that are stored as a plain dictionary: `#[attr(dictionary)]`.

use smallvec::SmallVec;

use crate::asm::{Parser, brief};
use crate::builtin::{
    ArrayAttr, BoolAttr, DictionaryAttr, FloatAttr, IntegerAttr, IntegerType, NamedAttr, StringAttr, TypeAttr, UnitAttr,
};
use crate::error::excerpt;
use crate::param::Sampler;
use crate::reflect::Class;
use crate::{Attr, BStr, BString, Context, Erased, Error, Handle, Parameter, Result, Ty};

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

/// What one key of a dictionary must hold.
pub struct Key {
    /// The name in the dictionary.
    pub name: &'static str,
    /// The field's Rust type, as written.
    pub type_name: &'static str,
    /// Whether the key must be there.
    pub is_required: bool,
    /// Whether an attribute can be its value.
    pub fits: fn(Attr<'_>) -> bool,
}

/// A struct with `#[attr(dictionary)]`.
pub trait Record<'c>: Sized {
    /// A key for each field.
    const KEYS: &'static [Key];

    /// Adds each field that does not have its default.
    fn write(&self, entries: &mut Entries<'c>) -> Result<()>;

    /// Runs the author's verifier on a dictionary whose keys fit.
    #[inline]
    fn verify(_dictionary: DictionaryAttr<'c>) -> Result<()> {
        Ok(())
    }

    /// A random value.
    fn sample(sampler: &mut Sampler<'c>) -> Result<Self>;
}

/// The entries of a dictionary that is being made.
pub struct Entries<'c> {
    context: &'c Context,
    entries: SmallVec<[NamedAttr<'c>; 16]>,
}

impl<'c> Entries<'c> {
    /// The context that the dictionary goes into.
    pub fn context(&self) -> &'c Context {
        self.context
    }

    /// Adds a field.
    pub fn add(&mut self, key: &str, value: &impl Entry<'c>) -> Result<()> {
        self.entries.push(self.context.named(key, value.to_attr(self.context)?));
        Ok(())
    }

    /// Adds a `flag` that is set.
    pub fn flag(&mut self, key: &str) -> Result<()> {
        self.add(key, &UnitAttr::get(self.context))
    }
}

/// The dictionary of a value, if its verifier accepts it.
pub fn store<'a, 'c: 'a, R: Record<'a>>(context: &'c Context, value: &R) -> Result<DictionaryAttr<'c>> {
    let mut entries = Entries { context, entries: SmallVec::new() };
    value.write(&mut entries)?;
    let dictionary = DictionaryAttr::sort_and_get(entries.context, &mut entries.entries)?;
    R::verify(dictionary)?;
    Ok(dictionary.node().owned_by(context).and_then(Handle::from_node).expect("it was made in this context"))
}

/// A field of a dictionary that has been cast, unless it is left out.
#[inline]
pub fn entry<'c, T: Entry<'c>>(dictionary: DictionaryAttr<'c>, key: &str) -> Option<T> {
    dictionary.lookup(key).and_then(T::from_attr)
}

/// Such a field, if it has no default.
#[inline]
pub fn required_entry<'c, T: Entry<'c>>(dictionary: DictionaryAttr<'c>, key: &str) -> T {
    entry(dictionary, key).expect("the cast found this entry")
}

enum Misfit<'c> {
    Unknown(StringAttr<'c>),
    Wrong(&'static Key, Attr<'c>),
    Missing(&'static Key),
}

fn misfit<'c>(dictionary: DictionaryAttr<'c>, keys: &'static [Key]) -> Option<Misfit<'c>> {
    let mut required = keys.iter().filter(|key| key.is_required);
    let mut found = 0;
    for NamedAttr { name, value } in dictionary {
        match keys.iter().find(|key| name.value() == key.name) {
            None => return Some(Misfit::Unknown(name)),
            Some(key) if !(key.fits)(value) => return Some(Misfit::Wrong(key, value)),
            Some(key) => found += usize::from(key.is_required),
        }
    }
    if found == required.clone().count() {
        return None;
    }
    required.find(|key| !dictionary.contains(key.name)).map(Misfit::Missing)
}

/// Whether a dictionary is an `R`.
pub fn fits<'c, R: Record<'c>>(dictionary: DictionaryAttr<'c>) -> bool {
    misfit(dictionary, R::KEYS).is_none() && R::verify(dictionary).is_ok()
}

/// Why a dictionary is no `R`, if it is none.
pub fn check<'c, R: Record<'c>>(dictionary: DictionaryAttr<'c>) -> Result<()> {
    Err(match misfit(dictionary, R::KEYS) {
        None => return R::verify(dictionary),
        Some(Misfit::Unknown(name)) => {
            let name = excerpt(name.value());
            Error::new(format_args!("unknown key `{name}`")).suggest(&name, R::KEYS.iter().map(|key| key.name))
        }
        Some(Misfit::Wrong(Key { name, type_name, .. }, found)) => {
            Error::new(format_args!("expected `{type_name}` for the key `{name}`, found `{}`", brief(found.node())))
        }
        Some(Misfit::Missing(Key { name, .. })) => Error::new(format_args!("the required key `{name}` is missing")),
    })
}

/// Parses the dictionary of an `R`.
pub fn parse<'c, R: Record<'c>>(parser: &mut Parser<'c>) -> Result<DictionaryAttr<'c>> {
    let start = parser.position();
    let dictionary = parser.value()?;
    check::<R>(dictionary).map(|()| dictionary).map_err(|error| error.at(parser.span_from(start)))
}

/// The dictionary of a random `R`.
pub fn sample<'c, R: Record<'c>>(sampler: &mut Sampler<'c>) -> Result<DictionaryAttr<'c>> {
    sampler.retry(|sampler| store(sampler.context(), &R::sample(sampler)?))
}

/// The trait impls of the handle of `$record`, whose one field, `$field`, is a `DictionaryAttr`.
#[doc(hidden)]
#[macro_export]
macro_rules! __dictionary_handle {
    ($c:lifetime, $handle:ident.$field:ident, $record:ty) => {
        $crate::__handle_identity!($handle.$field);

        impl<$c> $crate::Handle<$c> for $handle<$c> {
            type Erased = $crate::Attr<$c>;
            type In<'__x> = $handle<'__x>;
            const NAME: &'static ::core::primitive::str = ::core::stringify!($handle);
            const SYNTAX: $crate::__private::Syntax = <$crate::builtin::DictionaryAttr<$c> as $crate::Handle<$c>>::SYNTAX;

            #[inline]
            fn node(self) -> $crate::__private::Node<$c> {
                $crate::Handle::node(self.$field)
            }

            fn from_node(node: $crate::__private::Node<$c>) -> ::core::option::Option<Self> {
                let $field = $crate::Handle::from_node(node)?;
                $crate::__private::dictionary::fits::<$record>($field).then_some(Self { $field })
            }

            fn parse_field(parser: &mut $crate::asm::Parser<$c>) -> $crate::Result<Self> {
                $crate::__private::dictionary::parse::<$record>(parser).map(|$field| Self { $field })
            }

            fn sample_field(sampler: &mut $crate::__private::Sampler<$c>) -> $crate::Result<Self> {
                $crate::__private::dictionary::sample::<$record>(sampler).map(|$field| Self { $field })
            }
        }

        impl<$c> ::core::ops::Deref for $handle<$c> {
            type Target = $crate::builtin::DictionaryAttr<$c>;

            #[inline]
            fn deref(&self) -> &Self::Target {
                &self.$field
            }
        }

        /// Unlike a cast, this says which entry does not fit.
        impl<$c> ::core::convert::TryFrom<$crate::builtin::DictionaryAttr<$c>> for $handle<$c> {
            type Error = $crate::Error;

            fn try_from($field: $crate::builtin::DictionaryAttr<$c>) -> $crate::Result<Self> {
                $crate::__private::dictionary::check::<$record>($field).map(|()| Self { $field })
            }
        }

        $crate::__handle_conversions!([$c] $c, $handle<$c>, $crate::Attr<$c>);
    };
}
