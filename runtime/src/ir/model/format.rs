//! An operation's declarative format, which is lowered when it is first needed.

use std::collections::BTreeMap;
use std::sync::{PoisonError, RwLock};

use attrium_grammar::op::{self, Field, Opening, Program, Signature, Target};

use super::{Arity, OpDefinition, Part, Role, Text};
use crate::Result;
use crate::ir::module::OpName;
use crate::ir::parse::Fields;
use crate::ir::{Op, OpParser, OpPrinter};

/// The functions behind one `custom<...>`.
pub struct Directive {
    /// Reads its arguments into the fields.
    pub parse: for<'c> fn(&mut OpParser<'c>, &mut Fields<'c>) -> Result<()>,
    /// Prints them.
    pub print: for<'m, 'c> fn(Op<'m, 'c>, &mut OpPrinter<'m, 'c>),
}

/// A format that the derive has checked.
#[derive(Clone, Copy)]
pub(in crate::ir) struct Format {
    pub(in crate::ir) text: &'static str,
    /// In the order of the text.
    pub(in crate::ir) directives: &'static [Directive],
}

impl OpName {
    /// The lowered format of the definition that this name has.
    #[inline]
    pub(in crate::ir) fn program(&self, definition: &'static OpDefinition, format: Format) -> &'static Program {
        self.program.get_or_init(|| lowered(definition, format))
    }
}

/// Each format is lowered once in a process. A cell in the definition would take a second static, which
/// costs its author's build a tenth more.
#[cold]
fn lowered(definition: &'static OpDefinition, format: Format) -> &'static Program {
    static PROGRAMS: RwLock<BTreeMap<usize, &'static Program>> = RwLock::new(BTreeMap::new());
    let key = std::ptr::from_ref(definition).addr();
    if let Some(program) = PROGRAMS.read().unwrap_or_else(PoisonError::into_inner).get(&key) {
        return program;
    }
    let program = op::lower(format.text, &signature(definition)).expect("the derive has checked the format");
    let mut programs = PROGRAMS.write().unwrap_or_else(PoisonError::into_inner);
    programs.entry(key).or_insert_with(|| Box::leak(Box::new(program)))
}

impl OpDefinition {
    /// How many parts a format's target holds.
    #[inline]
    pub(in crate::ir) fn arity(&self, target: Target) -> Arity {
        let Target::One(Part { role, index }) = target else { return Arity::Variadic };
        match role {
            Role::Operand | Role::Result => self.side(role).fields[index].arity,
            Role::Region => self.region_fields[index].arity,
            Role::Successor => self.successor_fields[index].arity,
            Role::Property => Arity::Single,
        }
    }
}

/// As much as lowering needs. What a property opens with is left to its value.
fn signature(definition: &OpDefinition) -> Signature<'static> {
    let values = [Role::Operand, Role::Result].into_iter().flat_map(|role| {
        definition.side(role).fields.iter().map(move |field| Field::new(field.name, role, field.arity))
    });
    let properties = definition.properties.iter().map(|property| Field {
        is_flag: matches!(property.class.text, Text::Flag),
        has_default: property.has_default(),
        opening: match property.class.text {
            Text::Number(_) => Opening::Number,
            Text::Symbol => Opening::Mark("@"),
            _ => Opening::Unknown,
        },
        takes_type: property.takes_type(),
        ..Field::new(
            property.field,
            Role::Property,
            if property.is_always_written() { Arity::Single } else { Arity::Optional },
        )
    });
    let regions = definition.region_fields.iter().map(|field| Field::new(field.name, Role::Region, field.arity));
    let successors =
        definition.successor_fields.iter().map(|field| Field::new(field.name, Role::Successor, field.arity));
    Signature { fields: values.chain(properties).chain(regions).chain(successors).collect(), ..Signature::default() }
}
