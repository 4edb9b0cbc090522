using System.Globalization;

namespace System;

public readonly partial struct TimeOnly
{
    private const long FullDay = TimeSpan.TicksPerDay;

    public TimeOnly(long ticks) => Ticks = (ulong)ticks < FullDay
        ? ticks
        : throw new ArgumentOutOfRangeException(
            nameof(ticks), "Ticks must be between 0 and and TimeOnly.MaxValue.Ticks.");

    public TimeOnly(int hour, int minute) : this(hour, minute, 0, 0, 0) { }
    public TimeOnly(int hour, int minute, int second) : this(hour, minute, second, 0, 0) { }
    public TimeOnly(int hour, int minute, int second, int millisecond) : this(hour, minute, second, millisecond, 0) { }

    public TimeOnly(int hour, int minute, int second, int millisecond, int microsecond)
        : this(Gregorian.TimeTicks(hour, minute, second, millisecond, microsecond)) { }

    public static TimeOnly MinValue => default;
    public static TimeOnly MaxValue => new(FullDay - 1);

    public long Ticks { get; }

    private long Order => Ticks;

    public static TimeOnly FromTimeSpan(TimeSpan timeSpan) => new(timeSpan.Ticks);
    public static TimeOnly FromDateTime(DateTime dateTime) => new(dateTime.TimeOfDay.Ticks);
    public TimeSpan ToTimeSpan() => new(Ticks);

    public void Deconstruct(out int hour, out int minute)
    {
        hour = Hour;
        minute = Minute;
    }

    public void Deconstruct(out int hour, out int minute, out int second)
    {
        hour = Hour;
        minute = Minute;
        second = Second;
    }

    public TimeOnly Add(TimeSpan value) => Add(value, out _);
    public TimeOnly AddHours(double value) => AddHours(value, out _);
    public TimeOnly AddMinutes(double value) => AddMinutes(value, out _);

    public TimeOnly AddHours(double value, out int wrappedDays) =>
        Add(new((long)(value * TimeSpan.TicksPerHour)), out wrappedDays);

    public TimeOnly AddMinutes(double value, out int wrappedDays) =>
        Add(new((long)(value * TimeSpan.TicksPerMinute)), out wrappedDays);

    public TimeOnly Add(TimeSpan value, out int wrappedDays)
    {
        long fromDayBefore = FullDay + Ticks + value.Ticks % FullDay;
        wrappedDays = (int)(value.Ticks / FullDay + fromDayBefore / FullDay - 1);
        return new(fromDayBefore % FullDay);
    }

    public bool IsBetween(TimeOnly start, TimeOnly end) => this - start < end - start;

    public static TimeSpan operator -(TimeOnly t1, TimeOnly t2) => new((FullDay + t1.Ticks - t2.Ticks) % FullDay);

    public string ToShortTimeString() => ToString("t");
    public string ToLongTimeString() => ToString("T");

    public string ToString(string format) =>
        DateFormat.Format(new(Ticks), null, PatternFor(format), forbidden: "dMyz/");

    private static string PatternFor(string format) =>
        format is "o" or "O" ? "HH:mm:ss.fffffff" : format is "r" or "R" ? "HH:mm:ss" : DateFormat.Expand(format, "t");

    private static TimeOnly From(DateFields fields, DateTimeStyles styles) => FromDateTime(fields.Clock);
}
