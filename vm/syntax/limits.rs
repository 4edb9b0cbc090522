//! How much the parser takes before it refuses, so that no input exhausts time, memory or the
//! host's stack.
//!
//! Each limit is far above what compilers and people write.

/// Bytes in one file or stream.
pub const FILE_SIZE: usize = 512 << 20;

/// Tokens from one method or field to the next, all of which are in memory at once.
pub const MEMBER_TOKENS: usize = 16_000_000;

/// Levels in one type: each generic argument list, function pointer, `[]`, `*`, `&` and modifier is
/// one.
pub const TYPE_DEPTH: u32 = 128;

/// Parts in one type once its `.typedef` names are written out, as each of those can double it.
pub const TYPE_SIZE: u32 = 4096;

/// Classes inside classes, and parts in a name such as `Outer/Inner`.
pub const CLASS_DEPTH: usize = 64;

/// Namespaces inside namespaces.
pub const NAMESPACE_DEPTH: usize = 64;

/// Bytes in a name, or in a namespace with those around it. .NET stops at 1,023 for a class.
pub const NAME_LENGTH: usize = 4096;

/// `{ }` blocks inside one another in a method, those of `.try` and its handlers too.
pub const BLOCK_DEPTH: usize = 1024;

/// Macros that expand to macros.
pub const MACRO_DEPTH: usize = 64;

/// Files that include files.
pub const INCLUDE_DEPTH: usize = 64;

/// Bytes that macros and `#include` add to one assembly in all.
pub const EXPANSION_SIZE: usize = 64 << 20;

/// Bytes that shorthands stand for in one assembly: `.typedef` names, `.override` without a
/// signature, and the locals that `[n]` skips.
pub const SHORTHAND_SIZE: usize = 256 << 20;

/// The highest `[n]` that may skip slots in `.locals`: no instruction can name a higher one.
pub const LOCAL_SLOT: u32 = 65_535;

/// `#include` lines obeyed for one assembly in all, since each costs a look at the disk.
pub const INCLUDE_COUNT: usize = 10_000;

/// Bytes of `.data` in one assembly.
pub const DATA_SIZE: usize = 256 << 20;

/// Errors reported for one assembly.
pub const ERROR_COUNT: usize = 100;
