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
        // `dotnet` takes a program's arguments with no `--`, so people leave it out.
        if let Some(word) = self.sources.stray_word() {
            let message = format!("there is no file called {}", word.display());
            let help = "if it is an argument for the program, put `--` before it";
            return Err(Error::usage(message, Some(help.into())));
        }
        self.settings.build(builder)
    }

    /// The program gets the process's own streams.
    pub fn options(&self) -> Options {
        let options = self.settings.options();
        options.arguments(&self.arguments).inherit_streams()
    }
}
