// build: -debug- -r:System.Units.dll
// build: -debug- -r:System.Units.dll -refonly -out:ref/geometry.dll
// build: -debug- -r:System.Units.dll -define:OPEN -refonly -out:open/geometry.dll
namespace Geometry
{
    public class Square
    {
        public class Corner
        {
            public static int Count() => 4;
        }

        public static int Area(int side) => side * side * Units.Scale;
        public static string Names() => Twin.Name() + " " + Units.Name();

#if OPEN
        public static int Internal() => 1;
        public static int Private() => 2;
#else
        internal static int Internal() => 1;
        private static int Private() => 2;
#endif

        static int Main() => 99;
    }

#if OPEN
    public
#endif
    class Hidden
    {
        public static int Value = 3;
    }
}

class Twin
{
    public static string Name() => "geometry";
}
