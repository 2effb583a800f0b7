// The stored copy of the text lives only as long as its context.
type Forever = &'static str;

#[derive(attrium::Parameter)] //~ lifetime
struct Name(Forever);

fn main() {}
