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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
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
    IL_0010:  ret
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
    IL_0006:  ret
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
    IL_0006:  ret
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
    IL_0006:  ret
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
    IL_0006:  ret
  } // end of method Zoo::.ctor

} // end of class Zoo

.class private sequential ansi sealed beforefieldinit Counter
       extends [System.Runtime]System.ValueType
       implements ICounter,
                  IGreeter
{
  .field private int32 '<Count>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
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
    IL_0015:  ldloca.s   V_0
    IL_0017:  ldarg.0
    IL_0018:  call       instance int32 Counter::get_Count()
    IL_001d:  ldc.i4.1
    IL_001e:  add
    IL_001f:  stloc.1
    IL_0020:  ldarg.0
    IL_0021:  ldloc.1
    IL_0022:  call       instance void Counter::set_Count(int32)
    IL_0027:  ldloc.1
    IL_0028:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_002d:  ldloca.s   V_0
    IL_002f:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0034:  ret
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
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.7
    IL_0002:  stfld      int32 Seeded::Value
    IL_0007:  ret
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
    IL_001e:  ret
  } // end of method PerType`1::.cctor

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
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
      IL_0006:  ret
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
    IL_0006:  ret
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
    IL_0006:  ret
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
    IL_0006:  ret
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
      IL_0006:  ret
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
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__8_1'

    .method assembly hidebysig instance void 
            '<Main>b__8_2'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  call       void [System.Console]System.Console::Write(int32)
      IL_0006:  ret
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
      IL_0006:  ret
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
      IL_0006:  ret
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
             !!T V_3)
    IL_0000:  ldarga.s   counter
    IL_0002:  constrained. !!T
    IL_0008:  callvirt   instance void ICounter::Bump()
    IL_000d:  ldarga.s   counter
    IL_000f:  stloc.2
    IL_0010:  ldloca.s   V_3
    IL_0012:  initobj    !!T
    IL_0018:  ldloc.3
    IL_0019:  box        !!T
    IL_001e:  brtrue.s   IL_002b

    IL_0020:  ldloc.2
    IL_0021:  ldobj      !!T
    IL_0026:  stloc.1
    IL_0027:  ldloca.s   V_1
    IL_0029:  br.s       IL_002c

    IL_002b:  ldloc.2
    IL_002c:  stloc.0
    IL_002d:  ldloc.0
    IL_002e:  ldloc.0
    IL_002f:  constrained. !!T
    IL_0035:  callvirt   instance int32 ICounter::get_Count()
    IL_003a:  ldc.i4.s   10
    IL_003c:  add
    IL_003d:  constrained. !!T
    IL_0043:  callvirt   instance void ICounter::set_Count(int32)
    IL_0048:  ldarga.s   counter
    IL_004a:  constrained. !!T
    IL_0050:  callvirt   instance int32 ICounter::get_Count()
    IL_0055:  ret
  } // end of method Program::Bump

  .method private hidebysig static string 
          Nest<T>(int32 depth) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  brfalse.s  IL_000c

    IL_0003:  ldarg.0
    IL_0004:  ldc.i4.1
    IL_0005:  sub
    IL_0006:  call       string Program::Nest<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!!0,int32>>(int32)
    IL_000b:  ret

    IL_000c:  ldtoken    !!T
    IL_0011:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0016:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_001b:  ret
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
    IL_0035:  brtrue.s   IL_0068

    IL_0037:  br.s       IL_0094

    IL_0039:  ldstr      "null"
    IL_003e:  stloc.2
    IL_003f:  br.s       IL_009a

    IL_0041:  ldloca.s   V_3
    IL_0043:  ldc.i4.4
    IL_0044:  ldc.i4.1
    IL_0045:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_004a:  ldloca.s   V_3
    IL_004c:  ldstr      "int "
    IL_0051:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0056:  ldloca.s   V_3
    IL_0058:  ldloc.0
    IL_0059:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_005e:  ldloca.s   V_3
    IL_0060:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0065:  stloc.2
    IL_0066:  br.s       IL_009a

    IL_0068:  ldloca.s   V_4
    IL_006a:  ldc.i4.5
    IL_006b:  ldc.i4.1
    IL_006c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0071:  ldloca.s   V_4
    IL_0073:  ldstr      "enum "
    IL_0078:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_007d:  ldloca.s   V_4
    IL_007f:  ldloc.1
    IL_0080:  ldstr      "D"
    IL_0085:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Enum>(!!0,
                                                                                                                                                                      string)
    IL_008a:  ldloca.s   V_4
    IL_008c:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0091:  stloc.2
    IL_0092:  br.s       IL_009a

    IL_0094:  ldstr      "other"
    IL_0099:  stloc.2
    IL_009a:  ldloc.2
    IL_009b:  ret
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
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  throw

    }  // end .try
    catch !!T 
    {
      IL_0002:  pop
      IL_0003:  ldc.i4.1
      IL_0004:  stloc.0
      IL_0005:  leave.s    IL_000c

    }  // end handler
    catch [System.Runtime]System.Object 
    {
      IL_0007:  pop
      IL_0008:  ldc.i4.0
      IL_0009:  stloc.0
      IL_000a:  leave.s    IL_000c

    }  // end handler
    IL_000c:  ldloc.0
    IL_000d:  ret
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
    IL_0010:  ret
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
             class Mixed V_5,
             [System.Runtime]System.Func`2<class Lion,object> V_6,
             [System.Runtime]System.Func`1<string> V_7,
             [System.Runtime]System.Func`1<string> V_8,
             [System.Runtime]System.Action V_9,
             [System.Runtime]System.Action V_10,
             [System.Runtime]System.Action V_11,
             [System.Collections]System.Collections.Generic.List`1<[System.Runtime]System.Func`1<int32>> V_12,
             int32 V_13,
             typedref V_14,
             [System.Runtime]System.Array V_15,
             class Counter V_16,
             class Seeded V_17,
             [System.Runtime]System.Nullable`1<int32> V_18,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_19,
             object[] V_20,
             int32 V_21,
             object V_22,
             int64 V_23,
             class Mixed V_24,
             [System.Runtime]System.ValueTuple`2<class Mixed,int32> V_25,
             class Program/'<>c__DisplayClass8_0' V_26,
             int32[] V_27,
             class Program/'<>c__DisplayClass8_1' V_28)
    IL_0000:  newobj     instance void Zoo::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldc.i4.3
    IL_0007:  newarr     [System.Runtime]System.Object
    IL_000c:  dup
    IL_000d:  ldc.i4.0
    IL_000e:  ldloc.0
    IL_000f:  callvirt   instance !0 class ISource`1<class Animal>::Get()
    IL_0014:  stelem.ref
    IL_0015:  dup
    IL_0016:  ldc.i4.1
    IL_0017:  ldloc.0
    IL_0018:  callvirt   instance !0 class ISource`1<[System.Runtime]System.IComparable>::Get()
    IL_001d:  stelem.ref
    IL_001e:  dup
    IL_001f:  ldc.i4.2
    IL_0020:  ldloc.0
    IL_0021:  ldnull
    IL_0022:  callvirt   instance string class ISink`1<class Lion>::Put(!0)
    IL_0027:  stelem.ref
    IL_0028:  call       void Program::Show(object[])
    IL_002d:  ldc.i4.4
    IL_002e:  newarr     [System.Runtime]System.Object
    IL_0033:  dup
    IL_0034:  ldc.i4.0
    IL_0035:  ldloc.0
    IL_0036:  callvirt   instance string IGreeter::Greet()
    IL_003b:  stelem.ref
    IL_003c:  dup
    IL_003d:  ldc.i4.1
    IL_003e:  call       string Program::KindOf<class Zoo>()
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.2
    IL_0046:  call       string Program::KindOf<class Counter>()
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.3
    IL_004e:  ldloca.s   V_16
    IL_0050:  initobj    Counter
    IL_0056:  ldloc.s    V_16
    IL_0058:  box        Counter
    IL_005d:  callvirt   instance string IGreeter::Tag<[System.Runtime]System.Nullable`1<int32>>()
    IL_0062:  stelem.ref
    IL_0063:  call       void Program::Show(object[])
    IL_0068:  newobj     instance void Lion::.ctor()
    IL_006d:  stloc.1
    IL_006e:  ldloc.1
    IL_006f:  dup
    IL_0070:  ldvirtftn  instance string Animal::Visit<uint8>(!!0)
    IL_0076:  newobj     instance void [System.Runtime]System.Func`2<uint8,string>::.ctor(object,
                                                                                          native int)
    IL_007b:  stloc.2
    IL_007c:  ldc.i4.6
    IL_007d:  newarr     [System.Runtime]System.Object
    IL_0082:  dup
    IL_0083:  ldc.i4.0
    IL_0084:  ldloc.1
    IL_0085:  callvirt   instance class Animal Animal::Child()
    IL_008a:  stelem.ref
    IL_008b:  dup
    IL_008c:  ldc.i4.1
    IL_008d:  ldloc.1
    IL_008e:  ldc.i4.1
    IL_008f:  callvirt   instance string Animal::Visit<int32>(!!0)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.2
    IL_0097:  ldloc.1
    IL_0098:  castclass  Lion
    IL_009d:  ldc.i4.1
    IL_009e:  callvirt   instance string Lion::Visit<int32>(!!0)
    IL_00a3:  stelem.ref
    IL_00a4:  dup
    IL_00a5:  ldc.i4.3
    IL_00a6:  ldloc.2
    IL_00a7:  ldc.i4.2
    IL_00a8:  callvirt   instance !1 [System.Runtime]System.Func`2<uint8,string>::Invoke(!0)
    IL_00ad:  stelem.ref
    IL_00ae:  dup
    IL_00af:  ldc.i4.4
    IL_00b0:  ldloc.2
    IL_00b1:  callvirt   instance [System.Runtime]System.Reflection.MethodInfo [System.Runtime]System.Delegate::get_Method()
    IL_00b6:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_00bb:  stelem.ref
    IL_00bc:  dup
    IL_00bd:  ldc.i4.5
    IL_00be:  ldloc.2
    IL_00bf:  callvirt   instance object [System.Runtime]System.Delegate::get_Target()
    IL_00c4:  stelem.ref
    IL_00c5:  call       void Program::Show(object[])
    IL_00ca:  ldc.i4.5
    IL_00cb:  newarr     [System.Runtime]System.Object
    IL_00d0:  dup
    IL_00d1:  ldc.i4.0
    IL_00d2:  ldloca.s   V_16
    IL_00d4:  initobj    Counter
    IL_00da:  ldloc.s    V_16
    IL_00dc:  call       int32 Program::Bump<class Counter>(!!0)
    IL_00e1:  box        [System.Runtime]System.Int32
    IL_00e6:  stelem.ref
    IL_00e7:  dup
    IL_00e8:  ldc.i4.1
    IL_00e9:  ldloca.s   V_16
    IL_00eb:  initobj    Counter
    IL_00f1:  ldloc.s    V_16
    IL_00f3:  box        Counter
    IL_00f8:  call       int32 Program::Bump<class ICounter>(!!0)
    IL_00fd:  box        [System.Runtime]System.Int32
    IL_0102:  stelem.ref
    IL_0103:  dup
    IL_0104:  ldc.i4.2
    IL_0105:  ldc.i4.2
    IL_0106:  call       string Program::Nest<string>(int32)
    IL_010b:  stelem.ref
    IL_010c:  dup
    IL_010d:  ldc.i4.3
    IL_010e:  call       !!0 Program::New<class Seeded>()
    IL_0113:  ldfld      int32 Seeded::Value
    IL_0118:  box        [System.Runtime]System.Int32
    IL_011d:  stelem.ref
    IL_011e:  dup
    IL_011f:  ldc.i4.4
    IL_0120:  ldloca.s   V_17
    IL_0122:  initobj    Seeded
    IL_0128:  ldloc.s    V_17
    IL_012a:  ldfld      int32 Seeded::Value
    IL_012f:  box        [System.Runtime]System.Int32
    IL_0134:  stelem.ref
    IL_0135:  call       void Program::Show(object[])
    IL_013a:  ldloca.s   V_16
    IL_013c:  initobj    Counter
    IL_0142:  ldloc.s    V_16
    IL_0144:  box        Counter
    IL_0149:  stloc.3
    IL_014a:  ldloc.3
    IL_014b:  unbox.any  Counter
    IL_0150:  box        Counter
    IL_0155:  dup
    IL_0156:  ldvirtftn  instance string [System.Runtime]System.Object::ToString()
    IL_015c:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_0161:  stloc.s    V_4
    IL_0163:  ldc.i4.5
    IL_0164:  newarr     [System.Runtime]System.Object
    IL_0169:  dup
    IL_016a:  ldc.i4.0
    IL_016b:  ldloc.3
    IL_016c:  stelem.ref
    IL_016d:  dup
    IL_016e:  ldc.i4.1
    IL_016f:  ldloc.3
    IL_0170:  stelem.ref
    IL_0171:  dup
    IL_0172:  ldc.i4.2
    IL_0173:  ldloc.s    V_4
    IL_0175:  callvirt   instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_017a:  stelem.ref
    IL_017b:  dup
    IL_017c:  ldc.i4.3
    IL_017d:  ldloc.s    V_4
    IL_017f:  callvirt   instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_0184:  stelem.ref
    IL_0185:  dup
    IL_0186:  ldc.i4.4
    IL_0187:  ldloc.3
    IL_0188:  stelem.ref
    IL_0189:  call       void Program::Show(object[])
    IL_018e:  ldc.i4.5
    IL_018f:  newarr     [System.Runtime]System.Object
    IL_0194:  dup
    IL_0195:  ldc.i4.0
    IL_0196:  ldloca.s   V_18
    IL_0198:  initobj    [System.Runtime]System.Nullable`1<int32>
    IL_019e:  ldloc.s    V_18
    IL_01a0:  call       string Program::Describe<[System.Runtime]System.Nullable`1<int32>>(!!0)
    IL_01a5:  stelem.ref
    IL_01a6:  dup
    IL_01a7:  ldc.i4.1
    IL_01a8:  ldc.i4.4
    IL_01a9:  newobj     instance void [System.Runtime]System.Nullable`1<int32>::.ctor(!0)
    IL_01ae:  call       string Program::Describe<[System.Runtime]System.Nullable`1<int32>>(!!0)
    IL_01b3:  stelem.ref
    IL_01b4:  dup
    IL_01b5:  ldc.i4.2
    IL_01b6:  ldc.i4.s   -128
    IL_01b8:  call       string Program::Describe<class Signed>(!!0)
    IL_01bd:  stelem.ref
    IL_01be:  dup
    IL_01bf:  ldc.i4.3
    IL_01c0:  ldc.i8     0x8000000000000000
    IL_01c9:  newobj     instance void [System.Runtime]System.Nullable`1<class Access>::.ctor(!0)
    IL_01ce:  call       string Program::Describe<[System.Runtime]System.Nullable`1<class Access>>(!!0)
    IL_01d3:  stelem.ref
    IL_01d4:  dup
    IL_01d5:  ldc.i4.4
    IL_01d6:  ldc.i4.5
    IL_01d7:  box        [System.Runtime]System.Int32
    IL_01dc:  call       string Program::Describe<object>(!!0)
    IL_01e1:  stelem.ref
    IL_01e2:  call       void Program::Show(object[])
    IL_01e7:  ldc.i4.5
    IL_01e8:  newarr     [System.Runtime]System.Object
    IL_01ed:  dup
    IL_01ee:  ldc.i4.0
    IL_01ef:  ldsfld     int32 class PerType`1<int32>::Hits
    IL_01f4:  dup
    IL_01f5:  ldc.i4.1
    IL_01f6:  add
    IL_01f7:  stsfld     int32 class PerType`1<int32>::Hits
    IL_01fc:  box        [System.Runtime]System.Int32
    IL_0201:  stelem.ref
    IL_0202:  dup
    IL_0203:  ldc.i4.1
    IL_0204:  ldsfld     int32 class PerType`1<string>::Hits
    IL_0209:  dup
    IL_020a:  ldc.i4.1
    IL_020b:  add
    IL_020c:  stsfld     int32 class PerType`1<string>::Hits
    IL_0211:  box        [System.Runtime]System.Int32
    IL_0216:  stelem.ref
    IL_0217:  dup
    IL_0218:  ldc.i4.2
    IL_0219:  ldsfld     int32 class PerType`1<object>::Hits
    IL_021e:  dup
    IL_021f:  ldc.i4.1
    IL_0220:  add
    IL_0221:  stsfld     int32 class PerType`1<object>::Hits
    IL_0226:  box        [System.Runtime]System.Int32
    IL_022b:  stelem.ref
    IL_022c:  dup
    IL_022d:  ldc.i4.3
    IL_022e:  ldsfld     int32 class PerType`1<int32>::Hits
    IL_0233:  box        [System.Runtime]System.Int32
    IL_0238:  stelem.ref
    IL_0239:  dup
    IL_023a:  ldc.i4.4
    IL_023b:  call       !0 class Node`1<class Leaf>::Create()
    IL_0240:  stelem.ref
    IL_0241:  call       void Program::Show(object[])
    IL_0246:  ldc.i4.4
    IL_0247:  newarr     [System.Runtime]System.Object
    IL_024c:  dup
    IL_024d:  ldc.i4.0
    IL_024e:  ldtoken    class Outer`1/Inner`1<int32,string[]>
    IL_0253:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0258:  stelem.ref
    IL_0259:  dup
    IL_025a:  ldc.i4.1
    IL_025b:  ldtoken    Outer`1/Inner`1
    IL_0260:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0265:  stelem.ref
    IL_0266:  dup
    IL_0267:  ldc.i4.2
    IL_0268:  ldtoken    class Outer`1/Mode<int64>
    IL_026d:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0272:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_0277:  stelem.ref
    IL_0278:  dup
    IL_0279:  ldc.i4.3
    IL_027a:  ldc.i4.1
    IL_027b:  box        class Outer`1/Mode<char>
    IL_0280:  stelem.ref
    IL_0281:  call       void Program::Show(object[])
    IL_0286:  ldc.i4.4
    IL_0287:  newarr     [System.Runtime]System.Object
    IL_028c:  dup
    IL_028d:  ldc.i4.0
    IL_028e:  ldtoken    [System.Runtime]System.Nullable`1<int32>[][0...,0...]
    IL_0293:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0298:  stelem.ref
    IL_0299:  dup
    IL_029a:  ldc.i4.1
    IL_029b:  ldtoken    [System.Collections]System.Collections.Generic.List`1
    IL_02a0:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_02a5:  callvirt   instance string [System.Runtime]System.Type::get_FullName()
    IL_02aa:  stelem.ref
    IL_02ab:  dup
    IL_02ac:  ldc.i4.2
    IL_02ad:  ldtoken    [System.Collections]System.Collections.Generic.List`1<int32>
    IL_02b2:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_02b7:  callvirt   instance string [System.Runtime]System.Type::get_FullName()
    IL_02bc:  stelem.ref
    IL_02bd:  dup
    IL_02be:  ldc.i4.3
    IL_02bf:  ldtoken    [System.Runtime]System.Int32
    IL_02c4:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_02c9:  ldc.i4.2
    IL_02ca:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Type::MakeArrayType(int32)
    IL_02cf:  stelem.ref
    IL_02d0:  call       void Program::Show(object[])
    IL_02d5:  ldc.i4.5
    IL_02d6:  newarr     [System.Runtime]System.Object
    IL_02db:  dup
    IL_02dc:  ldc.i4.0
    IL_02dd:  ldtoken    Cat
    IL_02e2:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_02e7:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Type::get_BaseType()
    IL_02ec:  stelem.ref
    IL_02ed:  dup
    IL_02ee:  ldc.i4.1
    IL_02ef:  ldtoken    Zoo
    IL_02f4:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_02f9:  callvirt   instance [System.Runtime]System.Type[] [System.Runtime]System.Type::GetInterfaces()
    IL_02fe:  ldlen
    IL_02ff:  conv.i4
    IL_0300:  box        [System.Runtime]System.Int32
    IL_0305:  stelem.ref
    IL_0306:  dup
    IL_0307:  ldc.i4.2
    IL_0308:  ldtoken    int32*
    IL_030d:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0312:  stelem.ref
    IL_0313:  dup
    IL_0314:  ldc.i4.3
    IL_0315:  ldtoken    Access
    IL_031a:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_031f:  callvirt   instance bool [System.Runtime]System.Type::get_IsEnum()
    IL_0324:  box        [System.Runtime]System.Boolean
    IL_0329:  stelem.ref
    IL_032a:  dup
    IL_032b:  ldc.i4.4
    IL_032c:  ldtoken    [System.Runtime]System.Span`1<int32>
    IL_0331:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0336:  callvirt   instance bool [System.Runtime]System.Type::get_IsByRefLike()
    IL_033b:  box        [System.Runtime]System.Boolean
    IL_0340:  stelem.ref
    IL_0341:  call       void Program::Show(object[])
    IL_0346:  ldc.i4.6
    IL_0347:  newarr     [System.Runtime]System.Object
    IL_034c:  dup
    IL_034d:  ldc.i4.0
    IL_034e:  ldc.i8     0x8000000000000003
    IL_0357:  box        Access
    IL_035c:  stelem.ref
    IL_035d:  dup
    IL_035e:  ldc.i4.1
    IL_035f:  ldc.i4.4
    IL_0360:  conv.i8
    IL_0361:  box        Access
    IL_0366:  stelem.ref
    IL_0367:  dup
    IL_0368:  ldc.i4.2
    IL_0369:  ldc.i4.0
    IL_036a:  conv.i8
    IL_036b:  box        Access
    IL_0370:  stelem.ref
    IL_0371:  dup
    IL_0372:  ldc.i4.3
    IL_0373:  ldc.i4.5
    IL_0374:  box        Signed
    IL_0379:  stelem.ref
    IL_037a:  dup
    IL_037b:  ldc.i4.4
    IL_037c:  ldloca.s   V_19
    IL_037e:  ldc.i4.1
    IL_037f:  ldc.i4.2
    IL_0380:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0385:  ldloca.s   V_19
    IL_0387:  ldc.i4.s   -128
    IL_0389:  ldstr      "X"
    IL_038e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<class Signed>(!!0,
                                                                                                                                                       string)
    IL_0393:  ldloca.s   V_19
    IL_0395:  ldstr      " "
    IL_039a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_039f:  ldloca.s   V_19
    IL_03a1:  ldc.i4.3
    IL_03a2:  conv.i8
    IL_03a3:  ldstr      "F"
    IL_03a8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<class Access>(!!0,
                                                                                                                                                       string)
    IL_03ad:  ldloca.s   V_19
    IL_03af:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_03b4:  stelem.ref
    IL_03b5:  dup
    IL_03b6:  ldc.i4.5
    IL_03b7:  ldstr      "read, WRITE"
    IL_03bc:  ldc.i4.1
    IL_03bd:  call       !!0 [System.Runtime]System.Enum::Parse<class Access>(string,
                                                                              bool)
    IL_03c2:  box        Access
    IL_03c7:  stelem.ref
    IL_03c8:  call       void Program::Show(object[])
    IL_03cd:  ldc.i4.2
    IL_03ce:  newarr     [System.Runtime]System.Object
    IL_03d3:  dup
    IL_03d4:  ldc.i4.0
    IL_03d5:  newobj     instance void [System.Runtime]System.ArgumentNullException::.ctor()
    IL_03da:  call       bool Program::Catches<[System.Runtime]System.ArgumentException>([System.Runtime]System.Exception)
    IL_03df:  box        [System.Runtime]System.Boolean
    IL_03e4:  stelem.ref
    IL_03e5:  dup
    IL_03e6:  ldc.i4.1
    IL_03e7:  newobj     instance void [System.Runtime]System.Exception::.ctor()
    IL_03ec:  call       bool Program::Catches<[System.Runtime]System.FormatException>([System.Runtime]System.Exception)
    IL_03f1:  box        [System.Runtime]System.Boolean
    IL_03f6:  stelem.ref
    IL_03f7:  call       void Program::Show(object[])
    IL_03fc:  ldc.i4.7
    IL_03fd:  newarr     [System.Runtime]System.Object
    IL_0402:  dup
    IL_0403:  ldc.i4.0
    IL_0404:  ldc.i4.1
    IL_0405:  newarr     [System.Runtime]System.Int32
    IL_040a:  stelem.ref
    IL_040b:  dup
    IL_040c:  ldc.i4.1
    IL_040d:  ldc.i4.1
    IL_040e:  newarr     [System.Runtime]System.UInt32
    IL_0413:  stelem.ref
    IL_0414:  dup
    IL_0415:  ldc.i4.2
    IL_0416:  ldc.i4.1
    IL_0417:  newarr     Signed
    IL_041c:  stelem.ref
    IL_041d:  dup
    IL_041e:  ldc.i4.3
    IL_041f:  ldc.i4.1
    IL_0420:  newarr     [System.Runtime]System.String
    IL_0425:  stelem.ref
    IL_0426:  dup
    IL_0427:  ldc.i4.4
    IL_0428:  ldc.i4.1
    IL_0429:  newarr     class Cat[]
    IL_042e:  stelem.ref
    IL_042f:  dup
    IL_0430:  ldc.i4.5
    IL_0431:  ldc.i4.1
    IL_0432:  ldc.i4.1
    IL_0433:  newobj     instance void int32[0...,0...]::.ctor(int32,
                                                               int32)
    IL_0438:  stelem.ref
    IL_0439:  dup
    IL_043a:  ldc.i4.6
    IL_043b:  ldc.i4.1
    IL_043c:  newarr     [System.Runtime]System.Boolean
    IL_0441:  stelem.ref
    IL_0442:  stloc.s    V_20
    IL_0444:  ldc.i4.0
    IL_0445:  stloc.s    V_21
    IL_0447:  br         IL_04d5

    IL_044c:  ldloc.s    V_20
    IL_044e:  ldloc.s    V_21
    IL_0450:  ldelem.ref
    IL_0451:  stloc.s    V_22
    IL_0453:  ldc.i4.7
    IL_0454:  newarr     [System.Runtime]System.Object
    IL_0459:  dup
    IL_045a:  ldc.i4.0
    IL_045b:  ldloc.s    V_22
    IL_045d:  stelem.ref
    IL_045e:  dup
    IL_045f:  ldc.i4.1
    IL_0460:  ldloc.s    V_22
    IL_0462:  isinst     int32[]
    IL_0467:  ldnull
    IL_0468:  cgt.un
    IL_046a:  box        [System.Runtime]System.Boolean
    IL_046f:  stelem.ref
    IL_0470:  dup
    IL_0471:  ldc.i4.2
    IL_0472:  ldloc.s    V_22
    IL_0474:  isinst     uint8[]
    IL_0479:  ldnull
    IL_047a:  cgt.un
    IL_047c:  box        [System.Runtime]System.Boolean
    IL_0481:  stelem.ref
    IL_0482:  dup
    IL_0483:  ldc.i4.3
    IL_0484:  ldloc.s    V_22
    IL_0486:  isinst     object[]
    IL_048b:  ldnull
    IL_048c:  cgt.un
    IL_048e:  box        [System.Runtime]System.Boolean
    IL_0493:  stelem.ref
    IL_0494:  dup
    IL_0495:  ldc.i4.4
    IL_0496:  ldloc.s    V_22
    IL_0498:  isinst     [System.Runtime]System.Collections.Generic.IList`1<uint32>
    IL_049d:  ldnull
    IL_049e:  cgt.un
    IL_04a0:  box        [System.Runtime]System.Boolean
    IL_04a5:  stelem.ref
    IL_04a6:  dup
    IL_04a7:  ldc.i4.5
    IL_04a8:  ldloc.s    V_22
    IL_04aa:  isinst     [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.Collections.Generic.IEnumerable`1<class Animal>>
    IL_04af:  ldnull
    IL_04b0:  cgt.un
    IL_04b2:  box        [System.Runtime]System.Boolean
    IL_04b7:  stelem.ref
    IL_04b8:  dup
    IL_04b9:  ldc.i4.6
    IL_04ba:  ldloc.s    V_22
    IL_04bc:  isinst     [System.Runtime]System.Collections.IList
    IL_04c1:  ldnull
    IL_04c2:  cgt.un
    IL_04c4:  box        [System.Runtime]System.Boolean
    IL_04c9:  stelem.ref
    IL_04ca:  call       void Program::Show(object[])
    IL_04cf:  ldloc.s    V_21
    IL_04d1:  ldc.i4.1
    IL_04d2:  add
    IL_04d3:  stloc.s    V_21
    IL_04d5:  ldloc.s    V_21
    IL_04d7:  ldloc.s    V_20
    IL_04d9:  ldlen
    IL_04da:  conv.i4
    IL_04db:  blt        IL_044c

    IL_04e0:  ldc.i4.5
    IL_04e1:  newarr     [System.Runtime]System.Object
    IL_04e6:  dup
    IL_04e7:  ldc.i4.0
    IL_04e8:  ldc.i4.4
    IL_04e9:  box        [System.Runtime]System.StringComparison
    IL_04ee:  unbox.any  [System.Runtime]System.Int32
    IL_04f3:  box        [System.Runtime]System.Int32
    IL_04f8:  stelem.ref
    IL_04f9:  dup
    IL_04fa:  ldc.i4.1
    IL_04fb:  ldc.i4.0
    IL_04fc:  box        [System.Runtime]System.SByte
    IL_0501:  unbox.any  Signed
    IL_0506:  box        Signed
    IL_050b:  stelem.ref
    IL_050c:  dup
    IL_050d:  ldc.i4.2
    IL_050e:  ldc.i4.0
    IL_050f:  box        Signed
    IL_0514:  isinst     [System.Runtime]System.SByte
    IL_0519:  ldnull
    IL_051a:  cgt.un
    IL_051c:  box        [System.Runtime]System.Boolean
    IL_0521:  stelem.ref
    IL_0522:  dup
    IL_0523:  ldc.i4.3
    IL_0524:  ldc.i4.1
    IL_0525:  stloc.s    V_21
    IL_0527:  ldloca.s   V_21
    IL_0529:  ldc.i4.1
    IL_052a:  conv.i8
    IL_052b:  box        [System.Runtime]System.Int64
    IL_0530:  call       instance bool [System.Runtime]System.Int32::Equals(object)
    IL_0535:  box        [System.Runtime]System.Boolean
    IL_053a:  stelem.ref
    IL_053b:  dup
    IL_053c:  ldc.i4.4
    IL_053d:  ldc.i4.1
    IL_053e:  conv.i8
    IL_053f:  stloc.s    V_23
    IL_0541:  ldloca.s   V_23
    IL_0543:  ldc.i4.1
    IL_0544:  conv.i8
    IL_0545:  call       instance bool [System.Runtime]System.Int64::Equals(int64)
    IL_054a:  box        [System.Runtime]System.Boolean
    IL_054f:  stelem.ref
    IL_0550:  call       void Program::Show(object[])
    IL_0555:  ldloca.s   V_24
    IL_0557:  initobj    Mixed
    IL_055d:  ldloca.s   V_24
    IL_055f:  ldc.i4.s   97
    IL_0561:  ldc.i4.2
    IL_0562:  newobj     instance void [System.Runtime]System.String::.ctor(char,
                                                                            int32)
    IL_0567:  stfld      string Mixed::Name
    IL_056c:  ldloca.s   V_24
    IL_056e:  ldc.r8     (00 00 00 00 00 00 F8 FF)
    IL_0577:  stfld      float64 Mixed::Weight
    IL_057c:  ldloc.s    V_24
    IL_057e:  stloc.s    V_5
    IL_0580:  ldc.i4.4
    IL_0581:  newarr     [System.Runtime]System.Object
    IL_0586:  dup
    IL_0587:  ldc.i4.0
    IL_0588:  ldloca.s   V_5
    IL_058a:  ldloc.s    V_5
    IL_058c:  stloc.s    V_24
    IL_058e:  ldloca.s   V_24
    IL_0590:  ldstr      "aa"
    IL_0595:  stfld      string Mixed::Name
    IL_059a:  ldloc.s    V_24
    IL_059c:  box        Mixed
    IL_05a1:  constrained. Mixed
    IL_05a7:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
    IL_05ac:  box        [System.Runtime]System.Boolean
    IL_05b1:  stelem.ref
    IL_05b2:  dup
    IL_05b3:  ldc.i4.1
    IL_05b4:  ldloca.s   V_5
    IL_05b6:  ldloc.s    V_5
    IL_05b8:  stloc.s    V_24
    IL_05ba:  ldloca.s   V_24
    IL_05bc:  ldc.r8     0.0
    IL_05c5:  stfld      float64 Mixed::Weight
    IL_05ca:  ldloc.s    V_24
    IL_05cc:  box        Mixed
    IL_05d1:  constrained. Mixed
    IL_05d7:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
    IL_05dc:  box        [System.Runtime]System.Boolean
    IL_05e1:  stelem.ref
    IL_05e2:  dup
    IL_05e3:  ldc.i4.2
    IL_05e4:  ldloc.s    V_5
    IL_05e6:  box        Mixed
    IL_05eb:  stelem.ref
    IL_05ec:  dup
    IL_05ed:  ldc.i4.3
    IL_05ee:  ldloc.s    V_5
    IL_05f0:  ldc.i4.1
    IL_05f1:  newobj     instance void [System.Runtime]System.ValueTuple`2<class Mixed,int32>::.ctor(!0,
                                                                                                     !1)
    IL_05f6:  stloc.s    V_25
    IL_05f8:  ldloca.s   V_25
    IL_05fa:  ldloc.s    V_5
    IL_05fc:  ldc.i4.1
    IL_05fd:  newobj     instance void [System.Runtime]System.ValueTuple`2<class Mixed,int32>::.ctor(!0,
                                                                                                     !1)
    IL_0602:  call       instance bool [System.Runtime]System.ValueTuple`2<class Mixed,int32>::Equals([System.Runtime]System.ValueTuple`2<!0,!1>)
    IL_0607:  box        [System.Runtime]System.Boolean
    IL_060c:  stelem.ref
    IL_060d:  call       void Program::Show(object[])
    IL_0612:  ldsfld     [System.Runtime]System.Func`2<class Cat,class Cat> Program/'<>c'::'<>9__8_0'
    IL_0617:  dup
    IL_0618:  brtrue.s   IL_0631

    IL_061a:  pop
    IL_061b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0620:  ldftn      instance class Cat Program/'<>c'::'<Main>b__8_0'(class Cat)
    IL_0626:  newobj     instance void [System.Runtime]System.Func`2<class Cat,class Cat>::.ctor(object,
                                                                                                 native int)
    IL_062b:  dup
    IL_062c:  stsfld     [System.Runtime]System.Func`2<class Cat,class Cat> Program/'<>c'::'<>9__8_0'
    IL_0631:  stloc.s    V_6
    IL_0633:  ldstr      "hey"
    IL_0638:  ldftn      string Program::Shout(string)
    IL_063e:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_0643:  stloc.s    V_7
    IL_0645:  ldloc.s    V_7
    IL_0647:  ldftn      instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_064d:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_0652:  stloc.s    V_8
    IL_0654:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__8_1'
    IL_0659:  dup
    IL_065a:  brtrue.s   IL_0673

    IL_065c:  pop
    IL_065d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0662:  ldftn      instance void Program/'<>c'::'<Main>b__8_1'()
    IL_0668:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_066d:  dup
    IL_066e:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__8_1'
    IL_0673:  stloc.s    V_9
    IL_0675:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__8_2'
    IL_067a:  dup
    IL_067b:  brtrue.s   IL_0694

    IL_067d:  pop
    IL_067e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0683:  ldftn      instance void Program/'<>c'::'<Main>b__8_2'()
    IL_0689:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_068e:  dup
    IL_068f:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__8_2'
    IL_0694:  stloc.s    V_10
    IL_0696:  ldloc.s    V_9
    IL_0698:  ldloc.s    V_10
    IL_069a:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_069f:  castclass  [System.Runtime]System.Action
    IL_06a4:  ldloc.s    V_9
    IL_06a6:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_06ab:  castclass  [System.Runtime]System.Action
    IL_06b0:  ldloc.s    V_10
    IL_06b2:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_06b7:  castclass  [System.Runtime]System.Action
    IL_06bc:  stloc.s    V_11
    IL_06be:  ldloc.s    V_11
    IL_06c0:  ldloc.s    V_10
    IL_06c2:  ldloc.s    V_9
    IL_06c4:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_06c9:  castclass  [System.Runtime]System.Action
    IL_06ce:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove([System.Runtime]System.Delegate,
                                                                                                 [System.Runtime]System.Delegate)
    IL_06d3:  castclass  [System.Runtime]System.Action
    IL_06d8:  callvirt   instance void [System.Runtime]System.Action::Invoke()
    IL_06dd:  ldc.i4.6
    IL_06de:  newarr     [System.Runtime]System.Object
    IL_06e3:  dup
    IL_06e4:  ldc.i4.0
    IL_06e5:  ldloc.s    V_6
    IL_06e7:  newobj     instance void Lion::.ctor()
    IL_06ec:  callvirt   instance !1 [System.Runtime]System.Func`2<class Lion,object>::Invoke(!0)
    IL_06f1:  stelem.ref
    IL_06f2:  dup
    IL_06f3:  ldc.i4.1
    IL_06f4:  ldloc.s    V_8
    IL_06f6:  callvirt   instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_06fb:  stelem.ref
    IL_06fc:  dup
    IL_06fd:  ldc.i4.2
    IL_06fe:  ldloc.s    V_7
    IL_0700:  callvirt   instance object [System.Runtime]System.Delegate::get_Target()
    IL_0705:  stelem.ref
    IL_0706:  dup
    IL_0707:  ldc.i4.3
    IL_0708:  ldloc.s    V_11
    IL_070a:  ldloc.s    V_9
    IL_070c:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove([System.Runtime]System.Delegate,
                                                                                                 [System.Runtime]System.Delegate)
    IL_0711:  castclass  [System.Runtime]System.Action
    IL_0716:  ldloc.s    V_10
    IL_0718:  ldloc.s    V_9
    IL_071a:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_071f:  castclass  [System.Runtime]System.Action
    IL_0724:  ldloc.s    V_10
    IL_0726:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_072b:  castclass  [System.Runtime]System.Action
    IL_0730:  call       bool [System.Runtime]System.Delegate::op_Equality([System.Runtime]System.Delegate,
                                                                           [System.Runtime]System.Delegate)
    IL_0735:  box        [System.Runtime]System.Boolean
    IL_073a:  stelem.ref
    IL_073b:  dup
    IL_073c:  ldc.i4.4
    IL_073d:  ldloc.s    V_9
    IL_073f:  ldloc.s    V_9
    IL_0741:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove([System.Runtime]System.Delegate,
                                                                                                 [System.Runtime]System.Delegate)
    IL_0746:  castclass  [System.Runtime]System.Action
    IL_074b:  ldnull
    IL_074c:  ceq
    IL_074e:  box        [System.Runtime]System.Boolean
    IL_0753:  stelem.ref
    IL_0754:  dup
    IL_0755:  ldc.i4.5
    IL_0756:  ldloc.s    V_7
    IL_0758:  call       !!0[] [System.Runtime]System.Array::Empty<object>()
    IL_075d:  callvirt   instance object [System.Runtime]System.Delegate::DynamicInvoke(object[])
    IL_0762:  stelem.ref
    IL_0763:  call       void Program::Show(object[])
    IL_0768:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<[System.Runtime]System.Func`1<int32>>::.ctor()
    IL_076d:  stloc.s    V_12
    IL_076f:  newobj     instance void Program/'<>c__DisplayClass8_0'::.ctor()
    IL_0774:  stloc.s    V_26
    IL_0776:  ldloc.s    V_26
    IL_0778:  ldc.i4.0
    IL_0779:  stfld      int32 Program/'<>c__DisplayClass8_0'::i
    IL_077e:  br.s       IL_07e9

    IL_0780:  ldc.i4.2
    IL_0781:  newarr     [System.Runtime]System.Int32
    IL_0786:  dup
    IL_0787:  ldc.i4.0
    IL_0788:  ldc.i4.s   10
    IL_078a:  stelem.i4
    IL_078b:  dup
    IL_078c:  ldc.i4.1
    IL_078d:  ldc.i4.s   20
    IL_078f:  stelem.i4
    IL_0790:  stloc.s    V_27
    IL_0792:  ldc.i4.0
    IL_0793:  stloc.s    V_21
    IL_0795:  br.s       IL_07cd

    IL_0797:  newobj     instance void Program/'<>c__DisplayClass8_1'::.ctor()
    IL_079c:  stloc.s    V_28
    IL_079e:  ldloc.s    V_28
    IL_07a0:  ldloc.s    V_26
    IL_07a2:  stfld      class Program/'<>c__DisplayClass8_0' Program/'<>c__DisplayClass8_1'::'CS$<>8__locals1'
    IL_07a7:  ldloc.s    V_28
    IL_07a9:  ldloc.s    V_27
    IL_07ab:  ldloc.s    V_21
    IL_07ad:  ldelem.i4
    IL_07ae:  stfld      int32 Program/'<>c__DisplayClass8_1'::j
    IL_07b3:  ldloc.s    V_12
    IL_07b5:  ldloc.s    V_28
    IL_07b7:  ldftn      instance int32 Program/'<>c__DisplayClass8_1'::'<Main>b__4'()
    IL_07bd:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_07c2:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<[System.Runtime]System.Func`1<int32>>::Add(!0)
    IL_07c7:  ldloc.s    V_21
    IL_07c9:  ldc.i4.1
    IL_07ca:  add
    IL_07cb:  stloc.s    V_21
    IL_07cd:  ldloc.s    V_21
    IL_07cf:  ldloc.s    V_27
    IL_07d1:  ldlen
    IL_07d2:  conv.i4
    IL_07d3:  blt.s      IL_0797

    IL_07d5:  ldloc.s    V_26
    IL_07d7:  ldfld      int32 Program/'<>c__DisplayClass8_0'::i
    IL_07dc:  stloc.s    V_21
    IL_07de:  ldloc.s    V_26
    IL_07e0:  ldloc.s    V_21
    IL_07e2:  ldc.i4.1
    IL_07e3:  add
    IL_07e4:  stfld      int32 Program/'<>c__DisplayClass8_0'::i
    IL_07e9:  ldloc.s    V_26
    IL_07eb:  ldfld      int32 Program/'<>c__DisplayClass8_0'::i
    IL_07f0:  ldc.i4.2
    IL_07f1:  blt.s      IL_0780

    IL_07f3:  ldloc.s    V_12
    IL_07f5:  ldsfld     [System.Runtime]System.Func`2<[System.Runtime]System.Func`1<int32>,object> Program/'<>c'::'<>9__8_3'
    IL_07fa:  dup
    IL_07fb:  brtrue.s   IL_0814

    IL_07fd:  pop
    IL_07fe:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0803:  ldftn      instance object Program/'<>c'::'<Main>b__8_3'([System.Runtime]System.Func`1<int32>)
    IL_0809:  newobj     instance void [System.Runtime]System.Func`2<[System.Runtime]System.Func`1<int32>,object>::.ctor(object,
                                                                                                                         native int)
    IL_080e:  dup
    IL_080f:  stsfld     [System.Runtime]System.Func`2<[System.Runtime]System.Func`1<int32>,object> Program/'<>c'::'<>9__8_3'
    IL_0814:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<[System.Runtime]System.Func`1<int32>,object>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0819:  call       !!0[] [System.Linq]System.Linq.Enumerable::ToArray<object>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_081e:  call       void Program::Show(object[])
    IL_0823:  ldc.i4.5
    IL_0824:  stloc.s    V_13
    IL_0826:  ldloca.s   V_13
    IL_0828:  mkrefany   [System.Runtime]System.Int32
    IL_082d:  stloc.s    V_14
    IL_082f:  ldloc.s    V_14
    IL_0831:  refanyval  [System.Runtime]System.Int32
    IL_0836:  dup
    IL_0837:  ldind.i4
    IL_0838:  ldc.i4.1
    IL_0839:  add
    IL_083a:  stind.i4
    IL_083b:  ldtoken    [System.Runtime]System.String
    IL_0840:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0845:  ldc.i4.2
    IL_0846:  newarr     [System.Runtime]System.Int32
    IL_084b:  dup
    IL_084c:  ldc.i4.0
    IL_084d:  ldc.i4.2
    IL_084e:  stelem.i4
    IL_084f:  dup
    IL_0850:  ldc.i4.1
    IL_0851:  ldc.i4.2
    IL_0852:  stelem.i4
    IL_0853:  ldc.i4.2
    IL_0854:  newarr     [System.Runtime]System.Int32
    IL_0859:  dup
    IL_085a:  ldc.i4.0
    IL_085b:  ldc.i4.m1
    IL_085c:  stelem.i4
    IL_085d:  dup
    IL_085e:  ldc.i4.1
    IL_085f:  ldc.i4.5
    IL_0860:  stelem.i4
    IL_0861:  call       [System.Runtime]System.Array [System.Runtime]System.Array::CreateInstance([System.Runtime]System.Type,
                                                                                                   int32[],
                                                                                                   int32[])
    IL_0866:  stloc.s    V_15
    IL_0868:  ldloc.s    V_15
    IL_086a:  castclass  string[0...,0...]
    IL_086f:  ldc.i4.0
    IL_0870:  ldc.i4.6
    IL_0871:  ldstr      "corner"
    IL_0876:  call       instance void string[0...,0...]::Set(int32,
                                                              int32,
                                                              string)
    IL_087b:  ldc.i4.5
    IL_087c:  newarr     [System.Runtime]System.Object
    IL_0881:  dup
    IL_0882:  ldc.i4.0
    IL_0883:  ldloc.s    V_13
    IL_0885:  box        [System.Runtime]System.Int32
    IL_088a:  stelem.ref
    IL_088b:  dup
    IL_088c:  ldc.i4.1
    IL_088d:  ldloc.s    V_14
    IL_088f:  refanytype
    IL_0891:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0896:  stelem.ref
    IL_0897:  dup
    IL_0898:  ldc.i4.2
    IL_0899:  ldloc.s    V_15
    IL_089b:  ldc.i4.0
    IL_089c:  ldc.i4.6
    IL_089d:  callvirt   instance object [System.Runtime]System.Array::GetValue(int32,
                                                                                int32)
    IL_08a2:  stelem.ref
    IL_08a3:  dup
    IL_08a4:  ldc.i4.3
    IL_08a5:  ldloc.s    V_15
    IL_08a7:  ldc.i4.1
    IL_08a8:  callvirt   instance int32 [System.Runtime]System.Array::GetUpperBound(int32)
    IL_08ad:  box        [System.Runtime]System.Int32
    IL_08b2:  stelem.ref
    IL_08b3:  dup
    IL_08b4:  ldc.i4.4
    IL_08b5:  ldtoken    [System.Runtime]System.Int32
    IL_08ba:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_08bf:  ldc.i4.1
    IL_08c0:  newarr     [System.Runtime]System.Int32
    IL_08c5:  dup
    IL_08c6:  ldc.i4.0
    IL_08c7:  ldc.i4.1
    IL_08c8:  stelem.i4
    IL_08c9:  ldc.i4.1
    IL_08ca:  newarr     [System.Runtime]System.Int32
    IL_08cf:  dup
    IL_08d0:  ldc.i4.0
    IL_08d1:  ldc.i4.1
    IL_08d2:  stelem.i4
    IL_08d3:  call       [System.Runtime]System.Array [System.Runtime]System.Array::CreateInstance([System.Runtime]System.Type,
                                                                                                   int32[],
                                                                                                   int32[])
    IL_08d8:  stelem.ref
    IL_08d9:  call       void Program::Show(object[])
    IL_08de:  ret
  } // end of method Program::Main

} // end of class Program
