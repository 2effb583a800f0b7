//! A dialect as a whole: what it lists, and how far each of its definitions has come.

use attrium::reflect::Class;

use super::home::Home;
use super::types::Scope;
use super::{kinds, ops};
use crate::failure::{Failure, Outcome};
use crate::gaps::{Effect, Gap, Status};
use crate::model::{Model, Module, Ops, label, noun, sigil};
use crate::names::{self, is_name};
use crate::records::{ArgumentDef, Catalog};
use crate::rust;

pub(crate) fn check_choice(catalog: &Catalog, name: &str) -> Outcome {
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

pub(super) fn outline(home: &Home<'_>, catalog: &Catalog) -> Module {
    let entry = &home.table.user.dialect;
    Module {
        dialect: home.dialect.to_owned(),
        name: home.module.to_owned(),
        struct_name: home.name.clone(),
        docs: catalog.dialects[home.dialect].docs.clone(),
        summary: entry.summary.clone(),
        link: entry.link.clone(),
        ops: Ops::default(),
        lists: Vec::new(),
        keys: Vec::new(),
        statuses: Vec::new(),
    }
}

/// `statuses` are those of the operations.
pub(super) fn finish(model: &mut Model, index: usize, scope: Scope<'_>, mut statuses: Vec<Status>) -> Outcome {
    check_selections(scope)?;
    let (home, catalog) = (scope.home, scope.catalog);
    let (mut opaque, mut is_partial) = (Vec::new(), model.modules[index].ops.is_partial);
    for (id, def) in catalog.kinds.iter().enumerate().filter(|(_, def)| def.dialect == home.dialect) {
        let gaps =
            model.kinds.get(&id).map(|kind| &kind.gaps).or(scope.unfinished.get(&id)).cloned().unwrap_or_default();
        let is_named = |name: &&String| {
            is_name(name, "_.") && !model.kinds_in(index).any(|it| (it.class, &it.mnemonic) == (def.class, name))
        };
        match def.mnemonic.as_ref().filter(is_named) {
            _ if !scope.unfinished.contains_key(&id) => {}
            Some(mnemonic) => opaque.push(format!("\"{}{mnemonic}\"", sigil(def.class))),
            None => is_partial = true,
        }
        let label = label(def.class, home.dialect, def.mnemonic.as_ref().unwrap_or(&def.class_name));
        statuses.push(Status { label, class: Some(def.class), gaps });
    }
    let declared =
        |class| home.members.kinds.iter().filter(move |kind| kind.class == class).map(|kind| kind.path.clone());
    for class in [Class::Attribute, Class::Type] {
        if catalog.has_cpp_members(home.dialect, class) && declared(class).next().is_none() {
            let gap =
                Gap::new(Effect::NoSyntax, format!("the {}s that only C++ defines, declared by hand", noun(class)));
            statuses.push(Status { label: label(class, home.dialect, "*"), class: Some(class), gaps: vec![gap] });
            is_partial = true;
        }
    }

    let of_class = |class| {
        let generated = model.kinds_in(index).filter(|kind| kind.class == class).map(|kind| kind.name.clone());
        generated.chain(declared(class)).collect()
    };
    let ops = model.modules[index].ops.list.iter().map(|op| format!("ops::{}", op.name));
    let mut lists = vec![
        ("attributes", of_class(Class::Attribute)),
        ("types", of_class(Class::Type)),
        ("ops", ops.chain(home.members.ops.values().cloned()).collect()),
        ("opaque", opaque),
        ("depends_on", home.dependencies.borrow().iter().cloned().collect::<Vec<_>>()),
    ];
    let mut keys = Vec::from_iter(home.hook("materialize_constant").map(|path| format!("constant: {path}")));
    keys.extend(is_partial.then(|| "partial: true".to_owned()));
    for key in rust::split_keys(home.table.user.dialect.keys.as_deref().unwrap_or_default()) {
        let (name, value) = key.split_once(':').unwrap_or((&key, ""));
        let (name, value) = (name.trim(), home.qualify(value.trim()));
        keys.retain(|old| !old.starts_with(&format!("{name}:")));
        match lists.iter_mut().find(|(own, _)| *own == name) {
            Some((_, list)) => {
                let added = rust::split_keys(value.trim_start_matches('[').trim_end_matches(']'));
                let new: Vec<_> = added.into_iter().filter(|it| !list.contains(it)).collect();
                list.extend(new);
            }
            None => keys.push(format!("{name}: {value}")),
        }
    }
    let module = &mut model.modules[index];
    (module.lists, module.keys, module.statuses) = (lists, keys, statuses);
    Ok(())
}

/// An entry that applies to nothing is a slip, or was left behind by a change to the records.
fn check_selections(scope: Scope<'_>) -> Outcome {
    let (dialect, table) = (scope.home.dialect, &scope.home.table.own);
    let (mut of_kinds, mut of_ops, mut of_fields) = (Vec::new(), Vec::new(), Vec::new());
    let mut add_fields = |owners: &[String], keys: &mut dyn Iterator<Item = &str>| {
        keys.for_each(|key| of_fields.extend(owners.iter().map(|owner| format!("{owner}.{}", names::field(key)))));
    };
    for def in scope.catalog.kinds.iter().filter(|def| def.dialect == dialect) {
        add_fields(&kinds::selectors(def), &mut def.parameters.iter().map(|it| &*it.name));
        of_kinds.extend(kinds::selectors(def));
    }
    for def in scope.catalog.dialects[dialect].ops.values().filter(|_| !table.is_empty()) {
        let arguments = def.arguments.iter().map(|argument| match argument {
            ArgumentDef::Operand(it) => (&it.name, "operand"),
            ArgumentDef::Property(it) => (&it.name, "property"),
        });
        let bodies = def
            .regions
            .iter()
            .map(|it| (&it.name, "region"))
            .chain(def.successors.iter().map(|it| (&it.name, "successor")));
        let all = arguments.chain(def.results.iter().map(|it| (&it.name, "result"))).chain(bodies);
        add_fields(&ops::selectors(def), &mut all.map(|(name, noun)| if name.is_empty() { noun } else { name }));
        of_ops.extend(ops::selectors(def));
    }
    let unused = table.iter().find(|(section, pattern)| {
        let names = if *section == "kinds" {
            &of_kinds
        } else if *section == "ops" {
            &of_ops
        } else {
            &of_fields
        };
        // Fields without names of their own are numbered.
        let pattern = if *section == "fields" {
            pattern.trim_end_matches(|last: char| last.is_ascii_digit()).to_owned() + "*"
        } else {
            pattern.clone()
        };
        !names.iter().any(|name| super::table::is_match(&pattern, name))
    });
    unused.map_or(Ok(()), |(section, pattern)| {
        Err(Failure::new(format_args!("in the table of `{dialect}`, `{pattern}` under `[{section}]` matches nothing")))
    })
}
