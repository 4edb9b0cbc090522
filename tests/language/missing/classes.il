// Each `// at:` gives the text that the error on its line points at, and any help after `; help:`.
.assembly extern mscorlib {}
.assembly classes {}

.class public App.Widget extends [mscorlib]System.Object {
  .class nested public Part extends [mscorlib]System.Object {}
}
.class public Box`1<T> extends [mscorlib]System.Object {
  .method public static void Make() { ret }
}
.class interface public abstract IShape {
  .method public abstract virtual instance int32 Area() {}
}

.method static void UsesThemFirst() {
  ldtoken Child pop
  ldtoken Holder pop
  ret
}
.class public Child extends Parent {}
.class public Parent
  extends NoBase {} // at: NoBase
.class public Implementer extends [mscorlib]System.Object
  implements NoInterface {} // at: NoInterface
.class public Bound`1<
  (class NoBound) T> extends [mscorlib]System.Object {} // at: class NoBound
.class public Holder extends [mscorlib]System.Object {
  .field public class Box`1<valuetype NoField>[] // at: valuetype NoField
    items
}
.class public Overrider extends [mscorlib]System.Object implements IShape {
  .method public virtual instance int32 Area() {
    .override IShape::Aera // at: IShape; help: did you mean `Area`?
    ldc.i4.0 ret
  }
}
.class interface public abstract ISink {
  .method public abstract virtual instance void Put(class NoItem) {} // at: class NoItem
}
.class public Sorter extends [mscorlib]System.Object {
  .method static void Sort<(class NoOrder) T>() { ret } // at: class NoOrder
}
.class public Stream extends [mscorlib]System.Net.Sockets.NetworkStream {} // at: [mscorlib]System.Net.Sockets.NetworkStream

.method static class NoResult // at: class NoResult
  Returns() { ldnull ret }
.method static void Takes(int32 first,
  class NoParameter second) { ret } // at: class NoParameter
.method static void Declares() {
  .locals init (int32 first,
    class NoLocal second) // at: class NoLocal
  ret
}
.method static void GivesTooMany() {
  .locals init (class Box`1<int32, int32>[] boxes) // at: class Box`1
  ret
}
.method static void Catches() {
  .try { leave done }
  catch NoException { leave done } // at: NoException
  done: ret
}
.method static void UsesALocal() {
  .locals init (class [mscorlib]System.Net.IPAddress address) // at: class [mscorlib]System.Net.IPAddress
  ldloc address pop ret
}

.method static void A0() { call void class Box`1<class NoArgument>::Make() ret } // at: class NoArgument
.method static void A1() { ldnull call void [mscorlib]System.Console::WriteLine(class NoInSignature) ret } // at: class NoInSignature
.method static void A2() { call !!0[] [mscorlib]System.Array::Empty<class [mscorlib]System.Uri>() pop ret } // at: class [mscorlib]System.Uri
.method static void A3() { ldnull call void [mscorlib]System.IO.File::Delete(string) ret } // at: [mscorlib]System.IO.File
.method static void A4() { ldtoken [Other]Thing pop ret } // at: [Other]Thing; help: pass its file, or the folder that has it, with `--reference PATH`

.method static void B0() { ldtoken App.Widgte pop ret } // at: App.Widgte; help: did you mean `App.Widget`?
.method static void B1() { ldtoken Widget pop ret } // at: Widget; help: did you mean `App.Widget`?
.method static void B2() { ldtoken App.Widget.Part pop ret } // at: App.Widget.Part; help: did you mean `App.Widget/Part`?
.method static void B3() { ldtoken App.Widget/Prat pop ret } // at: App.Widget/Prat; help: did you mean `App.Widget/Part`?
.method static void B4() { ldtoken class Box<int32> pop ret } // at: class Box; help: did you mean `Box`1`?
.method static void B5() { ldtoken [mscorlib]App.Widget pop ret } // at: [mscorlib]App.Widget; help: the program declares it, so leave out `[mscorlib]`
.method static void B6() { ldtoken [mscorlib]App.Widgit pop ret } // at: [mscorlib]App.Widgit
.method static void B7() { ldtoken App.Gadgetry pop ret } // at: App.Gadgetry

.method static void C0() { ldtoken [mscorlib]System.Consol pop ret } // at: [mscorlib]System.Consol; help: did you mean `System.Console`?
.method static void C1() { ldtoken Console pop ret } // at: Console; help: did you mean `System.Console`?
.method static void C2() { ldtoken [mscorlib]System.StringBuilder pop ret } // at: [mscorlib]System.StringBuilder; help: did you mean `System.Text.StringBuilder`?
.method static void C3() { ldtoken [mscorlib]System.Collections.Generic.List pop ret } // at: [mscorlib]System.Collections.Generic.List; help: did you mean `System.Collections.Generic.List`1`?
.method static void C4() { ldtoken [mscorlib]System.Collections.Generic.List`1/Enumerater pop ret } // at: [mscorlib]System.Collections.Generic.List`1/Enumerater; help: did you mean `System.Collections.Generic.List`1/Enumerator`?
.method static void C5() { ldtoken [mscorlib]System.Action`99 pop ret } // at: [mscorlib]System.Action`99
