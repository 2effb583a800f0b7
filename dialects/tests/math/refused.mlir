// error: failed to verify
func.func @f(%t: tensor<?xf32>) {
  "math.isnan"(%t) : (tensor<?xf32>) -> i1
  return
}
