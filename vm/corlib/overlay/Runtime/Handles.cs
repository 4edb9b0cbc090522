// What the rest of .NET's core library asks of the kernel's handles.

namespace System.Runtime
{
    public partial struct DependentHandle
    {
        internal readonly object UnsafeGetTarget() => Host.HandleOwner(_handle);

        internal readonly object UnsafeGetTargetAndDependent(out object dependent)
        {
            dependent = Dependent;
            return Target;
        }

        internal void UnsafeSetTargetToNull() => Host.DisownHandle(_handle);

        internal void UnsafeSetDependent(object dependent) => Host.SetHandleTarget(_handle, dependent);
    }
}

namespace System.Runtime.InteropServices
{
    public partial struct GCHandle
    {
        internal static nint InternalAlloc(object value, GCHandleType type) => Host.NewHandle(value, (int)type);

        internal static object InternalGet(nint handle) => Host.HandleTarget(NonZero(handle));

        internal static void InternalSet(nint handle, object value) => Host.SetHandleTarget(NonZero(handle), value);

        internal static void InternalFree(nint handle) => Host.FreeHandle(handle);

        internal static void CheckUninitialized(nint handle) => NonZero(handle);

        private static nint NonZero(nint handle) => handle != 0 ? handle : throw new NullReferenceException();
    }

    internal static class MarshalPatch
    {
        [ThreadStatic] private static int t_lastError;

        public static int GetLastPInvokeError() => t_lastError;

        public static void SetLastPInvokeError(int error) => t_lastError = error;

        public static Delegate GetDelegateForFunctionPointerInternal(nint ptr, RuntimeType t) =>
            Callbacks.DelegateFor(ptr, t);

        public static nint GetFunctionPointerForDelegateInternal(Delegate d) => Callbacks.PointerFor(d);

        /// <summary>An import is linked when it is first called.</summary>
        public static void PrelinkCore(Reflection.MethodInfo m) { }
    }
}
