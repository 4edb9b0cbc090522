// When a class that does not load is noticed: "before" is printed only if the method starts.
.assembly extern mscorlib {}
.assembly extern System.Runtime {}
.assembly moments {}

.class Bad implements [mscorlib]System.IDisposable { .method public specialname rtspecialname instance void .ctor() { ret }
  .field public int32 own .field public static int32 shared
  .method public static void Static() { ret } .method public instance void Own() { ret } .method public virtual newslot instance void Virtual() { ret } }
.class sealed BadValue extends [mscorlib]System.ValueType implements [mscorlib]System.IDisposable {}
.class Holder { .method public specialname rtspecialname instance void .ctor() { ret } .field public class Bad own .field public static class Bad shared
  .method public static void Take(class Bad) noinlining { ldstr "inside" call void Say(string) ret }
  .method public static void TakeAddress(valuetype BadValue&) noinlining { ldstr "inside" call void Say(string) ret }
  .method public static void TakePointer(valuetype BadValue*) noinlining { ldstr "inside" call void Say(string) ret }
  .method public static class Bad Give() noinlining { ldstr "inside" call void Say(string) ldnull ret }
  .method public static valuetype BadValue& GiveAddress() noinlining { ldstr "inside" call void Say(string) ldc.i4.0 conv.u ret }
  .method public static void Generic<T>() noinlining { ret }
  .method public static void Small() { call void Bad::Static() ret }
  .class nested private Secret { .method public specialname rtspecialname instance void .ctor() { ret } .field public static int32 shared .method public static void Static() { ret } } }

.method static void StaticCall() { ldstr "before" call void Say(string) call void Bad::Static() ret }

.method static void InstanceCall()
{
  ldstr "before" call void Say(string) ldnull callvirt instance void Bad::Virtual()
  ret
}

.method static void StaticField() { ldstr "before" call void Say(string) ldsfld int32 Bad::shared pop ret }

.method static void InstanceField() { ldstr "before" call void Say(string) ldnull ldfld int32 Bad::own pop ret }

.method static void Cast() { ldstr "before" call void Say(string) ldnull castclass Bad pop ret }

.method static void Test() { ldstr "before" call void Say(string) ldnull isinst Bad pop ret }

.method static void Array() { ldstr "before" call void Say(string) ldc.i4.0 newarr Bad pop ret }

.method static void Size() { ldstr "before" call void Say(string) sizeof Bad pop ret }

.method static void Pointer() { ldstr "before" call void Say(string) ldftn void Bad::Static() pop ret }

.method static void FieldToken() { ldstr "before" call void Say(string) ldtoken field int32 Bad::shared pop ret }

.method static void Local() { .locals init (class Bad a) ldstr "before" call void Say(string) ret }

.method static void LocalValue() { .locals init (valuetype BadValue a) ldstr "before" call void Say(string) ret }

.method static void LocalAddress() { .locals init (valuetype BadValue& a) ldstr "before" call void Say(string) ret }

.method static void LocalPointer() { .locals init (valuetype BadValue* a) ldstr "before" call void Say(string) ret }

.method static void LocalArray() { .locals init (class Bad[] a) ldstr "before" call void Say(string) ret }

.method static void Parameter() { ldstr "before" call void Say(string) ldnull call void Holder::Take(class Bad) ret }

.method static void ParameterAddress()
{
  ldstr "before" call void Say(string) ldc.i4.0 conv.u call void Holder::TakeAddress(valuetype BadValue&)
  ret
}

.method static void ParameterPointer()
{
  ldstr "before" call void Say(string) ldc.i4.0 conv.u call void Holder::TakePointer(valuetype BadValue*)
  ret
}

.method static void Result() { ldstr "before" call void Say(string) call class Bad Holder::Give() pop ret }

.method static void ResultAddress()
{
  ldstr "before" call void Say(string) call valuetype BadValue& Holder::GiveAddress() pop
  ret
}

.method static void ResultThroughPointer()
{
  ldstr "before" call void Say(string) ldftn class Bad Holder::Give() calli object() pop
  ret
}

.method static void TypeArgument() { ldstr "before" call void Say(string) call void Holder::Generic<class Bad>() ret }

.method static void TypeOfStaticField() { ldstr "before" call void Say(string) ldsfld class Bad Holder::shared pop ret }

.method static void TypeOfInstanceField()
{
  ldstr "before" call void Say(string) newobj instance void Holder::.ctor() ldfld class Bad Holder::own pop
  ret
}

.method static void InSmallCallee() { ldstr "before" call void Say(string) call void Holder::Small() ret }

.method static void Unreachable() { ldstr "before" call void Say(string) br done call void Bad::Static() done: ret }

.method static void BehindConstant()
{
  ldstr "before" call void Say(string) ldc.i4.1 brtrue done call void Bad::Static() done:
  ret
}

.method static void Handler()
{
  .try { ldstr "before" call void Say(string) leave done } catch Bad { pop leave done } done:
  ret
}

.method static void Again() { ldstr "before" call void Say(string) newobj instance void Bad::.ctor() pop ret }

.method static void SecretMethod() { ldstr "before" call void Say(string) call void Holder/Secret::Static() ret }

.method static void SecretField() { ldstr "before" call void Say(string) ldsfld int32 Holder/Secret::shared pop ret }

.method static void SecretToken() { ldstr "before" call void Say(string) ldtoken Holder/Secret pop ret }

.method static void SecretLocal() { .locals init (class Holder/Secret a) ldstr "before" call void Say(string) ret }

.class sealed WithoutArguments.A`1<T> extends [mscorlib]System.ValueType {}
.method static void WithoutArguments() { ldstr "before" call void Say(string) sizeof WithoutArguments.A`1 pop ret }

.class sealed TokenWithoutArguments.A`1<T> extends [mscorlib]System.ValueType {}
.method static void TokenWithoutArguments()
{
  ldstr "before" call void Say(string) ldtoken TokenWithoutArguments.A`1 pop
  ret
}

.method static void LeaveIntoHandler()
{
  ldstr "before" call void Say(string)
  .try { leave inside } catch [mscorlib]System.Exception { pop inside: leave done } done:
  ret
}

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
  ldstr "StaticCall" ldftn void StaticCall() call void Try(string, native int)
  ldstr "InstanceCall" ldftn void InstanceCall() call void Try(string, native int)
  ldstr "StaticField" ldftn void StaticField() call void Try(string, native int)
  ldstr "InstanceField" ldftn void InstanceField() call void Try(string, native int)
  ldstr "Cast" ldftn void Cast() call void Try(string, native int)
  ldstr "Test" ldftn void Test() call void Try(string, native int)
  ldstr "Array" ldftn void Array() call void Try(string, native int)
  ldstr "Size" ldftn void Size() call void Try(string, native int)
  ldstr "Pointer" ldftn void Pointer() call void Try(string, native int)
  ldstr "FieldToken" ldftn void FieldToken() call void Try(string, native int)
  ldstr "Local" ldftn void Local() call void Try(string, native int)
  ldstr "LocalValue" ldftn void LocalValue() call void Try(string, native int)
  ldstr "LocalAddress" ldftn void LocalAddress() call void Try(string, native int)
  ldstr "LocalPointer" ldftn void LocalPointer() call void Try(string, native int)
  ldstr "LocalArray" ldftn void LocalArray() call void Try(string, native int)
  ldstr "Parameter" ldftn void Parameter() call void Try(string, native int)
  ldstr "ParameterAddress" ldftn void ParameterAddress() call void Try(string, native int)
  ldstr "ParameterPointer" ldftn void ParameterPointer() call void Try(string, native int)
  ldstr "Result" ldftn void Result() call void Try(string, native int)
  ldstr "ResultAddress" ldftn void ResultAddress() call void Try(string, native int)
  ldstr "ResultThroughPointer" ldftn void ResultThroughPointer() call void Try(string, native int)
  ldstr "TypeArgument" ldftn void TypeArgument() call void Try(string, native int)
  ldstr "TypeOfStaticField" ldftn void TypeOfStaticField() call void Try(string, native int)
  ldstr "TypeOfInstanceField" ldftn void TypeOfInstanceField() call void Try(string, native int)
  ldstr "InSmallCallee" ldftn void InSmallCallee() call void Try(string, native int)
  ldstr "Unreachable" ldftn void Unreachable() call void Try(string, native int)
  ldstr "BehindConstant" ldftn void BehindConstant() call void Try(string, native int)
  ldstr "Handler" ldftn void Handler() call void Try(string, native int)
  ldstr "Again" ldftn void Again() call void Try(string, native int)
  ldstr "SecretMethod" ldftn void SecretMethod() call void Try(string, native int)
  ldstr "SecretField" ldftn void SecretField() call void Try(string, native int)
  ldstr "SecretToken" ldftn void SecretToken() call void Try(string, native int)
  ldstr "SecretLocal" ldftn void SecretLocal() call void Try(string, native int)
  ldstr "WithoutArguments" ldftn void WithoutArguments() call void Try(string, native int)
  ldstr "TokenWithoutArguments" ldftn void TokenWithoutArguments() call void Try(string, native int)
  ldstr "LeaveIntoHandler" ldftn void LeaveIntoHandler() call void Try(string, native int)
  ret
}
