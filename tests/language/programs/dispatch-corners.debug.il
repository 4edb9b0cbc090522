// Generated from dispatch-corners.cs. Do not edit.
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
.assembly 'dispatch-corners'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.ExtensionAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 07 01 00 00 00 00 ) 
  .permissionset reqmin
             = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {}}
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'dispatch-corners.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY

.class interface private abstract auto ansi beforefieldinit ISource`1<+ T>
{
  .method public hidebysig newslot abstract virtual 
          instance !T  Get() cil managed
  {
  } // end of method ISource`1::Get

} // end of class ISource`1

.class interface private abstract auto ansi beforefieldinit ISink`1<- T>
{
  .method public hidebysig newslot virtual 
          instance string  Put(!T item) cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "default sink"
    IL_0005:  ret
  } // end of method ISink`1::Put

} // end of class ISink`1

.class interface private abstract auto ansi beforefieldinit IGreeter
{
  .method public hidebysig newslot virtual 
          instance string  Greet() cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "base"
    IL_0005:  ret
  } // end of method IGreeter::Greet

  .method public hidebysig specialname virtual static 
          string  get_Kind() cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "plain"
    IL_0005:  ret
  } // end of method IGreeter::get_Kind

  .method public hidebysig newslot virtual 
          instance string  Tag<T>() cil managed
  {
    .maxstack  8
    IL_0000:  ldtoken    !!T
    IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_000a:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_000f:  ret
  } // end of method IGreeter::Tag

  .property string Kind()
  {
    .get string IGreeter::get_Kind()
  } // end of property IGreeter::Kind
} // end of class IGreeter

.class interface private abstract auto ansi beforefieldinit ILoud
       implements IGreeter
{
  .method private hidebysig virtual final 
          instance string  IGreeter.Greet() cil managed
  {
    .override IGreeter::Greet
    .maxstack  8
    IL_0000:  ldstr      "loud"
    IL_0005:  ret
  } // end of method ILoud::IGreeter.Greet

  .method private hidebysig specialname static 
          string  IGreeter.get_Kind() cil managed
  {
    .override IGreeter::get_Kind
    .maxstack  8
    IL_0000:  ldstr      "noisy"
    IL_0005:  ret
  } // end of method ILoud::IGreeter.get_Kind

  .property string IGreeter.Kind()
  {
    .get string ILoud::IGreeter.get_Kind()
  } // end of property ILoud::IGreeter.Kind
} // end of class ILoud

.class interface private abstract auto ansi beforefieldinit ICounter
{
  .method public hidebysig newslot specialname abstract virtual 
          instance int32  get_Count() cil managed
  {
  } // end of method ICounter::get_Count

  .method public hidebysig newslot specialname abstract virtual 
          instance void  set_Count(int32 'value') cil managed
  {
  } // end of method ICounter::set_Count

  .method public hidebysig newslot virtual 
          instance void  Bump() cil managed
  {
    .maxstack  3
    .locals init (int32 V_0)
    IL_0000:  ldarg.0
    IL_0001:  callvirt   instance int32 ICounter::get_Count()
    IL_0006:  stloc.0
    IL_0007:  ldarg.0
    IL_0008:  ldloc.0
    IL_0009:  ldc.i4.1
    IL_000a:  add
    IL_000b:  callvirt   instance void ICounter::set_Count(int32)
    IL_0010:  nop
    IL_0011:  ret
  } // end of method ICounter::Bump

  .property instance int32 Count()
  {
    .get instance int32 ICounter::get_Count()
    .set instance void ICounter::set_Count(int32)
  } // end of property ICounter::Count
} // end of class ICounter

.class private auto ansi beforefieldinit Animal
       extends [System.Runtime]System.Object
{
  .method public hidebysig newslot virtual 
          instance class Animal  Child() cil managed
  {
    .maxstack  8
    IL_0000:  newobj     instance void Animal::.ctor()
    IL_0005:  ret
  } // end of method Animal::Child

  .method public hidebysig newslot virtual 
          instance string  Visit<T>(!!T x) cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "animal "
    IL_0005:  ldtoken    !!T
    IL_000a:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_000f:  dup
    IL_0010:  brtrue.s   IL_0016

    IL_0012:  pop
    IL_0013:  ldnull
    IL_0014:  br.s       IL_001b

    IL_0016:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_001b:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0020:  ret
  } // end of method Animal::Visit

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Animal::.ctor

} // end of class Animal

.class private auto ansi beforefieldinit Cat
       extends Animal
{
  .method public hidebysig newslot virtual 
          instance class Cat  Child() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.PreserveBaseOverridesAttribute::.ctor() = ( 01 00 00 00 ) 
    .override Animal::Child
    .maxstack  8
    IL_0000:  newobj     instance void Cat::.ctor()
    IL_0005:  ret
  } // end of method Cat::Child

  .method public hidebysig virtual instance string 
          Visit<T>(!!T x) cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "cat "
    IL_0005:  ldarg.0
    IL_0006:  ldc.i4.1
    IL_0007:  newarr     !!T
    IL_000c:  dup
    IL_000d:  ldc.i4.0
    IL_000e:  ldarg.1
    IL_000f:  stelem     !!T
    IL_0014:  call       instance string Animal::Visit<!!0[]>(!!0)
    IL_0019:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_001e:  ret
  } // end of method Cat::Visit

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Animal::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Cat::.ctor

} // end of class Cat

.class private auto ansi beforefieldinit Lion
       extends Cat
{
  .method public hidebysig newslot virtual 
          instance class Lion  Child() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.PreserveBaseOverridesAttribute::.ctor() = ( 01 00 00 00 ) 
    .override Cat::Child
    .maxstack  8
    IL_0000:  newobj     instance void Lion::.ctor()
    IL_0005:  ret
  } // end of method Lion::Child

  .method public hidebysig newslot virtual 
          instance string  Visit<T>(!!T x) cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "lion"
    IL_0005:  ret
  } // end of method Lion::Visit

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Cat::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Lion::.ctor

} // end of class Lion

.class private auto ansi beforefieldinit Zoo
       extends [System.Runtime]System.Object
       implements class ISource`1<class Cat>,
                  class ISource`1<string>,
                  class ISink`1<class Animal>,
                  ILoud,
                  IGreeter
{
  .method private hidebysig newslot virtual final 
          instance class Cat  'ISource<Cat>.Get'() cil managed
  {
    .override  method instance !0 class ISource`1<class Cat>::Get()
    .maxstack  8
    IL_0000:  newobj     instance void Lion::.ctor()
    IL_0005:  ret
  } // end of method Zoo::'ISource<Cat>.Get'

  .method private hidebysig newslot virtual final 
          instance string  'ISource<System.String>.Get'() cil managed
  {
    .override  method instance !0 class ISource`1<string>::Get()
    .maxstack  8
    IL_0000:  ldstr      "text"
    IL_0005:  ret
  } // end of method Zoo::'ISource<System.String>.Get'

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Zoo::.ctor

} // end of class Zoo

.class private sequential ansi sealed beforefieldinit Counter
       extends [System.Runtime]System.ValueType
       implements ICounter,
                  IGreeter
{
  .field private int32 '<Count>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .method public hidebysig newslot specialname virtual final 
          instance int32  get_Count() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Counter::'<Count>k__BackingField'
    IL_0006:  ret
  } // end of method Counter::get_Count

  .method public hidebysig newslot specialname virtual final 
          instance void  set_Count(int32 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Counter::'<Count>k__BackingField'
    IL_0007:  ret
  } // end of method Counter::set_Count

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    .maxstack  3
    .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  ldc.i4.1
    IL_0003:  ldc.i4.1
    IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0009:  ldloca.s   V_0
    IL_000b:  ldstr      "#"
    IL_0010:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0015:  nop
    IL_0016:  ldloca.s   V_0
    IL_0018:  ldarg.0
    IL_0019:  call       instance int32 Counter::get_Count()
    IL_001e:  ldc.i4.1
    IL_001f:  add
    IL_0020:  stloc.1
    IL_0021:  ldarg.0
    IL_0022:  ldloc.1
    IL_0023:  call       instance void Counter::set_Count(int32)
    IL_0028:  nop
    IL_0029:  ldloc.1
    IL_002a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_002f:  nop
    IL_0030:  ldloca.s   V_0
    IL_0032:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0037:  ret
  } // end of method Counter::ToString

  .property instance int32 Count()
  {
    .get instance int32 Counter::get_Count()
    .set instance void Counter::set_Count(int32)
  } // end of property Counter::Count
} // end of class Counter

.class private sequential ansi sealed beforefieldinit Seeded
       extends [System.Runtime]System.ValueType
{
  .field public int32 Value
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldc.i4.7
    IL_0003:  stfld      int32 Seeded::Value
    IL_0008:  ret
  } // end of method Seeded::.ctor

} // end of class Seeded

.class private sequential ansi sealed beforefieldinit Mixed
       extends [System.Runtime]System.ValueType
{
  .field public string Name
  .field public float64 Weight
  .field public class Counter Inner
} // end of class Mixed

.class private auto ansi PerType`1<T>
       extends [System.Runtime]System.Object
{
  .field public static int32 Hits
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "init "
    IL_0005:  ldtoken    !T
    IL_000a:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_000f:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_0014:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0019:  call       void [System.Console]System.Console::WriteLine(string)
    IL_001e:  nop
    IL_001f:  ret
  } // end of method PerType`1::.cctor

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method PerType`1::.ctor

} // end of class PerType`1

.class private auto ansi beforefieldinit Outer`1<T>
       extends [System.Runtime]System.Object
{
  .class auto ansi nested public beforefieldinit Inner`1<T,U>
         extends [System.Runtime]System.Object
  {
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  nop
      IL_0007:  ret
    } // end of method Inner`1::.ctor

  } // end of class Inner`1

  .class auto ansi sealed nested public Mode<T>
         extends [System.Runtime]System.Enum
  {
    .field public specialname rtspecialname uint8 value__
    .field public static literal class Outer`1/Mode<!T> Off = uint8(0x00)
    .field public static literal class Outer`1/Mode<!T> On = uint8(0x01)
  } // end of class Mode

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Outer`1::.ctor

} // end of class Outer`1

.class private auto ansi beforefieldinit Node`1<.ctor (class Node`1<!T>) T>
       extends [System.Runtime]System.Object
{
  .method public hidebysig static !T  Create() cil managed
  {
    .maxstack  8
    IL_0000:  call       !!0 [System.Runtime]System.Activator::CreateInstance<!T>()
    IL_0005:  ret
  } // end of method Node`1::Create

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Node`1::.ctor

} // end of class Node`1

.class private auto ansi beforefieldinit Leaf
       extends class Node`1<class Leaf>
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void class Node`1<class Leaf>::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Leaf::.ctor

} // end of class Leaf

.class private auto ansi sealed Access
       extends [System.Runtime]System.Enum
{
  .custom instance void [System.Runtime]System.FlagsAttribute::.ctor() = ( 01 00 00 00 ) 
  .field public specialname rtspecialname uint64 value__
  .field public static literal class Access None = uint64(0x0)
  .field public static literal class Access Read = uint64(0x1)
  .field public static literal class Access Write = uint64(0x2)
  .field public static literal class Access All = uint64(0x3)
  .field public static literal class Access High = uint64(0x8000000000000000)
} // end of class Access

.class private auto ansi sealed Signed
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname int8 value__
  .field public static literal class Signed Low = int8(0x80)
  .field public static literal class Signed Zero = int8(0x00)
} // end of class Signed

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.ExtensionAttribute::.ctor() = ( 01 00 00 00 ) 
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`2<class Cat,class Cat> '<>9__8_0'
    .field public static [System.Runtime]System.Action '<>9__8_1'
    .field public static [System.Runtime]System.Action '<>9__8_2'
    .field public static [System.Runtime]System.Func`2<[System.Runtime]System.Func`1<int32>,object> '<>9__8_3'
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

    .method assembly hidebysig instance class Cat 
            '<Main>b__8_0'(class Cat cat) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance class Cat Cat::Child()
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__8_0'

    .method assembly hidebysig instance void 
            '<Main>b__8_1'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  call       void [System.Console]System.Console::Write(int32)
      IL_0006:  nop
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__8_1'

    .method assembly hidebysig instance void 
            '<Main>b__8_2'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  call       void [System.Console]System.Console::Write(int32)
      IL_0006:  nop
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__8_2'

    .method assembly hidebysig instance object 
            '<Main>b__8_3'([System.Runtime]System.Func`1<int32> f) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance !0 [System.Runtime]System.Func`1<int32>::Invoke()
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  ret
    } // end of method '<>c'::'<Main>b__8_3'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass8_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 i
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  nop
      IL_0007:  ret
    } // end of method '<>c__DisplayClass8_0'::.ctor

  } // end of class '<>c__DisplayClass8_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass8_1'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 j
    .field public class Program/'<>c__DisplayClass8_0' 'CS$<>8__locals1'
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  nop
      IL_0007:  ret
    } // end of method '<>c__DisplayClass8_1'::.ctor

    .method assembly hidebysig instance int32 
            '<Main>b__4'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Program/'<>c__DisplayClass8_0' Program/'<>c__DisplayClass8_1'::'CS$<>8__locals1'
      IL_0006:  ldfld      int32 Program/'<>c__DisplayClass8_0'::i
      IL_000b:  ldarg.0
      IL_000c:  ldfld      int32 Program/'<>c__DisplayClass8_1'::j
      IL_0011:  add
      IL_0012:  ret
    } // end of method '<>c__DisplayClass8_1'::'<Main>b__4'

  } // end of class '<>c__DisplayClass8_1'

  .method private hidebysig static string 
          KindOf<(IGreeter) T>() cil managed
  {
    .maxstack  8
    IL_0000:  constrained. !!T
    IL_0006:  call       string IGreeter::get_Kind()
    IL_000b:  ret
  } // end of method Program::KindOf

  .method private hidebysig static int32 
          Bump<(ICounter) T>(!!T counter) cil managed
  {
    .maxstack  3
    .locals init (!!T& V_0,
             !!T V_1,
             !!T& V_2,
             !!T V_3,
             int32 V_4)
    IL_0000:  nop
    IL_0001:  ldarga.s   counter
    IL_0003:  constrained. !!T
    IL_0009:  callvirt   instance void ICounter::Bump()
    IL_000e:  nop
    IL_000f:  ldarga.s   counter
    IL_0011:  stloc.2
    IL_0012:  ldloca.s   V_3
    IL_0014:  initobj    !!T
    IL_001a:  ldloc.3
    IL_001b:  box        !!T
    IL_0020:  brtrue.s   IL_002d

    IL_0022:  ldloc.2
    IL_0023:  ldobj      !!T
    IL_0028:  stloc.1
    IL_0029:  ldloca.s   V_1
    IL_002b:  br.s       IL_002e

    IL_002d:  ldloc.2
    IL_002e:  stloc.0
    IL_002f:  ldloc.0
    IL_0030:  ldloc.0
    IL_0031:  constrained. !!T
    IL_0037:  callvirt   instance int32 ICounter::get_Count()
    IL_003c:  ldc.i4.s   10
    IL_003e:  add
    IL_003f:  constrained. !!T
    IL_0045:  callvirt   instance void ICounter::set_Count(int32)
    IL_004a:  nop
    IL_004b:  ldarga.s   counter
    IL_004d:  constrained. !!T
    IL_0053:  callvirt   instance int32 ICounter::get_Count()
    IL_0058:  stloc.s    V_4
    IL_005a:  br.s       IL_005c

    IL_005c:  ldloc.s    V_4
    IL_005e:  ret
  } // end of method Program::Bump

  .method private hidebysig static string 
          Nest<T>(int32 depth) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  brfalse.s  IL_000d

    IL_0003:  ldarg.0
    IL_0004:  ldc.i4.1
    IL_0005:  sub
    IL_0006:  call       string Program::Nest<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!!0,int32>>(int32)
    IL_000b:  br.s       IL_001c

    IL_000d:  ldtoken    !!T
    IL_0012:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0017:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_001c:  ret
  } // end of method Program::Nest

  .method private hidebysig static string 
          Describe<T>(!!T 'value') cil managed
  {
    .maxstack  3
    .locals init (int32 V_0,
             [System.Runtime]System.Enum V_1,
             string V_2,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_4)
    IL_0000:  ldarg.0
    IL_0001:  box        !!T
    IL_0006:  brfalse.s  IL_0039

    IL_0008:  ldarg.0
    IL_0009:  box        !!T
    IL_000e:  isinst     [System.Runtime]System.Int32
    IL_0013:  brfalse.s  IL_0028

    IL_0015:  ldarg.0
    IL_0016:  box        !!T
    IL_001b:  isinst     [System.Runtime]System.Int32
    IL_0020:  unbox.any  [System.Runtime]System.Int32
    IL_0025:  stloc.0
    IL_0026:  br.s       IL_0041

    IL_0028:  ldarg.0
    IL_0029:  box        !!T
    IL_002e:  isinst     [System.Runtime]System.Enum
    IL_0033:  stloc.1
    IL_0034:  ldloc.1
    IL_0035:  brtrue.s   IL_006c

    IL_0037:  br.s       IL_009c

    IL_0039:  ldstr      "null"
    IL_003e:  stloc.2
    IL_003f:  br.s       IL_00a4

    IL_0041:  br.s       IL_0043

    IL_0043:  ldloca.s   V_3
    IL_0045:  ldc.i4.4
    IL_0046:  ldc.i4.1
    IL_0047:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_004c:  ldloca.s   V_3
    IL_004e:  ldstr      "int "
    IL_0053:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0058:  nop
    IL_0059:  ldloca.s   V_3
    IL_005b:  ldloc.0
    IL_005c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0061:  nop
    IL_0062:  ldloca.s   V_3
    IL_0064:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0069:  stloc.2
    IL_006a:  br.s       IL_00a4

    IL_006c:  br.s       IL_006e

    IL_006e:  ldloca.s   V_4
    IL_0070:  ldc.i4.5
    IL_0071:  ldc.i4.1
    IL_0072:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0077:  ldloca.s   V_4
    IL_0079:  ldstr      "enum "
    IL_007e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0083:  nop
    IL_0084:  ldloca.s   V_4
    IL_0086:  ldloc.1
    IL_0087:  ldstr      "D"
    IL_008c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Enum>(!!0,
                                                                                                                                                                      string)
    IL_0091:  nop
    IL_0092:  ldloca.s   V_4
    IL_0094:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0099:  stloc.2
    IL_009a:  br.s       IL_00a4

    IL_009c:  ldstr      "other"
    IL_00a1:  stloc.2
    IL_00a2:  br.s       IL_00a4

    IL_00a4:  ldloc.2
    IL_00a5:  ret
  } // end of method Program::Describe

  .method private hidebysig static !!T  New<.ctor T>() cil managed
  {
    .maxstack  8
    IL_0000:  call       !!0 [System.Runtime]System.Activator::CreateInstance<!!0>()
    IL_0005:  ret
  } // end of method Program::New

  .method private hidebysig static bool  Catches<([System.Runtime]System.Exception) T>([System.Runtime]System.Exception thrown) cil managed
  {
    .maxstack  1
    .locals init (bool V_0)
    IL_0000:  nop
    .try
    {
      IL_0001:  nop
      IL_0002:  ldarg.0
      IL_0003:  throw

    }  // end .try
    catch !!T 
    {
      IL_0004:  pop
      IL_0005:  nop
      IL_0006:  ldc.i4.1
      IL_0007:  stloc.0
      IL_0008:  leave.s    IL_0010

    }  // end handler
    catch [System.Runtime]System.Object 
    {
      IL_000a:  pop
      IL_000b:  nop
      IL_000c:  ldc.i4.0
      IL_000d:  stloc.0
      IL_000e:  leave.s    IL_0010

    }  // end handler
    IL_0010:  ldloc.0
    IL_0011:  ret
  } // end of method Program::Catches

  .method private hidebysig static string 
          Shout(string text) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.ExtensionAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldstr      "!"
    IL_0006:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_000b:  ret
  } // end of method Program::Shout

  .method private hidebysig static void  Show(object[] values) cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.ParamArrayAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldstr      " "
    IL_0005:  ldarg.0
    IL_0006:  call       string [System.Runtime]System.String::Join(string,
                                                                    object[])
    IL_000b:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0010:  nop
    IL_0011:  ret
  } // end of method Program::Show

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  9
    .locals init (class Zoo V_0,
             class Animal V_1,
             [System.Runtime]System.Func`2<uint8,string> V_2,
             object V_3,
             [System.Runtime]System.Func`1<string> V_4,
             object[] V_5,
             class Mixed V_6,
             [System.Runtime]System.Func`2<class Cat,class Cat> V_7,
             [System.Runtime]System.Func`2<class Lion,object> V_8,
             [System.Runtime]System.Func`1<string> V_9,
             [System.Runtime]System.Func`1<string> V_10,
             [System.Runtime]System.Action V_11,
             [System.Runtime]System.Action V_12,
             [System.Runtime]System.Action V_13,
             [System.Collections]System.Collections.Generic.List`1<[System.Runtime]System.Func`1<int32>> V_14,
             int32 V_15,
             typedref V_16,
             [System.Runtime]System.Array V_17,
             class Counter V_18,
             class Seeded V_19,
             [System.Runtime]System.Nullable`1<int32> V_20,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_21,
             object[] V_22,
             int32 V_23,
             object V_24,
             int32 V_25,
             int64 V_26,
             class Mixed V_27,
             [System.Runtime]System.ValueTuple`2<class Mixed,int32> V_28,
             class Program/'<>c__DisplayClass8_0' V_29,
             int32[] V_30,
             int32 V_31,
             class Program/'<>c__DisplayClass8_1' V_32,
             bool V_33)
    IL_0000:  nop
    IL_0001:  newobj     instance void Zoo::.ctor()
    IL_0006:  stloc.0
    IL_0007:  ldc.i4.3
    IL_0008:  newarr     [System.Runtime]System.Object
    IL_000d:  dup
    IL_000e:  ldc.i4.0
    IL_000f:  ldloc.0
    IL_0010:  callvirt   instance !0 class ISource`1<class Animal>::Get()
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  ldloc.0
    IL_0019:  callvirt   instance !0 class ISource`1<[System.Runtime]System.IComparable>::Get()
    IL_001e:  stelem.ref
    IL_001f:  dup
    IL_0020:  ldc.i4.2
    IL_0021:  ldloc.0
    IL_0022:  ldnull
    IL_0023:  callvirt   instance string class ISink`1<class Lion>::Put(!0)
    IL_0028:  stelem.ref
    IL_0029:  call       void Program::Show(object[])
    IL_002e:  nop
    IL_002f:  ldc.i4.4
    IL_0030:  newarr     [System.Runtime]System.Object
    IL_0035:  dup
    IL_0036:  ldc.i4.0
    IL_0037:  ldloc.0
    IL_0038:  callvirt   instance string IGreeter::Greet()
    IL_003d:  stelem.ref
    IL_003e:  dup
    IL_003f:  ldc.i4.1
    IL_0040:  call       string Program::KindOf<class Zoo>()
    IL_0045:  stelem.ref
    IL_0046:  dup
    IL_0047:  ldc.i4.2
    IL_0048:  call       string Program::KindOf<class Counter>()
    IL_004d:  stelem.ref
    IL_004e:  dup
    IL_004f:  ldc.i4.3
    IL_0050:  ldloca.s   V_18
    IL_0052:  initobj    Counter
    IL_0058:  ldloc.s    V_18
    IL_005a:  box        Counter
    IL_005f:  callvirt   instance string IGreeter::Tag<[System.Runtime]System.Nullable`1<int32>>()
    IL_0064:  stelem.ref
    IL_0065:  call       void Program::Show(object[])
    IL_006a:  nop
    IL_006b:  newobj     instance void Lion::.ctor()
    IL_0070:  stloc.1
    IL_0071:  ldloc.1
    IL_0072:  dup
    IL_0073:  ldvirtftn  instance string Animal::Visit<uint8>(!!0)
    IL_0079:  newobj     instance void [System.Runtime]System.Func`2<uint8,string>::.ctor(object,
                                                                                          native int)
    IL_007e:  stloc.2
    IL_007f:  ldc.i4.6
    IL_0080:  newarr     [System.Runtime]System.Object
    IL_0085:  dup
    IL_0086:  ldc.i4.0
    IL_0087:  ldloc.1
    IL_0088:  callvirt   instance class Animal Animal::Child()
    IL_008d:  stelem.ref
    IL_008e:  dup
    IL_008f:  ldc.i4.1
    IL_0090:  ldloc.1
    IL_0091:  ldc.i4.1
    IL_0092:  callvirt   instance string Animal::Visit<int32>(!!0)
    IL_0097:  stelem.ref
    IL_0098:  dup
    IL_0099:  ldc.i4.2
    IL_009a:  ldloc.1
    IL_009b:  castclass  Lion
    IL_00a0:  ldc.i4.1
    IL_00a1:  callvirt   instance string Lion::Visit<int32>(!!0)
    IL_00a6:  stelem.ref
    IL_00a7:  dup
    IL_00a8:  ldc.i4.3
    IL_00a9:  ldloc.2
    IL_00aa:  ldc.i4.2
    IL_00ab:  callvirt   instance !1 [System.Runtime]System.Func`2<uint8,string>::Invoke(!0)
    IL_00b0:  stelem.ref
    IL_00b1:  dup
    IL_00b2:  ldc.i4.4
    IL_00b3:  ldloc.2
    IL_00b4:  callvirt   instance [System.Runtime]System.Reflection.MethodInfo [System.Runtime]System.Delegate::get_Method()
    IL_00b9:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_00be:  stelem.ref
    IL_00bf:  dup
    IL_00c0:  ldc.i4.5
    IL_00c1:  ldloc.2
    IL_00c2:  callvirt   instance object [System.Runtime]System.Delegate::get_Target()
    IL_00c7:  stelem.ref
    IL_00c8:  call       void Program::Show(object[])
    IL_00cd:  nop
    IL_00ce:  ldc.i4.5
    IL_00cf:  newarr     [System.Runtime]System.Object
    IL_00d4:  dup
    IL_00d5:  ldc.i4.0
    IL_00d6:  ldloca.s   V_18
    IL_00d8:  initobj    Counter
    IL_00de:  ldloc.s    V_18
    IL_00e0:  call       int32 Program::Bump<class Counter>(!!0)
    IL_00e5:  box        [System.Runtime]System.Int32
    IL_00ea:  stelem.ref
    IL_00eb:  dup
    IL_00ec:  ldc.i4.1
    IL_00ed:  ldloca.s   V_18
    IL_00ef:  initobj    Counter
    IL_00f5:  ldloc.s    V_18
    IL_00f7:  box        Counter
    IL_00fc:  call       int32 Program::Bump<class ICounter>(!!0)
    IL_0101:  box        [System.Runtime]System.Int32
    IL_0106:  stelem.ref
    IL_0107:  dup
    IL_0108:  ldc.i4.2
    IL_0109:  ldc.i4.2
    IL_010a:  call       string Program::Nest<string>(int32)
    IL_010f:  stelem.ref
    IL_0110:  dup
    IL_0111:  ldc.i4.3
    IL_0112:  call       !!0 Program::New<class Seeded>()
    IL_0117:  ldfld      int32 Seeded::Value
    IL_011c:  box        [System.Runtime]System.Int32
    IL_0121:  stelem.ref
    IL_0122:  dup
    IL_0123:  ldc.i4.4
    IL_0124:  ldloca.s   V_19
    IL_0126:  initobj    Seeded
    IL_012c:  ldloc.s    V_19
    IL_012e:  ldfld      int32 Seeded::Value
    IL_0133:  box        [System.Runtime]System.Int32
    IL_0138:  stelem.ref
    IL_0139:  call       void Program::Show(object[])
    IL_013e:  nop
    IL_013f:  ldloca.s   V_18
    IL_0141:  initobj    Counter
    IL_0147:  ldloc.s    V_18
    IL_0149:  box        Counter
    IL_014e:  stloc.3
    IL_014f:  ldloc.3
    IL_0150:  unbox.any  Counter
    IL_0155:  box        Counter
    IL_015a:  dup
    IL_015b:  ldvirtftn  instance string [System.Runtime]System.Object::ToString()
    IL_0161:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_0166:  stloc.s    V_4
    IL_0168:  ldc.i4.5
    IL_0169:  newarr     [System.Runtime]System.Object
    IL_016e:  dup
    IL_016f:  ldc.i4.0
    IL_0170:  ldloc.3
    IL_0171:  stelem.ref
    IL_0172:  dup
    IL_0173:  ldc.i4.1
    IL_0174:  ldloc.3
    IL_0175:  stelem.ref
    IL_0176:  dup
    IL_0177:  ldc.i4.2
    IL_0178:  ldloc.s    V_4
    IL_017a:  callvirt   instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_017f:  stelem.ref
    IL_0180:  dup
    IL_0181:  ldc.i4.3
    IL_0182:  ldloc.s    V_4
    IL_0184:  callvirt   instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_0189:  stelem.ref
    IL_018a:  dup
    IL_018b:  ldc.i4.4
    IL_018c:  ldloc.3
    IL_018d:  stelem.ref
    IL_018e:  call       void Program::Show(object[])
    IL_0193:  nop
    IL_0194:  ldc.i4.5
    IL_0195:  newarr     [System.Runtime]System.Object
    IL_019a:  dup
    IL_019b:  ldc.i4.0
    IL_019c:  ldloca.s   V_20
    IL_019e:  initobj    [System.Runtime]System.Nullable`1<int32>
    IL_01a4:  ldloc.s    V_20
    IL_01a6:  call       string Program::Describe<[System.Runtime]System.Nullable`1<int32>>(!!0)
    IL_01ab:  stelem.ref
    IL_01ac:  dup
    IL_01ad:  ldc.i4.1
    IL_01ae:  ldc.i4.4
    IL_01af:  newobj     instance void [System.Runtime]System.Nullable`1<int32>::.ctor(!0)
    IL_01b4:  call       string Program::Describe<[System.Runtime]System.Nullable`1<int32>>(!!0)
    IL_01b9:  stelem.ref
    IL_01ba:  dup
    IL_01bb:  ldc.i4.2
    IL_01bc:  ldc.i4.s   -128
    IL_01be:  call       string Program::Describe<class Signed>(!!0)
    IL_01c3:  stelem.ref
    IL_01c4:  dup
    IL_01c5:  ldc.i4.3
    IL_01c6:  ldc.i8     0x8000000000000000
    IL_01cf:  newobj     instance void [System.Runtime]System.Nullable`1<class Access>::.ctor(!0)
    IL_01d4:  call       string Program::Describe<[System.Runtime]System.Nullable`1<class Access>>(!!0)
    IL_01d9:  stelem.ref
    IL_01da:  dup
    IL_01db:  ldc.i4.4
    IL_01dc:  ldc.i4.5
    IL_01dd:  box        [System.Runtime]System.Int32
    IL_01e2:  call       string Program::Describe<object>(!!0)
    IL_01e7:  stelem.ref
    IL_01e8:  call       void Program::Show(object[])
    IL_01ed:  nop
    IL_01ee:  ldc.i4.5
    IL_01ef:  newarr     [System.Runtime]System.Object
    IL_01f4:  dup
    IL_01f5:  ldc.i4.0
    IL_01f6:  ldsfld     int32 class PerType`1<int32>::Hits
    IL_01fb:  dup
    IL_01fc:  ldc.i4.1
    IL_01fd:  add
    IL_01fe:  stsfld     int32 class PerType`1<int32>::Hits
    IL_0203:  box        [System.Runtime]System.Int32
    IL_0208:  stelem.ref
    IL_0209:  dup
    IL_020a:  ldc.i4.1
    IL_020b:  ldsfld     int32 class PerType`1<string>::Hits
    IL_0210:  dup
    IL_0211:  ldc.i4.1
    IL_0212:  add
    IL_0213:  stsfld     int32 class PerType`1<string>::Hits
    IL_0218:  box        [System.Runtime]System.Int32
    IL_021d:  stelem.ref
    IL_021e:  dup
    IL_021f:  ldc.i4.2
    IL_0220:  ldsfld     int32 class PerType`1<object>::Hits
    IL_0225:  dup
    IL_0226:  ldc.i4.1
    IL_0227:  add
    IL_0228:  stsfld     int32 class PerType`1<object>::Hits
    IL_022d:  box        [System.Runtime]System.Int32
    IL_0232:  stelem.ref
    IL_0233:  dup
    IL_0234:  ldc.i4.3
    IL_0235:  ldsfld     int32 class PerType`1<int32>::Hits
    IL_023a:  box        [System.Runtime]System.Int32
    IL_023f:  stelem.ref
    IL_0240:  dup
    IL_0241:  ldc.i4.4
    IL_0242:  call       !0 class Node`1<class Leaf>::Create()
    IL_0247:  stelem.ref
    IL_0248:  call       void Program::Show(object[])
    IL_024d:  nop
    IL_024e:  ldc.i4.4
    IL_024f:  newarr     [System.Runtime]System.Object
    IL_0254:  dup
    IL_0255:  ldc.i4.0
    IL_0256:  ldtoken    class Outer`1/Inner`1<int32,string[]>
    IL_025b:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0260:  stelem.ref
    IL_0261:  dup
    IL_0262:  ldc.i4.1
    IL_0263:  ldtoken    Outer`1/Inner`1
    IL_0268:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_026d:  stelem.ref
    IL_026e:  dup
    IL_026f:  ldc.i4.2
    IL_0270:  ldtoken    class Outer`1/Mode<int64>
    IL_0275:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_027a:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_027f:  stelem.ref
    IL_0280:  dup
    IL_0281:  ldc.i4.3
    IL_0282:  ldc.i4.1
    IL_0283:  box        class Outer`1/Mode<char>
    IL_0288:  stelem.ref
    IL_0289:  call       void Program::Show(object[])
    IL_028e:  nop
    IL_028f:  ldc.i4.4
    IL_0290:  newarr     [System.Runtime]System.Object
    IL_0295:  dup
    IL_0296:  ldc.i4.0
    IL_0297:  ldtoken    [System.Runtime]System.Nullable`1<int32>[][0...,0...]
    IL_029c:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_02a1:  stelem.ref
    IL_02a2:  dup
    IL_02a3:  ldc.i4.1
    IL_02a4:  ldtoken    [System.Collections]System.Collections.Generic.List`1
    IL_02a9:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_02ae:  callvirt   instance string [System.Runtime]System.Type::get_FullName()
    IL_02b3:  stelem.ref
    IL_02b4:  dup
    IL_02b5:  ldc.i4.2
    IL_02b6:  ldtoken    [System.Collections]System.Collections.Generic.List`1<int32>
    IL_02bb:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_02c0:  callvirt   instance string [System.Runtime]System.Type::get_FullName()
    IL_02c5:  stelem.ref
    IL_02c6:  dup
    IL_02c7:  ldc.i4.3
    IL_02c8:  ldtoken    [System.Runtime]System.Int32
    IL_02cd:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_02d2:  ldc.i4.2
    IL_02d3:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Type::MakeArrayType(int32)
    IL_02d8:  stelem.ref
    IL_02d9:  call       void Program::Show(object[])
    IL_02de:  nop
    IL_02df:  ldc.i4.5
    IL_02e0:  newarr     [System.Runtime]System.Object
    IL_02e5:  dup
    IL_02e6:  ldc.i4.0
    IL_02e7:  ldtoken    Cat
    IL_02ec:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_02f1:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Type::get_BaseType()
    IL_02f6:  stelem.ref
    IL_02f7:  dup
    IL_02f8:  ldc.i4.1
    IL_02f9:  ldtoken    Zoo
    IL_02fe:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0303:  callvirt   instance [System.Runtime]System.Type[] [System.Runtime]System.Type::GetInterfaces()
    IL_0308:  ldlen
    IL_0309:  conv.i4
    IL_030a:  box        [System.Runtime]System.Int32
    IL_030f:  stelem.ref
    IL_0310:  dup
    IL_0311:  ldc.i4.2
    IL_0312:  ldtoken    int32*
    IL_0317:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_031c:  stelem.ref
    IL_031d:  dup
    IL_031e:  ldc.i4.3
    IL_031f:  ldtoken    Access
    IL_0324:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0329:  callvirt   instance bool [System.Runtime]System.Type::get_IsEnum()
    IL_032e:  box        [System.Runtime]System.Boolean
    IL_0333:  stelem.ref
    IL_0334:  dup
    IL_0335:  ldc.i4.4
    IL_0336:  ldtoken    [System.Runtime]System.Span`1<int32>
    IL_033b:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0340:  callvirt   instance bool [System.Runtime]System.Type::get_IsByRefLike()
    IL_0345:  box        [System.Runtime]System.Boolean
    IL_034a:  stelem.ref
    IL_034b:  call       void Program::Show(object[])
    IL_0350:  nop
    IL_0351:  ldc.i4.6
    IL_0352:  newarr     [System.Runtime]System.Object
    IL_0357:  dup
    IL_0358:  ldc.i4.0
    IL_0359:  ldc.i8     0x8000000000000003
    IL_0362:  box        Access
    IL_0367:  stelem.ref
    IL_0368:  dup
    IL_0369:  ldc.i4.1
    IL_036a:  ldc.i4.4
    IL_036b:  conv.i8
    IL_036c:  box        Access
    IL_0371:  stelem.ref
    IL_0372:  dup
    IL_0373:  ldc.i4.2
    IL_0374:  ldc.i4.0
    IL_0375:  conv.i8
    IL_0376:  box        Access
    IL_037b:  stelem.ref
    IL_037c:  dup
    IL_037d:  ldc.i4.3
    IL_037e:  ldc.i4.5
    IL_037f:  box        Signed
    IL_0384:  stelem.ref
    IL_0385:  dup
    IL_0386:  ldc.i4.4
    IL_0387:  ldloca.s   V_21
    IL_0389:  ldc.i4.1
    IL_038a:  ldc.i4.2
    IL_038b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0390:  ldloca.s   V_21
    IL_0392:  ldc.i4.s   -128
    IL_0394:  ldstr      "X"
    IL_0399:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<class Signed>(!!0,
                                                                                                                                                       string)
    IL_039e:  nop
    IL_039f:  ldloca.s   V_21
    IL_03a1:  ldstr      " "
    IL_03a6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_03ab:  nop
    IL_03ac:  ldloca.s   V_21
    IL_03ae:  ldc.i4.3
    IL_03af:  conv.i8
    IL_03b0:  ldstr      "F"
    IL_03b5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<class Access>(!!0,
                                                                                                                                                       string)
    IL_03ba:  nop
    IL_03bb:  ldloca.s   V_21
    IL_03bd:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_03c2:  stelem.ref
    IL_03c3:  dup
    IL_03c4:  ldc.i4.5
    IL_03c5:  ldstr      "read, WRITE"
    IL_03ca:  ldc.i4.1
    IL_03cb:  call       !!0 [System.Runtime]System.Enum::Parse<class Access>(string,
                                                                              bool)
    IL_03d0:  box        Access
    IL_03d5:  stelem.ref
    IL_03d6:  call       void Program::Show(object[])
    IL_03db:  nop
    IL_03dc:  ldc.i4.2
    IL_03dd:  newarr     [System.Runtime]System.Object
    IL_03e2:  dup
    IL_03e3:  ldc.i4.0
    IL_03e4:  newobj     instance void [System.Runtime]System.ArgumentNullException::.ctor()
    IL_03e9:  call       bool Program::Catches<[System.Runtime]System.ArgumentException>([System.Runtime]System.Exception)
    IL_03ee:  box        [System.Runtime]System.Boolean
    IL_03f3:  stelem.ref
    IL_03f4:  dup
    IL_03f5:  ldc.i4.1
    IL_03f6:  newobj     instance void [System.Runtime]System.Exception::.ctor()
    IL_03fb:  call       bool Program::Catches<[System.Runtime]System.FormatException>([System.Runtime]System.Exception)
    IL_0400:  box        [System.Runtime]System.Boolean
    IL_0405:  stelem.ref
    IL_0406:  call       void Program::Show(object[])
    IL_040b:  nop
    IL_040c:  ldc.i4.7
    IL_040d:  newarr     [System.Runtime]System.Object
    IL_0412:  dup
    IL_0413:  ldc.i4.0
    IL_0414:  ldc.i4.1
    IL_0415:  newarr     [System.Runtime]System.Int32
    IL_041a:  stelem.ref
    IL_041b:  dup
    IL_041c:  ldc.i4.1
    IL_041d:  ldc.i4.1
    IL_041e:  newarr     [System.Runtime]System.UInt32
    IL_0423:  stelem.ref
    IL_0424:  dup
    IL_0425:  ldc.i4.2
    IL_0426:  ldc.i4.1
    IL_0427:  newarr     Signed
    IL_042c:  stelem.ref
    IL_042d:  dup
    IL_042e:  ldc.i4.3
    IL_042f:  ldc.i4.1
    IL_0430:  newarr     [System.Runtime]System.String
    IL_0435:  stelem.ref
    IL_0436:  dup
    IL_0437:  ldc.i4.4
    IL_0438:  ldc.i4.1
    IL_0439:  newarr     class Cat[]
    IL_043e:  stelem.ref
    IL_043f:  dup
    IL_0440:  ldc.i4.5
    IL_0441:  ldc.i4.1
    IL_0442:  ldc.i4.1
    IL_0443:  newobj     instance void int32[0...,0...]::.ctor(int32,
                                                               int32)
    IL_0448:  stelem.ref
    IL_0449:  dup
    IL_044a:  ldc.i4.6
    IL_044b:  ldc.i4.1
    IL_044c:  newarr     [System.Runtime]System.Boolean
    IL_0451:  stelem.ref
    IL_0452:  stloc.s    V_5
    IL_0454:  nop
    IL_0455:  ldloc.s    V_5
    IL_0457:  stloc.s    V_22
    IL_0459:  ldc.i4.0
    IL_045a:  stloc.s    V_23
    IL_045c:  br         IL_04eb

    IL_0461:  ldloc.s    V_22
    IL_0463:  ldloc.s    V_23
    IL_0465:  ldelem.ref
    IL_0466:  stloc.s    V_24
    IL_0468:  ldc.i4.7
    IL_0469:  newarr     [System.Runtime]System.Object
    IL_046e:  dup
    IL_046f:  ldc.i4.0
    IL_0470:  ldloc.s    V_24
    IL_0472:  stelem.ref
    IL_0473:  dup
    IL_0474:  ldc.i4.1
    IL_0475:  ldloc.s    V_24
    IL_0477:  isinst     int32[]
    IL_047c:  ldnull
    IL_047d:  cgt.un
    IL_047f:  box        [System.Runtime]System.Boolean
    IL_0484:  stelem.ref
    IL_0485:  dup
    IL_0486:  ldc.i4.2
    IL_0487:  ldloc.s    V_24
    IL_0489:  isinst     uint8[]
    IL_048e:  ldnull
    IL_048f:  cgt.un
    IL_0491:  box        [System.Runtime]System.Boolean
    IL_0496:  stelem.ref
    IL_0497:  dup
    IL_0498:  ldc.i4.3
    IL_0499:  ldloc.s    V_24
    IL_049b:  isinst     object[]
    IL_04a0:  ldnull
    IL_04a1:  cgt.un
    IL_04a3:  box        [System.Runtime]System.Boolean
    IL_04a8:  stelem.ref
    IL_04a9:  dup
    IL_04aa:  ldc.i4.4
    IL_04ab:  ldloc.s    V_24
    IL_04ad:  isinst     [System.Runtime]System.Collections.Generic.IList`1<uint32>
    IL_04b2:  ldnull
    IL_04b3:  cgt.un
    IL_04b5:  box        [System.Runtime]System.Boolean
    IL_04ba:  stelem.ref
    IL_04bb:  dup
    IL_04bc:  ldc.i4.5
    IL_04bd:  ldloc.s    V_24
    IL_04bf:  isinst     [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.Collections.Generic.IEnumerable`1<class Animal>>
    IL_04c4:  ldnull
    IL_04c5:  cgt.un
    IL_04c7:  box        [System.Runtime]System.Boolean
    IL_04cc:  stelem.ref
    IL_04cd:  dup
    IL_04ce:  ldc.i4.6
    IL_04cf:  ldloc.s    V_24
    IL_04d1:  isinst     [System.Runtime]System.Collections.IList
    IL_04d6:  ldnull
    IL_04d7:  cgt.un
    IL_04d9:  box        [System.Runtime]System.Boolean
    IL_04de:  stelem.ref
    IL_04df:  call       void Program::Show(object[])
    IL_04e4:  nop
    IL_04e5:  ldloc.s    V_23
    IL_04e7:  ldc.i4.1
    IL_04e8:  add
    IL_04e9:  stloc.s    V_23
    IL_04eb:  ldloc.s    V_23
    IL_04ed:  ldloc.s    V_22
    IL_04ef:  ldlen
    IL_04f0:  conv.i4
    IL_04f1:  blt        IL_0461

    IL_04f6:  ldc.i4.5
    IL_04f7:  newarr     [System.Runtime]System.Object
    IL_04fc:  dup
    IL_04fd:  ldc.i4.0
    IL_04fe:  ldc.i4.4
    IL_04ff:  box        [System.Runtime]System.StringComparison
    IL_0504:  unbox.any  [System.Runtime]System.Int32
    IL_0509:  box        [System.Runtime]System.Int32
    IL_050e:  stelem.ref
    IL_050f:  dup
    IL_0510:  ldc.i4.1
    IL_0511:  ldc.i4.0
    IL_0512:  box        [System.Runtime]System.SByte
    IL_0517:  unbox.any  Signed
    IL_051c:  box        Signed
    IL_0521:  stelem.ref
    IL_0522:  dup
    IL_0523:  ldc.i4.2
    IL_0524:  ldc.i4.0
    IL_0525:  box        Signed
    IL_052a:  isinst     [System.Runtime]System.SByte
    IL_052f:  ldnull
    IL_0530:  cgt.un
    IL_0532:  box        [System.Runtime]System.Boolean
    IL_0537:  stelem.ref
    IL_0538:  dup
    IL_0539:  ldc.i4.3
    IL_053a:  ldc.i4.1
    IL_053b:  stloc.s    V_25
    IL_053d:  ldloca.s   V_25
    IL_053f:  ldc.i4.1
    IL_0540:  conv.i8
    IL_0541:  box        [System.Runtime]System.Int64
    IL_0546:  call       instance bool [System.Runtime]System.Int32::Equals(object)
    IL_054b:  box        [System.Runtime]System.Boolean
    IL_0550:  stelem.ref
    IL_0551:  dup
    IL_0552:  ldc.i4.4
    IL_0553:  ldc.i4.1
    IL_0554:  conv.i8
    IL_0555:  stloc.s    V_26
    IL_0557:  ldloca.s   V_26
    IL_0559:  ldc.i4.1
    IL_055a:  conv.i8
    IL_055b:  call       instance bool [System.Runtime]System.Int64::Equals(int64)
    IL_0560:  box        [System.Runtime]System.Boolean
    IL_0565:  stelem.ref
    IL_0566:  call       void Program::Show(object[])
    IL_056b:  nop
    IL_056c:  ldloca.s   V_27
    IL_056e:  initobj    Mixed
    IL_0574:  ldloca.s   V_27
    IL_0576:  ldc.i4.s   97
    IL_0578:  ldc.i4.2
    IL_0579:  newobj     instance void [System.Runtime]System.String::.ctor(char,
                                                                            int32)
    IL_057e:  stfld      string Mixed::Name
    IL_0583:  ldloca.s   V_27
    IL_0585:  ldc.r8     (00 00 00 00 00 00 F8 FF)
    IL_058e:  stfld      float64 Mixed::Weight
    IL_0593:  ldloc.s    V_27
    IL_0595:  stloc.s    V_6
    IL_0597:  ldc.i4.4
    IL_0598:  newarr     [System.Runtime]System.Object
    IL_059d:  dup
    IL_059e:  ldc.i4.0
    IL_059f:  ldloca.s   V_6
    IL_05a1:  ldloc.s    V_6
    IL_05a3:  stloc.s    V_27
    IL_05a5:  ldloca.s   V_27
    IL_05a7:  ldstr      "aa"
    IL_05ac:  stfld      string Mixed::Name
    IL_05b1:  ldloc.s    V_27
    IL_05b3:  box        Mixed
    IL_05b8:  constrained. Mixed
    IL_05be:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
    IL_05c3:  box        [System.Runtime]System.Boolean
    IL_05c8:  stelem.ref
    IL_05c9:  dup
    IL_05ca:  ldc.i4.1
    IL_05cb:  ldloca.s   V_6
    IL_05cd:  ldloc.s    V_6
    IL_05cf:  stloc.s    V_27
    IL_05d1:  ldloca.s   V_27
    IL_05d3:  ldc.r8     0.0
    IL_05dc:  stfld      float64 Mixed::Weight
    IL_05e1:  ldloc.s    V_27
    IL_05e3:  box        Mixed
    IL_05e8:  constrained. Mixed
    IL_05ee:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
    IL_05f3:  box        [System.Runtime]System.Boolean
    IL_05f8:  stelem.ref
    IL_05f9:  dup
    IL_05fa:  ldc.i4.2
    IL_05fb:  ldloc.s    V_6
    IL_05fd:  box        Mixed
    IL_0602:  stelem.ref
    IL_0603:  dup
    IL_0604:  ldc.i4.3
    IL_0605:  ldloc.s    V_6
    IL_0607:  ldc.i4.1
    IL_0608:  newobj     instance void [System.Runtime]System.ValueTuple`2<class Mixed,int32>::.ctor(!0,
                                                                                                     !1)
    IL_060d:  stloc.s    V_28
    IL_060f:  ldloca.s   V_28
    IL_0611:  ldloc.s    V_6
    IL_0613:  ldc.i4.1
    IL_0614:  newobj     instance void [System.Runtime]System.ValueTuple`2<class Mixed,int32>::.ctor(!0,
                                                                                                     !1)
    IL_0619:  call       instance bool [System.Runtime]System.ValueTuple`2<class Mixed,int32>::Equals([System.Runtime]System.ValueTuple`2<!0,!1>)
    IL_061e:  box        [System.Runtime]System.Boolean
    IL_0623:  stelem.ref
    IL_0624:  call       void Program::Show(object[])
    IL_0629:  nop
    IL_062a:  ldsfld     [System.Runtime]System.Func`2<class Cat,class Cat> Program/'<>c'::'<>9__8_0'
    IL_062f:  dup
    IL_0630:  brtrue.s   IL_0649

    IL_0632:  pop
    IL_0633:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0638:  ldftn      instance class Cat Program/'<>c'::'<Main>b__8_0'(class Cat)
    IL_063e:  newobj     instance void [System.Runtime]System.Func`2<class Cat,class Cat>::.ctor(object,
                                                                                                 native int)
    IL_0643:  dup
    IL_0644:  stsfld     [System.Runtime]System.Func`2<class Cat,class Cat> Program/'<>c'::'<>9__8_0'
    IL_0649:  stloc.s    V_7
    IL_064b:  ldloc.s    V_7
    IL_064d:  stloc.s    V_8
    IL_064f:  ldstr      "hey"
    IL_0654:  ldftn      string Program::Shout(string)
    IL_065a:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_065f:  stloc.s    V_9
    IL_0661:  ldloc.s    V_9
    IL_0663:  ldftn      instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_0669:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_066e:  stloc.s    V_10
    IL_0670:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__8_1'
    IL_0675:  dup
    IL_0676:  brtrue.s   IL_068f

    IL_0678:  pop
    IL_0679:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_067e:  ldftn      instance void Program/'<>c'::'<Main>b__8_1'()
    IL_0684:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0689:  dup
    IL_068a:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__8_1'
    IL_068f:  stloc.s    V_11
    IL_0691:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__8_2'
    IL_0696:  dup
    IL_0697:  brtrue.s   IL_06b0

    IL_0699:  pop
    IL_069a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_069f:  ldftn      instance void Program/'<>c'::'<Main>b__8_2'()
    IL_06a5:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_06aa:  dup
    IL_06ab:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__8_2'
    IL_06b0:  stloc.s    V_12
    IL_06b2:  ldloc.s    V_11
    IL_06b4:  ldloc.s    V_12
    IL_06b6:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_06bb:  castclass  [System.Runtime]System.Action
    IL_06c0:  ldloc.s    V_11
    IL_06c2:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_06c7:  castclass  [System.Runtime]System.Action
    IL_06cc:  ldloc.s    V_12
    IL_06ce:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_06d3:  castclass  [System.Runtime]System.Action
    IL_06d8:  stloc.s    V_13
    IL_06da:  ldloc.s    V_13
    IL_06dc:  ldloc.s    V_12
    IL_06de:  ldloc.s    V_11
    IL_06e0:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_06e5:  castclass  [System.Runtime]System.Action
    IL_06ea:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove([System.Runtime]System.Delegate,
                                                                                                 [System.Runtime]System.Delegate)
    IL_06ef:  castclass  [System.Runtime]System.Action
    IL_06f4:  callvirt   instance void [System.Runtime]System.Action::Invoke()
    IL_06f9:  nop
    IL_06fa:  ldc.i4.6
    IL_06fb:  newarr     [System.Runtime]System.Object
    IL_0700:  dup
    IL_0701:  ldc.i4.0
    IL_0702:  ldloc.s    V_8
    IL_0704:  newobj     instance void Lion::.ctor()
    IL_0709:  callvirt   instance !1 [System.Runtime]System.Func`2<class Lion,object>::Invoke(!0)
    IL_070e:  stelem.ref
    IL_070f:  dup
    IL_0710:  ldc.i4.1
    IL_0711:  ldloc.s    V_10
    IL_0713:  callvirt   instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_0718:  stelem.ref
    IL_0719:  dup
    IL_071a:  ldc.i4.2
    IL_071b:  ldloc.s    V_9
    IL_071d:  callvirt   instance object [System.Runtime]System.Delegate::get_Target()
    IL_0722:  stelem.ref
    IL_0723:  dup
    IL_0724:  ldc.i4.3
    IL_0725:  ldloc.s    V_13
    IL_0727:  ldloc.s    V_11
    IL_0729:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove([System.Runtime]System.Delegate,
                                                                                                 [System.Runtime]System.Delegate)
    IL_072e:  castclass  [System.Runtime]System.Action
    IL_0733:  ldloc.s    V_12
    IL_0735:  ldloc.s    V_11
    IL_0737:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_073c:  castclass  [System.Runtime]System.Action
    IL_0741:  ldloc.s    V_12
    IL_0743:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_0748:  castclass  [System.Runtime]System.Action
    IL_074d:  call       bool [System.Runtime]System.Delegate::op_Equality([System.Runtime]System.Delegate,
                                                                           [System.Runtime]System.Delegate)
    IL_0752:  box        [System.Runtime]System.Boolean
    IL_0757:  stelem.ref
    IL_0758:  dup
    IL_0759:  ldc.i4.4
    IL_075a:  ldloc.s    V_11
    IL_075c:  ldloc.s    V_11
    IL_075e:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove([System.Runtime]System.Delegate,
                                                                                                 [System.Runtime]System.Delegate)
    IL_0763:  castclass  [System.Runtime]System.Action
    IL_0768:  ldnull
    IL_0769:  ceq
    IL_076b:  box        [System.Runtime]System.Boolean
    IL_0770:  stelem.ref
    IL_0771:  dup
    IL_0772:  ldc.i4.5
    IL_0773:  ldloc.s    V_9
    IL_0775:  call       !!0[] [System.Runtime]System.Array::Empty<object>()
    IL_077a:  callvirt   instance object [System.Runtime]System.Delegate::DynamicInvoke(object[])
    IL_077f:  stelem.ref
    IL_0780:  call       void Program::Show(object[])
    IL_0785:  nop
    IL_0786:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<[System.Runtime]System.Func`1<int32>>::.ctor()
    IL_078b:  stloc.s    V_14
    IL_078d:  newobj     instance void Program/'<>c__DisplayClass8_0'::.ctor()
    IL_0792:  stloc.s    V_29
    IL_0794:  ldloc.s    V_29
    IL_0796:  ldc.i4.0
    IL_0797:  stfld      int32 Program/'<>c__DisplayClass8_0'::i
    IL_079c:  br.s       IL_0809

    IL_079e:  nop
    IL_079f:  ldc.i4.2
    IL_07a0:  newarr     [System.Runtime]System.Int32
    IL_07a5:  dup
    IL_07a6:  ldc.i4.0
    IL_07a7:  ldc.i4.s   10
    IL_07a9:  stelem.i4
    IL_07aa:  dup
    IL_07ab:  ldc.i4.1
    IL_07ac:  ldc.i4.s   20
    IL_07ae:  stelem.i4
    IL_07af:  stloc.s    V_30
    IL_07b1:  ldc.i4.0
    IL_07b2:  stloc.s    V_31
    IL_07b4:  br.s       IL_07ed

    IL_07b6:  newobj     instance void Program/'<>c__DisplayClass8_1'::.ctor()
    IL_07bb:  stloc.s    V_32
    IL_07bd:  ldloc.s    V_32
    IL_07bf:  ldloc.s    V_29
    IL_07c1:  stfld      class Program/'<>c__DisplayClass8_0' Program/'<>c__DisplayClass8_1'::'CS$<>8__locals1'
    IL_07c6:  ldloc.s    V_32
    IL_07c8:  ldloc.s    V_30
    IL_07ca:  ldloc.s    V_31
    IL_07cc:  ldelem.i4
    IL_07cd:  stfld      int32 Program/'<>c__DisplayClass8_1'::j
    IL_07d2:  ldloc.s    V_14
    IL_07d4:  ldloc.s    V_32
    IL_07d6:  ldftn      instance int32 Program/'<>c__DisplayClass8_1'::'<Main>b__4'()
    IL_07dc:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_07e1:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<[System.Runtime]System.Func`1<int32>>::Add(!0)
    IL_07e6:  nop
    IL_07e7:  ldloc.s    V_31
    IL_07e9:  ldc.i4.1
    IL_07ea:  add
    IL_07eb:  stloc.s    V_31
    IL_07ed:  ldloc.s    V_31
    IL_07ef:  ldloc.s    V_30
    IL_07f1:  ldlen
    IL_07f2:  conv.i4
    IL_07f3:  blt.s      IL_07b6

    IL_07f5:  ldloc.s    V_29
    IL_07f7:  ldfld      int32 Program/'<>c__DisplayClass8_0'::i
    IL_07fc:  stloc.s    V_25
    IL_07fe:  ldloc.s    V_29
    IL_0800:  ldloc.s    V_25
    IL_0802:  ldc.i4.1
    IL_0803:  add
    IL_0804:  stfld      int32 Program/'<>c__DisplayClass8_0'::i
    IL_0809:  ldloc.s    V_29
    IL_080b:  ldfld      int32 Program/'<>c__DisplayClass8_0'::i
    IL_0810:  ldc.i4.2
    IL_0811:  clt
    IL_0813:  stloc.s    V_33
    IL_0815:  ldloc.s    V_33
    IL_0817:  brtrue.s   IL_079e

    IL_0819:  ldloc.s    V_14
    IL_081b:  ldsfld     [System.Runtime]System.Func`2<[System.Runtime]System.Func`1<int32>,object> Program/'<>c'::'<>9__8_3'
    IL_0820:  dup
    IL_0821:  brtrue.s   IL_083a

    IL_0823:  pop
    IL_0824:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0829:  ldftn      instance object Program/'<>c'::'<Main>b__8_3'([System.Runtime]System.Func`1<int32>)
    IL_082f:  newobj     instance void [System.Runtime]System.Func`2<[System.Runtime]System.Func`1<int32>,object>::.ctor(object,
                                                                                                                         native int)
    IL_0834:  dup
    IL_0835:  stsfld     [System.Runtime]System.Func`2<[System.Runtime]System.Func`1<int32>,object> Program/'<>c'::'<>9__8_3'
    IL_083a:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<[System.Runtime]System.Func`1<int32>,object>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                [System.Runtime]System.Func`2<!!0,!!1>)
    IL_083f:  call       !!0[] [System.Linq]System.Linq.Enumerable::ToArray<object>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0844:  call       void Program::Show(object[])
    IL_0849:  nop
    IL_084a:  ldc.i4.5
    IL_084b:  stloc.s    V_15
    IL_084d:  ldloca.s   V_15
    IL_084f:  mkrefany   [System.Runtime]System.Int32
    IL_0854:  stloc.s    V_16
    IL_0856:  ldloc.s    V_16
    IL_0858:  refanyval  [System.Runtime]System.Int32
    IL_085d:  dup
    IL_085e:  ldind.i4
    IL_085f:  ldc.i4.1
    IL_0860:  add
    IL_0861:  stind.i4
    IL_0862:  ldtoken    [System.Runtime]System.String
    IL_0867:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_086c:  ldc.i4.2
    IL_086d:  newarr     [System.Runtime]System.Int32
    IL_0872:  dup
    IL_0873:  ldc.i4.0
    IL_0874:  ldc.i4.2
    IL_0875:  stelem.i4
    IL_0876:  dup
    IL_0877:  ldc.i4.1
    IL_0878:  ldc.i4.2
    IL_0879:  stelem.i4
    IL_087a:  ldc.i4.2
    IL_087b:  newarr     [System.Runtime]System.Int32
    IL_0880:  dup
    IL_0881:  ldc.i4.0
    IL_0882:  ldc.i4.m1
    IL_0883:  stelem.i4
    IL_0884:  dup
    IL_0885:  ldc.i4.1
    IL_0886:  ldc.i4.5
    IL_0887:  stelem.i4
    IL_0888:  call       [System.Runtime]System.Array [System.Runtime]System.Array::CreateInstance([System.Runtime]System.Type,
                                                                                                   int32[],
                                                                                                   int32[])
    IL_088d:  stloc.s    V_17
    IL_088f:  ldloc.s    V_17
    IL_0891:  castclass  string[0...,0...]
    IL_0896:  ldc.i4.0
    IL_0897:  ldc.i4.6
    IL_0898:  ldstr      "corner"
    IL_089d:  call       instance void string[0...,0...]::Set(int32,
                                                              int32,
                                                              string)
    IL_08a2:  ldc.i4.5
    IL_08a3:  newarr     [System.Runtime]System.Object
    IL_08a8:  dup
    IL_08a9:  ldc.i4.0
    IL_08aa:  ldloc.s    V_15
    IL_08ac:  box        [System.Runtime]System.Int32
    IL_08b1:  stelem.ref
    IL_08b2:  dup
    IL_08b3:  ldc.i4.1
    IL_08b4:  ldloc.s    V_16
    IL_08b6:  refanytype
    IL_08b8:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_08bd:  stelem.ref
    IL_08be:  dup
    IL_08bf:  ldc.i4.2
    IL_08c0:  ldloc.s    V_17
    IL_08c2:  ldc.i4.0
    IL_08c3:  ldc.i4.6
    IL_08c4:  callvirt   instance object [System.Runtime]System.Array::GetValue(int32,
                                                                                int32)
    IL_08c9:  stelem.ref
    IL_08ca:  dup
    IL_08cb:  ldc.i4.3
    IL_08cc:  ldloc.s    V_17
    IL_08ce:  ldc.i4.1
    IL_08cf:  callvirt   instance int32 [System.Runtime]System.Array::GetUpperBound(int32)
    IL_08d4:  box        [System.Runtime]System.Int32
    IL_08d9:  stelem.ref
    IL_08da:  dup
    IL_08db:  ldc.i4.4
    IL_08dc:  ldtoken    [System.Runtime]System.Int32
    IL_08e1:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_08e6:  ldc.i4.1
    IL_08e7:  newarr     [System.Runtime]System.Int32
    IL_08ec:  dup
    IL_08ed:  ldc.i4.0
    IL_08ee:  ldc.i4.1
    IL_08ef:  stelem.i4
    IL_08f0:  ldc.i4.1
    IL_08f1:  newarr     [System.Runtime]System.Int32
    IL_08f6:  dup
    IL_08f7:  ldc.i4.0
    IL_08f8:  ldc.i4.1
    IL_08f9:  stelem.i4
    IL_08fa:  call       [System.Runtime]System.Array [System.Runtime]System.Array::CreateInstance([System.Runtime]System.Type,
                                                                                                   int32[],
                                                                                                   int32[])
    IL_08ff:  stelem.ref
    IL_0900:  call       void Program::Show(object[])
    IL_0905:  nop
    IL_0906:  ret
  } // end of method Program::Main

} // end of class Program
