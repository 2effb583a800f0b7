//! Attributes with an identity of their own.

use std::collections::hash_map::Entry;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::asm::{Parser, Print, Printer, brief};
use crate::builtin::UnitAttr;
use crate::{Attr, Attribute, Context, Handle, Result, ensure};

/// The numbers that a parsed text uses.
pub(crate) type Definitions<'c> = ahash::HashMap<u64, DistinctAttr<'c>>;

/// The numbers that a printed text uses.
#[derive(Default)]
pub(crate) struct Numbering {
    /// By the attribute's address.
    numbers: ahash::HashMap<usize, u64>,
    /// Every number below this is taken.
    next: u64,
    /// The greater numbers that are taken.
    ahead: ahash::HashSet<u64>,
}

impl Numbering {
    fn number(&mut self, attr: &Distinct<'_>) -> u64 {
        *self.numbers.entry(attr.address()).or_insert_with(|| {
            while self.ahead.remove(&self.next) {
                self.next += 1;
            }
            self.next += 1;
            self.next - 1
        })
    }

    /// Gives an attribute the number in its `written` text, unless it has one or that is taken.
    pub(in crate::builtin) fn prefer(&mut self, attr: DistinctAttr<'_>, written: &[u8]) {
        let digits = written.split(|byte| !byte.is_ascii_digit()).find(|digits| !digits.is_empty());
        if let Some(number) = digits.and_then(|digits| str::from_utf8(digits).ok()?.parse().ok())
            && let Entry::Vacant(entry) = self.numbers.entry(attr.address())
            && number >= self.next
            && self.ahead.insert(number)
        {
            entry.insert(number);
        }
    }
}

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
    fn address(&self) -> usize {
        std::ptr::from_ref(self).addr()
    }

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
        if printer.spoil_line() {
            return;
        }
        let number = printer.builtin.distinct.number(self);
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
