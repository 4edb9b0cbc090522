// Generated from endurance.cs. Do not edit.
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
.assembly endurance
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
.module endurance.dll
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY

.class private auto ansi sealed beforefieldinit Holder
       extends [System.Runtime]System.Object
{
  .field public int32* At
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Holder::.ctor

} // end of class Holder

.class private auto ansi sealed beforefieldinit Owner
       extends [System.Runtime]System.Object
{
  .field private initonly void* block
  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    .maxstack  1
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  ldfld      void* Owner::block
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
  } // end of method Owner::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.s   24
    IL_0003:  conv.i
    IL_0004:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0009:  stfld      void* Owner::block
    IL_000e:  ldarg.0
    IL_000f:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0014:  nop
    IL_0015:  ret
  } // end of method Owner::.ctor

} // end of class Owner

.class private abstract auto ansi sealed beforefieldinit Endurance
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Endurance/'<>c' '<>9'
    .method private hidebysig specialname rtspecialname static 
            void  .cctor() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void Endurance/'<>c'::.ctor()
      IL_0005:  stsfld     class Endurance/'<>c' Endurance/'<>c'::'<>9'
      IL_000a:  ret
    } // end of method '<>c'::.cctor

    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  nop
      IL_0007:  ret
    } // end of method '<>c'::.ctor

    .method assembly hidebysig instance void 
            '<.cctor>b__18_0'(int32 _) cil managed
    {
      .maxstack  8
      IL_0000:  ldsfld     int32[] Endurance::lasting
      IL_0005:  call       int32* Endurance::AddressOf(int32[])
      IL_000a:  pop
      IL_000b:  ret
    } // end of method '<>c'::'<.cctor>b__18_0'

    .method assembly hidebysig instance void 
            '<.cctor>b__18_1'(int32 round) cil managed
    {
      .maxstack  4
      .locals init (class Holder V_0)
      IL_0000:  ldsfld     class Holder[] Endurance::recent
      IL_0005:  ldarg.1
      IL_0006:  ldc.i4.s   64
      IL_0008:  rem
      IL_0009:  newobj     instance void Holder::.ctor()
      IL_000e:  stloc.0
      IL_000f:  ldloc.0
      IL_0010:  ldc.i4.4
      IL_0011:  newarr     [System.Runtime]System.Int32
      IL_0016:  call       int32* Endurance::AddressOf(int32[])
      IL_001b:  stfld      int32* Holder::At
      IL_0020:  ldloc.0
      IL_0021:  stelem.ref
      IL_0022:  ret
    } // end of method '<>c'::'<.cctor>b__18_1'

    .method assembly hidebysig instance void 
            '<.cctor>b__18_2'(int32 _) cil managed
    {
      .maxstack  8
      IL_0000:  ldsfld     int32[] Endurance::lasting
      IL_0005:  ldc.i4.1
      IL_0006:  ldelema    [System.Runtime]System.Int32
      IL_000b:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
      IL_0010:  stsfld     int32* Endurance::kept
      IL_0015:  ret
    } // end of method '<>c'::'<.cctor>b__18_2'

    .method assembly hidebysig instance void 
            '<.cctor>b__18_3'(int32 round) cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ldarg.1
      IL_0002:  ldc.i4.s   9
      IL_0004:  rem
      IL_0005:  add
      IL_0006:  call       void Endurance::OnTheStack(int32)
      IL_000b:  nop
      IL_000c:  ret
    } // end of method '<>c'::'<.cctor>b__18_3'

    .method assembly hidebysig instance void 
            '<.cctor>b__18_4'(int32 round) cil managed
    {
      .maxstack  4
      .locals init (int32* V_0)
      IL_0000:  nop
      IL_0001:  ldc.i4.8
      IL_0002:  conv.i
      IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
      IL_0008:  ldc.i4.8
      IL_0009:  ldarg.1
      IL_000a:  ldc.i4     0x1f4
      IL_000f:  rem
      IL_0010:  add
      IL_0011:  conv.i
      IL_0012:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Realloc(void*,
                                                                                                                      native uint)
      IL_0017:  stloc.0
      IL_0018:  ldloc.0
      IL_0019:  ldc.i4.1
      IL_001a:  stind.i4
      IL_001b:  ldloc.0
      IL_001c:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
      IL_0021:  nop
      IL_0022:  ret
    } // end of method '<>c'::'<.cctor>b__18_4'

    .method assembly hidebysig instance void 
            '<.cctor>b__18_5'(int32 _) cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0)
      IL_0000:  nop
      IL_0001:  ldc.i4.4
      IL_0002:  newarr     [System.Runtime]System.Int32
      IL_0007:  ldc.i4.3
      IL_0008:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                  [System.Runtime]System.Runtime.InteropServices.GCHandleType)
      IL_000d:  stloc.0
      IL_000e:  ldloca.s   V_0
      IL_0010:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
      IL_0015:  call       void Endurance::Increment(int32*)
      IL_001a:  nop
      IL_001b:  ldloca.s   V_0
      IL_001d:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
      IL_0022:  nop
      IL_0023:  ret
    } // end of method '<>c'::'<.cctor>b__18_5'

    .method assembly hidebysig instance void 
            '<.cctor>b__18_6'(int32 _) cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void Owner::.ctor()
      IL_0005:  pop
      IL_0006:  ret
    } // end of method '<>c'::'<.cctor>b__18_6'

    .method assembly hidebysig instance void 
            '<.cctor>b__18_7'(int32 _) cil managed
    {
      .maxstack  1
      IL_0000:  nop
      .try
      {
        IL_0001:  nop
        IL_0002:  ldsfld     int32[] Endurance::lasting
        IL_0007:  call       void Endurance::PinAndThrow(int32[])
        IL_000c:  nop
        IL_000d:  nop
        IL_000e:  leave.s    IL_0015

      }  // end .try
      catch [System.Runtime]System.InvalidOperationException 
      {
        IL_0010:  pop
        IL_0011:  nop
        IL_0012:  nop
        IL_0013:  leave.s    IL_0015

      }  // end handler
      IL_0015:  ret
    } // end of method '<>c'::'<.cctor>b__18_7'

  } // end of class '<>c'

  .field private static initonly int32[] lasting
  .field private static initonly class Holder[] recent
  .field private static int32* kept
  .field private static initonly [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>> loops
  .method private hidebysig static int32* 
          AddressOf(int32[] a) cil managed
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
    IL_0019:  nop
    IL_001a:  ldloc.0
    IL_001b:  ldc.i4.1
    IL_001c:  stind.i4
    IL_001d:  ldloc.0
    IL_001e:  stloc.2
    IL_001f:  br.s       IL_0021

    IL_0021:  ldloc.2
    IL_0022:  ret
  } // end of method Endurance::AddressOf

  .method private hidebysig static void  Increment(int32* p) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  dup
    IL_0002:  ldind.i4
    IL_0003:  ldc.i4.1
    IL_0004:  add
    IL_0005:  stind.i4
    IL_0006:  ret
  } // end of method Endurance::Increment

  .method private hidebysig static void  OnTheStack(int32 size) cil managed
  {
    .maxstack  2
    .locals init (int32 V_0,
             int32* V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  ldarg.0
    IL_0004:  conv.u
    IL_0005:  ldc.i4.4
    IL_0006:  mul.ovf.un
    IL_0007:  localloc
    IL_0009:  stloc.1
    IL_000a:  ldloca.s   V_0
    IL_000c:  conv.u
    IL_000d:  call       void Endurance::Increment(int32*)
    IL_0012:  nop
    IL_0013:  ldloc.1
    IL_0014:  call       void Endurance::Increment(int32*)
    IL_0019:  nop
    IL_001a:  ret
  } // end of method Endurance::OnTheStack

  .method private hidebysig static void  PinAndThrow(int32[] a) cil managed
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
    IL_0019:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor()
    IL_001e:  throw
  } // end of method Endurance::PinAndThrow

  .method private hidebysig static void  Main(string[] args) cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (string V_0,
             bool V_1)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldlen
    IL_0003:  brfalse.s  IL_0011

    IL_0005:  call       string [System.Console]System.Console::ReadLine()
    IL_000a:  stloc.0
    IL_000b:  ldloc.0
    IL_000c:  ldnull
    IL_000d:  cgt.un
    IL_000f:  br.s       IL_0012

    IL_0011:  ldc.i4.0
    IL_0012:  stloc.1
    IL_0013:  ldloc.1
    IL_0014:  brfalse.s  IL_003e

    IL_0016:  nop
    IL_0017:  ldsfld     [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>> Endurance::loops
    IL_001c:  ldarg.0
    IL_001d:  ldc.i4.0
    IL_001e:  ldelem.ref
    IL_001f:  callvirt   instance !1 [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::get_Item(!0)
    IL_0024:  ldloc.0
    IL_0025:  call       int32 [System.Runtime]System.Int32::Parse(string)
    IL_002a:  call       void Endurance::Repeat([System.Runtime]System.Action`1<int32>,
                                                int32)
    IL_002f:  nop
    IL_0030:  ldstr      "done"
    IL_0035:  call       void [System.Console]System.Console::WriteLine(string)
    IL_003a:  nop
    IL_003b:  nop
    IL_003c:  br.s       IL_0001

    IL_003e:  ret
  } // end of method Endurance::Main

  .method private hidebysig static void  Repeat([System.Runtime]System.Action`1<int32> loop,
                                                int32 rounds) cil managed
  {
    .maxstack  2
    .locals init (int32 V_0,
             bool V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  br.s       IL_0011

    IL_0005:  ldarg.0
    IL_0006:  ldloc.0
    IL_0007:  callvirt   instance void [System.Runtime]System.Action`1<int32>::Invoke(!0)
    IL_000c:  nop
    IL_000d:  ldloc.0
    IL_000e:  ldc.i4.1
    IL_000f:  add
    IL_0010:  stloc.0
    IL_0011:  ldloc.0
    IL_0012:  ldarg.1
    IL_0013:  clt
    IL_0015:  stloc.1
    IL_0016:  ldloc.1
    IL_0017:  brtrue.s   IL_0005

    IL_0019:  ret
  } // end of method Endurance::Repeat

  .method private hidebysig static void  Wait() cil managed
  {
    .maxstack  8
    IL_0000:  nop
    IL_0001:  ldsfld     [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>> Endurance::loops
    IL_0006:  ldstr      "pin"
    IL_000b:  callvirt   instance !1 [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::get_Item(!0)
    IL_0010:  ldc.i4     0x1388
    IL_0015:  call       void Endurance::Repeat([System.Runtime]System.Action`1<int32>,
                                                int32)
    IL_001a:  nop
    IL_001b:  ldsfld     [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>> Endurance::loops
    IL_0020:  ldstr      "stackalloc"
    IL_0025:  callvirt   instance !1 [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::get_Item(!0)
    IL_002a:  ldc.i4     0x1388
    IL_002f:  call       void Endurance::Repeat([System.Runtime]System.Action`1<int32>,
                                                int32)
    IL_0034:  nop
    IL_0035:  ret
  } // end of method Endurance::Wait

  .method private hidebysig static void  InALocal() cil managed
  {
    .maxstack  2
    .locals init (int32* V_0)
    IL_0000:  nop
    IL_0001:  ldsfld     int32[] Endurance::lasting
    IL_0006:  call       int32* Endurance::AddressOf(int32[])
    IL_000b:  stloc.0
    IL_000c:  call       void Endurance::Wait()
    IL_0011:  nop
    IL_0012:  ldloc.0
    IL_0013:  ldc.i4.2
    IL_0014:  stind.i4
    IL_0015:  ret
  } // end of method Endurance::InALocal

  .method private hidebysig static void  InAField() cil managed
  {
    .maxstack  3
    .locals init (class Holder V_0)
    IL_0000:  nop
    IL_0001:  newobj     instance void Holder::.ctor()
    IL_0006:  dup
    IL_0007:  ldsfld     int32[] Endurance::lasting
    IL_000c:  call       int32* Endurance::AddressOf(int32[])
    IL_0011:  stfld      int32* Holder::At
    IL_0016:  stloc.0
    IL_0017:  call       void Endurance::Wait()
    IL_001c:  nop
    IL_001d:  call       void [System.Runtime]System.GC::Collect()
    IL_0022:  nop
    IL_0023:  call       void Endurance::Wait()
    IL_0028:  nop
    IL_0029:  ldloc.0
    IL_002a:  ldfld      int32* Holder::At
    IL_002f:  ldc.i4.2
    IL_0030:  stind.i4
    IL_0031:  ret
  } // end of method Endurance::InAField

  .method private hidebysig static void  Packed() cil managed
  {
    .maxstack  2
    .locals init (int64 V_0)
    IL_0000:  nop
    IL_0001:  ldsfld     int32[] Endurance::lasting
    IL_0006:  call       int32* Endurance::AddressOf(int32[])
    IL_000b:  conv.u8
    IL_000c:  ldc.i4.4
    IL_000d:  shl
    IL_000e:  stloc.0
    IL_000f:  call       void Endurance::Wait()
    IL_0014:  nop
    IL_0015:  ldloc.0
    IL_0016:  ldc.i4.4
    IL_0017:  shr
    IL_0018:  conv.u
    IL_0019:  ldc.i4.2
    IL_001a:  stind.i4
    IL_001b:  ret
  } // end of method Endurance::Packed

  .method private hidebysig static void  InAStatic() cil managed
  {
    .maxstack  8
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  dup
    IL_0009:  stsfld     int32* Endurance::kept
    IL_000e:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0013:  nop
    IL_0014:  ldc.i4.4
    IL_0015:  conv.i
    IL_0016:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_001b:  pop
    IL_001c:  call       void Endurance::Wait()
    IL_0021:  nop
    IL_0022:  ldsfld     int32* Endurance::kept
    IL_0027:  ldc.i4.2
    IL_0028:  stind.i4
    IL_0029:  ret
  } // end of method Endurance::InAStatic

  .method private hidebysig static void  Lend(int32** 'to') cil managed
  {
    .maxstack  2
    .locals init (int32 V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  ldarg.0
    IL_0004:  ldloca.s   V_0
    IL_0006:  conv.u
    IL_0007:  stind.i
    IL_0008:  ret
  } // end of method Endurance::Lend

  .method private hidebysig static void  InNativeMemory() cil managed
  {
    .maxstack  2
    .locals init (int32** V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   16
    IL_0003:  conv.i
    IL_0004:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0009:  ldc.i4.3
    IL_000a:  add
    IL_000b:  stloc.0
    IL_000c:  ldloc.0
    IL_000d:  call       void Endurance::Lend(int32**)
    IL_0012:  nop
    IL_0013:  call       void Endurance::Wait()
    IL_0018:  nop
    IL_0019:  ldloc.0
    IL_001a:  ldind.i
    IL_001b:  ldc.i4.2
    IL_001c:  stind.i4
    IL_001d:  ret
  } // end of method Endurance::InNativeMemory

  .method private hidebysig static void  GoodPointersStayGood() cil managed
  {
    .maxstack  5
    .locals init (int32 V_0,
             int32** V_1,
             int32* V_2,
             int32[] pinned V_3,
             class Holder V_4,
             int32 V_5)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.2
    IL_0004:  conv.u
    IL_0005:  sizeof     int32*
    IL_000b:  mul.ovf.un
    IL_000c:  localloc
    IL_000e:  stloc.1
    IL_000f:  ldc.i4.1
    IL_0010:  newarr     [System.Runtime]System.Int32
    IL_0015:  dup
    IL_0016:  stloc.3
    IL_0017:  brfalse.s  IL_001e

    IL_0019:  ldloc.3
    IL_001a:  ldlen
    IL_001b:  conv.i4
    IL_001c:  brtrue.s   IL_0023

    IL_001e:  ldc.i4.0
    IL_001f:  conv.u
    IL_0020:  stloc.2
    IL_0021:  br.s       IL_002c

    IL_0023:  ldloc.3
    IL_0024:  ldc.i4.0
    IL_0025:  ldelema    [System.Runtime]System.Int32
    IL_002a:  conv.u
    IL_002b:  stloc.2
    IL_002c:  nop
    IL_002d:  newobj     instance void Holder::.ctor()
    IL_0032:  dup
    IL_0033:  ldloc.2
    IL_0034:  stfld      int32* Holder::At
    IL_0039:  stloc.s    V_4
    IL_003b:  ldloc.1
    IL_003c:  ldloca.s   V_0
    IL_003e:  conv.u
    IL_003f:  stind.i
    IL_0040:  ldloc.1
    IL_0041:  sizeof     int32*
    IL_0047:  add
    IL_0048:  ldc.i4.4
    IL_0049:  conv.i
    IL_004a:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_004f:  stind.i
    IL_0050:  call       void Endurance::Wait()
    IL_0055:  nop
    IL_0056:  ldloc.s    V_4
    IL_0058:  ldfld      int32* Holder::At
    IL_005d:  ldloc.1
    IL_005e:  ldind.i
    IL_005f:  ldloc.1
    IL_0060:  sizeof     int32*
    IL_0066:  add
    IL_0067:  ldind.i
    IL_0068:  ldc.i4.2
    IL_0069:  dup
    IL_006a:  stloc.s    V_5
    IL_006c:  stind.i4
    IL_006d:  ldloc.s    V_5
    IL_006f:  dup
    IL_0070:  stloc.s    V_5
    IL_0072:  stind.i4
    IL_0073:  ldloc.s    V_5
    IL_0075:  stind.i4
    IL_0076:  nop
    IL_0077:  ldnull
    IL_0078:  stloc.3
    IL_0079:  ret
  } // end of method Endurance::GoodPointersStayGood

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    .maxstack  5
    IL_0000:  ldc.i4.4
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  stsfld     int32[] Endurance::lasting
    IL_000b:  ldc.i4.s   64
    IL_000d:  newarr     Holder
    IL_0012:  stsfld     class Holder[] Endurance::recent
    IL_0017:  newobj     instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::.ctor()
    IL_001c:  dup
    IL_001d:  ldstr      "pin"
    IL_0022:  ldsfld     class Endurance/'<>c' Endurance/'<>c'::'<>9'
    IL_0027:  ldftn      instance void Endurance/'<>c'::'<.cctor>b__18_0'(int32)
    IL_002d:  newobj     instance void [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                     native int)
    IL_0032:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::set_Item(!0,
                                                                                                                                                            !1)
    IL_0037:  nop
    IL_0038:  dup
    IL_0039:  ldstr      "pin-fresh"
    IL_003e:  ldsfld     class Endurance/'<>c' Endurance/'<>c'::'<>9'
    IL_0043:  ldftn      instance void Endurance/'<>c'::'<.cctor>b__18_1'(int32)
    IL_0049:  newobj     instance void [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                     native int)
    IL_004e:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::set_Item(!0,
                                                                                                                                                            !1)
    IL_0053:  nop
    IL_0054:  dup
    IL_0055:  ldstr      "as-pointer"
    IL_005a:  ldsfld     class Endurance/'<>c' Endurance/'<>c'::'<>9'
    IL_005f:  ldftn      instance void Endurance/'<>c'::'<.cctor>b__18_2'(int32)
    IL_0065:  newobj     instance void [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                     native int)
    IL_006a:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::set_Item(!0,
                                                                                                                                                            !1)
    IL_006f:  nop
    IL_0070:  dup
    IL_0071:  ldstr      "stackalloc"
    IL_0076:  ldsfld     class Endurance/'<>c' Endurance/'<>c'::'<>9'
    IL_007b:  ldftn      instance void Endurance/'<>c'::'<.cctor>b__18_3'(int32)
    IL_0081:  newobj     instance void [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                     native int)
    IL_0086:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::set_Item(!0,
                                                                                                                                                            !1)
    IL_008b:  nop
    IL_008c:  dup
    IL_008d:  ldstr      "native"
    IL_0092:  ldsfld     class Endurance/'<>c' Endurance/'<>c'::'<>9'
    IL_0097:  ldftn      instance void Endurance/'<>c'::'<.cctor>b__18_4'(int32)
    IL_009d:  newobj     instance void [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                     native int)
    IL_00a2:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::set_Item(!0,
                                                                                                                                                            !1)
    IL_00a7:  nop
    IL_00a8:  dup
    IL_00a9:  ldstr      "handle"
    IL_00ae:  ldsfld     class Endurance/'<>c' Endurance/'<>c'::'<>9'
    IL_00b3:  ldftn      instance void Endurance/'<>c'::'<.cctor>b__18_5'(int32)
    IL_00b9:  newobj     instance void [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                     native int)
    IL_00be:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::set_Item(!0,
                                                                                                                                                            !1)
    IL_00c3:  nop
    IL_00c4:  dup
    IL_00c5:  ldstr      "finalizer"
    IL_00ca:  ldsfld     class Endurance/'<>c' Endurance/'<>c'::'<>9'
    IL_00cf:  ldftn      instance void Endurance/'<>c'::'<.cctor>b__18_6'(int32)
    IL_00d5:  newobj     instance void [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                     native int)
    IL_00da:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::set_Item(!0,
                                                                                                                                                            !1)
    IL_00df:  nop
    IL_00e0:  dup
    IL_00e1:  ldstr      "exception"
    IL_00e6:  ldsfld     class Endurance/'<>c' Endurance/'<>c'::'<>9'
    IL_00eb:  ldftn      instance void Endurance/'<>c'::'<.cctor>b__18_7'(int32)
    IL_00f1:  newobj     instance void [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                     native int)
    IL_00f6:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::set_Item(!0,
                                                                                                                                                            !1)
    IL_00fb:  nop
    IL_00fc:  stsfld     [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>> Endurance::loops
    IL_0101:  ret
  } // end of method Endurance::.cctor

} // end of class Endurance
