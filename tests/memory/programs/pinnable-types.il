// Generated from pinnable-types.cs. Do not edit.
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
.assembly 'pinnable-types'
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
.module 'pinnable-types.dll'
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
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_0'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_1'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_2'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_3'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_4'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_5'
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
            '<Main>b__2_0'() cil managed
    {
      .maxstack  8
      IL_0000:  ldtoken    [System.Runtime]System.Int32
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  call       string Program::Pin(object)
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__2_0'

    .method assembly hidebysig instance object 
            '<Main>b__2_1'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.Threading.Lock::.ctor()
      IL_0005:  call       string Program::Pin(object)
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__2_1'

    .method assembly hidebysig instance object 
            '<Main>b__2_2'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [System.Runtime]System.RuntimeTypeHandle
      IL_0006:  call       string Program::Pin(object)
      IL_000b:  ret
    } // end of method '<>c'::'<Main>b__2_2'

    .method assembly hidebysig instance object 
            '<Main>b__2_3'() cil managed
    {
      .maxstack  8
      IL_0000:  call       bool [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::IsReferenceOrContainsReferences<[System.Runtime]System.RuntimeTypeHandle>()
      IL_0005:  box        [System.Runtime]System.Boolean
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__2_3'

    .method assembly hidebysig instance object 
            '<Main>b__2_4'() cil managed
    {
      .maxstack  8
      IL_0000:  call       bool [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::IsReferenceOrContainsReferences<[System.Runtime]System.RuntimeFieldHandle>()
      IL_0005:  box        [System.Runtime]System.Boolean
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__2_4'

    .method assembly hidebysig instance object 
            '<Main>b__2_5'() cil managed
    {
      .maxstack  8
      IL_0000:  call       bool [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::IsReferenceOrContainsReferences<[System.Runtime]System.RuntimeMethodHandle>()
      IL_0005:  box        [System.Runtime]System.Boolean
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__2_5'

  } // end of class '<>c'

  .method private hidebysig static void  Show(string name,
                                              [System.Runtime]System.Func`1<object> f) cil managed
  {
    .maxstack  4
    .locals init ([System.Runtime]System.Exception V_0)
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  ldstr      ": "
      IL_0006:  ldarg.1
      IL_0007:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
      IL_000c:  dup
      IL_000d:  brtrue.s   IL_0013

      IL_000f:  pop
      IL_0010:  ldnull
      IL_0011:  br.s       IL_0018

      IL_0013:  callvirt   instance string [System.Runtime]System.Object::ToString()
      IL_0018:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_001d:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0022:  leave.s    IL_0042

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_0024:  stloc.0
      IL_0025:  ldarg.0
      IL_0026:  ldstr      ": "
      IL_002b:  ldloc.0
      IL_002c:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_0031:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_0036:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_003b:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0040:  leave.s    IL_0042

    }  // end handler
    IL_0042:  ret
  } // end of method Program::Show

  .method private hidebysig static string 
          Pin(object target) cil managed
  {
    .maxstack  2
    .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.3
    IL_0002:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_0007:  stloc.0
    IL_0008:  ldloca.s   V_0
    IL_000a:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_000f:  ldstr      "pinned"
    IL_0014:  ret
  } // end of method Program::Pin

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (int32[] V_0,
             [System.Runtime]System.Runtime.InteropServices.PinnedGCHandle`1<int32[]> V_1,
             native int V_2,
             native int V_3,
             bool V_4)
    IL_0000:  ldstr      "Type"
    IL_0005:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_0'
    IL_000a:  dup
    IL_000b:  brtrue.s   IL_0024

    IL_000d:  pop
    IL_000e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0013:  ldftn      instance object Program/'<>c'::'<Main>b__2_0'()
    IL_0019:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_001e:  dup
    IL_001f:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_0'
    IL_0024:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_0029:  ldstr      "Lock"
    IL_002e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_1'
    IL_0033:  dup
    IL_0034:  brtrue.s   IL_004d

    IL_0036:  pop
    IL_0037:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_003c:  ldftn      instance object Program/'<>c'::'<Main>b__2_1'()
    IL_0042:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0047:  dup
    IL_0048:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_1'
    IL_004d:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_0052:  ldstr      "RuntimeTypeHandle[]"
    IL_0057:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_2'
    IL_005c:  dup
    IL_005d:  brtrue.s   IL_0076

    IL_005f:  pop
    IL_0060:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0065:  ldftn      instance object Program/'<>c'::'<Main>b__2_2'()
    IL_006b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0070:  dup
    IL_0071:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_2'
    IL_0076:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_007b:  ldstr      "type handle"
    IL_0080:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_3'
    IL_0085:  dup
    IL_0086:  brtrue.s   IL_009f

    IL_0088:  pop
    IL_0089:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_008e:  ldftn      instance object Program/'<>c'::'<Main>b__2_3'()
    IL_0094:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0099:  dup
    IL_009a:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_3'
    IL_009f:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_00a4:  ldstr      "field handle"
    IL_00a9:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_4'
    IL_00ae:  dup
    IL_00af:  brtrue.s   IL_00c8

    IL_00b1:  pop
    IL_00b2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00b7:  ldftn      instance object Program/'<>c'::'<Main>b__2_4'()
    IL_00bd:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00c2:  dup
    IL_00c3:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_4'
    IL_00c8:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_00cd:  ldstr      "method handle"
    IL_00d2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_5'
    IL_00d7:  dup
    IL_00d8:  brtrue.s   IL_00f1

    IL_00da:  pop
    IL_00db:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00e0:  ldftn      instance object Program/'<>c'::'<Main>b__2_5'()
    IL_00e6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00eb:  dup
    IL_00ec:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_5'
    IL_00f1:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_00f6:  ldc.i4.1
    IL_00f7:  newarr     [System.Runtime]System.Int32
    IL_00fc:  stloc.0
    IL_00fd:  ldloca.s   V_1
    IL_00ff:  ldloc.0
    IL_0100:  call       instance void [System.Runtime]System.Runtime.InteropServices.PinnedGCHandle`1<int32[]>::.ctor(!0)
    .try
    {
      IL_0105:  ldloc.1
      IL_0106:  call       native int [System.Runtime]System.Runtime.InteropServices.PinnedGCHandle`1<int32[]>::ToIntPtr([System.Runtime]System.Runtime.InteropServices.PinnedGCHandle`1<!0>)
      IL_010b:  stloc.2
      IL_010c:  ldstr      "low bit: "
      IL_0111:  ldloc.2
      IL_0112:  ldc.i4.1
      IL_0113:  conv.i
      IL_0114:  and
      IL_0115:  stloc.3
      IL_0116:  ldloca.s   V_3
      IL_0118:  call       instance string [System.Runtime]System.IntPtr::ToString()
      IL_011d:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0122:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0127:  ldstr      "slot holds the array: "
      IL_012c:  ldloc.2
      IL_012d:  ldind.i
      IL_012e:  ldloca.s   V_0
      IL_0130:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<int32[],native int>(!!0&)
      IL_0135:  ldind.i
      IL_0136:  ceq
      IL_0138:  stloc.s    V_4
      IL_013a:  ldloca.s   V_4
      IL_013c:  call       instance string [System.Runtime]System.Boolean::ToString()
      IL_0141:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0146:  call       void [System.Console]System.Console::WriteLine(string)
      IL_014b:  leave.s    IL_015b

    }  // end .try
    finally
    {
      IL_014d:  ldloca.s   V_1
      IL_014f:  constrained. [System.Runtime]System.Runtime.InteropServices.PinnedGCHandle`1<int32[]>
      IL_0155:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_015a:  endfinally
    }  // end handler
    IL_015b:  ret
  } // end of method Program::Main

} // end of class Program
