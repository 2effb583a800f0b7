module {
  tosa.variable @a = dense<1> : tensor<2xi32>
  tosa.variable @b {x} : tensor<2x?xi32>
  tosa.variable @c : tensor<i32>
  func.func @f() {
    %0 = tosa.variable_read @a : tensor<?xi32>
    return
  }
}
