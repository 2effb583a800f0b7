//! The macros under strict lints, in a crate that knows Attrium by another name.
//!
//! It is a library because `missing_docs` does not look at tests.
#![forbid(unsafe_code)]
#![deny(clippy::pedantic, clippy::nursery, missing_docs, missing_debug_implementations, rust_2018_idioms)]
#![deny(unreachable_pub, unused, unused_lifetimes, unused_qualifications, trivial_casts, trivial_numeric_casts)]

pub mod generated;
pub mod names;
pub mod shadowed;

renamed::dialect! {
    /// Every definition of this crate.
    #[attr(crate = renamed)]
    pub Hard = "hard" {
        attributes: [
            generated::Width, generated::Mode, generated::Conditional, names::Awkward, names::Lifetime,
            shadowed::Fields, shadowed::Choice, shadowed::Bits, shadowed::Data,
        ],
        types: [shadowed::Marker],
    }
}
