//! What all accesses to memory have in common: cache hints, memory spaces and offsets.

use attrium::ir::{Op, Value};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::{CachePolicy, MemorySpace, MemorySpaceAttr, TensorDescType};
use crate::gpu::{AddressSpace, AddressSpaceAttr};
use crate::hooks::dynamic_count;

/// The hints for the three levels of the cache.
pub(super) type Hints = [Option<CachePolicy>; 3];

pub(super) fn verify_read_hints(hints: Hints) -> Result<()> {
    verify_hints(hints, "read", [CachePolicy::WriteBack, CachePolicy::WriteThrough])
}

pub(super) fn verify_write_hints(hints: Hints) -> Result<()> {
    verify_hints(hints, "write", [CachePolicy::Streaming, CachePolicy::ReadInvalidate])
}

fn verify_hints(hints: Hints, verb: &str, refused: [CachePolicy; 2]) -> Result<()> {
    match hints.into_iter().flatten().find(|hint| refused.contains(hint)) {
        Some(hint) => bail!("cannot {verb} with the cache hint '{}'", hint.keyword()),
        None => Ok(()),
    }
}

fn memory_space_of(ty: Ty<'_>) -> Option<Attr<'_>> {
    ty.dyn_cast::<MemRefType>()?.memory_space()
}

/// A memory space that is written as a number, or in this dialect.
fn space_number(space: Attr<'_>) -> Option<i64> {
    match space.dyn_cast::<MemorySpaceAttr>() {
        Some(space) => Some(space.value() as i64),
        None => space.dyn_cast::<IntegerAttr>()?.to_i64(),
    }
}

/// An address, or a memref with any other memory space, counts as global.
pub(super) fn verify_memory_space(source: Value<'_, '_>, descriptor: TensorDescType<'_>) -> Result<()> {
    let (source, wanted) = (source.ty(), descriptor.memory_space());
    let found = memory_space_of(source).and_then(space_number).unwrap_or(MemorySpace::Global as i64);
    ensure!(found == wanted as i64, "describes {} memory, which '{source}' is not in", wanted.keyword());
    Ok(())
}

pub(super) fn is_shared_memory(ty: Ty<'_>) -> bool {
    memory_space_of(ty).is_some_and(|space| {
        space_number(space) == Some(MemorySpace::Slm as i64)
            || space.dyn_cast().map(AddressSpaceAttr::value) == Some(AddressSpace::Workgroup)
            // The crate of `xevm` depends on this one, so its attribute can only be told by its text.
            || space.to_string() == "#xevm.addr_space<shared>"
    })
}

/// Whether `const_offsets` has a place for each offset that is an operand. Those are all the operands of type `index`.
pub(super) fn has_whole_offsets(op: Op<'_, '_>) -> bool {
    let entries = op.attr_of("const_offsets").map(DenseI64ArrayAttr::as_slice).unwrap_or_default();
    op.operands().filter(|operand| operand.ty().isa::<IndexType>()).count() == dynamic_count(entries)
}
