namespace System;

public static partial class Convert
{
    public static TypeCode GetTypeCode(object value) =>
        value is IConvertible convertible ? convertible.GetTypeCode() : Convertible.Open(value).Code;

    public static bool ToBoolean(bool value) => value;
    public static bool ToBoolean(char value) => throw InvalidCast("Char", "Boolean");
    public static bool ToBoolean(string value) => value is not null && bool.Parse(value);
    public static bool ToBoolean(string value, IFormatProvider provider) => ToBoolean(value);
    public static bool ToBoolean(object value) => ToBoolean(value, null);

    public static bool ToBoolean(object value, IFormatProvider provider) => Convertible.Open(value).Code switch
    {
        TypeCode.Object => ((IConvertible)value).ToBoolean(provider),
        TypeCode.String => ToBoolean((string)value),
        TypeCode.Char => ToBoolean((char)value),
        TypeCode.DateTime => throw InvalidCast("DateTime", "Boolean"),
        _ => ToDouble(value) != 0,
    };

    public static char ToChar(char value) => value;
    public static char ToChar(bool value) => throw InvalidCast("Boolean", "Char");
    public static char ToChar(string value, IFormatProvider provider) => ToChar(value);
    public static char ToChar(object value) => ToChar(value, null);

    public static char ToChar(string value)
    {
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        return value.Length == 1 ? value[0] : throw new FormatException("String must be exactly one character long.");
    }

    public static char ToChar(object value, IFormatProvider provider) => Convertible.Open(value) switch
    {
        { Code: TypeCode.Object } => ((IConvertible)value).ToChar(provider),
        { Code: TypeCode.String } => ToChar((string)value),
        { Code: TypeCode.Boolean or >= TypeCode.Single } => throw InvalidCast(value.GetType().Name, "Char"),
        var number => ToChar(number.Integer),
    };

    public static string ToString(bool value) => value.ToString();
    public static string ToString(bool value, IFormatProvider provider) => value.ToString();
    public static string ToString(char value) => value.ToString();
    public static string ToString(char value, IFormatProvider provider) => value.ToString();
    public static string ToString(string value) => value;
    public static string ToString(string value, IFormatProvider provider) => value;
    public static string ToString(object value) => ToString(value, null);

    public static string ToString(object value, IFormatProvider provider) => value switch
    {
        null => "",
        IConvertible convertible => convertible.ToString(provider),
        IFormattable formattable => formattable.ToString(null, provider),
        _ => value.ToString(),
    };

    public static string ToString(DateTime value) => value.ToString();
    public static string ToString(DateTime value, IFormatProvider provider) => value.ToString();
    public static DateTime ToDateTime(DateTime value) => value;
    public static DateTime ToDateTime(string value) => value is null ? default : DateTime.Parse(value);
    public static DateTime ToDateTime(string value, IFormatProvider provider) => ToDateTime(value);
    public static DateTime ToDateTime(object value) => ToDateTime(value, null);

    public static DateTime ToDateTime(object value, IFormatProvider provider) => Convertible.Open(value).Code switch
    {
        TypeCode.Object => ((IConvertible)value).ToDateTime(provider),
        TypeCode.Empty or TypeCode.String => ToDateTime((string)value),
        TypeCode.DateTime => (DateTime)value,
        _ => throw InvalidCast(value.GetType().Name, "DateTime"),
    };

    public static object ChangeType(object value, TypeCode typeCode) => ChangeType(value, typeCode, null);
    public static object ChangeType(object value, Type conversionType) => ChangeType(value, conversionType, null);

    public static object ChangeType(object value, TypeCode typeCode, IFormatProvider provider)
    {
        if (value is null && typeCode is TypeCode.Empty or TypeCode.String or TypeCode.Object) return null;
        if (value is not (IConvertible or string or char)) throw NotConvertible();
        return typeCode switch
        {
            TypeCode.Empty => throw new InvalidCastException("Object cannot be cast to Empty."),
            TypeCode.Object => value,
            TypeCode.Boolean => ToBoolean(value, provider),
            TypeCode.Char => ToChar(value, provider),
            TypeCode.SByte => ToSByte(value, provider),
            TypeCode.Byte => ToByte(value, provider),
            TypeCode.Int16 => ToInt16(value, provider),
            TypeCode.UInt16 => ToUInt16(value, provider),
            TypeCode.Int32 => ToInt32(value, provider),
            TypeCode.UInt32 => ToUInt32(value, provider),
            TypeCode.Int64 => ToInt64(value, provider),
            TypeCode.UInt64 => ToUInt64(value, provider),
            TypeCode.Single => ToSingle(value, provider),
            TypeCode.Double => ToDouble(value, provider),
            TypeCode.Decimal => ToDecimal(value, provider),
            TypeCode.DateTime => ToDateTime(value, provider),
            TypeCode.String => ToString(value, provider),
            _ => throw UnknownCode(typeCode),
        };
    }

    public static object ChangeType(object value, Type conversionType, IFormatProvider provider)
    {
        ArgumentNullException.ThrowIfNull(conversionType, nameof(conversionType));
        if (value is null)
            return conversionType.IsValueType
                ? throw new InvalidCastException("Null object cannot be converted to a value type.")
                : null;
        if (value is not (IConvertible or string or char))
            return value.GetType() == conversionType ? value : throw NotConvertible();

        TypeCode code = conversionType.IsEnum ? TypeCode.Object : Type.GetTypeCode(conversionType);
        if (code != TypeCode.Object || conversionType == typeof(object)) return ChangeType(value, code, provider);
        if (Convertible.Open(value).Code == TypeCode.Object)
            return ((IConvertible)value).ToType(conversionType, provider);
        if (value.GetType() == conversionType) return value;
        if (conversionType == typeof(Enum)) return (Enum)value;
        throw InvalidCast(value.GetType().FullName, conversionType.FullName);
    }

    private static Exception InvalidCast(string from, string to) =>
        new InvalidCastException("Invalid cast from '" + from + "' to '" + to + "'.");

    private static Exception NotConvertible() => new InvalidCastException("Object must implement IConvertible.");

    private static Exception UnknownCode(TypeCode code)
    {
        if (code is TypeCode.DBNull) Host.Unsupported("a conversion to " + code.ToString());
        return new ArgumentException("Unknown TypeCode value.");
    }
}
