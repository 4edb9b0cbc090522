//! The instructions that the loop leaves to the machine: the rare ones, and the first time for
//! those that cache.

use super::code::{ACCEPTED, REFUSED};
use super::stack::Errand;
use super::{Event, Fatal, Machine, Trap, interpreter};
use crate::heap::{ELEMENTS, LENGTH, Placement};
use crate::lower::bytecode::{Instruction, Op};
use crate::memory::{Address, BASE, BadAddress, Extent, METHOD_TABLES};
use crate::runtime::{Function, FunctionId, InitializerState, Selector, delegate};
use crate::types::{ExceptionKind, Problem, ProblemKind, TypeId, TypeKind};

impl Machine {
    pub(super) fn slot(&self, offset: u32) -> Address {
        self.runtime.memory.pointer(self.stack.fp + offset.into())
    }

    /// Writes the instruction's result, and goes on after it.
    fn complete(&mut self, instruction: &Instruction, result: Address) {
        self.runtime
            .memory
            .set_pointer(self.stack.fp + instruction.a.into(), result);
        self.skip();
    }

    fn skip(&mut self) {
        self.stack.pc = self.stack.pc.plus(1);
    }

    /// As `complete`, for an instruction that may have collected.
    fn complete_allocation(
        &mut self,
        instruction: &Instruction,
        object: Address,
    ) -> Result<(), Trap> {
        self.runtime
            .memory
            .set_pointer(self.stack.fp + instruction.a.into(), object);
        self.finalize_or_skip()
    }

    /// Runs the finalizers that the current instruction's collection queued, before the next
    /// instruction.
    fn finalize_or_skip(&mut self) -> Result<(), Trap> {
        if self.has_finalizers_to_run() {
            return self.call_runtime(Errand::Finalize, "RunFinalizers", &[]);
        }
        self.skip();
        Ok(())
    }

    pub fn has_finalizers_to_run(&self) -> bool {
        let is_finalizing = || {
            self.stack
                .interruptions
                .iter()
                .any(|i| matches!(i.errand, Errand::Finalize))
        };
        self.runtime.heap.finalization.has_queued() && !is_finalizing()
    }

    pub(super) fn slow_instruction(&mut self) -> Result<Option<Event>, Trap> {
        if self.limits.fuel < 0 {
            self.poll()?;
        }
        let i = self.code.at(self.stack.pc);
        let table = METHOD_TABLES.address(i.d as usize);
        match i.op {
            Op::Link => self.link_caller()?,
            Op::Resume => return self.finish_errand(),
            Op::Step => {
                self.is_at_step = true;
                return Ok(Some(Event::Step));
            }
            Op::Initialize => self.pass_guard()?,
            Op::Native => {
                self.call_native(&i)?;
                self.limits.fuel += std::mem::take(&mut self.fuel);
                self.finalize_or_skip()?;
            }

            Op::New | Op::NewSpecial => {
                self.allocate(table, 0, Placement::BySize)
                    .and_then(|object| self.complete_allocation(&i, object))?;
            }
            Op::NewArray => {
                let array =
                    self.allocate_vector(table, self.slot(i.b).0 as i64, Placement::BySize)?;
                self.complete_allocation(&i, array)?;
            }
            Op::LoadLiteral => self
                .long_literal(i.d)
                .and_then(|string| self.complete_allocation(&i, string))?,
            Op::LoadType => {
                let object = self.runtime.type_object(table)?;
                let constant = interpreter::alone(Instruction {
                    op: Op::Const,
                    ..i.with_immediate(object.0)
                });
                self.code.update(self.stack.pc, |load| *load = constant);
            }

            Op::IsInstance | Op::CallVirtual | Op::TypeFact | Op::TypeOf => {
                drop(self.answer(i.d, self.slot(i.b))?)
            }
            Op::Cast | Op::Require => self.require(i.d, self.slot(i.b), false)?,
            Op::CheckElement => self
                .answer(0, self.slot(i.b))
                .and_then(|row| self.require(row, self.slot(i.d), true))?,
            Op::CallIndirect | Op::TailCall => self.link_pointer(self.slot(i.c))?,
            Op::CallDelegate => self.link_pointer(Address(
                self.runtime.memory.read(self.slot(i.b) + delegate::ENTRY)?,
            ))?,
            Op::LoadVirtualFunction => {
                let function = self.virtual_function(i.d, self.slot(i.b), i.e != 0)?;
                self.complete(&i, function.pointer());
            }
            Op::BindDelegate => self.bind_delegate(&i).map(|()| self.skip())?,
            Op::RankOneAddress => self
                .rank_one_address(&i)
                .map(|address| self.complete(&i, address))?,
            Op::LocalAlloc => self
                .local_alloc(self.slot(i.b).0)
                .map(|block| self.complete(&i, block))?,
            Op::LocalFree => {
                self.stack.free_blocks(self.stack.depth);
                self.skip();
            }

            Op::Throw | Op::Rethrow => return self.throw(self.slot(i.b), i.op == Op::Rethrow),
            Op::Unwind => return self.continue_unwinding(self.slot(i.b), self.slot(i.c).0),
            Op::EndFilter => return self.end_filter(self.slot(i.b).0 == 1),
            Op::Fail => {
                return Err(self
                    .explain(self.runtime.problems[i.d as usize].clone())
                    .into());
            }
            _ => self.tag_instruction(&i)?,
        }
        Ok(None)
    }

    /// The caller's `Call` has come here, because its function had no code yet.
    fn link_caller(&mut self) -> Result<(), Trap> {
        let call = self.stack.records[self.stack.depth - 1].pc;
        let linked = self.link(FunctionId(self.code.unguarded(call).d));
        self.stack.pc = linked.inspect_err(|_| self.unwind_to(self.stack.depth - 1))?;
        self.code
            .update(call, |call| call.instruction.c = self.stack.pc.0);
        Ok(())
    }

    fn function_at(&self, pointer: Address) -> Result<(FunctionId, Function), Trap> {
        self.runtime
            .function_at(pointer)
            .ok_or_else(|| match pointer {
                Address::NULL => BadAddress(pointer).into(),
                _ => Fatal::access_violation(format_args!(
                    "{pointer} was called, and is no function pointer"
                ))
                .into(),
            })
    }

    fn link_pointer(&mut self, pointer: Address) -> Result<(), Trap> {
        self.function_at(pointer)
            .and_then(|(function, _)| self.link(function))
            .map(drop)
    }

    /// A call that the machine made has returned.
    fn finish_errand(&mut self) -> Result<Option<Event>, Trap> {
        let result = self.stack.fp;
        let interruption = self.stack.interruptions.last().copied();
        let interruption = interruption.expect("only an errand's record leads here");
        self.unwind_to(interruption.depth);
        match interruption.errand {
            Errand::Host { was_at_step } => {
                self.is_at_step = was_at_step;
                return Ok(Some(Event::Returned(result)));
            }
            Errand::Finalize => self.skip(),
            Errand::Initialize(number) => {
                self.finish_initializer(number, self.runtime.memory.pointer(result))?
            }
            Errand::Describe(exception, depth) => {
                return self.unwind_unhandled(
                    exception,
                    depth,
                    self.runtime.memory.pointer(result),
                );
            }
            Errand::Throw | Errand::Filter(_) => {
                return Err(Fatal::corrupt("code that cannot return has returned").into());
            }
        }
        Ok(None)
    }

    fn pass_guard(&mut self) -> Result<(), Trap> {
        let guard = &self.code.guards[&self.stack.pc];
        let replaced = guard.replaced;
        let number = guard.initializer;
        if self.run_initializer(number)? {
            self.code.threaded[self.stack.pc.index()] = replaced;
        }
        Ok(())
    }

    /// Returns whether the type may be used. If not, something has been started, after which this
    /// is asked again.
    pub(super) fn run_initializer(&mut self, number: u32) -> Result<bool, Trap> {
        let (&ty, &initializer) = self
            .runtime
            .statics
            .initializers
            .get_index(number as usize)
            .expect("lowering numbered it");
        match initializer.state {
            // With one thread, whoever finds it running was called by it.
            InitializerState::Running | InitializerState::Done => return Ok(true),
            InitializerState::Failed(slot) => self.call_runtime(
                Errand::Throw,
                "ThrowAgain",
                &[self.runtime.memory.get(slot)],
            )?,
            InitializerState::Pending => {
                let function = self
                    .runtime
                    .function(Function::Method(initializer.method))?;
                let arguments = [function.pointer().0, self.runtime.method_table(ty)?.0];
                self.call_runtime(Errand::Initialize(number), "RunInitializer", &arguments)?;
                self.runtime.statics.initializers[number as usize].state =
                    InitializerState::Running;
            }
        }
        Ok(false)
    }

    fn finish_initializer(&mut self, number: u32, exception: Address) -> Result<(), Trap> {
        if exception.is_null() {
            self.runtime.statics.initializers[number as usize].state = InitializerState::Done;
            return Ok(());
        }
        // The guards that gave way while it ran must throw from now on.
        let guards = self
            .code
            .guards
            .iter()
            .filter(|(_, guard)| guard.initializer == number);
        guards
            .map(|(&pc, _)| pc)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|pc| self.code.raise_guard(pc));
        Ok(self.runtime.fail_initializer(number, exception)?)
    }

    /// The exact type of what the program says is an object.
    pub fn type_of(&self, object: Address) -> Result<TypeId, Trap> {
        self.runtime.memory.read::<[u64; 2]>(object)?;
        Ok(self
            .runtime
            .heap
            .shapes
            .read(&self.runtime.memory, object)?
            .0
            .ty)
    }

    /// What a row of the dispatch table has for the object's type, which is worked out if it has
    /// nothing yet.
    fn answer(&mut self, row: u32, object: Address) -> Result<u32, Trap> {
        let ty = self.type_of(object)?;
        let number = METHOD_TABLES.index(self.runtime.memory.pointer(object));
        if let Some(known) = self.code.answer(row, number) {
            return Ok(known);
        }
        let types = &mut self.runtime.types;
        let verdict = |is_accepted: bool| if is_accepted { ACCEPTED } else { REFUSED };
        let answer = match self.runtime.selectors[row as usize] {
            Selector::Cast(wanted) => verdict(types.is_assignable(ty, wanted)),
            Selector::Unbox(wanted) => verdict(types.unboxes_to(ty, wanted)),
            Selector::ArrayOf(element) => verdict(types.element_of(ty) == Some(element)),
            Selector::ElementRows => {
                let element = types
                    .element_of(ty)
                    .ok_or(Trap::plain(ExceptionKind::ArrayTypeMismatch))?;
                self.runtime.row(Selector::Cast(element))
            }
            Selector::Rank => 1 + types.rank_of(ty).unwrap_or(0),
            Selector::IsVector => 1 + u32::from(matches!(types.kind(ty), TypeKind::Vector(_))),
            Selector::ElementSize => {
                1 + self
                    .runtime
                    .heap
                    .shapes
                    .read(&self.runtime.memory, object)?
                    .0
                    .element_size
            }
            Selector::TypeObject => {
                (self.runtime.type_object(METHOD_TABLES.address(number))? - BASE) as u32
            }
            Selector::Virtual(_) => {
                self.virtual_function(row, object, true)
                    .and_then(|function| self.link(function))?
                    .0
            }
        };
        let growth = self.code.set_answer(row, number, answer);
        self.runtime.types.allowance.charge::<u32>(growth);
        Ok(answer)
    }

    fn require(&mut self, row: u32, object: Address, is_stored: bool) -> Result<(), Trap> {
        if self.answer(row, object)? == ACCEPTED {
            return Ok(());
        }
        Err(match self.runtime.selectors[row as usize] {
            Selector::Cast(wanted) | Selector::Unbox(wanted) if !is_stored => {
                let from = self.runtime.types.display(self.type_of(object)?);
                let to = self.runtime.types.display(wanted);
                Trap::throw(
                    ExceptionKind::InvalidCast,
                    format!("Unable to cast object of type '{from}' to type '{to}'."),
                )
            }
            _ => Trap::plain(ExceptionKind::ArrayTypeMismatch),
        })
    }

    fn virtual_function(
        &mut self,
        row: u32,
        object: Address,
        takes_box: bool,
    ) -> Result<FunctionId, Trap> {
        let Selector::Virtual(method) = self.runtime.selectors[row as usize] else {
            unreachable!("lowering chose the row")
        };
        let key = (method, self.type_of(object)?);
        let target = match self.implementations.get(&key) {
            Some(&known) => known,
            None => {
                let owner = self.runtime.types.method(method).owner;
                let found =
                    self.runtime
                        .types
                        .implementation(key.1, method)
                        .map_err(|problem| {
                            let is_cast = self.runtime.types.is_interface(owner)
                                && !self.runtime.types.is_assignable(key.1, owner);
                            if is_cast {
                                Trap::plain(ExceptionKind::EntryPointNotFound)
                            } else {
                                problem.into()
                            }
                        })?;
                *self.implementations.entry(key).or_insert(found)
            }
        };
        Ok(if takes_box {
            self.runtime.function_for_object(target)?
        } else {
            self.runtime.function(Function::Method(target))?
        })
    }

    fn bind_delegate(&mut self, instruction: &Instruction) -> Result<(), Trap> {
        let object = self.slot(instruction.b);
        let target = self.slot(instruction.c);
        let pointer = self.slot(instruction.d);
        let (_, function) = self.function_at(pointer)?;
        let binding = self
            .runtime
            .binding(function, target, instruction.e as usize)?;
        self.runtime
            .memory
            .write(object + delegate::TARGET, target.0)?;
        self.runtime
            .memory
            .write(object + delegate::METHOD, pointer.0)?;
        self.aim_delegate(object, target, binding.entry, binding.takes_receiver)
    }

    /// Sets what a call of the delegate does.
    pub fn aim_delegate(
        &mut self,
        object: Address,
        receiver: Address,
        entry: FunctionId,
        takes_receiver: bool,
    ) -> Result<(), Trap> {
        let memory = &mut self.runtime.memory;
        memory.write(object + delegate::RECEIVER, receiver.0)?;
        memory.write(object + delegate::ENTRY, entry.pointer().0)?;
        memory.write(
            object + delegate::SKIP,
            if takes_receiver { 0u64 } else { 8 },
        )?;
        self.runtime
            .heap
            .record_stores(Extent::sized(object, delegate::METHOD));
        Ok(())
    }

    /// An array of rank 1 with a lower bound of zero is a vector, whatever its declared type.
    fn rank_one_address(&mut self, instruction: &Instruction) -> Result<Address, Trap> {
        let array = self.slot(instruction.b);
        let index = self.slot(instruction.c).0 as u32;
        let is_vector = matches!(
            self.runtime.types.kind(self.type_of(array)?),
            TypeKind::Vector(_)
        );
        let lower = if is_vector {
            0
        } else {
            self.runtime.memory.read(array + ELEMENTS + 4)?
        };
        let index = index.wrapping_sub(lower);
        let first = array + ELEMENTS + if is_vector { 0 } else { 8 };
        if index >= self.runtime.memory.read(array + LENGTH)? {
            return Err(Trap::plain(ExceptionKind::IndexOutOfRange));
        }
        Ok(first + u64::from(index) * u64::from(instruction.e))
    }

    fn local_alloc(&mut self, size: u64) -> Result<Address, Trap> {
        if size == 0 {
            return Ok(Address::NULL);
        }
        let padded = size.saturating_add(16) & !15;
        if padded > self.stack.limit().0.saturating_sub(self.stack.fp.0) {
            return Err(Fatal::stack_overflow().into());
        }
        let block = Extent::sized(self.stack.lowest_block() - padded, size);
        self.runtime.memory.clear(block);
        self.stack.blocks.push((self.stack.depth, block.start));
        self.limits.fuel -= (size / 64) as i64;
        Ok(block.start)
    }

    /// .NET says only that a program is invalid. This adds which instruction, and why.
    fn explain(&self, mut problem: Problem) -> Problem {
        if let (ProblemKind::Throws(ExceptionKind::InvalidProgram), Some(site)) =
            (problem.kind, self.call_sites().next())
        {
            let method = self.runtime.types.method_path(site.method);
            let body = self.runtime.types.method(site.method).declaration.body();
            let span = body
                .zip(site.offset)
                .and_then(|(body, offset)| body.instruction_at(offset))
                .map(|it| it.span);
            let text = span.and_then(|span| {
                self.sources
                    .get(span.file)?
                    .text()
                    .get(span.start as usize..span.end as usize)
            });
            let mnemonic = text.and_then(|text| text.split_whitespace().next());
            let place = mnemonic.map_or(format!("In {method}"), |mnemonic| {
                format!("At `{mnemonic}` in {method}")
            });
            let message = format!(
                "Common Language Runtime detected an invalid program. {place}: {}.",
                problem.message
            );
            problem.message = message.into();
        }
        problem
    }
}

impl Machine {
    fn call_native(&mut self, instruction: &Instruction) -> Result<(), Trap> {
        if instruction.d == u32::MAX {
            let method = self.frame_info(self.running_code()).method();
            let name = self.runtime.types.method_path(method);
            let message = format!("`{name}` is a runtime method that cilvm lacks");
            return Err(crate::types::Problem::unsupported(message).into());
        }
        let id = super::native::NativeId(instruction.d);
        self.natives.clone().call(self, id, instruction.a)
    }

    /// Has the type's static constructor run. The current native is called again afterwards, if it
    /// had to be started.
    pub fn initialize(&mut self, ty: crate::types::TypeId) -> Result<(), Trap> {
        match self.runtime.pending_initializer(ty) {
            Some(number) if !self.run_initializer(number)? => Err(Trap::Diverted),
            _ => Ok(()),
        }
    }
}
