using System.Collections;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using static System.Collections.Generic.DefaultEquality;
using static System.Collections.Generic.DefaultOrder;

namespace System;

public struct ValueTuple<T1>
    : IEquatable<ValueTuple<T1>>, IComparable<ValueTuple<T1>>,
    IStructuralEquatable, IStructuralComparable, IComparable, ITuple, IValueTuple
{
    public T1 Item1;

    public ValueTuple(T1 item1)
    {
        Item1 = item1;
    }

    private object[] Parts => [Item1];

    public bool Equals(ValueTuple<T1> other) => Equal(Item1, other.Item1);

    public override bool Equals(object obj) => obj is ValueTuple<T1> other && Equals(other);

    public int CompareTo(ValueTuple<T1> other) => Compare(Item1, other.Item1);

    public override int GetHashCode() => Hash(Item1);

    public override string ToString() => TupleParts.Describe(this);

    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo(Peer(other));
    int ITuple.Length => 1;
    object ITuple.this[int index] => Parts[index];
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => TupleParts.MixHashes(Parts, comparer);

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        other is ValueTuple<T1> tuple && TupleParts.Equal(Parts, tuple.Parts, comparer);

    int IStructuralComparable.CompareTo(object other, IComparer comparer) =>
        other == null ? 1 : TupleParts.Compare(Parts, Peer(other).Parts, comparer);

    private ValueTuple<T1> Peer(object other) =>
        other is ValueTuple<T1> tuple ? tuple : throw TupleParts.WrongType(this);
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2>
    : IEquatable<ValueTuple<T1, T2>>, IComparable<ValueTuple<T1, T2>>,
    IStructuralEquatable, IStructuralComparable, IComparable, ITuple, IValueTuple
{
    public T1 Item1;
    public T2 Item2;

    public ValueTuple(T1 item1, T2 item2)
    {
        Item1 = item1;
        Item2 = item2;
    }

    private object[] Parts => [Item1, Item2];

    public bool Equals(ValueTuple<T1, T2> other) => Equal(Item1, other.Item1) && Equal(Item2, other.Item2);

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2> other && Equals(other);

    public int CompareTo(ValueTuple<T1, T2> other)
    {
        int order = Compare(Item1, other.Item1);
        if (order == 0) order = Compare(Item2, other.Item2);
        return order;
    }

    public override int GetHashCode() => HashCode.Combine(Item1, Item2);

    public override string ToString() => TupleParts.Describe(this);

    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo(Peer(other));
    int ITuple.Length => 2;
    object ITuple.this[int index] => Parts[index];
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => TupleParts.MixHashes(Parts, comparer);

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        other is ValueTuple<T1, T2> tuple && TupleParts.Equal(Parts, tuple.Parts, comparer);

    int IStructuralComparable.CompareTo(object other, IComparer comparer) =>
        other == null ? 1 : TupleParts.Compare(Parts, Peer(other).Parts, comparer);

    private ValueTuple<T1, T2> Peer(object other) =>
        other is ValueTuple<T1, T2> tuple ? tuple : throw TupleParts.WrongType(this);
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3>
    : IEquatable<ValueTuple<T1, T2, T3>>, IComparable<ValueTuple<T1, T2, T3>>,
    IStructuralEquatable, IStructuralComparable, IComparable, ITuple, IValueTuple
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;

    public ValueTuple(T1 item1, T2 item2, T3 item3)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
    }

    private object[] Parts => [Item1, Item2, Item3];

    public bool Equals(ValueTuple<T1, T2, T3> other) =>
        Equal(Item1, other.Item1) && Equal(Item2, other.Item2) && Equal(Item3, other.Item3);

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3> other && Equals(other);

    public int CompareTo(ValueTuple<T1, T2, T3> other)
    {
        int order = Compare(Item1, other.Item1);
        if (order == 0) order = Compare(Item2, other.Item2);
        if (order == 0) order = Compare(Item3, other.Item3);
        return order;
    }

    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3);

    public override string ToString() => TupleParts.Describe(this);

    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo(Peer(other));
    int ITuple.Length => 3;
    object ITuple.this[int index] => Parts[index];
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => TupleParts.MixHashes(Parts, comparer);

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        other is ValueTuple<T1, T2, T3> tuple && TupleParts.Equal(Parts, tuple.Parts, comparer);

    int IStructuralComparable.CompareTo(object other, IComparer comparer) =>
        other == null ? 1 : TupleParts.Compare(Parts, Peer(other).Parts, comparer);

    private ValueTuple<T1, T2, T3> Peer(object other) =>
        other is ValueTuple<T1, T2, T3> tuple ? tuple : throw TupleParts.WrongType(this);
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4>
    : IEquatable<ValueTuple<T1, T2, T3, T4>>, IComparable<ValueTuple<T1, T2, T3, T4>>,
    IStructuralEquatable, IStructuralComparable, IComparable, ITuple, IValueTuple
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
    }

    private object[] Parts => [Item1, Item2, Item3, Item4];

    public bool Equals(ValueTuple<T1, T2, T3, T4> other) =>
        Equal(Item1, other.Item1) && Equal(Item2, other.Item2) && Equal(Item3, other.Item3) &&
        Equal(Item4, other.Item4);

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4> other && Equals(other);

    public int CompareTo(ValueTuple<T1, T2, T3, T4> other)
    {
        int order = Compare(Item1, other.Item1);
        if (order == 0) order = Compare(Item2, other.Item2);
        if (order == 0) order = Compare(Item3, other.Item3);
        if (order == 0) order = Compare(Item4, other.Item4);
        return order;
    }

    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4);

    public override string ToString() => TupleParts.Describe(this);

    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo(Peer(other));
    int ITuple.Length => 4;
    object ITuple.this[int index] => Parts[index];
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => TupleParts.MixHashes(Parts, comparer);

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        other is ValueTuple<T1, T2, T3, T4> tuple && TupleParts.Equal(Parts, tuple.Parts, comparer);

    int IStructuralComparable.CompareTo(object other, IComparer comparer) =>
        other == null ? 1 : TupleParts.Compare(Parts, Peer(other).Parts, comparer);

    private ValueTuple<T1, T2, T3, T4> Peer(object other) =>
        other is ValueTuple<T1, T2, T3, T4> tuple ? tuple : throw TupleParts.WrongType(this);
}
