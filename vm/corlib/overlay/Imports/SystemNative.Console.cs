using System;

namespace Imports;

// The three standard streams are never terminals, and each is its own duplicate.
internal static unsafe partial class SystemNative
{
    public static int InitializeTerminalAndSignalHandling() => 1;

    public static void SetTerminalInvalidationHandler(void* handler) { }

    public static void UninitializeTerminal() { }

    public static int IsATty(nint fd) => 0;

    public static nint Dup(nint oldfd) => oldfd;

    public static int Write(nint fd, byte* buffer, int bufferSize)
    {
        World.WriteStream((StandardStream)fd, new(buffer, bufferSize));
        return bufferSize;
    }

    public static int Read(nint fd, byte* buffer, int count) => World.ReadInput(new(buffer, count));

    public static int Close(nint fd) => 0;
}
