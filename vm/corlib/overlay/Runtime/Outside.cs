// What .NET would learn from the host's own files, and where it keeps temporary ones.

using Imports;

namespace System
{
    internal static class SRPatch
    {
        public static string UnauthorizedAccess_IODenied_Path => WithNote(nameof(UnauthorizedAccess_IODenied_Path));

        public static string UnauthorizedAccess_IODenied_NoPathName =>
            WithNote(nameof(UnauthorizedAccess_IODenied_NoPathName));

        private static string WithNote(string resource)
        {
            string note = SystemNative.RefusalNote;
            return SR.GetResourceString(resource) + note;
        }
    }

    internal class TimeZoneInfoPatch
    {
        public static TimeZoneInfo GetLocalTimeZoneCore() => TimeZoneInfo.Utc;
    }
}

namespace System.IO
{
    internal static class PathPatch
    {
        public static string GetTempPath() => Host.Variable("TMPDIR") switch
        {
            null or "" => Files.TemporaryFolder(),
            [.., '/'] and var folder => folder,
            var folder => folder + "/",
        };
    }
}

namespace System.Runtime.InteropServices
{
    internal static class RuntimeInformationPatch
    {
        public static string OSDescription => "Linux " + SystemNative.KernelRelease;

        public static string RuntimeIdentifier => "linux-x64";
    }
}
