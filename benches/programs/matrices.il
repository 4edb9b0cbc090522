// Generated from matrices.cs. Do not edit.
.assembly extern mscorlib
{
  .publickeytoken = ( B7 7A 5C 56 19 34 E0 89 )
  .ver 4:0:0:0
}
.assembly matrices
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
.module matrices.dll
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

.class private abstract auto ansi sealed beforefieldinit Matrices
       extends [mscorlib]System.Object
{
  .method private hidebysig static void Main() cil managed
  {
    .entrypoint
    .maxstack 4
    .locals init ([0] int64 V_0,
                  [1] int32 V_1,
                  [2] int32[0...,0...] V_2)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_0033
    IL_0007:  ldc.i4.2
    IL_0008:  ldloc.1
    IL_0009:  ldc.i4.1
    IL_000a:  and
    IL_000b:  add
    IL_000c:  ldc.i4.3
    IL_000d:  newobj     instance void int32[0...,0...]::.ctor(int32, int32)
    IL_0012:  stloc.2
    IL_0013:  ldloc.2
    IL_0014:  ldc.i4.1
    IL_0015:  ldc.i4.2
    IL_0016:  ldloc.1
    IL_0017:  call       instance void int32[0...,0...]::Set(int32, int32, int32)
    IL_001c:  ldloc.0
    IL_001d:  ldloc.2
    IL_001e:  ldc.i4.1
    IL_001f:  ldc.i4.2
    IL_0020:  call       instance int32 int32[0...,0...]::Get(int32, int32)
    IL_0025:  ldloc.2
    IL_0026:  callvirt   instance int32 [mscorlib]System.Array::get_Length()
    IL_002b:  add
    IL_002c:  conv.i8
    IL_002d:  add
    IL_002e:  stloc.0
    IL_002f:  ldloc.1
    IL_0030:  ldc.i4.1
    IL_0031:  add
    IL_0032:  stloc.1
    IL_0033:  ldloc.1
    IL_0034:  ldc.i4     2000000
    IL_0039:  blt.s      IL_0007
    IL_003b:  ldloc.0
    IL_003c:  call       void [mscorlib]System.Console::WriteLine(int64)
    IL_0041:  ret
  } // end of method Main
} // end of class Matrices
