//! The impls that many parameters share.

/// The items of a `Parameter` impl for a type that is passed and returned by reference.
#[doc(hidden)]
#[macro_export]
macro_rules! __passed_by_reference {
    ($c:lifetime) => {
        type Arg = &$c Self;
        type Item = Self;
        type Ref = &$c Self;

        #[inline]
        fn hash_arg(arg: &Self, hasher: &mut $crate::__private::KeyHasher) {
            $crate::__private::Component::hash_key(arg, hasher);
        }

        #[inline]
        fn matches(&self, arg: &Self) -> ::core::primitive::bool {
            $crate::__private::Component::same(self, arg)
        }

        #[inline]
        fn from_arg(arg: &Self) -> Self {
            $crate::__private::Component::copy(arg)
        }

        #[inline]
        fn item_arg(item: &$c Self) -> &$c Self {
            item
        }

        #[inline]
        fn read(&$c self) -> &$c Self {
            self
        }
    };
}

/// The storage items of a `Component` impl for a `Clone` type that borrows nothing, and whose identity
/// is that of a key which is `Hash` and `Eq`.
#[doc(hidden)]
#[macro_export]
macro_rules! __stored_by_key {
    (|$value:ident| $key:expr) => {
        type In<'__x> = Self;

        #[inline]
        fn hash_key(&self, hasher: &mut $crate::__private::KeyHasher) {
            let $value = self;
            hasher.add(&$key);
        }

        #[inline]
        fn same(&self, other: &Self) -> ::core::primitive::bool {
            let $value = self;
            let key = $key;
            let $value = other;
            key == $key
        }

        #[inline]
        fn copy(&self) -> Self {
            ::core::clone::Clone::clone(self)
        }

        #[inline]
        fn adopt(&self, _: &$crate::__private::Adopt<'_>) -> $crate::Result<Self> {
            ::core::result::Result::Ok(::core::clone::Clone::clone(self))
        }
    };
}
