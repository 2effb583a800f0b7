//! A package that a test writes and builds.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// A package that depends on this workspace. It shares the workspace's lock file and build
/// directory, so that nothing is fetched or built twice.
pub struct Package {
    root: PathBuf,
    target: PathBuf,
}

/// One compile error.
#[derive(Debug)]
pub struct Diagnostic {
    /// The file, as cargo names it.
    pub file: PathBuf,
    /// The line, counted from 1.
    pub line: usize,
    /// The error's code, message and label.
    pub message: String,
}

impl Package {
    /// Creates the package under `CARGO_TARGET_TMPDIR`. `targets` ends its manifest.
    pub fn new(tmpdir: &str, name: &str, targets: &str) -> Self {
        let (tests, root) = (Path::new(env!("CARGO_MANIFEST_DIR")), Path::new(tmpdir).join(name));
        let runtime = tests.join("../runtime");
        let manifest = format!(
            "[workspace]\n\n[package]\nname = {name:?}\nedition = \"2024\"\n\n[dependencies]\n\
             attrium = {{ path = {runtime:?} }}\nattrium-tests = {{ path = {tests:?} }}\n\n{targets}"
        );
        fs::create_dir_all(&root).unwrap();
        let package = Self { root, target: Path::new(tmpdir).join("..") };
        package.write("Cargo.toml", &manifest);
        package.write("Cargo.lock", &fs::read_to_string(tests.join("../Cargo.lock")).unwrap());
        package
    }

    /// Writes one of the package's files.
    pub fn write(&self, file: &str, text: &str) {
        fs::write(self.root.join(file), text).unwrap();
    }

    /// Runs a cargo command on the package.
    pub fn cargo(&self, arguments: &[&str]) -> Output {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(arguments).args(["--offline", "--quiet", "--color=never", "--message-format=short"]);
        cargo.arg("--manifest-path").arg(self.root.join("Cargo.toml")).arg("--target-dir").arg(&self.target);
        cargo.output().unwrap()
    }

    /// The compile errors in all of the package's binaries.
    pub fn errors(&self) -> Vec<Diagnostic> {
        let output = self.cargo(&["check", "--bins", "--keep-going"]);
        let log = String::from_utf8_lossy(&output.stderr);
        let errors: Vec<_> = log.lines().filter_map(Diagnostic::from_short_form).collect();
        assert_eq!(output.status.success(), errors.is_empty(), "{log}");
        errors
    }
}

impl Diagnostic {
    /// Reads `file:line:column: error...`.
    fn from_short_form(text: &str) -> Option<Self> {
        let (place, message) = text.split_once(": error")?;
        let (file, line) = place.rsplit_once(':')?.0.rsplit_once(':')?;
        Some(Self { file: file.into(), line: line.parse().ok()?, message: message.to_owned() })
    }
}
