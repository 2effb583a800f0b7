//! The dialects that a context knows.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use super::{Dialect, DialectInfo};
use crate::builtin::Builtin;
use crate::{Context, Result, bail, ensure};

#[derive(Default)]
pub(crate) struct LoadedDialects {
    /// Every loaded dialect but the builtin one, which is always there.
    dialects: RwLock<Vec<&'static DialectInfo>>,
    /// Those to load when a text names them.
    registered: RwLock<Vec<&'static DialectInfo>>,
    /// The names that count as unknown, whatever is loaded.
    opaque: RwLock<Vec<Box<[u8]>>>,
    allow_unregistered: AtomicBool,
}

impl LoadedDialects {
    /// Loads a dialect with all that it depends on, or nothing.
    pub(crate) fn load(&self, dialect: &'static DialectInfo) -> Result<()> {
        if dialect == Builtin::INFO {
            return Ok(());
        }
        add(&mut write(&self.dialects), dialect, &read(&self.registered))
    }

    fn register(&self, dialect: &'static DialectInfo) -> Result<()> {
        // The locks are taken in the same order as in `load`.
        let loaded = read(&self.dialects);
        add(&mut write(&self.registered), dialect, &loaded)
    }

    fn is_opaque(&self, name: &[u8]) -> bool {
        read(&self.opaque).iter().any(|opaque| **opaque == *name)
    }
}

/// Lists a dialect with all that it depends on, unless one has a namesake there or among `others`.
fn add(
    listed: &mut Vec<&'static DialectInfo>,
    dialect: &'static DialectInfo,
    others: &[&'static DialectInfo],
) -> Result<()> {
    let (mut pending, mut new) = (vec![dialect], Vec::new());
    while let Some(next) = pending.pop() {
        if next == Builtin::INFO || listed.contains(&next) || new.contains(&next) {
            continue;
        }
        let mut known = [Builtin::INFO].into_iter().chain(listed.iter().chain(&new).chain(others).copied());
        if let Some(namesake) = known.find(|&known| known != next && known.name() == next.name()) {
            let (name, first, second) = (next.name(), namesake.description.module, next.description.module);
            bail!("two dialects are named `{name}`: one in `{first}` and one in `{second}`");
        }
        new.push(next);
        pending.extend(next.dependencies());
    }
    listed.append(&mut new);
    Ok(())
}

fn find(dialects: &RwLock<Vec<&'static DialectInfo>>, name: &[u8]) -> Option<&'static DialectInfo> {
    read(dialects).iter().copied().chain([Builtin::INFO]).find(|dialect| dialect.name().as_bytes() == name)
}

fn read<T>(lock: &RwLock<T>) -> RwLockReadGuard<'_, T> {
    lock.read().unwrap_or_else(PoisonError::into_inner)
}

fn write<T>(lock: &RwLock<T>) -> RwLockWriteGuard<'_, T> {
    lock.write().unwrap_or_else(PoisonError::into_inner)
}

impl Context {
    /// Makes a dialect, and those that it depends on, known to the parser.
    /// Making one of its values does the same.
    ///
    /// # Panics
    ///
    /// If another dialect of the same name is loaded or registered.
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
    /// If another dialect of the same name is loaded or registered.
    pub fn load_info(&self, dialect: &'static DialectInfo) -> Result<()> {
        self.loaded_dialects().load(dialect)
    }

    /// Makes a dialect, and those that it depends on, available: each is loaded when a text first names it.
    ///
    /// ```
    /// use attrium::{ir::Ub, prelude::*};
    ///
    /// let ctx = Context::new();
    /// ctx.register(Ub::INFO)?;
    /// assert!(!ctx.dialects().contains(&Ub::INFO));
    /// ctx.parse_attr("#ub.poison")?;
    /// assert!(ctx.dialects().contains(&Ub::INFO));
    /// # Ok::<(), attrium::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If another dialect of the same name is loaded or registered.
    pub fn register(&self, dialect: &'static DialectInfo) -> Result<()> {
        self.loaded_dialects().register(dialect)
    }

    /// Makes the parser carry a dialect's operations, attributes and types as unknown ones, even if it
    /// is loaded, and even if unregistered dialects are not allowed.
    ///
    /// # Errors
    ///
    /// For `builtin`, and for what is not the name of a dialect.
    pub fn treat_as_opaque(&self, name: &str) -> Result<()> {
        ensure!(name != Builtin::INFO.name(), "the builtin dialect cannot be opaque");
        let is_name =
            !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_$".contains(&byte));
        ensure!(is_name, "`{}` is not the name of a dialect", name.escape_debug());
        write(&self.loaded_dialects().opaque).push(name.as_bytes().into());
        Ok(())
    }

    /// Whether what `dialect` does not define may be carried: it is [opaque](Self::treat_as_opaque), or
    /// unregistered dialects are allowed.
    pub fn allows_unknown(&self, dialect: impl AsRef<[u8]>) -> bool {
        self.allows_unregistered_dialects() || self.loaded_dialects().is_opaque(dialect.as_ref())
    }

    /// The dialect that a name in a text stands for. A [registered](Self::register) one is loaded by this.
    pub fn dialect(&self, name: impl AsRef<[u8]>) -> Option<&'static DialectInfo> {
        let (dialects, name) = (self.loaded_dialects(), name.as_ref());
        if dialects.is_opaque(name) {
            return None;
        }
        // Registering has ruled out namesakes, so loading cannot fail.
        find(&dialects.dialects, name)
            .or_else(|| find(&dialects.registered, name).filter(|dialect| dialects.load(dialect).is_ok()))
    }

    /// The loaded dialects, sorted by name.
    pub fn dialects(&self) -> Vec<&'static DialectInfo> {
        let mut dialects = read(&self.loaded_dialects().dialects).clone();
        dialects.push(Builtin::INFO);
        dialects.sort_by_key(|dialect| dialect.name());
        dialects
    }

    /// The dialects that are loaded or registered, sorted by name.
    pub fn available_dialects(&self) -> Vec<&'static DialectInfo> {
        let mut dialects = self.dialects();
        dialects.extend(read(&self.loaded_dialects().registered).iter());
        dialects.sort_by_key(|dialect| dialect.name());
        dialects.dedup();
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
