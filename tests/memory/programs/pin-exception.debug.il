// Generated from pin-exception.cs. Do not edit.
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
.assembly 'pin-exception'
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
.module 'pin-exception.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .field private static object sink
  .field private static uint8[] buffer
  .method private hidebysig static void  MakeGarbage() cil managed noinlining
  {
    .maxstack  2
    .locals init (int32 V_0,
             bool V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  br.s       IL_0018

    IL_0005:  ldc.i4     0x3e8
    IL_000a:  newarr     [System.Runtime]System.Byte
    IL_000f:  stsfld     object Program::sink
    IL_0014:  ldloc.0
    IL_0015:  ldc.i4.1
    IL_0016:  add
    IL_0017:  stloc.0
    IL_0018:  ldloc.0
    IL_0019:  ldc.i4     0x3e8
    IL_001e:  clt
    IL_0020:  stloc.1
    IL_0021:  ldloc.1
    IL_0022:  brtrue.s   IL_0005

    IL_0024:  ldnull
    IL_0025:  stsfld     object Program::sink
    IL_002a:  ret
  } // end of method Program::MakeGarbage

  .method private hidebysig static void  Compact() cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.2
    IL_0001:  ldc.i4.1
    IL_0002:  ldc.i4.1
    IL_0003:  ldc.i4.1
    IL_0004:  call       void [System.Runtime]System.GC::Collect(int32,
                                                                 [System.Runtime]System.GCCollectionMode,
                                                                 bool,
                                                                 bool)
    IL_0009:  nop
    IL_000a:  ret
  } // end of method Program::Compact

  .method private hidebysig static native int 
          AddressOf(object o) cil managed noinlining
  {
    .maxstack  8
    IL_0000:  ldarga.s   o
    IL_0002:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object,native int>(!!0&)
    IL_0007:  ldind.i
    IL_0008:  ret
  } // end of method Program::AddressOf

  .method private hidebysig static void  Renew() cil managed
  {
    .maxstack  8
    IL_0000:  nop
    IL_0001:  call       void Program::MakeGarbage()
    IL_0006:  nop
    IL_0007:  ldc.i4.s   64
    IL_0009:  newarr     [System.Runtime]System.Byte
    IL_000e:  stsfld     uint8[] Program::buffer
    IL_0013:  ret
  } // end of method Program::Renew

  .method private hidebysig static bool  Probe(string where) cil managed
  {
    .maxstack  3
    .locals init (native int V_0,
             bool V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2,
             bool V_3)
    IL_0000:  nop
    IL_0001:  ldsfld     uint8[] Program::buffer
    IL_0006:  call       native int Program::AddressOf(object)
    IL_000b:  stloc.0
    IL_000c:  call       void Program::Compact()
    IL_0011:  nop
    IL_0012:  ldsfld     uint8[] Program::buffer
    IL_0017:  call       native int Program::AddressOf(object)
    IL_001c:  ldloc.0
    IL_001d:  ceq
    IL_001f:  ldc.i4.0
    IL_0020:  ceq
    IL_0022:  stloc.1
    IL_0023:  ldloca.s   V_2
    IL_0025:  ldc.i4.8
    IL_0026:  ldc.i4.2
    IL_0027:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_002c:  ldloca.s   V_2
    IL_002e:  ldarg.0
    IL_002f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_0034:  nop
    IL_0035:  ldloca.s   V_2
    IL_0037:  ldstr      ": moved "
    IL_003c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0041:  nop
    IL_0042:  ldloca.s   V_2
    IL_0044:  ldloc.1
    IL_0045:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_004a:  nop
    IL_004b:  ldloca.s   V_2
    IL_004d:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0052:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0057:  nop
    IL_0058:  ldc.i4.1
    IL_0059:  stloc.3
    IL_005a:  br.s       IL_005c

    IL_005c:  ldloc.3
    IL_005d:  ret
  } // end of method Program::Probe

  .method private hidebysig static void  ThrowWhilePinned(bool probeOnTheWayOut) cil managed noinlining
  {
    .maxstack  2
    .locals init (uint8* V_0,
             uint8[] pinned V_1,
             bool V_2)
    IL_0000:  nop
    IL_0001:  ldsfld     uint8[] Program::buffer
    IL_0006:  dup
    IL_0007:  stloc.1
    IL_0008:  brfalse.s  IL_000f

    IL_000a:  ldloc.1
    IL_000b:  ldlen
    IL_000c:  conv.i4
    IL_000d:  brtrue.s   IL_0014

    IL_000f:  ldc.i4.0
    IL_0010:  conv.u
    IL_0011:  stloc.0
    IL_0012:  br.s       IL_001d

    IL_0014:  ldloc.1
    IL_0015:  ldc.i4.0
    IL_0016:  ldelema    [System.Runtime]System.Byte
    IL_001b:  conv.u
    IL_001c:  stloc.0
    IL_001d:  nop
    .try
    {
      IL_001e:  nop
      IL_001f:  ldloc.0
      IL_0020:  ldc.i4.1
      IL_0021:  stind.i1
      IL_0022:  ldstr      "pinned"
      IL_0027:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor(string)
      IL_002c:  throw

    }  // end .try
    finally
    {
      IL_002d:  nop
      IL_002e:  ldarg.0
      IL_002f:  stloc.2
      IL_0030:  ldloc.2
      IL_0031:  brfalse.s  IL_003e

      IL_0033:  ldstr      "finally inside the fixed block"
      IL_0038:  call       bool Program::Probe(string)
      IL_003d:  pop
      IL_003e:  nop
      IL_003f:  endfinally
    }  // end handler
  } // end of method Program::ThrowWhilePinned

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (bool V_0,
             uint8* V_1,
             uint8[] pinned V_2)
    IL_0000:  nop
    IL_0001:  call       void Program::Renew()
    IL_0006:  nop
    .try
    {
      IL_0007:  nop
      IL_0008:  ldc.i4.1
      IL_0009:  call       void Program::ThrowWhilePinned(bool)
      IL_000e:  nop
      IL_000f:  nop
      IL_0010:  leave.s    IL_0035

    }  // end .try
    filter
    {
      IL_0012:  isinst     [System.Runtime]System.InvalidOperationException
      IL_0017:  dup
      IL_0018:  brtrue.s   IL_001e

      IL_001a:  pop
      IL_001b:  ldc.i4.0
      IL_001c:  br.s       IL_002e

      IL_001e:  pop
      IL_001f:  ldstr      "caller's filter"
      IL_0024:  call       bool Program::Probe(string)
      IL_0029:  stloc.0
      IL_002a:  ldloc.0
      IL_002b:  ldc.i4.0
      IL_002c:  cgt.un
      IL_002e:  endfilter
    }  // end filter
    {  // handler
      IL_0030:  pop
      IL_0031:  nop
      IL_0032:  nop
      IL_0033:  leave.s    IL_0035

    }  // end handler
    IL_0035:  call       void Program::Renew()
    IL_003a:  nop
    .try
    {
      IL_003b:  nop
      IL_003c:  ldc.i4.0
      IL_003d:  call       void Program::ThrowWhilePinned(bool)
      IL_0042:  nop
      IL_0043:  nop
      IL_0044:  leave.s    IL_0056

    }  // end .try
    catch [System.Runtime]System.InvalidOperationException 
    {
      IL_0046:  pop
      IL_0047:  nop
      IL_0048:  ldstr      "caller's catch"
      IL_004d:  call       bool Program::Probe(string)
      IL_0052:  pop
      IL_0053:  nop
      IL_0054:  leave.s    IL_0056

    }  // end handler
    IL_0056:  call       void Program::Renew()
    IL_005b:  nop
    .try
    {
      IL_005c:  nop
      .try
      {
        IL_005d:  ldsfld     uint8[] Program::buffer
        IL_0062:  dup
        IL_0063:  stloc.2
        IL_0064:  brfalse.s  IL_006b

        IL_0066:  ldloc.2
        IL_0067:  ldlen
        IL_0068:  conv.i4
        IL_0069:  brtrue.s   IL_0070

        IL_006b:  ldc.i4.0
        IL_006c:  conv.u
        IL_006d:  stloc.1
        IL_006e:  br.s       IL_0079

        IL_0070:  ldloc.2
        IL_0071:  ldc.i4.0
        IL_0072:  ldelema    [System.Runtime]System.Byte
        IL_0077:  conv.u
        IL_0078:  stloc.1
        IL_0079:  ldloc.1
        IL_007a:  ldc.i4.1
        IL_007b:  ldloc.1
        IL_007c:  ldind.u1
        IL_007d:  div
        IL_007e:  conv.u1
        IL_007f:  stind.i1
        IL_0080:  leave.s    IL_0085

      }  // end .try
      finally
      {
        IL_0082:  ldnull
        IL_0083:  stloc.2
        IL_0084:  endfinally
      }  // end handler
      IL_0085:  nop
      IL_0086:  leave.s    IL_0098

    }  // end .try
    catch [System.Runtime]System.DivideByZeroException 
    {
      IL_0088:  pop
      IL_0089:  nop
      IL_008a:  ldstr      "catch in the pinning method"
      IL_008f:  call       bool Program::Probe(string)
      IL_0094:  pop
      IL_0095:  nop
      IL_0096:  leave.s    IL_0098

    }  // end handler
    IL_0098:  ret
  } // end of method Program::Main

} // end of class Program



