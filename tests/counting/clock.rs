//! What a program that looks at the time executes, and reads.

use std::time::Duration;

use cilvm::{ErrorKind, Options, Value};

use crate::{counting, machine};

const CLOCKS: &str = "
    .method static void Sleep(int32 milliseconds) {
        ldarg.0 call void System.Threading.Thread::Sleep(int32) ret
    }
    .method static int64 Timestamp() { call int64 System.Diagnostics.Stopwatch::GetTimestamp() ret }
    .method static int32 Year() {
        .locals (valuetype System.DateTime now)
        call valuetype System.DateTime System.DateTime::get_UtcNow() stloc now
        ldloca now call instance int32 System.DateTime::get_Year() ret
    }";

#[test]
fn a_virtual_clock_goes_by_instructions_and_sleeps() {
    let mut vm = machine(CLOCKS, Options::default().virtual_clock(true));
    assert_eq!(vm.call("Year", &[]).unwrap(), Value::I32(2026));
    let Value::I64(before) = vm.call("Timestamp", &[]).unwrap() else {
        panic!()
    };
    vm.record_statistics();
    vm.call("Sleep", &[3_600_000.into()]).unwrap();
    let Value::I64(after) = vm.call("Timestamp", &[]).unwrap() else {
        panic!()
    };
    let instructions = vm.statistics().unwrap().instructions.unwrap() as i64;
    // The few that `Sleep` executes once it has fixed its deadline are part of the sleep.
    let worked = after - before - 3_600_000_000_000;
    assert!(
        (instructions - 20..=instructions).contains(&worked) && worked > 0,
        "{worked}"
    );
}

#[test]
fn a_real_sleep_executes_the_same_however_long_it_is() {
    let mut vm = machine(CLOCKS, counting());
    let [short, long] = [1, 30].map(|milliseconds: i32| {
        vm.record_statistics();
        vm.call("Sleep", &[milliseconds.into()]).unwrap();
        vm.statistics().unwrap().instructions
    });
    assert_eq!(short, long);
}

#[test]
fn the_timeout_ends_a_sleep() {
    let options = Options::default().timeout(Duration::from_millis(50));
    let slept = machine(CLOCKS, options).call("Sleep", &[i32::MAX.into()]);
    assert_eq!(slept.unwrap_err().kind(), &ErrorKind::Timeout);
}
