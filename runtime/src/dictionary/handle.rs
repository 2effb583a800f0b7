//! The handle of a struct that is stored as a dictionary.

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
