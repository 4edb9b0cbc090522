// Generated from dependent-handles.cs. Do not edit.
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
.assembly extern System.Linq
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'dependent-handles'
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
.module 'dependent-handles.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private auto ansi beforefieldinit Link
       extends [System.Runtime]System.Object
{
  .field public object Target
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Link::.ctor

} // end of class Link

.class private auto ansi beforefieldinit Phoenix
       extends [System.Runtime]System.Object
{
  .field public static class Phoenix Risen
  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    .maxstack  1
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  stsfld     class Phoenix Phoenix::Risen
      IL_0006:  leave.s    IL_000f

    }  // end .try
    finally
    {
      IL_0008:  ldarg.0
      IL_0009:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_000e:  endfinally
    }  // end handler
    IL_000f:  ret
  } // end of method Phoenix::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Phoenix::.ctor

} // end of class Phoenix

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Action '<>9__6_0'
    .field public static [System.Runtime]System.Action '<>9__6_1'
    .field public static [System.Runtime]System.Func`1<object> '<>9__6_2'
    .field public static [System.Runtime]System.Func`1<object> '<>9__6_3'
    .field public static [System.Runtime]System.Func`1<object> '<>9__6_4'
    .field public static [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2/CreateValueCallback<string,object> '<>9__6_14'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 03 00 00 00 00 01 00 00 00 ) 
    .field public static [System.Runtime]System.Func`2<string,object> '<>9__6_15'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 03 00 00 00 00 01 00 00 00 ) 
    .field public static [System.Runtime]System.Func`3<string,int32,object> '<>9__6_16'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 03 00 00 00 00 01 00 00 00 ) 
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
            '<Main>b__6_0'() cil managed
    {
      .maxstack  5
      .locals init (object V_0,
               int32 V_1,
               object V_2)
      IL_0000:  newobj     instance void [System.Runtime]System.Object::.ctor()
      IL_0005:  dup
      IL_0006:  stsfld     object Program::key
      IL_000b:  newobj     instance void Link::.ctor()
      IL_0010:  dup
      IL_0011:  ldsfld     object Program::key
      IL_0016:  stfld      object Link::Target
      IL_001b:  newobj     instance void [System.Runtime]System.Runtime.DependentHandle::.ctor(object,
                                                                                               object)
      IL_0020:  stsfld     [System.Runtime]System.Runtime.DependentHandle Program::handle
      IL_0025:  ldnull
      IL_0026:  stloc.0
      IL_0027:  ldc.i4.0
      IL_0028:  stloc.1
      IL_0029:  br.s       IL_005a

      IL_002b:  ldloc.1
      IL_002c:  ldc.i4.s   49
      IL_002e:  beq.s      IL_0037

      IL_0030:  newobj     instance void [System.Runtime]System.Object::.ctor()
      IL_0035:  br.s       IL_003c

      IL_0037:  ldsfld     object Program::key
      IL_003c:  stloc.2
      IL_003d:  ldsfld     [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Link> Program::table
      IL_0042:  ldloc.2
      IL_0043:  newobj     instance void Link::.ctor()
      IL_0048:  dup
      IL_0049:  ldloc.0
      IL_004a:  stfld      object Link::Target
      IL_004f:  callvirt   instance void [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Link>::Add(!0,
                                                                                                                                        !1)
      IL_0054:  ldloc.2
      IL_0055:  stloc.0
      IL_0056:  ldloc.1
      IL_0057:  ldc.i4.1
      IL_0058:  add
      IL_0059:  stloc.1
      IL_005a:  ldloc.1
      IL_005b:  ldc.i4.s   50
      IL_005d:  blt.s      IL_002b

      IL_005f:  ret
    } // end of method '<>c'::'<Main>b__6_0'

    .method assembly hidebysig instance void 
            '<Main>b__6_1'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void Phoenix::.ctor()
      IL_0005:  newobj     instance void [System.Runtime]System.Object::.ctor()
      IL_000a:  newobj     instance void [System.Runtime]System.Runtime.DependentHandle::.ctor(object,
                                                                                               object)
      IL_000f:  stsfld     [System.Runtime]System.Runtime.DependentHandle Program::handle
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__6_1'

    .method assembly hidebysig instance object 
            '<Main>b__6_2'() cil managed
    {
      .maxstack  3
      .locals init (object V_0)
      IL_0000:  ldsflda    [System.Runtime]System.Runtime.DependentHandle Program::handle
      IL_0005:  ldsfld     [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Link> Program::table
      IL_000a:  dup
      IL_000b:  stloc.0
      IL_000c:  call       instance void [System.Runtime]System.Runtime.DependentHandle::set_Target(object)
      IL_0011:  ldloc.0
      IL_0012:  ret
    } // end of method '<>c'::'<Main>b__6_2'

    .method assembly hidebysig instance object 
            '<Main>b__6_3'() cil managed
    {
      .maxstack  8
      IL_0000:  ldsflda    [System.Runtime]System.Runtime.DependentHandle Program::handle
      IL_0005:  call       instance bool [System.Runtime]System.Runtime.DependentHandle::get_IsAllocated()
      IL_000a:  box        [System.Runtime]System.Boolean
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__6_3'

    .method assembly hidebysig instance object 
            '<Main>b__6_4'() cil managed
    {
      .maxstack  8
      IL_0000:  ldsflda    [System.Runtime]System.Runtime.DependentHandle Program::handle
      IL_0005:  call       instance object [System.Runtime]System.Runtime.DependentHandle::get_Target()
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__6_4'

    .method assembly hidebysig instance object 
            '<Main>b__6_14'(string _) cil managed
    {
      .param [1]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      .maxstack  8
      IL_0000:  ldc.i4.5
      IL_0001:  box        [System.Runtime]System.Int32
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__6_14'

    .method assembly hidebysig instance object 
            '<Main>b__6_15'(string k) cil managed
    {
      .param [1]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      .maxstack  2
      .locals init (int32 V_0)
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.7
      IL_0002:  stloc.0
      IL_0003:  ldloca.s   V_0
      IL_0005:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_000a:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__6_15'

    .method assembly hidebysig instance object 
            '<Main>b__6_16'(string k,
                            int32 n) cil managed
    {
      .param [1]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarga.s   n
      IL_0003:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_0008:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_000d:  ret
    } // end of method '<>c'::'<Main>b__6_16'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass4_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public string when
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass4_0'::.ctor

    .method assembly hidebysig instance void 
            '<Show>b__0'() cil managed
    {
      .maxstack  3
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.s   31
      IL_0004:  ldc.i4.4
      IL_0005:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_000a:  ldloca.s   V_0
      IL_000c:  ldarg.0
      IL_000d:  ldfld      string Program/'<>c__DisplayClass4_0'::when
      IL_0012:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0017:  ldloca.s   V_0
      IL_0019:  ldstr      ": target "
      IL_001e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0023:  ldloca.s   V_0
      IL_0025:  ldsflda    [System.Runtime]System.Runtime.DependentHandle Program::handle
      IL_002a:  call       instance object [System.Runtime]System.Runtime.DependentHandle::get_Target()
      IL_002f:  ldnull
      IL_0030:  cgt.un
      IL_0032:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_0037:  ldloca.s   V_0
      IL_0039:  ldstr      ", dependent "
      IL_003e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0043:  ldloca.s   V_0
      IL_0045:  ldsflda    [System.Runtime]System.Runtime.DependentHandle Program::handle
      IL_004a:  call       instance object [System.Runtime]System.Runtime.DependentHandle::get_Dependent()
      IL_004f:  ldnull
      IL_0050:  cgt.un
      IL_0052:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_0057:  ldloca.s   V_0
      IL_0059:  ldstr      ", entries "
      IL_005e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0063:  ldloca.s   V_0
      IL_0065:  ldsfld     [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Link> Program::table
      IL_006a:  call       int32 [System.Linq]System.Linq.Enumerable::Count<[System.Runtime]System.Collections.Generic.KeyValuePair`2<object,class Link>>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_006f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0074:  ldloca.s   V_0
      IL_0076:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_007b:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0080:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Show>b__0'

  } // end of class '<>c__DisplayClass4_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass6_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object> names
    .field public string equal
    .field public string first
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass6_0'::.ctor

    .method assembly hidebysig instance object 
            '<Main>b__5'() cil managed
    {
      .maxstack  3
      .locals init (object V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object> Program/'<>c__DisplayClass6_0'::names
      IL_0006:  ldarg.0
      IL_0007:  ldfld      string Program/'<>c__DisplayClass6_0'::equal
      IL_000c:  ldloca.s   V_0
      IL_000e:  callvirt   instance bool [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object>::TryGetValue(!0,
                                                                                                                                            !1&)
      IL_0013:  box        [System.Runtime]System.Boolean
      IL_0018:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__5'

    .method assembly hidebysig instance object 
            '<Main>b__6'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object> Program/'<>c__DisplayClass6_0'::names
      IL_0006:  ldarg.0
      IL_0007:  ldfld      string Program/'<>c__DisplayClass6_0'::first
      IL_000c:  ldc.i4.2
      IL_000d:  box        [System.Runtime]System.Int32
      IL_0012:  callvirt   instance void [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object>::Add(!0,
                                                                                                                                    !1)
      IL_0017:  ldnull
      IL_0018:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__6'

    .method assembly hidebysig instance object 
            '<Main>b__7'() cil managed
    {
      .maxstack  4
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.1
      IL_0003:  ldc.i4.2
      IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldarg.0
      IL_000c:  ldfld      [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object> Program/'<>c__DisplayClass6_0'::names
      IL_0011:  ldarg.0
      IL_0012:  ldfld      string Program/'<>c__DisplayClass6_0'::first
      IL_0017:  ldc.i4.2
      IL_0018:  box        [System.Runtime]System.Int32
      IL_001d:  callvirt   instance bool [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object>::TryAdd(!0,
                                                                                                                                       !1)
      IL_0022:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_0027:  ldloca.s   V_0
      IL_0029:  ldstr      " "
      IL_002e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0033:  ldloca.s   V_0
      IL_0035:  ldarg.0
      IL_0036:  ldfld      [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object> Program/'<>c__DisplayClass6_0'::names
      IL_003b:  ldarg.0
      IL_003c:  ldfld      string Program/'<>c__DisplayClass6_0'::equal
      IL_0041:  ldc.i4.3
      IL_0042:  box        [System.Runtime]System.Int32
      IL_0047:  callvirt   instance bool [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object>::TryAdd(!0,
                                                                                                                                       !1)
      IL_004c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_0051:  ldloca.s   V_0
      IL_0053:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0058:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__7'

    .method assembly hidebysig instance object 
            '<Main>b__8'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object> Program/'<>c__DisplayClass6_0'::names
      IL_0006:  ldarg.0
      IL_0007:  ldfld      string Program/'<>c__DisplayClass6_0'::first
      IL_000c:  ldsfld     [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2/CreateValueCallback<string,object> Program/'<>c'::'<>9__6_14'
      IL_0011:  dup
      IL_0012:  brtrue.s   IL_002b

      IL_0014:  pop
      IL_0015:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_001a:  ldftn      instance object Program/'<>c'::'<Main>b__6_14'(string)
      IL_0020:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2/CreateValueCallback<string,object>::.ctor(object,
                                                                                                                                                          native int)
      IL_0025:  dup
      IL_0026:  stsfld     [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2/CreateValueCallback<string,object> Program/'<>c'::'<>9__6_14'
      IL_002b:  callvirt   instance !1 [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object>::GetValue(!0,
                                                                                                                                       [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2/CreateValueCallback<!0,!1>)
      IL_0030:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__8'

    .method assembly hidebysig instance object 
            '<Main>b__9'() cil managed
    {
      .maxstack  5
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.2
      IL_0003:  ldc.i4.3
      IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldarg.0
      IL_000c:  ldfld      [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object> Program/'<>c__DisplayClass6_0'::names
      IL_0011:  ldstr      "b"
      IL_0016:  ldc.i4.6
      IL_0017:  box        [System.Runtime]System.Int32
      IL_001c:  callvirt   instance !1 [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object>::GetOrAdd(!0,
                                                                                                                                       !1)
      IL_0021:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<object>(!!0)
      IL_0026:  ldloca.s   V_0
      IL_0028:  ldstr      " "
      IL_002d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0032:  ldloca.s   V_0
      IL_0034:  ldarg.0
      IL_0035:  ldfld      [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object> Program/'<>c__DisplayClass6_0'::names
      IL_003a:  ldstr      "c"
      IL_003f:  ldsfld     [System.Runtime]System.Func`2<string,object> Program/'<>c'::'<>9__6_15'
      IL_0044:  dup
      IL_0045:  brtrue.s   IL_005e

      IL_0047:  pop
      IL_0048:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_004d:  ldftn      instance object Program/'<>c'::'<Main>b__6_15'(string)
      IL_0053:  newobj     instance void [System.Runtime]System.Func`2<string,object>::.ctor(object,
                                                                                             native int)
      IL_0058:  dup
      IL_0059:  stsfld     [System.Runtime]System.Func`2<string,object> Program/'<>c'::'<>9__6_15'
      IL_005e:  callvirt   instance !1 [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object>::GetOrAdd(!0,
                                                                                                                                       [System.Runtime]System.Func`2<!0,!1>)
      IL_0063:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<object>(!!0)
      IL_0068:  ldloca.s   V_0
      IL_006a:  ldstr      " "
      IL_006f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0074:  ldloca.s   V_0
      IL_0076:  ldarg.0
      IL_0077:  ldfld      [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object> Program/'<>c__DisplayClass6_0'::names
      IL_007c:  ldstr      "d"
      IL_0081:  ldsfld     [System.Runtime]System.Func`3<string,int32,object> Program/'<>c'::'<>9__6_16'
      IL_0086:  dup
      IL_0087:  brtrue.s   IL_00a0

      IL_0089:  pop
      IL_008a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_008f:  ldftn      instance object Program/'<>c'::'<Main>b__6_16'(string,
                                                                          int32)
      IL_0095:  newobj     instance void [System.Runtime]System.Func`3<string,int32,object>::.ctor(object,
                                                                                                   native int)
      IL_009a:  dup
      IL_009b:  stsfld     [System.Runtime]System.Func`3<string,int32,object> Program/'<>c'::'<>9__6_16'
      IL_00a0:  ldc.i4.8
      IL_00a1:  callvirt   instance !1 [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object>::GetOrAdd<int32>(!0,
                                                                                                                                              [System.Runtime]System.Func`3<!0,!!0,!1>,
                                                                                                                                              !!0)
      IL_00a6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<object>(!!0)
      IL_00ab:  ldloca.s   V_0
      IL_00ad:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_00b2:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__9'

    .method assembly hidebysig instance object 
            '<Main>b__10'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      " "
      IL_0005:  ldarg.0
      IL_0006:  ldfld      [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object> Program/'<>c__DisplayClass6_0'::names
      IL_000b:  call       string [System.Runtime]System.String::Join<[System.Runtime]System.Collections.Generic.KeyValuePair`2<string,object>>(string,
                                                                                                                                                [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0010:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__10'

    .method assembly hidebysig instance object 
            '<Main>b__11'() cil managed
    {
      .maxstack  4
      .locals init (object V_0,
               [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1)
      IL_0000:  ldloca.s   V_1
      IL_0002:  ldc.i4.2
      IL_0003:  ldc.i4.3
      IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0009:  ldloca.s   V_1
      IL_000b:  ldarg.0
      IL_000c:  ldfld      [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object> Program/'<>c__DisplayClass6_0'::names
      IL_0011:  ldarg.0
      IL_0012:  ldfld      string Program/'<>c__DisplayClass6_0'::first
      IL_0017:  ldloca.s   V_0
      IL_0019:  callvirt   instance bool [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object>::Remove(!0,
                                                                                                                                       !1&)
      IL_001e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_0023:  ldloca.s   V_1
      IL_0025:  ldstr      " "
      IL_002a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_002f:  ldloca.s   V_1
      IL_0031:  ldloc.0
      IL_0032:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<object>(!!0)
      IL_0037:  ldloca.s   V_1
      IL_0039:  ldstr      " "
      IL_003e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0043:  ldloca.s   V_1
      IL_0045:  ldarg.0
      IL_0046:  ldfld      [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object> Program/'<>c__DisplayClass6_0'::names
      IL_004b:  ldarg.0
      IL_004c:  ldfld      string Program/'<>c__DisplayClass6_0'::first
      IL_0051:  callvirt   instance bool [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object>::Remove(!0)
      IL_0056:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_005b:  ldloca.s   V_1
      IL_005d:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0062:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__11'

    .method assembly hidebysig instance object 
            '<Main>b__12'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object> Program/'<>c__DisplayClass6_0'::names
      IL_0006:  ldnull
      IL_0007:  callvirt   instance bool [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object>::Remove(!0)
      IL_000c:  box        [System.Runtime]System.Boolean
      IL_0011:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__12'

    .method assembly hidebysig instance object 
            '<Main>b__13'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object> Program/'<>c__DisplayClass6_0'::names
      IL_0006:  call       int32 [System.Linq]System.Linq.Enumerable::Count<[System.Runtime]System.Collections.Generic.KeyValuePair`2<string,object>>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__13'

  } // end of class '<>c__DisplayClass6_0'

  .field private static object key
  .field private static [System.Runtime]System.Runtime.DependentHandle handle
  .field private static initonly [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Link> table
  .method private hidebysig static void  Run([System.Runtime]System.Action action) cil managed noinlining
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  callvirt   instance void [System.Runtime]System.Action::Invoke()
    IL_0006:  ret
  } // end of method Program::Run

  .method private hidebysig static void  Show(string when) cil managed
  {
    .maxstack  8
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass4_0'::.ctor()
    IL_0005:  dup
    IL_0006:  ldarg.0
    IL_0007:  stfld      string Program/'<>c__DisplayClass4_0'::when
    IL_000c:  call       void [System.Runtime]System.GC::Collect()
    IL_0011:  call       void [System.Runtime]System.GC::WaitForPendingFinalizers()
    IL_0016:  ldftn      instance void Program/'<>c__DisplayClass4_0'::'<Show>b__0'()
    IL_001c:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0021:  call       void Program::Run([System.Runtime]System.Action)
    IL_0026:  ret
  } // end of method Program::Show

  .method private hidebysig static void  Try(string what,
                                             [System.Runtime]System.Func`1<object> action) cil managed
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
      IL_0012:  ldstr      ": "
      IL_0017:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_001c:  ldloca.s   V_0
      IL_001e:  ldarg.1
      IL_001f:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
      IL_0024:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<object>(!!0)
      IL_0029:  ldloca.s   V_0
      IL_002b:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0030:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0035:  leave.s    IL_008e

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_0037:  stloc.1
      IL_0038:  ldloca.s   V_2
      IL_003a:  ldc.i4.4
      IL_003b:  ldc.i4.3
      IL_003c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0041:  ldloca.s   V_2
      IL_0043:  ldarg.0
      IL_0044:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0049:  ldloca.s   V_2
      IL_004b:  ldstr      ": "
      IL_0050:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0055:  ldloca.s   V_2
      IL_0057:  ldloc.1
      IL_0058:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_005d:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_0062:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0067:  ldloca.s   V_2
      IL_0069:  ldstr      ": "
      IL_006e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0073:  ldloca.s   V_2
      IL_0075:  ldloc.1
      IL_0076:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_007b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0080:  ldloca.s   V_2
      IL_0082:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0087:  call       void [System.Console]System.Console::WriteLine(string)
      IL_008c:  leave.s    IL_008e

    }  // end handler
    IL_008e:  ret
  } // end of method Program::Try

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (class Program/'<>c__DisplayClass6_0' V_0)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass6_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__6_0'
    IL_000b:  dup
    IL_000c:  brtrue.s   IL_0025

    IL_000e:  pop
    IL_000f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0014:  ldftn      instance void Program/'<>c'::'<Main>b__6_0'()
    IL_001a:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_001f:  dup
    IL_0020:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__6_0'
    IL_0025:  call       void Program::Run([System.Runtime]System.Action)
    IL_002a:  ldstr      "key held"
    IL_002f:  call       void Program::Show(string)
    IL_0034:  ldnull
    IL_0035:  stsfld     object Program::key
    IL_003a:  ldstr      "key dropped"
    IL_003f:  call       void Program::Show(string)
    IL_0044:  ldsflda    [System.Runtime]System.Runtime.DependentHandle Program::handle
    IL_0049:  call       instance void [System.Runtime]System.Runtime.DependentHandle::Dispose()
    IL_004e:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__6_1'
    IL_0053:  dup
    IL_0054:  brtrue.s   IL_006d

    IL_0056:  pop
    IL_0057:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_005c:  ldftn      instance void Program/'<>c'::'<Main>b__6_1'()
    IL_0062:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0067:  dup
    IL_0068:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__6_1'
    IL_006d:  call       void Program::Run([System.Runtime]System.Action)
    IL_0072:  ldstr      "resurrected"
    IL_0077:  call       void Program::Show(string)
    IL_007c:  ldsflda    [System.Runtime]System.Runtime.DependentHandle Program::handle
    IL_0081:  ldnull
    IL_0082:  call       instance void [System.Runtime]System.Runtime.DependentHandle::set_Target(object)
    IL_0087:  ldstr      "target cleared"
    IL_008c:  call       void Program::Show(string)
    IL_0091:  ldstr      "setting a target"
    IL_0096:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_2'
    IL_009b:  dup
    IL_009c:  brtrue.s   IL_00b5

    IL_009e:  pop
    IL_009f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00a4:  ldftn      instance object Program/'<>c'::'<Main>b__6_2'()
    IL_00aa:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00af:  dup
    IL_00b0:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_2'
    IL_00b5:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_00ba:  ldsflda    [System.Runtime]System.Runtime.DependentHandle Program::handle
    IL_00bf:  call       instance void [System.Runtime]System.Runtime.DependentHandle::Dispose()
    IL_00c4:  ldsflda    [System.Runtime]System.Runtime.DependentHandle Program::handle
    IL_00c9:  call       instance void [System.Runtime]System.Runtime.DependentHandle::Dispose()
    IL_00ce:  ldstr      "disposed"
    IL_00d3:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_3'
    IL_00d8:  dup
    IL_00d9:  brtrue.s   IL_00f2

    IL_00db:  pop
    IL_00dc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00e1:  ldftn      instance object Program/'<>c'::'<Main>b__6_3'()
    IL_00e7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00ec:  dup
    IL_00ed:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_3'
    IL_00f2:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_00f7:  ldstr      "its target"
    IL_00fc:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_4'
    IL_0101:  dup
    IL_0102:  brtrue.s   IL_011b

    IL_0104:  pop
    IL_0105:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_010a:  ldftn      instance object Program/'<>c'::'<Main>b__6_4'()
    IL_0110:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0115:  dup
    IL_0116:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_4'
    IL_011b:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0120:  ldloc.0
    IL_0121:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object>::.ctor()
    IL_0126:  stfld      [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object> Program/'<>c__DisplayClass6_0'::names
    IL_012b:  ldloc.0
    IL_012c:  ldc.i4.s   97
    IL_012e:  ldc.i4.2
    IL_012f:  newobj     instance void [System.Runtime]System.String::.ctor(char,
                                                                            int32)
    IL_0134:  stfld      string Program/'<>c__DisplayClass6_0'::first
    IL_0139:  ldloc.0
    IL_013a:  ldc.i4.s   97
    IL_013c:  ldc.i4.2
    IL_013d:  newobj     instance void [System.Runtime]System.String::.ctor(char,
                                                                            int32)
    IL_0142:  stfld      string Program/'<>c__DisplayClass6_0'::equal
    IL_0147:  ldloc.0
    IL_0148:  ldfld      [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object> Program/'<>c__DisplayClass6_0'::names
    IL_014d:  ldloc.0
    IL_014e:  ldfld      string Program/'<>c__DisplayClass6_0'::first
    IL_0153:  ldc.i4.1
    IL_0154:  box        [System.Runtime]System.Int32
    IL_0159:  callvirt   instance void [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object>::Add(!0,
                                                                                                                                  !1)
    IL_015e:  ldstr      "an equal key"
    IL_0163:  ldloc.0
    IL_0164:  ldftn      instance object Program/'<>c__DisplayClass6_0'::'<Main>b__5'()
    IL_016a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_016f:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0174:  ldstr      "twice"
    IL_0179:  ldloc.0
    IL_017a:  ldftn      instance object Program/'<>c__DisplayClass6_0'::'<Main>b__6'()
    IL_0180:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0185:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_018a:  ldstr      "TryAdd"
    IL_018f:  ldloc.0
    IL_0190:  ldftn      instance object Program/'<>c__DisplayClass6_0'::'<Main>b__7'()
    IL_0196:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_019b:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_01a0:  ldloc.0
    IL_01a1:  ldfld      [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object> Program/'<>c__DisplayClass6_0'::names
    IL_01a6:  ldloc.0
    IL_01a7:  ldfld      string Program/'<>c__DisplayClass6_0'::first
    IL_01ac:  ldc.i4.4
    IL_01ad:  box        [System.Runtime]System.Int32
    IL_01b2:  callvirt   instance void [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object>::AddOrUpdate(!0,
                                                                                                                                          !1)
    IL_01b7:  ldstr      "updated"
    IL_01bc:  ldloc.0
    IL_01bd:  ldftn      instance object Program/'<>c__DisplayClass6_0'::'<Main>b__8'()
    IL_01c3:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01c8:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_01cd:  ldstr      "GetOrAdd"
    IL_01d2:  ldloc.0
    IL_01d3:  ldftn      instance object Program/'<>c__DisplayClass6_0'::'<Main>b__9'()
    IL_01d9:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01de:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_01e3:  ldstr      "all"
    IL_01e8:  ldloc.0
    IL_01e9:  ldftn      instance object Program/'<>c__DisplayClass6_0'::'<Main>b__10'()
    IL_01ef:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01f4:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_01f9:  ldstr      "Remove"
    IL_01fe:  ldloc.0
    IL_01ff:  ldftn      instance object Program/'<>c__DisplayClass6_0'::'<Main>b__11'()
    IL_0205:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_020a:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_020f:  ldstr      "null"
    IL_0214:  ldloc.0
    IL_0215:  ldftn      instance object Program/'<>c__DisplayClass6_0'::'<Main>b__12'()
    IL_021b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0220:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0225:  ldloc.0
    IL_0226:  ldfld      [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object> Program/'<>c__DisplayClass6_0'::names
    IL_022b:  callvirt   instance void [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<string,object>::Clear()
    IL_0230:  ldstr      "cleared"
    IL_0235:  ldloc.0
    IL_0236:  ldftn      instance object Program/'<>c__DisplayClass6_0'::'<Main>b__13'()
    IL_023c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0241:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0246:  ldloc.0
    IL_0247:  ldfld      string Program/'<>c__DisplayClass6_0'::equal
    IL_024c:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0251:  ret
  } // end of method Program::Main

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Link>::.ctor()
    IL_0005:  stsfld     [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Link> Program::table
    IL_000a:  ret
  } // end of method Program::.cctor

} // end of class Program



