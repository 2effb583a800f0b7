//! Parsing and printing locations. Only the outermost is written within `loc(...)`.

use super::fused::{Locations, fuse};
use super::{
    CallSite, CallSiteLoc, FileLineColRange, FileRange, Fused, FusedLoc, Location, LocationAttr, Name, NameLoc,
    Unknown, UnknownLoc,
};
use crate::asm::{Parser, Print, Printer, brief};
use crate::builtin::StringAttr;
use crate::{Error, Handle, Result};

/// Prints a location without its `loc(...)`, or its alias.
pub(in crate::builtin) fn print_location(printer: &mut Printer<'_>, location: LocationAttr<'_>) {
    if printer.alias(location.node()) {
        return;
    }
    printer.nested(|printer| match location.location() {
        Location::Unknown => Unknown.print_bare(printer),
        Location::File(file) => file.print_bare(printer),
        Location::Name(name) => name.print_bare(printer),
        Location::CallSite(call) => call.print_bare(printer),
        Location::Fused(fused) => fused.print_bare(printer),
    });
}

macro_rules! print_within_loc {
    ($($kind:ty),*) => {$(
        impl Print for $kind {
            fn print(&self, printer: &mut Printer<'_>) {
                self.print_bare(printer.text("loc("));
                printer.text(")");
            }
        }
    )*};
}

print_within_loc!(Unknown, FileRange<'_>, Name<'_>, CallSite<'_>, Fused<'_>);

impl Unknown {
    fn print_bare(&self, printer: &mut Printer<'_>) {
        printer.text("unknown");
    }
}

impl FileRange<'_> {
    fn print_bare(&self, printer: &mut Printer<'_>) {
        printer.string(self.filename).text(":").integer(self.start_line).text(":").integer(self.start_column);
        if !self.is_point() {
            printer.text(" to ");
            if self.end_line != self.start_line {
                printer.integer(self.end_line);
            }
            printer.text(":").integer(self.end_column);
        }
    }
}

impl Name<'_> {
    fn print_bare(&self, printer: &mut Printer<'_>) {
        printer.string(self.name);
        if let Some(child) = self.child {
            print_location(printer.text("("), child);
            printer.text(")");
        }
    }
}

impl CallSite<'_> {
    fn print_bare(&self, printer: &mut Printer<'_>) {
        print_location(printer.text("callsite("), self.callee);
        print_location(printer.text(" at "), self.caller);
        printer.text(")");
    }
}

impl Fused<'_> {
    fn print_bare(&self, printer: &mut Printer<'_>) {
        printer.text("fused");
        if let Some(metadata) = self.metadata {
            printer.text("<").attr(metadata).text(">");
        }
        printer.text("[").list(self.locations.iter().copied(), print_location).text("]");
    }
}

/// Parses `loc(...)`.
pub(in crate::builtin) fn parse_inline<'c>(parser: &mut Parser<'c>) -> Result<LocationAttr<'c>> {
    parser.expect("loc")?;
    parser.require("(", "in inline location")?;
    let location = parse_location(parser)?;
    parser.require(")", "in inline location")?;
    Ok(location)
}

/// Parses a location without its `loc(...)`, or an alias that is already defined.
fn parse_location<'c>(parser: &mut Parser<'c>) -> Result<LocationAttr<'c>> {
    match parser.lexer.byte() {
        b'#' => parse_alias(parser),
        b'"' => parse_name_or_file(parser),
        _ if parser.eat("unknown") => Ok(UnknownLoc::get(parser.context()).into()),
        _ if parser.eat("callsite") => parser.nested(parse_call_site),
        _ if parser.eat("fused") => parser.nested(parse_fused),
        _ => {
            let found = parser.peek_keyword().unwrap_or("");
            Err(parser.expected("location instance").suggest(found, ["unknown", "callsite", "fused"]))
        }
    }
}

fn parse_alias<'c>(parser: &mut Parser<'c>) -> Result<LocationAttr<'c>> {
    let start = parser.position();
    // Inline, the location would have no `loc(...)` of its own, and both forms must be equally deep.
    let attr = parser.on_this_level(Parser::attr)?;
    attr.dyn_cast().ok_or_else(|| {
        let message = format_args!("expected location attribute, but got {}", brief(attr.node()));
        Error::new(message).at(parser.span_from(start))
    })
}

fn parse_name_or_file<'c>(parser: &mut Parser<'c>) -> Result<LocationAttr<'c>> {
    let (ctx, name) = (parser.context(), parser.string()?);
    if parser.eat(":") {
        let (start, end) = parse_range(parser)?;
        return Ok(FileLineColRange::get(ctx, name, start, end).into());
    }
    let mut child = None;
    if parser.eat("(") {
        child = Some(parser.nested(parse_location)?);
        parser.require(")", "after child location of NameLoc")?;
    }
    NameLoc::unique_checked(ctx, StringAttr::get(ctx, name), child).map(Into::into)
}

/// Parses `1`, `1:2`, `1:2 to :4` or `1:2 to 3:4`.
fn parse_range(parser: &mut Parser<'_>) -> Result<((u32, u32), (u32, u32))> {
    let number = |parser: &mut Parser<'_>, what: &str| {
        let number = parser.eat_unsigned::<u32>();
        number.ok_or_else(|| parser.expected(format_args!("integer {what} number in FileLineColRange")))
    };
    let line = number(parser, "line")?;
    if !parser.eat(":") {
        return Ok(((line, 0), (line, 0)));
    }
    let start = (line, number(parser, "column")?);
    if !parser.eat("to") {
        return Ok((start, start));
    }
    let end_line = if parser.lexer.byte().is_ascii_digit() { number(parser, "line")? } else { line };
    if !parser.eat(":") {
        return Err(parser.expected("either integer or `:` post `to` in FileLineColRange"));
    }
    Ok((start, (end_line, number(parser, "column")?)))
}

fn parse_call_site<'c>(parser: &mut Parser<'c>) -> Result<LocationAttr<'c>> {
    parser.require("(", "in callsite location")?;
    let callee = parse_location(parser)?;
    parser.require("at", "in callsite location")?;
    let caller = parse_location(parser)?;
    parser.require(")", "in callsite location")?;
    CallSiteLoc::unique_checked(parser.context(), callee, caller).map(Into::into)
}

fn parse_fused<'c>(parser: &mut Parser<'c>) -> Result<LocationAttr<'c>> {
    let (mut metadata, mut locations) = (None, Locations::new());
    if parser.eat("<") {
        metadata = Some(parser.attr()?);
        parser.require(">", "after fused location metadata")?;
    }
    parser.require("[", "in fused location")?;
    parser.each_until("]", |parser| parse_location(parser).map(|location| locations.push(location)))?;
    let merged =
        locations.iter().filter_map(|part| part.dyn_cast::<FusedLoc>()).filter(|part| part.metadata == metadata);
    /// A merged part is buffered, checked for repeats and stored.
    const PART_BYTES: usize = 32;
    parser.expand(merged.map(|part| part.locations().len() * PART_BYTES).sum(), "merged locations")?;
    fuse(parser.context(), &locations, metadata)
}
