// Generated from stack-shapes.cs. Do not edit.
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
.assembly extern System.Memory
{
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51 )                         // .{...-.Q
  .ver 10:0:0:0
}
.assembly 'stack-shapes'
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
.module 'stack-shapes.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY

.class interface private abstract auto ansi beforefieldinit INamed
{
  .method public hidebysig newslot specialname abstract virtual 
          instance string  get_Name() cil managed
  {
  } // end of method INamed::get_Name

  .property instance string Name()
  {
    .get instance string INamed::get_Name()
  } // end of property INamed::Name
} // end of class INamed

.class interface private abstract auto ansi beforefieldinit ISized
{
  .method public hidebysig newslot specialname virtual 
          instance int32  get_Size() cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method ISized::get_Size

  .property instance int32 Size()
  {
    .get instance int32 ISized::get_Size()
  } // end of property ISized::Size
} // end of class ISized

.class interface private abstract auto ansi beforefieldinit IZero`1<(class IZero`1<!T>) T>
{
  .method public hidebysig specialname abstract virtual static 
          !T  get_Zero() cil managed
  {
  } // end of method IZero`1::get_Zero

  .method public hidebysig virtual static 
          int32  Rank() cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method IZero`1::Rank

  .property !T Zero()
  {
    .get !T IZero`1::get_Zero()
  } // end of property IZero`1::Zero
} // end of class IZero`1

.class interface private abstract auto ansi beforefieldinit ISource`1<+ T>
{
  .method public hidebysig newslot abstract virtual 
          instance !T  Take() cil managed
  {
  } // end of method ISource`1::Take

} // end of class ISource`1

.class interface private abstract auto ansi beforefieldinit ISink`1<- T>
{
  .method public hidebysig newslot abstract virtual 
          instance void  Put(!T item) cil managed
  {
  } // end of method ISink`1::Put

} // end of class ISink`1

.class private abstract auto ansi beforefieldinit Animal
       extends [System.Runtime]System.Object
{
  .field public int32 Legs
  .method public hidebysig newslot virtual 
          instance string  Sound() cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "..."
    IL_0005:  ret
  } // end of method Animal::Sound

  .method public hidebysig newslot virtual 
          instance class Animal  Twin() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ret
  } // end of method Animal::Twin

  .method family hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.4
    IL_0002:  stfld      int32 Animal::Legs
    IL_0007:  ldarg.0
    IL_0008:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_000d:  ret
  } // end of method Animal::.ctor

} // end of class Animal

.class private auto ansi beforefieldinit Cat
       extends Animal
       implements INamed,
                  ISized
{
  .method public hidebysig newslot specialname virtual final 
          instance string  get_Name() cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "cat"
    IL_0005:  ret
  } // end of method Cat::get_Name

  .method public hidebysig virtual instance string 
          Sound() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance string Animal::Sound()
    IL_0006:  ldstr      "meow"
    IL_000b:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0010:  ret
  } // end of method Cat::Sound

  .method public hidebysig newslot virtual 
          instance class Cat  Twin() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.PreserveBaseOverridesAttribute::.ctor() = ( 01 00 00 00 ) 
    .override Animal::Twin
    .maxstack  8
    IL_0000:  newobj     instance void Cat::.ctor()
    IL_0005:  ret
  } // end of method Cat::Twin

  .method public hidebysig instance [System.Runtime]System.Func`1<string> 
          Quiet() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldftn      instance string Animal::Sound()
    IL_0007:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_000c:  ret
  } // end of method Cat::Quiet

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Animal::.ctor()
    IL_0006:  ret
  } // end of method Cat::.ctor

  .property instance string Name()
  {
    .get instance string Cat::get_Name()
  } // end of property Cat::Name
} // end of class Cat

.class private auto ansi sealed beforefieldinit Dog
       extends Animal
       implements ISized,
                  INamed
{
  .method public hidebysig newslot specialname virtual final 
          instance string  get_Name() cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "dog"
    IL_0005:  ret
  } // end of method Dog::get_Name

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Animal::.ctor()
    IL_0006:  ret
  } // end of method Dog::.ctor

  .property instance string Name()
  {
    .get instance string Dog::get_Name()
  } // end of property Dog::Name
} // end of class Dog

.class private sequential ansi sealed beforefieldinit Stone
       extends [System.Runtime]System.ValueType
       implements INamed,
                  ISized,
                  class IZero`1<class Stone>
{
  .field public int32 Weight
  .method public hidebysig newslot specialname virtual final 
          instance string  get_Name() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldstr      "stone"
    IL_0005:  ret
  } // end of method Stone::get_Name

  .method public hidebysig specialname static 
          class Stone  get_Zero() cil managed
  {
    .override  method !0 class IZero`1<class Stone>::get_Zero()
    .maxstack  1
    .locals init (class Stone V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    Stone
    IL_0008:  ldloc.0
    IL_0009:  ret
  } // end of method Stone::get_Zero

  .method public hidebysig instance void 
          Grow() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32 Stone::Weight
    IL_0007:  ldc.i4.1
    IL_0008:  add
    IL_0009:  stfld      int32 Stone::Weight
    IL_000e:  ret
  } // end of method Stone::Grow

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldobj      Stone
    IL_0006:  box        Stone
    IL_000b:  call       instance string [System.Runtime]System.ValueType::ToString()
    IL_0010:  ldarg.0
    IL_0011:  ldflda     int32 Stone::Weight
    IL_0016:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_001b:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0020:  ret
  } // end of method Stone::ToString

  .property instance string Name()
  {
    .get instance string Stone::get_Name()
  } // end of property Stone::Name
  .property class Stone Zero()
  {
    .get class Stone Stone::get_Zero()
  } // end of property Stone::Zero
} // end of class Stone

.class private auto ansi beforefieldinit Pen`1<T>
       extends [System.Runtime]System.Object
       implements class ISource`1<!T>,
                  class ISink`1<!T>
{
  .field private !T item
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(!T first) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      !0 class Pen`1<!T>::item
    IL_0007:  ldarg.0
    IL_0008:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_000d:  ret
  } // end of method Pen`1::.ctor

  .method public hidebysig newslot virtual final 
          instance !T  Take() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0 class Pen`1<!T>::item
    IL_0006:  ret
  } // end of method Pen`1::Take

  .method public hidebysig newslot virtual final 
          instance void  Put(!T next) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      !0 class Pen`1<!T>::item
    IL_0007:  ret
  } // end of method Pen`1::Put

} // end of class Pen`1

.class private auto ansi beforefieldinit Lazy
       extends [System.Runtime]System.Object
{
  .field private [System.Runtime]System.Func`1<int32> '<make>P'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor([System.Runtime]System.Func`1<int32> make) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      [System.Runtime]System.Func`1<int32> Lazy::'<make>P'
    IL_0007:  ldarg.0
    IL_0008:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_000d:  ret
  } // end of method Lazy::.ctor

  .method public hidebysig specialname instance int32 
          get_Value() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      [System.Runtime]System.Func`1<int32> Lazy::'<make>P'
    IL_0006:  callvirt   instance !0 [System.Runtime]System.Func`1<int32>::Invoke()
    IL_000b:  ret
  } // end of method Lazy::get_Value

  .property instance int32 Value()
  {
    .get instance int32 Lazy::get_Value()
  } // end of property Lazy::Value
} // end of class Lazy

.class private auto ansi beforefieldinit Early
       extends Lazy
{
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public class Early '<>4__this'
    .field public int32 step
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass0_0'::.ctor

    .method assembly hidebysig instance int32 
            '<.ctor>b__0'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Early Early/'<>c__DisplayClass0_0'::'<>4__this'
      IL_0006:  ldfld      int32 Early::'<seed>P'
      IL_000b:  ldc.i4.1
      IL_000c:  add
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<.ctor>b__0'

    .method assembly hidebysig instance int32 
            '<.ctor>b__1'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Early Early/'<>c__DisplayClass0_0'::'<>4__this'
      IL_0006:  ldfld      int32 Early::'<seed>P'
      IL_000b:  ldarg.0
      IL_000c:  ldfld      int32 Early/'<>c__DisplayClass0_0'::step
      IL_0011:  add
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<.ctor>b__1'

  } // end of class '<>c__DisplayClass0_0'

  .field private int32 '<seed>P'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field public initonly [System.Runtime]System.Func`1<int32> Next
  .field public int32 Sign
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(int32 seed,
                               int32 step) cil managed
  {
    .maxstack  3
    .locals init (class Early/'<>c__DisplayClass0_0' V_0,
             int32 V_1,
             int32 V_2)
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Early::'<seed>P'
    IL_0007:  newobj     instance void Early/'<>c__DisplayClass0_0'::.ctor()
    IL_000c:  stloc.0
    IL_000d:  ldloc.0
    IL_000e:  ldarg.0
    IL_000f:  stfld      class Early Early/'<>c__DisplayClass0_0'::'<>4__this'
    IL_0014:  ldloc.0
    IL_0015:  ldarg.2
    IL_0016:  stfld      int32 Early/'<>c__DisplayClass0_0'::step
    IL_001b:  ldarg.0
    IL_001c:  ldloc.0
    IL_001d:  ldftn      instance int32 Early/'<>c__DisplayClass0_0'::'<.ctor>b__0'()
    IL_0023:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0028:  stfld      [System.Runtime]System.Func`1<int32> Early::Next
    IL_002d:  ldloc.0
    IL_002e:  ldfld      int32 Early/'<>c__DisplayClass0_0'::step
    IL_0033:  ldc.i4.0
    IL_0034:  blt.s      IL_0042

    IL_0036:  ldloc.0
    IL_0037:  ldfld      int32 Early/'<>c__DisplayClass0_0'::step
    IL_003c:  stloc.2
    IL_003d:  ldloc.2
    IL_003e:  brfalse.s  IL_0046

    IL_0040:  br.s       IL_004a

    IL_0042:  ldc.i4.m1
    IL_0043:  stloc.1
    IL_0044:  br.s       IL_004c

    IL_0046:  ldc.i4.0
    IL_0047:  stloc.1
    IL_0048:  br.s       IL_004c

    IL_004a:  ldc.i4.1
    IL_004b:  stloc.1
    IL_004c:  ldarg.0
    IL_004d:  ldloc.1
    IL_004e:  stfld      int32 Early::Sign
    IL_0053:  ldarg.0
    IL_0054:  ldloc.0
    IL_0055:  ldftn      instance int32 Early/'<>c__DisplayClass0_0'::'<.ctor>b__1'()
    IL_005b:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0060:  call       instance void Lazy::.ctor([System.Runtime]System.Func`1<int32>)
    IL_0065:  ret
  } // end of method Early::.ctor

  .method public hidebysig specialname instance int32 
          get_Seed() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Early::'<seed>P'
    IL_0006:  ret
  } // end of method Early::get_Seed

  .property instance int32 Seed()
  {
    .get instance int32 Early::get_Seed()
  } // end of property Early::Seed
} // end of class Early

.class private sequential ansi sealed beforefieldinit Point
       extends [System.Runtime]System.ValueType
       implements [System.Runtime]System.IEquatable`1<class Point>
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly int32 '<X>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly int32 '<Y>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(int32 X,
                               int32 Y) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Point::'<X>k__BackingField'
    IL_0007:  ldarg.0
    IL_0008:  ldarg.2
    IL_0009:  stfld      int32 Point::'<Y>k__BackingField'
    IL_000e:  ret
  } // end of method Point::.ctor

  .method public hidebysig specialname instance int32 
          get_X() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Point::'<X>k__BackingField'
    IL_0006:  ret
  } // end of method Point::get_X

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_X(int32 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Point::'<X>k__BackingField'
    IL_0007:  ret
  } // end of method Point::set_X

  .method public hidebysig specialname instance int32 
          get_Y() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Point::'<Y>k__BackingField'
    IL_0006:  ret
  } // end of method Point::get_Y

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Y(int32 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Point::'<Y>k__BackingField'
    IL_0007:  ret
  } // end of method Point::set_Y

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  2
    .locals init ([System.Runtime]System.Text.StringBuilder V_0)
    IL_0000:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldstr      "Point"
    IL_000c:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0011:  pop
    IL_0012:  ldloc.0
    IL_0013:  ldstr      " { "
    IL_0018:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_001d:  pop
    IL_001e:  ldarg.0
    IL_001f:  ldloc.0
    IL_0020:  call       instance bool Point::PrintMembers([System.Runtime]System.Text.StringBuilder)
    IL_0025:  brfalse.s  IL_0030

    IL_0027:  ldloc.0
    IL_0028:  ldc.i4.s   32
    IL_002a:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char)
    IL_002f:  pop
    IL_0030:  ldloc.0
    IL_0031:  ldc.i4.s   125
    IL_0033:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char)
    IL_0038:  pop
    IL_0039:  ldloc.0
    IL_003a:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_003f:  ret
  } // end of method Point::ToString

  .method private hidebysig instance bool 
          PrintMembers([System.Runtime]System.Text.StringBuilder builder) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  2
    .locals init (int32 V_0)
    IL_0000:  ldarg.1
    IL_0001:  ldstr      "X = "
    IL_0006:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_000b:  pop
    IL_000c:  ldarg.1
    IL_000d:  ldarg.0
    IL_000e:  call       instance int32 Point::get_X()
    IL_0013:  stloc.0
    IL_0014:  ldloca.s   V_0
    IL_0016:  constrained. [System.Runtime]System.Int32
    IL_001c:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0021:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0026:  pop
    IL_0027:  ldarg.1
    IL_0028:  ldstr      ", Y = "
    IL_002d:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0032:  pop
    IL_0033:  ldarg.1
    IL_0034:  ldarg.0
    IL_0035:  call       instance int32 Point::get_Y()
    IL_003a:  stloc.0
    IL_003b:  ldloca.s   V_0
    IL_003d:  constrained. [System.Runtime]System.Int32
    IL_0043:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0048:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_004d:  pop
    IL_004e:  ldc.i4.1
    IL_004f:  ret
  } // end of method Point::PrintMembers

  .method public hidebysig specialname static 
          bool  op_Inequality(class Point left,
                              class Point right) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  call       bool Point::op_Equality(class Point,
                                                 class Point)
    IL_0007:  ldc.i4.0
    IL_0008:  ceq
    IL_000a:  ret
  } // end of method Point::op_Inequality

  .method public hidebysig specialname static 
          bool  op_Equality(class Point left,
                            class Point right) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarga.s   left
    IL_0002:  ldarg.1
    IL_0003:  call       instance bool Point::Equals(class Point)
    IL_0008:  ret
  } // end of method Point::op_Equality

  .method public hidebysig virtual instance int32 
          GetHashCode() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  ldfld      int32 Point::'<X>k__BackingField'
    IL_000b:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::GetHashCode(!0)
    IL_0010:  ldc.i4     0xa5555529
    IL_0015:  mul
    IL_0016:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_001b:  ldarg.0
    IL_001c:  ldfld      int32 Point::'<Y>k__BackingField'
    IL_0021:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::GetHashCode(!0)
    IL_0026:  add
    IL_0027:  ret
  } // end of method Point::GetHashCode

  .method public hidebysig virtual instance bool 
          Equals(object obj) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  isinst     Point
    IL_0006:  brfalse.s  IL_0015

    IL_0008:  ldarg.0
    IL_0009:  ldarg.1
    IL_000a:  unbox.any  Point
    IL_000f:  call       instance bool Point::Equals(class Point)
    IL_0014:  ret

    IL_0015:  ldc.i4.0
    IL_0016:  ret
  } // end of method Point::Equals

  .method public hidebysig newslot virtual final 
          instance bool  Equals(class Point other) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  ldfld      int32 Point::'<X>k__BackingField'
    IL_000b:  ldarg.1
    IL_000c:  ldfld      int32 Point::'<X>k__BackingField'
    IL_0011:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::Equals(!0,
                                                                                                                        !0)
    IL_0016:  brfalse.s  IL_002f

    IL_0018:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_001d:  ldarg.0
    IL_001e:  ldfld      int32 Point::'<Y>k__BackingField'
    IL_0023:  ldarg.1
    IL_0024:  ldfld      int32 Point::'<Y>k__BackingField'
    IL_0029:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::Equals(!0,
                                                                                                                        !0)
    IL_002e:  ret

    IL_002f:  ldc.i4.0
    IL_0030:  ret
  } // end of method Point::Equals

  .method public hidebysig instance void 
          Deconstruct([out] int32& X,
                      [out] int32& Y) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  call       instance int32 Point::get_X()
    IL_0007:  stind.i4
    IL_0008:  ldarg.2
    IL_0009:  ldarg.0
    IL_000a:  call       instance int32 Point::get_Y()
    IL_000f:  stind.i4
    IL_0010:  ret
  } // end of method Point::Deconstruct

  .property instance int32 X()
  {
    .get instance int32 Point::get_X()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Point::set_X(int32)
  } // end of property Point::X
  .property instance int32 Y()
  {
    .get instance int32 Point::get_Y()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Point::set_Y(int32)
  } // end of property Point::Y
} // end of class Point

.class private auto ansi beforefieldinit Shape
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.IEquatable`1<class Shape>
{
  .field private initonly class Point '<Corner>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field public static initonly class Point Origin
  .field public initonly class Stone Rock
  .field public initonly [System.Runtime]System.Nullable`1<int32> Depth
  .field private initonly string '<Label>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(class Point Corner) cil managed
  {
    .maxstack  3
    .locals init (class Stone V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      class Point Shape::'<Corner>k__BackingField'
    IL_0007:  ldarg.0
    IL_0008:  ldloca.s   V_0
    IL_000a:  initobj    Stone
    IL_0010:  ldloca.s   V_0
    IL_0012:  ldc.i4.3
    IL_0013:  stfld      int32 Stone::Weight
    IL_0018:  ldloc.0
    IL_0019:  stfld      class Stone Shape::Rock
    IL_001e:  ldarg.0
    IL_001f:  ldstr      ""
    IL_0024:  stfld      string Shape::'<Label>k__BackingField'
    IL_0029:  ldarg.0
    IL_002a:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_002f:  ret
  } // end of method Shape::.ctor

  .method family hidebysig newslot specialname virtual 
          instance [System.Runtime]System.Type 
          get_EqualityContract() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldtoken    Shape
    IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_000a:  ret
  } // end of method Shape::get_EqualityContract

  .method public hidebysig specialname instance class Point 
          get_Corner() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      class Point Shape::'<Corner>k__BackingField'
    IL_0006:  ret
  } // end of method Shape::get_Corner

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Corner(class Point 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      class Point Shape::'<Corner>k__BackingField'
    IL_0007:  ret
  } // end of method Shape::set_Corner

  .method public hidebysig specialname instance string 
          get_Label() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      string Shape::'<Label>k__BackingField'
    IL_0006:  ret
  } // end of method Shape::get_Label

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Label(string 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  callvirt   instance string [System.Runtime]System.String::Trim()
    IL_0007:  stfld      string Shape::'<Label>k__BackingField'
    IL_000c:  ret
  } // end of method Shape::set_Label

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  2
    .locals init ([System.Runtime]System.Text.StringBuilder V_0)
    IL_0000:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldstr      "Shape"
    IL_000c:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0011:  pop
    IL_0012:  ldloc.0
    IL_0013:  ldstr      " { "
    IL_0018:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_001d:  pop
    IL_001e:  ldarg.0
    IL_001f:  ldloc.0
    IL_0020:  callvirt   instance bool Shape::PrintMembers([System.Runtime]System.Text.StringBuilder)
    IL_0025:  brfalse.s  IL_0030

    IL_0027:  ldloc.0
    IL_0028:  ldc.i4.s   32
    IL_002a:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char)
    IL_002f:  pop
    IL_0030:  ldloc.0
    IL_0031:  ldc.i4.s   125
    IL_0033:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char)
    IL_0038:  pop
    IL_0039:  ldloc.0
    IL_003a:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_003f:  ret
  } // end of method Shape::ToString

  .method family hidebysig newslot virtual 
          instance bool  PrintMembers([System.Runtime]System.Text.StringBuilder builder) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  2
    .locals init (class Point V_0,
             class Stone V_1,
             [System.Runtime]System.Nullable`1<int32> V_2)
    IL_0000:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::EnsureSufficientExecutionStack()
    IL_0005:  ldarg.1
    IL_0006:  ldstr      "Corner = "
    IL_000b:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0010:  pop
    IL_0011:  ldarg.1
    IL_0012:  ldarg.0
    IL_0013:  call       instance class Point Shape::get_Corner()
    IL_0018:  stloc.0
    IL_0019:  ldloca.s   V_0
    IL_001b:  constrained. Point
    IL_0021:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0026:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_002b:  pop
    IL_002c:  ldarg.1
    IL_002d:  ldstr      ", Rock = "
    IL_0032:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0037:  pop
    IL_0038:  ldarg.1
    IL_0039:  ldarg.0
    IL_003a:  ldfld      class Stone Shape::Rock
    IL_003f:  stloc.1
    IL_0040:  ldloca.s   V_1
    IL_0042:  constrained. Stone
    IL_0048:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_004d:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0052:  pop
    IL_0053:  ldarg.1
    IL_0054:  ldstr      ", Depth = "
    IL_0059:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_005e:  pop
    IL_005f:  ldarg.1
    IL_0060:  ldarg.0
    IL_0061:  ldfld      [System.Runtime]System.Nullable`1<int32> Shape::Depth
    IL_0066:  stloc.2
    IL_0067:  ldloca.s   V_2
    IL_0069:  constrained. [System.Runtime]System.Nullable`1<int32>
    IL_006f:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0074:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0079:  pop
    IL_007a:  ldarg.1
    IL_007b:  ldstr      ", Label = "
    IL_0080:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0085:  pop
    IL_0086:  ldarg.1
    IL_0087:  ldarg.0
    IL_0088:  call       instance string Shape::get_Label()
    IL_008d:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(object)
    IL_0092:  pop
    IL_0093:  ldc.i4.1
    IL_0094:  ret
  } // end of method Shape::PrintMembers

  .method public hidebysig specialname static 
          bool  op_Inequality(class Shape left,
                              class Shape right) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  call       bool Shape::op_Equality(class Shape,
                                                 class Shape)
    IL_0007:  ldc.i4.0
    IL_0008:  ceq
    IL_000a:  ret
  } // end of method Shape::op_Inequality

  .method public hidebysig specialname static 
          bool  op_Equality(class Shape left,
                            class Shape right) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  beq.s      IL_0011

    IL_0004:  ldarg.0
    IL_0005:  brfalse.s  IL_000f

    IL_0007:  ldarg.0
    IL_0008:  ldarg.1
    IL_0009:  callvirt   instance bool Shape::Equals(class Shape)
    IL_000e:  ret

    IL_000f:  ldc.i4.0
    IL_0010:  ret

    IL_0011:  ldc.i4.1
    IL_0012:  ret
  } // end of method Shape::op_Equality

  .method public hidebysig virtual instance int32 
          GetHashCode() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Type>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  callvirt   instance [System.Runtime]System.Type Shape::get_EqualityContract()
    IL_000b:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Type>::GetHashCode(!0)
    IL_0010:  ldc.i4     0xa5555529
    IL_0015:  mul
    IL_0016:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<class Point>::get_Default()
    IL_001b:  ldarg.0
    IL_001c:  ldfld      class Point Shape::'<Corner>k__BackingField'
    IL_0021:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<class Point>::GetHashCode(!0)
    IL_0026:  add
    IL_0027:  ldc.i4     0xa5555529
    IL_002c:  mul
    IL_002d:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<class Stone>::get_Default()
    IL_0032:  ldarg.0
    IL_0033:  ldfld      class Stone Shape::Rock
    IL_0038:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<class Stone>::GetHashCode(!0)
    IL_003d:  add
    IL_003e:  ldc.i4     0xa5555529
    IL_0043:  mul
    IL_0044:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Nullable`1<int32>>::get_Default()
    IL_0049:  ldarg.0
    IL_004a:  ldfld      [System.Runtime]System.Nullable`1<int32> Shape::Depth
    IL_004f:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Nullable`1<int32>>::GetHashCode(!0)
    IL_0054:  add
    IL_0055:  ldc.i4     0xa5555529
    IL_005a:  mul
    IL_005b:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    IL_0060:  ldarg.0
    IL_0061:  ldfld      string Shape::'<Label>k__BackingField'
    IL_0066:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::GetHashCode(!0)
    IL_006b:  add
    IL_006c:  ret
  } // end of method Shape::GetHashCode

  .method public hidebysig virtual instance bool 
          Equals(object obj) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  isinst     Shape
    IL_0007:  callvirt   instance bool Shape::Equals(class Shape)
    IL_000c:  ret
  } // end of method Shape::Equals

  .method public hidebysig newslot virtual 
          instance bool  Equals(class Shape other) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  beq.s      IL_007b

    IL_0004:  ldarg.1
    IL_0005:  brfalse.s  IL_0079

    IL_0007:  ldarg.0
    IL_0008:  callvirt   instance [System.Runtime]System.Type Shape::get_EqualityContract()
    IL_000d:  ldarg.1
    IL_000e:  callvirt   instance [System.Runtime]System.Type Shape::get_EqualityContract()
    IL_0013:  call       bool [System.Runtime]System.Type::op_Equality([System.Runtime]System.Type,
                                                                       [System.Runtime]System.Type)
    IL_0018:  brfalse.s  IL_0079

    IL_001a:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<class Point>::get_Default()
    IL_001f:  ldarg.0
    IL_0020:  ldfld      class Point Shape::'<Corner>k__BackingField'
    IL_0025:  ldarg.1
    IL_0026:  ldfld      class Point Shape::'<Corner>k__BackingField'
    IL_002b:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<class Point>::Equals(!0,
                                                                                                                              !0)
    IL_0030:  brfalse.s  IL_0079

    IL_0032:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<class Stone>::get_Default()
    IL_0037:  ldarg.0
    IL_0038:  ldfld      class Stone Shape::Rock
    IL_003d:  ldarg.1
    IL_003e:  ldfld      class Stone Shape::Rock
    IL_0043:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<class Stone>::Equals(!0,
                                                                                                                              !0)
    IL_0048:  brfalse.s  IL_0079

    IL_004a:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Nullable`1<int32>>::get_Default()
    IL_004f:  ldarg.0
    IL_0050:  ldfld      [System.Runtime]System.Nullable`1<int32> Shape::Depth
    IL_0055:  ldarg.1
    IL_0056:  ldfld      [System.Runtime]System.Nullable`1<int32> Shape::Depth
    IL_005b:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Nullable`1<int32>>::Equals(!0,
                                                                                                                                                           !0)
    IL_0060:  brfalse.s  IL_0079

    IL_0062:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    IL_0067:  ldarg.0
    IL_0068:  ldfld      string Shape::'<Label>k__BackingField'
    IL_006d:  ldarg.1
    IL_006e:  ldfld      string Shape::'<Label>k__BackingField'
    IL_0073:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::Equals(!0,
                                                                                                                         !0)
    IL_0078:  ret

    IL_0079:  ldc.i4.0
    IL_007a:  ret

    IL_007b:  ldc.i4.1
    IL_007c:  ret
  } // end of method Shape::Equals

  .method public hidebysig newslot virtual 
          instance class Shape  '<Clone>$'() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  newobj     instance void Shape::.ctor(class Shape)
    IL_0006:  ret
  } // end of method Shape::'<Clone>$'

  .method family hidebysig specialname rtspecialname 
          instance void  .ctor(class Shape original) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  ldfld      class Point Shape::'<Corner>k__BackingField'
    IL_000d:  stfld      class Point Shape::'<Corner>k__BackingField'
    IL_0012:  ldarg.0
    IL_0013:  ldarg.1
    IL_0014:  ldfld      class Stone Shape::Rock
    IL_0019:  stfld      class Stone Shape::Rock
    IL_001e:  ldarg.0
    IL_001f:  ldarg.1
    IL_0020:  ldfld      [System.Runtime]System.Nullable`1<int32> Shape::Depth
    IL_0025:  stfld      [System.Runtime]System.Nullable`1<int32> Shape::Depth
    IL_002a:  ldarg.0
    IL_002b:  ldarg.1
    IL_002c:  ldfld      string Shape::'<Label>k__BackingField'
    IL_0031:  stfld      string Shape::'<Label>k__BackingField'
    IL_0036:  ret
  } // end of method Shape::.ctor

  .method public hidebysig instance void 
          Deconstruct([out] class Point& Corner) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  call       instance class Point Shape::get_Corner()
    IL_0007:  stobj      Point
    IL_000c:  ret
  } // end of method Shape::Deconstruct

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ldc.i4.2
    IL_0002:  newobj     instance void Point::.ctor(int32,
                                                    int32)
    IL_0007:  stsfld     class Point Shape::Origin
    IL_000c:  ret
  } // end of method Shape::.cctor

  .property instance [System.Runtime]System.Type
          EqualityContract()
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .get instance [System.Runtime]System.Type Shape::get_EqualityContract()
  } // end of property Shape::EqualityContract
  .property instance class Point Corner()
  {
    .get instance class Point Shape::get_Corner()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Shape::set_Corner(class Point)
  } // end of property Shape::Corner
  .property instance string Label()
  {
    .get instance string Shape::get_Label()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Shape::set_Label(string)
  } // end of property Shape::Label
} // end of class Shape

.class private sequential ansi sealed beforefieldinit Packet
       extends [System.Runtime]System.ValueType
{
  .class sequential ansi sealed nested public beforefieldinit '<Words>e__FixedBuffer'
         extends [System.Runtime]System.ValueType
  {
    .pack 0
    .size 8
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeValueTypeAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int16 FixedElementField
  } // end of class '<Words>e__FixedBuffer'

  .field public class Packet/'<Words>e__FixedBuffer' Words
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.FixedBufferAttribute::.ctor([System.Runtime]System.Type,
                                                                                                    int32) = ( 01 00 60 53 79 73 74 65 6D 2E 49 6E 74 31 36 2C   // ..`System.Int16,
                                                                                                               20 53 79 73 74 65 6D 2E 52 75 6E 74 69 6D 65 2C   //  System.Runtime,
                                                                                                               20 56 65 72 73 69 6F 6E 3D 31 30 2E 30 2E 30 2E   //  Version=10.0.0.
                                                                                                               30 2C 20 43 75 6C 74 75 72 65 3D 6E 65 75 74 72   // 0, Culture=neutr
                                                                                                               61 6C 2C 20 50 75 62 6C 69 63 4B 65 79 54 6F 6B   // al, PublicKeyTok
                                                                                                               65 6E 3D 62 30 33 66 35 66 37 66 31 31 64 35 30   // en=b03f5f7f11d50
                                                                                                               61 33 61 04 00 00 00 00 00 )                      // a3a......
  .field public uint8* Next
} // end of class Packet

.class private auto ansi beforefieldinit Envelope
       extends [System.Runtime]System.Object
{
  .field public class Packet Packet
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Envelope::.ctor

} // end of class Envelope

.class private sequential ansi sealed beforefieldinit Three`1<T>
       extends [System.Runtime]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = ( 01 00 03 00 00 00 00 00 ) 
  .field private !T first
} // end of class Three`1

.class private auto ansi sealed Small
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname uint8 value__
  .field public static literal class Small One = uint8(0x01)
} // end of class Small

.class private auto ansi sealed Wide
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname uint64 value__
  .field public static literal class Wide Top = uint64(0xFFFFFFFFFFFFFFFF)
} // end of class Wide

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.ExtensionAttribute::.ctor() = ( 01 00 00 00 ) 
  .class abstract auto ansi sealed nested private beforefieldinit '<>O'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static [System.Runtime]System.Func`2<class Cat,object> '<0>__Describe'
  } // end of class '<>O'

  .class abstract auto ansi sealed nested private beforefieldinit '<Make>O__8_0`1'<(class IZero`1<!T>) T>
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static [System.Runtime]System.Func`1<int32> '<0>__Rank'
  } // end of class '<Make>O__8_0`1'

  .field private static bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) flag
  .method private hidebysig static void  Show(object 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       void [System.Console]System.Console::WriteLine(object)
    IL_0006:  ret
  } // end of method Program::Show

  .method private hidebysig static string 
          Shout(class INamed named) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.ExtensionAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  callvirt   instance string INamed::get_Name()
    IL_0006:  ldstr      "!"
    IL_000b:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0010:  ret
  } // end of method Program::Shout

  .method private hidebysig static string 
          Describe(object 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
    IL_0006:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_000b:  ret
  } // end of method Program::Describe

  .method private hidebysig static int32 
          Twice(int32 x) cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.2
    IL_0001:  ldarg.0
    IL_0002:  mul
    IL_0003:  ret
  } // end of method Program::Twice

  .method private hidebysig static int32 
          Sum([in] class Point& point) cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance int32 Point::get_X()
    IL_0006:  ldarg.0
    IL_0007:  call       instance int32 Point::get_Y()
    IL_000c:  add
    IL_000d:  ret
  } // end of method Program::Sum

  .method private hidebysig static void  Joins(class Cat cat,
                                               class Dog dog,
                                               int32 choice) cil managed
  {
    .maxstack  4
    .locals init (int32 V_0,
             int32* V_1,
             class INamed V_2,
             class ISized V_3,
             class Stone V_4,
             class Animal[] V_5,
             [System.Runtime]System.Collections.Generic.IReadOnlyList`1<class INamed> V_6)
    IL_0000:  volatile.
    IL_0002:  ldsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::flag
    IL_0007:  brtrue.s   IL_000c

    IL_0009:  ldarg.1
    IL_000a:  br.s       IL_000d

    IL_000c:  ldarg.0
    IL_000d:  ldfld      int32 Animal::Legs
    IL_0012:  box        [System.Runtime]System.Int32
    IL_0017:  call       void Program::Show(object)
    IL_001c:  volatile.
    IL_001e:  ldsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::flag
    IL_0023:  brtrue.s   IL_002a

    IL_0025:  ldarg.0
    IL_0026:  stloc.2
    IL_0027:  ldloc.2
    IL_0028:  br.s       IL_002d

    IL_002a:  ldarg.1
    IL_002b:  stloc.2
    IL_002c:  ldloc.2
    IL_002d:  callvirt   instance string INamed::get_Name()
    IL_0032:  call       void Program::Show(object)
    IL_0037:  ldarg.2
    IL_0038:  ldc.i4.1
    IL_0039:  bgt.s      IL_0049

    IL_003b:  ldarg.2
    IL_003c:  ldc.i4.0
    IL_003d:  bgt.s      IL_0044

    IL_003f:  ldarg.1
    IL_0040:  stloc.3
    IL_0041:  ldloc.3
    IL_0042:  br.s       IL_005a

    IL_0044:  ldarg.0
    IL_0045:  stloc.3
    IL_0046:  ldloc.3
    IL_0047:  br.s       IL_005a

    IL_0049:  ldloca.s   V_4
    IL_004b:  initobj    Stone
    IL_0051:  ldloc.s    V_4
    IL_0053:  box        Stone
    IL_0058:  stloc.3
    IL_0059:  ldloc.3
    IL_005a:  callvirt   instance int32 ISized::get_Size()
    IL_005f:  box        [System.Runtime]System.Int32
    IL_0064:  call       void Program::Show(object)
    IL_0069:  ldarg.0
    IL_006a:  stloc.2
    IL_006b:  ldloc.2
    IL_006c:  dup
    IL_006d:  brtrue.s   IL_0071

    IL_006f:  pop
    IL_0070:  ldarg.1
    IL_0071:  callvirt   instance string INamed::get_Name()
    IL_0076:  call       void Program::Show(object)
    IL_007b:  volatile.
    IL_007d:  ldsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::flag
    IL_0082:  brtrue.s   IL_0087

    IL_0084:  ldarg.0
    IL_0085:  br.s       IL_0088

    IL_0087:  ldnull
    IL_0088:  dup
    IL_0089:  brtrue.s   IL_008f

    IL_008b:  pop
    IL_008c:  ldnull
    IL_008d:  br.s       IL_0099

    IL_008f:  callvirt   instance class Cat Cat::Twin()
    IL_0094:  callvirt   instance string Cat::get_Name()
    IL_0099:  dup
    IL_009a:  brtrue.s   IL_00a2

    IL_009c:  pop
    IL_009d:  ldstr      "none"
    IL_00a2:  call       void Program::Show(object)
    IL_00a7:  volatile.
    IL_00a9:  ldsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::flag
    IL_00ae:  brtrue.s   IL_00c0

    IL_00b0:  ldc.i4.1
    IL_00b1:  newarr     Dog
    IL_00b6:  dup
    IL_00b7:  ldc.i4.0
    IL_00b8:  ldarg.1
    IL_00b9:  stelem.ref
    IL_00ba:  stloc.s    V_5
    IL_00bc:  ldloc.s    V_5
    IL_00be:  br.s       IL_00ce

    IL_00c0:  ldc.i4.1
    IL_00c1:  newarr     Cat
    IL_00c6:  dup
    IL_00c7:  ldc.i4.0
    IL_00c8:  ldarg.0
    IL_00c9:  stelem.ref
    IL_00ca:  stloc.s    V_5
    IL_00cc:  ldloc.s    V_5
    IL_00ce:  ldc.i4.0
    IL_00cf:  ldelem.ref
    IL_00d0:  callvirt   instance string Animal::Sound()
    IL_00d5:  call       void Program::Show(object)
    IL_00da:  volatile.
    IL_00dc:  ldsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::flag
    IL_00e1:  brtrue.s   IL_00f5

    IL_00e3:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<class Dog>::.ctor()
    IL_00e8:  dup
    IL_00e9:  ldarg.1
    IL_00ea:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<class Dog>::Add(!0)
    IL_00ef:  stloc.s    V_6
    IL_00f1:  ldloc.s    V_6
    IL_00f3:  br.s       IL_0103

    IL_00f5:  ldc.i4.1
    IL_00f6:  newarr     Cat
    IL_00fb:  dup
    IL_00fc:  ldc.i4.0
    IL_00fd:  ldarg.0
    IL_00fe:  stelem.ref
    IL_00ff:  stloc.s    V_6
    IL_0101:  ldloc.s    V_6
    IL_0103:  callvirt   instance int32 [System.Runtime]System.Collections.Generic.IReadOnlyCollection`1<class INamed>::get_Count()
    IL_0108:  box        [System.Runtime]System.Int32
    IL_010d:  call       void Program::Show(object)
    IL_0112:  volatile.
    IL_0114:  ldsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::flag
    IL_0119:  brtrue.s   IL_0122

    IL_011b:  ldstr      "one"
    IL_0120:  br.s       IL_0128

    IL_0122:  ldc.i4.1
    IL_0123:  box        [System.Runtime]System.Int32
    IL_0128:  call       void Program::Show(object)
    IL_012d:  ldc.i4.1
    IL_012e:  stloc.0
    IL_012f:  ldc.i4.4
    IL_0130:  conv.u
    IL_0131:  localloc
    IL_0133:  dup
    IL_0134:  ldc.i4.2
    IL_0135:  stind.i4
    IL_0136:  stloc.1
    IL_0137:  volatile.
    IL_0139:  ldsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::flag
    IL_013e:  brtrue.s   IL_0143

    IL_0140:  ldloc.1
    IL_0141:  br.s       IL_0145

    IL_0143:  ldloca.s   V_0
    IL_0145:  dup
    IL_0146:  ldind.i4
    IL_0147:  ldc.i4.5
    IL_0148:  add
    IL_0149:  stind.i4
    IL_014a:  ldloc.0
    IL_014b:  box        [System.Runtime]System.Int32
    IL_0150:  call       void Program::Show(object)
    IL_0155:  ret
  } // end of method Program::Joins

  .method private hidebysig static void  Variance(class Cat cat) cil managed
  {
    .maxstack  7
    .locals init ([System.Runtime]System.Func`2<class Cat,object> V_0,
             [System.Runtime]System.Func`1<string> V_1,
             [System.Runtime]System.Func`1<string> V_2,
             [System.Runtime]System.Func`1<string> V_3,
             class Stone V_4,
             [System.Runtime]System.Collections.Generic.IEnumerator`1<object[]> V_5)
    IL_0000:  ldarg.0
    IL_0001:  newobj     instance void class Pen`1<class Cat>::.ctor(!0)
    IL_0006:  ldc.i4.1
    IL_0007:  box        [System.Runtime]System.Int32
    IL_000c:  newobj     instance void class Pen`1<object>::.ctor(!0)
    IL_0011:  ldarg.0
    IL_0012:  callvirt   instance void class ISink`1<class Cat>::Put(!0)
    IL_0017:  ldsfld     [System.Runtime]System.Func`2<class Cat,object> Program/'<>O'::'<0>__Describe'
    IL_001c:  dup
    IL_001d:  brtrue.s   IL_0032

    IL_001f:  pop
    IL_0020:  ldnull
    IL_0021:  ldftn      string Program::Describe(object)
    IL_0027:  newobj     instance void [System.Runtime]System.Func`2<class Cat,object>::.ctor(object,
                                                                                              native int)
    IL_002c:  dup
    IL_002d:  stsfld     [System.Runtime]System.Func`2<class Cat,object> Program/'<>O'::'<0>__Describe'
    IL_0032:  stloc.0
    IL_0033:  callvirt   instance !0 class ISource`1<class INamed>::Take()
    IL_0038:  ldftn      string Program::Shout(class INamed)
    IL_003e:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_0043:  stloc.1
    IL_0044:  ldloca.s   V_4
    IL_0046:  initobj    Stone
    IL_004c:  ldloc.s    V_4
    IL_004e:  box        Stone
    IL_0053:  dup
    IL_0054:  ldvirtftn  instance string [System.Runtime]System.Object::ToString()
    IL_005a:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_005f:  stloc.2
    IL_0060:  ldarg.0
    IL_0061:  dup
    IL_0062:  ldvirtftn  instance string Animal::Sound()
    IL_0068:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_006d:  stloc.3
    IL_006e:  ldc.i4.5
    IL_006f:  newarr     [System.Runtime]System.String
    IL_0074:  dup
    IL_0075:  ldc.i4.0
    IL_0076:  ldloc.0
    IL_0077:  ldarg.0
    IL_0078:  callvirt   instance !1 [System.Runtime]System.Func`2<class Cat,object>::Invoke(!0)
    IL_007d:  dup
    IL_007e:  brtrue.s   IL_0084

    IL_0080:  pop
    IL_0081:  ldnull
    IL_0082:  br.s       IL_0089

    IL_0084:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0089:  stelem.ref
    IL_008a:  dup
    IL_008b:  ldc.i4.1
    IL_008c:  ldloc.1
    IL_008d:  callvirt   instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_0092:  stelem.ref
    IL_0093:  dup
    IL_0094:  ldc.i4.2
    IL_0095:  ldloc.2
    IL_0096:  callvirt   instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_009b:  stelem.ref
    IL_009c:  dup
    IL_009d:  ldc.i4.3
    IL_009e:  ldloc.3
    IL_009f:  callvirt   instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_00a4:  stelem.ref
    IL_00a5:  dup
    IL_00a6:  ldc.i4.4
    IL_00a7:  ldarg.0
    IL_00a8:  callvirt   instance [System.Runtime]System.Func`1<string> Cat::Quiet()
    IL_00ad:  callvirt   instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_00b2:  stelem.ref
    IL_00b3:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00b8:  call       void Program::Show(object)
    IL_00bd:  ldc.i4.1
    IL_00be:  newarr     string[]
    IL_00c3:  dup
    IL_00c4:  ldc.i4.0
    IL_00c5:  ldc.i4.1
    IL_00c6:  newarr     [System.Runtime]System.String
    IL_00cb:  dup
    IL_00cc:  ldc.i4.0
    IL_00cd:  ldstr      "a"
    IL_00d2:  stelem.ref
    IL_00d3:  stelem.ref
    IL_00d4:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<object[]>::GetEnumerator()
    IL_00d9:  stloc.s    V_5
    .try
    {
      IL_00db:  br.s       IL_00eb

      IL_00dd:  ldloc.s    V_5
      IL_00df:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<object[]>::get_Current()
      IL_00e4:  ldc.i4.0
      IL_00e5:  ldelem.ref
      IL_00e6:  call       void Program::Show(object)
      IL_00eb:  ldloc.s    V_5
      IL_00ed:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
      IL_00f2:  brtrue.s   IL_00dd

      IL_00f4:  leave.s    IL_0102

    }  // end .try
    finally
    {
      IL_00f6:  ldloc.s    V_5
      IL_00f8:  brfalse.s  IL_0101

      IL_00fa:  ldloc.s    V_5
      IL_00fc:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0101:  endfinally
    }  // end handler
    IL_0102:  ldc.i4.1
    IL_0103:  newarr     [System.Runtime]System.Int32
    IL_0108:  dup
    IL_0109:  ldc.i4.0
    IL_010a:  ldc.i4.m1
    IL_010b:  stelem.i4
    IL_010c:  castclass  uint32[]
    IL_0111:  ldc.i4.0
    IL_0112:  ldelem.u4
    IL_0113:  box        [System.Runtime]System.UInt32
    IL_0118:  call       void Program::Show(object)
    IL_011d:  ret
  } // end of method Program::Variance

  .method private hidebysig static !!T  Make<(class IZero`1<!!T>) T>() cil managed
  {
    .maxstack  8
    IL_0000:  ldsfld     [System.Runtime]System.Func`1<int32> class Program/'<Make>O__8_0`1'<!!T>::'<0>__Rank'
    IL_0005:  dup
    IL_0006:  brtrue.s   IL_0021

    IL_0008:  pop
    IL_0009:  ldnull
    IL_000a:  constrained. !!T
    IL_0010:  ldftn      int32 class IZero`1<!!T>::Rank()
    IL_0016:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_001b:  dup
    IL_001c:  stsfld     [System.Runtime]System.Func`1<int32> class Program/'<Make>O__8_0`1'<!!T>::'<0>__Rank'
    IL_0021:  callvirt   instance !0 [System.Runtime]System.Func`1<int32>::Invoke()
    IL_0026:  box        [System.Runtime]System.Int32
    IL_002b:  call       void Program::Show(object)
    IL_0030:  constrained. !!T
    IL_0036:  call       !0 class IZero`1<!!T>::get_Zero()
    IL_003b:  ret
  } // end of method Program::Make

  .method private hidebysig static string 
          NameOf<(INamed) T>(!!T[] items) cil managed
  {
    .maxstack  2
    .locals init (!!T V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.0
    IL_0002:  readonly.
    IL_0004:  ldelema    !!T
    IL_0009:  ldloca.s   V_0
    IL_000b:  initobj    !!T
    IL_0011:  ldloc.0
    IL_0012:  box        !!T
    IL_0017:  brtrue.s   IL_002c

    IL_0019:  ldobj      !!T
    IL_001e:  stloc.0
    IL_001f:  ldloca.s   V_0
    IL_0021:  ldloc.0
    IL_0022:  box        !!T
    IL_0027:  brtrue.s   IL_002c

    IL_0029:  pop
    IL_002a:  ldnull
    IL_002b:  ret

    IL_002c:  constrained. !!T
    IL_0032:  callvirt   instance string INamed::get_Name()
    IL_0037:  ret
  } // end of method Program::NameOf

  .method private hidebysig static int32 
          LegsOf<(!!U) T,(Animal) U>(!!T first,
                                     !!U second) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  box        !!T
    IL_0006:  unbox.any  !!U
    IL_000b:  dup
    IL_000c:  box        !!U
    IL_0011:  brtrue.s   IL_0015

    IL_0013:  pop
    IL_0014:  ldarg.1
    IL_0015:  box        !!U
    IL_001a:  ldfld      int32 Animal::Legs
    IL_001f:  ret
  } // end of method Program::LegsOf

  .method private hidebysig static class INamed[] 
          Widen<class (INamed) T>(!!T[] items) cil managed
  {
    .maxstack  1
    .locals init (class INamed[] V_0)
    IL_0000:  ldarg.0
    IL_0001:  stloc.0
    IL_0002:  ldloc.0
    IL_0003:  ret
  } // end of method Program::Widen

  .method private hidebysig static [System.Runtime]System.Func`1<object> 
          Getter<class T>(class Pen`1<!!T> pen) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  dup
    IL_0002:  ldvirtftn  instance !0 class Pen`1<!!T>::Take()
    IL_0008:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_000d:  ret
  } // end of method Program::Getter

  .method private hidebysig static [System.Runtime]System.Enum 
          AsEnum<valuetype .ctor ([System.Runtime]System.Enum, [System.Runtime]System.ValueType) T>(!!T 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  box        !!T
    IL_0006:  ret
  } // end of method Program::AsEnum

  .method private hidebysig static [System.Runtime]System.IComparable 
          Unwrap<valuetype .ctor ([System.Runtime]System.IComparable, [System.Runtime]System.ValueType) T>([System.Runtime]System.Nullable`1<!!T> 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  box        [System.Runtime]System.Nullable`1<!!T>
    IL_0006:  ret
  } // end of method Program::Unwrap

  .method private hidebysig static int32 
          Bytes<valuetype .ctor (class [System.Runtime]System.ValueType modreq([System.Runtime]System.Runtime.InteropServices.UnmanagedType)) T>(!!T 'value') cil managed
  {
    .param type T 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsUnmanagedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarga.s   'value'
    IL_0002:  conv.u
    IL_0003:  ldind.u1
    IL_0004:  sizeof     !!T
    IL_000a:  add
    IL_000b:  ret
  } // end of method Program::Bytes

  .method private hidebysig static int32 
          Pass<T>(!!T 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method Program::Pass

  .method private hidebysig static void  Raise<.ctor ([System.Runtime]System.Exception) T>() cil managed
  {
    .maxstack  8
    IL_0000:  call       !!0 [System.Runtime]System.Activator::CreateInstance<!!0>()
    IL_0005:  box        !!T
    IL_000a:  throw
  } // end of method Program::Raise

  .method private hidebysig static !!T& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) 
          First<T>(!!T[] items) cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.0
    IL_0002:  readonly.
    IL_0004:  ldelema    !!T
    IL_0009:  ret
  } // end of method Program::First

  .method private hidebysig static void  Generics(class Cat cat) cil managed
  {
    .maxstack  6
    .locals init (class Stone V_0,
             int32 V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2,
             [System.Runtime]System.Exception V_3,
             bool V_4)
    IL_0000:  call       !!0 Program::Make<class Stone>()
    IL_0005:  stloc.0
    IL_0006:  ldloca.s   V_0
    IL_0008:  ldflda     int32 Stone::Weight
    IL_000d:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0012:  ldc.i4.1
    IL_0013:  newarr     Stone
    IL_0018:  call       string Program::NameOf<class Stone>(!!0[])
    IL_001d:  ldarg.0
    IL_001e:  ldarg.0
    IL_001f:  call       int32 Program::LegsOf<class Cat,class Animal>(!!0,
                                                                       !!1)
    IL_0024:  stloc.1
    IL_0025:  ldloca.s   V_1
    IL_0027:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_002c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0031:  call       void Program::Show(object)
    IL_0036:  ldc.i4.1
    IL_0037:  newarr     Cat
    IL_003c:  dup
    IL_003d:  ldc.i4.0
    IL_003e:  ldarg.0
    IL_003f:  stelem.ref
    IL_0040:  call       class INamed[] Program::Widen<class Cat>(!!0[])
    IL_0045:  ldc.i4.0
    IL_0046:  ldelem.ref
    IL_0047:  callvirt   instance string INamed::get_Name()
    IL_004c:  ldstr      "pen"
    IL_0051:  newobj     instance void class Pen`1<string>::.ctor(!0)
    IL_0056:  call       [System.Runtime]System.Func`1<object> Program::Getter<string>(class Pen`1<!!0>)
    IL_005b:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
    IL_0060:  dup
    IL_0061:  brtrue.s   IL_0067

    IL_0063:  pop
    IL_0064:  ldnull
    IL_0065:  br.s       IL_006c

    IL_0067:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_006c:  ldc.i4.1
    IL_006d:  newarr     [System.Runtime]System.Int32
    IL_0072:  dup
    IL_0073:  ldc.i4.0
    IL_0074:  ldc.i4.7
    IL_0075:  stelem.i4
    IL_0076:  call       !!0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) Program::First<int32>(!!0[])
    IL_007b:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0080:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0085:  call       void Program::Show(object)
    IL_008a:  ldloca.s   V_2
    IL_008c:  ldc.i4.3
    IL_008d:  ldc.i4.4
    IL_008e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0093:  ldloca.s   V_2
    IL_0095:  ldc.i4.1
    IL_0096:  call       [System.Runtime]System.Enum Program::AsEnum<class Small>(!!0)
    IL_009b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Enum>(!!0)
    IL_00a0:  ldloca.s   V_2
    IL_00a2:  ldstr      " "
    IL_00a7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00ac:  ldloca.s   V_2
    IL_00ae:  ldc.i4.3
    IL_00af:  newobj     instance void [System.Runtime]System.Nullable`1<int32>::.ctor(!0)
    IL_00b4:  call       [System.Runtime]System.IComparable Program::Unwrap<int32>([System.Runtime]System.Nullable`1<!!0>)
    IL_00b9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.IComparable>(!!0)
    IL_00be:  ldloca.s   V_2
    IL_00c0:  ldstr      " "
    IL_00c5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00ca:  ldloca.s   V_2
    IL_00cc:  ldc.i4.m1
    IL_00cd:  conv.i8
    IL_00ce:  call       int32 Program::Bytes<class Wide>(!!0)
    IL_00d3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00d8:  ldloca.s   V_2
    IL_00da:  ldstr      " "
    IL_00df:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00e4:  ldloca.s   V_2
    IL_00e6:  ldstr      "ab"
    IL_00eb:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_00f0:  call       int32 Program::Pass<[System.Runtime]System.ReadOnlySpan`1<char>>(!!0)
    IL_00f5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00fa:  ldloca.s   V_2
    IL_00fc:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0101:  call       void Program::Show(object)
    .try
    {
      IL_0106:  call       void Program::Raise<[System.Runtime]System.FormatException>()
      IL_010b:  leave.s    IL_0147

    }  // end .try
    filter
    {
      IL_010d:  isinst     [System.Runtime]System.Exception
      IL_0112:  dup
      IL_0113:  brtrue.s   IL_0119

      IL_0115:  pop
      IL_0116:  ldc.i4.0
      IL_0117:  br.s       IL_0137

      IL_0119:  stloc.3
      IL_011a:  ldloc.3
      IL_011b:  isinst     [System.Runtime]System.FormatException
      IL_0120:  brtrue.s   IL_012a

      IL_0122:  ldloc.3
      IL_0123:  isinst     [System.Runtime]System.OverflowException
      IL_0128:  brfalse.s  IL_012f

      IL_012a:  ldc.i4.1
      IL_012b:  stloc.s    V_4
      IL_012d:  br.s       IL_0132

      IL_012f:  ldc.i4.0
      IL_0130:  stloc.s    V_4
      IL_0132:  ldloc.s    V_4
      IL_0134:  ldc.i4.0
      IL_0135:  cgt.un
      IL_0137:  endfilter
    }  // end filter
    {  // handler
      IL_0139:  pop
      IL_013a:  ldloc.3
      IL_013b:  call       string Program::Describe(object)
      IL_0140:  call       void Program::Show(object)
      IL_0145:  leave.s    IL_0147

    }  // end handler
    IL_0147:  ret
  } // end of method Program::Generics

  .method private hidebysig static void  Pointers(class Envelope envelope,
                                                  int64 far,
                                                  uint32 near) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.SkipLocalsInitAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  4
    .locals (class Stone V_0,
             class Stone* V_1,
             class Stone*[] V_2,
             class Stone*& V_3,
             method int32 *(int32) V_4,
             [System.Runtime]System.Span`1<uint8> V_5,
             [System.Runtime]System.ReadOnlySpan`1<int32> V_6,
             native int V_7,
             int16* V_8,
             int16& pinned V_9,
             char& pinned V_10,
             int32* V_11,
             int32[0...,0...] pinned V_12,
             uint8& pinned V_13,
             [System.Runtime]System.ReadOnlySpan`1<uint8> V_14,
             int32 V_15,
             int64 V_16,
             bool V_17,
             method int32 *(int32) V_18,
             method uint32 *(uint32) V_19,
             [System.Runtime]System.Span`1<int32> V_20)
    IL_0000:  ldarg.0
    IL_0001:  ldflda     class Packet Envelope::Packet
    IL_0006:  ldflda     class Packet/'<Words>e__FixedBuffer' Packet::Words
    IL_000b:  ldflda     int16 Packet/'<Words>e__FixedBuffer'::FixedElementField
    IL_0010:  ldarg.2
    IL_0011:  conv.u8
    IL_0012:  ldc.i4.2
    IL_0013:  conv.i8
    IL_0014:  mul
    IL_0015:  conv.i
    IL_0016:  add
    IL_0017:  ldc.i4.s   9
    IL_0019:  stind.i2
    IL_001a:  ldarg.0
    IL_001b:  ldflda     class Packet Envelope::Packet
    IL_0020:  ldflda     class Packet/'<Words>e__FixedBuffer' Packet::Words
    IL_0025:  ldflda     int16 Packet/'<Words>e__FixedBuffer'::FixedElementField
    IL_002a:  stloc.s    V_9
    IL_002c:  ldloc.s    V_9
    IL_002e:  conv.u
    IL_002f:  stloc.s    V_8
    IL_0031:  ldloc.s    V_8
    IL_0033:  ldind.i4
    IL_0034:  ldloc.s    V_8
    IL_0036:  ldarg.1
    IL_0037:  ldc.i4.2
    IL_0038:  conv.i8
    IL_0039:  mul
    IL_003a:  conv.i
    IL_003b:  add
    IL_003c:  ldind.i2
    IL_003d:  add
    IL_003e:  conv.i8
    IL_003f:  ldloc.s    V_8
    IL_0041:  ldarg.2
    IL_0042:  conv.u8
    IL_0043:  ldc.i4.2
    IL_0044:  conv.i8
    IL_0045:  mul
    IL_0046:  conv.i
    IL_0047:  add
    IL_0048:  ldloc.s    V_8
    IL_004a:  sub
    IL_004b:  ldc.i4.2
    IL_004c:  div
    IL_004d:  conv.i8
    IL_004e:  add
    IL_004f:  box        [System.Runtime]System.Int64
    IL_0054:  call       void Program::Show(object)
    IL_0059:  ldc.i4.0
    IL_005a:  conv.u
    IL_005b:  stloc.s    V_9
    IL_005d:  ldstr      "text"
    IL_0062:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_0067:  stloc.s    V_10
    IL_0069:  ldloc.s    V_10
    IL_006b:  conv.u
    IL_006c:  ldc.i4.2
    IL_006d:  add
    IL_006e:  ldind.u2
    IL_006f:  box        [System.Runtime]System.Char
    IL_0074:  call       void Program::Show(object)
    IL_0079:  ldc.i4.0
    IL_007a:  conv.u
    IL_007b:  stloc.s    V_10
    IL_007d:  ldc.i4.2
    IL_007e:  ldc.i4.2
    IL_007f:  newobj     instance void int32[0...,0...]::.ctor(int32,
                                                               int32)
    IL_0084:  dup
    IL_0085:  stloc.s    V_12
    IL_0087:  brfalse.s  IL_0092

    IL_0089:  ldloc.s    V_12
    IL_008b:  callvirt   instance int32 [System.Runtime]System.Array::get_Length()
    IL_0090:  brtrue.s   IL_0098

    IL_0092:  ldc.i4.0
    IL_0093:  conv.u
    IL_0094:  stloc.s    V_11
    IL_0096:  br.s       IL_00a4

    IL_0098:  ldloc.s    V_12
    IL_009a:  ldc.i4.0
    IL_009b:  ldc.i4.0
    IL_009c:  call       instance int32& int32[0...,0...]::Address(int32,
                                                                   int32)
    IL_00a1:  conv.u
    IL_00a2:  stloc.s    V_11
    IL_00a4:  ldloc.s    V_11
    IL_00a6:  ldc.i4.0
    IL_00a7:  conv.u
    IL_00a8:  ceq
    IL_00aa:  box        [System.Runtime]System.Boolean
    IL_00af:  call       void Program::Show(object)
    IL_00b4:  ldnull
    IL_00b5:  stloc.s    V_12
    IL_00b7:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=5' '<PrivateImplementationDetails>'::'30D38C85520901DA8F404062611E6C7B902456204037C268F79E5B9A242806D9'
    IL_00bc:  ldc.i4.4
    IL_00bd:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_00c2:  stloc.s    V_14
    IL_00c4:  ldloca.s   V_14
    IL_00c6:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.ReadOnlySpan`1<uint8>::GetPinnableReference()
    IL_00cb:  stloc.s    V_13
    IL_00cd:  ldloc.s    V_13
    IL_00cf:  conv.u
    IL_00d0:  ldind.u1
    IL_00d1:  box        [System.Runtime]System.Byte
    IL_00d6:  call       void Program::Show(object)
    IL_00db:  ldc.i4.0
    IL_00dc:  conv.u
    IL_00dd:  stloc.s    V_13
    IL_00df:  ldloca.s   V_0
    IL_00e1:  initobj    Stone
    IL_00e7:  ldloca.s   V_0
    IL_00e9:  conv.u
    IL_00ea:  stloc.1
    IL_00eb:  ldloc.1
    IL_00ec:  call       instance void Stone::Grow()
    IL_00f1:  ldloc.1
    IL_00f2:  ldfld      int32 Stone::Weight
    IL_00f7:  ldloc.1
    IL_00f8:  constrained. Stone
    IL_00fe:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_0103:  pop
    IL_0104:  ldc.i4.0
    IL_0105:  add
    IL_0106:  stloc.s    V_15
    IL_0108:  ldloca.s   V_15
    IL_010a:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_010f:  ldloc.1
    IL_0110:  call       instance string Stone::get_Name()
    IL_0115:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_011a:  call       void Program::Show(object)
    IL_011f:  ldc.i4.2
    IL_0120:  newarr     class Stone*
    IL_0125:  dup
    IL_0126:  ldc.i4.0
    IL_0127:  ldloc.1
    IL_0128:  stelem.i
    IL_0129:  dup
    IL_012a:  ldc.i4.1
    IL_012b:  ldc.i4.0
    IL_012c:  conv.u
    IL_012d:  stelem.i
    IL_012e:  stloc.2
    IL_012f:  ldloc.2
    IL_0130:  ldc.i4.1
    IL_0131:  ldelema    class Stone*
    IL_0136:  stloc.3
    IL_0137:  ldloc.3
    IL_0138:  ldloc.2
    IL_0139:  ldc.i4.0
    IL_013a:  ldelem.i
    IL_013b:  stind.i
    IL_013c:  ldloc.3
    IL_013d:  ldind.i
    IL_013e:  ldloc.1
    IL_013f:  sub
    IL_0140:  sizeof     Stone
    IL_0146:  div
    IL_0147:  conv.i8
    IL_0148:  stloc.s    V_16
    IL_014a:  ldloca.s   V_16
    IL_014c:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0151:  ldloc.3
    IL_0152:  ldind.i
    IL_0153:  conv.u8
    IL_0154:  ldc.i4.0
    IL_0155:  conv.i8
    IL_0156:  cgt.un
    IL_0158:  stloc.s    V_17
    IL_015a:  ldloca.s   V_17
    IL_015c:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_0161:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0166:  call       void Program::Show(object)
    IL_016b:  ldftn      int32 Program::Twice(int32)
    IL_0171:  stloc.s    V_4
    IL_0173:  ldc.i4.1
    IL_0174:  newarr     method int32 *(int32)
    IL_0179:  dup
    IL_017a:  ldc.i4.0
    IL_017b:  ldloc.s    V_4
    IL_017d:  stelem.i
    IL_017e:  ldc.i4.0
    IL_017f:  ldelem.i
    IL_0180:  stloc.s    V_18
    IL_0182:  ldc.i4.4
    IL_0183:  ldloc.s    V_18
    IL_0185:  calli      int32(int32)
    IL_018a:  conv.i8
    IL_018b:  ldloc.s    V_4
    IL_018d:  stloc.s    V_19
    IL_018f:  ldc.i4.1
    IL_0190:  ldloc.s    V_19
    IL_0192:  calli      uint32(uint32)
    IL_0197:  conv.u8
    IL_0198:  add
    IL_0199:  box        [System.Runtime]System.Int64
    IL_019e:  call       void Program::Show(object)
    IL_01a3:  ldc.i4.4
    IL_01a4:  conv.u
    IL_01a5:  localloc
    IL_01a7:  dup
    IL_01a8:  ldsflda    int32 '<PrivateImplementationDetails>'::'9F64A747E1B97F131FABB6B447296C9B6F0201E79FB3C5356E6C77E89B6A806A'
    IL_01ad:  ldc.i4.4
    IL_01ae:  unaligned. 1
    IL_01b1:  cpblk
    IL_01b3:  ldc.i4.4
    IL_01b4:  newobj     instance void [System.Runtime]System.Span`1<uint8>::.ctor(void*,
                                                                                   int32)
    IL_01b9:  stloc.s    V_5
    IL_01bb:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12_Align=4' '<PrivateImplementationDetails>'::'2E4C4603CB0DEA8636F8E802BFA0F24CAEF5F9943377F91D89FD6FBD9577CD1C4'
    IL_01c0:  call       [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<int32>([System.Runtime]System.RuntimeFieldHandle)
    IL_01c5:  stloc.s    V_6
    IL_01c7:  ldloc.s    V_5
    IL_01c9:  call       [System.Runtime]System.Span`1<!!1> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::Cast<uint8,int32>([System.Runtime]System.Span`1<!!0>)
    IL_01ce:  stloc.s    V_20
    IL_01d0:  ldloca.s   V_20
    IL_01d2:  ldc.i4.0
    IL_01d3:  call       instance !0& [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_01d8:  ldind.i4
    IL_01d9:  ldloca.s   V_6
    IL_01db:  dup
    IL_01dc:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<int32>::get_Length()
    IL_01e1:  ldc.i4.1
    IL_01e2:  sub
    IL_01e3:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.ReadOnlySpan`1<int32>::get_Item(int32)
    IL_01e8:  ldind.i4
    IL_01e9:  add
    IL_01ea:  box        [System.Runtime]System.Int32
    IL_01ef:  call       void Program::Show(object)
    IL_01f4:  ldc.i4.s   -3
    IL_01f6:  conv.i
    IL_01f7:  stloc.s    V_7
    IL_01f9:  ldloc.s    V_7
    IL_01fb:  ldc.i4.1
    IL_01fc:  shr
    IL_01fd:  ldloc.s    V_7
    IL_01ff:  ldc.i4.2
    IL_0200:  conv.i
    IL_0201:  mul
    IL_0202:  add
    IL_0203:  ldarg.2
    IL_0204:  conv.u
    IL_0205:  add
    IL_0206:  ldarg.1
    IL_0207:  conv.ovf.i
    IL_0208:  newarr     [System.Runtime]System.Byte
    IL_020d:  ldlen
    IL_020e:  conv.i4
    IL_020f:  conv.i
    IL_0210:  add
    IL_0211:  box        [System.Runtime]System.IntPtr
    IL_0216:  call       void Program::Show(object)
    IL_021b:  ret
  } // end of method Program::Pointers

  .method private hidebysig static void  Fields(class Shape shape) cil managed
  {
    .maxstack  7
    .locals init (int32 V_0,
             class Three`1<string> V_1,
             class Point V_2,
             int32 V_3,
             [System.Runtime]System.Nullable`1<int32> V_4,
             class Stone V_5)
    IL_0000:  ldsflda    class Point Shape::Origin
    IL_0005:  call       int32 Program::Sum(class Point&)
    IL_000a:  ldarg.0
    IL_000b:  callvirt   instance class Point Shape::get_Corner()
    IL_0010:  stloc.2
    IL_0011:  ldloca.s   V_2
    IL_0013:  ldc.i4.5
    IL_0014:  call       instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Point::set_X(int32)
    IL_0019:  ldloca.s   V_2
    IL_001b:  call       int32 Program::Sum(class Point&)
    IL_0020:  add
    IL_0021:  stloc.3
    IL_0022:  ldloca.s   V_3
    IL_0024:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0029:  ldarg.0
    IL_002a:  ldflda     class Stone Shape::Rock
    IL_002f:  call       instance string Stone::get_Name()
    IL_0034:  ldarg.0
    IL_0035:  ldfld      [System.Runtime]System.Nullable`1<int32> Shape::Depth
    IL_003a:  stloc.s    V_4
    IL_003c:  ldloca.s   V_4
    IL_003e:  constrained. [System.Runtime]System.Nullable`1<int32>
    IL_0044:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0049:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_004e:  call       void Program::Show(object)
    IL_0053:  ldarg.0
    IL_0054:  callvirt   instance class Shape Shape::'<Clone>$'()
    IL_0059:  dup
    IL_005a:  ldstr      " x "
    IL_005f:  callvirt   instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Shape::set_Label(string)
    IL_0064:  callvirt   instance string Shape::get_Label()
    IL_0069:  ldc.i4.1
    IL_006a:  ldc.i4.2
    IL_006b:  newobj     instance void Early::.ctor(int32,
                                                    int32)
    IL_0070:  call       instance int32 Lazy::get_Value()
    IL_0075:  stloc.3
    IL_0076:  ldloca.s   V_3
    IL_0078:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_007d:  ldc.i4.3
    IL_007e:  ldc.i4.4
    IL_007f:  newobj     instance void Early::.ctor(int32,
                                                    int32)
    IL_0084:  ldfld      [System.Runtime]System.Func`1<int32> Early::Next
    IL_0089:  callvirt   instance !0 [System.Runtime]System.Func`1<int32>::Invoke()
    IL_008e:  stloc.3
    IL_008f:  ldloca.s   V_3
    IL_0091:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0096:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_009b:  call       void Program::Show(object)
    IL_00a0:  ldc.i4.1
    IL_00a1:  stloc.0
    IL_00a2:  ldloca.s   V_1
    IL_00a4:  initobj    class Three`1<string>
    IL_00aa:  ldloca.s   V_1
    IL_00ac:  ldc.i4.1
    IL_00ad:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<class Three`1<string>,string>(!!0&,
                                                                                                                    int32)
    IL_00b2:  ldstr      "middle"
    IL_00b7:  stind.ref
    IL_00b8:  ldc.i4.5
    IL_00b9:  newarr     [System.Runtime]System.String
    IL_00be:  dup
    IL_00bf:  ldc.i4.0
    IL_00c0:  ldloca.s   V_1
    IL_00c2:  ldc.i4.1
    IL_00c3:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<class Three`1<string>,string>(!!0&,
                                                                                                                    int32)
    IL_00c8:  ldind.ref
    IL_00c9:  stelem.ref
    IL_00ca:  dup
    IL_00cb:  ldc.i4.1
    IL_00cc:  ldloca.s   V_0
    IL_00ce:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_00d3:  stelem.ref
    IL_00d4:  dup
    IL_00d5:  ldc.i4.2
    IL_00d6:  ldc.i4.1
    IL_00d7:  newarr     Small
    IL_00dc:  dup
    IL_00dd:  ldc.i4.0
    IL_00de:  ldc.i4.1
    IL_00df:  stelem.i1
    IL_00e0:  ldc.i4.0
    IL_00e1:  ldelema    Small
    IL_00e6:  constrained. Small
    IL_00ec:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_00f1:  stelem.ref
    IL_00f2:  dup
    IL_00f3:  ldc.i4.3
    IL_00f4:  ldc.i4.1
    IL_00f5:  newarr     [System.Runtime]System.Boolean
    IL_00fa:  dup
    IL_00fb:  ldc.i4.0
    IL_00fc:  ldc.i4.1
    IL_00fd:  stelem.i1
    IL_00fe:  ldc.i4.0
    IL_00ff:  ldelema    [System.Runtime]System.Boolean
    IL_0104:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_0109:  stelem.ref
    IL_010a:  dup
    IL_010b:  ldc.i4.4
    IL_010c:  ldc.i4.1
    IL_010d:  newarr     Wide
    IL_0112:  dup
    IL_0113:  ldc.i4.0
    IL_0114:  ldc.i4.m1
    IL_0115:  conv.i8
    IL_0116:  stelem.i8
    IL_0117:  ldc.i4.0
    IL_0118:  ldelema    Wide
    IL_011d:  constrained. Wide
    IL_0123:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0128:  stelem.ref
    IL_0129:  call       string [System.Runtime]System.String::Concat(string[])
    IL_012e:  call       void Program::Show(object)
    IL_0133:  ldloca.s   V_5
    IL_0135:  initobj    Stone
    IL_013b:  ldloc.s    V_5
    IL_013d:  box        Stone
    IL_0142:  unbox      Stone
    IL_0147:  ldfld      int32 Stone::Weight
    IL_014c:  ldloca.s   V_0
    IL_014e:  mkrefany   [System.Runtime]System.Int32
    IL_0153:  refanyval  [System.Runtime]System.Int32
    IL_0158:  ldind.i4
    IL_0159:  add
    IL_015a:  box        [System.Runtime]System.Int32
    IL_015f:  call       void Program::Show(object)
    IL_0164:  ret
  } // end of method Program::Fields

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    IL_0000:  newobj     instance void Cat::.ctor()
    IL_0005:  newobj     instance void Dog::.ctor()
    IL_000a:  ldc.i4.2
    IL_000b:  call       void Program::Joins(class Cat,
                                             class Dog,
                                             int32)
    IL_0010:  newobj     instance void Cat::.ctor()
    IL_0015:  call       void Program::Variance(class Cat)
    IL_001a:  newobj     instance void Cat::.ctor()
    IL_001f:  call       void Program::Generics(class Cat)
    IL_0024:  newobj     instance void Envelope::.ctor()
    IL_0029:  ldc.i4.1
    IL_002a:  conv.i8
    IL_002b:  ldc.i4.1
    IL_002c:  call       void Program::Pointers(class Envelope,
                                                int64,
                                                uint32)
    IL_0031:  ldc.i4.3
    IL_0032:  ldc.i4.4
    IL_0033:  newobj     instance void Point::.ctor(int32,
                                                    int32)
    IL_0038:  newobj     instance void Shape::.ctor(class Point)
    IL_003d:  call       void Program::Fields(class Shape)
    IL_0042:  ret
  } // end of method Program::Main

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  volatile.
    IL_0003:  stsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::flag
    IL_0008:  ret
  } // end of method Program::.cctor

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=5'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 5
  } // end of class '__StaticArrayInitTypeSize=5'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=12_Align=4'
         extends [System.Runtime]System.ValueType
  {
    .pack 4
    .size 12
  } // end of class '__StaticArrayInitTypeSize=12_Align=4'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12_Align=4' '2E4C4603CB0DEA8636F8E802BFA0F24CAEF5F9943377F91D89FD6FBD9577CD1C4' at I_000054F8
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=5' '30D38C85520901DA8F404062611E6C7B902456204037C268F79E5B9A242806D9' at I_00005508
  .field static assembly initonly int32 '9F64A747E1B97F131FABB6B447296C9B6F0201E79FB3C5356E6C77E89B6A806A' at I_00005510
  .method assembly hidebysig static !!TElement& 
          InlineArrayElementRef<TBuffer,TElement>(!!TBuffer& buffer,
                                                  int32 index) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0,!!1>(!!0&)
    IL_0006:  ldarg.1
    IL_0007:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<!!1>(!!0&,
                                                                                               int32)
    IL_000c:  ret
  } // end of method '<PrivateImplementationDetails>'::InlineArrayElementRef

} // end of class '<PrivateImplementationDetails>'

.data cil I_000054F8 = bytearray (
                 05 00 00 00 06 00 00 00 07 00 00 00) 
.data cil I_00005504 = int8[4]
.data cil I_00005508 = bytearray (
                 75 74 66 38 00)                                  // utf8.
.data cil I_0000550D = int8[3]
.data cil I_00005510 = bytearray (
                 01 02 03 04) 
