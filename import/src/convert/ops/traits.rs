//! Traits, effects, and the rules between fields.

use attrium_grammar::op::{Arity, Role};
use attrium_prose::text::{brief, visible};
use heck::ToUpperCamelCase;

use super::fields::effects_key;
use super::{Draft, DraftField, OpConverter};
use crate::convert::table::Sort;
use crate::convert::translate::{Condition, Translator, infallible};
use crate::cpp::{self, template_argument};
use crate::gaps::{Effect, Gap};
use crate::names;
use crate::records::{ArgumentDef, TraitDef, TraitSort};

impl OpConverter<'_> {
    pub(super) fn traits(&mut self, op: &mut Draft<'_>) {
        self.effects(op);
        for it in &op.def.traits {
            match &it.sort {
                _ if let Some(keys) = self.scope.home.table.trait_keys(&it.name) => {
                    op.add(&self.scope.home.qualify(keys));
                }
                TraitSort::Effects(_) => {}
                TraitSort::Native | TraitSort::Interface { .. } => self.native_trait(op, it),
                TraitSort::AllMatch(class, keys) => self.all_match(op, class, keys),
                TraitSort::Derived { .. } => self.derived(op, it),
                TraitSort::Predicate(predicate) => self.require(op, it, predicate),
            }
        }
        if op.def.traits.iter().any(|it| it.name.ends_with("FirstAttrDerivedResultType"))
            && let Some(from) = op.fields.iter().find(|field| field.role == Role::Property)
            && let Some(to) = op.fields.iter().find(|field| field.role == Role::Result && field.arity == Arity::Single)
        {
            op.add(&format!(
                "derive_type({} = {}({}), unchecked)",
                to.field.name,
                self.pool.identity(),
                from.field.name
            ));
        }
    }

    /// Effects that only C++ knows stay unknown.
    fn effects(&mut self, op: &mut Draft<'_>) {
        let def = op.def;
        let operands =
            def.arguments.iter().filter_map(|it| if let ArgumentDef::Operand(it) = it { Some(it) } else { None });
        let of_values: Vec<_> = operands.chain(&def.results).flat_map(|value| value.effects.clone()).collect();
        let lists =
            def.traits.iter().filter_map(|it| if let TraitSort::Effects(list) = &it.sort { Some(list) } else { None });
        let is_declared =
            lists.clone().count() > 0 || def.traits.iter().any(|it| it.name == "HasRecursiveMemoryEffects");
        let own: Vec<_> = lists.flatten().cloned().collect();
        let is_in_cpp = def.traits.iter().any(|it| it.name == "MemoryEffectOpInterface");
        if is_in_cpp || effects_key(&own).is_none() || effects_key(&of_values).is_none() {
            op.fields.iter_mut().for_each(|draft| draft.field.add("without(effects)"));
        } else if !own.is_empty() {
            op.keys.extend(effects_key(&own));
        } else if is_declared && of_values.is_empty() {
            op.add("traits(Pure)");
        }
    }

    fn native_trait(&mut self, op: &mut Draft<'_>, it: &TraitDef) {
        let plain = cpp::plain_name(&it.name);
        let bare = plain.split('<').next().and_then(|path| path.rsplit("::").next()).unwrap_or_default();
        let hook = format!("verify_{}", names::snake(bare, "trait"));
        let (parents, terminator) =
            (template_argument(&plain, "HasParent"), template_argument(&plain, "SingleBlockImplicitTerminator"));
        if let Some(paths) =
            parents.and_then(|list| list.split(',').map(|it| self.op_path(it)).collect::<Option<Vec<_>>>())
        {
            op.add(&format!("parent({})", paths.join(", ")));
        } else if let Some(class) = terminator {
            let gap = || Gap::new(Effect::NoSyntax, format!("the terminator `{}`", brief(class)));
            match self.op_path(class) {
                Some(path) => op.add(&format!("terminator = {path}")),
                None => self.gaps.push(gap()),
            }
        } else if let Some(path) = self.scope.home.hook(&hook) {
            op.add(&format!("verify = {path}"));
        } else if !matches!(it.sort, TraitSort::Interface { has_verifier: false }) && bare != "InferTypeOpInterface" {
            let gap = Gap::new(Effect::NoCheck, format!("`{}`", brief(bare)));
            self.gaps.push(gap.with_hook(format!("fn {hook}(op: Op<'_, '_>) -> Result<()>")));
        }
    }

    /// The static of the operation that is a C++ class.
    fn op_path(&self, cpp: &str) -> Option<String> {
        let class = cpp.rsplit("::").next()?;
        let own = self.scope.home.members;
        match self.scope.owner_of(cpp).filter(|owner| !std::ptr::eq(*owner, own)) {
            Some(other) => other.op_like(class.strip_suffix("Op")?).map(str::to_owned),
            None if cpp == "ModuleOp" && !self.paths.contains_key(class) => Some("attrium::ir::ops::MODULE".to_owned()),
            None if cpp.contains("::") && self.scope.owner_of(cpp).is_none() => None,
            None => self.paths.get(class).cloned(),
        }
    }

    fn all_match(&mut self, op: &mut Draft<'_>, class: &str, keys: &[String]) {
        let key = match class {
            "AllTypesMatch" => "same_type",
            "AllElementTypesMatch" => "same_element_type",
            "AllShapesMatch" => "same_shape",
            "AllRanksMatch" => "same_rank",
            _ => "same_element_count",
        };
        match keys.iter().map(|key| Some(&*op.field(key)?.field.name)).collect::<Option<Vec<_>>>() {
            Some(names) if names.len() > 1 => op.add(&format!("{key}({})", names.join(", "))),
            Some(_) => {}
            None => self.gaps.push(Gap::new(Effect::NoCheck, format!("`{class}`"))),
        }
    }

    fn derived(&mut self, op: &mut Draft<'_>, it: &TraitDef) {
        let TraitSort::Derived { from, to, transformer, predicate, is_equality } = &it.sort else { return };
        // A short text could name a count of millions, and no rule should make that many results.
        let is_counted = |to: &&DraftField| {
            to.role == Role::Result && to.arity == Arity::Variadic && transformer.contains("getNumElements")
        };
        let from = op.field(from).filter(|from| from.arity == Arity::Single && !op.field(to).iter().any(is_counted));
        let (Some(from), Some(to)) = (from, op.field(to).filter(|to| to.role != Role::Property)) else {
            return self.require(op, it, predicate);
        };
        let (sort, from, to) =
            (if to.arity == Arity::Variadic { Sort::Types } else { Sort::Type }, &from.field.name, &to.field.name);
        match self.transformer(transformer, sort, &format!("{}_{to}", op.stem)) {
            Ok(function) if *is_equality => {
                let summary = if self.has_prose { format!(", {:?}", visible(&it.summary)) } else { String::new() };
                op.add(&format!("derive_type({to} = {function}({from}){summary})"));
            }
            Ok(function) => {
                op.add(&format!("derive_type({to} = {function}({from}), unchecked)"));
                self.require(op, it, predicate);
            }
            Err(gaps) => {
                let to = to.clone();
                self.gaps.extend(gaps.clone());
                let draft = op.fields.iter_mut().find(|draft| draft.field.name == to).expect("it was found above");
                draft.loose_builder = Err(gaps);
            }
        }
    }

    fn require(&mut self, op: &mut Draft<'_>, it: &TraitDef, predicate: &str) {
        let mut translator = self.translator_for(op);
        let condition = translator.condition(&cpp::parse(predicate), true);
        let is_general = ["PredOpTrait", "TypesMatchWith"].contains(&it.name.as_str());
        let stem = if is_general { op.stem.clone() } else { names::snake(&it.name, "trait") };
        let summary = if self.has_prose { visible(&it.summary) } else { condition_name(op, it, predicate, is_general) };
        let whole = (format!("check_{stem}"), "(op: Op<'_, '_>) -> bool".to_owned());
        let function = match self.complete(translator.misses, predicate, whole, &format!("that {}", brief(&summary))) {
            Ok(hook) => hook,
            Err(gaps) => {
                self.gaps.extend(gaps);
                let Condition::When(code) = condition else { return };
                let rest = format!("(op: super::ops::{}Op<'_, '_>) -> bool {{ {} }}", op.name, infallible(&code));
                self.pool.function(&format!("holds_for_{}", op.stem), &rest)
            }
        };
        op.add(&format!("require({function}, {summary:?})"));
    }

    /// Knows each field as `$name` and as `getName()`.
    fn translator_for<'t>(&self, op: &Draft<'_>) -> Translator<'t>
    where
        Self: 't,
    {
        let mut translator = Translator::new(self.scope, self.model, "Op::context(*op)");
        translator.bind("$_op", Sort::Op, "*op");
        for draft in op.fields.iter().filter(|draft| !draft.key.is_empty()) {
            let (own, key) = (format!("op.{}()", draft.field.name), &draft.key);
            let meanings = match (draft.role, draft.arity) {
                (Role::Operand | Role::Result, Arity::Single) => vec![(Sort::Type, format!("{own}.ty()"))],
                (Role::Operand | Role::Result, Arity::Optional) => {
                    vec![(Sort::Type, format!("{own}?.ty()")), (Sort::Bool, format!("{own}.is_some()"))]
                }
                (Role::Operand | Role::Result, Arity::Variadic) => {
                    vec![(Sort::Types, format!("{own}.types().collect::<Vec<_>>()"))]
                }
                (Role::Property, arity) => {
                    let attr = format!("Op::attr(*op, {key:?})");
                    let has_default = draft.field.has("default");
                    let ty = cpp::template_argument(&draft.field.ty, "Option")
                        .filter(|_| has_default)
                        .unwrap_or(&draft.field.ty);
                    let plain = [Sort::Int, Sort::Case, Sort::Bool].into_iter();
                    let plain = plain.filter_map(|sort| Some((sort, translator.as_sort(own.clone(), ty, sort)?)));
                    let presence =
                        (arity == Arity::Optional && !has_default).then(|| (Sort::Bool, format!("{attr}.is_some()")));
                    plain.chain(presence).chain([(Sort::Attr, format!("{attr}?"))]).collect()
                }
                _ => Vec::new(),
            };
            for (sort, code) in meanings {
                translator.bind(&format!("${key}"), sort, &code);
                translator.bind(&format!("get{}", key.to_upper_camel_case()), sort, &code);
            }
        }
        translator
    }
}

/// What a condition is called where the records' own words are left out.
fn condition_name(op: &Draft<'_>, it: &TraitDef, predicate: &str, is_general: bool) -> String {
    let is_named = |key: &str| {
        predicate.contains(&format!("${key}")) || predicate.contains(&format!("get{}", key.to_upper_camel_case()))
    };
    let named = op.fields.iter().filter(|draft| !draft.key.is_empty() && is_named(&draft.key));
    let named: Vec<_> = named.map(|draft| format!("`{}`", draft.field.name)).collect();
    let condition = if is_general { "the condition".to_owned() } else { format!("`{}`", visible(&it.name)) };
    format!("{condition} on {} holds", if named.is_empty() { "the operation".to_owned() } else { named.join(", ") })
}
