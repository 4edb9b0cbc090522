//! Builds one project, where `dotnet build` would.

use std::path::{Path, PathBuf};

use cilvm::Error;

use super::cache::Entry;
use super::detour::Detour;
use super::msbuild::{Answer, Query};
use super::place::Place;
use super::request::{Built, Purpose, Request};
use super::sdk::{OLDEST_FOR_PROJECTS, Sdk};
use super::spinner::spin;
use super::{errors, target_frameworks};

/// `IsTestProject` comes from these, and so is not set until they have been restored.
const TEST_PACKAGES: [&str; 4] = ["Microsoft.NET.Test.Sdk", "MSTest", "TUnit", "xunit.v3"];

pub fn build(place: Place, request: Request, built: &mut Built) -> Result<(), Error> {
    let _lock = Entry::lock(&place, &[])?;
    let sdk = Sdk::find(&place, OLDEST_FOR_PROJECTS)?;
    let _spinner = spin("building", &place);
    let project = Project::evaluate(&sdk, place, None, request)?;
    built.inputs.extend(project.facts.inputs());
    if request.purpose == Purpose::Run && !project.is_program() {
        let what = if project.is_test() {
            "a test project, which `cilvm test` runs"
        } else {
            "a library, so it has no entry point"
        };
        return Err(errors::nothing_to_run(format!(
            "{} is {what}",
            project.place
        )));
    }
    project.build(&sdk, request, built)
}

/// A project that MSBuild has read.
pub struct Project<'a> {
    pub place: Place,
    /// The solution through which it was named.
    solution: Option<&'a Place>,
    detour: Option<Detour>,
    pub facts: Answer,
}

impl<'a> Project<'a> {
    pub fn evaluate(
        sdk: &Sdk,
        place: Place,
        solution: Option<&'a Place>,
        request: Request,
    ) -> Result<Self, Error> {
        let mut project = Self {
            detour: Detour::to(&place)?,
            place,
            solution,
            facts: Answer::default(),
        };
        let query = Query::evaluation(sdk, &project.place, &project.argument(), request);
        let reply = project.with_surroundings(query).run()?;
        reply.require_success("read")?;
        project.facts = reply.answer;
        Ok(project)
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

    pub fn build(&self, sdk: &Sdk, request: Request, built: &mut Built) -> Result<(), Error> {
        let query = Query::build(sdk, &self.place, &self.argument(), request);
        let mut query = self.with_surroundings(query);
        if let Some(target) = self.chosen_target(request)? {
            query.set("TargetFramework", target);
        }
        query.run()?.finish_build(built)?;
        Ok(())
    }

    fn argument(&self) -> PathBuf {
        match &self.detour {
            Some(detour) => detour.reroute(&self.place.path()),
            None => self.place.argument(),
        }
    }

    fn with_surroundings<'q>(&'q self, mut query: Query<'q>) -> Query<'q> {
        if let Some(detour) = &self.detour {
            query.note_detour(detour);
        }
        // Projects find shared files through this, which only a solution's own build sets.
        if let Some(solution) = self.solution {
            query.set_path("SolutionDir", &self.rerouted(&solution.folder).join(""));
        }
        query
    }

    fn rerouted(&self, path: &Path) -> PathBuf {
        let detour = self.detour.as_ref();
        detour.map_or_else(|| path.to_owned(), |detour| detour.reroute(path))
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
