//! A dialect's aliases come out as MLIR's.
//!
//! `debug_info.expected` is what `mlir-opt-22 --allow-unregistered-dialect --mlir-print-debuginfo` prints when it is
//! given `debug_info.mlir` on its standard input.

use attrium::SetOnce;
use attrium::builtin::DistinctAttr;
use attrium::prelude::*;

use crate::{context, module, op, parse, print};

attrium::dialect! {
    /// Just enough of MLIR's dialect of this name.
    Llvm = "llvm" {
        attributes: [File, BasicType, DerivedType, SubroutineType, CompileUnit, Subprogram, Domain, Scope],
    }
}

#[derive(Parameter, Clone, Copy)]
#[allow(non_camel_case_types)]
enum Word {
    DW_TAG_base_type,
    DW_TAG_pointer_type,
    DW_LANG_C,
    Full,
}

#[derive(Attribute)]
#[attr(mnemonic = "di_file", alias = "di_file", format = "`<` $name `in` $directory `>`")]
struct File<'c> {
    name: &'c str,
    directory: &'c str,
}

#[derive(Attribute)]
#[attr(mnemonic = "di_basic_type", alias = "di_basic_type", format = struct)]
struct BasicType<'c> {
    tag: Word,
    name: &'c str,
}

#[derive(Attribute)]
#[attr(mnemonic = "di_derived_type", alias = "di_derived_type", format = struct)]
struct DerivedType<'c> {
    tag: Word,
    #[attr(rename = "baseType")]
    base: Attr<'c>,
}

#[derive(Attribute)]
#[attr(mnemonic = "di_subroutine_type", alias = "di_subroutine_type", format = struct)]
struct SubroutineType<'c> {
    types: &'c [Attr<'c>],
}

#[derive(Attribute)]
#[attr(mnemonic = "di_compile_unit", alias = "di_compile_unit", format = struct)]
struct CompileUnit<'c> {
    id: DistinctAttr<'c>,
    #[attr(rename = "sourceLanguage")]
    language: Word,
    file: FileAttr<'c>,
    #[attr(rename = "isOptimized")]
    is_optimized: bool,
    #[attr(rename = "emissionKind")]
    emission: Word,
}

#[derive(Attribute)]
#[attr(mnemonic = "di_subprogram", alias = "di_subprogram", format = struct)]
struct Subprogram<'c> {
    id: DistinctAttr<'c>,
    #[attr(rename = "compileUnit")]
    unit: Option<CompileUnitAttr<'c>>,
    scope: Attr<'c>,
    name: &'c str,
    file: Option<FileAttr<'c>>,
    #[attr(rename = "type")]
    signature: SubroutineTypeAttr<'c>,
}

#[derive(Attribute)]
#[attr(mnemonic = "alias_scope_domain", alias = "alias_scope_domain", format = struct)]
struct Domain<'c> {
    id: Attr<'c>,
}

#[derive(Attribute)]
#[attr(mnemonic = "alias_scope", alias = "alias_scope", format = struct)]
struct Scope<'c> {
    id: Attr<'c>,
    domain: DomainAttr<'c>,
}

#[test]
fn debug_info_prints_as_in_mlir() {
    let expected = include_str!("debug_info.expected");
    for text in [include_str!("debug_info.mlir"), expected] {
        let ctx = context();
        ctx.load::<Llvm>();
        assert_eq!(print(&parse(&ctx, text), "debug"), expected);
    }
}

attrium::dialect! { Demo = "demo" { types: [Record] } }

#[derive(Type)]
#[ty(mnemonic = "record", format = custom, alias = "rec")]
struct Record<'c> {
    name: &'c str,
    body: SetOnce<'c, Ty<'c>>,
}

impl Print for Record<'_> {
    fn print(&self, p: &mut Printer<'_>) {
        p.text("<").value(&self.name).once(&self.body, |p, body| _ = p.text(", ").ty(body)).text(">");
    }
}

impl<'c> Parse<'c> for Record<'c> {
    fn parse(p: &mut Parser<'c>) -> attrium::Result<Self> {
        p.expect("<")?;
        let name = p.value()?;
        if p.eat(",") {
            RecordType::get(p.context(), name).body().set(p.ty()?)?;
        }
        p.expect(">").map(|()| Self { name, body: SetOnce::new() })
    }
}

#[test]
fn a_recursive_type_uses_no_alias_before_its_definition() {
    let ring = r#"!demo.record<"a", tuple<!demo.record<"b", !demo.record<"a">>>>"#;
    let aliases = r#"!rec = !demo.record<"b", !demo.record<"a", tuple<!demo.record<"b">>>>
!rec1 = !demo.record<"a", tuple<!rec>>
"#;
    let expected = module(aliases, "a = !rec1");
    for text in [&op(&format!("a = {ring}")), &expected] {
        let ctx = context();
        ctx.load::<Demo>();
        assert_eq!(print(&parse(&ctx, text), ""), expected);
    }
    attrium::testing::assert_reads_back::<Demo>();
}

#[test]
fn a_symbol_in_the_body_of_a_recursive_type_is_not_renamed() {
    let ctx = context();
    ctx.load::<Demo>();
    let user = op(r#"a = [!demo.record<"a", !demo.record<"b", !u.t<@f>>>]"#);
    let mut module = parse(&ctx, &format!("module @f {{}} module @g {{}} {user}"));
    let symbols: Vec<_> = module.body().ops().map(|op| op.id()).collect();
    assert!(module.rename_symbol(symbols[0], "h").unwrap_err().message().contains("recursive type"));
    module.rename_symbol(symbols[1], "h").unwrap();
}
