//! Dialects, their handles and registries. To register a dialect is to load it.

use std::collections::LinkedList;
use std::sync::Mutex;

use attrium::Dialect;
use attrium::reflect::DialectInfo;

use crate::boundary::*;
use crate::support::lock;

/// A dialect in one context.
pub(crate) struct LoadedDialect {
    info: &'static DialectInfo,
    context: &'static Context,
}

/// The dialects of a context that C has asked for, each at an address that stays.
#[derive(Default)]
struct Known(Mutex<LinkedList<LoadedDialect>>);

/// The one handle of a dialect that `ctx` has loaded.
pub(crate) fn loaded(ctx: &Context, info: &'static DialectInfo) -> Result<MlirDialect> {
    let mut known = lock(&ctx.extension::<Known>().0);
    if let Some(dialect) = known.iter().find(|dialect| dialect.info == info) {
        return Ok(dialect.into_c());
    }
    // The list is dropped with the context, so the reference never outlives it.
    let context = FromC::from_c(IntoC::<MlirContext>::into_c(ctx))?;
    Ok((&*known.push_back_mut(LoadedDialect { info, context })).into_c())
}

#[derive(Default)]
pub(crate) struct Registry(Mutex<Vec<&'static DialectInfo>>);

impl Registry {
    pub(crate) fn load_into(&self, ctx: &Context) -> Result<()> {
        lock(&self.0).iter().try_for_each(|dialect| ctx.load_info(dialect))
    }
}

exports! {
    fn mlirGetDialectHandle__arith__() -> MlirDialectHandle { attrium_arith::Arith::INFO }
    fn mlirGetDialectHandle__xevm__() -> MlirDialectHandle { attrium_xevm::XeVm::INFO }
    fn mlirDialectHandleGetNamespace(dialect: &DialectInfo) -> MlirStringRef { dialect.name() }
    fn mlirDialectHandleInsertDialect(dialect: &'static DialectInfo, registry: &Registry) {
        lock(&registry.0).push(dialect)
    }
    /// Registering a dialect also loads it.
    fn mlirDialectHandleRegisterDialect(dialect: &'static DialectInfo, ctx: &Context) { ctx.load_info(dialect)? }
    fn mlirDialectHandleLoadDialect(dialect: &'static DialectInfo, ctx: &Context) -> MlirDialect {
        ctx.load_info(dialect)?;
        loaded(ctx, dialect)?
    }

    fn mlirDialectRegistryCreate() -> MlirDialectRegistry { Box::<Registry>::default() }
    fn mlirDialectRegistryDestroy(registry: Option<Box<Registry>>) { drop(registry) }
    fn mlirContextAppendDialectRegistry(ctx: &Context, registry: &Registry) { registry.load_into(ctx)? }
    /// Changes nothing, as every registered dialect is loaded already.
    fn mlirContextLoadAllAvailableDialects(_ctx: &Context) {}
    fn mlirContextGetNumRegisteredDialects(ctx: &Context) -> isize { ctx.dialects().len() }
    fn mlirContextGetNumLoadedDialects(ctx: &Context) -> isize { ctx.dialects().len() }
    /// Null if no dialect of that name is registered.
    fn mlirContextGetOrLoadDialect(ctx: &Context, name: &BStr) -> MlirDialect {
        ctx.dialect(name).map(|dialect| loaded(ctx, dialect)).transpose()?
    }

    fn mlirDialectGetContext(dialect: &LoadedDialect) -> MlirContext { dialect.context }
    fn mlirDialectEqual(lhs: MlirDialect, rhs: MlirDialect) -> bool { lhs == rhs }
    fn mlirDialectGetNamespace(dialect: &LoadedDialect) -> MlirStringRef { dialect.info.name() }
}
