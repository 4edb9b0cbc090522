// Each `// help:` gives the whole help for the error on its line, and `none` says that there is none.
.assembly extern mscorlib {}
.assembly members {}

.class interface public abstract IShape {
  .method public abstract virtual instance int32 Area() {}
}
.class interface public abstract ISquare implements IShape {}
.class public Base extends [mscorlib]System.Object {
  .field public int32 count
  .field public static int32 total
  .method public specialname rtspecialname instance void .ctor(string) { ret }
  .method public instance void Grow(int32) { ret }
  .method public specialname instance int32 get_Size() { ldc.i4.0 ret }
}
.class public Derived extends Base {
  .method public specialname rtspecialname instance void .ctor(int32) { ret }
  .method public static int32 Twice(int32) { ldarg.0 ret }
  .method public static !!T Same<T>(!!T) { ldarg.0 ret }
  .method public static void Plain(int32) { ret }
  .method public static void Marked(int32 modopt([mscorlib]System.Object)) { ret }
  .method public static void Takes(method unmanaged cdecl void *()) { ret }
}
.class public Bare extends Base {}
.class public sealed Point extends [mscorlib]System.ValueType { .field public int32 x }
.class public Box`1<T> extends [mscorlib]System.Object {
  .field public !T item
  .method public instance void Put(!T) { ret }
  .method public instance void Put(string, !T) { ret }
}
.class public IntBox extends class Box`1<int32> {}
.method static void Helper() { ret }

.method static void A0() { ldc.i4.1 callvirt int32 Derived::Twice(int32) pop ret } // help: `Twice` is static: use `call`, with no `instance` and no object
.method static void A1() { ldnull ldc.i4.1 call instance void Derived::Plain(int32) ret } // help: `Plain` is static: use `call`, with no `instance` and no object
.method static void A2() { ldnull ldc.i4.1 call void Derived::Grow(int32) ret } // help: `Grow` is not static: write `instance` before its return type, and push the object before the arguments
.method static void A3() { ldc.i8 1 callvirt int32 Derived::Twice(int64) pop ret } // help: it is static, so it needs `call`: did you mean `int32 Derived::Twice(int32)`?
.method static void A4() { ldc.i4.1 call void Derived::Twice(int32) ret } // help: it returns `int32`: did you mean `int32 Derived::Twice(int32)`?
.method static void A5() { ldsfld int32 Base::count pop ret } // help: push the object, and use `ldfld`, `ldflda` or `stfld`

.method static void B0() { newobj instance void Bare::.ctor() pop ret } // help: `Bare` declares no constructor, and none is inherited or implied: give it a `.ctor`
.method static void B1() { ldnull newobj instance void Bare::.ctor(string) pop ret } // help: `Bare` declares no constructor, and none is inherited or implied: give it a `.ctor`
.method static void B2() { ldnull newobj instance void Derived::.ctor(string) pop ret } // help: did you mean `instance void Derived::.ctor(int32)`?
.method static void B3() { newobj instance void Point::.ctor() pop ret } // help: `Point` has no constructor without parameters: `initobj` gives a struct its default value
.method static void B4() { newobj instance void IShape::.ctor() pop ret } // help: `IShape` is an interface, and has no constructor
.method static void B5() { call void Derived::.cctor() ret } // help: `Derived` declares no `.cctor`
.method static void B6() { ldnull call instance void Bare::ctor() ret } // help: none

.method static void C0() { ldc.i4.1 call int32 Derived::Same(int32) pop ret } // help: it takes 1 type argument: did you mean `!!0 Derived::Same<T>(!!0)`?
.method static void C1() { ldc.i4.1 call void Derived::Plain<int32>(int32) ret } // help: it takes no type arguments: did you mean `void Derived::Plain(int32)`?
.method static void C2() { ldc.i8 1 call int64 Derived::Same<int64>(int64) pop ret } // help: a reference keeps `!0` or `!!0` where the declaration has a type parameter: did you mean `!!0 Derived::Same<int64>(!!0)`?
.method static void C3() { ldnull ldnull ldc.i4.1 call instance void class Box`1<int32>::Put(string, int32) ret } // help: a reference keeps `!0` or `!!0` where the declaration has a type parameter: did you mean `instance void Box`1<int32>::Put(string, !0)`?
.method static void C4() { ldnull ldc.i4.1 call instance void IntBox::Put(!0) ret } // help: did you mean `instance void Box`1<int32>::Put(!0)`?
.method static void C5<U>(!!U u) { ldnull ldarg.0 call instance void class Box`1<!!U>::Put(!!U) ret } // help: a reference keeps `!0` or `!!0` where the declaration has a type parameter: did you mean `instance void Box`1<!!0>::Put(!0)`?
.method static void C6() { ldnull ldfld int32 class Box`1<int32>::item pop ret } // help: a reference keeps `!0` or `!!0` where the declaration has a type parameter: did you mean `!0 Box`1<int32>::item`?

.method static void D0() { ldc.i4.1 call vararg void Derived::Plain(int32) ret } // help: it is not declared `vararg`, so leave that word out
.method static void D1() { ldc.i4.1 call void Derived::Marked(int32) ret } // help: did you mean `void Derived::Marked(int32 modopt(System.Object))`?
.method static void D2() { ldc.i4.0 conv.u call void Derived::Takes(method void *()) ret } // help: its declaration has a class of the same name from another assembly, or a function pointer with another convention
.method static void D3() { ldnull callvirt instance int32 ISquare::Area() pop ret } // help: an interface declares it: did you mean `instance int32 IShape::Area()`?
.method static void D4() { ldnull ldc.i4.0 call instance int32 int32[,]::Get(int32) pop ret } // help: `Get` takes an index for each dimension; this array type has 2

.method static void E0() { ldnull ldc.i4.1 call instance void Derived::Gorw(int32) ret } // help: did you mean `Grow`?
.method static void E1() { ldnull call instance int32 Derived::Size() pop ret } // help: `Size` is a property: did you mean `get_Size`?
.method static void E2() { ldnull call instance int32 Derived::count() pop ret } // help: `count` is a field, and no method
.method static void E3() { ldc.i4.1 call int32 Twice(int32) pop ret } // help: did you mean `Derived::Twice`?
.method static void E4() { call void Derived::Helper() ret } // help: `Helper` is global, so write it with no class
.method static void E5() { call void Derived::Shrink() ret } // help: none

.method static void F0() { ldnull ldfld int64 Derived::count pop ret } // help: its type is `int32`, not `int64`
.method static void F1() { ldsfld int32 Derived::totl pop ret } // help: did you mean `total`?
.method static void F2() { ldnull ldfld int32 Derived::Size pop ret } // help: `Size` is a property: call its method `get_Size`
.method static void F3() { ldnull ldfld int32 Derived::Grow pop ret } // help: `Grow` is a method, and no field
.method static void F4() { ldnull ldfld int32 Derived::x pop ret } // help: did you mean `Point::x`?

.method static void G0() { ldnull call string [mscorlib]System.Object::ToString() pop ret } // help: `ToString` is not static: write `instance` before its return type, and push the object before the arguments
.method static void G1() { ldnull callvirt void [mscorlib]System.Console::WriteLine(string) ret } // help: `WriteLine` is static: use `call`, with no `instance` and no object
.method static void G2() { ldc.i4.1 call void [mscorlib]System.Console::WriteLine(int16) ret } // help: did you mean `void System.Console::WriteLine(int32)`?
.method static void G3() { ldnull call void [mscorlib]System.Console::Writeline(string) ret } // help: did you mean `WriteLine`?
.method static void G4() { ldnull ldc.i4.1 callvirt instance void class [mscorlib]System.Collections.Generic.List`1<int32>::Add(int32) ret } // help: a reference keeps `!0` or `!!0` where the declaration has a type parameter: did you mean `instance void System.Collections.Generic.List`1<int32>::Add(!0)`?
.method static void G5() { ldnull ldfld int32 [mscorlib]System.String::Length pop ret } // help: `Length` is a property: call its method `get_Length`
.method static void G6() { ldsfld object [mscorlib]System.String::Empty pop ret } // help: its type is `string`, not `object`
.method static void G7() { call void [mscorlib]System.Console::Whistle() ret } // help: none
