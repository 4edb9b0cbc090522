using System.Text;

namespace System;

/// <summary>The invariant culture's formats for dates and times.</summary>
internal static class DateFormat
{
    public static readonly string[] Months =
    [
        "January", "February", "March", "April", "May", "June",
        "July", "August", "September", "October", "November", "December",
    ];

    public static readonly string[] Weekdays =
        ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

    /// <summary>The pattern that a standard format stands for. A custom one is its own.</summary>
    public static string Expand(string format, string usual) => format switch
    {
        null or "" => Expand(usual, null),
        "d" => "MM/dd/yyyy",
        "D" => "dddd, dd MMMM yyyy",
        "f" => "dddd, dd MMMM yyyy HH:mm",
        "F" or "U" => "dddd, dd MMMM yyyy HH:mm:ss",
        "g" => "MM/dd/yyyy HH:mm",
        "G" => "MM/dd/yyyy HH:mm:ss",
        "m" or "M" => "MMMM dd",
        "o" or "O" => "yyyy-MM-ddTHH:mm:ss.fffffffK",
        "r" or "R" => "ddd, dd MMM yyyy HH:mm:ss 'GMT'",
        "s" => "yyyy-MM-ddTHH:mm:ss",
        "t" => "HH:mm",
        "T" => "HH:mm:ss",
        "u" => "yyyy-MM-dd HH:mm:ss'Z'",
        "y" or "Y" => "yyyy MMMM",
        [_] => throw Malformed(),
        _ => format,
    };

    public static Exception InvalidSpecifier(string format) =>
        new FormatException($"Format specifier '{format}' was invalid.");

    public static Exception ForeignParts(string text, string type) =>
        new FormatException($"String '{text}' contains parts which are not specific to the {type}.");

    public static Exception Malformed() => new FormatException("Input string was not in a correct format.");

    /// <summary>
    /// Takes a run of one letter from the pattern and returns its length, or takes a literal and returns zero.
    /// </summary>
    public static int Next(ref ReadOnlySpan<char> pattern, out char letter, out ReadOnlySpan<char> literal)
    {
        bool isAlone = pattern is ['%', not '%', ..];
        if (isAlone) pattern = pattern.Slice(1);
        letter = pattern[0];
        int length = 1;
        int run = 0;
        literal = pattern.Slice(0, 1);
        if (letter is '\'' or '"')
        {
            length = pattern.Slice(1).IndexOf(letter) + 2;
            if (length == 1)
                throw new FormatException($"Cannot find a matching quote character for the character '{letter}'.");
            literal = pattern.Slice(1, length - 2);
        }
        else if (letter is '\\' or '%')
        {
            literal = letter == '\\' && pattern.Length > 1 ? pattern.Slice(length++, 1) : throw Malformed();
        }
        else if ("dfFghHKmMstyz".Contains(letter))
        {
            while (!isAlone && length < pattern.Length && pattern[length] == letter) length++;
            run = letter is 'f' or 'F' && length > 7 ? throw Malformed() : length;
        }
        pattern = pattern.Slice(length);
        return run;
    }

    public static string Format(DateTime clock, TimeSpan? offset, ReadOnlySpan<char> pattern, string forbidden = "")
    {
        var text = new StringBuilder();
        while (!pattern.IsEmpty)
        {
            int run = Next(ref pattern, out char letter, out ReadOnlySpan<char> literal);
            if (forbidden.Contains(letter)) throw Malformed();
            string field = run == 0 ? literal.ToString() : Field(clock, offset, letter, run);
            if (letter == 'F' && field == "" && text is [.., '.']) text.Length--;
            text.Append(field);
        }
        return text.ToString();
    }

    private static string Field(DateTime clock, TimeSpan? offset, char letter, int run) => letter switch
    {
        'y' => run <= 2 ? Padded(clock.Year % 100, run) : clock.Year.ToString().PadLeft(run, '0'),
        'M' => run <= 2 ? Padded(clock.Month, run) : Name(Months[clock.Month - 1], run),
        'd' => run <= 2 ? Padded(clock.Day, run) : Name(Weekdays[(int)clock.DayOfWeek], run),
        'H' => Padded(clock.Hour, run),
        'h' => Padded((clock.Hour + 11) % 12 + 1, run),
        'm' => Padded(clock.Minute, run),
        's' => Padded(clock.Second, run),
        'f' => (clock.Ticks % TimeSpan.TicksPerSecond).ToString("D7").Substring(0, run),
        'F' => Field(clock, offset, 'f', run).TrimEnd('0'),
        't' => (clock.Hour < 12 ? "AM" : "PM").Substring(0, Math.Min(run, 2)),
        'g' => "A.D.",
        'z' => Zone(offset.GetValueOrDefault(), run),
        _ =>
            offset is not null || clock.Kind == DateTimeKind.Local ? Zone(offset.GetValueOrDefault(), 3)
            : clock.Kind == DateTimeKind.Utc ? "Z"
            : "",
    };

    public static string Name(string full, int run) => run == 3 ? full.Substring(0, 3) : full;

    private static string Padded(int value, int run) => value.ToString(run == 1 ? "D" : "D2");

    private static string Zone(TimeSpan offset, int run) =>
        (offset.Ticks < 0 ? "-" : "+") + Padded(Math.Abs(offset.Hours), run)
            + (run > 2 ? ":" + Padded(Math.Abs(offset.Minutes), 2) : "");
}
