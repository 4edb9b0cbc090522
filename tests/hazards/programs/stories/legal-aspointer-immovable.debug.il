// Generated from legal-aspointer-immovable.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Runtime.InteropServices
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'legal-aspointer-immovable'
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
.module 'legal-aspointer-immovable.dll'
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
  .method private hidebysig static int32* 
          AddressOf([System.Runtime]System.Span`1<int32> items) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       !!0& [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::GetReference<int32>([System.Runtime]System.Span`1<!!0>)
    IL_0006:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
    IL_000b:  ret
  } // end of method Program::AddressOf

  .method private hidebysig static int32* 
          Escape(int32[] items) cil managed
  {
    .maxstack  2
    .locals init (int32* V_0,
             int32[] pinned V_1,
             int32* V_2)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  dup
    IL_0003:  stloc.1
    IL_0004:  brfalse.s  IL_000b

    IL_0006:  ldloc.1
    IL_0007:  ldlen
    IL_0008:  conv.i4
    IL_0009:  brtrue.s   IL_0010

    IL_000b:  ldc.i4.0
    IL_000c:  conv.u
    IL_000d:  stloc.0
    IL_000e:  br.s       IL_0019

    IL_0010:  ldloc.1
    IL_0011:  ldc.i4.0
    IL_0012:  ldelema    [System.Runtime]System.Int32
    IL_0017:  conv.u
    IL_0018:  stloc.0
    IL_0019:  ldloc.0
    IL_001a:  stloc.2
    IL_001b:  br.s       IL_001d

    IL_001d:  ldloc.2
    IL_001e:  ret
  } // end of method Program::Escape

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  4
    .locals init (int32[] V_0,
             [System.Runtime]System.Span`1<int32> V_1,
             int32* V_2,
             int32* V_3,
             int32* V_4,
             int32* V_5,
             int32 V_6,
             bool V_7,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_8)
    IL_0000:  nop
    IL_0001:  ldc.i4.6
    IL_0002:  ldc.i4.1
    IL_0003:  call       !!0[] [System.Runtime]System.GC::AllocateArray<int32>(int32,
                                                                               bool)
    IL_0008:  stloc.0
    IL_0009:  ldloca.s   V_1
    IL_000b:  ldc.i4.6
    IL_000c:  conv.i
    IL_000d:  ldc.i4.4
    IL_000e:  conv.i
    IL_000f:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint,
                                                                                                                        native uint)
    IL_0014:  ldc.i4.6
    IL_0015:  call       instance void [System.Runtime]System.Span`1<int32>::.ctor(void*,
                                                                                   int32)
    IL_001a:  ldloc.0
    IL_001b:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    IL_0020:  call       int32* Program::AddressOf([System.Runtime]System.Span`1<int32>)
    IL_0025:  stloc.2
    IL_0026:  ldloc.1
    IL_0027:  call       int32* Program::AddressOf([System.Runtime]System.Span`1<int32>)
    IL_002c:  stloc.3
    IL_002d:  ldloc.0
    IL_002e:  call       int32* Program::Escape(int32[])
    IL_0033:  stloc.s    V_4
    IL_0035:  ldloc.0
    IL_0036:  ldc.i4.5
    IL_0037:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::UnsafeAddrOfPinnedArrayElement<int32>(!!0[],
                                                                                                                                                  int32)
    IL_003c:  stloc.s    V_5
    IL_003e:  ldc.i4.0
    IL_003f:  stloc.s    V_6
    IL_0041:  br.s       IL_0072

    IL_0043:  nop
    IL_0044:  call       void [System.Runtime]System.GC::Collect()
    IL_0049:  nop
    IL_004a:  ldloc.2
    IL_004b:  ldloc.s    V_6
    IL_004d:  conv.i
    IL_004e:  ldc.i4.4
    IL_004f:  mul
    IL_0050:  add
    IL_0051:  ldloc.s    V_6
    IL_0053:  ldloc.s    V_6
    IL_0055:  mul
    IL_0056:  stind.i4
    IL_0057:  ldloc.3
    IL_0058:  ldloc.s    V_6
    IL_005a:  conv.i
    IL_005b:  ldc.i4.4
    IL_005c:  mul
    IL_005d:  add
    IL_005e:  ldloc.s    V_4
    IL_0060:  ldloc.s    V_6
    IL_0062:  conv.i
    IL_0063:  ldc.i4.4
    IL_0064:  mul
    IL_0065:  add
    IL_0066:  ldind.i4
    IL_0067:  ldc.i4.s   100
    IL_0069:  add
    IL_006a:  stind.i4
    IL_006b:  nop
    IL_006c:  ldloc.s    V_6
    IL_006e:  ldc.i4.1
    IL_006f:  add
    IL_0070:  stloc.s    V_6
    IL_0072:  ldloc.s    V_6
    IL_0074:  ldc.i4.6
    IL_0075:  clt
    IL_0077:  stloc.s    V_7
    IL_0079:  ldloc.s    V_7
    IL_007b:  brtrue.s   IL_0043

    IL_007d:  ldloc.s    V_5
    IL_007f:  dup
    IL_0080:  ldind.i4
    IL_0081:  ldc.i4.1
    IL_0082:  add
    IL_0083:  stind.i4
    IL_0084:  ldloca.s   V_8
    IL_0086:  ldc.i4.2
    IL_0087:  ldc.i4.3
    IL_0088:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_008d:  ldloca.s   V_8
    IL_008f:  ldloc.0
    IL_0090:  ldc.i4.4
    IL_0091:  ldelem.i4
    IL_0092:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0097:  nop
    IL_0098:  ldloca.s   V_8
    IL_009a:  ldstr      " "
    IL_009f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00a4:  nop
    IL_00a5:  ldloca.s   V_8
    IL_00a7:  ldloc.0
    IL_00a8:  ldc.i4.5
    IL_00a9:  ldelem.i4
    IL_00aa:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00af:  nop
    IL_00b0:  ldloca.s   V_8
    IL_00b2:  ldstr      " "
    IL_00b7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00bc:  nop
    IL_00bd:  ldloca.s   V_8
    IL_00bf:  ldloca.s   V_1
    IL_00c1:  ldc.i4.5
    IL_00c2:  call       instance !0& [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_00c7:  ldind.i4
    IL_00c8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00cd:  nop
    IL_00ce:  ldloca.s   V_8
    IL_00d0:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00d5:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00da:  nop
    IL_00db:  ldloc.3
    IL_00dc:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_00e1:  nop
    IL_00e2:  ldloc.0
    IL_00e3:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_00e8:  nop
    IL_00e9:  ret
  } // end of method Program::Main

} // end of class Program



