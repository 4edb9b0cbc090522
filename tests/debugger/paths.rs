//! Paths such as `a[3].X`, and the names that addresses get.

use cilvm::{Address, Error, Options, Program, Subject, Value, Vm};
use pretty_assertions::assert_eq;

use crate::{POINTERS, TOUR, paused};

type Outcome = Result<(), Error>;

#[test]
fn a_path_leads_through_fields_elements_and_pointers() -> Outcome {
    let mut vm = paused(POINTERS, "collected");
    for (path, expected) in [
        ("n.Next.B", 7),
        (" n . Next . B ", 7),
        ("V_0.Next.B", 7),
        ("n.Size", 0),
        ("n.'odd.name'", 0),
        ("my-count", 0),
        ("'my-count'", 0),
        ("a[3].X", 33),
        ("a[0x3].X", 33),
        ("a[i].X", 33),
        ("a[a[0].X].X", 0),
        ("a[Shapes.Store::unused].X", 0),
        ("a.length", 4),
        ("grid[1,2]", 12),
        ("grid[5]", 12),
        ("text[1]", 'e' as i128),
        ("boxed.value", 42),
        ("third.X", 33),
        ("link.B", 7),
        ("p[2].X", 33),
        ("p[-1].X", 0),
        ("p->X", 0),
        ("pin[3].X", 33),
        ("span[1].X", 33),
        ("block[2]", 99),
        ("Shapes.Store::root.Next.B", 7),
        ("Store::origin.Y", 5),
        ("origin.Y", 5),
    ] {
        assert_eq!(vm.value(path)?.integer(), Some(expected), "{path}");
    }
    assert_eq!(vm.value("*third")?, vm.value("a[3]")?);
    assert_eq!(vm.value("*link")?, vm.value("n.Next")?);
    assert_eq!(vm.evaluate("a[3].X")?.type_name, "System.Int16");
    Ok(())
}

#[test]
fn an_address_is_that_which_the_program_takes() -> Outcome {
    let mut vm = paused(POINTERS, "ready");
    for (path, same) in [
        ("&n.B", "raw"),
        ("&n.Next", "link"),
        ("&a[3]", "third"),
        ("&third.Y", "third + 4"),
        ("&a[0]", "a + 0x18 - 8"),
        ("&span[1]", "third"),
        ("&p->X", "pin"),
        ("&block[2]", "block + 8"),
    ] {
        assert_eq!(vm.address(path)?, vm.address(same)?, "{path}");
    }
    vm.run_to("Inner", "inside")?;
    let in_caller = vm.address(Subject::in_frame(1, "&line.To.Y"))?;
    assert_eq!(vm.address("&outer.To.Y")?, in_caller);
    Ok(())
}

#[test]
fn whatever_takes_a_name_takes_a_path() -> Outcome {
    let mut vm = paused(POINTERS, "ready");
    assert_eq!(vm.local("n.Next.B")?, Value::I32(7));
    assert_eq!(vm.local("0.Next.B")?, Value::I32(7));
    assert_eq!(vm.local("Store::root.Next.B")?, Value::I32(7));
    assert_eq!(vm.local("&n.B")?, vm.local("raw")?);
    assert_eq!(vm.static_field("root.Next.B")?, Value::I32(7));
    assert_eq!(vm.fields("n.Next")?[0].name, "Next");
    assert_eq!(vm.elements("pin", 0..9)?.len(), 4);

    let next = vm.watch_local("n.Next")?;
    let array = vm.value("a")?;
    vm.collect(0)?;
    assert_eq!(vm.address(next)?, vm.address("n.Next")?);
    assert_eq!(vm.value(next.member("B"))?, Value::I32(7));
    assert_eq!(vm.value(array.member("[3].X"))?, Value::I16(33));
    let third = vm.value("a[3]")?;
    assert_eq!(vm.value(third.member("X"))?, Value::I16(33));
    for (local, path) in [("third", "X"), ("span", "[1].X")] {
        let value = vm.value(local)?;
        assert_eq!(vm.value(value.member(path))?, Value::I16(33), "{local}");
    }
    Ok(())
}

#[test]
fn a_mistaken_path_says_which_step_fails() {
    let mut vm = paused(POINTERS, "ready");
    let deep = "a[".repeat(100_000);
    for (path, expected) in [
        ("", "a variable or an address must come first"),
        (
            "txet",
            "`txet` is no variable of this frame, and no address (did you mean `text`?)",
        ),
        ("n.Nxt", "`n` has no field `Nxt` (did you mean `Next`?)"),
        ("n.", "`n.` lacks a field's name"),
        ("n.'B", "`'B` lacks its closing `'`"),
        ("n.Next.Next.B", "`n.Next.Next` is null"),
        ("i.B", "`i` is no object: it is 3"),
        ("n[0]", "`n` is no array, string or span"),
        ("line[0]", "`line` is no array, string or span"),
        ("a[4]", "`a` has no element 4 (it has 4 elements)"),
        ("a[-1]", "`a` has no element -1 (it has 4 elements)"),
        ("span[2]", "`span` has no element 2 (it has 2 elements)"),
        ("a[1,1]", "`a` has no element 1,1 (it has 1 dimension)"),
        ("grid[0,3]", "`grid` has no element 0,3 (3 is not in 0..3)"),
        ("a[]", "a number is missing"),
        ("a[1+1]", "`1+1` is not a number"),
        ("a[1", "`[1` lacks its `]`"),
        ("a[1]X", "`X` cannot follow `a[1]`"),
        (
            "a[line.To]",
            "`line.To` is no index: it is { X = 0, Y = 0 }",
        ),
        (
            "line.To + 1",
            "`line.To` is no address: it is { X = 0, Y = 0 } (`&line.To` is where it lies)",
        ),
        (
            "*raw",
            "`raw` is no pointer to a known type: it is a System.IntPtr",
        ),
        ("&unused", "`unused` is not in memory"),
        (&deep, "indices nest at most 16 deep"),
    ] {
        assert_eq!(vm.value(path).unwrap_err().to_string(), expected);
    }
    let beyond = vm.value("block[0x1000000000000]").unwrap_err().to_string();
    assert!(
        beyond.ends_with("where no System.Int32 can be read"),
        "{beyond}"
    );
    assert_eq!(
        vm.local("root").unwrap_err().to_string(),
        "`Program::Main` has no local or argument `root`"
    );
    assert_eq!(
        vm.static_field("n").unwrap_err().to_string(),
        "the program has no static field `n`"
    );
}

#[test]
fn a_dead_reference_leads_nowhere() -> Outcome {
    let program = Program::from_file(POINTERS)?;
    let mut vm = Vm::new(&program, Options::default().gc_stress(true))?;
    assert_eq!(
        vm.value("n").unwrap_err().to_string(),
        "`n` is no static field, and no method of the program is running"
    );
    vm.run_to("Main", "collected")?;
    assert_eq!(
        vm.value("grid[0]").unwrap_err().to_string(),
        "`grid` is no address: it is dead (past its last use)"
    );
    Ok(())
}

#[test]
fn an_address_is_described_by_the_name_of_what_lies_there() -> Outcome {
    let mut vm = paused(POINTERS, "ready");
    let node = format!("the Node at {}", vm.address("n")?);
    let array = format!("the Point[] at {}", vm.address("a")?);
    let grid = format!("the System.Int32[,] at {}", vm.address("grid")?);
    let text = format!("the System.String at {}", vm.address("text")?);
    let boxed = format!("the System.Int32 at {}", vm.address("boxed")?);
    let block = format!("the native block of 16 bytes at {}", vm.address("block")?);
    let table = vm.object("n")?.method_table.to_string();
    for (path, expected) in [
        ("n", node.clone()),
        ("n + 1", format!("1 byte into {node}")),
        ("a - 8", format!("the header of {array}")),
        ("n - 4", format!("4 bytes into the header of {node}")),
        ("raw", format!("field `B` of {node}")),
        ("raw + 2", format!("2 bytes into field `B` of {node}")),
        ("&n.Edge.To.Y", format!("field `Edge.To.Y` of {node}")),
        (
            "&n.Edge.To + 2",
            format!("2 bytes into field `Edge.To` of {node}"),
        ),
        ("a + 8", format!("field `length` of {array}")),
        ("a + 12", format!("padding 12 bytes into {array}")),
        ("third", format!("element `[3].X` of {array}")),
        (
            "third + 8",
            format!("the end of {array}, and the header of {grid}"),
        ),
        ("&grid[5]", format!("element `[1,2]` of {grid}")),
        ("grid + 20", format!("field `length 1` of {grid}")),
        ("text - 8", format!("the header of {text}")),
        ("text + 14", format!("character `[1]` of {text}")),
        ("text + 22", format!("the terminator of {text}")),
        ("boxed + 8", format!("field `value` of {boxed}")),
        ("block + 8", format!("8 bytes into {block}")),
        ("&i", "local `i` of Program::Main".into()),
        ("&line.To.Y", "local `line.To.Y` of Program::Main".into()),
        ("&origin.Y", "static `Shapes.Store::origin.Y`".into()),
        (&table, "the method table of Node".into()),
        ("n.Next.Next", "null".into()),
        ("0x1234", "a place outside the program's memory".into()),
    ] {
        assert_eq!(vm.describe_address(path)?, expected, "{path}");
    }
    let pin = vm.value("pin")?;
    assert_eq!(
        vm.describe(&pin),
        format!("{pin} (element `[1].X` of {array})")
    );
    assert_eq!(vm.describe(&Value::Native(Address(5))), "0x5");

    vm.run_to("Inner", "inside")?;
    assert_eq!(
        vm.describe_address("&outer")?,
        "argument `outer` of Program::Inner"
    );
    assert_eq!(
        vm.describe_address("outer")?,
        "local `line.From.X` of Program::Main"
    );
    Ok(())
}

#[test]
fn a_forged_object_has_named_fields_too() -> Outcome {
    let mut vm = paused("il-samples/forged-object.il", "before_gc");
    let square = format!("the Square at {}", vm.address("square")?);
    assert_eq!(
        vm.describe_address("block")?,
        format!("the header of {square}")
    );
    assert_eq!(
        vm.describe_address("block + 16")?,
        format!("field `Side` of {square}")
    );
    Ok(())
}

#[test]
fn the_name_of_each_byte_of_an_object_leads_back_to_it() -> Outcome {
    let mut vm = paused(POINTERS, "ready");
    for name in ["a", "grid", "text", "boxed", "n"] {
        let object = vm.object(name)?;
        let mut named_bytes = 0;
        for offset in 8..object.size - 8 {
            let address = object.address + offset;
            let description = vm.describe_address(address)?;
            assert!(description.contains(&format!("{} at {}", object.type_name, object.address)));
            let Some(member) = description.split('`').nth(1) else {
                continue;
            };
            let dot = if member.starts_with('[') { "" } else { "." };
            let distance = description.split(' ').next().unwrap().parse().unwrap_or(0);
            let start = vm.address(format!("&{name}{dot}{member}"))?;
            assert_eq!(start + distance, address, "{description}");
            named_bytes += 1;
        }
        assert!(named_bytes >= 4, "{name}");
    }
    Ok(())
}

#[test]
fn a_corrupt_object_gives_errors_and_no_panic() -> Outcome {
    let mut vm = Vm::new(
        &Program::from_file(TOUR)?,
        Options::default().entry("Forge"),
    )?;
    vm.run_to("Forge", "forged")?;
    let huge = vm.address("huge")?;
    for offset in 0..96 {
        assert_ne!(vm.describe_address(huge - 16 + offset)?, "");
    }
    let broken = vm.address("broken")?;
    assert_eq!(
        vm.describe_address(broken)?,
        format!("the <corrupt> at {broken}")
    );
    assert!(vm.value("broken.next").is_err());
    assert!(vm.value("huge[0xfffffffe]").is_err());
    Ok(())
}

#[test]
fn a_method_that_never_paused_says_why_it_has_no_variables() -> Outcome {
    let mut vm = Vm::new(
        &Program::from_file(TOUR)?,
        Options::default().entry("Overflow"),
    )?;
    vm.run().unwrap_err();
    for error in [vm.value("x"), vm.local("x")].map(Result::unwrap_err) {
        assert!(
            error
                .to_string()
                .starts_with("`Program::Overflow` is optimised"),
            "{error:?}"
        );
    }
    Ok(())
}

#[test]
fn a_short_name_must_stand_for_one_static() -> Outcome {
    let text = ".class A { .field static int32 count } .class B { .field static int64 count }";
    let mut vm = Vm::from_text("twins.il", text)?;
    assert_eq!(vm.value("B::count")?, Value::I64(0));
    assert_eq!(
        vm.value("count").unwrap_err().to_string(),
        "`count` could be `A::count` or `B::count`"
    );
    Ok(())
}

#[test]
fn a_fixed_buffer_has_elements() -> Outcome {
    let text = ".class sequential sealed Four extends [mscorlib]System.ValueType {
          .size 16 .field public int32 FixedElementField }
        .method static void Main() { .entrypoint .locals init (valuetype Four four)
          ldloca four conv.u ldc.i4.8 add ldc.i4.5 stind.i4 filled: ret }";
    let mut vm = Vm::from_text("buffer.il", text)?;
    vm.run_to("Main", "filled")?;
    assert_eq!(vm.value("four[2]")?, Value::I32(5));
    assert_eq!(vm.describe_address("&four + 8")?, "local `four[2]` of Main");
    assert_eq!(
        vm.value("four[4]").unwrap_err().to_string(),
        "`four` has no element 4 (it has 4 elements)"
    );
    Ok(())
}
