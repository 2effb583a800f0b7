use attrium::__private::Storable;

#[derive(Storable)]
#[storable(attrium)]
struct Cell<'c>(std::sync::Mutex<&'c str>);

fn store(_: impl Storable) {}

fn main() {
    store(Cell("".into())); //~ a context cannot hold
}
