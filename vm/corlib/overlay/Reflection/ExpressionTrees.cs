// The interpreter of expression trees runs a lambda as a function of an array. To give that the lambda's own delegate
// type, .NET emits code even where dynamic code is off. Here the virtual machine makes it.

using System.Reflection;

namespace System.Dynamic.Utils
{
    /// <summary>The class is in System.Linq.Expressions.</summary>
    internal static class DelegateHelpersPatch
    {
        public static Delegate CreateObjectArrayDelegate(Type delegateType, Func<object[], object> handler) =>
            RuntimeCalls.Packing(delegateType, handler);
    }
}

namespace System
{
    internal static partial class RuntimeCalls
    {
        internal static Delegate Packing(Type delegateType, Func<object[], object> handler)
        {
            object packing = Host.NewObject(delegateType.Handle);
            Reflector.BindPacking(packing, handler, Host.FindMethod(delegateType.Handle, "Invoke", 0));
            return Intrinsics.Cast<Delegate>(packing);
        }

        internal static object[] NewObjects(int count) => new object[count];

        internal static object CallHandler(object handler, object[] arguments) =>
            ((Func<object[], object>)handler)(arguments);
    }
}
