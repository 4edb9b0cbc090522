// Generated from dates-and-identifiers.cs. Do not edit.
.assembly extern System.Runtime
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
.assembly 'dates-and-identifiers'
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
.module 'dates-and-identifiers.dll'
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
    .field public static [System.Runtime]System.Func`2<int32,[System.Runtime]System.DateOnly> '<>9__0_0'
    .field public static [System.Runtime]System.Func`2<[System.Runtime]System.DateOnly,int32> '<>9__0_1'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_2'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_3'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_4'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_6'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_7'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_8'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_9'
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

    .method assembly hidebysig instance [System.Runtime]System.DateOnly 
            '<<Main>$>b__0_0'(int32 n) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4     0x4c1
      IL_0006:  mul
      IL_0007:  call       [System.Runtime]System.DateOnly [System.Runtime]System.DateOnly::FromDayNumber(int32)
      IL_000c:  ret
    } // end of method '<>c'::'<<Main>$>b__0_0'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_1'([System.Runtime]System.DateOnly day) cil managed
    {
      .maxstack  8
      IL_0000:  ldarga.s   day
      IL_0002:  call       instance int32 [System.Runtime]System.DateOnly::get_Year()
      IL_0007:  ldarga.s   day
      IL_0009:  call       instance int32 [System.Runtime]System.DateOnly::get_Month()
      IL_000e:  ldarga.s   day
      IL_0010:  call       instance int32 [System.Runtime]System.DateOnly::get_Day()
      IL_0015:  mul
      IL_0016:  add
      IL_0017:  ldarga.s   day
      IL_0019:  call       instance int32 [System.Runtime]System.DateOnly::get_DayOfYear()
      IL_001e:  add
      IL_001f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_1'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_2'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4     0x7e7
      IL_0005:  ldc.i4.2
      IL_0006:  ldc.i4.s   29
      IL_0008:  newobj     instance void [System.Runtime]System.DateTime::.ctor(int32,
                                                                                int32,
                                                                                int32)
      IL_000d:  box        [System.Runtime]System.DateTime
      IL_0012:  ret
    } // end of method '<>c'::'<<Main>$>b__0_2'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_3'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.s   24
      IL_0002:  ldc.i4.0
      IL_0003:  newobj     instance void [System.Runtime]System.TimeOnly::.ctor(int32,
                                                                                int32)
      IL_0008:  box        [System.Runtime]System.TimeOnly
      IL_000d:  ret
    } // end of method '<>c'::'<<Main>$>b__0_3'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_4'() cil managed
    {
      .maxstack  8
      IL_0000:  ldsflda    [System.Runtime]System.DateTime [System.Runtime]System.DateTime::MinValue
      IL_0005:  ldc.r8     -1
      IL_000e:  call       instance [System.Runtime]System.DateTime [System.Runtime]System.DateTime::AddDays(float64)
      IL_0013:  box        [System.Runtime]System.DateTime
      IL_0018:  ret
    } // end of method '<>c'::'<<Main>$>b__0_4'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_6'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "5.3.2024"
      IL_0005:  ldstr      "dd.MM.yyyy"
      IL_000a:  ldnull
      IL_000b:  call       [System.Runtime]System.DateTime [System.Runtime]System.DateTime::ParseExact(string,
                                                                                                       string,
                                                                                                       [System.Runtime]System.IFormatProvider)
      IL_0010:  box        [System.Runtime]System.DateTime
      IL_0015:  ret
    } // end of method '<>c'::'<<Main>$>b__0_6'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_7'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "20240230"
      IL_0005:  ldstr      "yyyyMMdd"
      IL_000a:  ldnull
      IL_000b:  call       [System.Runtime]System.DateTime [System.Runtime]System.DateTime::ParseExact(string,
                                                                                                       string,
                                                                                                       [System.Runtime]System.IFormatProvider)
      IL_0010:  box        [System.Runtime]System.DateTime
      IL_0015:  ret
    } // end of method '<>c'::'<<Main>$>b__0_7'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_8'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "no"
      IL_0005:  call       [System.Runtime]System.DateOnly [System.Runtime]System.DateOnly::Parse(string)
      IL_000a:  box        [System.Runtime]System.DateOnly
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_8'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_9'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "nope"
      IL_0005:  call       [System.Runtime]System.Guid [System.Runtime]System.Guid::Parse(string)
      IL_000a:  box        [System.Runtime]System.Guid
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_9'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [System.Runtime]System.DateTime launch
    .field public [System.Runtime]System.DateTimeOffset abroad
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass0_0'::.ctor

    .method assembly hidebysig instance object 
            '<<Main>$>b__5'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
      IL_0006:  box        [System.Runtime]System.DateTime
      IL_000b:  call       int32 [System.Runtime]System.Convert::ToInt32(object)
      IL_0010:  box        [System.Runtime]System.Int32
      IL_0015:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__5'

  } // end of class '<>c__DisplayClass0_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_1'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public string format
    .field public class Program/'<>c__DisplayClass0_0' 'CS$<>8__locals1'
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass0_1'::.ctor

    .method assembly hidebysig instance object 
            '<<Main>$>b__12'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Program/'<>c__DisplayClass0_0' Program/'<>c__DisplayClass0_1'::'CS$<>8__locals1'
      IL_0006:  ldflda     [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
      IL_000b:  ldarg.0
      IL_000c:  ldfld      string Program/'<>c__DisplayClass0_1'::format
      IL_0011:  call       instance string [System.Runtime]System.DateTime::ToString(string)
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_1'::'<<Main>$>b__12'

    .method assembly hidebysig instance object 
            '<<Main>$>b__13'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Program/'<>c__DisplayClass0_0' Program/'<>c__DisplayClass0_1'::'CS$<>8__locals1'
      IL_0006:  ldflda     [System.Runtime]System.DateTimeOffset Program/'<>c__DisplayClass0_0'::abroad
      IL_000b:  ldarg.0
      IL_000c:  ldfld      string Program/'<>c__DisplayClass0_1'::format
      IL_0011:  call       instance string [System.Runtime]System.DateTimeOffset::ToString(string)
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_1'::'<<Main>$>b__13'

    .method assembly hidebysig instance object 
            '<<Main>$>b__14'() cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.DateOnly V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Program/'<>c__DisplayClass0_0' Program/'<>c__DisplayClass0_1'::'CS$<>8__locals1'
      IL_0006:  ldfld      [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
      IL_000b:  call       [System.Runtime]System.DateOnly [System.Runtime]System.DateOnly::FromDateTime([System.Runtime]System.DateTime)
      IL_0010:  stloc.0
      IL_0011:  ldloca.s   V_0
      IL_0013:  ldarg.0
      IL_0014:  ldfld      string Program/'<>c__DisplayClass0_1'::format
      IL_0019:  call       instance string [System.Runtime]System.DateOnly::ToString(string)
      IL_001e:  ret
    } // end of method '<>c__DisplayClass0_1'::'<<Main>$>b__14'

    .method assembly hidebysig instance object 
            '<<Main>$>b__15'() cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.TimeOnly V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Program/'<>c__DisplayClass0_0' Program/'<>c__DisplayClass0_1'::'CS$<>8__locals1'
      IL_0006:  ldfld      [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
      IL_000b:  call       [System.Runtime]System.TimeOnly [System.Runtime]System.TimeOnly::FromDateTime([System.Runtime]System.DateTime)
      IL_0010:  stloc.0
      IL_0011:  ldloca.s   V_0
      IL_0013:  ldarg.0
      IL_0014:  ldfld      string Program/'<>c__DisplayClass0_1'::format
      IL_0019:  call       instance string [System.Runtime]System.TimeOnly::ToString(string)
      IL_001e:  ret
    } // end of method '<>c__DisplayClass0_1'::'<<Main>$>b__15'

  } // end of class '<>c__DisplayClass0_1'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_2'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public string text
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass0_2'::.ctor

    .method assembly hidebysig instance object 
            '<<Main>$>b__16'() cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.DateTime V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_2'::text
      IL_0006:  call       [System.Runtime]System.DateTime [System.Runtime]System.DateTime::Parse(string)
      IL_000b:  stloc.0
      IL_000c:  ldloca.s   V_0
      IL_000e:  ldstr      "o"
      IL_0013:  call       instance string [System.Runtime]System.DateTime::ToString(string)
      IL_0018:  ret
    } // end of method '<>c__DisplayClass0_2'::'<<Main>$>b__16'

  } // end of class '<>c__DisplayClass0_2'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    .maxstack  9
    .locals init (class Program/'<>c__DisplayClass0_0' V_0,
             int32 V_1,
             [System.Runtime]System.Guid V_2,
             [System.Runtime]System.Guid V_3,
             string[] V_4,
             int32 V_5,
             string V_6,
             string[] V_7,
             int32 V_8,
             string[] V_9,
             [System.Runtime]System.ReadOnlySpan`1<string> V_10,
             [System.Runtime]System.Span`1<string> V_11,
             class Program/'<>c__DisplayClass0_1' V_12,
             [System.Runtime]System.DateTime V_13,
             [System.Runtime]System.DateTimeOffset V_14,
             [System.Runtime]System.TimeOnly V_15,
             [System.Runtime]System.DateOnly V_16,
             class Program/'<>c__DisplayClass0_2' V_17,
             [System.Runtime]System.DateTimeOffset V_18,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_19,
             [System.Runtime]System.Guid V_20,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_21)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass0_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldc.i4     0x7e8
    IL_000c:  ldc.i4.2
    IL_000d:  ldc.i4.s   29
    IL_000f:  ldc.i4.s   13
    IL_0011:  ldc.i4.5
    IL_0012:  ldc.i4.s   9
    IL_0014:  ldc.i4.s   120
    IL_0016:  ldc.i4.1
    IL_0017:  newobj     instance void [System.Runtime]System.DateTime::.ctor(int32,
                                                                              int32,
                                                                              int32,
                                                                              int32,
                                                                              int32,
                                                                              int32,
                                                                              int32,
                                                                              [System.Runtime]System.DateTimeKind)
    IL_001c:  stfld      [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_0021:  ldloc.0
    IL_0022:  ldc.i4     0x7cf
    IL_0027:  ldc.i4.s   12
    IL_0029:  ldc.i4.s   31
    IL_002b:  ldc.i4.s   23
    IL_002d:  ldc.i4.s   59
    IL_002f:  ldc.i4.s   58
    IL_0031:  ldc.r8     -5.5
    IL_003a:  call       [System.Runtime]System.TimeSpan [System.Runtime]System.TimeSpan::FromHours(float64)
    IL_003f:  newobj     instance void [System.Runtime]System.DateTimeOffset::.ctor(int32,
                                                                                    int32,
                                                                                    int32,
                                                                                    int32,
                                                                                    int32,
                                                                                    int32,
                                                                                    [System.Runtime]System.TimeSpan)
    IL_0044:  stfld      [System.Runtime]System.DateTimeOffset Program/'<>c__DisplayClass0_0'::abroad
    IL_0049:  ldnull
    IL_004a:  stloc.s    V_6
    IL_004c:  ldstr      "d D f F g G m o r s t T u y q"
    IL_0051:  ldc.i4.s   32
    IL_0053:  ldc.i4.0
    IL_0054:  call       instance string[] [System.Runtime]System.String::Split(char,
                                                                                [System.Runtime]System.StringSplitOptions)
    IL_0059:  stloc.s    V_7
    IL_005b:  ldc.i4.0
    IL_005c:  stloc.s    V_8
    IL_005e:  ldc.i4.6
    IL_005f:  ldloc.s    V_7
    IL_0061:  ldlen
    IL_0062:  conv.i4
    IL_0063:  add
    IL_0064:  newarr     [System.Runtime]System.String
    IL_0069:  stloc.s    V_9
    IL_006b:  ldloc.s    V_9
    IL_006d:  ldloc.s    V_8
    IL_006f:  ldloc.s    V_6
    IL_0071:  stelem.ref
    IL_0072:  ldloc.s    V_8
    IL_0074:  ldc.i4.1
    IL_0075:  add
    IL_0076:  stloc.s    V_8
    IL_0078:  ldloca.s   V_10
    IL_007a:  ldloc.s    V_7
    IL_007c:  call       instance void [System.Runtime]System.ReadOnlySpan`1<string>::.ctor(!0[])
    IL_0081:  ldloca.s   V_10
    IL_0083:  ldloc.s    V_9
    IL_0085:  newobj     instance void [System.Runtime]System.Span`1<string>::.ctor(!0[])
    IL_008a:  stloc.s    V_11
    IL_008c:  ldloca.s   V_11
    IL_008e:  ldloc.s    V_8
    IL_0090:  ldloca.s   V_10
    IL_0092:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<string>::get_Length()
    IL_0097:  call       instance [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<string>::Slice(int32,
                                                                                                                 int32)
    IL_009c:  call       instance void [System.Runtime]System.ReadOnlySpan`1<string>::CopyTo([System.Runtime]System.Span`1<!0>)
    IL_00a1:  ldloc.s    V_8
    IL_00a3:  ldloca.s   V_10
    IL_00a5:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<string>::get_Length()
    IL_00aa:  add
    IL_00ab:  stloc.s    V_8
    IL_00ad:  ldloc.s    V_9
    IL_00af:  ldloc.s    V_8
    IL_00b1:  ldstr      "yy/M/d h:m:s t"
    IL_00b6:  stelem.ref
    IL_00b7:  ldloc.s    V_8
    IL_00b9:  ldc.i4.1
    IL_00ba:  add
    IL_00bb:  stloc.s    V_8
    IL_00bd:  ldloc.s    V_9
    IL_00bf:  ldloc.s    V_8
    IL_00c1:  ldstr      "dddd MMM 'at' hh\\h tt"
    IL_00c6:  stelem.ref
    IL_00c7:  ldloc.s    V_8
    IL_00c9:  ldc.i4.1
    IL_00ca:  add
    IL_00cb:  stloc.s    V_8
    IL_00cd:  ldloc.s    V_9
    IL_00cf:  ldloc.s    V_8
    IL_00d1:  ldstr      "%d"
    IL_00d6:  stelem.ref
    IL_00d7:  ldloc.s    V_8
    IL_00d9:  ldc.i4.1
    IL_00da:  add
    IL_00db:  stloc.s    V_8
    IL_00dd:  ldloc.s    V_9
    IL_00df:  ldloc.s    V_8
    IL_00e1:  ldstr      "ss.FFFF K"
    IL_00e6:  stelem.ref
    IL_00e7:  ldloc.s    V_8
    IL_00e9:  ldc.i4.1
    IL_00ea:  add
    IL_00eb:  stloc.s    V_8
    IL_00ed:  ldloc.s    V_9
    IL_00ef:  ldloc.s    V_8
    IL_00f1:  ldstr      "yyyyy z zz"
    IL_00f6:  stelem.ref
    IL_00f7:  ldloc.s    V_9
    IL_00f9:  stloc.s    V_4
    IL_00fb:  ldc.i4.0
    IL_00fc:  stloc.s    V_5
    IL_00fe:  br         IL_018d

    IL_0103:  newobj     instance void Program/'<>c__DisplayClass0_1'::.ctor()
    IL_0108:  stloc.s    V_12
    IL_010a:  ldloc.s    V_12
    IL_010c:  ldloc.0
    IL_010d:  stfld      class Program/'<>c__DisplayClass0_0' Program/'<>c__DisplayClass0_1'::'CS$<>8__locals1'
    IL_0112:  ldloc.s    V_12
    IL_0114:  ldloc.s    V_4
    IL_0116:  ldloc.s    V_5
    IL_0118:  ldelem.ref
    IL_0119:  stfld      string Program/'<>c__DisplayClass0_1'::format
    IL_011e:  ldc.i4.5
    IL_011f:  newarr     [System.Runtime]System.Object
    IL_0124:  dup
    IL_0125:  ldc.i4.0
    IL_0126:  ldloc.s    V_12
    IL_0128:  ldfld      string Program/'<>c__DisplayClass0_1'::format
    IL_012d:  stelem.ref
    IL_012e:  dup
    IL_012f:  ldc.i4.1
    IL_0130:  ldloc.s    V_12
    IL_0132:  ldftn      instance object Program/'<>c__DisplayClass0_1'::'<<Main>$>b__12'()
    IL_0138:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_013d:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_0142:  stelem.ref
    IL_0143:  dup
    IL_0144:  ldc.i4.2
    IL_0145:  ldloc.s    V_12
    IL_0147:  ldftn      instance object Program/'<>c__DisplayClass0_1'::'<<Main>$>b__13'()
    IL_014d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0152:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_0157:  stelem.ref
    IL_0158:  dup
    IL_0159:  ldc.i4.3
    IL_015a:  ldloc.s    V_12
    IL_015c:  ldftn      instance object Program/'<>c__DisplayClass0_1'::'<<Main>$>b__14'()
    IL_0162:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0167:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_016c:  stelem.ref
    IL_016d:  dup
    IL_016e:  ldc.i4.4
    IL_016f:  ldloc.s    V_12
    IL_0171:  ldftn      instance object Program/'<>c__DisplayClass0_1'::'<<Main>$>b__15'()
    IL_0177:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_017c:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_0181:  stelem.ref
    IL_0182:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_0187:  ldloc.s    V_5
    IL_0189:  ldc.i4.1
    IL_018a:  add
    IL_018b:  stloc.s    V_5
    IL_018d:  ldloc.s    V_5
    IL_018f:  ldloc.s    V_4
    IL_0191:  ldlen
    IL_0192:  conv.i4
    IL_0193:  blt        IL_0103

    IL_0198:  ldc.i4.5
    IL_0199:  newarr     [System.Runtime]System.Object
    IL_019e:  dup
    IL_019f:  ldc.i4.0
    IL_01a0:  ldloc.0
    IL_01a1:  ldflda     [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_01a6:  ldc.i4.1
    IL_01a7:  call       instance [System.Runtime]System.DateTime [System.Runtime]System.DateTime::AddYears(int32)
    IL_01ac:  box        [System.Runtime]System.DateTime
    IL_01b1:  stelem.ref
    IL_01b2:  dup
    IL_01b3:  ldc.i4.1
    IL_01b4:  ldloc.0
    IL_01b5:  ldflda     [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_01ba:  ldc.i4.s   -13
    IL_01bc:  call       instance [System.Runtime]System.DateTime [System.Runtime]System.DateTime::AddMonths(int32)
    IL_01c1:  box        [System.Runtime]System.DateTime
    IL_01c6:  stelem.ref
    IL_01c7:  dup
    IL_01c8:  ldc.i4.2
    IL_01c9:  ldloc.0
    IL_01ca:  ldflda     [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_01cf:  ldc.r8     306.75
    IL_01d8:  call       instance [System.Runtime]System.DateTime [System.Runtime]System.DateTime::AddDays(float64)
    IL_01dd:  box        [System.Runtime]System.DateTime
    IL_01e2:  stelem.ref
    IL_01e3:  dup
    IL_01e4:  ldc.i4.3
    IL_01e5:  ldloc.0
    IL_01e6:  ldflda     [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_01eb:  ldc.r8     0.5
    IL_01f4:  call       instance [System.Runtime]System.DateTime [System.Runtime]System.DateTime::AddMilliseconds(float64)
    IL_01f9:  stloc.s    V_13
    IL_01fb:  ldloca.s   V_13
    IL_01fd:  call       instance int64 [System.Runtime]System.DateTime::get_Ticks()
    IL_0202:  box        [System.Runtime]System.Int64
    IL_0207:  stelem.ref
    IL_0208:  dup
    IL_0209:  ldc.i4.4
    IL_020a:  ldloc.0
    IL_020b:  ldflda     [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_0210:  call       instance [System.Runtime]System.DateTime [System.Runtime]System.DateTime::get_Date()
    IL_0215:  stloc.s    V_13
    IL_0217:  ldloca.s   V_13
    IL_0219:  call       instance [System.Runtime]System.DateTimeKind [System.Runtime]System.DateTime::get_Kind()
    IL_021e:  box        [System.Runtime]System.DateTimeKind
    IL_0223:  stelem.ref
    IL_0224:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_0229:  ldc.i4.7
    IL_022a:  newarr     [System.Runtime]System.Object
    IL_022f:  dup
    IL_0230:  ldc.i4.0
    IL_0231:  ldloc.0
    IL_0232:  ldflda     [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_0237:  call       instance [System.Runtime]System.DayOfWeek [System.Runtime]System.DateTime::get_DayOfWeek()
    IL_023c:  box        [System.Runtime]System.DayOfWeek
    IL_0241:  stelem.ref
    IL_0242:  dup
    IL_0243:  ldc.i4.1
    IL_0244:  ldloc.0
    IL_0245:  ldflda     [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_024a:  call       instance int32 [System.Runtime]System.DateTime::get_DayOfYear()
    IL_024f:  box        [System.Runtime]System.Int32
    IL_0254:  stelem.ref
    IL_0255:  dup
    IL_0256:  ldc.i4.2
    IL_0257:  ldloc.0
    IL_0258:  ldfld      [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_025d:  ldsfld     [System.Runtime]System.DateTime [System.Runtime]System.DateTime::UnixEpoch
    IL_0262:  call       [System.Runtime]System.TimeSpan [System.Runtime]System.DateTime::op_Subtraction([System.Runtime]System.DateTime,
                                                                                                         [System.Runtime]System.DateTime)
    IL_0267:  box        [System.Runtime]System.TimeSpan
    IL_026c:  stelem.ref
    IL_026d:  dup
    IL_026e:  ldc.i4.3
    IL_026f:  ldloc.0
    IL_0270:  ldflda     [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_0275:  call       instance [System.Runtime]System.TimeSpan [System.Runtime]System.DateTime::get_TimeOfDay()
    IL_027a:  box        [System.Runtime]System.TimeSpan
    IL_027f:  stelem.ref
    IL_0280:  dup
    IL_0281:  ldc.i4.4
    IL_0282:  ldsfld     [System.Runtime]System.DateTime [System.Runtime]System.DateTime::MaxValue
    IL_0287:  box        [System.Runtime]System.DateTime
    IL_028c:  stelem.ref
    IL_028d:  dup
    IL_028e:  ldc.i4.5
    IL_028f:  ldloca.s   V_13
    IL_0291:  initobj    [System.Runtime]System.DateTime
    IL_0297:  ldloc.s    V_13
    IL_0299:  box        [System.Runtime]System.DateTime
    IL_029e:  stelem.ref
    IL_029f:  dup
    IL_02a0:  ldc.i4.6
    IL_02a1:  ldloc.0
    IL_02a2:  ldflda     [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_02a7:  call       instance int32 [System.Runtime]System.DateTime::GetHashCode()
    IL_02ac:  box        [System.Runtime]System.Int32
    IL_02b1:  stelem.ref
    IL_02b2:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_02b7:  ldc.i4.5
    IL_02b8:  newarr     [System.Runtime]System.Object
    IL_02bd:  dup
    IL_02be:  ldc.i4.0
    IL_02bf:  ldloc.0
    IL_02c0:  ldflda     [System.Runtime]System.DateTimeOffset Program/'<>c__DisplayClass0_0'::abroad
    IL_02c5:  call       instance [System.Runtime]System.DateTime [System.Runtime]System.DateTimeOffset::get_UtcDateTime()
    IL_02ca:  box        [System.Runtime]System.DateTime
    IL_02cf:  stelem.ref
    IL_02d0:  dup
    IL_02d1:  ldc.i4.1
    IL_02d2:  ldloc.0
    IL_02d3:  ldflda     [System.Runtime]System.DateTimeOffset Program/'<>c__DisplayClass0_0'::abroad
    IL_02d8:  call       instance int64 [System.Runtime]System.DateTimeOffset::ToUnixTimeSeconds()
    IL_02dd:  box        [System.Runtime]System.Int64
    IL_02e2:  stelem.ref
    IL_02e3:  dup
    IL_02e4:  ldc.i4.2
    IL_02e5:  ldloc.0
    IL_02e6:  ldflda     [System.Runtime]System.DateTimeOffset Program/'<>c__DisplayClass0_0'::abroad
    IL_02eb:  ldc.i4.s   9
    IL_02ed:  call       [System.Runtime]System.TimeSpan [System.Runtime]System.TimeSpan::FromHours(int32)
    IL_02f2:  call       instance [System.Runtime]System.DateTimeOffset [System.Runtime]System.DateTimeOffset::ToOffset([System.Runtime]System.TimeSpan)
    IL_02f7:  box        [System.Runtime]System.DateTimeOffset
    IL_02fc:  stelem.ref
    IL_02fd:  dup
    IL_02fe:  ldc.i4.3
    IL_02ff:  ldloc.0
    IL_0300:  ldfld      [System.Runtime]System.DateTimeOffset Program/'<>c__DisplayClass0_0'::abroad
    IL_0305:  ldloc.0
    IL_0306:  ldfld      [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_030b:  call       [System.Runtime]System.DateTimeOffset [System.Runtime]System.DateTimeOffset::op_Implicit([System.Runtime]System.DateTime)
    IL_0310:  call       bool [System.Runtime]System.DateTimeOffset::op_LessThan([System.Runtime]System.DateTimeOffset,
                                                                                 [System.Runtime]System.DateTimeOffset)
    IL_0315:  box        [System.Runtime]System.Boolean
    IL_031a:  stelem.ref
    IL_031b:  dup
    IL_031c:  ldc.i4.4
    IL_031d:  ldloc.0
    IL_031e:  ldflda     [System.Runtime]System.DateTimeOffset Program/'<>c__DisplayClass0_0'::abroad
    IL_0323:  ldc.r8     2
    IL_032c:  call       instance [System.Runtime]System.DateTimeOffset [System.Runtime]System.DateTimeOffset::AddSeconds(float64)
    IL_0331:  stloc.s    V_14
    IL_0333:  ldloca.s   V_14
    IL_0335:  call       instance int32 [System.Runtime]System.DateTimeOffset::get_Year()
    IL_033a:  box        [System.Runtime]System.Int32
    IL_033f:  stelem.ref
    IL_0340:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_0345:  ldc.i4.3
    IL_0346:  newarr     [System.Runtime]System.Object
    IL_034b:  dup
    IL_034c:  ldc.i4.0
    IL_034d:  ldc.i8     0x18bcfe5687b
    IL_0356:  call       [System.Runtime]System.DateTimeOffset [System.Runtime]System.DateTimeOffset::FromUnixTimeMilliseconds(int64)
    IL_035b:  stloc.s    V_14
    IL_035d:  ldloca.s   V_14
    IL_035f:  ldstr      "o"
    IL_0364:  call       instance string [System.Runtime]System.DateTimeOffset::ToString(string)
    IL_0369:  stelem.ref
    IL_036a:  dup
    IL_036b:  ldc.i4.1
    IL_036c:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<[System.Runtime]System.DateTime>()
    IL_0371:  box        [System.Runtime]System.Int32
    IL_0376:  stelem.ref
    IL_0377:  dup
    IL_0378:  ldc.i4.2
    IL_0379:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<[System.Runtime]System.DateOnly>()
    IL_037e:  box        [System.Runtime]System.Int32
    IL_0383:  stelem.ref
    IL_0384:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_0389:  ldc.i4.1
    IL_038a:  newarr     [System.Runtime]System.Object
    IL_038f:  dup
    IL_0390:  ldc.i4.0
    IL_0391:  ldc.i4.0
    IL_0392:  ldc.i4     0xbb8
    IL_0397:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32,
                                                                                                                                    int32)
    IL_039c:  ldsfld     [System.Runtime]System.Func`2<int32,[System.Runtime]System.DateOnly> Program/'<>c'::'<>9__0_0'
    IL_03a1:  dup
    IL_03a2:  brtrue.s   IL_03bb

    IL_03a4:  pop
    IL_03a5:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03aa:  ldftn      instance [System.Runtime]System.DateOnly Program/'<>c'::'<<Main>$>b__0_0'(int32)
    IL_03b0:  newobj     instance void [System.Runtime]System.Func`2<int32,[System.Runtime]System.DateOnly>::.ctor(object,
                                                                                                                   native int)
    IL_03b5:  dup
    IL_03b6:  stsfld     [System.Runtime]System.Func`2<int32,[System.Runtime]System.DateOnly> Program/'<>c'::'<>9__0_0'
    IL_03bb:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<int32,[System.Runtime]System.DateOnly>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                          [System.Runtime]System.Func`2<!!0,!!1>)
    IL_03c0:  ldsfld     [System.Runtime]System.Func`2<[System.Runtime]System.DateOnly,int32> Program/'<>c'::'<>9__0_1'
    IL_03c5:  dup
    IL_03c6:  brtrue.s   IL_03df

    IL_03c8:  pop
    IL_03c9:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03ce:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_1'([System.Runtime]System.DateOnly)
    IL_03d4:  newobj     instance void [System.Runtime]System.Func`2<[System.Runtime]System.DateOnly,int32>::.ctor(object,
                                                                                                                   native int)
    IL_03d9:  dup
    IL_03da:  stsfld     [System.Runtime]System.Func`2<[System.Runtime]System.DateOnly,int32> Program/'<>c'::'<>9__0_1'
    IL_03df:  call       int32 [System.Linq]System.Linq.Enumerable::Sum<[System.Runtime]System.DateOnly>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                         [System.Runtime]System.Func`2<!!0,int32>)
    IL_03e4:  box        [System.Runtime]System.Int32
    IL_03e9:  stelem.ref
    IL_03ea:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_03ef:  ldc.i4.4
    IL_03f0:  newarr     [System.Runtime]System.Object
    IL_03f5:  dup
    IL_03f6:  ldc.i4.0
    IL_03f7:  ldc.i4.s   22
    IL_03f9:  ldc.i4.s   30
    IL_03fb:  newobj     instance void [System.Runtime]System.TimeOnly::.ctor(int32,
                                                                              int32)
    IL_0400:  stloc.s    V_15
    IL_0402:  ldloca.s   V_15
    IL_0404:  ldc.r8     5
    IL_040d:  ldloca.s   V_1
    IL_040f:  call       instance [System.Runtime]System.TimeOnly [System.Runtime]System.TimeOnly::AddHours(float64,
                                                                                                            int32&)
    IL_0414:  box        [System.Runtime]System.TimeOnly
    IL_0419:  stelem.ref
    IL_041a:  dup
    IL_041b:  ldc.i4.1
    IL_041c:  ldloc.1
    IL_041d:  box        [System.Runtime]System.Int32
    IL_0422:  stelem.ref
    IL_0423:  dup
    IL_0424:  ldc.i4.2
    IL_0425:  ldc.i4.1
    IL_0426:  ldc.i4.0
    IL_0427:  newobj     instance void [System.Runtime]System.TimeOnly::.ctor(int32,
                                                                              int32)
    IL_042c:  ldc.i4.s   23
    IL_042e:  ldc.i4.0
    IL_042f:  newobj     instance void [System.Runtime]System.TimeOnly::.ctor(int32,
                                                                              int32)
    IL_0434:  call       [System.Runtime]System.TimeSpan [System.Runtime]System.TimeOnly::op_Subtraction([System.Runtime]System.TimeOnly,
                                                                                                         [System.Runtime]System.TimeOnly)
    IL_0439:  box        [System.Runtime]System.TimeSpan
    IL_043e:  stelem.ref
    IL_043f:  dup
    IL_0440:  ldc.i4.3
    IL_0441:  ldc.i4.0
    IL_0442:  ldc.i4.5
    IL_0443:  newobj     instance void [System.Runtime]System.TimeOnly::.ctor(int32,
                                                                              int32)
    IL_0448:  stloc.s    V_15
    IL_044a:  ldloca.s   V_15
    IL_044c:  ldc.i4.s   23
    IL_044e:  ldc.i4.0
    IL_044f:  newobj     instance void [System.Runtime]System.TimeOnly::.ctor(int32,
                                                                              int32)
    IL_0454:  ldc.i4.1
    IL_0455:  ldc.i4.0
    IL_0456:  newobj     instance void [System.Runtime]System.TimeOnly::.ctor(int32,
                                                                              int32)
    IL_045b:  call       instance bool [System.Runtime]System.TimeOnly::IsBetween([System.Runtime]System.TimeOnly,
                                                                                  [System.Runtime]System.TimeOnly)
    IL_0460:  box        [System.Runtime]System.Boolean
    IL_0465:  stelem.ref
    IL_0466:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_046b:  ldc.i4.4
    IL_046c:  newarr     [System.Runtime]System.Object
    IL_0471:  dup
    IL_0472:  ldc.i4.0
    IL_0473:  ldc.i4     0x76c
    IL_0478:  call       bool [System.Runtime]System.DateTime::IsLeapYear(int32)
    IL_047d:  box        [System.Runtime]System.Boolean
    IL_0482:  stelem.ref
    IL_0483:  dup
    IL_0484:  ldc.i4.1
    IL_0485:  ldc.i4     0x7e7
    IL_048a:  ldc.i4.8
    IL_048b:  call       int32 [System.Runtime]System.DateTime::DaysInMonth(int32,
                                                                            int32)
    IL_0490:  box        [System.Runtime]System.Int32
    IL_0495:  stelem.ref
    IL_0496:  dup
    IL_0497:  ldc.i4.2
    IL_0498:  ldc.i4     0x7e7
    IL_049d:  ldc.i4.1
    IL_049e:  ldc.i4.s   31
    IL_04a0:  newobj     instance void [System.Runtime]System.DateOnly::.ctor(int32,
                                                                              int32,
                                                                              int32)
    IL_04a5:  stloc.s    V_16
    IL_04a7:  ldloca.s   V_16
    IL_04a9:  ldc.i4.1
    IL_04aa:  call       instance [System.Runtime]System.DateOnly [System.Runtime]System.DateOnly::AddMonths(int32)
    IL_04af:  box        [System.Runtime]System.DateOnly
    IL_04b4:  stelem.ref
    IL_04b5:  dup
    IL_04b6:  ldc.i4.3
    IL_04b7:  call       [System.Runtime]System.DateTime [System.Runtime]System.DateTime::get_Now()
    IL_04bc:  ldloc.0
    IL_04bd:  ldfld      [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_04c2:  call       bool [System.Runtime]System.DateTime::op_GreaterThan([System.Runtime]System.DateTime,
                                                                              [System.Runtime]System.DateTime)
    IL_04c7:  box        [System.Runtime]System.Boolean
    IL_04cc:  stelem.ref
    IL_04cd:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_04d2:  ldc.i4.4
    IL_04d3:  newarr     [System.Runtime]System.Object
    IL_04d8:  dup
    IL_04d9:  ldc.i4.0
    IL_04da:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_2'
    IL_04df:  dup
    IL_04e0:  brtrue.s   IL_04f9

    IL_04e2:  pop
    IL_04e3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04e8:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_2'()
    IL_04ee:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_04f3:  dup
    IL_04f4:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_2'
    IL_04f9:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_04fe:  stelem.ref
    IL_04ff:  dup
    IL_0500:  ldc.i4.1
    IL_0501:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_3'
    IL_0506:  dup
    IL_0507:  brtrue.s   IL_0520

    IL_0509:  pop
    IL_050a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_050f:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_3'()
    IL_0515:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_051a:  dup
    IL_051b:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_3'
    IL_0520:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_0525:  stelem.ref
    IL_0526:  dup
    IL_0527:  ldc.i4.2
    IL_0528:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_4'
    IL_052d:  dup
    IL_052e:  brtrue.s   IL_0547

    IL_0530:  pop
    IL_0531:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0536:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_4'()
    IL_053c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0541:  dup
    IL_0542:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_4'
    IL_0547:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_054c:  stelem.ref
    IL_054d:  dup
    IL_054e:  ldc.i4.3
    IL_054f:  ldloc.0
    IL_0550:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__5'()
    IL_0556:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_055b:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_0560:  stelem.ref
    IL_0561:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_0566:  ldc.i4.s   13
    IL_0568:  newarr     [System.Runtime]System.String
    IL_056d:  dup
    IL_056e:  ldc.i4.0
    IL_056f:  ldstr      "2024-03-05"
    IL_0574:  stelem.ref
    IL_0575:  dup
    IL_0576:  ldc.i4.1
    IL_0577:  ldstr      "2024-03-05T06:07:08.25Z"
    IL_057c:  stelem.ref
    IL_057d:  dup
    IL_057e:  ldc.i4.2
    IL_057f:  ldstr      "2024-03-05 06:07+02:00"
    IL_0584:  stelem.ref
    IL_0585:  dup
    IL_0586:  ldc.i4.3
    IL_0587:  ldstr      "3/5/2024 6:07 PM"
    IL_058c:  stelem.ref
    IL_058d:  dup
    IL_058e:  ldc.i4.4
    IL_058f:  ldstr      "5 March 2024"
    IL_0594:  stelem.ref
    IL_0595:  dup
    IL_0596:  ldc.i4.5
    IL_0597:  ldstr      "Mar 5, 2024 12:30 AM"
    IL_059c:  stelem.ref
    IL_059d:  dup
    IL_059e:  ldc.i4.6
    IL_059f:  ldstr      "Tue, 05 Mar 2024 06:07:08 GMT"
    IL_05a4:  stelem.ref
    IL_05a5:  dup
    IL_05a6:  ldc.i4.7
    IL_05a7:  ldstr      "Wed, 05 Mar 2024 06:07:08 GMT"
    IL_05ac:  stelem.ref
    IL_05ad:  dup
    IL_05ae:  ldc.i4.8
    IL_05af:  ldstr      "2024-02-30"
    IL_05b4:  stelem.ref
    IL_05b5:  dup
    IL_05b6:  ldc.i4.s   9
    IL_05b8:  ldstr      "2024-13-01"
    IL_05bd:  stelem.ref
    IL_05be:  dup
    IL_05bf:  ldc.i4.s   10
    IL_05c1:  ldstr      "2024-03-05 25:00"
    IL_05c6:  stelem.ref
    IL_05c7:  dup
    IL_05c8:  ldc.i4.s   11
    IL_05ca:  ldstr      "tomorrow"
    IL_05cf:  stelem.ref
    IL_05d0:  dup
    IL_05d1:  ldc.i4.s   12
    IL_05d3:  ldstr      ""
    IL_05d8:  stelem.ref
    IL_05d9:  stloc.s    V_4
    IL_05db:  ldc.i4.0
    IL_05dc:  stloc.s    V_5
    IL_05de:  br.s       IL_0639

    IL_05e0:  newobj     instance void Program/'<>c__DisplayClass0_2'::.ctor()
    IL_05e5:  stloc.s    V_17
    IL_05e7:  ldloc.s    V_17
    IL_05e9:  ldloc.s    V_4
    IL_05eb:  ldloc.s    V_5
    IL_05ed:  ldelem.ref
    IL_05ee:  stfld      string Program/'<>c__DisplayClass0_2'::text
    IL_05f3:  ldc.i4.3
    IL_05f4:  newarr     [System.Runtime]System.Object
    IL_05f9:  dup
    IL_05fa:  ldc.i4.0
    IL_05fb:  ldloc.s    V_17
    IL_05fd:  ldftn      instance object Program/'<>c__DisplayClass0_2'::'<<Main>$>b__16'()
    IL_0603:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0608:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_060d:  stelem.ref
    IL_060e:  dup
    IL_060f:  ldc.i4.1
    IL_0610:  ldloc.s    V_17
    IL_0612:  ldfld      string Program/'<>c__DisplayClass0_2'::text
    IL_0617:  ldloca.s   V_18
    IL_0619:  call       bool [System.Runtime]System.DateTimeOffset::TryParse(string,
                                                                              [System.Runtime]System.DateTimeOffset&)
    IL_061e:  box        [System.Runtime]System.Boolean
    IL_0623:  stelem.ref
    IL_0624:  dup
    IL_0625:  ldc.i4.2
    IL_0626:  ldloc.s    V_18
    IL_0628:  box        [System.Runtime]System.DateTimeOffset
    IL_062d:  stelem.ref
    IL_062e:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_0633:  ldloc.s    V_5
    IL_0635:  ldc.i4.1
    IL_0636:  add
    IL_0637:  stloc.s    V_5
    IL_0639:  ldloc.s    V_5
    IL_063b:  ldloc.s    V_4
    IL_063d:  ldlen
    IL_063e:  conv.i4
    IL_063f:  blt.s      IL_05e0

    IL_0641:  ldc.i4.2
    IL_0642:  newarr     [System.Runtime]System.Object
    IL_0647:  dup
    IL_0648:  ldc.i4.0
    IL_0649:  ldstr      "05.03.49 7h"
    IL_064e:  ldstr      "dd.MM.yy H'h'"
    IL_0653:  ldnull
    IL_0654:  call       [System.Runtime]System.DateTime [System.Runtime]System.DateTime::ParseExact(string,
                                                                                                     string,
                                                                                                     [System.Runtime]System.IFormatProvider)
    IL_0659:  box        [System.Runtime]System.DateTime
    IL_065e:  stelem.ref
    IL_065f:  dup
    IL_0660:  ldc.i4.1
    IL_0661:  ldloc.0
    IL_0662:  ldflda     [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_0667:  ldstr      "o"
    IL_066c:  call       instance string [System.Runtime]System.DateTime::ToString(string)
    IL_0671:  ldnull
    IL_0672:  ldc.i4     0x80
    IL_0677:  call       [System.Runtime]System.DateTime [System.Runtime]System.DateTime::Parse(string,
                                                                                                [System.Runtime]System.IFormatProvider,
                                                                                                [System.Runtime]System.Globalization.DateTimeStyles)
    IL_067c:  stloc.s    V_13
    IL_067e:  ldloca.s   V_13
    IL_0680:  call       instance [System.Runtime]System.DateTimeKind [System.Runtime]System.DateTime::get_Kind()
    IL_0685:  box        [System.Runtime]System.DateTimeKind
    IL_068a:  stelem.ref
    IL_068b:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_0690:  ldc.i4.2
    IL_0691:  newarr     [System.Runtime]System.Object
    IL_0696:  dup
    IL_0697:  ldc.i4.0
    IL_0698:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_6'
    IL_069d:  dup
    IL_069e:  brtrue.s   IL_06b7

    IL_06a0:  pop
    IL_06a1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06a6:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_6'()
    IL_06ac:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_06b1:  dup
    IL_06b2:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_6'
    IL_06b7:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_06bc:  stelem.ref
    IL_06bd:  dup
    IL_06be:  ldc.i4.1
    IL_06bf:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_7'
    IL_06c4:  dup
    IL_06c5:  brtrue.s   IL_06de

    IL_06c7:  pop
    IL_06c8:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06cd:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_7'()
    IL_06d3:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_06d8:  dup
    IL_06d9:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_7'
    IL_06de:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_06e3:  stelem.ref
    IL_06e4:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_06e9:  ldc.i4.4
    IL_06ea:  newarr     [System.Runtime]System.Object
    IL_06ef:  dup
    IL_06f0:  ldc.i4.0
    IL_06f1:  ldstr      "2024-03-05"
    IL_06f6:  call       [System.Runtime]System.DateOnly [System.Runtime]System.DateOnly::Parse(string)
    IL_06fb:  box        [System.Runtime]System.DateOnly
    IL_0700:  stelem.ref
    IL_0701:  dup
    IL_0702:  ldc.i4.1
    IL_0703:  ldstr      "18:45"
    IL_0708:  call       [System.Runtime]System.TimeOnly [System.Runtime]System.TimeOnly::Parse(string)
    IL_070d:  box        [System.Runtime]System.TimeOnly
    IL_0712:  stelem.ref
    IL_0713:  dup
    IL_0714:  ldc.i4.2
    IL_0715:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_8'
    IL_071a:  dup
    IL_071b:  brtrue.s   IL_0734

    IL_071d:  pop
    IL_071e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0723:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_8'()
    IL_0729:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_072e:  dup
    IL_072f:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_8'
    IL_0734:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_0739:  stelem.ref
    IL_073a:  dup
    IL_073b:  ldc.i4.3
    IL_073c:  ldstr      "2020-01-02"
    IL_0741:  call       [System.Runtime]System.DateTime [System.Runtime]System.Convert::ToDateTime(string)
    IL_0746:  box        [System.Runtime]System.DateTime
    IL_074b:  stelem.ref
    IL_074c:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_0751:  ldstr      "00112233-4455-4677-8899-AABBCCDDEEFF"
    IL_0756:  call       [System.Runtime]System.Guid [System.Runtime]System.Guid::Parse(string)
    IL_075b:  stloc.2
    IL_075c:  ldc.i4.5
    IL_075d:  newarr     [System.Runtime]System.Object
    IL_0762:  dup
    IL_0763:  ldc.i4.0
    IL_0764:  ldloc.2
    IL_0765:  box        [System.Runtime]System.Guid
    IL_076a:  stelem.ref
    IL_076b:  dup
    IL_076c:  ldc.i4.1
    IL_076d:  ldloca.s   V_19
    IL_076f:  ldc.i4.2
    IL_0770:  ldc.i4.3
    IL_0771:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0776:  ldloca.s   V_19
    IL_0778:  ldloc.2
    IL_0779:  ldstr      "N"
    IL_077e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Guid>(!!0,
                                                                                                                                                                      string)
    IL_0783:  ldloca.s   V_19
    IL_0785:  ldstr      " "
    IL_078a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_078f:  ldloca.s   V_19
    IL_0791:  ldloc.2
    IL_0792:  ldstr      "B"
    IL_0797:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Guid>(!!0,
                                                                                                                                                                      string)
    IL_079c:  ldloca.s   V_19
    IL_079e:  ldstr      " "
    IL_07a3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_07a8:  ldloca.s   V_19
    IL_07aa:  ldloc.2
    IL_07ab:  ldstr      "X"
    IL_07b0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Guid>(!!0,
                                                                                                                                                                      string)
    IL_07b5:  ldloca.s   V_19
    IL_07b7:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_07bc:  stelem.ref
    IL_07bd:  dup
    IL_07be:  ldc.i4.2
    IL_07bf:  ldloca.s   V_2
    IL_07c1:  call       instance uint8[] [System.Runtime]System.Guid::ToByteArray()
    IL_07c6:  call       string [System.Runtime]System.Convert::ToHexString(uint8[])
    IL_07cb:  stelem.ref
    IL_07cc:  dup
    IL_07cd:  ldc.i4.3
    IL_07ce:  ldloca.s   V_2
    IL_07d0:  call       instance uint8[] [System.Runtime]System.Guid::ToByteArray()
    IL_07d5:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
    IL_07da:  ldc.i4.1
    IL_07db:  newobj     instance void [System.Runtime]System.Guid::.ctor([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                          bool)
    IL_07e0:  box        [System.Runtime]System.Guid
    IL_07e5:  stelem.ref
    IL_07e6:  dup
    IL_07e7:  ldc.i4.4
    IL_07e8:  ldloca.s   V_2
    IL_07ea:  constrained. [System.Runtime]System.Guid
    IL_07f0:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_07f5:  box        [System.Runtime]System.Int32
    IL_07fa:  stelem.ref
    IL_07fb:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_0800:  ldc.i4.6
    IL_0801:  newarr     [System.Runtime]System.Object
    IL_0806:  dup
    IL_0807:  ldc.i4.0
    IL_0808:  ldloca.s   V_2
    IL_080a:  ldsfld     [System.Runtime]System.Guid [System.Runtime]System.Guid::Empty
    IL_080f:  call       instance int32 [System.Runtime]System.Guid::CompareTo([System.Runtime]System.Guid)
    IL_0814:  box        [System.Runtime]System.Int32
    IL_0819:  stelem.ref
    IL_081a:  dup
    IL_081b:  ldc.i4.1
    IL_081c:  ldloca.s   V_2
    IL_081e:  call       instance int32 [System.Runtime]System.Guid::get_Version()
    IL_0823:  box        [System.Runtime]System.Int32
    IL_0828:  stelem.ref
    IL_0829:  dup
    IL_082a:  ldc.i4.2
    IL_082b:  call       [System.Runtime]System.Guid [System.Runtime]System.Guid::NewGuid()
    IL_0830:  stloc.s    V_20
    IL_0832:  ldloca.s   V_20
    IL_0834:  call       instance int32 [System.Runtime]System.Guid::get_Version()
    IL_0839:  box        [System.Runtime]System.Int32
    IL_083e:  stelem.ref
    IL_083f:  dup
    IL_0840:  ldc.i4.3
    IL_0841:  call       [System.Runtime]System.Guid [System.Runtime]System.Guid::NewGuid()
    IL_0846:  call       [System.Runtime]System.Guid [System.Runtime]System.Guid::NewGuid()
    IL_084b:  call       bool [System.Runtime]System.Guid::op_Equality([System.Runtime]System.Guid,
                                                                       [System.Runtime]System.Guid)
    IL_0850:  box        [System.Runtime]System.Boolean
    IL_0855:  stelem.ref
    IL_0856:  dup
    IL_0857:  ldc.i4.4
    IL_0858:  ldloca.s   V_21
    IL_085a:  ldc.i4.0
    IL_085b:  ldc.i4.1
    IL_085c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0861:  ldloca.s   V_21
    IL_0863:  ldloc.2
    IL_0864:  ldstr      "P"
    IL_0869:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Guid>(!!0,
                                                                                                                                                                      string)
    IL_086e:  ldloca.s   V_21
    IL_0870:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0875:  ldloca.s   V_3
    IL_0877:  call       bool [System.Runtime]System.Guid::TryParse(string,
                                                                    [System.Runtime]System.Guid&)
    IL_087c:  box        [System.Runtime]System.Boolean
    IL_0881:  stelem.ref
    IL_0882:  dup
    IL_0883:  ldc.i4.5
    IL_0884:  ldloc.3
    IL_0885:  ldloc.2
    IL_0886:  call       bool [System.Runtime]System.Guid::op_Equality([System.Runtime]System.Guid,
                                                                       [System.Runtime]System.Guid)
    IL_088b:  box        [System.Runtime]System.Boolean
    IL_0890:  stelem.ref
    IL_0891:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_0896:  ldc.i4.5
    IL_0897:  newarr     [System.Runtime]System.Object
    IL_089c:  dup
    IL_089d:  ldc.i4.0
    IL_089e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_9'
    IL_08a3:  dup
    IL_08a4:  brtrue.s   IL_08bd

    IL_08a6:  pop
    IL_08a7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_08ac:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_9'()
    IL_08b2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_08b7:  dup
    IL_08b8:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_9'
    IL_08bd:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_08c2:  stelem.ref
    IL_08c3:  dup
    IL_08c4:  ldc.i4.1
    IL_08c5:  ldc.i4.1
    IL_08c6:  ldc.i4.2
    IL_08c7:  ldc.i4.3
    IL_08c8:  newobj     instance void [System.Runtime]System.Version::.ctor(int32,
                                                                             int32,
                                                                             int32)
    IL_08cd:  stelem.ref
    IL_08ce:  dup
    IL_08cf:  ldc.i4.2
    IL_08d0:  ldstr      "1.10"
    IL_08d5:  call       [System.Runtime]System.Version [System.Runtime]System.Version::Parse(string)
    IL_08da:  ldstr      "1.9.9"
    IL_08df:  newobj     instance void [System.Runtime]System.Version::.ctor(string)
    IL_08e4:  call       bool [System.Runtime]System.Version::op_GreaterThan([System.Runtime]System.Version,
                                                                             [System.Runtime]System.Version)
    IL_08e9:  box        [System.Runtime]System.Boolean
    IL_08ee:  stelem.ref
    IL_08ef:  dup
    IL_08f0:  ldc.i4.3
    IL_08f1:  ldc.i4.1
    IL_08f2:  ldc.i4.2
    IL_08f3:  newobj     instance void [System.Runtime]System.Version::.ctor(int32,
                                                                             int32)
    IL_08f8:  call       instance int32 [System.Runtime]System.Version::get_Build()
    IL_08fd:  box        [System.Runtime]System.Int32
    IL_0902:  stelem.ref
    IL_0903:  dup
    IL_0904:  ldc.i4.4
    IL_0905:  call       [System.Runtime]System.Version [System.Runtime]System.Environment::get_Version()
    IL_090a:  callvirt   instance int32 [System.Runtime]System.Version::get_Major()
    IL_090f:  box        [System.Runtime]System.Int32
    IL_0914:  stelem.ref
    IL_0915:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_091a:  ret
  } // end of method Program::'<Main>$'

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Program::.ctor

  .method assembly hidebysig static void 
          '<<Main>$>g__Show|0_10'(object[] values) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [1]
    .custom instance void [System.Runtime]System.ParamArrayAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldstr      " | "
    IL_0005:  ldarg.0
    IL_0006:  call       string [System.Runtime]System.String::Join(string,
                                                                    object[])
    IL_000b:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0010:  ret
  } // end of method Program::'<<Main>$>g__Show|0_10'

  .method assembly hidebysig static object 
          '<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object> compute) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    .locals init (object V_0,
             [System.Runtime]System.Exception V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2)
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
      IL_0006:  stloc.0
      IL_0007:  leave.s    IL_0060

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_0009:  stloc.1
      IL_000a:  ldloca.s   V_2
      IL_000c:  ldc.i4.4
      IL_000d:  ldc.i4.2
      IL_000e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0013:  ldloca.s   V_2
      IL_0015:  ldstr      "["
      IL_001a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_001f:  ldloca.s   V_2
      IL_0021:  ldloc.1
      IL_0022:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_0027:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_002c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0031:  ldloca.s   V_2
      IL_0033:  ldstr      ": "
      IL_0038:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_003d:  ldloca.s   V_2
      IL_003f:  ldloc.1
      IL_0040:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0045:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_004a:  ldloca.s   V_2
      IL_004c:  ldstr      "]"
      IL_0051:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0056:  ldloca.s   V_2
      IL_0058:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_005d:  stloc.0
      IL_005e:  leave.s    IL_0060

    }  // end handler
    IL_0060:  ldloc.0
    IL_0061:  ret
  } // end of method Program::'<<Main>$>g__Try|0_11'

} // end of class Program
