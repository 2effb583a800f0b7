//! Making operations one after another.

use std::convert::Infallible;
use std::fmt;

use smallvec::SmallVec;

use super::location::Offset;
use super::state::Place;
use super::{Block, BlockId, BlockPosition, Mapping, Module, Op, OpId, OpState, Position, RegionId, Value, ValueId};
use crate::builtin::LocationAttr;
use crate::{Context, Ty};

/// Adds operations to a module, in order, at an insertion point and with a current location.
///
/// ```
/// use attrium::ir::{Builder, Module, OpState};
///
/// let ctx = attrium::Context::new();
/// ctx.allow_unregistered_dialects(true);
/// let mut module = Module::new(&ctx);
/// let mut b = Builder::new(&mut module);
/// let body = b.region([ctx.i32_type()], |b, arguments| {
///     b.insert(OpState::named("demo.yield").operands([arguments[0]]));
/// });
/// b.insert(OpState::named("demo.loop").region(body));
/// assert!(module.to_string().contains(r#""demo.yield"(%arg0) : (i32) -> ()"#));
/// ```
pub struct Builder<'m, 'c> {
    pub(super) module: &'m mut Module<'c>,
    pub(super) position: Option<Position>,
    pub(super) place: Place<'c>,
}

impl<'m, 'c> Builder<'m, 'c> {
    /// Builds at the end of the module's body.
    pub fn new(module: &'m mut Module<'c>) -> Self {
        let body = module.body().id();
        Self::at(module, Position::End(body))
    }

    /// Builds at a position.
    pub fn at(module: &'m mut Module<'c>, position: Position) -> Self {
        Self { module, position: Some(position), place: Place::Unknown }
    }

    /// Builds parts that take a place in the parsed text. With no position, operations are left in no block.
    #[allow(dead_code, reason = "for parsers that build their own regions")]
    pub(super) fn parsing(module: &'m mut Module<'c>, position: Option<Position>, offset: Offset) -> Self {
        Self { module, position, place: Place::Parsed(offset) }
    }

    /// The context of the module's attributes and types.
    #[inline]
    pub fn context(&self) -> &'c Context {
        self.module.context
    }

    /// The module, to be read.
    #[inline]
    pub fn module(&self) -> &Module<'c> {
        self.module
    }

    /// The module, to be changed.
    #[inline]
    pub fn module_mut(&mut self) -> &mut Module<'c> {
        self.module
    }

    /// Reads an operation.
    #[inline]
    pub fn op(&self, id: OpId) -> Op<'_, 'c> {
        self.module.op(id)
    }

    /// Reads a value.
    #[inline]
    pub fn value(&self, id: ValueId) -> Value<'_, 'c> {
        self.module.value(id)
    }

    /// Reads a block.
    #[inline]
    pub fn block(&self, id: BlockId) -> Block<'_, 'c> {
        self.module.block(id)
    }

    /// The block that the insertion point is in.
    pub fn current_block(&self) -> Option<BlockId> {
        match self.position? {
            Position::Start(block) | Position::End(block) => Some(block),
            Position::Before(anchor) | Position::After(anchor) => self.module.graph.block_of(anchor),
        }
    }

    /// Where the next operation goes. There is no such place inside a parser, until one is set.
    #[inline]
    pub fn position(&self) -> Option<Position> {
        self.position
    }

    /// Sets where the next operation goes. Those after it follow it.
    #[inline]
    pub fn set_position(&mut self, position: Position) {
        self.position = Some(position);
    }

    /// The location of the operations and block arguments that are made from now on.
    pub fn location(&self) -> LocationAttr<'c> {
        self.module.resolve(self.place)
    }

    /// Sets the current location, which is unknown at first.
    #[inline]
    #[track_caller]
    pub fn set_location(&mut self, location: impl Into<LocationAttr<'c>>) {
        let location = location.into();
        self.module.check_context(location);
        self.place = Place::At(location);
    }

    /// Takes the current location from an operation of the module, without making an attribute of it.
    #[inline]
    pub fn set_location_of(&mut self, op: OpId) {
        self.place = Place::Like(op);
    }

    /// Makes an operation at the insertion point. It gets the current location unless `state` has one.
    ///
    /// # Panics
    ///
    /// As [`Module::create_op`] and [`Module::insert_op`] do.
    #[track_caller]
    pub fn insert(&mut self, mut state: OpState<'c>) -> OpId {
        if let Place::Unknown = state.place {
            state.place = self.place;
        }
        if let Some(position) = self.position {
            self.module.check_position(position);
        }
        let op = self.module.create_op(state);
        self.insert_op(op);
        op
    }

    /// [`insert`](Self::insert), for an operation of one result, which it returns.
    ///
    /// # Panics
    ///
    /// If `state` has another number of results, and as `insert` does.
    #[track_caller]
    pub fn insert_value(&mut self, state: OpState<'c>) -> ValueId {
        assert!(state.parts.results.len() == 1, "the operation has one result");
        let op = self.insert(state);
        self.op(op).result(0).id()
    }

    /// Copies an operation to the insertion point, with its own locations. See [`Module::clone_op`].
    #[track_caller]
    pub fn clone_op(&mut self, op: OpId, mapping: &mut Mapping) -> OpId {
        let copy = self.module.clone_op(op, mapping);
        self.insert_op(copy);
        copy
    }

    /// Moves a block's operations to the insertion point. See [`Module::inline_block`].
    ///
    /// # Panics
    ///
    /// If there is no insertion point, and as that does.
    #[track_caller]
    pub fn inline_block(&mut self, block: BlockId, arguments: &[ValueId]) {
        let (position, last) =
            (self.position.expect("the builder has a position"), self.block(block).last().map(Op::id));
        self.module.inline_block(block, position, arguments);
        if let (Position::Start(_) | Position::After(_), Some(last)) = (position, last) {
            self.position = Some(Position::After(last));
        }
    }

    /// Moves an operation to the insertion point.
    ///
    /// # Panics
    ///
    /// As [`Module::insert_op`] does.
    #[track_caller]
    pub fn insert_op(&mut self, op: OpId) {
        let Some(position) = self.position else { return };
        self.module.insert_op(op, position);
        if matches!(position, Position::Start(_) | Position::After(_)) || position == Position::Before(op) {
            self.position = Some(Position::After(op));
        }
    }

    /// Makes a region, for [`OpState::region`]. `body` fills its entry block, and is given that block's
    /// arguments. The insertion point and the location are then as they were.
    pub fn region<T: Into<Ty<'c>>>(
        &mut self,
        argument_types: impl IntoIterator<Item = T>,
        body: impl FnOnce(&mut Builder<'_, 'c>, &[ValueId]),
    ) -> RegionId {
        let Ok(region) = self.try_region(argument_types, |b, arguments| {
            body(b, arguments);
            Ok::<(), Infallible>(())
        });
        region
    }

    /// [`region`](Self::region), with a body that may fail.
    ///
    /// # Errors
    ///
    /// That of `body`.
    pub fn try_region<T: Into<Ty<'c>>, E>(
        &mut self,
        argument_types: impl IntoIterator<Item = T>,
        body: impl FnOnce(&mut Builder<'_, 'c>, &[ValueId]) -> Result<(), E>,
    ) -> Result<RegionId, E> {
        let region = self.module.create_region();
        let entry = self.create_block_at(BlockPosition::End(region), argument_types);
        let arguments: SmallVec<[ValueId; 4]> = self.module.graph.blocks[entry].arguments.clone();
        body(
            &mut Builder { module: self.module, position: Some(Position::End(entry)), place: self.place },
            &arguments,
        )?;
        Ok(region)
    }

    /// Makes a block, last in the region of the insertion point. The insertion point stays.
    ///
    /// # Panics
    ///
    /// If that is in no region.
    #[track_caller]
    pub fn create_block(&mut self, argument_types: &[Ty<'c>]) -> BlockId {
        let region = self.current_block().and_then(|block| self.module.graph.blocks[block].parent);
        let position = BlockPosition::End(region.expect("the insertion point is in a region"));
        self.create_block_at(position, argument_types.iter().copied())
    }

    #[track_caller]
    fn create_block_at<T: Into<Ty<'c>>>(
        &mut self,
        position: BlockPosition,
        argument_types: impl IntoIterator<Item = T>,
    ) -> BlockId {
        let block = self.module.create_block();
        for ty in argument_types {
            let argument = self.module.add_argument(block, ty);
            self.module.place_argument(argument, self.place);
        }
        self.module.insert_block(block, position);
        block
    }
}

impl fmt::Debug for Builder<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Builder").field("position", &self.position).finish_non_exhaustive()
    }
}
