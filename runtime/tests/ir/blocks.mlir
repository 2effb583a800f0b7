%top = "t.top"() : () -> i1
func.func @branches(%c: i1) -> i64 {
  "t.switch"(%c)[^exit, ^late, ^late] : (i1) -> ()
^early:
  "t.use"(%v#1, %w) : (i8, i64) -> ()
  "t.br"(%w)[^exit] : (i64) -> ()
^late:
  %v:2, %w = "t.three"() : () -> (i8, i8, i64)
  "t.cond"(%c)[^early, ^late] : (i1) -> ()
^exit(%r: i64):
  return %r : i64
^dead():
  "t.use"(%later) : (i1) -> ()
  %later = "t.make"() : () -> i1
  "t.br"()[^exit] : () -> ()
}
"t.graph"() ({
  %1 = "t.node"(%01, %1) : (i1, i1) -> i1
  %01 = "t.node"(%top) ({
  ^bb0(%999999999999: f32):
    %x = "t.inner"(%01, %999999999999) : (i1, f32) -> (() -> ())
  }) : (i1) -> i1
}, {
^only:
}, {
^bb0(%1: index):
  %x = "t.again"(%1) <42 : i8> : (index) -> index
}) {"a b" = unit, b = [1, 2.0], a} : () -> ()
"bare"() <{}> {} : () -> ()
"t.\22quoted\0A"() : () -> ()
