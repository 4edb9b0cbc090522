//! Asks MSBuild about a project or a C# file, with or without building it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use cilvm::Error;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;

use super::detour::Detour;
use super::errors;
use super::place::Place;
use super::process::{self, Finished};
use super::request::{Built, Request};
use super::sdk::Sdk;

const PROPERTIES: &str = "-getProperty:TargetPath,DefineConstants,NuGetPackageRoot,OutputType,\
                          TargetFramework,TargetFrameworks,IsTestProject,\
                          IsTestingPlatformApplication";
const ITEMS: &str = "-getItem:Compile,EmbeddedResource,AdditionalFiles,Content,None,\
                     PackageReference";

/// What every build has, whatever its project says.
const SETTINGS: [(&str, &str); 4] = [
    // Findings need a PDB, with the paths that the sources really have.
    ("DebugType", "portable"),
    ("DeterministicSourcePaths", "false"),
    // A compiler's server would outlive cilvm.
    ("UseSharedCompilation", "false"),
    ("UseRazorBuildServer", "false"),
];

/// One run of MSBuild.
pub struct Query<'a> {
    command: Command,
    detour: Option<&'a Detour>,
    place: &'a Place,
    request: Request<'a>,
}

impl<'a> Query<'a> {
    /// Only reads the project. `file` is what `dotnet` is given for `place`.
    pub fn evaluation(sdk: &Sdk, place: &'a Place, file: &Path, request: Request<'a>) -> Self {
        let mut command = sdk.command(&place.folder);
        command.arg("msbuild").arg(file);
        Self::new(command, place, request)
    }

    /// `file` is what `dotnet` is given for `place`.
    pub fn build(sdk: &Sdk, place: &'a Place, file: &Path, request: Request<'a>) -> Self {
        let mut command = sdk.command(&place.folder);
        command.arg("build").arg(file).arg("-t:Build");
        let mut query = Self::new(command, place, request);
        for (name, value) in SETTINGS {
            query.set(name, value);
        }
        query
    }

    fn new(mut command: Command, place: &'a Place, request: Request<'a>) -> Self {
        command.args([PROPERTIES, ITEMS]);
        if !request.symbols.is_empty() {
            // A project adds its own symbols to those of the environment, but not to an option's.
            command.env("DefineConstants", request.symbols.join(";"));
        }
        let mut query = Self {
            command,
            detour: None,
            place,
            request,
        };
        query.set("Configuration", request.configuration());
        query
    }

    /// MSBuild takes an escaped character for itself, and never for syntax.
    pub fn set(&mut self, name: &str, value: &str) {
        let mut argument = format!("-p:{name}=");
        for character in value.chars() {
            // An escape stands for one character, and not for a byte of UTF-8.
            if character.is_ascii() && !"/._-".contains(character) {
                let text = character.to_string();
                argument.extend(utf8_percent_encode(&text, NON_ALPHANUMERIC));
            } else {
                argument.push(character);
            }
        }
        self.command.arg(argument);
    }

    pub fn set_path(&mut self, name: &str, path: &Path) {
        self.set(name, &path.to_string_lossy());
    }

    /// Says that `file` was named through this detour.
    pub fn note_detour(&mut self, detour: &'a Detour) {
        self.detour = Some(detour);
    }

    pub fn run(mut self) -> Result<Reply<'a>, Error> {
        // A project's own map would keep the sources from being found.
        self.set(
            "PathMap",
            &self.detour.map(Detour::path_map).unwrap_or_default(),
        );
        let mut run = process::run(&mut self.command)?;
        if let Some(detour) = self.detour {
            run.stderr = detour.undo_in(&run.stderr);
        }
        Ok(Reply {
            answer: Answer::within(&run.stdout).unwrap_or_default(),
            run,
            place: self.place,
            request: self.request,
        })
    }
}

/// What MSBuild printed, whether or not it succeeded.
pub struct Reply<'a> {
    pub answer: Answer,
    run: Finished,
    place: &'a Place,
    request: Request<'a>,
}

impl Reply<'_> {
    pub fn has_error(&self, code: &str) -> bool {
        !self.run.status.success() && self.run.stderr.contains(&format!(": error {code}:"))
    }

    /// `verb` is what was to be done with the file.
    pub fn require_success(&self, verb: &str) -> Result<(), Error> {
        if self.run.status.success() && !self.answer.properties.is_empty() {
            return Ok(());
        }
        let summary = format!("`dotnet` could not {verb} {}", self.place);
        Err(errors::of_failed(&self.run, summary))
    }

    /// Adds what a build has read and made to `built`, and gives the assembly.
    pub fn finish_build(&self, built: &mut Built) -> Result<PathBuf, Error> {
        built.inputs.extend(self.answer.inputs());
        self.require_success("build")?;
        self.require_symbols()?;
        let assembly = self.place.folder.join(self.answer.property("TargetPath"));
        if !assembly.is_file() {
            let message = format!("building {} made no assembly", self.place);
            return Err(Error::usage(message, None));
        }
        let packages = Path::new(self.answer.property("NuGetPackageRoot"));
        if packages.is_dir() && self.answer.packages().next().is_some() {
            built.package_folders.push(packages.to_owned());
        }
        built.assemblies.push(assembly.clone());
        built.project_folders.push(self.place.folder.clone());
        Ok(assembly)
    }

    fn require_symbols(&self) -> Result<(), Error> {
        let defined: Vec<&str> = self.answer.list("DefineConstants").collect();
        for symbol in self.request.symbols {
            if !defined.contains(&symbol.as_str()) {
                let message = format!("`-D {symbol}` has no effect on {}", self.place);
                let help = "it replaces `DefineConstants`: start that value with \
                            `$(DefineConstants);`";
                return Err(Error::usage(message, Some(help.into())));
            }
        }
        Ok(())
    }
}

/// The properties and items that were asked for.
#[derive(Default, Deserialize)]
#[serde(rename_all = "PascalCase")]
pub struct Answer {
    properties: HashMap<String, String>,
    #[serde(default)]
    items: HashMap<String, Vec<Item>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
struct Item {
    identity: String,
    full_path: PathBuf,
    copy_to_output_directory: String,
}

impl Answer {
    /// A build's own steps may print before it and after it.
    fn within(stdout: &str) -> Option<Self> {
        stdout.match_indices('{').find_map(|(start, _)| {
            let mut json = serde_json::Deserializer::from_str(&stdout[start..]);
            Self::deserialize(&mut json).ok()
        })
    }

    /// As in MSBuild, a property that is not set is empty.
    pub fn property(&self, name: &str) -> &str {
        self.properties.get(name).map_or("", |value| value.trim())
    }

    pub fn property_is(&self, name: &str, value: &str) -> bool {
        self.property(name).eq_ignore_ascii_case(value)
    }

    pub fn list(&self, name: &str) -> impl Iterator<Item = &str> {
        let parts = self.property(name).split(';').map(str::trim);
        parts.filter(|part| !part.is_empty())
    }

    pub fn is_executable(&self) -> bool {
        self.property_is("OutputType", "Exe") || self.property_is("OutputType", "WinExe")
    }

    pub fn packages(&self) -> impl Iterator<Item = &str> {
        let items = self.items.get("PackageReference").into_iter().flatten();
        items.map(|item| item.identity.as_str())
    }

    /// The files that are compiled, embedded or copied.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let mut inputs = Vec::new();
        for (kind, items) in &self.items {
            for item in items {
                let copying = &item.copy_to_output_directory;
                let is_copied = !copying.is_empty() && !copying.eq_ignore_ascii_case("Never");
                // `None` has every other file of the folder, cilvm's earlier outputs among them.
                if kind != "PackageReference" && (kind != "None" || is_copied) {
                    inputs.push(item.full_path.clone());
                }
            }
        }
        inputs
    }
}
