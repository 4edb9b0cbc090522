
// Metadata version: v4.0.30319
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
// MVID: {306FEB81-1317-4632-BB28-4AE927DE9C06}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit Node
       extends [System.Runtime]System.Object
{
  .field public object Next
  .field public int32 Value
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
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
    // Code size       5 (0x5)
    .maxstack  8
    IL_0000:  ldarga.s   o
    IL_0002:  conv.u
    IL_0003:  ldind.i
    IL_0004:  ret
  } // end of method Program::At

  .method private hidebysig static string 
          Later() cil managed noinlining
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "qqqqq"
    IL_0005:  ret
  } // end of method Program::Later

  .method private hidebysig static [System.Runtime]System.WeakReference 
          Hide(class Node forged) cil managed noinlining
  {
    // Code size       33 (0x21)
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
    // Code size       26 (0x1a)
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
    // Code size       231 (0xe7)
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
    // Code size       564 (0x234)
    .maxstack  5
    .locals init (string V_0,
             native int* V_1,
             native int V_2,
             class Node V_3,
             object V_4,
             void* V_5,
             void* V_6,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_7,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_8,
             [System.Runtime]System.RuntimeTypeHandle V_9,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_10,
             class Node V_11,
             bool V_12,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_13,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_14)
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
    IL_0063:  ldloca.s   V_8
    IL_0065:  ldc.i4.s   28
    IL_0067:  ldc.i4.1
    IL_0068:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_006d:  ldloca.s   V_8
    IL_006f:  ldstr      "Array.Empty<string> frozen: "
    IL_0074:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0079:  ldloca.s   V_8
    IL_007b:  call       !!0[] [System.Runtime]System.Array::Empty<string>()
    IL_0080:  call       int32 [System.Runtime]System.GC::GetGeneration(object)
    IL_0085:  ldc.i4     0x7fffffff
    IL_008a:  ceq
    IL_008c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0091:  ldloca.s   V_8
    IL_0093:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0098:  call       void [System.Console]System.Console::WriteLine(string)
    IL_009d:  ldc.i4.s   32
    IL_009f:  conv.i
    IL_00a0:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_00a5:  stloc.1
    IL_00a6:  ldloc.1
    IL_00a7:  sizeof     [System.Runtime]System.IntPtr
    IL_00ad:  add
    IL_00ae:  ldtoken    Node
    IL_00b3:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_00b8:  callvirt   instance [System.Runtime]System.RuntimeTypeHandle [System.Runtime]System.Type::get_TypeHandle()
    IL_00bd:  stloc.s    V_9
    IL_00bf:  ldloca.s   V_9
    IL_00c1:  call       instance native int [System.Runtime]System.RuntimeTypeHandle::get_Value()
    IL_00c6:  stind.i
    IL_00c7:  ldloc.1
    IL_00c8:  sizeof     [System.Runtime]System.IntPtr
    IL_00ce:  add
    IL_00cf:  stloc.2
    IL_00d0:  ldloca.s   V_2
    IL_00d2:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<native int,class Node>(!!0&)
    IL_00d7:  ldind.ref
    IL_00d8:  stloc.3
    IL_00d9:  ldstr      "never registered"
    IL_00de:  ldloc.3
    IL_00df:  call       void Program::Use(string,
                                           class Node)
    IL_00e4:  ldstr      "_RegisterFrozenSegment"
    IL_00e9:  ldc.i4.2
    IL_00ea:  newarr     [System.Runtime]System.Object
    IL_00ef:  dup
    IL_00f0:  ldc.i4.0
    IL_00f1:  ldloc.1
    IL_00f2:  box        [System.Runtime]System.IntPtr
    IL_00f7:  stelem.ref
    IL_00f8:  dup
    IL_00f9:  ldc.i4.1
    IL_00fa:  ldc.i4.s   32
    IL_00fc:  conv.i
    IL_00fd:  box        [System.Runtime]System.IntPtr
    IL_0102:  stelem.ref
    IL_0103:  call       object Program::Call(string,
                                              object[])
    IL_0108:  stloc.s    V_4
    IL_010a:  ldloca.s   V_10
    IL_010c:  ldc.i4.s   27
    IL_010e:  ldc.i4.1
    IL_010f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0114:  ldloca.s   V_10
    IL_0116:  ldstr      "the handle is the address: "
    IL_011b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0120:  ldloca.s   V_10
    IL_0122:  ldloc.s    V_4
    IL_0124:  unbox.any  [System.Runtime]System.IntPtr
    IL_0129:  ldloc.1
    IL_012a:  ceq
    IL_012c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0131:  ldloca.s   V_10
    IL_0133:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0138:  call       void [System.Console]System.Console::WriteLine(string)
    IL_013d:  ldstr      "registered"
    IL_0142:  ldloc.3
    IL_0143:  call       void Program::Use(string,
                                           class Node)
    IL_0148:  ldstr      "_UnregisterFrozenSegment"
    IL_014d:  ldc.i4.1
    IL_014e:  newarr     [System.Runtime]System.Object
    IL_0153:  dup
    IL_0154:  ldc.i4.0
    IL_0155:  ldloc.s    V_4
    IL_0157:  stelem.ref
    IL_0158:  call       object Program::Call(string,
                                              object[])
    IL_015d:  pop
    IL_015e:  ldstr      "unregistered"
    IL_0163:  ldloc.3
    IL_0164:  call       void Program::Use(string,
                                           class Node)
    IL_0169:  ldloc.3
    IL_016a:  stloc.s    V_11
    IL_016c:  ldc.i4.0
    IL_016d:  stloc.s    V_12
    .try
    {
      IL_016f:  ldloc.s    V_11
      IL_0171:  ldloca.s   V_12
      IL_0173:  call       void [System.Threading]System.Threading.Monitor::Enter(object,
                                                                                  bool&)
      IL_0178:  ldc.i4.8
      IL_0179:  ldc.i4.1
      IL_017a:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_017f:  stloc.s    V_13
      IL_0181:  ldloca.s   V_13
      IL_0183:  ldstr      "locked: "
      IL_0188:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_018d:  ldloca.s   V_13
      IL_018f:  ldloc.3
      IL_0190:  call       bool [System.Threading]System.Threading.Monitor::IsEntered(object)
      IL_0195:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_019a:  ldloca.s   V_13
      IL_019c:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_01a1:  call       void [System.Console]System.Console::WriteLine(string)
      IL_01a6:  leave.s    IL_01b4

    }  // end .try
    finally
    {
      IL_01a8:  ldloc.s    V_12
      IL_01aa:  brfalse.s  IL_01b3

      IL_01ac:  ldloc.s    V_11
      IL_01ae:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
      IL_01b3:  endfinally
    }  // end handler
    IL_01b4:  ldsflda    int32 Program::number
    IL_01b9:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
    IL_01be:  stloc.s    V_5
    IL_01c0:  ldsflda    object Program::reference
    IL_01c5:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<object>(!!0&)
    IL_01ca:  stloc.s    V_6
    IL_01cc:  ldc.i4.2
    IL_01cd:  ldc.i4.1
    IL_01ce:  ldc.i4.1
    IL_01cf:  ldc.i4.1
    IL_01d0:  call       void [System.Runtime]System.GC::Collect(int32,
                                                                 [System.Runtime]System.GCCollectionMode,
                                                                 bool,
                                                                 bool)
    IL_01d5:  ldloca.s   V_14
    IL_01d7:  ldc.i4.s   16
    IL_01d9:  ldc.i4.2
    IL_01da:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_01df:  ldloca.s   V_14
    IL_01e1:  ldstr      "statics moved: "
    IL_01e6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01eb:  ldloca.s   V_14
    IL_01ed:  ldsflda    int32 Program::number
    IL_01f2:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
    IL_01f7:  ldloc.s    V_5
    IL_01f9:  ceq
    IL_01fb:  ldc.i4.0
    IL_01fc:  ceq
    IL_01fe:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0203:  ldloca.s   V_14
    IL_0205:  ldstr      " "
    IL_020a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_020f:  ldloca.s   V_14
    IL_0211:  ldsflda    object Program::reference
    IL_0216:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<object>(!!0&)
    IL_021b:  ldloc.s    V_6
    IL_021d:  ceq
    IL_021f:  ldc.i4.0
    IL_0220:  ceq
    IL_0222:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0227:  ldloca.s   V_14
    IL_0229:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_022e:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0233:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
