//! Resources, and how often their data is copied.

use attrium::Handle;
use attrium::builtin::{Blob, DenseResourceElementsAttr};
use attrium::ir::Module;
use attrium::walk::{Order, Step};
use attrium_bytecode::{Encoded, WriteOptions};

use crate::{assert_error, context, convert, fixtures};

fn model(alignment: u32, len: usize) -> String {
    let data = format!("{:08X}{}", alignment.swap_bytes(), "5A".repeat(len));
    let resources = format!(r#"{{-# dialect_resources: {{ builtin: {{ w: "0x{data}" }} }} #-}}"#);
    format!("module attributes {{t.w = dense_resource<w> : tensor<{len}xi8>}} {{}} {resources}")
}

fn blob_of(module: &Module<'_>) -> Blob {
    module.root().attr_of::<DenseResourceElementsAttr<'_>>("t.w").unwrap().blob().unwrap()
}

#[test]
fn shared_weights_are_never_copied() {
    struct Addresses(Vec<usize>);

    impl std::io::Write for Addresses {
        fn write(&mut self, piece: &[u8]) -> std::io::Result<usize> {
            self.0.push(piece.as_ptr().addr());
            Ok(piece.len())
        }

        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }

    let (ctx, file) = (context(), Blob::new(&convert(&model(64, 100_000), 6).unwrap(), 64).unwrap());
    let module = attrium_bytecode::read_shared(&ctx, &file).unwrap();
    let weights = blob_of(&module);
    assert!(weights.bytes() == [0x5A; 100_000] && weights.alignment() == 64);
    assert!(file.bytes().as_ptr_range().contains(&weights.bytes().as_ptr()));

    let (encoded, mut written) = (Encoded::new(&module, &WriteOptions::default()).unwrap(), Addresses(Vec::new()));
    encoded.write_to(&mut written).unwrap();
    assert!(written.0.contains(&weights.bytes().as_ptr().addr()));
    assert!(encoded.to_vec() == file.bytes() && encoded.size() == file.bytes().len() as u64);
}

#[test]
fn two_files_keep_their_own_weights() {
    let ctx = context();
    let modules = [1, 2].map(|len| attrium_bytecode::read(&ctx, convert(&model(1, len), 6).unwrap()).unwrap());
    assert_eq!(modules.each_ref().map(|module| blob_of(module).bytes().len()), [1, 2]);
}

#[test]
fn a_resource_in_a_text_entry_follows_its_new_name() {
    let (ctx, file) = (context(), convert(fixtures::CARRIED, 6).unwrap());
    DenseResourceElementsAttr::from_blob(
        &ctx,
        ctx.parse_type("tensor<1xi8>").unwrap(),
        "inner",
        Blob::from_slice(&[9_u8]),
    )
    .unwrap();
    let (module, mut found) = (attrium_bytecode::read(&ctx, file).unwrap(), Vec::new());
    module.body().last().unwrap().attr("a").unwrap().walk(Order::Pre, |part| {
        found.extend(part.dyn_cast().and_then(DenseResourceElementsAttr::blob).map(|blob| blob.bytes().to_vec()));
        Step::Continue
    });
    assert_eq!(found, [[7]]);
}

#[test]
fn padding_is_bounded() {
    assert_error(convert(&model(1 << 31, 1), 6), &["alignments", "expanded_bytes"]);
}
