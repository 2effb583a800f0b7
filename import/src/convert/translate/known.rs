//! Tests, accessors and constructors of the attributes and types that have a Rust counterpart.

use std::rc::Rc;

use attrium::reflect::Class;
use attrium_prose::text::brief;

use super::{Code, Miss, Translator, first_success, hook_name, missing, operand};
use crate::builtins::{self, Builtin};
use crate::convert::table::Sort;
use crate::cpp::{Expr, template_argument};
use crate::gaps::{Effect, Gap};
use crate::model::FieldType;
use crate::names;
use crate::sources::RustType;

fn sort_of(class: Class) -> Sort {
    if class == Class::Type { Sort::Type } else { Sort::Attr }
}

impl Translator<'_> {
    pub(super) fn by_kind(&self, expr: &Expr, sort: Sort) -> Code {
        if let Some((receiver, method, arguments)) = expr.as_method() {
            let built = template_argument(method, "getType").or_else(|| template_argument(method, "getAttr"));
            return match (receiver.as_call(), built, arguments) {
                (_, Some(kind), _) if receiver.as_name() == Some("$_builder") => self.construct(kind, arguments, sort),
                (Some((cast, [subject])), _, []) if let Some(kind) = template_argument(cast, "cast") => {
                    self.access(kind, subject, method, sort)
                }
                _ => Err(None),
            };
        }
        match expr.as_call().ok_or(None)? {
            (test, [subject]) if let Some(kinds) = template_argument(test, "isa").filter(|_| sort == Sort::Bool) => {
                let tests = kinds.split(',').map(|kind| self.test(kind, subject));
                Ok(tests.collect::<Result<Vec<_>, _>>()?.join(" || "))
            }
            (function, arguments) => self.construct(function.strip_suffix("::get").ok_or(None)?, arguments, sort),
        }
    }

    /// The handle that is not builtin of a C++ class.
    fn handle(&self, cpp: &str) -> Result<Rc<RustType>, Miss> {
        if Builtin::find(cpp).is_some() {
            return Err(None);
        }
        let handle = self.scope.exact_type(cpp).map(|ty| self.model.describe(&ty)).filter(|it| it.class.is_some());
        let is_kind = (cpp.ends_with("Type") || cpp.ends_with("Attr")) && cpp != "BaseMemRefType";
        let by_hand = || is_kind.then(|| Gap::new(Effect::NoCheck, format!("a handle or a view for `{}`", brief(cpp))));
        handle.ok_or_else(|| self.scope.missing_kind(cpp).into_iter().next().or_else(by_hand))
    }

    fn test(&self, cpp: &str, subject: &Expr) -> Code {
        let (sort, value) = self.any_value(subject, &[Sort::Type, Sort::Attr])?;
        let single = Expr::Call(Expr::Name(format!("isa<{cpp}>")).into(), vec![subject.clone()]);
        let by_handle = || {
            let handle = match Builtin::find(cpp) {
                Some(builtin) => self.model.describe(&FieldType::Builtin(builtin)),
                None => self.handle(cpp)?,
            };
            match handle.class.map(sort_of) {
                _ if cpp == "Type" || cpp == "Attribute" => Ok("true".to_owned()),
                Some(own) if own == sort => Ok(format!("{}.isa::<{}>()", operand(value.clone()), handle.path)),
                _ => Err(None),
            }
        };
        let by_hook = || {
            let name = format!("is_{}", names::field(cpp.rsplit("::").next().unwrap_or(cpp)));
            self.call_hook(cpp, &name, &[(sort, value.clone())], Sort::Bool)
        };
        let ways: [&dyn Fn() -> Code; 3] = [&|| self.by_pattern(&single, Sort::Bool), &by_handle, &by_hook];
        first_success(ways.iter().map(|way| way()))
    }

    fn access(&self, kind: &str, subject: &Expr, method: &str, sort: Sort) -> Code {
        let (handle, name) = (self.handle(kind)?, hook_name(method));
        let subject = self.value(subject, handle.class.map(sort_of).ok_or(None)?)?;
        let Some((name, ty)) = handle.accessors.iter().find(|(own, _)| names::are_alike(own, &name)) else {
            let returned = match sort {
                Sort::Bool => "bool",
                Sort::Type => "Ty<'c>",
                Sort::Types => "&'c [Ty<'c>]",
                Sort::Int => "i64",
                Sort::Case => "/* the enum */",
                _ => return Err(None),
            };
            let owner = handle.path.rsplit("::").next().unwrap_or_default();
            let hook = format!("impl<'c> {owner}<'c> {{ pub fn {name}(self) -> {returned} }}");
            return Err(missing(&format!("{kind}::{method}"), hook));
        };
        self.as_sort(format!("{}.dyn_cast::<{}>()?.{name}()", operand(subject), handle.path), ty, sort).ok_or(None)
    }

    /// Code of a Rust type, as a value of a sort.
    pub(in crate::convert) fn as_sort(&self, code: String, ty: &str, sort: Sort) -> Option<String> {
        let ty = ty.replace(' ', "");
        if let Some(inner) = template_argument(&ty, "Option") {
            return self.as_sort(code + "?", inner, sort);
        }
        let element = template_argument(&ty, "Vec").or_else(|| ty.strip_suffix(']')?.split_once('[').map(|it| it.1));
        let name = |ty: &str| ty.split('<').next().and_then(|path| path.rsplit("::").next()).map(str::to_owned);
        let (is_list, name) = (element.is_some(), name(element.unwrap_or(&ty))?);
        match (sort, is_list, name.as_str()) {
            (Sort::Types, true, "Ty") if ty.starts_with('&') => Some(code + ".to_vec()"),
            (Sort::Types, true, "Ty") => Some(code),
            (Sort::Ints, true, "i64") if ty.starts_with('&') => Some(code),
            (_, true, _) => None,
            (Sort::Bool, _, "bool") | (Sort::Type, _, "Ty") | (Sort::Attr, _, "Attr") | (Sort::Int, _, "i64") => {
                Some(code)
            }
            (Sort::Int, _, "i8" | "i16" | "i32" | "u8" | "u16" | "u32") => Some(format!("i64::from({code})")),
            (Sort::Int, _, "u64" | "usize" | "i128") => Some(format!("i64::try_from({code}).ok()?")),
            (Sort::Type, _, name) if name.ends_with("Type") && ty.contains('<') => Some(code + ".erase()"),
            (Sort::Attr, _, name) if name.ends_with("Attr") && ty.contains('<') => Some(code + ".erase()"),
            (Sort::Case, _, name) if name.starts_with(char::is_uppercase) && !ty.contains('<') => Some(code),
            _ => None,
        }
    }

    fn construct(&self, kind: &str, arguments: &[Expr], sort: Sort) -> Code {
        let handle = self.handle(kind)?;
        let arguments = match arguments {
            [first, rest @ ..] if self.value(first, Sort::Context).is_ok() => rest,
            all => all,
        };
        if handle.class.map(sort_of) != Some(sort) || arguments.len() != handle.fields.len() {
            return Err(None);
        }
        let mut code = format!("{}::get_checked({}", handle.path, self.context);
        for (argument, (_, ty)) in arguments.iter().zip(&handle.fields) {
            let fits = |number: i64| match Builtin::of_rust(ty).map(|it| it.sort) {
                Some(builtins::Sort::Integer { min, max }) => (min..=max).contains(&number.into()),
                _ => false,
            };
            let value = match argument {
                Expr::Integer(number) if fits(*number) => number.to_string(),
                _ if ty.ends_with("Ty<'c>") && !ty.starts_with("Option") => self.value(argument, Sort::Type)?,
                _ if handle.value.as_ref().is_some_and(|it| !it.is_flags) => self.value(argument, Sort::Case)?,
                _ => return Err(None),
            };
            code.extend([", ", &value]);
        }
        Ok(code + ").ok()?.erase()")
    }

    /// `Enum::Case`
    pub(super) fn case(&self, cpp: &str) -> Option<String> {
        let (owner, symbol) = cpp.rsplit_once("::")?;
        let it = self.model.describe(&self.scope.exact_type(owner)?);
        it.case(symbol).filter(|_| !it.is_flags)
    }
}
