using System;
using Error = Interop.Error;

namespace Imports;

// An error has Linux's number, whatever the host, and another in .NET.
internal static unsafe partial class SystemNative
{
    // The natives' own refusals, which .NET is told as EACCES.
    private const int NotReadable = 1000, NotWritable = 1001, SpecialFile = 1002;
    private const int PermissionDenied = 13, FileExists = 17;
    private const Error NonStandardError = (Error)0x1FFFF;

    [ThreadStatic] private static int t_errorNumber;
    [ThreadStatic] private static int t_refusal;

    /// <summary>What to add to the message, if cilvm has refused this thread's latest operation on files.</summary>
    internal static string RefusalNote => t_refusal switch
    {
        NotReadable => " cilvm lets a program read only the folders that it is given: pass --allow-read DIR.",
        NotWritable => " cilvm lets a program write only the folders that it is given: pass --allow-write DIR.",
        SpecialFile => " cilvm lets a program open no device, pipe or socket, and nothing in /proc.",
        _ => "",
    };

    public static int GetErrNo() => t_errorNumber;

    public static void SetErrNo(int errorCode) => t_errorNumber = errorCode;

    public static Error ConvertErrorPlatformToPal(int platformErrno)
    {
        foreach (var known in Errors.All)
        {
            if (known.Number == platformErrno) return known.Error;
        }
        return NonStandardError;
    }

    public static int ConvertErrorPalToPlatform(Error error)
    {
        foreach (var known in Errors.All)
        {
            if (known.Error == error) return known.Number;
        }
        return -1;
    }

    public static byte* StrErrorR(int platformErrno, byte* buffer, int bufferSize)
    {
        string text = "Unknown error " + platformErrno.ToString();
        foreach (var known in Errors.All)
        {
            if (known.Number == platformErrno) text = known.Text;
        }
        return CText.TryWrite(text, buffer, bufferSize) ? buffer : null;
    }

    /// <summary>Turns a native's result into C's, which is -1 with the error's number set aside.</summary>
    private static long Checked(long result)
    {
        int number = result < 0 ? (int)-result : 0;
        t_refusal = number >= NotReadable ? number : 0;
        if (number == 0) return result;
        t_errorNumber = number >= NotReadable ? PermissionDenied : number;
        return -1;
    }

    private static int Fail(Error error) => (int)Checked(-ConvertErrorPalToPlatform(error));
}

/// <summary>A class of its own, so that a program with no error never makes the table.</summary>
internal static class Errors
{
    internal static readonly (int Number, Error Error, string Text)[] All =
    [
        (0, Error.SUCCESS, "Success"),
        (1, Error.EPERM, "Operation not permitted"),
        (2, Error.ENOENT, "No such file or directory"),
        (3, Error.ESRCH, "No such process"),
        (4, Error.EINTR, "Interrupted system call"),
        (5, Error.EIO, "Input/output error"),
        (6, Error.ENXIO, "No such device or address"),
        (7, Error.E2BIG, "Argument list too long"),
        (8, Error.ENOEXEC, "Exec format error"),
        (9, Error.EBADF, "Bad file descriptor"),
        (10, Error.ECHILD, "No child processes"),
        (11, Error.EAGAIN, "Resource temporarily unavailable"),
        (12, Error.ENOMEM, "Cannot allocate memory"),
        (13, Error.EACCES, "Permission denied"),
        (14, Error.EFAULT, "Bad address"),
        (16, Error.EBUSY, "Device or resource busy"),
        (17, Error.EEXIST, "File exists"),
        (18, Error.EXDEV, "Invalid cross-device link"),
        (19, Error.ENODEV, "No such device"),
        (20, Error.ENOTDIR, "Not a directory"),
        (21, Error.EISDIR, "Is a directory"),
        (22, Error.EINVAL, "Invalid argument"),
        (23, Error.ENFILE, "Too many open files in system"),
        (24, Error.EMFILE, "Too many open files"),
        (25, Error.ENOTTY, "Inappropriate ioctl for device"),
        (26, Error.ETXTBSY, "Text file busy"),
        (27, Error.EFBIG, "File too large"),
        (28, Error.ENOSPC, "No space left on device"),
        (29, Error.ESPIPE, "Illegal seek"),
        (30, Error.EROFS, "Read-only file system"),
        (31, Error.EMLINK, "Too many links"),
        (32, Error.EPIPE, "Broken pipe"),
        (33, Error.EDOM, "Numerical argument out of domain"),
        (34, Error.ERANGE, "Numerical result out of range"),
        (35, Error.EDEADLK, "Resource deadlock avoided"),
        (36, Error.ENAMETOOLONG, "File name too long"),
        (37, Error.ENOLCK, "No locks available"),
        (38, Error.ENOSYS, "Function not implemented"),
        (39, Error.ENOTEMPTY, "Directory not empty"),
        (40, Error.ELOOP, "Too many levels of symbolic links"),
        (42, Error.ENOMSG, "No message of desired type"),
        (43, Error.EIDRM, "Identifier removed"),
        (61, Error.ENODATA, "No data available"),
        (67, Error.ENOLINK, "Link has been severed"),
        (71, Error.EPROTO, "Protocol error"),
        (72, Error.EMULTIHOP, "Multihop attempted"),
        (74, Error.EBADMSG, "Bad message"),
        (75, Error.EOVERFLOW, "Value too large for defined data type"),
        (84, Error.EILSEQ, "Invalid or incomplete multibyte or wide character"),
        (88, Error.ENOTSOCK, "Socket operation on non-socket"),
        (89, Error.EDESTADDRREQ, "Destination address required"),
        (90, Error.EMSGSIZE, "Message too long"),
        (91, Error.EPROTOTYPE, "Protocol wrong type for socket"),
        (92, Error.ENOPROTOOPT, "Protocol not available"),
        (93, Error.EPROTONOSUPPORT, "Protocol not supported"),
        (94, Error.ESOCKTNOSUPPORT, "Socket type not supported"),
        (95, Error.ENOTSUP, "Operation not supported"),
        (96, Error.EPFNOSUPPORT, "Protocol family not supported"),
        (97, Error.EAFNOSUPPORT, "Address family not supported by protocol"),
        (98, Error.EADDRINUSE, "Address already in use"),
        (99, Error.EADDRNOTAVAIL, "Cannot assign requested address"),
        (100, Error.ENETDOWN, "Network is down"),
        (101, Error.ENETUNREACH, "Network is unreachable"),
        (102, Error.ENETRESET, "Network dropped connection on reset"),
        (103, Error.ECONNABORTED, "Software caused connection abort"),
        (104, Error.ECONNRESET, "Connection reset by peer"),
        (105, Error.ENOBUFS, "No buffer space available"),
        (106, Error.EISCONN, "Transport endpoint is already connected"),
        (107, Error.ENOTCONN, "Transport endpoint is not connected"),
        (108, Error.ESHUTDOWN, "Cannot send after transport endpoint shutdown"),
        (110, Error.ETIMEDOUT, "Connection timed out"),
        (111, Error.ECONNREFUSED, "Connection refused"),
        (112, Error.EHOSTDOWN, "Host is down"),
        (113, Error.EHOSTUNREACH, "No route to host"),
        (114, Error.EALREADY, "Operation already in progress"),
        (115, Error.EINPROGRESS, "Operation now in progress"),
        (116, Error.ESTALE, "Stale file handle"),
        (122, Error.EDQUOT, "Disk quota exceeded"),
        (125, Error.ECANCELED, "Operation canceled"),
        (130, Error.EOWNERDEAD, "Owner died"),
        (131, Error.ENOTRECOVERABLE, "State not recoverable"),
    ];
}
