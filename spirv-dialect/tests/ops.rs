//! The text, the verifiers and the folds of the SPIR-V operations.

use attrium::ir::{Func, Module, PrintOptions};
use attrium::testing::ReadBack;
use attrium::{Context, Result};
use attrium_spirv::Spirv;

/// The printed statements of a function with the given ones.
fn reprint(body: &str, fold: bool) -> Result<Vec<String>> {
    let ctx = Context::new();
    ctx.load::<Func>();
    ctx.load::<Spirv>();
    ctx.allow_unregistered_dialects(true);
    let mut module = Module::parse(
        &ctx,
        format!("func.func @f(%arg0: i32, %arg1: i8, %arg2: vector<2xui8>) {{\n{body}\nreturn }}"),
    )?;
    if fold {
        module.fold()?;
    }
    Ok(module
        .to_string()
        .lines()
        .skip(2)
        .map(str::trim)
        .take_while(|line| *line != "return")
        .map(String::from)
        .collect())
}

#[test]
fn text_reads_back() -> Result<()> {
    for line in [
        "%true = spirv.Constant true",
        "%cst255_ui8 = spirv.Constant 255 : ui8",
        "%cst-1_si8 = spirv.Constant -1 : si8",
        "%cst_bf16 = spirv.Constant 1.000000e+00 : bf16",
        "%cst_vec_3xi1 = spirv.Constant dense<true> : vector<3xi1>",
        "%cst = spirv.Constant [1 : i32, 2 : i32] : !spirv.array<2 x i32>",
        "%cst = spirv.Constant dense<1> : tensor<2xi32> : !spirv.array<2 x i32>",
        "%0 = spirv.BitwiseAnd %arg0, %arg0 {a.b} : i32",
        "%0 = spirv.BitwiseOr %arg2, %arg2 : vector<2xui8>",
        "%0 = spirv.UConvert %arg1 : i8 to si64",
        "%0 = spirv.Undef {a.b = #spirv.scope<Device>} : !spirv.struct<(i32)>",
        "%0 = spirv.GL.SClamp(%arg0, %arg0, %arg1) : (i32, i32, i8) -> i32",
        // The custom form cannot express these.
        r#"%cst1_i32 = "spirv.Constant"() <{value = 1 : i32}> {a.b} : () -> i32"#,
        r#"%cst = "spirv.Constant"() <{value = dense<1> : vector<2xi32>}> : () -> !spirv.array<2 x i32>"#,
        r#"%0 = "spirv.CompositeExtract"(%arg2) <{indices = [0 : i32]}> {a.b} : (vector<2xui8>) -> ui8"#,
    ] {
        assert_eq!(reprint(line, false)?, [line]);
    }
    Ok(())
}

fn print(text: &str, generic: bool) -> Result<String> {
    let ctx = Context::new();
    ctx.load::<Spirv>();
    ctx.allow_unregistered_dialects(true);
    let (mut options, mut out) = (PrintOptions::default(), Vec::new());
    options.generic = generic;
    Module::parse(&ctx, text)?.print_to(&mut out, &options)?;
    Ok(String::from_utf8(out).unwrap())
}

#[test]
fn what_mlir_prints_comes_back_unchanged() -> Result<()> {
    for case in include_str!("text/ops.mlir").split("// -----").map(str::trim) {
        assert_eq!(print(case, false)?.trim(), case);
        assert_eq!(print(&print(case, true)?, false)?.trim(), case);
    }
    Ok(())
}

#[test]
fn invalid_text_is_refused_with_its_reason() {
    for case in include_str!("text/refused.mlir").split("// -----").map(str::trim) {
        let wanted = case.lines().next().and_then(|line| line.strip_prefix("// error: ")).unwrap();
        let error = print(case, false).expect_err(case);
        assert!(error.message().contains(wanted), "{case}\n{error}");
    }
}

#[test]
fn attributes_and_types_read_back() -> Result<()> {
    // Few random values pass the verifiers of these.
    let image = "!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>";
    ReadBack::of::<Spirv>()
        .ty(image)
        .ty(format!("!spirv.sampled_image<{image}>"))
        .ty("!spirv.matrix<2 x vector<3xf16>>")
        .ty("!spirv.coopmatrix<8x16xi8, Subgroup, MatrixA>")
        .ty("!spirv.arm.tensor<2x3xf32>")
        .ty("!spirv.struct<list, (f32 [0], !spirv.ptr<!spirv.struct<list>, Uniform> [4, Restrict]), Block>")
        // The body of an identified struct, as it is stored.
        .attr("[!spirv.struct<(f32 [0, Restrict, NonWritable])>, array<i32: 1, 0>]")
        .check()
}

#[test]
fn a_wrong_operation_is_an_error() {
    for (op, message) in [
        ("spirv.Constant 1 : i7", "result #0 must be"),
        ("spirv.Constant dense<1> : vector<5xi32>", "result #0 must be"),
        (r#"spirv.Constant "a" : i32"#, "cannot have attribute"),
        ("spirv.Constant [1] : i32", "must have spirv.array result type"),
        (r#""spirv.Constant"() <{value = 1 : i32}> : () -> i64"#, "does not match value type"),
        (r#""spirv.BitwiseOr"(%arg0, %arg1) : (i32, i8) -> i32"#, "requires the same type"),
        ("spirv.UConvert %arg0 : i32 to si32", "must change the width"),
        ("spirv.UConvert %arg0 : i32 to i1", "result #0 must be"),
        ("spirv.UConvert %arg0 : i32 to vector<2xi64>", "requires the same shape"),
    ] {
        let error = reprint(op, false).unwrap_err();
        assert!(error.message().contains(message), "{op}: {error}");
    }
}

/// Folds `op` of a value `%x` and a constant `%c`. Returns the operation that defines the result,
/// or the argument that it is.
fn fold(x: &str, op: &str, constant: &str, ty: &str) -> String {
    let body =
        format!(r#"{x} %c = spirv.Constant {constant} : {ty} %r = spirv.{op} : {ty} "test.use"(%r) : ({ty}) -> ()"#);
    match &reprint(&body, true).unwrap()[..] {
        [.., definition, _] => definition.split_once(" = ").unwrap().1.to_owned(),
        [user] => user.split(['(', ')']).nth(1).unwrap().to_owned(),
        [] => panic!("the use is gone"),
    }
}

#[test]
fn identities_fold() {
    assert_eq!(fold("", "BitwiseAnd %arg0, %arg0", "5", "i32"), "%arg0");
    assert_eq!(fold("", "BitwiseAnd %c, %arg0", "-1", "i32"), "%arg0");
    assert_eq!(fold("", "BitwiseAnd %arg0, %c", "0", "i32"), "spirv.Constant 0 : i32");
    assert_eq!(fold("", "BitwiseOr %arg0, %arg0", "5", "i32"), "%arg0");
    assert_eq!(fold("", "BitwiseOr %arg0, %c", "0", "i32"), "%arg0");
    assert_eq!(
        fold("", "BitwiseOr %arg2, %c", "dense<255>", "vector<2xui8>"),
        "spirv.Constant dense<255> : vector<2xui8>"
    );
    assert_eq!(fold("", "BitwiseOr %c, %arg0", "5", "i32"), "spirv.BitwiseOr %arg0, %cst5_i32 : i32");
}

#[test]
fn constants_and_poison_fold() {
    let x = "%x = spirv.Constant dense<[12, 200]> : vector<2xui8>";
    assert_eq!(
        fold(x, "BitwiseAnd %x, %c", "dense<138>", "vector<2xui8>"),
        "spirv.Constant dense<[8, 136]> : vector<2xui8>"
    );
    assert_eq!(fold("%x = spirv.Constant -128 : si8", "BitwiseOr %x, %c", "3", "si8"), "spirv.Constant -125 : si8");
    assert_eq!(fold("%x = ub.poison : i32", "BitwiseOr %x, %c", "3", "i32"), "ub.poison : i32");
}

#[test]
fn a_mask_goes_only_if_it_keeps_every_converted_bit() {
    let widened = "%x = spirv.UConvert %arg1 : i8 to i32";
    for (mask, goes) in
        [("255", true), ("0x7FF", true), ("-257", true), ("127", false), ("254", false), ("0xFF00", false)]
    {
        assert_eq!(fold(widened, "BitwiseAnd %x, %c", mask, "i32").starts_with("spirv.UConvert"), goes, "{mask}");
    }
    assert!(
        fold("%x = spirv.UConvert %arg0 : i32 to i8", "BitwiseAnd %x, %c", "127", "i8").starts_with("spirv.BitwiseAnd")
    );
}
