// IL that is right, and that C# would not emit, or not in this form.
#include "classes.il"

.class Right {
  // C# would store each of these in a local of the common type first.
  .method static void Meetings(bool which, class Cat c, class Dog d, class Cat[] cats, class Dog[] dogs, class Animal[] animals) {
    ldarg which brtrue a ldarg d br b
    a: ldarg c
    b: dup callvirt instance string INamed::Name() pop call void Animal::Meet(class Animal)
    ldarg which brtrue c ldnull br d
    c: ldarg c
    d: ldfld int32 Cat::lives pop
    ldarg which brtrue e ldarg dogs br f
    e: ldarg cats
    f: ldc.i4.0 ldelem.ref call void Animal::Meet(class Animal)
    ldarg which brtrue g ldarg animals br h
    g: ldarg cats
    h: dup ldc.i4.0 ldarg d stelem.ref ldc.i4.0 ldelema Animal pop
    ret
  }
  .method static void Inherited(class Animal a, class Cat c) {
    ldarg a ldfld int32 Cat::legs pop
    ldarg a callvirt instance void Cat::Speak()
    ldarg c throw
  }
  .method static void OneVerificationType(uint32[] numbers, valuetype Shade[] shades, bool& flag, int32*[] pointers, class Cat[] cats) {
    .locals init (uint8& place, int32 length, native int wide, int32[] signed)
    ldarg numbers ldc.i4.0 ldelem.i4 stloc wide
    ldarg numbers dup stloc signed ldlen stloc length
    ldarg shades ldc.i4.0 ldelem.i1 pop
    ldarg shades ldc.i4.0 ldelema uint8 stloc place
    ldarg flag stloc place
    ldarg pointers ldc.i4.0 ldelem.i pop
    ldarg cats ldc.i4.0 readonly. ldelema Animal ldind.ref call void Animal::Meet(class Animal)
    ldnull ldc.i4.0 ldelem.ref call void Animal::Meet(class Animal)
    ret
  }
  .method static int64& Pointers(int32& number, void* raw, object o, class Cat** handle) {
    .locals init (int32& pinned held)
    ldarg number stloc held ldloc held ldind.i8 pop
    ldarga o ldind.i pop
    ldarg number ldc.i4.4 add ldind.i8 pop
    ldarg number conv.u ldfld int32 Point::y pop
    ldarg number starg raw
    ldarg raw ldarg number ldc.i4.4 cpblk
    ldarg o conv.u ldind.i pop
    ldarg handle ldind.ref callvirt instance int32 string::get_Length() pop
    ldnull ldarg raw newobj instance void [mscorlib]System.Action::.ctor(object, native int) pop
    ldarg raw ret
  }
  .method static void Constrained<(Cat) T, (!!T) U>(!!U item, !!U[] items) {
    ldarg item box !!U ldfld int32 Cat::lives pop
    ldarga item constrained. !!U callvirt instance string INamed::Name() pop
    ldarg items ldc.i4.0 ldelem.ref call void Animal::Meet(class Animal)
    call void class Cage`1<!!U>::Clean()
    ret
  }
  .method static int32 FirstOf<(int32[]) T>(!!T numbers) {
    ldarg numbers box !!T ldc.i4.0 ldelem.i4 ret
  }
  .method static void OpenDelegate() {
    ldnull ldftn instance void Animal::Feed(string, class Animal)
    newobj instance void class [mscorlib]System.Action`3<class Cat, string, class Dog>::.ctor(object, native int) pop
    ret
  }
  .method static void Unreached(string s) {
    ret
    ldarg s call void Animal::Meet(class Animal) ret
  }
}

// On .NET `IComponent` extends `IDisposable`, and the core library has only the latter.
.class abstract Part implements [System]System.ComponentModel.IComponent {
  .method instance class [mscorlib]System.IDisposable AsDisposable() { ldarg.0 ret }
}
