using System.Reflection;
using System.Runtime.Serialization;

namespace System
{
    public abstract partial class Delegate : ISerializable
    {
        private const BindingFlags AnyAccess =
            BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.FlattenHierarchy;

        public MethodInfo Method => (MethodInfo)Methods.Of(_method);

        public object DynamicInvoke(params object[] args) => GetType().GetMethod("Invoke").Invoke(this, args);

        public virtual void GetObjectData(SerializationInfo info, StreamingContext context) =>
            throw new PlatformNotSupportedException();

        public static Delegate CreateDelegate(Type type, MethodInfo method) => CreateDelegate(type, method, true);

        public static Delegate CreateDelegate(Type type, MethodInfo method, bool throwOnBindFailure) =>
            Bound(DelegateBinder.TryBind(type, method, null, mayClose: false), throwOnBindFailure);

        public static Delegate CreateDelegate(Type type, object firstArgument, MethodInfo method) =>
            CreateDelegate(type, firstArgument, method, true);

        public static Delegate CreateDelegate(
            Type type, object firstArgument, MethodInfo method, bool throwOnBindFailure) =>
            Bound(DelegateBinder.TryBind(type, method, firstArgument, mayClose: true), throwOnBindFailure);

        public static Delegate CreateDelegate(Type type, object target, string method) =>
            CreateDelegate(type, target, method, false);

        public static Delegate CreateDelegate(Type type, object target, string method, bool ignoreCase) =>
            CreateDelegate(type, target, method, ignoreCase, true);

        public static Delegate CreateDelegate(
            Type type, object target, string method, bool ignoreCase, bool throwOnBindFailure)
        {
            ArgumentNullException.ThrowIfNull(target);
            return Bound(ByName(type, target.GetType(), target, method, ignoreCase), throwOnBindFailure);
        }

        public static Delegate CreateDelegate(Type type, Type target, string method) =>
            CreateDelegate(type, target, method, false);

        public static Delegate CreateDelegate(Type type, Type target, string method, bool ignoreCase) =>
            CreateDelegate(type, target, method, ignoreCase, true);

        public static Delegate CreateDelegate(
            Type type, Type target, string method, bool ignoreCase, bool throwOnBindFailure)
        {
            ArgumentNullException.ThrowIfNull(target);
            return Bound(ByName(type, target, null, method, ignoreCase), throwOnBindFailure);
        }

        /// <summary>Without a target, the method is a static one.</summary>
        private static Delegate ByName(Type type, Type owner, object target, string method, bool ignoreCase)
        {
            ArgumentNullException.ThrowIfNull(type);
            ArgumentNullException.ThrowIfNull(method);
            if (!type.IsSubclassOf(typeof(Delegate))) throw new ArgumentException(SR.Arg_MustBeDelegate, nameof(type));
            BindingFlags flags = AnyAccess | (target == null ? BindingFlags.Static : BindingFlags.Instance);
            if (ignoreCase) flags |= BindingFlags.IgnoreCase;
            for (Type level = owner; level != null; level = level.BaseType)
            {
                foreach (MemberInfo candidate in level.GetMember(method, MemberTypes.Method, flags))
                {
                    if (DelegateBinder.TryBind(type, (MethodInfo)candidate, target, target != null) is { } bound)
                        return bound;
                }
            }
            return null;
        }

        private static Delegate Bound(Delegate bound, bool throwOnBindFailure) =>
            bound is null && throwOnBindFailure ? throw new ArgumentException(SR.Arg_DlgtTargMeth) : bound;
    }

    public partial struct RuntimeMethodHandle
    {
        /// <summary>A box of a value stands for its <c>Nullable</c> as it is, since the invoker knows that.</summary>
        internal static object ReboxToNullable(object src, RuntimeType destNullableType) => src;
    }
}

namespace System.Reflection
{
    internal static class DelegateBinder
    {
        /// <summary>
        /// Null if the method does not fit. A closed delegate passes the target as its first argument.
        /// </summary>
        public static Delegate TryBind(Type type, MethodInfo method, object target, bool mayClose)
        {
            ArgumentNullException.ThrowIfNull(type);
            ArgumentNullException.ThrowIfNull(method);
            if (type is not RuntimeType delegateType)
                throw new ArgumentException(SR.Argument_MustBeRuntimeType, nameof(type));
            if (method is not RuntimeMethodInfo callee)
                throw new ArgumentException(SR.Argument_MustBeRuntimeMethodInfo, nameof(method));
            if (!delegateType.IsDelegate()) throw new ArgumentException(SR.Arg_MustBeDelegate, nameof(type));

            MethodInfo invoke = type.GetMethod("Invoke");
            Type[] passed = invoke.GetParameterTypes();
            Type[] taken = ArgumentTypesOf(callee);
            bool isClosed = mayClose && taken.Length == passed.Length + 1;
            bool fits = !callee.ContainsGenericParameters
                && Fits(callee.ReturnType, invoke.ReturnType)
                && (isClosed
                    ? CanCloseOver(target, taken[0], callee)
                    : target == null && taken.Length == passed.Length);
            for (int i = 0; fits && i < passed.Length; i++) fits = Fits(passed[i], taken[isClosed ? i + 1 : i]);
            if (!fits) return null;

            nint handle = isClosed && target != null && callee is { IsVirtual: true, IsStatic: false }
                ? OverrideFor(target, callee)
                : callee.Code.Handle;
            object bound = Host.NewObject(delegateType.m_handle);
            Reflector.BindDelegate(bound, target, handle, isClosed);
            return Intrinsics.Cast<Delegate>(bound);
        }

        /// <summary>With that of <c>this</c>.</summary>
        private static Type[] ArgumentTypesOf(RuntimeMethodInfo method)
        {
            if (method.IsStatic) return method.GetParameterTypes();
            Type owner = method.Code.Owner;
            return [owner.IsValueType ? owner.MakeByRefType() : owner, .. method.GetParameterTypes()];
        }

        private static bool CanCloseOver(object target, Type first, RuntimeMethodInfo method)
        {
            if (!method.IsStatic) return target == null || method.Code.Owner.IsInstanceOfType(target);
            return !first.IsValueType && !first.IsByRef && !first.IsPointer
                && (target == null || first.IsInstanceOfType(target));
        }

        private static nint OverrideFor(object target, RuntimeMethodInfo method)
        {
            nint found = Reflector.OverrideIn(Intrinsics.HandleOf(target), method.Code.Handle);
            if (found == 0) Host.Unsupported("a delegate to a generic interface's method of an array");
            return method.IsGenericMethod
                ? Reflector.InstantiateMethod(found, Reflector.HandlesOf(method.GetGenericArguments()))
                : found;
        }

        /// <summary>An enum and its underlying type stand for each other.</summary>
        private static bool Fits(Type from, Type to)
        {
            if (from.IsValueType)
                return (from.IsEnum ? from.GetEnumUnderlyingType() : from)
                    == (to.IsEnum ? to.GetEnumUnderlyingType() : to);
            return to.IsAssignableFrom(from);
        }
    }
}
