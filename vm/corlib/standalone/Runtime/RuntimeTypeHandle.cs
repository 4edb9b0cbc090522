namespace System;

/// <summary>Its value is a method table's address.</summary>
public struct RuntimeTypeHandle : IEquatable<RuntimeTypeHandle>
{
    internal readonly Type Type;

    internal RuntimeTypeHandle(Type type) => Type = type;

    public readonly nint Value => Type is null ? 0 : Type.Handle;

    internal static RuntimeTypeHandle FromToken(nint value) => FromIntPtr(value);
    public static RuntimeTypeHandle FromIntPtr(nint value) => new(Type.FromHandle(value));
    public static nint ToIntPtr(RuntimeTypeHandle value) => value.Value;

    public readonly bool Equals(RuntimeTypeHandle handle) => Type == handle.Type;
    public override readonly bool Equals(object obj) => obj is RuntimeTypeHandle other && Equals(other);
    public override readonly int GetHashCode() => (int)Value;

    public static bool operator ==(RuntimeTypeHandle left, object right) => left.Equals(right);
    public static bool operator ==(object left, RuntimeTypeHandle right) => right.Equals(left);
    public static bool operator !=(RuntimeTypeHandle left, object right) => !left.Equals(right);
    public static bool operator !=(object left, RuntimeTypeHandle right) => !right.Equals(left);
}
