using System;
using System.Collections.Generic;

namespace Cilvm;

/// <summary>
/// Ends the program when a claim is false. Only a failure builds a message, so a claim that holds does not disturb
/// the heap. csharp/Cilvm.cs declares and documents the same methods.
/// </summary>
public static class Assert
{
    public static void Fail(string message) => HeapHost.Fail(message ?? "");

    public static void True(bool condition) => True(condition, null);

    public static void True(bool condition, string message)
    {
        if (!condition) Mismatch("true", "false", message);
    }

    public static void False(bool condition) => False(condition, null);

    public static void False(bool condition, string message)
    {
        if (condition) Mismatch("false", "true", message);
    }

    public static void Equal<T>(T expected, T actual)
    {
        if (!DefaultEquality.Equal(expected, actual)) Unequal(expected, actual);
    }

    public static void NotEqual<T>(T unexpected, T actual)
    {
        if (DefaultEquality.Equal(unexpected, actual)) Mismatch("anything but " + Show(unexpected), Show(actual));
    }

    public static void Same(object expected, object actual)
    {
        if (expected != actual) Mismatch(Identify(expected), Identify(actual));
    }

    public static void NotSame(object unexpected, object actual)
    {
        if (unexpected == actual) Mismatch("two different objects", Identify(actual) + " twice");
    }

    public static void Null(object value)
    {
        if (value != null) Mismatch("null", Identify(value));
    }

    public static void NotNull(object value)
    {
        if (value == null) Mismatch("an object", "null");
    }

    public static void Moved(object value)
    {
        if (Heap.MoveCount(value) == 0) Misplaced(value, "to have moved", "it is where it was allocated");
    }

    public static void NotMoved(object value)
    {
        int count = Heap.MoveCount(value);
        if (count != 0) Misplaced(value, "not to have moved", count == 1 ? "it moved once" : $"it moved {count} times");
    }

    public static void At(nint expected, object value)
    {
        nint actual = Heap.AddressOf(value);
        if (actual != expected) Misplaced(value, "to be at " + Hex(expected), "it is at " + Hex(actual));
    }

    public static void Pinned(object value)
    {
        if (!Heap.IsPinned(value)) Misplaced(value, "to be pinned", "nothing pins it");
    }

    public static void NotPinned(object value)
    {
        if (Heap.IsPinned(value)) Misplaced(value, "not to be pinned", "it is");
    }

    private static void Mismatch(string expected, string actual, string message = null) =>
        Fail((message == null ? "" : message + ": ") + "expected " + expected + ", but got " + actual);

    private static void Misplaced(object value, string expected, string actual) =>
        Fail($"expected the {value.GetType()} {expected}, but {actual}");

    /// <summary>Values that print alike, such as an int and a long, are told apart by their types.</summary>
    private static void Unequal(object expected, object actual)
    {
        string wanted = Show(expected);
        string got = Show(actual);
        if (wanted != got) Mismatch(wanted, got);
        else Mismatch($"{wanted} ({Identify(expected)})", $"{got} ({Identify(actual)})");
    }

    private static string Show(object value) => value switch
    {
        null => "null",
        string text => "\"" + text + "\"",
        char character => "'" + character + "'",
        nint address => Hex(address),
        nuint address => Hex((nint)address),
        _ => value.ToString(),
    };

    private static string Identify(object value)
    {
        if (value == null) return "null";
        nint address = Heap.AddressOf(value);
        return $"the {value.GetType()} at {Hex(address)}";
    }

    private static string Hex(nint address) => "0x" + address.ToString("x");
}
