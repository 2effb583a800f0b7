//! Random definitions. Each is well formed, but its format may be ambiguous.

use fastrand::Rng;

/// Types of fields, each with a default if one can be written. `parts.rs` defines the last rows.
const TYPES: &[(&str, Option<&str>)] = &[
    ("i32", Some("1")),
    ("u8", Some("2")),
    ("i128", None),
    ("f32", Some("0.5")),
    ("f64", Some("0.0")),
    ("bool", Some("true")),
    ("String", Some("\"name\"")),
    ("&'c str", Some("\"\"")),
    ("&'c BStr", Some("\"name\"")),
    ("attrium::num::Int", None),
    ("attrium::num::Float", None),
    ("Attr<'c>", None),
    ("Ty<'c>", None),
    ("StringAttr<'c>", None),
    ("IntegerAttr<'c>", None),
    ("FloatAttr<'c>", None),
    ("BoolAttr<'c>", None),
    ("UnitAttr<'c>", None),
    ("TypeAttr<'c>", None),
    ("ArrayAttr<'c>", None),
    ("DictionaryAttr<'c>", None),
    ("SymbolRefAttr<'c>", None),
    ("DenseI32ArrayAttr<'c>", None),
    ("DenseElementsAttr<'c>", None),
    ("LocationAttr<'c>", None),
    ("TypedAttr<'c>", None),
    ("FunctionType<'c>", None),
    ("ShapedType<'c>", None),
    ("Word", Some("Word::K")),
    ("WordAttr<'c>", None),
    ("Flags<Commas>", Some("Commas::A")),
    ("Flags<Bars>", None),
    ("Flags<Quoted>", Some("Quoted::None")),
    ("SuffixedAttr<'c>", None),
    ("MarkerAttr<'c>", None),
    ("TokenType<'c>", None),
];

/// Some are also keys, cases, or the start of a builtin.
const KEYWORDS: &[&str] = &["a", "b", "k", "x", "to", "e1", "true", "i32", "unit", "loc"];
const PUNCTUATION: &[&str] = &[",", ",", ",", ",", ":", "=", "->", "...", "?", "+", "-", "*", "", " "];
const BRACKETS: &[[&str; 2]] = &[["<", ">"], ["[", "]"], ["(", ")"], ["{", "}"]];
const NAMES: &[&str] = &["a", "b", "k", "d", "f", "g", "h", "j", "m", "n", "p", "q"];

pub struct Field {
    pub name: &'static str,
    ty: String,
    /// What goes in its `#[attr(...)]`.
    keys: String,
    pub is_optional: bool,
}

/// The fields and the format of a struct or a variant.
pub struct Body {
    pub fields: Vec<Field>,
    pub format: String,
}

impl Body {
    /// One whose fields are integers, with the default 0 if they are optional.
    pub fn of_integers(rng: &mut Rng) -> Self {
        Generator { rng, fields: Vec::new(), inner: None, own: None, integers_only: true }.body()
    }

    /// One whose fields often have the type `inner`, and sometimes hold the handle `own`.
    fn of_anything(rng: &mut Rng, inner: Option<&str>, own: Option<&str>) -> Self {
        Generator { rng, fields: Vec::new(), inner, own, integers_only: false }.body()
    }

    pub fn declaration(&self) -> String {
        let field = |Field { name, ty, keys, .. }: &Field| match keys.as_str() {
            "" => format!("{name}: {ty}"),
            _ => format!("#[attr({keys})] {name}: {ty}"),
        };
        format!("{{ {} }}", self.fields.iter().map(field).collect::<Vec<_>>().join(", "))
    }
}

/// One line that defines the dialect `D`: a kind, and often another definition that it holds.
pub fn dialect(rng: &mut Rng) -> String {
    let (mut attributes, mut types, mut items) = (Vec::new(), Vec::new(), String::new());
    let mut inner = None;
    for name in if rng.bool() { &["Inner", "Outer"][..] } else { &["Outer"] } {
        let derive = ["Attribute", "Attribute", "Type", "Parameter"][rng.usize(..if *name == "Inner" { 4 } else { 3 })];
        let item = definition(rng, derive, name, inner.as_deref());
        inner = handle(derive, name).or_else(|| Some(format!("{name}{}", lifetime_of(&item))));
        attributes.extend((derive == "Attribute").then_some(*name));
        types.extend((derive == "Type").then_some(*name));
        items += &item;
    }
    let (attributes, types) = (attributes.join(", "), types.join(", "));
    let members = format!("attributes: [{attributes}], types: [{types}], depends_on: [Parts]");
    format!("attrium::dialect! {{ pub D = \"d\" {{ {members} }} }} {items}")
}

fn handle(derive: &str, name: &str) -> Option<String> {
    (derive != "Parameter").then(|| format!("{name}{}<'c>", if derive == "Type" { "Type" } else { "Attr" }))
}

fn lifetime_of(code: &str) -> &'static str {
    if code.contains("'c") { "<'c>" } else { "" }
}

fn definition(rng: &mut Rng, derive: &str, name: &str, inner: Option<&str>) -> String {
    let mut body = Body::of_anything(rng, inner, handle(derive, name).as_deref());
    let mut keys = Vec::from_iter((derive != "Parameter").then(|| format!("mnemonic = {:?}", name.to_lowercase())));
    let format = match rng.u8(..8) {
        0 => "format = struct".to_owned(),
        1 => "format = params".to_owned(),
        _ => format!("format = {:?}", body.format),
    };
    let (shape, contents) = if rng.u8(..6) == 0 {
        keys.push("rename_all = \"lowercase\"".to_owned());
        ("enum", format!("{{ A, #[attr({format})] K {}, X(u8) }}", body.declaration()))
    } else {
        keys.push(format);
        if derive == "Attribute" && rng.u8(..5) == 0 {
            body.fields.push(Field { name: "ty", ty: "Ty<'c>".into(), keys: "self_type".into(), is_optional: true });
        }
        ("struct", body.declaration())
    };
    let (keys, lifetime) = (keys.join(", "), lifetime_of(&contents));
    let item = format!("#[derive({derive})] #[attr({keys})] pub {shape} {name}{lifetime} {contents} ");
    if derive == "Type" { item.replace("#[attr(", "#[ty(") } else { item }
}

struct Generator<'g> {
    rng: &'g mut Rng,
    fields: Vec<Field>,
    inner: Option<&'g str>,
    own: Option<&'g str>,
    integers_only: bool,
}

impl Generator<'_> {
    fn body(mut self) -> Body {
        loop {
            let sequence = self.sequence(0, false);
            let format = if self.rng.u8(..3) > 0 { format!("`<` {sequence} `>`") } else { sequence };
            if (1..=5).contains(&self.fields.len()) {
                return Body { fields: self.fields, format };
            }
            self.fields.clear();
        }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn sequence(&mut self, depth: u32, in_group: bool) -> String {
        let length = self.rng.usize(1..=if depth == 0 { 4 } else { 2 });
        (0..length).map(|_| self.element(depth, in_group)).collect::<Vec<_>>().join(" ")
    }

    fn element(&mut self, depth: u32, in_group: bool) -> String {
        match self.rng.u8(..if depth < 2 { 12 } else { 8 }) {
            0..=2 => self.literal(),
            3..=6 => self.variable(in_group),
            7 => self.keyed(in_group),
            8 => {
                let [open, close] = self.pick(BRACKETS);
                format!("`{open}` {} `{close}`", self.sequence(depth + 1, in_group))
            }
            _ => self.group(depth + 1),
        }
    }

    fn literal(&mut self) -> String {
        let literals = self.pick(&[KEYWORDS, PUNCTUATION, PUNCTUATION]);
        format!("`{}`", self.pick(literals))
    }

    fn keyed(&mut self, in_group: bool) -> String {
        let members: Vec<_> = (0..self.rng.u8(1..=3)).map(|_| self.variable(in_group)).collect();
        format!("struct({})", members.join(", "))
    }

    fn group(&mut self, depth: u32) -> String {
        let opening: String = (0..self.pick(&[0, 1, 1, 1, 2])).map(|_| self.literal() + " ").collect();
        let anchor = if self.rng.u8(..5) == 0 { self.keyed(true) } else { self.variable(true) };
        let rest = if self.rng.u8(..3) == 0 { format!(" {}", self.sequence(depth, true)) } else { String::new() };
        let branch = format!("({opening}{anchor}^{rest})");
        match self.rng.u8(..6) {
            0 => format!("{branch} : ({})?", self.literal()),
            1 => format!("({}) : {branch}?", self.literal()),
            _ => format!("{branch}?"),
        }
    }

    fn variable(&mut self, in_group: bool) -> String {
        let (name, is_optional) = (NAMES[self.fields.len() % NAMES.len()], in_group || self.rng.u8(..4) == 0);
        let (ty, default) = match self.own {
            _ if self.integers_only => ("i32".to_owned(), Some("0")),
            Some(own) if is_optional && self.rng.u8(..8) == 0 => (own.to_owned(), None),
            _ => self.ty(0),
        };
        let is_qualified = (ty.contains("Attr<") || ty.contains("Type<")) && self.rng.u8(..4) == 0;
        let (ty, keys) = match default {
            _ if !is_optional => (ty, String::new()),
            _ if !self.integers_only && self.rng.u8(..10) == 0 => ("bool".to_owned(), "flag".to_owned()),
            Some(default) if self.integers_only || self.rng.bool() => (ty, format!("default = {default}")),
            _ if ty.starts_with("Vec") && self.rng.u8(..4) > 0 => (ty, "default".to_owned()),
            _ => (format!("Option<{ty}>"), String::new()),
        };
        self.fields.push(Field { name, ty, keys, is_optional });
        if is_qualified { format!("qualified(${name})") } else { format!("${name}") }
    }

    fn ty(&mut self, depth: u32) -> (String, Option<&'static str>) {
        let ty = match (self.rng.u8(if depth < 2 { 0 } else { 6 }..20), self.inner) {
            (0..=2, _) => format!("Vec<{}>", self.ty(depth + 1).0),
            (3, _) => format!("[{}; 2]", self.ty(depth + 1).0),
            (4, _) => format!("({}, {})", self.ty(depth + 1).0, self.ty(depth + 1).0),
            (5, _) if depth > 0 => format!("Option<{}>", self.ty(depth + 1).0),
            (5..=13, Some(inner)) => inner.to_owned(),
            _ => {
                let (ty, default) = self.pick(TYPES);
                return (ty.to_owned(), default);
            }
        };
        (ty, None)
    }
}
