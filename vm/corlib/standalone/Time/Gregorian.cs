namespace System;

public enum DayOfWeek { Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday }

public enum DateTimeKind { Unspecified, Utc, Local }

/// <summary>The Gregorian calendar, with days numbered from 1 January of the year 1.</summary>
internal static class Gregorian
{
    public const int LastDay = 3_652_058;
    public const int UnixEpochDay = 719_162;

    // Years are counted from March, so that the leap day comes last and the months' lengths follow one line.
    private const int MarchToJanuary = 306;

    public static bool IsLeapYear(int year) => year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);

    public static int DaysInMonth(int year, int month) =>
        month == 2 ? IsLeapYear(year) ? 29 : 28 : 30 + (month + month / 8) % 2;

    public static bool IsDate(int year, int month, int day) =>
        year is >= 1 and <= 9999 && month is >= 1 and <= 12 && day >= 1 && day <= DaysInMonth(year, month);

    public static int DayNumber(int year, int month, int day)
    {
        if (!IsDate(year, month, day))
            throw new ArgumentOutOfRangeException(
                null, "Year, Month, and Day parameters describe an un-representable DateTime.");
        return DaysBefore(month < 3 ? year - 1 : year) + (153 * ((month + 9) % 12) + 2) / 5 + day - 1 - MarchToJanuary;
    }

    public static (int Year, int Month, int Day) Date(int dayNumber)
    {
        int days = dayNumber + MarchToJanuary;
        int year = days / 365;
        while (DaysBefore(year) > days) year--;
        days -= DaysBefore(year);
        int month = (5 * days + 2) / 153;
        return (year + month / 10, (month + 2) % 12 + 1, days - (153 * month + 2) / 5 + 1);
    }

    private static int DaysBefore(int year) => 365 * year + year / 4 - year / 100 + year / 400;

    public static long TimeTicks(int hour, int minute, int second, int millisecond, int microsecond)
    {
        if ((uint)hour > 23 || (uint)minute > 59 || (uint)second > 59)
            throw new ArgumentOutOfRangeException(
                null, "Hour, Minute, and Second parameters describe an un-representable DateTime.");
        if ((uint)millisecond > 999 || (uint)microsecond > 999)
            throw new ArgumentOutOfRangeException(
                (uint)millisecond > 999 ? nameof(millisecond) : nameof(microsecond),
                "Valid values are between 0 and 999, inclusive.");
        return new TimeSpan(0, hour, minute, second, millisecond, microsecond).Ticks;
    }
}
