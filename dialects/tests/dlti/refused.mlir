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
// -----
// error: does not know
"t.holder"() {dlti.other} : () -> ()
// -----
// error: needs a #dlti.dl_spec
module attributes {dlti.dl_spec = #dlti.map<>} {}
// -----
// error: "big" or "little"
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} {}
// -----
// error: the unknown key "dlti.other"
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.other" = 1>} {}
// -----
// error: the width of 'index'
module attributes {dlti.dl_spec = #dlti.dl_spec<index = "wide">} {}
// -----
// error: needs 1 or 2 elements of type 'i64'
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<8> : vector<2xi32>>} {}
// -----
// error: less than the required one
module attributes {dlti.dl_spec = #dlti.dl_spec<f32 = dense<[32, 16]> : vector<2xi64>>} {}
// -----
// error: cannot give 'vector<2xi8>' a data layout
module attributes {dlti.dl_spec = #dlti.dl_spec<vector<2xi8> = 1>} {}
