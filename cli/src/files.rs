//! Reading the input. A path of `-` is the standard stream.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use attrium_bytecode::is_bytecode;
use memmap2::MmapMut;

use crate::failure::{Failure, Outcome};

pub(crate) fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What diagnostics call an input.
pub(crate) fn display_name(path: &Path) -> String {
    if is_standard(path) { "<stdin>".to_owned() } else { path.display().to_string() }
}

/// All of an input.
pub(crate) enum Input {
    Bytes(Vec<u8>),
    /// Filling these takes a fraction of the page faults. Unlike a mapped file, they cannot change
    /// when the file does, as it will if it is also the output.
    HugePages(MmapMut),
}

impl AsRef<[u8]> for Input {
    fn as_ref(&self) -> &[u8] {
        match self {
            Self::Bytes(bytes) => bytes,
            Self::HugePages(pages) => pages,
        }
    }
}

impl AsMut<[u8]> for Input {
    fn as_mut(&mut self) -> &mut [u8] {
        match self {
            Self::Bytes(bytes) => bytes,
            Self::HugePages(pages) => pages,
        }
    }
}

/// Reads an input, which is meant to be text or bytecode.
pub(crate) fn read(path: &Path, may_use_threads: bool) -> Outcome<Input> {
    let input = if is_standard(path) {
        read_to_end(io::stdin())
    } else {
        File::open(path).and_then(|file| read_file(&file, may_use_threads))
    };
    let name = display_name(path);
    let input = input.map_err(|error| Failure::read(Path::new(&name), &error))?;
    if is_bytecode(input.as_ref()) { Ok(input) } else { check_start(&name, input.as_ref()).map(|()| input) }
}

fn read_file(file: &File, may_use_threads: bool) -> io::Result<Input> {
    const HUGE_PAGE: usize = 2 << 20;
    let len = file.metadata()?.len().try_into().map_err(io::Error::other)?;
    if len < HUGE_PAGE {
        return read_to_end(file);
    }
    let mut pages = MmapMut::map_anon(len)?;
    // The kernel may decline, which costs only time.
    #[cfg(target_os = "linux")]
    let _ = pages.advise(memmap2::Advice::HugePage);
    read_all(file, &mut pages, may_use_threads).map(|()| Input::HugePages(pages))
}

/// The time goes into clearing pages and copying to them, which several cores can share.
#[cfg(all(unix, feature = "parallel"))]
fn read_all(mut file: &File, memory: &mut [u8], may_use_threads: bool) -> io::Result<()> {
    use std::os::unix::fs::FileExt;

    use rayon::prelude::*;

    const SHARE: usize = 8 << 20;
    if !may_use_threads || memory.len() <= SHARE {
        return file.read_exact(memory);
    }
    let shares = memory.par_chunks_mut(SHARE).enumerate();
    shares.try_for_each(|(index, share)| file.read_exact_at(share, (index * SHARE) as u64))
}

#[cfg(not(all(unix, feature = "parallel")))]
fn read_all(mut file: &File, memory: &mut [u8], _: bool) -> io::Result<()> {
    file.read_exact(memory)
}

fn read_to_end(mut reader: impl Read) -> io::Result<Input> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).map(|_| Input::Bytes(bytes))
}

/// Refuses an input whose first bytes show that it is no UTF-8 text.
pub(crate) fn check_start(name: &str, start: &[u8]) -> Outcome {
    if is_bytecode(start) {
        return Err(Failure::new(format_args!("{name} is MLIR bytecode, which only the command `opt` reads")));
    }
    attrium::asm::check_encoding(start).map_err(|error| Failure::new(format_args!("cannot read {name}: {error}")))
}
