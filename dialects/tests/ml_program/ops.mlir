#extern = #ml_program.extern : i32
module {
  ml_program.global private mutable @a(dense<4> : tensor<4xi32>) : tensor<?xi32> {z}
  ml_program.global public @b(#extern) : i32
  ml_program.global nested mutable @c : i8
  ml_program.subgraph @s(%arg0: i32) -> i32 {
    %0 = ml_program.token
    %result, %produceToken = ml_program.global_load_graph @c ordering(%0, %1 -> !ml_program.token) : i8
    %1 = ml_program.global_store_graph @c = %result ordering(() -> !ml_program.token) : i8
    %b = ml_program.global_load_const @b : i32
    ml_program.output %arg0 : i32
  }
  ml_program.func private @e(i32)
  module @inner {
    ml_program.func @g() -> i8 {
      %c = ml_program.global_load @c : i8
      ml_program.global_store @c = %c : i8
      ml_program.return %c : i8
    }
  }
}
