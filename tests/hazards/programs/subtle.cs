// Faults that stay inside memory that the program owns. The cases are as in faulty.cs.
using System;
using System.Buffers;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Threading;

unsafe struct Packet { public fixed byte Magic[4]; public int Length; }
[InlineArray(4)] struct Four { int first; }
struct Row { public Four Cells; public int Sum; }
struct Pair { public int Key, Value; }
struct Named { public int Id; public string Name; }
class Small { public int A = 1; }
class Large { public long A, B, C, D; }
sealed class Holder { public object Item; }
sealed unsafe class Native
{
    public int* Data = (int*)NativeMemory.AllocZeroed(16);
    public int Sum() { int* data = Data; int sum = 0; for (int i = 0; i < 4; i++) sum += data[i]; return sum; }
    ~Native() => NativeMemory.Free(Data);
}

static unsafe class Subtle
{
    static int counter, neighbour;
    static Named named;
    static ReadOnlySpan<byte> Digits => [1, 2, 3, 4, 5];

    static void Main() { }

    static void Show(long value) => Console.WriteLine(value);
    static void Branch(int value) { if (value > 0) Console.WriteLine("positive"); }
    static int Twice(int value) => value * 2;

    // expect: out-of-bounds
    static void WriteIntoPadding() { fixed (byte* p = new byte[4]) p[4] = 1; }
    // expect: out-of-bounds
    static void WideWriteIntoPadding() { fixed (byte* p = new byte[4]) *(long*)p = 1; }
    // expect: out-of-bounds
    static void ReadOneByteBefore() { fixed (byte* p = new byte[8]) Show(p[-1]); }
    // expect: out-of-bounds
    static void WriteTerminator() { fixed (char* p = new string('a', 2)) p[2] = 'b'; }
    // expect: out-of-bounds
    static void RefIntoPadding() => Show(Unsafe.Add(ref (new byte[3])[0], 3));
    // expect: out-of-bounds
    static void SpanIntoPadding() => MemoryMarshal.CreateSpan(ref (new byte[3])[0], 4).Fill(1);
    // expect: out-of-bounds
    static void RefFarBeyondIsReadAtOnce() => Show(Unsafe.Add(ref (new int[2])[0], 40));
    // expect: out-of-bounds
    static void LeaveFixedBuffer() { Packet packet = default; for (int i = 0; i <= 4; i++) packet.Magic[i] = 1; }
    // expect: out-of-bounds
    static void LeaveInlineArray() { Row row = default; Show(Unsafe.Add(ref row.Cells[0], 4)); }
    // expect: out-of-bounds
    static void LeaveStatic() { neighbour = 1; fixed (int* p = &counter) Show(p[1]); }
    // expect: out-of-bounds
    static void LeaveConstantData() => Show(Unsafe.Add(ref MemoryMarshal.GetReference(Digits), 7));
    // expect: out-of-bounds
    static void FieldOfLargerClass() => Show(Unsafe.As<Large>(new Small()).D);
    // expect: out-of-bounds
    static void OverwriteLength() { fixed (byte* p = new byte[8]) ((int*)p)[-2] = 100; }

    // expect: use-after-free in Native::Sum
    static void OwnerDiesInItsMethod() => Show(new Native().Sum());
    // expect: use-after-free
    static void OwnerIsOnlyInADeadLocal() { var owner = new Native(); int* data = owner.Data; Show(data[0]); }

    // expect: unpinned-pointer
    static void PointerIntoMovableStatic() => Show(*(int*)Unsafe.AsPointer(ref named.Id));

    // expect: uninitialized-read
    static void BranchOnBlock() { if (*(int*)NativeMemory.Alloc(4) > 0) Show(1); }
    // expect: uninitialized-read in Subtle::Branch
    static void BranchInCallee() => Branch(Twice(*(int*)Marshal.AllocHGlobal(4)));
    // expect: uninitialized-read in Subtle::Show
    static void Print() => Show(*(long*)NativeMemory.Alloc(8));
    // expect: uninitialized-read
    static void Index() => Show((new int[256])[*(byte*)NativeMemory.Alloc(1)]);
    // expect: uninitialized-read
    static void Length() => Show(new int[*(byte*)NativeMemory.Alloc(1)].Length);
    // expect: uninitialized-read
    static void OneBitIsMissing() { var p = (byte*)NativeMemory.Alloc(1); *p |= 0xEF; if ((*p & 0x10) != 0) Show(1); }
    // expect: uninitialized-read
    static void GrownPart()
    {
        var p = (int*)NativeMemory.Realloc(NativeMemory.AllocZeroed(4), 8);
        if (p[0] == 0 && p[1] == 0) Show(1);
    }
    // expect: uninitialized-read
    static void CopiedStruct()
    {
        var pair = (Pair*)NativeMemory.Alloc(8);
        pair->Key = 1;
        var copies = new[] { *pair };
        if (copies[0].Key == 1 && copies[0].Value == 0) Show(1);
    }
    // expect: uninitialized-read
    static void UninitializedArray() { if (GC.AllocateUninitializedArray<int>(1024)[5] == 0) Show(1); }
    // expect: uninitialized-read
    static void RentedArray() { if (ArrayPool<int>.Shared.Rent(4)[0] == 0) Show(1); }
    // expect: uninitialized-read
    static void SkipInit() { Unsafe.SkipInit(out Pair pair); pair.Key = 1; if (pair.Value == 0) Show(1); }
    [SkipLocalsInit]
    // expect: uninitialized-read
    static void Stackalloc() { Span<int> counts = stackalloc int[4]; if (++counts[2] == 1) Show(1); }

    // expect: returned-buffer
    static void ReadReturned()
    {
        byte[] rented = ArrayPool<byte>.Shared.Rent(4);
        rented[0] = 1;
        ArrayPool<byte>.Shared.Return(rented);
        Show(rented[0]);
    }
    // expect: returned-buffer
    static void FillReturnedSpan()
    {
        var pool = ArrayPool<long>.Create();
        long[] rented = pool.Rent(4);
        Span<long> span = rented;
        pool.Return(rented);
        span.Fill(1);
    }
    // expect: returned-buffer
    static void ReturnTwice()
    {
        string[] rented = ArrayPool<string>.Shared.Rent(4);
        ArrayPool<string>.Shared.Return(rented);
        ArrayPool<string>.Shared.Return(rented);
    }
    // expect: returned-buffer
    static void WriteAfterOwnerIsDisposed()
    {
        Memory<int> memory;
        using (var owner = MemoryPool<int>.Shared.Rent(4)) memory = owner.Memory;
        memory.Span[0] = 1;
    }

    // expect: invalid-ref
    static void RefBeforeObject() { ref int before = ref Unsafe.Subtract(ref (new int[4])[0], 8); Show(Unsafe.Add(ref before, 8)); }
    // expect: invalid-ref
    static void RefFarPastEnd() { int[] all = new int[4]; ref int far = ref Unsafe.Add(ref all[0], 16); Show(Unsafe.Subtract(ref far, 16)); }

    // expect: misaligned-access
    static void InterlockedAtOddAddress() => Interlocked.Increment(ref *(int*)((byte*)NativeMemory.AllocZeroed(16) + 1));

    // expect: missing-barrier
    static void ReferenceAsInteger()
    {
        var holder = new Holder();
        object item = new Small();
        Unsafe.As<object, nint>(ref holder.Item) = Unsafe.As<object, nint>(ref item);
    }
    // expect: missing-barrier
    static void ReferencesAsBytes()
    {
        object[] from = [new Small()], to = new object[1];
        Unsafe.CopyBlock(ref Unsafe.As<object, byte>(ref to[0]), ref Unsafe.As<object, byte>(ref from[0]), 8);
    }
}
