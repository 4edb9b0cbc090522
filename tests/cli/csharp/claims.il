// Generated from claims.cs. Do not edit.
// claims.cs and csharp/Cilvm.cs, compiled with `csc -unsafe -optimize` and disassembled with `ikdasm`.
// expect: exit 134 saying assertion failed: the end was reached

.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly claims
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
.module claims.dll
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
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  4
    .locals init (int32[] V_0,
             int32[] V_1,
             uint8[] V_2,
             [System.Runtime]System.Runtime.InteropServices.GCHandle V_3,
             native int V_4,
             object V_5,
             int32* V_6,
             int32[] pinned V_7,
             [System.Runtime]System.RuntimeTypeHandle V_8)
    IL_0000:  ldc.i4.s   100
    IL_0002:  newarr     [System.Runtime]System.Byte
    IL_0007:  stsfld     object Program::sink
    IL_000c:  ldc.i4.3
    IL_000d:  newarr     [System.Runtime]System.Int32
    IL_0012:  stloc.0
    IL_0013:  ldc.i4.s   100
    IL_0015:  newarr     [System.Runtime]System.Byte
    IL_001a:  stsfld     object Program::sink
    IL_001f:  ldc.i4.3
    IL_0020:  newarr     [System.Runtime]System.Int32
    IL_0025:  stloc.1
    IL_0026:  ldnull
    IL_0027:  stsfld     object Program::sink
    IL_002c:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0031:  ldloc.1
    IL_0032:  call       native int Cilvm.Heap::AddressOf(object)
    IL_0037:  ldloc.1
    IL_0038:  dup
    IL_0039:  stloc.s    V_7
    IL_003b:  brfalse.s  IL_0043

    IL_003d:  ldloc.s    V_7
    IL_003f:  ldlen
    IL_0040:  conv.i4
    IL_0041:  brtrue.s   IL_0049

    IL_0043:  ldc.i4.0
    IL_0044:  conv.u
    IL_0045:  stloc.s    V_6
    IL_0047:  br.s       IL_0054

    IL_0049:  ldloc.s    V_7
    IL_004b:  ldc.i4.0
    IL_004c:  ldelema    [System.Runtime]System.Int32
    IL_0051:  conv.u
    IL_0052:  stloc.s    V_6
    IL_0054:  dup
    IL_0055:  ldc.i4.s   16
    IL_0057:  conv.i
    IL_0058:  add
    IL_0059:  ldloc.s    V_6
    IL_005b:  call       void Cilvm.Assert::Equal<native int>(!!0,
                                                              !!0)
    IL_0060:  call       void [System.Runtime]System.GC::Collect()
    IL_0065:  ldloc.1
    IL_0066:  call       void Cilvm.Assert::Pinned(object)
    IL_006b:  ldloc.1
    IL_006c:  call       void Cilvm.Assert::NotMoved(object)
    IL_0071:  dup
    IL_0072:  ldloc.1
    IL_0073:  call       void Cilvm.Assert::At(native int,
                                               object)
    IL_0078:  ldloc.0
    IL_0079:  call       void Cilvm.Assert::Moved(object)
    IL_007e:  ldloc.0
    IL_007f:  call       bool Cilvm.Heap::IsPinned(object)
    IL_0084:  call       void Cilvm.Assert::False(bool)
    IL_0089:  ldnull
    IL_008a:  stloc.s    V_7
    IL_008c:  ldloc.1
    IL_008d:  call       void Cilvm.Assert::NotPinned(object)
    IL_0092:  call       void [System.Runtime]System.GC::Collect()
    IL_0097:  ldloc.1
    IL_0098:  call       native int Cilvm.Heap::AddressOf(object)
    IL_009d:  call       void Cilvm.Assert::NotEqual<native int>(!!0,
                                                                 !!0)
    IL_00a2:  ldc.i4.1
    IL_00a3:  ldloc.1
    IL_00a4:  call       int32 Cilvm.Heap::MoveCount(object)
    IL_00a9:  call       void Cilvm.Assert::Equal<int32>(!!0,
                                                         !!0)
    IL_00ae:  ldc.i4.1
    IL_00af:  ldloc.0
    IL_00b0:  call       int32 Cilvm.Heap::MoveCount(object)
    IL_00b5:  call       void Cilvm.Assert::Equal<int32>(!!0,
                                                         !!0)
    IL_00ba:  ldc.i4.0
    IL_00bb:  ldstr      "literal"
    IL_00c0:  call       int32 Cilvm.Heap::MoveCount(object)
    IL_00c5:  call       void Cilvm.Assert::Equal<int32>(!!0,
                                                         !!0)
    IL_00ca:  ldc.i4.s   40
    IL_00cc:  conv.i8
    IL_00cd:  ldloc.1
    IL_00ce:  call       int64 Cilvm.Heap::SizeOf(object)
    IL_00d3:  call       void Cilvm.Assert::Equal<int64>(!!0,
                                                         !!0)
    IL_00d8:  ldstr      "small"
    IL_00dd:  ldloc.1
    IL_00de:  call       string Cilvm.Heap::RegionOf(object)
    IL_00e3:  call       void Cilvm.Assert::Equal<string>(!!0,
                                                          !!0)
    IL_00e8:  ldstr      "frozen"
    IL_00ed:  ldstr      "literal"
    IL_00f2:  call       string Cilvm.Heap::RegionOf(object)
    IL_00f7:  call       void Cilvm.Assert::Equal<string>(!!0,
                                                          !!0)
    IL_00fc:  ldloc.1
    IL_00fd:  ldloc.1
    IL_00fe:  call       void Cilvm.Assert::Same(object,
                                                 object)
    IL_0103:  ldloc.1
    IL_0104:  ldloc.0
    IL_0105:  call       void Cilvm.Assert::NotSame(object,
                                                    object)
    IL_010a:  ldsfld     object Program::sink
    IL_010f:  call       void Cilvm.Assert::Null(object)
    IL_0114:  ldloc.1
    IL_0115:  call       void Cilvm.Assert::NotNull(object)
    IL_011a:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_011f:  ceq
    IL_0121:  ldstr      "asking allocates nothing"
    IL_0126:  call       void Cilvm.Assert::True(bool,
                                                 string)
    IL_012b:  ldstr      "large"
    IL_0130:  ldc.i4     0x14c08
    IL_0135:  newarr     [System.Runtime]System.Byte
    IL_013a:  call       string Cilvm.Heap::RegionOf(object)
    IL_013f:  call       void Cilvm.Assert::Equal<string>(!!0,
                                                          !!0)
    IL_0144:  ldc.i4.8
    IL_0145:  ldc.i4.1
    IL_0146:  call       !!0[] [System.Runtime]System.GC::AllocateArray<uint8>(int32,
                                                                               bool)
    IL_014b:  stloc.2
    IL_014c:  ldstr      "pinned"
    IL_0151:  ldloc.2
    IL_0152:  call       string Cilvm.Heap::RegionOf(object)
    IL_0157:  call       void Cilvm.Assert::Equal<string>(!!0,
                                                          !!0)
    IL_015c:  ldloc.2
    IL_015d:  call       bool Cilvm.Heap::IsPinned(object)
    IL_0162:  call       void Cilvm.Assert::True(bool)
    IL_0167:  ldloc.0
    IL_0168:  ldc.i4.3
    IL_0169:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_016e:  stloc.3
    IL_016f:  ldloc.0
    IL_0170:  call       void Cilvm.Assert::Pinned(object)
    IL_0175:  ldloca.s   V_3
    IL_0177:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_017c:  ldloc.0
    IL_017d:  call       bool Cilvm.Heap::IsPinned(object)
    IL_0182:  ldstr      "a freed handle pins nothing"
    IL_0187:  call       void Cilvm.Assert::False(bool,
                                                  string)
    IL_018c:  ldc.i4.3
    IL_018d:  conv.u
    IL_018e:  sizeof     [System.Runtime]System.IntPtr
    IL_0194:  mul.ovf.un
    IL_0195:  localloc
    IL_0197:  dup
    IL_0198:  ldc.i4.0
    IL_0199:  conv.i
    IL_019a:  stind.i
    IL_019b:  dup
    IL_019c:  sizeof     [System.Runtime]System.IntPtr
    IL_01a2:  add
    IL_01a3:  ldtoken    [System.Runtime]System.Object
    IL_01a8:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_01ad:  callvirt   instance [System.Runtime]System.RuntimeTypeHandle [System.Runtime]System.Type::get_TypeHandle()
    IL_01b2:  stloc.s    V_8
    IL_01b4:  ldloca.s   V_8
    IL_01b6:  call       instance native int [System.Runtime]System.RuntimeTypeHandle::get_Value()
    IL_01bb:  stind.i
    IL_01bc:  dup
    IL_01bd:  ldc.i4.2
    IL_01be:  conv.i
    IL_01bf:  sizeof     [System.Runtime]System.IntPtr
    IL_01c5:  mul
    IL_01c6:  add
    IL_01c7:  ldc.i4.0
    IL_01c8:  conv.i
    IL_01c9:  stind.i
    IL_01ca:  sizeof     [System.Runtime]System.IntPtr
    IL_01d0:  add
    IL_01d1:  stloc.s    V_4
    IL_01d3:  ldloca.s   V_4
    IL_01d5:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<native int,object>(!!0&)
    IL_01da:  ldind.ref
    IL_01db:  stloc.s    V_5
    IL_01dd:  ldstr      "native"
    IL_01e2:  ldloc.s    V_5
    IL_01e4:  call       string Cilvm.Heap::RegionOf(object)
    IL_01e9:  call       void Cilvm.Assert::Equal<string>(!!0,
                                                          !!0)
    IL_01ee:  ldc.i4.s   24
    IL_01f0:  conv.i8
    IL_01f1:  ldloc.s    V_5
    IL_01f3:  call       int64 Cilvm.Heap::SizeOf(object)
    IL_01f8:  call       void Cilvm.Assert::Equal<int64>(!!0,
                                                         !!0)
    IL_01fd:  ldloc.1
    IL_01fe:  call       void Cilvm.Heap::Dump(object)
    IL_0203:  ldstr      "the end was reached"
    IL_0208:  call       void Cilvm.Assert::Fail(string)
    IL_020d:  ret
  } // end of method Program::Main

} // end of class Program

.class private abstract auto ansi sealed beforefieldinit Cilvm.Heap
       extends [System.Runtime]System.Object
{
  .field private static literal [System.Runtime]System.Runtime.CompilerServices.MethodImplOptions Vm = int32(0x00001000)
  .method public hidebysig static native int 
          AddressOf(object 'value') cil managed internalcall
  {
  } // end of method Heap::AddressOf

  .method public hidebysig static string 
          RegionOf(object 'value') cil managed internalcall
  {
  } // end of method Heap::RegionOf

  .method public hidebysig static bool  IsPinned(object 'value') cil managed internalcall
  {
  } // end of method Heap::IsPinned

  .method public hidebysig static int32  MoveCount(object 'value') cil managed internalcall
  {
  } // end of method Heap::MoveCount

  .method public hidebysig static int64  SizeOf(object 'value') cil managed internalcall
  {
  } // end of method Heap::SizeOf

  .method public hidebysig static void  Dump(object 'value') cil managed internalcall
  {
  } // end of method Heap::Dump

} // end of class Cilvm.Heap

.class private abstract auto ansi sealed beforefieldinit Cilvm.Assert
       extends [System.Runtime]System.Object
{
  .field private static literal [System.Runtime]System.Runtime.CompilerServices.MethodImplOptions Vm = int32(0x00001000)
  .method public hidebysig static void  Fail(string message) cil managed internalcall
  {
  } // end of method Assert::Fail

  .method public hidebysig static void  True(bool condition) cil managed internalcall
  {
  } // end of method Assert::True

  .method public hidebysig static void  True(bool condition,
                                             string message) cil managed internalcall
  {
  } // end of method Assert::True

  .method public hidebysig static void  False(bool condition) cil managed internalcall
  {
  } // end of method Assert::False

  .method public hidebysig static void  False(bool condition,
                                              string message) cil managed internalcall
  {
  } // end of method Assert::False

  .method public hidebysig static void  Equal<T>(!!T expected,
                                                 !!T actual) cil managed internalcall
  {
  } // end of method Assert::Equal

  .method public hidebysig static void  NotEqual<T>(!!T unexpected,
                                                    !!T actual) cil managed internalcall
  {
  } // end of method Assert::NotEqual

  .method public hidebysig static void  Same(object expected,
                                             object actual) cil managed internalcall
  {
  } // end of method Assert::Same

  .method public hidebysig static void  NotSame(object unexpected,
                                                object actual) cil managed internalcall
  {
  } // end of method Assert::NotSame

  .method public hidebysig static void  Null(object 'value') cil managed internalcall
  {
  } // end of method Assert::Null

  .method public hidebysig static void  NotNull(object 'value') cil managed internalcall
  {
  } // end of method Assert::NotNull

  .method public hidebysig static void  Moved(object 'value') cil managed internalcall
  {
  } // end of method Assert::Moved

  .method public hidebysig static void  NotMoved(object 'value') cil managed internalcall
  {
  } // end of method Assert::NotMoved

  .method public hidebysig static void  At(native int expected,
                                           object 'value') cil managed internalcall
  {
  } // end of method Assert::At

  .method public hidebysig static void  Pinned(object 'value') cil managed internalcall
  {
  } // end of method Assert::Pinned

  .method public hidebysig static void  NotPinned(object 'value') cil managed internalcall
  {
  } // end of method Assert::NotPinned

} // end of class Cilvm.Assert



