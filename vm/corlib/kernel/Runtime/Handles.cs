namespace System;

// As on .NET, each handle holds one reference. `ldtoken` calls `FromToken`, which allocates nothing.

public partial struct RuntimeFieldHandle : IEquatable<RuntimeFieldHandle>
{
    private readonly MemberHandle _member;

    private RuntimeFieldHandle(MemberHandle member) => _member = member;

    public readonly nint Value => _member == null ? 0 : _member.Value;

    internal static RuntimeFieldHandle FromToken(nint value) => new(Host.MemberHandle(value));
    public static RuntimeFieldHandle FromIntPtr(nint value) => new(new MemberHandle(value));
    public static nint ToIntPtr(RuntimeFieldHandle value) => value.Value;

    public readonly bool Equals(RuntimeFieldHandle handle) => Value == handle.Value;
    public override readonly bool Equals(object obj) => obj is RuntimeFieldHandle other && Equals(other);
    public override readonly int GetHashCode() => (int)Value;

    public static bool operator ==(RuntimeFieldHandle left, RuntimeFieldHandle right) => left.Equals(right);
    public static bool operator !=(RuntimeFieldHandle left, RuntimeFieldHandle right) => !left.Equals(right);
}

/// <summary>A function pointer.</summary>
public partial struct RuntimeMethodHandle : IEquatable<RuntimeMethodHandle>
{
    private readonly MemberHandle _member;

    private RuntimeMethodHandle(MemberHandle member) => _member = member;

    public readonly nint Value => _member == null ? 0 : _member.Value;

    public readonly nint GetFunctionPointer() =>
        Value != 0 ? Value : throw new ArgumentNullException(null, "Invalid handle.");

    internal static RuntimeMethodHandle FromToken(nint value) => new(Host.MemberHandle(value));
    public static RuntimeMethodHandle FromIntPtr(nint value) => new(new MemberHandle(value));
    public static nint ToIntPtr(RuntimeMethodHandle value) => value.Value;

    public readonly bool Equals(RuntimeMethodHandle handle) => Value == handle.Value;
    public override readonly bool Equals(object obj) => obj is RuntimeMethodHandle other && Equals(other);
    public override readonly int GetHashCode() => (int)Value;

    public static bool operator ==(RuntimeMethodHandle left, RuntimeMethodHandle right) => left.Equals(right);
    public static bool operator !=(RuntimeMethodHandle left, RuntimeMethodHandle right) => !left.Equals(right);
}

/// <summary>
/// A field's number or a method's function pointer. It may be frozen, so it must never hold a reference.
/// </summary>
internal sealed class MemberHandle(nint value)
{
    public readonly nint Value = value;
}
