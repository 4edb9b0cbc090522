// Tries each argument, which is a verb and its operands with `|` between them, and prints what came of it.
using System.Diagnostics;
using System.IO.Compression;
using System.Net.Sockets;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Security.Cryptography;

foreach (string argument in args)
{
    string[] words = argument.Split('|');
    try { Console.WriteLine(Attempt(words[0], words.ElementAtOrDefault(1)!, words.ElementAtOrDefault(2)!)); }
    catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message.TrimEnd()}"); }
}

static object Attempt(string verb, string first, string second) => verb switch
{
    "read" => File.ReadAllText(first),
    "exists" => File.Exists(first),
    "list" => string.Join(' ', Directory.GetFileSystemEntries(first).Select(Path.GetFileName)),
    "write" => Do(() => File.WriteAllText(first, "written")),
    "delete" => Do(() => File.Delete(first)),
    "mkdir" => Do(() => Directory.CreateDirectory(first)),
    "move" => Do(() => File.Move(first, second, overwrite: true)),
    "link" => Do(() => File.CreateSymbolicLink(first, second)),
    "replace" => Do(() => File.Replace(first, second, first + ".backup")),
    "chmod" => Do(() => File.SetUnixFileMode(File.OpenHandle(first), UnixFileMode.None)),
    "cd" => Do(() => Directory.SetCurrentDirectory(first)),
    "open-many" => OpenMany(first),
    "temp" => Path.GetTempFileName(),
    "random" => $"{Guid.NewGuid()} {new Random().Next()} {RandomNumberGenerator.GetHexString(8)}",
    "env" => Environment.GetEnvironmentVariable(first) ?? "unset",
    "facts" => string.Join(
        ", ", Environment.ProcessId, Environment.MachineName, Environment.UserName, Environment.OSVersion,
        RuntimeInformation.OSDescription, RuntimeInformation.RuntimeIdentifier, Environment.ProcessPath,
        Environment.WorkingSet, TimeZoneInfo.Local.Id, Environment.IsPrivilegedProcess),
    "console" => UseConsole(),
    "load-from" => Assembly.LoadFrom(first).GetName().Name!,
    "load-file" => Assembly.LoadFile(Path.GetFullPath(first)).GetName().Name!,
    "load-bytes" => Assembly.Load(File.ReadAllBytes(first)).GetName().Name!,
    "supported" => (SHA3_256.IsSupported, Kmac128.IsSupported, ChaCha20Poly1305.IsSupported, MLKem.IsSupported),
    "stretch" => Rfc2898DeriveBytes.Pbkdf2("a", "b"u8, int.MaxValue, HashAlgorithmName.SHA512, 64),
    "socket" => new Socket(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp),
    "process" => Process.Start("no-such-program"),
    "own-process" => Process.GetCurrentProcess().WorkingSet64,
    "brotli" => BrotliEncoder.TryCompress([1], new byte[99], out _),
    "aes" => Aes.Create().EncryptEcb(new byte[16], PaddingMode.None),
    "rsa" => RSA.Create().ExportParameters(false),
    "exit" => Do(() => Environment.Exit(3)),
    "fail" => Do(() => Environment.FailFast("on purpose")),
    _ => throw new ArgumentException(verb),
};

static string Do(Action action)
{
    action();
    return "done";
}

static string OpenMany(string path)
{
    var open = new List<IDisposable>();
    try
    {
        while (true) open.Add(File.OpenHandle(path));
    }
    catch (IOException e)
    {
        open.ForEach(handle => handle.Dispose());
        return $"{open.Count} {e.Message.Split(" : ")[0]}";
    }
}

static string UseConsole()
{
    Console.CancelKeyPress += (_, _) => { };
    Console.ForegroundColor = ConsoleColor.Red;
    Console.Error.WriteLine("é to stderr");
    Console.ResetColor();
    Console.OpenStandardOutput().Write("raw "u8);
    bool isRedirected = Console.IsInputRedirected && Console.IsOutputRedirected && Console.IsErrorRedirected;
    return $"{(char)Console.Read()} {Console.ReadLine()} {Console.In.ReadToEnd()} {isRedirected}";
}
