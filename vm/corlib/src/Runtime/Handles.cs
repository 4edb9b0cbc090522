namespace System;

/// <summary>A method table's address.</summary>
public struct RuntimeTypeHandle : IEquatable<RuntimeTypeHandle>
{
    private readonly nint _value;

    private RuntimeTypeHandle(nint value) => _value = value;

    public readonly nint Value => _value;

    public static RuntimeTypeHandle FromIntPtr(nint value) => new(value);
    public static nint ToIntPtr(RuntimeTypeHandle value) => value._value;

    public readonly bool Equals(RuntimeTypeHandle handle) => _value == handle._value;
    public override readonly bool Equals(object obj) => obj is RuntimeTypeHandle other && Equals(other);
    public override readonly int GetHashCode() => (int)_value;

    public static bool operator ==(RuntimeTypeHandle left, object right) => left.Equals(right);
    public static bool operator ==(object left, RuntimeTypeHandle right) => right.Equals(left);
    public static bool operator !=(RuntimeTypeHandle left, object right) => !left.Equals(right);
    public static bool operator !=(object left, RuntimeTypeHandle right) => !right.Equals(left);
}

public struct RuntimeFieldHandle : IEquatable<RuntimeFieldHandle>
{
    private readonly nint _value;

    private RuntimeFieldHandle(nint value) => _value = value;

    public readonly nint Value => _value;

    public static RuntimeFieldHandle FromIntPtr(nint value) => new(value);
    public static nint ToIntPtr(RuntimeFieldHandle value) => value._value;

    public readonly bool Equals(RuntimeFieldHandle handle) => _value == handle._value;
    public override readonly bool Equals(object obj) => obj is RuntimeFieldHandle other && Equals(other);
    public override readonly int GetHashCode() => (int)_value;

    public static bool operator ==(RuntimeFieldHandle left, RuntimeFieldHandle right) => left.Equals(right);
    public static bool operator !=(RuntimeFieldHandle left, RuntimeFieldHandle right) => !left.Equals(right);
}

/// <summary>A function pointer.</summary>
public struct RuntimeMethodHandle : IEquatable<RuntimeMethodHandle>
{
    private readonly nint _value;

    private RuntimeMethodHandle(nint value) => _value = value;

    public readonly nint Value => _value;

    public readonly nint GetFunctionPointer() => _value;

    public static RuntimeMethodHandle FromIntPtr(nint value) => new(value);
    public static nint ToIntPtr(RuntimeMethodHandle value) => value._value;

    public readonly bool Equals(RuntimeMethodHandle handle) => _value == handle._value;
    public override readonly bool Equals(object obj) => obj is RuntimeMethodHandle other && Equals(other);
    public override readonly int GetHashCode() => (int)_value;

    public static bool operator ==(RuntimeMethodHandle left, RuntimeMethodHandle right) => left.Equals(right);
    public static bool operator !=(RuntimeMethodHandle left, RuntimeMethodHandle right) => !left.Equals(right);
}
