//! Parsing by a format.

use smallvec::{SmallVec, smallvec};

use super::{Decision, Element, Syntax};
use crate::asm::Parser;
use crate::error::excerpt;
use crate::reflect::CaseInfo;
use crate::reflect::private::Grammar;
use crate::{Error, Result};

/// Parses one case of a type. `member` parses the member at a position, and keeps its value.
pub fn parse_fields<'c>(
    parser: &mut Parser<'c>,
    grammar: &'static Grammar,
    case: usize,
    member: &mut dyn FnMut(&mut Parser<'c>, usize) -> Result<()>,
) -> Result<()> {
    let case = &grammar.cases[case];
    Reader { parser, case, member }.elements(case.elements())
}

struct Reader<'a, 'c> {
    parser: &'a mut Parser<'c>,
    case: &'static CaseInfo,
    member: &'a mut dyn FnMut(&mut Parser<'c>, usize) -> Result<()>,
}

impl Reader<'_, '_> {
    fn elements(&mut self, elements: &[Element]) -> Result<()> {
        for element in elements {
            match *element {
                Element::Literal(text, _) => self.parser.expect(text)?,
                Element::Whitespace(_) => {}
                Element::Value { member, omit, .. } => {
                    if !omit || self.parser.choose(Decision::Value(&self.case.members[member].syntax)) {
                        self.value(member)?;
                    }
                }
                Element::Members { members, keyed: true, .. } => self.keyed(members)?,
                Element::Members { members, keyed: false, .. } => self.positional(members)?,
                Element::Group { then, otherwise, inverted, .. } => {
                    let present = self.parser.choose(Decision::Branch(self.case, then, !inverted));
                    self.elements(if present { then } else { otherwise })?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn value(&mut self, member: usize) -> Result<()> {
        match &self.case.members[member].syntax {
            Syntax::Enclosed { open, inner, close } => {
                self.parser.expect(open)?;
                self.contents(member, inner)?;
                self.parser.expect(close)
            }
            syntax @ Syntax::Flag(key) => self.parser.expect(key).and_then(|()| self.contents(member, syntax)),
            syntax => self.contents(member, syntax),
        }
    }

    #[inline]
    fn contents(&mut self, member: usize, syntax: &Syntax) -> Result<()> {
        let outer = std::mem::replace(&mut self.parser.qualified, matches!(syntax, Syntax::Qualified(_)));
        let result = (self.member)(self.parser, member);
        self.parser.qualified = outer;
        result
    }

    fn positional(&mut self, members: &[usize]) -> Result<()> {
        let mut started = false;
        for &member in members {
            let field = &self.case.members[member];
            let present = if started { Decision::NextValue(&field.syntax) } else { Decision::Value(&field.syntax) };
            if !field.is_optional() || self.parser.choose(present) {
                if started && !self.parser.eat(",") {
                    return Err(self.parser.expected(format_args!("',' and a value for `{}`", field.name)));
                }
                self.value(member)?;
                started = true;
            }
        }
        Ok(())
    }

    fn keyed(&mut self, members: &[usize]) -> Result<()> {
        let case = self.case;
        let mut seen: SmallVec<[bool; 32]> = smallvec![false; members.len()];
        let seen = seen.as_mut_slice();
        let mut required = members.iter().filter(|&&member| !case.members[member].is_optional()).count();
        let mut more = match required {
            0 => self.parser.choose(Decision::Key(case, members)),
            _ => !self.parser.lexer.peek_keyword().is_empty(),
        };
        while more {
            let is_next = |&member: &usize| self.parser.lexer.peek_word(case.members[member].key.as_bytes());
            let Some(index) = members.iter().position(is_next).filter(|&index| !seen[index]) else {
                return Err(self.bad_key(members, seen));
            };
            let field = &case.members[members[index]];
            if !matches!(field.syntax, Syntax::Flag(_)) {
                self.parser.lexer.advance(field.key.len());
                self.parser.expect("=")?;
            }
            self.value(members[index])?;
            seen[index] = true;
            required -= usize::from(!field.is_optional());
            more = (required > 0 || self.parser.choose(Decision::NextKey(case, members)))
                && self.parser.lexer.eat_byte(b',');
        }
        if required > 0 { Err(self.missing_keys(members, seen)) } else { Ok(()) }
    }

    /// The keys that have not been given yet.
    fn unseen(&self, members: &[usize], seen: &[bool], required_only: bool) -> Vec<&'static str> {
        let fields =
            members.iter().zip(seen).filter(|(_, seen)| !**seen).map(|(&member, _)| &self.case.members[member]);
        fields.filter(|field| !required_only || !field.is_optional()).map(|field| field.key).collect()
    }

    #[cold]
    fn bad_key(&self, members: &[usize], seen: &[bool]) -> Error {
        let unseen = self.unseen(members, seen, false);
        let choices = if unseen.is_empty() { String::new() } else { format!(" (one of: {})", unseen.join(", ")) };
        let Some(key) = self.parser.peek_keyword() else {
            return self.parser.expected(format_args!("valid keyword{choices}"));
        };
        let problem = format!("duplicate or unknown struct parameter name: {}", excerpt(key.as_bytes()));
        if members.iter().any(|&member| self.case.members[member].key == key) {
            self.parser.error(format_args!("{problem} (it is given twice)"))
        } else {
            self.parser.error(format_args!("{problem}{choices}")).suggest(key, unseen)
        }
    }

    #[cold]
    fn missing_keys(&self, members: &[usize], seen: &[bool]) -> Error {
        let missing = self.unseen(members, seen, true).join(", ");
        let at_close = self.parser.lexer.at_end() || b">])}".contains(&self.parser.lexer.byte());
        match (at_close, seen.contains(&true)) {
            (true, _) => self.parser.error(format_args!("struct is missing required parameter: {missing}")),
            (false, true) => self.parser.expected(format_args!("',' and the rest of the struct ({missing})")),
            (false, false) => self.bad_key(members, seen),
        }
    }
}
