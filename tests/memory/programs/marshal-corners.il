// Generated from marshal-corners.cs. Do not edit.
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
.assembly extern System.Runtime.InteropServices
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'marshal-corners'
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
.module 'marshal-corners.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY

.class private sequential ansi sealed beforefieldinit Box`1<T>
       extends [System.Runtime]System.ValueType
{
  .field public !T Value
} // end of class Box`1

.class private sequential ansi sealed beforefieldinit Narrowed
       extends [System.Runtime]System.ValueType
{
  .field public  marshal( unsigned int8) int32 Value
} // end of class Narrowed

.class private sequential ansi sealed beforefieldinit Money
       extends [System.Runtime]System.ValueType
{
  .field public  marshal( currency) [System.Runtime]System.Decimal Value
} // end of class Money

.class private explicit ansi beforefieldinit Five
       extends [System.Runtime]System.Object
{
  .field [0] public int32 A
  .field [4] public uint8 B
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Five::.ctor

} // end of class Five

.class private explicit ansi beforefieldinit Sized
       extends [System.Runtime]System.Object
{
  .pack 0
  .size 16
  .field [0] public int32 A
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Sized::.ctor

} // end of class Sized

.class private sequential unicode sealed beforefieldinit Wide
       extends [System.Runtime]System.ValueType
{
  .field public  marshal( fixed sysstring [4]) string Text
} // end of class Wide

.class private sequential ansi sealed beforefieldinit Ansi
       extends [System.Runtime]System.ValueType
{
  .field public  marshal( fixed sysstring [4]) string Text
} // end of class Ansi

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__1_3'
    .field public static [System.Runtime]System.Func`1<object> '<>9__1_4'
    .field public static [System.Runtime]System.Func`1<object> '<>9__1_5'
    .field public static [System.Runtime]System.Func`1<object> '<>9__1_6'
    .field public static [System.Runtime]System.Func`1<object> '<>9__1_7'
    .field public static [System.Runtime]System.Func`1<object> '<>9__1_8'
    .field public static [System.Runtime]System.Func`1<object> '<>9__1_9'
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
            '<Main>b__1_3'() cil managed
    {
      .maxstack  1
      .locals init (class Box`1<int32> V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    class Box`1<int32>
      IL_0008:  ldloc.0
      IL_0009:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf<class Box`1<int32>>(!!0)
      IL_000e:  box        [System.Runtime]System.Int32
      IL_0013:  ret
    } // end of method '<>c'::'<Main>b__1_3'

    .method assembly hidebysig instance object 
            '<Main>b__1_4'() cil managed
    {
      .maxstack  8
      IL_0000:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf<class Narrowed>()
      IL_0005:  box        [System.Runtime]System.Int32
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__1_4'

    .method assembly hidebysig instance object 
            '<Main>b__1_5'() cil managed
    {
      .maxstack  8
      IL_0000:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf<class Money>()
      IL_0005:  box        [System.Runtime]System.Int32
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__1_5'

    .method assembly hidebysig instance object 
            '<Main>b__1_6'() cil managed
    {
      .maxstack  8
      IL_0000:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf<class Five>()
      IL_0005:  box        [System.Runtime]System.Int32
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__1_6'

    .method assembly hidebysig instance object 
            '<Main>b__1_7'() cil managed
    {
      .maxstack  8
      IL_0000:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf<class Sized>()
      IL_0005:  box        [System.Runtime]System.Int32
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__1_7'

    .method assembly hidebysig instance object 
            '<Main>b__1_8'() cil managed
    {
      .maxstack  8
      IL_0000:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf<[System.Runtime]System.DateTimeOffset>()
      IL_0005:  box        [System.Runtime]System.Int32
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__1_8'

    .method assembly hidebysig instance object 
            '<Main>b__1_9'() cil managed
    {
      .maxstack  8
      IL_0000:  ldtoken    [System.Runtime]System.Void
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf([System.Runtime]System.Type)
      IL_000f:  box        [System.Runtime]System.Int32
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__1_9'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass1_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public native int block
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass1_0'::.ctor

    .method assembly hidebysig instance object 
            '<Main>b__0'() cil managed
    {
      .maxstack  3
      .locals init (class Box`1<int32> V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    class Box`1<int32>
      IL_0008:  ldloc.0
      IL_0009:  ldarg.0
      IL_000a:  ldfld      native int Program/'<>c__DisplayClass1_0'::block
      IL_000f:  ldc.i4.0
      IL_0010:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::StructureToPtr<class Box`1<int32>>(!!0,
                                                                                                                                           native int,
                                                                                                                                           bool)
      IL_0015:  ldstr      "ok"
      IL_001a:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__0'

    .method assembly hidebysig instance object 
            '<Main>b__1'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      native int Program/'<>c__DisplayClass1_0'::block
      IL_0006:  call       !!0 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStructure<[System.Runtime]System.Collections.Generic.KeyValuePair`2<int32,int32>>(native int)
      IL_000b:  box        [System.Runtime]System.Collections.Generic.KeyValuePair`2<int32,int32>
      IL_0010:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__1'

    .method assembly hidebysig instance object 
            '<Main>b__2'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      native int Program/'<>c__DisplayClass1_0'::block
      IL_0006:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::DestroyStructure<class Box`1<int32>>(native int)
      IL_000b:  ldstr      "ok"
      IL_0010:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__2'

    .method assembly hidebysig instance object 
            '<Main>b__10'() cil managed
    {
      .maxstack  3
      .locals init (class Wide V_0,
               char V_1)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    Wide
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldc.i4     0xd800
      IL_000f:  stloc.1
      IL_0010:  ldloca.s   V_1
      IL_0012:  call       instance string [System.Runtime]System.Char::ToString()
      IL_0017:  stfld      string Wide::Text
      IL_001c:  ldloc.0
      IL_001d:  ldarg.0
      IL_001e:  ldfld      native int Program/'<>c__DisplayClass1_0'::block
      IL_0023:  ldc.i4.0
      IL_0024:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::StructureToPtr<class Wide>(!!0,
                                                                                                                                   native int,
                                                                                                                                   bool)
      IL_0029:  ldarg.0
      IL_002a:  ldfld      native int Program/'<>c__DisplayClass1_0'::block
      IL_002f:  call       int16 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::ReadInt16(native int)
      IL_0034:  conv.u2
      IL_0035:  box        [System.Runtime]System.UInt16
      IL_003a:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__10'

    .method assembly hidebysig instance object 
            '<Main>b__11'() cil managed
    {
      .maxstack  3
      .locals init (class Ansi V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    Ansi
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldc.i4     0xe9
      IL_000f:  ldc.i4.3
      IL_0010:  newobj     instance void [System.Runtime]System.String::.ctor(char,
                                                                              int32)
      IL_0015:  stfld      string Ansi::Text
      IL_001a:  ldloc.0
      IL_001b:  ldarg.0
      IL_001c:  ldfld      native int Program/'<>c__DisplayClass1_0'::block
      IL_0021:  ldc.i4.0
      IL_0022:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::StructureToPtr<class Ansi>(!!0,
                                                                                                                                   native int,
                                                                                                                                   bool)
      IL_0027:  ldstr      "ok"
      IL_002c:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__11'

  } // end of class '<>c__DisplayClass1_0'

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
    .locals init (class Program/'<>c__DisplayClass1_0' V_0)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass1_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldc.i4.s   16
    IL_0009:  conv.i
    IL_000a:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_000f:  stfld      native int Program/'<>c__DisplayClass1_0'::block
    IL_0014:  ldstr      "write generic"
    IL_0019:  ldloc.0
    IL_001a:  ldftn      instance object Program/'<>c__DisplayClass1_0'::'<Main>b__0'()
    IL_0020:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0025:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_002a:  ldstr      "read generic"
    IL_002f:  ldloc.0
    IL_0030:  ldftn      instance object Program/'<>c__DisplayClass1_0'::'<Main>b__1'()
    IL_0036:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_003b:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_0040:  ldstr      "destroy generic"
    IL_0045:  ldloc.0
    IL_0046:  ldftn      instance object Program/'<>c__DisplayClass1_0'::'<Main>b__2'()
    IL_004c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0051:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_0056:  ldstr      "size of generic instance"
    IL_005b:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_3'
    IL_0060:  dup
    IL_0061:  brtrue.s   IL_007a

    IL_0063:  pop
    IL_0064:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0069:  ldftn      instance object Program/'<>c'::'<Main>b__1_3'()
    IL_006f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0074:  dup
    IL_0075:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_3'
    IL_007a:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_007f:  ldstr      "int as U1"
    IL_0084:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_4'
    IL_0089:  dup
    IL_008a:  brtrue.s   IL_00a3

    IL_008c:  pop
    IL_008d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0092:  ldftn      instance object Program/'<>c'::'<Main>b__1_4'()
    IL_0098:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_009d:  dup
    IL_009e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_4'
    IL_00a3:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_00a8:  ldstr      "currency"
    IL_00ad:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_5'
    IL_00b2:  dup
    IL_00b3:  brtrue.s   IL_00cc

    IL_00b5:  pop
    IL_00b6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00bb:  ldftn      instance object Program/'<>c'::'<Main>b__1_5'()
    IL_00c1:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00c6:  dup
    IL_00c7:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_5'
    IL_00cc:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_00d1:  ldstr      "explicit class"
    IL_00d6:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_6'
    IL_00db:  dup
    IL_00dc:  brtrue.s   IL_00f5

    IL_00de:  pop
    IL_00df:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00e4:  ldftn      instance object Program/'<>c'::'<Main>b__1_6'()
    IL_00ea:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00ef:  dup
    IL_00f0:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_6'
    IL_00f5:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_00fa:  ldstr      "explicit class with size"
    IL_00ff:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_7'
    IL_0104:  dup
    IL_0105:  brtrue.s   IL_011e

    IL_0107:  pop
    IL_0108:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_010d:  ldftn      instance object Program/'<>c'::'<Main>b__1_7'()
    IL_0113:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0118:  dup
    IL_0119:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_7'
    IL_011e:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_0123:  ldstr      "DateTimeOffset"
    IL_0128:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_8'
    IL_012d:  dup
    IL_012e:  brtrue.s   IL_0147

    IL_0130:  pop
    IL_0131:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0136:  ldftn      instance object Program/'<>c'::'<Main>b__1_8'()
    IL_013c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0141:  dup
    IL_0142:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_8'
    IL_0147:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_014c:  ldstr      "void"
    IL_0151:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_9'
    IL_0156:  dup
    IL_0157:  brtrue.s   IL_0170

    IL_0159:  pop
    IL_015a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_015f:  ldftn      instance object Program/'<>c'::'<Main>b__1_9'()
    IL_0165:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_016a:  dup
    IL_016b:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_9'
    IL_0170:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_0175:  ldstr      "lone surrogate"
    IL_017a:  ldloc.0
    IL_017b:  ldftn      instance object Program/'<>c__DisplayClass1_0'::'<Main>b__10'()
    IL_0181:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0186:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_018b:  ldstr      "UTF-8 too long"
    IL_0190:  ldloc.0
    IL_0191:  ldftn      instance object Program/'<>c__DisplayClass1_0'::'<Main>b__11'()
    IL_0197:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_019c:  call       void Program::Show(string,
                                            [System.Runtime]System.Func`1<object>)
    IL_01a1:  ldloc.0
    IL_01a2:  ldfld      native int Program/'<>c__DisplayClass1_0'::block
    IL_01a7:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_01ac:  ret
  } // end of method Program::Main

} // end of class Program
