#shift = affine_map<(i) -> (i + 7)>
#unused = affine_map<(i) -> (i + 8)>
!buffer = memref<4xf32, affine_map<(i) -> (i * 2)>>
!signature = (!buffer) -> i1
!wide = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, !buffer>
#here = loc("here.c":3:4)
%0 = "t.first"() ({
  "t.inner"() {set = affine_set<(i) : (i >= 0)>, map = affine_map<(i, j) -> (j)>} : () -> () loc(#later)
}) {b = #shift, a = [{m = affine_map<() -> (1)>}], where = loc(callsite(#here at "up"))} : () -> !buffer loc(#here)
%1 = "t.second"(%0) <{inline = affine_map<() -> (2)>}> {t = !wide} : !signature loc(fused<"why">[#here, "b":1:1])
"t.third"() {d = distinct[7]<#shift>, e = distinct[3]<>, f = distinct[7]<#shift>, o = #t.opaque<shift>} : () -> ()
func.func @f(%x: !buffer loc(#later)) attributes {m = affine_map<() -> (3)>} {
  return loc(unknown)
}
#later = loc("name"("later.c":1:2 to 3:4))
