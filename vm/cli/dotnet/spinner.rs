//! Shows on stderr that a build is under way: a spinner on a terminal, and a line elsewhere.

use std::fmt::Display;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::streams::say;
use crate::wording::escaped;

const TICK: Duration = Duration::from_millis(100);

/// The spinner is cleared away when the result is dropped.
#[must_use]
pub fn spin(verb: &str, what: &dyn Display) -> ProgressBar {
    let text = escaped(&format!("{verb} {what}"), &[]);
    let bar = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    if bar.is_hidden() {
        say(&text);
        return bar;
    }
    let style = ProgressStyle::with_template("{spinner} {wide_msg}");
    bar.set_style(style.expect("the template is well formed"));
    bar.set_message(text);
    bar.enable_steady_tick(TICK);
    bar
}
