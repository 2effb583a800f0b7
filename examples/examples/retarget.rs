//! Prints a module with one chip in every `#xevm.target`, also in those inside `#gpu.object`.
//!
//! Run with `cargo run -p attrium-examples --example retarget -- examples/kernel.mlir pvc`.

use std::io::Write;
use std::process::ExitCode;

use attrium::ir::{Module, PrintOptions};
use attrium::prelude::*;
use attrium::walk::{Order, Part, Replacement};
use attrium_xevm::TargetAttr;

fn retarget(text: &[u8], chip: &str) -> attrium::Result<Vec<u8>> {
    let ctx = Context::new();
    ctx.allow_unregistered_dialects(true);
    attrium_cli::SHIPPED.iter().try_for_each(|dialect| ctx.register(dialect))?;

    let mut module = Module::parse(&ctx, text)?;
    module.replace_all(Order::Post, |part| match part {
        Part::Attr(attr) if let Some(target) = attr.dyn_cast::<TargetAttr<'_>>() => {
            target.to_builder().chip(chip).build().map(Replacement::with)
        }
        _ => Ok(Replacement::Continue),
    })?;
    let mut printed = Vec::new();
    module.print_to(&mut printed, &PrintOptions::default()).map(|()| printed)
}

fn run() -> Result<(), Box<dyn std::error::Error>> {
    let [_, file, chip] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: retarget FILE CHIP".into());
    };
    let text = std::fs::read(file).map_err(|error| format!("{file}: {error}"))?;
    Ok(std::io::stdout().write_all(&retarget(&text, chip)?)?)
}

fn main() -> ExitCode {
    run().inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

#[test]
fn every_target_gets_the_chip() {
    let text = r#"module attributes {gpu.container_module} {
  gpu.module @source [#xevm.target<O = 3>] {
  }
  gpu.binary @compiled  [#gpu.object<#xevm.target<chip = "dg2">, "code">]
}"#;
    let printed = String::from_utf8(retarget(text.as_bytes(), "pvc").unwrap()).unwrap();
    assert_eq!(printed.trim(), text.replace("O = 3", r#"O = 3, chip = "pvc""#).replace("dg2", "pvc"));
    assert!(retarget(text.as_bytes(), "").unwrap_err().message().contains("chip cannot be empty"));
}
