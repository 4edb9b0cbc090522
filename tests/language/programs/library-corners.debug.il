// Generated from library-corners.cs. Do not edit.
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
.assembly 'library-corners'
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
.module 'library-corners.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY

.class private auto ansi beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Action '<>9__0_0'
    .field public static [System.Runtime]System.Action '<>9__0_1'
    .field public static [System.Runtime]System.Action '<>9__0_2'
    .field public static [System.Runtime]System.Action '<>9__0_3'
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
      IL_0006:  nop
      IL_0007:  ret
    } // end of method '<>c'::.ctor

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_0'() cil managed
    {
      .maxstack  8
      IL_0000:  ldsflda    uint8 '<PrivateImplementationDetails>'::A8100AE6AA1940D0B663BB31CD466142EBBDBD5187131B92D93818987832EB89
      IL_0005:  ldc.i4.1
      IL_0006:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                             int32)
      IL_000b:  ldc.i4.7
      IL_000c:  ldnull
      IL_000d:  call       int32 [System.Runtime]System.Int32::Parse([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                     [System.Runtime]System.Globalization.NumberStyles,
                                                                     [System.Runtime]System.IFormatProvider)
      IL_0012:  pop
      IL_0013:  ret
    } // end of method '<>c'::'<<Main>$>b__0_0'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_1'() cil managed
    {
      .maxstack  8
      IL_0000:  ldsflda    int16 '<PrivateImplementationDetails>'::'14F825B2BBC32DD8D196367FA8776873069C12A8954D8DA7513AA7704DDD09EB'
      IL_0005:  ldc.i4.1
      IL_0006:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                             int32)
      IL_000b:  ldc.i4.7
      IL_000c:  ldnull
      IL_000d:  call       int32 [System.Runtime]System.Int32::Parse([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                     [System.Runtime]System.Globalization.NumberStyles,
                                                                     [System.Runtime]System.IFormatProvider)
      IL_0012:  pop
      IL_0013:  ret
    } // end of method '<>c'::'<<Main>$>b__0_1'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_2'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.5
      IL_0001:  call       [System.Runtime]System.DateTime [System.Runtime]System.Convert::ToDateTime(int32)
      IL_0006:  pop
      IL_0007:  ret
    } // end of method '<>c'::'<<Main>$>b__0_2'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_3'() cil managed
    {
      .maxstack  8
      IL_0000:  ldsfld     [System.Runtime]System.DateTime [System.Runtime]System.DateTime::MinValue
      IL_0005:  call       uint8 [System.Runtime]System.Convert::ToByte([System.Runtime]System.DateTime)
      IL_000a:  pop
      IL_000b:  ret
    } // end of method '<>c'::'<<Main>$>b__0_3'

  } // end of class '<>c'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    .maxstack  5
    .locals init (uint8[] V_0,
             int32 V_1,
             [System.Runtime]System.Action[] V_2,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_4,
             [System.Runtime]System.Action[] V_5,
             int32 V_6,
             [System.Runtime]System.Action V_7,
             [System.Runtime]System.Exception V_8)
    IL_0000:  ldc.i4.4
    IL_0001:  newarr     [System.Runtime]System.Byte
    IL_0006:  stloc.0
    IL_0007:  ldloca.s   V_3
    IL_0009:  ldc.i4.3
    IL_000a:  ldc.i4.4
    IL_000b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0010:  ldloca.s   V_3
    IL_0012:  ldc.r4     (00 00 80 7F)
    IL_0017:  ldc.r4     1
    IL_001c:  call       float32 [System.Runtime]System.MathF::Atan2(float32,
                                                                     float32)
    IL_0021:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float32>(!!0)
    IL_0026:  nop
    IL_0027:  ldloca.s   V_3
    IL_0029:  ldstr      " "
    IL_002e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0033:  nop
    IL_0034:  ldloca.s   V_3
    IL_0036:  ldc.r4     1
    IL_003b:  ldc.r4     1
    IL_0040:  call       float32 [System.Runtime]System.MathF::Atan2(float32,
                                                                     float32)
    IL_0045:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float32>(!!0)
    IL_004a:  nop
    IL_004b:  ldloca.s   V_3
    IL_004d:  ldstr      " "
    IL_0052:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0057:  nop
    IL_0058:  ldloca.s   V_3
    IL_005a:  ldc.r4     1
    IL_005f:  ldc.r4     0.0
    IL_0064:  call       float32 [System.Runtime]System.MathF::Atan2(float32,
                                                                     float32)
    IL_0069:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float32>(!!0)
    IL_006e:  nop
    IL_006f:  ldloca.s   V_3
    IL_0071:  ldstr      " "
    IL_0076:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_007b:  nop
    IL_007c:  ldloca.s   V_3
    IL_007e:  ldc.r4     -3
    IL_0083:  ldc.r4     1
    IL_0088:  call       float32 [System.Runtime]System.MathF::Atan2(float32,
                                                                     float32)
    IL_008d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float32>(!!0)
    IL_0092:  nop
    IL_0093:  ldloca.s   V_3
    IL_0095:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_009a:  call       void [System.Console]System.Console::WriteLine(string)
    IL_009f:  nop
    IL_00a0:  ldloca.s   V_4
    IL_00a2:  ldc.i4.2
    IL_00a3:  ldc.i4.3
    IL_00a4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_00a9:  ldloca.s   V_4
    IL_00ab:  ldsflda    int16 '<PrivateImplementationDetails>'::A61DF51F631F44DA66AEAEB67CCEEC39D04812EFE5C8246AACB70C780198BB2B
    IL_00b0:  ldc.i4.2
    IL_00b1:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_00b6:  ldloc.0
    IL_00b7:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_00bc:  ldloca.s   V_1
    IL_00be:  call       bool [System.Runtime]System.Convert::TryToHexStringLower([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                  [System.Runtime]System.Span`1<uint8>,
                                                                                  int32&)
    IL_00c3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_00c8:  nop
    IL_00c9:  ldloca.s   V_4
    IL_00cb:  ldstr      " "
    IL_00d0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00d5:  nop
    IL_00d6:  ldloca.s   V_4
    IL_00d8:  ldloc.1
    IL_00d9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00de:  nop
    IL_00df:  ldloca.s   V_4
    IL_00e1:  ldstr      " "
    IL_00e6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00eb:  nop
    IL_00ec:  ldloca.s   V_4
    IL_00ee:  ldloc.0
    IL_00ef:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
    IL_00f4:  call       uint8[] [System.Runtime]System.Convert::FromHexString([System.Runtime]System.ReadOnlySpan`1<uint8>)
    IL_00f9:  ldc.i4.0
    IL_00fa:  ldelem.u1
    IL_00fb:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint8>(!!0)
    IL_0100:  nop
    IL_0101:  ldloca.s   V_4
    IL_0103:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0108:  call       void [System.Console]System.Console::WriteLine(string)
    IL_010d:  nop
    IL_010e:  ldc.i4.4
    IL_010f:  newarr     [System.Runtime]System.Action
    IL_0114:  dup
    IL_0115:  ldc.i4.0
    IL_0116:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_0'
    IL_011b:  dup
    IL_011c:  brtrue.s   IL_0135

    IL_011e:  pop
    IL_011f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0124:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_0'()
    IL_012a:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_012f:  dup
    IL_0130:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_0'
    IL_0135:  stelem.ref
    IL_0136:  dup
    IL_0137:  ldc.i4.1
    IL_0138:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_1'
    IL_013d:  dup
    IL_013e:  brtrue.s   IL_0157

    IL_0140:  pop
    IL_0141:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0146:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_1'()
    IL_014c:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0151:  dup
    IL_0152:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_1'
    IL_0157:  stelem.ref
    IL_0158:  dup
    IL_0159:  ldc.i4.2
    IL_015a:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_2'
    IL_015f:  dup
    IL_0160:  brtrue.s   IL_0179

    IL_0162:  pop
    IL_0163:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0168:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_2'()
    IL_016e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0173:  dup
    IL_0174:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_2'
    IL_0179:  stelem.ref
    IL_017a:  dup
    IL_017b:  ldc.i4.3
    IL_017c:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_3'
    IL_0181:  dup
    IL_0182:  brtrue.s   IL_019b

    IL_0184:  pop
    IL_0185:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_018a:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_3'()
    IL_0190:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0195:  dup
    IL_0196:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_3'
    IL_019b:  stelem.ref
    IL_019c:  stloc.2
    IL_019d:  nop
    IL_019e:  ldloc.2
    IL_019f:  stloc.s    V_5
    IL_01a1:  ldc.i4.0
    IL_01a2:  stloc.s    V_6
    IL_01a4:  br.s       IL_01ea

    IL_01a6:  ldloc.s    V_5
    IL_01a8:  ldloc.s    V_6
    IL_01aa:  ldelem.ref
    IL_01ab:  stloc.s    V_7
    IL_01ad:  nop
    .try
    {
      IL_01ae:  nop
      IL_01af:  ldloc.s    V_7
      IL_01b1:  callvirt   instance void [System.Runtime]System.Action::Invoke()
      IL_01b6:  nop
      IL_01b7:  nop
      IL_01b8:  leave.s    IL_01e3

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_01ba:  stloc.s    V_8
      IL_01bc:  nop
      IL_01bd:  ldloc.s    V_8
      IL_01bf:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_01c4:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_01c9:  ldstr      ": "
      IL_01ce:  ldloc.s    V_8
      IL_01d0:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_01d5:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_01da:  call       void [System.Console]System.Console::WriteLine(string)
      IL_01df:  nop
      IL_01e0:  nop
      IL_01e1:  leave.s    IL_01e3

    }  // end handler
    IL_01e3:  nop
    IL_01e4:  ldloc.s    V_6
    IL_01e6:  ldc.i4.1
    IL_01e7:  add
    IL_01e8:  stloc.s    V_6
    IL_01ea:  ldloc.s    V_6
    IL_01ec:  ldloc.s    V_5
    IL_01ee:  ldlen
    IL_01ef:  conv.i4
    IL_01f0:  blt.s      IL_01a6

    IL_01f2:  ret
  } // end of method Program::'<Main>$'

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Program::.ctor

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field static assembly initonly int16 '14F825B2BBC32DD8D196367FA8776873069C12A8954D8DA7513AA7704DDD09EB' at I_00002D18
  .field static assembly initonly int16 A61DF51F631F44DA66AEAEB67CCEEC39D04812EFE5C8246AACB70C780198BB2B at I_00002D20
  .field static assembly initonly uint8 A8100AE6AA1940D0B663BB31CD466142EBBDBD5187131B92D93818987832EB89 at I_00002D28
} // end of class '<PrivateImplementationDetails>'

.data cil I_00002D18 = bytearray (
                 78 00)                                           // x.
.data cil I_00002D1A = int8[6]
.data cil I_00002D20 = bytearray (
                 AB 01) 
.data cil I_00002D22 = int8[6]
.data cil I_00002D28 = bytearray (
                 FF) 
