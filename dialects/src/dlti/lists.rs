//! The four attributes that are lists of entries.

use std::collections::HashSet;

use attrium::prelude::*;
use attrium::{Result, ensure};

use super::entry::{parse_key, print_key};
use super::{DataLayoutEntryAttr, DataLayoutSpec, Map, TargetDeviceSpec, TargetDeviceSpecAttr, TargetSystemSpec};

/// `<"key" = value, i32 = value, #dlti.dl_entry<...>>`
pub(super) fn parse_entries<'c>(p: &mut Parser<'c>) -> Result<&'c [DataLayoutEntryAttr<'c>]> {
    if !p.peek("<") {
        return Ok(&[]);
    }
    let entries = p.list("<", ">", |p| {
        if p.peek("#") {
            return p.value();
        }
        let key = parse_key(p)?;
        p.expect("=")?;
        DataLayoutEntryAttr::get_checked(p.context(), key, p.attr()?)
    })?;
    Ok(p.scratch().slice(&entries))
}

pub(super) fn print_entries(p: &mut Printer<'_>, entries: &[DataLayoutEntryAttr<'_>]) {
    p.text("<").list(entries, |p, entry| {
        print_key(p, &entry.key());
        p.text(" = ").attr(entry.value());
    });
    p.text(">");
}

fn verify_keys(entries: &[DataLayoutEntryAttr<'_>]) -> Result<()> {
    let mut seen = HashSet::new();
    for key in entries.iter().map(|entry| entry.key()) {
        ensure!(key.dyn_cast::<StringAttr>().is_none_or(|name| !name.value().is_empty()), "a key cannot be empty");
        ensure!(seen.insert(key), "the key {key} is repeated");
    }
    Ok(())
}

fn verify_names(entries: &[DataLayoutEntryAttr<'_>]) -> Result<()> {
    ensure!(entries.iter().all(|entry| entry.key().isa::<StringAttr>()), "the keys of a target must be strings");
    verify_keys(entries)
}

pub(super) fn verify_data_layout_spec_attr(spec: &DataLayoutSpec<'_>) -> Result<()> {
    verify_keys(spec.entries)
}

pub(super) fn verify_map_attr(map: &Map<'_>) -> Result<()> {
    verify_keys(map.entries)
}

pub(super) fn verify_target_device_spec_attr(device: &TargetDeviceSpec<'_>) -> Result<()> {
    ensure!(!device.entries.is_empty(), "a device needs an entry");
    verify_names(device.entries)
}

pub(super) fn verify_target_system_spec_attr(system: &TargetSystemSpec<'_>) -> Result<()> {
    let has_devices = system.entries.iter().all(|entry| entry.value().isa::<TargetDeviceSpecAttr>());
    ensure!(has_devices, "each value of a system must be a #dlti.target_device_spec");
    verify_names(system.entries)
}
