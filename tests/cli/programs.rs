//! Small IL programs, and the pieces that they are made of.

pub const PRINT: &str = "call void [mscorlib]System.Console::WriteLine(string)";
pub const READ: &str = "call string [mscorlib]System.Console::ReadLine()";

/// Each command that reads a program, and its exit code for a text that is none.
pub const REFUSAL_CODES: [(&str, i32); 6] = [
    ("run", 65),
    ("check", 65),
    ("verify", 65),
    ("debug", 65),
    ("bench", 65),
    ("test", 1),
];

/// An assembly with no entry point, which [`greeted`] calls.
pub const GREETER: &str = r#".assembly Greeter { }
    .class public Words { .method public static string Hello() { ldstr "hello" ret } }"#;

/// The body starts on line 2.
pub fn main_with(body: &str) -> String {
    format!(".method static void Main(string[] args) {{ .entrypoint\n{body}\nret }}\n")
}

pub fn printing(lines: &[&str]) -> String {
    let body: String = lines
        .iter()
        .map(|line| format!("ldstr \"{line}\" {PRINT}\n"))
        .collect();
    main_with(&body)
}

pub fn returning(code: i32) -> String {
    format!(".method static int32 Main() {{ .entrypoint ldc.i4 {code} ret }}\n")
}

/// Prints its first two arguments, and then a line of its input.
pub fn echo() -> String {
    main_with(&format!(
        "ldarg.0 ldc.i4.0 ldelem.ref {PRINT} ldarg.0 ldc.i4.1 ldelem.ref {PRINT} {READ} {PRINT}"
    ))
}

/// Writes `warning` to stderr.
pub fn warning() -> String {
    main_with(
        "call class [mscorlib]System.IO.TextWriter [mscorlib]System.Console::get_Error()
         ldstr \"warning\"
         callvirt instance void [mscorlib]System.IO.TextWriter::WriteLine(string)",
    )
}

/// Prints what [`GREETER`] gives it.
pub fn greeted() -> String {
    main_with(&format!("call string [Greeter]Words::Hello() {PRINT}"))
}

pub fn in_utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}
