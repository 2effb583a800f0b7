//! A dialect's own encodings.

use attrium::bstr::ByteSlice;
use attrium::builtin::DistinctAttr;
use attrium::encoding::{Decoder, Encoder, Encoding};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use crate::{assert_error, assert_trip};

attrium::dialect! { Packed = "packed" { attributes: [Scope, Plain], types: [Scaled], bytecode: PackedEncoding } }

#[derive(Attribute)]
#[attr(mnemonic = "scope", format = struct)]
struct Scope<'c> {
    id: DistinctAttr<'c>,
    name: &'c BStr,
    line: u32,
    is_local: bool,
    parent: Option<Attr<'c>>,
}

#[derive(Attribute)]
#[attr(mnemonic = "plain")]
struct Plain(i32);

#[derive(Type)]
#[ty(mnemonic = "scaled", format = "`<` $storage `,` $scale `,` `[` $offsets `]` `>`", verify = Self::verify)]
struct Scaled<'c> {
    storage: IntegerType<'c>,
    scale: f64,
    offsets: &'c [i64],
}

impl Scaled<'_> {
    fn verify(&self) -> Result<()> {
        ensure!(self.scale > 0.0, "the scale must be positive");
        Ok(())
    }
}

struct PackedEncoding;

impl Encoding for PackedEncoding {
    fn write_attr<'c>(&self, attr: Attr<'c>, e: &mut dyn Encoder<'c>) -> Option<()> {
        // This is dropped again if the attribute is left to be text.
        e.number(0_u8);
        let scope: ScopeAttr<'c> = attr.dyn_cast()?;
        e.attr(scope.id())
            .string(scope.name())
            .number(scope.line())
            .bool(scope.is_local())
            .optional_attr(scope.parent());
        Some(())
    }

    fn read_attr<'c>(&self, d: &mut dyn Decoder<'_, 'c>) -> Result<Attr<'c>> {
        let 0_u64 = d.number()? else { bail!("unknown code") };
        let (id, name) = (d.attr::<DistinctAttr<'c>>()?, d.string()?);
        ScopeAttr::get_checked(d.context(), id, name, d.number()?, d.bool()?, d.optional_attr()?).map(Into::into)
    }

    fn write_type<'c>(&self, ty: Ty<'c>, e: &mut dyn Encoder<'c>) -> Option<()> {
        let scaled: ScaledType<'c> = ty.dyn_cast()?;
        e.ty(scaled.storage()).f64(scaled.scale()).list(scaled.offsets(), |e, offset| e.signed(offset));
        Some(())
    }

    fn read_type<'c>(&self, d: &mut dyn Decoder<'_, 'c>) -> Result<Ty<'c>> {
        ScaledType::get_checked(d.context(), d.ty::<IntegerType<'c>>()?, d.f64()?, &d.list(|d| d.signed())?)
            .map(Into::into)
    }
}

pub fn context() -> Context {
    let ctx = crate::context();
    ctx.load::<Packed>();
    ctx
}

pub const TEXT: &str = r#"
#outer = #packed.scope<id = distinct[0]<>, name = "outer", line = 4000000000, is_local = false>
#inner = #packed.scope<id = distinct[0]<>, name = "inner", line = 7, is_local = true, parent = #outer>
%0 = "t.op"() {a = #inner, b = #packed.plain<3>} : () -> !packed.scaled<i8, 0.25, [-1, 9223372036854775807]>
"#;

#[test]
fn encoded_values_make_the_trip() {
    let file = assert_trip(context, TEXT, 6);
    assert!(file.contains_str("#packed.plain<3>") && !file.contains_str("scope") && !file.contains_str("scaled"));
}

#[test]
fn a_missing_encoding_is_named() {
    let file = assert_trip(context, TEXT, 6);
    assert_error(
        attrium_bytecode::read(&crate::context(), file),
        &["binary attribute", "'packed'", "load the dialect"],
    );
}

#[test]
fn a_refused_value_has_its_place() {
    let mut file = assert_trip(context, TEXT, 6);
    // The lowest bit of a signed number is its sign.
    let scale = file.find((0.25_f64.to_bits() << 1).to_le_bytes()).unwrap();
    file[scale] |= 1;
    assert_error(attrium_bytecode::read(&context(), file), &["at byte", "'packed'", "the scale must be positive"]);
}
