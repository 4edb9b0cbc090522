// Generated from frozen-limits.cs. Do not edit.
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
.assembly extern System.Runtime.InteropServices
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Threading
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'frozen-limits'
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
.module 'frozen-limits.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private auto ansi beforefieldinit Node
       extends [System.Runtime]System.Object
{
  .field public object Next
  .field public int32 Value
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Node::.ctor

} // end of class Node

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .field private static int32 number
  .field private static object reference
  .method private hidebysig static native int 
          At(object o) cil managed
  {
    .maxstack  8
    IL_0000:  ldarga.s   o
    IL_0002:  conv.u
    IL_0003:  ldind.i
    IL_0004:  ret
  } // end of method Program::At

  .method private hidebysig static string 
          Later() cil managed noinlining
  {
    .maxstack  8
    IL_0000:  ldstr      "qqqqq"
    IL_0005:  ret
  } // end of method Program::Later

  .method private hidebysig static [System.Runtime]System.WeakReference 
          Hide(class Node forged) cil managed noinlining
  {
    .maxstack  2
    .locals init (object V_0)
    IL_0000:  newobj     instance void [System.Runtime]System.Object::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldarg.0
    IL_0007:  call       native int Program::At(object)
    IL_000c:  sizeof     [System.Runtime]System.IntPtr
    IL_0012:  add
    IL_0013:  ldloc.0
    IL_0014:  call       native int Program::At(object)
    IL_0019:  stind.i
    IL_001a:  ldloc.0
    IL_001b:  newobj     instance void [System.Runtime]System.WeakReference::.ctor(object)
    IL_0020:  ret
  } // end of method Program::Hide

  .method private hidebysig static object 
          Call(string name,
               object[] arguments) cil managed
  {
    .param [2]
    .custom instance void [System.Runtime]System.ParamArrayAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldtoken    [System.Runtime]System.GC
    IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_000a:  ldarg.0
    IL_000b:  ldc.i4.s   40
    IL_000d:  call       instance [System.Runtime]System.Reflection.MethodInfo [System.Runtime]System.Type::GetMethod(string,
                                                                                                                      [System.Runtime]System.Reflection.BindingFlags)
    IL_0012:  ldnull
    IL_0013:  ldarg.1
    IL_0014:  callvirt   instance object [System.Runtime]System.Reflection.MethodBase::Invoke(object,
                                                                                              object[])
    IL_0019:  ret
  } // end of method Program::Call

  .method private hidebysig static void  Use(string when,
                                             class Node forged) cil managed
  {
    .maxstack  3
    .locals init ([System.Runtime]System.WeakReference V_0,
             [System.Runtime]System.WeakReference V_1,
             [System.Runtime]System.Runtime.InteropServices.GCHandle V_2,
             int32 V_3,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_4)
    IL_0000:  ldarg.1
    IL_0001:  newobj     instance void [System.Runtime]System.WeakReference::.ctor(object)
    IL_0006:  stloc.0
    IL_0007:  ldarg.1
    IL_0008:  call       [System.Runtime]System.WeakReference Program::Hide(class Node)
    IL_000d:  stloc.1
    IL_000e:  ldarg.1
    IL_000f:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object)
    IL_0014:  stloc.2
    IL_0015:  ldarg.1
    IL_0016:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_001b:  stloc.3
    IL_001c:  call       void [System.Runtime]System.GC::Collect()
    IL_0021:  ldloca.s   V_4
    IL_0023:  ldc.i4.s   60
    IL_0025:  ldc.i4.6
    IL_0026:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_002b:  ldloca.s   V_4
    IL_002d:  ldarg.0
    IL_002e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_0033:  ldloca.s   V_4
    IL_0035:  ldstr      ": generation "
    IL_003a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_003f:  ldloca.s   V_4
    IL_0041:  ldarg.1
    IL_0042:  call       int32 [System.Runtime]System.GC::GetGeneration(object)
    IL_0047:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_004c:  ldloca.s   V_4
    IL_004e:  ldstr      ", weak "
    IL_0053:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0058:  ldloca.s   V_4
    IL_005a:  ldloc.0
    IL_005b:  callvirt   instance bool [System.Runtime]System.WeakReference::get_IsAlive()
    IL_0060:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0065:  ldloca.s   V_4
    IL_0067:  ldstr      ", handle "
    IL_006c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0071:  ldloca.s   V_4
    IL_0073:  ldloca.s   V_2
    IL_0075:  call       instance object [System.Runtime]System.Runtime.InteropServices.GCHandle::get_Target()
    IL_007a:  ldarg.1
    IL_007b:  ceq
    IL_007d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0082:  ldloca.s   V_4
    IL_0084:  ldstr      ", "
    IL_0089:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_008e:  ldloca.s   V_4
    IL_0090:  ldstr      "hash "
    IL_0095:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_009a:  ldloca.s   V_4
    IL_009c:  ldloc.3
    IL_009d:  ldarg.1
    IL_009e:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_00a3:  ceq
    IL_00a5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_00aa:  ldloca.s   V_4
    IL_00ac:  ldstr      ", keeps its field alive "
    IL_00b1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00b6:  ldloca.s   V_4
    IL_00b8:  ldloc.1
    IL_00b9:  callvirt   instance bool [System.Runtime]System.WeakReference::get_IsAlive()
    IL_00be:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_00c3:  ldloca.s   V_4
    IL_00c5:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00ca:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00cf:  ldarg.1
    IL_00d0:  call       native int Program::At(object)
    IL_00d5:  sizeof     [System.Runtime]System.IntPtr
    IL_00db:  add
    IL_00dc:  ldc.i4.0
    IL_00dd:  conv.i
    IL_00de:  stind.i
    IL_00df:  ldloca.s   V_2
    IL_00e1:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_00e6:  ret
  } // end of method Program::Use

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  5
    .locals init (string V_0,
             native int* V_1,
             native int V_2,
             class Node V_3,
             object V_4,
             void* V_5,
             void* V_6,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_7,
             [System.Runtime]System.Array[] V_8,
             int32 V_9,
             [System.Runtime]System.Array V_10,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_11,
             [System.Runtime]System.RuntimeTypeHandle V_12,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_13,
             class Node V_14,
             bool V_15,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_16,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_17)
    IL_0000:  ldc.i4.s   113
    IL_0002:  ldc.i4.5
    IL_0003:  newobj     instance void [System.Runtime]System.String::.ctor(char,
                                                                            int32)
    IL_0008:  call       string [System.Runtime]System.String::Intern(string)
    IL_000d:  stloc.0
    IL_000e:  ldloca.s   V_7
    IL_0010:  ldc.i4.s   49
    IL_0012:  ldc.i4.2
    IL_0013:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0018:  ldloca.s   V_7
    IL_001a:  ldstr      "a later literal is the interned string: "
    IL_001f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0024:  ldloca.s   V_7
    IL_0026:  call       string Program::Later()
    IL_002b:  ldloc.0
    IL_002c:  ceq
    IL_002e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0033:  ldloca.s   V_7
    IL_0035:  ldstr      ", frozen "
    IL_003a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_003f:  ldloca.s   V_7
    IL_0041:  call       string Program::Later()
    IL_0046:  call       int32 [System.Runtime]System.GC::GetGeneration(object)
    IL_004b:  ldc.i4     0x7fffffff
    IL_0050:  ceq
    IL_0052:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0057:  ldloca.s   V_7
    IL_0059:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_005e:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0063:  ldc.i4.4
    IL_0064:  newarr     [System.Runtime]System.Array
    IL_0069:  dup
    IL_006a:  ldc.i4.0
    IL_006b:  call       !!0[] [System.Runtime]System.Array::Empty<int32>()
    IL_0070:  stelem.ref
    IL_0071:  dup
    IL_0072:  ldc.i4.1
    IL_0073:  call       !!0[] [System.Runtime]System.Array::Empty<[System.Runtime]System.Nullable`1<int32>>()
    IL_0078:  stelem.ref
    IL_0079:  dup
    IL_007a:  ldc.i4.2
    IL_007b:  call       !!0[] [System.Runtime]System.Array::Empty<string>()
    IL_0080:  stelem.ref
    IL_0081:  dup
    IL_0082:  ldc.i4.3
    IL_0083:  call       !!0[] [System.Runtime]System.Array::Empty<[System.Runtime]System.ValueTuple`2<int32,string>>()
    IL_0088:  stelem.ref
    IL_0089:  stloc.s    V_8
    IL_008b:  ldc.i4.0
    IL_008c:  stloc.s    V_9
    IL_008e:  br.s       IL_00f3

    IL_0090:  ldloc.s    V_8
    IL_0092:  ldloc.s    V_9
    IL_0094:  ldelem.ref
    IL_0095:  stloc.s    V_10
    IL_0097:  ldloca.s   V_11
    IL_0099:  ldc.i4.s   24
    IL_009b:  ldc.i4.2
    IL_009c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_00a1:  ldloca.s   V_11
    IL_00a3:  ldstr      "Array.Empty of "
    IL_00a8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00ad:  ldloca.s   V_11
    IL_00af:  ldloc.s    V_10
    IL_00b1:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
    IL_00b6:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_00bb:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_00c0:  ldloca.s   V_11
    IL_00c2:  ldstr      ": frozen "
    IL_00c7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00cc:  ldloca.s   V_11
    IL_00ce:  ldloc.s    V_10
    IL_00d0:  call       int32 [System.Runtime]System.GC::GetGeneration(object)
    IL_00d5:  ldc.i4     0x7fffffff
    IL_00da:  ceq
    IL_00dc:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_00e1:  ldloca.s   V_11
    IL_00e3:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00e8:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00ed:  ldloc.s    V_9
    IL_00ef:  ldc.i4.1
    IL_00f0:  add
    IL_00f1:  stloc.s    V_9
    IL_00f3:  ldloc.s    V_9
    IL_00f5:  ldloc.s    V_8
    IL_00f7:  ldlen
    IL_00f8:  conv.i4
    IL_00f9:  blt.s      IL_0090

    IL_00fb:  ldc.i4.s   32
    IL_00fd:  conv.i
    IL_00fe:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_0103:  stloc.1
    IL_0104:  ldloc.1
    IL_0105:  sizeof     [System.Runtime]System.IntPtr
    IL_010b:  add
    IL_010c:  ldtoken    Node
    IL_0111:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0116:  callvirt   instance [System.Runtime]System.RuntimeTypeHandle [System.Runtime]System.Type::get_TypeHandle()
    IL_011b:  stloc.s    V_12
    IL_011d:  ldloca.s   V_12
    IL_011f:  call       instance native int [System.Runtime]System.RuntimeTypeHandle::get_Value()
    IL_0124:  stind.i
    IL_0125:  ldloc.1
    IL_0126:  sizeof     [System.Runtime]System.IntPtr
    IL_012c:  add
    IL_012d:  stloc.2
    IL_012e:  ldloca.s   V_2
    IL_0130:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<native int,class Node>(!!0&)
    IL_0135:  ldind.ref
    IL_0136:  stloc.3
    IL_0137:  ldstr      "never registered"
    IL_013c:  ldloc.3
    IL_013d:  call       void Program::Use(string,
                                           class Node)
    IL_0142:  ldstr      "_RegisterFrozenSegment"
    IL_0147:  ldc.i4.2
    IL_0148:  newarr     [System.Runtime]System.Object
    IL_014d:  dup
    IL_014e:  ldc.i4.0
    IL_014f:  ldloc.1
    IL_0150:  box        [System.Runtime]System.IntPtr
    IL_0155:  stelem.ref
    IL_0156:  dup
    IL_0157:  ldc.i4.1
    IL_0158:  ldc.i4.s   32
    IL_015a:  conv.i
    IL_015b:  box        [System.Runtime]System.IntPtr
    IL_0160:  stelem.ref
    IL_0161:  call       object Program::Call(string,
                                              object[])
    IL_0166:  stloc.s    V_4
    IL_0168:  ldloca.s   V_13
    IL_016a:  ldc.i4.s   27
    IL_016c:  ldc.i4.1
    IL_016d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0172:  ldloca.s   V_13
    IL_0174:  ldstr      "the handle is the address: "
    IL_0179:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_017e:  ldloca.s   V_13
    IL_0180:  ldloc.s    V_4
    IL_0182:  unbox.any  [System.Runtime]System.IntPtr
    IL_0187:  ldloc.1
    IL_0188:  ceq
    IL_018a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_018f:  ldloca.s   V_13
    IL_0191:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0196:  call       void [System.Console]System.Console::WriteLine(string)
    IL_019b:  ldstr      "registered"
    IL_01a0:  ldloc.3
    IL_01a1:  call       void Program::Use(string,
                                           class Node)
    IL_01a6:  ldstr      "_UnregisterFrozenSegment"
    IL_01ab:  ldc.i4.1
    IL_01ac:  newarr     [System.Runtime]System.Object
    IL_01b1:  dup
    IL_01b2:  ldc.i4.0
    IL_01b3:  ldloc.s    V_4
    IL_01b5:  stelem.ref
    IL_01b6:  call       object Program::Call(string,
                                              object[])
    IL_01bb:  pop
    IL_01bc:  ldstr      "unregistered"
    IL_01c1:  ldloc.3
    IL_01c2:  call       void Program::Use(string,
                                           class Node)
    IL_01c7:  ldloc.3
    IL_01c8:  stloc.s    V_14
    IL_01ca:  ldc.i4.0
    IL_01cb:  stloc.s    V_15
    .try
    {
      IL_01cd:  ldloc.s    V_14
      IL_01cf:  ldloca.s   V_15
      IL_01d1:  call       void [System.Threading]System.Threading.Monitor::Enter(object,
                                                                                  bool&)
      IL_01d6:  ldc.i4.8
      IL_01d7:  ldc.i4.1
      IL_01d8:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_01dd:  stloc.s    V_16
      IL_01df:  ldloca.s   V_16
      IL_01e1:  ldstr      "locked: "
      IL_01e6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_01eb:  ldloca.s   V_16
      IL_01ed:  ldloc.3
      IL_01ee:  call       bool [System.Threading]System.Threading.Monitor::IsEntered(object)
      IL_01f3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_01f8:  ldloca.s   V_16
      IL_01fa:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_01ff:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0204:  leave.s    IL_0212

    }  // end .try
    finally
    {
      IL_0206:  ldloc.s    V_15
      IL_0208:  brfalse.s  IL_0211

      IL_020a:  ldloc.s    V_14
      IL_020c:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
      IL_0211:  endfinally
    }  // end handler
    IL_0212:  ldsflda    int32 Program::number
    IL_0217:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
    IL_021c:  stloc.s    V_5
    IL_021e:  ldsflda    object Program::reference
    IL_0223:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<object>(!!0&)
    IL_0228:  stloc.s    V_6
    IL_022a:  ldc.i4.2
    IL_022b:  ldc.i4.1
    IL_022c:  ldc.i4.1
    IL_022d:  ldc.i4.1
    IL_022e:  call       void [System.Runtime]System.GC::Collect(int32,
                                                                 [System.Runtime]System.GCCollectionMode,
                                                                 bool,
                                                                 bool)
    IL_0233:  ldloca.s   V_17
    IL_0235:  ldc.i4.s   16
    IL_0237:  ldc.i4.2
    IL_0238:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_023d:  ldloca.s   V_17
    IL_023f:  ldstr      "statics moved: "
    IL_0244:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0249:  ldloca.s   V_17
    IL_024b:  ldsflda    int32 Program::number
    IL_0250:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
    IL_0255:  ldloc.s    V_5
    IL_0257:  ceq
    IL_0259:  ldc.i4.0
    IL_025a:  ceq
    IL_025c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0261:  ldloca.s   V_17
    IL_0263:  ldstr      " "
    IL_0268:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_026d:  ldloca.s   V_17
    IL_026f:  ldsflda    object Program::reference
    IL_0274:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<object>(!!0&)
    IL_0279:  ldloc.s    V_6
    IL_027b:  ceq
    IL_027d:  ldc.i4.0
    IL_027e:  ceq
    IL_0280:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0285:  ldloca.s   V_17
    IL_0287:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_028c:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0291:  ret
  } // end of method Program::Main

} // end of class Program



