module {
  func.func @f(%arg0: complex<f32>) {
    %cst = complex.constant [1.000000e+00, 2.000000e+00] : complex<f64>
    %0 = complex.bitcast %arg0 : complex<f32> to i64
    %1 = complex.abs %arg0 : complex<f32>
    "demo.hold"() {value = #complex.number<:f32 1.000000e+00, -5.000000e-01> : complex<f32>} : () -> ()
    return
  }
}
