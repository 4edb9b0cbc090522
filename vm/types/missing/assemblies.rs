//! A class that is not found because its assembly or its module is not in the program.

use std::fmt::Display;

use crate::metadata::TypeName;
use crate::types::class_search::Home;
use crate::types::framework::is_framework_assembly;
use crate::types::library::Source;
use crate::types::linkage::Absence;
use crate::types::{AssemblyId, Problem, Types};

const PASS_A_REFERENCE: &str = "pass its file, or the folder that has it, with `--reference PATH`";

const USE_THE_INSTALLED: &str = "run it on .NET's own libraries: install .NET 10 where `DOTNET_ROOT` \
    or `PATH` leads, and pass `--framework installed`";

impl Types {
    /// For a class or a member that .NET may have, and the library has not.
    #[cold]
    pub(in crate::types) fn not_in_library(
        &self,
        item: impl Display,
        needer: AssemblyId,
    ) -> Problem {
        match &self.library.source {
            Source::Embedded => {
                let help = self.is_compiled(needer).then_some(USE_THE_INSTALLED);
                Problem::unsupported(format!("`{item}` is not in cilvm's core library"))
                    .with_help(help)
            }
            Source::Installed(installation) => {
                let version = &installation.version;
                Problem::unsupported(format!(
                    "`{item}` is not in .NET {version} as cilvm runs it"
                ))
            }
        }
    }

    /// `None` if every file in which the class could be is there.
    #[cold]
    pub(super) fn missing_home(&self, class: &TypeName, home: &Home) -> Option<Problem> {
        match *home {
            Home::Module(module) => self.missing_module(module),
            Home::Unbound { assembly, .. } if is_framework_assembly(assembly) => None,
            Home::Unbound { needer, assembly } if self.is_compiled(needer) => {
                let whereabouts = "cilvm's own assembly of that name has no such class";
                Some(self.missing_assembly(class, needer, assembly, whereabouts))
            }
            Home::Unbound { assembly, .. } => {
                let message =
                    format!("`{class}` is in the assembly `{assembly}`, which was not given");
                Some(Problem::unsupported(message).with_help(Some(PASS_A_REFERENCE)))
            }
            Home::Absent {
                needer,
                assembly,
                absence,
            } => Some(match absence {
                Absence::NotFound(search) => self.missing_assembly(class, needer, assembly, search),
                Absence::Damaged(damage) => Problem::damaged(damage),
            }),
            Home::Circle => Some(Problem::type_load(format!(
                "Could not load type '{class}' because its type forwarders form a circle."
            ))),
        }
    }

    fn missing_assembly(
        &self,
        class: &TypeName,
        needer: AssemblyId,
        assembly: &str,
        search: &str,
    ) -> Problem {
        let needer = self.file_name(needer);
        let message = format!(
            "{needer} needs `{class}` from the assembly `{assembly}`, which was not found: {search}"
        );
        Problem::unsupported(message).with_help(Some(PASS_A_REFERENCE))
    }

    /// Why one of the modules of this one's assembly is not in the program, if that is so.
    #[cold]
    pub fn missing_module(&self, module: AssemblyId) -> Option<Problem> {
        let (name, absence) = self.assemblies.absent_module(module.number()?)?;
        Some(match absence {
            Absence::NotFound(search) => {
                let needer = self.file_name(module);
                let message =
                    format!("{needer} needs the module {name}, which was not found: {search}");
                Problem::unsupported(message).with_help(Some("put it beside its assembly"))
            }
            Absence::Damaged(damage) => Problem::damaged(damage),
        })
    }
}
