// Operands that ECMA-335 forbids, and that .NET runs with a meaningful result.
.assembly extern mscorlib {}
.assembly tricks {}

.class sealed sequential Point extends [mscorlib]System.ValueType
{
  .field public int32 x
  .method public instance void .ctor(int32 x)
  {
    ldarg.0 call instance void [mscorlib]System.Object::.ctor()
    ldarg.0 ldarg.1 stfld int32 Point::x
    ret
  }
  .method public instance int32 X() { ldarg.0 ldfld int32 Point::x ret }
}

.class sealed sequential StringHead extends [mscorlib]System.ValueType
{
  .field public native int table
  .field public int32 length
}

.class Node extends [mscorlib]System.Object
{
  .method public instance int32 Seven() { ldc.i4.7 ret }
}

.method static void Say(int32 number) { ldarg.0 call void [mscorlib]System.Console::WriteLine(int32) ret }
.method static int32 ReadAt(int64 address) { ldarg.0 ldind.i4 ret }
.method static object ObjectAt(int64 address) { ldarg.0 ret }
.method static int32 Read(int32& number) { ldarg.0 ldind.i4 ret }

.method static void Main()
{
  .entrypoint
  .locals init (valuetype Point point, int64 address, int64 wide, valuetype StringHead forged)

  ldloca point ldc.i4.1 call instance void Point::.ctor(int32)

  // A raw pointer as a struct's receiver, and an int64 that holds an address as any pointer.
  ldloca point conv.u call instance int32 Point::X() call void Say(int32)
  ldloca point stloc address
  ldloc address call instance int32 Point::X() call void Say(int32)
  ldloc address call int32 ReadAt(int64) call void Say(int32)
  ldloc address call int32 Read(int32&) call void Say(int32)
  ldc.i8 2 stloc wide
  ldloca wide conv.u8 stloc address
  ldloc address call instance string [mscorlib]System.Int64::ToString()
  call void [mscorlib]System.Console::WriteLine(string)

  // A reference as a number and back, and as a pointer to the object's own bytes.
  ldstr "three" stloc address
  ldloc address call object ObjectAt(int64) call void [mscorlib]System.Console::WriteLine(object)
  ldstr "four" ldc.i4.8 add ldind.i4 call void Say(int32)
  ldstr "fives" ldfld int32 StringHead::length call void Say(int32)
  ldstr "same" dup sub conv.i4 call void Say(int32)
  ldloca wide ldc.i4.7 and conv.i4 call void Say(int32)

  // An object forged in a local.
  ldloca forged ldstr "" ldind.i stfld native int StringHead::table
  ldloca forged ldc.i4.6 stfld int32 StringHead::length
  ldloca forged callvirt instance int32 [mscorlib]System.String::get_Length() call void Say(int32)

  // A method that never looks at `this`.
  ldloca point call instance int32 Node::Seven() call void Say(int32)
  ret
}
