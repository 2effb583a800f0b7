//! Properties: the Rust type that is stored as each attribute, and its default.

use attrium::reflect::Class;
use attrium_grammar::op::{Arity, Role};
use attrium_prose::text::brief;

use super::{DraftField, OpConverter};
use crate::builtins::{self, Builtin};
use crate::convert::defaults::Defaults;
use crate::convert::table::Sort;
use crate::convert::translate::{Translator, some};
use crate::cpp::{self, Expr};
use crate::gaps::{Effect, Gap};
use crate::model::{FieldDefault, FieldType};
use crate::names;
use crate::records::{PropertyDef, Storage};

/// How a property is held.
struct Held {
    ty: FieldType,
    keys: Vec<String>,
    /// The C++ conditions that the type answers for.
    implied: String,
}

fn builtin(name: &str) -> Option<FieldType> {
    Builtin::find(name).map(FieldType::Builtin)
}

impl OpConverter<'_> {
    pub(super) fn property(&mut self, def: &PropertyDef, op_stem: &str) -> DraftField {
        let native = if let Storage::Native(native) = &def.storage { self.native(def, native, op_stem) } else { None };
        let mut draft = native.unwrap_or_else(|| self.attribute(def, op_stem));
        draft.field.docs.clone_from(&def.docs);
        draft
    }

    /// A property that is an attribute, or a native one that can be carried only as some attribute.
    fn attribute(&mut self, def: &PropertyDef, op_stem: &str) -> DraftField {
        let cpp = &def.constraint.cpp_type;
        let (held, unstripped) = match self.held(def) {
            Some(held) => (held, Vec::new()),
            None => {
                let any = FieldType::Builtin(Builtin::any(Class::Attribute));
                let unstripped = match def.storage {
                    Storage::Attribute if !self.scope.has_own_syntax(cpp) => Vec::new(),
                    Storage::Attribute => self.scope.missing_kind(cpp),
                    _ => vec![Gap::new(Effect::NoSyntax, format!("a Rust type for the property `{}`", def.name))],
                };
                (Held { ty: any, keys: Vec::new(), implied: "true".to_owned() }, unstripped)
            }
        };
        let Held { ty, mut keys, implied } = held;
        if !matches!(def.storage, Storage::Native(_)) {
            keys.extend(self.constraint(&def.constraint, Sort::Attr, &implied));
        }

        let is_flag = keys.iter().any(|key| key == "flag");
        let mut is_optional = def.is_optional && !is_flag;
        if let Some(cpp) = def.default.as_ref().filter(|_| !is_flag) {
            let default = unstripped.is_empty().then(|| self.default_key(def, cpp, &ty, op_stem)).flatten();
            is_optional |= default.is_none();
            keys.extend(default);
        }
        let arity = if is_optional { Arity::Optional } else { Arity::Single };
        DraftField {
            unstripped,
            ..DraftField::new(&def.name, Role::Property, arity, &self.model.spell(&ty, "'c"), keys)
        }
    }

    fn held(&mut self, def: &PropertyDef) -> Option<Held> {
        let cpp = cpp::plain_name(&def.constraint.cpp_type);
        let isa = format!("isa<{cpp}>($_self)");
        let held = |ty, key: &str, implied: &str| {
            Some(Held { ty, keys: crate::rust::split_keys(key), implied: implied.to_owned() })
        };
        match (&def.storage, cpp.as_str()) {
            (Storage::Enum(name, width @ (8 | 16 | 32 | 64)), _) => {
                held(self.enumeration(name)?, &format!("stored = i{width}"), &def.base_predicate)
            }
            (Storage::Enum(..) | Storage::Native(_), _) => None,
            (Storage::SymbolName, _) => held(builtin("StringRef")?, "symbol", &isa),
            (_, "UnitAttr") => held(builtin("bool")?, "flag", &isa),
            (_, "BoolAttr") => held(builtin("bool")?, "", &isa),
            (_, "StringAttr") if def.base_predicate.matches("$_self").count() == 1 => {
                held(builtin("StringRef")?, "", &isa)
            }
            (_, "IntegerAttr" | "FloatAttr") if def.value_type.is_some() => self.number(def, &cpp),
            (_, "TypeAttr") => {
                let within = |name: &str| format!("isa<{}>(cast<TypeAttr>($_self).getValue())", cpp::plain_name(name));
                let terms = cpp::parse(&def.constraint.predicate).into_conjuncts();
                let ty = self
                    .scope
                    .exact_type(&def.return_type)
                    .filter(|_| terms.contains(&cpp::parse(&within(&def.return_type))));
                match ty.filter(|ty| self.model.describe(ty).class == Some(Class::Type)) {
                    Some(ty) => {
                        let key = if matches!(ty, FieldType::Builtin(_)) { "" } else { "qualified" };
                        held(ty, key, &format!("{isa} && {}", within(&def.return_type)))
                    }
                    None => held(builtin("Type")?, "", &isa),
                }
            }
            _ if let Some(element) = dense_element(&cpp) => held(FieldType::List(builtin(element)?.into()), "", &isa),
            _ => {
                let ty = self.scope.exact_type(&def.constraint.cpp_type)?;
                let handle = Some(self.model.describe(&ty)).filter(|it| it.class == Some(Class::Attribute))?;
                let is_stripped =
                    matches!(ty, FieldType::Builtin(_)) || self.scope.has_own_syntax(&def.constraint.cpp_type);
                let ty = handle.value.clone().map_or(ty, FieldType::Rust);
                held(ty, if is_stripped { "" } else { "qualified" }, &isa)
            }
        }
    }

    pub(super) fn enumeration(&self, cpp: &str) -> Option<FieldType> {
        self.scope.exact_type(cpp).filter(|ty| !self.model.describe(ty).cases.is_empty())
    }

    /// An integer or a float of one type.
    fn number(&mut self, def: &PropertyDef, class: &str) -> Option<Held> {
        let builder = def.value_type.as_deref()?;
        let made = cpp::parse(builder);
        let (_, method, arguments) = made.as_method().unwrap_or((&made, "", &[]));
        let own_type = format!("cast<{class}>($_self).getType()");
        let integer =
            |width: i64, prefix, test| (format!("{prefix}int{width}_t"), "", format!("{own_type}.{test}({width})"));
        let (name, key, test) = match (method, arguments) {
            ("getIndexType", []) => ("int64_t".to_owned(), "stored = index", format!("isa<IndexType>({own_type})")),
            ("getF32Type", []) => ("float".to_owned(), "", format!("{own_type}.isF32()")),
            ("getF64Type", []) => ("double".to_owned(), "", format!("{own_type}.isF64()")),
            ("getIntegerType", [Expr::Integer(1)]) => {
                ("bool".to_owned(), "", format!("{own_type}.isSignlessInteger(1)"))
            }
            ("getIntegerType", [Expr::Integer(width)]) => integer(*width, "", "isSignlessInteger"),
            ("getIntegerType", [Expr::Integer(width), Expr::Name(is_signed)]) if is_signed == "false" => {
                integer(*width, "u", "isUnsignedInteger")
            }
            _ => Default::default(),
        };
        let (ty, keys) = match builtin(&name) {
            Some(ty) => (ty, crate::rust::split_keys(key)),
            None => (builtin(class)?, vec![format!("ty = {}", self.buildable(builder, &def.constraint.summary).ok()?)]),
        };
        let test = if test.is_empty() { "true" } else { &test };
        Some(Held { ty, keys, implied: format!("isa<{class}>($_self) && {test}") })
    }

    pub(super) fn default_key(
        &mut self,
        def: &PropertyDef,
        cpp: &str,
        ty: &FieldType,
        op_stem: &str,
    ) -> Option<String> {
        let code = self.default(def, cpp, ty, op_stem)?;
        Some(if code.is_empty() { "default".to_owned() } else { format!("default = {code}") })
    }

    /// The value of the key `default`, unless the default is a null attribute or is not understood.
    fn default(&mut self, def: &PropertyDef, cpp: &str, ty: &FieldType, op_stem: &str) -> Option<String> {
        let name = format!("default_{op_stem}_{}", names::field(&def.name));
        let shared = format!("default_{}", names::field(&def.name));
        let (described, spelled) = (self.model.describe(ty), self.model.spell(ty, "'_"));
        if let Some(hook) = self.scope.home.hook(&name) {
            return Some(format!("|ctx| {hook}(ctx)"));
        } else if described.class.is_none() {
            if let Some(code) = self.plain_default(cpp, ty) {
                return Some(code);
            }
        } else if def.builder.is_none() && cpp == "{}" {
            return None;
        } else if let Some(code) = self.built_default(def.builder.as_deref(), cpp, ty) {
            let function = self.pool.function(&shared, &format!("(ctx: &Context) -> {spelled} {{ {code} }}"));
            return Some(format!("|ctx| {function}(ctx)"));
        }
        // One hook serves every property that has this name and this default.
        let is_first = self.pool.hook_name(&format!("{shared} {spelled} {cpp}"), &shared) == shared;
        let name = if is_first { shared } else { name };
        if let Some(hook) = self.scope.home.hook(&name) {
            return Some(format!("|ctx| {hook}(ctx)"));
        }
        let gap = Gap::new(Effect::OtherText, format!("the default `{}`", brief(cpp)));
        self.gaps.push(gap.with_hook(format!("fn {name}(ctx: &Context) -> {spelled}")));
        None
    }

    /// It is empty for the type's own default.
    fn plain_default(&self, cpp: &str, ty: &FieldType) -> Option<String> {
        let defaults = Defaults { scope: self.scope, model: self.model };
        let code = |ty: &FieldType| match defaults.translate(cpp, ty)? {
            FieldDefault::Empty => Some(String::new()),
            FieldDefault::Value(value) => Some(self.model.code(&value)),
            FieldDefault::Absent | FieldDefault::Given | FieldDefault::Built(_) => None,
        };
        match ty {
            // C++ has the bits of a signless integer as an unsigned one.
            FieldType::Builtin(Builtin { sort: builtins::Sort::Integer { min: ..0, max }, .. }) => {
                code(ty).or_else(|| {
                    let wide: i128 = code(&builtin("uint64_t")?)?.parse().ok()?;
                    (wide <= 2 * max + 1).then(|| (wide - 2 * (max + 1)).to_string())
                })
            }
            FieldType::Builtin(Builtin { sort: builtins::Sort::String, .. }) => {
                Some(format!("BStr::new({})", code(ty)?))
            }
            _ => code(ty),
        }
    }

    fn built_default(&self, builder: Option<&str>, cpp: &str, ty: &FieldType) -> Option<String> {
        let cpp = builder.map_or_else(|| cpp.to_owned(), |builder| builder.replace("$0", cpp));
        if let Some(FieldDefault::Built(value)) =
            (Defaults { scope: self.scope, model: self.model }).translate(&cpp, ty)
        {
            return Some(self.model.code(&value));
        }
        let is_attribute = self.model.describe(ty).class == Some(Class::Attribute);
        let code = Translator::new(self.scope, self.model, "ctx").value(&cpp::parse(&cpp), Sort::Attr).ok()?;
        let made = format!("let make = || {};", some(&code));
        is_attribute
            .then(|| format!("{made} make().and_then(Handle::dyn_cast).expect(\"the records name a valid default\")"))
    }
}

/// The C++ type of the elements of a dense array.
fn dense_element(class: &str) -> Option<&'static str> {
    Some(match class.strip_prefix("Dense")?.strip_suffix("ArrayAttr")? {
        "Bool" => "bool",
        "I8" => "int8_t",
        "I16" => "int16_t",
        "I32" => "int32_t",
        "I64" => "int64_t",
        "F32" => "float",
        "F64" => "double",
        _ => return None,
    })
}
