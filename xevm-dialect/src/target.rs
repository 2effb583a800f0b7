//! The GPU to compile for.

use std::path::Path;

use attrium::prelude::*;
use attrium::{Result, bstr::ByteSlice, ensure};

/// The Intel GPU that a module is compiled for, and how.
///
/// ```
/// use attrium_xevm::TargetAttr;
///
/// let ctx = attrium::Context::new();
/// let target = TargetAttr::builder(&ctx).opt_level(3).build()?;
/// assert_eq!(target.chip(), "bmg");
/// assert!(target.to_builder().chip("").build().is_err());
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Attribute)]
#[attr(mnemonic = "target", format = struct, verify = Self::verify)]
pub struct Target<'c> {
    /// The optimization level, from 0 to 3.
    #[attr(rename = "O", default = 2)]
    opt_level: i32,
    /// The target triple.
    #[attr(default = "spirv64-unknown-unknown")]
    triple: &'c BStr,
    /// The name of the chip.
    #[attr(default = "bmg")]
    chip: &'c BStr,
    /// Further options for the compiler.
    flags: Option<DictionaryAttr<'c>>,
    /// The paths of files to link with.
    #[attr(rename = "linkFiles")]
    link_files: Option<ArrayAttr<'c>>,
}

impl<'c> Target<'c> {
    fn verify(&self) -> Result<()> {
        ensure!((0..=3).contains(&self.opt_level), "The optimization level must be a number between 0 and 3.");
        ensure!(!self.triple.is_empty(), "The target triple cannot be empty.");
        ensure!(!self.chip.is_empty(), "The target chip cannot be empty.");
        ensure!(self.link_paths().all(|path| !path.is_empty()), "File paths in linkFiles cannot be empty.");
        Ok(())
    }

    /// Checks that every file to link with exists.
    ///
    /// The verifier does not: whether an attribute is valid must not depend on the machine that reads it.
    ///
    /// # Errors
    ///
    /// Names the first file that is missing.
    pub fn check_link_files(&self) -> Result<()> {
        for path in self.link_paths() {
            ensure!(path.to_path().is_ok_and(Path::exists), "File '{path}' does not exist.");
        }
        Ok(())
    }

    /// Elements that are not strings are no paths, and upstream lets them be.
    fn link_paths(&self) -> impl Iterator<Item = &'c BStr> {
        let files = self.link_files.into_iter().flat_map(ArrayAttr::iter);
        files.filter_map(Handle::dyn_cast).map(StringAttr::value)
    }
}
