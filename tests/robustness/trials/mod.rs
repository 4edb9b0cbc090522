//! Trials that turn any bytes into an input for cilvm, and panic only if cilvm is at fault.
//!
//! The property tests give them seeded random bytes, and the targets in `.fuzz/` give them a
//! fuzzer's.

mod choices;
mod damage;
mod grammar;
mod inspection;
mod library_calls;

use std::sync::LazyLock;
use std::time::Duration;

use cilvm::{Error, ErrorKind, Options, Program, Vm};

use choices::Choices;
pub use damage::damaged_text;
use grammar::Grammar;

static METHODS: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::parse(include_str!("methods.grammar")));
static OBSERVERS: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::parse(include_str!("observers.grammar")));
static WILD_STORES: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::parse(include_str!("wild-stores.grammar")));

/// How one run ended. `None` is a normal end.
pub type Ending = Option<ErrorKind>;

/// Reads the bytes as a file. Returns whether they are a program.
pub fn parse(bytes: &[u8]) -> bool {
    // Made-up text is not to name files on this machine.
    if bytes.windows(8).any(|word| word == b"#include") {
        return false;
    }
    Program::builder()
        .reader("trial.il", bytes)
        .build()
        .inspect_err(require_places)
        .is_ok()
}

/// Loads, lowers and runs a program that is sound, ill-typed, or a real one after careless edits.
pub fn load(bytes: &[u8]) -> Ending {
    let mut choices = Choices::new(bytes);
    let kind = choices.below(4);
    let is_sound = kind > 1;
    let text = shown(match kind {
        0 => damage::edited_program(&mut choices),
        1 => METHODS.generate_with_mistakes(&mut choices),
        _ => METHODS.generate(&mut choices),
    });
    let verification = Program::builder().text("trial.il", &text).verify().ok()?;
    verification
        .errors()
        .iter()
        .for_each(|error| drop(error.to_string()));
    assert!(
        !is_sound || verification.errors().is_empty(),
        "{verification:?}"
    );
    let program = match Program::from_text("trial.il", &text) {
        Ok(program) => program,
        Err(error) => return Some(error.kind().clone()),
    };
    // A sound program ends, so it gets all the time that a busy machine may need.
    let small = || if is_sound { patient() } else { small() };
    let other = match choices.below(3) {
        0 => small().optimize(false),
        1 => small().check(true),
        _ => small().gc_stress(true).verify_heap(true),
    };
    let plain = run(&program, small());
    let other = run(&program, other);
    if is_sound {
        assert_eq!(plain, other, "a sound program depends on how it is run");
    }
    plain.0
}

/// Runs a program that watches the machine closely, with the optimiser and without. All that it
/// prints must agree.
pub fn observe(bytes: &[u8]) -> Ending {
    let mut choices = Choices::new(bytes);
    let stresses = choices.one_in(2);
    let checks = choices.one_in(4);
    let program = Program::from_text("trial.il", &shown(OBSERVERS.generate(&mut choices))).unwrap();
    let options = patient()
        .gen0_size(1 << 10)
        .gc_stress(stresses)
        .verify_heap(true);
    let plain = run(&program, options.clone().optimize(false));
    let optimized = run(&program, options.check(checks).keep_going(true));
    assert_eq!(
        plain.1, optimized.1,
        "the optimiser changes what a program prints"
    );
    // `check` may have gone on after a hazard.
    assert!(
        plain.0 == optimized.0 || optimized.0 == Some(ErrorKind::Hazard),
        "{:?}, {:?}",
        plain.0,
        optimized.0
    );
    plain.0
}

/// How the program ends, and what it prints.
fn run(program: &Program, options: Options) -> (Ending, String) {
    let mut vm = Vm::new(program, options).unwrap();
    (ending(vm.run()), vm.output().to_owned())
}

/// Runs a program that overwrites what the runtime relies on, and then inspects what is left.
pub fn store_wildly(bytes: &[u8]) -> Ending {
    let mut choices = Choices::new(bytes);
    let [
        checks,
        stresses,
        skips_optimizer,
        verifies,
        is_recorded,
        is_stepped,
    ] = [2, 3, 4, 6, 6, 8].map(|odds| choices.one_in(odds));
    let options = small().check(checks).keep_going(true).report_leaks(true);
    let options = options
        .gc_stress(stresses)
        .optimize(!skips_optimizer)
        .verify_heap(verifies);
    let program =
        Program::from_text("trial.il", &shown(WILD_STORES.generate(&mut choices))).unwrap();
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
    ending(outcome)
}

fn small() -> Options {
    Options::default()
        .max_heap(2 << 20)
        .gen0_size(4 << 10)
        .max_stack(64 << 10)
        .timeout(Duration::from_millis(200))
}

fn patient() -> Options {
    small().timeout(Duration::from_secs(120))
}

fn ending(outcome: Result<i32, Error>) -> Ending {
    outcome
        .inspect_err(require_places)
        .err()
        .map(|error| error.kind().clone())
}

/// Every message can be printed, and every place is a stretch of its file.
fn require_places(error: &Error) {
    assert!(!error.to_string().is_empty());
    for place in error
        .diagnostics()
        .iter()
        .filter_map(|diagnostic| diagnostic.location.as_ref())
    {
        assert!(
            place.file_text().get(place.byte_range()).is_some(),
            "{error}"
        );
    }
}

/// To see the program behind a failure, set `SHOW_IL`.
fn shown(text: String) -> String {
    if std::env::var_os("SHOW_IL").is_some() {
        println!("{text}");
    }
    text
}
