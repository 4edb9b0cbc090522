// Generated from identities.cs. Do not edit.
.assembly extern mscorlib
{
  .publickeytoken = ( B7 7A 5C 56 19 34 E0 89 )
  .ver 4:0:0:0
}
.assembly identities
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
.module identities.dll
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

.class private abstract auto ansi sealed beforefieldinit Identities
       extends [mscorlib]System.Object
{
  .method private hidebysig static void Main() cil managed
  {
    .entrypoint
    .maxstack 3
    .locals init ([0] object V_0,
                  [1] int32 V_1,
                  [2] int32 V_2,
                  [3] object V_3)
    IL_0000:  newobj     instance void [mscorlib]System.Object::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldc.i4.0
    IL_0007:  stloc.1
    IL_0008:  ldc.i4.0
    IL_0009:  stloc.2
    IL_000a:  br.s       IL_0036
    IL_000c:  newobj     instance void [mscorlib]System.Object::.ctor()
    IL_0011:  stloc.3
    IL_0012:  ldloc.3
    IL_0013:  callvirt   instance int32 [mscorlib]System.Object::GetHashCode()
    IL_0018:  ldloc.0
    IL_0019:  callvirt   instance int32 [mscorlib]System.Object::GetHashCode()
    IL_001e:  add
    IL_001f:  ldloc.0
    IL_0020:  callvirt   instance int32 [mscorlib]System.Object::GetHashCode()
    IL_0025:  ldloc.3
    IL_0026:  callvirt   instance int32 [mscorlib]System.Object::GetHashCode()
    IL_002b:  add
    IL_002c:  bne.un.s   IL_0032
    IL_002e:  ldloc.1
    IL_002f:  ldc.i4.1
    IL_0030:  add
    IL_0031:  stloc.1
    IL_0032:  ldloc.2
    IL_0033:  ldc.i4.1
    IL_0034:  add
    IL_0035:  stloc.2
    IL_0036:  ldloc.2
    IL_0037:  ldc.i4     2000000
    IL_003c:  blt.s      IL_000c
    IL_003e:  ldloc.1
    IL_003f:  call       void [mscorlib]System.Console::WriteLine(int32)
    IL_0044:  ret
  } // end of method Main
} // end of class Identities
