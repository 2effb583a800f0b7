//! A dialect that is being imported, with its table and its hand-written code.

use std::cell::RefCell;
use std::collections::BTreeSet;

use attrium_prose::text::brief;
use heck::ToSnakeCase;

use super::Table;
use crate::failure::{Failure, Outcome};
use crate::gaps::{Effect, Gap};
use crate::names::{self, Namespace};
use crate::records::Catalog;
use crate::rust;
use crate::sources::{Members, Sources};

pub(crate) struct Home<'a> {
    pub dialect: &'a str,
    pub module: &'a str,
    pub table: Table,
    pub members: &'a Members,
    /// That of its struct.
    pub name: String,
    /// What goes before a name that is taken.
    pub prefix: String,
    /// The paths of the dialects whose kinds it uses.
    pub dependencies: RefCell<BTreeSet<String>>,
}

impl<'a> Home<'a> {
    pub(crate) fn new(
        dialect: &'a str,
        module: &'a str,
        table: Table,
        catalog: &Catalog,
        sources: &'a Sources,
    ) -> Outcome<Self> {
        let stem = catalog.dialects[dialect].record.strip_suffix("Dialect").filter(|stem| names::is_name(stem, "_"));
        let (prefix, entry) = (names::camel(stem.unwrap_or(dialect), ""), &table.user.dialect);
        let name = entry.name.clone().unwrap_or_else(|| format!("{prefix}Dialect"));
        let is_url = |link: &String| link.starts_with("http") && names::is_name(link, ":/._-#%~?=&");
        if !names::is_name(&name, "_") || !entry.link.iter().all(is_url) {
            return Err(Failure::new(format_args!(
                "in the table of `{dialect}`, `name` must be an identifier and `link` a URL"
            )));
        }
        let members = sources.of(module).expect("the sources of each imported dialect were read");
        Ok(Self { dialect, module, table, members, name, prefix, dependencies: RefCell::default() })
    }

    /// The names that generated types cannot have.
    pub(super) fn namespace(&self) -> Namespace {
        let mut taken = Namespace::of_types();
        self.members.types.keys().chain([&self.name]).for_each(|name| _ = taken.claim(name, ""));
        taken
    }

    /// The path of a hand-written function.
    pub(super) fn hook(&self, name: &str) -> Option<&str> {
        self.members.functions.get(name).map(|function| function.path.as_str())
    }

    /// `parse_stem` and `print_stem`, if there are both.
    pub(super) fn syntax_hooks(&self, stem: &str) -> Option<[&str; 2]> {
        Some([self.hook(&format!("parse_{stem}"))?, self.hook(&format!("print_{stem}"))?])
    }

    /// The directive to call for `custom<name>` with `count` arguments, and the paths of its functions if they exist.
    ///
    /// Rust has no overloads, so `Name_3` serves three arguments where `Name` takes another number.
    /// `leading` is how many parameters a printer has before the arguments.
    pub(super) fn directive(&self, name: &str, count: usize, leading: usize) -> (String, Option<[String; 2]>) {
        let hooks = |name: &str| self.syntax_hooks(&name.to_snake_case()).map(|paths| paths.map(str::to_owned));
        let printer = self.members.functions.get(&format!("print_{}", name.to_snake_case()));
        let fits = printer.and_then(|it| it.parameters).is_none_or(|parameters| parameters == leading + count);
        let numbered = format!("{name}_{count}");
        let name = if fits && hooks(&numbered).is_none() { name.to_owned() } else { numbered };
        let paths = hooks(&name);
        (name, paths)
    }

    /// A table's Rust, with the full path of each hand-written item that it names.
    pub(super) fn qualify(&self, code: &str) -> String {
        rust::replace_paths(code, |path, after| {
            let (first, rest) = path.find("::").map_or((path, ""), |at| path.split_at(at));
            let is_key = after.trim_start().starts_with('=') && !after.trim_start().starts_with("==");
            let ty = || self.members.types.get(first).map(|ty| ty.path.as_str());
            let item = ty().or_else(|| self.hook(first).filter(|_| rest.is_empty() && !is_key))?;
            Some(format!("{item}{rest}"))
        })
    }

    /// The Rust for a constant that a directive is given.
    pub(super) fn constant(&self, cpp: &str) -> Result<String, Gap> {
        let is_literal = cpp.trim().parse::<i64>().is_ok_and(|number| number.to_string() == cpp.trim());
        match self.table.constant(cpp) {
            Some(code) => Ok(self.qualify(code)),
            None if is_literal => Ok(cpp.trim().to_owned()),
            None => Err(Gap::new(Effect::NoSyntax, format!("an entry under `[constants]` for `{}`", brief(cpp)))),
        }
    }
}
