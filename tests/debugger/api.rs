//! Pausing a program, calling into it and looking at it, from Rust.

use std::sync::atomic::Ordering;

use cilvm::{
    Address, Breakpoint, Cause, Error, ErrorKind, Holder, Options, Program, Region, Stop, Value, Vm,
};
use pretty_assertions::assert_eq;

use crate::TOUR;

type Outcome = Result<(), Error>;

fn tour(options: Options) -> Result<Vm, Error> {
    Vm::new(&Program::from_file(TOUR)?, options)
}

fn paused_at(label: &str) -> Result<Vm, Error> {
    let mut vm = tour(Options::default().verify_heap(true))?;
    vm.record_history();
    vm.run_to("Program::Main", label)?;
    Ok(vm)
}

fn next_instruction(vm: &Vm) -> String {
    vm.position().unwrap().location.unwrap().text().to_owned()
}

fn address_of(vm: &mut Vm, local: &str) -> Address {
    vm.local(local).unwrap().address().unwrap()
}

fn causes(stop: Stop) -> Vec<Cause> {
    let Stop::Hit(hits) = stop else {
        panic!("{stop:?} is no hit")
    };
    hits.iter().map(|hit| hit.cause).collect()
}

#[test]
fn a_pinned_object_stays_and_a_loose_one_moves() -> Outcome {
    let mut vm = tour(Options::default())?;
    vm.run_to("Program::Main", "before_gc")?;
    let loose = vm.watch_local("loose")?;
    let held = vm.watch_local("pin")?;
    let before = vm.heap().snapshot();
    // The program's own collection frees the neighbours of the object that has a finalizer, and a
    // second one frees that object.
    vm.run_to("Program::Main", "after_gc")?;
    vm.collect(2)?;
    let after = vm.heap().snapshot();

    assert_ne!(after[loose].address, before[loose].address);
    assert_eq!(after[loose].address, address_of(&mut vm, "loose"));
    assert_eq!(after[held].address, before[held].address);
    assert_eq!(after[held].type_name, "System.Int32[]");
    assert_eq!(after[held].size, 40);
    assert_eq!(after[held].length, Some(3));
    assert_eq!(before[held].generation, Some(0));
    assert_eq!(after[held].generation, Some(2));
    assert!(after[held].is_pinned() && !after[loose].is_pinned());
    let Holder::Local { name, frame } = &after[held].pins[0].holder else {
        panic!("a local pins it")
    };
    assert_eq!(name, "pin");
    assert_eq!(frame.method, "Program::Main");
    assert_eq!(vm.run()?, 7);
    assert_eq!(vm.output(), "finalized\n27\n");
    Ok(())
}

#[test]
fn a_collection_runs_finalizers_and_a_watch_keeps_nothing_alive() -> Outcome {
    let mut vm = paused_at("before_gc")?;
    let mortal = vm
        .heap()
        .objects()
        .find(|object| object.type_name == "Mortal")
        .unwrap()
        .address;
    assert!(!vm.heap().reachable().contains(&mortal));
    let watch = vm.watch(mortal)?;
    assert_eq!(vm.collect(0)?.generation, 0);
    assert_eq!(vm.output(), "finalized\n");
    assert!(vm.heap().snapshot().get(watch).is_some());
    vm.collect(1)?;
    assert_eq!(vm.heap().snapshot().get(watch), None);
    assert_eq!(vm.collect(3).unwrap_err().kind(), &ErrorKind::Usage);
    Ok(())
}

#[test]
fn variables_are_typed_and_found_by_name_or_number() -> Outcome {
    let mut vm = paused_at("sum")?;
    let stack: Vec<Value> = vm
        .evaluation_stack()?
        .into_iter()
        .map(|slot| slot.value)
        .collect();
    assert_eq!(stack, [Value::I32(3), Value::I32(4)]);
    let item = vm
        .local("pair")?
        .field("item")
        .and_then(Value::address)
        .unwrap();
    assert_eq!(vm.heap().string(item).as_deref(), Some("a\u{1b}[2Jb"));
    assert_eq!(
        vm.heap().object(item).map(|string| string.region),
        Some(Region::Frozen)
    );
    let held = address_of(&mut vm, "held");
    assert!(matches!(vm.local("pin")?, Value::ByRef(pointer) if pointer == held + 20));
    assert_eq!(vm.heap().read(held + 20, 4), Some(&[42, 0, 0, 0][..]));
    assert_eq!(
        vm.elements(held, 1..9)?
            .iter()
            .map(|element| element.value.integer())
            .collect::<Vec<_>>(),
        [Some(42), Some(0)]
    );
    assert_eq!(vm.static_field("Program::calls")?, Value::I32(0));

    vm.run_to("Program::Factorial", "bottom")?;
    assert_eq!(vm.local("n")?, Value::I32(0));
    assert_eq!(vm.variables(2)?[0].value.clone(), Value::I32(2));
    assert_eq!(vm.static_field("calls")?, Value::I32(5));
    vm.run_to("Program::Main", "in_filter")?;
    assert_eq!(
        [vm.local("total")?, vm.local("V_4")?, vm.local(4)?],
        [27; 3].map(Value::I32)
    );
    assert_eq!(
        vm.local("totl").unwrap_err().to_string(),
        "`Program::Main` has no local or argument `totl` (did you mean `total`?)"
    );
    Ok(())
}

#[test]
fn under_stress_a_local_is_dead_after_its_last_use() -> Outcome {
    let mut vm = tour(Options::default().gc_stress(true))?;
    vm.run_to("Program::Main", "before_gc")?;
    assert_eq!(vm.local("loose")?, Value::Dead);
    assert!(vm.watch_local("loose").is_err() && vm.watch_local("pin").is_ok());
    Ok(())
}

#[test]
fn a_collection_before_every_instruction_changes_no_result() -> Outcome {
    for is_stressed in [false, true] {
        let mut vm = tour(Options::default().gc_stress(is_stressed).verify_heap(true))?;
        vm.add_breakpoint(&Breakpoint::Exception(None))?;
        while vm.step()? != Stop::Exited(7) {
            vm.collect(2)?;
            let values = [
                vm.locals().unwrap_or_default(),
                vm.evaluation_stack().unwrap_or_default(),
            ]
            .concat();
            for variable in values {
                if let Value::Reference(object) = &variable.value {
                    assert!(
                        object.is_null() || vm.heap().object(object).is_some(),
                        "{variable:?} is stale"
                    );
                }
            }
        }
        assert_eq!(vm.output(), "finalized\n27\n");
    }
    Ok(())
}

#[test]
fn methods_can_be_called_before_during_and_after_a_run() -> Outcome {
    let mut vm = tour(Options::default())?;
    assert_eq!(vm.call("Program::Factorial", &[5.into()])?, Value::I32(120));
    vm.run_to("Program::Main", "sum")?;
    let pair = vm.call("Wrap", &[200.into(), "text".into()])?;
    assert_eq!(vm.call("Scale", &[pair, 0.5.into()])?, Value::F64(100.0));
    let unhandled = ErrorKind::UnhandledException("System.DivideByZeroException".into());
    assert_eq!(vm.call("Fail", &[]).unwrap_err().kind(), &unhandled);
    for arguments in [
        &[300.into(), Value::NULL][..],
        &[1.into(), Value::Native(Address(8))],
        &[1.into()],
    ] {
        assert_eq!(
            vm.call("Wrap", arguments).unwrap_err().kind(),
            &ErrorKind::Usage
        );
    }
    vm.step()?;
    assert_eq!(next_instruction(&vm), "ldsfld int32 Program::calls");
    assert_eq!(vm.run()?, 7);
    assert_eq!(vm.output(), "finalized\n27\n");
    assert_eq!(vm.call("Factorial", &[3.into()])?, Value::I32(6));
    Ok(())
}

#[test]
fn a_crash_in_a_call_ends_the_program() -> Outcome {
    let mut vm = paused_at("sum")?;
    assert_eq!(
        vm.call("Overflow", &[]).unwrap_err().kind(),
        &ErrorKind::StackOverflow
    );
    assert_eq!(vm.collect(2).unwrap_err().kind(), &ErrorKind::StackOverflow);
    assert_eq!(vm.run().unwrap_err().kind(), &ErrorKind::StackOverflow);
    Ok(())
}

#[test]
fn steps_go_into_over_and_out_of_recursive_calls() -> Outcome {
    let mut vm = paused_at("sum")?;
    vm.run_to("Factorial", "recurse")?;
    for _ in 0..4 {
        vm.step()?;
    }
    assert_eq!(vm.step_over()?, Stop::Stepped);
    assert_eq!(next_instruction(&vm), "mul");
    assert_eq!(vm.local("n")?, Value::I32(4));
    assert_eq!(vm.step_out()?, Stop::Stepped);
    assert_eq!(next_instruction(&vm), "add");
    assert_eq!(vm.backtrace().count(), 1);
    assert_eq!(vm.step_out()?, Stop::Exited(7));
    Ok(())
}

#[test]
fn each_kind_of_breakpoint_pauses_the_program() -> Outcome {
    let mut vm = paused_at("before_gc")?;
    vm.collect(0)?;
    let loose = vm.watch_local("loose")?;
    let from = address_of(&mut vm, "loose");
    let line = Breakpoint::Line {
        file: Some("Maths.cs".into()),
        line: 19,
    };
    let line = vm.add_breakpoint(&line)?;
    vm.add_breakpoint(&Breakpoint::Move(loose))?;
    vm.add_breakpoint(&Breakpoint::Collection(2))?;
    vm.add_breakpoint(&Breakpoint::Exception(Some("ArithmeticException".into())))?;
    vm.add_breakpoint(&Breakpoint::UnhandledException)?;

    let [Cause::Moved(moved), Cause::Collected(collection)] = causes(vm.resume()?)[..] else {
        panic!("two hits")
    };
    assert_eq!(moved.from, from);
    assert_eq!(moved.to, address_of(&mut vm, "loose"));
    assert_eq!(collection.number, 2);
    let history = vm.heap().history(moved.to).unwrap();
    assert_eq!(history.first_address, from);
    assert_eq!(history.moves, [moved]);
    assert_eq!(
        history.allocated_by.unwrap().location.unwrap().text(),
        "newobj instance void Node::.ctor()"
    );

    assert_eq!(causes(vm.resume()?), [Cause::Reached]);
    assert_eq!(next_instruction(&vm), "ldarg n");
    assert!(vm.remove_breakpoint(line));
    assert!(matches!(causes(vm.resume()?)[..], [Cause::Thrown(_)]));
    assert_eq!(next_instruction(&vm), "div");
    assert_eq!(vm.resume()?, Stop::Exited(7));
    Ok(())
}

#[test]
fn root_paths_come_shortest_first() -> Outcome {
    let mut vm = paused_at("after_gc")?;
    let loose = address_of(&mut vm, "loose");
    let paths: Vec<_> = vm.root_paths(loose).collect();
    let ways: Vec<Vec<&str>> = paths
        .iter()
        .map(|path| path.links.iter().map(|link| &*link.via).collect())
        .collect();
    assert_eq!(ways, [vec![""], vec!["", ".next"]]);
    assert_eq!(paths[1].root.holder, Holder::Static("Program::root".into()));
    let layout: Vec<_> = vm
        .fields(loose)?
        .into_iter()
        .map(|field| (field.name, field.offset, field.size))
        .collect();
    assert_eq!(
        layout,
        [("next".to_owned(), 8, 8), ("number".to_owned(), 16, 2)]
    );
    Ok(())
}

#[test]
fn an_interruption_pauses_a_program_that_has_been_paused_before() -> Outcome {
    let mut vm = tour(Options::default().entry("Program::Spin"))?;
    vm.step()?;
    vm.interrupter().store(true, Ordering::Relaxed);
    assert_eq!(vm.run().unwrap_err().kind(), &ErrorKind::Interrupted);
    vm.interrupter().store(true, Ordering::Relaxed);
    assert_eq!(vm.resume()?, Stop::Interrupted);
    assert_eq!(vm.step()?, Stop::Stepped);
    Ok(())
}

#[test]
fn a_label_that_is_missing_or_never_reached_is_an_error() -> Outcome {
    let mut vm = paused_at("after_gc")?;
    let mut message = |label| vm.run_to("Program::Main", label).unwrap_err().to_string();
    assert_eq!(
        message("don"),
        "`Program::Main` has no instruction with the label `don` (did you mean `done`?)"
    );
    assert_eq!(
        message("before_gc"),
        "the program ended with exit code 7 before `before_gc` in `Program::Main`"
    );
    Ok(())
}

#[test]
fn the_overload_with_the_arguments_own_types_is_called() -> Outcome {
    let mut vm = tour(Options::default())?;
    assert_eq!(
        [
            vm.call("Width", &[1i32.into()])?,
            vm.call("Width", &[1i64.into()])?
        ],
        [4, 8].map(Value::I32)
    );
    Ok(())
}

#[test]
fn a_step_over_the_end_of_a_static_constructor_reaches_the_entry_point() -> Outcome {
    let mut vm = tour(Options::default().entry("Early::Start"))?;
    vm.step()?;
    assert_eq!(vm.position().unwrap().method, "Early::.cctor");
    vm.step_over()?;
    assert_eq!(vm.position().unwrap().method, "Early::Start");
    Ok(())
}

#[test]
fn an_exception_from_a_finalizer_is_unhandled_whatever_lies_below() -> Outcome {
    let mut vm = tour(Options::default().entry("Early::Start"))?;
    vm.add_breakpoint(&Breakpoint::UnhandledException)?;
    assert!(matches!(causes(vm.resume()?)[..], [Cause::Unhandled(_)]));
    assert_eq!(vm.resume().unwrap_err().exit_code(), 134);
    Ok(())
}

#[test]
fn a_corrupt_object_is_named_and_still_has_its_roots() -> Outcome {
    let mut vm = tour(Options::default().entry("Forge"))?;
    vm.verify_heap()?;
    vm.run_to("Forge", "forged")?;
    let huge = address_of(&mut vm, "huge");
    let broken = address_of(&mut vm, "broken");
    assert_eq!(
        vm.heap()
            .object(broken)
            .map(|object| object.type_name)
            .as_deref(),
        Some("<corrupt>")
    );
    assert_eq!(vm.heap().reachable(), [huge, broken].into());
    assert_eq!(
        vm.verify_heap().unwrap_err().kind(),
        &ErrorKind::CorruptHeap
    );
    Ok(())
}

#[test]
fn the_value_of_a_dependent_handle_is_reachable_only_through_its_key() -> Outcome {
    let text = ".method static void Main() { .entrypoint .locals (object key)
        newobj instance void object::.ctor() dup stloc key ldc.i4.1 newarr int64
        newobj instance void [mscorlib]System.Runtime.DependentHandle::.ctor(object, object) pop
        held: ldnull stloc key
        dropped: ret }";
    let mut vm = Vm::new(
        &Program::from_text("dependent.il", text)?,
        Options::default(),
    )?;
    vm.run_to("Main", "held")?;
    let value = vm.heap().handles().last().unwrap().target;
    let paths: Vec<_> = vm.root_paths(value).collect();
    assert!(
        matches!(&paths[..], [only] if only.links[1].via == " (dependent handle)"),
        "{paths:?}"
    );
    vm.run_to("Main", "dropped")?;
    assert_eq!(vm.root_paths(value).count(), 0);
    Ok(())
}
