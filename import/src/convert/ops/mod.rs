//! From operations' records to `derive(Op)`.

mod checks;
mod fields;
mod hooks;
mod native;
mod properties;
mod syntax;
mod traits;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use attrium_grammar::op::{Arity, Role};

use self::checks::Pool;
use super::table::Sort;
use super::types::Scope;
use crate::gaps::{Effect, Gap, Status};
use crate::model::{Model, Op, OpField, Ops};
use crate::names::{self, Namespace};
use crate::records::OpDef;
use crate::rust;

/// The key and the gaps of a predicate.
type Converted = (Option<String>, Vec<Gap>);

struct OpConverter<'a> {
    scope: Scope<'a>,
    model: &'a Model,
    has_prose: bool,
    /// The path of each of the dialect's operations, by its C++ class.
    paths: BTreeMap<&'a str, String>,
    pool: Pool,
    /// By the predicate, and what is implied.
    constraints: BTreeMap<(Rc<str>, String, Sort), Converted>,
    directives: BTreeSet<String>,
    /// Those of the operation at hand.
    gaps: Vec<Gap>,
}

/// The operation at hand.
struct Draft<'a> {
    def: &'a OpDef,
    name: &'a str,
    /// What the names of its hooks end with.
    stem: String,
    keys: Vec<String>,
    fields: Vec<DraftField>,
}

struct DraftField {
    field: OpField,
    /// The name in the records, which may be empty.
    key: String,
    role: Role,
    arity: Arity,
    /// The key that would make its type, where other types are allowed too, or what that key waits for.
    loose_builder: Result<Option<String>, Vec<Gap>>,
    /// What keeps a format from writing it without its prefix.
    unstripped: Vec<Gap>,
    /// The word before a native property's value.
    keyword: Option<String>,
}

impl Draft<'_> {
    fn field(&self, key: &str) -> Option<&DraftField> {
        self.fields.iter().find(|field| !key.is_empty() && field.key == key)
    }

    fn has_key(&self, name: &str) -> bool {
        self.keys.iter().any(|key| rust::key_name(key) == name)
    }

    fn add(&mut self, keys: &str) {
        rust::merge_keys(&mut self.keys, keys, true);
    }
}

/// The names by which a table can select an operation.
pub(super) fn selectors(def: &OpDef) -> Vec<String> {
    let classes = def.classes.iter().map(|class| format!("class:{class}"));
    let traits = def.traits.iter().map(|it| format!("trait:{}", it.name.split('<').next().unwrap_or_default()));
    [def.name.clone()].into_iter().chain(classes).chain(traits).collect()
}

pub(super) fn convert(scope: Scope<'_>, model: &Model, has_prose: bool) -> (Ops, Vec<Status>) {
    let (home, mut taken) = (scope.home, Namespace::of_ops());
    let defs = scope.catalog.dialects[home.dialect].ops.values();
    let named: Vec<_> = defs.map(|def| (def, taken.claim_op(&names::op(def)))).collect();
    let path = |def: &OpDef, name| home.members.ops.get(&def.name).cloned().unwrap_or_else(|| String::clone(name));
    let paths = named.iter().map(|(def, name)| (&*def.class_name, path(def, name))).collect();
    let (pool, constraints, directives, gaps) = Default::default();
    let mut converter = OpConverter { scope, model, has_prose, paths, pool, constraints, directives, gaps };
    let (mut ops, mut statuses) = (Vec::new(), Vec::new());
    for (def, name) in &named {
        if !names::is_op_name(&def.name) {
            converter.gaps.push(Gap::new(Effect::NoSyntax, "a name that is an identifier"));
        } else if !home.members.ops.contains_key(&def.name) {
            ops.push(converter.op(def, name));
        }
        let gaps = std::mem::take(&mut converter.gaps);
        statuses.push(Status { label: format!("{}.{}", home.dialect, def.name), class: None, gaps });
    }
    let is_partial = named.iter().any(|(def, _)| !names::is_op_name(&def.name));
    (Ops { list: ops, checks: converter.pool.items, directives: converter.directives, is_partial }, statuses)
}

impl OpConverter<'_> {
    fn op(&mut self, def: &OpDef, name: &str) -> Op {
        let (home, stem) = (self.scope.home, format!("{}_op", names::snake(&def.name, "op")));
        let mut op = Draft { def, name, stem, keys: vec![format!("mnemonic = {:?}", def.name)], fields: Vec::new() };
        self.fields(&mut op);
        self.traits(&mut op);
        self.attach_hooks(&mut op);
        let names = selectors(def);
        home.table.user.ops.keys(&names).into_iter().for_each(|keys| op.add(&home.qualify(keys)));
        for DraftField { field, .. } in &mut op.fields {
            let names: Vec<_> = names.iter().map(|name| format!("{name}.{}", field.name)).collect();
            for keys in home.table.user.fields.keys(&names) {
                field.add(&home.qualify(keys));
            }
        }
        let format = self.syntax(&mut op);
        if format.is_none() && !op.has_key("parse") {
            op.add("without(syntax_if, ambiguous)");
        }
        self.missing_hooks(&op);

        let mut from_table = home.table.user.ops.keys(&names).into_iter().flat_map(rust::split_keys);
        if from_table
            .any(|key| rust::key_name(&key) == "without" && rust::key_list(&key).contains(&"missing_check".to_owned()))
        {
            self.gaps.retain(|gap| gap.effect != Effect::NoCheck);
        }
        self.gaps.sort();
        self.gaps.dedup();
        let checks = self.gaps.iter().filter(|gap| gap.effect == Effect::NoCheck);
        let checks = checks.map(|gap| format!("missing_check = {:?}", gap.what));
        op.keys.extend(checks.collect::<BTreeSet<_>>());
        Op {
            name: name.to_owned(),
            mnemonic: def.name.clone(),
            docs: def.docs.clone(),
            keys: op.keys,
            format,
            fields: op.fields.into_iter().map(|draft| draft.field).collect(),
        }
    }
}
