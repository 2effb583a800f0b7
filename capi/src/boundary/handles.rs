//! The C handle types, each one pointer.

use std::ptr::{self, NonNull};

use attrium::ffi::RawHandle;
use attrium::num::FloatFormat;
use attrium::reflect::{Class, DialectInfo, KindInfo};

use super::*;
use crate::dialect::{LoadedDialect, Registry};
use crate::support::TypeIdAllocator;

fn null_for(expected: &str) -> Error {
    Error::new(format_args!("expected {expected}, but the handle is null"))
}

/// Defines C types that point to a uniqued value, and converts each to and from some Rust handles.
macro_rules! node_handles {
    ($($c:ident: $($rust:ident)*;)*) => {$(
        #[repr(C)]
        #[derive(Clone, Copy, Default, PartialEq)]
        pub(crate) struct $c(Option<NonNull<()>>);

        as_is!($c);

        $(
            impl FromC for Option<$rust<'_>> {
                type Raw = $c;

                fn from_c(raw: $c) -> Result<Self> {
                    // SAFETY: only values are put into these handles, and by the contract their context is alive.
                    let value = raw.0.map(|raw| unsafe { $rust::from_raw(raw) });
                    value.transpose().map_err(|found| wrong_kind(stringify!($rust), found))
                }
            }

            impl FromC for $rust<'_> {
                type Raw = $c;

                fn from_c(raw: $c) -> Result<Self> {
                    Option::<Self>::from_c(raw)?.ok_or_else(|| null_for(stringify!($rust)))
                }
            }

            impl IntoC<$c> for $rust<'_> {
                fn into_c(self) -> $c {
                    $c(Some(self.into_raw()))
                }
            }
        )*
    )*};
}

#[cold]
fn wrong_kind(expected: &str, found: &KindInfo) -> Error {
    Error::new(format_args!("expected {expected}, but got {}", found.handle_name()))
}

/// The name of a dictionary entry, a file or a location.
#[derive(Clone, Copy)]
pub(crate) struct Identifier<'c>(pub(crate) StringAttr<'c>);

/// The map of an [`AffineMapAttr`], which C has a separate handle type for.
#[derive(Clone, Copy)]
pub(crate) struct AffineMap<'c>(pub(crate) AffineMapAttr<'c>);

/// The set of an [`IntegerSetAttr`], which C has a separate handle type for.
#[derive(Clone, Copy)]
pub(crate) struct IntegerSet<'c>(pub(crate) IntegerSetAttr<'c>);

macro_rules! wrappers {
    ($($wrapper:ident($attr:ident)),*) => {$(
        impl<'c> RawHandle<'c> for $wrapper<'c> {
            fn into_raw(self) -> NonNull<()> {
                self.0.into_raw()
            }

            unsafe fn from_raw(raw: NonNull<()>) -> Result<Self, &'static KindInfo> {
                // SAFETY: the caller's promise is the same.
                unsafe { $attr::from_raw(raw) }.map(Self)
            }
        }

        impl<'c> std::ops::Deref for $wrapper<'c> {
            type Target = $attr<'c>;

            fn deref(&self) -> &$attr<'c> {
                &self.0
            }
        }
    )*};
}

wrappers!(Identifier(StringAttr), AffineMap(AffineMapAttr), IntegerSet(IntegerSetAttr));

node_handles! {
    MlirAttribute:
        Attr AffineMapAttr ArrayAttr BoolAttr DenseArrayAttr DenseElementsAttr DenseResourceElementsAttr DictionaryAttr
        DistinctAttr ElementsAttr FlatSymbolRefAttr FloatAttr IntegerAttr IntegerSetAttr OpaqueAttr SparseElementsAttr
        StridedLayoutAttr StringAttr SymbolRefAttr TypeAttr UnitAttr;
    MlirType:
        Ty ComplexType FloatType FunctionType IndexType IntegerType MemRefType NoneType OpaqueType RankedTensorType
        ShapedType TupleType UnrankedMemRefType UnrankedTensorType VectorType;
    MlirLocation: LocationAttr CallSiteLoc FileLineColRange NameLoc UnknownLoc;
    MlirIdentifier: Identifier;
    MlirAffineExpr: AffineExpr;
    MlirAffineMap: AffineMap;
    MlirIntegerSet: IntegerSet;
}

/// Defines C types that point to an ordinary Rust value.
macro_rules! reference_handles {
    ($($c:ident: $rust:ty, $noun:literal;)*) => {$(
        #[repr(C)]
        #[derive(Clone, Copy, Default, PartialEq)]
        pub(crate) struct $c(Option<NonNull<$rust>>);

        as_is!($c);

        impl FromC for &$rust {
            type Raw = $c;

            fn from_c(raw: $c) -> Result<Self> {
                // SAFETY: by the contract the value is not destroyed, and it is only ever shared.
                raw.0.map(|value| unsafe { value.as_ref() }).ok_or_else(|| null_for($noun))
            }
        }

        impl IntoC<$c> for &$rust {
            fn into_c(self) -> $c {
                $c(Some(self.into()))
            }
        }
    )*};
}

reference_handles! {
    MlirContext: Context, "a context";
    MlirDialect: LoadedDialect, "a dialect";
    MlirDialectHandle: DialectInfo, "a dialect handle";
    MlirDialectRegistry: Registry, "a dialect registry";
    MlirTypeIDAllocator: TypeIdAllocator, "a TypeID allocator";
}

/// Lets C own the values behind some of the reference handles.
macro_rules! owning_handles {
    ($($c:ident: $rust:ty;)*) => {$(
        impl IntoC<$c> for Box<$rust> {
            fn into_c(self) -> $c {
                $c(Some(Box::leak(self).into()))
            }
        }

        impl FromC for Option<Box<$rust>> {
            type Raw = $c;

            fn from_c(raw: $c) -> Result<Self> {
                // SAFETY: these handles are made only from boxes, and by the contract destroyed once.
                Ok(raw.0.map(|value| unsafe { Box::from_raw(value.as_ptr()) }))
            }
        }
    )*};
}

owning_handles! {
    MlirDialectRegistry: Registry;
    MlirTypeIDAllocator: TypeIdAllocator;
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub(crate) struct MlirNamedAttribute {
    pub(crate) name: MlirIdentifier,
    pub(crate) attribute: MlirAttribute,
}

impl FromC for NamedAttr<'_> {
    type Raw = MlirNamedAttribute;

    fn from_c(raw: MlirNamedAttribute) -> Result<Self> {
        Ok(Self::new(Identifier::from_c(raw.name)?.0, Attr::from_c(raw.attribute)?))
    }
}

impl IntoC<MlirNamedAttribute> for NamedAttr<'_> {
    fn into_c(self) -> MlirNamedAttribute {
        MlirNamedAttribute { name: Identifier(self.name).into_c(), attribute: self.value.into_c() }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub(crate) struct MlirLogicalResult(i8);

impl MlirLogicalResult {
    pub(crate) const SUCCESS: Self = Self(1);
}

/// An address that stands for a kind, and is never read.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct MlirTypeID(pub(crate) *const std::ffi::c_void);

as_is!(MlirNamedAttribute, MlirLogicalResult, MlirTypeID);

impl MlirTypeID {
    pub(crate) fn at<T>(place: &T) -> Self {
        Self(ptr::from_ref(place).cast())
    }

    pub(crate) fn of_kind(kind: &'static KindInfo) -> Self {
        Self::at(kind)
    }

    pub(crate) fn builtin(class: Class, mnemonic: &str) -> Result<Self> {
        let kind = <Builtin as attrium::Dialect>::INFO.find(class, mnemonic);
        kind.map(Self::of_kind).ok_or_else(|| Error::new(format_args!("there is no builtin `{mnemonic}`")))
    }

    /// Float types are one kind here, but each is a class of its own in MLIR.
    pub(crate) fn of_float(format: FloatFormat) -> Self {
        static PLACES: [u64; FloatFormat::ALL.len()] = [0; _];
        Self::at(&PLACES[format as usize])
    }

    /// Dense strings are a class of their own in MLIR, too.
    pub(crate) fn of_dense_strings() -> Self {
        static PLACE: u64 = 0;
        Self::at(&PLACE)
    }
}
