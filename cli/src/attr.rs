//! `attrium attr`

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::Path;

use attrium::asm::PrintOptions;
use attrium::{Attr, Error, Handle, Limits};
use serde_json::json;

use crate::Tool;
use crate::diagnostic::{BOM, Source};
use crate::failure::{Failure, Outcome};
use crate::{dialects, files, limits};

/// Check attributes and print their canonical text
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  attrium attr '255 : i8' '{b = 1.5, a}'
  attrium attr --json < attributes.txt")]
pub(crate) struct Arguments {
    /// Answer each attribute with one line: {"ok": text} or {"error": message, "column": n}
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    dialects: dialects::Arguments,
    #[command(flatten)]
    limits: limits::Arguments,
    /// The attributes [default: one for each line of the standard input]
    text: Vec<OsString>,
}

/// Keeps `-1 : i8` from being taken for a flag, by a byte order mark that the parser skips.
pub(crate) fn shield_negative(argument: &mut OsString) {
    if let [b'-', b'0'..=b'9' | b' ', ..] = argument.as_encoded_bytes() {
        *argument = [BOM.as_ref(), argument.as_os_str()].into_iter().collect();
    }
}

pub(crate) fn run(tool: &Tool, arguments: &Arguments) -> Outcome {
    let mut session = Session {
        tool,
        arguments,
        limits: tool.limits_after(&arguments.limits)?,
        out: BufWriter::new(io::stdout().lock()),
        failed: false,
    };
    if arguments.text.is_empty() {
        session.answer_lines()?;
    }
    for (index, text) in arguments.text.iter().enumerate() {
        let name = format!("<argument {}>", index + 1);
        session.answer(Source { name: &name, text: text.as_encoded_bytes(), lines_before: 0 })?;
    }
    session.flush()?;
    if session.failed { Err(Failure::Reported) } else { Ok(()) }
}

struct Session<'a> {
    tool: &'a Tool,
    arguments: &'a Arguments,
    limits: Limits,
    out: BufWriter<io::StdoutLock<'static>>,
    failed: bool,
}

impl Session<'_> {
    fn answer_lines(&mut self) -> Outcome {
        let name = files::display_name(Path::new("-"));
        let (mut input, mut line) = (BufReader::with_capacity(1 << 16, io::stdin().lock()), Vec::new());
        let unreadable = |error| Failure::read(Path::new(&name), &error);
        files::check_start(&name, input.fill_buf().map_err(unreadable)?)?;
        let mut is_after_return = false;
        for lines_before in 0.. {
            // Whoever is typing, or waiting on a pipe, gets each answer before the next question.
            if matches!(input.buffer(), [] | [b'\n']) {
                self.flush()?;
            }
            if !read_line(&mut input, &mut line, &mut is_after_return).map_err(unreadable)? {
                break;
            }
            let text = &line[..];
            // With `--json`, answers pair up with lines by position.
            if self.arguments.json || !is_blank(text) {
                self.answer(Source { name: &name, text, lines_before })?;
            }
        }
        Ok(())
    }

    fn answer(&mut self, source: Source<'_>) -> Outcome {
        // Each has a context of its own, so that none affects another and memory does not grow.
        let ctx = self.tool.context(&self.arguments.dialects, self.limits)?;
        let mut text = Vec::new();
        let result = ctx
            .parse_attr(source.text)
            .and_then(|attr| attr.print_to(&mut text, &PrintOptions::default()).map(|()| attr));
        self.failed |= result.is_err();
        let written = match result {
            _ if self.arguments.json => writeln!(self.out, "{}", reply(result, text)),
            Ok(_) => self.out.write_all(&text).and_then(|()| writeln!(self.out)),
            Err(error) => self.out.flush().map(|()| source.report(&error)),
        };
        written.map_err(Failure::stdout)
    }

    fn flush(&mut self) -> Outcome {
        self.out.flush().map_err(Failure::stdout)
    }
}

fn reply(result: Result<Attr<'_>, Error>, text: Vec<u8>) -> serde_json::Value {
    match result {
        // `Display` escapes the bytes that JSON cannot hold.
        Ok(attr) => json!({ "ok": String::from_utf8(text).unwrap_or_else(|_| attr.to_string()) }),
        Err(error) => json!({ "error": error.message(), "column": error.column().unwrap_or(1) }),
    }
}

/// Reads a line without its LF, CR or CRLF, and tells whether there was one. It never waits for what follows a CR.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>, is_after_return: &mut bool) -> io::Result<bool> {
    line.clear();
    if std::mem::take(is_after_return) && input.fill_buf()?.starts_with(b"\n") {
        input.consume(1);
    }
    loop {
        let available = input.fill_buf()?;
        let end = memchr::memchr2(b'\n', b'\r', available);
        let len = end.unwrap_or(available.len());
        line.extend_from_slice(&available[..len]);
        *is_after_return = available.get(len) == Some(&b'\r');
        input.consume(len + usize::from(end.is_some()));
        if end.is_some() || len == 0 {
            return Ok(end.is_some() || !line.is_empty());
        }
    }
}

fn is_blank(line: &[u8]) -> bool {
    let line = line.strip_prefix(BOM.as_bytes()).unwrap_or(line).trim_ascii_start();
    line.is_empty() || line.starts_with(b"//")
}
