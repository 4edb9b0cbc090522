using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace System;

public sealed partial class String
{
    public static string Concat(string str0, string str1)
    {
        if (str0 is null || str0._length == 0) return str1 ?? Empty;
        if (str1 is null || str1._length == 0) return str0;
        string text = Host.NewString(str0._length + str1._length);
        Chars.Copy(ref text._firstChar, ref str0._firstChar, str0._length);
        Chars.Copy(ref Intrinsics.Add(ref text._firstChar, str0._length), ref str1._firstChar, str1._length);
        return text;
    }

    public static string Concat(string str0, string str1, string str2) => Joining.Concat(str0, str1, str2);

    public static string Concat(string str0, string str1, string str2, string str3) =>
        Joining.Concat(str0, str1, str2, str3);

    public static string Concat(params string[] values) => Joining.Concat(TextGuard.NotNull(values));
    public static string Concat(params ReadOnlySpan<string> values) => Joining.Concat(values);
    public static string Concat(object arg0) => arg0?.ToString() ?? Empty;
    public static string Concat(object arg0, object arg1) => Concat(Concat(arg0), Concat(arg1));

    public static string Concat(object arg0, object arg1, object arg2) =>
        Concat(Concat(arg0), Concat(arg1), Concat(arg2));

    public static string Concat(object arg0, object arg1, object arg2, object arg3) =>
        Concat(Concat(arg0), Concat(arg1), Concat(arg2), Concat(arg3));

    public static string Concat(params object[] args) => Join(null, TextGuard.NotNull(args));
    public static string Concat(params ReadOnlySpan<object> args) => Join(null, args);
    public static string Concat(IEnumerable<string> values) => Join(null, values);
    public static string Concat<T>(IEnumerable<T> values) => Join(null, values);
    public static string Concat(ReadOnlySpan<char> str0, ReadOnlySpan<char> str1) => Joining.ConcatSpans(str0, str1);

    public static string Concat(ReadOnlySpan<char> str0, ReadOnlySpan<char> str1, ReadOnlySpan<char> str2) =>
        Joining.ConcatSpans(str0, str1, str2);

    public static string Concat(
        ReadOnlySpan<char> str0, ReadOnlySpan<char> str1, ReadOnlySpan<char> str2, ReadOnlySpan<char> str3) =>
        Joining.ConcatSpans(str0, str1, str2, str3);

    public static string Join(string separator, params string[] value) =>
        Joining.Array(SpanOf(separator), value, nameof(value));

    public static string Join(string separator, params object[] values) =>
        Joining.Array(SpanOf(separator), values, nameof(values));

    public static string Join(string separator, params ReadOnlySpan<string> value) =>
        Joining.Span(SpanOf(separator), value);

    public static string Join(string separator, params ReadOnlySpan<object> values) =>
        Joining.Span(SpanOf(separator), values);

    public static string Join(string separator, IEnumerable<string> values) =>
        Joining.Sequence(SpanOf(separator), values);

    public static string Join<T>(string separator, IEnumerable<T> values) =>
        Joining.Sequence(SpanOf(separator), values);

    public static string Join(char separator, params string[] value) =>
        Joining.Array(One(ref separator), value, nameof(value));

    public static string Join(char separator, params object[] values) =>
        Joining.Array(One(ref separator), values, nameof(values));

    public static string Join(char separator, params ReadOnlySpan<string> value) =>
        Joining.Span(One(ref separator), value);

    public static string Join(char separator, params ReadOnlySpan<object> values) =>
        Joining.Span(One(ref separator), values);

    public static string Join<T>(char separator, IEnumerable<T> values) => Joining.Sequence(One(ref separator), values);

    public static string Join(string separator, string[] value, int startIndex, int count) =>
        Joining.Part(SpanOf(separator), value, startIndex, count);

    public static string Join(char separator, string[] value, int startIndex, int count) =>
        Joining.Part(One(ref separator), value, startIndex, count);

    public static string Format(string format, object arg0) => Format((IFormatProvider)null, format, arg0);

    public static string Format(string format, object arg0, object arg1) =>
        Format((IFormatProvider)null, format, arg0, arg1);

    public static string Format(string format, object arg0, object arg1, object arg2) =>
        Format(null, format, arg0, arg1, arg2);

    public static string Format(string format, params object[] args) => Format((IFormatProvider)null, format, args);
    public static string Format(string format, params ReadOnlySpan<object> args) => Format(null, format, args);

    public static string Format(IFormatProvider provider, string format, object arg0) =>
        Composite.Format(provider, format, new(arg0));

    public static string Format(IFormatProvider provider, string format, object arg0, object arg1) =>
        Composite.Format(provider, format, new(arg0, arg1));

    public static string Format(IFormatProvider provider, string format, object arg0, object arg1, object arg2) =>
        Composite.Format(provider, format, new(arg0, arg1, arg2));

    public static string Format(IFormatProvider provider, string format, params object[] args) =>
        Composite.Format(provider, format, FormatArguments.FromArray(format, args));

    public static string Format(IFormatProvider provider, string format, params ReadOnlySpan<object> args) =>
        Composite.Format(provider, format, new(args));

    public string Substring(int startIndex) => Substring(startIndex, _length - startIndex);

    public string Substring(int startIndex, int length)
    {
        if ((uint)startIndex > (uint)_length || (uint)length > (uint)(_length - startIndex))
            throw TextGuard.BadSubstring(startIndex, length, _length);
        return length == _length ? this : From(ref Intrinsics.Add(ref _firstChar, startIndex), length);
    }

    public string Insert(int startIndex, string value) => StringEditing.Insert(this, startIndex, value);
    public string Remove(int startIndex) => StringEditing.Truncate(this, startIndex);
    public string Remove(int startIndex, int count) => StringEditing.Remove(this, startIndex, count);
    public string PadLeft(int totalWidth) => PadLeft(totalWidth, ' ');
    public string PadRight(int totalWidth) => PadRight(totalWidth, ' ');

    public string PadLeft(int totalWidth, char paddingChar) =>
        StringEditing.Pad(this, totalWidth, paddingChar, TextEnds.Start);

    public string PadRight(int totalWidth, char paddingChar) =>
        StringEditing.Pad(this, totalWidth, paddingChar, TextEnds.End);

    public string Replace(char oldChar, char newChar) => StringEditing.Replace(this, oldChar, newChar);
    public string Replace(string oldValue, string newValue) => Replace(oldValue, newValue, StringComparison.Ordinal);
    public string ReplaceLineEndings() => ReplaceLineEndings("\n");
    public string ReplaceLineEndings(string replacementText) => StringEditing.ReplaceLineEndings(this, replacementText);

    public string Replace(string oldValue, string newValue, bool ignoreCase, CultureInfo culture) =>
        Replace(oldValue, newValue, Collation.For(ignoreCase));

    public string Replace(string oldValue, string newValue, StringComparison comparisonType) =>
        StringEditing.Replace(this, oldValue, newValue, comparisonType);

    public string ToUpper() => ToUpperInvariant();
    public string ToLower() => ToLowerInvariant();
    public string ToUpper(CultureInfo culture) => ToUpperInvariant();
    public string ToLower(CultureInfo culture) => ToLowerInvariant();
    public string ToUpperInvariant() => StringEditing.ChangeCase(this, upper: true);
    public string ToLowerInvariant() => StringEditing.ChangeCase(this, upper: false);

    public string Trim() => Trimming.Trim(this, default, TextEnds.Both);
    public string Trim(char trimChar) => Trimming.Trim(this, One(ref trimChar), TextEnds.Both);
    public string Trim(params char[] trimChars) => Trimming.Trim(this, trimChars, TextEnds.Both);
    public string Trim(params ReadOnlySpan<char> trimChars) => Trimming.Trim(this, trimChars, TextEnds.Both);
    public string TrimStart() => Trimming.Trim(this, default, TextEnds.Start);
    public string TrimStart(char trimChar) => Trimming.Trim(this, One(ref trimChar), TextEnds.Start);
    public string TrimStart(params char[] trimChars) => Trimming.Trim(this, trimChars, TextEnds.Start);
    public string TrimStart(params ReadOnlySpan<char> trimChars) => Trimming.Trim(this, trimChars, TextEnds.Start);
    public string TrimEnd() => Trimming.Trim(this, default, TextEnds.End);
    public string TrimEnd(char trimChar) => Trimming.Trim(this, One(ref trimChar), TextEnds.End);
    public string TrimEnd(params char[] trimChars) => Trimming.Trim(this, trimChars, TextEnds.End);
    public string TrimEnd(params ReadOnlySpan<char> trimChars) => Trimming.Trim(this, trimChars, TextEnds.End);

    public string[] Split(params ReadOnlySpan<char> separator) =>
        Splitter.AtAny(this, separator, int.MaxValue, default);

    public string[] Split(params char[] separator) => Split(separator, int.MaxValue, default);
    public string[] Split(char[] separator, int count) => Split(separator, count, default);

    public string[] Split(char separator, StringSplitOptions options = default) =>
        Split(separator, int.MaxValue, options);

    public string[] Split(char[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);

    public string[] Split(string separator, StringSplitOptions options = default) =>
        Split(separator, int.MaxValue, options);

    public string[] Split(string[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);

    public string[] Split(char separator, int count, StringSplitOptions options = default) =>
        Splitter.AtAny(this, One(ref separator), count, options);

    public string[] Split(char[] separator, int count, StringSplitOptions options) =>
        Splitter.AtAny(this, separator, count, options);

    public string[] Split(string separator, int count, StringSplitOptions options = default) =>
        new Splitter(Span, count, options).At(separator).ToStrings(this);

    public string[] Split(string[] separator, int count, StringSplitOptions options) =>
        new Splitter(Span, count, options).AtAny(separator).ToStrings(this);

    private static ReadOnlySpan<char> One(ref char c) => new(ref c, 1);
}
