//! Writes all of a crate's files, or none.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::emit::MARKER;
use crate::failure::{Failure, Outcome};

#[derive(Clone)]
pub(crate) enum Content {
    /// The importer's, to be kept up to date. If there is no text, there is to be no file.
    Generated(Option<String>),
    /// The author's, to be written only if there is no such file.
    Starter(String),
}

pub(crate) fn is_generated(path: &Path) -> bool {
    fs::read(path)
        .is_ok_and(|text| text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&text).starts_with(MARKER.as_bytes()))
}

/// Refuses a crate in which a dialect is one file, since that may hold its author's work.
pub(crate) fn check_layout(root: &Path, module: &str) -> Outcome {
    let file = root.join("src").join(format!("{module}.rs"));
    if !file.exists() {
        return Ok(());
    }
    Err(Failure::new(format_args!(
        "{} is in the way of the dialect's folder; move it out of the crate, import again, and carry what you wrote \
         in it over to src/{module}/mod.rs",
        file.display()
    )))
}

/// The files that are to be written or removed.
fn outdated<'f>(root: &Path, files: &'f [(PathBuf, Content)]) -> Vec<(&'f Path, Option<&'f str>)> {
    let changes = files.iter().filter_map(|(path, content)| {
        let target = root.join(path);
        let (is_due, text) = match content {
            Content::Starter(text) => (target.symlink_metadata().is_err(), Some(text)),
            Content::Generated(None) => (is_generated(&target), None),
            // A checkout may have changed the line ends.
            Content::Generated(Some(text)) => {
                (fs::read_to_string(&target).map_or(true, |old| !old.lines().eq(text.lines())), Some(text))
            }
        };
        is_due.then_some((path.as_path(), text.map(String::as_str)))
    });
    changes.collect()
}

pub(crate) fn check_current(root: &Path, files: &[(PathBuf, Content)]) -> Outcome {
    let generated: Vec<_> =
        files.iter().filter(|(_, content)| matches!(content, Content::Generated(_))).cloned().collect();
    let stale: Vec<_> =
        outdated(root, &generated).iter().map(|(path, _)| root.join(path).display().to_string()).collect();
    if stale.is_empty() {
        return Ok(());
    }
    Err(Failure::new(format_args!("out of date: {}; import again without `--check`", stale.join(", "))))
}

pub(crate) fn write_all(root: &Path, files: &[(PathBuf, Content)], force: bool) -> Outcome<Changes> {
    let files = outdated(root, files);
    for target in files.iter().map(|(path, _)| root.join(path)) {
        let problem = match fs::symlink_metadata(&target) {
            Ok(old) if old.is_dir() => "is a directory",
            Ok(_) if !force && !is_generated(&target) => "was not written by the importer; `--force` overwrites it",
            _ => continue,
        };
        return Err(Failure::new(format_args!("{} {problem}", target.display())));
    }
    let mut changes = Changes::default();
    changes.count = files.len();
    changes.write(root, &files).map_err(|error| Failure::write(root, &error))?;
    Ok(changes)
}

/// What has been done to the file system. It is undone on drop.
#[derive(Default)]
#[must_use]
pub(crate) struct Changes {
    /// That of the files that are written or removed.
    count: usize,
    directories: Vec<PathBuf>,
    /// Holds the new files until all are written, and the old ones until all are replaced.
    staging: Option<tempfile::TempDir>,
    /// From where, and to where.
    moves: Vec<(PathBuf, PathBuf)>,
}

impl Changes {
    pub(crate) fn summary(&self, root: &Path) -> String {
        match self.count {
            0 => format!("{} is up to date.", root.display()),
            1 => format!("Wrote 1 file in {}.", root.display()),
            count => format!("Wrote {count} files in {}.", root.display()),
        }
    }

    pub(crate) fn keep(mut self) {
        self.moves.clear();
        self.directories.clear();
    }

    fn write(&mut self, root: &Path, files: &[(&Path, Option<&str>)]) -> io::Result<()> {
        self.create_directory(root)?;
        let staging = self.staging.insert(tempfile::tempdir_in(root)?).path().to_owned();
        for (index, (_, text)) in files.iter().enumerate() {
            fs::write(staging.join(format!("new{index}")), text.unwrap_or_default())?;
        }
        for (index, (path, text)) in files.iter().enumerate() {
            let target = root.join(path);
            self.create_directory(target.parent().unwrap_or(root))?;
            if fs::symlink_metadata(&target).is_ok() {
                self.rename(target.clone(), staging.join(format!("old{index}")))?;
            }
            text.map_or(Ok(()), |_| self.rename(staging.join(format!("new{index}")), target))?;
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
