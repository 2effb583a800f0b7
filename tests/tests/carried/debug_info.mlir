#f = #llvm.di_file<"a.c" in "/x">
#g = #llvm.di_file<"b.c" in "/x">
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int">
#long = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "long">
#cu = #llvm.di_compile_unit<id = distinct[9]<>, sourceLanguage = DW_LANG_C, file = #g, isOptimized = true, emissionKind = Full>
#ptr = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #long>
#sig = #llvm.di_subroutine_type<types = #int, #ptr>
#sp = #llvm.di_subprogram<id = distinct[4]<>, compileUnit = #cu, scope = #f, name = "f", file = <"c.c" in "/y">, type = #sig>
#late = #llvm.di_subprogram<id = distinct[5]<>, scope = #llvm.di_file<"late.c" in "">, name = "g", type = <types = #int>>
#dom = #llvm.alias_scope_domain<id = distinct[1]<"payload">>
#here = loc("a.c":1:2)
!wide = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>
"t.a"() {scope = #llvm.alias_scope<id = distinct[2]<>, domain = #dom>, t = !wide} : () -> () loc(fused<#sp>[#here])
"t.b"() {type = [#ptr], map = affine_map<(i) -> (i)>} : () -> () loc(callsite(fused<#late>["a.c":3:4] at #here))
"t.c"() ({
^bb0(%x: i32 loc(fused<#cu>["a.c":5:6])):
  "t.d"() {file = #f} : () -> () loc("name"(#here))
}) : () -> () loc(unknown)
