using System;
using System.Runtime.CompilerServices;

namespace Imports;

[Flags]
internal enum Opening { Read = 1, Write = 2, Create = 4, New = 8, Truncate = 16, NoLink = 32, WriteThrough = 64 }

internal enum FileLock { None, Shared, Exclusive }

internal enum SeekStart { Start, Current, End }

/// <summary>The places of what <see cref="Files.Status"/> gives. A time is seconds, and then nanoseconds.</summary>
internal static class StatusFields
{
    public const int Mode = 0, Size = 1, Accessed = 2, Modified = 4, Device = 6, Inode = 7, Count = 8;
}

/// <summary>
/// The natives for files, which decide what the program may reach. Paths are UTF-8. A result below zero is an error's
/// number with its sign turned.
/// </summary>
internal static class Files
{
    private const MethodImplOptions Vm = MethodImplOptions.InternalCall;

    [MethodImpl(Vm)] public static extern long Open(ReadOnlySpan<byte> path, Opening flags, int mode);
    [MethodImpl(Vm)] public static extern long Close(nint fd);
    [MethodImpl(Vm)] public static extern long Read(nint fd, long offset, Span<byte> destination);
    [MethodImpl(Vm)] public static extern long Write(nint fd, long offset, ReadOnlySpan<byte> bytes);
    [MethodImpl(Vm)] public static extern long Seek(nint fd, long offset, SeekStart origin);
    [MethodImpl(Vm)] public static extern long SetLength(nint fd, long length);
    [MethodImpl(Vm)] public static extern long Flush(nint fd);
    [MethodImpl(Vm)] public static extern long Lock(nint fd, FileLock kind);
    [MethodImpl(Vm)] public static extern long StatusOfOpen(nint fd, Span<long> fields);
    [MethodImpl(Vm)] public static extern long SetModeOfOpen(nint fd, int mode);
    [MethodImpl(Vm)] public static extern long SetTimesOfOpen(nint fd, ReadOnlySpan<long> times);

    [MethodImpl(Vm)] public static extern long Status(ReadOnlySpan<byte> path, bool followsLink, Span<long> fields);
    [MethodImpl(Vm)] public static extern long SetMode(ReadOnlySpan<byte> path, int mode);
    [MethodImpl(Vm)] public static extern long SetTimes(ReadOnlySpan<byte> path, ReadOnlySpan<long> times);
    /// <summary>For each entry: a character for its kind, its name, and a null character.</summary>
    [MethodImpl(Vm)] public static extern string List(ReadOnlySpan<byte> path, out long result);
    [MethodImpl(Vm)] public static extern long CreateFolder(ReadOnlySpan<byte> path, int mode);
    [MethodImpl(Vm)] public static extern long RemoveFolder(ReadOnlySpan<byte> path);
    [MethodImpl(Vm)] public static extern long RemoveFile(ReadOnlySpan<byte> path);
    [MethodImpl(Vm)] public static extern long Rename(ReadOnlySpan<byte> from, ReadOnlySpan<byte> to);
    [MethodImpl(Vm)] public static extern long CreateHardLink(ReadOnlySpan<byte> file, ReadOnlySpan<byte> link);
    [MethodImpl(Vm)] public static extern long CreateLink(ReadOnlySpan<byte> target, ReadOnlySpan<byte> link);
    [MethodImpl(Vm)] public static extern long ReadLink(ReadOnlySpan<byte> path, Span<byte> destination);

    [MethodImpl(Vm)] public static extern string WorkingDirectory();
    [MethodImpl(Vm)] public static extern long SetWorkingDirectory(ReadOnlySpan<byte> path);
    [MethodImpl(Vm)] public static extern string TemporaryFolder();
}
