using System;

namespace Imports;

// The first function that a feature reaches, where its own name would tell a user little.
internal static unsafe partial class SystemNative
{
    public static void RegisterForSigChld(void* handler) => Host.Unsupported("starting a process");

    public static int CreateSocketEventPort(nint* port) => Unsupported("using a socket");

    public static nint INotifyInit() => Unsupported("watching files (`FileSystemWatcher`)");

    public static int IsMemfdSupported() => Unsupported("a memory-mapped file");

    public static nint MMap(nint address, ulong length, int protection, int flags, nint fd, long offset) =>
        Unsupported("a memory-mapped file");

    /// <summary>`Process` would take a refusal to mean that the process has ended.</summary>
    private static void RequireNoProcessQuery(ReadOnlySpan<byte> path)
    {
        string text = System.Text.Encoding.UTF8.GetString(path);
        if (text.StartsWith("/proc/", StringComparison.Ordinal) && text.EndsWith("/stat", StringComparison.Ordinal))
            Host.Unsupported("asking about a process (`System.Diagnostics.Process`)");
    }

    private static int Unsupported(string feature)
    {
        Host.Unsupported(feature);
        return -1;
    }
}
