//! What a loaded dialect says about itself.

use attrium::builtin::Builtin;
use attrium::prelude::*;
use attrium::reflect::FieldValue;

attrium::dialect! {
    /// A dialect to look at.
    D = "d" { attributes: [Tile, Axis, Never], types: [Pointer] }
}

/// A block of a matrix.
#[derive(Attribute)]
#[attr(mnemonic = "tile", verify = Self::verify)]
struct Tile<'c> {
    /// How many rows.
    #[attr(rename = "r", default = 8)]
    rows: u32,
    axis: Option<Axis>,
    tag: StringAttr<'c>,
}

impl Tile<'_> {
    fn verify(&self) -> attrium::Result<()> {
        attrium::ensure!(self.rows.is_multiple_of(8), "rows come in eights");
        Ok(())
    }
}

#[derive(Attribute, Clone, Copy)]
#[attr(mnemonic = "axis", rename_all = "lowercase")]
enum Axis {
    /// Across.
    X = 4,
    Y,
}

#[derive(Attribute)]
#[attr(mnemonic = "never", verify = Self::verify)]
struct Never;

impl Never {
    fn verify(&self) -> attrium::Result<()> {
        attrium::bail!("there is no such value")
    }
}

#[derive(Type)]
#[ty(mnemonic = "ptr")]
struct Pointer<'c>(Ty<'c>);

#[test]
fn kinds_list_their_fields_and_cases() {
    let [tile, axis, _] = D::INFO.attributes() else { panic!("three are listed") };
    assert_eq!((D::INFO.docs(), tile.docs()), ("A dialect to look at.", "A block of a matrix."));
    assert_eq!((tile.handle_name(), tile.format()), ("TileAttr", Some("`<` struct(params) `>`")));
    let fields: Vec<_> = tile.fields().iter().map(|field| (field.key(), field.type_name(), field.default())).collect();
    assert_eq!(
        fields,
        [("r", "u32", Some("8")), ("axis", "Option<Axis>", Some("None")), ("tag", "StringAttr<'c>", None)]
    );
    assert_eq!(tile.fields()[0].docs(), "How many rows.");
    let cases: Vec<_> = axis.cases().iter().map(|case| (case.keyword(), case.number(), case.docs())).collect();
    assert_eq!(cases, [("x", 4, "Across."), ("y", 5, "")]);
    assert_eq!(tile.fields()[1].cases().len(), 2);
}

#[test]
fn an_example_passes_the_verifier_and_shows_optional_fields() {
    let ctx = Context::new();
    let [tile, _, never] = D::INFO.attributes() else { panic!("three are listed") };
    let example = tile.example(&ctx).unwrap();
    assert!(ctx.parse_attr(&example).unwrap().cast::<TileAttr>().unwrap().axis().is_some(), "{example}");
    assert_eq!(tile.example(&Context::new()), Some(example));
    assert_eq!(D::INFO.types()[0].example(&ctx).unwrap(), "!d.ptr<i32>");
    assert_eq!(never.example(&ctx), None);
}

#[test]
fn every_builtin_has_an_example() {
    let ctx = Context::new();
    ctx.allow_unregistered_dialects(true);
    let kinds = Builtin::INFO.attributes().iter().chain(Builtin::INFO.types());
    assert_eq!(kinds.filter(|kind| kind.example(&ctx).is_none()).count(), 0);
}

#[test]
fn a_value_is_read_and_built_field_by_field() -> attrium::Result<()> {
    let ctx = Context::new();
    let (tile, axis) =
        (TileAttr::get(&ctx, 8, Some(Axis::Y), StringAttr::get(&ctx, "t")), AxisAttr::get(&ctx, Axis::Y));
    for value in [tile.erase(), axis.erase()] {
        assert_eq!(value.kind().build::<Attr<'_>>(&ctx, &FieldValue::all_of(value))?, value);
    }
    assert!(matches!(FieldValue::all_of(axis)[0].get::<Axis>(), Some(Axis::Y)));

    let mut fields = FieldValue::all_of(tile);
    assert_eq!((fields[0].get::<u32>(), fields[0].get::<i32>()), (Some(&8), None));
    assert_eq!(fields[2].get::<StringAttr<'_>>(), Some(&tile.tag()));
    fields[0] = FieldValue::new(&16_u32);
    assert_eq!(tile.kind().build::<Attr<'_>>(&ctx, &fields)?, tile.to_builder().rows(16).build()?.erase());
    Ok(())
}

#[test]
fn building_refuses_what_get_would_not_take() {
    let (ctx, other) = (Context::new(), Context::new());
    let (tile, foreign) = (TileAttr::get(&ctx, 8, None, StringAttr::get(&ctx, "t")), StringAttr::get(&other, "t"));
    let refusal = |index: usize, value| {
        let mut fields = FieldValue::all_of(tile);
        fields[index] = value;
        tile.kind().build::<Attr<'_>>(&ctx, &fields).unwrap_err().to_string()
    };
    assert_eq!(refusal(0, FieldValue::new(&8_u64)), "expected `u32` for the field `rows`");
    assert_eq!(refusal(0, FieldValue::new(&9_u32)), "rows come in eights");
    assert!(refusal(2, FieldValue::new(&foreign)).contains("from another context"));
    assert!(tile.kind().build::<Attr<'_>>(&ctx, &[]).is_err());
    assert!(tile.kind().build::<Ty<'_>>(&ctx, &FieldValue::all_of(tile)).is_err());
    assert!(tile.tag().kind().build::<Attr<'_>>(&ctx, &FieldValue::all_of(tile.tag())).is_err());
}
