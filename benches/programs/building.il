// Generated from building.cs. Do not edit.
// Metadata version: v4.0.30319
.assembly extern mscorlib
{
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89 )                         // .z\V.4..
  .ver 4:0:0:0
}
.assembly building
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
.module building.dll
// MVID: {CBDC29B6-6DA5-4B7F-99DF-9D15B9FF6249}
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

.class private abstract auto ansi sealed beforefieldinit Building
       extends [mscorlib]System.Object
{
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       242 (0xf2)
    .maxstack  5
    .locals init (int64 V_0,
             [mscorlib]System.Text.StringBuilder V_1,
             int32 V_2,
             string V_3,
             string V_4,
             string V_5,
             int32 V_6,
             int32 V_7,
             char V_8)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  newobj     instance void [mscorlib]System.Text.StringBuilder::.ctor()
    IL_0008:  stloc.1
    IL_0009:  ldc.i4.0
    IL_000a:  stloc.2
    IL_000b:  br         IL_00e0

    IL_0010:  ldloc.1
    IL_0011:  callvirt   instance [mscorlib]System.Text.StringBuilder [mscorlib]System.Text.StringBuilder::Clear()
    IL_0016:  pop
    IL_0017:  ldc.i4.0
    IL_0018:  stloc.s    V_6
    IL_001a:  br.s       IL_0045

    IL_001c:  ldloc.1
    IL_001d:  ldstr      "item"
    IL_0022:  callvirt   instance [mscorlib]System.Text.StringBuilder [mscorlib]System.Text.StringBuilder::Append(string)
    IL_0027:  ldloc.s    V_6
    IL_0029:  ldloc.2
    IL_002a:  mul
    IL_002b:  callvirt   instance [mscorlib]System.Text.StringBuilder [mscorlib]System.Text.StringBuilder::Append(int32)
    IL_0030:  ldc.i4.s   44
    IL_0032:  callvirt   instance [mscorlib]System.Text.StringBuilder [mscorlib]System.Text.StringBuilder::Append(char)
    IL_0037:  ldc.i4.s   32
    IL_0039:  callvirt   instance [mscorlib]System.Text.StringBuilder [mscorlib]System.Text.StringBuilder::Append(char)
    IL_003e:  pop
    IL_003f:  ldloc.s    V_6
    IL_0041:  ldc.i4.1
    IL_0042:  add
    IL_0043:  stloc.s    V_6
    IL_0045:  ldloc.s    V_6
    IL_0047:  ldc.i4.s   60
    IL_0049:  blt.s      IL_001c

    IL_004b:  ldloc.1
    IL_004c:  callvirt   instance string [mscorlib]System.Object::ToString()
    IL_0051:  stloc.3
    IL_0052:  ldstr      ""
    IL_0057:  stloc.s    V_4
    IL_0059:  ldc.i4.0
    IL_005a:  stloc.s    V_7
    IL_005c:  br.s       IL_0087

    IL_005e:  ldloc.s    V_4
    IL_0060:  ldloc.3
    IL_0061:  ldloc.s    V_7
    IL_0063:  ldc.i4.3
    IL_0064:  mul
    IL_0065:  callvirt   instance char [mscorlib]System.String::get_Chars(int32)
    IL_006a:  stloc.s    V_8
    IL_006c:  ldloca.s   V_8
    IL_006e:  call       instance string [mscorlib]System.Char::ToString()
    IL_0073:  ldloca.s   V_7
    IL_0075:  call       instance string [mscorlib]System.Int32::ToString()
    IL_007a:  call       string [mscorlib]System.String::Concat(string,
                                                                string,
                                                                string)
    IL_007f:  stloc.s    V_4
    IL_0081:  ldloc.s    V_7
    IL_0083:  ldc.i4.1
    IL_0084:  add
    IL_0085:  stloc.s    V_7
    IL_0087:  ldloc.s    V_7
    IL_0089:  ldc.i4.s   20
    IL_008b:  blt.s      IL_005e

    IL_008d:  ldstr      "|"
    IL_0092:  ldloc.3
    IL_0093:  ldc.i4.0
    IL_0094:  ldc.i4.s   80
    IL_0096:  callvirt   instance string [mscorlib]System.String::Substring(int32,
                                                                            int32)
    IL_009b:  ldc.i4.s   44
    IL_009d:  ldc.i4.0
    IL_009e:  callvirt   instance string[] [mscorlib]System.String::Split(char,
                                                                          [mscorlib]System.StringSplitOptions)
    IL_00a3:  call       string [mscorlib]System.String::Join(string,
                                                              string[])
    IL_00a8:  stloc.s    V_5
    IL_00aa:  ldloc.0
    IL_00ab:  ldloc.3
    IL_00ac:  callvirt   instance int32 [mscorlib]System.String::get_Length()
    IL_00b1:  ldloc.s    V_4
    IL_00b3:  callvirt   instance int32 [mscorlib]System.String::get_Length()
    IL_00b8:  add
    IL_00b9:  ldloc.s    V_5
    IL_00bb:  callvirt   instance int32 [mscorlib]System.String::get_Length()
    IL_00c0:  add
    IL_00c1:  ldstr      "{0}:{1}"
    IL_00c6:  ldloc.2
    IL_00c7:  box        [mscorlib]System.Int32
    IL_00cc:  ldloc.s    V_4
    IL_00ce:  call       string [mscorlib]System.String::Format(string,
                                                                object,
                                                                object)
    IL_00d3:  callvirt   instance int32 [mscorlib]System.String::get_Length()
    IL_00d8:  add
    IL_00d9:  conv.i8
    IL_00da:  add
    IL_00db:  stloc.0
    IL_00dc:  ldloc.2
    IL_00dd:  ldc.i4.1
    IL_00de:  add
    IL_00df:  stloc.2
    IL_00e0:  ldloc.2
    IL_00e1:  ldc.i4     0x1770
    IL_00e6:  blt        IL_0010

    IL_00eb:  ldloc.0
    IL_00ec:  call       void [mscorlib]System.Console::WriteLine(int64)
    IL_00f1:  ret
  } // end of method Building::Main

} // end of class Building


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
