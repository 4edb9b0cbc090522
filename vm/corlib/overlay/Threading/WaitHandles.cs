// Where .NET's wait handles reach for the system, they get a WaitObject.

using System;
using System.Threading;
using Microsoft.Win32.SafeHandles;

internal static class InteropPatch
{
    internal static class Kernel32
    {
        private const uint ManualReset = 1;
        private const uint InitiallySet = 2;

        public static bool CloseHandle(nint handle) => WaitObject.Close(handle);

        public static SafeWaitHandle CreateEventEx(
            nint lpSecurityAttributes, string name, uint flags, uint desiredAccess) =>
            Owning(new EventObject((flags & InitiallySet) != 0, (flags & ManualReset) != 0).Open(name));

        public static bool SetEvent(SafeWaitHandle handle) => Of<EventObject>(handle).Signal();

        public static bool ResetEvent(SafeWaitHandle handle)
        {
            Of<EventObject>(handle).Reset();
            return true;
        }

        public static SafeWaitHandle CreateSemaphoreEx(
            nint lpSecurityAttributes, int initialCount, int maximumCount, string name, uint flags,
            uint desiredAccess) =>
            Owning(new SemaphoreObject(initialCount, maximumCount).Open(name));

        public static bool ReleaseSemaphore(SafeWaitHandle handle, int releaseCount, out int previousCount) =>
            Of<SemaphoreObject>(handle).Release(releaseCount, out previousCount);

        public static bool ReleaseMutex(SafeWaitHandle handle) => Of<MutexObject>(handle).Signal();

        /// <summary>The caller asks the last error whether the object was there before.</summary>
        internal static SafeWaitHandle Owning(nint handle)
        {
            System.Runtime.InteropServices.MarshalPatch.SetLastPInvokeError(0);
            return new SafeWaitHandle(handle, ownsHandle: true);
        }

        private static T Of<T>(SafeWaitHandle handle) where T : WaitObject
        {
            ObjectDisposedException.ThrowIf(handle.IsClosed, handle);
            return WaitObject.Of<T>(handle.DangerousGetHandle());
        }
    }
}

namespace System.Threading
{
    internal class WaitHandlePatch
    {
        public static int WaitOneCore(nint waitHandle, int millisecondsTimeout, bool useTrivialWaits) =>
            WaitObject.Wait(new(in waitHandle), needsAll: false, millisecondsTimeout, !useTrivialWaits);

        public static int WaitMultipleIgnoringSyncContextCore(
            ReadOnlySpan<nint> waitHandles, bool waitAll, int millisecondsTimeout) =>
            WaitObject.Wait(waitHandles, waitAll, millisecondsTimeout, interruptible: true);

        public static int SignalAndWaitCore(nint waitHandleToSignal, nint waitHandleToWaitOn, int millisecondsTimeout)
        {
            WaitObject signalled = WaitObject.Of<WaitObject>(waitHandleToSignal);
            if (signalled.Signal()) return WaitOneCore(waitHandleToWaitOn, millisecondsTimeout, false);
            throw signalled is MutexObject
                ? new ApplicationException(SR.Arg_SynchronizationLockException)
                : new InvalidOperationException(SR.Threading_WaitHandleTooManyPosts);
        }
    }

    internal class MutexPatch() : Mutex(false)
    {
        public void CreateMutexCore(bool initiallyOwned) =>
            SafeWaitHandle = CreateMutexCore(initiallyOwned, null, false, out _, out _);

        public static SafeWaitHandle CreateMutexCore(
            bool initialOwner, string name, bool currentUserOnly, out int errorCode, out string errorDetails)
        {
            errorCode = 0;
            errorDetails = null;
            return InteropPatch.Kernel32.Owning(new MutexObject(initialOwner).Open(name));
        }
    }

    internal class LowLevelLifoSemaphorePatch
    {
        public static int WaitNative(SafeWaitHandle handle, int timeoutMs) =>
            WaitHandlePatch.WaitOneCore(handle.DangerousGetHandle(), timeoutMs, true);
    }
}
