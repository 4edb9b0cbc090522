extern alias real;

using System.Runtime.InteropServices;

namespace System
{
    // The stubs call these with the address of each argument. Only the last is given a type.
    internal static unsafe partial class RuntimeCalls
    {
        internal static void CallImport(nint import, nint none, NativeSlots* arguments, byte* result)
        {
            NativeSignature signature = NativeSignature.OfImport(import);
            if (signature.Function == 0) signature.Function = NativeLibraries.Link(import, signature);
            NativeCall.Make(signature, signature.Function, (nint*)arguments, result);
        }

        internal static void CallNativeDelegate(nint invoke, nint none, NativeSlots* arguments, byte* result)
        {
            var function = Intrinsics.As<byte, NativeFunction>(ref **(byte**)arguments);
            NativeCall.Make(NativeSignature.OfDelegate(invoke), function.Pointer, (nint*)arguments + 1, result);
        }

        internal static void CallNativePointer(nint caller, nint type, NativeSlots* arguments, byte* result)
        {
            NativeSignature signature = NativeSignature.OfPointer(caller, type);
            nint function = *((nint**)arguments)[signature.Parameters.Length];
            NativeCall.Make(signature, function, (nint*)arguments, result);
        }

        internal static object CallbackTarget(int number) => Callbacks.Target(number);

        internal static void ClearSystemError() => Imports.SystemNative.SetErrNo(0);

        internal static void KeepSystemError() => MarshalPatch.SetLastPInvokeError(Imports.SystemNative.GetErrNo());
    }
}

namespace System.Runtime.InteropServices
{
    using Intrinsics = System.Intrinsics;

    /// <summary>One call of a native function. Each argument is passed around the rest, so its pin lasts.</summary>
    internal unsafe ref struct NativeCall
    {
        private NativeSignature _signature;
        private nint _function;
        private nint* _arguments;
        private byte* _slots;
        private byte* _result;
        private int _passed;

        public static void Make(NativeSignature signature, nint function, nint* arguments, byte* result)
        {
            NativeSlots slots = default;
            var call = new NativeCall
            {
                _signature = signature, _function = function, _arguments = arguments, _slots = (byte*)&slots,
                _result = result,
            };
            call.PassRest();
        }

        public void PassRest()
        {
            int index = _passed++;
            if (index < _signature.Parameters.Length)
            {
                _signature.Parameters[index].Pass(ref *(byte*)_arguments[index], SlotOf(index), ref this);
                return;
            }
            if (_function == NativeLibraries.Absent) Refuse();
            NativeSlots returned = default;
            if (_signature.GivesStatus) *(void**)SlotOf(index) = &returned;
            // A failure to make a handle must come before there is something to leak.
            _signature.Result?.Prepare(ref *_result);

            if (_signature.KeepsError) RuntimeCalls.ClearSystemError();
            int status = Invoke(&returned);
            if (_signature.KeepsError) RuntimeCalls.KeepSystemError();
            if (status < 0) real::System.Runtime.InteropServices.Marshal.ThrowExceptionForHR(status);
            _signature.Result?.Take(ref *_result, (byte*)&returned);
        }

        /// <summary>The value that an integer parameter has now, for the length of an array.</summary>
        public readonly long NumberAt(int index) => _signature.NumberAt(index, SlotOf(index));

        private readonly byte* SlotOf(int index) => _slots + _signature.Offsets[index];

        // `check` hands a pointer's origin back in one way and a struct's in another, so the call must say which.
        private readonly int Invoke(NativeSlots* returned)
        {
            ref NativeSlots slots = ref *(NativeSlots*)_slots;
            if (_signature.GivesStatus) return (int)((delegate*<NativeSlots, long>)_function)(slots);
            if (_signature.Result is { Size: > 8 }) *returned = ((delegate*<NativeSlots, NativeSlots>)_function)(slots);
            else if (_signature.GivesStruct) *(double*)returned = ((delegate*<NativeSlots, double>)_function)(slots);
            else *(nint*)returned = ((delegate*<NativeSlots, nint>)_function)(slots);
            return 0;
        }

        /// <summary>`check` looks at each pointer as it becomes a reference.</summary>
        private readonly void Refuse()
        {
            for (int at = 0; at < _signature.Offsets[^1]; at += sizeof(nint))
                Consider(ref Intrinsics.ToRef<byte>(*(void**)(_slots + at)));
            string library = Foreign.ImportedLibrary(_signature.Import, out _) ?? "";
            Foreign.Missing(library, Foreign.ImportedName(_signature.Import));
        }

        [CompilerServices.MethodImpl(CompilerServices.MethodImplOptions.NoInlining)]
        private static void Consider(ref byte target) { }
    }

    /// <summary>The target of a delegate that stands for a native function.</summary>
    internal sealed class NativeFunction(nint pointer)
    {
        public nint Pointer => pointer;
    }
}
