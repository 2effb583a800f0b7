//! The keywords that MLIR's builtin attributes and types open with, for the parser and for the proof.

macro_rules! keywords {
    ($(#[$meta:meta])* $name:ident { $($case:ident = $text:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs)]
        pub enum $name { $($case,)* }

        impl $name {
            /// Every keyword.
            pub const ALL: &[Self] = &[$(Self::$case,)*];

            /// The keyword that a word is.
            #[inline]
            pub const fn of(word: &[u8]) -> Option<Self> {
                match word {
                    $($text => Some(Self::$case),)*
                    _ => None,
                }
            }

            /// How the keyword is written.
            pub const fn text(self) -> &'static str {
                match str::from_utf8(match self { $(Self::$case => $text,)* }) {
                    Ok(text) => text,
                    Err(_) => unreachable!(),
                }
            }
        }
    };
}

keywords! {
    /// A keyword that opens an attribute other than a type.
    AttrKeyword {
        True = b"true",
        False = b"false",
        Unit = b"unit",
        Location = b"loc",
        Strided = b"strided",
        Distinct = b"distinct",
        Array = b"array",
        Dense = b"dense",
        DenseResource = b"dense_resource",
        Sparse = b"sparse",
        AffineMap = b"affine_map",
        AffineSet = b"affine_set",
    }
}

keywords! {
    /// A keyword that opens a type other than an integer or a float.
    TypeKeyword {
        Index = b"index",
        None = b"none",
        Complex = b"complex",
        Tuple = b"tuple",
        Vector = b"vector",
        Tensor = b"tensor",
        MemRef = b"memref",
    }
}

/// Whether a word opens a type, or has the shape of an integer or float type's name.
pub const fn opens_type(word: &[u8]) -> bool {
    match word {
        b"bf16" | b"tf32" | b"f16" | b"f32" | b"f64" | b"f80" | b"f128" => true,
        [b'f', b'4' | b'6' | b'8', b'E', b'2'..=b'8', b'M', ..] => true,
        [b'i', width @ ..] | [b's' | b'u', b'i', width @ ..] if is_number(width) => true,
        _ => TypeKeyword::of(word).is_some(),
    }
}

const fn is_number(text: &[u8]) -> bool {
    let mut rest = text;
    while let [b'0'..=b'9', after @ ..] = rest {
        rest = after;
    }
    rest.is_empty() && !text.is_empty()
}
