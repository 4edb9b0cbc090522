using System.Runtime.CompilerServices;

namespace System.Runtime.InteropServices;

/// <summary>What the virtual machine knows of imports and native libraries.</summary>
internal static class Foreign
{
    private const MethodImplOptions Vm = MethodImplOptions.InternalCall;

    [MethodImpl(Vm)] public static extern string ImportedLibrary(nint method, out int flags);
    [MethodImpl(Vm)] public static extern string ImportedName(nint method);
    /// <summary>The words of a parameter's <c>marshal(...)</c>, or null.</summary>
    [MethodImpl(Vm)] public static extern string Marshalling(long subject);
    /// <summary>A library's number, or zero if no call can reach it.</summary>
    [MethodImpl(Vm)] public static extern int Library(string name);
    /// <summary>One of the user's methods that have the function's name, or zero past the last.</summary>
    [MethodImpl(Vm)] public static extern nint Substitute(int library, string function, int index);
    [MethodImpl(Vm)] public static extern void BindMarshalling(object blank, object function, nint invoke);
    /// <summary>A function that calls whichever delegate has the number, with pointers for its <c>ref</c>s.</summary>
    [MethodImpl(Vm)] public static extern nint Callback(nint invoke, int number);
    [MethodImpl(Vm)] public static extern int CurrentSite();
    /// <summary>`check` reports if nothing keeps the weak handle's target alive. Gives the work that it took.</summary>
    [MethodImpl(Vm)] public static extern int RequireKept(nint handle, nint type, int site);
    [MethodImpl(Vm)] public static extern void Missing(string library, string function);
}

/// <summary>
/// A call's arguments as its callee's frame has them: each takes whole slots. So a function that is called with these
/// finds its own parameters at their start.
/// </summary>
[InlineArray(Count)]
internal struct NativeSlots
{
    public const int Count = 64;

    private nint _first;
}
