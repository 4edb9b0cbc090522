using System.Diagnostics;
using System.Reflection;

namespace System
{
    /// <summary>
    /// <c>_stackTrace</c> holds the numbers of the traces that the exception had before <c>ExceptionDispatchInfo</c>
    /// threw it again, oldest first.
    /// </summary>
    internal class ExceptionPatch : Exception
    {
        /// <summary>Nothing uses it, and at half its size it leaves room for <see cref="_trace"/>.</summary>
        public int _xptrs;

        /// <summary>Zero until thrown. The virtual machine sets it.</summary>
        private int _trace;

        public bool HasBeenThrown => _trace != 0;

        public static bool IsImmutableAgileException(Exception e) => false;

        public static string GetMessageFromNativeResources(ExceptionMessageKind kind) =>
            kind == ExceptionMessageKind.OutOfMemory
                ? "Insufficient memory to continue the execution of the program."
                : "Thread was interrupted from a waiting state.";

        public DispatchState CaptureDispatchState() => new(Traces(), _remoteStackTraceString, 0, null);

        public void RestoreDispatchState(in DispatchState dispatchState)
        {
            _stackTrace = dispatchState.StackTrace;
            _remoteStackTraceString = dispatchState.RemoteStackTrace;
            _stackTraceString = null;
        }

        public bool CanSetRemoteStackTrace() =>
            HasBeenThrown || _stackTraceString != null || _remoteStackTraceString != null
                ? throw new InvalidOperationException()
                : true;

        public MethodBase GetExceptionMethodFromStackTrace() => new StackTrace(this).GetFrame(0)?.GetMethod();

        /// <summary>The earlier traces count only if the latest throw went on from them.</summary>
        internal int[] Traces()
        {
            if (_trace == 0) return null;
            if (_stackTrace is not int[] earlier || !Frames.StartsInDispatch(_trace)) return [_trace];
            var all = new int[earlier.Length + 1];
            earlier.CopyTo(all, 0);
            all[earlier.Length] = _trace;
            return all;
        }
    }
}

namespace System.IO
{
    internal class FileLoadExceptionPatch
    {
        private const int FileNotFound = unchecked((int)0x80070002);
        private const int BadImageFormat = unchecked((int)0x8007000B);

        public static string FormatFileLoadExceptionMessage(string fileName, int hResult)
        {
            string cause = hResult switch
            {
                FileNotFound => "The system cannot find the file specified.\n",
                BadImageFormat => SR.Arg_BadImageFormatException,
                _ => "Could not find or load a specific file. (0x" + hResult.ToString("X8") + ")",
            };
            return "Could not load file or assembly '" + fileName + "'. " + cause;
        }
    }

    internal abstract class StreamPatch : Stream
    {
        public bool HasOverriddenBeginEndRead() => Overrides(nameof(BeginRead)) || Overrides(nameof(EndRead));

        public bool HasOverriddenBeginEndWrite() => Overrides(nameof(BeginWrite)) || Overrides(nameof(EndWrite));

        private bool Overrides(string name)
        {
            nint method = Host.FindMethod(Intrinsics.Handle<Stream>(), name, 0);
            return Reflector.OverrideIn(Intrinsics.HandleOf(this), method) != method;
        }
    }
}
