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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 07 01 00 00 00 00 ) 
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
      IL_0006:  nop
      IL_0007:  ret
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
      IL_0006:  nop
      IL_0007:  ret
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
      IL_0006:  nop
      IL_0007:  ret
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
      IL_0006:  nop
      IL_0007:  ret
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
    IL_0000:  nop
    .try
    {
      IL_0001:  nop
      IL_0002:  ldc.i4.2
      IL_0003:  ldc.i4.2
      IL_0004:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0009:  stloc.0
      IL_000a:  ldloca.s   V_0
      IL_000c:  ldarg.0
      IL_000d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0012:  nop
      IL_0013:  ldloca.s   V_0
      IL_0015:  ldstr      "="
      IL_001a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_001f:  nop
      IL_0020:  ldloca.s   V_0
      IL_0022:  ldarg.1
      IL_0023:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
      IL_0028:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<object>(!!0)
      IL_002d:  nop
      IL_002e:  ldloca.s   V_0
      IL_0030:  ldstr      " "
      IL_0035:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_003a:  nop
      IL_003b:  ldloca.s   V_0
      IL_003d:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0042:  call       void [System.Console]System.Console::Write(string)
      IL_0047:  nop
      IL_0048:  nop
      IL_0049:  leave.s    IL_00b7

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_004b:  stloc.1
      IL_004c:  nop
      IL_004d:  ldloca.s   V_2
      IL_004f:  ldc.i4.4
      IL_0050:  ldc.i4.3
      IL_0051:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0056:  ldloca.s   V_2
      IL_0058:  ldarg.0
      IL_0059:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_005e:  nop
      IL_005f:  ldloca.s   V_2
      IL_0061:  ldstr      "!"
      IL_0066:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_006b:  nop
      IL_006c:  ldloca.s   V_2
      IL_006e:  ldloc.1
      IL_006f:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_0074:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_0079:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_007e:  nop
      IL_007f:  ldloca.s   V_2
      IL_0081:  ldstr      "("
      IL_0086:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_008b:  nop
      IL_008c:  ldloca.s   V_2
      IL_008e:  ldloc.1
      IL_008f:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0094:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0099:  nop
      IL_009a:  ldloca.s   V_2
      IL_009c:  ldstr      ") "
      IL_00a1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_00a6:  nop
      IL_00a7:  ldloca.s   V_2
      IL_00a9:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_00ae:  call       void [System.Console]System.Console::Write(string)
      IL_00b3:  nop
      IL_00b4:  nop
      IL_00b5:  leave.s    IL_00b7

    }  // end handler
    IL_00b7:  ret
  } // end of method Program::Show

  .method private hidebysig static void  Number<([System.Runtime]System.Numerics.INumber`1<!!T>, [System.Runtime]System.Numerics.IMinMaxValue`1<!!T>) T>() cil managed
  {
    .maxstack  4
    .locals init (class Program/'<>c__DisplayClass1_0`1'<!!T> V_0,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2)
    IL_0000:  newobj     instance void class Program/'<>c__DisplayClass1_0`1'<!!T>::.ctor()
    IL_0005:  stloc.0
    IL_0006:  nop
    IL_0007:  ldloc.0
    IL_0008:  ldc.i4.7
    IL_0009:  constrained. !!T
    IL_000f:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!0>::CreateChecked<int32>(!!0)
    IL_0014:  stfld      !0 class Program/'<>c__DisplayClass1_0`1'<!!T>::seven
    IL_0019:  ldloc.0
    IL_001a:  constrained. !!T
    IL_0020:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!T>::get_One()
    IL_0025:  constrained. !!T
    IL_002b:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!T>::get_One()
    IL_0030:  constrained. !!T
    IL_0036:  call       !2 [System.Runtime]System.Numerics.IAdditionOperators`3<!!T,!!T,!!T>::op_Addition(!0,
                                                                                                           !1)
    IL_003b:  stfld      !0 class Program/'<>c__DisplayClass1_0`1'<!!T>::two
    IL_0040:  ldloca.s   V_1
    IL_0042:  ldc.i4.6
    IL_0043:  ldc.i4.5
    IL_0044:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0049:  ldloca.s   V_1
    IL_004b:  ldtoken    !!T
    IL_0050:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0055:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_005a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_005f:  nop
    IL_0060:  ldloca.s   V_1
    IL_0062:  ldstr      ": "
    IL_0067:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_006c:  nop
    IL_006d:  ldloca.s   V_1
    IL_006f:  ldloc.0
    IL_0070:  ldfld      !0 class Program/'<>c__DisplayClass1_0`1'<!!T>::seven
    IL_0075:  ldloc.0
    IL_0076:  ldfld      !0 class Program/'<>c__DisplayClass1_0`1'<!!T>::two
    IL_007b:  constrained. !!T
    IL_0081:  call       !2 [System.Runtime]System.Numerics.IDivisionOperators`3<!!T,!!T,!!T>::op_Division(!0,
                                                                                                           !1)
    IL_0086:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_008b:  nop
    IL_008c:  ldloca.s   V_1
    IL_008e:  ldstr      " "
    IL_0093:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0098:  nop
    IL_0099:  ldloca.s   V_1
    IL_009b:  ldloc.0
    IL_009c:  ldfld      !0 class Program/'<>c__DisplayClass1_0`1'<!!T>::seven
    IL_00a1:  ldloc.0
    IL_00a2:  ldfld      !0 class Program/'<>c__DisplayClass1_0`1'<!!T>::two
    IL_00a7:  constrained. !!T
    IL_00ad:  call       !2 [System.Runtime]System.Numerics.IModulusOperators`3<!!T,!!T,!!T>::op_Modulus(!0,
                                                                                                         !1)
    IL_00b2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_00b7:  nop
    IL_00b8:  ldloca.s   V_1
    IL_00ba:  ldstr      " "
    IL_00bf:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00c4:  nop
    IL_00c5:  ldloca.s   V_1
    IL_00c7:  constrained. !!T
    IL_00cd:  call       !0 [System.Runtime]System.Numerics.IMinMaxValue`1<!!T>::get_MinValue()
    IL_00d2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_00d7:  nop
    IL_00d8:  ldloca.s   V_1
    IL_00da:  ldstr      " "
    IL_00df:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00e4:  nop
    IL_00e5:  ldloca.s   V_1
    IL_00e7:  constrained. !!T
    IL_00ed:  call       !0 [System.Runtime]System.Numerics.IMinMaxValue`1<!!T>::get_MaxValue()
    IL_00f2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_00f7:  nop
    IL_00f8:  ldloca.s   V_1
    IL_00fa:  ldstr      " "
    IL_00ff:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0104:  nop
    IL_0105:  ldloca.s   V_1
    IL_0107:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_010c:  call       void [System.Console]System.Console::Write(string)
    IL_0111:  nop
    IL_0112:  ldloca.s   V_2
    IL_0114:  ldc.i4.4
    IL_0115:  ldc.i4.4
    IL_0116:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_011b:  ldloca.s   V_2
    IL_011d:  ldloc.0
    IL_011e:  ldfld      !0 class Program/'<>c__DisplayClass1_0`1'<!!T>::seven
    IL_0123:  constrained. !!T
    IL_0129:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!T>::get_Zero()
    IL_012e:  ldloc.0
    IL_012f:  ldfld      !0 class Program/'<>c__DisplayClass1_0`1'<!!T>::two
    IL_0134:  constrained. !!T
    IL_013a:  call       !0 [System.Runtime]System.Numerics.INumber`1<!!T>::Clamp(!0,
                                                                                  !0,
                                                                                  !0)
    IL_013f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0144:  nop
    IL_0145:  ldloca.s   V_2
    IL_0147:  ldstr      " "
    IL_014c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0151:  nop
    IL_0152:  ldloca.s   V_2
    IL_0154:  ldloc.0
    IL_0155:  ldfld      !0 class Program/'<>c__DisplayClass1_0`1'<!!T>::seven
    IL_015a:  constrained. !!T
    IL_0160:  call       bool [System.Runtime]System.Numerics.INumberBase`1<!!T>::IsOddInteger(!0)
    IL_0165:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_016a:  nop
    IL_016b:  ldloca.s   V_2
    IL_016d:  ldstr      " "
    IL_0172:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0177:  nop
    IL_0178:  ldloca.s   V_2
    IL_017a:  ldloc.0
    IL_017b:  ldfld      !0 class Program/'<>c__DisplayClass1_0`1'<!!T>::seven
    IL_0180:  constrained. !!T
    IL_0186:  call       int32 [System.Runtime]System.Numerics.INumber`1<!!T>::Sign(!0)
    IL_018b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0190:  nop
    IL_0191:  ldloca.s   V_2
    IL_0193:  ldstr      " "
    IL_0198:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_019d:  nop
    IL_019e:  ldloca.s   V_2
    IL_01a0:  constrained. !!T
    IL_01a6:  call       int32 [System.Runtime]System.Numerics.INumberBase`1<!!T>::get_Radix()
    IL_01ab:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_01b0:  nop
    IL_01b1:  ldloca.s   V_2
    IL_01b3:  ldstr      " "
    IL_01b8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01bd:  nop
    IL_01be:  ldloca.s   V_2
    IL_01c0:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_01c5:  call       void [System.Console]System.Console::Write(string)
    IL_01ca:  nop
    IL_01cb:  ldstr      "wrap"
    IL_01d0:  ldsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_0'
    IL_01d5:  dup
    IL_01d6:  brtrue.s   IL_01ef

    IL_01d8:  pop
    IL_01d9:  ldsfld     class Program/'<>c__1`1'<!0> class Program/'<>c__1`1'<!!T>::'<>9'
    IL_01de:  ldftn      instance object class Program/'<>c__1`1'<!!T>::'<Number>b__1_0'()
    IL_01e4:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01e9:  dup
    IL_01ea:  stsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_0'
    IL_01ef:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_01f4:  nop
    IL_01f5:  ldstr      "checked"
    IL_01fa:  ldloc.0
    IL_01fb:  ldftn      instance object class Program/'<>c__DisplayClass1_0`1'<!!T>::'<Number>b__1'()
    IL_0201:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0206:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_020b:  nop
    IL_020c:  ldstr      "abs"
    IL_0211:  ldsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_2'
    IL_0216:  dup
    IL_0217:  brtrue.s   IL_0230

    IL_0219:  pop
    IL_021a:  ldsfld     class Program/'<>c__1`1'<!0> class Program/'<>c__1`1'<!!T>::'<>9'
    IL_021f:  ldftn      instance object class Program/'<>c__1`1'<!!T>::'<Number>b__1_2'()
    IL_0225:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_022a:  dup
    IL_022b:  stsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_2'
    IL_0230:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_0235:  nop
    IL_0236:  ldstr      "narrow"
    IL_023b:  ldsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_3'
    IL_0240:  dup
    IL_0241:  brtrue.s   IL_025a

    IL_0243:  pop
    IL_0244:  ldsfld     class Program/'<>c__1`1'<!0> class Program/'<>c__1`1'<!!T>::'<>9'
    IL_0249:  ldftn      instance object class Program/'<>c__1`1'<!!T>::'<Number>b__1_3'()
    IL_024f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0254:  dup
    IL_0255:  stsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_3'
    IL_025a:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_025f:  nop
    IL_0260:  ldstr      "saturate"
    IL_0265:  ldsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_4'
    IL_026a:  dup
    IL_026b:  brtrue.s   IL_0284

    IL_026d:  pop
    IL_026e:  ldsfld     class Program/'<>c__1`1'<!0> class Program/'<>c__1`1'<!!T>::'<>9'
    IL_0273:  ldftn      instance object class Program/'<>c__1`1'<!!T>::'<Number>b__1_4'()
    IL_0279:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_027e:  dup
    IL_027f:  stsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_4'
    IL_0284:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_0289:  nop
    IL_028a:  ldstr      "truncate"
    IL_028f:  ldsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_5'
    IL_0294:  dup
    IL_0295:  brtrue.s   IL_02ae

    IL_0297:  pop
    IL_0298:  ldsfld     class Program/'<>c__1`1'<!0> class Program/'<>c__1`1'<!!T>::'<>9'
    IL_029d:  ldftn      instance object class Program/'<>c__1`1'<!!T>::'<Number>b__1_5'()
    IL_02a3:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02a8:  dup
    IL_02a9:  stsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_5'
    IL_02ae:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_02b3:  nop
    IL_02b4:  ldstr      "int"
    IL_02b9:  ldsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_6'
    IL_02be:  dup
    IL_02bf:  brtrue.s   IL_02d8

    IL_02c1:  pop
    IL_02c2:  ldsfld     class Program/'<>c__1`1'<!0> class Program/'<>c__1`1'<!!T>::'<>9'
    IL_02c7:  ldftn      instance object class Program/'<>c__1`1'<!!T>::'<Number>b__1_6'()
    IL_02cd:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02d2:  dup
    IL_02d3:  stsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_6'
    IL_02d8:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_02dd:  nop
    IL_02de:  ldstr      "parse"
    IL_02e3:  ldsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_7'
    IL_02e8:  dup
    IL_02e9:  brtrue.s   IL_0302

    IL_02eb:  pop
    IL_02ec:  ldsfld     class Program/'<>c__1`1'<!0> class Program/'<>c__1`1'<!!T>::'<>9'
    IL_02f1:  ldftn      instance object class Program/'<>c__1`1'<!!T>::'<Number>b__1_7'()
    IL_02f7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02fc:  dup
    IL_02fd:  stsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__1`1'<!!T>::'<>9__1_7'
    IL_0302:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_0307:  nop
    IL_0308:  ldstr      "text"
    IL_030d:  ldloc.0
    IL_030e:  ldftn      instance object class Program/'<>c__DisplayClass1_0`1'<!!T>::'<Number>b__8'()
    IL_0314:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0319:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_031e:  nop
    IL_031f:  ldstr      "order"
    IL_0324:  ldloc.0
    IL_0325:  ldftn      instance object class Program/'<>c__DisplayClass1_0`1'<!!T>::'<Number>b__9'()
    IL_032b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0330:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_0335:  nop
    IL_0336:  call       void [System.Console]System.Console::WriteLine()
    IL_033b:  nop
    IL_033c:  ret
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
    IL_0006:  nop
    IL_0007:  call       void Program::Number<!!0>()
    IL_000c:  nop
    IL_000d:  ldloc.0
    IL_000e:  ldc.i4.s   90
    IL_0010:  constrained. !!T
    IL_0016:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!0>::CreateTruncating<int32>(!!0)
    IL_001b:  stfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_0020:  ldloc.0
    IL_0021:  ldflda     !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_0026:  constrained. !!T
    IL_002c:  callvirt   instance int32 [System.Runtime]System.Numerics.IBinaryInteger`1<!!T>::GetByteCount()
    IL_0031:  newarr     [System.Runtime]System.Byte
    IL_0036:  stloc.1
    IL_0037:  ldloc.0
    IL_0038:  ldflda     !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_003d:  ldloc.1
    IL_003e:  constrained. !!T
    IL_0044:  callvirt   instance int32 [System.Runtime]System.Numerics.IBinaryInteger`1<!!T>::WriteBigEndian(uint8[])
    IL_0049:  pop
    IL_004a:  ldloca.s   V_2
    IL_004c:  ldc.i4.6
    IL_004d:  ldc.i4.4
    IL_004e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0053:  ldloca.s   V_2
    IL_0055:  ldstr      "  "
    IL_005a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_005f:  nop
    IL_0060:  ldloca.s   V_2
    IL_0062:  ldloc.0
    IL_0063:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_0068:  constrained. !!T
    IL_006e:  call       !0 [System.Runtime]System.Numerics.IBinaryInteger`1<!!T>::PopCount(!0)
    IL_0073:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0078:  nop
    IL_0079:  ldloca.s   V_2
    IL_007b:  ldstr      " "
    IL_0080:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0085:  nop
    IL_0086:  ldloca.s   V_2
    IL_0088:  ldloc.0
    IL_0089:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_008e:  constrained. !!T
    IL_0094:  call       !0 [System.Runtime]System.Numerics.IBinaryInteger`1<!!T>::LeadingZeroCount(!0)
    IL_0099:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_009e:  nop
    IL_009f:  ldloca.s   V_2
    IL_00a1:  ldstr      " "
    IL_00a6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00ab:  nop
    IL_00ac:  ldloca.s   V_2
    IL_00ae:  ldloc.0
    IL_00af:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_00b4:  constrained. !!T
    IL_00ba:  call       !0 [System.Runtime]System.Numerics.IBinaryInteger`1<!!T>::TrailingZeroCount(!0)
    IL_00bf:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_00c4:  nop
    IL_00c5:  ldloca.s   V_2
    IL_00c7:  ldstr      " "
    IL_00cc:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00d1:  nop
    IL_00d2:  ldloca.s   V_2
    IL_00d4:  ldloc.0
    IL_00d5:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_00da:  ldc.i4.3
    IL_00db:  constrained. !!T
    IL_00e1:  call       !0 [System.Runtime]System.Numerics.IBinaryInteger`1<!!T>::RotateRight(!0,
                                                                                               int32)
    IL_00e6:  ldstr      "X"
    IL_00eb:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0,
                                                                                                                                              string)
    IL_00f0:  nop
    IL_00f1:  ldloca.s   V_2
    IL_00f3:  ldstr      " "
    IL_00f8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00fd:  nop
    IL_00fe:  ldloca.s   V_2
    IL_0100:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0105:  call       void [System.Console]System.Console::Write(string)
    IL_010a:  nop
    IL_010b:  ldloca.s   V_3
    IL_010d:  ldc.i4.7
    IL_010e:  ldc.i4.7
    IL_010f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0114:  ldloca.s   V_3
    IL_0116:  ldloc.0
    IL_0117:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_011c:  constrained. !!T
    IL_0122:  call       !0 [System.Runtime]System.Numerics.IBinaryNumber`1<!!T>::Log2(!0)
    IL_0127:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_012c:  nop
    IL_012d:  ldloca.s   V_3
    IL_012f:  ldstr      " "
    IL_0134:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0139:  nop
    IL_013a:  ldloca.s   V_3
    IL_013c:  ldloc.0
    IL_013d:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_0142:  constrained. !!T
    IL_0148:  call       bool [System.Runtime]System.Numerics.IBinaryNumber`1<!!T>::IsPow2(!0)
    IL_014d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0152:  nop
    IL_0153:  ldloca.s   V_3
    IL_0155:  ldstr      " "
    IL_015a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_015f:  nop
    IL_0160:  ldloca.s   V_3
    IL_0162:  ldloc.0
    IL_0163:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_0168:  constrained. !!T
    IL_016e:  call       !2 [System.Runtime]System.Numerics.IBitwiseOperators`3<!!T,!!T,!!T>::op_OnesComplement(!0)
    IL_0173:  ldstr      "x"
    IL_0178:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0,
                                                                                                                                              string)
    IL_017d:  nop
    IL_017e:  ldloca.s   V_3
    IL_0180:  ldstr      " "
    IL_0185:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_018a:  nop
    IL_018b:  ldloca.s   V_3
    IL_018d:  ldloc.0
    IL_018e:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_0193:  ldc.i4.s   9
    IL_0195:  constrained. !!T
    IL_019b:  call       !2 [System.Runtime]System.Numerics.IShiftOperators`3<!!T,int32,!!T>::op_LeftShift(!0,
                                                                                                           !1)
    IL_01a0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_01a5:  nop
    IL_01a6:  ldloca.s   V_3
    IL_01a8:  ldstr      " "
    IL_01ad:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01b2:  nop
    IL_01b3:  ldloca.s   V_3
    IL_01b5:  constrained. !!T
    IL_01bb:  call       !0 [System.Runtime]System.Numerics.IMinMaxValue`1<!!T>::get_MinValue()
    IL_01c0:  ldc.i4.2
    IL_01c1:  constrained. !!T
    IL_01c7:  call       !2 [System.Runtime]System.Numerics.IShiftOperators`3<!!T,int32,!!T>::op_RightShift(!0,
                                                                                                            !1)
    IL_01cc:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_01d1:  nop
    IL_01d2:  ldloca.s   V_3
    IL_01d4:  ldstr      " "
    IL_01d9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01de:  nop
    IL_01df:  ldloca.s   V_3
    IL_01e1:  constrained. !!T
    IL_01e7:  call       !0 [System.Runtime]System.Numerics.IMinMaxValue`1<!!T>::get_MinValue()
    IL_01ec:  ldc.i4.2
    IL_01ed:  constrained. !!T
    IL_01f3:  call       !2 [System.Runtime]System.Numerics.IShiftOperators`3<!!T,int32,!!T>::op_UnsignedRightShift(!0,
                                                                                                                    !1)
    IL_01f8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_01fd:  nop
    IL_01fe:  ldloca.s   V_3
    IL_0200:  ldstr      " "
    IL_0205:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_020a:  nop
    IL_020b:  ldloca.s   V_3
    IL_020d:  ldloc.0
    IL_020e:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_0213:  ldstr      "B"
    IL_0218:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0,
                                                                                                                                              string)
    IL_021d:  nop
    IL_021e:  ldloca.s   V_3
    IL_0220:  ldstr      " "
    IL_0225:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_022a:  nop
    IL_022b:  ldloca.s   V_3
    IL_022d:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0232:  call       void [System.Console]System.Console::Write(string)
    IL_0237:  nop
    IL_0238:  ldloca.s   V_4
    IL_023a:  ldc.i4.3
    IL_023b:  ldc.i4.3
    IL_023c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0241:  ldloca.s   V_4
    IL_0243:  ldloc.0
    IL_0244:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_0249:  ldc.i4.7
    IL_024a:  constrained. !!T
    IL_0250:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!0>::CreateChecked<int32>(!!0)
    IL_0255:  constrained. !!T
    IL_025b:  call       [System.Runtime]System.ValueTuple`2<!0,!0> [System.Runtime]System.Numerics.IBinaryInteger`1<!!T>::DivRem(!0,
                                                                                                                                  !0)
    IL_0260:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.ValueTuple`2<!!0,!!0>>(!!0)
    IL_0265:  nop
    IL_0266:  ldloca.s   V_4
    IL_0268:  ldstr      " "
    IL_026d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0272:  nop
    IL_0273:  ldloca.s   V_4
    IL_0275:  ldloc.0
    IL_0276:  ldflda     !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::x
    IL_027b:  constrained. !!T
    IL_0281:  callvirt   instance int32 [System.Runtime]System.Numerics.IBinaryInteger`1<!!T>::GetShortestBitLength()
    IL_0286:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_028b:  nop
    IL_028c:  ldloca.s   V_4
    IL_028e:  ldstr      " "
    IL_0293:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0298:  nop
    IL_0299:  ldloca.s   V_4
    IL_029b:  ldloc.1
    IL_029c:  call       string [System.Runtime]System.Convert::ToHexString(uint8[])
    IL_02a1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_02a6:  nop
    IL_02a7:  ldloca.s   V_4
    IL_02a9:  ldstr      " "
    IL_02ae:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_02b3:  nop
    IL_02b4:  ldloca.s   V_4
    IL_02b6:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_02bb:  call       void [System.Console]System.Console::Write(string)
    IL_02c0:  nop
    IL_02c1:  ldstr      "read"
    IL_02c6:  ldsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__2`1'<!!T>::'<>9__2_0'
    IL_02cb:  dup
    IL_02cc:  brtrue.s   IL_02e5

    IL_02ce:  pop
    IL_02cf:  ldsfld     class Program/'<>c__2`1'<!0> class Program/'<>c__2`1'<!!T>::'<>9'
    IL_02d4:  ldftn      instance object class Program/'<>c__2`1'<!!T>::'<Integer>b__2_0'()
    IL_02da:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02df:  dup
    IL_02e0:  stsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__2`1'<!!T>::'<>9__2_0'
    IL_02e5:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_02ea:  nop
    IL_02eb:  ldstr      "divide"
    IL_02f0:  ldloc.0
    IL_02f1:  ldftn      instance object class Program/'<>c__DisplayClass2_0`1'<!!T>::'<Integer>b__1'()
    IL_02f7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02fc:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_0301:  nop
    IL_0302:  call       void [System.Console]System.Console::WriteLine()
    IL_0307:  nop
    IL_0308:  ret
  } // end of method Program::Integer

  .method private hidebysig static void  Float<([System.Runtime]System.Numerics.IBinaryFloatingPointIeee754`1<!!T>, [System.Runtime]System.Numerics.IMinMaxValue`1<!!T>) T>() cil managed
  {
    .maxstack  4
    .locals init (!!T V_0,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3)
    IL_0000:  nop
    IL_0001:  call       void Program::Number<!!0>()
    IL_0006:  nop
    IL_0007:  ldc.r8     2.5
    IL_0010:  constrained. !!T
    IL_0016:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!0>::CreateChecked<float64>(!!0)
    IL_001b:  stloc.0
    IL_001c:  ldloca.s   V_1
    IL_001e:  ldc.i4.7
    IL_001f:  ldc.i4.5
    IL_0020:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0025:  ldloca.s   V_1
    IL_0027:  ldstr      "  "
    IL_002c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0031:  nop
    IL_0032:  ldloca.s   V_1
    IL_0034:  ldloc.0
    IL_0035:  constrained. !!T
    IL_003b:  call       !0 [System.Runtime]System.Numerics.IRootFunctions`1<!!T>::Sqrt(!0)
    IL_0040:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0045:  nop
    IL_0046:  ldloca.s   V_1
    IL_0048:  ldstr      " "
    IL_004d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0052:  nop
    IL_0053:  ldloca.s   V_1
    IL_0055:  ldloc.0
    IL_0056:  constrained. !!T
    IL_005c:  call       !0 [System.Runtime]System.Numerics.IFloatingPoint`1<!!T>::Round(!0)
    IL_0061:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0066:  nop
    IL_0067:  ldloca.s   V_1
    IL_0069:  ldstr      " "
    IL_006e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0073:  nop
    IL_0074:  ldloca.s   V_1
    IL_0076:  ldloc.0
    IL_0077:  ldc.i4.1
    IL_0078:  constrained. !!T
    IL_007e:  call       !0 [System.Runtime]System.Numerics.IFloatingPoint`1<!!T>::Round(!0,
                                                                                         [System.Runtime]System.MidpointRounding)
    IL_0083:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0088:  nop
    IL_0089:  ldloca.s   V_1
    IL_008b:  ldstr      " "
    IL_0090:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0095:  nop
    IL_0096:  ldloca.s   V_1
    IL_0098:  constrained. !!T
    IL_009e:  call       !0 [System.Runtime]System.Numerics.IFloatingPointConstants`1<!!T>::get_Pi()
    IL_00a3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_00a8:  nop
    IL_00a9:  ldloca.s   V_1
    IL_00ab:  ldstr      " "
    IL_00b0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00b5:  nop
    IL_00b6:  ldloca.s   V_1
    IL_00b8:  constrained. !!T
    IL_00be:  call       !0 [System.Runtime]System.Numerics.IFloatingPointIeee754`1<!!T>::get_Epsilon()
    IL_00c3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_00c8:  nop
    IL_00c9:  ldloca.s   V_1
    IL_00cb:  ldstr      " "
    IL_00d0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00d5:  nop
    IL_00d6:  ldloca.s   V_1
    IL_00d8:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00dd:  call       void [System.Console]System.Console::Write(string)
    IL_00e2:  nop
    IL_00e3:  ldloca.s   V_2
    IL_00e5:  ldc.i4.6
    IL_00e6:  ldc.i4.6
    IL_00e7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_00ec:  ldloca.s   V_2
    IL_00ee:  ldloc.0
    IL_00ef:  constrained. !!T
    IL_00f5:  call       !0 [System.Runtime]System.Numerics.IExponentialFunctions`1<!!T>::Exp(!0)
    IL_00fa:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_00ff:  nop
    IL_0100:  ldloca.s   V_2
    IL_0102:  ldstr      " "
    IL_0107:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_010c:  nop
    IL_010d:  ldloca.s   V_2
    IL_010f:  ldloc.0
    IL_0110:  constrained. !!T
    IL_0116:  call       !0 [System.Runtime]System.Numerics.ILogarithmicFunctions`1<!!T>::Log(!0)
    IL_011b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0120:  nop
    IL_0121:  ldloca.s   V_2
    IL_0123:  ldstr      " "
    IL_0128:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_012d:  nop
    IL_012e:  ldloca.s   V_2
    IL_0130:  ldloc.0
    IL_0131:  constrained. !!T
    IL_0137:  call       !0 [System.Runtime]System.Numerics.ITrigonometricFunctions`1<!!T>::Sin(!0)
    IL_013c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0141:  nop
    IL_0142:  ldloca.s   V_2
    IL_0144:  ldstr      " "
    IL_0149:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_014e:  nop
    IL_014f:  ldloca.s   V_2
    IL_0151:  ldloc.0
    IL_0152:  ldloc.0
    IL_0153:  constrained. !!T
    IL_0159:  call       !0 [System.Runtime]System.Numerics.IPowerFunctions`1<!!T>::Pow(!0,
                                                                                        !0)
    IL_015e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0163:  nop
    IL_0164:  ldloca.s   V_2
    IL_0166:  ldstr      " "
    IL_016b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0170:  nop
    IL_0171:  ldloca.s   V_2
    IL_0173:  ldloc.0
    IL_0174:  ldloc.0
    IL_0175:  constrained. !!T
    IL_017b:  call       !0 [System.Runtime]System.Numerics.IRootFunctions`1<!!T>::Hypot(!0,
                                                                                         !0)
    IL_0180:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0185:  nop
    IL_0186:  ldloca.s   V_2
    IL_0188:  ldstr      " "
    IL_018d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0192:  nop
    IL_0193:  ldloca.s   V_2
    IL_0195:  ldloc.0
    IL_0196:  constrained. !!T
    IL_019c:  call       !0 [System.Runtime]System.Numerics.IFloatingPointIeee754`1<!!T>::BitIncrement(!0)
    IL_01a1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_01a6:  nop
    IL_01a7:  ldloca.s   V_2
    IL_01a9:  ldstr      " "
    IL_01ae:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01b3:  nop
    IL_01b4:  ldloca.s   V_2
    IL_01b6:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_01bb:  call       void [System.Console]System.Console::Write(string)
    IL_01c0:  nop
    IL_01c1:  ldloca.s   V_3
    IL_01c3:  ldc.i4.5
    IL_01c4:  ldc.i4.6
    IL_01c5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_01ca:  ldloca.s   V_3
    IL_01cc:  constrained. !!T
    IL_01d2:  call       !0 [System.Runtime]System.Numerics.IFloatingPointIeee754`1<!!T>::get_NaN()
    IL_01d7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_01dc:  nop
    IL_01dd:  ldloca.s   V_3
    IL_01df:  ldstr      " "
    IL_01e4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01e9:  nop
    IL_01ea:  ldloca.s   V_3
    IL_01ec:  constrained. !!T
    IL_01f2:  call       !0 [System.Runtime]System.Numerics.IFloatingPointIeee754`1<!!T>::get_NegativeZero()
    IL_01f7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_01fc:  nop
    IL_01fd:  ldloca.s   V_3
    IL_01ff:  ldstr      " "
    IL_0204:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0209:  nop
    IL_020a:  ldloca.s   V_3
    IL_020c:  constrained. !!T
    IL_0212:  call       !0 [System.Runtime]System.Numerics.IFloatingPointIeee754`1<!!T>::get_NaN()
    IL_0217:  ldloc.0
    IL_0218:  constrained. !!T
    IL_021e:  call       !0 [System.Runtime]System.Numerics.INumber`1<!!T>::Max(!0,
                                                                                !0)
    IL_0223:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0228:  nop
    IL_0229:  ldloca.s   V_3
    IL_022b:  ldstr      " "
    IL_0230:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0235:  nop
    IL_0236:  ldloca.s   V_3
    IL_0238:  ldloc.0
    IL_0239:  constrained. !!T
    IL_023f:  call       int32 [System.Runtime]System.Numerics.IFloatingPointIeee754`1<!!T>::ILogB(!0)
    IL_0244:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0249:  nop
    IL_024a:  ldloca.s   V_3
    IL_024c:  ldstr      " "
    IL_0251:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0256:  nop
    IL_0257:  ldloca.s   V_3
    IL_0259:  ldloc.0
    IL_025a:  constrained. !!T
    IL_0260:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!T>::get_One()
    IL_0265:  ldloc.0
    IL_0266:  constrained. !!T
    IL_026c:  call       !0 [System.Runtime]System.Numerics.IFloatingPointIeee754`1<!!T>::Lerp(!0,
                                                                                               !0,
                                                                                               !0)
    IL_0271:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_0276:  nop
    IL_0277:  ldloca.s   V_3
    IL_0279:  ldstr      " "
    IL_027e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0283:  nop
    IL_0284:  ldloca.s   V_3
    IL_0286:  constrained. !!T
    IL_028c:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!T>::get_One()
    IL_0291:  ldloc.0
    IL_0292:  constrained. !!T
    IL_0298:  call       !2 [System.Runtime]System.Numerics.IDivisionOperators`3<!!T,!!T,!!T>::op_Division(!0,
                                                                                                           !1)
    IL_029d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!!0>(!!0)
    IL_02a2:  nop
    IL_02a3:  ldloca.s   V_3
    IL_02a5:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_02aa:  call       void [System.Console]System.Console::WriteLine(string)
    IL_02af:  nop
    IL_02b0:  ret
  } // end of method Program::Float

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  0
    IL_0000:  nop
    IL_0001:  call       void Program::Integer<int8>()
    IL_0006:  nop
    IL_0007:  call       void Program::Integer<uint8>()
    IL_000c:  nop
    IL_000d:  call       void Program::Integer<int16>()
    IL_0012:  nop
    IL_0013:  call       void Program::Integer<uint16>()
    IL_0018:  nop
    IL_0019:  call       void Program::Integer<int32>()
    IL_001e:  nop
    IL_001f:  call       void Program::Integer<uint32>()
    IL_0024:  nop
    IL_0025:  call       void Program::Integer<int64>()
    IL_002a:  nop
    IL_002b:  call       void Program::Integer<uint64>()
    IL_0030:  nop
    IL_0031:  call       void Program::Integer<native int>()
    IL_0036:  nop
    IL_0037:  call       void Program::Integer<native uint>()
    IL_003c:  nop
    IL_003d:  call       void Program::Integer<[System.Runtime]System.Int128>()
    IL_0042:  nop
    IL_0043:  call       void Program::Integer<[System.Runtime]System.UInt128>()
    IL_0048:  nop
    IL_0049:  call       void Program::Float<float32>()
    IL_004e:  nop
    IL_004f:  call       void Program::Float<float64>()
    IL_0054:  nop
    IL_0055:  call       void Program::Number<[System.Runtime]System.Decimal>()
    IL_005a:  nop
    IL_005b:  call       void Program::Float<[System.Runtime]System.Half>()
    IL_0060:  nop
    IL_0061:  call       void Program::Integer<char>()
    IL_0066:  nop
    IL_0067:  ret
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

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' D7B3D4012540102C40A23ACDEEE417E06A42A74A5D66C7EFE59F4E4AA0537C5C at I_00004460
} // end of class '<PrivateImplementationDetails>'

.data cil I_00004460 = bytearray (
                 01 02 00) 
