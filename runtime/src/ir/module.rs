//! The owner of a program's parts.

use std::sync::atomic::{AtomicUsize, Ordering};

use attrium_grammar::op::Program;
use bstr::BStr;
use once_cell::sync::OnceCell;
use smallvec::SmallVec;

use super::edit::Journal;
use super::id::{Arena, ArgumentId, EdgeId, Id, LinksId, ListId, NameId, Room, Run, UseId, narrow};
use super::location::{Locations, Offset};
use super::rename::SymbolUses;
use super::resources::Resources;
use super::{Block, BlockId, Op, OpDefinition, OpId, OpState, Property, Region, RegionId, Value, ValueId, ops};
use crate::builtin::NamedAttr;
use crate::{Attr, Context, Error, Handle, Result, Ty};

/// A `builtin.module` with all that is in it. See the [module](super) for an example.
///
/// An id of another module makes a method panic, or name some other part.
#[derive(Clone)]
pub struct Module<'c> {
    pub(super) context: &'c Context,
    pub(super) graph: Graph,
    /// By value.
    pub(super) types: Vec<Ty<'c>>,
    /// One slot for each property that an operation's definition lists. An unknown operation has
    /// one for all of its properties.
    pub(super) properties: Vec<Option<Attr<'c>>>,
    /// Discardable attributes. Those of one operation are sorted by name.
    pub(super) attrs: Vec<NamedAttr<'c>>,
    pub(super) locations: Locations<'c>,
    pub(super) resources: Resources,
    /// Whether nothing has changed since the verifier passed.
    pub(super) verified: bool,
    /// Kept from one renaming to the next, unless anything else changes.
    pub(super) symbol_uses: Option<Box<SymbolUses<'c>>>,
    pub(super) journal: Journal,
    /// The operation of another module that this one was extracted from.
    pub(super) origin: Option<(Numbering, OpId)>,
}

/// The part of a module that borrows nothing from the context.
#[derive(Clone, Default)]
pub(super) struct Graph {
    pub(super) numbering: Numbering,
    pub(super) root: Option<OpId>,
    pub(super) ops: Arena<OpId, OpData>,
    pub(super) links: Arena<LinksId, Links>,
    pub(super) values: Arena<ValueId, ValueData>,
    pub(super) arguments: Arena<ArgumentId, ArgumentData>,
    pub(super) uses: Arena<UseId, UseData>,
    pub(super) edges: Arena<EdgeId, EdgeData>,
    pub(super) blocks: Arena<BlockId, BlockData>,
    /// The block that has each list of operations. Two blocks can trade lists without touching an operation.
    pub(super) holders: Arena<ListId, BlockId>,
    pub(super) regions: Arena<RegionId, RegionData>,
    pub(super) names: Arena<NameId, OpName>,
    pub(super) name_ids: ahash::HashMap<Box<[u8]>, NameId>,
    /// The entries that have no definition, even where the name has one.
    opaque_name_ids: ahash::HashMap<Box<[u8]>, NameId>,
}

/// Tells one module's ids from another's, and from its own before it was compacted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Numbering(usize);

impl Default for Numbering {
    fn default() -> Self {
        static NEXT: AtomicUsize = AtomicUsize::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Clone)]
pub(super) struct OpName {
    pub(super) text: Box<BStr>,
    pub(super) definition: Option<&'static OpDefinition>,
    /// The property slots that a new operation starts with.
    pub(super) defaults: Run,
    pub(super) program: OnceCell<&'static Program>,
}

#[derive(Clone, Copy)]
pub(super) struct OpData {
    pub(super) name: NameId,
    pub(super) parent: Option<ListId>,
    pub(super) previous: Option<OpId>,
    pub(super) next: Option<OpId>,
    /// Rises along the block.
    pub(super) rank: u64,
    pub(super) operands: Run,
    pub(super) results: Run,
    pub(super) attrs: Run,
    pub(super) first_property: u32,
    pub(super) links: Option<LinksId>,
    pub(super) offset: Offset,
    pub(super) erased: bool,
    pub(super) attrs_room: Room,
    pub(super) operands_room: Room,
}

/// What few operations have.
#[derive(Clone, Default)]
pub(super) struct Links {
    pub(super) regions: SmallVec<[RegionId; 2]>,
    pub(super) successors: SmallVec<[BlockId; 2]>,
    /// That of the first successor. The others follow it.
    pub(super) first_edge: Option<EdgeId>,
}

#[derive(Clone, Copy)]
pub(super) struct ValueData {
    owner: u32,
    pub(super) first_use: Option<UseId>,
}

#[derive(Clone, Copy)]
pub(super) enum Owner {
    Op(OpId),
    Argument(ArgumentId),
}

impl ValueData {
    #[inline]
    pub(super) fn new(owner: Owner) -> Self {
        let owner = match owner {
            Owner::Op(op) => narrow(op.index()) << 1,
            Owner::Argument(argument) => narrow(argument.index()) << 1 | 1,
        };
        Self { owner, first_use: None }
    }

    #[inline]
    pub(super) fn owner(self) -> Owner {
        let index = (self.owner >> 1) as usize;
        if self.owner & 1 == 0 { Owner::Op(Id::new(index)) } else { Owner::Argument(Id::new(index)) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct ArgumentData {
    /// Unless the argument was removed.
    pub(super) block: Option<BlockId>,
    pub(super) offset: Offset,
}

/// An operand, which is also an entry in its value's list of uses.
#[derive(Clone, Copy)]
pub(super) struct UseData {
    pub(super) value: ValueId,
    pub(super) user: OpId,
    pub(super) previous: Option<UseId>,
    pub(super) next: Option<UseId>,
}

/// A successor, as an entry in its block's list of branches.
#[derive(Clone, Copy)]
pub(super) struct EdgeData {
    pub(super) branch: OpId,
    pub(super) previous: Option<EdgeId>,
    pub(super) next: Option<EdgeId>,
}

#[derive(Clone)]
pub(super) struct BlockData {
    pub(super) parent: Option<RegionId>,
    pub(super) previous: Option<BlockId>,
    pub(super) next: Option<BlockId>,
    pub(super) list: ListId,
    pub(super) first: Option<OpId>,
    pub(super) last: Option<OpId>,
    pub(super) first_edge: Option<EdgeId>,
    pub(super) arguments: SmallVec<[ValueId; 4]>,
    pub(super) erased: bool,
}

impl BlockData {
    pub(super) fn new(list: ListId) -> Self {
        Self {
            parent: None,
            previous: None,
            next: None,
            list,
            first: None,
            last: None,
            first_edge: None,
            arguments: SmallVec::new(),
            erased: false,
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct RegionData {
    pub(super) parent: Option<OpId>,
    pub(super) first: Option<BlockId>,
    pub(super) last: Option<BlockId>,
    pub(super) len: u32,
}

impl<'c> Module<'c> {
    /// A module with no operations in it.
    pub fn new(context: &'c Context) -> Self {
        let mut module = Self::without_root(context);
        let body = module.create_block();
        module.wrap(body);
        module
    }

    pub(super) fn without_root(context: &'c Context) -> Self {
        Self {
            context,
            graph: Graph::default(),
            types: Vec::new(),
            properties: Vec::new(),
            attrs: Vec::new(),
            locations: Locations::default(),
            resources: Resources::default(),
            verified: false,
            symbol_uses: None,
            journal: Journal::default(),
            origin: None,
        }
    }

    /// Makes the root, around a block.
    pub(super) fn wrap(&mut self, body: BlockId) -> OpId {
        let region = self.create_region();
        self.append_block(region, body);
        let root = self.create_op(OpState::new(&ops::MODULE).region(region));
        *self.graph.root.insert(root)
    }

    /// The context of the module's attributes and types.
    #[inline]
    pub fn context(&self) -> &'c Context {
        self.context
    }

    /// The outermost `builtin.module`.
    pub fn root(&self) -> Op<'_, 'c> {
        self.op(self.graph.root.expect("only a module that is being parsed has no root"))
    }

    /// The one block of the root.
    pub fn body(&self) -> Block<'_, 'c> {
        self.root().region(0).entry().expect("the root keeps its block")
    }

    /// Reads an operation.
    #[inline]
    pub fn op(&self, id: OpId) -> Op<'_, 'c> {
        Op { module: self, id }
    }

    /// Reads a value.
    #[inline]
    pub fn value(&self, id: ValueId) -> Value<'_, 'c> {
        Value { module: self, id }
    }

    /// Reads a block.
    #[inline]
    pub fn block(&self, id: BlockId) -> Block<'_, 'c> {
        Block { module: self, id }
    }

    /// Reads a region.
    #[inline]
    pub fn region(&self, id: RegionId) -> Region<'_, 'c> {
        Region { module: self, id }
    }

    /// A number above every [`OpId::index`] so far.
    pub fn op_bound(&self) -> usize {
        self.graph.ops.len()
    }

    /// A number above every [`ValueId::index`] so far.
    pub fn value_bound(&self) -> usize {
        self.graph.values.len()
    }

    /// The entry for an operation's name. Without a `definition`, a new one gets the context's.
    pub(super) fn name_id(&mut self, text: &[u8], definition: Option<&'static OpDefinition>) -> NameId {
        // Operations that were made before their definition was known keep their own entry.
        if let Some(&id) = self.graph.name_ids.get(text) {
            match (definition, self.graph.names[id].definition) {
                (Some(_), None) => {}
                (Some(given), Some(known)) if !have_same_slots(given, known) => {
                    panic!("two definitions are named '{}'", given.name());
                }
                _ => return id,
            }
        }
        let id = match definition.or_else(|| self.context.op_definition(text)) {
            Some(known) => self.add_name(text, Some(known)),
            None => self.opaque_name_id(text),
        };
        self.graph.name_ids.insert(text.into(), id);
        id
    }

    /// The entry for an operation that is carried as an unknown one, whether or not its name is known.
    pub(super) fn opaque_name_id(&mut self, text: &[u8]) -> NameId {
        if let Some(&id) = self.graph.opaque_name_ids.get(text) {
            return id;
        }
        let id = self.add_name(text, None);
        self.graph.opaque_name_ids.insert(text.into(), id);
        id
    }

    fn add_name(&mut self, text: &[u8], definition: Option<&'static OpDefinition>) -> NameId {
        if let Some(Err(error)) = definition.and_then(OpDefinition::dialect).map(|own| self.context.load_info(own)) {
            panic!("{error}");
        }
        let start = self.properties.len();
        match definition {
            Some(known) => {
                self.properties.extend(known.properties.iter().map(|property| Some(property.default?(self.context))))
            }
            None => self.properties.push(None),
        }
        let defaults = Run::new(start, self.properties.len() - start);
        self.graph.names.push(OpName {
            text: Box::<[u8]>::from(text).into(),
            definition,
            defaults,
            program: OnceCell::new(),
        })
    }

    /// The same module for the whole life of its context. The parser's handles last only as long as its text.
    pub(super) fn outliving_parser(self, context: &Context) -> Result<Module<'_>> {
        // Each of these collects in place.
        Ok(Module {
            context,
            graph: self.graph,
            types: self.types.into_iter().map(|ty| rebind(ty, context)).collect::<Result<_>>()?,
            properties: rebind_slots(self.properties, context)?,
            attrs: self
                .attrs
                .into_iter()
                .map(|NamedAttr { name, value }| Ok(NamedAttr::new(rebind(name, context)?, rebind(value, context)?)))
                .collect::<Result<_>>()?,
            locations: Locations {
                source: self.locations.source,
                of_ops: rebind_slots(self.locations.of_ops, context)?,
                of_arguments: rebind_slots(self.locations.of_arguments, context)?,
            },
            resources: self.resources,
            verified: self.verified,
            symbol_uses: None,
            journal: self.journal,
            origin: self.origin,
        })
    }
}

/// A `const` definition has many addresses.
#[inline]
fn have_same_slots(left: &OpDefinition, right: &OpDefinition) -> bool {
    std::ptr::eq(left, right)
        || left.properties.iter().map(Property::name).eq(right.properties.iter().map(Property::name))
}

#[inline]
fn rebind<'p, 'c, H: Handle<'p>>(handle: H, context: &'c Context) -> Result<H::In<'c>> {
    let node = handle.node().owned_by(context);
    node.and_then(Handle::from_node).ok_or_else(foreign)
}

fn foreign() -> Error {
    Error::new("a parser returned a value of another context")
}

fn rebind_slots<'p, 'c, H: Handle<'p>>(slots: Vec<Option<H>>, context: &'c Context) -> Result<Vec<Option<H::In<'c>>>> {
    slots.into_iter().map(|slot| slot.map(|handle| rebind(handle, context)).transpose()).collect()
}
