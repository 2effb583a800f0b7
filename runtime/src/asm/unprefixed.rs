//! A dialect's members without `!dialect.`, as in `!llvm.array<4 x ptr>`.

use attrium_grammar::kind::{Token, Verdict};

use super::mnemonic::named;
use super::print_node::needs_self_type;
use super::{Parser, Printer};
use crate::format::{Decision, Syntax};
use crate::reflect::{Class, DialectInfo, KindInfo};
use crate::storage::Node;
use crate::{Attr, Dialect, Erased, Handle, Result, Ty};

/// The kind that a keyword stands for. A builtin keeps its keyword, whatever the dialect calls its own.
fn kind_of(dialect: &DialectInfo, class: Class, keyword: &[u8]) -> Option<&'static KindInfo> {
    let builtins = if class == Class::Type { Syntax::TYPE } else { Syntax::ATTRIBUTE };
    let is_builtin = || matches!(Decision::Value(&builtins).decide(&[Token::Keyword(keyword)]), Verdict::Yes);
    named(dialect, class, keyword).filter(|_| !is_builtin())
}

impl<'c> Parser<'c> {
    /// Parses any type, where those of `D` may be written without `!dialect.`.
    ///
    /// # Errors
    ///
    /// If the text is not one.
    pub fn unprefixed_ty<D: Dialect>(&mut self) -> Result<Ty<'c>> {
        self.unprefixed(D::INFO, Class::Type).map(Ty::wrap)
    }

    /// Parses any attribute, where those of `D` may be written without `#dialect.`.
    ///
    /// # Errors
    ///
    /// If the text is not one.
    pub fn unprefixed_attr<D: Dialect>(&mut self) -> Result<Attr<'c>> {
        self.unprefixed(D::INFO, Class::Attribute).map(Attr::wrap)
    }

    fn unprefixed(&mut self, dialect: &DialectInfo, class: Class) -> Result<Node<'c>> {
        let (start, keyword) = (self.position(), self.lexer.peek_keyword());
        let Some(kind) = kind_of(dialect, class, keyword) else { return self.node(class) };
        self.lexer.advance(keyword.len());
        self.nested(|parser| parser.body(kind, start, None))
    }
}

impl Printer<'_> {
    /// Prints an attribute or type, without `#dialect.` or `!dialect.` if it is one of `D`'s and reads back so.
    pub fn unprefixed<'c, D: Dialect>(&mut self, value: &impl Handle<'c>) -> &mut Self {
        self.unprefixed_node(D::INFO, value.node())
    }

    fn unprefixed_node(&mut self, dialect: &DialectInfo, node: Node<'_>) -> &mut Self {
        let kind = node.info();
        let is_own = kind.dialect() == dialect && kind_of(dialect, kind.class(), kind.mnemonic().as_bytes()).is_some();
        if !is_own || needs_self_type(node) {
            return self.node(node);
        }
        self.nested(|printer| printer.mnemonic_and_body(node))
    }
}
