//! The table through which the runtime handles a type's values.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::{Expander, lifetime, local};
use crate::model::{Case, Field, Shape};

impl Expander<'_, '_> {
    /// The `Storable` impl of a type that has a `Component` impl. Each field is `Storable`, as its `Member` proves.
    pub(super) fn storable_impl(&self) -> TokenStream {
        let Self { private, c, definition, .. } = self;
        // It is named with no lifetime, so it borrows from no context.
        if definition.shape == Shape::Opaque {
            let own = definition.ident();
            return quote!(unsafe impl #private::Storable for #own {});
        }
        let (own, Part { items, call: schema }) = (definition.type_in(c), self.schema());
        quote! {
            #items

            unsafe impl<#c> #private::Storable for #own {
                const SCHEMA: ::core::option::Option<&'static #private::Schema> = __attrium::Some(#schema);
            }
        }
    }

    /// The schema of a kind, which is that of its `Storable` impl if it has one.
    pub(super) fn kind_schema(&self) -> Part {
        let (private, own) = (&self.private, self.definition.type_in(self.c));
        match self.definition.is_value() {
            true => Part { items: quote!(), call: quote!(<#own as #private::Storable>::SCHEMA.unwrap()) },
            false => self.schema(),
        }
    }

    /// An expression for the schema, and the functions that it points to. All are generic over the
    /// context's lifetime, and no expression of the author's but a literal is in an `unsafe` block.
    fn schema(&self) -> Part {
        let Self { private, c, definition, .. } = self;
        let (own, mut functions) = (definition.type_in(c), quote!());
        let mut schema = match definition.shape {
            Shape::Flags => quote!(flags(&__GRAMMAR)),
            Shape::Keywords => quote!(keywords::<__Stored<'static>>(&__GRAMMAR)),
            Shape::Struct | Shape::Variants | Shape::Opaque => {
                let cases = definition.cases.iter().map(|case| {
                    let members = case.fields.iter().enumerate().map(|(index, field)| self.member(case, index, field));
                    quote!(&[#(#members),*])
                });
                quote!(new::<#own>(&__GRAMMAR, &[#(#cases),*]))
            }
        };
        let parts = [self.variants(), self.custom(), self.wrapped(), self.hooks(), self.start()];
        for Part { items, call } in parts.into_iter().chain([self.verifier(), self.normalizer()]).flatten() {
            functions.extend(items);
            schema.extend(call);
        }
        if definition.wrapper.is_some() {
            let stored = self.stored(&lifetime("'static"));
            schema.extend(quote!(.whole::<#stored>()));
        }
        if definition.is_builtin() && definition.shape == Shape::Struct {
            schema.extend(quote!(.specialized::<#own>()));
        }
        Part { items: functions, call: quote!(&unsafe { #private::Schema::#schema }) }
    }

    fn variants(&self) -> Option<Part> {
        (self.definition.shape == Shape::Variants).then(|| Part {
            items: [self.lend(), self.build()].into_iter().collect(),
            call: quote!(.variants(__lend, __build)),
        })
    }

    fn lend(&self) -> TokenStream {
        let (private, own) = (&self.private, self.definition.type_in(&lifetime("'_")));
        let [value, visit] = ["value", "visit"].map(local);
        let body = self.match_value(&quote!(#value), |index, case| {
            let fields = case.fields.iter().map(Field::binding);
            quote!(#visit(#index, &[#(#fields as *const _ as *const ()),*]))
        });
        quote!(fn __lend(#value: &#own, #visit: &mut #private::Visit<'_>) { #body })
    }

    fn build(&self) -> TokenStream {
        let Self { private, c, .. } = self;
        let (own, [position, draft, out]) = (self.definition.type_in(c), ["case", "draft", "out"].map(local));
        let value = self.select(&quote!(#position), |_, case| {
            let fields = case.fields.iter().enumerate().map(|(index, field)| {
                let (ty, index) = (self.field_type(field, c), Literal::usize_unsuffixed(index));
                quote!(#draft.take::<#ty>(#index))
            });
            self.construct(case, fields)
        });
        quote! {
            unsafe fn __build<#c>(#position: ::core::primitive::usize, #draft: &mut #private::Draft<'_, #c>, #out: *mut #own) {
                unsafe { #out.write(#value) }
            }
        }
    }

    fn member(&self, case: &Case<'_>, index: usize, field: &Field<'_>) -> TokenStream {
        let Self { private, c, .. } = self;
        let (ty, default, name) = (self.present_type(field, c), field.function("default"), &field.member);
        let own = self.definition.type_in(c);
        let offset = match self.definition.shape {
            Shape::Struct => quote!(::core::mem::offset_of!(#own, #name)),
            _ => quote!(0),
        };
        let member = match (&field.default, field.literal_default()) {
            (None, _) => quote!(required::<#c, #ty>(#offset)),
            (_, Some(literal)) => quote!(with_constant::<#c, #ty>(#offset, &#literal)),
            _ if field.is_absent_by_default() => quote!(optional::<#c, #ty>(#offset)),
            _ if field.has_borrowed_default() => quote!(with_borrowed_default::<#c, #ty>(#offset, #default)),
            _ => quote!(with_default::<#c, #ty>(#offset, #default)),
        };
        let hook = case.hook_of(index).map(|member| quote!(.hooked(#member)));
        quote!(#private::Member::#member #hook)
    }
}

/// A schema, or something that only some schemas have.
pub(super) struct Part {
    /// The functions that it points to.
    pub(super) items: TokenStream,
    /// The method call that adds it, or the whole expression.
    pub(super) call: TokenStream,
}
