using System;
using System.Runtime.InteropServices;
using Error = Interop.Error;
using Sys = Interop.Sys;

namespace Imports;

// What is done with a path.
internal static unsafe partial class SystemNative
{
    private const int OwnerReadsAndWrites = 0x180, OwnerDoesAll = 0x1C0;

    public static byte* GetCwd(byte* buffer, int size)
    {
        if (CText.TryWrite(Files.WorkingDirectory(), buffer, size)) return buffer;
        Fail(Error.ERANGE);
        return null;
    }

    public static int ChDir(byte* path)
    {
        return (int)Checked(Files.SetWorkingDirectory(CText.At(path)));
    }

    public static int Stat(byte* path, Sys.FileStatus* output) => StatusOf(path, followsLink: true, output);

    public static int LStat(byte* path, Sys.FileStatus* output) => StatusOf(path, followsLink: false, output);

    /// <summary>Goes by the owner's permissions, since the program seems to own every file.</summary>
    public static int Access(byte* path, Sys.AccessMode mode)
    {
        const int OwnerShift = 6;
        Sys.FileStatus status;
        if (Stat(path, &status) < 0) return -1;
        return (status.Mode >> OwnerShift & (int)mode) == (int)mode ? 0 : Fail(Error.EACCES);
    }

    public static int ChMod(byte* path, int mode) => (int)Checked(Files.SetMode(CText.At(path), mode));

    public static int UTimensat(byte* path, long* times) => (int)Checked(Files.SetTimes(CText.At(path), new(times, 4)));

    public static int LChflagsCanSetHiddenFlag() => 0;

    public static int CanGetHiddenFlag() => 0;

    public static int MkDir(byte* path, int mode) => (int)Checked(Files.CreateFolder(CText.At(path), mode));

    public static int RmDir(byte* path) => (int)Checked(Files.RemoveFolder(CText.At(path)));

    public static int Unlink(byte* path) => (int)Checked(Files.RemoveFile(CText.At(path)));

    public static int Rename(byte* from, byte* to) => (int)Checked(Files.Rename(CText.At(from), CText.At(to)));

    public static int Link(byte* file, byte* link) =>
        (int)Checked(Files.CreateHardLink(CText.At(file), CText.At(link)));

    public static int SymLink(byte* target, byte* link) =>
        (int)Checked(Files.CreateLink(CText.At(target), CText.At(link)));

    public static int ReadLink(byte* path, byte* buffer, int size) =>
        (int)Checked(Files.ReadLink(CText.At(path), new(buffer, size)));

    public static byte* MkdTemp(byte* template)
    {
        long result;
        do result = Files.CreateFolder(WithRandomName(template, 0), OwnerDoesAll);
        while (result == -FileExists);
        return Checked(result) < 0 ? null : template;
    }

    public static nint MksTemps(byte* template, int suffixLength)
    {
        const Opening NewFile = Opening.Read | Opening.Write | Opening.Create | Opening.New;
        long result;
        do result = Files.Open(WithRandomName(template, suffixLength), NewFile, OwnerReadsAndWrites);
        while (result == -FileExists);
        return (nint)Checked(result);
    }

    /// <summary>The folder is read whole, so its listing is all that stays open.</summary>
    public static nint OpenDir(byte* path)
    {
        string entries = Files.List(CText.At(path), out long result);
        if (Checked(result) < 0) return 0;
        var listing = (Listing*)NativeMemory.Alloc((nuint)sizeof(Listing));
        listing->Entries = listing->Next = CText.Allocate(entries);
        return (nint)listing;
    }

    /// <summary>Gives -1 past the last.</summary>
    public static int ReadDir(nint dir, Sys.DirectoryEntry* entry)
    {
        var listing = (Listing*)dir;
        *entry = default;
        if (*listing->Next == 0) return -1;
        entry->InodeType = (Sys.NodeType)listing->Next[0];
        entry->Name = listing->Next + 1;
        entry->NameLength = CText.At(entry->Name).Length;
        listing->Next = entry->Name + entry->NameLength + 1;
        return 0;
    }

    public static int CloseDir(nint dir)
    {
        Marshal.FreeCoTaskMem((nint)((Listing*)dir)->Entries);
        NativeMemory.Free((void*)dir);
        return 0;
    }

    private static int StatusOf(byte* path, bool followsLink, Sys.FileStatus* output)
    {
        Span<long> fields = stackalloc long[StatusFields.Count];
        return GiveStatus(Files.Status(CText.At(path), followsLink, fields), fields, output);
    }

    private static int GiveStatus(long result, ReadOnlySpan<long> fields, Sys.FileStatus* output)
    {
        if (Checked(result) < 0) return -1;
        *output = default;
        output->Mode = (int)fields[StatusFields.Mode];
        output->Uid = output->Gid = UserId;
        output->Size = fields[StatusFields.Size];
        output->ATime = fields[StatusFields.Accessed];
        output->ATimeNsec = fields[StatusFields.Accessed + 1];
        output->MTime = output->CTime = fields[StatusFields.Modified];
        output->MTimeNsec = output->CTimeNsec = fields[StatusFields.Modified + 1];
        output->Dev = fields[StatusFields.Device];
        output->Ino = fields[StatusFields.Inode];
        return 0;
    }

    /// <summary>Fills in the six characters before the suffix.</summary>
    private static ReadOnlySpan<byte> WithRandomName(byte* template, int suffixLength)
    {
        const int NameLength = 6;
        const string Alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
        Span<byte> path = new(template, CText.At(template).Length);
        Span<byte> name = path.Slice(path.Length - suffixLength - NameLength, NameLength);
        World.FillRandom(name);
        foreach (ref byte character in name) character = (byte)Alphabet[character % Alphabet.Length];
        return path;
    }

    private struct Listing
    {
        public byte* Entries;
        public byte* Next;
    }
}
