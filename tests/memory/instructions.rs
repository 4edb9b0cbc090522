//! The instructions that pin an object, and those that store into an old one or a static.

use cilvm::{Options, Value, Vm};

use crate::load;

/// Runs `test` on a fresh machine for each method of the class, with and without the optimiser.
fn for_each_method(file: &str, class: &str, test: impl Fn(&mut Vm, &str)) {
    let mut methods = load(file, Options::default()).method_names();
    methods.retain(|name| name.starts_with(&format!("{class}::")));
    assert!(!methods.is_empty());
    for method in methods {
        [true, false]
            .into_iter()
            .for_each(|is_on| test(&mut load(file, Options::default().optimize(is_on)), &method));
    }
}

#[test]
fn a_pinned_reference_or_byref_holds_the_whole_object() {
    for_each_method("tests/memory/il/pinned-locals.il", "Holds", |vm, method| {
        assert_eq!(
            vm.call(method, &[]).unwrap(),
            Value::Bool(false),
            "{method}"
        );
    });
}

#[test]
fn no_other_local_pins() {
    for_each_method(
        "tests/memory/il/pinned-locals.il",
        "Releases",
        |vm, method| {
            assert_eq!(vm.call(method, &[]).unwrap(), Value::Bool(true), "{method}");
        },
    );
}

#[test]
fn every_store_into_an_old_object_is_remembered() {
    for_each_method("tests/memory/il/stores.il", "Stores", |vm, method| {
        vm.call("Old::Prepare", &[]).unwrap();
        (0..2).for_each(|_| _ = vm.collect(2).unwrap());
        let slot = vm.call(method, &[]).unwrap().address().unwrap();
        let stored = |vm: &Vm| {
            let bytes = vm.heap().read(slot, 8).unwrap().try_into().unwrap();
            vm.heap()
                .object(cilvm::Address(u64::from_le_bytes(bytes)))
                .expect(method)
        };
        let born_at = stored(vm).address;
        assert_eq!(
            vm.heap().object_containing(slot).unwrap().generation,
            Some(2),
            "{method}"
        );
        for (generation, age) in [(0, 1), (0, 1), (1, 2)] {
            vm.collect(generation).unwrap();
            let object = stored(vm);
            assert_eq!(
                (&*object.type_name, object.generation),
                ("System.Int32", Some(age)),
                "{method}"
            );
            assert!(object.address < born_at, "{method}");
        }
    });
}

#[test]
fn small_statics_lie_side_by_side() {
    let text = ".class Flags { .field static int16 low .field static int16 high
        .method static int32 Both() { ldc.i4.1 stsfld int16 Flags::low ldc.i4.2 stsfld int16 Flags::high
                                      ldsflda int16 Flags::low ldind.i4 ret } }";
    let mut vm = Vm::new(
        &cilvm::Program::from_text("statics.il", text).unwrap(),
        Options::default(),
    )
    .unwrap();
    assert_eq!(vm.call("Flags::Both", &[]).unwrap(), Value::I32(0x2_0001));
}
