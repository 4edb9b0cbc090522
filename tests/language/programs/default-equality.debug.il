// Generated from default-equality.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = ( B0 3F 5F 7F 11 D5 0A 3A )
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = ( B0 3F 5F 7F 11 D5 0A 3A )
  .ver 10:0:0:0
}
.assembly extern System.Threading
{
  .publickeytoken = ( B0 3F 5F 7F 11 D5 0A 3A )
  .ver 10:0:0:0
}
.assembly 'default-equality'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
      01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78  // ....T..WrapNonEx
      63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01        // ceptionThrows.
  )
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 07 01 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'default-equality.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 )
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 )

.class private sequential ansi sealed beforefieldinit Packed
       extends [System.Runtime]System.ValueType
{
  .field public int32 Row
  .field public int32 Column
  .field public valuetype [System.Runtime]System.DayOfWeek Day
  .field public int16 Low
  .field public char Mark
} // end of class Packed

.class private sequential ansi sealed beforefieldinit Gapped
       extends [System.Runtime]System.ValueType
{
  .field public uint8 Flag
  .field public int64 Weight
} // end of class Gapped

.class private sequential ansi sealed beforefieldinit Trailing
       extends [System.Runtime]System.ValueType
{
  .field public int64 Weight
  .field public uint8 Flag
} // end of class Trailing

.class private sequential ansi sealed beforefieldinit Floating
       extends [System.Runtime]System.ValueType
{
  .field public float64 Value
} // end of class Floating

.class private sequential ansi sealed beforefieldinit Empty
       extends [System.Runtime]System.ValueType
{
  .pack 0
  .size 1
} // end of class Empty

.class private explicit ansi sealed beforefieldinit Overlaid
       extends [System.Runtime]System.ValueType
{
  .pack 0
  .size 8

  .field [0] public int16 A
  .field [0] public int16 B
  .field [4] public int32 C
} // end of class Overlaid

.class private abstract auto ansi sealed beforefieldinit DefaultEquality
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void Compare(string name, object left, object right) cil managed
  {
    .maxstack 3
    .locals init ([0] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  ldc.i4.3
    IL_0003:  ldc.i4.3
    IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    IL_0009:  ldloca.s   V_0
    IL_000b:  ldarg.0    // name
    IL_000c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_0011:  nop
    IL_0012:  ldloca.s   V_0
    IL_0014:  ldstr      ": "
    IL_0019:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_001e:  nop
    IL_001f:  ldloca.s   V_0
    IL_0021:  ldarg.1    // left
    IL_0022:  ldarg.2    // right
    IL_0023:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
    IL_0028:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_002d:  nop
    IL_002e:  ldloca.s   V_0
    IL_0030:  ldstr      " "
    IL_0035:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_003a:  nop
    IL_003b:  ldloca.s   V_0
    IL_003d:  ldarg.1    // left
    IL_003e:  ldarg.2    // right
    IL_003f:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
    IL_0044:  brfalse.s  IL_0056
    IL_0046:  ldarg.1    // left
    IL_0047:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_004c:  ldarg.2    // right
    IL_004d:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_0052:  ceq
    IL_0054:  br.s       IL_0057
    IL_0056:  ldc.i4.1
    IL_0057:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_005c:  nop
    IL_005d:  ldloca.s   V_0
    IL_005f:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0064:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0069:  nop
    IL_006a:  ret
  } // end of method Compare

  .method private hidebysig static void Main() cil managed
  {
    .entrypoint
    .maxstack 4
    .locals init ([0] valuetype Packed V_0,
                  [1] valuetype Gapped V_1,
                  [2] valuetype Trailing V_2,
                  [3] valuetype Overlaid V_3,
                  [4] object V_4,
                  [5] object V_5,
                  [6] int32 V_6,
                  [7] int32 V_7,
                  [8] valuetype Packed V_8,
                  [9] valuetype Empty V_9,
                  [10] valuetype Floating V_10,
                  [11] valuetype Gapped V_11,
                  [12] valuetype Trailing V_12,
                  [13] valuetype Overlaid V_13,
                  [14] object V_14,
                  [15] bool V_15,
                  [16] object V_16,
                  [17] bool V_17)
    IL_0000:  nop
    IL_0001:  ldloca.s   V_8
    IL_0003:  initobj    Packed
    IL_0009:  ldloca.s   V_8
    IL_000b:  ldc.i4.1
    IL_000c:  stfld      int32 Packed::Row
    IL_0011:  ldloca.s   V_8
    IL_0013:  ldc.i4.2
    IL_0014:  stfld      int32 Packed::Column
    IL_0019:  ldloca.s   V_8
    IL_001b:  ldc.i4.5
    IL_001c:  stfld      valuetype [System.Runtime]System.DayOfWeek Packed::Day
    IL_0021:  ldloca.s   V_8
    IL_0023:  ldc.i4.s   120
    IL_0025:  stfld      char Packed::Mark
    IL_002a:  ldloc.s    V_8
    IL_002c:  stloc.0
    IL_002d:  ldstr      "same"
    IL_0032:  ldloc.0
    IL_0033:  box        Packed
    IL_0038:  ldloc.0
    IL_0039:  box        Packed
    IL_003e:  call       void DefaultEquality::Compare(string, object, object)
    IL_0043:  nop
    IL_0044:  ldstr      "first"
    IL_0049:  ldloc.0
    IL_004a:  box        Packed
    IL_004f:  ldloc.0
    IL_0050:  stloc.s    V_8
    IL_0052:  ldloca.s   V_8
    IL_0054:  ldc.i4.0
    IL_0055:  stfld      int32 Packed::Row
    IL_005a:  ldloc.s    V_8
    IL_005c:  box        Packed
    IL_0061:  call       void DefaultEquality::Compare(string, object, object)
    IL_0066:  nop
    IL_0067:  ldstr      "last"
    IL_006c:  ldloc.0
    IL_006d:  box        Packed
    IL_0072:  ldloc.0
    IL_0073:  stloc.s    V_8
    IL_0075:  ldloca.s   V_8
    IL_0077:  ldc.i4     376
    IL_007c:  stfld      char Packed::Mark
    IL_0081:  ldloc.s    V_8
    IL_0083:  box        Packed
    IL_0088:  call       void DefaultEquality::Compare(string, object, object)
    IL_008d:  nop
    IL_008e:  ldstr      "empty"
    IL_0093:  ldloca.s   V_9
    IL_0095:  initobj    Empty
    IL_009b:  ldloc.s    V_9
    IL_009d:  box        Empty
    IL_00a2:  ldloca.s   V_9
    IL_00a4:  initobj    Empty
    IL_00aa:  ldloc.s    V_9
    IL_00ac:  box        Empty
    IL_00b1:  call       void DefaultEquality::Compare(string, object, object)
    IL_00b6:  nop
    IL_00b7:  ldstr      "zeros"
    IL_00bc:  ldloca.s   V_10
    IL_00be:  initobj    Floating
    IL_00c4:  ldloca.s   V_10
    IL_00c6:  ldc.r8     0.0
    IL_00cf:  stfld      float64 Floating::Value
    IL_00d4:  ldloc.s    V_10
    IL_00d6:  box        Floating
    IL_00db:  ldloca.s   V_10
    IL_00dd:  initobj    Floating
    IL_00e3:  ldloca.s   V_10
    IL_00e5:  ldc.r8     -0.0
    IL_00ee:  stfld      float64 Floating::Value
    IL_00f3:  ldloc.s    V_10
    IL_00f5:  box        Floating
    IL_00fa:  call       void DefaultEquality::Compare(string, object, object)
    IL_00ff:  nop
    IL_0100:  ldloca.s   V_1
    IL_0102:  initobj    Gapped
    IL_0108:  ldloca.s   V_1
    IL_010a:  conv.u
    IL_010b:  ldc.i4.3
    IL_010c:  add
    IL_010d:  ldc.i4.s   9
    IL_010f:  stind.i1
    IL_0110:  ldstr      "gap"
    IL_0115:  ldloc.1
    IL_0116:  box        Gapped
    IL_011b:  ldloca.s   V_11
    IL_011d:  initobj    Gapped
    IL_0123:  ldloc.s    V_11
    IL_0125:  box        Gapped
    IL_012a:  call       void DefaultEquality::Compare(string, object, object)
    IL_012f:  nop
    IL_0130:  ldloca.s   V_2
    IL_0132:  initobj    Trailing
    IL_0138:  ldloca.s   V_2
    IL_013a:  conv.u
    IL_013b:  ldc.i4.s   12
    IL_013d:  add
    IL_013e:  ldc.i4.s   9
    IL_0140:  stind.i1
    IL_0141:  ldstr      "tail"
    IL_0146:  ldloc.2
    IL_0147:  box        Trailing
    IL_014c:  ldloca.s   V_12
    IL_014e:  initobj    Trailing
    IL_0154:  ldloc.s    V_12
    IL_0156:  box        Trailing
    IL_015b:  call       void DefaultEquality::Compare(string, object, object)
    IL_0160:  nop
    IL_0161:  ldloca.s   V_3
    IL_0163:  initobj    Overlaid
    IL_0169:  ldloca.s   V_3
    IL_016b:  conv.u
    IL_016c:  ldc.i4.2
    IL_016d:  add
    IL_016e:  ldc.i4.s   9
    IL_0170:  stind.i1
    IL_0171:  ldstr      "overlaid"
    IL_0176:  ldloc.3
    IL_0177:  box        Overlaid
    IL_017c:  ldloca.s   V_13
    IL_017e:  initobj    Overlaid
    IL_0184:  ldloc.s    V_13
    IL_0186:  box        Overlaid
    IL_018b:  call       void DefaultEquality::Compare(string, object, object)
    IL_0190:  nop
    IL_0191:  newobj     instance void [System.Runtime]System.Object::.ctor()
    IL_0196:  stloc.s    V_4
    IL_0198:  newobj     instance void [System.Runtime]System.Object::.ctor()
    IL_019d:  stloc.s    V_5
    IL_019f:  ldloc.s    V_4
    IL_01a1:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_01a6:  stloc.s    V_6
    IL_01a8:  ldloc.s    V_4
    IL_01aa:  stloc.s    V_14
    IL_01ac:  ldc.i4.0
    IL_01ad:  stloc.s    V_15
    .try
    {
      IL_01af:  ldloc.s    V_14
      IL_01b1:  ldloca.s   V_15
      IL_01b3:  call       void [System.Threading]System.Threading.Monitor::Enter(object, bool&)
      IL_01b8:  nop
      IL_01b9:  ldloc.s    V_4
      IL_01bb:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
      IL_01c0:  ldloc.s    V_6
      IL_01c2:  ceq
      IL_01c4:  call       void [System.Console]System.Console::WriteLine(bool)
      IL_01c9:  nop
      IL_01ca:  leave.s    IL_01d9
    }
    finally
    {
      IL_01cc:  ldloc.s    V_15
      IL_01ce:  brfalse.s  IL_01d8
      IL_01d0:  ldloc.s    V_14
      IL_01d2:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
      IL_01d7:  nop
      IL_01d8:  endfinally
    }
    IL_01d9:  ldloc.s    V_5
    IL_01db:  stloc.s    V_16
    IL_01dd:  ldc.i4.0
    IL_01de:  stloc.s    V_17
    .try
    {
      IL_01e0:  ldloc.s    V_16
      IL_01e2:  ldloca.s   V_17
      IL_01e4:  call       void [System.Threading]System.Threading.Monitor::Enter(object, bool&)
      IL_01e9:  nop
      IL_01ea:  ldloc.s    V_5
      IL_01ec:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
      IL_01f1:  stloc.s    V_7
      IL_01f3:  leave.s    IL_0202
    }
    finally
    {
      IL_01f5:  ldloc.s    V_17
      IL_01f7:  brfalse.s  IL_0201
      IL_01f9:  ldloc.s    V_16
      IL_01fb:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
      IL_0200:  nop
      IL_0201:  endfinally
    }
    IL_0202:  call       void [System.Runtime]System.GC::Collect()
    IL_0207:  nop
    IL_0208:  ldloc.s    V_4
    IL_020a:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_020f:  ldloc.s    V_6
    IL_0211:  bne.un.s   IL_0220
    IL_0213:  ldloc.s    V_5
    IL_0215:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_021a:  ldloc.s    V_7
    IL_021c:  ceq
    IL_021e:  br.s       IL_0221
    IL_0220:  ldc.i4.0
    IL_0221:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_0226:  nop
    IL_0227:  ldloc.s    V_6
    IL_0229:  brfalse.s  IL_023a
    IL_022b:  ldloc.s    V_7
    IL_022d:  brfalse.s  IL_023a
    IL_022f:  ldloc.s    V_6
    IL_0231:  ldloc.s    V_7
    IL_0233:  ceq
    IL_0235:  ldc.i4.0
    IL_0236:  ceq
    IL_0238:  br.s       IL_023b
    IL_023a:  ldc.i4.0
    IL_023b:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_0240:  nop
    IL_0241:  ldstr      "literal"
    IL_0246:  call       int32 [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetHashCode(object)
    IL_024b:  ldstr      "literal"
    IL_0250:  call       int32 [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetHashCode(object)
    IL_0255:  ceq
    IL_0257:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_025c:  nop
    IL_025d:  ldnull
    IL_025e:  call       int32 [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetHashCode(object)
    IL_0263:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0268:  nop
    IL_0269:  ret
  } // end of method Main
} // end of class DefaultEquality
