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
        // Each unit takes a byte or more, so no step can get further than that.
        int length = Math.Min(inputLength, Math.Min(room, UnitsInStep) + 2);
        OperationStatus status = Encode(new(input, length), new(output, room), out int read, out int written);
        inputLeft = input + read;
        outputLeft = output + written;
        return IsCutShort(status, length, inputLength)
            ? TranscodeRest(input + inputLength, output + room, ref inputLeft, ref outputLeft)
            : status;
    }

    private static bool IsCutShort(OperationStatus status, int length, int inputLength) =>
        length < inputLength && status is OperationStatus.Done or OperationStatus.NeedMoreData;

    private static OperationStatus TranscodeRest(char* inputEnd, byte* outputEnd, ref char* input, ref byte* output)
    {
        while (true)
        {
            int inputLength = (int)(inputEnd - input), length = Math.Min(inputLength, UnitsInStep);
            int room = (int)(outputEnd - output);
            OperationStatus status = Encode(new(input, length), new(output, room), out int read, out int written);
            input += read;
            output += written;
            if (!IsCutShort(status, length, inputLength)) return status;
        }
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern OperationStatus Encode(
        ReadOnlySpan<char> text, Span<byte> destination, out int unitsRead, out int bytesWritten);
}
