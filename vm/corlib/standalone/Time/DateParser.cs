using System.Globalization;

namespace System.Globalization
{
    [Flags]
    public enum DateTimeStyles
    {
        None = 0, AllowLeadingWhite = 1, AllowTrailingWhite = 2, AllowInnerWhite = 4, AllowWhiteSpaces = 7,
        NoCurrentDateDefault = 8, AdjustToUniversal = 16, AssumeLocal = 32, AssumeUniversal = 64, RoundtripKind = 128,
    }
}

namespace System
{
    /// <summary>What a text says about a date and a time, which need not exist.</summary>
    internal sealed class DateFields
    {
        public int? Year;
        public int? Month;
        public int? Day;
        public int? Weekday;
        public int Hour;
        public int Minute;
        public int Second;
        public long Fraction;
        public TimeSpan? Offset;
        public bool SaysUtc;

        /// <summary>Whether a text without a format had these parts. A format may ask for any.</summary>
        public bool OffersDate;
        public bool OffersTime;

        public DateTimeStyles Styles;

        /// <summary>Why the pattern itself could not be read.</summary>
        public string PatternFault;

        private bool HasDate => Year is not null || Month is not null || Day is not null;

        private (int Year, int Month, int Day) Date
        {
            get
            {
                if (Year is int known) return (known, Month ?? 1, Day ?? 1);
                if (!HasDate && (Styles & DateTimeStyles.NoCurrentDateDefault) != 0) return (1, 1, 1);
                var (year, month, day) = DateTime.Today;
                return Month is null && Day is null ? (year, month, day) : (year, Month ?? 1, Day ?? 1);
            }
        }

        public bool HasRealDate => Gregorian.IsDate(Date.Year, Date.Month, Date.Day);
        public bool IsOnCalendar => HasRealDate && Hour < 24 && Minute < 60 && Second < 60;

        public bool IsValid =>
            PatternFault is null && IsOnCalendar && (Weekday is null || Weekday == (int)Clock.DayOfWeek)
                && Math.Abs(Offset.GetValueOrDefault().TotalHours) <= 14;

        public long UtcTicks => Clock.Ticks - Offset.GetValueOrDefault().Ticks;

        public DateTime Clock => new DateTime(Date.Year, Date.Month, Date.Day, Hour, Minute, Second).AddTicks(Fraction);
    }

    /// <summary>Reads a date and a time by a pattern.</summary>
    internal ref struct DateParser(ReadOnlySpan<char> text, DateTimeStyles styles, bool isLoose)
    {
        private ReadOnlySpan<char> _rest = text;
        private readonly DateFields _fields = new() { Styles = styles };

        /// <summary>Null if the text does not fit the pattern.</summary>
        public static DateFields Exactly(ReadOnlySpan<char> text, string pattern, DateTimeStyles style)
        {
            if ((style & DateTimeStyles.AllowLeadingWhite) != 0) text = text.TrimStart();
            if ((style & DateTimeStyles.AllowTrailingWhite) != 0) text = text.TrimEnd();
            if (text.IsEmpty) return null;
            var parser = new DateParser(text, style, isLoose: false);
            try
            {
                return parser.Read(pattern) && parser._rest.IsEmpty ? parser._fields : null;
            }
            catch (FormatException error)
            {
                return pattern.Contains("ffffffff", StringComparison.OrdinalIgnoreCase)
                    ? null
                    : new() { PatternFault = error.Message };
            }
        }

        /// <summary>
        /// Tries the usual shapes. .NET guesses at many more, so any other text that may be a date stops the program.
        /// </summary>
        public static DateFields Loosely(string text, DateTimeStyles styles)
        {
            string[] dates =
            [
                "yyyy-M-d", "M/d/yyyy", "yyyy/M/d", "M-d-yyyy", "dddd, d MMMM yyyy",
                "d MMMM yyyy", "d-MMMM-yyyy", "MMMM d, yyyy", "MMMM d yyyy", "",
            ];
            string[] times = ["H:m:s.FFFFFFFK", "H:mK", "h:m:s tt", "h:m tt", "h tt", ""];
            if (!text.AsSpan().ContainsAnyInRange('0', '9')) return null;
            foreach (string date in dates)
            {
                foreach (string time in times)
                {
                    var parser = new DateParser(text.AsSpan().Trim(), styles, isLoose: true);
                    if (!parser.Read(date)) continue;
                    bool isIso = date != "" && time != "" && parser.Skip("T");
                    bool isJoined = isIso || date == "" || time == "" || parser.Skip(" ");
                    if (!isJoined || !parser.Read(time) || !parser._rest.IsEmpty) continue;
                    // .NET lets a DateOnly or a TimeOnly take its half of an ISO 8601 moment.
                    parser._fields.OffersDate = date != "" && !isIso;
                    parser._fields.OffersTime = time != "" && !isIso;
                    return parser._fields;
                }
            }
            Host.Unsupported("guessing which date or time '" + text + "' is, without a format,");
            return null;
        }

        public static Exception Failure(string text, DateFields fields, string type, bool wasLoose)
        {
            string plain = $"String '{text}' was not recognized as a valid {type}";
            return new FormatException(
                type != nameof(DateTime) ? plain + "."
                : fields?.PatternFault is { } fault ? fault
                : fields is { IsOnCalendar: true, Weekday: not null }
                    ? plain + " because the day of week was incorrect."
                : fields is { IsOnCalendar: false } && (!wasLoose || fields.HasRealDate)
                    ? $"The DateTime represented by the string '{text}' is not supported in calendar "
                      + "'System.Globalization.GregorianCalendar'."
                : fields is null && wasLoose && Array.FindIndex(text.ToCharArray(), char.IsLetter) is >= 0 and var word
                    ? $"The string '{text}' was not recognized as a valid DateTime. There is an unknown word starting at index '{word}'."
                : plain + ".");
        }

        private bool Read(ReadOnlySpan<char> pattern)
        {
            while (!pattern.IsEmpty)
            {
                // A fraction that may be empty takes its point with it.
                if (pattern is ['.', 'F', ..] && !_rest.StartsWith('.')) pattern = pattern.Slice(1);
                int run = DateFormat.Next(ref pattern, out char letter, out ReadOnlySpan<char> literal);
                if (!isLoose && (styles & DateTimeStyles.AllowInnerWhite) != 0)
                {
                    _rest = _rest.TrimStart();
                    literal = literal.TrimStart();
                }
                if (run == 0 ? !(letter == 'Z' ? Zone(mayBeEmpty: false) : Skip(literal)) : !Field(letter, run))
                    return false;
            }
            return true;
        }

        private bool Field(char letter, int run)
        {
            int least = Math.Min(run, 2);
            switch (letter)
            {
                case 'y' when run <= 2:
                    int year = Number(run, 2);
                    if (year >= 0) year += year < 50 ? 2000 : 1900;
                    _fields.Year = year;
                    return year >= 0;
                case 'y':
                    _fields.Year = Number(run, Math.Max(run, 4));
                    return _fields.Year >= 0;
                case 'M':
                    _fields.Month = run <= 2 ? Number(run, 2) : Name(DateFormat.Months, run, 1);
                    return _fields.Month >= 0;
                case 'd' when run <= 2:
                    _fields.Day = Number(run, 2);
                    return _fields.Day >= 0;
                case 'd':
                    _fields.Weekday = Name(DateFormat.Weekdays, run, 0);
                    return _fields.Weekday >= 0;
                case 'H':
                    _fields.Hour = Number(least, 2);
                    return _fields.Hour >= 0;
                case 'h':
                    int hour = Number(least, 2);
                    if (hour is < 0 or > 12) return false;
                    _fields.Hour = hour % 12;
                    return true;
                case 'm':
                    _fields.Minute = Number(least, 2);
                    return _fields.Minute >= 0;
                case 's':
                    _fields.Second = Number(least, 2);
                    return _fields.Second >= 0;
                case 'f' or 'F':
                    int before = _rest.Length;
                    _fields.Fraction = Number(letter == 'f' ? run : 0, run);
                    for (int digits = before - _rest.Length; digits < 7; digits++) _fields.Fraction *= 10;
                    return _fields.Fraction >= 0;
                case 't':
                    bool isAfternoon = Skip("PM".AsSpan(0, least));
                    if (isAfternoon && _fields.Hour < 12) _fields.Hour += 12;
                    return isAfternoon || Skip("AM".AsSpan(0, least));
                case 'g': return Skip("A.D.");
                default: return Zone(mayBeEmpty: letter == 'K');
            }
        }

        private bool Zone(bool mayBeEmpty)
        {
            if (isLoose) Skip(" ");
            if (Skip("Z") || Skip("GMT"))
            {
                _fields.Offset = TimeSpan.Zero;
                _fields.SaysUtc = true;
                return true;
            }
            int sign = Skip("+") ? 1 : Skip("-") ? -1 : 0;
            if (sign == 0) return mayBeEmpty;
            int hours = Number(1, 2);
            int minutes = Number(Skip(":") ? 2 : 0, 2);
            _fields.Offset = new TimeSpan(sign * hours, sign * minutes, 0);
            return hours >= 0 && minutes is >= 0 and < 60;
        }

        private bool Skip(scoped ReadOnlySpan<char> word)
        {
            bool isThere = _rest.StartsWith(word, StringComparison.OrdinalIgnoreCase);
            if (isThere) _rest = _rest.Slice(word.Length);
            return isThere;
        }

        /// <summary>-1 if there are too few digits.</summary>
        private int Number(int least, int most)
        {
            int value = 0;
            int count = 0;
            for (; count < most && count < _rest.Length && char.IsAsciiDigit(_rest[count]); count++)
                value = value * 10 + _rest[count] - '0';
            _rest = _rest.Slice(count);
            return count < least ? -1 : value;
        }

        private int Name(string[] names, int run, int first)
        {
            for (int i = 0; i < names.Length; i++)
            {
                if (Skip(DateFormat.Name(names[i], run)) || (isLoose && Skip(DateFormat.Name(names[i], 3))))
                    return first + i;
            }
            return -1;
        }
    }
}
