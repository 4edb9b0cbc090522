namespace System;

public class ArithmeticException : SystemException
{
    public ArithmeticException() : this(null, null) { }
    public ArithmeticException(string message) : this(message, null) { }
    public ArithmeticException(string message, Exception innerException)
        : base(message ?? "Overflow or underflow in the arithmetic operation.", innerException) => SetCode(0x80070216);
}

public class DivideByZeroException : ArithmeticException
{
    public DivideByZeroException() : this(null, null) { }
    public DivideByZeroException(string message) : this(message, null) { }
    public DivideByZeroException(string message, Exception innerException)
        : base(message ?? "Attempted to divide by zero.", innerException) => SetCode(0x80020012);
}

public class OverflowException : ArithmeticException
{
    public OverflowException() : this(null, null) { }
    public OverflowException(string message) : this(message, null) { }
    public OverflowException(string message, Exception innerException)
        : base(message ?? "Arithmetic operation resulted in an overflow.", innerException) => SetCode(0x80131516);
}

public class NotFiniteNumberException : ArithmeticException
{
    public NotFiniteNumberException() : this(null, null) { }
    public NotFiniteNumberException(string message) : this(message, null) { }
    public NotFiniteNumberException(string message, Exception innerException)
        : base(message ?? "Number encountered was not a finite quantity.", innerException) => SetCode(0x80131528);

    public NotFiniteNumberException(double offendingNumber)
        : this("Overflow or underflow in the arithmetic operation.", offendingNumber, null) { }

    public NotFiniteNumberException(string message, double offendingNumber) : this(message, offendingNumber, null) { }

    public NotFiniteNumberException(string message, double offendingNumber, Exception innerException)
        : this(message, innerException) => OffendingNumber = offendingNumber;

    public double OffendingNumber { get; }
}
