//! The folders, and the driver that applies them.

mod common;
mod driver;
mod evaluation;
mod pitfalls;
mod reference;
mod rules;
