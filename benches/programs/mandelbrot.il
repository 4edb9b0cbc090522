// Generated from mandelbrot.cs. Do not edit.
// Metadata version: v4.0.30319
.assembly extern mscorlib
{
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89 )                         // .z\V.4..
  .ver 4:0:0:0
}
.assembly mandelbrot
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
.module mandelbrot.dll
// MVID: {60F29434-C200-4995-AB26-E0BF41928A41}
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

.class private sequential ansi sealed beforefieldinit Particle
       extends [mscorlib]System.ValueType
{
  .field public float32 X
  .field public float32 Y
  .field public float32 Dx
  .field public float32 Dy
} // end of class Particle

.class private abstract auto ansi sealed beforefieldinit Mandelbrot
       extends [mscorlib]System.Object
{
  .method private hidebysig static int32 
          Escape(float64 cx,
                 float64 cy) cil managed
  {
    // Code size       79 (0x4f)
    .maxstack  3
    .locals init (float64 V_0,
             float64 V_1,
             int32 V_2)
    IL_0000:  ldc.r8     0.0
    IL_0009:  stloc.0
    IL_000a:  ldc.r8     0.0
    IL_0013:  stloc.1
    IL_0014:  ldc.i4.0
    IL_0015:  stloc.2
    IL_0016:  br.s       IL_0036

    IL_0018:  ldloc.0
    IL_0019:  ldloc.0
    IL_001a:  mul
    IL_001b:  ldloc.1
    IL_001c:  ldloc.1
    IL_001d:  mul
    IL_001e:  sub
    IL_001f:  ldarg.0
    IL_0020:  add
    IL_0021:  ldc.r8     2
    IL_002a:  ldloc.0
    IL_002b:  mul
    IL_002c:  ldloc.1
    IL_002d:  mul
    IL_002e:  ldarg.1
    IL_002f:  add
    IL_0030:  stloc.1
    IL_0031:  stloc.0
    IL_0032:  ldloc.2
    IL_0033:  ldc.i4.1
    IL_0034:  add
    IL_0035:  stloc.2
    IL_0036:  ldloc.2
    IL_0037:  ldc.i4.s   100
    IL_0039:  bge.s      IL_004d

    IL_003b:  ldloc.0
    IL_003c:  ldloc.0
    IL_003d:  mul
    IL_003e:  ldloc.1
    IL_003f:  ldloc.1
    IL_0040:  mul
    IL_0041:  add
    IL_0042:  ldc.r8     4
    IL_004b:  ble.s      IL_0018

    IL_004d:  ldloc.2
    IL_004e:  ret
  } // end of method Mandelbrot::Escape

  .method private hidebysig static float32 
          Move(valuetype Particle[] particles,
               float32 dt) cil managed
  {
    // Code size       215 (0xd7)
    .maxstack  5
    .locals init (float32 V_0,
             int32 V_1)
    IL_0000:  ldc.r4     0.0
    IL_0005:  stloc.0
    IL_0006:  ldc.i4.0
    IL_0007:  stloc.1
    IL_0008:  br         IL_00cc

    IL_000d:  ldarg.0
    IL_000e:  ldloc.1
    IL_000f:  ldelema    Particle
    IL_0014:  ldflda     float32 Particle::X
    IL_0019:  dup
    IL_001a:  ldind.r4
    IL_001b:  ldarg.0
    IL_001c:  ldloc.1
    IL_001d:  ldelema    Particle
    IL_0022:  ldfld      float32 Particle::Dx
    IL_0027:  ldarg.1
    IL_0028:  mul
    IL_0029:  add
    IL_002a:  stind.r4
    IL_002b:  ldarg.0
    IL_002c:  ldloc.1
    IL_002d:  ldelema    Particle
    IL_0032:  ldflda     float32 Particle::Y
    IL_0037:  dup
    IL_0038:  ldind.r4
    IL_0039:  ldarg.0
    IL_003a:  ldloc.1
    IL_003b:  ldelema    Particle
    IL_0040:  ldfld      float32 Particle::Dy
    IL_0045:  ldarg.1
    IL_0046:  mul
    IL_0047:  add
    IL_0048:  stind.r4
    IL_0049:  ldarg.0
    IL_004a:  ldloc.1
    IL_004b:  ldelema    Particle
    IL_0050:  ldflda     float32 Particle::Dy
    IL_0055:  dup
    IL_0056:  ldind.r4
    IL_0057:  ldc.r4     9.75
    IL_005c:  ldarg.1
    IL_005d:  mul
    IL_005e:  sub
    IL_005f:  stind.r4
    IL_0060:  ldarg.0
    IL_0061:  ldloc.1
    IL_0062:  ldelema    Particle
    IL_0067:  ldfld      float32 Particle::Y
    IL_006c:  ldc.r4     0.0
    IL_0071:  bge.un.s   IL_0092

    IL_0073:  ldarg.0
    IL_0074:  ldloc.1
    IL_0075:  ldelema    Particle
    IL_007a:  ldarg.0
    IL_007b:  ldloc.1
    IL_007c:  ldelema    Particle
    IL_0081:  ldfld      float32 Particle::Dy
    IL_0086:  neg
    IL_0087:  ldc.r4     0.5
    IL_008c:  mul
    IL_008d:  stfld      float32 Particle::Dy
    IL_0092:  ldloc.0
    IL_0093:  ldarg.0
    IL_0094:  ldloc.1
    IL_0095:  ldelema    Particle
    IL_009a:  ldfld      float32 Particle::Dx
    IL_009f:  ldarg.0
    IL_00a0:  ldloc.1
    IL_00a1:  ldelema    Particle
    IL_00a6:  ldfld      float32 Particle::Dx
    IL_00ab:  mul
    IL_00ac:  ldarg.0
    IL_00ad:  ldloc.1
    IL_00ae:  ldelema    Particle
    IL_00b3:  ldfld      float32 Particle::Dy
    IL_00b8:  ldarg.0
    IL_00b9:  ldloc.1
    IL_00ba:  ldelema    Particle
    IL_00bf:  ldfld      float32 Particle::Dy
    IL_00c4:  mul
    IL_00c5:  add
    IL_00c6:  add
    IL_00c7:  stloc.0
    IL_00c8:  ldloc.1
    IL_00c9:  ldc.i4.1
    IL_00ca:  add
    IL_00cb:  stloc.1
    IL_00cc:  ldloc.1
    IL_00cd:  ldarg.0
    IL_00ce:  ldlen
    IL_00cf:  conv.i4
    IL_00d0:  blt        IL_000d

    IL_00d5:  ldloc.0
    IL_00d6:  ret
  } // end of method Mandelbrot::Move

  .method private hidebysig static float64 
          Weight(int32 i,
                 int32 j) cil managed
  {
    // Code size       27 (0x1b)
    .maxstack  8
    IL_0000:  ldc.r8     1
    IL_0009:  ldarg.0
    IL_000a:  ldarg.1
    IL_000b:  add
    IL_000c:  ldarg.0
    IL_000d:  ldarg.1
    IL_000e:  add
    IL_000f:  ldc.i4.1
    IL_0010:  add
    IL_0011:  mul
    IL_0012:  ldc.i4.2
    IL_0013:  div
    IL_0014:  ldarg.0
    IL_0015:  add
    IL_0016:  ldc.i4.1
    IL_0017:  add
    IL_0018:  conv.r8
    IL_0019:  div
    IL_001a:  ret
  } // end of method Mandelbrot::Weight

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       287 (0x11f)
    .maxstack  5
    .locals init (int64 V_0,
             valuetype Particle[] V_1,
             float64 V_2,
             int32 V_3,
             int32 V_4,
             int32 V_5,
             valuetype Particle V_6,
             int32 V_7,
             int32 V_8,
             int32 V_9)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.3
    IL_0005:  br.s       IL_0055

    IL_0007:  ldc.i4.0
    IL_0008:  stloc.s    V_4
    IL_000a:  br.s       IL_0048

    IL_000c:  ldloc.0
    IL_000d:  ldloc.s    V_4
    IL_000f:  conv.r8
    IL_0010:  ldc.r8     160
    IL_0019:  div
    IL_001a:  ldc.r8     2
    IL_0023:  sub
    IL_0024:  ldloc.3
    IL_0025:  conv.r8
    IL_0026:  ldc.r8     200
    IL_002f:  div
    IL_0030:  ldc.r8     1
    IL_0039:  sub
    IL_003a:  call       int32 Mandelbrot::Escape(float64,
                                                  float64)
    IL_003f:  conv.i8
    IL_0040:  add
    IL_0041:  stloc.0
    IL_0042:  ldloc.s    V_4
    IL_0044:  ldc.i4.1
    IL_0045:  add
    IL_0046:  stloc.s    V_4
    IL_0048:  ldloc.s    V_4
    IL_004a:  ldc.i4     0x190
    IL_004f:  blt.s      IL_000c

    IL_0051:  ldloc.3
    IL_0052:  ldc.i4.1
    IL_0053:  add
    IL_0054:  stloc.3
    IL_0055:  ldloc.3
    IL_0056:  ldc.i4     0x190
    IL_005b:  blt.s      IL_0007

    IL_005d:  ldc.i4     0x1f4
    IL_0062:  newarr     Particle
    IL_0067:  stloc.1
    IL_0068:  ldc.i4.0
    IL_0069:  stloc.s    V_5
    IL_006b:  br.s       IL_009b

    IL_006d:  ldloc.1
    IL_006e:  ldloc.s    V_5
    IL_0070:  ldloca.s   V_6
    IL_0072:  initobj    Particle
    IL_0078:  ldloca.s   V_6
    IL_007a:  ldloc.s    V_5
    IL_007c:  conv.r4
    IL_007d:  stfld      float32 Particle::Y
    IL_0082:  ldloca.s   V_6
    IL_0084:  ldloc.s    V_5
    IL_0086:  ldc.i4.7
    IL_0087:  rem
    IL_0088:  conv.r4
    IL_0089:  stfld      float32 Particle::Dx
    IL_008e:  ldloc.s    V_6
    IL_0090:  stelem     Particle
    IL_0095:  ldloc.s    V_5
    IL_0097:  ldc.i4.1
    IL_0098:  add
    IL_0099:  stloc.s    V_5
    IL_009b:  ldloc.s    V_5
    IL_009d:  ldloc.1
    IL_009e:  ldlen
    IL_009f:  conv.i4
    IL_00a0:  blt.s      IL_006d

    IL_00a2:  ldc.i4.0
    IL_00a3:  stloc.s    V_7
    IL_00a5:  br.s       IL_00c4

    IL_00a7:  ldloc.1
    IL_00a8:  ldc.r4     0.015625
    IL_00ad:  call       float32 Mandelbrot::Move(valuetype Particle[],
                                                  float32)
    IL_00b2:  ldc.r4     0.0
    IL_00b7:  ble.un.s   IL_00be

    IL_00b9:  ldloc.0
    IL_00ba:  ldc.i4.1
    IL_00bb:  conv.i8
    IL_00bc:  add
    IL_00bd:  stloc.0
    IL_00be:  ldloc.s    V_7
    IL_00c0:  ldc.i4.1
    IL_00c1:  add
    IL_00c2:  stloc.s    V_7
    IL_00c4:  ldloc.s    V_7
    IL_00c6:  ldc.i4     0xbb8
    IL_00cb:  blt.s      IL_00a7

    IL_00cd:  ldc.r8     0.0
    IL_00d6:  stloc.2
    IL_00d7:  ldc.i4.0
    IL_00d8:  stloc.s    V_8
    IL_00da:  br.s       IL_0102

    IL_00dc:  ldc.i4.0
    IL_00dd:  stloc.s    V_9
    IL_00df:  br.s       IL_00f3

    IL_00e1:  ldloc.2
    IL_00e2:  ldloc.s    V_8
    IL_00e4:  ldloc.s    V_9
    IL_00e6:  call       float64 Mandelbrot::Weight(int32,
                                                    int32)
    IL_00eb:  add
    IL_00ec:  stloc.2
    IL_00ed:  ldloc.s    V_9
    IL_00ef:  ldc.i4.1
    IL_00f0:  add
    IL_00f1:  stloc.s    V_9
    IL_00f3:  ldloc.s    V_9
    IL_00f5:  ldc.i4     0x5dc
    IL_00fa:  blt.s      IL_00e1

    IL_00fc:  ldloc.s    V_8
    IL_00fe:  ldc.i4.1
    IL_00ff:  add
    IL_0100:  stloc.s    V_8
    IL_0102:  ldloc.s    V_8
    IL_0104:  ldc.i4     0x5dc
    IL_0109:  blt.s      IL_00dc

    IL_010b:  ldloc.0
    IL_010c:  ldloc.2
    IL_010d:  ldc.r8     1000
    IL_0116:  mul
    IL_0117:  conv.i8
    IL_0118:  add
    IL_0119:  call       void [mscorlib]System.Console::WriteLine(int64)
    IL_011e:  ret
  } // end of method Mandelbrot::Main

} // end of class Mandelbrot


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
