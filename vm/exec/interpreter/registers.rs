//! The loop's view of the machine. It, and the spots that it gives out, touch memory and bytecode
//! with no bounds check.
//!
//! Four facts make that sound. `lower::validate` has found every slot to be below `MAX_FRAME`,
//! every jump inside its method, and each method to end with an instruction that does not fall
//! through. A frame starts only at or below `stack_limit`, which is `MAX_FRAME` before the stack's
//! end. Every call advances the frame by 16 bytes or more, so the records cannot outgrow their
//! table. And any address that comes from the guest goes through `locate`.

use super::environment::Environment;
use super::spot::{Block, Spot};
use super::threading::Threaded;
use super::{Exit, Flow, NEXT, Outcome};
use crate::exec::code::Pc;
use crate::exec::stack::Record;
use crate::heap::{Bump, CARD_SHIFT, CLUSTER_SHIFT, DIRTY, HEADER};
use crate::lower::bytecode::{Bits, Instruction};
use crate::memory::{Address, BASE, METHOD_TABLES};

/// Which operand of an instruction is the result of the one before it, and so need not be read from
/// the frame.
pub type Link = u8;

pub mod link {
    use super::Link;
    use crate::lower::bytecode::Field;

    pub const NONE: Link = 0;
    pub const B: Link = to(Field::B);
    pub const C: Link = to(Field::C);
    pub const D: Link = to(Field::D);

    pub const fn to(field: Field) -> Link {
        1 << field as u8
    }
}

/// The latest floating-point results. They go from one handler to the next in registers, because a
/// number that is stored and loaded again arrives three times later than one that is added.
#[derive(Clone, Copy)]
pub struct Carried {
    pub double: f64,
    pub single: f32,
}

/// Where a handler has the result of the previous instruction. This is known when it is compiled.
#[derive(Clone, Copy)]
enum Previous {
    Carried,
    Given(u64),
    InFrame,
}

/// The registers and the reason are in the environment.
pub struct Stopped;

/// Keeps the compiler from merging this path with a similar one, which would cost the hot path
/// registers.
#[inline(always)]
fn keep_apart() {
    std::hint::black_box(());
}

pub struct Registers<'e, 'm> {
    ip: *const Threaded,
    fp: *mut u8,
    memory: *mut u8,
    pub environment: &'e mut Environment<'m>,
    /// The next free record.
    rp: *mut Record,
    carried: Carried,
    /// Of the current instruction in its run.
    position: isize,
    link: Link,
    /// What the current operation can take, and what it leaves for the next.
    taken: Previous,
    left: Previous,
}

impl<'e, 'm> Registers<'e, 'm> {
    #[inline(always)]
    pub fn new(
        ip: *const Threaded,
        fp: *mut u8,
        memory: *mut u8,
        environment: &'e mut Environment<'m>,
        rp: *mut Record,
        carried: Carried,
    ) -> Self {
        let link = link::NONE;
        let taken = Previous::InFrame;
        let left = Previous::Carried;
        Self {
            ip,
            fp,
            memory,
            environment,
            rp,
            carried,
            position: 0,
            link,
            taken,
            left,
        }
    }

    /// Whatever is carried is in the frame too, so the loop can be entered at any instruction.
    pub fn restore_carried(&mut self, before: &[Threaded]) {
        if self.instruction().is_carried_into
            && let Some(previous) = before.last()
        {
            self.carried = Carried {
                double: self.get(previous.instruction.a),
                single: self.get(previous.instruction.a),
            };
        }
    }

    #[inline(always)]
    pub fn dispatch(self) {
        let Self {
            ip,
            fp,
            memory,
            environment,
            rp,
            carried,
            ..
        } = self;
        // SAFETY: `ip` is at lowered code, and the handler beside it was chosen for the
        // instructions from there on.
        unsafe {
            ((*ip).handler)(
                ip,
                fp,
                memory,
                environment,
                rp,
                carried.double,
                carried.single,
            )
        }
    }

    #[inline(always)]
    pub fn suspend(&mut self) {
        self.environment.suspended = (self.ip, self.fp, self.rp);
    }

    #[inline(always)]
    pub fn stop(&mut self, exit: Exit) -> Stopped {
        let mut leave = |exit: Exit| {
            std::hint::cold_path();
            self.environment.exit = Some(exit);
            self.suspend();
            keep_apart();
        };
        match exit {
            Exit::BadAddress(offset) => leave(Exit::BadAddress(offset)),
            Exit::OutOfFuel => leave(Exit::OutOfFuel),
            other => leave(other),
        }
        Stopped
    }

    #[inline(always)]
    pub fn fall_through(&mut self) -> Flow {
        self.advance(1);
        self.position += 1;
        Flow::Next
    }

    /// Before each operation of a run.
    #[inline(always)]
    pub fn begin(&mut self, link: Link) {
        (self.link, self.taken, self.left) = (link, self.left, Previous::InFrame);
    }

    #[inline(always)]
    fn operand<T: Bits>(&self, which: Link, slot: u32) -> T {
        match (self.link & which != 0, self.taken, T::FLOAT_BITS) {
            (true, Previous::Given(bits), _) => T::from_slot(bits),
            (true, Previous::Carried, 64) => T::from_slot(self.carried.double.to_slot()),
            (true, Previous::Carried, 32) => T::from_slot(self.carried.single.to_slot()),
            _ => self.get(slot),
        }
    }

    #[inline(always)]
    pub fn b<T: Bits>(&self, instruction: &Instruction) -> T {
        self.operand(link::B, instruction.b)
    }

    #[inline(always)]
    pub fn c<T: Bits>(&self, instruction: &Instruction) -> T {
        self.operand(link::C, instruction.c)
    }

    #[inline(always)]
    pub fn d<T: Bits>(&self, instruction: &Instruction) -> T {
        self.operand(link::D, instruction.d)
    }

    /// Ends an operation with its result.
    #[inline(always)]
    pub fn give<T: Bits>(&mut self, instruction: &Instruction, value: T) -> Outcome {
        let bits = value.to_slot();
        self.set(instruction.a, bits);
        self.left = Previous::Given(bits);
        match T::FLOAT_BITS {
            64 => self.carried.double = Bits::from_slot(bits),
            32 => self.carried.single = Bits::from_slot(bits),
            _ => {}
        }
        NEXT
    }

    #[inline(always)]
    pub fn is_stepping(&self) -> bool {
        self.rp.addr() < self.environment.steps_below
    }

    #[inline(always)]
    pub fn instruction(&self) -> &'m Instruction {
        // SAFETY: `ip` only ever follows lowered code, which is neither changed nor moved while the
        // loop runs.
        unsafe { &(*self.ip).instruction }
    }

    #[inline(always)]
    pub fn advance(&mut self, count: usize) {
        self.ip = self.ip.wrapping_add(count);
    }

    #[inline(always)]
    fn pc(&self) -> Pc {
        Pc(self.ip.addr().wrapping_sub(self.environment.code.addr()) as u32)
    }

    #[inline(always)]
    fn go_to(&mut self, target: Pc) {
        self.ip = self.environment.code.wrapping_add(target.0 as usize).cast();
    }

    /// Returns whether there is fuel left.
    #[inline(always)]
    pub fn spend(&mut self, amount: u64) -> bool {
        self.environment.fuel = self.environment.fuel.wrapping_sub(amount as i64);
        self.environment.fuel >= 0
    }

    #[inline(always)]
    fn landed(&mut self) -> Outcome {
        if self.spend(1) {
            Ok(Flow::Jumped)
        } else {
            Err(Exit::OutOfFuel)
        }
    }

    /// By the current instruction's distance.
    #[inline(always)]
    pub fn jump_if(&mut self, is_taken: bool) -> Outcome {
        // Volatile keeps the load before the branch, where it is done by the time a misprediction
        // is put right.
        // SAFETY: the pointer comes from a reference.
        let distance = unsafe { std::ptr::read_volatile(&self.instruction().a) } as i32 as isize;
        if !is_taken {
            return NEXT;
        }
        // In a loop that is one run, the next round then need not wait for the distance to be
        // loaded.
        if self.position >= 2 && distance == -self.position * size_of::<Threaded>() as isize {
            self.ip = self.ip.wrapping_offset(-self.position);
            keep_apart();
        } else {
            self.ip = self.ip.wrapping_byte_offset(distance);
        }
        self.landed()
    }

    #[inline(always)]
    pub fn slot(&self, offset: u32) -> Spot<'m> {
        debug_assert!(u64::from(offset) <= crate::memory::MAX_FRAME);
        Spot::new(self.fp.wrapping_add(offset as usize))
    }

    #[inline(always)]
    pub fn get<T: Bits>(&self, slot: u32) -> T {
        T::from_slot(self.slot(slot).read(0))
    }

    #[inline(always)]
    pub fn set(&self, slot: u32, value: impl Bits) {
        self.slot(slot).write(0, value.to_slot());
    }

    #[inline(always)]
    pub fn frame_address(&self, slot: u32) -> Address {
        self.address_of(self.slot(slot))
    }

    #[inline(always)]
    pub fn address_of(&self, spot: Spot) -> Address {
        BASE + (spot.host.addr() - self.memory.addr()) as u64
    }

    /// A size in an instruction is at most `MAX_FRAME`, and twice that is mapped behind any frame's
    /// start.
    #[inline(always)]
    pub fn frame_block(&self, slot: u32, size: u32) -> Block<'m> {
        Block {
            start: self.slot(slot),
            size: size as usize,
        }
    }

    /// An address that lowering found to be inside the statics or the frozen heap.
    #[inline(always)]
    pub fn fixed(&self, address: u64) -> Spot<'m> {
        debug_assert!(address - BASE.0 < self.environment.size);
        Spot::new(self.memory.wrapping_add((address - BASE.0) as usize))
    }

    /// The one test that is both the null check and the confinement.
    #[inline(always)]
    pub fn locate(&self, address: u64) -> Result<Spot<'m>, Exit> {
        self.locate_further(address, 0)
    }

    #[inline(always)]
    pub fn locate_further(&self, address: u64, distance: u64) -> Result<Spot<'m>, Exit> {
        let offset = address.wrapping_sub(BASE.0).wrapping_add(distance);
        if offset < self.environment.size {
            Ok(Spot::new(self.memory.wrapping_add(offset as usize)))
        } else {
            std::hint::cold_path();
            Err(Exit::BadAddress(offset))
        }
    }

    #[inline(always)]
    pub fn block(&self, base: u64, offset: u32, size: u64) -> Result<Block<'m>, Exit> {
        let start = Spot::new(self.locate(base)?.host.wrapping_add(offset as usize));
        if size.saturating_add(offset.into()) > self.environment.size - (base - BASE.0) {
            std::hint::cold_path();
            return Err(Exit::BadAddress(self.environment.size));
        }
        Ok(Block {
            start,
            size: size as usize,
        })
    }

    /// The number of the object's method table. It is huge if that is none.
    #[inline(always)]
    pub fn type_number(&self, object: u64) -> Result<usize, Exit> {
        Ok(METHOD_TABLES.index(Address(self.locate(object)?.read(0))))
    }

    /// The write barrier.
    #[inline(always)]
    pub fn mark_card(&mut self, spot: Spot, offset: u32) {
        let position = spot.host.addr() - self.memory.addr() + offset as usize;
        // SAFETY: the tables cover the whole address space and a spare cluster, which is more than
        // a spot's reach.
        unsafe {
            self.environment
                .cards
                .add(position >> CARD_SHIFT)
                .write(DIRTY);
            self.environment
                .clusters
                .add(position >> CLUSTER_SHIFT)
                .write(DIRTY);
        }
    }

    #[inline(always)]
    pub fn mark_cards(&mut self, block: Block) {
        let mut left = block.size;
        while left >= 8 {
            self.mark_card(Spot::new(block.start.host.wrapping_add(left - 8)), 0);
            left = left.saturating_sub(1 << CARD_SHIFT);
        }
        self.mark_card(block.start, 0);
    }

    /// Takes zeroed memory from the current chunk, if there is enough, and makes it an object.
    #[inline(always)]
    pub fn allocate(&mut self, table_number: u32, size: u64) -> Option<Spot<'m>> {
        let Bump { next, limit } = self.environment.bump;
        if size > limit - next {
            return None;
        }
        self.environment.bump.next = next + size;
        let position = (next + HEADER - BASE) as usize;
        // SAFETY: the chunk is inside the small object heap, all of which the bitmap covers.
        unsafe {
            *self.environment.starts.wrapping_add(position >> 9) |= 1 << (position >> 3 & 63)
        };
        let object = Spot::new(self.memory.wrapping_add(position));
        object.write(0, METHOD_TABLES.address(table_number as usize).0);
        Some(object)
    }

    /// Enters the code at `target`, with a frame that starts at `slot`.
    #[inline(always)]
    pub fn call(&mut self, slot: u32, target: Pc) -> Outcome {
        let frame = self.fp.wrapping_add(slot as usize);
        if frame > self.environment.stack_limit {
            return Err(Exit::StackOverflow);
        }
        let record = Record {
            pc: self.pc(),
            frame: (self.fp.addr() - self.memory.addr()) as u32,
        };
        let free = self.rp;
        (self.rp, self.fp) = (free.wrapping_add(1), frame);
        self.go_to(target);
        // SAFETY: the frame has advanced and is within the limit, so the table has room for its
        // record.
        unsafe { free.write(record) };
        self.landed()
    }

    /// Enters the code at `target` with this same frame.
    #[inline(always)]
    pub fn replace(&mut self, target: Pc) -> Outcome {
        self.go_to(target);
        self.landed()
    }

    /// Goes back to the caller, and gives the slot in its frame that takes the result.
    #[inline(always)]
    pub fn leave(&mut self) -> u32 {
        self.rp = self.rp.wrapping_sub(1);
        // SAFETY: lowered code runs only above a record: the machine pushes one before it enters
        // any.
        let record = unsafe { self.rp.read() };
        self.fp = self.memory.wrapping_add(record.frame as usize);
        self.go_to(record.pc);
        let result = self.instruction().a;
        self.advance(1);
        result
    }
}
