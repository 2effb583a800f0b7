//! Regions, blocks and their arguments.

use std::mem;

use super::{Argument, Located, OpParser, Operand, error_at_name, name_at};
use crate::error::excerpt;
use crate::ir::id::Run;
use crate::ir::location::Offset;
use crate::ir::{Block, BlockId, Builder, OpState, Position, RegionId, Trait};
use crate::limits::with_stack;
use crate::{Error, Result, Ty};

/// The blocks of a region by their labels, each with its first mention.
pub(super) type Labels<'c> = ahash::HashMap<&'c [u8], (BlockId, usize)>;

impl<'c> OpParser<'c> {
    /// Parses `^label`, and gives the operation that successor.
    ///
    /// # Errors
    ///
    /// If something else comes next.
    pub fn successor(&mut self) -> Result<()> {
        self.label().map(|block| self.add_successor(block))
    }

    /// Gives the operation its next successor.
    pub fn add_successor(&mut self, block: BlockId) {
        self.parts.links.successors.push(block);
    }

    /// Parses `^label`.
    ///
    /// # Errors
    ///
    /// If something else comes next.
    pub fn label(&mut self) -> Result<BlockId> {
        let (position, name) = (self.position(), self.lexer.peek_suffix());
        if self.lexer.byte() != b'^' || name.is_empty() {
            return Err(self.expected("block name"));
        }
        self.lexer.advance(1 + name.len());
        Ok(self.labels.get_or_insert_default().entry(name).or_insert_with(|| (self.module.create_block(), position)).0)
    }

    /// Parses `^label` or `^label(%a, %b : i32, f32)`, and leaves it to the caller to add the parts.
    ///
    /// # Errors
    ///
    /// If something else comes next.
    pub fn label_with_operands(&mut self) -> Result<(BlockId, Vec<Operand>, Vec<Ty<'c>>)> {
        let block = self.label()?;
        let (operands, types) = if self.peek("(") { self.typed_operands()? } else { Default::default() };
        Ok((block, operands, types))
    }

    /// Parses `(%a, %b : i32, f32)` or `()`, likewise.
    ///
    /// # Errors
    ///
    /// If something else comes next, or there is not one type for each operand.
    pub fn typed_operands(&mut self) -> Result<(Vec<Operand>, Vec<Ty<'c>>)> {
        self.expect("(")?;
        let (operands, mut types) = (self.operands()?, Vec::new());
        if !operands.is_empty() {
            self.expect(":")?;
            types = self.types()?;
        }
        if types.len() != operands.len() {
            return Err(self.error(format_args!("there are {} types for {} operands", types.len(), operands.len())));
        }
        self.expect(")").map(|()| (operands, types))
    }

    /// Makes operations, blocks and regions that the text does not spell out. They get the place of the
    /// operation being read. The builder has no insertion point at first.
    pub fn builder(&mut self) -> Builder<'_, 'c> {
        Builder::parsing(&mut self.module, None, Offset::new(self.start))
    }

    /// Gives the operation its next region.
    pub fn add_region(&mut self, region: RegionId) {
        self.parts.links.regions.push(region);
    }

    /// The one block of a region, which is made if there is none.
    pub fn ensure_block(&mut self, region: RegionId) -> BlockId {
        let last = self.module.region(region).blocks().next_back().map(Block::id);
        last.unwrap_or_else(|| {
            let block = self.module.create_block();
            self.module.append_block(region, block);
            block
        })
    }

    /// Ends a region with the operation's implicit terminator, unless it has a terminator.
    /// An operation that names none only gets a block.
    pub fn ensure_terminator(&mut self, region: RegionId) {
        let block = self.ensure_block(region);
        if let Some(terminator) = self.definition.and_then(|definition| definition.terminator)
            && !self.module.block(block).last().is_some_and(|last| last.has(Trait::Terminator))
        {
            let mut state = OpState::new(terminator);
            // Such a terminator cannot be without the blocks of its own regions.
            for _ in 0..terminator.regions.unwrap_or(0) {
                let inner = self.module.create_region();
                self.ensure_block(inner);
                state = state.region(inner);
            }
            let mut builder = self.builder();
            builder.set_position(Position::End(block));
            builder.insert(state);
        }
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
        self.detached_region(arguments).map(|region| self.add_region(region))
    }

    /// [`region`](Self::region), followed by [`ensure_terminator`](Self::ensure_terminator).
    ///
    /// # Errors
    ///
    /// If the text is not a region, or nests past the limit.
    pub fn region_with_terminator(&mut self, arguments: &[Argument<'c>]) -> Result<()> {
        let region = self.detached_region(arguments)?;
        self.ensure_terminator(region);
        self.add_region(region);
        Ok(())
    }

    /// Parses what [`region`](Self::region) does, and leaves it to the caller to [add](Self::add_region) it.
    ///
    /// # Errors
    ///
    /// If the text is not a region, or nests past the limit.
    pub fn detached_region(&mut self, arguments: &[Argument<'c>]) -> Result<RegionId> {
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
        let outer = (mem::take(&mut self.parts), self.definition, self.start, self.labels.take());
        let scope = self.values.open_scope();
        let result = with_stack(|| self.blocks(region, arguments)).and_then(|()| self.check_labels());
        self.values.close_scope(scope);
        (self.parts, self.definition, self.start, self.labels) = outer;
        self.depth -= 1;
        result.map(|()| region)
    }

    /// [`region`](Self::region), where `{}` is one empty block.
    ///
    /// # Errors
    ///
    /// If the text is not a region, or nests past the limit.
    pub fn region_with_block(&mut self, arguments: &[Argument<'c>]) -> Result<()> {
        let region = self.detached_region(arguments)?;
        self.ensure_block(region);
        self.add_region(region);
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
                    let error =
                        error_at_name(self, position, format_args!("region entry argument '{name}' is already in use"));
                    return Err(error.with_note(self.note_at_definition(argument.name, "previously referenced here")));
                }
                self.define_argument(entry, argument)?;
            }
            self.block_body(entry, self.definition.is_some_and(|owner| owner.has(Trait::SymbolTable)))?;
        }
        while !self.lexer.eat_byte(b'}') {
            let block = self.block_header(region)?;
            self.block_body(block, false)?;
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

    fn block_body(&mut self, block: BlockId, is_table: bool) -> Result<()> {
        if is_table {
            self.shared_operations(block)?;
        }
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
        let mentions = self.labels.iter().flat_map(|labels| labels.values());
        let undefined = mentions.filter(|&&(block, _)| self.module.block(block).parent().is_none());
        match undefined.map(|&(_, first_mention)| first_mention).min() {
            Some(position) => Err(error_at_name(self, position, "reference to an undefined block")),
            None => Ok(()),
        }
    }
}
