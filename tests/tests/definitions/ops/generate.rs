//! Random operations, each of which can be written in Rust, in ODS, and as instances in the generic form.

use fastrand::Rng;

#[derive(Clone, Copy, PartialEq)]
pub enum Arity {
    Single,
    Optional,
    Variadic,
}

/// A type of property: its Rust keys and type, its ODS record, a default in both, and some values.
pub struct PropertyType {
    pub keys: &'static str,
    pub rust: &'static str,
    pub ods: &'static str,
    pub default: Option<[&'static str; 2]>,
    pub is_native: bool,
    has_own_default: bool,
    values: &'static [&'static str],
}

const fn property(
    keys: &'static str,
    rust: &'static str,
    ods: &'static str,
    values: &'static [&'static str],
) -> PropertyType {
    PropertyType { keys, rust, ods, default: None, is_native: false, has_own_default: false, values }
}

const PROPERTY_TYPES: &[PropertyType] = &[
    PropertyType { default: Some(["3", "3"]), ..property("", "i32", "I32Attr", &["3 : i32", "-7 : i32"]) },
    // With a default, the C++ that mlir-tblgen writes for an inverted anchor does not compile.
    property("", "bool", "BoolAttr", &["true", "false"]),
    PropertyType {
        default: Some(["Pace::Slow", "Pace::slow"]),
        ..property("stored = i32,", "Pace", "Pace", &["0 : i32", "1 : i32", "5 : i32"])
    },
    property("stored = i32,", "Flags<Way>", "Way", &["0 : i32", "2 : i32", "3 : i32"]),
    property("stored = index,", "i64", "IndexAttr", &["0 : index", "9 : index"]),
    property("", "f32", "F32Attr", &["1.5 : f32"]),
    property("", "&'c BStr", "StrAttr", &[r#""""#, r#""a b""#]),
    property("symbol,", "&'c BStr", "SymbolNameAttr", &[r#""f""#, r#""a b""#]),
    property("", "&'c [i64]", "DenseI64ArrayAttr", &["array<i64>", "array<i64: 1, 2>"]),
    property("", "FlatSymbolRefAttr<'c>", "FlatSymbolRefAttr", &["@f"]),
    property("", "ArrayAttr<'c>", "ArrayAttr", &["[]", "[1, 2 : i8]"]),
    property("", "Ty<'c>", "TypeAttr", &["i8", "tensor<2xf32>"]),
    property("", "u8", "UI8Attr", &["200 : ui8"]),
    PropertyType { default: Some(["0.5", "0.5"]), ..property("", "f64", "F64Attr", &["0.5", "-1.0e300"]) },
    PropertyType { default: Some([r#""a""#, r#""a""#]), ..property("", "&'c str", "StrAttr", &[r#""a""#, r#""b""#]) },
    property("", "&'c [bool]", "DenseBoolArrayAttr", &["array<i1>", "array<i1: true, false>"]),
    property("", "&'c [f32]", "DenseF32ArrayAttr", &["array<f32: 1.5, 2.0>"]),
    property("", "Vec<i32>", "I32ArrayAttr", &["[]", "[1 : i32, 2 : i32]"]),
    property("", "SymbolRefAttr<'c>", "SymbolRefAttr", &["@f", "@m::@f"]),
    property("", "DictionaryAttr<'c>", "DictionaryAttr", &["{}", "{a = 1}"]),
    property("", "AffineMapAttr<'c>", "AffineMapAttr", &["affine_map<(d0) -> (d0)>"]),
    property("", "IntegerAttr<'c>", "APIntAttr", &["1", "2 : i8", "true"]),
    property("", "attrium::builtin::ElementsAttr<'c>", "ElementsAttr", &["dense<1> : tensor<2xi8>"]),
    property("", "Attr<'c>", "AnyAttr", &["1 : i8", r#""x""#, "{a}", "[unit]"]),
];

/// A property that is no attribute, and so always has a value.
const fn native(
    keys: &'static str,
    rust: &'static str,
    ods: &'static str,
    values: &'static [&'static str],
) -> PropertyType {
    PropertyType { is_native: true, ..property(keys, rust, ods, values) }
}

const fn absent_by_default(ty: PropertyType) -> PropertyType {
    PropertyType { has_own_default: true, ..ty }
}

const NATIVE_TYPES: &[PropertyType] = &[
    PropertyType { default: Some(["3", "3"]), ..native("", "i32", "I32Prop", &["3 : i32", "-7 : i32"]) },
    PropertyType { default: Some(["true", "true"]), ..native("", "bool", "BoolProp", &["true", "false"]) },
    PropertyType {
        default: Some([r#""a""#, r#""a""#]),
        ..native("", "&'c str", "StringProp", &[r#""a""#, r#""\22 b""#])
    },
    PropertyType {
        default: Some(["Pace::Slow", "Pace::slow"]),
        ..native("stored = i32,", "Pace", "EnumProp<Pace>", &["0 : i32", "1 : i32", "5 : i32"])
    },
    native("stored = i32,", "Flags<Way>", "EnumProp<Way>", &["0 : i32", "2 : i32", "3 : i32"]),
    native("", "&'c [i32]", "IntArrayProp<I32Prop>", &["array<i32>", "array<i32: 1, -2>"]),
    native("", "Vec<i64>", "ArrayProp<I64Prop>", &["[]", "[1, -2]"]),
    native("", "Vec<Option<String>>", "ArrayProp<OptionalProp<StringProp>>", &["[]", r#"[[], ["none"]]"#]),
    absent_by_default(native("flag,", "bool", "UnitProp", &["unit", "false"])),
    absent_by_default(native("", "Option<i64>", "OptionalProp<I64Prop>", &["[]", "[-4]"])),
    absent_by_default(native("tagged,", "Option<i32>", "OptionalProp<I32Prop, 0>", &["[]", "[4 : i32]"])),
    absent_by_default(native("flag,", "Option<bool>", "OptionalProp<UnitProp>", &["[]", "[unit]", "[false]"])),
    absent_by_default(native(
        "",
        "Option<Vec<bool>>",
        "OptionalProp<ArrayProp<BoolProp>>",
        &["[]", "[[]]", "[[true]]"],
    )),
    absent_by_default(native(
        "stored = i32,",
        "Option<Flags<Way>>",
        "OptionalProp<EnumProp<Way>>",
        &["[]", "[0 : i32]", "[3 : i32]"],
    )),
];

#[derive(Clone, Copy)]
pub enum Role {
    /// With whether its type is always `index`.
    Operand(bool),
    Result(bool),
    /// With whether it has its type's default.
    Property(&'static PropertyType, bool),
    Flag,
    Region,
    Successor,
}

pub struct Field {
    pub name: String,
    pub role: Role,
    pub arity: Arity,
}

pub struct Definition {
    pub fields: Vec<Field>,
    pub format: String,
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

impl Field {
    fn random(rng: &mut Rng, name: String) -> Self {
        let any = pick(rng, &[Arity::Single, Arity::Single, Arity::Optional, Arity::Variadic]);
        let (role, arity) = match rng.u8(..13) {
            0..=2 => (Role::Operand(rng.u8(..3) == 0), any),
            3..=4 => (Role::Result(any == Arity::Single && rng.u8(..3) == 0), any),
            5 => (Role::Flag, Arity::Optional),
            6..=8 => {
                let ty = &NATIVE_TYPES[rng.usize(..NATIVE_TYPES.len())];
                (Role::Property(ty, ty.default.is_some() && rng.bool()), Arity::Single)
            }
            _ => {
                let ty = &PROPERTY_TYPES[rng.usize(..PROPERTY_TYPES.len())];
                (Role::Property(ty, ty.default.is_some() && rng.bool()), pick(rng, &[Arity::Single, Arity::Optional]))
            }
        };
        Self { name, role, arity }
    }

    fn may_be_absent(&self) -> bool {
        self.arity != Arity::Single
            || matches!(self.role, Role::Property(ty, has_default) if has_default || ty.has_own_default)
    }

    /// The field's part of a format, with `anchor` after what decides it.
    fn text(&self, anchor: &str, has_types: bool) -> String {
        let name = &self.name;
        match self.role {
            Role::Operand(false) if has_types => format!("${name}{anchor} `:` type(${name})"),
            Role::Result(_) => format!("type(${name}){anchor}"),
            _ => format!("${name}{anchor}"),
        }
    }
}

impl Definition {
    pub fn random(rng: &mut Rng) -> Self {
        let mut fields: Vec<_> = (0..rng.usize(1..6)).map(|index| Field::random(rng, format!("f{index}"))).collect();
        for (name, role) in [("body", Role::Region), ("next", Role::Successor)] {
            let arity = pick(rng, &[Arity::Single, Arity::Single, Arity::Variadic]);
            fields.extend((rng.u8(..5) == 0).then(|| Field { name: name.to_owned(), role, arity }));
        }
        let mut definition = Self { fields, format: String::new() };
        definition.format = definition.random_format(rng);
        definition
    }

    fn random_format(&self, rng: &mut Rng) -> String {
        // Either each value has its type beside it, or one function type has them all.
        let has_types = rng.u8(..4) > 0;
        let (mut pieces, mut clauses, mut needs_prop_dict) = (Vec::new(), Vec::new(), false);
        for field in &self.fields {
            let (name, is_optional) = (&field.name, field.may_be_absent());
            let lead =
                pick(rng, &["", "`,`", "`->`", "`*`", "`KEY`", "`KEY`", "`KEY` `=`", "`KEY` ``", "` ` `KEY`", "`\\n`"]);
            let (open, close) = pick(rng, &[("", ""), ("", ""), ("`(`", "`)`"), ("`[`", "`]`"), ("`<`", "`>`")]);
            let around = |text| format!("{lead} {open} {text} {close}").replace("KEY", name);
            let is_native = matches!(field.role, Role::Property(ty, _) if ty.is_native);
            // A native option would take `none` for its own text.
            let absent = if is_native { "absent" } else { "none" };
            match (field.role, rng.u8(..8)) {
                (Role::Result(is_index), _) if is_index || !has_types => {}
                (Role::Property(..) | Role::Flag, 0) => needs_prop_dict |= is_native,
                (Role::Flag, 1..=2) => clauses.push(format!("`{name}` ${name}")),
                (Role::Flag, 3) => pieces.push(around(field.text("", has_types))),
                (Role::Flag, _) => pieces.push(format!("(`{name}` ${name}^)?")),
                (Role::Property(..) | Role::Operand(_), 1..=2) if is_optional => {
                    clauses.push(format!("`{name}` {open} {} {close}", field.text("", has_types)));
                }
                (Role::Successor, _) | (Role::Operand(_) | Role::Result(_), 3) => {
                    pieces.push(around(field.text("", has_types)))
                }
                (_, 4) if is_optional => {
                    pieces.push(format!("({}) : (`{absent}`)?", around(field.text("^", has_types))))
                }
                // The C++ for a native anchor in the second branch is wrong.
                (_, 5) if is_optional && !is_native => {
                    pieces.push(format!("(`no_{name}`) : ({})?", around(field.text("^", has_types))))
                }
                _ if is_optional => pieces.push(format!("({})?", around(field.text("^", has_types)))),
                _ => pieces.push(around(field.text("", has_types))),
            }
        }
        pieces.extend((!clauses.is_empty()).then(|| format!("oilist({})", clauses.join(" | "))));
        let dictionaries = ["prop-dict attr-dict", "attr-dict", "attr-dict", "attr-dict-with-keyword"];
        pieces.push(pick(rng, &dictionaries[..if needs_prop_dict { 1 } else { 4 }]).to_owned());
        rng.shuffle(&mut pieces);
        pieces.extend((!has_types).then(|| "`:` functional-type(operands, results)".to_owned()));
        pieces.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Whether the operands, or else the results, need their segment sizes.
    pub fn has_segments(&self, of_operands: bool) -> bool {
        let is_counted =
            |role| if of_operands { matches!(role, Role::Operand(_)) } else { matches!(role, Role::Result(_)) };
        self.fields.iter().filter(|field| is_counted(field.role) && field.arity != Arity::Single).count() > 1
    }

    pub fn is_terminator(&self) -> bool {
        self.fields.iter().any(|field| matches!(field.role, Role::Successor))
    }

    /// A module that holds one operation of this kind.
    pub fn instance(&self, rng: &mut Rng, name: &str) -> String {
        let [mut operands, mut inputs, mut outputs, mut properties, mut regions, mut successors] =
            [const { Vec::new() }; 6];
        let mut sizes = [Vec::new(), Vec::new()];
        for Field { name, role, arity } in &self.fields {
            let count = match arity {
                Arity::Single => 1,
                Arity::Optional => rng.usize(..2),
                Arity::Variadic => rng.usize(..3),
            };
            match *role {
                Role::Operand(_) => sizes[0].push(count.to_string()),
                Role::Result(_) => sizes[1].push(count.to_string()),
                _ => {}
            }
            for _ in 0..count {
                let mut value = |is_index| {
                    if is_index { ("%i", "index") } else { pick(rng, &[("%i", "index"), ("%v", "vector<2xi8>")]) }
                };
                match *role {
                    Role::Operand(is_index) => {
                        let (operand, ty) = value(is_index);
                        operands.push(operand.to_owned());
                        inputs.push(ty.to_owned());
                    }
                    Role::Result(is_index) => outputs.push(value(is_index).1.to_owned()),
                    Role::Property(ty, _) => properties.push(format!("{name} = {}", pick(rng, ty.values))),
                    Role::Flag => properties.push(name.clone()),
                    Role::Region => {
                        regions.push(pick(rng, &["{}", r#"{ ^bb0(%a: i1): "t.end"() : () -> () }"#]).to_owned())
                    }
                    Role::Successor => successors.push("^last".to_owned()),
                }
            }
        }
        for (side, sizes, of_operands) in [("operand", &sizes[0], true), ("result", &sizes[1], false)] {
            properties.extend(
                self.has_segments(of_operands)
                    .then(|| format!("{side}SegmentSizes = array<i32: {}>", sizes.join(", "))),
            );
        }
        let list = |open, entries: &[String], close| {
            if entries.is_empty() { String::new() } else { format!("{open}{}{close}", entries.join(", ")) }
        };
        let parts = [list("[", &successors, "]"), list(" <{", &properties, "}>"), list(" (", &regions, ")")].concat();
        let (operands, inputs, outputs, attrs) =
            (operands.join(", "), inputs.join(", "), outputs.join(", "), pick(rng, &["", "", "{t.x}"]));
        let following = if self.is_terminator() { "^last:" } else { pick(rng, &["", r#"%n = "t.next"() : () -> i1"#]) };
        format!(
            r#""t.outer"() ({{ ^first(%i: index, %v: vector<2xi8>): "{name}"({operands}){parts} {attrs} : ({inputs}) -> ({outputs}) {following} "t.end"() : () -> () }}) : () -> ()"#
        )
    }
}
