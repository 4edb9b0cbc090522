using System.Text;

namespace System;

public sealed class Version : ICloneable, IComparable, IComparable<Version>, IEquatable<Version>,
    ISpanFormattable, IUtf8SpanFormattable, IUtf8SpanParsable<Version>
{
    public Version() { }

    public Version(int major, int minor)
    {
        Major = Part(major, nameof(major));
        Minor = Part(minor, nameof(minor));
    }

    public Version(int major, int minor, int build) : this(major, minor) => Build = Part(build, nameof(build));

    public Version(int major, int minor, int build, int revision) : this(major, minor, build) =>
        Revision = Part(revision, nameof(revision));

    public Version(string version) => (Major, Minor, Build, Revision) = Parse(version).Parts;

    public int Major { get; }
    public int Minor { get; }
    public int Build { get; } = -1;
    public int Revision { get; } = -1;

    private (int, int, int, int) Parts => (Major, Minor, Build, Revision);
    private int Count => Build < 0 ? 2 : Revision < 0 ? 3 : 4;

    private static int Part(int value, string name)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(value, name);
        return value;
    }

    public static Version Parse(string input)
    {
        string[] parts = TextGuard.NotNull(input).Split('.');
        if (parts.Length is < 2 or > 4)
            throw new ArgumentException("Version string portion was too short or too long.", nameof(input));

        int major = Part(int.Parse(parts[0]), nameof(input));
        int minor = Part(int.Parse(parts[1]), nameof(input));
        if (parts.Length == 2) return new(major, minor);
        int build = Part(int.Parse(parts[2]), nameof(build));
        return parts.Length == 3 ? new(major, minor, build) : new(major, minor, build, int.Parse(parts[3]));
    }

    static Version IUtf8SpanParsable<Version>.Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(Encoding.UTF8.GetString(utf8Text));

    static bool IUtf8SpanParsable<Version>.TryParse(
        ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out Version result) =>
        TryParse(Encoding.UTF8.GetString(utf8Text), out result);

    public static bool TryParse(string input, out Version result)
    {
        bool isValid = input?.Split('.') is { Length: >= 2 and <= 4 } parts
            && Array.TrueForAll(parts, part => int.TryParse(part, out int n) && n >= 0);
        result = isValid ? Parse(input) : null;
        return isValid;
    }

    public object Clone() => MemberwiseClone();
    public int CompareTo(Version value) => value is null ? 1 : Parts.CompareTo(value.Parts);

    public int CompareTo(object version) => version is null or Version
        ? CompareTo((Version)version)
        : throw new ArgumentException("Object must be of type Version.", nameof(version));

    public bool Equals(Version obj) => CompareTo(obj) == 0;
    public override bool Equals(object obj) => Equals(obj as Version);

    public override int GetHashCode() =>
        (Major & 0xF) << 28 | (Minor & 0xFF) << 20 | (Build & 0xFF) << 12 | Revision & 0xFFF;

    public override string ToString() => ToString(Count);

    public string ToString(int fieldCount) => (uint)fieldCount <= Count
        ? string.Join('.', new[] { Major, Minor, Build, Revision }[..fieldCount])
        : throw new ArgumentException(
            $"Argument must be between 0 and {(fieldCount is < 0 or > 4 ? 4 : Count)}.", nameof(fieldCount));

    string IFormattable.ToString(string format, IFormatProvider formatProvider) => ToString();

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider) =>
        ToString().TryCopyTo(destination, out written);

    bool IUtf8SpanFormattable.TryFormat(
        Span<byte> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider) =>
        ToString().TryCopyTo(destination, out written);

    public static bool operator ==(Version v1, Version v2) => v1 is null ? v2 is null : v1.Equals(v2);
    public static bool operator !=(Version v1, Version v2) => !(v1 == v2);
    public static bool operator <(Version v1, Version v2) => v1 is null ? v2 is not null : v1.CompareTo(v2) < 0;
    public static bool operator >(Version v1, Version v2) => v2 < v1;
    public static bool operator <=(Version v1, Version v2) => !(v2 < v1);
    public static bool operator >=(Version v1, Version v2) => !(v1 < v2);
}
