//! Operands, results, regions and successors.

use attrium::reflect::Class;
use attrium_grammar::op::{Arity, Role};
use attrium_prose::text::brief;

use super::{Draft, DraftField, OpConverter};
use crate::convert::table::Sort;
use crate::cpp::{self, Expr};
use crate::gaps::{Effect, Gap};
use crate::model::{FieldType, OpField};
use crate::names::{self, Namespace};
use crate::records::{ArgumentDef, BodyDef, ValueDef};

const EFFECTS: [&str; 4] = ["Read", "Write", "Allocate", "Free"];

/// The key for some effects, if the derive knows them all.
pub(super) fn effects_key(effects: &[String]) -> Option<String> {
    let known: Vec<_> = EFFECTS.into_iter().filter(|it| effects.iter().any(|effect| effect == it)).collect();
    effects.iter().all(|effect| EFFECTS.contains(&effect.as_str())).then(|| format!("effects({})", known.join(", ")))
}

impl DraftField {
    pub(super) fn new(key: &str, role: Role, arity: Arity, ty: &str, keys: Vec<String>) -> Self {
        let ty = match arity {
            Arity::Single => ty.to_owned(),
            Arity::Optional => format!("Option<{ty}>"),
            Arity::Variadic => format!("Vec<{ty}>"),
            Arity::Nested => format!("Vec<Vec<{ty}>>"),
        };
        let field = OpField { name: String::new(), docs: String::new(), keys, ty };
        Self { field, key: key.to_owned(), role, arity, loose_builder: Ok(None), unstripped: Vec::new(), keyword: None }
    }
}

impl OpConverter<'_> {
    pub(super) fn fields(&mut self, op: &mut Draft<'_>) {
        let def = op.def;
        for argument in &def.arguments {
            let field = match argument {
                ArgumentDef::Operand(operand) => self.value(operand, Role::Operand),
                ArgumentDef::Property(property) => self.property(property, &op.stem),
            };
            op.fields.push(field);
        }
        op.fields.extend(def.results.iter().map(|result| self.value(result, Role::Result)));
        op.fields.extend(def.regions.iter().map(|region| self.body(region, Role::Region)));
        op.fields.extend(def.successors.iter().map(|successor| self.body(successor, Role::Successor)));

        // Fields with names of their own choose first.
        let (mut taken, mut order) = (Namespace::default(), op.fields.iter_mut().collect::<Vec<_>>());
        order.sort_by_key(|field| field.key.is_empty());
        for DraftField { field, key, role, .. } in order {
            field.name = taken.claim(&names::field(if key.is_empty() { role.noun() } else { key }), "");
            if *role == Role::Property && field.name != *key {
                field.keys.insert(0, format!("rename = {key:?}"));
            }
        }
        for (position, argument) in def.arguments.iter().enumerate() {
            if let ArgumentDef::Operand(operand) = argument
                && let Some(sizes) = op.field(&operand.segments).map(|sizes| sizes.field.name.clone())
            {
                op.fields[position].field.keys.push(format!("segments = {sizes}"));
            }
        }
        // MLIR names the results of an operation that has several, unless its C++ does that.
        if def.results.len() > 1 && !def.traits.iter().any(|it| it.name == "OpAsmOpInterface") {
            for result in op.fields.iter_mut().filter(|field| field.role == Role::Result && !field.key.is_empty()) {
                result.field.keys.push(format!("named = {:?}", result.key));
            }
        }
    }

    fn value(&mut self, def: &ValueDef, role: Role) -> DraftField {
        let (constraint, cpp) = (&def.constraint, cpp::plain_name(&def.constraint.cpp_type));
        let isa = format!("isa<{cpp}>($_self)");
        let is_printed_stripped = def.arity == Arity::Single && self.scope.has_own_syntax(&constraint.cpp_type);
        let is_implied = || cpp::parse(&constraint.predicate).into_conjuncts().contains(&cpp::parse(&isa));
        let found = self.scope.exact_type(&constraint.cpp_type);
        let found = found.filter(|ty| self.model.describe(ty).class == Some(Class::Type));
        let handle = found.filter(|_| is_printed_stripped || is_implied());

        let mut keys = vec![role.noun().to_owned()];
        let is_kind = handle.as_ref().is_some_and(|ty| !matches!(ty, FieldType::Builtin(_)));
        keys.extend((is_kind && def.arity == Arity::Single && !is_printed_stripped).then(|| "qualified".to_owned()));
        let name = constraint.name.as_deref().unwrap_or(&constraint.summary);
        let builder = def.builder.as_ref().map(|cpp| self.buildable(cpp, name).map(|path| format!("ty = {path}")));
        // A constraint on a vector counts its elements, and so allows more shapes than the one that is built.
        let is_exact = !constraint.predicate.contains("||") && !constraint.predicate.contains("getNumElements");
        let mut loose_builder = builder.transpose();
        match &mut loose_builder {
            Ok(Some(_)) if cpp == "IndexType" && handle.is_some() => loose_builder = Ok(None),
            Ok(key @ Some(_)) if is_exact => keys.extend(key.take()),
            _ => keys.extend(self.constraint(constraint, Sort::Type, if handle.is_some() { &isa } else { "true" })),
        }
        keys.extend(effects_key(&def.effects).filter(|_| !def.effects.is_empty()));

        let ty = handle.as_ref().map_or_else(|| "Ty<'c>".to_owned(), |ty| self.model.spell(ty, "'c"));
        let mut draft = DraftField::new(&def.name, role, def.arity, &ty, keys);
        if is_printed_stripped && handle.is_none() {
            draft.unstripped = self.scope.missing_kind(&constraint.cpp_type);
        }
        draft.field.docs.clone_from(&def.docs);
        DraftField { loose_builder, ..draft }
    }

    fn body(&mut self, def: &BodyDef, role: Role) -> DraftField {
        let mut keys = vec![role.noun().to_owned()];
        for term in cpp::parse(&def.constraint.predicate).into_conjuncts() {
            let limits =
                [("hasNItems", "blocks"), ("hasNItemsOrLess", "max_blocks"), ("hasNItemsOrMore", "min_blocks")];
            let limit = match term.as_call() {
                Some((function, [_, Expr::Integer(count @ 0..)])) if role == Role::Region => {
                    limits.iter().find(|(name, _)| *name == function).map(|(_, key)| format!("{key} = {count}"))
                }
                _ => None,
            };
            if limit.is_none() && term.as_name() != Some("true") {
                let what = format!("the constraint \"{}\"", brief(&def.constraint.summary));
                self.gaps.push(Gap::new(Effect::NoCheck, what));
            }
            keys.extend(limit);
        }
        let ty = if role == Role::Region { "attrium::ir::RegionId" } else { "attrium::ir::BlockId" };
        DraftField::new(&def.name, role, if def.is_variadic { Arity::Variadic } else { Arity::Single }, ty, keys)
    }
}
