// Each marked line is valid IL that is not verifiable. The mark has words of its error, and after
// `=>` words of its help.
#include "classes.il"

.class Objects {
  .method static void Fields(class Animal a, class Cat c, string s, object o) {
    ldarg a ldfld int32 Cat::lives pop // error: finds `Animal` where it needs `Cat` => `castclass Cat`
    ldarg s ldflda int32 Animal::legs pop // error: finds `string` where it needs `Animal` => no conversion
    ldarg o ldc.i4.1 stfld int32 Animal::legs // error: finds `object` where it needs `Animal` => `castclass Animal`
    ldarg c ldarg s stfld class Animal Animal::mate // error: finds `string` where it needs `Animal` => no conversion
    ldarg a ldarg c stfld class Animal Animal::mate
    ldarg o stsfld class Animal Animal::first // error: finds `object` where it needs `Animal` => `castclass Animal`
    ret
  }
  .method static class Cat Variables(class Animal a, class INamed named, string s) {
    .locals init (class Cat c, class Dog d)
    ldarg a stloc c // error: finds `Animal` where it needs `Cat` => `castclass Cat`
    ldarg named stloc d // error: finds `INamed` where it needs `Dog` => `castclass Dog`
    ldarg s starg named // error: finds `string` where it needs `INamed` => no conversion
    ldloc d ret // error: finds `Dog` where it needs `Cat` => no conversion
  }
  .method static void Calls(class Animal a, string s) {
    ldarg s callvirt instance void Animal::Speak() // error: finds `string` where it needs `Animal` => no conversion
    ldarg a callvirt instance string INamed::Name() pop // error: finds `Animal` where it needs `INamed` => `castclass INamed`
    ldarg a ldarg a ldarg s call instance void Animal::Feed(string, class Animal) // error: finds `Animal` where it needs `string` => push `string` before `Animal`
    ldarg s ldarg a ldarg a call instance void Animal::Feed(string, class Animal) // error: finds `string` where it needs `Animal` => push `Animal` before `string`
    ldarg s ldnull ldarg a call instance void Animal::Feed(string, class Animal) // error: finds `string` where it needs `Animal` => wrong order
    ldarg a call instance void Animal::Speak() // error: passes over any override of `Animal::Speak` => use `callvirt`
    ldarg s ldvirtftn instance void Animal::Speak() pop // error: finds `string` where it needs `Animal` => no conversion
    ldarg s ldftn void Animal::Meet(class Animal) calli void(class Animal) // error: finds `string` where it needs `Animal` => no conversion
    newobj instance void Animal::Speak() pop // error: `Speak` is not a constructor => `.ctor`
    ldarg a call instance void Animal::.ctor() // error: an object that has been constructed => `newobj`
    ldc.i4.1 box int32 call void Animal::Meet(class Animal) // error: finds a boxed `int32` where it needs `Animal` => no conversion
    ret
  }
  .method static void SameName(class Dog d, valuetype Size& size) {
    ldarg d callvirt instance string Cat::Name() pop // error: finds `Dog` where it needs `Cat` => did you mean `Dog::Name`?
    ldarg size ldfld int32 Point::x pop // error: finds `Size&` where it needs `Point&` => did you mean `Size::x`?
    ret
  }
  .method static void Jump(string s) {
    jmp void Animal::Meet(class Animal) // error: takes `Animal` where it is passed `string` => this one's signature
  }
  .method static void Caught() {
    .try { leave done } catch [mscorlib]System.Exception {
      call void Animal::Meet(class Animal) // error: finds `System.Exception` where it needs `Animal` => no conversion
      leave done
    }
    done: ret
  }
  .method static void Variance(class ISource`1<class Animal> source, class ISink`1<class Cat> sink, class ISource`1<int32> numbers, class Cage`1<class Cat> cage, class [mscorlib]System.Collections.Generic.List`1<int32> list) {
    .locals init (class ISource`1<class Cat> cats, class ISink`1<class Animal> any, class ISource`1<object> objects, class Cage`1<class Animal> wide, class [mscorlib]System.Collections.Generic.IEnumerable`1<string> strings)
    ldarg source stloc cats // error: finds `ISource`1<Animal>` where it needs `ISource`1<Cat>` => castclass
    ldarg sink stloc any // error: finds `ISink`1<Cat>` where it needs `ISink`1<Animal>` => castclass
    ldarg numbers stloc objects // error: finds `ISource`1<int32>` => castclass
    ldarg cage stloc wide // error: finds `Cage`1<Cat>` where it needs `Cage`1<Animal>` => no conversion
    ldarg list stloc strings // error: List`1<int32>` where it needs => castclass
    ret
  }
}

.class Paths {
  .method static void OneOfTwo(bool which, class Cat c, class Dog d) {
    ldarg which brtrue cat ldarg d br use
    cat: ldarg c
    use: ldfld int32 Cat::lives pop // error: finds `Dog` where it needs `Cat` => no conversion
    ret
  }
  .method static void RoundALoop(bool again, class Cat c) {
    ldarg c
    top: dup callvirt instance string INamed::Name() pop // error: finds `Animal` where it needs `INamed` => castclass
    ldfld class Animal Animal::mate ldarg again brtrue top
    pop ret
  }
  .method static void LastOfMany(int32 which, class Cat c, string s) {
    ldarg which switch (a, b, c, d, e, f, g, h, i)
    ldarg c br use a: ldarg c br use b: ldarg c br use c: ldarg c br use d: ldarg c br use
    e: ldarg c br use f: ldarg c br use g: ldarg c br use h: ldarg c br use i: ldarg s
    use: call void Animal::Meet(class Animal) // error: finds `string` where it needs `Animal` => no conversion
    ret
  }
  .method static void OneValueUsedTwice(string s) {
    ldarg s dup call void Animal::Meet(class Animal) // error: finds `string` => no conversion
    call void Animal::Meet(class Animal)
    ret
  }
  .method static int32 WrongResultGoesOn(int32[] numbers) {
    ldarg numbers ldc.i4.0 ldelem.i8 // error: needs an array of `int64` => `ldelem.i4`
    ldc.i4.1 add neg ret
  }
}

.class Arrays {
  .method static void Widths(int32[] numbers, uint8[] bytes, float32[] floats, valuetype Point[] points, char[] text) {
    ldarg numbers ldc.i4.0 ldelem.i2 pop // error: finds `int32[]` where it needs an array of `int16` => `ldelem.i4`
    ldarg numbers ldc.i4.0 ldelem.r4 pop // error: needs an array of `float32` => `ldelem.i4`
    ldarg numbers ldc.i4.0 ldelem.ref pop // error: needs an array of references => `ldelem.i4`
    ldarg bytes ldc.i4.0 ldelem.i4 pop // error: finds `uint8[]` => `ldelem.u1`
    ldarg text ldc.i4.0 ldc.i4.0 stelem.i1 // error: finds `char[]` => `stelem.i2`
    ldarg floats ldc.i4.0 ldc.r8 1 stelem.r8 // error: finds `float32[]` => `stelem.r4`
    ldarg points ldc.i4.0 ldelem Size pop // error: needs an array of `Size` => `ldelem Point`
    ldarg numbers ldc.i4.0 ldelema int64 pop // error: needs an array of `int64` => `ldelema int32`
    ret
  }
  .method static void Classes(class Cat[] cats, class Animal[] animals, object o, int32[,] grid, int32[] numbers) {
    ldarg cats ldc.i4.0 ldstr "" stelem.ref // error: finds `string` where it needs `Cat` => no conversion
    ldarg animals ldc.i4.0 ldelem Cat pop // error: needs an array of `Cat` => `ldelem.ref`
    ldarg animals ldc.i4.0 ldelem.ref ldfld int32 Cat::lives pop // error: finds `Animal` => castclass
    ldarg cats ldc.i4.0 ldelema Animal pop // error: needs an array of `Animal` => `ldelema Cat`
    ldarg animals starg cats // error: finds `Animal[]` where it needs `Cat[]` => `castclass Cat[]`
    ldarg o ldlen pop // error: finds `object` where it needs an array => castclass
    ldarg grid ldc.i4.0 ldelem.i4 pop // error: an array of one dimension => `Get`
    ldarg numbers ldc.i4.0 ldc.i4.0 call instance int32 int32[,]::Get(int32, int32) pop // error: finds `int32[]` where it needs `int32[,]` => no conversion
    ldarg animals ldc.i4.0 readonly. ldelema Animal ldnull stind.ref // error: taken with `readonly.` => leave out
    ret
  }
}

.class Pointers {
  .method static void Number(native int n) { ret }
  .method static void Take(int64& place) { ret }
  .method static void Targets(int32& number, class Cat& cat, valuetype Point& point, object& any) {
    ldarg number ldind.i8 pop // error: finds `int32&` where it needs a pointer to `int64` => `ldind.i4`
    ldarg number ldc.i4.0 stind.i1 // error: a pointer to `int8` => `stind.i4`
    ldarg number ldind.ref pop // error: a pointer to references => `ldind.i4`
    ldarg cat ldc.i4.0 conv.i stind.i // error: finds `Cat&` => `stind.ref`
    ldarg cat ldstr "" stind.ref // error: finds `string` where it needs `Cat` => no conversion
    ldarg cat ldnull stobj Animal // error: a pointer to `Animal` => name `Cat`
    ldarg any ldobj Cat pop // error: a pointer to `Cat` => name `object`
    ldarg point initobj Size // error: a pointer to `Size` => name `Point`
    ldarg point ldarg number cpobj Point // error: finds `int32&` => name `int32`
    ldarg point ldfld int32 Size::width pop // error: finds `Point&` where it needs `Size&` => `Unsafe.As`
    ldarg number call instance void Point::Move() // error: finds `int32&` where it needs `Point&` => `Unsafe.As`
    ldarg number call void Pointers::Take(int64&) // error: finds `int32&` where it needs `int64&` => `Unsafe.As`
    ldarg number mkrefany int64 pop // error: finds `int32&` where it needs `int64&` => `Unsafe.As`
    ldarg number call void Pointers::Number(native int) // error: finds `int32&` where it needs `native int` => `ldind.i4`
    ldarg point call void Pointers::Number(native int) // error: finds `Point&` where it needs `native int` => `conv.u`
    ldarg cat starg any // error: finds `Cat&` where it needs `object&` => `Unsafe.As`
    ret
  }
}

.class Values {
  .method static void Boxes(valuetype Point point, object o) {
    .locals init (valuetype Size size)
    ldarg point stloc size // error: finds `Point` where it needs `Size` => no conversion
    ldarg point box Size pop // error: finds `Point` where it needs `Size` => `box Point`
    ldarg point ldfld int32 Size::width pop // error: finds `Point` where it needs `Size` => no conversion
    ldarg o call instance void Point::Move() // error: finds `object` where it needs `Point&` => `unbox Point`
    ldarga point constrained. Size callvirt instance string object::ToString() pop // error: finds `Point&` where it needs `Size&` => another address
    ldarga point callvirt instance void Point::Move() // error: `Point` is a value type => use `call`
    ret
  }
  .method static void Numbers(int32 small, int64 large, int32[] numbers) {
    ldarg small starg large // error: finds `int32` where it needs `int64` => `conv.i8`
    ldarg large starg small // error: finds `int64` where it needs `int32` => `conv.i4`
    ldarg small ldarg large add pop // error: cannot combine `int32` and `int64` => `conv.i8`
    ldarg large ldarg small ceq pop // error: cannot compare `int64` and `int32` => `conv.i8`
    ldarg large ldarg large shl pop // error: finds `int64` where it needs `int32` or `native int` => `conv.i4`
    ldarga small ldarg small mul pop // error: cannot combine `int32&` and `int32` => `ldind.i4`
    ldnull ldnull clt pop // error: cannot compare null and null => `ceq`
    ldarg numbers ldarg small ceq pop // error: cannot compare `int32[]` and `int32` => `unbox.any`
    ldarg large ldind.i4 pop // error: finds `int64` where it needs `int32&` => `conv.u`
    ldarg numbers ldarg large ldelem.i4 pop // error: finds `int64` => `conv.i`
    ret
  }
}

.class Generics {
  .method static object Unboxed<T>(!!T item) {
    ldarg item ret // error: finds `!!0` where it needs an object reference => `box !!0`
  }
  .method static !!T StillBoxed<T>(object o) {
    ldarg o isinst !!T ret // error: finds a boxed `!!0` where it needs `!!0` => `unbox.any !!0`
  }
  .method static !!U Other<T, U>(!!T item, !!T[] items) {
    ldarg item brtrue next // error: finds `!!0` => `box !!0`
    next: ldarg items ldc.i4.0 ldelem.ref pop // error: needs an array of references => `ldelem !!0`
    ldarg item ldarg item add pop // error: cannot combine `!!0` and `!!0` => a constraint
    ldarg item ret // error: finds `!!0` where it needs `!!1` => no conversion
  }
  .method static !!T Null<T>() {
    ldnull ret // error: finds null where it needs `!!0` => `initobj !!0`
  }
  .method static void Unconstrained<T>(!!T item) {
    ldarga item constrained. !!T callvirt instance string INamed::Name() pop // error: `!!0` does not have the methods of `INamed` => constraints
    ldarg item box !!T call void Animal::Meet(class Animal) // error: finds a boxed `!!0` where it needs `Animal` => constrain `!!0` to `Animal`
    call void class Cage`1<!!T>::Clean() // error: violates the constraint => the same constraint
    ret
  }
}

.class Delegates {
  .method static int32 Count(string s) { ldc.i4.0 ret }
  .method static void Add(int32 n) { ret }
  .method static void Make(class Animal a, string s) {
    ldnull ldftn void Animal::Meet(class Animal) newobj instance void class [mscorlib]System.Action`1<string>::.ctor(object, native int) pop // error: takes `Animal` where it is passed `string` => signature
    ldnull ldftn int32 Delegates::Count(string) newobj instance void class [mscorlib]System.Func`2<string, object>::.ctor(object, native int) pop // error: returns `int32` where `object` is expected => signature
    ldnull ldftn int32 Delegates::Count(string) newobj instance void class [mscorlib]System.Action`1<string>::.ctor(object, native int) pop // error: returns `int32` where `void` is expected => signature
    ldarg a ldftn instance void Animal::Feed(string, class Animal) newobj instance void [mscorlib]System.Action::.ctor(object, native int) pop // error: takes 2 arguments, and is passed 0 => signature
    ldarg s ldarg a ldvirtftn instance void Animal::Speak() newobj instance void [mscorlib]System.Action::.ctor(object, native int) pop // error: finds `string` where it needs `Animal` => no conversion
    ldarg a ldftn instance void Animal::Speak() newobj instance void [mscorlib]System.Action::.ctor(object, native int) pop // error: passes over any override => `ldvirtftn`
    ldarg s ldftn void Animal::Meet(class Animal) newobj instance void [mscorlib]System.Action::.ctor(object, native int) pop // error: finds `string` where it needs `Animal` => no conversion
    ldarg a ldftn void Animal::Meet(class Animal) newobj instance void class [mscorlib]System.Action`1<class Cat>::.ctor(object, native int) pop // error: finds `Animal` where it needs null => `ldnull`
    ldnull ldftn void Delegates::Add(int32) newobj instance void [mscorlib]System.Action::.ctor(object, native int) pop // error: the delegate's target as `int32` => only a reference
    ldarg a ldftn instance void Point::Move() newobj instance void [mscorlib]System.Action::.ctor(object, native int) pop // error: needs a boxed `Point` => `box Point`
    ret
  }
}

.class Kitten extends Cat {
  .field initonly int32 age
  .field initonly valuetype Point bed
  .field static initonly int32 count
  .method specialname rtspecialname instance void .ctor() {
    ret // error: returns, and no base constructor has run => `.ctor` of `Cat`
  }
  .method specialname rtspecialname instance void .ctor(bool skips) {
    ldarg skips brtrue done
    ldarg.0 call instance void Cat::.ctor()
    done: ret // error: returns, and no base constructor has run => `.ctor` of `Cat`
  }
  .method specialname rtspecialname instance void .ctor(int32 early) {
    ldarg.0 callvirt instance void Animal::Speak() // error: uses `this` before a base constructor has run => `.ctor` of `Cat`
    ldarg.0 call instance void Cat::.ctor()
    ldc.i4.0 stsfld int32 Kitten::count // error: `Kitten::count`, which is `initonly` => `Kitten::.cctor`
    ret
  }
  .method specialname rtspecialname instance void .ctor(string grandparent) {
    ldarg.0 call instance void Animal::.ctor() // error: passes over the constructors of `Cat` => of `Cat` or of `Kitten`
    ret
  }
  .method instance void Grow() {
    ldarg.0 ldc.i4.1 stfld int32 Kitten::age // error: `Kitten::age`, which is `initonly` => `Kitten::.ctor`
    ldarg.0 ldflda int32 Kitten::age ldc.i4.1 stind.i4 // error: `Kitten::age`, which is `initonly` => `Kitten::.ctor`
    ldarg.0 ldflda valuetype Point Kitten::bed ldc.i4.1 stfld int32 Point::x // error: `Kitten::bed`, which is `initonly` => `Kitten::.ctor`
    ret
  }
}
