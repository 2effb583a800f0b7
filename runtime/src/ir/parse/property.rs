//! Reading `$property`.

use crate::asm::{Lexer, Parser};
use crate::builtin::{ArrayAttr, BoolAttr, StringAttr, UnitAttr};
use crate::ir::Property;
use crate::ir::model::Text;
use crate::reflect::KindInfo;
use crate::{Attr, Handle, Result};

impl Text {
    /// Whether the text ahead is taken for a value that may be absent.
    pub(super) fn opens(&self, lexer: Lexer<'_>) -> bool {
        let is_one_of = |words: &[&str]| words.iter().any(|word| lexer.peek(word.as_bytes()));
        match *self {
            Self::Number(_) => matches!(lexer.byte(), b'0'..=b'9' | b'#') || is_one_of(&["-", "true", "false"]),
            Self::String => lexer.byte() == b'"',
            Self::Symbol => lexer.byte() == b'@',
            Self::Flag => is_one_of(&["unit", "unit_absent"]),
            Self::List(_) => lexer.byte() == b'[',
            Self::Optional { is_tagged: true, .. } => is_one_of(&["none", "some"]),
            Self::Optional { value, .. } => is_one_of(&["none"]) || value.text.opens(lexer),
            // A hand-written parser may claim any token, but a brace is the operation's own.
            Self::Field { syntax, .. }
                if lexer.byte() == b'{' && KindInfo::of(syntax()).is_some_and(|kind| !kind.is_bare()) =>
            {
                false
            }
            Self::Field { syntax, .. } => lexer.opens(syntax()) && !lexer.peek(b"loc"),
        }
    }

    #[inline]
    pub(in crate::ir) fn parse<'c>(&self, parser: &mut Parser<'c>) -> Result<Attr<'c>> {
        let context = parser.context();
        match *self {
            Self::Field { parse, .. } => parse(parser),
            Self::Number(ty) => parser.attr_of_type(ty(context)),
            Self::String if parser.lexer.byte() == b'#' => parser.attr(),
            Self::String => Ok(StringAttr::get(context, parser.string()?).erase()),
            Self::Symbol => Ok(StringAttr::get(context, parser.symbol()?).erase()),
            Self::Flag if parser.eat("unit") => Ok(UnitAttr::get(context).erase()),
            Self::Flag if parser.eat("unit_absent") => Ok(BoolAttr::get(context, false).erase()),
            Self::Flag => Err(parser.expected("'unit' or 'unit_absent'")),
            Self::List(element) => {
                let elements = parser.list("[", "]", |parser| element.text.parse(parser))?;
                ArrayAttr::get_checked(context, &elements).map(Handle::erase)
            }
            Self::Optional { value, is_tagged } => {
                let present = value.text.parse_optional(parser, is_tagged)?;
                ArrayAttr::get_checked(context, present.as_slice()).map(Handle::erase)
            }
        }
    }

    fn parse_optional<'c>(&self, parser: &mut Parser<'c>, is_tagged: bool) -> Result<Option<Attr<'c>>> {
        if parser.eat("none") {
            Ok(None)
        } else if !is_tagged {
            self.parse(parser).map(Some)
        } else if parser.eat("some") {
            parser.expect("<")?;
            let value = self.parse(parser)?;
            parser.expect(">").map(|()| Some(value))
        } else {
            Err(parser.expected("'none' or 'some<...>'"))
        }
    }
}

impl Property {
    #[inline]
    pub(super) fn parse<'c>(&self, parser: &mut Parser<'c>, qualified: bool) -> Result<Attr<'c>> {
        match (&self.class.text, self.ty) {
            (_, Some(ty)) => parser.attr_of_type(ty(parser.context())),
            (Text::Field { parse, .. }, _) => {
                parser.qualified = qualified || self.qualified;
                let attr = parse(parser);
                parser.qualified = false;
                attr
            }
            (text, _) => text.parse(parser),
        }
    }
}
