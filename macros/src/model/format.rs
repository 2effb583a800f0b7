//! How a case is written.

use attrium_grammar::kind::{self, Element};
use proc_macro2::Span;

pub enum Format<'a> {
    Declared(Declared<'a>),
    /// Hand-written.
    Custom,
    /// Refused, so that no parser or printer is generated.
    Broken,
}

pub struct Declared<'a> {
    pub source: String,
    pub span: Span,
    pub elements: &'a [Element<'a>],
    /// Numbered after the fields, as members.
    pub directives: Vec<Directive>,
    /// The fields under `qualified(...)`.
    pub qualified: Vec<usize>,
    /// Whether the text is empty or one pair of angle brackets, whatever the value.
    pub bracketed: bool,
    /// Whether the macro has proved that it reads back, so that the compiler need not.
    pub is_proved: bool,
}

/// `custom<Name>(...)`, with its constants read as Rust.
pub struct Directive(pub kind::Directive<syn::Expr>);

impl std::ops::Deref for Directive {
    type Target = kind::Directive<syn::Expr>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

pub type Argument = kind::Argument<syn::Expr>;
