using System.Globalization;

namespace System;

public readonly partial struct DateOnly
{
    private DateOnly(int dayNumber) => DayNumber = dayNumber;

    public DateOnly(int year, int month, int day) : this(Gregorian.DayNumber(year, month, day)) { }

    public static DateOnly MinValue => default;
    public static DateOnly MaxValue => new(Gregorian.LastDay);

    public int DayNumber { get; }

    private long Order => DayNumber;
    private DateTime Clock => ToDateTime(default);

    public static DateOnly FromDayNumber(int dayNumber) => (uint)dayNumber <= Gregorian.LastDay
        ? new(dayNumber)
        : throw new ArgumentOutOfRangeException(
            nameof(dayNumber), dayNumber, "Day number must be between 0 and DateOnly.MaxValue.DayNumber.");

    public static DateOnly FromDateTime(DateTime dateTime) => new((int)(dateTime.Ticks / TimeSpan.TicksPerDay));
    public DateTime ToDateTime(TimeOnly time) => new(this, time);
    public DateTime ToDateTime(TimeOnly time, DateTimeKind kind) => new(this, time, kind);
    public void Deconstruct(out int year, out int month, out int day) => (year, month, day) = Gregorian.Date(DayNumber);

    public DateOnly AddDays(int value) => (uint)(DayNumber + value) <= Gregorian.LastDay
        ? new(DayNumber + value)
        : throw new ArgumentOutOfRangeException(nameof(value), "Value to add was out of range.");

    public DateOnly AddMonths(int value) => FromDateTime(Clock.AddMonths(value));
    public DateOnly AddYears(int value) => FromDateTime(Clock.AddYears(value));

    public string ToShortDateString() => ToString("d");
    public string ToLongDateString() => ToString("D");

    public string ToString(string format) =>
        DateFormat.Format(Clock, null, PatternFor(format), forbidden: "hHmsfFtzK:");

    private static string PatternFor(string format) =>
        format is "o" or "O" ? "yyyy-MM-dd"
        : format is "r" or "R" ? "ddd, dd MMM yyyy"
        : DateFormat.Expand(format, "d");

    private static DateOnly From(DateFields fields, DateTimeStyles styles) => FromDateTime(fields.Clock);
}
