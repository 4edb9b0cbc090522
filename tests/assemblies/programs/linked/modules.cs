// build: -debug- -define:PART -target:module -out:part.netmodule
// build: -debug- -addmodule:part.netmodule
#if PART
class Part
{
    internal static int Answer() => 42;
}
#else
static class Whole
{
    static int Main() => Part.Answer();
}
#endif
