// Each of these is one operation of the interpreter, or one native, where .NET has a loop.

namespace System
{
    internal static class BufferPatch
    {
        public static void BulkMoveWithWriteBarrier(ref byte destination, ref byte source, nuint byteCount) =>
            Host.Move(ref destination, ref source, byteCount);

        public static void Memmove<T>(ref T destination, ref T source, nuint elementCount)
        {
            ref byte to = ref Intrinsics.As<T, byte>(ref destination);
            ref byte from = ref Intrinsics.As<T, byte>(ref source);
            nuint size = elementCount * (nuint)Intrinsics.SizeOf<T>();
            if (Intrinsics.HasReferences<T>()) Host.Move(ref to, ref from, size);
            else Host.MoveRaw(ref to, ref from, size);
        }
    }

    internal static class SpanHelpersPatch
    {
        public static void Memmove(ref byte dest, ref byte src, nuint len) => Host.MoveRaw(ref dest, ref src, len);

        public static void ClearWithoutReferences(ref byte dest, nuint len) => Host.Fill(ref dest, 0, len);

        public static void ClearWithReferences(ref nint ip, nuint pointerSizeLength) =>
            Host.Fill(ref Intrinsics.As<nint, byte>(ref ip), 0, pointerSizeLength * (nuint)Intrinsics.SizeOf<nint>());

        public static void Fill(ref byte dest, byte value, nuint len) => Host.Fill(ref dest, value, len);

        public static bool SequenceEqual(ref byte first, ref byte second, nuint length) =>
            (nuint)Host.Mismatch(ref first, ref second, length) == length;
    }

    internal ref struct SpanPatch<T>
    {
        public ref T _reference;
        public int _length;

        public ref T this[int index] => ref Intrinsics.ElementAt(ref _reference, _length, index);
    }

    internal ref struct ReadOnlySpanPatch<T>
    {
        public ref T _reference;
        public int _length;

        public ref T this[int index] => ref Intrinsics.ElementAt(ref _reference, _length, index);
    }
}

namespace System.Runtime.InteropServices
{
    using Intrinsics = System.Intrinsics;

    internal static class MemoryMarshalPatch
    {
        public static ref T GetArrayDataReference<T>(T[] array) =>
            ref Intrinsics.As<byte, T>(ref Intrinsics.Elements(array));

        /// <summary>Any array but a vector has a length and a lower bound for each dimension first.</summary>
        public static ref byte GetArrayDataReference(Array array)
        {
            int bounds = Intrinsics.IsVector(array) ? 0 : 2 * sizeof(int) * Intrinsics.RankOf(array);
            return ref Intrinsics.AddBytes(ref Intrinsics.Elements(array), bounds);
        }
    }
}
