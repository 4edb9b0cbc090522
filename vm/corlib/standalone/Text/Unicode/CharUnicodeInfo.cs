using System.Text;

namespace System.Globalization;

public static class CharUnicodeInfo
{
    public static UnicodeCategory GetUnicodeCategory(char ch) => UnicodeData.Category(ch);
    public static UnicodeCategory GetUnicodeCategory(string s, int index) => char.GetUnicodeCategory(s, index);

    public static UnicodeCategory GetUnicodeCategory(int codePoint) =>
        (uint)codePoint <= 0x10FFFF ? UnicodeData.Category(codePoint) : throw TextGuard.OutOfRange(nameof(codePoint));

    public static double GetNumericValue(char ch) => char.GetNumericValue(ch);
    public static double GetNumericValue(string s, int index) => char.GetNumericValue(s, index);
    public static int GetDecimalDigitValue(char ch) => char.IsDigit(ch) ? (int)GetNumericValue(ch) : -1;

    public static int GetDecimalDigitValue(string s, int index) =>
        char.IsDigit(s, index) ? (int)GetNumericValue(s, index) : -1;
}
