//! Somebody's prose, made safe for a terminal, a doc comment or a page.
//!
//! Attrium's command line and importer share this crate. It is not meant for other use.
#![forbid(unsafe_code)]

pub mod markdown;
pub mod text;
