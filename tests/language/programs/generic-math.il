// Generated from generic-math.cs. Do not edit.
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
.assembly 'generic-math'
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
.module 'generic-math.dll'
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
  .class auto ansi serializable sealed nested private beforefieldinit '<>c__1`1'<([System.Runtime]System.Numerics.INumber`1<!T>, [System.Runtime]System.Numerics.IMinMaxValue`1<!T>) T>
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c__1`1'<!T> '<>9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__1_0'
    .field public static [System.Runtime]System.Func`1<object> '<>9__1_2'
    .field public static [System.Runtime]System.Func`1<object> '<>9__1_3'
    .field public static [System.Runtime]System.Func`1<object> '<>9__1_4'
    .field public static [System.Runtime]System.Func`1<object> '<>9__1_5'
    .field public static [System.Runtime]System.Func`1<object> '<>9__1_6'
    .field public static [System.Runtime]System.Func`1<object> '<>9__1_7'
    .method private hidebysig specialname rtspecialname static 
            void  .cctor() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void class Program/'<>c__1`1'<!T>::.ctor()
      IL_0005:  stsfld     class Program/'<>c__1`1'<!0> class Program/'<>c__1`1'<!T>::'<>9'
      IL_000a:  ret
    } // end of method '<>c__1`1'::.cctor

    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__1`1'::.ctor

    .method assembly hidebysig instance object 
            '<Number>b__1_0'() cil managed
    {
      .maxstack  8
      IL_0000:  constrained. !T
      IL_0006:  call       !0 [System.Runtime]System.Numerics.IMinMaxValue`1<!T>::get_MaxValue()
      IL_000b:  constrained. !T
      IL_0011:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!T>::get_One()
      IL_0016:  constrained. !T
      IL_001c:  call       !2 [System.Runtime]System.Numerics.IAdditionOperators`3<!T,!T,!T>::op_Addition(!0,
                                                                                                          !1)
      IL_0021:  box        !T
      IL_0026:  ret
    } // end of method '<>c__1`1'::'<Number>b__1_0'

    .method assembly hidebysig instance object 
            '<Number>b__1_2'() cil managed
    {
      .maxstack  8
      IL_0000:  constrained. !T
      IL_0006:  call       !0 [System.Runtime]System.Numerics.IMinMaxValue`1<!T>::get_MinValue()
      IL_000b:  constrained. !T
      IL_0011:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!T>::Abs(!0)
      IL_0016:  box        !T
      IL_001b:  ret
    } // end of method '<>c__1`1'::'<Number>b__1_2'

    .method assembly hidebysig instance object 
            '<Number>b__1_3'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.r8     -70000.9
      IL_0009:  constrained. !T
      IL_000f:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!T>::CreateChecked<float64>(!!0)
      IL_0014:  box        !T
      IL_0019:  ret
    } // end of method '<>c__1`1'::'<Number>b__1_3'

    .method assembly hidebysig instance object 
            '<Number>b__1_4'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.r8     -1E+30
      IL_0009:  constrained. !T
      IL_000f:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!T>::CreateSaturating<float64>(!!0)
      IL_0014:  box        !T
      IL_0019:  ret
    } // end of method '<>c__1`1'::'<Number>b__1_4'

    .method assembly hidebysig instance object 
            '<Number>b__1_5'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i8     0x123456789
      IL_0009:  constrained. !T
      IL_000f:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!T>::CreateTruncating<int64>(!!0)
      IL_0014:  box        !T
      IL_0019:  ret
    } // end of method '<>c__1`1'::'<Number>b__1_5'

    .method assembly hidebysig instance object 
            '<Number>b__1_6'() cil managed
    {
      .maxstack  8
      IL_0000:  constrained. !T
      IL_0006:  call       !0 [System.Runtime]System.Numerics.IMinMaxValue`1<!T>::get_MaxValue()
      IL_000b:  call       int32 [System.Runtime]System.Int32::CreateSaturating<!T>(!!0)
      IL_0010:  box        [System.Runtime]System.Int32
      IL_0015:  ret
    } // end of method '<>c__1`1'::'<Number>b__1_6'

    .method assembly hidebysig instance object 
            '<Number>b__1_7'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      " 1,000 "
      IL_0005:  ldc.i4.s   111
      IL_0007:  call       [System.Runtime]System.Globalization.CultureInfo [System.Runtime]System.Globalization.CultureInfo::get_InvariantCulture()
      IL_000c:  constrained. !T
      IL_0012:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!T>::Parse(string,
                                                                                       [System.Runtime]System.Globalization.NumberStyles,
                                                                                       [System.Runtime]System.IFormatProvider)
      IL_0017:  box        !T
      IL_001c:  ret
    } // end of method '<>c__1`1'::'<Number>b__1_7'

  } // end of class '<>c__1`1'

  .class auto ansi serializable sealed nested private beforefieldinit '<>c__2`1'<([System.Runtime]System.Numerics.IBinaryInteger`1<!T>, [System.Runtime]System.Numerics.IMinMaxValue`1<!T>) T>
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c__2`1'<!T> '<>9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_0'
    .method private hidebysig specialname rtspecialname static 
            void  .cctor() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void class Program/'<>c__2`1'<!T>::.ctor()
      IL_0005:  stsfld     class Program/'<>c__2`1'<!0> class Program/'<>c__2`1'<!T>::'<>9'
      IL_000a:  ret
    } // end of method '<>c__2`1'::.cctor

    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__2`1'::.ctor

    .method assembly hidebysig instance object 
            '<Integer>b__2_0'() cil managed
    {
      .maxstack  8
      IL_0000:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '<PrivateImplementationDetails>'::D7B3D4012540102C40A23ACDEEE417E06A42A74A5D66C7EFE59F4E4AA0537C5C
      IL_0005:  ldc.i4.3
      IL_0006:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                             int32)
      IL_000b:  ldc.i4.1
      IL_000c:  constrained. !T
      IL_0012:  call       !0 [System.Runtime]System.Numerics.IBinaryInteger`1<!T>::ReadLittleEndian([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                                     bool)
      IL_0017:  box        !T
      IL_001c:  ret
    } // end of method '<>c__2`1'::'<Integer>b__2_0'

  } // end of class '<>c__2`1'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass1_0`1'<([System.Runtime]System.Numerics.INumber`1<!T>, [System.Runtime]System.Numerics.IMinMaxValue`1<!T>) T>
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public !T two
    .field public !T seven
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass1_0`1'::.ctor

    .method assembly hidebysig instance object 
            '<Number>b__1'() cil managed
    {
      .maxstack  8
      IL_0000:  constrained. !T
      IL_0006:  call       !0 [System.Runtime]System.Numerics.IMinMaxValue`1<!T>::get_MaxValue()
      IL_000b:  ldarg.0
      IL_000c:  ldfld      !0 class Program/'<>c__DisplayClass1_0`1'<!T>::two
      IL_0011:  constrained. !T
      IL_0017:  call       !2 [System.Runtime]System.Numerics.IMultiplyOperators`3<!T,!T,!T>::op_CheckedMultiply(!0,
                                                                                                                 !1)
      IL_001c:  box        !T
      IL_0021:  ret
    } // end of method '<>c__DisplayClass1_0`1'::'<Number>b__1'

    .method assembly hidebysig instance object 
            '<Number>b__8'() cil managed
    {
      .maxstack  5
      .locals init (!T V_0)
      IL_0000:  constrained. !T
      IL_0006:  call       !0 [System.Runtime]System.Numerics.IMinMaxValue`1<!T>::get_MaxValue()
      IL_000b:  stloc.0
      IL_000c:  ldloca.s   V_0
      IL_000e:  ldstr      "N1"
      IL_0013:  ldnull
      IL_0014:  constrained. !T
      IL_001a:  callvirt   instance string [System.Runtime]System.IFormattable::ToString(string,
                                                                                         [System.Runtime]System.IFormatProvider)
      IL_001f:  ldstr      "|"
      IL_0024:  ldarg.0
      IL_0025:  ldflda     !0 class Program/'<>c__DisplayClass1_0`1'<!T>::seven
      IL_002a:  ldstr      "E2"
      IL_002f:  ldnull
      IL_0030:  constrained. !T
      IL_0036:  callvirt   instance string [System.Runtime]System.IFormattable::ToString(string,
                                                                                         [System.Runtime]System.IFormatProvider)
      IL_003b:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_0040:  ret
    } // end of method '<>c__DisplayClass1_0`1'::'<Number>b__8'

    .method assembly hidebysig instance object 
            '<Number>b__9'() cil managed
    {
      .maxstack  3
      .locals init (!T V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldflda     !0 class Program/'<>c__DisplayClass1_0`1'<!T>::seven
      IL_0006:  ldloca.s   V_0
      IL_0008:  initobj    !T
      IL_000e:  ldloc.0
      IL_000f:  box        !T
      IL_0014:  brtrue.s   IL_001e

      IL_0016:  ldobj      !T
      IL_001b:  stloc.0
      IL_001c:  ldloca.s   V_0
      IL_001e:  constrained. !T
      IL_0024:  call       !0 [System.Runtime]System.Numerics.IMinMaxValue`1<!T>::get_MaxValue()
      IL_0029:  constrained. !T
      IL_002f:  callvirt   instance int32 [System.Runtime]System.IComparable`1<!T>::CompareTo(!0)
      IL_0034:  call       int32 [System.Runtime]System.Math::Sign(int32)
      IL_0039:  ldarg.0
      IL_003a:  ldflda     !0 class Program/'<>c__DisplayClass1_0`1'<!T>::seven
      IL_003f:  ldc.i4.7
      IL_0040:  box        [System.Runtime]System.Int32
      IL_0045:  constrained. !T
      IL_004b:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
      IL_0050:  newobj     instance void [System.Runtime]System.ValueTuple`2<int32,bool>::.ctor(!0,
                                                                                                !1)
      IL_0055:  box        [System.Runtime]System.ValueTuple`2<int32,bool>
      IL_005a:  ret
    } // end of method '<>c__DisplayClass1_0`1'::'<Number>b__9'

  } // end of class '<>c__DisplayClass1_0`1'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass2_0`1'<([System.Runtime]System.Numerics.IBinaryInteger`1<!T>, [System.Runtime]System.Numerics.IMinMaxValue`1<!T>) T>
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public !T x
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass2_0`1'::.ctor

    .method assembly hidebysig instance object 
            '<Integer>b__1'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!T>::x
      IL_0006:  constrained. !T
      IL_000c:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!T>::get_Zero()
      IL_0011:  constrained. !T
      IL_0017:  call       !2 [System.Runtime]System.Numerics.IDivisionOperators`3<!T,!T,!T>::op_Division(!0,
                                                                                                          !1)
      IL_001c:  box        !T
      IL_0021:  ret
    } // end of method '<>c__DisplayClass2_0`1'::'<Integer>b__1'

  } // end of class '<>c__DisplayClass2_0`1'

  .method private hidebysig static void  Show(string name,
                                              [System.Runtime]System.Func`1<object> compute) cil managed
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
      IL_0012:  ldstr      "="
      IL_0017:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_001c:  ldloca.s   V_0
      IL_001e:  ldarg.1
      IL_001f:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
      IL_0024:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<object>(!!0)
      IL_0029:  ldloca.s   V_0
      IL_002b:  ldstr      " "
      IL_0030:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0035:  ldloca.s   V_0
      IL_0037:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_003c:  call       void [System.Console]System.Console::Write(string)
      IL_0041:  leave.s    IL_00a6

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_0043:  stloc.1
      IL_0044:  ldloca.s   V_2
      IL_0046:  ldc.i4.4
      IL_0047:  ldc.i4.3
      IL_0048:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_004d:  ldloca.s   V_2
      IL_004f:  ldarg.0
      IL_0050:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0055:  ldloca.s   V_2
      IL_0057:  ldstr      "!"
      IL_005c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0061:  ldloca.s   V_2
      IL_0063:  ldloc.1
      IL_0064:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_0069:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_006e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0073:  ldloca.s   V_2
      IL_0075:  ldstr      "("
      IL_007a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_007f:  ldloca.s   V_2
      IL_0081:  ldloc.1
      IL_0082:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0087:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_008c:  ldloca.s   V_2
      IL_008e:  ldstr      ") "
      IL_0093:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0098:  ldloca.s   V_2
      IL_009a:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_009f:  call       void [System.Console]System.Console::Write(string)
      IL_00a4:  leave.s    IL_00a6

    }  // end handler
    IL_00a6:  ret
  } // end of method Program::Show

  .method private hidebysig static void  Number<([System.Runtime]System.Numerics.INumber`1<!!T>, [System.Runtime]System.Numerics.IMinMaxValue`1<!!T>) T>() cil managed
  {
    .maxstack  4
    .locals init (class Program/'<>c__DisplayClass1_0`1'<!!T> V_0,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2)
    IL_0000:  newobj     instance void class Program/'<>c__DisplayClass1_0`1'<!!T>::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldc.i4.7
    IL_0008:  constrained. !!T
    IL_000e:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!0>::CreateChecked<int32>(!!0)
    IL_0013:  stfld      !0 class Program/'<>c__DisplayClass1_0`1'<!!T>::seven
    IL_0018:  ldloc.0
    IL_0019:  constrained. !!T
    IL_001f:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!T>::get_One()
    IL_0024:  constrained. !!T
    IL_002a:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!T>::get_One()
    IL_002f:  constrained. !!T
    IL_0035:  call       !2 [System.Runtime]System.Numerics.IAdditionOperators`3<!!T,!!T,!!T>::op_Addition(!0,
                                                                                                           !1)
    IL_003a:  stfld      !0 class Program/'<>c__DisplayClass1_0`1'<!!T>::two
    IL_003f:  ldloca.s   V_1
    IL_0041:  ldc.i4.6
    IL_0042:  ldc.i4.5
    IL_0043:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0048:  ldloca.s   V_1
    IL_004a:  ldtoken    !!T
    IL_004f:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0054:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_0059:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_005e:  ldloca.s   V_1
    IL_0060:  ldstr      ": "
    IL_0065:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_006a:  ldloca.s   V_1
    IL_006c:  ldloc.0
    IL_006d:  ldfld      !0 class Program/'<>c__DisplayClass1_0`1'<!!T>::seven
    IL_0072:  ldloc.0
    IL_0073:  ldfld      !0 class Program/'<>c__DisplayClass1_0`1'<!!T>::two
    IL_0078:  constrained. !!T
    IL_007e:  call       !2 [System.Runtime]System.Numerics.IDivisionOperators`3<!!T,!!T,!!T>::op_Division(!0,
                                                                                                           !1)
    IL_0083:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0088:  ldloca.s   V_1
    IL_008a:  ldstr      " "
    IL_008f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0094:  ldloca.s   V_1
    IL_0096:  ldloc.0
    IL_0097:  ldfld      !0 class Program/'<>c__DisplayClass1_0`1'<!!T>::seven
    IL_009c:  ldloc.0
    IL_009d:  ldfld      !0 class Program/'<>c__DisplayClass1_0`1'<!!T>::two
    IL_00a2:  constrained. !!T
    IL_00a8:  call       !2 [System.Runtime]System.Numerics.IModulusOperators`3<!!T,!!T,!!T>::op_Modulus(!0,
                                                                                                         !1)
    IL_00ad:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_00b2:  ldloca.s   V_1
    IL_00b4:  ldstr      " "
    IL_00b9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00be:  ldloca.s   V_1
    IL_00c0:  constrained. !!T
    IL_00c6:  call       !0 [System.Runtime]System.Numerics.IMinMaxValue`1<!!T>::get_MinValue()
    IL_00cb:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_00d0:  ldloca.s   V_1
    IL_00d2:  ldstr      " "
    IL_00d7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00dc:  ldloca.s   V_1
    IL_00de:  constrained. !!T
    IL_00e4:  call       !0 [System.Runtime]System.Numerics.IMinMaxValue`1<!!T>::get_MaxValue()
    IL_00e9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_00ee:  ldloca.s   V_1
    IL_00f0:  ldstr      " "
    IL_00f5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00fa:  ldloca.s   V_1
    IL_00fc:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0101:  call       void [System.Console]System.Console::Write(string)
    IL_0106:  ldloca.s   V_2
    IL_0108:  ldc.i4.4
    IL_0109:  ldc.i4.4
    IL_010a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_010f:  ldloca.s   V_2
    IL_0111:  ldloc.0
    IL_0112:  ldfld      !0 class Program/'<>c__DisplayClass1_0`1'<!!T>::seven
    IL_0117:  constrained. !!T
    IL_011d:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!T>::get_Zero()
    IL_0122:  ldloc.0
    IL_0123:  ldfld      !0 class Program/'<>c__DisplayClass1_0`1'<!!T>::two
    IL_0128:  constrained. !!T
    IL_012e:  call       !0 [System.Runtime]System.Numerics.INumber`1<!!T>::Clamp(!0,
                                                                                  !0,
                                                                                  !0)
    IL_0133:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0138:  ldloca.s   V_2
    IL_013a:  ldstr      " "
    IL_013f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0144:  ldloca.s   V_2
    IL_0146:  ldloc.0
    IL_0147:  ldfld      !0 class Program/'<>c__DisplayClass1_0`1'<!!T>::seven
    IL_014c:  constrained. !!T
    IL_0152:  call       bool [System.Runtime]System.Numerics.INumberBase`1<!!T>::IsOddInteger(!0)
    IL_0157:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_015c:  ldloca.s   V_2
    IL_015e:  ldstr      " "
    IL_0163:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0168:  ldloca.s   V_2
    IL_016a:  ldloc.0
    IL_016b:  ldfld      !0 class Program/'<>c__DisplayClass1_0`1'<!!T>::seven
    IL_0170:  constrained. !!T
    IL_0176:  call       int32 [System.Runtime]System.Numerics.INumber`1<!!T>::Sign(!0)
    IL_017b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0180:  ldloca.s   V_2
    IL_0182:  ldstr      " "
    IL_0187:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_018c:  ldloca.s   V_2
    IL_018e:  constrained. !!T
    IL_0194:  call       int32 [System.Runtime]System.Numerics.INumberBase`1<!!T>::get_Radix()
    IL_0199:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_019e:  ldloca.s   V_2
    IL_01a0:  ldstr      " "
    IL_01a5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01aa:  ldloca.s   V_2
    IL_01ac:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_01b1:  call       void [System.Console]System.Console::Write(string)
    IL_01b6:  ldstr      "wrap"
    IL_01bb:  ldsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_0'
    IL_01c0:  dup
    IL_01c1:  brtrue.s   IL_01da

    IL_01c3:  pop
    IL_01c4:  ldsfld     class Program/'<>c__1`1'<!0> class Program/'<>c__1`1'<!!T>::'<>9'
    IL_01c9:  ldftn      instance object class Program/'<>c__1`1'<!!T>::'<Number>b__1_0'()
    IL_01cf:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01d4:  dup
    IL_01d5:  stsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_0'
    IL_01da:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_01df:  ldstr      "checked"
    IL_01e4:  ldloc.0
    IL_01e5:  ldftn      instance object class Program/'<>c__DisplayClass1_0`1'<!!T>::'<Number>b__1'()
    IL_01eb:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01f0:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_01f5:  ldstr      "abs"
    IL_01fa:  ldsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_2'
    IL_01ff:  dup
    IL_0200:  brtrue.s   IL_0219

    IL_0202:  pop
    IL_0203:  ldsfld     class Program/'<>c__1`1'<!0> class Program/'<>c__1`1'<!!T>::'<>9'
    IL_0208:  ldftn      instance object class Program/'<>c__1`1'<!!T>::'<Number>b__1_2'()
    IL_020e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0213:  dup
    IL_0214:  stsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_2'
    IL_0219:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_021e:  ldstr      "narrow"
    IL_0223:  ldsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_3'
    IL_0228:  dup
    IL_0229:  brtrue.s   IL_0242

    IL_022b:  pop
    IL_022c:  ldsfld     class Program/'<>c__1`1'<!0> class Program/'<>c__1`1'<!!T>::'<>9'
    IL_0231:  ldftn      instance object class Program/'<>c__1`1'<!!T>::'<Number>b__1_3'()
    IL_0237:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_023c:  dup
    IL_023d:  stsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_3'
    IL_0242:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_0247:  ldstr      "saturate"
    IL_024c:  ldsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_4'
    IL_0251:  dup
    IL_0252:  brtrue.s   IL_026b

    IL_0254:  pop
    IL_0255:  ldsfld     class Program/'<>c__1`1'<!0> class Program/'<>c__1`1'<!!T>::'<>9'
    IL_025a:  ldftn      instance object class Program/'<>c__1`1'<!!T>::'<Number>b__1_4'()
    IL_0260:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0265:  dup
    IL_0266:  stsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_4'
    IL_026b:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_0270:  ldstr      "truncate"
    IL_0275:  ldsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_5'
    IL_027a:  dup
    IL_027b:  brtrue.s   IL_0294

    IL_027d:  pop
    IL_027e:  ldsfld     class Program/'<>c__1`1'<!0> class Program/'<>c__1`1'<!!T>::'<>9'
    IL_0283:  ldftn      instance object class Program/'<>c__1`1'<!!T>::'<Number>b__1_5'()
    IL_0289:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_028e:  dup
    IL_028f:  stsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_5'
    IL_0294:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_0299:  ldstr      "int"
    IL_029e:  ldsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_6'
    IL_02a3:  dup
    IL_02a4:  brtrue.s   IL_02bd

    IL_02a6:  pop
    IL_02a7:  ldsfld     class Program/'<>c__1`1'<!0> class Program/'<>c__1`1'<!!T>::'<>9'
    IL_02ac:  ldftn      instance object class Program/'<>c__1`1'<!!T>::'<Number>b__1_6'()
    IL_02b2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02b7:  dup
    IL_02b8:  stsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_6'
    IL_02bd:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_02c2:  ldstr      "parse"
    IL_02c7:  ldsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_7'
    IL_02cc:  dup
    IL_02cd:  brtrue.s   IL_02e6

    IL_02cf:  pop
    IL_02d0:  ldsfld     class Program/'<>c__1`1'<!0> class Program/'<>c__1`1'<!!T>::'<>9'
    IL_02d5:  ldftn      instance object class Program/'<>c__1`1'<!!T>::'<Number>b__1_7'()
    IL_02db:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02e0:  dup
    IL_02e1:  stsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_7'
    IL_02e6:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_02eb:  ldstr      "text"
    IL_02f0:  ldloc.0
    IL_02f1:  ldftn      instance object class Program/'<>c__DisplayClass1_0`1'<!!T>::'<Number>b__8'()
    IL_02f7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02fc:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_0301:  ldstr      "order"
    IL_0306:  ldloc.0
    IL_0307:  ldftn      instance object class Program/'<>c__DisplayClass1_0`1'<!!T>::'<Number>b__9'()
    IL_030d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0312:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_0317:  call       void [System.Console]System.Console::WriteLine()
    IL_031c:  ret
  } // end of method Program::Number

  .method private hidebysig static void  Integer<([System.Runtime]System.Numerics.IBinaryInteger`1<!!T>, [System.Runtime]System.Numerics.IMinMaxValue`1<!!T>) T>() cil managed
  {
    .maxstack  3
    .locals init (class Program/'<>c__DisplayClass2_0`1'<!!T> V_0,
             uint8[] V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_4)
    IL_0000:  newobj     instance void class Program/'<>c__DisplayClass2_0`1'<!!T>::.ctor()
    IL_0005:  stloc.0
    IL_0006:  call       void Program::Number<!!0>()
    IL_000b:  ldloc.0
    IL_000c:  ldc.i4.s   90
    IL_000e:  constrained. !!T
    IL_0014:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!0>::CreateTruncating<int32>(!!0)
    IL_0019:  stfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_001e:  ldloc.0
    IL_001f:  ldflda     !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_0024:  constrained. !!T
    IL_002a:  callvirt   instance int32 [System.Runtime]System.Numerics.IBinaryInteger`1<!!T>::GetByteCount()
    IL_002f:  newarr     [System.Runtime]System.Byte
    IL_0034:  stloc.1
    IL_0035:  ldloc.0
    IL_0036:  ldflda     !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_003b:  ldloc.1
    IL_003c:  constrained. !!T
    IL_0042:  callvirt   instance int32 [System.Runtime]System.Numerics.IBinaryInteger`1<!!T>::WriteBigEndian(uint8[])
    IL_0047:  pop
    IL_0048:  ldloca.s   V_2
    IL_004a:  ldc.i4.6
    IL_004b:  ldc.i4.4
    IL_004c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0051:  ldloca.s   V_2
    IL_0053:  ldstr      "  "
    IL_0058:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_005d:  ldloca.s   V_2
    IL_005f:  ldloc.0
    IL_0060:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_0065:  constrained. !!T
    IL_006b:  call       !0 [System.Runtime]System.Numerics.IBinaryInteger`1<!!T>::PopCount(!0)
    IL_0070:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0075:  ldloca.s   V_2
    IL_0077:  ldstr      " "
    IL_007c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0081:  ldloca.s   V_2
    IL_0083:  ldloc.0
    IL_0084:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_0089:  constrained. !!T
    IL_008f:  call       !0 [System.Runtime]System.Numerics.IBinaryInteger`1<!!T>::LeadingZeroCount(!0)
    IL_0094:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0099:  ldloca.s   V_2
    IL_009b:  ldstr      " "
    IL_00a0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00a5:  ldloca.s   V_2
    IL_00a7:  ldloc.0
    IL_00a8:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_00ad:  constrained. !!T
    IL_00b3:  call       !0 [System.Runtime]System.Numerics.IBinaryInteger`1<!!T>::TrailingZeroCount(!0)
    IL_00b8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_00bd:  ldloca.s   V_2
    IL_00bf:  ldstr      " "
    IL_00c4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00c9:  ldloca.s   V_2
    IL_00cb:  ldloc.0
    IL_00cc:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_00d1:  ldc.i4.3
    IL_00d2:  constrained. !!T
    IL_00d8:  call       !0 [System.Runtime]System.Numerics.IBinaryInteger`1<!!T>::RotateRight(!0,
                                                                                               int32)
    IL_00dd:  ldstr      "X"
    IL_00e2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0,
                                                                                                                                              string)
    IL_00e7:  ldloca.s   V_2
    IL_00e9:  ldstr      " "
    IL_00ee:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00f3:  ldloca.s   V_2
    IL_00f5:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00fa:  call       void [System.Console]System.Console::Write(string)
    IL_00ff:  ldloca.s   V_3
    IL_0101:  ldc.i4.7
    IL_0102:  ldc.i4.7
    IL_0103:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0108:  ldloca.s   V_3
    IL_010a:  ldloc.0
    IL_010b:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_0110:  constrained. !!T
    IL_0116:  call       !0 [System.Runtime]System.Numerics.IBinaryNumber`1<!!T>::Log2(!0)
    IL_011b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0120:  ldloca.s   V_3
    IL_0122:  ldstr      " "
    IL_0127:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_012c:  ldloca.s   V_3
    IL_012e:  ldloc.0
    IL_012f:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_0134:  constrained. !!T
    IL_013a:  call       bool [System.Runtime]System.Numerics.IBinaryNumber`1<!!T>::IsPow2(!0)
    IL_013f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0144:  ldloca.s   V_3
    IL_0146:  ldstr      " "
    IL_014b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0150:  ldloca.s   V_3
    IL_0152:  ldloc.0
    IL_0153:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_0158:  constrained. !!T
    IL_015e:  call       !2 [System.Runtime]System.Numerics.IBitwiseOperators`3<!!T,!!T,!!T>::op_OnesComplement(!0)
    IL_0163:  ldstr      "x"
    IL_0168:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0,
                                                                                                                                              string)
    IL_016d:  ldloca.s   V_3
    IL_016f:  ldstr      " "
    IL_0174:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0179:  ldloca.s   V_3
    IL_017b:  ldloc.0
    IL_017c:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_0181:  ldc.i4.s   9
    IL_0183:  constrained. !!T
    IL_0189:  call       !2 [System.Runtime]System.Numerics.IShiftOperators`3<!!T,int32,!!T>::op_LeftShift(!0,
                                                                                                           !1)
    IL_018e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0193:  ldloca.s   V_3
    IL_0195:  ldstr      " "
    IL_019a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_019f:  ldloca.s   V_3
    IL_01a1:  constrained. !!T
    IL_01a7:  call       !0 [System.Runtime]System.Numerics.IMinMaxValue`1<!!T>::get_MinValue()
    IL_01ac:  ldc.i4.2
    IL_01ad:  constrained. !!T
    IL_01b3:  call       !2 [System.Runtime]System.Numerics.IShiftOperators`3<!!T,int32,!!T>::op_RightShift(!0,
                                                                                                            !1)
    IL_01b8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_01bd:  ldloca.s   V_3
    IL_01bf:  ldstr      " "
    IL_01c4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01c9:  ldloca.s   V_3
    IL_01cb:  constrained. !!T
    IL_01d1:  call       !0 [System.Runtime]System.Numerics.IMinMaxValue`1<!!T>::get_MinValue()
    IL_01d6:  ldc.i4.2
    IL_01d7:  constrained. !!T
    IL_01dd:  call       !2 [System.Runtime]System.Numerics.IShiftOperators`3<!!T,int32,!!T>::op_UnsignedRightShift(!0,
                                                                                                                    !1)
    IL_01e2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_01e7:  ldloca.s   V_3
    IL_01e9:  ldstr      " "
    IL_01ee:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01f3:  ldloca.s   V_3
    IL_01f5:  ldloc.0
    IL_01f6:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_01fb:  ldstr      "B"
    IL_0200:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0,
                                                                                                                                              string)
    IL_0205:  ldloca.s   V_3
    IL_0207:  ldstr      " "
    IL_020c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0211:  ldloca.s   V_3
    IL_0213:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0218:  call       void [System.Console]System.Console::Write(string)
    IL_021d:  ldloca.s   V_4
    IL_021f:  ldc.i4.3
    IL_0220:  ldc.i4.3
    IL_0221:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0226:  ldloca.s   V_4
    IL_0228:  ldloc.0
    IL_0229:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_022e:  ldc.i4.7
    IL_022f:  constrained. !!T
    IL_0235:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!0>::CreateChecked<int32>(!!0)
    IL_023a:  constrained. !!T
    IL_0240:  call       [System.Runtime]System.ValueTuple`2<!0,!0> [System.Runtime]System.Numerics.IBinaryInteger`1<!!T>::DivRem(!0,
                                                                                                                                  !0)
    IL_0245:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.ValueTuple`2<!!0,!!0>>(!!0)
    IL_024a:  ldloca.s   V_4
    IL_024c:  ldstr      " "
    IL_0251:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0256:  ldloca.s   V_4
    IL_0258:  ldloc.0
    IL_0259:  ldflda     !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_025e:  constrained. !!T
    IL_0264:  callvirt   instance int32 [System.Runtime]System.Numerics.IBinaryInteger`1<!!T>::GetShortestBitLength()
    IL_0269:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_026e:  ldloca.s   V_4
    IL_0270:  ldstr      " "
    IL_0275:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_027a:  ldloca.s   V_4
    IL_027c:  ldloc.1
    IL_027d:  call       string [System.Runtime]System.Convert::ToHexString(uint8[])
    IL_0282:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_0287:  ldloca.s   V_4
    IL_0289:  ldstr      " "
    IL_028e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0293:  ldloca.s   V_4
    IL_0295:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_029a:  call       void [System.Console]System.Console::Write(string)
    IL_029f:  ldstr      "read"
    IL_02a4:  ldsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__2`1'<!!T>::'<>9__2_0'
    IL_02a9:  dup
    IL_02aa:  brtrue.s   IL_02c3

    IL_02ac:  pop
    IL_02ad:  ldsfld     class Program/'<>c__2`1'<!0> class Program/'<>c__2`1'<!!T>::'<>9'
    IL_02b2:  ldftn      instance object class Program/'<>c__2`1'<!!T>::'<Integer>b__2_0'()
    IL_02b8:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02bd:  dup
    IL_02be:  stsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__2`1'<!!T>::'<>9__2_0'
    IL_02c3:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_02c8:  ldstr      "divide"
    IL_02cd:  ldloc.0
    IL_02ce:  ldftn      instance object class Program/'<>c__DisplayClass2_0`1'<!!T>::'<Integer>b__1'()
    IL_02d4:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02d9:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_02de:  call       void [System.Console]System.Console::WriteLine()
    IL_02e3:  ret
  } // end of method Program::Integer

  .method private hidebysig static void  Float<([System.Runtime]System.Numerics.IBinaryFloatingPointIeee754`1<!!T>, [System.Runtime]System.Numerics.IMinMaxValue`1<!!T>) T>() cil managed
  {
    .maxstack  4
    .locals init (!!T V_0,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3)
    IL_0000:  call       void Program::Number<!!0>()
    IL_0005:  ldc.r8     2.5
    IL_000e:  constrained. !!T
    IL_0014:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!0>::CreateChecked<float64>(!!0)
    IL_0019:  stloc.0
    IL_001a:  ldloca.s   V_1
    IL_001c:  ldc.i4.7
    IL_001d:  ldc.i4.5
    IL_001e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0023:  ldloca.s   V_1
    IL_0025:  ldstr      "  "
    IL_002a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_002f:  ldloca.s   V_1
    IL_0031:  ldloc.0
    IL_0032:  constrained. !!T
    IL_0038:  call       !0 [System.Runtime]System.Numerics.IRootFunctions`1<!!T>::Sqrt(!0)
    IL_003d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0042:  ldloca.s   V_1
    IL_0044:  ldstr      " "
    IL_0049:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_004e:  ldloca.s   V_1
    IL_0050:  ldloc.0
    IL_0051:  constrained. !!T
    IL_0057:  call       !0 [System.Runtime]System.Numerics.IFloatingPoint`1<!!T>::Round(!0)
    IL_005c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0061:  ldloca.s   V_1
    IL_0063:  ldstr      " "
    IL_0068:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_006d:  ldloca.s   V_1
    IL_006f:  ldloc.0
    IL_0070:  ldc.i4.1
    IL_0071:  constrained. !!T
    IL_0077:  call       !0 [System.Runtime]System.Numerics.IFloatingPoint`1<!!T>::Round(!0,
                                                                                         [System.Runtime]System.MidpointRounding)
    IL_007c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0081:  ldloca.s   V_1
    IL_0083:  ldstr      " "
    IL_0088:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_008d:  ldloca.s   V_1
    IL_008f:  constrained. !!T
    IL_0095:  call       !0 [System.Runtime]System.Numerics.IFloatingPointConstants`1<!!T>::get_Pi()
    IL_009a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_009f:  ldloca.s   V_1
    IL_00a1:  ldstr      " "
    IL_00a6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00ab:  ldloca.s   V_1
    IL_00ad:  constrained. !!T
    IL_00b3:  call       !0 [System.Runtime]System.Numerics.IFloatingPointIeee754`1<!!T>::get_Epsilon()
    IL_00b8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_00bd:  ldloca.s   V_1
    IL_00bf:  ldstr      " "
    IL_00c4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00c9:  ldloca.s   V_1
    IL_00cb:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00d0:  call       void [System.Console]System.Console::Write(string)
    IL_00d5:  ldloca.s   V_2
    IL_00d7:  ldc.i4.6
    IL_00d8:  ldc.i4.6
    IL_00d9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_00de:  ldloca.s   V_2
    IL_00e0:  ldloc.0
    IL_00e1:  constrained. !!T
    IL_00e7:  call       !0 [System.Runtime]System.Numerics.IExponentialFunctions`1<!!T>::Exp(!0)
    IL_00ec:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_00f1:  ldloca.s   V_2
    IL_00f3:  ldstr      " "
    IL_00f8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00fd:  ldloca.s   V_2
    IL_00ff:  ldloc.0
    IL_0100:  constrained. !!T
    IL_0106:  call       !0 [System.Runtime]System.Numerics.ILogarithmicFunctions`1<!!T>::Log(!0)
    IL_010b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0110:  ldloca.s   V_2
    IL_0112:  ldstr      " "
    IL_0117:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_011c:  ldloca.s   V_2
    IL_011e:  ldloc.0
    IL_011f:  constrained. !!T
    IL_0125:  call       !0 [System.Runtime]System.Numerics.ITrigonometricFunctions`1<!!T>::Sin(!0)
    IL_012a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_012f:  ldloca.s   V_2
    IL_0131:  ldstr      " "
    IL_0136:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_013b:  ldloca.s   V_2
    IL_013d:  ldloc.0
    IL_013e:  ldloc.0
    IL_013f:  constrained. !!T
    IL_0145:  call       !0 [System.Runtime]System.Numerics.IPowerFunctions`1<!!T>::Pow(!0,
                                                                                        !0)
    IL_014a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_014f:  ldloca.s   V_2
    IL_0151:  ldstr      " "
    IL_0156:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_015b:  ldloca.s   V_2
    IL_015d:  ldloc.0
    IL_015e:  ldloc.0
    IL_015f:  constrained. !!T
    IL_0165:  call       !0 [System.Runtime]System.Numerics.IRootFunctions`1<!!T>::Hypot(!0,
                                                                                         !0)
    IL_016a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_016f:  ldloca.s   V_2
    IL_0171:  ldstr      " "
    IL_0176:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_017b:  ldloca.s   V_2
    IL_017d:  ldloc.0
    IL_017e:  constrained. !!T
    IL_0184:  call       !0 [System.Runtime]System.Numerics.IFloatingPointIeee754`1<!!T>::BitIncrement(!0)
    IL_0189:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_018e:  ldloca.s   V_2
    IL_0190:  ldstr      " "
    IL_0195:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_019a:  ldloca.s   V_2
    IL_019c:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_01a1:  call       void [System.Console]System.Console::Write(string)
    IL_01a6:  ldloca.s   V_3
    IL_01a8:  ldc.i4.5
    IL_01a9:  ldc.i4.6
    IL_01aa:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_01af:  ldloca.s   V_3
    IL_01b1:  constrained. !!T
    IL_01b7:  call       !0 [System.Runtime]System.Numerics.IFloatingPointIeee754`1<!!T>::get_NaN()
    IL_01bc:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_01c1:  ldloca.s   V_3
    IL_01c3:  ldstr      " "
    IL_01c8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01cd:  ldloca.s   V_3
    IL_01cf:  constrained. !!T
    IL_01d5:  call       !0 [System.Runtime]System.Numerics.IFloatingPointIeee754`1<!!T>::get_NegativeZero()
    IL_01da:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_01df:  ldloca.s   V_3
    IL_01e1:  ldstr      " "
    IL_01e6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01eb:  ldloca.s   V_3
    IL_01ed:  constrained. !!T
    IL_01f3:  call       !0 [System.Runtime]System.Numerics.IFloatingPointIeee754`1<!!T>::get_NaN()
    IL_01f8:  ldloc.0
    IL_01f9:  constrained. !!T
    IL_01ff:  call       !0 [System.Runtime]System.Numerics.INumber`1<!!T>::Max(!0,
                                                                                !0)
    IL_0204:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0209:  ldloca.s   V_3
    IL_020b:  ldstr      " "
    IL_0210:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0215:  ldloca.s   V_3
    IL_0217:  ldloc.0
    IL_0218:  constrained. !!T
    IL_021e:  call       int32 [System.Runtime]System.Numerics.IFloatingPointIeee754`1<!!T>::ILogB(!0)
    IL_0223:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0228:  ldloca.s   V_3
    IL_022a:  ldstr      " "
    IL_022f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0234:  ldloca.s   V_3
    IL_0236:  ldloc.0
    IL_0237:  constrained. !!T
    IL_023d:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!T>::get_One()
    IL_0242:  ldloc.0
    IL_0243:  constrained. !!T
    IL_0249:  call       !0 [System.Runtime]System.Numerics.IFloatingPointIeee754`1<!!T>::Lerp(!0,
                                                                                               !0,
                                                                                               !0)
    IL_024e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0253:  ldloca.s   V_3
    IL_0255:  ldstr      " "
    IL_025a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_025f:  ldloca.s   V_3
    IL_0261:  constrained. !!T
    IL_0267:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!T>::get_One()
    IL_026c:  ldloc.0
    IL_026d:  constrained. !!T
    IL_0273:  call       !2 [System.Runtime]System.Numerics.IDivisionOperators`3<!!T,!!T,!!T>::op_Division(!0,
                                                                                                           !1)
    IL_0278:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_027d:  ldloca.s   V_3
    IL_027f:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0284:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0289:  ret
  } // end of method Program::Float

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  0
    IL_0000:  call       void Program::Integer<int8>()
    IL_0005:  call       void Program::Integer<uint8>()
    IL_000a:  call       void Program::Integer<int16>()
    IL_000f:  call       void Program::Integer<uint16>()
    IL_0014:  call       void Program::Integer<int32>()
    IL_0019:  call       void Program::Integer<uint32>()
    IL_001e:  call       void Program::Integer<int64>()
    IL_0023:  call       void Program::Integer<uint64>()
    IL_0028:  call       void Program::Integer<native int>()
    IL_002d:  call       void Program::Integer<native uint>()
    IL_0032:  call       void Program::Integer<[System.Runtime]System.Int128>()
    IL_0037:  call       void Program::Integer<[System.Runtime]System.UInt128>()
    IL_003c:  call       void Program::Float<float32>()
    IL_0041:  call       void Program::Float<float64>()
    IL_0046:  call       void Program::Number<[System.Runtime]System.Decimal>()
    IL_004b:  call       void Program::Float<[System.Runtime]System.Half>()
    IL_0050:  call       void Program::Integer<char>()
    IL_0055:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=3'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 3
  } // end of class '__StaticArrayInitTypeSize=3'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' D7B3D4012540102C40A23ACDEEE417E06A42A74A5D66C7EFE59F4E4AA0537C5C at I_000043D0
} // end of class '<PrivateImplementationDetails>'

.data cil I_000043D0 = bytearray (
                 01 02 00) 
