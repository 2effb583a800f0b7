//! The locations that are a point in a file. There is one for nearly every operation, and nothing
//! else depends on them, so another thread makes them while the operations are read.

use attrium::encoding::FragmentParser;
use attrium::ir::{Module, OpId, ValueId};
use attrium::prelude::*;
use attrium::{Result, builtin::LocationAttr};

use super::container::Container;
use super::entries::Entries;

/// With fewer bytes of operations, a file is read in about the time that starting a thread takes.
pub(super) const FEWEST_BYTES: usize = 64 << 10;

#[derive(Clone, Copy)]
pub(super) enum Located {
    Op(OpId),
    Argument(ValueId),
}

/// What is to get a point, the index of that, and where the file says so.
#[derive(Default)]
pub(super) struct Waiting(pub(super) Vec<(Located, u32, usize)>);

/// By their indices, the points that come before the first fault.
pub(super) fn decode<'c>(context: &'c Context, container: &Container<'_>) -> Vec<Option<Attr<'c>>> {
    let mut points = Vec::new();
    _ = FragmentParser::run(context, container.file, |parser| {
        let mut entries = Entries::read(context, container, parser)?;
        points.reserve(entries.attr_count());
        (0..entries.attr_count() as u64).try_for_each(|index| {
            entries.is_point(index).then(|| entries.get(index, 0)).transpose().map(|point| points.push(point))
        })
    });
    points
}

impl Waiting {
    pub(super) fn locate<'c>(
        self,
        points: &[Option<Attr<'c>>],
        entries: &mut Entries<'_, '_, '_, 'c>,
        module: &mut Module<'c>,
    ) -> Result<()> {
        for (target, index, position) in self.0 {
            let point = points.get(index as usize).copied().flatten();
            let point: LocationAttr<'c> = point.map_or_else(|| entries.get(index.into(), position), Ok)?.cast()?;
            match target {
                Located::Op(op) => module.set_location(op, point),
                Located::Argument(value) => module.set_argument_location(value, point),
            }
        }
        Ok(())
    }
}
