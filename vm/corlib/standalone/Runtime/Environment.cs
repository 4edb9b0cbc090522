namespace System;

public static class Environment
{
    public static string NewLine => "\n";
    public static int CurrentManagedThreadId => Threading.Scheduler.ManagedId;
    public static int ProcessorCount => 1;
    public static int SystemPageSize => 4096;
    public static bool Is64BitProcess => true;
    public static bool Is64BitOperatingSystem => true;
    public static Version Version => new(10, 0, 0);
    public static bool HasShutdownStarted => false;

    public static int TickCount => (int)TickCount64;
    public static long TickCount64 => Host.Nanoseconds() / 1_000_000;

    public static string StackTrace => Host.FormatTrace(Host.CurrentTrace());

    public static int ExitCode
    {
        get => Host.ExitCode();
        set => Host.SetExitCode(value);
    }

    public static void Exit(int exitCode) => Host.Exit(exitCode);

    public static void FailFast(string message) => Host.FailFast(message ?? "");

    public static void FailFast(string message, Exception exception) =>
        FailFast(exception == null ? message : message + NewLine + exception);

    /// <summary>A confined program has only the variables that it is given.</summary>
    public static string GetEnvironmentVariable(string variable)
    {
        ArgumentNullException.ThrowIfNull(variable);
        return Host.Variable(variable);
    }

    public static string[] GetCommandLineArgs() => RuntimeCalls.ArgumentsFrom(-1);
}
