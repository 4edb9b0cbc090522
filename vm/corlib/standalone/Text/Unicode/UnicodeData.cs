using System.Globalization;
using System.Runtime.CompilerServices;

namespace System.Text;

/// <summary>The Unicode tables, which live in Rust.</summary>
internal static class UnicodeData
{
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern UnicodeCategory Category(int codePoint);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int ChangeCase(int codePoint, bool upper);
    /// <summary>-1 for what is no number, and NaN for a number whose value the tables lack.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern double KnownValue(int codePoint);

    public static bool IsIn(int codePoint, CharClass set) => ((int)set >> (int)Category(codePoint) & 1) != 0;

    public static double NumericValue(int codePoint)
    {
        double value = KnownValue(codePoint);
        if (double.IsNaN(value)) Host.Unsupported($"the numeric value of U+{codePoint:X4}");
        return value;
    }
}

/// <summary>A set of categories, with one bit for each.</summary>
[Flags]
internal enum CharClass
{
    Upper = 1 << (int)UnicodeCategory.UppercaseLetter,
    Lower = 1 << (int)UnicodeCategory.LowercaseLetter,
    Digit = 1 << (int)UnicodeCategory.DecimalDigitNumber,
    Letter = (2 << (int)UnicodeCategory.OtherLetter) - Upper,
    Number = (2 << (int)UnicodeCategory.OtherNumber) - Digit,
    Separator = (2 << (int)UnicodeCategory.ParagraphSeparator) - (1 << (int)UnicodeCategory.SpaceSeparator),
    Punctuation = (2 << (int)UnicodeCategory.OtherPunctuation) - (1 << (int)UnicodeCategory.ConnectorPunctuation),
    Symbol = (2 << (int)UnicodeCategory.OtherSymbol) - (1 << (int)UnicodeCategory.MathSymbol),
}
