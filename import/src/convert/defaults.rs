//! From a C++ default to a Rust one. What is not recognised is refused, never guessed.

use attrium::reflect::Class;

use super::expression::{self, Cpp};
use super::types::Scope;
use crate::builtins::{Builtin, Sort};
use crate::model::{Expression, FieldDefault, FieldType, Model, Piece};

/// An expression from strings of code, names and other expressions.
macro_rules! code {
    ($($part:expr),*) => { [$(Part::pieces($part)),*].concat() };
}

trait Part {
    fn pieces(self) -> Expression;
}

impl Part for &str {
    fn pieces(self) -> Expression {
        vec![Piece::Code(self.to_owned())]
    }
}

impl Part for &FieldType {
    fn pieces(self) -> Expression {
        vec![Piece::Name(self.clone())]
    }
}

impl Part for Expression {
    fn pieces(self) -> Expression {
        self
    }
}

fn joined(parts: impl Iterator<Item = Option<Expression>>, separator: &str) -> Option<Expression> {
    Some(parts.collect::<Option<Vec<_>>>()?.join(&Piece::Code(separator.to_owned())))
}

fn builtin(name: &str) -> Option<FieldType> {
    Builtin::find(name).map(FieldType::Builtin)
}

pub(super) struct Defaults<'a> {
    pub scope: Scope<'a>,
    /// With the types of all fields, and no defaults yet.
    pub model: &'a Model,
}

impl Defaults<'_> {
    /// The default of a field. For an optional type, [`FieldDefault::Absent`] is its own `None`.
    pub(super) fn translate(&self, text: &str, ty: &FieldType) -> Option<FieldDefault> {
        let cpp = expression::parse(text, &self.scope.home.table)?;
        match &cpp {
            Cpp::Braces(elements) if elements.is_empty() => Some(self.empty(ty)),
            Cpp::Call(name, arguments) if arguments.is_empty() && self.names(name, ty) => Some(self.empty(ty)),
            _ if self.class_of(ty.innermost()).is_some() => self.value(&cpp, ty).map(FieldDefault::Built),
            _ => self.value(&cpp, ty).map(FieldDefault::Value),
        }
    }

    /// Whether a default is the type `none`.
    pub(super) fn is_no_type(&self, text: &str) -> bool {
        let built = match expression::parse(text, &self.scope.home.table) {
            Some(Cpp::Call(function, arguments)) => Self::builtin_type(&function, &arguments),
            _ => None,
        };
        built.is_some_and(|(ty, _)| Some(ty) == builtin("NoneType"))
    }

    fn names(&self, cpp: &str, ty: &FieldType) -> bool {
        self.scope.field_type(cpp, &mut Vec::new()).as_ref() == Ok(ty)
    }

    fn class_of(&self, ty: &FieldType) -> Option<Class> {
        match ty {
            FieldType::Builtin(Builtin { sort: Sort::Handle(class), .. }) => Some(*class),
            FieldType::Kind(id) => Some(self.model.kinds[id].class),
            FieldType::Rust(it) => it.class,
            _ => None,
        }
    }

    /// What C++ makes of `T()`.
    fn empty(&self, ty: &FieldType) -> FieldDefault {
        match ty {
            FieldType::List(_) => FieldDefault::Empty,
            FieldType::Enum(id) if self.model.enums[id].bits.is_some() => FieldDefault::Empty,
            FieldType::Enum(id) => self.case(*id, 0).map_or(FieldDefault::Absent, FieldDefault::Value),
            FieldType::Builtin(builtin) => match builtin.sort {
                Sort::Bool | Sort::Integer { .. } | Sort::Float => FieldDefault::Empty,
                Sort::String => FieldDefault::Value(code!("\"\"")),
                Sort::WideFloat | Sort::Handle(_) => FieldDefault::Absent,
            },
            FieldType::Rust(it) if it.is_flags => FieldDefault::Empty,
            FieldType::Kind(_) | FieldType::Optional(_) | FieldType::Rust(_) => FieldDefault::Absent,
        }
    }

    fn case(&self, id: usize, value: i128) -> Option<Expression> {
        let case = self.model.enums[&id].cases.iter().find(|case| case.value == value)?;
        Some(code!(&FieldType::Enum(id), "::", &*case.name))
    }

    fn value(&self, cpp: &Cpp, ty: &FieldType) -> Option<Expression> {
        match (ty, cpp) {
            (_, Cpp::Call(function, arguments)) if self.class_of(ty).is_some() => {
                let (made, code) = self.handle(function, arguments)?;
                match self.class_of(&made) {
                    _ if made == *ty => Some(code),
                    Some(class) if *ty == FieldType::Builtin(Builtin::any(class)) => Some(code!(code, ".erase()")),
                    _ => None,
                }
            }
            (FieldType::Builtin(builtin), _) => literal(cpp, builtin).map(|text| code!(&*text)),
            (FieldType::Enum(id), Cpp::Name(name)) => {
                let symbol = name.rsplit("::").next()?;
                let case = self.scope.catalog.enums[*id].cases.iter().find(|case| case.symbol == symbol)?;
                self.case(*id, super::enums::value(&self.scope.catalog.enums[*id], case))
            }
            (FieldType::Rust(it), Cpp::Name(name)) => it.case(name.rsplit("::").next()?).map(|path| code!(&*path)),
            (_, Cpp::Union(terms)) if self.is_bit_set(ty) => {
                joined(terms.iter().map(|term| self.value(term, ty)), " | ")
            }
            (FieldType::Optional(inner), _) if !inner.borrows() && !self.is_bit_set(inner) => {
                Some(code!("Some(", self.value(cpp, inner)?, ")"))
            }
            (FieldType::List(element), Cpp::Braces(elements)) if !element.borrows() && !self.is_bit_set(element) => {
                Some(code!("&[", joined(elements.iter().map(|it| self.value(it, element)), ", ")?, "]"))
            }
            _ => None,
        }
    }

    fn is_bit_set(&self, ty: &FieldType) -> bool {
        self.model.describe(ty).is_flags
    }

    /// What a call to `get` or to a builder makes, and the code for it.
    fn handle(&self, function: &str, arguments: &[Cpp]) -> Option<(FieldType, Expression)> {
        let class = function.strip_suffix("::get").and_then(|class| self.scope.field_type(class, &mut Vec::new()).ok());
        if let Some(ty @ FieldType::Rust(it)) = &class {
            let arguments = match (without_context(arguments), &it.value) {
                ([], _) if it.fields.is_empty() => Vec::new(),
                ([case], Some(value)) => code!(", ", self.value(case, &FieldType::Rust(value.clone()))?),
                _ => return None,
            };
            return Some((ty.clone(), code!(ty, "::get(ctx", arguments, ")")));
        }
        let Some(FieldType::Kind(id)) = class else {
            return Self::builtin_type(function, arguments).or_else(|| Self::builtin_attribute(function, arguments));
        };
        let (def, kind, arguments) =
            (&self.scope.catalog.kinds[id], &self.model.kinds[&id], without_context(arguments));
        let is_plain = def.has_plain_get
            && arguments.len() == kind.fields.len()
            && def.parameters.iter().all(|parameter| parameter.default.is_none());
        let values = arguments.iter().zip(&kind.fields).map(|(argument, field)| self.value(argument, &field.ty));
        let arguments = joined([Some(code!("ctx"))].into_iter().chain(values), ", ").filter(|_| is_plain)?;
        Some((FieldType::Kind(id), code!(&FieldType::Kind(id), "::get(", arguments, ")")))
    }

    fn builtin_type(function: &str, arguments: &[Cpp]) -> Option<(FieldType, Expression)> {
        let get = |name, arguments: &str| builtin(name).map(|ty| (ty.clone(), code!(&ty, "::get(ctx", arguments, ")")));
        let float = |name: &str| Some((builtin("Type")?, code!("ctx.", name, "_type()")));
        match (built_name(function)?, without_context(arguments)) {
            (name @ ("IndexType" | "NoneType"), []) => get(name, ""),
            ("F16Type" | "Float16Type", []) => float("f16"),
            ("BF16Type" | "BFloat16Type", []) => float("bf16"),
            ("F32Type" | "Float32Type", []) => float("f32"),
            ("F64Type" | "Float64Type", []) => float("f64"),
            _ => get("IntegerType", &format!(", {}", integer_width(function, arguments)?)),
        }
    }

    fn builtin_attribute(function: &str, arguments: &[Cpp]) -> Option<(FieldType, Expression)> {
        let typed = |value: &Cpp, cpp_type: &str| {
            let builtin = Builtin::find(cpp_type)?;
            let text = literal(value, builtin)?;
            Some(if matches!(builtin.sort, Sort::Bool | Sort::String) {
                text
            } else {
                format!("{text}_{}", builtin.rust)
            })
        };
        let list = |values: &[Cpp], cpp_type: &str| {
            let rest = values.iter().skip(1).map(|value| literal(value, Builtin::find(cpp_type)?));
            let texts: Option<Vec<_>> =
                values.first().map(|first| typed(first, cpp_type)).into_iter().chain(rest).collect();
            texts.map(|texts| texts.join(", "))
        };
        let attr = |name: &str, value: &Cpp, cpp_type: &str| {
            Some((builtin(name)?, code!("ctx.attr(", &*typed(value, cpp_type)?, ")")))
        };
        let get = |name: &str, arguments: Expression| {
            builtin(name).map(|ty| (ty.clone(), code!(&ty, "::get(ctx", arguments, ")")))
        };
        let name = built_name(function)?;
        match (name, without_context(arguments)) {
            ("UnitAttr", []) => get(name, Vec::new()),
            ("StringAttr", []) => attr(name, &Cpp::String(Vec::new()), "StringRef"),
            ("DictionaryAttr", []) => get(name, code!(", &[]")),
            ("BoolAttr", [value]) => attr(name, value, "bool"),
            ("StringAttr", [value]) => attr(name, value, "StringRef"),
            ("IndexAttr", [value]) => {
                Some((builtin("IntegerAttr")?, code!("ctx.index_attr(", &*typed(value, "int64_t")?, ")")))
            }
            ("IntegerAttr", [Cpp::Call(ty, of_type), value]) => {
                attr(name, value, &format!("int{}_t", integer_width(ty, of_type)?))
            }
            ("TypeAttr", [Cpp::Call(ty, of_type)]) => get(name, code!(", ", Self::builtin_type(ty, of_type)?.1)),
            ("DictionaryAttr" | "ArrayAttr", [Cpp::Braces(values)]) if values.is_empty() => get(name, code!(", &[]")),
            (_, [Cpp::Braces(values)]) => match name.strip_suffix("ArrayAttr")? {
                dense if dense.starts_with("Dense") => {
                    get(name, code!(", &[", &*list(values, element_type(&dense["Dense".len()..])?)?, "]"))
                }
                element if values.is_empty() => element_type(element).and_then(|_| get("ArrayAttr", code!(", &[]"))),
                element => Some((
                    builtin("ArrayAttr")?,
                    code!("ctx.array_attr([", &*list(values, element_type(element)?)?, "])"),
                )),
            },
            (_, [value]) => ["IntegerAttr", "FloatAttr"]
                .into_iter()
                .find_map(|class| attr(class, value, element_type(name.strip_suffix(class)?)?)),
            _ => None,
        }
    }
}

/// `X`, of `X::get` and `$_builder.getX`.
fn built_name(function: &str) -> Option<&str> {
    let class =
        || function.strip_suffix("::get").map(|class| class.trim_start_matches("::").trim_start_matches("mlir::"));
    function.strip_prefix("$_builder.get").or_else(class)
}

fn without_context(arguments: &[Cpp]) -> &[Cpp] {
    match arguments {
        [Cpp::Name(name), rest @ ..] if name == "$_ctxt" => rest,
        [Cpp::Call(name, _), rest @ ..] if name == "$_builder.getContext" => rest,
        _ => arguments,
    }
}

/// The width of the signless integer type that a call makes.
fn integer_width(function: &str, arguments: &[Cpp]) -> Option<u16> {
    match (built_name(function)?, without_context(arguments)) {
        ("IntegerType", [Cpp::Integer(width)]) => (*width).try_into().ok(),
        (name, []) => name.strip_prefix('I')?.strip_suffix("Type")?.parse().ok(),
        _ => None,
    }
}

/// The C++ type that a builder's name calls `I32`.
fn element_type(name: &str) -> Option<&'static str> {
    Some(match name {
        "I8" => "int8_t",
        "I16" => "int16_t",
        "I32" => "int32_t",
        "I64" => "int64_t",
        "F32" => "float",
        "F64" => "double",
        "Bool" => "bool",
        "Str" => "StringRef",
        _ => return None,
    })
}

fn literal(cpp: &Cpp, ty: &Builtin) -> Option<String> {
    match (ty.sort, cpp) {
        (Sort::Bool, Cpp::Name(name)) if name == "true" || name == "false" => Some(name.clone()),
        (Sort::Bool, Cpp::Integer(value)) => Some((*value != 0).to_string()),
        (Sort::Integer { min, max }, Cpp::Integer(value)) if (min..=max).contains(value) => Some(value.to_string()),
        // C++ converts a negative number to an unsigned one by wrapping.
        (Sort::Integer { min: 0, max }, Cpp::Integer(value)) if (-max..0).contains(value) => {
            Some((max + 1 + value).to_string())
        }
        (Sort::Float, Cpp::Integer(value)) => literal(&Cpp::Float(*value as f64), ty),
        (Sort::Float, Cpp::Float(value)) if ty.rust == "f32" => {
            Some(*value as f32).filter(|value| value.is_finite()).map(|value| format!("{value:?}"))
        }
        (Sort::Float, Cpp::Float(value)) => Some(format!("{value:?}")),
        (Sort::String, Cpp::String(bytes)) => str::from_utf8(bytes).ok().map(|text| format!("{text:?}")),
        (Sort::Integer { .. }, Cpp::Call(function, arguments)) if arguments.is_empty() => {
            let (of, bound) =
                function.trim_start_matches("::").strip_prefix("std::numeric_limits<")?.split_once(">::")?;
            let of = match of.trim() {
                "int" => "int32_t",
                "unsigned" => "uint32_t",
                other => other,
            };
            match (Builtin::find(of)?.sort, bound) {
                (Sort::Integer { min: value, .. }, "min") | (Sort::Integer { max: value, .. }, "max") => {
                    literal(&Cpp::Integer(value), ty)
                }
                _ => None,
            }
        }
        _ => None,
    }
}
