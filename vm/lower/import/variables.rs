//! Arguments and locals.
//!
//! A variable keeps its object alive until its method returns, whether that is inlined or not. If
//! lifetimes end early, it does so until its last use, unless it is pinned or in memory.

use super::lifetimes::Lifetimes;
use super::outline::IlVariable;
use super::state::{Binding, Imported, Importer, Value};
use crate::lower::Variable;
use crate::lower::bytecode::Op;
use crate::lower::ir::{Action, Home, MAX_FOLLOWED, Operand, Place, Var};
use crate::metadata::{Body, Local, Name};
use crate::types::{Problem, Scalar, TypeId, Whereabouts};

/// What a method's declaration says of one argument or local.
struct Declared {
    variable: IlVariable,
    name: Option<Name>,
    ty: TypeId,
    is_pinned: bool,
}

/// Declaring arguments and locals, and deciding how long they are roots.
impl Importer<'_> {
    /// Declares the arguments of the method that is being lowered, where its caller puts them.
    pub fn declare_arguments(&mut self) -> Imported {
        for index in 0..self.method.signature.arguments.len() {
            let var = self.declare_argument(index)?;
            let offset = self.graph.argument_bytes;
            let info = self.graph.var_mut(var);
            info.home = Home::Incoming(offset);
            self.graph.argument_bytes = offset.saturating_add(info.slot_size());
        }
        Ok(())
    }

    /// Makes the arguments roots throughout, even where nothing seems to use them, since a native
    /// reads them from the frame.
    pub fn hold_arguments(&mut self) {
        for binding in &self.method.arguments {
            if let Binding::Variable(var, _) = *binding {
                let info = self.graph.var_mut(var);
                info.is_held = info.is_tracked;
            }
        }
    }

    /// Gives an inlined method the values that it is called with.
    pub fn bind_arguments(&mut self, values: &[Value]) -> Imported {
        for (index, &value) in values.iter().enumerate() {
            let argument = IlVariable::Argument(index as u32);
            let usage = self.method.outline.usage(argument);
            if usage.is_written || usage.needs_memory {
                let var = self.declare_argument(index)?;
                self.assign(var, value.operand);
            } else {
                if !self.mode.ends_lifetimes_early {
                    self.keep_until_return(&[value]);
                }
                self.method.arguments.push(Binding::Alias(value));
            }
        }
        Ok(())
    }

    fn declare_argument(&mut self, index: usize) -> Imported<Var> {
        let ty = self.method.signature.arguments[index];
        let var = self.declare(Declared {
            variable: IlVariable::Argument(index as u32),
            name: self.argument_name(index),
            ty,
            is_pinned: false,
        })?;
        self.method.arguments.push(Binding::Variable(var, ty));
        Ok(var)
    }

    fn argument_name(&self, index: usize) -> Option<Name> {
        let declaration = self.declaration(self.method.id);
        let argument_count = self.method.signature.arguments.len();
        let first_parameter = argument_count.saturating_sub(declaration.signature.parameters.len());
        match index.checked_sub(first_parameter) {
            Some(parameter) => declaration.parameter_name(parameter).cloned(),
            None => Some("this".into()),
        }
    }

    pub fn declare_locals(&mut self, body: &Body) -> Imported {
        for (index, local) in (0..).zip(&body.locals) {
            match self.declare_local(index, local) {
                Err(problem) if !problem.is_unsupported() => return Err(problem),
                outcome => self.method.locals.push(outcome),
            }
        }
        if self.mode.ends_lifetimes_early {
            self.follow_lifetimes(body);
        }
        Ok(())
    }

    /// Every local starts as zero, whether the method asks for that or not, so that runs repeat.
    fn declare_local(&mut self, index: u32, local: &Local) -> Imported<Binding> {
        let types = &mut self.runtime.types;
        let whereabouts = Whereabouts::Within(types.method(self.method.id).declaration.token);
        let ty = types
            .load_variable_type(&local.ty, &self.method.generics)
            .map_err(|problem| problem.written(whereabouts))?;
        let var = self.declare(Declared {
            variable: IlVariable::Local(index),
            name: local.name.clone(),
            ty,
            is_pinned: local.is_pinned,
        })?;
        self.assign(var, Operand::ZERO);
        Ok(Binding::Variable(var, ty))
    }

    fn declare(&mut self, declared: Declared) -> Imported<Var> {
        let storage = self.storage(declared.ty)?;
        let mut info = self.var_info(storage)?;
        info.is_named = true;
        info.is_in_memory = self.method.outline.usage(declared.variable).needs_memory;
        info.is_pinned = declared.is_pinned && info.is_tracked && !info.is_struct();
        let lasts = !self.mode.ends_lifetimes_early || info.is_pinned || info.is_in_memory;
        let is_root_until_return = info.is_tracked && lasts;
        let size = info.size;
        let var = self.graph.add_var(info);
        if is_root_until_return && self.method.is_inlined() {
            self.method.lasting_roots.push(var);
        } else if is_root_until_return {
            self.graph.var_mut(var).is_held = true;
        }

        let (IlVariable::Argument(index) | IlVariable::Local(index)) = declared.variable;
        let description = Variable {
            name: declared.name,
            is_argument: matches!(declared.variable, IlVariable::Argument(_)),
            index,
            ty: declared.ty,
            storage,
            size,
            is_pinned: declared.is_pinned,
            scope: self.method.scope(),
            offset: None,
        };
        self.graph.variables.push((var, description));
        Ok(var)
    }

    /// Finds the last uses. The variables of a method that has too many to follow are held, as
    /// .NET's JIT holds them.
    fn follow_lifetimes(&mut self, body: &Body) {
        let arguments = (0..self.method.arguments.len() as u32).map(IlVariable::Argument);
        let locals = (0..self.method.locals.len() as u32).map(IlVariable::Local);
        let mut followed = Vec::new();
        for variable in arguments.chain(locals) {
            if let Some(var) = self.var_to_follow(variable) {
                followed.push((variable, var));
            }
        }
        if followed.len() * body.instructions.len() <= MAX_FOLLOWED {
            self.method.lifetimes = Lifetimes::of(body, &self.method.outline, &followed);
        } else {
            for (_, var) in followed {
                self.graph.var_mut(var).is_held = true;
            }
        }
    }

    /// What stands for an argument or a local, if that is a root until its last use.
    fn var_to_follow(&self, variable: IlVariable) -> Option<Var> {
        let var = match self.binding(variable).ok()? {
            Binding::Variable(var, _) if self.graph.var(var).is_in_memory => return None,
            Binding::Variable(var, _) => var,
            Binding::Alias(value) => value.operand.var()?,
        };
        self.graph.var(var).needs_keeping().then_some(var)
    }
}

/// Reading and writing arguments and locals.
impl Importer<'_> {
    /// `ldarg` and `ldloc`
    pub fn load_variable(&mut self, variable: IlVariable) -> Imported {
        let value = self.read_variable(variable)?;
        self.push(value)
    }

    /// `ldarga` and `ldloca`
    pub fn load_variable_address(&mut self, variable: IlVariable) -> Imported {
        let Binding::Variable(var, _) = self.binding(variable)? else {
            unreachable!("an argument whose address is taken is no alias")
        };
        let address = self.variable_address(var)?;
        self.push(address)
    }

    /// `starg` and `stloc`
    pub fn store_variable(&mut self, variable: IlVariable) -> Imported {
        let value = self.pop()?;
        let Binding::Variable(var, _) = self.binding(variable)? else {
            unreachable!("an argument that is written is no alias")
        };
        let storage = self.graph.var(var).storage;
        if let Some(place) = self.place_in_memory(var)? {
            return self.store(storage, place, value);
        }
        let operand = self.coerce(value, storage)?;
        self.assign(var, operand);
        Ok(())
    }

    pub fn read_variable(&mut self, variable: IlVariable) -> Imported<Value> {
        let (var, ty) = match self.binding(variable)? {
            Binding::Variable(var, ty) => (var, ty),
            Binding::Alias(value) => return Ok(value),
        };
        let storage = self.graph.var(var).storage;
        let read = match self.place_in_memory(var)? {
            Some(place) => Action::Load(storage, place),
            None => Action::Move(var.into()),
        };
        Ok(self.define(storage, read)?.typed(ty))
    }

    pub fn read_all_arguments(&mut self) -> Imported<Vec<Value>> {
        let arguments = (0..self.method.arguments.len() as u32).map(IlVariable::Argument);
        arguments
            .map(|argument| self.read_variable(argument))
            .collect()
    }

    fn binding(&self, variable: IlVariable) -> Imported<Binding> {
        let arguments = &self.method.arguments;
        let locals = &self.method.locals;
        match variable {
            IlVariable::Argument(index) => match arguments.get(index as usize) {
                Some(&binding) => Ok(binding),
                None => {
                    let count = arguments.len();
                    let message = format!("it names argument {index}, and the method has {count}");
                    let help = "arguments count from 0, and only an instance method has `this`";
                    Err(Problem::invalid(message).with_help(Some(help)))
                }
            },
            IlVariable::Local(index) => match locals.get(index as usize) {
                Some(outcome) => outcome.clone(),
                None => {
                    let count = locals.len();
                    let message =
                        format!("it names local {index}, and the method declares {count}");
                    let help = "locals count from 0, in the order of `.locals`";
                    Err(Problem::invalid(message).with_help(Some(help)))
                }
            },
        }
    }

    /// Where loads and stores reach the variable. `None` if it is read and written whole, by moves.
    fn place_in_memory(&mut self, var: Var) -> Imported<Option<Place>> {
        if self.method.regions().is_in_filter {
            let address = self.variable_address(var)?;
            return Ok(Some(self.pointee(address)?));
        }
        let info = self.graph.var(var);
        let is_scalar_in_memory = info.is_in_memory && !info.is_struct();
        Ok(is_scalar_in_memory.then_some(Place::Frame(var, 0)))
    }

    /// A filter runs in a frame of its own, so there the address is moved to the method's frame.
    fn variable_address(&mut self, var: Var) -> Imported<Value> {
        let address = self.address_of(var)?;
        match self.method.distance_to_frame {
            Some(distance) if self.method.regions().is_in_filter => self.produce(
                Scalar::ByRef,
                Op::AddI64,
                &[address.operand, distance.into()],
            ),
            _ => Ok(address),
        }
    }
}
