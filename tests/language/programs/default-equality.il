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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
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
    IL_0011:  ldloca.s   V_0
    IL_0013:  ldstr      ": "
    IL_0018:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_001d:  ldloca.s   V_0
    IL_001f:  ldarg.1    // left
    IL_0020:  ldarg.2    // right
    IL_0021:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
    IL_0026:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_002b:  ldloca.s   V_0
    IL_002d:  ldstr      " "
    IL_0032:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldarg.1    // left
    IL_003a:  ldarg.2    // right
    IL_003b:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
    IL_0040:  brfalse.s  IL_0052
    IL_0042:  ldarg.1    // left
    IL_0043:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_0048:  ldarg.2    // right
    IL_0049:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_004e:  ceq
    IL_0050:  br.s       IL_0053
    IL_0052:  ldc.i4.1
    IL_0053:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0058:  ldloca.s   V_0
    IL_005a:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_005f:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0064:  ret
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
                  [15] bool V_15)
    IL_0000:  ldloca.s   V_8
    IL_0002:  initobj    Packed
    IL_0008:  ldloca.s   V_8
    IL_000a:  ldc.i4.1
    IL_000b:  stfld      int32 Packed::Row
    IL_0010:  ldloca.s   V_8
    IL_0012:  ldc.i4.2
    IL_0013:  stfld      int32 Packed::Column
    IL_0018:  ldloca.s   V_8
    IL_001a:  ldc.i4.5
    IL_001b:  stfld      valuetype [System.Runtime]System.DayOfWeek Packed::Day
    IL_0020:  ldloca.s   V_8
    IL_0022:  ldc.i4.s   120
    IL_0024:  stfld      char Packed::Mark
    IL_0029:  ldloc.s    V_8
    IL_002b:  stloc.0
    IL_002c:  ldstr      "same"
    IL_0031:  ldloc.0
    IL_0032:  box        Packed
    IL_0037:  ldloc.0
    IL_0038:  box        Packed
    IL_003d:  call       void DefaultEquality::Compare(string, object, object)
    IL_0042:  ldstr      "first"
    IL_0047:  ldloc.0
    IL_0048:  box        Packed
    IL_004d:  ldloc.0
    IL_004e:  stloc.s    V_8
    IL_0050:  ldloca.s   V_8
    IL_0052:  ldc.i4.0
    IL_0053:  stfld      int32 Packed::Row
    IL_0058:  ldloc.s    V_8
    IL_005a:  box        Packed
    IL_005f:  call       void DefaultEquality::Compare(string, object, object)
    IL_0064:  ldstr      "last"
    IL_0069:  ldloc.0
    IL_006a:  box        Packed
    IL_006f:  ldloc.0
    IL_0070:  stloc.s    V_8
    IL_0072:  ldloca.s   V_8
    IL_0074:  ldc.i4     376
    IL_0079:  stfld      char Packed::Mark
    IL_007e:  ldloc.s    V_8
    IL_0080:  box        Packed
    IL_0085:  call       void DefaultEquality::Compare(string, object, object)
    IL_008a:  ldstr      "empty"
    IL_008f:  ldloca.s   V_9
    IL_0091:  initobj    Empty
    IL_0097:  ldloc.s    V_9
    IL_0099:  box        Empty
    IL_009e:  ldloca.s   V_9
    IL_00a0:  initobj    Empty
    IL_00a6:  ldloc.s    V_9
    IL_00a8:  box        Empty
    IL_00ad:  call       void DefaultEquality::Compare(string, object, object)
    IL_00b2:  ldstr      "zeros"
    IL_00b7:  ldloca.s   V_10
    IL_00b9:  initobj    Floating
    IL_00bf:  ldloca.s   V_10
    IL_00c1:  ldc.r8     0.0
    IL_00ca:  stfld      float64 Floating::Value
    IL_00cf:  ldloc.s    V_10
    IL_00d1:  box        Floating
    IL_00d6:  ldloca.s   V_10
    IL_00d8:  initobj    Floating
    IL_00de:  ldloca.s   V_10
    IL_00e0:  ldc.r8     -0.0
    IL_00e9:  stfld      float64 Floating::Value
    IL_00ee:  ldloc.s    V_10
    IL_00f0:  box        Floating
    IL_00f5:  call       void DefaultEquality::Compare(string, object, object)
    IL_00fa:  ldloca.s   V_1
    IL_00fc:  initobj    Gapped
    IL_0102:  ldloca.s   V_1
    IL_0104:  conv.u
    IL_0105:  ldc.i4.3
    IL_0106:  add
    IL_0107:  ldc.i4.s   9
    IL_0109:  stind.i1
    IL_010a:  ldstr      "gap"
    IL_010f:  ldloc.1
    IL_0110:  box        Gapped
    IL_0115:  ldloca.s   V_11
    IL_0117:  initobj    Gapped
    IL_011d:  ldloc.s    V_11
    IL_011f:  box        Gapped
    IL_0124:  call       void DefaultEquality::Compare(string, object, object)
    IL_0129:  ldloca.s   V_2
    IL_012b:  initobj    Trailing
    IL_0131:  ldloca.s   V_2
    IL_0133:  conv.u
    IL_0134:  ldc.i4.s   12
    IL_0136:  add
    IL_0137:  ldc.i4.s   9
    IL_0139:  stind.i1
    IL_013a:  ldstr      "tail"
    IL_013f:  ldloc.2
    IL_0140:  box        Trailing
    IL_0145:  ldloca.s   V_12
    IL_0147:  initobj    Trailing
    IL_014d:  ldloc.s    V_12
    IL_014f:  box        Trailing
    IL_0154:  call       void DefaultEquality::Compare(string, object, object)
    IL_0159:  ldloca.s   V_3
    IL_015b:  initobj    Overlaid
    IL_0161:  ldloca.s   V_3
    IL_0163:  conv.u
    IL_0164:  ldc.i4.2
    IL_0165:  add
    IL_0166:  ldc.i4.s   9
    IL_0168:  stind.i1
    IL_0169:  ldstr      "overlaid"
    IL_016e:  ldloc.3
    IL_016f:  box        Overlaid
    IL_0174:  ldloca.s   V_13
    IL_0176:  initobj    Overlaid
    IL_017c:  ldloc.s    V_13
    IL_017e:  box        Overlaid
    IL_0183:  call       void DefaultEquality::Compare(string, object, object)
    IL_0188:  newobj     instance void [System.Runtime]System.Object::.ctor()
    IL_018d:  stloc.s    V_4
    IL_018f:  newobj     instance void [System.Runtime]System.Object::.ctor()
    IL_0194:  stloc.s    V_5
    IL_0196:  ldloc.s    V_4
    IL_0198:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_019d:  stloc.s    V_6
    IL_019f:  ldloc.s    V_4
    IL_01a1:  stloc.s    V_14
    IL_01a3:  ldc.i4.0
    IL_01a4:  stloc.s    V_15
    .try
    {
      IL_01a6:  ldloc.s    V_14
      IL_01a8:  ldloca.s   V_15
      IL_01aa:  call       void [System.Threading]System.Threading.Monitor::Enter(object, bool&)
      IL_01af:  ldloc.s    V_4
      IL_01b1:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
      IL_01b6:  ldloc.s    V_6
      IL_01b8:  ceq
      IL_01ba:  call       void [System.Console]System.Console::WriteLine(bool)
      IL_01bf:  leave.s    IL_01cd
    }
    finally
    {
      IL_01c1:  ldloc.s    V_15
      IL_01c3:  brfalse.s  IL_01cc
      IL_01c5:  ldloc.s    V_14
      IL_01c7:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
      IL_01cc:  endfinally
    }
    IL_01cd:  ldloc.s    V_5
    IL_01cf:  stloc.s    V_14
    IL_01d1:  ldc.i4.0
    IL_01d2:  stloc.s    V_15
    .try
    {
      IL_01d4:  ldloc.s    V_14
      IL_01d6:  ldloca.s   V_15
      IL_01d8:  call       void [System.Threading]System.Threading.Monitor::Enter(object, bool&)
      IL_01dd:  ldloc.s    V_5
      IL_01df:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
      IL_01e4:  stloc.s    V_7
      IL_01e6:  leave.s    IL_01f4
    }
    finally
    {
      IL_01e8:  ldloc.s    V_15
      IL_01ea:  brfalse.s  IL_01f3
      IL_01ec:  ldloc.s    V_14
      IL_01ee:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
      IL_01f3:  endfinally
    }
    IL_01f4:  call       void [System.Runtime]System.GC::Collect()
    IL_01f9:  ldloc.s    V_4
    IL_01fb:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_0200:  ldloc.s    V_6
    IL_0202:  bne.un.s   IL_0211
    IL_0204:  ldloc.s    V_5
    IL_0206:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_020b:  ldloc.s    V_7
    IL_020d:  ceq
    IL_020f:  br.s       IL_0212
    IL_0211:  ldc.i4.0
    IL_0212:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_0217:  ldloc.s    V_6
    IL_0219:  brfalse.s  IL_022a
    IL_021b:  ldloc.s    V_7
    IL_021d:  brfalse.s  IL_022a
    IL_021f:  ldloc.s    V_6
    IL_0221:  ldloc.s    V_7
    IL_0223:  ceq
    IL_0225:  ldc.i4.0
    IL_0226:  ceq
    IL_0228:  br.s       IL_022b
    IL_022a:  ldc.i4.0
    IL_022b:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_0230:  ldstr      "literal"
    IL_0235:  call       int32 [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetHashCode(object)
    IL_023a:  ldstr      "literal"
    IL_023f:  call       int32 [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetHashCode(object)
    IL_0244:  ceq
    IL_0246:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_024b:  ldnull
    IL_024c:  call       int32 [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetHashCode(object)
    IL_0251:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0256:  ret
  } // end of method Main
} // end of class DefaultEquality
