using System;

namespace Imports;

/// <summary>The functions of libSystem.IO.Compression.Native, without their prefix.</summary>
internal static unsafe class CompressionNative
{
    /// <summary>The most that a native writes at once.</summary>
    private const int PieceSize = 64 << 10;

    public static CodecStatus DeflateInit2_(
        Stream* stream, int level, int method, int windowBits, int memoryLevel, int strategy) =>
        Begin(stream, Codecs.StartCompressing(level, windowBits, memoryLevel, strategy));

    public static CodecStatus Deflate(Stream* stream, int flush) => Advance(stream, flush);

    public static CodecStatus DeflateEnd(Stream* stream) => End(stream);

    public static CodecStatus InflateInit2_(Stream* stream, int windowBits) =>
        Begin(stream, Codecs.StartDecompressing(windowBits));

    public static CodecStatus InflateReset2_(Stream* stream, int windowBits)
    {
        End(stream);
        return InflateInit2_(stream, windowBits);
    }

    public static CodecStatus Inflate(Stream* stream, int flush) => Advance(stream, flush);

    public static CodecStatus InflateEnd(Stream* stream) => End(stream);

    public static int Crc32(int soFar, byte* bytes, int count) => Codecs.Crc32(soFar, new(bytes, count));

    private static CodecStatus Begin(Stream* stream, nint codec)
    {
        stream->Codec = codec;
        return codec == 0 ? CodecStatus.Misused : CodecStatus.Ok;
    }

    private static CodecStatus End(Stream* stream)
    {
        Codecs.End(stream->Codec);
        stream->Codec = 0;
        return CodecStatus.Ok;
    }

    private static CodecStatus Advance(Stream* stream, int flush)
    {
        CodecStatus status = Step(stream, flush, out int written);
        while (status == CodecStatus.Ok && written == PieceSize && stream->OutputLength > 0)
        {
            status = Step(stream, flush, out written);
            // The earlier steps have made some.
            if (status == CodecStatus.NoProgress) return CodecStatus.Ok;
        }
        return status;
    }

    private static CodecStatus Step(Stream* stream, int flush, out int written)
    {
        Span<byte> output = new(stream->Output, Math.Min(stream->OutputLength, PieceSize));
        CodecStatus status = Codecs.Advance(
            stream->Codec, ref *stream->Input, stream->InputLength, output, flush, out int read, out written);
        stream->Input += read;
        stream->InputLength -= read;
        stream->Output += written;
        stream->OutputLength -= written;
        return status;
    }

    /// <summary>As System.IO.Compression lays it out.</summary>
    internal struct Stream
    {
        public byte* Input;
        public byte* Output;
        public byte* Message;
        public nint Codec;
        public int InputLength;
        public int OutputLength;
    }
}
