//! The tiles that the hardware can move between a matrix in memory and the registers of a subgroup.

use std::ops::RangeInclusive;

use attrium::{Result, bail, ensure};

/// The lanes of a subgroup, which share a tile evenly.
const LANES: i32 = 16;
/// The most that one row of a load can have, over all of its tiles.
const ROW_BITS: i32 = 512;
/// The unit that narrower elements are packed into, and the least that a row can have.
pub(super) const REGISTER_BITS: i32 = 32;

/// One or more tiles that lie side by side, with sizes that some access can have.
#[derive(Clone, Copy)]
pub(super) struct Tiles {
    element_bits: i32,
    width: i32,
    height: i32,
    count: i32,
}

impl Tiles {
    pub(super) fn new(element_bits: i32, width: i32, height: i32, count: i32) -> Result<Self> {
        one_of("elem_size_in_bits", element_bits, &[8, 16, 32])?;
        one_of("tile_height", height, &[1, 2, 4, 8, 16, 32])?;
        one_of("v_blocks", count, &[1, 2, 4, 8])?;
        Ok(Self { element_bits, width, height, count })
    }

    pub(super) fn bits_per_lane(self) -> i64 {
        i64::from(self.element_bits * self.height * self.count) * i64::from(self.width) / i64::from(LANES)
    }

    pub(super) fn verify_load(self) -> Result<()> {
        let Self { element_bits, width, count, .. } = self;
        within("tile_width", width, REGISTER_BITS / element_bits..=ROW_BITS / element_bits)?;
        one_of("v_blocks", count, if element_bits == REGISTER_BITS { &[1, 2] } else { &[1, 2, 4] })?;
        let bits = element_bits * width * count;
        ensure!(bits <= ROW_BITS, "loads rows of {bits} bits, but {ROW_BITS} is the most");
        Ok(())
    }

    pub(super) fn verify_transposed_load(self) -> Result<()> {
        ensure!(self.element_bits == REGISTER_BITS, "can transpose only elements of {REGISTER_BITS} bits");
        within("tile_width", self.width, 1..=8)?;
        one_of("v_blocks", self.count, &[1])
    }

    /// Packing puts the elements of neighbouring rows into one register.
    pub(super) fn verify_packed_load(self) -> Result<()> {
        ensure!(self.element_bits < REGISTER_BITS, "can pack only elements of 8 or 16 bits");
        one_of("tile_width", self.width, &[LANES])?;
        within("tile_height", self.height, REGISTER_BITS / self.element_bits..=32)?;
        self.verify_load()
    }

    pub(super) fn verify_store(self) -> Result<()> {
        within("tile_height", self.height, 1..=8)?;
        one_of("tile_width", self.width, if self.element_bits == 8 { &[16, 32] } else { &[16] })
    }

    pub(super) fn verify_prefetch(self) -> Result<()> {
        let widths: &[i32] = match self.element_bits {
            8 => &[16, 32],
            16 => &[16],
            _ => &[8, 16],
        };
        one_of("tile_width", self.width, widths)
    }
}

fn one_of(name: &str, found: i32, allowed: &[i32]) -> Result<()> {
    match allowed {
        _ if allowed.contains(&found) => Ok(()),
        [only] => bail!("needs a '{name}' of {only}, not {found}"),
        _ => bail!("needs one of {allowed:?} as its '{name}', not {found}"),
    }
}

fn within(name: &str, found: i32, allowed: RangeInclusive<i32>) -> Result<()> {
    ensure!(allowed.contains(&found), "needs a '{name}' from {} to {}, not {found}", allowed.start(), allowed.end());
    Ok(())
}
