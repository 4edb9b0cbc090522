using System;
using System.Runtime.InteropServices;
using Error = Interop.Error;
using Sys = Interop.Sys;

namespace Imports;

// What is done with a file descriptor. The standard streams behave as pipes.
internal static unsafe partial class SystemNative
{
    /// <summary>The most that a native reads or writes at once.</summary>
    private const int PieceSize = 1 << 20;

    public static nint Open(byte* path, Sys.OpenFlags flags, int mode)
    {
        Opening opening = (flags & Sys.OpenFlags.O_RDWR) != 0 ? Opening.Read | Opening.Write
            : (flags & Sys.OpenFlags.O_WRONLY) != 0 ? Opening.Write
            : Opening.Read;
        if ((flags & Sys.OpenFlags.O_CREAT) != 0) opening |= Opening.Create;
        if ((flags & Sys.OpenFlags.O_EXCL) != 0) opening |= Opening.New;
        if ((flags & Sys.OpenFlags.O_TRUNC) != 0) opening |= Opening.Truncate;
        if ((flags & Sys.OpenFlags.O_NOFOLLOW) != 0) opening |= Opening.NoLink;
        if ((flags & Sys.OpenFlags.O_SYNC) != 0) opening |= Opening.WriteThrough;
        long result = Files.Open(CText.At(path), opening, mode);
        if (result == -SpecialFile) RequireNoProcessQuery(CText.At(path));
        return (nint)Checked(result);
    }

    public static int Close(nint fd) => IsStandard(fd) ? 0 : (int)Checked(Files.Close(fd));

    public static int Read(nint fd, byte* buffer, int count)
    {
        if (IsStandard(fd)) return ReadStandard(fd, new(buffer, count));
        long position = LSeek(fd, 0, SeekStart.Current);
        return position < 0 ? -1 : Advance(fd, PRead(fd, buffer, count, position));
    }

    public static int Write(nint fd, byte* buffer, int count)
    {
        if (IsStandard(fd)) return WriteStandard(fd, new(buffer, count));
        long position = LSeek(fd, 0, SeekStart.Current);
        return position < 0 ? -1 : Advance(fd, PWrite(fd, buffer, count, position));
    }

    public static int PRead(nint fd, byte* buffer, int count, long offset)
    {
        if (IsStandard(fd)) return Fail(Error.ESPIPE);
        int total = 0;
        long read;
        do
        {
            read = Checked(Files.Read(fd, offset + total, new(buffer + total, Math.Min(count - total, PieceSize))));
            if (read < 0) return -1;
            total += (int)read;
        }
        while (read == PieceSize);
        return total;
    }

    /// <summary>It may write only a part, as on Linux.</summary>
    public static int PWrite(nint fd, byte* buffer, int count, long offset)
    {
        if (IsStandard(fd)) return Fail(Error.ESPIPE);
        return (int)Checked(Files.Write(fd, offset, new(buffer, Math.Min(count, PieceSize))));
    }

    public static long PReadV(nint fd, Sys.IOVector* vectors, int vectorCount, long offset)
    {
        long total = 0;
        for (int i = 0; i < vectorCount; i++)
        {
            int read = PRead(fd, vectors[i].Base, (int)vectors[i].Count, offset + total);
            if (read < 0) return -1;
            total += read;
            if (read < (int)vectors[i].Count) break;
        }
        return total;
    }

    public static long PWriteV(nint fd, Sys.IOVector* vectors, int vectorCount, long offset)
    {
        long total = 0;
        for (int i = 0; i < vectorCount; i++)
        {
            int written = PWrite(fd, vectors[i].Base, (int)vectors[i].Count, offset + total);
            if (written < 0) return -1;
            total += written;
            if (written < (int)vectors[i].Count) break;
        }
        return total;
    }

    public static long LSeek(nint fd, long offset, SeekStart whence) =>
        IsStandard(fd) ? Fail(Error.ESPIPE) : Checked(Files.Seek(fd, offset, whence));

    public static int FTruncate(nint fd, long length) => (int)Checked(Files.SetLength(fd, length));

    public static int FSync(nint fd) => IsStandard(fd) ? Fail(Error.EINVAL) : (int)Checked(Files.Flush(fd));

    /// <summary>.NET takes both for hints.</summary>
    public static int FAllocate(nint fd, long offset, long length) => 0;

    public static int PosixFAdvise(nint fd, long offset, long length, int advice) => 0;

    public static int FLock(nint fd, Sys.LockOperations operation)
    {
        FileLock kind = (operation & Sys.LockOperations.LOCK_EX) != 0 ? FileLock.Exclusive
            : (operation & Sys.LockOperations.LOCK_SH) != 0 ? FileLock.Shared
            : FileLock.None;
        return (int)Checked(Files.Lock(fd, kind));
    }

    /// <summary>Such a lock stands only in the way of other processes.</summary>
    public static int LockFileRegion(nint fd, long offset, long length, Sys.LockType lockType) => 0;

    /// <summary>.NET asks in order to learn whether locks work, and on this kind they do.</summary>
    public static uint GetFileSystemType(nint fd) => (uint)Sys.UnixFileSystemTypes.tmpfs;

    public static int FStat(nint fd, Sys.FileStatus* output)
    {
        const int OwnPipe = 0x1180;
        Span<long> fields = stackalloc long[StatusFields.Count];
        fields.Clear();
        fields[StatusFields.Mode] = OwnPipe;
        return GiveStatus(IsStandard(fd) ? 0 : Files.StatusOfOpen(fd, fields), fields, output);
    }

    public static int FChMod(nint fd, int mode) => (int)Checked(Files.SetModeOfOpen(fd, mode));

    public static int FUTimens(nint fd, long* times) => (int)Checked(Files.SetTimesOfOpen(fd, new(times, 4)));

    /// <summary>The copy gets the permissions and the times of the original.</summary>
    public static int CopyFile(nint source, nint destination, long sourceLength)
    {
        const int PermissionBits = 0x1FF;
        Span<long> fields = stackalloc long[StatusFields.Count];
        if (Checked(Files.StatusOfOpen(source, fields)) < 0 || !CopyBytes(source, destination)) return -1;
        // Only its owner may change these, and the copy stands without them.
        Files.SetTimesOfOpen(destination, fields.Slice(StatusFields.Accessed, 4));
        Files.SetModeOfOpen(destination, (int)fields[StatusFields.Mode] & PermissionBits);
        return 0;
    }

    private static bool CopyBytes(nint source, nint destination)
    {
        const int BufferSize = 64 << 10;
        byte* buffer = (byte*)NativeMemory.Alloc(BufferSize);
        long offset = 0;
        int count;
        do
        {
            count = PRead(source, buffer, BufferSize, offset);
            if (count > 0) count = PWrite(destination, buffer, count, offset);
            offset += count;
        }
        while (count > 0);
        NativeMemory.Free(buffer);
        return count == 0;
    }

    private static int Advance(nint fd, int count)
    {
        if (count > 0) Files.Seek(fd, count, SeekStart.Current);
        return count;
    }
}
