// The custom form would drop the kind, and the attribute of the `yield`.
module {
  func.func @f(%arg0: vector<2xf32>, %arg1: f32, %arg2: vector<2xi1>) {
    %0 = "vector.outerproduct"(%arg0, %arg1) <{kind = #vector.kind<mul>}> : (vector<2xf32>, f32) -> vector<2xf32>
    %1 = "vector.mask"(%arg2) ({
      %2 = vector.reduction <add>, %arg0 : vector<2xf32> into f32
      vector.yield {note} %2 : f32
    }) : (vector<2xi1>) -> f32
    return
  }
}
