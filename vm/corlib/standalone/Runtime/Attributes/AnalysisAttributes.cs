namespace System.Diagnostics.CodeAnalysis;

public sealed class DoesNotReturnAttribute : Attribute;

public sealed class UnscopedRefAttribute : Attribute;
