//! Calls of the core library's methods, private ones too, with arguments that `wild-stores.grammar`
//! makes up.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use cilvm::Program;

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

/// The ends of the names of the classes whose methods lead straight to Rust.
const OWNERS_OF_NATIVES: [&str; 7] = [
    "Host::",
    "Chars::",
    "Transcoding::",
    "Text::",
    "Conversion::",
    "Arithmetic::",
    "Unsafe::",
];

/// Every call that the library makes, which takes in each of its natives and intrinsics.
static CALLS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    static LISTING: LazyLock<String> = LazyLock::new(library_listing);
    let labelled = LISTING.lines().filter_map(|line| line.split_once(":  "));
    let instructions = labelled.map(|(_, instruction)| instruction);
    let distinct: BTreeSet<&str> = instructions.filter(|it| is_usable_call(it)).collect();
    distinct.into_iter().collect()
});

static CALLS_OF_NATIVES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let mut calls = CALLS.clone();
    calls.retain(|call| OWNERS_OF_NATIVES.iter().any(|owner| call.contains(owner)));
    calls
});

fn library_listing() -> String {
    let bytes = include_bytes!("../../../vm/corlib/corlib.dll");
    let builder = Program::builder().reader("corlib.dll", &bytes[..]);
    builder.listing().unwrap().into_text().unwrap()
}

fn is_usable_call(line: &str) -> bool {
    let opcodes = ["call ", "callvirt ", "newobj "];
    let is_call = opcodes.iter().any(|opcode| line.starts_with(opcode));
    let has_grammar_syntax = line.contains(['$', '@']);
    let has_function_pointer = line.contains("method ");
    is_call && !has_grammar_syntax && !has_function_pointer
}

/// An alternative in the grammar's syntax, which pushes arguments and makes one call. It may leave
/// a result on the stack.
pub fn template(choices: &mut Choices) -> String {
    let calls: &[&str] = if choices.one_in(2) {
        &CALLS
    } else {
        &CALLS_OF_NATIVES
    };
    let call = number_type_parameters(choices.among::<&str>(calls));
    let stand_ins: [String; 3] =
        std::array::from_fn(|_| choices.among(&TYPE_ARGUMENTS).to_string());
    let (head, parameters) = split_last_group(&call, '(', ')');
    let (up_to_class, method) = head
        .split_once("::")
        .expect("the library has no global methods");
    let up_to_class = Instantiation::of(up_to_class, &stand_ins);
    let method = Instantiation::of(method, &stand_ins);

    let mut pushes = Vec::new();
    if call.contains(" instance ") && !call.starts_with("newobj") {
        pushes.push(
            choices
                .among(&["$object", "$block", "$pointer"])
                .to_string(),
        );
    }
    for parameter in &parameters {
        let ty = substitute(parameter, &up_to_class.arguments, &method.arguments);
        pushes.push(argument(&ty));
    }
    let pushes = pushes.join(" ");
    let parameters = parameters.join(", ");
    format!(
        " {pushes} {}::{}({parameters})",
        up_to_class.text, method.text
    )
}

/// Text that ends in the name of a class or a method, and any type arguments of that.
struct Instantiation {
    text: String,
    arguments: Vec<String>,
}

impl Instantiation {
    /// The stand-ins take the place of the type parameters of the method that made the call.
    fn of(text: &str, stand_ins: &[String]) -> Self {
        let (name, open_arguments) = split_last_group(text, '<', '>');
        let arguments: Vec<String> = open_arguments
            .iter()
            .map(|ty| substitute(ty, stand_ins, stand_ins))
            .collect();
        let text = if arguments.is_empty() {
            name.to_owned()
        } else {
            format!("{name}<{}>", arguments.join(","))
        };
        Self { text, arguments }
    }
}

/// The grammar's way to push a value of the type.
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

/// Turns a caller's `!T` and `!!T` into its first type parameter, `!0` or `!!0`.
fn number_type_parameters(call: &str) -> String {
    let mut numbered = String::new();
    let mut rest = call;
    while let Some((before, after)) = rest.split_once('!') {
        numbered += before;
        numbered.push('!');
        rest = after;
        if rest.starts_with(char::is_alphabetic) {
            numbered.push('0');
            rest = rest.trim_start_matches(char::is_alphanumeric);
        }
    }
    numbered + rest
}

/// Puts types in for `!n` and `!!n`, with `int32` for any that are missing.
fn substitute(ty: &str, of_class: &[String], of_method: &[String]) -> String {
    let mut ty = ty.to_owned();
    for (sigil, arguments) in [("!!", of_method), ("!", of_class)] {
        for digit in 0..10 {
            let argument = arguments.get(digit).map_or("int32", String::as_str);
            ty = ty.replace(&format!("{sigil}{digit}"), argument);
        }
    }
    ty
}

/// What comes before the brackets that end the text, and the items in them.
fn split_last_group(text: &str, open: char, close: char) -> (&str, Vec<&str>) {
    let Some(mut before) = text.strip_suffix(close) else {
        return (text, Vec::new());
    };
    let mut items = Vec::new();
    let mut depth = 0;
    for (at, character) in before.char_indices().rev() {
        if depth == 0 && (character == ',' || character == open) {
            let item = before[at + 1..].trim();
            if !item.is_empty() {
                items.push(item);
            }
            before = &before[..at];
            if character == open {
                break;
            }
        }
        match character {
            '>' | ')' | ']' => depth += 1,
            '<' | '(' | '[' => depth -= 1,
            _ => {}
        }
    }
    items.reverse();
    (before, items)
}
