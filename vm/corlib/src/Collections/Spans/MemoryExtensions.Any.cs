using System.Collections.Generic;

namespace System;

// Searching for any of several values, or for anything else.
public static partial class MemoryExtensions
{
    // IndexOfAny

    public static int IndexOfAny<T>(this Span<T> span, T value0, T value1) =>
        SpanSearch.FindAny(span, [value0, value1], null, except: false);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1) =>
        SpanSearch.FindAny(span, [value0, value1], null, except: false);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer) =>
        SpanSearch.FindAny(span, [value0, value1], comparer, except: false);

    public static int IndexOfAny<T>(this Span<T> span, T value0, T value1, T value2) =>
        SpanSearch.FindAny(span, [value0, value1, value2], null, except: false);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) =>
        SpanSearch.FindAny(span, [value0, value1, value2], null, except: false);

    public static int IndexOfAny<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer) =>
        SpanSearch.FindAny(span, [value0, value1, value2], comparer, except: false);

    public static int IndexOfAny<T>(this Span<T> span, ReadOnlySpan<T> values) =>
        SpanSearch.FindAny(span, values, null, except: false);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) =>
        SpanSearch.FindAny(span, values, null, except: false);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer) =>
        SpanSearch.FindAny(span, values, comparer, except: false);

    public static int IndexOfAnyExcept<T>(this Span<T> span, T value) =>
        SpanSearch.FindAny(span, new(in value), null, except: true);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value) =>
        SpanSearch.FindAny(span, new(in value), null, except: true);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) =>
        SpanSearch.FindAny(span, new(in value), comparer, except: true);

    public static int IndexOfAnyExcept<T>(this Span<T> span, T value0, T value1) =>
        SpanSearch.FindAny(span, [value0, value1], null, except: true);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1) =>
        SpanSearch.FindAny(span, [value0, value1], null, except: true);

    public static int IndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer) =>
        SpanSearch.FindAny(span, [value0, value1], comparer, except: true);

    public static int IndexOfAnyExcept<T>(this Span<T> span, T value0, T value1, T value2) =>
        SpanSearch.FindAny(span, [value0, value1, value2], null, except: true);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) =>
        SpanSearch.FindAny(span, [value0, value1, value2], null, except: true);

    public static int IndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer) =>
        SpanSearch.FindAny(span, [value0, value1, value2], comparer, except: true);

    public static int IndexOfAnyExcept<T>(this Span<T> span, ReadOnlySpan<T> values) =>
        SpanSearch.FindAny(span, values, null, except: true);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) =>
        SpanSearch.FindAny(span, values, null, except: true);

    public static int IndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer) =>
        SpanSearch.FindAny(span, values, comparer, except: true);

    public static int IndexOfAnyInRange<T>(this Span<T> span, T lowInclusive, T highInclusive) =>
        SpanSearch.FindInRange(span, lowInclusive, highInclusive, except: false, last: false);

    public static int IndexOfAnyInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive) =>
        SpanSearch.FindInRange(span, lowInclusive, highInclusive, except: false, last: false);

    public static int IndexOfAnyExceptInRange<T>(this Span<T> span, T lowInclusive, T highInclusive) =>
        SpanSearch.FindInRange(span, lowInclusive, highInclusive, except: true, last: false);

    public static int IndexOfAnyExceptInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive) =>
        SpanSearch.FindInRange(span, lowInclusive, highInclusive, except: true, last: false);

    // LastIndexOfAny

    public static int LastIndexOfAny<T>(this Span<T> span, T value0, T value1) =>
        SpanSearch.FindLastAny(span, [value0, value1], null, except: false);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1) =>
        SpanSearch.FindLastAny(span, [value0, value1], null, except: false);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer) =>
        SpanSearch.FindLastAny(span, [value0, value1], comparer, except: false);

    public static int LastIndexOfAny<T>(this Span<T> span, T value0, T value1, T value2) =>
        SpanSearch.FindLastAny(span, [value0, value1, value2], null, except: false);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) =>
        SpanSearch.FindLastAny(span, [value0, value1, value2], null, except: false);

    public static int LastIndexOfAny<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer) =>
        SpanSearch.FindLastAny(span, [value0, value1, value2], comparer, except: false);

    public static int LastIndexOfAny<T>(this Span<T> span, ReadOnlySpan<T> values) =>
        SpanSearch.FindLastAny(span, values, null, except: false);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) =>
        SpanSearch.FindLastAny(span, values, null, except: false);

    public static int LastIndexOfAny<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer) =>
        SpanSearch.FindLastAny(span, values, comparer, except: false);

    public static int LastIndexOfAnyExcept<T>(this Span<T> span, T value) =>
        SpanSearch.FindLastAny(span, new(in value), null, except: true);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value) =>
        SpanSearch.FindLastAny(span, new(in value), null, except: true);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) =>
        SpanSearch.FindLastAny(span, new(in value), comparer, except: true);

    public static int LastIndexOfAnyExcept<T>(this Span<T> span, T value0, T value1) =>
        SpanSearch.FindLastAny(span, [value0, value1], null, except: true);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1) =>
        SpanSearch.FindLastAny(span, [value0, value1], null, except: true);

    public static int LastIndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer) =>
        SpanSearch.FindLastAny(span, [value0, value1], comparer, except: true);

    public static int LastIndexOfAnyExcept<T>(this Span<T> span, T value0, T value1, T value2) =>
        SpanSearch.FindLastAny(span, [value0, value1, value2], null, except: true);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) =>
        SpanSearch.FindLastAny(span, [value0, value1, value2], null, except: true);

    public static int LastIndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer) =>
        SpanSearch.FindLastAny(span, [value0, value1, value2], comparer, except: true);

    public static int LastIndexOfAnyExcept<T>(this Span<T> span, ReadOnlySpan<T> values) =>
        SpanSearch.FindLastAny(span, values, null, except: true);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) =>
        SpanSearch.FindLastAny(span, values, null, except: true);

    public static int LastIndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer) =>
        SpanSearch.FindLastAny(span, values, comparer, except: true);

    public static int LastIndexOfAnyInRange<T>(this Span<T> span, T lowInclusive, T highInclusive) =>
        SpanSearch.FindInRange(span, lowInclusive, highInclusive, except: false, last: true);

    public static int LastIndexOfAnyInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive) =>
        SpanSearch.FindInRange(span, lowInclusive, highInclusive, except: false, last: true);

    public static int LastIndexOfAnyExceptInRange<T>(this Span<T> span, T lowInclusive, T highInclusive) =>
        SpanSearch.FindInRange(span, lowInclusive, highInclusive, except: true, last: true);

    public static int LastIndexOfAnyExceptInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive) =>
        SpanSearch.FindInRange(span, lowInclusive, highInclusive, except: true, last: true);

    // ContainsAny

    public static bool ContainsAny<T>(this Span<T> span, T value0, T value1) =>
        SpanSearch.FindAny(span, [value0, value1], null, except: false) >= 0;

    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1) =>
        SpanSearch.FindAny(span, [value0, value1], null, except: false) >= 0;

    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer) =>
        SpanSearch.FindAny(span, [value0, value1], comparer, except: false) >= 0;

    public static bool ContainsAny<T>(this Span<T> span, T value0, T value1, T value2) =>
        SpanSearch.FindAny(span, [value0, value1, value2], null, except: false) >= 0;

    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) =>
        SpanSearch.FindAny(span, [value0, value1, value2], null, except: false) >= 0;

    public static bool ContainsAny<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer) =>
        SpanSearch.FindAny(span, [value0, value1, value2], comparer, except: false) >= 0;

    public static bool ContainsAny<T>(this Span<T> span, ReadOnlySpan<T> values) =>
        SpanSearch.FindAny(span, values, null, except: false) >= 0;

    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) =>
        SpanSearch.FindAny(span, values, null, except: false) >= 0;

    public static bool ContainsAny<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer) =>
        SpanSearch.FindAny(span, values, comparer, except: false) >= 0;

    public static bool ContainsAnyExcept<T>(this Span<T> span, T value) =>
        SpanSearch.FindAny(span, new(in value), null, except: true) >= 0;

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value) =>
        SpanSearch.FindAny(span, new(in value), null, except: true) >= 0;

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) =>
        SpanSearch.FindAny(span, new(in value), comparer, except: true) >= 0;

    public static bool ContainsAnyExcept<T>(this Span<T> span, T value0, T value1) =>
        SpanSearch.FindAny(span, [value0, value1], null, except: true) >= 0;

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1) =>
        SpanSearch.FindAny(span, [value0, value1], null, except: true) >= 0;

    public static bool ContainsAnyExcept<T>(
        this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer) =>
        SpanSearch.FindAny(span, [value0, value1], comparer, except: true) >= 0;

    public static bool ContainsAnyExcept<T>(this Span<T> span, T value0, T value1, T value2) =>
        SpanSearch.FindAny(span, [value0, value1, value2], null, except: true) >= 0;

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) =>
        SpanSearch.FindAny(span, [value0, value1, value2], null, except: true) >= 0;

    public static bool ContainsAnyExcept<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer) =>
        SpanSearch.FindAny(span, [value0, value1, value2], comparer, except: true) >= 0;

    public static bool ContainsAnyExcept<T>(this Span<T> span, ReadOnlySpan<T> values) =>
        SpanSearch.FindAny(span, values, null, except: true) >= 0;

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) =>
        SpanSearch.FindAny(span, values, null, except: true) >= 0;

    public static bool ContainsAnyExcept<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer) =>
        SpanSearch.FindAny(span, values, comparer, except: true) >= 0;

    public static bool ContainsAnyInRange<T>(this Span<T> span, T lowInclusive, T highInclusive) =>
        SpanSearch.FindInRange(span, lowInclusive, highInclusive, except: false, last: false) >= 0;

    public static bool ContainsAnyInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive) =>
        SpanSearch.FindInRange(span, lowInclusive, highInclusive, except: false, last: false) >= 0;

    public static bool ContainsAnyExceptInRange<T>(this Span<T> span, T lowInclusive, T highInclusive) =>
        SpanSearch.FindInRange(span, lowInclusive, highInclusive, except: true, last: false) >= 0;

    public static bool ContainsAnyExceptInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive) =>
        SpanSearch.FindInRange(span, lowInclusive, highInclusive, except: true, last: false) >= 0;
}
