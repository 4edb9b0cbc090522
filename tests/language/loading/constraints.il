// Type arguments against their constraints, in instances and in the declarations that pass parameters on.
.assembly extern mscorlib {}
.assembly extern System.Runtime {}
.assembly constraints {}

.class interface abstract IShape {}
.class interface abstract IRound implements IShape {}
.class Ball implements IRound { .method public specialname rtspecialname instance void .ctor() { ret } }
.class sealed Dot extends [mscorlib]System.ValueType implements IShape {}
.class OfValue`1<valuetype T> {}
.class OfClass`1<class T> {}
.class OfNew`1<.ctor T> {}
.class OfShape`1<(IShape) T> {}
.class OfBall`1<(Ball) T> {}
.class OfOther`2<T, (!T) U> {}

.method static void ValueTakesStruct() { ldtoken class OfValue`1<valuetype Dot> pop ret }

.method static void ValueRefusesClass() { ldtoken class OfValue`1<string> pop ret }

.method static void ValueRefusesNullable()
{
  ldtoken class OfValue`1<valuetype [mscorlib]System.Nullable`1<int32>> pop
  ret
}

.method static void ValueRefusesEnumClass() { ldtoken class OfValue`1<class [mscorlib]System.Enum> pop ret }

.method static void ClassTakesArray() { ldtoken class OfClass`1<int32[]> pop ret }

.method static void ClassTakesInterface() { ldtoken class OfClass`1<class IShape> pop ret }

.method static void ClassRefusesInteger() { ldtoken class OfClass`1<int32> pop ret }

.method static void NewTakesStruct() { ldtoken class OfNew`1<valuetype [mscorlib]System.Nullable`1<int32>> pop ret }

.method static void NewTakesClass() { ldtoken class OfNew`1<class Ball> pop ret }

.method static void NewTakesObject() { ldtoken class OfNew`1<object> pop ret }

.method static void NewRefusesString() { ldtoken class OfNew`1<string> pop ret }

.method static void NewRefusesArray() { ldtoken class OfNew`1<int32[]> pop ret }

.class NewRefusesPrivate.A { .method private specialname rtspecialname instance void .ctor() { ret } }
.method static void NewRefusesPrivate() { ldtoken class OfNew`1<class NewRefusesPrivate.A> pop ret }

.class sealed NewOfStructWithPrivate.A extends [mscorlib]System.ValueType { .method private specialname rtspecialname instance void .ctor() { ret } }
.method static void NewOfStructWithPrivate() { ldtoken class OfNew`1<valuetype NewOfStructWithPrivate.A> pop ret }

.class abstract NewRefusesAbstract.A { .method public specialname rtspecialname instance void .ctor() { ret } }
.method static void NewRefusesAbstract() { ldtoken class OfNew`1<class NewRefusesAbstract.A> pop ret }

.class NewRefusesInherited.A extends Ball {}
.method static void NewRefusesInherited() { ldtoken class OfNew`1<class NewRefusesInherited.A> pop ret }

.method static void ShapeTakesStruct() { ldtoken class OfShape`1<valuetype Dot> pop ret }

.method static void ShapeTakesItself() { ldtoken class OfShape`1<class IShape> pop ret }

.method static void ShapeRefusesString() { ldtoken class OfShape`1<string> pop ret }

.method static void ShapeRefusesNullable()
{
  ldtoken class OfShape`1<valuetype [mscorlib]System.Nullable`1<valuetype Dot>> pop
  ret
}

.method static void OtherTakesDerived() { ldtoken class OfOther`2<class IShape, class Ball> pop ret }

.method static void OtherRefusesBase() { ldtoken class OfOther`2<class Ball, object> pop ret }

.method static void OtherTakesVariant()
{
  ldtoken class OfOther`2<class [mscorlib]System.Collections.Generic.IEnumerable`1<object>, string[]> pop
  ret
}

.method static void OtherOfNullable()
{
  ldtoken class OfOther`2<valuetype [mscorlib]System.Nullable`1<int32>, int32> pop
  ret
}

.method static void LibraryInterfaceRefusesInteger()
{
  ldtoken class OfOther`2<class [mscorlib]System.IDisposable, int32> pop
  ret
}

.method static void LibraryInterfaceRefusesOwn()
{
  ldtoken class OfOther`2<class [mscorlib]System.IDisposable, class Ball> pop
  ret
}

.method static void LibraryClassRefusesLibraryClass()
{
  ldtoken class OfOther`2<class [mscorlib]System.Exception, class [mscorlib]System.Text.StringBuilder> pop
  ret
}

.method static void NullableOfString() { ldtoken valuetype [mscorlib]System.Nullable`1<string> pop ret }

.method static void NullableOfNullable()
{
  ldtoken valuetype [mscorlib]System.Nullable`1<valuetype [mscorlib]System.Nullable`1<int32>> pop
  ret
}

.method static void InsideAnArgument()
{
  ldtoken class [mscorlib]System.Collections.Generic.List`1<class OfValue`1<string>[]> pop
  ret
}

.class InABase.X extends class OfValue`1<string> {}
.method static void InABase() { ldtoken InABase.X pop ret }

.class interface abstract OfItself.I`1<(class OfItself.I`1<!T>) T> {}
.class OfItself.X implements class OfItself.I`1<class OfItself.X> {}
.method static void OfItself() { ldtoken OfItself.X pop ret }

.class LaterParameter.A`2<(!U) T, U> {}
.method static void LaterParameter() { ldtoken class LaterParameter.A`2<string, object> pop ret }

.class BrokenConstraint.A extends [mscorlib]System.Text.StringBuilder {}
.class BrokenConstraint.G`1<(BrokenConstraint.A) T> {}
.method static void BrokenConstraint() { ldtoken BrokenConstraint.G`1 pop ret }

.class Circular.A`2<(!U) T, (!T) U> {}
.method static void Circular() { ldtoken class Circular.A`2<string, string> pop ret }

.class CircularInMethod.A { .method public static void M<(!!T) T>() { ret } }
.method static void CircularInMethod() { call void CircularInMethod.A::M<string>() ret }

.class CircularInUnusedMethod.X { .method public static void M<(!!T) T>() { ret } }
.method static void CircularInUnusedMethod() { ldtoken CircularInUnusedMethod.X pop ret }

.class PassesOnNothing.A`1<T> extends class OfValue`1<!T> {}
.method static void PassesOnNothing() { ldtoken class PassesOnNothing.A`1<int32> pop ret }

.class PassesOnValue.A`1<valuetype T> extends class OfNew`1<!T> {}
.method static void PassesOnValue() { ldtoken class PassesOnValue.A`1<int32> pop ret }

.class PassesOnBaseAsClass.A`1<(Ball) T> extends class OfClass`1<!T> {}
.method static void PassesOnBaseAsClass() { ldtoken class PassesOnBaseAsClass.A`1<class Ball> pop ret }

.class PassesOnInterfaceAsClass.A`1<(IShape) T> extends class OfClass`1<!T> {}
.method static void PassesOnInterfaceAsClass() { ldtoken class PassesOnInterfaceAsClass.A`1<class Ball> pop ret }

.class PassesOnClassThroughOther.A`2<class T, (!T) U> extends class OfClass`1<!U> {}
.method static void PassesOnClassThroughOther() { ldtoken class PassesOnClassThroughOther.A`2<string, string> pop ret }

.class PassesOnValueThroughOther.A`2<valuetype T, (!T) U> extends class OfValue`1<!U> {}
.method static void PassesOnValueThroughOther() { ldtoken class PassesOnValueThroughOther.A`2<int32, int32> pop ret }

.class PassesOnNewThroughOther.A`2<.ctor T, (!T) U> extends class OfNew`1<!U> {}
.method static void PassesOnNewThroughOther() { ldtoken class PassesOnNewThroughOther.A`2<int32, int32> pop ret }

.class PassesOnBaseThroughOther.A`2<(Ball) T, (!T) U> extends class OfShape`1<!U> {}
.method static void PassesOnBaseThroughOther()
{
  ldtoken class PassesOnBaseThroughOther.A`2<class Ball, class Ball> pop
  ret
}

.class PassesOnTooLittle.A`1<(IShape) T> extends class OfBall`1<!T> {}
.method static void PassesOnTooLittle() { ldtoken class PassesOnTooLittle.A`1<class Ball> pop ret }

.class PassesOnValueAsValueType.A`1<valuetype T> extends class OfOther`2<class [mscorlib]System.ValueType, !T> {}
.method static void PassesOnValueAsValueType() { ldtoken class PassesOnValueAsValueType.A`1<int32> pop ret }

.class PassesOnArrayByVariance.A`1<(Ball) T> extends class OfOther`2<class IShape[], !T[]> {}
.method static void PassesOnArrayByVariance() { ldtoken class PassesOnArrayByVariance.A`1<class Ball> pop ret }

.class PassesOnToField.A`1<T> { .field public valuetype [mscorlib]System.Nullable`1<!T> a }
.method static void PassesOnToField() { ldtoken class PassesOnToField.A`1<int32> pop ret }

.class interface abstract PassesOnToInterface.I`1<class T> {}
.class PassesOnToInterface.A`1<T> implements class PassesOnToInterface.I`1<!T> {}
.method static void PassesOnToInterface() { ldtoken class PassesOnToInterface.A`1<string> pop ret }

.class MethodRefusesClass.A { .method public static void M<valuetype T>() { ret } }
.method static void MethodRefusesClass()
{
  ldstr "before" call void Say(string)
  call void MethodRefusesClass.A::M<string>()
  ret
}

.class MethodRefusesStruct.A { .method public static void M<(IRound) T>() { ret } }
.method static void MethodRefusesStruct()
{
  ldstr "before" call void Say(string)
  call void MethodRefusesStruct.A::M<valuetype Dot>()
  ret
}

.class MethodPointer.A { .method public static void M<(IRound) T>() { ret } }
.method static void MethodPointer()
{
  ldstr "before" call void Say(string)
  ldftn void MethodPointer.A::M<valuetype Dot>() pop
  ret
}

.class VirtualMethod.A { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual newslot instance void M<(IRound) T>() { ret } }
.method static void VirtualMethod()
{
  ldstr "before" call void Say(string)
  newobj instance void VirtualMethod.A::.ctor() callvirt instance void VirtualMethod.A::M<valuetype Dot>()
  ret
}

.class MethodOfClassParameter.A`1<T> { .method public static void M<(!T) U>() { ret } }
.method static void MethodOfClassParameter() { call void class MethodOfClassParameter.A`1<string>::M<object>() ret }

.class MethodPassesOnNothing.A { .method public static void M<valuetype T>() { ret }
  .method public static void N<T>() { call void MethodPassesOnNothing.A::M<!!T>() ret } }
.method static void MethodPassesOnNothing() { call void MethodPassesOnNothing.A::N<int32>() ret }

.class MethodPassesOnNothingToClass.A { .method public static void N<T>() { ldtoken class OfValue`1<!!T> pop ret } }
.method static void MethodPassesOnNothingToClass() { call void MethodPassesOnNothingToClass.A::N<int32>() ret }

.class OverrideAddsConstraint.A { .method public virtual newslot instance void M<T>() { ret } }
.class OverrideAddsConstraint.X extends OverrideAddsConstraint.A { .method public virtual instance void M<(IShape) T>() { ret } }
.method static void OverrideAddsConstraint() { ldtoken OverrideAddsConstraint.X pop ret }

.class OverrideAddsClass.A { .method public virtual newslot instance void M<T>() { ret } }
.class OverrideAddsClass.X extends OverrideAddsClass.A { .method public virtual instance void M<class T>() { ret } }
.method static void OverrideAddsClass() { ldtoken OverrideAddsClass.X pop ret }

.class OverrideDropsConstraint.A { .method public virtual newslot instance void M<class .ctor (IShape) T>() { ret } }
.class OverrideDropsConstraint.X extends OverrideDropsConstraint.A { .method public virtual instance void M<T>() { ret } }
.method static void OverrideDropsConstraint() { ldtoken OverrideDropsConstraint.X pop ret }

.class OverrideLoosensConstraint.A { .method public virtual newslot instance void M<(IRound) T>() { ret } }
.class OverrideLoosensConstraint.X extends OverrideLoosensConstraint.A { .method public virtual instance void M<(IShape) T>() { ret } }
.method static void OverrideLoosensConstraint() { ldtoken OverrideLoosensConstraint.X pop ret }

.class OverrideSaysClassForBase.A { .method public virtual newslot instance void M<(Ball) T>() { ret } }
.class OverrideSaysClassForBase.X extends OverrideSaysClassForBase.A { .method public virtual instance void M<class (Ball) T>() { ret } }
.method static void OverrideSaysClassForBase() { ldtoken OverrideSaysClassForBase.X pop ret }

.class OverrideSaysWhatValueImplies.A { .method public virtual newslot instance void M<valuetype T>() { ret } }
.class OverrideSaysWhatValueImplies.X extends OverrideSaysWhatValueImplies.A { .method public virtual instance void M<valuetype .ctor ([mscorlib]System.ValueType, [mscorlib]System.Object) T>() { ret } }
.method static void OverrideSaysWhatValueImplies() { ldtoken OverrideSaysWhatValueImplies.X pop ret }

.class OverrideSubstitutes.A`1<T> { .method public virtual newslot instance void M<(!T) U>() { ret } }
.class OverrideSubstitutes.X extends class OverrideSubstitutes.A`1<class Ball> { .method public virtual instance void M<(Ball) U>() { ret } }
.method static void OverrideSubstitutes() { ldtoken OverrideSubstitutes.X pop ret }

.class interface abstract ImplementationAddsConstraint.I { .method public abstract virtual newslot instance void M<T>() {} }
.class ImplementationAddsConstraint.X implements ImplementationAddsConstraint.I { .method public virtual newslot instance void M<.ctor T>() { ret } }
.method static void ImplementationAddsConstraint() { ldtoken ImplementationAddsConstraint.X pop ret }

.class interface abstract ExplicitAddsConstraint.I { .method public abstract virtual newslot instance void M<T>() {} }
.class ExplicitAddsConstraint.X implements ExplicitAddsConstraint.I { .method private final virtual newslot instance void N<valuetype T>() { .override method instance void ExplicitAddsConstraint.I::M<[1]>() ret } }
.method static void ExplicitAddsConstraint() { ldtoken ExplicitAddsConstraint.X pop ret }

.method static void Say(string text)
{
  ldstr " " ldarg text call string [mscorlib]System.String::Concat(string, string)
  call void [mscorlib]System.Console::Write(string)
  ret
}

.method static void Try(string name, native int target)
{
  ldarg name call void [mscorlib]System.Console::Write(string)
  .try { ldarg target calli void() ldstr "ok" call void Say(string) leave done }
  catch [mscorlib]System.Exception
  {
    callvirt instance class [mscorlib]System.Type [mscorlib]System.Object::GetType()
    callvirt instance string [mscorlib]System.Object::ToString()
    call void Say(string)
    leave done
  }
done:
  call void [mscorlib]System.Console::WriteLine()
  ret
}

.method static void Main()
{
  .entrypoint
  ldstr "ValueTakesStruct" ldftn void ValueTakesStruct() call void Try(string, native int)
  ldstr "ValueRefusesClass" ldftn void ValueRefusesClass() call void Try(string, native int)
  ldstr "ValueRefusesNullable" ldftn void ValueRefusesNullable() call void Try(string, native int)
  ldstr "ValueRefusesEnumClass" ldftn void ValueRefusesEnumClass() call void Try(string, native int)
  ldstr "ClassTakesArray" ldftn void ClassTakesArray() call void Try(string, native int)
  ldstr "ClassTakesInterface" ldftn void ClassTakesInterface() call void Try(string, native int)
  ldstr "ClassRefusesInteger" ldftn void ClassRefusesInteger() call void Try(string, native int)
  ldstr "NewTakesStruct" ldftn void NewTakesStruct() call void Try(string, native int)
  ldstr "NewTakesClass" ldftn void NewTakesClass() call void Try(string, native int)
  ldstr "NewTakesObject" ldftn void NewTakesObject() call void Try(string, native int)
  ldstr "NewRefusesString" ldftn void NewRefusesString() call void Try(string, native int)
  ldstr "NewRefusesArray" ldftn void NewRefusesArray() call void Try(string, native int)
  ldstr "NewRefusesPrivate" ldftn void NewRefusesPrivate() call void Try(string, native int)
  ldstr "NewOfStructWithPrivate" ldftn void NewOfStructWithPrivate() call void Try(string, native int)
  ldstr "NewRefusesAbstract" ldftn void NewRefusesAbstract() call void Try(string, native int)
  ldstr "NewRefusesInherited" ldftn void NewRefusesInherited() call void Try(string, native int)
  ldstr "ShapeTakesStruct" ldftn void ShapeTakesStruct() call void Try(string, native int)
  ldstr "ShapeTakesItself" ldftn void ShapeTakesItself() call void Try(string, native int)
  ldstr "ShapeRefusesString" ldftn void ShapeRefusesString() call void Try(string, native int)
  ldstr "ShapeRefusesNullable" ldftn void ShapeRefusesNullable() call void Try(string, native int)
  ldstr "OtherTakesDerived" ldftn void OtherTakesDerived() call void Try(string, native int)
  ldstr "OtherRefusesBase" ldftn void OtherRefusesBase() call void Try(string, native int)
  ldstr "OtherTakesVariant" ldftn void OtherTakesVariant() call void Try(string, native int)
  ldstr "OtherOfNullable" ldftn void OtherOfNullable() call void Try(string, native int)
  ldstr "LibraryInterfaceRefusesInteger" ldftn void LibraryInterfaceRefusesInteger() call void Try(string, native int)
  ldstr "LibraryInterfaceRefusesOwn" ldftn void LibraryInterfaceRefusesOwn() call void Try(string, native int)
  ldstr "LibraryClassRefusesLibraryClass" ldftn void LibraryClassRefusesLibraryClass() call void Try(string, native int)
  ldstr "NullableOfString" ldftn void NullableOfString() call void Try(string, native int)
  ldstr "NullableOfNullable" ldftn void NullableOfNullable() call void Try(string, native int)
  ldstr "InsideAnArgument" ldftn void InsideAnArgument() call void Try(string, native int)
  ldstr "InABase" ldftn void InABase() call void Try(string, native int)
  ldstr "OfItself" ldftn void OfItself() call void Try(string, native int)
  ldstr "LaterParameter" ldftn void LaterParameter() call void Try(string, native int)
  ldstr "BrokenConstraint" ldftn void BrokenConstraint() call void Try(string, native int)
  ldstr "Circular" ldftn void Circular() call void Try(string, native int)
  ldstr "CircularInMethod" ldftn void CircularInMethod() call void Try(string, native int)
  ldstr "CircularInUnusedMethod" ldftn void CircularInUnusedMethod() call void Try(string, native int)
  ldstr "PassesOnNothing" ldftn void PassesOnNothing() call void Try(string, native int)
  ldstr "PassesOnValue" ldftn void PassesOnValue() call void Try(string, native int)
  ldstr "PassesOnBaseAsClass" ldftn void PassesOnBaseAsClass() call void Try(string, native int)
  ldstr "PassesOnInterfaceAsClass" ldftn void PassesOnInterfaceAsClass() call void Try(string, native int)
  ldstr "PassesOnClassThroughOther" ldftn void PassesOnClassThroughOther() call void Try(string, native int)
  ldstr "PassesOnValueThroughOther" ldftn void PassesOnValueThroughOther() call void Try(string, native int)
  ldstr "PassesOnNewThroughOther" ldftn void PassesOnNewThroughOther() call void Try(string, native int)
  ldstr "PassesOnBaseThroughOther" ldftn void PassesOnBaseThroughOther() call void Try(string, native int)
  ldstr "PassesOnTooLittle" ldftn void PassesOnTooLittle() call void Try(string, native int)
  ldstr "PassesOnValueAsValueType" ldftn void PassesOnValueAsValueType() call void Try(string, native int)
  ldstr "PassesOnArrayByVariance" ldftn void PassesOnArrayByVariance() call void Try(string, native int)
  ldstr "PassesOnToField" ldftn void PassesOnToField() call void Try(string, native int)
  ldstr "PassesOnToInterface" ldftn void PassesOnToInterface() call void Try(string, native int)
  ldstr "MethodRefusesClass" ldftn void MethodRefusesClass() call void Try(string, native int)
  ldstr "MethodRefusesStruct" ldftn void MethodRefusesStruct() call void Try(string, native int)
  ldstr "MethodPointer" ldftn void MethodPointer() call void Try(string, native int)
  ldstr "VirtualMethod" ldftn void VirtualMethod() call void Try(string, native int)
  ldstr "MethodOfClassParameter" ldftn void MethodOfClassParameter() call void Try(string, native int)
  ldstr "MethodPassesOnNothing" ldftn void MethodPassesOnNothing() call void Try(string, native int)
  ldstr "MethodPassesOnNothingToClass" ldftn void MethodPassesOnNothingToClass() call void Try(string, native int)
  ldstr "OverrideAddsConstraint" ldftn void OverrideAddsConstraint() call void Try(string, native int)
  ldstr "OverrideAddsClass" ldftn void OverrideAddsClass() call void Try(string, native int)
  ldstr "OverrideDropsConstraint" ldftn void OverrideDropsConstraint() call void Try(string, native int)
  ldstr "OverrideLoosensConstraint" ldftn void OverrideLoosensConstraint() call void Try(string, native int)
  ldstr "OverrideSaysClassForBase" ldftn void OverrideSaysClassForBase() call void Try(string, native int)
  ldstr "OverrideSaysWhatValueImplies" ldftn void OverrideSaysWhatValueImplies() call void Try(string, native int)
  ldstr "OverrideSubstitutes" ldftn void OverrideSubstitutes() call void Try(string, native int)
  ldstr "ImplementationAddsConstraint" ldftn void ImplementationAddsConstraint() call void Try(string, native int)
  ldstr "ExplicitAddsConstraint" ldftn void ExplicitAddsConstraint() call void Try(string, native int)
  ret
}
