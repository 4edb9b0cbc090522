using System.Globalization;
using System.Reflection;

namespace System;

public static class Activator
{
    private const BindingFlags PublicConstructors = BindingFlags.Public | BindingFlags.Instance;
    private const BindingFlags AllConstructors = PublicConstructors | BindingFlags.NonPublic;
    private const BindingFlags LookupFlags = (BindingFlags)0xFF;

    /// <summary>What <c>new T()</c> compiles to, so it looks for the reason only after a failure.</summary>
    public static T CreateInstance<T>()
    {
        try
        {
            return Intrinsics.New<T>();
        }
        catch (Exception error)
        {
            DefaultConstructor(typeof(T), PublicConstructors);
            throw new TargetInvocationException(error);
        }
    }

    public static object CreateInstance(Type type) => CreateInstance(type, nonPublic: false);

    public static object CreateInstance(Type type, bool nonPublic)
    {
        ArgumentNullException.ThrowIfNull(type);
        RequireCreatable(type);
        if (type.IsValueType && MethodSearch.ParameterlessConstructor(type.Handle) == 0) return ZeroOf(type);
        return DefaultConstructor(type, nonPublic ? AllConstructors : PublicConstructors).Invoke(null);
    }

    public static object CreateInstance(Type type, params object[] args) =>
        CreateInstance(type, PublicConstructors, null, args, null);

    public static object CreateInstance(
        Type type, BindingFlags bindingAttr, Binder binder, object[] args, CultureInfo culture)
    {
        ArgumentNullException.ThrowIfNull(type);
        RequireCreatable(type);
        if ((bindingAttr & LookupFlags) == 0) bindingAttr |= PublicConstructors;

        args ??= [];
        bool isDefault = args.Length == 0 && (bindingAttr & PublicConstructors) == PublicConstructors;
        if (isDefault && type.IsValueType)
            return CreateInstance(type, nonPublic: (bindingAttr & BindingFlags.NonPublic) != 0);
        ConstructorInfo constructor = ConstructorFor(type, bindingAttr, args);
        if (type.IsAbstract)
            throw new MemberAccessException(
                "Cannot create an instance of " + type + " because it is an abstract class.");
        return constructor.Invoke(bindingAttr, binder, args, culture);
    }

    private static void RequireCreatable(Type type)
    {
        if (type.IsGenericTypeDefinition)
            throw new ArgumentException(
                "Cannot create an instance of " + type + " because Type.ContainsGenericParameters is true.");
        if (type.IsByRefLike) throw new NotSupportedException("Cannot create boxed ByRef-like values.");
        if (type == typeof(void))
            throw new NotSupportedException("Cannot dynamically create an instance of System.Void.");
    }

    /// <summary>A value type's default, boxed.</summary>
    internal static object ZeroOf(Type type) => type.Has(TypeTraits.Nullable) ? null : Host.NewObject(type.Handle);

    /// <summary>Null for a struct that declares none.</summary>
    private static ConstructorInfo DefaultConstructor(Type type, BindingFlags flags)
    {
        string Cannot(string reason) =>
            "Cannot dynamically create an instance of type '" + type + "'. Reason: " + reason;
        MissingMethodException Missing(string reason) => new(Cannot(reason));

        if (type.IsInterface) throw Missing("Cannot create an instance of an interface.");
        if (type.IsAbstract) throw Missing("Cannot create an abstract class.");
        if (type == typeof(string)) throw Missing("Uninitialized Strings cannot be created.");
        if (type.Has(TypeTraits.Array | TypeTraits.Pointer | TypeTraits.ByRef)) throw Missing("Type is not supported.");
        if (type.IsSubclassOf(typeof(Delegate))) throw new ArgumentException(Cannot("Type is not supported."));

        ConstructorInfo constructor = type.GetConstructor(flags, Array.Empty<Type>());
        if (constructor is not null) return constructor;
        if (MethodSearch.ParameterlessConstructor(type.Handle) != 0)
            throw new MissingMethodException("No parameterless constructor defined for type '" + type + "'.");
        return type.IsValueType ? null : throw Missing("No parameterless constructor defined.");
    }

    private static ConstructorInfo ConstructorFor(Type type, BindingFlags flags, object[] arguments)
    {
        var types = new Type[arguments.Length];
        for (int i = 0; i < types.Length; i++) types[i] = arguments[i]?.GetType();

        nint constructor = MethodSearch.Choose(MethodSearch.FindConstructors(type, flags), types);
        return constructor != 0
            ? new RuntimeConstructorInfo(constructor)
            : throw new MissingMethodException("Constructor on type '" + type.FullName + "' not found.");
    }
}
