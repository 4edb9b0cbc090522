using System.IO;
using System.Text;
using Imports;

namespace System;

/// <summary>
/// The class is in System.Console. Its own streams prepare for a terminal, which a program never has.
/// </summary>
internal static class ConsolePalPatch
{
    public static Stream OpenStandardOutput() => new StandardOutputStream(StandardStream.Out);

    public static Stream OpenStandardError() => new StandardOutputStream(StandardStream.Error);

    /// <summary>As on the embedded library, the locale's variables do not change it.</summary>
    public static Encoding GetConsoleEncoding() => Encoding.Default;
}

internal sealed class StandardOutputStream(StandardStream stream) : Stream
{
    private bool _isClosed;

    public override bool CanRead => false;
    public override bool CanSeek => false;
    public override bool CanWrite => !_isClosed;
    public override long Length => throw Unseekable();

    public override long Position
    {
        get => throw Unseekable();
        set => throw Unseekable();
    }

    public override long Seek(long offset, SeekOrigin origin) => throw Unseekable();

    public override void SetLength(long value) => throw Unseekable();

    public override int Read(byte[] buffer, int offset, int count) =>
        throw new NotSupportedException(SR.NotSupported_UnreadableStream);

    public override void Write(byte[] buffer, int offset, int count)
    {
        ValidateBufferArguments(buffer, offset, count);
        if (_isClosed) throw new NotSupportedException(SR.NotSupported_UnwritableStream);
        Write(new ReadOnlySpan<byte>(buffer, offset, count));
    }

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        ObjectDisposedException.ThrowIf(_isClosed, this);
        World.WriteStream(stream, buffer);
    }

    public override void WriteByte(byte value) => Write(new ReadOnlySpan<byte>(in value));

    public override void Flush()
    {
        if (_isClosed) throw new ObjectDisposedException(null, SR.ObjectDisposed_FileClosed);
    }

    protected override void Dispose(bool disposing) => _isClosed = true;

    private static NotSupportedException Unseekable() => new(SR.NotSupported_UnseekableStream);
}
