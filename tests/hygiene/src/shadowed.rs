//! Each shape of definition, where the prelude is gone and its names mean other things.
#![no_implicit_prelude]

use ::renamed::{Attr, Attribute, DynAttr, Flags, Parameter, Type};

macro_rules! shadow {
    ($($name:ident)*) => { $(#[allow(dead_code, non_camel_case_types)] struct $name;)* };
}

shadow!(Some None Ok Err Result Box Vec Default Clone Copy Debug Into From Iterator Sized Send Context Handle);
shadow!(usize i128 str core std attrium);

/// Not the standard one.
#[derive(Parameter, Debug)]
#[attr(crate = ::renamed)]
pub struct String(u8);

/// Nor this.
#[derive(Parameter, Clone, Copy, Debug)]
#[attr(crate = ::renamed)]
pub enum Option {
    /// One way.
    Call,
    /// The other.
    Put,
}

/// An interface.
pub trait Priced {}
::renamed::interface!(Priced);

/// A struct.
#[derive(Attribute, Debug)]
#[attr(crate = ::renamed, mnemonic = "fields", implements(Priced), alias = "fields", normalize = Self::normalize)]
pub struct Fields<'c> {
    #[attr(default = String(0))]
    string: String,
    option: Option,
    other: ::core::option::Option<DynAttr<'c, dyn Priced>>,
    #[attr(default)]
    list: ::std::vec::Vec<f32>,
    #[attr(default = Bits::A)]
    bits: Flags<Bits>,
    #[attr(flag)]
    is_set: bool,
    #[attr(self_type)]
    ty: ::renamed::Ty<'c>,
}

impl Fields<'_> {
    fn normalize(&mut self) {
        self.list.truncate(4);
    }
}

impl Priced for Fields<'_> {}

/// An enum.
#[derive(Attribute, Clone, Copy, Debug)]
#[attr(crate = ::renamed, mnemonic = "choice")]
pub enum Choice {
    /// Named as an associated type is.
    Output,
    /// Named as another is.
    Arg,
    /// On its way out.
    #[deprecated]
    Old,
}

/// A bit set.
#[derive(Attribute, Clone, Copy, Debug)]
#[attr(crate = ::renamed, mnemonic = "bits", flags)]
pub enum Bits {
    /// The low bit.
    A = 1,
    /// Named as an associated type is.
    Output = 2,
    /// Named as an associated constant is.
    ALL = 3,
}

/// An enum with data.
#[derive(Attribute, Debug)]
#[attr(crate = ::renamed, mnemonic = "data")]
pub enum Data<'c> {
    /// Named as an associated type is.
    Stored(Attr<'c>),
    /// Named as another is.
    Item(f64),
    /// And a third.
    In,
}

/// A dictionary.
#[derive(Attribute, Debug)]
#[attr(crate = ::renamed, dictionary)]
pub struct Entries<'c> {
    any: ::core::option::Option<Attr<'c>>,
    #[attr(default = 1)]
    count: u8,
}

/// A type.
#[derive(Type, Debug)]
#[ty(crate = ::renamed, mnemonic = "marker")]
pub struct Marker;

::renamed::view! {
    /// A view.
    pub struct PlainAttr(FieldsAttr) in Attr if |fields| !fields.is_set();
}

#[test]
fn the_authors_own_types_are_fields() {
    let ctx = ::renamed::Context::new();
    let fields = FieldsAttr::builder(&ctx).string(&String(1)).option(Option::Put).build().unwrap();
    ::std::assert_eq!(::std::format!("{fields}"), "#hard.fields<string = <1>, option = Put>");
}
