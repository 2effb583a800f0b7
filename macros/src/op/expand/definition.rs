//! The static `OpDefinition`.

use attrium_grammar::op::{Arity, Role};
use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::Expr;
use syn::spanned::Spanned;

use super::{Expander, local};
use crate::op::keys::{DefaultValue, Function, List};
use crate::op::model::Field;
use crate::op::native::Native;
use crate::tokens::{doc_text, located, ungroup};
use crate::types::{self, Spelling};

impl Expander<'_, '_> {
    pub(super) fn definition(&self) -> TokenStream {
        let Self { krate, private, op, .. } = self;
        let (vis, ident) = (&op.input.vis, &op.input.ident);
        let mnemonic = op.options.mnemonic.as_ref().map(syn::LitStr::value).unwrap_or_default();
        let (suffix, docs) = (format!(".{mnemonic}"), doc_text(&op.input.attrs));
        let lifetime = op.input.generics.lifetimes().next().map(|_| quote!(<'_>));
        let mark = located(quote!(fn(#ident #lifetime)), ident.span());
        let [operands, results] =
            [Role::Operand, Role::Result].map(|role| op.of_role(role).map(|field| self.value_field(field)));
        let (properties, rules, directives) = (self.properties(), self.rules(), self.directives());
        let traits = op.options.traits.iter().flat_map(|list| &list.0).map(|name| quote!(#krate::ir::Trait::#name));
        let format = op.options.format.as_ref().map_or_else(|| quote!(""), ToTokens::to_token_stream);
        let steps = [self.survey(), self.links(), self.facts(), self.hooks()];
        let summary = format!("The definition of `{mnemonic}`. [`{}`] reads and builds it.", op.view);
        quote! {
            #[doc = #summary]
            #[allow(non_upper_case_globals, clippy::all)]
            #vis static #ident: #krate::ir::OpDefinition = #private::define(
                const { &#private::Tables(
                    #private::name_of::<#mark, _>(#suffix),
                    [#(#operands),*],
                    [#(#results),*],
                    [#(#properties),*],
                    [#(#rules),*],
                    [#(#directives),*],
                    [#(#traits),*],
                ) },
                #docs,
                #format,
            ) #(#steps)*;
        }
    }

    fn arity(&self, arity: Arity) -> TokenStream {
        let (krate, name) = (&self.krate, format_ident!("{arity:?}"));
        quote!(#krate::ir::Arity::#name)
    }

    fn effects(&self, effects: Option<&List<syn::Ident>>) -> Option<TokenStream> {
        let (krate, effects) = (&self.krate, &effects?.0);
        Some(quote!(.effects(&[#(#krate::ir::Effect::#effects),*])))
    }

    /// The keys that operands, results and properties share.
    fn constraints(&self, field: &Field<'_>) -> TokenStream {
        let (is, ty) = (field.options.is.iter(), field.options.ty.iter().map(|ty| self.code(&ty.0)));
        let is = is.map(|path| self.code(path)).map(|path| quote_spanned!(path.span()=> .is(&#path)));
        let qualified = field.options.qualified.as_ref().map(|_| quote!(.qualified()));
        quote!(#(#is)* #(.ty(#ty))* #qualified)
    }

    fn value_field(&self, field: &Field<'_>) -> TokenStream {
        let (Self { krate, private, .. }, Field { name, options, .. }) = (self, field);
        let start = match types::spelling(field.ty) {
            Spelling::AnyType => quote!(#private::any_value(#name)),
            _ => {
                let ty = self.borrowing(field.ty, "'static");
                quote!(#private::value::<#ty>(#name))
            }
        };
        let arity = (field.arity != Arity::Single).then(|| self.arity(field.arity)).into_iter();
        let index = types::is_named(field.ty, "IndexType").then(|| quote!(.ty(#krate::Context::index_type)));
        let sizes = options.segments.iter().map(|sizes| self.op.part(sizes).index as u8);
        let (constraints, effects, named) =
            (self.constraints(field), self.effects(options.effects.as_ref()), options.named.iter());
        quote!(#start #(.with_arity(#arity))* #index #constraints #(.sizes(#sizes))* #effects #(.named(#named))*)
    }

    fn property(&self, field: &Field<'_>) -> TokenStream {
        let (Self { private, .. }, Field { name, options, .. }) = (self, field);
        let (start, default) = match (self.default(field), field.arity) {
            (Some(default), Arity::Single) => (quote!(optional), Some(quote!(.filled_in(#default)))),
            (Some(default), _) => (quote!(optional), Some(quote!(.fallback(#default)))),
            (None, Arity::Single) if !field.is_flag() => (quote!(required), None),
            (None, _) => (quote!(optional), None),
        };
        let (stored, key) = (self.stored(field), options.rename.iter());
        let native = field.native.iter().map(|native| self.native(native));
        let (constraints, accept) = (self.constraints(field), options.accept.iter().map(|accept| self.code(&accept.0)));
        quote!(#private::#start(#name, #stored::CLASS) #(.renamed(#key))* #default #constraints #(.native(#native))* #(.accept(#accept))*)
    }

    /// `&ir::Native`
    fn native(&self, native: &Native) -> TokenStream {
        let (variant, inner) = match native {
            Native::Integer(width) | Native::Enum(width) => (quote!(Number { width: #width }), None),
            Native::Flag => (quote!(Flag), None),
            Native::Bool => (quote!(Bool), None),
            Native::String => (quote!(Text), None),
            Native::Integers(width) => (quote!(Numbers { width: #width }), None),
            Native::List(element) => (quote!(List), Some(self.native(element))),
            Native::Optional(value, _) => (quote!(Optional), Some(self.native(value))),
        };
        let (krate, inner) = (&self.krate, inner.into_iter());
        quote!(&#krate::ir::Native::#variant #((#inner))*)
    }

    /// A closure from the context to the attribute of a property's default.
    fn default(&self, field: &Field<'_>) -> Option<TokenStream> {
        let (private, context) = (&self.private, local("context"));
        let value = match &field.options.default {
            None if field.is_flag() && field.options.native.is_some() => quote!(false),
            None if field.is_none_by_default() => quote!(::core::option::Option::None),
            None => return None,
            Some(DefaultValue(None, span)) => quote_spanned!(*span=> ::core::default::Default::default()),
            Some(DefaultValue(Some(value), _)) => match (ungroup(value), types::spelling(field.ty)) {
                (Expr::Closure(_), _) => quote!(#private::call1(#context, #value)),
                (_, Spelling::Bytes | Spelling::String | Spelling::Flags) => {
                    quote_spanned!(value.span()=> ::core::convert::Into::into(#value))
                }
                _ => quote!(#value),
            },
        };
        let (stored, value) = (self.stored(field), self.code(&value));
        Some(quote!(|#context| #stored::default_attr(#value, #context)))
    }

    fn properties(&self) -> impl Iterator<Item = TokenStream> {
        let Self { krate, op, .. } = self;
        let segments = [(Role::Operand, "OPERAND_SEGMENTS"), (Role::Result, "RESULT_SEGMENTS")];
        let segments = segments.into_iter().filter(|(role, _)| op.has_segments(*role)).map(move |(_, name)| {
            let name = format_ident!("{name}");
            quote!(#krate::ir::Property::#name)
        });
        op.of_role(Role::Property).map(|field| self.property(field)).chain(segments)
    }

    fn survey(&self) -> TokenStream {
        let is_special = |field: &Field<'_>| field.arity != Arity::Single || field.options.effects.is_some();
        let needs_it = |role| self.op.has_segments(role) || self.op.of_role(role).any(is_special);
        if needs_it(Role::Operand) || needs_it(Role::Result) { quote!(.surveyed()) } else { quote!() }
    }

    fn links(&self) -> TokenStream {
        let Self { krate, op, .. } = self;
        let regions = op.of_role(Role::Region).map(|field| {
            let (name, arity, options) = (&field.name, self.arity(field.arity), &field.options);
            let min = options.blocks.as_ref().or(options.min_blocks.as_ref()).map_or(quote!(0), |min| quote!(#min));
            let max = options.blocks.as_ref().or(options.max_blocks.as_ref()).map_or(quote!(!0), |max| quote!(#max));
            quote!(#krate::ir::RegionField { name: #name, arity: #arity, min_blocks: #min, max_blocks: #max })
        });
        let successors = op.of_role(Role::Successor).map(|field| {
            let (name, arity) = (&field.name, self.arity(field.arity));
            let operands = match field.options.operands.as_ref().map(|ident| op.part(ident).index) {
                Some(index) => quote!(Some(#index)),
                None => quote!(None),
            };
            quote!(#krate::ir::SuccessorField { name: #name, arity: #arity, operands: ::core::option::Option::#operands })
        });
        listed("with_regions", regions).into_iter().chain(listed("with_successors", successors)).collect()
    }

    fn facts(&self) -> TokenStream {
        let (private, options, view, op) = (&self.private, &self.op.options, &self.op.view, local("op"));
        let parents = options.parent.iter().flat_map(|list| &list.0).map(|path| quote_spanned!(path.span()=> &#path));
        let interfaces = options.implements.iter().flat_map(|list| &list.0).map(|path| {
            let object = quote_spanned!(path.span()=> ::std::boxed::Box::new(#op.dyn_cast::<#view<'_, '_>>()?));
            quote_spanned!(path.span()=> &#private::OpCaster::<dyn #path<'static, 'static>>(|#op| ::core::option::Option::Some(#object)))
        });
        let lists = [
            listed("parents", parents),
            listed("with_interfaces", interfaces),
            listed("with_missing_checks", options.missing_check.iter().map(|text| quote!(#text))),
        ];
        let terminator = options.terminator.as_ref().map(|path| quote_spanned!(path.span()=> .terminator(&#path)));
        let (effects, dialect) = (self.effects(options.effects.as_ref()), options.default_dialect.iter());
        quote!(#(#lists)* #terminator #effects #(.default_dialect(#dialect))*)
    }

    fn rules(&self) -> Vec<TokenStream> {
        let (private, options, op) = (&self.private, &self.op.options, local("op"));
        let sets = [
            (&options.same_type, "Type"),
            (&options.same_element_type, "ElementType"),
            (&options.same_shape, "Shape"),
            (&options.same_rank, "Rank"),
            (&options.same_element_count, "ElementCount"),
        ];
        let same = sets.into_iter().flat_map(|(sets, aspect)| {
            sets.iter().map(move |set| {
                let parts = set.0.iter().map(|ident| self.op.part(ident));
                let bytes: Vec<_> = parts.flat_map(|part| [part.role as u8, part.index as u8]).collect();
                let (aspect, bytes) = (format_ident!("{aspect}"), Literal::byte_string(&bytes));
                quote!(#private::Rule::Same(#private::Aspect::#aspect, #private::Parts(#bytes)))
            })
        });
        let derived = options.derive_type.iter().map(|rule| {
            let (target, function) = (self.op.field(self.op.part(&rule.to)), self.code(&rule.function));
            let (from, to) = (self.part(self.op.part(&rule.from)), self.part(target.part));
            let form = if matches!(target.arity, Arity::Single | Arity::Optional) { quote!(One) } else { quote!(Many) };
            let summary = match (&rule.summary, format!("the type of {} follows from that of {}", rule.to, rule.from)) {
                _ if !rule.is_checked => quote!(None),
                (Some(summary), _) => quote!(Some(#summary)),
                (None, summary) => quote!(Some(#summary)),
            };
            quote!(#private::Rule::Derived { from: #from, to: #to, with: #private::Derivation::#form(#function), summary: ::core::option::Option::#summary })
        });
        let required = options.require.iter().map(|requirement| {
            let (test, summary) = (self.call(&requirement.0, &[]), &requirement.1);
            quote!(#private::Rule::Require(|#op| #test, #summary))
        });
        same.chain(derived).chain(required).collect()
    }

    fn hooks(&self) -> TokenStream {
        let (krate, options, op) = (&self.krate, &self.op.options, local("op"));
        let closure = |hook: &Function, names: &[&str]| {
            let others: Vec<_> = names.iter().map(|name| local(name)).map(|name| quote!(#name)).collect();
            let call = self.call(&hook.0, &others);
            quote!(|#op, #(#others),*| #call)
        };
        let mut steps = TokenStream::new();
        for (method, hook, names) in [
            ("syntax_only_if", &options.syntax_if, &[][..]),
            ("symbol_verifier", &options.verify_symbols, &["symbols"]),
            ("result_names", &options.result_names, &["names"]),
            ("argument_names", &options.argument_names, &["region", "names"]),
        ] {
            let method = format_ident!("{method}");
            steps.extend(hook.as_ref().map(|hook| closure(hook, names)).map(|hook| quote!(.#method(#hook))));
        }
        for (method, hooks) in [(quote!(verifier), &options.verify), (quote!(region_verifier), &options.verify_regions)]
        {
            let calls: Vec<_> = hooks.iter().map(|hook| self.call(&hook.0, &[])).collect();
            steps.extend(calls.split_last().map(|(last, others)| quote!(.#method(|#op| { #(#others?;)* #last }))));
        }
        for (hook, is_checked) in [(&options.infer, true), (&options.infer_unchecked, false)] {
            steps.extend(
                hook.as_ref().map(|hook| closure(hook, &[])).map(|hook| quote!(.with_inference(#hook, #is_checked))),
            );
        }
        if let Some((Function(parse), print)) = options.parse.as_ref().zip(options.print.as_ref()) {
            let (parse, print) = (self.code(parse), closure(print, &["printer"]));
            steps.extend(quote!(.syntax(#parse, #print)));
        }
        steps.extend(
            options
                .fold
                .as_ref()
                .map(|hook| closure(hook, &[]))
                .map(|hook| quote!(.fold(#krate::ir::fold::Folder::new(#hook)))),
        );
        steps
    }
}

/// `.method(&[entries])`, unless there are none.
fn listed(method: &str, entries: impl Iterator<Item = TokenStream>) -> Option<TokenStream> {
    let entries: Vec<_> = entries.collect();
    let method = (!entries.is_empty()).then(|| format_ident!("{method}"))?;
    Some(quote!(.#method(&[#(#entries),*])))
}
