//! The boundary itself. The C programs in `tests/` cover the functions.

use attrium::bail;

use crate::boundary::*;
use crate::{attributes, context, dialect};

#[test]
fn errors_and_panics_become_null() {
    assert!(guard::<MlirAttribute>("failing", || bail!("an error")) == MlirAttribute::default());
    assert!(guard::<MlirAttribute>("panicking", || panic!("a bug")) == MlirAttribute::default());
    assert_eq!(guard("working", || Ok(7)), 7);
}

#[test]
fn handles_are_one_pointer_and_keep_their_kind() {
    assert_eq!([size_of::<MlirAttribute>(), size_of::<MlirContext>()], [size_of::<usize>(); 2]);
    let ctx = Context::new();
    let raw: MlirAttribute = UnitAttr::get(&ctx).into_c();
    assert_eq!(UnitAttr::from_c(raw).unwrap(), UnitAttr::get(&ctx));
    assert_eq!(ArrayAttr::from_c(raw).unwrap_err().message(), "expected ArrayAttr, but got UnitAttr");
    assert_eq!(Option::<Attr>::from_c(MlirAttribute::default()).unwrap(), None);
    assert!(Attr::from_c(MlirAttribute::default()).is_err());
}

#[test]
fn only_an_empty_array_may_be_null() {
    let null = std::ptr::null::<u64>();
    // SAFETY: the pointer is null.
    let [empty, missing] = [0, 1].map(|len| unsafe { null.slice(len) });
    assert!(empty.unwrap().is_empty());
    assert_eq!(missing.unwrap_err().message(), "an array of length 1 is null");
}

#[test]
fn the_parser_runs_a_dialects_verifier() {
    // SAFETY: every handle is used before its context is destroyed.
    unsafe {
        let ctx = context::mlirContextCreate();
        dialect::mlirDialectHandleRegisterDialect(dialect::mlirGetDialectHandle__xevm__(), ctx);
        let target = attributes::mlirAttributeParseGet(ctx, "#xevm.target<O = 3>".into_c());
        assert_eq!(Attr::from_c(target).unwrap().to_string(), "#xevm.target<O = 3>");
        assert!(attributes::mlirAttributeGetContext(target) == ctx);
        assert!(attributes::mlirAttributeParseGet(ctx, "#xevm.target<O = 7>".into_c()) == MlirAttribute::default());
        context::mlirContextDestroy(ctx);
    }
}
