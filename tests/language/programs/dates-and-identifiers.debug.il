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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 07 01 00 00 00 00 ) 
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
      IL_0006:  nop
      IL_0007:  ret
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
      IL_0006:  nop
      IL_0007:  ret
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
      IL_0006:  nop
      IL_0007:  ret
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
      IL_0006:  nop
      IL_0007:  ret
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
             string[] V_2,
             [System.Runtime]System.Guid V_3,
             [System.Runtime]System.Guid V_4,
             string[] V_5,
             int32 V_6,
             string V_7,
             string[] V_8,
             int32 V_9,
             string[] V_10,
             [System.Runtime]System.ReadOnlySpan`1<string> V_11,
             [System.Runtime]System.Span`1<string> V_12,
             class Program/'<>c__DisplayClass0_1' V_13,
             [System.Runtime]System.DateTime V_14,
             [System.Runtime]System.DateTimeOffset V_15,
             [System.Runtime]System.TimeOnly V_16,
             [System.Runtime]System.DateOnly V_17,
             string[] V_18,
             int32 V_19,
             class Program/'<>c__DisplayClass0_2' V_20,
             [System.Runtime]System.DateTimeOffset V_21,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_22,
             [System.Runtime]System.Guid V_23,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_24)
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
    IL_0049:  nop
    IL_004a:  ldnull
    IL_004b:  stloc.s    V_7
    IL_004d:  ldstr      "d D f F g G m o r s t T u y q"
    IL_0052:  ldc.i4.s   32
    IL_0054:  ldc.i4.0
    IL_0055:  call       instance string[] [System.Runtime]System.String::Split(char,
                                                                                [System.Runtime]System.StringSplitOptions)
    IL_005a:  stloc.s    V_8
    IL_005c:  ldc.i4.0
    IL_005d:  stloc.s    V_9
    IL_005f:  ldc.i4.6
    IL_0060:  ldloc.s    V_8
    IL_0062:  ldlen
    IL_0063:  conv.i4
    IL_0064:  add
    IL_0065:  newarr     [System.Runtime]System.String
    IL_006a:  stloc.s    V_10
    IL_006c:  ldloc.s    V_10
    IL_006e:  ldloc.s    V_9
    IL_0070:  ldloc.s    V_7
    IL_0072:  stelem.ref
    IL_0073:  ldloc.s    V_9
    IL_0075:  ldc.i4.1
    IL_0076:  add
    IL_0077:  stloc.s    V_9
    IL_0079:  ldloca.s   V_11
    IL_007b:  ldloc.s    V_8
    IL_007d:  call       instance void [System.Runtime]System.ReadOnlySpan`1<string>::.ctor(!0[])
    IL_0082:  ldloca.s   V_11
    IL_0084:  ldloc.s    V_10
    IL_0086:  newobj     instance void [System.Runtime]System.Span`1<string>::.ctor(!0[])
    IL_008b:  stloc.s    V_12
    IL_008d:  ldloca.s   V_12
    IL_008f:  ldloc.s    V_9
    IL_0091:  ldloca.s   V_11
    IL_0093:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<string>::get_Length()
    IL_0098:  call       instance [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<string>::Slice(int32,
                                                                                                                 int32)
    IL_009d:  call       instance void [System.Runtime]System.ReadOnlySpan`1<string>::CopyTo([System.Runtime]System.Span`1<!0>)
    IL_00a2:  nop
    IL_00a3:  ldloc.s    V_9
    IL_00a5:  ldloca.s   V_11
    IL_00a7:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<string>::get_Length()
    IL_00ac:  add
    IL_00ad:  stloc.s    V_9
    IL_00af:  ldloc.s    V_10
    IL_00b1:  ldloc.s    V_9
    IL_00b3:  ldstr      "yy/M/d h:m:s t"
    IL_00b8:  stelem.ref
    IL_00b9:  ldloc.s    V_9
    IL_00bb:  ldc.i4.1
    IL_00bc:  add
    IL_00bd:  stloc.s    V_9
    IL_00bf:  ldloc.s    V_10
    IL_00c1:  ldloc.s    V_9
    IL_00c3:  ldstr      "dddd MMM 'at' hh\\h tt"
    IL_00c8:  stelem.ref
    IL_00c9:  ldloc.s    V_9
    IL_00cb:  ldc.i4.1
    IL_00cc:  add
    IL_00cd:  stloc.s    V_9
    IL_00cf:  ldloc.s    V_10
    IL_00d1:  ldloc.s    V_9
    IL_00d3:  ldstr      "%d"
    IL_00d8:  stelem.ref
    IL_00d9:  ldloc.s    V_9
    IL_00db:  ldc.i4.1
    IL_00dc:  add
    IL_00dd:  stloc.s    V_9
    IL_00df:  ldloc.s    V_10
    IL_00e1:  ldloc.s    V_9
    IL_00e3:  ldstr      "ss.FFFF K"
    IL_00e8:  stelem.ref
    IL_00e9:  ldloc.s    V_9
    IL_00eb:  ldc.i4.1
    IL_00ec:  add
    IL_00ed:  stloc.s    V_9
    IL_00ef:  ldloc.s    V_10
    IL_00f1:  ldloc.s    V_9
    IL_00f3:  ldstr      "yyyyy z zz"
    IL_00f8:  stelem.ref
    IL_00f9:  ldloc.s    V_10
    IL_00fb:  stloc.s    V_5
    IL_00fd:  ldc.i4.0
    IL_00fe:  stloc.s    V_6
    IL_0100:  br         IL_0192

    IL_0105:  newobj     instance void Program/'<>c__DisplayClass0_1'::.ctor()
    IL_010a:  stloc.s    V_13
    IL_010c:  ldloc.s    V_13
    IL_010e:  ldloc.0
    IL_010f:  stfld      class Program/'<>c__DisplayClass0_0' Program/'<>c__DisplayClass0_1'::'CS$<>8__locals1'
    IL_0114:  ldloc.s    V_13
    IL_0116:  ldloc.s    V_5
    IL_0118:  ldloc.s    V_6
    IL_011a:  ldelem.ref
    IL_011b:  stfld      string Program/'<>c__DisplayClass0_1'::format
    IL_0120:  nop
    IL_0121:  ldc.i4.5
    IL_0122:  newarr     [System.Runtime]System.Object
    IL_0127:  dup
    IL_0128:  ldc.i4.0
    IL_0129:  ldloc.s    V_13
    IL_012b:  ldfld      string Program/'<>c__DisplayClass0_1'::format
    IL_0130:  stelem.ref
    IL_0131:  dup
    IL_0132:  ldc.i4.1
    IL_0133:  ldloc.s    V_13
    IL_0135:  ldftn      instance object Program/'<>c__DisplayClass0_1'::'<<Main>$>b__12'()
    IL_013b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0140:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_0145:  stelem.ref
    IL_0146:  dup
    IL_0147:  ldc.i4.2
    IL_0148:  ldloc.s    V_13
    IL_014a:  ldftn      instance object Program/'<>c__DisplayClass0_1'::'<<Main>$>b__13'()
    IL_0150:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0155:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_015a:  stelem.ref
    IL_015b:  dup
    IL_015c:  ldc.i4.3
    IL_015d:  ldloc.s    V_13
    IL_015f:  ldftn      instance object Program/'<>c__DisplayClass0_1'::'<<Main>$>b__14'()
    IL_0165:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_016a:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_016f:  stelem.ref
    IL_0170:  dup
    IL_0171:  ldc.i4.4
    IL_0172:  ldloc.s    V_13
    IL_0174:  ldftn      instance object Program/'<>c__DisplayClass0_1'::'<<Main>$>b__15'()
    IL_017a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_017f:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_0184:  stelem.ref
    IL_0185:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_018a:  nop
    IL_018b:  nop
    IL_018c:  ldloc.s    V_6
    IL_018e:  ldc.i4.1
    IL_018f:  add
    IL_0190:  stloc.s    V_6
    IL_0192:  ldloc.s    V_6
    IL_0194:  ldloc.s    V_5
    IL_0196:  ldlen
    IL_0197:  conv.i4
    IL_0198:  blt        IL_0105

    IL_019d:  ldc.i4.5
    IL_019e:  newarr     [System.Runtime]System.Object
    IL_01a3:  dup
    IL_01a4:  ldc.i4.0
    IL_01a5:  ldloc.0
    IL_01a6:  ldflda     [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_01ab:  ldc.i4.1
    IL_01ac:  call       instance [System.Runtime]System.DateTime [System.Runtime]System.DateTime::AddYears(int32)
    IL_01b1:  box        [System.Runtime]System.DateTime
    IL_01b6:  stelem.ref
    IL_01b7:  dup
    IL_01b8:  ldc.i4.1
    IL_01b9:  ldloc.0
    IL_01ba:  ldflda     [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_01bf:  ldc.i4.s   -13
    IL_01c1:  call       instance [System.Runtime]System.DateTime [System.Runtime]System.DateTime::AddMonths(int32)
    IL_01c6:  box        [System.Runtime]System.DateTime
    IL_01cb:  stelem.ref
    IL_01cc:  dup
    IL_01cd:  ldc.i4.2
    IL_01ce:  ldloc.0
    IL_01cf:  ldflda     [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_01d4:  ldc.r8     306.75
    IL_01dd:  call       instance [System.Runtime]System.DateTime [System.Runtime]System.DateTime::AddDays(float64)
    IL_01e2:  box        [System.Runtime]System.DateTime
    IL_01e7:  stelem.ref
    IL_01e8:  dup
    IL_01e9:  ldc.i4.3
    IL_01ea:  ldloc.0
    IL_01eb:  ldflda     [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_01f0:  ldc.r8     0.5
    IL_01f9:  call       instance [System.Runtime]System.DateTime [System.Runtime]System.DateTime::AddMilliseconds(float64)
    IL_01fe:  stloc.s    V_14
    IL_0200:  ldloca.s   V_14
    IL_0202:  call       instance int64 [System.Runtime]System.DateTime::get_Ticks()
    IL_0207:  box        [System.Runtime]System.Int64
    IL_020c:  stelem.ref
    IL_020d:  dup
    IL_020e:  ldc.i4.4
    IL_020f:  ldloc.0
    IL_0210:  ldflda     [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_0215:  call       instance [System.Runtime]System.DateTime [System.Runtime]System.DateTime::get_Date()
    IL_021a:  stloc.s    V_14
    IL_021c:  ldloca.s   V_14
    IL_021e:  call       instance [System.Runtime]System.DateTimeKind [System.Runtime]System.DateTime::get_Kind()
    IL_0223:  box        [System.Runtime]System.DateTimeKind
    IL_0228:  stelem.ref
    IL_0229:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_022e:  nop
    IL_022f:  ldc.i4.7
    IL_0230:  newarr     [System.Runtime]System.Object
    IL_0235:  dup
    IL_0236:  ldc.i4.0
    IL_0237:  ldloc.0
    IL_0238:  ldflda     [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_023d:  call       instance [System.Runtime]System.DayOfWeek [System.Runtime]System.DateTime::get_DayOfWeek()
    IL_0242:  box        [System.Runtime]System.DayOfWeek
    IL_0247:  stelem.ref
    IL_0248:  dup
    IL_0249:  ldc.i4.1
    IL_024a:  ldloc.0
    IL_024b:  ldflda     [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_0250:  call       instance int32 [System.Runtime]System.DateTime::get_DayOfYear()
    IL_0255:  box        [System.Runtime]System.Int32
    IL_025a:  stelem.ref
    IL_025b:  dup
    IL_025c:  ldc.i4.2
    IL_025d:  ldloc.0
    IL_025e:  ldfld      [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_0263:  ldsfld     [System.Runtime]System.DateTime [System.Runtime]System.DateTime::UnixEpoch
    IL_0268:  call       [System.Runtime]System.TimeSpan [System.Runtime]System.DateTime::op_Subtraction([System.Runtime]System.DateTime,
                                                                                                         [System.Runtime]System.DateTime)
    IL_026d:  box        [System.Runtime]System.TimeSpan
    IL_0272:  stelem.ref
    IL_0273:  dup
    IL_0274:  ldc.i4.3
    IL_0275:  ldloc.0
    IL_0276:  ldflda     [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_027b:  call       instance [System.Runtime]System.TimeSpan [System.Runtime]System.DateTime::get_TimeOfDay()
    IL_0280:  box        [System.Runtime]System.TimeSpan
    IL_0285:  stelem.ref
    IL_0286:  dup
    IL_0287:  ldc.i4.4
    IL_0288:  ldsfld     [System.Runtime]System.DateTime [System.Runtime]System.DateTime::MaxValue
    IL_028d:  box        [System.Runtime]System.DateTime
    IL_0292:  stelem.ref
    IL_0293:  dup
    IL_0294:  ldc.i4.5
    IL_0295:  ldloca.s   V_14
    IL_0297:  initobj    [System.Runtime]System.DateTime
    IL_029d:  ldloc.s    V_14
    IL_029f:  box        [System.Runtime]System.DateTime
    IL_02a4:  stelem.ref
    IL_02a5:  dup
    IL_02a6:  ldc.i4.6
    IL_02a7:  ldloc.0
    IL_02a8:  ldflda     [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_02ad:  call       instance int32 [System.Runtime]System.DateTime::GetHashCode()
    IL_02b2:  box        [System.Runtime]System.Int32
    IL_02b7:  stelem.ref
    IL_02b8:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_02bd:  nop
    IL_02be:  ldc.i4.5
    IL_02bf:  newarr     [System.Runtime]System.Object
    IL_02c4:  dup
    IL_02c5:  ldc.i4.0
    IL_02c6:  ldloc.0
    IL_02c7:  ldflda     [System.Runtime]System.DateTimeOffset Program/'<>c__DisplayClass0_0'::abroad
    IL_02cc:  call       instance [System.Runtime]System.DateTime [System.Runtime]System.DateTimeOffset::get_UtcDateTime()
    IL_02d1:  box        [System.Runtime]System.DateTime
    IL_02d6:  stelem.ref
    IL_02d7:  dup
    IL_02d8:  ldc.i4.1
    IL_02d9:  ldloc.0
    IL_02da:  ldflda     [System.Runtime]System.DateTimeOffset Program/'<>c__DisplayClass0_0'::abroad
    IL_02df:  call       instance int64 [System.Runtime]System.DateTimeOffset::ToUnixTimeSeconds()
    IL_02e4:  box        [System.Runtime]System.Int64
    IL_02e9:  stelem.ref
    IL_02ea:  dup
    IL_02eb:  ldc.i4.2
    IL_02ec:  ldloc.0
    IL_02ed:  ldflda     [System.Runtime]System.DateTimeOffset Program/'<>c__DisplayClass0_0'::abroad
    IL_02f2:  ldc.i4.s   9
    IL_02f4:  call       [System.Runtime]System.TimeSpan [System.Runtime]System.TimeSpan::FromHours(int32)
    IL_02f9:  call       instance [System.Runtime]System.DateTimeOffset [System.Runtime]System.DateTimeOffset::ToOffset([System.Runtime]System.TimeSpan)
    IL_02fe:  box        [System.Runtime]System.DateTimeOffset
    IL_0303:  stelem.ref
    IL_0304:  dup
    IL_0305:  ldc.i4.3
    IL_0306:  ldloc.0
    IL_0307:  ldfld      [System.Runtime]System.DateTimeOffset Program/'<>c__DisplayClass0_0'::abroad
    IL_030c:  ldloc.0
    IL_030d:  ldfld      [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_0312:  call       [System.Runtime]System.DateTimeOffset [System.Runtime]System.DateTimeOffset::op_Implicit([System.Runtime]System.DateTime)
    IL_0317:  call       bool [System.Runtime]System.DateTimeOffset::op_LessThan([System.Runtime]System.DateTimeOffset,
                                                                                 [System.Runtime]System.DateTimeOffset)
    IL_031c:  box        [System.Runtime]System.Boolean
    IL_0321:  stelem.ref
    IL_0322:  dup
    IL_0323:  ldc.i4.4
    IL_0324:  ldloc.0
    IL_0325:  ldflda     [System.Runtime]System.DateTimeOffset Program/'<>c__DisplayClass0_0'::abroad
    IL_032a:  ldc.r8     2
    IL_0333:  call       instance [System.Runtime]System.DateTimeOffset [System.Runtime]System.DateTimeOffset::AddSeconds(float64)
    IL_0338:  stloc.s    V_15
    IL_033a:  ldloca.s   V_15
    IL_033c:  call       instance int32 [System.Runtime]System.DateTimeOffset::get_Year()
    IL_0341:  box        [System.Runtime]System.Int32
    IL_0346:  stelem.ref
    IL_0347:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_034c:  nop
    IL_034d:  ldc.i4.3
    IL_034e:  newarr     [System.Runtime]System.Object
    IL_0353:  dup
    IL_0354:  ldc.i4.0
    IL_0355:  ldc.i8     0x18bcfe5687b
    IL_035e:  call       [System.Runtime]System.DateTimeOffset [System.Runtime]System.DateTimeOffset::FromUnixTimeMilliseconds(int64)
    IL_0363:  stloc.s    V_15
    IL_0365:  ldloca.s   V_15
    IL_0367:  ldstr      "o"
    IL_036c:  call       instance string [System.Runtime]System.DateTimeOffset::ToString(string)
    IL_0371:  stelem.ref
    IL_0372:  dup
    IL_0373:  ldc.i4.1
    IL_0374:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<[System.Runtime]System.DateTime>()
    IL_0379:  box        [System.Runtime]System.Int32
    IL_037e:  stelem.ref
    IL_037f:  dup
    IL_0380:  ldc.i4.2
    IL_0381:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<[System.Runtime]System.DateOnly>()
    IL_0386:  box        [System.Runtime]System.Int32
    IL_038b:  stelem.ref
    IL_038c:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_0391:  nop
    IL_0392:  ldc.i4.1
    IL_0393:  newarr     [System.Runtime]System.Object
    IL_0398:  dup
    IL_0399:  ldc.i4.0
    IL_039a:  ldc.i4.0
    IL_039b:  ldc.i4     0xbb8
    IL_03a0:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32,
                                                                                                                                    int32)
    IL_03a5:  ldsfld     [System.Runtime]System.Func`2<int32,[System.Runtime]System.DateOnly> Program/'<>c'::'<>9__0_0'
    IL_03aa:  dup
    IL_03ab:  brtrue.s   IL_03c4

    IL_03ad:  pop
    IL_03ae:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03b3:  ldftn      instance [System.Runtime]System.DateOnly Program/'<>c'::'<<Main>$>b__0_0'(int32)
    IL_03b9:  newobj     instance void [System.Runtime]System.Func`2<int32,[System.Runtime]System.DateOnly>::.ctor(object,
                                                                                                                   native int)
    IL_03be:  dup
    IL_03bf:  stsfld     [System.Runtime]System.Func`2<int32,[System.Runtime]System.DateOnly> Program/'<>c'::'<>9__0_0'
    IL_03c4:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<int32,[System.Runtime]System.DateOnly>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                          [System.Runtime]System.Func`2<!!0,!!1>)
    IL_03c9:  ldsfld     [System.Runtime]System.Func`2<[System.Runtime]System.DateOnly,int32> Program/'<>c'::'<>9__0_1'
    IL_03ce:  dup
    IL_03cf:  brtrue.s   IL_03e8

    IL_03d1:  pop
    IL_03d2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03d7:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_1'([System.Runtime]System.DateOnly)
    IL_03dd:  newobj     instance void [System.Runtime]System.Func`2<[System.Runtime]System.DateOnly,int32>::.ctor(object,
                                                                                                                   native int)
    IL_03e2:  dup
    IL_03e3:  stsfld     [System.Runtime]System.Func`2<[System.Runtime]System.DateOnly,int32> Program/'<>c'::'<>9__0_1'
    IL_03e8:  call       int32 [System.Linq]System.Linq.Enumerable::Sum<[System.Runtime]System.DateOnly>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                         [System.Runtime]System.Func`2<!!0,int32>)
    IL_03ed:  box        [System.Runtime]System.Int32
    IL_03f2:  stelem.ref
    IL_03f3:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_03f8:  nop
    IL_03f9:  ldc.i4.4
    IL_03fa:  newarr     [System.Runtime]System.Object
    IL_03ff:  dup
    IL_0400:  ldc.i4.0
    IL_0401:  ldc.i4.s   22
    IL_0403:  ldc.i4.s   30
    IL_0405:  newobj     instance void [System.Runtime]System.TimeOnly::.ctor(int32,
                                                                              int32)
    IL_040a:  stloc.s    V_16
    IL_040c:  ldloca.s   V_16
    IL_040e:  ldc.r8     5
    IL_0417:  ldloca.s   V_1
    IL_0419:  call       instance [System.Runtime]System.TimeOnly [System.Runtime]System.TimeOnly::AddHours(float64,
                                                                                                            int32&)
    IL_041e:  box        [System.Runtime]System.TimeOnly
    IL_0423:  stelem.ref
    IL_0424:  dup
    IL_0425:  ldc.i4.1
    IL_0426:  ldloc.1
    IL_0427:  box        [System.Runtime]System.Int32
    IL_042c:  stelem.ref
    IL_042d:  dup
    IL_042e:  ldc.i4.2
    IL_042f:  ldc.i4.1
    IL_0430:  ldc.i4.0
    IL_0431:  newobj     instance void [System.Runtime]System.TimeOnly::.ctor(int32,
                                                                              int32)
    IL_0436:  ldc.i4.s   23
    IL_0438:  ldc.i4.0
    IL_0439:  newobj     instance void [System.Runtime]System.TimeOnly::.ctor(int32,
                                                                              int32)
    IL_043e:  call       [System.Runtime]System.TimeSpan [System.Runtime]System.TimeOnly::op_Subtraction([System.Runtime]System.TimeOnly,
                                                                                                         [System.Runtime]System.TimeOnly)
    IL_0443:  box        [System.Runtime]System.TimeSpan
    IL_0448:  stelem.ref
    IL_0449:  dup
    IL_044a:  ldc.i4.3
    IL_044b:  ldc.i4.0
    IL_044c:  ldc.i4.5
    IL_044d:  newobj     instance void [System.Runtime]System.TimeOnly::.ctor(int32,
                                                                              int32)
    IL_0452:  stloc.s    V_16
    IL_0454:  ldloca.s   V_16
    IL_0456:  ldc.i4.s   23
    IL_0458:  ldc.i4.0
    IL_0459:  newobj     instance void [System.Runtime]System.TimeOnly::.ctor(int32,
                                                                              int32)
    IL_045e:  ldc.i4.1
    IL_045f:  ldc.i4.0
    IL_0460:  newobj     instance void [System.Runtime]System.TimeOnly::.ctor(int32,
                                                                              int32)
    IL_0465:  call       instance bool [System.Runtime]System.TimeOnly::IsBetween([System.Runtime]System.TimeOnly,
                                                                                  [System.Runtime]System.TimeOnly)
    IL_046a:  box        [System.Runtime]System.Boolean
    IL_046f:  stelem.ref
    IL_0470:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_0475:  nop
    IL_0476:  ldc.i4.4
    IL_0477:  newarr     [System.Runtime]System.Object
    IL_047c:  dup
    IL_047d:  ldc.i4.0
    IL_047e:  ldc.i4     0x76c
    IL_0483:  call       bool [System.Runtime]System.DateTime::IsLeapYear(int32)
    IL_0488:  box        [System.Runtime]System.Boolean
    IL_048d:  stelem.ref
    IL_048e:  dup
    IL_048f:  ldc.i4.1
    IL_0490:  ldc.i4     0x7e7
    IL_0495:  ldc.i4.8
    IL_0496:  call       int32 [System.Runtime]System.DateTime::DaysInMonth(int32,
                                                                            int32)
    IL_049b:  box        [System.Runtime]System.Int32
    IL_04a0:  stelem.ref
    IL_04a1:  dup
    IL_04a2:  ldc.i4.2
    IL_04a3:  ldc.i4     0x7e7
    IL_04a8:  ldc.i4.1
    IL_04a9:  ldc.i4.s   31
    IL_04ab:  newobj     instance void [System.Runtime]System.DateOnly::.ctor(int32,
                                                                              int32,
                                                                              int32)
    IL_04b0:  stloc.s    V_17
    IL_04b2:  ldloca.s   V_17
    IL_04b4:  ldc.i4.1
    IL_04b5:  call       instance [System.Runtime]System.DateOnly [System.Runtime]System.DateOnly::AddMonths(int32)
    IL_04ba:  box        [System.Runtime]System.DateOnly
    IL_04bf:  stelem.ref
    IL_04c0:  dup
    IL_04c1:  ldc.i4.3
    IL_04c2:  call       [System.Runtime]System.DateTime [System.Runtime]System.DateTime::get_Now()
    IL_04c7:  ldloc.0
    IL_04c8:  ldfld      [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_04cd:  call       bool [System.Runtime]System.DateTime::op_GreaterThan([System.Runtime]System.DateTime,
                                                                              [System.Runtime]System.DateTime)
    IL_04d2:  box        [System.Runtime]System.Boolean
    IL_04d7:  stelem.ref
    IL_04d8:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_04dd:  nop
    IL_04de:  ldc.i4.4
    IL_04df:  newarr     [System.Runtime]System.Object
    IL_04e4:  dup
    IL_04e5:  ldc.i4.0
    IL_04e6:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_2'
    IL_04eb:  dup
    IL_04ec:  brtrue.s   IL_0505

    IL_04ee:  pop
    IL_04ef:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04f4:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_2'()
    IL_04fa:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_04ff:  dup
    IL_0500:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_2'
    IL_0505:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_050a:  stelem.ref
    IL_050b:  dup
    IL_050c:  ldc.i4.1
    IL_050d:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_3'
    IL_0512:  dup
    IL_0513:  brtrue.s   IL_052c

    IL_0515:  pop
    IL_0516:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_051b:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_3'()
    IL_0521:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0526:  dup
    IL_0527:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_3'
    IL_052c:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_0531:  stelem.ref
    IL_0532:  dup
    IL_0533:  ldc.i4.2
    IL_0534:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_4'
    IL_0539:  dup
    IL_053a:  brtrue.s   IL_0553

    IL_053c:  pop
    IL_053d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0542:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_4'()
    IL_0548:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_054d:  dup
    IL_054e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_4'
    IL_0553:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_0558:  stelem.ref
    IL_0559:  dup
    IL_055a:  ldc.i4.3
    IL_055b:  ldloc.0
    IL_055c:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__5'()
    IL_0562:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0567:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_056c:  stelem.ref
    IL_056d:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_0572:  nop
    IL_0573:  ldc.i4.s   13
    IL_0575:  newarr     [System.Runtime]System.String
    IL_057a:  dup
    IL_057b:  ldc.i4.0
    IL_057c:  ldstr      "2024-03-05"
    IL_0581:  stelem.ref
    IL_0582:  dup
    IL_0583:  ldc.i4.1
    IL_0584:  ldstr      "2024-03-05T06:07:08.25Z"
    IL_0589:  stelem.ref
    IL_058a:  dup
    IL_058b:  ldc.i4.2
    IL_058c:  ldstr      "2024-03-05 06:07+02:00"
    IL_0591:  stelem.ref
    IL_0592:  dup
    IL_0593:  ldc.i4.3
    IL_0594:  ldstr      "3/5/2024 6:07 PM"
    IL_0599:  stelem.ref
    IL_059a:  dup
    IL_059b:  ldc.i4.4
    IL_059c:  ldstr      "5 March 2024"
    IL_05a1:  stelem.ref
    IL_05a2:  dup
    IL_05a3:  ldc.i4.5
    IL_05a4:  ldstr      "Mar 5, 2024 12:30 AM"
    IL_05a9:  stelem.ref
    IL_05aa:  dup
    IL_05ab:  ldc.i4.6
    IL_05ac:  ldstr      "Tue, 05 Mar 2024 06:07:08 GMT"
    IL_05b1:  stelem.ref
    IL_05b2:  dup
    IL_05b3:  ldc.i4.7
    IL_05b4:  ldstr      "Wed, 05 Mar 2024 06:07:08 GMT"
    IL_05b9:  stelem.ref
    IL_05ba:  dup
    IL_05bb:  ldc.i4.8
    IL_05bc:  ldstr      "2024-02-30"
    IL_05c1:  stelem.ref
    IL_05c2:  dup
    IL_05c3:  ldc.i4.s   9
    IL_05c5:  ldstr      "2024-13-01"
    IL_05ca:  stelem.ref
    IL_05cb:  dup
    IL_05cc:  ldc.i4.s   10
    IL_05ce:  ldstr      "2024-03-05 25:00"
    IL_05d3:  stelem.ref
    IL_05d4:  dup
    IL_05d5:  ldc.i4.s   11
    IL_05d7:  ldstr      "tomorrow"
    IL_05dc:  stelem.ref
    IL_05dd:  dup
    IL_05de:  ldc.i4.s   12
    IL_05e0:  ldstr      ""
    IL_05e5:  stelem.ref
    IL_05e6:  stloc.2
    IL_05e7:  nop
    IL_05e8:  ldloc.2
    IL_05e9:  stloc.s    V_18
    IL_05eb:  ldc.i4.0
    IL_05ec:  stloc.s    V_19
    IL_05ee:  br.s       IL_064a

    IL_05f0:  newobj     instance void Program/'<>c__DisplayClass0_2'::.ctor()
    IL_05f5:  stloc.s    V_20
    IL_05f7:  ldloc.s    V_20
    IL_05f9:  ldloc.s    V_18
    IL_05fb:  ldloc.s    V_19
    IL_05fd:  ldelem.ref
    IL_05fe:  stfld      string Program/'<>c__DisplayClass0_2'::text
    IL_0603:  ldc.i4.3
    IL_0604:  newarr     [System.Runtime]System.Object
    IL_0609:  dup
    IL_060a:  ldc.i4.0
    IL_060b:  ldloc.s    V_20
    IL_060d:  ldftn      instance object Program/'<>c__DisplayClass0_2'::'<<Main>$>b__16'()
    IL_0613:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0618:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_061d:  stelem.ref
    IL_061e:  dup
    IL_061f:  ldc.i4.1
    IL_0620:  ldloc.s    V_20
    IL_0622:  ldfld      string Program/'<>c__DisplayClass0_2'::text
    IL_0627:  ldloca.s   V_21
    IL_0629:  call       bool [System.Runtime]System.DateTimeOffset::TryParse(string,
                                                                              [System.Runtime]System.DateTimeOffset&)
    IL_062e:  box        [System.Runtime]System.Boolean
    IL_0633:  stelem.ref
    IL_0634:  dup
    IL_0635:  ldc.i4.2
    IL_0636:  ldloc.s    V_21
    IL_0638:  box        [System.Runtime]System.DateTimeOffset
    IL_063d:  stelem.ref
    IL_063e:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_0643:  nop
    IL_0644:  ldloc.s    V_19
    IL_0646:  ldc.i4.1
    IL_0647:  add
    IL_0648:  stloc.s    V_19
    IL_064a:  ldloc.s    V_19
    IL_064c:  ldloc.s    V_18
    IL_064e:  ldlen
    IL_064f:  conv.i4
    IL_0650:  blt.s      IL_05f0

    IL_0652:  ldc.i4.2
    IL_0653:  newarr     [System.Runtime]System.Object
    IL_0658:  dup
    IL_0659:  ldc.i4.0
    IL_065a:  ldstr      "05.03.49 7h"
    IL_065f:  ldstr      "dd.MM.yy H'h'"
    IL_0664:  ldnull
    IL_0665:  call       [System.Runtime]System.DateTime [System.Runtime]System.DateTime::ParseExact(string,
                                                                                                     string,
                                                                                                     [System.Runtime]System.IFormatProvider)
    IL_066a:  box        [System.Runtime]System.DateTime
    IL_066f:  stelem.ref
    IL_0670:  dup
    IL_0671:  ldc.i4.1
    IL_0672:  ldloc.0
    IL_0673:  ldflda     [System.Runtime]System.DateTime Program/'<>c__DisplayClass0_0'::launch
    IL_0678:  ldstr      "o"
    IL_067d:  call       instance string [System.Runtime]System.DateTime::ToString(string)
    IL_0682:  ldnull
    IL_0683:  ldc.i4     0x80
    IL_0688:  call       [System.Runtime]System.DateTime [System.Runtime]System.DateTime::Parse(string,
                                                                                                [System.Runtime]System.IFormatProvider,
                                                                                                [System.Runtime]System.Globalization.DateTimeStyles)
    IL_068d:  stloc.s    V_14
    IL_068f:  ldloca.s   V_14
    IL_0691:  call       instance [System.Runtime]System.DateTimeKind [System.Runtime]System.DateTime::get_Kind()
    IL_0696:  box        [System.Runtime]System.DateTimeKind
    IL_069b:  stelem.ref
    IL_069c:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_06a1:  nop
    IL_06a2:  ldc.i4.2
    IL_06a3:  newarr     [System.Runtime]System.Object
    IL_06a8:  dup
    IL_06a9:  ldc.i4.0
    IL_06aa:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_6'
    IL_06af:  dup
    IL_06b0:  brtrue.s   IL_06c9

    IL_06b2:  pop
    IL_06b3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06b8:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_6'()
    IL_06be:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_06c3:  dup
    IL_06c4:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_6'
    IL_06c9:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_06ce:  stelem.ref
    IL_06cf:  dup
    IL_06d0:  ldc.i4.1
    IL_06d1:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_7'
    IL_06d6:  dup
    IL_06d7:  brtrue.s   IL_06f0

    IL_06d9:  pop
    IL_06da:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06df:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_7'()
    IL_06e5:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_06ea:  dup
    IL_06eb:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_7'
    IL_06f0:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_06f5:  stelem.ref
    IL_06f6:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_06fb:  nop
    IL_06fc:  ldc.i4.4
    IL_06fd:  newarr     [System.Runtime]System.Object
    IL_0702:  dup
    IL_0703:  ldc.i4.0
    IL_0704:  ldstr      "2024-03-05"
    IL_0709:  call       [System.Runtime]System.DateOnly [System.Runtime]System.DateOnly::Parse(string)
    IL_070e:  box        [System.Runtime]System.DateOnly
    IL_0713:  stelem.ref
    IL_0714:  dup
    IL_0715:  ldc.i4.1
    IL_0716:  ldstr      "18:45"
    IL_071b:  call       [System.Runtime]System.TimeOnly [System.Runtime]System.TimeOnly::Parse(string)
    IL_0720:  box        [System.Runtime]System.TimeOnly
    IL_0725:  stelem.ref
    IL_0726:  dup
    IL_0727:  ldc.i4.2
    IL_0728:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_8'
    IL_072d:  dup
    IL_072e:  brtrue.s   IL_0747

    IL_0730:  pop
    IL_0731:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0736:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_8'()
    IL_073c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0741:  dup
    IL_0742:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_8'
    IL_0747:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_074c:  stelem.ref
    IL_074d:  dup
    IL_074e:  ldc.i4.3
    IL_074f:  ldstr      "2020-01-02"
    IL_0754:  call       [System.Runtime]System.DateTime [System.Runtime]System.Convert::ToDateTime(string)
    IL_0759:  box        [System.Runtime]System.DateTime
    IL_075e:  stelem.ref
    IL_075f:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_0764:  nop
    IL_0765:  ldstr      "00112233-4455-4677-8899-AABBCCDDEEFF"
    IL_076a:  call       [System.Runtime]System.Guid [System.Runtime]System.Guid::Parse(string)
    IL_076f:  stloc.3
    IL_0770:  ldc.i4.5
    IL_0771:  newarr     [System.Runtime]System.Object
    IL_0776:  dup
    IL_0777:  ldc.i4.0
    IL_0778:  ldloc.3
    IL_0779:  box        [System.Runtime]System.Guid
    IL_077e:  stelem.ref
    IL_077f:  dup
    IL_0780:  ldc.i4.1
    IL_0781:  ldloca.s   V_22
    IL_0783:  ldc.i4.2
    IL_0784:  ldc.i4.3
    IL_0785:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_078a:  ldloca.s   V_22
    IL_078c:  ldloc.3
    IL_078d:  ldstr      "N"
    IL_0792:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Guid>(!!0,
                                                                                                                                                                      string)
    IL_0797:  nop
    IL_0798:  ldloca.s   V_22
    IL_079a:  ldstr      " "
    IL_079f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_07a4:  nop
    IL_07a5:  ldloca.s   V_22
    IL_07a7:  ldloc.3
    IL_07a8:  ldstr      "B"
    IL_07ad:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Guid>(!!0,
                                                                                                                                                                      string)
    IL_07b2:  nop
    IL_07b3:  ldloca.s   V_22
    IL_07b5:  ldstr      " "
    IL_07ba:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_07bf:  nop
    IL_07c0:  ldloca.s   V_22
    IL_07c2:  ldloc.3
    IL_07c3:  ldstr      "X"
    IL_07c8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Guid>(!!0,
                                                                                                                                                                      string)
    IL_07cd:  nop
    IL_07ce:  ldloca.s   V_22
    IL_07d0:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_07d5:  stelem.ref
    IL_07d6:  dup
    IL_07d7:  ldc.i4.2
    IL_07d8:  ldloca.s   V_3
    IL_07da:  call       instance uint8[] [System.Runtime]System.Guid::ToByteArray()
    IL_07df:  call       string [System.Runtime]System.Convert::ToHexString(uint8[])
    IL_07e4:  stelem.ref
    IL_07e5:  dup
    IL_07e6:  ldc.i4.3
    IL_07e7:  ldloca.s   V_3
    IL_07e9:  call       instance uint8[] [System.Runtime]System.Guid::ToByteArray()
    IL_07ee:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
    IL_07f3:  ldc.i4.1
    IL_07f4:  newobj     instance void [System.Runtime]System.Guid::.ctor([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                          bool)
    IL_07f9:  box        [System.Runtime]System.Guid
    IL_07fe:  stelem.ref
    IL_07ff:  dup
    IL_0800:  ldc.i4.4
    IL_0801:  ldloca.s   V_3
    IL_0803:  constrained. [System.Runtime]System.Guid
    IL_0809:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_080e:  box        [System.Runtime]System.Int32
    IL_0813:  stelem.ref
    IL_0814:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_0819:  nop
    IL_081a:  ldc.i4.6
    IL_081b:  newarr     [System.Runtime]System.Object
    IL_0820:  dup
    IL_0821:  ldc.i4.0
    IL_0822:  ldloca.s   V_3
    IL_0824:  ldsfld     [System.Runtime]System.Guid [System.Runtime]System.Guid::Empty
    IL_0829:  call       instance int32 [System.Runtime]System.Guid::CompareTo([System.Runtime]System.Guid)
    IL_082e:  box        [System.Runtime]System.Int32
    IL_0833:  stelem.ref
    IL_0834:  dup
    IL_0835:  ldc.i4.1
    IL_0836:  ldloca.s   V_3
    IL_0838:  call       instance int32 [System.Runtime]System.Guid::get_Version()
    IL_083d:  box        [System.Runtime]System.Int32
    IL_0842:  stelem.ref
    IL_0843:  dup
    IL_0844:  ldc.i4.2
    IL_0845:  call       [System.Runtime]System.Guid [System.Runtime]System.Guid::NewGuid()
    IL_084a:  stloc.s    V_23
    IL_084c:  ldloca.s   V_23
    IL_084e:  call       instance int32 [System.Runtime]System.Guid::get_Version()
    IL_0853:  box        [System.Runtime]System.Int32
    IL_0858:  stelem.ref
    IL_0859:  dup
    IL_085a:  ldc.i4.3
    IL_085b:  call       [System.Runtime]System.Guid [System.Runtime]System.Guid::NewGuid()
    IL_0860:  call       [System.Runtime]System.Guid [System.Runtime]System.Guid::NewGuid()
    IL_0865:  call       bool [System.Runtime]System.Guid::op_Equality([System.Runtime]System.Guid,
                                                                       [System.Runtime]System.Guid)
    IL_086a:  box        [System.Runtime]System.Boolean
    IL_086f:  stelem.ref
    IL_0870:  dup
    IL_0871:  ldc.i4.4
    IL_0872:  ldloca.s   V_24
    IL_0874:  ldc.i4.0
    IL_0875:  ldc.i4.1
    IL_0876:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_087b:  ldloca.s   V_24
    IL_087d:  ldloc.3
    IL_087e:  ldstr      "P"
    IL_0883:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Guid>(!!0,
                                                                                                                                                                      string)
    IL_0888:  nop
    IL_0889:  ldloca.s   V_24
    IL_088b:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0890:  ldloca.s   V_4
    IL_0892:  call       bool [System.Runtime]System.Guid::TryParse(string,
                                                                    [System.Runtime]System.Guid&)
    IL_0897:  box        [System.Runtime]System.Boolean
    IL_089c:  stelem.ref
    IL_089d:  dup
    IL_089e:  ldc.i4.5
    IL_089f:  ldloc.s    V_4
    IL_08a1:  ldloc.3
    IL_08a2:  call       bool [System.Runtime]System.Guid::op_Equality([System.Runtime]System.Guid,
                                                                       [System.Runtime]System.Guid)
    IL_08a7:  box        [System.Runtime]System.Boolean
    IL_08ac:  stelem.ref
    IL_08ad:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_08b2:  nop
    IL_08b3:  ldc.i4.5
    IL_08b4:  newarr     [System.Runtime]System.Object
    IL_08b9:  dup
    IL_08ba:  ldc.i4.0
    IL_08bb:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_9'
    IL_08c0:  dup
    IL_08c1:  brtrue.s   IL_08da

    IL_08c3:  pop
    IL_08c4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_08c9:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_9'()
    IL_08cf:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_08d4:  dup
    IL_08d5:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_9'
    IL_08da:  call       object Program::'<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object>)
    IL_08df:  stelem.ref
    IL_08e0:  dup
    IL_08e1:  ldc.i4.1
    IL_08e2:  ldc.i4.1
    IL_08e3:  ldc.i4.2
    IL_08e4:  ldc.i4.3
    IL_08e5:  newobj     instance void [System.Runtime]System.Version::.ctor(int32,
                                                                             int32,
                                                                             int32)
    IL_08ea:  stelem.ref
    IL_08eb:  dup
    IL_08ec:  ldc.i4.2
    IL_08ed:  ldstr      "1.10"
    IL_08f2:  call       [System.Runtime]System.Version [System.Runtime]System.Version::Parse(string)
    IL_08f7:  ldstr      "1.9.9"
    IL_08fc:  newobj     instance void [System.Runtime]System.Version::.ctor(string)
    IL_0901:  call       bool [System.Runtime]System.Version::op_GreaterThan([System.Runtime]System.Version,
                                                                             [System.Runtime]System.Version)
    IL_0906:  box        [System.Runtime]System.Boolean
    IL_090b:  stelem.ref
    IL_090c:  dup
    IL_090d:  ldc.i4.3
    IL_090e:  ldc.i4.1
    IL_090f:  ldc.i4.2
    IL_0910:  newobj     instance void [System.Runtime]System.Version::.ctor(int32,
                                                                             int32)
    IL_0915:  call       instance int32 [System.Runtime]System.Version::get_Build()
    IL_091a:  box        [System.Runtime]System.Int32
    IL_091f:  stelem.ref
    IL_0920:  dup
    IL_0921:  ldc.i4.4
    IL_0922:  call       [System.Runtime]System.Version [System.Runtime]System.Environment::get_Version()
    IL_0927:  callvirt   instance int32 [System.Runtime]System.Version::get_Major()
    IL_092c:  box        [System.Runtime]System.Int32
    IL_0931:  stelem.ref
    IL_0932:  call       void Program::'<<Main>$>g__Show|0_10'(object[])
    IL_0937:  nop
    IL_0938:  nop
    IL_0939:  nop
    IL_093a:  ret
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
    IL_0010:  nop
    IL_0011:  ret
  } // end of method Program::'<<Main>$>g__Show|0_10'

  .method assembly hidebysig static object 
          '<<Main>$>g__Try|0_11'([System.Runtime]System.Func`1<object> compute) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    .locals init (object V_0,
             [System.Runtime]System.Exception V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2)
    IL_0000:  nop
    .try
    {
      IL_0001:  nop
      IL_0002:  ldarg.0
      IL_0003:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
      IL_0008:  stloc.0
      IL_0009:  leave.s    IL_0068

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_000b:  stloc.1
      IL_000c:  nop
      IL_000d:  ldloca.s   V_2
      IL_000f:  ldc.i4.4
      IL_0010:  ldc.i4.2
      IL_0011:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0016:  ldloca.s   V_2
      IL_0018:  ldstr      "["
      IL_001d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0022:  nop
      IL_0023:  ldloca.s   V_2
      IL_0025:  ldloc.1
      IL_0026:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_002b:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_0030:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0035:  nop
      IL_0036:  ldloca.s   V_2
      IL_0038:  ldstr      ": "
      IL_003d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0042:  nop
      IL_0043:  ldloca.s   V_2
      IL_0045:  ldloc.1
      IL_0046:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_004b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0050:  nop
      IL_0051:  ldloca.s   V_2
      IL_0053:  ldstr      "]"
      IL_0058:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_005d:  nop
      IL_005e:  ldloca.s   V_2
      IL_0060:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0065:  stloc.0
      IL_0066:  leave.s    IL_0068

    }  // end handler
    IL_0068:  ldloc.0
    IL_0069:  ret
  } // end of method Program::'<<Main>$>g__Try|0_11'

} // end of class Program
