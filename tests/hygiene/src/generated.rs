//! Definitions that a macro writes, and fields that `cfg` removes.

macro_rules! define {
    ($(#[$docs:meta])* $name:ident = $mnemonic:literal, $format:expr, $verify:path, $field:ident: $ty:ty = $default:expr) => {
        $(#[$docs])*
        #[derive(renamed::Attribute, Debug)]
        #[attr(crate = renamed, mnemonic = $mnemonic, format = $format, verify = $verify)]
        pub struct $name<'c> {
            #[attr(default = $default)]
            $field: $ty,
            own: Option<renamed::Ty<'c>>,
        }
    };
    ($name:ident { $($case:ident = $keyword:literal),* }) => {
        #[doc = concat!("The enum `", stringify!($name), "`.")]
        #[derive(renamed::Attribute, Clone, Copy, Debug)]
        #[attr(crate = renamed, mnemonic = "mode")]
        pub enum $name {
            $(#[doc = $keyword] #[attr(rename = $keyword)] $case),*
        }
    };
}

define! {
    /// A width.
    Width = "width", "`<` $bits (`:` $own^)? `>`", verify, bits: Option<u8> = Some(4 + 4)
}
define!(Mode { Fast = "fast", Safe = "safe" });

fn verify(width: &Width<'_>) -> renamed::Result<()> {
    renamed::ensure!(width.bits != Some(0), "no bits");
    Ok(())
}

/// Has one field.
#[derive(renamed::Attribute, Debug)]
#[attr(crate = renamed, mnemonic = "conditional")]
pub struct Conditional {
    #[cfg(false)]
    removed: NoSuchType,
    #[cfg(true)]
    #[cfg_attr(true, attr(rename = "k"))]
    kept: u8,
}

#[test]
fn they_work_as_written_ones_do() {
    let ctx = renamed::Context::new();
    assert_eq!(ConditionalAttr::get(&ctx, 1).to_string(), "#hard.conditional<k = 1>");
    assert_eq!(ModeAttr::get(&ctx, Mode::Safe).to_string(), "#hard.mode<safe>");
    assert_eq!(ctx.parse_attr("#hard.width<8 : f32>").unwrap().to_string(), "#hard.width< : f32>");
    assert!(WidthAttr::builder(&ctx).bits(Some(0)).build().is_err());
}
