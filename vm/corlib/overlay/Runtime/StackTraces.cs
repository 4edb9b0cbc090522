using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;

namespace System.Diagnostics;

/// <summary>Makes frames of the traces that the virtual machine keeps.</summary>
internal static class Frames
{
    private const MethodImplOptions Vm = MethodImplOptions.InternalCall;

    /// <summary>
    /// Gives how many numbers there are, and writes them if they fit: each frame's method and offset.
    /// </summary>
    [MethodImpl(Vm)] private static extern int Read(int trace, Span<long> numbers);
    [MethodImpl(Vm)] private static extern string Source(nint method, int offset, out int line, out int column);
    /// <summary>The innermost running method that is outside the core library, after so many such.</summary>
    [MethodImpl(Vm)] public static extern nint Caller(int skipped);

    public static bool StartsInDispatch(int trace) =>
        NumbersOf(trace) is [var method, ..]
            && Host.MethodOwner((nint)method) == Intrinsics.Handle<ExceptionDispatchInfo>();

    /// <summary>They start with the caller of whatever in this namespace asks.</summary>
    public static List<StackFrame> OfCurrentThread(bool needsFiles)
    {
        List<StackFrame> frames = [];
        Add(frames, Host.CurrentTrace(), needsFiles);
        while (frames is [var first, ..] && first._method.DeclaringType?.Namespace == "System.Diagnostics")
            frames.RemoveAt(0);
        return frames;
    }

    public static List<StackFrame> Of(Exception exception, bool needsFiles)
    {
        List<StackFrame> frames = [];
        foreach (int trace in Intrinsics.Cast<ExceptionPatch>(exception).Traces() ?? [])
        {
            if (frames is [.., var last]) last._isLastFrameFromForeignExceptionStackTrace = true;
            Add(frames, trace, needsFiles);
        }
        return frames;
    }

    private static long[] NumbersOf(int trace)
    {
        var numbers = new long[Read(trace, default)];
        Read(trace, numbers);
        return numbers;
    }

    private static void Add(List<StackFrame> frames, int trace, bool needsFiles)
    {
        long[] numbers = NumbersOf(trace);
        for (int i = 0; i < numbers.Length; i += 2)
        {
            var method = (nint)numbers[i];
            var frame = Intrinsics.Cast<StackFrame>(Host.NewObject(Intrinsics.Handle<StackFrame>()));
            frame._method = Methods.Of(Reflector.RelatedMethod(method, MethodRelation.Typical));
            frame._ilOffset = (int)numbers[i + 1];
            frame._nativeOffset = frame._ilOffset;
            if (needsFiles)
                frame._fileName = Source(method, frame._ilOffset, out frame._lineNumber, out frame._columnNumber);
            frames.Add(frame);
        }
    }
}

internal class StackTracePatch : StackTrace
{
    public void CaptureStackTrace(int skipFrames, bool fNeedFileInfo, Exception e)
    {
        List<StackFrame> frames = e == null ? Frames.OfCurrentThread(fNeedFileInfo) : Frames.Of(e, fNeedFileInfo);
        _stackFrames = frames.ToArray();
        _methodsToSkip = skipFrames;
        _numOfFrames = Math.Max(frames.Count - skipFrames, 0);
    }
}

internal class StackFramePatch : StackFrame
{
    public void BuildStackFrame(int skipFrames, bool needFileInfo)
    {
        List<StackFrame> frames = Frames.OfCurrentThread(needFileInfo);
        if ((uint)skipFrames >= (uint)frames.Count) return;
        StackFrame frame = frames[skipFrames];
        _method = frame._method;
        _ilOffset = frame._ilOffset;
        _nativeOffset = frame._nativeOffset;
        _fileName = frame._fileName;
        _lineNumber = frame._lineNumber;
        _columnNumber = frame._columnNumber;
    }
}
