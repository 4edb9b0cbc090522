namespace System.Reflection;

/// <summary>Makes objects and values with their parameterless constructors.</summary>
internal static unsafe class Instances
{
    /// <summary>Zero if there is none.</summary>
    public static nint DefaultConstructor(nint type)
    {
        for (int i = 0; Host.FindMethod(type, ".ctor", i) is not 0 and var constructor; i++)
        {
            if (Reflector.ParameterCount(constructor) == 0) return constructor;
        }
        return 0;
    }

    /// <summary>For a class of the library's own that has such a constructor.</summary>
    public static object CreateTrusted(nint type)
    {
        object instance = Host.NewObject(type);
        ((delegate*<object, void>)DefaultConstructor(type))(instance);
        return instance;
    }

    public static object Create(RuntimeType type, bool publicOnly, bool wrapsExceptions)
    {
        nint constructor = ConstructorToUse(type, publicOnly);
        if (type.IsNullableOfT) return null;
        if (type.IsByRefLike) throw new NotSupportedException(SR.NotSupported_ByRefLike);
        object instance = Host.NewObject(type.m_handle);
        if (constructor == 0) return instance;
        try
        {
            if (type.IsActualValueType) ((delegate*<ref byte, void>)constructor)(ref Intrinsics.Data(instance));
            else ((delegate*<object, void>)constructor)(instance);
        }
        catch (Exception error) when (wrapsExceptions)
        {
            throw new TargetInvocationException(error);
        }
        return instance;
    }

    public static void ConstructInPlace(RuntimeType type, ref byte value)
    {
        var construct = (delegate*<ref byte, void>)ConstructorToUse(type, publicOnly: true);
        try
        {
            if (construct != null) construct(ref value);
        }
        catch (Exception error)
        {
            throw new TargetInvocationException(error);
        }
    }

    /// <summary>Zero for a struct that has none.</summary>
    private static nint ConstructorToUse(RuntimeType type, bool publicOnly)
    {
        type.CreateInstanceCheckThis();
        if (type.IsInterface) throw Missing(type, "Cannot create an instance of an interface.");
        if (type.IsAbstract) throw Missing(type, "Cannot create an abstract class.");
        if (type == typeof(string)) throw Missing(type, "Uninitialized Strings cannot be created.");
        nint constructor = DefaultConstructor(type.m_handle);
        if (constructor == 0)
            return type.IsActualValueType ? 0 : throw Missing(type, "No parameterless constructor defined.");

        var flags = (MethodAttributes)Reflector.Flags(Subject.Of(SubjectKind.Method, constructor));
        if (publicOnly && (flags & MethodAttributes.MemberAccessMask) != MethodAttributes.Public)
            throw new MissingMethodException(SR.Format(SR.Arg_NoDefCTor, type));
        return constructor;
    }

    private static MissingMethodException Missing(Type type, string reason) =>
        new(SR.Format(SR.Activator_CannotCreateInstance, type, reason));
}
