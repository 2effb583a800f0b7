//! Printing by a format.

use super::{Element, Syntax};
use crate::asm::Printer;
use crate::reflect::CaseInfo;
use crate::reflect::private::{Grammar, Shape};

/// Prints one case of a type, with its keyword if the type is an enum.
///
/// `is_default` and `member` test and print the member at a position.
pub fn print_fields(
    printer: &mut Printer<'_>,
    grammar: &'static Grammar,
    case: usize,
    is_default: &dyn Fn(usize) -> bool,
    member: &dyn Fn(&mut Printer<'_>, usize),
) {
    let case = &grammar.cases[case];
    if matches!(grammar.shape, Shape::Enum) {
        printer.keyword_or_string(case.keyword);
    }
    Writer { case, is_default, member }.elements(printer, case.elements());
}

struct Writer<'a> {
    case: &'static CaseInfo,
    is_default: &'a dyn Fn(usize) -> bool,
    member: &'a dyn Fn(&mut Printer<'_>, usize),
}

impl Writer<'_> {
    fn elements(&self, printer: &mut Printer<'_>, elements: &[Element]) {
        for element in elements {
            match *element {
                Element::Literal(text, space) => spaced(printer, space, |printer| {
                    // Most literals are one bracket or comma, which is cheaper than a call to copy it.
                    match *text.as_bytes() {
                        [byte] => printer.out.push(byte),
                        _ => _ = printer.text(text),
                    }
                }),
                Element::Whitespace(text) => {
                    printer.text(text);
                }
                Element::Value { member, omit, space } => {
                    if !omit || !(self.is_default)(member) {
                        spaced(printer, space, |printer| self.value(printer, member));
                    }
                }
                Element::Members { members, keyed, space } => self.members(printer, members, keyed, space),
                Element::Group { then, otherwise, members, inverted } => {
                    let absent = members.iter().all(|&member| (self.is_default)(member));
                    self.elements(printer, if absent == inverted { then } else { otherwise });
                }
            }
        }
    }

    fn members(&self, printer: &mut Printer<'_>, members: &[usize], keyed: bool, space: bool) {
        let mut started = false;
        for &member in members {
            let field = &self.case.members[member];
            if field.is_optional() && (self.is_default)(member) {
                continue;
            }
            if started {
                printer.text(",");
            }
            spaced(printer, space || started, |printer| {
                if keyed && !matches!(field.syntax, Syntax::Flag(_)) {
                    printer.text(field.key).text(" = ");
                }
                self.value(printer, member);
            });
            started = true;
        }
    }

    #[inline]
    fn value(&self, printer: &mut Printer<'_>, member: usize) {
        let syntax = &self.case.members[member].syntax;
        if let Syntax::Flag(key) = syntax {
            printer.text(key);
        } else {
            let outer = std::mem::replace(&mut printer.qualified, matches!(syntax, Syntax::Qualified(_)));
            (self.member)(printer, member);
            printer.qualified = outer;
        }
    }
}

/// MLIR's spacing rules can set two words end to end. A blank is added only where they would fuse.
#[inline]
fn spaced(printer: &mut Printer<'_>, space: bool, print: impl FnOnce(&mut Printer<'_>)) {
    if space {
        printer.text(" ");
    }
    let joint = printer.out.len();
    print(printer);
    if !space {
        printer.keep_apart(joint);
    }
}
