namespace System;

public sealed class InvalidProgramException : SystemException
{
    public InvalidProgramException() : this(null, null) { }
    public InvalidProgramException(string message) : this(message, null) { }

    public InvalidProgramException(string message, Exception innerException)
        : base(message ?? "Common Language Runtime detected an invalid program.", innerException) =>
        SetCode(0x8013153A);
}

public class BadImageFormatException : SystemException
{
    public BadImageFormatException() : this(null, innerException: null) { }
    public BadImageFormatException(string message) : this(message, innerException: null) { }
    public BadImageFormatException(string message, Exception innerException)
        : base(message ?? "Format of the executable (.exe) or library (.dll) is invalid.", innerException)
        => SetCode(0x8007000B);

    public BadImageFormatException(string message, string fileName) : this(message, fileName, null) { }

    public BadImageFormatException(string message, string fileName, Exception innerException)
        : this(message, innerException) => FileName = fileName;

    public string FileName { get; }

    public override string ToString() => Describe(GetType().ToString(), FileName);
}

public class TypeLoadException : SystemException
{
    public TypeLoadException() : this(null, null) { }
    public TypeLoadException(string message) : this(message, null) { }
    public TypeLoadException(string message, Exception innerException)
        : base(message ?? "Failure has occurred while loading a type.", innerException) => SetCode(0x80131522);
}

public class TypeAccessException : TypeLoadException
{
    public TypeAccessException() : this(null, null) { }
    public TypeAccessException(string message) : this(message, null) { }
    public TypeAccessException(string message, Exception innerException)
        : base(message ?? "Attempt to access the type failed.", innerException) => SetCode(0x80131543);
}

public class EntryPointNotFoundException : TypeLoadException
{
    public EntryPointNotFoundException() : this(null, null) { }
    public EntryPointNotFoundException(string message) : this(message, null) { }
    public EntryPointNotFoundException(string message, Exception innerException)
        : base(message ?? "Entry point was not found.", innerException) => SetCode(0x80131523);
}

public class DllNotFoundException : TypeLoadException
{
    public DllNotFoundException() : this(null, null) { }
    public DllNotFoundException(string message) : this(message, null) { }
    public DllNotFoundException(string message, Exception innerException)
        : base(message ?? "Dll was not found.", innerException) => SetCode(0x80131524);
}

public class MemberAccessException : SystemException
{
    public MemberAccessException() : this(null, null) { }
    public MemberAccessException(string message) : this(message, null) { }
    public MemberAccessException(string message, Exception innerException)
        : base(message ?? "Cannot access member.", innerException) => SetCode(0x8013151A);
}

public class FieldAccessException : MemberAccessException
{
    public FieldAccessException() : this(null, null) { }
    public FieldAccessException(string message) : this(message, null) { }
    public FieldAccessException(string message, Exception innerException)
        : base(message ?? "Attempted to access a field that is not accessible by the caller.", innerException)
        => SetCode(0x80131507);
}

public class MethodAccessException : MemberAccessException
{
    public MethodAccessException() : this(null, null) { }
    public MethodAccessException(string message) : this(message, null) { }
    public MethodAccessException(string message, Exception innerException)
        : base(message ?? "Attempt to access the method failed.", innerException) => SetCode(0x80131510);
}

public class MissingMemberException : MemberAccessException
{
    public MissingMemberException() : this(null, innerException: null) { }
    public MissingMemberException(string message) : this(message, innerException: null) { }
    public MissingMemberException(string message, Exception innerException)
        : base(message ?? "Attempted to access a missing member.", innerException) => SetCode(0x80131512);

    public MissingMemberException(string className, string memberName)
        : this(
            className == null
                ? "Cannot access member."
                : "Member '" + className + "." + memberName + "' not found.") { }
}

public class MissingFieldException : MissingMemberException
{
    public MissingFieldException() : this(null, innerException: null) { }
    public MissingFieldException(string message) : this(message, innerException: null) { }
    public MissingFieldException(string message, Exception innerException)
        : base(message ?? "Attempted to access a non-existing field.", innerException) => SetCode(0x80131511);

    public MissingFieldException(string className, string fieldName)
        : this(
            className == null
                ? "Attempted to access a missing member."
                : "Field '" + className + "." + fieldName + "' not found.") { }
}

public class MissingMethodException : MissingMemberException
{
    public MissingMethodException() : this(null, innerException: null) { }
    public MissingMethodException(string message) : this(message, innerException: null) { }
    public MissingMethodException(string message, Exception innerException)
        : base(message ?? "Attempted to access a missing method.", innerException) => SetCode(0x80131513);

    public MissingMethodException(string className, string methodName)
        : this(
            className == null
                ? "Attempted to access a missing member."
                : "Method '" + className + "." + methodName + "' not found.") { }
}

public sealed class TypeInitializationException : SystemException
{
    public TypeInitializationException(string fullTypeName, Exception innerException)
        : base("The type initializer for '" + fullTypeName + "' threw an exception.", innerException)
    {
        TypeName = fullTypeName ?? "";
        SetCode(0x80131534);
    }

    public string TypeName { get; }
}
