//! Printing opaque text, with the names and numbers that its mentions have in the text being written.

use super::mentions::{Body, Mention};
use super::scan::Form;
use crate::Handle;
use crate::asm::{Printer, continues_keyword};
use crate::builtin::location::print_location;
use crate::builtin::{DistinctAttr, FunctionType, LocationAttr};
use crate::reflect::Class;
use crate::storage::Node;

/// Whether the data is a name that ends in `-`, which would make an arrow of a closing bracket.
pub(super) fn needs_dotted_form(data: &[u8]) -> bool {
    data.ends_with(b"-") && data.iter().all(|byte| byte.is_ascii_alphanumeric() || b"$._-".contains(byte))
}

pub(super) fn print(printer: &mut Printer<'_>, class: Class, namespace: &[u8], body: Body<'_, '_>) {
    let dotted = needs_dotted_form(body.data);
    printer.envelope(class, namespace, dotted, |printer| print_body(printer, body));
    if dotted && printer.is_nested() {
        printer.text(" ");
    }
}

pub(super) fn print_body(printer: &mut Printer<'_>, body: Body<'_, '_>) {
    let mut copied = 0;
    for Mention { form, span, value } in body.mentions() {
        let written = &body.data[span.clone()];
        let Some(value) = value.filter(|_| form != Form::Symbol) else {
            if let Form::Alias { .. } = form {
                printer.undefined_alias(written);
            }
            continue;
        };
        printer.bytes(&body.data[copied..span.start]);
        copied = span.end;
        match form {
            Form::Alias { .. } if printer.written_alias(written, value) => {}
            Form::Alias { located } => print_in_full(printer, value, located, &body.data[..span.start]),
            _ => {
                if let Some(distinct) = DistinctAttr::from_node(value) {
                    printer.builtin.distinct.prefer(distinct, written);
                }
                printer.definition(value);
            }
        }
    }
    printer.bytes(&body.data[copied..]);
}

/// Prints a value in the place of its alias, which came after the text `before`.
fn print_in_full(printer: &mut Printer<'_>, value: Node<'_>, located: bool, before: &[u8]) {
    let ends_dimension = matches!(before, [.., b'0'..=b'9' | b'?' | b']' | b'*', b'x']);
    if !ends_dimension && before.last().is_some_and(|&last| continues_keyword(last) || last == b'-') {
        printer.text(" ");
    }
    if let Some(location) = LocationAttr::from_node(value).filter(|_| located) {
        print_location(printer, location);
    } else if FunctionType::from_node(value).is_some() && before.trim_ascii_end().ends_with(b"->") {
        printer.text("(").node(value).text(")");
    } else {
        printer.node(value);
    }
}
