//! The keywords of ILAsm, and the flags that they stand for.
//!
//! A listing writes the keywords of a table in its order, and of two that mean the same, the first.

use self::Effect::{Chooses, Nothing, Sets};
use crate::metadata::{
    Access, AssemblyFlags, ClassFlags, FieldFlags, ImplementationFlags, ImportFlags, MethodFlags,
    ParameterFlags, PropertyFlags,
};

/// What a keyword does to flags of type `F`.
pub enum Effect<F> {
    Sets(F),
    /// Puts the second in place of what is under the first, which is a mask.
    Chooses(F, F),
    Nothing,
}

pub type Keywords<F> = [(&'static str, Effect<F>)];

/// Those of fields and methods.
pub const ACCESS: &[(&str, Access)] = &[
    ("public", Access::Public),
    ("private", Access::Private),
    ("assembly", Access::Assembly),
    ("family", Access::Family),
    ("famandassem", Access::FamilyAndAssembly),
    ("famorassem", Access::FamilyOrAssembly),
    ("privatescope", Access::Module),
    ("compilercontrolled", Access::Module),
];

// Metadata has no flags for `enum` and `value`, but ilasm takes these bits for them.
pub const ENUM: ClassFlags = ClassFlags::from_bits_retain(0x4000_0000);
pub const VALUE: ClassFlags = ClassFlags::from_bits_retain(0x8000_0000);

const fn visibility(value: ClassFlags) -> Effect<ClassFlags> {
    Chooses(ClassFlags::VISIBILITY_MASK, value)
}

const fn layout(value: ClassFlags) -> Effect<ClassFlags> {
    Chooses(ClassFlags::LAYOUT_MASK, value)
}

const fn string_format(value: ClassFlags) -> Effect<ClassFlags> {
    Chooses(ClassFlags::STRING_FORMAT_MASK, value)
}

/// Those of exported types too.
#[rustfmt::skip]
pub const VISIBILITY: &Keywords<ClassFlags> = &[
    ("public", visibility(ClassFlags::PUBLIC)),
    ("private", visibility(ClassFlags::NOT_PUBLIC)),
    ("nested", Nothing),
    ("family", visibility(ClassFlags::NESTED_FAMILY)),
    ("assembly", visibility(ClassFlags::NESTED_ASSEMBLY)),
    ("famandassem", visibility(ClassFlags::NESTED_FAMILY_AND_ASSEMBLY)),
    ("famorassem", visibility(ClassFlags::NESTED_FAMILY_OR_ASSEMBLY)),
];

#[rustfmt::skip]
pub const CLASS: &Keywords<ClassFlags> = &[
    ("interface", Sets(ClassFlags::INTERFACE.union(ClassFlags::ABSTRACT))),
    ("abstract", Sets(ClassFlags::ABSTRACT)),
    ("auto", layout(ClassFlags::AUTO_LAYOUT)),
    ("sequential", layout(ClassFlags::SEQUENTIAL_LAYOUT)),
    ("explicit", layout(ClassFlags::EXPLICIT_LAYOUT)),
    ("extended", layout(ClassFlags::EXTENDED_LAYOUT)),
    ("ansi", string_format(ClassFlags::ANSI)),
    ("unicode", string_format(ClassFlags::UNICODE)),
    ("autochar", string_format(ClassFlags::AUTO_CHAR)),
    ("import", Sets(ClassFlags::COM_IMPORT)),
    ("serializable", Sets(ClassFlags::SERIALIZABLE)),
    ("sealed", Sets(ClassFlags::SEALED)),
    ("windowsruntime", Sets(ClassFlags::WINDOWS_RUNTIME)),
    ("specialname", Sets(ClassFlags::SPECIAL_NAME)),
    ("rtspecialname", Sets(ClassFlags::RUNTIME_SPECIAL_NAME)),
    ("beforefieldinit", Sets(ClassFlags::BEFORE_FIELD_INIT)),
    ("class", Nothing),
    ("value", Sets(VALUE)),
    ("valuetype", Sets(VALUE)),
    ("enum", Sets(ENUM)),
];

pub const FIELD: &Keywords<FieldFlags> = &[
    ("static", Sets(FieldFlags::STATIC)),
    ("literal", Sets(FieldFlags::LITERAL)),
    ("initonly", Sets(FieldFlags::INIT_ONLY)),
    ("notserialized", Sets(FieldFlags::NOT_SERIALIZED)),
    ("specialname", Sets(FieldFlags::SPECIAL_NAME)),
    ("rtspecialname", Sets(FieldFlags::RUNTIME_SPECIAL_NAME)),
];

pub const METHOD: &Keywords<MethodFlags> = &[
    ("hidebysig", Sets(MethodFlags::HIDE_BY_SIGNATURE)),
    ("newslot", Sets(MethodFlags::NEW_SLOT)),
    ("specialname", Sets(MethodFlags::SPECIAL_NAME)),
    ("rtspecialname", Sets(MethodFlags::RUNTIME_SPECIAL_NAME)),
    ("abstract", Sets(MethodFlags::ABSTRACT)),
    ("strict", Sets(MethodFlags::STRICT)),
    ("static", Sets(MethodFlags::STATIC)),
    ("virtual", Sets(MethodFlags::VIRTUAL)),
    ("final", Sets(MethodFlags::FINAL)),
    ("unmanagedexp", Sets(MethodFlags::UNMANAGED_EXPORT)),
    ("reqsecobj", Sets(MethodFlags::REQUIRES_SECURITY_OBJECT)),
    ("requiresecobj", Sets(MethodFlags::REQUIRES_SECURITY_OBJECT)),
];

const fn code(value: ImplementationFlags) -> Effect<ImplementationFlags> {
    Chooses(ImplementationFlags::CODE_MASK, value)
}

#[rustfmt::skip]
pub const IMPLEMENTATION: &Keywords<ImplementationFlags> = &[
    ("cil", Nothing),
    ("managed", Nothing),
    ("il", Nothing),
    ("optil", code(ImplementationFlags::OPTIMIZED_IL_CODE)),
    ("native", code(ImplementationFlags::NATIVE_CODE)),
    ("runtime", code(ImplementationFlags::RUNTIME_CODE)),
    ("unmanaged", Sets(ImplementationFlags::UNMANAGED)),
    ("internalcall", Sets(ImplementationFlags::INTERNAL_CALL)),
    ("noinlining", Sets(ImplementationFlags::NO_INLINING)),
    ("aggressiveinlining", Sets(ImplementationFlags::AGGRESSIVE_INLINING)),
    ("nooptimization", Sets(ImplementationFlags::NO_OPTIMIZATION)),
    ("aggressiveoptimization", Sets(ImplementationFlags::AGGRESSIVE_OPTIMIZATION)),
    ("forwardref", Sets(ImplementationFlags::FORWARD_REFERENCE)),
    ("fwdref", Sets(ImplementationFlags::FORWARD_REFERENCE)),
    ("preservesig", Sets(ImplementationFlags::PRESERVE_SIGNATURE)),
    ("synchronized", Sets(ImplementationFlags::SYNCHRONIZED)),
    ("async", Sets(ImplementationFlags::ASYNC)),
];

const fn character_set(value: ImportFlags) -> Effect<ImportFlags> {
    Chooses(ImportFlags::CHARACTER_SET_MASK, value)
}

const fn convention(value: ImportFlags) -> Effect<ImportFlags> {
    Chooses(ImportFlags::CONVENTION_MASK, value)
}

pub const IMPORT: &Keywords<ImportFlags> = &[
    ("nomangle", Sets(ImportFlags::NO_MANGLE)),
    ("ansi", character_set(ImportFlags::ANSI)),
    ("unicode", character_set(ImportFlags::UNICODE)),
    ("autochar", character_set(ImportFlags::AUTO_CHAR)),
    ("lasterr", Sets(ImportFlags::SETS_LAST_ERROR)),
    ("winapi", convention(ImportFlags::WINAPI)),
    ("platformapi", convention(ImportFlags::WINAPI)),
    ("cdecl", convention(ImportFlags::CDECL)),
    ("stdcall", convention(ImportFlags::STDCALL)),
    ("thiscall", convention(ImportFlags::THISCALL)),
    ("fastcall", convention(ImportFlags::FASTCALL)),
];

/// Each is written with a colon, as in `bestfit:on`.
#[rustfmt::skip]
pub const IMPORT_SWITCHES: &[(&str, &str, ImportFlags)] = &[
    ("bestfit", "on", ImportFlags::BEST_FIT_ON),
    ("bestfit", "off", ImportFlags::BEST_FIT_OFF),
    ("charmaperror", "on", ImportFlags::THROW_ON_UNMAPPABLE_ON),
    ("charmaperror", "off", ImportFlags::THROW_ON_UNMAPPABLE_OFF),
];

/// Each is written in brackets, as in `[out]`.
pub const PARAMETER: &[(&str, ParameterFlags)] = &[
    ("in", ParameterFlags::IN),
    ("out", ParameterFlags::OUT),
    ("opt", ParameterFlags::OPTIONAL),
    ("retval", ParameterFlags::RETURN_VALUE),
    ("lcid", ParameterFlags::LOCALE_ID),
];

/// Those of events too.
pub const PROPERTY: &Keywords<PropertyFlags> = &[
    ("specialname", Sets(PropertyFlags::SPECIAL_NAME)),
    ("rtspecialname", Sets(PropertyFlags::RUNTIME_SPECIAL_NAME)),
];

const fn processor(value: AssemblyFlags) -> Effect<AssemblyFlags> {
    Chooses(AssemblyFlags::PROCESSOR_MASK, value)
}

pub const ASSEMBLY: &Keywords<AssemblyFlags> = &[
    ("extern", Nothing),
    ("retargetable", Sets(AssemblyFlags::RETARGETABLE)),
    ("windowsruntime", Sets(AssemblyFlags::WINDOWS_RUNTIME)),
    ("noplatform", processor(AssemblyFlags::NO_PLATFORM)),
    ("cil", processor(AssemblyFlags::ANY_PROCESSOR)),
    ("x86", processor(AssemblyFlags::X86)),
    ("ia64", processor(AssemblyFlags::IA64)),
    ("amd64", processor(AssemblyFlags::AMD64)),
    ("arm", processor(AssemblyFlags::ARM)),
    ("arm64", processor(AssemblyFlags::ARM64)),
    ("legacy", Nothing),
    ("library", Nothing),
    ("noappdomain", Nothing),
    ("noprocess", Nothing),
    ("nomachine", Nothing),
];
