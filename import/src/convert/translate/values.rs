//! Expressions of a given sort.

use super::{Code, Miss, Translator, first_success, hook_name, missing};
use crate::builtins::Builtin;
use crate::convert::table::Sort;
use crate::cpp::{Expr, template_argument};
use crate::{names, rust};

impl Translator<'_> {
    pub(in crate::convert) fn value(&self, expr: &Expr, sort: Sort) -> Code {
        if let Some(code) = self.known.borrow().get(&sort).and_then(|known| known.get(expr)) {
            return code.clone();
        }
        let ways: [fn(&Self, &Expr, Sort) -> Code; 4] = [Self::by_form, Self::by_pattern, Self::by_kind, Self::by_hook];
        let code = first_success(ways.iter().map(|way| way(self, expr, sort)));
        self.known.borrow_mut().entry(sort).or_default().insert(expr.clone(), code.clone());
        code
    }

    fn by_form(&self, expr: &Expr, sort: Sort) -> Code {
        let list = |elements: &[Expr], sort| {
            elements.iter().map(|it| self.value(it, sort)).collect::<Result<Vec<_>, _>>().map(|codes| codes.join(", "))
        };
        match (expr, sort) {
            (Expr::Name(name), _) if let Some(code) = self.named(name, sort) => Ok(code.to_owned()),
            // An attribute that is being checked is never null.
            (Expr::Name(name), Sort::Bool) if self.named(name, Sort::Attr).is_some_and(|it| !rust::can_fail(it)) => {
                Ok("true".to_owned())
            }
            (Expr::Name(name), Sort::Case) => self.case(name).ok_or(None),
            (Expr::Integer(value), Sort::Int) => Ok(value.to_string()),
            (Expr::Braces(elements), Sort::Ints) => Ok(format!("&[{}]", list(elements, Sort::Int)?)),
            (Expr::Braces(elements), Sort::Types) => Ok(format!("vec![{}]", list(elements, Sort::Type)?)),
            (Expr::Member(owner, name), _) if let Some(("getProperties", [])) = owner.as_call() => {
                self.value(&Expr::Name(format!("${name}")), sort)
            }
            (Expr::Binary(operator @ ("==" | "!="), left, right), Sort::Bool) => {
                let sorts = [Sort::Int, Sort::Type, Sort::Ints, Sort::Case, Sort::Attr, Sort::Types];
                // A literal or a name tells the sort, so the other side names the hook that is really missing.
                let sorts: Vec<_> = match self.any_value(right, &sorts).or_else(|_| self.any_value(left, &sorts)) {
                    Ok((sort, _)) => vec![sort],
                    Err(_) => sorts.into(),
                };
                let both = |sort| Ok(format!("{} {operator} {}", self.value(left, sort)?, self.value(right, sort)?));
                first_success(sorts.into_iter().map(both))
            }
            (Expr::Binary(operator @ ("<" | "<=" | ">" | ">="), left, right), Sort::Bool) => {
                Ok(format!("{} {operator} {}", self.value(left, Sort::Int)?, self.value(right, Sort::Int)?))
            }
            (Expr::Binary(operator, left, right), Sort::Int) => {
                let methods = [("+", "add"), ("-", "sub"), ("*", "mul"), ("/", "div"), ("%", "rem")];
                let (_, method) = methods.iter().find(|(own, _)| own == operator).ok_or(None)?;
                Ok(format!("i64::checked_{method}({}, {})?", self.value(left, sort)?, self.value(right, sort)?))
            }
            _ => match (expr.as_call().ok_or(None)?, sort) {
                (("is_contained", [Expr::Braces(options), wanted]), Sort::Bool) if !options.is_empty() => {
                    let sort = self.any_value(&options[0], &[Sort::Int, Sort::Case, Sort::Type])?.0;
                    Ok(format!("[{}].contains(&{})", list(options, sort)?, self.value(wanted, sort)?))
                }
                ((cast, [inner]), Sort::Type | Sort::Attr)
                    if template_argument(cast, "cast")
                        .is_some_and(|to| Builtin::find(to).is_some() || to == "BaseMemRefType") =>
                {
                    self.value(inner, sort)
                }
                ((getter, []), _) => self.named(getter, sort).map(str::to_owned).ok_or(None),
                _ => Err(None),
            },
        }
    }

    /// A call of a C++ function, as one of the hand-written function of its name.
    fn by_hook(&self, expr: &Expr, sort: Sort) -> Code {
        let (function, arguments) = expr.as_call().filter(|(name, _)| !name.contains(['<', '$'])).ok_or(None)?;
        let sorts = [Sort::Type, Sort::Attr, Sort::Int, Sort::Types, Sort::Ints, Sort::Op, Sort::Context];
        let mut arguments = arguments.iter().map(|it| self.any_value(it, &sorts)).collect::<Result<Vec<_>, Miss>>()?;
        if arguments.is_empty() {
            // It is a method of the operation.
            arguments.push((Sort::Op, self.named("$_op", Sort::Op).ok_or(None)?.to_owned()));
        }
        self.call_hook(function, &hook_name(function), &arguments, sort)
    }

    /// The hook is the dialect's own, or that of the dialect in whose namespace `cpp` is.
    pub(super) fn call_hook(&self, cpp: &str, name: &str, arguments: &[(Sort, String)], sort: Sort) -> Code {
        let returned = match sort {
            Sort::Bool => "bool",
            Sort::Type => "Option<Ty<'c>>",
            Sort::Types => "Option<Vec<Ty<'c>>>",
            Sort::Attr => "Option<Attr<'c>>",
            Sort::Int => "Option<i64>",
            _ => return Err(None),
        };
        let owners = [Some(self.scope.home.members), self.scope.owner_of(cpp)];
        let Some(function) = owners.into_iter().flatten().find_map(|members| members.functions.get(name)) else {
            let mut taken = names::Namespace::default();
            let parameters = arguments.iter().map(|(sort, _)| parameter(*sort));
            let parameters: Vec<_> = parameters.map(|(name, ty)| format!("{}: {ty}", taken.claim(name, ""))).collect();
            return Err(missing(cpp, format!("fn {name}<'c>({}) -> {returned}", parameters.join(", "))));
        };
        let arguments: Vec<_> = arguments.iter().map(|(_, code)| code.as_str()).collect();
        let call = format!("{}({})", function.path, arguments.join(", "));
        self.as_sort(call, &function.returns.clone().unwrap_or_else(|| returned.to_owned()), sort).ok_or(None)
    }
}

fn parameter(sort: Sort) -> (&'static str, &'static str) {
    match sort {
        Sort::Attr => ("attr", "Attr<'c>"),
        Sort::Int => ("number", "i64"),
        Sort::Ints => ("numbers", "&[i64]"),
        Sort::Types => ("types", "Vec<Ty<'c>>"),
        Sort::Op => ("op", "Op<'_, 'c>"),
        Sort::Context => ("ctx", "&'c Context"),
        _ => ("ty", "Ty<'c>"),
    }
}
