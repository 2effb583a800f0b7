//! The `attrium` command, as a library: a dialect's own tool is three lines.
//!
//! ```no_run
//! # attrium::dialect! { pub Demo = "demo" {} }
//! fn main() -> std::process::ExitCode {
//!     attrium_cli::Tool::new("demo-opt").dialect::<Demo>().main()
//! }
//! ```
#![forbid(unsafe_code)]

mod attr;
mod diagnostic;
mod dialects;
mod doc;
mod failure;
mod files;
mod limits;
mod opt;
mod output;
#[cfg(feature = "bin")]
mod shipped;
mod tool;

#[cfg(feature = "bin")]
pub use shipped::SHIPPED;
pub use tool::Tool;
