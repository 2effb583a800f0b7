//! The dialects that a context knows.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{PoisonError, RwLock};

use super::{Dialect, DialectInfo};
use crate::builtin::Builtin;
use crate::ir::OpDefinition;
use crate::{Context, Result, ensure};

/// Every loaded dialect but the builtin one, which is always there.
#[derive(Default)]
pub(crate) struct LoadedDialects {
    dialects: RwLock<Vec<&'static DialectInfo>>,
    allow_unregistered: AtomicBool,
}

impl LoadedDialects {
    /// Loads a dialect with all that it depends on, or nothing.
    pub(crate) fn load(&self, dialect: &'static DialectInfo) -> Result<()> {
        if dialect == Builtin::INFO {
            return Ok(());
        }
        let mut loaded = self.dialects.write().unwrap_or_else(PoisonError::into_inner);
        let (mut pending, mut new) = (vec![dialect], Vec::new());
        while let Some(next) = pending.pop() {
            let mut known = [Builtin::INFO].into_iter().chain(loaded.iter().chain(&new).copied());
            if let Some(namesake) = known.find(|known| known.name() == next.name()) {
                ensure!(
                    namesake == next,
                    "two dialects are named `{}`: one in `{}` and one in `{}`",
                    next.name(),
                    namesake.description.module,
                    next.description.module
                );
            } else {
                new.push(next);
                pending.extend(next.dependencies());
            }
        }
        loaded.append(&mut new);
        Ok(())
    }

    fn read(&self) -> impl std::ops::Deref<Target = Vec<&'static DialectInfo>> {
        self.dialects.read().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Context {
    /// Makes a dialect, and those that it depends on, known to the parser.
    /// Making one of its values does the same.
    ///
    /// # Panics
    ///
    /// If another dialect of the same name is loaded.
    #[track_caller]
    pub fn load<D: Dialect>(&self) {
        if let Err(error) = self.load_info(D::INFO) {
            panic!("{error}");
        }
    }

    /// [`load`](Self::load), for a dialect that is chosen at run time.
    ///
    /// # Errors
    ///
    /// If another dialect of the same name is loaded.
    pub fn load_info(&self, dialect: &'static DialectInfo) -> Result<()> {
        self.loaded_dialects().load(dialect)
    }

    /// The loaded dialect with a given name.
    pub fn dialect(&self, name: impl AsRef<[u8]>) -> Option<&'static DialectInfo> {
        let loaded = self.loaded_dialects().read();
        loaded.iter().copied().chain([Builtin::INFO]).find(|dialect| dialect.name().as_bytes() == name.as_ref())
    }

    /// The definition of the operation `dialect.name`, if a loaded dialect lists one.
    pub fn op_definition(&self, name: impl AsRef<[u8]>) -> Option<&'static OpDefinition> {
        let name = name.as_ref();
        let dialect = self.dialect(name.split(|&byte| byte == b'.').next()?)?;
        dialect.ops().iter().copied().find(|op| op.name().as_bytes() == name)
    }

    /// The loaded dialects, sorted by name.
    pub fn dialects(&self) -> Vec<&'static DialectInfo> {
        let mut dialects = self.loaded_dialects().read().clone();
        dialects.push(Builtin::INFO);
        dialects.sort_by_key(|dialect| dialect.name());
        dialects
    }

    /// Whether attributes, types and operations of unknown dialects are carried as opaque ones,
    /// rather than refused. Off at first.
    pub fn allow_unregistered_dialects(&self, allow: bool) {
        self.loaded_dialects().allow_unregistered.store(allow, Ordering::Relaxed);
    }

    /// The setting of [`allow_unregistered_dialects`](Self::allow_unregistered_dialects).
    pub fn allows_unregistered_dialects(&self) -> bool {
        self.loaded_dialects().allow_unregistered.load(Ordering::Relaxed)
    }
}
