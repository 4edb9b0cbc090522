// build: -target:library -debug- -define:TARGET -out:moved/shapes.dll
// build: -target:library -debug- -r:moved/shapes.dll -out:moved/geometry.dll
// A later `geometry`, whose class has moved to another assembly.
#if TARGET
namespace Geometry;

public class Square
{
    public class Corner
    {
        public static int Count() => 44;
    }
}
#else
[assembly: System.Runtime.CompilerServices.TypeForwardedTo(typeof(Geometry.Square))]
#endif
