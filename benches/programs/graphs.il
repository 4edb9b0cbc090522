// Generated from graphs.cs. Do not edit.
// Metadata version: v4.0.30319
.assembly extern mscorlib
{
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89 )                         // .z\V.4..
  .ver 4:0:0:0
}
.assembly graphs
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
.module graphs.dll
// MVID: {5C81D673-4F41-4AD6-9E08-EE7F08B7A3B9}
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

.class private auto ansi sealed beforefieldinit Branch
       extends [mscorlib]System.Object
{
  .field public int32 Key
  .field public class Branch Left
  .field public class Branch Right
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [mscorlib]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Branch::.ctor

} // end of class Branch

.class private auto ansi sealed beforefieldinit Edge
       extends [mscorlib]System.Object
{
  .field public int32 To
  .field public int32 Length
  .field public class Edge Next
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [mscorlib]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Edge::.ctor

} // end of class Edge

.class private abstract auto ansi sealed beforefieldinit Graphs
       extends [mscorlib]System.Object
{
  .field private static uint32 state
  .method private hidebysig static int32 
          Random(int32 limit) cil managed
  {
    // Code size       32 (0x20)
    .maxstack  8
    IL_0000:  ldsfld     uint32 Graphs::state
    IL_0005:  ldc.i4     0x19660d
    IL_000a:  mul
    IL_000b:  ldc.i4     0x3c6ef35f
    IL_0010:  add
    IL_0011:  stsfld     uint32 Graphs::state
    IL_0016:  ldsfld     uint32 Graphs::state
    IL_001b:  ldc.i4.8
    IL_001c:  shr.un
    IL_001d:  ldarg.0
    IL_001e:  rem
    IL_001f:  ret
  } // end of method Graphs::Random

  .method private hidebysig static class Branch 
          Insert(class Branch root,
                 int32 key) cil managed
  {
    // Code size       74 (0x4a)
    .maxstack  3
    IL_0000:  ldarg.0
    IL_0001:  brtrue.s   IL_0010

    IL_0003:  newobj     instance void Branch::.ctor()
    IL_0008:  dup
    IL_0009:  ldarg.1
    IL_000a:  stfld      int32 Branch::Key
    IL_000f:  ret

    IL_0010:  ldarg.1
    IL_0011:  ldarg.0
    IL_0012:  ldfld      int32 Branch::Key
    IL_0017:  bge.s      IL_002d

    IL_0019:  ldarg.0
    IL_001a:  ldarg.0
    IL_001b:  ldfld      class Branch Branch::Left
    IL_0020:  ldarg.1
    IL_0021:  call       class Branch Graphs::Insert(class Branch,
                                                     int32)
    IL_0026:  stfld      class Branch Branch::Left
    IL_002b:  br.s       IL_0048

    IL_002d:  ldarg.1
    IL_002e:  ldarg.0
    IL_002f:  ldfld      int32 Branch::Key
    IL_0034:  ble.s      IL_0048

    IL_0036:  ldarg.0
    IL_0037:  ldarg.0
    IL_0038:  ldfld      class Branch Branch::Right
    IL_003d:  ldarg.1
    IL_003e:  call       class Branch Graphs::Insert(class Branch,
                                                     int32)
    IL_0043:  stfld      class Branch Branch::Right
    IL_0048:  ldarg.0
    IL_0049:  ret
  } // end of method Graphs::Insert

  .method private hidebysig static bool  Contains(class Branch 'at',
                                                  int32 key) cil managed
  {
    // Code size       44 (0x2c)
    .maxstack  8
    IL_0000:  br.s       IL_001b

    IL_0002:  ldarg.1
    IL_0003:  ldarg.0
    IL_0004:  ldfld      int32 Branch::Key
    IL_0009:  blt.s      IL_0013

    IL_000b:  ldarg.0
    IL_000c:  ldfld      class Branch Branch::Right
    IL_0011:  br.s       IL_0019

    IL_0013:  ldarg.0
    IL_0014:  ldfld      class Branch Branch::Left
    IL_0019:  starg.s    'at'
    IL_001b:  ldarg.0
    IL_001c:  brfalse.s  IL_0027

    IL_001e:  ldarg.0
    IL_001f:  ldfld      int32 Branch::Key
    IL_0024:  ldarg.1
    IL_0025:  bne.un.s   IL_0002

    IL_0027:  ldarg.0
    IL_0028:  ldnull
    IL_0029:  cgt.un
    IL_002b:  ret
  } // end of method Graphs::Contains

  .method private hidebysig static int64 
          Spread(class Edge[] edges,
                 int32 from) cil managed
  {
    // Code size       185 (0xb9)
    .maxstack  4
    .locals init (int32[] V_0,
             [mscorlib]System.Collections.Generic.Queue`1<int32> V_1,
             int64 V_2,
             int32 V_3,
             int32 V_4,
             class Edge V_5,
             int32[] V_6,
             int32 V_7,
             int32 V_8)
    IL_0000:  ldarg.0
    IL_0001:  ldlen
    IL_0002:  conv.i4
    IL_0003:  newarr     [mscorlib]System.Int32
    IL_0008:  stloc.0
    IL_0009:  ldc.i4.0
    IL_000a:  stloc.3
    IL_000b:  br.s       IL_0019

    IL_000d:  ldloc.0
    IL_000e:  ldloc.3
    IL_000f:  ldc.i4     0x100000
    IL_0014:  stelem.i4
    IL_0015:  ldloc.3
    IL_0016:  ldc.i4.1
    IL_0017:  add
    IL_0018:  stloc.3
    IL_0019:  ldloc.3
    IL_001a:  ldloc.0
    IL_001b:  ldlen
    IL_001c:  conv.i4
    IL_001d:  blt.s      IL_000d

    IL_001f:  newobj     instance void [mscorlib]System.Collections.Generic.Queue`1<int32>::.ctor()
    IL_0024:  stloc.1
    IL_0025:  ldloc.0
    IL_0026:  ldarg.1
    IL_0027:  ldc.i4.0
    IL_0028:  stelem.i4
    IL_0029:  ldloc.1
    IL_002a:  ldarg.1
    IL_002b:  callvirt   instance void [mscorlib]System.Collections.Generic.Queue`1<int32>::Enqueue(!0)
    IL_0030:  br.s       IL_0088

    IL_0032:  ldloc.1
    IL_0033:  callvirt   instance !0 [mscorlib]System.Collections.Generic.Queue`1<int32>::Dequeue()
    IL_0038:  stloc.s    V_4
    IL_003a:  ldarg.0
    IL_003b:  ldloc.s    V_4
    IL_003d:  ldelem.ref
    IL_003e:  stloc.s    V_5
    IL_0040:  br.s       IL_0084

    IL_0042:  ldloc.0
    IL_0043:  ldloc.s    V_4
    IL_0045:  ldelem.i4
    IL_0046:  ldloc.s    V_5
    IL_0048:  ldfld      int32 Edge::Length
    IL_004d:  add
    IL_004e:  ldloc.0
    IL_004f:  ldloc.s    V_5
    IL_0051:  ldfld      int32 Edge::To
    IL_0056:  ldelem.i4
    IL_0057:  bge.s      IL_007b

    IL_0059:  ldloc.0
    IL_005a:  ldloc.s    V_5
    IL_005c:  ldfld      int32 Edge::To
    IL_0061:  ldloc.0
    IL_0062:  ldloc.s    V_4
    IL_0064:  ldelem.i4
    IL_0065:  ldloc.s    V_5
    IL_0067:  ldfld      int32 Edge::Length
    IL_006c:  add
    IL_006d:  stelem.i4
    IL_006e:  ldloc.1
    IL_006f:  ldloc.s    V_5
    IL_0071:  ldfld      int32 Edge::To
    IL_0076:  callvirt   instance void [mscorlib]System.Collections.Generic.Queue`1<int32>::Enqueue(!0)
    IL_007b:  ldloc.s    V_5
    IL_007d:  ldfld      class Edge Edge::Next
    IL_0082:  stloc.s    V_5
    IL_0084:  ldloc.s    V_5
    IL_0086:  brtrue.s   IL_0042

    IL_0088:  ldloc.1
    IL_0089:  callvirt   instance int32 [mscorlib]System.Collections.Generic.Queue`1<int32>::get_Count()
    IL_008e:  ldc.i4.0
    IL_008f:  bgt.s      IL_0032

    IL_0091:  ldc.i4.0
    IL_0092:  conv.i8
    IL_0093:  stloc.2
    IL_0094:  ldloc.0
    IL_0095:  stloc.s    V_6
    IL_0097:  ldc.i4.0
    IL_0098:  stloc.s    V_7
    IL_009a:  br.s       IL_00af

    IL_009c:  ldloc.s    V_6
    IL_009e:  ldloc.s    V_7
    IL_00a0:  ldelem.i4
    IL_00a1:  stloc.s    V_8
    IL_00a3:  ldloc.2
    IL_00a4:  ldloc.s    V_8
    IL_00a6:  conv.i8
    IL_00a7:  add
    IL_00a8:  stloc.2
    IL_00a9:  ldloc.s    V_7
    IL_00ab:  ldc.i4.1
    IL_00ac:  add
    IL_00ad:  stloc.s    V_7
    IL_00af:  ldloc.s    V_7
    IL_00b1:  ldloc.s    V_6
    IL_00b3:  ldlen
    IL_00b4:  conv.i4
    IL_00b5:  blt.s      IL_009c

    IL_00b7:  ldloc.2
    IL_00b8:  ret
  } // end of method Graphs::Spread

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       209 (0xd1)
    .maxstack  7
    .locals init (class Branch V_0,
             int64 V_1,
             class Edge[] V_2,
             int32 V_3,
             int32 V_4,
             int32 V_5,
             int32 V_6)
    IL_0000:  ldnull
    IL_0001:  stloc.0
    IL_0002:  ldc.i4.0
    IL_0003:  conv.i8
    IL_0004:  stloc.1
    IL_0005:  ldc.i4.0
    IL_0006:  stloc.3
    IL_0007:  br.s       IL_001e

    IL_0009:  ldloc.0
    IL_000a:  ldc.i4     0x4e20
    IL_000f:  call       int32 Graphs::Random(int32)
    IL_0014:  call       class Branch Graphs::Insert(class Branch,
                                                     int32)
    IL_0019:  stloc.0
    IL_001a:  ldloc.3
    IL_001b:  ldc.i4.1
    IL_001c:  add
    IL_001d:  stloc.3
    IL_001e:  ldloc.3
    IL_001f:  ldc.i4     0x186a0
    IL_0024:  blt.s      IL_0009

    IL_0026:  ldc.i4.0
    IL_0027:  stloc.s    V_4
    IL_0029:  br.s       IL_0048

    IL_002b:  ldloc.0
    IL_002c:  ldc.i4     0x9c40
    IL_0031:  call       int32 Graphs::Random(int32)
    IL_0036:  call       bool Graphs::Contains(class Branch,
                                               int32)
    IL_003b:  brfalse.s  IL_0042

    IL_003d:  ldloc.1
    IL_003e:  ldc.i4.1
    IL_003f:  conv.i8
    IL_0040:  add
    IL_0041:  stloc.1
    IL_0042:  ldloc.s    V_4
    IL_0044:  ldc.i4.1
    IL_0045:  add
    IL_0046:  stloc.s    V_4
    IL_0048:  ldloc.s    V_4
    IL_004a:  ldc.i4     0x493e0
    IL_004f:  blt.s      IL_002b

    IL_0051:  ldc.i4     0xbb8
    IL_0056:  newarr     Edge
    IL_005b:  stloc.2
    IL_005c:  ldc.i4.0
    IL_005d:  stloc.s    V_5
    IL_005f:  br.s       IL_00a5

    IL_0061:  ldloc.2
    IL_0062:  ldloc.s    V_5
    IL_0064:  ldc.i4     0xbb8
    IL_0069:  rem
    IL_006a:  newobj     instance void Edge::.ctor()
    IL_006f:  dup
    IL_0070:  ldc.i4     0xbb8
    IL_0075:  call       int32 Graphs::Random(int32)
    IL_007a:  stfld      int32 Edge::To
    IL_007f:  dup
    IL_0080:  ldc.i4.1
    IL_0081:  ldc.i4.s   50
    IL_0083:  call       int32 Graphs::Random(int32)
    IL_0088:  add
    IL_0089:  stfld      int32 Edge::Length
    IL_008e:  dup
    IL_008f:  ldloc.2
    IL_0090:  ldloc.s    V_5
    IL_0092:  ldc.i4     0xbb8
    IL_0097:  rem
    IL_0098:  ldelem.ref
    IL_0099:  stfld      class Edge Edge::Next
    IL_009e:  stelem.ref
    IL_009f:  ldloc.s    V_5
    IL_00a1:  ldc.i4.1
    IL_00a2:  add
    IL_00a3:  stloc.s    V_5
    IL_00a5:  ldloc.s    V_5
    IL_00a7:  ldc.i4     0x4650
    IL_00ac:  blt.s      IL_0061

    IL_00ae:  ldc.i4.0
    IL_00af:  stloc.s    V_6
    IL_00b1:  br.s       IL_00c4

    IL_00b3:  ldloc.1
    IL_00b4:  ldloc.2
    IL_00b5:  ldloc.s    V_6
    IL_00b7:  call       int64 Graphs::Spread(class Edge[],
                                              int32)
    IL_00bc:  add
    IL_00bd:  stloc.1
    IL_00be:  ldloc.s    V_6
    IL_00c0:  ldc.i4.1
    IL_00c1:  add
    IL_00c2:  stloc.s    V_6
    IL_00c4:  ldloc.s    V_6
    IL_00c6:  ldc.i4.s   100
    IL_00c8:  blt.s      IL_00b3

    IL_00ca:  ldloc.1
    IL_00cb:  call       void [mscorlib]System.Console::WriteLine(int64)
    IL_00d0:  ret
  } // end of method Graphs::Main

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldc.i4.s   11
    IL_0002:  stsfld     uint32 Graphs::state
    IL_0007:  ret
  } // end of method Graphs::.cctor

} // end of class Graphs


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
