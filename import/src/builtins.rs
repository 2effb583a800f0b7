//! The C++ types that Rust or Attrium has a counterpart of.

use attrium::__private::{Component, Syntax};
use attrium::builtin::*;
use attrium::num::Float;
use attrium::reflect::Class;
use attrium::{Attr, BStr, Ty};

pub(crate) struct Builtin {
    cpp: &'static str,
    pub rust: &'static str,
    pub home: Home,
    pub sort: Sort,
    pub syntax: Syntax,
}

/// Where generated code finds a name.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Home {
    Language,
    Prelude,
    Builtin,
    Num,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sort {
    Bool,
    Integer { min: i128, max: i128 },
    Float,
    WideFloat,
    String,
    Handle(Class),
}

macro_rules! builtins {
    (
        integers: $($c_integer:literal => $integer:ident),*;
        others: $($c_other:literal => $other:ident as $ty:ty: $home:ident $sort:ident),*;
        $($class:ident in $place:ident: $($handle:ident $(for $c_handle:literal)?),*;)*
    ) => {
        &[
            $(Builtin {
                cpp: $c_integer,
                rust: stringify!($integer),
                home: Home::Language,
                sort: Sort::Integer { min: $integer::MIN as i128, max: $integer::MAX as i128 },
                syntax: <$integer as Component<'static>>::SYNTAX,
            },)*
            $(Builtin {
                cpp: $c_other,
                rust: stringify!($other),
                home: Home::$home,
                sort: Sort::$sort,
                syntax: <$ty as Component<'static>>::SYNTAX,
            },)*
            $($(Builtin {
                cpp: [$($c_handle,)? stringify!($handle)][0],
                rust: stringify!($handle),
                home: Home::$place,
                sort: Sort::Handle(Class::$class),
                syntax: <$handle<'static> as Component<'static>>::SYNTAX,
            },)*)*
        ]
    };
}

static BUILTINS: &[Builtin] = builtins! {
    integers:
        "int8_t" => i8, "int16_t" => i16, "int32_t" => i32, "int64_t" => i64, "APInt" => i128,
        "uint8_t" => u8, "uint16_t" => u16, "uint32_t" => u32, "uint64_t" => u64;
    others:
        "bool" => bool as bool: Language Bool,
        "float" => f32 as f32: Language Float,
        "double" => f64 as f64: Language Float,
        "APFloat" => Float as Float: Num WideFloat,
        "StringRef" => BStr as &'static BStr: Prelude String;
    Attribute in Prelude:
        Attr for "Attribute", AffineMapAttr, ArrayAttr, BoolAttr, DenseArrayAttr, DenseElementsAttr, DenseI32ArrayAttr,
        DenseI64ArrayAttr, DictionaryAttr, FlatSymbolRefAttr, FloatAttr, IntegerAttr, LocationAttr, SplatElementsAttr,
        StringAttr, SymbolRefAttr, TypeAttr, TypedAttr, UnitAttr;
    Attribute in Builtin:
        BareAffineMap for "AffineMap", CallSiteLoc, DenseBoolArrayAttr, DenseF32ArrayAttr, DenseF64ArrayAttr,
        DenseFloatElementsAttr, DenseI8ArrayAttr, DenseI16ArrayAttr, DenseIntElementsAttr, DenseResourceElementsAttr,
        DenseStringElementsAttr, DistinctAttr, ElementsAttr, FileLineColLoc, FileLineColRange, FusedLoc,
        IntegerSetAttr, NameLoc, OpaqueAttr, SparseElementsAttr, StridedLayoutAttr, UnknownLoc;
    Type in Prelude:
        Ty for "Type", ComplexType, FloatType, FunctionType, IndexType, IntegerType, MemRefType, NoneType,
        RankedTensorType, ShapedType, TensorType, TupleType, VectorType;
    Type in Builtin:
        OpaqueType, UnrankedMemRefType, UnrankedTensorType;
};

impl Builtin {
    /// The counterpart of a C++ name, which may be in the namespace of MLIR, LLVM or the standard library.
    pub(crate) fn find(name: &str) -> Option<&'static Self> {
        let name = ["mlir::", "llvm::", "std::"].iter().find_map(|scope| name.strip_prefix(scope)).unwrap_or(name);
        BUILTINS.iter().find(|builtin| builtin.cpp == name)
    }

    pub(crate) fn of_rust(name: &str) -> Option<&'static Self> {
        BUILTINS.iter().find(|builtin| builtin.rust == name)
    }

    /// `Attr` or `Ty`.
    pub(crate) fn any(class: Class) -> &'static Self {
        let name = if class == Class::Type { "Type" } else { "Attribute" };
        Self::find(name).expect("both are in the list")
    }

    pub(crate) fn borrows(&self) -> bool {
        matches!(self.sort, Sort::String | Sort::Handle(_))
    }
}

impl PartialEq for Builtin {
    fn eq(&self, other: &Self) -> bool {
        self.rust == other.rust
    }
}
