namespace System.Reflection;

internal static class TypeNames
{
    /// <summary>Null if there is no such type. Of an assembly after the name, only the simple name counts.</summary>
    public static Type Resolve(string name, bool ignoreCase = false)
    {
        string type = WithoutAssembly(name);
        string assembly = type.Length == name.Length ? "" : WithoutAssembly(name.Substring(type.Length + 1));
        return Resolve(type.Trim(), assembly.Trim(), ignoreCase);
    }

    private static Type Resolve(string name, string assembly, bool ignoreCase)
    {
        int open = name.LastIndexOf('[');
        if (name.EndsWith('*') || name.EndsWith('&')) Host.Unsupported("finding a pointer type by its name");
        if (open < 0 || !name.EndsWith(']')) return Type.FromHandle(Host.FindType(name, assembly, ignoreCase));

        string shape = name.Substring(open + 1, name.Length - open - 2);
        if (shape != "*" && shape.Trim(',') != "") Host.Unsupported("finding a generic instance by its name");

        Type element = Resolve(name.Substring(0, open).Trim(), assembly, ignoreCase);
        return shape == "" ? element?.MakeArrayType() : element?.MakeArrayType(shape == "*" ? 1 : shape.Length + 1);
    }

    private static string WithoutAssembly(string name)
    {
        for (int i = 0, depth = 0; i < name.Length; i++)
        {
            if (name[i] == '[') depth++;
            else if (name[i] == ']') depth--;
            else if (name[i] == ',' && depth == 0) return name.Substring(0, i);
        }
        return name;
    }

    /// <summary>A type as the text of a method's signature shows it.</summary>
    public static string InSignature(Type type)
    {
        if (type.IsByRef) return InSignature(type.GetElementType()) + " ByRef";

        Type root = type;
        while (root.HasElementType) root = root.GetElementType();
        return root.IsPrimitive || root.IsNested || root == typeof(void) ? type.Name : type.ToString();
    }
}
