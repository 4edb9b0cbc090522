using System.Collections;
using System.Runtime.CompilerServices;

namespace System;

public class Tuple<T1, T2, T3, T4, T5> : IStructuralEquatable, IStructuralComparable, IComparable, ITuple, IClassTuple
{
    public Tuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
    }

    public T1 Item1 { get; }
    public T2 Item2 { get; }
    public T3 Item3 { get; }
    public T4 Item4 { get; }
    public T5 Item5 { get; }

    private object[] Parts => [Item1, Item2, Item3, Item4, Item5];

    public override bool Equals(object obj) => TupleParts.Equal(this, obj);

    public override int GetHashCode() => TupleParts.FoldHashes(this, null);

    public override string ToString() => TupleParts.Describe(this);

    int IComparable.CompareTo(object other) => ((IStructuralComparable)this).CompareTo(other, Comparer.Default);
    int ITuple.Length => 5;
    object ITuple.this[int index] => Parts[index];
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => TupleParts.FoldHashes(this, comparer);

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        other is Tuple<T1, T2, T3, T4, T5> tuple && TupleParts.Equal(Parts, tuple.Parts, comparer);

    int IStructuralComparable.CompareTo(object other, IComparer comparer) =>
        other == null ? 1 : TupleParts.Compare(Parts, Peer(other).Parts, comparer);

    private Tuple<T1, T2, T3, T4, T5> Peer(object other) =>
        other as Tuple<T1, T2, T3, T4, T5> ?? throw TupleParts.WrongType(this);
}

public class Tuple<T1, T2, T3, T4, T5, T6>
    : IStructuralEquatable, IStructuralComparable, IComparable, ITuple, IClassTuple
{
    public Tuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
    }

    public T1 Item1 { get; }
    public T2 Item2 { get; }
    public T3 Item3 { get; }
    public T4 Item4 { get; }
    public T5 Item5 { get; }
    public T6 Item6 { get; }

    private object[] Parts => [Item1, Item2, Item3, Item4, Item5, Item6];

    public override bool Equals(object obj) => TupleParts.Equal(this, obj);

    public override int GetHashCode() => TupleParts.FoldHashes(this, null);

    public override string ToString() => TupleParts.Describe(this);

    int IComparable.CompareTo(object other) => ((IStructuralComparable)this).CompareTo(other, Comparer.Default);
    int ITuple.Length => 6;
    object ITuple.this[int index] => Parts[index];
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => TupleParts.FoldHashes(this, comparer);

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        other is Tuple<T1, T2, T3, T4, T5, T6> tuple && TupleParts.Equal(Parts, tuple.Parts, comparer);

    int IStructuralComparable.CompareTo(object other, IComparer comparer) =>
        other == null ? 1 : TupleParts.Compare(Parts, Peer(other).Parts, comparer);

    private Tuple<T1, T2, T3, T4, T5, T6> Peer(object other) =>
        other as Tuple<T1, T2, T3, T4, T5, T6> ?? throw TupleParts.WrongType(this);
}

public class Tuple<T1, T2, T3, T4, T5, T6, T7>
    : IStructuralEquatable, IStructuralComparable, IComparable, ITuple, IClassTuple
{
    public Tuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
        Item7 = item7;
    }

    public T1 Item1 { get; }
    public T2 Item2 { get; }
    public T3 Item3 { get; }
    public T4 Item4 { get; }
    public T5 Item5 { get; }
    public T6 Item6 { get; }
    public T7 Item7 { get; }

    private object[] Parts => [Item1, Item2, Item3, Item4, Item5, Item6, Item7];

    public override bool Equals(object obj) => TupleParts.Equal(this, obj);

    public override int GetHashCode() => TupleParts.FoldHashes(this, null);

    public override string ToString() => TupleParts.Describe(this);

    int IComparable.CompareTo(object other) => ((IStructuralComparable)this).CompareTo(other, Comparer.Default);
    int ITuple.Length => 7;
    object ITuple.this[int index] => Parts[index];
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => TupleParts.FoldHashes(this, comparer);

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        other is Tuple<T1, T2, T3, T4, T5, T6, T7> tuple && TupleParts.Equal(Parts, tuple.Parts, comparer);

    int IStructuralComparable.CompareTo(object other, IComparer comparer) =>
        other == null ? 1 : TupleParts.Compare(Parts, Peer(other).Parts, comparer);

    private Tuple<T1, T2, T3, T4, T5, T6, T7> Peer(object other) =>
        other as Tuple<T1, T2, T3, T4, T5, T6, T7> ?? throw TupleParts.WrongType(this);
}

public class Tuple<T1, T2, T3, T4, T5, T6, T7, TRest>
    : IStructuralEquatable, IStructuralComparable, IComparable, ITuple, IClassTuple
{
    public Tuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, TRest rest)
    {
        if (rest is not IClassTuple) throw TupleParts.BadRest("tuple", nameof(Tuple));
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
        Item7 = item7;
        Rest = rest;
    }

    public T1 Item1 { get; }
    public T2 Item2 { get; }
    public T3 Item3 { get; }
    public T4 Item4 { get; }
    public T5 Item5 { get; }
    public T6 Item6 { get; }
    public T7 Item7 { get; }
    public TRest Rest { get; }

    private object[] Parts => [Item1, Item2, Item3, Item4, Item5, Item6, Item7, Rest];

    public override bool Equals(object obj) => TupleParts.Equal(this, obj);

    public override int GetHashCode() => TupleParts.FoldHashes(this, null);

    public override string ToString() => TupleParts.Describe(this);

    int IComparable.CompareTo(object other) => ((IStructuralComparable)this).CompareTo(other, Comparer.Default);
    int ITuple.Length => 7 + ((ITuple)Rest).Length;
    object ITuple.this[int index] => index < 7 ? Parts[index] : ((ITuple)Rest)[index - 7];
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => TupleParts.FoldHashes(this, comparer);

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        other is Tuple<T1, T2, T3, T4, T5, T6, T7, TRest> tuple && TupleParts.Equal(Parts, tuple.Parts, comparer);

    int IStructuralComparable.CompareTo(object other, IComparer comparer) =>
        other == null ? 1 : TupleParts.Compare(Parts, Peer(other).Parts, comparer);

    private Tuple<T1, T2, T3, T4, T5, T6, T7, TRest> Peer(object other) =>
        other as Tuple<T1, T2, T3, T4, T5, T6, T7, TRest> ?? throw TupleParts.WrongType(this);
}
