using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace Imports;

/// <summary>
/// The functions of libSystem.Native, without their prefix. One that is not here stops the program as unsupported.
/// </summary>
internal static unsafe partial class SystemNative
{
    private const int PageSize = 4096;

    public static void GetNonCryptographicallySecureRandomBytes(byte* buffer, int length) =>
        World.FillRandom(new(buffer, length));

    public static int GetCryptographicallySecureRandomBytes(byte* buffer, int length)
    {
        World.FillRandom(new(buffer, length));
        return 0;
    }

    public static long GetSystemTimeAsTicks() => Host.UnixTicks();

    public static long GetTimestamp() => Host.Nanoseconds();

    /// <summary>Timeouts and timers read this, so it is virtual. No machine has been up for no time.</summary>
    public static long GetLowResolutionTimestamp() =>
        TimeSpan.MillisecondsPerHour + Scheduler.Now() / Scheduler.NanosecondsPerMillisecond;

    public static uint TryGetUInt32OSThreadId() => (uint)Scheduler.ManagedId;

    public static int SchedGetCpu() => 0;

    /// <summary>The pool adds threads more readily when the processors are idle.</summary>
    public static double GetCpuUtilization(void* previousCpuInfo) => 0;

    public static long SysConf(Interop.Sys.SysConfName name)
    {
        if (name != Interop.Sys.SysConfName._SC_PAGESIZE) Host.Unsupported("asking for the system's clock ticks");
        return PageSize;
    }

    public static void* Malloc(nuint size) => NativeMemory.Alloc(size);

    public static void Free(void* ptr) => NativeMemory.Free(ptr);
}
