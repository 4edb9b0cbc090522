extern alias real;

using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;
using RealMarshal = real::System.Runtime.InteropServices.Marshal;

namespace System;

/// <summary>What the kernel finds in the embedded library's own classes, and .NET's lack.</summary>
internal static unsafe class KernelNeeds
{
    extension(Type type)
    {
        public nint Handle => type is RuntimeType own
            ? own.m_handle
            : (type.UnderlyingSystemType as RuntimeType ?? throw new ArgumentException(SR.Arg_MustBeType)).m_handle;

        public bool Has(TypeTraits anyOf) => Host.Traits(type.Handle).HasAny(anyOf);

        public static RuntimeType FromHandle(nint handle) =>
            handle == 0 ? null : Intrinsics.Cast<RuntimeType>(Host.TypeObject(handle));

        public static nint WithoutNullable(nint handle) =>
            Host.Traits(handle).HasAny(TypeTraits.Nullable)
                ? Host.RelatedType(handle, TypeRelation.Argument, 0)
                : handle;
    }

    extension(RuntimeTypeHandle handle)
    {
        public Type Type => handle.m_type;
    }

    extension(Array array)
    {
        public nint ElementType => Host.RelatedType(Intrinsics.HandleOf(array), TypeRelation.Element, 0);

        public ref byte FirstByte => ref MemoryMarshal.GetArrayDataReference(array);

        public ref byte ByteAt(int position, int elementSize) =>
            ref Intrinsics.AddBytes(ref array.FirstByte, (nint)position * elementSize);
    }

    extension(string text)
    {
        public ref char FirstChar => ref text._firstChar;
    }

    extension(Encoding utf8)
    {
        /// <summary>The length without a last character that is cut short.</summary>
        public int WholeLength(ReadOnlySpan<byte> bytes) =>
            Rune.DecodeLastFromUtf8(bytes, out _, out int last) == Buffers.OperationStatus.NeedMoreData
                ? bytes.Length - last
                : bytes.Length;
    }

    // The kernel's part of the class hides the rest.
    extension(Marshal)
    {
        public static nint StringToCoTaskMemUTF8(string text) => RealMarshal.StringToCoTaskMemUTF8(text);
        public static nint StringToCoTaskMemUni(string text) => RealMarshal.StringToCoTaskMemUni(text);
        public static nint StringToBSTR(string text) => RealMarshal.StringToBSTR(text);
        public static string PtrToStringUTF8(nint text) => RealMarshal.PtrToStringUTF8(text);
        public static string PtrToStringUni(nint text) => RealMarshal.PtrToStringUni(text);
        public static string PtrToStringBSTR(nint text) => RealMarshal.PtrToStringBSTR(text);
        public static void FreeBSTR(nint text) => RealMarshal.FreeBSTR(text);

        public static nint NewBstr(ReadOnlySpan<byte> bytes)
        {
            nint text = RealMarshal.AllocBSTRByteLen((uint)bytes.Length);
            bytes.CopyTo(new Span<byte>((void*)text, bytes.Length));
            return text;
        }
    }
}

internal static class DefaultEquality
{
    public static bool Equal<T>(T left, T right) => EqualityComparer<T>.Default.Equals(left, right);
}
