//! Contexts and identifiers.

use std::sync::Mutex;

use crate::boundary::*;
use crate::dialect::Registry;
use crate::support::lock;

/// Makes a context own itself until C destroys it. C holds the address that values give as their
/// context, which does not move, so every way to a context gives the same handle.
#[derive(Default)]
struct Owner(Mutex<Option<Context>>);

fn create<'c>() -> Result<&'c Context> {
    let owner = Context::new();
    let handle: MlirContext = UnitAttr::get(&owner).context().into_c();
    let ctx = <&Context>::from_c(handle)?;
    *lock(&ctx.extension::<Owner>().0) = Some(owner);
    Ok(ctx)
}

exports! {
    fn mlirContextCreate() -> MlirContext { create()? }
    /// Every context may be used from several threads, so the flag changes nothing.
    fn mlirContextCreateWithThreading(_threading: bool) -> MlirContext { create()? }
    fn mlirContextCreateWithRegistry(registry: &Registry, _threading: bool) -> MlirContext {
        let ctx = create()?;
        registry.load_into(ctx)?;
        ctx
    }
    /// Frees the context and everything made in it. A null context is ignored.
    fn mlirContextDestroy(ctx: MlirContext) {
        drop(<&Context>::from_c(ctx).ok().and_then(|ctx| lock(&ctx.extension::<Owner>().0).take()))
    }
    fn mlirContextEqual(lhs: MlirContext, rhs: MlirContext) -> bool { lhs == rhs }
    /// Changes nothing, as a context is always safe to share.
    fn mlirContextEnableMultithreading(_ctx: &Context, _enable: bool) {}
    fn mlirContextSetAllowUnregisteredDialects(ctx: &Context, allow: bool) { ctx.allow_unregistered_dialects(allow) }
    fn mlirContextGetAllowUnregisteredDialects(ctx: &Context) -> bool { ctx.allows_unregistered_dialects() }

    fn mlirIdentifierGet(ctx: &Context, name: &BStr) -> MlirIdentifier { Identifier(StringAttr::get(ctx, name)) }
    fn mlirIdentifierGetContext(identifier: Identifier) -> MlirContext { identifier.context() }
    fn mlirIdentifierEqual(lhs: MlirIdentifier, rhs: MlirIdentifier) -> bool { lhs == rhs }
    fn mlirIdentifierStr(identifier: Identifier) -> MlirStringRef { identifier.value() }
}
