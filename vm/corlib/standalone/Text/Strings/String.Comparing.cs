using System.Globalization;
using System.Text;
using static System.StringComparison;

namespace System;

public sealed partial class String
{
    public static bool operator ==(string a, string b) => Equals(a, b);
    public static bool operator !=(string a, string b) => !Equals(a, b);

    public static bool Equals(string a, string b) =>
        (object)a == b || (a is not null && b is not null && a._length == b._length && a.HasCharsOf(b));

    private bool HasCharsOf(string other) => Chars.Mismatch(ref _firstChar, ref other._firstChar, _length) == _length;

    public bool Equals(string value) => Equals(this, value);
    public override bool Equals(object obj) => Equals(this, obj as string);
    public bool Equals(string value, StringComparison comparisonType) => Equals(this, value, comparisonType);

    public static bool Equals(string a, string b, StringComparison comparisonType) =>
        Collation.Equal(a, b, comparisonType);

    public override int GetHashCode() => Chars.Hash(ref _firstChar, _length);
    public int GetHashCode(StringComparison comparisonType) => Collation.Hash(Span, comparisonType);
    public static int GetHashCode(ReadOnlySpan<char> value) => Chars.Hash(ref value.First, value.Length);

    public static int GetHashCode(ReadOnlySpan<char> value, StringComparison comparisonType) =>
        Collation.Hash(value, comparisonType);

    public int CompareTo(string strB) => Collation.Compare(this, strB);
    public int CompareTo(object value) => Collation.CompareToObject(this, value);
    public static int Compare(string strA, string strB) => Collation.Compare(strA, strB);
    public static int CompareOrdinal(string strA, string strB) => Collation.CompareOrdinal(strA, strB);

    public static int Compare(string strA, string strB, bool ignoreCase) =>
        Compare(strA, strB, Collation.For(ignoreCase));

    public static int Compare(string strA, string strB, StringComparison comparisonType) =>
        Collation.Compare(strA, strB, comparisonType);

    public static int Compare(string strA, string strB, bool ignoreCase, CultureInfo culture) =>
        Compare(strA, strB, ignoreCase);

    public static int Compare(string strA, string strB, CultureInfo culture, CompareOptions options) =>
        Compare(strA, strB, Collation.For(options));

    public static int Compare(string strA, int indexA, string strB, int indexB, int length) =>
        Compare(strA, indexA, strB, indexB, length, ignoreCase: false);

    public static int Compare(string strA, int indexA, string strB, int indexB, int length, bool ignoreCase) =>
        Collation.CompareParts(strA, indexA, strB, indexB, length, ignoreCase);

    public static int Compare(
        string strA, int indexA, string strB, int indexB, int length, bool ignoreCase, CultureInfo culture) =>
        Compare(strA, indexA, strB, indexB, length, ignoreCase);

    public static int Compare(
        string strA, int indexA, string strB, int indexB, int length, CultureInfo culture, CompareOptions options) =>
        Compare(strA, indexA, strB, indexB, length, Collation.IgnoresCase(Collation.For(options)));

    public static int Compare(
        string strA, int indexA, string strB, int indexB, int length, StringComparison comparisonType) =>
        Collation.CompareParts(strA, indexA, strB, indexB, length, comparisonType);

    public static int CompareOrdinal(string strA, int indexA, string strB, int indexB, int length) =>
        Compare(strA, indexA, strB, indexB, length, Ordinal);

    public bool StartsWith(char value) => _length != 0 && _firstChar == value;
    public bool StartsWith(string value) => StartsWith(value, Ordinal);

    public bool StartsWith(string value, bool ignoreCase, CultureInfo culture) =>
        StartsWith(value, Collation.For(ignoreCase));

    public bool StartsWith(string value, StringComparison comparisonType) =>
        Collation.StartsWith(Span, TextGuard.NotNull(value).Span, comparisonType);

    public bool EndsWith(char value) => _length != 0 && this[_length - 1] == value;
    public bool EndsWith(string value) => EndsWith(value, Ordinal);

    public bool EndsWith(string value, bool ignoreCase, CultureInfo culture) =>
        EndsWith(value, Collation.For(ignoreCase));

    public bool EndsWith(string value, StringComparison comparisonType) =>
        Collation.EndsWith(Span, TextGuard.NotNull(value).Span, comparisonType);

    public bool Contains(char value) => IndexOf(value) >= 0;
    public bool Contains(string value) => IndexOf(value) >= 0;
    public bool Contains(char value, StringComparison comparisonType) => IndexOf(value, comparisonType) >= 0;
    public bool Contains(string value, StringComparison comparisonType) => IndexOf(value, comparisonType) >= 0;

    public int IndexOf(char value) => Chars.Find(ref _firstChar, _length, value, last: false);
    public int IndexOf(char value, int startIndex) => IndexOf(value, startIndex, _length - startIndex);
    public int IndexOf(char value, int startIndex, int count) => StringSearch.First(this, value, startIndex, count);
    public int IndexOf(char value, StringComparison comparisonType) => Span.IndexOf(new(ref value, 1), comparisonType);
    public int IndexOf(string value) => IndexOf(value, Ordinal);
    public int IndexOf(string value, int startIndex) => IndexOf(value, startIndex, Ordinal);
    public int IndexOf(string value, int startIndex, int count) => IndexOf(value, startIndex, count, Ordinal);

    public int IndexOf(string value, StringComparison comparisonType) =>
        Collation.Find(Span, TextGuard.NotNull(value).Span, comparisonType, last: false);

    public int IndexOf(string value, int startIndex, StringComparison comparisonType) =>
        IndexOf(value, startIndex, _length - startIndex, comparisonType);

    public int IndexOf(string value, int startIndex, int count, StringComparison comparisonType) =>
        StringSearch.First(this, value, startIndex, count, comparisonType);

    public int IndexOfAny(char[] anyOf) => IndexOfAny(anyOf, 0, _length);
    public int IndexOfAny(char[] anyOf, int startIndex) => IndexOfAny(anyOf, startIndex, _length - startIndex);

    public int IndexOfAny(char[] anyOf, int startIndex, int count) =>
        StringSearch.FirstOf(this, anyOf, startIndex, count);

    public int LastIndexOf(char value) => Chars.Find(ref _firstChar, _length, value, last: true);
    public int LastIndexOf(char value, int startIndex) => LastIndexOf(value, startIndex, startIndex + 1);
    public int LastIndexOf(char value, int startIndex, int count) => StringSearch.Last(this, value, startIndex, count);
    public int LastIndexOf(string value) => LastIndexOf(value, Ordinal);
    public int LastIndexOf(string value, int startIndex) => LastIndexOf(value, startIndex, Ordinal);
    public int LastIndexOf(string value, int startIndex, int count) => LastIndexOf(value, startIndex, count, Ordinal);

    public int LastIndexOf(string value, StringComparison comparisonType) =>
        LastIndexOf(value, _length - 1, comparisonType);

    public int LastIndexOf(string value, int startIndex, StringComparison comparisonType) =>
        LastIndexOf(value, startIndex, startIndex + 1, comparisonType);

    public int LastIndexOf(string value, int startIndex, int count, StringComparison comparisonType) =>
        StringSearch.Last(this, value, startIndex, count, comparisonType);

    public int LastIndexOfAny(char[] anyOf) => LastIndexOfAny(anyOf, _length - 1);
    public int LastIndexOfAny(char[] anyOf, int startIndex) => LastIndexOfAny(anyOf, startIndex, startIndex + 1);

    public int LastIndexOfAny(char[] anyOf, int startIndex, int count) =>
        StringSearch.LastOf(this, anyOf, startIndex, count);
}
