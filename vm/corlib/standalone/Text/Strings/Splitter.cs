namespace System.Text;

/// <summary>Walks the pieces of a text between separators. The last piece allowed takes all that is left.</summary>
internal ref struct Splitter
{
    /// <summary>What <see cref="char.IsWhiteSpace(char)"/> accepts.</summary>
    public const string WhiteSpace =
        " \t\n\v\f\r\u0085\u00a0\u1680"
        + "\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000";

    private readonly ReadOnlySpan<char> _text;
    private readonly StringSplitOptions _options;
    private readonly bool _splitsNothing;
    private ReadOnlySpan<char> _anyOfChars;
    private ReadOnlySpan<char> _sequence;
    private ReadOnlySpan<string> _anyOfStrings;
    private int _position;
    private int _piecesAllowed;
    private ReadOnlySpan<char> _piece;

    public Splitter(ReadOnlySpan<char> text, int count, StringSplitOptions options)
    {
        TextGuard.NotNegative(count);
        if ((uint)options > (uint)(StringSplitOptions.RemoveEmptyEntries | StringSplitOptions.TrimEntries))
            throw new ArgumentException("Value of flags is invalid.", nameof(options));
        _text = text;
        _options = options;
        _piecesAllowed = count;
        _splitsNothing = count == 1;
    }

    public readonly Splitter At(ReadOnlySpan<char> separator) => this with { _sequence = separator };

    public readonly Splitter AtAny(ReadOnlySpan<char> separators) =>
        this with { _anyOfChars = separators.IsEmpty ? WhiteSpace : separators };

    public readonly Splitter AtAny(ReadOnlySpan<string> separators) =>
        separators.IsEmpty ? AtAny(WhiteSpace) : this with { _anyOfStrings = separators };

    public static string[] AtAny(string text, ReadOnlySpan<char> separators, int count, StringSplitOptions options) =>
        separators.Length == 1 && count == int.MaxValue && options == StringSplitOptions.None
            ? AtEvery(text, separators[0])
            : new Splitter(text.Span, count, options).AtAny(separators).ToStrings(text);

    /// <summary>The most common split, which can count its pieces without walking them.</summary>
    private static string[] AtEvery(string text, char separator)
    {
        var pieces = new string[Chars.Count(text.Span, separator) + 1];
        int start = 0;
        for (int i = 0; i < pieces.Length - 1; i++)
        {
            ref char first = ref Intrinsics.Add(ref text.FirstChar, start);
            int length = Chars.Find(ref first, text.Length - start, separator, last: false);
            pieces[i] = text.Substring(start, length);
            start += length + 1;
        }
        pieces[pieces.Length - 1] = text.Substring(start);
        return pieces;
    }

    public string[] ToStrings(string text)
    {
        int count = 0;
        for (Splitter rehearsal = this; rehearsal.MoveNext();) count++;
        if (count == 0) return Array.Empty<string>();
        var pieces = new string[count];
        for (int i = 0; MoveNext(); i++) pieces[i] = _piece.Length == text.Length ? text : new string(_piece);
        return pieces;
    }

    public int ToRanges(Span<Range> destination)
    {
        int count = 0;
        while (MoveNext())
        {
            int start = Trimming.OffsetOf(_piece, _text);
            destination[count++] = new Range(start, start + _piece.Length);
        }
        return count;
    }

    private bool MoveNext()
    {
        while (_piecesAllowed > 0)
        {
            ReadOnlySpan<char> rest = _text.Slice(_position);
            int at = FindSeparator(rest, out int width);
            if (at >= 0)
            {
                _position += at + width;
                if (!Take(rest.Slice(0, at))) continue;
                if (--_piecesAllowed > 0) return true;
            }
            _piecesAllowed = 0;
            return Take(rest);
        }
        return false;
    }

    /// <summary>Makes this the current piece, and says whether the options keep it.</summary>
    private bool Take(ReadOnlySpan<char> piece)
    {
        _piece = (_options & StringSplitOptions.TrimEntries) != 0 ? Trimming.WhiteSpace(piece, TextEnds.Both) : piece;
        return !_piece.IsEmpty || (_options & StringSplitOptions.RemoveEmptyEntries) == 0;
    }

    private readonly int FindSeparator(ReadOnlySpan<char> rest, out int width)
    {
        width = 1;
        if (_splitsNothing) return -1;
        if (!_anyOfChars.IsEmpty) return Chars.FindAny(rest, _anyOfChars, last: false);
        if (!_anyOfStrings.IsEmpty) return FindAnyString(rest, out width);
        width = _sequence.Length;
        return width == 0 ? -1 : Chars.Find(rest, _sequence, last: false);
    }

    private readonly int FindAnyString(ReadOnlySpan<char> rest, out int width)
    {
        for (int at = 0; at < rest.Length; at++)
        {
            foreach (string separator in _anyOfStrings)
            {
                if (string.IsNullOrEmpty(separator) || separator[0] != rest[at]) continue;
                width = separator.Length;
                if (Collation.StartsWith(rest.Slice(at), separator.Span, StringComparison.Ordinal)) return at;
            }
        }
        width = 0;
        return -1;
    }
}
