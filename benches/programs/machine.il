// Generated from machine.cs. Do not edit.
// Metadata version: v4.0.30319
.assembly extern mscorlib
{
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89 )                         // .z\V.4..
  .ver 4:0:0:0
}
.assembly machine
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
.module machine.dll
// MVID: {C53573E2-8BE1-4454-A5C9-66813E05A616}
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

.class private auto ansi sealed Code
       extends [mscorlib]System.Enum
{
  .field public specialname rtspecialname uint8 value__
  .field public static literal valuetype Code Push = uint8(0x00)
  .field public static literal valuetype Code Load = uint8(0x01)
  .field public static literal valuetype Code Store = uint8(0x02)
  .field public static literal valuetype Code Add = uint8(0x03)
  .field public static literal valuetype Code Multiply = uint8(0x04)
  .field public static literal valuetype Code Remainder = uint8(0x05)
  .field public static literal valuetype Code Less = uint8(0x06)
  .field public static literal valuetype Code JumpIf = uint8(0x07)
  .field public static literal valuetype Code Halt = uint8(0x08)
} // end of class Code

.class private abstract auto ansi sealed beforefieldinit Machine
       extends [mscorlib]System.Object
{
  .field private static initonly int32[] stack
  .field private static initonly int32[] variables
  .field private static int32 top
  .field private static int32 position
  .field private static int64 steps
  .method private hidebysig static void  Push(int32 'value') cil managed
  {
    // Code size       21 (0x15)
    .maxstack  8
    IL_0000:  ldsfld     int32[] Machine::stack
    IL_0005:  ldsfld     int32 Machine::top
    IL_000a:  dup
    IL_000b:  ldc.i4.1
    IL_000c:  add
    IL_000d:  stsfld     int32 Machine::top
    IL_0012:  ldarg.0
    IL_0013:  stelem.i4
    IL_0014:  ret
  } // end of method Machine::Push

  .method private hidebysig static int32 
          Pop() cil managed
  {
    // Code size       20 (0x14)
    .maxstack  8
    IL_0000:  ldsfld     int32[] Machine::stack
    IL_0005:  ldsfld     int32 Machine::top
    IL_000a:  ldc.i4.1
    IL_000b:  sub
    IL_000c:  dup
    IL_000d:  stsfld     int32 Machine::top
    IL_0012:  ldelem.i4
    IL_0013:  ret
  } // end of method Machine::Pop

  .method private hidebysig static void  Run(int32[] program) cil managed
  {
    // Code size       270 (0x10e)
    .maxstack  5
    .locals init (valuetype Code V_0,
             int32 V_1)
    IL_0000:  ldsfld     int64 Machine::steps
    IL_0005:  ldc.i4.1
    IL_0006:  conv.i8
    IL_0007:  add
    IL_0008:  stsfld     int64 Machine::steps
    IL_000d:  ldarg.0
    IL_000e:  ldsfld     int32 Machine::position
    IL_0013:  dup
    IL_0014:  ldc.i4.1
    IL_0015:  add
    IL_0016:  stsfld     int32 Machine::position
    IL_001b:  ldelem.i4
    IL_001c:  conv.u1
    IL_001d:  stloc.0
    IL_001e:  ldloc.0
    IL_001f:  switch     ( 
                          IL_0045,
                          IL_005b,
                          IL_0077,
                          IL_0096,
                          IL_00ab,
                          IL_00c0,
                          IL_00d7,
                          IL_00ed)
    IL_0044:  ret

    IL_0045:  ldarg.0
    IL_0046:  ldsfld     int32 Machine::position
    IL_004b:  dup
    IL_004c:  ldc.i4.1
    IL_004d:  add
    IL_004e:  stsfld     int32 Machine::position
    IL_0053:  ldelem.i4
    IL_0054:  call       void Machine::Push(int32)
    IL_0059:  br.s       IL_0000

    IL_005b:  ldsfld     int32[] Machine::variables
    IL_0060:  ldarg.0
    IL_0061:  ldsfld     int32 Machine::position
    IL_0066:  dup
    IL_0067:  ldc.i4.1
    IL_0068:  add
    IL_0069:  stsfld     int32 Machine::position
    IL_006e:  ldelem.i4
    IL_006f:  ldelem.i4
    IL_0070:  call       void Machine::Push(int32)
    IL_0075:  br.s       IL_0000

    IL_0077:  ldsfld     int32[] Machine::variables
    IL_007c:  ldarg.0
    IL_007d:  ldsfld     int32 Machine::position
    IL_0082:  dup
    IL_0083:  ldc.i4.1
    IL_0084:  add
    IL_0085:  stsfld     int32 Machine::position
    IL_008a:  ldelem.i4
    IL_008b:  call       int32 Machine::Pop()
    IL_0090:  stelem.i4
    IL_0091:  br         IL_0000

    IL_0096:  call       int32 Machine::Pop()
    IL_009b:  call       int32 Machine::Pop()
    IL_00a0:  add
    IL_00a1:  call       void Machine::Push(int32)
    IL_00a6:  br         IL_0000

    IL_00ab:  call       int32 Machine::Pop()
    IL_00b0:  call       int32 Machine::Pop()
    IL_00b5:  mul
    IL_00b6:  call       void Machine::Push(int32)
    IL_00bb:  br         IL_0000

    IL_00c0:  call       int32 Machine::Pop()
    IL_00c5:  stloc.1
    IL_00c6:  call       int32 Machine::Pop()
    IL_00cb:  ldloc.1
    IL_00cc:  rem
    IL_00cd:  call       void Machine::Push(int32)
    IL_00d2:  br         IL_0000

    IL_00d7:  call       int32 Machine::Pop()
    IL_00dc:  call       int32 Machine::Pop()
    IL_00e1:  cgt
    IL_00e3:  call       void Machine::Push(int32)
    IL_00e8:  br         IL_0000

    IL_00ed:  call       int32 Machine::Pop()
    IL_00f2:  brtrue.s   IL_00fd

    IL_00f4:  ldsfld     int32 Machine::position
    IL_00f9:  ldc.i4.1
    IL_00fa:  add
    IL_00fb:  br.s       IL_0104

    IL_00fd:  ldarg.0
    IL_00fe:  ldsfld     int32 Machine::position
    IL_0103:  ldelem.i4
    IL_0104:  stsfld     int32 Machine::position
    IL_0109:  br         IL_0000
  } // end of method Machine::Run

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       43 (0x2b)
    .maxstack  8
    IL_0000:  ldc.i4.s   28
    IL_0002:  newarr     [mscorlib]System.Int32
    IL_0007:  dup
    IL_0008:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=112' '<PrivateImplementationDetails>'::'41B91FDA9B59E88F581083F6D108E449E889330DCDF1A5A12C8DA68A6D87E546'
    IL_000d:  call       void [mscorlib]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([mscorlib]System.Array,
                                                                                                        [mscorlib]System.RuntimeFieldHandle)
    IL_0012:  call       void Machine::Run(int32[])
    IL_0017:  ldsfld     int32[] Machine::variables
    IL_001c:  ldc.i4.1
    IL_001d:  ldelem.i4
    IL_001e:  conv.i8
    IL_001f:  ldsfld     int64 Machine::steps
    IL_0024:  add
    IL_0025:  call       void [mscorlib]System.Console::WriteLine(int64)
    IL_002a:  ret
  } // end of method Machine::Main

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       24 (0x18)
    .maxstack  8
    IL_0000:  ldc.i4.s   16
    IL_0002:  newarr     [mscorlib]System.Int32
    IL_0007:  stsfld     int32[] Machine::stack
    IL_000c:  ldc.i4.4
    IL_000d:  newarr     [mscorlib]System.Int32
    IL_0012:  stsfld     int32[] Machine::variables
    IL_0017:  ret
  } // end of method Machine::.cctor

} // end of class Machine

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [mscorlib]System.Object
{
  .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=112'
         extends [mscorlib]System.ValueType
  {
    .pack 1
    .size 112
  } // end of class '__StaticArrayInitTypeSize=112'

  .field static assembly initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=112' '41B91FDA9B59E88F581083F6D108E449E889330DCDF1A5A12C8DA68A6D87E546' at I_00002AA0
} // end of class '<PrivateImplementationDetails>'


// =============================================================

.data cil I_00002AA0 = bytearray (
                 01 00 00 00 01 00 00 00 00 00 00 00 1F 00 00 00
                 04 00 00 00 01 00 00 00 00 00 00 00 03 00 00 00
                 00 00 00 00 17 27 00 00 05 00 00 00 02 00 00 00  // .....'..........
                 01 00 00 00 01 00 00 00 00 00 00 00 00 00 00 00
                 01 00 00 00 03 00 00 00 02 00 00 00 00 00 00 00
                 01 00 00 00 00 00 00 00 00 00 00 00 20 A1 07 00  // ............ ...
                 06 00 00 00 07 00 00 00 00 00 00 00 08 00 00 00) 
// *********** DISASSEMBLY COMPLETE ***********************
