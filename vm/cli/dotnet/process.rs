//! Runs `dotnet` apart from cilvm's own streams, until it ends or Ctrl-C is pressed.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use cilvm::{Error, ErrorKind};

use crate::interrupt;
use crate::render::new_diagnostic;

/// No banner, no telemetry, nothing set up on a first run, and no server that outlives the build.
const ENVIRONMENT: [(&str, &str); 7] = [
    ("DOTNET_NOLOGO", "1"),
    ("DOTNET_CLI_TELEMETRY_OPTOUT", "1"),
    ("DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", "true"),
    ("DOTNET_GENERATE_ASPNET_CERTIFICATE", "false"),
    ("DOTNET_CLI_USE_MSBUILD_SERVER", "0"),
    ("MSBUILDDISABLENODEREUSE", "1"),
    ("MSBUILDTERMINALLOGGER", "off"),
];

const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// A terminal sends Ctrl-C to `dotnet` too, which gets this long to leave no half-written file.
const TIME_TO_STOP: Duration = Duration::from_secs(1);

pub struct Finished {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

pub fn command(dotnet: &Path, folder: &Path) -> Command {
    let mut command = Command::new(dotnet);
    command.current_dir(folder).envs(ENVIRONMENT);
    command
}

pub fn run(command: &mut Command) -> Result<Finished, Error> {
    let _deferral = interrupt::defer();
    let finished = run_into_files(command);
    if interrupt::was_pressed() {
        let diagnostic = new_diagnostic("the build was interrupted", None);
        return Err(Error::new(ErrorKind::Interrupted, [diagnostic]));
    }
    finished.map_err(|error| {
        let program = command.get_program().display();
        Error::usage(format!("cannot run {program}: {error}"), None)
    })
}

/// A pipe would have no end while any process that the build has started lives on.
fn run_into_files(command: &mut Command) -> io::Result<Finished> {
    let stdout = tempfile::tempfile()?;
    let stderr = tempfile::tempfile()?;
    command.stdin(Stdio::null());
    command.stdout(stdout.try_clone()?);
    command.stderr(stderr.try_clone()?);
    let status = wait(command.spawn()?)?;
    Ok(Finished {
        status,
        stdout: text_of(stdout)?,
        stderr: text_of(stderr)?,
    })
}

fn wait(mut child: Child) -> io::Result<ExitStatus> {
    let mut pressed_at = None;
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        if interrupt::was_pressed()
            && pressed_at.get_or_insert_with(Instant::now).elapsed() > TIME_TO_STOP
        {
            child.kill()?;
        }
        thread::sleep(POLL_INTERVAL);
    }
}

fn text_of(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
