//! Numbers, and the paths such as `list.items[2].key + 8` that name a value.

use cilvm::{Address, Field, ObjectInfo, Value, Variable, VariableKind};

use super::output::{Complaint, Outcome};
use super::session::Session;

const OPERATORS: [char; 4] = ['.', '[', '+', '-'];
/// Every address is above 4 GiB.
const ADDRESS_DIGITS: usize = 9;

/// What an expression stands for.
pub struct Found {
    pub type_name: String,
    pub value: Value,
    /// Where the value lies, if it is in memory.
    address: Option<Address>,
}

impl Found {
    fn pointer(address: Address) -> Self {
        Self {
            type_name: "address".to_owned(),
            value: Value::Native(address),
            address: None,
        }
    }

    fn field(field: Field, start: Option<Address>) -> Self {
        Self {
            type_name: field.type_name,
            value: field.value,
            address: start.map(|start| start + field.offset),
        }
    }

    /// An integer counts too, since programs keep addresses in them.
    fn target(&self, text: &str) -> Outcome<Address> {
        let target = self
            .value
            .address()
            .or_else(|| self.value.integer().map(|bits| Address(bits as u64)));
        target.ok_or_else(|| {
            let help = matches!(self.value, Value::Struct(_))
                .then(|| format!("`&{text}` is where it lies"));
            Complaint::new(format!("`{text}` is no address: it is {}", self.value)).with_help(help)
        })
    }
}

/// Decimal, or hexadecimal after `0x`.
pub fn integer(text: &str) -> Option<i128> {
    let (sign, digits) = text
        .strip_prefix('-')
        .map_or((1, text), |digits| (-1, digits));
    let hexadecimal = digits.strip_prefix("0x").or(digits.strip_prefix("0X"));
    let magnitude =
        hexadecimal.map_or_else(|| digits.parse(), |digits| u64::from_str_radix(digits, 16));
    magnitude.ok().map(|magnitude| sign * i128::from(magnitude))
}

pub fn number<T: TryFrom<i128>>(text: &str) -> Outcome<T> {
    if text.is_empty() {
        return Err(Complaint::new("a number is missing"));
    }
    let integer =
        integer(text).ok_or_else(|| Complaint::new(format!("`{text}` is not a number")))?;
    T::try_from(integer).map_err(|_| Complaint::new(format!("{text} is out of range")))
}

pub fn number_or<T: TryFrom<i128>>(text: &str, default: T) -> Outcome<T> {
    if text.is_empty() {
        Ok(default)
    } else {
        number(text)
    }
}

/// As SOS takes it: the `0x` may be left out, and a backtick may part the halves.
fn literal_address(text: &str) -> Option<Address> {
    let digits = text.to_lowercase().replace('`', "");
    let is_meant =
        digits.starts_with(|first: char| first.is_ascii_digit()) || digits.len() >= ADDRESS_DIGITS;
    u64::from_str_radix(digits.strip_prefix("0x").unwrap_or(&digits), 16)
        .ok()
        .filter(|_| is_meant)
        .map(Address)
}

pub fn evaluate(session: &mut Session, text: &str) -> Outcome<Found> {
    let (wants_place, path) = text
        .strip_prefix('&')
        .map_or((false, text), |path| (true, path.trim_start()));
    // The dots of a namespace are part of a static's name.
    let owner = path.rfind("::").unwrap_or(0);
    let (name, mut rest) = path.split_at(
        path[owner..]
            .find(OPERATORS)
            .map_or(path.len(), |end| owner + end),
    );
    let mut found = named(session, name.trim())?;
    while rest.starts_with(['.', '[']) {
        let end = rest[1..].find(OPERATORS).map_or(rest.len(), |end| end + 1);
        found = part(
            session,
            found,
            path[..path.len() - rest.len()].trim(),
            rest[..end].trim(),
        )?;
        rest = &rest[end..];
    }
    let base = path[..path.len() - rest.len()].trim();
    if wants_place {
        found = Found::pointer(
            found
                .address
                .ok_or_else(|| Complaint::new(format!("`{base}` is not in memory")))?,
        );
    }
    while !rest.is_empty() {
        let end = rest[1..].find(['+', '-']).map_or(rest.len(), |end| end + 1);
        let start = found.target(base)?;
        let bytes = number::<u64>(rest[1..end].trim())?;
        found = Found::pointer(if rest.starts_with('+') {
            start + bytes
        } else {
            start - bytes
        });
        rest = &rest[end..];
    }
    Ok(found)
}

fn named(session: &mut Session, name: &str) -> Outcome<Found> {
    if name.is_empty() {
        return Err(Complaint::new("a variable or an address must come first"));
    }
    let vm = &mut session.vm;
    let mut variables = vm.variables(session.frame).unwrap_or_default();
    variables.extend(vm.evaluation_stack().unwrap_or_default());
    variables.extend(vm.statics());
    let exact = variables.iter().find(|variable| variable.name == name);
    let is_meant = |variable: &&Variable| {
        variable.is_called(name) && (variable.kind == VariableKind::Static || name.contains('_'))
    };
    match exact.or_else(|| variables.iter().find(is_meant)).cloned() {
        Some(Variable {
            type_name,
            value,
            address,
            ..
        }) => Ok(Found {
            type_name,
            value,
            address,
        }),
        None => literal_address(name).map(Found::pointer).ok_or_else(|| {
            Complaint::new(format!(
                "`{name}` is no variable of this frame, and no address"
            ))
            .suggesting(name, variables.iter().map(|variable| &*variable.name))
        }),
    }
}

/// `step` is `.field` or `[index]`, and `whole` is the text before it.
fn part(session: &mut Session, found: Found, whole: &str, step: &str) -> Outcome<Found> {
    let Some(name) = step.strip_prefix('.') else {
        let index = step[1..]
            .strip_suffix(']')
            .ok_or_else(|| Complaint::new(format!("`{step}` lacks its `]`")))?;
        let index = number::<u32>(index.trim())?;
        let array = object_at(session, found.target(whole)?, whole)?;
        let element = session
            .vm
            .elements(array.address, index..index.saturating_add(1))?
            .pop();
        let missing = || Complaint::new(format!("`{whole}` has no element {index}"));
        return Ok(Found::field(
            element.ok_or_else(missing)?,
            Some(array.address),
        ));
    };
    let (fields, start) = match found.value {
        Value::Struct(fields) => (fields, found.address),
        _ => {
            let object = object_at(session, found.target(whole)?, whole)?.address;
            (session.vm.fields(object)?, Some(object))
        }
    };
    // A C# property that has no code of its own is kept in such a field.
    let backing = format!("<{name}>k__BackingField");
    match fields
        .iter()
        .rfind(|field| field.name == name || field.name == backing)
    {
        Some(field) => Ok(Found::field(field.clone(), start)),
        None => Err(Complaint::new(format!("`{whole}` has no field `{name}`"))
            .suggesting(name, fields.iter().map(|field| &*field.name))),
    }
}

pub fn address(session: &mut Session, text: &str) -> Outcome<Address> {
    evaluate(session, text)?.target(text)
}

/// The object that the value refers to, or points into.
pub fn object(session: &mut Session, text: &str) -> Outcome<ObjectInfo> {
    let address = address(session, text)?;
    object_at(session, address, text)
}

fn object_at(session: &Session, address: Address, text: &str) -> Outcome<ObjectInfo> {
    if address.is_null() {
        return Err(Complaint::new(format!("`{text}` is null")));
    }
    session.vm.heap().object_containing(address).ok_or_else(|| {
        Complaint::new(format!("there is no object at {address}"))
            .with_help(former_occupant(session, address))
    })
}

/// Which object was the last to move away from `address`, which is what a stale pointer was meant
/// for.
pub fn former_occupant(session: &Session, address: Address) -> Option<String> {
    let heap = session.vm.heap();
    let departures = heap.objects().filter_map(|object| {
        let moved = heap
            .history(object.address)?
            .moves
            .into_iter()
            .rfind(|moved| address - moved.from < object.size)?;
        Some((moved.collection, object))
    });
    let (collection, object) = departures.max_by_key(|&(collection, _)| collection)?;
    let ObjectInfo {
        type_name,
        address: now,
        ..
    } = object;
    Some(format!(
        "the {type_name} that is now at {now} lay there until collection {collection}"
    ))
}
