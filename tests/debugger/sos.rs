//! What must hold of SOS's commands whatever the addresses are. `transcripts/sos-*` has their text.

use pretty_assertions::assert_eq;

use crate::common::files::{files_in, read};
use crate::session::debug;

const SHOP: &str = "tests/debugger/sos.il";

/// What each command printed, after `setting` has been carried out.
fn answers(arguments: &[&str], setting: &str, commands: &[&str]) -> Vec<String> {
    let text = debug(arguments, &format!("{setting}\n{}", commands.join("\n"))).text;
    let pieces: Vec<&str> = text.split("(cilvm) ").collect();
    let mut answers = Vec::new();
    for (piece, command) in pieces[pieces.len() - commands.len()..].iter().zip(commands) {
        let (echo, answer) = piece.split_once('\n').unwrap();
        assert_eq!(echo, *command, "the session ended early");
        answers.push(answer.to_owned());
    }
    answers
}

/// The numbers, in either base, on the line that starts so.
fn numbers_after(text: &str, start: &str) -> Vec<u64> {
    let line = text
        .lines()
        .find_map(|line| line.trim().strip_prefix(start));
    let line = line.unwrap_or_else(|| panic!("no {start:?} in {text}"));
    let number = |word: &str| match word.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16).ok(),
        None => word.parse().ok(),
    };
    line.split([' ', ',']).filter_map(number).collect()
}

fn documented_forms() -> Vec<String> {
    let mut forms = Vec::new();
    for line in read("tests/debugger/documented-forms.txt").lines().skip(1) {
        let (flags, names): (Vec<&str>, Vec<&str>) = line
            .split(' ')
            .partition(|word| word.starts_with(['-', '/']));
        for name in names {
            forms.push(format!("!{name}"));
            for flag in &flags {
                forms.push(format!("!{name} {}", flag.replace('=', " ")));
            }
        }
    }
    forms
}

#[test]
fn every_documented_form_is_known_in_any_case() {
    let mut forms = documented_forms();
    let shouted = forms.iter().map(|form| form[1..].to_uppercase());
    forms.extend(shouted.collect::<Vec<String>>());
    // Without its `!`, `u` is short for `until`.
    forms.retain(|form| form != "U");
    let commands: Vec<&str> = forms.iter().map(String::as_str).collect();
    for (form, answer) in commands
        .iter()
        .zip(answers(&[SHOP], "until ready", &commands))
    {
        let is_unknown = answer.contains("no command") || answer.contains("does not take");
        assert!(!is_unknown, "{form}: {answer}");
        if answer.contains("has no meaning here") && answer.starts_with("error") {
            assert_eq!(answer.lines().count(), 1, "{form}");
        }
    }
}

#[test]
fn help_explains_every_documented_option() {
    let forms = documented_forms();
    let requests: Vec<String> = forms
        .iter()
        .map(|form| format!("help {}", form.split(' ').next().unwrap()))
        .collect();
    let requests: Vec<&str> = requests.iter().map(String::as_str).collect();
    for (form, help) in forms.iter().zip(answers(&[SHOP], "", &requests)) {
        let flag = form
            .split(' ')
            .nth(1)
            .unwrap_or_default()
            .replace("--", "-");
        let is_explained = help.to_lowercase().contains(&flag.to_lowercase());
        assert!(
            is_explained || flag == "/d" || help.starts_with("SOS's"),
            "{form}: {help}"
        );
    }
}

#[test]
fn the_commands_agree_on_how_many_bytes_there_are() {
    let commands = [
        "gcheapstat -iu",
        "dumpheap -stat",
        "dumpheap -stat -dead",
        "dumpheap -stat -type Free",
        "eeheap -gc",
        "objsize",
        "objsize -aggregate -stat",
    ];
    let mut gap_bytes = 0;
    for path in files_in("il-samples", "il") {
        for setting in ["until gc", "continue"] {
            let answers = answers(&[path.to_str().unwrap()], setting, &commands);
            let [sizes, all, dead, free, segments, by_root, rooted] = &answers[..] else {
                unreachable!();
            };
            let total = |row: &str| *numbers_after(sizes, row).last().unwrap();
            let bytes = |listing: &str| numbers_after(listing, "Total ")[1];
            assert_eq!(total("Heap0"), bytes(all) + bytes(free), "{path:?}");
            assert_eq!(total("Free space"), bytes(free), "{path:?}");
            assert_eq!(total("Unrooted objects"), bytes(dead), "{path:?}");
            assert_eq!(
                total("Committed space"),
                numbers_after(segments, "total")[1],
                "{path:?}"
            );
            assert_eq!(bytes(by_root), bytes(rooted), "{path:?}");
            gap_bytes += bytes(free);
        }
    }
    assert!(gap_bytes > 0);
}

#[test]
fn segments_that_touch_count_no_byte_twice() {
    let answers = answers(&[SHOP], "until ready", &["eeheap -gc"]);
    let [young, old] = ["generation 0", "generation 1"].map(|row| numbers_after(&answers[0], row));
    for row in [&young, &old] {
        assert_eq!(row[5], row[3] - row[0]);
    }
    assert_eq!(old[3], young[0]);
    assert_eq!((young[5] + old[5]) % 4096, 0);
}

#[test]
fn looking_at_types_and_methods_changes_no_address() {
    let looks = "dumpmt -all Receipt; dumpclass Item; name2ee * Tag`1; dumpmd Fail; dumpvc Price 7f0033000000";
    let commands = ["until ready", "dumpheap", "print pointer", "eeheap"];
    assert_eq!(
        answers(&[SHOP], looks, &commands),
        answers(&[SHOP], "", &commands)
    );
}

#[test]
fn the_library_gives_details_for_each_of_its_types() {
    let program = cilvm::Program::from_file(SHOP).unwrap();
    let mut vm = cilvm::Vm::new(&program, cilvm::Options::default()).unwrap();
    let mut other = cilvm::Vm::new(&program, cilvm::Options::default()).unwrap();
    vm.run_to("Main", "ready").unwrap();
    let types = vm.types();
    for ty in &types {
        assert_eq!(
            vm.type_details(ty).is_err(),
            ty.name == "Shop.Endless",
            "{}",
            ty.name
        );
        vm.methods_of(ty).unwrap();
    }
    assert!(
        types
            .iter()
            .any(|ty| ty.name == "System.Text.StringBuilder")
    );
    assert!(other.type_details(&types[0]).is_err());
}
