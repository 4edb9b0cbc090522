// Generated from dictionary.cs. Do not edit.
// Metadata version: v4.0.30319
.assembly extern mscorlib
{
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89 )                         // .z\V.4..
  .ver 4:0:0:0
}
.assembly extern System.Core
{
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89 )                         // .z\V.4..
  .ver 4:0:0:0
}
.assembly dictionary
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
.module dictionary.dll
// MVID: {F1865BC0-EAF6-4BCC-9BDA-ED07D50903AB}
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

.class private abstract auto ansi sealed beforefieldinit Dictionaries
       extends [mscorlib]System.Object
{
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       376 (0x178)
    .maxstack  5
    .locals init (string[] V_0,
             [mscorlib]System.Collections.Generic.Dictionary`2<string,int32> V_1,
             [mscorlib]System.Collections.Generic.Dictionary`2<int32,int64> V_2,
             [System.Core]System.Collections.Generic.HashSet`1<int32> V_3,
             uint32 V_4,
             int64 V_5,
             int32 V_6,
             int32 V_7,
             int32 V_8,
             int32 V_9,
             int64 V_10,
             string V_11,
             int32 V_12,
             [mscorlib]System.Collections.Generic.Dictionary`2/Enumerator<int32,int64> V_13,
             [mscorlib]System.Collections.Generic.KeyValuePair`2<int32,int64> V_14,
             [mscorlib]System.Collections.Generic.Dictionary`2/Enumerator<string,int32> V_15,
             [mscorlib]System.Collections.Generic.KeyValuePair`2<string,int32> V_16)
    IL_0000:  ldc.i4     0x7d0
    IL_0005:  newarr     [mscorlib]System.String
    IL_000a:  stloc.0
    IL_000b:  ldc.i4.0
    IL_000c:  stloc.s    V_6
    IL_000e:  br.s       IL_003b

    IL_0010:  ldloc.0
    IL_0011:  ldloc.s    V_6
    IL_0013:  ldstr      "word"
    IL_0018:  ldloc.s    V_6
    IL_001a:  ldc.i4     0x1eef
    IL_001f:  mul
    IL_0020:  ldc.i4     0x5dc
    IL_0025:  rem
    IL_0026:  stloc.s    V_7
    IL_0028:  ldloca.s   V_7
    IL_002a:  call       instance string [mscorlib]System.Int32::ToString()
    IL_002f:  call       string [mscorlib]System.String::Concat(string,
                                                                string)
    IL_0034:  stelem.ref
    IL_0035:  ldloc.s    V_6
    IL_0037:  ldc.i4.1
    IL_0038:  add
    IL_0039:  stloc.s    V_6
    IL_003b:  ldloc.s    V_6
    IL_003d:  ldloc.0
    IL_003e:  ldlen
    IL_003f:  conv.i4
    IL_0040:  blt.s      IL_0010

    IL_0042:  newobj     instance void [mscorlib]System.Collections.Generic.Dictionary`2<string,int32>::.ctor()
    IL_0047:  stloc.1
    IL_0048:  newobj     instance void [mscorlib]System.Collections.Generic.Dictionary`2<int32,int64>::.ctor()
    IL_004d:  stloc.2
    IL_004e:  newobj     instance void [System.Core]System.Collections.Generic.HashSet`1<int32>::.ctor()
    IL_0053:  stloc.3
    IL_0054:  ldc.i4.3
    IL_0055:  stloc.s    V_4
    IL_0057:  ldc.i4.0
    IL_0058:  stloc.s    V_8
    IL_005a:  br.s       IL_00d4

    IL_005c:  ldloc.s    V_4
    IL_005e:  ldc.i4     0x19660d
    IL_0063:  mul
    IL_0064:  ldc.i4     0x3c6ef35f
    IL_0069:  add
    IL_006a:  stloc.s    V_4
    IL_006c:  ldloc.s    V_4
    IL_006e:  ldc.i4.s   17
    IL_0070:  shr.un
    IL_0071:  stloc.s    V_9
    IL_0073:  ldloc.2
    IL_0074:  ldloc.s    V_9
    IL_0076:  ldloc.2
    IL_0077:  ldloc.s    V_9
    IL_0079:  ldloca.s   V_10
    IL_007b:  callvirt   instance bool [mscorlib]System.Collections.Generic.Dictionary`2<int32,int64>::TryGetValue(!0,
                                                                                                                   !1&)
    IL_0080:  brtrue.s   IL_0087

    IL_0082:  ldloc.s    V_8
    IL_0084:  conv.i8
    IL_0085:  br.s       IL_008d

    IL_0087:  ldloc.s    V_10
    IL_0089:  ldloc.s    V_8
    IL_008b:  conv.i8
    IL_008c:  add
    IL_008d:  callvirt   instance void [mscorlib]System.Collections.Generic.Dictionary`2<int32,int64>::set_Item(!0,
                                                                                                                !1)
    IL_0092:  ldloc.3
    IL_0093:  ldloc.s    V_9
    IL_0095:  ldc.i4.2
    IL_0096:  shr
    IL_0097:  callvirt   instance bool [System.Core]System.Collections.Generic.HashSet`1<int32>::Add(!0)
    IL_009c:  brtrue.s   IL_00ad

    IL_009e:  ldloc.s    V_8
    IL_00a0:  ldc.i4.5
    IL_00a1:  rem
    IL_00a2:  brtrue.s   IL_00ad

    IL_00a4:  ldloc.2
    IL_00a5:  ldloc.s    V_9
    IL_00a7:  callvirt   instance bool [mscorlib]System.Collections.Generic.Dictionary`2<int32,int64>::Remove(!0)
    IL_00ac:  pop
    IL_00ad:  ldloc.0
    IL_00ae:  ldloc.s    V_9
    IL_00b0:  ldloc.0
    IL_00b1:  ldlen
    IL_00b2:  conv.i4
    IL_00b3:  rem
    IL_00b4:  ldelem.ref
    IL_00b5:  stloc.s    V_11
    IL_00b7:  ldloc.1
    IL_00b8:  ldloc.s    V_11
    IL_00ba:  ldloca.s   V_12
    IL_00bc:  callvirt   instance bool [mscorlib]System.Collections.Generic.Dictionary`2<string,int32>::TryGetValue(!0,
                                                                                                                    !1&)
    IL_00c1:  pop
    IL_00c2:  ldloc.1
    IL_00c3:  ldloc.s    V_11
    IL_00c5:  ldloc.s    V_12
    IL_00c7:  ldc.i4.1
    IL_00c8:  add
    IL_00c9:  callvirt   instance void [mscorlib]System.Collections.Generic.Dictionary`2<string,int32>::set_Item(!0,
                                                                                                                 !1)
    IL_00ce:  ldloc.s    V_8
    IL_00d0:  ldc.i4.1
    IL_00d1:  add
    IL_00d2:  stloc.s    V_8
    IL_00d4:  ldloc.s    V_8
    IL_00d6:  ldc.i4     0x927c0
    IL_00db:  blt        IL_005c

    IL_00e0:  ldloc.3
    IL_00e1:  callvirt   instance int32 [System.Core]System.Collections.Generic.HashSet`1<int32>::get_Count()
    IL_00e6:  conv.i8
    IL_00e7:  stloc.s    V_5
    IL_00e9:  ldloc.2
    IL_00ea:  callvirt   instance [mscorlib]System.Collections.Generic.Dictionary`2/Enumerator<!0,!1> [mscorlib]System.Collections.Generic.Dictionary`2<int32,int64>::GetEnumerator()
    IL_00ef:  stloc.s    V_13
    .try
    {
      IL_00f1:  br.s       IL_0111

      IL_00f3:  ldloca.s   V_13
      IL_00f5:  call       instance [mscorlib]System.Collections.Generic.KeyValuePair`2<!0,!1> [mscorlib]System.Collections.Generic.Dictionary`2/Enumerator<int32,int64>::get_Current()
      IL_00fa:  stloc.s    V_14
      IL_00fc:  ldloc.s    V_5
      IL_00fe:  ldloca.s   V_14
      IL_0100:  call       instance !0 [mscorlib]System.Collections.Generic.KeyValuePair`2<int32,int64>::get_Key()
      IL_0105:  conv.i8
      IL_0106:  ldloca.s   V_14
      IL_0108:  call       instance !1 [mscorlib]System.Collections.Generic.KeyValuePair`2<int32,int64>::get_Value()
      IL_010d:  xor
      IL_010e:  add
      IL_010f:  stloc.s    V_5
      IL_0111:  ldloca.s   V_13
      IL_0113:  call       instance bool [mscorlib]System.Collections.Generic.Dictionary`2/Enumerator<int32,int64>::MoveNext()
      IL_0118:  brtrue.s   IL_00f3

      IL_011a:  leave.s    IL_012a

    }  // end .try
    finally
    {
      IL_011c:  ldloca.s   V_13
      IL_011e:  constrained. [mscorlib]System.Collections.Generic.Dictionary`2/Enumerator<int32,int64>
      IL_0124:  callvirt   instance void [mscorlib]System.IDisposable::Dispose()
      IL_0129:  endfinally
    }  // end handler
    IL_012a:  ldloc.1
    IL_012b:  callvirt   instance [mscorlib]System.Collections.Generic.Dictionary`2/Enumerator<!0,!1> [mscorlib]System.Collections.Generic.Dictionary`2<string,int32>::GetEnumerator()
    IL_0130:  stloc.s    V_15
    .try
    {
      IL_0132:  br.s       IL_0157

      IL_0134:  ldloca.s   V_15
      IL_0136:  call       instance [mscorlib]System.Collections.Generic.KeyValuePair`2<!0,!1> [mscorlib]System.Collections.Generic.Dictionary`2/Enumerator<string,int32>::get_Current()
      IL_013b:  stloc.s    V_16
      IL_013d:  ldloc.s    V_5
      IL_013f:  ldloca.s   V_16
      IL_0141:  call       instance !0 [mscorlib]System.Collections.Generic.KeyValuePair`2<string,int32>::get_Key()
      IL_0146:  callvirt   instance int32 [mscorlib]System.String::get_Length()
      IL_014b:  ldloca.s   V_16
      IL_014d:  call       instance !1 [mscorlib]System.Collections.Generic.KeyValuePair`2<string,int32>::get_Value()
      IL_0152:  mul
      IL_0153:  conv.i8
      IL_0154:  add
      IL_0155:  stloc.s    V_5
      IL_0157:  ldloca.s   V_15
      IL_0159:  call       instance bool [mscorlib]System.Collections.Generic.Dictionary`2/Enumerator<string,int32>::MoveNext()
      IL_015e:  brtrue.s   IL_0134

      IL_0160:  leave.s    IL_0170

    }  // end .try
    finally
    {
      IL_0162:  ldloca.s   V_15
      IL_0164:  constrained. [mscorlib]System.Collections.Generic.Dictionary`2/Enumerator<string,int32>
      IL_016a:  callvirt   instance void [mscorlib]System.IDisposable::Dispose()
      IL_016f:  endfinally
    }  // end handler
    IL_0170:  ldloc.s    V_5
    IL_0172:  call       void [mscorlib]System.Console::WriteLine(int64)
    IL_0177:  ret
  } // end of method Dictionaries::Main

} // end of class Dictionaries


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
