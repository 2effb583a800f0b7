//! The types and the attributes that random operations are made of.

use attrium::prelude::*;
use attrium::reflect::Class;

const SCALARS: &[&str] =
    &["i1", "i8", "i16", "i32", "i64", "index", "f16", "bf16", "f32", "f64", "f8E4M3FN", "complex<f32>"];
const CONTAINERS: &[&str] = &[
    "vector<2x_>",
    "vector<4x_>",
    "vector<8x_>",
    "vector<16x_>",
    "vector<32x_>",
    "vector<2x4x_>",
    "vector<[4]x_>",
    "tensor<_>",
    "tensor<1x_>",
    "tensor<4x_>",
    "tensor<4x4x_>",
    "tensor<4x4x4x_>",
    "tensor<1x4x4x4x_>",
    "tensor<?x_>",
    "memref<_>",
    "memref<4x_>",
    "memref<4x4x_>",
    "memref<4x4x4x_>",
    "memref<?x_, 3>",
    "!spirv.ptr<_, StorageBuffer>",
    "!spirv.ptr<_, Function>",
    "!xegpu.tensor_desc<8x16x_>",
    "!llvm.struct<(_, i1)>",
    "!llvm.struct<(_, _)>",
    "!spirv.struct<(_, _)>",
];
const OTHER_TYPES: &[&str] = &[
    "!llvm.ptr",
    "!llvm.ptr<1>",
    "!llvm.ptr<3>",
    "!llvm.ptr<4>",
    "!llvm.ptr<6>",
    "!llvm.ptr<7>",
    "!llvm.ptr<8>",
    "!llvm.array<4 x i32>",
    "!tosa.shape<1>",
    "!spirv.matrix<2 x vector<2xf32>>",
    "!spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>",
    "!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>",
    "!quant.uniform<i8:f32, 2.0>",
    "memref<*xf32>",
    "tensor<*xf32>",
    "() -> ()",
];
const ATTRIBUTES: &[&str] = &[
    "unit",
    "true",
    "false",
    r#""a""#,
    "@f",
    "[]",
    "[0]",
    "[0, 1]",
    "[{}]",
    "{}",
    "1.5 : f32",
    "1.5 : f64",
    "i32",
    "f32",
    "() -> ()",
    "array<i1>",
    "array<i1: false>",
    "array<i32>",
    "array<i32: 0, 1>",
    "array<i64>",
    "array<i64: 0>",
    "array<i64: 1>",
    "array<i64: 1, 1>",
    "array<i64: 0, 0, 0, 0>",
    "dense<1> : vector<2xi32>",
    "dense<1> : tensor<2xi64>",
    "dense<1.0> : tensor<4xf32>",
    "affine_map<(d0) -> (d0)>",
    "affine_map<() -> (0)>",
];

pub struct Pools<'c> {
    pub types: Vec<Ty<'c>>,
    pub attributes: Vec<Attr<'c>>,
}

impl<'c> Pools<'c> {
    /// Some containers refuse some scalars, and are left out.
    pub fn new(ctx: &'c Context) -> Self {
        let examples = |class| {
            ctx.dialects()
                .into_iter()
                .filter(|dialect| dialect.name() != "builtin")
                .flat_map(move |dialect| dialect.kinds(class))
                .filter_map(|kind| kind.example(ctx))
        };
        let filled = CONTAINERS.iter().flat_map(|container| {
            SCALARS
                .iter()
                .map(|scalar| container.replacen("_>", &format!("{scalar}>"), 1).replace("_,", &format!("{scalar},")))
        });
        let types =
            SCALARS.iter().chain(OTHER_TYPES).map(|&text| text.to_owned()).chain(filled).chain(examples(Class::Type));
        let integers = ["i1", "i8", "i16", "i32", "i64", "ui32", "index"]
            .into_iter()
            .flat_map(|ty| [0, 1, 2, 4, 8, 16].map(|number| format!("{number} : {ty}")));
        let attributes =
            ATTRIBUTES.iter().map(|&text| text.to_owned()).chain(integers).chain(examples(Class::Attribute));
        Self {
            types: types.filter_map(|text| ctx.parse_type(text).ok()).collect(),
            attributes: attributes.filter_map(|text| ctx.parse_attr(text).ok()).collect(),
        }
    }
}
