//! Real programs, after the kinds of edit that leave a file half finished.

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

/// Lines are dropped, repeated and moved, and words changed for their like, so that it mostly still
/// parses.
pub fn edited_program(choices: &mut Choices) -> String {
    let mut lines: Vec<String> = choices
        .among(&PROGRAMS)
        .lines()
        .map(str::to_owned)
        .collect();
    for _ in 0..=choices.below(6) {
        let at = choices.below(lines.len());
        let other = choices.below(lines.len());
        let without_label = |line: &str| {
            line.split_once(": ")
                .map_or(line, |(_, rest)| rest)
                .to_owned()
        };
        let label = lines[at]
            .split_once(": ")
            .map_or(String::new(), |(label, _)| format!("{label}: "));
        lines[at] = match choices.below(5) {
            0 => label,
            1 => format!("{}\n{}", lines[at], without_label(&lines[at])),
            2 => label + &without_label(&lines[other]),
            _ => {
                let words = choices.among(&ALIKE);
                let old = format!(" {} ", choices.among(words));
                let new = format!(" {} ", choices.among(words));
                if let Some(line) = lines[at..].iter_mut().find(|line| line.contains(&old)) {
                    *line = line.replacen(&old, &new, 1);
                }
                continue;
            }
        };
    }
    lines.join("\n")
}

/// Stretches of bytes are dropped, repeated and overwritten.
pub fn damaged_text(bytes: &[u8]) -> Vec<u8> {
    let mut choices = Choices::new(bytes);
    let mut text = choices.among(&PROGRAMS).as_bytes().to_vec();
    for _ in 0..=choices.below(4) {
        let [start, source] = [(); 2].map(|()| choices.below(text.len()));
        let stretch = |start: usize, length: usize| start..text.len().min(start + length);
        let removed = stretch(start, choices.below(20));
        let copied = stretch(source, choices.below(20));
        let added = if choices.one_in(3) {
            vec![choices.below(256) as u8]
        } else {
            text[copied].to_vec()
        };
        text.splice(removed, added);
    }
    text
}
