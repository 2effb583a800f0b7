//! `attrium attr`

use crate::common::run;

#[test]
fn arguments_are_printed_in_canonical_form() {
    let (status, stdout, stderr) =
        run(&["attr", "#xevm.mma_shape<k=3,n=2,m=1>", "-1 : i8", "#u<a>", "--allow-unregistered-dialect"], b"");
    assert_eq!((status, &*stdout, &*stderr), (0, "#xevm.mma_shape<m = 1, n = 2, k = 3>\n-1 : i8\n#u.a\n", ""));
}

#[test]
fn an_error_shows_its_line_and_the_nearest_name() {
    let (status, stdout, stderr) = run(&["attr"], b"unit\n\n#xevm.mem_scope<lanes>\ntrue");
    assert_eq!((status, &*stdout), (1, "unit\ntrue\n"));
    let lines: Vec<_> = stderr.lines().collect();
    assert!(lines[0].starts_with("<stdin>:3:17: error: expected MemScope to be one of: lane, subgroup"), "{stderr}");
    assert!(lines[0].ends_with("did you mean `lane`?"), "{stderr}");
    assert_eq!(lines[2..4], ["3 | #xevm.mem_scope<lanes>", "  |                 ^^^^^"]);
    assert!(lines[4].starts_with("note: `--opaque xevm`"), "{stderr}");
}

#[test]
fn json_answers_every_line_on_a_line() {
    let (status, stdout, _) = run(&["attr", "--json"], b"\"a\\n\\\"\"\n\n-1 : i0x\n");
    let replies: Vec<serde_json::Value> = stdout.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((status, replies.len()), (1, 3));
    assert_eq!(replies[0]["ok"], r#""a\0A\22""#);
    assert!(replies[1]["error"].is_string() && replies[2]["column"].as_u64() > Some(1));
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let input = b"\xEF\xBB\xBF[1,\t2]\r\n// caf\xE9\r\n@a // \xFF\r\n\tunit";
    assert_eq!(run(&["attr"], input), (0, "[1, 2]\n@a\nunit\n".to_owned(), String::new()));
    assert!(run(&["attr"], b"\xEF\xBB\xBF[1 2]\r\n").2.starts_with("<stdin>:1:4: error:"));
}

#[test]
fn a_lone_carriage_return_ends_a_line() {
    assert_eq!(run(&["attr"], b"1\r// note\r@a\r\nunit\r").1, "1 : i64\n@a\nunit\n");
    assert_eq!(run(&["attr", "--json"], b"1\r\r\n2\n\r3").1.lines().count(), 5);
    assert!(run(&["attr"], b"1\r2\r[").2.starts_with("<stdin>:3:2: error:"));
}

#[test]
fn an_error_on_a_long_line_shows_a_window() {
    let line = format!("[{}oops, {}1]", "\"é\", ".repeat(50_000), "1, ".repeat(50_000));
    let (status, _, stderr) = run(&["attr"], line.as_bytes());
    assert!(status == 1 && stderr.starts_with("<stdin>:1:300002: error:") && stderr.len() < 500, "{stderr}");
    assert!(stderr.contains("oops, 1, 1") && stderr.contains(" ^^^^\n"), "{stderr}");
}

#[test]
fn bytecode_is_named() {
    assert!(run(&["attr"], b"ML\xEFR\x0DMLIR").2.starts_with("error: <stdin> is MLIR bytecode"));
}
