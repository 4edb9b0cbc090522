//! What must hold of the debugger whatever the addresses are, so that no blessing can change it.

use std::fs;

use pretty_assertions::assert_eq;

use crate::TOUR;
use crate::common::binary::cilvm;
use crate::common::files::files_in;
use crate::session::{Session, debug};

fn hexadecimal(text: &str) -> u64 {
    u64::from_str_radix(text.trim_start_matches("0x"), 16).unwrap()
}

fn words_of_line<'a>(text: &'a str, wanted: &str) -> Vec<&'a str> {
    let line = text.lines().find(|line| line.contains(wanted));
    line.unwrap_or_else(|| panic!("no {wanted:?} in {text}"))
        .split_whitespace()
        .collect()
}

#[test]
fn a_registered_segment_has_the_programs_handle_and_begins_after_the_header() {
    let Session { code, text } = debug(
        &["il-samples/frozen-segment.il"],
        "until after_gc\n!eeheap\n!DumpObj text",
    );
    let [block, handle] =
        ["block  ", "segment     0x"].map(|name| hexadecimal(words_of_line(&text, name)[1]));
    let row: Vec<u64> = words_of_line(&text, "0x2000a")[..7]
        .iter()
        .filter(|word| word.starts_with("0x"))
        .map(|word| hexadecimal(word))
        .collect();
    let end = block + 131_090;
    assert_eq!(row, [handle, block + 8, end, end, 0x2000a, 0x20012]);
    assert!(words_of_line(&text, "String: ")[1].starts_with("\"abcdefghijklmnopqrstuvwxyzabc"));
    assert_eq!(code, 0);
}

#[test]
fn neither_the_optimiser_nor_the_debugger_changes_a_pause_or_an_address() {
    let script = "break gc; break exception; continue; backtrace; dumpheap -short; delete
                  continue; dumpheap -short";
    for path in files_in("il-samples", "il") {
        let file = path.to_str().unwrap();
        let unoptimised = debug(&[file, "--no-optimize"], script);
        assert_eq!(debug(&[file], script), unoptimised, "{file}");
        let debugged = cilvm(&["debug", file, "-c", "continue"]);
        assert_eq!(debugged.stdout, cilvm(&["run", file]).stdout, "{file}");
    }
}

#[test]
fn names_and_strings_cannot_steer_the_terminal_or_forge_a_line() {
    let script = "break exception; continue; locals; statics; backtrace; list; dumpobj V_0
                  gcroot V_0; history V_0; dumpheap; pins; print V_0.nope; words &V_0 1
                  hexdump V_0; pe; dumpexceptions; dso; clrstack -a; do -refs V_0; objsize; objsize V_0
                  dumpheap -strings; dumpmt -all 7f0000000000; dumpmodule -mt *; token2ee * 06000002
                  dumpil 7d0006000002; dumpmd 7d0006000002; lno V_0; vo V_0; continue; continue; \u{1b}[2J";
    let Session { text, .. } = debug(&["tests/debugger/hostile.il"], script);
    assert!(
        !text.contains(|character: char| character.is_control() && character != '\n'),
        "{text:?}"
    );
    assert!(
        !text.contains('\u{202e}') && !text.contains("\nFORGED"),
        "{text}"
    );
    assert_eq!(
        words_of_line(&text, "Name:  "),
        ["Name:", r"Class\u{1b}[2J\nFORGED"]
    );
}

#[test]
fn no_command_with_any_argument_ends_the_session() {
    let help = debug(&[TOUR], "help").text;
    let mut names: Vec<&str> = help
        .lines()
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .collect();
    assert!(names.contains(&"dumpobj") && names.len() > 30);
    // These would end the session, or take the program away from where each setting puts it.
    let left_out = "quit continue finish run restart step next until collect";
    names.retain(|name| left_out.split(' ').all(|other| other != *name));
    let arguments = "0 -1 0xffffffffffffffff 99999999999999999999999 é & [ - :: : \" huge broken \
                     huge+8 huge-8 huge[2] huge[4294967295] huge[2].x broken.next broken+é &broken \
                     -dead -gen -all -start 7f0000000000 7d0006000001 7dffffffffff . ! * ' Node";
    for setting in ["until forged", "until forged; collect", "continue"] {
        let mut script = format!("{setting}\n");
        for name in &names {
            script += &format!("{name}\n");
            for argument in arguments.split(' ') {
                script += &format!("{name} {argument}\n{name} {argument} huge\n");
            }
        }
        let Session { text, .. } = debug(&[TOUR, "--entry", "Forge"], &(script + "help quit"));
        assert!(
            text.ends_with("Also called: q, exit\n"),
            "after {setting}: {}",
            &text[text.len() - 500..]
        );
    }
}

#[test]
fn commands_come_from_the_options_and_then_from_the_pipe() {
    let Session { code, text } = debug(
        &[TOUR, "-c", "break done; c", "-c", "print total"],
        "# nothing\n\nc\nquit\nlocals",
    );
    let prompts: Vec<&str> = text
        .lines()
        .filter_map(|line| line.strip_prefix("(cilvm) "))
        .collect();
    assert_eq!(code, 7);
    assert_eq!(prompts, ["break done", "c", "print total", "c", "quit"]);
}

#[test]
fn the_program_reads_its_own_input_and_never_the_commands() {
    let input = tempfile::NamedTempFile::new().unwrap();
    fs::write(&input, "from the file\n").unwrap();
    let path = input.path().to_str().unwrap();
    let Session { text, .. } = debug(&[TOUR, "--entry", "Echo", "--input", path], "c\nrun");
    assert_eq!(text.matches("\nfrom the file\n").count(), 2);
    let Session { text, .. } = debug(&[TOUR, "--entry", "Echo"], "until echoed\nstack");
    assert!(text.ends_with("The evaluation stack is empty.\n"), "{text}");
}

#[test]
fn the_exit_code_is_the_programs_once_it_has_ended() {
    let hazard = "il-samples/hazards/unpinned-pointer.il";
    let cases: [(&[&str], &str, i32); 8] = [
        (&[TOUR], "step", 0),
        (&[TOUR], "c", 7),
        (&[TOUR], "c; restart", 0),
        (&[TOUR, "--entry", "Fail"], "c; c", 134),
        (&[TOUR, "--entry", "Spin", "--timeout", "0.01"], "c", 124),
        (&[hazard, "--check"], "c", 66),
        (&[TOUR, "--input", "missing"], "", 2),
        (&[TOUR, "--trace", "il"], "", 2),
    ];
    for (arguments, script, code) in cases {
        assert_eq!(
            debug(arguments, script).code,
            code,
            "{arguments:?} {script}"
        );
    }
}
