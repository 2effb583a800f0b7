//! The constraints, type rules and defaults that a dialect's operations share, each written once.

use std::collections::BTreeMap;

use attrium_prose::text::{brief, visible};
use heck::{ToShoutySnakeCase, ToSnakeCase};

use super::OpConverter;
use crate::convert::table::Sort;
use crate::convert::translate::{Condition, Translator, infallible, some};
use crate::cpp::{self, Expr};
use crate::gaps::{Effect, Gap};
use crate::names::{self, Namespace};
use crate::records::ConstraintDef;

/// What stands for an item's own name until it has one.
const NAME: &str = "$name";

#[derive(Default)]
pub(super) struct Pool {
    /// The name of each item, by what it does.
    names: BTreeMap<String, String>,
    taken: Namespace,
    pub items: Vec<String>,
    /// The hook for each piece of C++ that is not understood.
    hooks: BTreeMap<String, String>,
    hook_names: Namespace,
}

impl Pool {
    /// The name of the item that does `meaning`, which is `item` if there is none yet.
    pub(super) fn add(&mut self, meaning: &str, wanted: &str, item: &str) -> String {
        let name = self.names.entry(meaning.to_owned()).or_insert_with(|| {
            let name = self.taken.claim(wanted, "");
            self.items.push(item.replacen(NAME, &name, 1));
            name
        });
        format!("checks::{name}")
    }

    pub(super) fn function(&mut self, wanted: &str, rest: &str) -> String {
        self.add(rest, wanted, &format!("pub(super) fn {NAME}{rest}"))
    }

    /// The type rule that changes nothing.
    pub(super) fn identity(&mut self) -> String {
        self.function("itself", "(ty: Ty<'_>) -> Option<Ty<'_>> { Some(ty) }")
    }

    /// The name of the function that would stand for all of some C++.
    pub(super) fn hook_name(&mut self, cpp: &str, wanted: &str) -> String {
        self.hooks.entry(cpp.to_owned()).or_insert_with(|| self.hook_names.claim(wanted, "")).clone()
    }
}

/// The first words of a text, as part of a name.
pub(super) fn slug(text: &str) -> String {
    let is_filler = |word: &&str| ["", "a", "an", "the", "values", "attribute", "whose", "is"].contains(word);
    let snake = names::ascii(text).to_snake_case();
    let words: Vec<_> = snake.split('_').filter(|word| !is_filler(word)).take(7).collect();
    if words.is_empty() { "unnamed".to_owned() } else { words.join("_") }
}

impl OpConverter<'_> {
    /// The key that checks what `implied` leaves of a constraint.
    pub(super) fn constraint(&mut self, def: &ConstraintDef, sort: Sort, implied: &str) -> Option<String> {
        let meaning = (def.predicate.clone(), implied.to_owned(), sort);
        if !self.constraints.contains_key(&meaning) {
            let outcome = self.new_constraint(def, sort, implied);
            self.constraints.insert(meaning.clone(), outcome);
        }
        let (key, gaps) = self.constraints[&meaning].clone();
        self.gaps.extend(gaps);
        key
    }

    fn new_constraint(&mut self, def: &ConstraintDef, sort: Sort, implied: &str) -> (Option<String>, Vec<Gap>) {
        let (implied, mut terms) = (cpp::parse(implied).into_conjuncts(), cpp::parse(&def.predicate).into_conjuncts());
        terms.retain(|term| !implied.contains(term));
        let stem = slug(def.name.as_deref().unwrap_or(&def.summary));
        let (variable, ty, constraint) =
            if sort == Sort::Type { ("ty", "Ty", "Type") } else { ("attr", "Attr", "Attr") };
        let mut translator = Translator::of_self(self.scope, self.model, sort);
        let condition = translator.condition(&Expr::Chain("&&", terms), true);
        let whole = || (format!("is_{stem}"), format!("({variable}: {ty}<'_>) -> bool"));
        let what = format!("the constraint \"{}\"", brief(&def.summary));
        let (test, gaps) = match self.complete(translator.misses, &def.predicate, whole(), &what) {
            Ok(hook) => (Some(hook), Vec::new()),
            Err(gaps) => match condition {
                Condition::Always(true) => (None, gaps),
                Condition::Always(false) => (Some("|_| false".to_owned()), gaps),
                Condition::When(code) => (Some(format!("|{variable}| {}", infallible(&code))), gaps),
            },
        };
        let name = match stem.to_shouty_snake_case() {
            name if name.starts_with(char::is_alphabetic) => name,
            name => format!("IS_{name}"),
        };
        let summary = visible(&def.summary.split_whitespace().collect::<Vec<_>>().join(" "));
        let key = test.map(|test| {
            let ty = format!("attrium::ir::{constraint}Constraint");
            let item = format!("pub(super) static {NAME}: {ty} = {ty}::new({summary:?}, {test});");
            format!("is = {}", self.pool.add(&test, &name, &item))
        });
        (key, gaps)
    }

    /// The hook that stands for all of some C++ of which parts were not understood, or else the gaps that are left.
    ///
    /// `whole` is the name that such a hook should have, and the rest of its signature.
    pub(super) fn complete(
        &mut self,
        misses: Vec<Option<Gap>>,
        cpp: &str,
        whole: (String, String),
        what: &str,
    ) -> Result<String, Vec<Gap>> {
        if misses.is_empty() {
            return Err(Vec::new());
        }
        let name = self.pool.hook_name(cpp, &whole.0);
        if let Some(path) = self.scope.home.hook(&name) {
            return Ok(path.to_owned());
        }
        let all = || vec![Gap::new(Effect::NoCheck, what).with_hook(format!("fn {name}{}", whole.1))];
        let each = misses.into_iter().map(|miss| Some(miss?.with_effect(Effect::NoCheck)));
        Err(each.collect::<Option<_>>().unwrap_or_else(all))
    }

    /// The function that makes a buildable type.
    pub(super) fn buildable(&mut self, cpp: &str, name: &str) -> Result<String, Vec<Gap>> {
        let stem = slug(name);
        match Translator::new(self.scope, self.model, "ctx").value(&cpp::parse(cpp.trim_end_matches(';')), Sort::Type) {
            Ok(code) if code.starts_with("ctx.") && code.ends_with("_type()") => {
                Ok(code.replacen("ctx.", "Context::", 1).replace("()", ""))
            }
            Ok(code) => {
                let body = if crate::rust::can_fail(&code) { format!("built(|| {})", some(&code)) } else { code };
                Ok(self.pool.function(&format!("build_{stem}"), &format!("(ctx: &Context) -> Ty<'_> {{ {body} }}")))
            }
            Err(miss) => {
                let whole = (format!("build_{stem}"), "(ctx: &Context) -> Ty<'_>".to_owned());
                self.complete(vec![miss], cpp, whole, &format!("the type `{}`", brief(cpp)))
            }
        }
    }

    /// The function from a type to another, or to a list of them.
    pub(super) fn transformer(&mut self, cpp: &str, sort: Sort, stem: &str) -> Result<String, Vec<Gap>> {
        let returned = if sort == Sort::Type { "Ty<'_>" } else { "Vec<Ty<'_>>" };
        let rest = format!("(ty: Ty<'_>) -> Option<{returned}>");
        match Translator::of_self(self.scope, self.model, Sort::Type).value(&cpp::parse(cpp), sort) {
            Ok(code) if code == "ty" => Ok(self.pool.identity()),
            Ok(code) => Ok(self.pool.function(&format!("derive_{stem}"), &format!("{rest} {{ {} }}", some(&code)))),
            Err(miss) => self.complete(
                vec![miss],
                cpp,
                (format!("derive_{stem}"), rest),
                &format!("the type rule `{}`", brief(cpp)),
            ),
        }
    }
}
