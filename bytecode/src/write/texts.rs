//! The entries that are written as text, and what MLIR would lose of them.
//!
//! MLIR parses each such entry by itself, unless it lacks the dialect and keeps the text. A
//! `distinct` attribute that it parses twice becomes two, and a resource that it parses is a new one.

use std::ops::Range;

use attrium::bstr::ByteSlice;
use attrium::builtin::{DenseResourceElementsAttr, DistinctAttr, OpaqueAttr, OpaqueType};
use attrium::encoding::FragmentPrinter;
use attrium::prelude::*;
use attrium::walk::{Order, Part, Step};
use attrium::{Result, ensure};

use super::readers::Readers;
use super::resources::Weights;
use super::table::Table;
use crate::quoted;

pub(super) struct Texts<'c> {
    printer: FragmentPrinter<'c>,
    mentioned: Table<DistinctAttr<'c>>,
    /// Where the one entry is that has each distinct attribute and that MLIR parses.
    parsed_in: ahash::HashMap<DistinctAttr<'c>, Range<usize>>,
}

impl<'c> Texts<'c> {
    pub(super) fn new(context: &'c Context) -> Self {
        Self {
            printer: FragmentPrinter::new(context),
            mentioned: Table::default(),
            parsed_in: ahash::HashMap::default(),
        }
    }

    /// The text of all entries.
    pub(super) fn all(&self) -> &[u8] {
        self.printer.text()
    }

    /// The distinct attributes that are in some entry's text.
    pub(super) fn mentioned(&self) -> &[DistinctAttr<'c>] {
        &self.mentioned.items
    }

    /// Prints a value, and returns where it is in [`all`](Self::all).
    pub(super) fn add(
        &mut self,
        value: impl Handle<'c>,
        readers: &Readers<'c>,
        weights: &mut Weights<'c>,
    ) -> Result<Range<usize>> {
        let range = self.printer.print(value)?;
        let text = &self.printer.text()[range.clone()];
        if !text.contains_str("distinct") && !text.contains_str("dense_resource") {
            return Ok(range);
        }
        let mut parts = Vec::new();
        value.walk(Order::Pre, |part| {
            parts.push(part);
            Step::Continue
        });
        let is_parsed = readers.have(opaque_namespace(parts[0]).unwrap_or(value.kind().dialect().name().as_bytes()));
        for part in parts {
            if let Some(resource) = part.dyn_cast::<DenseResourceElementsAttr<'c>>() {
                ensure!(
                    !is_parsed,
                    "MLIR would lose the resource {} in {}, which bytecode can hold only as text; write the module as text",
                    quoted(resource.name()),
                    quoted(text)
                );
                weights.handle(resource);
            } else if let Some(distinct) = part.dyn_cast() {
                self.mentioned.id(distinct);
                if is_parsed && let Some(other) = self.parsed_in.insert(distinct, range.clone()) {
                    attrium::bail!(
                        "MLIR would make two of the distinct attribute that {} and {} share, since bytecode can hold them only as separate texts; write the module as text",
                        quoted(&self.all()[other]),
                        quoted(text)
                    );
                }
            }
        }
        Ok(range)
    }
}

fn opaque_namespace(part: Part<'_>) -> Option<&[u8]> {
    let namespace = part.dyn_cast().map(OpaqueAttr::namespace).or_else(|| part.dyn_cast().map(OpaqueType::namespace));
    namespace.map(AsRef::as_ref)
}
