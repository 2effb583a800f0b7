//! Regions, blocks and their arguments.

use std::mem;

use super::values::Name;
use super::{Located, OpParser, Trailing, error_at_name, name_at};
use crate::builtin::DictionaryAttr;
use crate::error::excerpt;
use crate::ir::id::Run;
use crate::ir::location::Offset;
use crate::ir::{BlockId, RegionId};
use crate::limits::with_stack;
use crate::{Error, Handle, Result, Ty};

/// An argument of an entry block, written before its region: `%x: i32`.
///
/// ```
/// use attrium::ir::OpParser;
///
/// /// Parses `%x: i32 { ... }`.
/// fn parse(p: &mut OpParser<'_>) -> attrium::Result<()> {
///     let argument = p.argument()?;
///     p.region(&[argument])
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Argument<'c> {
    name: Name,
    ty: Ty<'c>,
    location: Trailing<'c>,
}

impl<'c> Argument<'c> {
    /// The argument's type.
    pub fn ty(&self) -> Ty<'c> {
        self.ty
    }
}

/// The labels of a region, by all but their last byte. Most are numbered in order, so that one
/// entry serves ten in a row, and the table of a huge region misses the cache a tenth as often.
pub(super) type Labels<'c> = ahash::HashMap<&'c [u8], Vec<Label>>;

pub(super) struct Label {
    last_byte: u8,
    block: BlockId,
    first_mention: usize,
}

impl<'c> OpParser<'c> {
    /// Parses `%name: type`, and a location if one follows.
    ///
    /// # Errors
    ///
    /// If the text is not that.
    pub fn argument(&mut self) -> Result<Argument<'c>> {
        let (name, ty) = self.typed_name()?;
        Ok(Argument { name, ty, location: self.trailing_location()? })
    }

    /// Parses an argument that may have attributes before its location, as that of a function does.
    ///
    /// # Errors
    ///
    /// If the text is not that.
    pub fn argument_with_attrs(&mut self) -> Result<(Argument<'c>, Option<DictionaryAttr<'c>>)> {
        let (name, ty) = self.typed_name()?;
        let attrs = self.optional_dictionary()?;
        Ok((Argument { name, ty, location: self.trailing_location()? }, attrs))
    }

    pub(in crate::ir) fn optional_dictionary(&mut self) -> Result<Option<DictionaryAttr<'c>>> {
        if self.at_brace() { self.attr()?.cast().map(Some) } else { Ok(None) }
    }

    /// Parses a location that has nothing to belong to.
    pub(in crate::ir) fn skip_location(&mut self) -> Result<()> {
        self.trailing_location().map(drop)
    }

    fn typed_name(&mut self) -> Result<(Name, Ty<'c>)> {
        let name = self.value_name()?;
        if self.lexer.byte() == b'#' {
            return Err(self.error("result number not allowed in argument list"));
        }
        if !self.lexer.eat_byte(b':') {
            return Err(self.expected("':' and type for SSA operand"));
        }
        Ok((name, self.ty()?))
    }

    /// Parses `^label`, and gives the operation that successor.
    ///
    /// # Errors
    ///
    /// If something else comes next.
    pub fn successor(&mut self) -> Result<()> {
        let block = self.label()?;
        self.parts.links.successors.push(block);
        Ok(())
    }

    fn label(&mut self) -> Result<BlockId> {
        let (position, name) = (self.position(), self.lexer.peek_suffix());
        let (b'^', Some((&last_byte, stem))) = (self.lexer.byte(), name.split_last()) else {
            return Err(self.expected("block name"));
        };
        self.lexer.advance(1 + name.len());
        let similar = self.labels.get_or_insert_default().entry(stem).or_default();
        if let Some(known) = similar.iter().find(|label| label.last_byte == last_byte) {
            return Ok(known.block);
        }
        let block = self.module.create_block();
        similar.push(Label { last_byte, block, first_mention: position });
        Ok(block)
    }

    /// Gives the operation a region with no blocks, for which there is no text.
    pub fn add_empty_region(&mut self) {
        let region = self.module.create_region();
        self.parts.links.regions.push(region);
    }

    /// Parses `{ ... }`, and gives the operation that region. If there are `arguments`, they are
    /// those of its entry block, which then has no label.
    ///
    /// # Errors
    ///
    /// If the text is not a region, or nests past the limit.
    pub fn region(&mut self, arguments: &[Argument<'c>]) -> Result<()> {
        let brace = self.position();
        if !self.at_brace() {
            return Err(self.expected("'{' to begin a region"));
        }
        self.lexer.advance(1);
        if self.depth >= self.limits.nesting {
            return Err(self.too_deep(brace));
        }
        self.depth += 1;
        if self.depth == self.limits.nesting {
            self.at_limit.get_or_insert(brace);
        }
        let region = self.module.create_region();
        let outer = (mem::take(&mut self.parts), self.definition, self.labels.take());
        let scope = self.values.open_scope();
        let result = with_stack(|| self.blocks(region, arguments)).and_then(|()| self.check_labels());
        self.values.close_scope(scope);
        (self.parts, self.definition, self.labels) = outer;
        self.depth -= 1;
        self.parts.links.regions.push(region);
        result
    }

    /// [`region`](Self::region), where `{}` is one empty block.
    ///
    /// # Errors
    ///
    /// If the text is not a region, or nests past the limit.
    pub fn region_with_block(&mut self, arguments: &[Argument<'c>]) -> Result<()> {
        self.region(arguments)?;
        if let Some(&region) = self.parts.links.regions.last()
            && self.module.region(region).entry().is_none()
        {
            let block = self.module.create_block();
            self.module.append_block(region, block);
        }
        Ok(())
    }

    #[cold]
    pub(super) fn too_deep(&self, brace: usize) -> Error {
        self.limits.too_deep().at(brace..brace + 1)
    }

    fn blocks(&mut self, region: RegionId, arguments: &[Argument<'c>]) -> Result<()> {
        if !arguments.is_empty() && self.lexer.byte() == b'^' {
            return Err(self.error("invalid block name in region with named arguments"));
        }
        if !arguments.is_empty() || !matches!(self.lexer.byte(), b'^' | b'}') {
            let entry = self.module.create_block();
            self.module.append_block(region, entry);
            for &argument in arguments {
                if self.values.is_defined(argument.name) {
                    let (position, name) = (argument.name.position(), excerpt(name_at(self, argument.name.position())));
                    return Err(error_at_name(
                        self,
                        position,
                        format_args!("region entry argument '{name}' is already in use"),
                    ));
                }
                self.define_argument(entry, argument)?;
            }
            self.block_body(entry)?;
        }
        while !self.lexer.eat_byte(b'}') {
            let block = self.block_header(region)?;
            self.block_body(block)?;
        }
        Ok(())
    }

    fn block_header(&mut self, region: RegionId) -> Result<BlockId> {
        let position = self.position();
        let block = self.label()?;
        if self.module.block(block).parent().is_some() {
            let name = excerpt(name_at(self, position));
            return Err(error_at_name(self, position, format_args!("redefinition of block '{name}'")));
        }
        self.module.append_block(region, block);
        if self.lexer.eat_byte(b'(') && !self.lexer.eat_byte(b')') {
            self.separated(|parser| parser.argument().and_then(|argument| parser.define_argument(block, argument)))?;
            self.expect(")")?;
        }
        if self.lexer.eat_byte(b':') { Ok(block) } else { Err(self.expected("':' after block name")) }
    }

    fn block_body(&mut self, block: BlockId) -> Result<()> {
        while !matches!(self.lexer.byte(), b'^' | b'}') {
            if self.lexer.at_end() {
                return Err(self.expected("operation name in quotes, or '}'"));
            }
            self.append_operation(block)?;
        }
        Ok(())
    }

    fn define_argument(&mut self, block: BlockId, argument: Argument<'c>) -> Result<()> {
        let value = self.module.add_argument_at(block, argument.ty, Offset::new(argument.name.position()));
        self.set_location(Located::Argument(value), argument.location);
        self.define(argument.name, Run::new(value.index(), 1))
    }

    /// Checks that every block that the current region mentions is in it.
    pub(super) fn check_labels(&self) -> Result<()> {
        let mentions = self.labels.iter().flat_map(|labels| labels.values()).flatten();
        let undefined = mentions.filter(|label| self.module.block(label.block).parent().is_none());
        match undefined.map(|label| label.first_mention).min() {
            Some(position) => Err(error_at_name(self, position, "reference to an undefined block")),
            None => Ok(()),
        }
    }
}
