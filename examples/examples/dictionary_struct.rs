//! A struct that is stored and printed as a plain dictionary, as other tools expect to find it.

use attrium::prelude::*;

/// How a kernel is launched.
#[derive(Attribute)]
#[attr(dictionary)]
pub struct Launch<'c> {
    kernel: FlatSymbolRefAttr<'c>,
    #[attr(default = 128)]
    threads: i32,
    stream: Option<&'c str>,
    #[attr(flag)]
    cooperative: bool,
}

fn main() -> attrium::Result<()> {
    let ctx = Context::new();
    let launch = LaunchAttr::builder(&ctx).kernel(ctx.symbol_attr("matmul")).cooperative(true).build()?;
    assert_eq!(launch.to_string(), "{cooperative, kernel = @matmul}");
    println!("{launch} runs on {} threads", launch.threads());

    let parsed: LaunchAttr<'_> = ctx.parse_attr(r#"{kernel = @copy, stream = "io"}"#)?.cast()?;
    assert_eq!(parsed.stream(), Some("io"));

    let misspelt: DictionaryAttr<'_> = ctx.parse_attr("{kernel = @copy, thread = 64 : i32}")?.cast()?;
    assert!(!misspelt.isa::<LaunchAttr>());
    println!("{misspelt}: {}", LaunchAttr::try_from(misspelt).unwrap_err());
    Ok(())
}
