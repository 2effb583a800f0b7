//! The one mutable part that a stored value may have.

use std::marker::PhantomData;
use std::ptr;

use super::adopt::foreign;
use super::node::Header;
use super::sync::{AtomicPtr, Ordering};
use super::turn::has_to_wait;
use super::{Adopt, Context, Node};
use crate::{Handle, Result, bail};

/// A field that is filled after its value is made, so that a type can contain itself.
///
/// The cell is no part of the value's identity and no argument of `get`. Walks do not enter it.
/// Its owner has a custom format, which prints it through
/// [`Printer::once`](crate::asm::Printer::once).
///
/// ```
/// use attrium::prelude::*;
/// use attrium::SetOnce;
/// # attrium::dialect! { pub Demo = "demo" { types: [Named] } }
///
/// #[derive(Type)]
/// #[ty(mnemonic = "named", format = custom)]
/// pub struct Named<'c> {
///     name: &'c str,
///     body: SetOnce<'c, Ty<'c>>,
/// }
///
/// impl Print for Named<'_> {
///     fn print(&self, p: &mut Printer<'_>) {
///         p.text("<").value(&self.name);
///         p.once(&self.body, |p, body| {
///             p.text(", ").ty(body);
///         });
///         p.text(">");
///     }
/// }
///
/// impl<'c> Parse<'c> for Named<'c> {
///     fn parse(p: &mut Parser<'c>) -> attrium::Result<Self> {
///         p.expect("<")?;
///         let name = p.value()?;
///         if p.eat(",") {
///             NamedType::get(p.context(), name).body().set(p.ty()?)?;
///         }
///         p.expect(">")?;
///         Ok(Self { name, body: SetOnce::new() })
///     }
/// }
///
/// # fn main() -> attrium::Result<()> {
/// let ctx = Context::new();
/// let list = NamedType::get(&ctx, "list");
/// list.body().set(list.into())?;
/// assert_eq!(list.to_string(), r#"!demo.named<"list", !demo.named<"list">>"#);
/// assert_eq!(ctx.parse_type(&list.to_string())?, list.erase());
/// # Ok(())
/// # }
/// ```
pub struct SetOnce<'c, H> {
    /// Absent until the value around the cell is stored.
    owner: Option<&'c Context>,
    cell: AtomicPtr<Header>,
    handle: PhantomData<H>,
}

impl<'c, H: Handle<'c>> SetOnce<'c, H> {
    /// The placeholder for a value that is not stored yet.
    pub fn new() -> Self {
        Self { owner: None, cell: AtomicPtr::new(ptr::null_mut()), handle: PhantomData }
    }

    pub(crate) fn adopted(adopt: &Adopt<'c>) -> Self {
        Self { owner: Some(adopt.context()), ..Self::new() }
    }

    /// The handle, once it is set.
    pub fn get(&self) -> Option<H> {
        // The contents may be younger than the cell, and so be dropped before it.
        self.owner.filter(|owner| !owner.is_closing())?;
        // SAFETY: `set` stores only nodes of `owner`, which lives for `'c`.
        let contents = unsafe { Node::load(&self.cell) };
        if contents.is_none() {
            has_to_wait();
        }
        contents.and_then(H::from_node)
    }

    /// Fills the cell. Setting the same handle again changes nothing.
    ///
    /// # Errors
    ///
    /// If the cell holds another handle, or is not part of a value in the handle's context.
    pub fn set(&self, handle: H) -> Result<()> {
        let Some(owner) = self.owner else {
            bail!("a `SetOnce` can be set only through a handle");
        };
        let node = handle.node();
        let new = node.owned_by(owner).ok_or_else(|| foreign(node))?.as_ptr();
        if self.cell.load(Ordering::Relaxed).is_null() && has_to_wait() {
            bail!("this value is to get its body in its turn");
        }
        match self.cell.compare_exchange(ptr::null_mut(), new, Ordering::Release, Ordering::Relaxed) {
            Err(old) if old != new => bail!("this value already has a different body"),
            _ => Ok(()),
        }
    }
}

impl<'c, H: Handle<'c>> Default for SetOnce<'c, H> {
    fn default() -> Self {
        Self::new()
    }
}

/// Does not show the contents, which may lead back to the cell.
impl<H> std::fmt::Debug for SetOnce<'_, H> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("SetOnce").finish_non_exhaustive()
    }
}
