//! Gives a method's locals their slots, and finds the argument or local that a name means inside
//! each pair of braces.

use rustc_hash::FxHashMap;

use crate::metadata::{Local, MethodDecl, Name, Primitive, TypeSig, VariableKind};
use crate::syntax::errors::{Quoted, SyntaxError};
use crate::syntax::grammar::{Context, LocalSlot, Variable};
use crate::syntax::limits;

#[derive(Default)]
pub struct Variables {
    /// Filled when an argument is first named, as most methods never name one.
    arguments: Option<FxHashMap<Name, u32>>,
    /// `None` for a slot that `[n]` has skipped.
    slots: Vec<Option<Local>>,
    visible: FxHashMap<Name, Binding>,
    /// One for each local that was declared inside braces that are still open, innermost last.
    scoped: Vec<ScopedName>,
}

#[derive(Clone, Copy)]
struct Binding {
    slot: u32,
    /// How many braces were open around its declaration.
    depth: usize,
}

struct ScopedName {
    name: Name,
    depth: usize,
    /// What the name means outside those braces.
    outer: Option<Binding>,
}

impl Variables {
    /// Declares a local inside `depth` braces. `[n]` may share a slot with an earlier local of the
    /// same type.
    pub fn declare(
        &mut self,
        entry: LocalSlot,
        depth: usize,
        context: &Context,
    ) -> Result<(), SyntaxError> {
        let LocalSlot {
            number,
            local,
            span,
        } = entry;
        let slot = number.unwrap_or(self.slots.len() as u32);
        if let Some(name) = &local.name {
            self.bind(name, Binding { slot, depth });
        }
        if let Some(skipped) = (slot as usize).checked_sub(self.slots.len()) {
            if skipped > 0 && slot > limits::LOCAL_SLOT {
                let message = format!("a local's slot is at most {}", limits::LOCAL_SLOT);
                return Err(SyntaxError::new(span, message));
            }
            context.count_shorthand(skipped * size_of::<Local>(), span)?;
            self.slots.resize(slot as usize + 1, None);
        }
        let occupant = self.slots[slot as usize].get_or_insert_with(|| local.clone());
        if occupant.ty != local.ty || occupant.is_pinned != local.is_pinned {
            let ty = occupant.ty.to_string();
            let message = format!("slot {slot} already holds a local of type {}", Quoted(&ty));
            let help = "locals can share a slot only if their types match";
            return Err(SyntaxError::new(span, message).with_help(help));
        }
        Ok(())
    }

    fn bind(&mut self, name: &Name, binding: Binding) {
        let outer = self.visible.get(name).copied();
        // Of two locals with one name in the same braces, ilasm finds the first.
        if outer.is_some_and(|earlier| earlier.depth == binding.depth) {
            return;
        }
        self.visible.insert(name.clone(), binding);
        if binding.depth > 0 {
            self.scoped.push(ScopedName {
                name: name.clone(),
                depth: binding.depth,
                outer,
            });
        }
    }

    /// Forgets the names that were declared inside more than `depth` braces.
    pub fn forget_deeper_than(&mut self, depth: usize) {
        while let Some(scoped) = self.scoped.pop_if(|scoped| scoped.depth > depth) {
            match scoped.outer {
                Some(binding) => self.visible.insert(scoped.name, binding),
                None => self.visible.remove(&scoped.name),
            };
        }
    }

    /// The number of the argument or the local that `name` means now.
    pub fn find(&mut self, kind: VariableKind, name: &str, method: &MethodDecl) -> Option<u32> {
        match kind {
            VariableKind::Argument => {
                let numbers = self
                    .arguments
                    .get_or_insert_with(|| argument_numbers(method));
                numbers.get(name).copied()
            }
            VariableKind::Local => match self.visible.get(name) {
                Some(binding) => Some(binding.slot),
                None => self.unnamed_local(name),
            },
        }
    }

    /// Disassemblers call a local that has no name `V_` and its slot.
    fn unnamed_local(&self, name: &str) -> Option<u32> {
        let slot: u32 = name.strip_prefix("V_")?.parse().ok()?;
        let local = self.slots.get(slot as usize)?.as_ref()?;
        local.name.is_none().then_some(slot)
    }

    fn local_names(&self) -> impl Iterator<Item = &str> {
        let locals = self.slots.iter().flatten();
        locals.filter_map(|local| local.name.as_deref())
    }

    /// The error for a variable that [`find`](Self::find) does not find.
    #[cold]
    pub fn unknown(&mut self, variable: &Variable, method: &MethodDecl) -> SyntaxError {
        let name = &*variable.name;
        let quoted = Quoted(name);
        let error = |message: String| SyntaxError::new(variable.span, message);
        match variable.kind {
            VariableKind::Argument => {
                let error = error(format!("this method has no argument {quoted}"));
                if self.find(VariableKind::Local, name, method).is_some() {
                    return error.with_help("it is a local: use `ldloc`, `ldloca` or `stloc`");
                }
                let parameters = method.parameters.iter();
                error.suggesting(
                    name,
                    parameters.filter_map(|parameter| parameter.name.as_deref()),
                )
            }
            VariableKind::Local if self.local_names().any(|local| local == name) => {
                error(format!("the local {quoted} belongs to another block"))
            }
            VariableKind::Local => {
                let error = error(format!("this method has no local {quoted}"));
                if self.find(VariableKind::Argument, name, method).is_some() {
                    return error.with_help("it is an argument: use `ldarg`, `ldarga` or `starg`");
                }
                error.suggesting(name, self.local_names())
            }
        }
    }

    /// A slot that nothing was declared in is an `int32`, as ilasm has it.
    pub fn into_locals(self) -> Vec<Local> {
        let unused = || Local {
            name: None,
            ty: TypeSig::Primitive(Primitive::I4),
            is_pinned: false,
        };
        self.slots
            .into_iter()
            .map(|slot| slot.unwrap_or_else(unused))
            .collect()
    }
}

fn argument_numbers(method: &MethodDecl) -> FxHashMap<Name, u32> {
    let has_hidden_this = method.signature.has_this && !method.signature.explicit_this;
    let mut numbers = FxHashMap::default();
    for (number, parameter) in (u32::from(has_hidden_this)..).zip(&method.parameters) {
        // Disassemblers call an argument that has no name `A_` and its number.
        let name = match &parameter.name {
            Some(name) => name.clone(),
            None => format!("A_{number}").into(),
        };
        numbers.entry(name).or_insert(number);
    }
    if has_hidden_this {
        numbers.entry("this".into()).or_insert(0);
    }
    numbers
}
