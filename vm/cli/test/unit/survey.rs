//! Lists the test classes of an assembly. None of the tests' own code runs for that.

use std::path::Path;
use std::sync::Arc;

use cilvm::{Error, ErrorKind, Vm};

use super::assembly::load;
use super::machine::{HOST, TestProgram};
use crate::dotnet::Built;
use crate::interrupt;
use crate::startup::new_vm;
use crate::streams::{printable, say};
use crate::test::arguments::TestArguments;
use crate::test::record::Name;
use crate::wording::counted;

/// Stands for the tests that a class which does not load may have. Opening it then says why.
const UNKNOWN_TESTS: &str = "(class)";

pub struct Class {
    pub(super) program: Arc<TestProgram>,
    pub name: String,
    /// The names of its tests.
    pub methods: Vec<String>,
    /// Its suite's label is its name.
    is_plain: bool,
}

impl Class {
    /// Whether it may have a method that is wanted. A fixture's arguments and type arguments are
    /// known only once it is open, so a class that can have any always may.
    pub fn may_have(&self, is_wanted: impl Fn(&Name) -> bool) -> bool {
        let mut methods = self.methods.iter();
        !self.is_plain || methods.any(|method| is_wanted(&Name::of_method(&self.name, method)))
    }
}

/// As `Host.Survey` gives it.
type Facts = (bool, bool, Vec<(String, Vec<String>)>);

/// `built` says where the assembly's packages and its project are, and gets the files that are read.
pub fn survey(
    path: &Path,
    built: &mut Built,
    arguments: &TestArguments,
) -> Result<Vec<Class>, Error> {
    let mut program = load(path, built, arguments)?;
    let mut names = program.program.class_names();
    // Those are the compiler's own.
    names.retain(|name| !name.starts_with('<') && !name.contains("+<"));

    let mut vm = start(&program)?;
    let mut found = Vec::new();
    for name in names {
        vm.renew_limits();
        let facts = vm.call_as(&format!("{HOST}::Survey"), &[name.clone().into()]);
        let (is_helper, is_plain, groups): Facts = match facts {
            Ok(facts) => facts,
            Err(error) if *error.kind() == ErrorKind::Interrupted => return Err(error),
            Err(_) => {
                vm = start(&program)?;
                (
                    false,
                    true,
                    vec![(String::new(), vec![UNKNOWN_TESTS.to_owned()])],
                )
            }
        };
        program.helpers.extend(is_helper.then(|| name.clone()));
        for (objection, methods) in groups {
            if objection.is_empty() {
                found.push((name.clone(), methods, is_plain));
            } else {
                let tests = counted(methods.len(), "test");
                say(&printable(&format!(
                    "warning: `{name}` has {tests}, but {objection}"
                )));
            }
        }
    }

    let program = Arc::new(program);
    let classes = found.into_iter().map(|(name, methods, is_plain)| Class {
        program: program.clone(),
        name,
        methods,
        is_plain,
    });
    Ok(classes.collect())
}

fn start(program: &TestProgram) -> Result<Vm, Error> {
    let options = program.options.clone().gc_stress(false);
    let vm = new_vm(&program.program, options, &program.settings)?;
    interrupt::enlist(&vm);
    Ok(vm)
}
