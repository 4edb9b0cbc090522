using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace System.Runtime.InteropServices;

using Intrinsics = System.Intrinsics;

/// <summary>The function pointers through which native code calls delegates. None keeps its delegate alive.</summary>
internal static unsafe class Callbacks
{
    /// <summary>So many pointers of one kind are handed out before a collected delegate's is reused.</summary>
    private const int FreshPointers = 256;
    private const long FirstCredit = 1 << 22, EarnedByCall = 4;

    private sealed class Entry(nint pointer)
    {
        public readonly nint Pointer = pointer;
        /// <summary>A weak handle to the program's delegate, or to one that marshals for that.</summary>
        public readonly nint Callee = Host.NewHandle(null, (int)GCHandleType.WeakTrackResurrection);
        public Type Type;
        public int Site;
        public uint Calls;
    }

    /// <summary>What `check` has spent on asking whether delegates are alive, less what calls have earned.</summary>
    private static long s_spent;
    private static List<Entry> s_entries;
    private static Dictionary<nint, Entry> s_byPointer;
    private static Dictionary<nint, Queue<Entry>> s_byInvoke;
    private static ConditionalWeakTable<Delegate, Tuple<Entry, Delegate>> s_byDelegate;

    public static nint PointerFor(Delegate given)
    {
        if (given.Target is NativeFunction native && given.HasSingleTarget) return native.Pointer;
        s_byDelegate ??= new();
        if (s_byDelegate.TryGetValue(given, out var known)) return known.Item1.Pointer;

        nint invoke = InvokeOf(given.GetType());
        Delegate callee = NativeSignature.OfDelegate(invoke).IsPlain
            ? given
            : new NativeCallee(invoke, given).AsDelegate();
        Entry entry = Enter(callee);
        (entry.Type, entry.Site, entry.Calls) = (given.GetType(), Foreign.CurrentSite(), 0);
        s_byDelegate.Add(given, new(entry, callee));
        return entry.Pointer;
    }

    /// <summary>The caller keeps the delegate alive.</summary>
    public static nint PointerForPlain(Delegate callee) => Enter(callee).Pointer;

    public static Delegate DelegateFor(nint pointer, Type type)
    {
        if (s_byPointer?.GetValueOrDefault(pointer) is { Type: not null } entry)
        {
            Delegate callee = CalleeOf(entry);
            return (callee.Target as NativeCallee)?.Target as Delegate ?? callee;
        }
        object blank = Host.NewObject(type.Handle);
        Foreign.BindMarshalling(blank, new NativeFunction(pointer), InvokeOf(type));
        return Intrinsics.Cast<Delegate>(blank);
    }

    public static Delegate Target(int number)
    {
        Entry entry = s_entries[number];
        s_spent -= EarnedByCall;
        bool isDue = uint.IsPow2(++entry.Calls) && s_spent < FirstCredit;
        if (entry.Type != null && (isDue || IsCollected(entry)))
            s_spent += Foreign.RequireKept(entry.Callee, entry.Type.Handle, entry.Site);
        return CalleeOf(entry);
    }

    // A frame of its own, which has ended by the time that `check` looks for the delegate.
    [MethodImpl(MethodImplOptions.NoInlining)]
    private static bool IsCollected(Entry entry) => Host.HandleTarget(entry.Callee) == null;

    private static Delegate CalleeOf(Entry entry)
    {
        var callee = Intrinsics.Cast<Delegate>(Host.HandleTarget(entry.Callee));
        if (callee is null)
            Host.FailFast("A callback was made on a garbage collected delegate of type '" + entry.Type + "'.");
        return callee;
    }

    private static nint InvokeOf(Type type) => Host.FindMethod(type.Handle, "Invoke", 0);

    private static Entry Enter(Delegate callee)
    {
        nint invoke = InvokeOf(callee.GetType());
        s_byInvoke ??= [];
        if (!s_byInvoke.TryGetValue(invoke, out Queue<Entry> queue)) s_byInvoke[invoke] = queue = new();
        Entry entry = queue.Count < FreshPointers ? null : queue.Dequeue();
        if (entry == null || !IsCollected(entry))
        {
            if (entry != null) queue.Enqueue(entry);
            entry = new Entry(Foreign.Callback(invoke, (s_entries ??= []).Count));
            s_entries.Add(entry);
            (s_byPointer ??= [])[entry.Pointer] = entry;
        }
        queue.Enqueue(entry);
        Host.SetHandleTarget(entry.Callee, callee);
        return entry;
    }
}

/// <summary>A method that native code calls, and whose arguments must be marshalled.</summary>
internal sealed unsafe class NativeCallee(nint method, object target)
{
    private delegate nint GivingWord(NativeSlots slots);

    private readonly NativeSignature _signature = NativeSignature.OfDelegate(method);

    public object Target => target;

    public Delegate AsDelegate()
    {
        if (_signature.Result is { Size: > 8 })
            Host.Unsupported("a callback that needs marshalling and returns a struct of over 8 bytes");
        return Intrinsics.Cast<Delegate>(new GivingWord(Call));
    }

    private nint Call(NativeSlots slots)
    {
        var callback = new NativeCallback(_signature, (byte*)&slots);
        Crossing[] parameters = _signature.Parameters;
        var arguments = new object[parameters.Length];
        for (int i = 0; i < arguments.Length; i++) arguments[i] = parameters[i].Receive(callback.SlotOf(i), callback);
        object result = Methods.Of(method).Invoke(target, BindingFlags.DoNotWrapExceptions, null, arguments, null);
        for (int i = 0; i < arguments.Length; i++) parameters[i].GiveBack(arguments[i], callback.SlotOf(i));
        nint returned = 0;
        _signature.Result?.Give(result, (byte*)&returned);
        return returned;
    }
}

/// <summary>The arguments of one call from native code.</summary>
internal readonly unsafe struct NativeCallback(NativeSignature signature, byte* slots)
{
    public byte* SlotOf(int index) => slots + signature.Offsets[index];

    public long NumberAt(int index) => signature.NumberAt(index, SlotOf(index));
}
