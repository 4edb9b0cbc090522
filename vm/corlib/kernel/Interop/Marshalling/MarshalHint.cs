namespace System.Runtime.InteropServices;

/// <summary>What a <c>marshal(...)</c> asks for. Kinds that the rules do not tell apart are one.</summary>
internal enum NativeKind
{
    Default, Bool, Int8, Int16, Int32, Int64, NativeInt, Float32, Float64, Error, Currency, Struct, Function,
    Ansi, Utf8, Utf16, Bstr, AnsiBstr, PlatformBstr, InlineText, InlineArray, ArrayPointer, Interface, Unknown, Other,
}

/// <summary>
/// A field's <c>marshal(...)</c>. Only inline text and arrays have a count, and only arrays an element.
/// </summary>
internal readonly struct MarshalHint(NativeKind kind, int count = 0, NativeKind element = NativeKind.Default)
{
    public NativeKind Kind => kind;
    public int Count => count;
    public NativeKind Element => element;

    /// <summary>Takes the words with a space between them, such as <c>fixed array [ 4 ] int8</c>, or null.</summary>
    public static MarshalHint Parse(string words)
    {
        if (words == null) return default;
        bool isText = words.StartsWith("fixed sysstring");
        if (!isText && !words.StartsWith("fixed array")) return new MarshalHint(KindOf(words));

        int open = words.IndexOf('[');
        int close = words.IndexOf(']');
        string digits = open >= 0 && close > open ? words[(open + 1)..close].Trim() : "";
        bool isHex = digits.StartsWith("0x", StringComparison.OrdinalIgnoreCase);
        var style = isHex ? Globalization.NumberStyles.AllowHexSpecifier : Globalization.NumberStyles.None;
        if (!int.TryParse(isHex ? digits[2..] : digits, style, null, out int count) || count < 0)
            Host.Unsupported("`marshal(" + words + ")`");
        if (isText) return new MarshalHint(NativeKind.InlineText, count);
        return new MarshalHint(NativeKind.InlineArray, count, KindOf(words[(close + 1)..].Trim()));
    }

    public static NativeKind KindOf(string words) => words switch
    {
        "" => NativeKind.Default,
        "bool" => NativeKind.Bool,
        "int8" or "uint8" or "unsigned int8" => NativeKind.Int8,
        "int16" or "uint16" or "unsigned int16" => NativeKind.Int16,
        "int32" or "uint32" or "unsigned int32" => NativeKind.Int32,
        "int64" or "uint64" or "unsigned int64" => NativeKind.Int64,
        "int" or "uint" or "unsigned int" => NativeKind.NativeInt,
        "float32" => NativeKind.Float32,
        "float64" => NativeKind.Float64,
        "error" => NativeKind.Error,
        "currency" => NativeKind.Currency,
        "struct" => NativeKind.Struct,
        "method" => NativeKind.Function,
        "lpstr" => NativeKind.Ansi,
        // Disassemblers have no word for UTF-8, and give its number.
        "{ 30 }" or "48" => NativeKind.Utf8,
        "lpwstr" or "lptstr" => NativeKind.Utf16,
        "bstr" => NativeKind.Bstr,
        "ansi bstr" => NativeKind.AnsiBstr,
        "tbstr" => NativeKind.PlatformBstr,
        "interface" => NativeKind.Interface,
        "iunknown" or "idispatch" => NativeKind.Unknown,
        "variant bool" or "lpstruct" or "as any" => NativeKind.Other,
        _ when words.EndsWith(']') => NativeKind.ArrayPointer,
        _ => Unsupported(words),
    };

    private static NativeKind Unsupported(string words)
    {
        Host.Unsupported("`marshal(" + words + ")`");
        return NativeKind.Other;
    }
}
