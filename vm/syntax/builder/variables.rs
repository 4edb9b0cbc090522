//! Gives a method's locals their slots, and finds the argument or local that a name means in each
//! block.

use rustc_hash::FxHashMap;

use crate::metadata::opcodes::VariableKind;
use crate::metadata::{Local, MethodDecl, Name, Primitive, TypeSig};
use crate::syntax::errors::Quoted;
use crate::syntax::grammar::{Context, LocalSlot, Variable};
use crate::syntax::{SyntaxError, limits};

#[derive(Default)]
pub struct Variables {
    /// Filled when an argument is first named, as most methods never name one.
    arguments: Option<FxHashMap<Name, u32>>,
    /// `None` for a slot that `[n]` has skipped.
    slots: Vec<Option<Local>>,
    visible: FxHashMap<Name, Binding>,
    /// For each local declared inside an open block: that block's depth, the name, and what the
    /// name meant before.
    shadowed: Vec<(usize, Name, Option<Binding>)>,
}

#[derive(Clone, Copy)]
struct Binding {
    slot: u32,
    depth: usize,
}

impl Variables {
    /// Declares a local inside `depth` blocks. `[n]` may share a slot with an earlier local of the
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
                return Err(SyntaxError::new(
                    span,
                    format!("a local's slot is at most {}", limits::LOCAL_SLOT),
                ));
            }
            context.count_shorthand(skipped * size_of::<Local>(), span)?;
            self.slots.resize(slot as usize + 1, None);
        }
        let occupant = self.slots[slot as usize].get_or_insert_with(|| local.clone());
        if occupant.ty != local.ty || occupant.is_pinned != local.is_pinned {
            let message = format!(
                "slot {slot} already holds a local of type {}",
                Quoted(&occupant.ty.to_string())
            );
            return Err(SyntaxError::new(span, message)
                .with_help("locals can share a slot only if their types match"));
        }
        Ok(())
    }

    fn bind(&mut self, name: &Name, binding: Binding) {
        let earlier = self.visible.get(name).copied();
        // Of two with one name in one block, ilasm finds the first.
        if earlier.is_some_and(|earlier| earlier.depth == binding.depth) {
            return;
        }
        self.visible.insert(name.clone(), binding);
        if binding.depth > 0 {
            self.shadowed.push((binding.depth, name.clone(), earlier));
        }
    }

    /// Forgets the names that were declared inside more than `depth` blocks.
    pub fn leave_blocks_below(&mut self, depth: usize) {
        while let Some((_, name, earlier)) = self
            .shadowed
            .pop_if(|(declared_at, ..)| *declared_at > depth)
        {
            match earlier {
                Some(binding) => self.visible.insert(name, binding),
                None => self.visible.remove(&name),
            };
        }
    }

    pub fn find(&mut self, kind: VariableKind, name: &str, method: &MethodDecl) -> Option<u32> {
        match kind {
            VariableKind::Argument => self
                .arguments
                .get_or_insert_with(|| argument_numbers(method))
                .get(name)
                .copied(),
            VariableKind::Local => self
                .visible
                .get(name)
                .map(|binding| binding.slot)
                .or_else(|| self.unnamed_local(name)),
        }
    }

    /// Disassemblers call a local that has no name `V_` and its slot.
    fn unnamed_local(&self, name: &str) -> Option<u32> {
        let slot: u32 = name.strip_prefix("V_")?.parse().ok()?;
        self.slots
            .get(slot as usize)?
            .as_ref()?
            .name
            .is_none()
            .then_some(slot)
    }

    #[cold]
    pub fn unknown(&mut self, variable: &Variable, method: &MethodDecl) -> SyntaxError {
        let Variable { kind, name, span } = variable;
        let (what, other_kind, other_help) = match kind {
            VariableKind::Argument => (
                "argument",
                VariableKind::Local,
                "it is a local: use `ldloc`, `ldloca` or `stloc`",
            ),
            VariableKind::Local => (
                "local",
                VariableKind::Argument,
                "it is an argument: use `ldarg`, `ldarga` or `starg`",
            ),
        };
        let error = SyntaxError::new(*span, format!("this method has no {what} {}", Quoted(name)));
        let locals = || {
            self.slots
                .iter()
                .flatten()
                .filter_map(|local| local.name.as_deref())
        };
        if *kind == VariableKind::Local && locals().any(|local| local == &**name) {
            return SyntaxError::new(
                *span,
                format!("the local {} belongs to another block", Quoted(name)),
            );
        }
        let error = match kind {
            VariableKind::Argument => error.suggesting(
                name,
                method.parameter_names.iter().filter_map(Option::as_deref),
            ),
            VariableKind::Local => error.suggesting(name, locals()),
        };
        if self.find(other_kind, name, method).is_some() {
            error.with_help(other_help)
        } else {
            error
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
    for (number, name) in (u32::from(has_hidden_this)..).zip(&method.parameter_names) {
        // Disassemblers call an argument that has no name `A_` and its number.
        numbers
            .entry(name.clone().unwrap_or_else(|| format!("A_{number}").into()))
            .or_insert(number);
    }
    if has_hidden_this {
        numbers.entry("this".into()).or_insert(0);
    }
    numbers
}
