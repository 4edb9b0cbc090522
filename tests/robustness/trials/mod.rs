//! Trials that turn any bytes into an input for cilvm, and panic only if cilvm is at fault.
//!
//! The property tests give them seeded random bytes, and the targets in `.fuzz/` give them a
//! fuzzer's.

mod choices;
mod compiled;
mod damage;
mod grammar;
mod inspection;
mod library_calls;
mod runs;

use std::sync::LazyLock;

use cilvm::{ErrorKind, Program, Vm};

use choices::Choices;
pub use compiled::{altered_assembly, altered_pdb, compiled};
pub use damage::damaged_text;
use grammar::Grammar;
pub use runs::Ending;
use runs::{assert_well_formed, brief_limits, patient_limits, run};

static METHODS: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::parse(include_str!("methods.grammar")));
static OBSERVERS: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::parse(include_str!("observers.grammar")));
static WILD_STORES: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::parse(include_str!("wild-stores.grammar")));

const FILE_NAME: &str = "trial.il";

/// Reads the bytes as a file. Returns whether they are a program.
pub fn parse(bytes: &[u8]) -> bool {
    // Made-up text is not to name files of the host.
    let include = b"#include";
    if bytes.windows(include.len()).any(|word| word == include) {
        return false;
    }
    let outcome = Program::builder().reader(FILE_NAME, bytes).build();
    if let Err(error) = &outcome {
        assert_well_formed(error);
    }
    outcome.is_ok()
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    EditedProgram,
    GrammarWithMistakes,
    SoundGrammar,
}

/// Loads, lowers and runs a program that is sound, ill-typed, or a real one after careless edits.
/// A sound one must verify, and do the same whatever the options.
pub fn load(bytes: &[u8]) -> Ending {
    use Source::{EditedProgram, GrammarWithMistakes, SoundGrammar};
    let mut choices = Choices::new(bytes);
    let source = *choices.among(&[
        EditedProgram,
        GrammarWithMistakes,
        SoundGrammar,
        SoundGrammar,
    ]);
    let text = match source {
        EditedProgram => damage::edited_program(&mut choices),
        GrammarWithMistakes => METHODS.generate_with_mistakes(&mut choices),
        SoundGrammar => METHODS.generate(&mut choices),
    };
    show_if_asked(&text);
    let is_sound = source == SoundGrammar;

    let verifies = verify(&text);
    assert!(verifies || !is_sound, "a sound program does not verify");
    let program = match Program::from_text(FILE_NAME, &text) {
        Ok(program) => program,
        Err(error) => return Ending::of(&Err(error)),
    };
    let limits = if is_sound {
        patient_limits()
    } else {
        brief_limits()
    };
    let plain = run(&program, limits.clone());
    let other_options = match choices.below(3) {
        0 => limits.optimize(false),
        1 => limits.check(true),
        _ => limits.gc_stress(true).verify_heap(true),
    };
    let other = run(&program, other_options);
    if is_sound {
        assert_eq!(plain, other, "a sound program depends on how it is run");
    }
    plain.ending
}

/// Lowers every method. Returns whether the program is free of errors, those of `--strict` aside.
fn verify(text: &str) -> bool {
    let mut errors = match Program::builder().text(FILE_NAME, text).verify_strict() {
        Ok(verification) => verification
            .errors()
            .iter()
            .map(ToString::to_string)
            .collect(),
        Err(error) => vec![error.to_string()],
    };
    for error in &errors {
        assert!(!error.is_empty());
        show_if_asked(error);
    }
    errors.retain(|error| !error.contains("unverifiable IL at"));
    errors.is_empty()
}

/// Runs a program that watches the machine closely, with the optimiser and without. All that it
/// prints must agree.
pub fn observe(bytes: &[u8]) -> Ending {
    let mut choices = Choices::new(bytes);
    let stresses = choices.one_in(2);
    let checks = choices.one_in(4);
    let program = generate(&OBSERVERS, &mut choices);
    let options = patient_limits()
        .gen0_size(1 << 10)
        .gc_stress(stresses)
        .verify_heap(true);
    let plain = run(&program, options.clone().optimize(false));
    let optimized = run(&program, options.check(checks).keep_going(true));
    assert_eq!(
        plain.output, optimized.output,
        "the optimiser changes what a program prints"
    );
    // A run that `check` has let go on after a hazard ends with that hazard.
    if optimized.ending != Ending::Failed(ErrorKind::Hazard) {
        assert_eq!(plain.ending, optimized.ending);
    }
    plain.ending
}

/// Runs a program that overwrites what the runtime relies on, and then inspects what is left.
pub fn store_wildly(bytes: &[u8]) -> Ending {
    let mut choices = Choices::new(bytes);
    let options = brief_limits()
        .keep_going(true)
        .report_leaks(true)
        .check(choices.one_in(2))
        .gc_stress(choices.one_in(3))
        .optimize(!choices.one_in(4))
        .verify_heap(choices.one_in(6));
    let is_recorded = choices.one_in(6);
    let is_stepped = choices.one_in(8);
    let program = generate(&WILD_STORES, &mut choices);
    let mut vm = Vm::new(&program, options).unwrap();
    if is_recorded {
        vm.record_report();
        vm.record_history();
    }
    if is_stepped {
        inspection::step_and_look(&mut vm, &mut choices);
    }
    let outcome = vm.run();
    if is_recorded || is_stepped {
        inspection::look(&mut vm);
        vm.report(&outcome);
    }
    Ending::of(&outcome)
}

fn generate(grammar: &Grammar, choices: &mut Choices) -> Program {
    let text = grammar.generate(choices);
    show_if_asked(&text);
    Program::from_text(FILE_NAME, &text).unwrap()
}

/// To see the program behind a failure, and what is wrong with it, set `SHOW_IL`.
fn show_if_asked(text: &str) {
    if std::env::var_os("SHOW_IL").is_some() {
        println!("{text}");
    }
}
