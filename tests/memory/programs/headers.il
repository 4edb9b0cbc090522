// Generated from headers.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Collections
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Threading
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly headers
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .permissionset reqmin
             = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {}}
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module headers.dll
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private auto ansi beforefieldinit Finalizable
       extends [System.Runtime]System.Object
{
  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    .maxstack  1
    .try
    {
      IL_0000:  leave.s    IL_0009

    }  // end .try
    finally
    {
      IL_0002:  ldarg.0
      IL_0003:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0008:  endfinally
    }  // end handler
    IL_0009:  ret
  } // end of method Finalizable::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Finalizable::.ctor

} // end of class Finalizable

.class private auto ansi beforefieldinit Pair
       extends [System.Runtime]System.Object
{
  .field public int64 First
  .field public int64 Second
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Pair::.ctor

} // end of class Pair

.class private sequential ansi sealed beforefieldinit Rgb
       extends [System.Runtime]System.ValueType
{
  .field public uint8 R
  .field public uint8 G
  .field public uint8 B
} // end of class Rgb

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .field private static object sink
  .method private hidebysig static int32* 
          Words(object o) cil managed
  {
    .maxstack  8
    IL_0000:  ldarga.s   o
    IL_0002:  conv.u
    IL_0003:  ldind.i
    IL_0004:  ret
  } // end of method Program::Words

  .method private hidebysig static int32 
          Header(object o) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       int32* Program::Words(object)
    IL_0006:  ldc.i4.m1
    IL_0007:  conv.i
    IL_0008:  ldc.i4.4
    IL_0009:  mul
    IL_000a:  add
    IL_000b:  ldind.i4
    IL_000c:  ret
  } // end of method Program::Header

  .method private hidebysig static void  Table<T>() cil managed
  {
    .maxstack  3
    .locals init (uint32* V_0,
             string V_1,
             [System.Runtime]System.RuntimeTypeHandle V_2,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_4)
    IL_0000:  ldtoken    !!T
    IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_000a:  callvirt   instance [System.Runtime]System.RuntimeTypeHandle [System.Runtime]System.Type::get_TypeHandle()
    IL_000f:  stloc.2
    IL_0010:  ldloca.s   V_2
    IL_0012:  call       instance native int [System.Runtime]System.RuntimeTypeHandle::get_Value()
    IL_0017:  stloc.0
    IL_0018:  ldloc.0
    IL_0019:  ldind.u4
    IL_001a:  ldc.i4.s   31
    IL_001c:  shr.un
    IL_001d:  brfalse.s  IL_004d

    IL_001f:  ldloca.s   V_3
    IL_0021:  ldc.i4.s   12
    IL_0023:  ldc.i4.1
    IL_0024:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0029:  ldloca.s   V_3
    IL_002b:  ldstr      "elements of "
    IL_0030:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0035:  ldloca.s   V_3
    IL_0037:  ldloc.0
    IL_0038:  ldind.u4
    IL_0039:  ldc.i4     0xffff
    IL_003e:  and
    IL_003f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint32>(!!0)
    IL_0044:  ldloca.s   V_3
    IL_0046:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_004b:  br.s       IL_0052

    IL_004d:  ldstr      "no elements"
    IL_0052:  stloc.1
    IL_0053:  ldloca.s   V_4
    IL_0055:  ldc.i4.s   14
    IL_0057:  ldc.i4.3
    IL_0058:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_005d:  ldloca.s   V_4
    IL_005f:  ldtoken    !!T
    IL_0064:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0069:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Type>(!!0)
    IL_006e:  ldloca.s   V_4
    IL_0070:  ldstr      ": base size "
    IL_0075:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_007a:  ldloca.s   V_4
    IL_007c:  ldloc.0
    IL_007d:  ldc.i4.4
    IL_007e:  add
    IL_007f:  ldind.u4
    IL_0080:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint32>(!!0)
    IL_0085:  ldloca.s   V_4
    IL_0087:  ldstr      ", "
    IL_008c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0091:  ldloca.s   V_4
    IL_0093:  ldloc.1
    IL_0094:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_0099:  ldloca.s   V_4
    IL_009b:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00a0:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00a5:  ret
  } // end of method Program::Table

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  4
    .locals init (object V_0,
             int32 V_1,
             object V_2,
             object V_3,
             object V_4,
             [System.Collections]System.Collections.Generic.HashSet`1<int32> V_5,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_6,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_7,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_8,
             object V_9,
             bool V_10,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_11,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_12,
             object V_13,
             bool V_14,
             object V_15,
             bool V_16,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_17,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_18,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_19,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_20,
             int32 V_21,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_22,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_23,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_24)
    IL_0000:  ldc.i4     0x124f8
    IL_0005:  newarr     [System.Runtime]System.Byte
    IL_000a:  stsfld     object Program::sink
    IL_000f:  newobj     instance void [System.Runtime]System.Object::.ctor()
    IL_0014:  stloc.0
    IL_0015:  ldloca.s   V_6
    IL_0017:  ldc.i4.6
    IL_0018:  ldc.i4.2
    IL_0019:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_001e:  ldloca.s   V_6
    IL_0020:  ldstr      "new: "
    IL_0025:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_002a:  ldloca.s   V_6
    IL_002c:  ldloc.0
    IL_002d:  call       int32* Program::Words(object)
    IL_0032:  ldc.i4.s   -2
    IL_0034:  conv.i
    IL_0035:  ldc.i4.4
    IL_0036:  mul
    IL_0037:  add
    IL_0038:  ldind.i4
    IL_0039:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_003e:  ldloca.s   V_6
    IL_0040:  ldstr      " "
    IL_0045:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_004a:  ldloca.s   V_6
    IL_004c:  ldloc.0
    IL_004d:  call       int32 Program::Header(object)
    IL_0052:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0057:  ldloca.s   V_6
    IL_0059:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_005e:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0063:  ldloc.0
    IL_0064:  call       int32 [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetHashCode(object)
    IL_0069:  stloc.1
    IL_006a:  ldloca.s   V_7
    IL_006c:  ldc.i4.s   24
    IL_006e:  ldc.i4.2
    IL_006f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0074:  ldloca.s   V_7
    IL_0076:  ldstr      "hashed: flags "
    IL_007b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0080:  ldloca.s   V_7
    IL_0082:  ldloc.0
    IL_0083:  call       int32 Program::Header(object)
    IL_0088:  ldloc.1
    IL_0089:  xor
    IL_008a:  ldstr      "x8"
    IL_008f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0,
                                                                                                                                                string)
    IL_0094:  ldloca.s   V_7
    IL_0096:  ldstr      ", 26 bits "
    IL_009b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00a0:  ldloca.s   V_7
    IL_00a2:  ldloc.1
    IL_00a3:  ldc.i4.s   26
    IL_00a5:  shr
    IL_00a6:  ldc.i4.0
    IL_00a7:  ceq
    IL_00a9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_00ae:  ldloca.s   V_7
    IL_00b0:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00b5:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00ba:  ldnull
    IL_00bb:  stsfld     object Program::sink
    IL_00c0:  ldc.i4.2
    IL_00c1:  ldc.i4.1
    IL_00c2:  ldc.i4.1
    IL_00c3:  ldc.i4.1
    IL_00c4:  call       void [System.Runtime]System.GC::Collect(int32,
                                                                 [System.Runtime]System.GCCollectionMode,
                                                                 bool,
                                                                 bool)
    IL_00c9:  ldloca.s   V_8
    IL_00cb:  ldc.i4.s   19
    IL_00cd:  ldc.i4.1
    IL_00ce:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_00d3:  ldloca.s   V_8
    IL_00d5:  ldstr      "after a move: same "
    IL_00da:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00df:  ldloca.s   V_8
    IL_00e1:  ldloc.0
    IL_00e2:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_00e7:  ldloc.1
    IL_00e8:  ceq
    IL_00ea:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_00ef:  ldloca.s   V_8
    IL_00f1:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00f6:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00fb:  ldloc.0
    IL_00fc:  stloc.s    V_9
    IL_00fe:  ldc.i4.0
    IL_00ff:  stloc.s    V_10
    .try
    {
      IL_0101:  ldloc.s    V_9
      IL_0103:  ldloca.s   V_10
      IL_0105:  call       void [System.Threading]System.Threading.Monitor::Enter(object,
                                                                                  bool&)
      IL_010a:  ldc.i4.s   32
      IL_010c:  ldc.i4.2
      IL_010d:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0112:  stloc.s    V_11
      IL_0114:  ldloca.s   V_11
      IL_0116:  ldstr      "hashed and locked: flags "
      IL_011b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0120:  ldloca.s   V_11
      IL_0122:  ldloc.0
      IL_0123:  call       int32 Program::Header(object)
      IL_0128:  ldc.i4.s   26
      IL_012a:  shr
      IL_012b:  ldc.i4.s   26
      IL_012d:  shl
      IL_012e:  ldstr      "x8"
      IL_0133:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0,
                                                                                                                                                  string)
      IL_0138:  ldloca.s   V_11
      IL_013a:  ldstr      ", same "
      IL_013f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0144:  ldloca.s   V_11
      IL_0146:  ldloc.0
      IL_0147:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
      IL_014c:  ldloc.1
      IL_014d:  ceq
      IL_014f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_0154:  ldloca.s   V_11
      IL_0156:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_015b:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0160:  leave.s    IL_016e

    }  // end .try
    finally
    {
      IL_0162:  ldloc.s    V_10
      IL_0164:  brfalse.s  IL_016d

      IL_0166:  ldloc.s    V_9
      IL_0168:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
      IL_016d:  endfinally
    }  // end handler
    IL_016e:  newobj     instance void [System.Runtime]System.Object::.ctor()
    IL_0173:  stloc.2
    IL_0174:  ldloc.2
    IL_0175:  stloc.s    V_9
    IL_0177:  ldc.i4.0
    IL_0178:  stloc.s    V_10
    .try
    {
      IL_017a:  ldloc.s    V_9
      IL_017c:  ldloca.s   V_10
      IL_017e:  call       void [System.Threading]System.Threading.Monitor::Enter(object,
                                                                                  bool&)
      IL_0183:  ldc.i4.s   15
      IL_0185:  ldc.i4.1
      IL_0186:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_018b:  stloc.s    V_12
      IL_018d:  ldloca.s   V_12
      IL_018f:  ldstr      "locked: thread "
      IL_0194:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0199:  ldloca.s   V_12
      IL_019b:  ldloc.2
      IL_019c:  call       int32 Program::Header(object)
      IL_01a1:  call       int32 [System.Runtime]System.Environment::get_CurrentManagedThreadId()
      IL_01a6:  ceq
      IL_01a8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_01ad:  ldloca.s   V_12
      IL_01af:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_01b4:  call       void [System.Console]System.Console::WriteLine(string)
      IL_01b9:  ldloc.2
      IL_01ba:  stloc.s    V_13
      IL_01bc:  ldc.i4.0
      IL_01bd:  stloc.s    V_14
      .try
      {
        IL_01bf:  ldloc.s    V_13
        IL_01c1:  ldloca.s   V_14
        IL_01c3:  call       void [System.Threading]System.Threading.Monitor::Enter(object,
                                                                                    bool&)
        IL_01c8:  ldloc.2
        IL_01c9:  stloc.s    V_15
        IL_01cb:  ldc.i4.0
        IL_01cc:  stloc.s    V_16
        .try
        {
          IL_01ce:  ldloc.s    V_15
          IL_01d0:  ldloca.s   V_16
          IL_01d2:  call       void [System.Threading]System.Threading.Monitor::Enter(object,
                                                                                      bool&)
          IL_01d7:  ldc.i4.s   23
          IL_01d9:  ldc.i4.1
          IL_01da:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                     int32)
          IL_01df:  stloc.s    V_17
          IL_01e1:  ldloca.s   V_17
          IL_01e3:  ldstr      "three times: recursion "
          IL_01e8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
          IL_01ed:  ldloca.s   V_17
          IL_01ef:  ldloc.2
          IL_01f0:  call       int32 Program::Header(object)
          IL_01f5:  ldc.i4.s   16
          IL_01f7:  shr
          IL_01f8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
          IL_01fd:  ldloca.s   V_17
          IL_01ff:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
          IL_0204:  call       void [System.Console]System.Console::WriteLine(string)
          IL_0209:  leave.s    IL_0223

        }  // end .try
        finally
        {
          IL_020b:  ldloc.s    V_16
          IL_020d:  brfalse.s  IL_0216

          IL_020f:  ldloc.s    V_15
          IL_0211:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
          IL_0216:  endfinally
        }  // end handler
      }  // end .try
      finally
      {
        IL_0217:  ldloc.s    V_14
        IL_0219:  brfalse.s  IL_0222

        IL_021b:  ldloc.s    V_13
        IL_021d:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
        IL_0222:  endfinally
      }  // end handler
      IL_0223:  call       void [System.Runtime]System.GC::Collect()
      IL_0228:  ldc.i4.s   28
      IL_022a:  ldc.i4.1
      IL_022b:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0230:  stloc.s    V_18
      IL_0232:  ldloca.s   V_18
      IL_0234:  ldstr      "after a collection: entered "
      IL_0239:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_023e:  ldloca.s   V_18
      IL_0240:  ldloc.2
      IL_0241:  call       bool [System.Threading]System.Threading.Monitor::IsEntered(object)
      IL_0246:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_024b:  ldloca.s   V_18
      IL_024d:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0252:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0257:  leave.s    IL_0265

    }  // end .try
    finally
    {
      IL_0259:  ldloc.s    V_10
      IL_025b:  brfalse.s  IL_0264

      IL_025d:  ldloc.s    V_9
      IL_025f:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
      IL_0264:  endfinally
    }  // end handler
    IL_0265:  ldloca.s   V_19
    IL_0267:  ldc.i4.s   10
    IL_0269:  ldc.i4.1
    IL_026a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_026f:  ldloca.s   V_19
    IL_0271:  ldstr      "released: "
    IL_0276:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_027b:  ldloca.s   V_19
    IL_027d:  ldloc.2
    IL_027e:  call       int32 Program::Header(object)
    IL_0283:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0288:  ldloca.s   V_19
    IL_028a:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_028f:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0294:  newobj     instance void Finalizable::.ctor()
    IL_0299:  stloc.3
    IL_029a:  newobj     instance void [System.Runtime]System.Object::.ctor()
    IL_029f:  stloc.s    V_4
    IL_02a1:  ldloc.3
    IL_02a2:  call       void [System.Runtime]System.GC::SuppressFinalize(object)
    IL_02a7:  ldloc.s    V_4
    IL_02a9:  call       void [System.Runtime]System.GC::SuppressFinalize(object)
    IL_02ae:  ldloca.s   V_20
    IL_02b0:  ldc.i4.s   32
    IL_02b2:  ldc.i4.2
    IL_02b3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_02b8:  ldloca.s   V_20
    IL_02ba:  ldstr      "suppressed: "
    IL_02bf:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_02c4:  ldloca.s   V_20
    IL_02c6:  ldloc.3
    IL_02c7:  call       int32 Program::Header(object)
    IL_02cc:  ldstr      "x8"
    IL_02d1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0,
                                                                                                                                                string)
    IL_02d6:  ldloca.s   V_20
    IL_02d8:  ldstr      ", with no finalizer "
    IL_02dd:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_02e2:  ldloca.s   V_20
    IL_02e4:  ldloc.s    V_4
    IL_02e6:  call       int32 Program::Header(object)
    IL_02eb:  ldstr      "x8"
    IL_02f0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0,
                                                                                                                                                string)
    IL_02f5:  ldloca.s   V_20
    IL_02f7:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_02fc:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0301:  newobj     instance void [System.Collections]System.Collections.Generic.HashSet`1<int32>::.ctor()
    IL_0306:  stloc.s    V_5
    IL_0308:  ldc.i4.0
    IL_0309:  stloc.s    V_21
    IL_030b:  br.s       IL_0325

    IL_030d:  ldloc.s    V_5
    IL_030f:  newobj     instance void [System.Runtime]System.Object::.ctor()
    IL_0314:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_0319:  callvirt   instance bool [System.Collections]System.Collections.Generic.HashSet`1<int32>::Add(!0)
    IL_031e:  pop
    IL_031f:  ldloc.s    V_21
    IL_0321:  ldc.i4.1
    IL_0322:  add
    IL_0323:  stloc.s    V_21
    IL_0325:  ldloc.s    V_21
    IL_0327:  ldc.i4     0x12c
    IL_032c:  blt.s      IL_030d

    IL_032e:  ldloca.s   V_22
    IL_0330:  ldc.i4.s   41
    IL_0332:  ldc.i4.2
    IL_0333:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0338:  ldloca.s   V_22
    IL_033a:  ldstr      "300 objects: mostly distinct "
    IL_033f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0344:  ldloca.s   V_22
    IL_0346:  ldloc.s    V_5
    IL_0348:  callvirt   instance int32 [System.Collections]System.Collections.Generic.HashSet`1<int32>::get_Count()
    IL_034d:  ldc.i4     0x122
    IL_0352:  cgt
    IL_0354:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0359:  ldloca.s   V_22
    IL_035b:  ldstr      ", none zero "
    IL_0360:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0365:  ldloca.s   V_22
    IL_0367:  ldloc.s    V_5
    IL_0369:  ldc.i4.0
    IL_036a:  callvirt   instance bool [System.Collections]System.Collections.Generic.HashSet`1<int32>::Contains(!0)
    IL_036f:  ldc.i4.0
    IL_0370:  ceq
    IL_0372:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0377:  ldloca.s   V_22
    IL_0379:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_037e:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0383:  ldloca.s   V_23
    IL_0385:  ldc.i4.s   26
    IL_0387:  ldc.i4.1
    IL_0388:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_038d:  ldloca.s   V_23
    IL_038f:  ldstr      "a literal keeps its hash: "
    IL_0394:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0399:  ldloca.s   V_23
    IL_039b:  ldstr      "x"
    IL_03a0:  call       int32 [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetHashCode(object)
    IL_03a5:  ldstr      "x"
    IL_03aa:  call       int32 [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetHashCode(object)
    IL_03af:  ceq
    IL_03b1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_03b6:  ldloca.s   V_23
    IL_03b8:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_03bd:  call       void [System.Console]System.Console::WriteLine(string)
    IL_03c2:  ldloca.s   V_24
    IL_03c4:  ldc.i4.6
    IL_03c5:  ldc.i4.1
    IL_03c6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_03cb:  ldloca.s   V_24
    IL_03cd:  ldstr      "null: "
    IL_03d2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_03d7:  ldloca.s   V_24
    IL_03d9:  ldnull
    IL_03da:  call       int32 [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetHashCode(object)
    IL_03df:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_03e4:  ldloca.s   V_24
    IL_03e6:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_03eb:  call       void [System.Console]System.Console::WriteLine(string)
    IL_03f0:  call       void Program::Table<object>()
    IL_03f5:  call       void Program::Table<class Pair>()
    IL_03fa:  call       void Program::Table<class Rgb>()
    IL_03ff:  call       void Program::Table<[System.Runtime]System.Decimal>()
    IL_0404:  call       void Program::Table<string>()
    IL_0409:  call       void Program::Table<class Rgb[]>()
    IL_040e:  call       void Program::Table<string[]>()
    IL_0413:  call       void Program::Table<int16[0...,0...,0...]>()
    IL_0418:  ret
  } // end of method Program::Main

} // end of class Program



