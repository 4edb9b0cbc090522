namespace System;

/// <summary>Which built-in type an object has, an enum counting as its underlying type.</summary>
/// <remarks>Any other object has the code <see cref="TypeCode.Object"/>, whatever it says as an
/// <see cref="IConvertible"/>.</remarks>
internal readonly struct Convertible(TypeCode code, long integer = 0)
{
    public readonly TypeCode Code = code;

    /// <summary>The value of an integer, a <c>char</c> or a <c>bool</c>.</summary>
    public readonly long Integer = integer;

    public bool HasInteger => Code is >= TypeCode.Boolean and <= TypeCode.UInt64;

    public static Convertible Open(object value) => value switch
    {
        null => new(TypeCode.Empty),
        string => new(TypeCode.String),
        int number => new(TypeCode.Int32, number),
        long number => new(TypeCode.Int64, number),
        double => new(TypeCode.Double),
        bool truth => new(TypeCode.Boolean, truth ? 1 : 0),
        char character => new(TypeCode.Char, character),
        Enum member => new(member.GetTypeCode(), member.Value),
        float => new(TypeCode.Single),
        byte number => new(TypeCode.Byte, number),
        sbyte number => new(TypeCode.SByte, number),
        short number => new(TypeCode.Int16, number),
        ushort number => new(TypeCode.UInt16, number),
        uint number => new(TypeCode.UInt32, number),
        ulong number => new(TypeCode.UInt64, (long)number),
        decimal => new(TypeCode.Decimal),
        DateTime => new(TypeCode.DateTime),
        _ => new(TypeCode.Object),
    };
}
