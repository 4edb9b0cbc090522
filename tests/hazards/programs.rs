//! Compiled C#, in its optimised and its debug build. `tools/record.py` writes the IL, and .NET's
//! output in `X.out`.

use std::fs;
use std::path::{Path, PathBuf};

use cilvm::{Diagnostic, ErrorKind, Finding, Options, Program};
use pretty_assertions::assert_str_eq;

use crate::checked;

const ORIGINS: [&str; 5] = [
    "unpinned-pointer",
    "out-of-bounds",
    "use-after-free",
    "dangling-stack",
    "frozen-write",
];

fn path(name: &str) -> PathBuf {
    Path::new("tests/hazards/programs").join(name)
}

fn read(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

/// All that is said but the size and address of the last access, since the optimiser may copy a
/// struct field by field.
fn stories(findings: &[Finding]) -> Vec<Diagnostic> {
    let mut stories: Vec<Diagnostic> = findings
        .iter()
        .map(|finding| finding.diagnostic.clone())
        .collect();
    stories
        .iter_mut()
        .filter_map(|story| story.labels.last_mut())
        .for_each(|fault| fault.message.clear());
    stories
}

/// Collects the verdicts that are wrong, so that one run shows them all.
#[derive(Default)]
struct Trial {
    count: usize,
    wrong: Vec<String>,
}

impl Trial {
    /// `expected` is `clean`, or how `KIND in METHOD` starts.
    fn judge(
        &mut self,
        title: &str,
        program: &Program,
        options: &Options,
        expected: &str,
        stresses: &[bool],
    ) {
        self.count += 1;
        for &is_stressed in stresses {
            let run = |optimizes| {
                checked(
                    program,
                    options.clone().gc_stress(is_stressed).optimize(optimizes),
                )
            };
            let (vm, outcome) = run(true);
            let found = vm.findings();
            let verdict = match (&found[..], outcome) {
                ([], Ok(_)) => "clean".to_owned(),
                ([only], Err(error)) if *error.kind() == ErrorKind::Hazard => {
                    format!("{} in {}: {}", only.kind, only.method, only.diagnostic)
                }
                (_, outcome) => format!("{:?}", outcome.map_err(|error| error.to_string())),
            };
            // A pointer does not keep its object alive, so under stress the object may be gone as
            // well as unpinned.
            let is_gone = is_stressed
                && expected.starts_with("unpinned-pointer")
                && verdict.contains("been collected");
            if !verdict.starts_with(expected) && !is_gone {
                self.wrong.push(format!(
                    "{title}, stress {is_stressed}: expected {expected}, found {verdict}"
                ));
            }
            // Stress turns the optimiser off anyway.
            if !is_stressed
                && let [fast, plain] = [&found, &run(false).0.findings()].map(|all| stories(all))
                && fast != plain
            {
                self.wrong.push(format!(
                    "{title}: with the optimiser {fast:?}, and without it {plain:?}"
                ));
            }
        }
    }

    #[track_caller]
    fn assert_right(self, at_least: usize) {
        assert!(
            self.wrong.is_empty(),
            "{} verdicts are wrong:\n{}",
            self.wrong.len(),
            self.wrong.join("\n")
        );
        assert!(self.count >= at_least, "only {} cases", self.count);
    }
}

/// Each with the name of its file.
fn builds(name: &str) -> [(String, Program); 2] {
    ["il", "debug.il"]
        .map(|build| format!("{name}.{build}"))
        .map(|file| {
            let program = Program::from_file(path(&file)).unwrap();
            (file, program)
        })
}

/// Some verdicts hold only under stress, and the rest with and without it.
fn with_stresses(verdict: &str) -> (&str, &[bool]) {
    verdict
        .strip_suffix(" with --gc-stress")
        .map_or((verdict, &[false, true]), |verdict| (verdict, &[true]))
}

/// A case is the method below a comment `// expect: VERDICT [in METHOD] [with --gc-stress]`.
fn judge_cases(trial: &mut Trial, source: &str, class: &str, builds: &[(String, Program)]) {
    for case in source.split("// expect: ").skip(1) {
        let (verdict, code) = case.split_once('\n').unwrap();
        let entry = format!(
            "{class}::{}",
            code.split('(').next().unwrap().rsplit(' ').next().unwrap()
        );
        let (verdict, stresses) = with_stresses(verdict);
        let blames_itself = verdict != "clean" && !verdict.contains(" in ");
        let expected = if blames_itself {
            format!("{verdict} in {entry}:")
        } else {
            verdict.to_owned()
        };
        for (file, program) in builds {
            trial.judge(
                &format!("{file} {entry}"),
                program,
                &Options::default().entry(&entry),
                &expected,
                stresses,
            );
        }
    }
}

#[test]
fn each_fault_is_found_and_blamed_on_its_method() {
    let mut trial = Trial::default();
    judge_cases(&mut trial, &read("faulty.cs"), "Faulty", &builds("faulty"));
    trial.assert_right(200);
}

#[test]
fn suspicious_code_is_clean() {
    let mut trial = Trial::default();
    judge_cases(
        &mut trial,
        &read("correct.cs"),
        "Correct",
        &builds("correct"),
    );
    trial.assert_right(100);
}

#[test]
fn instructions_that_csharp_lacks_are_checked() {
    let mut trial = Trial::default();
    let file = "handwritten.il";
    judge_cases(
        &mut trial,
        &read(file),
        "Handwritten",
        &[(file.to_owned(), Program::from_file(path(file)).unwrap())],
    );
    trial.assert_right(16);
}

#[test]
fn a_pointer_is_remembered_however_long_it_is_kept() {
    let mut trial = Trial::default();
    judge_cases(
        &mut trial,
        &read("endurance.cs"),
        "Endurance",
        &builds("endurance"),
    );
    trial.assert_right(12);
}

/// Each is a whole program with one realistic bug, or one that only seems to have one. Its first
/// line has the verdict.
#[test]
fn each_story_has_its_verdict() {
    let mut trial = Trial::default();
    for entry in fs::read_dir(path("stories")).unwrap() {
        let file = entry.unwrap().file_name().into_string().unwrap();
        let Some(name) = file
            .strip_suffix(".cs")
            .map(|name| format!("stories/{name}"))
        else {
            continue;
        };
        let source = read(&format!("{name}.cs"));
        let (verdict, stresses) = with_stresses(
            source
                .lines()
                .next()
                .unwrap()
                .strip_prefix("// expect: ")
                .unwrap(),
        );
        for (file, program) in builds(&name) {
            trial.judge(&file, &program, &Options::default(), verdict, stresses);
        }
    }
    trial.assert_right(58);
}

#[test]
fn correct_programs_print_what_dotnet_prints_and_leak_nothing() {
    for name in ["correct", "routes", "uses"] {
        for (file, program) in builds(name) {
            for options in [
                Options::default(),
                Options::default().optimize(false),
                Options::default().gc_stress(true),
            ] {
                let (vm, outcome) = checked(&program, options.report_leaks(name != "correct"));
                assert_eq!(outcome.map_err(|error| error.to_string()), Ok(0), "{file}");
                assert_str_eq!(vm.output(), read(&format!("{name}.out")), "{file}");
            }
        }
    }
}

/// Tries each of the program's variants, which its output lists, with each origin for which
/// `blamed` names a method.
fn judge_variants(name: &str, blamed: fn(&str, &str) -> Option<&'static str>) -> Trial {
    let mut trial = Trial::default();
    for (file, program) in builds(name) {
        for variant in read(&format!("{name}.out")).lines() {
            for (origin, method) in ORIGINS
                .into_iter()
                .filter_map(|origin| Some((origin, blamed(origin, variant)?)))
            {
                let title = format!("{file} {variant}");
                let options = Options::default().arguments([origin, variant]);
                trial.judge(
                    &title,
                    &program,
                    &options,
                    &format!("{origin} in {method}"),
                    &[false],
                );
            }
        }
    }
    trial
}

#[test]
fn a_pointer_is_followed_along_every_route() {
    judge_variants("routes", |_, _| Some("Program::Use:")).assert_right(800);
}

#[test]
fn every_use_is_checked_and_the_library_is_never_blamed() {
    let blamed = |origin: &str, variant: &str| match origin {
        "frozen-write" if variant.starts_with("read") => None,
        "unpinned-pointer" if variant.starts_with("read-manager") => Some("Foreign::GetSpan:"),
        _ => Some("Uses/"),
    };
    judge_variants("uses", blamed).assert_right(400);
}
