// error: the key "a" is repeated
"t.holder"() {value = #dlti.dl_spec<"a" = 1, #dlti.dl_entry<"a", 2>>} : () -> ()
// -----
// error: a key cannot be empty
"t.holder"() {value = #dlti.map<"" = 1>} : () -> ()
// -----
// error: must be strings
"t.holder"() {value = #dlti.target_device_spec<i8 = 1>} : () -> ()
// -----
// error: must be a #dlti.target_device_spec
"t.holder"() {value = #dlti.target_system_spec<"CPU" = 1>} : () -> ()
