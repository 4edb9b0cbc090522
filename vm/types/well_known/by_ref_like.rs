//! The library's generic classes and methods that take byref-like type arguments in .NET 10.
//!
//! The library's IL does not say, because its disassembler drops `byreflike`.

pub(super) const PATH_PREFIXES: &[&str] = &[
    "System.Action`",
    "System.Activator::CreateInstance",
    "System.Buffers.ReadOnlySpanAction`",
    "System.Buffers.SpanAction`",
    "System.Collections.Generic.Dictionary`2/AlternateLookup`",
    "System.Collections.Generic.Dictionary`2::GetAlternateLookup",
    "System.Collections.Generic.Dictionary`2::TryGetAlternateLookup",
    "System.Collections.Generic.HashSet`1/AlternateLookup`",
    "System.Collections.Generic.HashSet`1::GetAlternateLookup",
    "System.Collections.Generic.IAlternateEqualityComparer`",
    "System.Collections.Generic.IComparer`",
    "System.Collections.Generic.IEnumera",
    "System.Collections.Generic.IEqualityComparer`",
    "System.Comparison`",
    "System.Converter`",
    "System.EventHandler`",
    "System.Func`",
    "System.IComparable`",
    "System.IEquatable`",
    "System.MemoryExtensions::BinarySearch",
    "System.Predicate`",
    "System.Runtime.CompilerServices.RuntimeHelpers::IsReferenceOrContainsReferences",
    "System.Runtime.CompilerServices.Unsafe::",
    "System.Runtime.InteropServices.CollectionsMarshal::GetValueRefOr",
    "System.String::Create",
];

/// `path` is a class's, as in `Outer/Inner`, or a method's, as in `Class::Method`.
pub fn takes_by_ref_like(path: &str) -> bool {
    PATH_PREFIXES.iter().any(|prefix| path.starts_with(prefix))
}
