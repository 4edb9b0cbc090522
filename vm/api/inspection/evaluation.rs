//! Evaluates a [`Subject`], such as the path `list.items[2].key + 8`. That only reads.

use super::path_reader::{Member, PathReader, Prefix, literal_address, number};
use super::subject::{Scope, Start, Subject};
use crate::api::lookup::suggestion;
use crate::api::{Error, Vm};
use crate::inspect::state::{
    self, Evaluated, ObjectInfo, ShownCall, Value, Variable, VariableKind, Watch, Watched,
};
use crate::memory::Address;

/// The variables that the names in a path can stand for.
struct Names {
    scope: Scope,
    /// The method whose variables they are.
    call: Option<ShownCall>,
    variables: Vec<Variable>,
}

impl Evaluated {
    /// The address that the value holds. An integer counts too, since programs keep addresses in
    /// them.
    pub fn target(&self) -> Result<Address, Error> {
        Ok(self.pointee()?)
    }
}

impl Vm {
    /// The value that a path, or any other [`Subject`], stands for.
    ///
    /// ```
    /// # let mut vm = cilvm::Vm::from_file("il-samples/pin-vs-aspointer.il")?;
    /// vm.run_to("Main", "before_gc")?;
    /// assert_eq!(vm.value("held.Value")?, cilvm::Value::I32(0));
    /// assert_eq!(vm.address("&held.Value")?, vm.address("held")? + 8);
    /// assert_eq!(vm.object("heldPointer")?.type_name, "Counter");
    /// # Ok::<(), cilvm::Error>(())
    /// ```
    pub fn value(&mut self, subject: impl Into<Subject>) -> Result<Value, Error> {
        Ok(self.evaluate(subject)?.value)
    }

    /// The address that a reference or a pointer holds now. That of a field is `&n.B`.
    pub fn address(&mut self, subject: impl Into<Subject>) -> Result<Address, Error> {
        self.evaluate(subject)?.target()
    }

    /// The object that the subject refers to, or points into.
    pub fn object(&mut self, subject: impl Into<Subject>) -> Result<ObjectInfo, Error> {
        let object = self.evaluate(subject)?.object(&mut self.machine)?;
        Ok(state::object_info(&self.machine, object))
    }

    /// The [`value`](Self::value), with its declared type and where it lies.
    pub fn evaluate(&mut self, subject: impl Into<Subject>) -> Result<Evaluated, Error> {
        let Subject { start, members } = subject.into();
        let start = match start {
            Start::Path { text, scope } => {
                let names = self.names_in(scope, &text);
                self.evaluate_path(&names, &text)?
            }
            Start::Watch(watch) => self.evaluate_watch(watch)?,
            Start::Value(value) => {
                if let Err(reason) = value.require_usable(&self.machine.runtime.heap) {
                    let message = format!("the reference cannot be used: {reason}");
                    return Err(Error::usage(message, None));
                }
                Evaluated::of_value(&self.machine, value)
            }
        };
        if members.is_empty() {
            return Ok(start);
        }
        let names = self.names_in(Scope::Current, &members);
        let start_text = start.text();
        let text = format!("{start_text}{members}");
        let mut reader = PathReader::after(&text, start_text.len());
        let member = self.follow_members(&names, start, &mut reader)?;
        follow_offsets(member, &mut reader, &text)
    }

    pub(super) fn watched(&self, watch: Watch) -> Result<&Watched, Error> {
        let watched = state::watched_by(&self.machine, watch);
        watched.ok_or_else(|| Error::usage("the watch belongs to another `Vm`", None))
    }

    fn evaluate_watch(&self, watch: Watch) -> Result<Evaluated, Error> {
        let watched = self.watched(watch)?;
        if watched.freed_by().is_some() {
            return Err(Error::usage(watched.reason_for_absence(), None));
        }
        let reference = Value::Reference(watched.reference.clone());
        let mut result = Evaluated::of_value(&self.machine, reference);
        result.path = watched.path.clone();
        Ok(result)
    }

    fn evaluate_path(&mut self, names: &Names, text: &str) -> Result<Evaluated, Error> {
        let mut reader = PathReader::new(text);
        let prefix = reader.prefix();
        let name = reader.first_name(names.variables.iter().map(|variable| &*variable.name))?;
        let mut start = self.look_up(names, name)?;
        start.path = Some(reader.so_far().to_owned());
        let member = self.follow_members(names, start, &mut reader)?;
        let result = match prefix {
            Some(Prefix::AddressOf) => Evaluated::of_address(member.place()?),
            Some(Prefix::Dereference) => member.dereferenced(&mut self.machine)?,
            None => member,
        };
        follow_offsets(result, &mut reader, text)
    }

    fn follow_members(
        &mut self,
        names: &Names,
        start: Evaluated,
        reader: &mut PathReader,
    ) -> Result<Evaluated, Error> {
        let mut result = start;
        while let Some(member) = reader.member()? {
            let next = match member {
                Member::Field(name) => result.field(&mut self.machine, name)?,
                Member::Element(texts) => {
                    let mut indices = Vec::new();
                    for text in texts {
                        indices.push(self.index(names, text)?);
                    }
                    result.element(&mut self.machine, &indices)?
                }
            };
            // The text grows in place, so that a long path is not copied at each step.
            let mut path = result.path.unwrap_or_default();
            path += &reader.so_far()[path.len()..];
            result = next;
            result.path = Some(path);
        }
        Ok(result)
    }

    /// A number, or the path of an integer.
    fn index(&mut self, names: &Names, text: &str) -> Result<i128, Error> {
        if text.is_empty() || text.starts_with(|first: char| first.is_ascii_digit() || first == '-')
        {
            return number(text);
        }
        let value = self.evaluate_path(names, text)?.value;
        let mistake = || Error::usage(format!("`{text}` is no index: it is {value}"), None);
        value.integer().ok_or_else(mistake)
    }

    fn names_in(&mut self, scope: Scope, path: &str) -> Names {
        let call = match scope {
            Scope::Current | Scope::Locals => self.current_call(),
            Scope::Frame(number) => state::shown_calls(&self.machine).nth(number),
            Scope::Statics => None,
        };
        let mut variables = Vec::new();
        if let Some(call) = call {
            variables = self.variables_of(call).unwrap_or_default();
        }
        if matches!(scope, Scope::Current | Scope::Frame(_)) {
            variables.extend(self.evaluation_stack().unwrap_or_default());
        }
        if scope != Scope::Locals || path.contains("::") {
            variables.extend(self.statics());
        }
        Names {
            scope,
            call,
            variables,
        }
    }

    /// A variable of this name comes before an address that is spelt the same.
    fn look_up(&mut self, names: &Names, name: &str) -> Result<Evaluated, Error> {
        if name.is_empty() {
            return Err(Error::usage(
                "a variable or an address must come first",
                None,
            ));
        }
        if let Some(variable) = names.find(name)? {
            let ty = state::declared_type(&mut self.machine, names.call, variable);
            return Ok(Evaluated::of_variable(variable.clone(), ty));
        }
        let message = match names.scope {
            Scope::Locals if !name.contains("::") => {
                // This fails if there is a better reason, such as that no method is running.
                self.locals()?;
                let method = self.position().map(|frame| frame.method);
                format!(
                    "`{}` has no local or argument `{name}`",
                    method.unwrap_or_default()
                )
            }
            Scope::Locals | Scope::Statics => format!("the program has no static field `{name}`"),
            _ if let Some(address) = literal_address(name) => {
                return Ok(Evaluated::of_address(address));
            }
            Scope::Frame(number) if number > 0 && names.call.is_none() => {
                format!("there is no frame {number}")
            }
            _ if names.call.is_none() => {
                format!("`{name}` is no static field, and no method of the program is running")
            }
            _ if let Some(Err(optimised)) = names.call.map(|call| self.variables_of(call)) => {
                return Err(optimised);
            }
            _ => format!("`{name}` is no variable of this frame, and no address"),
        };
        let known = names.variables.iter().map(|variable| &*variable.name);
        Err(Error::usage(message, suggestion(name, known)))
    }
}

impl Names {
    /// A variable's own name comes before another's number or shortened name.
    fn find(&self, name: &str) -> Result<Option<&Variable>, Error> {
        let exact = self.variables.iter().find(|variable| variable.name == name);
        // `V_0` always names the first local, but a bare `0` is mostly an address.
        let is_address = self.scope != Scope::Locals && name.parse::<u32>().is_ok();
        if exact.is_some() || is_address {
            return Ok(exact);
        }
        let all = self.variables.iter();
        let mut meant = all.filter(|variable| variable.is_called(name));
        let first = meant.next();
        if let Some(first) = first
            && first.kind == VariableKind::Static
            && let Some(second) = meant.next()
        {
            let message = format!("`{name}` could be `{}` or `{}`", first.name, second.name);
            return Err(Error::usage(message, None));
        }
        Ok(first)
    }
}

/// Reads the rest of the path, whose whole `text` then names the result.
fn follow_offsets(
    mut result: Evaluated,
    reader: &mut PathReader,
    text: &str,
) -> Result<Evaluated, Error> {
    while let Some(bytes) = reader.offset()? {
        result = Evaluated::of_address(result.target()? + bytes);
    }
    result.path = Some(text.trim().to_owned());
    Ok(result)
}
