using System.IO;
using System.Text;

namespace CilvmRunner;

/// The classes of `adapters.il`, which implement the frameworks' interfaces for the runner.
static class Adapters
{
    static readonly Assembly Classes = Assembly.Load(new AssemblyName { Name = "cilvm.adapters" });

    /// What it is given to write becomes the case's output.
    public static object New(string name) =>
        Mirror.New(Classes.GetType($"CilvmRunner.{name}", throwOnError: true)!, new Echo());

    /// Writes to the console, and keeps the text too.
    sealed class Echo : TextWriter
    {
        readonly StringBuilder _text = new();

        public override Encoding Encoding => Encoding.Unicode;

        public override void Write(char unit) => Write(unit.ToString());

        public override void WriteLine(string? text) => Write(text + "\n");

        public override void Write(string? text)
        {
            lock (_text)
            {
                _text.Append(text);
                Console.Out.Write(text);
            }
        }

        public override string ToString()
        {
            lock (_text)
                return _text.ToString();
        }
    }
}
