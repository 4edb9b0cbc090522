//! A file is in the encoding of its byte-order mark, else that of `--encoding`, else UTF-8.

use cilvm::{ErrorKind, Options, Program, Vm};
use encoding_rs::{EUC_KR, Encoding, SHIFT_JIS, WINDOWS_1252};

use crate::folder::Folder;
use crate::programs::{PRINT, REFUSAL_CODES, in_utf16, printing};

fn encoded(encoding: &'static Encoding, text: &str) -> Vec<u8> {
    let (bytes, _, _) = encoding.encode(text);
    bytes.into_owned()
}

/// UTF-8, with a byte that is never valid in it for each `%`.
fn damaged(text: &str) -> Vec<u8> {
    text.bytes()
        .map(|byte| if byte == b'%' { 0xFF } else { byte })
        .collect()
}

#[test]
fn a_literal_in_a_code_page_needs_its_label() {
    // The second byte of this Japanese character is a backslash.
    for (encoding, text) in [
        (EUC_KR, "안녕하세요"),
        (SHIFT_JIS, "表"),
        (WINDOWS_1252, "été"),
    ] {
        let folder = Folder::with_program(encoded(encoding, &printing(&[text])));
        for command in ["run", "check"] {
            folder
                .cilvm(&[command, "a.il", "--encoding", encoding.name()])
                .exits(0)
                .prints(&format!("{text}\n"));
        }
        for (command, code) in REFUSAL_CODES {
            folder
                .cilvm(&[command, "a.il", "--encoding", encoding.name()])
                .exits(0);
            folder
                .cilvm(&[command, "a.il"])
                .exits(code)
                .prints("")
                .says("not valid UTF-8")
                .says("a.il:2:8")
                .says("--encoding")
                .never_says("not closed");
        }
    }
}

#[test]
fn undecodable_bytes_in_comments_do_no_harm() {
    let text = format!(
        "// {}\r\n.method static void Main() {{ .entrypoint /* it's % */\r\n\
         ldstr \"한 \u{FFFD}\" {PRINT} // \"%\r\n \
         ldstr bytearray (41 00 // %\r\n) {PRINT} ret }} //%",
        "%".repeat(5000)
    );
    Folder::with_program(damaged(&text))
        .cilvm(&["run", "a.il"])
        .exits(0)
        .prints("한 \u{FFFD}\nA\n");
}

#[test]
fn undecodable_bytes_anywhere_else_are_an_error_with_their_place() {
    for (line, column) in [
        (".class Caf% { }", 11),
        (".class 'é\u{FFFD}%' { }", 11),
        ("/* % */ .class % { }", 16),
        ("#define TEXT \"\\\"%\\\"\"", 17),
        ("#include \"%.inc\"", 11),
    ] {
        let text = format!("// \u{200B}%\r\n{line}\r\n{}", printing(&["a"]));
        let folder = Folder::with_program(damaged(&text));
        folder
            .cilvm(&["run", "a.il"])
            .exits(65)
            .says(&format!("a.il:2:{column}\n"))
            .says("--encoding");
    }
}

#[test]
fn a_byte_order_mark_comes_before_the_label() {
    let marked = format!("\u{FEFF}{}", printing(&["한"]));
    let utf16 = in_utf16(&marked);
    for bytes in [marked.as_bytes(), &utf16] {
        Folder::with_program(bytes)
            .cilvm(&["run", "a.il", "--encoding", "windows-1252"])
            .exits(0)
            .prints("한\n");
    }
    let unmarked = Folder::with_program(&utf16[2..]);
    unmarked
        .cilvm(&["run", "a.il"])
        .exits(65)
        .says("--encoding utf-16le");
    unmarked
        .cilvm(&["run", "a.il", "--encoding", "utf-16le"])
        .exits(0)
        .prints("한\n");
}

#[test]
fn an_included_file_is_decoded_in_the_same_way() {
    let folder = Folder::with_program("#include \"main.inc\"");
    folder.write("main.inc", encoded(EUC_KR, &printing(&["한"])));
    folder
        .cilvm(&["run", "a.il"])
        .exits(65)
        .says("main.inc:2:8")
        .says("--encoding");
    folder
        .cilvm(&["run", "a.il", "--encoding", "euc-kr"])
        .exits(0)
        .prints("한\n");
}

#[test]
fn a_tests_directives_are_in_its_encoding() {
    let test = format!("// expect: stdout 한\n{}", printing(&["\\uD55C"]));
    let folder = Folder::with_program(encoded(EUC_KR, &test));
    folder
        .cilvm(&["test", "a.il"])
        .exits(1)
        .says("a.il:1:1")
        .says("--encoding");
    folder
        .cilvm(&["test", "a.il", "--encoding", "euc-kr"])
        .exits(0);
    let with_own_option = format!("{test}// given: options --encoding euc-kr\n");
    folder.write("a.il", encoded(EUC_KR, &with_own_option));
    folder.cilvm(&["test", "a.il"]).exits(0);
    folder
        .cilvm(&["test", "a.il", "--encoding", "windows-1252"])
        .exits(0);
}

#[test]
fn an_unknown_label_is_bad_usage() {
    let folder = Folder::with_program(printing(&["a"]));
    for (command, _) in REFUSAL_CODES {
        folder
            .cilvm(&[command, "a.il", "--encoding", "klingon"])
            .exits(2)
            .says("`klingon` is not an encoding");
    }
    let error = Program::builder()
        .file(folder.path("a.il"))
        .encoding("klingon")
        .build()
        .unwrap_err();
    assert_eq!(error.kind(), &ErrorKind::Usage);
}

#[test]
fn text_from_rust_is_not_decoded_again() {
    let program = Program::builder()
        .encoding("euc-kr")
        .text("a.il", &printing(&["한"]))
        .build()
        .unwrap();
    let mut vm = Vm::new(&program, Options::default()).unwrap();
    assert_eq!(vm.run().unwrap(), 0);
    assert_eq!(vm.output(), "한\n");
}
