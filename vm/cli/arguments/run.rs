//! All that `run` takes, which `check` and `debug` take too.

use cilvm::Options;
use clap::Args;

use super::recording::Recording;
use super::settings::Settings;
use super::sources::Sources;
use crate::inputs::Inputs;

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
    pub fn gather(&self) -> Inputs {
        self.sources.gather(self.settings.purpose())
    }

    /// The program gets the process's own streams.
    pub fn options(&self) -> Options {
        self.captured_options().inherit_streams()
    }

    /// The program gets no input, and its output is kept.
    pub fn captured_options(&self) -> Options {
        self.settings.options().arguments(&self.arguments)
    }
}
