using System.Buffers;
using System.Runtime.CompilerServices;

namespace System.Text.Unicode;

/// <summary>.NET's own is long, and without vectors slow.</summary>
internal static unsafe class Utf8UtilityPatch
{
    /// <summary>No more is copied out for one step.</summary>
    private const int UnitsInStep = 1 << 16;

    public static OperationStatus TranscodeToUtf8(
        char* input, int inputLength, byte* output, int room, out char* inputLeft, out byte* outputLeft)
    {
        inputLeft = input;
        outputLeft = output;
        while (true)
        {
            // Each unit takes a byte or more, so no step can get further than that.
            int length = Math.Min(inputLength, Math.Min(room, UnitsInStep) + 2);
            OperationStatus status =
                Encode(new(inputLeft, length), new(outputLeft, room), out int read, out int written);
            inputLeft += read;
            outputLeft += written;
            bool isCutShort = length < inputLength && status is OperationStatus.Done or OperationStatus.NeedMoreData;
            if (!isCutShort) return status;
            inputLength -= read;
            room -= written;
        }
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern OperationStatus Encode(
        ReadOnlySpan<char> text, Span<byte> destination, out int unitsRead, out int bytesWritten);
}
