//! How many IL instructions a run executes, and `Options::max_instructions`.

use cilvm::{Error, ErrorKind, Options, Program, Vm};

use crate::common::files::{files_in, read};
use crate::{WINDING, counting, machine, statistics_of};

const THREE: &str = ".method static int32 Three() { ldc.i4.1 ldc.i4.2 add ret }";

fn counts_of(vm: Vm) -> [u64; 2] {
    let statistics = statistics_of(vm);
    [statistics.instructions, statistics.own_instructions].map(Option::unwrap)
}

fn traced_lines(vm: &Vm) -> u64 {
    let lines = vm.error_output().lines();
    lines.filter(|line| line.starts_with("il ")).count() as u64
}

#[test]
fn the_programs_own_share_is_what_it_executes() {
    let [all, own] = counts_of(machine(&read(WINDING), counting()));
    let constructor = 4;
    let after_the_loop = 6;
    let every_round = 3 + 3 + 7 + 3;
    let in_range = 3 + 3;
    let out_of_range = 2 + 5 + 2;
    let expected = constructor + 5 * every_round + 3 * in_range + 2 * out_of_range + after_the_loop;
    assert_eq!(own, expected);
    assert!(all > own, "the library's instructions are missing");
}

#[test]
fn the_programs_own_share_equals_the_lines_of_its_trace() {
    let mut programs = files_in("il-samples", "il");
    programs.push(WINDING.into());
    // Its loop of 65,534 rounds would take long to trace.
    programs.retain(|path| !path.ends_with("frozen-segment.il"));
    for path in programs {
        let mut traced = machine(&read(&path), Options::default());
        traced.run_tracing_instructions().unwrap();
        let [_, own] = counts_of(machine(&read(&path), counting()));
        assert_eq!(own, traced_lines(&traced), "{path:?}");
    }
}

#[test]
fn the_counts_are_the_same_however_a_program_is_run() {
    for path in files_in("tests/language/programs", "out") {
        let program = Program::from_file(path.with_extension("il")).unwrap();
        let counts = |options: Options| {
            let mut vm = Vm::new(&program, options.virtual_clock(true)).unwrap();
            vm.record_statistics();
            vm.run().unwrap();
            assert_eq!(vm.output(), read(&path), "{path:?}");
            let statistics = vm.statistics().unwrap();
            [statistics.instructions, statistics.own_instructions]
        };
        let optimised = counts(counting());
        assert_eq!(counts(counting().optimize(false)), optimised, "{path:?}");
        assert_eq!(counts(counting().check(true)), optimised, "{path:?}");
    }
}

#[test]
fn nothing_is_counted_unless_that_is_asked_for() {
    let statistics = statistics_of(machine(&read(WINDING), Options::default()));
    assert_eq!(statistics.instructions, None);
}

#[test]
fn a_pause_comes_before_its_instruction_is_counted() {
    let text = ".method static void Main() { .entrypoint ldc.i4.1 pop here: nop ret }";
    let mut vm = machine(text, counting());
    vm.record_statistics();
    vm.run_to("Main", "here").unwrap();
    assert_eq!(vm.statistics().unwrap().own_instructions, Some(2));
}

/// Where the run stopped, and what it had counted and printed.
#[derive(Debug, PartialEq)]
struct Stopped {
    error: String,
    stack: Vec<String>,
    instructions: Option<u64>,
    own_instructions: Option<u64>,
    output: String,
}

fn stopped(mut vm: Vm, run: fn(&mut Vm) -> Result<i32, Error>) -> (Stopped, Vm) {
    vm.record_statistics();
    let error = run(&mut vm).unwrap_err();
    assert_eq!(error.kind(), &ErrorKind::InstructionLimit);
    let statistics = vm.statistics().unwrap();
    let stack = &error.diagnostics()[0].stack;
    let stopped = Stopped {
        error: error.to_string(),
        stack: stack.iter().map(ToString::to_string).collect(),
        instructions: statistics.instructions,
        own_instructions: statistics.own_instructions,
        output: vm.output().to_owned(),
    };
    (stopped, vm)
}

#[test]
fn each_limit_stops_at_its_own_instruction_however_the_program_is_run() {
    let text = read(WINDING);
    let [total, _] = counts_of(machine(&text, counting()));
    let limited = |limit| Options::default().max_heap(8 << 20).max_instructions(limit);
    assert_eq!(machine(&text, limited(total)).run().unwrap(), 0);
    for limit in (0..total).filter(|limit| *limit < 150 || total - limit < 50) {
        let (optimised, _) = stopped(machine(&text, limited(limit)), Vm::run);
        assert_eq!(optimised.instructions, Some(limit));
        let (plain, _) = stopped(machine(&text, limited(limit).optimize(false)), Vm::run);
        assert_eq!(plain, optimised);
        let (traced, vm) = stopped(machine(&text, limited(limit)), Vm::run_tracing_instructions);
        assert_eq!(traced, optimised);
        assert_eq!(Some(traced_lines(&vm)), traced.own_instructions);
    }
}

#[test]
fn the_error_is_at_the_first_instruction_that_is_not_executed() {
    let text = ".method static void Main() { .entrypoint
        again: ldc.i4.1 ldc.i4.2 add pop br again }";
    let limited = |limit| machine(text, Options::default().max_instructions(limit)).run();
    let error = limited(1_000_002).unwrap_err();
    assert_eq!(error.exit_code(), 124);
    let location = error.diagnostics()[0].location.as_ref().unwrap();
    assert_eq!(location.text(), "add");
}

#[test]
fn a_program_cannot_catch_the_limit() {
    let text = r#".method static void Main() { .entrypoint
        .try { .try { again: br again } catch object { pop leave done } }
        finally { ldstr "finally" call void System.Console::WriteLine(string) endfinally }
        done: ret }"#;
    let (stopped, _) = stopped(
        machine(text, Options::default().max_instructions(1000)),
        Vm::run,
    );
    assert_eq!(stopped.output, "");
}

#[test]
fn a_renewed_limit_holds_for_each_call() {
    let mut vm = machine(THREE, Options::default().max_instructions(4));
    for _ in 0..3 {
        vm.renew_limits();
        vm.call("Three", &[]).unwrap();
    }
    let error = vm.call("Three", &[]).unwrap_err();
    assert_eq!(error.kind(), &ErrorKind::InstructionLimit);
}
