//! Runs the `.mlir` files in the folder of each dialect whose feature is on.
//!
//! A file has cases that are separated by `// -----`. In one named `refused*.mlir`, each case must be refused, and
//! opens with `// error: ` and a part of the message. In any other, each case must print back as it is but for its
//! opening comments, also by way of the generic form. Locations are printed for files named `locations*.mlir`.
//! One named `implied*.mlir` is in the generic form, and shows what custom forms leave out: each of its operations
//! must have a custom form, and come back from it.

use std::fs;
use std::path::{Path, PathBuf};

use attrium::ir::{Func, Module, PrintOptions, Ub};
use attrium::{Context, Result};

macro_rules! dialects {
    ($($feature:literal => $module:ident::$dialect:ident,)*) => {
        const ENABLED: &[&str] = &[$(#[cfg(feature = $feature)] $feature),*];

        fn load_dialects(ctx: &Context) {
            ctx.load::<Func>();
            ctx.load::<Ub>();
            ctx.load::<attrium_arith::Arith>();
            $(#[cfg(feature = $feature)] ctx.load::<attrium_dialects::$module::$dialect>();)*
        }
    };
}

dialects! {
    "affine" => affine::AffineDialect,
    "amdgpu" => amdgpu::AmdgpuDialect,
    "bufferization" => bufferization::BufferizationDialect,
    "cf" => cf::ControlFlowDialect,
    "complex" => complex::ComplexDialect,
    "dlti" => dlti::DltiDialect,
    "gpu" => gpu::GpuDialect,
    "index" => index::IndexDialect,
    "linalg" => linalg::LinalgDialect,
    "llvm" => llvm::LlvmDialect,
    "math" => math::MathDialect,
    "memref" => memref::MemRefDialect,
    "ml_program" => ml_program::MlProgramDialect,
    "nvvm" => nvvm::NvvmDialect,
    "pdl" => pdl::PdlDialect,
    "quant" => quant::QuantDialect,
    "rocdl" => rocdl::RocdlDialect,
    "scf" => scf::ScfDialect,
    "tensor" => tensor::TensorDialect,
    "tosa" => tosa::TosaDialect,
    "vector" => vector::VectorDialect,
    "xegpu" => xegpu::XeGpuDialect,
}

fn reprint(text: &str, options: &PrintOptions) -> Result<String> {
    let ctx = Context::new();
    load_dialects(&ctx);
    ctx.allow_unregistered_dialects(true);
    let mut out = Vec::new();
    Module::parse(&ctx, text)?.print_to(&mut out, options)?;
    Ok(String::from_utf8(out).unwrap())
}

fn name_starts_with(file: &Path, prefix: &str) -> bool {
    file.file_name().unwrap().to_string_lossy().starts_with(prefix)
}

fn files() -> impl Iterator<Item = PathBuf> {
    let list = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let folders = list(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests"));
    let folders = folders.filter(|folder| ENABLED.iter().any(|dialect| folder.ends_with(dialect)));
    folders.flat_map(move |folder| list(&folder)).filter(|file| file.extension().is_some_and(|it| it == "mlir"))
}

/// Runs every case, and then fails with all that went wrong.
fn check_cases(files: impl Iterator<Item = PathBuf>, check: fn(&Path, &str) -> Result<(), String>) {
    let mut failures = Vec::new();
    for file in files {
        let mut line = 1;
        for case in fs::read_to_string(&file).unwrap().split("// -----") {
            failures.extend(check(&file, case.trim()).err().map(|why| format!("{}:{line}: {why}", file.display())));
            line += case.matches('\n').count();
        }
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n\n"));
}

fn compare(wanted: &str, printed: &str) -> Result<(), String> {
    let wanted: Vec<_> = wanted.lines().skip_while(|line| line.is_empty() || line.starts_with("//")).collect();
    let printed: Vec<_> = printed.trim().lines().collect();
    match (0..wanted.len().max(printed.len())).find(|&line| wanted.get(line) != printed.get(line)) {
        Some(line) => Err(format!("\n wanted {:?}\nprinted {:?}", wanted.get(line), printed.get(line))),
        None => Ok(()),
    }
}

#[test]
fn valid_text_prints_back_unchanged() {
    check_cases(files().filter(|file| !name_starts_with(file, "refused")), |file, case| {
        let print = |text: &str, generic| {
            let mut options = PrintOptions::default();
            (options.generic, options.debug_info) = (generic, name_starts_with(file, "locations"));
            reprint(text, &options).map_err(|error| error.to_string())
        };
        if name_starts_with(file, "implied") {
            let custom = print(case, false)?;
            return match custom.lines().find(|line| line.contains("\"(")) {
                Some(line) => Err(format!("no custom form for {line}")),
                None => compare(case, &print(&custom, true)?),
            };
        }
        compare(case, &print(case, false)?)?;
        let by_generic = print(case, true).and_then(|generic| compare(case, &print(&generic, false)?));
        by_generic.map_err(|why| format!("by way of the generic form: {why}"))
    });
}

#[test]
fn invalid_text_is_refused_with_its_reason() {
    check_cases(files().filter(|file| name_starts_with(file, "refused")), |_, case| {
        let wanted = case.lines().find_map(|line| line.trim().strip_prefix("// error: "));
        let wanted = wanted.ok_or("the case has no line `// error: ...`")?;
        match reprint(case, &PrintOptions::default()) {
            Err(error) if error.message().contains(wanted) => Ok(()),
            Err(error) => Err(format!("wanted `{wanted}`, but the message is `{}`", error.message())),
            Ok(_) => Err(format!("wanted `{wanted}`, but the text is accepted")),
        }
    });
}

#[test]
#[cfg(feature = "memref")]
fn segment_sizes_may_be_left_out_only_where_all_are_zero() -> Result<()> {
    let options = PrintOptions::default();
    let printed = reprint(r#"%0 = "memref.alloc"() : () -> memref<f32>"#, &options)?;
    assert!(printed.contains("%alloc = memref.alloc() : memref<f32>"));
    let sized = r#"%0 = ub.poison : index  %1 = "memref.alloc"(%0) : (index) -> memref<?xf32>"#;
    assert!(reprint(sized, &options).unwrap_err().message().contains("operandSegmentSizes"));
    Ok(())
}
