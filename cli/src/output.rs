//! Writing the output.
//!
//! The result is that of opening the path and writing to it, as `mlir-opt -o` does, but a failure
//! leaves a file as it was. A new file takes the old one's place where nothing could tell the
//! difference. Otherwise the old one is overwritten, once there is known to be room.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::failure::{Failure, Outcome};
use crate::files;

/// Lets `contents` write its `len` bytes to a file, or to the standard output for `-`.
pub(crate) fn write(path: &Path, len: u64, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
    if files::is_standard(path) {
        return write_buffered(io::stdout().lock(), contents).map_err(Failure::stdout);
    }
    write_file(path, len, |file| write_buffered(file, contents)).map_err(|error| Failure::write(path, &error))
}

fn write_buffered(out: impl Write, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = io::BufWriter::new(out);
    contents(&mut out).and_then(|()| out.flush())
}

fn write_file(path: &Path, len: u64, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    // Opening it is what refuses a file that may not be written.
    let old = match File::options().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return match fs::read_link(path) {
                Ok(target) => write_file(&path.with_file_name("").join(target), len, fill),
                Err(_) => replace(path, file_beside(path)?, fill),
            };
        }
        opened => opened?,
    };
    let metadata = old.metadata()?;
    if !metadata.is_file() {
        // A device or a pipe has no contents to lose.
        return fill(&old);
    }
    // A link may be `/dev/stdout`, whose file somebody holds open.
    let new = if path.is_symlink() { None } else { file_beside(path).ok() };
    match new.filter(|new| new.as_file().metadata().is_ok_and(|new| can_stand_in(&new, &metadata))) {
        Some(new) => new.as_file().set_permissions(metadata.permissions()).and_then(|()| replace(path, new, fill)),
        None => overwrite(&old, metadata.len(), len, fill),
    }
}

fn file_beside(path: &Path) -> io::Result<NamedTempFile> {
    // `File::create_new` gives the permissions of an ordinary new file, not those of a temporary one.
    tempfile::Builder::new().make_in(std::path::absolute(path)?.with_file_name(""), |path| File::create_new(path))
}

/// Whether the old file has no other name, is not mounted in its place, and belongs to those whom the new one does.
#[cfg(unix)]
fn can_stand_in(new: &Metadata, old: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    old.nlink() == 1 && (new.dev(), new.uid(), new.gid()) == (old.dev(), old.uid(), old.gid())
}

#[cfg(not(unix))]
fn can_stand_in(_: &Metadata, _: &Metadata) -> bool {
    false
}

fn replace(path: &Path, new: NamedTempFile, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    fill(new.as_file())?;
    new.persist(path).map(drop).map_err(|failure| failure.error)
}

fn overwrite(mut file: &File, old_len: u64, len: u64, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    // Writing the far end first meets a full disk, a quota or a limit on file size before any old byte is lost.
    let start = old_len.min(len.saturating_sub(1));
    let room =
        file.seek(SeekFrom::Start(start)).and_then(|_| io::copy(&mut io::repeat(0).take(len - start), &mut file));
    if let Err(error) = room {
        return file.set_len(old_len).and(Err(error));
    }
    file.rewind()?;
    fill(file)?;
    file.set_len(len)
}
