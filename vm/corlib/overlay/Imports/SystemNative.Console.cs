using System;
using System.Runtime.InteropServices;
using Error = Interop.Error;

namespace Imports;

// The three standard streams are never terminals, and no signal reaches the program: Ctrl-C is cilvm's.
internal static unsafe partial class SystemNative
{
    private const nint StandardInput = 0, StandardError = 2;

    public static int InitializeTerminalAndSignalHandling() => 1;

    public static void SetTerminalInvalidationHandler(void* handler) { }

    public static void UninitializeTerminal() { }

    public static int IsATty(nint fd) => 0;

    public static int GetWindowSize(nint terminalHandle, void* winSize) => Fail(Error.ENOTTY);

    /// <summary>A standard stream is never closed, and so can be its own duplicate.</summary>
    public static nint Dup(nint oldfd)
    {
        if (!IsStandard(oldfd)) Host.Unsupported("duplicating a file descriptor");
        return oldfd;
    }

    public static void SetPosixSignalHandler(void* handler) { }

    public static int EnablePosixSignalHandling(int signal) => 1;

    public static void DisablePosixSignalHandling(int signal) { }

    /// <summary>Zero for one that Linux does not have.</summary>
    public static int GetPlatformSignalNumber(PosixSignal signal) => signal switch
    {
        PosixSignal.SIGHUP => 1,
        PosixSignal.SIGINT => 2,
        PosixSignal.SIGQUIT => 3,
        PosixSignal.SIGTERM => 15,
        PosixSignal.SIGCHLD => 17,
        PosixSignal.SIGCONT => 18,
        PosixSignal.SIGTSTP => 20,
        PosixSignal.SIGTTIN => 21,
        PosixSignal.SIGTTOU => 22,
        PosixSignal.SIGWINCH => 28,
        > 0 and <= (PosixSignal)64 => (int)signal,
        _ => 0,
    };

    /// <summary>`Debug.Write` and its kin, which no system log hears.</summary>
    public static void SysLog(int priority, byte* format, byte* argument) { }

    public static void Log(byte* buffer, int count) => World.WriteStream(StandardStream.Out, new(buffer, count));

    public static void LogError(byte* buffer, int count) => World.WriteStream(StandardStream.Error, new(buffer, count));

    private static bool IsStandard(nint fd) => fd is >= StandardInput and <= StandardError;

    private static int ReadStandard(nint fd, Span<byte> destination) =>
        fd == StandardInput ? World.ReadInput(destination) : Fail(Error.EBADF);

    private static int WriteStandard(nint fd, ReadOnlySpan<byte> bytes)
    {
        if (fd == StandardInput) return Fail(Error.EBADF);
        World.WriteStream((StandardStream)fd, bytes);
        return bytes.Length;
    }
}
