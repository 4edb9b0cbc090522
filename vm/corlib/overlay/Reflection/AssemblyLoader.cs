extern alias real;

using System.Diagnostics;
using System.IO;
using System.Reflection;
using System.Runtime.Loader;
using System.Threading;

namespace System.Reflection
{
    /// <summary>
    /// Loads assemblies while the program runs. It reads their files as the program would, so only from the folders
    /// that the program may read. A name stands for the same assembly in every load context.
    /// </summary>
    internal static class AssemblyLoader
    {
        public static RuntimeAssembly Load(
            AssemblyName name, AssemblyLoadContext context, RuntimeAssembly requester, bool mustExist)
        {
            if (string.IsNullOrEmpty(name.Name)) throw new ArgumentException(SR.Format_StringZeroLength);
            context ??= requester?.Context;
            Assembly found = context?.ResolveUsingLoad(name)
                ?? RuntimeAssembly.Of(Reflector.FindAssembly(name.Name))
                ?? FromFolder(AppContext.BaseDirectory, name.Name)
                ?? (context ?? AssemblyLoadContext.Default).ResolveUsingEvent(name)
                ?? (Assembly)AssemblyLoadContext.OnAssemblyResolve(
                    Intrinsics.Cast<real::System.Reflection.RuntimeAssembly>(requester), name.FullName);
            if (found is null && mustExist) throw new FileNotFoundException(null, InFull(name));
            return (RuntimeAssembly)found;
        }

        private static string InFull(AssemblyName name)
        {
            var full = (AssemblyName)name.Clone();
            full.CultureName ??= "";
            full.SetPublicKeyToken(full.GetPublicKeyToken() ?? []);
            return full.FullName;
        }

        public static RuntimeAssembly FromFile(string path, AssemblyLoadContext context)
        {
            string symbolsPath = Path.ChangeExtension(path, ".pdb");
            byte[] symbols = File.Exists(symbolsPath) ? File.ReadAllBytes(symbolsPath) : null;
            return FromImage(ReadImage(path), symbols, path, context);
        }

        /// <summary>With no message, the exception says that an assembly could not be loaded.</summary>
        private static byte[] ReadImage(string path)
        {
            try { return File.ReadAllBytes(path); }
            catch (IOException e) when (e is FileNotFoundException or DirectoryNotFoundException)
            {
                throw new FileNotFoundException(null, path);
            }
        }

        /// <summary>What it refers to is loaded with it, if that lies beside it or beside the program.</summary>
        public static RuntimeAssembly FromImage(
            ReadOnlySpan<byte> image, ReadOnlySpan<byte> symbols, string path, AssemblyLoadContext context)
        {
            bool isShared = context == AssemblyLoadContext.Default;
            int known = RuntimeAssembly.AllKnown().Length;
            RuntimeAssembly assembly =
                RuntimeAssembly.Of(Reflector.LoadAssembly(image, symbols, path ?? "an assembly in memory", isShared));
            if (RuntimeAssembly.AllKnown().Length == known) return assembly;

            assembly.IsInMemory = path == null;
            assembly.Context = isShared ? null : context;
            foreach (AssemblyName reference in assembly.GetReferencedAssemblies())
            {
                if (Reflector.FindAssembly(reference.Name) != 0) continue;
                _ = FromFolder(Path.GetDirectoryName(path), reference.Name)
                    ?? FromFolder(AppContext.BaseDirectory, reference.Name);
            }
            return assembly;
        }

        private static RuntimeAssembly FromFolder(string folder, string name)
        {
            string path = Path.Join(folder, name + ".dll");
            return folder != null && File.Exists(path) ? FromFile(path, AssemblyLoadContext.Default) : null;
        }
    }

    internal abstract class AssemblyPatch
    {
        public static RuntimeAssembly GetEntryAssemblyInternal() => RuntimeAssembly.Of(Reflector.ProgramAssembly(0));

        public static RuntimeAssembly GetExecutingAssembly(ref StackCrawlMark stackMark)
        {
            nint caller = Frames.Caller(stackMark == StackCrawlMark.LookForMyCallersCaller ? 1 : 0);
            return caller == 0 ? GetEntryAssemblyInternal()
                : RuntimeAssembly.Declaring(Subject.Of(SubjectKind.Method, caller));
        }
    }
}

namespace System.Runtime.Loader
{
    internal class AssemblyLoadContextPatch : AssemblyLoadContext
    {
        /// <summary>The virtual machine keeps nothing for a context, so the handle to it stands for that.</summary>
        public static nint InitializeAssemblyLoadContext(
            nint ptrAssemblyLoadContext, bool fRepresentsTPALoadContext, bool isCollectible) =>
            ptrAssemblyLoadContext;

        public static bool IsTracingEnabled() => false;

        public static Assembly[] GetLoadedAssemblies() => RuntimeAssembly.AllKnown();

        public static AssemblyLoadContext GetLoadContext(Assembly assembly)
        {
            ArgumentNullException.ThrowIfNull(assembly);
            return assembly is RuntimeAssembly own ? own.Context ?? Default : null;
        }

        public RuntimeAssembly InternalLoadFromPath(string assemblyPath, string nativeImagePath) =>
            AssemblyLoader.FromFile(assemblyPath, this);

        public Assembly InternalLoad(ReadOnlySpan<byte> arrAssembly, ReadOnlySpan<byte> arrSymbols) =>
            AssemblyLoader.FromImage(arrAssembly, arrSymbols, null, this);
    }
}
