//! Where memory is, and who sees it.

use attrium::prelude::*;

/// The work items among which a memory operation is ordered.
///
/// ```
/// use attrium_xevm::{MemScope, MemScopeAttr};
///
/// let ctx = attrium::Context::new();
/// let attr = MemScopeAttr::get(&ctx, MemScope::Workgroup);
/// assert_eq!(attr.to_string(), "#xevm.mem_scope<workgroup>");
/// ```
#[derive(Attribute, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[attr(mnemonic = "mem_scope", rename_all = "lowercase")]
#[non_exhaustive]
pub enum MemScope {
    /// One work item.
    Lane = 0,
    /// The work items of a subgroup.
    Subgroup = 1,
    /// The work items of a workgroup.
    Workgroup = 2,
    /// The work items of a cluster of workgroups.
    Cluster = 3,
    /// All work items on the device.
    Device = 4,
    /// The device, the host and other devices.
    System = 5,
}

/// The memory that a pointer points into.
///
/// ```
/// use attrium_xevm::{AddrSpace, AddrSpaceAttr};
///
/// let ctx = attrium::Context::new();
/// let attr = AddrSpaceAttr::get(&ctx, AddrSpace::Global);
/// assert_eq!(attr.to_string(), "#xevm.addr_space<global>");
/// ```
#[derive(Attribute, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[attr(mnemonic = "addr_space", rename_all = "lowercase")]
#[non_exhaustive]
pub enum AddrSpace {
    /// Memory of one work item.
    Private = 0,
    /// Memory of the whole device.
    Global = 1,
    /// Global memory that is only read.
    Constant = 2,
    /// Memory of one workgroup.
    Shared = 3,
    /// Private, global or shared memory, as the pointer tells.
    Generic = 4,
}
