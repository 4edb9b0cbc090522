using System;
using System.Buffers.Binary;

namespace Imports;

/// <summary>
/// The functions of libSystem.Security.Cryptography.Native.OpenSsl, without their prefix. Most give 1 for success.
/// An algorithm is a <see cref="HashKind"/>, or zero if there is none, which makes its `IsSupported` false.
/// </summary>
internal static unsafe class CryptoNative
{
    private const int PieceSize = 1 << 20;

    public static int EnsureOpenSslInitialized() => 0;

    public static int OpenSslAvailable() => 1;

    public static ulong ErrClearError() => 0;

    public static int GetRandomBytes(byte* buffer, int count)
    {
        World.FillRandom(new(buffer, count));
        return 1;
    }

    public static nint EvpMd5() => (nint)HashKind.Md5;
    public static nint EvpSha1() => (nint)HashKind.Sha1;
    public static nint EvpSha256() => (nint)HashKind.Sha256;
    public static nint EvpSha384() => (nint)HashKind.Sha384;
    public static nint EvpSha512() => (nint)HashKind.Sha512;
    public static nint EvpSha3_256() => 0;
    public static nint EvpSha3_384() => 0;
    public static nint EvpSha3_512() => 0;
    public static nint EvpShake128() => 0;
    public static nint EvpShake256() => 0;
    public static nint EvpChaCha20Poly1305() => 0;

    public static int EvpKemAvailable(byte* algorithm) => 0;

    public static int IsSignatureAlgorithmAvailable(byte* algorithm) => 0;

    public static nint EvpMacFetch(byte* algorithm, int* haveFeature) => *haveFeature = 0;

    /// <summary>.NET then derives keys by HKDF and SP 800-108 itself, from HMACs.</summary>
    public static nint EvpKdfFetch(byte* algorithm, int* haveFeature) => *haveFeature = 0;

    public static int GetMaxMdSize() => 64;

    public static int EvpMdSize(nint kind) => (HashKind)kind switch
    {
        HashKind.Md5 => 16,
        HashKind.Sha1 => 20,
        HashKind.Sha256 => 32,
        HashKind.Sha384 => 48,
        HashKind.Sha512 => 64,
        _ => -1,
    };

    public static nint EvpMdCtxCreate(nint kind) => Hashes.Start((HashKind)kind);

    public static nint EvpMdCtxCopyEx(nint hash) => Hashes.Copy(hash);

    public static void EvpMdCtxDestroy(nint hash) => Hashes.End(hash);

    public static int EvpDigestReset(nint hash, nint kind) => HmacReset(hash);

    public static int EvpDigestUpdate(nint hash, byte* bytes, int count)
    {
        for (int taken = 0; taken < count;)
            taken += Hashes.Append(hash, new(bytes + taken, Math.Min(count - taken, PieceSize)));
        return 1;
    }

    public static int EvpDigestCurrent(nint hash, byte* digest, int* size)
    {
        *size = Hashes.Digest(hash, default);
        Hashes.Digest(hash, new(digest, *size));
        return 1;
    }

    public static int EvpDigestFinalEx(nint hash, byte* digest, int* size) => EvpDigestCurrent(hash, digest, size);

    public static int EvpDigestOneShot(nint kind, byte* bytes, int count, byte* digest, int* size) =>
        Finish(EvpMdCtxCreate(kind), bytes, count, digest, size);

    public static nint HmacCreate(byte* key, int keySize, nint kind) =>
        Hashes.StartKeyed((HashKind)kind, new(key, keySize));

    public static nint HmacCopy(nint hash) => Hashes.Copy(hash);

    public static void HmacDestroy(nint hash) => Hashes.End(hash);

    public static int HmacReset(nint hash)
    {
        Hashes.Reset(hash);
        return 1;
    }

    public static int HmacUpdate(nint hash, byte* bytes, int count) => EvpDigestUpdate(hash, bytes, count);

    public static int HmacCurrent(nint hash, byte* digest, int* size) => EvpDigestCurrent(hash, digest, size);

    public static int HmacFinal(nint hash, byte* digest, int* size) => EvpDigestCurrent(hash, digest, size);

    public static int HmacOneShot(nint kind, byte* key, int keySize, byte* bytes, int count, byte* digest, int* size) =>
        Finish(HmacCreate(key, keySize, kind), bytes, count, digest, size);

    public static int Pbkdf2(
        byte* password, int passwordSize, byte* salt, int saltSize, int rounds, nint kind, byte* key, int keySize)
    {
        nint hash = HmacCreate(password, passwordSize, kind);
        Span<byte> rest = new(key, keySize), blockNumber = stackalloc byte[sizeof(int)];
        for (int number = 1; !rest.IsEmpty; number++)
        {
            int blockSize = Math.Min(rest.Length, EvpMdSize(kind));
            BinaryPrimitives.WriteInt32BigEndian(blockNumber, number);
            Hashes.Reset(hash);
            HmacUpdate(hash, salt, saltSize);
            Hashes.Append(hash, blockNumber);
            Hashes.Stretch(hash, rounds, rest[..blockSize]);
            rest = rest[blockSize..];
        }
        Hashes.End(hash);
        return 1;
    }

    private static int Finish(nint hash, byte* bytes, int count, byte* digest, int* size)
    {
        EvpDigestUpdate(hash, bytes, count);
        EvpDigestCurrent(hash, digest, size);
        Hashes.End(hash);
        return 1;
    }
}
