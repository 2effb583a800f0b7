//! Random builtins, made through the API, parse back from their text to the same handle.
//!
//! Distinct attributes and most affine expressions do not promise that, and are left out.

use attrium::builtin::*;
use attrium::num::{Float, FloatFormat, Int};
use attrium::{Attr, BStr, Context, Dialect, Handle, Result, Ty};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

/// Makes values of every kind, and lets the checked constructors weed out those that are not valid.
struct Generator<'c> {
    ctx: &'c Context,
    rng: TestRng,
    depth: usize,
}

impl<'c> Generator<'c> {
    fn below(&mut self, bound: usize) -> usize {
        self.rng.next_u32() as usize % bound
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn list<T>(&mut self, mut element: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.below(4)).map(|_| element(self)).collect()
    }

    fn maybe<T>(&mut self, value: impl FnOnce(&mut Self) -> T) -> Option<T> {
        (self.below(2) == 0).then(|| value(self))
    }

    /// Tries `make` on random choices until one is valid. Deep down, only `leaves` are offered.
    fn choose<T>(&mut self, leaves: usize, all: usize, make: fn(&mut Self, usize) -> Result<T>) -> T {
        self.depth += 1;
        let choices = if self.depth > 4 { leaves } else { all };
        let value = (0..1000).find_map(|_| {
            let choice = self.below(choices);
            make(self, choice).ok()
        });
        self.depth -= 1;
        value.expect("some value is valid")
    }

    fn text(&mut self) -> Vec<u8> {
        let pieces: &[&[u8]] =
            &[b"a", b"x", b"0", b".", b"-", b" ", b"<", b">", b"\"", b"\\", b"\n", b"\xFF", b"//", b"true", b"<i32>"];
        self.list(|this| this.pick(pieces)).concat()
    }

    fn bits(&mut self) -> u128 {
        let random = u128::from(self.rng.next_u64()) << 64 | u128::from(self.rng.next_u64());
        self.pick(&[random, u128::MAX, 1 << 127, 0]) >> self.below(128)
    }

    fn int(&mut self, ty: Ty<'c>) -> Int {
        Int::from_i128(ty.bit_width().unwrap_or(1), self.bits() as i128)
    }

    fn extent(&mut self) -> i64 {
        self.pick(&[1, 2, 3, 10, 0, -1, i64::MAX, ShapedType::DYNAMIC])
    }

    fn number_type(&mut self) -> Ty<'c> {
        let width = self.pick(&[0, 1, 3, 8, 32, 63, 64, 65, 128, 200]);
        match self.below(7) {
            0 | 1 => IntegerType::get(self.ctx, width).erase(),
            2 => IntegerType::signed(self.ctx, width).erase(),
            3 => IntegerType::unsigned(self.ctx, width).erase(),
            4 => self.ctx.index_type(),
            _ => FloatType::get(self.ctx, self.pick(FloatFormat::ALL)).erase(),
        }
    }

    fn ty(&mut self) -> Ty<'c> {
        self.choose(4, 12, |this, choice| {
            let (ctx, shape) = (this.ctx, this.list(Self::extent));
            Ok(match choice {
                0 | 1 => this.number_type(),
                2 => ctx.none_type(),
                3 => OpaqueType::get_checked(ctx, this.pick(&["other", "llvm"]), this.text())?.erase(),
                4 => ComplexType::get_checked(ctx, this.number_type())?.erase(),
                5 => TupleType::get(ctx, &this.list(Self::ty)).erase(),
                6 => FunctionType::get(ctx, &this.list(Self::ty), &this.list(Self::ty)).erase(),
                7 => VectorType::get_checked(ctx, &shape, this.ty(), &this.list(|this| this.below(2) == 0))?.erase(),
                8 => RankedTensorType::get_checked(ctx, &shape, this.ty(), this.maybe(Self::attr))?.erase(),
                9 => UnrankedTensorType::get_checked(ctx, this.ty())?.erase(),
                10 => UnrankedMemRefType::get_checked(ctx, this.ty(), this.maybe(Self::attr))?.erase(),
                _ => {
                    let layout = this.maybe(|this| this.layout(shape.len()));
                    MemRefType::get_checked(ctx, &shape, this.ty(), layout, this.maybe(Self::attr))?.erase()
                }
            })
        })
    }

    fn layout(&mut self, rank: usize) -> Attr<'c> {
        match self.below(3) {
            0 => OpaqueAttr::get(self.ctx, "gpu", "layout", None).erase(),
            1 => AffineMapAttr::get(self.ctx, rank, 1, &self.list(|this| this.affine_expr(rank))).erase(),
            _ => {
                let strides: Vec<_> = (0..rank).map(|_| self.extent()).collect();
                StridedLayoutAttr::get(self.ctx, self.extent(), &strides).erase()
            }
        }
    }

    /// A variable, scaled and shifted.
    fn affine_expr(&mut self, dims: usize) -> AffineExpr<'c> {
        let position = self.below(dims + 1);
        let variable =
            if position < dims { AffineExpr::dim(self.ctx, position) } else { AffineExpr::symbol(self.ctx, 0) };
        variable * self.pick(&[1_i64, 1, -1, 4]) + self.pick(&[0_i64, 0, -3, 8])
    }

    fn location(&mut self) -> LocationAttr<'c> {
        self.choose(2, 5, |this, choice| {
            let ctx = this.ctx;
            let [start, end] = [(); 2].map(|()| (this.pick(&[0, u32::MAX]), this.pick(&[0, 7])));
            Ok(match choice {
                0 => UnknownLoc::get(ctx).into(),
                1 => FileLineColRange::get(ctx, this.text(), start, end).into(),
                2 => NameLoc::get(ctx, this.text(), this.location()).into(),
                3 => CallSiteLoc::get(ctx, this.location(), this.location()).into(),
                _ => {
                    let metadata = this.maybe(|this| this.maybe(Self::attr).unwrap_or(ctx.attr(()).erase()));
                    FusedLoc::get(ctx, &this.list(Self::location), metadata)
                }
            })
        })
    }

    fn number(&mut self, ty: Ty<'c>) -> Attr<'c> {
        match ty.dyn_cast::<FloatType>() {
            Some(float) => self.ctx.attr(Float::from_bits(float.format(), self.bits())).erase(),
            None => IntegerAttr::from_int(self.ctx, ty, &self.int(ty)).erase(),
        }
    }

    fn elements(&mut self, choice: usize) -> Result<Attr<'c>> {
        let (ctx, element) = (self.ctx, self.number_type());
        let shape = self.pick(&[&[][..], &[0], &[3], &[2, 0], &[2, 2], &[1, 101]]);
        let (tensor, len) = (|element| RankedTensorType::get(ctx, shape, element), shape.iter().product::<i64>());
        let mut numbers = |count| (0..count).map(|_| self.number(element)).collect::<Vec<_>>();
        Ok(match choice {
            0 => DenseArrayAttr::from_slice(ctx, element, &numbers(len))?.erase(),
            1 => DenseElementsAttr::from_slice(ctx, tensor(element), &numbers(len))?.erase(),
            2 => {
                let ty = tensor(ComplexType::get_checked(ctx, element)?.erase());
                let pairs: Vec<_> = numbers(2 * len).chunks(2).map(|pair| ctx.attr(pair).erase()).collect();
                DenseElementsAttr::from_slice(ctx, ty, &pairs)?.erase()
            }
            3 => SparseElementsAttr::from_slices(ctx, tensor(element), &vec![0; shape.len()], &numbers(1))?.erase(),
            4 => DenseResourceElementsAttr::from_name(ctx, tensor(element), "weights")?.erase(),
            _ => {
                let texts: Vec<_> = (0..len).map(|_| self.text()).collect();
                DenseElementsAttr::from_strings(ctx, tensor(OpaqueType::get(ctx, "other", "string").erase()), &texts)?
                    .erase()
            }
        })
    }

    fn attr(&mut self) -> Attr<'c> {
        self.choose(7, 21, |this, choice| {
            let ctx = this.ctx;
            Ok(match choice {
                0 => ctx.attr(()).erase(),
                1 | 2 => {
                    let ty = this.number_type();
                    this.number(ty)
                }
                3 => StringAttr::get(ctx, this.text()).erase(),
                4 => SymbolRefAttr::get(ctx, this.text(), &this.list(|this| ctx.symbol_attr(this.text()))).erase(),
                5 => this.layout(2),
                6 => {
                    let constraint = this.pick(&[AffineConstraint::zero, AffineConstraint::non_negative]);
                    let first = constraint(this.affine_expr(2));
                    IntegerSetAttr::get(ctx, 2, 1, &[first, AffineConstraint::zero(this.affine_expr(2))]).erase()
                }
                7 => StringAttr::with_type(ctx, this.text(), this.ty()).erase(),
                8 => OpaqueAttr::get_checked(ctx, this.pick(&["other", "gpu"]), this.text(), this.maybe(Self::ty))?
                    .erase(),
                9 | 10 => ctx.attr(this.ty()).erase(),
                11 => this.location().erase(),
                12 | 13 => ctx.attr(this.list(Self::attr)).erase(),
                14 => DictionaryAttr::get_checked(ctx, &this.list(|this| ctx.named(this.text(), this.attr())))?.erase(),
                _ => this.elements(choice - 15)?,
            })
        })
    }
}

#[test]
fn random_builtins_read_back() {
    let ctx = Context::new();
    ctx.allow_unregistered_dialects(true);
    let mut generator = Generator { ctx: &ctx, rng: TestRng::from_seed(RngAlgorithm::ChaCha, &[1; 32]), depth: 0 };
    let mut unseen: Vec<_> = Builtin::INFO.attributes().iter().chain(Builtin::INFO.types()).collect();
    for _ in 0..4000 {
        let attr = generator.attr();
        let mut text = Vec::new();
        attr.print_to(&mut text, &Default::default()).unwrap();
        let parsed = ctx.parse_attr(&text).unwrap_or_else(|error| panic!("{error}: {}", BStr::new(&text)));
        assert_eq!(parsed, attr);

        let kind = attr.dyn_cast::<TypeAttr>().map_or(attr.kind(), |ty| ty.value().kind());
        unseen.retain(|unseen| **unseen != kind && **unseen != attr.kind());
    }
    let unseen: Vec<_> = unseen.iter().map(|kind| kind.mnemonic()).collect();
    assert_eq!(unseen, ["distinct"], "these kinds were never made");
}
