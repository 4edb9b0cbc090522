//! Large and damaged input.

use pretty_assertions::assert_eq;

use super::{assembly, body, class, errors, in_method, method, parsed};

/// Large enough that anything quadratic would take minutes.
const MANY: usize = 100_000;

fn many(item: impl Fn(usize) -> String) -> String {
    (0..MANY).map(item).collect()
}

#[test]
fn a_method_can_have_very_many_labels_and_locals() {
    let code = many(|n| {
        format!(
            ".locals (int32 v{n}) l{n}: ldloc v{n} br l{}\n",
            MANY - 1 - n
        )
    });
    let parsed = parsed(&in_method(&code));
    let body = parsed.assembly.classes[0].methods[0].body().unwrap();
    assert_eq!(body.instructions.len(), 2 * MANY);
    assert_eq!(body.locals.len(), MANY);
    assert_eq!(parsed.places.methods[0].labels.len(), MANY);
}

#[test]
fn a_declaration_can_have_very_many_attributes_and_descriptors() {
    let flags = ".custom instance void System.FlagsAttribute::.ctor()\n".repeat(MANY);
    let class = class(&format!(".class A {{ {flags} }}"));
    assert_eq!(class.attributes.all().len(), MANY);

    let parameters = "int32 marshal({), ".repeat(MANY);
    let method = method(&format!(".method void M({parameters} int32) {{}}"));
    assert_eq!(method.parameters.len(), MANY + 1);
}

#[test]
fn a_method_can_have_very_many_clauses() {
    let body = body(&many(|n| {
        format!("nop .try {n} to {0} fault handler {n} to {0}\n", n + 1)
    }));
    assert_eq!(body.clauses.len(), MANY);
}

#[test]
fn an_assembly_can_have_very_many_classes_and_members() {
    assert_eq!(
        assembly(&many(|n| format!(".class C{n} {{}}\n")))
            .classes
            .len(),
        MANY + 1
    );
    let global = &assembly(&many(|n| {
        format!(".field int32 f{n} .method void M(C{n}) {{}}\n")
    }))
    .classes[0];
    assert_eq!((global.fields.len(), global.methods.len()), (MANY, MANY));
}

#[test]
fn long_runs_need_no_stack() {
    let runs = [
        "// comment\n",
        "/**/",
        "\u{A0}",
        " \n\t",
        "#define A \"b\"\n",
    ]
    .map(|piece| piece.repeat(MANY));
    body(&format!(
        "{} ldstr \"{}\"",
        runs.concat(),
        "\\té".repeat(MANY)
    ));
    for piece in [
        "é.",
        "(",
        "[",
        "!",
        "-",
        "1",
        "class ",
        "instance ",
        "=(",
        "'a'.",
        "#ifdef A\n",
    ] {
        assert!(
            !errors(&in_method(&format!("call {}", piece.repeat(MANY)))).is_empty(),
            "{piece}"
        );
    }
}

#[test]
fn damaged_text_never_panics() {
    let sample = include_str!("every-declaration.il");
    let pieces: Vec<&str> = sample
        .split_inclusive(|char: char| !char.is_alphanumeric())
        .collect();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let mut damaged = pieces.clone();
        for _ in 0..random.usize(1..6) {
            let at = random.usize(1..damaged.len());
            match random.u8(..8) {
                0 => damaged.truncate(at + 10),
                1 => damaged.insert(
                    at,
                    random
                        .choice(["é", "\\", "'", "\"", "/*", "\n", "-1", "0x"])
                        .unwrap(),
                ),
                2..5 => damaged.insert(at, random.choice(&pieces).unwrap()),
                _ => damaged[at] = "",
            }
        }
        errors(&damaged.concat());
    }
}
