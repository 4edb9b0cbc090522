//! The commands that list the threads and choose one.

use cilvm::{ThreadInfo, ThreadState};

use super::flags::{Arguments, Flag};
use crate::debug::error::CommandResult;
use crate::debug::output::Align::{Left, Right};
use crate::debug::output::{Table, print};
use crate::debug::session::Session;
use crate::debug::stops::show_selected_frame;
use crate::debug::words::number;

pub const THREADS: &[Flag] = &[
    Flag::needless("-live", "a thread that has ended is not listed"),
    Flag::needless(
        "-special",
        "the finalizer's is the only thread of the runtime",
    ),
];

pub fn list(session: &mut Session, _: &Arguments) -> CommandResult {
    let selected = session.vm.selected_thread();
    let mut table = Table::new([
        ("ID", Right),
        ("Name", Left),
        ("Locks", Right),
        ("State", Left),
        ("In", Left),
    ]);
    for thread in session.vm.threads() {
        let marker = if selected.as_ref() == Some(&thread.name) {
            "* "
        } else {
            ""
        };
        let position = thread.position.as_ref().map(ToString::to_string);
        table.add([
            &format!("{marker}{}", thread.name.id),
            &short_name(&thread),
            &thread.lock_count,
            &state_of(&thread),
            &position.unwrap_or_default(),
        ]);
    }
    table.print_or("There are no threads.");
    Ok(())
}

fn short_name(thread: &ThreadInfo) -> &str {
    match (thread.name.id, &thread.name.name) {
        (_, Some(name)) => name,
        (1, None) => "(main)",
        (2, None) => "(finalizer)",
        (_, None) => "",
    }
}

fn state_of(thread: &ThreadInfo) -> String {
    let state = match &thread.state {
        ThreadState::Waiting(reason) => format!("waits {reason}"),
        ThreadState::Running => "runs".to_owned(),
        _ => "is ready".to_owned(),
    };
    if thread.is_background {
        format!("{state} (background)")
    } else {
        state
    }
}

pub fn select(session: &mut Session, id: &str) -> CommandResult {
    if !id.is_empty() {
        session.vm.select_thread(number(id)?)?;
        session.select_innermost_frame();
    }
    if let Some(thread) = session.vm.selected_thread() {
        session.announced_thread = thread.id;
        print(format!("On {thread}."));
    }
    show_selected_frame(session);
    Ok(())
}

/// Does it with each thread selected in turn, under the thread's name.
pub fn on_each(
    session: &mut Session,
    mut action: impl FnMut(&mut Session) -> CommandResult,
) -> CommandResult {
    let selected = session.vm.selected_thread();
    let selected_frame = session.selected_frame;
    let outcome = session.vm.threads().into_iter().try_for_each(|thread| {
        session.check_interruption()?;
        session.vm.select_thread(thread.name.id)?;
        let is_selected = selected.as_ref() == Some(&thread.name);
        session.selected_frame = if is_selected {
            selected_frame
        } else {
            usize::MAX
        };
        print(format!("On {}, which {}:", thread.name, state_of(&thread)));
        action(session)
    });
    session.selected_frame = selected_frame;
    if let Some(thread) = selected {
        session.vm.select_thread(thread.id)?;
    }
    outcome
}
