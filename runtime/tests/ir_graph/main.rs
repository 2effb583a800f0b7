//! Building, editing and rewriting programs.

mod building;
mod diagnostics;
mod misuse;
mod model;
mod random_edits;
mod rewriting;
mod structure;
mod threads;

use std::panic::{AssertUnwindSafe, catch_unwind};

use attrium::Context;
use attrium::ir::{Func, Module, Op, OpId};

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<Func>();
    ctx.allow_unregistered_dialects(true);
    ctx
}

/// The first operation of a name.
fn find(module: &Module<'_>, name: &str) -> OpId {
    module.root().walk().find(|op| op.name() == name).unwrap().id()
}

/// The names of all operations inside the root, in order.
fn names(module: &Module<'_>) -> String {
    let name = |op: Op<'_, '_>| op.name().to_string().rsplit('.').next().unwrap().to_owned();
    module.body().walk().map(name).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_same(module: &Module<'_>, expected: &str) {
    module.verify().unwrap();
    assert_eq!(module.to_string(), Module::parse(module.context(), expected).unwrap().to_string());
}

/// The message with which a call panics.
#[track_caller]
fn refusal<R>(call: impl FnOnce() -> R) -> String {
    let panic = catch_unwind(AssertUnwindSafe(call)).err().expect("the call is refused");
    panic.downcast_ref::<String>().cloned().unwrap_or_else(|| panic.downcast_ref::<&str>().unwrap().to_string())
}
