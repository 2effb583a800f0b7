module {
  func.func @f(%arg0: index, %arg1: index, %arg2: i1, %arg3: tensor<?xf32>, %arg4: f32, %arg5: i32) {
    scf.execute_region {
      scf.yield
    } {x}
    %0 = scf.execute_region -> f32 no_inline {
      scf.yield %arg4 : f32
    } {x}
    %1 = scf.for unsigned %arg6 = %arg5 to %arg5 step %arg5 iter_args(%arg7 = %arg4) -> (f32)  : i32 {
      scf.yield %arg7 : f32
    } {x}
    scf.for %arg6 = %arg5 to %arg5 step %arg5  : i32 {
    }
    scf.for %arg6 = %arg0 to %arg0 step %arg0 {
    }
    scf.if %arg2 {
    } else {
    } {x}
    %2 = scf.if %arg2 -> (f32) {
      scf.yield %arg4 : f32
    } else {
      scf.yield %arg4 : f32
    }
    %3 = scf.forall (%arg6, %arg7) in (%arg0, 4) shared_outs(%arg8 = %arg3) -> (tensor<?xf32>) {
      scf.forall.in_parallel {
      }
    } {note = [#demo.row, #demo.column], x}
    scf.forall (%arg6) = (1) to (%arg0) step (2) {
    }
    scf.forall () in () {
    }
    %4 = scf.parallel (%arg6, %arg7) = (%arg0, %arg0) to (%arg1, %arg1) step (%arg0, %arg0) init (%arg4) -> f32 {
      scf.reduce(%arg4 : f32) {
      ^bb0(%arg8: f32, %arg9: f32):
        scf.reduce.return %arg8 : f32
      }
    } {x}
    scf.parallel (%arg6) = (%arg0) to (%arg1) step (%arg0) {
      scf.reduce 
    }
    %5 = scf.while (%arg6 = %arg4) : (f32) -> f32 {
      scf.condition(%arg2) %arg6 : f32
    } do {
    ^bb0(%arg6: f32):
      scf.yield %arg6 : f32
    } attributes {x}
    scf.while : () -> () {
      scf.condition(%arg2)
    } do {
      scf.yield
    }
    scf.index_switch %arg0 {x} 
    case 1 {
      scf.yield
    }
    case -2 {
      scf.yield
    }
    default {
    }
    %6 = scf.index_switch %arg0 -> f32 
    default {
      scf.yield %arg4 : f32
    }
    %7:2 = scf.parallel (%arg6) = (%arg0) to (%arg1) step (%arg0) init (%arg4, %arg5) -> (f32, i32) {
      scf.reduce(%arg4, %arg5 : f32, i32) {
      ^bb0(%arg7: f32, %arg8: f32):
        scf.reduce.return %arg7 : f32
      }, {
      ^bb0(%arg7: i32, %arg8: i32):
        scf.reduce.return %arg8 : i32
      }
    }
    return
  }
}
