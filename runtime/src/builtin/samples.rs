//! Example values for fields whose type is a builtin.

use crate::reflect::Class;

/// Values of every builtin kind and view, the plainest first, for the sampler to choose from.
pub(crate) fn sample_texts(class: Class) -> &'static [&'static str] {
    match class {
        Class::Attribute => ATTRIBUTES,
        Class::Type => TYPES,
    }
}

const ATTRIBUTES: &[&str] = &[
    "1 : i32",
    "\"name\"",
    "true",
    "unit",
    "1.5 : f32",
    "i32",
    "[1, \"two\"]",
    "{key = \"value\"}",
    "@symbol",
    "@outer::@inner",
    "strided<[4, 1]>",
    "loc(unknown)",
    "loc(\"file.mlir\":1:2)",
    "loc(\"file.mlir\":1:2 to 3:4)",
    "loc(\"name\")",
    "loc(callsite(\"callee\" at \"caller\"))",
    "loc(fused[\"a\", \"b\"])",
    "false",
    "-7",
    "4 : index",
    "255 : ui8",
    "-18446744073709551617 : si128",
    "-0.0",
    "0x7FC0 : bf16",
    "\"\"",
    "\"a > \\22b\\22\\FF\" : i8",
    "() -> ()",
    "[]",
    "[[2.5], {}]",
    "{}",
    "{flag, \"odd key\" = [unit]}",
    "@\"odd name\"",
    "strided<[?, -1], offset: ?>",
    "#other.attr<1>",
    "distinct[0]<>",
];

const TYPES: &[&str] = &[
    "i32",
    "f32",
    "index",
    "none",
    "vector<4xf32>",
    "tensor<2x3xi32>",
    "memref<8xf32>",
    "complex<f32>",
    "tuple<i32, f32>",
    "(i32) -> f32",
    "tensor<*xf32>",
    "memref<*xf32>",
    "i1",
    "si8",
    "ui64",
    "f8E4M3FN",
    "tuple<>",
    "() -> ()",
    "vector<2x[4]xi1>",
    "tensor<?x0xf16, \"encoding\">",
    "memref<?x4xi8, strided<[?, 1], offset: 2>, 3>",
    "!other.type<1>",
];
