//! Attributes with an identity of their own.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::asm::{Parser, Print, Printer, brief};
use crate::builtin::UnitAttr;
use crate::{Attr, Attribute, Context, Handle, Result, ensure};

/// The attribute that each number of a text stands for.
pub(in crate::builtin) type Definitions<'c> = BTreeMap<u64, DistinctAttr<'c>>;

/// The number that each attribute has in a text, by the attribute's address.
pub(in crate::builtin) type Numbering = BTreeMap<usize, usize>;

/// `distinct[0]<"payload">`: an attribute that differs from every other, even with an equal payload.
///
/// The number has a meaning only within one text: it counts up in the order printed, and each
/// parse makes new attributes.
///
/// ```
/// use attrium::{builtin::DistinctAttr, prelude::*};
///
/// let ctx = Context::new();
/// let [a, b] = [(); 2].map(|()| DistinctAttr::create(&ctx, ctx.attr("scope")));
/// assert_ne!(a, b);
/// let text = r#"[distinct[0]<"scope">, distinct[1]<"scope">, distinct[0]<"scope">]"#;
/// assert_eq!(ctx.attr([b, a, b]).to_string(), text);
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, mnemonic = "distinct", constructor = unique, alias_with = Self::alias)]
#[attr(format = custom, starts_with = "`distinct`")]
pub struct Distinct<'c> {
    /// What tells the attribute from all others. It is never printed.
    #[attr(no_accessor)]
    identity: u64,
    /// The payload.
    referenced: Attr<'c>,
}

impl Distinct<'_> {
    fn alias(&self) -> Option<String> {
        (!self.referenced.isa::<UnitAttr>()).then(|| "distinct".into())
    }
}

fn fresh_identity() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl<'c> DistinctAttr<'c> {
    /// A new attribute with a payload.
    #[track_caller]
    pub fn create(ctx: &'c Context, referenced: impl Into<Attr<'c>>) -> Self {
        Self::unique(ctx, fresh_identity(), referenced.into())
    }
}

impl Print for Distinct<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        let numbering = &mut printer.builtin.distinct;
        let next = numbering.len();
        let number = *numbering.entry(std::ptr::from_ref(self).addr()).or_insert(next);
        printer.text("distinct[").integer(number).text("]<");
        if !self.referenced.isa::<UnitAttr>() {
            printer.attr(self.referenced);
        }
        printer.text(">");
    }
}

pub(in crate::builtin) fn parse<'c>(parser: &mut Parser<'c>) -> Result<DistinctAttr<'c>> {
    let ctx = parser.context();
    parser.expect("distinct")?;
    parser.require("[", "after 'distinct'")?;
    let number = parser.eat_unsigned().ok_or_else(|| match parser.lexer.byte() {
        b'0'..=b'9' => parser.expected("an unsigned 64-bit integer"),
        _ => parser.expected("distinct ID"),
    })?;
    parser.require("]", "to close distinct ID")?;
    parser.require("<", "after distinct ID")?;
    let referenced = if parser.peek(">") { UnitAttr::get(ctx).erase() } else { parser.attr()? };
    parser.require(">", "to close distinct attribute")?;

    let attr = match parser.builtin.distinct.entry(number) {
        Entry::Occupied(defined) => *defined.get(),
        Entry::Vacant(new) => *new.insert(DistinctAttr::unique_checked(ctx, fresh_identity(), referenced)?),
    };
    ensure!(
        attr.referenced == referenced,
        "referenced attribute does not match previous definition: {}",
        brief(attr.referenced.node())
    );
    Ok(attr)
}
