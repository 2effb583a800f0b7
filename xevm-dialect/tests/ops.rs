//! The operations, in a kernel and one by one.

use attrium::ir::Module;
use attrium::prelude::*;
use attrium::walk::{Order, Part, Replacement};
use attrium_dialects::gpu::{GpuDialect, ObjectAttr};
use attrium_xevm::{BlockLoad2dOp, ElemType, LoadCacheControl, MmaOp, MmaShapeAttr, TargetAttr, XeVm};

const KERNEL: &str = include_str!("../../examples/kernel.mlir");
const MATRIX: &str = "%p, %i, %i, %i, %i, %i";
const MATRIX_TYPES: &str = "!llvm.ptr<1>, i32, i32, i32, i32, i32";

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<XeVm>();
    ctx.load::<GpuDialect>();
    ctx
}

#[test]
fn the_example_kernel_prints_back_unchanged() {
    assert_eq!(Module::parse(&context(), KERNEL).unwrap().to_string().trim_end(), KERNEL.trim_end());
}

#[test]
fn operations_hold_the_attributes_as_typed_properties() {
    let ctx = context();
    let module = Module::parse(&ctx, KERNEL).unwrap();
    let mma: MmaOp<'_, '_> = module.root().walk().find_map(|op| op.dyn_cast()).unwrap();
    assert_eq!(mma.shape(), MmaShapeAttr::get(&ctx, 8, 16, 16));
    assert_eq!(mma.types().a(), ElemType::Bf16);
    let load: BlockLoad2dOp<'_, '_> = mma.b().defining_op().unwrap().dyn_cast().unwrap();
    assert_eq!(load.cache_control(), LoadCacheControl::from_number(8));
}

#[test]
fn the_target_of_an_object_is_replaced() {
    let ctx = context();
    let object = ctx.parse_attr(r#"#gpu.object<#xevm.target, bin = "code">"#).unwrap();
    let target = TargetAttr::builder(&ctx).chip("pvc").build().unwrap().erase();
    let replaced = object.replace(Order::Pre, |part| match part {
        Part::Attr(attr) if attr.isa::<TargetAttr>() => Replacement::with(target),
        _ => Replacement::Continue,
    });
    assert_eq!(replaced.unwrap().cast::<ObjectAttr>().unwrap().target(), target);
}

/// Checks that a body is refused with a message that has `fault` in it, or accepted if that is empty.
#[track_caller]
fn check(body: &str, fault: &str) {
    let text = format!("llvm.func @f(%p: !llvm.ptr<1>, %i: i32, %v: vector<8xi32>) {{ {body} llvm.return }}");
    match Module::parse(&context(), text) {
        Ok(_) => assert!(fault.is_empty(), "accepted: {body}"),
        Err(error) => assert!(!fault.is_empty() && error.message().contains(fault), "{error}"),
    }
}

fn tile(bits: i32, width: i32, height: i32) -> String {
    format!("elem_size_in_bits = {bits} : i32, tile_width = {width} : i32, tile_height = {height} : i32")
}

#[test]
fn a_load_of_tiles_fits_the_hardware_and_its_result() {
    let (plain, transposed, packed) = ((false, false), (true, false), (false, true));
    for ([bits, width, height, count], (transpose, pack), result, fault) in [
        ([8, 32, 8, 2], plain, "32xi8", ""),
        ([32, 8, 16, 1], transposed, "8xf32", ""),
        ([8, 16, 32, 4], packed, "32xi32", ""),
        ([64, 8, 8, 1], plain, "8xi32", "'elem_size_in_bits', not 64"),
        ([16, 16, 3, 1], plain, "3xi16", "'tile_height', not 3"),
        ([16, 1, 16, 1], plain, "1xi16", "'tile_width' from 2 to 32"),
        ([32, 4, 8, 4], plain, "8xi32", "'v_blocks', not 4"),
        ([16, 32, 8, 2], plain, "32xi16", "rows of 1024 bits"),
        ([16, 16, 8, 1], plain, "4xi16", "loads 128 bits for each lane"),
        ([32, 16, 8, 1], plain, "16xi16", "elements of 32 bits"),
        ([16, 8, 16, 1], transposed, "8xi16", "can transpose only"),
        ([32, 16, 8, 1], transposed, "8xi32", "'tile_width' from 1 to 8"),
        ([32, 8, 8, 2], transposed, "8xi32", "'v_blocks' of 1"),
        ([32, 16, 8, 1], packed, "8xi32", "can pack only"),
        ([8, 32, 8, 1], packed, "4xi32", "'tile_width' of 16"),
        ([8, 16, 2, 2], packed, "1xi32", "'tile_height' from 4 to 32"),
        ([16, 16, 8, 1], (true, true), "4xi32", "both transpose and pack"),
    ] {
        let tile = tile(bits, width, height);
        let properties = format!("{tile}, v_blocks = {count} : i32, transpose = {transpose}, pack_register = {pack}");
        check(
            &format!("%0 = xevm.blockload2d {MATRIX} <{{{properties}}}> : ({MATRIX_TYPES}) -> vector<{result}>"),
            fault,
        );
    }
}

#[test]
fn stores_and_prefetches_have_their_own_tiles() {
    for (tile, of_store, of_prefetch) in [
        (tile(8, 32, 8), "", ""),
        (tile(32, 8, 8), "'tile_width' of 16", ""),
        (tile(16, 16, 16), "'tile_height' from 1 to 8", ""),
        (tile(16, 32, 8), "'tile_width' of 16", "'tile_width' of 16"),
    ] {
        check(&format!("xevm.blockstore2d {MATRIX}, %v <{{{tile}}}> : ({MATRIX_TYPES}, vector<8xi32>)"), of_store);
        check(
            &format!("xevm.blockprefetch2d {MATRIX} <{{{tile}, v_blocks = 8 : i32}}> : ({MATRIX_TYPES})"),
            of_prefetch,
        );
    }
}

#[test]
fn a_constant_pitch_covers_the_width() {
    for (pitch, fault) in [(64, ""), (63, "a pitch of only 63")] {
        let constants = format!("%w = llvm.mlir.constant(64 : i32) : i32 %q = llvm.mlir.constant({pitch} : i32) : i32");
        let rest = format!("<{{{}}}> : ({MATRIX_TYPES}, vector<8xi32>)", tile(32, 16, 8));
        check(&format!("{constants} xevm.blockstore2d %p, %w, %i, %q, %i, %i, %v {rest}"), fault);
    }
}

#[test]
fn only_bytes_are_loaded_by_sixteen() {
    for (ty, fault) in
        [("i64", ""), ("vector<16xi8>", ""), ("vector<16xi16>", "2, 4 or 8"), ("vector<3xi8>", "2, 4 or 8")]
    {
        check(&format!("%0 = xevm.blockload %p : (!llvm.ptr<1>) -> {ty}"), fault);
    }
}

#[test]
fn an_addend_has_the_type_of_the_sum() {
    let mma = "%0 = xevm.mma %v, %v, %v {shape = <m = 8, n = 16, k = 32>, types = <d = s32, a = s8, b = s8, c = s32>}";
    for (result, fault) in [("8xi32", ""), ("8xf32", "needs an addend")] {
        check(&format!("{mma} : (vector<8xi32>, vector<8xi32>, vector<8xi32>) -> vector<{result}>"), fault);
    }
}

#[test]
fn a_fence_shows_its_default_address_space() {
    let ctx = context();
    let module = Module::parse(&ctx, "xevm.memfence <{scope = #xevm.mem_scope<lane>}>").unwrap();
    assert!(module.to_string().contains("<{addrspace = #xevm.addr_space<generic>, scope = #xevm.mem_scope<lane>}>\n"));
}
