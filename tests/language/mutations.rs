//! Makes one mistake in each method of the compiled programs. `verify_strict` must give one error
//! for each.

use std::ops::RangeInclusive;

use crate::common::files::{files_in, read};
use crate::strict::{errors_in_text, line_of};

/// A class that no program has anything to do with.
const ALIEN: &str = ".class public Alien { .field public int32 odd }";
const BE_ALIEN: &str = "pop ldnull castclass Alien";

/// Gives the wrong form of an instruction, if it is one that this mistake can be made in.
type Mistake = fn(&str) -> Option<String>;

const MISTAKES: [Mistake; 8] = [
    swapped_field,
    swapped_owner,
    swapped_receiver,
    swapped_argument,
    widened_argument,
    swapped_stored_value,
    swapped_width,
    missing_box,
];

fn swapped_field(instruction: &str) -> Option<String> {
    let is_load = instruction.starts_with("ldfld ") && instruction.contains(" int32 ");
    is_load.then(|| "ldfld int32 Alien::odd".to_owned())
}

fn swapped_owner(instruction: &str) -> Option<String> {
    let suits = instruction.starts_with("ldfld ") || instruction.starts_with("ldflda ");
    suits.then(|| format!("{BE_ALIEN} {instruction}"))
}

fn swapped_receiver(instruction: &str) -> Option<String> {
    let takes_only_this = instruction.starts_with("callvirt ") && instruction.ends_with("()");
    let suits = takes_only_this && !instruction.contains("System.Object::");
    suits.then(|| format!("{BE_ALIEN} {instruction}"))
}

fn swapped_argument(instruction: &str) -> Option<String> {
    let suits = instruction.ends_with("(string)");
    suits.then(|| format!("{BE_ALIEN} {instruction}"))
}

fn widened_argument(instruction: &str) -> Option<String> {
    let suits = instruction.ends_with("(int32)");
    suits.then(|| format!("conv.i8 {instruction}"))
}

fn swapped_stored_value(instruction: &str) -> Option<String> {
    let mut words = instruction.split_whitespace();
    let is_store = matches!(words.next()?, "stfld" | "stsfld");
    let suits = is_store && matches!(words.next()?, "string" | "class");
    suits.then(|| format!("{BE_ALIEN} {instruction}"))
}

fn swapped_width(instruction: &str) -> Option<String> {
    let (verb, width) = instruction.split_once("elem.")?;
    let other = match width {
        "i4" | "u4" => "i2",
        "i1" | "u1" | "i2" | "u2" => "i4",
        "r4" => "r8",
        "r8" => "r4",
        "ref" => "i",
        _ => return None,
    };
    matches!(verb, "ld" | "st").then(|| format!("{verb}elem.{other}"))
}

fn missing_box(instruction: &str) -> Option<String> {
    instruction.starts_with("box ").then(|| "nop".to_owned())
}

/// What follows the label on a line of a listing.
fn instruction_on(line: &str) -> Option<&str> {
    let (_, instruction) = line.trim().strip_prefix("IL_")?.split_once(':')?;
    Some(instruction.trim())
}

/// A mistake adds instructions, which could put a short branch's target out of its reach.
fn with_long_branches(line: &str) -> String {
    match instruction_on(line) {
        Some(instruction)
            if instruction.starts_with(['b', 'l']) && instruction.contains(" IL_") =>
        {
            line.replacen(".s ", " ", 1)
        }
        _ => line.to_owned(),
    }
}

/// The indices of each method's lines, with any that lie before it.
fn methods_in(lines: &[String]) -> Vec<RangeInclusive<usize>> {
    let mut methods = Vec::new();
    let mut start = 0;
    for (index, line) in lines.iter().enumerate() {
        if line.contains("} // end of method") {
            methods.push(start..=index);
            start = index + 1;
        }
    }
    methods
}

/// Makes the mistake in one of the instructions that allow it, and returns that line's index.
fn make(
    mistake: Mistake,
    lines: &mut [String],
    method: RangeInclusive<usize>,
    random: &mut fastrand::Rng,
) -> Option<usize> {
    let mut choices = Vec::new();
    for index in method {
        let Some(instruction) = instruction_on(&lines[index]) else {
            continue;
        };
        let has_prefix = instruction_on(&lines[index - 1])
            .and_then(|previous| previous.split_whitespace().next())
            .is_some_and(|mnemonic| mnemonic.ends_with('.'));
        let goes_on = instruction.ends_with(',');
        let takes_operands =
            !instruction.starts_with("ldftn") && !instruction.starts_with("ldvirtftn");
        if let Some(wrong) = mistake(instruction)
            && takes_operands
            && !has_prefix
            && !goes_on
        {
            choices.push((index, lines[index].replace(instruction, &wrong)));
        }
    }
    let (index, line) = random.choice(choices)?;
    lines[index] = line;
    Some(index)
}

#[test]
fn each_mistake_is_found_and_told_once() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut counts = [0; MISTAKES.len()];
    let mut failures = Vec::new();
    for source in files_in("tests/language/programs", "cs") {
        let text = read(source.with_extension("il"));
        let mut lines: Vec<String> = text.lines().map(with_long_branches).collect();
        let mut made = Vec::new();
        for method in methods_in(&lines) {
            // The rarest mistake so far is tried first.
            let mut order: Vec<usize> = (0..MISTAKES.len()).collect();
            order.sort_by_key(|&number| counts[number]);
            for number in order {
                if let Some(index) = make(MISTAKES[number], &mut lines, method.clone(), &mut random)
                {
                    counts[number] += 1;
                    made.push((method, index));
                    break;
                }
            }
        }
        let errors = errors_in_text(&(lines.join("\n") + "\n" + ALIEN));
        for (method, index) in &made {
            let own = errors
                .iter()
                .filter(|error| method.contains(&(line_of(error) - 1)));
            let own: Vec<String> = own.map(ToString::to_string).collect();
            // A load of the wrong kind may also make a later instruction invalid.
            let invalid = own
                .iter()
                .filter(|error| error.contains("invalid IL"))
                .count();
            if own.is_empty() || own.len() - invalid > 1 || invalid > 1 {
                failures.push(format!(
                    "{source:?}:{}: {} gives {own:#?}",
                    index + 1,
                    lines[*index]
                ));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(counts.iter().all(|&count| count >= 30), "{counts:?}");
}
