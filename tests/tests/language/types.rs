//! Types, among them one that holds itself.

use attrium::prelude::*;
use attrium::{Result, SetOnce};
use attrium_tests::context_with;

use crate::All;
use crate::fields::Access;
use crate::interfaces::Container;

#[derive(Type)]
#[ty(mnemonic = "ptr", format = "`<` $pointee (`,` $access^)? `>`", implements(Container<'c>))]
pub struct Pointer<'c> {
    pointee: Ty<'c>,
    #[ty(default = Access::Private)]
    access: Access,
}

impl<'c> Container<'c> for Pointer<'c> {
    fn element(&self) -> Ty<'c> {
        self.pointee
    }
}

#[derive(Type)]
#[ty(mnemonic = "record", format = custom, starts_with = "`<`")]
pub struct Record<'c> {
    name: String,
    body: SetOnce<'c, TupleType<'c>>,
}

impl Print for Record<'_> {
    fn print(&self, p: &mut Printer<'_>) {
        p.text("<").value(&self.name).once(&self.body, |p, body| _ = p.text(", ").ty(body)).text(">");
    }
}

impl<'c> Parse<'c> for Record<'c> {
    fn parse(p: &mut Parser<'c>) -> Result<Self> {
        p.expect("<")?;
        let name: String = p.value()?;
        if p.eat(",") {
            RecordType::get(p.context(), &name).body().set(p.value()?)?;
        }
        p.expect(">").map(|()| Self { name, body: SetOnce::new() })
    }
}

#[derive(Type, Clone, Copy)]
#[ty(mnemonic = "scalar", rename_all = "lowercase")]
pub enum Scalar {
    Bit,
    Word,
}

#[derive(Type)]
#[ty(mnemonic = "fn", name = SignatureType, format = "`<` `(` $inputs `)` (`->` $result^)? `>`")]
pub struct Function<'c> {
    inputs: &'c [Ty<'c>],
    result: Option<Ty<'c>>,
}

#[derive(Type)]
#[ty(mnemonic = "token")]
pub struct Token;

#[test]
fn types_print_with_their_own_sigil() {
    let ctx = context_with::<All>();
    let pointer = PointerType::get(&ctx, ScalarType::get(&ctx, Scalar::Bit).into(), Access::ReadOnly);
    let function = SignatureType::get(&ctx, &[pointer.into()], Some(TokenType::get(&ctx).into()));
    let text = r#"!all.fn<(!all.ptr<!all.scalar<bit>, "read-only">) -> !all.token>"#;
    assert_eq!((function.to_string().as_str(), ctx.parse_type(text).unwrap()), (text, function.erase()));
}

#[test]
fn a_type_reaches_itself_through_a_cell_that_is_set_once() {
    let (ctx, other) = (Context::new(), context_with::<All>());
    let list = RecordType::get(&ctx, "list");
    let next = PointerType::get(&ctx, list.into(), Access::Private);
    list.body().set(TupleType::get(&ctx, &[ctx.f32_type(), next.into()])).unwrap();
    let text = r#"!all.record<"list", tuple<f32, !all.ptr<!all.record<"list">>>>"#;
    assert_eq!(list.to_string(), text);
    assert_eq!(other.parse_type(text).unwrap().to_string(), text);
    let error = other.parse_type(r#"!all.record<"list", tuple<>>"#).unwrap_err();
    assert!(error.message().contains("different body"), "{error}");
}
