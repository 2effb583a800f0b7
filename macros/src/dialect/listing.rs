//! The marks that tie each member to its dialect, and the checks that it belongs there.
//!
//! Each list has one check, and marks are plain types that rustc tells apart at a glance, so the
//! time to compile grows linearly with the lists.

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Ident, LitStr, Path};

use crate::errors::any_type;
use crate::tokens::located;

/// An attribute or a type in a list.
pub struct Member<'a> {
    path: &'a Path,
    /// An expression for its description.
    pub info: TokenStream,
    is_handle: TokenStream,
    mark: TokenStream,
}

impl<'a> Member<'a> {
    /// `position` counts both lists. It spares rustc from comparing each mark with every other.
    pub fn new(krate: &Path, dialect: &Ident, path: &'a Path, position: usize) -> Self {
        let private = quote!(#krate::__private);
        let name = path.segments.last().map(|segment| segment.ident.to_string()).unwrap_or_default();
        let (mut mark, mut ty, mut marked, mut is_handle) = (quote!(), quote!(#path), quote!(#path), quote!(false));
        // It may be a handle, listed by mistake. That stands for its definition, so that the mistake is one error.
        if name.ends_with("Attr") || name.ends_with("Type") {
            let (alias, check) = (format_ident!("__Member{position}"), format_ident!("__MEMBER{position}"));
            mark = quote! {
                const #check: ::core::primitive::usize = #private::gate::member::<#path>();
                type #alias = #private::Checked<fn(&'static ()) -> #path, #check>;
            };
            marked = quote!(<#alias as #private::Definition>::Kind);
            is_handle = quote!(<#alias as #private::Definition>::IS_HANDLE);
            ty = quote!(#alias);
        }
        mark.extend(quote_spanned! {path.span()=>
            #[diagnostic::do_not_recommend]
            impl #private::ListedIn<#dialect, [(); #position]> for fn(&'static ()) -> #marked {}
        });
        Self { path, info: quote!(#private::kind_of::<#ty>()), is_handle, mark }
    }
}

/// The marks of the attributes or of the types, and a compile error at the first that does not belong.
pub fn check_kinds(krate: &Path, class: &str, members: &[Member<'_>]) -> TokenStream {
    let (class, slots) = (format_ident!("{class}"), 2 * members.len() + 1);
    let (marks, handles) = (members.iter().map(|member| &member.mark), members.iter().map(|member| &member.is_handle));
    let fault =
        quote!(#krate::__private::check_kinds::<#slots>(&__INFO, #krate::reflect::Class::#class, &[#(#handles),*]));
    let check = blame(krate, &fault, members.iter().map(|member| member.path));
    quote!(#(#marks)* #check)
}

/// `__OPERATIONS`, and a compile error at the first operation that does not belong. The hooks are
/// `constant` and `verify_op_attr`.
pub fn operations(
    krate: &Path,
    dialect: &Ident,
    name: &LitStr,
    ops: &[Path],
    hooks: [Option<&Path>; 2],
) -> TokenStream {
    let (private, slots) = (quote!(#krate::__private::op), 2 * ops.len() + 1);
    let listed = marked_ops(&private, dialect, ops);
    let hooks = hooks.map(|hook| match hook {
        Some(hook) => quote_spanned!(hook.span()=> ::core::option::Option::Some(#hook)),
        None => quote!(::core::option::Option::None),
    });
    let check = blame(krate, &quote!(#private::check_ops::<#slots>(&__INFO, &__OPERATIONS)), ops.iter());
    quote! {
        impl #private::HasOps for #dialect {
            const NAME: &'static ::core::primitive::str = #name;
        }

        #[allow(dead_code, non_local_definitions)]
        static __OPERATIONS: #private::Operations = #private::Operations::new(#listed, #(#hooks),*);
        #check
    }
}

/// A compile error at the member that `fault` names, if it names one.
fn blame<'a>(
    krate: &Path,
    fault: &TokenStream,
    members: impl ExactSizeIterator<Item = &'a Path>,
) -> Option<TokenStream> {
    (members.len() > 0).then(|| {
        let blames =
            members.enumerate().map(|(index, member)| located(quote!(blame_member(fault, #index);), member.span()));
        quote! {
            const _: () = {
                #[allow(long_running_const_eval)]
                static FAULT: #krate::__private::ListingFault = #fault;
                static BELONGS: () = {
                    use #krate::__private::blame_member;
                    let fault = &FAULT;
                    #(#blames)*
                };
            };
        }
    })
}

/// The references to some operations' statics, and a mark on the struct of each name.
///
/// `use` takes whatever a path names. A static that is written by hand has no struct, so the mark falls to a stand-in.
fn marked_ops(private: &TokenStream, dialect: &Ident, ops: &[Path]) -> TokenStream {
    let alias = |(index, op): (usize, &Path)| format_ident!("StructWithoutDeriveOp{index}", span = op.span());
    let aliases: Vec<_> = ops.iter().enumerate().map(alias).collect();
    let marks = ops.iter().zip(&aliases).map(|(op, alias)| {
        quote_spanned! {alias.span()=>
            use #op as #alias;
            #[diagnostic::do_not_recommend]
            impl __Listed<#dialect> for fn(#alias) {}
        }
    });
    let references = aliases.iter().map(|alias| quote_spanned!(alias.span()=> &#alias));
    quote!({
        use #private::ListedOp as __Listed;
        #(struct #aliases;)*
        {
            #(#marks)*
            &[#(#references),*]
        }
    })
}

/// Lists everything, so that a mistake in `dialect!` is not reported again at each definition.
pub fn mark_all() -> TokenStream {
    let any = any_type();
    quote! {
        impl<__Member> ::attrium::__private::ListedIn<#any, ()> for __Member {}
        impl<__Member> ::attrium::__private::op::ListedOp<#any> for __Member {}
    }
}
