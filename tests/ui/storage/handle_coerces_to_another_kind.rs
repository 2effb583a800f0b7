use attrium::__private::Interned;

// The first is a subtype of the second, yet each could be a kind of its own.
type General = for<'a> fn(&'a ());
type Specific = fn(&'static ());

fn coerce(handle: Interned<'_, General>) -> Interned<'_, Specific> {
    handle //~ E0308
}

fn main() {}
