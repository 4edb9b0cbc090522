// The switches that a runtimeconfig.json would set. The most asked are constants, which rule code out.

namespace System
{
    internal static class AppContextPatch
    {
        public static object GetData(string name)
        {
            ArgumentNullException.ThrowIfNull(name);
            return AppContext.s_dataStore == null ? DefaultOf(name) : StoredOrDefault(name);
        }

        private static object StoredOrDefault(string name)
        {
            lock (AppContext.s_dataStore)
                return AppContext.s_dataStore.TryGetValue(name, out object data) ? data : DefaultOf(name);
        }

        private static string DefaultOf(string name) => name switch
        {
            "System.Globalization.Invariant" => "true",
            "System.Diagnostics.Tracing.EventSource.IsSupported" => "false",
            "System.Runtime.CompilerServices.RuntimeFeature.IsDynamicCodeSupported" => "false",
            // It measures the host's time, and would make the schedule depend on that.
            "System.Threading.ThreadPool.HillClimbing.Disable" => "true",
            "System.Threading.ThreadPool.UnfairSemaphoreSpinLimit" => "0",
            _ => null,
        };
    }
}

namespace System.Globalization
{
    internal static class GlobalizationModePatch
    {
        public static bool Invariant => true;
        public static bool InvariantNoLoad => true;
    }
}

namespace System.Runtime.CompilerServices
{
    internal static class RuntimeFeaturePatch
    {
        public static bool IsDynamicCodeSupported => false;
    }
}

namespace System.Diagnostics
{
    internal static class DebuggerPatch
    {
        public static bool IsAttached => false;

        public static bool IsLogging() => false;

        public static void Log(int level, string category, string message) { }

        public static void Break() { }
    }
}

namespace System.Diagnostics.Tracing
{
    internal class EventSourcePatch
    {
        public static bool IsSupported => false;
    }
}

namespace System.Reflection.Emit
{
    internal class AssemblyBuilderPatch
    {
        public static void EnsureDynamicCodeSupported() => Host.Unsupported("dynamic code (`System.Reflection.Emit`)");
    }
}

namespace System.Reflection.Metadata
{
    internal static class MetadataUpdaterPatch
    {
        public static bool IsSupported => false;
    }
}
