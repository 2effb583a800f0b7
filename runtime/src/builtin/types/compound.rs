//! Complex, tuple and function types.

use smallvec::SmallVec;

use crate::asm::{Parser, Print, Printer, brief};
use crate::builtin::{FloatType, IntegerType};
use crate::{Context, Handle, Result, Ty, Type, ensure};

type Types<'c> = SmallVec<[Ty<'c>; 8]>;

/// `complex<f32>`: a real and an imaginary part of one integer or float type.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// assert_eq!(ComplexType::get(&ctx, ctx.f32_type()).to_string(), "complex<f32>");
/// assert!(ComplexType::get_checked(&ctx, ctx.index_type()).is_err());
/// ```
#[derive(Type)]
#[ty(crate = crate, builtin, mnemonic = "complex", constructor = unique, verify = Self::verify)]
#[ty(format = custom, starts_with = "`complex`")]
pub struct Complex<'c> {
    /// The type of each part.
    element_type: Ty<'c>,
}

impl Complex<'_> {
    fn verify(&self) -> Result<()> {
        let ty = self.element_type;
        ensure!(
            ty.isa::<IntegerType>() || ty.isa::<FloatType>(),
            "invalid element type for complex: `{}`",
            brief(ty.node())
        );
        Ok(())
    }
}

impl<'c> ComplexType<'c> {
    /// The complex type with parts of a type. Panics where [`get_checked`](Self::get_checked) fails.
    #[inline]
    #[track_caller]
    pub fn get(ctx: &'c Context, element_type: impl Into<Ty<'c>>) -> Self {
        Self::unique(ctx, element_type.into())
    }

    /// The complex type with parts of a type.
    ///
    /// # Errors
    ///
    /// If that is neither an integer nor a float type.
    #[inline]
    pub fn get_checked(ctx: &'c Context, element_type: impl Into<Ty<'c>>) -> Result<Self> {
        Self::unique_checked(ctx, element_type.into())
    }
}

impl Print for Complex<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        printer.text("complex<").ty(self.element_type).text(">");
    }
}

pub(in crate::builtin) fn parse_complex<'c>(parser: &mut Parser<'c>) -> Result<Ty<'c>> {
    let element_type = parser.ty()?;
    parser.require(">", "in complex type")?;
    ComplexType::get_checked(parser.context(), element_type).map(Handle::erase)
}

/// `tuple<i32, f32>`: a fixed number of values, each of its own type.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// let pair = TupleType::get(&ctx, &[ctx.i32_type(), ctx.f32_type()]);
/// let nested = TupleType::get(&ctx, &[pair.erase(), ctx.i1_type()]);
/// assert_eq!(nested.to_string(), "tuple<tuple<i32, f32>, i1>");
/// assert_eq!(nested.flattened().count(), 3);
/// ```
#[derive(Type)]
#[ty(crate = crate, builtin, mnemonic = "tuple", constructor = unique, alias_with = Self::alias)]
#[ty(format = custom, starts_with = "`tuple`")]
pub struct Tuple<'c> {
    /// The types of the values.
    types: &'c [Ty<'c>],
}

impl Tuple<'_> {
    fn alias(&self) -> Option<String> {
        const LONGEST_INLINE: usize = 16;
        (self.types.len() > LONGEST_INLINE).then(|| "tuple".into())
    }
}

impl<'c> TupleType<'c> {
    /// The tuple of some types.
    #[inline]
    #[track_caller]
    pub fn get(ctx: &'c Context, types: &[Ty<'c>]) -> Self {
        Self::unique(ctx, types)
    }

    /// The types in order, with each nested tuple replaced by its own.
    pub fn flattened(self) -> impl Iterator<Item = Ty<'c>> {
        let mut open = vec![self.types().iter()];
        std::iter::from_fn(move || {
            loop {
                let Some(&ty) = open.last_mut()?.next() else {
                    open.pop();
                    continue;
                };
                match ty.dyn_cast::<Self>() {
                    Some(tuple) => open.push(tuple.types().iter()),
                    None => return Some(ty),
                }
            }
        })
    }
}

impl Print for Tuple<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        print_list(printer.text("tuple<"), self.types).text(">");
    }
}

pub(in crate::builtin) fn parse_tuple<'c>(parser: &mut Parser<'c>) -> Result<Ty<'c>> {
    let types = parse_list(parser, ">")?;
    TupleType::unique_checked(parser.context(), &types).map(Handle::erase)
}

/// `(i32, f32) -> i1`: the types that a function takes and returns.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// let ty = FunctionType::get(&ctx, &[ctx.i32_type(), ctx.f32_type()], &[ctx.i1_type()]);
/// assert_eq!(ty.to_string(), "(i32, f32) -> i1");
/// ```
#[derive(Type)]
#[ty(crate = crate, builtin, mnemonic = "function", constructor = unique)]
#[ty(format = custom, starts_with = "`(`")]
pub struct Function<'c> {
    /// The types of the arguments.
    inputs: &'c [Ty<'c>],
    /// The types of the results.
    results: &'c [Ty<'c>],
}

impl<'c> FunctionType<'c> {
    /// The type of functions from `inputs` to `results`.
    #[inline]
    #[track_caller]
    pub fn get(ctx: &'c Context, inputs: &[Ty<'c>], results: &[Ty<'c>]) -> Self {
        Self::unique(ctx, inputs, results)
    }
}

impl Print for Function<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        print_list(printer.text("("), self.inputs).text(") -> ");
        match self.results {
            [only] if !only.isa::<FunctionType>() => printer.ty(*only),
            results => print_list(printer.text("("), results).text(")"),
        };
    }
}

pub(in crate::builtin) fn parse_function<'c>(parser: &mut Parser<'c>) -> Result<FunctionType<'c>> {
    parser.expect("(")?;
    let inputs = parse_list(parser, ")")?;
    parser.require("->", "in function type")?;
    let results = match parser.eat("(") {
        true => parse_list(parser, ")")?,
        false => Types::from_slice(&[parser.ty()?]),
    };
    FunctionType::unique_checked(parser.context(), &inputs, &results)
}

fn print_list<'a, 'p>(printer: &'a mut Printer<'p>, types: &[Ty<'_>]) -> &'a mut Printer<'p> {
    printer.list(types, |printer, ty| _ = printer.ty(*ty))
}

#[inline]
fn parse_list<'c>(parser: &mut Parser<'c>, close: &str) -> Result<Types<'c>> {
    let mut types = Types::new();
    parser.each_until(close, |parser| parser.ty().map(|ty| types.push(ty)))?;
    Ok(types)
}
