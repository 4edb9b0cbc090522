namespace System.Runtime.InteropServices;

/// <summary>An OLE date: days from the end of 1899. The fraction is the time of day, before then too.</summary>
internal sealed unsafe class DateForm() : NativeForm(sizeof(double), sizeof(double))
{
    private const long MillisecondsPerDay = 86_400_000;
    private const long EpochDay = 693_593;
    private const double DayBeforeYear100 = -657_435;
    private const double DayAfterYear9999 = 2_958_466;
    private const string Illegal = "Not a legal OleAut date.";

    public override void Write(ref byte field, byte* native)
    {
        long ticks = As<DateTime>(ref field).Ticks;
        // A moment on the very first day stands for a time with no date.
        if (ticks >= TimeSpan.TicksPerDay) ticks -= EpochDay * TimeSpan.TicksPerDay;
        if (ticks < (long)(DayBeforeYear100 + 1) * TimeSpan.TicksPerDay) throw new OverflowException(Illegal);

        long milliseconds = ticks / TimeSpan.TicksPerMillisecond;
        long timeOfDay = (milliseconds % MillisecondsPerDay + MillisecondsPerDay) % MillisecondsPerDay;
        if (milliseconds < 0) milliseconds -= 2 * timeOfDay;
        *(double*)native = (double)milliseconds / MillisecondsPerDay;
    }

    public override void Read(ref byte field, byte* native)
    {
        double days = *(double*)native;
        if (!(days > DayBeforeYear100 && days < DayAfterYear9999)) throw new ArgumentException(Illegal);

        long milliseconds = (long)(days * MillisecondsPerDay + Math.CopySign(0.5, days));
        long day = EpochDay + milliseconds / MillisecondsPerDay;
        long timeOfDay = Math.Abs(milliseconds % MillisecondsPerDay);
        long ticks = day * TimeSpan.TicksPerDay + timeOfDay * TimeSpan.TicksPerMillisecond;
        if (ticks > DateTime.MaxValue.Ticks) throw new ArgumentException(Illegal);
        As<DateTime>(ref field) = new DateTime(ticks);
    }
}

/// <summary>An OLE currency: a count of ten-thousandths.</summary>
internal sealed unsafe class CurrencyForm() : NativeForm(sizeof(long), sizeof(long))
{
    private const int Places = 4;
    private const decimal UnitsInOne = 10_000;

    public override void Write(ref byte field, byte* native)
    {
        decimal amount = decimal.Round(As<decimal>(ref field), Places);
        if (amount < long.MinValue / UnitsInOne || amount > long.MaxValue / UnitsInOne)
            throw new OverflowException("Value was either too large or too small for a Currency.");
        *(long*)native = (long)(amount * UnitsInOne);
    }

    public override void Read(ref byte field, byte* native)
    {
        long units = *(long*)native;
        As<decimal>(ref field) = units == 0 ? new decimal(0, 0, 0, false, Places) : units / UnitsInOne;
    }
}
