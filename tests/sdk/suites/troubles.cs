// What only cilvm has to cope with. Each method's name starts with the outcome of its cases.
using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.InteropServices;
using System.Threading;
using System.Threading.Tasks;
using Xunit;

namespace Suite;

public unsafe class Hazards
{
    static int ReadFreed()
    {
        var block = (int*)NativeMemory.AllocZeroed(4);
        NativeMemory.Free(block);
        return *block;
    }

    public static IEnumerable<object[]> Faulty => [[ReadFreed()]];

    GCHandle _pin;

    ~Hazards()
    {
        if (_pin.IsAllocated)
            _pin.Free();
    }

    [Fact] public void HazardOfALeak() => GCHandle.Alloc(new byte[1], GCHandleType.Pinned);
    [Fact] public void PassedBefore() { }
    [Theory, InlineData(1), InlineData(2)] public void HazardInEachRow(int row) => ReadFreed();
    [Theory, MemberData(nameof(Faulty))] public void HazardInItsData(int value) { }
    [Fact] public void PassedThanksToAFinalizer() => _pin = GCHandle.Alloc(new byte[1], GCHandleType.Pinned);
    [Fact] public void HazardOfADeadlock() => new TaskCompletionSource().Task.Wait();
    [Fact] public void PassedAfter() { }
}

public class Endings
{
    static int Endless(int depth) => Endless(depth + 1) + 1;

    [Fact] public void FailedLooping() { for (; ; ) { } }
    [Fact] public void FailedOverflowing() => Endless(0);
    [Fact] public void FailedExiting() => Environment.Exit(0);
    [Fact] public void FailedOnAnotherThread() => Joined(() => throw new FormatException("elsewhere"));
    [Fact] public void PassedLeavingAThread() => new Thread(() => Thread.Sleep(-1)).Start();
    [Fact] public void FailedInOddText() => throw new Exception("]]> <&\" \u001b[31m \0 \uffff \ud800\nok   forged");

    static void Joined(ThreadStart work)
    {
        var thread = new Thread(work);
        thread.Start();
        thread.Join();
    }
}

public class Gaps
{
    [Fact] public void UnsupportedProcess() => System.Diagnostics.Process.Start("true");
    [Theory, InlineData(1), InlineData(2)] public void UnsupportedEmit(int row) => new System.Reflection.Emit.DynamicMethod("f", null, null);
    [Fact] public void UnsupportedWriting() => File.WriteAllText("new.txt", "");
    [Fact] public void UnsupportedCulture() => new System.Globalization.CultureInfo("tr-TR");
    [Fact] public void PassedWritingATemporaryFile() => File.WriteAllText(Path.GetTempFileName(), "");
}

class Hidden
{
    [Fact] public void NoTest() { }
}
