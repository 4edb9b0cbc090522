using System.Collections;
using System.Runtime.CompilerServices;

namespace System;

public class Tuple<T1> : IStructuralEquatable, IStructuralComparable, IComparable, ITuple, IClassTuple
{
    public Tuple(T1 item1)
    {
        Item1 = item1;
    }

    public T1 Item1 { get; }

    private object[] Parts => [Item1];

    public override bool Equals(object obj) => TupleParts.Equal(this, obj);

    public override int GetHashCode() => TupleParts.FoldHashes(this, null);

    public override string ToString() => TupleParts.Describe(this);

    int IComparable.CompareTo(object other) => ((IStructuralComparable)this).CompareTo(other, Comparer.Default);
    int ITuple.Length => 1;
    object ITuple.this[int index] => Parts[index];
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => TupleParts.FoldHashes(this, comparer);

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        other is Tuple<T1> tuple && TupleParts.Equal(Parts, tuple.Parts, comparer);

    int IStructuralComparable.CompareTo(object other, IComparer comparer) =>
        other == null ? 1 : TupleParts.Compare(Parts, Peer(other).Parts, comparer);

    private Tuple<T1> Peer(object other) => other as Tuple<T1> ?? throw TupleParts.WrongType(this);
}

public class Tuple<T1, T2> : IStructuralEquatable, IStructuralComparable, IComparable, ITuple, IClassTuple
{
    public Tuple(T1 item1, T2 item2)
    {
        Item1 = item1;
        Item2 = item2;
    }

    public T1 Item1 { get; }
    public T2 Item2 { get; }

    private object[] Parts => [Item1, Item2];

    public override bool Equals(object obj) => TupleParts.Equal(this, obj);

    public override int GetHashCode() => TupleParts.FoldHashes(this, null);

    public override string ToString() => TupleParts.Describe(this);

    int IComparable.CompareTo(object other) => ((IStructuralComparable)this).CompareTo(other, Comparer.Default);
    int ITuple.Length => 2;
    object ITuple.this[int index] => Parts[index];
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => TupleParts.FoldHashes(this, comparer);

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        other is Tuple<T1, T2> tuple && TupleParts.Equal(Parts, tuple.Parts, comparer);

    int IStructuralComparable.CompareTo(object other, IComparer comparer) =>
        other == null ? 1 : TupleParts.Compare(Parts, Peer(other).Parts, comparer);

    private Tuple<T1, T2> Peer(object other) => other as Tuple<T1, T2> ?? throw TupleParts.WrongType(this);
}

public class Tuple<T1, T2, T3> : IStructuralEquatable, IStructuralComparable, IComparable, ITuple, IClassTuple
{
    public Tuple(T1 item1, T2 item2, T3 item3)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
    }

    public T1 Item1 { get; }
    public T2 Item2 { get; }
    public T3 Item3 { get; }

    private object[] Parts => [Item1, Item2, Item3];

    public override bool Equals(object obj) => TupleParts.Equal(this, obj);

    public override int GetHashCode() => TupleParts.FoldHashes(this, null);

    public override string ToString() => TupleParts.Describe(this);

    int IComparable.CompareTo(object other) => ((IStructuralComparable)this).CompareTo(other, Comparer.Default);
    int ITuple.Length => 3;
    object ITuple.this[int index] => Parts[index];
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => TupleParts.FoldHashes(this, comparer);

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        other is Tuple<T1, T2, T3> tuple && TupleParts.Equal(Parts, tuple.Parts, comparer);

    int IStructuralComparable.CompareTo(object other, IComparer comparer) =>
        other == null ? 1 : TupleParts.Compare(Parts, Peer(other).Parts, comparer);

    private Tuple<T1, T2, T3> Peer(object other) => other as Tuple<T1, T2, T3> ?? throw TupleParts.WrongType(this);
}

public class Tuple<T1, T2, T3, T4> : IStructuralEquatable, IStructuralComparable, IComparable, ITuple, IClassTuple
{
    public Tuple(T1 item1, T2 item2, T3 item3, T4 item4)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
    }

    public T1 Item1 { get; }
    public T2 Item2 { get; }
    public T3 Item3 { get; }
    public T4 Item4 { get; }

    private object[] Parts => [Item1, Item2, Item3, Item4];

    public override bool Equals(object obj) => TupleParts.Equal(this, obj);

    public override int GetHashCode() => TupleParts.FoldHashes(this, null);

    public override string ToString() => TupleParts.Describe(this);

    int IComparable.CompareTo(object other) => ((IStructuralComparable)this).CompareTo(other, Comparer.Default);
    int ITuple.Length => 4;
    object ITuple.this[int index] => Parts[index];
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => TupleParts.FoldHashes(this, comparer);

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        other is Tuple<T1, T2, T3, T4> tuple && TupleParts.Equal(Parts, tuple.Parts, comparer);

    int IStructuralComparable.CompareTo(object other, IComparer comparer) =>
        other == null ? 1 : TupleParts.Compare(Parts, Peer(other).Parts, comparer);

    private Tuple<T1, T2, T3, T4> Peer(object other) =>
        other as Tuple<T1, T2, T3, T4> ?? throw TupleParts.WrongType(this);
}
