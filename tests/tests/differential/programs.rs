//! What Attrium and `mlir-opt-22` each make of an attribute.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use attrium::Context;
use attrium::ir::{Module, PrintOptions};

const BEFORE: &str = "module attributes {t.a = ";
const AFTER: &str = "} {\n}\n";
const MARKER: &str = "// ----- next\n";
/// After this long, MLIR counts as having crashed.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Debug)]
pub enum Answer {
    Printed(String),
    /// With the message, if it is Attrium's.
    Refused(String),
    Crashed,
}

impl Answer {
    fn printed(module: &[u8]) -> Self {
        let module = String::from_utf8_lossy(module);
        Self::Printed(module.strip_prefix(BEFORE).and_then(|rest| rest.strip_suffix(AFTER)).unwrap_or(&module).into())
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Printed(text) = self { Some(text) } else { None }
    }

    pub fn agrees_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Printed(text), Self::Printed(other)) => text == other,
            (Self::Refused(_), Self::Refused(_)) => true,
            _ => false,
        }
    }
}

pub fn ask_attrium(attribute: &str) -> Answer {
    let ctx = Context::new();
    ctx.load::<attrium_arith::Arith>();
    ctx.load::<attrium_xevm::XeVm>();
    ctx.allow_unregistered_dialects(true);
    let (mut options, mut text) = (PrintOptions::default(), Vec::new());
    options.local_scope = true;
    match Module::parse(&ctx, [BEFORE, attribute, AFTER].concat()).and_then(|it| it.print_to(&mut text, &options)) {
        Ok(()) => Answer::printed(&text),
        Err(error) => Answer::Refused(error.message().to_owned()),
    }
}

pub fn mlir_dialects() -> Vec<String> {
    let output = Command::new("mlir-opt-22").arg("--show-dialects").output().unwrap().stdout;
    let listing = String::from_utf8(output).unwrap();
    listing.split_once(':').unwrap().1.split(',').map(|name| name.trim().to_owned()).collect()
}

/// One answer for each attribute. A crash costs only the attribute that causes it.
pub fn ask_mlir(attributes: &[String]) -> Vec<Answer> {
    let mut answers = Vec::new();
    while answers.len() < attributes.len() {
        answers.extend(until_crash(&attributes[answers.len()..]));
        // The next one is asked alone, since an earlier one may have corrupted the process.
        if let Some(suspect) = attributes.get(answers.len()..=answers.len()) {
            answers.push(until_crash(suspect).pop().unwrap_or(Answer::Crashed));
        }
    }
    answers
}

fn until_crash(attributes: &[String]) -> Vec<Answer> {
    let folder = tempfile::tempdir().unwrap();
    let [input, output] = ["input", "output"].map(|name| folder.path().join(name));
    let modules: String = attributes.iter().flat_map(|attribute| [BEFORE, attribute, AFTER, MARKER]).collect();
    fs::write(&input, modules).unwrap();
    let mut mlir = Command::new("mlir-opt-22")
        .args(["--allow-unregistered-dialect", "--mlir-print-local-scope", "--mlir-disable-threading"])
        .args(["--split-input-file", "--output-split-marker"].map(|flag| format!("{flag}={}", MARKER.trim_end())))
        .arg(&input)
        .env("LLVM_DISABLE_SYMBOLIZATION", "1")
        .stdout(File::create(&output).unwrap())
        .stderr(Stdio::null())
        .spawn()
        .expect("this test needs `mlir-opt-22` on the PATH");
    let start = Instant::now();
    while mlir.try_wait().unwrap().is_none() && start.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(10));
    }
    mlir.kill().and_then(|()| mlir.wait()).unwrap();

    let output = fs::read(output).unwrap();
    let mut parts: Vec<_> = attrium::bstr::ByteSlice::split_str(&output[..], MARKER).collect();
    // Only a part that a marker follows is complete.
    parts.pop();
    parts
        .into_iter()
        .map(|part| if part.is_empty() { Answer::Refused(String::new()) } else { Answer::printed(part) })
        .collect()
}
