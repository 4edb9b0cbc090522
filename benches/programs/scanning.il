// Generated from scanning.cs. Do not edit.
// Metadata version: v4.0.30319
.assembly extern mscorlib
{
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89 )                         // .z\V.4..
  .ver 4:0:0:0
}
.assembly scanning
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
.module scanning.dll
// MVID: {18D9FD02-5D70-4E34-B851-C1A6CF61388C}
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

.class private abstract auto ansi sealed beforefieldinit Scanning
       extends [mscorlib]System.Object
{
  .method private hidebysig static int32 
          Tokens(string text) cil managed
  {
    // Code size       243 (0xf3)
    .maxstack  5
    .locals init (int32 V_0,
             int32 V_1,
             char V_2,
             int32 V_3,
             int32 V_4,
             int32 V_5,
             string V_6,
             int32 V_7)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldc.i4.0
    IL_0003:  stloc.1
    IL_0004:  br         IL_00e5

    IL_0009:  ldarg.0
    IL_000a:  ldloc.1
    IL_000b:  callvirt   instance char [mscorlib]System.String::get_Chars(int32)
    IL_0010:  stloc.2
    IL_0011:  ldloc.1
    IL_0012:  dup
    IL_0013:  ldc.i4.1
    IL_0014:  add
    IL_0015:  stloc.1
    IL_0016:  stloc.3
    IL_0017:  ldloc.2
    IL_0018:  call       bool [mscorlib]System.Char::IsLetter(char)
    IL_001d:  brfalse.s  IL_0091

    IL_001f:  br.s       IL_0025

    IL_0021:  ldloc.1
    IL_0022:  ldc.i4.1
    IL_0023:  add
    IL_0024:  stloc.1
    IL_0025:  ldloc.1
    IL_0026:  ldarg.0
    IL_0027:  callvirt   instance int32 [mscorlib]System.String::get_Length()
    IL_002c:  bge.s      IL_003c

    IL_002e:  ldarg.0
    IL_002f:  ldloc.1
    IL_0030:  callvirt   instance char [mscorlib]System.String::get_Chars(int32)
    IL_0035:  call       bool [mscorlib]System.Char::IsLetterOrDigit(char)
    IL_003a:  brtrue.s   IL_0021

    IL_003c:  ldloc.0
    IL_003d:  stloc.s    V_4
    IL_003f:  ldarg.0
    IL_0040:  ldloc.3
    IL_0041:  ldloc.1
    IL_0042:  ldloc.3
    IL_0043:  sub
    IL_0044:  callvirt   instance string [mscorlib]System.String::Substring(int32,
                                                                            int32)
    IL_0049:  stloc.s    V_6
    IL_004b:  ldloc.s    V_6
    IL_004d:  ldstr      "let"
    IL_0052:  call       bool [mscorlib]System.String::op_Equality(string,
                                                                   string)
    IL_0057:  brtrue.s   IL_0077

    IL_0059:  ldloc.s    V_6
    IL_005b:  ldstr      "if"
    IL_0060:  call       bool [mscorlib]System.String::op_Equality(string,
                                                                   string)
    IL_0065:  brtrue.s   IL_007c

    IL_0067:  ldloc.s    V_6
    IL_0069:  ldstr      "return"
    IL_006e:  call       bool [mscorlib]System.String::op_Equality(string,
                                                                   string)
    IL_0073:  brtrue.s   IL_0081

    IL_0075:  br.s       IL_0086

    IL_0077:  ldc.i4.1
    IL_0078:  stloc.s    V_5
    IL_007a:  br.s       IL_0089

    IL_007c:  ldc.i4.2
    IL_007d:  stloc.s    V_5
    IL_007f:  br.s       IL_0089

    IL_0081:  ldc.i4.3
    IL_0082:  stloc.s    V_5
    IL_0084:  br.s       IL_0089

    IL_0086:  ldc.i4.4
    IL_0087:  stloc.s    V_5
    IL_0089:  ldloc.s    V_4
    IL_008b:  ldloc.s    V_5
    IL_008d:  add
    IL_008e:  stloc.0
    IL_008f:  br.s       IL_00e5

    IL_0091:  ldloc.2
    IL_0092:  ldc.i4.s   48
    IL_0094:  blt.s      IL_00d7

    IL_0096:  ldloc.2
    IL_0097:  ldc.i4.s   57
    IL_0099:  bgt.s      IL_00d7

    IL_009b:  ldloc.2
    IL_009c:  ldc.i4.s   48
    IL_009e:  sub
    IL_009f:  stloc.s    V_7
    IL_00a1:  br.s       IL_00b9

    IL_00a3:  ldloc.s    V_7
    IL_00a5:  ldc.i4.s   10
    IL_00a7:  mul
    IL_00a8:  ldarg.0
    IL_00a9:  ldloc.1
    IL_00aa:  dup
    IL_00ab:  ldc.i4.1
    IL_00ac:  add
    IL_00ad:  stloc.1
    IL_00ae:  callvirt   instance char [mscorlib]System.String::get_Chars(int32)
    IL_00b3:  add
    IL_00b4:  ldc.i4.s   48
    IL_00b6:  sub
    IL_00b7:  stloc.s    V_7
    IL_00b9:  ldloc.1
    IL_00ba:  ldarg.0
    IL_00bb:  callvirt   instance int32 [mscorlib]System.String::get_Length()
    IL_00c0:  bge.s      IL_00d0

    IL_00c2:  ldarg.0
    IL_00c3:  ldloc.1
    IL_00c4:  callvirt   instance char [mscorlib]System.String::get_Chars(int32)
    IL_00c9:  call       bool [mscorlib]System.Char::IsDigit(char)
    IL_00ce:  brtrue.s   IL_00a3

    IL_00d0:  ldloc.0
    IL_00d1:  ldloc.s    V_7
    IL_00d3:  add
    IL_00d4:  stloc.0
    IL_00d5:  br.s       IL_00e5

    IL_00d7:  ldloc.2
    IL_00d8:  ldc.i4.s   32
    IL_00da:  beq.s      IL_00e5

    IL_00dc:  ldloc.2
    IL_00dd:  ldc.i4.s   10
    IL_00df:  beq.s      IL_00e5

    IL_00e1:  ldloc.0
    IL_00e2:  ldc.i4.1
    IL_00e3:  add
    IL_00e4:  stloc.0
    IL_00e5:  ldloc.1
    IL_00e6:  ldarg.0
    IL_00e7:  callvirt   instance int32 [mscorlib]System.String::get_Length()
    IL_00ec:  blt        IL_0009

    IL_00f1:  ldloc.0
    IL_00f2:  ret
  } // end of method Scanning::Tokens

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       211 (0xd3)
    .maxstack  5
    .locals init ([mscorlib]System.Text.StringBuilder V_0,
             string V_1,
             int64 V_2,
             int32 V_3,
             int32 V_4,
             uint32 V_5,
             string V_6,
             int32 V_7,
             char V_8,
             int32 V_9)
    IL_0000:  newobj     instance void [mscorlib]System.Text.StringBuilder::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldc.i4.0
    IL_0007:  stloc.3
    IL_0008:  br.s       IL_002a

    IL_000a:  ldloc.0
    IL_000b:  ldstr      "let total"
    IL_0010:  callvirt   instance [mscorlib]System.Text.StringBuilder [mscorlib]System.Text.StringBuilder::Append(string)
    IL_0015:  ldloc.3
    IL_0016:  callvirt   instance [mscorlib]System.Text.StringBuilder [mscorlib]System.Text.StringBuilder::Append(int32)
    IL_001b:  ldstr      " = 42 * count;\nif (total > 1000) return 7;\n"
    IL_0020:  callvirt   instance [mscorlib]System.Text.StringBuilder [mscorlib]System.Text.StringBuilder::Append(string)
    IL_0025:  pop
    IL_0026:  ldloc.3
    IL_0027:  ldc.i4.1
    IL_0028:  add
    IL_0029:  stloc.3
    IL_002a:  ldloc.3
    IL_002b:  ldc.i4     0x12c
    IL_0030:  blt.s      IL_000a

    IL_0032:  ldloc.0
    IL_0033:  callvirt   instance string [mscorlib]System.Object::ToString()
    IL_0038:  stloc.1
    IL_0039:  ldc.i4.0
    IL_003a:  conv.i8
    IL_003b:  stloc.2
    IL_003c:  ldc.i4.0
    IL_003d:  stloc.s    V_4
    IL_003f:  br.s       IL_00c0

    IL_0041:  ldc.i4     0x811c9dc5
    IL_0046:  stloc.s    V_5
    IL_0048:  ldloc.1
    IL_0049:  stloc.s    V_6
    IL_004b:  ldc.i4.0
    IL_004c:  stloc.s    V_7
    IL_004e:  br.s       IL_006e

    IL_0050:  ldloc.s    V_6
    IL_0052:  ldloc.s    V_7
    IL_0054:  callvirt   instance char [mscorlib]System.String::get_Chars(int32)
    IL_0059:  stloc.s    V_8
    IL_005b:  ldloc.s    V_5
    IL_005d:  ldloc.s    V_8
    IL_005f:  xor
    IL_0060:  ldc.i4     0x1000193
    IL_0065:  mul
    IL_0066:  stloc.s    V_5
    IL_0068:  ldloc.s    V_7
    IL_006a:  ldc.i4.1
    IL_006b:  add
    IL_006c:  stloc.s    V_7
    IL_006e:  ldloc.s    V_7
    IL_0070:  ldloc.s    V_6
    IL_0072:  callvirt   instance int32 [mscorlib]System.String::get_Length()
    IL_0077:  blt.s      IL_0050

    IL_0079:  ldloc.2
    IL_007a:  ldloc.1
    IL_007b:  call       int32 Scanning::Tokens(string)
    IL_0080:  conv.i8
    IL_0081:  ldloc.s    V_5
    IL_0083:  ldc.i4     0x3e8
    IL_0088:  rem.un
    IL_0089:  conv.u8
    IL_008a:  add
    IL_008b:  add
    IL_008c:  stloc.2
    IL_008d:  ldc.i4.0
    IL_008e:  stloc.s    V_9
    IL_0090:  br.s       IL_00a8

    IL_0092:  ldloc.1
    IL_0093:  ldloc.s    V_9
    IL_0095:  ldstr      "\nif"
    IL_009a:  ldc.i4.0
    IL_009b:  ldc.i4.3
    IL_009c:  call       int32 [mscorlib]System.String::CompareOrdinal(string,
                                                                       int32,
                                                                       string,
                                                                       int32,
                                                                       int32)
    IL_00a1:  brtrue.s   IL_00a8

    IL_00a3:  ldloc.2
    IL_00a4:  ldc.i4.1
    IL_00a5:  conv.i8
    IL_00a6:  add
    IL_00a7:  stloc.2
    IL_00a8:  ldloc.1
    IL_00a9:  ldc.i4.s   59
    IL_00ab:  ldloc.s    V_9
    IL_00ad:  callvirt   instance int32 [mscorlib]System.String::IndexOf(char,
                                                                         int32)
    IL_00b2:  ldc.i4.1
    IL_00b3:  add
    IL_00b4:  dup
    IL_00b5:  stloc.s    V_9
    IL_00b7:  ldc.i4.0
    IL_00b8:  bgt.s      IL_0092

    IL_00ba:  ldloc.s    V_4
    IL_00bc:  ldc.i4.1
    IL_00bd:  add
    IL_00be:  stloc.s    V_4
    IL_00c0:  ldloc.s    V_4
    IL_00c2:  ldc.i4     0xc8
    IL_00c7:  blt        IL_0041

    IL_00cc:  ldloc.2
    IL_00cd:  call       void [mscorlib]System.Console::WriteLine(int64)
    IL_00d2:  ret
  } // end of method Scanning::Main

} // end of class Scanning


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
