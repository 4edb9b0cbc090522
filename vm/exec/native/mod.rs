//! How a native reaches its arguments and gives its result.
//!
//! The arguments stay in the stub's frame, where they are roots. After an allocation a native must
//! read a reference again, and not use a copy.

pub mod table;

use bytemuck::Pod;

use self::table::Invocation;
use super::{Machine, Trap};
use crate::check::{Access, Tag};
use crate::deadline::Deadline;
use crate::lower::bytecode::{Bits, Instruction};
use crate::memory::{Address, Extent};
use crate::types::Problem;

pub type NativeResult = Result<(), Trap>;
pub type NativeFn = fn(&mut NativeCall) -> NativeResult;
/// Each by its `Type::Method`.
pub type Natives = &'static [(&'static str, NativeFn)];

pub type NativeCall<'m> = Invocation<'m, Machine>;

impl Machine {
    pub(super) fn call_native(&mut self, instruction: &Instruction) -> NativeResult {
        let (compiled, _) = self
            .code
            .point(self.stack.pc)
            .expect("a stub is lowered code");
        let Some(&(_, native)) = self.natives.get(instruction.d as usize) else {
            let name = self
                .runtime
                .types
                .method_path(self.code.compiled[compiled as usize].frame.method());
            return Err(Problem::unsupported(format!(
                "`{name}` is a runtime method that cilvm lacks"
            ))
            .into());
        };
        let result = self.stack.fp + instruction.a.into();
        let mut call = NativeCall {
            machine: self,
            stub: compiled as usize,
            result,
            work: 0.into(),
            may_be_cut_short: false,
        };
        let outcome = native(&mut call);
        let work = call.work.get();
        let may_be_cut_short = call.may_be_cut_short;
        self.fuel -= (work / 16) as i64;
        if may_be_cut_short && self.time_limit.is_some() {
            self.require_allowance()?;
        }
        outcome?;
        Ok(())
    }

    /// Has the type's static constructor run. The current native is called again afterwards, if it
    /// had to be started.
    pub fn initialize(&mut self, ty: crate::types::TypeId) -> NativeResult {
        let is_ready = self
            .runtime
            .pending_initializer(ty)
            .map_or(Ok(true), |number| self.run_initializer(number))?;
        if is_ready {
            Ok(())
        } else {
            Err(Trap::Diverted)
        }
    }
}

impl NativeCall<'_> {
    /// For work that is slower than copying memory. If that is cut short, the program ends and
    /// never sees the result.
    pub fn deadline(&mut self) -> Deadline {
        self.may_be_cut_short = true;
        self.machine.deadline()
    }

    /// Where argument `n` is.
    #[inline]
    pub fn slot(&self, n: usize) -> Address {
        let variable = &self.machine.code.compiled[self.stub].frame.variables[n];
        self.machine.stack.fp + variable.offset.unwrap_or(0).into()
    }

    #[inline]
    fn get<T: Bits>(&self, n: usize) -> T {
        T::from_slot(self.machine.runtime.memory.get(self.slot(n)))
    }

    pub fn bool(&self, n: usize) -> bool {
        self.get(n)
    }

    pub fn i32(&self, n: usize) -> i32 {
        self.get(n)
    }

    pub fn i64(&self, n: usize) -> i64 {
        self.get(n)
    }

    pub fn u64(&self, n: usize) -> u64 {
        self.get(n)
    }

    pub fn f32(&self, n: usize) -> f32 {
        self.get(n)
    }

    pub fn f64(&self, n: usize) -> f64 {
        self.get(n)
    }

    /// A reference, a byref or a pointer.
    pub fn address(&self, n: usize) -> Address {
        Address(self.get(n))
    }

    pub fn string(&self, n: usize) -> Result<Vec<u16>, Trap> {
        self.machine
            .read_string(self.address(n))
            .inspect(|text| self.work.update(|work| work + text.len() as u64))
    }

    pub fn text(&self, n: usize) -> Result<String, Trap> {
        self.string(n).map(|text| String::from_utf16_lossy(&text))
    }

    /// The bytes that a byref argument, or the byref at the start of a span, leads to.
    pub fn target(&self, n: usize, size: u64) -> Result<Extent, Trap> {
        self.access(n, size, false)
    }

    fn access(&self, n: usize, size: u64, is_write: bool) -> Result<Extent, Trap> {
        self.work.update(|work| work.saturating_add(size));
        if size == 0 {
            return Ok(Extent::sized(crate::memory::BASE, 0));
        }
        self.machine.check_access(
            self.tag(n),
            Access {
                bytes: Extent::sized(self.address(n), size),
                is_write,
            },
        )?;
        Ok(self.machine.runtime.memory.extent(self.address(n), size)?)
    }

    /// Where argument `n` came from, under `check`.
    pub fn tag(&self, n: usize) -> Tag {
        self.machine.tag_at(self.slot(n))
    }

    pub fn bytes(&self, n: usize, size: u64) -> Result<&[u8], Trap> {
        Ok(self.machine.runtime.memory.slice(self.target(n, size)?))
    }

    pub fn bytes_mut(&mut self, n: usize, size: u64) -> Result<&mut [u8], Trap> {
        let extent = self.access(n, size, true)?;
        Ok(self.machine.runtime.memory.slice_mut(extent))
    }

    fn span_size(&self, n: usize, element_size: usize) -> u64 {
        self.machine
            .runtime
            .memory
            .get::<i32>(self.slot(n) + 8)
            .max(0) as u64
            * element_size as u64
    }

    pub fn span(&self, n: usize, element_size: usize) -> Result<&[u8], Trap> {
        self.bytes(n, self.span_size(n, element_size))
    }

    pub fn span_mut(&mut self, n: usize, element_size: usize) -> Result<&mut [u8], Trap> {
        self.bytes_mut(n, self.span_size(n, element_size))
    }

    /// A copy of a span's elements.
    pub fn items<T: Pod>(&self, n: usize) -> Result<Vec<T>, Trap> {
        self.span(n, size_of::<T>())
            .map(bytemuck::pod_collect_to_vec)
    }

    pub fn chars(&self, n: usize) -> Result<Vec<u16>, Trap> {
        self.items(n)
    }

    /// Writes to the start of a span, or returns false if that is too short.
    fn write_items<T: Pod>(&mut self, n: usize, items: &[T]) -> Result<bool, Trap> {
        let bytes: &[u8] = bytemuck::cast_slice(items);
        let fits = bytes.len() as u64 <= self.span_size(n, size_of::<T>());
        if fits {
            self.bytes_mut(n, bytes.len() as u64)?
                .copy_from_slice(bytes);
        }
        Ok(fits)
    }

    pub fn write_chars(&mut self, n: usize, text: &[u16]) -> Result<bool, Trap> {
        self.write_items(n, text)
    }

    pub fn write_bytes(&mut self, n: usize, bytes: &[u8]) -> Result<bool, Trap> {
        self.write_items(n, bytes)
    }

    /// Writes through an `out` or `ref` argument.
    pub fn set_out<T: Bits>(&mut self, n: usize, value: T) -> NativeResult {
        self.bytes_mut(n, size_of::<T>() as u64)?
            .copy_from_slice(&value.to_slot().to_le_bytes()[..size_of::<T>()]);
        Ok(())
    }

    pub fn ret(&mut self, value: impl Bits) -> NativeResult {
        self.ret_tagged(value.to_slot(), None)
    }

    /// For a pointer or handle that `check` follows.
    pub fn ret_tagged(&mut self, bits: u64, tag: Option<Tag>) -> NativeResult {
        self.machine.runtime.memory.set(self.result, bits);
        self.machine
            .checker
            .iter_mut()
            .for_each(|checker| checker.set_tag(self.result, bits, tag.unwrap_or_default()));
        Ok(())
    }

    pub fn ret_address(&mut self, address: Address) -> NativeResult {
        self.ret(address.0)
    }

    pub fn ret_null(&mut self) -> NativeResult {
        self.ret(0u64)
    }

    pub fn ret_string(&mut self, text: &[u16]) -> NativeResult {
        self.work.update(|work| work + text.len() as u64);
        self.machine
            .allocate_string(text)
            .and_then(|string| self.ret_address(string))
    }

    pub fn ret_str(&mut self, text: &str) -> NativeResult {
        self.ret_string(&text.encode_utf16().collect::<Vec<_>>())
    }

    /// A string, or null.
    pub fn ret_text(&mut self, text: Option<impl AsRef<str>>) -> NativeResult {
        match text {
            Some(text) => self.ret_str(text.as_ref()),
            None => self.ret_null(),
        }
    }
}
