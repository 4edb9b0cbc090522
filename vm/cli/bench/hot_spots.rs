//! What `--profile` prints: the methods and the lines with the most instructions.

use cilvm::{HotCode, Profile};

use super::table::Align::{Left, Right};
use super::table::table;
use super::units::{grouped, share};
use crate::wording::escaped;

const ROWS: usize = 10;

pub fn hot_spots(benchmark: &str, profile: &Profile) -> String {
    let name = escaped(benchmark, &[]);
    let total: u64 = profile.methods.iter().map(|hot| hot.instructions).sum();
    let mut text = format!("\nHottest methods of {name}\n");
    text += &hottest_methods(profile, total as f64);
    if !profile.code.is_empty() {
        text += &format!("\nHottest lines of {name}, with the library's work for them\n");
        text += &hottest_lines(profile, total as f64);
    }
    text
}

fn hottest_methods(profile: &Profile, total: f64) -> String {
    let heading = ["instructions", "share", "with callees", "method"];
    let mut rows = vec![heading.map(String::from).to_vec()];
    for method in profile.methods.iter().take(ROWS) {
        let origin = if method.is_own { "" } else { " (library)" };
        rows.push(vec![
            grouped(method.instructions),
            share(method.instructions as f64, total),
            share(method.with_callees as f64, total),
            format!("{}{origin}", method.name),
        ]);
    }
    table(&[Right, Right, Right, Left], &rows)
}

fn hottest_lines(profile: &Profile, total: f64) -> String {
    let heading = ["instructions", "share", "executed", "lines", "method"];
    let mut rows = vec![heading.map(String::from).to_vec()];
    for code in profile.code.iter().take(ROWS) {
        rows.push(vec![
            grouped(code.instructions),
            share(code.instructions as f64, total),
            grouped(code.executions),
            lines_of(code),
            code.method.clone(),
        ]);
    }
    table(&[Right, Right, Right, Left, Left], &rows)
}

fn lines_of(code: &HotCode) -> String {
    if let Some((file, line)) = code.first.original() {
        return format!("{file}:{line}");
    }
    if let (Some(first), Some(last)) = (code.first.il_offset(), code.last.il_offset()) {
        let start = format!("{} IL_{first:04x}", code.first.file());
        if last == first {
            return start;
        }
        return format!("{start}-{last:04x}");
    }
    let start = format!("{}:{}", code.first.file(), code.first.line());
    if code.last.line() == code.first.line() {
        return start;
    }
    format!("{start}-{}", code.last.line())
}
