// Generated from sines.cs. Do not edit.
.assembly extern mscorlib
{
  .publickeytoken = ( B7 7A 5C 56 19 34 E0 89 )
  .ver 4:0:0:0
}
.assembly sines
{
  .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [mscorlib]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
      01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78  // ....T..WrapNonEx
      63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01        // ceptionThrows.
  )
  .custom instance void [mscorlib]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [mscorlib]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module sines.dll
.custom instance void [mscorlib]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 )
.custom instance void System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 )

.class private auto ansi sealed beforefieldinit Microsoft.CodeAnalysis.EmbeddedAttribute
       extends [mscorlib]System.Attribute
{
  .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
  .custom instance void Microsoft.CodeAnalysis.EmbeddedAttribute::.ctor() = ( 01 00 00 00 )

  .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [mscorlib]System.Attribute::.ctor()
    IL_0006:  ret
  } // end of method .ctor
} // end of class Microsoft.CodeAnalysis.EmbeddedAttribute

.class private auto ansi sealed beforefieldinit System.Runtime.CompilerServices.RefSafetyRulesAttribute
       extends [mscorlib]System.Attribute
{
  .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
  .custom instance void Microsoft.CodeAnalysis.EmbeddedAttribute::.ctor() = ( 01 00 00 00 )
  .custom instance void [mscorlib]System.AttributeUsageAttribute::.ctor(valuetype [mscorlib]System.AttributeTargets) = (
      01 00 02 00 00 00 02 00 54 02 0D 41 6C 6C 6F 77  // ........T..Allow
      4D 75 6C 74 69 70 6C 65 00 54 02 09 49 6E 68 65  // Multiple.T..Inhe
      72 69 74 65 64 00                                // rited.
  )

  .field public initonly int32 Version

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [mscorlib]System.Attribute::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      int32 System.Runtime.CompilerServices.RefSafetyRulesAttribute::Version
    IL_000d:  ret
  } // end of method .ctor
} // end of class System.Runtime.CompilerServices.RefSafetyRulesAttribute

.class private abstract auto ansi sealed beforefieldinit Sines
       extends [mscorlib]System.Object
{
  .method private hidebysig static void Main() cil managed
  {
    .entrypoint
    .maxstack 4
    .locals init ([0] float64 V_0,
                  [1] int32 V_1)
    IL_0000:  ldc.r8     0.0
    IL_0009:  stloc.0
    IL_000a:  ldc.i4.0
    IL_000b:  stloc.1
    IL_000c:  br.s       IL_0038
    IL_000e:  ldloc.0
    IL_000f:  ldloc.1
    IL_0010:  conv.r8
    IL_0011:  ldc.r8     0.001
    IL_001a:  mul
    IL_001b:  call       float64 [mscorlib]System.Math::Sin(float64)
    IL_0020:  ldloc.1
    IL_0021:  conv.r8
    IL_0022:  ldc.r8     0.37
    IL_002b:  mul
    IL_002c:  call       float64 [mscorlib]System.Math::Cos(float64)
    IL_0031:  add
    IL_0032:  add
    IL_0033:  stloc.0
    IL_0034:  ldloc.1
    IL_0035:  ldc.i4.1
    IL_0036:  add
    IL_0037:  stloc.1
    IL_0038:  ldloc.1
    IL_0039:  ldc.i4     3000000
    IL_003e:  blt.s      IL_000e
    IL_0040:  ldloc.0
    IL_0041:  ldc.r8     1000.0
    IL_004a:  mul
    IL_004b:  conv.i8
    IL_004c:  call       void [mscorlib]System.Console::WriteLine(int64)
    IL_0051:  ret
  } // end of method Main
} // end of class Sines
