module {
  llvm.comdat @c {
    llvm.comdat_selector @s any
  }
  llvm.mlir.global external @g0() {addr_space = 0 : i32} : i32
  llvm.mlir.global private hidden thread_local unnamed_addr constant @g1(1 : i32) comdat(@c::@s) {addr_space = 0 : i32, alignment = 4 : i64, dso_local, z} : i32
  llvm.mlir.global internal @g2("abc") {addr_space = 0 : i32}
  llvm.mlir.global internal @g3("abc") {addr_space = 0 : i32}
  llvm.mlir.global internal @g4() {addr_space = 0 : i32} : i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    llvm.return %0 : i32
  }
  llvm.mlir.global external @g5() {addr_space = 0 : i32} : i32
  llvm.mlir.alias private protected thread_local local_unnamed_addr @a {dso_local} : i32 {
    %0 = llvm.mlir.addressof @g0 : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.alias external @a2 : i32 {
    %0 = llvm.mlir.addressof @g0 : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.ifunc external hidden @if : !llvm.func<void ()>, !llvm.ptr @res
  llvm.mlir.ifunc external @if2 : !llvm.func<void ()>, !llvm.ptr @res
  llvm.func @res() -> !llvm.ptr {
    %0 = llvm.mlir.zero : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.func weak hidden unnamed_addr fastcc @f(%arg0: i32 {llvm.noundef}, ...) -> (i32 {llvm.noundef}) vscale_range(1, 2) comdat(@c::@s) attributes {dso_local, sym_visibility = "private"} {
    llvm.return %arg0 : i32
  }
  llvm.func @gen()
  llvm.func @v(...)
  llvm.func @vv()
  llvm.func cc_10 @cc()
  llvm.func @w(%arg0: i32, %arg1: !llvm.ptr, %arg2: f32, %arg3: vector<4xi32>, %arg4: i1, %arg5: i8, %arg6: i128) attributes {personality = @v} {
    %0 = llvm.mlir.zero : !llvm.ptr
    %1 = llvm.mlir.undef : !llvm.array<1 x i8>
    %2 = llvm.icmp "eq" %arg0, %arg0 {z} : i32
    %3 = llvm.fcmp "oeq" %arg2, %arg2 : f32
    %4 = llvm.fcmp "_true" %arg2, %arg2 {fastmathFlags = #llvm.fastmath<fast>} : f32
    %5 = llvm.alloca inalloca %arg0 x i32 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %6 = llvm.alloca %arg0 x !llvm.struct<(i8)> {z} : (i32) -> !llvm.ptr
    %7 = llvm.getelementptr inbounds|nuw %arg1[%arg0, 0, -5] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(array<2 x i8>)>
    %8 = llvm.getelementptr nusw %arg1[1] : (!llvm.ptr) -> !llvm.ptr, i8
    %9 = llvm.call fastcc tail @f(%arg0, %arg0) vararg(!llvm.func<i32 (i32, ...)>) ["a"(%arg0, %arg1 : i32, !llvm.ptr), "b"()] {fastmathFlags = #llvm.fastmath<fast>, no_unwind, z} : (i32 {llvm.noundef}, i32) -> (i32 {llvm.noundef})
    llvm.call %arg1(%arg0) : !llvm.ptr, (i32 {llvm.noundef}) -> ()
    llvm.call %arg1() : !llvm.ptr, () -> ()
    llvm.call %arg1(%arg0) : !llvm.ptr, (i32) -> ()
    %10 = llvm.call_intrinsic "llvm.x"(%arg0) ["a"(%arg0 : i32)] {fastmathFlags = #llvm.fastmath<fast>} : (i32 {llvm.noundef}) -> i32
    llvm.call_intrinsic "llvm.y"() : () -> ()
    llvm.intr.assume %arg4 ["a"(%arg0 : i32)] : i1
    llvm.intr.assume %arg4 : i1
    %11 = llvm.shufflevector %arg3, %arg3 [0, -1] : vector<4xi32> 
    %12 = llvm.add %arg0, %arg0 overflow<nsw, nuw> : i32
    %13 = llvm.invoke fastcc @f(%arg0) to ^bb1(%arg0 : i32) unwind ^bb2 vararg(!llvm.func<i32 (i32, ...)>) ["a"(%arg0 : i32)] {branch_weights = array<i32: 1, 2>, z} : (i32 {llvm.noundef}) -> i32
  ^bb1(%14: i32):  // 3 preds: ^bb0, ^bb3, ^bb7
    llvm.invoke %arg1(%arg0) to ^bb3 unwind ^bb2 : !llvm.ptr, (i32) -> ()
  ^bb2:  // 2 preds: ^bb0, ^bb1
    %15 = llvm.landingpad cleanup (catch %0 : !llvm.ptr) (filter %1 : !llvm.array<1 x i8>) : i32
    llvm.unreachable
  ^bb3:  // pred: ^bb1
    llvm.switch %arg5 : i8, ^bb4 [
      -1: ^bb1(%arg0 : i32),
      2: ^bb4
    ] {branch_weights = array<i32: 1, 2, 3>}
  ^bb4:  // 2 preds: ^bb3, ^bb3
    llvm.switch %arg0 : i32, ^bb5 [
    ]
  ^bb5:  // pred: ^bb4
    llvm.switch %arg6 : i128, ^bb6 [
      -1: ^bb6,
      9223372036854775807: ^bb6
    ]
  ^bb6:  // 3 preds: ^bb5, ^bb5, ^bb5
    llvm.switch %arg4 : i1, ^bb7 [
      -1: ^bb7
    ]
  ^bb7:  // 2 preds: ^bb6, ^bb6
    llvm.indirectbr %arg1 : !llvm.ptr, [
    ^bb1(%arg0 : i32),
    ^bb8
    ]
  ^bb8:  // pred: ^bb7
    llvm.indirectbr %arg1 : !llvm.ptr, []
  }
}

// -----
module {
  llvm.func @parts(%arg0: !llvm.struct<(i32, array<2 x f32>)>, %arg1: vector<[4]xi8>, %arg2: !llvm.ptr, %arg3: i32) {
    %0 = llvm.extractvalue %arg0[1, 1] : !llvm.struct<(i32, array<2 x f32>)> 
    %1 = llvm.insertvalue %0, %arg0[1, 0] : !llvm.struct<(i32, array<2 x f32>)> 
    %2 = llvm.shufflevector %arg1, %arg1 [0, 0] : vector<[4]xi8> 
    %3 = llvm.icmp "ult" %2, %2 : vector<[2]xi8>
    %4 = llvm.cmpxchg weak %arg2, %arg3, %arg3 syncscope("agent") acq_rel monotonic : !llvm.ptr, i32
    %5 = llvm.atomicrmw volatile fadd %arg2, %0 seq_cst : !llvm.ptr, f32
    %6 = llvm.load %arg2 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %7 = llvm.mlir.constant(1.000000e+00 : f8E5M2) : i8
    %8 = llvm.mlir.constant(dense<1> : tensor<2x3xi32>) : !llvm.array<2 x vector<3xi32>>
    %9 = llvm.mlir.constant([[1 : i32], #llvm.zero]) : !llvm.array<2 x struct<(i32)>>
    %10 = llvm.mlir.constant([1 : i32, 2.000000e+00 : f32]) : !llvm.struct<(i32, f32)>
    %11 = llvm.blockaddress <function = @parts, tag = <id = 7>> : !llvm.ptr
    llvm.blocktag <id = 7>
    llvm.return
  }
}

