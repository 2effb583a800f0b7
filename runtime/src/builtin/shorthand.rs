//! Short constructors for everyday values, like those of MLIR's `Builder`.

use smallvec::SmallVec;

use crate::builtin::{
    ArrayAttr, FlatSymbolRefAttr, FloatType, IndexType, IntegerAttr, IntegerType, IntoAttr, NamedAttr, NoneType,
    StringAttr,
};
use crate::num::FloatFormat;
use crate::{Attr, Context, Handle, Ty};

macro_rules! type_shorthands {
    ($($name:ident: $text:literal = $kind:ident($($argument:expr)?);)*) => {$(
        #[doc = concat!("The type `", $text, "`.")]
        #[inline]
        pub fn $name(&self) -> Ty<'_> {
            $kind::get(self $(, $argument)?).erase()
        }
    )*};
}

/// Short constructors for builtins.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// assert_eq!(ctx.attr(7_u8).to_string(), "7 : ui8");
/// assert_eq!(ctx.array_attr((0..2).map(|i| ctx.index_attr(i))).to_string(), "[0 : index, 1 : index]");
/// assert_eq!(ctx.attr([ctx.i1_type(), ctx.bf16_type()]).to_string(), "[i1, bf16]");
/// ```
impl Context {
    type_shorthands! {
        i1_type: "i1" = IntegerType(1);
        i8_type: "i8" = IntegerType(8);
        i16_type: "i16" = IntegerType(16);
        i32_type: "i32" = IntegerType(32);
        i64_type: "i64" = IntegerType(64);
        index_type: "index" = IndexType();
        bf16_type: "bf16" = FloatType(FloatFormat::BF16);
        f16_type: "f16" = FloatType(FloatFormat::F16);
        f32_type: "f32" = FloatType(FloatFormat::F32);
        f64_type: "f64" = FloatType(FloatFormat::F64);
        none_type: "none" = NoneType();
    }

    /// The attribute for a Rust value. [`IntoAttr`] lists what each becomes.
    #[inline]
    pub fn attr<'c, T: IntoAttr<'c>>(&'c self, value: T) -> T::Attr {
        value.into_attr(self)
    }

    /// `value : index`.
    #[inline]
    pub fn index_attr(&self, value: i64) -> IntegerAttr<'_> {
        IntegerAttr::get(self, self.index_type(), value)
    }

    /// `@name`.
    #[inline]
    pub fn symbol_attr(&self, name: impl AsRef<[u8]>) -> FlatSymbolRefAttr<'_> {
        FlatSymbolRefAttr::get(self, name)
    }

    /// The array of the attributes for some Rust values.
    pub fn array_attr<'c>(&'c self, values: impl IntoIterator<Item: IntoAttr<'c>>) -> ArrayAttr<'c> {
        let elements: SmallVec<[Attr<'c>; 16]> = values.into_iter().map(|value| self.attr(value).erase()).collect();
        ArrayAttr::get(self, &elements)
    }

    /// The dictionary entry for a name and a Rust value.
    #[inline]
    pub fn named<'c>(&'c self, name: impl AsRef<[u8]>, value: impl IntoAttr<'c>) -> NamedAttr<'c> {
        NamedAttr::new(StringAttr::get(self, name), self.attr(value).erase())
    }
}
