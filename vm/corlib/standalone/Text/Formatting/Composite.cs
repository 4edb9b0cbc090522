namespace System.Text;

/// <summary>Expands format strings whose items are <c>{index[,width][:format]}</c>.</summary>
internal ref struct Composite
{
    private const string EndsEarly = "Format item ends prematurely.";

    /// <summary>.NET stops reading an index or a width once it is this large.</summary>
    private const int NumberLimit = 1_000_000;

    private readonly string _format;
    private int _position;

    private Composite(string format) => _format = format;

    public static string Format(IFormatProvider provider, string format, FormatArguments arguments)
    {
        TextBuffer buffer = Expand(provider, format, arguments);
        return buffer.ToStringAndRelease();
    }

    /// <summary>The caller releases the buffer.</summary>
    public static TextBuffer Expand(IFormatProvider provider, string format, scoped FormatArguments arguments)
    {
        var parser = new Composite(TextGuard.NotNull(format));
        var buffer = new TextBuffer(0);
        ICustomFormatter custom = CustomFormatterOf(provider);
        while (parser.CopyUpToItem(ref buffer))
        {
            ReadOnlySpan<char> itemFormat = parser.ReadItem(out int index, out int width);
            int start = buffer.Length;
            AppendItem(ref buffer, arguments[index], itemFormat, provider, custom);
            if (width != 0) buffer.Align(start, width);
        }
        return buffer;
    }

    /// <summary>Also checks the format.</summary>
    public static int CountArguments(string format)
    {
        var parser = new Composite(TextGuard.NotNull(format));
        var skipped = new TextBuffer(0);
        int count = 0;
        while (parser.CopyUpToItem(ref skipped))
        {
            parser.ReadItem(out int index, out _);
            count = Math.Max(count, index + 1);
        }
        skipped.Release();
        return count;
    }

    public static ICustomFormatter CustomFormatterOf(IFormatProvider provider) =>
        provider is null ? null : (ICustomFormatter)provider.GetFormat(typeof(ICustomFormatter));

    private static void AppendItem(
        ref TextBuffer buffer, object value, scoped ReadOnlySpan<char> format, IFormatProvider provider,
        ICustomFormatter custom)
    {
        if (custom?.Format(OrNull(format), value, provider) is string text) buffer.Append(text);
        else if (value is ISpanFormattable inPlace) buffer.AppendInPlace(ref inPlace, format, provider);
        else if (value is IFormattable formattable) buffer.Append(formattable.ToString(OrNull(format), provider));
        else buffer.Append(value?.ToString());
    }

    private static string OrNull(ReadOnlySpan<char> format) => format.IsEmpty ? null : new string(format);

    /// <summary>Copies literal text, and stops after the brace that opens an item. False at the end.</summary>
    private bool CopyUpToItem(scoped ref TextBuffer buffer)
    {
        while (true)
        {
            ReadOnlySpan<char> rest = _format.Span.Slice(_position);
            int length = Chars.FindAny(rest, "{}".Span, last: false);
            buffer.Append(length < 0 ? rest : rest.Slice(0, length));
            if (length < 0) return false;
            _position += length + 1;
            char brace = rest[length];
            if (Current != brace)
                return brace == '{'
                    ? true
                    : throw Failure("Unexpected closing brace without a corresponding opening brace.");
            buffer.Append(brace);
            _position++;
        }
    }

    /// <summary>Returns the item's own format, and stops after its closing brace.</summary>
    private ReadOnlySpan<char> ReadItem(out int index, out int width)
    {
        index = ReadNumber();
        width = 0;
        if (Skip(','))
        {
            SkipSpaces();
            width = Skip('-') ? -ReadNumber() : ReadNumber();
        }
        ReadOnlySpan<char> format = default;
        if (Skip(':'))
        {
            int start = _position;
            while (Current is not ('{' or '}')) _position++;
            format = _format.Span.Slice(start, _position - start);
        }
        return Skip('}') ? format : throw Failure(EndsEarly);
    }

    private int ReadNumber()
    {
        if (!char.IsAsciiDigit(Current)) throw Failure("Expected an ASCII digit.");
        int number = 0;
        while (char.IsAsciiDigit(Current) && number < NumberLimit) number = number * 10 + _format[_position++] - '0';
        SkipSpaces();
        return number;
    }

    private void SkipSpaces()
    {
        while (Current == ' ') _position++;
    }

    private bool Skip(char c)
    {
        if (Current != c) return false;
        _position++;
        return true;
    }

    private readonly char Current => _position < _format.Length ? _format[_position] : throw EndedEarly();
    private readonly Exception EndedEarly() => Failure(EndsEarly);

    private readonly Exception Failure(string reason) =>
        new FormatException(
            $"Input string was not in a correct format. Failure to parse near offset {_position}. {reason}");
}
