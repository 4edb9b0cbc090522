// Generated from finalizer-counts.cs. Do not edit.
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
.assembly 'finalizer-counts'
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
.module 'finalizer-counts.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private auto ansi beforefieldinit Counted
       extends [System.Runtime]System.Object
{
  .field public static int32 Runs
  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    .maxstack  2
    .try
    {
      IL_0000:  ldsfld     int32 Counted::Runs
      IL_0005:  ldc.i4.1
      IL_0006:  add
      IL_0007:  stsfld     int32 Counted::Runs
      IL_000c:  leave.s    IL_0015

    }  // end .try
    finally
    {
      IL_000e:  ldarg.0
      IL_000f:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0014:  endfinally
    }  // end handler
    IL_0015:  ret
  } // end of method Counted::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Counted::.ctor

} // end of class Counted

.class private auto ansi beforefieldinit Ordinary
       extends [System.Runtime]System.Object
{
  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    .maxstack  2
    .try
    {
      IL_0000:  ldsfld     string Program::Order
      IL_0005:  ldstr      "o"
      IL_000a:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_000f:  stsfld     string Program::Order
      IL_0014:  leave.s    IL_001d

    }  // end .try
    finally
    {
      IL_0016:  ldarg.0
      IL_0017:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_001c:  endfinally
    }  // end handler
    IL_001d:  ret
  } // end of method Ordinary::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Ordinary::.ctor

} // end of class Ordinary

.class private auto ansi beforefieldinit Critical
       extends [System.Runtime]System.Runtime.ConstrainedExecution.CriticalFinalizerObject
{
  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    .maxstack  2
    .try
    {
      IL_0000:  ldsfld     string Program::Order
      IL_0005:  ldstr      "C"
      IL_000a:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_000f:  stsfld     string Program::Order
      IL_0014:  leave.s    IL_001d

    }  // end .try
    finally
    {
      IL_0016:  ldarg.0
      IL_0017:  call       instance void [System.Runtime]System.Runtime.ConstrainedExecution.CriticalFinalizerObject::Finalize()
      IL_001c:  endfinally
    }  // end handler
    IL_001d:  ret
  } // end of method Critical::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Runtime.ConstrainedExecution.CriticalFinalizerObject::.ctor()
    IL_0006:  ret
  } // end of method Critical::.ctor

} // end of class Critical

.class private auto ansi beforefieldinit AtExit
       extends [System.Runtime]System.Object
{
  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    .maxstack  1
    .try
    {
      IL_0000:  ldstr      "finalized at exit"
      IL_0005:  call       void [System.Console]System.Console::WriteLine(string)
      IL_000a:  leave.s    IL_0013

    }  // end .try
    finally
    {
      IL_000c:  ldarg.0
      IL_000d:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0012:  endfinally
    }  // end handler
    IL_0013:  ret
  } // end of method AtExit::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method AtExit::.ctor

} // end of class AtExit

.class private auto ansi beforefieldinit Collecting
       extends [System.Runtime]System.Object
{
  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    .maxstack  3
    .try
    {
      IL_0000:  call       void [System.Runtime]System.GC::Collect()
      IL_0005:  ldsfld     string Program::Order
      IL_000a:  ldc.i4.s   99
      IL_000c:  ldc.i4.2
      IL_000d:  newobj     instance void [System.Runtime]System.String::.ctor(char,
                                                                              int32)
      IL_0012:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0017:  stsfld     string Program::Order
      IL_001c:  leave.s    IL_0025

    }  // end .try
    finally
    {
      IL_001e:  ldarg.0
      IL_001f:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0024:  endfinally
    }  // end handler
    IL_0025:  ret
  } // end of method Collecting::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Collecting::.ctor

} // end of class Collecting

.class private auto ansi beforefieldinit Watcher
       extends [System.Runtime]System.Object
{
  .field public [System.Runtime]System.WeakReference Short
  .field public [System.Runtime]System.WeakReference Long
  .field public object Target
  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    .maxstack  2
    .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
    .try
    {
      IL_0000:  ldc.i4.s   58
      IL_0002:  ldc.i4.2
      IL_0003:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0008:  stloc.0
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldstr      "weak references that died with their holder: short "
      IL_0010:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0015:  ldloca.s   V_0
      IL_0017:  ldarg.0
      IL_0018:  ldfld      [System.Runtime]System.WeakReference Watcher::Short
      IL_001d:  callvirt   instance bool [System.Runtime]System.WeakReference::get_IsAlive()
      IL_0022:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_0027:  ldloca.s   V_0
      IL_0029:  ldstr      ", long "
      IL_002e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0033:  ldloca.s   V_0
      IL_0035:  ldarg.0
      IL_0036:  ldfld      [System.Runtime]System.WeakReference Watcher::Long
      IL_003b:  callvirt   instance bool [System.Runtime]System.WeakReference::get_IsAlive()
      IL_0040:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_0045:  ldloca.s   V_0
      IL_0047:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_004c:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0051:  leave.s    IL_005a

    }  // end .try
    finally
    {
      IL_0053:  ldarg.0
      IL_0054:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0059:  endfinally
    }  // end handler
    IL_005a:  ret
  } // end of method Watcher::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Watcher::.ctor

} // end of class Watcher

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Action '<>9__4_0'
    .field public static [System.Runtime]System.Action '<>9__4_1'
    .field public static [System.Runtime]System.Action '<>9__4_2'
    .field public static [System.Runtime]System.Action '<>9__4_3'
    .field public static [System.Runtime]System.Action '<>9__4_4'
    .field public static [System.Runtime]System.Action '<>9__4_5'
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
            '<Main>b__4_0'() cil managed
    {
      .maxstack  8
      IL_0000:  ldtoken    Counted
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  call       object [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetUninitializedObject([System.Runtime]System.Type)
      IL_000f:  pop
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__4_0'

    .method assembly hidebysig instance void 
            '<Main>b__4_1'() cil managed
    {
      .maxstack  8
      IL_0000:  call       !!0 [System.Runtime]System.Activator::CreateInstance<class Counted>()
      IL_0005:  pop
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__4_1'

    .method assembly hidebysig instance void 
            '<Main>b__4_2'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.4
      IL_0001:  newarr     [System.Runtime]System.Object
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  newobj     instance void Critical::.ctor()
      IL_000d:  stelem.ref
      IL_000e:  dup
      IL_000f:  ldc.i4.1
      IL_0010:  newobj     instance void Ordinary::.ctor()
      IL_0015:  stelem.ref
      IL_0016:  dup
      IL_0017:  ldc.i4.2
      IL_0018:  newobj     instance void Critical::.ctor()
      IL_001d:  stelem.ref
      IL_001e:  dup
      IL_001f:  ldc.i4.3
      IL_0020:  newobj     instance void Ordinary::.ctor()
      IL_0025:  stelem.ref
      IL_0026:  call       void [System.Runtime]System.GC::KeepAlive(object)
      IL_002b:  ret
    } // end of method '<>c'::'<Main>b__4_2'

    .method assembly hidebysig instance void 
            '<Main>b__4_3'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Object
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  newobj     instance void Collecting::.ctor()
      IL_000d:  stelem.ref
      IL_000e:  dup
      IL_000f:  ldc.i4.1
      IL_0010:  newobj     instance void Collecting::.ctor()
      IL_0015:  stelem.ref
      IL_0016:  call       void [System.Runtime]System.GC::KeepAlive(object)
      IL_001b:  ret
    } // end of method '<>c'::'<Main>b__4_3'

    .method assembly hidebysig instance void 
            '<Main>b__4_4'() cil managed
    {
      .maxstack  3
      .locals init (object V_0)
      IL_0000:  newobj     instance void [System.Runtime]System.Object::.ctor()
      IL_0005:  stloc.0
      IL_0006:  newobj     instance void Watcher::.ctor()
      IL_000b:  dup
      IL_000c:  ldloc.0
      IL_000d:  stfld      object Watcher::Target
      IL_0012:  dup
      IL_0013:  ldloc.0
      IL_0014:  newobj     instance void [System.Runtime]System.WeakReference::.ctor(object)
      IL_0019:  stfld      [System.Runtime]System.WeakReference Watcher::Short
      IL_001e:  ldloc.0
      IL_001f:  ldc.i4.1
      IL_0020:  newobj     instance void [System.Runtime]System.WeakReference::.ctor(object,
                                                                                     bool)
      IL_0025:  stfld      [System.Runtime]System.WeakReference Watcher::Long
      IL_002a:  ret
    } // end of method '<>c'::'<Main>b__4_4'

    .method assembly hidebysig instance void 
            '<Main>b__4_5'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void AtExit::.ctor()
      IL_0005:  pop
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__4_5'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass4_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public string steps
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass4_0'::.ctor

    .method assembly hidebysig instance void 
            '<Main>b__6'() cil managed
    {
      .maxstack  2
      .locals init (class Counted V_0,
               string V_1,
               int32 V_2)
      IL_0000:  newobj     instance void Counted::.ctor()
      IL_0005:  stloc.0
      IL_0006:  ldarg.0
      IL_0007:  ldfld      string Program/'<>c__DisplayClass4_0'::steps
      IL_000c:  stloc.1
      IL_000d:  ldc.i4.0
      IL_000e:  stloc.2
      IL_000f:  br.s       IL_002e

      IL_0011:  ldloc.1
      IL_0012:  ldloc.2
      IL_0013:  callvirt   instance char [System.Runtime]System.String::get_Chars(int32)
      IL_0018:  ldc.i4.s   114
      IL_001a:  bne.un.s   IL_0024

      IL_001c:  ldloc.0
      IL_001d:  call       void [System.Runtime]System.GC::ReRegisterForFinalize(object)
      IL_0022:  br.s       IL_002a

      IL_0024:  ldloc.0
      IL_0025:  call       void [System.Runtime]System.GC::SuppressFinalize(object)
      IL_002a:  ldloc.2
      IL_002b:  ldc.i4.1
      IL_002c:  add
      IL_002d:  stloc.2
      IL_002e:  ldloc.2
      IL_002f:  ldloc.1
      IL_0030:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
      IL_0035:  blt.s      IL_0011

      IL_0037:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__6'

  } // end of class '<>c__DisplayClass4_0'

  .field public static string Order
  .field private static object kept
  .method private hidebysig static void  Run([System.Runtime]System.Action action) cil managed noinlining
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  callvirt   instance void [System.Runtime]System.Action::Invoke()
    IL_0006:  ret
  } // end of method Program::Run

  .method private hidebysig static void  Collect([System.Runtime]System.Action action) cil managed
  {
    .maxstack  2
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stsfld     int32 Counted::Runs
    IL_0006:  ldstr      ""
    IL_000b:  stsfld     string Program::Order
    IL_0010:  ldarg.0
    IL_0011:  call       void Program::Run([System.Runtime]System.Action)
    IL_0016:  ldc.i4.0
    IL_0017:  stloc.0
    IL_0018:  br.s       IL_0028

    IL_001a:  call       void [System.Runtime]System.GC::Collect()
    IL_001f:  call       void [System.Runtime]System.GC::WaitForPendingFinalizers()
    IL_0024:  ldloc.0
    IL_0025:  ldc.i4.1
    IL_0026:  add
    IL_0027:  stloc.0
    IL_0028:  ldloc.0
    IL_0029:  ldc.i4.2
    IL_002a:  blt.s      IL_001a

    IL_002c:  ret
  } // end of method Program::Collect

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  4
    .locals init (string[] V_0,
             int32 V_1,
             class Program/'<>c__DisplayClass4_0' V_2,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_4,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_5)
    IL_0000:  ldc.i4.s   11
    IL_0002:  newarr     [System.Runtime]System.String
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  ldstr      ""
    IL_000e:  stelem.ref
    IL_000f:  dup
    IL_0010:  ldc.i4.1
    IL_0011:  ldstr      "r"
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.2
    IL_0019:  ldstr      "rr"
    IL_001e:  stelem.ref
    IL_001f:  dup
    IL_0020:  ldc.i4.3
    IL_0021:  ldstr      "s"
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.4
    IL_0029:  ldstr      "ss"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.5
    IL_0031:  ldstr      "sr"
    IL_0036:  stelem.ref
    IL_0037:  dup
    IL_0038:  ldc.i4.6
    IL_0039:  ldstr      "rs"
    IL_003e:  stelem.ref
    IL_003f:  dup
    IL_0040:  ldc.i4.7
    IL_0041:  ldstr      "rrs"
    IL_0046:  stelem.ref
    IL_0047:  dup
    IL_0048:  ldc.i4.8
    IL_0049:  ldstr      "rss"
    IL_004e:  stelem.ref
    IL_004f:  dup
    IL_0050:  ldc.i4.s   9
    IL_0052:  ldstr      "srr"
    IL_0057:  stelem.ref
    IL_0058:  dup
    IL_0059:  ldc.i4.s   10
    IL_005b:  ldstr      "srs"
    IL_0060:  stelem.ref
    IL_0061:  stloc.0
    IL_0062:  ldc.i4.0
    IL_0063:  stloc.1
    IL_0064:  br.s       IL_00d1

    IL_0066:  newobj     instance void Program/'<>c__DisplayClass4_0'::.ctor()
    IL_006b:  stloc.2
    IL_006c:  ldloc.2
    IL_006d:  ldloc.0
    IL_006e:  ldloc.1
    IL_006f:  ldelem.ref
    IL_0070:  stfld      string Program/'<>c__DisplayClass4_0'::steps
    IL_0075:  ldloc.2
    IL_0076:  ldftn      instance void Program/'<>c__DisplayClass4_0'::'<Main>b__6'()
    IL_007c:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0081:  call       void Program::Collect([System.Runtime]System.Action)
    IL_0086:  ldloca.s   V_3
    IL_0088:  ldc.i4.s   28
    IL_008a:  ldc.i4.2
    IL_008b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0090:  ldloca.s   V_3
    IL_0092:  ldstr      "'"
    IL_0097:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_009c:  ldloca.s   V_3
    IL_009e:  ldloc.2
    IL_009f:  ldfld      string Program/'<>c__DisplayClass4_0'::steps
    IL_00a4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_00a9:  ldloca.s   V_3
    IL_00ab:  ldstr      "' (re-register, suppress): "
    IL_00b0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00b5:  ldloca.s   V_3
    IL_00b7:  ldsfld     int32 Counted::Runs
    IL_00bc:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00c1:  ldloca.s   V_3
    IL_00c3:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00c8:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00cd:  ldloc.1
    IL_00ce:  ldc.i4.1
    IL_00cf:  add
    IL_00d0:  stloc.1
    IL_00d1:  ldloc.1
    IL_00d2:  ldloc.0
    IL_00d3:  ldlen
    IL_00d4:  conv.i4
    IL_00d5:  blt.s      IL_0066

    IL_00d7:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__4_0'
    IL_00dc:  dup
    IL_00dd:  brtrue.s   IL_00f6

    IL_00df:  pop
    IL_00e0:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00e5:  ldftn      instance void Program/'<>c'::'<Main>b__4_0'()
    IL_00eb:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00f0:  dup
    IL_00f1:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__4_0'
    IL_00f6:  call       void Program::Collect([System.Runtime]System.Action)
    IL_00fb:  ldloca.s   V_4
    IL_00fd:  ldc.i4.s   15
    IL_00ff:  ldc.i4.1
    IL_0100:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0105:  ldloca.s   V_4
    IL_0107:  ldstr      "uninitialized: "
    IL_010c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0111:  ldloca.s   V_4
    IL_0113:  ldsfld     int32 Counted::Runs
    IL_0118:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_011d:  ldloca.s   V_4
    IL_011f:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0124:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0129:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__4_1'
    IL_012e:  dup
    IL_012f:  brtrue.s   IL_0148

    IL_0131:  pop
    IL_0132:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0137:  ldftn      instance void Program/'<>c'::'<Main>b__4_1'()
    IL_013d:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0142:  dup
    IL_0143:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__4_1'
    IL_0148:  call       void Program::Collect([System.Runtime]System.Action)
    IL_014d:  ldloca.s   V_5
    IL_014f:  ldc.i4.s   11
    IL_0151:  ldc.i4.1
    IL_0152:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0157:  ldloca.s   V_5
    IL_0159:  ldstr      "activated: "
    IL_015e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0163:  ldloca.s   V_5
    IL_0165:  ldsfld     int32 Counted::Runs
    IL_016a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_016f:  ldloca.s   V_5
    IL_0171:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0176:  call       void [System.Console]System.Console::WriteLine(string)
    IL_017b:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__4_2'
    IL_0180:  dup
    IL_0181:  brtrue.s   IL_019a

    IL_0183:  pop
    IL_0184:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0189:  ldftn      instance void Program/'<>c'::'<Main>b__4_2'()
    IL_018f:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0194:  dup
    IL_0195:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__4_2'
    IL_019a:  call       void Program::Collect([System.Runtime]System.Action)
    IL_019f:  ldstr      "order: "
    IL_01a4:  ldsfld     string Program::Order
    IL_01a9:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_01ae:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01b3:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__4_3'
    IL_01b8:  dup
    IL_01b9:  brtrue.s   IL_01d2

    IL_01bb:  pop
    IL_01bc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01c1:  ldftn      instance void Program/'<>c'::'<Main>b__4_3'()
    IL_01c7:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01cc:  dup
    IL_01cd:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__4_3'
    IL_01d2:  call       void Program::Collect([System.Runtime]System.Action)
    IL_01d7:  ldstr      "finalizers that collect: "
    IL_01dc:  ldsfld     string Program::Order
    IL_01e1:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_01e6:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01eb:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__4_4'
    IL_01f0:  dup
    IL_01f1:  brtrue.s   IL_020a

    IL_01f3:  pop
    IL_01f4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01f9:  ldftn      instance void Program/'<>c'::'<Main>b__4_4'()
    IL_01ff:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0204:  dup
    IL_0205:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__4_4'
    IL_020a:  call       void Program::Collect([System.Runtime]System.Action)
    IL_020f:  newobj     instance void AtExit::.ctor()
    IL_0214:  stsfld     object Program::kept
    IL_0219:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__4_5'
    IL_021e:  dup
    IL_021f:  brtrue.s   IL_0238

    IL_0221:  pop
    IL_0222:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0227:  ldftn      instance void Program/'<>c'::'<Main>b__4_5'()
    IL_022d:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0232:  dup
    IL_0233:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__4_5'
    IL_0238:  call       void Program::Run([System.Runtime]System.Action)
    IL_023d:  ret
  } // end of method Program::Main

} // end of class Program



