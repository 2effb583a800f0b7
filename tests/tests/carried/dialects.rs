//! Which dialect a name stands for, and what happens to what it lacks.

use attrium::builtin::OpaqueAttr;
use attrium::ir::{Func, Module, Ub};
use attrium::prelude::*;
use attrium_arith::Arith;
use attrium_xevm::XeVm;

use crate::{context, module, op, parse, print};

#[test]
fn a_registered_dialect_is_loaded_when_a_text_names_it() {
    for (text, name) in [(&*op("a = #xevm.mem_scope<lane>"), "xevm"), ("func.func private @f()", "func")] {
        let ctx = Context::new();
        ctx.allow_unregistered_dialects(true);
        [Func::INFO, XeVm::INFO].into_iter().for_each(|dialect| ctx.register(dialect).unwrap());
        assert_eq!(ctx.dialects().len(), 1);
        parse(&ctx, text);
        assert!(ctx.dialects().iter().any(|dialect| dialect.name() == name));
        assert_eq!(ctx.dialects().contains(&XeVm::INFO), name == "xevm");
    }
}

attrium::dialect! { OtherUb = "ub" {} }

#[test]
fn a_registered_name_is_taken() {
    let ctx = Context::new();
    ctx.register(Arith::INFO).unwrap();
    assert!(ctx.available_dialects().contains(&Ub::INFO));
    for refusal in [ctx.register(OtherUb::INFO), ctx.load_info(OtherUb::INFO)] {
        assert!(refusal.unwrap_err().message().contains("two dialects are named `ub`"));
    }
}

#[test]
fn an_opaque_dialect_is_carried_although_it_is_loaded() {
    let ctx = Context::new();
    ctx.load::<XeVm>();
    let refused = "#xevm.target<O = 7>";
    assert_eq!(ctx.parse_attr(format!("[{refused}]")).unwrap_err().dialect(), Some("xevm"));
    assert_eq!(ctx.parse_attr("[300 : i8]").unwrap_err().dialect(), None);

    ctx.treat_as_opaque("xevm").unwrap();
    assert!(ctx.parse_attr(refused).unwrap().isa::<OpaqueAttr>());
    Module::parse(&ctx, "\"xevm.prefetch\"() : () -> ()").unwrap();
    assert!(ctx.parse_attr("#other.a").is_err());
    assert!(ctx.treat_as_opaque("builtin").is_err() && ctx.treat_as_opaque("a.b").is_err());
}

#[test]
fn what_a_shipped_dialect_lacks_is_carried() {
    let ctx = context();
    ctx.load::<Arith>();
    ctx.load::<XeVm>();
    let attrs = "a = #arith.newer<1>, b = !arith.t, c = #func.x, d = !ub.t, e = #xevm.newer";
    assert_eq!(print(&parse(&ctx, &op(attrs)), ""), module("", attrs));
    assert!(ctx.parse_attr("#builtin.newer").is_err());
}

attrium::dialect! { D = "d" { attributes: [Quoted] } }

#[derive(Attribute)]
#[attr(mnemonic = "quoted", format = custom)]
struct Quoted<'c>(Ty<'c>);

impl Print for Quoted<'_> {
    fn print(&self, p: &mut Printer<'_>) {
        p.text("<").string(self.0.to_string()).text(">");
    }
}

impl<'c> Parse<'c> for Quoted<'c> {
    fn parse(p: &mut Parser<'c>) -> attrium::Result<Self> {
        p.expect("<")?;
        let ty = p.context().parse_type(p.string()?)?;
        p.expect(">").map(|()| Self(ty))
    }
}

#[test]
fn an_error_in_an_inner_text_is_placed_in_the_outer_one() {
    let ctx = context();
    ctx.load::<D>();
    let attr = r#"#d.quoted<"tensor<4xq32>">"#;
    let alone = ctx.parse_attr(format!("[1,\n  {attr}]")).unwrap_err();
    let in_module = Module::parse(&ctx, format!("\"t.a\"() {{a =\n  {attr}}} : () -> ()")).unwrap_err();
    for error in [alone, in_module] {
        assert_eq!((error.line(), error.column()), (Some(2), Some(3)), "{error}");
        assert!(error.message().contains("q32"));
    }
}
