using System.Text;

namespace System.Globalization;

public sealed class TextInfo : ICloneable
{
    internal TextInfo() { }

    public string CultureName { get; } = "";

    public object Clone() => new TextInfo();
    public override bool Equals(object obj) => obj is TextInfo;
    public override int GetHashCode() => CultureName.GetHashCode();
    public override string ToString() => "TextInfo - " + CultureName;

    public string ListSeparator => ",";

    public char ToUpper(char c) => char.ToUpperInvariant(c);
    public char ToLower(char c) => char.ToLowerInvariant(c);
    public string ToUpper(string str) => TextGuard.NotNull(str).ToUpperInvariant();
    public string ToLower(string str) => TextGuard.NotNull(str).ToLowerInvariant();

    /// <summary>A word that is all in capitals is taken for an acronym, and stays.</summary>
    public string ToTitleCase(string str)
    {
        char[] text = TextGuard.NotNull(str).ToCharArray();
        for (int start = 0, end; start < text.Length; start = end)
        {
            end = start + 1;
            if (!char.IsLetter(text[start])) continue;
            while (end < text.Length && (text[end] == '\'' || !SeparatesWords(text[end]))) end++;
            bool hasLower = Array.FindIndex(text, start, end - start, char.IsLower) >= 0;
            for (int i = start + 1; hasLower && i < end; i++) text[i] = ToLower(text[i]);
            text[start] = ToUpper(text[start]);
        }
        return new(text);
    }

    private static bool SeparatesWords(char c) =>
        char.IsSeparator(c) || char.IsControl(c) || char.IsPunctuation(c) || char.IsSymbol(c);
}
