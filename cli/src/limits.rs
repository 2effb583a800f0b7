//! `--limit NAME=VALUE`

use attrium::Limits;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Arguments {
    /// Change a limit: nesting, digits, elements, expanded_bytes or printed_bytes. May be repeated
    #[arg(long = "limit", value_name = "NAME=VALUE", value_parser = parse_change)]
    changes: Vec<(String, usize)>,
}

impl Arguments {
    /// The limits after the changes.
    pub(crate) fn apply(&self, mut limits: Limits) -> attrium::Result<Limits> {
        self.changes.iter().try_for_each(|(name, value)| limits.set(name, *value)).map(|()| limits)
    }
}

fn parse_change(text: &str) -> Result<(String, usize), Box<dyn std::error::Error + Send + Sync>> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    let (name, value) = (name.replace('-', "_"), value.parse()?);
    Limits::default().set(&name, value)?;
    Ok((name, value))
}
