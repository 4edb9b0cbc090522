using System.Collections;
using System.Runtime.CompilerServices;

namespace System;

public partial struct ValueTuple
    : IEquatable<ValueTuple>, IComparable<ValueTuple>,
    IStructuralEquatable, IStructuralComparable, IComparable, ITuple, IValueTuple
{
    public static ValueTuple Create() => default;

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
