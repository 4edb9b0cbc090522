using System.Globalization;

namespace System;

/// <summary>
/// The members of one enum type. A value is a <c>long</c>, sign-extended if the underlying type is signed.
/// </summary>
internal sealed class EnumInfo
{
    private const string Separator = ", ";

    // A program has few enums, so a list will do.
    private static EnumInfo s_first;

    private readonly EnumInfo _next;
    private readonly nint _type;
    private readonly bool _isFlags;
    private readonly bool _isSigned;

    public readonly nint Underlying;
    public readonly TypeCode Code;
    public readonly int Size;

    /// <summary>In unsigned order of value, then in order of declaration.</summary>
    public readonly string[] Names;
    public readonly long[] Values;

    private EnumInfo(nint type, EnumInfo next)
    {
        _type = type;
        _next = next;
        _isFlags = (Host.Traits(type) & TypeTraits.Flags) != 0;
        Underlying = Host.RelatedType(type, TypeRelation.EnumUnderlying, 0);
        Size = Host.SizeOf(type);
        Code = CodeOf(Underlying);
        _isSigned = Code is TypeCode.SByte or TypeCode.Int16 or TypeCode.Int32 or TypeCode.Int64;

        int count = 0;
        while (Host.EnumMember(type, count, out _) is not null) count++;
        Names = new string[count];
        Values = new long[count];
        for (int i = 0; i < count; i++)
        {
            string name = Host.EnumMember(type, i, out long value);
            value = Narrow(value);
            int place = i;
            for (; place > 0 && (ulong)Values[place - 1] > (ulong)value; place--)
            {
                Names[place] = Names[place - 1];
                Values[place] = Values[place - 1];
            }
            Names[place] = name;
            Values[place] = value;
        }
    }

    private NumberKind Kind => Code is TypeCode.Boolean or TypeCode.Char ? NumberKind.UInt16 : (NumberKind)Code;

    public static EnumInfo Of(nint type)
    {
        for (EnumInfo info = s_first; info is not null; info = info._next)
        {
            if (info._type == type) return info;
        }
        s_first = new EnumInfo(type, s_first);
        return s_first;
    }

    public static EnumInfo Of<TEnum>() => Of(Intrinsics.Handle<TEnum>());

    public static EnumInfo Of(Type enumType)
    {
        ArgumentNullException.ThrowIfNull(enumType, nameof(enumType));
        return enumType.IsEnum
            ? Of(enumType.TypeHandle.Value)
            : throw new ArgumentException("Type provided must be an Enum.", nameof(enumType));
    }

    public long Read<T>(ref T data) => Size switch
    {
        4 => _isSigned ? Intrinsics.As<T, int>(ref data) : Intrinsics.As<T, uint>(ref data),
        1 => _isSigned ? Intrinsics.As<T, sbyte>(ref data) : Intrinsics.As<T, byte>(ref data),
        2 => _isSigned ? Intrinsics.As<T, short>(ref data) : Intrinsics.As<T, ushort>(ref data),
        _ => Intrinsics.As<T, long>(ref data),
    };

    public object Box(long value) => Host.Box(_type, ref Intrinsics.As<long, byte>(ref value));

    public int Compare(long left, long right) =>
        Size < 4 ? (int)(left - right) : _isSigned ? left.CompareTo(right) : ((ulong)left).CompareTo((ulong)right);

    /// <summary>The values, as elements of the given type.</summary>
    public Array ValuesAs(nint elementType)
    {
        Array array = Host.NewArray(elementType, [Values.Length], default);
        ref byte first = ref Runtime.InteropServices.MemoryMarshal.GetArrayDataReference(array);
        for (int i = 0; i < Values.Length; i++)
            Host.Move(
                ref Intrinsics.Add(ref first, i * Size), ref Intrinsics.As<long, byte>(ref Values[i]), (nuint)Size);
        return array;
    }

    /// <summary>Null if no member has the value.</summary>
    public string NameOf(long value)
    {
        long[] values = Values;
        // Most enums count up from zero.
        if ((ulong)value < (ulong)values.Length && values[value] == value && (value == 0 || values[value - 1] != value))
            return Names[value];
        for (int i = 0; i < values.Length; i++)
        {
            if (values[i] == value) return Names[i];
        }
        return null;
    }

    public string Format(long value) =>
        (_isFlags ? FlagNames(value) : NameOf(value)) ?? NumberText.FormatInteger(Kind, (ulong)value);

    public string Format(long value, ReadOnlySpan<char> format) => Specifier(format) switch
    {
        'g' => Format(value),
        'f' => FlagNames(value) ?? NumberText.FormatInteger(Kind, (ulong)value),
        'd' => NumberText.FormatInteger(Kind, (ulong)value),
        _ => NumberText.Format(Kind, (ulong)value, 0, HexFormat),
    };

    public bool TryFormat(long value, ReadOnlySpan<char> format, Span<char> destination, out int written)
    {
        char specifier = Specifier(format);
        bool asFlags = specifier == 'f' || (specifier == 'g' && _isFlags);
        int length = 0;
        if (asFlags && value != 0)
        {
            length = FlagNamesLength(value);
            if (length <= destination.Length) WriteFlagNames(value, destination.Slice(0, length));
        }
        else if (specifier is 'f' or 'g' && NameOf(value) is { } name)
        {
            length = name.Length;
            name.TryCopyTo(destination);
        }
        if (length == 0)
            return NumberText.TryFormat(
                Kind, (ulong)value, 0, specifier == 'x' ? HexFormat : null, destination, out written);
        written = length <= destination.Length ? length : 0;
        return written != 0;
    }

    public NumberStatus TryParse(ReadOnlySpan<char> text, bool ignoreCase, out long value)
    {
        value = 0;
        text = text.TrimStart();
        if (text.IsEmpty) return NumberStatus.Malformed;
        if (text[0] is (>= '0' and <= '9') or '-' or '+')
        {
            NumberStatus status = NumberText.Read(Kind, text, NumberStyles.Integer, out ulong bits, out _);
            value = Narrow((long)bits);
            if (status != NumberStatus.Malformed) return status;
        }

        long union = 0;
        while (true)
        {
            int comma = text.IndexOf(',');
            int index = IndexOfName((comma < 0 ? text : text.Slice(0, comma)).Trim(), ignoreCase);
            if (index < 0) return NumberStatus.Malformed;
            union |= Values[index];
            if (comma < 0) break;
            text = text.Slice(comma + 1);
        }
        value = union;
        return NumberStatus.Done;
    }

    public long Parse(ReadOnlySpan<char> value, bool ignoreCase) => TryParse(value, ignoreCase, out long result) switch
    {
        NumberStatus.Done => result,
        NumberStatus.Overflow => throw NumberErrors.Overflow(Kind),
        _ when value.TrimStart().IsEmpty =>
            throw new ArgumentException("Must specify valid information for parsing in the string.", nameof(value)),
        _ => throw new ArgumentException("Requested value '" + value.TrimStart().ToString() + "' was not found."),
    };

    public int IndexOfName(ReadOnlySpan<char> name, bool ignoreCase)
    {
        StringComparison comparison = ignoreCase ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;
        for (int i = 0; i < Names.Length; i++)
        {
            if (Names[i].Length == name.Length && name.Equals(Names[i], comparison)) return i;
        }
        return -1;
    }

    public static Exception BadFormat() =>
        new FormatException("Format string can be only \"G\", \"g\", \"X\", \"x\", \"F\", \"f\", \"D\" or \"d\".");

    private string HexFormat => Size switch { 1 => "X2", 2 => "X4", 4 => "X8", _ => "X16" };

    private long Narrow(long value) => Read(ref value);

    private static char Specifier(ReadOnlySpan<char> format)
    {
        if (format.IsEmpty) return 'g';
        char letter = (char)(format[0] | 0x20);
        return format.Length == 1 && letter is 'g' or 'f' or 'd' or 'x' ? letter : throw BadFormat();
    }

    /// <summary>Null if the members cannot make up the value.</summary>
    private string FlagNames(long value)
    {
        if (value == 0) return NameOf(0);
        int greatest = NextFlag(value, Values.Length);
        if (greatest >= 0 && Values[greatest] == value) return Names[greatest];

        int length = FlagNamesLength(value);
        if (length == 0) return null;
        string text = Host.NewString(length);
        WriteFlagNames(value, new Span<char>(ref text.FirstChar, length));
        return text;
    }

    /// <summary>The greatest member before <paramref name="end"/> that has only bits of the value, or -1.</summary>
    private int NextFlag(long value, int end)
    {
        while (--end >= 0 && (Values[end] == 0 || (Values[end] & ~value) != 0)) { }
        return end;
    }

    /// <summary>Zero if the members cannot make up the value, which is not zero.</summary>
    private int FlagNamesLength(long value)
    {
        int length = -Separator.Length;
        for (int i = Values.Length; value != 0; value &= ~Values[i])
        {
            i = NextFlag(value, i);
            if (i < 0) return 0;
            length += Names[i].Length + Separator.Length;
        }
        return length;
    }

    /// <summary>
    /// Fills the whole destination from its end, since the greatest member is found first and written last.
    /// </summary>
    private void WriteFlagNames(long value, Span<char> destination)
    {
        for (int i = Values.Length, start = destination.Length; start > 0; value &= ~Values[i])
        {
            i = NextFlag(value, i);
            start -= Names[i].Length;
            Names[i].CopyTo(destination.Slice(start));
            if (start > 0)
            {
                start -= Separator.Length;
                Separator.CopyTo(destination.Slice(start));
            }
        }
    }

    private static TypeCode CodeOf(nint underlying)
    {
        if (underlying == Intrinsics.Handle<int>()) return TypeCode.Int32;
        TypeCode code = Type.GetTypeCode(Host.TypeObject(underlying));
        return code != TypeCode.Object ? code
            : underlying == Intrinsics.Handle<nint>() ? TypeCode.Int64
            : TypeCode.UInt64;
    }
}
