using System.Runtime.InteropServices;
using Error = Interop.Error;

namespace Imports;

// The process, its user and its system are the same on every host.
internal static unsafe partial class SystemNative
{
    private const uint UserId = 1000;
    private const string UserName = "user", HomeFolder = "/home/user";
    internal const string KernelRelease = "6.0.0";

    public static int GetPid() => 1000;

    public static uint GetEUid() => UserId;

    public static uint GetEGid() => UserId;

    public static int GetGroups(int room, uint* groups) => 0;

    /// <summary>Gives an error's number, or -1 if there is no such user.</summary>
    public static int GetPwUidR(uint uid, Interop.Sys.Passwd* user, byte* buffer, int size)
    {
        *user = default;
        if (uid != UserId) return -1;
        if (!CText.TryWrite(UserName + "\0" + HomeFolder, buffer, size)) return ConvertErrorPalToPlatform(Error.ERANGE);
        user->Name = buffer;
        user->HomeDirectory = buffer + UserName.Length + 1;
        user->UserId = user->GroupId = UserId;
        return 0;
    }

    public static int GetHostName(byte* name, int size) =>
        CText.TryWrite("cilvm", name, size) ? 0 : Fail(Error.ENAMETOOLONG);

    public static byte* GetProcessPath() => CText.Allocate("/usr/bin/cilvm");

    public static int GetOSArchitecture() => (int)Architecture.X64;

    public static byte* GetUnixRelease() => CText.Allocate(KernelRelease);
}
