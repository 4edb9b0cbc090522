using System.Runtime.CompilerServices;

namespace System;

/// <summary>The virtual machine's own services, written in Rust. A type is named by its method-table address.</summary>
/// <remarks>
/// Each method has a native in vm/corlib/natives, unless lowering replaces it. A test compares their types.
/// </remarks>
internal static unsafe class Host
{
    private const MethodImplOptions Vm = MethodImplOptions.InternalCall;

    // Objects

    /// <summary>Zero-filled. The length must be positive.</summary>
    [MethodImpl(Vm)] public static extern string NewString(int length);
    [MethodImpl(Vm)] public static extern object NewObject(nint type);
    [MethodImpl(Vm)] public static extern Array NewPinnedArray(nint arrayType, int length);
    /// <summary>Null if there is no room.</summary>
    [MethodImpl(Vm)] public static extern Array NewFrozenEmptyArray(nint arrayType);

    /// <summary>A vector if the rank is 1 and its lower bound 0. No lower bounds means zeros.</summary>
    [MethodImpl(Vm)]
    public static extern Array NewArray(nint elementType, ReadOnlySpan<int> lengths, ReadOnlySpan<int> lowerBounds);

    [MethodImpl(Vm)] public static extern object Clone(object instance);
    /// <summary>
    /// Boxes the value at <paramref name="value"/>, or loads the reference there. Knows <c>Nullable</c>.
    /// </summary>
    [MethodImpl(Vm)] public static extern object Box(nint type, ref byte value);
    /// <summary>
    /// The reverse of <see cref="Box"/>, with null as the default value. False if the type does not fit.
    /// </summary>
    [MethodImpl(Vm)] public static extern bool TryUnbox(nint type, object boxed, ref byte destination);
    /// <summary>With <paramref name="add"/> false, null if no equal string is interned.</summary>
    [MethodImpl(Vm)] public static extern string Intern(string text, bool add);

    // Bytes

    /// <summary>The ranges may overlap, and may hold references.</summary>
    [MethodImpl(Vm)] public static extern void Move(ref byte destination, ref byte source, nuint count);
    /// <summary>The same where .NET has no write barrier.</summary>
    [MethodImpl(Vm)] public static extern void MoveRaw(ref byte destination, ref byte source, nuint count);
    [MethodImpl(Vm)] public static extern void Fill(ref byte destination, byte value, nuint count);
    /// <summary>The offset of the first byte that differs, or <paramref name="count"/>.</summary>
    [MethodImpl(Vm)] public static extern nint Mismatch(ref byte left, ref byte right, nuint count);

    /// <summary>
    /// Searches by bytes among elements of the given size. Lengths and the result count elements; -1 is none.
    /// </summary>
    [MethodImpl(Vm)]
    public static extern int Find(
        ref byte items, int length, ref byte wanted, int wantedLength, int elementSize, bool last);

    /// <summary>The same on every run.</summary>
    [MethodImpl(Vm)] public static extern int HashBytes(ref byte first, nuint count);

    // Types

    [MethodImpl(Vm)] public static extern Type TypeObject(nint type);
    /// <summary>A frozen one, the same for each value.</summary>
    [MethodImpl(Vm)] public static extern MemberHandle MemberHandle(nint value);
    [MethodImpl(Vm)] public static extern TypeTraits Traits(nint type);
    /// <summary>Null where .NET gives null.</summary>
    [MethodImpl(Vm)] public static extern string TypeName(nint type, TypeNameForm form);
    /// <summary>Zero if there is none.</summary>
    [MethodImpl(Vm)] public static extern nint RelatedType(nint type, TypeRelation relation, int index);
    /// <summary>Zero if there is none. Takes <c>Namespace.Outer+Inner</c>, with any <c>[]</c> after it.</summary>
    [MethodImpl(Vm)] public static extern nint FindType(string name, string assembly, bool ignoreCase);
    [MethodImpl(Vm)] public static extern bool IsAssignable(nint from, nint to);
    /// <summary>What <c>sizeof</c> gives.</summary>
    [MethodImpl(Vm)] public static extern int SizeOf(nint type);
    /// <summary>Zero if the type is no array.</summary>
    [MethodImpl(Vm)] public static extern int Rank(nint type);
    /// <summary>
    /// The type of the instance field at <paramref name="index"/> in declaration order, or zero past the last. The
    /// offset counts from the first byte of data.
    /// </summary>
    [MethodImpl(Vm)] public static extern nint InstanceField(nint type, int index, out int offset);
    [MethodImpl(Vm)] public static extern string InstanceFieldName(nint type, int index);
    /// <summary>The words of the field's <c>marshal(...)</c>, with a space between them, or null.</summary>
    [MethodImpl(Vm)] public static extern string InstanceFieldMarshal(nint type, int index);
    /// <summary>
    /// What the type, or from <see cref="LayoutFact.Offset"/> on its field, declares. Zero if nothing.
    /// </summary>
    [MethodImpl(Vm)] public static extern int DeclaredLayout(nint type, int index, LayoutFact fact);
    /// <summary>
    /// The name of the enum's member at <paramref name="index"/> in declaration order, or null past the last. Signed
    /// values are sign-extended.
    /// </summary>
    [MethodImpl(Vm)] public static extern string EnumMember(nint type, int index, out long value);
    /// <summary>The <c>.data</c> behind a field's handle. It never moves.</summary>
    [MethodImpl(Vm)] public static extern ref byte FieldData(nint field, out int size);
    /// <summary>Runs the static constructor, if it has not run.</summary>
    [MethodImpl(Vm)] public static extern void Initialize(nint type);

    // Methods, named by their function pointers

    /// <summary>
    /// The method at <paramref name="index"/> among those of that name that the type declares, or zero past the last.
    /// Generic methods are left out.
    /// </summary>
    [MethodImpl(Vm)] public static extern nint FindMethod(nint type, string name, int index);
    [MethodImpl(Vm)] public static extern string MethodName(nint method);
    [MethodImpl(Vm)] public static extern nint MethodOwner(nint method);
    [MethodImpl(Vm)] public static extern MethodTraits TraitsOfMethod(nint method);
    /// <summary>Index -1 is the return type. Zero past the last.</summary>
    [MethodImpl(Vm)] public static extern nint ParameterType(nint method, int index);
    /// <summary>
    /// A function that unboxes the arguments, calls the method (virtually, if it is virtual) and boxes the result. It
    /// copies <c>ref</c> arguments back.
    /// </summary>
    [MethodImpl(Vm)] public static extern delegate*<object, object[], object> Invoker(nint method);
    /// <summary>Makes a delegate call each entry of its <c>_invocationList</c> in turn.</summary>
    [MethodImpl(Vm)] public static extern void BindInvocationList(Delegate multicast);

    // Exceptions

    /// <summary>The <c>   at ...</c> lines for an exception's <c>_trace</c>, with no line end after the last.</summary>
    [MethodImpl(Vm)] public static extern string FormatTrace(int trace);
    [MethodImpl(Vm)] public static extern int CurrentTrace();
    [MethodImpl(Vm)] public static extern nint StackRemaining();
    /// <summary>Stops the program with exit code 69, saying that <paramref name="what"/> is not supported.</summary>
    [MethodImpl(Vm)] public static extern void Unsupported(string what);
    /// <summary>Stops the program with exit code 134.</summary>
    [MethodImpl(Vm)] public static extern void FailFast(string message);

    // The collector

    [MethodImpl(Vm)] public static extern void Collect(int generation);
    [MethodImpl(Vm)] public static extern int Generation(object instance);
    [MethodImpl(Vm)] public static extern long HeapCounter(HeapCounter counter, int generation);
    /// <summary>
    /// Whether the next full collection compacts the large object heap; that collection turns it off.
    /// </summary>
    [MethodImpl(Vm)] public static extern void CompactLargeObjectsOnce(bool enabled);
    /// <summary>Writes the figures of the latest young or full collection, if there has been one.</summary>
    [MethodImpl(Vm)] public static extern void DescribeCollection(bool young, bool full, Span<byte> figures);
    /// <summary>
    /// Lets that many bytes be allocated with no collection. False if the heap's limit has no room for them.
    /// </summary>
    [MethodImpl(Vm)] public static extern bool PostponeCollections(long bytes);
    /// <summary>Does nothing, but no optimisation removes the use.</summary>
    [MethodImpl(Vm)] public static extern void KeepAlive(object instance);
    [MethodImpl(Vm)] public static extern void SuppressFinalize(object instance);
    [MethodImpl(Vm)] public static extern void ReRegisterForFinalize(object instance);
    /// <summary>Null when no finalizer is waiting.</summary>
    [MethodImpl(Vm)] public static extern object NextToFinalize();
    /// <summary>Null, or what is wrong with the segment.</summary>
    [MethodImpl(Vm)] public static extern string RegisterFrozenSegment(nint start, nint size, out nint segment);
    /// <summary>False for an unknown handle.</summary>
    [MethodImpl(Vm)] public static extern bool UnregisterFrozenSegment(nint segment);

    // Handles, as GCHandle.ToIntPtr gives them. A freed or made-up one throws InvalidOperationException.

    /// <summary>The kind is a <c>GCHandleType</c>.</summary>
    [MethodImpl(Vm)] public static extern nint NewHandle(object target, int kind);
    [MethodImpl(Vm)] public static extern object HandleTarget(nint handle);
    [MethodImpl(Vm)] public static extern void SetHandleTarget(nint handle, object target);
    [MethodImpl(Vm)] public static extern void FreeHandle(nint handle);
    /// <summary>
    /// A weak handle that the collector frees when <paramref name="owner"/> dies, so that it needs no finalizer.
    /// </summary>
    [MethodImpl(Vm)] public static extern nint NewOwnedHandle(object owner, object target, bool tracksResurrection);
    /// <summary>
    /// Keeps <paramref name="target"/> alive while <paramref name="owner"/> lives. Then both become null.
    /// </summary>
    [MethodImpl(Vm)] public static extern nint NewDependentHandle(object owner, object target);
    [MethodImpl(Vm)] public static extern object HandleOwner(nint handle);
    /// <summary>Makes the owner and the target null.</summary>
    [MethodImpl(Vm)] public static extern void DisownHandle(nint handle);

    // Native memory

    /// <summary>Null when memory has run out. Resizes <paramref name="old"/> unless that is null.</summary>
    [MethodImpl(Vm)]
    public static extern void* Allocate(void* old, nuint size, nuint alignment, Allocator allocator, bool zeroed);

    /// <summary>Null is ignored.</summary>
    [MethodImpl(Vm)] public static extern void Free(void* block, Allocator allocator);

    // What `check` must know

    [MethodImpl(Vm)] public static extern void LeftUnwritten(object array);
    [MethodImpl(Vm)] public static extern void Rented(object array);
    /// <summary>A pool calls this first, and <see cref="Returned"/> once it has no more use for the elements.</summary>
    [MethodImpl(Vm)] public static extern void Returning(object array);
    [MethodImpl(Vm)] public static extern void Returned(object array);
    [MethodImpl(Vm)] public static extern bool HasSuspects();
    /// <summary>An object whose finalizer may free what was used after the object's last use, or null.</summary>
    [MethodImpl(Vm)] public static extern object NextSuspect();

    // The process

    /// <summary>The text is encoded as UTF-8 and buffered.</summary>
    [MethodImpl(Vm)] public static extern void Write(StandardStream stream, ReadOnlySpan<char> text);
    /// <summary>The same for a string on stdout, with no need to load spans. Null is empty.</summary>
    [MethodImpl(Vm)] public static extern void Print(string text);
    [MethodImpl(Vm)] public static extern void Flush();
    /// <summary>The next UTF-16 unit of stdin, or -1 at its end.</summary>
    [MethodImpl(Vm)] public static extern int Read(bool peek);
    [MethodImpl(Vm)] public static extern string ReadLine();
    /// <summary>Null past the last. Index -1 is the program's name.</summary>
    [MethodImpl(Vm)] public static extern string Argument(int index);
    [MethodImpl(Vm)] public static extern string Variable(string name);
    [MethodImpl(Vm)] public static extern void Exit(int code);
    [MethodImpl(Vm)] public static extern int ExitCode();
    [MethodImpl(Vm)] public static extern void SetExitCode(int code);
    /// <summary>Since the machine started.</summary>
    [MethodImpl(Vm)] public static extern long Nanoseconds();
    /// <summary>The time of day, in units of 100 ns since 1970 began.</summary>
    [MethodImpl(Vm)] public static extern long UnixTicks();
}

[Flags]
internal enum TypeTraits
{
    ValueType = 1 << 0,
    Enum = 1 << 1,
    Interface = 1 << 2,
    Abstract = 1 << 3,
    Sealed = 1 << 4,
    Primitive = 1 << 5,
    Array = 1 << 6,
    Vector = 1 << 7,
    Pointer = 1 << 8,
    ByRef = 1 << 9,
    ByRefLike = 1 << 10,
    Generic = 1 << 11,
    GenericDefinition = 1 << 12,
    Nullable = 1 << 13,
    /// <summary>An instance's fields or elements hold references.</summary>
    HoldsReferences = 1 << 14,
    Flags = 1 << 15,
    Public = 1 << 16,
    AutoLayout = 1 << 17,
    ExplicitLayout = 1 << 18,
    /// <summary>It is a <see cref="Pointer"/> too.</summary>
    FunctionPointer = 1 << 19,
}

internal static class TypeTraitsExtensions
{
    public static bool HasAny(this TypeTraits traits, TypeTraits wanted) => (traits & wanted) != 0;
}

internal enum TypeNameForm { Name, Namespace, FullName, Display, Initializer }

/// <summary>
/// Only <see cref="Argument"/>, <see cref="Interface"/> and <see cref="ArrayOf"/> use the index; for the last it is the
/// rank, with 0 for a vector.
/// </summary>
internal enum TypeRelation { Base, Element, EnumUnderlying, Argument, Interface, Definition, Declaring, ArrayOf }

[Flags]
internal enum MethodTraits { Static = 1, Public = 2, Virtual = 4 }

internal enum LayoutFact { Pack, Size, IsUnicode, Repeats, Offset, IsPrivate, HasHint }

internal enum HeapCounter { Collections, BytesAllocated, BytesOfThread, BytesInUse, Limit, CompactsLargeObjects }

internal enum Allocator { NativeMemory, Aligned, HGlobal, CoTaskMem, Malloc }

internal enum StandardStream { In, Out, Error }
