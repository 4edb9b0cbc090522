//! The program's values as Rust's types.

use cilvm::{Element, Error, FromValue, Value, Vm};

use crate::{Outcome, assert_refused, point, strict_subjects, subject};

#[derive(Clone, Debug, PartialEq)]
struct Point {
    x: i32,
    y: i32,
}

impl From<Point> for Value {
    fn from(Point { x, y }: Point) -> Self {
        point(x, y)
    }
}

impl Element for Point {}

impl FromValue for Point {
    fn from_value(vm: &mut Vm, value: &Value) -> Result<Self, Error> {
        Ok(Self {
            x: vm.convert_field(value, "X")?,
            y: vm.convert_field(value, "Y")?,
        })
    }
}

#[test]
fn structs_options_and_tuples_nest() -> Outcome {
    for mut vm in strict_subjects() {
        let rows = vec![None, Some(vec![Some(Point { x: 1, y: 2 }), None])];
        let returned: Vec<Option<Vec<Option<Point>>>> =
            vm.call_as("Same<Point?[][]>", &[(&rows).into()])?;
        assert_eq!(returned, rows);
        assert_eq!(
            vm.call_as::<(u8, String)>("Flip", &[("a", 1).into()])?,
            (1, "a".into())
        );

        let entry = vm.call("Same<Entry>", &[Value::structure([("Extra", 5.into())])])?;
        assert_eq!(vm.convert_field::<Option<String>>(&entry, "Key")?, None);
        assert_eq!(vm.convert_field::<i64>(&entry, "Extra")?, 5);

        // The elements outlast their array.
        let strings: Vec<Value> = vm.call_as("Same", &[[String::from("kept")].into()])?;
        vm.collect(2)?;
        assert_eq!(vm.convert::<String>(&strings[0])?, "kept");
    }
    Ok(())
}

#[test]
fn a_conversion_that_would_change_the_value_is_refused() -> Outcome {
    let mut vm = subject();
    assert_refused(
        vm.call_as::<Vec<u8>>("Same", &[[1, 300].into()]),
        "in the result of `Same`, in element 1, 300 is out of range for `u8`",
    );
    assert_refused(vm.call_as::<i32>("Same", &[1.5.into()]), "1.5 is no `i32`");
    assert_refused(
        vm.call_as::<i32>("Same", &[true.into()]),
        "true is no `i32`",
    );
    assert_refused(
        vm.call_as::<f32>("Same", &[0.1.into()]),
        "0.1 would be rounded",
    );
    assert_refused(vm.call_as::<()>("Same", &[1.into()]), "1 is no `()`");
    assert_refused(
        vm.call_as::<String>("Same", &[[1].into()]),
        "(System.Int32[]) is no string",
    );
    assert_refused(
        vm.call_as::<String>("Same<string>", &[Value::NULL]),
        "an `Option` takes null",
    );
    assert_refused(
        vm.call_as::<i32>("Same<int?>", &[Value::NULL]),
        "null is no `i32`",
    );
    assert_refused(
        vm.call_as::<(i32, i32)>("Same<ValueTuple<int, int, int>>", &[(1, 2, 3).into()]),
        "no tuple of 2",
    );

    let half = vm.call("string::.ctor", &[Value::Char(0xD800), 1.into()])?;
    assert_refused(vm.convert::<String>(&half), "half a surrogate pair");
    assert_eq!(vm.convert::<Vec<u16>>(&half)?, [0xD800]);
    assert_refused(subject().convert::<String>(half), "another `Vm`");
    let dog = vm.call("Dog::.ctor", &[])?;
    assert_refused(
        vm.convert_field::<String>(dog, "name"),
        "has no field `name` (did you mean `Name`?)",
    );

    assert_eq!(u8::try_from(Value::I64(5))?, 5);
    assert_refused(u8::try_from(Value::I64(-5)), "-5 is out of range for `u8`");
    Ok(())
}
