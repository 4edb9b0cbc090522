//! What Rust can pass, and what is refused.

use cilvm::{Address, ErrorKind, FromValue, HazardKind, Options, Ref, Region, Value, Vm};

use crate::{Outcome, SUBJECT, assert_refused, point, says, strict_subjects, subject};

fn same(vm: &mut Vm, ty: &str, value: impl Into<Value>) -> Result<Value, cilvm::Error> {
    vm.call(&format!("Same<{ty}>"), &[value.into()])
}

#[track_caller]
fn assert_comes_back<T>(vm: &mut Vm, ty: &str, value: T)
where
    T: Clone + Into<Value> + FromValue + PartialEq + std::fmt::Debug,
{
    let returned = same(vm, ty, value.clone()).unwrap();
    assert_eq!(vm.convert::<T>(returned).unwrap(), value, "{ty}");
}

#[test]
fn every_primitive_comes_back_alone_in_an_array_and_in_a_box() {
    let mut vm = subject();
    macro_rules! check {
        ($($ty:literal: $values:expr;)*) => {$(
            assert_comes_back(&mut vm, concat!($ty, "[]"), $values.to_vec());
            assert_comes_back(&mut vm, "object", $values.to_vec());
            for value in $values {
                assert_comes_back(&mut vm, $ty, value);
                assert_comes_back(&mut vm, concat!($ty, "?"), Some(value));
                assert_comes_back(&mut vm, "object", value);
            }
        )*};
    }
    check! {
        "bool": [true, false];
        "char": ['a', '€'];
        "int8": [i8::MIN, i8::MAX];
        "uint8": [0, u8::MAX];
        "int16": [i16::MIN, i16::MAX];
        "uint16": [0, u16::MAX];
        "int32": [i32::MIN, i32::MAX];
        "uint32": [0, u32::MAX];
        "int64": [i64::MIN, i64::MAX];
        "uint64": [0, u64::MAX];
        "native int": [isize::MIN, isize::MAX];
        "native uint": [0, usize::MAX];
        "float32": [f32::MIN, f32::INFINITY];
        "float64": [f64::MIN_POSITIVE, -0.1];
    }
}

#[test]
fn small_integers_arrive_as_the_method_expects_them() -> Outcome {
    let mut vm = subject();
    let arguments = [-1, 255, -300, 65535, -7, 1 << 31].map(Value::I64);
    assert_eq!(vm.call_as::<i64>("Small", &arguments)?, 65482 + (1 << 31));
    assert!(vm.call_as::<bool>("IsLargest", &[u32::MAX.into()])?);
    assert_eq!(
        vm.call_as::<Address>("Pointer", &[Address(8).into()])?,
        Address(9)
    );
    assert_eq!(same(&mut vm, "float32", 0.1)?, Value::F32(0.1));
    assert_eq!(same(&mut vm, "uint64", usize::MAX)?, Value::U64(u64::MAX));
    Ok(())
}

#[test]
fn a_value_that_does_not_fit_is_refused_before_anything_is_allocated() {
    let mut vm = subject();
    let objects = vm.heap().objects().count();
    let entry = |name: &str, value: Value| Value::structure([(name, value)]);
    let cases: [(&str, Value, &str); _] = [
        ("uint8", 256.into(), "256 is out of range for `System.Byte`"),
        (
            "uint32",
            (-1).into(),
            "-1 is out of range for `System.UInt32`",
        ),
        (
            "nuint",
            (-1).into(),
            "-1 is out of range for `System.UIntPtr`",
        ),
        (
            "int64",
            usize::MAX.into(),
            "is out of range for `System.Int64`",
        ),
        ("int32", 1.0.into(), "1.0 is no `System.Int32`"),
        ("int32", true.into(), "true is no `System.Int32`"),
        ("bool", 1.into(), "1 is no `System.Boolean`"),
        ("int32", Value::NULL, "null is no `System.Int32`"),
        ("int32", "1".into(), "\"1\" is no `System.Int32`"),
        ("char", '😀'.into(), "\"😀\" is no `System.Char`"),
        (
            "float32",
            1e39.into(),
            "1e39 is out of range for `System.Single`",
        ),
        ("float32", 1e-60.into(), "1e-60 is out of range"),
        ("float32", 16_777_217.into(), "cannot hold 16777217 exactly"),
        (
            "float64",
            u64::MAX.into(),
            "cannot hold 18446744073709551615 exactly",
        ),
        ("string", 1.into(), "1 is no `System.String`"),
        ("string", vec![1].into(), "an array is no `System.String`"),
        (
            "uint8[][]",
            vec![vec![1], vec![2, 300]].into(),
            "at `[1][1]`, 300 is out of range",
        ),
        (
            "int32[]",
            Vec::<f64>::new().into(),
            "`System.Double` does not convert to `System.Int32`",
        ),
        (
            "int32[,]",
            vec![vec![1], vec![2, 3]].into(),
            "at `[1]`, a row with 2 elements",
        ),
        (
            "object",
            Vec::<String>::new().into(),
            "the type of its elements is not known",
        ),
        (
            "Entry",
            entry("Kay", Value::NULL),
            "no field `Kay` (did you mean `Key`?)",
        ),
        (
            "Entry",
            entry("At", entry("X", "x".into())),
            "at `At.X`, \"x\" is no `System.Int32`",
        ),
        (
            "Point",
            Value::structure([("X", 1.into()), ("X", 2.into())]),
            "`X` is given twice",
        ),
        (
            "Dog",
            entry("Name", "Rex".into()),
            "an object comes from its `.ctor`",
        ),
        ("object", point(1, 2), "could be `Point` or `Offset`"),
        (
            "IShape",
            point(1, 2).of_type("Offset"),
            "`Offset` does not convert to `IShape`",
        ),
        (
            "object",
            Value::from(300).of_type("byte"),
            "300 is out of range",
        ),
        (
            "object",
            Value::from(1).of_type("Color"),
            "no type `Color` (did you mean `Colour`?)",
        ),
        (
            "object",
            Value::from([1]).of_type("Span<int>"),
            "cannot be boxed",
        ),
        ("Colour", 256.into(), "256 is out of range for `Colour`"),
        (
            "Colour",
            "Gren".into(),
            "no member `Gren` (did you mean `Green`?)",
        ),
        ("int32", (&Ref::new(1)).into(), "ref 1 is no `System.Int32`"),
        ("int32", Value::Void, "void is no `System.Int32`"),
    ];
    for (ty, value, expected) in cases {
        assert_refused(same(&mut vm, ty, value), expected);
    }
    assert_refused(
        vm.call("Fill", &["ab".into(), 1.into()]),
        "argument 1 of `Fill`",
    );
    assert_refused(vm.call("ReadLong", &[1.into()]), "pass a variable");
    assert_eq!(vm.heap().objects().count(), objects);
}

#[test]
fn a_string_can_move_and_a_literal_cannot() -> Outcome {
    let mut vm = subject();
    vm.create(vec![0u8; 100])?;
    let moving = same(&mut vm, "string", String::from("text"))?;
    let literal = same(&mut vm, "string", "text")?;
    let before = [moving.address(), literal.address()];
    vm.collect(0)?;
    assert!(moving.address() < before[0]);
    assert_eq!(literal.address(), before[1]);
    assert_eq!(
        vm.heap().object(before[1].unwrap()).unwrap().region,
        Region::Frozen
    );

    let too_long_to_freeze = "x".repeat(100_000);
    let first = same(&mut vm, "string", &*too_long_to_freeze)?;
    assert_eq!(first, same(&mut vm, "string", &*too_long_to_freeze)?);
    assert_eq!(vm.convert::<String>(first)?, too_long_to_freeze);
    Ok(())
}

#[test]
fn arguments_survive_the_collections_that_later_ones_cause() -> Outcome {
    let text = |text: &str| Value::String(text.to_owned());
    let entry = |key: &str| {
        Value::structure([
            ("At", point(3, 4)),
            ("Key", text(key)),
            ("Values", [5, 6].into()),
            ("Extra", 2.5.into()),
        ])
    };
    for mut vm in strict_subjects() {
        for _ in 0..4 {
            // Nothing but the call itself keeps this one alive.
            let dog = vm.call("Dog::.ctor", &[text("Fido")])?.address().unwrap();
            let dog = vm.heap().reference(dog).unwrap();
            let shared = Ref::new(text("shared"));
            let arguments = [
                text("first"),
                [[text("a"), text("b")], [text("c"), text("d")]].into(),
                entry("key"),
                entry("boxed"),
                [entry("one"), entry("two")].into(),
                (&shared).into(),
                dog,
            ];
            let expected = "first d key 6 4 2.5 boxed two shared! Fido";
            assert_eq!(says(&mut vm, "All", &arguments), expected);
            vm.collect(2)?;
            assert_eq!(vm.convert::<String>(&shared)?, "shared!");
        }
        let many: Vec<String> = (0..200).map(|number| number.to_string()).collect();
        assert_comes_back(&mut vm, "string[]", many);
    }
    Ok(())
}

#[test]
fn a_box_holds_the_values_own_type_or_the_stated_one() -> Outcome {
    let mut vm = subject();
    let returned = vm.call("Point::.ctor", &[2.into(), 3.into()])?;
    let nullable = same(&mut vm, "int32?", 5)?;
    let empty = same(&mut vm, "int32?", None::<i32>)?;
    for (value, expected) in [
        (5.into(), "System.Int32 5"),
        (5u8.into(), "System.Byte 5"),
        (Value::from(5).of_type("long"), "System.Int64 5"),
        (Value::from(2).of_type("Colour"), "Colour Green"),
        (Value::from("Red | Blue").of_type("Colour"), "Colour 5"),
        (point(1, 2).of_type("Offset"), "Offset Offset"),
        (Value::structure([("Key", "k".into())]), "Entry Entry"),
        (returned.clone(), "Point Point"),
        (nullable, "System.Int32 5"),
        (empty, "null"),
        (Value::NULL.of_type("int?"), "null"),
        (["a"].into(), "System.String[] System.String[]"),
        (
            [Value::from(1), "a".into()].into(),
            "System.Object[] System.Object[]",
        ),
    ] {
        assert_eq!(says(&mut vm, "Boxed", &[value]), expected);
    }
    // Of the two structs with these fields, only one has the interface.
    assert_eq!(vm.call_as::<i32>("Shape", &[point(4, 5)])?, 20);
    assert_refused(
        same(&mut vm, "Offset", returned),
        "`Point` does not convert to `Offset`",
    );
    Ok(())
}

#[test]
fn sequences_become_spans_interfaces_grids_and_buffers() -> Outcome {
    for mut vm in strict_subjects() {
        let array = vm.create([1, 2, 3])?;
        let tail = vm.call("Tail", std::slice::from_ref(&array))?;
        vm.call("Fill", &[tail.clone(), 9.into()])?;
        assert_eq!(vm.convert::<Vec<i32>>(array)?, [1, 9, 9]);
        assert_eq!(vm.call_as::<i32>("Take::Last", &[tail])?, 9);
        assert_eq!(vm.call_as::<Vec<i32>>("Tail", &[b"abc".into()])?, [98, 99]);
        let heap_string = vm.create(String::from("four"))?;
        for (text, length) in [
            ("a😀".into(), 3),
            (heap_string, 4),
            (Value::NULL, 0),
            (String::new().into(), 0),
        ] {
            assert_eq!(vm.call_as::<i32>("Take::Count", &[text])?, length);
        }
        assert_eq!(says(&mut vm, "Listed<long>", &[[1, 2].into()]), "1+2");
        assert_eq!(
            vm.call_as::<i32>("Corner", &[[[1, 2, 3], [4, 5, 6]].into()])?,
            234
        );

        let packet = same(
            &mut vm,
            "Packet",
            Value::structure([("Bytes", b"abcdef".into())]),
        )?;
        assert_eq!(vm.convert_field::<Vec<u8>>(&packet, "Bytes")?, b"abcdef");
        assert_eq!(vm.call_as::<u8>("LastByte", &[packet])?, b'f');
        let names = same(&mut vm, "Names", ["a", "b", "c"].map(String::from))?;
        vm.collect(2)?;
        assert_eq!(says(&mut vm, "LastName", &[names]), "c");
        assert_refused(
            same(&mut vm, "Names", ["a"; 4]),
            "has room for 3 elements, and not for 4",
        );
    }
    Ok(())
}

#[test]
fn a_variable_has_what_the_method_left_in_it() -> Outcome {
    for mut vm in strict_subjects() {
        let half = Ref::out();
        let note = Ref::out();
        assert!(vm.call_as::<bool>("TryHalve", &[10.into(), (&half).into(), (&note).into()])?);
        assert_eq!(half.get(), Value::I32(5));
        assert_eq!(vm.convert::<String>(&note)?, "of 10");

        vm.call("AddBoth", &[(&half).into(), (&half).into()])?;
        assert_eq!(half.get(), Value::I32(16));
        let error = vm.call("SetAndThrow", &[(&half).into()]).unwrap_err();
        assert!(matches!(error.kind(), ErrorKind::UnhandledException(_)));
        assert_eq!(half.get(), Value::I32(7));

        let larger = vm.call("Larger", &[(&half).into(), (&Ref::new(8)).into()])?;
        vm.collect(2)?;
        assert_eq!(vm.convert::<i32>(&larger)?, 8);
        assert_refused(
            vm.call("ReadLong", &[larger]),
            "`System.Int32&` does not convert to `System.Int64&`",
        );
        assert_eq!(vm.call_as::<i32>("Take::Read", &[point(3, 4)])?, 3);

        let text = Ref::new(String::from("abcdef"));
        vm.call("Skip", &[(&text).into()])?;
        vm.call("Skip", &[(&text).into()])?;
        assert_eq!(vm.convert::<String>(&text)?, "ef");
    }
    Ok(())
}

#[test]
fn check_follows_the_pointers_that_rust_passes() -> Outcome {
    let checked = || Vm::new(&SUBJECT, Options::default().check(true));
    // A variable does not move, as a caller's local would not.
    assert_eq!(
        checked()?.call_as::<i32>("Unpinned", &[(&Ref::new(4)).into()])?,
        4
    );

    for (method, hazard) in [
        ("Unpinned", HazardKind::UnpinnedPointer),
        ("Beyond", HazardKind::OutOfBounds),
    ] {
        let mut vm = checked()?;
        let element = vm.call("Take::Element", &[[1, 2].into(), 1.into()])?;
        assert_eq!(
            vm.call(method, &[element]).unwrap_err().kind(),
            &ErrorKind::Hazard
        );
        assert_eq!(vm.findings()[0].kind, hazard);
    }
    Ok(())
}

#[test]
fn an_argument_too_large_for_the_heap_leaves_the_machine_usable() -> Outcome {
    let mut vm = Vm::new(&SUBJECT, Options::default().max_heap(1 << 20))?;
    let error = same(&mut vm, "uint8[]", vec![0u8; 2 << 20]).unwrap_err();
    let out_of_memory = ErrorKind::UnhandledException("System.OutOfMemoryException".into());
    assert_eq!(error.kind(), &out_of_memory);
    assert_comes_back(&mut vm, "uint8[]", vec![7u8; 100_000]);
    Ok(())
}

#[test]
fn a_prepared_call_makes_its_arguments_anew_and_nothing_else() -> Outcome {
    let mut vm = subject();
    let total = Ref::new(0);
    let add = vm.prepare_call("AddBoth", &[(&total).into(), (&total).into()])?;
    let array = vm.prepare_call("Same", &[[1, 2].into()])?;
    let count = vm.prepare_call("Take::Count", &["literal".into()])?;
    assert_ne!(vm.call_prepared(&array)?, vm.call_prepared(&array)?);
    for _ in 0..3 {
        vm.call_prepared(&add)?;
    }
    assert_eq!(total.get(), Value::I32(33));

    vm.call_prepared(&count)?;
    let objects = vm.heap().objects().count();
    for _ in 0..100 {
        assert_eq!(vm.call_prepared(&count)?, Value::I32(7));
    }
    assert_eq!(vm.heap().objects().count(), objects);
    assert_refused(subject().call_prepared(&count), "another `Vm` has prepared");
    Ok(())
}

#[test]
fn a_struct_too_large_for_an_array_is_passed_by_reference_too() -> Outcome {
    let text = "
        .class sealed sequential Large extends [mscorlib]System.ValueType {
            .size 100000
            .field public int32 first
            .field public int32 second
        }
        .method static void Set(valuetype Large& large) {
            ldarg large ldc.i4.7 stfld int32 Large::second ret
        }";
    let mut vm = Vm::from_text("large.il", text)?;
    let large = Ref::out();
    vm.call("Set", &[(&large).into()])?;
    assert_eq!(vm.convert_field::<i32>(&large, "second")?, 7);
    Ok(())
}

#[test]
fn a_union_is_passed_back_with_all_its_bits() -> Outcome {
    let text = "
        .class sealed explicit Union extends [mscorlib]System.ValueType {
            .field [0] public int32 number
            .field [0] public bool flag
        }
        .method static valuetype Union Same(valuetype Union union) { ldarg union ret }";
    let mut vm = Vm::from_text("union.il", text)?;
    let once = vm.call("Same", &[Value::structure([("number", 0x1234.into())])])?;
    let twice = vm.call("Same", &[once])?;
    assert_eq!(twice.field("number"), Some(&Value::I32(0x1234)));
    Ok(())
}
