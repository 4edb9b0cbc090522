namespace System;

/// <summary>What <c>mkrefany</c> makes.</summary>
public ref struct TypedReference
{
    private readonly ByReference<byte> _value;
    private readonly nint _type;

    public static Type GetTargetType(TypedReference value) => Type.FromHandle(value._type);

    public static RuntimeTypeHandle TargetTypeToken(TypedReference value) => RuntimeTypeHandle.FromIntPtr(value._type);

    public static object ToObject(TypedReference value) =>
        value._type == 0
            ? throw new ArgumentNullException(nameof(value))
            : Host.Box(value._type, ref value._value.Value);

    public override int GetHashCode() => _type == 0 ? 0 : Host.TypeObject(_type).GetHashCode();

    public override bool Equals(object o) => throw new NotSupportedException("This feature is not implemented.");
}
