using System.Collections;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using static System.Collections.Generic.DefaultEquality;
using static System.Collections.Generic.DefaultOrder;

namespace System;

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4, T5>
    : IEquatable<ValueTuple<T1, T2, T3, T4, T5>>, IComparable<ValueTuple<T1, T2, T3, T4, T5>>,
    IStructuralEquatable, IStructuralComparable, IComparable, ITuple, IValueTuple
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
    }

    private object[] Parts => [Item1, Item2, Item3, Item4, Item5];

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5> other) =>
        Equal(Item1, other.Item1) && Equal(Item2, other.Item2) && Equal(Item3, other.Item3) &&
        Equal(Item4, other.Item4) && Equal(Item5, other.Item5);

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5> other && Equals(other);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5> other)
    {
        int order = Compare(Item1, other.Item1);
        if (order == 0) order = Compare(Item2, other.Item2);
        if (order == 0) order = Compare(Item3, other.Item3);
        if (order == 0) order = Compare(Item4, other.Item4);
        if (order == 0) order = Compare(Item5, other.Item5);
        return order;
    }

    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5);

    public override string ToString() => TupleParts.Describe(this);

    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo(Peer(other));
    int ITuple.Length => 5;
    object ITuple.this[int index] => Parts[index];
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => TupleParts.MixHashes(Parts, comparer);

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        other is ValueTuple<T1, T2, T3, T4, T5> tuple && TupleParts.Equal(Parts, tuple.Parts, comparer);

    int IStructuralComparable.CompareTo(object other, IComparer comparer) =>
        other == null ? 1 : TupleParts.Compare(Parts, Peer(other).Parts, comparer);

    private ValueTuple<T1, T2, T3, T4, T5> Peer(object other) =>
        other is ValueTuple<T1, T2, T3, T4, T5> tuple ? tuple : throw TupleParts.WrongType(this);
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4, T5, T6>
    : IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6>>, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6>>,
    IStructuralEquatable, IStructuralComparable, IComparable, ITuple, IValueTuple
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;
    public T6 Item6;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
    }

    private object[] Parts => [Item1, Item2, Item3, Item4, Item5, Item6];

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6> other) =>
        Equal(Item1, other.Item1) && Equal(Item2, other.Item2) && Equal(Item3, other.Item3) &&
        Equal(Item4, other.Item4) && Equal(Item5, other.Item5) && Equal(Item6, other.Item6);

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5, T6> other && Equals(other);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6> other)
    {
        int order = Compare(Item1, other.Item1);
        if (order == 0) order = Compare(Item2, other.Item2);
        if (order == 0) order = Compare(Item3, other.Item3);
        if (order == 0) order = Compare(Item4, other.Item4);
        if (order == 0) order = Compare(Item5, other.Item5);
        if (order == 0) order = Compare(Item6, other.Item6);
        return order;
    }

    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6);

    public override string ToString() => TupleParts.Describe(this);

    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo(Peer(other));
    int ITuple.Length => 6;
    object ITuple.this[int index] => Parts[index];
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => TupleParts.MixHashes(Parts, comparer);

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        other is ValueTuple<T1, T2, T3, T4, T5, T6> tuple && TupleParts.Equal(Parts, tuple.Parts, comparer);

    int IStructuralComparable.CompareTo(object other, IComparer comparer) =>
        other == null ? 1 : TupleParts.Compare(Parts, Peer(other).Parts, comparer);

    private ValueTuple<T1, T2, T3, T4, T5, T6> Peer(object other) =>
        other is ValueTuple<T1, T2, T3, T4, T5, T6> tuple ? tuple : throw TupleParts.WrongType(this);
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4, T5, T6, T7>
    : IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6, T7>>, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6, T7>>,
    IStructuralEquatable, IStructuralComparable, IComparable, ITuple, IValueTuple
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;
    public T6 Item6;
    public T7 Item7;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
        Item7 = item7;
    }

    private object[] Parts => [Item1, Item2, Item3, Item4, Item5, Item6, Item7];

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6, T7> other) =>
        Equal(Item1, other.Item1) && Equal(Item2, other.Item2) && Equal(Item3, other.Item3) &&
        Equal(Item4, other.Item4) && Equal(Item5, other.Item5) && Equal(Item6, other.Item6) &&
        Equal(Item7, other.Item7);

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5, T6, T7> other && Equals(other);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6, T7> other)
    {
        int order = Compare(Item1, other.Item1);
        if (order == 0) order = Compare(Item2, other.Item2);
        if (order == 0) order = Compare(Item3, other.Item3);
        if (order == 0) order = Compare(Item4, other.Item4);
        if (order == 0) order = Compare(Item5, other.Item5);
        if (order == 0) order = Compare(Item6, other.Item6);
        if (order == 0) order = Compare(Item7, other.Item7);
        return order;
    }

    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6, Item7);

    public override string ToString() => TupleParts.Describe(this);

    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo(Peer(other));
    int ITuple.Length => 7;
    object ITuple.this[int index] => Parts[index];
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => TupleParts.MixHashes(Parts, comparer);

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        other is ValueTuple<T1, T2, T3, T4, T5, T6, T7> tuple && TupleParts.Equal(Parts, tuple.Parts, comparer);

    int IStructuralComparable.CompareTo(object other, IComparer comparer) =>
        other == null ? 1 : TupleParts.Compare(Parts, Peer(other).Parts, comparer);

    private ValueTuple<T1, T2, T3, T4, T5, T6, T7> Peer(object other) =>
        other is ValueTuple<T1, T2, T3, T4, T5, T6, T7> tuple ? tuple : throw TupleParts.WrongType(this);
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>
    : IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>>, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>>,
    IStructuralEquatable, IStructuralComparable, IComparable, ITuple, IValueTuple
    where TRest : struct
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;
    public T6 Item6;
    public T7 Item7;
    public TRest Rest;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, TRest rest)
    {
        if (!Intrinsics.IsAssignable<TRest, IValueTuple>()) throw TupleParts.BadRest("ValueTuple", "ValueTuple");
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
        Item7 = item7;
        Rest = rest;
    }

    private object[] Parts => [Item1, Item2, Item3, Item4, Item5, Item6, Item7, Rest];

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other) =>
        Equal(Item1, other.Item1) && Equal(Item2, other.Item2) && Equal(Item3, other.Item3) &&
        Equal(Item4, other.Item4) && Equal(Item5, other.Item5) && Equal(Item6, other.Item6) &&
        Equal(Item7, other.Item7) && Equal(Rest, other.Rest);

    public override bool Equals(object obj) =>
        obj is ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other && Equals(other);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other)
    {
        int order = Compare(Item1, other.Item1);
        if (order == 0) order = Compare(Item2, other.Item2);
        if (order == 0) order = Compare(Item3, other.Item3);
        if (order == 0) order = Compare(Item4, other.Item4);
        if (order == 0) order = Compare(Item5, other.Item5);
        if (order == 0) order = Compare(Item6, other.Item6);
        if (order == 0) order = Compare(Item7, other.Item7);
        if (order == 0) order = Compare(Rest, other.Rest);
        return order;
    }

    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6, Item7, Rest);

    public override string ToString() => TupleParts.Describe(this);

    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo(Peer(other));
    int ITuple.Length => 7 + ((ITuple)Rest).Length;
    object ITuple.this[int index] => index < 7 ? Parts[index] : ((ITuple)Rest)[index - 7];
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => TupleParts.MixHashes(Parts, comparer);

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        other is ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> tuple && TupleParts.Equal(Parts, tuple.Parts, comparer);

    int IStructuralComparable.CompareTo(object other, IComparer comparer) =>
        other == null ? 1 : TupleParts.Compare(Parts, Peer(other).Parts, comparer);

    private ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> Peer(object other) =>
        other is ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> tuple ? tuple : throw TupleParts.WrongType(this);
}
