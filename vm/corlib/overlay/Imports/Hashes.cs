using System;
using System.Runtime.CompilerServices;

namespace Imports;

internal enum HashKind { Md5 = 1, Sha1, Sha256, Sha384, Sha512 }

/// <summary>The natives for hashes and HMACs in progress, each of which has a number.</summary>
internal static class Hashes
{
    private const MethodImplOptions Vm = MethodImplOptions.InternalCall;

    [MethodImpl(Vm)] public static extern nint Start(HashKind kind);
    [MethodImpl(Vm)] public static extern nint StartKeyed(HashKind kind, ReadOnlySpan<byte> key);
    [MethodImpl(Vm)] public static extern nint Copy(nint hash);
    /// <summary>Gives how many of the bytes it has taken.</summary>
    [MethodImpl(Vm)] public static extern int Append(nint hash, ReadOnlySpan<byte> bytes);
    /// <summary>Gives the digest's size, and writes it if there is room. More may still be appended.</summary>
    [MethodImpl(Vm)] public static extern int Digest(nint hash, Span<byte> destination);
    [MethodImpl(Vm)] public static extern void Reset(nint hash);
    [MethodImpl(Vm)] public static extern void End(nint hash);
    /// <summary>One block of PBKDF2, from an HMAC that has been given the salt and the block's number.</summary>
    [MethodImpl(Vm)] public static extern void Stretch(nint hash, int rounds, Span<byte> destination);
}
