namespace System;

/// <remarks>
/// The defaults serve the built-in types, all of which <see cref="Convert"/> knows by their type codes.
/// </remarks>
public interface IConvertible
{
    TypeCode GetTypeCode();
    string ToString(IFormatProvider provider);

    bool ToBoolean(IFormatProvider provider) => Convert.ToBoolean(this, provider);
    char ToChar(IFormatProvider provider) => Convert.ToChar(this, provider);
    sbyte ToSByte(IFormatProvider provider) => Convert.ToSByte(this, provider);
    byte ToByte(IFormatProvider provider) => Convert.ToByte(this, provider);
    short ToInt16(IFormatProvider provider) => Convert.ToInt16(this, provider);
    ushort ToUInt16(IFormatProvider provider) => Convert.ToUInt16(this, provider);
    int ToInt32(IFormatProvider provider) => Convert.ToInt32(this, provider);
    uint ToUInt32(IFormatProvider provider) => Convert.ToUInt32(this, provider);
    long ToInt64(IFormatProvider provider) => Convert.ToInt64(this, provider);
    ulong ToUInt64(IFormatProvider provider) => Convert.ToUInt64(this, provider);
    float ToSingle(IFormatProvider provider) => Convert.ToSingle(this, provider);
    double ToDouble(IFormatProvider provider) => Convert.ToDouble(this, provider);
    decimal ToDecimal(IFormatProvider provider) => Convert.ToDecimal(this, provider);
    DateTime ToDateTime(IFormatProvider provider) => Convert.ToDateTime(this, provider);
    object ToType(Type conversionType, IFormatProvider provider) => Convert.ChangeType(this, conversionType, provider);
}

public enum TypeCode
{
    Empty, Object, DBNull, Boolean, Char, SByte, Byte, Int16, UInt16, Int32, UInt32, Int64, UInt64, Single, Double,
    Decimal, DateTime, String = 18,
}
