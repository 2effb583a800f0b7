//! The fields and the formats that several operations share.

/// Two operands and a result of one type, and the flags of a family.
macro_rules! binary {
    ($(#[$keys:meta])* $name:ident: integer) => {
        binary!($(#[$keys])* $name, INTEGERS, "$lhs `,` $rhs attr-dict `:` type($result)",);
    };
    ($(#[$keys:meta])* $name:ident: wrapping) => {
        binary! {
            $(#[$keys])* $name, INTEGERS, "$lhs `,` $rhs (`overflow` `` $overflow^)? attr-dict `:` type($result)",
            #[op(rename = "overflowFlags", default)]
            overflow: attrium::Flags<crate::Overflow>,
        }
    };
    ($(#[$keys:meta])* $name:ident: exact) => {
        binary! {
            $(#[$keys])* $name, INTEGERS, "$lhs `,` $rhs (`exact` $is_exact^)? attr-dict `:` type($result)",
            #[op(rename = "isExact", flag)]
            is_exact: bool,
        }
    };
    ($(#[$keys:meta])* $name:ident: float) => {
        binary! {
            $(#[$keys])* $name, FLOATS, "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)",
            #[op(default)]
            fastmath: attrium::Flags<crate::FastMath>,
        }
    };
    ($(#[$keys:meta])* $name:ident, $types:ident, $format:literal, $($flags:tt)*) => {
        #[derive(attrium::Op)]
        $(#[$keys])*
        #[op(traits(Pure, Elementwise, SameOperandsAndResultType), format = $format)]
        pub struct $name<'c> {
            #[op(operand, is = crate::types::$types)]
            lhs: attrium::Ty<'c>,
            #[op(operand, is = crate::types::$types)]
            rhs: attrium::Ty<'c>,
            $($flags)*
            #[op(result, is = crate::types::$types)]
            result: attrium::Ty<'c>,
        }
    };
}

/// The two halves of a product.
macro_rules! product {
    ($(#[$keys:meta])* $name:ident) => {
        #[derive(Op)]
        $(#[$keys])*
        #[op(traits(Pure, Commutative, Elementwise), same_type(lhs, rhs, low, high))]
        #[op(format = "$lhs `,` $rhs attr-dict `:` type($lhs)")]
        pub struct $name<'c> {
            #[op(operand, is = INTEGERS)]
            lhs: Ty<'c>,
            #[op(operand, is = INTEGERS)]
            rhs: Ty<'c>,
            #[op(result, is = INTEGERS, named = "low")]
            low: Ty<'c>,
            #[op(result, is = INTEGERS, named = "high")]
            high: Ty<'c>,
        }
    };
}

/// A conversion that has no flags.
macro_rules! cast {
    ($(#[$keys:meta])* $name:ident: $from:ident => $to:ident) => {
        #[derive(Op)]
        $(#[$keys])*
        #[op(traits(Pure, Elementwise, SameOperandsAndResultShape))]
        #[op(format = "$input attr-dict `:` type($input) `to` type($output)")]
        pub struct $name<'c> {
            #[op(operand, is = $from)]
            input: Ty<'c>,
            #[op(result, is = $to)]
            output: Ty<'c>,
        }
    };
}
