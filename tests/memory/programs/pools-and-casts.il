// Generated from pools-and-casts.cs. Do not edit.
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
.assembly extern System.Memory
{
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51 )                         // .{...-.Q
  .ver 10:0:0:0
}
.assembly 'pools-and-casts'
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
.module 'pools-and-casts.dll'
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
    .field public static [System.Runtime]System.Func`1<object> '<>9__1_0'
    .field public static [System.Runtime]System.Func`1<object> '<>9__1_1'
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
            '<Main>b__1_0'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i8     0x500000001
      IL_0009:  call       !!1 [System.Runtime]System.Runtime.CompilerServices.Unsafe::BitCast<int64,[System.Runtime]System.Nullable`1<int32>>(!!0)
      IL_000e:  box        [System.Runtime]System.Nullable`1<int32>
      IL_0013:  ret
    } // end of method '<>c'::'<Main>b__1_0'

    .method assembly hidebysig instance object 
            '<Main>b__1_1'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4     0x400
      IL_0005:  ldc.i4.1
      IL_0006:  call       [System.Runtime]System.Buffers.ArrayPool`1<!0> [System.Runtime]System.Buffers.ArrayPool`1<int32>::Create(int32,
                                                                                                                                    int32)
      IL_000b:  dup
      IL_000c:  ldc.i4.s   16
      IL_000e:  callvirt   instance !0[] [System.Runtime]System.Buffers.ArrayPool`1<int32>::Rent(int32)
      IL_0013:  pop
      IL_0014:  ldc.i4.s   16
      IL_0016:  callvirt   instance !0[] [System.Runtime]System.Buffers.ArrayPool`1<int32>::Rent(int32)
      IL_001b:  ldlen
      IL_001c:  conv.i4
      IL_001d:  box        [System.Runtime]System.Int32
      IL_0022:  ret
    } // end of method '<>c'::'<Main>b__1_1'

    .method assembly hidebysig instance object 
            '<Main>b__1_2'() cil managed
    {
      .maxstack  4
      .locals init (int32[] V_0)
      IL_0000:  call       [System.Runtime]System.Buffers.ArrayPool`1<!0> [System.Runtime]System.Buffers.ArrayPool`1<int32>::Create()
      IL_0005:  ldc.i4.s   16
      IL_0007:  newarr     [System.Runtime]System.Int32
      IL_000c:  stloc.0
      IL_000d:  dup
      IL_000e:  ldloc.0
      IL_000f:  ldc.i4.0
      IL_0010:  callvirt   instance void [System.Runtime]System.Buffers.ArrayPool`1<int32>::Return(!0[],
                                                                                                   bool)
      IL_0015:  ldc.i4.s   16
      IL_0017:  callvirt   instance !0[] [System.Runtime]System.Buffers.ArrayPool`1<int32>::Rent(int32)
      IL_001c:  ldloc.0
      IL_001d:  ceq
      IL_001f:  box        [System.Runtime]System.Boolean
      IL_0024:  ret
    } // end of method '<>c'::'<Main>b__1_2'

    .method assembly hidebysig instance object 
            '<Main>b__1_3'() cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.Buffers.IMemoryOwner`1<string> V_0,
               [System.Runtime]System.Memory`1<string> V_1,
               [System.Runtime]System.Span`1<string> V_2,
               [System.Runtime]System.Span`1<string> V_3)
      IL_0000:  call       [System.Memory]System.Buffers.MemoryPool`1<!0> [System.Memory]System.Buffers.MemoryPool`1<string>::get_Shared()
      IL_0005:  ldc.i4.s   16
      IL_0007:  callvirt   instance [System.Runtime]System.Buffers.IMemoryOwner`1<!0> [System.Memory]System.Buffers.MemoryPool`1<string>::Rent(int32)
      IL_000c:  stloc.0
      .try
      {
        IL_000d:  ldloc.0
        IL_000e:  callvirt   instance [System.Runtime]System.Memory`1<!0> [System.Runtime]System.Buffers.IMemoryOwner`1<string>::get_Memory()
        IL_0013:  stloc.1
        IL_0014:  ldloca.s   V_1
        IL_0016:  call       instance [System.Runtime]System.Span`1<!0> [System.Runtime]System.Memory`1<string>::get_Span()
        IL_001b:  stloc.2
        IL_001c:  ldloca.s   V_2
        IL_001e:  ldc.i4.0
        IL_001f:  call       instance !0& [System.Runtime]System.Span`1<string>::get_Item(int32)
        IL_0024:  ldstr      "stale"
        IL_0029:  stind.ref
        IL_002a:  leave.s    IL_0036

      }  // end .try
      finally
      {
        IL_002c:  ldloc.0
        IL_002d:  brfalse.s  IL_0035

        IL_002f:  ldloc.0
        IL_0030:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_0035:  endfinally
      }  // end handler
      IL_0036:  call       [System.Memory]System.Buffers.MemoryPool`1<!0> [System.Memory]System.Buffers.MemoryPool`1<string>::get_Shared()
      IL_003b:  ldc.i4.s   16
      IL_003d:  callvirt   instance [System.Runtime]System.Buffers.IMemoryOwner`1<!0> [System.Memory]System.Buffers.MemoryPool`1<string>::Rent(int32)
      IL_0042:  callvirt   instance [System.Runtime]System.Memory`1<!0> [System.Runtime]System.Buffers.IMemoryOwner`1<string>::get_Memory()
      IL_0047:  stloc.1
      IL_0048:  ldloca.s   V_1
      IL_004a:  call       instance [System.Runtime]System.Span`1<!0> [System.Runtime]System.Memory`1<string>::get_Span()
      IL_004f:  stloc.3
      IL_0050:  ldloca.s   V_3
      IL_0052:  ldc.i4.0
      IL_0053:  call       instance !0& [System.Runtime]System.Span`1<string>::get_Item(int32)
      IL_0058:  ldind.ref
      IL_0059:  ret
    } // end of method '<>c'::'<Main>b__1_3'

    .method assembly hidebysig instance object 
            '<Main>b__1_4'() cil managed
    {
      .maxstack  2
      .locals init (int32[] V_0)
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  stloc.0
      IL_0007:  ldloc.0
      IL_0008:  call       [System.Runtime]System.ReadOnlyMemory`1<!0> [System.Runtime]System.ReadOnlyMemory`1<int32>::op_Implicit(!0[])
      IL_000d:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::ToEnumerable<int32>([System.Runtime]System.ReadOnlyMemory`1<!!0>)
      IL_0012:  ldloc.0
      IL_0013:  ceq
      IL_0015:  box        [System.Runtime]System.Boolean
      IL_001a:  ret
    } // end of method '<>c'::'<Main>b__1_4'

    .method assembly hidebysig instance object 
            '<Main>b__1_5'() cil managed
    {
      .maxstack  8
      IL_0000:  ldtoken    [System.Runtime]System.Action
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  call       object [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetUninitializedObject([System.Runtime]System.Type)
      IL_000f:  ldnull
      IL_0010:  cgt.un
      IL_0012:  box        [System.Runtime]System.Boolean
      IL_0017:  ret
    } // end of method '<>c'::'<Main>b__1_5'

    .method assembly hidebysig instance object 
            '<Main>b__1_6'() cil managed
    {
      .maxstack  8
      IL_0000:  ldtoken    [System.Runtime]System.Void
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  callvirt   instance [System.Runtime]System.RuntimeTypeHandle [System.Runtime]System.Type::get_TypeHandle()
      IL_000f:  call       int32 [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::SizeOf([System.Runtime]System.RuntimeTypeHandle)
      IL_0014:  box        [System.Runtime]System.Int32
      IL_0019:  ret
    } // end of method '<>c'::'<Main>b__1_6'

    .method assembly hidebysig instance object 
            '<Main>b__1_7'() cil managed
    {
      .maxstack  8
      IL_0000:  ldtoken    [System.Runtime]System.ArraySegment`1
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  callvirt   instance [System.Runtime]System.RuntimeTypeHandle [System.Runtime]System.Type::get_TypeHandle()
      IL_000f:  call       int32 [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::SizeOf([System.Runtime]System.RuntimeTypeHandle)
      IL_0014:  box        [System.Runtime]System.Int32
      IL_0019:  ret
    } // end of method '<>c'::'<Main>b__1_7'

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

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    IL_0000:  ldstr      "BitCast to Nullable"
    IL_0005:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_0'
    IL_000a:  dup
    IL_000b:  brtrue.s   IL_0024

    IL_000d:  pop
    IL_000e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0013:  ldftn      instance object Program/'<>c'::'<Main>b__1_0'()
    IL_0019:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_001e:  dup
    IL_001f:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_0'
    IL_0024:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_0029:  ldstr      "exhausted bucket"
    IL_002e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_1'
    IL_0033:  dup
    IL_0034:  brtrue.s   IL_004d

    IL_0036:  pop
    IL_0037:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_003c:  ldftn      instance object Program/'<>c'::'<Main>b__1_1'()
    IL_0042:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0047:  dup
    IL_0048:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_1'
    IL_004d:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_0052:  ldstr      "return before any rent"
    IL_0057:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_2'
    IL_005c:  dup
    IL_005d:  brtrue.s   IL_0076

    IL_005f:  pop
    IL_0060:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0065:  ldftn      instance object Program/'<>c'::'<Main>b__1_2'()
    IL_006b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0070:  dup
    IL_0071:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_2'
    IL_0076:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_007b:  ldstr      "MemoryPool keeps references"
    IL_0080:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_3'
    IL_0085:  dup
    IL_0086:  brtrue.s   IL_009f

    IL_0088:  pop
    IL_0089:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_008e:  ldftn      instance object Program/'<>c'::'<Main>b__1_3'()
    IL_0094:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0099:  dup
    IL_009a:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_3'
    IL_009f:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_00a4:  ldstr      "ToEnumerable of a whole array"
    IL_00a9:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_4'
    IL_00ae:  dup
    IL_00af:  brtrue.s   IL_00c8

    IL_00b1:  pop
    IL_00b2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00b7:  ldftn      instance object Program/'<>c'::'<Main>b__1_4'()
    IL_00bd:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00c2:  dup
    IL_00c3:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_4'
    IL_00c8:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_00cd:  ldstr      "uninitialized delegate"
    IL_00d2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_5'
    IL_00d7:  dup
    IL_00d8:  brtrue.s   IL_00f1

    IL_00da:  pop
    IL_00db:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00e0:  ldftn      instance object Program/'<>c'::'<Main>b__1_5'()
    IL_00e6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00eb:  dup
    IL_00ec:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_5'
    IL_00f1:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_00f6:  ldstr      "SizeOf void"
    IL_00fb:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_6'
    IL_0100:  dup
    IL_0101:  brtrue.s   IL_011a

    IL_0103:  pop
    IL_0104:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0109:  ldftn      instance object Program/'<>c'::'<Main>b__1_6'()
    IL_010f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0114:  dup
    IL_0115:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_6'
    IL_011a:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_011f:  ldstr      "SizeOf open type"
    IL_0124:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_7'
    IL_0129:  dup
    IL_012a:  brtrue.s   IL_0143

    IL_012c:  pop
    IL_012d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0132:  ldftn      instance object Program/'<>c'::'<Main>b__1_7'()
    IL_0138:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_013d:  dup
    IL_013e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_7'
    IL_0143:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_0148:  ret
  } // end of method Program::Main

} // end of class Program
