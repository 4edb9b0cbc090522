// Generated from handle-details.cs. Do not edit.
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
.assembly extern System.Memory
{
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51 )                         // .{...-.Q
  .ver 10:0:0:0
}
.assembly 'handle-details'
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
.module 'handle-details.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private auto ansi beforefieldinit Plain
       extends [System.Runtime]System.Object
{
  .field public int32 Value
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.7
    IL_0002:  stfld      int32 Plain::Value
    IL_0007:  ldarg.0
    IL_0008:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_000d:  ret
  } // end of method Plain::.ctor

} // end of class Plain

.class private sequential ansi sealed beforefieldinit Holder
       extends [System.Runtime]System.ValueType
{
  .field public string Text
} // end of class Holder

.class private auto ansi beforefieldinit NativeInts
       extends [System.Runtime]System.Buffers.MemoryManager`1<int32>
{
  .field private initonly int32* first
  .field public int32 Pins
  .method public hidebysig virtual instance [System.Runtime]System.Span`1<int32> 
          GetSpan() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32* NativeInts::first
    IL_0006:  ldc.i4.4
    IL_0007:  newobj     instance void [System.Runtime]System.Span`1<int32>::.ctor(void*,
                                                                                   int32)
    IL_000c:  ret
  } // end of method NativeInts::GetSpan

  .method public hidebysig virtual instance [System.Runtime]System.Buffers.MemoryHandle 
          Pin([opt] int32 index) cil managed
  {
    .param [1] = int32(0x00000000)
    .maxstack  3
    .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32 NativeInts::Pins
    IL_0007:  ldc.i4.1
    IL_0008:  add
    IL_0009:  stfld      int32 NativeInts::Pins
    IL_000e:  ldarg.0
    IL_000f:  ldfld      int32* NativeInts::first
    IL_0014:  ldarg.1
    IL_0015:  conv.i
    IL_0016:  ldc.i4.4
    IL_0017:  mul
    IL_0018:  add
    IL_0019:  ldloca.s   V_0
    IL_001b:  initobj    [System.Runtime]System.Runtime.InteropServices.GCHandle
    IL_0021:  ldloc.0
    IL_0022:  ldarg.0
    IL_0023:  newobj     instance void [System.Runtime]System.Buffers.MemoryHandle::.ctor(void*,
                                                                                          [System.Runtime]System.Runtime.InteropServices.GCHandle,
                                                                                          [System.Runtime]System.Buffers.IPinnable)
    IL_0028:  ret
  } // end of method NativeInts::Pin

  .method public hidebysig virtual instance void 
          Unpin() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32 NativeInts::Pins
    IL_0007:  ldc.i4.1
    IL_0008:  sub
    IL_0009:  stfld      int32 NativeInts::Pins
    IL_000e:  ret
  } // end of method NativeInts::Unpin

  .method family hidebysig virtual instance void 
          Dispose(bool disposing) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32* NativeInts::first
    IL_0006:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_000b:  ret
  } // end of method NativeInts::Dispose

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.4
    IL_0002:  conv.i
    IL_0003:  ldc.i4.4
    IL_0004:  conv.i
    IL_0005:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint,
                                                                                                                        native uint)
    IL_000a:  stfld      int32* NativeInts::first
    IL_000f:  ldarg.0
    IL_0010:  call       instance void [System.Runtime]System.Buffers.MemoryManager`1<int32>::.ctor()
    IL_0015:  ret
  } // end of method NativeInts::.ctor

} // end of class NativeInts

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_0'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_2'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_3'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_4'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_5'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_7'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_8'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_11'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_12'
    .field public static [System.Runtime]System.Func`1<int32[]> '<>9__5_13'
    .field public static [System.Runtime]System.Func`1<string> '<>9__5_14'
    .method private hidebysig specialname rtspecialname static 
            void  .cctor() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void Program/'<>c'::.ctor()
      IL_0005:  stsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_000a:  ret
    } // end of method '<>c'::.cctor

    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c'::.ctor

    .method assembly hidebysig instance object 
            '<Main>b__5_0'() cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0)
      IL_0000:  ldnull
      IL_0001:  ldc.i4.3
      IL_0002:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                  [System.Runtime]System.Runtime.InteropServices.GCHandleType)
      IL_0007:  stloc.0
      IL_0008:  ldloca.s   V_0
      IL_000a:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
      IL_000f:  box        [System.Runtime]System.IntPtr
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__5_0'

    .method assembly hidebysig instance object 
            '<Main>b__5_2'() cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0)
      IL_0000:  ldstr      "abc"
      IL_0005:  ldc.i4.3
      IL_0006:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                  [System.Runtime]System.Runtime.InteropServices.GCHandleType)
      IL_000b:  stloc.0
      IL_000c:  ldloca.s   V_0
      IL_000e:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
      IL_0013:  ldstr      "abc"
      IL_0018:  call       native int Program::At(object)
      IL_001d:  sub
      IL_001e:  box        [System.Runtime]System.IntPtr
      IL_0023:  ret
    } // end of method '<>c'::'<Main>b__5_2'

    .method assembly hidebysig instance object 
            '<Main>b__5_3'() cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [System.Runtime]System.Boolean
      IL_0006:  ldc.i4.3
      IL_0007:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                  [System.Runtime]System.Runtime.InteropServices.GCHandleType)
      IL_000c:  stloc.0
      IL_000d:  ldloca.s   V_0
      IL_000f:  call       instance bool [System.Runtime]System.Runtime.InteropServices.GCHandle::get_IsAllocated()
      IL_0014:  box        [System.Runtime]System.Boolean
      IL_0019:  ret
    } // end of method '<>c'::'<Main>b__5_3'

    .method assembly hidebysig instance object 
            '<Main>b__5_4'() cil managed
    {
      .maxstack  2
      .locals init (class Holder V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    Holder
      IL_0008:  ldloc.0
      IL_0009:  box        Holder
      IL_000e:  ldc.i4.3
      IL_000f:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                  [System.Runtime]System.Runtime.InteropServices.GCHandleType)
      IL_0014:  box        [System.Runtime]System.Runtime.InteropServices.GCHandle
      IL_0019:  ret
    } // end of method '<>c'::'<Main>b__5_4'

    .method assembly hidebysig instance object 
            '<Main>b__5_5'() cil managed
    {
      .maxstack  3
      .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0,
               object V_1)
      IL_0000:  ldnull
      IL_0001:  ldc.i4.3
      IL_0002:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                  [System.Runtime]System.Runtime.InteropServices.GCHandleType)
      IL_0007:  stloc.0
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldc.i4.1
      IL_000b:  newarr     [System.Runtime]System.Object
      IL_0010:  dup
      IL_0011:  stloc.1
      IL_0012:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::set_Target(object)
      IL_0017:  ldloc.1
      IL_0018:  ret
    } // end of method '<>c'::'<Main>b__5_5'

    .method assembly hidebysig instance object 
            '<Main>b__5_7'() cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  dup
      IL_0003:  initobj    [System.Runtime]System.Runtime.InteropServices.GCHandle
      IL_0009:  call       instance object [System.Runtime]System.Runtime.InteropServices.GCHandle::get_Target()
      IL_000e:  ret
    } // end of method '<>c'::'<Main>b__5_7'

    .method assembly hidebysig instance object 
            '<Main>b__5_8'() cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  dup
      IL_0003:  initobj    [System.Runtime]System.Runtime.InteropServices.GCHandle
      IL_0009:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
      IL_000e:  box        [System.Runtime]System.IntPtr
      IL_0013:  ret
    } // end of method '<>c'::'<Main>b__5_8'

    .method assembly hidebysig instance object 
            '<Main>b__5_9'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  conv.i
      IL_0002:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::FromIntPtr(native int)
      IL_0007:  box        [System.Runtime]System.Runtime.InteropServices.GCHandle
      IL_000c:  ret
    } // end of method '<>c'::'<Main>b__5_9'

    .method assembly hidebysig instance object 
            '<Main>b__5_11'() cil managed
    {
      .maxstack  1
      .locals init ([System.Runtime]System.Memory`1<string> V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [System.Runtime]System.String
      IL_0006:  newobj     instance void [System.Runtime]System.Memory`1<string>::.ctor(!0[])
      IL_000b:  stloc.0
      IL_000c:  ldloca.s   V_0
      IL_000e:  call       instance [System.Runtime]System.Buffers.MemoryHandle [System.Runtime]System.Memory`1<string>::Pin()
      IL_0013:  box        [System.Runtime]System.Buffers.MemoryHandle
      IL_0018:  ret
    } // end of method '<>c'::'<Main>b__5_11'

    .method assembly hidebysig instance object 
            '<Main>b__5_12'() cil managed
    {
      .maxstack  1
      .locals init ([System.Runtime]System.Runtime.InteropServices.PinnedGCHandle`1<string[]> V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [System.Runtime]System.String
      IL_0006:  newobj     instance void [System.Runtime]System.Runtime.InteropServices.PinnedGCHandle`1<string[]>::.ctor(!0)
      IL_000b:  stloc.0
      IL_000c:  ldloca.s   V_0
      IL_000e:  call       instance bool [System.Runtime]System.Runtime.InteropServices.PinnedGCHandle`1<string[]>::get_IsAllocated()
      IL_0013:  box        [System.Runtime]System.Boolean
      IL_0018:  ret
    } // end of method '<>c'::'<Main>b__5_12'

    .method assembly hidebysig instance int32[] 
            '<Main>b__5_13'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.8
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__5_13'

    .method assembly hidebysig instance string 
            '<Main>b__5_14'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.s   120
      IL_0002:  ldc.i4.s   9
      IL_0004:  newobj     instance void [System.Runtime]System.String::.ctor(char,
                                                                              int32)
      IL_0009:  ret
    } // end of method '<>c'::'<Main>b__5_14'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass5_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public class Plain plain
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass5_0'::.ctor

    .method assembly hidebysig instance object 
            '<Main>b__1'() cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Plain Program/'<>c__DisplayClass5_0'::plain
      IL_0006:  ldc.i4.3
      IL_0007:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                  [System.Runtime]System.Runtime.InteropServices.GCHandleType)
      IL_000c:  stloc.0
      IL_000d:  ldloca.s   V_0
      IL_000f:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
      IL_0014:  ldarg.0
      IL_0015:  ldfld      class Plain Program/'<>c__DisplayClass5_0'::plain
      IL_001a:  call       native int Program::At(object)
      IL_001f:  sub
      IL_0020:  box        [System.Runtime]System.IntPtr
      IL_0025:  ret
    } // end of method '<>c__DisplayClass5_0'::'<Main>b__1'

    .method assembly hidebysig instance object 
            '<Main>b__6'() cil managed
    {
      .maxstack  1
      .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Plain Program/'<>c__DisplayClass5_0'::plain
      IL_0006:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object)
      IL_000b:  stloc.0
      IL_000c:  ldloca.s   V_0
      IL_000e:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
      IL_0013:  box        [System.Runtime]System.IntPtr
      IL_0018:  ret
    } // end of method '<>c__DisplayClass5_0'::'<Main>b__6'

    .method assembly hidebysig instance object 
            '<Main>b__10'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Plain Program/'<>c__DisplayClass5_0'::plain
      IL_0006:  ldc.i4.4
      IL_0007:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                  [System.Runtime]System.Runtime.InteropServices.GCHandleType)
      IL_000c:  box        [System.Runtime]System.Runtime.InteropServices.GCHandle
      IL_0011:  ret
    } // end of method '<>c__DisplayClass5_0'::'<Main>b__10'

  } // end of class '<>c__DisplayClass5_0'

  .field private static object sink
  .method private hidebysig static native int 
          At(object o) cil managed
  {
    .maxstack  8
    IL_0000:  ldarga.s   o
    IL_0002:  conv.u
    IL_0003:  ldind.i
    IL_0004:  ret
  } // end of method Program::At

  .method private hidebysig static !!T  AfterGarbage<T>([System.Runtime]System.Func`1<!!T> make) cil managed
  {
    .maxstack  2
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0017

    IL_0004:  ldc.i4     0x3e8
    IL_0009:  newarr     [System.Runtime]System.Byte
    IL_000e:  stsfld     object Program::sink
    IL_0013:  ldloc.0
    IL_0014:  ldc.i4.1
    IL_0015:  add
    IL_0016:  stloc.0
    IL_0017:  ldloc.0
    IL_0018:  ldc.i4     0x12c
    IL_001d:  blt.s      IL_0004

    IL_001f:  ldnull
    IL_0020:  stsfld     object Program::sink
    IL_0025:  ldarg.0
    IL_0026:  callvirt   instance !0 [System.Runtime]System.Func`1<!!T>::Invoke()
    IL_002b:  ret
  } // end of method Program::AfterGarbage

  .method private hidebysig static bool  Moves(object o) cil managed
  {
    .maxstack  4
    .locals init (native int V_0)
    IL_0000:  ldarg.0
    IL_0001:  call       native int Program::At(object)
    IL_0006:  stloc.0
    IL_0007:  ldc.i4.2
    IL_0008:  ldc.i4.1
    IL_0009:  ldc.i4.1
    IL_000a:  ldc.i4.1
    IL_000b:  call       void [System.Runtime]System.GC::Collect(int32,
                                                                 [System.Runtime]System.GCCollectionMode,
                                                                 bool,
                                                                 bool)
    IL_0010:  ldarg.0
    IL_0011:  call       native int Program::At(object)
    IL_0016:  ldloc.0
    IL_0017:  ceq
    IL_0019:  ldc.i4.0
    IL_001a:  ceq
    IL_001c:  ret
  } // end of method Program::Moves

  .method private hidebysig static void  Try(string what,
                                             [System.Runtime]System.Func`1<object> action) cil managed
  {
    .maxstack  3
    .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0,
             [System.Runtime]System.Exception V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2)
    .try
    {
      IL_0000:  ldc.i4.2
      IL_0001:  ldc.i4.2
      IL_0002:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0007:  stloc.0
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldarg.0
      IL_000b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0010:  ldloca.s   V_0
      IL_0012:  ldstr      ": "
      IL_0017:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_001c:  ldloca.s   V_0
      IL_001e:  ldarg.1
      IL_001f:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
      IL_0024:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<object>(!!0)
      IL_0029:  ldloca.s   V_0
      IL_002b:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0030:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0035:  leave.s    IL_008e

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_0037:  stloc.1
      IL_0038:  ldloca.s   V_2
      IL_003a:  ldc.i4.4
      IL_003b:  ldc.i4.3
      IL_003c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0041:  ldloca.s   V_2
      IL_0043:  ldarg.0
      IL_0044:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0049:  ldloca.s   V_2
      IL_004b:  ldstr      ": "
      IL_0050:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0055:  ldloca.s   V_2
      IL_0057:  ldloc.1
      IL_0058:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_005d:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_0062:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0067:  ldloca.s   V_2
      IL_0069:  ldstr      ": "
      IL_006e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0073:  ldloca.s   V_2
      IL_0075:  ldloc.1
      IL_0076:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_007b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0080:  ldloca.s   V_2
      IL_0082:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0087:  call       void [System.Console]System.Console::WriteLine(string)
      IL_008c:  leave.s    IL_008e

    }  // end handler
    IL_008e:  ret
  } // end of method Program::Try

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (class Program/'<>c__DisplayClass5_0' V_0,
             int32[] V_1,
             [System.Runtime]System.Buffers.MemoryHandle V_2,
             [System.Runtime]System.Buffers.MemoryHandle V_3,
             string V_4,
             class NativeInts V_5,
             [System.Runtime]System.Runtime.InteropServices.GCHandleType[] V_6,
             int32 V_7,
             [System.Runtime]System.Runtime.InteropServices.GCHandleType V_8,
             [System.Runtime]System.Runtime.InteropServices.GCHandle V_9,
             native int V_10,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_11,
             [System.Runtime]System.Memory`1<int32> V_12,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_13,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_14,
             [System.Runtime]System.Buffers.MemoryHandle V_15,
             [System.Runtime]System.ReadOnlyMemory`1<char> V_16,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_17,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_18,
             [System.Runtime]System.Buffers.MemoryHandle V_19,
             [System.Runtime]System.Buffers.MemoryHandle V_20,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_21,
             [System.Runtime]System.Span`1<int32> V_22,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_23)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass5_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  newobj     instance void Plain::.ctor()
    IL_000c:  stfld      class Plain Program/'<>c__DisplayClass5_0'::plain
    IL_0011:  call       !!0[] [System.Runtime]System.Enum::GetValues<[System.Runtime]System.Runtime.InteropServices.GCHandleType>()
    IL_0016:  stloc.s    V_6
    IL_0018:  ldc.i4.0
    IL_0019:  stloc.s    V_7
    IL_001b:  br         IL_00af

    IL_0020:  ldloc.s    V_6
    IL_0022:  ldloc.s    V_7
    IL_0024:  ldelem.i4
    IL_0025:  stloc.s    V_8
    IL_0027:  ldloc.0
    IL_0028:  ldfld      class Plain Program/'<>c__DisplayClass5_0'::plain
    IL_002d:  ldloc.s    V_8
    IL_002f:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_0034:  stloc.s    V_9
    IL_0036:  ldloc.s    V_9
    IL_0038:  call       native int [System.Runtime]System.Runtime.InteropServices.GCHandle::ToIntPtr([System.Runtime]System.Runtime.InteropServices.GCHandle)
    IL_003d:  stloc.s    V_10
    IL_003f:  call       void [System.Runtime]System.GC::Collect()
    IL_0044:  ldloca.s   V_11
    IL_0046:  ldc.i4.s   37
    IL_0048:  ldc.i4.3
    IL_0049:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_004e:  ldloca.s   V_11
    IL_0050:  ldloc.s    V_8
    IL_0052:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Runtime.InteropServices.GCHandleType>(!!0)
    IL_0057:  ldloca.s   V_11
    IL_0059:  ldstr      ": low bit "
    IL_005e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0063:  ldloca.s   V_11
    IL_0065:  ldloc.s    V_10
    IL_0067:  ldc.i4.1
    IL_0068:  conv.i
    IL_0069:  and
    IL_006a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<native int>(!!0)
    IL_006f:  ldloca.s   V_11
    IL_0071:  ldstr      ", slot holds the reference "
    IL_0076:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_007b:  ldloca.s   V_11
    IL_007d:  ldloc.s    V_10
    IL_007f:  ldc.i4.s   -2
    IL_0081:  conv.i
    IL_0082:  and
    IL_0083:  ldind.i
    IL_0084:  ldloc.0
    IL_0085:  ldfld      class Plain Program/'<>c__DisplayClass5_0'::plain
    IL_008a:  call       native int Program::At(object)
    IL_008f:  ceq
    IL_0091:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0096:  ldloca.s   V_11
    IL_0098:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_009d:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00a2:  ldloca.s   V_9
    IL_00a4:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_00a9:  ldloc.s    V_7
    IL_00ab:  ldc.i4.1
    IL_00ac:  add
    IL_00ad:  stloc.s    V_7
    IL_00af:  ldloc.s    V_7
    IL_00b1:  ldloc.s    V_6
    IL_00b3:  ldlen
    IL_00b4:  conv.i4
    IL_00b5:  blt        IL_0020

    IL_00ba:  ldstr      "null target"
    IL_00bf:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_0'
    IL_00c4:  dup
    IL_00c5:  brtrue.s   IL_00de

    IL_00c7:  pop
    IL_00c8:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00cd:  ldftn      instance object Program/'<>c'::'<Main>b__5_0'()
    IL_00d3:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00d8:  dup
    IL_00d9:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_0'
    IL_00de:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_00e3:  ldstr      "class"
    IL_00e8:  ldloc.0
    IL_00e9:  ldftn      instance object Program/'<>c__DisplayClass5_0'::'<Main>b__1'()
    IL_00ef:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00f4:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_00f9:  ldstr      "literal"
    IL_00fe:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_2'
    IL_0103:  dup
    IL_0104:  brtrue.s   IL_011d

    IL_0106:  pop
    IL_0107:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_010c:  ldftn      instance object Program/'<>c'::'<Main>b__5_2'()
    IL_0112:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0117:  dup
    IL_0118:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_2'
    IL_011d:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0122:  ldstr      "bool[]"
    IL_0127:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_3'
    IL_012c:  dup
    IL_012d:  brtrue.s   IL_0146

    IL_012f:  pop
    IL_0130:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0135:  ldftn      instance object Program/'<>c'::'<Main>b__5_3'()
    IL_013b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0140:  dup
    IL_0141:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_3'
    IL_0146:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_014b:  ldstr      "boxed struct with a reference"
    IL_0150:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_4'
    IL_0155:  dup
    IL_0156:  brtrue.s   IL_016f

    IL_0158:  pop
    IL_0159:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_015e:  ldftn      instance object Program/'<>c'::'<Main>b__5_4'()
    IL_0164:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0169:  dup
    IL_016a:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_4'
    IL_016f:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0174:  ldstr      "setter"
    IL_0179:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_5'
    IL_017e:  dup
    IL_017f:  brtrue.s   IL_0198

    IL_0181:  pop
    IL_0182:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0187:  ldftn      instance object Program/'<>c'::'<Main>b__5_5'()
    IL_018d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0192:  dup
    IL_0193:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_5'
    IL_0198:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_019d:  ldstr      "not pinned"
    IL_01a2:  ldloc.0
    IL_01a3:  ldftn      instance object Program/'<>c__DisplayClass5_0'::'<Main>b__6'()
    IL_01a9:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01ae:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_01b3:  ldstr      "default"
    IL_01b8:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_7'
    IL_01bd:  dup
    IL_01be:  brtrue.s   IL_01d7

    IL_01c0:  pop
    IL_01c1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01c6:  ldftn      instance object Program/'<>c'::'<Main>b__5_7'()
    IL_01cc:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01d1:  dup
    IL_01d2:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_7'
    IL_01d7:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_01dc:  ldstr      "address of default"
    IL_01e1:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_8'
    IL_01e6:  dup
    IL_01e7:  brtrue.s   IL_0200

    IL_01e9:  pop
    IL_01ea:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01ef:  ldftn      instance object Program/'<>c'::'<Main>b__5_8'()
    IL_01f5:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01fa:  dup
    IL_01fb:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_8'
    IL_0200:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0205:  ldstr      "FromIntPtr(0)"
    IL_020a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_9'
    IL_020f:  dup
    IL_0210:  brtrue.s   IL_0229

    IL_0212:  pop
    IL_0213:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0218:  ldftn      instance object Program/'<>c'::'<Main>b__5_9'()
    IL_021e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0223:  dup
    IL_0224:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_9'
    IL_0229:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_022e:  ldstr      "fifth kind"
    IL_0233:  ldloc.0
    IL_0234:  ldftn      instance object Program/'<>c__DisplayClass5_0'::'<Main>b__10'()
    IL_023a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_023f:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0244:  ldstr      "Pin of references"
    IL_0249:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_11'
    IL_024e:  dup
    IL_024f:  brtrue.s   IL_0268

    IL_0251:  pop
    IL_0252:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0257:  ldftn      instance object Program/'<>c'::'<Main>b__5_11'()
    IL_025d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0262:  dup
    IL_0263:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_11'
    IL_0268:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_026d:  ldstr      "typed pin of references"
    IL_0272:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_12'
    IL_0277:  dup
    IL_0278:  brtrue.s   IL_0291

    IL_027a:  pop
    IL_027b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0280:  ldftn      instance object Program/'<>c'::'<Main>b__5_12'()
    IL_0286:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_028b:  dup
    IL_028c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_12'
    IL_0291:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0296:  ldsfld     [System.Runtime]System.Func`1<int32[]> Program/'<>c'::'<>9__5_13'
    IL_029b:  dup
    IL_029c:  brtrue.s   IL_02b5

    IL_029e:  pop
    IL_029f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02a4:  ldftn      instance int32[] Program/'<>c'::'<Main>b__5_13'()
    IL_02aa:  newobj     instance void [System.Runtime]System.Func`1<int32[]>::.ctor(object,
                                                                                     native int)
    IL_02af:  dup
    IL_02b0:  stsfld     [System.Runtime]System.Func`1<int32[]> Program/'<>c'::'<>9__5_13'
    IL_02b5:  call       !!0 Program::AfterGarbage<int32[]>([System.Runtime]System.Func`1<!!0>)
    IL_02ba:  stloc.1
    IL_02bb:  ldloc.1
    IL_02bc:  ldc.i4.2
    IL_02bd:  call       [System.Runtime]System.Memory`1<!!0> [System.Memory]System.MemoryExtensions::AsMemory<int32>(!!0[],
                                                                                                                      int32)
    IL_02c2:  stloc.s    V_12
    IL_02c4:  ldloca.s   V_12
    IL_02c6:  call       instance [System.Runtime]System.Buffers.MemoryHandle [System.Runtime]System.Memory`1<int32>::Pin()
    IL_02cb:  stloc.2
    IL_02cc:  ldloc.1
    IL_02cd:  call       [System.Runtime]System.Memory`1<!!0> [System.Memory]System.MemoryExtensions::AsMemory<int32>(!!0[])
    IL_02d2:  stloc.s    V_12
    IL_02d4:  ldloca.s   V_12
    IL_02d6:  call       instance [System.Runtime]System.Buffers.MemoryHandle [System.Runtime]System.Memory`1<int32>::Pin()
    IL_02db:  stloc.3
    IL_02dc:  ldloca.s   V_3
    IL_02de:  call       instance void [System.Runtime]System.Buffers.MemoryHandle::Dispose()
    IL_02e3:  ldloca.s   V_13
    IL_02e5:  ldc.i4.s   24
    IL_02e7:  ldc.i4.2
    IL_02e8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_02ed:  ldloca.s   V_13
    IL_02ef:  ldstr      "Memory.Pin: moved "
    IL_02f4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_02f9:  ldloca.s   V_13
    IL_02fb:  ldloc.1
    IL_02fc:  call       bool Program::Moves(object)
    IL_0301:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0306:  ldloca.s   V_13
    IL_0308:  ldstr      ", at +"
    IL_030d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0312:  ldloca.s   V_13
    IL_0314:  ldloca.s   V_2
    IL_0316:  call       instance void* [System.Runtime]System.Buffers.MemoryHandle::get_Pointer()
    IL_031b:  ldloc.1
    IL_031c:  call       native int Program::At(object)
    IL_0321:  sub
    IL_0322:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<native int>(!!0)
    IL_0327:  ldloca.s   V_13
    IL_0329:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_032e:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0333:  ldloca.s   V_2
    IL_0335:  call       instance void [System.Runtime]System.Buffers.MemoryHandle::Dispose()
    IL_033a:  ldloca.s   V_14
    IL_033c:  ldc.i4.s   15
    IL_033e:  ldc.i4.1
    IL_033f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0344:  ldloca.s   V_14
    IL_0346:  ldstr      "disposed: null "
    IL_034b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0350:  ldloca.s   V_14
    IL_0352:  ldloca.s   V_2
    IL_0354:  call       instance void* [System.Runtime]System.Buffers.MemoryHandle::get_Pointer()
    IL_0359:  ldc.i4.0
    IL_035a:  conv.u
    IL_035b:  ceq
    IL_035d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0362:  ldloca.s   V_14
    IL_0364:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0369:  call       void [System.Console]System.Console::WriteLine(string)
    IL_036e:  ldsfld     [System.Runtime]System.Func`1<string> Program/'<>c'::'<>9__5_14'
    IL_0373:  dup
    IL_0374:  brtrue.s   IL_038d

    IL_0376:  pop
    IL_0377:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_037c:  ldftn      instance string Program/'<>c'::'<Main>b__5_14'()
    IL_0382:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_0387:  dup
    IL_0388:  stsfld     [System.Runtime]System.Func`1<string> Program/'<>c'::'<>9__5_14'
    IL_038d:  call       !!0 Program::AfterGarbage<string>([System.Runtime]System.Func`1<!!0>)
    IL_0392:  stloc.s    V_4
    IL_0394:  ldloc.s    V_4
    IL_0396:  ldc.i4.3
    IL_0397:  call       [System.Runtime]System.ReadOnlyMemory`1<char> [System.Memory]System.MemoryExtensions::AsMemory(string,
                                                                                                                        int32)
    IL_039c:  stloc.s    V_16
    IL_039e:  ldloca.s   V_16
    IL_03a0:  call       instance [System.Runtime]System.Buffers.MemoryHandle [System.Runtime]System.ReadOnlyMemory`1<char>::Pin()
    IL_03a5:  stloc.s    V_15
    .try
    {
      IL_03a7:  ldc.i4.s   20
      IL_03a9:  ldc.i4.2
      IL_03aa:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_03af:  stloc.s    V_17
      IL_03b1:  ldloca.s   V_17
      IL_03b3:  ldstr      "string: moved "
      IL_03b8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_03bd:  ldloca.s   V_17
      IL_03bf:  ldloc.s    V_4
      IL_03c1:  call       bool Program::Moves(object)
      IL_03c6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_03cb:  ldloca.s   V_17
      IL_03cd:  ldstr      ", at +"
      IL_03d2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_03d7:  ldloca.s   V_17
      IL_03d9:  ldloca.s   V_15
      IL_03db:  call       instance void* [System.Runtime]System.Buffers.MemoryHandle::get_Pointer()
      IL_03e0:  ldloc.s    V_4
      IL_03e2:  call       native int Program::At(object)
      IL_03e7:  sub
      IL_03e8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<native int>(!!0)
      IL_03ed:  ldloca.s   V_17
      IL_03ef:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_03f4:  call       void [System.Console]System.Console::WriteLine(string)
      IL_03f9:  leave.s    IL_0409

    }  // end .try
    finally
    {
      IL_03fb:  ldloca.s   V_15
      IL_03fd:  constrained. [System.Runtime]System.Buffers.MemoryHandle
      IL_0403:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0408:  endfinally
    }  // end handler
    IL_0409:  ldloca.s   V_18
    IL_040b:  ldc.i4.s   12
    IL_040d:  ldc.i4.1
    IL_040e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0413:  ldloca.s   V_18
    IL_0415:  ldstr      "empty: null "
    IL_041a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_041f:  ldloca.s   V_18
    IL_0421:  call       [System.Runtime]System.Memory`1<!0> [System.Runtime]System.Memory`1<int32>::get_Empty()
    IL_0426:  stloc.s    V_12
    IL_0428:  ldloca.s   V_12
    IL_042a:  call       instance [System.Runtime]System.Buffers.MemoryHandle [System.Runtime]System.Memory`1<int32>::Pin()
    IL_042f:  stloc.s    V_19
    IL_0431:  ldloca.s   V_19
    IL_0433:  call       instance void* [System.Runtime]System.Buffers.MemoryHandle::get_Pointer()
    IL_0438:  ldc.i4.0
    IL_0439:  conv.u
    IL_043a:  ceq
    IL_043c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0441:  ldloca.s   V_18
    IL_0443:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0448:  call       void [System.Console]System.Console::WriteLine(string)
    IL_044d:  newobj     instance void NativeInts::.ctor()
    IL_0452:  stloc.s    V_5
    IL_0454:  ldloc.s    V_5
    IL_0456:  callvirt   instance [System.Runtime]System.Memory`1<!0> [System.Runtime]System.Buffers.MemoryManager`1<int32>::get_Memory()
    IL_045b:  stloc.s    V_12
    IL_045d:  ldloca.s   V_12
    IL_045f:  ldc.i4.1
    IL_0460:  call       instance [System.Runtime]System.Memory`1<!0> [System.Runtime]System.Memory`1<int32>::Slice(int32)
    IL_0465:  stloc.s    V_12
    IL_0467:  ldloca.s   V_12
    IL_0469:  call       instance [System.Runtime]System.Buffers.MemoryHandle [System.Runtime]System.Memory`1<int32>::Pin()
    IL_046e:  stloc.s    V_20
    .try
    {
      IL_0470:  ldloca.s   V_20
      IL_0472:  call       instance void* [System.Runtime]System.Buffers.MemoryHandle::get_Pointer()
      IL_0477:  ldc.i4.5
      IL_0478:  stind.i4
      IL_0479:  ldc.i4.s   23
      IL_047b:  ldc.i4.2
      IL_047c:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0481:  stloc.s    V_21
      IL_0483:  ldloca.s   V_21
      IL_0485:  ldstr      "manager: pins "
      IL_048a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_048f:  ldloca.s   V_21
      IL_0491:  ldloc.s    V_5
      IL_0493:  ldfld      int32 NativeInts::Pins
      IL_0498:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_049d:  ldloca.s   V_21
      IL_049f:  ldstr      ", second "
      IL_04a4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_04a9:  ldloca.s   V_21
      IL_04ab:  ldloc.s    V_5
      IL_04ad:  callvirt   instance [System.Runtime]System.Memory`1<!0> [System.Runtime]System.Buffers.MemoryManager`1<int32>::get_Memory()
      IL_04b2:  stloc.s    V_12
      IL_04b4:  ldloca.s   V_12
      IL_04b6:  call       instance [System.Runtime]System.Span`1<!0> [System.Runtime]System.Memory`1<int32>::get_Span()
      IL_04bb:  stloc.s    V_22
      IL_04bd:  ldloca.s   V_22
      IL_04bf:  ldc.i4.1
      IL_04c0:  call       instance !0& [System.Runtime]System.Span`1<int32>::get_Item(int32)
      IL_04c5:  ldind.i4
      IL_04c6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_04cb:  ldloca.s   V_21
      IL_04cd:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_04d2:  call       void [System.Console]System.Console::WriteLine(string)
      IL_04d7:  leave.s    IL_04e7

    }  // end .try
    finally
    {
      IL_04d9:  ldloca.s   V_20
      IL_04db:  constrained. [System.Runtime]System.Buffers.MemoryHandle
      IL_04e1:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_04e6:  endfinally
    }  // end handler
    IL_04e7:  ldloca.s   V_23
    IL_04e9:  ldc.i4.s   14
    IL_04eb:  ldc.i4.1
    IL_04ec:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_04f1:  ldloca.s   V_23
    IL_04f3:  ldstr      "manager: pins "
    IL_04f8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_04fd:  ldloca.s   V_23
    IL_04ff:  ldloc.s    V_5
    IL_0501:  ldfld      int32 NativeInts::Pins
    IL_0506:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_050b:  ldloca.s   V_23
    IL_050d:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0512:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0517:  ret
  } // end of method Program::Main

} // end of class Program



