//! Facts about operations that have a name in MLIR.

/// A fact about an operation that the verifier, the printer or the folder relies on.
///
/// Shapes are *compatible* if they may be equal at run time: a dynamic size or rank matches any.
///
/// ```
/// use attrium::ir::{Trait, ops};
///
/// assert!(ops::RETURN.has(Trait::Terminator));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Trait {
    /// It has no effect beyond those of the operations in its regions.
    Pure,
    /// The order of its operands does not matter.
    Commutative,
    /// It has no operands, and its one result is its property `value`.
    ConstantLike,
    /// It ends a block.
    Terminator,
    /// Its regions use no value from outside.
    Isolated,
    /// It defines the symbol that its property `sym_name` names.
    Symbol,
    /// The symbols in its one block have distinct names, and references inside it resolve there.
    SymbolTable,
    /// A region of one block needs no terminator.
    NoTerminator,
    /// Its regions have at most one block, in which a use may come before its definition.
    GraphRegions,
    /// Its regions have at most one block.
    SingleBlock,
    /// The entry blocks of its regions have no arguments.
    NoRegionArguments,
    /// It works lane by lane, so its vectors or tensors agree in shape.
    Elementwise,
    /// Its operands have one type.
    SameTypeOperands,
    /// Its operands and results have one element type and compatible shapes. Where a type is not
    /// given, it is that of the others.
    SameOperandsAndResultType,
    /// Its operands have compatible shapes.
    SameOperandsShape,
    /// Its operands and results have compatible shapes.
    SameOperandsAndResultShape,
    /// Its operands have one element type.
    SameOperandsElementType,
    /// Its operands and results have one element type.
    SameOperandsAndResultElementType,
    /// Those of its operands and results that have a rank have the same one.
    SameOperandsAndResultRank,
    /// The shapes of its operands broadcast to those of its results.
    ResultsBroadcastableShape,
    /// Its optional and variadic operand fields are equally long, so need no segment sizes.
    SameVariadicOperandSize,
    /// Its optional and variadic result fields are equally long, so need no segment sizes.
    SameVariadicResultSize,
    /// The values defined directly in its regions can be symbols of affine maps.
    AffineScope,
    /// Memory that is allocated on the stack inside it is freed when control leaves it.
    AutomaticAllocationScope,
    /// It is a terminator that hands its operands to its parent.
    ReturnLike,
    /// `f(f(x))` is `f(x)`, or `f(x, x)` is `x`.
    Idempotent,
    /// `f(f(x))` is `x`.
    Involution,
}

impl Trait {
    #[inline]
    pub(in crate::ir) const fn bit(self) -> u32 {
        1 << self as u32
    }
}
