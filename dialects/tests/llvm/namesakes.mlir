// An attribute with the name of a property that is not an attribute is kept.
module {
  %0 = "t.value"() : () -> i32
  %1 = "llvm.add"(%0, %0) <{overflowFlags = 0 : i32}> {overflowFlags = #llvm.overflow<nsw>} : (i32, i32) -> i32
}
