//! Joins a test assembly with the runner.

use std::path::{Path, PathBuf};
use std::time::Duration;

use cilvm::{Error, Framework};

use super::machine::TestProgram;
use crate::dotnet::Built;
use crate::inputs::Inputs;
use crate::test::arguments::TestArguments;

const RUNNER: &[u8] = include_bytes!("../../../corlib/runner.dll");
const ADAPTERS: &str = include_str!("adapters.il");

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

/// A finding is shown at the test that has called these, as it is for .NET's own assemblies.
const SCAFFOLDING: [&str; 18] = [
    "cilvm.adapters",
    "cilvm.runner",
    "xunit.assert",
    "xunit.core",
    "xunit.execution.dotnet",
    "xunit.v3.assert",
    "xunit.v3.common",
    "xunit.v3.core",
    "nunit.framework",
    "nunit.framework.legacy",
    "Microsoft.VisualStudio.TestPlatform.TestFramework",
    "Microsoft.VisualStudio.TestPlatform.TestFramework.Extensions",
    "MSTest.TestFramework",
    "MSTest.TestFramework.Extensions",
    "AwesomeAssertions",
    "FluentAssertions",
    "NFluent",
    "Shouldly",
];

pub fn load(
    path: &Path,
    built: &mut Built,
    arguments: &TestArguments,
) -> Result<TestProgram, Error> {
    let framework = arguments.reading.framework.clone();
    if framework == Some(Framework::Embedded) {
        let message = "unit tests need the reflection of the installed .NET";
        return Err(Error::usage(
            message,
            Some("leave `--framework embedded` out".into()),
        ));
    }
    let builder = arguments.reading.builder();
    let builder =
        built.add_folders_to(builder.framework(framework.unwrap_or(Framework::Installed)));
    let builder = builder
        .file(path)
        .reader("cilvm's test runner", RUNNER)
        .text("cilvm's test adapters", ADAPTERS);
    let builder = SCAFFOLDING
        .into_iter()
        .fold(builder, |builder, name| builder.pass_over(name));
    built.inputs.extend(builder.input_files());

    let settings = arguments.settings.clone().or_timeout(DEFAULT_TIMEOUT);
    let folder: PathBuf = std::path::absolute(path)
        .unwrap_or_default()
        .with_file_name("");
    // As under `dotnet test`, paths start from the assembly's folder.
    let options = settings.options().working_directory(folder).allow_read(".");
    Ok(TestProgram {
        program: settings.load(Inputs::new(builder, None))?,
        options: arguments
            .suppressing
            .add_to(arguments.sought.add_to(options.check(true))),
        settings,
        helpers: Vec::new(),
    })
}
