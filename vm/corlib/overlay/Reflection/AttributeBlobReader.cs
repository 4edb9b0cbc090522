extern alias real;

using System.Collections.ObjectModel;
using System.Text;

namespace System.Reflection;

/// <summary>
/// Reads the arguments of a custom attribute (ECMA-335 II.23.3). Names of types are sought from the scope.
/// </summary>
internal sealed class AttributeBlobReader(byte[] blob, RuntimeAssembly scope)
{
    private const int Prolog = 1;
    private const int NullText = 0xFF;
    private const int NullArray = -1;
    private const int FieldMark = 0x53;

    private int _position;

    public CustomAttributeTypedArgument[] ReadFixed(ReadOnlySpan<ParameterInfo> parameters)
    {
        if ((blob.Length > 0 || parameters.Length > 0) && Read<ushort>() != Prolog) throw Malformed();
        var arguments = new CustomAttributeTypedArgument[parameters.Length];
        for (int i = 0; i < arguments.Length; i++) arguments[i] = ReadValue(parameters[i].ParameterType);
        return arguments;
    }

    public CustomAttributeNamedArgument[] ReadNamed(Type attributeType)
    {
        const BindingFlags anyAccess = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        var arguments = new CustomAttributeNamedArgument[_position < blob.Length ? Read<ushort>() : 0];
        for (int i = 0; i < arguments.Length; i++)
        {
            bool isField = Read<byte>() == FieldMark;
            Type type = ReadType();
            string name = ReadText() ?? throw Malformed();
            MemberInfo member = isField
                ? attributeType.GetField(name, anyAccess)
                : attributeType.GetProperty(name, anyAccess, null, type, Type.EmptyTypes, null);
            if (member is null)
                throw new CustomAttributeFormatException(
                    SR.Format(isField ? SR.RFLCT_InvalidFieldFail : SR.RFLCT_InvalidPropFail, name));
            arguments[i] = new CustomAttributeNamedArgument(member, ReadValue(type));
        }
        return arguments;
    }

    private CustomAttributeTypedArgument ReadValue(Type type)
    {
        if (type == typeof(object)) type = ReadType();
        if (type == typeof(string)) return new(type, ReadText());
        if (type == typeof(Type)) return new(type, ReadText() is { } name ? TypeNamed(name) : null);
        if (type.IsSZArray) return new(type, ReadElements(type.GetElementType()));

        Type stored = type.IsEnum ? type.GetEnumUnderlyingType() : type;
        if (!stored.IsPrimitive) throw Malformed();
        return new(type, Host.Box(stored.Handle, ref Take(Host.SizeOf(stored.Handle))[0]));
    }

    private ReadOnlyCollection<CustomAttributeTypedArgument> ReadElements(Type element)
    {
        int count = Read<int>();
        if (count == NullArray) return null;
        // Each takes a byte or more.
        if ((uint)count > (uint)(blob.Length - _position)) throw Malformed();
        var elements = new CustomAttributeTypedArgument[count];
        for (int i = 0; i < count; i++) elements[i] = ReadValue(element);
        return new ReadOnlyCollection<CustomAttributeTypedArgument>(elements);
    }

    private Type ReadType() => Read<byte>() switch
    {
        0x02 => typeof(bool),
        0x03 => typeof(char),
        0x04 => typeof(sbyte),
        0x05 => typeof(byte),
        0x06 => typeof(short),
        0x07 => typeof(ushort),
        0x08 => typeof(int),
        0x09 => typeof(uint),
        0x0A => typeof(long),
        0x0B => typeof(ulong),
        0x0C => typeof(float),
        0x0D => typeof(double),
        0x0E => typeof(string),
        0x1D => ReadType().MakeArrayType(),
        0x50 => typeof(Type),
        0x51 => typeof(object),
        0x55 => TypeNamed(ReadText() ?? throw Malformed()),
        _ => throw Malformed(),
    };

    private Type TypeNamed(string name) =>
        TypeNameResolver.GetTypeReferencedByCustomAttribute(
            name, Intrinsics.Cast<real::System.Reflection.RuntimeModule>(scope.MainModule));

    /// <summary>Its length takes one, two or four bytes, as the top bits of the first say.</summary>
    private string ReadText()
    {
        int first = Read<byte>();
        if (first == NullText) return null;
        int length = first < 0x80 ? first : first & 0x3F;
        foreach (byte next in Take(first < 0x80 ? 0 : first < 0xC0 ? 1 : 3)) length = length << 8 | next;
        return Encoding.UTF8.GetString(Take(length));
    }

    private T Read<T>() => Intrinsics.As<byte, T>(ref Take(Intrinsics.SizeOf<T>())[0]);

    private Span<byte> Take(int count)
    {
        if (count > blob.Length - _position) throw Malformed();
        _position += count;
        return new Span<byte>(blob, _position - count, count);
    }

    private static CustomAttributeFormatException Malformed() => new();
}
