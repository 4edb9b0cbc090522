// Generated from bits.cs. Do not edit.
// Metadata version: v4.0.30319
.assembly extern mscorlib
{
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89 )                         // .z\V.4..
  .ver 4:0:0:0
}
.assembly bits
{
  .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [mscorlib]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                             63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [mscorlib]System.Diagnostics.DebuggableAttribute::.ctor([mscorlib]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .permissionset reqmin
             = {[mscorlib]System.Security.Permissions.SecurityPermissionAttribute = {}}
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module bits.dll
// MVID: {0A4B72AC-49F1-474E-A57B-08F7749144A7}
.custom instance void [mscorlib]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi sealed beforefieldinit Microsoft.CodeAnalysis.EmbeddedAttribute
       extends [mscorlib]System.Attribute
{
  .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void Microsoft.CodeAnalysis.EmbeddedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [mscorlib]System.Attribute::.ctor()
    IL_0006:  ret
  } // end of method EmbeddedAttribute::.ctor

} // end of class Microsoft.CodeAnalysis.EmbeddedAttribute

.class private auto ansi sealed beforefieldinit System.Runtime.CompilerServices.RefSafetyRulesAttribute
       extends [mscorlib]System.Attribute
{
  .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void Microsoft.CodeAnalysis.EmbeddedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [mscorlib]System.AttributeUsageAttribute::.ctor([mscorlib]System.AttributeTargets) = ( 01 00 02 00 00 00 02 00 54 02 0D 41 6C 6C 6F 77   // ........T..Allow
                                                                                                               4D 75 6C 74 69 70 6C 65 00 54 02 09 49 6E 68 65   // Multiple.T..Inhe
                                                                                                               72 69 74 65 64 00 )                               // rited.
  .field public initonly int32 Version
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(int32 A_1) cil managed
  {
    // Code size       14 (0xe)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [mscorlib]System.Attribute::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      int32 System.Runtime.CompilerServices.RefSafetyRulesAttribute::Version
    IL_000d:  ret
  } // end of method RefSafetyRulesAttribute::.ctor

} // end of class System.Runtime.CompilerServices.RefSafetyRulesAttribute

.class private abstract auto ansi sealed beforefieldinit Bits
       extends [mscorlib]System.Object
{
  .field private static initonly uint32[] table
  .method private hidebysig static uint32 
          Crc(uint8[] bytes) cil managed
  {
    // Code size       45 (0x2d)
    .maxstack  3
    .locals init (uint32 V_0,
             uint8[] V_1,
             int32 V_2,
             uint8 V_3)
    IL_0000:  ldc.i4.m1
    IL_0001:  stloc.0
    IL_0002:  ldarg.0
    IL_0003:  stloc.1
    IL_0004:  ldc.i4.0
    IL_0005:  stloc.2
    IL_0006:  br.s       IL_0024

    IL_0008:  ldloc.1
    IL_0009:  ldloc.2
    IL_000a:  ldelem.u1
    IL_000b:  stloc.3
    IL_000c:  ldsfld     uint32[] Bits::table
    IL_0011:  ldloc.0
    IL_0012:  ldloc.3
    IL_0013:  xor
    IL_0014:  ldc.i4     0xff
    IL_0019:  and
    IL_001a:  ldelem.u4
    IL_001b:  ldloc.0
    IL_001c:  ldc.i4.8
    IL_001d:  shr.un
    IL_001e:  xor
    IL_001f:  stloc.0
    IL_0020:  ldloc.2
    IL_0021:  ldc.i4.1
    IL_0022:  add
    IL_0023:  stloc.2
    IL_0024:  ldloc.2
    IL_0025:  ldloc.1
    IL_0026:  ldlen
    IL_0027:  conv.i4
    IL_0028:  blt.s      IL_0008

    IL_002a:  ldloc.0
    IL_002b:  not
    IL_002c:  ret
  } // end of method Bits::Crc

  .method private hidebysig static uint64 
          Mix(uint64* words,
              int32 count) cil managed
  {
    // Code size       64 (0x40)
    .maxstack  4
    .locals init (uint64 V_0,
             int32 V_1)
    IL_0000:  ldc.i8     0x9e3779b97f4a7c15
    IL_0009:  stloc.0
    IL_000a:  ldc.i4.0
    IL_000b:  stloc.1
    IL_000c:  br.s       IL_003a

    IL_000e:  ldloc.0
    IL_000f:  ldarg.0
    IL_0010:  ldloc.1
    IL_0011:  conv.i
    IL_0012:  ldc.i4.8
    IL_0013:  mul
    IL_0014:  add
    IL_0015:  ldind.i8
    IL_0016:  ldc.i8     0xc2b2ae3d27d4eb4f
    IL_001f:  mul
    IL_0020:  xor
    IL_0021:  stloc.0
    IL_0022:  ldloc.0
    IL_0023:  ldc.i4.s   31
    IL_0025:  shl
    IL_0026:  ldloc.0
    IL_0027:  ldc.i4.s   33
    IL_0029:  shr.un
    IL_002a:  or
    IL_002b:  ldc.i4.5
    IL_002c:  conv.i8
    IL_002d:  mul
    IL_002e:  ldc.i4     0x52dce729
    IL_0033:  conv.i8
    IL_0034:  add
    IL_0035:  stloc.0
    IL_0036:  ldloc.1
    IL_0037:  ldc.i4.1
    IL_0038:  add
    IL_0039:  stloc.1
    IL_003a:  ldloc.1
    IL_003b:  ldarg.1
    IL_003c:  blt.s      IL_000e

    IL_003e:  ldloc.0
    IL_003f:  ret
  } // end of method Bits::Mix

  .method private hidebysig static int32 
          Queens(int32 all,
                 int32 columns,
                 int32 left,
                 int32 right) cil managed
  {
    // Code size       57 (0x39)
    .maxstack  6
    .locals init (int32 V_0,
             int32 V_1,
             int32 V_2)
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  bne.un.s   IL_0006

    IL_0004:  ldc.i4.1
    IL_0005:  ret

    IL_0006:  ldc.i4.0
    IL_0007:  stloc.0
    IL_0008:  ldarg.0
    IL_0009:  ldarg.1
    IL_000a:  ldarg.2
    IL_000b:  or
    IL_000c:  ldarg.3
    IL_000d:  or
    IL_000e:  not
    IL_000f:  and
    IL_0010:  stloc.1
    IL_0011:  br.s       IL_0034

    IL_0013:  ldloc.1
    IL_0014:  ldloc.1
    IL_0015:  neg
    IL_0016:  and
    IL_0017:  stloc.2
    IL_0018:  ldloc.0
    IL_0019:  ldarg.0
    IL_001a:  ldarg.1
    IL_001b:  ldloc.2
    IL_001c:  or
    IL_001d:  ldarg.2
    IL_001e:  ldloc.2
    IL_001f:  or
    IL_0020:  ldc.i4.1
    IL_0021:  shl
    IL_0022:  ldarg.3
    IL_0023:  ldloc.2
    IL_0024:  or
    IL_0025:  ldc.i4.1
    IL_0026:  shr
    IL_0027:  call       int32 Bits::Queens(int32,
                                            int32,
                                            int32,
                                            int32)
    IL_002c:  add
    IL_002d:  stloc.0
    IL_002e:  ldloc.1
    IL_002f:  ldloc.1
    IL_0030:  ldc.i4.1
    IL_0031:  sub
    IL_0032:  and
    IL_0033:  stloc.1
    IL_0034:  ldloc.1
    IL_0035:  brtrue.s   IL_0013

    IL_0037:  ldloc.0
    IL_0038:  ret
  } // end of method Bits::Queens

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       220 (0xdc)
    .maxstack  5
    .locals init (uint8[] V_0,
             uint64 V_1,
             uint32 V_2,
             uint32 V_3,
             int32 V_4,
             int32 V_5,
             uint8* V_6,
             uint8[] pinned V_7,
             int32 V_8,
             int32 V_9)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.2
    IL_0002:  br.s       IL_0036

    IL_0004:  ldloc.2
    IL_0005:  stloc.3
    IL_0006:  ldc.i4.0
    IL_0007:  stloc.s    V_4
    IL_0009:  br.s       IL_0025

    IL_000b:  ldloc.3
    IL_000c:  ldc.i4.1
    IL_000d:  and
    IL_000e:  brtrue.s   IL_0015

    IL_0010:  ldloc.3
    IL_0011:  ldc.i4.1
    IL_0012:  shr.un
    IL_0013:  br.s       IL_001e

    IL_0015:  ldc.i4     0xedb88320
    IL_001a:  ldloc.3
    IL_001b:  ldc.i4.1
    IL_001c:  shr.un
    IL_001d:  xor
    IL_001e:  stloc.3
    IL_001f:  ldloc.s    V_4
    IL_0021:  ldc.i4.1
    IL_0022:  add
    IL_0023:  stloc.s    V_4
    IL_0025:  ldloc.s    V_4
    IL_0027:  ldc.i4.8
    IL_0028:  blt.s      IL_000b

    IL_002a:  ldsfld     uint32[] Bits::table
    IL_002f:  ldloc.2
    IL_0030:  ldloc.3
    IL_0031:  stelem.i4
    IL_0032:  ldloc.2
    IL_0033:  ldc.i4.1
    IL_0034:  add
    IL_0035:  stloc.2
    IL_0036:  ldloc.2
    IL_0037:  ldc.i4     0x100
    IL_003c:  blt.un.s   IL_0004

    IL_003e:  ldc.i4     0x10000
    IL_0043:  newarr     [mscorlib]System.Byte
    IL_0048:  stloc.0
    IL_0049:  ldc.i4.0
    IL_004a:  conv.i8
    IL_004b:  stloc.1
    IL_004c:  ldc.i4.0
    IL_004d:  stloc.s    V_5
    IL_004f:  br.s       IL_00c0

    IL_0051:  ldloc.0
    IL_0052:  dup
    IL_0053:  stloc.s    V_7
    IL_0055:  brfalse.s  IL_005d

    IL_0057:  ldloc.s    V_7
    IL_0059:  ldlen
    IL_005a:  conv.i4
    IL_005b:  brtrue.s   IL_0063

    IL_005d:  ldc.i4.0
    IL_005e:  conv.u
    IL_005f:  stloc.s    V_6
    IL_0061:  br.s       IL_006e

    IL_0063:  ldloc.s    V_7
    IL_0065:  ldc.i4.0
    IL_0066:  ldelema    [mscorlib]System.Byte
    IL_006b:  conv.u
    IL_006c:  stloc.s    V_6
    IL_006e:  ldc.i4.0
    IL_006f:  stloc.s    V_8
    IL_0071:  br.s       IL_0087

    IL_0073:  ldloc.s    V_6
    IL_0075:  ldloc.s    V_8
    IL_0077:  add
    IL_0078:  dup
    IL_0079:  ldind.i4
    IL_007a:  ldloc.s    V_8
    IL_007c:  ldloc.s    V_5
    IL_007e:  mul
    IL_007f:  add
    IL_0080:  stind.i4
    IL_0081:  ldloc.s    V_8
    IL_0083:  ldc.i4.4
    IL_0084:  add
    IL_0085:  stloc.s    V_8
    IL_0087:  ldloc.s    V_8
    IL_0089:  ldloc.0
    IL_008a:  ldlen
    IL_008b:  conv.i4
    IL_008c:  blt.s      IL_0073

    IL_008e:  ldc.i4.0
    IL_008f:  stloc.s    V_9
    IL_0091:  br.s       IL_00a8

    IL_0093:  ldloc.1
    IL_0094:  ldloc.s    V_6
    IL_0096:  ldloc.0
    IL_0097:  ldlen
    IL_0098:  conv.i4
    IL_0099:  ldc.i4.8
    IL_009a:  div
    IL_009b:  call       uint64 Bits::Mix(uint64*,
                                          int32)
    IL_00a0:  add
    IL_00a1:  stloc.1
    IL_00a2:  ldloc.s    V_9
    IL_00a4:  ldc.i4.1
    IL_00a5:  add
    IL_00a6:  stloc.s    V_9
    IL_00a8:  ldloc.s    V_9
    IL_00aa:  ldc.i4.4
    IL_00ab:  blt.s      IL_0093

    IL_00ad:  ldnull
    IL_00ae:  stloc.s    V_7
    IL_00b0:  ldloc.1
    IL_00b1:  ldloc.0
    IL_00b2:  call       uint32 Bits::Crc(uint8[])
    IL_00b7:  conv.u8
    IL_00b8:  xor
    IL_00b9:  stloc.1
    IL_00ba:  ldloc.s    V_5
    IL_00bc:  ldc.i4.1
    IL_00bd:  add
    IL_00be:  stloc.s    V_5
    IL_00c0:  ldloc.s    V_5
    IL_00c2:  ldc.i4.s   80
    IL_00c4:  blt.s      IL_0051

    IL_00c6:  ldloc.1
    IL_00c7:  ldc.i4     0xfff
    IL_00cc:  ldc.i4.0
    IL_00cd:  ldc.i4.0
    IL_00ce:  ldc.i4.0
    IL_00cf:  call       int32 Bits::Queens(int32,
                                            int32,
                                            int32,
                                            int32)
    IL_00d4:  conv.i8
    IL_00d5:  add
    IL_00d6:  call       void [mscorlib]System.Console::WriteLine(uint64)
    IL_00db:  ret
  } // end of method Bits::Main

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       16 (0x10)
    .maxstack  8
    IL_0000:  ldc.i4     0x100
    IL_0005:  newarr     [mscorlib]System.UInt32
    IL_000a:  stsfld     uint32[] Bits::table
    IL_000f:  ret
  } // end of method Bits::.cctor

} // end of class Bits


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
