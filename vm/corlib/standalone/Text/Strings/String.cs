using System.Buffers;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Text;

namespace System;

/// <summary>
/// Every program loads this class, and pays at start-up for its size. So only the hottest members have their
/// bodies here; the others forward to classes that are loaded when first used.
/// </summary>
public sealed unsafe partial class String
    : IComparable, IEnumerable, IConvertible, IEnumerable<char>, IComparable<string>, IEquatable<string>, ICloneable,
        ISpanParsable<string>
{
    private const MethodImplOptions Vm = MethodImplOptions.InternalCall;

    /// <summary>Set by the virtual machine.</summary>
    public static readonly string Empty;

    private readonly int _length;
    private char _firstChar;

    // The virtual machine forwards each constructor to the Ctor that has the same parameters.
    [MethodImpl(Vm)] public extern String(char c, int count);
    [MethodImpl(Vm)] public extern String(ReadOnlySpan<char> value);
    [MethodImpl(Vm)] public extern String(char[] value);
    [MethodImpl(Vm)] public extern String(char[] value, int startIndex, int length);
    [MethodImpl(Vm)] public extern String(char* value);
    [MethodImpl(Vm)] public extern String(char* value, int startIndex, int length);
    [MethodImpl(Vm)] public extern String(sbyte* value);
    [MethodImpl(Vm)] public extern String(sbyte* value, int startIndex, int length);
    [MethodImpl(Vm)] public extern String(sbyte* value, int startIndex, int length, Encoding enc);

    private static string Ctor(char c, int count) => StringFactory.Repeat(c, count);
    private static string Ctor(ReadOnlySpan<char> value) => From(ref value.First, value.Length);
    private static string Ctor(char[] value) => Ctor(new ReadOnlySpan<char>(value));

    private static string Ctor(char[] value, int start, int length) =>
        StringFactory.FromArray(value, start, length);

    private static string Ctor(char* value) => StringFactory.FromTerminated(value);

    private static string Ctor(char* value, int start, int length) =>
        StringFactory.FromPointer(value, start, length);

    private static string Ctor(sbyte* value) => StringFactory.FromTerminated(value);
    private static string Ctor(sbyte* value, int start, int length) => Ctor(value, start, length, null);

    private static string Ctor(sbyte* value, int start, int length, Encoding encoding) =>
        StringFactory.FromPointer(value, start, length, encoding);

    internal static string From(ref char first, int length)
    {
        if (length == 0) return Empty;
        string text = Host.NewString(length);
        Chars.Copy(ref text._firstChar, ref first, length);
        return text;
    }

    public static string Create<TState>(int length, TState state, SpanAction<char, TState> action) =>
        StringFactory.Create(length, state, action);

    public static string Create(IFormatProvider provider, ref DefaultInterpolatedStringHandler handler) =>
        handler.ToStringAndClear();

    public static string Create(
        IFormatProvider provider, Span<char> initialBuffer, ref DefaultInterpolatedStringHandler handler) =>
        handler.ToStringAndClear();

    public int Length => _length;

    [IndexerName("Chars")]
    public char this[int index] => Intrinsics.CharAt(this, index);

    internal ref char FirstChar => ref _firstChar;
    internal ReadOnlySpan<char> Span => new(ref _firstChar, _length);

    /// <summary>Only for filling a string that nobody else has seen yet.</summary>
    internal Span<char> Writable => new(ref _firstChar, _length);

    public ref readonly char GetPinnableReference() => ref _firstChar;
    public static implicit operator ReadOnlySpan<char>(string value) => SpanOf(value);

    /// <summary>
    /// The compiler turns an implicit conversion into a call that loads the large <c>MemoryExtensions</c>.
    /// </summary>
    internal static ReadOnlySpan<char> SpanOf(string value) => value is null ? default : value.Span;

    public static bool IsNullOrEmpty(string value) => value is null || value._length == 0;
    public static bool IsNullOrWhiteSpace(string value) => Trimming.WhiteSpace(SpanOf(value), TextEnds.Start).IsEmpty;

    public static string Intern(string str) => Host.Intern(TextGuard.NotNull(str), add: true);
    public static string IsInterned(string str) => Host.Intern(TextGuard.NotNull(str), add: false);
    public static string Copy(string str) => Intrinsics.Cast<string>(Host.Clone(TextGuard.NotNull(str)));
    public object Clone() => this;
    public override string ToString() => this;
    public string ToString(IFormatProvider provider) => this;

    public void CopyTo(Span<char> destination) => Span.CopyTo(destination);
    public bool TryCopyTo(Span<char> destination) => Span.TryCopyTo(destination);
    public char[] ToCharArray() => Span.ToArray();
    public char[] ToCharArray(int startIndex, int length) => StringFactory.ToArray(this, startIndex, length);

    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count) =>
        StringFactory.CopyTo(this, sourceIndex, destination, destinationIndex, count);

    public CharEnumerator GetEnumerator() => new(this);
    IEnumerator<char> IEnumerable<char>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    public StringRuneEnumerator EnumerateRunes() => new(this);

    static string IParsable<string>.Parse(string s, IFormatProvider provider) => TextGuard.NotNull(s);
    static string ISpanParsable<string>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Ctor(s);

    static bool IParsable<string>.TryParse(string s, IFormatProvider provider, out string result) =>
        (result = s) is not null;

    static bool ISpanParsable<string>.TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out string result) =>
        (result = Ctor(s)) is not null;

    public TypeCode GetTypeCode() => TypeCode.String;
    bool IConvertible.ToBoolean(IFormatProvider provider) => bool.Parse(this);
    char IConvertible.ToChar(IFormatProvider provider) => char.Parse(this);
    sbyte IConvertible.ToSByte(IFormatProvider provider) => sbyte.Parse(this, provider);
    byte IConvertible.ToByte(IFormatProvider provider) => byte.Parse(this, provider);
    short IConvertible.ToInt16(IFormatProvider provider) => short.Parse(this, provider);
    ushort IConvertible.ToUInt16(IFormatProvider provider) => ushort.Parse(this, provider);
    int IConvertible.ToInt32(IFormatProvider provider) => int.Parse(this, provider);
    uint IConvertible.ToUInt32(IFormatProvider provider) => uint.Parse(this, provider);
    long IConvertible.ToInt64(IFormatProvider provider) => long.Parse(this, provider);
    ulong IConvertible.ToUInt64(IFormatProvider provider) => ulong.Parse(this, provider);
    float IConvertible.ToSingle(IFormatProvider provider) => float.Parse(this, provider);
    double IConvertible.ToDouble(IFormatProvider provider) => double.Parse(this, provider);
    decimal IConvertible.ToDecimal(IFormatProvider provider) => decimal.Parse(this, provider);
}
