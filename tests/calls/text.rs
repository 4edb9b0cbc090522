//! Calls that are typed, on the command line or in the debugger.

use cilvm::{CallText, Error, ErrorKind, Value};

use crate::{Outcome, assert_refused, point, subject};

fn list(items: impl IntoIterator<Item = Value>) -> Value {
    Value::Array(items.into_iter().collect())
}

#[test]
fn each_form_of_argument_is_read() -> Outcome {
    for (text, expected) in [
        ("-2", Value::I32(-2)),
        ("2147483648", Value::I64(1 << 31)),
        ("0xFFFF_FFFF_FFFF_FFFF", Value::U64(u64::MAX)),
        ("0x1f", Value::I32(31)),
        ("1_000L", Value::I64(1000)),
        ("3u", Value::U32(3)),
        ("1.5", Value::F64(1.5)),
        ("-1e-3f", Value::F32(-0.001)),
        ("-Infinity", Value::F64(f64::NEG_INFINITY)),
        ("true", Value::Bool(true)),
        ("null", Value::NULL),
        ("')'", ')'.into()),
        (r"'\''", '\''.into()),
        (r"'\ud800'", Value::Char(0xD800)),
        (r#""a, (b\"\n\u00e9""#, "a, (b\"\né".into()),
        ("[[1, 2], []]", list([list([1.into(), 2.into()]), list([])])),
        ("{X = 1, Y=2}", point(1, 2)),
        ("(List<int>[]) null", Value::NULL.of_type("List<int>[]")),
    ] {
        for form in [format!("T::M({text}, 0)"), format!(" T::M {text} 0 ")] {
            let call: CallText = form.parse()?;
            assert_eq!(call.method, "T::M");
            assert_eq!(call.arguments, [expected.clone(), 0.into()], "{form}");
        }
    }
    Ok(())
}

#[test]
fn the_name_may_have_type_arguments_and_a_signature() -> Outcome {
    for (text, method, arguments) in [
        ("M", "M", ""),
        ("M()", "M", ""),
        ("M (1, 2)", "M", "1; 2"),
        (
            "Map<int, string>::Get<native int>(1)",
            "Map<int, string>::Get<native int>",
            "1",
        ),
        ("M(int64, string)(1, null)", "M(int64, string)", "1; null"),
        ("M(int64) 1", "M(int64)", "1"),
        ("M (int64)1", "M", "(int64)1"),
        (
            "<Main>$(ref 5, out _, ref [1])",
            "<Main>$",
            "ref 5; out _; ref [1]",
        ),
    ] {
        let call: CallText = text.parse()?;
        let shown: Vec<String> = call.arguments.iter().map(Value::to_string).collect();
        assert_eq!((&*call.method, &*shown.join("; ")), (method, arguments));
    }
    Ok(())
}

#[test]
fn a_tool_is_asked_about_its_own_words() -> Outcome {
    let call = CallText::parse_with("M(grid[1, 2].x, ref n, [&n.B], out)", |word, _| {
        Ok::<_, Error>(word.into())
    })?;
    assert_eq!(
        call.arguments,
        [
            "grid[1, 2].x".into(),
            "ref n".into(),
            list(["&n.B".into()]),
            "out".into()
        ]
    );
    Ok(())
}

#[test]
fn bad_text_is_refused_with_its_fault() {
    let deep = format!("M({})", "[".repeat(100_000));
    for (text, expected) in [
        ("", "a method's name must come first"),
        ("M(1", "`(1` lacks a `)`"),
        ("M(\"a)", "lacks its closing quote"),
        ("M(abc)", "`abc` is no value"),
        ("M(1,,2)", "a value is missing before `,2`"),
        ("M([1)", "`]` is missing at the end"),
        ("M({X 1})", "`NAME = VALUE` is missing before `1}`"),
        ("M('ab')", "'ab' is not one `char`"),
        (r#"M("\q")"#, "has a bad escape"),
        (r#"M("\ud800")"#, "half a surrogate pair"),
        ("M(18446744073709551616)", "is out of range"),
        ("M(-1u)", "-1u is out of range"),
        ("M(1e999)", "1e999 is out of range"),
        (&deep, "may nest 64 deep"),
    ] {
        assert_refused(text.parse::<CallText>(), expected);
    }
}

#[test]
fn no_text_makes_a_call_panic() {
    let names = [
        "Same",
        "Boxed",
        "Swap",
        "Items",
        "Corner",
        "Cell::.ctor",
        "ToString",
        "Point::Shift",
    ];
    let types = [
        "int", "byte", "Point", "Entry", "object", "Span<", "Pair<", "void", "T", "Names", ">",
        "[]", "[,]", "?", "*", "&",
    ];
    let values = [
        "1", "-1", "0.5", "'é'", "\"Red\"", "null", "[", "]", "[]", "[1]", "{X=", "{Left=", "}",
        "{}", "ref ", "out _", ",",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    let mut some_of = |pieces: &[&str], most: usize| -> String {
        let count = random.usize(1..=most);
        (0..count)
            .map(|_| pieces[random.usize(..pieces.len())])
            .collect()
    };
    let mut vm = subject();
    let mut prepared_count = 0;
    for round in 0..6000 {
        let name = some_of(&names, 1);
        let ty = some_of(&types, 3);
        let value = some_of(&values, 3);
        let text = match round % 3 {
            0 => format!("{name}({value})"),
            1 => format!("{name}<{ty}>({value})"),
            _ => format!("{name}(({ty}){value})"),
        };
        let call = text.parse::<CallText>();
        match call.and_then(|call| vm.prepare_call(&call.method, &call.arguments)) {
            Ok(call) => {
                prepared_count += 1;
                if let Err(error) = vm.call_prepared(&call) {
                    assert!(
                        matches!(error.kind(), ErrorKind::UnhandledException(_)),
                        "{text}: {error}"
                    );
                }
            }
            Err(error) => assert_eq!(error.kind(), &ErrorKind::Usage, "{text}: {error}"),
        }
    }
    assert!(prepared_count > 100, "only {prepared_count} were calls");
}
