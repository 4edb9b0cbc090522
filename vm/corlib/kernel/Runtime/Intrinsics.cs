using System.Runtime.CompilerServices;

namespace System;

/// <summary>What C# cannot say. Lowering replaces each call with an instruction or a constant.</summary>
internal static unsafe class Intrinsics
{
    private const MethodImplOptions Vm = MethodImplOptions.InternalCall;

    [MethodImpl(Vm)] public static extern ref TTo As<TFrom, TTo>(ref TFrom source);
    [MethodImpl(Vm)] public static extern ref T Mutable<T>(scoped in T source);
    [MethodImpl(Vm)] public static extern T Cast<T>(object source) where T : class;
    [MethodImpl(Vm)] public static extern void* ToPointer<T>(ref T source);
    [MethodImpl(Vm)] public static extern ref T ToRef<T>(void* source);
    [MethodImpl(Vm)] public static extern ref T Add<T>(ref T source, nint elements);
    [MethodImpl(Vm)] public static extern ref T AddBytes<T>(ref T source, nint bytes);
    [MethodImpl(Vm)] public static extern nint Distance<T>(ref T origin, ref T target);
    [MethodImpl(Vm)] public static extern bool Same<T>(ref T left, ref T right);
    [MethodImpl(Vm)] public static extern bool Below<T>(ref T left, ref T right);

    /// <summary>Throws <see cref="IndexOutOfRangeException"/> unless the index is below the length.</summary>
    [MethodImpl(Vm)] public static extern ref T ElementAt<T>(ref T first, int length, int index);
    [MethodImpl(Vm)] public static extern char CharAt(string text, int index);

    /// <summary>The byte after the method-table pointer. Throws for null.</summary>
    [MethodImpl(Vm)] public static extern ref byte Data(object instance);
    /// <summary>The byte after a vector's length, from which `check` allows only the elements.</summary>
    [MethodImpl(Vm)] public static extern ref byte Elements(object array);
    [MethodImpl(Vm)] public static extern nint HandleOf(object instance);
    [MethodImpl(Vm)] public static extern Type TypeOf(object instance);
    [MethodImpl(Vm)] public static extern int IdentityHash(object instance);
    // How many bytes decide whether two of this struct are equal. Zero if its fields must be asked.
    [MethodImpl(Vm)] public static extern int ComparedSizeOf(ValueType box);
    [MethodImpl(Vm)] public static extern int RankOf(Array array);
    [MethodImpl(Vm)] public static extern bool IsVector(Array array);
    [MethodImpl(Vm)] public static extern int ElementSizeOf(Array array);

    // These are constants, and a branch that one of them rules out is never lowered.
    [MethodImpl(Vm)] public static extern nint Handle<T>();
    [MethodImpl(Vm)] public static extern int SizeOf<T>();
    [MethodImpl(Vm)] public static extern bool HasReferences<T>();
    [MethodImpl(Vm)] public static extern bool IsValueType<T>();
    [MethodImpl(Vm)] public static extern bool IsEnum<T>();
    [MethodImpl(Vm)] public static extern bool IsNullable<T>();
    [MethodImpl(Vm)] public static extern bool IsExactly<T, TOther>();
    /// <summary>Whether every non-null <typeparamref name="T"/> can be cast to <typeparamref name="TBase"/>.</summary>
    [MethodImpl(Vm)] public static extern bool IsAssignable<T, TBase>();
    /// <summary>An integer, <c>char</c>, <c>bool</c> or enum: equal values have equal bytes.</summary>
    [MethodImpl(Vm)] public static extern bool IsBitwiseEquatable<T>();

    /// <summary>Runs the parameterless constructor, which a struct need not have.</summary>
    [MethodImpl(Vm)] public static extern T New<T>();

    [MethodImpl(Vm)] public static extern long DoubleToBits(double value);
    [MethodImpl(Vm)] public static extern double BitsToDouble(long bits);
    [MethodImpl(Vm)] public static extern int SingleToBits(float value);
    [MethodImpl(Vm)] public static extern float BitsToSingle(int bits);
    [MethodImpl(Vm)] public static extern double Sqrt(double value);
    [MethodImpl(Vm)] public static extern double Abs(double value);
    [MethodImpl(Vm)] public static extern double Floor(double value);
    [MethodImpl(Vm)] public static extern double Ceiling(double value);
    [MethodImpl(Vm)] public static extern ulong MultiplyHigh(ulong left, ulong right);
    [MethodImpl(Vm)] public static extern int PopCount(ulong value);
    [MethodImpl(Vm)] public static extern int LeadingZeros(ulong value);
    [MethodImpl(Vm)] public static extern int TrailingZeros(ulong value);
}

/// <summary>
/// A <c>ref</c> field, which the disassembler cannot print. The loader lays its one field out as a byref.
/// </summary>
internal readonly ref struct ByReference<T>
{
    private readonly nint _value;

    [MethodImpl(MethodImplOptions.InternalCall)] public extern ByReference(ref T value);

    public extern ref T Value { [MethodImpl(MethodImplOptions.InternalCall)] get; }
}
