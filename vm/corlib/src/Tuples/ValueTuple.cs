using System.Collections;
using System.Runtime.CompilerServices;

namespace System;

/// <summary>Marks the types that may be the rest of a long value tuple.</summary>
internal interface IValueTuple;

public struct ValueTuple
    : IEquatable<ValueTuple>, IComparable<ValueTuple>,
    IStructuralEquatable, IStructuralComparable, IComparable, ITuple, IValueTuple
{
    public static ValueTuple Create() => default;

    public static ValueTuple<T1> Create<T1>(T1 item1) => new(item1);

    public static ValueTuple<T1, T2> Create<T1, T2>(T1 item1, T2 item2) => new(item1, item2);

    public static ValueTuple<T1, T2, T3> Create<T1, T2, T3>(T1 item1, T2 item2, T3 item3) => new(item1, item2, item3);

    public static ValueTuple<T1, T2, T3, T4> Create<T1, T2, T3, T4>(T1 item1, T2 item2, T3 item3, T4 item4) =>
        new(item1, item2, item3, item4);

    public static ValueTuple<T1, T2, T3, T4, T5> Create<T1, T2, T3, T4, T5>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5) =>
        new(item1, item2, item3, item4, item5);

    public static ValueTuple<T1, T2, T3, T4, T5, T6> Create<T1, T2, T3, T4, T5, T6>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6) =>
        new(item1, item2, item3, item4, item5, item6);

    public static ValueTuple<T1, T2, T3, T4, T5, T6, T7> Create<T1, T2, T3, T4, T5, T6, T7>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7) =>
        new(item1, item2, item3, item4, item5, item6, item7);

    public static ValueTuple<T1, T2, T3, T4, T5, T6, T7, ValueTuple<T8>> Create<T1, T2, T3, T4, T5, T6, T7, T8>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, T8 item8) =>
        new(item1, item2, item3, item4, item5, item6, item7, new(item8));

    public bool Equals(ValueTuple other) => true;

    public override bool Equals(object obj) => obj is ValueTuple;

    public int CompareTo(ValueTuple other) => 0;

    public override int GetHashCode() => 0;

    public override string ToString() => "()";

    int ITuple.Length => 0;
    object ITuple.this[int index] => throw new IndexOutOfRangeException();
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) => other is ValueTuple;
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => 0;
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => CompareToObject(other);
    int IComparable.CompareTo(object other) => CompareToObject(other);

    private int CompareToObject(object other) =>
        other == null ? 1 : other is ValueTuple ? 0 : throw TupleParts.WrongType(this);
}
