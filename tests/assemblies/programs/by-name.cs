// Asks for a class of an assembly that it does not refer to.
// build: -debug-
System.Console.WriteLine(System.Type.GetType("Tour, tour"));
