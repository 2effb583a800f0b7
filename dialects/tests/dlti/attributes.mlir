module attributes {dlti.dl_spec = #dlti.dl_spec<i32 = dense<[32, 64]> : vector<2xi64>, index = 32 : i32, "dlti.endianness" = "little", "other" = [1]>, dlti.map = #dlti.map<"cache" = #dlti.map<"bytes" = 4096 : i64>, f32 = true>, dlti.target_system_spec = #dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"cores" = 2 : i64>>} {
  "t.attrs"() {a = [#dlti.dl_spec<>, #dlti.map<>, #dlti.dl_entry<"name", 1 : i64>, #dlti.dl_entry<i8, "x">, #dlti.function_pointer_alignment<32, function_dependent = true>]} : () -> ()
}

