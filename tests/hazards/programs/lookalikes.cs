// Correct programs that look like those in subtle.cs. The cases are as in faulty.cs.
using System;
using System.Buffers;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Threading;

unsafe struct Packet { public fixed byte Magic[4]; public int Length; }
unsafe struct Message { public int Length; public fixed byte Text[1]; }
struct Pair { public int Key, Value; }
struct Padded { public byte Tag; public long Value; }
struct Named { public int Id; public string Name; }
class Small { public int A = 1; }
class Twin { public int B = 2; }
sealed class Holder { public object Item = "item"; }
sealed unsafe class Native : IDisposable
{
    public static Native Kept;
    public int* Data = (int*)NativeMemory.AllocZeroed(16);
    public int First() { int first = *Data; GC.KeepAlive(this); return first; }
    public int* Detach() { int* data = Data; Data = null; return data; }
    public void Dispose() { NativeMemory.Free(Detach()); GC.SuppressFinalize(this); }
    ~Native() => NativeMemory.Free(Data);
}
sealed unsafe class View(int* data) { public int* Data = data; ~View() => Data = null; }

static unsafe class Lookalikes
{
    static Pair pair;
    static Named named;

    static void Main()
    {
        Edges(); Headers(); WholeStructAsBytes(); TrailingBuffer(); StaticsInside(); SameShape(); Owners();
        BlockOutlivesItsViewer(); CopyUnwritten(); MaskUnwritten(); WriteBitByBit(); PaddingIsCopied(); Cancelled();
        StackIsWrittenFirst(); RentAgain(); ClearedOnReturn(); KeepReturnedArray(); RefsAtTheEdge(); FarRefsThatCannotMove();
        AlignedAtomics(); ReferencesCopiedAsSuch();
    }

    static void Show(long value) => Console.WriteLine(value);

    // expect: clean
    static void Edges()
    {
        fixed (byte* p = new byte[] { 1, 2, 3 }) { byte* end = p + 3; Show(end[-1] + (p + 100)[-100]); }
        fixed (char* p = new string('a', 3)) Show(p[3] + *(int*)(p + 2));
        fixed (int* p = &new int[,] { { 1, 2 }, { 3, 4 } }[1, 1]) Show(p[-3]);
    }
    // expect: clean
    static void Headers()
    {
        fixed (char* p = new string('a', 3)) Show(((int*)p)[-1]);
        fixed (long* p = new long[5]) Show(p[-1] + (p[-2] != 0 ? 1 : 0));
    }
    // expect: clean
    static void WholeStructAsBytes()
    {
        Packet packet = default;
        packet.Length = 7;
        Show(((byte*)&packet)[4] + MemoryMarshal.AsBytes(new Span<Packet>(ref packet))[4]);
    }
    // expect: clean
    static void TrailingBuffer()
    {
        var message = (Message*)NativeMemory.AllocZeroed(32);
        message->Text[20] = 5;
        Show(message->Text[20]);
        NativeMemory.Free(message);
    }
    // expect: clean
    static void StaticsInside()
    {
        pair.Value = 4;
        Show(((int*)Unsafe.AsPointer(ref pair.Key))[1]);
        fixed (int* id = &named.Id) Show(*id);
    }
    // expect: clean
    static void SameShape() => Show(Unsafe.As<Twin>(new Small()).B + Unsafe.As<uint[]>(new[] { 3, 4 })[1]);

    // expect: clean
    static void Owners()
    {
        Show(new Native().First());
        using (var used = new Native()) Show(used.Data[1]);
        int* kept = (Native.Kept = new Native()).Data;
        Show(*kept);
        var all = new List<Native> { new() };
        int* listed = all[0].Data;
        Show(*listed + all.Count);
        GC.KeepAlive(all);
        int* detached = new Native().Detach();
        Show(*detached);
        NativeMemory.Free(detached);
    }
    // expect: clean
    static void BlockOutlivesItsViewer()
    {
        int* data = new View((int*)NativeMemory.AllocZeroed(4)).Data;
        Show(*data);
        NativeMemory.Free(data);
    }

    // expect: clean
    static void CopyUnwritten()
    {
        var block = (long*)NativeMemory.Alloc(32);
        block[0] = 5;
        long[] copy = new Span<long>(block, 4).ToArray();
        (copy[1], copy[2]) = (copy[2], copy[1]);
        var list = new List<long>(copy);
        object boxed = copy[3];
        GC.Collect();
        Show(list[0] + (boxed == null ? 1 : 0));
        NativeMemory.Free(block);
    }
    // expect: clean
    static void MaskUnwritten()
    {
        var block = (byte*)NativeMemory.Alloc(8);
        block[0] = 1;
        block[1] = 2;
        ulong word = *(ulong*)block;
        Show((long)(word & 0xFFFF) + (ushort)word + (long)(word << 48 >> 56) + (byte)(word + 1) + (byte)(word * 3));
        if (word != 0) Show(1);
        NativeMemory.Free(block);
    }
    // expect: clean
    static void WriteBitByBit()
    {
        var flags = (uint*)NativeMemory.Alloc(4);
        for (int bit = 0; bit < 5; bit++) *flags = *flags & ~(1u << bit) | (uint)(bit & 1) << bit;
        for (int bit = 0; bit < 5; bit++) Show(*flags >> bit & 1);
        NativeMemory.Free(flags);
    }
    // expect: clean
    static void PaddingIsCopied()
    {
        var padded = (Padded*)NativeMemory.Alloc(16);
        padded->Tag = 1;
        padded->Value = 2;
        var byKey = new Dictionary<int, Padded> { [1] = *padded };
        Show(byKey[1].Tag + byKey[1].Value + (byKey[1].Equals(*padded) ? 1 : 0));
        NativeMemory.Free(padded);
    }
    // expect: clean
    static void Cancelled()
    {
        var block = (int*)NativeMemory.Alloc(4);
        Show((*block & 0) + (*block | -1));
        NativeMemory.Free(block);
    }
    [SkipLocalsInit]
    // expect: clean
    static void StackIsWrittenFirst()
    {
        Span<char> text = stackalloc char[32];
        12345.TryFormat(text, out int length);
        Console.WriteLine(text[..length].ToString());
        Unsafe.SkipInit(out Pair both);
        both.Key = both.Value = 3;
        int.TryParse("x", out int parsed);
        Show(both.Key + both.Value + parsed);
    }

    // expect: clean
    static void RentAgain()
    {
        for (byte round = 0; round < 3; round++)
        {
            byte[] rented = ArrayPool<byte>.Shared.Rent(10);
            rented.AsSpan(0, 10).Fill(round);
            GC.Collect();
            Show(rented[9]);
            ArrayPool<byte>.Shared.Return(rented);
        }
    }
    // expect: clean
    static void ClearedOnReturn()
    {
        var pool = ArrayPool<string>.Create();
        pool.Return(pool.Rent(4), clearArray: true);
        Show(pool.Rent(4)[0] == null ? 1 : 0);
        pool.Return(pool.Rent(0));
        pool.Return(pool.Rent(0));
    }
    // expect: clean
    static void KeepReturnedArray()
    {
        int[] rented = ArrayPool<int>.Shared.Rent(4);
        ArrayPool<int>.Shared.Return(rented);
        Show(rented.Length + (rented == Array.Empty<int>() ? 1 : 0));
    }

    // expect: clean
    static void RefsAtTheEdge()
    {
        long[] all = [1, 2, 3];
        ref long end = ref Unsafe.Add(ref all[0], all.Length);
        for (ref long at = ref all[0]; Unsafe.IsAddressLessThan(ref at, ref end); at = ref Unsafe.Add(ref at, 1)) Show(at);
        Show(all.AsSpan(3).Length + Unsafe.Add(ref Unsafe.Subtract(ref all[0], 1), 1));
    }
    // expect: clean
    static void FarRefsThatCannotMove()
    {
        int* block = stackalloc int[] { 7 };
        ref int far = ref Unsafe.Add(ref *block, 100);
        Show(Unsafe.Subtract(ref far, 100));
        int[] pinned = [8];
        fixed (int* first = pinned) Show(Unsafe.Subtract(ref Unsafe.Add(ref *first, 100), 100));
    }

    // expect: clean
    static void AlignedAtomics()
    {
        byte[] arena = new byte[24];
        Show(Interlocked.Increment(ref Unsafe.As<byte, long>(ref arena[8])));
        Show(Interlocked.Increment(ref Unsafe.As<byte, int>(ref arena[4])));
    }

    // expect: clean
    static void ReferencesCopiedAsSuch()
    {
        Named[] from = [new Named { Name = new string('n', 2) }], to = new Named[1];
        from.AsSpan().CopyTo(to);
        var holder = new Holder();
        Unsafe.As<object, nint>(ref holder.Item) = 0;
        Unsafe.As<object, string>(ref holder.Item) = to[0].Name;
        Console.WriteLine(holder.Item);
    }
}
