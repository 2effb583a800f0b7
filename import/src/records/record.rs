//! A record of any class, read field by field.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use serde_json::Value;

use super::json::Dump;

/// How deep records may refer to each other.
pub(super) const DEEPEST: usize = 64;
/// How long the C++ of one predicate may be, as substitutions can multiply it.
const LONGEST_PREDICATE: usize = 1 << 18;

/// The records of a dump, each parsed once.
pub(super) struct Records<'d> {
    dump: &'d Dump<'d>,
    parsed: RefCell<HashMap<String, Record>>,
    predicates: RefCell<HashMap<String, Rc<str>>>,
    /// The interfaces that check their operations.
    pub verified: BTreeSet<String>,
}

/// A field that is unset or of another type reads as empty.
#[derive(Clone)]
pub(super) struct Record {
    pub name: Rc<str>,
    fields: Rc<Value>,
}

impl Record {
    /// From the most derived class to the least.
    pub(super) fn classes(&self) -> impl Iterator<Item = &str> {
        self.texts("!superclasses").rev()
    }

    pub(super) fn is(&self, class: &str) -> bool {
        self.classes().any(|own| own == class)
    }

    pub(super) fn own_name(&self) -> Option<String> {
        (!self.name.starts_with("anonymous_")).then(|| self.name.to_string())
    }

    pub(super) fn text(&self, field: &str) -> &str {
        self.fields[field].as_str().unwrap_or_default().trim()
    }

    pub(super) fn optional_text(&self, field: &str) -> Option<String> {
        Some(self.text(field)).filter(|text| !text.is_empty()).map(str::to_owned)
    }

    pub(super) fn texts(&self, field: &str) -> impl DoubleEndedIterator<Item = &str> {
        elements(&self.fields[field]).iter().filter_map(Value::as_str)
    }

    pub(super) fn number(&self, field: &str) -> i64 {
        self.fields[field].as_i64().unwrap_or(0)
    }

    pub(super) fn flag(&self, field: &str) -> bool {
        self.number(field) != 0
    }

    /// With its indentation, which Markdown needs.
    pub(super) fn description(&self) -> String {
        self.fields["description"].as_str().unwrap_or_default().to_owned()
    }
}

fn elements(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

impl<'d> Records<'d> {
    pub(super) fn new(dump: &'d Dump<'d>) -> Self {
        Self { dump, parsed: RefCell::default(), predicates: RefCell::default(), verified: BTreeSet::new() }
    }

    pub(super) fn get(&self, name: &str) -> Result<Record, String> {
        if let Some(record) = self.parsed.borrow().get(name) {
            return Ok(record.clone());
        }
        let record = Record { name: name.into(), fields: Rc::new(self.dump.get(name)?) };
        self.parsed.borrow_mut().insert(name.to_owned(), record.clone());
        Ok(record)
    }

    fn follow(&self, reference: &Value, from: &Record) -> Result<Record, String> {
        self.get(reference["def"].as_str().ok_or_else(|| format!("`{}` lacks a record that it needs", from.name))?)
    }

    pub(super) fn field(&self, record: &Record, field: &str) -> Result<Record, String> {
        self.follow(&record.fields[field], record)
    }

    pub(super) fn optional_field(&self, record: &Record, field: &str) -> Result<Option<Record>, String> {
        record.fields[field].is_object().then(|| self.field(record, field)).transpose()
    }

    pub(super) fn list(&self, record: &Record, field: &str) -> Result<Vec<Record>, String> {
        elements(&record.fields[field]).iter().map(|reference| self.follow(reference, record)).collect()
    }

    /// The arguments of a dag, with their names.
    pub(super) fn dag(&self, record: &Record, field: &str) -> Result<Vec<(Record, String)>, String> {
        let named =
            |pair: &Value| Ok((self.follow(&pair[0], record)?, pair[1].as_str().unwrap_or_default().to_owned()));
        elements(&record.fields[field]["args"]).iter().map(named).collect()
    }

    /// The C++ condition of a constraint or a trait, with each leaf in parentheses.
    pub(super) fn predicate(&self, constraint: &Record) -> Result<Rc<str>, String> {
        self.optional_field(constraint, "predicate")?.map_or_else(|| Ok("true".into()), |it| self.condition(&it, 0))
    }

    fn condition(&self, predicate: &Record, depth: usize) -> Result<Rc<str>, String> {
        let too_large = || format!("the predicate `{}` is too large", predicate.name);
        if let Some(text) = self.predicates.borrow().get(&*predicate.name) {
            return Ok(text.clone());
        } else if depth > DEEPEST {
            return Err(too_large());
        }
        let (mut children, mut length) = (Vec::new(), 0);
        for child in self.list(predicate, "children")? {
            let child = self.condition(&child, depth + 1)?;
            length += child.len();
            children.extend((length <= LONGEST_PREDICATE).then_some(child));
        }
        let (all, pattern) = (children.join(" && "), predicate.text("pattern"));
        let replacement = predicate.text("replacement");
        if !pattern.is_empty() {
            length += all.matches(pattern).count() * replacement.len();
        }
        if length > LONGEST_PREDICATE {
            return Err(too_large());
        }
        let text: Rc<str> = match predicate.fields["kind"]["def"].as_str() {
            None => format!("({}\n)", predicate.text("predExpr")),
            Some("PredCombinerOr") if children.is_empty() => "false".to_owned(),
            Some("PredCombinerOr") => format!("({})", children.join(" || ")),
            Some(_) if children.is_empty() => "true".to_owned(),
            Some("PredCombinerNot") => format!("!({all})"),
            Some("PredCombinerSubstLeaves") if !pattern.is_empty() => all.replace(pattern, replacement),
            Some("PredCombinerConcat") => format!("({} {all} {})", predicate.text("prefix"), predicate.text("suffix")),
            Some(_) => format!("({all})"),
        }
        .into();
        self.predicates.borrow_mut().insert(predicate.name.to_string(), text.clone());
        Ok(text)
    }
}
