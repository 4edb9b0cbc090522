// Generated from faulty.cs. Do not edit.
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
.assembly faulty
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
.module faulty.dll
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY

.class private sequential ansi sealed beforefieldinit Point
       extends [System.Runtime]System.ValueType
{
  .field public int32 X
  .field public int32 Y
  .method public hidebysig instance int32* 
          AddressOfY() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldflda     int32 Point::Y
    IL_0006:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
    IL_000b:  ret
  } // end of method Point::AddressOfY

} // end of class Point

.class private sequential ansi sealed beforefieldinit Named
       extends [System.Runtime]System.ValueType
{
  .field public int32 Id
  .field public string Name
} // end of class Named

.class private sequential ansi sealed beforefieldinit Wide
       extends [System.Runtime]System.ValueType
{
  .field public object A
  .field public object B
  .field public object C
  .field public object D
  .field public object E
  .field public object F
  .field public object G
  .field public object H
  .field public object I
  .field public object J
} // end of class Wide

.class private sequential ansi sealed beforefieldinit Header
       extends [System.Runtime]System.ValueType
{
  .class sequential ansi sealed nested public beforefieldinit '<Magic>e__FixedBuffer'
         extends [System.Runtime]System.ValueType
  {
    .pack 0
    .size 8
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeValueTypeAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public uint8 FixedElementField
  } // end of class '<Magic>e__FixedBuffer'

  .field public class Header/'<Magic>e__FixedBuffer' Magic
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.FixedBufferAttribute::.ctor([System.Runtime]System.Type,
                                                                                                    int32) = ( 01 00 5F 53 79 73 74 65 6D 2E 42 79 74 65 2C 20   // .._System.Byte, 
                                                                                                               53 79 73 74 65 6D 2E 52 75 6E 74 69 6D 65 2C 20   // System.Runtime, 
                                                                                                               56 65 72 73 69 6F 6E 3D 31 30 2E 30 2E 30 2E 30   // Version=10.0.0.0
                                                                                                               2C 20 43 75 6C 74 75 72 65 3D 6E 65 75 74 72 61   // , Culture=neutra
                                                                                                               6C 2C 20 50 75 62 6C 69 63 4B 65 79 54 6F 6B 65   // l, PublicKeyToke
                                                                                                               6E 3D 62 30 33 66 35 66 37 66 31 31 64 35 30 61   // n=b03f5f7f11d50a
                                                                                                               33 61 08 00 00 00 00 00 )                         // 3a......
} // end of class Header

.class private sequential ansi sealed beforefieldinit Four
       extends [System.Runtime]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = ( 01 00 04 00 00 00 00 00 ) 
  .field private int32 first
} // end of class Four

.class private auto ansi sealed beforefieldinit Body
       extends [System.Runtime]System.Object
{
  .field public class Point Position
  .field public class Header Header
  .field public int64 Cookie
  .field public object Tag
  .field public int32 Mass
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.3
    IL_0002:  stfld      int32 Body::Mass
    IL_0007:  ldarg.0
    IL_0008:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_000d:  nop
    IL_000e:  ret
  } // end of method Body::.ctor

} // end of class Body

.class private auto ansi sealed beforefieldinit Native
       extends [System.Runtime]System.Object
{
  .field public int32* Data
  .method public hidebysig instance int32 
          First() cil managed
  {
    .maxstack  1
    .locals init (int32* V_0,
             int32 V_1)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32* Native::Data
    IL_0007:  stloc.0
    IL_0008:  call       void Faulty::Work()
    IL_000d:  nop
    IL_000e:  ldloc.0
    IL_000f:  ldind.i4
    IL_0010:  stloc.1
    IL_0011:  br.s       IL_0013

    IL_0013:  ldloc.1
    IL_0014:  ret
  } // end of method Native::First

  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    .maxstack  1
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32* Native::Data
      IL_0006:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
      IL_000b:  nop
      IL_000c:  leave.s    IL_0016

    }  // end .try
    finally
    {
      IL_000e:  ldarg.0
      IL_000f:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0014:  nop
      IL_0015:  endfinally
    }  // end handler
    IL_0016:  ret
  } // end of method Native::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.s   16
    IL_0003:  conv.i
    IL_0004:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_0009:  stfld      int32* Native::Data
    IL_000e:  ldarg.0
    IL_000f:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0014:  nop
    IL_0015:  ret
  } // end of method Native::.ctor

} // end of class Native

.class private auto ansi sealed beforefieldinit Block
       extends [System.Runtime]System.Runtime.InteropServices.SafeHandle
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.0
    IL_0002:  conv.i
    IL_0003:  ldc.i4.1
    IL_0004:  call       instance void [System.Runtime]System.Runtime.InteropServices.SafeHandle::.ctor(native int,
                                                                                                        bool)
    IL_0009:  nop
    IL_000a:  ldarg.0
    IL_000b:  ldc.i4.8
    IL_000c:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    IL_0011:  call       instance void [System.Runtime]System.Runtime.InteropServices.SafeHandle::SetHandle(native int)
    IL_0016:  nop
    IL_0017:  ret
  } // end of method Block::.ctor

  .method public hidebysig specialname virtual 
          instance bool  get_IsInvalid() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      native int [System.Runtime]System.Runtime.InteropServices.SafeHandle::handle
    IL_0006:  ldc.i4.0
    IL_0007:  conv.i
    IL_0008:  ceq
    IL_000a:  ret
  } // end of method Block::get_IsInvalid

  .method family hidebysig virtual instance bool 
          ReleaseHandle() cil managed
  {
    .maxstack  1
    .locals init (bool V_0)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldfld      native int [System.Runtime]System.Runtime.InteropServices.SafeHandle::handle
    IL_0007:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
    IL_000c:  nop
    IL_000d:  ldc.i4.1
    IL_000e:  stloc.0
    IL_000f:  br.s       IL_0011

    IL_0011:  ldloc.0
    IL_0012:  ret
  } // end of method Block::ReleaseHandle

  .property instance bool IsInvalid()
  {
    .get instance bool Block::get_IsInvalid()
  } // end of property Block::IsInvalid
} // end of class Block

.class private auto ansi sealed beforefieldinit Careless
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.IDisposable
{
  .field private initonly native int block
  .method public hidebysig newslot virtual final 
          instance void  Dispose() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      native int Careless::block
    IL_0006:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
    IL_000b:  nop
    IL_000c:  ret
  } // end of method Careless::Dispose

  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    .maxstack  1
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  call       instance void Careless::Dispose()
      IL_0006:  nop
      IL_0007:  leave.s    IL_0011

    }  // end .try
    finally
    {
      IL_0009:  ldarg.0
      IL_000a:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_000f:  nop
      IL_0010:  endfinally
    }  // end handler
    IL_0011:  ret
  } // end of method Careless::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.8
    IL_0002:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    IL_0007:  stfld      native int Careless::block
    IL_000c:  ldarg.0
    IL_000d:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0012:  nop
    IL_0013:  ret
  } // end of method Careless::.ctor

} // end of class Careless

.class private auto ansi sealed beforefieldinit Pinner
       extends [System.Runtime]System.Object
{
  .field public [System.Runtime]System.Runtime.InteropServices.GCHandle Pin
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(object target) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  ldc.i4.3
    IL_0003:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_0008:  stfld      [System.Runtime]System.Runtime.InteropServices.GCHandle Pinner::Pin
    IL_000d:  ldarg.0
    IL_000e:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0013:  nop
    IL_0014:  ret
  } // end of method Pinner::.ctor

  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    .maxstack  1
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  ldflda     [System.Runtime]System.Runtime.InteropServices.GCHandle Pinner::Pin
      IL_0006:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
      IL_000b:  nop
      IL_000c:  leave.s    IL_0016

    }  // end .try
    finally
    {
      IL_000e:  ldarg.0
      IL_000f:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0014:  nop
      IL_0015:  endfinally
    }  // end handler
    IL_0016:  ret
  } // end of method Pinner::Finalize

} // end of class Pinner

.class private auto ansi sealed beforefieldinit Reader
       extends [System.Runtime]System.Object
{
  .field private int32* '<at>P'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(int32* 'at') cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32* Reader::'<at>P'
    IL_0007:  ldarg.0
    IL_0008:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_000d:  nop
    IL_000e:  ret
  } // end of method Reader::.ctor

  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    .maxstack  1
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32* Reader::'<at>P'
      IL_0006:  ldind.i4
      IL_0007:  call       void [System.Console]System.Console::WriteLine(int32)
      IL_000c:  nop
      IL_000d:  leave.s    IL_0017

    }  // end .try
    finally
    {
      IL_000f:  ldarg.0
      IL_0010:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0015:  nop
      IL_0016:  endfinally
    }  // end handler
    IL_0017:  ret
  } // end of method Reader::Finalize

} // end of class Reader

.class private abstract auto ansi sealed Table
       extends [System.Runtime]System.Object
{
  .field private static initonly int32[] squares
  .field public static initonly int32* Start
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    .maxstack  3
    .locals init (int32* V_0,
             int32[] pinned V_1)
    IL_0000:  ldc.i4.4
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  dup
    IL_0007:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' '<PrivateImplementationDetails>'::'05F9F8E076B49899968B0598A56B8D444EC564B71CEAD554A4253286944DBDC8'
    IL_000c:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0011:  stsfld     int32[] Table::squares
    IL_0016:  nop
    IL_0017:  ldsfld     int32[] Table::squares
    IL_001c:  dup
    IL_001d:  stloc.1
    IL_001e:  brfalse.s  IL_0025

    IL_0020:  ldloc.1
    IL_0021:  ldlen
    IL_0022:  conv.i4
    IL_0023:  brtrue.s   IL_002a

    IL_0025:  ldc.i4.0
    IL_0026:  conv.u
    IL_0027:  stloc.0
    IL_0028:  br.s       IL_0033

    IL_002a:  ldloc.1
    IL_002b:  ldc.i4.0
    IL_002c:  ldelema    [System.Runtime]System.Int32
    IL_0031:  conv.u
    IL_0032:  stloc.0
    IL_0033:  ldloc.0
    IL_0034:  stsfld     int32* Table::Start
    IL_0039:  ldnull
    IL_003a:  stloc.1
    IL_003b:  ret
  } // end of method Table::.cctor

} // end of class Table

.class private abstract auto ansi sealed beforefieldinit Faulty
       extends [System.Runtime]System.Object
{
  .field private static int32* kept
  .field private static object garbage
  .field private static native int staticCookie
  .method public hidebysig static void  Work() cil managed
  {
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.Object::.ctor()
    IL_0005:  stsfld     object Faulty::garbage
    IL_000a:  ret
  } // end of method Faulty::Work

  .method private hidebysig static void  Show(int64 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Faulty::Show

  .method private hidebysig static void  Finish() cil managed
  {
    .maxstack  8
    IL_0000:  nop
    IL_0001:  call       void [System.Runtime]System.GC::Collect()
    IL_0006:  nop
    IL_0007:  call       void [System.Runtime]System.GC::WaitForPendingFinalizers()
    IL_000c:  nop
    IL_000d:  ret
  } // end of method Faulty::Finish

  .method private hidebysig static !!T*  AddressOf<valuetype .ctor (class [System.Runtime]System.ValueType modreq([System.Runtime]System.Runtime.InteropServices.UnmanagedType)) T>(!!T& 'value') cil managed
  {
    .param type T 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsUnmanagedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  1
    .locals init (!!T* V_0,
             !!T& pinned V_1,
             !!T* V_2)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  stloc.1
    IL_0003:  ldloc.1
    IL_0004:  conv.u
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  stloc.2
    IL_0008:  br.s       IL_000a

    IL_000a:  ldloc.2
    IL_000b:  ret
  } // end of method Faulty::AddressOf

  .method private hidebysig static !!T  Load<valuetype .ctor (class [System.Runtime]System.ValueType modreq([System.Runtime]System.Runtime.InteropServices.UnmanagedType)) T>(!!T* p) cil managed
  {
    .param type T 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsUnmanagedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldobj      !!T
    IL_0006:  ret
  } // end of method Faulty::Load

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  8
    IL_0000:  ldstr      "Choose a case with --entry."
    IL_0005:  call       void [System.Console]System.Console::WriteLine(string)
    IL_000a:  nop
    IL_000b:  ret
  } // end of method Faulty::Main

  .method private hidebysig static void  PinEndsWithBlock() cil managed
  {
    .maxstack  2
    .locals init (int32[] V_0,
             int32* V_1,
             int32* V_2,
             int32[] pinned V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  dup
    IL_000a:  stloc.3
    IL_000b:  brfalse.s  IL_0012

    IL_000d:  ldloc.3
    IL_000e:  ldlen
    IL_000f:  conv.i4
    IL_0010:  brtrue.s   IL_0017

    IL_0012:  ldc.i4.0
    IL_0013:  conv.u
    IL_0014:  stloc.2
    IL_0015:  br.s       IL_0020

    IL_0017:  ldloc.3
    IL_0018:  ldc.i4.0
    IL_0019:  ldelema    [System.Runtime]System.Int32
    IL_001e:  conv.u
    IL_001f:  stloc.2
    IL_0020:  ldloc.2
    IL_0021:  stloc.1
    IL_0022:  ldnull
    IL_0023:  stloc.3
    IL_0024:  ldloc.1
    IL_0025:  ldind.i4
    IL_0026:  conv.i8
    IL_0027:  call       void Faulty::Show(int64)
    IL_002c:  nop
    IL_002d:  ldloc.0
    IL_002e:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0033:  nop
    IL_0034:  ret
  } // end of method Faulty::PinEndsWithBlock

  .method private hidebysig static void  PinEndsWithHelper() cil managed
  {
    .maxstack  1
    .locals init (class Body V_0)
    IL_0000:  nop
    IL_0001:  newobj     instance void Body::.ctor()
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  ldflda     int32 Body::Mass
    IL_000d:  call       !!0* Faulty::AddressOf<int32>(!!0&)
    IL_0012:  call       !!0 Faulty::Load<int32>(!!0*)
    IL_0017:  conv.i8
    IL_0018:  call       void Faulty::Show(int64)
    IL_001d:  nop
    IL_001e:  ldloc.0
    IL_001f:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0024:  nop
    IL_0025:  ret
  } // end of method Faulty::PinEndsWithHelper

  .method private hidebysig static void  KeepAndThrow(int32[] a) cil managed
  {
    .maxstack  2
    .locals init (int32* V_0,
             int32[] pinned V_1)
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
    IL_0019:  nop
    IL_001a:  ldloc.0
    IL_001b:  stsfld     int32* Faulty::kept
    IL_0020:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor()
    IL_0025:  throw
  } // end of method Faulty::KeepAndThrow

  .method private hidebysig static void  PinEndsWithException() cil managed
  {
    .maxstack  2
    .locals init (int32[] V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  stloc.0
    .try
    {
      IL_0008:  nop
      IL_0009:  ldloc.0
      IL_000a:  call       void Faulty::KeepAndThrow(int32[])
      IL_000f:  nop
      IL_0010:  nop
      IL_0011:  leave.s    IL_001f

    }  // end .try
    catch [System.Runtime]System.InvalidOperationException 
    {
      IL_0013:  pop
      IL_0014:  nop
      IL_0015:  ldsfld     int32* Faulty::kept
      IL_001a:  ldc.i4.1
      IL_001b:  stind.i4
      IL_001c:  nop
      IL_001d:  leave.s    IL_001f

    }  // end handler
    IL_001f:  ldloc.0
    IL_0020:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0025:  nop
    IL_0026:  ret
  } // end of method Faulty::PinEndsWithException

  .method private hidebysig static void  PinOfEarlierIteration() cil managed
  {
    .maxstack  4
    .locals init (int32[][] V_0,
             int32* V_1,
             int32[][] V_2,
             int32 V_3,
             int32[] V_4,
             int32* V_5,
             int32[] pinned V_6,
             bool V_7)
    IL_0000:  nop
    IL_0001:  ldc.i4.2
    IL_0002:  newarr     int32[]
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  ldc.i4.2
    IL_000a:  newarr     [System.Runtime]System.Int32
    IL_000f:  stelem.ref
    IL_0010:  dup
    IL_0011:  ldc.i4.1
    IL_0012:  ldc.i4.2
    IL_0013:  newarr     [System.Runtime]System.Int32
    IL_0018:  stelem.ref
    IL_0019:  stloc.0
    IL_001a:  ldc.i4.0
    IL_001b:  conv.u
    IL_001c:  stloc.1
    IL_001d:  nop
    IL_001e:  ldloc.0
    IL_001f:  stloc.2
    IL_0020:  ldc.i4.0
    IL_0021:  stloc.3
    IL_0022:  br.s       IL_006c

    IL_0024:  ldloc.2
    IL_0025:  ldloc.3
    IL_0026:  ldelem.ref
    IL_0027:  stloc.s    V_4
    .try
    {
      IL_0029:  ldloc.s    V_4
      IL_002b:  dup
      IL_002c:  stloc.s    V_6
      IL_002e:  brfalse.s  IL_0036

      IL_0030:  ldloc.s    V_6
      IL_0032:  ldlen
      IL_0033:  conv.i4
      IL_0034:  brtrue.s   IL_003c

      IL_0036:  ldc.i4.0
      IL_0037:  conv.u
      IL_0038:  stloc.s    V_5
      IL_003a:  br.s       IL_0047

      IL_003c:  ldloc.s    V_6
      IL_003e:  ldc.i4.0
      IL_003f:  ldelema    [System.Runtime]System.Int32
      IL_0044:  conv.u
      IL_0045:  stloc.s    V_5
      IL_0047:  nop
      IL_0048:  ldloc.1
      IL_0049:  ldc.i4.0
      IL_004a:  conv.u
      IL_004b:  ceq
      IL_004d:  ldc.i4.0
      IL_004e:  ceq
      IL_0050:  stloc.s    V_7
      IL_0052:  ldloc.s    V_7
      IL_0054:  brfalse.s  IL_005e

      IL_0056:  ldloc.s    V_5
      IL_0058:  dup
      IL_0059:  ldind.i4
      IL_005a:  ldloc.1
      IL_005b:  ldind.i4
      IL_005c:  add
      IL_005d:  stind.i4
      IL_005e:  ldloc.s    V_5
      IL_0060:  stloc.1
      IL_0061:  nop
      IL_0062:  leave.s    IL_0068

    }  // end .try
    finally
    {
      IL_0064:  ldnull
      IL_0065:  stloc.s    V_6
      IL_0067:  endfinally
    }  // end handler
    IL_0068:  ldloc.3
    IL_0069:  ldc.i4.1
    IL_006a:  add
    IL_006b:  stloc.3
    IL_006c:  ldloc.3
    IL_006d:  ldloc.2
    IL_006e:  ldlen
    IL_006f:  conv.i4
    IL_0070:  blt.s      IL_0024

    IL_0072:  ldloc.0
    IL_0073:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0078:  nop
    IL_0079:  ret
  } // end of method Faulty::PinOfEarlierIteration

  .method private hidebysig static void  PinOfOuterArrayOnly() cil managed
  {
    .maxstack  4
    .locals init (class Body[] V_0,
             class Body* V_1,
             class Body[] pinned V_2)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  newarr     Body
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  newobj     instance void Body::.ctor()
    IL_000e:  stelem.ref
    IL_000f:  stloc.0
    IL_0010:  ldloc.0
    IL_0011:  dup
    IL_0012:  stloc.2
    IL_0013:  brfalse.s  IL_001a

    IL_0015:  ldloc.2
    IL_0016:  ldlen
    IL_0017:  conv.i4
    IL_0018:  brtrue.s   IL_001f

    IL_001a:  ldc.i4.0
    IL_001b:  conv.u
    IL_001c:  stloc.1
    IL_001d:  br.s       IL_002a

    IL_001f:  ldloc.2
    IL_0020:  ldc.i4.0
    IL_0021:  readonly.
    IL_0023:  ldelema    Body
    IL_0028:  conv.u
    IL_0029:  stloc.1
    IL_002a:  ldloc.0
    IL_002b:  ldc.i4.0
    IL_002c:  ldelem.ref
    IL_002d:  ldflda     class Point Body::Position
    IL_0032:  call       instance int32* Point::AddressOfY()
    IL_0037:  ldc.i4.1
    IL_0038:  stind.i4
    IL_0039:  ldnull
    IL_003a:  stloc.2
    IL_003b:  ret
  } // end of method Faulty::PinOfOuterArrayOnly

  .method private hidebysig static void  PinComesTooLate() cil managed
  {
    .maxstack  2
    .locals init (int32[] V_0,
             int32* V_1,
             int32* V_2,
             int32[] pinned V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  ldc.i4.0
    IL_000a:  ldelema    [System.Runtime]System.Int32
    IL_000f:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
    IL_0014:  stloc.1
    IL_0015:  ldloc.0
    IL_0016:  dup
    IL_0017:  stloc.3
    IL_0018:  brfalse.s  IL_001f

    IL_001a:  ldloc.3
    IL_001b:  ldlen
    IL_001c:  conv.i4
    IL_001d:  brtrue.s   IL_0024

    IL_001f:  ldc.i4.0
    IL_0020:  conv.u
    IL_0021:  stloc.2
    IL_0022:  br.s       IL_002d

    IL_0024:  ldloc.3
    IL_0025:  ldc.i4.0
    IL_0026:  ldelema    [System.Runtime]System.Int32
    IL_002b:  conv.u
    IL_002c:  stloc.2
    IL_002d:  ldloc.1
    IL_002e:  ldc.i4.1
    IL_002f:  stind.i4
    IL_0030:  ldnull
    IL_0031:  stloc.3
    IL_0032:  ret
  } // end of method Faulty::PinComesTooLate

  .method private hidebysig static void  OldAndNewAreOnlyCompared() cil managed
  {
    .maxstack  2
    .locals init (int32[] V_0,
             int32* V_1,
             int32* V_2,
             int32[] pinned V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  ldc.i4.0
    IL_000a:  ldelema    [System.Runtime]System.Int32
    IL_000f:  call       !!0* Faulty::AddressOf<int32>(!!0&)
    IL_0014:  stloc.1
    IL_0015:  ldloc.0
    IL_0016:  dup
    IL_0017:  stloc.3
    IL_0018:  brfalse.s  IL_001f

    IL_001a:  ldloc.3
    IL_001b:  ldlen
    IL_001c:  conv.i4
    IL_001d:  brtrue.s   IL_0024

    IL_001f:  ldc.i4.0
    IL_0020:  conv.u
    IL_0021:  stloc.2
    IL_0022:  br.s       IL_002d

    IL_0024:  ldloc.3
    IL_0025:  ldc.i4.0
    IL_0026:  ldelema    [System.Runtime]System.Int32
    IL_002b:  conv.u
    IL_002c:  stloc.2
    IL_002d:  nop
    IL_002e:  ldloc.2
    IL_002f:  ldloc.1
    IL_0030:  sub
    IL_0031:  ldc.i4.4
    IL_0032:  div
    IL_0033:  conv.i8
    IL_0034:  call       void Faulty::Show(int64)
    IL_0039:  nop
    IL_003a:  ldloc.1
    IL_003b:  ldc.i4.1
    IL_003c:  stind.i4
    IL_003d:  nop
    IL_003e:  ldnull
    IL_003f:  stloc.3
    IL_0040:  ret
  } // end of method Faulty::OldAndNewAreOnlyCompared

  .method private hidebysig static void  HandleIsRetargeted() cil managed
  {
    .maxstack  2
    .locals init (int32[] V_0,
             [System.Runtime]System.Runtime.InteropServices.GCHandle V_1,
             int32* V_2)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  ldc.i4.3
    IL_000a:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_000f:  stloc.1
    IL_0010:  ldloca.s   V_1
    IL_0012:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
    IL_0017:  stloc.2
    IL_0018:  ldloca.s   V_1
    IL_001a:  ldc.i4.4
    IL_001b:  newarr     [System.Runtime]System.Int32
    IL_0020:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::set_Target(object)
    IL_0025:  nop
    IL_0026:  ldloc.2
    IL_0027:  ldc.i4.1
    IL_0028:  stind.i4
    IL_0029:  ldloc.0
    IL_002a:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_002f:  nop
    IL_0030:  ret
  } // end of method Faulty::HandleIsRetargeted

  .method private hidebysig static void  NormalHandleDoesNotPin() cil managed
  {
    .maxstack  2
    .locals init (int32[] V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object)
    IL_000e:  pop
    IL_000f:  ldloc.0
    IL_0010:  ldc.i4.1
    IL_0011:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::UnsafeAddrOfPinnedArrayElement<int32>(!!0[],
                                                                                                                                                  int32)
    IL_0016:  ldc.i4.5
    IL_0017:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::WriteInt32(native int,
                                                                                                                 int32)
    IL_001c:  nop
    IL_001d:  ret
  } // end of method Faulty::NormalHandleDoesNotPin

  .method private hidebysig static void  MemoryHandleIsDisposed() cil managed
  {
    .maxstack  2
    .locals init (int32[] V_0,
             int32* V_1,
             [System.Runtime]System.Buffers.MemoryHandle V_2,
             [System.Runtime]System.Memory`1<int32> V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  ldc.i4.1
    IL_000a:  call       [System.Runtime]System.Memory`1<!!0> [System.Memory]System.MemoryExtensions::AsMemory<int32>(!!0[],
                                                                                                                      int32)
    IL_000f:  stloc.3
    IL_0010:  ldloca.s   V_3
    IL_0012:  call       instance [System.Runtime]System.Buffers.MemoryHandle [System.Runtime]System.Memory`1<int32>::Pin()
    IL_0017:  stloc.2
    .try
    {
      IL_0018:  ldloca.s   V_2
      IL_001a:  call       instance void* [System.Runtime]System.Buffers.MemoryHandle::get_Pointer()
      IL_001f:  stloc.1
      IL_0020:  leave.s    IL_0031

    }  // end .try
    finally
    {
      IL_0022:  ldloca.s   V_2
      IL_0024:  constrained. [System.Runtime]System.Buffers.MemoryHandle
      IL_002a:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_002f:  nop
      IL_0030:  endfinally
    }  // end handler
    IL_0031:  ldloc.1
    IL_0032:  ldc.i4.1
    IL_0033:  stind.i4
    IL_0034:  ldloc.0
    IL_0035:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_003a:  nop
    IL_003b:  ret
  } // end of method Faulty::MemoryHandleIsDisposed

  .method private hidebysig static void  TypedPinIsDisposed() cil managed
  {
    .maxstack  2
    .locals init (int32[] V_0,
             int32* V_1,
             [System.Runtime]System.Runtime.InteropServices.PinnedGCHandle`1<int32[]> V_2)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  stloc.0
    IL_0008:  ldloca.s   V_2
    IL_000a:  ldloc.0
    IL_000b:  call       instance void [System.Runtime]System.Runtime.InteropServices.PinnedGCHandle`1<int32[]>::.ctor(!0)
    .try
    {
      IL_0010:  ldloc.2
      IL_0011:  call       !!0* [System.Runtime]System.Runtime.InteropServices.GCHandleExtensions::GetAddressOfArrayData<int32>([System.Runtime]System.Runtime.InteropServices.PinnedGCHandle`1<!!0[]>)
      IL_0016:  stloc.1
      IL_0017:  leave.s    IL_0028

    }  // end .try
    finally
    {
      IL_0019:  ldloca.s   V_2
      IL_001b:  constrained. [System.Runtime]System.Runtime.InteropServices.PinnedGCHandle`1<int32[]>
      IL_0021:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0026:  nop
      IL_0027:  endfinally
    }  // end handler
    IL_0028:  ldloc.1
    IL_0029:  ldc.i4.1
    IL_002a:  stind.i4
    IL_002b:  ldloc.0
    IL_002c:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0031:  nop
    IL_0032:  ret
  } // end of method Faulty::TypedPinIsDisposed

  .method private hidebysig static void  ArrayIsOnlySaidToBePinned() cil managed
  {
    .maxstack  3
    .locals init (int32[] V_0,
             [System.Runtime]System.Buffers.MemoryHandle V_1,
             [System.Runtime]System.Memory`1<int32> V_2)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  ldc.i4.0
    IL_000a:  ldc.i4.4
    IL_000b:  call       [System.Runtime]System.Memory`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateFromPinnedArray<int32>(!!0[],
                                                                                                                                                         int32,
                                                                                                                                                         int32)
    IL_0010:  stloc.2
    IL_0011:  ldloca.s   V_2
    IL_0013:  call       instance [System.Runtime]System.Buffers.MemoryHandle [System.Runtime]System.Memory`1<int32>::Pin()
    IL_0018:  stloc.1
    .try
    {
      IL_0019:  ldloca.s   V_1
      IL_001b:  call       instance void* [System.Runtime]System.Buffers.MemoryHandle::get_Pointer()
      IL_0020:  ldc.i4.1
      IL_0021:  stind.i4
      IL_0022:  ldloc.0
      IL_0023:  call       void [System.Runtime]System.GC::KeepAlive(object)
      IL_0028:  nop
      IL_0029:  leave.s    IL_003a

    }  // end .try
    finally
    {
      IL_002b:  ldloca.s   V_1
      IL_002d:  constrained. [System.Runtime]System.Buffers.MemoryHandle
      IL_0033:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0038:  nop
      IL_0039:  endfinally
    }  // end handler
    IL_003a:  ret
  } // end of method Faulty::ArrayIsOnlySaidToBePinned

  .method private hidebysig static void  LargeArrayCanMoveToo() cil managed
  {
    .maxstack  2
    .locals init (uint8[] V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4     0x186a0
    IL_0006:  newarr     [System.Runtime]System.Byte
    IL_000b:  stloc.0
    IL_000c:  ldloc.0
    IL_000d:  ldc.i4.7
    IL_000e:  ldelema    [System.Runtime]System.Byte
    IL_0013:  call       !!0* Faulty::AddressOf<uint8>(!!0&)
    IL_0018:  ldc.i4.1
    IL_0019:  stind.i1
    IL_001a:  ldloc.0
    IL_001b:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0020:  nop
    IL_0021:  ret
  } // end of method Faulty::LargeArrayCanMoveToo

  .method private hidebysig static void  StaticConstructorKeepsPointer() cil managed
  {
    .maxstack  8
    IL_0000:  ldsfld     int32* Table::Start
    IL_0005:  ldc.i4.2
    IL_0006:  conv.i
    IL_0007:  ldc.i4.4
    IL_0008:  mul
    IL_0009:  add
    IL_000a:  ldind.i4
    IL_000b:  conv.i8
    IL_000c:  call       void Faulty::Show(int64)
    IL_0011:  nop
    IL_0012:  ret
  } // end of method Faulty::StaticConstructorKeepsPointer

  .method private hidebysig static void  StringThatIsNoLiteral() cil managed
  {
    .maxstack  2
    .locals init (string V_0,
             char* V_1,
             int32 V_2,
             char* V_3,
             char& pinned V_4)
    IL_0000:  nop
    IL_0001:  ldc.i4     0x3039
    IL_0006:  stloc.2
    IL_0007:  ldloca.s   V_2
    IL_0009:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_000e:  stloc.0
    IL_000f:  ldloc.0
    IL_0010:  brtrue.s   IL_0016

    IL_0012:  ldc.i4.0
    IL_0013:  conv.u
    IL_0014:  br.s       IL_0021

    IL_0016:  ldloc.0
    IL_0017:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_001c:  stloc.s    V_4
    IL_001e:  ldloc.s    V_4
    IL_0020:  conv.u
    IL_0021:  stloc.3
    IL_0022:  ldloc.3
    IL_0023:  stloc.1
    IL_0024:  ldc.i4.0
    IL_0025:  conv.u
    IL_0026:  stloc.s    V_4
    IL_0028:  ldloc.1
    IL_0029:  ldc.i4.2
    IL_002a:  add
    IL_002b:  ldind.u2
    IL_002c:  conv.u8
    IL_002d:  call       void Faulty::Show(int64)
    IL_0032:  nop
    IL_0033:  ldloc.0
    IL_0034:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0039:  nop
    IL_003a:  ret
  } // end of method Faulty::StringThatIsNoLiteral

  .method private hidebysig static void  InsideABox() cil managed
  {
    .maxstack  2
    .locals init (object V_0,
             class Point V_1)
    IL_0000:  nop
    IL_0001:  ldloca.s   V_1
    IL_0003:  initobj    Point
    IL_0009:  ldloc.1
    IL_000a:  box        Point
    IL_000f:  stloc.0
    IL_0010:  ldloc.0
    IL_0011:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Unbox<class Point>(object)
    IL_0016:  call       instance int32* Point::AddressOfY()
    IL_001b:  ldc.i4.1
    IL_001c:  stind.i4
    IL_001d:  ldloc.0
    IL_001e:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0023:  nop
    IL_0024:  ret
  } // end of method Faulty::InsideABox

  .method private hidebysig static void  FixedBufferOfAnObject() cil managed
  {
    .maxstack  2
    .locals init (class Body V_0,
             uint8* V_1,
             uint8* V_2,
             uint8& pinned V_3)
    IL_0000:  nop
    IL_0001:  newobj     instance void Body::.ctor()
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  ldflda     class Header Body::Header
    IL_000d:  ldflda     class Header/'<Magic>e__FixedBuffer' Header::Magic
    IL_0012:  ldflda     uint8 Header/'<Magic>e__FixedBuffer'::FixedElementField
    IL_0017:  stloc.3
    IL_0018:  ldloc.3
    IL_0019:  conv.u
    IL_001a:  stloc.2
    IL_001b:  ldloc.2
    IL_001c:  stloc.1
    IL_001d:  ldc.i4.0
    IL_001e:  conv.u
    IL_001f:  stloc.3
    IL_0020:  ldloc.1
    IL_0021:  ldc.i4.1
    IL_0022:  add
    IL_0023:  ldc.i4.1
    IL_0024:  stind.i1
    IL_0025:  ldloc.0
    IL_0026:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_002b:  nop
    IL_002c:  ret
  } // end of method Faulty::FixedBufferOfAnObject

  .method private hidebysig static void  MatrixElement() cil managed
  {
    .maxstack  3
    .locals init (int32[0...,0...] V_0,
             int32* V_1,
             int32* V_2,
             int32[0...,0...] pinned V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.2
    IL_0002:  ldc.i4.2
    IL_0003:  newobj     instance void int32[0...,0...]::.ctor(int32,
                                                               int32)
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  dup
    IL_000b:  stloc.3
    IL_000c:  brfalse.s  IL_0016

    IL_000e:  ldloc.3
    IL_000f:  callvirt   instance int32 [System.Runtime]System.Array::get_Length()
    IL_0014:  brtrue.s   IL_001b

    IL_0016:  ldc.i4.0
    IL_0017:  conv.u
    IL_0018:  stloc.2
    IL_0019:  br.s       IL_0025

    IL_001b:  ldloc.3
    IL_001c:  ldc.i4.0
    IL_001d:  ldc.i4.0
    IL_001e:  call       instance int32& int32[0...,0...]::Address(int32,
                                                                   int32)
    IL_0023:  conv.u
    IL_0024:  stloc.2
    IL_0025:  ldloc.2
    IL_0026:  stloc.1
    IL_0027:  ldnull
    IL_0028:  stloc.3
    IL_0029:  ldloc.1
    IL_002a:  ldc.i4.3
    IL_002b:  conv.i
    IL_002c:  ldc.i4.4
    IL_002d:  mul
    IL_002e:  add
    IL_002f:  ldc.i4.1
    IL_0030:  stind.i4
    IL_0031:  ldloc.0
    IL_0032:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0037:  nop
    IL_0038:  ret
  } // end of method Faulty::MatrixElement

  .method private hidebysig static void  ListStorage() cil managed
  {
    .maxstack  3
    .locals init ([System.Collections]System.Collections.Generic.List`1<int32> V_0,
             int32* V_1,
             int32 V_2,
             [System.Runtime]System.Span`1<int32> V_3,
             int32* V_4,
             int32& pinned V_5,
             [System.Runtime]System.Span`1<int32> V_6)
    IL_0000:  nop
    IL_0001:  ldc.i4.2
    IL_0002:  stloc.2
    IL_0003:  ldloc.2
    IL_0004:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<int32>::.ctor(int32)
    IL_0009:  dup
    IL_000a:  ldloc.2
    IL_000b:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::SetCount<int32>([System.Collections]System.Collections.Generic.List`1<!!0>,
                                                                                                                                 int32)
    IL_0010:  nop
    IL_0011:  dup
    IL_0012:  call       [System.Runtime]System.Span`1<!!0> [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::AsSpan<int32>([System.Collections]System.Collections.Generic.List`1<!!0>)
    IL_0017:  stloc.3
    IL_0018:  ldloca.s   V_3
    IL_001a:  ldc.i4.0
    IL_001b:  call       instance !0& [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_0020:  ldc.i4.1
    IL_0021:  stind.i4
    IL_0022:  ldloca.s   V_3
    IL_0024:  ldc.i4.1
    IL_0025:  call       instance !0& [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_002a:  ldc.i4.2
    IL_002b:  stind.i4
    IL_002c:  stloc.0
    IL_002d:  ldloc.0
    IL_002e:  call       [System.Runtime]System.Span`1<!!0> [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::AsSpan<int32>([System.Collections]System.Collections.Generic.List`1<!!0>)
    IL_0033:  stloc.s    V_6
    IL_0035:  ldloca.s   V_6
    IL_0037:  call       instance !0& [System.Runtime]System.Span`1<int32>::GetPinnableReference()
    IL_003c:  stloc.s    V_5
    IL_003e:  ldloc.s    V_5
    IL_0040:  conv.u
    IL_0041:  stloc.s    V_4
    IL_0043:  ldloc.s    V_4
    IL_0045:  stloc.1
    IL_0046:  ldc.i4.0
    IL_0047:  conv.u
    IL_0048:  stloc.s    V_5
    IL_004a:  ldloc.1
    IL_004b:  ldc.i4.1
    IL_004c:  stind.i4
    IL_004d:  ldloc.0
    IL_004e:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0053:  nop
    IL_0054:  ret
  } // end of method Faulty::ListStorage

  .method private hidebysig static void  ObjectAddressByCast() cil managed
  {
    .maxstack  1
    .locals init (class Body V_0,
             native int V_1)
    IL_0000:  nop
    IL_0001:  newobj     instance void Body::.ctor()
    IL_0006:  stloc.0
    IL_0007:  ldloca.s   V_0
    IL_0009:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Body,native int>(!!0&)
    IL_000e:  ldind.i
    IL_000f:  stloc.1
    IL_0010:  ldloc.1
    IL_0011:  ldind.i8
    IL_0012:  call       void Faulty::Show(int64)
    IL_0017:  nop
    IL_0018:  ldloc.0
    IL_0019:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_001e:  nop
    IL_001f:  ret
  } // end of method Faulty::ObjectAddressByCast

  .method private hidebysig static void  ObjectAddressByPointer() cil managed
  {
    .maxstack  1
    .locals init (object V_0)
    IL_0000:  nop
    IL_0001:  newobj     instance void Body::.ctor()
    IL_0006:  stloc.0
    IL_0007:  ldloca.s   V_0
    IL_0009:  conv.u
    IL_000a:  ldind.i
    IL_000b:  ldind.i8
    IL_000c:  call       void Faulty::Show(int64)
    IL_0011:  nop
    IL_0012:  ldloc.0
    IL_0013:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0018:  nop
    IL_0019:  ret
  } // end of method Faulty::ObjectAddressByPointer

  .method private hidebysig static void  ObjectAddressByTypedReference() cil managed
  {
    .maxstack  1
    .locals init (object V_0,
             typedref V_1)
    IL_0000:  nop
    IL_0001:  newobj     instance void Body::.ctor()
    IL_0006:  stloc.0
    IL_0007:  ldloca.s   V_0
    IL_0009:  mkrefany   [System.Runtime]System.Object
    IL_000e:  stloc.1
    IL_000f:  ldloca.s   V_1
    IL_0011:  conv.u
    IL_0012:  ldind.i
    IL_0013:  ldind.i
    IL_0014:  ldind.i8
    IL_0015:  call       void Faulty::Show(int64)
    IL_001a:  nop
    IL_001b:  ldloc.0
    IL_001c:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0021:  nop
    IL_0022:  ret
  } // end of method Faulty::ObjectAddressByTypedReference

  .method private hidebysig static void  ObjectAddressFromHandle() cil managed
  {
    .maxstack  1
    .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0)
    IL_0000:  nop
    IL_0001:  newobj     instance void Body::.ctor()
    IL_0006:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object)
    IL_000b:  stloc.0
    IL_000c:  ldloc.0
    IL_000d:  call       native int [System.Runtime]System.Runtime.InteropServices.GCHandle::ToIntPtr([System.Runtime]System.Runtime.InteropServices.GCHandle)
    IL_0012:  ldind.i
    IL_0013:  ldind.i8
    IL_0014:  call       void Faulty::Show(int64)
    IL_0019:  nop
    IL_001a:  ret
  } // end of method Faulty::ObjectAddressFromHandle

  .method private hidebysig static void  RepinningThePointerIsTooLate() cil managed
  {
    .maxstack  2
    .locals init (int32[] V_0,
             int32* V_1,
             int32* V_2,
             int32& pinned V_3,
             [System.Runtime]System.Span`1<int32> V_4)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  ldc.i4.0
    IL_000a:  ldelema    [System.Runtime]System.Int32
    IL_000f:  call       !!0* Faulty::AddressOf<int32>(!!0&)
    IL_0014:  stloc.1
    IL_0015:  ldloc.1
    IL_0016:  ldc.i4.4
    IL_0017:  newobj     instance void [System.Runtime]System.Span`1<int32>::.ctor(void*,
                                                                                   int32)
    IL_001c:  stloc.s    V_4
    IL_001e:  ldloca.s   V_4
    IL_0020:  call       instance !0& [System.Runtime]System.Span`1<int32>::GetPinnableReference()
    IL_0025:  stloc.3
    IL_0026:  ldloc.3
    IL_0027:  conv.u
    IL_0028:  stloc.2
    IL_0029:  ldloc.2
    IL_002a:  ldc.i4.1
    IL_002b:  stind.i4
    IL_002c:  ldc.i4.0
    IL_002d:  conv.u
    IL_002e:  stloc.3
    IL_002f:  ldloc.0
    IL_0030:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0035:  nop
    IL_0036:  ret
  } // end of method Faulty::RepinningThePointerIsTooLate

  .method private hidebysig static void  UsedInFilter() cil managed
  {
    .maxstack  2
    .locals init (int32[] V_0,
             int32* V_1,
             bool V_2)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  ldc.i4.0
    IL_000a:  ldelema    [System.Runtime]System.Int32
    IL_000f:  call       !!0* Faulty::AddressOf<int32>(!!0&)
    IL_0014:  stloc.1
    .try
    {
      IL_0015:  nop
      IL_0016:  newobj     instance void [System.Runtime]System.Exception::.ctor()
      IL_001b:  throw

    }  // end .try
    filter
    {
      IL_001c:  pop
      IL_001d:  ldloc.1
      IL_001e:  ldind.i4
      IL_001f:  ldc.i4.0
      IL_0020:  ceq
      IL_0022:  stloc.2
      IL_0023:  ldloc.2
      IL_0024:  ldc.i4.0
      IL_0025:  cgt.un
      IL_0027:  endfilter
    }  // end filter
    {  // handler
      IL_0029:  pop
      IL_002a:  nop
      IL_002b:  nop
      IL_002c:  leave.s    IL_002e

    }  // end handler
    IL_002e:  ldloc.0
    IL_002f:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0034:  nop
    IL_0035:  ret
  } // end of method Faulty::UsedInFilter

  .method private hidebysig static void  Abandon(int32* p) cil managed noinlining
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  newobj     instance void Reader::.ctor(int32*)
    IL_0006:  pop
    IL_0007:  ret
  } // end of method Faulty::Abandon

  .method private hidebysig static void  UsedInFinalizer() cil managed
  {
    .maxstack  2
    .locals init (int32[] V_0,
             int32* V_1,
             int32[] pinned V_2)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  dup
    IL_000a:  stloc.2
    IL_000b:  brfalse.s  IL_0012

    IL_000d:  ldloc.2
    IL_000e:  ldlen
    IL_000f:  conv.i4
    IL_0010:  brtrue.s   IL_0017

    IL_0012:  ldc.i4.0
    IL_0013:  conv.u
    IL_0014:  stloc.1
    IL_0015:  br.s       IL_0020

    IL_0017:  ldloc.2
    IL_0018:  ldc.i4.0
    IL_0019:  ldelema    [System.Runtime]System.Int32
    IL_001e:  conv.u
    IL_001f:  stloc.1
    IL_0020:  ldloc.1
    IL_0021:  call       void Faulty::Abandon(int32*)
    IL_0026:  nop
    IL_0027:  ldnull
    IL_0028:  stloc.2
    IL_0029:  call       void Faulty::Finish()
    IL_002e:  nop
    IL_002f:  ldloc.0
    IL_0030:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0035:  nop
    IL_0036:  ret
  } // end of method Faulty::UsedInFinalizer

  .method private hidebysig static void  FinalizerEndsThePin() cil managed
  {
    .maxstack  2
    .locals init (int32[] V_0,
             int32* V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  newobj     instance void Pinner::.ctor(object)
    IL_000e:  ldflda     [System.Runtime]System.Runtime.InteropServices.GCHandle Pinner::Pin
    IL_0013:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
    IL_0018:  stloc.1
    IL_0019:  call       void Faulty::Work()
    IL_001e:  nop
    IL_001f:  ldloc.1
    IL_0020:  ldc.i4.1
    IL_0021:  stind.i4
    IL_0022:  ldloc.0
    IL_0023:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0028:  nop
    IL_0029:  ret
  } // end of method Faulty::FinalizerEndsThePin

  .method private hidebysig static void  PastAnArray() cil managed
  {
    .maxstack  3
    .locals init (int64* V_0,
             int64[] pinned V_1,
             int32 V_2,
             bool V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int64
    IL_0007:  dup
    IL_0008:  stloc.1
    IL_0009:  brfalse.s  IL_0010

    IL_000b:  ldloc.1
    IL_000c:  ldlen
    IL_000d:  conv.i4
    IL_000e:  brtrue.s   IL_0015

    IL_0010:  ldc.i4.0
    IL_0011:  conv.u
    IL_0012:  stloc.0
    IL_0013:  br.s       IL_001e

    IL_0015:  ldloc.1
    IL_0016:  ldc.i4.0
    IL_0017:  ldelema    [System.Runtime]System.Int64
    IL_001c:  conv.u
    IL_001d:  stloc.0
    IL_001e:  ldc.i4.0
    IL_001f:  stloc.2
    IL_0020:  br.s       IL_002f

    IL_0022:  ldloc.0
    IL_0023:  ldloc.2
    IL_0024:  conv.i
    IL_0025:  ldc.i4.8
    IL_0026:  mul
    IL_0027:  add
    IL_0028:  ldloc.2
    IL_0029:  conv.i8
    IL_002a:  stind.i8
    IL_002b:  ldloc.2
    IL_002c:  ldc.i4.1
    IL_002d:  add
    IL_002e:  stloc.2
    IL_002f:  ldloc.2
    IL_0030:  ldc.i4.4
    IL_0031:  cgt
    IL_0033:  ldc.i4.0
    IL_0034:  ceq
    IL_0036:  stloc.3
    IL_0037:  ldloc.3
    IL_0038:  brtrue.s   IL_0022

    IL_003a:  ldnull
    IL_003b:  stloc.1
    IL_003c:  ret
  } // end of method Faulty::PastAnArray

  .method private hidebysig static void  BeforeAnArray() cil managed
  {
    .maxstack  3
    .locals init (int64* V_0,
             int64[] pinned V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int64
    IL_0007:  dup
    IL_0008:  stloc.1
    IL_0009:  brfalse.s  IL_0010

    IL_000b:  ldloc.1
    IL_000c:  ldlen
    IL_000d:  conv.i4
    IL_000e:  brtrue.s   IL_0015

    IL_0010:  ldc.i4.0
    IL_0011:  conv.u
    IL_0012:  stloc.0
    IL_0013:  br.s       IL_001e

    IL_0015:  ldloc.1
    IL_0016:  ldc.i4.0
    IL_0017:  ldelema    [System.Runtime]System.Int64
    IL_001c:  conv.u
    IL_001d:  stloc.0
    IL_001e:  ldloc.0
    IL_001f:  ldc.i4.s   -4
    IL_0021:  conv.i
    IL_0022:  ldc.i4.8
    IL_0023:  mul
    IL_0024:  add
    IL_0025:  ldind.i8
    IL_0026:  call       void Faulty::Show(int64)
    IL_002b:  nop
    IL_002c:  ldnull
    IL_002d:  stloc.1
    IL_002e:  ret
  } // end of method Faulty::BeforeAnArray

  .method private hidebysig static void  PastAnArrayByRef() cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.4
    IL_0001:  newarr     [System.Runtime]System.Int64
    IL_0006:  call       !!0& [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::GetArrayDataReference<int64>(!!0[])
    IL_000b:  ldc.i4.4
    IL_000c:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int64>(!!0&,
                                                                                                 int32)
    IL_0011:  ldc.i4.1
    IL_0012:  conv.i8
    IL_0013:  stind.i8
    IL_0014:  ret
  } // end of method Faulty::PastAnArrayByRef

  .method private hidebysig static void  PastAnArrayThatMoved() cil managed
  {
    .maxstack  2
    .locals init (int64& V_0)
    IL_0000:  nop
    IL_0001:  call       void Faulty::Work()
    IL_0006:  nop
    IL_0007:  ldc.i4.4
    IL_0008:  newarr     [System.Runtime]System.Int64
    IL_000d:  ldc.i4.0
    IL_000e:  ldelema    [System.Runtime]System.Int64
    IL_0013:  stloc.0
    IL_0014:  call       void Faulty::Work()
    IL_0019:  nop
    IL_001a:  call       void [System.Runtime]System.GC::Collect()
    IL_001f:  nop
    IL_0020:  ldloc.0
    IL_0021:  ldc.i4.4
    IL_0022:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int64>(!!0&,
                                                                                                 int32)
    IL_0027:  ldind.i8
    IL_0028:  call       void Faulty::Show(int64)
    IL_002d:  nop
    IL_002e:  ret
  } // end of method Faulty::PastAnArrayThatMoved

  .method private hidebysig static void  PastAPinnedHeapArray() cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.2
    IL_0001:  ldc.i4.1
    IL_0002:  call       !!0[] [System.Runtime]System.GC::AllocateArray<int64>(int32,
                                                                               bool)
    IL_0007:  ldc.i4.0
    IL_0008:  ldelema    [System.Runtime]System.Int64
    IL_000d:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int64>(!!0&)
    IL_0012:  ldc.i4.2
    IL_0013:  conv.i
    IL_0014:  ldc.i4.8
    IL_0015:  mul
    IL_0016:  add
    IL_0017:  ldc.i4.1
    IL_0018:  conv.i8
    IL_0019:  stind.i8
    IL_001a:  ret
  } // end of method Faulty::PastAPinnedHeapArray

  .method private hidebysig static void  PastALiteral() cil managed
  {
    .maxstack  3
    .locals init (char* V_0,
             char& pinned V_1)
    IL_0000:  nop
    IL_0001:  ldstr      "abc"
    IL_0006:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_000b:  stloc.1
    IL_000c:  ldloc.1
    IL_000d:  conv.u
    IL_000e:  stloc.0
    IL_000f:  ldloc.0
    IL_0010:  ldc.i4.s   12
    IL_0012:  conv.i
    IL_0013:  ldc.i4.2
    IL_0014:  mul
    IL_0015:  add
    IL_0016:  ldind.u2
    IL_0017:  conv.u8
    IL_0018:  call       void Faulty::Show(int64)
    IL_001d:  nop
    IL_001e:  ldc.i4.0
    IL_001f:  conv.u
    IL_0020:  stloc.1
    IL_0021:  ret
  } // end of method Faulty::PastALiteral

  .method private hidebysig static void  PastALiteralByRef() cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "abc"
    IL_0005:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_000a:  call       !!0& [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::GetReference<char>([System.Runtime]System.ReadOnlySpan`1<!!0>)
    IL_000f:  ldc.i4.s   12
    IL_0011:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<char>(!!0&,
                                                                                                int32)
    IL_0016:  ldind.u2
    IL_0017:  conv.u8
    IL_0018:  call       void Faulty::Show(int64)
    IL_001d:  nop
    IL_001e:  ret
  } // end of method Faulty::PastALiteralByRef

  .method private hidebysig static void  PastAnObject() cil managed
  {
    .maxstack  2
    .locals init (class Body V_0)
    IL_0000:  nop
    IL_0001:  newobj     instance void Body::.ctor()
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  ldflda     int64 Body::Cookie
    IL_000d:  ldc.i4.8
    IL_000e:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int64>(!!0&,
                                                                                                 int32)
    IL_0013:  ldc.i4.1
    IL_0014:  conv.i8
    IL_0015:  stind.i8
    IL_0016:  ret
  } // end of method Faulty::PastAnObject

  .method private hidebysig static void  SmallObjectAsALargeOne() cil managed
  {
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.Object::.ctor()
    IL_0005:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Body>(object)
    IL_000a:  ldflda     class Point Body::Position
    IL_000f:  ldfld      int32 Point::Y
    IL_0014:  conv.i8
    IL_0015:  call       void Faulty::Show(int64)
    IL_001a:  nop
    IL_001b:  ret
  } // end of method Faulty::SmallObjectAsALargeOne

  .method private hidebysig static void  SpanThatIsTooLong() cil managed
  {
    .maxstack  2
    .locals init ([System.Runtime]System.Span`1<int64> V_0)
    IL_0000:  ldc.i4.2
    IL_0001:  newarr     [System.Runtime]System.Int64
    IL_0006:  ldc.i4.0
    IL_0007:  ldelema    [System.Runtime]System.Int64
    IL_000c:  ldc.i4.3
    IL_000d:  call       [System.Runtime]System.Span`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateSpan<int64>(!!0&,
                                                                                                                                            int32)
    IL_0012:  stloc.0
    IL_0013:  ldloca.s   V_0
    IL_0015:  call       instance void [System.Runtime]System.Span`1<int64>::Clear()
    IL_001a:  nop
    IL_001b:  ret
  } // end of method Faulty::SpanThatIsTooLong

  .method private hidebysig static void  IntAsLong() cil managed
  {
    .maxstack  1
    .locals init (int32 V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  stloc.0
    IL_0003:  ldloca.s   V_0
    IL_0005:  conv.u
    IL_0006:  ldind.i8
    IL_0007:  call       void Faulty::Show(int64)
    IL_000c:  nop
    IL_000d:  ret
  } // end of method Faulty::IntAsLong

  .method private hidebysig static void  IntAsLongByRef() cil managed
  {
    .maxstack  1
    .locals init (int32 V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  stloc.0
    IL_0003:  ldloca.s   V_0
    IL_0005:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<int32,int64>(!!0&)
    IL_000a:  ldind.i8
    IL_000b:  call       void Faulty::Show(int64)
    IL_0010:  nop
    IL_0011:  ret
  } // end of method Faulty::IntAsLongByRef

  .method private hidebysig static int64 
          Widen(int16 argument) cil managed
  {
    .maxstack  8
    IL_0000:  ldarga.s   argument
    IL_0002:  conv.u
    IL_0003:  ldind.i4
    IL_0004:  conv.i8
    IL_0005:  ret
  } // end of method Faulty::Widen

  .method private hidebysig static void  PastAnArgument() cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  call       int64 Faulty::Widen(int16)
    IL_0006:  call       void Faulty::Show(int64)
    IL_000b:  nop
    IL_000c:  ret
  } // end of method Faulty::PastAnArgument

  .method private hidebysig static void  PastAFixedBuffer() cil managed
  {
    .maxstack  2
    .locals init (class Header V_0,
             int32 V_1,
             bool V_2)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.1
    IL_0003:  br.s       IL_0019

    IL_0005:  ldloca.s   V_0
    IL_0007:  ldflda     class Header/'<Magic>e__FixedBuffer' Header::Magic
    IL_000c:  ldflda     uint8 Header/'<Magic>e__FixedBuffer'::FixedElementField
    IL_0011:  ldloc.1
    IL_0012:  add
    IL_0013:  ldc.i4.0
    IL_0014:  stind.i1
    IL_0015:  ldloc.1
    IL_0016:  ldc.i4.1
    IL_0017:  add
    IL_0018:  stloc.1
    IL_0019:  ldloc.1
    IL_001a:  ldc.i4.8
    IL_001b:  cgt
    IL_001d:  ldc.i4.0
    IL_001e:  ceq
    IL_0020:  stloc.2
    IL_0021:  ldloc.2
    IL_0022:  brtrue.s   IL_0005

    IL_0024:  ret
  } // end of method Faulty::PastAFixedBuffer

  .method private hidebysig static void  PastAnInlineArray() cil managed
  {
    .maxstack  2
    .locals init (class Four V_0)
    IL_0000:  nop
    IL_0001:  ldloca.s   V_0
    IL_0003:  initobj    Four
    IL_0009:  ldloca.s   V_0
    IL_000b:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayFirstElementRef<class Four,int32>(!!0&)
    IL_0010:  ldc.i4.4
    IL_0011:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&,
                                                                                                 int32)
    IL_0016:  ldc.i4.1
    IL_0017:  stind.i4
    IL_0018:  ret
  } // end of method Faulty::PastAnInlineArray

  .method private hidebysig static void  PastAStackalloc() cil managed
  {
    .maxstack  2
    .locals init (uint8* V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.5
    IL_0002:  conv.u
    IL_0003:  localloc
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldc.i4.2
    IL_0008:  add
    IL_0009:  ldc.i4.1
    IL_000a:  stind.i4
    IL_000b:  ret
  } // end of method Faulty::PastAStackalloc

  .method private hidebysig static void  CountForBytes() cil managed
  {
    .maxstack  3
    .locals init (int32* V_0,
             int32 V_1,
             bool V_2)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   10
    IL_0003:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    IL_0008:  stloc.0
    IL_0009:  ldc.i4.0
    IL_000a:  stloc.1
    IL_000b:  br.s       IL_0019

    IL_000d:  ldloc.0
    IL_000e:  ldloc.1
    IL_000f:  conv.i
    IL_0010:  ldc.i4.4
    IL_0011:  mul
    IL_0012:  add
    IL_0013:  ldloc.1
    IL_0014:  stind.i4
    IL_0015:  ldloc.1
    IL_0016:  ldc.i4.1
    IL_0017:  add
    IL_0018:  stloc.1
    IL_0019:  ldloc.1
    IL_001a:  ldc.i4.s   10
    IL_001c:  clt
    IL_001e:  stloc.2
    IL_001f:  ldloc.2
    IL_0020:  brtrue.s   IL_000d

    IL_0022:  ret
  } // end of method Faulty::CountForBytes

  .method private hidebysig static void  BeforeABlock() cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.s   64
    IL_0002:  conv.i
    IL_0003:  ldc.i4.s   64
    IL_0005:  conv.i
    IL_0006:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AlignedAlloc(native uint,
                                                                                                                         native uint)
    IL_000b:  ldc.i4.m1
    IL_000c:  conv.i
    IL_000d:  ldc.i4.8
    IL_000e:  mul
    IL_000f:  add
    IL_0010:  ldind.i8
    IL_0011:  call       void Faulty::Show(int64)
    IL_0016:  nop
    IL_0017:  ret
  } // end of method Faulty::BeforeABlock

  .method private hidebysig static void  IntoTheNextBlock() cil managed
  {
    .maxstack  2
    .locals init (uint8* V_0,
             uint8* V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   64
    IL_0003:  conv.i
    IL_0004:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0009:  stloc.0
    IL_000a:  ldc.i4     0x1000
    IL_000f:  conv.i
    IL_0010:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0015:  stloc.1
    IL_0016:  ldloc.0
    IL_0017:  ldc.i4     0xc8
    IL_001c:  add
    IL_001d:  ldc.i4.1
    IL_001e:  stind.i1
    IL_001f:  ldloc.1
    IL_0020:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0025:  nop
    IL_0026:  ret
  } // end of method Faulty::IntoTheNextBlock

  .method private hidebysig static void  EmptyBlock() cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i
    IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0007:  ldc.i4.1
    IL_0008:  stind.i1
    IL_0009:  ret
  } // end of method Faulty::EmptyBlock

  .method private hidebysig static void  ShrunkBlock() cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.s   64
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  ldc.i4.8
    IL_0009:  conv.i
    IL_000a:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Realloc(void*,
                                                                                                                    native uint)
    IL_000f:  ldc.i4.8
    IL_0010:  add
    IL_0011:  ldc.i4.1
    IL_0012:  stind.i1
    IL_0013:  ret
  } // end of method Faulty::ShrunkBlock

  .method private hidebysig static void  PastAMarshalledString() cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "ab"
    IL_0005:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::StringToHGlobalUni(string)
    IL_000a:  ldc.i4.6
    IL_000b:  add
    IL_000c:  ldind.u1
    IL_000d:  conv.u8
    IL_000e:  call       void Faulty::Show(int64)
    IL_0013:  nop
    IL_0014:  ret
  } // end of method Faulty::PastAMarshalledString

  .method private hidebysig static void  OldPointerAfterRealloc() cil managed
  {
    .maxstack  2
    .locals init (int32* V_0,
             int32* V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  ldc.i4.4
    IL_000b:  add
    IL_000c:  stloc.1
    IL_000d:  ldloc.0
    IL_000e:  ldc.i4     0x320
    IL_0013:  conv.i
    IL_0014:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Realloc(void*,
                                                                                                                    native uint)
    IL_0019:  pop
    IL_001a:  ldloc.1
    IL_001b:  ldc.i4.1
    IL_001c:  stind.i4
    IL_001d:  ret
  } // end of method Faulty::OldPointerAfterRealloc

  .method private hidebysig static void  MoveIsOnlyPrinted() cil managed
  {
    .maxstack  2
    .locals init (int32* V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  ldc.i4     0x320
    IL_000f:  conv.i
    IL_0010:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Realloc(void*,
                                                                                                                    native uint)
    IL_0015:  ldloc.0
    IL_0016:  sub
    IL_0017:  ldc.i4.4
    IL_0018:  div
    IL_0019:  conv.i8
    IL_001a:  conv.i4
    IL_001b:  conv.i8
    IL_001c:  call       void Faulty::Show(int64)
    IL_0021:  nop
    IL_0022:  ldloc.0
    IL_0023:  ldc.i4.1
    IL_0024:  stind.i4
    IL_0025:  ret
  } // end of method Faulty::MoveIsOnlyPrinted

  .method private hidebysig static void  AddressIsReused() cil managed
  {
    .maxstack  2
    .locals init (int32* V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_000f:  nop
    IL_0010:  ldc.i4.8
    IL_0011:  conv.i
    IL_0012:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0017:  pop
    IL_0018:  ldloc.0
    IL_0019:  ldc.i4.1
    IL_001a:  stind.i4
    IL_001b:  ret
  } // end of method Faulty::AddressIsReused

  .method private hidebysig static void  ListIsFreedFromItsHead() cil managed
  {
    .maxstack  2
    .locals init (void** V_0,
             int32 V_1,
             void** V_2,
             bool V_3,
             bool V_4)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  conv.u
    IL_0003:  stloc.0
    IL_0004:  ldc.i4.0
    IL_0005:  stloc.1
    IL_0006:  br.s       IL_001b

    IL_0008:  nop
    IL_0009:  ldc.i4.8
    IL_000a:  conv.i
    IL_000b:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0010:  stloc.2
    IL_0011:  ldloc.2
    IL_0012:  ldloc.0
    IL_0013:  stind.i
    IL_0014:  ldloc.2
    IL_0015:  stloc.0
    IL_0016:  nop
    IL_0017:  ldloc.1
    IL_0018:  ldc.i4.1
    IL_0019:  add
    IL_001a:  stloc.1
    IL_001b:  ldloc.1
    IL_001c:  ldc.i4.3
    IL_001d:  clt
    IL_001f:  stloc.3
    IL_0020:  ldloc.3
    IL_0021:  brtrue.s   IL_0008

    IL_0023:  br.s       IL_002f

    IL_0025:  ldloc.0
    IL_0026:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_002b:  nop
    IL_002c:  ldloc.0
    IL_002d:  ldind.i
    IL_002e:  stloc.0
    IL_002f:  ldloc.0
    IL_0030:  ldc.i4.0
    IL_0031:  conv.u
    IL_0032:  ceq
    IL_0034:  ldc.i4.0
    IL_0035:  ceq
    IL_0037:  stloc.s    V_4
    IL_0039:  ldloc.s    V_4
    IL_003b:  brtrue.s   IL_0025

    IL_003d:  ret
  } // end of method Faulty::ListIsFreedFromItsHead

  .method private hidebysig static void  RefOutlivesBlock() cil managed
  {
    .maxstack  2
    .locals init (native int V_0,
             int32& V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::AllocCoTaskMem(int32)
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  stloc.1
    IL_000a:  call       void [System.Runtime]System.GC::Collect()
    IL_000f:  nop
    IL_0010:  ldloc.0
    IL_0011:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::FreeCoTaskMem(native int)
    IL_0016:  nop
    IL_0017:  ldloc.1
    IL_0018:  ldc.i4.1
    IL_0019:  stind.i4
    IL_001a:  ret
  } // end of method Faulty::RefOutlivesBlock

  .method private hidebysig static void  SafeHandleIsDisposed() cil managed
  {
    .maxstack  2
    .locals init (native int V_0,
             class Block V_1)
    IL_0000:  nop
    IL_0001:  newobj     instance void Block::.ctor()
    IL_0006:  stloc.1
    .try
    {
      IL_0007:  ldloc.1
      IL_0008:  callvirt   instance native int [System.Runtime]System.Runtime.InteropServices.SafeHandle::DangerousGetHandle()
      IL_000d:  stloc.0
      IL_000e:  leave.s    IL_001b

    }  // end .try
    finally
    {
      IL_0010:  ldloc.1
      IL_0011:  brfalse.s  IL_001a

      IL_0013:  ldloc.1
      IL_0014:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0019:  nop
      IL_001a:  endfinally
    }  // end handler
    IL_001b:  ldloc.0
    IL_001c:  ldc.i4.1
    IL_001d:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::WriteByte(native int,
                                                                                                                uint8)
    IL_0022:  nop
    IL_0023:  ret
  } // end of method Faulty::SafeHandleIsDisposed

  .method private hidebysig static void  SafeHandleIsFinalized() cil managed
  {
    .maxstack  2
    .locals init (native int V_0)
    IL_0000:  nop
    IL_0001:  newobj     instance void Block::.ctor()
    IL_0006:  call       instance native int [System.Runtime]System.Runtime.InteropServices.SafeHandle::DangerousGetHandle()
    IL_000b:  stloc.0
    IL_000c:  call       void Faulty::Work()
    IL_0011:  nop
    IL_0012:  ldloc.0
    IL_0013:  ldc.i4.1
    IL_0014:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::WriteByte(native int,
                                                                                                                uint8)
    IL_0019:  nop
    IL_001a:  ret
  } // end of method Faulty::SafeHandleIsFinalized

  .method private hidebysig static void  OwnerDiesInItsOwnMethod() cil managed
  {
    .maxstack  8
    IL_0000:  newobj     instance void Native::.ctor()
    IL_0005:  call       instance int32 Native::First()
    IL_000a:  conv.i8
    IL_000b:  call       void Faulty::Show(int64)
    IL_0010:  nop
    IL_0011:  ret
  } // end of method Faulty::OwnerDiesInItsOwnMethod

  .method private hidebysig static int32* 
          PinnedHeapPointer() cil managed noinlining
  {
    .maxstack  8
    IL_0000:  ldc.i4.4
    IL_0001:  ldc.i4.1
    IL_0002:  call       !!0[] [System.Runtime]System.GC::AllocateArray<int32>(int32,
                                                                               bool)
    IL_0007:  ldc.i4.0
    IL_0008:  ldelema    [System.Runtime]System.Int32
    IL_000d:  call       !!0* Faulty::AddressOf<int32>(!!0&)
    IL_0012:  ret
  } // end of method Faulty::PinnedHeapPointer

  .method private hidebysig static int32* 
          OrphanPointer() cil managed noinlining
  {
    .maxstack  8
    IL_0000:  ldc.i4.4
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  ldc.i4.0
    IL_0007:  ldelema    [System.Runtime]System.Int32
    IL_000c:  call       !!0* Faulty::AddressOf<int32>(!!0&)
    IL_0011:  ret
  } // end of method Faulty::OrphanPointer

  .method private hidebysig static void  PinnedHeapArrayIsCollected() cil managed
  {
    .maxstack  2
    .locals init (int32* V_0)
    IL_0000:  nop
    IL_0001:  call       int32* Faulty::PinnedHeapPointer()
    IL_0006:  stloc.0
    IL_0007:  call       void [System.Runtime]System.GC::Collect()
    IL_000c:  nop
    IL_000d:  ldloc.0
    IL_000e:  ldc.i4.1
    IL_000f:  stind.i4
    IL_0010:  ret
  } // end of method Faulty::PinnedHeapArrayIsCollected

  .method private hidebysig static void  ArrayIsCollected() cil managed
  {
    .maxstack  2
    .locals init (int32* V_0)
    IL_0000:  nop
    IL_0001:  call       int32* Faulty::OrphanPointer()
    IL_0006:  stloc.0
    IL_0007:  call       void [System.Runtime]System.GC::Collect()
    IL_000c:  nop
    IL_000d:  ldloc.0
    IL_000e:  ldc.i4.1
    IL_000f:  stind.i4
    IL_0010:  ret
  } // end of method Faulty::ArrayIsCollected

  .method private hidebysig static !!T  Forge<T>(native int* block,
                                                 [opt] int32 length) cil managed
  {
    .param [2] = int32(0x00000000)
    .maxstack  3
    .locals init (native int V_0,
             native int& V_1,
             native int& V_2,
             native int V_3,
             native int V_4,
             [System.Runtime]System.RuntimeTypeHandle V_5,
             !!T V_6)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  sizeof     [System.Runtime]System.IntPtr
    IL_0008:  add
    IL_0009:  stloc.1
    IL_000a:  ldarg.0
    IL_000b:  ldc.i4.2
    IL_000c:  conv.i
    IL_000d:  sizeof     [System.Runtime]System.IntPtr
    IL_0013:  mul
    IL_0014:  add
    IL_0015:  stloc.2
    IL_0016:  ldtoken    !!T
    IL_001b:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0020:  callvirt   instance [System.Runtime]System.RuntimeTypeHandle [System.Runtime]System.Type::get_TypeHandle()
    IL_0025:  stloc.s    V_5
    IL_0027:  ldloca.s   V_5
    IL_0029:  call       instance native int [System.Runtime]System.RuntimeTypeHandle::get_Value()
    IL_002e:  stloc.3
    IL_002f:  ldarg.1
    IL_0030:  conv.i
    IL_0031:  stloc.s    V_4
    IL_0033:  ldloc.1
    IL_0034:  ldloc.3
    IL_0035:  stind.i
    IL_0036:  ldloc.2
    IL_0037:  ldloc.s    V_4
    IL_0039:  stind.i
    IL_003a:  ldarg.0
    IL_003b:  sizeof     [System.Runtime]System.IntPtr
    IL_0041:  add
    IL_0042:  stloc.0
    IL_0043:  ldloca.s   V_0
    IL_0045:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<native int,!!0>(!!0&)
    IL_004a:  ldobj      !!T
    IL_004f:  stloc.s    V_6
    IL_0051:  br.s       IL_0053

    IL_0053:  ldloc.s    V_6
    IL_0055:  ret
  } // end of method Faulty::Forge

  .method private hidebysig static native int* 
          Zeroed() cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.s   96
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_0008:  ret
  } // end of method Faulty::Zeroed

  .method private hidebysig static void  ForgedObjectIsFreed() cil managed
  {
    .maxstack  2
    .locals init (native int* V_0,
             class Body V_1)
    IL_0000:  nop
    IL_0001:  call       native int* Faulty::Zeroed()
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  ldc.i4.0
    IL_0009:  call       !!0 Faulty::Forge<class Body>(native int*,
                                                       int32)
    IL_000e:  stloc.1
    IL_000f:  ldloc.1
    IL_0010:  ldc.i4.1
    IL_0011:  stfld      int32 Body::Mass
    IL_0016:  ldloc.0
    IL_0017:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_001c:  nop
    IL_001d:  ldloc.1
    IL_001e:  ldfld      int32 Body::Mass
    IL_0023:  conv.i8
    IL_0024:  call       void Faulty::Show(int64)
    IL_0029:  nop
    IL_002a:  ret
  } // end of method Faulty::ForgedObjectIsFreed

  .method private hidebysig static void  ForgedArrayIsFreed() cil managed
  {
    .maxstack  3
    .locals init (native int* V_0,
             int32[] V_1)
    IL_0000:  nop
    IL_0001:  call       native int* Faulty::Zeroed()
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  ldc.i4.4
    IL_0009:  call       !!0 Faulty::Forge<int32[]>(native int*,
                                                    int32)
    IL_000e:  stloc.1
    IL_000f:  ldloc.0
    IL_0010:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0015:  nop
    IL_0016:  ldloc.1
    IL_0017:  ldc.i4.1
    IL_0018:  ldc.i4.1
    IL_0019:  stelem.i4
    IL_001a:  ret
  } // end of method Faulty::ForgedArrayIsFreed

  .method private hidebysig static void  ForgedStringIsFreed() cil managed
  {
    .maxstack  2
    .locals init (native int* V_0,
             string V_1)
    IL_0000:  nop
    IL_0001:  call       native int* Faulty::Zeroed()
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  ldc.i4.4
    IL_0009:  call       !!0 Faulty::Forge<string>(native int*,
                                                   int32)
    IL_000e:  stloc.1
    IL_000f:  ldloc.0
    IL_0010:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0015:  nop
    IL_0016:  ldloc.1
    IL_0017:  call       void [System.Console]System.Console::WriteLine(string)
    IL_001c:  nop
    IL_001d:  ret
  } // end of method Faulty::ForgedStringIsFreed

  .method private hidebysig static void  ForgedObjectIsCalled() cil managed
  {
    .maxstack  2
    .locals init (native int* V_0,
             object V_1)
    IL_0000:  nop
    IL_0001:  call       native int* Faulty::Zeroed()
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  ldc.i4.0
    IL_0009:  call       !!0 Faulty::Forge<class Body>(native int*,
                                                       int32)
    IL_000e:  stloc.1
    IL_000f:  ldloc.0
    IL_0010:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0015:  nop
    IL_0016:  ldloc.1
    IL_0017:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_001c:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0021:  nop
    IL_0022:  ret
  } // end of method Faulty::ForgedObjectIsCalled

  .method private hidebysig static void  ForgedArrayIsTooLong() cil managed
  {
    .maxstack  8
    IL_0000:  call       native int* Faulty::Zeroed()
    IL_0005:  ldc.i4.s   20
    IL_0007:  call       !!0 Faulty::Forge<int64[]>(native int*,
                                                    int32)
    IL_000c:  ldc.i4.s   19
    IL_000e:  ldc.i4.1
    IL_000f:  conv.i8
    IL_0010:  stelem.i8
    IL_0011:  ret
  } // end of method Faulty::ForgedArrayIsTooLong

  .method private hidebysig static void  FreedTwiceInALoop() cil managed
  {
    .maxstack  2
    .locals init (void* V_0,
             int32 V_1,
             bool V_2)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldc.i4.0
    IL_000a:  stloc.1
    IL_000b:  br.s       IL_0018

    IL_000d:  ldloc.0
    IL_000e:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0013:  nop
    IL_0014:  ldloc.1
    IL_0015:  ldc.i4.1
    IL_0016:  add
    IL_0017:  stloc.1
    IL_0018:  ldloc.1
    IL_0019:  ldc.i4.2
    IL_001a:  clt
    IL_001c:  stloc.2
    IL_001d:  ldloc.2
    IL_001e:  brtrue.s   IL_000d

    IL_0020:  ret
  } // end of method Faulty::FreedTwiceInALoop

  .method private hidebysig static void  FreedAgainAfterReuse() cil managed
  {
    .maxstack  1
    .locals init (void* V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_000f:  nop
    IL_0010:  ldc.i4.8
    IL_0011:  conv.i
    IL_0012:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0017:  pop
    IL_0018:  ldloc.0
    IL_0019:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_001e:  nop
    IL_001f:  ret
  } // end of method Faulty::FreedAgainAfterReuse

  .method private hidebysig static void  FreedAfterRealloc() cil managed
  {
    .maxstack  2
    .locals init (native int V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  ldc.i4     0x320
    IL_000e:  conv.i
    IL_000f:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::ReAllocHGlobal(native int,
                                                                                                                           native int)
    IL_0014:  pop
    IL_0015:  ldloc.0
    IL_0016:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
    IL_001b:  nop
    IL_001c:  ret
  } // end of method Faulty::FreedAfterRealloc

  .method private hidebysig static void  ReallocAfterFree() cil managed
  {
    .maxstack  2
    .locals init (void* V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_000f:  nop
    IL_0010:  ldloc.0
    IL_0011:  ldc.i4.s   16
    IL_0013:  conv.i
    IL_0014:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Realloc(void*,
                                                                                                                    native uint)
    IL_0019:  pop
    IL_001a:  ret
  } // end of method Faulty::ReallocAfterFree

  .method private hidebysig static void  CursorIsFreed() cil managed
  {
    .maxstack  3
    .locals init (uint8* V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  dup
    IL_000b:  ldc.i4.1
    IL_000c:  add
    IL_000d:  stloc.0
    IL_000e:  ldc.i4.1
    IL_000f:  stind.i1
    IL_0010:  ldloc.0
    IL_0011:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0016:  nop
    IL_0017:  ret
  } // end of method Faulty::CursorIsFreed

  .method private hidebysig static void  StackIsFreed() cil managed
  {
    .maxstack  1
    .locals init (uint8* V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  conv.u
    IL_0003:  localloc
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_000c:  nop
    IL_000d:  ret
  } // end of method Faulty::StackIsFreed

  .method private hidebysig static void  ArrayIsFreed() cil managed
  {
    .maxstack  2
    .locals init (uint8* V_0,
             uint8[] pinned V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  newarr     [System.Runtime]System.Byte
    IL_0007:  dup
    IL_0008:  stloc.1
    IL_0009:  brfalse.s  IL_0010

    IL_000b:  ldloc.1
    IL_000c:  ldlen
    IL_000d:  conv.i4
    IL_000e:  brtrue.s   IL_0015

    IL_0010:  ldc.i4.0
    IL_0011:  conv.u
    IL_0012:  stloc.0
    IL_0013:  br.s       IL_001e

    IL_0015:  ldloc.1
    IL_0016:  ldc.i4.0
    IL_0017:  ldelema    [System.Runtime]System.Byte
    IL_001c:  conv.u
    IL_001d:  stloc.0
    IL_001e:  ldloc.0
    IL_001f:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
    IL_0024:  nop
    IL_0025:  ldnull
    IL_0026:  stloc.1
    IL_0027:  ret
  } // end of method Faulty::ArrayIsFreed

  .method private hidebysig static void  HandleIsFreedAsMemory() cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "x"
    IL_0005:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object)
    IL_000a:  call       native int [System.Runtime]System.Runtime.InteropServices.GCHandle::op_Explicit([System.Runtime]System.Runtime.InteropServices.GCHandle)
    IL_000f:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
    IL_0014:  nop
    IL_0015:  ret
  } // end of method Faulty::HandleIsFreedAsMemory

  .method private hidebysig static void  AlignedBlockToPlainFree() cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.s   64
    IL_0002:  conv.i
    IL_0003:  ldc.i4.s   64
    IL_0005:  conv.i
    IL_0006:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AlignedAlloc(native uint,
                                                                                                                         native uint)
    IL_000b:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0010:  nop
    IL_0011:  ret
  } // end of method Faulty::AlignedBlockToPlainFree

  .method private hidebysig static void  StringToWrongAllocator() cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "text"
    IL_0005:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::StringToCoTaskMemUTF8(string)
    IL_000a:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
    IL_000f:  nop
    IL_0010:  ret
  } // end of method Faulty::StringToWrongAllocator

  .method private hidebysig static void  DisposeOne() cil managed noinlining
  {
    .maxstack  8
    IL_0000:  newobj     instance void Careless::.ctor()
    IL_0005:  call       instance void Careless::Dispose()
    IL_000a:  nop
    IL_000b:  ret
  } // end of method Faulty::DisposeOne

  .method private hidebysig static void  FinalizerIsNotSuppressed() cil managed
  {
    .maxstack  8
    IL_0000:  nop
    IL_0001:  call       void Faulty::DisposeOne()
    IL_0006:  nop
    IL_0007:  call       void Faulty::Finish()
    IL_000c:  nop
    IL_000d:  ret
  } // end of method Faulty::FinalizerIsNotSuppressed

  .method private hidebysig static void  SegmentIsStillRegistered() cil managed
  {
    .maxstack  6
    .locals init (native int* V_0)
    IL_0000:  nop
    IL_0001:  call       native int* Faulty::Zeroed()
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  ldc.i4.s   9
    IL_000a:  call       !!0 Faulty::Forge<int64[]>(native int*,
                                                    int32)
    IL_000f:  pop
    IL_0010:  ldtoken    [System.Runtime]System.GC
    IL_0015:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_001a:  ldstr      "_RegisterFrozenSegment"
    IL_001f:  ldc.i4.s   40
    IL_0021:  call       instance [System.Runtime]System.Reflection.MethodInfo [System.Runtime]System.Type::GetMethod(string,
                                                                                                                      [System.Runtime]System.Reflection.BindingFlags)
    IL_0026:  ldnull
    IL_0027:  ldc.i4.2
    IL_0028:  newarr     [System.Runtime]System.Object
    IL_002d:  dup
    IL_002e:  ldc.i4.0
    IL_002f:  ldloc.0
    IL_0030:  box        [System.Runtime]System.IntPtr
    IL_0035:  stelem.ref
    IL_0036:  dup
    IL_0037:  ldc.i4.1
    IL_0038:  ldc.i4.s   96
    IL_003a:  conv.i
    IL_003b:  box        [System.Runtime]System.IntPtr
    IL_0040:  stelem.ref
    IL_0041:  callvirt   instance object [System.Runtime]System.Reflection.MethodBase::Invoke(object,
                                                                                              object[])
    IL_0046:  pop
    IL_0047:  ldloc.0
    IL_0048:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_004d:  nop
    IL_004e:  ret
  } // end of method Faulty::SegmentIsStillRegistered

  .method private hidebysig static void  CopyIsFreedToo() cil managed
  {
    .maxstack  1
    .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0,
             [System.Runtime]System.Runtime.InteropServices.GCHandle V_1)
    IL_0000:  nop
    IL_0001:  ldstr      "x"
    IL_0006:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object)
    IL_000b:  stloc.0
    IL_000c:  ldloc.0
    IL_000d:  stloc.1
    IL_000e:  ldloca.s   V_0
    IL_0010:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_0015:  nop
    IL_0016:  ldloca.s   V_1
    IL_0018:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_001d:  nop
    IL_001e:  ret
  } // end of method Faulty::CopyIsFreedToo

  .method private hidebysig static void  CookieOutlivesHandle() cil managed
  {
    .maxstack  1
    .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0,
             native int V_1,
             [System.Runtime]System.Runtime.InteropServices.GCHandle V_2)
    IL_0000:  nop
    IL_0001:  ldstr      "x"
    IL_0006:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object)
    IL_000b:  stloc.0
    IL_000c:  ldloc.0
    IL_000d:  call       native int [System.Runtime]System.Runtime.InteropServices.GCHandle::op_Explicit([System.Runtime]System.Runtime.InteropServices.GCHandle)
    IL_0012:  stloc.1
    IL_0013:  ldloca.s   V_0
    IL_0015:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_001a:  nop
    IL_001b:  ldstr      "y"
    IL_0020:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object)
    IL_0025:  pop
    IL_0026:  ldloc.1
    IL_0027:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::FromIntPtr(native int)
    IL_002c:  stloc.2
    IL_002d:  ldloca.s   V_2
    IL_002f:  call       instance object [System.Runtime]System.Runtime.InteropServices.GCHandle::get_Target()
    IL_0034:  call       void [System.Console]System.Console::WriteLine(object)
    IL_0039:  nop
    IL_003a:  ret
  } // end of method Faulty::CookieOutlivesHandle

  .method private hidebysig static void  SlotIsReadAfterFree() cil managed
  {
    .maxstack  1
    .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0,
             void* V_1)
    IL_0000:  nop
    IL_0001:  ldstr      "x"
    IL_0006:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object)
    IL_000b:  stloc.0
    IL_000c:  ldloc.0
    IL_000d:  call       native int [System.Runtime]System.Runtime.InteropServices.GCHandle::op_Explicit([System.Runtime]System.Runtime.InteropServices.GCHandle)
    IL_0012:  stloc.1
    IL_0013:  ldloca.s   V_0
    IL_0015:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_001a:  nop
    IL_001b:  ldloc.1
    IL_001c:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::Read<object>(void*)
    IL_0021:  call       void [System.Console]System.Console::WriteLine(object)
    IL_0026:  nop
    IL_0027:  ret
  } // end of method Faulty::SlotIsReadAfterFree

  .method private hidebysig static void  FinalizerFreesTheHandle() cil managed
  {
    .maxstack  1
    .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  newobj     instance void Pinner::.ctor(object)
    IL_000c:  ldfld      [System.Runtime]System.Runtime.InteropServices.GCHandle Pinner::Pin
    IL_0011:  stloc.0
    IL_0012:  call       void Faulty::Work()
    IL_0017:  nop
    IL_0018:  ldloca.s   V_0
    IL_001a:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
    IL_001f:  conv.i8
    IL_0020:  call       void Faulty::Show(int64)
    IL_0025:  nop
    IL_0026:  ret
  } // end of method Faulty::FinalizerFreesTheHandle

  .method private hidebysig static void  HandleInAList() cil managed
  {
    .maxstack  3
    .locals init ([System.Collections]System.Collections.Generic.List`1<[System.Runtime]System.Runtime.InteropServices.GCHandle> V_0,
             int32 V_1,
             [System.Collections]System.Collections.Generic.List`1<[System.Runtime]System.Runtime.InteropServices.GCHandle> V_2,
             [System.Runtime]System.Span`1<[System.Runtime]System.Runtime.InteropServices.GCHandle> V_3,
             [System.Runtime]System.Runtime.InteropServices.GCHandle V_4)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  stloc.1
    IL_0003:  ldloc.1
    IL_0004:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<[System.Runtime]System.Runtime.InteropServices.GCHandle>::.ctor(int32)
    IL_0009:  stloc.2
    IL_000a:  ldloc.2
    IL_000b:  ldloc.1
    IL_000c:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::SetCount<[System.Runtime]System.Runtime.InteropServices.GCHandle>([System.Collections]System.Collections.Generic.List`1<!!0>,
                                                                                                                                                                                   int32)
    IL_0011:  nop
    IL_0012:  ldloc.2
    IL_0013:  call       [System.Runtime]System.Span`1<!!0> [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::AsSpan<[System.Runtime]System.Runtime.InteropServices.GCHandle>([System.Collections]System.Collections.Generic.List`1<!!0>)
    IL_0018:  stloc.3
    IL_0019:  ldloca.s   V_3
    IL_001b:  ldc.i4.0
    IL_001c:  call       instance !0& [System.Runtime]System.Span`1<[System.Runtime]System.Runtime.InteropServices.GCHandle>::get_Item(int32)
    IL_0021:  ldc.i4.1
    IL_0022:  newarr     [System.Runtime]System.Int32
    IL_0027:  ldc.i4.3
    IL_0028:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_002d:  stobj      [System.Runtime]System.Runtime.InteropServices.GCHandle
    IL_0032:  ldloc.2
    IL_0033:  stloc.0
    IL_0034:  ldloc.0
    IL_0035:  ldc.i4.0
    IL_0036:  callvirt   instance !0 [System.Collections]System.Collections.Generic.List`1<[System.Runtime]System.Runtime.InteropServices.GCHandle>::get_Item(int32)
    IL_003b:  stloc.s    V_4
    IL_003d:  ldloca.s   V_4
    IL_003f:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_0044:  nop
    IL_0045:  ldloc.0
    IL_0046:  ldc.i4.0
    IL_0047:  callvirt   instance !0 [System.Collections]System.Collections.Generic.List`1<[System.Runtime]System.Runtime.InteropServices.GCHandle>::get_Item(int32)
    IL_004c:  stloc.s    V_4
    IL_004e:  ldloca.s   V_4
    IL_0050:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
    IL_0055:  conv.i8
    IL_0056:  call       void Faulty::Show(int64)
    IL_005b:  nop
    IL_005c:  ret
  } // end of method Faulty::HandleInAList

  .method private hidebysig static void  TargetIsSetAfterFree() cil managed
  {
    .maxstack  2
    .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0,
             [System.Runtime]System.Runtime.InteropServices.GCHandle V_1)
    IL_0000:  nop
    IL_0001:  ldnull
    IL_0002:  ldc.i4.0
    IL_0003:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  stloc.1
    IL_000b:  ldloca.s   V_0
    IL_000d:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_0012:  nop
    IL_0013:  ldloca.s   V_1
    IL_0015:  ldstr      "x"
    IL_001a:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::set_Target(object)
    IL_001f:  nop
    IL_0020:  ret
  } // end of method Faulty::TargetIsSetAfterFree

  .method private hidebysig static void  MemoryHandleIsCopied() cil managed
  {
    .maxstack  1
    .locals init ([System.Runtime]System.Buffers.MemoryHandle V_0,
             [System.Runtime]System.Buffers.MemoryHandle V_1,
             [System.Runtime]System.Memory`1<int32> V_2)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  call       [System.Runtime]System.Memory`1<!!0> [System.Memory]System.MemoryExtensions::AsMemory<int32>(!!0[])
    IL_000c:  stloc.2
    IL_000d:  ldloca.s   V_2
    IL_000f:  call       instance [System.Runtime]System.Buffers.MemoryHandle [System.Runtime]System.Memory`1<int32>::Pin()
    IL_0014:  stloc.0
    IL_0015:  ldloc.0
    IL_0016:  stloc.1
    IL_0017:  ldloca.s   V_0
    IL_0019:  call       instance void [System.Runtime]System.Buffers.MemoryHandle::Dispose()
    IL_001e:  nop
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance void [System.Runtime]System.Buffers.MemoryHandle::Dispose()
    IL_0026:  nop
    IL_0027:  ret
  } // end of method Faulty::MemoryHandleIsCopied

  .method private hidebysig static void  TypedHandleIsCopied() cil managed
  {
    .maxstack  2
    .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle`1<string> V_0,
             [System.Runtime]System.Runtime.InteropServices.GCHandle`1<string> V_1)
    IL_0000:  nop
    IL_0001:  ldloca.s   V_0
    IL_0003:  ldstr      "x"
    IL_0008:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle`1<string>::.ctor(!0)
    IL_000d:  ldloc.0
    IL_000e:  stloc.1
    IL_000f:  ldloca.s   V_0
    IL_0011:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle`1<string>::Dispose()
    IL_0016:  nop
    IL_0017:  ldloca.s   V_1
    IL_0019:  call       instance !0 [System.Runtime]System.Runtime.InteropServices.GCHandle`1<string>::get_Target()
    IL_001e:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0023:  nop
    IL_0024:  ret
  } // end of method Faulty::TypedHandleIsCopied

  .method private hidebysig static int32* 
          AddressOfLocal() cil managed
  {
    .maxstack  1
    .locals init (int32 V_0,
             int32* V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  stloc.0
    IL_0003:  ldloca.s   V_0
    IL_0005:  conv.u
    IL_0006:  stloc.1
    IL_0007:  br.s       IL_0009

    IL_0009:  ldloc.1
    IL_000a:  ret
  } // end of method Faulty::AddressOfLocal

  .method private hidebysig static int32* 
          AddressOfCopy(class Point point) cil managed
  {
    .maxstack  8
    IL_0000:  ldarga.s   point
    IL_0002:  call       instance int32* Point::AddressOfY()
    IL_0007:  ret
  } // end of method Faulty::AddressOfCopy

  .method private hidebysig static [System.Runtime]System.Span`1<int32> 
          SpanOfLocal() cil managed
  {
    .maxstack  2
    .locals init (class Four V_0,
             [System.Runtime]System.Span`1<int32> V_1)
    IL_0000:  nop
    IL_0001:  ldloca.s   V_0
    IL_0003:  initobj    Four
    IL_0009:  ldloca.s   V_0
    IL_000b:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayFirstElementRef<class Four,int32>(!!0&)
    IL_0010:  ldc.i4.4
    IL_0011:  call       [System.Runtime]System.Span`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateSpan<int32>(!!0&,
                                                                                                                                            int32)
    IL_0016:  stloc.1
    IL_0017:  br.s       IL_0019

    IL_0019:  ldloc.1
    IL_001a:  ret
  } // end of method Faulty::SpanOfLocal

  .method private hidebysig static int32& 
          RefToLocal() cil managed
  {
    .maxstack  1
    .locals init (int32 V_0,
             int32& V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  stloc.0
    IL_0003:  ldloca.s   V_0
    IL_0005:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsRef<int32>(!!0&)
    IL_000a:  stloc.1
    IL_000b:  br.s       IL_000d

    IL_000d:  ldloc.1
    IL_000e:  ret
  } // end of method Faulty::RefToLocal

  .method private hidebysig static void  KeepLocalAndThrow() cil managed
  {
    .maxstack  1
    .locals init (int32 V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  stloc.0
    IL_0003:  ldloca.s   V_0
    IL_0005:  conv.u
    IL_0006:  stsfld     int32* Faulty::kept
    IL_000b:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor()
    IL_0010:  throw
  } // end of method Faulty::KeepLocalAndThrow

  .method private hidebysig static int32* 
          AddressOfTemporary() cil managed
  {
    .maxstack  2
    .locals init (class Point V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    Point
    IL_0008:  ldloca.s   V_0
    IL_000a:  ldc.i4.1
    IL_000b:  stfld      int32 Point::Y
    IL_0010:  ldloca.s   V_0
    IL_0012:  call       instance int32* Point::AddressOfY()
    IL_0017:  ret
  } // end of method Faulty::AddressOfTemporary

  .method private hidebysig static void  Visit(int32 depth) cil managed
  {
    .maxstack  2
    .locals init (int32 V_0,
             bool V_1)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  stloc.0
    IL_0003:  ldarg.0
    IL_0004:  ldc.i4.0
    IL_0005:  ceq
    IL_0007:  stloc.1
    IL_0008:  ldloc.1
    IL_0009:  brfalse.s  IL_0016

    IL_000b:  nop
    IL_000c:  ldloca.s   V_0
    IL_000e:  conv.u
    IL_000f:  stsfld     int32* Faulty::kept
    IL_0014:  br.s       IL_002c

    IL_0016:  ldarg.0
    IL_0017:  ldc.i4.1
    IL_0018:  sub
    IL_0019:  call       void Faulty::Visit(int32)
    IL_001e:  nop
    IL_001f:  ldsfld     int32* Faulty::kept
    IL_0024:  ldind.i4
    IL_0025:  conv.i8
    IL_0026:  call       void Faulty::Show(int64)
    IL_002b:  nop
    IL_002c:  ret
  } // end of method Faulty::Visit

  .method private hidebysig static int32 
          Alternate() cil managed
  {
    .maxstack  2
    .locals init (int32 V_0,
             int32 V_1,
             int32 V_2)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  stloc.0
    IL_0003:  ldsfld     int32* Faulty::kept
    IL_0008:  ldc.i4.0
    IL_0009:  conv.u
    IL_000a:  beq.s      IL_0014

    IL_000c:  ldsfld     int32* Faulty::kept
    IL_0011:  ldind.i4
    IL_0012:  br.s       IL_0015

    IL_0014:  ldc.i4.0
    IL_0015:  stloc.1
    IL_0016:  ldloca.s   V_0
    IL_0018:  conv.u
    IL_0019:  stsfld     int32* Faulty::kept
    IL_001e:  ldloc.1
    IL_001f:  stloc.2
    IL_0020:  br.s       IL_0022

    IL_0022:  ldloc.2
    IL_0023:  ret
  } // end of method Faulty::Alternate

  .method private hidebysig static void  LocalIsReturned() cil managed
  {
    .maxstack  8
    IL_0000:  call       int32* Faulty::AddressOfLocal()
    IL_0005:  ldind.i4
    IL_0006:  conv.i8
    IL_0007:  call       void Faulty::Show(int64)
    IL_000c:  nop
    IL_000d:  ret
  } // end of method Faulty::LocalIsReturned

  .method private hidebysig static void  ArgumentIsACopy() cil managed
  {
    .maxstack  2
    .locals init (class Point V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    Point
    IL_0008:  ldloc.0
    IL_0009:  call       int32* Faulty::AddressOfCopy(class Point)
    IL_000e:  ldc.i4.1
    IL_000f:  stind.i4
    IL_0010:  ret
  } // end of method Faulty::ArgumentIsACopy

  .method private hidebysig static void  TemporaryIsReturned() cil managed
  {
    .maxstack  8
    IL_0000:  call       int32* Faulty::AddressOfTemporary()
    IL_0005:  ldind.i4
    IL_0006:  conv.i8
    IL_0007:  call       void Faulty::Show(int64)
    IL_000c:  nop
    IL_000d:  ret
  } // end of method Faulty::TemporaryIsReturned

  .method private hidebysig static void  SpanIsReturned() cil managed
  {
    .maxstack  2
    .locals init ([System.Runtime]System.Span`1<int32> V_0)
    IL_0000:  nop
    IL_0001:  call       [System.Runtime]System.Span`1<int32> Faulty::SpanOfLocal()
    IL_0006:  stloc.0
    IL_0007:  call       void [System.Runtime]System.GC::Collect()
    IL_000c:  nop
    IL_000d:  ldloca.s   V_0
    IL_000f:  ldc.i4.1
    IL_0010:  call       instance !0& [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_0015:  ldc.i4.1
    IL_0016:  stind.i4
    IL_0017:  ret
  } // end of method Faulty::SpanIsReturned

  .method private hidebysig static void  RefIsReturned() cil managed
  {
    .maxstack  8
    IL_0000:  call       int32& Faulty::RefToLocal()
    IL_0005:  dup
    IL_0006:  ldind.i4
    IL_0007:  ldc.i4.1
    IL_0008:  add
    IL_0009:  stind.i4
    IL_000a:  ret
  } // end of method Faulty::RefIsReturned

  .method private hidebysig static void  FrameIsLeftByException() cil managed
  {
    .maxstack  1
    IL_0000:  nop
    .try
    {
      IL_0001:  nop
      IL_0002:  call       void Faulty::KeepLocalAndThrow()
      IL_0007:  nop
      IL_0008:  nop
      IL_0009:  leave.s    IL_001d

    }  // end .try
    catch [System.Runtime]System.InvalidOperationException 
    {
      IL_000b:  pop
      IL_000c:  nop
      IL_000d:  ldsfld     int32* Faulty::kept
      IL_0012:  ldind.i4
      IL_0013:  conv.i8
      IL_0014:  call       void Faulty::Show(int64)
      IL_0019:  nop
      IL_001a:  nop
      IL_001b:  leave.s    IL_001d

    }  // end handler
    IL_001d:  ret
  } // end of method Faulty::FrameIsLeftByException

  .method private hidebysig static void  DeeperCallHasReturned() cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.2
    IL_0001:  call       void Faulty::Visit(int32)
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Faulty::DeeperCallHasReturned

  .method private hidebysig static void  SameAddressInALaterCall() cil managed
  {
    .maxstack  8
    IL_0000:  call       int32 Faulty::Alternate()
    IL_0005:  call       int32 Faulty::Alternate()
    IL_000a:  add
    IL_000b:  conv.i8
    IL_000c:  call       void Faulty::Show(int64)
    IL_0011:  nop
    IL_0012:  ret
  } // end of method Faulty::SameAddressInALaterCall

  .method private hidebysig specialname static 
          [System.Runtime]System.ReadOnlySpan`1<int32> 
          get_Primes() cil managed
  {
    .maxstack  8
    IL_0000:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16_Align=4' '<PrivateImplementationDetails>'::'2EE5483384A7D2DE3994A3D7196EAE07A4D38AEABA8A0D33AD525E951F9639034'
    IL_0005:  call       [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<int32>([System.Runtime]System.RuntimeFieldHandle)
    IL_000a:  ret
  } // end of method Faulty::get_Primes

  .method private hidebysig specialname static 
          [System.Runtime]System.ReadOnlySpan`1<uint8> 
          get_Magic() cil managed
  {
    .maxstack  8
    IL_0000:  ldsflda    int32 '<PrivateImplementationDetails>'::'3BDBB4FE8397CD2B842430B39CCFF01A8663C751945EF5E9A09E267FB8B1D359'
    IL_0005:  ldc.i4.4
    IL_0006:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_000b:  ret
  } // end of method Faulty::get_Magic

  .method private hidebysig static void  LiteralThroughMemory() cil managed
  {
    .maxstack  2
    .locals init ([System.Runtime]System.Memory`1<char> V_0,
             [System.Runtime]System.Span`1<char> V_1)
    IL_0000:  ldstr      "text"
    IL_0005:  call       [System.Runtime]System.ReadOnlyMemory`1<char> [System.Memory]System.MemoryExtensions::AsMemory(string)
    IL_000a:  call       [System.Runtime]System.Memory`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::AsMemory<char>([System.Runtime]System.ReadOnlyMemory`1<!!0>)
    IL_000f:  stloc.0
    IL_0010:  ldloca.s   V_0
    IL_0012:  call       instance [System.Runtime]System.Span`1<!0> [System.Runtime]System.Memory`1<char>::get_Span()
    IL_0017:  stloc.1
    IL_0018:  ldloca.s   V_1
    IL_001a:  ldc.i4.0
    IL_001b:  call       instance !0& [System.Runtime]System.Span`1<char>::get_Item(int32)
    IL_0020:  ldc.i4.s   110
    IL_0022:  stind.i2
    IL_0023:  ret
  } // end of method Faulty::LiteralThroughMemory

  .method private hidebysig static void  LiteralThroughRef() cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "text"
    IL_0005:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_000a:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsRef<char>(!!0&)
    IL_000f:  ldc.i4.s   110
    IL_0011:  stind.i2
    IL_0012:  ret
  } // end of method Faulty::LiteralThroughRef

  .method private hidebysig static void  LiteralThatWasNotCopied() cil managed
  {
    .maxstack  2
    .locals init (char* V_0,
             char& pinned V_1)
    IL_0000:  nop
    IL_0001:  ldstr      "text"
    IL_0006:  ldc.i4.0
    IL_0007:  call       instance string [System.Runtime]System.String::Substring(int32)
    IL_000c:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0011:  dup
    IL_0012:  brtrue.s   IL_0019

    IL_0014:  pop
    IL_0015:  ldc.i4.0
    IL_0016:  conv.u
    IL_0017:  br.s       IL_0021

    IL_0019:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_001e:  stloc.1
    IL_001f:  ldloc.1
    IL_0020:  conv.u
    IL_0021:  stloc.0
    IL_0022:  ldloc.0
    IL_0023:  ldc.i4.s   110
    IL_0025:  stind.i2
    IL_0026:  ldc.i4.0
    IL_0027:  conv.u
    IL_0028:  stloc.1
    IL_0029:  ret
  } // end of method Faulty::LiteralThatWasNotCopied

  .method private hidebysig static void  LengthOfALiteral() cil managed
  {
    .maxstack  3
    .locals init (char* V_0,
             char& pinned V_1)
    IL_0000:  nop
    IL_0001:  ldstr      "text"
    IL_0006:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_000b:  stloc.1
    IL_000c:  ldloc.1
    IL_000d:  conv.u
    IL_000e:  stloc.0
    IL_000f:  ldloc.0
    IL_0010:  ldc.i4.m1
    IL_0011:  conv.i
    IL_0012:  ldc.i4.4
    IL_0013:  mul
    IL_0014:  add
    IL_0015:  ldc.i4.2
    IL_0016:  stind.i4
    IL_0017:  ldc.i4.0
    IL_0018:  conv.u
    IL_0019:  stloc.1
    IL_001a:  ret
  } // end of method Faulty::LengthOfALiteral

  .method private hidebysig static void  ConstantInts() cil managed
  {
    .maxstack  8
    IL_0000:  call       [System.Runtime]System.ReadOnlySpan`1<int32> Faulty::get_Primes()
    IL_0005:  call       !!0& [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::GetReference<int32>([System.Runtime]System.ReadOnlySpan`1<!!0>)
    IL_000a:  ldc.i4.1
    IL_000b:  stind.i4
    IL_000c:  ret
  } // end of method Faulty::ConstantInts

  .method private hidebysig static void  ConstantBytes() cil managed
  {
    .maxstack  2
    .locals init (uint8* V_0,
             uint8& pinned V_1,
             [System.Runtime]System.ReadOnlySpan`1<uint8> V_2)
    IL_0000:  nop
    IL_0001:  call       [System.Runtime]System.ReadOnlySpan`1<uint8> Faulty::get_Magic()
    IL_0006:  stloc.2
    IL_0007:  ldloca.s   V_2
    IL_0009:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.ReadOnlySpan`1<uint8>::GetPinnableReference()
    IL_000e:  stloc.1
    IL_000f:  ldloc.1
    IL_0010:  conv.u
    IL_0011:  stloc.0
    IL_0012:  ldloc.0
    IL_0013:  ldc.i4.3
    IL_0014:  add
    IL_0015:  ldc.i4.0
    IL_0016:  stind.i1
    IL_0017:  ldc.i4.0
    IL_0018:  conv.u
    IL_0019:  stloc.1
    IL_001a:  ret
  } // end of method Faulty::ConstantBytes

  .method private hidebysig static void  Utf8LiteralIsCleared() cil managed
  {
    .maxstack  2
    .locals init ([System.Runtime]System.Span`1<uint8> V_0)
    IL_0000:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' '<PrivateImplementationDetails>'::B6EE1274488C3DA824C886F2E17642716D774028CAD61C6DA0C5FA23595E8770
    IL_0005:  ldc.i4.6
    IL_0006:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_000b:  call       !!0& [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::GetReference<uint8>([System.Runtime]System.ReadOnlySpan`1<!!0>)
    IL_0010:  ldc.i4.6
    IL_0011:  call       [System.Runtime]System.Span`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateSpan<uint8>(!!0&,
                                                                                                                                            int32)
    IL_0016:  stloc.0
    IL_0017:  ldloca.s   V_0
    IL_0019:  call       instance void [System.Runtime]System.Span`1<uint8>::Clear()
    IL_001e:  nop
    IL_001f:  ret
  } // end of method Faulty::Utf8LiteralIsCleared

  .method private hidebysig static void  InNativeMemory() cil managed
  {
    .maxstack  2
    .locals init (class Body V_0,
             void* V_1)
    IL_0000:  nop
    IL_0001:  newobj     instance void Body::.ctor()
    IL_0006:  stloc.0
    IL_0007:  call       native int* Faulty::Zeroed()
    IL_000c:  stloc.1
    IL_000d:  ldloc.1
    IL_000e:  ldloc.0
    IL_000f:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::Write<class Body>(void*,
                                                                                                        !!0)
    IL_0014:  nop
    IL_0015:  ldloc.1
    IL_0016:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::Read<class Body>(void*)
    IL_001b:  ldfld      int32 Body::Mass
    IL_0020:  conv.i8
    IL_0021:  call       void Faulty::Show(int64)
    IL_0026:  nop
    IL_0027:  ldloc.0
    IL_0028:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_002d:  nop
    IL_002e:  ret
  } // end of method Faulty::InNativeMemory

  .method private hidebysig static void  StructInNativeMemory() cil managed
  {
    .maxstack  3
    .locals init ([System.Runtime]System.Span`1<class Named> V_0,
             class Named V_1,
             int32 V_2)
    IL_0000:  nop
    IL_0001:  call       native int* Faulty::Zeroed()
    IL_0006:  ldc.i4.2
    IL_0007:  call       [System.Runtime]System.Span`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateSpan<class Named>(!!0&,
                                                                                                                                                  int32)
    IL_000c:  stloc.0
    IL_000d:  ldloca.s   V_0
    IL_000f:  ldc.i4.1
    IL_0010:  call       instance !0& [System.Runtime]System.Span`1<class Named>::get_Item(int32)
    IL_0015:  ldloca.s   V_1
    IL_0017:  initobj    Named
    IL_001d:  ldloca.s   V_1
    IL_001f:  ldc.i4     0x1e240
    IL_0024:  stloc.2
    IL_0025:  ldloca.s   V_2
    IL_0027:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_002c:  stfld      string Named::Name
    IL_0031:  ldloc.1
    IL_0032:  stobj      Named
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldc.i4.1
    IL_003a:  call       instance !0& [System.Runtime]System.Span`1<class Named>::get_Item(int32)
    IL_003f:  ldfld      string Named::Name
    IL_0044:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0049:  nop
    IL_004a:  ret
  } // end of method Faulty::StructInNativeMemory

  .method private hidebysig static void  LastOfManyFields() cil managed
  {
    .maxstack  3
    .locals init (class Wide* V_0,
             class Wide V_1)
    IL_0000:  nop
    IL_0001:  call       native int* Faulty::Zeroed()
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  ldloca.s   V_1
    IL_000a:  initobj    Wide
    IL_0010:  ldloca.s   V_1
    IL_0012:  newobj     instance void Body::.ctor()
    IL_0017:  stfld      object Wide::J
    IL_001c:  ldloc.1
    IL_001d:  stobj      Wide
    IL_0022:  ldloc.0
    IL_0023:  ldobj      Wide
    IL_0028:  box        Wide
    IL_002d:  stsfld     object Faulty::garbage
    IL_0032:  ret
  } // end of method Faulty::LastOfManyFields

  .method private hidebysig static void  InAStackalloc() cil managed
  {
    .maxstack  2
    .locals init (uint8* V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  conv.u
    IL_0003:  localloc
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  newobj     instance void Body::.ctor()
    IL_000c:  stind.ref
    IL_000d:  ldloc.0
    IL_000e:  ldind.ref
    IL_000f:  call       void [System.Console]System.Console::WriteLine(object)
    IL_0014:  nop
    IL_0015:  ret
  } // end of method Faulty::InAStackalloc

  .method private hidebysig static void  InAByteArray() cil managed
  {
    .maxstack  2
    .locals init (uint8[] V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  newarr     [System.Runtime]System.Byte
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  ldc.i4.0
    IL_000a:  ldelema    [System.Runtime]System.Byte
    IL_000f:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<uint8,object>(!!0&)
    IL_0014:  newobj     instance void Body::.ctor()
    IL_0019:  stind.ref
    IL_001a:  ldloc.0
    IL_001b:  ldc.i4.0
    IL_001c:  ldelema    [System.Runtime]System.Byte
    IL_0021:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<uint8,object>(!!0&)
    IL_0026:  ldind.ref
    IL_0027:  call       void [System.Console]System.Console::WriteLine(object)
    IL_002c:  nop
    IL_002d:  ret
  } // end of method Faulty::InAByteArray

  .method private hidebysig static void  InALongField() cil managed
  {
    .maxstack  3
    .locals init (class Body V_0)
    IL_0000:  nop
    IL_0001:  newobj     instance void Body::.ctor()
    IL_0006:  dup
    IL_0007:  newobj     instance void [System.Runtime]System.Object::.ctor()
    IL_000c:  stfld      object Body::Tag
    IL_0011:  stloc.0
    IL_0012:  ldloc.0
    IL_0013:  ldloc.0
    IL_0014:  ldflda     object Body::Tag
    IL_0019:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object,int64>(!!0&)
    IL_001e:  ldind.i8
    IL_001f:  stfld      int64 Body::Cookie
    IL_0024:  ldloc.0
    IL_0025:  ldflda     int64 Body::Cookie
    IL_002a:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<int64,object>(!!0&)
    IL_002f:  ldind.ref
    IL_0030:  call       void [System.Console]System.Console::WriteLine(object)
    IL_0035:  nop
    IL_0036:  ret
  } // end of method Faulty::InALongField

  .method private hidebysig static void  WrittenIntoALongField() cil managed
  {
    .maxstack  2
    .locals init (class Body V_0)
    IL_0000:  nop
    IL_0001:  newobj     instance void Body::.ctor()
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  ldflda     int64 Body::Cookie
    IL_000d:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<int64,object>(!!0&)
    IL_0012:  ldloc.0
    IL_0013:  stind.ref
    IL_0014:  ldloc.0
    IL_0015:  ldflda     int64 Body::Cookie
    IL_001a:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<int64,object>(!!0&)
    IL_001f:  ldind.ref
    IL_0020:  call       void [System.Console]System.Console::WriteLine(object)
    IL_0025:  nop
    IL_0026:  ret
  } // end of method Faulty::WrittenIntoALongField

  .method private hidebysig static void  WrittenIntoALongLocal() cil managed
  {
    .maxstack  2
    .locals init (int64 V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  conv.i8
    IL_0003:  stloc.0
    IL_0004:  ldloca.s   V_0
    IL_0006:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<int64,object>(!!0&)
    IL_000b:  newobj     instance void Body::.ctor()
    IL_0010:  stind.ref
    IL_0011:  ldloca.s   V_0
    IL_0013:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<int64,object>(!!0&)
    IL_0018:  ldind.ref
    IL_0019:  call       void [System.Console]System.Console::WriteLine(object)
    IL_001e:  nop
    IL_001f:  ret
  } // end of method Faulty::WrittenIntoALongLocal

  .method private hidebysig static void  WrittenIntoAStaticNumber() cil managed
  {
    .maxstack  8
    IL_0000:  nop
    IL_0001:  ldsflda    native int Faulty::staticCookie
    IL_0006:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<native int,object>(!!0&)
    IL_000b:  newobj     instance void Body::.ctor()
    IL_0010:  stind.ref
    IL_0011:  ldsflda    native int Faulty::staticCookie
    IL_0016:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<native int,object>(!!0&)
    IL_001b:  ldind.ref
    IL_001c:  call       void [System.Console]System.Console::WriteLine(object)
    IL_0021:  nop
    IL_0022:  ret
  } // end of method Faulty::WrittenIntoAStaticNumber

  .method private hidebysig static void  StaticIsReadAsANumber() cil managed
  {
    .maxstack  1
    .locals init (native int V_0)
    IL_0000:  nop
    IL_0001:  call       void Faulty::Work()
    IL_0006:  nop
    IL_0007:  ldsflda    object Faulty::garbage
    IL_000c:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object,native int>(!!0&)
    IL_0011:  ldind.i
    IL_0012:  stloc.0
    IL_0013:  ldloca.s   V_0
    IL_0015:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<native int,object>(!!0&)
    IL_001a:  ldind.ref
    IL_001b:  call       void [System.Console]System.Console::WriteLine(object)
    IL_0020:  nop
    IL_0021:  ret
  } // end of method Faulty::StaticIsReadAsANumber

  .method private hidebysig static void  PinEndsWhileItIsHidden() cil managed
  {
    .maxstack  4
    .locals init (int32[] V_0,
             int32[]* V_1,
             int32* V_2,
             int32[] pinned V_3,
             int32* V_4)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  stloc.0
    IL_0008:  call       native int* Faulty::Zeroed()
    IL_000d:  stloc.1
    IL_000e:  ldloc.0
    IL_000f:  dup
    IL_0010:  stloc.3
    IL_0011:  brfalse.s  IL_0018

    IL_0013:  ldloc.3
    IL_0014:  ldlen
    IL_0015:  conv.i4
    IL_0016:  brtrue.s   IL_001d

    IL_0018:  ldc.i4.0
    IL_0019:  conv.u
    IL_001a:  stloc.2
    IL_001b:  br.s       IL_0026

    IL_001d:  ldloc.3
    IL_001e:  ldc.i4.0
    IL_001f:  ldelema    [System.Runtime]System.Int32
    IL_0024:  conv.u
    IL_0025:  stloc.2
    IL_0026:  ldloca.s   V_0
    IL_0028:  conv.u
    IL_0029:  ldloc.1
    IL_002a:  ldc.i4.8
    IL_002b:  conv.i8
    IL_002c:  ldc.i4.8
    IL_002d:  conv.i8
    IL_002e:  call       void [System.Runtime]System.Buffer::MemoryCopy(void*,
                                                                        void*,
                                                                        int64,
                                                                        int64)
    IL_0033:  nop
    IL_0034:  ldnull
    IL_0035:  stloc.3
    IL_0036:  ldloc.0
    IL_0037:  dup
    IL_0038:  stloc.3
    IL_0039:  brfalse.s  IL_0040

    IL_003b:  ldloc.3
    IL_003c:  ldlen
    IL_003d:  conv.i4
    IL_003e:  brtrue.s   IL_0046

    IL_0040:  ldc.i4.0
    IL_0041:  conv.u
    IL_0042:  stloc.s    V_4
    IL_0044:  br.s       IL_0050

    IL_0046:  ldloc.3
    IL_0047:  ldc.i4.0
    IL_0048:  ldelema    [System.Runtime]System.Int32
    IL_004d:  conv.u
    IL_004e:  stloc.s    V_4
    IL_0050:  ldloc.1
    IL_0051:  ldind.ref
    IL_0052:  ldc.i4.0
    IL_0053:  ldelem.i4
    IL_0054:  conv.i8
    IL_0055:  call       void Faulty::Show(int64)
    IL_005a:  nop
    IL_005b:  ldnull
    IL_005c:  stloc.3
    IL_005d:  ret
  } // end of method Faulty::PinEndsWhileItIsHidden

  .method private hidebysig static void  InALocalNumber() cil managed
  {
    .maxstack  1
    .locals init (object V_0,
             native int V_1)
    IL_0000:  nop
    IL_0001:  newobj     instance void Body::.ctor()
    IL_0006:  stloc.0
    IL_0007:  ldloca.s   V_0
    IL_0009:  conv.u
    IL_000a:  ldind.i
    IL_000b:  stloc.1
    IL_000c:  ldloca.s   V_1
    IL_000e:  conv.u
    IL_000f:  ldind.ref
    IL_0010:  call       void [System.Console]System.Console::WriteLine(object)
    IL_0015:  nop
    IL_0016:  ldloc.0
    IL_0017:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_001c:  nop
    IL_001d:  ret
  } // end of method Faulty::InALocalNumber

  .method private hidebysig static void  InAStaticNumber() cil managed
  {
    .maxstack  1
    .locals init (object V_0)
    IL_0000:  nop
    IL_0001:  newobj     instance void Body::.ctor()
    IL_0006:  stloc.0
    IL_0007:  ldloca.s   V_0
    IL_0009:  conv.u
    IL_000a:  ldind.i
    IL_000b:  stsfld     native int Faulty::staticCookie
    IL_0010:  ldsflda    native int Faulty::staticCookie
    IL_0015:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<native int,object>(!!0&)
    IL_001a:  ldind.ref
    IL_001b:  call       void [System.Console]System.Console::WriteLine(object)
    IL_0020:  nop
    IL_0021:  ldloc.0
    IL_0022:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0027:  nop
    IL_0028:  ret
  } // end of method Faulty::InAStaticNumber

  .method private hidebysig static void  NumberIsWrittenOverAReference() cil managed
  {
    .maxstack  2
    .locals init (object V_0,
             object V_1,
             native int V_2)
    IL_0000:  nop
    IL_0001:  newobj     instance void Body::.ctor()
    IL_0006:  stloc.0
    IL_0007:  ldnull
    IL_0008:  stloc.1
    IL_0009:  ldloca.s   V_0
    IL_000b:  conv.u
    IL_000c:  ldind.i
    IL_000d:  stloc.2
    IL_000e:  call       void Faulty::Work()
    IL_0013:  nop
    IL_0014:  ldloca.s   V_1
    IL_0016:  conv.u
    IL_0017:  ldloc.2
    IL_0018:  stind.i
    IL_0019:  ldloc.1
    IL_001a:  call       void [System.Console]System.Console::WriteLine(object)
    IL_001f:  nop
    IL_0020:  ldloc.0
    IL_0021:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0026:  nop
    IL_0027:  ret
  } // end of method Faulty::NumberIsWrittenOverAReference

  .method private hidebysig static void  CopiedAsBytes() cil managed
  {
    .maxstack  4
    .locals init (class Named V_0,
             void* V_1,
             class Named V_2,
             int32 V_3)
    IL_0000:  nop
    IL_0001:  ldloca.s   V_2
    IL_0003:  initobj    Named
    IL_0009:  ldloca.s   V_2
    IL_000b:  ldc.i4     0x1e240
    IL_0010:  stloc.3
    IL_0011:  ldloca.s   V_3
    IL_0013:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0018:  stfld      string Named::Name
    IL_001d:  ldloc.2
    IL_001e:  stloc.0
    IL_001f:  call       native int* Faulty::Zeroed()
    IL_0024:  stloc.1
    IL_0025:  ldloca.s   V_0
    IL_0027:  conv.u
    IL_0028:  ldloc.1
    IL_0029:  ldc.i4.s   96
    IL_002b:  conv.i8
    IL_002c:  sizeof     Named
    IL_0032:  conv.i8
    IL_0033:  call       void [System.Runtime]System.Buffer::MemoryCopy(void*,
                                                                        void*,
                                                                        int64,
                                                                        int64)
    IL_0038:  nop
    IL_0039:  ldloc.1
    IL_003a:  ldfld      string Named::Name
    IL_003f:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0044:  nop
    IL_0045:  ldloc.0
    IL_0046:  ldfld      string Named::Name
    IL_004b:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0050:  nop
    IL_0051:  ret
  } // end of method Faulty::CopiedAsBytes

  .method private hidebysig static void  CopiedOutAndBack() cil managed
  {
    .maxstack  3
    .locals init (class Named V_0,
             class Named V_1,
             void* V_2,
             class Named V_3,
             int32 V_4)
    IL_0000:  nop
    IL_0001:  ldloca.s   V_3
    IL_0003:  initobj    Named
    IL_0009:  ldloca.s   V_3
    IL_000b:  ldc.i4     0x1e240
    IL_0010:  stloc.s    V_4
    IL_0012:  ldloca.s   V_4
    IL_0014:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0019:  stfld      string Named::Name
    IL_001e:  ldloc.3
    IL_001f:  stloc.0
    IL_0020:  ldloca.s   V_1
    IL_0022:  initobj    Named
    IL_0028:  call       native int* Faulty::Zeroed()
    IL_002d:  stloc.2
    IL_002e:  ldloc.2
    IL_002f:  ldloca.s   V_0
    IL_0031:  conv.u
    IL_0032:  ldc.i4.s   16
    IL_0034:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::CopyBlock(void*,
                                                                                                void*,
                                                                                                uint32)
    IL_0039:  nop
    IL_003a:  call       void Faulty::Work()
    IL_003f:  nop
    IL_0040:  ldloca.s   V_1
    IL_0042:  conv.u
    IL_0043:  ldloc.2
    IL_0044:  ldc.i4.s   16
    IL_0046:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::CopyBlock(void*,
                                                                                                void*,
                                                                                                uint32)
    IL_004b:  nop
    IL_004c:  ldloc.1
    IL_004d:  ldfld      string Named::Name
    IL_0052:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0057:  nop
    IL_0058:  ldloc.0
    IL_0059:  ldfld      string Named::Name
    IL_005e:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0063:  nop
    IL_0064:  ret
  } // end of method Faulty::CopiedOutAndBack

  .method private hidebysig static void  CopiedOutAsASpan() cil managed
  {
    .maxstack  2
    .locals init ([System.Runtime]System.Span`1<object> V_0)
    IL_0000:  nop
    IL_0001:  call       native int* Faulty::Zeroed()
    IL_0006:  ldc.i4.2
    IL_0007:  call       [System.Runtime]System.Span`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateSpan<object>(!!0&,
                                                                                                                                             int32)
    IL_000c:  stloc.0
    IL_000d:  ldloca.s   V_0
    IL_000f:  ldc.i4.1
    IL_0010:  call       instance !0& [System.Runtime]System.Span`1<object>::get_Item(int32)
    IL_0015:  newobj     instance void Body::.ctor()
    IL_001a:  stind.ref
    IL_001b:  ldloca.s   V_0
    IL_001d:  call       instance !0[] [System.Runtime]System.Span`1<object>::ToArray()
    IL_0022:  ldc.i4.1
    IL_0023:  ldelem.ref
    IL_0024:  call       void [System.Console]System.Console::WriteLine(object)
    IL_0029:  nop
    IL_002a:  ret
  } // end of method Faulty::CopiedOutAsASpan

  .method private hidebysig static void  InAForgedObject() cil managed
  {
    .maxstack  2
    .locals init (class Body V_0)
    IL_0000:  nop
    IL_0001:  call       native int* Faulty::Zeroed()
    IL_0006:  ldc.i4.0
    IL_0007:  call       !!0 Faulty::Forge<class Body>(native int*,
                                                       int32)
    IL_000c:  stloc.0
    IL_000d:  ldloc.0
    IL_000e:  newobj     instance void [System.Runtime]System.Object::.ctor()
    IL_0013:  stfld      object Body::Tag
    IL_0018:  ldloc.0
    IL_0019:  ldfld      object Body::Tag
    IL_001e:  call       void [System.Console]System.Console::WriteLine(object)
    IL_0023:  nop
    IL_0024:  ret
  } // end of method Faulty::InAForgedObject

  .method private hidebysig static void  InAForgedArray() cil managed
  {
    .maxstack  3
    .locals init (object[] V_0)
    IL_0000:  nop
    IL_0001:  call       native int* Faulty::Zeroed()
    IL_0006:  ldc.i4.2
    IL_0007:  call       !!0 Faulty::Forge<object[]>(native int*,
                                                     int32)
    IL_000c:  stloc.0
    IL_000d:  ldloc.0
    IL_000e:  ldc.i4.1
    IL_000f:  newobj     instance void Body::.ctor()
    IL_0014:  stelem.ref
    IL_0015:  ldloc.0
    IL_0016:  ldc.i4.1
    IL_0017:  ldelem.ref
    IL_0018:  call       void [System.Console]System.Console::WriteLine(object)
    IL_001d:  nop
    IL_001e:  ret
  } // end of method Faulty::InAForgedArray

  .method private hidebysig static void  HandleIsDropped() cil managed
  {
    .maxstack  2
    .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0)
    IL_0000:  ldc.i4.1
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  ldc.i4.3
    IL_0007:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_000c:  stloc.0
    IL_000d:  ldloca.s   V_0
    IL_000f:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
    IL_0014:  ldc.i4.3
    IL_0015:  conv.i
    IL_0016:  and
    IL_0017:  conv.i8
    IL_0018:  call       void Faulty::Show(int64)
    IL_001d:  nop
    IL_001e:  ret
  } // end of method Faulty::HandleIsDropped

  .method private hidebysig static void  MemoryHandleIsDropped() cil managed
  {
    .maxstack  1
    .locals init ([System.Runtime]System.Memory`1<int32> V_0)
    IL_0000:  ldc.i4.1
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  call       [System.Runtime]System.Memory`1<!!0> [System.Memory]System.MemoryExtensions::AsMemory<int32>(!!0[])
    IL_000b:  stloc.0
    IL_000c:  ldloca.s   V_0
    IL_000e:  call       instance [System.Runtime]System.Buffers.MemoryHandle [System.Runtime]System.Memory`1<int32>::Pin()
    IL_0013:  pop
    IL_0014:  ret
  } // end of method Faulty::MemoryHandleIsDropped

  .method private hidebysig static void  PinIsSkippedByException() cil managed
  {
    .maxstack  2
    .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0)
    IL_0000:  nop
    .try
    {
      IL_0001:  nop
      IL_0002:  ldc.i4.1
      IL_0003:  newarr     [System.Runtime]System.Int32
      IL_0008:  ldc.i4.3
      IL_0009:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                  [System.Runtime]System.Runtime.InteropServices.GCHandleType)
      IL_000e:  stloc.0
      IL_000f:  ldstr      "x"
      IL_0014:  call       int32 [System.Runtime]System.Int32::Parse(string)
      IL_0019:  pop
      IL_001a:  ldloca.s   V_0
      IL_001c:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
      IL_0021:  nop
      IL_0022:  nop
      IL_0023:  leave.s    IL_002a

    }  // end .try
    catch [System.Runtime]System.FormatException 
    {
      IL_0025:  pop
      IL_0026:  nop
      IL_0027:  nop
      IL_0028:  leave.s    IL_002a

    }  // end handler
    IL_002a:  ret
  } // end of method Faulty::PinIsSkippedByException

  .method private hidebysig static void  ProgramExitsEarly() cil managed
  {
    .maxstack  2
    .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  ldc.i4.3
    IL_0008:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_000d:  stloc.0
    IL_000e:  ldc.i4.0
    IL_000f:  call       void [System.Runtime]System.Environment::Exit(int32)
    IL_0014:  nop
    IL_0015:  ldloca.s   V_0
    IL_0017:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_001c:  nop
    IL_001d:  ret
  } // end of method Faulty::ProgramExitsEarly

  .property [System.Runtime]System.ReadOnlySpan`1<int32>
          Primes()
  {
    .get [System.Runtime]System.ReadOnlySpan`1<int32> Faulty::get_Primes()
  } // end of property Faulty::Primes
  .property [System.Runtime]System.ReadOnlySpan`1<uint8>
          Magic()
  {
    .get [System.Runtime]System.ReadOnlySpan`1<uint8> Faulty::get_Magic()
  } // end of property Faulty::Magic
} // end of class Faulty

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=7'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 7
  } // end of class '__StaticArrayInitTypeSize=7'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=16'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 16
  } // end of class '__StaticArrayInitTypeSize=16'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=16_Align=4'
         extends [System.Runtime]System.ValueType
  {
    .pack 4
    .size 16
  } // end of class '__StaticArrayInitTypeSize=16_Align=4'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' '05F9F8E076B49899968B0598A56B8D444EC564B71CEAD554A4253286944DBDC8' at I_00006C48
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16_Align=4' '2EE5483384A7D2DE3994A3D7196EAE07A4D38AEABA8A0D33AD525E951F9639034' at I_00006C58
  .field static assembly initonly int32 '3BDBB4FE8397CD2B842430B39CCFF01A8663C751945EF5E9A09E267FB8B1D359' at I_00006C68
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' B6EE1274488C3DA824C886F2E17642716D774028CAD61C6DA0C5FA23595E8770 at I_00006C70
  .method assembly hidebysig static !!TElement& 
          InlineArrayFirstElementRef<TBuffer,TElement>(!!TBuffer& buffer) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0,!!1>(!!0&)
    IL_0006:  ret
  } // end of method '<PrivateImplementationDetails>'::InlineArrayFirstElementRef

} // end of class '<PrivateImplementationDetails>'

.data cil I_00006C48 = bytearray (
                 00 00 00 00 01 00 00 00 04 00 00 00 09 00 00 00) 
.data cil I_00006C58 = bytearray (
                 02 00 00 00 03 00 00 00 05 00 00 00 07 00 00 00) 
.data cil I_00006C68 = bytearray (
                 7F 45 4C 46)                                     // .ELF
.data cil I_00006C6C = int8[4]
.data cil I_00006C70 = bytearray (
                 73 65 63 72 65 74 00)                            // secret.
