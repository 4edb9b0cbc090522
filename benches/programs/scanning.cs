// Reading strings: a tokeniser, a checksum, and the library's searches and comparisons.
using System;
using System.Text;
static class Scanning {
    static int Tokens(string text) {
        int score = 0;
        for (int i = 0; i < text.Length;) {
            char c = text[i];
            int start = i++;
            if (char.IsLetter(c)) {
                while (i < text.Length && char.IsLetterOrDigit(text[i])) i++;
                score += text.Substring(start, i - start) switch { "let" => 1, "if" => 2, "return" => 3, _ => 4 };
            } else if (c >= '0' && c <= '9') {
                int value = c - '0';
                while (i < text.Length && char.IsDigit(text[i])) value = value * 10 + text[i++] - '0';
                score += value;
            } else if (c != ' ' && c != '\n') score++;
        }
        return score;
    }
    static void Main() {
        var source = new StringBuilder();
        for (int i = 0; i < 300; i++) source.Append("let total").Append(i).Append(" = 42 * count;\nif (total > 1000) return 7;\n");
        string text = source.ToString();
        long total = 0;
        for (int round = 0; round < 200; round++) {
            uint hash = 2166136261;
            foreach (char c in text) hash = (hash ^ c) * 16777619;
            total += Tokens(text) + hash % 1000;
            for (int at = 0; (at = text.IndexOf(';', at) + 1) > 0;) if (string.CompareOrdinal(text, at, "\nif", 0, 3) == 0) total++;
        }
        Console.WriteLine(total);
    }
}
