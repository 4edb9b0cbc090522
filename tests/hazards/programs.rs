//! Compiled C#, in its optimised and its debug build. `tools/record.py` writes the IL, and .NET's
//! output in `X.out`.

use std::path::{Path, PathBuf};

use cilvm::{Options, Program};
use pretty_assertions::assert_str_eq;

use crate::checked;
use crate::common::files::{self, files_in, stem};
use crate::verdicts::{Stress, Trial, Verdict};

const EXPECT: &str = "// expect: ";

/// The kinds of bad pointer that `routes.cs` and `uses.cs` can make.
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
    files::read(path(name))
}

struct Build {
    file: String,
    program: Program,
}

impl Build {
    fn load(file: String) -> Self {
        let program = Program::from_file(path(&file)).unwrap();
        Self { file, program }
    }
}

/// The optimised and the debug build of `NAME.cs`.
fn builds(name: &str) -> [Build; 2] {
    [format!("{name}.il"), format!("{name}.debug.il")].map(Build::load)
}

/// A case is the method of `class` below an `// expect:` comment in the file `source`. Unless its
/// verdict names a method, the case itself is to be blamed.
fn judge_cases(source: &str, class: &str, builds: &[Build]) -> Trial {
    let mut trial = Trial::default();
    for case in read(source).split(EXPECT).skip(1) {
        let (comment, code) = case.split_once('\n').unwrap();
        let (before_parameters, _) = code.split_once('(').unwrap();
        let (_, method) = before_parameters.rsplit_once(' ').unwrap();
        let entry = format!("{class}::{method}");
        let mut verdict = Verdict::parse(comment);
        if verdict.start != "clean" && !verdict.start.contains(" in ") {
            verdict.start += &format!(" in {entry}:");
        }
        let options = Options::default().entry(&entry);
        for Build { file, program } in builds {
            trial.judge(&format!("{file} {entry}"), program, &options, &verdict);
        }
    }
    trial
}

#[test]
fn each_fault_is_found_and_blamed_on_its_method() {
    judge_cases("faulty.cs", "Faulty", &builds("faulty")).assert_right(200);
}

#[test]
fn suspicious_code_is_clean() {
    judge_cases("correct.cs", "Correct", &builds("correct")).assert_right(100);
}

#[test]
fn faults_inside_owned_memory_are_found() {
    judge_cases("subtle.cs", "Subtle", &builds("subtle")).assert_right(74);
}

#[test]
fn code_that_looks_like_them_is_clean() {
    judge_cases("lookalikes.cs", "Lookalikes", &builds("lookalikes")).assert_right(42);
}

#[test]
fn instructions_that_csharp_lacks_are_checked() {
    let file = "handwritten.il";
    judge_cases(file, "Handwritten", &[Build::load(file.to_owned())]).assert_right(16);
}

#[test]
fn a_pointer_is_remembered_however_long_it_is_kept() {
    judge_cases("endurance.cs", "Endurance", &builds("endurance")).assert_right(12);
}

/// Each is a whole program with one realistic bug, or one that only seems to have one. Its first
/// line has the verdict.
#[test]
fn each_story_has_its_verdict() {
    let mut trial = Trial::default();
    for story in files_in(path("stories"), "cs") {
        let source = files::read(&story);
        let first_line = source.lines().next().unwrap();
        let verdict = Verdict::parse(first_line.strip_prefix(EXPECT).unwrap());
        for Build { file, program } in builds(&format!("stories/{}", stem(&story))) {
            trial.judge(&file, &program, &Options::default(), &verdict);
        }
    }
    trial.assert_right(58);
}

#[test]
fn correct_programs_print_what_dotnet_prints_and_leak_nothing() {
    for name in ["correct", "lookalikes", "routes", "uses"] {
        let expected = read(&format!("{name}.out"));
        for Build { file, program } in builds(name) {
            for options in [
                Options::default(),
                Options::default().optimize(false),
                Options::default().gc_stress(true),
            ] {
                let (vm, outcome) = checked(&program, options.report_leaks(name != "correct"));
                assert_eq!(outcome.map_err(|error| error.to_string()), Ok(0), "{file}");
                assert_str_eq!(vm.output(), expected, "{file}");
            }
        }
    }
}

/// Tries each of the program's variants, which its output lists, with each origin for which
/// `blamed(origin, variant)` names a method.
fn judge_variants(name: &str, blamed: fn(&str, &str) -> Option<&'static str>) -> Trial {
    let mut trial = Trial::default();
    let variants = read(&format!("{name}.out"));
    for Build { file, program } in builds(name) {
        for variant in variants.lines() {
            for origin in ORIGINS {
                let Some(method) = blamed(origin, variant) else {
                    continue;
                };
                let verdict = Verdict {
                    start: format!("{origin} in {method}"),
                    stress: Stress::Without,
                };
                let options = Options::default().arguments([origin, variant]);
                trial.judge(&format!("{file} {variant}"), &program, &options, &verdict);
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
