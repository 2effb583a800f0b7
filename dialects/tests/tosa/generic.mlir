// The custom forms have no place for a quoted key, or for a variable that is less precise than its value.
module {
  "tosa.variable"() <{initial_value = dense<1> : tensor<2xi32>, sym_name = "a", type = i32, var_shape = dense<-1> : tensor<1xindex>}> : () -> ()
  func.func @f(%arg0: tensor<2xf32>) {
    %0 = "tosa.maximum"(%arg0, %arg0) <{nan_mode = #tosa.nan_mode<IGNORE>}> {"a b" = true} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    return
  }
}
