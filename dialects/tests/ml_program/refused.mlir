// error: needs a value
ml_program.global private @g : i8

// -----

// error: 'public', 'private' or 'nested'
ml_program.global @g(1 : i8) : i8

// -----

// error: is not a global
ml_program.func @f() { %0 = ml_program.global_load @f : i8 ml_program.return }

// -----

// error: but it is i8
ml_program.global private mutable @g : i8
ml_program.func @f() { %0 = ml_program.global_load @g : i1 ml_program.return }

// -----

// error: but it is mutable
ml_program.global private mutable @g : i8
ml_program.func @f() { %0 = ml_program.global_load_const @g : i8 ml_program.return }

// -----

// error: which is not mutable
ml_program.global private @g(1 : i8) : i8
ml_program.func @f(%x: i8) { ml_program.global_store @g = %x : i8 ml_program.return }

// -----

// error: has 0 operands
ml_program.func @f() -> i8 { ml_program.return }

// -----

// error: gives i1 for result #0
ml_program.subgraph @f(%x: i1) -> i8 { ml_program.output %x : i1 }

// -----

// error: two are given
ml_program.global private @g(#ml_program.extern<i8> : i16) : i8
