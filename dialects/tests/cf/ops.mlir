module {
  func.func @f(%arg0: i1, %arg1: f32, %arg2: i32) {
    cf.assert %arg0, "never"
    cf.switch %arg2 : i32, [
      default: ^bb1(%arg1 : f32),
      4294967295: ^bb1(%arg1 : f32),
      3: ^bb2
    ] {x}
  ^bb1(%0: f32):  // 3 preds: ^bb0, ^bb0, ^bb2
    cf.switch %arg2 : i32, [
      default: ^bb2]
  ^bb2:  // 2 preds: ^bb0, ^bb1
    cf.cond_br %arg0 weights([1, 9]), ^bb1(%arg1 : f32), ^bb3
  ^bb3:  // pred: ^bb2
    cf.br ^bb4(%arg2 : i32)
  ^bb4(%1: i32):  // pred: ^bb3
    return
  }
}

// -----

// MLIR prints this case as a number that it cannot read.
module {
  func.func @f(%arg0: i64) {
    cf.switch %arg0 : i64, [
      default: ^bb1,
      -1: ^bb1
    ]
  ^bb1:  // 2 preds: ^bb0, ^bb0
    return
  }
}
