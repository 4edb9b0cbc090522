// Throwing through a few frames and a finally block, and catching by type.
using System;
sealed class ParseError : Exception { public readonly int Position; public ParseError(int position) : base("bad digit") { Position = position; } }
static class Throwing {
    static int cleanups;
    static int Digit(string text, int at) => text[at] is >= '0' and <= '9' ? text[at] - '0' : throw new ParseError(at);
    static int Number(string text, int at) => at == text.Length ? 0 : Digit(text, at) + 10 * Number(text, at + 1);
    static int Guarded(string text) { try { return Number(text, 0); } finally { cleanups++; } }
    static void Main() {
        string[] inputs = { "12x4", "987", "x", "55555y", null };
        long total = 0;
        for (int i = 0; i < 150000; i++) {
            try { total += Guarded(inputs[i % (i % 64 == 0 ? 5 : 4)]); }
            catch (ParseError error) { total += error.Position; }
            catch (NullReferenceException) { total--; }
        }
        Console.WriteLine(total + cleanups);
    }
}
