using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text;

namespace System.Collections.Immutable;

public static class ImmutableArray
{
    public static ImmutableArray<T> Create<T>() => ImmutableArray<T>.Empty;
    public static ImmutableArray<T> Create<T>(T item) => new([item]);
    public static ImmutableArray<T> Create<T>(T item1, T item2) => new([item1, item2]);
    public static ImmutableArray<T> Create<T>(T item1, T item2, T item3) => new([item1, item2, item3]);
    public static ImmutableArray<T> Create<T>(T item1, T item2, T item3, T item4) => new([item1, item2, item3, item4]);
    public static ImmutableArray<T> Create<T>(params ReadOnlySpan<T> items) => new(items.ToArray());
    public static ImmutableArray<T> Create<T>(Span<T> items) => new(items.ToArray());
    public static ImmutableArray<T> Create<T>(params T[] items) => Create(items.AsSpan());

    public static ImmutableArray<T> Create<T>(T[] items, int start, int length) =>
        new ImmutableArray<T>(TextGuard.NotNull(items)).Slice(start, length);

    public static ImmutableArray<T> CreateRange<T>(IEnumerable<T> items) =>
        items as ImmutableArray<T>? ?? new(TextGuard.NotNull(items).ToArray());

    public static ImmutableArray<T>.Builder CreateBuilder<T>() => new(8);
    public static ImmutableArray<T>.Builder CreateBuilder<T>(int initialCapacity) => new(initialCapacity);
    public static ImmutableArray<T> ToImmutableArray<T>(this IEnumerable<T> items) => CreateRange(items);
    public static ImmutableArray<T> ToImmutableArray<T>(this ReadOnlySpan<T> items) => Create(items);
    public static ImmutableArray<T> ToImmutableArray<T>(this Span<T> items) => Create(items);

    public static ImmutableArray<T> ToImmutableArray<T>(this ImmutableArray<T>.Builder builder) =>
        TextGuard.NotNull(builder).ToImmutable();

    public static int BinarySearch<T>(this ImmutableArray<T> array, T value) => Array.BinarySearch(array.Items, value);
}

[CollectionBuilder(typeof(ImmutableArray), nameof(ImmutableArray.Create))]
public readonly partial struct ImmutableArray<T> : IReadOnlyList<T>, IList<T>, IEquatable<ImmutableArray<T>>
{
    public static readonly ImmutableArray<T> Empty = new([]);

    /// <summary>Null in the default value, whose members throw for that reason.</summary>
    internal readonly T[] Items;

    internal ImmutableArray(T[] items) => Items = items;

    public T this[int index] => Items[index];
    public int Length => Items.Length;
    public bool IsEmpty => Items.Length == 0;
    public bool IsDefault => Items is null;
    public bool IsDefaultOrEmpty => Items is null or [];

    /// <summary>Throws <see cref="NullReferenceException"/> for the default value.</summary>
    internal T[] Present => Items ?? throw new NullReferenceException();

    private IList<T> Initialized => Items ?? throw new InvalidOperationException(
        "This operation cannot be performed on a default instance of ImmutableArray<T>.  Consider initializing "
        + "the array, or checking the ImmutableArray<T>.IsDefault property.");

    public ref readonly T ItemRef(int index) => ref Items[index];
    public ReadOnlySpan<T> AsSpan() => Items;
    public ReadOnlySpan<T> AsSpan(int start, int length) => new(Items, start, length);
    public ReadOnlyMemory<T> AsMemory() => Items;
    public bool Contains(T item) => IndexOf(item) >= 0;
    public int IndexOf(T item) => Array.IndexOf(Items, item, 0, Length);
    public int LastIndexOf(T item) => Array.LastIndexOf(Items, item, Length - 1);
    public void CopyTo(T[] destination) => Items.CopyTo(destination, 0);
    public void CopyTo(T[] destination, int destinationIndex) => Items.CopyTo(destination, destinationIndex);

    public void CopyTo(Span<T> destination)
    {
        if (destination.Length < Length) throw CollectionErrors.OutOfRange(nameof(destination));
        AsSpan().CopyTo(destination);
    }

    public ImmutableArray<T> Slice(int start, int length)
    {
        if ((uint)start > (uint)Length) throw CollectionErrors.OutOfRange(nameof(start));
        if ((uint)length > (uint)(Length - start)) throw CollectionErrors.OutOfRange(nameof(length));
        return new(AsSpan(start, length).ToArray());
    }

    public ImmutableArray<T> Clear() => Empty;
    public ImmutableArray<T> Add(T item) => Insert(Length, item);
    public ImmutableArray<T> AddRange(IEnumerable<T> items) => InsertRange(Length, items);
    public ImmutableArray<T> AddRange(ImmutableArray<T> items) => AddRange(items.Present.AsSpan());
    public ImmutableArray<T> AddRange(params T[] items) => InsertRange(Length, items);
    public ImmutableArray<T> AddRange(params ReadOnlySpan<T> items) => Spliced(Length, 0, items);
    public ImmutableArray<T> Insert(int index, T item) => Spliced(index, 0, new(ref item, 1));

    public ImmutableArray<T> InsertRange(int index, IEnumerable<T> items)
    {
        if ((uint)index > (uint)Length) throw CollectionErrors.OutOfRange(nameof(index));
        return Spliced(index, 0, TextGuard.NotNull(items).ToArray());
    }

    public ImmutableArray<T> SetItem(int index, T item) =>
        (uint)index < Length ? Spliced(index, 1, new(ref item, 1)) : throw CollectionErrors.OutOfRange(nameof(index));

    public ImmutableArray<T> Remove(T item) => IndexOf(item) is >= 0 and var index ? RemoveAt(index) : this;
    public ImmutableArray<T> RemoveAt(int index) => Spliced(index, 1, default);
    public ImmutableArray<T> RemoveRange(int index, int length) => Spliced(index, length, default);
    public ImmutableArray<T> Sort() => Sort((IComparer<T>)null);
    public ImmutableArray<T> Sort(Comparison<T> comparison) => Sort(Comparer<T>.Create(comparison));

    public ImmutableArray<T> RemoveAll(Predicate<T> match)
    {
        T[] all = Present;
        ArgumentNullException.ThrowIfNull(match);
        T[] kept = Array.FindAll(all, item => !match(item));
        return kept.Length == all.Length ? this : new(kept);
    }

    public ImmutableArray<T> Replace(T oldValue, T newValue) =>
        IndexOf(oldValue) is >= 0 and var index
            ? SetItem(index, newValue)
            : throw new ArgumentException("Cannot find the old value", nameof(oldValue));

    public ImmutableArray<T> Sort(IComparer<T> comparer)
    {
        var sorted = (T[])Items.Clone();
        Array.Sort(sorted, comparer);
        return new(sorted);
    }

    private ImmutableArray<T> Spliced(int index, int removed, ReadOnlySpan<T> added)
    {
        if ((uint)index > Length || (uint)removed > Length - index)
            throw CollectionErrors.OutOfRange((uint)index > Length ? nameof(index) : "length");
        return removed == 0 && added.IsEmpty
            ? this
            : new([.. AsSpan(0, index), .. added, .. AsSpan().Slice(index + removed)]);
    }

    public Builder ToBuilder()
    {
        var builder = new Builder(Length == 0 ? 8 : Length);
        builder.AddRange(this);
        return builder;
    }

    public bool Equals(ImmutableArray<T> other) => Items == other.Items;
    public override bool Equals(object obj) => obj is ImmutableArray<T> other && Equals(other);
    public override int GetHashCode() => Items?.GetHashCode() ?? 0;
    public static bool operator ==(ImmutableArray<T> left, ImmutableArray<T> right) => left.Equals(right);
    public static bool operator !=(ImmutableArray<T> left, ImmutableArray<T> right) => !left.Equals(right);

    public Enumerator GetEnumerator() => new(Items);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Initialized.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => Initialized.GetEnumerator();
    int IReadOnlyCollection<T>.Count => Initialized.Count;
    int ICollection<T>.Count => Initialized.Count;
    bool ICollection<T>.IsReadOnly => true;
    T IList<T>.this[int index] { get => Items[index]; set => throw new NotSupportedException(); }
    void ICollection<T>.Add(T item) => throw new NotSupportedException();
    void ICollection<T>.Clear() => throw new NotSupportedException();
    bool ICollection<T>.Remove(T item) => throw new NotSupportedException();
    void IList<T>.Insert(int index, T item) => throw new NotSupportedException();
    void IList<T>.RemoveAt(int index) => throw new NotSupportedException();

    public struct Enumerator(T[] items)
    {
        private readonly int _length = items.Length;
        private int _index = -1;

        public T Current => items[_index];

        public bool MoveNext() => ++_index < _length;
    }

    public sealed class Builder : IList<T>, IReadOnlyList<T>
    {
        private List<T> _items;

        internal Builder(int capacity) =>
            _items = new(capacity >= 0 ? capacity : throw CollectionErrors.OutOfRange(nameof(capacity)));

        public int Count
        {
            get => _items.Count;
            set => _items.SetCount(value >= 0 ? value : throw CollectionErrors.OutOfRange(nameof(value)));
        }

        public int Capacity
        {
            get => _items.Capacity;
            set
            {
                if (value < Count)
                    throw new ArgumentException("Capacity was less than the current Count of elements.", nameof(value));
                _items.Capacity = value;
            }
        }

        public T this[int index] { get => _items.Items[index]; set => _items.Items[index] = value; }

        private static int AtMost(int index, int last) =>
            index >= 0 && index <= last ? index : throw CollectionErrors.OutOfRange(nameof(index));

        public void Add(T item) => _items.Add(item);
        public void AddRange(IEnumerable<T> items) => _items.AddRange(TextGuard.NotNull(items));
        public void AddRange(ImmutableArray<T> items) => _items.AddRange(items.Present.AsSpan());
        public void AddRange(params T[] items) => _items.AddRange(new ReadOnlySpan<T>(TextGuard.NotNull(items)));
        public void AddRange(params ReadOnlySpan<T> items) => _items.AddRange(items);
        public void Insert(int index, T item) => _items.Insert(AtMost(index, Count), item);
        public bool Remove(T element) => _items.Remove(element);
        public void RemoveAt(int index) => _items.RemoveAt(AtMost(index, Count - 1));
        public void Clear() => _items.Clear();
        public void Reverse() => _items.Reverse();
        public void Sort() => _items.Sort();
        public void Sort(Comparison<T> comparison) => _items.Sort(comparison);
        public bool Contains(T item) => _items.Contains(item);
        public int IndexOf(T item) => _items.IndexOf(item);

        public void CopyTo(T[] array, int index) =>
            _items.CopyTo(array, AtMost(index, TextGuard.NotNull(array).Length - Count));

        public T[] ToArray() => _items.ToArray();
        public ImmutableArray<T> ToImmutable() => new(ToArray());

        public ImmutableArray<T> MoveToImmutable() =>
            Count == Capacity
                ? DrainToImmutable()
                : throw new InvalidOperationException(
                    "MoveToImmutable can only be performed when Count equals Capacity.");

        public ImmutableArray<T> DrainToImmutable()
        {
            ImmutableArray<T> result = ToImmutable();
            _items = [];
            return result;
        }

        public IEnumerator<T> GetEnumerator() => _items.GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        bool ICollection<T>.IsReadOnly => false;
    }
}
