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

    private sealed class Entry(nint pointer)
    {
        public readonly nint Pointer = pointer;
        /// <summary>What the pointer calls: the program's delegate, or one that marshals for that.</summary>
        public readonly WeakReference<Delegate> Callee = new(null, trackResurrection: true);
        public Type Type;
    }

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
        entry.Type = given.GetType();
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

    public static Delegate Target(int number) => CalleeOf(s_entries[number]);

    private static Delegate CalleeOf(Entry entry)
    {
        if (!entry.Callee.TryGetTarget(out Delegate callee))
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
        if (entry == null || entry.Callee.TryGetTarget(out _))
        {
            if (entry != null) queue.Enqueue(entry);
            entry = new Entry(Foreign.Callback(invoke, (s_entries ??= []).Count));
            s_entries.Add(entry);
            (s_byPointer ??= [])[entry.Pointer] = entry;
        }
        queue.Enqueue(entry);
        entry.Callee.SetTarget(callee);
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
