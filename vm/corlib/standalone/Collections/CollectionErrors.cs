using System.Collections.Generic;

namespace System.Collections;

/// <summary>The exceptions of collections, made here so that the members that throw them stay small.</summary>
internal static class CollectionErrors
{
    public static Exception Null(string name) => new ArgumentNullException(name);

    public static Exception NullKey() => Null("key");

    public static Exception OutOfRange(string name) => new ArgumentOutOfRangeException(name);

    public static Exception Negative(string name) =>
        new ArgumentOutOfRangeException(name, "Non-negative number required.");

    public static Exception IndexNotBelowSize() => IndexNotBelowSize("index");

    public static Exception IndexNotBelowSize(string name) => new ArgumentOutOfRangeException(
        name, "Index was out of range. Must be non-negative and less than the size of the collection.");

    public static Exception IndexNotBelowSize(string name, int actual) => new ArgumentOutOfRangeException(
        name, actual, "Index was out of range. Must be non-negative and less than the size of the collection.");

    public static Exception IndexAboveSize(string name) => new ArgumentOutOfRangeException(
        name, "Index was out of range. Must be non-negative and less than or equal to the size of the collection.");

    public static Exception IndexAboveSize(string name, int actual) => new ArgumentOutOfRangeException(name, actual,
        "Index was out of range. Must be non-negative and less than or equal to the size of the collection.");

    public static Exception CountOutOfRange() => new ArgumentOutOfRangeException(
        "count", "Count must be positive and count must refer to a location within the string/array/collection.");

    public static Exception CapacityBelowSize(string name) =>
        new ArgumentOutOfRangeException(name, "capacity was less than the current size.");

    public static Exception RangePastEnd() => new ArgumentException(
        "Offset and length were out of bounds for the array or count is greater than the number of elements " +
        "from index to the end of the source collection.");

    public static Exception DestinationTooShort() => new ArgumentException(
        "Destination array is not long enough to copy all the items in the collection. Check array index and length.");

    public static Exception IncompatibleArray() =>
        new ArgumentException("Target array type is not compatible with the type of items in the collection.");

    public static Exception NotSingleDimension() =>
        new ArgumentException("Only single dimensional arrays are supported for the requested action.");

    public static Exception DuplicateKey(object key, string name = null) =>
        new ArgumentException("An item with the same key has already been added. Key: " + key.ToString(), name);

    public static Exception MissingKey(object key) =>
        new KeyNotFoundException("The given key '" + key.ToString() + "' was not present in the dictionary.");

    public static Exception Modified() =>
        new InvalidOperationException("Collection was modified; enumeration operation may not execute.");

    public static Exception ModifiedSinceEnumerator() =>
        new InvalidOperationException("Collection was modified after the enumerator was instantiated.");

    public static Exception NoCurrent() =>
        new InvalidOperationException("Enumeration has either not started or has already finished.");

    public static Exception NotStarted() =>
        new InvalidOperationException("Enumeration has not started. Call MoveNext.");

    public static Exception Finished() => new InvalidOperationException("Enumeration already finished.");

    public static Exception EmptyQueue() => new InvalidOperationException("Queue empty.");

    public static Exception EmptyStack() => new InvalidOperationException("Stack empty.");

    public static Exception ReadOnly() => new NotSupportedException("Collection is read-only.");

    public static Exception KeysAreReadOnly() =>
        new NotSupportedException("Mutating a key collection derived from a dictionary is not allowed.");

    public static Exception ValuesAreReadOnly() =>
        new NotSupportedException("Mutating a value collection derived from a dictionary is not allowed.");

    public static Exception NotComparable() => new ArgumentException("At least one object must implement IComparable.");

    public static Exception WrongComparand() =>
        new ArgumentException("Type of argument is not compatible with the generic comparer.");

    public static Exception ComparisonFailed(Exception cause) =>
        new InvalidOperationException("Failed to compare two elements in the array.", cause);

    /// <summary>Checks that <paramref name="count"/> items from <paramref name="index"/> lie within a size.</summary>
    public static void CheckRange(int size, int index, int count, string countName)
    {
        if (index < 0) throw Negative("index");
        if (count < 0) throw Negative(countName);
        if (size - index < count) throw RangePastEnd();
    }
}
