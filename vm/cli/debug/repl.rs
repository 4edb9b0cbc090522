//! The debugger's loop: one command after another, until `quit` or the end of the input.

use cilvm::Error;

use super::arguments::DebugArguments;
use super::input::Input;
use super::session::Session;
use super::{commands, stops};
use crate::render::Renderer;

pub fn run(arguments: &DebugArguments, renderer: &Renderer) -> Result<u8, Error> {
    let mut session = Session::load(arguments, renderer)?;
    let stop = session.go_to_first_instruction()?;
    stops::announce(&mut session, Ok(stop));

    let mut input = Input::new(arguments);
    while !session.has_quit
        && let Some(line) = input.next_command(&mut session)
    {
        session.set_interrupted(false);
        if let Err(error) = commands::carry_out(&mut session, &line) {
            error.show(renderer);
        }
    }
    session.close()
}
