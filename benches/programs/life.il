// Generated from life.cs. Do not edit.
// Metadata version: v4.0.30319
.assembly extern mscorlib
{
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89 )                         // .z\V.4..
  .ver 4:0:0:0
}
.assembly life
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
.module life.dll
// MVID: {C5334E62-ED2C-4E4D-BFC4-834E8E4F6F8B}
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

.class private abstract auto ansi sealed beforefieldinit Life
       extends [mscorlib]System.Object
{
  .method private hidebysig static int32 
          Distance(string a,
                   string b) cil managed
  {
    // Code size       212 (0xd4)
    .maxstack  9
    .locals init (int32[0...,0...] V_0,
             int32 V_1,
             int32 V_2,
             int32 V_3,
             int32 V_4)
    IL_0000:  ldarg.0
    IL_0001:  callvirt   instance int32 [mscorlib]System.String::get_Length()
    IL_0006:  ldc.i4.1
    IL_0007:  add
    IL_0008:  ldarg.1
    IL_0009:  callvirt   instance int32 [mscorlib]System.String::get_Length()
    IL_000e:  ldc.i4.1
    IL_000f:  add
    IL_0010:  newobj     instance void int32[0...,0...]::.ctor(int32,
                                                               int32)
    IL_0015:  stloc.0
    IL_0016:  ldc.i4.0
    IL_0017:  stloc.1
    IL_0018:  br.s       IL_0027

    IL_001a:  ldloc.0
    IL_001b:  ldloc.1
    IL_001c:  ldc.i4.0
    IL_001d:  ldloc.1
    IL_001e:  call       instance void int32[0...,0...]::Set(int32,
                                                             int32,
                                                             int32)
    IL_0023:  ldloc.1
    IL_0024:  ldc.i4.1
    IL_0025:  add
    IL_0026:  stloc.1
    IL_0027:  ldloc.1
    IL_0028:  ldarg.0
    IL_0029:  callvirt   instance int32 [mscorlib]System.String::get_Length()
    IL_002e:  ble.s      IL_001a

    IL_0030:  ldc.i4.0
    IL_0031:  stloc.2
    IL_0032:  br.s       IL_0041

    IL_0034:  ldloc.0
    IL_0035:  ldc.i4.0
    IL_0036:  ldloc.2
    IL_0037:  ldloc.2
    IL_0038:  call       instance void int32[0...,0...]::Set(int32,
                                                             int32,
                                                             int32)
    IL_003d:  ldloc.2
    IL_003e:  ldc.i4.1
    IL_003f:  add
    IL_0040:  stloc.2
    IL_0041:  ldloc.2
    IL_0042:  ldarg.1
    IL_0043:  callvirt   instance int32 [mscorlib]System.String::get_Length()
    IL_0048:  ble.s      IL_0034

    IL_004a:  ldc.i4.1
    IL_004b:  stloc.3
    IL_004c:  br.s       IL_00b8

    IL_004e:  ldc.i4.1
    IL_004f:  stloc.s    V_4
    IL_0051:  br.s       IL_00aa

    IL_0053:  ldloc.0
    IL_0054:  ldloc.3
    IL_0055:  ldloc.s    V_4
    IL_0057:  ldloc.0
    IL_0058:  ldloc.3
    IL_0059:  ldc.i4.1
    IL_005a:  sub
    IL_005b:  ldloc.s    V_4
    IL_005d:  call       instance int32 int32[0...,0...]::Get(int32,
                                                              int32)
    IL_0062:  ldloc.0
    IL_0063:  ldloc.3
    IL_0064:  ldloc.s    V_4
    IL_0066:  ldc.i4.1
    IL_0067:  sub
    IL_0068:  call       instance int32 int32[0...,0...]::Get(int32,
                                                              int32)
    IL_006d:  call       int32 [mscorlib]System.Math::Min(int32,
                                                          int32)
    IL_0072:  ldc.i4.1
    IL_0073:  add
    IL_0074:  ldloc.0
    IL_0075:  ldloc.3
    IL_0076:  ldc.i4.1
    IL_0077:  sub
    IL_0078:  ldloc.s    V_4
    IL_007a:  ldc.i4.1
    IL_007b:  sub
    IL_007c:  call       instance int32 int32[0...,0...]::Get(int32,
                                                              int32)
    IL_0081:  ldarg.0
    IL_0082:  ldloc.3
    IL_0083:  ldc.i4.1
    IL_0084:  sub
    IL_0085:  callvirt   instance char [mscorlib]System.String::get_Chars(int32)
    IL_008a:  ldarg.1
    IL_008b:  ldloc.s    V_4
    IL_008d:  ldc.i4.1
    IL_008e:  sub
    IL_008f:  callvirt   instance char [mscorlib]System.String::get_Chars(int32)
    IL_0094:  ceq
    IL_0096:  ldc.i4.0
    IL_0097:  ceq
    IL_0099:  add
    IL_009a:  call       int32 [mscorlib]System.Math::Min(int32,
                                                          int32)
    IL_009f:  call       instance void int32[0...,0...]::Set(int32,
                                                             int32,
                                                             int32)
    IL_00a4:  ldloc.s    V_4
    IL_00a6:  ldc.i4.1
    IL_00a7:  add
    IL_00a8:  stloc.s    V_4
    IL_00aa:  ldloc.s    V_4
    IL_00ac:  ldarg.1
    IL_00ad:  callvirt   instance int32 [mscorlib]System.String::get_Length()
    IL_00b2:  ble.s      IL_0053

    IL_00b4:  ldloc.3
    IL_00b5:  ldc.i4.1
    IL_00b6:  add
    IL_00b7:  stloc.3
    IL_00b8:  ldloc.3
    IL_00b9:  ldarg.0
    IL_00ba:  callvirt   instance int32 [mscorlib]System.String::get_Length()
    IL_00bf:  ble.s      IL_004e

    IL_00c1:  ldloc.0
    IL_00c2:  ldarg.0
    IL_00c3:  callvirt   instance int32 [mscorlib]System.String::get_Length()
    IL_00c8:  ldarg.1
    IL_00c9:  callvirt   instance int32 [mscorlib]System.String::get_Length()
    IL_00ce:  call       instance int32 int32[0...,0...]::Get(int32,
                                                              int32)
    IL_00d3:  ret
  } // end of method Life::Distance

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       353 (0x161)
    .maxstack  6
    .locals init (bool[0...,0...] V_0,
             bool[0...,0...] V_1,
             int32 V_2,
             char[] V_3,
             int32 V_4,
             int32 V_5,
             int32 V_6,
             int32 V_7,
             int32 V_8,
             int32 V_9,
             int32 V_10,
             bool V_11,
             int32 V_12)
    IL_0000:  ldc.i4.s   64
    IL_0002:  ldc.i4.s   64
    IL_0004:  newobj     instance void bool[0...,0...]::.ctor(int32,
                                                              int32)
    IL_0009:  stloc.0
    IL_000a:  ldc.i4.s   64
    IL_000c:  ldc.i4.s   64
    IL_000e:  newobj     instance void bool[0...,0...]::.ctor(int32,
                                                              int32)
    IL_0013:  stloc.1
    IL_0014:  ldc.i4.0
    IL_0015:  stloc.s    V_4
    IL_0017:  br.s       IL_0035

    IL_0019:  ldloc.0
    IL_001a:  ldloc.s    V_4
    IL_001c:  ldc.i4.7
    IL_001d:  mul
    IL_001e:  ldc.i4.s   64
    IL_0020:  rem
    IL_0021:  ldloc.s    V_4
    IL_0023:  ldloc.s    V_4
    IL_0025:  mul
    IL_0026:  ldc.i4.s   61
    IL_0028:  rem
    IL_0029:  ldc.i4.1
    IL_002a:  call       instance void bool[0...,0...]::Set(int32,
                                                            int32,
                                                            bool)
    IL_002f:  ldloc.s    V_4
    IL_0031:  ldc.i4.1
    IL_0032:  add
    IL_0033:  stloc.s    V_4
    IL_0035:  ldloc.s    V_4
    IL_0037:  ldc.i4     0x5dc
    IL_003c:  blt.s      IL_0019

    IL_003e:  ldc.i4.0
    IL_003f:  stloc.2
    IL_0040:  ldc.i4.0
    IL_0041:  stloc.s    V_5
    IL_0043:  br         IL_0108

    IL_0048:  ldc.i4.0
    IL_0049:  stloc.s    V_6
    IL_004b:  br         IL_00f0

    IL_0050:  ldc.i4.0
    IL_0051:  stloc.s    V_7
    IL_0053:  br         IL_00dc

    IL_0058:  ldc.i4.0
    IL_0059:  stloc.s    V_8
    IL_005b:  ldc.i4.m1
    IL_005c:  stloc.s    V_9
    IL_005e:  br.s       IL_00a2

    IL_0060:  ldc.i4.m1
    IL_0061:  stloc.s    V_10
    IL_0063:  br.s       IL_0097

    IL_0065:  ldloc.s    V_10
    IL_0067:  brtrue.s   IL_006d

    IL_0069:  ldloc.s    V_9
    IL_006b:  brfalse.s  IL_0091

    IL_006d:  ldloc.0
    IL_006e:  ldloc.s    V_6
    IL_0070:  ldloc.s    V_9
    IL_0072:  add
    IL_0073:  ldc.i4.s   64
    IL_0075:  add
    IL_0076:  ldc.i4.s   64
    IL_0078:  rem
    IL_0079:  ldloc.s    V_7
    IL_007b:  ldloc.s    V_10
    IL_007d:  add
    IL_007e:  ldc.i4.s   64
    IL_0080:  add
    IL_0081:  ldc.i4.s   64
    IL_0083:  rem
    IL_0084:  call       instance bool bool[0...,0...]::Get(int32,
                                                            int32)
    IL_0089:  brfalse.s  IL_0091

    IL_008b:  ldloc.s    V_8
    IL_008d:  ldc.i4.1
    IL_008e:  add
    IL_008f:  stloc.s    V_8
    IL_0091:  ldloc.s    V_10
    IL_0093:  ldc.i4.1
    IL_0094:  add
    IL_0095:  stloc.s    V_10
    IL_0097:  ldloc.s    V_10
    IL_0099:  ldc.i4.1
    IL_009a:  ble.s      IL_0065

    IL_009c:  ldloc.s    V_9
    IL_009e:  ldc.i4.1
    IL_009f:  add
    IL_00a0:  stloc.s    V_9
    IL_00a2:  ldloc.s    V_9
    IL_00a4:  ldc.i4.1
    IL_00a5:  ble.s      IL_0060

    IL_00a7:  ldloc.1
    IL_00a8:  ldloc.s    V_6
    IL_00aa:  ldloc.s    V_7
    IL_00ac:  ldloc.s    V_8
    IL_00ae:  ldc.i4.3
    IL_00af:  beq.s      IL_00c5

    IL_00b1:  ldloc.s    V_8
    IL_00b3:  ldc.i4.2
    IL_00b4:  bne.un.s   IL_00c2

    IL_00b6:  ldloc.0
    IL_00b7:  ldloc.s    V_6
    IL_00b9:  ldloc.s    V_7
    IL_00bb:  call       instance bool bool[0...,0...]::Get(int32,
                                                            int32)
    IL_00c0:  br.s       IL_00c6

    IL_00c2:  ldc.i4.0
    IL_00c3:  br.s       IL_00c6

    IL_00c5:  ldc.i4.1
    IL_00c6:  dup
    IL_00c7:  stloc.s    V_11
    IL_00c9:  call       instance void bool[0...,0...]::Set(int32,
                                                            int32,
                                                            bool)
    IL_00ce:  ldloc.s    V_11
    IL_00d0:  brfalse.s  IL_00d6

    IL_00d2:  ldloc.2
    IL_00d3:  ldc.i4.1
    IL_00d4:  add
    IL_00d5:  stloc.2
    IL_00d6:  ldloc.s    V_7
    IL_00d8:  ldc.i4.1
    IL_00d9:  add
    IL_00da:  stloc.s    V_7
    IL_00dc:  ldloc.s    V_7
    IL_00de:  ldloc.0
    IL_00df:  ldc.i4.1
    IL_00e0:  callvirt   instance int32 [mscorlib]System.Array::GetLength(int32)
    IL_00e5:  blt        IL_0058

    IL_00ea:  ldloc.s    V_6
    IL_00ec:  ldc.i4.1
    IL_00ed:  add
    IL_00ee:  stloc.s    V_6
    IL_00f0:  ldloc.s    V_6
    IL_00f2:  ldloc.0
    IL_00f3:  ldc.i4.0
    IL_00f4:  callvirt   instance int32 [mscorlib]System.Array::GetLength(int32)
    IL_00f9:  blt        IL_0050

    IL_00fe:  ldloc.1
    IL_00ff:  ldloc.0
    IL_0100:  stloc.1
    IL_0101:  stloc.0
    IL_0102:  ldloc.s    V_5
    IL_0104:  ldc.i4.1
    IL_0105:  add
    IL_0106:  stloc.s    V_5
    IL_0108:  ldloc.s    V_5
    IL_010a:  ldc.i4     0x96
    IL_010f:  blt        IL_0048

    IL_0114:  ldc.i4     0x578
    IL_0119:  newarr     [mscorlib]System.Char
    IL_011e:  stloc.3
    IL_011f:  ldc.i4.0
    IL_0120:  stloc.s    V_12
    IL_0122:  br.s       IL_013a

    IL_0124:  ldloc.3
    IL_0125:  ldloc.s    V_12
    IL_0127:  ldc.i4.s   97
    IL_0129:  ldloc.s    V_12
    IL_012b:  ldloc.s    V_12
    IL_012d:  mul
    IL_012e:  ldc.i4.s   23
    IL_0130:  rem
    IL_0131:  add
    IL_0132:  conv.u2
    IL_0133:  stelem.i2
    IL_0134:  ldloc.s    V_12
    IL_0136:  ldc.i4.1
    IL_0137:  add
    IL_0138:  stloc.s    V_12
    IL_013a:  ldloc.s    V_12
    IL_013c:  ldloc.3
    IL_013d:  ldlen
    IL_013e:  conv.i4
    IL_013f:  blt.s      IL_0124

    IL_0141:  ldloc.2
    IL_0142:  ldloc.3
    IL_0143:  newobj     instance void [mscorlib]System.String::.ctor(char[])
    IL_0148:  ldloc.3
    IL_0149:  ldc.i4.s   100
    IL_014b:  ldc.i4     0x4b0
    IL_0150:  newobj     instance void [mscorlib]System.String::.ctor(char[],
                                                                      int32,
                                                                      int32)
    IL_0155:  call       int32 Life::Distance(string,
                                              string)
    IL_015a:  add
    IL_015b:  call       void [mscorlib]System.Console::WriteLine(int32)
    IL_0160:  ret
  } // end of method Life::Main

} // end of class Life


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
