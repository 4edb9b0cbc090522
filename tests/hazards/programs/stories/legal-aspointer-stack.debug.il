// Generated from legal-aspointer-stack.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'legal-aspointer-stack'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 07 01 00 00 00 00 ) 
  .permissionset reqmin
             = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {}}
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'legal-aspointer-stack.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private sequential ansi sealed beforefieldinit Accumulator
       extends [System.Runtime]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.ObsoleteAttribute::.ctor(string,
                                                                        bool) = ( 01 00 52 54 79 70 65 73 20 77 69 74 68 20 65 6D   // ..RTypes with em
                                                                                  62 65 64 64 65 64 20 72 65 66 65 72 65 6E 63 65   // bedded reference
                                                                                  73 20 61 72 65 20 6E 6F 74 20 73 75 70 70 6F 72   // s are not suppor
                                                                                  74 65 64 20 69 6E 20 74 68 69 73 20 76 65 72 73   // ted in this vers
                                                                                  69 6F 6E 20 6F 66 20 79 6F 75 72 20 63 6F 6D 70   // ion of your comp
                                                                                  69 6C 65 72 2E 01 00 00 )                         // iler....
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerFeatureRequiredAttribute::.ctor(string) = ( 01 00 0A 52 65 66 53 74 72 75 63 74 73 00 00 )    // ...RefStructs..
  .field public int64 Total
  .method public hidebysig instance void 
          Add(int64 amount) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldflda     int64 Accumulator::Total
    IL_0006:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int64>(!!0&)
    IL_000b:  dup
    IL_000c:  ldind.i8
    IL_000d:  ldarg.1
    IL_000e:  add
    IL_000f:  stind.i8
    IL_0010:  ret
  } // end of method Accumulator::Add

} // end of class Accumulator

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  Double(int32& 'value') cil managed
  {
    .maxstack  3
    .locals init (int32* V_0)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
    IL_0007:  stloc.0
    IL_0008:  call       void [System.Runtime]System.GC::Collect()
    IL_000d:  nop
    IL_000e:  ldloc.0
    IL_000f:  dup
    IL_0010:  ldind.i4
    IL_0011:  ldc.i4.2
    IL_0012:  mul
    IL_0013:  stind.i4
    IL_0014:  ret
  } // end of method Program::Double

  .method private hidebysig static int32 
          Quadruple(int32 argument) cil managed
  {
    .maxstack  1
    .locals init (int32 V_0)
    IL_0000:  nop
    IL_0001:  ldarga.s   argument
    IL_0003:  call       void Program::Double(int32&)
    IL_0008:  nop
    IL_0009:  ldarga.s   argument
    IL_000b:  call       void Program::Double(int32&)
    IL_0010:  nop
    IL_0011:  ldarg.0
    IL_0012:  stloc.0
    IL_0013:  br.s       IL_0015

    IL_0015:  ldloc.0
    IL_0016:  ret
  } // end of method Program::Quadruple

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (int32 V_0,
             [System.Runtime]System.Span`1<int32> V_1,
             class Accumulator V_2,
             [System.Runtime]System.Span`1<int32> V_3,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_4)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   21
    IL_0003:  stloc.0
    IL_0004:  ldloca.s   V_0
    IL_0006:  call       void Program::Double(int32&)
    IL_000b:  nop
    IL_000c:  ldc.i4.s   12
    IL_000e:  conv.u
    IL_000f:  localloc
    IL_0011:  ldc.i4.3
    IL_0012:  newobj     instance void [System.Runtime]System.Span`1<int32>::.ctor(void*,
                                                                                   int32)
    IL_0017:  stloc.3
    IL_0018:  ldloc.3
    IL_0019:  stloc.1
    IL_001a:  ldloca.s   V_1
    IL_001c:  ldc.i4.5
    IL_001d:  call       instance void [System.Runtime]System.Span`1<int32>::Fill(!0)
    IL_0022:  nop
    IL_0023:  ldloca.s   V_1
    IL_0025:  ldc.i4.2
    IL_0026:  call       instance !0& [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_002b:  call       void Program::Double(int32&)
    IL_0030:  nop
    IL_0031:  ldloca.s   V_2
    IL_0033:  initobj    Accumulator
    IL_0039:  ldloca.s   V_2
    IL_003b:  ldloc.0
    IL_003c:  conv.i8
    IL_003d:  call       instance void Accumulator::Add(int64)
    IL_0042:  nop
    IL_0043:  ldloca.s   V_2
    IL_0045:  ldloca.s   V_1
    IL_0047:  ldc.i4.2
    IL_0048:  call       instance !0& [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_004d:  ldind.i4
    IL_004e:  conv.i8
    IL_004f:  call       instance void Accumulator::Add(int64)
    IL_0054:  nop
    IL_0055:  ldloca.s   V_2
    IL_0057:  ldc.i4.3
    IL_0058:  call       int32 Program::Quadruple(int32)
    IL_005d:  conv.i8
    IL_005e:  call       instance void Accumulator::Add(int64)
    IL_0063:  nop
    IL_0064:  ldloca.s   V_4
    IL_0066:  ldc.i4.2
    IL_0067:  ldc.i4.3
    IL_0068:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_006d:  ldloca.s   V_4
    IL_006f:  ldloc.0
    IL_0070:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0075:  nop
    IL_0076:  ldloca.s   V_4
    IL_0078:  ldstr      " "
    IL_007d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0082:  nop
    IL_0083:  ldloca.s   V_4
    IL_0085:  ldloca.s   V_1
    IL_0087:  ldc.i4.2
    IL_0088:  call       instance !0& [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_008d:  ldind.i4
    IL_008e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0093:  nop
    IL_0094:  ldloca.s   V_4
    IL_0096:  ldstr      " "
    IL_009b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00a0:  nop
    IL_00a1:  ldloca.s   V_4
    IL_00a3:  ldloc.2
    IL_00a4:  ldfld      int64 Accumulator::Total
    IL_00a9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
    IL_00ae:  nop
    IL_00af:  ldloca.s   V_4
    IL_00b1:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00b6:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00bb:  nop
    IL_00bc:  ret
  } // end of method Program::Main

} // end of class Program



