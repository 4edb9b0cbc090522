// Classes whose own declaration .NET refuses, and their nearest legal neighbours.
.assembly extern mscorlib {}
.assembly extern System.Runtime {}
.assembly declarations {}


.class sealed SealedBase.A {}
.class SealedBase.X extends SealedBase.A {}
.method static void SealedBase() { ldtoken SealedBase.X pop ret }

.class sealed SynchronizedInStruct.X extends [mscorlib]System.ValueType { .method static void M() synchronized { ret } }
.method static void SynchronizedInStruct() { ldtoken SynchronizedInStruct.X pop ret }

.class SealedLibraryBase.X extends [mscorlib]System.Text.StringBuilder {}
.method static void SealedLibraryBase() { ldtoken SealedLibraryBase.X pop ret }

.class sealed StructBase.A extends [mscorlib]System.ValueType {}
.class StructBase.X extends StructBase.A {}
.method static void StructBase() { ldtoken StructBase.X pop ret }

.class ArrayBase.X extends [mscorlib]System.Array {}
.method static void ArrayBase() { ldtoken ArrayBase.X pop ret }

.class DelegateBase.X extends [mscorlib]System.Delegate {}
.method static void DelegateBase() { ldtoken DelegateBase.X pop ret }

.class ParameterBase.X`1<T> extends !T {}
.method static void ParameterBase() { ldtoken class ParameterBase.X`1<object> pop ret }

.class UnboundBase.A`1<T> {}
.class UnboundBase.X extends UnboundBase.A`1 {}
.method static void UnboundBase() { ldtoken UnboundBase.X pop ret }

.class interface abstract ParameterInterface.I {}
.class ParameterInterface.X`1<T> implements !T {}
.method static void ParameterInterface() { ldtoken class ParameterInterface.X`1<class ParameterInterface.I> pop ret }

.class ClassAsInterface.A {}
.class ClassAsInterface.X implements ClassAsInterface.A {}
.method static void ClassAsInterface() { ldtoken ClassAsInterface.X pop ret }

.class PrivateNestedBase.A { .class nested private B {} }
.class PrivateNestedBase.X extends PrivateNestedBase.A/B {}
.method static void PrivateNestedBase() { ldtoken PrivateNestedBase.X pop ret }

.class PrivateNestedInterface.A { .class nested private interface abstract I {} }
.class PrivateNestedInterface.X implements PrivateNestedInterface.A/I {}
.method static void PrivateNestedInterface() { ldtoken PrivateNestedInterface.X pop ret }

.class FamilyNestedBase.A { .class nested family B {} }
.class FamilyNestedBase.X extends FamilyNestedBase.A/B {}
.method static void FamilyNestedBase() { ldtoken FamilyNestedBase.X pop ret }

.class FamilyNestedBaseInHeir.A { .class nested family B {} }
.class FamilyNestedBaseInHeir.H extends FamilyNestedBaseInHeir.A { .class nested public X extends FamilyNestedBaseInHeir.A/B {} }
.method static void FamilyNestedBaseInHeir() { ldtoken FamilyNestedBaseInHeir.H/X pop ret }

.class PrivateNestedArgumentOfBase.A { .class nested private B {} }
.class PrivateNestedArgumentOfBase.G`1<T> {}
.class PrivateNestedArgumentOfBase.X extends class PrivateNestedArgumentOfBase.G`1<class PrivateNestedArgumentOfBase.A/B> {}
.method static void PrivateNestedArgumentOfBase() { ldtoken PrivateNestedArgumentOfBase.X pop ret }

.class interface abstract InterfaceWithField.X { .field public int32 a }
.method static void InterfaceWithField() { ldtoken InterfaceWithField.X pop ret }

.class interface abstract InterfaceWithStaticField.X { .field public static int32 a }
.method static void InterfaceWithStaticField() { ldtoken InterfaceWithStaticField.X pop ret }

.class interface abstract InterfaceWithConstructor.X { .method public specialname rtspecialname instance void .ctor() { ret } }
.method static void InterfaceWithConstructor() { ldtoken InterfaceWithConstructor.X pop ret }

.class abstract AbstractNotVirtual.X { .method public abstract instance void M() {} }
.method static void AbstractNotVirtual() { ldtoken AbstractNotVirtual.X pop ret }

.class VirtualConstructor.X { .method public virtual specialname rtspecialname instance void .ctor() { ret } }
.method static void VirtualConstructor() { ldtoken VirtualConstructor.X pop ret }

.class ConstructorWithResult.X { .method public specialname rtspecialname instance int32 .ctor() { ldc.i4.0 ret } }
.method static void ConstructorWithResult() { ldtoken ConstructorWithResult.X pop ret }

.class InitializerWithParameter.X { .method static specialname rtspecialname void .cctor(int32) { ret } }
.method static void InitializerWithParameter() { ldtoken InitializerWithParameter.X pop ret }

.class InitializerWithResult.X { .method static specialname rtspecialname int32 .cctor() { ldc.i4.0 ret } }
.method static void InitializerWithResult() { ldtoken InitializerWithResult.X pop ret }

.class GenericConstructor.X { .method public specialname rtspecialname instance void .ctor<T>() { ret } }
.method static void GenericConstructor() { ldtoken GenericConstructor.X pop ret }

.class RuntimeMethod.X { .method public instance void M() runtime {} }
.method static void RuntimeMethod() { ldtoken RuntimeMethod.X pop ret }

.class GenericVarargs.X { .method public static vararg void M<T>() { ret } }
.method static void GenericVarargs() { ldtoken GenericVarargs.X pop ret }

.class VarargsInGenericClass.X`1<T> { .method public static vararg void M() { ret } }
.method static void VarargsInGenericClass() { ldtoken class VarargsInGenericClass.X`1<int32> pop ret }

.class sealed EnumWithMethod.X extends [mscorlib]System.Enum { .field public specialname rtspecialname int32 value__ .method static void M() { ret } }
.method static void EnumWithMethod() { ldtoken EnumWithMethod.X pop ret }

.class sealed EnumWithTwoFields.X extends [mscorlib]System.Enum { .field public specialname rtspecialname int32 value__ .field public int32 more }
.method static void EnumWithTwoFields() { ldtoken EnumWithTwoFields.X pop ret }

.class sealed EnumWithoutField.X extends [mscorlib]System.Enum {}
.method static void EnumWithoutField() { ldtoken EnumWithoutField.X pop ret }

.class sealed EnumOfString.X extends [mscorlib]System.Enum { .field public specialname rtspecialname string value__ }
.method static void EnumOfString() { ldtoken EnumOfString.X pop ret }

.class sealed EnumOfFloat.X extends [mscorlib]System.Enum { .field public specialname rtspecialname float32 value__ }
.method static void EnumOfFloat() { ldtoken EnumOfFloat.X pop ret }

.class interface abstract EnumWithInterface.I {}
.class sealed EnumWithInterface.X extends [mscorlib]System.Enum implements EnumWithInterface.I { .field public specialname rtspecialname int32 value__ }
.method static void EnumWithInterface() { ldtoken EnumWithInterface.X pop ret }

.class sealed GenericEnum.X`1<T> extends [mscorlib]System.Enum { .field public specialname rtspecialname int32 value__ }
.method static void GenericEnum() { ldtoken valuetype GenericEnum.X`1<int32> pop ret }

.class sequential sealed SequentialEnum.X extends [mscorlib]System.Enum { .field public specialname rtspecialname int32 value__ }
.method static void SequentialEnum() { ldtoken SequentialEnum.X pop ret }

.class OpenDelegate.X extends [mscorlib]System.MulticastDelegate {
  .method public specialname rtspecialname instance void .ctor(object, native int) runtime {}
  .method public virtual instance void Invoke() runtime {} }
.method static void OpenDelegate() { ldtoken OpenDelegate.X pop ret }

.class sealed DelegateWithoutInvoke.X extends [mscorlib]System.MulticastDelegate {
  .method public specialname rtspecialname instance void .ctor(object, native int) runtime {} }
.method static void DelegateWithoutInvoke() { ldtoken DelegateWithoutInvoke.X pop ret }

.class sealed DelegateWithOtherRuntimeMethod.X extends [mscorlib]System.MulticastDelegate {
  .method public specialname rtspecialname instance void .ctor(object, native int) runtime {}
  .method public virtual instance void Invoke() runtime {}
  .method public virtual instance void Other() runtime {} }
.method static void DelegateWithOtherRuntimeMethod() { ldtoken DelegateWithOtherRuntimeMethod.X pop ret }

.class sealed DelegateWithTwoInvokes.X extends [mscorlib]System.MulticastDelegate {
  .method public specialname rtspecialname instance void .ctor(object, native int) runtime {}
  .method public virtual instance void Invoke() runtime {}
  .method public virtual instance void Invoke(int32) runtime {} }
.method static void DelegateWithTwoInvokes() { ldtoken DelegateWithTwoInvokes.X pop ret }

.class InstanceLiteral.X { .field public literal int32 a = int32(1) }
.method static void InstanceLiteral() { ldtoken InstanceLiteral.X pop ret }

.class FieldOfMissingParameter.X { .field public !0 a }
.method static void FieldOfMissingParameter() { ldtoken FieldOfMissingParameter.X pop ret }

.class FieldOfBrokenClass.A extends [mscorlib]System.Text.StringBuilder {}
.class FieldOfBrokenClass.X { .field public class FieldOfBrokenClass.A a .field public static class FieldOfBrokenClass.A b .method static void M(class FieldOfBrokenClass.A) { ret } }
.method static void FieldOfBrokenClass() { ldtoken FieldOfBrokenClass.X pop ret }

.class sealed FieldOfBrokenStruct.A extends [mscorlib]System.ValueType implements [mscorlib]System.IDisposable {}
.class FieldOfBrokenStruct.X { .field public valuetype FieldOfBrokenStruct.A a }
.method static void FieldOfBrokenStruct() { ldtoken FieldOfBrokenStruct.X pop ret }

.class sealed StaticOfBrokenStruct.A extends [mscorlib]System.ValueType implements [mscorlib]System.IDisposable {}
.class StaticOfBrokenStruct.X { .field public static valuetype StaticOfBrokenStruct.A a }
.method static void StaticOfBrokenStruct() { ldtoken StaticOfBrokenStruct.X pop ret }

.class sealed StaticOfItself.X extends [mscorlib]System.ValueType { .field public static valuetype StaticOfItself.X a }
.method static void StaticOfItself() { ldtoken StaticOfItself.X pop ret }

.class interface abstract InterfaceThatExpands.I`1<T> {}
.class InterfaceThatExpands.X`1<T> implements class InterfaceThatExpands.I`1<class InterfaceThatExpands.X`1<class InterfaceThatExpands.X`1<!T>>> {}
.method static void InterfaceThatExpands() { ldtoken class InterfaceThatExpands.X`1<int32> pop ret }

.class NestedInBroken.A extends [mscorlib]System.Text.StringBuilder { .class nested public X {} }
.method static void NestedInBroken() { ldtoken NestedInBroken.A/X pop ret }

.class ReferenceWithData.X { .field public static string a at text }
.data text = int64(0)
.method static void ReferenceWithData() { ldtoken ReferenceWithData.X pop ret }

.class VariantClass.X`1<+T> {}
.method static void VariantClass() { ldtoken class VariantClass.X`1<string> pop ret }

.class interface abstract CovariantParameter.X`1<+T> { .method public abstract virtual newslot instance void M(!T) {} }
.method static void CovariantParameter() { ldtoken class CovariantParameter.X`1<string> pop ret }

.class interface abstract ContravariantResult.X`1<-T> { .method public abstract virtual newslot instance !T[] M() {} }
.method static void ContravariantResult() { ldtoken class ContravariantResult.X`1<string> pop ret }

.class interface abstract VarianceFlippedTwice.X`1<+T> { .method public abstract virtual newslot instance !T[] M(class [mscorlib]System.Action`1<!T>) {} }
.method static void VarianceFlippedTwice() { ldtoken class VarianceFlippedTwice.X`1<string> pop ret }

.class interface abstract VariantByRef.X`1<+T> { .method public abstract virtual newslot instance !T& M() {} }
.method static void VariantByRef() { ldtoken class VariantByRef.X`1<string> pop ret }

.class interface abstract VariantInInvariant.X`1<+T> { .method public abstract virtual newslot instance class [mscorlib]System.Collections.Generic.List`1<!T> M() {} }
.method static void VariantInInvariant() { ldtoken class VariantInInvariant.X`1<string> pop ret }

.class interface abstract VarianceInStaticMethod.X`1<+T> { .method public static void M(!T) { ret } }
.method static void VarianceInStaticMethod() { ldtoken class VarianceInStaticMethod.X`1<string> pop ret }

.class interface abstract VarianceInBaseInterface.I`1<-T> {}
.class interface abstract VarianceInBaseInterface.X`1<+T> implements class VarianceInBaseInterface.I`1<!T> {}
.method static void VarianceInBaseInterface() { ldtoken class VarianceInBaseInterface.X`1<string> pop ret }

.class interface abstract CovariantInConstraint.X`1<+T> { .method public abstract virtual newslot instance void M<(!T) U>() {} }
.method static void CovariantInConstraint() { ldtoken class CovariantInConstraint.X`1<string> pop ret }

.class interface abstract ContravariantInConstraint.X`1<-T> { .method public abstract virtual newslot instance void M<(!T) U>() {} }
.method static void ContravariantInConstraint() { ldtoken class ContravariantInConstraint.X`1<string> pop ret }

.class sealed VariantDelegate.X`1<+T> extends [mscorlib]System.MulticastDelegate {
  .method public specialname rtspecialname instance void .ctor(object, native int) runtime {}
  .method public virtual instance void Invoke(!T) runtime {} }
.method static void VariantDelegate() { ldtoken class VariantDelegate.X`1<string> pop ret }

.class VariantMethod.X { .method public static void M<+T>() { ret } }
.method static void VariantMethod() { ldtoken VariantMethod.X pop ret }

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
  ldstr "SealedBase" ldftn void SealedBase() call void Try(string, native int)
  ldstr "SynchronizedInStruct" ldftn void SynchronizedInStruct() call void Try(string, native int)
  ldstr "SealedLibraryBase" ldftn void SealedLibraryBase() call void Try(string, native int)
  ldstr "StructBase" ldftn void StructBase() call void Try(string, native int)
  ldstr "ArrayBase" ldftn void ArrayBase() call void Try(string, native int)
  ldstr "DelegateBase" ldftn void DelegateBase() call void Try(string, native int)
  ldstr "ParameterBase" ldftn void ParameterBase() call void Try(string, native int)
  ldstr "UnboundBase" ldftn void UnboundBase() call void Try(string, native int)
  ldstr "ParameterInterface" ldftn void ParameterInterface() call void Try(string, native int)
  ldstr "ClassAsInterface" ldftn void ClassAsInterface() call void Try(string, native int)
  ldstr "PrivateNestedBase" ldftn void PrivateNestedBase() call void Try(string, native int)
  ldstr "PrivateNestedInterface" ldftn void PrivateNestedInterface() call void Try(string, native int)
  ldstr "FamilyNestedBase" ldftn void FamilyNestedBase() call void Try(string, native int)
  ldstr "FamilyNestedBaseInHeir" ldftn void FamilyNestedBaseInHeir() call void Try(string, native int)
  ldstr "PrivateNestedArgumentOfBase" ldftn void PrivateNestedArgumentOfBase() call void Try(string, native int)
  ldstr "InterfaceWithField" ldftn void InterfaceWithField() call void Try(string, native int)
  ldstr "InterfaceWithStaticField" ldftn void InterfaceWithStaticField() call void Try(string, native int)
  ldstr "InterfaceWithConstructor" ldftn void InterfaceWithConstructor() call void Try(string, native int)
  ldstr "AbstractNotVirtual" ldftn void AbstractNotVirtual() call void Try(string, native int)
  ldstr "VirtualConstructor" ldftn void VirtualConstructor() call void Try(string, native int)
  ldstr "ConstructorWithResult" ldftn void ConstructorWithResult() call void Try(string, native int)
  ldstr "InitializerWithParameter" ldftn void InitializerWithParameter() call void Try(string, native int)
  ldstr "InitializerWithResult" ldftn void InitializerWithResult() call void Try(string, native int)
  ldstr "GenericConstructor" ldftn void GenericConstructor() call void Try(string, native int)
  ldstr "RuntimeMethod" ldftn void RuntimeMethod() call void Try(string, native int)
  ldstr "GenericVarargs" ldftn void GenericVarargs() call void Try(string, native int)
  ldstr "VarargsInGenericClass" ldftn void VarargsInGenericClass() call void Try(string, native int)
  ldstr "EnumWithMethod" ldftn void EnumWithMethod() call void Try(string, native int)
  ldstr "EnumWithTwoFields" ldftn void EnumWithTwoFields() call void Try(string, native int)
  ldstr "EnumWithoutField" ldftn void EnumWithoutField() call void Try(string, native int)
  ldstr "EnumOfString" ldftn void EnumOfString() call void Try(string, native int)
  ldstr "EnumOfFloat" ldftn void EnumOfFloat() call void Try(string, native int)
  ldstr "EnumWithInterface" ldftn void EnumWithInterface() call void Try(string, native int)
  ldstr "GenericEnum" ldftn void GenericEnum() call void Try(string, native int)
  ldstr "SequentialEnum" ldftn void SequentialEnum() call void Try(string, native int)
  ldstr "OpenDelegate" ldftn void OpenDelegate() call void Try(string, native int)
  ldstr "DelegateWithoutInvoke" ldftn void DelegateWithoutInvoke() call void Try(string, native int)
  ldstr "DelegateWithOtherRuntimeMethod" ldftn void DelegateWithOtherRuntimeMethod() call void Try(string, native int)
  ldstr "DelegateWithTwoInvokes" ldftn void DelegateWithTwoInvokes() call void Try(string, native int)
  ldstr "InstanceLiteral" ldftn void InstanceLiteral() call void Try(string, native int)
  ldstr "FieldOfMissingParameter" ldftn void FieldOfMissingParameter() call void Try(string, native int)
  ldstr "FieldOfBrokenClass" ldftn void FieldOfBrokenClass() call void Try(string, native int)
  ldstr "FieldOfBrokenStruct" ldftn void FieldOfBrokenStruct() call void Try(string, native int)
  ldstr "StaticOfBrokenStruct" ldftn void StaticOfBrokenStruct() call void Try(string, native int)
  ldstr "StaticOfItself" ldftn void StaticOfItself() call void Try(string, native int)
  ldstr "InterfaceThatExpands" ldftn void InterfaceThatExpands() call void Try(string, native int)
  ldstr "NestedInBroken" ldftn void NestedInBroken() call void Try(string, native int)
  ldstr "ReferenceWithData" ldftn void ReferenceWithData() call void Try(string, native int)
  ldstr "VariantClass" ldftn void VariantClass() call void Try(string, native int)
  ldstr "CovariantParameter" ldftn void CovariantParameter() call void Try(string, native int)
  ldstr "ContravariantResult" ldftn void ContravariantResult() call void Try(string, native int)
  ldstr "VarianceFlippedTwice" ldftn void VarianceFlippedTwice() call void Try(string, native int)
  ldstr "VariantByRef" ldftn void VariantByRef() call void Try(string, native int)
  ldstr "VariantInInvariant" ldftn void VariantInInvariant() call void Try(string, native int)
  ldstr "VarianceInStaticMethod" ldftn void VarianceInStaticMethod() call void Try(string, native int)
  ldstr "VarianceInBaseInterface" ldftn void VarianceInBaseInterface() call void Try(string, native int)
  ldstr "CovariantInConstraint" ldftn void CovariantInConstraint() call void Try(string, native int)
  ldstr "ContravariantInConstraint" ldftn void ContravariantInConstraint() call void Try(string, native int)
  ldstr "VariantDelegate" ldftn void VariantDelegate() call void Try(string, native int)
  ldstr "VariantMethod" ldftn void VariantMethod() call void Try(string, native int)
  ret
}
