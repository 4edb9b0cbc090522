// build: -debug- -r:open/geometry.dll
// build: -debug- -r:open/geometry.dll -define:UNCHECKED -out:unchecked.dll
// Compiled against a `geometry` in which everything is public.
using System;
using Geometry;

#if UNCHECKED
[assembly: System.Runtime.CompilerServices.IgnoresAccessChecksTo("geometry")]

namespace System.Runtime.CompilerServices
{
    class IgnoresAccessChecksToAttribute(string name) : Attribute;
}
#endif

static class Intruder
{
    static void Main()
    {
        Try(() => Square.Internal());
        Try(() => Square.Private());
        Try(() => Hidden.Value);
    }

    static void Try(Func<int> use)
    {
        try
        {
            Console.WriteLine(use());
        }
        catch (MemberAccessException denial)
        {
            Console.WriteLine(denial.GetType().Name);
        }
    }
}
