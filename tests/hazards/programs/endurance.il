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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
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
    IL_0006:  ret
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
      IL_000b:  leave.s    IL_0014

    }  // end .try
    finally
    {
      IL_000d:  ldarg.0
      IL_000e:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0013:  endfinally
    }  // end handler
    IL_0014:  ret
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
    IL_0014:  ret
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
      IL_0006:  ret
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
      .maxstack  8
      IL_0000:  ldsfld     class Holder[] Endurance::recent
      IL_0005:  ldarg.1
      IL_0006:  ldc.i4.s   64
      IL_0008:  rem
      IL_0009:  newobj     instance void Holder::.ctor()
      IL_000e:  dup
      IL_000f:  ldc.i4.4
      IL_0010:  newarr     [System.Runtime]System.Int32
      IL_0015:  call       int32* Endurance::AddressOf(int32[])
      IL_001a:  stfld      int32* Holder::At
      IL_001f:  stelem.ref
      IL_0020:  ret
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
      IL_000b:  ret
    } // end of method '<>c'::'<.cctor>b__18_3'

    .method assembly hidebysig instance void 
            '<.cctor>b__18_4'(int32 round) cil managed
    {
      .maxstack  4
      .locals init (int32* V_0)
      IL_0000:  ldc.i4.8
      IL_0001:  conv.i
      IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
      IL_0007:  ldc.i4.8
      IL_0008:  ldarg.1
      IL_0009:  ldc.i4     0x1f4
      IL_000e:  rem
      IL_000f:  add
      IL_0010:  conv.i
      IL_0011:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Realloc(void*,
                                                                                                                      native uint)
      IL_0016:  stloc.0
      IL_0017:  ldloc.0
      IL_0018:  ldc.i4.1
      IL_0019:  stind.i4
      IL_001a:  ldloc.0
      IL_001b:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
      IL_0020:  ret
    } // end of method '<>c'::'<.cctor>b__18_4'

    .method assembly hidebysig instance void 
            '<.cctor>b__18_5'(int32 _) cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0)
      IL_0000:  ldc.i4.4
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  ldc.i4.3
      IL_0007:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                  [System.Runtime]System.Runtime.InteropServices.GCHandleType)
      IL_000c:  stloc.0
      IL_000d:  ldloca.s   V_0
      IL_000f:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
      IL_0014:  call       void Endurance::Increment(int32*)
      IL_0019:  ldloca.s   V_0
      IL_001b:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
      IL_0020:  ret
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
      .try
      {
        IL_0000:  ldsfld     int32[] Endurance::lasting
        IL_0005:  call       void Endurance::PinAndThrow(int32[])
        IL_000a:  leave.s    IL_000f

      }  // end .try
      catch [System.Runtime]System.InvalidOperationException 
      {
        IL_000c:  pop
        IL_000d:  leave.s    IL_000f

      }  // end handler
      IL_000f:  ret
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
             int32[] pinned V_1)
    IL_0000:  ldarg.0
    IL_0001:  dup
    IL_0002:  stloc.1
    IL_0003:  brfalse.s  IL_000a

    IL_0005:  ldloc.1
    IL_0006:  ldlen
    IL_0007:  conv.i4
    IL_0008:  brtrue.s   IL_000f

    IL_000a:  ldc.i4.0
    IL_000b:  conv.u
    IL_000c:  stloc.0
    IL_000d:  br.s       IL_0018

    IL_000f:  ldloc.1
    IL_0010:  ldc.i4.0
    IL_0011:  ldelema    [System.Runtime]System.Int32
    IL_0016:  conv.u
    IL_0017:  stloc.0
    IL_0018:  ldloc.0
    IL_0019:  ldc.i4.1
    IL_001a:  stind.i4
    IL_001b:  ldloc.0
    IL_001c:  ret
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
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldarg.0
    IL_0003:  conv.u
    IL_0004:  ldc.i4.4
    IL_0005:  mul.ovf.un
    IL_0006:  localloc
    IL_0008:  ldloca.s   V_0
    IL_000a:  conv.u
    IL_000b:  call       void Endurance::Increment(int32*)
    IL_0010:  call       void Endurance::Increment(int32*)
    IL_0015:  ret
  } // end of method Endurance::OnTheStack

  .method private hidebysig static void  PinAndThrow(int32[] a) cil managed
  {
    .maxstack  2
    .locals init (int32* V_0,
             int32[] pinned V_1)
    IL_0000:  ldarg.0
    IL_0001:  dup
    IL_0002:  stloc.1
    IL_0003:  brfalse.s  IL_000a

    IL_0005:  ldloc.1
    IL_0006:  ldlen
    IL_0007:  conv.i4
    IL_0008:  brtrue.s   IL_000f

    IL_000a:  ldc.i4.0
    IL_000b:  conv.u
    IL_000c:  stloc.0
    IL_000d:  br.s       IL_0018

    IL_000f:  ldloc.1
    IL_0010:  ldc.i4.0
    IL_0011:  ldelema    [System.Runtime]System.Int32
    IL_0016:  conv.u
    IL_0017:  stloc.0
    IL_0018:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor()
    IL_001d:  throw
  } // end of method Endurance::PinAndThrow

  .method private hidebysig static void  Main(string[] args) cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (string V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldlen
    IL_0002:  brfalse.s  IL_0031

    IL_0004:  call       string [System.Console]System.Console::ReadLine()
    IL_0009:  stloc.0
    IL_000a:  ldloc.0
    IL_000b:  brfalse.s  IL_0031

    IL_000d:  ldsfld     [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>> Endurance::loops
    IL_0012:  ldarg.0
    IL_0013:  ldc.i4.0
    IL_0014:  ldelem.ref
    IL_0015:  callvirt   instance !1 [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::get_Item(!0)
    IL_001a:  ldloc.0
    IL_001b:  call       int32 [System.Runtime]System.Int32::Parse(string)
    IL_0020:  call       void Endurance::Repeat([System.Runtime]System.Action`1<int32>,
                                                int32)
    IL_0025:  ldstr      "done"
    IL_002a:  call       void [System.Console]System.Console::WriteLine(string)
    IL_002f:  br.s       IL_0000

    IL_0031:  ret
  } // end of method Endurance::Main

  .method private hidebysig static void  Repeat([System.Runtime]System.Action`1<int32> loop,
                                                int32 rounds) cil managed
  {
    .maxstack  2
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_000f

    IL_0004:  ldarg.0
    IL_0005:  ldloc.0
    IL_0006:  callvirt   instance void [System.Runtime]System.Action`1<int32>::Invoke(!0)
    IL_000b:  ldloc.0
    IL_000c:  ldc.i4.1
    IL_000d:  add
    IL_000e:  stloc.0
    IL_000f:  ldloc.0
    IL_0010:  ldarg.1
    IL_0011:  blt.s      IL_0004

    IL_0013:  ret
  } // end of method Endurance::Repeat

  .method private hidebysig static void  Wait() cil managed
  {
    .maxstack  8
    IL_0000:  ldsfld     [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>> Endurance::loops
    IL_0005:  ldstr      "pin"
    IL_000a:  callvirt   instance !1 [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::get_Item(!0)
    IL_000f:  ldc.i4     0x1388
    IL_0014:  call       void Endurance::Repeat([System.Runtime]System.Action`1<int32>,
                                                int32)
    IL_0019:  ldsfld     [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>> Endurance::loops
    IL_001e:  ldstr      "stackalloc"
    IL_0023:  callvirt   instance !1 [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::get_Item(!0)
    IL_0028:  ldc.i4     0x1388
    IL_002d:  call       void Endurance::Repeat([System.Runtime]System.Action`1<int32>,
                                                int32)
    IL_0032:  ret
  } // end of method Endurance::Wait

  .method private hidebysig static void  InALocal() cil managed
  {
    .maxstack  8
    IL_0000:  ldsfld     int32[] Endurance::lasting
    IL_0005:  call       int32* Endurance::AddressOf(int32[])
    IL_000a:  call       void Endurance::Wait()
    IL_000f:  ldc.i4.2
    IL_0010:  stind.i4
    IL_0011:  ret
  } // end of method Endurance::InALocal

  .method private hidebysig static void  InAField() cil managed
  {
    .maxstack  8
    IL_0000:  newobj     instance void Holder::.ctor()
    IL_0005:  dup
    IL_0006:  ldsfld     int32[] Endurance::lasting
    IL_000b:  call       int32* Endurance::AddressOf(int32[])
    IL_0010:  stfld      int32* Holder::At
    IL_0015:  call       void Endurance::Wait()
    IL_001a:  call       void [System.Runtime]System.GC::Collect()
    IL_001f:  call       void Endurance::Wait()
    IL_0024:  ldfld      int32* Holder::At
    IL_0029:  ldc.i4.2
    IL_002a:  stind.i4
    IL_002b:  ret
  } // end of method Endurance::InAField

  .method private hidebysig static void  Packed() cil managed
  {
    .maxstack  8
    IL_0000:  ldsfld     int32[] Endurance::lasting
    IL_0005:  call       int32* Endurance::AddressOf(int32[])
    IL_000a:  conv.u8
    IL_000b:  ldc.i4.4
    IL_000c:  shl
    IL_000d:  call       void Endurance::Wait()
    IL_0012:  ldc.i4.4
    IL_0013:  shr
    IL_0014:  conv.u
    IL_0015:  ldc.i4.2
    IL_0016:  stind.i4
    IL_0017:  ret
  } // end of method Endurance::Packed

  .method private hidebysig static void  InAStatic() cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.4
    IL_0001:  conv.i
    IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0007:  dup
    IL_0008:  stsfld     int32* Endurance::kept
    IL_000d:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0012:  ldc.i4.4
    IL_0013:  conv.i
    IL_0014:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0019:  pop
    IL_001a:  call       void Endurance::Wait()
    IL_001f:  ldsfld     int32* Endurance::kept
    IL_0024:  ldc.i4.2
    IL_0025:  stind.i4
    IL_0026:  ret
  } // end of method Endurance::InAStatic

  .method private hidebysig static void  Lend(int32** 'to') cil managed
  {
    .maxstack  2
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldarg.0
    IL_0003:  ldloca.s   V_0
    IL_0005:  conv.u
    IL_0006:  stind.i
    IL_0007:  ret
  } // end of method Endurance::Lend

  .method private hidebysig static void  InNativeMemory() cil managed
  {
    .maxstack  2
    .locals init (int32** V_0)
    IL_0000:  ldc.i4.s   16
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  ldc.i4.3
    IL_0009:  add
    IL_000a:  stloc.0
    IL_000b:  ldloc.0
    IL_000c:  call       void Endurance::Lend(int32**)
    IL_0011:  call       void Endurance::Wait()
    IL_0016:  ldloc.0
    IL_0017:  ldind.i
    IL_0018:  ldc.i4.2
    IL_0019:  stind.i4
    IL_001a:  ret
  } // end of method Endurance::InNativeMemory

  .method private hidebysig static void  GoodPointersStayGood() cil managed
  {
    .maxstack  5
    .locals init (int32 V_0,
             int32** V_1,
             int32* V_2,
             int32[] pinned V_3,
             int32 V_4)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldc.i4.2
    IL_0003:  conv.u
    IL_0004:  sizeof     int32*
    IL_000a:  mul.ovf.un
    IL_000b:  localloc
    IL_000d:  stloc.1
    IL_000e:  ldc.i4.1
    IL_000f:  newarr     [System.Runtime]System.Int32
    IL_0014:  dup
    IL_0015:  stloc.3
    IL_0016:  brfalse.s  IL_001d

    IL_0018:  ldloc.3
    IL_0019:  ldlen
    IL_001a:  conv.i4
    IL_001b:  brtrue.s   IL_0022

    IL_001d:  ldc.i4.0
    IL_001e:  conv.u
    IL_001f:  stloc.2
    IL_0020:  br.s       IL_002b

    IL_0022:  ldloc.3
    IL_0023:  ldc.i4.0
    IL_0024:  ldelema    [System.Runtime]System.Int32
    IL_0029:  conv.u
    IL_002a:  stloc.2
    IL_002b:  newobj     instance void Holder::.ctor()
    IL_0030:  dup
    IL_0031:  ldloc.2
    IL_0032:  stfld      int32* Holder::At
    IL_0037:  ldloc.1
    IL_0038:  ldloca.s   V_0
    IL_003a:  conv.u
    IL_003b:  stind.i
    IL_003c:  ldloc.1
    IL_003d:  sizeof     int32*
    IL_0043:  add
    IL_0044:  ldc.i4.4
    IL_0045:  conv.i
    IL_0046:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_004b:  stind.i
    IL_004c:  call       void Endurance::Wait()
    IL_0051:  ldfld      int32* Holder::At
    IL_0056:  ldloc.1
    IL_0057:  ldind.i
    IL_0058:  ldloc.1
    IL_0059:  sizeof     int32*
    IL_005f:  add
    IL_0060:  ldind.i
    IL_0061:  ldc.i4.2
    IL_0062:  dup
    IL_0063:  stloc.s    V_4
    IL_0065:  stind.i4
    IL_0066:  ldloc.s    V_4
    IL_0068:  dup
    IL_0069:  stloc.s    V_4
    IL_006b:  stind.i4
    IL_006c:  ldloc.s    V_4
    IL_006e:  stind.i4
    IL_006f:  ldnull
    IL_0070:  stloc.3
    IL_0071:  ret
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
    IL_0037:  dup
    IL_0038:  ldstr      "pin-fresh"
    IL_003d:  ldsfld     class Endurance/'<>c' Endurance/'<>c'::'<>9'
    IL_0042:  ldftn      instance void Endurance/'<>c'::'<.cctor>b__18_1'(int32)
    IL_0048:  newobj     instance void [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                     native int)
    IL_004d:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::set_Item(!0,
                                                                                                                                                            !1)
    IL_0052:  dup
    IL_0053:  ldstr      "as-pointer"
    IL_0058:  ldsfld     class Endurance/'<>c' Endurance/'<>c'::'<>9'
    IL_005d:  ldftn      instance void Endurance/'<>c'::'<.cctor>b__18_2'(int32)
    IL_0063:  newobj     instance void [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                     native int)
    IL_0068:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::set_Item(!0,
                                                                                                                                                            !1)
    IL_006d:  dup
    IL_006e:  ldstr      "stackalloc"
    IL_0073:  ldsfld     class Endurance/'<>c' Endurance/'<>c'::'<>9'
    IL_0078:  ldftn      instance void Endurance/'<>c'::'<.cctor>b__18_3'(int32)
    IL_007e:  newobj     instance void [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                     native int)
    IL_0083:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::set_Item(!0,
                                                                                                                                                            !1)
    IL_0088:  dup
    IL_0089:  ldstr      "native"
    IL_008e:  ldsfld     class Endurance/'<>c' Endurance/'<>c'::'<>9'
    IL_0093:  ldftn      instance void Endurance/'<>c'::'<.cctor>b__18_4'(int32)
    IL_0099:  newobj     instance void [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                     native int)
    IL_009e:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::set_Item(!0,
                                                                                                                                                            !1)
    IL_00a3:  dup
    IL_00a4:  ldstr      "handle"
    IL_00a9:  ldsfld     class Endurance/'<>c' Endurance/'<>c'::'<>9'
    IL_00ae:  ldftn      instance void Endurance/'<>c'::'<.cctor>b__18_5'(int32)
    IL_00b4:  newobj     instance void [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                     native int)
    IL_00b9:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::set_Item(!0,
                                                                                                                                                            !1)
    IL_00be:  dup
    IL_00bf:  ldstr      "finalizer"
    IL_00c4:  ldsfld     class Endurance/'<>c' Endurance/'<>c'::'<>9'
    IL_00c9:  ldftn      instance void Endurance/'<>c'::'<.cctor>b__18_6'(int32)
    IL_00cf:  newobj     instance void [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                     native int)
    IL_00d4:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::set_Item(!0,
                                                                                                                                                            !1)
    IL_00d9:  dup
    IL_00da:  ldstr      "exception"
    IL_00df:  ldsfld     class Endurance/'<>c' Endurance/'<>c'::'<>9'
    IL_00e4:  ldftn      instance void Endurance/'<>c'::'<.cctor>b__18_7'(int32)
    IL_00ea:  newobj     instance void [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                     native int)
    IL_00ef:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>>::set_Item(!0,
                                                                                                                                                            !1)
    IL_00f4:  stsfld     [System.Collections]System.Collections.Generic.Dictionary`2<string,[System.Runtime]System.Action`1<int32>> Endurance::loops
    IL_00f9:  ret
  } // end of method Endurance::.cctor

} // end of class Endurance
