//! A call that pauses, is looked at, and is finished.

use std::sync::atomic::Ordering;

use cilvm::{Breakpoint, Error, ErrorKind, Options, Program, Ref, Stop, Value, Vm};

use crate::{Outcome, assert_refused, subject};

const TEXT: &str = "
    .class Base {
        .method instance void .ctor() { building: ret }
        .method virtual instance int32 Id() { here: ldc.i4.1 ret }
    }
    .class Derived extends Base {
        .method instance void .ctor() { ret }
        .method virtual instance int32 Id() {
            ldarg.0 call instance int32 Base::Id() here: ldc.i4.2 add ret
        }
    }
    .class P {
        .method static int32 Main() {
            .entrypoint
            .locals init (int32 code)
            ldc.i4.7 stloc code ready: ldloc code ret
        }
        .method static int32 Twice(int32 n) { done: ldarg n doubling: ldc.i4.2 mul ret }
        .method static int32 Sum(int32[] items, int32& calls) {
            .locals init (int32 total)
            first: ldarg calls dup ldind.i4 ldc.i4.1 add stind.i4
            ldarg items ldc.i4.0 ldelem.i4 call int32 P::Twice(int32) stloc total
            done: ldloc total ldarg items ldc.i4.1 ldelem.i4 add ret
        }
        .method static int32 Divide(int32 by) { before: ldc.i4.6 ldarg by div ret }
        .method static void Spin() { again: br again }
    }";

fn machine(options: Options) -> Result<Vm, Error> {
    Vm::new(
        &Program::from_text("pausing.il", TEXT)?,
        options.verify_heap(true),
    )
}

fn methods(vm: &Vm) -> Vec<String> {
    vm.backtrace().map(|frame| frame.method).collect()
}

#[test]
fn a_paused_call_can_be_inspected_collected_and_finished() -> Outcome {
    let plain = Options::default();
    for options in [
        plain.clone(),
        plain.clone().check(true),
        plain.gc_stress(true),
    ] {
        let mut vm = machine(options)?;
        vm.record_history();
        let garbage = vm.create([0; 10])?;
        let calls = Ref::new(0);
        vm.call_to("Sum", &[[10, 1].into(), (&calls).into()], "done")?;
        assert_eq!(methods(&vm), ["P::Sum"]);
        assert_eq!(vm.local("total")?, Value::I32(20));

        let items = vm.local("items")?;
        let before = items.address();
        drop(garbage);
        vm.collect(2)?;
        assert_ne!(items.address(), before);
        assert_eq!(vm.step()?, Stop::Stepped);
        assert_eq!(vm.evaluation_stack()?[0].value, Value::I32(20));
        assert_eq!(vm.finish_call()?, Value::I32(21));
        assert_eq!(calls.get(), Value::I32(1));
        assert_refused(vm.finish_call(), "no call is in progress");
        assert_eq!(vm.run()?, 7);
    }
    Ok(())
}

#[test]
fn a_label_is_the_methods_own_before_any_others() -> Outcome {
    let mut vm = machine(Options::default())?;
    let arguments = [[1, 2].into(), (&Ref::out()).into()];
    for (label, expected) in [
        ("first", &["P::Sum"][..]),
        ("doubling", &["P::Twice", "P::Sum"]),
    ] {
        vm.call_to("Sum", &arguments, label)?;
        assert_eq!(methods(&vm), expected);
        assert_eq!(vm.finish_call()?, Value::I32(4));
    }
    let derived = vm.call("Derived::.ctor", &[])?;
    vm.call_to("Base::Id", &[derived], "here")?;
    assert_eq!(methods(&vm), ["Derived::Id"]);
    assert_eq!(vm.finish_call()?, Value::I32(3));

    vm.call_to("Base::.ctor", &[], "building")?;
    let this = vm.local("this")?;
    assert_eq!(vm.finish_call()?, this);

    assert_refused(
        vm.call_to("Sum", &arguments, "frist"),
        "did you mean `first`?",
    );
    assert_refused(
        vm.call_to("Sum", &arguments, "ready"),
        "the call returned before `ready`",
    );
    assert_refused(vm.finish_call(), "no call is in progress");
    Ok(())
}

#[test]
fn steps_and_breakpoints_stay_inside_the_innermost_call() -> Outcome {
    let mut vm = machine(Options::default())?;
    vm.run_to("Main", "ready")?;
    vm.start_call("Sum", &[[1, 2].into(), (&Ref::out()).into()])?;
    assert_eq!(methods(&vm), ["P::Sum", "P::Main"]);
    vm.add_breakpoint(&Breakpoint::Method("Twice".into()))?;
    assert!(matches!(vm.resume()?, Stop::Hit(_)));

    vm.call_to("Twice", &[50.into()], "doubling")?;
    assert_eq!(vm.call("Twice", &[4.into()])?, Value::I32(8));
    assert_eq!(vm.step_out()?, Stop::Returned);
    assert_eq!(vm.resume()?, Stop::Returned);
    assert_eq!(vm.finish_call()?, Value::I32(100));

    assert_eq!(vm.local("n")?, Value::I32(1));
    vm.run_to("Sum", "done")?;
    assert_refused(
        vm.run_to("Sum", "first"),
        "the call returned before `first` in `Sum`",
    );
    assert_eq!(vm.finish_call()?, Value::I32(4));
    assert_eq!(vm.local("code")?, Value::I32(7));

    vm.call_to("Twice", &[1.into()], "doubling")?;
    assert_eq!(vm.run()?, 7);
    vm.call_to("Twice", &[2.into()], "doubling")?;
    assert_eq!(vm.finish_call()?, Value::I32(4));
    Ok(())
}

#[test]
fn an_exception_ends_only_the_call() -> Outcome {
    let mut vm = machine(Options::default())?;
    vm.run_to("Main", "ready")?;
    vm.call_to("Divide", &[0.into()], "before")?;
    vm.add_breakpoint(&Breakpoint::UnhandledException)?;
    assert!(matches!(vm.resume()?, Stop::Hit(_)));
    assert_eq!(vm.call("Twice", &[4.into()])?, Value::I32(8));
    let error = vm.resume().unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::UnhandledException(_)));
    assert_eq!(methods(&vm), ["P::Main"]);
    assert_eq!(vm.run()?, 7);
    Ok(())
}

#[test]
fn an_interrupted_call_is_still_paused() -> Outcome {
    let mut vm = machine(Options::default())?;
    vm.start_call("Spin", &[])?;
    vm.interrupter().store(true, Ordering::Relaxed);
    assert_eq!(
        vm.finish_call().unwrap_err().kind(),
        &ErrorKind::Interrupted
    );
    assert_eq!(vm.step()?, Stop::Stepped);
    Ok(())
}

#[test]
fn a_call_with_nowhere_to_pause_has_returned_at_once() -> Outcome {
    let mut vm = subject();
    assert_eq!(vm.start_call("Math::Abs", &[(-2).into()])?, Stop::Returned);
    assert_eq!(vm.finish_call()?, Value::I32(2));
    vm.start_call("Take::Exit", &[])?;
    assert_eq!(vm.resume()?, Stop::Exited(3));
    assert_eq!(vm.run()?, 3);

    let mut optimised = subject();
    assert_refused(
        optimised.call("Take::Exit", &[]),
        "ended with exit code 3 during the call",
    );
    assert_refused(
        optimised.start_call("Same", &[1.into()]),
        "a call cannot pause",
    );
    Ok(())
}

#[test]
fn a_pointer_to_a_place_passes_that_place() -> Outcome {
    let mut vm = machine(Options::default().gc_stress(true))?;
    vm.run_to("Main", "ready")?;
    let array = vm.create([5, 6])?;
    for place in [vm.pointer_to("code")?, vm.pointer_to(array.member("[1]"))?] {
        vm.call("Sum", &[[1, 2].into(), place])?;
    }
    assert_eq!(vm.convert::<Vec<i32>>(&array)?, [5, 7]);

    let longs = vm.create([5i64])?;
    let wider = vm.pointer_to(longs.member("[0]"))?;
    assert_refused(
        vm.call("Sum", &[array, wider]),
        "`System.Int64&` does not convert",
    );
    assert_refused(vm.pointer_to(longs), "is not in memory");
    assert_eq!(vm.run()?, 8);
    Ok(())
}
