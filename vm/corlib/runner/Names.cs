using System.Runtime.CompilerServices;
using System.Text;

namespace CilvmRunner;

/// How classes and arguments are written in the name of a case.
static class Names
{
    const int MostCharacters = 40;
    const int MostElements = 5;
    const int MostDepth = 2;

    public static string Of(Type type)
    {
        if (!type.IsConstructedGenericType)
            return type.FullName ?? type.Name;
        string name = type.GetGenericTypeDefinition().FullName!.Split('`')[0];
        return $"{name}<{string.Join(", ", type.GenericTypeArguments.Select(Of))}>";
    }

    public static string OfArguments(object?[] arguments) => arguments is [] ? "" : $"({List(arguments, 0)})";

    public static string OfValue(object? value, int depth = 0) => value switch
    {
        null => "null",
        string text => $"\"{Escaped(text)}\"",
        char character => $"'{Escaped(character.ToString())}'",
        bool truth => truth ? "true" : "false",
        Type type => $"typeof({Of(type)})",
        ICollection or ITuple when depth == MostDepth => "...",
        ICollection items when items.GetType().Assembly == typeof(object).Assembly => OfItems(items, depth + 1),
        ITuple tuple => $"({List(Sources.Spread(tuple), depth + 1)})",
        _ => Escaped(OwnText(value)),
    };

    /// The host takes no half of a surrogate pair.
    public static string WellFormed(string text) =>
        text == "" ? text : Encoding.Unicode.GetString(Encoding.Unicode.GetBytes(text));

    static string OfItems(ICollection items, int depth) =>
        $"[{List(items.Cast<object?>().Take(MostElements), depth)}{(items.Count > MostElements ? ", ..." : "")}]";

    static string List(IEnumerable<object?> values, int depth) =>
        string.Join(", ", values.Select(value => OfValue(value, depth)));

    static string OwnText(object value)
    {
        string? text = null;
        new Steps().Try(_ => text = Convert.ToString(value, CultureInfo.InvariantCulture));
        return text is null || text == value.GetType().ToString() ? value.GetType().Name : text;
    }

    static string Escaped(string text)
    {
        var escaped = new StringBuilder();
        foreach (char unit in text.AsSpan(0, Math.Min(text.Length, MostCharacters)))
        {
            _ = unit switch
            {
                '\n' => escaped.Append(@"\n"),
                '"' or '\\' => escaped.Append('\\').Append(unit),
                _ when char.IsControl(unit) || char.IsSurrogate(unit) => escaped.Append($"\\u{(int)unit:x4}"),
                _ => escaped.Append(unit),
            };
        }
        return escaped.Append(text.Length > MostCharacters ? "..." : "").ToString();
    }
}
