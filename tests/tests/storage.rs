//! The uniquer against authors' code that is hostile or merely unlucky.
//!
//! The traps that the compiler closes are in `ui/storage`.
#![forbid(unsafe_code)]

use std::cell::RefCell;
use std::hash::{Hash, Hasher};
use std::panic::catch_unwind;
use std::sync::{Barrier, LazyLock};

use attrium::SetOnce;
use attrium::prelude::*;

attrium::dialect! {
    D = "d" {
        attributes: [Text, Holder, Owner, Watcher, Countdown, Touchy, Colliding, Real, Reentrant, Twin, Aligned, Pair, Either],
        types: [Knot],
    }
}

thread_local! {
    /// What the `Drop` impls below have seen.
    static LOG: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

fn log(entry: impl ToString) {
    LOG.with_borrow_mut(|log| log.push(entry.to_string()));
}

#[derive(Attribute)]
#[attr(mnemonic = "text")]
struct Text<'c> {
    text: &'c str,
    words: &'c [&'c str],
}

#[derive(Attribute)]
#[attr(mnemonic = "twin")]
struct Twin<'c> {
    text: &'c str,
    words: &'c [&'c str],
}

#[derive(Attribute)]
#[attr(mnemonic = "holder")]
struct Holder<'c>(Vec<Option<Attr<'c>>>);

#[derive(Parameter)]
struct Counted(u32);

impl Drop for Counted {
    fn drop(&mut self) {
        log(self.0);
    }
}

#[derive(Attribute)]
#[attr(mnemonic = "owner")]
struct Owner {
    name: String,
    elements: Vec<Counted>,
}

#[derive(Attribute)]
#[attr(mnemonic = "pair")]
struct Pair(Counted, Counted);

#[derive(Attribute)]
#[attr(mnemonic = "either")]
enum Either {
    Neither,
    Both(Counted, Counted),
}

#[derive(Attribute)]
#[attr(mnemonic = "watcher")]
struct Watcher<'c>(OwnerAttr<'c>);

impl Drop for Watcher<'_> {
    fn drop(&mut self) {
        let found = OwnerAttr::get_checked(self.0.context(), self.0.name(), &[]);
        log(format_args!("{}: {:?}", self.0.name(), found.map(|_| "found")));
    }
}

#[derive(Type)]
#[ty(mnemonic = "knot", format = custom)]
struct Knot<'c>(SetOnce<'c, OwnerAttr<'c>>);

impl Drop for Knot<'_> {
    fn drop(&mut self) {
        log(format_args!("{:?}", self.0.get().map(OwnerAttr::name)));
    }
}

impl Print for Knot<'_> {
    fn print(&self, _: &mut Printer<'_>) {}
}

impl<'c> Parse<'c> for Knot<'c> {
    fn parse(_: &mut Parser<'c>) -> attrium::Result<Self> {
        Ok(Self(SetOnce::new()))
    }
}

#[derive(Attribute)]
#[attr(mnemonic = "countdown", verify = Self::verify)]
struct Countdown(u32);

impl Countdown {
    fn verify(&self, ctx: &Context) -> attrium::Result<()> {
        log(self.0);
        self.0.checked_sub(1).map_or(Ok(()), |next| CountdownAttr::get_checked(ctx, next).map(drop))
    }
}

#[derive(Attribute)]
#[attr(mnemonic = "touchy", verify = Self::verify)]
struct Touchy(i32);

impl Touchy {
    fn verify(&self) -> attrium::Result<()> {
        assert_ne!(self.0, 13);
        attrium::ensure!(self.0 >= 0, "{} is negative", self.0);
        Ok(())
    }
}

/// An opaque parameter whose `Hash` and `Clone` are a test's own.
macro_rules! opaque {
    ($name:ident, hash: $hash:expr, clone: $clone:expr) => {
        #[derive(Parameter, PartialEq, Eq)]
        #[attr(opaque)]
        struct $name(u32);

        impl Hash for $name {
            fn hash<H: Hasher>(&self, state: &mut H) {
                state.write_u32($hash(self.0));
            }
        }

        impl Clone for $name {
            fn clone(&self) -> Self {
                Self($clone(self.0))
            }
        }

        impl Print for $name {
            fn print(&self, p: &mut Printer<'_>) {
                p.value(&self.0);
            }
        }

        impl Parse<'_> for $name {
            fn parse(p: &mut Parser<'_>) -> attrium::Result<Self> {
                p.value().map(Self)
            }
        }
    };
}

opaque!(Unhashed, hash: |_| 0, clone: |value| value);
opaque!(Meddling, hash: meddle, clone: meddle);

#[derive(Attribute)]
#[attr(mnemonic = "colliding")]
struct Colliding(Unhashed);

#[derive(Attribute)]
#[attr(mnemonic = "reentrant")]
struct Reentrant(Meddling);

static SHARED: LazyLock<Context> = LazyLock::new(Context::new);

/// Makes values of the very kind that is being hashed or stored, enough for its table to grow.
fn meddle(value: u32) -> u32 {
    assert_ne!(value, 1313);
    if value >= 1000 {
        (0..100).for_each(|small| _ = ReentrantAttr::get(&SHARED, &Meddling(small)));
    }
    value
}

#[derive(Attribute)]
#[attr(mnemonic = "real")]
struct Real(f64);

#[derive(Parameter, Clone, Copy)]
#[repr(align(256))]
struct Wide(u8);

#[derive(Attribute)]
#[attr(mnemonic = "aligned")]
struct Aligned<'c>(Wide, &'c [Wide]);

#[test]
fn a_handle_is_one_pointer() {
    fn check<H: Copy + Send + Sync + Eq + Hash>() {
        assert_eq!([size_of::<H>(), size_of::<Option<H>>()], [size_of::<usize>(); 2]);
    }
    check::<TextAttr<'_>>();
    check::<Attr<'_>>();
}

#[test]
fn borrowed_fields_outlive_what_they_were_made_from() {
    let ctx = Context::new();
    let text = {
        let mut temporary = String::from("short-lived");
        let text = TextAttr::get(&ctx, &temporary, &[&temporary[..5], &temporary[6..]]);
        temporary.make_ascii_uppercase();
        text
    };
    assert_eq!((text.text(), text.words()), ("short-lived", &["short", "lived"][..]));
}

#[test]
fn a_hit_allocates_nothing() {
    let ctx = Context::new();
    let elements = [Counted(1)];
    let get = || {
        let target = attrium_xevm::TargetAttr::get(&ctx, 2, "t", "c", None, None);
        let dictionary = DictionaryAttr::get(&ctx, &[ctx.named("b", 1), ctx.named("a", 2.5)]);
        (
            TextAttr::get(&ctx, "a", &["b"]),
            OwnerAttr::get(&ctx, "a", &elements),
            HolderAttr::get(&ctx, &[Some(target.into())]),
            dictionary,
        )
    };
    let first = get();
    assert_eq!(allocation_counter::measure(|| assert!(get() == first)).count_total, 0);
}

#[test]
fn kinds_with_equal_fields_share_nothing() {
    let ctx = Context::new();
    let (text, twin) = (TextAttr::get(&ctx, "a", &[]), TwinAttr::get(&ctx, "a", &[]));
    assert_ne!(text.erase(), twin.erase());
    assert!(!text.isa::<TwinAttr<'_>>() && TextAttr::try_from(twin.erase()).is_err());
}

#[test]
fn a_handle_of_another_context_is_refused() {
    let (home, away) = (Context::new(), Context::new());
    let error = HolderAttr::get_checked(&home, &[None, Some(UnitAttr::get(&away).into())]).unwrap_err();
    assert!(error.message().contains("`UnitAttr` from another context"), "{error}");
    assert!(KnotType::get(&home).value().set(OwnerAttr::get(&away, "", &[])).is_err());
    assert_ne!(UnitAttr::get(&home), UnitAttr::get(&away));
}

#[test]
fn owned_fields_are_dropped_once_and_newest_first() {
    let ctx = Context::new();
    let older = OwnerAttr::get(&ctx, "older", &[Counted(1), Counted(2)]);
    WatcherAttr::get(&ctx, older);
    OwnerAttr::get(&ctx, "newer", &[Counted(3)]);
    LOG.take();
    drop(ctx);
    let refusal = "older: Err(the context is being dropped, and makes no more values)";
    assert_eq!(LOG.take(), ["3", refusal, "1", "2"]);
}

#[test]
fn the_fields_of_a_value_that_fails_to_parse_are_dropped_once() {
    let ctx = Context::new();
    ctx.load::<D>();
    for (text, dropped) in [
        ("#d.pair<<1>, x>", &["1"][..]),
        ("#d.pair<<1>, <2> x>", &["1", "2"]),
        ("#d.either<Both<<1>, x>>", &["1"]),
        ("#d.either<Both<<1>, <2>> x>", &["1", "2"]),
    ] {
        assert!(ctx.parse_attr(text).is_err());
        assert_eq!(LOG.take(), dropped, "{text}");
    }
}

#[test]
fn a_cell_does_not_lead_a_destructor_to_a_dropped_value() {
    let ctx = Context::new();
    let (knot, younger) = (KnotType::get(&ctx), OwnerAttr::get(&ctx, "younger", &[]));
    knot.value().set(younger).unwrap();
    assert!(knot.value().set(younger).is_ok() && knot.value().set(OwnerAttr::get(&ctx, "other", &[])).is_err());
    assert_eq!(KnotType::get(&ctx).value().get(), Some(younger));
    LOG.take();
    drop(ctx);
    assert_eq!(LOG.take(), ["None"]);
}

#[test]
fn a_verifier_may_make_values_and_runs_only_on_a_miss() {
    let ctx = Context::new();
    let [first, second] = [20, 21].map(|start| CountdownAttr::get(&ctx, start));
    assert_eq!((first.value(), second.value(), LOG.take().len()), (20, 21, 22));
}

#[test]
fn hash_and_clone_may_make_values_or_panic() {
    assert!(catch_unwind(|| ReentrantAttr::get(&SHARED, &Meddling(1313))).is_err());
    let large = ReentrantAttr::get(&SHARED, &Meddling(1000));
    assert_eq!(ReentrantAttr::get(&SHARED, &Meddling(1000)), large);
    assert_eq!(large.value().0, 1000);
}

#[test]
fn a_refused_value_is_not_stored_and_a_panic_does_no_harm() {
    let ctx = Context::new();
    for _ in 0..2 {
        assert!(catch_unwind(|| TouchyAttr::get_checked(&ctx, 13)).is_err());
        assert_eq!(TouchyAttr::get_checked(&ctx, -1).unwrap_err().message(), "-1 is negative");
    }
    let panic = catch_unwind(|| TouchyAttr::get(&ctx, -2)).unwrap_err();
    assert_eq!(panic.downcast_ref::<String>().unwrap(), "-2 is negative");
    assert_eq!(TouchyAttr::get(&ctx, 1).to_string(), "#d.touchy<1>");
}

#[test]
fn equal_hashes_do_not_make_equal_values() {
    let ctx = Context::new();
    for _ in 0..2 {
        assert!((0..200).all(|value| CollidingAttr::get(&ctx, &Unhashed(value)).value().0 == value));
    }
}

#[test]
fn floats_are_uniqued_by_their_bits() {
    let ctx = Context::new();
    assert_ne!(RealAttr::get(&ctx, 0.0), RealAttr::get(&ctx, -0.0));
    assert_eq!(RealAttr::get(&ctx, f64::NAN), RealAttr::get(&ctx, f64::NAN));
    assert_ne!(RealAttr::get(&ctx, f64::NAN), RealAttr::get(&ctx, -f64::NAN));
}

#[test]
fn alignment_is_kept() {
    let ctx = Context::new();
    for value in 0..20 {
        let aligned = AlignedAttr::get(&ctx, &Wide(value), &[Wide(1), Wide(value)]);
        assert!(std::ptr::from_ref(aligned.field_0()).is_aligned() && aligned.field_1().as_ptr().is_aligned());
        assert_eq!(aligned.field_1()[1].0, value);
    }
}

#[test]
fn a_context_may_move_between_borrows() {
    let ctx = Context::new();
    TextAttr::get(&ctx, "before", &[]);
    let moved = std::thread::spawn(|| Box::new(ctx)).join().unwrap();
    let text = TextAttr::get(&moved, "before", &[]);
    assert_eq!(TextAttr::get(text.context(), "before", &[]), text);
    assert!(*text.context() == *moved);
}

#[test]
fn threads_agree_on_every_handle_and_their_values_outlive_them() {
    const THREADS: usize = 4;
    const VALUES: usize = 3000;
    let (ctx, start) = (Context::new(), Barrier::new(THREADS));
    let make = || {
        start.wait();
        let value =
            |index: usize| HolderAttr::get(&ctx, &[Some(TextAttr::get(&ctx, &index.to_string(), &["w"]).into())]);
        (0..VALUES).map(value).collect::<Vec<_>>()
    };
    let made =
        std::thread::scope(|scope| [(); THREADS].map(|()| scope.spawn(make)).map(|thread| thread.join().unwrap()));
    assert!(made.iter().all(|handles| *handles == made[0]));
    assert_eq!(made[0][VALUES - 1].to_string(), r#"#d.holder<#d.text<text = "2999", words = "w">>"#);
}
