using System.Globalization;
using System.Runtime.InteropServices;

namespace System;

/// <summary>The local time zone is UTC, whatever the host's is.</summary>
[StructLayout(LayoutKind.Auto)]
public readonly partial struct DateTime : IConvertible
{
    internal const long MaxTicks = (Gregorian.LastDay + 1) * TimeSpan.TicksPerDay - 1;
    internal const long UnixEpochTicks = Gregorian.UnixEpochDay * TimeSpan.TicksPerDay;
    private const int KindShift = 62;

    public static readonly DateTime MinValue;
    public static readonly DateTime MaxValue = new(MaxTicks);
    public static readonly DateTime UnixEpoch = new(UnixEpochTicks, DateTimeKind.Utc);

    private readonly ulong _ticksAndKind;

    public DateTime(long ticks) : this(ticks, DateTimeKind.Unspecified) { }

    public DateTime(long ticks, DateTimeKind kind)
    {
        if ((ulong)ticks > MaxTicks)
            throw new ArgumentOutOfRangeException(
                nameof(ticks), "Ticks must be between DateTime.MinValue.Ticks and DateTime.MaxValue.Ticks.");
        _ticksAndKind = (ulong)ticks | (ulong)Defined(kind) << KindShift;
    }

    /// <summary>For checking the kind first.</summary>
    private DateTime(DateTimeKind kind, DateOnly date, TimeOnly time) : this(date, time, kind) { }

    private static DateTimeKind Defined(DateTimeKind kind) =>
        (uint)kind <= (uint)DateTimeKind.Local
            ? kind
            : throw new ArgumentException("Invalid DateTimeKind value.", nameof(kind));

    public DateTime(DateOnly date, TimeOnly time) : this(date, time, DateTimeKind.Unspecified) { }

    public DateTime(DateOnly date, TimeOnly time, DateTimeKind kind)
        : this(date.DayNumber * TimeSpan.TicksPerDay + time.Ticks, kind) { }

    public DateTime(int year, int month, int day) : this(year, month, day, 0, 0, 0) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second)
        : this(year, month, day, hour, minute, second, 0, 0, 0) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, DateTimeKind kind)
        : this(Defined(kind), new DateOnly(year, month, day), new TimeOnly(hour, minute, second)) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond)
        : this(year, month, day, hour, minute, second, millisecond, 0, 0) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, DateTimeKind kind)
        : this(Defined(kind), new DateOnly(year, month, day), new TimeOnly(hour, minute, second, millisecond)) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond)
        : this(year, month, day, hour, minute, second, millisecond, microsecond, 0) { }

    public DateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond,
        DateTimeKind kind)
        : this(new DateOnly(year, month, day), new TimeOnly(hour, minute, second, millisecond, microsecond), kind) { }

    public static DateTime UtcNow => new(UnixEpochTicks + Host.UnixTicks(), DateTimeKind.Utc);
    public static DateTime Now => UtcNow.ToLocalTime();
    public static DateTime Today => Now.Date;

    public long Ticks => (long)(_ticksAndKind << 64 - KindShift >> 64 - KindShift);
    public DateTimeKind Kind => (DateTimeKind)(_ticksAndKind >> KindShift);
    public DateTime Date => new(Ticks - TimeOfDay.Ticks, Kind);
    public TimeSpan TimeOfDay => new(Ticks % TimeSpan.TicksPerDay);

    private long Order => Ticks;
    private DateTime Clock => this;

    public static bool IsLeapYear(int year) =>
        year is >= 1 and <= 9999
            ? Gregorian.IsLeapYear(year)
            : throw new ArgumentOutOfRangeException(nameof(year), "Year must be between 1 and 9999.");

    public static int DaysInMonth(int year, int month)
    {
        if (month is < 1 or > 12)
            throw new ArgumentOutOfRangeException(nameof(month), month, "Month must be between one and twelve.");
        IsLeapYear(year);
        return Gregorian.DaysInMonth(year, month);
    }

    public static DateTime SpecifyKind(DateTime value, DateTimeKind kind) => new(value.Ticks, kind);
    public DateTime ToUniversalTime() => new(Ticks, DateTimeKind.Utc);
    public DateTime ToLocalTime() => new(Ticks, DateTimeKind.Local);
    public bool IsDaylightSavingTime() => false;
    public long ToBinary() => (long)_ticksAndKind;

    public static DateTime FromBinary(long dateData)
    {
        long ticks = dateData & ((1L << KindShift) - 1);
        bool isLocal = dateData < 0;
        // A local time just before the first day is stored wrapped around, and comes back as that day's time.
        if (isLocal && ticks > (1L << KindShift) - TimeSpan.TicksPerDay)
            ticks += TimeSpan.TicksPerDay - (1L << KindShift);
        if (ticks > MaxTicks)
        {
            throw new ArgumentException("The binary data must result in a DateTime with ticks between "
                + "DateTime.MinValue.Ticks and DateTime.MaxValue.Ticks.", nameof(dateData));
        }
        return new(ticks, isLocal ? DateTimeKind.Local : (DateTimeKind)(dateData >>> KindShift));
    }

    public void Deconstruct(out DateOnly date, out TimeOnly time)
    {
        date = DateOnly.FromDateTime(this);
        time = TimeOnly.FromDateTime(this);
    }

    public void Deconstruct(out int year, out int month, out int day) =>
        DateOnly.FromDateTime(this).Deconstruct(out year, out month, out day);

    public DateTime AddTicks(long value) => Moved(value, nameof(value));

    public DateTime AddYears(int value) => value is >= -10_000 and <= 10_000
        ? AddMonths(value * 12, nameof(value))
        : throw new ArgumentOutOfRangeException(nameof(value), "Years value must be between +/-10000.");

    public DateTime AddMonths(int months) => months is >= -120_000 and <= 120_000
        ? AddMonths(months, nameof(months))
        : throw new ArgumentOutOfRangeException(nameof(months), "Months value must be between +/-120000.");

    private DateTime AddMonths(int months, string name)
    {
        var (year, month, day) = this;
        var (years, rest) = Math.DivRem(year * 12L + month - 1 + months, 12);
        if (years is < 1 or > 9999) throw Unrepresentable(name);
        year = (int)years;
        month = (int)rest + 1;
        return new(
            new DateOnly(year, month, Math.Min(day, Gregorian.DaysInMonth(year, month))), TimeOnly.FromDateTime(this),
            Kind);
    }

    private DateTime Moved(long ticks, string name) =>
        (ulong)(Ticks + ticks) <= MaxTicks ? new(Ticks + ticks, Kind) : throw Unrepresentable(name);

    private static Exception Unrepresentable(string name) =>
        new ArgumentOutOfRangeException(name, "The added or subtracted value results in an un-representable DateTime.");

    public static DateTime operator +(DateTime d, TimeSpan t) => d.Moved(t.Ticks, nameof(t));
    public static DateTime operator -(DateTime d, TimeSpan t) => d.Moved(-t.Ticks, nameof(t));

    public string ToShortDateString() => ToString("d");
    public string ToLongDateString() => ToString("D");
    public string ToShortTimeString() => ToString("t");
    public string ToLongTimeString() => ToString("T");
    public string ToString(string format) => DateFormat.Format(this, null, PatternFor(format));

    private static string PatternFor(string format) => DateFormat.Expand(format, "G");

    private static DateTime From(DateFields fields, DateTimeStyles styles)
    {
        DateTime clock = fields.Clock;
        if (fields.Offset is null && (styles & (DateTimeStyles.AssumeLocal | DateTimeStyles.AssumeUniversal)) == 0)
            return clock;
        bool staysUtc = (styles & DateTimeStyles.AdjustToUniversal) != 0
            || ((styles & DateTimeStyles.RoundtripKind) != 0 && fields.SaysUtc);
        // Before the first day, only the time of day counts.
        long ticks = fields.UtcTicks < 0 ? fields.UtcTicks + TimeSpan.TicksPerDay : fields.UtcTicks;
        return new(ticks, staysUtc ? DateTimeKind.Utc : DateTimeKind.Local);
    }

    public TypeCode GetTypeCode() => TypeCode.DateTime;
    DateTime IConvertible.ToDateTime(IFormatProvider provider) => this;
}
