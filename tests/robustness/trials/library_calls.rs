//! Calls of the core library's methods, private ones too, with arguments that `wild-stores.grammar`
//! makes up.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::choices::Choices;

const TYPE_ARGUMENTS: [&str; 7] = [
    "int32",
    "object",
    "uint8",
    "char",
    "string",
    "valuetype Mixed",
    "float64",
];

/// Every call that the library makes, which takes in each of its natives and intrinsics.
static CALLS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let lines = include_str!("../../../vm/corlib/corlib.il").lines();
    let is_call = |line: &&str| {
        ["call ", "callvirt ", "newobj "]
            .iter()
            .any(|opcode| line.starts_with(opcode))
    };
    let calls = lines
        .filter(is_call)
        .filter(|line| !line.contains(['$', '@']) && !line.contains("method "));
    calls.collect::<BTreeSet<_>>().into_iter().collect()
});

/// The ones that lead straight to Rust.
static NEAR_NATIVES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let owners = [
        "Host::",
        "Chars::",
        "Transcoding::",
        "Text::",
        "Conversion::",
        "Arithmetic::",
        "Unsafe::",
    ];
    CALLS
        .iter()
        .copied()
        .filter(|call| owners.iter().any(|owner| call.contains(owner)))
        .collect()
});

/// It may leave a result on the stack.
pub fn template(choices: &mut Choices) -> String {
    let calls: &[&str] = if choices.one_in(2) {
        &CALLS
    } else {
        &NEAR_NATIVES
    };
    let call = &without_parameter_names(choices.among::<&str>(calls));
    let stand_ins = [(); 3].map(|()| choices.among(&TYPE_ARGUMENTS).to_string());
    let (head, parameters) = split_last_group(call, '(', ')');
    let (before, name) = head
        .split_once("::")
        .expect("the library has no global methods");
    let close = |(text, arguments): (&str, Vec<&str>)| {
        let arguments: Vec<_> = arguments
            .iter()
            .map(|ty| substitute(ty, &stand_ins, &stand_ins))
            .collect();
        (
            if arguments.is_empty() {
                text.to_owned()
            } else {
                format!("{text}<{}>", arguments.join(","))
            },
            arguments,
        )
    };
    let (before, of_class) = close(split_last_group(before, '<', '>'));
    let (name, of_method) = close(split_last_group(name, '<', '>'));
    let has_this = call.contains(" instance ") && !call.starts_with("newobj");
    let this = if has_this {
        *choices.among(&["$object", "$block", "$pointer"])
    } else {
        ""
    };
    let arguments: Vec<_> = parameters
        .iter()
        .map(|ty| argument(&substitute(ty, &of_class, &of_method)))
        .collect();
    format!(
        "{this} {} {before}::{name}({})",
        arguments.join(" "),
        parameters.join(", ")
    )
}

fn argument(ty: &str) -> String {
    match ty {
        "native int" | "native uint" | "int64" | "uint64" => "$word".into(),
        "float32" | "float64" => "$word conv.r8".into(),
        _ if ty.ends_with(['&', '*']) => "$place".into(),
        _ if ty.ends_with(']') || ty.starts_with("class ") || matches!(ty, "object" | "string") => {
            "$object".into()
        }
        _ if ty.starts_with("valuetype ") => format!("$block ldobj {ty}"),
        _ => "$number".into(),
    }
}

/// A caller's `!T` and `!!T` become its first type parameter.
fn without_parameter_names(call: &str) -> String {
    let numbered = |piece: &str| match piece.starts_with(char::is_alphabetic) {
        true => format!("0{}", piece.trim_start_matches(char::is_alphanumeric)),
        false => piece.to_owned(),
    };
    let (start, rest) = call.split_at(call.find('!').unwrap_or(call.len()));
    start.to_owned() + &rest.split('!').map(numbered).collect::<Vec<_>>().join("!")
}

/// Puts types in for `!n` and `!!n`.
fn substitute(ty: &str, of_class: &[String], of_method: &[String]) -> String {
    let replace = |ty: String, sigil: &str, arguments: &[String]| {
        (0..10).fold(ty, |ty, n| {
            ty.replace(
                &format!("{sigil}{n}"),
                arguments.get(n).map_or("int32", String::as_str),
            )
        })
    };
    replace(replace(ty.to_owned(), "!!", of_method), "!", of_class)
}

/// What comes before the brackets that end the text, and the items in them.
fn split_last_group(text: &str, open: char, close: char) -> (&str, Vec<&str>) {
    let Some(inside) = text.strip_suffix(close) else {
        return (text, Vec::new());
    };
    let mut items = Vec::new();
    let mut end = inside.len();
    let mut depth = 0;
    for (at, character) in inside.char_indices().rev() {
        if depth == 0 && (character == ',' || character == open) {
            items.splice(
                ..0,
                Some(inside[at + 1..end].trim()).filter(|item| !item.is_empty()),
            );
            end = at;
            if character == open {
                break;
            }
        }
        depth += i32::from(">)]".contains(character)) - i32::from("<([".contains(character));
    }
    (&inside[..end], items)
}
