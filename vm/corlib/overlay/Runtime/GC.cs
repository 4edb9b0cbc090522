namespace System;

public static partial class GC
{
    /// <summary>A collection takes none of the virtual time.</summary>
    public static TimeSpan GetTotalPauseDuration() => TimeSpan.Zero;
}
