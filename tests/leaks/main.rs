//! Machines give back all that they take. The test has a process to itself, since it counts what
//! that holds.
#![cfg(target_os = "linux")]

use std::fs;

use cilvm::{Options, Program, Vm};

const TEXT: &str = r#".method static void Main() { .entrypoint
    ldc.i4 100000 newarr uint8 ldc.i4.3
    call valuetype [mscorlib]System.Runtime.InteropServices.GCHandle
        [mscorlib]System.Runtime.InteropServices.GCHandle::Alloc(
        object, valuetype [mscorlib]System.Runtime.InteropServices.GCHandleType) pop
    call void [mscorlib]System.GC::Collect()
    Paused: ldstr "done" call void [mscorlib]System.Console::Write(string)
    ret }"#;

/// A figure from the kernel's account of this process. Sizes are in KiB.
fn status(name: &str) -> u64 {
    let text = fs::read_to_string("/proc/self/status").unwrap();
    let line = text
        .lines()
        .find_map(|line| line.strip_prefix(name))
        .unwrap();
    line.trim_matches(|c: char| !c.is_ascii_digit())
        .parse()
        .unwrap()
}

#[derive(Debug, PartialEq)]
struct Holdings {
    mappings: usize,
    threads: u64,
    files: usize,
}

fn holdings() -> Holdings {
    let maps = fs::read_to_string("/proc/self/maps").unwrap();
    Holdings {
        mappings: maps.lines().count(),
        threads: status("Threads"),
        files: fs::read_dir("/proc/self/fd").unwrap().count(),
    }
}

/// Some are dropped unstarted, some paused, some at their end, and some after a finding.
fn make_and_drop(program: &Program, count: usize) {
    for number in 0..count {
        let mut vm = Vm::new(program, Options::default().check(number % 4 == 3)).unwrap();
        match number % 4 {
            0 => {}
            1 => vm.run_to("Main", "Paused").unwrap(),
            2 => {
                assert_eq!(vm.run().unwrap(), 0);
                assert_eq!(vm.output(), "done");
            }
            _ => assert_eq!(vm.run().unwrap_err().exit_code(), 66),
        }
    }
}

#[test]
fn ten_thousand_machines_leave_nothing_behind() {
    let program = Program::from_text("leaks.il", TEXT).unwrap();
    make_and_drop(&program, 100);
    let before = holdings();
    let resident = status("VmRSS");
    let reserved = status("VmSize");
    make_and_drop(&program, 10_000);
    println!("resident: {resident} KiB, then {} KiB", status("VmRSS"));
    assert_eq!(holdings(), before);
    assert!(status("VmRSS") < resident + 1024);
    assert!(status("VmSize") < reserved + 1024);
}
