//! A reference that Rust holds never becomes another object.

use cilvm::{Address, Error, ErrorKind, Holder, Options, Program, Value, Vm};

type Outcome = Result<(), Error>;

const TEXT: &str = "
    .class Node {
        .field public int32 id
        .field public class Node next
        .method instance void .ctor() { ret }
    }
    .class sealed Pair extends [mscorlib]System.ValueType { .field public class Node node }
    .class P {
        .field static class Node kept
        .method static class Node New(int32 id) {
            newobj instance void Node::.ctor() dup ldarg id stfld int32 Node::id ret
        }
        .method static int32 Id(class Node node) { ldarg node ldfld int32 Node::id ret }
        .method static void Keep(class Node node) { ldarg node stsfld class Node P::kept ret }
        .method static void Link(class Node a, class Node b) {
            ldarg a ldarg b stfld class Node Node::next ret
        }
        .method static int32& IdOfNew(int32 id) {
            ldarg id call class Node P::New(int32) ldflda int32 Node::id ret
        }
        .method static int32 Read(int32& place) { ldarg place ldind.i4 ret }
        .method static valuetype Pair Wrap(int32 id) {
            .locals init (valuetype Pair pair)
            ldloca pair ldarg id call class Node P::New(int32) stfld class Node Pair::node
            ldloc pair ret
        }
        .method static int32 Unwrap(valuetype Pair pair) {
            ldarg pair ldfld class Node Pair::node ldfld int32 Node::id ret
        }
        .method static uint8[] Bytes(int32 count) { ldarg count newarr uint8 ret }
        .method static void CompactLarge() {
            ldc.i4.2
            call void [mscorlib]System.Runtime.GCSettings::set_LargeObjectHeapCompactionMode(
                valuetype [mscorlib]System.Runtime.GCLargeObjectHeapCompactionMode)
            ret
        }
    }";

fn machine(options: Options) -> Result<Vm, Error> {
    Vm::new(
        &Program::from_text("references.il", TEXT)?,
        options.verify_heap(true),
    )
}

fn call(vm: &mut Vm, method: &str, argument: impl Into<Value>) -> Result<Value, Error> {
    vm.call(method, &[argument.into()])
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T, Error>, reason: &str) {
    let error = result.unwrap_err();
    assert_eq!(error.kind(), &ErrorKind::Usage);
    assert!(error.to_string().contains(reason), "{error}");
}

#[test]
fn what_a_call_returns_is_reached_however_it_has_moved() -> Outcome {
    let plain = Options::default();
    for options in [
        plain.clone(),
        plain.clone().gc_stress(true),
        plain.clone().check(true),
        plain.gen0_size(1024),
    ] {
        let mut vm = machine(options)?;
        let mut held = Vec::new();
        for id in 0..30 {
            for (make, read) in [("New", "Id"), ("IdOfNew", "Read"), ("Wrap", "Unwrap")] {
                call(&mut vm, "Bytes", 500)?;
                held.push((call(&mut vm, make, id)?, read, id));
            }
            vm.collect([0, 0, 1, 0, 2][id as usize % 5])?;
            held.remove(held.len() / 2);
            for (value, read, id) in &held {
                assert_eq!(call(&mut vm, read, value.clone())?, Value::I32(*id));
            }
        }
    }
    Ok(())
}

#[test]
fn an_object_lives_until_the_last_copy_is_dropped() -> Outcome {
    let mut vm = machine(Options::default())?;
    call(&mut vm, "New", 0)?;
    let first = call(&mut vm, "New", 1)?;
    let before = first.address().unwrap();
    let watch = vm.watch(before)?;
    let copy = first.clone();
    drop(first);
    vm.collect(2)?;
    let after = vm.heap().get(watch).unwrap().address;
    assert!(after < before);
    assert_eq!(copy.address(), Some(after));
    assert_eq!(
        vm.root_paths(after).next().unwrap().root.holder,
        Holder::Host
    );
    assert!(vm.heap().handles().is_empty());

    std::thread::spawn(move || drop(copy)).join().unwrap();
    vm.collect(2)?;
    assert_eq!(vm.heap().get(watch), None);
    Ok(())
}

#[test]
fn a_large_object_is_followed_too() -> Outcome {
    let mut vm = machine(Options::default())?;
    call(&mut vm, "Bytes", 100_000)?;
    let Value::Reference(array) = call(&mut vm, "Bytes", 200_000)? else {
        panic!("an array is an object")
    };
    let before = array.address();
    vm.call("CompactLarge", &[])?;
    vm.collect(2)?;
    assert!(array.address() < before);
    assert_eq!(vm.heap().object(&array).unwrap().length, Some(200_000));
    Ok(())
}

#[test]
fn a_value_that_was_only_looked_at_is_followed_and_then_refused() -> Outcome {
    let mut vm = machine(Options::default())?;
    call(&mut vm, "New", 0)?;
    let nodes = [call(&mut vm, "New", 1)?, call(&mut vm, "New", 2)?];
    vm.call("Link", &nodes)?;
    vm.call("Keep", &nodes[..1])?;
    let from_address = vm.heap().reference(nodes[1].address().unwrap()).unwrap();
    drop(nodes);
    let from_static = vm.static_field("kept")?;
    let from_field = vm.fields(from_static.address().unwrap())?.remove(0).value;
    let seen = [(from_static, 1), (from_field, 2), (from_address, 2)];

    vm.collect(0)?;
    for (value, id) in &seen {
        assert_eq!(call(&mut vm, "Id", value.clone())?, Value::I32(*id));
    }
    call(&mut vm, "Keep", Value::NULL)?;
    vm.collect(2)?;
    let _successors = [call(&mut vm, "New", 3)?, call(&mut vm, "New", 4)?];
    for (value, _) in seen {
        assert_eq!(value.address(), None);
        assert_refused(
            call(&mut vm, "Id", value.clone()),
            "its object has been collected",
        );
        let Value::Reference(reference) = value else {
            panic!("a node is an object")
        };
        assert_refused(vm.fields(&reference), "its object has been collected");
    }
    assert_eq!(vm.heap().reference(Address(8)), None);
    Ok(())
}

#[test]
fn another_machines_values_are_refused() -> Outcome {
    let mut ours = machine(Options::default())?;
    let mut theirs = machine(Options::default())?;
    for (make, read) in [("New", "Id"), ("IdOfNew", "Read"), ("Wrap", "Unwrap")] {
        let own = call(&mut ours, make, 1)?;
        let foreign = call(&mut theirs, make, 2)?;
        assert_eq!(own.address(), foreign.address());
        assert_refused(call(&mut ours, read, foreign), "another `Vm`");
    }
    let address = call(&mut ours, "New", 1)?.address().unwrap();
    ours.watch(address)?;
    let Value::Reference(foreign) = call(&mut theirs, "New", 2)? else {
        panic!("a node is an object")
    };
    let watch = theirs.watch(&foreign)?;
    assert_eq!(ours.heap().object(&foreign), None);
    assert_eq!(ours.heap().get(watch), None);
    assert_eq!(ours.heap().snapshot().get(watch), None);
    assert!(matches!(theirs.static_field("kept")?, Value::NULL));
    call(&mut ours, "Keep", theirs.static_field("kept")?)?;
    Ok(())
}
