namespace System;

/// <summary>
/// The virtual machine supplies each delegate type's constructor and <c>Invoke</c>, and knows these fields.
/// </summary>
public abstract partial class Delegate : ICloneable
{
    private object _target;
    private object _receiver;
    /// <summary>Null, or two or more delegates that have no list of their own.</summary>
    private Delegate[] _invocationList;
    private nint _method;
    private nint _entry;
    private nint _skip;

    public object Target => _target;

    public bool HasSingleTarget => _invocationList == null;

    private int Count => _invocationList == null ? 1 : _invocationList.Length;

    private Delegate Entry(int index) => _invocationList == null ? this : _invocationList[index];

    public virtual Delegate[] GetInvocationList() =>
        _invocationList == null ? [this] : (Delegate[])_invocationList.Clone();

    public virtual object Clone() => MemberwiseClone();

    public override bool Equals(object obj) =>
        obj != null && HasSameType(obj) && Count == ((Delegate)obj).Count && ContainsAt(0, (Delegate)obj);

    // As on .NET, the method has no part in it. Its address depends on the optimiser.
    public override int GetHashCode() => Intrinsics.IdentityHash(_target ?? GetType());

    public static bool operator ==(Delegate d1, Delegate d2) => d2 is null ? d1 is null : d2.Equals(d1);

    public static bool operator !=(Delegate d1, Delegate d2) => !(d1 == d2);

    public static Delegate Combine(Delegate a, Delegate b)
    {
        if (a is null || b is null) return a ?? b;
        a.RequireSameType(b);

        var entries = new Delegate[a.Count + b.Count];
        for (int i = 0; i < entries.Length; i++) entries[i] = i < a.Count ? a.Entry(i) : b.Entry(i - a.Count);
        return Multicast(entries);
    }

    public static Delegate Combine(params Delegate[] delegates) => Combine(new ReadOnlySpan<Delegate>(delegates));

    public static Delegate Combine(params ReadOnlySpan<Delegate> delegates)
    {
        Delegate combined = null;
        foreach (Delegate next in delegates) combined = Combine(combined, next);
        return combined;
    }

    /// <summary>Removes the last run of entries that equals those of <paramref name="value"/>.</summary>
    public static Delegate Remove(Delegate source, Delegate value)
    {
        if (source is null || value is null) return source;
        source.RequireSameType(value);

        int remaining = source.Count - value.Count;
        int start = remaining;
        while (start >= 0 && !source.ContainsAt(start, value)) start--;
        if (start < 0) return source;
        if (remaining == 0) return null;
        if (remaining == 1) return source.Entry(start == 0 ? value.Count : 0);

        var entries = new Delegate[remaining];
        for (int i = 0; i < remaining; i++) entries[i] = source.Entry(i < start ? i : i + value.Count);
        return Multicast(entries);
    }

    public static Delegate RemoveAll(Delegate source, Delegate value)
    {
        while (true)
        {
            Delegate shorter = Remove(source, value);
            if (ReferenceEquals(shorter, source)) return source;
            source = shorter;
        }
    }

    public static InvocationListEnumerator<TDelegate> EnumerateInvocationList<TDelegate>(TDelegate d)
        where TDelegate : Delegate => new(d);

    private bool HasSameType(object other) => Intrinsics.HandleOf(this) == Intrinsics.HandleOf(other);

    private void RequireSameType(Delegate other)
    {
        if (!HasSameType(other)) throw new ArgumentException("Delegates must be of the same type.");
    }

    private bool ContainsAt(int start, Delegate run)
    {
        for (int i = 0; i < run.Count; i++)
        {
            Delegate mine = Entry(start + i);
            Delegate theirs = run.Entry(i);
            if (mine._method != theirs._method || mine._target != theirs._target) return false;
        }
        return true;
    }

    private static Delegate Multicast(Delegate[] entries)
    {
        Delegate last = entries[entries.Length - 1];
        var multicast = Intrinsics.Cast<Delegate>(Host.NewObject(Intrinsics.HandleOf(last)));
        multicast._target = last._target;
        multicast._method = last._method;
        multicast._invocationList = entries;
        Host.BindInvocationList(multicast);
        return multicast;
    }

    public struct InvocationListEnumerator<TDelegate> where TDelegate : Delegate
    {
        private readonly Delegate _source;
        private int _next;

        internal InvocationListEnumerator(Delegate source) => _source = source;

        public TDelegate Current { readonly get; private set; }

        public readonly InvocationListEnumerator<TDelegate> GetEnumerator() => this;

        public bool MoveNext()
        {
            if (_source is null || _next == _source.Count) return false;
            Current = Intrinsics.Cast<TDelegate>(_source.Entry(_next++));
            return true;
        }
    }
}

#pragma warning disable CS0660, CS0661 // Delegate's Equals and GetHashCode serve.
public abstract class MulticastDelegate : Delegate
{
    public static bool operator ==(MulticastDelegate d1, MulticastDelegate d2) => (Delegate)d1 == d2;

    public static bool operator !=(MulticastDelegate d1, MulticastDelegate d2) => (Delegate)d1 != d2;
}
