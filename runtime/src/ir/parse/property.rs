//! Reading `$property`.

use super::OpParser;
use crate::asm::Lexer;
use crate::builtin::StringAttr;
use crate::ir::Property;
use crate::ir::model::Text;
use crate::reflect::KindInfo;
use crate::{Attr, Handle, Result};

/// Whether the text ahead is taken for a property that may be absent.
pub(super) fn opens_property(property: &Property, lexer: Lexer<'_>) -> bool {
    match property.class.text {
        Text::Number(_) => {
            matches!(lexer.byte(), b'0'..=b'9' | b'#')
                || [&b"-"[..], b"true", b"false"].iter().any(|text| lexer.peek(text))
        }
        Text::String => lexer.byte() == b'"',
        Text::Symbol => lexer.byte() == b'@',
        Text::Flag => false,
        // A hand-written parser may claim any token, but a brace is the operation's own.
        Text::Field { syntax, .. }
            if lexer.byte() == b'{' && KindInfo::of(syntax()).is_some_and(|kind| !kind.is_bare()) =>
        {
            false
        }
        Text::Field { syntax, .. } => lexer.opens(syntax()) && !lexer.peek(b"loc"),
    }
}

impl<'c> OpParser<'c> {
    #[inline]
    pub(super) fn property(&mut self, property: &Property, qualified: bool) -> Result<Attr<'c>> {
        let context = self.context();
        match (&property.class.text, property.ty) {
            (_, Some(ty)) | (&Text::Number(ty), _) => self.attr_of_type(ty(context)),
            (Text::String, _) if self.lexer.byte() == b'#' => self.attr(),
            (Text::String | Text::Flag, _) => Ok(StringAttr::get(context, self.string()?).erase()),
            (Text::Symbol, _) => Ok(StringAttr::get(context, self.symbol()?).erase()),
            (Text::Field { parse, .. }, _) => {
                self.parser.qualified = qualified || property.qualified;
                let attr = parse(&mut self.parser);
                self.parser.qualified = false;
                attr
            }
        }
    }
}
