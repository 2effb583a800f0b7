module {
  "t.types"() {plain = [!llvm.void, !llvm.token, !llvm.label, !llvm.metadata, !llvm.ppc_fp128, !llvm.x86_amx, !llvm.ptr, !llvm.ptr<3>, vector<2x!llvm.ptr>]} : () -> ()
  "t.types"() {functions = [!llvm.func<void ()>, !llvm.func<void (...)>, !llvm.func<ptr (i8, ptr<1>, ...)>, !llvm.array<2 x !llvm.array<0 x !t.other>>]} : () -> ()
  "t.types"() {prefixed = !llvm.struct<"r", (!llvm.ppc_fp128, index, !llvm.struct<"r">, array<1 x i8>)>} : () -> ()
  "t.types"() {targets = [!llvm.target<"a">, !llvm.target<"a", 1>, !llvm.target<"a", i8, !llvm.ptr, 1, 2>]} : () -> ()
  "t.types"() {structs = [!llvm.struct<()>, !llvm.struct<packed (i8, ptr)>, !llvm.struct<"a\22b", opaque>, !llvm.struct<"", packed ()>]} : () -> ()
  "t.types"() {recursive = [!llvm.struct<"even", (struct<"odd", (array<1 x struct<"even">>, struct<"odd">)>)>, !llvm.struct<"odd", (array<1 x struct<"even", (struct<"odd">)>>, struct<"odd">)>]} : () -> ()
}

// -----
module {
  "t.attrs"() {ranges = [#llvm.constant_range<i8, -128, 5>, #llvm.constant_range<i128, 0, 170141183460469231731687303715884105727>]} : () -> ()
  "t.attrs"() {target = #llvm.target<triple = "x86_64", chip = "k8", features = <["+sse", "-avx"]>>} : () -> ()
  "t.attrs"() {steps = [#llvm.di_expression<>, #llvm.di_expression<[DW_OP_deref, DW_OP_constu(18446744073709551615), DW_OP_LLVM_convert(5, DW_ATE_signed), DW_OP_LLVM_convert(8, 200), DW_OP_LLVM_fragment(0, 8)]>]} : () -> ()
}

// -----
#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = distinct[1]<>, description = "copy">
#loop_unroll = #llvm.loop_unroll<count = 4 : i32>
#tbaa_root = #llvm.tbaa_root<id = "root">
#alias_scope = #llvm.alias_scope<id = "from", domain = #alias_scope_domain>
#loop_annotation = #llvm.loop_annotation<unroll = #loop_unroll, mustProgress = true, parallelAccesses = #access_group>
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "pair", members = {<#tbaa_type_desc, 0>, <#tbaa_type_desc, 4>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc, offset = 4>
module {
  llvm.func @f(%arg0: !llvm.ptr) {
    %0 = llvm.load %arg0 {access_groups = [#access_group], alias_scopes = [#alias_scope], tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb1:  // pred: ^bb0
    llvm.return
  }
}

