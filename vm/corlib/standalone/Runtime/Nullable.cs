using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System;

public struct Nullable<T> where T : struct
{
    internal readonly bool hasValue;
    internal T value;

    public Nullable(T value)
    {
        hasValue = true;
        this.value = value;
    }

    public readonly bool HasValue => hasValue;

    public readonly T Value
    {
        get
        {
            if (!hasValue) Nullable.ThrowNoValue();
            return value;
        }
    }

    public readonly T GetValueOrDefault() => value;

    public readonly T GetValueOrDefault(T defaultValue) => hasValue ? value : defaultValue;

    public override bool Equals(object other) => hasValue ? other != null && value.Equals(other) : other == null;

    public override int GetHashCode() => hasValue ? value.GetHashCode() : 0;

    public override string ToString() => hasValue ? value.ToString() : "";

    public static implicit operator T?(T value) => new T?(value);

    public static explicit operator T(T? value) => value.Value;
}

public static class Nullable
{
    public static int Compare<T>(T? n1, T? n2) where T : struct =>
        n1.hasValue == n2.hasValue
            ? n1.hasValue ? Comparer<T>.Default.Compare(n1.value, n2.value) : 0
            : n1.hasValue ? 1 : -1;

    public static bool Equals<T>(T? n1, T? n2) where T : struct =>
        n1.hasValue == n2.hasValue && (!n1.hasValue || EqualityComparer<T>.Default.Equals(n1.value, n2.value));

    public static Type GetUnderlyingType(Type nullableType)
    {
        ArgumentNullException.ThrowIfNull(nullableType);
        bool isNullable = nullableType.Has(TypeTraits.Nullable) && !nullableType.IsGenericTypeDefinition;
        return isNullable ? nullableType.Related(TypeRelation.Argument) : null;
    }

    public static ref readonly T GetValueRefOrDefaultRef<T>(ref readonly T? nullable) where T : struct =>
        ref nullable.value;

    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static void ThrowNoValue() => throw new InvalidOperationException("Nullable object must have a value.");
}
