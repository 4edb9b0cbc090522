//! What must hold of the debugger whatever the addresses are, so that no blessing can change it.

use std::fs;
use std::process::Command;

use pretty_assertions::assert_eq;

use crate::transcripts::debug;

pub const TOUR: &str = "tests/debugger/tour.il";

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
    let (code, text) = debug(
        &["il-samples/frozen-segment.il"],
        "until after_gc\n!eeheap\n!DumpObj text",
    );
    let [block, handle] =
        ["block  ", "segment     0x"].map(|name| hexadecimal(words_of_line(&text, name)[1]));
    let row: Vec<u64> = words_of_line(&text, "0x2000a")[..5]
        .iter()
        .map(|word| hexadecimal(word))
        .collect();
    assert_eq!(
        row,
        [handle, block + 8, block + 131_090, block + 131_090, 0x2000a]
    );
    assert!(words_of_line(&text, "String: ")[1].starts_with("\"abcdefghijklmnopqrstuvwxyzabc"));
    assert_eq!(code, Some(0));
}

#[test]
fn neither_the_optimiser_nor_the_debugger_changes_a_pause_or_an_address() {
    let script = "break gc; break exception; continue; backtrace; dumpheap -short; delete; continue; dumpheap -short";
    let files = fs::read_dir("il-samples")
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file());
    for path in files {
        let file = path.to_str().unwrap();
        assert_eq!(
            debug(&[file], script),
            debug(&[file, "--no-optimize"], script),
            "{file}"
        );
        let stdout = |arguments: &[&str]| {
            let output = Command::new(env!("CARGO_BIN_EXE_cilvm"))
                .args(arguments)
                .output()
                .unwrap();
            String::from_utf8(output.stdout).unwrap()
        };
        assert_eq!(
            stdout(&["debug", file, "-c", "continue"]),
            stdout(&["run", file]),
            "{file}"
        );
    }
}

#[test]
fn names_and_strings_cannot_steer_the_terminal_or_forge_a_line() {
    let script = "break exception; continue; locals; statics; backtrace; list; dumpobj V_0; gcroot V_0; history V_0
                  dumpheap; pins; print V_0.nope; words &V_0 1; hexdump V_0; continue; continue; \u{1b}[2J";
    let (_, text) = debug(&["tests/debugger/hostile.il"], script);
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
    let (_, help) = debug(&[TOUR], "help");
    let names = help
        .lines()
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let names: Vec<&str> = names
        .filter(|name| !["quit", "continue", "finish", "run", "restart"].contains(name))
        .collect();
    assert!(names.contains(&"dumpobj") && names.len() > 25);
    let arguments = "0 -1 0xffffffffffffffff 99999999999999999999999 é & [ - :: : \" huge broken huge+8 huge-8 huge[2] \
                     huge[4294967295] huge[2].x broken.next broken+é &broken -dead -gen -all -start";
    for setting in ["until forged", "until forged; collect", "continue"] {
        let mut script = format!("{setting}\n");
        for name in names
            .iter()
            .filter(|name| !["step", "next", "until", "collect"].contains(name))
        {
            script += &format!("{name}\n");
            arguments
                .split(' ')
                .for_each(|argument| script += &format!("{name} {argument}\n"));
        }
        let (_, text) = debug(&[TOUR, "--entry", "Forge"], &(script + "help quit"));
        assert!(
            text.ends_with("Also called: q, exit\n"),
            "after {setting}: {}",
            &text[text.len() - 500..]
        );
    }
}

#[test]
fn commands_come_from_the_options_and_then_from_the_pipe() {
    let (code, text) = debug(
        &[TOUR, "-c", "break done; c", "-c", "print total"],
        "# nothing\n\nc\nquit\nlocals",
    );
    let prompts: Vec<&str> = text
        .lines()
        .filter_map(|line| line.strip_prefix("(cilvm) "))
        .collect();
    assert_eq!(
        (code, prompts),
        (Some(7), vec!["break done", "c", "print total", "c", "quit"])
    );
}

#[test]
fn the_program_reads_its_own_input_and_never_the_commands() {
    let input = tempfile::NamedTempFile::new().unwrap();
    fs::write(&input, "from the file\n").unwrap();
    let (_, text) = debug(
        &[
            TOUR,
            "--entry",
            "Echo",
            "--input",
            input.path().to_str().unwrap(),
        ],
        "c\nrun",
    );
    assert_eq!(text.matches("\nfrom the file\n").count(), 2);
    let (_, text) = debug(&[TOUR, "--entry", "Echo"], "until echoed\nstack");
    assert!(text.ends_with("The evaluation stack is empty.\n"), "{text}");
}

#[test]
fn the_exit_code_is_the_programs_once_it_has_ended() {
    let code = |arguments: &[&str], script| debug(arguments, script).0.unwrap();
    assert_eq!(
        [
            code(&[TOUR], "step"),
            code(&[TOUR], "c"),
            code(&[TOUR], "c; restart")
        ],
        [0, 7, 0]
    );
    assert_eq!(code(&[TOUR, "--entry", "Fail"], "c; c"), 134);
    assert_eq!(
        code(&[TOUR, "--entry", "Spin", "--timeout", "0.01"], "c"),
        124
    );
    assert_eq!(
        code(&["il-samples/hazards/unpinned-pointer.il", "--check"], "c"),
        66
    );
    assert_eq!(
        [
            code(&[TOUR, "--input", "missing"], ""),
            code(&[TOUR, "--trace", "il"], "")
        ],
        [2, 2]
    );
}
