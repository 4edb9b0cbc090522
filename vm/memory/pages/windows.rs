//! Pages on Windows, which does not commit a reserved page when it is touched.
//!
//! Committing a whole range at once would count all of it against the system's commit limit, and
//! testing before each access would slow the interpreter. So the first touch faults, and a vectored
//! exception handler commits the pages around it and has the instruction run again.
//!
//! The kernel's own accesses do not reach that handler, so these pages must never be the buffer of
//! a system call.

use std::ffi::c_void;
use std::io;
use std::ops::Range;
use std::ptr::{self, NonNull};
use std::sync::{OnceLock, PoisonError, RwLock};

use windows_sys::Win32::Foundation::EXCEPTION_ACCESS_VIOLATION;
use windows_sys::Win32::System::Diagnostics::Debug::{
    AddVectoredExceptionHandler, EXCEPTION_CONTINUE_EXECUTION, EXCEPTION_CONTINUE_SEARCH,
    EXCEPTION_POINTERS,
};
use windows_sys::Win32::System::Memory::{
    MEM_COMMIT, MEM_DECOMMIT, MEM_RELEASE, MEM_RESERVE, PAGE_NOACCESS, PAGE_READWRITE,
    VirtualAlloc, VirtualFree,
};

/// How much one fault commits. A committed page takes no physical memory until it is touched.
const COMMIT_STEP: usize = 256 << 10;

/// The first parameter of an access violation: 0 for a read, 1 for a write, and this for a jump.
const FAULT_OF_EXECUTION: usize = 8;

/// The host addresses of every live `Pages`. No page is touched while this is locked.
static RESERVED: RwLock<Vec<Range<usize>>> = RwLock::new(Vec::new());

pub struct Pages {
    start: NonNull<u8>,
    size: usize,
}

impl Pages {
    pub fn reserve(size: usize) -> io::Result<Self> {
        install_fault_handler()?;
        // SAFETY: given no address, the system picks a range that nothing else uses.
        let start = unsafe { VirtualAlloc(ptr::null(), size, MEM_RESERVE, PAGE_NOACCESS) };
        let start = NonNull::new(start.cast::<u8>()).ok_or_else(io::Error::last_os_error)?;
        let address = start.addr().get();
        let mut reserved = RESERVED.write().unwrap_or_else(PoisonError::into_inner);
        reserved.push(address..address + size);
        Ok(Self { start, size })
    }

    pub fn start(&self) -> NonNull<u8> {
        self.start
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Gives whole pages back to the system. Returns whether it took them, so that they are zero.
    pub fn release(&mut self, range: Range<usize>) -> bool {
        // To `VirtualFree`, a size of zero means the whole reservation.
        assert!(range.start < range.end && range.end <= self.size);
        let first = self.start.as_ptr().wrapping_add(range.start);
        // SAFETY: the range is part of this reservation, and `&mut self` shows that nothing refers
        // to its contents. It stays reserved, so the next touch commits it again.
        unsafe { VirtualFree(first.cast(), range.len(), MEM_DECOMMIT) != 0 }
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        let mut reserved = RESERVED.write().unwrap_or_else(PoisonError::into_inner);
        reserved.retain(|range| range.start != self.start.addr().get());
        // SAFETY: this is the address that `reserve` got, and no borrow of the pages outlives them.
        unsafe { VirtualFree(self.start.as_ptr().cast(), 0, MEM_RELEASE) };
    }
}

fn install_fault_handler() -> io::Result<()> {
    static IS_INSTALLED: OnceLock<bool> = OnceLock::new();
    let is_installed = IS_INSTALLED.get_or_init(|| {
        let goes_first = 1;
        // SAFETY: the handler is a function of this program, so it lasts as long as the process.
        let handle = unsafe { AddVectoredExceptionHandler(goes_first, Some(commit_on_fault)) };
        !handle.is_null()
    });
    if *is_installed {
        Ok(())
    } else {
        Err(io::Error::other("cannot install a handler for page faults"))
    }
}

/// Passes on every exception but a read or write of reserved pages. If the system has no memory
/// left to commit, the fault is passed on too, and ends the process.
unsafe extern "system" fn commit_on_fault(exception: *mut EXCEPTION_POINTERS) -> i32 {
    // SAFETY: Windows passes valid pointers, which last until the handler returns.
    let fault = unsafe { &*(*exception).ExceptionRecord };
    let [access, address, ..] = fault.ExceptionInformation;
    let is_data_access =
        fault.ExceptionCode == EXCEPTION_ACCESS_VIOLATION && access != FAULT_OF_EXECUTION;
    if is_data_access && commit_around(address) {
        EXCEPTION_CONTINUE_EXECUTION
    } else {
        EXCEPTION_CONTINUE_SEARCH
    }
}

fn commit_around(address: usize) -> bool {
    let reserved = RESERVED.read().unwrap_or_else(PoisonError::into_inner);
    let Some(range) = reserved.iter().find(|range| range.contains(&address)) else {
        return false;
    };
    let start = address - (address - range.start) % COMMIT_STEP;
    let size = COMMIT_STEP.min(range.end - start);
    let first = ptr::without_provenance::<c_void>(start);
    // SAFETY: the pages are reserved, and the lock keeps them so. Committing those of them that are
    // committed already leaves their contents as they are.
    let committed = unsafe { VirtualAlloc(first, size, MEM_COMMIT, PAGE_READWRITE) };
    !committed.is_null()
}
