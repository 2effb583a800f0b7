//! Finding symbols.

use std::any::Any;
use std::fmt;

use super::{Block, Op, Region, Trait};
use crate::builtin::{StringAttr, SymbolRefAttr};

/// Resolves references to symbols. Each symbol table is indexed when it is first looked into.
///
/// An unknown operation with one region may or may not be a symbol table. It counts as one for the
/// symbols that are directly in it, and other names are looked for further out.
///
/// ```
/// use attrium::ir::{Module, Symbols};
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// let module = Module::parse(&ctx, "module { module @a { module @b {} } }")?;
/// let found = Symbols::new().resolve(module.root(), ctx.parse_attr("@a::@b")?.cast()?);
/// assert_eq!(found.and_then(|op| op.symbol_name()).unwrap().value(), "b");
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Default)]
pub struct Symbols<'m, 'c> {
    tables: ahash::HashMap<Op<'m, 'c>, ahash::HashMap<StringAttr<'c>, Op<'m, 'c>>>,
    memos: Vec<Box<dyn Any + Send + Sync>>,
}

impl<'m, 'c> Op<'m, 'c> {
    /// The name of the symbol that the operation defines: its string `sym_name`.
    pub fn symbol_name(self) -> Option<StringAttr<'c>> {
        self.attr_of("sym_name")
    }

    pub(super) fn may_be_symbol_table(self) -> bool {
        self.may_have(Trait::SymbolTable) && self.regions().len() == 1
    }

    /// The tables that may hold what the operation refers to, innermost first.
    /// The root has nothing around it, so looks into itself.
    fn scopes(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent().or(Some(self)), |op| op.parent()).filter(|op| op.may_be_symbol_table())
    }

    pub(super) fn children(self) -> impl Iterator<Item = Self> {
        self.regions().flat_map(Region::blocks).flat_map(Block::ops)
    }
}

impl<'m, 'c> Symbols<'m, 'c> {
    /// A resolver that has indexed nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The resolver's one value of a type, which starts as its default. A check of symbol uses keeps there what
    /// it has found out about the module, so that the checks of other operations need not look again.
    pub fn memo<T: Any + Default + Send + Sync>(&mut self) -> &mut T {
        let position = self.memos.iter().position(|memo| memo.is::<T>()).unwrap_or_else(|| {
            self.memos.push(Box::<T>::default());
            self.memos.len() - 1
        });
        self.memos[position].downcast_mut().unwrap_or_else(|| unreachable!("it was found by its type"))
    }

    /// The symbol of a given name that is directly in `table`.
    pub fn lookup(&mut self, table: Op<'m, 'c>, name: StringAttr<'c>) -> Option<Op<'m, 'c>> {
        self.index(table)?.get(&name).copied()
    }

    fn index(&mut self, table: Op<'m, 'c>) -> Option<&ahash::HashMap<StringAttr<'c>, Op<'m, 'c>>> {
        let symbols = || table.children().filter_map(|op| Some((op.symbol_name()?, op))).collect();
        table.may_be_symbol_table().then(|| &*self.tables.entry(table).or_insert_with(symbols))
    }

    /// The symbol that a reference among the attributes of `user` names.
    pub fn resolve(&mut self, user: Op<'m, 'c>, reference: SymbolRefAttr<'c>) -> Option<Op<'m, 'c>> {
        let root = self.resolve_root(user, reference.root())?;
        reference.nested().iter().try_fold(root, |table, name| self.lookup(table, name.root()))
    }

    fn resolve_root(&mut self, user: Op<'m, 'c>, name: StringAttr<'c>) -> Option<Op<'m, 'c>> {
        for table in user.scopes() {
            let found = self.lookup(table, name);
            if found.is_some() || table.has(Trait::SymbolTable) {
                return found;
            }
        }
        None
    }
}

impl fmt::Debug for Symbols<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Symbols").field("tables", &self.tables.len()).finish()
    }
}
