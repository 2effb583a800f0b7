//! `attrium opt`: its flags, its files and its failures.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use crate::common::run_in;

const SUM: &str =
    "func.func @f() -> i8 {\n\t%a = arith.constant 100 : i8\n\t%b = arith.addi %a, %a : i8\n\treturn %b : i8\n}\n";
const FOLDED: &str =
    "module {\n  func.func @f() -> i8 {\n    %c-56_i8 = arith.constant -56 : i8\n    return %c-56_i8 : i8\n  }\n}\n\n";
const BAD: &str = "func.func @f() {\n  return %x : i8\n}\n";

fn opt_in(folder: &Path, arguments: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    run_in(folder, &[&["opt"], arguments].concat(), input.as_ref())
}

fn opt(arguments: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    opt_in(Path::new("."), arguments, input)
}

#[test]
fn bytecode_is_written_and_recognised() {
    let text = "module @m {\n}\n\n";
    for (version, byte) in [("0", 0x01), ("6", 0x0D)] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("m.mlirbc").display().to_string();
        let written = opt(&["--emit-bytecode", "--emit-bytecode-version", version, "-o", &path], text.as_bytes());
        assert_eq!(written.0, 0, "{}", written.2);
        let file = std::fs::read(&path).unwrap();
        assert_eq!(file[..5], [b'M', b'L', 0xEF, b'R', byte]);
        assert_eq!(opt(&[&path], b"").1, text);
        assert_eq!(opt(&["--split-input-file"], &file).1, text);
    }
    for usage in [&["--emit-bytecode-version=4"][..], &["--emit-bytecode", "--emit-bytecode-version=7"]] {
        assert_eq!(opt(usage, b"").0, 2);
    }
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let untidy = [b"\xEF\xBB\xBF// caf\xE9\r\n", SUM.trim_end().replace('\n', "\r\n").as_bytes()].concat();
    for input in [SUM.as_bytes(), &untidy] {
        assert_eq!(opt(&["--fold"], input), (0, FOLDED.to_owned(), String::new()));
    }
}

#[test]
fn printing_flags() {
    let input = "\"a.b\"() {m = affine_map<(i) -> (i)>} : () -> ()";
    let print = |flag| opt(&["--allow-unregistered-dialect", flag], input).1;
    assert!(print("--mlir-print-op-generic").starts_with("#map = affine_map<(d0) -> (d0)>\n\"builtin.module\"() ({\n"));
    assert!(print("--mlir-print-local-scope").contains("{m = affine_map<(d0) -> (d0)>}"));
    assert!(print("--mlir-print-debuginfo").contains("#loc1 = loc(\"<stdin>\":1:1)"));
    assert_eq!(opt(&[], input).0, 1);
}

#[test]
fn the_output_is_replaced_only_on_success() {
    let folder = tempfile::tempdir().unwrap();
    let (path, folder) = (folder.path().join("f.mlir"), folder.path());
    fs::write(&path, BAD).unwrap();
    let (status, _, stderr) = opt_in(folder, &["f.mlir", "-o", "f.mlir"], "");
    assert!(
        status == 1 && stderr.starts_with("f.mlir:2:10: error: ") && stderr.contains("2 |   return %x : i8"),
        "{stderr}"
    );
    assert_eq!(opt_in(folder, &["--split-input-file", "-o", "f.mlir"], [SUM, BAD].join("// -----\n")).0, 1);
    assert_eq!(fs::read_to_string(&path).unwrap(), BAD);

    fs::write(&path, SUM).unwrap();
    assert_eq!(opt_in(folder, &["--fold", "f.mlir", "-o", "f.mlir"], "").0, 0);
    assert_eq!(fs::read_to_string(&path).unwrap(), FOLDED);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn trouble_with_a_file_names_its_cause() {
    let cases: [(&[&str], &[u8], &str); 5] = [
        (&["missing.mlir"], b"", "cannot read missing.mlir: No such file"),
        (&["src"], b"", "cannot read src: Is a directory"),
        (&["-o", "/dev/full"], b"", "cannot write /dev/full: No space left"),
        (&["-o", "missing/out.mlir"], b"", "cannot write missing/out.mlir: No such file"),
        (&[], b"ML\xEFR\x0DMLIR", "at byte 5: the data is cut short"),
    ];
    for (arguments, input, message) in cases {
        let (status, _, stderr) = opt(arguments, input);
        assert!(status == 1 && stderr.contains(message), "{stderr}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for command in ["opt", "attr"] {
        let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_attrium"));
        let mut child =
            program.arg(command).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        std::io::Write::write_all(child.stdin.as_mut().unwrap(), if command == "opt" { b"module {}" } else { b"unit" })
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn split_parts_are_independent_and_keep_their_line_numbers() {
    let (status, stdout, stderr) = opt(&["--split-input-file", "--fold"], [SUM, BAD, SUM].join("// -----\n"));
    assert_eq!((status, stdout), (1, [FOLDED, "", FOLDED].join("// -----\n")));
    assert!(stderr.starts_with("<stdin>:8:10: error: "), "{stderr}");
}

#[test]
fn announced_errors_must_happen_where_and_as_announced() {
    let check = |before: &str, beside: &str, after: &str| {
        let input = format!("// -----\r\n{before}\r\n#a = [1 2] {beside}\r\n{after}");
        let (status, _, stderr) = opt(&["--split-input-file", "--verify-diagnostics"], input);
        assert_eq!(status == 0, stderr.is_empty());
        stderr
    };
    assert_eq!(check("// expected-error @+1 {{expected ','}}", "", ""), "");
    assert_eq!(check("// expected-error@below {{expected ','}}", "", ""), "");
    let with_note = check("// expected-error@below {{expected ','}}\n// expected-note@below {{none}}", "", "");
    assert!(with_note.starts_with("<stdin>:3:4: error: expected note \"none\" was not produced"), "{with_note}");
    assert_eq!(check("", "// expected-error-re {{or ']', found `{{[0-9]+}}`}}", ""), "");
    assert_eq!(check("", "", "// expected-error @above {{expected}}"), "");
    assert!(check("", "", "").starts_with("<stdin>:3:9: error: unexpected error: expected ','"));
    assert!(check("", "// expected-error {{other}}", "").contains("expected error \"other\" was not produced"));
    assert!(check("// expected-error {{expected}}", "", "").starts_with("<stdin>:2:4: error: expected error"));
    assert!(check("", "// expected-error-re {{{{(}}}}", "").contains("invalid regular expression"));
}

const TWO_WRONG_FUNCTIONS: &str = r#"func.func @a() -> i1 {
  return loc("a.src":7:3) // expected-error {{operands}}
}
func.func @b() {
  %0 = arith.addi %1, %1 : i8 // expected-error {{does not dominate}}
  %1 = arith.constant 1 : i8 // expected-note {{operand defined here}}
  return
}"#;

#[test]
fn one_run_reports_every_wrong_function_with_its_notes() {
    let (status, _, stderr) = opt(&[], TWO_WRONG_FUNCTIONS);
    let places: Vec<_> =
        stderr.lines().filter_map(|line| line.get(..line.find(": error").or(line.find(": note"))?)).collect();
    assert_eq!((status, places), (1, vec!["<stdin>:2:3", "a.src:7:3", "<stdin>:5:8", "<stdin>:6:8"]));
}

#[test]
fn several_errors_and_their_notes_can_be_announced() {
    let passes = |old, new| opt(&["--verify-diagnostics"], TWO_WRONG_FUNCTIONS.replace(old, new)).0 == 0;
    assert!(passes("@a", "@a") && passes("expected-note", "unannounced"));
    assert!(!passes("defined here", "defined there") && !passes("expected-note", "expected-note@-1"));
    assert!(!passes("expected-error {{does", "unannounced"));
}

#[test]
fn each_of_very_many_unmet_announcements_is_reported_at_its_line() {
    let (status, _, stderr) = opt(&["--verify-diagnostics"], "// expected-error {{x}}\n".repeat(100_000));
    let reports: Vec<_> = stderr.lines().filter(|line| line.ends_with("was not produced")).collect();
    assert_eq!((status, reports.len()), (1, 100_000));
    assert!(reports[99_999].starts_with("<stdin>:100000:4: error"));
}

#[test]
fn a_folded_f128_keeps_its_bits() {
    let third = "func.func @f() -> f128 { %a = arith.constant 1.0 : f128  %b = arith.constant 3.0 : f128
        %c = arith.divf %a, %b : f128  return %c : f128 }";
    for flags in [&["--fold"][..], &["--fold", "--mlir-print-local-scope"]] {
        assert!(opt(flags, third).1.contains("constant 0x3FFD5555555555555555555555555555 : f128"));
    }
}

#[test]
fn the_module_around_a_later_part_is_located_after_its_marker() {
    let (_, stdout, _) =
        opt(&["--split-input-file", "--mlir-print-debuginfo", "--mlir-print-local-scope"], "\n// -----\n");
    assert_eq!(stdout, "module {\n} loc(\"<stdin>\":0:0)\n// -----\nmodule {\n} loc(\"<stdin>\":2:9)\n");
}

#[test]
fn a_large_model_can_be_its_own_output() {
    let folder = tempfile::tempdir().unwrap();
    let (path, digits) = (folder.path().join("f.mlir"), "0123456789ABCDEF".repeat(200_000));
    let module = "module attributes {a.b = dense_resource<w> : tensor<1600000xi8>} {\n}\n\n";
    let blobs = format!("  dialect_resources: {{\n    builtin: {{\n      w: \"0x01000000{digits}\"\n    }}\n  }}\n");
    let text = format!("{module}{{-#\n{blobs}#-}}\n\n");
    fs::write(&path, &text).unwrap();
    assert_eq!(opt_in(folder.path(), &["f.mlir", "-o", "f.mlir"], "").0, 0);
    assert!(fs::read_to_string(&path).unwrap() == text);

    let stderr = opt(&[], text + "func.return").2;
    assert!(stderr.starts_with("<stdin>:12:1: error: ") && stderr.contains("12 | func.return"), "{stderr}");
}

#[test]
fn the_printed_size_is_limited_over_all_parts() {
    let doubling: String = (0..12).map(|n| format!("#a{} = [#a{n}, #a{n}]\n", n + 1)).collect();
    let part = format!("#a0 = unit\n{doubling}module attributes {{a.b = #a12}} {{}}\n// -----\n");
    let run = |count| opt(&["--split-input-file", "--limit", "printed_bytes=50000"], part.repeat(count));
    assert_eq!(run(1).0, 0);
    let (status, stdout, stderr) = run(10);
    assert!(status == 1 && stdout.is_empty() && stderr.contains("`--limit printed_bytes=N`"), "{stderr}");
}

#[test]
fn a_dialect_that_refuses_a_text_names_the_flag_that_carries_it() {
    let bad_op = "module {\n  \"arith.addi\"() : () -> ()\n}\n\n";
    let bad_attr = "module attributes {t.a = #xevm.target<O = 7>} {\n}\n\n";
    for (text, dialect) in [(bad_op, "arith"), (bad_attr, "xevm")] {
        let (status, _, stderr) = opt(&["--allow-unregistered-dialect"], text);
        assert!(status == 1 && stderr.contains(&format!("note: `--opaque {dialect}`")), "{stderr}");
        assert_eq!(opt(&["--opaque", dialect], text), (0, text.to_owned(), String::new()));
        assert_eq!(opt(&["--opaque=arith,xevm"], text).1, text);
    }
    assert!(!opt(&[], BAD).2.contains("--opaque"));
    assert_eq!(opt(&["--opaque", "builtin"], "").0, 2);
    assert_eq!(
        crate::common::run(&["attr", "--opaque", "xevm", "#xevm.target<O = 7>"], b"").1,
        "#xevm.target<O = 7>\n"
    );
}

#[test]
fn a_tool_can_carry_one_of_its_dialects() {
    let tool = attrium_cli::Tool::new("t").dialect::<attrium_xevm::XeVm>().opaque("xevm");
    assert_eq!(tool.run(["t", "attr", "#xevm.target<O = 7>"]), std::process::ExitCode::SUCCESS);
}
