//! The attribute and type functions of MLIR 22's C API, with its names and ABI.
//!
//! This crate is for C: it builds `libattrium_capi.a` and `libattrium_capi.so`, which
//! `include/attrium.h` declares. Rust programs use the `attrium` crate.
//!
//! Each function is an entry of `exports!`, written in safe Rust on Attrium's own handles. The
//! `boundary` module converts arguments and results and reports failures, and a test writes the
//! header from the same entries.

#![allow(unsafe_code, reason = "a C library cannot do without")]
#![cfg_attr(test, allow(unexpected_cfgs, unused_parens, reason = "`exports!` lists its entries for the header"))]

#[macro_use]
mod boundary;

mod affine;
mod attributes;
mod context;
mod dialect;
#[cfg(test)]
mod header;
mod location;
mod support;
#[cfg(test)]
mod tests;
mod types;
