//! A place to run the importer in.

use std::collections::BTreeMap;
use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{fixture, run_in, tree};

pub const TOY: &str = "toy.json --dialect toy -o out";
pub const AWKWARD: &str = "awkward.json --dialect odd --dialect async -o out";
pub const BUSY: &str = "busy.json --dialect busy -o out";

/// A folder that starts with the fixtures' dumps in it.
pub struct Folder(pub TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        ["toy.json", "awkward.json", "busy.json"]
            .iter()
            .for_each(|name| folder.write(name, fs::read(fixture(name)).unwrap()));
        folder
    }

    /// With `toy.json` changed.
    pub fn with_toy(change: impl FnOnce(&mut Value)) -> Self {
        let folder = Self::new();
        let mut dump = folder.read("toy.json").parse().unwrap();
        change(&mut dump);
        folder.write("toy.json", dump.to_string());
        folder
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, contents)).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// A generated file of the crate in `out`.
    pub fn generated(&self, module: &str, file: &str) -> String {
        self.read(&format!("out/src/{module}/generated/{file}.rs"))
    }

    pub fn written(&self) -> BTreeMap<String, String> {
        tree(&self.0.path().join("out"))
    }

    pub fn run(&self, arguments: &str) -> (i32, String, String) {
        run_in(self.0.path(), &arguments.split(' ').collect::<Vec<_>>(), b"")
    }

    /// The report of a run that succeeds.
    #[track_caller]
    pub fn import(&self, arguments: &str) -> String {
        let (status, report, stderr) = self.run(arguments);
        assert_eq!((status, &*stderr), (0, ""));
        report
    }

    /// Checks that a run fails with this in its message, and changes nothing.
    #[track_caller]
    pub fn refuses(&self, arguments: &str, message: &str) {
        let before = tree(self.0.path());
        let (status, stdout, stderr) = self.run(arguments);
        assert!(status == 1 && stdout.is_empty() && stderr.contains(message) && stderr.len() < 600, "{stderr}");
        assert_eq!(tree(self.0.path()), before);
    }
}
