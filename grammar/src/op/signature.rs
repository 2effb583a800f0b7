//! What a format needs to know of its operation.

/// What a field is to its operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Values that it uses.
    Operand,
    /// Values that it defines.
    Result,
    /// An attribute that is inherent to it.
    Property,
    /// Regions that it holds.
    Region,
    /// Blocks that control may go to.
    Successor,
}

impl Role {
    /// The word for it in a message.
    pub const fn noun(self) -> &'static str {
        match self {
            Self::Operand => "operand",
            Self::Result => "result",
            Self::Property => "property",
            Self::Region => "region",
            Self::Successor => "successor",
        }
    }
}

/// How many of its kind a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arity {
    /// Exactly one.
    Single,
    /// One or none.
    Optional,
    /// Any number.
    Variadic,
    /// Any number of lists.
    Nested,
}

/// Names a field by its position among those of its role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// The role.
    pub role: Role,
    /// The position.
    pub index: usize,
}

/// What the text of a property opens with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// A digit or a minus sign.
    Number,
    /// A quotation mark.
    String,
    /// This punctuation mark or sigil.
    Mark(&'static str),
    /// Whatever a type opens with.
    Type,
    /// Whatever an attribute opens with.
    Attribute,
    /// Only the value tells.
    Unknown,
}

/// One field of an operation.
#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    /// The name after `$`.
    pub name: &'a str,
    /// What it is.
    pub role: Role,
    /// How many it holds. A property is optional if the text may leave it out.
    pub arity: Arity,
    /// Whether an operand or a result always has the same type.
    pub is_buildable: bool,
    /// Whether a property is only present or absent.
    pub is_flag: bool,
    /// Whether a property has a default.
    pub has_default: bool,
    /// Whether a property holds the sizes of other fields, and so follows from them.
    pub is_implied: bool,
    /// Whether a property is no attribute to MLIR, so that `attr-dict` does not hold it.
    pub is_native: bool,
    /// What a property's text opens with.
    pub opening: Opening,
    /// Whether a `:` after a property is taken as the start of its type.
    pub takes_type: bool,
}

impl<'a> Field<'a> {
    /// A field of which nothing more is known.
    pub const fn new(name: &'a str, role: Role, arity: Arity) -> Self {
        Self {
            name,
            role,
            arity,
            is_buildable: false,
            is_flag: false,
            has_default: false,
            is_implied: false,
            is_native: false,
            opening: Opening::Unknown,
            takes_type: false,
        }
    }
}

/// The fields of an operation, and the rules by which one's type follows from another's.
#[derive(Clone, Debug, Default)]
pub struct Signature<'a> {
    /// The fields. Those of one role are in order.
    pub fields: Vec<Field<'a>>,
    /// Sets of fields that have one type.
    pub same_types: Vec<Vec<Part>>,
    /// Pairs of a field and another whose types are computed from it.
    pub derived_types: Vec<(Part, Part)>,
    /// Whether a function gives the types of all results.
    pub infers_results: bool,
}

impl<'a> Signature<'a> {
    /// The fields of one role.
    pub fn parts(&self, role: Role) -> impl Iterator<Item = (Part, &Field<'a>)> {
        let fields = self.fields.iter().filter(move |field| field.role == role);
        fields.enumerate().map(move |(index, field)| (Part { role, index }, field))
    }

    /// The field that `part` names.
    ///
    /// # Panics
    ///
    /// If there is none.
    pub fn field(&self, part: Part) -> &Field<'a> {
        self.parts(part.role).nth(part.index).expect("a part names a field").1
    }

    /// The field with a given name.
    pub fn find(&self, name: &str) -> Option<Part> {
        let position = self.fields.iter().position(|field| field.name == name)?;
        let role = self.fields[position].role;
        Some(Part { role, index: self.fields[..position].iter().filter(|field| field.role == role).count() })
    }

    /// Adds to `known` every operand and result whose types follow from those in it.
    pub fn infer(&self, known: &mut Vec<Part>) {
        let values = || self.parts(Role::Operand).chain(self.parts(Role::Result));
        while let Some((part, _)) = values().find(|&(part, _)| !known.contains(&part) && self.follows(part, known)) {
            known.push(part);
        }
    }

    fn follows(&self, part: Part, known: &[Part]) -> bool {
        let is_known = |other: &Part| other.role == Role::Property || known.contains(other);
        let is_list = |other: &Part| self.field(*other).arity == Arity::Variadic;
        // One type does not say how many results have it.
        let takes_one = part.role == Role::Operand || self.field(part).arity == Arity::Single;
        let shares = |set: &Vec<Part>| set.iter().any(is_known) && (takes_one || set.iter().all(is_list));
        (takes_one && self.field(part).is_buildable)
            || self.same_types.iter().any(|set| set.contains(&part) && shares(set))
            || self.derived_types.iter().any(|(from, to)| *to == part && is_known(from))
    }

    /// The results whose types must be given to build the operation.
    pub fn stated_results(&self) -> Vec<Part> {
        let mut known: Vec<_> = self.parts(Role::Operand).map(|(part, _)| part).collect();
        let mut stated = Vec::new();
        for (part, _) in self.parts(Role::Result).filter(|_| !self.infers_results) {
            self.infer(&mut known);
            if !known.contains(&part) {
                known.push(part);
                stated.push(part);
            }
        }
        stated
    }
}
