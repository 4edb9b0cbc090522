using System.Globalization;

namespace System;

public readonly struct TimeSpan :
    IComparable, IComparable<TimeSpan>, IEquatable<TimeSpan>, ISpanFormattable, ISpanParsable<TimeSpan>,
    IUtf8SpanFormattable
{
    public const long NanosecondsPerTick = 100;
    public const long TicksPerMicrosecond = 10;
    public const long TicksPerMillisecond = 1000 * TicksPerMicrosecond;
    public const long TicksPerSecond = 1000 * TicksPerMillisecond;
    public const long TicksPerMinute = 60 * TicksPerSecond;
    public const long TicksPerHour = 60 * TicksPerMinute;
    public const long TicksPerDay = 24 * TicksPerHour;

    public static readonly TimeSpan Zero;
    public static readonly TimeSpan MaxValue = new(long.MaxValue);
    public static readonly TimeSpan MinValue = new(long.MinValue);

    private const long MaxMilliseconds = long.MaxValue / TicksPerMillisecond;
    private const string TooLong = "TimeSpan overflowed because the duration is too long.";
    private const string NotANumber = "TimeSpan does not accept floating point Not-a-Number values.";

    private readonly long _ticks;

    public TimeSpan(long ticks) => _ticks = ticks;
    public TimeSpan(int hours, int minutes, int seconds) : this(0, hours, minutes, seconds, 0, 0) { }
    public TimeSpan(int days, int hours, int minutes, int seconds) : this(days, hours, minutes, seconds, 0, 0) { }

    public TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds)
        : this(days, hours, minutes, seconds, milliseconds, 0) { }

    public TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds, int microseconds) =>
        this = FromDays(days, hours, minutes, seconds, milliseconds, microseconds);

    public long Ticks => _ticks;
    public int Days => (int)(_ticks / TicksPerDay);
    public int Hours => (int)(_ticks / TicksPerHour % 24);
    public int Minutes => (int)(_ticks / TicksPerMinute % 60);
    public int Seconds => (int)(_ticks / TicksPerSecond % 60);
    public int Milliseconds => (int)(_ticks / TicksPerMillisecond % 1000);
    public int Microseconds => (int)(_ticks / TicksPerMicrosecond % 1000);
    public int Nanoseconds => (int)(_ticks % TicksPerMicrosecond * NanosecondsPerTick);

    public double TotalDays => (double)_ticks / TicksPerDay;
    public double TotalHours => (double)_ticks / TicksPerHour;
    public double TotalMinutes => (double)_ticks / TicksPerMinute;
    public double TotalSeconds => (double)_ticks / TicksPerSecond;

    public double TotalMilliseconds =>
        double.Clamp((double)_ticks / TicksPerMillisecond, -MaxMilliseconds, MaxMilliseconds);

    public double TotalMicroseconds => (double)_ticks / TicksPerMicrosecond;
    public double TotalNanoseconds => (double)_ticks * NanosecondsPerTick;

    public static TimeSpan FromTicks(long value) => new(value);
    public static TimeSpan FromDays(double value) => FromUnits(value, TicksPerDay);
    public static TimeSpan FromHours(double value) => FromUnits(value, TicksPerHour);
    public static TimeSpan FromMinutes(double value) => FromUnits(value, TicksPerMinute);
    public static TimeSpan FromSeconds(double value) => FromUnits(value, TicksPerSecond);
    public static TimeSpan FromMilliseconds(double value) => FromUnits(value, TicksPerMillisecond);
    public static TimeSpan FromMicroseconds(double value) => FromUnits(value, TicksPerMicrosecond);

    public static TimeSpan FromDays(int days) => FromUnits(days, TicksPerDay);
    public static TimeSpan FromHours(int hours) => FromUnits(hours, TicksPerHour);
    public static TimeSpan FromMinutes(long minutes) => FromUnits(minutes, TicksPerMinute);
    public static TimeSpan FromSeconds(long seconds) => FromUnits(seconds, TicksPerSecond);
    public static TimeSpan FromMilliseconds(long milliseconds) => FromUnits(milliseconds, TicksPerMillisecond);
    public static TimeSpan FromMicroseconds(long microseconds) => FromUnits(microseconds, TicksPerMicrosecond);

    public static TimeSpan FromDays(
        int days, int hours, long minutes, long seconds, long milliseconds, long microseconds)
    {
        // Huge parts may cancel each other. The sum is then exact despite wrapping, if its estimate is in range.
        double estimate =
            ((((days * 24.0 + hours) * 60 + minutes) * 60 + seconds) * 1000 + milliseconds) * 1000 + microseconds;
        long total =
            ((((days * 24L + hours) * 60 + minutes) * 60 + seconds) * 1000 + milliseconds) * 1000 + microseconds;
        return FromMicroseconds(double.Abs(estimate) < long.MaxValue ? total : long.MaxValue);
    }

    public static TimeSpan FromHours(int hours, long minutes, long seconds, long milliseconds, long microseconds) =>
        FromDays(0, hours, minutes, seconds, milliseconds, microseconds);

    public static TimeSpan FromMinutes(long minutes, long seconds, long milliseconds, long microseconds) =>
        FromDays(0, 0, minutes, seconds, milliseconds, microseconds);

    public static TimeSpan FromSeconds(long seconds, long milliseconds, long microseconds) =>
        FromDays(0, 0, 0, seconds, milliseconds, microseconds);

    public static TimeSpan FromMilliseconds(long milliseconds, long microseconds) =>
        FromDays(0, 0, 0, 0, milliseconds, microseconds);

    public static int Compare(TimeSpan t1, TimeSpan t2) => t1._ticks.CompareTo(t2._ticks);
    public int CompareTo(TimeSpan value) => Compare(this, value);

    public int CompareTo(object value) =>
        value is TimeSpan other ? CompareTo(other) : NumberErrors.CompareToForeign<TimeSpan>(value);

    public static bool Equals(TimeSpan t1, TimeSpan t2) => t1 == t2;
    public bool Equals(TimeSpan obj) => this == obj;
    public override bool Equals(object value) => value is TimeSpan other && this == other;
    public override int GetHashCode() => _ticks.GetHashCode();

    public TimeSpan Add(TimeSpan ts) => this + ts;
    public TimeSpan Subtract(TimeSpan ts) => this - ts;
    public TimeSpan Multiply(double factor) => this * factor;
    public TimeSpan Divide(double divisor) => this / divisor;
    public double Divide(TimeSpan ts) => this / ts;
    public TimeSpan Negate() => -this;

    public TimeSpan Duration() => _ticks != long.MinValue ? new(long.Abs(_ticks)) : throw new OverflowException(
        "The duration cannot be returned for TimeSpan.MinValue because the absolute value of TimeSpan.MinValue "
        + "exceeds the value of TimeSpan.MaxValue.");

    public static TimeSpan operator +(TimeSpan t) => t;

    public static TimeSpan operator -(TimeSpan t)
    {
        if (t._ticks == long.MinValue) NumberErrors.ThrowNegatedMinimum();
        return new(-t._ticks);
    }

    public static TimeSpan operator +(TimeSpan t1, TimeSpan t2)
    {
        long sum = t1._ticks + t2._ticks;
        return sum < t1._ticks == t2._ticks < 0 ? new(sum) : throw new OverflowException(TooLong);
    }

    public static TimeSpan operator -(TimeSpan t1, TimeSpan t2)
    {
        long difference = t1._ticks - t2._ticks;
        return difference > t1._ticks == t2._ticks < 0 ? new(difference) : throw new OverflowException(TooLong);
    }

    public static TimeSpan operator *(TimeSpan timeSpan, double factor) =>
        FromFractionalTicks(Math.Round(timeSpan._ticks * Number(factor, nameof(factor))));

    public static TimeSpan operator /(TimeSpan timeSpan, double divisor) =>
        FromFractionalTicks(Math.Round(timeSpan._ticks / Number(divisor, nameof(divisor))));

    public static TimeSpan operator *(double factor, TimeSpan timeSpan) => timeSpan * factor;
    public static double operator /(TimeSpan t1, TimeSpan t2) => (double)t1._ticks / t2._ticks;
    public static bool operator ==(TimeSpan t1, TimeSpan t2) => t1._ticks == t2._ticks;
    public static bool operator !=(TimeSpan t1, TimeSpan t2) => t1._ticks != t2._ticks;
    public static bool operator <(TimeSpan t1, TimeSpan t2) => t1._ticks < t2._ticks;
    public static bool operator <=(TimeSpan t1, TimeSpan t2) => t1._ticks <= t2._ticks;
    public static bool operator >(TimeSpan t1, TimeSpan t2) => t1._ticks > t2._ticks;
    public static bool operator >=(TimeSpan t1, TimeSpan t2) => t1._ticks >= t2._ticks;

    public override string ToString() => ToString(null);
    public string ToString(string format) => NumberText.Format(NumberKind.TimeSpan, (ulong)_ticks, 0, format);
    public string ToString(string format, IFormatProvider formatProvider) => ToString(format);

    public bool TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        NumberText.TryFormat(NumberKind.TimeSpan, (ulong)_ticks, 0, format, destination, out charsWritten);

    public bool TryFormat(
        Span<byte> destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        NumberText.TryFormat(NumberKind.TimeSpan, (ulong)_ticks, 0, format, destination, out bytesWritten);

    public static TimeSpan Parse(string s) =>
        Parse((ReadOnlySpan<char>)(s ?? throw new ArgumentNullException("input")));

    public static TimeSpan Parse(string input, IFormatProvider formatProvider) => Parse(input);

    public static TimeSpan Parse(ReadOnlySpan<char> input, IFormatProvider formatProvider = null) =>
        NumberText.Read(NumberKind.TimeSpan, input, NumberStyles.None, out ulong ticks, out _) switch
        {
            NumberStatus.Done => new((long)ticks),
            NumberStatus.Overflow => throw new OverflowException("The TimeSpan string '" + input.ToString() +
                "' could not be parsed because at least one of the numeric components is out of range or "
                + "contains too many digits."),
            _ => throw new FormatException("String '" + input.ToString() + "' was not recognized as a valid TimeSpan."),
        };

    public static bool TryParse(string s, out TimeSpan result) => TryParse((ReadOnlySpan<char>)s, out result);

    public static bool TryParse(string input, IFormatProvider formatProvider, out TimeSpan result) =>
        TryParse(input, out result);

    public static bool TryParse(ReadOnlySpan<char> input, IFormatProvider formatProvider, out TimeSpan result) =>
        TryParse(input, out result);

    public static bool TryParse(ReadOnlySpan<char> s, out TimeSpan result) =>
        NumberText.TryParse(NumberKind.TimeSpan, s, NumberStyles.None, out result);

    private static TimeSpan FromUnits(long count, long unit) =>
        count >= long.MinValue / unit && count <= long.MaxValue / unit
        ? new(count * unit)
        : throw new ArgumentOutOfRangeException(null, TooLong);

    private static TimeSpan FromUnits(double count, long unit) => FromFractionalTicks(Number(count, null) * unit);

    private static TimeSpan FromFractionalTicks(double ticks) =>
        double.Abs(ticks) <= long.MaxValue ? new((long)ticks) : throw new OverflowException(TooLong);

    private static double Number(double value, string name) =>
        double.IsNaN(value) ? throw new ArgumentException(NotANumber, name) : value;
}
