//! How loads and stores use the three levels of cache.

use attrium::prelude::*;

/// What each level of cache does with a load.
///
/// ```
/// use attrium_xevm::{LoadCacheControl, LoadCacheControlAttr};
///
/// let ctx = attrium::Context::new();
/// let attr = LoadCacheControlAttr::get(&ctx, LoadCacheControl::L1cL2cL3c);
/// assert_eq!(attr.to_string(), "#xevm.load_cache_control<L1c_L2c_L3c>");
/// ```
#[derive(Attribute, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[attr(mnemonic = "load_cache_control")]
#[non_exhaustive]
pub enum LoadCacheControl {
    /// Whatever the hardware does by default.
    #[attr(rename = "Use_Default")]
    UseDefault = 0,
    /// L1 uncached, L2 uncached, L3 uncached.
    #[attr(rename = "L1uc_L2uc_L3uc")]
    L1ucL2ucL3uc = 1,
    /// L1 uncached, L2 uncached, L3 cached.
    #[attr(rename = "L1uc_L2uc_L3c")]
    L1ucL2ucL3c = 2,
    /// L1 uncached, L2 cached, L3 uncached.
    #[attr(rename = "L1uc_L2c_L3uc")]
    L1ucL2cL3uc = 3,
    /// L1 uncached, L2 cached, L3 cached.
    #[attr(rename = "L1uc_L2c_L3c")]
    L1ucL2cL3c = 4,
    /// L1 cached, L2 uncached, L3 uncached.
    #[attr(rename = "L1c_L2uc_L3uc")]
    L1cL2ucL3uc = 5,
    /// L1 cached, L2 uncached, L3 cached.
    #[attr(rename = "L1c_L2uc_L3c")]
    L1cL2ucL3c = 6,
    /// L1 cached, L2 cached, L3 uncached.
    #[attr(rename = "L1c_L2c_L3uc")]
    L1cL2cL3uc = 7,
    /// L1 cached, L2 cached, L3 cached.
    #[attr(rename = "L1c_L2c_L3c")]
    L1cL2cL3c = 8,
    /// L1 streaming, L2 uncached, L3 uncached.
    #[attr(rename = "L1s_L2uc_L3uc")]
    L1sL2ucL3uc = 9,
    /// L1 streaming, L2 uncached, L3 cached.
    #[attr(rename = "L1s_L2uc_L3c")]
    L1sL2ucL3c = 10,
    /// L1 streaming, L2 cached, L3 uncached.
    #[attr(rename = "L1s_L2c_L3uc")]
    L1sL2cL3uc = 11,
    /// L1 streaming, L2 cached, L3 cached.
    #[attr(rename = "L1s_L2c_L3c")]
    L1sL2cL3c = 12,
    /// The line is invalidated after the read.
    #[attr(rename = "ir")]
    InvalidateRead = 13,
}

/// What each level of cache does with a store.
///
/// ```
/// use attrium_xevm::{StoreCacheControl, StoreCacheControlAttr};
///
/// let ctx = attrium::Context::new();
/// let attr = StoreCacheControlAttr::get(&ctx, StoreCacheControl::L1wtL2wbL3wb);
/// assert_eq!(attr.to_string(), "#xevm.store_cache_control<L1wt_L2wb_L3wb>");
/// ```
#[derive(Attribute, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[attr(mnemonic = "store_cache_control")]
#[non_exhaustive]
pub enum StoreCacheControl {
    /// Whatever the hardware does by default.
    #[attr(rename = "Use_Default")]
    UseDefault = 0,
    /// L1 uncached, L2 uncached, L3 uncached.
    #[attr(rename = "L1uc_L2uc_L3uc")]
    L1ucL2ucL3uc = 1,
    /// L1 uncached, L2 uncached, L3 write-back.
    #[attr(rename = "L1uc_L2uc_L3wb")]
    L1ucL2ucL3wb = 2,
    /// L1 uncached, L2 write-back, L3 uncached.
    #[attr(rename = "L1uc_L2wb_L3uc")]
    L1ucL2wbL3uc = 3,
    /// L1 uncached, L2 write-back, L3 write-back.
    #[attr(rename = "L1uc_L2wb_L3wb")]
    L1ucL2wbL3wb = 4,
    /// L1 write-through, L2 uncached, L3 uncached.
    #[attr(rename = "L1wt_L2uc_L3uc")]
    L1wtL2ucL3uc = 5,
    /// L1 write-through, L2 uncached, L3 write-back.
    #[attr(rename = "L1wt_L2uc_L3wb")]
    L1wtL2ucL3wb = 6,
    /// L1 write-through, L2 write-back, L3 uncached.
    #[attr(rename = "L1wt_L2wb_L3uc")]
    L1wtL2wbL3uc = 7,
    /// L1 write-through, L2 write-back, L3 write-back.
    #[attr(rename = "L1wt_L2wb_L3wb")]
    L1wtL2wbL3wb = 8,
    /// L1 streaming, L2 uncached, L3 uncached.
    #[attr(rename = "L1s_L2uc_L3uc")]
    L1sL2ucL3uc = 9,
    /// L1 streaming, L2 uncached, L3 write-back.
    #[attr(rename = "L1s_L2uc_L3wb")]
    L1sL2ucL3wb = 10,
    /// L1 streaming, L2 write-back, L3 uncached.
    #[attr(rename = "L1s_L2wb_L3uc")]
    L1sL2wbL3uc = 11,
    /// L1 streaming, L2 write-back, L3 write-back.
    #[attr(rename = "L1s_L2wb_L3wb")]
    L1sL2wbL3wb = 12,
    /// L1 write-back, L2 uncached, L3 uncached.
    #[attr(rename = "L1wb_L2uc_L3uc")]
    L1wbL2ucL3uc = 13,
    /// L1 write-back, L2 write-back, L3 uncached.
    #[attr(rename = "L1wb_L2wb_L3uc")]
    L1wbL2wbL3uc = 14,
    /// L1 write-back, L2 uncached, L3 write-back.
    #[attr(rename = "L1wb_L2uc_L3wb")]
    L1wbL2ucL3wb = 15,
}
