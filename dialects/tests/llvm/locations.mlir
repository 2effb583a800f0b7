#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#di_composite_type = #llvm.di_composite_type<recId = distinct[0]<>, isRecSelf = true>
#di_file = #llvm.di_file<"list.c" in "/src">
#loc3 = loc("list.c":3:12)
#loc5 = loc("list.c":5:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[1]<>, sourceLanguage = DW_LANG_C11, file = #di_file, producer = "cc", isOptimized = true, emissionKind = Full, nameTableKind = None>
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #di_composite_type, sizeInBits = 64, dwarfAddressSpace = 0>
#di_namespace = #llvm.di_namespace<name = "lists", scope = #di_file, exportSymbols = true>
#di_composite_type1 = #llvm.di_composite_type<recId = distinct[0]<>, tag = DW_TAG_structure_type, name = "list", scope = #di_namespace, flags = "Public|TypePassByValue", sizeInBits = 128, dataLocation = <[DW_OP_push_object_address, DW_OP_plus_uconst(8)]>, elements = #di_derived_type, #llvm.di_subrange<count = 2 : i64>>
#di_global_variable = #llvm.di_global_variable<scope = #di_compile_unit, name = "count", file = #di_file, line = 1, type = #di_basic_type, isDefined = true>
#di_imported_entity = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #di_file, entity = #di_namespace, line = 2>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable, expr = <>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_composite_type1>
#di_subprogram = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "length", file = #di_file, line = 3, subprogramFlags = "Definition|Optimized", type = #di_subroutine_type, retainedNodes = #di_imported_entity>
#di_label = #llvm.di_label<scope = #di_subprogram, name = "again", line = 5>
#di_lexical_block = #llvm.di_lexical_block<scope = #di_subprogram, file = #di_file, line = 4, column = 2>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "p", arg = 1, type = #di_composite_type1, flags = Artificial>
#loc9 = loc(fused<#di_subprogram>[#loc5])
#di_lexical_block_file = #llvm.di_lexical_block_file<scope = #di_lexical_block, discriminator = 1>
#loop_annotation = #llvm.loop_annotation<mustProgress = true, startLoc = #loc9>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_lexical_block_file, name = "q">
module {
  llvm.mlir.global external @count() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : i32 loc(#loc1)
  llvm.func @length(%arg0: !llvm.ptr loc("list.c":3:12)) {
    llvm.intr.dbg.declare #di_local_variable = %arg0 : !llvm.ptr loc(#loc3)
    llvm.intr.dbg.value #di_local_variable1 #llvm.di_expression<[DW_OP_deref]> = %arg0 : !llvm.ptr loc(#loc10)
    llvm.intr.dbg.label #di_label loc(#loc5)
    llvm.br ^bb1 {loop_annotation = #loop_annotation} loc(#loc6)
  ^bb1:  // pred: ^bb0
    llvm.return loc(#loc7)
  } loc(#loc8)
} loc(#loc)
#loc = loc(unknown)
#loc1 = loc("list.c":1:1)
#loc2 = loc("list.c":3:1)
#loc4 = loc("list.c":4:3)
#loc6 = loc("list.c":5:8)
#loc7 = loc("list.c":6:1)
#loc8 = loc(fused<#di_subprogram>[#loc2])
#loc10 = loc(fused<#di_lexical_block_file>[#loc4])

