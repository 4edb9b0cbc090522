//! The flags of declarations, with the bits of ECMA-335 II.23.1.
//!
//! A `_MASK` covers bits that together hold one of the values listed after it, so those values are
//! compared and never tested as flags. Bits that have no name here are kept too.

use bitflags::bitflags;

/// Who may use a member or a nested class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Only code that names it by its token, which is code of the same module.
    Module,
    Private,
    FamilyAndAssembly,
    Assembly,
    Family,
    FamilyOrAssembly,
    Public,
}

impl Access {
    /// The bits that hold the access of a field or a method.
    pub const MEMBER_MASK: u32 = 0x7;

    /// The value under [`MEMBER_MASK`](Self::MEMBER_MASK) for this access.
    pub const fn member_bits(self) -> u32 {
        self as u32
    }

    fn of_member(flags: u32) -> Self {
        match flags & Self::MEMBER_MASK {
            1 => Self::Private,
            2 => Self::FamilyAndAssembly,
            3 => Self::Assembly,
            4 => Self::Family,
            5 => Self::FamilyOrAssembly,
            6 => Self::Public,
            _ => Self::Module,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutKind {
    Auto,
    Sequential,
    Explicit,
}

bitflags! {
    /// Those of an exported type too.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct ClassFlags: u32 {
        const VISIBILITY_MASK = 0x7;
        const NOT_PUBLIC = 0x0;
        const PUBLIC = 0x1;
        const NESTED_PUBLIC = 0x2;
        const NESTED_PRIVATE = 0x3;
        const NESTED_FAMILY = 0x4;
        const NESTED_ASSEMBLY = 0x5;
        const NESTED_FAMILY_AND_ASSEMBLY = 0x6;
        const NESTED_FAMILY_OR_ASSEMBLY = 0x7;

        const LAYOUT_MASK = 0x18;
        const AUTO_LAYOUT = 0x0;
        const SEQUENTIAL_LAYOUT = 0x8;
        const EXPLICIT_LAYOUT = 0x10;
        const EXTENDED_LAYOUT = 0x18;

        const STRING_FORMAT_MASK = 0x3_0000;
        const ANSI = 0x0;
        const UNICODE = 0x1_0000;
        const AUTO_CHAR = 0x2_0000;

        const INTERFACE = 0x20;
        const ABSTRACT = 0x80;
        const SEALED = 0x100;
        const SPECIAL_NAME = 0x400;
        const RUNTIME_SPECIAL_NAME = 0x800;
        const COM_IMPORT = 0x1000;
        const SERIALIZABLE = 0x2000;
        const WINDOWS_RUNTIME = 0x4000;
        const BEFORE_FIELD_INIT = 0x10_0000;
        const FORWARDER = 0x20_0000;

        const _ = !0;
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct FieldFlags: u32 {
        const STATIC = 0x10;
        const INIT_ONLY = 0x20;
        const LITERAL = 0x40;
        const NOT_SERIALIZED = 0x80;
        const SPECIAL_NAME = 0x200;
        const RUNTIME_SPECIAL_NAME = 0x400;

        const _ = !0;
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct MethodFlags: u32 {
        const UNMANAGED_EXPORT = 0x8;
        const STATIC = 0x10;
        const FINAL = 0x20;
        const VIRTUAL = 0x40;
        const HIDE_BY_SIGNATURE = 0x80;
        const NEW_SLOT = 0x100;
        const STRICT = 0x200;
        const ABSTRACT = 0x400;
        const SPECIAL_NAME = 0x800;
        const RUNTIME_SPECIAL_NAME = 0x1000;
        const PLATFORM_IMPORT = 0x2000;
        const REQUIRES_SECURITY_OBJECT = 0x8000;

        const _ = !0;
    }

    /// How a method is implemented.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct ImplementationFlags: u32 {
        const CODE_MASK = 0x3;
        const IL_CODE = 0x0;
        const NATIVE_CODE = 0x1;
        const OPTIMIZED_IL_CODE = 0x2;
        const RUNTIME_CODE = 0x3;

        const UNMANAGED = 0x4;
        const NO_INLINING = 0x8;
        const FORWARD_REFERENCE = 0x10;
        const SYNCHRONIZED = 0x20;
        const NO_OPTIMIZATION = 0x40;
        const PRESERVE_SIGNATURE = 0x80;
        const AGGRESSIVE_INLINING = 0x100;
        const AGGRESSIVE_OPTIMIZATION = 0x200;
        const INTERNAL_CALL = 0x1000;
        const ASYNC = 0x2000;

        const _ = !0;
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct ParameterFlags: u32 {
        const IN = 0x1;
        const OUT = 0x2;
        const LOCALE_ID = 0x4;
        const RETURN_VALUE = 0x8;
        const OPTIONAL = 0x10;

        const _ = !0;
    }

    /// Those of an event too.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct PropertyFlags: u32 {
        const SPECIAL_NAME = 0x200;
        const RUNTIME_SPECIAL_NAME = 0x400;

        const _ = !0;
    }

    /// How a function of a native library is found and called.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct ImportFlags: u32 {
        const CHARACTER_SET_MASK = 0x6;
        const ANSI = 0x2;
        const UNICODE = 0x4;
        const AUTO_CHAR = 0x6;

        const CONVENTION_MASK = 0x700;
        const WINAPI = 0x100;
        const CDECL = 0x200;
        const STDCALL = 0x300;
        const THISCALL = 0x400;
        const FASTCALL = 0x500;

        const NO_MANGLE = 0x1;
        const BEST_FIT_ON = 0x10;
        const BEST_FIT_OFF = 0x20;
        const SETS_LAST_ERROR = 0x40;
        const THROW_ON_UNMAPPABLE_ON = 0x1000;
        const THROW_ON_UNMAPPABLE_OFF = 0x2000;

        const _ = !0;
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct AssemblyFlags: u32 {
        const PROCESSOR_MASK = 0x70;
        const ANY_PROCESSOR = 0x10;
        const X86 = 0x20;
        const IA64 = 0x30;
        const AMD64 = 0x40;
        const ARM = 0x50;
        const ARM64 = 0x60;
        const NO_PLATFORM = 0x70;

        const RETARGETABLE = 0x100;
        const WINDOWS_RUNTIME = 0x200;

        const _ = !0;
    }
}

impl ClassFlags {
    pub fn visibility(self) -> Self {
        self & Self::VISIBILITY_MASK
    }

    /// Who may name the class, if it is nested.
    pub fn nested_access(self) -> Access {
        match self.visibility() {
            Self::PUBLIC | Self::NESTED_PUBLIC => Access::Public,
            Self::NESTED_FAMILY => Access::Family,
            Self::NESTED_ASSEMBLY => Access::Assembly,
            Self::NESTED_FAMILY_AND_ASSEMBLY => Access::FamilyAndAssembly,
            Self::NESTED_FAMILY_OR_ASSEMBLY => Access::FamilyOrAssembly,
            _ => Access::Private,
        }
    }

    pub fn layout(self) -> LayoutKind {
        match self & Self::LAYOUT_MASK {
            Self::AUTO_LAYOUT => LayoutKind::Auto,
            Self::EXPLICIT_LAYOUT => LayoutKind::Explicit,
            _ => LayoutKind::Sequential,
        }
    }

    /// These flags with `value` in place of what they hold under `mask`.
    pub fn with(self, mask: Self, value: Self) -> Self {
        (self - mask) | value
    }
}

impl FieldFlags {
    pub fn access(self) -> Access {
        Access::of_member(self.bits())
    }
}

impl MethodFlags {
    pub fn access(self) -> Access {
        Access::of_member(self.bits())
    }
}
