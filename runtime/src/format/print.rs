//! Printing by a format.

use std::cell::Cell;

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
    Writer { case, is_default, member, dims: Cell::new(None) }.elements(printer, case.elements());
}

struct Writer<'a> {
    case: &'static CaseInfo,
    is_default: &'a dyn Fn(usize) -> bool,
    member: &'a dyn Fn(&mut Printer<'_>, usize),
    /// Straight after a dimension list, whether it had any size.
    dims: Cell<Option<bool>>,
}

impl Writer<'_> {
    fn elements(&self, printer: &mut Printer<'_>, elements: &[Element]) {
        for element in elements {
            match *element {
                Element::Literal(text, space) => self.spaced(printer, space, |printer| {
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
                        self.spaced(printer, space, |printer| self.value(printer, member));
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
                self.dims.take();
                printer.text(",");
            }
            self.spaced(printer, space || started, |printer| {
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
        match &self.case.members[member].syntax {
            Syntax::Flag(key) => _ = printer.text(key),
            Syntax::Enclosed { open, inner, close } => {
                self.contents(printer.text(open), member, inner);
                printer.text(close);
            }
            syntax @ Syntax::Dims => {
                let start = printer.out.len();
                self.contents(printer, member, syntax);
                self.dims.set(Some(printer.out.len() > start));
            }
            syntax => self.contents(printer, member, syntax),
        }
    }

    #[inline]
    fn contents(&self, printer: &mut Printer<'_>, member: usize, syntax: &Syntax) {
        let outer = std::mem::replace(&mut printer.qualified, matches!(syntax, Syntax::Qualified(_)));
        (self.member)(printer, member);
        printer.qualified = outer;
    }

    /// MLIR's spacing rules can set two words end to end. A blank is added only where they would fuse.
    #[inline]
    fn spaced(&self, printer: &mut Printer<'_>, space: bool, print: impl FnOnce(&mut Printer<'_>)) {
        let dims = self.dims.take();
        let space = space && dims.is_none();
        if space {
            printer.text(" ");
        }
        let joint = printer.out.len();
        print(printer);
        // The parser splits the last `x` of a dimension list from what follows.
        if !space && dims != Some(true) {
            printer.keep_apart(joint);
        }
    }
}
