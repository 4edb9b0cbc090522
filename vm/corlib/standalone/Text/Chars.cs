using System.Runtime.CompilerServices;

namespace System.Text;

/// <summary>Bulk work on runs of characters. A search gives an index, or -1.</summary>
internal static class Chars
{
    private const MethodImplOptions Vm = MethodImplOptions.InternalCall;

    /// <summary>Checks no bounds. The runs may overlap.</summary>
    public static void Copy(ref char destination, ref char source, int count) =>
        Host.Move(ref Bytes(ref destination), ref Bytes(ref source), (uint)count * 2);

    /// <summary>The index of the first character that differs, or <paramref name="count"/>.</summary>
    public static int Mismatch(ref char left, ref char right, int count) =>
        (int)Host.Mismatch(ref Bytes(ref left), ref Bytes(ref right), (uint)count * 2) >> 1;

    public static int Hash(ref char first, int count) => Host.HashBytes(ref Bytes(ref first), (uint)count * 2);

    public static int Find(ref char first, int length, char wanted, bool last) =>
        Host.Find(ref Bytes(ref first), length, ref Bytes(ref wanted), 1, sizeof(char), last);

    /// <summary>What is wanted must not be empty.</summary>
    public static int Find(ReadOnlySpan<char> text, ReadOnlySpan<char> wanted, bool last) =>
        Host.Find(
            ref Bytes(ref text.First), text.Length, ref Bytes(ref wanted.First), wanted.Length, sizeof(char), last);

    [MethodImpl(Vm)] public static extern int FindAny(ReadOnlySpan<char> text, ReadOnlySpan<char> set, bool last);

    [MethodImpl(Vm)]
    public static extern int FindIgnoringCase(ReadOnlySpan<char> text, ReadOnlySpan<char> wanted, bool last);

    [MethodImpl(Vm)] public static extern int CompareIgnoringCase(ReadOnlySpan<char> left, ReadOnlySpan<char> right);
    [MethodImpl(Vm)] public static extern int Count(ReadOnlySpan<char> text, char wanted);
    [MethodImpl(Vm)] public static extern void Fill(Span<char> text, char value);
    [MethodImpl(Vm)] public static extern void Replace(Span<char> text, char oldChar, char newChar);
    [MethodImpl(Vm)] public static extern bool IsInCase(ReadOnlySpan<char> text, bool upper);
    [MethodImpl(Vm)] public static extern void ChangeCase(Span<char> text, bool upper);

    private static ref byte Bytes(ref char first) => ref Intrinsics.As<char, byte>(ref first);
}
