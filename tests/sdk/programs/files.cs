// Files, folders and links in the temporary folder. files.out is what .NET prints.
using System.Text;

string root = Directory.CreateTempSubdirectory().FullName;
Directory.SetCurrentDirectory(root);
Directory.CreateDirectory("a/b/c");
File.WriteAllText("a/é.txt", "text");
File.AppendAllText("a/é.txt", " and more");
Show("text", () => File.ReadAllText("a/b/../é.txt"));
Show("working directory", () => Directory.GetCurrentDirectory() == root);
Show("own file", () => File.Exists(typeof(Program).Assembly.Location));

byte[] large = new byte[(3 << 20) + 5];
for (int i = 0; i < large.Length; i += 4099) large[i] = (byte)i;
File.WriteAllBytes("large", large);
File.SetLastWriteTimeUtc("large", new DateTime(1960, 2, 3, 4, 5, 6, 700, DateTimeKind.Utc));
File.SetUnixFileMode("large", UnixFileMode.UserRead | UnixFileMode.UserWrite | UnixFileMode.GroupExecute);
File.Copy("large", "copy");
Show("copy", () => (File.ReadAllBytes("copy").AsSpan().SequenceEqual(large), File.GetUnixFileMode("copy")));
Show("its time", () => File.GetLastWriteTimeUtc("copy").ToString("O"));
Show("copy again", () => File.Copy("large", "copy"));
Show("move onto a file", () => File.Move("large", "copy"));
Show("replace", () => File.Replace("a/é.txt", "copy", "backup"));
Show("lengths", () => (new FileInfo("copy").Length, new FileInfo("backup").Length));

const FileOptions Options = FileOptions.WriteThrough;
using (var handle = File.OpenHandle("parts", FileMode.CreateNew, FileAccess.ReadWrite, options: Options))
{
    RandomAccess.Write(handle, ["abc"u8.ToArray(), "defg"u8.ToArray()], 2);
    RandomAccess.SetLength(handle, 8);
    RandomAccess.FlushToDisk(handle);
    byte[] first = new byte[2], second = new byte[9];
    Show("vectors", () => (RandomAccess.Read(handle, [first, second], 3), Encoding.ASCII.GetString(second, 0, 3)));
}

using (File.Open("parts", FileMode.Open, FileAccess.Read, FileShare.Read))
{
    Show("shared", () => File.OpenRead("parts").Dispose());
    Show("not shared", () => File.Create("parts").Dispose());
}
Show("free again", () => File.Create("parts", 1, FileOptions.DeleteOnClose).Dispose());
Show("created to read", () => File.Open("empty", FileMode.OpenOrCreate, FileAccess.Read).Dispose());
await File.WriteAllTextAsync("later", "awaited");
Console.WriteLine(await File.ReadAllTextAsync("later"));

Directory.CreateSymbolicLink("link", Path.Combine(root, "a"));
File.CreateSymbolicLink("a/up", "../copy");
File.CreateSymbolicLink("loop", "loop");
Show("through links", () => File.ReadAllText("link/up"));
Show("target", () => new FileInfo("a/up").LinkTarget);
Show("loop", () => File.ReadAllText("loop"));
Show("file as folder", () => File.ReadAllText("copy/x"));
Show("long name", () => File.WriteAllText(new string('n', 300), ""));
Show("list a file", () => Directory.GetFiles("copy"));
Show("delete a folder as a file", () => File.Delete("a"));
Show("delete a full folder", () => Directory.Delete("a"));
Show("delete a link", () => Directory.Delete("link/", recursive: true));
Show("move a folder", () => Directory.Move("a/b", "b"));
Show("all", () => string.Join(' ', Directory.GetFileSystemEntries(".", "*", SearchOption.AllDirectories).Order()));
string temporary = Path.GetTempFileName();
Show("temporary file", () => (new FileInfo(temporary).Length, File.GetUnixFileMode(temporary)));
File.Delete(temporary);
Directory.Delete(root, recursive: true);
Show("gone", () => Directory.Exists(root));

void Show(string what, Delegate action)
{
    try { Console.WriteLine($"{what}: {action.DynamicInvoke() ?? "done"}"); }
    catch (Exception wrapper)
    {
        Exception e = wrapper.InnerException!;
        string message = e.Message.Replace(root, "").Replace(new string('n', 300), "");
        Console.WriteLine($"{what}: {e.GetType().Name} {message}");
    }
}
