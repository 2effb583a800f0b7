//! Printing `$property`.

use crate::asm::{Parser, PrintOptions, Printer};
use crate::builtin::{BoolAttr, StringAttr};
use crate::ir::Property;
use crate::ir::model::{Text, elements, is_typed_string};
use crate::{Attr, Handle, Scratch};

impl Property {
    #[inline]
    pub(super) fn print(&self, value: Attr<'_>, printer: &mut Printer<'_>, qualified: bool) {
        match &self.class.text {
            _ if self.ty.is_some() => _ = printer.attr_without_type(value),
            Text::Field { print, .. } => {
                printer.qualified = qualified || self.qualified;
                print(value, printer);
                printer.qualified = false;
            }
            text => text.print(value, printer),
        }
    }
}

impl Text {
    fn print(&self, attr: Attr<'_>, printer: &mut Printer<'_>) {
        match *self {
            Self::Field { print, .. } => print(attr, printer),
            Self::Symbol if let Some(name) = attr.dyn_cast::<StringAttr<'_>>() => _ = printer.symbol(name.value()),
            Self::Number(_) | Self::String | Self::Symbol => _ = printer.attr_without_type(attr),
            Self::Flag if attr.dyn_cast().is_none_or(BoolAttr::value) => _ = printer.text("unit"),
            Self::Flag => _ = printer.text("unit_absent"),
            Self::List(element) => {
                let all = elements(attr).unwrap_or_default();
                printer.text("[").list(all, |printer, &one| element.text.print(one, printer)).text("]");
            }
            Self::Optional { value, is_tagged } => match elements(attr) {
                Some(&[present]) if is_tagged => {
                    value.text.print(present, printer.text("some<"));
                    printer.text(">");
                }
                Some(&[present]) => value.text.print(present, printer),
                _ => _ = printer.text("none"),
            },
        }
    }

    /// Whether a value's own text reads back as that value.
    #[inline]
    pub(super) fn expresses(&self, attr: Attr<'_>) -> bool {
        match self {
            Self::String | Self::Symbol => !is_typed_string(attr),
            Self::List(_) | Self::Optional { .. } => !self.has_field() || self.reads_back(attr),
            Self::Field { .. } | Self::Number(_) | Self::Flag => true,
        }
    }

    fn has_field(&self) -> bool {
        match self {
            Self::List(value) | Self::Optional { value, .. } => value.text.has_field(),
            other => matches!(other, Self::Field { .. }),
        }
    }

    /// An enum may have a case `none`, and a set of cases may have commas, as a list does.
    fn reads_back(&self, attr: Attr<'_>) -> bool {
        let (scratch, mut printer) =
            (Scratch::new(attr.context()), Printer::new(attr.context(), Vec::new(), PrintOptions::default()));
        self.print(attr, &mut printer);
        self.parse(&mut Parser::new(&scratch, &printer.out)).is_ok_and(|again| again == attr)
    }
}
