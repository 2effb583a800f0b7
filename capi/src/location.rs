//! Locations.

use crate::boundary::*;

common!(
    LocationAttr, MlirLocation, text, "<<NULL ATTRIBUTE>>":
    mlirLocationGetContext, mlirLocationEqual, mlirLocationPrint
);

kinds! {
    LocationAttr in Class::Attribute;
    FileLineColRange => mlirLocationIsAFileLineColRange;
    CallSiteLoc => mlirLocationIsACallSite;
    FusedLoc => mlirLocationIsAFused;
    NameLoc => mlirLocationIsAName;
}

macro_rules! range_bounds {
    ($($function:ident = $bound:ident;)*) => {
        exports! {$(
            /// -1 if the location is not in a file.
            fn $function(location: LocationAttr) -> i32 {
                location.dyn_cast::<FileLineColRange>().map_or(-1, |range| range.$bound().cast_signed())
            }
        )*}
    };
}

range_bounds! {
    mlirLocationFileLineColRangeGetStartLine = start_line;
    mlirLocationFileLineColRangeGetStartColumn = start_column;
    mlirLocationFileLineColRangeGetEndLine = end_line;
    mlirLocationFileLineColRangeGetEndColumn = end_column;
}

fn fused_parts(location: LocationAttr<'_>) -> &[LocationAttr<'_>] {
    location.dyn_cast::<FusedLoc>().map_or(&[], FusedLoc::locations)
}

exports! {
    fn mlirLocationGetAttribute(location: LocationAttr) -> MlirAttribute { location.erase() }
    /// Null if the attribute is no location.
    fn mlirLocationFromAttribute(attr: Attr) -> MlirLocation { attr.dyn_cast::<LocationAttr>() }
    fn mlirLocationUnknownGet(ctx: &Context) -> MlirLocation { UnknownLoc::get(ctx) }

    fn mlirLocationFileLineColGet(ctx: &Context, file: &BStr, line: u32, column: u32) -> MlirLocation {
        FileLineColRange::get(ctx, file, (line, column), (line, column))
    }
    /// An empty file name becomes `-`.
    fn mlirLocationFileLineColRangeGet(
        ctx: &Context, file: &BStr, start_line: u32, start_column: u32, end_line: u32, end_column: u32,
    ) -> MlirLocation {
        let file = if file.is_empty() { BStr::new("-") } else { file };
        FileLineColRange::get(ctx, file, (start_line, start_column), (end_line, end_column))
    }
    fn mlirLocationFileLineColRangeGetFilename(range: FileLineColRange) -> MlirIdentifier {
        Identifier(range.filename())
    }
    fn mlirLocationFileLineColRangeGetTypeID() -> MlirTypeID { MlirTypeID::builtin(Class::Attribute, "file_line_range")? }

    fn mlirLocationCallSiteGet(callee: LocationAttr, caller: LocationAttr) -> MlirLocation {
        owned(callee.context(), &[caller])?;
        CallSiteLoc::get(callee.context(), callee, caller)
    }
    fn mlirLocationCallSiteGetCallee(call: CallSiteLoc) -> MlirLocation { call.callee() }
    fn mlirLocationCallSiteGetCaller(call: CallSiteLoc) -> MlirLocation { call.caller() }
    fn mlirLocationCallSiteGetTypeID() -> MlirTypeID { MlirTypeID::builtin(Class::Attribute, "call_site_loc")? }

    /// The metadata may be null. Without it, fewer than two distinct known parts are not fused.
    fn mlirLocationFusedGet(
        ctx: &Context, count: usize, parts: *const MlirLocation [count], metadata: Option<Attr>,
    ) -> MlirLocation {
        let parts = list::<LocationAttr>(parts)?;
        owned(ctx, &parts).and(owned(ctx, metadata.as_slice()))?;
        FusedLoc::get(ctx, &parts, metadata)
    }
    /// Zero if the location is not fused.
    fn mlirLocationFusedGetNumLocations(location: LocationAttr) -> u32 { fused_parts(location).len() as u32 }
    fn mlirLocationFusedGetLocations(location: LocationAttr, parts: Out<MlirLocation> [fused_parts(location).len()]) {
        parts.iter_mut().zip(fused_parts(location)).for_each(|(slot, &part)| _ = slot.write(part.into_c()))
    }
    fn mlirLocationFusedGetMetadata(location: LocationAttr) -> MlirAttribute {
        location.dyn_cast().and_then(FusedLoc::metadata)
    }
    fn mlirLocationFusedGetTypeID() -> MlirTypeID { MlirTypeID::builtin(Class::Attribute, "fused_loc")? }

    /// The child may be null.
    fn mlirLocationNameGet(ctx: &Context, name: &BStr, child: Option<LocationAttr>) -> MlirLocation {
        owned(ctx, child.as_slice())?;
        NameLoc::get(ctx, name, child.unwrap_or_else(|| UnknownLoc::get(ctx).into()))
    }
    fn mlirLocationNameGetName(location: NameLoc) -> MlirIdentifier { Identifier(location.name()) }
    fn mlirLocationNameGetChildLoc(location: NameLoc) -> MlirLocation { location.child() }
    fn mlirLocationNameGetTypeID() -> MlirTypeID { MlirTypeID::builtin(Class::Attribute, "name_loc")? }
}
