// Compile this file into a C# program to ask cilvm about the heap and to make assertions.
// cilvm supplies the bodies. On .NET, a method that calls one of them fails to run.

using System.Runtime.CompilerServices;

namespace Cilvm
{
    /// <summary>Facts about an object. None of them allocates, and each throws for null.</summary>
    internal static class Heap
    {
        private const MethodImplOptions Vm = MethodImplOptions.InternalCall;

        /// <summary>What the reference holds at this moment. It pins nothing.</summary>
        [MethodImpl(Vm)] public static extern nint AddressOf(object value);

        /// <summary>"small", "large", "pinned", "frozen" or "native".</summary>
        [MethodImpl(Vm)] public static extern string RegionOf(object value);

        /// <summary>Whether a pinned local, a pinned handle or the pinned object heap holds it.</summary>
        [MethodImpl(Vm)] public static extern bool IsPinned(object value);

        /// <summary>How many collections have moved it.</summary>
        [MethodImpl(Vm)] public static extern int MoveCount(object value);

        /// <summary>Its bytes on the heap, with the header and padding.</summary>
        [MethodImpl(Vm)] public static extern long SizeOf(object value);

        /// <summary>Writes its type, place and fields to standard output.</summary>
        [MethodImpl(Vm)] public static extern void Dump(object value);
    }

    /// <summary>A false claim ends the program with exit code 134. It cannot be caught.</summary>
    internal static class Assert
    {
        private const MethodImplOptions Vm = MethodImplOptions.InternalCall;

        [MethodImpl(Vm)] public static extern void Fail(string message);
        [MethodImpl(Vm)] public static extern void True(bool condition);
        [MethodImpl(Vm)] public static extern void True(bool condition, string message);
        [MethodImpl(Vm)] public static extern void False(bool condition);
        [MethodImpl(Vm)] public static extern void False(bool condition, string message);

        /// <summary>Compares as EqualityComparer&lt;T&gt;.Default does.</summary>
        [MethodImpl(Vm)] public static extern void Equal<T>(T expected, T actual);
        [MethodImpl(Vm)] public static extern void NotEqual<T>(T unexpected, T actual);

        /// <summary>Compares references.</summary>
        [MethodImpl(Vm)] public static extern void Same(object expected, object actual);
        [MethodImpl(Vm)] public static extern void NotSame(object unexpected, object actual);
        [MethodImpl(Vm)] public static extern void Null(object value);
        [MethodImpl(Vm)] public static extern void NotNull(object value);

        /// <summary>At least one collection has moved the object since it was allocated.</summary>
        [MethodImpl(Vm)] public static extern void Moved(object value);
        [MethodImpl(Vm)] public static extern void NotMoved(object value);

        /// <summary>The object is at an address that <see cref="Heap.AddressOf"/> gave earlier.</summary>
        [MethodImpl(Vm)] public static extern void At(nint expected, object value);

        /// <summary>As <see cref="Heap.IsPinned"/> sees it.</summary>
        [MethodImpl(Vm)] public static extern void Pinned(object value);
        [MethodImpl(Vm)] public static extern void NotPinned(object value);
    }
}
