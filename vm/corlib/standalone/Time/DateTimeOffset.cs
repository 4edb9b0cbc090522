using System.Globalization;
using System.Runtime.InteropServices;

namespace System;

[StructLayout(LayoutKind.Auto)]
public readonly partial struct DateTimeOffset
{
    public static readonly DateTimeOffset MinValue;
    public static readonly DateTimeOffset MaxValue = new(DateTime.MaxTicks, default);
    public static readonly DateTimeOffset UnixEpoch = new(DateTime.UnixEpochTicks, default);

    private readonly int _offsetMinutes;
    private readonly long _utcTicks;

    public DateTimeOffset(DateTime dateTime) => _utcTicks = dateTime.Ticks;
    public DateTimeOffset(long ticks, TimeSpan offset) : this(Allowed(offset), new DateTime(ticks)) { }
    public DateTimeOffset(DateOnly date, TimeOnly time, TimeSpan offset) : this(new DateTime(date, time), offset) { }

    public DateTimeOffset(int year, int month, int day, int hour, int minute, int second, TimeSpan offset)
        : this(year, month, day, hour, minute, second, 0, offset) { }

    public DateTimeOffset(
        int year, int month, int day, int hour, int minute, int second, int millisecond, TimeSpan offset)
        : this(Allowed(offset), new DateTime(year, month, day, hour, minute, second, millisecond)) { }

    /// <summary>For checking the offset before the clock.</summary>
    private DateTimeOffset(TimeSpan offset, DateTime clock) : this(clock, offset) { }

    public DateTimeOffset(DateTime dateTime, TimeSpan offset)
    {
        if (dateTime.Kind != DateTimeKind.Unspecified && offset.Ticks != 0)
        {
            throw new ArgumentException(dateTime.Kind == DateTimeKind.Utc
                ? "The UTC Offset for Utc DateTime instances must be 0."
                : "The UTC Offset of the local dateTime parameter does not match the offset argument.", nameof(offset));
        }
        _offsetMinutes = (int)Allowed(offset).TotalMinutes;
        _utcTicks = dateTime.Ticks - offset.Ticks;
        if ((ulong)_utcTicks > DateTime.MaxTicks)
            throw new ArgumentOutOfRangeException(
                nameof(offset),
                "The UTC time represented when the offset is applied must be between year 0 and 10,000.");
    }

    private static TimeSpan Allowed(TimeSpan offset)
    {
        if (offset.Ticks % TimeSpan.TicksPerMinute != 0)
            throw new ArgumentException("Offset must be specified in whole minutes.", nameof(offset));
        if (Math.Abs(offset.TotalHours) > 14)
            throw new ArgumentOutOfRangeException(nameof(offset), "Offset must be within plus or minus 14 hours.");
        return offset;
    }

    public static DateTimeOffset UtcNow => DateTime.UtcNow;
    public static DateTimeOffset Now => UtcNow;

    public TimeSpan Offset => new(_offsetMinutes * TimeSpan.TicksPerMinute);
    public int TotalOffsetMinutes => _offsetMinutes;
    public long UtcTicks => _utcTicks;
    public long Ticks => _utcTicks + Offset.Ticks;
    public DateTime DateTime => new(Ticks);
    public DateTime UtcDateTime => new(_utcTicks, DateTimeKind.Utc);
    public DateTime LocalDateTime => new(_utcTicks, DateTimeKind.Local);
    public DateTime Date => Clock.Date;
    public TimeSpan TimeOfDay => Clock.TimeOfDay;

    private long Order => _utcTicks;
    private DateTime Clock => DateTime;

    public DateTimeOffset ToOffset(TimeSpan offset) => new((UtcDateTime + offset).Ticks, offset);
    public DateTimeOffset ToUniversalTime() => ToOffset(default);
    public DateTimeOffset ToLocalTime() => ToOffset(default);
    public bool EqualsExact(DateTimeOffset other) => this == other && _offsetMinutes == other._offsetMinutes;

    public long ToUnixTimeSeconds() => InUnixUnits(TimeSpan.TicksPerSecond);
    public long ToUnixTimeMilliseconds() => InUnixUnits(TimeSpan.TicksPerMillisecond);

    public static DateTimeOffset FromUnixTimeSeconds(long seconds) =>
        FromUnixUnits(seconds, TimeSpan.TicksPerSecond, nameof(seconds));

    public static DateTimeOffset FromUnixTimeMilliseconds(long milliseconds) =>
        FromUnixUnits(milliseconds, TimeSpan.TicksPerMillisecond, nameof(milliseconds));

    private long InUnixUnits(long unit) => _utcTicks / unit - DateTime.UnixEpochTicks / unit;

    private static DateTimeOffset FromUnixUnits(long count, long unit, string name)
    {
        long min = MinValue.InUnixUnits(unit);
        long max = MaxValue.InUnixUnits(unit);
        if (count < min || count > max)
            throw new ArgumentOutOfRangeException(name, count, $"Valid values are between {min} and {max}, inclusive.");
        return UnixEpoch.AddTicks(count * unit);
    }

    public void Deconstruct(out DateOnly date, out TimeOnly time, out TimeSpan offset)
    {
        (date, time) = Clock;
        offset = Offset;
    }

    public DateTimeOffset AddTicks(long ticks) => new(Clock.AddTicks(ticks), Offset);
    public DateTimeOffset AddMonths(int months) => new(Clock.AddMonths(months), Offset);
    public DateTimeOffset AddYears(int years) => new(Clock.AddYears(years), Offset);

    public static implicit operator DateTimeOffset(DateTime dateTime) => new(dateTime);

    public static DateTimeOffset operator +(DateTimeOffset left, TimeSpan right) =>
        new(left.Clock + right, left.Offset);

    public static DateTimeOffset operator -(DateTimeOffset left, TimeSpan right) =>
        new(left.Clock - right, left.Offset);

    public string ToString(string format) =>
        DateFormat.Format(format is "r" or "R" or "u" ? UtcDateTime : Clock, Offset, PatternFor(format));

    private static string PatternFor(string format) =>
        format == "U" ? throw DateFormat.Malformed() : DateFormat.Expand(format, "MM/dd/yyyy HH:mm:ss zzz");

    private static DateTimeOffset From(DateFields fields, DateTimeStyles styles)
    {
        var value = new DateTimeOffset(fields.Clock, fields.Offset.GetValueOrDefault());
        return (styles & DateTimeStyles.AdjustToUniversal) == 0 ? value : value.ToUniversalTime();
    }
}
