//! Arguments and locals.

use super::lifetimes::{IlVariable, Lifetimes};
use super::outline::Usage;
use super::{Imported, Importer, Value};
use crate::lower::Variable;
use crate::lower::bytecode::Op;
use crate::lower::ir::{Home, Kind, Operand, Place, Var};
use crate::lower::liveness::MAX_FOLLOWED;
use crate::metadata::{Body, Name};
use crate::types::{Problem, Scalar, Storage, TypeId};

#[derive(Clone, Copy)]
pub enum Slot {
    Own(Var, TypeId),
    /// An inlined method's argument that is only read, and so is just the caller's value.
    Alias(Value),
}

impl Importer<'_> {
    fn declare(&mut self, variable: Variable, usage: Usage) -> Imported<Var> {
        let mut info = self.var_info(variable.storage)?;
        info.is_named = true;
        info.is_in_memory = usage.needs_memory;
        info.is_pinned = variable.is_pinned && info.is_tracked && !info.is_struct();
        let lasts = !self.mode.ends_lifetimes_early || info.is_pinned || info.is_in_memory;
        info.is_held = self.is_root() && info.is_tracked && lasts;
        let size = info.size;
        let is_kept = info.is_tracked && lasts && !self.is_root();
        let var = self.graph.add_var(info);
        self.frame.keep.extend(is_kept.then_some(var));
        self.graph
            .variables
            .push((var, Variable { size, ..variable }));
        Ok(var)
    }

    fn variable(
        &mut self,
        name: Option<Name>,
        is_argument: bool,
        index: usize,
        ty: TypeId,
    ) -> Imported<Variable> {
        let storage = self.storage(ty)?;
        let scope = self.frame.scope;
        Ok(Variable {
            name,
            is_argument,
            index: index as u32,
            ty,
            storage,
            size: 0,
            is_pinned: false,
            scope,
            offset: None,
        })
    }

    fn declare_argument(&mut self, index: usize) -> Imported<Var> {
        let declaration = &self.runtime.types.method(self.frame.method).declaration;
        let unnamed = self
            .frame
            .signature
            .arguments
            .len()
            .saturating_sub(declaration.parameter_names.len());
        let name = match index.checked_sub(unnamed) {
            Some(parameter) => declaration
                .parameter_names
                .get(parameter)
                .cloned()
                .flatten(),
            None => Some("this".into()),
        };
        let variable = self.variable(name, true, index, self.frame.signature.arguments[index])?;
        let var = self.declare(
            variable,
            self.frame
                .outline
                .arguments
                .get(index)
                .copied()
                .unwrap_or_default(),
        )?;
        self.frame
            .arguments
            .push(Slot::Own(var, self.frame.signature.arguments[index]));
        Ok(var)
    }

    /// A native reads its arguments from the frame, so they must stay roots even if nothing seems
    /// to use them.
    pub fn declare_arguments(&mut self, is_stub: bool) -> Imported {
        for index in 0..self.frame.signature.arguments.len() {
            let var = self.declare_argument(index)?;
            let offset = self.graph.argument_bytes;
            let info = self.graph.var_mut(var);
            info.home = Home::Incoming(offset);
            info.is_held |= is_stub && info.is_tracked;
            self.graph.argument_bytes = offset.saturating_add(info.slot_size());
        }
        Ok(())
    }

    /// Gives an inlined method the values that it was called with.
    pub fn bind_arguments(&mut self, values: &[Value]) -> Imported {
        for (index, &value) in values.iter().enumerate() {
            let usage = self.frame.outline.arguments[index];
            if usage.is_written || usage.needs_memory {
                let var = self.declare_argument(index)?;
                self.emit(Some(var), Kind::Move(value.operand));
            } else {
                if !self.mode.ends_lifetimes_early {
                    let kept: Option<Var> = self.tracked(&[value]).next();
                    self.frame.keep.extend(kept);
                }
                self.frame.arguments.push(Slot::Alias(value));
            }
        }
        Ok(())
    }

    /// Every local starts as zero, whether the method asks for that or not, so that runs repeat.
    pub fn declare_locals(&mut self, body: &Body) -> Imported {
        for (index, local) in body.locals.iter().enumerate() {
            let declared = self
                .runtime
                .types
                .load_variable_type(&local.ty, &self.frame.generics)
                .and_then(|ty| {
                    let variable = self.variable(local.name.clone(), false, index, ty)?;
                    let usage = self.frame.outline.locals[index];
                    let var = self.declare(
                        Variable {
                            is_pinned: local.is_pinned,
                            ..variable
                        },
                        usage,
                    )?;
                    self.emit(Some(var), Kind::Move(Operand::ZERO));
                    Ok(Slot::Own(var, ty))
                });
            match declared {
                Err(problem) if !problem.is_unsupported() => return Err(problem),
                declared => self.frame.locals.push(declared),
            }
        }
        if self.mode.ends_lifetimes_early {
            self.follow_lifetimes(body);
        }
        Ok(())
    }

    /// The variables of a method that has too many to follow are held, as .NET's JIT holds them.
    fn follow_lifetimes(&mut self, body: &Body) {
        let arguments = (0..)
            .map(IlVariable::Argument)
            .zip(self.frame.arguments.iter().map(Some));
        let locals = (0..)
            .map(IlVariable::Local)
            .zip(self.frame.locals.iter().map(|local| local.as_ref().ok()));
        let mut followed = Vec::new();
        for (variable, slot) in arguments.chain(locals) {
            let var = match slot {
                Some(&Slot::Own(var, _)) if !self.graph.var(var).is_in_memory => var,
                Some(&Slot::Alias(Value {
                    operand: Operand::Var(var),
                    ..
                })) => var,
                _ => continue,
            };
            if self.graph.var(var).needs_keeping() {
                followed.push((variable, var));
            }
        }
        if followed.len() * body.instructions.len() <= MAX_FOLLOWED {
            self.frame.lifetimes = Lifetimes::of(body, &self.frame.outline, &followed);
        } else {
            for (_, var) in followed {
                self.graph.var_mut(var).is_held = true;
            }
        }
    }

    pub fn argument(&self, index: u32) -> Imported<Slot> {
        let count = self.frame.arguments.len();
        let missing = || {
            Problem::invalid(format!(
                "it names argument {index}, and the method has {count}"
            ))
        };
        self.frame
            .arguments
            .get(index as usize)
            .copied()
            .ok_or_else(missing)
    }

    pub fn local(&self, index: u32) -> Imported<Slot> {
        // What the parser gives for these, having no instruction to give.
        if index == u32::MAX {
            return Err(Problem::invalid(
                "it is no opcode, or it branches into the middle of an instruction",
            ));
        }
        let count = self.frame.locals.len();
        let missing = || {
            Problem::invalid(format!(
                "it names local {index}, and the method declares {count}"
            ))
        };
        self.frame
            .locals
            .get(index as usize)
            .ok_or_else(missing)?
            .clone()
    }

    pub fn all_arguments(&mut self) -> Imported<Vec<Value>> {
        self.frame
            .arguments
            .clone()
            .into_iter()
            .map(|slot| self.load_variable(slot))
            .collect()
    }

    fn is_reached_from_filter(&self) -> bool {
        self.is_root() && self.frame.outline.regions(self.position).is_in_filter
    }

    /// `None` if the variable is read and written whole.
    fn memory_place(&mut self, var: Var) -> Imported<Option<Place>> {
        if self.is_reached_from_filter() {
            return Ok(Some(Place::Pointer(self.variable_address(var)?.operand, 0)));
        }
        let info = self.graph.var(var);
        Ok((info.is_in_memory && !info.is_struct()).then_some(Place::Frame(var, 0)))
    }

    fn variable_address(&mut self, var: Var) -> Imported<Value> {
        let address = self.address_of(var)?;
        match self
            .frame_distance
            .filter(|_| self.is_reached_from_filter())
        {
            Some(distance) => self.produce(
                Scalar::ByRef,
                Op::AddI64,
                &[address.operand, distance.into()],
                0,
            ),
            None => Ok(address),
        }
    }

    pub fn load_variable(&mut self, slot: Slot) -> Imported<Value> {
        let (var, ty) = match slot {
            Slot::Own(var, ty) => (var, ty),
            Slot::Alias(value) => return Ok(value),
        };
        let storage = self.graph.var(var).storage;
        let kind = self
            .memory_place(var)?
            .map_or(Kind::Move(var.into()), |place| Kind::Load(storage, place));
        Ok(self.define(storage, kind)?.typed(ty))
    }

    pub fn load_variable_address(&mut self, slot: Slot) -> Imported<Value> {
        let Slot::Own(var, _) = slot else {
            unreachable!("the outline saw the address being taken")
        };
        self.variable_address(var)
    }

    pub fn store_variable(&mut self, slot: Slot, value: Value) -> Imported {
        let Slot::Own(var, _) = slot else {
            unreachable!("the outline saw the argument being written")
        };
        let storage: Storage = self.graph.var(var).storage;
        match self.memory_place(var)? {
            Some(place) => self.store(storage, place, value)?,
            None => {
                let operand = self.coerce(value, storage)?;
                self.emit(Some(var), Kind::Move(operand));
            }
        }
        Ok(())
    }
}
