//! From the catalog to the model.

mod defaults;
mod dialect;
mod enums;
mod expression;
mod home;
mod kind_syntax;
mod kinds;
mod opaque_fields;
mod ops;
mod symbols;
mod table;
mod translate;
mod types;

use std::collections::{BTreeMap, BTreeSet};

use attrium::reflect::Class;
use attrium_prose::text::brief;

use self::defaults::Defaults;
pub(crate) use self::dialect::check_choice;
pub(crate) use self::home::Home;
use self::symbols::Symbols;
pub(crate) use self::table::Table;
use self::types::Scope;
pub(crate) use self::types::Shortfall;
use crate::failure::Outcome;
use crate::format;
use crate::gaps::{Effect, Gap};
use crate::model::{Case, Enum, FieldType, Kind, Model, suffix};
use crate::names;
use crate::records::{ArgumentDef, Catalog, EnumDef, KindDef, ParameterSyntax, Storage};
use crate::sources::Sources;

/// `homes` are sorted, as the modules will be.
pub(crate) fn dialects(catalog: &Catalog, sources: &Sources, homes: &[Home<'_>], has_prose: bool) -> Outcome<Model> {
    let (symbols, cases) = (Symbols::new(catalog), catalog.enums.iter().map(enums::cases).collect());
    let mut conversion = Conversion { catalog, symbols, sources, homes, cases, unfinished: Unfinished::new() };
    // A kind that is unfinished changes the fields that hold it, so the others are converted again.
    let mut model = loop {
        match conversion.attempt() {
            Ok(model) => break model,
            Err(unfinished) => conversion.unfinished.extend(unfinished),
        }
    };
    for module in 0..homes.len() {
        let (ops, statuses) = ops::convert(conversion.scope(module), &model, has_prose);
        model.modules[module].ops = ops;
        dialect::finish(&mut model, module, conversion.scope(module), statuses)?;
    }
    Ok(model)
}

/// What each of some kinds waits for.
type Unfinished = BTreeMap<usize, Vec<Gap>>;

struct Conversion<'a> {
    catalog: &'a Catalog,
    symbols: Symbols,
    sources: &'a Sources,
    homes: &'a [Home<'a>],
    /// Those of each enum, or why it cannot be converted.
    cases: Vec<Result<Vec<Case>, String>>,
    unfinished: Unfinished,
}

fn enum_by_hand(def: &EnumDef, reason: &str) -> Gap {
    Gap::new(
        Effect::NoSyntax,
        format!("the enum `{}`, declared by hand, since {}", brief(&def.class_name), brief(reason)),
    )
}

fn stem(def: &KindDef) -> String {
    names::camel(def.class_name.strip_suffix(suffix(def.class)).unwrap_or(&def.class_name), "Unnamed")
}

impl Conversion<'_> {
    fn scope(&self, module: usize) -> Scope<'_> {
        let Self { catalog, symbols, sources, homes, unfinished, .. } = self;
        Scope { catalog, symbols, sources, homes, home: &homes[module], unfinished }
    }

    fn module_of(&self, dialect: &str) -> Option<usize> {
        self.homes.iter().position(|home| home.dialect == dialect)
    }

    /// The model without operations, or further kinds that are unfinished.
    fn attempt(&self) -> Result<Model, Unfinished> {
        let catalog = self.catalog;
        self.homes.iter().for_each(|home| home.dependencies.borrow_mut().clear());
        let mut model =
            Model { modules: self.homes.iter().map(|it| dialect::outline(it, catalog)).collect(), ..Model::default() };
        let mut taken: Vec<_> = self.homes.iter().map(Home::namespace).collect();
        let generated =
            catalog.kinds.iter().enumerate().filter_map(|(id, def)| Some((id, def, self.module_of(&def.dialect)?)));
        let generated: Vec<_> =
            generated.filter(|(_, def, module)| self.scope(*module).declared_kind(def).is_none()).collect();

        // Handles and enums are what users name most, so they choose first. No name depends on what is finished.
        let mut claim = |module: usize, name: &str| taken[module].claim(name, &self.homes[module].prefix);
        let handles = generated.iter().map(|&(_, def, module)| {
            let handle = claim(module, &(stem(def) + suffix(def.class)));
            claim(module, &format!("{handle}Builder"));
            handle
        });
        let handles: Vec<_> = handles.collect();
        for (id, def) in catalog.enums.iter().enumerate() {
            if let (Some(module), Ok(cases)) = (self.place_of_enum(id), &self.cases[id]) {
                let (name, docs) = (claim(module, &names::camel(&def.class_name, "Unnamed")), def.docs.clone());
                model.enums.insert(id, Enum { module, name, docs, cases: cases.clone(), bits: def.bits.clone() });
            }
        }
        let (mut refused, mut mnemonics) = (Unfinished::new(), BTreeSet::new());
        for (&(id, def, module), handle) in generated.iter().zip(handles) {
            let names = [claim(module, &stem(def)), handle];
            match kinds::outline(def, (module, names), self.scope(module), &self.cases) {
                _ if self.unfinished.contains_key(&id) => {}
                Ok(kind) if mnemonics.insert(model.label(&kind)) => _ = model.kinds.insert(id, kind),
                Ok(_) => _ = refused.insert(id, vec![kinds::by_hand(def, "it repeats the mnemonic of another")]),
                Err(gap) => _ = refused.insert(id, vec![gap]),
            }
        }
        any_refused(refused)?;

        let completed = model.kinds.iter().map(|(&id, kind)| {
            (id, kinds::complete(&catalog.kinds[id], kind, &Defaults { scope: self.scope(kind.module), model: &model }))
        });
        model.kinds = completed.collect();
        let waits =
            |kind: &Kind| kind.gaps.iter().filter(|gap| gap.effect == Effect::NoSyntax).cloned().collect::<Vec<_>>();
        any_refused(
            model.kinds.iter().map(|(&id, kind)| (id, waits(kind))).filter(|(_, gaps)| !gaps.is_empty()).collect(),
        )?;

        self.merge_enums(&mut model);
        self.choose_quoting(&mut model);
        let unreadable = format::prove_all(&mut model).err().into_iter().flatten();
        let by_hand = |id, reason| {
            vec![kind_syntax::whole_syntax(&model.kinds[&id], &model, format!("a syntax, since {reason}"))]
        };
        any_refused(unreadable.map(|(id, reason)| (id, by_hand(id, reason))).collect())?;
        Ok(model)
    }

    /// The module in which an enum is generated: that of its dialect, or else of the first that uses it.
    fn place_of_enum(&self, id: usize) -> Option<usize> {
        let def = &self.catalog.enums[id];
        let encloses = |namespace: &str| {
            def.namespace.strip_prefix(namespace).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
        };
        let around = self.catalog.dialects.iter().filter(|(_, dialect)| encloses(&dialect.namespace));
        let owner =
            around.map(|(name, dialect)| (dialect.namespace.len(), self.module_of(name))).max().and_then(|it| it.1);
        let is_used_by = |module: &usize| {
            let (scope, dialect) = (self.scope(*module), self.homes[*module].dialect);
            let kinds = self.catalog.kinds.iter().filter(|kind| kind.dialect == dialect);
            let arguments = self.catalog.dialects[dialect].ops.values().flat_map(|op| &op.arguments);
            let of_ops = arguments.filter_map(|argument| match argument {
                ArgumentDef::Property(it) if let Storage::Enum(cpp, _) = &it.storage => Some(cpp),
                ArgumentDef::Property(it) if let Storage::Native(_) = it.storage => Some(&it.constraint.cpp_type),
                _ => None,
            });
            let mut types = kinds.flat_map(|kind| &kind.parameters).map(|it| &it.cpp_type).chain(of_ops);
            let may_be_it = |cpp: &str| cpp.contains(&def.class_name) || scope.home.table.user.ty(cpp).is_some();
            types.any(|cpp| {
                may_be_it(cpp) && scope.exact_type(cpp).is_some_and(|ty| *ty.innermost() == FieldType::Enum(id))
            })
        };
        owner
            .or_else(|| (0..self.homes.len()).find(is_used_by))
            .filter(|&module| self.scope(module).declared_enum(id).is_none())
    }

    /// Lets an enum derive `Attribute` where an attribute of its name holds it and nothing else.
    fn merge_enums(&self, model: &mut Model) {
        let mut merged = BTreeSet::new();
        for (&id, kind) in &mut model.kinds {
            let ([field], def) = (kind.fields.as_slice(), &self.catalog.kinds[id]) else { continue };
            let FieldType::Enum(held) = field.ty else { continue };
            let it = &model.enums[&held];
            // A bit set that is an attribute reads and prints as `EnumParameter` does.
            let same_text = it.bits.is_none() || def.parameters[0].syntax == ParameterSyntax::EnumValue;
            if kind.class == Class::Attribute
                && (it.module, names::camel(&self.catalog.enums[held].class_name, "Unnamed"))
                    == (kind.module, stem(def))
                && field.default.is_none()
                && field.keys.is_empty()
                && kind.unproved.is_none()
                && same_text
                && !format::has_key(kind, 0)
                && merged.insert(held)
            {
                (kind.as_enum, kind.name) = (Some(held), it.name.clone());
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
                let what = format!("`{}` is quoted when it has several flags", kind.fields[position].key);
                kind.gaps.push(Gap::new(Effect::OtherText, what));
            }
        }
    }
}

fn any_refused(refused: Unfinished) -> Result<(), Unfinished> {
    if refused.is_empty() { Ok(()) } else { Err(refused) }
}
