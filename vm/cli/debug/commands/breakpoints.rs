//! `break`, `breakpoints` and `delete`, and the ways to say where the program should pause.

use cilvm::{Breakpoint, LocationKind, Vm};

use crate::debug::breakpoints::{BreakpointNumber, UserBreakpoint};
use crate::debug::error::{CommandError, CommandResult};
use crate::debug::expression;
use crate::debug::output::Align::{Left, Right};
use crate::debug::output::{Table, print};
use crate::debug::session::Session;
use crate::debug::words::{first_word, number, number_or};
use crate::wording::counted;

/// What the arguments of `break` or `until` ask for.
pub struct Request {
    pub breakpoint: Breakpoint,
    /// What the breakpoint waits for, in words, unless that is a place.
    event: Option<String>,
}

impl Request {
    pub fn parse(session: &mut Session, text: &str) -> CommandResult<Self> {
        match first_word(text) {
            ("gc" | "collection", generation) => Ok(Self::collection(number_or(generation, 0)?)),
            ("exception" | "throw", type_name) => Ok(Self::throw(type_name)),
            ("move", object) => Self::move_of(session, object),
            _ => {
                let mut place = place(&mut session.vm, text)?;
                if let Breakpoint::Line {
                    file: file @ None, ..
                } = &mut place
                {
                    *file = current_source(session);
                }
                Ok(Self::at(place))
            }
        }
    }

    pub fn at(place: Breakpoint) -> Self {
        Self {
            breakpoint: place,
            event: None,
        }
    }

    fn collection(generation: u8) -> Self {
        let event = match generation {
            0 => "after every collection".to_owned(),
            _ => format!("after a collection that includes generation {generation}"),
        };
        Self {
            breakpoint: Breakpoint::Collection(generation),
            event: Some(event),
        }
    }

    pub fn throw(type_name: &str) -> Self {
        match type_name {
            "" => Self {
                breakpoint: Breakpoint::Exception(None),
                event: Some("at every throw".to_owned()),
            },
            _ => Self {
                breakpoint: Breakpoint::Exception(Some(type_name.into())),
                event: Some(format!("at a throw of {type_name}")),
            },
        }
    }

    fn move_of(session: &mut Session, text: &str) -> CommandResult<Self> {
        let object = expression::object(session, text)?;
        let address = object.address;
        if object.generation.is_none() {
            let message = format!("the object at {address} is never moved or freed");
            return Err(CommandError::new(message));
        }
        let event = format!(
            "when the {} from {address} moves or is freed",
            object.type_name
        );
        Ok(Self {
            breakpoint: Breakpoint::Move(session.vm.watch(address)?),
            event: Some(event),
        })
    }
}

/// The source that `list` shows, which a bare line's number is meant for. `None` in IL.
fn current_source(session: &Session) -> Option<String> {
    let place = session.source_place.as_ref()?;
    (place.kind() == LocationKind::Source).then(|| place.file().to_owned())
}

/// A line, a label or a method. Unless a keyword says which, the form of the text does.
fn place(vm: &mut Vm, text: &str) -> CommandResult<Breakpoint> {
    match first_word(text) {
        (_, "") => {}
        ("line", rest) => return Qualified::split(rest).line(),
        ("label", rest) => return Ok(Qualified::split(rest).label()),
        ("method", rest) => return Ok(Breakpoint::Method(rest.to_owned())),
        _ => {}
    }
    let qualified = Qualified::split(text);
    if qualified.name.parse::<i128>().is_ok() {
        qualified.line()
    } else if qualified.owner.is_some() {
        Ok(qualified.label())
    } else if text.contains("::") {
        Ok(Breakpoint::Method(text.to_owned()))
    } else {
        label_or_method(vm, text)
    }
}

/// A line's number or a label, with the file or the method that it is in.
struct Qualified<'a> {
    owner: Option<&'a str>,
    name: &'a str,
}

impl<'a> Qualified<'a> {
    /// Takes `OWNER:NAME`, `OWNER NAME` and `NAME`. The `::` of `Type::Method` parts nothing.
    fn split(text: &'a str) -> Self {
        let at_colon = text
            .rsplit_once(':')
            .filter(|(owner, _)| !owner.ends_with(':'));
        match at_colon.or(text.rsplit_once(' ')) {
            Some((owner, name)) => Self {
                owner: Some(owner.trim()),
                name: name.trim(),
            },
            None => Self {
                owner: None,
                name: text,
            },
        }
    }

    fn line(&self) -> CommandResult<Breakpoint> {
        Ok(Breakpoint::Line {
            file: self.owner.map(str::to_owned),
            line: number(self.name)?,
        })
    }

    fn label(&self) -> Breakpoint {
        Breakpoint::Label {
            method: self.owner.map(str::to_owned),
            label: self.name.to_owned(),
        }
    }
}

/// A bare name is a label if the program has such a label, and else a method.
fn label_or_method(vm: &mut Vm, name: &str) -> CommandResult<Breakpoint> {
    let labels = vm.labels(None)?;
    if labels.iter().any(|label| label == name) {
        return Ok(Qualified { owner: None, name }.label());
    }
    let paths = vm.method_names();
    let methods: Vec<&str> = paths
        .iter()
        .filter_map(|path| path.rsplit("::").next())
        .collect();
    // A local function is `Method.Name`, and its own name will do.
    let is_meant = |method: &&str| *method == name || method.ends_with(&format!(".{name}"));
    if methods.iter().any(is_meant) {
        return Ok(Breakpoint::Method(name.to_owned()));
    }
    let known = labels.iter().map(String::as_str).chain(methods);
    let error = CommandError::new(format!("the program has no label or method `{name}`"))
        .with_help("`help break` gives the forms of a breakpoint")
        .suggesting(name, known);
    Err(error)
}

pub fn add(session: &mut Session, text: &str) -> CommandResult {
    let request = Request::parse(session, text)?;
    set(session, request, text)
}

/// `text` names the place, if the breakpoint is at one.
pub fn set(session: &mut Session, request: Request, text: &str) -> CommandResult {
    let id = session.vm.add_breakpoint(&request.breakpoint)?;
    let description = match request.event {
        Some(event) => event,
        None => match &session.vm.breakpoint_locations(id)[..] {
            [only] => format!("{text}, at {only}"),
            several => format!("{text}, in {}", counted(several.len(), "place")),
        },
    };
    let number = session.breakpoints.add(UserBreakpoint {
        request: request.breakpoint,
        id,
        description: description.clone(),
        hits: 0,
    });
    print(format!("Breakpoint {number}: {description}"));
    Ok(())
}

pub fn list(session: &mut Session, _: &str) -> CommandResult {
    let mut table = Table::new([("Number", Right), ("Hits", Right), ("Where", Left)]);
    for (number, breakpoint) in session.breakpoints.iter() {
        table.add([&number, &breakpoint.hits, &breakpoint.description]);
    }
    table.print_or("There are no breakpoints.");
    Ok(())
}

/// One wrong number leaves all the breakpoints as they are.
pub fn delete(session: &mut Session, text: &str) -> CommandResult {
    let breakpoints = &mut session.breakpoints;
    let mut numbers = Vec::new();
    for word in text.split_whitespace() {
        numbers.push(BreakpointNumber(number(word)?));
    }
    if let Some(missing) = numbers
        .iter()
        .find(|&&number| !breakpoints.contains(number))
    {
        return Err(CommandError::new(format!(
            "there is no breakpoint {missing}"
        )));
    }
    if numbers.is_empty() {
        numbers = breakpoints.iter().map(|(number, _)| number).collect();
    }
    let mut deleted: usize = 0;
    for number in numbers {
        if let Some(breakpoint) = breakpoints.remove(number)
            && session.vm.remove_breakpoint(breakpoint.id)
        {
            deleted += 1;
        }
    }
    print(format!("Deleted {}.", counted(deleted, "breakpoint")));
    Ok(())
}
