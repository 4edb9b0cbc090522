using System.Runtime.CompilerServices;

namespace System;

internal enum ByteNotation { Base64, Base64Lines, UpperHex, LowerHex, DashedHex }

/// <summary>Bytes written as text.</summary>
internal static class ByteText
{
    private const MethodImplOptions Vm = MethodImplOptions.InternalCall;

    /// <summary>The length, whether or not the text fitted and was written.</summary>
    [MethodImpl(Vm)]
    private static extern long Write(ReadOnlySpan<byte> bytes, ByteNotation notation, Span<char> destination);

    /// <summary>The same for the bytes that Base64 text stands for, or -1 if it is malformed.</summary>
    [MethodImpl(Vm)] public static extern int ReadBase64(ReadOnlySpan<char> text, Span<byte> destination);
    /// <summary>Decodes whole pairs while they are valid and fit, and returns how many hex digits it saw.</summary>
    [MethodImpl(Vm)] public static extern int ReadHex(ReadOnlySpan<char> text, Span<byte> destination);

    public static int Length(ReadOnlySpan<byte> bytes, ByteNotation notation)
    {
        long length = Write(bytes, notation, default);
        return length <= int.MaxValue ? (int)length : throw new OutOfMemoryException();
    }

    public static string Encode(ReadOnlySpan<byte> bytes, ByteNotation notation)
    {
        if (bytes.IsEmpty) return "";
        string text = Host.NewString(Length(bytes, notation));
        Write(bytes, notation, new Span<char>(ref text.FirstChar, text.Length));
        return text;
    }

    public static bool TryEncode(
        ReadOnlySpan<byte> bytes, ByteNotation notation, Span<char> destination, out int written)
    {
        long length = Write(bytes, notation, destination);
        written = length <= destination.Length ? (int)length : 0;
        return written == length;
    }
}
