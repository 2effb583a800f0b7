//! The attributes that describe a target and a shader's interface.

use attrium::ir::Op;
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::{
    Capability, ClientApi, DeviceType, EntryPointAbiAttr, Extension, ResourceLimitsAttr, StorageClass, Vendor, Version,
};

/// `#spirv.vce<v1.3, [Shader], [SPV_KHR_multiview]>`: a version of SPIR-V, with capabilities and extensions.
#[derive(Attribute)]
#[attr(mnemonic = "vce", format = params)]
pub struct VerCapExt<'c> {
    /// The version.
    version: Version,
    /// The capabilities, as they were given.
    #[attr(brackets = "[]")]
    capabilities: &'c [Capability],
    /// The extensions, as they were given.
    #[attr(brackets = "[]")]
    extensions: &'c [Extension],
}

/// `#spirv.interface_var_abi<(0, 1), Uniform>`: where the argument of an entry function is bound.
#[derive(Attribute)]
#[attr(mnemonic = "interface_var_abi", format = "`<` `(` $descriptor_set `,` $binding `)` (`,` $storage_class^)? `>`")]
pub struct InterfaceVarAbi {
    /// The descriptor set.
    descriptor_set: u32,
    /// The binding within that set.
    binding: u32,
    /// Where a scalar argument is kept.
    storage_class: Option<StorageClass>,
}

/// `#spirv.target_env<#spirv.vce<...>, api=Vulkan, AMD:DiscreteGPU:7, #spirv.resource_limits<>>`: what a device can do.
#[derive(Attribute)]
#[attr(mnemonic = "target_env", format = custom, starts_with = "`<`", normalize = Self::forget_unprintable)]
pub struct TargetEnv<'c> {
    /// The version, the capabilities and the extensions.
    triple: VerCapExtAttr<'c>,
    /// The API that runs the code.
    client_api: ClientApi,
    /// Who made the device.
    vendor: Vendor,
    /// The kind of device. It is unknown if the vendor is.
    device_type: DeviceType,
    /// The vendor's number for the device. There is none if the kind is unknown.
    device_id: Option<u32>,
    /// The limits of the device.
    limits: ResourceLimitsAttr<'c>,
}

/// The number by which MLIR means no device.
const UNKNOWN_DEVICE: u32 = 0x7FFF_FFFF;

impl TargetEnv<'_> {
    /// Each part of `vendor:type:id` means something only after the one before it.
    fn forget_unprintable(&mut self) {
        if self.vendor == Vendor::Unknown {
            self.device_type = DeviceType::Unknown;
        }
        self.device_id = self.device_id.filter(|&id| id != UNKNOWN_DEVICE && self.device_type != DeviceType::Unknown);
    }
}

impl Print for TargetEnv<'_> {
    fn print(&self, p: &mut Printer<'_>) {
        p.text("<").attr(self.triple);
        if self.client_api != ClientApi::Unknown {
            p.text(", api=").value(&self.client_api);
        }
        if self.vendor != Vendor::Unknown {
            p.text(", ").value(&self.vendor);
        }
        if self.device_type != DeviceType::Unknown {
            p.text(":").value(&self.device_type);
        }
        if let Some(id) = self.device_id {
            p.text(":").value(&id);
        }
        p.text(", ").attr(self.limits).text(">");
    }
}

impl<'c> Parse<'c> for TargetEnv<'c> {
    fn parse(p: &mut Parser<'c>) -> Result<Self> {
        p.expect("<")?;
        let triple = p.attr()?.cast()?;
        p.expect(",")?;
        let (mut client_api, mut vendor) = (ClientApi::Unknown, Vendor::Unknown);
        let (mut device_type, mut device_id) = (DeviceType::Unknown, None);
        if p.eat("api") {
            p.expect("=")?;
            client_api = p.value()?;
            p.expect(",")?;
        }
        if p.peek_keyword().is_some() {
            vendor = p.value()?;
            if p.eat(":") {
                device_type = p.value()?;
                device_id = p.eat(":").then(|| p.value()).transpose()?;
            }
            p.expect(",")?;
        }
        let limits = p.attr()?.cast()?;
        p.expect(">").map(|()| Self { triple, client_api, vendor, device_type, device_id, limits })
    }
}

/// Checks an attribute of any operation whose name starts with `spirv.`.
pub(super) fn verify_op_attr<'c>(_: Op<'_, 'c>, NamedAttr { name, value }: NamedAttr<'c>) -> Result<()> {
    let is_of_its_kind = match name.as_str() {
        Some("spirv.entry_point_abi") => value.isa::<EntryPointAbiAttr<'c>>(),
        Some("spirv.target_env") => value.isa::<TargetEnvAttr<'c>>(),
        _ => bail!("has {name}, but only 'spirv.entry_point_abi' and 'spirv.target_env' can be on an operation"),
    };
    ensure!(is_of_its_kind, "needs a '#{}' for {name}, not {value}", name.value());
    Ok(())
}
