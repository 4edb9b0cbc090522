//! The rows of the table as data, for code that treats all operations alike: the emitter, the
//! listing, fusion and the validators.

use super::effects::{Effects, Goes, Keeps, Reads, Throws, Writes};
use super::table::with_table;

/// Where an instruction holds an operand. A result or a target is always in `A`, and the inputs
/// follow from `B` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    A,
    B,
    C,
    D,
    E,
    /// The last two, as one number of 64 bits.
    DE,
    /// A single byte.
    F,
}

macro_rules! roles {
    ($($(#[$doc:meta])* $role:ident $(<$parameter:ident = $default:ty>)?: $ty:ty;)*) => {
        /// What an operand means, and so what the validator requires of it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Role {
            $($(#[$doc])* $role,)*
        }

        /// The type that an operand has in each role.
        pub(super) mod role_types {
            use super::super::encoding;

            $(pub type $role $(<$parameter = $default>)? = $ty;)*
        }
    };
}

roles! {
    /// A slot that is read.
    Input: encoding::Slot;
    /// A slot that is written.
    Output: encoding::Slot;
    /// An output that can be dereferenced.
    Pointer: encoding::Slot;
    /// Where a callee or a native puts its result, whose size only that knows.
    Returned: encoding::Slot;
    /// Where as many bytes of the frame start as `Op::part_size` says.
    Part: encoding::Slot;
    /// Where as many bytes of the frame start as the `ByteCount` operand says.
    Bytes: encoding::Slot;
    ByteCount: u32;
    /// Where the callee's frame starts in this one.
    CalleeFrame: encoding::Slot;
    /// The instruction to jump to.
    Target: encoding::Distance;
    /// How many jumps follow, besides the last.
    Cases: u32;
    /// The byte position of a callee's code, which only the machine knows.
    Entry: u32;
    /// Bytes beyond a pointer. Only the pointer is checked when the instruction runs.
    Offset: u32;
    /// An address that is not checked at all when the instruction runs.
    FixedAddress: crate::memory::Address;
    ObjectSize: u32;
    Table: encoding::TableNumber;
    /// A row of the dispatch table.
    Row: crate::runtime::SelectorId;
    Function: crate::runtime::FunctionId;
    Problem: crate::runtime::ProblemId;
    /// As a slot would hold it. `Op::constant_precision` says whether it is a float.
    Constant: u64;
    SmallConstant: i32;
    /// Any value is safe.
    Number<T = u32>: T;
}

/// One operand of an operation.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    pub(super) field: Field,
    pub name: &'static str,
    pub role: Role,
    /// An instruction of the intermediate form carries its value.
    pub is_immediate: bool,
}

impl Parameter {
    /// 0 for a result or a target, 1 for the first input, 2 for the second and 3 for the third.
    pub const fn position(&self) -> u8 {
        self.field as u8
    }
}

/// One row of the table.
#[derive(Debug)]
pub struct Signature {
    pub name: &'static str,
    pub parameters: &'static [Parameter],
    /// How a listing shows the operands, with each one's name in braces.
    pub form: &'static str,
    pub effects: Effects,
}

macro_rules! define_signatures {
    ($($_section:ident { $(
        $(#[$_doc:meta])*
        $row:ident(
            $($field:ident $name:ident: $role:ident $(<$_ty:ty>)?),*
            $(; $($imm_field:ident $imm_name:ident: $imm_role:ident $(<$_imm_ty:ty>)?),+)?
        )
        $form:literal
        [
            reads $reads:ident, writes $writes:ident, throws $throws:ident, keeps $keeps:ident,
            goes $goes:ident
        ];
    )* })*) => {
        /// Each row, under its own name.
        #[allow(non_upper_case_globals)]
        pub(super) mod rows {
            use super::{Effects, Field, Goes, Keeps, Parameter, Reads, Role, Signature};
            use super::{Throws, Writes};

            $($(pub static $row: Signature = Signature {
                name: stringify!($row),
                parameters: &[
                    $(Parameter {
                        field: Field::$field,
                        name: stringify!($name),
                        role: Role::$role,
                        is_immediate: false,
                    },)*
                    $($(Parameter {
                        field: Field::$imm_field,
                        name: stringify!($imm_name),
                        role: Role::$imm_role,
                        is_immediate: true,
                    },)+)?
                ],
                form: $form,
                effects: Effects {
                    reads: Reads::$reads,
                    writes: Writes::$writes,
                    throws: Throws::$throws,
                    keeps: Keeps::$keeps,
                    goes: Goes::$goes,
                },
            };)*)*
        }
    };
}

with_table!(define_signatures {});
