//! From the catalog to the model.

mod defaults;
mod enums;
mod expression;
mod kinds;
mod table;
mod types;

use std::collections::{BTreeMap, BTreeSet};

use attrium::reflect::Class;
pub(crate) use table::Table;

use self::defaults::Defaults;
use self::types::{Scope, Symbols};
use super::format;
use super::model::{Enum, FieldType, Model, Module, Skipped, label, noun};
use super::names::{self, Namespace, is_name};
use super::records::{Catalog, EnumDef, ParameterSyntax};
use crate::failure::{Failure, Outcome};

pub(crate) fn dialects(catalog: &Catalog, table: &Table, names: &[String]) -> Outcome<Model> {
    let chosen: Vec<_> = names.iter().map(String::as_str).collect::<BTreeSet<_>>().into_iter().collect();
    chosen.iter().try_for_each(|name| check_choice(catalog, name))?;
    let mut conversion =
        Conversion { catalog, table, symbols: Symbols::new(catalog), chosen, skipped: BTreeMap::new() };
    // A kind that is skipped changes the fields that hold it, so the others are converted again.
    loop {
        match conversion.attempt() {
            Ok(model) => return Ok(model),
            Err(skipped) => conversion.skipped.extend(skipped),
        }
    }
}

fn check_choice(catalog: &Catalog, name: &str) -> Outcome {
    let problem = if name == "builtin" {
        "is part of Attrium already".to_owned()
    } else if !catalog.dialects.contains_key(name) {
        format!("is not in the records; {}", catalog.dialect_list())
    } else if !is_name(name, "_") {
        "cannot be imported: a dialect's name is a letter followed by letters, digits and `_`".to_owned()
    } else {
        return Ok(());
    };
    Err(Failure::new(format_args!("the dialect `{}` {problem}", name.escape_debug())))
}

/// Why each of some kinds is skipped.
type Reasons = BTreeMap<usize, String>;

struct Conversion<'a> {
    catalog: &'a Catalog,
    table: &'a Table,
    symbols: Symbols,
    /// Sorted, as the modules are.
    chosen: Vec<&'a str>,
    skipped: Reasons,
}

impl Conversion<'_> {
    /// The model, or further kinds to skip.
    fn attempt(&self) -> Result<Model, Reasons> {
        let catalog = self.catalog;
        let has_kind = |id| self.module_of(id).is_some() && !self.skipped.contains_key(&id);
        let scope = |id: usize| {
            let namespace = &catalog.dialects[&catalog.kinds[id].dialect].namespace;
            Scope { catalog, symbols: &self.symbols, table: self.table, namespace, has_kind: &has_kind }
        };
        let cases: Vec<_> = catalog.enums.iter().map(enums::cases).collect();
        let mut model = Model { modules: self.modules(), ..Model::default() };
        let (mut refused, mut mnemonics) = (Reasons::new(), BTreeSet::new());
        for (id, def) in catalog.kinds.iter().enumerate().filter(|(id, _)| has_kind(*id)) {
            let module = self.module_of(id).expect("the kind is imported");
            match kinds::outline(def, module, scope(id), &cases) {
                Ok(kind) if mnemonics.insert(model.label(&kind)) => _ = model.kinds.insert(id, kind),
                Ok(_) => _ = refused.insert(id, format!("`{}` repeats the mnemonic of another", def.class_name)),
                Err(reason) => _ = refused.insert(id, reason),
            }
        }
        if !refused.is_empty() {
            return Err(refused);
        }

        for (id, (def, cases)) in catalog.enums.iter().zip(cases).enumerate() {
            let holder = || {
                model
                    .kinds
                    .values()
                    .find(|kind| kind.fields.iter().any(|field| *field.ty.innermost() == FieldType::Enum(id)))
            };
            let Some(module) = self.owner_of(def).or_else(|| Some(holder()?.module)) else { continue };
            match cases {
                Ok(cases) => {
                    let name = names::camel(&def.class_name, "Unnamed");
                    model
                        .enums
                        .insert(id, Enum { module, name, docs: def.docs.clone(), cases, bits: def.bits.clone() });
                }
                Err(reason) => {
                    model.modules[module].skipped.push(Skipped { label: def.cpp_name.clone(), class: None, reason })
                }
            }
        }
        let completed = model.kinds.iter().map(|(&id, kind)| {
            (id, kinds::complete(&catalog.kinds[id], kind, &Defaults { scope: scope(id), model: &model }))
        });
        model.kinds = completed.collect();
        self.merge_enums(&mut model);
        self.choose_quoting(&mut model);
        format::prove_all(&mut model)?;
        make_names_unique(&mut model);
        Ok(model)
    }

    fn module_of(&self, kind: usize) -> Option<usize> {
        self.chosen.binary_search(&self.catalog.kinds[kind].dialect.as_str()).ok()
    }

    fn modules(&self) -> Vec<Module> {
        let mut taken = Namespace::default();
        let modules = self.chosen.iter().map(|&dialect| {
            let def = &self.catalog.dialects[dialect];
            let skipped = self.skipped.iter().map(|(&id, reason)| (&self.catalog.kinds[id], reason));
            let skipped = skipped.filter(|(kind, _)| kind.dialect == dialect).map(|(kind, reason)| Skipped {
                label: label(kind.class, dialect, kind.mnemonic.as_ref().unwrap_or(&kind.class_name)),
                class: Some(kind.class),
                reason: reason.clone(),
            });
            let mut skipped: Vec<_> = skipped.collect();
            let in_cpp = [Class::Attribute, Class::Type].into_iter();
            skipped.extend(in_cpp.filter(|&class| self.catalog.has_cpp_members(dialect, class)).map(|class| Skipped {
                label: label(class, dialect, "*"),
                class: None,
                reason: format!("the dialect has {}s that only C++ defines", noun(class)),
            }));
            let stem = def.record.strip_suffix("Dialect").filter(|stem| is_name(stem, "_"));
            Module {
                dialect: dialect.to_owned(),
                name: taken.claim(&names::module(dialect), ""),
                prefix: names::camel(stem.unwrap_or(dialect), ""),
                docs: def.docs.clone(),
                is_partial: !skipped.is_empty(),
                skipped,
            }
        });
        modules.collect()
    }

    /// The module of the dialect whose namespace is the closest around an enum, if that is imported.
    fn owner_of(&self, def: &EnumDef) -> Option<usize> {
        let encloses = |namespace: &str| {
            def.namespace.strip_prefix(namespace).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
        };
        let around = self.catalog.dialects.iter().filter(|(_, dialect)| encloses(&dialect.namespace));
        let ranked =
            around.map(|(name, dialect)| (dialect.namespace.len(), self.chosen.binary_search(&name.as_str()).ok()));
        ranked.max()?.1
    }

    /// Lets an enum derive `Attribute` where an attribute of its name holds it and nothing else.
    fn merge_enums(&self, model: &mut Model) {
        let mut merged = BTreeSet::new();
        for (&id, kind) in &mut model.kinds {
            let [field] = kind.fields.as_slice() else { continue };
            let FieldType::Enum(held) = field.ty else { continue };
            let it = &model.enums[&held];
            // A bit set that is an attribute reads and prints as `EnumParameter` does.
            let same_text =
                it.bits.is_none() || self.catalog.kinds[id].parameters[0].syntax == ParameterSyntax::EnumValue;
            if kind.class == Class::Attribute
                && (it.module, &it.name) == (kind.module, &kind.name)
                && field.default.is_none()
                && same_text
                && !format::has_key(&kind.format, 0)
                && merged.insert(held)
            {
                kind.as_enum = Some(held);
                kind.fields[0].name = "value".to_owned();
            }
        }
    }

    /// MLIR decides field by field whether several flags are quoted, and Attrium for the whole enum.
    fn choose_quoting(&self, model: &mut Model) {
        let (mut plain, mut unquoted) = (BTreeSet::new(), Vec::new());
        for (&id, kind) in model.kinds.iter().filter(|(_, kind)| kind.as_enum.is_none()) {
            for (position, field) in kind.fields.iter().enumerate() {
                match (field.ty.innermost(), self.catalog.kinds[id].parameters[position].syntax) {
                    (FieldType::Enum(held), ParameterSyntax::EnumValue) => unquoted.push((*held, id, position)),
                    (FieldType::Enum(held), _) => _ = plain.insert(*held),
                    _ => {}
                }
            }
        }
        for (held, id, position) in unquoted {
            let Some(bits) = model.enums.get_mut(&held).and_then(|it| it.bits.as_mut()) else { continue };
            bits.quoted &= plain.contains(&held);
            if let (true, Some(kind)) = (bits.quoted, model.kinds.get_mut(&id)) {
                kind.fields[position].notes.push("is quoted when it has several flags, unlike in MLIR".to_owned());
            }
        }
    }
}

/// Handles and enums are what users name most, so they choose first.
fn make_names_unique(model: &mut Model) {
    for (index, module) in model.modules.iter().enumerate() {
        let (mut taken, prefix) = (Namespace::of_types(), &module.prefix);
        taken.claim(&format!("{prefix}Dialect"), "");
        for kind in model.kinds.values_mut().filter(|kind| kind.module == index) {
            kind.handle = taken.claim(&kind.handle, prefix);
            taken.claim(&format!("{}Builder", kind.handle), "");
        }
        for it in model.enums.values_mut().filter(|it| it.module == index) {
            it.name = taken.claim(&it.name, prefix);
        }
        for kind in model.kinds.values_mut().filter(|kind| kind.module == index) {
            kind.name =
                kind.as_enum.map_or_else(|| taken.claim(&kind.name, prefix), |id| model.enums[&id].name.clone());
        }
    }
}
