// Dates, times, GUIDs and versions. The recorded output is for a machine whose time zone is UTC.
using System;
using System.Globalization;
using System.Linq;
using System.Runtime.CompilerServices;

var launch = new DateTime(2024, 2, 29, 13, 5, 9, 120, DateTimeKind.Utc);
var abroad = new DateTimeOffset(1999, 12, 31, 23, 59, 58, TimeSpan.FromHours(-5.5));
foreach (string format in (string[])[null, .. "d D f F g G m o r s t T u y q".Split(' '), "yy/M/d h:m:s t", "dddd MMM 'at' hh\\h tt", "%d", "ss.FFFF K", "yyyyy z zz"])
{
    Show(format, Try(() => launch.ToString(format)), Try(() => abroad.ToString(format)),
        Try(() => DateOnly.FromDateTime(launch).ToString(format)), Try(() => TimeOnly.FromDateTime(launch).ToString(format)));
}
Show(launch.AddYears(1), launch.AddMonths(-13), launch.AddDays(306.75), launch.AddMilliseconds(0.5).Ticks, launch.Date.Kind);
Show(launch.DayOfWeek, launch.DayOfYear, launch - DateTime.UnixEpoch, launch.TimeOfDay, DateTime.MaxValue, default(DateTime), launch.GetHashCode());
Show(abroad.UtcDateTime, abroad.ToUnixTimeSeconds(), abroad.ToOffset(TimeSpan.FromHours(9)), abroad < launch, abroad.AddSeconds(2).Year);
Show(DateTimeOffset.FromUnixTimeMilliseconds(1_700_000_000_123).ToString("o"), Unsafe.SizeOf<DateTime>(), Unsafe.SizeOf<DateOnly>());
Show(Enumerable.Range(0, 3000).Select(n => DateOnly.FromDayNumber(n * 1217)).Sum(day => day.Year + day.Month * day.Day + day.DayOfYear));
Show(new TimeOnly(22, 30).AddHours(5, out int wrapped), wrapped, new TimeOnly(1, 0) - new TimeOnly(23, 0), new TimeOnly(0, 5).IsBetween(new(23, 0), new(1, 0)));
Show(DateTime.IsLeapYear(1900), DateTime.DaysInMonth(2023, 8), new DateOnly(2023, 1, 31).AddMonths(1), DateTime.Now > launch);
Show(Try(() => new DateTime(2023, 2, 29)), Try(() => new TimeOnly(24, 0)), Try(() => DateTime.MinValue.AddDays(-1)), Try(() => Convert.ToInt32((object)launch)));

string[] texts =
[
    "2024-03-05", "2024-03-05T06:07:08.25Z", "2024-03-05 06:07+02:00", "3/5/2024 6:07 PM", "5 March 2024", "Mar 5, 2024 12:30 AM",
    "Tue, 05 Mar 2024 06:07:08 GMT", "Wed, 05 Mar 2024 06:07:08 GMT", "2024-02-30", "2024-13-01", "2024-03-05 25:00", "tomorrow", "",
];
foreach (string text in texts) Show(Try(() => DateTime.Parse(text).ToString("o")), DateTimeOffset.TryParse(text, out var at), at);
Show(DateTime.ParseExact("05.03.49 7h", "dd.MM.yy H'h'", null), DateTime.Parse(launch.ToString("o"), null, DateTimeStyles.RoundtripKind).Kind);
Show(Try(() => DateTime.ParseExact("5.3.2024", "dd.MM.yyyy", null)), Try(() => DateTime.ParseExact("20240230", "yyyyMMdd", null)));
Show(DateOnly.Parse("2024-03-05"), TimeOnly.Parse("18:45"), Try(() => DateOnly.Parse("no")), Convert.ToDateTime("2020-01-02"));

var id = Guid.Parse("00112233-4455-4677-8899-AABBCCDDEEFF");
Show(id, $"{id:N} {id:B} {id:X}", Convert.ToHexString(id.ToByteArray()), new Guid(id.ToByteArray(), bigEndian: true), id.GetHashCode());
Show(id.CompareTo(Guid.Empty), id.Version, Guid.NewGuid().Version, Guid.NewGuid() == Guid.NewGuid(), Guid.TryParse($"{id:P}", out var again), again == id);
Show(Try(() => Guid.Parse("nope")), new Version(1, 2, 3), Version.Parse("1.10") > new Version("1.9.9"), new Version(1, 2).Build, Environment.Version.Major);

static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));

static object Try(Func<object> compute)
{
    try { return compute(); }
    catch (Exception e) { return $"[{e.GetType().Name}: {e.Message}]"; }
}
