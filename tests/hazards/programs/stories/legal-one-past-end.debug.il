// Generated from legal-one-past-end.cs. Do not edit.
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
.assembly 'legal-one-past-end'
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
.module 'legal-one-past-end.dll'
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
  .method private hidebysig static int32 
          SumByRef(int32[] items) cil managed
  {
    .maxstack  3
    .locals init (int32& V_0,
             int32& V_1,
             int32 V_2,
             bool V_3,
             int32 V_4)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  call       !!0& [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::GetArrayDataReference<int32>(!!0[])
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  ldarg.0
    IL_000a:  ldlen
    IL_000b:  conv.i4
    IL_000c:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&,
                                                                                                 int32)
    IL_0011:  stloc.1
    IL_0012:  call       void [System.Runtime]System.GC::Collect()
    IL_0017:  nop
    IL_0018:  ldc.i4.0
    IL_0019:  stloc.2
    IL_001a:  br.s       IL_0029

    IL_001c:  ldloc.2
    IL_001d:  ldloc.0
    IL_001e:  ldind.i4
    IL_001f:  add
    IL_0020:  stloc.2
    IL_0021:  ldloc.0
    IL_0022:  ldc.i4.1
    IL_0023:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&,
                                                                                                 int32)
    IL_0028:  stloc.0
    IL_0029:  ldloc.0
    IL_002a:  ldloc.1
    IL_002b:  call       bool [System.Runtime]System.Runtime.CompilerServices.Unsafe::IsAddressLessThan<int32>(!!0&,
                                                                                                               !!0&)
    IL_0030:  stloc.3
    IL_0031:  ldloc.3
    IL_0032:  brtrue.s   IL_001c

    IL_0034:  ldloc.2
    IL_0035:  ldloc.1
    IL_0036:  ldc.i4.1
    IL_0037:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Subtract<int32>(!!0&,
                                                                                                      int32)
    IL_003c:  ldind.i4
    IL_003d:  add
    IL_003e:  stloc.s    V_4
    IL_0040:  br.s       IL_0042

    IL_0042:  ldloc.s    V_4
    IL_0044:  ret
  } // end of method Program::SumByRef

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  4
    .locals init (int32[] V_0,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1,
             int32* V_2,
             int32[] pinned V_3,
             int32* V_4,
             int32* V_5,
             [System.Runtime]System.Span`1<int32> V_6,
             int32* V_7,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_8,
             bool V_9,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_10,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_11)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  dup
    IL_0008:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' '<PrivateImplementationDetails>'::'7C4D8FA597FB2D41EFB4E50596491370707982573840A5EDFE2A51344164509C'
    IL_000d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0012:  stloc.0
    IL_0013:  ldloca.s   V_1
    IL_0015:  ldc.i4.7
    IL_0016:  ldc.i4.1
    IL_0017:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_001c:  ldloca.s   V_1
    IL_001e:  ldstr      "by ref "
    IL_0023:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0028:  nop
    IL_0029:  ldloca.s   V_1
    IL_002b:  ldloc.0
    IL_002c:  call       int32 Program::SumByRef(int32[])
    IL_0031:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0036:  nop
    IL_0037:  ldloca.s   V_1
    IL_0039:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_003e:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0043:  nop
    IL_0044:  ldloc.0
    IL_0045:  dup
    IL_0046:  stloc.3
    IL_0047:  brfalse.s  IL_004e

    IL_0049:  ldloc.3
    IL_004a:  ldlen
    IL_004b:  conv.i4
    IL_004c:  brtrue.s   IL_0053

    IL_004e:  ldc.i4.0
    IL_004f:  conv.u
    IL_0050:  stloc.2
    IL_0051:  br.s       IL_005c

    IL_0053:  ldloc.3
    IL_0054:  ldc.i4.0
    IL_0055:  ldelema    [System.Runtime]System.Int32
    IL_005a:  conv.u
    IL_005b:  stloc.2
    IL_005c:  nop
    IL_005d:  ldloc.2
    IL_005e:  ldloc.0
    IL_005f:  ldlen
    IL_0060:  conv.i4
    IL_0061:  conv.i
    IL_0062:  ldc.i4.4
    IL_0063:  mul
    IL_0064:  add
    IL_0065:  stloc.s    V_4
    IL_0067:  ldloc.s    V_4
    IL_0069:  ldc.i4.4
    IL_006a:  sub
    IL_006b:  stloc.s    V_7
    IL_006d:  br.s       IL_00a4

    IL_006f:  ldloca.s   V_8
    IL_0071:  ldc.i4.s   10
    IL_0073:  ldc.i4.1
    IL_0074:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0079:  ldloca.s   V_8
    IL_007b:  ldstr      "backwards "
    IL_0080:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0085:  nop
    IL_0086:  ldloca.s   V_8
    IL_0088:  ldloc.s    V_7
    IL_008a:  ldind.i4
    IL_008b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0090:  nop
    IL_0091:  ldloca.s   V_8
    IL_0093:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0098:  call       void [System.Console]System.Console::WriteLine(string)
    IL_009d:  nop
    IL_009e:  ldloc.s    V_7
    IL_00a0:  ldc.i4.4
    IL_00a1:  sub
    IL_00a2:  stloc.s    V_7
    IL_00a4:  ldloc.s    V_7
    IL_00a6:  ldloc.2
    IL_00a7:  clt.un
    IL_00a9:  ldc.i4.0
    IL_00aa:  ceq
    IL_00ac:  stloc.s    V_9
    IL_00ae:  ldloc.s    V_9
    IL_00b0:  brtrue.s   IL_006f

    IL_00b2:  ldloc.2
    IL_00b3:  ldc.i4     0x7e4
    IL_00b8:  conv.i
    IL_00b9:  ldc.i4.4
    IL_00ba:  mul
    IL_00bb:  sub
    IL_00bc:  stloc.s    V_5
    IL_00be:  ldloca.s   V_10
    IL_00c0:  ldc.i4.s   9
    IL_00c2:  ldc.i4.1
    IL_00c3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_00c8:  ldloca.s   V_10
    IL_00ca:  ldstr      "2022 had "
    IL_00cf:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00d4:  nop
    IL_00d5:  ldloca.s   V_10
    IL_00d7:  ldloc.s    V_5
    IL_00d9:  ldc.i4     0x7e6
    IL_00de:  conv.i
    IL_00df:  ldc.i4.4
    IL_00e0:  mul
    IL_00e1:  add
    IL_00e2:  ldind.i4
    IL_00e3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00e8:  nop
    IL_00e9:  ldloca.s   V_10
    IL_00eb:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00f0:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00f5:  nop
    IL_00f6:  ldloca.s   V_6
    IL_00f8:  ldloc.s    V_4
    IL_00fa:  ldc.i4.0
    IL_00fb:  call       instance void [System.Runtime]System.Span`1<int32>::.ctor(void*,
                                                                                   int32)
    IL_0100:  ldloc.s    V_4
    IL_0102:  ldloc.2
    IL_0103:  ldc.i4.s   16
    IL_0105:  conv.i8
    IL_0106:  ldc.i4.0
    IL_0107:  conv.i8
    IL_0108:  call       void [System.Runtime]System.Buffer::MemoryCopy(void*,
                                                                        void*,
                                                                        int64,
                                                                        int64)
    IL_010d:  nop
    IL_010e:  ldloca.s   V_11
    IL_0110:  ldc.i4.s   10
    IL_0112:  ldc.i4.1
    IL_0113:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0118:  ldloca.s   V_11
    IL_011a:  ldloca.s   V_6
    IL_011c:  call       instance int32 [System.Runtime]System.Span`1<int32>::get_Length()
    IL_0121:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0126:  nop
    IL_0127:  ldloca.s   V_11
    IL_0129:  ldstr      " left over"
    IL_012e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0133:  nop
    IL_0134:  ldloca.s   V_11
    IL_0136:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_013b:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0140:  nop
    IL_0141:  nop
    IL_0142:  ldnull
    IL_0143:  stloc.3
    IL_0144:  ret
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

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' '7C4D8FA597FB2D41EFB4E50596491370707982573840A5EDFE2A51344164509C' at I_00002AA8
} // end of class '<PrivateImplementationDetails>'



.data cil I_00002AA8 = bytearray (
                 62 02 00 00 44 02 00 00 D0 02 00 00 8F 02 00 00) // b...D...........
