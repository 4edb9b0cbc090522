using System;
using System.Runtime.CompilerServices;

namespace Imports;

/// <summary>zlib's return codes.</summary>
internal enum CodecStatus { Ok = 0, StreamEnd = 1, NeedsDictionary = 2, Misused = -2, BadData = -3, NoProgress = -5 }

/// <summary>The natives for compressed streams, each of which has a number. Zero means that none was made.</summary>
internal static class Codecs
{
    private const MethodImplOptions Vm = MethodImplOptions.InternalCall;

    [MethodImpl(Vm)]
    public static extern nint StartCompressing(int level, int windowBits, int memoryLevel, int strategy);
    [MethodImpl(Vm)] public static extern nint StartDecompressing(int windowBits);
    [MethodImpl(Vm)]
    public static extern CodecStatus Advance(
        nint codec, ref byte input, int inputLength, Span<byte> output, int flush, out int read, out int written);
    [MethodImpl(Vm)] public static extern void End(nint codec);
    [MethodImpl(Vm)] public static extern int Crc32(int soFar, ReadOnlySpan<byte> bytes);
}
