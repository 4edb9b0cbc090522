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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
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
      IL_0006:  ret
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
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3,
             [System.Runtime]System.Action[] V_4,
             int32 V_5,
             [System.Runtime]System.Action V_6,
             [System.Runtime]System.Exception V_7)
    IL_0000:  ldc.i4.4
    IL_0001:  newarr     [System.Runtime]System.Byte
    IL_0006:  stloc.0
    IL_0007:  ldloca.s   V_2
    IL_0009:  ldc.i4.3
    IL_000a:  ldc.i4.4
    IL_000b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0010:  ldloca.s   V_2
    IL_0012:  ldc.r4     (00 00 80 7F)
    IL_0017:  ldc.r4     1
    IL_001c:  call       float32 [System.Runtime]System.MathF::Atan2(float32,
                                                                     float32)
    IL_0021:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float32>(!!0)
    IL_0026:  ldloca.s   V_2
    IL_0028:  ldstr      " "
    IL_002d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0032:  ldloca.s   V_2
    IL_0034:  ldc.r4     1
    IL_0039:  ldc.r4     1
    IL_003e:  call       float32 [System.Runtime]System.MathF::Atan2(float32,
                                                                     float32)
    IL_0043:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float32>(!!0)
    IL_0048:  ldloca.s   V_2
    IL_004a:  ldstr      " "
    IL_004f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0054:  ldloca.s   V_2
    IL_0056:  ldc.r4     1
    IL_005b:  ldc.r4     0.0
    IL_0060:  call       float32 [System.Runtime]System.MathF::Atan2(float32,
                                                                     float32)
    IL_0065:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float32>(!!0)
    IL_006a:  ldloca.s   V_2
    IL_006c:  ldstr      " "
    IL_0071:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0076:  ldloca.s   V_2
    IL_0078:  ldc.r4     -3
    IL_007d:  ldc.r4     1
    IL_0082:  call       float32 [System.Runtime]System.MathF::Atan2(float32,
                                                                     float32)
    IL_0087:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float32>(!!0)
    IL_008c:  ldloca.s   V_2
    IL_008e:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0093:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0098:  ldloca.s   V_3
    IL_009a:  ldc.i4.2
    IL_009b:  ldc.i4.3
    IL_009c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_00a1:  ldloca.s   V_3
    IL_00a3:  ldsflda    int16 '<PrivateImplementationDetails>'::A61DF51F631F44DA66AEAEB67CCEEC39D04812EFE5C8246AACB70C780198BB2B
    IL_00a8:  ldc.i4.2
    IL_00a9:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_00ae:  ldloc.0
    IL_00af:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_00b4:  ldloca.s   V_1
    IL_00b6:  call       bool [System.Runtime]System.Convert::TryToHexStringLower([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                  [System.Runtime]System.Span`1<uint8>,
                                                                                  int32&)
    IL_00bb:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_00c0:  ldloca.s   V_3
    IL_00c2:  ldstr      " "
    IL_00c7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00cc:  ldloca.s   V_3
    IL_00ce:  ldloc.1
    IL_00cf:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00d4:  ldloca.s   V_3
    IL_00d6:  ldstr      " "
    IL_00db:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00e0:  ldloca.s   V_3
    IL_00e2:  ldloc.0
    IL_00e3:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
    IL_00e8:  call       uint8[] [System.Runtime]System.Convert::FromHexString([System.Runtime]System.ReadOnlySpan`1<uint8>)
    IL_00ed:  ldc.i4.0
    IL_00ee:  ldelem.u1
    IL_00ef:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint8>(!!0)
    IL_00f4:  ldloca.s   V_3
    IL_00f6:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00fb:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0100:  ldc.i4.4
    IL_0101:  newarr     [System.Runtime]System.Action
    IL_0106:  dup
    IL_0107:  ldc.i4.0
    IL_0108:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_0'
    IL_010d:  dup
    IL_010e:  brtrue.s   IL_0127

    IL_0110:  pop
    IL_0111:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0116:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_0'()
    IL_011c:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0121:  dup
    IL_0122:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_0'
    IL_0127:  stelem.ref
    IL_0128:  dup
    IL_0129:  ldc.i4.1
    IL_012a:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_1'
    IL_012f:  dup
    IL_0130:  brtrue.s   IL_0149

    IL_0132:  pop
    IL_0133:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0138:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_1'()
    IL_013e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0143:  dup
    IL_0144:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_1'
    IL_0149:  stelem.ref
    IL_014a:  dup
    IL_014b:  ldc.i4.2
    IL_014c:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_2'
    IL_0151:  dup
    IL_0152:  brtrue.s   IL_016b

    IL_0154:  pop
    IL_0155:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_015a:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_2'()
    IL_0160:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0165:  dup
    IL_0166:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_2'
    IL_016b:  stelem.ref
    IL_016c:  dup
    IL_016d:  ldc.i4.3
    IL_016e:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_3'
    IL_0173:  dup
    IL_0174:  brtrue.s   IL_018d

    IL_0176:  pop
    IL_0177:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_017c:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_3'()
    IL_0182:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0187:  dup
    IL_0188:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_3'
    IL_018d:  stelem.ref
    IL_018e:  stloc.s    V_4
    IL_0190:  ldc.i4.0
    IL_0191:  stloc.s    V_5
    IL_0193:  br.s       IL_01d1

    IL_0195:  ldloc.s    V_4
    IL_0197:  ldloc.s    V_5
    IL_0199:  ldelem.ref
    IL_019a:  stloc.s    V_6
    .try
    {
      IL_019c:  ldloc.s    V_6
      IL_019e:  callvirt   instance void [System.Runtime]System.Action::Invoke()
      IL_01a3:  leave.s    IL_01cb

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_01a5:  stloc.s    V_7
      IL_01a7:  ldloc.s    V_7
      IL_01a9:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_01ae:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_01b3:  ldstr      ": "
      IL_01b8:  ldloc.s    V_7
      IL_01ba:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_01bf:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_01c4:  call       void [System.Console]System.Console::WriteLine(string)
      IL_01c9:  leave.s    IL_01cb

    }  // end handler
    IL_01cb:  ldloc.s    V_5
    IL_01cd:  ldc.i4.1
    IL_01ce:  add
    IL_01cf:  stloc.s    V_5
    IL_01d1:  ldloc.s    V_5
    IL_01d3:  ldloc.s    V_4
    IL_01d5:  ldlen
    IL_01d6:  conv.i4
    IL_01d7:  blt.s      IL_0195

    IL_01d9:  ret
  } // end of method Program::'<Main>$'

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Program::.ctor

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field static assembly initonly int16 '14F825B2BBC32DD8D196367FA8776873069C12A8954D8DA7513AA7704DDD09EB' at I_00002CF8
  .field static assembly initonly int16 A61DF51F631F44DA66AEAEB67CCEEC39D04812EFE5C8246AACB70C780198BB2B at I_00002D00
  .field static assembly initonly uint8 A8100AE6AA1940D0B663BB31CD466142EBBDBD5187131B92D93818987832EB89 at I_00002D08
} // end of class '<PrivateImplementationDetails>'

.data cil I_00002CF8 = bytearray (
                 78 00)                                           // x.
.data cil I_00002CFA = int8[6]
.data cil I_00002D00 = bytearray (
                 AB 01) 
.data cil I_00002D02 = int8[6]
.data cil I_00002D08 = bytearray (
                 FF) 
