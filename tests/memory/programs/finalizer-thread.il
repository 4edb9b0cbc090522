// Generated from finalizer-thread.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = ( B0 3F 5F 7F 11 D5 0A 3A )
  .ver 10:0:0:0
}
.assembly extern System.Threading.Thread
{
  .publickeytoken = ( B0 3F 5F 7F 11 D5 0A 3A )
  .ver 10:0:0:0
}
.assembly extern System.Threading
{
  .publickeytoken = ( B0 3F 5F 7F 11 D5 0A 3A )
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = ( B0 3F 5F 7F 11 D5 0A 3A )
  .ver 10:0:0:0
}
.assembly 'finalizer-thread'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
      01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78  // ....T..WrapNonEx
      63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01        // ceptionThrows.
  )
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'finalizer-thread.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 )
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 )

.class private auto ansi beforefieldinit Dying
       extends [System.Runtime]System.Object
{
  .field private class [System.Runtime]System.Action '<last>P'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )

  .method public hidebysig specialname rtspecialname instance void .ctor(class [System.Runtime]System.Action last) cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1    // last
    IL_0002:  stfld      class [System.Runtime]System.Action Dying::'<last>P'
    IL_0007:  ldarg.0
    IL_0008:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_000d:  ret
  } // end of method .ctor

  .method family hidebysig virtual instance void Finalize() cil managed
  {
    .override method instance void [System.Runtime]System.Object::Finalize()
    .maxstack 1
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Action Dying::'<last>P'
      IL_0006:  callvirt   instance void [System.Runtime]System.Action::Invoke()
      IL_000b:  leave.s    IL_0014
    }
    finally
    {
      IL_000d:  ldarg.0
      IL_000e:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0013:  endfinally
    }
    IL_0014:  ret
  } // end of method Finalize
} // end of class Dying

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .field private static int32 own
  .custom instance void [System.Runtime]System.ThreadStaticAttribute::.ctor() = ( 01 00 00 00 )
  .field private static initonly object gate
  .field private static initonly class [System.Runtime]System.Threading.Lock modernGate
  .field private static bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) hasStarted
  .field private static bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) mayEnd
  .field private static int32 entries

  .method private hidebysig static void Abandon(class [System.Runtime]System.Action last) cil managed noinlining
  {
    .maxstack 8
    IL_0000:  ldarg.0    // last
    IL_0001:  newobj     instance void Dying::.ctor(class [System.Runtime]System.Action)
    IL_0006:  pop
    IL_0007:  ret
  } // end of method Abandon

  .method private hidebysig static void StartFinalizer(class [System.Runtime]System.Action last) cil managed
  {
    .maxstack 8
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass7_0'::.ctor()
    IL_0005:  dup
    IL_0006:  ldarg.0    // last
    IL_0007:  stfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass7_0'::last
    IL_000c:  ldc.i4.0
    IL_000d:  volatile.
    IL_000f:  stsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::hasStarted
    IL_0014:  ldftn      instance void Program/'<>c__DisplayClass7_0'::'<StartFinalizer>b__0'()
    IL_001a:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_001f:  call       void Program::Abandon(class [System.Runtime]System.Action)
    IL_0024:  call       void [System.Runtime]System.GC::Collect()
    IL_0029:  br.s       IL_0031
    IL_002b:  ldc.i4.1
    IL_002c:  call       void [System.Threading.Thread]System.Threading.Thread::Sleep(int32)
    IL_0031:  volatile.
    IL_0033:  ldsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::hasStarted
    IL_0038:  brfalse.s  IL_002b
    IL_003a:  ret
  } // end of method StartFinalizer

  .method private hidebysig static void Main() cil managed
  {
    .entrypoint
    .maxstack 3
    .locals init ([0] class Program/'<>c__DisplayClass8_0' V_0,
                  [1] int32 V_1,
                  [2] object V_2,
                  [3] bool V_3,
                  [4] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_4,
                  [5] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_5,
                  [6] valuetype [System.Runtime]System.Threading.Lock/Scope V_6,
                  [7] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_7,
                  [8] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_8,
                  [9] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_9)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass8_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldsfld     object Program::gate
    IL_000b:  stloc.2
    IL_000c:  ldc.i4.0
    IL_000d:  stloc.3
    .try
    {
      IL_000e:  ldloc.2
      IL_000f:  ldloca.s   V_3
      IL_0011:  call       void [System.Threading]System.Threading.Monitor::Enter(object, bool&)
      IL_0016:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__8_1'
      IL_001b:  dup
      IL_001c:  brtrue.s   IL_0035
      IL_001e:  pop
      IL_001f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0024:  ldftn      instance void Program/'<>c'::'<Main>b__8_1'()
      IL_002a:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
      IL_002f:  dup
      IL_0030:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__8_1'
      IL_0035:  call       void Program::StartFinalizer(class [System.Runtime]System.Action)
      IL_003a:  volatile.
      IL_003c:  ldsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::mayEnd
      IL_0041:  brfalse.s  IL_003a
      IL_0043:  ldc.i4.s   27
      IL_0045:  ldc.i4.1
      IL_0046:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
      IL_004b:  stloc.s    V_4
      IL_004d:  ldloca.s   V_4
      IL_004f:  ldstr      "while the monitor is held: "
      IL_0054:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0059:  ldloca.s   V_4
      IL_005b:  ldsfld     int32 Program::entries
      IL_0060:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0065:  ldloca.s   V_4
      IL_0067:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_006c:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0071:  leave.s    IL_007d
    }
    finally
    {
      IL_0073:  ldloc.3
      IL_0074:  brfalse.s  IL_007c
      IL_0076:  ldloc.2
      IL_0077:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
      IL_007c:  endfinally
    }
    IL_007d:  call       void [System.Runtime]System.GC::WaitForPendingFinalizers()
    IL_0082:  ldloca.s   V_5
    IL_0084:  ldc.i4.s   12
    IL_0086:  ldc.i4.1
    IL_0087:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    IL_008c:  ldloca.s   V_5
    IL_008e:  ldstr      "afterwards: "
    IL_0093:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0098:  ldloca.s   V_5
    IL_009a:  ldsfld     int32 Program::entries
    IL_009f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00a4:  ldloca.s   V_5
    IL_00a6:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00ab:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00b0:  ldsfld     class [System.Runtime]System.Threading.Lock Program::modernGate
    IL_00b5:  callvirt   instance valuetype [System.Runtime]System.Threading.Lock/Scope [System.Runtime]System.Threading.Lock::EnterScope()
    IL_00ba:  stloc.s    V_6
    .try
    {
      IL_00bc:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__8_2'
      IL_00c1:  dup
      IL_00c2:  brtrue.s   IL_00db
      IL_00c4:  pop
      IL_00c5:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_00ca:  ldftn      instance void Program/'<>c'::'<Main>b__8_2'()
      IL_00d0:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
      IL_00d5:  dup
      IL_00d6:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__8_2'
      IL_00db:  call       void Program::StartFinalizer(class [System.Runtime]System.Action)
      IL_00e0:  ldc.i4.s   24
      IL_00e2:  ldc.i4.1
      IL_00e3:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
      IL_00e8:  stloc.s    V_7
      IL_00ea:  ldloca.s   V_7
      IL_00ec:  ldstr      "while the lock is held: "
      IL_00f1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_00f6:  ldloca.s   V_7
      IL_00f8:  ldsfld     int32 Program::entries
      IL_00fd:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0102:  ldloca.s   V_7
      IL_0104:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0109:  call       void [System.Console]System.Console::WriteLine(string)
      IL_010e:  leave.s    IL_0118
    }
    finally
    {
      IL_0110:  ldloca.s   V_6
      IL_0112:  call       instance void [System.Runtime]System.Threading.Lock/Scope::Dispose()
      IL_0117:  endfinally
    }
    IL_0118:  call       void [System.Runtime]System.GC::WaitForPendingFinalizers()
    IL_011d:  ldloca.s   V_8
    IL_011f:  ldc.i4.s   12
    IL_0121:  ldc.i4.1
    IL_0122:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    IL_0127:  ldloca.s   V_8
    IL_0129:  ldstr      "afterwards: "
    IL_012e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0133:  ldloca.s   V_8
    IL_0135:  ldsfld     int32 Program::entries
    IL_013a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_013f:  ldloca.s   V_8
    IL_0141:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0146:  call       void [System.Console]System.Console::WriteLine(string)
    IL_014b:  ldc.i4.7
    IL_014c:  stsfld     int32 Program::own
    IL_0151:  ldc.i4.0
    IL_0152:  volatile.
    IL_0154:  stsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::mayEnd
    IL_0159:  ldloc.0
    IL_015a:  ldc.i4.m1
    IL_015b:  stfld      int32 Program/'<>c__DisplayClass8_0'::seen
    IL_0160:  call       int32 [System.Runtime]System.Environment::get_CurrentManagedThreadId()
    IL_0165:  stloc.1
    IL_0166:  ldloc.0
    IL_0167:  ldloc.1
    IL_0168:  stfld      int32 Program/'<>c__DisplayClass8_0'::other
    IL_016d:  ldloc.0
    IL_016e:  ldftn      instance void Program/'<>c__DisplayClass8_0'::'<Main>b__0'()
    IL_0174:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0179:  call       void Program::StartFinalizer(class [System.Runtime]System.Action)
    IL_017e:  ldc.i4.1
    IL_017f:  volatile.
    IL_0181:  stsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::mayEnd
    IL_0186:  call       void [System.Runtime]System.GC::WaitForPendingFinalizers()
    IL_018b:  ldloca.s   V_9
    IL_018d:  ldc.i4.s   42
    IL_018f:  ldc.i4.3
    IL_0190:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    IL_0195:  ldloca.s   V_9
    IL_0197:  ldstr      "thread static: "
    IL_019c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01a1:  ldloca.s   V_9
    IL_01a3:  ldsfld     int32 Program::own
    IL_01a8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_01ad:  ldloca.s   V_9
    IL_01af:  ldstr      " here, "
    IL_01b4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01b9:  ldloca.s   V_9
    IL_01bb:  ldloc.0
    IL_01bc:  ldfld      int32 Program/'<>c__DisplayClass8_0'::seen
    IL_01c1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_01c6:  ldloca.s   V_9
    IL_01c8:  ldstr      " there; one thread: "
    IL_01cd:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01d2:  ldloca.s   V_9
    IL_01d4:  ldloc.1
    IL_01d5:  ldloc.0
    IL_01d6:  ldfld      int32 Program/'<>c__DisplayClass8_0'::other
    IL_01db:  ceq
    IL_01dd:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_01e2:  ldloca.s   V_9
    IL_01e4:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_01e9:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01ee:  ret
  } // end of method Main

  .method private hidebysig specialname rtspecialname static void .cctor() cil managed
  {
    .maxstack 8
    IL_0000:  newobj     instance void [System.Runtime]System.Object::.ctor()
    IL_0005:  stsfld     object Program::gate
    IL_000a:  newobj     instance void [System.Runtime]System.Threading.Lock::.ctor()
    IL_000f:  stsfld     class [System.Runtime]System.Threading.Lock Program::modernGate
    IL_0014:  ret
  } // end of method .cctor

  .class nested private auto ansi serializable sealed beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )

    .field public static initonly class Program/'<>c' '<>9'
    .field public static class [System.Runtime]System.Action '<>9__8_1'
    .field public static class [System.Runtime]System.Action '<>9__8_2'

    .method private hidebysig specialname rtspecialname static void .cctor() cil managed
    {
      .maxstack 8
      IL_0000:  newobj     instance void Program/'<>c'::.ctor()
      IL_0005:  stsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_000a:  ret
    } // end of method .cctor

    .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method .ctor

    .method assembly hidebysig instance void '<Main>b__8_1'() cil managed
    {
      .maxstack 3
      .locals init ([0] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0,
                    [1] object V_1,
                    [2] bool V_2)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.s   11
      IL_0004:  ldc.i4.2
      IL_0005:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
      IL_000a:  ldloca.s   V_0
      IL_000c:  ldstr      "entered: "
      IL_0011:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0016:  ldloca.s   V_0
      IL_0018:  ldsfld     object Program::gate
      IL_001d:  call       bool [System.Threading]System.Threading.Monitor::IsEntered(object)
      IL_0022:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_0027:  ldloca.s   V_0
      IL_0029:  ldstr      ", "
      IL_002e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0033:  ldloca.s   V_0
      IL_0035:  ldsfld     object Program::gate
      IL_003a:  call       bool [System.Threading]System.Threading.Monitor::TryEnter(object)
      IL_003f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_0044:  ldloca.s   V_0
      IL_0046:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_004b:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0050:  ldc.i4.1
      IL_0051:  volatile.
      IL_0053:  stsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::mayEnd
      IL_0058:  ldsfld     object Program::gate
      IL_005d:  stloc.1
      IL_005e:  ldc.i4.0
      IL_005f:  stloc.2
      .try
      {
        IL_0060:  ldloc.1
        IL_0061:  ldloca.s   V_2
        IL_0063:  call       void [System.Threading]System.Threading.Monitor::Enter(object, bool&)
        IL_0068:  ldsfld     int32 Program::entries
        IL_006d:  ldc.i4.1
        IL_006e:  add
        IL_006f:  stsfld     int32 Program::entries
        IL_0074:  leave.s    IL_0080
      }
      finally
      {
        IL_0076:  ldloc.2
        IL_0077:  brfalse.s  IL_007f
        IL_0079:  ldloc.1
        IL_007a:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
        IL_007f:  endfinally
      }
      IL_0080:  ret
    } // end of method '<Main>b__8_1'

    .method assembly hidebysig instance void '<Main>b__8_2'() cil managed
    {
      .maxstack 2
      .locals init ([0] valuetype [System.Runtime]System.Threading.Lock/Scope V_0)
      IL_0000:  ldsfld     class [System.Runtime]System.Threading.Lock Program::modernGate
      IL_0005:  callvirt   instance valuetype [System.Runtime]System.Threading.Lock/Scope [System.Runtime]System.Threading.Lock::EnterScope()
      IL_000a:  stloc.0
      .try
      {
        IL_000b:  ldsfld     int32 Program::entries
        IL_0010:  ldc.i4.1
        IL_0011:  add
        IL_0012:  stsfld     int32 Program::entries
        IL_0017:  leave.s    IL_0021
      }
      finally
      {
        IL_0019:  ldloca.s   V_0
        IL_001b:  call       instance void [System.Runtime]System.Threading.Lock/Scope::Dispose()
        IL_0020:  endfinally
      }
      IL_0021:  ret
    } // end of method '<Main>b__8_2'
  } // end of class '<>c'

  .class nested private auto ansi sealed beforefieldinit '<>c__DisplayClass7_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )

    .field public class [System.Runtime]System.Action last

    .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method .ctor

    .method assembly hidebysig instance void '<StartFinalizer>b__0'() cil managed
    {
      .maxstack 8
      IL_0000:  ldc.i4.1
      IL_0001:  volatile.
      IL_0003:  stsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::hasStarted
      IL_0008:  ldarg.0
      IL_0009:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass7_0'::last
      IL_000e:  callvirt   instance void [System.Runtime]System.Action::Invoke()
      IL_0013:  ret
    } // end of method '<StartFinalizer>b__0'
  } // end of class '<>c__DisplayClass7_0'

  .class nested private auto ansi sealed beforefieldinit '<>c__DisplayClass8_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )

    .field public int32 seen
    .field public int32 other

    .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method .ctor

    .method assembly hidebysig instance void '<Main>b__0'() cil managed
    {
      .maxstack 2
      .locals init ([0] int32 V_0,
                    [1] int32 V_1)
      IL_0000:  ldsfld     int32 Program::own
      IL_0005:  stloc.0
      IL_0006:  call       int32 [System.Runtime]System.Environment::get_CurrentManagedThreadId()
      IL_000b:  stloc.1
      IL_000c:  ldarg.0
      IL_000d:  ldloc.0
      IL_000e:  stfld      int32 Program/'<>c__DisplayClass8_0'::seen
      IL_0013:  ldc.i4.s   9
      IL_0015:  stsfld     int32 Program::own
      IL_001a:  ldarg.0
      IL_001b:  ldloc.1
      IL_001c:  stfld      int32 Program/'<>c__DisplayClass8_0'::other
      IL_0021:  volatile.
      IL_0023:  ldsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::mayEnd
      IL_0028:  brfalse.s  IL_0021
      IL_002a:  ret
    } // end of method '<Main>b__0'
  } // end of class '<>c__DisplayClass8_0'
} // end of class Program
