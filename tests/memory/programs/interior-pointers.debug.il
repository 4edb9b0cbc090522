// Generated from interior-pointers.cs. Do not edit.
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
.assembly 'interior-pointers'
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
.module 'interior-pointers.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private auto ansi beforefieldinit Account
       extends [System.Runtime]System.Object
{
  .field public int64 Id
  .field public int32 Balance
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Account::.ctor

} // end of class Account

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .field private static object sink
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
          At(int32& location) cil managed noinlining
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
    IL_0006:  ret
  } // end of method Program::At

  .method private hidebysig static int32& 
          OnlyTheElement([out] [System.Runtime]System.WeakReference& weak) cil managed noinlining
  {
    .maxstack  3
    .locals init (int32[] V_0,
             int32& V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  dup
    IL_0008:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' '<PrivateImplementationDetails>'::CF97ADEEDB59E05BFD73A2B4C2A8885708C4F4F70C84C64B27120E72AB733B72
    IL_000d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0012:  stloc.0
    IL_0013:  ldarg.0
    IL_0014:  ldloc.0
    IL_0015:  newobj     instance void [System.Runtime]System.WeakReference::.ctor(object)
    IL_001a:  stind.ref
    IL_001b:  ldloc.0
    IL_001c:  ldc.i4.2
    IL_001d:  ldelema    [System.Runtime]System.Int32
    IL_0022:  stloc.1
    IL_0023:  br.s       IL_0025

    IL_0025:  ldloc.1
    IL_0026:  ret
  } // end of method Program::OnlyTheElement

  .method private hidebysig static int32 
          CollectThenReturn(int32 'value') cil managed noinlining
  {
    .maxstack  1
    .locals init (int32 V_0)
    IL_0000:  nop
    IL_0001:  call       void Program::Compact()
    IL_0006:  nop
    IL_0007:  ldarg.0
    IL_0008:  stloc.0
    IL_0009:  br.s       IL_000b

    IL_000b:  ldloc.0
    IL_000c:  ret
  } // end of method Program::CollectThenReturn

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  4
    .locals init (class Account V_0,
             int32[0...,0...] V_1,
             object V_2,
             int32[] V_3,
             int32& V_4,
             int32& V_5,
             int32& V_6,
             int32& V_7,
             int32& V_8,
             [System.Runtime]System.WeakReference V_9,
             native int V_10,
             native int V_11,
             native int V_12,
             native int V_13,
             native int V_14,
             int32[] V_15,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_16,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_17,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_18,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_19,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_20,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_21)
    IL_0000:  nop
    IL_0001:  call       void Program::MakeGarbage()
    IL_0006:  nop
    IL_0007:  newobj     instance void Account::.ctor()
    IL_000c:  stloc.0
    IL_000d:  ldc.i4.3
    IL_000e:  ldc.i4.3
    IL_000f:  newobj     instance void int32[0...,0...]::.ctor(int32,
                                                               int32)
    IL_0014:  stloc.1
    IL_0015:  ldc.i4.5
    IL_0016:  box        [System.Runtime]System.Int32
    IL_001b:  stloc.2
    IL_001c:  ldc.i4.6
    IL_001d:  newarr     [System.Runtime]System.Int32
    IL_0022:  stloc.3
    IL_0023:  ldloc.0
    IL_0024:  ldflda     int32 Account::Balance
    IL_0029:  stloc.s    V_4
    IL_002b:  ldloc.1
    IL_002c:  ldc.i4.2
    IL_002d:  ldc.i4.1
    IL_002e:  call       instance int32& int32[0...,0...]::Address(int32,
                                                                   int32)
    IL_0033:  stloc.s    V_5
    IL_0035:  ldloc.2
    IL_0036:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Unbox<int32>(object)
    IL_003b:  stloc.s    V_6
    IL_003d:  ldloc.3
    IL_003e:  ldc.i4.0
    IL_003f:  ldelema    [System.Runtime]System.Int32
    IL_0044:  ldloc.3
    IL_0045:  ldlen
    IL_0046:  conv.i4
    IL_0047:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&,
                                                                                                 int32)
    IL_004c:  stloc.s    V_7
    IL_004e:  ldloca.s   V_9
    IL_0050:  call       int32& Program::OnlyTheElement([System.Runtime]System.WeakReference&)
    IL_0055:  stloc.s    V_8
    IL_0057:  ldloc.s    V_4
    IL_0059:  call       native int Program::At(int32&)
    IL_005e:  stloc.s    V_10
    IL_0060:  ldloc.s    V_5
    IL_0062:  call       native int Program::At(int32&)
    IL_0067:  stloc.s    V_11
    IL_0069:  ldloc.s    V_6
    IL_006b:  call       native int Program::At(int32&)
    IL_0070:  stloc.s    V_12
    IL_0072:  ldloc.s    V_7
    IL_0074:  call       native int Program::At(int32&)
    IL_0079:  stloc.s    V_13
    IL_007b:  ldloc.s    V_8
    IL_007d:  call       native int Program::At(int32&)
    IL_0082:  stloc.s    V_14
    IL_0084:  call       void Program::Compact()
    IL_0089:  nop
    IL_008a:  ldloc.s    V_4
    IL_008c:  ldc.i4.s   10
    IL_008e:  stind.i4
    IL_008f:  ldloc.s    V_5
    IL_0091:  ldc.i4.s   20
    IL_0093:  stind.i4
    IL_0094:  ldloc.s    V_6
    IL_0096:  ldc.i4.s   30
    IL_0098:  stind.i4
    IL_0099:  ldloc.s    V_7
    IL_009b:  ldc.i4.1
    IL_009c:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Subtract<int32>(!!0&,
                                                                                                      int32)
    IL_00a1:  ldc.i4.s   40
    IL_00a3:  stind.i4
    IL_00a4:  ldloca.s   V_16
    IL_00a6:  ldc.i4.s   21
    IL_00a8:  ldc.i4.2
    IL_00a9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_00ae:  ldloca.s   V_16
    IL_00b0:  ldstr      "field: moved "
    IL_00b5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00ba:  nop
    IL_00bb:  ldloca.s   V_16
    IL_00bd:  ldloc.s    V_4
    IL_00bf:  call       native int Program::At(int32&)
    IL_00c4:  ldloc.s    V_10
    IL_00c6:  ceq
    IL_00c8:  ldc.i4.0
    IL_00c9:  ceq
    IL_00cb:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_00d0:  nop
    IL_00d1:  ldloca.s   V_16
    IL_00d3:  ldstr      ", reads "
    IL_00d8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00dd:  nop
    IL_00de:  ldloca.s   V_16
    IL_00e0:  ldloc.0
    IL_00e1:  ldfld      int32 Account::Balance
    IL_00e6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00eb:  nop
    IL_00ec:  ldloca.s   V_16
    IL_00ee:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00f3:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00f8:  nop
    IL_00f9:  ldloca.s   V_17
    IL_00fb:  ldc.i4.s   20
    IL_00fd:  ldc.i4.2
    IL_00fe:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0103:  ldloca.s   V_17
    IL_0105:  ldstr      "cell: moved "
    IL_010a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_010f:  nop
    IL_0110:  ldloca.s   V_17
    IL_0112:  ldloc.s    V_5
    IL_0114:  call       native int Program::At(int32&)
    IL_0119:  ldloc.s    V_11
    IL_011b:  ceq
    IL_011d:  ldc.i4.0
    IL_011e:  ceq
    IL_0120:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0125:  nop
    IL_0126:  ldloca.s   V_17
    IL_0128:  ldstr      ", reads "
    IL_012d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0132:  nop
    IL_0133:  ldloca.s   V_17
    IL_0135:  ldloc.1
    IL_0136:  ldc.i4.2
    IL_0137:  ldc.i4.1
    IL_0138:  call       instance int32 int32[0...,0...]::Get(int32,
                                                              int32)
    IL_013d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0142:  nop
    IL_0143:  ldloca.s   V_17
    IL_0145:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_014a:  call       void [System.Console]System.Console::WriteLine(string)
    IL_014f:  nop
    IL_0150:  ldloca.s   V_18
    IL_0152:  ldc.i4.s   19
    IL_0154:  ldc.i4.2
    IL_0155:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_015a:  ldloca.s   V_18
    IL_015c:  ldstr      "box: moved "
    IL_0161:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0166:  nop
    IL_0167:  ldloca.s   V_18
    IL_0169:  ldloc.s    V_6
    IL_016b:  call       native int Program::At(int32&)
    IL_0170:  ldloc.s    V_12
    IL_0172:  ceq
    IL_0174:  ldc.i4.0
    IL_0175:  ceq
    IL_0177:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_017c:  nop
    IL_017d:  ldloca.s   V_18
    IL_017f:  ldstr      ", reads "
    IL_0184:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0189:  nop
    IL_018a:  ldloca.s   V_18
    IL_018c:  ldloc.2
    IL_018d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<object>(!!0)
    IL_0192:  nop
    IL_0193:  ldloca.s   V_18
    IL_0195:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_019a:  call       void [System.Console]System.Console::WriteLine(string)
    IL_019f:  nop
    IL_01a0:  ldloca.s   V_19
    IL_01a2:  ldc.i4.s   30
    IL_01a4:  ldc.i4.3
    IL_01a5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_01aa:  ldloca.s   V_19
    IL_01ac:  ldstr      "end: moved "
    IL_01b1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01b6:  nop
    IL_01b7:  ldloca.s   V_19
    IL_01b9:  ldloc.s    V_7
    IL_01bb:  call       native int Program::At(int32&)
    IL_01c0:  ldloc.s    V_13
    IL_01c2:  ceq
    IL_01c4:  ldc.i4.0
    IL_01c5:  ceq
    IL_01c7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_01cc:  nop
    IL_01cd:  ldloca.s   V_19
    IL_01cf:  ldstr      ", reads "
    IL_01d4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01d9:  nop
    IL_01da:  ldloca.s   V_19
    IL_01dc:  ldloc.3
    IL_01dd:  ldc.i4.5
    IL_01de:  ldelem.i4
    IL_01df:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_01e4:  nop
    IL_01e5:  ldloca.s   V_19
    IL_01e7:  ldstr      ", distance "
    IL_01ec:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01f1:  nop
    IL_01f2:  ldloca.s   V_19
    IL_01f4:  ldloc.3
    IL_01f5:  ldc.i4.0
    IL_01f6:  ldelema    [System.Runtime]System.Int32
    IL_01fb:  ldloc.s    V_7
    IL_01fd:  call       native int [System.Runtime]System.Runtime.CompilerServices.Unsafe::ByteOffset<int32>(!!0&,
                                                                                                              !!0&)
    IL_0202:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<native int>(!!0)
    IL_0207:  nop
    IL_0208:  ldloca.s   V_19
    IL_020a:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_020f:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0214:  nop
    IL_0215:  ldloca.s   V_20
    IL_0217:  ldc.i4.s   30
    IL_0219:  ldc.i4.3
    IL_021a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_021f:  ldloca.s   V_20
    IL_0221:  ldstr      "orphan: alive "
    IL_0226:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_022b:  nop
    IL_022c:  ldloca.s   V_20
    IL_022e:  ldloc.s    V_9
    IL_0230:  callvirt   instance bool [System.Runtime]System.WeakReference::get_IsAlive()
    IL_0235:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_023a:  nop
    IL_023b:  ldloca.s   V_20
    IL_023d:  ldstr      ", moved "
    IL_0242:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0247:  nop
    IL_0248:  ldloca.s   V_20
    IL_024a:  ldloc.s    V_8
    IL_024c:  call       native int Program::At(int32&)
    IL_0251:  ldloc.s    V_14
    IL_0253:  ceq
    IL_0255:  ldc.i4.0
    IL_0256:  ceq
    IL_0258:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_025d:  nop
    IL_025e:  ldloca.s   V_20
    IL_0260:  ldstr      ", reads "
    IL_0265:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_026a:  nop
    IL_026b:  ldloca.s   V_20
    IL_026d:  ldloc.s    V_8
    IL_026f:  ldind.i4
    IL_0270:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0275:  nop
    IL_0276:  ldloca.s   V_20
    IL_0278:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_027d:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0282:  nop
    IL_0283:  call       void Program::MakeGarbage()
    IL_0288:  nop
    IL_0289:  ldc.i4.1
    IL_028a:  newarr     [System.Runtime]System.Int32
    IL_028f:  dup
    IL_0290:  ldc.i4.0
    IL_0291:  ldc.i4.s   100
    IL_0293:  stelem.i4
    IL_0294:  stloc.s    V_15
    IL_0296:  ldloc.s    V_15
    IL_0298:  ldc.i4.0
    IL_0299:  ldelema    [System.Runtime]System.Int32
    IL_029e:  dup
    IL_029f:  ldind.i4
    IL_02a0:  ldc.i4.s   23
    IL_02a2:  call       int32 Program::CollectThenReturn(int32)
    IL_02a7:  add
    IL_02a8:  stind.i4
    IL_02a9:  ldloca.s   V_21
    IL_02ab:  ldc.i4.s   15
    IL_02ad:  ldc.i4.1
    IL_02ae:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_02b3:  ldloca.s   V_21
    IL_02b5:  ldstr      "pending: reads "
    IL_02ba:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_02bf:  nop
    IL_02c0:  ldloca.s   V_21
    IL_02c2:  ldloc.s    V_15
    IL_02c4:  ldc.i4.0
    IL_02c5:  ldelem.i4
    IL_02c6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_02cb:  nop
    IL_02cc:  ldloca.s   V_21
    IL_02ce:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_02d3:  call       void [System.Console]System.Console::WriteLine(string)
    IL_02d8:  nop
    IL_02d9:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=16'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 16
  } // end of class '__StaticArrayInitTypeSize=16'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' CF97ADEEDB59E05BFD73A2B4C2A8885708C4F4F70C84C64B27120E72AB733B72 at I_00002E38
} // end of class '<PrivateImplementationDetails>'



.data cil I_00002E38 = bytearray (
                 01 00 00 00 02 00 00 00 03 00 00 00 04 00 00 00) 
