namespace System.Runtime.CompilerServices;

[Flags]
public enum MethodImplOptions
{
    Unmanaged = 0x4,
    NoInlining = 0x8,
    ForwardRef = 0x10,
    Synchronized = 0x20,
    NoOptimization = 0x40,
    PreserveSig = 0x80,
    AggressiveInlining = 0x100,
    AggressiveOptimization = 0x200,
    InternalCall = 0x1000,
    Async = 0x2000,
}

public sealed class MethodImplAttribute(MethodImplOptions methodImplOptions) : Attribute
{
    public MethodImplOptions Value => methodImplOptions;
}

public sealed class CallerArgumentExpressionAttribute(string parameterName) : Attribute
{
    public string ParameterName => parameterName;
}

public sealed class CollectionBuilderAttribute(Type builderType, string methodName) : Attribute
{
    public Type BuilderType => builderType;
    public string MethodName => methodName;
}

public sealed class FixedBufferAttribute(Type elementType, int length) : Attribute
{
    public Type ElementType => elementType;
    public int Length => length;
}

public sealed class InlineArrayAttribute(int length) : Attribute
{
    public int Length => length;
}

public sealed class InterpolatedStringHandlerArgumentAttribute(params string[] arguments) : Attribute
{
    public InterpolatedStringHandlerArgumentAttribute(string argument) : this(new[] { argument }) { }

    public string[] Arguments => arguments;
}

public sealed class OverloadResolutionPriorityAttribute(int priority) : Attribute
{
    public int Priority => priority;
}

public sealed class RefSafetyRulesAttribute(int version) : Attribute
{
    public int Version => version;
}

public sealed class TupleElementNamesAttribute(string[] transformNames) : Attribute
{
    public string[] TransformNames => transformNames;
}

public sealed class CompilerFeatureRequiredAttribute : Attribute
{
    public CompilerFeatureRequiredAttribute(string featureName) { }
}

public sealed class DecimalConstantAttribute : Attribute
{
    public DecimalConstantAttribute(byte scale, byte sign, uint hi, uint mid, uint low) { }
    public DecimalConstantAttribute(byte scale, byte sign, int hi, int mid, int low) { }
}

public sealed class IndexerNameAttribute : Attribute
{
    public IndexerNameAttribute(string indexerName) { }
}

public sealed class CallerMemberNameAttribute : Attribute;
public sealed class CompilerGeneratedAttribute : Attribute;
public sealed class ExtensionAttribute : Attribute;
public sealed class InterpolatedStringHandlerAttribute : Attribute;
public sealed class IsByRefLikeAttribute : Attribute;
public sealed class IsReadOnlyAttribute : Attribute;
public sealed class IsUnmanagedAttribute : Attribute;
public sealed class ParamCollectionAttribute : Attribute;
public sealed class PreserveBaseOverridesAttribute : Attribute;
public sealed class RequiresLocationAttribute : Attribute;
public sealed class ScopedRefAttribute : Attribute;
public sealed class UnsafeValueTypeAttribute : Attribute;

// Named by the modifiers in signatures.
public static class IsConst;
public static class IsExternalInit;
public static class IsVolatile;
public class CallConvCdecl;
public class CallConvStdcall;
