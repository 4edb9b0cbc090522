using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System;

/// <summary>On .NET the codes differ from run to run, so any will do. These are cheap and always the same.</summary>
public struct HashCode
{
    private uint _state;

    public static int Combine<T1>(T1 value1) => Finish(Mix(0, value1));

    public static int Combine<T1, T2>(T1 value1, T2 value2) => Finish(Mix(Mix(0, value1), value2));

    public static int Combine<T1, T2, T3>(T1 value1, T2 value2, T3 value3) =>
        Finish(Mix(Mix(Mix(0, value1), value2), value3));

    public static int Combine<T1, T2, T3, T4>(T1 value1, T2 value2, T3 value3, T4 value4) =>
        Finish(Mix(Mix(Mix(Mix(0, value1), value2), value3), value4));

    public static int Combine<T1, T2, T3, T4, T5>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5) =>
        Finish(Mix(MixFour(value1, value2, value3, value4), value5));

    public static int Combine<T1, T2, T3, T4, T5, T6>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6) =>
        Finish(Mix(Mix(MixFour(value1, value2, value3, value4), value5), value6));

    public static int Combine<T1, T2, T3, T4, T5, T6, T7>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7) =>
        Finish(Mix(Mix(Mix(MixFour(value1, value2, value3, value4), value5), value6), value7));

    public static int Combine<T1, T2, T3, T4, T5, T6, T7, T8>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7, T8 value8) =>
        Finish(Mix(Mix(Mix(Mix(MixFour(value1, value2, value3, value4), value5), value6), value7), value8));

    public void Add<T>(T value) => _state = Mix(_state, value);

    public void Add<T>(T value, IEqualityComparer<T> comparer) =>
        Add(
            comparer == null || DefaultEquality.IsNull(value)
                ? DefaultEquality.Hash(value)
                : comparer.GetHashCode(value));

    public void AddBytes(ReadOnlySpan<byte> value)
    {
        if (value.Length != 0) Add(Host.HashBytes(ref value.First, (nuint)value.Length));
    }

    public int ToHashCode() => Finish(_state);

    public override int GetHashCode() => throw new NotSupportedException(
        "HashCode is a mutable struct and should not be compared with other HashCodes. Use ToHashCode to retrieve " +
        "the computed hash code.");

    public override bool Equals(object obj) =>
        throw new NotSupportedException(
            "HashCode is a mutable struct and should not be compared with other HashCodes.");

    /// <summary>The addend makes a zero count, and the shift carries high bits down for the next product.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static uint Mix<T>(uint state, T value) =>
        ((state ^ (state >> 15)) + (uint)DefaultEquality.Hash(value) + 0x7F4A7C15) * 0x9E3779B1;

    private static uint MixFour<T1, T2, T3, T4>(T1 value1, T2 value2, T3 value3, T4 value4) =>
        Mix(Mix(Mix(Mix(0, value1), value2), value3), value4);

    private static int Finish(uint state) => (int)(state ^ (state >> 16));
}
