//! Operations, still in C++'s terms.

use std::collections::BTreeSet;
use std::rc::Rc;

use attrium_grammar::op::Arity;

use super::Docs;
use super::record::{DEEPEST, Record, Records};

pub(crate) struct OpDef {
    pub name: String,
    /// In C++, without its namespace.
    pub class_name: String,
    /// The TableGen classes, from the most derived to the least.
    pub classes: Vec<String>,
    pub docs: Docs,
    pub arguments: Vec<ArgumentDef>,
    pub results: Vec<ValueDef>,
    pub regions: Vec<BodyDef>,
    pub successors: Vec<BodyDef>,
    pub traits: Vec<TraitDef>,
    pub format: Option<String>,
    pub has_cpp_syntax: bool,
    pub has_verifier: bool,
    pub has_region_verifier: bool,
    /// The C++ of `extraClassDeclaration`, and the names of the interface methods that are written by hand.
    pub members: String,
}

#[allow(clippy::large_enum_variant, reason = "most arguments are operands")]
pub(crate) enum ArgumentDef {
    Operand(ValueDef),
    Property(Box<PropertyDef>),
}

pub(crate) struct ConstraintDef {
    /// That of its record, if it has one.
    pub name: Option<String>,
    pub summary: String,
    pub predicate: Rc<str>,
    pub cpp_type: String,
}

/// An operand or a result.
pub(crate) struct ValueDef {
    pub name: String,
    pub docs: String,
    pub arity: Arity,
    /// The property with the sizes of a list of lists.
    pub segments: String,
    pub constraint: ConstraintDef,
    /// C++ that makes the one type that it may have.
    pub builder: Option<String>,
    pub effects: Vec<String>,
}

pub(crate) struct PropertyDef {
    pub name: String,
    pub docs: String,
    pub constraint: ConstraintDef,
    pub storage: Storage,
    pub is_optional: bool,
    pub default: Option<String>,
    /// C++ that makes the attribute from a value, `$0`.
    pub builder: Option<String>,
    /// The C++ type that its accessor has.
    pub return_type: String,
    /// C++ that makes the type that the text leaves out.
    pub value_type: Option<String>,
    /// What the constraint comes to without the confinements around it.
    pub base_predicate: Rc<str>,
}

pub(crate) enum Storage {
    /// The attribute that the constraint names.
    Attribute,
    SymbolName,
    /// An integer of this width that holds a case of this enum.
    Enum(String, i64),
    Native(NativeDef),
}

/// A property that is no attribute. A record does not name what a list or an option holds, so its C++ has to tell.
pub(crate) struct NativeDef {
    /// The width of the innermost value, if that is an enum.
    pub enum_width: Option<i64>,
    /// Whether the innermost value is a flag.
    pub is_unit: bool,
    /// Whether the innermost value is in angle brackets after a word.
    pub is_named: bool,
    /// That word, if the value is in no list or option.
    pub keyword: Option<String>,
    /// How many lists its printer has.
    pub lists: usize,
    /// Whether the innermost list is a dense array in the generic form.
    pub is_dense: bool,
    /// How many options its printer has.
    pub options: usize,
    /// How many of those write `some<...>`.
    pub tags: usize,
    /// Whether only some values of its type are allowed.
    pub is_confined: bool,
    /// An attribute that the generic form may give for it.
    pub attribute: Option<String>,
}

/// A region or a successor.
pub(crate) struct BodyDef {
    pub name: String,
    pub is_variadic: bool,
    pub constraint: ConstraintDef,
}

pub(crate) struct TraitDef {
    /// That of the C++ trait or interface, or else that of the record or its class.
    pub name: String,
    pub summary: String,
    pub sort: TraitSort,
}

pub(crate) enum TraitSort {
    Native,
    Interface {
        has_verifier: bool,
    },
    Effects(Vec<String>),
    /// `AllTypesMatch` and its like, by class.
    AllMatch(&'static str, Vec<String>),
    Derived {
        from: String,
        to: String,
        transformer: String,
        predicate: Rc<str>,
        is_equality: bool,
    },
    Predicate(Rc<str>),
}

const ALL_MATCH: [&str; 5] =
    ["AllTypesMatch", "AllElementTypesMatch", "AllShapesMatch", "AllRanksMatch", "AllElementCountsMatch"];

impl Records<'_> {
    pub(super) fn op(&self, record: &Record) -> Result<OpDef, String> {
        let mut traits = Vec::new();
        self.flatten_traits(record, "traits", &mut traits, &mut BTreeSet::new(), 0)?;
        let mut members = record.text("extraClassDeclaration").to_owned();
        for it in &traits {
            let declared = it.texts("alwaysOverriddenMethods").chain([it.text("extraConcreteClassDeclaration")]);
            declared.for_each(|member| members.extend(["\n", member]));
        }
        let bodies = |field| self.dag(record, field)?.into_iter().map(|(it, name)| self.body(&it, name)).collect();
        let bodies: [Result<_, String>; 2] = ["regions", "successors"].map(bodies);
        let [regions, successors] = bodies;
        let arguments = self.dag(record, "arguments")?.into_iter().map(|(it, name)| self.argument(it, name));
        let results = self.dag(record, "results")?.into_iter().map(|(it, name)| self.value(it, name));
        Ok(OpDef {
            name: record.text("opName").to_owned(),
            class_name: record.name.split_once('_').map_or(&*record.name, |(_, class)| class).to_owned(),
            classes: record.classes().map(str::to_owned).collect(),
            docs: Docs { summary: record.text("summary").to_owned(), description: record.description() },
            arguments: arguments.collect::<Result<_, _>>()?,
            results: results.collect::<Result<_, _>>()?,
            regions: regions?,
            successors: successors?,
            traits: traits.iter().map(|it| self.op_trait(it)).collect::<Result<_, _>>()?,
            format: record.optional_text("assemblyFormat"),
            has_cpp_syntax: record.flag("hasCustomAssemblyFormat"),
            has_verifier: record.flag("hasVerifier"),
            has_region_verifier: record.flag("hasRegionVerifier"),
            members,
        })
    }

    fn flatten_traits(
        &self,
        record: &Record,
        field: &str,
        traits: &mut Vec<Record>,
        seen: &mut BTreeSet<Rc<str>>,
        depth: usize,
    ) -> Result<(), String> {
        if depth > DEEPEST {
            return Err(format!("the traits of `{}` nest too deep", record.name));
        }
        for it in self.list(record, field)? {
            if seen.insert(it.name.clone()) {
                let is_list = it.is("TraitList");
                self.flatten_traits(&it, if is_list { "traits" } else { "baseInterfaces" }, traits, seen, depth + 1)?;
                traits.extend((!is_list).then_some(it));
            }
        }
        Ok(())
    }

    fn op_trait(&self, record: &Record) -> Result<TraitDef, String> {
        let sort = if record.is("SideEffectsTraitBase") {
            TraitSort::Effects(self.effects(record, "effects")?)
        } else if record.is("InterfaceTrait") {
            TraitSort::Interface { has_verifier: self.verified.contains(record.text("cppInterfaceName")) }
        } else if let Some(class) = ALL_MATCH.into_iter().find(|class| record.is(class)) {
            TraitSort::AllMatch(class, record.texts("values").map(str::to_owned).collect())
        } else if record.is("TypesMatchWith") {
            let [from, to, transformer] = ["lhs", "rhs", "transformer"].map(|field| record.text(field).to_owned());
            let predicate = self.predicate(record)?;
            let is_equality = predicate.contains("std::equal_to<>()") || predicate.contains("llvm::equal");
            TraitSort::Derived { from, to, transformer, predicate, is_equality }
        } else if record.is("ShapedTypeMatchesElementCountAndTypes") {
            let [from, to] = ["shaped", "elements"].map(|field| record.text(field).to_owned());
            let transformer = "SmallVector<Type>($_self.getNumElements(), $_self.getElementType())".to_owned();
            TraitSort::Derived { from, to, transformer, predicate: self.predicate(record)?, is_equality: true }
        } else if record.is("PredTrait") {
            TraitSort::Predicate(self.predicate(record)?)
        } else {
            TraitSort::Native
        };
        let native = || Some(record.optional_text("trait")?.trim_end_matches("::Impl").to_owned());
        let name = record.optional_text("cppInterfaceName").or_else(native).or_else(|| record.own_name());
        let name = name.unwrap_or_else(|| record.classes().next().unwrap_or_default().to_owned());
        Ok(TraitDef { name, summary: record.text("summary").to_owned(), sort })
    }

    fn effects(&self, record: &Record, field: &str) -> Result<Vec<String>, String> {
        let effects = self.list(record, field)?.into_iter().filter(|it| it.is("SideEffect"));
        Ok(effects.map(|it| it.text("effect").rsplit("::").next().unwrap_or_default().to_owned()).collect())
    }

    fn constraint(&self, record: &Record, cpp_type: &str) -> Result<ConstraintDef, String> {
        Ok(ConstraintDef {
            name: record.own_name(),
            summary: record.text("summary").to_owned(),
            predicate: self.predicate(record)?,
            cpp_type: record.text(cpp_type).to_owned(),
        })
    }

    /// The constraint within an `Arg` or a `Res`, and what that says of it.
    fn undecorated(&self, record: Record) -> Result<(Record, String), String> {
        if record.is("OpVariable") {
            Ok((self.field(&record, "constraint")?, record.text("summary").to_owned()))
        } else {
            Ok((record, String::new()))
        }
    }

    fn argument(&self, record: Record, name: String) -> Result<ArgumentDef, String> {
        let (inner, docs) = self.undecorated(record.clone())?;
        if inner.is("TypeConstraint") {
            self.value(record, name).map(ArgumentDef::Operand)
        } else {
            self.property(&inner, name, docs).map(|property| ArgumentDef::Property(Box::new(property)))
        }
    }

    fn value(&self, record: Record, name: String) -> Result<ValueDef, String> {
        let effects = self.effects(&record, "decorators")?;
        let (outer, docs) = self.undecorated(record)?;
        let arities =
            [("VariadicOfVariadic", Arity::Nested), ("Variadic", Arity::Variadic), ("Optional", Arity::Optional)];
        let arity = arities.into_iter().find(|(class, _)| outer.is(class)).map_or(Arity::Single, |(_, arity)| arity);
        let base = if arity == Arity::Single { outer.clone() } else { self.field(&outer, "baseType")? };
        Ok(ValueDef {
            name,
            docs,
            arity,
            segments: outer.text("segmentAttrName").to_owned(),
            constraint: self.constraint(&base, "cppType")?,
            builder: base.optional_text("builderCall"),
            effects,
        })
    }

    fn property(&self, record: &Record, name: String, docs: String) -> Result<PropertyDef, String> {
        let is_native = record.is("Property");
        let mut chain = vec![record.clone()];
        while chain.len() < DEEPEST
            && let Some(base) =
                self.optional_field(&chain[chain.len() - 1], if is_native { "baseProperty" } else { "baseAttr" })?
        {
            chain.push(base);
        }
        let base = &chain[chain.len() - 1];
        let storage = if is_native {
            Storage::Native(self.native(record, base)?)
        } else if base.is("EnumInfo") {
            Storage::Enum(base.text("cppType").to_owned(), base.number("bitwidth"))
        } else if &*base.name == "SymbolNameAttr" {
            Storage::SymbolName
        } else {
            Storage::Attribute
        };
        let mut constraint = self.constraint(record, "storageType")?;
        let mut alike = chain.iter().filter(|it| self.predicate(it).as_ref() == Ok(&constraint.predicate));
        constraint.name = alike.find_map(Record::own_name);
        Ok(PropertyDef {
            name,
            docs,
            constraint,
            storage,
            is_optional: record.flag("isOptional"),
            default: record.optional_text("defaultValue"),
            builder: chain.iter().find_map(|it| it.optional_text("constBuilderCall")),
            return_type: base.text("returnType").to_owned(),
            value_type: self.optional_field(record, "valueType")?.and_then(|ty| ty.optional_text("builderCall")),
            base_predicate: self.predicate(base)?,
        })
    }

    fn native(&self, record: &Record, base: &Record) -> Result<NativeDef, String> {
        let (printer, to_attribute) = (record.text("printer"), record.text("convertToAttribute"));
        let count = |code: &str| printer.matches(code).count();
        let lists = count("interleaveComma");
        let width = to_attribute.split_once("IntegerType::get($_ctxt, ").and_then(|(_, rest)| rest.split_once(')'));
        let enum_width = match self.optional_field(base, "enum")? {
            Some(own) => Some(own.number("bitwidth")),
            None => width.and_then(|(bits, _)| bits.parse().ok()),
        };
        Ok(NativeDef {
            enum_width,
            is_unit: count("unit_absent") > 0,
            is_named: count("<\" << ") > 0,
            keyword: base.optional_text("mnemonic"),
            lists,
            is_dense: to_attribute.matches("elems.push_back").count() < lists,
            options: count("<< \"none\""),
            tags: count("some<"),
            is_confined: match enum_width {
                Some(_) => self.predicate(record)? != self.predicate(base)?,
                None => self.predicate(record)?.contains("$_self"),
            },
            attribute: self.optional_field(base, "attrForm")?.map(|it| it.text("storageType").to_owned()),
        })
    }

    fn body(&self, record: &Record, name: String) -> Result<BodyDef, String> {
        let is_variadic = record.is("VariadicRegion") || record.is("VariadicSuccessor");
        Ok(BodyDef { name, is_variadic, constraint: self.constraint(record, "")? })
    }
}
