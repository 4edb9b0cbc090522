//! Which assemblies are .NET's own: those of the shared framework of .NET 10.
//!
//! Its facades cover the names that .NET Framework and .NET Standard programs use. Many packages
//! have names of the same look, such as `System.IO.Hashing`, so only a list can tell.

/// Without their `System.`.
const SYSTEM_ASSEMBLIES: &str = "\
    AppContext Buffers Collections Collections.Concurrent Collections.Immutable \
    Collections.NonGeneric Collections.Specialized ComponentModel ComponentModel.Annotations \
    ComponentModel.DataAnnotations ComponentModel.EventBasedAsync ComponentModel.Primitives \
    ComponentModel.TypeConverter Configuration Console Core Data Data.Common \
    Data.DataSetExtensions Diagnostics.Contracts Diagnostics.Debug Diagnostics.DiagnosticSource \
    Diagnostics.FileVersionInfo Diagnostics.Process Diagnostics.StackTrace \
    Diagnostics.TextWriterTraceListener Diagnostics.Tools Diagnostics.TraceSource \
    Diagnostics.Tracing Drawing Drawing.Primitives Dynamic.Runtime Formats.Asn1 Formats.Tar \
    Globalization Globalization.Calendars Globalization.Extensions IO IO.Compression \
    IO.Compression.Brotli IO.Compression.FileSystem IO.Compression.ZipFile IO.FileSystem \
    IO.FileSystem.AccessControl IO.FileSystem.DriveInfo IO.FileSystem.Primitives \
    IO.FileSystem.Watcher IO.IsolatedStorage IO.MemoryMappedFiles IO.Pipelines IO.Pipes \
    IO.Pipes.AccessControl IO.UnmanagedMemoryStream Linq Linq.AsyncEnumerable Linq.Expressions \
    Linq.Parallel Linq.Queryable Memory Net Net.Http Net.Http.Json Net.HttpListener Net.Mail \
    Net.NameResolution Net.NetworkInformation Net.Ping Net.Primitives Net.Quic Net.Requests \
    Net.Security Net.ServerSentEvents Net.ServicePoint Net.Sockets Net.WebClient \
    Net.WebHeaderCollection Net.WebProxy Net.WebSockets Net.WebSockets.Client Numerics \
    Numerics.Vectors ObjectModel Private.CoreLib Private.DataContractSerialization Private.Uri \
    Private.Xml Private.Xml.Linq Reflection Reflection.DispatchProxy Reflection.Emit \
    Reflection.Emit.ILGeneration Reflection.Emit.Lightweight Reflection.Extensions \
    Reflection.Metadata Reflection.Primitives Reflection.TypeExtensions Resources.Reader \
    Resources.ResourceManager Resources.Writer Runtime Runtime.CompilerServices.Unsafe \
    Runtime.CompilerServices.VisualC Runtime.Extensions Runtime.Handles Runtime.InteropServices \
    Runtime.InteropServices.JavaScript Runtime.InteropServices.RuntimeInformation \
    Runtime.Intrinsics Runtime.Loader Runtime.Numerics Runtime.Serialization \
    Runtime.Serialization.Formatters Runtime.Serialization.Json Runtime.Serialization.Primitives \
    Runtime.Serialization.Xml Security Security.AccessControl Security.Claims \
    Security.Cryptography Security.Cryptography.Algorithms Security.Cryptography.Cng \
    Security.Cryptography.Csp Security.Cryptography.Encoding Security.Cryptography.OpenSsl \
    Security.Cryptography.Primitives Security.Cryptography.X509Certificates Security.Principal \
    Security.Principal.Windows Security.SecureString ServiceModel.Web ServiceProcess \
    Text.Encoding Text.Encoding.CodePages Text.Encoding.Extensions Text.Encodings.Web Text.Json \
    Text.RegularExpressions Threading Threading.AccessControl Threading.Channels \
    Threading.Overlapped Threading.Tasks Threading.Tasks.Dataflow Threading.Tasks.Extensions \
    Threading.Tasks.Parallel Threading.Thread Threading.ThreadPool Threading.Timer Transactions \
    Transactions.Local ValueTuple Web Web.HttpUtility Windows Xml Xml.Linq Xml.ReaderWriter \
    Xml.Serialization Xml.XDocument Xml.XmlDocument Xml.XmlSerializer Xml.XPath \
    Xml.XPath.XDocument";

const OTHER_ASSEMBLIES: &str = "\
    Microsoft.CSharp Microsoft.VisualBasic Microsoft.VisualBasic.Core Microsoft.Win32.Primitives \
    Microsoft.Win32.Registry mscorlib netstandard System WindowsBase";

/// The name of nearly each of them starts with one of these words.
const FAMILIES: [&str; 4] = ["mscorlib", "netstandard", "System", "Microsoft"];

pub fn framework_assemblies() -> impl Iterator<Item = String> {
    let of_system = SYSTEM_ASSEMBLIES.split(' ');
    let others = OTHER_ASSEMBLIES.split(' ').map(str::to_owned);
    of_system.map(|name| format!("System.{name}")).chain(others)
}

pub fn is_framework_assembly(name: &str) -> bool {
    let is_among = |list: &str, name| list.split(' ').any(|it| it.eq_ignore_ascii_case(name));
    match name.split_once('.') {
        Some((family, rest)) if family.eq_ignore_ascii_case("System") => {
            is_among(SYSTEM_ASSEMBLIES, rest)
        }
        _ => is_among(OTHER_ASSEMBLIES, name),
    }
}

/// Whether somebody who writes this name by hand may mean one of .NET's assemblies.
pub(super) fn looks_like_framework(name: &str) -> bool {
    let family = name.split('.').next().unwrap_or_default();
    FAMILIES.iter().any(|it| it.eq_ignore_ascii_case(family))
}
