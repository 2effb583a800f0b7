//! The command line as a whole.

use assert_cmd::Command;

use crate::common::run;

#[test]
fn bad_usage_has_a_status_of_its_own() {
    for arguments in
        [&[][..], &["attr", "--jsn"], &["atr"], &["opt", "a", "b"], &["doc"], &["import", "a.json", "-o", "a"]]
    {
        assert_eq!(run(arguments, b"").0, 2, "{arguments:?}");
    }
}

#[test]
fn help_version_and_completions() {
    assert_eq!(run(&["--version"], b"").1, concat!("attrium ", env!("CARGO_PKG_VERSION"), "\n"));
    for command in ["attr", "opt", "doc", "import"] {
        assert!(run(&[command, "--help"], b"").1.contains(&format!("\n  attrium {command} ")), "{command}");
    }
    assert!(run(&["completions", "bash"], b"").1.contains("--allow-unregistered-dialect"));
}

#[test]
fn colour_is_for_terminals_and_for_those_who_force_it() {
    let has_colour = |variables: &[(&str, &str)]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_attrium"));
        command.env_clear().envs(variables.iter().copied()).args(["attr", "["]).output().unwrap().stderr.contains(&0x1B)
    };
    assert!(has_colour(&[("CLICOLOR_FORCE", "1")]));
    assert!(!has_colour(&[]) && !has_colour(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[cfg(target_os = "linux")]
#[test]
fn trouble_with_a_standard_stream_names_its_cause() {
    use std::fs::File;

    let stderr = |arguments: &[&str], input: &str| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_attrium"));
        command.args(arguments).env("NO_COLOR", "1").stdin(File::open(input).unwrap());
        let output = command.stdout(File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments:?}");
        String::from_utf8(output.stderr).unwrap()
    };
    for arguments in [&["attr", "unit"][..], &["opt"], &["doc", "xevm"], &["completions", "zsh"], &["--help"]] {
        assert!(stderr(arguments, "/dev/null").contains("cannot write the standard output: No space left"));
    }
    for command in ["attr", "opt"] {
        assert!(stderr(&[command], "src").contains("cannot read <stdin>: Is a directory"));
    }
}
