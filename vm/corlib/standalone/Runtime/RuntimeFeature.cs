namespace System.Runtime.CompilerServices;

/// <summary>The C# compiler looks for these constants before it allows each feature.</summary>
public static class RuntimeFeature
{
    public const string ByRefFields = nameof(ByRefFields);
    public const string ByRefLikeGenerics = nameof(ByRefLikeGenerics);
    public const string CovariantReturnsOfClasses = nameof(CovariantReturnsOfClasses);
    public const string DefaultImplementationsOfInterfaces = nameof(DefaultImplementationsOfInterfaces);
    public const string NumericIntPtr = nameof(NumericIntPtr);
    public const string PortablePdb = nameof(PortablePdb);
    public const string UnmanagedSignatureCallingConvention = nameof(UnmanagedSignatureCallingConvention);
    public const string VirtualStaticsInInterfaces = nameof(VirtualStaticsInInterfaces);

    public static bool IsDynamicCodeSupported => false;

    public static bool IsDynamicCodeCompiled => false;

    public static bool IsSupported(string feature) =>
        feature is ByRefFields or ByRefLikeGenerics or CovariantReturnsOfClasses or DefaultImplementationsOfInterfaces
            or NumericIntPtr or PortablePdb or UnmanagedSignatureCallingConvention or VirtualStaticsInInterfaces;
}
