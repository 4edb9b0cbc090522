//! IL that .NET refuses or cannot run: what is an error, and what the error says.

use std::collections::BTreeSet;

use cilvm::{Diagnostic, Options, Program, Vm};

use crate::common::binary::cilvm;
use crate::common::bless::assert_matches_file;
use crate::common::files::{files_in, read};

const FOLDER: &str = "tests/language/invalid";

/// The classes that the rows of the two tables name.
const CLASSES: &str = include_str!("invalid/classes.inc");

fn errors(text: &str) -> Vec<Diagnostic> {
    let verification = Program::builder().text("test.il", text).verify().unwrap();
    verification.errors().to_vec()
}

/// The lines of a table, without its comments.
fn rows(table: &str) -> impl Iterator<Item = &str> {
    table
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
}

struct Case {
    /// On one line.
    method: String,
    is_invalid: bool,
}

#[track_caller]
fn assert_judged_as_marked(cases: &[Case]) {
    let methods: Vec<&str> = cases.iter().map(|case| &*case.method).collect();
    let mut faulty_lines = BTreeSet::new();
    for error in errors(&format!("{}\n{CLASSES}", methods.join("\n"))) {
        assert!(error.message.starts_with("invalid IL"), "{error}");
        assert!(error.help.is_some(), "{error}");
        faulty_lines.insert(error.location.unwrap().line());
    }
    let misjudged: Vec<&str> = (1..)
        .zip(cases)
        .filter(|(line, case)| faulty_lines.contains(line) != case.is_invalid)
        .map(|(_, case)| &*case.method)
        .collect();
    assert!(misjudged.is_empty(), "{misjudged:#?}");
}

#[test]
fn each_instruction_takes_the_kinds_of_value_that_dotnet_can_run_it_with() {
    const COLUMNS: [&str; 11] = [
        "i4", "i8", "ni", "r4", "r8", "obj", "ref", "s4", "s8", "so", "s16",
    ];
    const PARAMETERS: &str = "int32 i4, int64 i8, native int ni, float32 r4, float64 r8, \
                              object obj, int32& ref, S4 s4, S8 s8, SO so, S16 s16";
    let mut cases = Vec::new();
    for row in rows(include_str!("invalid/operands.txt")) {
        let (marks, code) = row.split_once(' ').unwrap();
        let (code, returns) = code.split_once(" => ").unwrap_or((code, "void"));
        assert_eq!(marks.len(), COLUMNS.len());
        for (mark, column) in marks.chars().zip(COLUMNS) {
            let name = format!("M{}", cases.len());
            let code = code.replace('?', &format!("ldarg {column}"));
            cases.push(Case {
                method: format!(".method static {returns} {name}({PARAMETERS}) {{ {code} ret }}"),
                is_invalid: mark != '.',
            });
        }
    }
    assert_judged_as_marked(&cases);
}

#[test]
fn prefixes_handlers_and_literals_are_judged_as_on_dotnet() {
    const LOCALS: &str = ".locals init (int32 i, S4 s, int32[] a)";
    let mut cases = Vec::new();
    for row in rows(include_str!("invalid/structure.txt")) {
        let (mark, code) = row.split_once(' ').unwrap();
        let name = format!("M{}", cases.len());
        cases.push(Case {
            method: format!(".method static void {name}() {{ {LOCALS} {code} }}"),
            is_invalid: mark != ".",
        });
    }
    assert_judged_as_marked(&cases);
}

#[test]
fn a_short_form_reaches_exactly_as_far_as_its_byte() {
    // An instruction with each size of operand, in 49 bytes.
    let mixed = "ldc.i8 1 pop ldc.i4.s 1 switch (+0, +0) ldloc 0 ldc.i4 1 ceq stloc.s 0 \
                 ldc.r4 1 pop ldloc.0 pop nop nop nop";
    let bytes = |count: usize| format!("{mixed} {}", "nop ".repeat(count - 49));
    let locals = ["int32"; 257].join(", ");
    let mut cases = Vec::new();
    for excess in [0, 1] {
        for code in [
            format!("br.s far {} far:", bytes(127 + excess)),
            format!("far: {} ldc.i4.0 brtrue.s far", bytes(125 + excess)),
            format!("ret leave.s far {} far:", bytes(127 + excess)),
            format!("ldloc.s {} pop", 255 + excess),
        ] {
            let name = format!("M{}", cases.len());
            cases.push(Case {
                method: format!(".method static void {name}() {{ .locals ({locals}) {code} ret }}"),
                is_invalid: excess > 0,
            });
        }
    }
    assert_judged_as_marked(&cases);
}

#[test]
fn verify_shows_the_stack_its_origins_and_the_likely_slip() {
    for il in files_in(FOLDER, "il") {
        let outcome = cilvm(&["verify", il.to_str().unwrap()]).exits(65);
        assert_matches_file(il.with_extension("stderr"), &outcome.stderr);
    }
}

#[track_caller]
fn assert_run_says(program: &Program, options: &Options, listed: &Diagnostic) {
    for optimizes in [true, false] {
        let mut vm = Vm::new(program, options.clone().optimize(optimizes)).unwrap();
        let error = vm.run().unwrap_err();
        let told = &error.diagnostics()[0];
        let reason = listed.message.rsplit("`: ").next().unwrap();
        assert!(told.message.contains(reason), "{told}\n{listed}");
        assert_eq!(told.location, listed.location);
        assert_eq!(told.labels, listed.labels);
        assert_eq!(told.help, listed.help);
        assert_eq!(told.notes.first(), listed.notes.first());
    }
}

#[test]
fn run_says_what_verify_says() {
    for il in files_in(FOLDER, "il") {
        let text = read(&il);
        if let [listed] = &errors(&text)[..] {
            let program = Program::builder().text("test.il", &text).build().unwrap();
            assert_run_says(&program, &Options::default(), listed);
        }
    }
}

#[test]
fn a_slip_is_told_alike_where_its_method_could_be_inlined() {
    let mut text = read(format!("{FOLDER}/slips.il"));
    let headers: Vec<String> = text
        .lines()
        .filter_map(|line| line.strip_prefix(".method static ")?.strip_suffix(" {"))
        .map(str::to_owned)
        .collect();
    for (number, header) in headers.iter().enumerate() {
        let returns = header.split(' ').next().unwrap();
        text += &format!(".method static {returns} Call{number}() {{ call {header} ret }}\n");
    }
    let listed = errors(&text);
    assert_eq!(listed.len(), headers.len());
    let program = Program::builder().text("test.il", &text).build().unwrap();
    for (number, listed) in listed.iter().enumerate() {
        let options = Options::default().entry(format!("Call{number}"));
        assert_run_says(&program, &options, listed);
    }
}

#[test]
fn an_entry_point_returns_nothing_or_an_exit_code() {
    let returning = |ty: &str| format!(".method static {ty} Main() {{ .entrypoint ldnull throw }}");
    for ty in ["void", "int32", "uint32"] {
        assert_eq!(errors(&returning(ty)), []);
    }
    for ty in ["bool", "int64", "float64", "object"] {
        let program = Program::builder().text("test.il", &returning(ty)).build();
        let mut vm = Vm::new(&program.unwrap(), Options::default()).unwrap();
        assert_eq!(vm.run().unwrap_err().exit_code(), 65, "{ty}");
    }
}
