namespace System.Text;

public sealed class EncoderFallbackException : ArgumentException
{
    public EncoderFallbackException() { }
    public EncoderFallbackException(string message) : base(message) { }
    public EncoderFallbackException(string message, Exception innerException) : base(message, innerException) { }

    internal EncoderFallbackException(char unknown, int index)
        : base($@"Unable to translate Unicode character \\u{(int)unknown:X4} at index {index} to specified code page.")
    {
        CharUnknown = unknown;
        Index = index;
    }

    public char CharUnknown { get; }
    public int Index { get; }
}

public sealed class DecoderFallbackException : ArgumentException
{
    public DecoderFallbackException() { }
    public DecoderFallbackException(string message) : base(message) { }
    public DecoderFallbackException(string message, Exception innerException) : base(message, innerException) { }

    public DecoderFallbackException(string message, byte[] bytesUnknown, int index) : base(message)
    {
        BytesUnknown = bytesUnknown;
        Index = index;
    }

    internal DecoderFallbackException(byte[] unknown, int index)
        : this($"Unable to translate bytes {List(unknown)} at index {index} from specified code page to Unicode.",
            unknown, index)
    {
    }

    public byte[] BytesUnknown { get; }
    public int Index { get; }

    private static string List(byte[] bytes)
    {
        string list = "";
        foreach (byte b in bytes) list += $"[{b:X2}]";
        return list;
    }
}
