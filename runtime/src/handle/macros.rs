//! The impls that all typed handles share.

/// Formatting and conversions for a type that implements `Handle`.
#[doc(hidden)]
#[macro_export]
macro_rules! __handle_conversions {
    ([$($generics:tt)*] $c:lifetime, $handle:ty, $erased:ty) => {
        impl<$($generics)*> ::core::fmt::Display for $handle {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                $crate::__private::display($crate::Handle::node(*self), f)
            }
        }

        impl<$($generics)*> ::core::fmt::Debug for $handle {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                $crate::__private::display($crate::Handle::node(*self), f)
            }
        }

        impl<$($generics)*> ::core::convert::From<$handle> for $erased {
            #[inline]
            fn from(handle: $handle) -> Self {
                $crate::Handle::erase(handle)
            }
        }

        impl<$($generics)*> ::core::convert::TryFrom<$erased> for $handle {
            type Error = $crate::Error;

            #[inline]
            fn try_from(erased: $erased) -> $crate::Result<Self> {
                $crate::Handle::cast(erased)
            }
        }
    };
}

/// The trait impls of a derived handle that cannot follow from `Uniqued`. Its one field is `$field`.
#[doc(hidden)]
#[macro_export]
macro_rules! __handle {
    ($c:lifetime, $handle:ident.$field:ident, $erased:ident, stored: $stored:ty) => {
        $crate::__handle_identity!($handle.$field);

        impl<$c> ::core::ops::Deref for $handle<$c> {
            type Target = $stored;

            #[inline]
            fn deref(&self) -> &$stored {
                self.$field.value()
            }
        }

        impl ::core::fmt::Display for $handle<'_> {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(&self.$field, f)
            }
        }

        impl ::core::fmt::Debug for $handle<'_> {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(self, f)
            }
        }

        impl<$c> ::core::convert::TryFrom<$crate::$erased<$c>> for $handle<$c> {
            type Error = $crate::Error;

            #[inline]
            fn try_from(erased: $crate::$erased<$c>) -> $crate::Result<Self> {
                $crate::Handle::cast(erased)
            }
        }
    };
}

/// `Copy`, `Eq` and `Hash` for a handle whose one field is `$field`. The standard derives emit twice as much.
#[doc(hidden)]
#[macro_export]
macro_rules! __handle_identity {
    ($handle:ident.$field:ident) => {
        impl ::core::marker::Copy for $handle<'_> {}

        impl ::core::clone::Clone for $handle<'_> {
            #[inline]
            fn clone(&self) -> Self {
                *self
            }
        }

        impl ::core::cmp::Eq for $handle<'_> {}

        impl ::core::cmp::PartialEq for $handle<'_> {
            #[inline]
            fn eq(&self, other: &Self) -> ::core::primitive::bool {
                self.$field == other.$field
            }
        }

        impl ::core::hash::Hash for $handle<'_> {
            #[inline]
            fn hash<__H: ::core::hash::Hasher>(&self, state: &mut __H) {
                ::core::hash::Hash::hash(&self.$field, state);
            }
        }
    };
}

/// Defines a handle for those values of another handle that satisfy a predicate.
///
/// A view has no storage of its own. It casts, prints and serves as a field like any handle, and
/// dereferences to its base, which may be [`Attr`](crate::Attr) or [`Ty`](crate::Ty).
///
/// ```
/// use attrium::prelude::*;
/// # attrium::dialect! { pub Demo = "demo" { attributes: [Shape] } }
/// # #[derive(Attribute)]
/// # #[attr(mnemonic = "shape")]
/// # pub struct Shape { rows: u32, columns: u32 }
///
/// attrium::view! {
///     /// A shape with equal sides.
///     pub struct SquareAttr(ShapeAttr) in Attr if |shape| shape.rows() == shape.columns();
/// }
///
/// # fn main() {
/// let ctx = Context::new();
/// assert_eq!(ShapeAttr::get(&ctx, 4, 4).dyn_cast::<SquareAttr>().map(|square| square.rows()), Some(4));
/// assert!(!ShapeAttr::get(&ctx, 4, 2).isa::<SquareAttr>());
/// # }
/// ```
#[macro_export]
macro_rules! view {
    (
        $(#[$meta:meta])*
        $vis:vis struct $view:ident($base:ident) in $erased:ident if $predicate:expr;
    ) => {
        $crate::__view! {
            $(#[$meta])*
            $vis struct $view<'c>($base) in $erased if $predicate;
            const SYNTAX: $crate::__private::Syntax = <$base<'c> as $crate::Handle<'c>>::SYNTAX;
        }
    };
}

/// [`view!`], with the `Handle` items that say how the view is written as a field.
#[doc(hidden)]
#[macro_export]
macro_rules! __view {
    (
        $(#[$meta:meta])*
        $vis:vis struct $view:ident<$c:lifetime>($base:ident) in $erased:ident if $predicate:expr;
        $($field_syntax:tt)*
    ) => {
        $(#[$meta])*
        #[derive(::core::clone::Clone, ::core::marker::Copy, ::core::cmp::PartialEq, ::core::cmp::Eq, ::core::hash::Hash)]
        #[derive($crate::__private::Storable)]
        #[storable($crate)]
        $vis struct $view<$c>($base<$c>);

        impl<$c> $crate::Handle<$c> for $view<$c> {
            type Erased = $crate::$erased<$c>;
            type In<'__x> = $view<'__x>;
            const NAME: &'static ::core::primitive::str = ::core::stringify!($view);

            $($field_syntax)*

            #[inline]
            fn node(self) -> $crate::__private::Node<$c> {
                $crate::Handle::node(self.0)
            }

            #[inline]
            fn from_node(node: $crate::__private::Node<$c>) -> ::core::option::Option<Self> {
                let admits: fn($base<$c>) -> ::core::primitive::bool = $predicate;
                <$base<$c> as $crate::Handle<$c>>::from_node(node).filter(|base| admits(*base)).map(Self)
            }
        }

        impl<$c> ::core::ops::Deref for $view<$c> {
            type Target = $base<$c>;

            #[inline]
            fn deref(&self) -> &Self::Target {
                &self.0
            }
        }

        $crate::__handle_conversions!([$c] $c, $view<$c>, $crate::$erased<$c>);
    };
}
