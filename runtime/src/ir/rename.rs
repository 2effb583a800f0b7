//! Renaming a symbol with all its uses.

use super::{Block, Module, Op, OpId, Region, Symbols, Trait};
use crate::builtin::{FlatSymbolRefAttr, StringAttr, SymbolRefAttr};
use crate::error::excerpt;
use crate::walk::{Order, Part, Replacement, Replacer};
use crate::{Attr, Handle, Result, Ty};

/// New contents for entries of a module's vectors.
#[derive(Default)]
struct Changes<'c> {
    properties: Vec<(usize, Attr<'c>)>,
    attrs: Vec<(usize, Attr<'c>)>,
    types: Vec<(usize, Ty<'c>)>,
}

impl<'c> Module<'c> {
    /// Renames a symbol, and every reference that names it or passes through it, at any depth of
    /// any attribute or type. The text of an opaque attribute is not looked into.
    ///
    /// # Errors
    ///
    /// If the operation is not a symbol, its table has the name already, or a verifier refuses an
    /// attribute with the new reference in it. The module is then unchanged.
    pub fn rename_symbol(&mut self, symbol: OpId, name: impl AsRef<[u8]>) -> Result<()> {
        let name = StringAttr::get(self.context, name);
        let changes = self.plan_renaming(self.op(symbol), name)?;
        changes.properties.into_iter().for_each(|(index, value)| self.properties[index] = Some(value));
        changes.attrs.into_iter().for_each(|(index, value)| self.attrs[index].value = value);
        changes.types.into_iter().for_each(|(index, ty)| self.types[index] = ty);
        self.set_attr(symbol, "sym_name", name);
        Ok(())
    }

    fn plan_renaming<'m>(&'m self, symbol: Op<'m, 'c>, name: StringAttr<'c>) -> Result<Changes<'c>> {
        if symbol.symbol_name().is_none() {
            return Err(symbol.error("is not a symbol"));
        }
        let mut symbols = Symbols::new();
        if symbol.parent().and_then(|table| symbols.lookup(table, name)).is_some_and(|namesake| namesake != symbol) {
            return Err(
                symbol.error(format_args!("would be a redefinition of symbol named '{}'", excerpt(name.value())))
            );
        }

        // A reference means the same throughout one table, so one replacer serves all of it.
        let (mut changes, mut tables) = (Changes::default(), vec![self.root()]);
        while let Some(table) = tables.pop() {
            let mut users: Vec<_> = table.children().chain(table.parent().is_none().then_some(table)).collect();
            let mut next = 0;
            while let Some(&op) = users.get(next) {
                next += 1;
                match symbols.index(op) {
                    _ if op == table => {}
                    Some(index) if op.has(Trait::SymbolTable) || !index.is_empty() => tables.push(op),
                    _ => users.extend(op.children()),
                }
            }
            let Some(&any_user) = users.first() else { continue };
            let mut replacer = Replacer::new(Order::Pre, |part: Part<'c>| match part.dyn_cast() {
                Some(reference) => {
                    symbols.redirect(any_user, reference, symbol, name).map_or(Replacement::Skip, Replacement::with)
                }
                None => Replacement::Continue,
            });
            for user in users {
                changes.add(user, &mut replacer).map_err(|error| user.blame(error))?;
            }
        }
        Ok(changes)
    }
}

impl<'m, 'c> Symbols<'m, 'c> {
    /// `reference` with `name` in place of the step that names `symbol`, if there is one.
    fn redirect(
        &mut self,
        user: Op<'m, 'c>,
        reference: SymbolRefAttr<'c>,
        symbol: Op<'m, 'c>,
        name: StringAttr<'c>,
    ) -> Option<SymbolRefAttr<'c>> {
        let (context, mut nested) = (user.context(), reference.nested().to_vec());
        let mut step = self.resolve_root(user, reference.root())?;
        if step == symbol {
            return Some(SymbolRefAttr::get(context, name, &nested));
        }
        for index in 0..nested.len() {
            step = self.lookup(step, nested[index].root())?;
            if step == symbol {
                nested[index] = FlatSymbolRefAttr::get(context, name);
                return Some(SymbolRefAttr::get(context, reference.root(), &nested));
            }
        }
        None
    }
}

impl<'c> Changes<'c> {
    fn add(
        &mut self,
        op: Op<'_, 'c>,
        replacer: &mut Replacer<'c, impl FnMut(Part<'c>) -> Replacement<'c>>,
    ) -> Result<()> {
        let slots =
            (op.data().first_property as usize..).zip(op.slots()).filter_map(|(index, slot)| Some((index, (*slot)?)));
        replace_each(slots, replacer, &mut self.properties)?;
        replace_each(
            op.data().attrs.range().zip(op.discardable_attrs().iter().map(|entry| entry.value)),
            replacer,
            &mut self.attrs,
        )?;
        let values = op.results().chain(op.regions().flat_map(Region::blocks).flat_map(Block::arguments));
        replace_each(values.map(|value| (value.id().index(), value.ty())), replacer, &mut self.types)
    }
}

fn replace_each<'c, H: Handle<'c, Erased = H>>(
    entries: impl Iterator<Item = (usize, H)>,
    replacer: &mut Replacer<'c, impl FnMut(Part<'c>) -> Replacement<'c>>,
    changes: &mut Vec<(usize, H)>,
) -> Result<()> {
    for (index, old) in entries {
        let new = replacer.replace(old)?;
        changes.extend((new != old).then_some((index, new)));
    }
    Ok(())
}
