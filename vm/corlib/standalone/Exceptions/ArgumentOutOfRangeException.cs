using System.Collections.Generic;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace System;

public class ArgumentOutOfRangeException : ArgumentException
{
    private readonly object _actualValue;

    public ArgumentOutOfRangeException() : this(null, null, null, null) { }
    public ArgumentOutOfRangeException(string paramName) : this(paramName, null, null, null) { }
    public ArgumentOutOfRangeException(string paramName, string message) : this(paramName, null, message, null) { }
    public ArgumentOutOfRangeException(string message, Exception innerException)
        : this(null, null, message, innerException) { }

    public ArgumentOutOfRangeException(string paramName, object actualValue, string message)
        : this(paramName, actualValue, message, null) { }

    private ArgumentOutOfRangeException(string paramName, object actualValue, string message, Exception innerException)
        : base(message ?? "Specified argument was out of the range of valid values.", paramName, innerException)
    {
        _actualValue = actualValue;
        SetCode(0x80131502);
    }

    public virtual object ActualValue => _actualValue;

    public override string Message =>
        _actualValue == null ? base.Message : base.Message + "\nActual value was " + _actualValue + ".";

    public static void ThrowIfZero<T>(T value, [CallerArgumentExpression(nameof(value))] string paramName = null)
        where T : INumberBase<T>
    {
        if (T.IsZero(value)) Throw(paramName, value, Rule.NonZero, null);
    }

    public static void ThrowIfNegative<T>(T value, [CallerArgumentExpression(nameof(value))] string paramName = null)
        where T : INumberBase<T>
    {
        if (T.IsNegative(value)) Throw(paramName, value, Rule.NonNegative, null);
    }

    public static void ThrowIfNegativeOrZero<T>(
        T value, [CallerArgumentExpression(nameof(value))] string paramName = null)
        where T : INumberBase<T>
    {
        if (T.IsNegative(value) || T.IsZero(value)) Throw(paramName, value, Rule.Positive, null);
    }

    public static void ThrowIfEqual<T>(
        T value, T other, [CallerArgumentExpression(nameof(value))] string paramName = null)
    {
        if (EqualityComparer<T>.Default.Equals(value, other)) Throw(paramName, value, Rule.Different, other);
    }

    public static void ThrowIfNotEqual<T>(
        T value, T other, [CallerArgumentExpression(nameof(value))] string paramName = null)
    {
        if (!EqualityComparer<T>.Default.Equals(value, other)) Throw(paramName, value, Rule.Equal, other);
    }

    public static void ThrowIfGreaterThan<T>(
        T value, T other, [CallerArgumentExpression(nameof(value))] string paramName = null)
        where T : IComparable<T>
    {
        if (value.CompareTo(other) > 0) Throw(paramName, value, Rule.AtMost, other);
    }

    public static void ThrowIfGreaterThanOrEqual<T>(
        T value, T other, [CallerArgumentExpression(nameof(value))] string paramName = null) where T : IComparable<T>
    {
        if (value.CompareTo(other) >= 0) Throw(paramName, value, Rule.Below, other);
    }

    public static void ThrowIfLessThan<T>(
        T value, T other, [CallerArgumentExpression(nameof(value))] string paramName = null)
        where T : IComparable<T>
    {
        if (value.CompareTo(other) < 0) Throw(paramName, value, Rule.AtLeast, other);
    }

    public static void ThrowIfLessThanOrEqual<T>(
        T value, T other, [CallerArgumentExpression(nameof(value))] string paramName = null) where T : IComparable<T>
    {
        if (value.CompareTo(other) <= 0) Throw(paramName, value, Rule.Above, other);
    }

    // Not the wording itself, since a guard that held a string literal could not be inlined.
    private enum Rule { NonZero, NonNegative, Positive, Different, Equal, AtMost, Below, AtLeast, Above }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void Throw(string paramName, object value, Rule rule, object other)
    {
        string requirement = rule switch
        {
            Rule.NonZero => "be a non-zero value",
            Rule.NonNegative => "be a non-negative value",
            Rule.Positive => "be a non-negative and non-zero value",
            Rule.Different => "not be equal to " + Quoted(other),
            Rule.Equal => "be equal to " + Quoted(other),
            Rule.AtMost => "be less than or equal to " + Quoted(other ?? ""),
            Rule.Below => "be less than " + Quoted(other ?? ""),
            Rule.AtLeast => "be greater than or equal to " + Quoted(other ?? ""),
            _ => "be greater than " + Quoted(other ?? ""),
        };
        throw new ArgumentOutOfRangeException(
            paramName, value, paramName + " (" + Quoted(value) + ") must " + requirement + ".");
    }

    private static string Quoted(object value) => "'" + (value ?? "null") + "'";
}
