//! Builds one project, where `dotnet build` would.

use cilvm::Error;

use super::cache::Entry;
use super::msbuild::{Answer, Query};
use super::place::Place;
use super::request::{Built, Purpose, Request};
use super::sdk::{OLDEST_FOR_PROJECTS, Sdk};
use super::spinner::spin;
use super::{errors, target_frameworks};

/// `IsTestProject` comes from these, and so is not set until they have been restored.
const TEST_PACKAGES: [&str; 4] = ["Microsoft.NET.Test.Sdk", "MSTest", "TUnit", "xunit.v3"];

pub fn build(place: Place, request: Request, built: &mut Built) -> Result<(), Error> {
    let entry = Entry::lock(&place, &[])?;
    let sdk = Sdk::find(&place, OLDEST_FOR_PROJECTS)?;
    let _spinner = spin("building", &place);
    let project = Project::evaluate(&sdk, place, None, request)?;
    built.inputs.extend(project.facts.inputs());
    if request.purpose == Purpose::Run && !project.is_program() {
        let what = if project.is_test() {
            "a test project, and cilvm does not run unit tests yet"
        } else {
            "a library, so it has no entry point"
        };
        return Err(errors::nothing_to_run(format!(
            "{} is {what}",
            project.place
        )));
    }
    project.build(&sdk, &entry, request, built)
}

/// A project that MSBuild has read.
pub struct Project<'a> {
    pub place: Place,
    /// The solution through which it was named.
    solution: Option<&'a Place>,
    pub facts: Answer,
}

impl<'a> Project<'a> {
    pub fn evaluate(
        sdk: &Sdk,
        place: Place,
        solution: Option<&'a Place>,
        request: Request,
    ) -> Result<Self, Error> {
        let mut query = Query::evaluation(sdk, &place, request);
        set_solution(&mut query, solution);
        let reply = query.run()?;
        reply.require_success("read")?;
        let facts = reply.answer;
        Ok(Self {
            place,
            solution,
            facts,
        })
    }

    pub fn is_test(&self) -> bool {
        let is_for_tests = |package: &str| {
            let mut known = TEST_PACKAGES.iter();
            known.any(|name| name.eq_ignore_ascii_case(package))
        };
        self.facts.property_is("IsTestProject", "true")
            || self
                .facts
                .property_is("IsTestingPlatformApplication", "true")
            || self.facts.packages().any(is_for_tests)
    }

    /// A test project is an executable too, but its entry point is not the user's.
    pub fn is_program(&self) -> bool {
        self.facts.is_executable() && !self.is_test()
    }

    /// `entry` is the project's own.
    pub fn build(
        &self,
        sdk: &Sdk,
        entry: &Entry,
        request: Request,
        built: &mut Built,
    ) -> Result<(), Error> {
        let mut query = Query::build(sdk, &self.place, &self.place.argument(), request);
        set_solution(&mut query, self.solution);
        if let Some(target) = self.chosen_target(request)? {
            query.set("TargetFramework", target);
        }
        // NuGet takes the `%20` of such a folder for a space, and so writes `obj` to another.
        let folder = self.place.folder.to_string_lossy();
        if percent_encoding::percent_decode_str(&folder).ne(folder.bytes()) {
            query.set_path("ArtifactsPath", &entry.artifacts());
        }
        query.run()?.finish_build(built)?;
        Ok(())
    }

    /// `None` if the project has no choice of targets.
    fn chosen_target(&self, request: Request) -> Result<Option<&str>, Error> {
        let only = self.facts.list("TargetFramework").next();
        let targets: Vec<&str> = match only {
            Some(only) => vec![only],
            None => self.facts.list("TargetFrameworks").collect(),
        };
        let chosen = match &request.building.target_framework {
            Some(name) => Some(self.target_called(name, &targets)?),
            None => target_frameworks::newest(targets.into_iter()),
        };
        Ok(if only.is_some() { None } else { chosen })
    }

    fn target_called<'t>(&self, name: &str, targets: &[&'t str]) -> Result<&'t str, Error> {
        let found = targets.iter().find(|each| each.eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| {
            let help = (!targets.is_empty()).then(|| format!("it has {}", targets.join(", ")));
            Error::usage(format!("{} has no target `{name}`", self.place), help)
        })
    }
}

/// Projects find shared files through `$(SolutionDir)`, which only a solution's build sets.
fn set_solution(query: &mut Query, solution: Option<&Place>) {
    if let Some(solution) = solution {
        query.set_path("SolutionDir", &solution.folder.join(""));
    }
}
