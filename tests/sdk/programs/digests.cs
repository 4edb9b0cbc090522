// Hashes, derived keys and compressed bytes. digests.out is what .NET prints.
using System.IO.Compression;
using System.Security.Cryptography;
using System.Text;
using static System.IO.Compression.CompressionMode;

byte[] key = "a key"u8.ToArray(), salt = "some salt"u8.ToArray(), large = new byte[(2 << 20) + 3];
byte[] text = Encoding.ASCII.GetBytes(string.Join(' ', Enumerable.Range(0, 30_000).Select(n => n * n % 9973)));
foreach (string name in new[] { "MD5", "SHA1", "SHA256", "SHA384", "SHA512" })
{
    var algorithm = new HashAlgorithmName(name);
    Show(name, CryptographicOperations.HashData(algorithm, large));
    Show("HMAC", CryptographicOperations.HmacData(algorithm, text, salt));
    using var running = IncrementalHash.CreateHMAC(algorithm, key);
    running.AppendData(salt);
    using var copy = running.Clone();
    copy.AppendData(key);
    Show("copied", copy.GetCurrentHash());
    running.GetHashAndReset();
    Show("reset", running.GetHashAndReset());
    Show("HKDF", HKDF.DeriveKey(algorithm, key, 70, salt, key));
    if (name != "MD5") Show("PBKDF2", Rfc2898DeriveBytes.Pbkdf2(key, salt, 1000, algorithm, 70));
}

foreach (CompressionLevel level in Enum.GetValues<CompressionLevel>())
{
    RoundTrip($"deflate {level}", to => new DeflateStream(to, level), from => new DeflateStream(from, Decompress));
    RoundTrip($"gzip {level}", to => new GZipStream(to, level), from => new GZipStream(from, Decompress));
    RoundTrip($"zlib {level}", to => new ZLibStream(to, level), from => new ZLibStream(from, Decompress));
}

var zip = new MemoryStream();
using (var archive = new ZipArchive(zip, ZipArchiveMode.Create, leaveOpen: true))
using (Stream entry = archive.CreateEntry("text").Open())
    entry.Write(text);
Console.WriteLine($"CRC-32: {new ZipArchive(zip).Entries[0].Crc32:x}");

void RoundTrip(string what, Func<Stream, Stream> compressing, Func<Stream, Stream> decompressing)
{
    var packed = new MemoryStream();
    using (Stream stream = compressing(packed))
    {
        stream.Write(text);
        stream.Flush();
        stream.Write(large);
    }
    byte[] bytes = packed.ToArray(), back = new byte[text.Length + large.Length];
    decompressing(new MemoryStream(bytes)).ReadExactly(back);
    Show($"{what} {bytes.Length} {back.AsSpan().StartsWith(text)}", MD5.HashData(bytes));
}

static void Show(string what, byte[] bytes) => Console.WriteLine($"{what}: {Convert.ToHexStringLower(bytes)}");
