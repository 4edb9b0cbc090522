//! Real programs, after the kinds of edit that leave a file half finished.

use std::ops::Range;

use super::choices::Choices;

const PROGRAMS: [&str; 12] = [
    include_str!("../../../il-samples/finalizers.il"),
    include_str!("../../../il-samples/frozen-segment.il"),
    include_str!("../../../il-samples/handles.il"),
    include_str!("../../../vm/syntax/tests/every-declaration.il"),
    include_str!("../../cli/dialects/ilspy.il"),
    include_str!("../../debugger/tour.il"),
    include_str!("../../memory/programs/fixed-forms.il"),
    include_str!("../../memory/programs/memory-faults.il"),
    include_str!("../../memory/programs/pin-exception.il"),
    include_str!("../../memory/programs/reinterpret.il"),
    include_str!("../../memory/programs/spans-across-gc.il"),
    include_str!("../../memory/programs/struct-layout.il"),
];

/// Words that can stand for each other and still parse.
const ALIKE: [&[&str]; 6] = [
    &[
        "int32", "int64", "uint8", "float64", "object", "string", "void", "typedref", "int32&",
        "void*", "!0", "!!0",
    ],
    &["class", "valuetype"],
    &[
        "call",
        "callvirt",
        "newobj",
        "ldftn",
        "ldvirtftn",
        "jmp",
        "tail. call",
        "ldtoken method",
    ],
    &[
        "ldfld",
        "ldflda",
        "stfld",
        "ldsfld",
        "ldsflda",
        "stsfld",
        "ldtoken field",
    ],
    &[
        "box",
        "unbox",
        "unbox.any",
        "newarr",
        "ldelema",
        "initobj",
        "ldobj",
        "stobj",
        "sizeof",
        "constrained.",
    ],
    &[
        "static",
        "instance",
        "virtual",
        "abstract",
        "sealed",
        "explicit",
        "sequential",
        "interface",
        "literal",
    ],
];

const MAX_EDITS: usize = 6;
const MAX_INJURIES: usize = 4;
/// The bytes that one injury drops or copies are fewer than this.
const STRETCH_LIMIT: usize = 20;

/// Lines are dropped, repeated and moved, and words changed for their like, so that the program
/// mostly still parses. Labels stay where they are.
pub fn edited_program(choices: &mut Choices) -> String {
    let program = choices.among(&PROGRAMS);
    let mut lines: Vec<String> = program.lines().map(str::to_owned).collect();
    for _ in 0..=choices.below(MAX_EDITS) {
        let at = choices.below(lines.len());
        let other = choices.below(lines.len());
        let (label, code) = split_label(&lines[at]);
        let (_, other_code) = split_label(&lines[other]);
        match choices.below(5) {
            0 => lines[at] = label.to_owned(),
            1 => lines[at] = format!("{label}{code}\n{code}"),
            2 => lines[at] = format!("{label}{other_code}"),
            _ => change_a_word(&mut lines[at..], choices),
        }
    }
    lines.join("\n")
}

/// A line's label, with the colon and space after it, and the rest of the line.
fn split_label(line: &str) -> (&str, &str) {
    const LABEL_END: &str = ": ";
    match line.find(LABEL_END) {
        Some(end) => line.split_at(end + LABEL_END.len()),
        None => ("", line),
    }
}

/// Chooses a word, and replaces its first use by one that is like it.
fn change_a_word(lines: &mut [String], choices: &mut Choices) {
    let words = choices.among(&ALIKE);
    let old = format!(" {} ", choices.among(words));
    let new = format!(" {} ", choices.among(words));
    if let Some(line) = lines.iter_mut().find(|line| line.contains(&old)) {
        *line = line.replacen(&old, &new, 1);
    }
}

/// Stretches of bytes are dropped, repeated and overwritten.
pub fn damaged_text(bytes: &[u8]) -> Vec<u8> {
    let mut choices = Choices::new(bytes);
    let mut text = choices.among(&PROGRAMS).as_bytes().to_vec();
    for _ in 0..=choices.below(MAX_INJURIES) {
        let removed = stretch_of(&text, &mut choices);
        let copied = stretch_of(&text, &mut choices);
        let added = if choices.one_in(3) {
            vec![choices.below(256) as u8]
        } else {
            text[copied].to_vec()
        };
        text.splice(removed, added);
    }
    text
}

fn stretch_of(text: &[u8], choices: &mut Choices) -> Range<usize> {
    let start = choices.below(text.len());
    let length = choices.below(STRETCH_LIMIT);
    start..text.len().min(start + length)
}
