//! From Rust files to the members that they declare.

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use attrium::reflect::Class;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Attribute, Fields, ImplItem, Item, ReturnType, UseTree, Visibility};

use super::{DeclaredKind, Function, GENERATED, Members, RustType};
use crate::failure::{Failure, Outcome};
use crate::files;
use crate::model::suffix;

pub(super) struct Reader {
    members: Members,
    types: BTreeMap<String, RustType>,
    /// The module that exports every item, if the code is another dialect's.
    exported_by: Option<String>,
    /// Modules of the crate's root that are not entered.
    skipped: Vec<String>,
    /// Whether kinds and operations are left to another dialect.
    only_hooks: bool,
}

fn parse(path: &Path) -> Outcome<syn::File> {
    syn::parse_file(&files::read_unicode(path)?).map_err(|error| {
        let place = error.span().start();
        Failure::new(format_args!("{}:{}:{}: {error}", path.display(), place.line, place.column + 1))
    })
}

pub(super) struct Module {
    pub name: String,
    pub is_public: bool,
    /// The cargo feature that it is behind.
    pub feature: Option<String>,
}

/// The modules that a file declares.
pub(super) fn modules_of(path: &Path) -> Outcome<Vec<Module>> {
    let modules = parse(path)?.items.into_iter().filter_map(|item| {
        let Item::Mod(it) = item else { return None };
        let (is_public, feature) =
            (matches!(it.vis, Visibility::Public(_)), value(&words(&it.attrs, "cfg"), "feature"));
        Some(Module { name: it.ident.to_string(), is_public, feature })
    });
    Ok(modules.collect())
}

fn text(tokens: &impl ToTokens) -> String {
    tokens.to_token_stream().to_string().replace(' ', "")
}

fn last_name(ty: &impl ToTokens) -> String {
    let text = text(ty);
    text.split('<').next().and_then(|path| path.rsplit("::").next()).unwrap_or_default().to_owned()
}

/// The tokens in all attributes of a name, as text.
fn words(attributes: &[Attribute], name: &str) -> Vec<String> {
    let lists = attributes.iter().filter(|it| it.path().is_ident(name)).filter_map(|it| it.meta.require_list().ok());
    lists.flat_map(|list| flat(&list.tokens)).collect()
}

fn flat(tokens: &TokenStream) -> Vec<String> {
    let word = |token| if let TokenTree::Group(_) = token { String::new() } else { token.to_string() };
    tokens.clone().into_iter().map(word).collect()
}

/// The word after `key =`, without its quotes.
fn value(words: &[String], key: &str) -> Option<String> {
    let found = words.windows(3).find(|three| three[0] == key && three[1] == "=")?;
    Some(found[2].trim_matches('"').to_owned())
}

impl Reader {
    pub(super) fn new(exported_by: Option<String>) -> Self {
        let (members, types, skipped) = Default::default();
        Self { members, types, exported_by, skipped, only_hooks: false }
    }

    pub(super) fn skip(&mut self, modules: &[String], only_hooks: bool) {
        (self.skipped, self.only_hooks) = (modules.to_vec(), only_hooks);
    }

    pub(super) fn finish(mut self) -> Members {
        for (owner, method) in self.members.methods.clone() {
            self.types.entry(owner).and_modify(|ty| ty.accessors.push(method));
        }
        self.members.types = self.types.into_iter().map(|(name, ty)| (name, Rc::new(ty))).collect();
        self.members
    }

    /// Reads a `lib.rs` or a `mod.rs`, if it is there, and its modules.
    pub(super) fn optional_file(&mut self, file: &Path, module: &str) -> Outcome {
        match file.parent().filter(|_| file.is_file()) {
            Some(folder) => self.items(&parse(file)?.items, folder, module),
            None => Ok(()),
        }
    }

    fn path(&self, module: &str, name: &impl ToString) -> String {
        format!("{}::{}", self.exported_by.as_deref().unwrap_or(module), name.to_string())
    }

    fn items(&mut self, items: &[Item], folder: &Path, module: &str) -> Outcome {
        for item in items {
            match item {
                Item::Mod(it) if !words(&it.attrs, "cfg").contains(&"test".to_owned()) => {
                    self.module(it, folder, module)?;
                }
                Item::Fn(it) => {
                    let returns = if let ReturnType::Type(_, ty) = &it.sig.output { text(ty) } else { String::new() };
                    self.function(module, &it.sig.ident, &it.vis, Some((returns, it.sig.inputs.len())));
                }
                Item::Const(it) => self.function(module, &it.ident, &it.vis, None),
                Item::Static(it) => self.definition(it, module),
                Item::Use(it) if !matches!(it.vis, Visibility::Inherited) => self.exports(&it.tree, &it.vis, module),
                Item::Type(it) => {
                    let (path, borrows) = (self.path(module, &it.ident), it.generics.lifetimes().count() > 0);
                    self.add_type(&it.ident, RustType { path, borrows, ..RustType::default() });
                }
                Item::Struct(it) => self.data(module, &it.ident, &it.attrs, &it.generics, Some(&it.fields), Vec::new()),
                Item::Enum(it) => {
                    let is_plain = it.variants.iter().all(|variant| variant.fields.is_empty());
                    let cases = it.variants.iter().filter(|_| is_plain).map(|variant| variant.ident.to_string());
                    self.data(module, &it.ident, &it.attrs, &it.generics, None, cases.collect());
                }
                Item::Impl(it) => self.implementation(it),
                Item::Macro(it) => self.invocation(&it.mac, module),
                _ => {}
            }
        }
        Ok(())
    }

    fn module(&mut self, it: &syn::ItemMod, folder: &Path, parent: &str) -> Outcome {
        let name = it.ident.to_string();
        let (inner, path) = (folder.join(name.trim_start_matches("r#")), format!("{parent}::{name}"));
        let is_dialect = inner.join(GENERATED).is_dir() || parent == "crate" && self.skipped.contains(&name);
        let is_generated = name == GENERATED && self.exported_by.is_none() || parent.ends_with(GENERATED);
        match &it.content {
            _ if is_dialect || is_generated => Ok(()),
            Some((_, items)) => self.items(items, &inner, &path),
            None if inner.with_extension("rs").is_file() => {
                self.items(&parse(&inner.with_extension("rs"))?.items, &inner, &path)
            }
            None => self.optional_file(&inner.join("mod.rs"), &path),
        }
    }

    /// The first of a name wins, unless it is private.
    fn function(
        &mut self,
        module: &str,
        name: &syn::Ident,
        visibility: &Visibility,
        signature: Option<(String, usize)>,
    ) {
        let (returns, parameters) = signature.unzip();
        let is_private = matches!(visibility, Visibility::Inherited);
        let is_reachable = match (&self.exported_by, visibility) {
            (None, _) | (_, Visibility::Public(_)) => true,
            (Some(root), Visibility::Restricted(within)) => {
                root.starts_with("crate::") && within.path.is_ident("crate")
            }
            _ => false,
        };
        let path = self.path(module, name);
        let functions = &mut self.members.functions;
        let is_better = |old: &Function| !is_private && (old.is_private || old.returns.is_none() && returns.is_some());
        if is_reachable && functions.get(&name.to_string()).is_none_or(is_better) {
            functions.insert(name.to_string(), Function { path, returns, parameters, is_private });
        }
    }

    fn exports(&mut self, tree: &UseTree, visibility: &Visibility, module: &str) {
        match tree {
            UseTree::Path(path) => self.exports(&path.tree, visibility, module),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.exports(tree, visibility, module)),
            UseTree::Name(name) => self.function(module, &name.ident, visibility, None),
            UseTree::Rename(name) => self.function(module, &name.rename, visibility, None),
            UseTree::Glob(_) => {}
        }
    }

    fn add_type(&mut self, name: &impl ToString, ty: RustType) {
        self.types.entry(name.to_string()).or_insert(ty);
    }

    /// A static, which may define an operation.
    fn definition(&mut self, it: &syn::ItemStatic, module: &str) {
        let code = text(&it.expr);
        let name = code.split('"').nth(1).and_then(|name| name.split_once('.'));
        match name.filter(|_| last_name(&it.ty) == "OpDefinition" && !self.only_hooks) {
            Some((_, name)) => _ = self.members.ops.insert(name.to_owned(), self.path(module, &it.ident)),
            None => self.function(module, &it.ident, &it.vis, None),
        }
    }

    fn data(
        &mut self,
        module: &str,
        name: &syn::Ident,
        attributes: &[Attribute],
        generics: &syn::Generics,
        fields: Option<&Fields>,
        cases: Vec<String>,
    ) {
        let (derives, path) = (words(attributes, "derive"), self.path(module, name));
        let derives = |name: &str| derives.iter().any(|word| word == name);
        let keys = ["attr", "ty", "op"].map(|key| words(attributes, key)).concat();
        let mnemonic = value(&keys, "mnemonic");
        if derives("Op") {
            return self.members.ops.extend(mnemonic.filter(|_| !self.only_hooks).map(|mnemonic| (mnemonic, path)));
        }
        let (borrows, is_flags) = (generics.lifetimes().count() > 0, keys.iter().any(|word| word == "flags"));
        let itself = RustType { path: path.clone(), borrows, cases, is_flags, ..RustType::default() };
        let class = [("Attribute", Class::Attribute), ("Type", Class::Type)].into_iter().find(|(it, _)| derives(it));
        if let Some((_, class)) = class {
            let handle = value(&keys, "name").unwrap_or_else(|| format!("{name}{}", suffix(class)));
            let named =
                fields.into_iter().flatten().filter_map(|it| Some((it.ident.as_ref()?.to_string(), text(&it.ty))));
            let mut accessors: Vec<_> = named.collect();
            accessors.extend((!itself.cases.is_empty()).then(|| ("value".to_owned(), name.to_string())));
            let has_get = value(&keys, "constructor").is_none() && fields.is_none_or(|it| it.len() == accessors.len());
            let ty = RustType {
                path: self.path(module, &handle),
                borrows: true,
                class: Some(class),
                value: (!itself.cases.is_empty()).then(|| Rc::new(itself.clone())),
                // No C++ call has an argument of this type.
                fields: if has_get { accessors.clone() } else { vec![(String::new(), "!".to_owned())] },
                accessors,
                ..RustType::default()
            };
            self.add_type(&handle, ty);
            if !self.only_hooks && !keys.iter().any(|word| word == "dictionary") {
                self.members.kinds.push(DeclaredKind { class, mnemonic: mnemonic.unwrap_or_default(), path, handle });
            }
        }
        self.add_type(name, itself);
    }

    fn implementation(&mut self, it: &syn::ItemImpl) {
        let owner = last_name(&it.self_ty);
        if let Some(implemented) = &it.trait_ {
            return self.members.impls.push((last_name(&implemented.0), owner));
        }
        for item in &it.items {
            if let ImplItem::Fn(method) = item
                && let ReturnType::Type(_, ty) = &method.sig.output
                && method.sig.inputs.len() == 1
                && method.sig.receiver().is_some()
                && matches!(method.vis, Visibility::Public(_))
            {
                self.members.methods.push((owner.clone(), (method.sig.ident.to_string(), text(ty))));
            }
        }
    }

    fn invocation(&mut self, it: &syn::Macro, module: &str) {
        let words = flat(&it.tokens);
        match last_name(&it.path).as_str() {
            "dialect" => {
                let head = words.windows(3).find(|three| three[1] == "=" && three[2].starts_with('"'));
                let named = head.map(|head| (head[2].trim_matches('"').to_owned(), self.path(module, &head[0])));
                self.members.dialect = self.members.dialect.take().or(named);
                let code = text(&it.tokens);
                let listed = code.rsplit_once("depends_on:[").and_then(|(_, rest)| rest.split_once(']'));
                let paths = listed.into_iter().flat_map(|(list, _)| list.split_terminator(','));
                self.members.dependencies.extend(paths.filter_map(|path| path.rsplit("::").next()).map(str::to_owned));
            }
            "view" => {
                let after = |word: &str| words.iter().skip_while(|it| *it != word).nth(1);
                let class =
                    if after("in").is_some_and(|erased| erased == "Ty") { Class::Type } else { Class::Attribute };
                if let Some(name) = after("struct") {
                    let (path, fields) = (self.path(module, name), vec![(String::new(), "!".to_owned())]);
                    self.add_type(
                        name,
                        RustType { path, borrows: true, class: Some(class), fields, ..RustType::default() },
                    );
                }
            }
            _ => {}
        }
    }
}
