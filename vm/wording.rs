//! What the messages of every part share: plurals, stacks, and the escaping of a program's own
//! text.
//!
//! It imports nothing of the crate, because the `cilvm` binary includes this file too.

use std::fmt::Display;

use unicode_general_category::{GeneralCategory, get_general_category};

/// As in "1 byte" and "2 bytes". The noun must be one whose plural adds an `s`.
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let ending = if count == N::from(1) { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// A heading, and under it a line for each frame. Those that were omitted lay in the middle.
pub fn stack_note<F: Display + PartialEq>(
    heading: &str,
    stack: &[F],
    frames_omitted: usize,
) -> String {
    let mut lines = vec![heading.to_owned()];
    if frames_omitted == 0 {
        lines.extend(frame_lines(stack));
    } else {
        let (inner, outer) = stack.split_at(stack.len() / 2);
        lines.extend(frame_lines(inner));
        lines.push(format!("... {frames_omitted} more ..."));
        lines.extend(frame_lines(outer));
    }
    lines.join("\n  ")
}

/// The heading of a diagnostic's own stack.
pub fn stack_heading(thread: Option<impl Display>) -> String {
    match thread {
        Some(thread) => format!("the stack of {thread}, innermost first:"),
        None => "the stack, innermost first:".to_owned(),
    }
}

/// A run of equal frames takes one line.
fn frame_lines<F: Display + PartialEq>(frames: &[F]) -> impl Iterator<Item = String> {
    frames.chunk_by(F::eq).map(|run| match run {
        [frame] => frame.to_string(),
        _ => format!("{}, {} times", run[0], run.len()),
    })
}

/// The text, with an escape such as `\u{1b}` for each character that is invisible, breaks the line
/// or could steer a display. Those in `kept` stay as they are.
pub fn escaped(text: &str, kept: &[char]) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unsafe_to_show(character) && !kept.contains(&character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Whether it is invisible, breaks the line or could steer a display.
pub fn is_unsafe_to_show(character: char) -> bool {
    use GeneralCategory::{Control, Format, LineSeparator, ParagraphSeparator};
    matches!(
        get_general_category(character),
        Control | Format | LineSeparator | ParagraphSeparator
    )
}

#[cfg(test)]
mod tests {
    use super::{counted, escaped};

    #[test]
    fn only_one_is_singular() {
        assert_eq!(counted(0u64, "byte"), "0 bytes");
        assert_eq!(counted(1usize, "more place"), "1 more place");
        assert_eq!(counted(21u32, "object"), "21 objects");
    }

    #[test]
    fn what_could_steer_a_display_is_escaped_unless_it_is_kept() {
        let text = "é\u{1b}[2J\u{202e}\u{2028}\t\n";
        assert_eq!(escaped(text, &[]), r"é\u{1b}[2J\u{202e}\u{2028}\t\n");
        assert_eq!(escaped("a\r\n", &['\n']), "a\\r\n");
    }
}
