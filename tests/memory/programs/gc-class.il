// Generated from gc-class.cs. Do not edit.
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
.assembly 'gc-class'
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
.module 'gc-class.dll'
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
  .class abstract auto ansi sealed nested private beforefieldinit '<>O'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static [System.Runtime]System.Action '<0>__EndNoGCRegion'
  } // end of class '<>O'

  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Action '<>9__5_0'
    .field public static [System.Runtime]System.Action '<>9__5_1'
    .field public static [System.Runtime]System.Action '<>9__5_2'
    .field public static [System.Runtime]System.Action '<>9__5_3'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_4'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_5'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_6'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_7'
    .field public static [System.Runtime]System.Action '<>9__5_8'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_10'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_11'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_12'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_13'
    .field public static [System.Runtime]System.Func`1<object> '<>9__8_0'
    .field public static [System.Runtime]System.Func`1<object> '<>9__8_1'
    .field public static [System.Runtime]System.Func`1<object> '<>9__8_2'
    .field public static [System.Runtime]System.Func`1<object> '<>9__8_3'
    .field public static [System.Runtime]System.Func`1<object> '<>9__8_4'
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

    .method assembly hidebysig instance void 
            '<Arguments>b__5_0'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.5
      IL_0001:  call       void [System.Runtime]System.GC::Collect(int32)
      IL_0006:  ret
    } // end of method '<>c'::'<Arguments>b__5_0'

    .method assembly hidebysig instance void 
            '<Arguments>b__5_1'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  call       void [System.Runtime]System.GC::Collect(int32)
      IL_0006:  ret
    } // end of method '<>c'::'<Arguments>b__5_1'

    .method assembly hidebysig instance void 
            '<Arguments>b__5_2'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  ldc.i4.s   9
      IL_0003:  call       void [System.Runtime]System.GC::Collect(int32,
                                                                   [System.Runtime]System.GCCollectionMode)
      IL_0008:  ret
    } // end of method '<>c'::'<Arguments>b__5_2'

    .method assembly hidebysig instance void 
            '<Arguments>b__5_3'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  ldc.i4.3
      IL_0002:  call       void [System.Runtime]System.GC::Collect(int32,
                                                                   [System.Runtime]System.GCCollectionMode)
      IL_0007:  ret
    } // end of method '<>c'::'<Arguments>b__5_3'

    .method assembly hidebysig instance object 
            '<Arguments>b__5_4'() cil managed
    {
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  call       int32 [System.Runtime]System.GC::GetGeneration(object)
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  ret
    } // end of method '<>c'::'<Arguments>b__5_4'

    .method assembly hidebysig instance object 
            '<Arguments>b__5_5'() cil managed
    {
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  newobj     instance void [System.Runtime]System.WeakReference::.ctor(object)
      IL_0006:  call       int32 [System.Runtime]System.GC::GetGeneration([System.Runtime]System.WeakReference)
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c'::'<Arguments>b__5_5'

    .method assembly hidebysig instance object 
            '<Arguments>b__5_6'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.3
      IL_0001:  call       int32 [System.Runtime]System.GC::CollectionCount(int32)
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  ret
    } // end of method '<>c'::'<Arguments>b__5_6'

    .method assembly hidebysig instance object 
            '<Arguments>b__5_7'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  call       int32 [System.Runtime]System.GC::CollectionCount(int32)
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  ret
    } // end of method '<>c'::'<Arguments>b__5_7'

    .method assembly hidebysig instance void 
            '<Arguments>b__5_8'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  conv.i8
      IL_0002:  call       void [System.Runtime]System.GC::AddMemoryPressure(int64)
      IL_0007:  ret
    } // end of method '<>c'::'<Arguments>b__5_8'

    .method assembly hidebysig instance object 
            '<Arguments>b__5_9'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  ldc.i4.1
      IL_0002:  call       !!0[] [System.Runtime]System.GC::AllocateArray<int32>(int32,
                                                                                 bool)
      IL_0007:  ret
    } // end of method '<>c'::'<Arguments>b__5_9'

    .method assembly hidebysig instance object 
            '<Arguments>b__5_10'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  ldc.i4.0
      IL_0002:  call       !!0[] [System.Runtime]System.GC::AllocateArray<int32>(int32,
                                                                                 bool)
      IL_0007:  ret
    } // end of method '<>c'::'<Arguments>b__5_10'

    .method assembly hidebysig instance object 
            '<Arguments>b__5_11'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  ldc.i4.1
      IL_0002:  call       !!0[] [System.Runtime]System.GC::AllocateArray<int32>(int32,
                                                                                 bool)
      IL_0007:  call       int32 [System.Runtime]System.GC::GetGeneration(object)
      IL_000c:  box        [System.Runtime]System.Int32
      IL_0011:  ret
    } // end of method '<>c'::'<Arguments>b__5_11'

    .method assembly hidebysig instance object 
            '<Arguments>b__5_12'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4     0x11170
      IL_0005:  ldc.i4     0x11170
      IL_000a:  newobj     instance void uint8[0...,0...]::.ctor(int32,
                                                                 int32)
      IL_000f:  ret
    } // end of method '<>c'::'<Arguments>b__5_12'

    .method assembly hidebysig instance object 
            '<Arguments>b__5_13'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.s   9
      IL_0002:  call       [System.Runtime]System.GCMemoryInfo [System.Runtime]System.GC::GetGCMemoryInfo([System.Runtime]System.GCKind)
      IL_0007:  box        [System.Runtime]System.GCMemoryInfo
      IL_000c:  ret
    } // end of method '<>c'::'<Arguments>b__5_13'

    .method assembly hidebysig instance object 
            '<Regions>b__8_0'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  conv.i8
      IL_0002:  call       bool [System.Runtime]System.GC::TryStartNoGCRegion(int64)
      IL_0007:  box        [System.Runtime]System.Boolean
      IL_000c:  ret
    } // end of method '<>c'::'<Regions>b__8_0'

    .method assembly hidebysig instance object 
            '<Regions>b__8_1'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.s   10
      IL_0002:  conv.i8
      IL_0003:  ldc.i4.s   20
      IL_0005:  conv.i8
      IL_0006:  call       bool [System.Runtime]System.GC::TryStartNoGCRegion(int64,
                                                                              int64)
      IL_000b:  box        [System.Runtime]System.Boolean
      IL_0010:  ret
    } // end of method '<>c'::'<Regions>b__8_1'

    .method assembly hidebysig instance object 
            '<Regions>b__8_2'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4     0x1e00000
      IL_0005:  conv.i8
      IL_0006:  call       bool [System.Runtime]System.GC::TryStartNoGCRegion(int64)
      IL_000b:  box        [System.Runtime]System.Boolean
      IL_0010:  ret
    } // end of method '<>c'::'<Regions>b__8_2'

    .method assembly hidebysig instance object 
            '<Regions>b__8_3'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  dup
      IL_0002:  call       void [System.Runtime]System.Runtime.GCSettings::set_LatencyMode([System.Runtime]System.Runtime.GCLatencyMode)
      IL_0007:  box        [System.Runtime]System.Runtime.GCLatencyMode
      IL_000c:  ret
    } // end of method '<>c'::'<Regions>b__8_3'

    .method assembly hidebysig instance object 
            '<Regions>b__8_4'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4     0x100000
      IL_0005:  conv.i8
      IL_0006:  call       bool [System.Runtime]System.GC::TryStartNoGCRegion(int64)
      IL_000b:  box        [System.Runtime]System.Boolean
      IL_0010:  ret
    } // end of method '<>c'::'<Regions>b__8_4'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass3_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [System.Runtime]System.Action action
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass3_0'::.ctor

    .method assembly hidebysig instance object 
            '<Try>b__0'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass3_0'::action
      IL_0006:  callvirt   instance void [System.Runtime]System.Action::Invoke()
      IL_000b:  ldstr      "fine"
      IL_0010:  ret
    } // end of method '<>c__DisplayClass3_0'::'<Try>b__0'

  } // end of class '<>c__DisplayClass3_0'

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

  .method private hidebysig static void  Try(string what,
                                             [System.Runtime]System.Action action) cil managed
  {
    .maxstack  3
    .locals init (class Program/'<>c__DisplayClass3_0' V_0)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass3_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      [System.Runtime]System.Action Program/'<>c__DisplayClass3_0'::action
    IL_000d:  ldarg.0
    IL_000e:  ldloc.0
    IL_000f:  ldftn      instance object Program/'<>c__DisplayClass3_0'::'<Try>b__0'()
    IL_0015:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_001a:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_001f:  ret
  } // end of method Program::Try

  .method private hidebysig static void  Allocate(int32 kilobytes) cil managed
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
    IL_0018:  ldarg.0
    IL_0019:  blt.s      IL_0004

    IL_001b:  ret
  } // end of method Program::Allocate

  .method private hidebysig static void  Arguments() cil managed
  {
    .maxstack  3
    IL_0000:  ldstr      "Collect(5)"
    IL_0005:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__5_0'
    IL_000a:  dup
    IL_000b:  brtrue.s   IL_0024

    IL_000d:  pop
    IL_000e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0013:  ldftn      instance void Program/'<>c'::'<Arguments>b__5_0'()
    IL_0019:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_001e:  dup
    IL_001f:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__5_0'
    IL_0024:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_0029:  ldstr      "Collect(-1)"
    IL_002e:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__5_1'
    IL_0033:  dup
    IL_0034:  brtrue.s   IL_004d

    IL_0036:  pop
    IL_0037:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_003c:  ldftn      instance void Program/'<>c'::'<Arguments>b__5_1'()
    IL_0042:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0047:  dup
    IL_0048:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__5_1'
    IL_004d:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_0052:  ldstr      "bad mode"
    IL_0057:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__5_2'
    IL_005c:  dup
    IL_005d:  brtrue.s   IL_0076

    IL_005f:  pop
    IL_0060:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0065:  ldftn      instance void Program/'<>c'::'<Arguments>b__5_2'()
    IL_006b:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0070:  dup
    IL_0071:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__5_2'
    IL_0076:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_007b:  ldstr      "aggressive and young"
    IL_0080:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__5_3'
    IL_0085:  dup
    IL_0086:  brtrue.s   IL_009f

    IL_0088:  pop
    IL_0089:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_008e:  ldftn      instance void Program/'<>c'::'<Arguments>b__5_3'()
    IL_0094:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0099:  dup
    IL_009a:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__5_3'
    IL_009f:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_00a4:  ldstr      "GetGeneration(null)"
    IL_00a9:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_4'
    IL_00ae:  dup
    IL_00af:  brtrue.s   IL_00c8

    IL_00b1:  pop
    IL_00b2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00b7:  ldftn      instance object Program/'<>c'::'<Arguments>b__5_4'()
    IL_00bd:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00c2:  dup
    IL_00c3:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_4'
    IL_00c8:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_00cd:  ldstr      "of a dead weak reference"
    IL_00d2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_5'
    IL_00d7:  dup
    IL_00d8:  brtrue.s   IL_00f1

    IL_00da:  pop
    IL_00db:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00e0:  ldftn      instance object Program/'<>c'::'<Arguments>b__5_5'()
    IL_00e6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00eb:  dup
    IL_00ec:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_5'
    IL_00f1:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_00f6:  ldstr      "CollectionCount(3)"
    IL_00fb:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_6'
    IL_0100:  dup
    IL_0101:  brtrue.s   IL_011a

    IL_0103:  pop
    IL_0104:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0109:  ldftn      instance object Program/'<>c'::'<Arguments>b__5_6'()
    IL_010f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0114:  dup
    IL_0115:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_6'
    IL_011a:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_011f:  ldstr      "CollectionCount(-1)"
    IL_0124:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_7'
    IL_0129:  dup
    IL_012a:  brtrue.s   IL_0143

    IL_012c:  pop
    IL_012d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0132:  ldftn      instance object Program/'<>c'::'<Arguments>b__5_7'()
    IL_0138:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_013d:  dup
    IL_013e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_7'
    IL_0143:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0148:  ldstr      "no pressure"
    IL_014d:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__5_8'
    IL_0152:  dup
    IL_0153:  brtrue.s   IL_016c

    IL_0155:  pop
    IL_0156:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_015b:  ldftn      instance void Program/'<>c'::'<Arguments>b__5_8'()
    IL_0161:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0166:  dup
    IL_0167:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__5_8'
    IL_016c:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_0171:  ldstr      "negative pinned array"
    IL_0176:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_9'
    IL_017b:  dup
    IL_017c:  brtrue.s   IL_0195

    IL_017e:  pop
    IL_017f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0184:  ldftn      instance object Program/'<>c'::'<Arguments>b__5_9'()
    IL_018a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_018f:  dup
    IL_0190:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_9'
    IL_0195:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_019a:  ldstr      "negative array"
    IL_019f:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_10'
    IL_01a4:  dup
    IL_01a5:  brtrue.s   IL_01be

    IL_01a7:  pop
    IL_01a8:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01ad:  ldftn      instance object Program/'<>c'::'<Arguments>b__5_10'()
    IL_01b3:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01b8:  dup
    IL_01b9:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_10'
    IL_01be:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_01c3:  ldstr      "empty pinned array"
    IL_01c8:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_11'
    IL_01cd:  dup
    IL_01ce:  brtrue.s   IL_01e7

    IL_01d0:  pop
    IL_01d1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01d6:  ldftn      instance object Program/'<>c'::'<Arguments>b__5_11'()
    IL_01dc:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01e1:  dup
    IL_01e2:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_11'
    IL_01e7:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_01ec:  ldstr      "too many elements"
    IL_01f1:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_12'
    IL_01f6:  dup
    IL_01f7:  brtrue.s   IL_0210

    IL_01f9:  pop
    IL_01fa:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01ff:  ldftn      instance object Program/'<>c'::'<Arguments>b__5_12'()
    IL_0205:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_020a:  dup
    IL_020b:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_12'
    IL_0210:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0215:  ldstr      "bad kind"
    IL_021a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_13'
    IL_021f:  dup
    IL_0220:  brtrue.s   IL_0239

    IL_0222:  pop
    IL_0223:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0228:  ldftn      instance object Program/'<>c'::'<Arguments>b__5_13'()
    IL_022e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0233:  dup
    IL_0234:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_13'
    IL_0239:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_023e:  ret
  } // end of method Program::Arguments

  .method private hidebysig static void  LargeObjects() cil managed
  {
    .maxstack  4
    .locals init (uint8[] V_0,
             native int V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3)
    IL_0000:  ldc.i4     0x7a120
    IL_0005:  newarr     [System.Runtime]System.Byte
    IL_000a:  stsfld     object Program::sink
    IL_000f:  ldc.i4     0x7a120
    IL_0014:  newarr     [System.Runtime]System.Byte
    IL_0019:  stloc.0
    IL_001a:  ldnull
    IL_001b:  stsfld     object Program::sink
    IL_0020:  ldloc.0
    IL_0021:  call       native int Program::At(object)
    IL_0026:  stloc.1
    IL_0027:  ldc.i4.2
    IL_0028:  ldc.i4.1
    IL_0029:  ldc.i4.1
    IL_002a:  ldc.i4.1
    IL_002b:  call       void [System.Runtime]System.GC::Collect(int32,
                                                                 [System.Runtime]System.GCCollectionMode,
                                                                 bool,
                                                                 bool)
    IL_0030:  ldloca.s   V_2
    IL_0032:  ldc.i4.s   25
    IL_0034:  ldc.i4.1
    IL_0035:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_003a:  ldloca.s   V_2
    IL_003c:  ldstr      "large, compacting: moved "
    IL_0041:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0046:  ldloca.s   V_2
    IL_0048:  ldloc.0
    IL_0049:  call       native int Program::At(object)
    IL_004e:  ldloc.1
    IL_004f:  ceq
    IL_0051:  ldc.i4.0
    IL_0052:  ceq
    IL_0054:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0059:  ldloca.s   V_2
    IL_005b:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0060:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0065:  ldc.i4.2
    IL_0066:  call       void [System.Runtime]System.Runtime.GCSettings::set_LargeObjectHeapCompactionMode([System.Runtime]System.Runtime.GCLargeObjectHeapCompactionMode)
    IL_006b:  call       void [System.Runtime]System.GC::Collect()
    IL_0070:  ldloca.s   V_3
    IL_0072:  ldc.i4.s   26
    IL_0074:  ldc.i4.2
    IL_0075:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_007a:  ldloca.s   V_3
    IL_007c:  ldstr      "CompactOnce: moved "
    IL_0081:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0086:  ldloca.s   V_3
    IL_0088:  ldloc.0
    IL_0089:  call       native int Program::At(object)
    IL_008e:  ldloc.1
    IL_008f:  ceq
    IL_0091:  ldc.i4.0
    IL_0092:  ceq
    IL_0094:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0099:  ldloca.s   V_3
    IL_009b:  ldstr      ", then "
    IL_00a0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00a5:  ldloca.s   V_3
    IL_00a7:  call       [System.Runtime]System.Runtime.GCLargeObjectHeapCompactionMode [System.Runtime]System.Runtime.GCSettings::get_LargeObjectHeapCompactionMode()
    IL_00ac:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Runtime.GCLargeObjectHeapCompactionMode>(!!0)
    IL_00b1:  ldloca.s   V_3
    IL_00b3:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00b8:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00bd:  ret
  } // end of method Program::LargeObjects

  .method private hidebysig static void  Figures() cil managed
  {
    .maxstack  4
    .locals init (uint8[] V_0,
             [System.Runtime]System.Runtime.InteropServices.GCHandle V_1,
             [System.Runtime]System.GCMemoryInfo V_2,
             [System.Runtime]System.GCMemoryInfo V_3,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_4,
             [System.Runtime]System.GCMemoryInfo V_5,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_6,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_7,
             [System.Runtime]System.ReadOnlySpan`1<[System.Runtime]System.GCGenerationInfo> V_8,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_9,
             [System.Runtime]System.ReadOnlySpan`1<[System.Runtime]System.GCGenerationInfo> V_10,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_11,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_12)
    IL_0000:  ldc.i4     0xf4240
    IL_0005:  newarr     [System.Runtime]System.Byte
    IL_000a:  stloc.0
    IL_000b:  ldc.i4.s   10
    IL_000d:  newarr     [System.Runtime]System.Byte
    IL_0012:  ldc.i4.3
    IL_0013:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_0018:  stloc.1
    IL_0019:  ldc.i4.2
    IL_001a:  ldc.i4.1
    IL_001b:  ldc.i4.1
    IL_001c:  ldc.i4.1
    IL_001d:  call       void [System.Runtime]System.GC::Collect(int32,
                                                                 [System.Runtime]System.GCCollectionMode,
                                                                 bool,
                                                                 bool)
    IL_0022:  call       [System.Runtime]System.GCMemoryInfo [System.Runtime]System.GC::GetGCMemoryInfo()
    IL_0027:  stloc.2
    IL_0028:  ldc.i4.s   100
    IL_002a:  call       void Program::Allocate(int32)
    IL_002f:  ldloca.s   V_4
    IL_0031:  ldc.i4.s   35
    IL_0033:  ldc.i4.1
    IL_0034:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0039:  ldloca.s   V_4
    IL_003b:  ldstr      "figures are the last collection's: "
    IL_0040:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0045:  ldloca.s   V_4
    IL_0047:  call       [System.Runtime]System.GCMemoryInfo [System.Runtime]System.GC::GetGCMemoryInfo()
    IL_004c:  stloc.s    V_5
    IL_004e:  ldloca.s   V_5
    IL_0050:  call       instance int64 [System.Runtime]System.GCMemoryInfo::get_HeapSizeBytes()
    IL_0055:  ldloca.s   V_2
    IL_0057:  call       instance int64 [System.Runtime]System.GCMemoryInfo::get_HeapSizeBytes()
    IL_005c:  ceq
    IL_005e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0063:  ldloca.s   V_4
    IL_0065:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_006a:  call       void [System.Console]System.Console::WriteLine(string)
    IL_006f:  ldloca.s   V_6
    IL_0071:  ldc.i4.s   43
    IL_0073:  ldc.i4.4
    IL_0074:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0079:  ldloca.s   V_6
    IL_007b:  ldstr      "generation "
    IL_0080:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0085:  ldloca.s   V_6
    IL_0087:  ldloca.s   V_2
    IL_0089:  call       instance int32 [System.Runtime]System.GCMemoryInfo::get_Generation()
    IL_008e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0093:  ldloca.s   V_6
    IL_0095:  ldstr      ", compacted "
    IL_009a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_009f:  ldloca.s   V_6
    IL_00a1:  ldloca.s   V_2
    IL_00a3:  call       instance bool [System.Runtime]System.GCMemoryInfo::get_Compacted()
    IL_00a8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_00ad:  ldloca.s   V_6
    IL_00af:  ldstr      ", concurrent "
    IL_00b4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00b9:  ldloca.s   V_6
    IL_00bb:  ldloca.s   V_2
    IL_00bd:  call       instance bool [System.Runtime]System.GCMemoryInfo::get_Concurrent()
    IL_00c2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_00c7:  ldloca.s   V_6
    IL_00c9:  ldstr      ", pins "
    IL_00ce:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00d3:  ldloca.s   V_6
    IL_00d5:  ldloca.s   V_2
    IL_00d7:  call       instance int64 [System.Runtime]System.GCMemoryInfo::get_PinnedObjectsCount()
    IL_00dc:  ldc.i4.0
    IL_00dd:  conv.i8
    IL_00de:  cgt
    IL_00e0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_00e5:  ldloca.s   V_6
    IL_00e7:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00ec:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00f1:  ldloca.s   V_7
    IL_00f3:  ldc.i4.s   41
    IL_00f5:  ldc.i4.2
    IL_00f6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_00fb:  ldloca.s   V_7
    IL_00fd:  ldstr      "promoted the array "
    IL_0102:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0107:  ldloca.s   V_7
    IL_0109:  ldloca.s   V_2
    IL_010b:  call       instance int64 [System.Runtime]System.GCMemoryInfo::get_PromotedBytes()
    IL_0110:  ldloc.0
    IL_0111:  ldlen
    IL_0112:  conv.i4
    IL_0113:  conv.i8
    IL_0114:  cgt
    IL_0116:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_011b:  ldloca.s   V_7
    IL_011d:  ldstr      ", large heap holds it "
    IL_0122:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0127:  ldloca.s   V_7
    IL_0129:  ldloca.s   V_2
    IL_012b:  call       instance [System.Runtime]System.ReadOnlySpan`1<[System.Runtime]System.GCGenerationInfo> [System.Runtime]System.GCMemoryInfo::get_GenerationInfo()
    IL_0130:  stloc.s    V_8
    IL_0132:  ldloca.s   V_8
    IL_0134:  ldc.i4.3
    IL_0135:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.ReadOnlySpan`1<[System.Runtime]System.GCGenerationInfo>::get_Item(int32)
    IL_013a:  call       instance int64 [System.Runtime]System.GCGenerationInfo::get_SizeAfterBytes()
    IL_013f:  ldloc.0
    IL_0140:  ldlen
    IL_0141:  conv.i4
    IL_0142:  conv.i8
    IL_0143:  cgt
    IL_0145:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_014a:  ldloca.s   V_7
    IL_014c:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0151:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0156:  ldc.i4.0
    IL_0157:  call       void [System.Runtime]System.GC::Collect(int32)
    IL_015c:  ldc.i4.1
    IL_015d:  call       [System.Runtime]System.GCMemoryInfo [System.Runtime]System.GC::GetGCMemoryInfo([System.Runtime]System.GCKind)
    IL_0162:  stloc.3
    IL_0163:  ldloca.s   V_9
    IL_0165:  ldc.i4.s   45
    IL_0167:  ldc.i4.3
    IL_0168:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_016d:  ldloca.s   V_9
    IL_016f:  ldstr      "young: generation "
    IL_0174:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0179:  ldloca.s   V_9
    IL_017b:  ldloca.s   V_3
    IL_017d:  call       instance int32 [System.Runtime]System.GCMemoryInfo::get_Generation()
    IL_0182:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0187:  ldloca.s   V_9
    IL_0189:  ldstr      ", "
    IL_018e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0193:  ldloca.s   V_9
    IL_0195:  ldloca.s   V_3
    IL_0197:  call       instance int64 [System.Runtime]System.GCMemoryInfo::get_Index()
    IL_019c:  ldloca.s   V_2
    IL_019e:  call       instance int64 [System.Runtime]System.GCMemoryInfo::get_Index()
    IL_01a3:  sub
    IL_01a4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
    IL_01a9:  ldloca.s   V_9
    IL_01ab:  ldstr      " later, held the garbage "
    IL_01b0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01b5:  ldloca.s   V_9
    IL_01b7:  ldloca.s   V_3
    IL_01b9:  call       instance [System.Runtime]System.ReadOnlySpan`1<[System.Runtime]System.GCGenerationInfo> [System.Runtime]System.GCMemoryInfo::get_GenerationInfo()
    IL_01be:  stloc.s    V_10
    IL_01c0:  ldloca.s   V_10
    IL_01c2:  ldc.i4.0
    IL_01c3:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.ReadOnlySpan`1<[System.Runtime]System.GCGenerationInfo>::get_Item(int32)
    IL_01c8:  call       instance int64 [System.Runtime]System.GCGenerationInfo::get_SizeBeforeBytes()
    IL_01cd:  ldc.i4     0x186a0
    IL_01d2:  conv.i8
    IL_01d3:  cgt
    IL_01d5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_01da:  ldloca.s   V_9
    IL_01dc:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_01e1:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01e6:  ldloca.s   V_11
    IL_01e8:  ldc.i4.s   28
    IL_01ea:  ldc.i4.1
    IL_01eb:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_01f0:  ldloca.s   V_11
    IL_01f2:  ldstr      "the full one is remembered: "
    IL_01f7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01fc:  ldloca.s   V_11
    IL_01fe:  ldc.i4.2
    IL_01ff:  call       [System.Runtime]System.GCMemoryInfo [System.Runtime]System.GC::GetGCMemoryInfo([System.Runtime]System.GCKind)
    IL_0204:  stloc.s    V_5
    IL_0206:  ldloca.s   V_5
    IL_0208:  call       instance int64 [System.Runtime]System.GCMemoryInfo::get_Index()
    IL_020d:  ldloca.s   V_2
    IL_020f:  call       instance int64 [System.Runtime]System.GCMemoryInfo::get_Index()
    IL_0214:  ceq
    IL_0216:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_021b:  ldloca.s   V_11
    IL_021d:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0222:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0227:  ldloca.s   V_12
    IL_0229:  ldc.i4.s   12
    IL_022b:  ldc.i4.1
    IL_022c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0231:  ldloca.s   V_12
    IL_0233:  ldstr      "background: "
    IL_0238:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_023d:  ldloca.s   V_12
    IL_023f:  ldc.i4.3
    IL_0240:  call       [System.Runtime]System.GCMemoryInfo [System.Runtime]System.GC::GetGCMemoryInfo([System.Runtime]System.GCKind)
    IL_0245:  stloc.s    V_5
    IL_0247:  ldloca.s   V_5
    IL_0249:  call       instance int64 [System.Runtime]System.GCMemoryInfo::get_Index()
    IL_024e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
    IL_0253:  ldloca.s   V_12
    IL_0255:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_025a:  call       void [System.Console]System.Console::WriteLine(string)
    IL_025f:  ldloca.s   V_1
    IL_0261:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_0266:  ldloc.0
    IL_0267:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_026c:  ret
  } // end of method Program::Figures

  .method private hidebysig static void  Regions() cil managed
  {
    .maxstack  3
    .locals init (int32 V_0,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1)
    IL_0000:  ldstr      "End without Start"
    IL_0005:  ldsfld     [System.Runtime]System.Action Program/'<>O'::'<0>__EndNoGCRegion'
    IL_000a:  dup
    IL_000b:  brtrue.s   IL_0020

    IL_000d:  pop
    IL_000e:  ldnull
    IL_000f:  ldftn      void [System.Runtime]System.GC::EndNoGCRegion()
    IL_0015:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_001a:  dup
    IL_001b:  stsfld     [System.Runtime]System.Action Program/'<>O'::'<0>__EndNoGCRegion'
    IL_0020:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_0025:  ldstr      "size 0"
    IL_002a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__8_0'
    IL_002f:  dup
    IL_0030:  brtrue.s   IL_0049

    IL_0032:  pop
    IL_0033:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0038:  ldftn      instance object Program/'<>c'::'<Regions>b__8_0'()
    IL_003e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0043:  dup
    IL_0044:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__8_0'
    IL_0049:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_004e:  ldstr      "large part above the total"
    IL_0053:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__8_1'
    IL_0058:  dup
    IL_0059:  brtrue.s   IL_0072

    IL_005b:  pop
    IL_005c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0061:  ldftn      instance object Program/'<>c'::'<Regions>b__8_1'()
    IL_0067:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_006c:  dup
    IL_006d:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__8_1'
    IL_0072:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0077:  ldstr      "started"
    IL_007c:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__8_2'
    IL_0081:  dup
    IL_0082:  brtrue.s   IL_009b

    IL_0084:  pop
    IL_0085:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_008a:  ldftn      instance object Program/'<>c'::'<Regions>b__8_2'()
    IL_0090:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0095:  dup
    IL_0096:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__8_2'
    IL_009b:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_00a0:  ldc.i4.0
    IL_00a1:  call       int32 [System.Runtime]System.GC::CollectionCount(int32)
    IL_00a6:  stloc.0
    IL_00a7:  ldc.i4     0x61a8
    IL_00ac:  call       void Program::Allocate(int32)
    IL_00b1:  ldloca.s   V_1
    IL_00b3:  ldc.i4.s   27
    IL_00b5:  ldc.i4.2
    IL_00b6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_00bb:  ldloca.s   V_1
    IL_00bd:  ldstr      "25 MB later: "
    IL_00c2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00c7:  ldloca.s   V_1
    IL_00c9:  ldc.i4.0
    IL_00ca:  call       int32 [System.Runtime]System.GC::CollectionCount(int32)
    IL_00cf:  ldloc.0
    IL_00d0:  sub
    IL_00d1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00d6:  ldloca.s   V_1
    IL_00d8:  ldstr      " collections, "
    IL_00dd:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00e2:  ldloca.s   V_1
    IL_00e4:  call       [System.Runtime]System.Runtime.GCLatencyMode [System.Runtime]System.Runtime.GCSettings::get_LatencyMode()
    IL_00e9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Runtime.GCLatencyMode>(!!0)
    IL_00ee:  ldloca.s   V_1
    IL_00f0:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00f5:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00fa:  ldstr      "changing the mode"
    IL_00ff:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__8_3'
    IL_0104:  dup
    IL_0105:  brtrue.s   IL_011e

    IL_0107:  pop
    IL_0108:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_010d:  ldftn      instance object Program/'<>c'::'<Regions>b__8_3'()
    IL_0113:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0118:  dup
    IL_0119:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__8_3'
    IL_011e:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0123:  ldstr      "End"
    IL_0128:  ldsfld     [System.Runtime]System.Action Program/'<>O'::'<0>__EndNoGCRegion'
    IL_012d:  dup
    IL_012e:  brtrue.s   IL_0143

    IL_0130:  pop
    IL_0131:  ldnull
    IL_0132:  ldftn      void [System.Runtime]System.GC::EndNoGCRegion()
    IL_0138:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_013d:  dup
    IL_013e:  stsfld     [System.Runtime]System.Action Program/'<>O'::'<0>__EndNoGCRegion'
    IL_0143:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_0148:  call       [System.Runtime]System.Runtime.GCLatencyMode [System.Runtime]System.Runtime.GCSettings::get_LatencyMode()
    IL_014d:  box        [System.Runtime]System.Runtime.GCLatencyMode
    IL_0152:  call       void [System.Console]System.Console::WriteLine(object)
    IL_0157:  ldc.i4     0x100000
    IL_015c:  conv.i8
    IL_015d:  call       bool [System.Runtime]System.GC::TryStartNoGCRegion(int64)
    IL_0162:  pop
    IL_0163:  ldstr      "Start again"
    IL_0168:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__8_4'
    IL_016d:  dup
    IL_016e:  brtrue.s   IL_0187

    IL_0170:  pop
    IL_0171:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0176:  ldftn      instance object Program/'<>c'::'<Regions>b__8_4'()
    IL_017c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0181:  dup
    IL_0182:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__8_4'
    IL_0187:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_018c:  ldstr      "End"
    IL_0191:  ldsfld     [System.Runtime]System.Action Program/'<>O'::'<0>__EndNoGCRegion'
    IL_0196:  dup
    IL_0197:  brtrue.s   IL_01ac

    IL_0199:  pop
    IL_019a:  ldnull
    IL_019b:  ldftn      void [System.Runtime]System.GC::EndNoGCRegion()
    IL_01a1:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01a6:  dup
    IL_01a7:  stsfld     [System.Runtime]System.Action Program/'<>O'::'<0>__EndNoGCRegion'
    IL_01ac:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_01b1:  ldc.i4     0x100000
    IL_01b6:  conv.i8
    IL_01b7:  call       bool [System.Runtime]System.GC::TryStartNoGCRegion(int64)
    IL_01bc:  pop
    IL_01bd:  call       void [System.Runtime]System.GC::Collect()
    IL_01c2:  call       [System.Runtime]System.Runtime.GCLatencyMode [System.Runtime]System.Runtime.GCSettings::get_LatencyMode()
    IL_01c7:  box        [System.Runtime]System.Runtime.GCLatencyMode
    IL_01cc:  call       void [System.Console]System.Console::WriteLine(object)
    IL_01d1:  ldstr      "End after Collect"
    IL_01d6:  ldsfld     [System.Runtime]System.Action Program/'<>O'::'<0>__EndNoGCRegion'
    IL_01db:  dup
    IL_01dc:  brtrue.s   IL_01f1

    IL_01de:  pop
    IL_01df:  ldnull
    IL_01e0:  ldftn      void [System.Runtime]System.GC::EndNoGCRegion()
    IL_01e6:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01eb:  dup
    IL_01ec:  stsfld     [System.Runtime]System.Action Program/'<>O'::'<0>__EndNoGCRegion'
    IL_01f1:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_01f6:  ldc.i4     0x100000
    IL_01fb:  conv.i8
    IL_01fc:  call       bool [System.Runtime]System.GC::TryStartNoGCRegion(int64)
    IL_0201:  pop
    IL_0202:  ldc.i4     0xea60
    IL_0207:  call       void Program::Allocate(int32)
    IL_020c:  ldstr      "End after too much"
    IL_0211:  ldsfld     [System.Runtime]System.Action Program/'<>O'::'<0>__EndNoGCRegion'
    IL_0216:  dup
    IL_0217:  brtrue.s   IL_022c

    IL_0219:  pop
    IL_021a:  ldnull
    IL_021b:  ldftn      void [System.Runtime]System.GC::EndNoGCRegion()
    IL_0221:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0226:  dup
    IL_0227:  stsfld     [System.Runtime]System.Action Program/'<>O'::'<0>__EndNoGCRegion'
    IL_022c:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_0231:  ret
  } // end of method Program::Regions

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  8
    IL_0000:  call       void Program::LargeObjects()
    IL_0005:  call       void Program::Arguments()
    IL_000a:  call       void Program::Figures()
    IL_000f:  call       void Program::Regions()
    IL_0014:  ret
  } // end of method Program::Main

} // end of class Program



