// Generated from weak-resurrection.cs. Do not edit.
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
.assembly 'weak-resurrection'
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
.module 'weak-resurrection.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private auto ansi beforefieldinit Phoenix
       extends [System.Runtime]System.Object
{
  .field public static class Phoenix Nest
  .field public static int32 Finalized
  .field public int32[] Feathers
  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    .maxstack  2
    IL_0000:  nop
    .try
    {
      IL_0001:  nop
      IL_0002:  ldsfld     int32 Phoenix::Finalized
      IL_0007:  ldc.i4.1
      IL_0008:  add
      IL_0009:  stsfld     int32 Phoenix::Finalized
      IL_000e:  ldarg.0
      IL_000f:  stsfld     class Phoenix Phoenix::Nest
      IL_0014:  leave.s    IL_001e

    }  // end .try
    finally
    {
      IL_0016:  ldarg.0
      IL_0017:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_001c:  nop
      IL_001d:  endfinally
    }  // end handler
    IL_001e:  ret
  } // end of method Phoenix::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.3
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  dup
    IL_0008:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'04DA9E610911EA78446E8C3F464E17AF2DEEB2F5AB0E7A8FD195A6A9798B656A'
    IL_000d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0012:  stfld      int32[] Phoenix::Feathers
    IL_0017:  ldarg.0
    IL_0018:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_001d:  nop
    IL_001e:  ret
  } // end of method Phoenix::.ctor

} // end of class Phoenix

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .field private static [System.Runtime]System.WeakReference brief
  .field private static [System.Runtime]System.WeakReference tracking
  .field private static [System.Runtime]System.WeakReference child
  .method private hidebysig static void  Hatch() cil managed noinlining
  {
    .maxstack  2
    .locals init (class Phoenix V_0)
    IL_0000:  nop
    IL_0001:  newobj     instance void Phoenix::.ctor()
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  stsfld     class Phoenix Phoenix::Nest
    IL_000d:  ldloc.0
    IL_000e:  newobj     instance void [System.Runtime]System.WeakReference::.ctor(object)
    IL_0013:  stsfld     [System.Runtime]System.WeakReference Program::brief
    IL_0018:  ldloc.0
    IL_0019:  ldc.i4.1
    IL_001a:  newobj     instance void [System.Runtime]System.WeakReference::.ctor(object,
                                                                                   bool)
    IL_001f:  stsfld     [System.Runtime]System.WeakReference Program::tracking
    IL_0024:  ldloc.0
    IL_0025:  ldfld      int32[] Phoenix::Feathers
    IL_002a:  newobj     instance void [System.Runtime]System.WeakReference::.ctor(object)
    IL_002f:  stsfld     [System.Runtime]System.WeakReference Program::child
    IL_0034:  ret
  } // end of method Program::Hatch

  .method private hidebysig static void  Release(bool finalizeAgain) cil managed noinlining
  {
    .maxstack  3
    .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0,
             bool V_1)
    IL_0000:  nop
    IL_0001:  ldloca.s   V_0
    IL_0003:  ldc.i4.s   33
    IL_0005:  ldc.i4.1
    IL_0006:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_000b:  ldloca.s   V_0
    IL_000d:  ldstr      "  releasing a bird with "
    IL_0012:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0017:  nop
    IL_0018:  ldloca.s   V_0
    IL_001a:  ldsfld     class Phoenix Phoenix::Nest
    IL_001f:  ldfld      int32[] Phoenix::Feathers
    IL_0024:  ldlen
    IL_0025:  conv.i4
    IL_0026:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_002b:  nop
    IL_002c:  ldloca.s   V_0
    IL_002e:  ldstr      " feathers"
    IL_0033:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0038:  nop
    IL_0039:  ldloca.s   V_0
    IL_003b:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0040:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0045:  nop
    IL_0046:  ldarg.0
    IL_0047:  stloc.1
    IL_0048:  ldloc.1
    IL_0049:  brfalse.s  IL_0056

    IL_004b:  ldsfld     class Phoenix Phoenix::Nest
    IL_0050:  call       void [System.Runtime]System.GC::ReRegisterForFinalize(object)
    IL_0055:  nop
    IL_0056:  ldnull
    IL_0057:  stsfld     class Phoenix Phoenix::Nest
    IL_005c:  ret
  } // end of method Program::Release

  .method private hidebysig static void  Cycle(string what) cil managed
  {
    .maxstack  3
    .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
    IL_0000:  nop
    IL_0001:  call       void [System.Runtime]System.GC::Collect()
    IL_0006:  nop
    IL_0007:  call       void [System.Runtime]System.GC::WaitForPendingFinalizers()
    IL_000c:  nop
    IL_000d:  ldloca.s   V_0
    IL_000f:  ldc.i4.s   35
    IL_0011:  ldc.i4.5
    IL_0012:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0017:  ldloca.s   V_0
    IL_0019:  ldarg.0
    IL_001a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_001f:  nop
    IL_0020:  ldloca.s   V_0
    IL_0022:  ldstr      ": finalized "
    IL_0027:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_002c:  nop
    IL_002d:  ldloca.s   V_0
    IL_002f:  ldsfld     int32 Phoenix::Finalized
    IL_0034:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0039:  nop
    IL_003a:  ldloca.s   V_0
    IL_003c:  ldstr      ", short "
    IL_0041:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0046:  nop
    IL_0047:  ldloca.s   V_0
    IL_0049:  ldsfld     [System.Runtime]System.WeakReference Program::brief
    IL_004e:  callvirt   instance bool [System.Runtime]System.WeakReference::get_IsAlive()
    IL_0053:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0058:  nop
    IL_0059:  ldloca.s   V_0
    IL_005b:  ldstr      ", long "
    IL_0060:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0065:  nop
    IL_0066:  ldloca.s   V_0
    IL_0068:  ldsfld     [System.Runtime]System.WeakReference Program::tracking
    IL_006d:  callvirt   instance bool [System.Runtime]System.WeakReference::get_IsAlive()
    IL_0072:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0077:  nop
    IL_0078:  ldloca.s   V_0
    IL_007a:  ldstr      ", child "
    IL_007f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0084:  nop
    IL_0085:  ldloca.s   V_0
    IL_0087:  ldsfld     [System.Runtime]System.WeakReference Program::child
    IL_008c:  callvirt   instance bool [System.Runtime]System.WeakReference::get_IsAlive()
    IL_0091:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0096:  nop
    IL_0097:  ldloca.s   V_0
    IL_0099:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_009e:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00a3:  nop
    IL_00a4:  ret
  } // end of method Program::Cycle

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  1
    IL_0000:  nop
    IL_0001:  call       void Program::Hatch()
    IL_0006:  nop
    IL_0007:  ldstr      "rooted"
    IL_000c:  call       void Program::Cycle(string)
    IL_0011:  nop
    IL_0012:  ldc.i4.0
    IL_0013:  call       void Program::Release(bool)
    IL_0018:  nop
    IL_0019:  ldstr      "resurrected"
    IL_001e:  call       void Program::Cycle(string)
    IL_0023:  nop
    IL_0024:  ldc.i4.1
    IL_0025:  call       void Program::Release(bool)
    IL_002a:  nop
    IL_002b:  ldstr      "registered again"
    IL_0030:  call       void Program::Cycle(string)
    IL_0035:  nop
    IL_0036:  ldc.i4.0
    IL_0037:  call       void Program::Release(bool)
    IL_003c:  nop
    IL_003d:  ldstr      "gone"
    IL_0042:  call       void Program::Cycle(string)
    IL_0047:  nop
    IL_0048:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=12'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 12
  } // end of class '__StaticArrayInitTypeSize=12'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '04DA9E610911EA78446E8C3F464E17AF2DEEB2F5AB0E7A8FD195A6A9798B656A' at I_00002BE0
} // end of class '<PrivateImplementationDetails>'



.data cil I_00002BE0 = bytearray (
                 03 00 00 00 01 00 00 00 04 00 00 00) 
