using System.Runtime.CompilerServices;

namespace System.Text;

/// <summary>
/// Argument checks with .NET's messages. Each check is small enough to inline; what it throws is not.
/// </summary>
internal static class TextGuard
{
    private const MethodImplOptions Cold = MethodImplOptions.NoInlining;

    public static T NotNull<T>(T value, [CallerArgumentExpression(nameof(value))] string name = null) where T : class =>
        value ?? throw Null(name);

    public static void NotNegative(int value, [CallerArgumentExpression(nameof(value))] string name = null)
    {
        if (value < 0) throw Negative(name, value);
    }

    public static void AtMost(long value, long limit, [CallerArgumentExpression(nameof(value))] string name = null)
    {
        if (value > limit) throw TooLarge(name, value, limit);
    }

    /// <summary>A position may be the end, unlike the index of an element.</summary>
    public static void Position(int value, int length, [CallerArgumentExpression(nameof(value))] string name = null)
    {
        if ((uint)value > (uint)length) throw BadPosition(name);
    }

    public static void Index(int value, int length, [CallerArgumentExpression(nameof(value))] string name = null)
    {
        if ((uint)value >= (uint)length) throw BadIndex(name);
    }

    public static void Count(int count, int available)
    {
        if ((uint)count > (uint)available) throw BadCount();
    }

    /// <summary>Checks a part of an array or string, and blames the start when the part is too long.</summary>
    public static void Part(
        int start, int count, int length,
        [CallerArgumentExpression(nameof(start))] string startName = null,
        [CallerArgumentExpression(nameof(count))] string countName = null)
    {
        NotNegative(start, startName);
        NotNegative(count, countName);
        AtMost(start, length - count, startName);
    }

    [MethodImpl(Cold)]
    public static Exception BadSubstring(int startIndex, int length, int available)
    {
        if (startIndex < 0) return Negative(nameof(startIndex), startIndex);
        if (startIndex > available)
            return OutOfRange(nameof(startIndex), "startIndex cannot be larger than length of string.");
        if (length < 0) return Negative(nameof(length), length);
        return OutOfRange(nameof(length), "Index and length must refer to a location within the string.");
    }

    [MethodImpl(Cold)] public static Exception Null(string name) => new ArgumentNullException(name);
    [MethodImpl(Cold)] public static Exception OutOfRange(string name) => new ArgumentOutOfRangeException(name);

    [MethodImpl(Cold)]
    public static Exception OutOfRange(string name, string message) => new ArgumentOutOfRangeException(name, message);

    [MethodImpl(Cold)]
    public static Exception Empty(string name) => new ArgumentException("The value cannot be an empty string.", name);

    [MethodImpl(Cold)]
    public static Exception DestinationTooShort() => new ArgumentException("Destination is too short.", "destination");

    [MethodImpl(Cold)]
    public static Exception BadComparison() =>
        new ArgumentException("The string comparison type passed in is currently not supported.", "comparisonType");

    [MethodImpl(Cold)]
    public static Exception BadPosition(string name) => OutOfRange(
        name, "Index was out of range. Must be non-negative and less than or equal to the size of the collection.");

    [MethodImpl(Cold)]
    private static Exception BadIndex(string name) =>
        OutOfRange(name, "Index was out of range. Must be non-negative and less than the size of the collection.");

    [MethodImpl(Cold)]
    private static Exception BadCount() => OutOfRange(
        "count", "Count must be positive and count must refer to a location within the string/array/collection.");

    [MethodImpl(Cold)]
    private static Exception Negative(string name, int value) =>
        new ArgumentOutOfRangeException(name, value, $"{name} ('{value}') must be a non-negative value.");

    [MethodImpl(Cold)]
    private static Exception TooLarge(string name, long value, long limit)
    {
        object actual = value > int.MaxValue ? (object)(uint)value : (int)value;
        return new ArgumentOutOfRangeException(
            name, actual, $"{name} ('{value}') must be less than or equal to '{limit}'.");
    }
}
