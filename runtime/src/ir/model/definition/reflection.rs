//! Reading a definition.

use super::{CustomForm, OpDefinition};
use crate::ir::{Effect, Property, RegionField, SuccessorField, ValueField};
use crate::reflect::DialectInfo;

/// A definition that is written by hand has properties, but no other fields and no docs.
impl OpDefinition {
    /// The dialect that lists the operation, if it is derived or was told by [`in_dialect`](Self::in_dialect).
    pub fn dialect(&self) -> Option<&'static DialectInfo> {
        self.dialect.map(|dialect| dialect())
    }

    /// The doc comment, in Markdown.
    pub const fn docs(&self) -> &'static str {
        self.docs
    }

    /// The properties, by slot.
    pub const fn property_list(&self) -> &'static [Property] {
        self.properties
    }

    /// The operand fields.
    pub const fn operand_fields(&self) -> &'static [ValueField] {
        self.operand_side.fields
    }

    /// The result fields.
    pub const fn result_fields(&self) -> &'static [ValueField] {
        self.result_side.fields
    }

    /// The region fields.
    pub const fn region_fields(&self) -> &'static [RegionField] {
        self.region_fields
    }

    /// The successor fields.
    pub const fn successor_fields(&self) -> &'static [SuccessorField] {
        self.successor_fields
    }

    /// The operation that ends each region, if one is named.
    pub const fn implicit_terminator(&self) -> Option<&'static Self> {
        self.terminator
    }

    /// The declarative format, if the operation has one.
    pub const fn format_text(&self) -> Option<&'static str> {
        if let CustomForm::Declared(format) = self.syntax { Some(format.text) } else { None }
    }

    /// Whether the operation has a custom form, declared or written by hand.
    pub const fn has_custom_form(&self) -> bool {
        !matches!(self.syntax, CustomForm::None)
    }

    /// The checks that the operation is known to lack.
    pub const fn missing_checks(&self) -> &'static [&'static str] {
        self.missing_checks
    }

    /// Whether the operation itself may have an effect. It may have any unless they are declared.
    pub const fn may(&self, effect: Effect) -> bool {
        match self.effects {
            Some(bits) => bits & Effect::bits(&[effect]) != 0,
            None => true,
        }
    }
}
