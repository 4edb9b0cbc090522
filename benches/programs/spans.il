// Generated from spans.cs. Do not edit.
// Metadata version: v4.0.30319
.assembly extern mscorlib
{
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89 )                         // .z\V.4..
  .ver 4:0:0:0
}
.assembly spans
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
.module spans.dll
// MVID: {CD2356D6-9BDD-400F-845B-8373FC3D0000}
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

.class private abstract auto ansi sealed beforefieldinit Spans
       extends [mscorlib]System.Object
{
  .method private hidebysig static int32 
          Sum([mscorlib]System.ReadOnlySpan`1<int32> items) cil managed
  {
    // Code size       38 (0x26)
    .maxstack  2
    .locals init (int32 V_0,
             [mscorlib]System.ReadOnlySpan`1<int32> V_1,
             int32 V_2,
             int32 V_3)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldarg.0
    IL_0003:  stloc.1
    IL_0004:  ldc.i4.0
    IL_0005:  stloc.2
    IL_0006:  br.s       IL_001a

    IL_0008:  ldloca.s   V_1
    IL_000a:  ldloc.2
    IL_000b:  call       instance !0& modreq([mscorlib]System.Runtime.InteropServices.InAttribute) [mscorlib]System.ReadOnlySpan`1<int32>::get_Item(int32)
    IL_0010:  ldind.i4
    IL_0011:  stloc.3
    IL_0012:  ldloc.0
    IL_0013:  ldloc.3
    IL_0014:  add
    IL_0015:  stloc.0
    IL_0016:  ldloc.2
    IL_0017:  ldc.i4.1
    IL_0018:  add
    IL_0019:  stloc.2
    IL_001a:  ldloc.2
    IL_001b:  ldloca.s   V_1
    IL_001d:  call       instance int32 [mscorlib]System.ReadOnlySpan`1<int32>::get_Length()
    IL_0022:  blt.s      IL_0008

    IL_0024:  ldloc.0
    IL_0025:  ret
  } // end of method Spans::Sum

  .method private hidebysig static void  Sort([mscorlib]System.Span`1<int32> items) cil managed
  {
    // Code size       87 (0x57)
    .maxstack  3
    .locals init (int32 V_0,
             int32 V_1,
             int32 V_2)
    IL_0000:  ldc.i4.1
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_004c

    IL_0004:  ldarga.s   items
    IL_0006:  ldloc.0
    IL_0007:  call       instance !0& [mscorlib]System.Span`1<int32>::get_Item(int32)
    IL_000c:  ldind.i4
    IL_000d:  stloc.1
    IL_000e:  ldloc.0
    IL_000f:  ldc.i4.1
    IL_0010:  sub
    IL_0011:  stloc.2
    IL_0012:  br.s       IL_002c

    IL_0014:  ldarga.s   items
    IL_0016:  ldloc.2
    IL_0017:  ldc.i4.1
    IL_0018:  add
    IL_0019:  call       instance !0& [mscorlib]System.Span`1<int32>::get_Item(int32)
    IL_001e:  ldarga.s   items
    IL_0020:  ldloc.2
    IL_0021:  call       instance !0& [mscorlib]System.Span`1<int32>::get_Item(int32)
    IL_0026:  ldind.i4
    IL_0027:  stind.i4
    IL_0028:  ldloc.2
    IL_0029:  ldc.i4.1
    IL_002a:  sub
    IL_002b:  stloc.2
    IL_002c:  ldloc.2
    IL_002d:  ldc.i4.0
    IL_002e:  blt.s      IL_003c

    IL_0030:  ldarga.s   items
    IL_0032:  ldloc.2
    IL_0033:  call       instance !0& [mscorlib]System.Span`1<int32>::get_Item(int32)
    IL_0038:  ldind.i4
    IL_0039:  ldloc.1
    IL_003a:  bgt.s      IL_0014

    IL_003c:  ldarga.s   items
    IL_003e:  ldloc.2
    IL_003f:  ldc.i4.1
    IL_0040:  add
    IL_0041:  call       instance !0& [mscorlib]System.Span`1<int32>::get_Item(int32)
    IL_0046:  ldloc.1
    IL_0047:  stind.i4
    IL_0048:  ldloc.0
    IL_0049:  ldc.i4.1
    IL_004a:  add
    IL_004b:  stloc.0
    IL_004c:  ldloc.0
    IL_004d:  ldarga.s   items
    IL_004f:  call       instance int32 [mscorlib]System.Span`1<int32>::get_Length()
    IL_0054:  blt.s      IL_0004

    IL_0056:  ret
  } // end of method Spans::Sort

  .method private hidebysig static int32 
          Commonest([mscorlib]System.ReadOnlySpan`1<int32> items) cil managed
  {
    // Code size       106 (0x6a)
    .maxstack  3
    .locals init ([mscorlib]System.Span`1<int32> V_0,
             int32 V_1,
             int32 V_2,
             int32 V_3)
    IL_0000:  ldc.i4.s   64
    IL_0002:  conv.u
    IL_0003:  localloc
    IL_0005:  ldc.i4.s   16
    IL_0007:  newobj     instance void [mscorlib]System.Span`1<int32>::.ctor(void*,
                                                                             int32)
    IL_000c:  stloc.0
    IL_000d:  ldloca.s   V_0
    IL_000f:  call       instance void [mscorlib]System.Span`1<int32>::Clear()
    IL_0014:  ldc.i4.0
    IL_0015:  stloc.2
    IL_0016:  br.s       IL_0034

    IL_0018:  ldloca.s   V_0
    IL_001a:  ldarga.s   items
    IL_001c:  ldloc.2
    IL_001d:  call       instance !0& modreq([mscorlib]System.Runtime.InteropServices.InAttribute) [mscorlib]System.ReadOnlySpan`1<int32>::get_Item(int32)
    IL_0022:  ldind.i4
    IL_0023:  ldc.i4.s   15
    IL_0025:  and
    IL_0026:  call       instance !0& [mscorlib]System.Span`1<int32>::get_Item(int32)
    IL_002b:  dup
    IL_002c:  ldind.i4
    IL_002d:  ldc.i4.1
    IL_002e:  add
    IL_002f:  stind.i4
    IL_0030:  ldloc.2
    IL_0031:  ldc.i4.1
    IL_0032:  add
    IL_0033:  stloc.2
    IL_0034:  ldloc.2
    IL_0035:  ldarga.s   items
    IL_0037:  call       instance int32 [mscorlib]System.ReadOnlySpan`1<int32>::get_Length()
    IL_003c:  blt.s      IL_0018

    IL_003e:  ldc.i4.0
    IL_003f:  stloc.1
    IL_0040:  ldc.i4.1
    IL_0041:  stloc.3
    IL_0042:  br.s       IL_005e

    IL_0044:  ldloca.s   V_0
    IL_0046:  ldloc.3
    IL_0047:  call       instance !0& [mscorlib]System.Span`1<int32>::get_Item(int32)
    IL_004c:  ldind.i4
    IL_004d:  ldloca.s   V_0
    IL_004f:  ldloc.1
    IL_0050:  call       instance !0& [mscorlib]System.Span`1<int32>::get_Item(int32)
    IL_0055:  ldind.i4
    IL_0056:  ble.s      IL_005a

    IL_0058:  ldloc.3
    IL_0059:  stloc.1
    IL_005a:  ldloc.3
    IL_005b:  ldc.i4.1
    IL_005c:  add
    IL_005d:  stloc.3
    IL_005e:  ldloc.3
    IL_005f:  ldloca.s   V_0
    IL_0061:  call       instance int32 [mscorlib]System.Span`1<int32>::get_Length()
    IL_0066:  blt.s      IL_0044

    IL_0068:  ldloc.1
    IL_0069:  ret
  } // end of method Spans::Commonest

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       203 (0xcb)
    .maxstack  3
    .locals init (int32[] V_0,
             uint32 V_1,
             int64 V_2,
             int32 V_3,
             [mscorlib]System.Span`1<int32> V_4,
             int32 V_5,
             int32 V_6,
             [mscorlib]System.Span`1<int32> V_7,
             [mscorlib]System.Span`1<int32> V_8)
    IL_0000:  ldc.i4     0x1000
    IL_0005:  newarr     [mscorlib]System.Int32
    IL_000a:  stloc.0
    IL_000b:  ldc.i4.s   9
    IL_000d:  stloc.1
    IL_000e:  ldc.i4.0
    IL_000f:  conv.i8
    IL_0010:  stloc.2
    IL_0011:  ldc.i4.0
    IL_0012:  stloc.3
    IL_0013:  br         IL_00b9

    IL_0018:  ldloc.0
    IL_0019:  call       [mscorlib]System.Span`1<!0> [mscorlib]System.Span`1<int32>::op_Implicit(!0[])
    IL_001e:  stloc.s    V_4
    IL_0020:  ldc.i4.0
    IL_0021:  stloc.s    V_5
    IL_0023:  br.s       IL_0047

    IL_0025:  ldloc.1
    IL_0026:  ldc.i4     0x19660d
    IL_002b:  mul
    IL_002c:  ldc.i4     0x3c6ef35f
    IL_0031:  add
    IL_0032:  stloc.1
    IL_0033:  ldloca.s   V_4
    IL_0035:  ldloc.s    V_5
    IL_0037:  call       instance !0& [mscorlib]System.Span`1<int32>::get_Item(int32)
    IL_003c:  ldloc.1
    IL_003d:  ldc.i4.s   20
    IL_003f:  shr.un
    IL_0040:  stind.i4
    IL_0041:  ldloc.s    V_5
    IL_0043:  ldc.i4.1
    IL_0044:  add
    IL_0045:  stloc.s    V_5
    IL_0047:  ldloc.s    V_5
    IL_0049:  ldloca.s   V_4
    IL_004b:  call       instance int32 [mscorlib]System.Span`1<int32>::get_Length()
    IL_0050:  blt.s      IL_0025

    IL_0052:  ldc.i4.0
    IL_0053:  stloc.s    V_6
    IL_0055:  br.s       IL_00aa

    IL_0057:  ldloca.s   V_4
    IL_0059:  ldloc.s    V_6
    IL_005b:  ldc.i4.s   32
    IL_005d:  call       instance [mscorlib]System.Span`1<!0> [mscorlib]System.Span`1<int32>::Slice(int32,
                                                                                                    int32)
    IL_0062:  stloc.s    V_7
    IL_0064:  ldloc.s    V_7
    IL_0066:  call       void Spans::Sort([mscorlib]System.Span`1<int32>)
    IL_006b:  ldloca.s   V_7
    IL_006d:  ldc.i4.0
    IL_006e:  ldc.i4.8
    IL_006f:  call       instance [mscorlib]System.Span`1<!0> [mscorlib]System.Span`1<int32>::Slice(int32,
                                                                                                    int32)
    IL_0074:  stloc.s    V_8
    IL_0076:  ldloca.s   V_8
    IL_0078:  ldloca.s   V_7
    IL_007a:  ldc.i4.s   24
    IL_007c:  call       instance [mscorlib]System.Span`1<!0> [mscorlib]System.Span`1<int32>::Slice(int32)
    IL_0081:  call       instance void [mscorlib]System.Span`1<int32>::CopyTo([mscorlib]System.Span`1<!0>)
    IL_0086:  ldloc.2
    IL_0087:  ldloc.s    V_7
    IL_0089:  call       [mscorlib]System.ReadOnlySpan`1<!0> [mscorlib]System.Span`1<int32>::op_Implicit([mscorlib]System.Span`1<!0>)
    IL_008e:  call       int32 Spans::Sum([mscorlib]System.ReadOnlySpan`1<int32>)
    IL_0093:  ldloc.s    V_7
    IL_0095:  call       [mscorlib]System.ReadOnlySpan`1<!0> [mscorlib]System.Span`1<int32>::op_Implicit([mscorlib]System.Span`1<!0>)
    IL_009a:  call       int32 Spans::Commonest([mscorlib]System.ReadOnlySpan`1<int32>)
    IL_009f:  add
    IL_00a0:  conv.i8
    IL_00a1:  add
    IL_00a2:  stloc.2
    IL_00a3:  ldloc.s    V_6
    IL_00a5:  ldc.i4.s   32
    IL_00a7:  add
    IL_00a8:  stloc.s    V_6
    IL_00aa:  ldloc.s    V_6
    IL_00ac:  ldloca.s   V_4
    IL_00ae:  call       instance int32 [mscorlib]System.Span`1<int32>::get_Length()
    IL_00b3:  blt.s      IL_0057

    IL_00b5:  ldloc.3
    IL_00b6:  ldc.i4.1
    IL_00b7:  add
    IL_00b8:  stloc.3
    IL_00b9:  ldloc.3
    IL_00ba:  ldc.i4     0x96
    IL_00bf:  blt        IL_0018

    IL_00c4:  ldloc.2
    IL_00c5:  call       void [mscorlib]System.Console::WriteLine(int64)
    IL_00ca:  ret
  } // end of method Spans::Main

} // end of class Spans


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
