//! From a C++ type to a Rust one.

use std::collections::BTreeMap;
use std::rc::Rc;

use attrium::reflect::Class;
use attrium_prose::text::brief;

use super::home::Home;
use super::symbols::{Symbol, Symbols, join};
use crate::builtins::Builtin;
use crate::gaps::{Effect, Gap};
use crate::model::{FieldType, OpaqueKind, label, noun};
use crate::names;
use crate::records::{Catalog, KindDef};
use crate::sources::{Members, RustType, Sources};

/// How many templates and entries of the table one type may pass through.
const DEEPEST: usize = 16;
/// How long its C++ may be, since each of those steps reads all of it.
const LONGEST: usize = 2048;

/// Resolves names as they are meant within one dialect.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub catalog: &'a Catalog,
    pub symbols: &'a Symbols,
    pub sources: &'a Sources,
    pub homes: &'a [Home<'a>],
    pub home: &'a Home<'a>,
    /// What each kind waits for that is not generated yet.
    pub unfinished: &'a BTreeMap<usize, Vec<Gap>>,
}

/// How a Rust type falls short of the C++ one.
#[derive(Clone)]
pub(crate) enum Shortfall {
    /// It allows more: any attribute or type, in place of some.
    Wider,
    /// It is any attribute or type, in place of a kind that has no Rust counterpart yet.
    Unfinished(Vec<Gap>, Option<OpaqueKind>),
    /// Its own text is not MLIR's.
    Text,
}

impl<'a> Scope<'a> {
    fn namespace(&self) -> &'a str {
        &self.catalog.dialects[self.home.dialect].namespace
    }

    /// The type, with how it falls short, or else the name that is unknown.
    pub(super) fn field_type(&self, cpp: &str, shortfalls: &mut Vec<Shortfall>) -> Result<FieldType, String> {
        self.resolve(cpp, shortfalls, 0)
    }

    /// The type, if it has the same values as that of C++.
    pub(super) fn exact_type(&self, cpp: &str) -> Option<FieldType> {
        let mut shortfalls = Vec::new();
        self.field_type(cpp, &mut shortfalls).ok().filter(|_| shortfalls.is_empty())
    }

    /// What a kind of the records waits for.
    pub(super) fn missing_kind(&self, cpp: &str) -> Vec<Gap> {
        let mut shortfalls = Vec::new();
        _ = self.field_type(cpp, &mut shortfalls);
        if let Some(Shortfall::Unfinished(gaps, _)) = shortfalls.pop() { gaps } else { Vec::new() }
    }

    /// Whether MLIR can write a kind without its dialect and mnemonic.
    pub(super) fn has_own_syntax(&self, cpp: &str) -> bool {
        let scope = if cpp.starts_with("::") { "" } else { self.namespace() };
        let Some(Symbol::Kind(id)) = self.symbols.in_scope(scope, cpp.trim_start_matches("::")) else { return false };
        let def = &self.catalog.kinds[id];
        def.mnemonic.is_some() && (def.format.is_some() || def.has_cpp_syntax)
    }

    fn members_of(&self, dialect: &str) -> Option<&'a Members> {
        self.sources.of(&names::module(dialect))
    }

    /// The Rust of the dialect in whose namespace a name is.
    pub(super) fn owner_of(&self, cpp: &str) -> Option<&'a Members> {
        let Some((namespace, _)) = cpp.rsplit_once("::") else { return Some(self.home.members) };
        namespace.rsplit("::").filter(|it| !["", "mlir", "llvm", "std"].contains(it)).find_map(|segment| {
            let has_it = |namespace: &str| namespace.rsplit("::").next() == Some(segment);
            let mut dialects =
                self.catalog.dialects.iter().filter(|(_, it)| has_it(&it.namespace)).map(|(name, _)| name);
            let own = has_it(self.namespace()).then_some(self.home.dialect);
            self.members_of(own.or_else(|| dialects.next().map(String::as_str)).unwrap_or(&segment.to_lowercase()))
        })
    }

    /// The Rust that is not generated now, and that stands for a kind of the records.
    pub(super) fn declared_kind(&self, def: &KindDef) -> Option<Rc<RustType>> {
        let members = self.members_of(&def.dialect)?;
        let by_name = || members.type_like(&def.class_name).filter(|it| it.class == Some(def.class));
        def.mnemonic.as_ref().and_then(|mnemonic| members.kind(def.class, mnemonic)).or_else(by_name)
    }

    /// The same for an enum, which may go by another name if it is an attribute.
    pub(super) fn declared_enum(&self, id: usize) -> Option<Rc<RustType>> {
        let it = &self.catalog.enums[id];
        let holds_it = |def: &&KindDef| matches!(&*def.parameters, [only] if only.cpp_type.trim_start_matches("::") == it.cpp_name);
        let of_attribute =
            self.catalog.kinds.iter().filter(holds_it).find_map(|def| self.declared_kind(def)?.value.clone());
        of_attribute
            .or_else(|| self.owner_of(&it.cpp_name)?.type_like(&it.class_name).filter(|ty| !ty.cases.is_empty()))
    }

    /// A hand-written type of the same name, with or without the dialect's name before it.
    fn declared_type(&self, cpp: &str) -> Option<Rc<RustType>> {
        let (members, mut segments) = (self.owner_of(cpp)?, cpp.rsplit("::"));
        let (name, namespace) = (segments.next()?, segments.next().or_else(|| self.namespace().rsplit("::").next())?);
        members.type_like(name).or_else(|| members.type_like(name.strip_prefix(namespace)?))
    }

    fn of_rust(&self, ty: Rc<RustType>) -> FieldType {
        self.home.dependencies.borrow_mut().extend(ty.dialect.clone());
        FieldType::Rust(ty)
    }

    /// A type as a table writes it.
    pub(super) fn rust_type(&self, text: &str) -> FieldType {
        let name = text.trim().trim_end_matches("<'c>");
        if let Some(ty) = self.home.members.types.get(name.rsplit("::").next().unwrap_or(name))
            && (ty.path == name || !name.contains("::"))
        {
            return self.of_rust(ty.clone());
        } else if let Some(builtin) = Builtin::of_rust(name) {
            return FieldType::Builtin(builtin);
        }
        let (borrows, is_path) = (text.contains("'c"), names::is_name(name, "_:"));
        let classes = [("Type", Class::Type), ("Attr", Class::Attribute)];
        let class =
            classes.into_iter().find(|(end, _)| borrows && is_path && name.ends_with(end)).map(|(_, class)| class);
        let path = self.home.qualify(if is_path { name } else { text });
        FieldType::Rust(Rc::new(RustType { path, borrows, class, ..RustType::default() }))
    }

    fn resolve(&self, cpp: &str, shortfalls: &mut Vec<Shortfall>, depth: usize) -> Result<FieldType, String> {
        let (cpp, table) = (cpp.trim(), &self.home.table);
        let cpp = cpp.strip_prefix("const ").unwrap_or(cpp).trim_end_matches(['&', ' ']).trim_start();
        let scope = if cpp.starts_with("::") { "" } else { self.namespace() };
        let full = join(scope, cpp);
        if depth > DEEPEST || cpp.len() > LONGEST {
            return Err(cpp.to_owned());
        } else if let Some(text) = table.user.rust_type(&full) {
            return Ok(self.rust_type(text));
        } else if let Some(meaning) = table.user.ty(&full) {
            return self.resolve(meaning, shortfalls, depth + 1);
        } else if let Some((template, arguments)) = cpp.strip_suffix('>').and_then(|cpp| cpp.split_once('<')) {
            // The inline capacity of a `SmallVector` is no part of the value.
            let sized = arguments.rsplit_once(',').filter(|(_, size)| size.trim().parse::<u32>().is_ok());
            let wrap = match template.trim().rsplit("::").next() {
                Some("ArrayRef" | "SmallVector" | "vector") => FieldType::List,
                Some("optional") => FieldType::Optional,
                _ => return Err(cpp.to_owned()),
            };
            let element = sized.map_or(arguments, |(element, _)| element);
            return Ok(wrap(Box::new(self.resolve(element, shortfalls, depth + 1)?)));
        }

        let name = cpp.trim_start_matches("::");
        let (symbol, builtin) = (self.symbols.in_scope(scope, name), Builtin::find(name));
        let symbol = symbol.or_else(|| self.symbols.below(self.namespace(), name).filter(|_| builtin.is_none()));
        let (builtin, shortfall) = match (symbol, builtin) {
            (Some(Symbol::Enum(id)), _) => {
                return Ok(self.declared_enum(id).map_or(FieldType::Enum(id), FieldType::Rust));
            }
            (Some(Symbol::Kind(id)), _) => return Ok(self.of_kind(id, shortfalls)),
            (None, Some(builtin)) => (builtin, (builtin.rust == "Float").then_some(Shortfall::Text)),
            _ if let Some(ty) = self.declared_type(name) => return Ok(self.of_rust(ty)),
            (Some(Symbol::Family(class)), _) => (Builtin::any(class), Some(Shortfall::Wider)),
            (Some(Symbol::EnumInteger), _) => {
                let integer = Builtin::find("IntegerAttr").expect("it is in the list");
                (integer, Some(Shortfall::Wider))
            }
            _ if let Some(meaning) = table.built_in.ty(&full) => return self.resolve(meaning, shortfalls, depth + 1),
            // The records name only a kind's direct base class.
            _ if name.ends_with("Attr") && names::is_name(name, "_:") => {
                (Builtin::any(Class::Attribute), Some(Shortfall::Wider))
            }
            _ => return Err(cpp.to_owned()),
        };
        shortfalls.extend(shortfall);
        Ok(FieldType::Builtin(builtin))
    }

    fn of_kind(&self, id: usize, shortfalls: &mut Vec<Shortfall>) -> FieldType {
        let def = &self.catalog.kinds[id];
        let home = self.homes.iter().find(|home| home.dialect == def.dialect);
        let ty = match (self.declared_kind(def), home, self.unfinished.get(&id)) {
            (Some(ty), ..) => self.of_rust(ty),
            (None, Some(_), None) => FieldType::Kind(id),
            (None, _, gaps) => {
                let label = label(def.class, &def.dialect, def.mnemonic.as_ref().unwrap_or(&def.class_name));
                let absent = format!("the {} `{}`, from `--dialect` or `--uses`", noun(def.class), brief(&label));
                shortfalls.push(match gaps {
                    _ if def.dialect == "builtin" => Shortfall::Wider,
                    Some(gaps) => Shortfall::Unfinished(gaps.clone(), super::opaque_fields::describe(def)),
                    None => Shortfall::Unfinished(vec![Gap::new(Effect::NoSyntax, absent)], None),
                });
                self.depend_on(home);
                return FieldType::Builtin(Builtin::any(def.class));
            }
        };
        self.depend_on(home);
        ty
    }

    fn depend_on(&self, home: Option<&Home<'_>>) {
        let other = home.filter(|home| home.dialect != self.home.dialect);
        self.home.dependencies.borrow_mut().extend(other.map(|home| format!("crate::{}::{}", home.module, home.name)));
    }
}
