using System.Text;

namespace System.IO;

/// <summary>The part of an array that a reader or writer is given.</summary>
internal static class CharWindow
{
    public static Span<char> Of(char[] buffer, int index, int count)
    {
        TextGuard.NotNull(buffer);
        TextGuard.NotNegative(index);
        TextGuard.NotNegative(count);
        if (count > buffer.Length - index)
            throw new ArgumentException("Offset and length were out of bounds for the array or count is greater "
                + "than the number of elements from index to the end of the source collection.");
        return new(buffer, index, count);
    }
}
