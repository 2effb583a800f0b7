//! From the derive's input to the model.

use std::collections::HashSet;

use proc_macro2::Span;
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Attribute, Data, DeriveInput, Fields, GenericParam, Ident, Lifetime, LitStr, Member, parse_quote};

use crate::errors::Errors;
use crate::keys::KeyReader;
use crate::model::{Case, Definition, Derive, Field, FieldDefault, Format, Shape};
use crate::options::{DefaultOption, FieldOptions, FormatOption, PLACES, RenameRule, TypeOptions, VariantOptions};
use crate::types::{Spelling, foreign_borrow, optional, spelling};

pub fn definition<'a>(input: &'a DeriveInput, derive: Derive, errors: &mut Errors) -> Definition<'a> {
    let before = errors.count();
    let mut keys = KeyReader::new(derive.namespace(), PLACES, errors);
    let options: TypeOptions = keys.read(&input.attrs);
    let has_bad_key = keys.errors.count() > before;
    let mut reader = Reader {
        keys,
        rule: options.rename_all.as_deref().copied(),
        is_dictionary: options.dictionary.is_present(),
        next_id: 0,
        is_unusable: false,
    };
    reader.generics(input);
    let lifetime = input.generics.lifetimes().next().map(|parameter| parameter.lifetime.clone());

    let (shape, cases) = match &input.data {
        _ if options.opaque.is_present() && derive == Derive::Parameter => (
            Shape::Opaque,
            vec![Case::new(&input.ident, &input.attrs, Vec::new(), FormatOption::Custom(options.opaque.span()))],
        ),
        Data::Struct(data) => {
            let before = reader.keys.errors.count();
            let case =
                Case::new(&input.ident, &input.attrs, reader.fields(&data.fields, reader.rule), options.format.clone());
            (Shape::Struct, vec![Case { has_bad_key: has_bad_key || reader.keys.errors.count() > before, ..case }])
        }
        Data::Enum(data) if data.variants.is_empty() => {
            reader.give_up(&input.ident, "an enum with no variants has no values; add one");
            (Shape::Variants, Vec::new())
        }
        Data::Enum(data) => {
            let shape = match data.variants.iter().all(|variant| matches!(variant.fields, Fields::Unit)) {
                true if options.flags.is_present() => Shape::Flags,
                true => Shape::Keywords,
                false => Shape::Variants,
            };
            (shape, data.variants.iter().map(|variant| reader.variant(variant)).collect())
        }
        Data::Union(data) => {
            reader.give_up(&data.union_token, "a union does not know which field it holds; use an enum");
            (Shape::Variants, Vec::new())
        }
    };

    let wrapper = (derive != Derive::Parameter && shape != Shape::Struct).then(|| {
        let value = reader.field(Member::Named(Ident::new("value", input.ident.span())), &[], parse_quote!(Self), None);
        Case { has_bad_key, ..Case::new(&input.ident, &input.attrs, vec![value], options.format.clone()) }
    });
    Definition {
        input,
        derive,
        has_bad_key: has_bad_key || reader.keys.met_type_key,
        shape,
        krate: options.krate.clone().unwrap_or_else(|| parse_quote!(::attrium)),
        options,
        borrows: lifetime.is_some(),
        lifetime: lifetime.unwrap_or_else(|| Lifetime::new("'c", Span::call_site())),
        cases,
        wrapper,
        is_unusable: reader.is_unusable,
    }
}

impl<'a> Case<'a> {
    fn new(ident: &'a Ident, attributes: &'a [Attribute], fields: Vec<Field<'a>>, format_option: FormatOption) -> Self {
        let (keyword, keyword_span) = (String::new(), ident.span());
        Self {
            ident,
            attributes,
            keyword,
            keyword_span,
            aliases: Vec::new(),
            print_aliases: darling::util::Flag::default(),
            fields,
            format_option,
            has_bad_key: false,
            format: Format::Broken,
        }
    }
}

struct Reader<'e> {
    keys: KeyReader<'e>,
    rule: Option<RenameRule>,
    is_dictionary: bool,
    next_id: usize,
    is_unusable: bool,
}

impl Reader<'_> {
    /// Reports a mistake after which no working code can be generated.
    fn give_up(&mut self, syntax: &impl ToTokens, message: &str) {
        self.keys.errors.spanning(syntax, message);
        self.is_unusable = true;
    }

    fn generics(&mut self, input: &DeriveInput) {
        let parameters = &input.generics.params;
        if let Some(generic) = parameters.iter().find(|parameter| !matches!(parameter, GenericParam::Lifetime(_))) {
            self.give_up(
                generic,
                "a definition cannot be generic; use a concrete type, or `Attr<'c>` for any attribute",
            );
        }
        if let Some(second) = input.generics.lifetimes().nth(1) {
            self.give_up(second, "all fields borrow from the context; use one lifetime for them");
        }
    }

    fn variant<'a>(&mut self, variant: &'a syn::Variant) -> Case<'a> {
        let before = self.keys.errors.count();
        let options: VariantOptions = self.keys.read(&variant.attrs);
        let case = Case::new(&variant.ident, &variant.attrs, self.fields(&variant.fields, None), options.format);
        Case {
            keyword: renamed(&variant.ident.unraw().to_string(), options.rename.as_ref(), self.rule),
            keyword_span: options.rename.as_ref().map_or(variant.ident.span(), LitStr::span),
            aliases: options.aliases,
            print_aliases: options.print_aliases,
            has_bad_key: self.keys.errors.count() > before,
            ..case
        }
    }

    fn fields<'a>(&mut self, fields: &'a Fields, rule: Option<RenameRule>) -> Vec<Field<'a>> {
        // rustc reports a repeated name, and would do so again at each use of it.
        let mut names = HashSet::new();
        fields
            .iter()
            .zip(fields.members())
            .filter(|(field, _)| field.ident.as_ref().is_none_or(|name| names.insert(name.unraw())))
            .map(|(field, member)| self.field(member, &field.attrs, field.ty.clone(), rule))
            .collect()
    }

    fn field<'a>(
        &mut self,
        member: Member,
        attributes: &'a [Attribute],
        ty: syn::Type,
        rule: Option<RenameRule>,
    ) -> Field<'a> {
        let options: FieldOptions = self.keys.read(attributes);
        if let Some(borrow) = foreign_borrow(&ty) {
            let advice = "give the definition a lifetime `'c`, and write that here";
            self.give_up(&borrow, &format!("a field can only borrow for the context; {advice}"));
        }
        let (name, span) = match &member {
            Member::Named(ident) => (ident.unraw().to_string(), ident.span()),
            Member::Unnamed(index) => (index.index.to_string(), ty.span()),
        };
        let default = match (&options.default, &options.default_with) {
            (Some(DefaultOption::Value(value)), _)
                if crate::tokens::pretty(value) != "None" || optional(&ty).is_none() =>
            {
                Some(FieldDefault::Value(value.clone()))
            }
            (_, Some(function)) => Some(FieldDefault::With(function.0.clone())),
            _ if optional(&ty).is_some() => Some(FieldDefault::Absent),
            (Some(DefaultOption::Trait(span)), _) => Some(FieldDefault::Trait(*span)),
            _ if options.self_type.is_present() && spelling(&ty) == Spelling::AnyType => Some(FieldDefault::NoType),
            _ if options.flag.is_present() || spelling(&ty) == Spelling::SetOnce => Some(FieldDefault::Trait(span)),
            _ => None,
        };
        self.next_id += 1;
        Field {
            id: self.next_id,
            key: renamed(&name, options.rename.as_ref(), rule),
            member,
            attributes,
            span,
            name,
            ty,
            options,
            default,
            is_reserved: false,
            is_entry: self.is_dictionary,
        }
    }
}

fn renamed(name: &str, rename: Option<&LitStr>, rule: Option<RenameRule>) -> String {
    rename.map_or_else(|| rule.map_or_else(|| name.to_owned(), |rule| rule.0(name)), LitStr::value)
}
