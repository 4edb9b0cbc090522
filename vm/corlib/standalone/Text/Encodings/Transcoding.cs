using System.Runtime.CompilerServices;

namespace System.Text;

internal enum CodePage
{
    Utf16 = 1200,
    Utf16BigEndian = 1201,
    Utf32 = 12000,
    Utf32BigEndian = 12001,
    Ascii = 20127,
    Latin1 = 28591,
    Utf8 = 65001,
}

/// <summary>
/// Converts between characters and bytes, replacing what is invalid. A conversion returns the length of its whole
/// result, and writes it only if it fits.
/// </summary>
internal static class Transcoding
{
    private const MethodImplOptions Vm = MethodImplOptions.InternalCall;

    [MethodImpl(Vm)] public static extern long Encode(CodePage page, ReadOnlySpan<char> chars, Span<byte> bytes);
    [MethodImpl(Vm)] public static extern int Decode(CodePage page, ReadOnlySpan<byte> bytes, Span<char> chars);
    /// <summary>The index of the first invalid sequence, or -1.</summary>
    [MethodImpl(Vm)] public static extern int FindUndecodable(CodePage page, ReadOnlySpan<byte> bytes, out int length);
    /// <summary>The index of the first surrogate without a partner, or -1.</summary>
    [MethodImpl(Vm)] public static extern int FindLoneSurrogate(ReadOnlySpan<char> chars);
}
