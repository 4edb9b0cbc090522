//! Which method a name and its arguments reach.

use std::slice::from_ref;

use cilvm::{ErrorKind, Ref, Value, Vm};

use crate::{Outcome, assert_refused, point, says, strict_subjects, subject};

#[test]
fn an_instance_method_is_dispatched_on_its_first_argument() -> Outcome {
    for mut vm in strict_subjects() {
        let dog = vm.call("Dog::.ctor", &[])?;
        let cat = vm.call("Cat::.ctor", &[])?;
        for name in ["Animal::Sound", "Dog::Sound", "Sound"] {
            assert_eq!(says(&mut vm, name, from_ref(&dog)), "woof");
        }
        assert_eq!(says(&mut vm, "Cat::Sound", from_ref(&cat)), "...");
        assert_eq!(
            says(&mut vm, "Dog::Greet", &[dog.clone(), "you".into()]),
            "Rex greets you"
        );
        assert_eq!(
            says(&mut vm, "Animal::Tag", &[dog.clone(), 1.into()]),
            "dog 1"
        );
        assert_eq!(says(&mut vm, "ToString", from_ref(&dog)), "Dog");
        assert_eq!(vm.call_as::<i32>("IShape::Area", from_ref(&cat))?, 9);
        assert_eq!(vm.call_as::<i32>("Area", from_ref(&cat))?, 9);

        assert_refused(
            vm.call("Dog::Greet", &[cat, "you".into()]),
            "(Cat) is no `Dog`",
        );
        assert_refused(vm.call("IShape::Area", &[dog]), "(Dog) is no `IShape`");
        assert_refused(
            vm.call("Greet", &["you".into()]),
            "it takes (this Animal, System.String)",
        );
        let error = vm
            .call("Animal::Greet", &[Value::NULL, "you".into()])
            .unwrap_err();
        assert_eq!(
            error.kind(),
            &ErrorKind::UnhandledException("System.NullReferenceException".into())
        );
    }
    Ok(())
}

#[test]
fn a_structs_method_works_on_a_copy_a_variable_or_a_box() -> Outcome {
    for mut vm in strict_subjects() {
        let value = vm.call("Point::.ctor", &[1.into(), 2.into()])?;
        let variable = Ref::new(&value);
        let boxed = vm.create(&value)?;
        for (this, area) in [(value, 2), ((&variable).into(), 12), (boxed.clone(), 12)] {
            vm.call("Point::Shift", &[this.clone(), 2.into()])?;
            assert_eq!(vm.call_as::<i32>("Point::Area", &[this])?, area);
        }
        for this in [boxed.clone(), variable.into()] {
            assert_eq!(says(&mut vm, "Point::ToString", &[this]), "Point");
        }
        assert_eq!(vm.call_as::<i32>("IShape::Area", &[boxed])?, 12);
        assert_eq!(says(&mut vm, "Offset::ToString", &[point(1, 2)]), "Offset");
        assert_eq!(vm.call_as::<i32>("Point::First", &[point(7, 2)])?, 7);

        let cursor = Ref::new(vm.call("Cursor::.ctor", &[["a", "b"].map(String::from).into()])?);
        assert_eq!(says(&mut vm, "Cursor::Next", &[(&cursor).into()]), "a");
        assert_eq!(says(&mut vm, "Cursor::Next", &[(&cursor).into()]), "b");
    }
    Ok(())
}

#[test]
fn an_abstract_class_has_no_instances_and_no_class_inherits_a_constructor() {
    let mut vm = subject();
    let error = vm.call("Animal::.ctor", &["Any".into()]).unwrap_err();
    assert!(
        error
            .to_string()
            .contains("abstract classes cannot be created"),
        "{error}"
    );
    assert_refused(vm.call("Cat::.ctor", &["Tom".into()]), "it takes ()");
}

#[test]
fn the_overload_that_fits_best_is_called() -> Outcome {
    let mut vm = subject();
    let dog = vm.call("Dog::.ctor", &[])?;
    let cat = vm.call("Cat::.ctor", &[])?;
    let made = vm.call("Point::.ctor", &[1.into(), 2.into()])?;
    for (method, argument, expected) in [
        ("Number", 1.into(), "long"),
        ("Number", 1u8.into(), "short"),
        ("Number", 1u64.into(), "ulong"),
        ("Number", 1usize.into(), "ulong"),
        ("Number", 1f32.into(), "double"),
        ("Number", true.into(), "object"),
        ("Number", Value::from(1).of_type("int16"), "short"),
        ("Number(float64)", 1.into(), "double"),
        ("Pick::Number(System.Object)", 1.into(), "object"),
        ("string Pick::Number(unsigned int64)", 1.into(), "ulong"),
        ("Items", [1].into(), "ReadOnlySpan<int>"),
        ("Items", Vec::<u8>::new().into(), "byte[]"),
        ("Items", [1i64].into(), "long[]"),
        ("Items", "text".into(), "string"),
        ("Items", ['a'].into(), "ReadOnlySpan<char>"),
        (
            "Items(valuetype [System.Runtime]System.Span`1<int32>)",
            [1].into(),
            "Span<int>",
        ),
        ("Pet", dog.clone(), "Dog"),
        ("Pet", dog.of_type("Animal"), "Animal"),
        ("Pet", cat, "Animal"),
        ("Pet", Value::NULL, "Dog"),
        ("Pet", "text".into(), "object"),
        ("Form", 1.into(), "int"),
        ("Form", 1u8.into(), "T"),
        ("Form", [1].into(), "T[]"),
        ("Form<int>", 1.into(), "T"),
        ("Pick::Form<T>(!!0)", [1].into(), "T"),
        ("Form(T)", [1].into(), "T"),
        ("Form<int[]>(!!0)", [1].into(), "T"),
        ("Form<long>(long[])", [1].into(), "T[]"),
        ("Place", made, "Point"),
        ("Place", point(1, 2).of_type("Offset"), "Offset"),
    ] {
        assert_eq!(
            says(&mut vm, method, from_ref(&argument)),
            expected,
            "{method}({argument})"
        );
    }
    Ok(())
}

#[test]
fn an_ambiguity_lists_names_that_each_reach_one_method() {
    let mut vm = subject();
    let metres = Value::structure([("Length", 3.into())]);
    let cases: [(&str, &[Value], &[&str]); _] = [
        (
            "Mixed",
            &[1.into(), 2.into()],
            &["\"int, long\"", "\"long, int\""],
        ),
        ("Place", &[point(1, 2)], &["\"Point\"", "\"Offset\""]),
        ("op_Explicit", &[metres], &["3", "\"3 m\""]),
    ];
    for (method, arguments, results) in cases {
        let error = vm.call(method, arguments).unwrap_err();
        assert!(error.to_string().contains("fit more than one"), "{error}");
        let help = error.diagnostics()[0].help.clone().unwrap();
        let names: Vec<&str> = help.split('`').skip(1).step_by(2).collect();
        assert_eq!(names.len(), results.len(), "{help}");
        for (name, expected) in names.iter().zip(results) {
            let result = vm.call(name, arguments).unwrap();
            assert!(vm.heap().describe(&result).ends_with(expected), "{name}");
        }
    }
}

#[test]
fn type_arguments_are_inferred_from_the_values() -> Outcome {
    let mut vm = subject();
    let dog = vm.call("Dog::.ctor", &[])?;
    let cat = vm.call("Cat::.ctor", &[])?;
    let array = vm.create([1u8, 2])?;
    let cases: [(&str, &[Value], &str); _] = [
        ("TypeOf", &[1.5.into()], "System.Double"),
        ("TypeOf", &[[["a"]].into()], "System.String[][]"),
        (
            "TypeOf",
            &[[Some(1), None].into()],
            "System.Nullable`1[System.Int32][]",
        ),
        ("TypeOf(int64)", &[1.into()], "System.Int64"),
        ("Common", &[1.into(), 2i64.into()], "System.Int64"),
        ("Common", &[dog.clone(), cat], "Animal"),
        ("Common", &[Value::NULL, dog], "Dog"),
        ("ElementOf", &[Vec::<i16>::new().into()], "System.Int16"),
        ("ElementOf", from_ref(&array), "System.Byte"),
        ("SpanOf", &["abc".into()], "Char3"),
        ("SpanOf", from_ref(&array), "Byte2"),
        ("Listed", from_ref(&array), "1+2"),
        ("Listed", &[["a", "b"].into()], "a+b"),
        (
            "LeftOf",
            &[Value::structure([("Left", "left".into())])],
            "left",
        ),
    ];
    for (method, arguments, expected) in cases {
        assert_eq!(says(&mut vm, method, arguments), expected, "{method}");
    }
    assert_eq!(vm.call("OrDefault", &[Some(4u8).into()])?, Value::U8(4));
    assert_eq!(vm.call("OrDefault<uint8>", &[Value::NULL])?, Value::U8(0));
    let first = Ref::new("a");
    vm.call("Swap", &[(&first).into(), (&Ref::new("b")).into()])?;
    assert_eq!(vm.convert::<String>(&first)?, "b");
    Ok(())
}

#[test]
fn a_generic_types_arguments_are_written_or_come_from_the_receiver() -> Outcome {
    let mut vm = subject();
    for name in [
        "Cell<int64>::Kind",
        "Cell`1<long>::Kind",
        "Cell`1[System.Int64]::Kind",
    ] {
        assert_eq!(says(&mut vm, name, &[]), "Int64");
    }
    assert_eq!(says(&mut vm, "TextCell::Kind", &[]), "String");

    let cell = vm.call("Cell<long>::.ctor", &[1.into()])?;
    vm.call("Cell::Set", &[cell.clone(), 2.into()])?;
    assert_eq!(vm.convert_field::<Value>(&cell, "Item")?, Value::I64(2));
    assert_refused(
        vm.call("Set", &[cell.clone(), "a".into()]),
        "\"a\" is no `System.Int64`",
    );
    assert_refused(
        vm.call("Cell<int>::Set", &[cell.clone(), 2.into()]),
        "is no `Cell`1[System.Int32]`",
    );
    let pair = vm.call("Twice", &[cell, 'c'.into()])?;
    assert_eq!(vm.call_as::<char>("LeftOf", &[pair])?, 'c');

    let inferred = vm.call("Cell::.ctor", &[1u8.into()])?;
    assert_eq!(says(&mut vm, "TypeOf", &[inferred]), "Cell`1[System.Byte]");
    let derived = vm.call("TextCell::.ctor", &[])?;
    vm.call("Set", &[derived.clone(), "end".into()])?;
    assert_eq!(vm.convert_field::<String>(derived, "Item")?, "end");
    Ok(())
}

#[test]
fn the_librarys_public_methods_can_be_called() -> Outcome {
    for mut vm in strict_subjects() {
        let list = vm.call("List<string>::.ctor", &[["a"].into()])?;
        vm.call("Add", &[list.clone(), String::from("b").into()])?;
        assert_eq!(vm.call_as::<i32>("List::get_Count", from_ref(&list))?, 2);
        assert_eq!(says(&mut vm, "Listed", &[list]), "a+b");
        assert_eq!(
            says(&mut vm, "string::.ctor", &['x'.into(), 3.into()]),
            "xxx"
        );
        assert_eq!(says(&mut vm, "ToString", &[255.into(), "x".into()]), "ff");
        assert_eq!(
            vm.call("System.Math::Max", &[1.into(), 2i64.into()])?,
            Value::I64(2)
        );
        assert_eq!(says(&mut vm, "ToString", &[5isize.into()]), "5");
        assert_eq!(vm.call("Math::Sqrt", &[9.into()])?, Value::F64(3.0));
        assert_refused(
            vm.call("System.Host::Collect", &[0.into()]),
            "no type `System.Host`",
        );
    }
    Ok(())
}

#[test]
fn a_name_that_reaches_nothing_says_why() {
    let mut vm = subject();
    let endless = format!("Same<int32{}>", "[]".repeat(10_000));
    for (method, argument, expected) in [
        ("Tpyeof", 1.into(), "the program has no method `Tpyeof`"),
        ("Take::Sane", 1.into(), "(did you mean `Take::Same`?)"),
        ("Tack::Same", 1.into(), "there is no type `Tack`"),
        (
            "Math::Sqr",
            1.into(),
            "the core library has no method `Math::Sqr` (did you mean `Math::Sqrt`?)",
        ),
        (
            "Same<int23>",
            1.into(),
            "there is no type `int23` (did you mean `int32`?)",
        ),
        ("Same<int, int>", 1.into(), "(name `Take::Same<T>(!!0)`)"),
        ("Same<Cell>", 1.into(), "`Cell` needs 1 type argument"),
        ("Same<int*>", 1.into(), "cannot be a type argument"),
        (&endless, 1.into(), "a type's name may have 500 bytes"),
        (
            "Same",
            Value::NULL,
            "do not say what `T` is (write the type arguments, as in `Same<int32>`)",
        ),
        ("AreaOf", 1.into(), "violates the constraint"),
        (
            "Pet(Cat)",
            Value::NULL,
            "there is no method `Pet(Cat)` (name `Pick::Pet(System.Object)` or",
        ),
        (
            "Place",
            1.into(),
            "the arguments (1) do not fit `Place` (it takes (Point) or (Offset))",
        ),
    ] {
        assert_refused(vm.call(method, &[argument]), expected);
    }
    for odd in [
        "",
        "::",
        "<",
        ">",
        "<>",
        "()",
        "a::<>(",
        "[]::x",
        "?::x",
        "Same<>",
        "Same<,>",
        "Same<[]>",
        "Same<!0>",
        " é (é) ",
    ] {
        assert_refused(vm.call(odd, &[1.into()]), "");
    }
}

#[test]
fn names_that_compilers_and_people_make_up_are_found() -> Outcome {
    let text = "
        .class 'double' { .method static int32 M() { ldc.i4.1 ret } }
        .class Lib.Outer {
            .class nested private '<>c' { .method static int32 '<Main>b__0_0'() { ldc.i4.2 ret } }
            .method static int32 '<Main>$'() { ldc.i4.3 ret }
            .method instance int32 F(int32 n) { ldc.i4.4 ret }
        }
        .class Outer extends Lib.Outer {
            .method instance void .ctor() { ret }
            .method static int32 CompareTo(int32 a, uint8 b) { ldc.i4.6 ret }
            .method public virtual instance string ToString() { ldstr \"outer\" ret }
            .method instance int32 F(int64 n) { ldc.i4.5 ret }
        }";
    let mut vm = Vm::from_text("names.il", text)?;
    for (name, expected) in [
        ("double::M", 1),
        ("Lib.Outer/<>c::<Main>b__0_0", 2),
        ("Outer+<>c::<Main>b__0_0()", 2),
        ("<>c::<Main>b__0_0", 2),
        ("<Main>$", 3),
        ("Outer::<Main>$", 3),
    ] {
        assert_eq!(vm.call_as::<i32>(name, &[])?, expected, "{name}");
    }
    // The library's `CompareTo` would fit, but only an override makes way for the library's.
    assert_refused(
        vm.call("CompareTo", &[1.into(), 300.into()]),
        "300 is out of range",
    );
    assert_eq!(says(&mut vm, "ToString", &[1.into()]), "1");
    let outer = vm.call("Outer::.ctor", &[])?;
    assert_eq!(vm.call_as::<i32>("F", &[outer.clone(), 1.into()])?, 4);
    assert_eq!(vm.call_as::<i32>("Outer::F", &[outer, 1i64.into()])?, 5);
    Ok(())
}
