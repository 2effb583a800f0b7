//! The owner of all attributes and types.

use std::any::Any;
use std::fmt;
use std::mem::ManuallyDrop;
use std::ptr::{self, NonNull};

use super::cells::Cells;
use super::kind::KindState;
use super::node::Node;
use super::published::Published;
use super::sync::{AtomicBool, AtomicPtr, Mutex, Ordering, lock};
use crate::reflect::LoadedDialects;
use crate::{Limits, Result, ensure};

/// Owns and uniques attributes and types. Handles borrow it, and threads may share it.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// let here = ctx.parse_attr("unit")?;
/// let there = std::thread::scope(|scope| scope.spawn(|| ctx.parse_attr("unit")).join().unwrap())?;
/// assert_eq!(here, there);
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(PartialEq, Eq)]
pub struct Context {
    /// Not a `Box`: moving one would claim unique access, and nodes point into the state.
    state: NonNull<State>,
}

// SAFETY: all of the state is behind atomics and locks, and every stored value is `Send + Sync`.
unsafe impl Send for Context {}
// SAFETY: as for `Send`.
unsafe impl Sync for Context {}

struct State {
    /// A second name for the owning `Context`, at an address that survives its moves.
    pinned: ManuallyDrop<Context>,
    hash_keys: ahash::RandomState,
    /// The state of each kind in use, by the index of its slot.
    directory: Published<AtomicPtr<KindState>>,
    frequent: Cells,
    /// Owns what `directory` points to. Its lock orders changes to the directory.
    kinds: Mutex<Vec<NonNull<KindState>>>,
    /// The nodes that own data, oldest first.
    destructors: Mutex<Vec<Destructor>>,
    closing: AtomicBool,
    extensions: Mutex<Vec<std::sync::Arc<dyn Any + Send + Sync>>>,
    dialects: LoadedDialects,
    limits: Limits,
}

pub(super) struct Destructor {
    pub(super) value: *mut (),
    pub(super) run: unsafe fn(*mut ()),
}

impl Context {
    /// A context that knows only the builtin dialect.
    pub fn new() -> Self {
        Self::with_limits(Limits::default())
    }

    /// A context with other limits than the default ones.
    pub fn with_limits(limits: Limits) -> Self {
        let state = NonNull::from(Box::leak(Box::new(State {
            pinned: ManuallyDrop::new(Self { state: NonNull::dangling() }),
            hash_keys: ahash::RandomState::new(),
            directory: Published::new(Box::default()),
            frequent: Cells::new(),
            kinds: Mutex::new(Vec::new()),
            destructors: Mutex::new(Vec::new()),
            closing: AtomicBool::new(false),
            extensions: Mutex::new(Vec::new()),
            dialects: LoadedDialects::default(),
            limits,
        })));
        // SAFETY: the state was just allocated, and nothing else points to it yet.
        unsafe { (*state.as_ptr()).pinned = ManuallyDrop::new(Self { state }) };
        Self { state }
    }

    /// The bounds on what this context parses and prints.
    #[inline]
    pub fn limits(&self) -> &Limits {
        &self.state().limits
    }

    #[inline]
    fn state(&self) -> &State {
        // SAFETY: the state is freed only at the end of `drop`.
        unsafe { self.state.as_ref() }
    }

    pub(super) fn pinned(&self) -> &Self {
        &self.state().pinned
    }

    #[inline]
    pub(super) fn hash_keys(&self) -> &ahash::RandomState {
        &self.state().hash_keys
    }

    pub(super) fn is_closing(&self) -> bool {
        self.state().closing.load(Ordering::Relaxed)
    }

    pub(crate) fn loaded_dialects(&self) -> &LoadedDialects {
        &self.state().dialects
    }

    #[inline]
    pub(super) fn kind(&self, index: usize) -> Option<&KindState> {
        let entry = self.state().directory.load().get(index)?;
        // SAFETY: an entry is null or owned by `kinds`, and `add_kind` released its contents.
        unsafe { entry.load(Ordering::Acquire).as_ref() }
    }

    /// Enters a kind in the directory, unless another thread was first.
    pub(super) fn add_kind(&self, index: usize, kind: KindState) -> Result<&KindState> {
        ensure!(!self.is_closing(), "the context is being dropped, and makes no more values");
        self.loaded_dialects().load(kind.info.dialect())?;
        let state = self.state();
        let mut kinds = lock(&state.kinds);
        if let Some(existing) = self.kind(index) {
            return Ok(existing);
        }
        let old = state.directory.load();
        if index >= old.len() {
            let entry =
                |index| old.get(index).map_or(ptr::null_mut(), |entry: &AtomicPtr<_>| entry.load(Ordering::Relaxed));
            let len = (index + 1).next_power_of_two().max(32);
            state.directory.publish((0..len).map(|index| AtomicPtr::new(entry(index))).collect());
        }
        let kind = NonNull::from(Box::leak(Box::new(kind)));
        kinds.push(kind);
        state.directory.load()[index].store(kind.as_ptr(), Ordering::Release);
        // SAFETY: `kinds` owns it now, until the context drops.
        Ok(unsafe { kind.as_ref() })
    }

    pub(super) fn add_destructor(&self, destructor: Destructor) {
        lock(&self.state().destructors).push(destructor);
    }

    /// The value that `set_frequent` put at `index`.
    #[inline]
    pub(crate) fn frequent(&self, index: usize) -> Option<Node<'_>> {
        // SAFETY: `set_frequent` stores only this context's nodes.
        unsafe { Node::load(self.state().frequent.get(index)?) }
    }

    pub(crate) fn set_frequent(&self, index: usize, node: Node<'_>) {
        assert!(node.context() == self, "a frequent value belongs to its context");
        if !self.is_closing() {
            self.state().frequent.set(index, node);
        }
    }

    /// This context's one `T`, which is made on first use and dropped with the context. It is a
    /// place for a library to keep state of its own.
    pub fn extension<T: Any + Default + Send + Sync>(&self) -> &T {
        let mut extensions = lock(&self.state().extensions);
        if !extensions.iter().any(|extension| extension.is::<T>()) {
            extensions.push(std::sync::Arc::new(T::default()));
        }
        let found = extensions.iter().find_map(|extension| extension.downcast_ref::<T>());
        let found = ptr::from_ref(found.expect("it was just added"));
        // SAFETY: an `Arc`'s contents do not move, and extensions are removed only with the state.
        unsafe { &*found }
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        let state = self.state();
        // A field's `Drop` can reach this context through a handle. From here on it finds no
        // value but those that it holds, and they are older than it, so not yet dropped.
        state.closing.store(true, Ordering::Relaxed);
        state.directory.publish(Box::default());
        state.frequent.clear();
        let destructors = std::mem::take(&mut *lock(&state.destructors));
        for Destructor { value, run } in destructors.into_iter().rev() {
            // SAFETY: `run` was made for this value's type, and each value is listed once. What the
            // value borrows is freed only after all destructors.
            unsafe { run(value) };
        }
        for kind in std::mem::take(&mut *lock(&state.kinds)) {
            // SAFETY: `add_kind` leaked this box, and no value is left to point to it.
            drop(unsafe { Box::from_raw(kind.as_ptr()) });
        }
        // SAFETY: `with_limits` leaked this box. Only the owning `Context` is ever dropped.
        drop(unsafe { Box::from_raw(self.state.as_ptr()) });
    }
}

impl Default for Context {
    fn default() -> Self {
        Self::new()
    }
}

// A panic in an author's code never interrupts a change to the state.
impl std::panic::UnwindSafe for Context {}
impl std::panic::RefUnwindSafe for Context {}
impl std::panic::UnwindSafe for Node<'_> {}
impl std::panic::RefUnwindSafe for Node<'_> {}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("dialects", &self.dialects()).finish_non_exhaustive()
    }
}
