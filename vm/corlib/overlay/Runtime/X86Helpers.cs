using System.Runtime.Intrinsics.X86;

namespace System.Runtime.CompilerServices;

/// <summary>
/// The x86 instructions that are many steps. Lowering calls the method that has the instruction's name and signature.
/// Each touches just the lanes that the instruction does, and in the same order.
/// </summary>
internal static unsafe class X86Helpers
{
    public static void RequireComparisonMode(byte mode) => ArgumentOutOfRangeException.ThrowIfGreaterThan(mode, 31);

    public static TVector MaskLoad<TVector, T>(T* address, TVector mask)
    {
        TVector result = default;
        for (int i = 0; i < sizeof(TVector) / sizeof(T); i++)
        {
            if (IsSet<TVector, T>(ref mask, i)) Lane<TVector, T>(ref result, i) = address[i];
        }
        return result;
    }

    public static void MaskStore<TVector, T>(T* address, TVector mask, TVector source)
    {
        for (int i = 0; i < sizeof(TVector) / sizeof(T); i++)
        {
            if (IsSet<TVector, T>(ref mask, i)) address[i] = Lane<TVector, T>(ref source, i);
        }
    }

    public static void MaskMove<TVector, T>(TVector source, TVector mask, T* address) =>
        MaskStore(address, mask, source);

    public static TVector Gather<TVector, T, TIndices, TIndex>(T* first, TIndices indices, byte scale)
    {
        TVector all = default;
        for (int i = 0; i < sizeof(TVector) / sizeof(long); i++) Lane<TVector, long>(ref all, i) = -1;
        return GatherMask<TVector, T, TIndices, TIndex>(default, first, indices, all, scale);
    }

    public static TVector GatherMask<TVector, T, TIndices, TIndex>(
        TVector source, T* first, TIndices indices, TVector mask, byte scale)
    {
        if (scale is not (1 or 2 or 4 or 8)) throw new ArgumentOutOfRangeException(nameof(scale));
        TVector result = default;
        for (int i = 0; i < Math.Min(sizeof(TVector) / sizeof(T), sizeof(TIndices) / sizeof(TIndex)); i++)
        {
            long index = sizeof(TIndex) == 4
                ? Lane<TIndices, int>(ref indices, i)
                : Lane<TIndices, long>(ref indices, i);
            Lane<TVector, T>(ref result, i) =
                IsSet<TVector, T>(ref mask, i) ? *(T*)((byte*)first + index * scale) : Lane<TVector, T>(ref source, i);
        }
        return result;
    }

    public static uint MultiplyNoFlags(uint left, uint right, uint* low)
    {
        *low = left * right;
        return Bmi2.MultiplyNoFlags(left, right);
    }

    public static ulong MultiplyNoFlags(ulong left, ulong right, ulong* low)
    {
        *low = left * right;
        return Bmi2.X64.MultiplyNoFlags(left, right);
    }

    public static (uint, uint) DivRem(uint lower, uint upper, uint divisor) =>
        Divided<ulong, uint>((ulong)upper << 32 | lower, divisor);

    public static (int, int) DivRem(uint lower, int upper, int divisor) =>
        Divided<long, int>((long)upper << 32 | lower, divisor);

    public static (ulong, ulong) DivRem(ulong lower, ulong upper, ulong divisor) =>
        Divided<UInt128, ulong>(new(upper, lower), divisor);

    public static (long, long) DivRem(ulong lower, long upper, long divisor) =>
        Divided<Int128, long>(new((ulong)upper, lower), divisor);

    public static (nuint, nuint) DivRem(nuint lower, nuint upper, nuint divisor) =>
        Divided<UInt128, nuint>(new(upper, lower), divisor);

    public static (nint, nint) DivRem(nuint lower, nint upper, nint divisor) =>
        Divided<Int128, nint>(new((ulong)upper, lower), divisor);

    /// <summary>The vendor, and the bits of the instruction sets that are supported. All else is zero.</summary>
    public static (int, int, int, int) CpuId(int function, int subFunction)
    {
        const int HighestExtended = unchecked((int)0x8000_0001);
        // SSE3, SSSE3, SSE4.1 and SSE4.2; PCLMULQDQ, FMA, POPCNT, AES, XSAVE, OSXSAVE and AVX.
        int sets = 0x0018_0201 | (Avx2.IsSupported ? 0x1E80_1002 : 0);
        return function switch
        {
            0 => (7, 0x756E_6547, 0x6C65_746E, 0x4965_6E69),
            1 => (0x0003_06C3, 0, sets, 0x0780_8101),
            7 when subFunction == 0 && Avx2.IsSupported => (0, 0x128, 0, 0),
            HighestExtended - 1 => (HighestExtended, 0, 0, 0),
            HighestExtended => (0, 0, Avx2.IsSupported ? 0x20 : 0, 0x2000_0000),
            _ => default,
        };
    }

    private static (T, T) Divided<TWide, T>(TWide dividend, TWide divisor)
        where TWide : Numerics.IBinaryInteger<TWide>
        where T : Numerics.IBinaryInteger<T>
    {
        var (quotient, remainder) = TWide.DivRem(dividend, divisor);
        return (T.CreateChecked(quotient), T.CreateTruncating(remainder));
    }

    private static ref T Lane<TVector, T>(ref TVector vector, int index) =>
        ref Unsafe.Add(ref Unsafe.As<TVector, T>(ref vector), index);

    private static bool IsSet<TVector, T>(ref TVector mask, int index) =>
        Lane<TVector, sbyte>(ref mask, (index + 1) * sizeof(T) - 1) < 0;
}
