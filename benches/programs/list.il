// Generated from list.cs. Do not edit.
// Metadata version: v4.0.30319
.assembly extern mscorlib
{
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89 )                         // .z\V.4..
  .ver 4:0:0:0
}
.assembly list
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
.module list.dll
// MVID: {891009C7-28CD-4238-8020-E01A662CD227}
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

.class private abstract auto ansi sealed beforefieldinit Lists
       extends [mscorlib]System.Object
{
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       367 (0x16f)
    .maxstack  6
    .locals init (int64 V_0,
             uint32 V_1,
             int32 V_2,
             [mscorlib]System.Collections.Generic.List`1<int32> V_3,
             [mscorlib]System.Collections.Generic.List`1<[mscorlib]System.ValueTuple`2<int32,int32>> V_4,
             int32 V_5,
             int32 V_6,
             [mscorlib]System.Collections.Generic.List`1<int32> V_7,
             int32 V_8,
             [mscorlib]System.Collections.Generic.List`1/Enumerator<int32> V_9,
             int32 V_10,
             [mscorlib]System.Collections.Generic.List`1/Enumerator<[mscorlib]System.ValueTuple`2<int32,int32>> V_11,
             [mscorlib]System.ValueTuple`2<int32,int32> V_12)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.5
    IL_0004:  stloc.1
    IL_0005:  ldc.i4.0
    IL_0006:  stloc.2
    IL_0007:  br         IL_015d

    IL_000c:  newobj     instance void [mscorlib]System.Collections.Generic.List`1<int32>::.ctor()
    IL_0011:  stloc.3
    IL_0012:  ldc.i4.0
    IL_0013:  stloc.s    V_5
    IL_0015:  br.s       IL_0035

    IL_0017:  ldloc.1
    IL_0018:  ldc.i4     0x19660d
    IL_001d:  mul
    IL_001e:  ldc.i4     0x3c6ef35f
    IL_0023:  add
    IL_0024:  stloc.1
    IL_0025:  ldloc.3
    IL_0026:  ldloc.1
    IL_0027:  ldc.i4.s   16
    IL_0029:  shr.un
    IL_002a:  callvirt   instance void [mscorlib]System.Collections.Generic.List`1<int32>::Add(!0)
    IL_002f:  ldloc.s    V_5
    IL_0031:  ldc.i4.1
    IL_0032:  add
    IL_0033:  stloc.s    V_5
    IL_0035:  ldloc.s    V_5
    IL_0037:  ldc.i4     0x1388
    IL_003c:  blt.s      IL_0017

    IL_003e:  ldc.i4.1
    IL_003f:  stloc.s    V_6
    IL_0041:  br.s       IL_0073

    IL_0043:  ldloc.3
    IL_0044:  stloc.s    V_7
    IL_0046:  ldloc.s    V_6
    IL_0048:  stloc.s    V_8
    IL_004a:  ldloc.s    V_7
    IL_004c:  ldloc.s    V_8
    IL_004e:  ldloc.s    V_7
    IL_0050:  ldloc.s    V_8
    IL_0052:  callvirt   instance !0 [mscorlib]System.Collections.Generic.List`1<int32>::get_Item(int32)
    IL_0057:  ldloc.3
    IL_0058:  ldloc.s    V_6
    IL_005a:  ldc.i4.1
    IL_005b:  sub
    IL_005c:  callvirt   instance !0 [mscorlib]System.Collections.Generic.List`1<int32>::get_Item(int32)
    IL_0061:  ldc.i4     0xff
    IL_0066:  and
    IL_0067:  xor
    IL_0068:  callvirt   instance void [mscorlib]System.Collections.Generic.List`1<int32>::set_Item(int32,
                                                                                                    !0)
    IL_006d:  ldloc.s    V_6
    IL_006f:  ldc.i4.1
    IL_0070:  add
    IL_0071:  stloc.s    V_6
    IL_0073:  ldloc.s    V_6
    IL_0075:  ldloc.3
    IL_0076:  callvirt   instance int32 [mscorlib]System.Collections.Generic.List`1<int32>::get_Count()
    IL_007b:  blt.s      IL_0043

    IL_007d:  newobj     instance void [mscorlib]System.Collections.Generic.List`1<[mscorlib]System.ValueTuple`2<int32,int32>>::.ctor()
    IL_0082:  stloc.s    V_4
    IL_0084:  ldloc.3
    IL_0085:  callvirt   instance [mscorlib]System.Collections.Generic.List`1/Enumerator<!0> [mscorlib]System.Collections.Generic.List`1<int32>::GetEnumerator()
    IL_008a:  stloc.s    V_9
    .try
    {
      IL_008c:  br.s       IL_00ac

      IL_008e:  ldloca.s   V_9
      IL_0090:  call       instance !0 [mscorlib]System.Collections.Generic.List`1/Enumerator<int32>::get_Current()
      IL_0095:  stloc.s    V_10
      IL_0097:  ldloc.s    V_10
      IL_0099:  ldc.i4.3
      IL_009a:  rem
      IL_009b:  brtrue.s   IL_00ac

      IL_009d:  ldloc.s    V_4
      IL_009f:  ldloc.s    V_10
      IL_00a1:  ldloc.2
      IL_00a2:  newobj     instance void [mscorlib]System.ValueTuple`2<int32,int32>::.ctor(!0,
                                                                                           !1)
      IL_00a7:  callvirt   instance void [mscorlib]System.Collections.Generic.List`1<[mscorlib]System.ValueTuple`2<int32,int32>>::Add(!0)
      IL_00ac:  ldloca.s   V_9
      IL_00ae:  call       instance bool [mscorlib]System.Collections.Generic.List`1/Enumerator<int32>::MoveNext()
      IL_00b3:  brtrue.s   IL_008e

      IL_00b5:  leave.s    IL_00c5

    }  // end .try
    finally
    {
      IL_00b7:  ldloca.s   V_9
      IL_00b9:  constrained. [mscorlib]System.Collections.Generic.List`1/Enumerator<int32>
      IL_00bf:  callvirt   instance void [mscorlib]System.IDisposable::Dispose()
      IL_00c4:  endfinally
    }  // end handler
    IL_00c5:  ldloc.s    V_4
    IL_00c7:  callvirt   instance [mscorlib]System.Collections.Generic.List`1/Enumerator<!0> [mscorlib]System.Collections.Generic.List`1<[mscorlib]System.ValueTuple`2<int32,int32>>::GetEnumerator()
    IL_00cc:  stloc.s    V_11
    .try
    {
      IL_00ce:  br.s       IL_00ec

      IL_00d0:  ldloca.s   V_11
      IL_00d2:  call       instance !0 [mscorlib]System.Collections.Generic.List`1/Enumerator<[mscorlib]System.ValueTuple`2<int32,int32>>::get_Current()
      IL_00d7:  stloc.s    V_12
      IL_00d9:  ldloc.0
      IL_00da:  ldloc.s    V_12
      IL_00dc:  ldfld      !0 [mscorlib]System.ValueTuple`2<int32,int32>::Item1
      IL_00e1:  ldloc.s    V_12
      IL_00e3:  ldfld      !1 [mscorlib]System.ValueTuple`2<int32,int32>::Item2
      IL_00e8:  sub
      IL_00e9:  conv.i8
      IL_00ea:  add
      IL_00eb:  stloc.0
      IL_00ec:  ldloca.s   V_11
      IL_00ee:  call       instance bool [mscorlib]System.Collections.Generic.List`1/Enumerator<[mscorlib]System.ValueTuple`2<int32,int32>>::MoveNext()
      IL_00f3:  brtrue.s   IL_00d0

      IL_00f5:  leave.s    IL_0125

    }  // end .try
    finally
    {
      IL_00f7:  ldloca.s   V_11
      IL_00f9:  constrained. [mscorlib]System.Collections.Generic.List`1/Enumerator<[mscorlib]System.ValueTuple`2<int32,int32>>
      IL_00ff:  callvirt   instance void [mscorlib]System.IDisposable::Dispose()
      IL_0104:  endfinally
    }  // end handler
    IL_0105:  ldloc.0
    IL_0106:  ldloc.3
    IL_0107:  ldloc.3
    IL_0108:  callvirt   instance int32 [mscorlib]System.Collections.Generic.List`1<int32>::get_Count()
    IL_010d:  ldc.i4.1
    IL_010e:  sub
    IL_010f:  callvirt   instance !0 [mscorlib]System.Collections.Generic.List`1<int32>::get_Item(int32)
    IL_0114:  conv.i8
    IL_0115:  add
    IL_0116:  stloc.0
    IL_0117:  ldloc.3
    IL_0118:  ldloc.3
    IL_0119:  callvirt   instance int32 [mscorlib]System.Collections.Generic.List`1<int32>::get_Count()
    IL_011e:  ldc.i4.1
    IL_011f:  sub
    IL_0120:  callvirt   instance void [mscorlib]System.Collections.Generic.List`1<int32>::RemoveAt(int32)
    IL_0125:  ldloc.3
    IL_0126:  callvirt   instance int32 [mscorlib]System.Collections.Generic.List`1<int32>::get_Count()
    IL_012b:  ldc.i4     0x1f4
    IL_0130:  bgt.s      IL_0105

    IL_0132:  ldloc.3
    IL_0133:  callvirt   instance void [mscorlib]System.Collections.Generic.List`1<int32>::Sort()
    IL_0138:  ldloc.0
    IL_0139:  ldloc.3
    IL_013a:  ldc.i4     0xfa
    IL_013f:  callvirt   instance !0 [mscorlib]System.Collections.Generic.List`1<int32>::get_Item(int32)
    IL_0144:  ldloc.3
    IL_0145:  ldloc.3
    IL_0146:  ldc.i4     0x190
    IL_014b:  callvirt   instance !0 [mscorlib]System.Collections.Generic.List`1<int32>::get_Item(int32)
    IL_0150:  callvirt   instance int32 [mscorlib]System.Collections.Generic.List`1<int32>::IndexOf(!0)
    IL_0155:  add
    IL_0156:  conv.i8
    IL_0157:  add
    IL_0158:  stloc.0
    IL_0159:  ldloc.2
    IL_015a:  ldc.i4.1
    IL_015b:  add
    IL_015c:  stloc.2
    IL_015d:  ldloc.2
    IL_015e:  ldc.i4     0x190
    IL_0163:  blt        IL_000c

    IL_0168:  ldloc.0
    IL_0169:  call       void [mscorlib]System.Console::WriteLine(int64)
    IL_016e:  ret
  } // end of method Lists::Main

} // end of class Lists


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
