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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 07 01 00 00 00 00 ) 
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
    IL_000d:  nop
    IL_000e:  ret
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
    IL_0006:  nop
    IL_0007:  ret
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
    IL_0006:  nop
    IL_0007:  ret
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
    IL_000d:  nop
    IL_000e:  ret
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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor([System.Runtime]System.Func`1<int32> make) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      [System.Runtime]System.Func`1<int32> Lazy::'<make>P'
    IL_0007:  ldarg.0
    IL_0008:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_000d:  nop
    IL_000e:  ret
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
      IL_0006:  nop
      IL_0007:  ret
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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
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
    IL_0044:  br.s       IL_004e

    IL_0046:  ldc.i4.0
    IL_0047:  stloc.1
    IL_0048:  br.s       IL_004e

    IL_004a:  ldc.i4.1
    IL_004b:  stloc.1
    IL_004c:  br.s       IL_004e

    IL_004e:  ldarg.0
    IL_004f:  ldloc.1
    IL_0050:  stfld      int32 Early::Sign
    IL_0055:  ldarg.0
    IL_0056:  ldloc.0
    IL_0057:  ldftn      instance int32 Early/'<>c__DisplayClass0_0'::'<.ctor>b__1'()
    IL_005d:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0062:  call       instance void Lazy::.ctor([System.Runtime]System.Func`1<int32>)
    IL_0067:  nop
    IL_0068:  ret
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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private initonly int32 '<Y>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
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
    IL_0006:  brfalse.s  IL_0016

    IL_0008:  ldarg.0
    IL_0009:  ldarg.1
    IL_000a:  unbox.any  Point
    IL_000f:  call       instance bool Point::Equals(class Point)
    IL_0014:  br.s       IL_0017

    IL_0016:  ldc.i4.0
    IL_0017:  ret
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
    IL_0016:  brfalse.s  IL_0030

    IL_0018:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_001d:  ldarg.0
    IL_001e:  ldfld      int32 Point::'<Y>k__BackingField'
    IL_0023:  ldarg.1
    IL_0024:  ldfld      int32 Point::'<Y>k__BackingField'
    IL_0029:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::Equals(!0,
                                                                                                                        !0)
    IL_002e:  br.s       IL_0031

    IL_0030:  ldc.i4.0
    IL_0031:  ret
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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field public static initonly class Point Origin
  .field public initonly class Stone Rock
  .field public initonly [System.Runtime]System.Nullable`1<int32> Depth
  .field private initonly string '<Label>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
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
    IL_001f:  ldflda     [System.Runtime]System.Nullable`1<int32> Shape::Depth
    IL_0024:  initobj    [System.Runtime]System.Nullable`1<int32>
    IL_002a:  ldarg.0
    IL_002b:  ldstr      ""
    IL_0030:  stfld      string Shape::'<Label>k__BackingField'
    IL_0035:  ldarg.0
    IL_0036:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_003b:  nop
    IL_003c:  ret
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
    IL_0002:  beq.s      IL_0013

    IL_0004:  ldarg.0
    IL_0005:  brfalse.s  IL_0010

    IL_0007:  ldarg.0
    IL_0008:  ldarg.1
    IL_0009:  callvirt   instance bool Shape::Equals(class Shape)
    IL_000e:  br.s       IL_0011

    IL_0010:  ldc.i4.0
    IL_0011:  br.s       IL_0014

    IL_0013:  ldc.i4.1
    IL_0014:  ret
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
    IL_0002:  beq.s      IL_007d

    IL_0004:  ldarg.1
    IL_0005:  brfalse.s  IL_007a

    IL_0007:  ldarg.0
    IL_0008:  callvirt   instance [System.Runtime]System.Type Shape::get_EqualityContract()
    IL_000d:  ldarg.1
    IL_000e:  callvirt   instance [System.Runtime]System.Type Shape::get_EqualityContract()
    IL_0013:  call       bool [System.Runtime]System.Type::op_Equality([System.Runtime]System.Type,
                                                                       [System.Runtime]System.Type)
    IL_0018:  brfalse.s  IL_007a

    IL_001a:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<class Point>::get_Default()
    IL_001f:  ldarg.0
    IL_0020:  ldfld      class Point Shape::'<Corner>k__BackingField'
    IL_0025:  ldarg.1
    IL_0026:  ldfld      class Point Shape::'<Corner>k__BackingField'
    IL_002b:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<class Point>::Equals(!0,
                                                                                                                              !0)
    IL_0030:  brfalse.s  IL_007a

    IL_0032:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<class Stone>::get_Default()
    IL_0037:  ldarg.0
    IL_0038:  ldfld      class Stone Shape::Rock
    IL_003d:  ldarg.1
    IL_003e:  ldfld      class Stone Shape::Rock
    IL_0043:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<class Stone>::Equals(!0,
                                                                                                                              !0)
    IL_0048:  brfalse.s  IL_007a

    IL_004a:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Nullable`1<int32>>::get_Default()
    IL_004f:  ldarg.0
    IL_0050:  ldfld      [System.Runtime]System.Nullable`1<int32> Shape::Depth
    IL_0055:  ldarg.1
    IL_0056:  ldfld      [System.Runtime]System.Nullable`1<int32> Shape::Depth
    IL_005b:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Nullable`1<int32>>::Equals(!0,
                                                                                                                                                           !0)
    IL_0060:  brfalse.s  IL_007a

    IL_0062:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    IL_0067:  ldarg.0
    IL_0068:  ldfld      string Shape::'<Label>k__BackingField'
    IL_006d:  ldarg.1
    IL_006e:  ldfld      string Shape::'<Label>k__BackingField'
    IL_0073:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::Equals(!0,
                                                                                                                         !0)
    IL_0078:  br.s       IL_007b

    IL_007a:  ldc.i4.0
    IL_007b:  br.s       IL_007e

    IL_007d:  ldc.i4.1
    IL_007e:  ret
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
    IL_0006:  nop
    IL_0007:  ldarg.0
    IL_0008:  ldarg.1
    IL_0009:  ldfld      class Point Shape::'<Corner>k__BackingField'
    IL_000e:  stfld      class Point Shape::'<Corner>k__BackingField'
    IL_0013:  ldarg.0
    IL_0014:  ldarg.1
    IL_0015:  ldfld      class Stone Shape::Rock
    IL_001a:  stfld      class Stone Shape::Rock
    IL_001f:  ldarg.0
    IL_0020:  ldarg.1
    IL_0021:  ldfld      [System.Runtime]System.Nullable`1<int32> Shape::Depth
    IL_0026:  stfld      [System.Runtime]System.Nullable`1<int32> Shape::Depth
    IL_002b:  ldarg.0
    IL_002c:  ldarg.1
    IL_002d:  ldfld      string Shape::'<Label>k__BackingField'
    IL_0032:  stfld      string Shape::'<Label>k__BackingField'
    IL_0037:  nop
    IL_0038:  ret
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
    IL_0006:  nop
    IL_0007:  ret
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
    IL_0006:  nop
    IL_0007:  ret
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
    IL_0000:  nop
    IL_0001:  volatile.
    IL_0003:  ldsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::flag
    IL_0008:  brtrue.s   IL_000d

    IL_000a:  ldarg.1
    IL_000b:  br.s       IL_000e

    IL_000d:  ldarg.0
    IL_000e:  ldfld      int32 Animal::Legs
    IL_0013:  box        [System.Runtime]System.Int32
    IL_0018:  call       void Program::Show(object)
    IL_001d:  nop
    IL_001e:  volatile.
    IL_0020:  ldsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::flag
    IL_0025:  brtrue.s   IL_002c

    IL_0027:  ldarg.0
    IL_0028:  stloc.2
    IL_0029:  ldloc.2
    IL_002a:  br.s       IL_002f

    IL_002c:  ldarg.1
    IL_002d:  stloc.2
    IL_002e:  ldloc.2
    IL_002f:  callvirt   instance string INamed::get_Name()
    IL_0034:  call       void Program::Show(object)
    IL_0039:  nop
    IL_003a:  ldarg.2
    IL_003b:  ldc.i4.1
    IL_003c:  bgt.s      IL_004c

    IL_003e:  ldarg.2
    IL_003f:  ldc.i4.0
    IL_0040:  bgt.s      IL_0047

    IL_0042:  ldarg.1
    IL_0043:  stloc.3
    IL_0044:  ldloc.3
    IL_0045:  br.s       IL_004a

    IL_0047:  ldarg.0
    IL_0048:  stloc.3
    IL_0049:  ldloc.3
    IL_004a:  br.s       IL_005d

    IL_004c:  ldloca.s   V_4
    IL_004e:  initobj    Stone
    IL_0054:  ldloc.s    V_4
    IL_0056:  box        Stone
    IL_005b:  stloc.3
    IL_005c:  ldloc.3
    IL_005d:  callvirt   instance int32 ISized::get_Size()
    IL_0062:  box        [System.Runtime]System.Int32
    IL_0067:  call       void Program::Show(object)
    IL_006c:  nop
    IL_006d:  ldarg.0
    IL_006e:  stloc.2
    IL_006f:  ldloc.2
    IL_0070:  dup
    IL_0071:  brtrue.s   IL_0075

    IL_0073:  pop
    IL_0074:  ldarg.1
    IL_0075:  callvirt   instance string INamed::get_Name()
    IL_007a:  call       void Program::Show(object)
    IL_007f:  nop
    IL_0080:  volatile.
    IL_0082:  ldsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::flag
    IL_0087:  brtrue.s   IL_008c

    IL_0089:  ldarg.0
    IL_008a:  br.s       IL_008d

    IL_008c:  ldnull
    IL_008d:  dup
    IL_008e:  brtrue.s   IL_0094

    IL_0090:  pop
    IL_0091:  ldnull
    IL_0092:  br.s       IL_009e

    IL_0094:  callvirt   instance class Cat Cat::Twin()
    IL_0099:  callvirt   instance string Cat::get_Name()
    IL_009e:  dup
    IL_009f:  brtrue.s   IL_00a7

    IL_00a1:  pop
    IL_00a2:  ldstr      "none"
    IL_00a7:  call       void Program::Show(object)
    IL_00ac:  nop
    IL_00ad:  volatile.
    IL_00af:  ldsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::flag
    IL_00b4:  brtrue.s   IL_00c6

    IL_00b6:  ldc.i4.1
    IL_00b7:  newarr     Dog
    IL_00bc:  dup
    IL_00bd:  ldc.i4.0
    IL_00be:  ldarg.1
    IL_00bf:  stelem.ref
    IL_00c0:  stloc.s    V_5
    IL_00c2:  ldloc.s    V_5
    IL_00c4:  br.s       IL_00d4

    IL_00c6:  ldc.i4.1
    IL_00c7:  newarr     Cat
    IL_00cc:  dup
    IL_00cd:  ldc.i4.0
    IL_00ce:  ldarg.0
    IL_00cf:  stelem.ref
    IL_00d0:  stloc.s    V_5
    IL_00d2:  ldloc.s    V_5
    IL_00d4:  ldc.i4.0
    IL_00d5:  ldelem.ref
    IL_00d6:  callvirt   instance string Animal::Sound()
    IL_00db:  call       void Program::Show(object)
    IL_00e0:  nop
    IL_00e1:  volatile.
    IL_00e3:  ldsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::flag
    IL_00e8:  brtrue.s   IL_00fd

    IL_00ea:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<class Dog>::.ctor()
    IL_00ef:  dup
    IL_00f0:  ldarg.1
    IL_00f1:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<class Dog>::Add(!0)
    IL_00f6:  nop
    IL_00f7:  stloc.s    V_6
    IL_00f9:  ldloc.s    V_6
    IL_00fb:  br.s       IL_010b

    IL_00fd:  ldc.i4.1
    IL_00fe:  newarr     Cat
    IL_0103:  dup
    IL_0104:  ldc.i4.0
    IL_0105:  ldarg.0
    IL_0106:  stelem.ref
    IL_0107:  stloc.s    V_6
    IL_0109:  ldloc.s    V_6
    IL_010b:  callvirt   instance int32 [System.Runtime]System.Collections.Generic.IReadOnlyCollection`1<class INamed>::get_Count()
    IL_0110:  box        [System.Runtime]System.Int32
    IL_0115:  call       void Program::Show(object)
    IL_011a:  nop
    IL_011b:  volatile.
    IL_011d:  ldsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::flag
    IL_0122:  brtrue.s   IL_012b

    IL_0124:  ldstr      "one"
    IL_0129:  br.s       IL_0131

    IL_012b:  ldc.i4.1
    IL_012c:  box        [System.Runtime]System.Int32
    IL_0131:  call       void Program::Show(object)
    IL_0136:  nop
    IL_0137:  ldc.i4.1
    IL_0138:  stloc.0
    IL_0139:  ldc.i4.4
    IL_013a:  conv.u
    IL_013b:  localloc
    IL_013d:  dup
    IL_013e:  ldc.i4.2
    IL_013f:  stind.i4
    IL_0140:  stloc.1
    IL_0141:  volatile.
    IL_0143:  ldsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Program::flag
    IL_0148:  brtrue.s   IL_014d

    IL_014a:  ldloc.1
    IL_014b:  br.s       IL_014f

    IL_014d:  ldloca.s   V_0
    IL_014f:  dup
    IL_0150:  ldind.i4
    IL_0151:  ldc.i4.5
    IL_0152:  add
    IL_0153:  stind.i4
    IL_0154:  ldloc.0
    IL_0155:  box        [System.Runtime]System.Int32
    IL_015a:  call       void Program::Show(object)
    IL_015f:  nop
    IL_0160:  ret
  } // end of method Program::Joins

  .method private hidebysig static void  Variance(class Cat cat) cil managed
  {
    .maxstack  7
    .locals init (class ISource`1<class INamed> V_0,
             class ISink`1<class Cat> V_1,
             [System.Runtime]System.Func`2<class Cat,object> V_2,
             [System.Runtime]System.Func`1<string> V_3,
             [System.Runtime]System.Func`1<string> V_4,
             [System.Runtime]System.Func`1<string> V_5,
             [System.Runtime]System.Collections.Generic.IEnumerable`1<object[]> V_6,
             class Stone V_7,
             [System.Runtime]System.Collections.Generic.IEnumerator`1<object[]> V_8,
             object[] V_9)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  newobj     instance void class Pen`1<class Cat>::.ctor(!0)
    IL_0007:  stloc.0
    IL_0008:  ldc.i4.1
    IL_0009:  box        [System.Runtime]System.Int32
    IL_000e:  newobj     instance void class Pen`1<object>::.ctor(!0)
    IL_0013:  stloc.1
    IL_0014:  ldloc.1
    IL_0015:  ldarg.0
    IL_0016:  callvirt   instance void class ISink`1<class Cat>::Put(!0)
    IL_001b:  nop
    IL_001c:  ldsfld     [System.Runtime]System.Func`2<class Cat,object> Program/'<>O'::'<0>__Describe'
    IL_0021:  dup
    IL_0022:  brtrue.s   IL_0037

    IL_0024:  pop
    IL_0025:  ldnull
    IL_0026:  ldftn      string Program::Describe(object)
    IL_002c:  newobj     instance void [System.Runtime]System.Func`2<class Cat,object>::.ctor(object,
                                                                                              native int)
    IL_0031:  dup
    IL_0032:  stsfld     [System.Runtime]System.Func`2<class Cat,object> Program/'<>O'::'<0>__Describe'
    IL_0037:  stloc.2
    IL_0038:  ldloc.0
    IL_0039:  callvirt   instance !0 class ISource`1<class INamed>::Take()
    IL_003e:  ldftn      string Program::Shout(class INamed)
    IL_0044:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_0049:  stloc.3
    IL_004a:  ldloca.s   V_7
    IL_004c:  initobj    Stone
    IL_0052:  ldloc.s    V_7
    IL_0054:  box        Stone
    IL_0059:  dup
    IL_005a:  ldvirtftn  instance string [System.Runtime]System.Object::ToString()
    IL_0060:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_0065:  stloc.s    V_4
    IL_0067:  ldarg.0
    IL_0068:  dup
    IL_0069:  ldvirtftn  instance string Animal::Sound()
    IL_006f:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_0074:  stloc.s    V_5
    IL_0076:  ldc.i4.5
    IL_0077:  newarr     [System.Runtime]System.String
    IL_007c:  dup
    IL_007d:  ldc.i4.0
    IL_007e:  ldloc.2
    IL_007f:  ldarg.0
    IL_0080:  callvirt   instance !1 [System.Runtime]System.Func`2<class Cat,object>::Invoke(!0)
    IL_0085:  dup
    IL_0086:  brtrue.s   IL_008c

    IL_0088:  pop
    IL_0089:  ldnull
    IL_008a:  br.s       IL_0091

    IL_008c:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0091:  stelem.ref
    IL_0092:  dup
    IL_0093:  ldc.i4.1
    IL_0094:  ldloc.3
    IL_0095:  callvirt   instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_009a:  stelem.ref
    IL_009b:  dup
    IL_009c:  ldc.i4.2
    IL_009d:  ldloc.s    V_4
    IL_009f:  callvirt   instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_00a4:  stelem.ref
    IL_00a5:  dup
    IL_00a6:  ldc.i4.3
    IL_00a7:  ldloc.s    V_5
    IL_00a9:  callvirt   instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_00ae:  stelem.ref
    IL_00af:  dup
    IL_00b0:  ldc.i4.4
    IL_00b1:  ldarg.0
    IL_00b2:  callvirt   instance [System.Runtime]System.Func`1<string> Cat::Quiet()
    IL_00b7:  callvirt   instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_00bc:  stelem.ref
    IL_00bd:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c2:  call       void Program::Show(object)
    IL_00c7:  nop
    IL_00c8:  ldc.i4.1
    IL_00c9:  newarr     string[]
    IL_00ce:  dup
    IL_00cf:  ldc.i4.0
    IL_00d0:  ldc.i4.1
    IL_00d1:  newarr     [System.Runtime]System.String
    IL_00d6:  dup
    IL_00d7:  ldc.i4.0
    IL_00d8:  ldstr      "a"
    IL_00dd:  stelem.ref
    IL_00de:  stelem.ref
    IL_00df:  stloc.s    V_6
    IL_00e1:  nop
    IL_00e2:  ldloc.s    V_6
    IL_00e4:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<object[]>::GetEnumerator()
    IL_00e9:  stloc.s    V_8
    .try
    {
      IL_00eb:  br.s       IL_0100

      IL_00ed:  ldloc.s    V_8
      IL_00ef:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<object[]>::get_Current()
      IL_00f4:  stloc.s    V_9
      IL_00f6:  ldloc.s    V_9
      IL_00f8:  ldc.i4.0
      IL_00f9:  ldelem.ref
      IL_00fa:  call       void Program::Show(object)
      IL_00ff:  nop
      IL_0100:  ldloc.s    V_8
      IL_0102:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
      IL_0107:  brtrue.s   IL_00ed

      IL_0109:  leave.s    IL_0118

    }  // end .try
    finally
    {
      IL_010b:  ldloc.s    V_8
      IL_010d:  brfalse.s  IL_0117

      IL_010f:  ldloc.s    V_8
      IL_0111:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0116:  nop
      IL_0117:  endfinally
    }  // end handler
    IL_0118:  ldc.i4.1
    IL_0119:  newarr     [System.Runtime]System.Int32
    IL_011e:  dup
    IL_011f:  ldc.i4.0
    IL_0120:  ldc.i4.m1
    IL_0121:  stelem.i4
    IL_0122:  castclass  uint32[]
    IL_0127:  ldc.i4.0
    IL_0128:  ldelem.u4
    IL_0129:  box        [System.Runtime]System.UInt32
    IL_012e:  call       void Program::Show(object)
    IL_0133:  nop
    IL_0134:  ret
  } // end of method Program::Variance

  .method private hidebysig static !!T  Make<(class IZero`1<!!T>) T>() cil managed
  {
    .maxstack  2
    .locals init ([System.Runtime]System.Func`1<int32> V_0,
             !!T V_1)
    IL_0000:  nop
    IL_0001:  ldsfld     [System.Runtime]System.Func`1<int32> class Program/'<Make>O__8_0`1'<!!T>::'<0>__Rank'
    IL_0006:  dup
    IL_0007:  brtrue.s   IL_0022

    IL_0009:  pop
    IL_000a:  ldnull
    IL_000b:  constrained. !!T
    IL_0011:  ldftn      int32 class IZero`1<!!T>::Rank()
    IL_0017:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_001c:  dup
    IL_001d:  stsfld     [System.Runtime]System.Func`1<int32> class Program/'<Make>O__8_0`1'<!!T>::'<0>__Rank'
    IL_0022:  stloc.0
    IL_0023:  ldloc.0
    IL_0024:  callvirt   instance !0 [System.Runtime]System.Func`1<int32>::Invoke()
    IL_0029:  box        [System.Runtime]System.Int32
    IL_002e:  call       void Program::Show(object)
    IL_0033:  nop
    IL_0034:  constrained. !!T
    IL_003a:  call       !0 class IZero`1<!!T>::get_Zero()
    IL_003f:  stloc.1
    IL_0040:  br.s       IL_0042

    IL_0042:  ldloc.1
    IL_0043:  ret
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
    IL_0017:  brtrue.s   IL_002d

    IL_0019:  ldobj      !!T
    IL_001e:  stloc.0
    IL_001f:  ldloca.s   V_0
    IL_0021:  ldloc.0
    IL_0022:  box        !!T
    IL_0027:  brtrue.s   IL_002d

    IL_0029:  pop
    IL_002a:  ldnull
    IL_002b:  br.s       IL_0038

    IL_002d:  constrained. !!T
    IL_0033:  callvirt   instance string INamed::get_Name()
    IL_0038:  ret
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
             bool V_4,
             bool V_5)
    IL_0000:  nop
    IL_0001:  call       !!0 Program::Make<class Stone>()
    IL_0006:  stloc.0
    IL_0007:  ldloca.s   V_0
    IL_0009:  ldflda     int32 Stone::Weight
    IL_000e:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0013:  ldc.i4.1
    IL_0014:  newarr     Stone
    IL_0019:  call       string Program::NameOf<class Stone>(!!0[])
    IL_001e:  ldarg.0
    IL_001f:  ldarg.0
    IL_0020:  call       int32 Program::LegsOf<class Cat,class Animal>(!!0,
                                                                       !!1)
    IL_0025:  stloc.1
    IL_0026:  ldloca.s   V_1
    IL_0028:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_002d:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0032:  call       void Program::Show(object)
    IL_0037:  nop
    IL_0038:  ldc.i4.1
    IL_0039:  newarr     Cat
    IL_003e:  dup
    IL_003f:  ldc.i4.0
    IL_0040:  ldarg.0
    IL_0041:  stelem.ref
    IL_0042:  call       class INamed[] Program::Widen<class Cat>(!!0[])
    IL_0047:  ldc.i4.0
    IL_0048:  ldelem.ref
    IL_0049:  callvirt   instance string INamed::get_Name()
    IL_004e:  ldstr      "pen"
    IL_0053:  newobj     instance void class Pen`1<string>::.ctor(!0)
    IL_0058:  call       [System.Runtime]System.Func`1<object> Program::Getter<string>(class Pen`1<!!0>)
    IL_005d:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
    IL_0062:  dup
    IL_0063:  brtrue.s   IL_0069

    IL_0065:  pop
    IL_0066:  ldnull
    IL_0067:  br.s       IL_006e

    IL_0069:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_006e:  ldc.i4.1
    IL_006f:  newarr     [System.Runtime]System.Int32
    IL_0074:  dup
    IL_0075:  ldc.i4.0
    IL_0076:  ldc.i4.7
    IL_0077:  stelem.i4
    IL_0078:  call       !!0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) Program::First<int32>(!!0[])
    IL_007d:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0082:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0087:  call       void Program::Show(object)
    IL_008c:  nop
    IL_008d:  ldloca.s   V_2
    IL_008f:  ldc.i4.3
    IL_0090:  ldc.i4.4
    IL_0091:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0096:  ldloca.s   V_2
    IL_0098:  ldc.i4.1
    IL_0099:  call       [System.Runtime]System.Enum Program::AsEnum<class Small>(!!0)
    IL_009e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Enum>(!!0)
    IL_00a3:  nop
    IL_00a4:  ldloca.s   V_2
    IL_00a6:  ldstr      " "
    IL_00ab:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00b0:  nop
    IL_00b1:  ldloca.s   V_2
    IL_00b3:  ldc.i4.3
    IL_00b4:  newobj     instance void [System.Runtime]System.Nullable`1<int32>::.ctor(!0)
    IL_00b9:  call       [System.Runtime]System.IComparable Program::Unwrap<int32>([System.Runtime]System.Nullable`1<!!0>)
    IL_00be:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.IComparable>(!!0)
    IL_00c3:  nop
    IL_00c4:  ldloca.s   V_2
    IL_00c6:  ldstr      " "
    IL_00cb:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00d0:  nop
    IL_00d1:  ldloca.s   V_2
    IL_00d3:  ldc.i4.m1
    IL_00d4:  conv.i8
    IL_00d5:  call       int32 Program::Bytes<class Wide>(!!0)
    IL_00da:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00df:  nop
    IL_00e0:  ldloca.s   V_2
    IL_00e2:  ldstr      " "
    IL_00e7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00ec:  nop
    IL_00ed:  ldloca.s   V_2
    IL_00ef:  ldstr      "ab"
    IL_00f4:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_00f9:  call       int32 Program::Pass<[System.Runtime]System.ReadOnlySpan`1<char>>(!!0)
    IL_00fe:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0103:  nop
    IL_0104:  ldloca.s   V_2
    IL_0106:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_010b:  call       void Program::Show(object)
    IL_0110:  nop
    .try
    {
      IL_0111:  nop
      IL_0112:  call       void Program::Raise<[System.Runtime]System.FormatException>()
      IL_0117:  nop
      IL_0118:  nop
      IL_0119:  leave.s    IL_015e

    }  // end .try
    filter
    {
      IL_011b:  isinst     [System.Runtime]System.Exception
      IL_0120:  dup
      IL_0121:  brtrue.s   IL_0127

      IL_0123:  pop
      IL_0124:  ldc.i4.0
      IL_0125:  br.s       IL_014b

      IL_0127:  stloc.3
      IL_0128:  ldloc.3
      IL_0129:  isinst     [System.Runtime]System.FormatException
      IL_012e:  brtrue.s   IL_013a

      IL_0130:  ldloc.3
      IL_0131:  isinst     [System.Runtime]System.OverflowException
      IL_0136:  brtrue.s   IL_013a

      IL_0138:  br.s       IL_013f

      IL_013a:  ldc.i4.1
      IL_013b:  stloc.s    V_4
      IL_013d:  br.s       IL_0142

      IL_013f:  ldc.i4.0
      IL_0140:  stloc.s    V_4
      IL_0142:  ldloc.s    V_4
      IL_0144:  stloc.s    V_5
      IL_0146:  ldloc.s    V_5
      IL_0148:  ldc.i4.0
      IL_0149:  cgt.un
      IL_014b:  endfilter
    }  // end filter
    {  // handler
      IL_014d:  pop
      IL_014e:  nop
      IL_014f:  ldloc.3
      IL_0150:  call       string Program::Describe(object)
      IL_0155:  call       void Program::Show(object)
      IL_015a:  nop
      IL_015b:  nop
      IL_015c:  leave.s    IL_015e

    }  // end handler
    IL_015e:  ret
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
             method int32 *(int32)[] V_5,
             [System.Runtime]System.Span`1<uint8> V_6,
             [System.Runtime]System.ReadOnlySpan`1<int32> V_7,
             native int V_8,
             int16* V_9,
             int16& pinned V_10,
             char* V_11,
             char& pinned V_12,
             int32* V_13,
             int32[0...,0...] pinned V_14,
             uint8* V_15,
             uint8& pinned V_16,
             [System.Runtime]System.ReadOnlySpan`1<uint8> V_17,
             int32 V_18,
             int64 V_19,
             bool V_20,
             method int32 *(int32) V_21,
             method uint32 *(uint32) V_22,
             [System.Runtime]System.Span`1<uint8> V_23,
             [System.Runtime]System.Span`1<int32> V_24)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldflda     class Packet Envelope::Packet
    IL_0007:  ldflda     class Packet/'<Words>e__FixedBuffer' Packet::Words
    IL_000c:  ldflda     int16 Packet/'<Words>e__FixedBuffer'::FixedElementField
    IL_0011:  ldarg.2
    IL_0012:  conv.u8
    IL_0013:  ldc.i4.2
    IL_0014:  conv.i8
    IL_0015:  mul
    IL_0016:  conv.i
    IL_0017:  add
    IL_0018:  ldc.i4.s   9
    IL_001a:  stind.i2
    IL_001b:  ldarg.0
    IL_001c:  ldflda     class Packet Envelope::Packet
    IL_0021:  ldflda     class Packet/'<Words>e__FixedBuffer' Packet::Words
    IL_0026:  ldflda     int16 Packet/'<Words>e__FixedBuffer'::FixedElementField
    IL_002b:  stloc.s    V_10
    IL_002d:  ldloc.s    V_10
    IL_002f:  conv.u
    IL_0030:  stloc.s    V_9
    IL_0032:  ldloc.s    V_9
    IL_0034:  ldind.i4
    IL_0035:  ldloc.s    V_9
    IL_0037:  ldarg.1
    IL_0038:  ldc.i4.2
    IL_0039:  conv.i8
    IL_003a:  mul
    IL_003b:  conv.i
    IL_003c:  add
    IL_003d:  ldind.i2
    IL_003e:  add
    IL_003f:  conv.i8
    IL_0040:  ldloc.s    V_9
    IL_0042:  ldarg.2
    IL_0043:  conv.u8
    IL_0044:  ldc.i4.2
    IL_0045:  conv.i8
    IL_0046:  mul
    IL_0047:  conv.i
    IL_0048:  add
    IL_0049:  ldloc.s    V_9
    IL_004b:  sub
    IL_004c:  ldc.i4.2
    IL_004d:  div
    IL_004e:  conv.i8
    IL_004f:  add
    IL_0050:  box        [System.Runtime]System.Int64
    IL_0055:  call       void Program::Show(object)
    IL_005a:  nop
    IL_005b:  ldc.i4.0
    IL_005c:  conv.u
    IL_005d:  stloc.s    V_10
    IL_005f:  ldstr      "text"
    IL_0064:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_0069:  stloc.s    V_12
    IL_006b:  ldloc.s    V_12
    IL_006d:  conv.u
    IL_006e:  stloc.s    V_11
    IL_0070:  ldloc.s    V_11
    IL_0072:  ldc.i4.2
    IL_0073:  add
    IL_0074:  ldind.u2
    IL_0075:  box        [System.Runtime]System.Char
    IL_007a:  call       void Program::Show(object)
    IL_007f:  nop
    IL_0080:  ldc.i4.0
    IL_0081:  conv.u
    IL_0082:  stloc.s    V_12
    IL_0084:  ldc.i4.2
    IL_0085:  ldc.i4.2
    IL_0086:  newobj     instance void int32[0...,0...]::.ctor(int32,
                                                               int32)
    IL_008b:  dup
    IL_008c:  stloc.s    V_14
    IL_008e:  brfalse.s  IL_0099

    IL_0090:  ldloc.s    V_14
    IL_0092:  callvirt   instance int32 [System.Runtime]System.Array::get_Length()
    IL_0097:  brtrue.s   IL_009f

    IL_0099:  ldc.i4.0
    IL_009a:  conv.u
    IL_009b:  stloc.s    V_13
    IL_009d:  br.s       IL_00ab

    IL_009f:  ldloc.s    V_14
    IL_00a1:  ldc.i4.0
    IL_00a2:  ldc.i4.0
    IL_00a3:  call       instance int32& int32[0...,0...]::Address(int32,
                                                                   int32)
    IL_00a8:  conv.u
    IL_00a9:  stloc.s    V_13
    IL_00ab:  ldloc.s    V_13
    IL_00ad:  ldc.i4.0
    IL_00ae:  conv.u
    IL_00af:  ceq
    IL_00b1:  box        [System.Runtime]System.Boolean
    IL_00b6:  call       void Program::Show(object)
    IL_00bb:  nop
    IL_00bc:  ldnull
    IL_00bd:  stloc.s    V_14
    IL_00bf:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=5' '<PrivateImplementationDetails>'::'30D38C85520901DA8F404062611E6C7B902456204037C268F79E5B9A242806D9'
    IL_00c4:  ldc.i4.4
    IL_00c5:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_00ca:  stloc.s    V_17
    IL_00cc:  ldloca.s   V_17
    IL_00ce:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.ReadOnlySpan`1<uint8>::GetPinnableReference()
    IL_00d3:  stloc.s    V_16
    IL_00d5:  ldloc.s    V_16
    IL_00d7:  conv.u
    IL_00d8:  stloc.s    V_15
    IL_00da:  ldloc.s    V_15
    IL_00dc:  ldind.u1
    IL_00dd:  box        [System.Runtime]System.Byte
    IL_00e2:  call       void Program::Show(object)
    IL_00e7:  nop
    IL_00e8:  ldc.i4.0
    IL_00e9:  conv.u
    IL_00ea:  stloc.s    V_16
    IL_00ec:  ldloca.s   V_0
    IL_00ee:  initobj    Stone
    IL_00f4:  ldloca.s   V_0
    IL_00f6:  conv.u
    IL_00f7:  stloc.1
    IL_00f8:  ldloc.1
    IL_00f9:  call       instance void Stone::Grow()
    IL_00fe:  nop
    IL_00ff:  ldloc.1
    IL_0100:  ldfld      int32 Stone::Weight
    IL_0105:  ldloc.1
    IL_0106:  constrained. Stone
    IL_010c:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_0111:  pop
    IL_0112:  ldc.i4.0
    IL_0113:  add
    IL_0114:  stloc.s    V_18
    IL_0116:  ldloca.s   V_18
    IL_0118:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_011d:  ldloc.1
    IL_011e:  call       instance string Stone::get_Name()
    IL_0123:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0128:  call       void Program::Show(object)
    IL_012d:  nop
    IL_012e:  ldc.i4.2
    IL_012f:  newarr     class Stone*
    IL_0134:  dup
    IL_0135:  ldc.i4.0
    IL_0136:  ldloc.1
    IL_0137:  stelem.i
    IL_0138:  dup
    IL_0139:  ldc.i4.1
    IL_013a:  ldc.i4.0
    IL_013b:  conv.u
    IL_013c:  stelem.i
    IL_013d:  stloc.2
    IL_013e:  ldloc.2
    IL_013f:  ldc.i4.1
    IL_0140:  ldelema    class Stone*
    IL_0145:  stloc.3
    IL_0146:  ldloc.3
    IL_0147:  ldloc.2
    IL_0148:  ldc.i4.0
    IL_0149:  ldelem.i
    IL_014a:  stind.i
    IL_014b:  ldloc.3
    IL_014c:  ldind.i
    IL_014d:  ldloc.1
    IL_014e:  sub
    IL_014f:  sizeof     Stone
    IL_0155:  div
    IL_0156:  conv.i8
    IL_0157:  stloc.s    V_19
    IL_0159:  ldloca.s   V_19
    IL_015b:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0160:  ldloc.3
    IL_0161:  ldind.i
    IL_0162:  conv.u8
    IL_0163:  ldc.i4.0
    IL_0164:  conv.i8
    IL_0165:  cgt.un
    IL_0167:  stloc.s    V_20
    IL_0169:  ldloca.s   V_20
    IL_016b:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_0170:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0175:  call       void Program::Show(object)
    IL_017a:  nop
    IL_017b:  ldftn      int32 Program::Twice(int32)
    IL_0181:  stloc.s    V_4
    IL_0183:  ldc.i4.1
    IL_0184:  newarr     method int32 *(int32)
    IL_0189:  dup
    IL_018a:  ldc.i4.0
    IL_018b:  ldloc.s    V_4
    IL_018d:  stelem.i
    IL_018e:  stloc.s    V_5
    IL_0190:  ldloc.s    V_5
    IL_0192:  ldc.i4.0
    IL_0193:  ldelem.i
    IL_0194:  stloc.s    V_21
    IL_0196:  ldc.i4.4
    IL_0197:  ldloc.s    V_21
    IL_0199:  calli      int32(int32)
    IL_019e:  conv.i8
    IL_019f:  ldloc.s    V_4
    IL_01a1:  stloc.s    V_22
    IL_01a3:  ldc.i4.1
    IL_01a4:  ldloc.s    V_22
    IL_01a6:  calli      uint32(uint32)
    IL_01ab:  conv.u8
    IL_01ac:  add
    IL_01ad:  box        [System.Runtime]System.Int64
    IL_01b2:  call       void Program::Show(object)
    IL_01b7:  nop
    IL_01b8:  ldc.i4.4
    IL_01b9:  conv.u
    IL_01ba:  localloc
    IL_01bc:  dup
    IL_01bd:  ldsflda    int32 '<PrivateImplementationDetails>'::'9F64A747E1B97F131FABB6B447296C9B6F0201E79FB3C5356E6C77E89B6A806A'
    IL_01c2:  ldc.i4.4
    IL_01c3:  unaligned. 1
    IL_01c6:  cpblk
    IL_01c8:  ldc.i4.4
    IL_01c9:  newobj     instance void [System.Runtime]System.Span`1<uint8>::.ctor(void*,
                                                                                   int32)
    IL_01ce:  stloc.s    V_23
    IL_01d0:  ldloc.s    V_23
    IL_01d2:  stloc.s    V_6
    IL_01d4:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12_Align=4' '<PrivateImplementationDetails>'::'2E4C4603CB0DEA8636F8E802BFA0F24CAEF5F9943377F91D89FD6FBD9577CD1C4'
    IL_01d9:  call       [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<int32>([System.Runtime]System.RuntimeFieldHandle)
    IL_01de:  stloc.s    V_7
    IL_01e0:  ldloc.s    V_6
    IL_01e2:  call       [System.Runtime]System.Span`1<!!1> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::Cast<uint8,int32>([System.Runtime]System.Span`1<!!0>)
    IL_01e7:  stloc.s    V_24
    IL_01e9:  ldloca.s   V_24
    IL_01eb:  ldc.i4.0
    IL_01ec:  call       instance !0& [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_01f1:  ldind.i4
    IL_01f2:  ldloca.s   V_7
    IL_01f4:  dup
    IL_01f5:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<int32>::get_Length()
    IL_01fa:  ldc.i4.1
    IL_01fb:  sub
    IL_01fc:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.ReadOnlySpan`1<int32>::get_Item(int32)
    IL_0201:  ldind.i4
    IL_0202:  add
    IL_0203:  box        [System.Runtime]System.Int32
    IL_0208:  call       void Program::Show(object)
    IL_020d:  nop
    IL_020e:  ldc.i4.s   -3
    IL_0210:  conv.i
    IL_0211:  stloc.s    V_8
    IL_0213:  ldloc.s    V_8
    IL_0215:  ldc.i4.1
    IL_0216:  shr
    IL_0217:  ldloc.s    V_8
    IL_0219:  ldc.i4.2
    IL_021a:  conv.i
    IL_021b:  mul
    IL_021c:  add
    IL_021d:  ldarg.2
    IL_021e:  conv.u
    IL_021f:  add
    IL_0220:  ldarg.1
    IL_0221:  conv.ovf.i
    IL_0222:  newarr     [System.Runtime]System.Byte
    IL_0227:  ldlen
    IL_0228:  conv.i4
    IL_0229:  conv.i
    IL_022a:  add
    IL_022b:  box        [System.Runtime]System.IntPtr
    IL_0230:  call       void Program::Show(object)
    IL_0235:  nop
    IL_0236:  ret
  } // end of method Program::Pointers

  .method private hidebysig static void  Fields(class Shape shape) cil managed
  {
    .maxstack  7
    .locals init (int32 V_0,
             class Three`1<string> V_1,
             object V_2,
             class Point V_3,
             int32 V_4,
             [System.Runtime]System.Nullable`1<int32> V_5,
             class Stone V_6)
    IL_0000:  nop
    IL_0001:  ldsflda    class Point Shape::Origin
    IL_0006:  call       int32 Program::Sum(class Point&)
    IL_000b:  ldarg.0
    IL_000c:  callvirt   instance class Point Shape::get_Corner()
    IL_0011:  stloc.3
    IL_0012:  ldloca.s   V_3
    IL_0014:  ldc.i4.5
    IL_0015:  call       instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Point::set_X(int32)
    IL_001a:  nop
    IL_001b:  ldloca.s   V_3
    IL_001d:  call       int32 Program::Sum(class Point&)
    IL_0022:  add
    IL_0023:  stloc.s    V_4
    IL_0025:  ldloca.s   V_4
    IL_0027:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_002c:  ldarg.0
    IL_002d:  ldflda     class Stone Shape::Rock
    IL_0032:  call       instance string Stone::get_Name()
    IL_0037:  ldarg.0
    IL_0038:  ldfld      [System.Runtime]System.Nullable`1<int32> Shape::Depth
    IL_003d:  stloc.s    V_5
    IL_003f:  ldloca.s   V_5
    IL_0041:  constrained. [System.Runtime]System.Nullable`1<int32>
    IL_0047:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_004c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0051:  call       void Program::Show(object)
    IL_0056:  nop
    IL_0057:  ldarg.0
    IL_0058:  callvirt   instance class Shape Shape::'<Clone>$'()
    IL_005d:  dup
    IL_005e:  ldstr      " x "
    IL_0063:  callvirt   instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Shape::set_Label(string)
    IL_0068:  nop
    IL_0069:  callvirt   instance string Shape::get_Label()
    IL_006e:  ldc.i4.1
    IL_006f:  ldc.i4.2
    IL_0070:  newobj     instance void Early::.ctor(int32,
                                                    int32)
    IL_0075:  call       instance int32 Lazy::get_Value()
    IL_007a:  stloc.s    V_4
    IL_007c:  ldloca.s   V_4
    IL_007e:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0083:  ldc.i4.3
    IL_0084:  ldc.i4.4
    IL_0085:  newobj     instance void Early::.ctor(int32,
                                                    int32)
    IL_008a:  ldfld      [System.Runtime]System.Func`1<int32> Early::Next
    IL_008f:  callvirt   instance !0 [System.Runtime]System.Func`1<int32>::Invoke()
    IL_0094:  stloc.s    V_4
    IL_0096:  ldloca.s   V_4
    IL_0098:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_009d:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_00a2:  call       void Program::Show(object)
    IL_00a7:  nop
    IL_00a8:  ldc.i4.1
    IL_00a9:  stloc.0
    IL_00aa:  ldloca.s   V_1
    IL_00ac:  initobj    class Three`1<string>
    IL_00b2:  ldloca.s   V_1
    IL_00b4:  ldc.i4.1
    IL_00b5:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<class Three`1<string>,string>(!!0&,
                                                                                                                    int32)
    IL_00ba:  ldstr      "middle"
    IL_00bf:  stind.ref
    IL_00c0:  ldc.i4.5
    IL_00c1:  newarr     [System.Runtime]System.String
    IL_00c6:  dup
    IL_00c7:  ldc.i4.0
    IL_00c8:  ldloca.s   V_1
    IL_00ca:  ldc.i4.1
    IL_00cb:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<class Three`1<string>,string>(!!0&,
                                                                                                                    int32)
    IL_00d0:  ldind.ref
    IL_00d1:  stelem.ref
    IL_00d2:  dup
    IL_00d3:  ldc.i4.1
    IL_00d4:  ldloca.s   V_0
    IL_00d6:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_00db:  stelem.ref
    IL_00dc:  dup
    IL_00dd:  ldc.i4.2
    IL_00de:  ldc.i4.1
    IL_00df:  newarr     Small
    IL_00e4:  dup
    IL_00e5:  ldc.i4.0
    IL_00e6:  ldc.i4.1
    IL_00e7:  stelem.i1
    IL_00e8:  ldc.i4.0
    IL_00e9:  ldelema    Small
    IL_00ee:  constrained. Small
    IL_00f4:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_00f9:  stelem.ref
    IL_00fa:  dup
    IL_00fb:  ldc.i4.3
    IL_00fc:  ldc.i4.1
    IL_00fd:  newarr     [System.Runtime]System.Boolean
    IL_0102:  dup
    IL_0103:  ldc.i4.0
    IL_0104:  ldc.i4.1
    IL_0105:  stelem.i1
    IL_0106:  ldc.i4.0
    IL_0107:  ldelema    [System.Runtime]System.Boolean
    IL_010c:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_0111:  stelem.ref
    IL_0112:  dup
    IL_0113:  ldc.i4.4
    IL_0114:  ldc.i4.1
    IL_0115:  newarr     Wide
    IL_011a:  dup
    IL_011b:  ldc.i4.0
    IL_011c:  ldc.i4.m1
    IL_011d:  conv.i8
    IL_011e:  stelem.i8
    IL_011f:  ldc.i4.0
    IL_0120:  ldelema    Wide
    IL_0125:  constrained. Wide
    IL_012b:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0130:  stelem.ref
    IL_0131:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0136:  call       void Program::Show(object)
    IL_013b:  nop
    IL_013c:  ldloca.s   V_6
    IL_013e:  initobj    Stone
    IL_0144:  ldloc.s    V_6
    IL_0146:  box        Stone
    IL_014b:  stloc.2
    IL_014c:  ldloc.2
    IL_014d:  unbox      Stone
    IL_0152:  ldfld      int32 Stone::Weight
    IL_0157:  ldloca.s   V_0
    IL_0159:  mkrefany   [System.Runtime]System.Int32
    IL_015e:  refanyval  [System.Runtime]System.Int32
    IL_0163:  ldind.i4
    IL_0164:  add
    IL_0165:  box        [System.Runtime]System.Int32
    IL_016a:  call       void Program::Show(object)
    IL_016f:  nop
    IL_0170:  ret
  } // end of method Program::Fields

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    IL_0000:  nop
    IL_0001:  newobj     instance void Cat::.ctor()
    IL_0006:  newobj     instance void Dog::.ctor()
    IL_000b:  ldc.i4.2
    IL_000c:  call       void Program::Joins(class Cat,
                                             class Dog,
                                             int32)
    IL_0011:  nop
    IL_0012:  newobj     instance void Cat::.ctor()
    IL_0017:  call       void Program::Variance(class Cat)
    IL_001c:  nop
    IL_001d:  newobj     instance void Cat::.ctor()
    IL_0022:  call       void Program::Generics(class Cat)
    IL_0027:  nop
    IL_0028:  newobj     instance void Envelope::.ctor()
    IL_002d:  ldc.i4.1
    IL_002e:  conv.i8
    IL_002f:  ldc.i4.1
    IL_0030:  call       void Program::Pointers(class Envelope,
                                                int64,
                                                uint32)
    IL_0035:  nop
    IL_0036:  ldc.i4.3
    IL_0037:  ldc.i4.4
    IL_0038:  newobj     instance void Point::.ctor(int32,
                                                    int32)
    IL_003d:  newobj     instance void Shape::.ctor(class Point)
    IL_0042:  call       void Program::Fields(class Shape)
    IL_0047:  nop
    IL_0048:  ret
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

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12_Align=4' '2E4C4603CB0DEA8636F8E802BFA0F24CAEF5F9943377F91D89FD6FBD9577CD1C4' at I_00005648
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=5' '30D38C85520901DA8F404062611E6C7B902456204037C268F79E5B9A242806D9' at I_00005658
  .field static assembly initonly int32 '9F64A747E1B97F131FABB6B447296C9B6F0201E79FB3C5356E6C77E89B6A806A' at I_00005660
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

.data cil I_00005648 = bytearray (
                 05 00 00 00 06 00 00 00 07 00 00 00) 
.data cil I_00005654 = int8[4]
.data cil I_00005658 = bytearray (
                 75 74 66 38 00)                                  // utf8.
.data cil I_0000565D = int8[3]
.data cil I_00005660 = bytearray (
                 01 02 03 04) 
