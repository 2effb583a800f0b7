//! A definition, as the checks and the expansion see it.

mod format;

pub use format::{Argument, Declared, Directive, Format};
use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote};
use syn::{Attribute, DeriveInput, Expr, Ident, Lifetime, Member, Path, Type};

use crate::options::{FieldOptions, FormatOption, TypeOptions};
use crate::tokens::{with_lifetime, without_self};
use crate::types::{Spelling, optional, spelling};

/// Which derive describes a type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Derive {
    /// `Attribute`
    Attribute,
    /// `Type`
    Type,
    /// `Parameter`
    Parameter,
}

impl Derive {
    /// The attribute that holds the keys.
    pub(crate) fn namespace(self) -> &'static str {
        if self == Self::Type { "ty" } else { "attr" }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Struct,
    /// An enum whose variants have no fields.
    Keywords,
    /// Such an enum, whose discriminants are bits.
    Flags,
    /// An enum with data.
    Variants,
    /// A parameter that is stored through its own `Clone`, `Eq` and `Hash`.
    Opaque,
}

pub struct Definition<'a> {
    pub input: &'a DeriveInput,
    pub derive: Derive,
    pub options: TypeOptions,
    /// Whether a key on the type was refused. Others may then be missing through no fault of their own.
    pub has_bad_key: bool,
    pub shape: Shape,
    /// The path of the runtime crate.
    pub krate: Path,
    /// The lifetime of the context: the type's own, if it has one.
    pub lifetime: Lifetime,
    pub borrows: bool,
    /// A struct has one, and an opaque parameter has one with no fields.
    pub cases: Vec<Case<'a>>,
    /// For an attribute or type that is an enum: its body, whose one field is the enum.
    pub wrapper: Option<Case<'a>>,
    /// Whether an error leaves nothing to generate but a stand-in.
    pub is_unusable: bool,
}

pub struct Case<'a> {
    pub ident: &'a Ident,
    pub attributes: &'a [Attribute],
    pub keyword: String,
    pub keyword_span: Span,
    /// Further keywords that are read as this case. The body of a kind has the other spellings of its mnemonic.
    pub aliases: Vec<syn::LitStr>,
    pub print_aliases: darling::util::Flag,
    pub fields: Vec<Field<'a>>,
    pub format_option: FormatOption,
    /// Whether a key on the case or on one of its fields was refused.
    pub has_bad_key: bool,
    pub format: Format<'a>,
}

pub struct Field<'a> {
    /// Unique within the definition, to name the items that are generated for the field.
    pub id: usize,
    pub member: Member,
    pub attributes: &'a [Attribute],
    pub span: Span,
    /// The name in a format string.
    pub name: String,
    /// The name in assembly text.
    pub key: String,
    pub ty: Type,
    pub options: FieldOptions,
    pub default: Option<FieldDefault>,
    /// Whether the name was refused, so that no method can be generated for it.
    pub is_reserved: bool,
    /// Whether it is a field of a `dictionary`.
    pub is_entry: bool,
}

/// The value of a field that is left out.
pub enum FieldDefault {
    /// `None`
    Absent,
    /// `Default::default()`
    Trait(Span),
    Value(Expr),
    /// What a function makes from the context.
    With(Expr),
    /// The type `none`.
    NoType,
}

impl<'a> Definition<'a> {
    pub fn ident(&self) -> &'a Ident {
        &self.input.ident
    }

    pub fn is_kind(&self) -> bool {
        self.derive != Derive::Parameter
    }

    pub fn is_dictionary(&self) -> bool {
        self.options.dictionary.is_present()
    }

    pub fn is_builtin(&self) -> bool {
        self.options.builtin.is_present()
    }

    /// Whether the type can be a field. A struct that is a kind cannot: it would skip its verifier.
    pub fn is_parameter(&self) -> bool {
        self.shape != Shape::Flags && (self.shape != Shape::Struct || !self.is_kind())
    }

    /// Whether the type has a `Component` impl.
    pub fn is_value(&self) -> bool {
        self.is_parameter() || (self.is_builtin() && self.shape == Shape::Struct)
    }

    /// Whether it is one of the runtime's own, whose values are the most common by far.
    pub fn is_hot(&self) -> bool {
        self.is_builtin() || self.krate.is_ident("crate")
    }

    /// The case that describes what follows the mnemonic.
    pub fn body(&self) -> &Case<'a> {
        self.wrapper.as_ref().unwrap_or_else(|| &self.cases[0])
    }

    pub fn fields(&self) -> impl Iterator<Item = &Field<'a>> {
        self.cases.iter().flat_map(|case| &case.fields)
    }

    /// The author's type, borrowing for `lifetime`.
    pub fn type_in(&self, lifetime: &Lifetime) -> TokenStream {
        let ident = self.ident();
        if self.borrows { quote!(#ident<#lifetime>) } else { quote!(#ident) }
    }

    /// A type that the author wrote, for use outside their definition.
    pub fn relocate_type(&self, ty: &impl ToTokens, lifetime: &Lifetime) -> TokenStream {
        let own = &self.lifetime;
        let generics = if self.borrows { quote!(<#own>) } else { quote!() };
        with_lifetime(&without_self(ty, self.ident(), &generics), own, lifetime)
    }

    /// An expression that the author wrote, for use outside their definition.
    pub fn relocate(&self, expr: &impl ToTokens) -> TokenStream {
        without_self(expr, self.ident(), &quote!())
    }
}

impl Field<'_> {
    /// The type of the value that is printed: `T` for an `Option<T>` that is left out when `None`.
    pub fn present_type(&self) -> &Type {
        optional(&self.ty).filter(|_| self.is_absent_by_default()).unwrap_or(&self.ty)
    }

    pub fn is_absent_by_default(&self) -> bool {
        matches!(self.default, Some(FieldDefault::Absent))
    }

    pub fn spelling(&self) -> Spelling {
        spelling(&self.ty)
    }

    pub fn is_list(&self) -> bool {
        matches!(self.spelling(), Spelling::Vec | Spelling::Slice)
    }

    /// Whether its value is the type of the attribute.
    pub fn gives_type(&self) -> bool {
        self.options.self_type.is_present() || self.options.is_type.is_present()
    }

    /// Whether it is a self type whose default the author gives.
    pub fn is_defaulted_self_type(&self) -> bool {
        self.options.self_type.is_present() && (self.options.default.is_some() || self.options.default_with.is_some())
    }

    /// The opening and the closing bracket that the `brackets` key gives.
    pub fn brackets(&self) -> Option<(String, String)> {
        let pair = self.options.brackets.as_ref()?.value();
        pair.split_at_checked(1).map(|(open, close)| (open.to_owned(), close.to_owned()))
    }

    /// The name of the accessor, and of the parameter of `get`.
    pub fn ident(&self, siblings: usize) -> Ident {
        match &self.member {
            Member::Named(ident) => ident.clone(),
            Member::Unnamed(_) if siblings == 1 => Ident::new("value", self.span),
            Member::Unnamed(index) => Ident::new(&format!("field_{}", index.index), self.span),
        }
    }
}
