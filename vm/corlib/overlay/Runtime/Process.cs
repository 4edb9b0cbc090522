using System.Collections;
using System.Runtime.Loader;
using System.Threading;
using Imports;

namespace System;

internal static class EnvironmentPatch
{
    public static int ProcessorCount => 4;

    public static int CurrentManagedThreadId => Scheduler.ManagedId;

    public static int ExitCode
    {
        get => Host.ExitCode();
        set => Host.SetExitCode(value);
    }

    /// <summary>A fixed figure, since the host's would differ from run to run.</summary>
    public static long WorkingSet => 64 << 20;

    public static Environment.ProcessCpuUsage CpuUsage
    {
        get
        {
            Host.Unsupported("`Environment.CpuUsage`");
            return default;
        }
    }

    public static int GetProcessorCount() => ProcessorCount;

    public static void Exit(int exitCode)
    {
        Host.SetExitCode(exitCode);
        RuntimeCalls.AnnounceExit();
        Host.Exit(Host.ExitCode());
    }

    public static void FailFast(ref StackCrawlMark mark, string message, Exception exception, string errorMessage)
    {
        string text = errorMessage == null ? message : errorMessage + "\n" + message;
        Host.FailFast(exception == null ? text ?? "" : text + "\n" + exception);
    }

    public static string[] GetCommandLineArgsNative() => RuntimeCalls.ArgumentsFrom(-1);

    public static string GetEnvironmentVariableCore(string variable) => Host.Variable(variable);

    public static string GetEnvironmentVariableCore_NoArrayPool(string variable) => Host.Variable(variable);

    public static void SetEnvironmentVariableCore(string variable, string value) => World.SetVariable(variable, value);

    public static IDictionary GetEnvironmentVariables()
    {
        var variables = new Hashtable();
        for (int i = 0; World.VariableName(i) is { } name; i++) variables[name] = Host.Variable(name);
        return variables;
    }
}

internal static partial class RuntimeCalls
{
    private static bool s_hasAnnouncedExit;

    internal static void EndProgram()
    {
        Scheduler.AwaitForegroundThreads();
        AnnounceExit();
    }

    internal static void AnnounceExit()
    {
        if (s_hasAnnouncedExit) return;
        s_hasAnnouncedExit = true;
        if (AssemblyLoadContext.s_allContexts != null) AssemblyLoadContext.OnProcessExit();
        AppDomain.OnProcessExit();
    }

    static partial void AnnounceUnhandled(Exception exception) => AppContext.OnUnhandledException(exception);
}
