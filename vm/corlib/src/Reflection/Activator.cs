using System.Globalization;
using System.Reflection;

namespace System;

public static class Activator
{
    private const BindingFlags PublicConstructors = BindingFlags.Public | BindingFlags.Instance;
    private const BindingFlags AllConstructors = PublicConstructors | BindingFlags.NonPublic;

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

    public static object CreateInstance(Type type, bool nonPublic) =>
        CreateInstance(type, nonPublic ? AllConstructors : PublicConstructors, null, null, null);

    public static object CreateInstance(Type type, params object[] args) =>
        CreateInstance(type, PublicConstructors, null, args, null);

    public static object CreateInstance(
        Type type, BindingFlags bindingAttr, Binder binder, object[] args, CultureInfo culture)
    {
        ArgumentNullException.ThrowIfNull(type);
        if (type.IsGenericTypeDefinition)
            throw new ArgumentException(
                "Cannot create an instance of " + type + " because Type.ContainsGenericParameters is true.");
        if (type.IsByRefLike) throw new NotSupportedException("Cannot create boxed ByRef-like values.");
        if (type == typeof(void))
            throw new NotSupportedException("Cannot dynamically create an instance of System.Void.");
        if ((bindingAttr & (BindingFlags.Public | BindingFlags.NonPublic)) == 0) bindingAttr |= PublicConstructors;

        ConstructorInfo constructor = args == null || args.Length == 0
            ? DefaultConstructor(type, bindingAttr)
            : ConstructorFor(type, bindingAttr, args);
        return constructor is null ? ZeroOf(type) : constructor.Invoke(bindingAttr, binder, args, culture);
    }

    /// <summary>A value type's default, boxed.</summary>
    internal static object ZeroOf(Type type) => type.Has(TypeTraits.Nullable) ? null : Host.NewObject(type.Handle);

    /// <summary>Null for a struct that declares none.</summary>
    private static ConstructorInfo DefaultConstructor(Type type, BindingFlags flags)
    {
        ConstructorInfo constructor = type.GetConstructor(flags, Array.Empty<Type>());
        string problem = type.IsInterface ? "Cannot create an instance of an interface."
            : type.IsAbstract ? "Cannot create an abstract class."
            : type == typeof(string) ? "Uninitialized Strings cannot be created."
            : constructor is null && !type.IsValueType ? "No parameterless constructor defined."
            : null;
        return problem == null
            ? constructor
            : throw new MissingMethodException(
                "Cannot dynamically create an instance of type '" + type + "'. Reason: " + problem);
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
