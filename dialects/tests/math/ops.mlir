module {
  func.func @f(%arg0: tensor<?xf32>, %arg1: f32, %arg2: i32) {
    %0 = math.isnan %arg0 : tensor<?xf32>
    %1 = math.isinf %arg1 : f32
    %sin, %cos = math.sincos %arg1 : f32
    %2 = math.fpowi %arg1, %arg2 : f32, i32
    %3 = math.clampf %arg1 to [%arg1, %arg1] : f32
    return
  }
}
