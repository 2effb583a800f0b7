//! The flags that say which dialects are carried unchecked.

use attrium::Context;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Arguments {
    /// Carry what belongs to unknown dialects as it is written
    #[arg(long)]
    allow_unregistered_dialect: bool,
    /// Carry what belongs to this dialect as it is written, even if the tool knows it
    #[arg(long, value_name = "DIALECT", value_delimiter = ',', value_parser = opaque_name)]
    opaque: Vec<String>,
}

fn opaque_name(name: &str) -> attrium::Result<String> {
    Context::new().treat_as_opaque(name).map(|()| name.to_owned())
}

impl Arguments {
    pub(crate) fn apply(&self, ctx: &Context) -> attrium::Result<()> {
        ctx.allow_unregistered_dialects(self.allow_unregistered_dialect);
        self.opaque.iter().try_for_each(|name| ctx.treat_as_opaque(name))
    }
}
