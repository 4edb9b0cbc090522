namespace System;

internal static partial class RuntimeCalls
{
    /// <summary>They run on the one thread, straight after the collection that queued them.</summary>
    internal static void RunFinalizers()
    {
        while (RunNextFinalizer()) { }
    }
}
