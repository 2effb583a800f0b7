//! Writing a module's text.

mod affine;
mod declared;
mod dictionary;
mod fit;
mod lines;
mod names;
mod operation;
mod property;
mod region;
mod stencil;
mod steps;

use std::fmt;
use std::ops::{Deref, DerefMut};

pub use names::ResultNames;
pub use region::RegionForm;

use self::lines::{Drafts, Line};
use self::names::Names;
use self::stencil::Stencils;
use super::{Module, Op, Trait};
use crate::Result;
use crate::asm::{self, Aliases, Gaps, Printed, Printer};

/// Choices of how to print a module. They are `mlir-opt`'s, and all are off at first.
///
/// ```
/// use attrium::ir::{Module, PrintOptions};
///
/// let mut options = PrintOptions::default();
/// options.generic = true;
/// let mut text = Vec::new();
/// Module::new(&attrium::Context::new()).print_to(&mut text, &options)?;
/// assert!(text.starts_with(b"\"builtin.module\"() ({"));
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PrintOptions {
    /// Use the generic form for every operation.
    pub generic: bool,
    /// Print no aliases and no resources.
    pub local_scope: bool,
    /// Print locations.
    pub debug_info: bool,
    /// How to print attributes.
    pub attributes: asm::PrintOptions,
}

/// Writes the custom form of an operation. Its steps can be chained, and it dereferences to a
/// [`Printer`] for the rest. See [`OpDefinition`](super::OpDefinition) for an example.
pub struct OpPrinter<'m, 'c: 'm> {
    printer: Printer<'c>,
    options: &'m PrintOptions,
    names: &'m Names,
    indent: usize,
    default_dialect: &'static str,
    /// The default dialect inside the regions of the operation being printed.
    inner_dialect: &'static str,
    /// Whether this is the pass that looks for aliases, whose text is thrown away.
    collecting: bool,
    /// Unless the lines are to be printed as they come.
    drafts: Option<Drafts<'m, 'c>>,
    /// The lines that the current draft has left out.
    left_out: Vec<Line<'m, 'c>>,
    stencils: Stencils,
}

impl Module<'_> {
    /// Appends the text that `mlir-opt` writes, with its last line breaks.
    /// A module that does not [`verify`](Self::verify) is printed in the generic form.
    ///
    /// # Errors
    ///
    /// If the text is past [`Limits::printed_bytes`](crate::Limits). The buffer is then unchanged.
    pub fn print_to(&self, out: &mut Vec<u8>, options: &PrintOptions) -> Result<()> {
        self.print(options).map(|printed| printed.append_to(out))
    }

    /// The text of [`print_to`](Self::print_to), ready to be written to a file. It shares large
    /// weights with the context, so their digits are never all in memory.
    ///
    /// # Errors
    ///
    /// If the text is past [`Limits::printed_bytes`](crate::Limits).
    pub fn print(&self, options: &PrintOptions) -> Result<Printed> {
        let generic = options.generic || !(self.verified || self.verify().is_ok());
        let options = PrintOptions { generic, ..options.clone() };
        let names = Names::new(self.root(), generic);
        let new_printer = |aliases, drafts| {
            let mut printer = Printer::new(self.context, Vec::new(), options.attributes.clone());
            (printer.aliases, printer.gaps) = (aliases, Gaps::allowed());
            OpPrinter { drafts, ..OpPrinter::new(printer, &options, &names) }
        };
        let (mut aliases, mut drafts) = (Aliases::Off, Some(Drafts::default()));
        if !options.local_scope {
            let mut collector = new_printer(Aliases::collecting(), drafts);
            collector.operation(self.root());
            aliases = collector.choose_aliases();
            if collector.is_exhausted() {
                return Err(collector.too_long());
            }
            drafts = collector.drafts;
        }
        let mut printer = new_printer(aliases, drafts);
        printer.file(self);
        printer.printer.finish()
    }
}

impl<'m, 'c> OpPrinter<'m, 'c> {
    fn new(printer: Printer<'c>, options: &'m PrintOptions, names: &'m Names) -> Self {
        Self {
            collecting: matches!(printer.aliases, Aliases::Collecting(_)),
            printer,
            options,
            names,
            indent: 0,
            default_dialect: "builtin",
            inner_dialect: "",
            drafts: None,
            left_out: Vec::new(),
            stencils: Stencils::default(),
        }
    }

    fn file(&mut self, module: &'m Module<'c>) {
        self.printer.alias_definitions(false);
        self.operation(module.root());
        self.text("\n");
        if !self.options.local_scope && !self.is_exhausted() {
            self.printer.alias_definitions(true);
            module.resources.print(&mut self.printer);
            self.text("\n");
        }
    }
}

/// The default form. It fails where [`Module::print`] does, so `to_string` then panics.
impl fmt::Display for Module<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.print_to(&mut text, &PrintOptions::default()).map_err(|_| fmt::Error)?;
        f.write_str(&asm::to_unicode(text.trim_ascii_end()))
    }
}

/// One operation with all that is in it, without aliases. Its values have the names that they have in the
/// nearest isolated operation around it. It takes time in proportion to the module, which it verifies.
impl fmt::Display for Op<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let around = || std::iter::successors(Some(*self), |op| op.parent());
        let scope = around().skip(1).find(|op| op.has(Trait::Isolated)).or(around().last()).unwrap_or(*self);
        let is_in_module = around().last() == Some(self.module.root());
        let generic = !(is_in_module && (self.module.verified || self.module.verify().is_ok()));
        let (options, names) = (PrintOptions { generic, ..PrintOptions::default() }, Names::new(scope, generic));
        let printer = Printer::new(self.context(), Vec::new(), options.attributes.clone());
        let mut printer = OpPrinter::new(printer, &options, &names);
        printer.operation(*self);
        let mut text = Vec::new();
        printer.printer.finish().map_err(|_| fmt::Error)?.append_to(&mut text);
        f.write_str(&asm::to_unicode(&text))
    }
}

impl fmt::Debug for Module<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<'c> Deref for OpPrinter<'_, 'c> {
    type Target = Printer<'c>;

    #[inline]
    fn deref(&self) -> &Printer<'c> {
        &self.printer
    }
}

impl DerefMut for OpPrinter<'_, '_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.printer
    }
}

impl fmt::Debug for OpPrinter<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OpPrinter").field("printed_bytes", &self.out.len()).finish_non_exhaustive()
    }
}
