//! Writes all of a crate's files, or none.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::failure::{Failure, Outcome};

pub(crate) fn write_all(root: &Path, files: &[(PathBuf, String)], force: bool) -> Outcome<Changes> {
    for target in files.iter().map(|(path, _)| root.join(path)) {
        let problem = match fs::symlink_metadata(&target) {
            Ok(old) if old.is_dir() => "is a directory",
            Ok(_) if !force => "exists; `--force` overwrites it",
            _ => continue,
        };
        return Err(Failure::new(format_args!("{} {problem}", target.display())));
    }
    let mut changes = Changes::default();
    changes.write(root, files).map_err(|error| Failure::write(root, &error))?;
    Ok(changes)
}

/// What has been done to the file system. It is undone on drop.
#[derive(Default)]
#[must_use]
pub(crate) struct Changes {
    directories: Vec<PathBuf>,
    /// Holds the new files until all are written, and the old ones until all are replaced.
    staging: Option<tempfile::TempDir>,
    /// From where, and to where.
    moves: Vec<(PathBuf, PathBuf)>,
}

impl Changes {
    pub(crate) fn keep(mut self) {
        self.moves.clear();
        self.directories.clear();
    }

    fn write(&mut self, root: &Path, files: &[(PathBuf, String)]) -> io::Result<()> {
        self.create_directory(root)?;
        let staging = self.staging.insert(tempfile::tempdir_in(root)?).path().to_owned();
        for (index, (_, text)) in files.iter().enumerate() {
            fs::write(staging.join(format!("new{index}")), text)?;
        }
        for (index, (path, _)) in files.iter().enumerate() {
            let target = root.join(path);
            self.create_directory(target.parent().unwrap_or(root))?;
            if fs::symlink_metadata(&target).is_ok() {
                self.rename(target.clone(), staging.join(format!("old{index}")))?;
            }
            self.rename(staging.join(format!("new{index}")), target)?;
        }
        Ok(())
    }

    fn create_directory(&mut self, path: &Path) -> io::Result<()> {
        let levels: Vec<_> = path.ancestors().filter(|level| !level.as_os_str().is_empty()).collect();
        for level in levels.into_iter().rev().filter(|level| !level.is_dir()) {
            fs::create_dir(level)
                .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", level.display())))?;
            self.directories.push(level.to_owned());
        }
        Ok(())
    }

    fn rename(&mut self, from: PathBuf, to: PathBuf) -> io::Result<()> {
        fs::rename(&from, &to).map(|()| self.moves.push((from, to)))
    }
}

impl Drop for Changes {
    /// The first error is the one to report, so those of undoing are not.
    fn drop(&mut self) {
        self.moves.iter().rev().for_each(|(from, to)| _ = fs::rename(to, from));
        self.staging = None;
        self.directories.iter().rev().for_each(|directory| _ = fs::remove_dir(directory));
    }
}
