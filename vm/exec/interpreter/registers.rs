//! The loop's view of the machine, and the only code that touches guest memory or bytecode without a bounds check.
//!
//! Four facts make that sound. Lowering keeps every slot below `MAX_FRAME` and every jump inside its method, and
//! ends each method with an instruction that does not fall through. A frame starts only at or below `stack_limit`,
//! which is `MAX_FRAME` before the stack's end. Every call advances the frame by 16 bytes or more, so the records
//! cannot outgrow their table. And any address that comes from the guest goes through `locate`.

use std::marker::PhantomData;
use std::ptr;

use bytemuck::Pod;

use super::{Exit, Flow};
use crate::check::Checker;
use crate::exec::Machine;
use crate::exec::code::Pc;
use crate::exec::stack::Record;
use crate::heap::{Bump, CARD_SHIFT, CLUSTER_SHIFT, DIRTY, HEADER};
use crate::lower::bytecode::{Bits, Instruction};
use crate::memory::{Address, BASE, METHOD_TABLES, NEAR};

/// What the loop needs only now and then, so that it takes one register.
pub struct Environment<'m> {
    code: *const u8,
    stack_limit: *mut u8,
    bump: Bump,
    /// Where the word for `BASE` would be.
    starts: *mut u64,
    cards: *mut u8,
    clusters: *mut u8,
    pub rows: &'m [Vec<u32>],
    pub entries: &'m [Pc],
    pub received: [u64; 2],
    /// A `Step` pauses while the next record's address is less than this.
    steps_below: usize,
    pub checker: Option<&'m mut Checker>,
}

pub struct Registers<'e, 'm> {
    ip: *const Instruction,
    fp: *mut u8,
    rp: *mut Record,
    memory: *mut u8,
    size: u64,
    /// Jumps and calls that are left before the loop must stop, for the clock's sake.
    fuel: i64,
    pub environment: &'e mut Environment<'m>,
}

/// A position in guest memory, with at least `2 * NEAR` bytes behind it.
#[derive(Clone, Copy)]
pub struct Spot<'m> {
    host: *mut u8,
    memory: PhantomData<&'m mut [u8]>,
}

impl<'m> Spot<'m> {
    #[inline(always)]
    fn new(host: *mut u8) -> Self {
        Self { host, memory: PhantomData }
    }

    /// Lowering keeps the offsets in instructions to about `NEAR`.
    #[inline(always)]
    pub fn read<T: Pod>(self, offset: u32) -> T {
        debug_assert!(u64::from(offset) + size_of::<T>() as u64 <= 2 * NEAR);
        // SAFETY: a spot has that much mapped memory behind it, and any bytes are a valid `T`.
        unsafe { self.host.add(offset as usize).cast::<T>().read_unaligned() }
    }

    #[inline(always)]
    pub fn write<T: Pod>(self, offset: u32, value: T) {
        debug_assert!(u64::from(offset) + size_of::<T>() as u64 <= 2 * NEAR);
        // SAFETY: as for reading; the loop holds the machine exclusively, so no reference sees the change.
        unsafe { self.host.add(offset as usize).cast::<T>().write_unaligned(value) }
    }
}

/// Some bytes of guest memory, all of which are known to be there.
#[derive(Clone, Copy)]
pub struct Block<'m> {
    start: Spot<'m>,
    size: usize,
}

impl Block<'_> {
    /// Copies the shorter of the two. They may overlap.
    #[inline(always)]
    pub fn copy_from(self, source: Self) {
        let size = self.size.min(source.size);
        // Words, because a wider load would wait for the separate stores that made the value.
        match size {
            8..=16 => self.copy_words(source, [0, size - 8]),
            17..=32 => self.copy_words(source, [0, 8, size - 16, size - 8]),
            // SAFETY: both blocks were checked for their whole size when they were made.
            _ => unsafe { ptr::copy(source.start.host, self.start.host, size) },
        }
    }

    #[inline(always)]
    fn copy_words<const N: usize>(self, source: Self, offsets: [usize; N]) {
        let words = offsets.map(|offset| source.start.read::<u64>(offset as u32));
        offsets.into_iter().zip(words).for_each(|(offset, word)| self.start.write(offset as u32, word));
    }

    #[inline(always)]
    pub fn fill(self, byte: u8) {
        let (word, size) = (u64::from_ne_bytes([byte; 8]), self.size as u32);
        match self.size {
            8..=16 => [0, size - 8].into_iter().for_each(|offset| self.start.write(offset, word)),
            17..=32 => [0, 8, size - 16, size - 8].into_iter().for_each(|offset| self.start.write(offset, word)),
            // SAFETY: the block was checked for its whole size when it was made.
            _ => unsafe { self.start.host.write_bytes(byte, self.size) },
        }
    }
}

/// Runs `body` on the machine's registers, and stores them back.
#[inline(always)]
pub fn with_registers(machine: &mut Machine, body: impl FnOnce(&mut Registers) -> Exit) -> Exit {
    let sees_allocations = machine.sees_allocations || machine.checker.is_some();
    let Machine { image, code, stack, checker, .. } = machine;
    let (memory, size) = image.memory.host_range();
    let host = |address: Address| memory.wrapping_add((address - BASE) as usize);
    let first_word = ((image.memory.map.small.start - BASE) >> 9) as usize;
    let heap = image.heap.fast_paths();
    let records = stack.records.as_mut_ptr();
    let mut environment = Environment {
        code: code.instructions.as_ptr().cast(),
        stack_limit: host(stack.limit()),
        // With no room, every allocation goes the slow way, where it can be seen.
        bump: if sees_allocations { Bump::default() } else { *heap.bump },
        starts: heap.starts.as_mut_ptr().wrapping_sub(first_word),
        cards: heap.cards.as_mut_ptr(),
        clusters: heap.clusters.as_mut_ptr(),
        rows: &code.rows,
        entries: &code.entries,
        received: machine.received,
        steps_below: if machine.is_stepping { usize::MAX } else { records.wrapping_add(machine.steps_below).addr() },
        checker: checker.as_deref_mut(),
    };
    let mut registers = Registers {
        ip: environment.code.wrapping_add(stack.pc.0 as usize).cast(),
        fp: host(stack.fp),
        rp: records.wrapping_add(stack.depth),
        memory,
        size,
        fuel: machine.fuel,
        environment: &mut environment,
    };
    let exit = body(&mut registers);
    (stack.pc, stack.fp) = (registers.pc(), registers.frame_address(0));
    stack.depth = (registers.rp.addr() - records.addr()) / size_of::<Record>();
    machine.fuel = registers.fuel;
    if !sees_allocations {
        *heap.bump = environment.bump;
    }
    exit
}

impl<'m> Registers<'_, 'm> {
    #[inline(always)]
    pub fn is_stepping(&self) -> bool {
        self.rp.addr() < self.environment.steps_below
    }

    #[inline(always)]
    pub fn instruction(&self) -> &'m Instruction {
        // SAFETY: `ip` only ever follows lowered code, which is neither changed nor moved while the loop runs.
        unsafe { &*self.ip }
    }

    #[inline(always)]
    pub fn advance(&mut self, count: usize) {
        self.ip = self.ip.wrapping_add(count);
    }

    #[inline(always)]
    fn pc(&self) -> Pc {
        Pc((self.ip.addr() - self.environment.code.addr()) as u32)
    }

    #[inline(always)]
    fn go_to(&mut self, target: Pc) {
        self.ip = self.environment.code.wrapping_add(target.0 as usize).cast();
    }

    /// Returns whether there is fuel left.
    #[inline(always)]
    pub fn spend(&mut self, amount: u64) -> bool {
        self.fuel = self.fuel.wrapping_sub(amount as i64);
        self.fuel >= 0
    }

    #[inline(always)]
    fn landed(&mut self) -> Flow {
        if self.spend(1) { Flow::Jumped } else { Flow::stop(Exit::OutOfFuel) }
    }

    /// By the current instruction's distance.
    #[inline(always)]
    pub fn jump(&mut self) -> Flow {
        self.ip = self.ip.wrapping_byte_offset(self.instruction().a as i32 as isize);
        self.landed()
    }

    #[inline(always)]
    pub fn slot(&self, offset: u32) -> Spot<'m> {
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

    /// A size in an instruction is at most `MAX_FRAME`, and twice that is mapped behind any frame's start.
    #[inline(always)]
    pub fn frame_block(&self, slot: u32, size: u32) -> Block<'m> {
        Block { start: self.slot(slot), size: size as usize }
    }

    /// An address that lowering found to be inside the statics or the frozen heap.
    #[inline(always)]
    pub fn fixed(&self, address: u64) -> Spot<'m> {
        debug_assert!(address - BASE.0 < self.size);
        Spot::new(self.memory.wrapping_add((address - BASE.0) as usize))
    }

    /// The one test that is both the null check and the confinement.
    #[inline(always)]
    pub fn locate(&self, address: u64) -> Result<Spot<'m>, Exit> {
        let offset = address.wrapping_sub(BASE.0);
        if offset < self.size {
            Ok(Spot::new(self.memory.wrapping_add(offset as usize)))
        } else {
            std::hint::cold_path();
            Err(Exit::BadAddress(Address(address)))
        }
    }

    #[inline(always)]
    pub fn block(&self, base: u64, offset: u32, size: u64) -> Result<Block<'m>, Exit> {
        let start = Spot::new(self.locate(base)?.host.wrapping_add(offset as usize));
        if size.saturating_add(offset.into()) > self.size - (base - BASE.0) {
            std::hint::cold_path();
            return Err(Exit::BadAddress(BASE + self.size));
        }
        Ok(Block { start, size: size as usize })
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
        // SAFETY: the tables cover the whole address space and a spare cluster, which is more than a spot's reach.
        unsafe {
            self.environment.cards.add(position >> CARD_SHIFT).write(DIRTY);
            self.environment.clusters.add(position >> CLUSTER_SHIFT).write(DIRTY);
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
        unsafe { *self.environment.starts.wrapping_add(position >> 9) |= 1 << (position >> 3 & 63) };
        let object = Spot::new(self.memory.wrapping_add(position));
        object.write(0, METHOD_TABLES.address(table_number as usize).0);
        Some(object)
    }

    /// Enters the code at `target`, with a frame that starts at `slot`.
    #[inline(always)]
    pub fn call(&mut self, slot: u32, target: Pc) -> Flow {
        let frame = self.fp.wrapping_add(slot as usize);
        if frame > self.environment.stack_limit {
            return Flow::stop(Exit::StackOverflow);
        }
        let record = Record { pc: self.pc(), frame: (self.fp.addr() - self.memory.addr()) as u32 };
        // SAFETY: the frame has advanced and is within the limit, so the table has room for its record.
        unsafe { self.rp.write(record) };
        (self.rp, self.fp) = (self.rp.wrapping_add(1), frame);
        self.go_to(target);
        self.landed()
    }

    /// Enters the code at `target` with this same frame.
    #[inline(always)]
    pub fn replace(&mut self, target: Pc) -> Flow {
        self.go_to(target);
        self.landed()
    }

    /// Goes back to the caller, and gives the slot in its frame that takes the result.
    #[inline(always)]
    pub fn leave(&mut self) -> u32 {
        self.rp = self.rp.wrapping_sub(1);
        // SAFETY: lowered code runs only above a record: the machine pushes one before it enters any.
        let record = unsafe { self.rp.read() };
        self.fp = self.memory.wrapping_add(record.frame as usize);
        self.go_to(record.pc);
        let result = self.instruction().a;
        self.advance(1);
        result
    }
}
