//! Renaming symbols with all their uses.

mod plan;
mod uses;

pub(super) use uses::SymbolUses;

use self::plan::{Plan, Planner, Renaming};
use super::{Module, OpId};
use crate::Result;
use crate::builtin::StringAttr;

impl<'c> Module<'c> {
    /// Renames a symbol, and every reference that names it or passes through it, at any depth of any
    /// attribute, type or location, and in opaque text.
    ///
    /// The first call reads the whole module. Until the module is edited in some other way, each
    /// further call costs only as much as the values that it changes.
    ///
    /// # Errors
    ///
    /// If the operation is not a symbol, its table has the name already, a reference would come to
    /// mean another symbol, a verifier refuses an attribute with the new reference in it, or the old
    /// name is in the body of a recursive type. The module is then unchanged.
    pub fn rename_symbol(&mut self, symbol: OpId, name: impl AsRef<[u8]>) -> Result<()> {
        self.rename_symbols([(symbol, name)])
    }

    /// Renames several symbols in one step, so one may take the name that another gives up. A value
    /// that refers to many of them is made again only once.
    ///
    /// ```
    /// use attrium::ir::Module;
    ///
    /// let ctx = attrium::Context::new();
    /// let mut module = Module::parse(&ctx, "module attributes {x.first = @a} { module @a {} module @b {} }")?;
    /// let symbols: Vec<_> = module.body().ops().map(|op| op.id()).collect();
    /// module.rename_symbols([(symbols[0], "b"), (symbols[1], "a")])?;
    /// assert_eq!(module.root().attr("x.first").unwrap().to_string(), "@b");
    /// # Ok::<(), attrium::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`rename_symbol`](Self::rename_symbol), or if a symbol is listed twice. No symbol is then renamed.
    pub fn rename_symbols(&mut self, names: impl IntoIterator<Item = (OpId, impl AsRef<[u8]>)>) -> Result<()> {
        let (mut renamings, mut listed) = (Vec::new(), ahash::HashSet::default());
        for (symbol, name) in names {
            let op = self.op(symbol);
            let old = op.symbol_name().filter(|_| !op.is_erased()).ok_or_else(|| op.error("is not a symbol"))?;
            if !listed.insert(symbol) {
                return Err(op.error("is given two new names"));
            }
            let table = op.parent().filter(|table| table.may_be_symbol_table()).map(|table| table.id());
            let new = StringAttr::get(self.context, name);
            renamings.extend((new != old).then_some(Renaming { symbol, table, old, new }));
        }
        let mut uses = self.symbol_uses.take().unwrap_or_else(|| Box::new(SymbolUses::new(self)));
        let result = Planner::new(self, &uses).plan(&renamings).map(|plan| self.carry_out(plan, &renamings, &mut uses));
        self.symbol_uses = (!matches!(result, Ok(false))).then_some(uses);
        result.map(drop)
    }

    /// Returns whether the index still describes the module.
    fn carry_out(&mut self, plan: Plan<'c>, renamings: &[Renaming<'c>], uses: &mut SymbolUses<'c>) -> bool {
        self.apply(plan.changes);
        renamings.iter().for_each(|renaming| self.set_attr(renaming.symbol, "sym_name", renaming.new));

        plan.holders.into_iter().for_each(|(index, node)| uses.holders[index].node = node);
        let in_tables = || renamings.iter().filter_map(|renaming| Some((renaming.table?, renaming)));
        in_tables().for_each(|(table, renaming)| _ = uses.symbols.remove(&(table, renaming.old)));
        uses.symbols.extend(in_tables().map(|(table, renaming)| ((table, renaming.new), renaming.symbol)));
        plan.keeps_index
    }
}
