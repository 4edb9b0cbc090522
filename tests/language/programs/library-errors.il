// Generated from library-errors.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Collections
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Linq
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Memory
{
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51 )                         // .{...-.Q
  .ver 10:0:0:0
}
.assembly extern System.Text.Encoding.Extensions
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Threading
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'library-errors'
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
.module 'library-errors.dll'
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
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_11'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_13'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_14'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_15'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_16'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_17'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_18'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_19'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_20'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_21'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_22'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_23'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_24'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_25'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_26'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_27'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_28'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_29'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_30'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_31'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_32'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_33'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_34'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_35'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_36'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_37'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_43'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_51'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_52'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_54'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_57'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_58'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_59'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_60'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_61'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_62'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_63'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_64'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_65'
    .field public static [System.Runtime]System.Func`2<int32,bool> '<>9__0_128'
    .field public static [System.Runtime]System.Func`2<int32,bool> '<>9__0_129'
    .field public static [System.Runtime]System.Func`2<int32,bool> '<>9__0_130'
    .field public static [System.Runtime]System.Func`2<int32,int32> '<>9__0_131'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_76'
    .field public static [System.Runtime]System.Func`2<int32,int32> '<>9__0_132'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_77'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_78'
    .field public static [System.Runtime]System.Func`3<int32,int32,int32> '<>9__0_133'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_81'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_82'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_83'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_84'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_85'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_90'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_91'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_92'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_93'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_94'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_95'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_96'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_97'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_98'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_99'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_100'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_101'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_102'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_103'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_104'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_105'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_106'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_107'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_108'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_110'
    .field public static [System.Runtime]System.Func`2<int32,int32> '<>9__0_134'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_119'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_127'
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

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_11'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.s   120
      IL_0002:  ldc.i4.m1
      IL_0003:  newobj     instance void [System.Runtime]System.String::.ctor(char,
                                                                              int32)
      IL_0008:  ret
    } // end of method '<>c'::'<<Main>$>b__0_11'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_13'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "{1}"
      IL_0005:  ldc.i4.0
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_13'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_14'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "{0"
      IL_0005:  ldc.i4.0
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_14'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_15'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "a}"
      IL_0005:  ldc.i4.0
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_15'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_16'() cil managed
    {
      .maxstack  2
      .locals init (int32 V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  stloc.0
      IL_0002:  ldloca.s   V_0
      IL_0004:  ldstr      "Q"
      IL_0009:  call       instance string [System.Runtime]System.Int32::ToString(string)
      IL_000e:  ret
    } // end of method '<>c'::'<<Main>$>b__0_16'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_17'() cil managed
    {
      .maxstack  2
      .locals init (float64 V_0)
      IL_0000:  ldc.r8     1.5
      IL_0009:  stloc.0
      IL_000a:  ldloca.s   V_0
      IL_000c:  ldstr      "D"
      IL_0011:  call       instance string [System.Runtime]System.Double::ToString(string)
      IL_0016:  ret
    } // end of method '<>c'::'<<Main>$>b__0_17'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_18'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      ""
      IL_0005:  call       int32 [System.Runtime]System.Int32::Parse(string)
      IL_000a:  box        [System.Runtime]System.Int32
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_18'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_19'() cil managed
    {
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  call       int32 [System.Runtime]System.Int32::Parse(string)
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  ret
    } // end of method '<>c'::'<<Main>$>b__0_19'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_20'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "256"
      IL_0005:  call       uint8 [System.Runtime]System.Byte::Parse(string)
      IL_000a:  box        [System.Runtime]System.Byte
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_20'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_21'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "-1"
      IL_0005:  call       uint32 [System.Runtime]System.UInt32::Parse(string)
      IL_000a:  box        [System.Runtime]System.UInt32
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_21'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_22'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "1e"
      IL_0005:  call       float64 [System.Runtime]System.Double::Parse(string)
      IL_000a:  box        [System.Runtime]System.Double
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_22'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_23'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "yes"
      IL_0005:  call       bool [System.Runtime]System.Boolean::Parse(string)
      IL_000a:  box        [System.Runtime]System.Boolean
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_23'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_24'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "ab"
      IL_0005:  call       char [System.Runtime]System.Char::Parse(string)
      IL_000a:  box        [System.Runtime]System.Char
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_24'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_25'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "1e40"
      IL_0005:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::Parse(string)
      IL_000a:  box        [System.Runtime]System.Decimal
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_25'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_26'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "12"
      IL_0005:  ldc.i4.3
      IL_0006:  call       int32 [System.Runtime]System.Convert::ToInt32(string,
                                                                         int32)
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_26'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_27'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "z"
      IL_0005:  ldc.i4.s   16
      IL_0007:  call       int32 [System.Runtime]System.Convert::ToInt32(string,
                                                                         int32)
      IL_000c:  box        [System.Runtime]System.Int32
      IL_0011:  ret
    } // end of method '<>c'::'<<Main>$>b__0_27'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_28'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4     0x12c
      IL_0005:  call       uint8 [System.Runtime]System.Convert::ToByte(int32)
      IL_000a:  box        [System.Runtime]System.Byte
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_28'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_29'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.r8     10000000000
      IL_0009:  call       int32 [System.Runtime]System.Convert::ToInt32(float64)
      IL_000e:  box        [System.Runtime]System.Int32
      IL_0013:  ret
    } // end of method '<>c'::'<<Main>$>b__0_29'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_30'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.r8     1.5
      IL_0009:  call       char [System.Runtime]System.Convert::ToChar(float64)
      IL_000e:  box        [System.Runtime]System.Char
      IL_0013:  ret
    } // end of method '<>c'::'<<Main>$>b__0_30'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_31'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "a"
      IL_0005:  call       uint8[] [System.Runtime]System.Convert::FromBase64String(string)
      IL_000a:  ret
    } // end of method '<>c'::'<<Main>$>b__0_31'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_32'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "abc"
      IL_0005:  call       uint8[] [System.Runtime]System.Convert::FromHexString(string)
      IL_000a:  ret
    } // end of method '<>c'::'<<Main>$>b__0_32'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_33'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "x"
      IL_0005:  ldtoken    int32[]
      IL_000a:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000f:  call       object [System.Runtime]System.Convert::ChangeType(object,
                                                                             [System.Runtime]System.Type)
      IL_0014:  ret
    } // end of method '<>c'::'<<Main>$>b__0_33'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_34'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "Pink"
      IL_0005:  call       !!0 [System.Runtime]System.Enum::Parse<class Color>(string)
      IL_000a:  box        Color
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_34'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_35'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      ""
      IL_0005:  call       !!0 [System.Runtime]System.Enum::Parse<class Color>(string)
      IL_000a:  box        Color
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_35'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_36'() cil managed
    {
      .maxstack  8
      IL_0000:  ldtoken    Color
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  ldc.i4.1
      IL_000b:  conv.i8
      IL_000c:  box        [System.Runtime]System.Int64
      IL_0011:  call       bool [System.Runtime]System.Enum::IsDefined([System.Runtime]System.Type,
                                                                       object)
      IL_0016:  box        [System.Runtime]System.Boolean
      IL_001b:  ret
    } // end of method '<>c'::'<<Main>$>b__0_36'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_37'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  box        Color
      IL_0006:  ldc.i4.4
      IL_0007:  box        [System.Runtime]System.StringComparison
      IL_000c:  call       instance bool [System.Runtime]System.Enum::HasFlag([System.Runtime]System.Enum)
      IL_0011:  box        [System.Runtime]System.Boolean
      IL_0016:  ret
    } // end of method '<>c'::'<<Main>$>b__0_37'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_43'() cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.Nullable`1<int32> V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  dup
      IL_0003:  initobj    [System.Runtime]System.Nullable`1<int32>
      IL_0009:  call       instance !0 [System.Runtime]System.Nullable`1<int32>::get_Value()
      IL_000e:  box        [System.Runtime]System.Int32
      IL_0013:  ret
    } // end of method '<>c'::'<<Main>$>b__0_43'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_51'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  ldc.i4.0
      IL_0002:  newobj     instance void [System.Runtime]System.Index::.ctor(int32,
                                                                             bool)
      IL_0007:  box        [System.Runtime]System.Index
      IL_000c:  ret
    } // end of method '<>c'::'<<Main>$>b__0_51'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_52'() cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.Range V_0)
      IL_0000:  ldc.i4.2
      IL_0001:  call       [System.Runtime]System.Index [System.Runtime]System.Index::op_Implicit(int32)
      IL_0006:  ldc.i4.1
      IL_0007:  call       [System.Runtime]System.Index [System.Runtime]System.Index::op_Implicit(int32)
      IL_000c:  newobj     instance void [System.Runtime]System.Range::.ctor([System.Runtime]System.Index,
                                                                             [System.Runtime]System.Index)
      IL_0011:  stloc.0
      IL_0012:  ldloca.s   V_0
      IL_0014:  ldc.i4.3
      IL_0015:  call       instance [System.Runtime]System.ValueTuple`2<int32,int32> [System.Runtime]System.Range::GetOffsetAndLength(int32)
      IL_001a:  box        [System.Runtime]System.ValueTuple`2<int32,int32>
      IL_001f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_52'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_54'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<int32>::.ctor(int32)
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_54'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_57'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.Queue`1<int32>::.ctor()
      IL_0005:  call       instance !0 [System.Collections]System.Collections.Generic.Queue`1<int32>::Peek()
      IL_000a:  box        [System.Runtime]System.Int32
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_57'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_58'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.Stack`1<int32>::.ctor()
      IL_0005:  call       instance !0 [System.Collections]System.Collections.Generic.Stack`1<int32>::Pop()
      IL_000a:  box        [System.Runtime]System.Int32
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_58'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_59'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::.ctor()
      IL_0005:  ldstr      "k"
      IL_000a:  call       instance !1 [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::get_Item(!0)
      IL_000f:  box        [System.Runtime]System.Int32
      IL_0014:  ret
    } // end of method '<>c'::'<<Main>$>b__0_59'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_60'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::.ctor()
      IL_0005:  ldnull
      IL_0006:  call       instance !1 [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::get_Item(!0)
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_60'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_61'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.SortedList`2<int32,int32>::.ctor()
      IL_0005:  ldc.i4.1
      IL_0006:  call       instance !1 [System.Collections]System.Collections.Generic.SortedList`2<int32,int32>::get_Item(!0)
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_61'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_62'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::.ctor()
      IL_0005:  dup
      IL_0006:  ldc.i4.1
      IL_0007:  ldc.i4.1
      IL_0008:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::Add(!0,
                                                                                                                       !1)
      IL_000d:  dup
      IL_000e:  ldc.i4.1
      IL_000f:  ldc.i4.2
      IL_0010:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::Add(!0,
                                                                                                                       !1)
      IL_0015:  ret
    } // end of method '<>c'::'<<Main>$>b__0_62'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_63'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.SortedDictionary`2<int32,int32>::.ctor()
      IL_0005:  dup
      IL_0006:  ldc.i4.1
      IL_0007:  ldc.i4.1
      IL_0008:  callvirt   instance void [System.Collections]System.Collections.Generic.SortedDictionary`2<int32,int32>::Add(!0,
                                                                                                                             !1)
      IL_000d:  dup
      IL_000e:  ldc.i4.1
      IL_000f:  ldc.i4.2
      IL_0010:  callvirt   instance void [System.Collections]System.Collections.Generic.SortedDictionary`2<int32,int32>::Add(!0,
                                                                                                                             !1)
      IL_0015:  ret
    } // end of method '<>c'::'<<Main>$>b__0_63'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_64'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.PriorityQueue`2<int32,int32>::.ctor()
      IL_0005:  call       instance !0 [System.Collections]System.Collections.Generic.PriorityQueue`2<int32,int32>::Dequeue()
      IL_000a:  box        [System.Runtime]System.Int32
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_64'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_65'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.SortedSet`1<object>::.ctor()
      IL_0005:  dup
      IL_0006:  newobj     instance void [System.Runtime]System.Object::.ctor()
      IL_000b:  callvirt   instance bool [System.Collections]System.Collections.Generic.SortedSet`1<object>::Add(!0)
      IL_0010:  pop
      IL_0011:  dup
      IL_0012:  newobj     instance void [System.Runtime]System.Object::.ctor()
      IL_0017:  callvirt   instance bool [System.Collections]System.Collections.Generic.SortedSet`1<object>::Add(!0)
      IL_001c:  pop
      IL_001d:  ret
    } // end of method '<>c'::'<<Main>$>b__0_65'

    .method assembly hidebysig instance bool 
            '<<Main>$>b__0_128'(int32 x) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.5
      IL_0002:  cgt
      IL_0004:  ret
    } // end of method '<>c'::'<<Main>$>b__0_128'

    .method assembly hidebysig instance bool 
            '<<Main>$>b__0_129'(int32 x) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.1
      IL_0002:  cgt
      IL_0004:  ret
    } // end of method '<>c'::'<<Main>$>b__0_129'

    .method assembly hidebysig instance bool 
            '<<Main>$>b__0_130'(int32 x) cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ret
    } // end of method '<>c'::'<<Main>$>b__0_130'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_131'(int32 x) cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  ret
    } // end of method '<>c'::'<<Main>$>b__0_131'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_76'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  ldc.i4.m1
      IL_0002:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32,
                                                                                                                                      int32)
      IL_0007:  ret
    } // end of method '<>c'::'<<Main>$>b__0_76'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_77'() cil managed
    {
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  ldsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__0_132'
      IL_0006:  dup
      IL_0007:  brtrue.s   IL_0020

      IL_0009:  pop
      IL_000a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_000f:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_132'(int32)
      IL_0015:  newobj     instance void [System.Runtime]System.Func`2<int32,int32>::.ctor(object,
                                                                                           native int)
      IL_001a:  dup
      IL_001b:  stsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__0_132'
      IL_0020:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<int32,int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                  [System.Runtime]System.Func`2<!!0,!!1>)
      IL_0025:  ret
    } // end of method '<>c'::'<<Main>$>b__0_77'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_132'(int32 x) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ret
    } // end of method '<>c'::'<<Main>$>b__0_132'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_78'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldc.i4     0x7fffffff
      IL_000d:  stelem.i4
      IL_000e:  dup
      IL_000f:  ldc.i4.1
      IL_0010:  ldc.i4.1
      IL_0011:  stelem.i4
      IL_0012:  call       int32 [System.Linq]System.Linq.Enumerable::Sum([System.Runtime]System.Collections.Generic.IEnumerable`1<int32>)
      IL_0017:  box        [System.Runtime]System.Int32
      IL_001c:  ret
    } // end of method '<>c'::'<<Main>$>b__0_78'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_133'(int32 a,
                                int32 b) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ret
    } // end of method '<>c'::'<<Main>$>b__0_133'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_81'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Object
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldc.i4.1
      IL_0009:  box        [System.Runtime]System.Int32
      IL_000e:  stelem.ref
      IL_000f:  dup
      IL_0010:  ldc.i4.1
      IL_0011:  ldstr      "a"
      IL_0016:  stelem.ref
      IL_0017:  call       [System.Linq]System.Linq.IOrderedEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Order<object>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_001c:  call       [System.Collections]System.Collections.Generic.List`1<!!0> [System.Linq]System.Linq.Enumerable::ToList<object>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0021:  ret
    } // end of method '<>c'::'<<Main>$>b__0_81'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_82'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4     0x80000000
      IL_0005:  call       int32 [System.Runtime]System.Math::Abs(int32)
      IL_000a:  box        [System.Runtime]System.Int32
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_82'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_83'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.5
      IL_0002:  ldc.i4.2
      IL_0003:  call       int32 [System.Runtime]System.Math::Clamp(int32,
                                                                    int32,
                                                                    int32)
      IL_0008:  box        [System.Runtime]System.Int32
      IL_000d:  ret
    } // end of method '<>c'::'<<Main>$>b__0_83'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_84'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.r8     1.5
      IL_0009:  ldc.i4.s   20
      IL_000b:  call       float64 [System.Runtime]System.Math::Round(float64,
                                                                      int32)
      IL_0010:  box        [System.Runtime]System.Double
      IL_0015:  ret
    } // end of method '<>c'::'<<Main>$>b__0_84'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_85'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.r8     (00 00 00 00 00 00 F8 FF)
      IL_0009:  call       int32 [System.Runtime]System.Math::Sign(float64)
      IL_000e:  box        [System.Runtime]System.Int32
      IL_0013:  ret
    } // end of method '<>c'::'<<Main>$>b__0_85'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_90'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.3
      IL_0001:  newarr     [System.Runtime]System.Byte
      IL_0006:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
      IL_000b:  call       int32 [System.Runtime]System.BitConverter::ToInt32([System.Runtime]System.ReadOnlySpan`1<uint8>)
      IL_0010:  box        [System.Runtime]System.Int32
      IL_0015:  ret
    } // end of method '<>c'::'<<Main>$>b__0_90'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_91'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.4
      IL_0001:  newarr     [System.Runtime]System.Byte
      IL_0006:  ldc.i4.2
      IL_0007:  call       int32 [System.Runtime]System.BitConverter::ToInt32(uint8[],
                                                                              int32)
      IL_000c:  box        [System.Runtime]System.Int32
      IL_0011:  ret
    } // end of method '<>c'::'<<Main>$>b__0_91'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_92'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  call       string [System.Runtime]System.Char::ConvertFromUtf32(int32)
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_92'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_93'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Byte
      IL_0006:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
      IL_000b:  call       int32 [System.Memory]System.Buffers.Binary.BinaryPrimitives::ReadInt32BigEndian([System.Runtime]System.ReadOnlySpan`1<uint8>)
      IL_0010:  box        [System.Runtime]System.Int32
      IL_0015:  ret
    } // end of method '<>c'::'<<Main>$>b__0_93'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_94'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Byte
      IL_0006:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
      IL_000b:  call       !!0 [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::Read<int64>([System.Runtime]System.ReadOnlySpan`1<uint8>)
      IL_0010:  box        [System.Runtime]System.Int64
      IL_0015:  ret
    } // end of method '<>c'::'<<Main>$>b__0_94'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_95'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "ab"
      IL_0005:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor(string)
      IL_000a:  ldc.i4.1
      IL_000b:  ldc.i4.5
      IL_000c:  call       instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Remove(int32,
                                                                                                                                int32)
      IL_0011:  ret
    } // end of method '<>c'::'<<Main>$>b__0_95'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_96'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "ab"
      IL_0005:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor(string)
      IL_000a:  ldc.i4.2
      IL_000b:  call       instance char [System.Runtime]System.Text.StringBuilder::get_Chars(int32)
      IL_0010:  box        [System.Runtime]System.Char
      IL_0015:  ret
    } // end of method '<>c'::'<<Main>$>b__0_96'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_97'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "ab"
      IL_0005:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor(string)
      IL_000a:  ldc.i4.5
      IL_000b:  ldc.i4.1
      IL_000c:  call       instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Insert(int32,
                                                                                                                                int32)
      IL_0011:  ret
    } // end of method '<>c'::'<<Main>$>b__0_97'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_98'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.2
      IL_0002:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor(int32,
                                                                                          int32)
      IL_0007:  ldstr      "abc"
      IL_000c:  call       instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
      IL_0011:  ret
    } // end of method '<>c'::'<<Main>$>b__0_98'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_99'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor()
      IL_0005:  ldc.i4.1
      IL_0006:  ldc.i4.1
      IL_0007:  call       instance string [System.Runtime]System.Text.StringBuilder::ToString(int32,
                                                                                               int32)
      IL_000c:  ret
    } // end of method '<>c'::'<<Main>$>b__0_99'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_100'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newobj     instance void [System.Runtime]System.Random::.ctor(int32)
      IL_0006:  ldc.i4.5
      IL_0007:  ldc.i4.1
      IL_0008:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32,
                                                                              int32)
      IL_000d:  box        [System.Runtime]System.Int32
      IL_0012:  ret
    } // end of method '<>c'::'<<Main>$>b__0_100'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_101'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newobj     instance void [System.Runtime]System.Random::.ctor(int32)
      IL_0006:  ldc.i4.m1
      IL_0007:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
      IL_000c:  box        [System.Runtime]System.Int32
      IL_0011:  ret
    } // end of method '<>c'::'<<Main>$>b__0_101'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_102'() cil managed
    {
      .maxstack  2
      .locals init (int32 V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  stloc.0
      IL_0002:  ldloca.s   V_0
      IL_0004:  ldstr      "x"
      IL_0009:  call       instance int32 [System.Runtime]System.Int32::CompareTo(object)
      IL_000e:  box        [System.Runtime]System.Int32
      IL_0013:  ret
    } // end of method '<>c'::'<<Main>$>b__0_102'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_103'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "a"
      IL_0005:  ldc.i4.1
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  call       instance int32 [System.Runtime]System.String::CompareTo(object)
      IL_0010:  box        [System.Runtime]System.Int32
      IL_0015:  ret
    } // end of method '<>c'::'<<Main>$>b__0_103'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_104'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.r8     1E+20
      IL_0009:  call       [System.Runtime]System.TimeSpan [System.Runtime]System.TimeSpan::FromDays(float64)
      IL_000e:  box        [System.Runtime]System.TimeSpan
      IL_0013:  ret
    } // end of method '<>c'::'<<Main>$>b__0_104'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_105'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "x"
      IL_0005:  call       [System.Runtime]System.TimeSpan [System.Runtime]System.TimeSpan::Parse(string)
      IL_000a:  box        [System.Runtime]System.TimeSpan
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_105'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_106'() cil managed
    {
      .maxstack  8
      IL_0000:  call       !!0 [System.Runtime]System.Activator::CreateInstance<string>()
      IL_0005:  ret
    } // end of method '<>c'::'<<Main>$>b__0_106'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_107'() cil managed
    {
      .maxstack  8
      IL_0000:  ldtoken    [System.Runtime]System.IDisposable
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  call       object [System.Runtime]System.Activator::CreateInstance([System.Runtime]System.Type)
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_107'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_108'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  ldc.i4.1
      IL_0002:  newobj     instance void [System.Text.Encoding.Extensions]System.Text.UTF8Encoding::.ctor(bool,
                                                                                                          bool)
      IL_0007:  ldsflda    uint8 '<PrivateImplementationDetails>'::A8100AE6AA1940D0B663BB31CD466142EBBDBD5187131B92D93818987832EB89
      IL_000c:  ldc.i4.1
      IL_000d:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                             int32)
      IL_0012:  call       instance string [System.Runtime]System.Text.Encoding::GetString([System.Runtime]System.ReadOnlySpan`1<uint8>)
      IL_0017:  ret
    } // end of method '<>c'::'<<Main>$>b__0_108'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_110'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4     0xd800
      IL_0005:  newobj     instance void [System.Runtime]System.Text.Rune::.ctor(int32)
      IL_000a:  box        [System.Runtime]System.Text.Rune
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_110'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_134'(int32 x) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ret
    } // end of method '<>c'::'<<Main>$>b__0_134'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_119'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.LinkedList`1<int32>::.ctor()
      IL_0005:  call       instance void [System.Collections]System.Collections.Generic.LinkedList`1<int32>::RemoveFirst()
      IL_000a:  ldc.i4.0
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_119'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_127'() cil managed
    {
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  dup
      IL_0002:  ldvirtftn  instance int32 [System.Runtime]System.Object::GetHashCode()
      IL_0008:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                     native int)
      IL_000d:  ret
    } // end of method '<>c'::'<<Main>$>b__0_127'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public string text
    .field public object boxed
    .field public int32[] three
    .field public int32[] none
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass0_0'::.ctor

    .method assembly hidebysig instance object 
            '<<Main>$>b__0'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.6
      IL_0007:  callvirt   instance string [System.Runtime]System.String::Substring(int32)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__0'

    .method assembly hidebysig instance object 
            '<<Main>$>b__1'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.2
      IL_0007:  ldc.i4.s   9
      IL_0009:  callvirt   instance string [System.Runtime]System.String::Substring(int32,
                                                                                    int32)
      IL_000e:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__1'

    .method assembly hidebysig instance object 
            '<<Main>$>b__2'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.m1
      IL_0007:  callvirt   instance string [System.Runtime]System.String::Substring(int32)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__2'

    .method assembly hidebysig instance object 
            '<<Main>$>b__3'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.2
      IL_0007:  ldc.i4.7
      IL_0008:  callvirt   instance string [System.Runtime]System.String::Substring(int32,
                                                                                    int32)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__3'

    .method assembly hidebysig instance object 
            '<<Main>$>b__4'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.s   9
      IL_0008:  callvirt   instance char [System.Runtime]System.String::get_Chars(int32)
      IL_000d:  box        [System.Runtime]System.Char
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__4'

    .method assembly hidebysig instance object 
            '<<Main>$>b__5'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.s   9
      IL_0008:  callvirt   instance string [System.Runtime]System.String::Remove(int32)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__5'

    .method assembly hidebysig instance object 
            '<<Main>$>b__6'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.s   9
      IL_0008:  ldstr      "x"
      IL_000d:  callvirt   instance string [System.Runtime]System.String::Insert(int32,
                                                                                 string)
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__6'

    .method assembly hidebysig instance object 
            '<<Main>$>b__7'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.m1
      IL_0007:  callvirt   instance string [System.Runtime]System.String::PadLeft(int32)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__7'

    .method assembly hidebysig instance object 
            '<<Main>$>b__8'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.s   108
      IL_0008:  ldc.i4.s   9
      IL_000a:  callvirt   instance int32 [System.Runtime]System.String::IndexOf(char,
                                                                                 int32)
      IL_000f:  box        [System.Runtime]System.Int32
      IL_0014:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__8'

    .method assembly hidebysig instance object 
            '<<Main>$>b__9'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldstr      ""
      IL_000b:  ldstr      "x"
      IL_0010:  callvirt   instance string [System.Runtime]System.String::Replace(string,
                                                                                  string)
      IL_0015:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__9'

    .method assembly hidebysig instance object 
            '<<Main>$>b__10'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldnull
      IL_0007:  callvirt   instance bool [System.Runtime]System.String::Contains(string)
      IL_000c:  box        [System.Runtime]System.Boolean
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__10'

    .method assembly hidebysig instance object 
            '<<Main>$>b__12'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.s   44
      IL_0008:  ldc.i4.m1
      IL_0009:  ldc.i4.0
      IL_000a:  callvirt   instance string[] [System.Runtime]System.String::Split(char,
                                                                                  int32,
                                                                                  [System.Runtime]System.StringSplitOptions)
      IL_000f:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__12'

    .method assembly hidebysig instance object 
            '<<Main>$>b__38'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object Program/'<>c__DisplayClass0_0'::boxed
      IL_0006:  unbox.any  [System.Runtime]System.Int32
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__38'

    .method assembly hidebysig instance object 
            '<<Main>$>b__39'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object Program/'<>c__DisplayClass0_0'::boxed
      IL_0006:  unbox.any  Color
      IL_000b:  box        Color
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__39'

    .method assembly hidebysig instance object 
            '<<Main>$>b__40'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object Program/'<>c__DisplayClass0_0'::boxed
      IL_0006:  castclass  [System.Collections]System.Collections.Generic.List`1<int32>
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__40'

    .method assembly hidebysig instance object 
            '<<Main>$>b__41'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object Program/'<>c__DisplayClass0_0'::boxed
      IL_0006:  unbox.any  [System.Runtime]System.Nullable`1<int32>
      IL_000b:  box        [System.Runtime]System.Nullable`1<int32>
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__41'

    .method assembly hidebysig instance object 
            '<<Main>$>b__42'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  castclass  string[]
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__42'

    .method assembly hidebysig instance object 
            '<<Main>$>b__44'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  ldc.i4.1
      IL_0007:  call       [System.Runtime]System.Index [System.Runtime]System.Index::op_Implicit(int32)
      IL_000c:  ldc.i4.s   9
      IL_000e:  call       [System.Runtime]System.Index [System.Runtime]System.Index::op_Implicit(int32)
      IL_0013:  newobj     instance void [System.Runtime]System.Range::.ctor([System.Runtime]System.Index,
                                                                             [System.Runtime]System.Index)
      IL_0018:  call       !!0[] [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetSubArray<int32>(!!0[],
                                                                                                                    [System.Runtime]System.Range)
      IL_001d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__44'

    .method assembly hidebysig instance object 
            '<<Main>$>b__45'() cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.Span`1<int32> V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  ldc.i4.4
      IL_0007:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[],
                                                                                                                    int32)
      IL_000c:  stloc.0
      IL_000d:  ldloca.s   V_0
      IL_000f:  call       instance int32 [System.Runtime]System.Span`1<int32>::get_Length()
      IL_0014:  box        [System.Runtime]System.Int32
      IL_0019:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__45'

    .method assembly hidebysig instance object 
            '<<Main>$>b__46'() cil managed
    {
      .maxstack  3
      .locals init ([System.Runtime]System.Span`1<int32> V_0,
               [System.Runtime]System.Span`1<int32> V_1)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[])
      IL_000b:  stloc.0
      IL_000c:  ldloca.s   V_0
      IL_000e:  ldc.i4.1
      IL_000f:  ldc.i4.3
      IL_0010:  call       instance [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<int32>::Slice(int32,
                                                                                                                  int32)
      IL_0015:  stloc.1
      IL_0016:  ldloca.s   V_1
      IL_0018:  call       instance int32 [System.Runtime]System.Span`1<int32>::get_Length()
      IL_001d:  box        [System.Runtime]System.Int32
      IL_0022:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__46'

    .method assembly hidebysig instance object 
            '<<Main>$>b__47'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  ldc.i4.2
      IL_0007:  ldc.i4.2
      IL_0008:  call       [System.Runtime]System.Memory`1<!!0> [System.Memory]System.MemoryExtensions::AsMemory<int32>(!!0[],
                                                                                                                        int32,
                                                                                                                        int32)
      IL_000d:  box        [System.Runtime]System.Memory`1<int32>
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__47'

    .method assembly hidebysig instance object 
            '<<Main>$>b__48'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  ldc.i4.1
      IL_0007:  callvirt   instance int32 [System.Runtime]System.Array::GetLength(int32)
      IL_000c:  box        [System.Runtime]System.Int32
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__48'

    .method assembly hidebysig instance object 
            '<<Main>$>b__49'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  ldc.i4.3
      IL_0007:  callvirt   instance object [System.Runtime]System.Array::GetValue(int32)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__49'

    .method assembly hidebysig instance object 
            '<<Main>$>b__50'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  ldc.i4.1
      IL_0007:  ldc.i4.5
      IL_0008:  call       int32 [System.Runtime]System.Array::IndexOf<int32>(!!0[],
                                                                              !!0,
                                                                              int32)
      IL_000d:  box        [System.Runtime]System.Int32
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__50'

    .method assembly hidebysig instance object 
            '<<Main>$>b__53'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  ldc.i4.2
      IL_0007:  ldc.i4.2
      IL_0008:  newobj     instance void [System.Runtime]System.ArraySegment`1<int32>::.ctor(!0[],
                                                                                             int32,
                                                                                             int32)
      IL_000d:  box        [System.Runtime]System.ArraySegment`1<int32>
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__53'

    .method assembly hidebysig instance object 
            '<<Main>$>b__55'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  call       [System.Collections]System.Collections.Generic.List`1<!!0> [System.Linq]System.Linq.Enumerable::ToList<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_000b:  ldc.i4.3
      IL_000c:  callvirt   instance !0 [System.Collections]System.Collections.Generic.List`1<int32>::get_Item(int32)
      IL_0011:  box        [System.Runtime]System.Int32
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__55'

    .method assembly hidebysig instance object 
            '<<Main>$>b__56'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  call       [System.Collections]System.Collections.Generic.List`1<!!0> [System.Linq]System.Linq.Enumerable::ToList<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_000b:  ldc.i4.2
      IL_000c:  ldc.i4.2
      IL_000d:  callvirt   instance [System.Collections]System.Collections.Generic.List`1<!0> [System.Collections]System.Collections.Generic.List`1<int32>::GetRange(int32,
                                                                                                                                                                     int32)
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__56'

    .method assembly hidebysig instance object 
            '<<Main>$>b__66'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::none
      IL_0006:  call       !!0 [System.Linq]System.Linq.Enumerable::First<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__66'

    .method assembly hidebysig instance object 
            '<<Main>$>b__67'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  call       !!0 [System.Linq]System.Linq.Enumerable::Single<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__67'

    .method assembly hidebysig instance object 
            '<<Main>$>b__68'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  ldsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_128'
      IL_000b:  dup
      IL_000c:  brtrue.s   IL_0025

      IL_000e:  pop
      IL_000f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0014:  ldftn      instance bool Program/'<>c'::'<<Main>$>b__0_128'(int32)
      IL_001a:  newobj     instance void [System.Runtime]System.Func`2<int32,bool>::.ctor(object,
                                                                                          native int)
      IL_001f:  dup
      IL_0020:  stsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_128'
      IL_0025:  call       !!0 [System.Linq]System.Linq.Enumerable::First<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                 [System.Runtime]System.Func`2<!!0,bool>)
      IL_002a:  box        [System.Runtime]System.Int32
      IL_002f:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__68'

    .method assembly hidebysig instance object 
            '<<Main>$>b__69'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  ldsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_129'
      IL_000b:  dup
      IL_000c:  brtrue.s   IL_0025

      IL_000e:  pop
      IL_000f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0014:  ldftn      instance bool Program/'<>c'::'<<Main>$>b__0_129'(int32)
      IL_001a:  newobj     instance void [System.Runtime]System.Func`2<int32,bool>::.ctor(object,
                                                                                          native int)
      IL_001f:  dup
      IL_0020:  stsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_129'
      IL_0025:  call       !!0 [System.Linq]System.Linq.Enumerable::Single<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                  [System.Runtime]System.Func`2<!!0,bool>)
      IL_002a:  box        [System.Runtime]System.Int32
      IL_002f:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__69'

    .method assembly hidebysig instance object 
            '<<Main>$>b__70'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::none
      IL_0006:  call       int32 [System.Linq]System.Linq.Enumerable::Max([System.Runtime]System.Collections.Generic.IEnumerable`1<int32>)
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__70'

    .method assembly hidebysig instance object 
            '<<Main>$>b__71'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::none
      IL_0006:  call       float64 [System.Linq]System.Linq.Enumerable::Average([System.Runtime]System.Collections.Generic.IEnumerable`1<int32>)
      IL_000b:  box        [System.Runtime]System.Double
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__71'

    .method assembly hidebysig instance object 
            '<<Main>$>b__72'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  ldc.i4.5
      IL_0007:  call       !!0 [System.Linq]System.Linq.Enumerable::ElementAt<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                     int32)
      IL_000c:  box        [System.Runtime]System.Int32
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__72'

    .method assembly hidebysig instance object 
            '<<Main>$>b__73'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  ldsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_130'
      IL_000b:  dup
      IL_000c:  brtrue.s   IL_0025

      IL_000e:  pop
      IL_000f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0014:  ldftn      instance bool Program/'<>c'::'<<Main>$>b__0_130'(int32)
      IL_001a:  newobj     instance void [System.Runtime]System.Func`2<int32,bool>::.ctor(object,
                                                                                          native int)
      IL_001f:  dup
      IL_0020:  stsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_130'
      IL_0025:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Where<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                           [System.Runtime]System.Func`2<!!0,bool>)
      IL_002a:  ldc.i4.5
      IL_002b:  call       !!0 [System.Linq]System.Linq.Enumerable::ElementAt<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                     int32)
      IL_0030:  box        [System.Runtime]System.Int32
      IL_0035:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__73'

    .method assembly hidebysig instance object 
            '<<Main>$>b__74'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  ldsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__0_131'
      IL_000b:  dup
      IL_000c:  brtrue.s   IL_0025

      IL_000e:  pop
      IL_000f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0014:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_131'(int32)
      IL_001a:  newobj     instance void [System.Runtime]System.Func`2<int32,int32>::.ctor(object,
                                                                                           native int)
      IL_001f:  dup
      IL_0020:  stsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__0_131'
      IL_0025:  call       [System.Collections]System.Collections.Generic.Dictionary`2<!!1,!!0> [System.Linq]System.Linq.Enumerable::ToDictionary<int32,int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                               [System.Runtime]System.Func`2<!!0,!!1>)
      IL_002a:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__74'

    .method assembly hidebysig instance object 
            '<<Main>$>b__75'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  ldc.i4.0
      IL_0007:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0[]> [System.Linq]System.Linq.Enumerable::Chunk<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                             int32)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__75'

    .method assembly hidebysig instance object 
            '<<Main>$>b__79'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Cast<int64>([System.Runtime]System.Collections.IEnumerable)
      IL_000b:  call       !!0 [System.Linq]System.Linq.Enumerable::First<int64>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0010:  box        [System.Runtime]System.Int64
      IL_0015:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__79'

    .method assembly hidebysig instance object 
            '<<Main>$>b__80'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::none
      IL_0006:  ldsfld     [System.Runtime]System.Func`3<int32,int32,int32> Program/'<>c'::'<>9__0_133'
      IL_000b:  dup
      IL_000c:  brtrue.s   IL_0025

      IL_000e:  pop
      IL_000f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0014:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_133'(int32,
                                                                             int32)
      IL_001a:  newobj     instance void [System.Runtime]System.Func`3<int32,int32,int32>::.ctor(object,
                                                                                                 native int)
      IL_001f:  dup
      IL_0020:  stsfld     [System.Runtime]System.Func`3<int32,int32,int32> Program/'<>c'::'<>9__0_133'
      IL_0025:  call       !!0 [System.Linq]System.Linq.Enumerable::Aggregate<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                     [System.Runtime]System.Func`3<!!0,!!0,!!0>)
      IL_002a:  box        [System.Runtime]System.Int32
      IL_002f:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__80'

    .method assembly hidebysig instance object 
            '<<Main>$>b__86'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  ldc.i4.m1
      IL_0002:  ldc.i4.m1
      IL_0003:  ldc.i4.0
      IL_0004:  ldc.i4.0
      IL_0005:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                               int32,
                                                                               int32,
                                                                               bool,
                                                                               uint8)
      IL_000a:  ldarg.0
      IL_000b:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0010:  ldc.i4.1
      IL_0011:  ldelem.i4
      IL_0012:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Implicit(int32)
      IL_0017:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Multiply([System.Runtime]System.Decimal,
                                                                                                      [System.Runtime]System.Decimal)
      IL_001c:  box        [System.Runtime]System.Decimal
      IL_0021:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__86'

    .method assembly hidebysig instance object 
            '<<Main>$>b__87'() cil managed
    {
      .maxstack  8
      IL_0000:  ldsfld     [System.Runtime]System.Decimal [System.Runtime]System.Decimal::One
      IL_0005:  ldarg.0
      IL_0006:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::none
      IL_000b:  ldlen
      IL_000c:  conv.i4
      IL_000d:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Implicit(int32)
      IL_0012:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Division([System.Runtime]System.Decimal,
                                                                                                      [System.Runtime]System.Decimal)
      IL_0017:  box        [System.Runtime]System.Decimal
      IL_001c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__87'

    .method assembly hidebysig instance object 
            '<<Main>$>b__88'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  ldc.i4.m1
      IL_0002:  ldc.i4.m1
      IL_0003:  ldc.i4.0
      IL_0004:  ldc.i4.0
      IL_0005:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                               int32,
                                                                               int32,
                                                                               bool,
                                                                               uint8)
      IL_000a:  ldarg.0
      IL_000b:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0010:  ldc.i4.1
      IL_0011:  ldelem.i4
      IL_0012:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Implicit(int32)
      IL_0017:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Division([System.Runtime]System.Decimal,
                                                                                                      [System.Runtime]System.Decimal)
      IL_001c:  call       int32 [System.Runtime]System.Decimal::op_Explicit([System.Runtime]System.Decimal)
      IL_0021:  box        [System.Runtime]System.Int32
      IL_0026:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__88'

    .method assembly hidebysig instance object 
            '<<Main>$>b__89'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.r8     1E+30
      IL_0009:  ldarg.0
      IL_000a:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_000f:  ldc.i4.1
      IL_0010:  ldelem.i4
      IL_0011:  conv.r8
      IL_0012:  mul
      IL_0013:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Explicit(float64)
      IL_0018:  box        [System.Runtime]System.Decimal
      IL_001d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__89'

    .method assembly hidebysig instance object 
            '<<Main>$>b__109'() cil managed
    {
      .maxstack  8
      IL_0000:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
      IL_0005:  ldarg.0
      IL_0006:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_000b:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
      IL_0010:  ldc.i4.2
      IL_0011:  newarr     [System.Runtime]System.Byte
      IL_0016:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
      IL_001b:  callvirt   instance int32 [System.Runtime]System.Text.Encoding::GetBytes([System.Runtime]System.ReadOnlySpan`1<char>,
                                                                                         [System.Runtime]System.Span`1<uint8>)
      IL_0020:  box        [System.Runtime]System.Int32
      IL_0025:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__109'

    .method assembly hidebysig instance object 
            '<<Main>$>b__111'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  ldc.i4.2
      IL_0007:  newarr     [System.Runtime]System.Int32
      IL_000c:  ldc.i4.0
      IL_000d:  callvirt   instance void [System.Runtime]System.Array::CopyTo([System.Runtime]System.Array,
                                                                              int32)
      IL_0012:  ldc.i4.0
      IL_0013:  box        [System.Runtime]System.Int32
      IL_0018:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__111'

    .method assembly hidebysig instance object 
            '<<Main>$>b__112'() cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.Span`1<int32> V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[])
      IL_000b:  stloc.0
      IL_000c:  ldloca.s   V_0
      IL_000e:  ldc.i4.2
      IL_000f:  newarr     [System.Runtime]System.Int32
      IL_0014:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
      IL_0019:  call       instance void [System.Runtime]System.Span`1<int32>::CopyTo([System.Runtime]System.Span`1<!0>)
      IL_001e:  ldc.i4.0
      IL_001f:  box        [System.Runtime]System.Int32
      IL_0024:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__112'

    .method assembly hidebysig instance object 
            '<<Main>$>b__113'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  ldc.i4.3
      IL_0007:  newarr     [System.Runtime]System.String
      IL_000c:  ldc.i4.3
      IL_000d:  call       void [System.Runtime]System.Array::Copy([System.Runtime]System.Array,
                                                                   [System.Runtime]System.Array,
                                                                   int32)
      IL_0012:  ldc.i4.0
      IL_0013:  box        [System.Runtime]System.Int32
      IL_0018:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__113'

    .method assembly hidebysig instance object 
            '<<Main>$>b__114'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  ldc.i4.0
      IL_0007:  ldarg.0
      IL_0008:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_000d:  ldc.i4.8
      IL_000e:  ldc.i4.8
      IL_000f:  call       void [System.Runtime]System.Buffer::BlockCopy([System.Runtime]System.Array,
                                                                         int32,
                                                                         [System.Runtime]System.Array,
                                                                         int32,
                                                                         int32)
      IL_0014:  ldc.i4.0
      IL_0015:  box        [System.Runtime]System.Int32
      IL_001a:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__114'

    .method assembly hidebysig instance object 
            '<<Main>$>b__115'() cil managed
    {
      .maxstack  2
      .locals init ([System.Collections]System.Collections.Generic.List`1<int32> V_0,
               [System.Collections]System.Collections.Generic.List`1/Enumerator<int32> V_1,
               int32 V_2)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  call       [System.Collections]System.Collections.Generic.List`1<!!0> [System.Linq]System.Linq.Enumerable::ToList<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_000b:  stloc.0
      IL_000c:  ldloc.0
      IL_000d:  callvirt   instance [System.Collections]System.Collections.Generic.List`1/Enumerator<!0> [System.Collections]System.Collections.Generic.List`1<int32>::GetEnumerator()
      IL_0012:  stloc.1
      .try
      {
        IL_0013:  br.s       IL_0024

        IL_0015:  ldloca.s   V_1
        IL_0017:  call       instance !0 [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>::get_Current()
        IL_001c:  stloc.2
        IL_001d:  ldloc.0
        IL_001e:  ldloc.2
        IL_001f:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
        IL_0024:  ldloca.s   V_1
        IL_0026:  call       instance bool [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>::MoveNext()
        IL_002b:  brtrue.s   IL_0015

        IL_002d:  leave.s    IL_003d

      }  // end .try
      finally
      {
        IL_002f:  ldloca.s   V_1
        IL_0031:  constrained. [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>
        IL_0037:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_003c:  endfinally
      }  // end handler
      IL_003d:  ldc.i4.0
      IL_003e:  box        [System.Runtime]System.Int32
      IL_0043:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__115'

    .method assembly hidebysig instance object 
            '<<Main>$>b__116'() cil managed
    {
      .maxstack  2
      .locals init ([System.Collections]System.Collections.Generic.HashSet`1<int32> V_0,
               [System.Collections]System.Collections.Generic.HashSet`1/Enumerator<int32> V_1,
               int32 V_2)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  call       [System.Collections]System.Collections.Generic.HashSet`1<!!0> [System.Linq]System.Linq.Enumerable::ToHashSet<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_000b:  stloc.0
      IL_000c:  ldloc.0
      IL_000d:  callvirt   instance [System.Collections]System.Collections.Generic.HashSet`1/Enumerator<!0> [System.Collections]System.Collections.Generic.HashSet`1<int32>::GetEnumerator()
      IL_0012:  stloc.1
      .try
      {
        IL_0013:  br.s       IL_0026

        IL_0015:  ldloca.s   V_1
        IL_0017:  call       instance !0 [System.Collections]System.Collections.Generic.HashSet`1/Enumerator<int32>::get_Current()
        IL_001c:  stloc.2
        IL_001d:  ldloc.0
        IL_001e:  ldloc.2
        IL_001f:  neg
        IL_0020:  callvirt   instance bool [System.Collections]System.Collections.Generic.HashSet`1<int32>::Add(!0)
        IL_0025:  pop
        IL_0026:  ldloca.s   V_1
        IL_0028:  call       instance bool [System.Collections]System.Collections.Generic.HashSet`1/Enumerator<int32>::MoveNext()
        IL_002d:  brtrue.s   IL_0015

        IL_002f:  leave.s    IL_003f

      }  // end .try
      finally
      {
        IL_0031:  ldloca.s   V_1
        IL_0033:  constrained. [System.Collections]System.Collections.Generic.HashSet`1/Enumerator<int32>
        IL_0039:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_003e:  endfinally
      }  // end handler
      IL_003f:  ldc.i4.0
      IL_0040:  box        [System.Runtime]System.Int32
      IL_0045:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__116'

    .method assembly hidebysig instance object 
            '<<Main>$>b__117'() cil managed
    {
      .maxstack  3
      .locals init ([System.Collections]System.Collections.Generic.Dictionary`2<int32,int32> V_0,
               [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection/Enumerator<int32,int32> V_1,
               int32 V_2)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  ldsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__0_134'
      IL_000b:  dup
      IL_000c:  brtrue.s   IL_0025

      IL_000e:  pop
      IL_000f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0014:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_134'(int32)
      IL_001a:  newobj     instance void [System.Runtime]System.Func`2<int32,int32>::.ctor(object,
                                                                                           native int)
      IL_001f:  dup
      IL_0020:  stsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__0_134'
      IL_0025:  call       [System.Collections]System.Collections.Generic.Dictionary`2<!!1,!!0> [System.Linq]System.Linq.Enumerable::ToDictionary<int32,int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                               [System.Runtime]System.Func`2<!!0,!!1>)
      IL_002a:  stloc.0
      IL_002b:  ldloc.0
      IL_002c:  callvirt   instance [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection<!0,!1> [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::get_Keys()
      IL_0031:  callvirt   instance [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection/Enumerator<!0,!1> [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection<int32,int32>::GetEnumerator()
      IL_0036:  stloc.1
      .try
      {
        IL_0037:  br.s       IL_0049

        IL_0039:  ldloca.s   V_1
        IL_003b:  call       instance !0 [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection/Enumerator<int32,int32>::get_Current()
        IL_0040:  stloc.2
        IL_0041:  ldloc.0
        IL_0042:  ldloc.2
        IL_0043:  callvirt   instance bool [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::Remove(!0)
        IL_0048:  pop
        IL_0049:  ldloca.s   V_1
        IL_004b:  call       instance bool [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection/Enumerator<int32,int32>::MoveNext()
        IL_0050:  brtrue.s   IL_0039

        IL_0052:  leave.s    IL_0062

      }  // end .try
      finally
      {
        IL_0054:  ldloca.s   V_1
        IL_0056:  constrained. [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection/Enumerator<int32,int32>
        IL_005c:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_0061:  endfinally
      }  // end handler
      IL_0062:  ldloc.0
      IL_0063:  callvirt   instance int32 [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::get_Count()
      IL_0068:  box        [System.Runtime]System.Int32
      IL_006d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__117'

    .method assembly hidebysig instance object 
            '<<Main>$>b__118'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  call       [System.Collections]System.Collections.Generic.List`1<!!0> [System.Linq]System.Linq.Enumerable::ToList<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_000b:  ldc.i4.s   9
      IL_000d:  ldc.i4.0
      IL_000e:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Insert(int32,
                                                                                                              !0)
      IL_0013:  ldc.i4.0
      IL_0014:  box        [System.Runtime]System.Int32
      IL_0019:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__118'

    .method assembly hidebysig instance object 
            '<<Main>$>b__120'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  ldc.i4.1
      IL_0007:  callvirt   instance void [System.Runtime]System.Collections.Generic.ICollection`1<int32>::Add(!0)
      IL_000c:  ldc.i4.0
      IL_000d:  box        [System.Runtime]System.Int32
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__120'

    .method assembly hidebysig instance object 
            '<<Main>$>b__121'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  call       [System.Runtime]System.Collections.ObjectModel.ReadOnlyCollection`1<!!0> [System.Collections]System.Collections.Generic.CollectionExtensions::AsReadOnly<int32>([System.Runtime]System.Collections.Generic.IList`1<!!0>)
      IL_000b:  ldc.i4.0
      IL_000c:  ldc.i4.1
      IL_000d:  callvirt   instance void [System.Runtime]System.Collections.Generic.IList`1<int32>::set_Item(int32,
                                                                                                             !0)
      IL_0012:  ldc.i4.0
      IL_0013:  box        [System.Runtime]System.Int32
      IL_0018:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__121'

    .method assembly hidebysig instance object 
            '<<Main>$>b__122'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  ldlen
      IL_0007:  conv.i4
      IL_0008:  ldc.i4.2
      IL_0009:  ldstr      "three.Length"
      IL_000e:  call       void [System.Runtime]System.ArgumentOutOfRangeException::ThrowIfGreaterThan<int32>(!!0,
                                                                                                              !!0,
                                                                                                              string)
      IL_0013:  ldc.i4.0
      IL_0014:  box        [System.Runtime]System.Int32
      IL_0019:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__122'

    .method assembly hidebysig instance object 
            '<<Main>$>b__123'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.0
      IL_0007:  ldc.i4.0
      IL_0008:  callvirt   instance string [System.Runtime]System.String::Substring(int32,
                                                                                    int32)
      IL_000d:  ldstr      "text[..0]"
      IL_0012:  call       void [System.Runtime]System.ArgumentException::ThrowIfNullOrWhiteSpace(string,
                                                                                                  string)
      IL_0017:  ldc.i4.0
      IL_0018:  box        [System.Runtime]System.Int32
      IL_001d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__123'

    .method assembly hidebysig instance object 
            '<<Main>$>b__124'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ldarg.0
      IL_0002:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0007:  call       void [System.Runtime]System.ObjectDisposedException::ThrowIf(bool,
                                                                                        object)
      IL_000c:  ldc.i4.0
      IL_000d:  box        [System.Runtime]System.Int32
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__124'

    .method assembly hidebysig instance object 
            '<<Main>$>b__125'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  callvirt   instance [System.Runtime]System.Collections.IEnumerator [System.Runtime]System.Array::GetEnumerator()
      IL_000b:  callvirt   instance object [System.Runtime]System.Collections.IEnumerator::get_Current()
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__125'

    .method assembly hidebysig instance object 
            '<<Main>$>b__126'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
      IL_000b:  ldc.i4.0
      IL_000c:  box        [System.Runtime]System.Int32
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__126'

  } // end of class '<>c__DisplayClass0_0'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    .maxstack  5
    .locals init (class Program/'<>c__DisplayClass0_0' V_0,
             [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.ValueTuple`2<int32,[System.Runtime]System.Func`1<object>>> V_1,
             int32 V_2,
             [System.Runtime]System.Func`1<object> V_3,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_4,
             [System.Runtime]System.Exception V_5,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_6)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass0_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldc.i4.3
    IL_0008:  newarr     [System.Runtime]System.Int32
    IL_000d:  dup
    IL_000e:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D'
    IL_0013:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0018:  stfld      int32[] Program/'<>c__DisplayClass0_0'::three
    IL_001d:  ldloc.0
    IL_001e:  call       !!0[] [System.Runtime]System.Array::Empty<int32>()
    IL_0023:  stfld      int32[] Program/'<>c__DisplayClass0_0'::none
    IL_0028:  ldloc.0
    IL_0029:  ldstr      "hello"
    IL_002e:  stfld      string Program/'<>c__DisplayClass0_0'::text
    IL_0033:  ldloc.0
    IL_0034:  ldc.i4.1
    IL_0035:  conv.i8
    IL_0036:  box        [System.Runtime]System.Int64
    IL_003b:  stfld      object Program/'<>c__DisplayClass0_0'::boxed
    IL_0040:  ldc.i4     0x80
    IL_0045:  newarr     [System.Runtime]System.Func`1<object>
    IL_004a:  dup
    IL_004b:  ldc.i4.0
    IL_004c:  ldloc.0
    IL_004d:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__0'()
    IL_0053:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0058:  stelem.ref
    IL_0059:  dup
    IL_005a:  ldc.i4.1
    IL_005b:  ldloc.0
    IL_005c:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__1'()
    IL_0062:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0067:  stelem.ref
    IL_0068:  dup
    IL_0069:  ldc.i4.2
    IL_006a:  ldloc.0
    IL_006b:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__2'()
    IL_0071:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0076:  stelem.ref
    IL_0077:  dup
    IL_0078:  ldc.i4.3
    IL_0079:  ldloc.0
    IL_007a:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__3'()
    IL_0080:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0085:  stelem.ref
    IL_0086:  dup
    IL_0087:  ldc.i4.4
    IL_0088:  ldloc.0
    IL_0089:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__4'()
    IL_008f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.5
    IL_0097:  ldloc.0
    IL_0098:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__5'()
    IL_009e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00a3:  stelem.ref
    IL_00a4:  dup
    IL_00a5:  ldc.i4.6
    IL_00a6:  ldloc.0
    IL_00a7:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__6'()
    IL_00ad:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00b2:  stelem.ref
    IL_00b3:  dup
    IL_00b4:  ldc.i4.7
    IL_00b5:  ldloc.0
    IL_00b6:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__7'()
    IL_00bc:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00c1:  stelem.ref
    IL_00c2:  dup
    IL_00c3:  ldc.i4.8
    IL_00c4:  ldloc.0
    IL_00c5:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__8'()
    IL_00cb:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00d0:  stelem.ref
    IL_00d1:  dup
    IL_00d2:  ldc.i4.s   9
    IL_00d4:  ldloc.0
    IL_00d5:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__9'()
    IL_00db:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00e0:  stelem.ref
    IL_00e1:  dup
    IL_00e2:  ldc.i4.s   10
    IL_00e4:  ldloc.0
    IL_00e5:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__10'()
    IL_00eb:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00f0:  stelem.ref
    IL_00f1:  dup
    IL_00f2:  ldc.i4.s   11
    IL_00f4:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_11'
    IL_00f9:  dup
    IL_00fa:  brtrue.s   IL_0113

    IL_00fc:  pop
    IL_00fd:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0102:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_11'()
    IL_0108:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_010d:  dup
    IL_010e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_11'
    IL_0113:  stelem.ref
    IL_0114:  dup
    IL_0115:  ldc.i4.s   12
    IL_0117:  ldloc.0
    IL_0118:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__12'()
    IL_011e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0123:  stelem.ref
    IL_0124:  dup
    IL_0125:  ldc.i4.s   13
    IL_0127:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_13'
    IL_012c:  dup
    IL_012d:  brtrue.s   IL_0146

    IL_012f:  pop
    IL_0130:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0135:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_13'()
    IL_013b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0140:  dup
    IL_0141:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_13'
    IL_0146:  stelem.ref
    IL_0147:  dup
    IL_0148:  ldc.i4.s   14
    IL_014a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_14'
    IL_014f:  dup
    IL_0150:  brtrue.s   IL_0169

    IL_0152:  pop
    IL_0153:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0158:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_14'()
    IL_015e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0163:  dup
    IL_0164:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_14'
    IL_0169:  stelem.ref
    IL_016a:  dup
    IL_016b:  ldc.i4.s   15
    IL_016d:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_15'
    IL_0172:  dup
    IL_0173:  brtrue.s   IL_018c

    IL_0175:  pop
    IL_0176:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_017b:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_15'()
    IL_0181:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0186:  dup
    IL_0187:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_15'
    IL_018c:  stelem.ref
    IL_018d:  dup
    IL_018e:  ldc.i4.s   16
    IL_0190:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_16'
    IL_0195:  dup
    IL_0196:  brtrue.s   IL_01af

    IL_0198:  pop
    IL_0199:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_019e:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_16'()
    IL_01a4:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01a9:  dup
    IL_01aa:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_16'
    IL_01af:  stelem.ref
    IL_01b0:  dup
    IL_01b1:  ldc.i4.s   17
    IL_01b3:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_17'
    IL_01b8:  dup
    IL_01b9:  brtrue.s   IL_01d2

    IL_01bb:  pop
    IL_01bc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01c1:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_17'()
    IL_01c7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01cc:  dup
    IL_01cd:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_17'
    IL_01d2:  stelem.ref
    IL_01d3:  dup
    IL_01d4:  ldc.i4.s   18
    IL_01d6:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_18'
    IL_01db:  dup
    IL_01dc:  brtrue.s   IL_01f5

    IL_01de:  pop
    IL_01df:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01e4:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_18'()
    IL_01ea:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01ef:  dup
    IL_01f0:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_18'
    IL_01f5:  stelem.ref
    IL_01f6:  dup
    IL_01f7:  ldc.i4.s   19
    IL_01f9:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_19'
    IL_01fe:  dup
    IL_01ff:  brtrue.s   IL_0218

    IL_0201:  pop
    IL_0202:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0207:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_19'()
    IL_020d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0212:  dup
    IL_0213:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_19'
    IL_0218:  stelem.ref
    IL_0219:  dup
    IL_021a:  ldc.i4.s   20
    IL_021c:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_20'
    IL_0221:  dup
    IL_0222:  brtrue.s   IL_023b

    IL_0224:  pop
    IL_0225:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_022a:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_20'()
    IL_0230:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0235:  dup
    IL_0236:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_20'
    IL_023b:  stelem.ref
    IL_023c:  dup
    IL_023d:  ldc.i4.s   21
    IL_023f:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_21'
    IL_0244:  dup
    IL_0245:  brtrue.s   IL_025e

    IL_0247:  pop
    IL_0248:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_024d:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_21'()
    IL_0253:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0258:  dup
    IL_0259:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_21'
    IL_025e:  stelem.ref
    IL_025f:  dup
    IL_0260:  ldc.i4.s   22
    IL_0262:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_22'
    IL_0267:  dup
    IL_0268:  brtrue.s   IL_0281

    IL_026a:  pop
    IL_026b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0270:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_22'()
    IL_0276:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_027b:  dup
    IL_027c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_22'
    IL_0281:  stelem.ref
    IL_0282:  dup
    IL_0283:  ldc.i4.s   23
    IL_0285:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_23'
    IL_028a:  dup
    IL_028b:  brtrue.s   IL_02a4

    IL_028d:  pop
    IL_028e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0293:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_23'()
    IL_0299:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_029e:  dup
    IL_029f:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_23'
    IL_02a4:  stelem.ref
    IL_02a5:  dup
    IL_02a6:  ldc.i4.s   24
    IL_02a8:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_24'
    IL_02ad:  dup
    IL_02ae:  brtrue.s   IL_02c7

    IL_02b0:  pop
    IL_02b1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02b6:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_24'()
    IL_02bc:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02c1:  dup
    IL_02c2:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_24'
    IL_02c7:  stelem.ref
    IL_02c8:  dup
    IL_02c9:  ldc.i4.s   25
    IL_02cb:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_25'
    IL_02d0:  dup
    IL_02d1:  brtrue.s   IL_02ea

    IL_02d3:  pop
    IL_02d4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02d9:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_25'()
    IL_02df:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02e4:  dup
    IL_02e5:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_25'
    IL_02ea:  stelem.ref
    IL_02eb:  dup
    IL_02ec:  ldc.i4.s   26
    IL_02ee:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_26'
    IL_02f3:  dup
    IL_02f4:  brtrue.s   IL_030d

    IL_02f6:  pop
    IL_02f7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02fc:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_26'()
    IL_0302:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0307:  dup
    IL_0308:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_26'
    IL_030d:  stelem.ref
    IL_030e:  dup
    IL_030f:  ldc.i4.s   27
    IL_0311:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_27'
    IL_0316:  dup
    IL_0317:  brtrue.s   IL_0330

    IL_0319:  pop
    IL_031a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_031f:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_27'()
    IL_0325:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_032a:  dup
    IL_032b:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_27'
    IL_0330:  stelem.ref
    IL_0331:  dup
    IL_0332:  ldc.i4.s   28
    IL_0334:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_28'
    IL_0339:  dup
    IL_033a:  brtrue.s   IL_0353

    IL_033c:  pop
    IL_033d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0342:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_28'()
    IL_0348:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_034d:  dup
    IL_034e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_28'
    IL_0353:  stelem.ref
    IL_0354:  dup
    IL_0355:  ldc.i4.s   29
    IL_0357:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_29'
    IL_035c:  dup
    IL_035d:  brtrue.s   IL_0376

    IL_035f:  pop
    IL_0360:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0365:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_29'()
    IL_036b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0370:  dup
    IL_0371:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_29'
    IL_0376:  stelem.ref
    IL_0377:  dup
    IL_0378:  ldc.i4.s   30
    IL_037a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_30'
    IL_037f:  dup
    IL_0380:  brtrue.s   IL_0399

    IL_0382:  pop
    IL_0383:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0388:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_30'()
    IL_038e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0393:  dup
    IL_0394:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_30'
    IL_0399:  stelem.ref
    IL_039a:  dup
    IL_039b:  ldc.i4.s   31
    IL_039d:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_31'
    IL_03a2:  dup
    IL_03a3:  brtrue.s   IL_03bc

    IL_03a5:  pop
    IL_03a6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03ab:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_31'()
    IL_03b1:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_03b6:  dup
    IL_03b7:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_31'
    IL_03bc:  stelem.ref
    IL_03bd:  dup
    IL_03be:  ldc.i4.s   32
    IL_03c0:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_32'
    IL_03c5:  dup
    IL_03c6:  brtrue.s   IL_03df

    IL_03c8:  pop
    IL_03c9:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03ce:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_32'()
    IL_03d4:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_03d9:  dup
    IL_03da:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_32'
    IL_03df:  stelem.ref
    IL_03e0:  dup
    IL_03e1:  ldc.i4.s   33
    IL_03e3:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_33'
    IL_03e8:  dup
    IL_03e9:  brtrue.s   IL_0402

    IL_03eb:  pop
    IL_03ec:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03f1:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_33'()
    IL_03f7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_03fc:  dup
    IL_03fd:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_33'
    IL_0402:  stelem.ref
    IL_0403:  dup
    IL_0404:  ldc.i4.s   34
    IL_0406:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_34'
    IL_040b:  dup
    IL_040c:  brtrue.s   IL_0425

    IL_040e:  pop
    IL_040f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0414:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_34'()
    IL_041a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_041f:  dup
    IL_0420:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_34'
    IL_0425:  stelem.ref
    IL_0426:  dup
    IL_0427:  ldc.i4.s   35
    IL_0429:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_35'
    IL_042e:  dup
    IL_042f:  brtrue.s   IL_0448

    IL_0431:  pop
    IL_0432:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0437:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_35'()
    IL_043d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0442:  dup
    IL_0443:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_35'
    IL_0448:  stelem.ref
    IL_0449:  dup
    IL_044a:  ldc.i4.s   36
    IL_044c:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_36'
    IL_0451:  dup
    IL_0452:  brtrue.s   IL_046b

    IL_0454:  pop
    IL_0455:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_045a:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_36'()
    IL_0460:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0465:  dup
    IL_0466:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_36'
    IL_046b:  stelem.ref
    IL_046c:  dup
    IL_046d:  ldc.i4.s   37
    IL_046f:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_37'
    IL_0474:  dup
    IL_0475:  brtrue.s   IL_048e

    IL_0477:  pop
    IL_0478:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_047d:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_37'()
    IL_0483:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0488:  dup
    IL_0489:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_37'
    IL_048e:  stelem.ref
    IL_048f:  dup
    IL_0490:  ldc.i4.s   38
    IL_0492:  ldloc.0
    IL_0493:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__38'()
    IL_0499:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_049e:  stelem.ref
    IL_049f:  dup
    IL_04a0:  ldc.i4.s   39
    IL_04a2:  ldloc.0
    IL_04a3:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__39'()
    IL_04a9:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_04ae:  stelem.ref
    IL_04af:  dup
    IL_04b0:  ldc.i4.s   40
    IL_04b2:  ldloc.0
    IL_04b3:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__40'()
    IL_04b9:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_04be:  stelem.ref
    IL_04bf:  dup
    IL_04c0:  ldc.i4.s   41
    IL_04c2:  ldloc.0
    IL_04c3:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__41'()
    IL_04c9:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_04ce:  stelem.ref
    IL_04cf:  dup
    IL_04d0:  ldc.i4.s   42
    IL_04d2:  ldloc.0
    IL_04d3:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__42'()
    IL_04d9:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_04de:  stelem.ref
    IL_04df:  dup
    IL_04e0:  ldc.i4.s   43
    IL_04e2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_43'
    IL_04e7:  dup
    IL_04e8:  brtrue.s   IL_0501

    IL_04ea:  pop
    IL_04eb:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04f0:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_43'()
    IL_04f6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_04fb:  dup
    IL_04fc:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_43'
    IL_0501:  stelem.ref
    IL_0502:  dup
    IL_0503:  ldc.i4.s   44
    IL_0505:  ldloc.0
    IL_0506:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__44'()
    IL_050c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0511:  stelem.ref
    IL_0512:  dup
    IL_0513:  ldc.i4.s   45
    IL_0515:  ldloc.0
    IL_0516:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__45'()
    IL_051c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0521:  stelem.ref
    IL_0522:  dup
    IL_0523:  ldc.i4.s   46
    IL_0525:  ldloc.0
    IL_0526:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__46'()
    IL_052c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0531:  stelem.ref
    IL_0532:  dup
    IL_0533:  ldc.i4.s   47
    IL_0535:  ldloc.0
    IL_0536:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__47'()
    IL_053c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0541:  stelem.ref
    IL_0542:  dup
    IL_0543:  ldc.i4.s   48
    IL_0545:  ldloc.0
    IL_0546:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__48'()
    IL_054c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0551:  stelem.ref
    IL_0552:  dup
    IL_0553:  ldc.i4.s   49
    IL_0555:  ldloc.0
    IL_0556:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__49'()
    IL_055c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0561:  stelem.ref
    IL_0562:  dup
    IL_0563:  ldc.i4.s   50
    IL_0565:  ldloc.0
    IL_0566:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__50'()
    IL_056c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0571:  stelem.ref
    IL_0572:  dup
    IL_0573:  ldc.i4.s   51
    IL_0575:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_51'
    IL_057a:  dup
    IL_057b:  brtrue.s   IL_0594

    IL_057d:  pop
    IL_057e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0583:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_51'()
    IL_0589:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_058e:  dup
    IL_058f:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_51'
    IL_0594:  stelem.ref
    IL_0595:  dup
    IL_0596:  ldc.i4.s   52
    IL_0598:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_52'
    IL_059d:  dup
    IL_059e:  brtrue.s   IL_05b7

    IL_05a0:  pop
    IL_05a1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_05a6:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_52'()
    IL_05ac:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_05b1:  dup
    IL_05b2:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_52'
    IL_05b7:  stelem.ref
    IL_05b8:  dup
    IL_05b9:  ldc.i4.s   53
    IL_05bb:  ldloc.0
    IL_05bc:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__53'()
    IL_05c2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_05c7:  stelem.ref
    IL_05c8:  dup
    IL_05c9:  ldc.i4.s   54
    IL_05cb:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_54'
    IL_05d0:  dup
    IL_05d1:  brtrue.s   IL_05ea

    IL_05d3:  pop
    IL_05d4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_05d9:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_54'()
    IL_05df:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_05e4:  dup
    IL_05e5:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_54'
    IL_05ea:  stelem.ref
    IL_05eb:  dup
    IL_05ec:  ldc.i4.s   55
    IL_05ee:  ldloc.0
    IL_05ef:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__55'()
    IL_05f5:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_05fa:  stelem.ref
    IL_05fb:  dup
    IL_05fc:  ldc.i4.s   56
    IL_05fe:  ldloc.0
    IL_05ff:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__56'()
    IL_0605:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_060a:  stelem.ref
    IL_060b:  dup
    IL_060c:  ldc.i4.s   57
    IL_060e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_57'
    IL_0613:  dup
    IL_0614:  brtrue.s   IL_062d

    IL_0616:  pop
    IL_0617:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_061c:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_57'()
    IL_0622:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0627:  dup
    IL_0628:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_57'
    IL_062d:  stelem.ref
    IL_062e:  dup
    IL_062f:  ldc.i4.s   58
    IL_0631:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_58'
    IL_0636:  dup
    IL_0637:  brtrue.s   IL_0650

    IL_0639:  pop
    IL_063a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_063f:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_58'()
    IL_0645:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_064a:  dup
    IL_064b:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_58'
    IL_0650:  stelem.ref
    IL_0651:  dup
    IL_0652:  ldc.i4.s   59
    IL_0654:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_59'
    IL_0659:  dup
    IL_065a:  brtrue.s   IL_0673

    IL_065c:  pop
    IL_065d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0662:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_59'()
    IL_0668:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_066d:  dup
    IL_066e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_59'
    IL_0673:  stelem.ref
    IL_0674:  dup
    IL_0675:  ldc.i4.s   60
    IL_0677:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_60'
    IL_067c:  dup
    IL_067d:  brtrue.s   IL_0696

    IL_067f:  pop
    IL_0680:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0685:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_60'()
    IL_068b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0690:  dup
    IL_0691:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_60'
    IL_0696:  stelem.ref
    IL_0697:  dup
    IL_0698:  ldc.i4.s   61
    IL_069a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_61'
    IL_069f:  dup
    IL_06a0:  brtrue.s   IL_06b9

    IL_06a2:  pop
    IL_06a3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06a8:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_61'()
    IL_06ae:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_06b3:  dup
    IL_06b4:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_61'
    IL_06b9:  stelem.ref
    IL_06ba:  dup
    IL_06bb:  ldc.i4.s   62
    IL_06bd:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_62'
    IL_06c2:  dup
    IL_06c3:  brtrue.s   IL_06dc

    IL_06c5:  pop
    IL_06c6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06cb:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_62'()
    IL_06d1:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_06d6:  dup
    IL_06d7:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_62'
    IL_06dc:  stelem.ref
    IL_06dd:  dup
    IL_06de:  ldc.i4.s   63
    IL_06e0:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_63'
    IL_06e5:  dup
    IL_06e6:  brtrue.s   IL_06ff

    IL_06e8:  pop
    IL_06e9:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06ee:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_63'()
    IL_06f4:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_06f9:  dup
    IL_06fa:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_63'
    IL_06ff:  stelem.ref
    IL_0700:  dup
    IL_0701:  ldc.i4.s   64
    IL_0703:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_64'
    IL_0708:  dup
    IL_0709:  brtrue.s   IL_0722

    IL_070b:  pop
    IL_070c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0711:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_64'()
    IL_0717:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_071c:  dup
    IL_071d:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_64'
    IL_0722:  stelem.ref
    IL_0723:  dup
    IL_0724:  ldc.i4.s   65
    IL_0726:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_65'
    IL_072b:  dup
    IL_072c:  brtrue.s   IL_0745

    IL_072e:  pop
    IL_072f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0734:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_65'()
    IL_073a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_073f:  dup
    IL_0740:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_65'
    IL_0745:  stelem.ref
    IL_0746:  dup
    IL_0747:  ldc.i4.s   66
    IL_0749:  ldloc.0
    IL_074a:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__66'()
    IL_0750:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0755:  stelem.ref
    IL_0756:  dup
    IL_0757:  ldc.i4.s   67
    IL_0759:  ldloc.0
    IL_075a:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__67'()
    IL_0760:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0765:  stelem.ref
    IL_0766:  dup
    IL_0767:  ldc.i4.s   68
    IL_0769:  ldloc.0
    IL_076a:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__68'()
    IL_0770:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0775:  stelem.ref
    IL_0776:  dup
    IL_0777:  ldc.i4.s   69
    IL_0779:  ldloc.0
    IL_077a:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__69'()
    IL_0780:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0785:  stelem.ref
    IL_0786:  dup
    IL_0787:  ldc.i4.s   70
    IL_0789:  ldloc.0
    IL_078a:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__70'()
    IL_0790:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0795:  stelem.ref
    IL_0796:  dup
    IL_0797:  ldc.i4.s   71
    IL_0799:  ldloc.0
    IL_079a:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__71'()
    IL_07a0:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_07a5:  stelem.ref
    IL_07a6:  dup
    IL_07a7:  ldc.i4.s   72
    IL_07a9:  ldloc.0
    IL_07aa:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__72'()
    IL_07b0:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_07b5:  stelem.ref
    IL_07b6:  dup
    IL_07b7:  ldc.i4.s   73
    IL_07b9:  ldloc.0
    IL_07ba:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__73'()
    IL_07c0:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_07c5:  stelem.ref
    IL_07c6:  dup
    IL_07c7:  ldc.i4.s   74
    IL_07c9:  ldloc.0
    IL_07ca:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__74'()
    IL_07d0:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_07d5:  stelem.ref
    IL_07d6:  dup
    IL_07d7:  ldc.i4.s   75
    IL_07d9:  ldloc.0
    IL_07da:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__75'()
    IL_07e0:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_07e5:  stelem.ref
    IL_07e6:  dup
    IL_07e7:  ldc.i4.s   76
    IL_07e9:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_76'
    IL_07ee:  dup
    IL_07ef:  brtrue.s   IL_0808

    IL_07f1:  pop
    IL_07f2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_07f7:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_76'()
    IL_07fd:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0802:  dup
    IL_0803:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_76'
    IL_0808:  stelem.ref
    IL_0809:  dup
    IL_080a:  ldc.i4.s   77
    IL_080c:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_77'
    IL_0811:  dup
    IL_0812:  brtrue.s   IL_082b

    IL_0814:  pop
    IL_0815:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_081a:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_77'()
    IL_0820:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0825:  dup
    IL_0826:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_77'
    IL_082b:  stelem.ref
    IL_082c:  dup
    IL_082d:  ldc.i4.s   78
    IL_082f:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_78'
    IL_0834:  dup
    IL_0835:  brtrue.s   IL_084e

    IL_0837:  pop
    IL_0838:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_083d:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_78'()
    IL_0843:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0848:  dup
    IL_0849:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_78'
    IL_084e:  stelem.ref
    IL_084f:  dup
    IL_0850:  ldc.i4.s   79
    IL_0852:  ldloc.0
    IL_0853:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__79'()
    IL_0859:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_085e:  stelem.ref
    IL_085f:  dup
    IL_0860:  ldc.i4.s   80
    IL_0862:  ldloc.0
    IL_0863:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__80'()
    IL_0869:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_086e:  stelem.ref
    IL_086f:  dup
    IL_0870:  ldc.i4.s   81
    IL_0872:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_81'
    IL_0877:  dup
    IL_0878:  brtrue.s   IL_0891

    IL_087a:  pop
    IL_087b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0880:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_81'()
    IL_0886:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_088b:  dup
    IL_088c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_81'
    IL_0891:  stelem.ref
    IL_0892:  dup
    IL_0893:  ldc.i4.s   82
    IL_0895:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_82'
    IL_089a:  dup
    IL_089b:  brtrue.s   IL_08b4

    IL_089d:  pop
    IL_089e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_08a3:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_82'()
    IL_08a9:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_08ae:  dup
    IL_08af:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_82'
    IL_08b4:  stelem.ref
    IL_08b5:  dup
    IL_08b6:  ldc.i4.s   83
    IL_08b8:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_83'
    IL_08bd:  dup
    IL_08be:  brtrue.s   IL_08d7

    IL_08c0:  pop
    IL_08c1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_08c6:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_83'()
    IL_08cc:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_08d1:  dup
    IL_08d2:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_83'
    IL_08d7:  stelem.ref
    IL_08d8:  dup
    IL_08d9:  ldc.i4.s   84
    IL_08db:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_84'
    IL_08e0:  dup
    IL_08e1:  brtrue.s   IL_08fa

    IL_08e3:  pop
    IL_08e4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_08e9:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_84'()
    IL_08ef:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_08f4:  dup
    IL_08f5:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_84'
    IL_08fa:  stelem.ref
    IL_08fb:  dup
    IL_08fc:  ldc.i4.s   85
    IL_08fe:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_85'
    IL_0903:  dup
    IL_0904:  brtrue.s   IL_091d

    IL_0906:  pop
    IL_0907:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_090c:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_85'()
    IL_0912:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0917:  dup
    IL_0918:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_85'
    IL_091d:  stelem.ref
    IL_091e:  dup
    IL_091f:  ldc.i4.s   86
    IL_0921:  ldloc.0
    IL_0922:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__86'()
    IL_0928:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_092d:  stelem.ref
    IL_092e:  dup
    IL_092f:  ldc.i4.s   87
    IL_0931:  ldloc.0
    IL_0932:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__87'()
    IL_0938:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_093d:  stelem.ref
    IL_093e:  dup
    IL_093f:  ldc.i4.s   88
    IL_0941:  ldloc.0
    IL_0942:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__88'()
    IL_0948:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_094d:  stelem.ref
    IL_094e:  dup
    IL_094f:  ldc.i4.s   89
    IL_0951:  ldloc.0
    IL_0952:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__89'()
    IL_0958:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_095d:  stelem.ref
    IL_095e:  dup
    IL_095f:  ldc.i4.s   90
    IL_0961:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_90'
    IL_0966:  dup
    IL_0967:  brtrue.s   IL_0980

    IL_0969:  pop
    IL_096a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_096f:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_90'()
    IL_0975:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_097a:  dup
    IL_097b:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_90'
    IL_0980:  stelem.ref
    IL_0981:  dup
    IL_0982:  ldc.i4.s   91
    IL_0984:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_91'
    IL_0989:  dup
    IL_098a:  brtrue.s   IL_09a3

    IL_098c:  pop
    IL_098d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0992:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_91'()
    IL_0998:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_099d:  dup
    IL_099e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_91'
    IL_09a3:  stelem.ref
    IL_09a4:  dup
    IL_09a5:  ldc.i4.s   92
    IL_09a7:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_92'
    IL_09ac:  dup
    IL_09ad:  brtrue.s   IL_09c6

    IL_09af:  pop
    IL_09b0:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_09b5:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_92'()
    IL_09bb:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_09c0:  dup
    IL_09c1:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_92'
    IL_09c6:  stelem.ref
    IL_09c7:  dup
    IL_09c8:  ldc.i4.s   93
    IL_09ca:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_93'
    IL_09cf:  dup
    IL_09d0:  brtrue.s   IL_09e9

    IL_09d2:  pop
    IL_09d3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_09d8:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_93'()
    IL_09de:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_09e3:  dup
    IL_09e4:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_93'
    IL_09e9:  stelem.ref
    IL_09ea:  dup
    IL_09eb:  ldc.i4.s   94
    IL_09ed:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_94'
    IL_09f2:  dup
    IL_09f3:  brtrue.s   IL_0a0c

    IL_09f5:  pop
    IL_09f6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_09fb:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_94'()
    IL_0a01:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0a06:  dup
    IL_0a07:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_94'
    IL_0a0c:  stelem.ref
    IL_0a0d:  dup
    IL_0a0e:  ldc.i4.s   95
    IL_0a10:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_95'
    IL_0a15:  dup
    IL_0a16:  brtrue.s   IL_0a2f

    IL_0a18:  pop
    IL_0a19:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0a1e:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_95'()
    IL_0a24:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0a29:  dup
    IL_0a2a:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_95'
    IL_0a2f:  stelem.ref
    IL_0a30:  dup
    IL_0a31:  ldc.i4.s   96
    IL_0a33:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_96'
    IL_0a38:  dup
    IL_0a39:  brtrue.s   IL_0a52

    IL_0a3b:  pop
    IL_0a3c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0a41:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_96'()
    IL_0a47:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0a4c:  dup
    IL_0a4d:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_96'
    IL_0a52:  stelem.ref
    IL_0a53:  dup
    IL_0a54:  ldc.i4.s   97
    IL_0a56:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_97'
    IL_0a5b:  dup
    IL_0a5c:  brtrue.s   IL_0a75

    IL_0a5e:  pop
    IL_0a5f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0a64:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_97'()
    IL_0a6a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0a6f:  dup
    IL_0a70:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_97'
    IL_0a75:  stelem.ref
    IL_0a76:  dup
    IL_0a77:  ldc.i4.s   98
    IL_0a79:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_98'
    IL_0a7e:  dup
    IL_0a7f:  brtrue.s   IL_0a98

    IL_0a81:  pop
    IL_0a82:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0a87:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_98'()
    IL_0a8d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0a92:  dup
    IL_0a93:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_98'
    IL_0a98:  stelem.ref
    IL_0a99:  dup
    IL_0a9a:  ldc.i4.s   99
    IL_0a9c:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_99'
    IL_0aa1:  dup
    IL_0aa2:  brtrue.s   IL_0abb

    IL_0aa4:  pop
    IL_0aa5:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0aaa:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_99'()
    IL_0ab0:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0ab5:  dup
    IL_0ab6:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_99'
    IL_0abb:  stelem.ref
    IL_0abc:  dup
    IL_0abd:  ldc.i4.s   100
    IL_0abf:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_100'
    IL_0ac4:  dup
    IL_0ac5:  brtrue.s   IL_0ade

    IL_0ac7:  pop
    IL_0ac8:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0acd:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_100'()
    IL_0ad3:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0ad8:  dup
    IL_0ad9:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_100'
    IL_0ade:  stelem.ref
    IL_0adf:  dup
    IL_0ae0:  ldc.i4.s   101
    IL_0ae2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_101'
    IL_0ae7:  dup
    IL_0ae8:  brtrue.s   IL_0b01

    IL_0aea:  pop
    IL_0aeb:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0af0:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_101'()
    IL_0af6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0afb:  dup
    IL_0afc:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_101'
    IL_0b01:  stelem.ref
    IL_0b02:  dup
    IL_0b03:  ldc.i4.s   102
    IL_0b05:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_102'
    IL_0b0a:  dup
    IL_0b0b:  brtrue.s   IL_0b24

    IL_0b0d:  pop
    IL_0b0e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b13:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_102'()
    IL_0b19:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0b1e:  dup
    IL_0b1f:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_102'
    IL_0b24:  stelem.ref
    IL_0b25:  dup
    IL_0b26:  ldc.i4.s   103
    IL_0b28:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_103'
    IL_0b2d:  dup
    IL_0b2e:  brtrue.s   IL_0b47

    IL_0b30:  pop
    IL_0b31:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b36:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_103'()
    IL_0b3c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0b41:  dup
    IL_0b42:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_103'
    IL_0b47:  stelem.ref
    IL_0b48:  dup
    IL_0b49:  ldc.i4.s   104
    IL_0b4b:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_104'
    IL_0b50:  dup
    IL_0b51:  brtrue.s   IL_0b6a

    IL_0b53:  pop
    IL_0b54:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b59:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_104'()
    IL_0b5f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0b64:  dup
    IL_0b65:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_104'
    IL_0b6a:  stelem.ref
    IL_0b6b:  dup
    IL_0b6c:  ldc.i4.s   105
    IL_0b6e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_105'
    IL_0b73:  dup
    IL_0b74:  brtrue.s   IL_0b8d

    IL_0b76:  pop
    IL_0b77:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b7c:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_105'()
    IL_0b82:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0b87:  dup
    IL_0b88:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_105'
    IL_0b8d:  stelem.ref
    IL_0b8e:  dup
    IL_0b8f:  ldc.i4.s   106
    IL_0b91:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_106'
    IL_0b96:  dup
    IL_0b97:  brtrue.s   IL_0bb0

    IL_0b99:  pop
    IL_0b9a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b9f:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_106'()
    IL_0ba5:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0baa:  dup
    IL_0bab:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_106'
    IL_0bb0:  stelem.ref
    IL_0bb1:  dup
    IL_0bb2:  ldc.i4.s   107
    IL_0bb4:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_107'
    IL_0bb9:  dup
    IL_0bba:  brtrue.s   IL_0bd3

    IL_0bbc:  pop
    IL_0bbd:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0bc2:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_107'()
    IL_0bc8:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0bcd:  dup
    IL_0bce:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_107'
    IL_0bd3:  stelem.ref
    IL_0bd4:  dup
    IL_0bd5:  ldc.i4.s   108
    IL_0bd7:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_108'
    IL_0bdc:  dup
    IL_0bdd:  brtrue.s   IL_0bf6

    IL_0bdf:  pop
    IL_0be0:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0be5:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_108'()
    IL_0beb:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0bf0:  dup
    IL_0bf1:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_108'
    IL_0bf6:  stelem.ref
    IL_0bf7:  dup
    IL_0bf8:  ldc.i4.s   109
    IL_0bfa:  ldloc.0
    IL_0bfb:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__109'()
    IL_0c01:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0c06:  stelem.ref
    IL_0c07:  dup
    IL_0c08:  ldc.i4.s   110
    IL_0c0a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_110'
    IL_0c0f:  dup
    IL_0c10:  brtrue.s   IL_0c29

    IL_0c12:  pop
    IL_0c13:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0c18:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_110'()
    IL_0c1e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0c23:  dup
    IL_0c24:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_110'
    IL_0c29:  stelem.ref
    IL_0c2a:  dup
    IL_0c2b:  ldc.i4.s   111
    IL_0c2d:  ldloc.0
    IL_0c2e:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__111'()
    IL_0c34:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0c39:  stelem.ref
    IL_0c3a:  dup
    IL_0c3b:  ldc.i4.s   112
    IL_0c3d:  ldloc.0
    IL_0c3e:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__112'()
    IL_0c44:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0c49:  stelem.ref
    IL_0c4a:  dup
    IL_0c4b:  ldc.i4.s   113
    IL_0c4d:  ldloc.0
    IL_0c4e:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__113'()
    IL_0c54:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0c59:  stelem.ref
    IL_0c5a:  dup
    IL_0c5b:  ldc.i4.s   114
    IL_0c5d:  ldloc.0
    IL_0c5e:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__114'()
    IL_0c64:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0c69:  stelem.ref
    IL_0c6a:  dup
    IL_0c6b:  ldc.i4.s   115
    IL_0c6d:  ldloc.0
    IL_0c6e:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__115'()
    IL_0c74:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0c79:  stelem.ref
    IL_0c7a:  dup
    IL_0c7b:  ldc.i4.s   116
    IL_0c7d:  ldloc.0
    IL_0c7e:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__116'()
    IL_0c84:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0c89:  stelem.ref
    IL_0c8a:  dup
    IL_0c8b:  ldc.i4.s   117
    IL_0c8d:  ldloc.0
    IL_0c8e:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__117'()
    IL_0c94:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0c99:  stelem.ref
    IL_0c9a:  dup
    IL_0c9b:  ldc.i4.s   118
    IL_0c9d:  ldloc.0
    IL_0c9e:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__118'()
    IL_0ca4:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0ca9:  stelem.ref
    IL_0caa:  dup
    IL_0cab:  ldc.i4.s   119
    IL_0cad:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_119'
    IL_0cb2:  dup
    IL_0cb3:  brtrue.s   IL_0ccc

    IL_0cb5:  pop
    IL_0cb6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0cbb:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_119'()
    IL_0cc1:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0cc6:  dup
    IL_0cc7:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_119'
    IL_0ccc:  stelem.ref
    IL_0ccd:  dup
    IL_0cce:  ldc.i4.s   120
    IL_0cd0:  ldloc.0
    IL_0cd1:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__120'()
    IL_0cd7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0cdc:  stelem.ref
    IL_0cdd:  dup
    IL_0cde:  ldc.i4.s   121
    IL_0ce0:  ldloc.0
    IL_0ce1:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__121'()
    IL_0ce7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0cec:  stelem.ref
    IL_0ced:  dup
    IL_0cee:  ldc.i4.s   122
    IL_0cf0:  ldloc.0
    IL_0cf1:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__122'()
    IL_0cf7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0cfc:  stelem.ref
    IL_0cfd:  dup
    IL_0cfe:  ldc.i4.s   123
    IL_0d00:  ldloc.0
    IL_0d01:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__123'()
    IL_0d07:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0d0c:  stelem.ref
    IL_0d0d:  dup
    IL_0d0e:  ldc.i4.s   124
    IL_0d10:  ldloc.0
    IL_0d11:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__124'()
    IL_0d17:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0d1c:  stelem.ref
    IL_0d1d:  dup
    IL_0d1e:  ldc.i4.s   125
    IL_0d20:  ldloc.0
    IL_0d21:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__125'()
    IL_0d27:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0d2c:  stelem.ref
    IL_0d2d:  dup
    IL_0d2e:  ldc.i4.s   126
    IL_0d30:  ldloc.0
    IL_0d31:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__126'()
    IL_0d37:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0d3c:  stelem.ref
    IL_0d3d:  dup
    IL_0d3e:  ldc.i4.s   127
    IL_0d40:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_127'
    IL_0d45:  dup
    IL_0d46:  brtrue.s   IL_0d5f

    IL_0d48:  pop
    IL_0d49:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0d4e:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_127'()
    IL_0d54:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0d59:  dup
    IL_0d5a:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_127'
    IL_0d5f:  stelem.ref
    IL_0d60:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.ValueTuple`2<int32,!!0>> [System.Linq]System.Linq.Enumerable::Index<[System.Runtime]System.Func`1<object>>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0d65:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.ValueTuple`2<int32,[System.Runtime]System.Func`1<object>>>::GetEnumerator()
    IL_0d6a:  stloc.1
    .try
    {
      IL_0d6b:  br         IL_0e15

      IL_0d70:  ldloc.1
      IL_0d71:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.ValueTuple`2<int32,[System.Runtime]System.Func`1<object>>>::get_Current()
      IL_0d76:  dup
      IL_0d77:  ldfld      !0 [System.Runtime]System.ValueTuple`2<int32,[System.Runtime]System.Func`1<object>>::Item1
      IL_0d7c:  stloc.2
      IL_0d7d:  ldfld      !1 [System.Runtime]System.ValueTuple`2<int32,[System.Runtime]System.Func`1<object>>::Item2
      IL_0d82:  stloc.3
      .try
      {
        IL_0d83:  ldc.i4.7
        IL_0d84:  ldc.i4.2
        IL_0d85:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                   int32)
        IL_0d8a:  stloc.s    V_4
        IL_0d8c:  ldloca.s   V_4
        IL_0d8e:  ldloc.2
        IL_0d8f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
        IL_0d94:  ldloca.s   V_4
        IL_0d96:  ldstr      " gives "
        IL_0d9b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
        IL_0da0:  ldloca.s   V_4
        IL_0da2:  ldloc.3
        IL_0da3:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
        IL_0da8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<object>(!!0)
        IL_0dad:  ldloca.s   V_4
        IL_0daf:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
        IL_0db4:  call       void [System.Console]System.Console::WriteLine(string)
        IL_0db9:  leave.s    IL_0e15

      }  // end .try
      catch [System.Runtime]System.Exception 
      {
        IL_0dbb:  stloc.s    V_5
        IL_0dbd:  ldc.i4.3
        IL_0dbe:  ldc.i4.3
        IL_0dbf:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                   int32)
        IL_0dc4:  stloc.s    V_6
        IL_0dc6:  ldloca.s   V_6
        IL_0dc8:  ldloc.2
        IL_0dc9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
        IL_0dce:  ldloca.s   V_6
        IL_0dd0:  ldstr      " "
        IL_0dd5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
        IL_0dda:  ldloca.s   V_6
        IL_0ddc:  ldloc.s    V_5
        IL_0dde:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
        IL_0de3:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
        IL_0de8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
        IL_0ded:  ldloca.s   V_6
        IL_0def:  ldstr      ": "
        IL_0df4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
        IL_0df9:  ldloca.s   V_6
        IL_0dfb:  ldloc.s    V_5
        IL_0dfd:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
        IL_0e02:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
        IL_0e07:  ldloca.s   V_6
        IL_0e09:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
        IL_0e0e:  call       void [System.Console]System.Console::WriteLine(string)
        IL_0e13:  leave.s    IL_0e15

      }  // end handler
      IL_0e15:  ldloc.1
      IL_0e16:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
      IL_0e1b:  brtrue     IL_0d70

      IL_0e20:  leave.s    IL_0e2c

    }  // end .try
    finally
    {
      IL_0e22:  ldloc.1
      IL_0e23:  brfalse.s  IL_0e2b

      IL_0e25:  ldloc.1
      IL_0e26:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0e2b:  endfinally
    }  // end handler
    IL_0e2c:  ret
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

.class private auto ansi sealed Color
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname int32 value__
  .field public static literal class Color Red = int32(0x00000000)
  .field public static literal class Color Green = int32(0x00000001)
} // end of class Color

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

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D' at I_00006CE8
  .field static assembly initonly uint8 A8100AE6AA1940D0B663BB31CD466142EBBDBD5187131B92D93818987832EB89 at I_00006CF8
} // end of class '<PrivateImplementationDetails>'

.data cil I_00006CE8 = bytearray (
                 01 00 00 00 02 00 00 00 03 00 00 00) 
.data cil I_00006CF4 = int8[4]
.data cil I_00006CF8 = bytearray (
                 FF) 
