// Generated from structs.cs. Do not edit.
.assembly extern mscorlib
{
  .publickeytoken = ( B7 7A 5C 56 19 34 E0 89 )
  .ver 4:0:0:0
}
.assembly structs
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
.module structs.dll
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

.class private sequential ansi sealed beforefieldinit Cell
       extends [mscorlib]System.ValueType
{
  .field public int32 Row
  .field public int32 Column
  .field public int64 Weight
} // end of class Cell

.class private abstract auto ansi sealed beforefieldinit Structs
       extends [mscorlib]System.Object
{
  .method private hidebysig static void Main() cil managed
  {
    .entrypoint
    .maxstack 3
    .locals init ([0] int32 V_0,
                  [1] int32 V_1,
                  [2] valuetype Cell V_2,
                  [3] valuetype Cell V_3,
                  [4] valuetype Cell V_4)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldc.i4.0
    IL_0003:  stloc.1
    IL_0004:  br.s       IL_0072
    IL_0006:  ldloca.s   V_4
    IL_0008:  initobj    Cell
    IL_000e:  ldloca.s   V_4
    IL_0010:  ldloc.1
    IL_0011:  stfld      int32 Cell::Row
    IL_0016:  ldloca.s   V_4
    IL_0018:  ldc.i4.3
    IL_0019:  stfld      int32 Cell::Column
    IL_001e:  ldloca.s   V_4
    IL_0020:  ldc.i4.7
    IL_0021:  conv.i8
    IL_0022:  stfld      int64 Cell::Weight
    IL_0027:  ldloc.s    V_4
    IL_0029:  stloc.2
    IL_002a:  ldloc.2
    IL_002b:  stloc.3
    IL_002c:  ldloca.s   V_3
    IL_002e:  ldflda     int32 Cell::Row
    IL_0033:  dup
    IL_0034:  ldind.i4
    IL_0035:  ldc.i4.s   -2
    IL_0037:  and
    IL_0038:  stind.i4
    IL_0039:  ldloca.s   V_2
    IL_003b:  ldloc.3
    IL_003c:  box        Cell
    IL_0041:  constrained. Cell
    IL_0047:  callvirt   instance bool [mscorlib]System.Object::Equals(object)
    IL_004c:  brfalse.s  IL_006e
    IL_004e:  ldloca.s   V_2
    IL_0050:  constrained. Cell
    IL_0056:  callvirt   instance int32 [mscorlib]System.Object::GetHashCode()
    IL_005b:  ldloca.s   V_3
    IL_005d:  constrained. Cell
    IL_0063:  callvirt   instance int32 [mscorlib]System.Object::GetHashCode()
    IL_0068:  bne.un.s   IL_006e
    IL_006a:  ldloc.0
    IL_006b:  ldc.i4.1
    IL_006c:  add
    IL_006d:  stloc.0
    IL_006e:  ldloc.1
    IL_006f:  ldc.i4.1
    IL_0070:  add
    IL_0071:  stloc.1
    IL_0072:  ldloc.1
    IL_0073:  ldc.i4     1000000
    IL_0078:  blt.s      IL_0006
    IL_007a:  ldloc.0
    IL_007b:  call       void [mscorlib]System.Console::WriteLine(int32)
    IL_0080:  ret
  } // end of method Main
} // end of class Structs
