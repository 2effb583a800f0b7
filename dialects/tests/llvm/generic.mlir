// What the custom form would lose, change or not read back is printed in the generic form.
module {
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (index)>, linkage = #llvm.linkage<external>, sym_name = "other_types", visibility_ = 0 : i64}> ({
  }) : () -> ()
  llvm.func @f(%arg0: !llvm.ptr, %arg1: vector<2xi8>, %arg2: i128) attributes {personality = @f} {
    %0 = "llvm.getelementptr"(%arg0) <{elem_type = i8, noWrapFlags = 0 : i32, rawConstantIndices = array<i32>}> : (!llvm.ptr) -> !llvm.ptr
    %1 = "llvm.shufflevector"(%arg1, %arg1) <{mask = array<i32: 0>}> : (vector<2xi8>, vector<2xi8>) -> vector<3xi8>
    %2 = "llvm.landingpad"() <{cleanup}> {t.note} : () -> i32
    "llvm.call_intrinsic"() <{arg_attrs = [{llvm.noundef}], fastmathFlags = #llvm.fastmath<none>, intrin = "llvm.trap", op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
    "llvm.switch"(%arg2)[^bb1, ^bb1] <{case_operand_segments = array<i32: 0>, case_values = dense<18446744073709551616> : vector<1xi128>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i128) -> ()
  ^bb1:  // 2 preds: ^bb0, ^bb0
    llvm.return
  }
}
