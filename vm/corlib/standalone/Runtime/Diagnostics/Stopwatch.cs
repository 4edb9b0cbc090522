namespace System.Diagnostics;

/// <summary>Its ticks are nanoseconds.</summary>
public class Stopwatch
{
    private const long NanosecondsPerTimeSpanTick = 100;

    public static readonly long Frequency = 1_000_000_000;
    public static readonly bool IsHighResolution = true;

    private long _accumulated;
    private long _startedAt;

    public bool IsRunning { get; private set; }

    public long ElapsedTicks => IsRunning ? _accumulated + GetTimestamp() - _startedAt : _accumulated;

    public long ElapsedMilliseconds => ElapsedTicks / 1_000_000;

    public TimeSpan Elapsed => GetElapsedTime(0, ElapsedTicks);

    public static long GetTimestamp() => Host.Nanoseconds();

    public static TimeSpan GetElapsedTime(long startingTimestamp) => GetElapsedTime(startingTimestamp, GetTimestamp());

    public static TimeSpan GetElapsedTime(long startingTimestamp, long endingTimestamp) =>
        new((endingTimestamp - startingTimestamp) / NanosecondsPerTimeSpanTick);

    public static Stopwatch StartNew()
    {
        var stopwatch = new Stopwatch();
        stopwatch.Start();
        return stopwatch;
    }

    public void Start()
    {
        if (!IsRunning) _startedAt = GetTimestamp();
        IsRunning = true;
    }

    public void Stop()
    {
        _accumulated = ElapsedTicks;
        IsRunning = false;
    }

    public void Reset()
    {
        _accumulated = 0;
        IsRunning = false;
    }

    public void Restart()
    {
        Reset();
        Start();
    }

    public override string ToString() => Elapsed.ToString();
}
