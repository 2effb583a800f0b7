//! From the C++ type of a parameter to the type of a field.

use std::collections::BTreeMap;

use attrium::reflect::Class;

use super::Table;
use crate::builtins::Builtin;
use crate::model::{FieldType, label, noun};
use crate::records::Catalog;

/// How many templates and entries of the table one type may pass through.
const DEEPEST: usize = 16;

#[derive(Clone, Copy)]
enum Symbol {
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
    fn in_scope(&self, mut scope: &str, name: &str) -> Option<Symbol> {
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
    fn below(&self, scope: &str, name: &str) -> Option<Symbol> {
        let (prefix, suffix) = (join(scope, ""), format!("::{name}"));
        let within = self.0.range(prefix.clone()..).take_while(|(full, _)| full.starts_with(&prefix));
        let mut found = within.filter(|(full, _)| full.ends_with(&suffix)).map(|(_, symbol)| *symbol);
        found.next().filter(|_| found.next().is_none())
    }
}

fn join(scope: &str, name: &str) -> String {
    if scope.is_empty() { name.to_owned() } else { format!("{scope}::{name}") }
}

/// Resolves names as they are meant within one dialect.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub catalog: &'a Catalog,
    pub symbols: &'a Symbols,
    pub table: &'a Table,
    pub namespace: &'a str,
    /// Whether a kind is being imported.
    pub has_kind: &'a dyn Fn(usize) -> bool,
}

impl Scope<'_> {
    /// The type, with notes on how it falls short, or else the name that is unknown.
    pub(super) fn field_type(&self, cpp: &str, notes: &mut Vec<String>) -> Result<FieldType, String> {
        self.resolve(cpp, notes, 0)
    }

    fn resolve(&self, cpp: &str, notes: &mut Vec<String>, depth: usize) -> Result<FieldType, String> {
        let cpp = cpp.trim();
        let cpp = cpp.strip_prefix("const ").unwrap_or(cpp).trim_end_matches(['&', ' ']).trim_start();
        let scope = if cpp.starts_with("::") { "" } else { self.namespace };
        let full = join(scope, cpp);
        if depth > DEEPEST {
            return Err(cpp.to_owned());
        } else if let Some(meaning) = self.table.user.ty(&full) {
            return self.resolve(meaning, notes, depth + 1);
        } else if let Some((template, arguments)) = cpp.strip_suffix('>').and_then(|cpp| cpp.split_once('<')) {
            // The inline capacity of a `SmallVector` is no part of the value.
            let sized = arguments.rsplit_once(',').filter(|(_, size)| size.trim().parse::<u32>().is_ok());
            let wrap = match template.trim().rsplit("::").next() {
                Some("ArrayRef" | "SmallVector" | "vector") => FieldType::List,
                Some("optional") => FieldType::Optional,
                _ => return Err(cpp.to_owned()),
            };
            return Ok(wrap(Box::new(self.resolve(
                sized.map_or(arguments, |(element, _)| element),
                notes,
                depth + 1,
            )?)));
        }

        let name = cpp.trim_start_matches("::");
        if let Some(symbol) = self.symbols.in_scope(scope, name) {
            Ok(self.of_symbol(symbol, name, notes))
        } else if let Some(builtin) = Builtin::find(name) {
            notes.extend(builtin.caveat().map(str::to_owned));
            Ok(FieldType::Builtin(builtin))
        } else if let Some(symbol) = self.symbols.below(self.namespace, name) {
            Ok(self.of_symbol(symbol, name, notes))
        } else if let Some(meaning) = self.table.built_in.ty(&full) {
            self.resolve(meaning, notes, depth + 1)
        } else if name.ends_with("Attr") && name.chars().all(|next| next.is_alphanumeric() || "_:".contains(next)) {
            // The records name only a kind's direct base class.
            Ok(self.of_symbol(Symbol::Family(Class::Attribute), name, notes))
        } else {
            Err(cpp.to_owned())
        }
    }

    fn of_symbol(&self, symbol: Symbol, name: &str, notes: &mut Vec<String>) -> FieldType {
        let (builtin, note) = match symbol {
            Symbol::Enum(id) => return FieldType::Enum(id),
            Symbol::Kind(id) if (self.has_kind)(id) => return FieldType::Kind(id),
            Symbol::Kind(id) => {
                let kind = &self.catalog.kinds[id];
                let label = label(kind.class, &kind.dialect, kind.mnemonic.as_ref().unwrap_or(&kind.class_name));
                let note = format!("takes any {}, written in full, as `{label}` was not imported", noun(kind.class));
                (Builtin::any(kind.class), note)
            }
            Symbol::Family(class) => (Builtin::any(class), format!("takes any {}, not only a `{name}`", noun(class))),
            Symbol::EnumInteger => (
                Builtin::find("IntegerAttr").expect("it is in the list"),
                format!("takes any integer attribute, not only a `{name}`"),
            ),
        };
        notes.push(note);
        FieldType::Builtin(builtin)
    }
}
