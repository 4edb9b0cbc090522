namespace System.Collections.Generic;

public partial class List<T>
{
    public bool Contains(T item) => IndexOf(item) >= 0;

    public int IndexOf(T item) => SpanSearch.IndexOf(Items, item, null);

    public int IndexOf(T item, int index) => IndexOf(item, index, _size - Math.Max(index, 0));

    public int IndexOf(T item, int index, int count)
    {
        if (index > _size) throw CollectionErrors.IndexAboveSize(nameof(index));
        if (count < 0 || index > _size - count) throw CollectionErrors.CountOutOfRange();
        return TypedArrays.IndexOf(_items, item, index, count);
    }

    public int LastIndexOf(T item) => SpanSearch.LastIndexOf(Items, item, null);

    public int LastIndexOf(T item, int index) =>
        index >= _size ? throw CollectionErrors.IndexNotBelowSize() : LastIndexOf(item, index, index + 1);

    public int LastIndexOf(T item, int index, int count)
    {
        const string TooLarge = "Larger than collection size.";
        if (_size == 0) return -1;
        if (index < 0) throw CollectionErrors.Negative(nameof(index));
        if (count < 0) throw CollectionErrors.Negative(nameof(count));
        if (index >= _size) throw new ArgumentOutOfRangeException(nameof(index), TooLarge);
        if (count > index + 1) throw new ArgumentOutOfRangeException(nameof(count), TooLarge);
        return TypedArrays.LastIndexOf(_items, item, index, count);
    }

    public int BinarySearch(T item) => BinarySearch(0, _size, item, null);

    public int BinarySearch(T item, IComparer<T> comparer) => BinarySearch(0, _size, item, comparer);

    public int BinarySearch(int index, int count, T item, IComparer<T> comparer)
    {
        CheckRange(index, count);
        return Sorting.BinarySearch(_items, index, count, item, comparer);
    }

    public bool Exists(Predicate<T> match) => FindIndex(match) >= 0;

    public bool TrueForAll(Predicate<T> match) => PredicateSearch.TrueForAll(_items, _size, match);

    public T Find(Predicate<T> match) => PredicateSearch.ItemAt(_items, FindIndex(match));

    public T FindLast(Predicate<T> match) => PredicateSearch.ItemAt(_items, FindLastIndex(match));

    public List<T> FindAll(Predicate<T> match) => PredicateSearch.FindAll(_items, _size, match);

    public int FindIndex(Predicate<T> match) => FindIndex(0, _size, match);

    public int FindIndex(int startIndex, Predicate<T> match) => FindIndex(startIndex, _size - startIndex, match);

    public int FindIndex(int startIndex, int count, Predicate<T> match) =>
        PredicateSearch.FindIndex(_items, _size, startIndex, count, match);

    public int FindLastIndex(Predicate<T> match) => FindLastIndex(_size - 1, _size, match);

    public int FindLastIndex(int startIndex, Predicate<T> match) => FindLastIndex(startIndex, startIndex + 1, match);

    public int FindLastIndex(int startIndex, int count, Predicate<T> match) =>
        PredicateSearch.FindLastIndex(_items, _size, startIndex, count, match);

    public List<TOutput> ConvertAll<TOutput>(Converter<T, TOutput> converter)
    {
        TOutput[] converted = TypedArrays.ConvertAll(_items, _size, converter);
        return new(converted, converted.Length);
    }

    public void ForEach(Action<T> action)
    {
        ArgumentNullException.ThrowIfNull(action);
        foreach (T item in this) action(item);
    }

    public void Reverse() => Reverse(0, _size);

    public void Reverse(int index, int count)
    {
        CheckRange(index, count);
        SpanEdits.Reverse(Items.Slice(index, count));
        _version++;
    }

    public void Sort() => Sort(0, _size, null);

    public void Sort(IComparer<T> comparer) => Sort(0, _size, comparer);

    public void Sort(int index, int count, IComparer<T> comparer)
    {
        CheckRange(index, count);
        Sorting.Sort(Items.Slice(index, count), comparer);
        _version++;
    }

    public void Sort(Comparison<T> comparison)
    {
        TypedArrays.Sort(_items, _size, comparison);
        _version++;
    }
}
