namespace System;

public abstract class Enum : ValueType, IComparable, ISpanFormattable, IConvertible
{
    private EnumInfo Info => EnumInfo.Of(Intrinsics.HandleOf(this));

    internal long Value => Info.Read(ref Intrinsics.Data(this));

    /// <summary>Zero-extended, for the members that must not allocate an <see cref="EnumInfo"/>.</summary>
    private ulong Bits
    {
        get
        {
            ref byte data = ref Intrinsics.Data(this);
            return Host.SizeOf(Intrinsics.HandleOf(this)) switch
            {
                4 => Intrinsics.As<byte, uint>(ref data),
                1 => data,
                2 => Intrinsics.As<byte, ushort>(ref data),
                _ => Intrinsics.As<byte, ulong>(ref data),
            };
        }
    }

    public override bool Equals(object obj) => HasSameType(obj) && Bits == Intrinsics.Cast<Enum>(obj).Bits;

    public override int GetHashCode()
    {
        nint underlying = Host.RelatedType(Intrinsics.HandleOf(this), TypeRelation.EnumUnderlying, 0);
        ulong bits = Bits;
        if (underlying == Intrinsics.Handle<sbyte>()) return (sbyte)bits;
        return underlying == Intrinsics.Handle<short>() ? (short)bits : (int)(bits ^ bits >> 32);
    }

    public int CompareTo(object target)
    {
        if (target is null) return 1;
        if (!HasSameType(target)) throw OtherType(target, GetType());
        EnumInfo info = Info;
        return info.Compare(info.Read(ref Intrinsics.Data(this)), info.Read(ref Intrinsics.Data(target)));
    }

    public bool HasFlag(Enum flag)
    {
        if (HasSameType(flag)) return (flag.Bits & ~Bits) == 0;
        ArgumentNullException.ThrowIfNull(flag, nameof(flag));
        throw new ArgumentException(
            "The argument type, '" + flag.GetType().ToString() + "', is not the same as the enum type '"
                + GetType().ToString() + "'.");
    }

    public TypeCode GetTypeCode() => Info.Code;

    public override string ToString() => Info.Format(Value);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format) => Info.Format(Value, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        Info.TryFormat(Value, format, destination, out charsWritten);

    public static bool TryFormat<TEnum>(
        TEnum value, Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default)
    {
        EnumInfo info = Intrinsics.IsEnum<TEnum>() ? EnumInfo.Of<TEnum>() : EnumInfo.Of(typeof(TEnum));
        return info.TryFormat(info.Read(ref value), format, destination, out charsWritten);
    }

    public static string Format(Type enumType, object value, string format)
    {
        ArgumentNullException.ThrowIfNull(enumType);
        ArgumentNullException.ThrowIfNull(value);
        ArgumentNullException.ThrowIfNull(format);
        EnumInfo info = EnumInfo.Of(enumType);
        long number = ExactValue(enumType, value, "object");
        return format.Length == 0 ? throw EnumInfo.BadFormat() : info.Format(number, format);
    }

    public static Type GetUnderlyingType(Type enumType) => Host.TypeObject(EnumInfo.Of(enumType).Underlying);

    public static string GetName(Type enumType, object value)
    {
        ArgumentNullException.ThrowIfNull(enumType);
        long number = AnyValue(value);
        return EnumInfo.Of(enumType).NameOf(number);
    }

    public static string GetName<TEnum>(TEnum value)
    {
        EnumInfo info = EnumInfo.Of<TEnum>();
        return info.NameOf(info.Read(ref value));
    }

    public static string[] GetNames(Type enumType) => (string[])EnumInfo.Of(enumType).Names.Clone();
    public static string[] GetNames<TEnum>() => (string[])EnumInfo.Of<TEnum>().Names.Clone();
    public static Array GetValues(Type enumType) => EnumInfo.Of(enumType).ValuesAs(enumType.TypeHandle.Value);
    public static TEnum[] GetValues<TEnum>() => (TEnum[])EnumInfo.Of<TEnum>().ValuesAs(Intrinsics.Handle<TEnum>());

    public static Array GetValuesAsUnderlyingType(Type enumType) =>
        EnumInfo.Of(enumType).ValuesAs(EnumInfo.Of(enumType).Underlying);

    public static Array GetValuesAsUnderlyingType<TEnum>() => GetValuesAsUnderlyingType(typeof(TEnum));

    public static bool IsDefined<TEnum>(TEnum value) => GetName(value) is not null;

    public static bool IsDefined(Type enumType, object value)
    {
        ArgumentNullException.ThrowIfNull(enumType);
        ArgumentNullException.ThrowIfNull(value);
        EnumInfo info = EnumInfo.Of(enumType);
        if (value is string name) return info.IndexOfName(name, ignoreCase: false) >= 0;
        if (value is bool || !Convertible.Open(value).HasInteger)
            throw new InvalidOperationException("Unknown enum type.");
        return info.NameOf(ExactValue(enumType, value, "object must be a String")) is not null;
    }

    public static object Parse(Type enumType, string value) => Parse(enumType, value, false);

    public static object Parse(Type enumType, string value, bool ignoreCase) =>
        Parse(enumType, NotNull(value), ignoreCase);

    public static object Parse(Type enumType, ReadOnlySpan<char> value) => Parse(enumType, value, false);

    public static object Parse(Type enumType, ReadOnlySpan<char> value, bool ignoreCase) =>
        ToObject(enumType, EnumInfo.Of(enumType).Parse(value, ignoreCase));

    public static TEnum Parse<TEnum>(string value) => Parse<TEnum>(value, false);
    public static TEnum Parse<TEnum>(string value, bool ignoreCase) => Parse<TEnum>(NotNull(value), ignoreCase);
    public static TEnum Parse<TEnum>(ReadOnlySpan<char> value) => Parse<TEnum>(value, false);

    public static TEnum Parse<TEnum>(ReadOnlySpan<char> value, bool ignoreCase) =>
        As<TEnum>(Checked<TEnum>().Parse(value, ignoreCase));

    public static bool TryParse(Type enumType, string value, out object result) =>
        TryParse(enumType, value, false, out result);

    public static bool TryParse(Type enumType, ReadOnlySpan<char> value, out object result) =>
        TryParse(enumType, value, false, out result);

    public static bool TryParse(Type enumType, string value, bool ignoreCase, out object result)
    {
        result = null;
        return value != null && TryParse(enumType, (ReadOnlySpan<char>)value, ignoreCase, out result);
    }

    public static bool TryParse(Type enumType, ReadOnlySpan<char> value, bool ignoreCase, out object result)
    {
        EnumInfo info = EnumInfo.Of(enumType);
        result = info.TryParse(value, ignoreCase, out long number) == NumberStatus.Done ? info.Box(number) : null;
        return result is not null;
    }

    public static bool TryParse<TEnum>(string value, out TEnum result) => TryParse(value, false, out result);

    public static bool TryParse<TEnum>(ReadOnlySpan<char> value, out TEnum result) =>
        TryParse(value, false, out result);

    public static bool TryParse<TEnum>(string value, bool ignoreCase, out TEnum result)
    {
        result = default;
        return value != null && TryParse((ReadOnlySpan<char>)value, ignoreCase, out result);
    }

    public static bool TryParse<TEnum>(ReadOnlySpan<char> value, bool ignoreCase, out TEnum result)
    {
        NumberStatus status = Checked<TEnum>().TryParse(value, ignoreCase, out long number);
        result = As<TEnum>(number);
        return status == NumberStatus.Done;
    }

    public static object ToObject(Type enumType, object value) => ToObject(enumType, AnyValue(value));
    public static object ToObject(Type enumType, sbyte value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, byte value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, short value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, ushort value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, int value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, uint value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, ulong value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, long value) => EnumInfo.Of(enumType).Box(value);

    private bool HasSameType(object other) =>
        other is not null && Intrinsics.HandleOf(other) == Intrinsics.HandleOf(this);

    /// <summary>The parsing methods take any struct as their type argument.</summary>
    private static EnumInfo Checked<TEnum>() =>
        Intrinsics.IsEnum<TEnum>()
            ? EnumInfo.Of<TEnum>()
            : throw new ArgumentException("Type provided must be an Enum.", nameof(TEnum));

    private static TEnum As<TEnum>(long value) => Intrinsics.As<long, TEnum>(ref value);

    private static ReadOnlySpan<char> NotNull(string value) => value ?? throw new ArgumentNullException(nameof(value));

    /// <summary>The value of any integer or enum.</summary>
    private static long AnyValue(object value)
    {
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        return Convertible.Open(value) is { HasInteger: true } number
            ? number.Integer
            : throw new ArgumentException(
                "The value passed in must be an enum base or an underlying type for an enum, such as an Int32.",
                nameof(value));
    }

    /// <summary>The value of an object that has the enum's type or its underlying type.</summary>
    private static long ExactValue(Type enumType, object value, string alternative)
    {
        Type type = value.GetType();
        Type underlying = GetUnderlyingType(enumType);
        if (type == enumType || type == underlying) return AnyValue(value);
        throw value is Enum ? OtherType(value, enumType) : new ArgumentException(
            "Enum underlying type and the object must be same type or " + alternative + ". Type passed in was '"
                + type.ToString() +
            "'; the enum underlying type was '" + underlying.ToString() + "'.");
    }

    private static Exception OtherType(object value, Type enumType) => new ArgumentException(
        "Object must be the same type as the enum. The type passed in was '" + value.GetType().ToString() +
        "'; the enum type was '" + enumType.ToString() + "'.");
}
