using static System.Globalization.DateTimeStyles;

namespace System.Globalization;

/// <summary>Which styles each kind of moment can be parsed with.</summary>
internal static class DateStyles
{
    private const DateTimeStyles Assumptions = AssumeLocal | AssumeUniversal;

    private const DateTimeStyles All =
        AllowWhiteSpaces | NoCurrentDateDefault | AdjustToUniversal | Assumptions | RoundtripKind;

    public static void RequireForDateTime(DateTimeStyles styles, string name)
    {
        RequireConsistent(styles, name);
        if ((styles & RoundtripKind) == 0 || (styles & (Assumptions | AdjustToUniversal)) == 0) return;
        throw new ArgumentException(
            "The DateTimeStyles value RoundtripKind cannot be used with the values AssumeLocal, "
            + "AssumeUniversal or AdjustToUniversal.", name);
    }

    public static void RequireForOffset(DateTimeStyles styles)
    {
        RequireConsistent(styles, nameof(styles));
        if ((styles & NoCurrentDateDefault) == 0) return;
        throw new ArgumentException(
            "The DateTimeStyles value 'NoCurrentDateDefault' is not allowed when parsing DateTimeOffset.",
            nameof(styles));
    }

    public static bool AreOnlySpaces(DateTimeStyles style) => (style & ~AllowWhiteSpaces) == 0;

    public static ArgumentException NotOnlySpaces() => new(
        "The only allowed values for the styles are AllowWhiteSpaces, AllowTrailingWhite, AllowLeadingWhite, and "
        + "AllowInnerWhite.", "style");

    private static void RequireConsistent(DateTimeStyles styles, string name)
    {
        if ((styles & ~All) != 0) throw new ArgumentException("An undefined DateTimeStyles value is being used.", name);
        if ((styles & Assumptions) == Assumptions)
            throw new ArgumentException(
                "The DateTimeStyles values AssumeLocal and AssumeUniversal cannot be used together.", name);
    }
}
