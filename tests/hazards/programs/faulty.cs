// Each case is a method to start at, as in `--entry Faulty::PinEndsWithBlock`. The comment above it gives the
// finding, the method to blame if that is another, and `--gc-stress` if only that shows it.
using System;
using System.Buffers;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

struct Point { public int X, Y; public unsafe int* AddressOfY() => (int*)Unsafe.AsPointer(ref Y); }
struct Named { public int Id; public string Name; }
struct Wide { public object A, B, C, D, E, F, G, H, I, J; }
unsafe struct Header { public fixed byte Magic[8]; }
[InlineArray(4)] struct Four { int first; }
sealed class Body { public Point Position; public Header Header; public long Cookie; public object Tag; public int Mass = 3; }
sealed unsafe class Native
{
    public int* Data = (int*)NativeMemory.AllocZeroed(16);
    public int First() { int* data = Data; Faulty.Work(); return *data; }
    ~Native() => NativeMemory.Free(Data);
}
sealed class Block : SafeHandle
{
    public Block() : base(0, ownsHandle: true) => SetHandle(Marshal.AllocHGlobal(8));
    public override bool IsInvalid => handle == 0;
    protected override bool ReleaseHandle() { Marshal.FreeHGlobal(handle); return true; }
}
sealed class Careless : IDisposable
{
    readonly nint block = Marshal.AllocHGlobal(8);
    public void Dispose() => Marshal.FreeHGlobal(block);
    ~Careless() => Dispose();
}
sealed class Pinner(object target)
{
    public GCHandle Pin = GCHandle.Alloc(target, GCHandleType.Pinned);
    ~Pinner() => Pin.Free();
}
sealed unsafe class Reader(int* at) { ~Reader() => Console.WriteLine(*at); }
static unsafe class Table
{
    static readonly int[] squares = [0, 1, 4, 9];
    public static readonly int* Start;
    static Table() { fixed (int* p = squares) Start = p; }
}

static unsafe class Faulty
{
    static int* kept;
    static object garbage;

    public static void Work() => garbage = new object();
    static void Show(long value) => Console.WriteLine(value);
    static void Finish() { GC.Collect(); GC.WaitForPendingFinalizers(); }
    static T* AddressOf<T>(ref T value) where T : unmanaged { fixed (T* p = &value) return p; }
    static T Load<T>(T* p) where T : unmanaged => *p;
    static void Main() => Console.WriteLine("Choose a case with --entry.");

    // expect: unpinned-pointer
    static void PinEndsWithBlock() { var a = new int[4]; int* p; fixed (int* q = a) p = q; Show(*p); GC.KeepAlive(a); }

    // expect: unpinned-pointer in Faulty::Load
    static void PinEndsWithHelper() { var body = new Body(); Show(Load(AddressOf(ref body.Mass))); GC.KeepAlive(body); }

    static void KeepAndThrow(int[] a) { fixed (int* p = a) { kept = p; throw new InvalidOperationException(); } }

    // expect: unpinned-pointer
    static void PinEndsWithException() { var a = new int[4]; try { KeepAndThrow(a); } catch (InvalidOperationException) { *kept = 1; } GC.KeepAlive(a); }

    // expect: unpinned-pointer
    static void PinOfEarlierIteration()
    {
        int[][] rows = [new int[2], new int[2]];
        int* previous = null;
        foreach (int[] row in rows)
            fixed (int* p = row) { if (previous != null) *p += *previous; previous = p; }
        GC.KeepAlive(rows);
    }

    // expect: unpinned-pointer
    static void PinOfOuterArrayOnly() { var bodies = new[] { new Body() }; fixed (Body* _ = bodies) *bodies[0].Position.AddressOfY() = 1; }

    // expect: unpinned-pointer
    static void PinComesTooLate() { var a = new int[4]; var p = (int*)Unsafe.AsPointer(ref a[0]); fixed (int* _ = a) *p = 1; }

    // expect: unpinned-pointer
    static void OldAndNewAreOnlyCompared() { var a = new int[4]; int* old = AddressOf(ref a[0]); fixed (int* p = a) { Show(p - old); *old = 1; } }

    // expect: unpinned-pointer
    static void HandleIsRetargeted()
    {
        var a = new int[4];
        var pin = GCHandle.Alloc(a, GCHandleType.Pinned);
        var p = (int*)pin.AddrOfPinnedObject();
        pin.Target = new int[4];
        *p = 1;
        GC.KeepAlive(a);
    }

    // expect: unpinned-pointer
    static void NormalHandleDoesNotPin() { var a = new int[4]; GCHandle.Alloc(a); Marshal.WriteInt32(Marshal.UnsafeAddrOfPinnedArrayElement(a, 1), 5); }

    // expect: unpinned-pointer
    static void MemoryHandleIsDisposed() { var a = new int[4]; int* p; using (var pin = a.AsMemory(1).Pin()) p = (int*)pin.Pointer; *p = 1; GC.KeepAlive(a); }

    // expect: unpinned-pointer
    static void TypedPinIsDisposed() { var a = new int[4]; int* p; using (var pin = new PinnedGCHandle<int[]>(a)) p = pin.GetAddressOfArrayData(); *p = 1; GC.KeepAlive(a); }

    // expect: unpinned-pointer
    static void ArrayIsOnlySaidToBePinned() { var a = new int[4]; using var pin = MemoryMarshal.CreateFromPinnedArray(a, 0, 4).Pin(); *(int*)pin.Pointer = 1; GC.KeepAlive(a); }

    // expect: unpinned-pointer
    static void LargeArrayCanMoveToo() { var a = new byte[100_000]; *AddressOf(ref a[7]) = 1; GC.KeepAlive(a); }

    // expect: unpinned-pointer
    static void StaticConstructorKeepsPointer() => Show(Table.Start[2]);

    // expect: unpinned-pointer
    static void StringThatIsNoLiteral() { string s = 12345.ToString(); char* p; fixed (char* q = s) p = q; Show(p[1]); GC.KeepAlive(s); }

    // expect: unpinned-pointer
    static void InsideABox() { object box = new Point(); *Unsafe.Unbox<Point>(box).AddressOfY() = 1; GC.KeepAlive(box); }

    // expect: unpinned-pointer
    static void FixedBufferOfAnObject() { var body = new Body(); byte* p; fixed (byte* q = body.Header.Magic) p = q; p[1] = 1; GC.KeepAlive(body); }

    // expect: unpinned-pointer
    static void MatrixElement() { var m = new int[2, 2]; int* p; fixed (int* q = m) p = q; p[3] = 1; GC.KeepAlive(m); }

    // expect: unpinned-pointer
    static void ListStorage() { List<int> list = [1, 2]; int* p; fixed (int* q = CollectionsMarshal.AsSpan(list)) p = q; *p = 1; GC.KeepAlive(list); }

    // expect: unpinned-pointer
    static void ObjectAddressByCast() { var body = new Body(); nint at = Unsafe.As<Body, nint>(ref body); Show(*(long*)at); GC.KeepAlive(body); }

    // expect: unpinned-pointer
    static void ObjectAddressByPointer() { object body = new Body(); Show(**(long**)&body); GC.KeepAlive(body); }

    // expect: unpinned-pointer
    static void ObjectAddressByTypedReference() { object body = new Body(); var r = __makeref(body); Show(***(long***)&r); GC.KeepAlive(body); }

    // expect: unpinned-pointer
    static void ObjectAddressFromHandle() { var handle = GCHandle.Alloc(new Body()); Show(**(long**)GCHandle.ToIntPtr(handle)); }

    // expect: unpinned-pointer
    static void RepinningThePointerIsTooLate() { var a = new int[4]; int* p = AddressOf(ref a[0]); fixed (int* q = new Span<int>(p, 4)) *q = 1; GC.KeepAlive(a); }

    // expect: unpinned-pointer
    static void UsedInFilter() { var a = new int[4]; int* p = AddressOf(ref a[0]); try { throw new Exception(); } catch when (*p == 0) { } GC.KeepAlive(a); }

    [MethodImpl(MethodImplOptions.NoInlining)] static void Abandon(int* p) => new Reader(p);

    // expect: unpinned-pointer in Reader::Finalize
    static void UsedInFinalizer() { var a = new int[4]; fixed (int* p = a) Abandon(p); Finish(); GC.KeepAlive(a); }

    // expect: unpinned-pointer with --gc-stress
    static void FinalizerEndsThePin() { var a = new int[4]; var p = (int*)new Pinner(a).Pin.AddrOfPinnedObject(); Work(); *p = 1; GC.KeepAlive(a); }

    // expect: out-of-bounds
    static void PastAnArray() { fixed (long* p = new long[4]) for (int i = 0; i <= 4; i++) p[i] = i; }

    // expect: out-of-bounds
    static void BeforeAnArray() { fixed (long* p = new long[4]) Show(p[-4]); }

    // expect: out-of-bounds
    static void PastAnArrayByRef() => Unsafe.Add(ref MemoryMarshal.GetArrayDataReference(new long[4]), 4) = 1;

    // expect: out-of-bounds
    static void PastAnArrayThatMoved() { Work(); ref long first = ref (new long[4])[0]; Work(); GC.Collect(); Show(Unsafe.Add(ref first, 4)); }

    // expect: out-of-bounds
    static void PastAPinnedHeapArray() => ((long*)Unsafe.AsPointer(ref GC.AllocateArray<long>(2, pinned: true)[0]))[2] = 1;

    // expect: out-of-bounds
    static void PastALiteral() { fixed (char* p = "abc") Show(p[12]); }

    // expect: out-of-bounds
    static void PastALiteralByRef() => Show(Unsafe.Add(ref MemoryMarshal.GetReference("abc".AsSpan()), 12));

    // expect: out-of-bounds
    static void PastAnObject() { var body = new Body(); Unsafe.Add(ref body.Cookie, 8) = 1; }

    // expect: out-of-bounds
    static void SmallObjectAsALargeOne() => Show(Unsafe.As<Body>(new object()).Position.Y);

    // expect: out-of-bounds
    static void SpanThatIsTooLong() => MemoryMarshal.CreateSpan(ref (new long[2])[0], 3).Clear();

    // expect: out-of-bounds
    static void IntAsLong() { int small = 1; Show(*(long*)&small); }

    // expect: out-of-bounds
    static void IntAsLongByRef() { int small = 1; Show(Unsafe.As<int, long>(ref small)); }

    static long Widen(short argument) => *(int*)&argument;

    // expect: out-of-bounds in Faulty::Widen
    static void PastAnArgument() => Show(Widen(1));

    // expect: out-of-bounds
    static void PastAFixedBuffer() { Header header; for (int i = 0; i <= 8; i++) header.Magic[i] = 0; }

    // expect: out-of-bounds
    static void PastAnInlineArray() { Four four = default; Unsafe.Add(ref four[0], 4) = 1; }

    // expect: out-of-bounds
    static void PastAStackalloc() { byte* p = stackalloc byte[5]; *(int*)(p + 2) = 1; }

    // expect: out-of-bounds
    static void CountForBytes() { var p = (int*)Marshal.AllocHGlobal(10); for (int i = 0; i < 10; i++) p[i] = i; }

    // expect: out-of-bounds
    static void BeforeABlock() => Show(((long*)NativeMemory.AlignedAlloc(64, 64))[-1]);

    // expect: out-of-bounds
    static void IntoTheNextBlock() { byte* a = (byte*)NativeMemory.Alloc(64), b = (byte*)NativeMemory.Alloc(4096); a[200] = 1; NativeMemory.Free(b); }

    // expect: out-of-bounds
    static void EmptyBlock() => *(byte*)NativeMemory.Alloc(0) = 1;

    // expect: out-of-bounds
    static void ShrunkBlock() => ((byte*)NativeMemory.Realloc(NativeMemory.Alloc(64), 8))[8] = 1;

    // expect: out-of-bounds
    static void PastAMarshalledString() => Show(((byte*)Marshal.StringToHGlobalUni("ab"))[6]);

    // expect: use-after-free
    static void OldPointerAfterRealloc() { var p = (int*)NativeMemory.Alloc(8); int* second = p + 1; NativeMemory.Realloc(p, 800); *second = 1; }

    // expect: use-after-free
    static void MoveIsOnlyPrinted() { var p = (int*)NativeMemory.Alloc(8); Show((int)((int*)NativeMemory.Realloc(p, 800) - p)); *p = 1; }

    // expect: use-after-free
    static void AddressIsReused() { var p = (int*)NativeMemory.Alloc(8); NativeMemory.Free(p); NativeMemory.Alloc(8); *p = 1; }

    // expect: use-after-free
    static void ListIsFreedFromItsHead()
    {
        void** head = null;
        for (int i = 0; i < 3; i++) { var node = (void**)NativeMemory.Alloc(8); *node = head; head = node; }
        for (; head != null; head = (void**)*head) NativeMemory.Free(head);
    }

    // expect: use-after-free
    static void RefOutlivesBlock() { nint p = Marshal.AllocCoTaskMem(8); ref int r = ref *(int*)p; GC.Collect(); Marshal.FreeCoTaskMem(p); r = 1; }

    // expect: use-after-free
    static void SafeHandleIsDisposed() { nint p; using (var block = new Block()) p = block.DangerousGetHandle(); Marshal.WriteByte(p, 1); }

    // expect: use-after-free with --gc-stress
    static void SafeHandleIsFinalized() { nint p = new Block().DangerousGetHandle(); Work(); Marshal.WriteByte(p, 1); }

    // expect: use-after-free in Native::First with --gc-stress
    static void OwnerDiesInItsOwnMethod() => Show(new Native().First());

    [MethodImpl(MethodImplOptions.NoInlining)] static int* PinnedHeapPointer() => AddressOf(ref GC.AllocateArray<int>(4, pinned: true)[0]);
    [MethodImpl(MethodImplOptions.NoInlining)] static int* OrphanPointer() => AddressOf(ref (new int[4])[0]);

    // expect: use-after-free
    static void PinnedHeapArrayIsCollected() { int* p = PinnedHeapPointer(); GC.Collect(); *p = 1; }

    // expect: use-after-free
    static void ArrayIsCollected() { int* p = OrphanPointer(); GC.Collect(); *p = 1; }

    static T Forge<T>(nint* block, int length = 0)
    {
        (block[1], block[2]) = (typeof(T).TypeHandle.Value, length);
        nint reference = (nint)(block + 1);
        return Unsafe.As<nint, T>(ref reference);
    }

    static nint* Zeroed() => (nint*)NativeMemory.AllocZeroed(96);

    // expect: use-after-free
    static void ForgedObjectIsFreed() { nint* block = Zeroed(); var body = Forge<Body>(block); body.Mass = 1; NativeMemory.Free(block); Show(body.Mass); }

    // expect: use-after-free
    static void ForgedArrayIsFreed() { nint* block = Zeroed(); var a = Forge<int[]>(block, 4); NativeMemory.Free(block); a[1] = 1; }

    // expect: use-after-free
    static void ForgedStringIsFreed() { nint* block = Zeroed(); var s = Forge<string>(block, 4); NativeMemory.Free(block); Console.WriteLine(s); }

    // expect: use-after-free
    static void ForgedObjectIsCalled() { nint* block = Zeroed(); object body = Forge<Body>(block); NativeMemory.Free(block); Console.WriteLine(body.ToString()); }

    // expect: out-of-bounds
    static void ForgedArrayIsTooLong() => Forge<long[]>(Zeroed(), 20)[19] = 1;

    // expect: invalid-free
    static void FreedTwiceInALoop() { void* p = NativeMemory.Alloc(8); for (int i = 0; i < 2; i++) NativeMemory.Free(p); }

    // expect: invalid-free
    static void FreedAgainAfterReuse() { void* p = NativeMemory.Alloc(8); NativeMemory.Free(p); NativeMemory.Alloc(8); NativeMemory.Free(p); }

    // expect: invalid-free
    static void FreedAfterRealloc() { nint p = Marshal.AllocHGlobal(8); Marshal.ReAllocHGlobal(p, 800); Marshal.FreeHGlobal(p); }

    // expect: invalid-free
    static void ReallocAfterFree() { void* p = NativeMemory.Alloc(8); NativeMemory.Free(p); NativeMemory.Realloc(p, 16); }

    // expect: invalid-free
    static void CursorIsFreed() { var p = (byte*)NativeMemory.Alloc(8); *p++ = 1; NativeMemory.Free(p); }

    // expect: invalid-free
    static void StackIsFreed() { byte* p = stackalloc byte[8]; NativeMemory.Free(p); }

    // expect: invalid-free
    static void ArrayIsFreed() { fixed (byte* p = new byte[8]) Marshal.FreeHGlobal((nint)p); }

    // expect: invalid-free
    static void HandleIsFreedAsMemory() => Marshal.FreeHGlobal((nint)GCHandle.Alloc("x"));

    // expect: invalid-free
    static void AlignedBlockToPlainFree() => NativeMemory.Free(NativeMemory.AlignedAlloc(64, 64));

    // expect: invalid-free
    static void StringToWrongAllocator() => Marshal.FreeHGlobal(Marshal.StringToCoTaskMemUTF8("text"));

    [MethodImpl(MethodImplOptions.NoInlining)] static void DisposeOne() => new Careless().Dispose();

    // expect: invalid-free in Careless::Dispose
    static void FinalizerIsNotSuppressed() { DisposeOne(); Finish(); }

    // expect: invalid-free
    static void SegmentIsStillRegistered()
    {
        nint* block = Zeroed();
        Forge<long[]>(block, 9);
        typeof(GC).GetMethod("_RegisterFrozenSegment", BindingFlags.NonPublic | BindingFlags.Static).Invoke(null, [(nint)block, (nint)96]);
        NativeMemory.Free(block);
    }

    // expect: invalid-handle
    static void CopyIsFreedToo() { var handle = GCHandle.Alloc("x"); var copy = handle; handle.Free(); copy.Free(); }

    // expect: invalid-handle
    static void CookieOutlivesHandle() { var handle = GCHandle.Alloc("x"); nint cookie = (nint)handle; handle.Free(); GCHandle.Alloc("y"); Console.WriteLine(GCHandle.FromIntPtr(cookie).Target); }

    // expect: invalid-handle
    static void SlotIsReadAfterFree() { var handle = GCHandle.Alloc("x"); var slot = (void*)(nint)handle; handle.Free(); Console.WriteLine(Unsafe.Read<object>(slot)); }

    // expect: invalid-handle with --gc-stress
    static void FinalizerFreesTheHandle() { var pin = new Pinner(new int[1]).Pin; Work(); Show(pin.AddrOfPinnedObject()); }

    // expect: invalid-handle
    static void HandleInAList() { List<GCHandle> pins = [GCHandle.Alloc(new int[1], GCHandleType.Pinned)]; pins[0].Free(); Show(pins[0].AddrOfPinnedObject()); }

    // expect: invalid-handle
    static void TargetIsSetAfterFree() { var handle = GCHandle.Alloc(null, GCHandleType.Weak); var copy = handle; handle.Free(); copy.Target = "x"; }

    // expect: invalid-handle
    static void MemoryHandleIsCopied() { var pin = new int[1].AsMemory().Pin(); var copy = pin; pin.Dispose(); copy.Dispose(); }

    // expect: invalid-handle
    static void TypedHandleIsCopied() { var handle = new GCHandle<string>("x"); var copy = handle; handle.Dispose(); Console.WriteLine(copy.Target); }

    static int* AddressOfLocal() { int local = 1; return &local; }
    static int* AddressOfCopy(Point point) => point.AddressOfY();
    static Span<int> SpanOfLocal() { Four four = default; return MemoryMarshal.CreateSpan(ref four[0], 4); }
    static ref int RefToLocal() { int local = 1; return ref Unsafe.AsRef(in local); }
    static void KeepLocalAndThrow() { int local = 1; kept = &local; throw new InvalidOperationException(); }
    static int* AddressOfTemporary() => new Point { Y = 1 }.AddressOfY();
    static void Visit(int depth) { int local = depth; if (depth == 0) { kept = &local; return; } Visit(depth - 1); Show(*kept); }
    static int Alternate() { int local = 1; int earlier = kept == null ? 0 : *kept; kept = &local; return earlier; }

    // expect: dangling-stack
    static void LocalIsReturned() => Show(*AddressOfLocal());

    // expect: dangling-stack
    static void ArgumentIsACopy() => *AddressOfCopy(new Point()) = 1;

    // expect: dangling-stack
    static void TemporaryIsReturned() => Show(*AddressOfTemporary());

    // expect: dangling-stack
    static void SpanIsReturned() { var span = SpanOfLocal(); GC.Collect(); span[1] = 1; }

    // expect: dangling-stack
    static void RefIsReturned() => RefToLocal()++;

    // expect: dangling-stack
    static void FrameIsLeftByException() { try { KeepLocalAndThrow(); } catch (InvalidOperationException) { Show(*kept); } }

    // expect: dangling-stack in Faulty::Visit
    static void DeeperCallHasReturned() => Visit(2);

    // expect: dangling-stack in Faulty::Alternate
    static void SameAddressInALaterCall() => Show(Alternate() + Alternate());

    static ReadOnlySpan<int> Primes => [2, 3, 5, 7];
    static ReadOnlySpan<byte> Magic => [0x7F, 0x45, 0x4C, 0x46];

    // expect: frozen-write
    static void LiteralThroughMemory() => MemoryMarshal.AsMemory("text".AsMemory()).Span[0] = 'n';

    // expect: frozen-write
    static void LiteralThroughRef() => Unsafe.AsRef(in "text".GetPinnableReference()) = 'n';

    // expect: frozen-write
    static void LiteralThatWasNotCopied() { fixed (char* p = "text".Substring(0).ToString()) *p = 'n'; }

    // expect: frozen-write
    static void LengthOfALiteral() { fixed (char* p = "text") ((int*)p)[-1] = 2; }

    // expect: frozen-write
    static void ConstantInts() => MemoryMarshal.GetReference(Primes) = 1;

    // expect: frozen-write
    static void ConstantBytes() { fixed (byte* p = Magic) p[3] = 0; }

    // expect: frozen-write
    static void Utf8LiteralIsCleared() => MemoryMarshal.CreateSpan(ref MemoryMarshal.GetReference("secret"u8), 6).Clear();

    // expect: hidden-reference
    static void InNativeMemory() { var body = new Body(); void* p = Zeroed(); Unsafe.Write(p, body); Show(Unsafe.Read<Body>(p).Mass); GC.KeepAlive(body); }

    // expect: hidden-reference
    static void StructInNativeMemory() { var all = MemoryMarshal.CreateSpan(ref *(Named*)Zeroed(), 2); all[1] = new Named { Name = 123456.ToString() }; Console.WriteLine(all[1].Name); }

    // expect: hidden-reference
    static void LastOfManyFields() { var p = (Wide*)Zeroed(); *p = new Wide { J = new Body() }; garbage = *p; }

    // expect: hidden-reference
    static void InAStackalloc() { byte* p = stackalloc byte[8]; *(object*)p = new Body(); Console.WriteLine(*(object*)p); }

    // expect: hidden-reference
    static void InAByteArray() { var bytes = new byte[8]; Unsafe.As<byte, object>(ref bytes[0]) = new Body(); Console.WriteLine(Unsafe.As<byte, object>(ref bytes[0])); }

    // expect: hidden-reference
    static void InALongField() { var body = new Body { Tag = new object() }; body.Cookie = Unsafe.As<object, long>(ref body.Tag); Console.WriteLine(Unsafe.As<long, object>(ref body.Cookie)); }

    // expect: hidden-reference
    static void WrittenIntoALongField() { var body = new Body(); Unsafe.As<long, object>(ref body.Cookie) = body; Console.WriteLine(Unsafe.As<long, object>(ref body.Cookie)); }

    // expect: hidden-reference
    static void WrittenIntoALongLocal() { long cookie = 0; Unsafe.As<long, object>(ref cookie) = new Body(); Console.WriteLine(Unsafe.As<long, object>(ref cookie)); }

    // expect: hidden-reference
    static void WrittenIntoAStaticNumber() { Unsafe.As<nint, object>(ref staticCookie) = new Body(); Console.WriteLine(Unsafe.As<nint, object>(ref staticCookie)); }

    // expect: hidden-reference
    static void StaticIsReadAsANumber() { Work(); nint at = Unsafe.As<object, nint>(ref garbage); Console.WriteLine(Unsafe.As<nint, object>(ref at)); }

    // expect: hidden-reference
    static void PinEndsWhileItIsHidden() { var a = new int[1]; var slot = (int[]*)Zeroed(); fixed (int* _ = a) Buffer.MemoryCopy(&a, slot, 8, 8); fixed (int* _ = a) Show((*slot)[0]); }

    // expect: hidden-reference
    static void InALocalNumber() { object body = new Body(); nint at = *(nint*)&body; Console.WriteLine(*(object*)&at); GC.KeepAlive(body); }

    static nint staticCookie;

    // expect: hidden-reference
    static void InAStaticNumber() { object body = new Body(); staticCookie = *(nint*)&body; Console.WriteLine(Unsafe.As<nint, object>(ref staticCookie)); GC.KeepAlive(body); }

    // expect: hidden-reference
    static void NumberIsWrittenOverAReference() { object body = new Body(), back = null; nint at = *(nint*)&body; Work(); *(nint*)&back = at; Console.WriteLine(back); GC.KeepAlive(body); }

    // expect: hidden-reference
    static void CopiedAsBytes() { var named = new Named { Name = 123456.ToString() }; void* p = Zeroed(); Buffer.MemoryCopy(&named, p, 96, sizeof(Named)); Console.WriteLine(((Named*)p)->Name); GC.KeepAlive(named.Name); }

    // expect: hidden-reference
    static void CopiedOutAndBack() { Named named = new() { Name = 123456.ToString() }, back = default; void* p = Zeroed(); Unsafe.CopyBlock(p, &named, 16); Work(); Unsafe.CopyBlock(&back, p, 16); Console.WriteLine(back.Name); GC.KeepAlive(named.Name); }

    // expect: hidden-reference
    static void CopiedOutAsASpan() { var all = MemoryMarshal.CreateSpan(ref *(object*)Zeroed(), 2); all[1] = new Body(); Console.WriteLine(all.ToArray()[1]); }

    // expect: hidden-reference
    static void InAForgedObject() { var body = Forge<Body>(Zeroed()); body.Tag = new object(); Console.WriteLine(body.Tag); }

    // expect: hidden-reference
    static void InAForgedArray() { var all = Forge<object[]>(Zeroed(), 2); all[1] = new Body(); Console.WriteLine(all[1]); }

    // expect: leaked-pin
    static void HandleIsDropped() => Show(GCHandle.Alloc(new int[1], GCHandleType.Pinned).AddrOfPinnedObject() & 3);

    // expect: leaked-pin
    static void MemoryHandleIsDropped() => new int[1].AsMemory().Pin();

    // expect: leaked-pin
    static void PinIsSkippedByException() { try { var pin = GCHandle.Alloc(new int[1], GCHandleType.Pinned); int.Parse("x"); pin.Free(); } catch (FormatException) { } }

    // expect: leaked-pin
    static void ProgramExitsEarly() { var pin = GCHandle.Alloc(new int[1], GCHandleType.Pinned); Environment.Exit(0); pin.Free(); }
}
