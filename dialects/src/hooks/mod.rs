//! Hooks that several dialects share.

pub(crate) mod allocation;
pub(crate) mod control_flow;
pub(crate) mod index_list;
pub(crate) mod reshape;
pub(crate) mod shapes;
pub(crate) mod slice;

pub(crate) use self::allocation::*;
pub(crate) use self::index_list::*;
pub(crate) use self::reshape::*;
pub(crate) use self::shapes::*;
pub(crate) use self::slice::*;
