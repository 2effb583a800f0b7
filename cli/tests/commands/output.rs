//! `-o` onto every kind of path.
#![cfg(target_os = "linux")]

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

const EMPTY: &str = "module {\n}\n\n";
const OLD: &str = "contents that are longer than the new ones";
const NOBODY: u32 = 65534;

/// A folder that anybody may write, with the file `out` in it.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        let large = format!("module attributes {{a.b = \"{}\"}} {{}}", "x".repeat(100_000));
        for (name, text) in [("empty", ""), ("bad", "]"), ("large", &large), ("out", OLD)] {
            fs::write(folder.path(name), text).unwrap();
            folder.set_mode(name, 0o666);
        }
        folder.set_mode("", 0o777);
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn set_mode(&self, name: &str, mode: u32) {
        fs::set_permissions(self.path(name), Permissions::from_mode(mode)).unwrap();
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn is_roots(&self) -> bool {
        self.0.path().metadata().unwrap().uid() == 0
    }

    /// Runs `opt` in a shell, after `setup`. Permissions do not bind root, so root runs it as another user.
    fn opt(&self, setup: &str, arguments: &str) -> bool {
        // That user may not be able to reach the program by its path.
        let program = File::open(env!("CARGO_BIN_EXE_attrium")).unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{setup}\n/proc/self/fd/0 opt {arguments}")]).stdin(program).current_dir(&self.0);
        if self.is_roots() {
            shell.uid(NOBODY).gid(NOBODY);
        }
        shell.output().unwrap().status.success()
    }

    /// Checks that runs which fail, on their input or on a full disk, change nothing.
    fn assert_failures_keep(&self, output: &str, file: &str) {
        let state = || (fs::read(self.path(file)).ok(), fs::read_dir(&self.0).unwrap().count());
        let before = state();
        assert!(!self.opt("", &format!("bad -o {output}")));
        assert!(!self.opt("trap '' XFSZ; ulimit -f 8", &format!("large -o {output}")));
        assert_eq!(state(), before);
    }

    fn assert_writes(&self, output: &str, file: &str) {
        self.assert_failures_keep(output, file);
        assert!(self.opt("", &format!("large -o {output}")) && self.text(file).len() > 100_000);
        assert!(self.opt("", &format!("empty -o {output}")));
        assert_eq!(self.text(file), EMPTY);
    }
}

#[test]
fn a_new_file_and_then_ones_own() {
    let folder = Folder::new();
    folder.assert_writes("new", "new");
    folder.set_mode("new", 0o640);
    folder.assert_writes("new", "new");
    assert_eq!(folder.path("new").metadata().unwrap().mode() & 0o777, 0o640);
}

#[test]
fn a_hard_link_stays_one_file() {
    let folder = Folder::new();
    assert!(folder.opt("", "empty -o mine"));
    fs::write(folder.path("mine"), OLD).unwrap();
    fs::hard_link(folder.path("mine"), folder.path("link")).unwrap();
    folder.assert_writes("link", "mine");
}

#[test]
fn a_symbolic_link_is_followed_even_if_it_dangles() {
    let folder = Folder::new();
    fs::create_dir(folder.path("inner")).unwrap();
    for (link, target, file) in [("link", "out", "out"), ("inner/dangling", "../missing", "missing")] {
        symlink(target, folder.path(link)).unwrap();
        folder.assert_writes(link, file);
        assert_eq!(fs::read_link(folder.path(link)).unwrap(), Path::new(target));
    }
    symlink("circle", folder.path("circle")).unwrap();
    assert!(!folder.opt("", "empty -o circle"));
}

#[test]
fn the_owner_stays() {
    let folder = Folder::new();
    if folder.is_roots() {
        chown(folder.path("out"), Some(1), Some(1)).unwrap();
    }
    let owner = || folder.path("out").metadata().map(|file| (file.uid(), file.gid())).unwrap();
    let before = owner();
    folder.assert_writes("out", "out");
    assert_eq!(owner(), before);
}

#[test]
fn the_files_permissions_decide_and_not_the_folders() {
    let folder = Folder::new();
    folder.set_mode("out", 0o444);
    assert!(!folder.opt("", "empty -o out"));
    assert_eq!(folder.text("out"), OLD);

    folder.set_mode("out", 0o666);
    folder.set_mode("", 0o555);
    folder.assert_writes("out", "out");
    folder.set_mode("", 0o755);
}

#[test]
fn the_standard_output_by_its_path() {
    let folder = Folder::new();
    assert!(folder.opt("exec >mine", "empty -o /dev/stdout && [ mine -ef /dev/stdout ]"));
    assert_eq!(folder.text("mine"), EMPTY);
    assert!(folder.opt("", "empty -o /dev/stdout | cat >piped"));
    assert_eq!(folder.text("piped"), EMPTY);
}
