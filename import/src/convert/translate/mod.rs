//! From C++ conditions and type rules to Rust.
//!
//! A condition that is not understood counts as true, or as false under a negation, so that it refuses nothing.
//! Code for a value may use `?`, and belongs in a function that returns an `Option`.

mod known;
mod patterns;
mod values;

use std::cell::RefCell;
use std::collections::BTreeMap;

use attrium_prose::text::brief;

use super::table::Sort;
use super::types::Scope;
use crate::cpp::Expr;
use crate::gaps::{Effect, Gap};
use crate::model::Model;
use crate::{names, rust};

/// Why an expression has no translation. `None` says no more than that.
type Miss = Option<Gap>;
type Code = Result<String, Miss>;

pub(super) struct Translator<'a> {
    scope: Scope<'a>,
    model: &'a Model,
    /// The Rust for each C++ name. Later ones win.
    names: Vec<(String, Sort, String)>,
    /// The Rust for the context.
    context: String,
    /// What each expression has come to under these names. Several patterns may ask, at each level.
    known: RefCell<BTreeMap<Sort, BTreeMap<Expr, Code>>>,
    /// What was left out of conditions.
    pub misses: Vec<Miss>,
}

#[derive(PartialEq)]
pub(super) enum Condition {
    Always(bool),
    When(String),
}

impl<'a> Translator<'a> {
    pub(super) fn new(scope: Scope<'a>, model: &'a Model, context: &str) -> Self {
        Self {
            scope,
            model,
            names: Vec::new(),
            context: context.to_owned(),
            known: RefCell::default(),
            misses: Vec::new(),
        }
    }

    /// For expressions about `$_self`, which Rust knows as `ty` or `attr`.
    pub(super) fn of_self(scope: Scope<'a>, model: &'a Model, sort: Sort) -> Self {
        let name = if sort == Sort::Type { "ty" } else { "attr" };
        let mut translator = Self::new(scope, model, &format!("{name}.context()"));
        translator.bind("$_self", sort, name);
        translator
    }

    pub(super) fn bind(&mut self, name: &str, sort: Sort, code: &str) {
        self.known.get_mut().clear();
        self.names.push((name.to_owned(), sort, code.to_owned()));
    }

    fn named(&self, name: &str, sort: Sort) -> Option<&str> {
        let found = self.names.iter().rev().find(|(own, own_sort, _)| own == name && *own_sort == sort);
        found.map(|(.., code)| code.as_str())
    }

    /// `assumed` is what a part that is not understood counts as.
    pub(super) fn condition(&mut self, expr: &Expr, assumed: bool) -> Condition {
        let known = match expr {
            Expr::Name(name) if name == "true" || name == "false" => Ok(Condition::Always(name == "true")),
            Expr::Not(inner) => Ok(match self.condition(inner, !assumed) {
                Condition::Always(value) => Condition::Always(!value),
                Condition::When(code) => Condition::When(format!("!{}", operand(code))),
            }),
            Expr::Chain(operator, terms) => Ok(self.chain(operator, terms, assumed)),
            Expr::Call(function, arguments)
                if let (Expr::Lambda(name, body), [argument]) = (&**function, &**arguments) =>
            {
                self.application(name, body, argument, assumed)
            }
            _ if let Some(("all_of", [range, Expr::Lambda(name, body)])) = expr.as_call() => {
                self.for_all(range, name, body, assumed)
            }
            _ => self.value(expr, Sort::Bool).map(|code| match code.as_str() {
                "true" | "false" => Condition::Always(code == "true"),
                _ => Condition::When(code),
            }),
        };
        known.unwrap_or_else(|miss| {
            self.misses.push(miss);
            Condition::Always(assumed)
        })
    }

    fn chain(&mut self, operator: &str, terms: &[Expr], assumed: bool) -> Condition {
        let (decisive, mut codes, mut is_decided) = (operator == "||", Vec::new(), false);
        for term in terms {
            match self.condition(term, assumed) {
                Condition::Always(value) => is_decided |= value == decisive,
                Condition::When(code) if !codes.contains(&code) => codes.push(code),
                Condition::When(_) => {}
            }
        }
        if is_decided || codes.is_empty() {
            return Condition::Always(is_decided == decisive);
        }
        let needs_parentheses = |code: &str| !decisive && codes.len() > 1 && rust::has_operator(code, "||");
        let codes: Vec<_> =
            codes.iter().map(|it| if needs_parentheses(it) { format!("({it})") } else { it.clone() }).collect();
        Condition::When(codes.join(&format!(" {operator} ")))
    }

    /// The condition `body`, in which `name` is a variable of a sort. Gives that variable's Rust name too.
    fn with_variable(&mut self, name: &str, sort: Sort, body: &Expr, assumed: bool) -> (String, Condition) {
        let is_taken = |it: &String| self.names.iter().any(|(.., code)| code == it);
        let stem = if sort == Sort::Int { "size" } else { "it" };
        let mut candidates = [stem.to_owned()].into_iter().chain((2..).map(|number| format!("{stem}{number}")));
        let variable = candidates.find(|it| !is_taken(it)).expect("the numbers do not end");
        self.bind(name, sort, &variable);
        let condition = self.condition(body, assumed);
        self.names.pop();
        self.known.get_mut().clear();
        (variable, condition)
    }

    fn application(&mut self, name: &str, body: &Expr, argument: &Expr, assumed: bool) -> Result<Condition, Miss> {
        let (sort, value) = self.any_value(argument, &[Sort::Type, Sort::Attr, Sort::Int, Sort::Ints])?;
        Ok(match self.with_variable(name, sort, body, assumed) {
            (variable, Condition::When(code)) if rust::mentions(&code, &variable) => {
                Condition::When(format!("({{ let {variable} = {value}; {code} }})"))
            }
            (_, other) => other,
        })
    }

    fn for_all(&mut self, range: &Expr, name: &str, body: &Expr, assumed: bool) -> Result<Condition, Miss> {
        let (sort, range) = self.any_value(range, &[Sort::Attrs, Sort::Ints, Sort::Types])?;
        let (element, pattern) = match sort {
            Sort::Attrs => (Sort::Attr, ""),
            Sort::Ints => (Sort::Int, "&"),
            _ => (Sort::Type, "&"),
        };
        Ok(match self.with_variable(name, element, body, assumed) {
            (_, Condition::Always(true)) => Condition::Always(true),
            (_, Condition::Always(false)) => Condition::When(format!("{range}.is_empty()")),
            (variable, Condition::When(code)) => {
                Condition::When(format!("{range}.iter().all(|{pattern}{variable}| {})", infallible(&code)))
            }
        })
    }

    /// The first of the sorts that an expression has.
    fn any_value(&self, expr: &Expr, sorts: &[Sort]) -> Result<(Sort, String), Miss> {
        first_success(sorts.iter().map(|&sort| Ok((sort, self.value(expr, sort)?))))
    }
}

/// The first success, or else the first miss that names a remedy.
fn first_success<T>(attempts: impl IntoIterator<Item = Result<T, Miss>>) -> Result<T, Miss> {
    let mut best = None;
    for attempt in attempts {
        match attempt {
            Ok(value) => return Ok(value),
            Err(miss) => best = best.or(miss),
        }
    }
    Err(best)
}

fn operand(code: String) -> String {
    if rust::is_compound(&code) { format!("({code})") } else { code }
}

/// A condition as an expression that needs no function around it.
pub(super) fn infallible(code: &str) -> String {
    if rust::can_fail(code) { format!("passes(|| {})", some(code)) } else { code.to_owned() }
}

/// `Some(code)`
pub(super) fn some(code: &str) -> String {
    match code.strip_suffix('?') {
        Some(optional) if !rust::is_compound(code) && !code.starts_with('!') => optional.to_owned(),
        _ => format!("Some({code})"),
    }
}

fn missing(cpp: &str, hook: String) -> Miss {
    Some(Gap::new(Effect::NoCheck, format!("`{}`", brief(cpp))).with_hook(hook))
}

/// The name of the function or the method that stands for one of C++.
fn hook_name(cpp: &str) -> String {
    let mut segments = cpp.rsplit("::");
    let name = names::field(segments.next().unwrap_or_default());
    let name = name.strip_prefix("get_").map_or(name.clone(), names::field);
    let is_class = |it: &&str| it.ends_with("Type") || it.ends_with("Attr") || it.ends_with("Op");
    segments.next().filter(is_class).map_or(name.clone(), |class| format!("{}_{name}", names::field(class)))
}
