//! Rewrites somebody's Markdown so that it is safe in a doc comment or on a page.
//!
//! The text is parsed and written anew. What is prose comes out escaped, so that no reader takes it
//! for HTML or a link, and each block of code is fenced and labelled.

use pulldown_cmark::{BrokenLink, CodeBlockKind, CowStr, Event, Options, Parser, Tag, TagEnd};

use crate::text::visible;

/// Where the text is to stand.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    /// No code is Rust, so none becomes a doctest.
    Rustdoc,
    /// The text is a doc comment, to be put under a heading of this level.
    Page(usize),
    /// One cell of a table.
    Cell,
}

/// Inline code.
pub fn code_span(text: &str) -> String {
    let (text, ticks) = (visible(text), "`".repeat(longest_ticks(text) + 1));
    let pad = if text.is_empty() || text.starts_with('`') || text.ends_with('`') { " " } else { "" };
    format!("{ticks}{pad}{text}{pad}{ticks}")
}

/// A fenced block of code.
pub fn code_block(language: &str, text: &str) -> String {
    let fence = "`".repeat((longest_ticks(text) + 1).max(3));
    let lines: String = text.replace('\t', "    ").lines().map(|line| visible(line.trim_end()) + "\n").collect();
    format!("{fence}{language}\n{lines}{fence}")
}

fn longest_ticks(text: &str) -> usize {
    text.split(|next| next != '`').map(str::len).max().unwrap_or(0)
}

/// The same text, in Markdown that means the same to every reader.
pub fn rewrite(markdown: &str, audience: Audience) -> String {
    // A link to a Rust item has nowhere to lead, so only its text is kept.
    let item_link =
        |link: BrokenLink<'_>| link.reference.starts_with('`').then_some((CowStr::Borrowed(""), CowStr::Borrowed("")));
    let parser = Parser::new_with_broken_link_callback(markdown, Options::ENABLE_TABLES, Some(item_link));
    let mut writer = Writer { audience, ..Writer::EMPTY };
    pulldown_cmark::TextMergeStream::new(parser).for_each(|event| writer.event(event));
    writer.end_line();
    match audience {
        Audience::Cell => writer.out.split_whitespace().collect::<Vec<_>>().join(" "),
        _ => writer.out.trim_end().to_owned(),
    }
}

/// Deeper lists and quotes are not indented further, so that the text does not grow quadratically.
const DEEPEST: usize = 12;

struct Writer {
    audience: Audience,
    out: String,
    line: String,
    /// For each open list item and quote, what its next line starts with.
    margins: Vec<String>,
    /// For each open list, the number of its next item.
    lists: Vec<Option<u64>>,
    /// For each open link, its address if that is kept.
    links: Vec<Option<String>>,
    /// The language and the text of the open code block.
    code: Option<(String, String)>,
    /// How many columns the open table has.
    columns: Option<usize>,
    /// Whether an empty line is due before the next.
    gap: bool,
}

impl Writer {
    const EMPTY: Self = Self {
        audience: Audience::Rustdoc,
        out: String::new(),
        line: String::new(),
        margins: Vec::new(),
        lists: Vec::new(),
        links: Vec::new(),
        code: None,
        columns: None,
        gap: false,
    };

    fn write_line(&mut self, line: &str) {
        let depth = self.margins.len().min(DEEPEST);
        let margins = &mut self.margins[..depth];
        self.out += (margins.concat() + line).trim_end();
        self.out.push('\n');
        for margin in margins.iter_mut().filter(|margin| *margin != "> ") {
            *margin = " ".repeat(margin.len());
        }
    }

    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.line);
        if !line.trim().is_empty() {
            self.write_line(line.trim());
        }
    }

    fn start_block(&mut self) {
        self.gap |= !self.line.is_empty();
        self.end_line();
        if std::mem::take(&mut self.gap) {
            self.write_line("");
        }
    }

    fn end_block(&mut self) {
        self.end_line();
        self.gap = true;
    }

    fn event(&mut self, event: Event<'_>) {
        // The text of a tight list's item is in no paragraph.
        if self.gap && self.line.is_empty() && matches!(event, Event::Text(_) | Event::Code(_) | Event::InlineHtml(_)) {
            self.start_block();
        }
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => match &mut self.code {
                Some((_, code)) => code.push_str(&text),
                None => self.text(&text),
            },
            Event::Code(code) if self.is_in_cell() => self.line += &code_span(&code).replace('|', "\\|"),
            Event::Code(code) => self.line += &code_span(&code),
            Event::SoftBreak | Event::HardBreak => self.end_line(),
            _ => {}
        }
    }

    fn is_in_cell(&self) -> bool {
        self.columns.is_some() || self.audience == Audience::Cell
    }

    fn start(&mut self, tag: Tag<'_>) {
        match tag {
            Tag::Emphasis => return self.line.push('*'),
            Tag::Strong => return self.line += "**",
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                let is_kept = self.links.is_empty() && web_address(&dest_url) == Some(&dest_url);
                self.line.extend(is_kept.then_some('['));
                return self.links.push(is_kept.then(|| dest_url.into_string()));
            }
            Tag::TableCell => return self.line += "| ",
            Tag::TableHead | Tag::TableRow => return,
            _ => self.start_block(),
        }
        match tag {
            Tag::Heading { level, .. } => {
                let above = if let Audience::Page(above) = self.audience { above } else { 0 };
                self.line = "#".repeat((above + level as usize).min(6)) + " ";
            }
            Tag::BlockQuote(_) => self.margins.push("> ".to_owned()),
            Tag::CodeBlock(CodeBlockKind::Fenced(label)) => self.code = Some((label.into_string(), String::new())),
            Tag::CodeBlock(CodeBlockKind::Indented) => self.code = Some(Default::default()),
            Tag::List(first) => self.lists.push(first),
            Tag::Item => self.margins.push(match self.lists.last_mut() {
                Some(Some(number)) => format!("{}. ", std::mem::replace(number, *number + 1)),
                _ => "- ".to_owned(),
            }),
            Tag::Table(alignments) => self.columns = Some(alignments.len()),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Emphasis => self.line.push('*'),
            TagEnd::Strong => self.line += "**",
            TagEnd::Link | TagEnd::Image => {
                self.line.extend(self.links.pop().flatten().map(|address| format!("]({address})")))
            }
            TagEnd::TableCell => self.line.push(' '),
            TagEnd::TableRow | TagEnd::TableHead => {
                self.line.push('|');
                self.end_line();
                if tag == TagEnd::TableHead {
                    self.write_line(&("|---".repeat(self.columns.unwrap_or(1)) + "|"));
                }
            }
            TagEnd::Item => {
                self.end_line();
                self.margins.pop();
            }
            _ => {
                self.end_block();
                match tag {
                    TagEnd::BlockQuote(_) => _ = self.margins.pop(),
                    TagEnd::List(_) => _ = self.lists.pop(),
                    TagEnd::Table => self.columns = None,
                    TagEnd::CodeBlock => self.end_code(),
                    _ => {}
                }
            }
        }
    }

    fn end_code(&mut self) {
        let Some((label, code)) = self.code.take().filter(|(_, code)| !code.trim().is_empty()) else { return };
        let language = label.split([',', ' ']).next().unwrap_or_default();
        let is_rust = matches!(language, "" | "rust" | "no_run");
        let block = match self.audience {
            Audience::Cell => return self.write_line(&code_span(code.trim()).replace('|', "\\|")),
            Audience::Page(_) if is_rust => {
                // The lines that rustdoc hides are shown, so that the example is whole.
                let lines =
                    code.lines().map(|line| if line == "#" { "" } else { line.strip_prefix("# ").unwrap_or(line) });
                code_block(
                    if label.contains("no_run") { "rust,no_run" } else { "rust" },
                    &lines.collect::<Vec<_>>().join("\n"),
                )
            }
            _ => code_block(
                if matches!(language, "mlir" | "llvm" | "c" | "cpp" | "tablegen") { language } else { "text" },
                &code,
            ),
        };
        block.lines().for_each(|line| self.write_line(line));
    }

    fn text(&mut self, text: &str) {
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                self.end_line();
            }
            self.escape(&visible(if self.line.is_empty() { line.trim_start() } else { line }));
        }
    }

    fn escape(&mut self, mut rest: &str) {
        while let Some(next) = rest.chars().next() {
            if let Some(address) = web_address(rest).filter(|_| self.links.iter().all(Option::is_none)) {
                self.line.extend(["<", address, ">"]);
                rest = &rest[address.len()..];
                continue;
            }
            rest = &rest[next.len_utf8()..];
            let (before, after) = (self.line.chars().next_back(), rest.chars().next());
            let is_markup = match next {
                '\\' | '`' | '[' | ']' | '~' => true,
                '#' | '>' | '-' | '+' | '=' | ':' | '|' | '!' | '/' if before.is_none() => true,
                '.' | ')' => {
                    before.is_some() && self.line.len() < 10 && self.line.bytes().all(|byte| byte.is_ascii_digit())
                }
                '|' => self.is_in_cell(),
                '*' | '<' => (before, after) != (Some(' '), Some(' ')),
                '_' => !(before.is_some_and(char::is_alphanumeric) && after.is_some_and(char::is_alphanumeric)),
                '&' => after != Some(' '),
                '!' => after.is_none(),
                _ => false,
            };
            self.line.extend(is_markup.then_some('\\').into_iter().chain([next]));
        }
    }
}

/// The web address that the text starts with, without the punctuation of the sentence around it.
fn web_address(text: &str) -> Option<&str> {
    let scheme = ["https://", "http://"].into_iter().find(|scheme| text.starts_with(scheme))?;
    let end = text.find(|next: char| !next.is_ascii_alphanumeric() && !"-._~:/?#@!$&+,;=%".contains(next));
    Some(text[..end.unwrap_or(text.len())].trim_end_matches(['.', ',', ';', ':', '!', '?']))
        .filter(|address| address.len() > scheme.len())
}
