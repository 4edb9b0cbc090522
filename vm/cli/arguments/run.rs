//! All that `run` takes, which `check` and `debug` take too.

use cilvm::{Error, Options, Program, ProgramBuilder};
use clap::Args;

use super::recording::Recording;
use super::settings::Settings;
use super::sources::Sources;

#[derive(Args)]
pub struct RunArguments {
    #[command(flatten)]
    pub sources: Sources,
    #[command(flatten)]
    pub settings: Settings,
    #[command(flatten)]
    pub recording: Recording,
    /// The program's own arguments
    #[arg(last = true, value_name = "ARGS")]
    arguments: Vec<String>,
}

impl RunArguments {
    pub fn build(&self, builder: ProgramBuilder) -> Result<Program, Error> {
        self.sources.refuse_stray_word()?;
        self.settings.build(builder)
    }

    /// The program gets the process's own streams.
    pub fn options(&self) -> Options {
        let options = self.settings.options();
        options.arguments(&self.arguments).inherit_streams()
    }
}
