module {
  func.func @f1() {
    "demo.types"() {a = !quant.any<i8>, b = !quant.any<u8<1:7>:f32>, c = !quant.calibrated<f32<-0.998:1.250000e+00>>} : () -> ()
    return
  }
  func.func @f2(%arg0: f32) {
    %0 = quant.qcast %arg0 : f32 to !quant.uniform<i8<-127:127>:f32, 0.0039215686274509803:-5>
    %1 = quant.scast %0 : !quant.uniform<i8<-127:127>:f32, 0.0039215686274509803:-5> to i8
    return
  }
  func.func @f3() {
    %0 = "demo.value"() : () -> tensor<?x2x!quant.uniform<u32:f16:1, {1.000000e+00:2,3.000000e+00}>>
    %1 = quant.dcast %0 : tensor<?x2x!quant.uniform<u32:f16:1, {1.000000e+00:2,3.000000e+00}>> to tensor<?x2xf16>
    return
  }
  func.func @f4(%arg0: tensor<4x?xf16>) {
    %0 = quant.qcast %arg0 : tensor<4x?xf16> to tensor<4x?x!quant.uniform<u8:f16:{0:2, 1:8}, {{1.000000e+00:-56, 9.997550e-02}, {2.000000e+00, 3.000000e+00:-4}}>>
    return
  }
  func.func @f5() {
    "demo.types"() {a = !quant.uniform<i4:f64:{}, {{{1.000000e-01:1}}, {{1.000000e-01:1}}}>} : () -> ()
    return
  }
}
