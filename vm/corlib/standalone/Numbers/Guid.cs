using System.Buffers.Binary;
using System.Text;

namespace System;

public readonly struct Guid : IComparable, IComparable<Guid>, IEquatable<Guid>,
    ISpanFormattable, IUtf8SpanFormattable, ISpanParsable<Guid>, IUtf8SpanParsable<Guid>
{
    private const int Size = 16;

    public static readonly Guid Empty;

    private readonly int _a;
    private readonly short _b;
    private readonly short _c;
    private readonly byte _d;
    private readonly byte _e;
    private readonly byte _f;
    private readonly byte _g;
    private readonly byte _h;
    private readonly byte _i;
    private readonly byte _j;
    private readonly byte _k;

    public Guid(string g) => this = Parse(TextGuard.NotNull(g));
    public Guid(byte[] b) : this(TextGuard.NotNull(b), bigEndian: false) { }
    public Guid(ReadOnlySpan<byte> b) : this(b, bigEndian: false) { }

    public Guid(int a, short b, short c, byte[] d)
    {
        if (TextGuard.NotNull(d).Length != 8)
            throw new ArgumentException("Byte array for Guid must be exactly 8 bytes long.", nameof(d));
        this = new(a, b, c, d[0], d[1], d[2], d[3], d[4], d[5], d[6], d[7]);
    }

    public Guid(int a, short b, short c, byte d, byte e, byte f, byte g, byte h, byte i, byte j, byte k)
    {
        _a = a;
        _b = b;
        _c = c;
        _d = d;
        _e = e;
        _f = f;
        _g = g;
        _h = h;
        _i = i;
        _j = j;
        _k = k;
    }

    public Guid(uint a, ushort b, ushort c, byte d, byte e, byte f, byte g, byte h, byte i, byte j, byte k)
        : this((int)a, (short)b, (short)c, d, e, f, g, h, i, j, k) { }

    public Guid(ReadOnlySpan<byte> b, bool bigEndian)
    {
        if (b.Length != Size)
            throw new ArgumentException("Byte array for Guid must be exactly 16 bytes long.", nameof(b));
        this = RawBytes.Read<Guid>(b).InOrder(bigEndian);
    }

    private Guid InOrder(bool bigEndian) => !bigEndian ? this : new(
        BinaryPrimitives.ReverseEndianness(_a), BinaryPrimitives.ReverseEndianness(_b),
        BinaryPrimitives.ReverseEndianness(_c),
        _d, _e, _f, _g, _h, _i, _j, _k);

    public static Guid AllBitsSet => new NumberBits { Low = ulong.MaxValue, High = ulong.MaxValue }.As<Guid>();

    public int Version => (ushort)_c >> 12;
    public int Variant => _d >> 4;

    /// <summary>As random as <see cref="Random.Shared"/>, which is the same on every run.</summary>
    public static Guid NewGuid()
    {
        Span<byte> bytes = stackalloc byte[Size];
        Random.Shared.NextBytes(bytes);
        bytes[6] = (byte)(bytes[6] & 0x0F | 0x40);
        bytes[8] = (byte)(bytes[8] & 0x3F | 0x80);
        return new(bytes, bigEndian: true);
    }

    public byte[] ToByteArray() => ToByteArray(bigEndian: false);
    public bool TryWriteBytes(Span<byte> destination) => RawBytes.TryWrite(destination, this);

    public byte[] ToByteArray(bool bigEndian)
    {
        var bytes = new byte[Size];
        RawBytes.Write(bytes, InOrder(bigEndian));
        return bytes;
    }

    public bool TryWriteBytes(Span<byte> destination, bool bigEndian, out int bytesWritten) =>
        new ReadOnlySpan<byte>(ToByteArray(bigEndian)).TryCopyTo(destination, out bytesWritten);

    private UInt128 Order => BinaryPrimitives.ReverseEndianness(NumberBits.Of(InOrder(bigEndian: true)).As<UInt128>());

    public int CompareTo(Guid value) => Order.CompareTo(value.Order);

    public int CompareTo(object value) => value switch
    {
        null => 1,
        Guid other => CompareTo(other),
        _ => throw new ArgumentException("Object must be of type GUID.", nameof(value)),
    };

    public bool Equals(Guid g) => NumberBits.Of(this).As<UInt128>() == NumberBits.Of(g).As<UInt128>();
    public override bool Equals(object o) => o is Guid other && Equals(other);
    public override int GetHashCode() => (NumberBits.Of(this).Low ^ NumberBits.Of(this).High).GetHashCode();

    public static bool operator ==(Guid a, Guid b) => a.Equals(b);
    public static bool operator !=(Guid a, Guid b) => !a.Equals(b);
    public static bool operator <(Guid a, Guid b) => a.Order < b.Order;
    public static bool operator <=(Guid a, Guid b) => a.Order <= b.Order;
    public static bool operator >(Guid a, Guid b) => a.Order > b.Order;
    public static bool operator >=(Guid a, Guid b) => a.Order >= b.Order;

    /// <summary>Each <c>#</c> is one hexadecimal digit.</summary>
    private static string Shape(string format) => format switch
    {
        "D" or "d" => "########-####-####-####-############",
        "N" or "n" => "################################",
        "B" or "b" => "{" + Shape("D") + "}",
        "P" or "p" => "(" + Shape("D") + ")",
        "X" or "x" => "{0x########,0x####,0x####,{0x##,0x##,0x##,0x##,0x##,0x##,0x##,0x##}}",
        _ => null,
    };

    private static string RequireShape(string format) => Shape(format)
        ?? throw new FormatException(
            "Format string can be only \"D\", \"d\", \"N\", \"n\", \"P\", \"p\", \"B\", \"b\", \"X\" or \"x\".");

    public override string ToString() => ToString(null);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public string ToString(string format)
    {
        string digits = Order.ToString("x32");
        char[] text = RequireShape(string.IsNullOrEmpty(format) ? "D" : format).ToCharArray();
        for (int i = 0, used = 0; i < text.Length; i++) if (text[i] == '#') text[i] = digits[used++];
        return new(text);
    }

    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default) =>
        ToString(format.ToString()).TryCopyTo(destination, out charsWritten);

    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default) =>
        ToString(format.ToString()).TryCopyTo(utf8Destination, out bytesWritten);

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TryFormat(destination, out written, format);

    bool IUtf8SpanFormattable.TryFormat(
        Span<byte> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TryFormat(destination, out written, format);

    public static Guid Parse(string input) => Parse(TextGuard.NotNull(input).Span);
    public static Guid Parse(string s, IFormatProvider provider) => Parse(s);
    public static Guid Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s);
    public static Guid Parse(ReadOnlySpan<char> input) => Require(input, FormatOf(input));

    public static Guid Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(Encoding.UTF8.GetString(utf8Text));

    public static bool TryParse(string input, out Guid result) => TryParse(input.AsSpan(), out result);
    public static bool TryParse(string s, IFormatProvider provider, out Guid result) => TryParse(s, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out Guid result) =>
        TryParse(s, out result);

    public static bool TryParse(ReadOnlySpan<char> input, out Guid result) =>
        TryRead(input, Shape(FormatOf(input)), out result);

    public static bool TryParseExact(string input, string format, out Guid result) =>
        TryRead(input, Shape(format), out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out Guid result) =>
        TryParse(Encoding.UTF8.GetString(utf8Text), out result);

    public static Guid ParseExact(string input, string format)
    {
        ArgumentNullException.ThrowIfNull(input);
        ArgumentNullException.ThrowIfNull(format);
        RequireShape(format);
        return Require(input, format.ToUpperInvariant());
    }

    /// <summary>Null if the text is too short for any.</summary>
    private static string FormatOf(ReadOnlySpan<char> input) => input.Trim() switch
    {
        { Length: < 32 } => null,
        ['(', ..] => "P",
        ['{', ..] text => text[9] == '-' ? "B" : "X",
        var text => text[8] == '-' ? "D" : "N",
    };

    private static Guid Require(ReadOnlySpan<char> text, string format)
    {
        if (TryRead(text, Shape(format), out Guid result)) return result;
        text = text.Trim();
        if (format is null) throw new FormatException("Unrecognized Guid format.");
        if (format == "X") throw new FormatException("Expected {0xdddddddd, etc}.");

        string shape = Shape(format);
        if (text.Length != shape.Length || (format is "B" or "P" && (text[0] != shape[0] || text[^1] != shape[^1])))
            throw new FormatException(
                "Guid should contain 32 digits with 4 dashes (xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx).");
        for (int i = 0; i < shape.Length; i++)
        {
            if (shape[i] == '-' && text[i] != '-')
                throw new FormatException("Dashes are in the wrong position for GUID parsing.");
        }
        throw new FormatException("Guid string should only contain hexadecimal characters.");
    }

    /// <summary>The "X" form may have spaces anywhere, and may leave out leading zeros.</summary>
    private static string WithFullNumbers(ReadOnlySpan<char> text)
    {
        var packed = new StringBuilder();
        foreach (char c in text)
        {
            if (!char.IsWhiteSpace(c)) packed.Append(char.ToLowerInvariant(c));
        }
        string[] parts = packed.ToString().Split("0x");
        for (int i = 1; i < parts.Length; i++)
        {
            int digits = parts[i].AsSpan().IndexOfAny(',', '}');
            int width = i == 1 ? 8 : i <= 3 ? 4 : 2;
            if (digits > 0 && digits < width) parts[i] = new string('0', width - digits) + parts[i];
        }
        return string.Join("0x", parts);
    }

    private static bool TryRead(ReadOnlySpan<char> text, string shape, out Guid result)
    {
        result = default;
        text = shape == Shape("X") ? WithFullNumbers(text) : text.Trim();
        if (shape is null || text.Length != shape.Length) return false;
        var digits = new StringBuilder();
        for (int i = 0; i < shape.Length; i++)
        {
            if (shape[i] == '#' && char.IsAsciiHexDigit(text[i])) digits.Append(text[i]);
            else if (shape[i] == '#' || shape[i] != char.ToLowerInvariant(text[i])) return false;
        }
        result = new(Convert.FromHexString(digits.ToString()), bigEndian: true);
        return true;
    }
}
