using Page = System.Text.CodePage;

namespace System.Text;

/// <summary>The built-in encodings differ only in their code page and options. Programs cannot add their own.</summary>
public abstract partial class Encoding : ICloneable
{
    private const string CustomEncodingHint =
        "For information on defining a custom encoding, see the documentation for the "
        + "Encoding.RegisterProvider method.";

    private static Encoding _default;
    private static Encoding _utf8;
    private static Encoding _ascii;
    private static Encoding _latin1;
    private static Encoding _utf16;
    private static Encoding _utf16BigEndian;
    private static Encoding _utf32;

    private readonly Page _page;
    private readonly bool _hasPreamble;
    private readonly bool _throwsOnInvalid;

    internal Encoding(Page page, bool hasPreamble = false, bool throwsOnInvalid = false)
    {
        _page = page;
        _hasPreamble = hasPreamble;
        _throwsOnInvalid = throwsOnInvalid;
    }

    public static Encoding Default => _default ??= new UTF8Encoding.UTF8EncodingSealed(hasPreamble: false);
    public static Encoding UTF8 => _utf8 ??= new UTF8Encoding.UTF8EncodingSealed(hasPreamble: true);
    public static Encoding ASCII => _ascii ??= new ASCIIEncoding.ASCIIEncodingSealed();
    public static Encoding Latin1 => _latin1 ??= new Latin1Encoding();
    public static Encoding Unicode => _utf16 ??= new UnicodeEncoding();

    public static Encoding BigEndianUnicode =>
        _utf16BigEndian ??= new UnicodeEncoding(bigEndian: true, byteOrderMark: true);

    public static Encoding UTF32 => _utf32 ??= new UTF32Encoding();

    public static Encoding GetEncoding(int codepage) => (Page)codepage switch
    {
        0 => Default,
        Page.Utf8 => UTF8,
        Page.Ascii => ASCII,
        Page.Latin1 => Latin1,
        Page.Utf16 => Unicode,
        Page.Utf16BigEndian => BigEndianUnicode,
        Page.Utf32 => UTF32,
        Page.Utf32BigEndian => new UTF32Encoding(bigEndian: true, byteOrderMark: true),
        (Page)1 or (Page)2 or (Page)3 or (Page)42 =>
            throw new ArgumentException($"{codepage} is not a supported code page.", nameof(codepage)),
        < 0 or > (Page)ushort.MaxValue =>
            throw TextGuard.OutOfRange(nameof(codepage), "Valid values are between 0 and 65535, inclusive."),
        _ => throw new NotSupportedException($"No data is available for encoding {codepage}. {CustomEncodingHint}"),
    };

    public static Encoding GetEncoding(string name) => TextGuard.NotNull(name).ToLowerInvariant() switch
    {
        "utf-8" => UTF8,
        "us-ascii" or "ascii" or "us" => ASCII,
        "iso-8859-1" or "iso_8859-1" or "iso8859-1" or "latin1" or "l1" => Latin1,
        "utf-16" or "utf-16le" or "unicode" or "ucs-2" => Unicode,
        "utf-16be" or "unicodefffe" => BigEndianUnicode,
        "utf-32" or "utf-32le" => UTF32,
        "utf-32be" => GetEncoding((int)Page.Utf32BigEndian),
        _ =>
            throw new ArgumentException(
                $"'{name}' is not a supported encoding name. {CustomEncodingHint}", nameof(name)),
    };

    public static byte[] Convert(Encoding srcEncoding, Encoding dstEncoding, byte[] bytes) =>
        Convert(srcEncoding, dstEncoding, bytes, 0, TextGuard.NotNull(bytes).Length);

    public static byte[] Convert(Encoding srcEncoding, Encoding dstEncoding, byte[] bytes, int index, int count)
    {
        ArgumentNullException.ThrowIfNull(srcEncoding);
        ArgumentNullException.ThrowIfNull(dstEncoding);
        return dstEncoding.GetBytes(srcEncoding.GetChars(TextGuard.NotNull(bytes), index, count));
    }

    public virtual int CodePage => (int)_page;
    public virtual bool IsSingleByte => _page is Page.Ascii or Page.Latin1;
    public virtual string WebName => Names.Web;
    public virtual string BodyName => Names.Web;
    public virtual string HeaderName => Names.Web;
    public virtual string EncodingName => Names.Display;

    private (string Web, string Display) Names => _page switch
    {
        Page.Utf8 => ("utf-8", "Unicode (UTF-8)"),
        Page.Ascii => ("us-ascii", "US-ASCII"),
        Page.Latin1 => ("iso-8859-1", "Western European (ISO)"),
        Page.Utf16 => ("utf-16", "Unicode"),
        Page.Utf16BigEndian => ("utf-16BE", "Unicode (Big-Endian)"),
        Page.Utf32 => ("utf-32", "Unicode (UTF-32)"),
        _ => ("utf-32BE", "Unicode (UTF-32 Big-Endian)"),
    };

    public virtual ReadOnlySpan<byte> Preamble => GetPreamble();
    public virtual byte[] GetPreamble() => GetBytes(_hasPreamble ? "\ufeff" : "");

    public virtual int GetMaxByteCount(int charCount)
    {
        TextGuard.NotNegative(charCount);
        // One more, for a surrogate left over from an earlier block.
        long count = (charCount + 1L) * (_page == Page.Utf8 ? 3 : UnitSize);
        return count <= int.MaxValue ? (int)count : throw TooManyBytes(nameof(charCount));
    }

    public virtual int GetMaxCharCount(int byteCount)
    {
        TextGuard.NotNegative(byteCount);
        long count = UnitSize switch
        {
            1 => IsSingleByte ? byteCount : byteCount + 1L,
            2 => (byteCount + 1L) / 2 + 1,
            _ => byteCount / 2 + 2,
        };
        return count <= int.MaxValue ? (int)count : throw TextGuard.OutOfRange(
            nameof(byteCount),
            "Too many bytes. The resulting number of chars is larger than what can be returned as an int.");
    }

    private int UnitSize => _page switch
    {
        Page.Utf16 or Page.Utf16BigEndian => 2,
        Page.Utf32 or Page.Utf32BigEndian => 4,
        _ => 1,
    };

    private static Exception TooManyBytes(string name) => TextGuard.OutOfRange(
        name, "Too many characters. The resulting number of bytes is larger than what can be returned as an int.");

    public virtual object Clone() => MemberwiseClone();
    public override int GetHashCode() => (int)_page;

    public override bool Equals(object value) => value is Encoding other
        && _page == other._page && _hasPreamble == other._hasPreamble && _throwsOnInvalid == other._throwsOnInvalid;
}
