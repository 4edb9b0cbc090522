//! Evaluates the paths, such as `list.items[2].key + 8`, that name a value.
//!
//! A path is `[&] NAME (.FIELD | [INDEX])* (+ BYTES | - BYTES)*`. Evaluating one only reads.

use cilvm::{Address, Field, ObjectInfo, Value, Variable, VariableKind};

use super::error::{CommandError, CommandResult};
use super::session::Session;
use super::words::number;

const OPERATORS: &[char] = &['.', '[', '+', '-'];
const ARITHMETIC: &[char] = &['+', '-'];
/// Every address is above 4 GiB, so it has at least this many hexadecimal digits.
const ADDRESS_DIGITS: usize = 9;

/// What an expression stands for.
pub struct Evaluated {
    pub type_name: String,
    pub value: Value,
    /// Where the value lies, if it is in memory.
    address: Option<Address>,
}

impl Evaluated {
    fn pointer(address: Address) -> Self {
        Self {
            type_name: "address".to_owned(),
            value: Value::Native(address),
            address: None,
        }
    }

    fn variable(variable: Variable) -> Self {
        Self {
            type_name: variable.type_name,
            value: variable.value,
            address: variable.address,
        }
    }

    /// `owner` is the address of the object or struct, if that is in memory.
    fn field(field: Field, owner: Option<Address>) -> Self {
        Self {
            type_name: field.type_name,
            value: field.value,
            address: owner.map(|owner| owner + field.offset),
        }
    }

    /// What the value points at. An integer counts too, since programs keep addresses in them.
    pub fn target(&self, text: &str) -> CommandResult<Address> {
        if let Some(address) = self.value.address() {
            return Ok(address);
        }
        if let Some(bits) = self.value.integer() {
            return Ok(Address(bits as u64));
        }
        let error = CommandError::new(format!("`{text}` is no address: it is {}", self.value));
        match self.value {
            Value::Struct(_) => Err(error.with_help(format!("`&{text}` is where it lies"))),
            _ => Err(error),
        }
    }
}

/// Reads a path from left to right, one step at a time.
struct PathReader<'a> {
    path: &'a str,
    position: usize,
}

impl<'a> PathReader<'a> {
    /// The text of the steps so far, by which a message names their value.
    fn so_far(&self) -> &'a str {
        self.path[..self.position].trim()
    }

    fn name(&mut self) -> &'a str {
        // The dots of a namespace are part of a static's name.
        self.position = self.path.rfind("::").unwrap_or(0);
        self.advance_to(OPERATORS);
        self.so_far()
    }

    /// The next `.FIELD` or `[INDEX]`.
    fn member(&mut self) -> Option<&'a str> {
        if !self.path[self.position..].starts_with(['.', '[']) {
            return None;
        }
        Some(self.step_until(OPERATORS))
    }

    /// The next `+ BYTES` or `- BYTES`.
    fn offset(&mut self) -> Option<&'a str> {
        if self.position == self.path.len() {
            return None;
        }
        Some(self.step_until(ARITHMETIC))
    }

    /// Takes the operator at the position, and all that lies between it and the next of `ends`.
    fn step_until(&mut self, ends: &[char]) -> &'a str {
        let start = self.position;
        self.position += 1;
        self.advance_to(ends);
        self.path[start..self.position].trim()
    }

    fn advance_to(&mut self, ends: &[char]) {
        let rest = &self.path[self.position..];
        self.position += rest.find(ends).unwrap_or(rest.len());
    }
}

pub fn evaluate(session: &mut Session, text: &str) -> CommandResult<Evaluated> {
    let takes_address = text.starts_with('&');
    let path = text.strip_prefix('&').unwrap_or(text).trim_start();
    let mut reader = PathReader { path, position: 0 };

    let mut result = look_up(session, reader.name())?;
    let mut result_text = reader.so_far();
    while let Some(step) = reader.member() {
        result = match step.strip_prefix('.') {
            Some(name) => field(session, result, result_text, name)?,
            None => element(session, &result, result_text, step)?,
        };
        result_text = reader.so_far();
    }
    if takes_address {
        let Some(address) = result.address else {
            return Err(CommandError::new(format!(
                "`{result_text}` is not in memory"
            )));
        };
        result = Evaluated::pointer(address);
    }
    while let Some(step) = reader.offset() {
        let start = result.target(result_text)?;
        let (sign, digits) = step.split_at(1);
        let bytes: u64 = number(digits.trim())?;
        result = Evaluated::pointer(match sign {
            "+" => start + bytes,
            _ => start - bytes,
        });
    }
    Ok(result)
}

/// A variable of this name comes before an address that is spelt the same.
fn look_up(session: &mut Session, name: &str) -> CommandResult<Evaluated> {
    if name.is_empty() {
        return Err(CommandError::new(
            "a variable or an address must come first",
        ));
    }
    let vm = &mut session.vm;
    let mut variables = vm.variables(session.selected_frame).unwrap_or_default();
    variables.extend(vm.evaluation_stack().unwrap_or_default());
    variables.extend(vm.statics());

    let exact = variables.iter().find(|variable| variable.name == name);
    let found = exact.or_else(|| variables.iter().find(|variable| has_alias(variable, name)));
    if let Some(variable) = found {
        return Ok(Evaluated::variable(variable.clone()));
    }
    if let Some(address) = literal_address(name) {
        return Ok(Evaluated::pointer(address));
    }
    let message = format!("`{name}` is no variable of this frame, and no address");
    let names = variables.iter().map(|variable| variable.name.as_str());
    Err(CommandError::new(message).suggesting(name, names))
}

/// `V_0` names the first local, but a bare `0` does not: a number is an address.
fn has_alias(variable: &Variable, name: &str) -> bool {
    variable.is_called(name) && (variable.kind == VariableKind::Static || name.contains('_'))
}

/// As SOS takes it: the `0x` may be left out, and a backtick may part the halves.
fn literal_address(text: &str) -> Option<Address> {
    let text = text.to_lowercase().replace('`', "");
    // A short word such as `face` is more likely a misspelt variable.
    let starts_with_digit = text.starts_with(|first: char| first.is_ascii_digit());
    if !starts_with_digit && text.len() < ADDRESS_DIGITS {
        return None;
    }
    let digits = text.strip_prefix("0x").unwrap_or(&text);
    u64::from_str_radix(digits, 16).ok().map(Address)
}

fn field(
    session: &mut Session,
    owner: Evaluated,
    owner_text: &str,
    name: &str,
) -> CommandResult<Evaluated> {
    let (fields, start) = match owner.value {
        Value::Struct(fields) => (fields, owner.address),
        _ => {
            let object = object_at(session, owner.target(owner_text)?, owner_text)?;
            (session.vm.fields(object.address)?, Some(object.address))
        }
    };
    // A C# property that has no code of its own is kept in such a field.
    let backing_name = format!("<{name}>k__BackingField");
    let is_meant = |field: &&Field| field.name == name || field.name == backing_name;
    // Fields are listed from the base class down, and a derived class's hides one of the same name.
    if let Some(field) = fields.iter().rfind(is_meant) {
        return Ok(Evaluated::field(field.clone(), start));
    }
    let names = fields.iter().map(|field| field.name.as_str());
    Err(CommandError::new(format!("`{owner_text}` has no field `{name}`")).suggesting(name, names))
}

/// `step` starts with `[`.
fn element(
    session: &mut Session,
    array: &Evaluated,
    array_text: &str,
    step: &str,
) -> CommandResult<Evaluated> {
    let Some(index) = step[1..].strip_suffix(']') else {
        return Err(CommandError::new(format!("`{step}` lacks its `]`")));
    };
    let index: u32 = number(index.trim())?;
    let array = object_at(session, array.target(array_text)?, array_text)?.address;
    let mut elements = session.vm.elements(array, index..index.saturating_add(1))?;
    match elements.pop() {
        Some(element) => Ok(Evaluated::field(element, Some(array))),
        None => Err(CommandError::new(format!(
            "`{array_text}` has no element {index}"
        ))),
    }
}

/// What the expression points at.
pub fn address(session: &mut Session, text: &str) -> CommandResult<Address> {
    evaluate(session, text)?.target(text)
}

/// The object that the expression refers to, or points into.
pub fn object(session: &mut Session, text: &str) -> CommandResult<ObjectInfo> {
    let address = address(session, text)?;
    object_at(session, address, text)
}

fn object_at(session: &Session, address: Address, text: &str) -> CommandResult<ObjectInfo> {
    if address.is_null() {
        return Err(CommandError::new(format!("`{text}` is null")));
    }
    if let Some(object) = session.vm.heap().object_containing(address) {
        return Ok(object);
    }
    let error = CommandError::new(format!("there is no object at {address}"));
    match former_occupant(session, address) {
        Some(sentence) => Err(error.with_help(sentence)),
        None => Err(error),
    }
}

/// Says which object was the last to move away from `address`: a stale pointer was meant for that.
pub fn former_occupant(session: &Session, address: Address) -> Option<String> {
    let heap = session.vm.heap();
    let departures = heap.objects().filter_map(|object| {
        let moves = heap.history(object.address)?.moves;
        let departure = moves
            .into_iter()
            .rfind(|moved| address - moved.from < object.size)?;
        Some((departure.collection, object))
    });
    let (collection, object) = departures.max_by_key(|&(collection, _)| collection)?;
    Some(format!(
        "the {} that is now at {} lay there until collection {collection}",
        object.type_name, object.address
    ))
}
