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

#[test]
fn a_limit_is_changed_as_its_error_says() {
    for (command, input) in [("attr", "[[[unit]]]"), ("opt", "#a = [[[unit]]]")] {
        let run = |limit| run(&[command, "--limit", "digits=5", "--limit", limit], input.as_bytes());
        assert!(run("nesting=3").2.contains("past the limit of 3 levels; raise it with `--limit nesting=N`"));
        assert_eq!(["nesting=4", "nesting", "nesting=-1", "depth=4"].map(|limit| run(limit).0), [0, 2, 2, 2]);
        assert!(run("nestin=4").2.contains("did you mean `nesting`?"));
    }
}

#[test]
fn a_tool_has_limits_of_its_own() {
    use std::process::ExitCode;

    let mut limits = attrium::Limits::default();
    limits.digits = 2;
    let tool = attrium_cli::Tool::new("t").limits(limits);
    assert_eq!(tool.run(["t", "attr", "123"]), ExitCode::FAILURE);
    assert_eq!(tool.run(["t", "attr", "123", "--limit", "digits=3"]), ExitCode::SUCCESS);
}

#[test]
fn a_wide_encoding_is_named() {
    let little: Vec<u8> = "\u{FEFF}unit\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let widest: Vec<u8> = "\u{FEFF}unit".chars().flat_map(|next| u32::from(next).to_be_bytes()).collect();
    for command in ["attr", "opt"] {
        for (input, name) in [(&little[..], "UTF-16LE"), (&little[2..], "UTF-16LE"), (&widest, "UTF-32BE")] {
            let message = format!("error: cannot read <stdin>: the text is in {name}; save it as UTF-8\n");
            assert_eq!(run(&[command], input), (1, String::new(), message));
        }
    }
}
