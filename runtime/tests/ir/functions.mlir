func.func private @declared(i32 {t.map = affine_map<(d0) -> (d0 + 1)>} loc("dropped"), f32) -> (i32 {t.flag}) attributes {no_inline, z = 1}
func.func nested @"odd name"() -> ((i32) -> i32)
func.func private @empty_attrs(i32 {}) -> (i32 {}, i1)
func.func private @named_without_body(%x: i32) -> ()
func.func public @defined(%a: i32 {t.map = affine_map<(d0) -> (d0 + 2)>} loc("a"("f":1:2)), %b: f32) -> i32 {
  %r = call @declared(%a, %b) {no_inline, arg_attrs = [{}, {}], q} : (i32, f32) -> i32
  %f = func.call @"odd name"() : () -> ((i32) -> i32)
  %s, %t = builtin.unrealized_conversion_cast %a, %b : i32, f32 to i1, i1 {k}
  return {k} %r : i32
}
func.func @labelled(i32) {
^entry(%x: i32):
  "t.region"() ({ func.call @labelled(%x) : (i32) -> () }, {}) : () -> ()
  func.return
}
"func.func"() ({}) {sym_name = "inherent", function_type = () -> (), sym_visibility = "private"} : () -> ()
module @inner attributes {sym_visibility = "private", t.a} {
  %0 = unrealized_conversion_cast to i1
  builtin.module {}
}
