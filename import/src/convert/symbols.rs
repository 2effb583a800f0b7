//! What the records define, by C++ name.

use std::collections::BTreeMap;

use attrium::reflect::Class;

use crate::builtins::Builtin;
use crate::records::Catalog;

#[derive(Clone, Copy)]
pub(super) enum Symbol {
    Kind(usize),
    Enum(usize),
    /// The `IntegerAttr` that holds an enum's value.
    EnumInteger,
    Family(Class),
}

/// What the records define, by full C++ name.
pub(super) struct Symbols(BTreeMap<String, Symbol>);

impl Symbols {
    pub(super) fn new(catalog: &Catalog) -> Self {
        // Later entries win.
        let mut symbols = BTreeMap::new();
        symbols.extend(catalog.families.iter().map(|(name, class)| (name.clone(), Symbol::Family(*class))));
        let with_integer = catalog.enums.iter().filter(|it| it.has_integer_attr);
        symbols.extend(with_integer.map(|it| (format!("{}Attr", it.cpp_name), Symbol::EnumInteger)));
        symbols.extend(catalog.enums.iter().enumerate().map(|(id, it)| (it.cpp_name.clone(), Symbol::Enum(id))));
        for (id, kind) in catalog.kinds.iter().enumerate() {
            let scope = catalog.dialects.get(&kind.dialect).map_or("", |dialect| &dialect.namespace);
            symbols.extend([join(scope, &kind.class_name), kind.cpp_name.clone()].map(|name| (name, Symbol::Kind(id))));
        }
        symbols.retain(|name, _| !name.starts_with("mlir::") || Builtin::find(name).is_none());
        Self(symbols)
    }

    /// Looks in `scope` and each namespace around it, as C++ does, and then in MLIR's.
    pub(super) fn in_scope(&self, mut scope: &str, name: &str) -> Option<Symbol> {
        loop {
            if let Some(symbol) = self.0.get(&join(scope, name)) {
                return Some(*symbol);
            } else if scope.is_empty() {
                return self.0.get(&join("mlir", name)).copied();
            }
            scope = scope.rsplit_once("::").map_or("", |(outer, _)| outer);
        }
    }

    /// The one such name in a namespace within `scope`, which a header's `using` may have brought out.
    pub(super) fn below(&self, scope: &str, name: &str) -> Option<Symbol> {
        let (prefix, suffix) = (join(scope, ""), format!("::{name}"));
        let within = self.0.range(prefix.clone()..).take_while(|(full, _)| full.starts_with(&prefix));
        let mut found = within.filter(|(full, _)| full.ends_with(&suffix)).map(|(_, symbol)| *symbol);
        found.next().filter(|_| found.next().is_none())
    }
}

pub(super) fn join(scope: &str, name: &str) -> String {
    if scope.is_empty() { name.to_owned() } else { format!("{scope}::{name}") }
}
