//! One value of a kind, to show in its reference.

use super::Sampler;
use crate::Context;
use crate::asm::{PrintOptions, print_to};
use crate::reflect::KindInfo;
use crate::storage::Scratch;

/// How many plain values are compared.
const CANDIDATES: u64 = 12;
/// The longest text that still reads at a glance.
const WIDTH: usize = 96;

impl KindInfo {
    /// The text of one plain value that the kind's verifier accepts, and that reads back.
    ///
    /// It is the same on every run, and shows as many optional fields as fit a line. There is none
    /// if the verifier refuses every value that is tried, or a field is opaque and has no `sample`.
    ///
    /// ```
    /// use attrium::prelude::*;
    /// # attrium::dialect! { pub Demo = "demo" { attributes: [Chip] } }
    ///
    /// #[derive(Attribute)]
    /// #[attr(mnemonic = "chip")]
    /// pub struct Chip { name: Option<String> }
    ///
    /// # fn main() {
    /// let example = Demo::INFO.attributes()[0].example(&Context::new());
    /// assert_eq!(example.unwrap(), r#"#demo.chip<name = "name">"#);
    /// # }
    /// ```
    pub fn example(&self, context: &Context) -> Option<String> {
        context.load_info(self.dialect()).ok()?;
        let kind = self.dialect().find(self.class(), self.mnemonic())?;
        let texts = (0..CANDIDATES).filter_map(|seed| {
            let scratch = Scratch::new(context);
            let node = Sampler::new(&scratch, seed, true).value_of(kind).ok()?;
            let mut text = Vec::new();
            print_to(node, &mut text, &PrintOptions::default()).ok()?;
            context.parse_node(&text, self.class()).ok()?;
            String::from_utf8(text).ok()
        });
        texts.min_by_key(|text| (text.len() > WIDTH, text.len().abs_diff(WIDTH)))
    }
}
