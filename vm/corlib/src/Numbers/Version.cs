using System.Text;

namespace System;

public sealed class Version : ICloneable, IComparable, IComparable<Version>, IEquatable<Version>
{
    public Version() { }
    public Version(int major, int minor) => (Major, Minor) = (Part(major, nameof(major)), Part(minor, nameof(minor)));
    public Version(int major, int minor, int build) : this(major, minor) => Build = Part(build, nameof(build));
    public Version(int major, int minor, int build, int revision) : this(major, minor, build) => Revision = Part(revision, nameof(revision));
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

    public static Version Parse(string input) => Array.ConvertAll(TextGuard.NotNull(input).Split('.'), int.Parse) switch
    {
        [var major, var minor] => new(major, minor),
        [var major, var minor, var build] => new(major, minor, build),
        [var major, var minor, var build, var revision] => new(major, minor, build, revision),
        _ => throw new ArgumentException("Version string portion was too short or too long.", nameof(input)),
    };

    public static bool TryParse(string input, out Version result)
    {
        bool isValid = input?.Split('.') is { Length: >= 2 and <= 4 } parts && Array.TrueForAll(parts, part => int.TryParse(part, out int n) && n >= 0);
        result = isValid ? Parse(input) : null;
        return isValid;
    }

    public object Clone() => MemberwiseClone();
    public int CompareTo(Version value) => value is null ? 1 : Parts.CompareTo(value.Parts);
    public int CompareTo(object version) => version is Version other ? CompareTo(other) : NumberErrors.CompareToForeign<Version>(version);
    public bool Equals(Version obj) => CompareTo(obj) == 0;
    public override bool Equals(object obj) => Equals(obj as Version);
    public override int GetHashCode() => (Major & 0xF) << 28 | (Minor & 0xFF) << 20 | (Build & 0xFF) << 12 | Revision & 0xFFF;
    public override string ToString() => ToString(Count);

    public string ToString(int fieldCount) => (uint)fieldCount <= Count
        ? string.Join('.', new[] { Major, Minor, Build, Revision }[..fieldCount])
        : throw new ArgumentException($"Argument must be between 0 and {Count}.", nameof(fieldCount));

    public static bool operator ==(Version v1, Version v2) => v1 is null ? v2 is null : v1.Equals(v2);
    public static bool operator !=(Version v1, Version v2) => !(v1 == v2);
    public static bool operator <(Version v1, Version v2) => v1 is null ? v2 is not null : v1.CompareTo(v2) < 0;
    public static bool operator >(Version v1, Version v2) => v2 < v1;
    public static bool operator <=(Version v1, Version v2) => !(v2 < v1);
    public static bool operator >=(Version v1, Version v2) => !(v1 < v2);
}
